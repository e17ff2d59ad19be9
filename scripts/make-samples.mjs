// Writes the sample bundles in assets/sample. Every run gives the same bytes.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { hpcPackFiles } from './sample/hpc-pack/files.mjs';
import { slurmFiles } from './sample/slurm/files.mjs';
import { ROOT } from './setup/checkout.mjs';

const FOLDER = join(ROOT, 'assets', 'sample');

const SAMPLES = [
  { folder: 'restarting-services', title: 'HPC Pack on Windows', files: hpcPackFiles() },
  { folder: 'drained-node', title: 'Slurm on Linux', files: slurmFiles() },
];

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

rmSync(FOLDER, { recursive: true, force: true });
for (const { folder, files } of SAMPLES) {
  for (const [path, content] of Object.entries(files)) write(join(FOLDER, folder, path), content);
}
const list = SAMPLES.map(({ folder, title }) => ({ folder, title }));
write(join(FOLDER, 'samples.json'), `${JSON.stringify(list, null, 2)}\n`);
