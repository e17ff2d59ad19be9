import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { appCommand, environmentIn, expect, test } from './app.js';
import { caseWith, writeBundle } from './bundles.js';
import { partsOf } from './window.js';

/** The paths under `folder` that hold `text` in their name or in their bytes. */
function tracesOf(text, folder) {
  const holds = (bytes) => bytes.includes(text) || bytes.includes(text, 0, 'utf16le');
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .map((entry) => ({ entry, path: join(entry.parentPath, entry.name) }))
    .filter(
      ({ entry, path }) => path.includes(text) || (entry.isFile() && holds(readFileSync(path))),
    )
    .map(({ path }) => path);
}

test('a sample is one click from the start screen, and has the past that the field guide tells', async ({
  launch,
}) => {
  const { page } = await launch();
  const { button, list } = partsOf(page);
  await button('Sample: Slurm on Linux').click();
  await expect(list('Incidents').getByRole('option')).toHaveText([
    /still open.*\/var on cpu03 is full/,
    /over.*cpu02 ran out of memory/,
    /lasted 6 min.*cpu04 stopped responding/,
    /planned.*kernel update/,
  ]);
});

test('a case opened from the menu, the theme and the layout are remembered', async ({
  home,
  launch,
}) => {
  const first = await launch({ theme: 'dark' });
  await first.answerOpenDialog(writeBundle(home, 'site-a'));
  await first.menu('open-bundle');
  const { dir } = await caseWith(first, 'site-a.zip');
  await first.page.keyboard.press('ControlOrMeta+F');
  await first.page.getByRole('button', { name: 'Wrap long lines' }).click();
  await first.close();

  const second = await launch();
  expect((await second.call('desktop.state')).cases).toMatchObject([{ dir }]);
  expect(await second.page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)).toBe(
    true,
  );
  await second.page.getByRole('button', { name: /^site-a/ }).click();
  await partsOf(second.page).show('Search');
  await expect(second.page.getByRole('button', { name: 'Wrap long lines' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
});

test('a bundle named at the start is opened, and so is one named to a second start', async ({
  home,
  launch,
}) => {
  const app = await launch({ args: [writeBundle(home, 'site-a')] });
  await caseWith(app, 'site-a.zip');
  await app.menu('close-case');
  await expect(app.page.getByRole('button', { name: 'Sample: HPC Pack on Windows' })).toBeVisible();

  writeBundle(home, 'site-b');
  const env = environmentIn(home);
  const [program, ...args] = appCommand(home);
  const second = spawn(program, [...args, 'site-b.zip'], { cwd: home, env, stdio: 'ignore' });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await caseWith(app, 'site-b.zip');
});

test('bundles that are opened together make one case', async ({ home, launch }) => {
  const app = await launch();
  await expect(app.page.getByRole('button', { name: 'Sample: HPC Pack on Windows' })).toBeVisible();
  // As when several files are opened from a file manager, which starts the app once for each.
  const bundles = [writeBundle(home, 'site-a'), writeBundle(home, 'site-b')];
  await app.electron.evaluate(({ app: shell }, paths) => {
    for (const path of paths) shell.emit('open-file', { preventDefault() {} }, path);
  }, bundles);
  const { dir, inputs } = await caseWith(app, 'site-b.zip');
  expect(inputs.map(({ name }) => name)).toEqual(['site-a.zip', 'site-b.zip']);
  expect(readdirSync(dirname(dir))).toEqual(['site-a']);
});

test('a path that does not exist makes no case, and closes none', async ({ home, launch }) => {
  const app = await launch({ args: [writeBundle(home, 'site-a')] });
  const { dir } = await caseWith(app, 'site-a.zip');
  await app.answerOpenDialog(writeBundle(home, 'site-b'), join(home, 'gone.zip'));
  await app.menu('open-bundle');
  await expect(app.page.getByText('gone.zip does not exist.')).toBeVisible();
  expect((await app.call('case.summary')).dir).toBe(dir);
  expect(readdirSync(dirname(dir))).toEqual(['site-a']);
});

test('Undo in a text field undoes the typing, and elsewhere goes to the page', async ({
  launch,
}) => {
  const app = await launch();
  await app.page.evaluate(() => {
    window.commands = [];
    window.bundlescope.listen((event) => window.commands.push(event.command));
    document.body.prepend(Object.assign(document.createElement('input'), { id: 'typed' }));
  });
  const field = app.page.locator('#typed');
  await field.pressSequentially('note');
  await app.menu('undo');
  await expect(field).toHaveValue('');
  await app.menu('redo');
  await expect(field).toHaveValue('note');

  await field.blur();
  await app.menu('undo');
  await expect.poll(() => app.page.evaluate(() => window.commands)).toEqual(['undo']);
});

test('a deleted case leaves its names nowhere in the home and temp folders', async ({
  home,
  launch,
}) => {
  const planted = 'quillfeather';
  const bundle = writeBundle(home, planted);
  const app = await launch({ args: [bundle] });
  const { dir } = await caseWith(app, planted);
  await expect(app.page.getByText(planted).first()).toBeVisible();
  rmSync(bundle);

  await app.answerMessageBox('Cancel');
  expect(await app.call('desktop.deleteCase', { dir })).toBe(false);
  expect(existsSync(dir)).toBe(true);

  await app.answerMessageBox('Delete');
  expect(await app.call('desktop.deleteCase', { dir })).toBe(true);
  await app.close();
  expect(tracesOf(planted, home)).toEqual([]);

  const again = await launch();
  await again.call('case.open', { dir, create: true });
  await again.close();
  expect(tracesOf(planted, home), 'the search finds a case that is there').toContain(dir);
});

test('a folder that is not a case is never deleted', async ({ home, launch }) => {
  const dir = join(home, 'documents');
  mkdirSync(dir);
  const app = await launch();
  await app.answerMessageBox('Delete');
  await expect(app.call('desktop.deleteCase', { dir })).rejects.toThrow('is not a case');
  expect(existsSync(dir)).toBe(true);
});
