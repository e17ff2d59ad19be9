import { ChartGantt, GitCompareArrows, ListChecks, ListTree, Route, Search } from 'lucide-react';
import type { RecordDetail } from '../../../../shared/contract/search.ts';
import type { Finding } from '../../../../shared/findings.ts';
import type { Field } from '../../../../shared/model.ts';
import { fieldTerm } from '../../../../shared/query/write.ts';
import type { TimeRange } from '../../../../shared/time.ts';
import { useCall } from '../../../bridge/queries.ts';
import { useChecklists } from '../../../findings/use-diagnosis.ts';
import { Button } from '../../../kit/controls/button.tsx';
import { Row } from '../../../kit/display/layout.tsx';
import { useCitedRecords } from '../../../records/citations.tsx';
import { describeId, followId } from '../../../records/follow-id.ts';
import { go } from '../../../state/navigation.ts';
import { useCase } from '../../../state/session.ts';
import { PROCESS_FORMATS } from '../../files/trees/process-tree.tsx';
import { suspectsOf } from '../../settings-diff/sides.ts';
import { showOnTimeline } from '../../timeline/timeline-location.ts';

const CITATIONS_READ = 8;
const MOST_IDS = 3;

/** One id of each kind, from the best evidence that names that kind. */
function idsOf(details: RecordDetail[]): Field[] {
  const kinds = Map.groupBy(
    details.flatMap(({ extracted }) => extracted),
    ({ name }) => name,
  );
  return [...kinds.values()].map(([first]) => first!).slice(0, MOST_IDS);
}

function FollowButton({ id }: { id: Field }) {
  return (
    <Button icon={Route} onPress={() => followId(id)}>
      Follow {describeId(id)}
    </Button>
  );
}

function PatternButton({ pattern }: { pattern: number }) {
  return (
    <Button
      icon={Search}
      onPress={() => go('search', { query: fieldTerm('pattern', pattern) }, null)}
    >
      Every record like it
    </Button>
  );
}

function TimelineButton({ title, hosts, span }: Finding & { span: TimeRange }) {
  // The host that reported a failure comes first, but the title names the one that failed.
  const host = hosts.find((name) => title.includes(name)) ?? hosts[0] ?? null;
  return (
    <Button icon={ChartGantt} onPress={() => showOnTimeline(span, host)}>
      Timeline
    </Button>
  );
}

/** Offered where one of the hosts has settings, and there are others to set beside them. */
function SettingsButton({ hosts: names }: { hosts: string[] }) {
  const holders = useCall('settings.holders').data?.hosts ?? [];
  const hosts = useCase().hosts.filter(({ name }) => holders.includes(name));
  const left = suspectsOf(names, { hosts, inputs: [] });
  if (left.hosts.length === 0 || left.hosts.length === hosts.length) return null;
  return (
    <Button icon={GitCompareArrows} onPress={() => go('settings-diff', { left })}>
      Compare settings
    </Button>
  );
}

function ChecklistButtons({ ids }: { ids: string[] }) {
  const checklists = useChecklists().data?.filter(({ id }) => ids.includes(id)) ?? [];
  return checklists.map(({ id, title }) => (
    <Button key={id} icon={ListChecks} onPress={() => go('checklists', { id })}>
      Checklist: {title}
    </Button>
  ));
}

/** The views that take a finding further, each opened on it. */
export function FindingLinks({ finding }: { finding: Finding }) {
  const { kind, evidence, hosts, span, checklists } = finding;
  const details = useCitedRecords(evidence.slice(0, CITATIONS_READ)).filter((each) => !!each);
  const process = details.find(({ record }) => PROCESS_FORMATS.includes(record.format))?.record;
  return (
    <Row>
      {process && (
        <Button
          icon={ListTree}
          onPress={() => go('files', { file: process.file, line: process.line, tab: 'tree' })}
        >
          Process tree
        </Button>
      )}
      {kind === 'lead' && details[0] && <PatternButton pattern={details[0].record.pattern} />}
      {idsOf(details).map((id) => (
        <FollowButton key={id.name} id={id} />
      ))}
      {span && <TimelineButton {...finding} span={span} />}
      <SettingsButton hosts={hosts} />
      <ChecklistButtons ids={checklists} />
    </Row>
  );
}
