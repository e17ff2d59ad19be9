import { inputOf } from '../../../shared/paths.ts';

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/**
 * A section of the engineer's work, less all that cites an input's files. It goes by shape, so that
 * a new section that holds citations is covered too. The engineer's own words stay.
 */
export function withoutInput(section: unknown, input: string): unknown {
  const isItsFile = (path: unknown) => typeof path === 'string' && inputOf(path) === input;

  function citesIt(value: unknown): boolean {
    if (!isObject(value)) return false;
    const { file, citation, files } = value;
    const coversOnlyIt = Array.isArray(files) && files.length > 0 && files.every(isItsFile);
    return isItsFile(file) || citesIt(citation) || coversOnlyIt;
  }

  /** `files` and `starts` list paths, or are keyed by them. */
  function without(value: unknown, name?: string): unknown {
    const holdsPaths = name === 'files' || name === 'starts';
    const goes = (item: unknown, path: unknown) => citesIt(item) || (holdsPaths && isItsFile(path));
    if (Array.isArray(value)) {
      return value.filter((item) => !goes(item, item)).map((item) => without(item));
    }
    if (!isObject(value)) return value;
    const kept = Object.entries(value).filter(([key, item]) => !goes(item, key));
    return Object.fromEntries(kept.map(([key, item]) => [key, without(item, key)]));
  }

  return without(section);
}
