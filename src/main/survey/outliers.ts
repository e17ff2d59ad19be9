import { inputOf } from '../../shared/paths.ts';
import { counted } from '../../shared/quantities.ts';
import { DAY } from '../../shared/time.ts';
import { Clock } from '../formats/record-head.ts';
import { looksUnset } from '../store/stamps/stamp-runs.ts';
import {
  EARLIEST,
  widen,
  type Period,
  type WrittenSpan,
  type WrittenSpans,
} from '../store/stamps/stamps.ts';
import { wallOfYearless } from './clock-mapping.ts';
import type { JudgedFile, SurveyedFile } from './survey-input.ts';

const YEAR = 365 * DAY;

/** The case's dates, parted where none falls for a year. */
interface Era {
  min: number;
  max: number;
  files: Set<SurveyedFile>;
  /** A file was last saved when its stamps end, so another clock agrees with them. */
  isConfirmed: boolean;
}

const isDated = ({ clock }: Period) => clock !== Clock.yearless;

function datesOf(file: SurveyedFile) {
  const stated = file.facts.flatMap((fact) => (fact.kind === 'date' ? [fact.at] : []));
  const periods = file.periods.filter((period) => isDated(period) && !period.isStray);
  const spans = [...periods, ...stated.map((at) => ({ min: at, max: at }))];
  return spans.map(({ min, max }) => ({ min, max, file }));
}

function erasOf(files: SurveyedFile[]): Era[] {
  const eras: Era[] = [];
  for (const { min, max, file } of files.flatMap(datesOf).sort((a, b) => a.min - b.min)) {
    if (!(min <= (eras.at(-1)?.max ?? -Infinity) + YEAR)) {
      eras.push({ min, max, files: new Set(), isConfirmed: false });
    }
    const era = eras.at(-1)!;
    era.max = Math.max(era.max, max);
    era.files.add(file);
    era.isConfirmed ||= Math.abs((file.modified ?? Infinity) - max) < 2 * DAY;
  }
  return eras;
}

const recordsOf = ({ files }: Era) => [...files].reduce((sum, { records }) => sum + records, 0);

/** An old log is ordinary. One that is newer than all that was gathered with it is not. */
function isOutlying(era: Era, main: Era): boolean {
  if (era.max < EARLIEST) return true;
  if (era.max < main.min) {
    const isUnset = looksUnset(era.min) && era.max - era.min < 45 * DAY;
    return isUnset || main.min - era.max > 20 * YEAR;
  }
  if (era === main || era.isConfirmed) return false;
  const inputs = new Set([...main.files].map(({ path }) => inputOf(path)));
  const isGatheredWith = [...era.files].every(({ path }) => inputs.has(inputOf(path)));
  const isAfterSaving = [...era.files].every(
    ({ modified }) => modified !== null && modified > main.min && era.min > modified + YEAR,
  );
  // Two files that agree are no slip, however many older ones lie beside them.
  const isAlone = era.files.size === 1 && main.files.size >= 5 && recordsOf(era) < recordsOf(main);
  return era.min - main.max > 20 * YEAR || isAfterSaving || (isGatheredWith && isAlone);
}

/** The era of most files. Of two with as many, the later, unless that is beyond belief. */
function mainEra(eras: Era[]): Era | undefined {
  const believable = eras.filter(
    ({ min, max }) => max >= EARLIEST && !(looksUnset(min) && max - min < DAY),
  );
  const isSaved = ({ min, files }: Era) =>
    [...files].some(({ modified }) => modified === null || min <= modified + YEAR);
  const candidates = believable.some(isSaved) ? believable.filter(isSaved) : believable;
  return candidates.toReversed().toSorted((a, b) => b.files.size - a.files.size)[0];
}

/** Tells the stamps that cannot be right, by their file's course and by the case's other dates. */
export class Outliers {
  readonly #eras: Era[];

  constructor(files: SurveyedFile[]) {
    const eras = erasOf(files);
    const main = mainEra(eras);
    this.#eras = main ? eras.filter((era) => era !== main && isOutlying(era, main)) : [];
  }

  judge(file: SurveyedFile): JudgedFile {
    const { [Clock.none]: none, [Clock.uptime]: uptime } = file.spans;
    const usual: WrittenSpans = { [Clock.none]: none, [Clock.uptime]: uptime };
    const outliers: WrittenSpan[] = [...this.#eras];
    for (const period of file.periods) {
      if (!this.#isOutlier(period)) widen(usual, period.clock, period.min, period.max);
      else if (isDated(period)) outliers.push(period);
    }
    const isOutlier = (at: number) => outliers.some(({ min, max }) => min <= at && at <= max);
    const facts = file.facts.filter(
      (fact) =>
        !((fact.kind === 'date' || fact.kind === 'offset') && isOutlier(fact.at ?? Number.NaN)),
    );
    return { ...file, facts, usual };
  }

  noteOn(file: SurveyedFile, firstYear: number | null): string[] {
    const outliers = file.periods.filter((period) => this.#isOutlier(period));
    if (outliers.length === 0) return [];
    const count = outliers.reduce((sum, period) => sum + period.count, 0);
    const [first] = outliers as [Period];
    const at = isDated(first) ? first.min : wallOfYearless(first.min, firstYear!);
    const day = new Date(at).toISOString().split('T')[0]!;
    return [
      `The date of ${counted(count, 'record')}, such as ${day}, is far from the others, as from a wrong clock. It is shown as written, and not counted as time that the logs cover.`,
    ];
  }

  #isOutlier(period: Period): boolean {
    const holds = ({ min, max }: Era) => min <= period.min && period.max <= max;
    return period.isStray || (isDated(period) && this.#eras.some(holds));
  }
}
