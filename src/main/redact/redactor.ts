import type { Citation, Field, LogRecord, Place } from '../../shared/model.ts';
import type {
  ClassCount,
  Redacted,
  RedactedCitation,
  Review,
  ScanHit,
} from '../../shared/redaction.ts';
import type { AliasMap } from './alias/alias-ledger.ts';
import { SECRET_MASK } from './alias/alias-shapes.ts';
import type { Author } from './allow/allow-list.ts';
import { vocabulary } from './allow/vocabulary.ts';
import { withoutCities } from './alias/zones.ts';
import { marksOfNamed, type Named } from './learn/named.ts';
import { kindOfField } from './find/fields.ts';
import { Leftovers } from './review/leftovers.ts';
import { Markings } from './markings.ts';
import { isKeyFile, namesInPath } from './paths.ts';
import { Replacer, type RedactionPlan } from './replacer.ts';
import { isWordCode, type ValueDetection } from './find/detection.ts';

interface RedactedRecord extends Omit<
  LogRecord,
  'file' | 'host' | 'source' | 'message' | 'text' | 'fields' | 'alsoIn'
> {
  file: Redacted;
  host: Redacted | null;
  source: Redacted | null;
  message: Redacted;
  text: Redacted;
  fields: { name: Redacted; value: Redacted }[];
  alsoIn: { file: Redacted; line: number }[];
}

/** What a redactor needs of the case around it. */
interface RedactorSurroundings {
  /** The named values of the record at a place. */
  fieldsAt(place: Place): Field[];
  saveAliases(aliases: AliasMap): void;
}

/** Leftovers are looked for in this much of an export: a report whole, and the start of a long list. */
const REVIEWED_CHARACTERS = 8_000_000;

/** A long text may be cut in the middle of a word. */
const CUT_MARK = ' […]';

