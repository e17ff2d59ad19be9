import type { FollowedId, Life } from '../../../shared/contract/workbench.ts';
import { fieldTerm, wholeWord } from '../../../shared/query/write.ts';
import { useCall } from '../../bridge/queries.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Tabs } from '../../kit/controls/tabs.tsx';
import { Pane } from '../../kit/display/layout.tsx';
import { Answer } from '../../kit/display/states.tsx';
import { HighlightContext } from '../../records/highlight.tsx';
import { RecordPane } from '../../records/record-pane.tsx';
import { showDialog } from '../../state/dialogs.ts';
import { amend } from '../../state/navigation.ts';
import { showSearch } from '../../state/search.ts';
import type { FollowParams } from '../../state/view-params.ts';
import { Split } from '../../widgets/split.tsx';
import { LifeList } from './life-list.tsx';
import { Observations } from './observations.tsx';
import { SiblingsDialog, SiblingsTable, placeOf } from './siblings-table.tsx';

export function searchFor({ field, value, host, range }: FollowedId) {
  const term = field === 'word' ? `/${wholeWord(value)}/` : fieldTerm(field, value);
  const query = host === null ? term : `${fieldTerm('host', host)} ${term}`;
  showSearch({ query, literal: false, range });
}

interface LifePaneProps {
  id: FollowedId;
  life: Life;
  params: FollowParams;
}

export function LifePane({ id, life, params: { siblings, tab, row } }: LifePaneProps) {
  const comparison = useCall('follow.compare', { id, siblings });
  const compared = comparison.data?.siblings.map(({ value }) => value) ?? [];
  const places = tab === 'life' ? life.records : (comparison.data?.steps.map(placeOf) ?? []);
  const cursor = row !== null && row < places.length ? row : null;
  const detail = cursor !== null && (
    <RecordPane place={places[cursor]} onClose={() => amend('follow', { row: null })} />
  );
  const table = (
    <Answer to={comparison} loading="Looking for healthy siblings…">
      {(answer) => <SiblingsTable value={id.value} comparison={answer} cursor={cursor} />}
    </Answer>
  );
  const actions = (
    <>
      <Button
        variant="quiet"
        onPress={() => showDialog(<SiblingsDialog current={siblings ?? compared} />)}
      >
        Choose siblings…
      </Button>
      <Button variant="quiet" onPress={() => searchFor(id)}>
        Open in Search
      </Button>
    </>
  );
  return (
    <HighlightContext value={{ fixed: [wholeWord(id.value)], typed: [] }}>
      <Split name="followed record" side="bottom" initialSize={190} pane={detail}>
        <Pane>
          <Observations
            name={`${id.field} ${id.value}`}
            life={life}
            comparison={comparison.data}
            pending={comparison.error?.message ?? 'Comparing…'}
          />
          <Tabs<FollowParams['tab']>
            label="Ways to see it"
            selected={tab}
            onSelect={(chosen) => amend('follow', { tab: chosen, row: null })}
            actions={actions}
            tabs={[
              { id: 'life', title: 'Life', content: <LifeList life={life} cursor={cursor} /> },
              { id: 'siblings', title: 'Beside siblings', content: table },
            ]}
          />
        </Pane>
      </Split>
    </HighlightContext>
  );
}
