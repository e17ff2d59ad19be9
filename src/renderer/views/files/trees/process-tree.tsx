import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { UserError } from '../../../../shared/errors.ts';
import { citeRecord, type LogRecord } from '../../../../shared/model.ts';
import { counted } from '../../../../shared/quantities.ts';
import { fieldTerm } from '../../../../shared/query/write.ts';
import { call } from '../../../bridge/call.ts';
import { Badge } from '../../../kit/display/badge.tsx';
import { Muted, Pane, Scroller, Toolbar } from '../../../kit/display/layout.tsx';
import { Answer } from '../../../kit/display/states.tsx';
import { TreeList } from '../../../kit/virtual-list/tree-list.tsx';
import { CitationLink } from '../../../records/citation-link.tsx';
import { EvidenceButtons } from '../../../records/evidence-buttons.tsx';
import { MessageText } from '../../../records/message-text.tsx';
import { Split } from '../../../widgets/split.tsx';
import styles from '../files.module.css';
import { fieldOf, processForest, processRows, type Process } from './process-rows.ts';

export const PROCESS_FORMATS = ['ps', 'process-dump'];

const PAGE = 1000;
const MOST_RECORDS = 50_000;

/** The first letter of what ps calls STAT, for the states that can tell of a hang. */
const STATES: Record<string, string> = { D: 'uninterruptible', Z: 'zombie', T: 'stopped' };

async function readForest(file: string) {
  const request = { query: fieldTerm('file', file) };
  const records: LogRecord[] = [];
  for (let offset = 0; offset < MOST_RECORDS; offset += PAGE) {
    const page = await call('search.page', { request, offset, limit: PAGE });
    records.push(...page.filter((record) => record.file === file));
    if (page.length < PAGE) return processForest(records);
  }
  throw new UserError('This file is too long to show as a tree. Its Content tab has all of it.');
}

function Entry({ process: { record, stacks } }: { process: Process }) {
  const state = STATES[fieldOf(record, 'state')?.[0] ?? ''];
  const particulars = record.fields
    .filter(({ name }) => ['user', 'state', 'wchan'].includes(name))
    .map(({ name, value }) => `${name} ${value}`)
    .reverse();
  return (
    <>
      <code className={styles.name}>
        <Muted>{record.pid}</Muted> {fieldOf(record, 'command')}
      </code>
      {state && <Badge tone="warning">{state}</Badge>}
      {stacks.length > 0 && <Badge tone="accent">{counted(stacks.length, 'stack')}</Badge>}
      <span className={styles.amount}>{particulars.join(' · ')}</span>
    </>
  );
}

function ProcessPane({ process: { record, stacks } }: { process: Process }) {
  return (
    <Pane label="Process">
      <Toolbar>
        <h3 className={styles.name}>Process {record.pid}</h3>
        <CitationLink place={record} />
        <EvidenceButtons citation={citeRecord(record)} />
      </Toolbar>
      <Scroller label="Stacks">
        {[record, ...stacks].map(({ id, text }) => (
          <MessageText key={id} text={text} />
        ))}
      </Scroller>
    </Pane>
  );
}

function Forest({ forest, citedLine }: { forest: Process[]; citedLine: number | null }) {
  const [toggled, setToggled] = useState(new Map<string, boolean>());
  const rows = processRows(forest, toggled);
  const cited = rows.find(({ process }) =>
    [process.record, ...process.stacks].some(({ line }) => line === citedLine),
  );
  const [selected, setSelected] = useState(cited?.id ?? null);
  const shown = rows.find(({ id }) => id === selected)?.process;
  return (
    <Split
      name="process detail"
      side="bottom"
      initialSize={220}
      pane={shown && <ProcessPane process={shown} />}
    >
      <TreeList
        isMain
        label="Processes"
        rows={rows}
        selected={selected}
        onSelect={({ id }) => setSelected(id)}
        onToggle={({ id, isOpen }) => setToggled(new Map(toggled).set(id, !isOpen))}
      >
        {({ process }) => <Entry process={process} />}
      </TreeList>
    </Split>
  );
}

/** A ps listing as parents and children, each with the stacks that the file holds of it. */
export function ProcessTree({ file, citedLine }: { file: string; citedLine: number | null }) {
  const answer = useQuery({
    queryKey: ['search.page', 'processes', file],
    queryFn: () => readForest(file),
  });
  return (
    <Answer to={answer}>{(forest) => <Forest forest={forest} citedLine={citedLine} />}</Answer>
  );
}
