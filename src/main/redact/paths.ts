import { knowledge } from './knowledge.ts';
import type { KnownValues } from './learn/known-values.ts';
import type { ValueDetection } from './find/detection.ts';

/** Below these, names are the system's own: `etc/slurm` is no host even if one is called so. */
const SYSTEM_FOLDER = /(?:^|\/)(?:etc|var|usr|proc|sys|run|lib|opt|boot|sos_\w+)\//;

/** As far as the site chose its names. */
export const ownPartOfPath = (path: string) => path.slice(0, SYSTEM_FOLDER.exec(path)?.index);

export const isKeyFile = (path: string) => knowledge().keyFiles.test(path);

/** Ordinary words that stand as names in the path of a case's file, as in `logs/head/messages`. */
export function namesInPath(known: KnownValues, path: string): ValueDetection[] {
  return [...ownPartOfPath(path).matchAll(/[\p{L}\d]+/gu)].flatMap(({ 0: value, index: start }) => {
    const kind = known.kindOf(value);
    const end = start + value.length;
    const isWholeFolder = /^\/?$/.test(path[start - 1] ?? '') && path[end] === '/';
    const isProductWord = !isWholeFolder && knowledge().vocabulary.has(value.toLowerCase());
    const isName = kind === 'host' || kind === 'cluster' || (kind === 'user' && isWholeFolder);
    return isName && !isProductWord ? [{ kind, start, end, value }] : [];
  });
}
