import { tmpdir } from 'node:os';
import { stringify } from 'yaml';
import { fitTo } from '../../src/main/diagnose/complaint.ts';
import { conclude } from '../../src/main/diagnose/conclude.ts';
import { examine } from '../../src/main/diagnose/examine.ts';
import { Inquiry } from '../../src/main/evidence/inquiry.ts';
import { Knowledge } from '../../src/main/packs/knowledge.ts';
import { Pack } from '../../src/main/packs/pack.ts';
import { scratchCorpusIn } from '../../src/main/engine/case/scratch-corpus.ts';

export const withCorpus = scratchCorpusIn(tmpdir());

export const START = Date.UTC(2025, 0, 15, 10);

const MANIFEST = {
  schema: 1,
  id: 'acme',
  title: 'Acme Grid',
  version: '1.0.0',
  applies: ['source:acmed'],
  fields: { job: '\\bjob (\\d+)' },
  conditions: {
    'fan-stopped': { meaning: 'No air.' },
    'store-down': { meaning: 'No data.', reach: 'cluster' },
  },
  logs: {
    any: { find: 'source:acmed', collect: 'The daemon log.' },
    agent: { find: 'source:acme-agent', collect: 'The agent log.' },
  },
};

const KNOWN = { cause: 'Why.', confirm: 'Look.', fix: 'Mend.', verify: 'Try.', sources: 'Manual' };

/** A known issue that needs only its id and what differs. `when` may be one query. */
export const ruleOf = (id, when, more = {}) => ({
  id,
  title: id,
  when: typeof when === 'string' ? [{ find: when }] : when,
  ...KNOWN,
  ...more,
});

export const packFiles = ({
  rules = [],
  checklists = [],
  noise = [],
  changes = [],
  replays = [],
} = {}) => ({
  'pack.yaml': stringify(MANIFEST),
  'rules/all.yaml': stringify(rules),
  'checklists/all.yaml': stringify(checklists),
  'history.yaml': stringify({ changes, replays }),
  'noise.yaml': stringify(noise),
});

export const knowledgeWith = (parts) => new Knowledge([new Pack(packFiles(parts))]);

/** A syslog file for each host, from `[host, milliseconds after START, message, source]`. */
export function logFiles(lines) {
  const files = {};
  for (const [host, ms, message, source = 'acmed'] of lines.toSorted((a, b) => a[1] - b[1])) {
    const stamp = new Date(START + ms).toISOString();
    files[`${host}/messages`] ??= '';
    files[`${host}/messages`] += `${stamp} ${host} ${source}[7]: ${message}\n`;
  }
  return files;
}

/** An ordinary line every minute. */
export const routine = (host, minutes, source) =>
  Array.from({ length: minutes }, (_, at) => [host, at * 60_000, `heartbeat ${at} sent`, source]);

/** Both stages, with no work of an engineer's. */
export async function diagnose(corpus, knowledge, { clues: given, ...options } = {}) {
  const clues = { symptom: '', time: null, host: null, job: null, ...given };
  const examination = await examine(corpus, knowledge, options);
  const fitOf = await fitTo(new Inquiry(corpus, knowledge), clues);
  const asked = { fitOf, isTimeGiven: clues.time !== null, chosen: [], own: [] };
  const { incidents, findings } = conclude(examination.candidates, asked);
  return { ...examination, incidents, findings };
}

const ofNode = (find, state, more) => ({
  find,
  capture: 'node (?<name>\\S+)',
  subject: 'node',
  state,
  ...more,
});

const ofDaemon = (find, state, more) => ({
  find,
  subject: 'service',
  name: 'acmed',
  state,
  ...more,
});

/** The history of a made-up product. */
export const CHANGES = [
  ofNode('"is silent"', 'unreachable', { follows: 'fan-stopped' }),
  ofNode('"answers again"', 'up', { ends: 'unreachable' }),
  ofNode('"is barred"', 'drained'),
  ofNode('"is parked"', 'drained', { requested: true }),
  ofNode('"takes work"', 'up'),
  ofDaemon('"daemon gave up"', 'failed', { follows: 'store-down' }),
  ofDaemon('"daemon told to stop"', 'stopped', { requested: true }),
  ofDaemon('"daemon is ready"', 'started'),
  { find: '"machine booted"', subject: 'host', state: 'started' },
  { find: '"machine told to halt"', subject: 'host', state: 'stopped', requested: true },
  { find: '"last halt was unclean"', subject: 'host', state: 'crashed', hindsight: true },
];

export const diagnoseLines = (lines, parts, options) =>
  withCorpus(logFiles(lines), (corpus) => diagnose(corpus, knowledgeWith(parts), options));
