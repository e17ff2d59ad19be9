import { posix } from 'node:path';
import type { CaseFile } from '../../shared/model.ts';
import { utcMs } from '../../shared/time.ts';
import { formatById } from '../formats/list.ts';
import type { StoredEntry } from '../store/content/content.ts';
import type { Reading } from '../store/index/readings.ts';
import type { FilePlacement } from '../survey/survey-input.ts';
import { utcRange } from './blocks/placed-block.ts';

/** `messages.2.gz` and `pacemaker.log-20210311` belong to `messages` and `pacemaker.log`. */
const ROTATION = /([.-]\d+|[-_.]\d{4}-\d\d-\d\d|\.(gz|bz2|xz|zst|lz4|old|bak))+$/i;

function logOf(path: string): string {
  const name = posix.basename(path);
  return name.replace(ROTATION, '') || name;
}

export function caseFile(
  { path, size }: StoredEntry,
  reading: Reading,
  { host, clock, spans, assumptions, notes }: FilePlacement,
  correction: number,
): CaseFile {
  const { format, status, reason, records, keys, values, encoding } = reading;
  const { from, to } = utcRange(spans, clock, false);
  return {
    path,
    host,
    format,
    status,
    reason,
    records,
    ...(keys > 0 && { keys, values }),
    bytes: size,
    encoding,
    log: reading.log ?? logOf(path),
    span: from === Infinity ? null : { from: utcMs(from + correction), to: utcMs(to + correction) },
    assumptions,
    ...(notes.length > 0 && { notes }),
  };
}

/** As many as Linux follows. */
const MAX_LINKS = 40;

/** Follows links, those to folders too, among the case's own paths. */
export class Links {
  readonly #entries: Map<string, StoredEntry>;
  readonly #folders = new Set<string>();

  constructor(entries: StoredEntry[]) {
    this.#entries = new Map(entries.map((entry) => [entry.path, entry]));
    for (const { path } of entries) {
      let folder = posix.dirname(path);
      for (; !this.#folders.has(folder); folder = posix.dirname(folder)) this.#folders.add(folder);
    }
  }

  /** The file or folder that a path leads to, if the case holds it. */
  follow(start: string): string | undefined {
    let path: string | null = start;
    for (let links = 0; path !== null && links < MAX_LINKS; links++) {
      const link = this.#linkOn(path);
      if (!link) return this.#entries.has(path) || this.#folders.has(path) ? path : undefined;
      path = link.linkResolved && link.linkResolved + path.slice(link.path.length);
    }
    return undefined;
  }

  outcome({ path }: StoredEntry): Pick<CaseFile, 'status' | 'reason'> {
    const target = this.follow(path);
    return target
      ? { status: 'read', reason: `A link to ${target}.` }
      : { status: 'skipped', reason: 'A link to something that the bundle does not hold.' };
  }

  #linkOn(path: string): StoredEntry | undefined {
    for (let part = path; part.includes('/'); part = posix.dirname(part)) {
      const entry = this.#entries.get(part);
      if (entry?.kind === 'link') return entry;
    }
    return undefined;
  }
}

/** Marks the files that a converted copy has replaced. */
export function markSuperseded(files: CaseFile[]): void {
  const replaceable = files.filter((file) => formatById(file.format)?.supersededBy);
  if (replaceable.length === 0) return;
  const stemOf = ({ path }: CaseFile) => posix.parse(path).name.toLowerCase();
  const byStem = Map.groupBy(files, stemOf);
  for (const file of replaceable) {
    const namesakes = byStem.get(stemOf(file))!.map(({ path }) => path);
    const copy = formatById(file.format)!.supersededBy!(file.path, namesakes);
    if (copy) Object.assign(file, { status: 'read', reason: `Replaced by ${copy}.` });
  }
}
