// `npm start [-- BUNDLE_OR_CASE…]`: sets up whatever is missing, and opens the app.
import { join } from 'node:path';
import { appCommand } from './app-command.mjs';
import { CLI, ROOT, ensureBuild } from './setup/checkout.mjs';
import { handOver, main, say } from './setup/programs.mjs';
import { AS_NODE, ensureRuntime } from './setup/runtime.mjs';
import { hasDisplay } from './setup/system-packages.mjs';

async function analyseSample(electron) {
  say('there is no display, so the window cannot open. Analysing a sample bundle here instead.');
  const bundlescope = (...args) =>
    handOver(electron, [CLI, ...args], { ...process.env, ...AS_NODE });
  const sample = join(ROOT, 'assets', 'sample', 'restarting-services');
  const caseDir = join(ROOT, 'sample-output', 'case');
  const report = join(ROOT, 'sample-output', 'report.html');
  const status =
    (await bundlescope('analyze', sample, '--case', caseDir)) ||
    (await bundlescope('report', '--case', caseDir, '--out', report));
  if (status === 0) {
    say(
      'for the Slurm sample: node bin/bundlescope.mjs analyze assets/sample/drained-node --case DIR',
    );
    say('for a bundle of your own: node bin/bundlescope.mjs analyze BUNDLE --case DIR');
  }
  return status;
}

await main(() => {
  ensureBuild();
  const { executable } = ensureRuntime();
  return hasDisplay() ? handOver(...appCommand(executable, ROOT)) : analyseSample(executable);
});
