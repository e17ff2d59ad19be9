// Takes the pictures of the README and the field guide: the samples, in the real app.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchApp } from '../test/e2e/app.js';
import { partsOf } from '../test/e2e/window.js';
import { ROOT, ensureBuild } from './setup/checkout.mjs';
import { ensureDisplay } from './setup/system-packages.mjs';

await ensureDisplay();
ensureBuild();
const home = mkdtempSync(join(tmpdir(), 'bundlescope-'));
const app = await launchApp({ home, theme: 'light' });
const { page } = app;
const { button, show } = partsOf(page);
// A busy machine needs more than the usual half minute.
page.setDefaultTimeout(180_000);

/** `shown` tells that the view has its data. With a `height`, only the top of the window is taken. */
async function take(name, shown, height = 768) {
  await shown.first().waitFor();
  await page.mouse.move(0, 0);
  // Evidence and charts load after the text.
  await page.waitForTimeout(3000);
  const clip = { x: 0, y: 0, width: 1366, height };
  await page.screenshot({ path: join(ROOT, 'docs', `${name}.png`), clip });
}

try {
  await button('Sample: HPC Pack on Windows').click();
  await take('overview', page.getByRole('button', { name: /^Checklist: / }));
  await show('Report');
  await page.getByRole('tab', { name: 'Review redaction' }).click();
  await take('review', page.getByRole('option'), 340);

  await app.menu('close-case');
  await button('Sample: Slurm on Linux').click();
  await take('overview-slurm', button('Confirm'), 480);
  await show('Timeline');
  await button('Show all time').click();
  await take('timeline', page.getByRole('option'));
} finally {
  await app.close();
  rmSync(home, { recursive: true, force: true });
}
