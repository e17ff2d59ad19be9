import * as z from 'zod';
import { utcMs } from '../../../shared/time.ts';
import type { LineFormat } from '../format.ts';
import { objectOnLine } from '../generic/parts/json-object.ts';
import type { RecordHead } from '../record-head.ts';

const text = z.string().default('');
const TaskState = z.object({ Events: z.array(z.object({ DisplayMessage: text })).nullish() });

/** Allocations, evaluations, deployments, jobs and nodes have these names in common. */
const State = z.object({
  ID: z.string(),
  Name: text,
  JobID: text,
  NodeName: text,
  Status: text,
  StatusDescription: text,
  ClientStatus: text,
  ClientDescription: text,
  /** Nanoseconds since 1970. A deployment may have only the first. */
  CreateTime: z.number().default(0),
  ModifyTime: z.number().default(0),
  TaskStates: z.record(z.string(), TaskState).nullish(),
});
type State = z.infer<typeof State>;

/** An event of the stream holds one thing, under the name of its kind. */
const StreamEvent = z.object({ Payload: z.record(z.string(), z.unknown()) });

const KINDS = new Map([
  ['allocations.json', 'Allocation'],
  ['evaluations.json', 'Evaluation'],
  ['deployments.json', 'Deployment'],
  ['jobs.json', 'Job'],
  ['eventstream.json', 'Event'],
]);

/** A task's last event is often only what Nomad did about the one before. */
const TASK_EVENTS_TOLD = 3;

function taskLines({ TaskStates }: State): string[] {
  return Object.entries(TaskStates ?? {}).flatMap(([task, { Events }]) =>
    (Events ?? []).slice(-TASK_EVENTS_TOLD).map((event) => `${task}: ${event.DisplayMessage}`),
  );
}

/** `Allocation web.api[0] on wrk1 is failed: Failed tasks`, and then its tasks' last events. */
function describe(kind: string, state: State, head: RecordHead): void {
  const status = state.ClientStatus || state.Status;
  const reason = state.ClientDescription || state.StatusDescription;
  const name = state.Name || `of ${state.JobID}`;
  const place = state.NodeName && ` on ${state.NodeName}`;
  const summary = `${kind} ${name}${place} is ${status}${reason && `: ${reason}`}`;
  head.message = [summary, ...taskLines(state)].join('\n');
  if (['failed', 'lost', 'down'].includes(status)) head.level = 'error';
  const time = state.ModifyTime || state.CreateTime;
  if (time > 0) head.atUtc(utcMs(Math.floor(time / 1e6)));
}

/** What `nomad operator debug` saves of the cluster's work, one object a line. */
export const nomadState: LineFormat = {
  kind: 'lines',
  id: 'nomad-state',
  title: 'Nomad jobs and allocations',

  detect: ({ name, lines: [first = ''] }) =>
    KINDS.has(name) && first.startsWith('{"') && first.includes('"ModifyIndex":') ? 0.8 : 0,

  open: (file) => (line, head) => {
    const json = objectOnLine(line);
    const [carried] = Object.entries(StreamEvent.safeParse(json).data?.Payload ?? {});
    const [kind, thing] = carried ?? [KINDS.get(file.name) ?? 'State', json];
    const state = State.safeParse(thing).data;
    if (state && (state.Status || state.ClientStatus)) describe(kind, state, head);
    head.source = 'nomad-state';
    return true;
  },
};
