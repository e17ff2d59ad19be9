import { isIP } from 'node:net';
import type { Field } from '../../../shared/model.ts';
import { shareOfLines, type FileNotes, type SourceFile } from '../format.ts';
import { noteAlias } from '../generic/parts/host-names.ts';
import { numberedLines } from '../generic/parts/lines.ts';
import {
  describedFormat,
  repeatNumberer,
  settingNoter,
  withoutComments,
} from '../generic/parts/settings-format.ts';
import { valueNamed } from '../generic/parts/table.ts';
import { nodeIdAlias } from './cluster-messages.ts';

/** A node without a name goes by its first ring address, which may be a name itself. */
function noteNode(values: Field[], notes: FileNotes): void {
  const rings = values.filter(({ name }) => /^ring\d_addr$/.test(name)).map(({ value }) => value);
  const host = valueNamed(values, 'name') ?? rings.find((ring) => !isIP(ring)) ?? rings[0];
  const id = valueNamed(values, 'nodeid');
  for (const alias of id ? [nodeIdAlias(id), ...rings] : rings) noteAlias(alias, host, notes);
}

interface Section {
  name: string;
  parent: Section | undefined;
  values: (Field & { line: number })[];
}

const DEEPEST = 16;

/** In the order of their opening, so that parents come first. */
function sectionsOf(file: SourceFile, notes: FileNotes): Section[] {
  const sections: Section[] = [];
  const open: Section[] = [];
  for (const [text, line] of numberedLines(file.lines())) {
    const statement = text.trim();
    const name = /^(\w+)\s*\{$/.exec(statement)?.[1];
    const pair = /^([\w.]+)\s*:\s*(.*)/.exec(statement);
    if (name && open.length < DEEPEST) {
      sections.push({ name, parent: open.at(-1), values: [] });
      open.push(sections.at(-1)!);
    } else if (pair) open.at(-1)?.values.push({ name: pair[1]!, value: pair[2]!, line });
    else if (statement === '}') open.pop();
  }
  if (open.length > 0) notes.remark(`The section "${open[0]!.name}" is never closed.`);
  return sections;
}

/** Sections that repeat are told apart by what they hold, not by their order in the file. */
const IDENTIFIERS = ['nodeid', 'ring0_addr', 'linknumber', 'ringnumber', 'subsys', 'memberaddr'];

function labelOf({ name, parent, values }: Section): string {
  const ids = parent ? IDENTIFIERS.map((id) => valueNamed(values, id)) : [];
  return [name, ids.find(Boolean)].filter(Boolean).join(' ');
}

export const corosyncConf = describedFormat({
  id: 'corosync-conf',
  title: 'Corosync configuration',

  detect(probe) {
    if (!probe.lines.some((line) => /^\s*(?:totem|nodelist)\s*\{/.test(line))) return 0;
    const isStatement = (line: string) => /^\s*(?:\w+\s*\{|\}|[\w.]+\s*:)/.test(line);
    return shareOfLines(withoutComments(probe), isStatement) > 0.9 ? 0.8 : 0;
  },

  describe(file, notes) {
    const noteSetting = settingNoter(notes);
    const numbered = repeatNumberer();
    const keys = new Map<Section | undefined, string>([[undefined, 'corosync.conf']]);
    for (const section of sectionsOf(file, notes)) {
      const parentKey = keys.get(section.parent)!;
      const key = `${parentKey}\\${numbered(parentKey, labelOf(section))}`;
      keys.set(section, key);
      notes.key(key);
      for (const { name, value, line } of section.values) noteSetting(key, name, value, line);
      if (section.name === 'node') noteNode(section.values, notes);
    }
  },
});

/** `runtime.config.totem.token (u32) = 3000` */
const CMAP_ENTRY = /^(\S+)\.([^\s.]+) \((?:[ui]\d+|str|bin|flt|dbl)\)(?: = ?(.*))?$/;

export const corosyncCmap = describedFormat({
  id: 'corosync-cmapctl',
  title: 'corosync-cmapctl',
  detect: (probe) => (shareOfLines(probe, (line) => CMAP_ENTRY.test(line)) > 0.8 ? 0.8 : 0),

  describe(file, notes) {
    const nodes = new Map<string, Field[]>();
    for (const [text, line] of numberedLines(file.lines())) {
      const [, path, name, value = ''] = CMAP_ENTRY.exec(text.trimEnd()) ?? [];
      if (!path || !name) continue;
      notes.setting({ key: `corosync-cmapctl\\${path}`, name, value, line });
      if (!path.startsWith('nodelist.node.')) continue;
      if (!nodes.has(path)) nodes.set(path, []);
      nodes.get(path)!.push({ name, value });
    }
    for (const values of nodes.values()) noteNode(values, notes);
  },
});

/** `      1000          1 ha1.corp.example (local)`, with a column for a quorum device or not. */
const MEMBER = /^\s*([1-9]\d*)\s+\d+\s+(?:(?:NR|N?A,\S+)\s+)?(\S+)( \(local\))?\s*$/;

export const corosyncQuorum = describedFormat({
  id: 'corosync-quorumtool',
  title: 'corosync-quorumtool',

  detect: ({ lines }) =>
    lines.slice(0, 2).some((line) => /^(?:Quorum|Membership) information/.test(line)) ? 0.8 : 0,

  describe(file, notes) {
    const noteSetting = settingNoter(notes);
    for (const [text, line] of numberedLines(file.lines())) {
      const pair = /^([A-Z][\w ]{0,30}):\s+(.*)/.exec(text);
      if (pair) noteSetting('corosync-quorumtool', pair[1]!, pair[2]!.trim(), line);
      const member = MEMBER.exec(text);
      if (!member) continue;
      noteAlias(nodeIdAlias(member[1]!), member[2], notes);
      if (member[3]) notes.fact({ kind: 'alias', alias: nodeIdAlias(member[1]!) });
    }
  },
});
