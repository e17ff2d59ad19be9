import * as z from 'zod';
import type { FileNotes } from '../format.ts';
import { namesOneHost, noteAlias } from '../generic/parts/host-names.ts';
import { objectOnLine, parseJson, textOf } from '../generic/parts/json-object.ts';
import { describedFormat, settingNoter } from '../generic/parts/settings-format.ts';
import { noteMember, spellingsOfId } from './nomad-messages.ts';

const text = z.string().optional();
const Node = z.looseObject({ ID: z.string(), Name: z.string(), Address: text, Version: text });
const Member = z.object({
  Name: z.string(),
  Addr: text,
  Tags: z.object({ id: text, build: text }).nullish(),
});
const Members = z.object({ Members: z.array(Member) });
const AgentSelf = z.object({
  member: z.unknown(),
  stats: z.object({ client: z.object({ node_id: text }).optional() }).nullish(),
  config: z.object({ NodeName: text }),
});
const AgentHost = z.object({ HostData: z.object({ OS: z.string() }) });

interface Agent {
  host: string;
  role: string;
  id?: string;
  version?: string;
}

function noteAgent({ host, role, id, version }: Agent, notes: FileNotes): void {
  for (const alias of id ? spellingsOfId(id) : []) noteAlias(alias, host, notes);
  notes.fact({ kind: 'role', role, host });
  if (version) notes.fact({ kind: 'version', product: 'nomad', version, host });
}

function noteServer({ Name, Addr, Tags }: z.infer<typeof Member>, notes: FileNotes): void {
  const host = noteMember(Name, Addr, notes);
  noteAgent({ host, role: 'nomad-server', id: Tags?.id, version: Tags?.build }, notes);
}

const NODE_SETTINGS =
  'Status Drain SchedulingEligibility Version Datacenter NodeClass NodePool'.split(' ');

function describeNodes(source: string, json: unknown[], notes: FileNotes): void {
  const noteSetting = settingNoter(notes);
  let at = 0;
  let line = 1;
  for (const node of json.flatMap((item) => Node.safeParse(item).data ?? [])) {
    noteAgent({ host: node.Name, role: 'nomad-client', id: node.ID, version: node.Version }, notes);
    noteAlias(node.Address, node.Name, notes);
    const next = Math.max(source.indexOf(node.ID, at), at);
    line += source.slice(at, next).split('\n').length - 1;
    at = next;
    for (const name of NODE_SETTINGS.filter((setting) => setting in node)) {
      noteSetting(`nodes.json\\${node.Name}`, name, textOf(node[name]), line);
    }
  }
}

function describeAgent(json: unknown, notes: FileNotes): void {
  const self = AgentSelf.safeParse(json).data;
  const server = Member.safeParse(self?.member).data;
  if (server?.Tags?.id) noteServer(server, notes);
  const [id, host] = [self?.stats?.client?.node_id, self?.config.NodeName];
  if (id && host) noteAgent({ host, role: 'nomad-client', id }, notes);
}

/** `OS` is uname's answer, as in `x86_64 wrk1 6.1.0-18 Linux #1 SMP`. An agent may have another name. */
function describeMachine(json: unknown, notes: FileNotes): void {
  const [, name = '', version, system] =
    AgentHost.safeParse(json).data?.HostData.OS.split(' ') ?? [];
  if (namesOneHost(name)) notes.fact({ kind: 'alias', alias: name });
  if (version && system === 'Linux') notes.fact({ kind: 'version', product: 'linux', version });
}

/** Under `interval`, a list is written as one object a line. */
function parseAnswer(source: string): unknown {
  const whole = parseJson(source);
  if (whole !== undefined) return whole;
  const items = source.trim().split('\n').map(objectOnLine);
  return items.includes(undefined) ? undefined : items;
}

/** Any of these files may hold an error in place of its answer. */
const SIGNS = new Map([
  ['nodes.json', '"SchedulingEligibility"'],
  ['members.json', '"Members"'],
  ['agent-self.json', '"NodeName"'],
  ['agent-host.json', '"HostData"'],
]);
const LARGEST = 64 * 1024 * 1024;

/** The files of `nomad operator debug` that tie ids to names. */
export const nomadDebug = describedFormat({
  id: 'nomad-debug',
  title: 'Nomad cluster state',

  detect({ name, head, size }) {
    const sign = SIGNS.get(name);
    return sign && size <= LARGEST && head.includes(sign) ? 0.8 : 0;
  },

  describe(file, notes) {
    const source = [...file.text()].join('');
    const json = parseAnswer(source);
    if (json === undefined) return notes.partial('The JSON is damaged, so it names no nodes.');
    describeNodes(source, [json].flat(), notes);
    for (const member of Members.safeParse(json).data?.Members ?? []) noteServer(member, notes);
    describeAgent(json, notes);
    describeMachine(json, notes);
  },
});
