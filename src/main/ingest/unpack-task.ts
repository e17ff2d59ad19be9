import { createHash } from 'node:crypto';
import { messageOf } from '../../shared/errors.ts';
import { giveBack } from '../bundle/bytes/chunk-pool.ts';
import type { Member, MemberSink } from '../bundle/member.ts';
import { DiskFile, readRange } from '../bundle/bytes/seekable.ts';
import type { Part } from '../bundle/unpack.ts';
import { casePaths } from '../store/case-folder.ts';
import { ContentWriter } from '../store/content/content-writer.ts';
import { DAMAGED_COPY, entryAt, type StoredEntry } from '../store/content/content.ts';
import { isStorageFailure } from '../store/sqlite/failures.ts';
import type { Task, TaskContext } from '../threads/task.ts';

export interface UnpackOrder {
  input: string;
  source: { part: Part } | { text: string };
  passwords: string[];
  /** The input is the same as in an earlier run, so what that one stored need not be read. */
  resuming: boolean;
  /** The last id that any thread has given to a member. */
  lastId: Int32Array<SharedArrayBuffer>;
}

interface UnpackEvent {
  /** Members that are now in the case. */
  stored: number[];
  /** Bytes of the input that were consumed. */
  consumed: number;
}

/** Stored members are handed on for indexing when this many, or this many bytes, have gathered. */
const HAND_ON = { members: 400, bytes: 8 << 20 };
const PROGRESS_BYTES = 1 << 20;

class StoringSink implements MemberSink {
  readonly #order: UnpackOrder;
  readonly #context: TaskContext<UnpackEvent>;
  readonly #writer: ContentWriter;
  #stored: number[] = [];
  #storedBytes = 0;
  #consumed = 0;

  constructor(order: UnpackOrder, context: TaskContext<UnpackEvent>) {
    this.#order = order;
    this.#context = context;
    this.#writer = new ContentWriter(context.caseDir);
  }

  has(path: string): boolean {
    const entry = this.#order.resuming ? entryAt(this.#context.caseDir, path) : undefined;
    return entry !== undefined && entry.problem !== DAMAGED_COPY;
  }

  async file({ path, modified, bytes }: Member): Promise<void> {
    const entry = this.#entry(path, 'file');
    const chunker = this.#writer.chunker(entry.id);
    try {
      for await (const piece of bytes) {
        await chunker.write(piece);
        giveBack(piece);
      }
    } catch (error) {
      if (isStorageFailure(error)) throw error;
      entry.problem = messageOf(error);
    }
    await chunker.end();
    const { size, crc, firstWide } = chunker;
    this.#add({ ...entry, modified, size, crc, firstWide });
  }

  link(path: string, linkTarget: string, linkResolved: string | null): void {
    this.#add({ ...this.#entry(path, 'link'), linkTarget, linkResolved });
  }

  refuse(path: string, problem: string): void {
    this.#add({ ...this.#entry(path, 'refused'), problem });
  }

  locked(path: string): void {
    const tried = this.#order.passwords.length > 0;
    const problem = tried ? 'The password does not open it' : 'It needs a password';
    this.#add({ ...this.#entry(path, 'locked'), problem });
  }

  advance(bytes: number): void {
    this.#consumed += bytes;
    if (this.#consumed >= PROGRESS_BYTES) this.#emit([]);
  }

  handOn(): void {
    this.#writer.flush();
    this.#emit(this.#stored);
    this.#stored = [];
    this.#storedBytes = 0;
  }

  #emit(stored: number[]): void {
    this.#context.emit({ stored, consumed: this.#consumed });
    this.#consumed = 0;
  }

  #add(entry: StoredEntry): void {
    this.#writer.addEntry(entry);
    this.#stored.push(entry.id);
    this.#storedBytes += entry.size;
    if (this.#stored.length >= HAND_ON.members || this.#storedBytes >= HAND_ON.bytes) this.handOn();
  }

  #entry(path: string, kind: StoredEntry['kind']): StoredEntry {
    return {
      id: Atomics.add(this.#order.lastId, 0, 1) + 1,
      input: this.#order.input,
      path,
      kind,
      size: 0,
      crc: 0,
      modified: null,
      firstWide: null,
      problem: null,
      linkTarget: null,
      linkResolved: null,
    };
  }
}

export const unpack: Task<UnpackOrder, void, UnpackEvent> = {
  name: 'unpack',
  async run(order, context) {
    const { unpackBytes, unpackPart } = await import('../bundle/unpack.ts');
    const { input, source, passwords } = order;
    const sink = new StoringSink(order, context);
    const options = { spoolDir: casePaths(context.caseDir).spool, passwords };
    if ('part' in source) await unpackPart(source.part, sink, options);
    else await unpackBytes(input, Buffer.from(source.text), sink, options);
    sink.handOn();
  },
};

/** Null where the file has gone, which unpacking reports. */
export const hashInput: Task<string, string | null> = {
  name: 'hash-input',
  async run(diskPath) {
    const hash = createHash('sha256');
    let file: DiskFile | undefined;
    try {
      for await (const chunk of readRange((file = new DiskFile(diskPath)))) {
        hash.update(chunk);
        giveBack(chunk);
      }
      return hash.digest('hex');
    } catch {
      return null;
    } finally {
      file?.close();
    }
  },
};
