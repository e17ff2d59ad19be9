import type { CaseInput, Progress } from '../../../shared/model.ts';
import type { Knowledge } from '../../packs/knowledge.ts';
import type { Corpus } from '../../search/corpus.ts';
import type { Work } from '../../store/work/work-section.ts';

export interface Job {
  signal: AbortSignal;
  report(progress: Progress): void;
}

/** What handlers and commands use of a case. */
export interface OpenCase {
  readonly dir: string;
  readonly name: string;
  /** Where teams' own rule packs are kept. */
  readonly packsDir: string | undefined;
  /** The built-in packs and the team's own, as they are now. */
  readonly knowledge: Knowledge;
  readonly work: Work;
  /** False on a read-only disk, where the case can still be read. */
  readonly writable: boolean;
  /** Replaced whenever files, hosts or clocks change: key caches by it with a WeakMap. */
  readonly corpus: Corpus;
  readonly inputs: CaseInput[];
  /** Runs a long job, with progress and cancel. Jobs run one after another and do not nest. */
  job<Result>(run: (job: Job) => Promise<Result>): Promise<Result>;
  /** A JSON result kept on disk until the corpus, or `version`, changes. */
  derived<Value>(name: string, version: string, compute: () => Promise<Value>): Promise<Value>;
  /** Waits for a reading that is under way. */
  whenRead(): Promise<void>;
}
