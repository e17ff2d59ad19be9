import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { SECOND } from '../../../shared/time.ts';
import type { DocumentFormat, FileNotes, SourceFile } from '../format.ts';
import { noteAlias } from '../generic/parts/host-names.ts';
import { numberedLines } from '../generic/parts/lines.ts';
import { isPrompt } from '../generic/parts/prompt.ts';
import { repeatNumberer, settingNoter } from '../generic/parts/settings-format.ts';
import { resourcesWithNoNode, type CibValue } from './bans.ts';
import { changesBetween } from './cib-changes.ts';
import { nodeIdAlias } from './cluster-messages.ts';

const ROOT = 'cib.xml';
const RESOURCES = new Set(['primitive', 'group', 'clone', 'master', 'bundle', 'template']);

/** These only hold others, whose values then belong to the key above. */
const CONTAINERS = new Set([
  'configuration',
  'cluster_property_set',
  'instance_attributes',
  'transient_attributes',
  'attributes',
  'operations',
  'nvpair',
]);

/** Where an open element's values go. With no key they are left out. */
interface Scope {
  element: string;
  key: string | null;
  resource?: string;
}

type Numberer = ReturnType<typeof repeatNumberer>;

function keyOf({ name, attributes }: SaxesTagPlain, parent: Scope, numbered: Numberer) {
  // The history of operations changes by the minute, and is searchable as text.
  if (parent.key === null || name === 'lrm') return null;
  if (CONTAINERS.has(name)) return parent.key;
  if (RESOURCES.has(name)) return `${ROOT}\\resources\\${attributes.id}`;
  if (name === 'meta_attributes') return parent.resource ? `${parent.key}\\meta` : parent.key;
  const label =
    name === 'op' ? `op ${attributes.name}` : (attributes.uname ?? attributes.id ?? name);
  return `${parent.key}\\${numbered(parent.key, label)}`;
}

/** What an element says, as names and values. */
function valuesOf({ name, attributes }: SaxesTagPlain, parent: Scope): [string, string][] {
  if (name === 'nvpair') return attributes.name ? [[attributes.name, attributes.value ?? '']] : [];
  if (CONTAINERS.has(name) || name === 'meta_attributes') return [];
  const values = Object.entries(attributes).filter(([attribute]) => attribute !== 'id');
  if (RESOURCES.has(name) || parent.element === 'constraints') values.push(['element', name]);
  if (RESOURCES.has(name) && parent.resource) values.push(['parent', parent.resource]);
  return values;
}

function noteFacts({ name, attributes }: SaxesTagPlain, notes: FileNotes): void {
  const { id = '', uname } = attributes;
  if (name === 'node' && /^\d+$/.test(id)) noteAlias(nodeIdAlias(id), uname, notes);
  const version = attributes.name === 'dc-version' && /^\d[\d.]*\d/.exec(attributes.value ?? '');
  if (version) notes.fact({ kind: 'version', product: 'pacemaker', version: version[0] });
}

/** The values up to where the XML is damaged, if it is. */
function readValues(file: SourceFile, onTag?: (tag: SaxesTagPlain) => void) {
  const parser = new SaxesParser<{ xmlns: false }>();
  const values: CibValue[] = [];
  const numbered = repeatNumberer();
  const open: Scope[] = [];
  parser.on('opentag', (tag) => {
    const parent = open.at(-1);
    const key = parent ? keyOf(tag, parent, numbered) : ROOT;
    const resource = RESOURCES.has(tag.name) ? tag.attributes.id : parent?.resource;
    open.push({ element: tag.name, key, resource });
    if (key === null) return;
    for (const [name, value] of valuesOf(tag, parent ?? open[0]!)) {
      values.push({ key: key.slice(ROOT.length + 1), name, value, line: parser.line });
    }
    onTag?.(tag);
  });
  parser.on('closetag', () => open.pop());
  try {
    // A copy from a terminal starts with its command.
    for (const line of file.lines()) parser.write(isPrompt(line) ? '\n' : `${line}\n`);
    parser.close();
    return { values };
  } catch (error) {
    return { values, damage: (error as Error).message };
  }
}

function noteUnder(root: string, values: readonly CibValue[], notes: FileNotes): void {
  const noteSetting = settingNoter(notes);
  for (const { key, name, value, line } of values) {
    noteSetting(key ? `${root}\\${key}` : root, name, value, line);
  }
}

function noteSettings(file: SourceFile, notes: FileNotes): void {
  const { values, damage } = readValues(file, (tag) => noteFacts(tag, notes));
  if (damage) notes.partial(`Settings end where the XML is damaged: ${damage}`);
  noteUnder(ROOT, damage ? values : [...values, ...resourcesWithNoNode(values)], notes);
}

/** The scheduler saves the whole CIB at each run, and the daemon each earlier version. */
const SNAPSHOT = /^(?:pe-(?:input|warn|error)-|cib-\d+\.raw)/;
const INPUT = /^pe-input-(\d+)/;

function executionDate(file: SourceFile): number {
  const [opening = ''] = file.text();
  return Number(/execution-date="(\d{10})"/.exec(opening)?.[1]) * SECOND;
}

/** The numbers start over at some point, so the input with the number before may be a later one. */
function noteChanges(file: SourceFile, notes: FileNotes): void {
  const [name, number] = INPUT.exec(file.name) ?? [];
  if (!name) return;
  const path = file.path.replace(/pe-input-\d+(?=[^/]*$)/, `pe-input-${Number(number) - 1}`);
  const previous = file.companions(path).find((other) => other.path === path);
  if (!previous || executionDate(previous) > executionDate(file)) return;
  const [earlier, later] = [readValues(previous), readValues(file)];
  if (earlier.damage || later.damage) return;
  noteUnder(`changed in ${name}`, changesBetween(earlier.values, later.values), notes);
}

export const cib: DocumentFormat = {
  kind: 'document',
  id: 'cib',
  title: 'Pacemaker CIB',
  usesCompanions: true,
  detect: ({ lines }) =>
    lines.slice(0, 2).some((line) => /^\s*(?:<\?xml[^>]*>)?<cib[\s>]/.test(line)) ? 0.9 : 0,

  read(file, sink) {
    const executed = executionDate(file);
    if (executed) sink.fact({ kind: 'date', at: executed });
    if (SNAPSHOT.test(file.name)) noteChanges(file, sink);
    else noteSettings(file, sink);
    for (const [line, number] of numberedLines(file.lines())) {
      if (line.trim() !== '') sink.add(number, line);
    }
  },
};
