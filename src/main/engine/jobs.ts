import type { Progress } from '../../shared/model.ts';
import type { Job } from './case/open-case.ts';

const PROGRESS_EVERY_MS = 100;

/** Runs long jobs one after another, and tells of their progress. */
export class Jobs {
  readonly #onProgress: (progress: Progress | null) => void;
  #cancel = new AbortController();
  #last: Promise<unknown> = Promise.resolve();

  constructor(onProgress: (progress: Progress | null) => void) {
    this.#onProgress = onProgress;
  }

  /** Aborted by the next `cancel`, and for good by `close`. */
  get signal(): AbortSignal {
    return this.#cancel.signal;
  }

  run<Result>(work: (job: Job) => Promise<Result>): Promise<Result> {
    const { signal } = this;
    let reportedAt = -Infinity;
    const report = (progress: Progress) => {
      if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
      reportedAt = performance.now();
      this.#onProgress(progress);
    };
    const result = this.#last.then(async () => {
      signal.throwIfAborted();
      try {
        return await work({ signal, report });
      } finally {
        if (reportedAt > -Infinity) this.#onProgress(null);
      }
    });
    this.#last = result.catch(() => undefined);
    return result;
  }

  /** Stops the running job and those that wait, and resolves when they have ended. */
  async cancel(): Promise<void> {
    this.#cancel.abort();
    this.#cancel = new AbortController();
    await this.#last;
  }

  /** As `cancel`, but no later job starts either. */
  async close(): Promise<void> {
    this.#cancel.abort();
    await this.#last;
  }
}
