import type { Level } from '../../../../shared/model.ts';
import { levelNamed } from './levels.ts';
import type { StampSpan } from '../stamps/stamp-place.ts';

/** What is a level only where a file always has its level. */
// prettier-ignore
const IN_A_COLUMN = new Map<string, Level>([
  ['F', 'critical'], ['C', 'critical'], ['E', 'error'], ['W', 'warning'], ['I', 'info'],
  ['N', 'info'], ['D', 'debug'], ['T', 'debug'], ['V', 'debug'],
  ['LOG', 'info'], ['DETAIL', 'info'], ['HINT', 'info'], ['STATEMENT', 'info'],
]);

const levelInColumn = (word: string) => IN_A_COLUMN.get(word) ?? levelNamed(word);

/** One word, or all that stands in one pair of brackets. A dash only parts them. */
const CELL = /(?:[\s|,;\]"]|- )*(\[[^\]]{0,200}\]|\[?[^\s|,;[]+)/y;

/** `ERROR`, `[warn ]`, `<info>`, `error:`, `level="debug"`. */
const CELL_WORD = /^(?:(?:level|lvl|severity)=)?[[<("]? *([A-Za-z]{1,13}\d?) *[\]>)"]?:?$/;

/** The place of a word among those from the line's start, or from the stamp's end. */
interface Column {
  isBeforeStamp: boolean;
  index: number;
}

const COLUMNS: Column[] = [true, false].flatMap((isBeforeStamp) =>
  Array.from({ length: 8 }, (_, index) => ({ isBeforeStamp, index })),
);

function cellAt(line: string, { start, end }: StampSpan, { isBeforeStamp, index }: Column): string {
  const text = isBeforeStamp ? line.slice(0, start) : line;
  CELL.lastIndex = isBeforeStamp ? 0 : end;
  for (let passed = 0; passed < index; passed++) if (!CELL.test(text)) return '';
  return CELL.exec(text)?.[1] ?? '';
}

const wordIn = (cell: string) => CELL_WORD.exec(cell)?.[1] ?? '';

type StampedLine = StampSpan & { line: string };

/** A word as it stands in a sentence. Monitors write `SERVICE ALERT:` for good news too. */
const EVERYDAY = /^(?:[A-Z]?[a-z]+|ALERT:?)$/;

/** `error` as the fourth word of a few like sentences makes no column, nor does a drive's `C:`. */
function holdsLevels(column: Column, sample: StampedLine[]): boolean {
  const cells = sample.map((stamped) => cellAt(stamped.line, stamped, column));
  const levelled = cells.filter((cell) => levelInColumn(wordIn(cell)));
  if (levelled.length === 0 || levelled.length < sample.length * 0.7) return false;
  const words = new Set(levelled.map(wordIn));
  if ([...words].every((word) => word.length === 1)) {
    return words.size > 1
      ? words.has('I') || words.has('E')
      : levelled[0]!.startsWith('[') || column.index === 0;
  }
  return column.index === 0 || words.size > 1 || !EVERYDAY.test(levelled[0]!);
}

/** A word in capitals, in brackets or before a colon. Elsewhere `error` may be part of a sentence. */
const LEVEL_WORD =
  /\blevel="?(\w+)|\b(?!(?<=\w )ALERT)([A-Z]{3,11})\b|[[<(|\t,:] ?([A-Za-z]{3,11}) ?(?=[\]>)|\t,:])|^\W*([A-Za-z]{3,11})(?=:)|\b(Information|Warning|Error|Critical)\b/g;

function levelAmong(text: string): Level | undefined {
  LEVEL_WORD.lastIndex = 0;
  for (let match; (match = LEVEL_WORD.exec(text));) {
    const level = levelNamed(match[1] ?? match[2] ?? match[3] ?? match[4] ?? match[5]!);
    if (level) return level;
  }
  return undefined;
}

const NEAR_THE_STAMP = 64;

function levelNear(line: string, { start, end }: StampSpan): Level | undefined {
  const before = start > 1 ? line.slice(0, start) : '';
  const opening = before === '' ? undefined : levelNamed(/[A-Za-z]+/.exec(before)?.[0] ?? '');
  return opening ?? levelAmong(before) ?? levelAmong(line.slice(end, end + NEAR_THE_STAMP));
}

/** Where a file has its levels, if it has them in one place. */
export const levelColumnOf = (sample: StampedLine[]) =>
  COLUMNS.find((column) => holdsLevels(column, sample));

/** `onUnknown` is told of a word in capitals that stands where the file has its levels. */
export function levelReaderFor(sample: StampedLine[], onUnknown: (word: string) => void) {
  const column = levelColumnOf(sample);
  return (line: string, span: StampSpan): Level | undefined => {
    const word = column ? wordIn(cellAt(line, span, column)) : '';
    const level = (word === '' ? undefined : levelInColumn(word)) ?? levelNear(line, span);
    if (!level && /^[A-Z]+$/.test(word)) onUnknown(word);
    return level;
  };
}
