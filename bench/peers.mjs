import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bytesUnder, filesUnder, timed } from './measure.mjs';

/** lnav knows syslog but not hpctrace, and would be slow for having to guess. */
const LNAV_HPCTRACE = {
  $schema: 'https://lnav.org/schemas/format-v1.schema.json',
  hpctrace_log: {
    regex: {
      keyed: {
        pattern: '^(?<level>\\w),(?<timestamp>[\\d/]{10} [\\d:.]{12}), .*? String1="(?<body>.*)',
      },
    },
    'timestamp-format': ['%m/%d/%Y %H:%M:%S.%L'],
    level: { error: 'e', warning: 'w', info: 'i', debug: 'd' },
    sample: [{ line: 'i,03/11/2025 06:00:00.000, Pid="1" String1="text"' }],
  },
};

/** Now and then lnav hangs, idle. It is then ended and started again. */
const LNAV_SECONDS = { least: 15, aGigabyte: 45 };
const LNAV_TRIES = 3;

/** Opens the files under `logs`, runs one command, and prints what is left in view. */
export function lnav(work, logs, command) {
  const formats = join(work, 'lnav', 'formats', 'hpctrace');
  mkdirSync(formats, { recursive: true });
  writeFileSync(join(formats, 'format.json'), JSON.stringify(LNAV_HPCTRACE));
  const args = ['-I', join(work, 'lnav'), '-n', '-c', command, ...filesUnder(logs)];
  const seconds = Math.ceil(LNAV_SECONDS.least + (LNAV_SECONDS.aGigabyte * bytesUnder(logs)) / 1e9);
  const options = { keep: true, env: { ...process.env, HOME: join(work, 'lnav') } };
  for (let tries = 1; ; tries++) {
    try {
      return timed('timeout', ['--signal=KILL', String(seconds), 'lnav', ...args], options);
    } catch (error) {
      if (tries === LNAV_TRIES) throw error;
    }
  }
}

/** The best of three, so that the files are cached. */
export function ripgrep(logs, word) {
  const runs = [1, 2, 3].map(() =>
    timed('rg', ['-i', '-c', '--no-filename', word, logs], { keep: true }),
  );
  const count = runs[0].stdout.split('\n').reduce((sum, line) => sum + Number(line), 0);
  return { seconds: Math.min(...runs.map(({ seconds }) => seconds)), count };
}

/** Loads hpctrace logs into a table, and returns a function that times counts by time, level and file. */
export function duckdb(work, logs) {
  const database = join(work, 'peer.duckdb');
  const sql = (text) => timed('duckdb', [database, text]).seconds;
  sql(`CREATE TABLE records AS
    SELECT filename, line[1] AS level, strptime(line[3:25], '%m/%d/%Y %H:%M:%S.%g') AS time, line
    FROM read_csv('${logs}/**/*', columns = {line: 'VARCHAR'}, delim = '\x01', quote = '', header = false,
                  auto_detect = false, filename = true)`);
  return (condition) =>
    sql(`SELECT count(*) FROM records WHERE ${condition}
         GROUP BY GROUPING SETS ((date_trunc('minute', time), level), (filename), (level))`);
}
