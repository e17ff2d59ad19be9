import { citeSetting, type Setting } from '../../../shared/model.ts';
import { caselessRegex } from '../../caseless-regex.ts';
import { stoppingRunaways } from '../../threads/time-limit.ts';
import { splitSettings, type Split } from '../compare/settings-split.ts';
import type { ClauseOf } from '../../packs/schema/clause.ts';
import { distinct, formatHosts } from '../wording.ts';
import { requestFor } from './coverage.ts';
import { holdsWith, type Answer, type Hit } from '../../evidence/hit.ts';
import type { Inquiry } from '../../evidence/inquiry.ts';

/** A text may be a secret, which redaction knows only in a citation. So only numbers are quoted. */
function stateOf(settings: (Setting | null)[], otherText: string): string {
  const states = settings.map((setting) => {
    if (!setting) return 'not set';
    return /^REG_.WORD/.test(setting.type) ? setting.value : otherText;
  });
  return distinct(states).join(' or ');
}

function splitHit({ key, name, failing, healthy }: Split, hosts: string[]): Hit {
  const examples = [failing.find(Boolean), healthy.find(Boolean)];
  return {
    time: Infinity,
    host: null,
    values: { settings: name || key },
    evidence: examples.flatMap((setting) => (setting ? [citeSetting(setting)] : [])),
    fact:
      `${name || '(Default)'} under ${key} is ${stateOf(failing, 'set alike')} on ${formatHosts(hosts)}, ` +
      `and ${stateOf(healthy, 'set otherwise')} on the others.`,
  };
}

/** Compares the failing hosts with the other hosts that have their roles. */
export function answerByDifference(
  inquiry: Inquiry,
  clause: ClauseOf<'differs'>,
  failingHosts: readonly string[],
): Answer {
  const { corpus } = inquiry;
  const key = clause.differs;
  const hosts = inquiry.once(`hosts with ${key}`, () =>
    corpus.hosts.filter(({ name }) => corpus.settings({ key, host: name, most: 1 }).length > 0),
  );
  const failing = hosts.filter(({ name }) => failingHosts.includes(name));
  const roles = new Set(failing.flatMap((host) => host.roles));
  const healthy = hosts.filter(
    (host) => !failing.includes(host) && host.roles.every((role) => roles.has(role)),
  );
  if (failing.length === 0 || healthy.length === 0 || failing.length + healthy.length < 3) {
    const what = clause.log
      ? requestFor(inquiry, clause.log, null)
      : `The ${clause.differs} settings`;
    return {
      holds: null,
      collect: `From ${formatHosts(failingHosts)} and two healthy hosts: ${what}`,
    };
  }
  const [bad, good] = [failing.map(({ name }) => name), healthy.map(({ name }) => name)];
  const except = caselessRegex(clause.except ?? '(?!)', '');
  const readable = (host: string) =>
    inquiry.settings({ key, host }).filter(({ type }) => type !== 'REG_BINARY');
  const splits = inquiry.once(`splits ${key} ${bad}`, () => splitSettings(readable, bad, good));
  const kept = stoppingRunaways('A regular expression', () =>
    splits.filter((split) => !except.test(`${split.key}\\${split.name}`)),
  );
  return holdsWith(kept.map((split) => splitHit(split, bad)));
}
