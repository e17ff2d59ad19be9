import type { Field, Level } from '../../../shared/model.ts';
import { utcMs } from '../../../shared/time.ts';
import type { RecordSink } from '../format.ts';
import { templateMessage } from './event-templates.ts';
import { stopCodeField, stopCodeIn } from './stop-codes.ts';
import { serviceKeyOf, wordsIn, type WindowsEvent } from './windows-event.ts';

export const LEVELS: Level[] = ['info', 'critical', 'error', 'warning', 'info', 'debug'];

function levelOf(event: WindowsEvent): Level {
  const level = LEVELS[event.level] ?? 'info';
  return event.auditFailure && level === 'info' ? 'warning' : level;
}

/** An XML parser turns CRLF into LF, and every form of an event must read the same. */
const withPlainBreaks = (text: string) =>
  text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;

function valueLines(event: WindowsEvent, message: string): string {
  let lines = '';
  for (const { name, value } of event.data) {
    const shown = value.trim();
    if (shown !== '' && shown !== message) lines += name ? `\n${name}: ${shown}` : `\n${shown}`;
  }
  // Names written in hex could be neither searched for nor redacted, so the text spells them out.
  if (event.binary) lines += `\nBinary: ${wordsIn(event.binary).join(' ') || event.binary}`;
  return lines;
}

const NO_ACTIVITY = /^[{}0-]*$/;

/** Only the text is searched, and these ids tie the events of one operation together. */
function activityLines({ system }: WindowsEvent): string {
  let lines = '';
  for (const { name, value } of system) {
    if (name.endsWith('ActivityID') && !NO_ACTIVITY.test(value)) {
      lines += `\n${name.slice(1)}: ${value}`;
    }
  }
  return lines;
}

function fieldsOf(event: WindowsEvent): Field[] {
  const fields = event.data.map((field, index) =>
    field.name ? field : { name: String(index + 1), value: field.value },
  );
  if (event.binary) fields.push({ name: 'Binary', value: event.binary });
  if (event.recordId) fields.push({ name: '@RecordId', value: event.recordId });
  for (const field of event.system) fields.push(field);
  const service = serviceKeyOf(event);
  if (service) fields.push({ name: '@Service', value: service });
  return fields;
}

/** Gives every form of event the one shape that search and rules rely on. */
export function addEvent(sink: RecordSink, line: number, event: WindowsEvent): void {
  for (const field of event.data) field.value = withPlainBreaks(field.value);
  const { head } = sink;
  if (!Number.isNaN(event.time)) head.atUtc(utcMs(event.time));
  head.level = levelOf(event);
  head.source = event.provider;
  head.host = event.computer;
  head.event = event.id;
  head.pid = event.pid;
  head.fields = fieldsOf(event);
  const code = stopCodeIn(event);
  const stopCode = code > 0 ? stopCodeField(code, sink.eventTexts().codes) : undefined;
  if (stopCode) head.fields.push(stopCode);

  const message =
    withPlainBreaks(event.message).trim() || templateMessage(event, sink.eventTexts());
  const values = valueLines(event, message) + (stopCode ? `\nStop code: ${stopCode.value}` : '');
  const activities = activityLines(event);
  if (!message && values) return sink.add(line, values.slice(1) + activities);
  head.messageTrim = values.length + activities.length;
  sink.add(line, (message || `${event.provider} event ${event.id}`) + values + activities);
}
