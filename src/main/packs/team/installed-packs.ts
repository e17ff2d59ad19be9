import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PackSummary, RuleChange, SavedRule } from '../../../shared/contract/packs.ts';
import { UserError, messageOf } from '../../../shared/errors.ts';
import { replaceFile } from '../../replace-file.ts';
import { checkPack } from '../check-pack.ts';
import { builtInKnowledge, type Knowledge } from '../knowledge.ts';
import { MANIFEST, readPackFiles, zipOfPack, type PackFiles } from '../pack-files.ts';
import { Pack } from '../pack.ts';
import {
  NO_SAVED_RULES,
  SAVED_SEARCHES,
  savedRulesIn,
  withRuleChanged,
  withSavedRule,
  withoutRule,
} from './saved-searches.ts';

/** The built-in packs together with those in a team's own folder. */
interface InstalledPacks {
  knowledge: Knowledge;
  paths: Map<Pack, string>;
  /** Why a pack of the folder was left out. */
  problems: string[];
}

function packPaths(dir: string | undefined): string[] {
  if (dir === undefined || !existsSync(dir)) return [];
  if (existsSync(join(dir, MANIFEST))) return [dir];
  const paths = readdirSync(dir).map((name) => join(dir, name));
  return paths.filter((path) => /\.zip$/i.test(path) || existsSync(join(path, MANIFEST))).sort();
}

function attempt<Result>(path: string, problems: string[], work: () => Result): Result[] {
  try {
    return [work()];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    problems.push(`The pack ${path} was left out:\n${messageOf(error)}`);
    return [];
  }
}

function requireSound(pack: Pack, knowledge: Knowledge): Pack {
  const problems = checkPack(pack, knowledge);
  return problems.length === 0 ? pack : pack.refuse(problems);
}

function load(read: [path: string, files: PackFiles][], problems: string[]): InstalledPacks {
  const paths = new Map(
    read.flatMap(([path, files]) =>
      attempt(path, problems, () => [new Pack(files).readWhole(), path] as const),
    ),
  );
  // Packs may refer to each other, so each is checked among all.
  const all = builtInKnowledge().with([...paths.keys()]);
  const sound = [...paths].flatMap(([pack, path]) =>
    attempt(path, problems, () => requireSound(pack, all)),
  );
  return { knowledge: builtInKnowledge().with(sound), paths, problems };
}

let last: { state: string; installed: InstalledPacks } | undefined;

/** Reads the folder at each call, so that an edited pack counts at once. It parses it only then. */
export function installedPacks(dir: string | undefined): InstalledPacks {
  const problems: string[] = [];
  const read = packPaths(dir).flatMap((path) =>
    attempt(path, problems, (): [string, PackFiles] => [path, readPackFiles(path)]),
  );
  const state = JSON.stringify([read, problems]);
  if (last?.state !== state) last = { state, installed: load(read, problems) };
  return last.installed;
}

export function summarise({ knowledge, paths }: InstalledPacks): PackSummary[] {
  return knowledge.packs.map((pack) => ({
    id: pack.manifest.id,
    title: pack.manifest.title,
    version: pack.manifest.version,
    path: paths.get(pack) ?? null,
    knownIssues: pack.rules.filter((rule) => !rule.symptom).length,
    checklists: pack.checklists.length,
    noise: pack.noise.length,
    formats: pack.formats.length,
  }));
}

const ownPack = (dir: string, id: string) =>
  [...installedPacks(dir).paths].find(([pack]) => pack.manifest.id === id);

/** What was copied in is a zip named by its id. Anything else is somebody's original. */
function copyOf(dir: string, id: string): string {
  const copy = join(dir, `${id}.zip`);
  const [, path = copy] = ownPack(dir, id) ?? [];
  if (path !== copy) throw new UserError(`The pack ${id} is kept at ${path}. Change it there.`);
  return copy;
}

function writePack(dir: string, { manifest, files }: Pack) {
  const copy = copyOf(dir, manifest.id);
  mkdirSync(dir, { recursive: true });
  writeFileSync(`${copy}.partial`, zipOfPack(files), { flush: true });
  replaceFile(`${copy}.partial`, copy);
}

export function install(dir: string, files: PackFiles) {
  const pack = new Pack(files).readWhole();
  writePack(dir, requireSound(pack, installedPacks(dir).knowledge.with([pack])));
}

export const addPack = (dir: string, path: string) => install(dir, readPackFiles(path));

export function removePack(dir: string, id: string) {
  if (!ownPack(dir, id)) throw new UserError(`No pack ${id} was added.`);
  rmSync(copyOf(dir, id));
}

function savedRuleFiles(dir: string): PackFiles {
  const [, path = join(dir, `${SAVED_SEARCHES}.zip`)] = ownPack(dir, SAVED_SEARCHES) ?? [];
  return existsSync(path) ? readPackFiles(path) : NO_SAVED_RULES;
}

export const savedRules = (dir: string) => savedRulesIn(savedRuleFiles(dir));

export function saveSearchAsRule(dir: string, saved: SavedRule): string {
  const { id, files } = withSavedRule(savedRuleFiles(dir), saved);
  install(dir, files);
  return id;
}

export function changeSavedRule(dir: string, change: RuleChange) {
  install(dir, withRuleChanged(savedRuleFiles(dir), change));
}

/** The rest is not checked, or two rules that no longer load could neither be removed. */
export function removeSavedRule(dir: string, id: string) {
  writePack(dir, new Pack(withoutRule(savedRuleFiles(dir), id)));
}
