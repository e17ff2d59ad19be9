import { readFile } from 'node:fs/promises';
import { parse, stringify } from 'yaml';
import * as z from 'zod';
import { messageOf, UserError } from '../../shared/errors.ts';
import { MAX_PROFILE_LINE, SiteProfile } from '../../shared/redaction.ts';
import { decode, detectEncoding } from '../formats/text.ts';
import type { ExportPath } from '../store/export-path.ts';
import { compilePattern } from './find/site-patterns.ts';
import { patternOfShape } from './review/shapes.ts';
import { writeWhole } from '../store/write-whole.ts';

const VERSION = 1;

/** Strict, since a misspelt `hide` would silently hide nothing. */
const ProfileFile = z.strictObject({ version: z.literal(String(VERSION)), ...SiteProfile.shape });

const without = (words: string[], others: string[]) => {
  const unwanted = new Set(others.map((word) => word.toLowerCase()));
  return words.filter((word) => !unwanted.has(word.toLowerCase()));
};

const LISTS = SiteProfile.keyof().options;

/** A list of markings that is empty is left out, so that an earlier release can read the profile. */
function eachList(linesOf: (list: keyof SiteProfile) => string[]): SiteProfile {
  const lists = LISTS.map((list) => [list, linesOf(list)] as const);
  return SiteProfile.parse(Object.fromEntries(lists.filter(([, lines]) => lines.length > 0)));
}

/** Refuses bad patterns. A word that is both hidden and kept is hidden. */
export function checkedProfile(profile: SiteProfile): SiteProfile {
  const checked = eachList((list) => [...new Set(profile[list])]);
  for (const pattern of checked.patterns) compilePattern(pattern);
  return { ...checked, keep: without(checked.keep, checked.hide) };
}

export const mergedProfiles = (one: SiteProfile, other: SiteProfile) =>
  checkedProfile(eachList((list) => [one[list] ?? [], other[list] ?? []].flat()));

function problemWith(list: keyof SiteProfile, line: string): string | undefined {
  if (line.length > MAX_PROFILE_LINE) {
    return `“${line.slice(0, 30)}…” is longer than ${MAX_PROFILE_LINE} characters.`;
  }
  try {
    if (list === 'patterns') compilePattern(line);
  } catch (error) {
    return messageOf(error);
  }
  return undefined;
}

/** Takes each typed line on its own, so that a bad one does not cost the good ones. */
export function withTypedLists(profile: SiteProfile, typed: Partial<SiteProfile>) {
  const changed = { ...profile };
  const problems: string[] = [];
  for (const list of LISTS) {
    const lines = typed[list]?.map((line) => line.trim()).filter(Boolean);
    if (!lines) continue;
    changed[list] = lines.filter((line) => !problemWith(list, line));
    problems.push(...lines.flatMap((line) => problemWith(list, line) ?? []));
  }
  return { profile: changed, problems };
}

/** Hide always lists the value: nothing else may know it, or know it only in some places. */
export function withChoice(
  profile: SiteProfile,
  values: string[],
  choice: 'keep' | 'hide',
): SiteProfile {
  const changed = {
    ...profile,
    hide: without(profile.hide, values),
    keep: without(profile.keep, values),
  };
  const shapes = choice === 'hide' ? values.filter(patternOfShape) : [];
  changed[choice].push(...without(values, shapes));
  const patterns = [...profile.patterns, ...shapes.map((shape) => patternOfShape(shape)!)];
  return { ...changed, patterns: [...new Set(patterns)] };
}

export async function readProfile(file: string): Promise<SiteProfile> {
  const refuse = (reason: string) =>
    new UserError(`${file} cannot be used as a site profile: ${reason}`);
  let content: unknown;
  try {
    const bytes = await readFile(file);
    // With this schema `007` and `no` stay the words that they are.
    content = parse(decode(bytes, detectEncoding(bytes) ?? 'utf-8'), { schema: 'failsafe' });
  } catch (error) {
    throw refuse(messageOf(error));
  }
  if (Number((content as { version?: string } | null)?.version) > VERSION) {
    throw refuse('a newer version of Bundlescope wrote it.');
  }
  const parsed = ProfileFile.safeParse(content);
  if (!parsed.success) throw refuse(z.prettifyError(parsed.error));
  return checkedProfile(parsed.data);
}

const HEADER = "# A Bundlescope site profile. It holds the site's own words: keep it on site.\n";

export const profileText = (profile: SiteProfile) =>
  HEADER + stringify({ version: VERSION, ...profile });

export const writeProfile = (out: ExportPath, profile: SiteProfile) =>
  writeWhole(out, (file) => file.writeFile(profileText(profile)));
