// Parsing the YAML of the packs and of redaction would take seconds at each start. See src/main/packs/read-yaml.ts.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { ROOT } from '../setup/checkout.mjs';

const ASSETS = join(ROOT, 'assets');

export function writeParsedPacks(out) {
  const folder = join(out, 'main', 'packs');
  mkdirSync(folder, { recursive: true });
  for (const path of readdirSync(ASSETS, { recursive: true })) {
    if (!path.endsWith('.yaml')) continue;
    const text = readFileSync(join(ASSETS, path), 'utf8');
    const name = `${createHash('sha256').update(text).digest('hex')}.json`;
    writeFileSync(join(folder, name), JSON.stringify(parse(text)));
  }
}