/** Where a value stands by itself in a text: on its own line, in quotes or after a label. */
function placesOf(value: string, text: string): number[] {
  const places = [];
  for (let at = -1; (at = text.indexOf(value, at + 1)) >= 0;) {
    const isSetOff = /(?:^|[\n\t'"]|[:=] ?)$/.test(text.slice(Math.max(0, at - 3), at));
    if (isSetOff && !isWordCode(text.charCodeAt(at + value.length))) places.push(at);
  }
  return places;
}

/** The one way out for the customer's text. Each export has its own, which counts what it replaced. */
export class Redactor {
  /** Those in the text that it was given. */
  readonly markings: Markings;
  readonly #plan: RedactionPlan;
  readonly #surroundings: RedactorSurroundings;
  readonly #replacer: Replacer;
  /** The record that is being quoted. */
  #quoting: Place | null = null;
  readonly #outputs: string[] = [];
  #outputLength = 0;
  /** Wording of our own, and whether a name of this case happens to occur in it. */
  readonly #ownWording = new Map<string, boolean>();
  /** The unknown words in that wording and in labels. */
  readonly #ownWords = new Set<string>();

  constructor(plan: RedactionPlan, surroundings: RedactorSurroundings) {
    this.#plan = plan;
    this.#surroundings = surroundings;
    this.#replacer = new Replacer(plan, false);
    this.markings = new Markings(plan.profile);
  }

  /** The engineer's text, or the diagnosis's. A link of a built-in pack stays whole. */
  redact(text: string): Redacted {
    const isKept = (zone: string) => this.#plan.secretsOnly || this.#replacer.isPassed(zone);
    if (!vocabulary().links().has(text)) return this.#replace(withoutCities(text, isKept));
    this.#vouchFor(text);
    return text as Redacted;
  }

  /** A rule pack's wording, with the case's values filled in. */
  advice(text: string, named: Named = { hosts: [] }): Redacted {
    this.markings.read(text);
    return this.#noted(this.#replacer.replace(text, '', this.#marksIn(text, named), 'own').text);
  }

  /** The classification that the engineer gives a report. A marking there stops nothing. */
  banner(text: string): Redacted {
    const redacted = this.#replacer.replaceInLabel(text).text;
    this.#vouchForWords(redacted);
    return this.#noted(redacted);
  }

  /** The engineer's own company or case number, of which only the customer's names go. */
  label(text: string): Redacted {
    this.markings.read(text);
    return this.banner(text);
  }

  /** A value whose field's name may mark it, such as `TargetUserName` or `password`. */
  field(name: string, value: string): Redacted {
    return this.#replace(value, name);
  }

  /** A host's name that stands alone, which `redact` would leave if it is an ordinary word. */
  host(name: string): Redacted {
    return this.#replace(name, 'hostname');
  }

  /** A sentence that is known to name these, so they go even if they are ordinary words. */
  naming(text: string, named: Named): Redacted {
    return this.#replace(text, '', this.#marksIn(text, named));
  }

  /** A path in the case, or an input's name. */
  path(path: string): Redacted {
    return this.#replace(path, '', namesInPath(this.#replacer.known, path), 'path');
  }

  citation({ file, line, text, host, time }: Citation): RedactedCitation {
    return this.#at({ file, line }, () => ({
      file: this.path(file),
      line,
      text: this.#quote(file, text, this.#surroundings.fieldsAt({ file, line })),
      host: host === null ? null : this.host(host),
      time,
    }));
  }

  record(record: LogRecord): RedactedRecord {
    const { file, host, source, message, text, fields, alsoIn } = record;
    return this.#at(record, () => ({
      ...record,
      file: this.path(file),
      host: host === null ? null : this.host(host),
      source: source === null ? null : this.redact(source),
      message: this.#quote(file, message, fields),
      text: this.#quote(file, text, fields),
      fields: fields.map(({ name, value }) => ({
        name: this.redact(name),
        value: isKeyFile(file) ? (SECRET_MASK as Redacted) : this.field(name, value),
      })),
      alsoIn: alsoIn.map((place) => ({ file: this.path(place.file), line: place.line })),
    }));
  }

  /** The engineer may have written over an alias of a value that this export shows as it is. */
  withShownNames(text: string): string {
    const { secretsOnly = false, profile } = this.#plan;
    const kept = new Set(profile.keep.map((word) => word.toLowerCase()));
    return this.#replacer.aliases.restore(
      text,
      (name) => secretsOnly || kept.has(name.toLowerCase()),
    );
  }

  /** A tag for our own literal wording, which stays as it is and which the scan lets pass. */
  own(wording: TemplateStringsArray, ...values: (Redacted | number)[]): Redacted {
    for (const piece of wording) this.#vouchFor(piece);
    return String.raw({ raw: wording }, ...values) as Redacted;
  }

  join(parts: Redacted[], separator: '' | ' ' | ', ' | '; ' | ' · ' | '\n' | '\n\n'): Redacted {
    return parts.join(separator) as Redacted;
  }

  /** The customer's values that finished output still holds. */
  scan(text: string): ScanHit[] {
    let checked = text;
    for (const [piece, holdsName] of this.#ownWording) {
      if (holdsName) checked = checked.replaceAll(piece, piece.replace(/[^\n]/g, ' '));
    }
    return this.#replacer.scan(checked);
  }

  /** The words of finished text, without its markup, that nothing vouches for. */
  scanWords(text: string): ScanHit[] {
    return this.#replacer
      .unknownIn(text, 'finished')
      .filter(({ value, end }) => !this.#ownWords.has(value) && !text.startsWith(CUT_MARK, end))
      .map(({ value, start }) => {
        const lines = text.slice(0, start).split('\n');
        return { class: 'custom', value, line: lines.length, column: lines.at(-1)!.length + 1 };
      });
  }

  counts(): ClassCount[] {
    return this.#replacer.tally.counts();
  }

  review(): Review {
    const leftovers = new Leftovers(this.#replacer);
    for (const output of this.#outputs) leftovers.read(output);
    return { values: this.#replacer.tally.values(), leftovers: leftovers.list() };
  }

  /** Stores the aliases of values that were first met in this export, as in a note. */
  saveAliases(): void {
    this.#surroundings.saveAliases(this.#plan.aliases);
  }

  /** Throws if a classification marking would leave the site. */
  requireUnmarked(): void {
    if (!this.#plan.secretsOnly) this.markings.requireNone();
  }

  #marksIn(text: string, named: Named): ValueDetection[] {
    return marksOfNamed(text, named, (part, author) => this.#replacer.unknownIn(part, author));
  }

  #vouchFor(wording: string): void {
    if (this.#ownWording.has(wording)) return;
    this.#ownWording.set(wording, this.#replacer.scan(wording).length > 0);
    this.#vouchForWords(wording);
  }

  #vouchForWords(text: string): void {
    for (const { value } of this.#replacer.unknownIn(text, 'finished')) this.#ownWords.add(value);
  }

  #at<Quoted>(place: Place, quote: () => Quoted): Quoted {
    this.#quoting = place;
    const quoted = quote();
    this.#quoting = null;
    return quoted;
  }

  /** An event's text lists its values without the names that mark them. */
  #quote(file: string, text: string, fields: Field[]): Redacted {
    if (isKeyFile(file))
      return this.#replace(text, '', [{ kind: 'secret', start: 0, end: text.length, value: text }]);
    const marked = fields
      .filter(({ name, value }) => value !== '' && kindOfField(name) !== undefined)
      .flatMap(({ name, value }) => {
        const inValue = this.#replacer.valuesIn(value, name);
        return placesOf(value, text).flatMap((index) =>
          inValue.map((part) => ({ ...part, start: index + part.start, end: index + part.end })),
        );
      });
    return this.#replace(text, '', marked, 'bundle');
  }

  #replace(text: string, field = '', marked: ValueDetection[] = [], author: Author = 'engineer') {
    const place = this.#quoting;
    if (place) this.markings.read(text, place.file, () => place.line);
    else this.markings.read(text);
    return this.#noted(this.#replacer.replace(text, field, marked, author).text);
  }

  /** Keeps what leaves, for the review. */
  #noted(redacted: string): Redacted {
    this.#outputLength += redacted.length;
    if (this.#outputLength < REVIEWED_CHARACTERS) this.#outputs.push(redacted);
    return redacted as Redacted;
  }
}
