import type { DocumentFormat, SourceFile } from '../../format.ts';
import { numberedLines } from '../../generic/parts/lines.ts';
import { describesEvents, propertyNamed, setProperty, TextEvent } from './properties.ts';
import { addTextEvents, type StrayText } from './text-events.ts';

/** `TimeCreated  : 3/5/2024 10:20:30 AM`. Further lines of a value are indented to its start. */
const PROPERTY = /^(\w{1,40}) {1,40}:(?: |$)/;
const NARROWEST_CONSOLE = 79;

/** PowerShell wraps values at the console's width, which only the longest line tells. */
function consoleWidth(file: SourceFile): number {
  let width = NARROWEST_CONSOLE;
  for (const line of file.lines()) width = Math.max(width, line.length);
  return width;
}

interface Item {
  name: string;
  indent: number;
  /** Whole lines, with the name or the indent. */
  lines: string[];
}

/** Undoes the wrapping: a wrapped line is full, or ends in a space with no room for a word. */
function unwrap({ indent, lines }: Item, width: number): string {
  const texts = lines.map((line) => line.slice(indent));
  return texts.reduce((value, text, index) => {
    const before = texts[index - 1]!;
    const word = /^\S*/.exec(text)![0];
    const room = width - indent - before.length;
    const wrapped = text !== '' && (room === 0 || (before.endsWith(' ') && word.length >= room));
    return wrapped ? value + text : `${value}\n${text}`;
  });
}

function eventOf(line: number, items: Item[], width: number): TextEvent {
  const event = new TextEvent(line);
  for (const item of items) {
    setProperty(event, propertyNamed(item.name), item.name, unwrap(item, width));
  }
  return event;
}

function* entriesOf(lines: Iterable<string>, width: number): Iterable<TextEvent | StrayText> {
  let items: Item[] = [];
  let start = 0;
  let firstName: string | undefined;
  for (const [text, number] of numberedLines(lines)) {
    const match = PROPERTY.exec(text);
    const open = items.at(-1);
    if (!match && open && text.slice(0, open.indent).trim() === '') {
      open.lines.push(text);
      continue;
    }
    if (open && (!match || match[1] === firstName)) {
      yield eventOf(start, items, width);
      items = [];
    }
    if (match) {
      if (items.length === 0) [start, firstName] = [number, match[1]];
      items.push({ name: match[1]!, indent: match[0].trimEnd().length + 1, lines: [text] });
    } else if (text.trim() !== '') {
      yield { line: number, text };
    }
  }
  if (items.length > 0) yield eventOf(start, items, width);
}

/** Format-List of Get-WinEvent or Get-EventLog. */
export const eventList: DocumentFormat = {
  kind: 'document',
  id: 'event-list',
  title: 'Windows events (PowerShell list)',

  detect({ lines }) {
    if (!lines.slice(0, 5).some((line) => PROPERTY.test(line))) return 0;
    const names = lines.slice(0, 200).flatMap((line) => PROPERTY.exec(line)?.[1] ?? []);
    return describesEvents(names) ? 0.95 : 0;
  },

  read(file, sink) {
    const width = consoleWidth(file);
    addTextEvents(file, sink, () => entriesOf(file.lines(), width));
  },
};
