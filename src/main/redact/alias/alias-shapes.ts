import type { ValueClass } from '../../../shared/redaction.ts';
import { remembering } from '../remembering.ts';
import { endOfMatch, type Recogniser } from '../find/detection.ts';

/** The word before the number in a name's alias. `host3` would clash with the kernel's SCSI hosts. */
export const ALIAS_WORDS: Partial<Record<ValueClass, string>> = {
  host: 'host',
  domain: 'domain',
  cluster: 'cluster',
  user: 'user',
  person: 'person',
  organization: 'org',
  database: 'database',
  share: 'share',
  project: 'project',
  // `job-3` would read as a job's id.
  job: 'jobname',
  service: 'service',
  id: 'id',
  custom: 'word',
};

/** The same for every secret, so that nothing can be learned from it. */
export const SECRET_MASK = '[secret]';

const ANY_WORD = Object.values(ALIAS_WORDS).join('|');
export const ALIAS_WORD_AT_END = new RegExp(`(?:${ANY_WORD})$`);
const aliasWordLength = remembering(
  (word) => ALIAS_WORD_AT_END.exec(word.toLowerCase())?.[0].length ?? 0,
);

/** `host-3`, `host-3-07`, `host-3-[01-16]`, `domain-1.example`. */
export const NAME_ALIAS = new RegExp(
  `(?<series>${ANY_WORD})-(?<number>[1-9]\\d{0,6})(?!\\d)` +
    '(?<tail>(?<=host-\\d+)-(?:\\d{0,4}\\[[\\d,-]+\\]|\\d{1,5})|(?<=domain-\\d+)\\.example)?',
  'i',
);
const STICKY_ALIAS = new RegExp(NAME_ALIAS, 'iy');

/** Masks, and whatever is shaped like a name's alias, be it one of ours or a real name. */
export const aliasShapes: Recogniser = {
  atWord: (word) => word === 'secret' || word === 'hidden' || ALIAS_WORD_AT_END.test(word),
  onlyBefore: '-]',

  look({ text, start, end, found }, word) {
    if (text[start - 1] === '[' && text[end] === ']') {
      const value = text.slice(start - 1, end + 1);
      if (value === SECRET_MASK || value === LATE_MASK)
        found.push({ start: start - 1, end: end + 1, kind: 'alias', value });
    }
    if (text[end] !== '-') return;
    const at = end - aliasWordLength(word);
    const aliasEnd = endOfMatch(STICKY_ALIAS, text, at);
    if (aliasEnd > at)
      found.push({ start: at, end: aliasEnd, kind: 'alias', value: text.slice(at, aliasEnd) });
  },
};

/** For a value that a worker thread meets first while it copies, when no alias can be issued. */
export const LATE_MASK = '[hidden]';
