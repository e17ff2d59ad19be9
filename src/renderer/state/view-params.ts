import type { ClusterPart } from '../../shared/contract/cluster.ts';
import type { FailuresRequest } from '../../shared/contract/jobs.ts';
import type { Baseline, LaneId, PatternRequest, Side } from '../../shared/contract/workbench.ts';
import type { SubjectKind } from '../../shared/history.ts';
import type { TimeRange, UtcMs } from '../../shared/time.ts';

/**
 * What each view is opened with: plain data, which back and forward restore. It is declared below
 * the views, so that any layer can link to a view without importing it.
 */
export interface ViewParams {
  overview: OverviewParams;
  search: SearchParams;
  timeline: TimelineParams;
  follow: FollowParams;
  patterns: PatternsParams;
  'settings-diff': SettingsDiffParams;
  files: FilesParams;
  checklists: ChecklistsParams;
  report: ReportParams;
  cluster: ClusterParams;
  jobs: JobsParams;
  'known-issues': KnownIssuesParams;
}

export type ViewId = keyof ViewParams;

export interface OverviewParams {
  /** By id, the findings that the engineer has opened or closed. Otherwise the first is open. */
  toggled: Record<string, boolean>;
  /** The finding that another view asked for. It is shown whichever incident it belongs to. */
  sought: string | null;
  /** That finding is yet to be brought into sight. */
  reveals: boolean;
  /** So that coming back from the evidence lands where one left. */
  scrollTop: number;
  /** Narrows the list of incidents. */
  filter: string;
  hidesPlanned: boolean;
  /** By id, the place in the list that each incident had when it was picked there. */
  pickedAt: Record<string, number>;
}

interface SearchSelection {
  /** The search in which the rows were counted: in any other they mean nothing. */
  search: string;
  cursor: number;
  anchor: number | null;
}

export interface SearchParams {
  query: string;
  literal: boolean;
  /** Lands on the first match at or after this time, unless a row of this search is selected. */
  at: UtcMs | null;
  selection: SearchSelection | null;
  /** A field that the matches are counted by, above the facets. */
  countBy: string | null;
}

export interface TimelineParams {
  /** Until another lane is chosen, this host's is, and it is open. */
  host: string | null;
  lane: LaneId | null;
  /** The hosts that are opened into their logs. Null until the engineer opens or closes one. */
  opened: (string | null)[] | null;
  /** The id of the selected row of states. Its spans are listed in the place of a host's marks. */
  stateRow: string | null;
  /** The kinds of subject that the engineer has opened or closed. */
  openedKinds: Partial<Record<SubjectKind, boolean>>;
  filter: string;
  order: 'name' | 'errors';
  /** What is in sight, which holds only while the picked range stays as it was. */
  zoom: { shown: TimeRange; range: TimeRange | null } | null;
}

export interface FollowParams {
  /** Null until the engineer chooses. */
  field: string | null;
  value: string;
  /** For an id that means something on one host only. */
  host: string | null;
  /** Null to have healthy ones chosen. */
  siblings: string[] | null;
  tab: 'life' | 'siblings';
  /** The selected row of the tab. */
  row: number | null;
}

export interface PatternsParams {
  query: string;
  order: PatternRequest['order'];
  absentFrom: Baseline | null;
  plainText: boolean;
  row: number | null;
}

export interface SettingsDiffParams {
  /** The side under suspicion. With none, the hosts of the best finding. */
  left: Partial<Side> | null;
  /** With none, the other hosts in the same roles. */
  right: Partial<Side> | null;
  filter: string;
  showsAlways: boolean;
}

export interface FilesParams {
  /** A file's path, or a folder's with a slash at its end. */
  file: string | null;
  /** The cited line, until a row is selected. */
  line: number | null;
  selection: { cursor: number; anchor: number | null } | null;
  /** With none, a file of settings or processes shows its tree unless a line is cited. */
  tab: 'content' | 'tree' | null;
  filter: string;
  show: 'all' | 'partial' | 'skipped' | 'questions';
}

export interface ChecklistsParams {
  /** With none, the first that is suggested or started. */
  id: string | null;
  symptom: string;
}

export interface ReportParams {
  tab: 'compose' | 'review' | 'profile' | 'copy' | 'releases';
  /** What the review lists: the values in the report, or those in a copy of the whole bundle. */
  scope: 'report' | 'bundle';
}

export interface ClusterParams {
  tab: ClusterPart | 'versions';
  filter: string;
  /** The key of the selected row. */
  row: string | null;
  /** A time in the selected cell, which outlives a change of the range. Null selects the whole row. */
  at: UtcMs | null;
}

export interface JobsParams {
  /** Null for the kind of rows that the case has most of. */
  source: string | null;
  /** The group whose failed jobs are listed. With null, all are. */
  group: FailuresRequest['group'];
  /** The selected job of that list. */
  row: number | null;
}

export interface KnownIssuesParams {
  words: string;
  /** With none, the first that is listed. */
  id: string | null;
}
