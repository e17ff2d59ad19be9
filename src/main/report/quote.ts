import type { Citation } from '../../shared/model.ts';
import type { Redacted } from '../../shared/redaction.ts';
import { withoutWebPages } from '../diagnose/wording.ts';
import { formatById } from '../formats/list.ts';
import { excerptOf, gistOf } from './cutting.ts';
import type { ReportContext } from './material.ts';
import type { Evidence } from './model.ts';

export const placeKey = ({ file, line, text }: Citation) => `${file}\n${line}\n${text}`;

/** Redacts a citation and restores its folded line breaks, which can bring a name into view. */
export function unfolded({ corpus, words }: ReportContext, citation: Citation) {
  const redacted = words.redactor.citation(citation);
  const format = formatById(corpus.fileAt(citation.file)?.format ?? '');
  const text = format?.unfold?.(redacted.text) ?? redacted.text;
  const isSame = text === redacted.text;
  return { ...redacted, text: isSame ? words.unmarked(redacted.text) : words.say(text) };
}

/** A record's message on one line, without its stamp, its stack or a web page that it quotes. */
export function gistAt(context: ReportContext, citation: Citation): Redacted {
  const message = context.corpus.recordAt(citation.file, citation.line)?.message ?? citation.text;
  return gistOf(unfolded(context, { ...citation, text: withoutWebPages(message) }).text);
}

/** The number under which the report quotes a record, if it does. */
export function numberOf({ findings, pins, words: { own } }: ReportContext, citation: Citation) {
  const isIt = (other: Citation) => placeKey(other) === placeKey(citation);
  const finding = findings.find(({ quoted }) => quoted.some(isIt));
  if (finding) return own`${finding.number}.${finding.quoted.findIndex(isIt) + 1}`;
  const at = pins.findIndex((pin) => pin.kind === 'record' && isIt(pin.citation));
  return at < 0 ? null : own`P${at + 1}`;
}

export function quote(context: ReportContext, citation: Citation, number: Redacted): Evidence {
  const { own, join, time: timeText } = context.words;
  const redacted = unfolded(context, citation);
  const { host, time, file, line, text } = redacted;
  const about = [own`Evidence ${number}`, host, time === null ? null : timeText(time)];
  return {
    type: 'evidence',
    number,
    ...redacted,
    caption: join(
      about.filter((part) => part !== null),
      ' · ',
    ),
    place: own`${file}, line ${line}`,
    excerpt: excerptOf(text),
  };
}
