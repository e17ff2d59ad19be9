import type { ScanHit, SiteProfile, ValueClass } from '../../shared/redaction.ts';
import { AliasLedger, type AliasMap } from './alias/alias-ledger.ts';
import { Aliases, canonical, prefixAt } from './alias/aliases.ts';
import { SECRET_MASK } from './alias/alias-shapes.ts';
import { AllowList, type Author } from './allow/allow-list.ts';
import { Edits } from './edits.ts';
import { Finder } from './find/finder.ts';
import { KnownValues } from './learn/known-values.ts';
import type { Learned } from './learn/learned.ts';
import { outermost } from './find/overlaps.ts';
import { byContext, byShape } from './find/recognisers/list.ts';
import { detached } from '../detached.ts';
import { MOST_REMEMBERED, remembering, rememberingBy } from './remembering.ts';
import { isValue } from './find/detection.ts';
import type { BytesDetection, Detection, ValueDetection } from './find/detection.ts';
import { exampleAt, Tally, type Row } from './review/tally.ts';
import { isStandIn } from './words.ts';

/** All that redaction needs to know of a case. It is plain data, so that threads can share it. */
export interface RedactionPlan {
  learned: Learned;
  profile: SiteProfile;
  aliases: AliasMap;
  /** For a reader on site: every name stays, and only secrets are masked. */
  secretsOnly?: boolean;
  /** No review will ask for the values. */
  countsOnly?: boolean;
  /** The vocabulary of a team's own packs. */
  teamWords?: string[];
}

interface Replaced {
  text: string;
  /** What the last scan still found. */
  left: ScanHit[];
}

/** All that is worked out about a value, so that each further occurrence costs one look-up. */
interface Verdict {
  /** What is to be replaced, where that is not just the value under this class. */
  parts: ValueDetection[] | undefined;
  /** It has the shape of an alias. */
  isOurs: boolean;
  kept: boolean;
  /** These two wait until it is replaced, since a number that is issued is spent. */
  alias: string | undefined;
  row: Row | undefined;
}

type Judged = ValueDetection & { verdict: Verdict };

/** An alias can bring a value into view, as where it splits a word. Such chains are short. */
const MOST_ROUNDS = 4;

const FOLD = /\r?\n[ \t]*/g;

/** Later lines keep their numbers after a value that runs over several. A mask stands on each. */
function onSameLines(text: string, start: number, end: number, alias: string): string {
  let at = start;
  while (at < end && text[at] !== '\n') at++;
  if (at === end) return alias;
  const folds = text.slice(start, end).match(FOLD)!;
  return alias + folds.map((fold) => fold + (alias === SECRET_MASK ? alias : '')).join('');
}

/** A dump in Base64 has thousands of lines, and the review lists them as one value. */
const DUMP = '\n';

const isLineOfDump = (text: string, { kind, start, end, value }: ValueDetection) =>
  kind === 'secret' &&
  /^[A-Za-z\d+/]{60,128}$/.test(value) &&
  (text[start - 1] ?? '\n') === '\n' &&
  '\r\n'.includes(text[end] ?? '\n');

const knownByLearned = new WeakMap<Learned, { profile: SiteProfile; known: KnownValues }>();

/** An export first issues aliases and then replaces, and this is slow to build for many names. */
function knownOf({ learned, profile }: RedactionPlan): KnownValues {
  if (knownByLearned.get(learned)?.profile !== profile)
    knownByLearned.set(learned, { profile, known: new KnownValues(learned, profile) });
  return knownByLearned.get(learned)!.known;
}

/**
 * Adds to `plan.aliases` one for each learned value that has none. Unknown words are many, so they
 * get theirs beforehand only for a copy, whose threads can issue none.
 */
export function issueAliases(plan: RedactionPlan, forCopy: boolean): void {
  const { learned, aliases } = plan;
  const known = knownOf(plan);
  const issuer = new Aliases(new AliasLedger(aliases, learned.taken, false));
  for (const { kind, value } of known.all) issuer.aliasOf(kind, value);
  for (const word of forCopy ? learned.words : []) {
    if (!known.holds(word)) issuer.aliasOf('custom', word);
  }
}

const lowerCaseOf = (word: string) => word.toLowerCase();
const wordsIn = (text: string) => text.match(/[\p{L}\p{M}\d]+/gu) ?? [];

/** Replaces the customer's values in text, and finds any that are left. */
export class Replacer {
  readonly known: KnownValues;
  readonly aliases: Aliases;
  readonly tally = new Tally();
  readonly #keep: Set<string>;
  readonly #hide: Set<string>;
  /** The words of all that is kept. */
  readonly #passed: Set<string>;
  readonly #allowList: AllowList;
  readonly #plan: RedactionPlan;
  readonly #finder: Finder;
  readonly #scanner: Finder;
  readonly #isIssued = remembering((shaped) => this.aliases.isIssued(shaped));
  readonly #verdictOn: (kind: ValueClass, value: string) => Verdict;

