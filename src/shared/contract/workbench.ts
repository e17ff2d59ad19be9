import * as z from 'zod';
import { ABSENCES, FAILURES, SUBJECT_KINDS, type StateSpan, type Subject } from '../history.ts';
import type { Citation, Field, Level, LogRecord, Place } from '../model.ts';
import { TimeRangeSchema } from '../pins.ts';
import { utcMs, type TimeRange, type UtcMs } from '../time.ts';
import { returns } from './operation.ts';

/** Equal stretches of time, one after another. */
export interface Buckets {
  from: UtcMs;
  bucketMs: number;
  length: number;
}

/** What one host wrote to one log, across its rotated files. Only records with a time count. */
export interface HostLog {
  host: string | null;
  log: string;
  files: string[];
  span: TimeRange;
  records: number;
  /** Records of level error or critical. */
  errors: number;
  /** How many of these are also in another log, and count for the host there. */
  copies: { records: number; errors: number };
}

export interface Coverage extends Buckets {
  /** By host, then by log. `counts` has the records in each bucket. */
  logs: (HostLog & { counts: number[] })[];
}

/** A machine's `boot`, `shutdown` or `crash`; a service's `start` or unasked `exit`. */
export interface Transition {
  kind: 'boot' | 'shutdown' | 'crash' | 'start' | 'exit';
  host: string | null;
  /** A crash that is logged after the next boot has the time at which the log broke off. */
  time: UtcMs;
  /** Null for the machine itself. */
  service: string | null;
  citation: Citation;
}

export interface Transitions {
  /** In time order. */
  transitions: Transition[];
  /** Older ones that lie past the limit. */
  omitted: number;
}

/** A span without its records, of which a large cluster has too many to send. */
export interface SpanOutline extends Pick<StateSpan, 'state' | 'planned' | 'from' | 'to'> {
  /** Also where only a text with no time shows the recovery. */
  hasEnded: boolean;
}

/** A subject's bad and planned spans, in the order of their beginnings. */
export interface StateLane {
  subject: Subject;
  spans: SpanOutline[];
}

export interface StateLanes {
  /** By kind, then by name. */
  lanes: StateLane[];
  /** What the history lacks, and why. */
  warnings: string[];
}

const SpanId = z.object({
  subject: z.object({ kind: z.enum(SUBJECT_KINDS), name: z.string(), host: z.string().nullable() }),
  state: z.enum([...ABSENCES, ...FAILURES]),
  from: z.number().nullable(),
});
export type SpanId = z.infer<typeof SpanId>;

/** A pause that is unusual for its log. */
export interface LogSilence extends TimeRange {
  host: string | null;
  log: string;
  usualGapMs: number;
  /** The host's logs that were written meanwhile. */
  goingOn: string[];
  lastBefore: Place;
  firstAfter: Place;
}

export interface Lane {
  /** Records in each bucket. */
  counts: Record<Level, number[]>;
  /** The periods that its files cover. */
  covered: TimeRange[];
}

const Range = TimeRangeSchema.nullable().default(null);

/** A null log stands for all of the host's logs. */
const LaneId = z.object({ host: z.string().nullable(), log: z.string().nullable() });
export type LaneId = z.infer<typeof LaneId>;

export const PATTERN_ORDERS = ['frequent', 'rare', 'newest', 'severe'] as const;

/** The records against which a pattern is new: earlier ones, a healthy host's, or an input's. */
const Baseline = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('before'), time: z.number().transform(utcMs) }),
  z.object({ kind: z.literal('host'), name: z.string() }),
  z.object({ kind: z.literal('input'), name: z.string() }),
]);
export type Baseline = z.infer<typeof Baseline>;

export const PatternRequest = z.object({
  /** Only the records that match this search are counted. */
  query: z.string().default(''),
  range: Range,
  order: z.enum(PATTERN_ORDERS).default('frequent'),
  absentFrom: Baseline.nullable().default(null),
  /** Also counts text in no known format, such as listings, which would drown the logs. */
  plainText: z.boolean().default(false),
});
export type PatternRequest = z.infer<typeof PatternRequest>;

export interface Pattern {
  /** The value of the search field `pattern`. */
  pattern: number;
  /** The message, with `…` for each word that varies. */
  text: string;
  count: number;
  /** The highest among its records. */
  level: Level;
  source: string | null;
  event: number | null;
  hosts: string[];
  first: UtcMs | null;
  last: UtcMs | null;
  example: Place;
}

export interface PatternCount {
  patterns: number;
  records: number;
  /** What the sparklines span. Null where no record has a time. */
  buckets: Buckets | null;
}

