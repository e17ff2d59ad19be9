import { posix } from 'node:path';
import type { Assumption } from '../../shared/model.ts';
import { fileName, foldersAbove } from '../../shared/paths.ts';
import { logDirectoriesAmong, oneMachineRoot } from '../formats/linux/collectors.ts';
import { isNumbered, machineFolderOf, type IsContentWord, type MachineFolder } from './folders.ts';
import { shortKey, type HostNames } from './host-names.ts';
import { ownNameOf, winner } from './own-names.ts';
import type { SurveyedFile } from './survey-input.ts';

export interface HostPlacement {
  host: string | null;
  assumption?: Assumption;
}

export const assumed = (host: string, reason: string, open = false): HostPlacement => ({
  host,
  assumption: { about: 'host', value: host, reason, open },
});

export const hostByContent = (file: SurveyedFile, names: HostNames) =>
  ownNameOf(file, (name) => names.find(name)!);

/** The files of one folder that may stand for a machine. */
interface Group extends MachineFolder {
  files: SurveyedFile[];
  /** What those of its files that name a host name. */
  hosts: string[];
  /** The host of most of them. */
  byContent: string | null;
}

/** The words of the formats, roles and products that files have, which folders are also named for. */
function contentWords(files: SurveyedFile[]): IsContentWord {
  const phrases = files.flatMap(({ format, facts }) => [
    format,
    ...facts.flatMap((fact) => (fact.kind === 'version' ? [fact.product] : [])),
    ...facts.flatMap((fact) => (fact.kind === 'role' ? [fact.role.split('-')[0]!] : [])),
  ]);
  const known = [...new Set(phrases)].map((phrase) => phrase.replaceAll('-', ''));
  return (word) => word.length > 2 && known.some((one) => one.startsWith(word.toLowerCase()));
}

function groupByFolder(files: SurveyedFile[], names: HostNames): Group[] {
  const roots = [...new Set(files.flatMap((file) => oneMachineRoot(file.path) ?? []))];
  const directoryOf = ({ path }: SurveyedFile) => (path.includes('/') ? posix.dirname(path) : '');
  const logDirectories = logDirectoriesAmong(files.map(({ path }) => path));
  const isContentWord = contentWords(files);
  const groups = new Map<string, Group>();
  for (const [directory, members] of Map.groupBy(files, directoryOf)) {
    const holdsIt = (path: string) => `${directory}/`.startsWith(`${path}/`);
    const root = roots.find(holdsIt);
    const folder = root
      ? { path: root, name: '', hasTree: true }
      : machineFolderOf(logDirectories.findLast(holdsIt) ?? directory, names, isContentWord);
    const group = groups.get(folder.path) ?? { ...folder, files: [], hosts: [], byContent: null };
    group.hasTree ||= folder.hasTree;
    for (const file of members) group.files.push(file);
    groups.set(folder.path, group);
  }
  for (const group of groups.values()) {
    group.hosts = group.files.flatMap((file) => hostByContent(file, names) ?? []);
    group.byContent = winner(
      group.hosts.map((host) => [host, 1]),
      0.5,
    );
  }
  return [...groups.values()];
}

const stemOf = (name: string) => shortKey(name).replace(/\d+/g, '#');

const hasRole = ({ facts }: SurveyedFile) =>
  facts.some((fact) => fact.kind === 'role' && !fact.host);

const holdsLog = ({ files }: Group) => files.some(({ periods }) => periods.length > 0);

const sharesFileName = (one: Group, other: Group) => {
  const own = new Set(one.files.map(({ path }) => fileName(path)));
  return other.files.some(({ path }) => own.has(fileName(path)));
};

const above = ({ path }: Group) => foldersAbove(path).map((folder) => folder.slice(0, -1));

/** Gives each file that names no host the host of its folder, where there is evidence of one. */
export class FolderHosts {
  readonly places = new Map<SurveyedFile, HostPlacement>();
  readonly notes: [host: string, note: string][] = [];
  readonly #names: HostNames;
  readonly #groups: Group[];
  /** By path: the groups with a host that lie in a folder, at any depth, with its own. */
  readonly #within = new Map<string, Group[]>();
  /** The groups that are named for their machine. */
  readonly #named = new Set<Group>();
  readonly #found = new Map<Group, HostPlacement>();

  constructor(files: SurveyedFile[], names: HostNames) {
    this.#names = names;
    this.#groups = groupByFolder(files, names);
    this.#acceptByContent();
    this.#acceptByName();
    for (const group of this.#groups) {
      const fallback = this.#fallbackOf(group);
      for (const file of group.files) {
        const host = hostByContent(file, names);
        this.places.set(file, host ? { host } : fallback);
      }
    }
  }

