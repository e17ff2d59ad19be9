import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import AdmZip from 'adm-zip';
import { expect, test } from './app.js';
import { expectAccessible } from './axe.js';
import { SAMPLE } from './bundles.js';
import { partsOf } from './window.js';

const CAUSE = 'in code for a failover cluster';
const FINDING_NOTE = 'The customer retired that cluster last year.';
const PIN_NOTE = 'The first restart on HN01.';
const STEP_NOTE = 'Watched for a quarter of an hour.';

function zipSample(home) {
  const zip = new AdmZip();
  zip.addLocalFolder(SAMPLE);
  const path = join(home, 'support-bundle.zip');
  zip.writeZip(path);
  return path;
}

const lastStep = (page) => page.getByRole('listitem', { name: /stay up for ten minutes/ });

test('a zip becomes a redacted report, and the work outlives a restart', async ({
  home,
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  const { button, dialog, findings, list, region, show, writeNote } = partsOf(page);

  await test.step('the zip opens on its cause, which is confirmed', async () => {
    await app.answerOpenDialog(zipSample(home));
    await button('Open bundle…').click();
    await expect(findings.first()).toContainText(CAUSE);
    await expect(list('Incidents').getByRole('option')).toHaveText([
      /still open.*2 services crashed on hn01/,
      /lasted 11 min.*blue screen/,
      /cn03.*No reason is known/,
      /planned.*hn01/,
    ]);
    await expect(findings.first().getByRole('list', { name: 'Effects' }).first()).toContainText(
      'event 1026',
    );
    await writeNote(findings.first(), FINDING_NOTE);
    await expect(findings.first()).toContainText(FINDING_NOTE);
    await button('Confirm', findings.first()).click();
    await expect(findings.first()).toContainText('confirmed');
    await expectAccessible(page);
  });

  await test.step('a record is searched for, pinned and annotated', async () => {
    await page.keyboard.press('ControlOrMeta+F');
    await page.keyboard.type('event:7031 host:hn01');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('status', { name: 'Matches' })).toHaveText('128 records');
    await page.getByRole('listbox', { name: 'Records' }).getByRole('option').first().click();
    await button('Pin as evidence', region('Record detail')).click();
    await show('Overview');
    await expect(region('Pinned evidence')).toContainText('ended unexpectedly (count: 1)');
    await writeNote(region('Pinned evidence'), PIN_NOTE);
  });

  await test.step('the bundle answers the checklist, and the engineer the rest', async () => {
    await button('Checklist: HPC services keep restarting').click();
    const failover = page.getByRole('listitem', { name: /leftover failover cluster/ });
    await expect(failover).toContainText(CAUSE);
    await expect(failover.getByRole('link').first()).toHaveText(/^Application\.xml:/);
    await button('Pass', lastStep(page)).click();
    await expect(button('Pass', lastStep(page))).toHaveAttribute('aria-pressed', 'true');
    await writeNote(lastStep(page), STEP_NOTE);
    await expectAccessible(page);
  });

  await test.step('the report holds that work, and none of the customer’s names', async () => {
    const out = join(home, 'report.html');
    await app.answerSaveDialog(out);
    await app.menu('export-report');
    await dialog.getByText('HTML', { exact: true }).click();
    await button('Export…', dialog).click();
    await expect(page.getByText('Wrote report.html')).toBeVisible();
    const report = readFileSync(out, 'utf8');
    for (const text of [CAUSE, FINDING_NOTE, STEP_NOTE, 'The first restart on host-']) {
      expect(report).toContain(text);
    }
    expect(report).not.toMatch(/hn01|cn0\d|corp\.example/i);
  });

  await test.step('the app is closed in the middle of typing', async () => {
    await page.getByRole('tab', { name: 'Site profile' }).click();
    await page.getByLabel('Words to hide').fill('kestrel');
    expect(app.errors).toEqual([]);
    await app.close();
  });

  await test.step('after a restart, everything is still there', async () => {
    const again = await launch();
    const parts = partsOf(again.page);
    await again.page.getByRole('button', { name: /^support-bundle/ }).click();
    await expect(parts.findings.first()).toContainText('confirmed');
    await expect(parts.findings.first()).toContainText(FINDING_NOTE);
    await expect(parts.region('Pinned evidence')).toContainText(PIN_NOTE);
    expect((await again.call('redaction.profile')).hide).toEqual(['kestrel']);
    await parts.show('Checklists');
    await expect(lastStep(again.page)).toContainText(STEP_NOTE);
    await expect(parts.button('Pass', lastStep(again.page))).toHaveAttribute(
      'aria-pressed',
      'true',
    );
    expect(again.errors).toEqual([]);
  });
});
