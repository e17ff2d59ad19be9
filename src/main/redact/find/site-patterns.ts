import { messageOf, UserError } from '../../../shared/errors.ts';
import { caselessRegex } from '../../caseless-regex.ts';
import { stoppingRunaways } from '../../threads/time-limit.ts';
import type { ValueDetection } from './detection.ts';

export function compilePattern(source: string): RegExp {
  try {
    return caselessRegex(source, 'gm');
  } catch (error) {
    throw new UserError(`The site profile's pattern ${source} is not valid. ${messageOf(error)}.`);
  }
}

/** The matches of the engineer's own regular expressions. */
export function findPatterns(patterns: RegExp[], text: string): ValueDetection[] {
  return patterns.flatMap((pattern) => {
    const name = `The site profile's pattern ${pattern.source}`;
    return stoppingRunaways(name, () => [...text.matchAll(pattern)])
      .filter(([value]) => value.trim() !== '')
      .map(({ 0: value, index }) => ({
        kind: 'custom',
        start: index,
        end: index + value.length,
        value,
      }));
  });
}
