import type { Assumption, CaseFile } from './model.ts';
import { counted } from './quantities.ts';

/** What a case lacks of its inputs. Any count, finding or absence may be wrong for it. */
export interface Gaps {
  /** Files whose copy in the case has broken since it was stored. */
  damaged: number;
  /** Other files that could be read only in part. */
  partial: number;
  /** Inputs of which whole files may be missing. */
  unfinished: number;
}

/** A sentence that names nothing of the customer's, or null where nothing is lacking. */
export function describeGaps({ damaged, partial, unfinished }: Gaps): string | null {
  const reasons = [
    damaged > 0 && `the case’s copy of ${counted(damaged, 'file')} is damaged`,
    partial > 0 && `${counted(partial, 'file')} could be read only in part`,
    unfinished > 0 && `files of ${counted(unfinished, 'input')} may be missing`,
  ].filter(Boolean);
  return reasons.length > 0 ? `Results may be incomplete: ${reasons.join('; ')}.` : null;
}

/** What the bundle could not settle, and for how many files. */
export interface Guesses {
  files: number;
  about: Assumption['about'][];
}

export function guessesIn(files: readonly CaseFile[]): Guesses {
  const open = files.map(({ assumptions }) => assumptions.filter((each) => each.open));
  return {
    files: open.filter((own) => own.length > 0).length,
    about: [...new Set(open.flat().map(({ about }) => about))],
  };
}

const GUESSED: Record<Assumption['about'], string> = {
  zone: 'time zone',
  year: 'year',
  boot: 'boot time',
  'date-order': 'order of day and month',
  host: 'host',
};

/** `The time zone or year of 2 files is a guess` */
export function describeGuesses({ files, about }: Guesses): string {
  const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });
  const what = either.format(about.map((each) => GUESSED[each]));
  return `The ${what} of ${counted(files, 'file')} is a guess`;
}
