import type { Assumption, Host } from '../../shared/model.ts';
import type { Overrides } from '../../shared/overrides.ts';
import type { Reading } from '../store/index/readings.ts';
import type { WrittenSpans } from '../store/stamps/stamps.ts';
import type { ClockMapping } from './clock-mapping.ts';

export interface SurveyedFile extends Reading {
  path: string;
  modified: number | null;
  /** The link's own text, where the file is a link. */
  linkTarget: string | null;
  lines(): Iterable<string>;
}

/** A file with only those of its dates that may serve as evidence. */
export interface JudgedFile extends SurveyedFile {
  usual: WrittenSpans;
}

export interface FilePlacement {
  host: string | null;
  clock: ClockMapping;
  /** Of its stamps, less those that cannot be right. */
  spans: WrittenSpans;
  assumptions: Assumption[];
  notes: string[];
}

/** Which machines a case holds, and where each file stands among them and in time. */
export interface Survey {
  hosts: Host[];
  /** The engineer's corrections, under the names that the hosts go by now. */
  hostOverrides: Overrides['hosts'];
  /** By path, for every file. */
  files: Map<string, FilePlacement>;
  /** The host for any spelling of its name, address or id, in any letter case. */
  hostNamed(name: string): string | null;
  /** The same for a name in one file, where it may be a former name, or one that two hosts share. */
  writerNamed(name: string, path: string): string | null;
}
