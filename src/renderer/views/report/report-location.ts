import { revisit } from '../../state/navigation.ts';
import type { ReportParams } from '../../state/view-params.ts';

export const REPORT_DEFAULTS: ReportParams = { tab: 'compose', scope: 'report' };

export const showReport = (changes: Partial<ReportParams>) => revisit('report', changes);
