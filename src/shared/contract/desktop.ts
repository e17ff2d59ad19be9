import * as z from 'zod';
import { Fault } from '../fault.ts';
import { returns } from './operation.ts';

export const Theme = z.enum(['system', 'light', 'dark']);
export type Theme = z.infer<typeof Theme>;

/** How the engineer left the window. It outlives every case, so nothing from a bundle belongs here. */
export const Preferences = z.object({
  wrapLines: z.boolean().catch(false),
  showFacets: z.boolean().catch(true),
  paneSizes: z.record(z.string(), z.number()).catch({}),
});
export type Preferences = z.infer<typeof Preferences>;

export interface StartPaths {
  inputs: string[];
  caseDir: string | null;
}

export interface RecentCase {
  dir: string;
  name: string;
  openedAt: number;
}

/** `openedAt` is null for a case that this app has not opened, as one from the command line. */
export type KnownCase = Omit<RecentCase, 'openedAt'> & { openedAt: number | null };

export interface DesktopState {
  version: string;
  /** Where new cases are made. */
  casesDir: string;
  cases: KnownCase[];
  /** The made-up bundles that come with the app. */
  samples: { title: string; input: string }[];
  theme: Theme;
  preferences: Preferences;
}

/** Served by the main process. A dialog that was cancelled gives nothing. */
export const desktopOperations = {
  'desktop.state': returns<DesktopState>()(z.void()),
  'desktop.chooseFiles': returns<string[]>()(z.object({ title: z.string() })),
  /** With `amongCases` it starts in `casesDir`, and else where the last one ended. */
  'desktop.chooseFolder': returns<string | null>()(
    z.object({ title: z.string(), amongCases: z.boolean().default(false) }),
  ),
  'desktop.chooseSavePath': returns<string | null>()(z.object({ suggestedName: z.string() })),
  /** Fails for a path that does not exist, before a case is made for it. */
  'desktop.requireInputs': returns<void>()(z.object({ inputs: z.array(z.string()) })),
  /** A free folder under `casesDir`, named after an input. */
  'desktop.newCaseDir': returns<string>()(z.object({ input: z.string() })),
  'desktop.setCasesDir': returns<void>()(z.object({ dir: z.string() })),
  'desktop.setTheme': returns<void>()(z.object({ theme: Theme })),
  'desktop.setPreferences': returns<void>()(Preferences),
  /** Asks first. Removes the case's folder and its traces, and says whether it did. */
  'desktop.deleteCase': returns<boolean>()(z.object({ dir: z.string() })),
  /** Renames the case's folder, after closing the case if it is open. */
  'desktop.renameCase': returns<void>()(z.object({ dir: z.string(), name: z.string() })),
  'desktop.copy': returns<void>()(z.object({ text: z.string() })),
  'desktop.writeCollector': returns<void>()(z.object({ script: z.string(), out: z.string() })),
  'desktop.logFault': returns<void>()(Fault),
  /** The log's text, with a blank line after each entry. */
  'desktop.errorLog': returns<string>()(z.void()),
  'desktop.saveErrorLog': returns<void>()(z.object({ out: z.string() })),
  /** Paths that the app was started with. Each is handed over once, here or by `open`. */
  'desktop.takeStartPaths': returns<StartPaths>()(z.void()),
};

/** What the native menus ask of the window. */
export type MenuCommand =
  | 'open-bundle'
  | 'open-folder'
  | 'open-case'
  | 'open-packed-case'
  | 'pack-case'
  | 'open-sample'
  | 'add-files'
  | 'add-text'
  | 'close-case'
  | 'export-report'
  | 'undo'
  | 'redo'
  | 'back'
  | 'forward'
  | 'search-everything'
  | 'go-to-time'
  | 'known-issues'
  | 'error-log'
  | 'shortcuts';
