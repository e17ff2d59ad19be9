import { ListChecks, SearchX } from 'lucide-react';
import { useMemo } from 'react';
import { isInHand, type Checklist } from '../../../shared/checklists.ts';
import { wordIndex } from '../../../shared/word-index.ts';
import { useCall } from '../../bridge/queries.ts';
import { useChecklists } from '../../findings/use-diagnosis.ts';
import { Catalogue } from '../../kit/controls/catalogue.tsx';
import { FilterField } from '../../kit/controls/field.tsx';
import { Pane, Scroller, Toolbar } from '../../kit/display/layout.tsx';
import { Answer, Empty } from '../../kit/display/states.tsx';
import { amend } from '../../state/navigation.ts';
import { useIsReading } from '../../state/session.ts';
import type { ChecklistsParams } from '../../state/view-params.ts';
import { Split } from '../../widgets/split.tsx';
import type { View } from '../view.ts';
import { ChecklistPage, describeProgress } from './checklist-page.tsx';

function headingOf({ suggested, started, product }: Checklist) {
  if (suggested) return 'Suggested';
  return started ? 'Started' : product;
}

function useMatching(checklists: Checklist[], symptom: string) {
  const search = useMemo(
    () =>
      wordIndex(checklists, (checklist) => ({
        title: `${checklist.title} ${checklist.product} ${checklist.keywords.join(' ')}`,
        summary: checklist.symptom,
        body: checklist.steps.map(({ title }) => title).join(' '),
      })),
    [checklists],
  );
  if (symptom.trim() !== '') return search(symptom);
  return checklists.toSorted((one, other) => +isInHand(other) - +isInHand(one));
}

function NoneChosen({ hasMatches }: { hasMatches: boolean }) {
  return hasMatches ? (
    <Empty icon={ListChecks} title="What does the customer see?">
      <p>Pick a symptom, or describe it. The bundle answers the steps that it can.</p>
    </Empty>
  ) : (
    <Empty icon={SearchX} title="No checklist has this symptom">
      <p>Try fewer or other words.</p>
    </Empty>
  );
}

const ANSWERING = 'Answering from the bundle…';

function Answered({ id }: { id: string }) {
  return (
    <Answer to={useCall('checklist.get', { id })} loading={ANSWERING}>
      {(checklist) => <ChecklistPage checklist={checklist} />}
    </Answer>
  );
}

function Browser({ checklists, params }: { checklists: Checklist[]; params: ChecklistsParams }) {
  const isSearching = params.symptom.trim() !== '';
  const listed = useMatching(checklists, params.symptom);
  const fallback = isSearching ? listed[0] : listed.find(isInHand);
  const shown = checklists.find(({ id }) => id === params.id) ?? fallback;
  const list = (
    <Pane side>
      <Toolbar>
        <FilterField
          label="Describe the symptom"
          value={params.symptom}
          onChange={(symptom) => amend('checklists', { symptom, id: null })}
        />
      </Toolbar>
      {listed.length > 0 && (
        <Catalogue
          label="Checklists"
          items={listed}
          headingOf={isSearching ? () => 'Best matches' : headingOf}
          detailOf={(checklist) =>
            isInHand(checklist) ? describeProgress(checklist) : checklist.symptom
          }
          selected={shown?.id}
          onSelect={(id) => amend('checklists', { id })}
        />
      )}
    </Pane>
  );
  return (
    <Split name="list of checklists" side="left" initialSize={300} pane={list}>
      {shown ? (
        <Scroller key={shown.id} isMain label="Checklist">
          <Answered id={shown.id} />
        </Scroller>
      ) : (
        <NoneChosen hasMatches={listed.length > 0} />
      )}
    </Split>
  );
}

function ChecklistsView({ params }: { params: ChecklistsParams }) {
  const loading = useIsReading()
    ? 'The checklists are answered once the bundle is read…'
    : ANSWERING;
  return (
    <Answer to={useChecklists()} loading={loading}>
      {(checklists) => <Browser checklists={checklists} params={params} />}
    </Answer>
  );
}

export const checklistsView: View<ChecklistsParams> = {
  title: 'Checklists',
  icon: ListChecks,
  defaults: { id: null, symptom: '' },
  Component: ChecklistsView,
};
