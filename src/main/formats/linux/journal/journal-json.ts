import type { DocumentFormat, LineFormat } from '../../format.ts';
import { isObject, objectOnLine, parseJson } from '../../generic/parts/json-object.ts';
import { blocksOf } from '../../generic/parts/lines.ts';
import { scoreLog } from '../../generic/parts/log-score.ts';
import { openJournalEntries } from './journal-entry.ts';
import { AS_JOURNAL_JSON } from './write-journal-json.ts';

/** A field is a string, an array of bytes, an array of such values, or null where it was too long. */
function valueOf(field: unknown): string | undefined {
  if (!Array.isArray(field)) {
    return field === null || field === undefined ? undefined : String(field);
  }
  return typeof field[0] === 'number' ? Buffer.from(field).toString() : valueOf(field[0]);
}

export const journalJson: LineFormat = {
  kind: 'lines',
  id: 'journal-json',
  title: 'Journal (JSON)',

  detect: (probe) =>
    scoreLog(probe, (line) => line[0] === '{' && line.includes('"__REALTIME_TIMESTAMP"')),

  open(_file, notes) {
    const describe = openJournalEntries(notes);
    return (line, head) => {
      const entry = objectOnLine(line);
      if (entry) describe((name) => valueOf(entry[name]), head);
      return true;
    };
  },
};

/** An entry holds no other object, so a brace alone on its line opens one. */
const opensEntry = (line: string) => line.trim() === '{';

/** `journalctl -o json-pretty`, and what `jq` makes of `-o json`, as an array or not. */
export const journalPrettyJson: DocumentFormat = {
  kind: 'document',
  id: 'journal-json-pretty',
  title: 'Journal (indented JSON)',
  textForm: { ...AS_JOURNAL_JSON, ending: '', onlyWhereCut: true },

  detect({ lines }) {
    const opens = lines.slice(0, 5).some(opensEntry);
    return opens && lines.some((line) => /^\s*"__REALTIME_TIMESTAMP" ?:/.test(line)) ? 0.9 : 0;
  },

  read(file, sink) {
    const describe = openJournalEntries(sink);
    for (const { line, first, text } of blocksOf(file, opensEntry)) {
      if (text === '[') continue;
      const entry = parseJson(text.slice(0, text.lastIndexOf('}') + 1));
      if (isObject(entry)) describe((name) => valueOf(entry[name]), sink.head);
      else if (opensEntry(first)) sink.partial(`The entry at line ${line} is not whole`);
      sink.add(line, text);
    }
  },
};
