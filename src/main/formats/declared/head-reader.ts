import type { Level } from '../../../shared/model.ts';
import type { DeclaredFormat, Match } from '../../packs/schema/formats.ts';
import { linePattern } from '../../packs/syntax/line-pattern.ts';
import type { FileNotes } from '../format.ts';
import { minutesEast } from '../generic/stamps/clock-pair.ts';
import { namesOneHost, noteHost } from '../generic/parts/host-names.ts';
import { levelAt, levelNamed } from '../generic/parts/levels.ts';
import { aboutWriter } from '../generic/parts/messages.ts';
import { recurring } from '../generic/parts/recurring.ts';
import { Clock, RecordHead } from '../record-head.ts';
import { StampParts, type StampPart } from './stamp-parts.ts';

export interface CompiledMatch {
  regex: RegExp;
  /** By a group's number less one. A directive is without its percent sign. */
  names: string[];
  stampGroups: number[];
  valueGroups: number[];
  level: Level | undefined;
  source: string | undefined;
  product: string | undefined;
  isUtc: boolean;
}

export interface CompiledFormat {
  lines: CompiledMatch[];
  also: CompiledMatch[];
  levels: [Level, RegExp][];
  declared: DeclaredFormat;
}

function compiledMatch(match: Match, format: DeclaredFormat, flags: string): CompiledMatch {
  const { source, groups } = linePattern(match.match);
  const numbers = groups.map((_, at) => at + 1);
  const isStamp = (number: number) => /^%|^bias$/.test(groups[number - 1]!);
  return {
    // Knowing where a group stands makes a match much slower.
    regex: new RegExp(source, groups.includes('message') ? `${flags}d` : flags),
    names: groups.map((name) => name.replace('%', '')),
    stampGroups: numbers.filter(isStamp),
    valueGroups: numbers.filter((number) => !isStamp(number)),
    level: match.level,
    source: match.source,
    product: match.product,
    isUtc: (match.zone ?? format.zone) === 'utc',
  };
}

export function compiled(declared: DeclaredFormat): CompiledFormat {
  const isBlock = declared.starts !== undefined;
  return {
    lines: declared.line.map((match) => compiledMatch(match, declared, isBlock ? 'm' : 'y')),
    also: declared.also.map((match) => compiledMatch(match, declared, isBlock ? 'm' : '')),
    levels: Object.entries(declared.levels).map(([level, words]) => [
      level as Level,
      new RegExp(`^(?:${words})$`),
    ]),
    declared,
  };
}

export function execute({ regex }: CompiledMatch, text: string): RegExpExecArray | null {
  regex.lastIndex = 0;
  return regex.exec(text);
}

export type Notes = Pick<FileNotes, 'fact' | 'remark'>;

/** A level's words are few, unless a pattern captures the wrong thing. */
const MOST_LEVEL_WORDS = 1000;
const LARGEST_NUMBER = 2 ** 31 - 2;

const numberOrNone = (text: string) => {
  const number = Number(text);
  return Number.isInteger(number) && number <= LARGEST_NUMBER ? number : -1;
};

function unescaped(json: string): string {
  try {
    return (JSON.parse(`"${json}"`) as string).trimEnd();
  } catch {
    return json;
  }
}

/** Fills the heads of one file's records, by a pack's patterns. */
export class HeadReader {
  readonly #format: CompiledFormat;
  readonly #notes: Notes;
  readonly #stamp = new StampParts();
  readonly #moment = new RecordHead();
  readonly #levels = new Map<string, Level | null>();
  #headings: string[] = [];
  #offset: number | null = null;
  #hasLevel = false;
  #lacksDates = false;

  constructor(format: CompiledFormat, notes: Notes) {
    this.#format = format;
    this.#notes = notes;
  }

