import type { TimeRange, UtcMs } from './time.ts';

/** From the least severe to the most. */
export const LEVELS = ['debug', 'info', 'warning', 'error', 'critical'] as const;
export type Level = (typeof LEVELS)[number];

/** A named value of a record, such as one of an event's data values. Names may repeat or be empty. */
export interface Field {
  name: string;
  value: string;
}

/** `line` counts from 1. In a binary or XML event log it is the record's position in the file. */
export interface Place {
  file: string;
  line: number;
}

export interface LogRecord extends Place {
  /** Unique while the index stands. What is stored cites file and line instead. */
  id: number;
  time: UtcMs | null;
  host: string | null;
  level: Level;
  source: string | null;
  event: number | null;
  pid: number | null;
  message: string;
  /** The record as it stands in the file. For an event: the message, then the data values. */
  text: string;
  fields: Field[];
  format: string;
  /** A hash of the message's words: equal for messages that differ only in numbers and ids. */
  signature: number;
  /** What Patterns lists it under: also equal for messages that differ only in a name. */
  pattern: number;
  /** Other files that hold the same event. */
  alsoIn: Place[];
}

/** One record's whole text, or one setting. */
export interface Citation extends Place {
  text: string;
  host: string | null;
  time: UtcMs | null;
}

/** A registry value, or one entry of a configuration file. */
export interface Setting extends Place {
  host: string | null;
  /** Parts are joined by a backslash: `HKLM\SOFTWARE\Microsoft\HPC`, `corosync.conf\totem`. */
  key: string;
  /** Empty for a registry key's default value. */
  name: string;
  /** Numbers in decimal, binary as hex digits, the items of a list joined by line feeds. */
  value: string;
  /** `REG_DWORD` and the like, or `text`. */
  type: string;
}

export const settingText = ({ key, name, value }: Pick<Setting, 'key' | 'name' | 'value'>) =>
  `${key}\\${name || '(Default)'} = ${value}`;

export const citeRecord = ({ file, line, text, host, time }: LogRecord): Citation => ({
  file,
  line,
  text,
  host,
  time,
});

export const citeSetting = (setting: Setting): Citation => ({
  file: setting.file,
  line: setting.line,
  text: settingText(setting),
  host: setting.host,
  time: null,
});

export interface Host {
  name: string;
  /** Full names, addresses, node ids and folder names that stand for the same machine. */
  aliases: string[];
  roles: string[];
  /** By product, such as `{ 'hpc-pack': '6.2.7756.0' }`. */
  versions: Record<string, string>;
  zone: string | null;
  /** What the engineer should know, such as a folder that is named unlike its host. */
  notes: string[];
}

export type FileStatus = 'read' | 'partial' | 'skipped';

/** What was taken for granted to place a file in time or on a host, and on what ground. */
export interface Assumption {
  about: 'zone' | 'year' | 'boot' | 'date-order' | 'host';
  value: string;
  reason: string;
  /** The bundle could not settle it, so the engineer is asked. */
  open: boolean;
}

export interface CaseFile {
  /** Unique in the case: the input's name, then the path inside it. */
  path: string;
  host: string | null;
  format: string;
  status: FileStatus;
  reason: string | null;
  records: number;
  /** For registry and configuration files. */
  keys?: number;
  values?: number;
  bytes: number;
  /** Null for a binary file. */
  encoding: string | null;
  /** The name that the rotated files of one log share. */
  log: string;
  /** Without the stamps of a wrong clock. */
  span: TimeRange | null;
  assumptions: Assumption[];
  /** What the engineer should know, such as a setting of theirs that has no effect. */
  notes?: string[];
}

export interface CaseInput {
  name: string;
  /** Null for a folder. */
  sha256: string | null;
  bytes: number;
}

export interface Progress {
  phase: 'reading' | 'diagnosing' | 'exporting';
  /** From 0 to 1, or null where the total is not known. */
  fraction: number | null;
  detail: string;
}