  #accept(group: Group, place: HostPlacement, isNamed: boolean): void {
    this.#found.set(group, place);
    if (isNamed) this.#named.add(group);
    for (const path of [...above(group), group.path]) {
      if (!this.#within.has(path)) this.#within.set(path, []);
      this.#within.get(path)!.push(group);
    }
  }

  #acceptName(group: Group, open = false): void {
    const folder = posix.basename(group.path);
    const reason = `It lies in the folder ${folder}${open ? ', and nothing else names that host' : ''}.`;
    this.#accept(group, assumed(this.#names.add(group.name), reason, open), true);
  }

  #acceptByContent(): void {
    const names = this.#names;
    for (const group of this.#groups) {
      const { path, name, byContent, hosts } = group;
      if (name !== '' && (names.isSplit(name) || (!byContent && names.find(name)))) {
        this.#acceptName(group);
      } else if (byContent && path !== '') {
        const folder = posix.basename(path);
        const isSame =
          names.find(name) === byContent || name.toLowerCase().includes(shortKey(byContent));
        const isMisnamed = !isSame && isNumbered(name) && path.includes('/');
        if (isMisnamed) {
          this.notes.push([byContent, `Folder ${folder} holds the logs of host ${byContent}.`]);
          names.addAlias(name, byContent);
        }
        const isNamed = isSame || isMisnamed || group.hasTree;
        this.#accept(
          group,
          assumed(byContent, `Other files in ${folder} name this host.`),
          isNamed,
        );
      } else if (hosts.length > 0) {
        this.#accept(group, { host: null }, false);
      }
    }
  }

  /** The name alone makes no host: `Win10` and `Power` are folders of one machine's reports. */
  #acceptByName(): void {
    const open = () => this.#groups.filter((group) => group.name !== '' && !this.#found.has(group));
    for (const group of open()) {
      if (group.hasTree || group.files.some(hasRole)) this.#acceptName(group);
    }
    const stems = new Set([...this.#found.values()].map(({ host }) => stemOf(host ?? '')));
    const numbered = open().filter(({ name }) => isNumbered(name));
    const plain = new Set(
      numbered.filter((group) => stems.has(stemOf(group.name)) || !this.#machineAround(group)),
    );
    for (const group of numbered) {
      if (plain.has(group) || holdsLog(group)) this.#acceptName(group, !plain.has(group));
    }
    // Folders side by side with the same log in each are machines', unless one machine holds them.
    const withLogs = open().filter((group) => holdsLog(group) && !this.#machineAround(group));
    const besides = Map.groupBy([...this.#named, ...withLogs], ({ path }) => posix.dirname(path));
    const named = new Set(this.#named);
    for (const group of open()) {
      const siblings = besides.get(posix.dirname(group.path)) ?? [];
      const alike = siblings.filter((other) => other !== group && sharesFileName(group, other));
      if (alike.some((other) => named.has(other))) this.#acceptName(group);
      else if (alike.length > 0 && withLogs.includes(group)) this.#acceptName(group, true);
    }
  }

  /** The nearest folder that holds any host's files, if those are all one host's. */
  #machineAround(group: Group): { path: string; host: string } | undefined {
    const path = [...above(group), group.path].findLast((folder) => this.#within.has(folder));
    const groups = this.#within.get(path ?? '/') ?? [];
    const hosts = new Set(groups.map((one) => this.#found.get(one)!.host));
    // What lies beside a folder that is named for its machine was not gathered with it.
    const isBeside = groups.some((one) => this.#named.has(one) && one.path !== path);
    const [host] = hosts;
    return host && hosts.size === 1 && !isBeside ? { path: path!, host } : undefined;
  }

  #fallbackOf(group: Group): HostPlacement {
    const own = this.#found.get(group);
    if (own) return this.#isCollection(group) ? { host: null } : own;
    const machine = group.path === '' ? undefined : this.#machineAround(group);
    if (!machine) return { host: null };
    return assumed(
      machine.host,
      `The other files in ${posix.basename(machine.path)} are of this host.`,
    );
  }

  /** It holds other machines' folders, as the top of a bundle does. */
  #isCollection(group: Group): boolean {
    const { path, name, byContent } = group;
    if (name !== '' && byContent !== null && this.#names.find(name) === byContent) return false;
    const machines = this.#within.get(path)!.filter((one) => one !== group && this.#named.has(one));
    return machines.length > (path.includes('/') ? 1 : 0);
  }
}
