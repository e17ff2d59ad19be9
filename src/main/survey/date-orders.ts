import type { Assumption } from '../../shared/model.ts';
import type { DateOrder } from '../../shared/overrides.ts';
import { DAY } from '../../shared/time.ts';
import { Clock } from '../formats/record-head.ts';
import type { Reading } from '../store/index/readings.ts';
import type { WrittenSpan } from '../store/stamps/stamps.ts';

const questionIn = ({ facts }: Reading) =>
  facts.filter((fact) => fact.kind === 'dateOrder').find(({ rivals }) => rivals.length > 0);

/** An order is settled where every other puts the file this much further from the case's dates. */
const FURTHER = { times: 10, atLeast: 20 * DAY };

/** Tells the order of a file's dates by the dates of the files that leave no doubt. */
export class DateOrders {
  readonly #certain: WrittenSpan[];

  constructor(readings: Reading[]) {
    this.#certain = readings
      .filter((reading) => !questionIn(reading))
      .flatMap(({ periods, facts }) => [
        ...periods.filter(({ clock, isStray }) => clock !== Clock.yearless && !isStray),
        ...facts.flatMap((fact) => (fact.kind === 'date' ? [{ min: fact.at, max: fact.at }] : [])),
      ]);
  }

  /** The order with which a file is to be read again, if it was read with another. */
  correctionFor(reading: Reading): DateOrder | undefined {
    const order = this.#settled(reading);
    return order === questionIn(reading)?.used ? undefined : order;
  }

  /** The reading's own, less the question that the case answers. */
  assumptionsOf(reading: Reading): Assumption[] {
    const order = this.#settled(reading);
    const reason = 'Only in this order do its dates lie near those of the other files.';
    return reading.assumptions.map((one) =>
      one.about === 'date-order' && one.value === order ? { ...one, reason, open: false } : one,
    );
  }

  #settled(reading: Reading): DateOrder | undefined {
    const rivals = questionIn(reading)?.rivals ?? [];
    const [best, next] = rivals
      .map((rival) => ({ order: rival.order, distance: this.#distanceOf(rival) }))
      .sort((a, b) => a.distance - b.distance);
    if (!best || !next) return undefined;
    const isClear = next.distance > Math.max(best.distance * FURTHER.times, FURTHER.atLeast);
    return isClear ? best.order : undefined;
  }

  /** Of the further end: a wrong order spreads a file's days, so that one of them may lie near by chance. */
  #distanceOf(span: WrittenSpan): number {
    const distanceTo = (at: number) =>
      this.#certain.reduce(
        (least, { min, max }) => Math.min(least, Math.max(min - at, at - max, 0)),
        Infinity,
      );
    return Math.max(distanceTo(span.min), distanceTo(span.max));
  }
}
