import { createHash } from 'node:crypto';
import { LineCounter, isNode, parseDocument } from 'yaml';
import * as z from 'zod';
import { UserError } from '../../shared/errors.ts';
import { ChangesFile, type ChangePattern } from './schema/changes.ts';
import { CodesFile, EventsFile } from './schema/events.ts';
import { FormatsFile, type DeclaredFormat } from './schema/formats.ts';
import { HistoryFile, type Change, type Replay } from './schema/history.ts';
import {
  CHANGES,
  CODES,
  EVENTS,
  FORMATS,
  HISTORY,
  MANIFEST,
  TABLES,
  VOCABULARY,
  WORKBENCH,
  type PackFiles,
} from './pack-files.ts';
import { ChecklistPlan, Manifest, Noise, Rule } from './schema/pack.ts';
import { readYaml } from './read-yaml.ts';
import { Reason } from './schema/reasons.ts';
import { TablesFile, type Layout } from './schema/tables.ts';
import { VocabularyFile } from './schema/vocabulary.ts';
import { WorkbenchFile } from './schema/workbench.ts';

/** Where something stands in a pack: a file, and the keys and indexes that lead to it. */
export interface Origin {
  file: string;
  path: PropertyKey[];
}

export type Placed<Item> = Item & { origin: Origin };

export interface Problem extends Origin {
  message: string;
}

export const problemAt = (origin: Origin, path: PropertyKey[], message: string): Problem => ({
  file: origin.file,
  path: [...origin.path, ...path],
  message,
});

export function schemaProblems(error: z.ZodError, origin: Origin): Problem[] {
  return error.issues.map((issue) => {
    const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]!] : issue.path;
    const key = issue.path.findLast((part) => typeof part === 'string');
    return problemAt(origin, path, key ? `${key}: ${issue.message}` : issue.message);
  });
}

/** A pack's files, each parsed when first needed. What is wrong in them is thrown as one error. */
export class Pack {
  readonly files: PackFiles;
  readonly manifest: Manifest;
  #rules?: Placed<Rule>[];
  #checklists?: Placed<ChecklistPlan>[];
  #noise?: Placed<Noise>[];
  #reasons?: Placed<Reason>[];
  #history?: { changes: Placed<Change>[]; replays: Placed<Replay>[] };
  #changePatterns?: Placed<ChangePattern>[];
  #layouts?: Placed<Layout>[];
  #formats?: Placed<DeclaredFormat>[];
  #events?: EventsFile;
  #codes?: CodesFile;
  #workbench?: WorkbenchFile;
  #digest?: string;

  constructor(files: PackFiles) {
    this.files = files;
    this.manifest = this.#read(MANIFEST, Manifest);
  }

  get rules() {
    return (this.#rules ??= this.#lists('rules/', Rule));
  }

  get checklists() {
    return (this.#checklists ??= this.#lists('checklists/', ChecklistPlan));
  }

  get noise() {
    return (this.#noise ??= this.#lists('noise.yaml', Noise));
  }

  get reasons() {
    return (this.#reasons ??= this.#lists('reasons.yaml', Reason));
  }

  get history() {
    if (this.#history) return this.#history;
    const { changes = [], replays = [] } = this.#optional(HISTORY, HistoryFile) ?? {};
    const placed = <Item>(key: string, items: Item[]) =>
      items.map((item, at) => ({ ...item, origin: { file: HISTORY, path: [key, at] } }));
    this.#history = { changes: placed('changes', changes), replays: placed('replays', replays) };
    return this.#history;
  }

  get changePatterns() {
    return (this.#changePatterns ??= (this.#optional(CHANGES, ChangesFile)?.changes ?? []).map(
      (pattern, at) => ({ ...pattern, origin: { file: CHANGES, path: ['changes', at] } }),
    ));
  }

  get layouts() {
    return (this.#layouts ??= (this.#optional(TABLES, TablesFile)?.layouts ?? []).map(
      (layout, at) => ({ ...layout, origin: { file: TABLES, path: ['layouts', at] } }),
    ));
  }

  get formats() {
    return (this.#formats ??= (this.#optional(FORMATS, FormatsFile)?.formats ?? []).map(
      (format, at) => ({ ...format, origin: { file: FORMATS, path: ['formats', at] } }),
    ));
  }

  get events() {
    return (this.#events ??= this.#optional(EVENTS, EventsFile));
  }

  get codes() {
    return (this.#codes ??= this.#optional(CODES, CodesFile));
  }

  get workbench() {
    return (this.#workbench ??= this.#optional(WORKBENCH, WorkbenchFile));
  }

  get vocabulary() {
    return this.#optional(VOCABULARY, VocabularyFile);
  }

  /** Parses every file now, so that no error is left for later. */
  readWhole(): this {
    void [this.rules, this.checklists, this.noise, this.reasons, this.history, this.layouts];
    void [
      this.changePatterns,
      this.formats,
      this.events,
      this.codes,
      this.vocabulary,
      this.workbench,
    ];
    return this;
  }

  get digest() {
    return (this.#digest ??= createHash('sha256').update(JSON.stringify(this.files)).digest('hex'));
  }

  /** As `rules/tls.yaml:12: message`, at the nearest line that exists. */
  describe({ file, path, message }: Problem): string {
    const lineCounter = new LineCounter();
    const document = parseDocument(this.files[file]!, { lineCounter });
    // The schema sees the key `7031` as a text, and the document as a number.
    const keys = path.map((key) => (/^-?\d+$/.test(String(key)) ? Number(key) : key));
    const nodes = keys.map((_, depth) => document.getIn(keys.slice(0, depth + 1), true));
    const offset = nodes.findLast(isNode)?.range?.[0] ?? 0;
    return `${file}:${Math.max(1, lineCounter.linePos(offset).line)}: ${message}`;
  }

  refuse(problems: Problem[]): never {
    throw new UserError(problems.map((problem) => this.describe(problem)).join('\n'));
  }

  #lists<Item>(prefix: string, schema: z.ZodType<Item>): Placed<Item>[] {
    const list = z.array(schema).nullable();
    return Object.keys(this.files)
      .filter((file) => file.startsWith(prefix))
      .flatMap((file) =>
        (this.#read(file, list) ?? []).map((item, at) => ({
          ...item,
          origin: { file, path: [at] },
        })),
      );
  }

  #optional<Value>(file: string, schema: z.ZodType<Value>): Value | undefined {
    return file in this.files ? this.#read(file, schema) : undefined;
  }

  #read<Value>(file: string, schema: z.ZodType<Value>): Value {
    const result = schema.safeParse(readYaml(file, this.files[file]!));
    return result.success
      ? result.data
      : this.refuse(schemaProblems(result.error, { file, path: [] }));
  }
}
