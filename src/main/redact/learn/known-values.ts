import { VALUE_CLASSES, type SiteProfile, type ValueClass } from '../../../shared/redaction.ts';
import { canonical, familiesOf, splitHost } from '../alias/aliases.ts';
import { isNameClass, isWorkClass } from '../classes.ts';
import { isNameWord, isPartStem, lowestRankIn, Rank, rankOf } from '../allow/word-rank.ts';
import { serviceLabelAt } from '../find/domain-names.ts';
import { JoinedNames } from './joined-names.ts';
import { FullNames, PUBLIC_SITE } from './full-names.ts';
import { knowledge } from '../knowledge.ts';
import type { Learned } from './learned.ts';
import { Literals } from './literals.ts';
import { folded, TextTable } from '../text-table.ts';
import { tellingParts } from './name-parts.ts';
import { numberedNames } from './numbered-names.ts';
import { rememberingBy } from '../remembering.ts';
import {
  endOfMatch,
  runStart,
  detect,
  type Recogniser,
  type Cursor,
  type ValueDetection,
} from '../find/detection.ts';
import { standsAmongHex, standsAsName } from '../find/standing.ts';
import { isDictionaryWord, isOrdinary } from '../words.ts';

interface Entry {
  kind: ValueClass;
  /** Further classes under which the case has it. */
  alsoAs?: ValueClass[];
  /** It is hidden only where it stands as a name. */
  ordinary: boolean;
  /** An id whose digits may by chance be a job's or a port's too. `spared` once they were. */
  digits?: 'short' | 'spared';
  /** For a short or ordinary stem such as `cn`: the counts of digits that its hosts have. */
  widths?: Set<number>;
}

/** A password that equals a name must not turn that name into a mask everywhere. */
const SECRETS_LAST: ValueClass[] = [...VALUE_CLASSES.filter((kind) => kind !== 'secret'), 'secret'];

const SHORTEST_SECRET = 3;

/** A secret that is also a word or a small number is hidden only where it stands as one. */
const isTellingSecret = (secret: string) =>
  /^\d+$/.test(secret) ? secret.length >= 6 : secret.length >= 4 && !isOrdinary(secret);

/** Linux counts processes up to seven digits. A longer id has no doubles. */
const SHORT_NUMBER = /^\d{1,7}$/;

/** The counts of digits in `07`, `[01-16]` or `0[1-3]`. */
function widthsIn(numbers: string): number[] {
  const [shared, range] = numbers.split('[') as [string, string?];
  return (range?.match(/\d+/g) ?? ['']).map((own) => shared.length + own.length);
}

const isHostStem = (stem: string) => !knowledge().devices.has(stem) && !isPartStem(stem);

