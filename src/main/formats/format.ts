import type { Conversion } from '../../shared/contract/files.ts';
import type { Assumption } from '../../shared/model.ts';
import type { DateOrder, FileOverride } from '../../shared/overrides.ts';
import type { EventTexts } from '../packs/event-texts.ts';
import type { Layout } from '../packs/schema/tables.ts';
import type { RecordHead } from './record-head.ts';

/** What a format may look at to say whether a file is its own. */
export interface Probe {
  /** The path in the case, and its last part. Content decides; a name only breaks a tie. */
  path: string;
  name: string;
  size: number;
  /** The first 64 KiB. */
  head: Buffer;
  /** The head's whole lines, decoded, without line ends and blank lines. Empty for binary. */
  lines: string[];
  /** See `SourceFile`. */
  textId?: string;
}

/** A stored file. Reading is synchronous, on a worker thread. */
export interface SourceFile {
  path: string;
  name: string;
  size: number;
  modified: number | null;
  override: FileOverride;
  /** What the rest of the bundle suggests, for dates whose order the file leaves open. */
  likelyOrder?: DateOrder;
  /** Small files that have the same bytes and encoding share it. A cluster's nodes have thousands. */
  textId?: string;
  /** Fewer bytes than asked for come back at the end of the file. */
  read(offset: number, length: number): Buffer;
  /** The decoded text, in pieces that end with a whole line unless that is very long. */
  text(): Iterable<string>;
  /** Every line, blank ones too, without its line end. */
  lines(): Iterable<string>;
  /** The other files whose path starts with this, in any letter case. See `usesCompanions`. */
  companions(pathPrefix: string): SourceFile[];
}

/** What is worked out by `textId` is kept for so many. */
export const TEXTS_REMEMBERED = 10_000;

/** What a file reveals about its machine. Hosts and clocks are worked out from these. */
export type Fact =
  /** The machine that wrote the file, by its own account. Record heads need not repeat it. */
  | { kind: 'host'; name: string }
  /** Another name, address or node id of a host. With no `host`, of this file's. */
  | { kind: 'alias'; alias: string; host?: string }
  /** A machine gave up the name `from` for `to`. `at` is the stamp of that, if it has a year. */
  | { kind: 'renamed'; from: string; to: string; at?: number }
  | { kind: 'role'; role: string; host?: string }
  | { kind: 'version'; product: string; version: string; host?: string }
  /** The machine's zone, as an IANA name or a Windows one such as `Central Standard Time`. */
  | { kind: 'zone'; zone: string }
  /** The machine's clock stood this far east of UTC, at the instant `at` where that is known. */
  | { kind: 'offset'; minutes: number; at?: number }
  /** A zone as a stamp names it, where that gives no instant: `CST`, or any in a stamp with no year. */
  | { kind: 'zoneWord'; word: string }
  /** The order in which dates were read, and what they span in each order that the file leaves open. */
  | { kind: 'dateOrder'; used: DateOrder; rivals: { order: DateOrder; min: number; max: number }[] }
  /** An instant near the file's records, such as a capture time: good for finding the year. */
  | { kind: 'date'; at: number }
  /** When the machine started, for stamps that count from boot. `wall` if the zone is missing. */
  | { kind: 'boot'; at: number; wall?: boolean }
  /** A record whose yearless or zoneless stamp, `written`, is known to be the instant `at`. */
  | { kind: 'anchor'; written: number; at: number };

export interface NewSetting {
  key: string;
  name: string;
  value: string;
  /** `text` if left out. */
  type?: string;
  line: number;
}

/** What any format can say about its file besides the records. */
export interface FileNotes {
  /** Repeats are dropped. */
  fact(fact: Fact): void;
  /** A key that may hold no value. Declaring a key does not declare its parents. */
  key(key: string): void;
  setting(setting: NewSetting): void;
  /** Something is damaged or was left out. The engineer reads the reason. */
  partial(reason: string): void;
  /** Nothing in the file can be read, for this reason. */
  skip(reason: string): void;
  /** The file was read whole, with a caveat, such as a dirty hive. */
  remark(reason: string): void;
  assume(assumption: Assumption): void;
}

