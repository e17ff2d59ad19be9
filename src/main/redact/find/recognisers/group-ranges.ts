import { caselessRegex } from '../../../caseless-regex.ts';
import { endOfMatch, matchAt } from '../detection.ts';

/** Where a match and each of its groups lie in the text. */
export type Ranges = ([start: number, end: number] | undefined)[];

/** Only within a look ahead or behind can a group lie outside its match. */
const MAY_LIE_OUTSIDE = /\(\?<?=.*\((?!\?[:=!-]|\?<[=!])/s;
const ESCAPE_OR_CLASS = /\\.|\[(?:\\.|[^\]\\])*\]/g;

/** Past any looks behind, the marks with which each match must start: ` '` or `": `. */
const OPENING = /^(?:\(\?<[=!][^()]*\))*((?:[ "':=/@,-](?![?*{]))*)/;

function openingOf(source: string): string {
  let outline = source.replace(ESCAPE_OR_CLASS, 'x');
  const opening = OPENING.exec(outline)![1]!;
  while (outline.includes('(')) outline = outline.replace(/\([^()]*\)/g, 'x');
  return outline.includes('|') ? '' : opening;
}

/** Undefined if the text of a group occurs twice in the match, so that its place is in doubt. */
function rangesBySearch(match: RegExpExecArray): Ranges | undefined {
  const { 0: whole, index } = match;
  const ranges: Ranges = [[index, index + whole.length]];
  for (let group = 1; group < match.length; group++) {
    const value = match[group];
    if (value === undefined) {
      ranges.push(undefined);
      continue;
    }
    const at = whole.indexOf(value);
    if (whole.includes(value, at + 1)) return undefined;
    ranges.push([index + at, index + at + value.length]);
  }
  return ranges;
}

/**
 * Gives a function that tries a pattern at one place. The flag `d` tells the groups' places, but
 * makes a match cost three times as much, and some patterns match on every line of a log.
 */
export function groupFinder(source: string) {
  const plain = caselessRegex(source, 'my');
  const withPlaces = new RegExp(plain, `${plain.flags}d`);
  const rangesByFlag = (text: string, at: number) => matchAt(withPlaces, text, at)?.indices;
  const mayLieOutside = MAY_LIE_OUTSIDE.test(source.replace(ESCAPE_OR_CLASS, ''));
  const opening = openingOf(source);
  return (text: string, at: number): Ranges | undefined => {
    for (let index = 0; index < opening.length; index++) {
      if (text.charCodeAt(at + index) !== opening.charCodeAt(index)) return undefined;
    }
    if (mayLieOutside) return endOfMatch(plain, text, at) < 0 ? undefined : rangesByFlag(text, at);
    const match = matchAt(plain, text, at);
    return match ? (rangesBySearch(match) ?? rangesByFlag(text, at)) : undefined;
  };
}
