import type { PatternRequest } from '../../../shared/contract/workbench.ts';
import { fieldTerm } from '../../../shared/query/write.ts';
import { useCall } from '../../bridge/queries.ts';
import { perform } from '../../state/actions.ts';
import { showSearch } from '../../state/search.ts';
import { toast } from '../../state/toasts.ts';
import type { PatternsParams } from '../../state/view-params.ts';
import { addFilter } from '../../text/query-terms.ts';

export const PATTERNS_DEFAULTS: PatternsParams = {
  query: '',
  order: 'frequent',
  absentFrom: null,
  plainText: false,
  row: null,
};

export function showRecordsOf(pattern: number, { query, range }: PatternRequest) {
  showSearch(addFilter({ query, range, literal: false }, fieldTerm('pattern', pattern)));
}

/** Whether Search leaves a pattern out, and the switch for that. */
export function useHiding(pattern: number) {
  const isHidden = useCall('search.hidden').data?.includes(pattern) ?? false;
  async function toggle() {
    if (!(await perform('search.hide', { patterns: [pattern], isHidden: !isHidden }))) return;
    toast(isHidden ? 'Shown in Search again' : 'Hidden from Search');
  }
  return { isHidden, toggle };
}
