import { ChevronDown, FilePlus2, X } from 'lucide-react';
import {
  OUTCOMES,
  type Outcome,
  type VisitIssue,
  type Visits,
} from '../../../../shared/contract/visit.ts';
import { call } from '../../../bridge/call.ts';
import { useCall } from '../../../bridge/queries.ts';
import { Button } from '../../../kit/controls/button.tsx';
import { Menu, MenuItem } from '../../../kit/controls/menu.tsx';
import { Badge, type Tone } from '../../../kit/display/badge.tsx';
import { Muted } from '../../../kit/display/layout.tsx';
import { Notice } from '../../../kit/display/notice.tsx';
import { Answer, Loading } from '../../../kit/display/states.tsx';
import { CitationLink } from '../../../records/citation-link.tsx';
import { attempt, perform } from '../../../state/actions.ts';
import { whileAdding } from '../../../state/case-actions.ts';
import { useCase, useDisplayZone, useIsRead } from '../../../state/session.ts';
import { someOf } from '../../../text/lists.ts';
import { formatTime } from '../../../text/times.ts';
import { PageSection, ONCE_READ, jumpTo } from '../page-section.tsx';
import { Table } from './table.tsx';

const TONES: Record<Outcome, Tone> = {
  'still-there': 'danger',
  new: 'warning',
  'cannot-tell': 'neutral',
  'not-seen-again': 'accent',
  fixed: 'success',
};

const COLUMNS = [
  { title: 'Outcome', width: '116px' },
  { title: 'Issue' },
  { title: 'First visit', width: '16%' },
  { title: 'Second visit', width: '16%' },
];

export async function addLaterBundle() {
  const inputs = await call('desktop.chooseFiles', { title: 'Add the second visit’s bundle' });
  if (inputs.length > 0) await whileAdding(() => attempt(() => call('visit.add', { inputs })));
}

const useVisits = () => useCall('visit.compare', undefined, { enabled: useIsRead() });

const tallyOf = ({ issues }: Visits) =>
  [...Map.groupBy(issues, ({ outcome }) => outcome)]
    .map(([outcome, { length }]) => `${OUTCOMES[outcome]}: ${length}.`)
    .join(' ');

function Cells({ outcome, title, isAdvisory, grounds, first, later }: VisitIssue) {
  return (
    <>
      <td>
        <Badge tone={TONES[outcome]}>{OUTCOMES[outcome]}</Badge>
      </td>
      <td>
        <p>
          <b>{title}</b> {isAdvisory && <Badge>advisory</Badge>}
        </p>
        <Muted>{grounds}</Muted>
      </td>
      <td>{first && <CitationLink place={first} />}</td>
      <td>{later && <CitationLink place={later} />}</td>
    </>
  );
}

function Comparison({ visits }: { visits: Visits | null }) {
  const zone = useDisplayZone();
  if (!visits) {
    return (
      <Muted>Add a later bundle of this cluster to see what is fixed, still there and new.</Muted>
    );
  }
  const { collected, problem, issues, later } = visits;
  if (!collected) return <Notice tone="warning">{problem}</Notice>;
  return (
    <>
      <p>
        The first visit ends at {formatTime(collected.first, zone)}, and the second ({someOf(later)}
        ) at {formatTime(collected.later, zone)}.
        {issues.length === 0 && ' Neither shows an incident or an advisory.'}
      </p>
      {issues.length > 0 && (
        <Table
          noun="issues"
          columns={COLUMNS}
          items={issues}
          textOf={({ outcome, title, hosts }) => `${OUTCOMES[outcome]} ${title} ${hosts.join(' ')}`}
        >
          {(issue) => <Cells {...issue} />}
        </Table>
      )}
    </>
  );
}

function Actions({ later }: { later: string[] }) {
  const { inputs } = useCase();
  const mark = (names: string[]) => void perform('visit.mark', { later: names });
  const others = inputs.map(({ name }) => name).filter((name) => !later.includes(name));
  const trigger = (
    <Button variant="quiet" icon={ChevronDown}>
      Take an input
    </Button>
  );
  return (
    <>
      {later.length > 0 && (
        <Button variant="quiet" icon={X} onPress={() => mark([])}>
          End the comparison
        </Button>
      )}
      {others.length > 1 && (
        <Menu trigger={trigger}>
          {others.map((name) => (
            <MenuItem key={name} onAction={() => mark([...later, name])}>
              {name}
            </MenuItem>
          ))}
        </Menu>
      )}
      <Button icon={FilePlus2} onPress={() => void addLaterBundle()}>
        Add a later bundle…
      </Button>
    </>
  );
}

export function SecondVisit() {
  const answer = useVisits();
  if (!useIsRead()) return <PageSection id="visit" summary={ONCE_READ} />;
  return (
    <PageSection id="visit" actions={<Actions later={answer.data?.later ?? []} />}>
      {answer.isFetching && answer.data === null ? (
        <Loading label="Comparing the two visits…" />
      ) : (
        <Answer to={answer}>{(visits) => <Comparison visits={visits} />}</Answer>
      )}
    </PageSection>
  );
}

/** At the top of the page, since the incidents below are those of both visits. */
export function SecondVisitNotice() {
  const visits = useVisits().data;
  if (!visits?.collected) return null;
  const show = <Button onPress={() => jumpTo('visit')}>Show the comparison</Button>;
  return (
    <Notice tone="info" action={show}>
      The incidents are those of both visits. {tallyOf(visits)}
    </Notice>
  );
}
