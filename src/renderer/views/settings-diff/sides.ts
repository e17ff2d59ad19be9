import type { Side } from '../../../shared/contract/workbench.ts';
import type { Finding } from '../../../shared/findings.ts';
import type { Host } from '../../../shared/model.ts';
import type { SettingsDiffParams } from '../../state/view-params.ts';
import { someOf } from '../../text/lists.ts';

/** What has settings. */
export interface SettingsSources {
  hosts: Host[];
  inputs: string[];
}

const ofHosts = (hosts: Host[]): Side => ({ hosts: hosts.map(({ name }) => name), input: null });
const rolesOf = (host: Host) => host.roles.toSorted().join();

export const isEmpty = ({ hosts, input }: Side) => hosts.length === 0 && input === null;

export const describeSide = ({ hosts, input }: Side) =>
  [someOf(hosts), input].filter(Boolean).join(' in ');

function peersOf(names: string[], hosts: Host[]): Host[] {
  const roles = new Set(hosts.filter(({ name }) => names.includes(name)).map(rolesOf));
  return hosts.filter((host) => !names.includes(host.name) && roles.has(rolesOf(host)));
}

/** A finding also names the head node that reported it, which has no peer to be compared with. */
export function suspectsOf(names: string[], { hosts }: SettingsSources): Side {
  const named = hosts.filter(({ name }) => names.includes(name));
  const peerRoles = new Set(peersOf(names, hosts).map(rolesOf));
  const comparable = named.filter((host) => peerRoles.has(rolesOf(host)));
  return ofHosts(comparable.length > 0 ? comparable : named);
}

/** The findings that stand, and name some of the hosts with settings but not all. */
export const tellingFindings = (findings: Finding[], holders: SettingsSources) =>
  findings.filter(({ verdict, hosts }) => {
    const suspects = suspectsOf(hosts, holders).hosts.length;
    return verdict !== 'dismissed' && suspects > 0 && suspects < holders.hosts.length;
  });

function firstSuspects(holders: SettingsSources, finding: Finding | undefined): Side {
  if (finding) return suspectsOf(finding.hosts, holders);
  const { hosts, inputs } = holders;
  if (inputs.length === 2) return { hosts: [], input: inputs[1]! };
  const withPeers = hosts.find(({ name }) => peersOf([name], hosts).length > 0);
  return ofHosts(withPeers ? [withPeers] : hosts.slice(0, 1));
}

function counterpartOf(left: Side, { hosts, inputs }: SettingsSources): Side {
  if (left.input !== null) {
    return { hosts: left.hosts, input: inputs.find((name) => name !== left.input) ?? null };
  }
  const peers = peersOf(left.hosts, hosts);
  return ofHosts(peers.length > 0 ? peers : hosts.filter(({ name }) => !left.hosts.includes(name)));
}

/** The two sides, with what the parameters leave open filled in. */
export function sidesOf(
  params: SettingsDiffParams,
  holders: SettingsSources,
  best: Finding | undefined,
) {
  const whole = (side: Partial<Side> | null) => side && { hosts: [], input: null, ...side };
  const left = whole(params.left) ?? firstSuspects(holders, best);
  return { left, right: whole(params.right) ?? counterpartOf(left, holders) };
}
