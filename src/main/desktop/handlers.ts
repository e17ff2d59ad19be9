import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { app, clipboard } from 'electron';
import type { desktopOperations } from '../../shared/contract/desktop.ts';
import type { Handlers } from '../../shared/contract/operation.ts';
import { UserError } from '../../shared/errors.ts';
import { assetPath } from '../assets.ts';
import { requireInput } from '../ingest/inputs.ts';
import { isCollectorScript } from '../packs/collectors.ts';
import { writeWhole } from '../store/write-whole.ts';
import { askAndDelete, closeAndRename } from './change-case.ts';
import type { Desktop } from './desktop.ts';
import { knownCases, savePath } from './known-cases.ts';
import { newCaseDir } from './new-case-dir.ts';
import type { OpenRequests } from './start-paths.ts';

export interface DesktopContext {
  desktop: Desktop;
  openRequests: OpenRequests;
}

function listSamples() {
  const listed: { folder: string; title: string }[] = JSON.parse(
    readFileSync(assetPath('sample', 'samples.json'), 'utf8'),
  );
  return listed.map(({ folder, title }) => ({ title, input: assetPath('sample', folder) }));
}

export const desktopHandlers: Handlers<typeof desktopOperations, DesktopContext> = {
  'desktop.state': (_, { desktop: { settings } }) => ({
    version: app.getVersion(),
    casesDir: settings.casesDir,
    cases: knownCases(settings),
    samples: listSamples(),
    theme: settings.theme,
    preferences: settings.preferences,
  }),

  'desktop.chooseFiles': ({ title }, { desktop }) => desktop.fileDialogs.chooseFiles(title),
  'desktop.chooseFolder': ({ title, amongCases }, { desktop: { fileDialogs, settings } }) =>
    fileDialogs.chooseFolder(title, amongCases ? settings.casesDir : undefined),

  async 'desktop.chooseSavePath'({ suggestedName }, { desktop }) {
    const out = await desktop.fileDialogs.chooseSavePath(suggestedName);
    return out === null ? null : savePath(desktop.settings, out);
  },

  'desktop.requireInputs': ({ inputs }) => inputs.forEach(requireInput),

  'desktop.newCaseDir': ({ input }, { desktop }) => newCaseDir(desktop.settings.casesDir, input),
  'desktop.setCasesDir': ({ dir }, { desktop }) => desktop.settings.setCasesDir(dir),
  'desktop.setTheme': ({ theme }, { desktop }) => desktop.setTheme(theme),
  'desktop.setPreferences': (preferences, { desktop }) =>
    desktop.settings.setPreferences(preferences),

  'desktop.deleteCase': ({ dir }, { desktop }) => askAndDelete(desktop, dir),
  'desktop.renameCase': ({ dir, name }, { desktop }) => closeAndRename(desktop, dir, name),
  'desktop.copy': ({ text }) => clipboard.writeText(text),
  // Read and written, since copying out of a package's archive goes by way of the temp folder.
  async 'desktop.writeCollector'({ script, out }, { desktop }) {
    if (!isCollectorScript(script)) throw new UserError(`There is no collector “${script}”.`);
    const bytes = await readFile(assetPath('collectors', script));
    await writeWhole(await savePath(desktop.settings, out), (file) => file.writeFile(bytes));
  },

  'desktop.logFault': (fault, { desktop }) => desktop.errorLog.addFault('window', fault),
  'desktop.errorLog': (_, { desktop }) => desktop.errorLog.read(),
  async 'desktop.saveErrorLog'({ out }, { desktop: { errorLog, settings } }) {
    await writeWhole(await savePath(settings, out), (file) => file.writeFile(errorLog.read()));
  },

  'desktop.takeStartPaths': (_, { openRequests }) => openRequests.take(),
};
