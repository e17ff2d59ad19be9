import * as z from 'zod';
import { messageOf } from '../../../shared/errors.ts';
import { DURATION_UNITS, operandIn, type Operand } from '../syntax/operands.ts';

export const Text = z.string().trim().min(1);
export const Id = z.string().regex(/^[a-z][a-z0-9-]*$/, 'Use small letters, digits and dashes');
export const ValueName = z.string().regex(/^[a-z]\w*$/, 'Use a name such as `task`');
export const ConfidenceSchema = z.enum(['high', 'medium', 'low']);

export const Duration = z
  .string()
  .regex(/^\d+(\.\d+)?[smhd]$/, 'Use a duration such as 30s, 5m, 2h or 1d')
  .transform((text) => parseFloat(text) * DURATION_UNITS[text.at(-1)!]!);

export const Regex = z.string().superRefine((source, context) => {
  try {
    new RegExp(source, 'im');
  } catch (error) {
    context.addIssue({ code: 'custom', message: messageOf(error) });
  }
});

/** It must match a whole value, so a bare number is one too. */
export const WholeValue = z.preprocess(
  (value) => (typeof value === 'number' ? `${value}` : value),
  Regex,
);

const Limit = z.coerce.string().transform((text, context) => {
  const operand = operandIn(text);
  const message = 'Use a number such as 98% or 2G, a date, now, now+30d or a {value}';
  if (!operand) context.addIssue({ code: 'custom', message });
  return operand ?? z.NEVER;
});

const RELATIONS = ['from', 'above', 'below', 'unlike'] as const;

/** A regex alone is short for `is`. */
const ValueTest = z.preprocess(
  (test) => (typeof test === 'object' ? test : { is: test }),
  z
    .strictObject({
      is: WholeValue.optional(),
      not: WholeValue.optional(),
      from: Limit.optional(),
      above: Limit.optional(),
      below: Limit.optional(),
      unlike: Limit.refine(
        ({ kind }) => kind === 'value',
        'Name a {value}, or use `not`',
      ).optional(),
    })
    .refine((test) => Object.keys(test).length > 0, 'Give a regex or a comparison'),
);

export const Where = z.record(z.string(), ValueTest);

export interface Comparison {
  name: string;
  relation: (typeof RELATIONS)[number];
  operand: Operand;
}

export const comparisonsOf = (where: z.infer<typeof Where> = {}): Comparison[] =>
  Object.entries(where).flatMap(([name, test]) =>
    RELATIONS.flatMap((relation) => {
      const operand = test[relation];
      return operand ? [{ name, relation, operand }] : [];
    }),
  );

/** One item may be written without its list. */
export const listOf = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));

/** `task`: both have the same task. `host=node`: this one's host is the earlier one's node. */
const Key = z
  .string()
  .regex(/^[a-z]\w*(=[a-z]\w*)?$/, 'Use a name such as `task`, or a pair such as `host=node`')
  .transform((text) => {
    const [own, earlier] = text.split('=') as [string, string?];
    return { own, earlier: earlier ?? own };
  });
export type Key = z.infer<typeof Key>;

export const Keys = listOf(Key).default([]);

const common = {
  as: ValueName.optional(),
  same: Keys,
  say: Text.optional(),
  otherwise: Text.optional(),
  infer: Text.optional(),
  confidence: ConfidenceSchema.optional(),
  log: Id.optional(),
};

const window = {
  of: ValueName.optional(),
  since: ValueName.optional(),
  before: Duration.optional(),
  after: Duration.optional(),
  within: Duration.optional(),
  skew: Duration.optional(),
};

const records = {
  ...common,
  ...window,
  capture: Regex.optional(),
  where: Where.optional(),
};

const counted = { count: z.int().min(1).default(1), distinct: ValueName.optional() };

const FORMS = {
  find: z.strictObject({ find: Text, ...records, ...counted }),
  unless: z.strictObject({ unless: Text, ...records, ...counted }),
  absent: z.strictObject({ absent: Text, ...records, log: Id }),
  silence: z.strictObject({ silence: Text, ...common, ...window, longer: Duration.optional() }),
  setting: z.strictObject({
    setting: Text,
    ...common,
    is: WholeValue.optional(),
    from: z.number().optional(),
    below: z.number().optional(),
  }),
  unset: z.strictObject({ unset: Text, in: Text, ...common }),
  version: z.strictObject({
    version: Text,
    ...common,
    from: Text.optional(),
    below: Text.optional(),
  }),
  role: z.strictObject({ role: Text, ...common }),
  differs: z.strictObject({ differs: Text, ...common, except: Regex.optional() }),
  siblings: z.strictObject({ siblings: Text, by: ValueName, ...records }),
  blocked: z.strictObject({ blocked: ValueName, ...common, ...window }),
};

export type Form = keyof typeof FORMS;
export type ClauseOf<Name extends Form> = Name extends Form
  ? z.infer<(typeof FORMS)[Name]> & { form: Name }
  : never;
export type Clause = ClauseOf<Form>;

/** A clause that is about the records that match a query. */
export type RecordClause = ClauseOf<'find' | 'unless' | 'absent' | 'siblings'>;
export type WindowClause = RecordClause | ClauseOf<'silence' | 'blocked'>;

/** The form is told by its leading key, so that an error is that form's and not a union's. */
export const ClauseSchema = z.looseObject({}).transform((written, context) => {
  const forms = Object.keys(FORMS) as Form[];
  const form = forms.find((name) => name in written);
  if (!form) {
    context.addIssue({ code: 'custom', message: `A clause needs one of: ${forms.join(', ')}` });
    return z.NEVER;
  }
  const result = FORMS[form].safeParse(written);
  if (result.success) return { ...result.data, form } as Clause;
  for (const issue of result.error.issues) context.addIssue({ ...issue });
  return z.NEVER;
});

/** What stands after the clause's leading key: a query, a setting's path or a name. */
export const subjectOf = (clause: Clause) =>
  (clause as unknown as Record<Form, string>)[clause.form];
