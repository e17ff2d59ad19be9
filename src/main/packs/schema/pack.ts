import * as z from 'zod';
import { BAD_STATES, SUBJECT_KINDS } from '../../../shared/history.ts';
import { HOUR } from '../../../shared/time.ts';
import {
  ClauseSchema,
  ConfidenceSchema,
  Duration,
  Id,
  Keys,
  Regex,
  Text,
  ValueName,
  listOf,
} from './clause.ts';
import { isCollectorScript } from '../collectors.ts';

/** Raised only by a change that an older release would misread. */
export const PACK_SCHEMA = 1;

const groupsIn = (source: string) => new RegExp(`${source}|`).exec('')!.length - 1;

const FieldPattern = Regex.pipe(
  z.string().refine((source) => groupsIn(source) === 1, 'Give the pattern exactly one capture'),
);

const Log = z.strictObject({ find: Text, collect: Text });
export type Log = z.infer<typeof Log>;

/** What a rule of one pack can cause, and a rule or a state of another can follow. */
const Condition = z.strictObject({
  meaning: Text,
  reach: z.enum(['host', 'cluster']).default('host'),
});
export type Condition = z.infer<typeof Condition>;

/** What to ask a customer for before there is a case. */
const CollectList = z.strictObject({
  title: Text,
  items: z.array(z.strictObject({ what: Text, how: Text })).min(1),
});

/** A pack holds no code, so it can only name a script that comes with the app. */
const Collector = z.strictObject({
  script: Text.refine(isCollectorScript, 'The app has no such script'),
  title: Text,
});

export const Manifest = z.strictObject({
  schema: z.literal(PACK_SCHEMA, `This release reads packs of schema ${PACK_SCHEMA}`),
  id: Id,
  title: Text,
  version: Text,
  applies: listOf(Text).default([]),
  runsOn: listOf(Id).default([]),
  fields: z.record(ValueName, listOf(FieldPattern)).default({}),
  logs: z.record(Id, Log).default({}),
  conditions: z.record(Id, Condition).default({}),
  collect: CollectList.optional(),
  collector: Collector.optional(),
});
export type Manifest = z.infer<typeof Manifest>;

const Link = z.preprocess(
  (link) => (typeof link === 'string' ? { rule: link } : link),
  z.strictObject({ rule: Id, same: Keys, within: Duration.default(HOUR) }),
);
export type Link = z.infer<typeof Link>;

/** A plain text holds for every version. */
const Fix = z.preprocess(
  (fix) => (typeof fix === 'string' ? { text: fix } : fix),
  z
    .strictObject({
      text: Text,
      version: Text.optional(),
      from: Text.optional(),
      below: Text.optional(),
    })
    .refine(
      ({ version, from, below }) => (version === undefined) === ((from ?? below) === undefined),
      'Give `version` together with `from` or `below`',
    ),
);
export type Fix = z.infer<typeof Fix>;

const Texts = listOf(Text).default([]);
const Clauses = z.array(ClauseSchema).min(1);
const KNOWLEDGE = ['cause', 'confirm', 'fix', 'verify', 'sources'] as const;

export const Rule = z
  .strictObject({
    id: Id,
    title: Text,
    symptom: z.boolean().default(false),
    severity: z.enum(['critical', 'warning', 'info']).default('warning'),
    confidence: ConfidenceSchema.default('medium'),
    harm: z.enum(['certain', 'if-repeated', 'none']).optional(),
    hindsight: z.boolean().default(false),
    when: Clauses,
    also: z.array(ClauseSchema).default([]),
    per: listOf(ValueName).default([]),
    recovered: Text.optional(),
    effects: z.array(Link).default([]),
    displaces: z.array(Link).default([]),
    causes: listOf(Id).default([]),
    follows: listOf(Id).default([]),
    cause: Text.default(''),
    confirm: Texts,
    fix: listOf(Fix).default([]),
    verify: Texts,
    sources: Texts,
    /** Checked only when they are run: see example.ts. */
    examples: z.unknown().optional(),
  })
  .superRefine((rule, context) => {
    const missing = rule.symptom ? [] : KNOWLEDGE.filter((part) => rule[part].length === 0);
    if (missing.length === 0) return;
    context.addIssue({ code: 'custom', message: `A known issue needs: ${missing.join(', ')}` });
  })
  .transform((rule) => ({
    ...rule,
    harm: rule.harm ?? (rule.severity === 'info' ? 'none' : 'certain'),
  }));
export type Rule = z.infer<typeof Rule>;

const Branch = z.strictObject({ advice: Text.optional(), next: Id.optional() }).default({});

const Step = z.strictObject({
  id: Id,
  title: Text,
  why: Text,
  command: Text.optional(),
  rules: listOf(Id).default([]),
  failsWhen: Clauses.optional(),
  passesWhen: Clauses.optional(),
  pass: Branch,
  fail: Branch,
});
export type Step = z.infer<typeof Step>;

const HarmedState = z.strictObject({
  subject: z.enum(SUBJECT_KINDS),
  state: listOf(z.enum(BAD_STATES)),
  name: Regex.default('.*'),
});

export const ChecklistPlan = z.strictObject({
  id: Id,
  title: Text,
  symptom: Text,
  keywords: Texts,
  suggestedBy: listOf(Id).default([]),
  suggestedByStates: listOf(HarmedState).default([]),
  steps: z.array(Step).min(1),
});
export type ChecklistPlan = z.infer<typeof ChecklistPlan>;

export const Noise = z.strictObject({
  find: Text,
  reason: Text,
  example: z.unknown().optional(),
});
export type Noise = z.infer<typeof Noise>;
