import type { Field } from '../../../shared/model.ts';
import type { TextForm } from '../format.ts';
import { Clock, type RecordHead } from '../record-head.ts';
import { LEVELS } from './event-record.ts';

const NAMESPACE = 'http://schemas.microsoft.com/win/2004/08/events/event';
const ENTITIES: Record<string, string | undefined> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

const entity = (mark: string) => ENTITIES[mark] ?? `&#${mark.charCodeAt(0)};`;
const escaped = (text: string) => text.replace(/[&<>\0-\x08\x0b-\x1f]/g, entity);

type Value = string | number | undefined;

/** Events of one millisecond keep their order only by the digits after it. */
function systemTime(time: number): string | undefined {
  const micros = Math.min(999, Math.round((time - Math.floor(time)) * 1000));
  return new Date(Math.floor(time)).toJSON()?.replace('Z', `${String(micros).padStart(3, '0')}Z`);
}

function element(name: string, text: Value, attributes: Record<string, Value> = {}): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(
      ([attribute, value]) => ` ${attribute}='${escaped(String(value)).replaceAll("'", '&apos;')}'`,
    )
    .join('');
  if (text === undefined) return written === '' ? '' : `<${name}${written}/>`;
  return `<${name}${written}>${escaped(String(text))}</${name}>`;
}

function systemOf(head: RecordHead, fields: Field[]): string {
  const value = (name: string) => fields.find((field) => field.name === `@${name}`)?.value;
  const time = head.clock === Clock.utc ? systemTime(head.written) : undefined;
  return [
    element('Provider', undefined, {
      Name: head.source,
      EventSourceName: value('EventSourceName'),
    }),
    element('EventID', head.event < 0 ? undefined : head.event),
    element('Version', value('Version')),
    element('Level', LEVELS.lastIndexOf(head.level)),
    ...['Task', 'Opcode', 'Keywords'].map((name) => element(name, value(name))),
    element('TimeCreated', undefined, { SystemTime: time }),
    element('EventRecordID', value('RecordId')),
    element('Correlation', undefined, {
      ActivityID: value('ActivityID'),
      RelatedActivityID: value('RelatedActivityID'),
    }),
    element('Execution', undefined, {
      ProcessID: head.pid < 0 ? undefined : head.pid,
      ThreadID: value('ThreadID'),
    }),
    element('Channel', value('Channel')),
    element('Computer', head.host),
    element('Security', undefined, { UserID: value('UserID') }),
  ].join('');
}

/** A value with no name is known by its number. */
const dataElement = ({ name, value }: Field) =>
  name === 'Binary'
    ? element(name, value)
    : element('Data', value, { Name: /^\d+$/.test(name) ? undefined : name });

/** The text is the message and then the values. With nothing to trim, it is only one of the two. */
function messageOf(head: RecordHead, text: string, data: Field[]): string | undefined {
  if (head.messageTrim > 0) return text.slice(0, -head.messageTrim);
  const listsValues = data.some(({ value }) => value.trim() !== '' && value.trim() !== text);
  return listsValues ? undefined : text;
}

/** As Event Viewer saves a log with its display information. */
export const AS_EVENT_XML: TextForm = {
  ending: '.xml',
  opening: '<?xml version="1.0" encoding="utf-8"?>\n<Events>\n',
  closing: '</Events>\n',

  record(head, text) {
    const fields = head.fields ?? [];
    const data = fields.filter(({ name }) => !name.startsWith('@'));
    const message = element('Message', messageOf(head, text, data));
    return (
      `<Event xmlns='${NAMESPACE}'><System>${systemOf(head, fields)}</System>` +
      `<EventData>${data.map(dataElement).join('')}</EventData>` +
      `${message && `<RenderingInfo>${message}</RenderingInfo>`}</Event>\n`
    );
  },
};
