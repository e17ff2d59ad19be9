import type { DateOrder } from '../../../../shared/overrides.ts';
import { utcMs, wallMs } from '../../../../shared/time.ts';
import type { FileNotes, RecordSink, SourceFile } from '../../format.ts';
import { minutesEast } from '../../generic/stamps/clock-pair.ts';
import { orderAmong, type OrderOf } from '../../generic/stamps/date-order.ts';
import type { RecordHead } from '../../record-head.ts';
import type { LocaleStamp } from '../../windows/locale-stamp.ts';
import { EventLog } from '../event-log.ts';
import { TextEvent } from './properties.ts';
import { recoverValues } from './recover-values.ts';

/** Text of an export that belongs to no event, such as a prompt or the sender's remark. */
export interface StrayText {
  line: number;
  text: string;
}

type Entries = Iterable<TextEvent | StrayText>;

/** An event that also has its time in UTC rules out the wrong reading of its stamp. */
function* stampsOf(entries: Entries): Iterable<LocaleStamp> {
  for (const entry of entries) {
    if (!(entry instanceof TextEvent) || !entry.stamp) continue;
    const { stamp, time } = entry;
    const checked = (order: DateOrder) =>
      Number.isNaN(time) || minutesEast(stamp[order], time) !== null ? stamp[order] : Number.NaN;
    yield {
      ...stamp,
      'day-first': checked('day-first'),
      'month-first': checked('month-first'),
      'year-first': checked('year-first'),
    };
  }
}

/** Returns false where the event has no time. */
function placeInTime({ stamp, time }: TextEvent, orderOf: OrderOf, head: RecordHead): boolean {
  const local = stamp ? stamp[orderOf(stamp)] : Number.NaN;
  if (!Number.isNaN(time)) head.offset = minutesEast(local, time);
  else if (!stamp || Number.isNaN(local)) return false;
  else if (stamp.offset === null) head.atWall(wallMs(local));
  else if (stamp.offset === 0) head.atUtc(utcMs(local));
  else head.atOffset(wallMs(local), stamp.offset);
  return true;
}

/** The first event with each kind of shortcoming. */
type Gaps = Partial<Record<'cutOff' | 'noTime' | 'noLevel' | 'unknownLevel', TextEvent>>;

function report({ cutOff, noTime, noLevel, unknownLevel }: Gaps, notes: FileNotes): void {
  if (cutOff) notes.partial(`The event at line ${cutOff.line} is cut off or malformed.`);
  if (noTime) notes.partial(`Some events have no readable time, first at line ${noTime.line}.`);
  if (noLevel) notes.remark('Events that the export gives no level for are shown as info.');
  if (unknownLevel) {
    const word = unknownLevel.unknownLevel.slice(0, 40);
    notes.remark(`The level "${word}" is not known, and is shown as info.`);
  }
}

/** Reads the entries twice: first to tell day from month, then to add them. */
export function addTextEvents(file: SourceFile, sink: RecordSink, entries: () => Entries): void {
  const orderOf = orderAmong(() => stampsOf(entries()), file, sink);
  const log = new EventLog(file, sink);
  const gaps: Gaps = {};
  for (const entry of entries()) {
    if (!(entry instanceof TextEvent)) {
      sink.add(entry.line, entry.text);
      continue;
    }
    if (!placeInTime(entry, orderOf, sink.head)) gaps.noTime ??= entry;
    if (entry.cutOff) gaps.cutOff ??= entry;
    if (!entry.hasLevel) gaps.noLevel ??= entry;
    if (entry.unknownLevel) gaps.unknownLevel ??= entry;
    if (entry.data.length === 0) entry.data.push(...recoverValues(entry, sink.eventTexts()));
    log.add(entry.line, entry);
  }
  log.end();
  report(gaps, sink);
}