  /** Unless `closed`, it adds aliases to `plan.aliases` for values that were not learned. */
  constructor(plan: RedactionPlan, closed: boolean) {
    const { learned, profile, aliases, teamWords } = plan;
    this.#plan = plan;
    this.known = knownOf(plan);
    this.#verdictOn = rememberingBy(
      (kind, value) => this.#judge(kind, value),
      MOST_REMEMBERED + this.known.all.length + learned.words.length,
    );
    this.aliases = new Aliases(new AliasLedger(aliases, learned.taken, closed));
    // A marking that may leave must still be read as one.
    this.#keep = new Set([...profile.keep, ...(profile.passedMarkings ?? [])].map(lowerCaseOf));
    this.#hide = new Set(profile.hide.map(lowerCaseOf));
    this.#passed = new Set([...this.#keep].flatMap((kept) => [kept, ...wordsIn(kept)]));
    this.#allowList = new AllowList(learned.words.map(lowerCaseOf), teamWords);
    this.#scanner = new Finder([...byShape(), ...this.known.recognisers], profile.patterns);
    this.#finder = new Finder(
      [...byShape(), ...byContext(), ...this.known.recognisers],
      profile.patterns,
    );
  }

  /**
   * Replaces, then scans the result until it is clean. `field` names the text as a whole, and
   * `marked` are values in it.
   */
  replace(
    text: string,
    field = '',
    marked: ValueDetection[] = [],
    author: Author = 'bundle',
  ): Replaced {
    const found = this.#finder.find(text, field);
    const real = author === 'own' ? found.filter((one) => !this.#isStandIn(one)) : found;
    const replaced = this.#replaceFound(text, real.concat(marked));
    const allowed = this.#hideUnknown(replaced.text, author);
    return allowed === replaced.text ? replaced : this.#untilClean(allowed);
  }

  /** As `replace`, for a label that the engineer typed to be printed: unknown words stay. */
  replaceInLabel(text: string): Replaced {
    return this.#replaceFound(text, this.#finder.find(text));
  }

  /**
   * As `replace`, for the passages of files. What no edit touched has just been searched as it
   * still stands, so the scan starts with the changes, and reads all only if it finds something.
   */
  replaceInPassage(text: string, field: string): Replaced {
    const edits = this.#substitute(text, this.#finder.find(text, field), true);
    const result = edits.result();
    const isClean = this.#hitsIn(edits.changesIn(result).join('\n')).length === 0;
    const replaced = isClean ? { text: result, left: [] } : this.#untilClean(result);
    return { ...replaced, text: this.#hideUnknown(replaced.text, 'bundle') };
  }

  /** The words of a text that are neither known nor passed. No recogniser has a part in this. */
  unknownIn(text: string, author: Author): ValueDetection[] {
    if (this.#plan.secretsOnly) return [];
    return this.#allowList.unknownIn(text, author).filter(({ value }) => !this.isPassed(value));
  }

  isPassed(word: string): boolean {
    return this.#passed.size > 0 && this.#passed.has(word.toLowerCase());
  }

  /**
   * Finds every known value, and those that their shape gives away. An ordinary word is no hit:
   * in a report's own layout, nothing tells whether it stands as a name.
   */
  scan(text: string): ScanHit[] {
    return this.#hitsIn(text).filter(({ value }) => !this.known.isAlsoWord(value));
  }

  /** What would be replaced in a field's value. */
  valuesIn(value: string, field: string): ValueDetection[] {
    return this.#resolve(this.#finder.find(value, field)).filter((found) => found.kind !== 'bytes');
  }

  /** Such as the `SQLSERVER` of our advice, unless the case holds that name. */
  #isStandIn(one: Detection): boolean {
    return (
      isValue(one) && one.kind !== 'custom' && isStandIn(one.value) && !this.known.kindOf(one.value)
    );
  }

  #isKept(kind: ValueClass, value: string): boolean {
    // Another spelling of it may be kept.
    if (this.#keep.size === 0 || this.#hide.has(value.toLowerCase())) return false;
    return this.#keep.has(value.toLowerCase()) || this.#keep.has(canonical(kind, value));
  }

  #judge(kind: ValueClass, value: string): Verdict {
    const parts = this.known.partsOf(kind, value);
    const isWhole = parts[0]?.kind === kind && parts[0].value === value;
    return {
      parts: isWhole ? undefined : parts,
      isOurs: this.aliases.isAlias(kind, value),
      kept: this.#isKept(kind, value),
      alias: undefined,
      row: undefined,
    };
  }

  #judged(kind: ValueClass, value: string, start: number, end: number): Judged {
    return { kind, value, start, end, verdict: this.#verdictOn(kind, value) };
  }

  /** Drops what is well known or unproved, what touches an alias, and what lies within more. */
  #resolve(found: Detection[]): (Judged | BytesDetection)[] {
    const ours: Detection[] = [];
    const candidates: (Judged | BytesDetection)[] = [];
    const take = (judged: Judged) => {
      if (this.#plan.secretsOnly && judged.kind !== 'secret') return;
      (judged.verdict.isOurs ? ours : candidates).push(judged);
    };
    for (const detection of found) {
      if (detection.kind === 'bytes') candidates.push(detection);
      else if (detection.kind === 'alias' && this.#isIssued(detection.value)) ours.push(detection);
      if (!isValue(detection) || (detection.guess && !this.known.confirms(detection))) continue;
      const { kind, value, start, end } = detection;
      const whole = this.#judged(kind, value, start, end);
      const { parts } = whole.verdict;
      if (!parts) take(whole);
      else if (end - start === value.length) {
        for (const part of parts)
          take(this.#judged(part.kind, part.value, start + part.start, start + part.end));
      }
      // With escapes inside, the parts' places in the text are not known.
      else if (parts[0]) take(this.#judged(parts[0].kind, value, start, end));
    }
    return outermost(candidates, ours);
  }

  #replaceFound(text: string, found: Detection[]): Replaced {
    const edits = this.#substitute(text, found, true);
    return edits.isEmpty ? { text, left: [] } : this.#untilClean(edits.result());
  }

  /** The last step, which reads what the recognisers have left. */
  #hideUnknown(text: string, author: Author): string {
    if (this.#plan.secretsOnly) return text;
    const edits = new Edits(text);
    for (const { value, start, end } of this.#allowList.unknownIn(text, author)) {
      const word = this.#judged(this.known.nameClassOf(value) ?? 'custom', value, start, end);
      // A part of a kept value is listed under that value.
      if (this.isPassed(value) && !word.verdict.kept) continue;
      const alias = this.#aliasFor(text, word, true);
      if (alias !== undefined) edits.replace(start, end, alias);
    }
    return edits.result();
  }

  #untilClean(replaced: string): Replaced {
    let text = replaced;
    for (let round = 1; round < MOST_ROUNDS; round++) {
      const edits = this.#substitute(text, this.#scanner.find(text), false);
      if (edits.isEmpty) return { text, left: [] };
      text = edits.result();
    }
    return { text, left: this.#hitsIn(text) };
  }

  #substitute(text: string, found: Detection[], countsKept: boolean): Edits {
    const edits = new Edits(text);
    for (const detection of this.#resolve(found)) {
      const { start, end } = detection;
      if (edits.covers(end)) continue;
      const written =
        detection.kind === 'bytes'
          ? detection.rewrite((inner, field) => this.replace(inner, field).text)
          : this.#aliasFor(text, detection, countsKept);
      if (written === undefined) continue;
      const isSame = written.length === end - start && text.startsWith(written, start);
      if (isSame) continue;
      if (detection.kind === 'bytes') edits.replace(start, end, written, false);
      else edits.replace(start, end, onSameLines(text, start, end, written));
    }
    return edits;
  }

  #aliasFor(text: string, judged: Judged, countsKept: boolean): string | undefined {
    const { kind, value, end, verdict } = judged;
    const { kept } = verdict;
    const alias = (verdict.alias ??= this.aliases.aliasOf(kind, value));
    if (kept && !countsKept) return undefined;
    if (!kept && isLineOfDump(text, judged)) this.#rowOf(DUMP, text, judged).count++;
    else (verdict.row ??= this.#rowOf(canonical(kind, value), text, judged)).count++;
    if (kept) return undefined;
    const prefix = kind === 'address' ? prefixAt(text, end) : undefined;
    return prefix === undefined ? alias : this.aliases.aliasOf(kind, value, prefix);
  }

  #rowOf(name: string, text: string, { kind, value, start, end, verdict }: Judged): Row {
    return this.tally.rowOf(kind, detached(name), verdict.kept, () => {
      if (this.#plan.countsOnly) return undefined;
      return {
        value: detached(value),
        alias: verdict.alias!,
        example: exampleAt(text, start, end),
      };
    });
  }

  #hitsIn(text: string): ScanHit[] {
    let line = 1;
    let lineStart = 0;
    return this.#resolve(this.#scanner.find(text)).flatMap((detection) => {
      for (let at; (at = text.indexOf('\n', lineStart)) >= 0 && at < detection.start; line++)
        lineStart = at + 1;
      const place = { line, column: detection.start - lineStart + 1 };
      if (detection.kind !== 'bytes') {
        return detection.verdict.kept
          ? []
          : [{ class: detection.kind, value: detection.value, ...place }];
      }
      const inner: ScanHit[] = [];
      detection.rewrite((decoded) => {
        inner.push(...this.scan(decoded));
        return decoded;
      });
      return inner.map((hit) => ({ ...hit, ...place }));
    });
  }
}
