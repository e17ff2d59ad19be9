import { existsSync, readFileSync } from 'node:fs';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { join } from 'node:path';

/** `    at open (file:///opt/app/out/main/desktop.js:12:5)`, or with `bundlescope://app/main.js`. */
const FRAME = /^\s+at .*[\\/]([\w-]+\.js):(\d+):(\d+)\)?$/gm;

/** `src/main/engine/case/case.ts` or `node_modules/zod/core.js`, without the way there. */
const withinProject = (source: string) =>
  source.replace(/^(?:.*\/(?=node_modules\/)|(?:\.\.\/)+)/, '');

/** No two scripts of a build share a name. */
function readMap(script: string, buildFolder: string): SourceMap | null {
  const file = ['main', 'renderer']
    .map((part) => join(buildFolder, part, `${script}.map`))
    .find((path) => existsSync(path));
  if (!file) return null;
  return new SourceMap(JSON.parse(readFileSync(file, 'utf8')) as SourceMapPayload);
}

/**
 * The places in the source that a stack passes through, innermost first. Every word of them comes
 * from the build's source maps, and none from the stack. A frame with no map is left out.
 */
export function sourcePlaces(stack: string, buildFolder: string): string[] {
  const maps = new Map<string, SourceMap | null>();
  return [...stack.matchAll(FRAME)].flatMap(([, script = '', line, column]) => {
    if (!maps.has(script)) maps.set(script, readMap(script, buildFolder));
    const origin = maps.get(script)?.findEntry(Number(line) - 1, Number(column) - 1);
    if (!origin || !('originalSource' in origin) || !origin.originalSource) return [];
    const { originalSource, originalLine, originalColumn } = origin;
    return [`${withinProject(originalSource)}:${originalLine + 1}:${originalColumn + 1}`];
  });
}
