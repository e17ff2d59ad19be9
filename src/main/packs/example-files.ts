import { SECOND } from '../../shared/time.ts';
import type { ExampleEvent, ExampleFiles, RegistryKeys } from './schema/example.ts';

const EVENT_LEVELS = { critical: 1, error: 2, warning: 3, info: 4, debug: 5 };
const FIRST_EVENT = Date.UTC(2025, 0, 15, 10);

const escapeXml = (value: string | number) =>
  String(value).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function eventData({ values }: ExampleEvent): string {
  if (Array.isArray(values))
    return values.map((each) => `<Data>${escapeXml(each)}</Data>`).join('');
  return Object.entries(values)
    .map(([name, value]) => `<Data Name="${escapeXml(name)}">${escapeXml(value)}</Data>`)
    .join('');
}

/** As Event Viewer exports them with no display information, so that no rule leans on a message. */
function eventXml(path: string, events: ExampleEvent[]): string {
  const parts = path.split('/');
  const host = parts.length > 1 ? parts[0]! : 'host01';
  const channel = parts.at(-1)!.replace(/\.\w+$/, '');
  const lines: string[] = [];
  let time = FIRST_EVENT - SECOND;
  for (const event of events) {
    const start = event.time ? Date.parse(event.time) : time + SECOND;
    for (let turn = 0; turn < event.repeat; turn++) {
      time = start + turn * event.every;
      lines.push(
        '<Event xmlns="http://schemas.microsoft.com/win/2004/08/events/event"><System>' +
          `<Provider Name="${escapeXml(event.provider)}"/><EventID>${event.id}</EventID>` +
          `<Level>${EVENT_LEVELS[event.level]}</Level>` +
          `<TimeCreated SystemTime="${new Date(time).toISOString()}"/>` +
          `<EventRecordID>${lines.length + 1}</EventRecordID>` +
          `<Channel>${escapeXml(channel)}</Channel><Computer>${escapeXml(host)}</Computer>` +
          `</System><EventData>${eventData(event)}</EventData></Event>`,
      );
    }
  }
  return ['<?xml version="1.0" encoding="utf-8"?>', '<Events>', ...lines, '</Events>'].join('\n');
}

const quote = (text: string) => `"${text.replace(/["\\]/g, '\\$&')}"`;

const registryValue = (value: string | number) =>
  typeof value === 'number' ? `dword:${(value >>> 0).toString(16).padStart(8, '0')}` : quote(value);

function registryExport(keys: RegistryKeys): string {
  const sections = Object.entries(keys).flatMap(([key, values]) => [
    `[${key.replace(/^HKLM/, 'HKEY_LOCAL_MACHINE').replace(/^HKCU/, 'HKEY_CURRENT_USER')}]`,
    ...Object.entries(values).map(([name, value]) => `${quote(name)}=${registryValue(value)}`),
    '',
  ]);
  return ['Windows Registry Editor Version 5.00', '', ...sections].join('\r\n');
}

/** The text of each of an example's files, as a customer would send it. */
export function writeExampleFiles(files: ExampleFiles): Record<string, string> {
  const written = Object.entries(files).map(([path, { text, events, registry }]) => {
    if (events) return [path, eventXml(path, events)];
    return [path, registry ? registryExport(registry) : text];
  });
  return Object.fromEntries(written);
}