export const FollowedId = z.object({
  field: z.string(),
  value: z.string().min(1),
  /** For an id that means something on one host only, such as a process id. */
  host: z.string().nullable().default(null),
  range: Range,
});
export type FollowedId = z.infer<typeof FollowedId>;

export interface Suggestion extends Field {
  /** The latest failure that names it. */
  record: LogRecord;
}

/** A log that was being written throughout a life, and never names the id. */
export interface SilentLog {
  host: string | null;
  log: string;
  /** Siblings that this log does name. */
  names: string[];
  recordsMeanwhile: number;
  firstAfter: LogRecord | null;
}

export interface Life {
  /** The id that was followed. For `514.14605` it is the last part that a pack knows as one. */
  id: Field;
  count: number;
  span: TimeRange | null;
  /** In time order. Of a very long life, the start and the end. */
  records: LogRecord[];
  /** How many of `records` come before those that are left out. */
  cutAt: number | null;
  /** The id of the first record that tells of a failure. */
  failure: number | null;
  /** Other ids that its records name. */
  related: Field[];
}

/** When one life takes a step. */
export interface StepTaken extends Place {
  /** Since the life's first record. */
  afterMs: number | null;
  /** It was taken, but not in the picked range. */
  isOutsideRange: boolean;
}

export interface Step {
  /** The message, with `…` for each word that varies. */
  text: string;
  /** The log that tells of it. */
  log: string;
  own: StepTaken | null;
  siblings: (StepTaken | null)[];
}

export interface Comparison {
  siblings: { value: string; span: TimeRange | null }[];
  steps: Step[];
  /** An index into `steps`. */
  firstMissing: number | null;
  silentLogs: SilentLog[];
}

/** Some hosts, one input, or some hosts in one input. */
const Side = z.object({
  hosts: z.array(z.string()).default([]),
  input: z.string().nullable().default(null),
});
export type Side = z.infer<typeof Side>;

export interface ValueHeld {
  /** Null where the key was collected and the value is not set. */
  value: string | null;
  hosts: string[];
  place: Place | null;
}

export interface SettingDifference {
  key: string;
  name: string;
  /** `splits` tells the sides apart, and `always` is a name, id or stamp that no two hosts share. */
  kind: 'splits' | 'differs' | 'always';
  left: ValueHeld[];
  right: ValueHeld[];
}

export interface SettingsDiff {
  /** Those that split first, those that always differ last. Of each kind, no more than a limit. */
  differences: SettingDifference[];
  counts: Record<SettingDifference['kind'] | 'same' | 'oneSided', number>;
}

export const workbenchOperations = {
  /** Buckets are an hour, or as much longer as keeps them to `most`. Null with no timed record. */
  'coverage.get': returns<Coverage | null>()(
    z.object({ range: Range, most: z.int().min(4).max(1000).default(96) }),
  ),
  'history.transitions': returns<Transitions>()(z.void()),
  'history.lanes': returns<StateLanes>()(z.void()),
  /** Null where the case no longer has that span. */
  'history.span': returns<StateSpan | null>()(SpanId),
  'timeline.logs': returns<HostLog[]>()(z.void()),
  'timeline.lane': returns<Buckets & Lane>()(
    z.object({ lane: LaneId, range: TimeRangeSchema, most: z.int().min(4).max(2000) }),
  ),
  'timeline.silences': returns<LogSilence[]>()(z.object({ host: z.string().nullable() })),
  /** The kinds of id that can be followed. */
  'follow.fields': returns<string[]>()(z.void()),
  /** The ids that the latest failures name. */
  'follow.suggest': returns<Suggestion[]>()(z.object({ range: Range })),
  'follow.life': returns<Life>()(FollowedId),
  /** Without `siblings`, healthy ones are chosen from near by. */
  'follow.compare': returns<Comparison>()(
    z.object({ id: FollowedId, siblings: z.array(z.string().min(1)).max(8).nullable() }),
  ),
  /** The hosts and inputs that have settings. */
  'settings.holders': returns<{ hosts: string[]; inputs: string[] }>()(z.void()),
  /** `filter` is looked for in keys, names and values. */
  'settings.diff': returns<SettingsDiff>()(
    z.object({ left: Side, right: Side, filter: z.string().default('') }),
  ),
  'patterns.count': returns<PatternCount>()(PatternRequest),
  'patterns.page': returns<(Pattern & { sparkline: number[] })[]>()(
    z.object({ request: PatternRequest, offset: z.int().min(0), limit: z.int().min(1).max(5000) }),
  ),
};
