import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { assetPath } from '../assets.ts';
import { caselessRegex } from '../caseless-regex.ts';
import { readYaml } from '../packs/read-yaml.ts';
import { once } from './remembering.ts';

const read = <Value>(name: string, schema: z.ZodType<Value>) =>
  schema.parse(readYaml(name, readFileSync(assetPath('redaction', `${name}.yaml`), 'utf8')));

const setOf = (separator: RegExp) =>
  z.string().transform((text) => new Set(text.trim().toLowerCase().split(separator)));

const words = setOf(/\s+/);
const commaList = setOf(/\s*,\s*/);
const flag = z.boolean().default(false);
const anyPattern = z.array(z.string()).transform((list) => new RegExp(list.join('|'), 'i'));
const anyPatternHere = z.array(z.string()).transform((list) => caselessRegex(list.join('|'), 'my'));

export const FIELD_KINDS = [
  'secret',
  'token',
  'key',
  'host',
  'place',
  'domain',
  'cluster',
  'user',
  'person',
  'organization',
  'customer',
  'database',
  'share',
  'project',
  'job',
  'service',
  'mac',
  'thumbprint',
  'id',
  'harmless',
] as const;
export type FieldKind = (typeof FIELD_KINDS)[number];

export const isSecret = (kind: FieldKind) =>
  kind === 'secret' || kind === 'token' || kind === 'key';

const Phrase = z.object({ at: words, match: z.string(), cue: flag, capitalised: flag });
const PHRASE_FILES = ['phrases', 'product-phrases', 'work-phrases', 'secret-phrases'];

const CopiedFiles = z.object({
  systemPlaces: anyPattern,
  logs: anyPattern,
  jobOutput: anyPattern,
  work: anyPattern,
  settingsAndOutput: anyPattern,
  signsOfSystems: anyPattern,
  commands: z.array(z.string()).transform((list) => new RegExp(list.join('|'))),
});

const load = () => ({
  copiedFiles: read('copied-files', CopiedFiles),
  fields: read('fields', z.partialRecord(z.enum(FIELD_KINDS), commaList)),
  phrases: PHRASE_FILES.flatMap((name) => read(name, z.array(Phrase))),
  captures: read(
    'captures',
    z.record(z.enum(['host', 'job', 'resource', 'service', 'file']), words),
  ),
  rows: read('rows', z.array(z.string())),
  ...read(
    'vocabulary',
    z.object({
      vocabulary: words,
      shortWords: words,
      verdicts: words,
      otherLanguages: words,
      particles: words,
      otherNames: words,
      cpuFlags: words,
    }),
  ),
  ...read('name-words', z.object({ nameWords: words, personWords: words, roleWords: words })),
  ...read('services', z.object({ services: commaList })),
  ...read(
    'numbers',
    z.object({
      otherNumbers: anyPatternHere,
      personalNumbers: anyPattern,
      personalPlaces: anyPatternHere,
      units: anyPatternHere,
      digestPlaces: anyPatternHere,
    }),
  ),
  ...read(
    'compounds',
    z.object({
      pairs: words,
      numberedWords: words,
      countedWords: words,
      titlePairs: words,
      wholeNames: words,
    }),
  ),
  ...read('languages', z.object({ translated: words })),
  ...read(
    'name-places',
    z.object({
      sitePlaces: anyPatternHere,
      siteRows: z.array(z.string()).transform((list) => caselessRegex(list.join('|'), '')),
      marksOfNames: anyPatternHere,
      programPlaces: anyPatternHere,
      vendorsPlaces: anyPatternHere,
      titlePlaces: anyPatternHere,
      workAfter: anyPatternHere,
      serviceNames: anyPatternHere,
      codePlaces: anyPatternHere,
      stockFolders: anyPattern,
      vendorsNames: anyPatternHere,
      noProseAfter: anyPattern,
      systemFolders: anyPattern,
    }),
  ),
  ...read(
    'well-known',
    z.object({
      accounts: commaList,
      authorities: commaList,
      hosts: words,
      hostRoles: words,
      stockNames: commaList,
      placeholders: commaList,
      addresses: words,
      publicDomains: words,
      hostingDomains: words,
      suffixes: words,
      doubtfulSuffixes: words,
      fileEndings: words,
      devices: words,
      numberedStems: words,
      issuers: words,
      otherRoots: z.array(z.array(z.string())),
      vendors: words,
      productPrefixes: words,
      programFamilies: words,
      codeStems: words,
      qualifiers: words,
    }),
  ),
  ...read(
    'secret-places',
    z.object({
      tokens: z.array(z.string()).transform((list) => new RegExp(list.join('|'), 'y')),
      tokenStarts: z.string().transform((source) => new RegExp(source)),
      keyFiles: anyPattern,
      secretKeys: anyPattern,
      guardedKeys: anyPattern,
      keysOfSecretNames: anyPattern,
    }),
  ),
});

/** What assets/redaction/ says of products and their words. Read when first needed. */
export const knowledge = once(load);