const ignore = () => {};

/** For a reader that is only tried, or of which only some notes are wanted. */
export const NO_NOTES: FileNotes = {
  fact: ignore,
  key: ignore,
  setting: ignore,
  partial: ignore,
  skip: ignore,
  remark: ignore,
  assume: ignore,
};

export interface RecordSink extends FileNotes {
  /** Describes the next record. `add` clears it. */
  readonly head: RecordHead;
  /** `line` must not fall from one record to the next. */
  add(line: number, text: string): void;
  /** What packs say of Windows events. A file that asks for it is read again when it changes. */
  eventTexts(): EventTexts;
  /** The packs' layouts of command output. The same holds for a file that asks for them. */
  layouts(): readonly Layout[];
}

/** Makes records of the lines that it is handed. */
export interface LineTaker {
  take(text: string, line: number): void;
  /** Is shown lines that become another reader's record. */
  passOver?(text: string, line: number): void;
  /** Ends the record that is open. */
  close(): void;
}

/**
 * Reads one non-blank line, without its line end. Returns true, having filled `head`, where the
 * line starts a record, and false where it continues the one before.
 */
export type LineReader = (line: string, head: RecordHead, lineNumber: number) => boolean;

interface FormatBase {
  /** Part of the command line's output and of rule packs: it never changes. */
  id: string;
  title: string;
  /** From 0 to 1. The best score wins, and plain text scores 0.1. */
  detect(probe: Probe): number;
  /** Its files may also hold other commands' output, whose rows the packs' layouts then read. */
  mayHoldTables?: boolean;
  /** Restores, for display, the line breaks that the writer folded. */
  unfold?(message: string): string;
  /** The name that a log's rotated files share, where the usual suffixes do not give it. */
  logName?(fileName: string): string | undefined;
  /** The converted copy that replaces a file, among the paths that share its stem. */
  supersededBy?(path: string, namesakes: string[]): string | undefined;
  /** For files that only their product's own tool can read: a script that runs it on these paths. */
  conversion?: Conversion & { script(paths: string[]): string };
}

/** A text format whose records are whole lines. The stored file itself is the index's text. */
export interface LineFormat extends FormatBase {
  kind: 'lines';
  open(file: SourceFile, notes: FileNotes): LineReader;
  /**
   * Whether a fresh reader that begins with this stamped record reads on as one that has read all
   * before it. A format that can tell, and notes only facts, has its large files read on all cores.
   */
  mayBeginAt?(head: RecordHead): boolean;
  /** Runs the reading of a batch of lines, and throws `RunawayRegex` where it does not end. */
  guard?(work: () => void): void;
}

/** Writes what a format decodes as text that Bundlescope reads again, for a redacted copy. */
export interface TextForm {
  /** Added to the file's name. */
  ending: string;
  /** Its files are text already, but their records are no whole lines. */
  onlyWhereCut?: boolean;
  opening?: string;
  closing?: string;
  record?(head: RecordHead, text: string): string;
  key?(key: string): string;
  setting?(setting: NewSetting): string;
}

export const PLAIN_RECORDS: TextForm = { ending: '.txt', record: (_, text) => `${text}\n` };

/** A format that is decoded. If `read` throws, the records so far stay and the file is partial. */
export interface DocumentFormat extends FormatBase {
  kind: 'document';
  /** Citations count records, not lines of text, as in an event log. */
  countsRecords?: boolean;
  /** It reads files beside it, so it waits until all are unpacked. */
  usesCompanions?: boolean;
  /** Without it, a binary file is copied as `PLAIN_RECORDS`. */
  textForm?: TextForm;
  read(file: SourceFile, sink: RecordSink): void;
  /** With `mayHoldTables`: reads the lines that are no row. Without it, only its facts are taken. */
  openLines?(file: SourceFile, sink: RecordSink): LineTaker;
}

export type Format = LineFormat | DocumentFormat;

/** The share of the probe's lines that pass a test: the usual score of a line format. */
export function shareOfLines(probe: Probe, test: (line: string) => boolean): number {
  const lines = probe.lines.slice(0, 200);
  return lines.length === 0 ? 0 : lines.filter(test).length / lines.length;
}
