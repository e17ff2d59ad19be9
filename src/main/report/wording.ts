import { DateTime } from 'luxon';
import type { Finding } from '../../shared/findings.ts';
import type { Incident } from '../../shared/incidents.ts';
import type { Redacted } from '../../shared/redaction.ts';
import { DAY as A_DAY, HOUR, MINUTE, SECOND, type TimeRange } from '../../shared/time.ts';
import type { Redactor } from '../redact/redactor.ts';
import { linesOf, withoutDirectionMarks } from './cutting.ts';

const WHOLE = new Intl.NumberFormat('en-US');
const HOSTS_NAMED = 8;
const DAY = 'yyyy-MM-dd';
const CLOCK = 'HH:mm:ss';

const inZone = (time: number, zone: string) =>
  DateTime.fromMillis(Math.floor(time), { zone, locale: 'en-US' });

export const offsetName = (time: number, zone: string) =>
  inZone(time, zone).offset === 0 ? 'UTC' : `UTC${inZone(time, zone).toFormat('Z')}`;

/** Leaves out the date where it is that of `known`. */
function clockAt(time: DateTime, known?: DateTime): string {
  const isSameDay = known?.toFormat(DAY) === time.toFormat(DAY);
  return time.toFormat(isSameDay ? CLOCK : `${DAY} ${CLOCK}`);
}

/** The phrases that the parts of a report share. */
export class Wording {
  /** The customer's zone, or null where it is UTC. */
  readonly zone: string | null;
  readonly redactor: Redactor;

  constructor(redactor: Redactor, zone: string) {
    this.redactor = redactor;
    this.zone = zone === 'UTC' ? null : zone;
  }

  /** A tag for our own words. */
  readonly own = (wording: TemplateStringsArray, ...values: (Redacted | number)[]) =>
    this.redactor.own(wording, ...values);

  /** The engineer's or the customer's. */
  readonly say = (text: string) => this.unmarked(this.redactor.redact(text));

  /** What the diagnosis says of an incident's hosts, resources and the like. */
  readonly tell = (text: string, incident: Incident) =>
    this.unmarked(
      this.redactor.naming(text, {
        hosts: incident.hosts,
        captures: incident.harms.flatMap(({ kind, names }) =>
          names.map((value) => ({ name: kind, value })),
        ),
        evidence: incident.story.map(({ citation }) => citation),
      }),
    );

  /** What a finding says, which holds its hosts and values from its evidence. */
  readonly tellOf = (text: string, finding: Finding) =>
    this.unmarked(this.redactor.naming(text, finding));

  readonly unmarked = (text: Redacted) => {
    const plain = withoutDirectionMarks(text);
    return plain === text ? text : this.redactor.redact(plain);
  };

  /** A pack's, whose commands have stand-ins such as `HEADNODE`. */
  readonly advise = (text: string) => this.unmarked(this.redactor.advice(text));

  /** For what a finding infers and recommends. */
  readonly voiceOf = (finding: Finding) => (text: string) =>
    finding.rule === null ? this.say(text) : this.unmarked(this.redactor.advice(text, finding));

  readonly lines = (text: string) => linesOf(this.say(text));

  readonly join: Redactor['join'] = (parts, separator) => this.redactor.join(parts, separator);

  readonly count = (count: number) => this.say(WHOLE.format(count));

  /** `1 file`, `2,081 files`. */
  readonly counted = (count: number, noun: Redacted) =>
    count === 1 ? this.own`1 ${noun}` : this.own`${this.count(count)} ${noun}s`;

  /** `27 seconds`, `56 minutes`, `4 hours`. */
  readonly duration = (ms: number) => {
    const { own, counted } = this;
    if (ms < SECOND) return own`less than a second`;
    if (ms < 2 * MINUTE) return counted(Math.round(ms / SECOND), own`second`);
    if (ms < 3 * HOUR) return counted(Math.round(ms / MINUTE), own`minute`);
    if (ms < 3 * A_DAY) return counted(Math.round(ms / HOUR), own`hour`);
    return counted(Math.round(ms / A_DAY), own`day`);
  };

  /** Says how many items a list leaves out. */
  readonly andMore = (items: readonly unknown[], shown: number): Redacted[] =>
    items.length > shown ? [this.own`and ${this.count(items.length - shown)} more`] : [];

  readonly hosts = (names: string[]) => {
    const named = names.slice(0, HOSTS_NAMED).map((name) => this.redactor.host(name));
    const [more] = this.andMore(names, HOSTS_NAMED);
    if (more) return this.own`${this.join(named, ', ')} ${more}`;
    if (named.length < 2) return this.join(named, '');
    return this.own`${this.join(named.slice(0, -1), ', ')} and ${named.at(-1)!}`;
  };

  readonly clock = (time: number, zone: string, pattern = `${DAY} ${CLOCK}`) =>
    this.say(inZone(time, zone).toFormat(pattern));

  /** `2025-01-15 16:00:21 UTC (10:00:21 UTC-6)`. */
  readonly time = (time: number) => {
    const utc = inZone(time, 'UTC');
    if (this.zone === null) return this.say(`${clockAt(utc)} UTC`);
    const local = `${clockAt(inZone(time, this.zone), utc)} ${offsetName(time, this.zone)}`;
    return this.say(`${clockAt(utc)} UTC (${local})`);
  };

  /** To stand after a verb: `at …`, or `from 2025-01-15 16:00:21 to 16:30:00 UTC (…)`. */
  readonly period = ({ from, to }: TimeRange) => {
    if (Math.floor(from / SECOND) === Math.floor(to / SECOND)) {
      return this.own`at ${this.time(from)}`;
    }
    const start = inZone(from, 'UTC');
    const utc = `${clockAt(start)} to ${clockAt(inZone(to, 'UTC'), start)} UTC`;
    if (this.zone === null) return this.own`from ${this.say(utc)}`;
    const [first, last] = [inZone(from, this.zone), inZone(to, this.zone)];
    // The clocks may change in between.
    const firstOffset = first.offset === last.offset ? '' : ` ${offsetName(from, this.zone)}`;
    const local = `${clockAt(first, start)}${firstOffset} to ${clockAt(last, first)}`;
    return this.own`from ${this.say(`${utc} (${local} ${offsetName(to, this.zone)})`)}`;
  };
}
