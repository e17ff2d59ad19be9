import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Case } from '../../src/main/engine/case/case.ts';
import { Engine } from '../../src/main/engine/engine.ts';
import { selectionOf } from '../../src/main/engine/search/searching.ts';

/** A folder that is removed when the test ends. */
export function scratchDir() {
  const dir = mkdtempSync(join(tmpdir(), 'bundlescope-test-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** Writes `{ 'HN01/a.log': content }` under a folder named `bundle`, and returns that. */
export function bundleOf(files) {
  const bundle = join(scratchDir(), 'bundle');
  mkdirSync(bundle);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(bundle, path)), { recursive: true });
    writeFileSync(join(bundle, path), content);
  }
  return bundle;
}

/** An open case of these inputs on disk, with no threads unless the options ask for them. */
export async function caseOfInputs(inputs, options = {}) {
  const openCase = new Case(join(scratchDir(), 'case'), { create: true, threads: 0, ...options });
  onTestFinished(() => openCase.close());
  await openCase.add(inputs.map((diskPath) => ({ diskPath })));
  return openCase;
}

/** An open case whose files have the paths `bundle/…`. */
export const caseOf = (files, options) => caseOfInputs([bundleOf(files)], options);

/** An engine with such a case open. `call` is as the window makes it. */
export async function engineOf(files, options = {}) {
  const dir = join(scratchDir(), 'case');
  const events = [];
  const engine = new Engine((event) => events.push(event), { threads: 0, ...options });
  onTestFinished(() => engine.close());
  const call = (name, params) => engine.call(name, params);
  await call('case.open', { dir, create: true });
  await call('case.add', { inputs: [bundleOf(files)] });
  return { call, dir, events };
}

export async function search(openCase, query) {
  return [...(await selectionOf(openCase, { query, literal: false, range: null })).records()];
}
