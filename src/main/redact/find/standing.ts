import type { ValueClass } from '../../../shared/redaction.ts';
import { isWorkClass, type WorkClass } from '../classes.ts';
import { lineAfter, lineBefore } from './detection.ts';

const AMONG_BYTES = /\b[0-9a-f]{2}([ :-])\*\1[0-9a-f]{2}\b/i;
const AMONG_GROUPS = /\b[0-9a-f]{4,8}([:-])\*\1[0-9a-f]{4,12}\b/i;
const AFTER_STAMP = /\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)? (?:\[\d+\] )?$/;
const BEFORE_PROGRAM = /^ +\S+(?::| +\[)/;
const PREPOSITION = /\b(?:on|from|to|by|for|at|as|via|and|between) $/i;
const END_OF_PHRASE =
  /^(?:[,;:)\]"']|\.(?!\w)|\s*$| \(| (?:and|or|at|as|on|in|by|for|from|to|with|after|because|but|is|was|has|had|did|\d))/;
/** `log in with 4821`, `tried "summer"` and `ops1/4821`. */
const SECRET_BEFORE =
  /(?:\b(?:with|use[ds]?|using|tr(?:y|ied)|typed?|enter(?:ed)?|(?:pass|pin|code)\w*(?: is| was)?:?) ["']?|(?:^| )[\w-]+ ?\/ ?| -[pP] ?)$/i;
const VERB_MARK = /\b(?:failed|unable|able|how|need|needs|trying|going|want|ready|not|set) to $/i;

/** `dc01` is a host's name, but also a group of a GUID or of an address, as `c1` is a byte. */
export function standsAmongHex(text: string, start: number, end: number): boolean {
  if (end - start > 4 || !/^[0-9a-f]+$/i.test(text.slice(start, end))) return false;
  const around = `${text.slice(Math.max(0, start - 14), start)}*${text.slice(end, end + 14)}`;
  return (end - start === 2 ? AMONG_BYTES : AMONG_GROUPS).test(around);
}

const NOUN_BEFORE: Record<WorkClass, RegExp> = {
  database: /\b(?:database|availability group|db)(?: name)?:? ["'[<“]?$/i,
  share: /\bshare(?: name)? ["'“]?$/i,
  project: /\b(?:project|reservation|wckey|namespace) ["'“]?$/i,
  job: /\b(?:job|template)(?: named?)? ["'“]?$|\bjob \d+ \($/i,
};
/** `Sales_log.ldf`, `Sales.dbo.Orders` and `render-4411.out`. */
const OWN_FILE =
  /^(?:(?:_\w{1,30})?\.(?:[mnl]df|bak|trn)|\]?\.\[?dbo|[-_.]\d+\.(?:out|err)|\.[oe]\d+)\b/i;

function standsAsWork(kind: WorkClass, before: string, after: string): boolean {
  if (OWN_FILE.test(after)) return true;
  if (kind === 'database' && /['[]$/.test(before) && /^['\]]/.test(after)) return true;
  return NOUN_BEFORE[kind].test(before) && (END_OF_PHRASE.test(after) || /^[>”]/.test(after));
}

/** Whether an ordinary word, which is also a name in this case, is used as that name here. */
export function standsAsName(kind: ValueClass, text: string, start: number, end: number): boolean {
  const before = lineBefore(text, start, 40);
  const after = lineAfter(text, end, 60);
  if (isWorkClass(kind)) return standsAsWork(kind, before, after);
  if (/^[-_.][a-z\d]/i.test(after) || /[a-z\d][-_.]$/i.test(before)) return false;
  if (kind === 'secret') return SECRET_BEFORE.test(before) && END_OF_PHRASE.test(after);
  if (/^\$|^@[a-z\d]/i.test(after) || (kind === 'user' && after.startsWith('(uid='))) return true;
  if (kind === 'domain') return /^\\\w/.test(after) && !/[\\/]$/.test(before);
  if (kind === 'user' && /sudo(?:\[\d+\])?: +$|\d\($|~$/.test(before)) return true;
  if (kind === 'service' && /\b(?:resource|group) ["']?$/i.test(before)) return true;
  if (!['host', 'user', 'organization', 'service'].includes(kind)) return false;
  if (kind === 'host') {
    if (/(?:\w@|\/\/|\\\\)$/.test(before) || /^:\d{2,5}\b/.test(after)) return true;
    if (AFTER_STAMP.test(before) && BEFORE_PROGRAM.test(after)) return true;
    if (/^[\\/][\w.-]+\.(?:log|txt|xml|evtx|reg)\b/.test(after) && !/(?:log|etc)\/$/.test(before))
      return true;
    if (
      /(?:^|[^:=] )(?:['"]|\[ ?)$|: \[ ?$/.test(before) &&
      /^(?:['"](?!\s*[:=])| ?\])/.test(after)
    )
      return true;
  }
  return PREPOSITION.test(before) && !VERB_MARK.test(before) && END_OF_PHRASE.test(after);
}
