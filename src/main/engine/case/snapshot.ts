import { createHash } from 'node:crypto';
import type { Overrides } from '../../../shared/overrides.ts';
import { cacheVersion } from '../../cache/version.ts';
import { Catalog } from '../../search/catalog.ts';
import type { Expected } from '../../search/corpus.ts';
import { IndexedCorpus, type Groupings } from '../../search/indexed-corpus.ts';
import { indexStamp, loadDerived, saveDerived } from '../../store/index/derived.ts';
import type { Pool } from '../../threads/task.ts';

const GROUPINGS = 'groupings';

/** One state of a case's index and overrides, with the results that were worked out from it. */
export class Snapshot {
  corpus: IndexedCorpus;
  /** All files are indexed and their copies and patterns are known. Only then are results saved. */
  settled = false;
  readonly #caseDir: string;
  readonly #stamp: string;
  readonly #results = new Map<string, Promise<unknown>>();

  constructor(caseDir: string, overrides: Overrides, pool: Pool) {
    this.#caseDir = caseDir;
    this.#stamp = `${cacheVersion('results')} ${indexStamp(caseDir)} ${JSON.stringify(overrides)}`;
    this.corpus = new IndexedCorpus(new Catalog(caseDir, overrides), pool);
    const groupings = loadDerived<Groupings>(caseDir, GROUPINGS, this.#versioned(''));
    if (groupings) this.#settle(groupings);
  }

  /** Returns whether there are any. */
  async findGroupings(signal: AbortSignal, expected?: () => Expected): Promise<boolean> {
    const groupings = await this.corpus.findGroupings(signal, expected);
    saveDerived(this.#caseDir, GROUPINGS, this.#versioned(''), groupings);
    this.#settle(groupings);
    return groupings.copies.length + groupings.mergedSignatures.length > 0;
  }

  /** A result that is still being worked out may see the next state, so it is not saved. */
  retire(): void {
    this.settled = false;
  }

  derived<Value>(name: string, version: string, compute: () => Promise<Value>): Promise<Value> {
    const key = `${name} ${version}`;
    if (!this.#results.has(key)) {
      const result = this.#loadOrCompute(name, this.#versioned(version), compute);
      this.#results.set(key, result);
      result.catch(() => this.#results.delete(key));
    }
    return this.#results.get(key) as Promise<Value>;
  }

  async #loadOrCompute<Value>(name: string, version: string, compute: () => Promise<Value>) {
    if (!this.settled) return compute();
    const saved = loadDerived<Value>(this.#caseDir, name, version);
    if (saved !== undefined) return saved;
    const value = await compute();
    if (this.settled) saveDerived(this.#caseDir, name, version, value);
    return value;
  }

  #settle(groupings: Groupings): void {
    this.corpus = this.corpus.withGroupings(groupings);
    this.#results.clear();
    this.settled = true;
  }

  #versioned(version: string): string {
    return createHash('sha256').update(this.#stamp).update(version).digest('hex');
  }
}
