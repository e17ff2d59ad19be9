import { BookOpen, Package, SearchX } from 'lucide-react';
import type { KnownIssue } from '../../../shared/findings.ts';
import { counted } from '../../../shared/quantities.ts';
import { useCall } from '../../bridge/queries.ts';
import { useDiagnosis } from '../../findings/use-diagnosis.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Catalogue } from '../../kit/controls/catalogue.tsx';
import { FilterField } from '../../kit/controls/field.tsx';
import { Muted, Pane, Scroller, Spacer, Toolbar } from '../../kit/display/layout.tsx';
import { Notice } from '../../kit/display/notice.tsx';
import { Answer, Empty } from '../../kit/display/states.tsx';
import { showDialog } from '../../state/dialogs.ts';
import { amend, revisit } from '../../state/navigation.ts';
import type { KnownIssuesParams } from '../../state/view-params.ts';
import { Split } from '../../widgets/split.tsx';
import type { View } from '../view.ts';
import { IssuePage } from './issue-page.tsx';
import { PacksDialog } from './packs-dialog.tsx';

const showPacks = () => showDialog(<PacksDialog />);

function Browser({ issues, params }: { issues: KnownIssue[]; params: KnownIssuesParams }) {
  const outcomes = useDiagnosis().data?.outcomes ?? [];
  const outcomeOf = new Map(outcomes.map(({ rule, outcome }) => [rule, outcome]));
  const isFound = ({ id }: KnownIssue) => outcomeOf.get(id) === 'found';
  const productsInCase = new Set(
    issues.filter(({ id }) => outcomeOf.get(id) !== 'not-applicable').map(({ product }) => product),
  );
  const interest = (issue: KnownIssue) => (isFound(issue) ? 2 : +productsInCase.has(issue.product));
  const isRanked = params.words.trim() !== '';
  const listed = isRanked
    ? issues
    : issues.toSorted((one, other) => interest(other) - interest(one));
  const headingOf = (issue: KnownIssue) => (isFound(issue) ? 'Found in this case' : issue.product);
  const shown = listed.find(({ id }) => id === params.id) ?? listed[0];
  if (!shown) {
    return (
      <Empty icon={SearchX} title="No known issue has these words">
        <p>Try a part of the error message, an event id or the product.</p>
      </Empty>
    );
  }
  const list = (
    <Pane side>
      <Catalogue
        label="Known issues"
        items={listed}
        headingOf={isRanked ? () => 'Best matches' : headingOf}
        detailOf={({ product, severity }) => (isRanked ? `${product} · ${severity}` : severity)}
        selected={shown.id}
        onSelect={(id) => amend('known-issues', { id })}
      />
    </Pane>
  );
  return (
    <Split name="list of known issues" side="left" initialSize={380} pane={list}>
      <Scroller key={shown.id} label="Known issue">
        <IssuePage issue={shown} />
      </Scroller>
    </Split>
  );
}

function KnownIssuesView({ params }: { params: KnownIssuesParams }) {
  const { words } = params;
  const answer = useCall('knownIssues.search', { words }, { keepPrevious: true, settleMs: 60 });
  const problems = useCall('packs.list').data?.problems ?? [];
  return (
    <Pane>
      <Toolbar>
        <FilterField
          label="Search by error message, event id or symptom"
          value={words}
          onChange={(typed) => amend('known-issues', { words: typed, id: null })}
        />
        <Muted>{answer.data && counted(answer.data.length, 'known issue')}</Muted>
        <Spacer />
        <Button icon={Package} onPress={showPacks}>
          Packs…
        </Button>
      </Toolbar>
      {problems.length > 0 && (
        <Notice banner tone="warning" action={<Button onPress={showPacks}>Show why</Button>}>
          Not all of your own packs could be loaded.
        </Notice>
      )}
      <Answer to={answer}>{(issues) => <Browser issues={issues} params={params} />}</Answer>
    </Pane>
  );
}

export const knownIssuesView: View<KnownIssuesParams> = {
  title: 'Known issues',
  icon: BookOpen,
  defaults: { words: '', id: null },
  Component: KnownIssuesView,
  worksWithoutCase: true,
  commands: [
    {
      id: 'known-issues',
      title: 'Browse the known issues',
      worksWithoutCase: true,
      run: () => revisit('known-issues'),
    },
    { id: 'packs', title: 'Load or remove a pack…', worksWithoutCase: true, run: showPacks },
  ],
};
