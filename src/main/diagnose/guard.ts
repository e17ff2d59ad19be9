import { UserError } from '../../shared/errors.ts';
import type { Rule } from '../packs/schema/pack.ts';
import { ThreadLost } from '../threads/pool.ts';

/** Why some work was stopped. Any other error is the program's own fault, and is thrown on. */
export function reasonOf(error: unknown): string {
  if (error instanceof UserError) return error.message;
  // A thread dies at its heap's limit, and an array or a string cannot pass its greatest length.
  if (error instanceof ThreadLost || error instanceof RangeError) {
    return `It was stopped: ${error.message}.`;
  }
  throw error;
}

/** A rule failed when its matches were already among those of the others. */
class LateFailure extends Error {
  readonly rule: Rule;

  constructor(rule: Rule, cause: unknown) {
    super(reasonOf(cause), { cause });
    this.rule = rule;
  }
}

export const blaming =
  (rule: Rule) =>
  (error: unknown): never => {
    throw new LateFailure(rule, error);
  };

/** One runaway or faulty rule is named, and costs no other. */
export class Guard {
  readonly warnings: string[] = [];

  async run<Result>(what: string, work: () => Promise<Result>): Promise<Result | null> {
    try {
      return await work();
    } catch (error) {
      this.warnings.push(`${what}: ${reasonOf(error)}`);
      return null;
    }
  }

  /** Starts the work again without each rule that fails in it. */
  async without<Result>(found: Map<Rule, unknown>, work: () => Promise<Result>): Promise<Result> {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof LateFailure) || !found.delete(error.rule)) throw error;
        this.warnings.push(`Rule ${error.rule.id}: ${error.message}`);
      }
    }
  }
}
