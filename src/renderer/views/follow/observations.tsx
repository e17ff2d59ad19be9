import type { ReactNode } from 'react';
import type { Comparison, Life, SilentLog } from '../../../shared/contract/workbench.ts';
import { counted } from '../../../shared/quantities.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Muted, Scroller, Section } from '../../kit/display/layout.tsx';
import { CitationLink } from '../../records/citation-link.tsx';
import { amend } from '../../state/navigation.ts';
import { useDisplayZone } from '../../state/session.ts';
import { allOf } from '../../text/lists.ts';
import { formatDuration, formatRange } from '../../text/times.ts';
import styles from './follow.module.css';
import { longestWait } from './waits.ts';

const LONGEST_QUOTE = 140;

function Quote({ text }: { text: string }) {
  return <q>{text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}</q>;
}

function Card({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className={styles.card}>
      <Scroller label={title}>
        <Section title={title}>{children}</Section>
      </Scroller>
    </div>
  );
}

function LongestWait({ life }: { life: Life }) {
  const wait = longestWait(life);
  if (!wait) return <Muted>No time passes between its records.</Muted>;
  const ending = life.records[wait.row]!.id === life.failure ? 'the failure' : 'the next record';
  return (
    <p>
      <Button variant="link" onPress={() => amend('follow', { tab: 'life', row: wait.row })}>
        {formatDuration(wait.ms)}
      </Button>{' '}
      until {ending}, after <Quote text={life.records[wait.row - 1]!.message} />
    </p>
  );
}

function MissingStep({ comparison }: { comparison: Comparison }) {
  const { siblings, steps, firstMissing } = comparison;
  if (siblings.length === 0) return <Muted>No healthy sibling was found to compare with.</Muted>;
  const ids = siblings.map(({ value }) => value);
  if (firstMissing === null) return <p>It lacks no step that most of {allOf(ids)} take.</p>;
  const step = steps[firstMissing]!;
  const takers = ids.filter((_, at) => step.siblings[at]);
  return (
    <>
      <p>
        <Quote text={step.text} /> is in {step.log} for {allOf(takers)}.
      </p>
      <p>
        <Button
          variant="link"
          onPress={() => amend('follow', { tab: 'siblings', row: firstMissing })}
        >
          Show it beside them
        </Button>
      </p>
    </>
  );
}

const logName = ({ log, host }: SilentLog) => (host === null ? log : `${log} on ${host}`);

/** What a log says next shows whether its writer was still alive. */
function NextRecord({ life, log: { firstAfter } }: { life: Life; log: SilentLog }) {
  if (!firstAfter?.time) return null;
  const failure = life.records.find(({ id }) => id === life.failure)?.time ?? null;
  const since = failure === null ? 'the last record' : 'the failure';
  return (
    <p>
      It logs <Quote text={firstAfter.message} />{' '}
      {formatDuration(firstAfter.time - (failure ?? life.span!.to))} after {since}:{' '}
      <CitationLink place={firstAfter} />
    </p>
  );
}

function SilentLogs({ name, life, comparison }: Required<ObservationsProps>) {
  const zone = useDisplayZone();
  const [first, ...others] = comparison.silentLogs;
  if (!first) return <Muted>No log of its hosts covers that time without naming it.</Muted>;
  return (
    <>
      <p>
        <strong>{logName(first)}</strong> covers {formatRange(life.span!, zone)} and never names{' '}
        {name}
        {first.names.length > 0 && `, though it names ${allOf(first.names)}`}.{' '}
        {first.recordsMeanwhile > 0 && `It has ${counted(first.recordsMeanwhile, 'record')} then.`}
      </p>
      {first.names.length > 0 && <NextRecord life={life} log={first} />}
      {others.length > 0 && <Muted>Likewise {allOf(others.map(logName))}.</Muted>}
    </>
  );
}

interface ObservationsProps {
  /** Such as `task 14605`. */
  name: string;
  life: Life;
  comparison?: Comparison;
}

/** What an engineer would otherwise work out by hand. `pending` stands in for the comparison. */
export function Observations({ pending, ...props }: ObservationsProps & { pending: string }) {
  const { name, life, comparison } = props;
  const meanwhile = <Muted>{pending}</Muted>;
  return (
    <div className={styles.cards}>
      <Card title="Longest wait">
        <LongestWait life={life} />
      </Card>
      <Card title="First missing step">
        {comparison ? <MissingStep comparison={comparison} /> : meanwhile}
      </Card>
      <Card title="Never named in">
        {comparison ? <SilentLogs name={name} life={life} comparison={comparison} /> : meanwhile}
      </Card>
    </div>
  );
}
