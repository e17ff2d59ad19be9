import * as z from 'zod';
import type { UtcMs } from './time.ts';

declare const redacted: unique symbol;

/** Text that may leave the site. Only a `Redactor` makes it, and writers accept nothing else. */
export type Redacted = string & { readonly [redacted]: true };

/** Who reads an export. On site, real names stay and only secrets are masked. */
export const Audience = z.enum(['off-site', 'on-site']);
export type Audience = z.infer<typeof Audience>;

/** Where one value is seen as several of these, the earliest holds. */
export const VALUE_CLASSES = [
  'secret',
  'host',
  'domain',
  'cluster',
  'user',
  'person',
  'organization',
  'database',
  'share',
  'project',
  'job',
  'service',
  'address',
  'mac',
  'sid',
  'thumbprint',
  'id',
  'custom',
] as const;
export type ValueClass = (typeof VALUE_CLASSES)[number];

export const CLASS_TITLES: Record<ValueClass, string> = {
  secret: 'Secrets',
  host: 'Hosts',
  domain: 'Domains',
  cluster: 'Clusters',
  user: 'Accounts',
  person: 'People',
  organization: 'Organisations',
  database: 'Databases and availability groups',
  share: 'Shares',
  project: 'Projects and reservations',
  job: 'Job and template names',
  service: 'Services, resources and groups',
  address: 'IP addresses',
  mac: 'Hardware addresses',
  sid: 'Domain SIDs',
  thumbprint: 'Thumbprints',
  id: 'Machine and tenant ids',
  custom: 'Words of this site',
};

export interface RedactedCitation {
  file: Redacted;
  line: number;
  text: Redacted;
  host: Redacted | null;
  time: UtcMs | null;
}

/** One distinct value. It holds the customer's data: it is for the engineer, never for an export. */
export interface ReviewedValue {
  class: ValueClass;
  value: string;
  /** Every secret has the same one. */
  alias: string;
  count: number;
  /** The value among its neighbouring words, unredacted. */
  example: string;
  /** The engineer chose to let it leave as it is. */
  kept: boolean;
}

/** Something that leaves as it is and may deserve hiding. */
export interface Leftover {
  value: string;
  reason: string;
  count: number;
  example: string;
}

export interface Review {
  /** By class, then the most frequent first. */
  values: ReviewedValue[];
  leftovers: Leftover[];
}

/** How much of one class was replaced. Safe to export. */
export interface ClassCount {
  class: ValueClass;
  values: number;
  /** There were more distinct values than could be told apart. */
  isOver?: boolean;
  occurrences: number;
}

export const describeDistinct = ({ values, isOver }: ClassCount) =>
  isOver ? `over ${values}` : String(values);

/** What the final scan found in finished output. Line and column count from 1. */
export interface ScanHit {
  class: ValueClass;
  value: string;
  line: number;
  column: number;
}

/** A classification marking, and where it stands. It is for the engineer, never for an export. */
export interface Marking {
  marking: string;
  file: string | null;
  line: number | null;
  /** Of a report. */
  part: string | null;
}

const MARKINGS_LISTED = 20;

export function describeMarkings(found: Marking[]): string[] {
  const lines = found.slice(0, MARKINGS_LISTED).map(({ marking, file, line, part }) => {
    const where = [part, file, line && `line ${line}`].filter(Boolean).join(', ');
    return `  ${marking} in ${where}`;
  });
  return found.length > lines.length
    ? [...lines, `  and ${found.length - lines.length} more`]
    : lines;
}

export const MAX_PROFILE_LINE = 500;

const word = z.string().trim().min(1).max(MAX_PROFILE_LINE);

/** The engineer's own words and patterns. A case holds one, and a file carries it to the next. */
export const SiteProfile = z.object({
  /** Hidden in any letter case, wherever they stand. */
  hide: z.array(word).default([]),
  /** Regular expressions, in any letter case. Each match is hidden. */
  patterns: z.array(word).default([]),
  keep: z.array(word).default([]),
  /** The site's own classification markings. Like the stock ones, each stops an export. */
  markings: z.array(word).optional(),
  /** Markings that may leave. */
  passedMarkings: z.array(word).optional(),
});
export type SiteProfile = z.infer<typeof SiteProfile>;

export interface CopySummary {
  files: number;
  /** By their paths in the case. */
  leftOut: { file: string; reason: string }[];
  counts: ClassCount[];
}
