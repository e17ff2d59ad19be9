import { citeSetting, settingText, type Host, type Setting } from '../../../shared/model.ts';
import type { SettingsFilter } from '../../search/corpus.ts';
import { stoppingRunaways } from '../../threads/time-limit.ts';
import type { Clause, ClauseOf } from '../../packs/schema/clause.ts';
import { distinct } from '../wording.ts';
import { wholeValue } from '../../packs/syntax/captures.ts';
import { requestFor } from './coverage.ts';
import { holdsWith, type Answer, type Hit } from '../../evidence/hit.ts';
import type { Inquiry } from '../../evidence/inquiry.ts';
import { isInRange } from './versions.ts';

export type HostCondition = ClauseOf<'setting' | 'unset' | 'version' | 'role'>;

const onHost = (host: string | null) => (host === null ? '' : ` on ${host}`);

function cannotTell(inquiry: Inquiry, clause: Clause, host: string | null, what: string): Answer {
  const collect = clause.log ? requestFor(inquiry, clause.log, host) : `${what}${onHost(host)}`;
  return { holds: null, collect };
}

/** The last part of a path is the setting's name. */
function filterFor(path: string, host: string | null): SettingsFilter & { key: string } {
  const cut = path.lastIndexOf('\\');
  const key = cut < 0 ? '*' : path.slice(0, cut);
  return { key, name: path.slice(cut + 1), host: host ?? undefined };
}

function settingHit(clause: ClauseOf<'setting'>, setting: Setting): Hit[] {
  const { key, name, value, host } = setting;
  const match = wholeValue(clause.is ?? '.*').exec(value);
  const number = parseFloat(value);
  const inRange =
    (clause.from === undefined || number >= clause.from) &&
    (clause.below === undefined || number < clause.below);
  if (!match || !inRange) return [];
  const values = { key, name, value, ...match.groups };
  const fact = `${settingText(setting)}${onHost(host)}.`;
  return [{ time: Infinity, host, values, evidence: [citeSetting(setting)], fact }];
}

function settingIs(inquiry: Inquiry, clause: ClauseOf<'setting'>, host: string | null): Answer {
  const filter = filterFor(clause.setting, host);
  const settings = inquiry.settings(filter);
  const exported = () =>
    inquiry.corpus.keys({ key: filter.key, host: filter.host, most: 1 }).length > 0;
  if (settings.length === 0 && !exported()) {
    return cannotTell(inquiry, clause, host, `The settings under ${filter.key}`);
  }
  return stoppingRunaways('A regular expression', () =>
    holdsWith(settings.flatMap((setting) => settingHit(clause, setting))),
  );
}

/** A setting is unset only where the place that would hold it was collected. */
function settingUnset(inquiry: Inquiry, clause: ClauseOf<'unset'>, host: string | null): Answer {
  const around = inquiry.settings({ key: clause.in, host: host ?? undefined });
  if (around.length === 0) {
    return cannotTell(inquiry, clause, host, `The settings under ${clause.in}`);
  }
  const set = inquiry.settings(filterFor(clause.unset, host));
  const hostsThatSet = new Set(set.map((setting) => setting.host));
  const hosts = distinct(around.map((setting) => setting.host));
  return holdsWith(
    hosts
      .filter((each) => !hostsThatSet.has(each))
      .map((each) => ({
        time: Infinity,
        host: each,
        values: {},
        fact: `${clause.unset} is not set${onHost(each)}.`,
      })),
  );
}

const hostsFor = (inquiry: Inquiry, host: string | null): Host[] =>
  inquiry.corpus.hosts.filter(
    ({ name }) => host === null || name.toLowerCase() === host.toLowerCase(),
  );

function versionIs(inquiry: Inquiry, clause: ClauseOf<'version'>, host: string | null): Answer {
  const product = clause.version;
  const known = hostsFor(inquiry, host).filter(({ versions }) => versions[product]);
  if (known.length === 0) return cannotTell(inquiry, clause, host, `The version of ${product}`);
  const hits = known.flatMap(({ name, versions }): Hit[] => {
    const version = versions[product]!;
    if (!isInRange(version, clause)) return [];
    const fact = `${name} runs ${product} ${version}.`;
    return [{ time: Infinity, host: name, values: { version }, fact }];
  });
  return holdsWith(hits);
}

function roleIs(inquiry: Inquiry, clause: ClauseOf<'role'>, host: string | null): Answer {
  const known = hostsFor(inquiry, host).filter(({ roles }) => roles.length > 0);
  if (known.length === 0) return cannotTell(inquiry, clause, host, 'The logs of the services');
  const hosts = known.filter(({ roles }) => roles.includes(clause.role));
  return holdsWith(hosts.map(({ name }) => ({ time: Infinity, host: name, values: {} })));
}

/** Answers a condition on one host or, with null, on any. */
export function answerOnHost(inquiry: Inquiry, clause: HostCondition, host: string | null): Answer {
  switch (clause.form) {
    case 'setting':
      return settingIs(inquiry, clause, host);
    case 'unset':
      return settingUnset(inquiry, clause, host);
    case 'version':
      return versionIs(inquiry, clause, host);
    case 'role':
      return roleIs(inquiry, clause, host);
  }
}
