import type { CaseFile } from '../../../shared/model.ts';
import type { FilesParams } from '../../state/view-params.ts';

export const hasQuestion = (file: CaseFile) => file.assumptions.some(({ open }) => open);

export const questionOf = ({ assumptions }: CaseFile) =>
  assumptions.some(({ open, about }) => open && about !== 'host') ? 'time?' : 'host?';

export const FILE_FILTERS = {
  all: { label: 'All files', accepts: () => true },
  partial: { label: 'Partial', accepts: (file: CaseFile) => file.status === 'partial' },
  skipped: { label: 'Skipped', accepts: (file: CaseFile) => file.status === 'skipped' },
  questions: { label: 'In question', accepts: hasQuestion },
};

/** What is forgotten when another file is chosen. */
export const WITHIN_FILE = { line: null, selection: null, tab: null };

export const FILES_DEFAULTS: FilesParams = { file: null, filter: '', show: 'all', ...WITHIN_FILE };
