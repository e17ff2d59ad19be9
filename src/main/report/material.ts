import type { Checklist } from '../../shared/checklists.ts';
import type { Complaint } from '../../shared/contract/diagnosis.ts';
import type { Visits } from '../../shared/contract/visit.ts';
import type { Capture, Diagnosis, Finding } from '../../shared/findings.ts';
import type { Subject } from '../../shared/history.ts';
import type { Incident } from '../../shared/incidents.ts';
import type { CaseInput, Citation } from '../../shared/model.ts';
import type { Pin } from '../../shared/pins.ts';
import type { Audience, Redacted } from '../../shared/redaction.ts';
import type { Composition, Logo } from '../../shared/report.ts';
import type { TimeRange } from '../../shared/time.ts';
import type { Corpus } from '../search/corpus.ts';
import type { Views } from './views.ts';
import type { Wording } from './wording.ts';

/** What a report is made of. None of it is redacted yet. */
export interface Material {
  corpus: Corpus;
  inputs: CaseInput[];
  /** From the first record to the last. */
  span: TimeRange | null;
  diagnosis: Diagnosis;
  /** Their names are the customer's, and the redactor must know them. */
  subjects: Subject[];
  captures: Capture[];
  /** `at` is the instant that its time was read as. */
  complaint: Complaint & { at: number | null };
  checklists: Checklist[];
  pins: Pin[];
  views: Views;
  visits: Visits | null;
  composition: Composition;
  audience: Audience;
  logo: Logo | null;
  /** The customer's zone. */
  zone: string;
  /** The release of Bundlescope. */
  version: string;
  writtenAt: number;
}

export interface NumberedFinding extends Finding {
  number: number;
  /** `Finding 1`, `Lead 2` or `Advisory 3`. */
  label: Redacted;
  /** What its part quotes, in order. A record that an earlier finding quotes is not among them. */
  quoted: Citation[];
}

/** What each part is written from. Whatever the engineer dismissed or dropped is gone from it. */
export interface ReportContext extends Material {
  words: Wording;
  /** What the report is about. */
  incident: Incident | undefined;
  /** In the report's order, under the titles that the engineer gave them. */
  findings: NumberedFinding[];
}

/** The engineer's word makes a lead the explanation. */
export const isCause = ({ kind, verdict, noLongerFound }: Finding) =>
  !noLongerFound && (kind === 'cause' || verdict === 'confirmed');

/** The reported findings of the incident that the report is about. */
export const findingsOfIncident = ({ incident, findings }: ReportContext) =>
  findings.filter((finding) => finding.incident === incident?.id);

export const withEffects = (finding: Finding): Finding[] => [
  finding,
  ...finding.effects.filter(({ verdict }) => verdict !== 'dismissed').flatMap(withEffects),
];

export const distinct = <Item>(items: Item[]) => [...new Set(items)];
