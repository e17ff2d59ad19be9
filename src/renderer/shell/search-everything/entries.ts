import {
  BookOpen,
  Lightbulb,
  ListChecks,
  Search,
  Shapes,
  SquareChevronRight,
  type LucideIcon,
} from 'lucide-react';
import { useMemo } from 'react';
import type { Checklist } from '../../../shared/checklists.ts';
import type { Pattern } from '../../../shared/contract/workbench.ts';
import type { Finding, KnownIssue } from '../../../shared/findings.ts';
import { counted } from '../../../shared/quantities.ts';
import { useCall } from '../../bridge/queries.ts';
import { useChecklists, useDiagnosis } from '../../findings/use-diagnosis.ts';
import { go } from '../../state/navigation.ts';
import { useIsRead } from '../../state/session.ts';
import { showFinding } from '../../views/overview/overview-location.ts';
import type { Command } from '../../views/view.ts';

/** The most severe ones. Indexing more would hold up the first keys. */
const MOST_PATTERNS = 2000;
const LONGEST_PATTERN = 200;

export interface Entry {
  id: string;
  icon: LucideIcon;
  /** What kind of thing it is. */
  kind: string;
  title: string;
  summary?: string;
  body?: string;
  weight?: number;
  keys?: string;
  run(): unknown;
}

const ofCommand = ({ id, title, keys, run }: Command): Entry => ({
  id: `command:${id}`,
  icon: SquareChevronRight,
  kind: 'Command',
  title,
  keys,
  weight: 2,
  run,
});

const wordsOfEffects = ({ effects }: Finding): string[] =>
  effects.flatMap((effect) => [effect.title, ...wordsOfEffects(effect)]);

const ofFinding = (finding: Finding): Entry => ({
  id: `finding:${finding.id}`,
  icon: Lightbulb,
  kind: { cause: 'Finding', lead: 'Lead', advisory: 'Advisory' }[finding.kind],
  title: finding.title,
  summary: [finding.note, ...wordsOfEffects(finding)].join(' '),
  body: `${finding.observed} ${finding.inferred}`,
  weight: finding.kind === 'lead' ? 1 : 3,
  run: () => showFinding(finding.id),
});

const ofChecklist = ({ id, title, symptom, product, steps }: Checklist): Entry => ({
  id: `checklist:${id}`,
  icon: ListChecks,
  kind: 'Checklist',
  title,
  summary: `${product} ${symptom}`,
  body: steps.map((step) => step.title).join(' '),
  weight: 1.5,
  run: () => go('checklists', { id }),
});

const ofKnownIssue = ({ id, title, product, signs, cause }: KnownIssue): Entry => ({
  id: `issue:${id}`,
  icon: BookOpen,
  kind: 'Known issue',
  title,
  summary: [product, ...signs].join(' '),
  body: cause,
  run: () => go('known-issues', { id }),
});

const ofPattern = ({ pattern, text, source, event, count }: Pattern): Entry => ({
  id: `pattern:${pattern}`,
  icon: Shapes,
  kind: `Pattern, ${counted(count, 'record')}`,
  title: text.slice(0, LONGEST_PATTERN),
  summary: [source, event].join(' '),
  weight: 0.6,
  run: () => go('patterns', { query: `pattern:${pattern}` }, null),
});

/** For what no title holds. */
export const searchOfRecords = (query: string): Entry => ({
  id: 'records',
  icon: Search,
  kind: 'Search',
  title: `Search the records for ${query}`,
  run: () => go('search', { query }),
});

/** Each kind joins as its answer comes, so that the commands are there at once. */
export function useEntries(commands: Command[]): Entry[] {
  const findings = useDiagnosis().data?.findings;
  const checklists = useChecklists().data;
  const issues = useCall('knownIssues.search', { words: '' }).data;
  const page = { request: { order: 'severe' }, offset: 0, limit: MOST_PATTERNS } as const;
  const patterns = useCall('patterns.page', page, { enabled: useIsRead() }).data;
  return useMemo(
    () => [
      ...commands.map(ofCommand),
      ...(findings ?? []).map(ofFinding),
      ...(checklists ?? []).map(ofChecklist),
      ...(issues ?? []).map(ofKnownIssue),
      ...(patterns ?? []).map(ofPattern),
    ],
    [commands, findings, checklists, issues, patterns],
  );
}
