import { RegExpParser, visitRegExpAST, type AST } from '@eslint-community/regexpp';
import { caselessRegex } from '../../../caseless-regex.ts';
import { endOfMatch, matchAt } from '../detection.ts';

/** Where a match and each of its groups lie in the text. */
export type Ranges = ([start: number, end: number] | undefined)[];

const MARKS = ` "':=/@,-`;

const isInAssertion = ({ parent }: AST.Node): boolean =>
  parent !== null && (parent.type === 'Assertion' || isInAssertion(parent));

/** Only within a look ahead or behind can a group lie outside its match. */
function capturesOutside(pattern: AST.Pattern): boolean {
  const groups: AST.CapturingGroup[] = [];
  visitRegExpAST(pattern, { onCapturingGroupEnter: (group) => groups.push(group) });
  return groups.some(isInAssertion);
}

/** The marks with which each match must start: ` '` or `": `. */
function openingOf({ alternatives }: AST.Pattern): string {
  if (alternatives.length > 1) return '';
  let opening = '';
  for (const element of alternatives[0]!.elements) {
    if (element.type === 'Assertion') continue;
    if (element.type !== 'Character' || !MARKS.includes(element.raw)) break;
    opening += element.raw;
  }
  return opening;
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
  const pattern = new RegExpParser().parsePattern(source);
  const mayLieOutside = capturesOutside(pattern);
  const opening = openingOf(pattern);
  return (text: string, at: number): Ranges | undefined => {
    for (let index = 0; index < opening.length; index++) {
      if (text.charCodeAt(at + index) !== opening.charCodeAt(index)) return undefined;
    }
    if (mayLieOutside) return endOfMatch(plain, text, at) < 0 ? undefined : rangesByFlag(text, at);
    const match = matchAt(plain, text, at);
    return match ? (rangesBySearch(match) ?? rangesByFlag(text, at)) : undefined;
  };
}
