import type { CaseFile } from '../../../shared/model.ts';
import { NO_NOTES, PLAIN_RECORDS } from '../../formats/format.ts';
import type { DocumentFormat, SourceFile, TextForm } from '../../formats/format.ts';
import { formatById } from '../../formats/list.ts';
import { RecordHead } from '../../formats/record-head.ts';
import { countLineFeeds } from '../../formats/text.ts';
import { builtInKnowledge } from '../../packs/knowledge.ts';
import { followingCuts, withinCuts } from './cuts.ts';
import { Passages } from './passages.ts';

/** What a worker thread needs to know of a file. */
export type FileToRead = Pick<CaseFile, 'path' | 'format' | 'encoding' | 'status' | 'bytes'> & {
  /** Where only some of its records are wanted: see cuts.ts. */
  cuts?: Uint32Array;
};

/** One thread's part of a file: the passages that start within these characters. */
export interface FilePart extends FileToRead {
  from: number;
  to: number;
}

export interface Passage {
  text: string;
  /** Names a passage that is a single value. */
  field: string;
  firstLine: number;
  /** Earlier lines that may tell what this passage holds. */
  lead: string;
}

/** Undefined for a file that is copied as the text that it is. */
export function textFormOf({ format: id, encoding, bytes, cuts }: FileToRead) {
  const format = formatById(id);
  const form = format?.kind === 'document' ? format.textForm : undefined;
  if (form && (cuts || !form.onlyWhereCut)) return form;
  return encoding === null && bytes > 0 ? PLAIN_RECORDS : undefined;
}

/** Whether what is left, when records are taken out, is still read as the file was. */
export const canBeCut = (file: FileToRead) =>
  formatById(file.format)?.kind === 'lines' ||
  textFormOf({ ...file, cuts: new Uint32Array() })?.record !== undefined;

/** A file such as `etc/hostname` or `machine-id` holds one value, and its name says of what. */
const ONE_VALUE = /^\S{1,256}\s{0,2}$/;

const LEAD_REACH = 4000;

/** Tells a failure of whoever takes the text from damage to the file, which the case knows of. */
class TakerFailed extends Error {}

function decodeInto(
  passages: Passages,
  format: DocumentFormat,
  form: TextForm,
  source: SourceFile,
  isCopied: (line: number) => boolean,
) {
  const add = (text: string | undefined) => {
    try {
      if (text) passages.add(text);
    } catch (cause) {
      throw new TakerFailed('', { cause });
    }
  };
  const head = new RecordHead();
  format.read(source, {
    ...NO_NOTES,
    head,
    add(line, text) {
      if (isCopied(line)) add(form.record?.(head, text));
      head.clear();
    },
    key: (key) => add(form.key?.(key)),
    setting: (setting) => add(form.setting?.(setting)),
    // A team's own wording stays with the team. The copy has every value of the event anyway.
    eventTexts: () => builtInKnowledge().eventTexts,
    layouts: () => [],
  });
}

/** A long table's titles stand in its first passage alone, and tell what all its rows hold. */
const headingOf = (passage: string) =>
  /^(?:\s|#TYPE .*\n)*([^\n]{1,2000}\n)/.exec(passage.slice(0, LEAD_REACH))?.[1] ?? '\n';

/** In YAML, JSON and XML, a field's name may end one passage and its value start the next. */
const lastLinesOf = (passage: string) => passage.slice(-LEAD_REACH).replace(/^[^\n]*\n?/, '');

/** Hands over a part of a file as text. Its passages are the same however the file is parted. */
export function readAsText(
  file: FilePart,
  source: SourceFile,
  take: (passage: Passage) => void,
): void {
  let at = 0;
  let firstLine = 1;
  let heading = '';
  let lead = '';
  const passages = new Passages((text) => {
    const isOneValue = file.bytes < 600 && ONE_VALUE.test(text);
    const field = isOneValue ? source.name.replace(/\.txt$|_-\w+$/, '') : '';
    if (file.from <= at && at < file.to) take({ text, field, firstLine, lead });
    at += text.length;
    firstLine += countLineFeeds(text);
    heading ||= headingOf(text);
    lead = heading + lastLinesOf(text);
  });
  const form = textFormOf(file);
  const format = formatById(file.format);
  if (form === undefined) {
    for (const lines of file.cuts ? withinCuts(source.text(), file.cuts) : source.text()) {
      if (at >= file.to) return;
      passages.add(lines);
    }
  } else if (format?.kind === 'document') {
    passages.add(form.opening ?? '');
    try {
      decodeInto(passages, format, form, source, followingCuts(file.cuts));
    } catch (error) {
      if (error instanceof TakerFailed) throw error.cause;
      if (file.status === 'read') throw error;
    }
    passages.add(form.closing ?? '');
  }
  passages.finish();
}
