import type { Field } from '../../../shared/model.ts';
import { SECOND, utcMs } from '../../../shared/time.ts';
import type { Layout } from '../../packs/schema/tables.ts';
import type { RecordSink, SourceFile } from '../format.ts';
import { readAnyStamp } from '../generic/stamps/any-stamp.ts';
import { dateOrderOf, type OrderOf } from '../generic/stamps/date-order.ts';
import { valueNamed } from '../generic/parts/table.ts';
import { Clock, RecordHead } from '../record-head.ts';

/** Since 1970, in seconds or down to nanoseconds. PowerShell's JSON has `/Date(1736935200000)/`. */
const EPOCH = /^(?:\/Date\()?([1-9]\d{9})(?:\d{3}){0,3}(?:\)\/)?$/;
const DAY_ALONE = /^\d{1,4}[/.-]\d\d?[/.-]\d{2,4}$/;

/** Reads a cell that holds a date into `head`, and tells whether it does. */
export function readDate(value: string, head: RecordHead, orderOf: OrderOf): boolean {
  const seconds = EPOCH.exec(value)?.[1];
  if (seconds) {
    head.atUtc(utcMs(Number(seconds) * SECOND));
    return true;
  }
  const whole = DAY_ALONE.test(value) ? `${value} 00:00:00` : value;
  return readAnyStamp(whole, 0, head, orderOf) >= 0;
}

const NUMERIC_DATE = /(?<![\d./-])\d\d?([/.-])\d\d?\1(?:\d{4}|\d\d)(?![\d./-])/g;

function readDatesOn(line: string, head: RecordHead, orderOf: OrderOf): void {
  for (const [date, separator] of line.matchAll(NUMERIC_DATE)) {
    // `23.11.10` is as likely a version.
    if (separator === '/' || /\d{4}$/.test(date)) readDate(date, head, orderOf);
  }
}

/** The dates of one file's rows, which all have day and month in the same order. */
export class RowDates {
  readonly #orderOf: OrderOf;
  #isOrderOpen = false;

  constructor(file: SourceFile, sink: RecordSink) {
    const assume: RecordSink['assume'] = (assumption) => {
      this.#isOrderOpen = assumption.open;
      sink.assume(assumption);
    };
    this.#orderOf = dateOrderOf(file, { assume, fact: (fact) => sink.fact(fact) }, readDatesOn);
  }

  /** Gives the record the row's time and fields. */
  describe(head: RecordHead, { time, dates }: Layout, fields: Field[]): void {
    const stamp = time.flatMap((name) => valueNamed(fields, name) ?? []).join(' ');
    if (stamp) readDate(stamp, head, this.#orderOf);
    head.fields = fields.map(({ name, value }) => ({
      name,
      value: dates.includes(name) ? this.#inIso(value) : value,
    }));
  }

  /** A date stays as it is written where day and month cannot be told apart. */
  #inIso(value: string): string {
    const date = new RecordHead();
    if (!readDate(value, date, this.#orderOf) || this.#isOrderOpen) return value;
    if (date.clock !== Clock.utc && date.clock !== Clock.wall) return value;
    const iso = new Date(date.written).toISOString().slice(0, 19);
    return date.clock === Clock.utc ? `${iso}Z` : iso;
  }
}