function isMember(widths: Set<number>, numbers: string): boolean {
  if (!numbers.endsWith(']')) return widths.has(numbers.length);
  return numbers.startsWith('[') ? /^\[0|[,-]/.test(numbers) : widths.has(widthsIn(numbers)[0]!);
}

const isProductWord = (name: string) => /^[a-z]+$/.test(name) && lowestRankIn(name) >= Rank.product;

/** `Amber Falcon` and `wing_flutter`, but not `exit code`, nor each of `run_1` to `run_9999`. */
const isSitesPhrase = (kind: ValueClass, value: string) =>
  (isWorkClass(kind) || ['person', 'organization', 'service', 'custom'].includes(kind)) &&
  /^\p{L}+(?:[ _-]\p{L}+)+$/u.test(value) &&
  !folded(value).split(/[ _-]/).every(isOrdinary);

/** `Licensi`, which a table has cut short, is no name within `Licensing`. */
function cutsWord({ text, start, end }: Cursor, from: number, to: number): boolean {
  if (from === start && to >= end) return false;
  const isWithin = (at: number) => /^\p{L}\p{Ll}$/u.test(text.slice(at - 1, at + 1));
  return (isWithin(from) || isWithin(to)) && rankOf(text.slice(start, end)) >= Rank.everyday;
}

/** All that was learned from the case, with the engineer's words: found again wherever it recurs. */
export class KnownValues {
  /** Hosts first, in the order of the case, so that they get the low numbers. */
  readonly all: { kind: ValueClass; value: string }[] = [];
  readonly #fullNames: FullNames;
  readonly #joinedNames = new JoinedNames();
  readonly #numberedNames: Recogniser[];
  readonly #literals = new Literals<Entry>(this.#detect.bind(this));
  readonly #entries = new TextTable<Entry>('any case');
  readonly #stems = new Map<string, Entry>();

  constructor({ values, numbered = [] }: Learned, profile: SiteProfile) {
    this.#numberedNames = numbered.length > 0 ? [numberedNames(numbered)] : [];
    this.#fullNames = new FullNames(values.host ?? [], values.domain ?? []);
    for (const kind of SECRETS_LAST) {
      for (const value of values[kind] ?? []) {
        for (const part of this.#customerParts(kind, value)) this.#add(part.kind, part.value);
      }
    }
    for (const domain of this.#fullNames.customers) {
      this.#add('domain', domain);
      this.#add('organization', domain.split('.')[0]!);
    }
    for (const { kind, value } of this.all.slice()) {
      if (isSitesPhrase(kind, value)) this.#joinedNames.add(kind, value);
      for (const part of tellingParts(kind, value)) this.#add(kind, part);
    }
    for (const word of profile.hide) {
      this.#add('custom', word).ordinary = false;
      this.#joinedNames.add('custom', word);
    }
    for (const word of profile.keep)
      this.#literals.add(folded(word), 'whole', { kind: 'custom', ordinary: false }, false);
  }

  get recognisers(): Recogniser[] {
    return [this.#literals.recogniser, this.#joinedNames.recogniser, ...this.#numberedNames];
  }

  /** The class of a name, be it an ordinary word or not. */
  kindOf(name: string): ValueClass | undefined {
    return this.#entries.get(name)?.kind;
  }

  nameClassOf(name: string): ValueClass | undefined {
    const kind = this.kindOf(name);
    return kind && isNameClass(kind) ? kind : undefined;
  }

  /** Whether it is hidden as a value, or as one of a family of hosts. */
  holds(word: string): boolean {
    const { stem, numbers } = splitHost(folded(word));
    const family = numbers === '' ? undefined : this.#stems.get(stem);
    if (family && (!family.widths || isMember(family.widths, numbers))) return true;
    return this.kindOf(word) !== undefined;
  }

  /** Whether it is left in places, where it reads as a word or as another number. */
  isAlsoWord(name: string): boolean {
    const entry = this.#entries.get(name);
    return entry !== undefined && (entry.ordinary || entry.digits === 'spared');
  }

  /** What of a value is to be replaced, under the one class that each name has in this case. */
  partsOf(seenAs: ValueClass, value: string): ValueDetection[] {
    return this.#customerParts(seenAs, value).map((part) => {
      const kind = isNameClass(part.kind) ? this.kindOf(part.value) : undefined;
      if (kind === undefined || kind === 'secret') return part;
      // A job may be named after a node that is known only by its family.
      const staysHost = part.kind === 'host' && (isWorkClass(kind) || kind === 'custom');
      return staysHost ? part : { ...part, kind };
    });
  }

  /** Whether the case bears out a guess. */
  confirms({ kind, value, provedBy }: ValueDetection): boolean {
    if (this.#isKnownAs(kind, value)) return true;
    if (kind === 'host' && value.includes('.')) return this.#isKnownAs(kind, value.split('.')[0]!);
    return (
      provedBy !== undefined &&
      (this.#isKnownAs('domain', provedBy) || this.#isKnownAs('host', provedBy))
    );
  }

  /** A job called `exit code` must not take those words out of every message. */
  #isWording(kind: ValueClass, name: string): boolean {
    if (kind === 'secret') return name.length >= SHORTEST_SECRET && !isTellingSecret(name);
    if (kind === 'organization' && knowledge().vendors.has(name)) return true;
    if (kind === 'service' && isNameWord(name)) return false;
    if ((kind === 'service' || kind === 'cluster') && knowledge().roleWords.has(name)) return false;
    if (isWorkClass(kind) && name.split(' ').every(isOrdinary)) return true;
    return isNameClass(kind) && (isOrdinary(name) || (kind === 'service' && isProductWord(name)));
  }

  readonly #isKnownAs = rememberingBy((kind: ValueClass, value: string) => {
    const entry = this.#entries.get(canonical(kind, value));
    return entry?.kind === kind || (entry?.alsoAs?.includes(kind) ?? false);
  });

  #customerParts(kind: ValueClass, value: string): ValueDetection[] {
    const detection = { kind, value, start: 0, end: value.length };
    if (kind === 'host' || kind === 'domain') return this.#fullNames.split(detection);
    const isWellKnown = kind === 'user' && knowledge().accounts.has(value.toLowerCase());
    return isWellKnown ? [] : [detection];
  }

  #add(kind: ValueClass, value: string): Entry {
    const key = folded(canonical(kind, value));
    let entry = this.#entries.get(key);
    if (!entry) {
      const digits = kind === 'id' && SHORT_NUMBER.test(key) ? 'short' : undefined;
      this.#entries.set(key, (entry = { kind, ordinary: this.#isWording(kind, key), digits }));
      this.all.push({ kind, value });
    } else if (entry.kind !== kind && !entry.alsoAs?.includes(kind)) {
      entry.alsoAs = [...(entry.alsoAs ?? []), kind];
      entry.digits = undefined;
    }
    if (kind === 'address' || (kind === 'secret' && key.length < SHORTEST_SECRET)) return entry;
    const mayBeGlued =
      kind === 'custom' ||
      (isNameClass(kind) ? !isDictionaryWord(/^\p{L}*/u.exec(key)![0]) : !entry.ordinary);
    const written = folded(value);
    this.#literals.add(key, 'whole', entry, mayBeGlued);
    if (written !== key && !written.startsWith('dc='))
      this.#literals.add(written, 'whole', entry, mayBeGlued);
    if (kind === 'host') this.#addFamily(key, mayBeGlued);
    return entry;
  }

  /** Having seen `juniper07` or `juniper[01-16]`, we know `juniper12` for a host too. */
  #addFamily(name: string, mayBeGlued: boolean): void {
    for (const family of familiesOf(name)) this.#add('host', family);
    const { stem, numbers } = splitHost(name);
    const bareStem = stem.replace(/[-_]$/, '');
    const isTelling = bareStem.length > 3 && !isOrdinary(bareStem);
    if (stem.length < 2 || (numbers === '' && !isTelling)) return;
    const entry = this.#stems.get(stem) ?? {
      kind: 'host',
      ordinary: false,
      widths: isTelling ? undefined : new Set(),
    };
    this.#stems.set(stem, entry);
    for (const width of widthsIn(numbers)) {
      if (width > 1 || numbers.startsWith('[') || isHostStem(bareStem)) entry.widths?.add(width);
    }
    this.#literals.add(stem, 'stem', entry, mayBeGlued);
  }

  #detect(cursor: Cursor, entry: Entry, start: number, end: number, numbers: string): void {
    const { text, found } = cursor;
    const { kind, ordinary, widths } = entry;
    if (entry.digits && endOfMatch(knowledge().otherNumbers, text, start) >= 0) {
      entry.digits = 'spared';
      return;
    }
    if (ordinary && !standsAsName(kind, text, start, end)) return;
    if (standsAmongHex(text, start, end) || (isNameClass(kind) && cutsWord(cursor, start, end)))
      return;
    if (widths && !isMember(widths, numbers)) return;
    // `juniper[811]:` is a process id, after a program that has a host's name.
    const mayBeProcess = text[end] === ':' && /\[\d+\]$/.test(numbers);
    if (mayBeProcess && (!widths || numbers.startsWith('['))) return;
    const value = text.slice(start, end);
    const isDomainOfMore = kind === 'domain' && text[start - 1] === '.' && value.includes('.');
    const from = isDomainOfMore ? runStart(text, start - 1, '-', 63) : start - 1;
    const isVendors = isDomainOfMore && this.#fullNames.customers.has(folded(value));
    if (isVendors && PUBLIC_SITE.test(text.slice(runStart(text, start, '.-'), start))) return;
    if (from < start - 1 && !/[%\\#]/.test(text[from - 1] ?? '') && !serviceLabelAt(text, from)) {
      detect(cursor, 'host', from, end);
    }
    found.push({ start, end, kind, value, guess: false });
  }
}
