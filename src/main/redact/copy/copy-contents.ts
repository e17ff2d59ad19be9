import { DateTime } from 'luxon';
import type { CopiedFile, CopyChoice } from '../../../shared/copy.ts';
import type { CaseFile } from '../../../shared/model.ts';
import { decode } from '../../formats/text.ts';
import type { Corpus } from '../../search/corpus.ts';
import { isKeyFile } from '../paths.ts';
import { canBeCut } from '../read/file-text.ts';
import { chosenRecords, hostsChosen } from './chosen-records.ts';
import { isLogSettingOrOutput } from './file-kinds.ts';

const NO_TEXT = 'It holds no text.';
const CONTROLS = /[\x01-\x07\x0e-\x1a\ue000-\uf8ff\ufffd\uffff]/g;

const NOT_CHOSEN = {
  byHand: 'It was left out by hand.',
  kind: 'It is not known to be a log, a setting or command output.',
  outside: 'It is not of the chosen hosts and hours.',
  uncut: 'It holds other hosts or hours too, and cannot be cut.',
};

export interface CopyContents {
  choice: CopyChoice;
  /** Every file of the case. */
  files: CopiedFile[];
  copied: (CaseFile & { cuts?: Uint32Array })[];
}

/** Binary data can pass for UTF-16. Its names would then leave as other letters, unrecognised. */
function isMisreadBinary(corpus: Corpus, { path, format, encoding }: CaseFile): boolean {
  if (format !== 'text' || !encoding?.startsWith('utf-16')) return false;
  const head = decode(corpus.source(path).read(0, 1 << 16), encoding);
  return (head.match(CONTROLS)?.length ?? 0) > head.length / 100;
}

function obstacleIn(corpus: Corpus, file: CaseFile): string | undefined {
  const { path, format, status, reason, encoding, records, bytes } = file;
  if (isKeyFile(path)) return 'It is a key file.';
  if (format === 'link') return 'It is a link.';
  if (status === 'skipped') return reason ?? 'It could not be read.';
  if (encoding === null && records === 0 && bytes > 0) return reason ?? NO_TEXT;
  return isMisreadBinary(corpus, file) ? NO_TEXT : undefined;
}

/** Stamps with no year are read from the year of the first, which a cut may have taken away. */
function assumptionsFrom(firstTime: number, { assumptions }: CaseFile): CaseFile['assumptions'] {
  if (firstTime === Infinity) return assumptions;
  const zone = assumptions.find(({ about }) => about === 'zone')?.value ?? 'UTC';
  const value = String(DateTime.fromMillis(Math.floor(firstTime), { zone }).year);
  return assumptions.map((each) => (each.about === 'year' ? { ...each, value } : each));
}

/**
 * The file as it is copied, or why it is not. One that is put in by hand is still cut to the hosts
 * and hours. It is copied whole where it has no host or cannot be cut.
 */
function chosenOf(corpus: Corpus, file: CaseFile, choice: CopyChoice, hosts: Set<string> | null) {
  const isPutIn = Object.hasOwn(choice.files, file.path) ? choice.files[file.path] : undefined;
  if (isPutIn === false) return NOT_CHOSEN.byHand;
  if (!isPutIn && !isLogSettingOrOutput(corpus, file)) return NOT_CHOSEN.kind;
  const records = chosenRecords(corpus, file, hosts, choice);
  if (records.are === 'all') return file;
  if (records.are === 'some' && canBeCut(file)) {
    return { ...file, cuts: records.cuts, assumptions: assumptionsFrom(records.firstTime, file) };
  }
  if (records.are === 'some') return isPutIn ? file : NOT_CHOSEN.uncut;
  return isPutIn && file.host === null && file.span === null ? file : NOT_CHOSEN.outside;
}

/** Which of a case's files a redacted copy holds, and how much of each. */
export function contentsOfCopy(corpus: Corpus, choice: CopyChoice): CopyContents {
  const hosts = hostsChosen(corpus, choice.hosts);
  const contents: CopyContents = { choice, files: [], copied: [] };
  for (const file of corpus.files) {
    const obstacle = obstacleIn(corpus, file);
    const chosen = obstacle ?? chosenOf(corpus, file, choice, hosts);
    const isCopied = typeof chosen !== 'string';
    if (isCopied) contents.copied.push(chosen);
    contents.files.push({
      file: file.path,
      host: file.host,
      bytes: file.bytes,
      reason: isCopied ? null : chosen,
      isCut: isCopied && 'cuts' in chosen,
      canBeCopied: obstacle === undefined,
    });
  }
  return contents;
}
