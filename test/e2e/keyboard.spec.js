import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app.js';
import { partsOf } from './window.js';

const MOST_TABS = 15;

test('the journey needs no pointer, and never drops the focus', async ({ home, launch }) => {
  const app = await launch();
  const { page } = app;
  const { keyboard } = page;
  const { button, dialog, findings, list, region } = partsOf(page);

  /** A control that is further away than this was reached from the top of the window. */
  async function tabAndPress(control) {
    const hasFocus = () => control.evaluate((element) => element === document.activeElement);
    for (let tabs = 0; tabs < MOST_TABS && !(await hasFocus()); tabs++) await keyboard.press('Tab');
    expect(await hasFocus(), `${control} within ${MOST_TABS} tabs`).toBe(true);
    await keyboard.press('Enter');
  }

  async function followStoryToCause() {
    await tabAndPress(region('Incident').getByRole('button', { name: /^[\d:]+ cause/ }));
    await tabAndPress(button('Show the finding'));
  }

  await test.step('a finding is annotated, and its evidence opened', async () => {
    await tabAndPress(button('Sample: HPC Pack on Windows'));
    await followStoryToCause();
    await tabAndPress(button('Add a note…', findings.first()));
    await expect(dialog.getByRole('textbox')).toBeFocused();
    await keyboard.type('Seen on site.');
    await tabAndPress(button('Save', dialog));
    await expect(button('Edit the note…')).toBeFocused();
    await tabAndPress(findings.first().getByRole('link').first());
    await expect(list('Lines')).toBeFocused();
    await keyboard.press('Alt+ArrowLeft');
  });

  await test.step('the focus stays among the findings when one is dismissed', async () => {
    await followStoryToCause();
    await tabAndPress(button('Dismiss', findings.first()));
    await expect(region('Findings')).toBeFocused();
    await keyboard.press('ControlOrMeta+Z');
    await expect(region('Dismissed')).toBeHidden();
  });

  await test.step('Search opens on its query, and a closed detail returns to the list', async () => {
    await keyboard.press('ControlOrMeta+2');
    await keyboard.type('event:7031');
    await keyboard.press('Enter');
    await expect(page.getByRole('status', { name: 'Matches' })).toHaveText('129 records');
    await keyboard.press('F6');
    await keyboard.press('ArrowDown');
    await keyboard.press('p');
    await expect(button('Pin as evidence')).toHaveAttribute('aria-pressed', 'true');
    await tabAndPress(button('Close the detail'));
    await expect(list('Records')).toBeFocused();
  });

  await test.step('a step is answered, and the report exported', async () => {
    await keyboard.press('ControlOrMeta+8');
    await tabAndPress(button('Pass').first());
    await expect(button('Pass').first()).toHaveAttribute('aria-pressed', 'true');
    await app.answerSaveDialog(join(home, 'report.pdf'));
    await keyboard.press('ControlOrMeta+E');
    await tabAndPress(button('Export…', dialog));
    await expect(page.getByText('Wrote report.pdf')).toBeVisible();
    expect(existsSync(join(home, 'report.pdf'))).toBe(true);
    await expect(page.getByRole('main', { name: 'Report' })).toBeFocused();
  });

  expect(app.errors).toEqual([]);
});
