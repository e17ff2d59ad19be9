import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAIN_LAYERS, RENDERER_LAYERS, layerRules } from '../../scripts/lint/layers.mjs';
import { ROOT } from '../../scripts/setup/checkout.mjs';

const foldersIn = (path) =>
  readdirSync(join(ROOT, path), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

test('.oxlintrc.json holds the rules that `npm run layers` writes', () => {
  const { overrides } = JSON.parse(readFileSync(join(ROOT, '.oxlintrc.json'), 'utf8'));
  expect(overrides).toEqual(layerRules());
});

test('every folder of code has its place among the layers', () => {
  expect(foldersIn('src/main').sort()).toEqual(MAIN_LAYERS.toSorted());
  expect(foldersIn('src/renderer').sort()).toEqual([...RENDERER_LAYERS, 'styles'].sort());
});
