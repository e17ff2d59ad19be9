import type { Level } from '../../../shared/model.ts';
import { shareOfLines, type LineFormat } from '../format.ts';
import { Clock, type RecordHead } from '../record-head.ts';
import { readAnyStamp, readEpochNumber } from './stamps/any-stamp.ts';
import { dateOrderOf, type OrderOf } from './stamps/date-order.ts';
import { namesOneHost } from './parts/host-names.ts';
import { fieldsOf, isObject, objectOnLine, type JsonObject } from './parts/json-object.ts';
import { levelNamed, levelOfPriority } from './parts/levels.ts';

/** In lower case, the likelier first. A full stop also reaches into an object. */
const NAMES = {
  time: ['@timestamp', 'timestamp', 'time', 'ts', '@t', 'datetime', 'date', 'asctime', 't'],
  level: ['level', '@level', 'severity', 'log.level', 'levelname', 'loglevel', 'lvl', '@l'],
  message: ['message', 'msg', '@message', '@m', '@mt', 'short_message', 'log', 'text', 'event'],
  host: ['hostname', 'host', 'host.name', 'host.hostname', 'computer', 'machinename'],
  source: [
    'source',
    'logger',
    '@module',
    'module',
    'component',
    'service',
    'service.name',
    'app',
    'program',
    'name',
  ],
  pid: ['pid', 'process.pid'],
};

type Pair = [name: string, value: unknown];

const flattened = (entry: JsonObject): Pair[] =>
  Object.entries(entry).flatMap(([name, value]): Pair[] =>
    isObject(value)
      ? Object.entries(value).map(([inner, v]) => [`${name}.${inner}`, v])
      : [[name, value]],
  );

/** Gives up the value under the first of the names, and leaves the rest. */
function take(pairs: Map<string, Pair>, names: string[]): string | undefined {
  for (const name of names) {
    const value = pairs.get(name)?.[1];
    if (typeof value !== 'string' && typeof value !== 'number') continue;
    pairs.delete(name);
    return String(value);
  }
  return undefined;
}

function readTime(time: string, head: RecordHead, orderOf: OrderOf): void {
  if (readAnyStamp(time, 0, head, orderOf) < 0) readEpochNumber(time, 0, head);
}

/** With a port or a path, it is the machine that was called, and not the one that wrote. */
const CALLED = /^[^:]*:\d+$|\//;

/** Bunyan and pino count from 10 for trace to 60 for fatal, and syslog down from 7. */
const TENS: Level[] = ['debug', 'debug', 'debug', 'info', 'warning', 'error', 'critical'];

function levelOf(word: string): Level | undefined {
  if (!/^\d\d?$/.test(word)) return levelNamed(word);
  return Number(word) < 8 ? levelOfPriority(Number(word)) : TENS[Math.floor(Number(word) / 10)];
}

function readEntry(line: string, head: RecordHead, orderOf: OrderOf): boolean {
  const entry = objectOnLine(line);
  if (!entry) return false;
  const pairs = new Map(flattened(entry).map((pair) => [pair[0].toLowerCase(), pair]));
  readTime(take(pairs, NAMES.time) ?? '', head, orderOf);
  head.level = levelOf(take(pairs, NAMES.level) ?? '') ?? 'info';
  head.message = take(pairs, NAMES.message)?.trimEnd() ?? null;
  const host = take(pairs, NAMES.host) ?? '';
  head.host = namesOneHost(host) && !CALLED.test(host) ? host : '';
  head.source = take(pairs, NAMES.source) ?? '';
  head.pid = Number(take(pairs, NAMES.pid)) || -1;
  head.fields = fieldsOf([...pairs.values()]);
  return true;
}

export const jsonLines: LineFormat = {
  kind: 'lines',
  id: 'json-lines',
  title: 'JSON lines',

  // One line with no time is a JSON document, not a log.
  detect(probe) {
    if (shareOfLines(probe, (line) => line.startsWith('{"') || line.startsWith('{ "')) < 0.5) {
      return 0;
    }
    const entries = probe.lines.slice(0, 5).map(objectOnLine).filter(isObject);
    const isTimed = entries.some((entry) => NAMES.time.some((name) => name in entry));
    return isTimed || entries.length > 1 ? 0.4 : 0;
  },

  open(file, notes) {
    const orderOf = dateOrderOf(file, notes, readEntry);
    let isRemarked = false;
    return (line, head, number) => {
      if (!readEntry(line, head, orderOf)) return line[0] === '{';
      if (head.clock === Clock.none && !isRemarked) {
        notes.remark(`Some entries have no time that could be read, first at line ${number}.`);
        isRemarked = true;
      }
      return true;
    };
  },
};
