import { FixedOffsetZone, IANAZone, Info, type Zone } from 'luxon';
import cldr from 'cldr-core/supplemental/windowsZones.json' with { type: 'json' };
import { UserError } from '../errors.ts';

/** Hours east of UTC that an abbreviation can mean. The first is the usual one in North America. */
// prettier-ignore
const ABBREVIATIONS: Record<string, number[] | undefined> = {
  Z: [0], UTC: [0], GMT: [0], WET: [0], WEST: [1], BST: [1, 6], CET: [1], CEST: [2],
  MEZ: [1], MESZ: [2], EET: [2], EEST: [3], MSK: [3], SAST: [2], GST: [4], PKT: [5],
  IST: [5.5, 1, 2], IDT: [3], SGT: [8], HKT: [8], JST: [9], KST: [9], AWST: [8],
  ACST: [9.5], ACDT: [10.5], AEST: [10], AEDT: [11], NZST: [12], NZDT: [13], BRT: [-3],
  NST: [-3.5], NDT: [-2.5], AST: [-4, 3], ADT: [-3], EST: [-5, 10], EDT: [-4],
  CST: [-6, 8], CDT: [-5], MST: [-7], MDT: [-6], PST: [-8, 8], PDT: [-7],
  AKST: [-9], AKDT: [-8], HST: [-10],
};

/** What people call a region's time, less the words "standard", "summer", "time" and the like. */
// prettier-ignore
const REGIONS: Record<string, string | undefined> = {
  et: 'America/New_York', eastern: 'America/New_York',
  ct: 'America/Chicago', central: 'America/Chicago',
  mt: 'America/Denver', mountain: 'America/Denver',
  pt: 'America/Los_Angeles', pacific: 'America/Los_Angeles',
  british: 'Europe/London', uk: 'Europe/London',
  wet: 'Europe/Lisbon', 'western european': 'Europe/Lisbon',
  cet: 'Europe/Berlin', 'central european': 'Europe/Berlin',
  eet: 'Europe/Athens', 'eastern european': 'Europe/Athens',
  'australian eastern': 'Australia/Sydney', beijing: 'Asia/Shanghai', japan: 'Asia/Tokyo',
  'greenwich mean': 'UTC', 'coordinated universal': 'UTC', zulu: 'UTC',
};

/** CLDR's territory `001`, the world, gives the one zone that stands for a Windows zone. */
const WINDOWS_ZONES = new Map(
  cldr.supplemental.windowsZones.mapTimezones
    .filter(({ mapZone }) => mapZone._territory === '001')
    .map(({ mapZone }) => [mapZone._other, mapZone._type]),
);

/** `America/Chicago` for `Central Standard Time`. */
export const zoneOfWindows = (name: string) => WINDOWS_ZONES.get(name);

/** `UTC`, `UTC-6`, `UTC+5:30`. */
export const fixedZone = (minutesEast: number) => FixedOffsetZone.instance(minutesEast).name;

/** For a name as it is stored. What a person types goes through `zoneCalled`. */
export const isZone = (name: string) =>
  !/^(local|system|default)$/i.test(name) && Info.normalizeZone(name).isValid;

/** Minutes east of UTC that an abbreviation in capitals can mean, the likeliest first. */
export const offsetsCalled = (abbreviation: string): number[] =>
  Object.hasOwn(ABBREVIATIONS, abbreviation)
    ? ABBREVIATIONS[abbreviation]!.map((hours) => hours * 60)
    : [];

/** Minutes east of UTC, for an abbreviation that has only one meaning. */
export function soleOffsetOf(abbreviation: string): number | null {
  const meanings = offsetsCalled(abbreviation);
  return meanings.length === 1 ? meanings[0]! : null;
}

/** `+8`, `-06:00`, `UTC+5:30`, `GMT -0600`, `UTC+5.5`. */
const OFFSET = /^(?:UTC|GMT)? ?([+-]) ?(\d\d?)(?::?([0-5]\d)|(\.(?:5|75)))?$/i;

function zoneAtOffset(text: string): Zone | undefined {
  const [, sign, hours, minutes = 0, fraction = 0] = OFFSET.exec(text) ?? [];
  const east = (Number(hours) + Number(fraction)) * 60 + Number(minutes);
  return east <= 14 * 60 ? FixedOffsetZone.instance(sign === '-' ? 0 - east : east) : undefined;
}

function zoneAbbreviated(text: string, caseZones: string[], near: number): Zone | undefined {
  const meanings = offsetsCalled(text.toUpperCase());
  const inCase = caseZones.map((zone) => Info.normalizeZone(zone).offset(near));
  const minutes = meanings.find((one) => inCase.includes(one)) ?? meanings[0];
  return minutes === undefined ? undefined : FixedOffsetZone.instance(minutes);
}

const TIME_WORDS = /(?: (?:standard|daylight|summer|savings?))*(?: time(?: ?zone)?)?$/;

const capitalised = (words: string) => words.replace(/\b[a-z]/g, (first) => first.toUpperCase());

/** The IANA name for a region, a Windows zone or a city. */
function placeCalled(text: string): string | undefined {
  const path = text.replaceAll(' ', '_');
  const known = Intl.supportedValuesOf('timeZone');
  if (text.includes('/')) {
    const listed = known.find((name) => name.toLowerCase() === path.toLowerCase());
    return listed ?? (IANAZone.isValidZone(path) ? path : undefined);
  }
  const place = text.toLowerCase().replace(TIME_WORDS, '');
  if (Object.hasOwn(REGIONS, place)) return REGIONS[place];
  const city = `/${place.replaceAll(' ', '_')}`;
  return (
    zoneOfWindows(text) ??
    known.find((name) => name.toLowerCase().endsWith(city)) ??
    zoneOfWindows(`${capitalised(place)} Standard Time`) ??
    (/^[A-Z]ST\d[A-Z]DT$/.test(text) && IANAZone.isValidZone(text) ? text : undefined)
  );
}

/**
 * A zone as people write it: `America/Chicago`, `Chicago`, `Central Time`, `Central Standard Time`,
 * `CST`, `UTC-6`, `+0800 (CST)`, `(UTC-06:00) Central Time (US & Canada)`. An abbreviation is a
 * fixed offset, and means what one of the case's zones makes it as of the instant `near`.
 */
export function zoneCalled(written: string, caseZones: string[] = [], near = 0): Zone | undefined {
  const text = written.replaceAll('−', '-').replace(/\s+/g, ' ').trim();
  // Outside the brackets first: a Windows caption has the winter's offset in them all year.
  const parts = [text, ...text.replace(/\(.*?\)/g, '').split(','), ...text.split(/[()]/)];
  const spellings = parts.map((part) => part.trim()).filter(Boolean);
  const readings = spellings.map((spelling) => {
    const place = placeCalled(spelling);
    const exact = zoneAtOffset(spelling) ?? (place ? Info.normalizeZone(place) : undefined);
    return { exact, abbreviated: zoneAbbreviated(spelling, caseZones, near) };
  });
  const abbreviated = readings.find((one) => one.abbreviated)?.abbreviated;
  return readings.find((one) => one.exact)?.exact ?? abbreviated;
}

/** The name under which a typed zone is stored and shown. */
export function readZoneName(written: string, caseZones: string[] = [], near = 0): string {
  const zone = zoneCalled(written, caseZones, near);
  if (zone) return zone.name;
  throw new UserError(`“${written}” is not a zone. Write one like America/Chicago or UTC-6.`);
}
