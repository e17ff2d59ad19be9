import type { Gaps } from '../../shared/gaps.ts';
import type { CaseFile } from '../../shared/model.ts';
import { DAMAGED_COPY, storedInputs } from '../store/content/content.ts';
import type { Corpus } from './corpus.ts';

const isDamaged = ({ reason }: CaseFile) => reason?.startsWith(DAMAGED_COPY) ?? false;

export const gapsOf = ({ files, caseDir }: Corpus): Gaps => ({
  damaged: files.filter(isDamaged).length,
  partial: files.filter((file) => file.status === 'partial' && !isDamaged(file)).length,
  unfinished: storedInputs(caseDir).filter(({ finished }) => !finished).length,
});
