import { LEVELS, type CaseFile, type Level } from '../../../shared/model.ts';

/** All the records that share one pattern, level aside. */
export interface PatternStats {
  pattern: number;
  count: number;
  /** The highest, as an index into `LEVELS`. */
  level: number;
  /** How many there are at each of `LEVELS`. */
  levels: number[];
  /** Infinity and -Infinity where no record has a time. */
  first: number;
  last: number;
  /** The earliest record. */
  example: { id: number; block: number; time: number; file: CaseFile; source: string | null };
  hosts: Set<string>;
}

/** The highest level that is no exception for a pattern. Syslog gives no level, so copies differ. */
export const usualLevel = ({ levels, count }: PatternStats): Level =>
  LEVELS[levels.findLastIndex((atLevel) => atLevel * LEVELS.length >= count)]!;

export interface PatternCounts {
  byPattern: PatternStats[];
  /** The hosts on which each source writes anything. */
  hostsOfSource: Map<string | null, Set<string>>;
}
