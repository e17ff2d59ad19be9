import { Info } from 'luxon';
import type { Assumption } from '../../shared/model.ts';
import { fileName } from '../../shared/paths.ts';
import { fixedZone, isZone, offsetsCalled, zoneOfWindows } from '../../shared/query/zone-names.ts';
import { DAY, MINUTE } from '../../shared/time.ts';
import { offsetNamed } from '../formats/generic/stamps/printed-date.ts';
import { Clock, STAND_IN_YEAR } from '../formats/record-head.ts';
import type { SurveyedFile } from './survey-input.ts';

/** What one file says of its machine's zone: a name, or an offset that was seen. */
export type ZoneClue = { file: string } & ({ zone: string } | { minutes: number; at?: number });

export type Inference = Omit<Assumption, 'about'>;

function ianaZone(name: string): string | undefined {
  if (/^(Etc\/)?(UTC|UCT|GMT|Universal|Zulu)$/i.test(name)) return 'UTC';
  return zoneOfWindows(name) ?? (isZone(name) ? name : undefined);
}

function offsetOfAnchor(written: number, at: number): number {
  const stamp = new Date(written);
  const yearless = stamp.getUTCFullYear() === STAND_IN_YEAR;
  const wall = yearless ? stamp.setUTCFullYear(new Date(at).getUTCFullYear()) : written;
  return Math.round((wall - at) / (15 * MINUTE)) * 15;
}

export function zoneClues({ path, facts, linkTarget }: SurveyedFile): ZoneClue[] {
  const linked = path.endsWith('/localtime') ? /zoneinfo\/(.+)/.exec(linkTarget ?? '')?.[1] : '';
  const names = [linked, ...facts.map((fact) => fact.kind === 'zone' && fact.zone)];
  const zones = names.flatMap((name) => (name ? (ianaZone(name) ?? []) : []));
  const offsets = facts.flatMap((fact) => {
    if (fact.kind === 'offset') return [{ minutes: fact.minutes, at: fact.at }];
    if (fact.kind !== 'anchor') return [];
    return [{ minutes: offsetOfAnchor(fact.written, fact.at), at: fact.at }];
  });
  return [
    ...zones.map((zone) => ({ file: path, zone })),
    ...offsets
      .filter(({ minutes }) => Math.abs(minutes) <= 14 * 60)
      .map((seen) => ({ file: path, ...seen })),
  ];
}

type Seen = Extract<ZoneClue, { minutes: number }>;

const fits = (zone: string, { minutes, at }: Seen) =>
  at === undefined || Info.normalizeZone(zone).offset(at) === minutes;

/** One for each way of keeping daylight saving time. Which city it is does not matter. */
// prettier-ignore
const ZONES_WITH_SUMMER_TIME = [
  'America/New_York', 'America/Chicago', 'America/Denver', 'America/Los_Angeles',
  'America/Anchorage', 'America/Halifax', 'America/St_Johns', 'America/Santiago', 'Europe/London',
  'Europe/Berlin', 'Europe/Helsinki', 'Asia/Jerusalem', 'Africa/Cairo', 'Australia/Sydney',
  'Australia/Adelaide', 'Pacific/Auckland',
];

/** An offset seen further than this from a log may be of the other half of the year. */
const OFFSET_HOLDS = 45 * DAY;

/** The zone that some clues give for stamps around the time `near`. */
export function zoneFrom(clues: ZoneClue[], near: number | undefined): Inference | undefined {
  const distance = ({ at }: Seen) =>
    at === undefined || near === undefined ? 0 : Math.abs(at - near);
  const seen = clues.filter((clue) => 'minutes' in clue).sort((a, b) => distance(a) - distance(b));
  const [nearest] = seen;
  const named = clues.filter((clue) => 'zone' in clue);
  // Some programs write +00:00 whatever the machine's zone, so that offset refutes no name.
  const stated = named.find(({ zone }) => !nearest || nearest.minutes === 0 || fits(zone, nearest));
  if (stated)
    return { value: stated.zone, reason: `${fileName(stated.file)} names it.`, open: false };
  if (!nearest) return undefined;

  const sibling = seen.filter(({ file }) => file === nearest.file);
  const changes = sibling.some(({ minutes }) => minutes !== nearest.minutes);
  const city =
    changes && ZONES_WITH_SUMMER_TIME.find((zone) => sibling.every((one) => fits(zone, one)));
  if (city) {
    const reason = `The offsets in ${fileName(nearest.file)} change as they do in this zone.`;
    return { value: city, reason, open: false };
  }
  const far = distance(nearest) > OFFSET_HOLDS && nearest.minutes !== 0;
  const caveat = far ? ', but at another time of the year' : '';
  const reason = `${fileName(nearest.file)} gives this offset${caveat}.`;
  return { value: fixedZone(nearest.minutes), reason, open: far };
}

/** A zone as a stamp names it, such as `CST`, and the offsets that this can mean. */
export interface ZoneWord {
  word: string;
  meanings: number[];
  file: string;
}

export const zoneWords = ({ path, facts }: SurveyedFile): ZoneWord[] =>
  facts.flatMap((fact) => {
    if (fact.kind !== 'zoneWord') return [];
    const offset = offsetNamed(fact.word);
    const meanings = offset === null ? offsetsCalled(fact.word) : [offset];
    return [{ word: fact.word, meanings, file: path }];
  });

/** `otherwise` is the zone that would hold without the word. It tells which meaning is meant. */
export function zoneByWord(
  { word, meanings, file }: ZoneWord,
  otherwise: Inference | undefined,
  near: number | undefined,
): Inference {
  const offset = otherwise ? Info.normalizeZone(otherwise.value).offset(near ?? 0) : Number.NaN;
  if (otherwise && meanings.includes(offset)) return { ...otherwise, open: false };
  // The other half of the year is an hour off.
  const fitting = meanings.find((one) => Math.abs(one - offset) <= 60);
  const open = fitting === undefined && meanings.length > 1;
  const doubt = open ? `, which can mean ${meanings.map(fixedZone).join(' or ')}` : '';
  const reason = `${fileName(file)} says ${word}${doubt}.`;
  return { value: fixedZone(fitting ?? meanings[0]!), reason, open };
}

export const needsZone = ({ spans }: SurveyedFile) =>
  spans[Clock.wall] !== undefined || spans[Clock.yearless] !== undefined;