  /** False where no pattern matches the text. */
  read(text: string, head: RecordHead): boolean {
    for (const line of this.#format.lines) {
      const match = execute(line, text);
      if (!match || !this.#readStamp(line, match, head, line.isUtc)) continue;
      if (this.#stamp.lacksDate) this.#noteNoDate();
      this.#hasLevel = false;
      head.source = this.#format.declared.source ?? '';
      head.messageStart = this.#format.declared.starts === undefined ? match[0].length : 0;
      this.#readValues(line, match, head, 0);
      this.#readMessage(text, head);
      return true;
    }
    return false;
  }

  #readMessage(text: string, head: RecordHead): void {
    const { also, declared } = this.#format;
    if (also.length > 0) this.#readAlso(text, head);
    if (declared.escapes) {
      head.message = unescaped(text.slice(head.messageStart, text.length - head.messageTrim));
    }
    if (this.#hasLevel) return;
    const own = head.message === null ? levelAt(text, head.messageStart) : levelAt(head.message, 0);
    head.level = own ?? 'info';
  }

  #readAlso(text: string, head: RecordHead): void {
    const start = head.messageStart;
    const rest = text.slice(start);
    for (const also of this.#format.also) {
      const match = also.regex.exec(rest);
      if (!match) continue;
      if (also.stampGroups.length > 0) this.#noteOffset(also, match, head);
      this.#readValues(also, match, head, start);
    }
  }

  #readStamp(pattern: CompiledMatch, match: RegExpExecArray, head: RecordHead, isUtc: boolean) {
    const stamp = this.#stamp;
    stamp.clear();
    for (const group of pattern.stampGroups) {
      const text = match[group];
      if (text !== undefined) stamp.take(pattern.names[group - 1] as StampPart, text);
    }
    return stamp.writeTo(head, isUtc);
  }

  #readValues(pattern: CompiledMatch, match: RegExpExecArray, head: RecordHead, shift: number) {
    if (pattern.source !== undefined) head.source = pattern.source;
    if (pattern.level !== undefined) this.#setLevel(head, pattern.level);
    for (const group of pattern.valueGroups) {
      const value = match[group];
      const name = pattern.names[group - 1]!;
      if (value === undefined) continue;
      if (name === 'message') {
        const [start, end] = match.indices![group]!;
        head.messageStart = shift + start;
        head.messageTrim = match.input.length - end;
      } else if (name === 'version' && pattern.product !== undefined) {
        const { product } = pattern;
        this.#notes.fact({ kind: 'version', product, version: value, ...aboutWriter(head) });
      } else if (value !== '') this.#readValue(name, value, head);
    }
  }

  #readValue(name: string, value: string, head: RecordHead): void {
    switch (name) {
      case 'level':
        return this.#setLevel(head, this.#levelOf(value));
      case 'source':
        head.source = recurring(value);
        return;
      case 'host':
        head.host = namesOneHost(value) ? value : '';
        return;
      case 'pid':
        head.pid = numberOrNone(value);
        return;
      case 'event':
        head.event = numberOrNone(value);
        return;
      case 'machine':
        return noteHost(value, this.#notes);
      case 'headings':
        this.#headings = value.trim().split(/\s+/);
        return;
      case 'cells':
        return this.#readCells(value.trim().split(/\s+/), head);
      default:
        (head.fields ??= []).push({ name, value });
    }
  }

  /** Where their counts differ, it cannot be told which cell has which heading. */
  #readCells(cells: string[], head: RecordHead): void {
    if (cells.length !== this.#headings.length) return;
    for (const [column, name] of this.#headings.entries()) {
      (head.fields ??= []).push({ name, value: cells[column]! });
    }
  }

  #setLevel(head: RecordHead, level: Level | null): void {
    if (level === null) return;
    head.level = level;
    this.#hasLevel = true;
  }

  #levelOf(word: string): Level | null {
    let level = this.#levels.get(recurring(word));
    if (level === undefined) {
      level = this.#format.levels.find(([, words]) => words.test(word))?.[0];
      level ??= levelNamed(word.trim()) ?? null;
      if (this.#levels.size < MOST_LEVEL_WORDS) this.#levels.set(word, level);
    }
    return level;
  }

  /** The message gives the record's own moment in UTC, and so the offset of its local stamp. */
  #noteOffset(also: CompiledMatch, match: RegExpExecArray, head: RecordHead): void {
    const moment = this.#moment;
    moment.clear();
    this.#readStamp(also, match, moment, true);
    if (head.clock !== Clock.wall || moment.clock !== Clock.utc) return;
    const minutes = minutesEast(head.written, moment.written);
    if (minutes === null || minutes === this.#offset) return;
    this.#offset = minutes;
    this.#notes.fact({ kind: 'offset', minutes, at: moment.written });
  }

  #noteNoDate(): void {
    if (this.#lacksDates) return;
    this.#lacksDates = true;
    this.#notes.remark('Stamps in it have no date, so those records have no time');
  }
}
