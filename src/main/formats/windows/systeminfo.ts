import type { DocumentFormat, FileNotes, SourceFile } from '../format.ts';
import { numberedLines } from '../generic/parts/lines.ts';
import { readingsOf } from './locale-stamp.ts';
import { noteAddress, noteComputer } from './machine.ts';
import { factOfZoneCaption } from './zone-caption.ts';

interface Entry {
  line: number;
  text: string;
  /** Empty for a line that is no entry, such as a prompt. */
  name: string;
  value: string;
}

/** Every language prints these in this order. */
const NAMES = `Host Name|OS Name|OS Version|OS Manufacturer|OS Configuration|OS Build Type
Registered Owner|Registered Organization|Product ID|Original Install Date|System Boot Time
System Manufacturer|System Model|System Type|Processor(s)|BIOS Version|Windows Directory
System Directory|Boot Device|System Locale|Input Locale|Time Zone|Total Physical Memory
Available Physical Memory|Virtual Memory: Max Size|Virtual Memory: Available
Virtual Memory: In Use|Page File Location(s)|Domain|Logon Server|Hotfix(s)|Network Card(s)`.split(
  /[|\n]/,
);

/** `10.0.17763 N/A Build 17763` */
const OS_VERSION = /^(\d+\.\d+\.(\d{4,5})) .{0,60}\2$/;
const ZONE = /^\((UTC|GMT)/;

/** A label may hold a colon, as in `Virtual Memory: In Use:    15 MB`, and so may a value. */
function entryOf(text: string, line: number): Entry {
  const beforeGap = text.search(/:(\s\s|\s?$)/);
  const colon = beforeGap >= 0 ? beforeGap : text.lastIndexOf(': ');
  const name = text.slice(0, Math.max(colon, 0)).trim();
  return { line, text, name, value: text.slice(colon + 1).trim() };
}

function entriesOf(lines: Iterable<string>): Entry[] {
  const entries: Entry[] = [];
  for (const [line, number] of numberedLines(lines)) {
    const last = entries.at(-1);
    if (line.trim() === '') continue;
    if (last?.name && /^\s/.test(line)) {
      last.text += `\n${line}`;
      last.value += `\n${line.trim()}`;
    } else {
      entries.push(entryOf(line, number));
    }
  }
  return entries;
}

/** The entries from the host's name on, where the version and the zone stand in their places. */
function inStandardOrder(entries: Entry[]): Entry[] | undefined {
  const start =
    entries.findIndex(({ value }) => OS_VERSION.test(value)) - NAMES.indexOf('OS Version');
  const ordered = entries.slice(start, start + NAMES.length);
  const zone = ordered[NAMES.indexOf('Time Zone')];
  return start >= 0 && ZONE.test(zone?.value ?? '') ? ordered : undefined;
}

/** No Windows log counts from boot, so a date that can be read two ways is not worth a question. */
function noteBoot(text: string, file: SourceFile, notes: FileNotes): void {
  const readings = readingsOf(text, file.override.dateOrder);
  if (readings.length === 1) notes.fact({ kind: 'boot', at: readings[0]!, wall: true });
}

function noteFacts(entries: Entry[], file: SourceFile, notes: FileNotes): void {
  const valueOf = (name: string) => entries.find((entry) => entry.name === name)?.value ?? '';
  if (valueOf('Host Name')) noteComputer(valueOf('Host Name'), valueOf('Domain'), notes);
  const version = OS_VERSION.exec(valueOf('OS Version'))?.[1];
  if (version) notes.fact({ kind: 'version', product: 'windows', version });
  const clock = factOfZoneCaption(valueOf('Time Zone'));
  if (clock) notes.fact(clock);
  noteBoot(valueOf('System Boot Time'), file, notes);
  for (const [, address] of valueOf('Network Card(s)').matchAll(/^\[\d+\]: ([\da-f.:]+)$/gim)) {
    noteAddress(address!, notes);
  }
}

export const systeminfo: DocumentFormat = {
  kind: 'document',
  id: 'systeminfo',
  title: 'systeminfo',

  detect({ lines }) {
    const start = entriesOf(lines.slice(0, 6));
    if (!start.some(({ name, value }) => name && OS_VERSION.test(value))) return 0;
    const isEnglish = start.some(({ name }) => name === 'OS Version');
    return isEnglish || inStandardOrder(entriesOf(lines)) ? 0.95 : 0;
  },

  read(file, sink) {
    const entries = entriesOf(file.lines());
    // English names let hosts in different languages be compared.
    if (!entries.some(({ name }) => name === 'OS Version')) {
      inStandardOrder(entries)?.forEach((entry, index) => (entry.name = NAMES[index]!));
    }
    sink.key('systeminfo');
    for (const { line, text, name, value } of entries) {
      if (name) sink.setting({ key: 'systeminfo', name, value, line });
      sink.add(line, text);
    }
    noteFacts(entries, file, sink);
  },
};
