import type { OwnFinding } from '../../../shared/contract/diagnosis.ts';
import type { Citation, LogRecord } from '../../../shared/model.ts';
import type { AbsencePin, Pin } from '../../../shared/pins.ts';
import { utcMs } from '../../../shared/time.ts';
import type { Corpus } from '../../search/corpus.ts';
import type { OpenCase } from '../case/open-case.ts';
import { PINS } from '../case/sections.ts';

// What is stored has the host and time of the day it was cited. A correction moves both, so they
// are looked up again whenever it is read.

export const MAX_RECORDS_A_LINE = 1000;

function citedRecord(corpus: Corpus, { file, line, text, time }: Citation): LogRecord | undefined {
  const first = corpus.recordAt(file, line);
  if (first?.line !== line) return undefined;
  if (first.text === text) return first;
  const sharing = corpus.around(first, MAX_RECORDS_A_LINE).after;
  const same = sharing.find((one) => one.file === file && one.line === line && one.text === text);
  // Another format or encoding changes a record's text. A setting has no time, and is no record.
  return same ?? (time === null ? undefined : first);
}

/** A citation of something that the case no longer holds stays as it was stored. */
export function placedCitation(corpus: Corpus, citation: Citation): Citation {
  const record = citedRecord(corpus, citation);
  if (record) return { ...citation, host: record.host, time: record.time };
  const file = corpus.fileAt(citation.file);
  return file ? { ...citation, host: file.host } : citation;
}

export const placedFinding = (corpus: Corpus, finding: OwnFinding): OwnFinding => ({
  ...finding,
  evidence: finding.evidence.map((citation) => placedCitation(corpus, citation)),
});

/** When each file starts, by which a later correction of its times can be told. */
export const startsOf = (corpus: Corpus, files: string[]): AbsencePin['starts'] =>
  Object.fromEntries(
    files.flatMap((path) => {
      const span = corpus.fileAt(path)?.span;
      return span ? [[path, span.from]] : [];
    }),
  );

/** Where its files have moved by different amounts, the period is what holds for all of them. */
function placedAbsence(corpus: Corpus, pin: AbsencePin): AbsencePin {
  const starts = startsOf(corpus, Object.keys(pin.starts));
  const shifts = new Set(Object.entries(starts).map(([path, start]) => start - pin.starts[path]!));
  if (pin.period === null || shifts.size === 0) return pin;
  const from = utcMs(pin.period.from + Math.max(...shifts));
  const to = utcMs(pin.period.to + Math.min(...shifts));
  return { ...pin, starts, period: from <= to ? { from, to } : null };
}

/** Call it before a correction: an absence that the first release pinned has no `starts` yet. */
export function anchorAbsences({ work, corpus }: OpenCase): void {
  const pins = work.get(PINS);
  const loose = pins
    .filter((pin) => pin.kind === 'absence')
    .filter(({ starts }) => Object.keys(starts).length === 0);
  for (const pin of loose) pin.starts = startsOf(corpus, pin.files);
  if (loose.length > 0) work.set(PINS, pins);
}

export function pinsOf({ work, corpus }: OpenCase): Pin[] {
  return work
    .get(PINS)
    .map((pin) =>
      pin.kind === 'record'
        ? { ...pin, citation: placedCitation(corpus, pin.citation) }
        : placedAbsence(corpus, pin),
    );
}
