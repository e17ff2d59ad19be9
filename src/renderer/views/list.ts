import type { ViewId, ViewParams } from '../state/view-params.ts';
import { checklistsView } from './checklists/checklists-view.tsx';
import { clusterView } from './cluster/cluster-view.tsx';
import { filesView } from './files/files-view.tsx';
import { followView } from './follow/follow-view.tsx';
import { jobsView } from './jobs/jobs-view.tsx';
import { knownIssuesView } from './known-issues/known-issues-view.tsx';
import { overviewView } from './overview/overview-view.tsx';
import { patternsView } from './patterns/patterns-view.tsx';
import { reportView } from './report/report-view.tsx';
import { searchView } from './search/search-view.tsx';
import { settingsDiffView } from './settings-diff/settings-diff-view.tsx';
import { timelineView } from './timeline/timeline-view.tsx';
import type { View } from './view.ts';

/** One line for each view, in the order of the rail. A case opens on the first. */
export const VIEWS: { [Id in ViewId]: View<ViewParams[Id]> } = {
  overview: overviewView,
  search: searchView,
  timeline: timelineView,
  follow: followView,
  patterns: patternsView,
  'settings-diff': settingsDiffView,
  files: filesView,
  checklists: checklistsView,
  report: reportView,
  cluster: clusterView,
  jobs: jobsView,
  'known-issues': knownIssuesView,
};

export const VIEW_IDS = Object.keys(VIEWS) as ViewId[];
export const HOME_VIEW = VIEW_IDS[0]!;
