import type { Incident, IncidentState } from './incidents.ts';
import type { Citation } from './model.ts';
import type { TimeRange } from './time.ts';

export type Severity = 'critical' | 'warning' | 'info';

/** How surely the inference follows from what was observed. */
export type Confidence = 'high' | 'medium' | 'low';

/** A value that a rule put into a finding's sentences, under the name that the rule gave it. */
export interface Capture {
  name: string;
  value: string;
}

export interface Finding {
  /** Stable while its first record stays its first. */
  id: string;
  /**
   * A cause explains harm. A lead is harm, or an unusual message, that nothing explains. An advisory
   * is a known issue from which the bundle shows no harm.
   */
  kind: 'cause' | 'lead' | 'advisory';
  /** The id of its incident, and that incident's state. Null where it belongs to none. */
  incident: string | null;
  state: IncidentState | null;
  /** Null for a lead, and for a finding that the engineer wrote. */
  rule: string | null;
  severity: Severity;
  confidence: Confidence;
  title: string;
  /** Facts read from the bundle, one a line. */
  observed: string;
  /** What was assumed to place its first record in time, and why. */
  timeNotes: string[];
  inferred: string;
  /** How to confirm the cause, then how to mend it. */
  actions: string[];
  /** How to tell that the fix worked. */
  verify: string[];
  /** Best first. */
  evidence: Citation[];
  /** Symptoms of this cause. They are not listed beside it. */
  effects: Finding[];
  hosts: string[];
  /** Redaction takes their names for their types. */
  captures: Capture[];
  span: TimeRange | null;
  /** Where the knowledge comes from. Shown to copy, never opened. */
  sources: string[];
  /** Ids of the checklists that take it further. */
  checklists: string[];
  verdict: 'confirmed' | 'dismissed' | null;
  note: string;
  /** The ids under which the engineer worked on its evidence, before the findings were regrouped. */
  formerIds: string[];
  /** The title of the finding that the verdict and note were given on, if that was another. */
  movedFrom: string | null;
  /** The engineer worked on it, and no finding holds its evidence now. */
  noLongerFound: boolean;
}

/** What a finding is made with, before it has a place and a verdict. */
export const UNPLACED = {
  incident: null,
  state: null,
  timeNotes: [],
  verify: [],
  effects: [],
  captures: [],
  sources: [],
  checklists: [],
  verdict: null,
  note: '',
  formerIds: [],
  movedFrom: null,
  noLongerFound: false,
} satisfies Partial<Finding>;

export const withEffects = (finding: Finding): Finding[] => [
  finding,
  ...finding.effects.flatMap(withEffects),
];

export interface RuleOutcome {
  rule: string;
  title: string;
  outcome: 'found' | 'clear' | 'not-applicable' | 'cannot-tell';
  /** What would settle a `cannot-tell`. */
  collect: string[];
}

export interface Conclusion {
  /** Best first. The first is the one that the Overview, the checklists and the report are about. */
  incidents: Incident[];
  /** Those of each incident in turn, then leads of no incident, advisories, and what is no longer found. */
  findings: Finding[];
}

export interface Diagnosis extends Conclusion {
  outcomes: RuleOutcome[];
  /** One list to send to the customer. */
  collectNext: string[];
  /** `present`: the bundle holds something of that product. */
  packs: { id: string; version: string; present: boolean }[];
  /** Rules that were stopped, each named with the reason. */
  warnings: string[];
}

/** A rule as it reads with no case. Values that a case would fill in stand as `‹host›`. */
export interface KnownIssue {
  id: string;
  product: string;
  title: string;
  severity: Severity;
  /** What the rule looks for, a line for each clause. */
  signs: string[];
  cause: string;
  confirm: string[];
  fix: string[];
  verify: string[];
  sources: string[];
}
