import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT } from '../../scripts/setup/checkout.mjs';
import { CACHE_ENTRIES, dependenciesOf, sourcesOf } from '../../src/main/cache/dependencies.ts';
import { cacheVersion, versionOf } from '../../src/main/cache/version.ts';

const CACHES = Object.keys(CACHE_ENTRIES);
let copy;

beforeAll(() => {
  copy = mkdtempSync(join(tmpdir(), 'bundlescope-'));
  for (const part of ['src', 'assets', 'package.json', 'package-lock.json']) {
    cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  }
});
afterAll(() => rmSync(copy, { recursive: true }));

const versionInCopy = (cache) => versionOf(dependenciesOf(cache, copy), join(copy, 'assets'));

function cachesOutdatedBy(change) {
  const before = CACHES.map(versionInCopy);
  change();
  return CACHES.filter((cache, at) => versionInCopy(cache) !== before[at]);
}

function upgrade(name) {
  const file = join(copy, 'package-lock.json');
  const lock = JSON.parse(readFileSync(file, 'utf8'));
  lock.packages[`node_modules/${name}`].version = '999.0.0';
  writeFileSync(file, JSON.stringify(lock));
}

test.each(CACHES)('the version of the %s does not depend on where the project lies', (cache) => {
  expect(versionInCopy(cache)).toBe(cacheVersion(cache));
});

test.each(CACHES)('the %s depends on every file that a bundler would take', async (cache) => {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: CACHE_ENTRIES[cache].map((entry) => `src/main/${entry}`),
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    metafile: true,
    write: false,
    outdir: 'unwritten',
  });
  const bundled = Object.keys(metafile.inputs).sort();
  expect([...sourcesOf(cache).files.keys()].sort()).toEqual(bundled);
});

test.each([
  ['src/main/formats/list.ts', ['index', 'results']],
  ['src/main/store/schemas.ts', ['index', 'results']],
  ['src/main/packs/schema/events.ts', ['index', 'results']],
  ['assets/packs/slurm/pack.yaml', ['results']],
  ['src/main/diagnose/examine.ts', ['results']],
  ['src/main/redact/find/recognisers/ipv4.ts', ['results']],
  ['assets/redaction/fields.yaml', ['results']],
  ['src/renderer/main.tsx', []],
  ['assets/icons/icon.svg', []],
])('an edit of %s outdates %j', (file, outdated) => {
  expect(cachesOutdatedBy(() => appendFileSync(join(copy, file), '\n'))).toEqual(outdated);
});

test('a new folder of code counts as soon as it is imported', () => {
  const added = join(copy, 'src/main/novel/part.ts');
  cpSync(join(copy, 'src/shared/errors.ts'), added);
  appendFileSync(join(dirname(added), '../engine/engine.ts'), "import '../novel/part.ts';\n");
  expect(cachesOutdatedBy(() => appendFileSync(added, '\n'))).toEqual(['results']);
});

test.each([
  ['saxes', ['index', 'results']],
  ['xmlchars', ['index', 'results']],
  ['vitest', []],
])('an upgrade of %s outdates %j', (name, outdated) => {
  expect(cachesOutdatedBy(() => upgrade(name))).toEqual(outdated);
});
