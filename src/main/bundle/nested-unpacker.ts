import { Budget } from './budget.ts';
import { ByteReader } from './bytes/byte-reader.ts';
import { containerOf, HEAD_BYTES, type Container } from './containers.ts';
import { reasonOf } from './damage.ts';
import type { Entry, Notice, Opening } from './entry.ts';
import { LIMITS, PAST_LIMIT } from './limits.ts';
import type { Member, MemberSink, UnpackOptions } from './member.ts';
import type { Seekable } from './bytes/seekable.ts';
import { withSpooled } from './bytes/spool.ts';
import { withShortRuns } from './bytes/zeros.ts';

/** `source` is the same bytes, where they lie on disk already and need no spooling. */
type Found = Member & { source?: Seekable; isLeaf?: boolean; isCompressed?: boolean };

/** Opens containers within containers, and hands the sink what is at the bottom. */
export class NestedUnpacker {
  readonly budget = new Budget();
  readonly #sink: MemberSink;
  readonly #options: UnpackOptions;

  constructor(sink: MemberSink, options: UnpackOptions) {
    this.#sink = sink;
    this.#options = options;
  }

  opening(path: string, modified: number | null): Opening {
    return { path, modified, passwords: this.#options.passwords, budget: this.budget };
  }

  async file(found: Found, depth = 0): Promise<void> {
    const { path, modified } = found;
    if (this.#sink.has(path)) return;
    const reader = new ByteReader(found.bytes);
    try {
      const container = !found.isLeaf && containerOf(await reader.peek(HEAD_BYTES));
      // An archive's member must be passed through to reach the next, and a lone file need not.
      const bytes = withShortRuns(reader, found.isCompressed ? LIMITS.holesRead : Infinity);
      if (!container) await this.#sink.file({ path, modified, bytes });
      else if (depth >= LIMITS.nesting) this.#sink.refuse(path, PAST_LIMIT.nesting());
      else await this.#open(container, found, reader, depth + 1);
    } finally {
      await reader.close();
    }
  }

  /** Delivers a container's entries. Returns why it was not read to its end, or null. */
  async entries(entries: AsyncIterable<Entry>, depth: number): Promise<string | null> {
    for await (const entry of this.#untilDamage(entries)) {
      if (typeof entry === 'string') return entry;
      if (entry.kind === 'file') await this.file(entry, depth);
      else this.notice(entry);
    }
    return null;
  }

  notice(notice: Notice) {
    if (notice.kind === 'link') this.#sink.link(notice.path, notice.target, notice.resolved);
    else if (notice.kind === 'refused') this.#sink.refuse(notice.path, notice.reason);
    else this.#sink.locked(notice.path);
  }

  async #open(container: Container, found: Found, reader: ByteReader, depth: number) {
    const { path, modified, source } = found;
    if (container.kind === 'compression') {
      const bytes = this.budget.meter(container.decode(reader));
      return this.file({ path, modified, bytes, isCompressed: true }, depth);
    }
    const opening = this.opening(path, modified);
    let damage: string | null = null;
    if (container.kind === 'sequential') {
      damage = await this.entries(container.read(reader, opening), depth);
    } else if (source) {
      damage = await this.entries(container.read(source, opening), depth);
    } else {
      const cause = await withSpooled(reader, this.#options.spoolDir, async (spooled) => {
        damage = await this.entries(container.read(spooled, opening), depth);
      });
      damage = cause ?? damage;
    }
    if (damage) this.#sink.refuse(path, damage);
  }

  /** Turns the container's failure into a last value, to keep it apart from the sink's. */
  async *#untilDamage(entries: AsyncIterable<Entry>): AsyncIterable<Entry | string> {
    try {
      for await (const entry of entries) {
        this.budget.countMember();
        yield entry;
      }
    } catch (error) {
      yield reasonOf(error);
    }
  }
}
