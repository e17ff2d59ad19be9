import { byName } from '../../shared/natural-order.ts';
import { formatCount } from '../../shared/quantities.ts';
import { DAY, HOUR, MINUTE, SECOND, toIso, utcMs, type TimeRange } from '../../shared/time.ts';

const LISTED = 6;

/** `a, b and c`. A long list ends with how many more there are. */
export function formatList(items: readonly string[]): string {
  const shown =
    items.length > LISTED
      ? [...items.slice(0, LISTED - 1), `${formatCount(items.length - LISTED + 1)} more`]
      : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

export const formatHosts = (hosts: Iterable<string>) => formatList([...hosts].sort(byName));

const tenths = (value: number) => Math.round(value * 10) / 10;

export function formatDuration(ms: number): string {
  if (ms < SECOND) return `${Math.round(ms)} ms`;
  if (ms < 2 * MINUTE) return `${tenths(ms / SECOND)} s`;
  if (ms < 2 * HOUR) return `${Math.round(ms / MINUTE)} min`;
  return ms < 2 * DAY ? `${tenths(ms / HOUR)} h` : `${Math.round(ms / DAY)} days`;
}

const stampOf = (time: number) => toIso(utcMs(time)).slice(0, 19).replace('T', ' ');

export const formatTime = (time: number) => `${stampOf(time)} UTC`;

/** A phrase that can follow a verb: `at …`, `from … to …`. */
export function formatPeriod(span: TimeRange | null, count = 1): string {
  if (!span) return 'at a time that the file does not give';
  const [from, to] = [stampOf(span.from), stampOf(span.to)];
  if (from === to) return count > 1 ? `in the same second, at ${to} UTC` : `at ${to} UTC`;
  const sameDay = from.slice(0, 10) === to.slice(0, 10);
  return `from ${from} to ${sameDay ? to.slice(11) : to} UTC`;
}

/** A server's or a proxy's error page, which a client quotes. Go's JSON writes `<` as `\u003c`. */
const WEB_PAGE = /(?:<|\\u003c)(?:!DOCTYPE html|html)\b.*?(?:\/html(?:>|\\u003e)|$)/gis;
/** `<title>502 Bad Gateway</title>` */
const STATUS_IN_TITLE = /title(?:>|\\u003e)([45]\d\d [a-z -]{2,40})(?:<|\\u003c)/i;

/** A page's words are not the program's, and its markup would fill any quote. */
export const withoutWebPages = (message: string) =>
  message.replace(WEB_PAGE, (page) => {
    const status = STATUS_IN_TITLE.exec(page)?.[1];
    return status ? `[web page: ${status}]` : '[web page]';
  });

/** The start of a message, on one line. It ends at a space or a bracket, so that no name is cut in two. */
export function excerpt(message: string, length = 160): string {
  const line = withoutWebPages(message)
    .slice(0, length * 4)
    .trim()
    .replace(/\s+/g, ' ');
  if (line.length <= length) return line;
  const whole =
    /^.*(?= )/.exec(line.slice(0, length + 1)) ??
    /^.*(?=["',;{}[\]()|])/.exec(line.slice(0, length));
  return `${whole?.[0] ?? ''} …`;
}

export const distinct = <Item>(items: Iterable<Item>) => [...new Set(items)];

/** The end of a line. It starts after a space, so that no name is cut in two. */
export function ending(text: string, length: number): string {
  const line = text.trim().replace(/\s+/g, ' ');
  if (line.length <= length) return line;
  return `…${/ .*$/.exec(line.slice(-length - 1))?.[0] ?? ''}`;
}

/** A message names what failed at its start and the reason at its end, so it is cut in the middle. */
export function bothEndsOf(message: string, length = 160): string {
  const line = withoutWebPages(message).trim().split('\n', 1)[0]!.replace(/\s+/g, ' ');
  if (line.length <= length) return excerpt(message, length);
  return `${excerpt(line, length >> 1).replace(/…$/, '')}${ending(line, length >> 1)}`;
}
