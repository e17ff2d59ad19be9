// Long numbers are too many to list, so the review has one row for all that follow one word.
import { lineBefore } from '../find/detection.ts';

const PATTERNS = { '‹number›': '\\d{9,}', '‹hex›': '(?=\\d*[a-f])[\\da-f]{9,}' };
const GAP = '[^\\w\\n]{1,4}';
const LABEL = new RegExp(`\\b([a-z]\\w{0,40})${GAP}$`, 'i');
const SHAPE = /^(?:(\w+) )?(‹number›|‹hex›)$/;

/** `inode ‹number›`, for the code that starts here. */
export function shapeOf(text: string, start: number, code: string): string {
  const label = LABEL.exec(lineBefore(text, start, 50))?.[1];
  const kind = /\D/.test(code) ? '‹hex›' : '‹number›';
  return label ? `${label} ${kind}` : kind;
}

/** The site profile's pattern that hides all of a shape. Undefined for any other value. */
export function patternOfShape(value: string): string | undefined {
  const [, label, kind] = SHAPE.exec(value) ?? [];
  if (kind === undefined) return undefined;
  const place = label ? `(?<=\\b${label}${GAP})` : `(?<!\\b[a-z]\\w{0,40}${GAP})`;
  return `\\b${place}${PATTERNS[kind as keyof typeof PATTERNS]}\\b`;
}
