// Writes the rules for the layers in lint/layers.mjs into .oxlintrc.json.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { layerRules } from './lint/layers.mjs';
import { ROOT } from './setup/checkout.mjs';

const filepath = join(ROOT, '.oxlintrc.json');
const config = { ...JSON.parse(readFileSync(filepath, 'utf8')), overrides: layerRules() };
const options = { ...(await resolveConfig(filepath)), filepath };
writeFileSync(filepath, await format(JSON.stringify(config), options));
