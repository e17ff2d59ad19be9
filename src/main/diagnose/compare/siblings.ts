import type { LogRecord } from '../../../shared/model.ts';

/** One pattern in the life of a job, task or the like. */
export interface LifeStep {
  /** The subject's record of this step. Null where it lacks the step. */
  own: LogRecord | null;
  /** Each sibling's, in the order given. */
  siblings: (LogRecord | null)[];
}

interface LifeComparison {
  /** The steps that any sibling takes, in the order in which they usually come. */
  steps: LifeStep[];
  /** Of the steps that the subject lacks and the most siblings take, the earliest. */
  firstMissing: LifeStep | null;
}

const firstOfEachPattern = (life: readonly LogRecord[]) =>
  new Map(life.toReversed().map((record) => [record.pattern, record]));

const takenBy = (step: LifeStep) => step.siblings.filter((record) => record !== null).length;

/** How far through their lives the siblings take a step, from 0 to 1. */
function usualPlace(step: LifeStep, lives: readonly LogRecord[][]): number {
  const places = step.siblings.map((record, at) =>
    record ? lives[at]!.indexOf(record) / lives[at]!.length : 0,
  );
  return places.reduce((sum, place) => sum + place) / takenBy(step);
}

/** Sets one life beside those of healthy siblings. Each is a list of records in time order. */
export function compareLives(
  subject: readonly LogRecord[],
  lives: readonly LogRecord[][],
): LifeComparison {
  const own = firstOfEachPattern(subject);
  const firsts = lives.map(firstOfEachPattern);
  const patterns = new Set(lives.flat().map((record) => record.pattern));
  const steps = [...patterns]
    .map((pattern) => ({
      own: own.get(pattern) ?? null,
      siblings: firsts.map((first) => first.get(pattern) ?? null),
    }))
    .sort((a, b) => usualPlace(a, lives) - usualPlace(b, lives));
  const missing = steps.filter((step) => !step.own && takenBy(step) > lives.length / 2);
  const most = Math.max(...missing.map(takenBy));
  return { steps, firstMissing: missing.find((step) => takenBy(step) === most) ?? null };
}
