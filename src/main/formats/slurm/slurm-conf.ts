import type { Field } from '../../../shared/model.ts';
import { shareOfLines, type FileNotes, type Probe, type SourceFile } from '../format.ts';
import { namesOneHost, noteAlias } from '../generic/parts/host-names.ts';
import { numberedLines } from '../generic/parts/lines.ts';
import {
  describedFormat,
  settingNoter,
  unquoted,
  withoutComments,
} from '../generic/parts/settings-format.ts';
import { expandHostlist } from '../../../shared/hostlist.ts';

/** Each file's usual name, and what only it holds. A copy may be named `slurm.conf.bak`. */
const FILES: [string, RegExp | null][] = [
  ['slurmdbd.conf', /^\s*(?:DbdHost|StorageType)\s*=/im],
  ['slurm.conf', /^\s*(?:SlurmctldHost|ControlMachine|SlurmdSpoolDir|PartitionName)\s*=/im],
  ['cgroup.conf', /^\s*(?:CgroupPlugin|CgroupAutomount|ConstrainCores|ConstrainRAMSpace)\s*=/im],
  ['gres.conf', /^\s*(?:AutoDetect=|(?:NodeName=\S+\s+)?Name=gpu\s)/im],
  ['topology.conf', /^\s*SwitchName=/im],
  ['acct_gather.conf', null],
  ['job_container.conf', null],
];

function usualName(name: string, text: string): string | undefined {
  const named = FILES.find(([usual]) => name.toLowerCase().includes(usual));
  return (named ?? FILES.find(([, sign]) => sign?.test(text)))?.[0];
}

/** A line that starts with one of these describes a thing of its own. */
const ENTITY = /^(?:(?:Node|Partition|Frontend|Switch|Block)Name|Name|DownNodes|NodeSet)$/i;
const PAIR = /(?:^|\s)(\w+)(?:=|\s+=\s*)("[^"]*"|\S*)/g;

/** Lines without their comments, joined where one ends in a backslash. */
function* statementsOf(file: SourceFile): Iterable<[string, number]> {
  let statement = '';
  let start = 0;
  for (const [line, number] of numberedLines(file.lines())) {
    if (statement === '') start = number;
    const text = line.split(/(?<!\\)#/, 1)[0]!.trim();
    statement += text.endsWith('\\') ? `${text.slice(0, -1)} ` : text;
    if (text.endsWith('\\') || statement === '') continue;
    yield [statement, start];
    statement = '';
  }
  if (statement !== '') yield [statement, start];
}

function pairsOf(statement: string): Field[] {
  const include = /^include\s+(.+)/i.exec(statement);
  if (include) return [{ name: 'Include', value: include[1]! }];
  return [...statement.matchAll(PAIR)].map(([, name, value]) => ({
    name: name!,
    value: unquoted(value!),
  }));
}

/** Slurm's names are the same in any letter case. */
const valueOf = (pairs: Field[], wanted: RegExp) =>
  pairs.find(({ name }) => wanted.test(name))?.value;

export function noteNodeAddresses(pairs: Field[], notes: FileNotes): void {
  const nodes = expandHostlist(valueOf(pairs, /^NodeName$/i) ?? '');
  for (const name of [/^NodeAddr$/i, /^NodeHostname$/i]) {
    const aliases = expandHostlist(valueOf(pairs, name) ?? '');
    if (new Set(aliases).size !== nodes.length) continue;
    for (const [index, node] of nodes.entries()) noteAlias(aliases[index], node, notes);
  }
}

/** `SlurmctldHost=ctl1(10.0.0.1)` */
function noteController(pairs: Field[], notes: FileNotes): void {
  const value = valueOf(pairs, /^(?:SlurmctldHost|ControlMachine|BackupController)$/i);
  const [host = '', address] = value?.split(/[()]/) ?? [];
  if (!namesOneHost(host) || host.includes(',')) return;
  notes.fact({ kind: 'role', role: 'slurm-controller', host });
  noteAlias(address, host, notes);
}

function detect(probe: Probe): number {
  if (!/\.conf|slurm/i.test(probe.name)) return 0;
  const content = withoutComments(probe);
  const isSlurm = usualName(probe.name, content.lines.join('\n')) !== undefined;
  const isPair = (line: string) => /^\s*(?:\w+\s*=|include\s)/i.test(line);
  return isSlurm && shareOfLines(content, isPair) > 0.7 ? 0.7 : 0;
}

export const slurmConf = describedFormat({
  id: 'slurm-conf',
  title: 'Slurm configuration',
  detect,

  describe(file, notes) {
    const [opening = ''] = file.text();
    const root = usualName(file.name, opening) ?? 'slurm.conf';
    const noteSetting = settingNoter(notes);
    for (const [statement, line] of statementsOf(file)) {
      const pairs = pairsOf(statement);
      const entity = ENTITY.test(pairs[0]?.name ?? '') ? pairs[0] : undefined;
      const key = entity ? `${root}\\${entity.name}=${entity.value}` : root;
      if (entity) notes.key(key);
      for (const { name, value } of pairs.slice(entity ? 1 : 0)) {
        noteSetting(key, name, value, line);
      }
      noteNodeAddresses(pairs, notes);
      noteController(pairs, notes);
    }
  },
});
