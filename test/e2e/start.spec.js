import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipOf } from '../support/archives.js';
import { expect, test } from './app.js';
import { expectAccessible } from './axe.js';
import { partsOf } from './window.js';

test('cases are opened, added to, reopened and deleted from the window', async ({
  home,
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  const { button, submit } = partsOf(page);
  const status = page.getByRole('contentinfo');
  const casesDir = join(home, 'kept-here');

  await test.step('the start screen says what to collect, and where cases are kept', async () => {
    await page.getByRole('tab', { name: 'Nomad' }).click();
    await expect(page.getByRole('tabpanel')).toContainText('nomad operator debug');
    mkdirSync(casesDir);
    await app.answerOpenDialog(casesDir);
    await button('Change folder…').click();
    await expect(page.getByText(casesDir)).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('the theme is switched, and the shortcuts are listed', async () => {
    await button('Theme').click();
    await page.getByRole('menuitemradio', { name: 'Dark theme' }).click();
    await page.waitForFunction(() => matchMedia('(prefers-color-scheme: dark)').matches);
    await page.keyboard.press('F1');
    await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText(
      'Go to time',
    );
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  });

  await test.step('the sample opens in one click', async () => {
    await button('Sample: HPC Pack on Windows').click();
    await expect(status).toContainText('4 hosts');
    await app.menu('close-case');
  });

  await test.step('a dropped archive asks for its password until it is right', async () => {
    const archive = join(home, 'locked.zip');
    const log = '2021-03-11T19:00:00Z service started\n';
    writeFileSync(archive, await zipOf({ 'service.log': log }, { password: 'open sesame' }));
    await expect(button('Open bundle…')).toBeVisible();
    await app.drop(archive);
    const password = page.getByLabel('Password', { exact: true });
    await password.fill('guess');
    await password.press('Enter');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('password');
    await password.fill('open sesame');
    await password.press('Enter');
    await expect(status).toContainText('1 record');
  });

  await test.step('pasted text is added', async () => {
    await button('Case locked').click();
    await page.getByRole('menuitem', { name: 'Add pasted text…' }).click();
    await page.getByRole('textbox', { name: 'Text' }).fill('2021-03-11T19:05:00Z service stopped');
    await submit('Add');
    await expect(status).toContainText('2 records');
  });

  await test.step('the display zone is picked by keyboard', async () => {
    await page.getByRole('button', { name: /^Display zone/ }).press('Enter');
    await page.keyboard.type('tokyo');
    await expect(page.getByRole('dialog').getByRole('option')).toHaveText(['Asia/Tokyo']);
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expect(status).toContainText('2021-03-12 04:00:00');
  });

  await test.step('a recent case is reopened, then deleted', async () => {
    const { dir } = await app.call('case.summary');
    await app.menu('close-case');
    await page.getByRole('button', { name: /^locked/ }).click();
    await expect(status).toContainText('2 records');
    await app.menu('close-case');
    await app.answerMessageBox('Delete');
    await button('Delete locked').click();
    await expect(button('Delete locked')).toBeHidden();
    expect(existsSync(dir)).toBe(false);
  });

  expect(app.errors).toEqual([]);
});
