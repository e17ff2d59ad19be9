import type {
  Comparison,
  FollowedId,
  Life,
  Step,
  StepTaken,
} from '../../../shared/contract/workbench.ts';
import { UserError } from '../../../shared/errors.ts';
import type { LogRecord } from '../../../shared/model.ts';
import type { ExtractedFields } from '../../../shared/query/query.ts';
import { patternText } from '../../../shared/pattern.ts';
import type { TimeRange } from '../../../shared/time.ts';
import { compareLives, type LifeStep } from '../../diagnose/compare/siblings.ts';
import type { Corpus } from '../../search/corpus.ts';
import { everyMention, lifeOf } from './life.ts';
import { healthySiblings, type Sibling } from './siblings.ts';
import { silentLogsOf } from './silent-logs.ts';

function taken(
  record: LogRecord | null,
  { span }: Life,
  range: TimeRange | null = null,
): StepTaken | null {
  if (!record) return null;
  const { file, line, time } = record;
  const afterMs = time === null || !span ? null : time - span.from;
  const isOutsideRange = range !== null && (time === null || time < range.from || time > range.to);
  return { file, line, afterMs, isOutsideRange };
}

/**
 * Finds an id's record of a pattern wherever the files hold one. Its life lacks those outside the
 * range, those in the middle of a long life, and copies, which another log may word otherwise.
 */
async function stepFinder(corpus: Corpus, fields: ExtractedFields, id: FollowedId) {
  const bySignature = new Map<number, number>();
  for (const { rows, pattern, firstId } of (await everyMention(corpus, fields, id)).columns()) {
    for (const row of rows)
      if (!bySignature.has(pattern[row]!)) bySignature.set(pattern[row]!, firstId + row);
  }
  const byPattern = new Map(
    Array.from(bySignature, ([signature, at]) => [corpus.patterns.of(signature), at]),
  );
  return (pattern: number) =>
    byPattern.has(pattern) ? corpus.record(byPattern.get(pattern)!) : null;
}

const patternsIn = (records: LogRecord[]) => new Set(records.map(({ pattern }) => pattern));

const exampleOf = (step: LifeStep) => step.own ?? step.siblings.find((record) => record !== null)!;

/** Puts in the steps that the subject alone takes: after its last step, and those it was late for. */
function withOwnSteps(shared: LifeStep[], own: Life, siblings: Sibling[]): LifeStep[] {
  const steps = [...shared];
  const isPassed = (step: LifeStep, afterMs: number) =>
    !step.own &&
    step.siblings.every(
      (record, at) => (taken(record, siblings[at]!.life)?.afterMs ?? 0) < afterMs,
    );
  let next = 0;
  for (const record of own.records) {
    const known = steps.findIndex((step) => step.own?.pattern === record.pattern);
    if (known >= 0) {
      next = Math.max(next, known + 1);
      continue;
    }
    const afterMs = taken(record, own)!.afterMs ?? 0;
    while (steps[next] && isPassed(steps[next]!, afterMs)) next += 1;
    steps.splice(next++, 0, { own: record, siblings: siblings.map(() => null) });
  }
  return steps;
}

function describe(
  corpus: Corpus,
  step: LifeStep,
  own: Life,
  siblings: Sibling[],
  range: TimeRange | null,
): Step {
  const example = exampleOf(step);
  return {
    text: patternText(example.message),
    log: corpus.fileAt(example.file)!.log,
    own: taken(step.own, own, range),
    siblings: step.siblings.map((record, at) => taken(record, siblings[at]!.life)),
  };
}

/** Sets a life beside those of the given siblings or, with none given, of healthy ones near by. */
export async function compareWithSiblings(
  corpus: Corpus,
  fields: ExtractedFields,
  id: FollowedId,
  chosen: string[] | null,
): Promise<Comparison> {
  const life = await lifeOf(corpus, fields, id);
  const siblingOf = async (value: string) => ({
    value,
    life: await lifeOf(corpus, fields, { ...id, value, range: null }),
  });
  const siblings = chosen
    ? await Promise.all(chosen.map(siblingOf))
    : await healthySiblings(corpus, fields, id, life);
  const unknown = siblings.find((sibling) => sibling.life.count === 0);
  if (unknown)
    throw new UserError(`No record names ${id.field} ${unknown.value}. Choose another sibling.`);

  const [findOwn, ...findInSiblings] = await Promise.all(
    [id, ...siblings].map(({ value }) => stepFinder(corpus, fields, { ...id, value })),
  );
  const lives = siblings.map((sibling) => sibling.life.records);
  const lacking = patternsIn(lives.flat()).difference(patternsIn(life.records));
  const elsewhere = [...lacking].flatMap((pattern) => findOwn!(pattern) ?? []);
  const { steps: shared, firstMissing } = compareLives([...life.records, ...elsewhere], lives);
  const steps = withOwnSteps(shared, life, siblings);
  for (const step of steps) {
    const { pattern } = exampleOf(step);
    step.siblings = step.siblings.map((record, at) => record ?? findInSiblings[at]!(pattern));
  }
  return {
    siblings: siblings.map((sibling) => ({ value: sibling.value, span: sibling.life.span })),
    steps: steps.map((step) => describe(corpus, step, life, siblings, id.range)),
    firstMissing: firstMissing && steps.indexOf(firstMissing),
    silentLogs: await silentLogsOf(corpus, fields, id, life, siblings),
  };
}
