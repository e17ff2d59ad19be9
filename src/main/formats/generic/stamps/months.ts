import { Info } from 'luxon';

const ENGLISH = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** No two of these languages give one abbreviation to different months. */
const LOCALES = 'en de fr es it pt nl sv da nb pl tr ru'.split(' ');

const packed = (text: string, at: number) =>
  text.charCodeAt(at) * 0x4000 + text.charCodeAt(at + 1) * 0x80 + text.charCodeAt(at + 2);

const byPackedName = new Map(ENGLISH.map((name, index) => [packed(name, 0), index + 1]));

/** The month, from 1, whose English abbreviation stands at `at`. It makes no string. */
export const englishMonthAt = (text: string, at: number) => byPackedName.get(packed(text, at));

const plain = (name: string) => name.toLowerCase().replace(/\.$/, '');

let localised: Map<string, number> | undefined;

/** C libraries cut a name after three, four or five letters: `déc.`, `févr.`, `juill.`. */
function listLocalised(): Map<string, number> {
  const months = new Map([['mrz', 3]]);
  for (const locale of LOCALES) {
    const short = Info.months('short', { locale }).map(plain);
    const long = Info.months('long', { locale }).map(plain);
    for (const [index, name] of long.entries()) {
      const cuts = [3, 4, 5].map((length) => name.slice(0, length));
      const clear = cuts.filter((cut) => long.filter((other) => other.startsWith(cut)).length < 2);
      for (const spelling of [name, short[index]!, ...clear]) months.set(spelling, index + 1);
    }
  }
  return months;
}

/** The month, from 1, for a name or an abbreviation: `March`, `août`, `Okt`, `3月`. */
export function monthNamed(name: string): number | undefined {
  if (/^\d\d?[月월]$/.test(name)) return Number.parseInt(name, 10);
  const english = name.length === 3 ? englishMonthAt(name, 0) : undefined;
  return english ?? (localised ??= listLocalised()).get(plain(name));
}

const ENGLISH_WEEKDAY = /^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)$/;

let weekdays: Set<string> | undefined;

function listWeekdays(): Set<string> {
  const days = Array.from({ length: 7 }, (_, day) => Date.UTC(2024, 0, day + 1));
  const names = LOCALES.flatMap((locale) => {
    const format = new Intl.DateTimeFormat(locale, { weekday: 'long', timeZone: 'UTC' });
    return days.map((day) => plain(format.format(day)));
  });
  const cuts = names.flatMap((name) => [...name].map((_, at) => name.slice(0, at + 1)));
  // The short forms that are no start of the long ones: Russian and Turkish.
  return new Set([...cuts, ...'пн вт ср чт пт сб вс pzt cmt'.split(' ')]);
}

/** In full or cut short, as in `Thursday`, `Do` and `jeu`. */
export const isWeekday = (word: string) =>
  ENGLISH_WEEKDAY.test(word) || (weekdays ??= listWeekdays()).has(plain(word));
