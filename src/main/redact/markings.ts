// Aliases do not declassify, and may hide a marking itself. So markings are looked for in the
// customer's text as it was, and one that is found stops the export.
import { UserError } from '../../shared/errors.ts';
import { describeMarkings, type Marking, type SiteProfile } from '../../shared/redaction.ts';
import { detached } from '../detached.ts';

const LEVEL = '(?:TOP[ _]SECRET|SECRET|CONFIDENTIAL|RESTRICTED|UNCLASSIFIED|CONTROLLED|CUI|TS)';
const CAVEATS = '(?://?[A-Z][A-Z-]*)*';

/** In capitals, as they are written: `secret` and `restricted data` are everyday words of a log. */
const STOCK_MARKINGS = [
  // A banner line: SECRET//REL TO USA, FVEY
  `${LEVEL} ?// ?[A-Z][A-Z-]+${CAVEATS}`,
  // A portion mark: (S//NF)
  `(?<=\\()[SCU]//[A-Z][A-Z-]+${CAVEATS}`,
  // Classification: SECRET
  '(?<=(?:CLASSIFICATION|[Cc]lassification)["\':= ]{1,5})(?:SECRET|CONFIDENTIAL|RESTRICTED|CUI)',
  // Alone on its line: *** SECRET ***
  '(?:SECRET|CONFIDENTIAL|CUI)(?<=^[\\t #*=!-]{0,80}[A-Z]+)(?=[\\t #*=!-]*\\r?$)',
  '(?:NATO|UK|EU) (?:SECRET|CONFIDENTIAL|RESTRICTED|EYES ONLY)',
  'TOP[ _]SECRET|ORCON|PROPIN|CNWDI|UCNI|FOUO|REL TO USA|RESTRICTED DATA|EXPORT CONTROLLED',
  'FOR OFFICIAL USE ONLY|OFFICIAL[ -]SENSITIVE|CONTROLLED UNCLASSIFIED INFORMATION',
  'VS-NfD|VS-VERTRAULICH|STRENG GEHEIM|DIFFUSION RESTREINTE|(?:SECRET|CONFIDENTIEL) D[EÉ]FENSE',
];

/** These mean nothing else, in any letter case. */
const CASELESS_MARKINGS = ['NOFORN', 'TOP SECRET//'];

/** Not within a longer word, nor within Base64. */
const standingAlone = (patterns: string[], flags: string) =>
  new RegExp(`(?<![A-Za-z\\d+])(?:${patterns.join('|')})(?:(?![A-Za-z\\d+])|(?<=/))`, flags);

const STOCK = standingAlone(STOCK_MARKINGS, 'gm');

const plainly = (marking: string) => marking.toUpperCase().replace(/\s+/g, ' ');

const patternOf = (phrase: string) => phrase.split(/\s+/).map(RegExp.escape).join('[\\s_]+');

/** A log may repeat one on every line. */
const MOST_KEPT = 500;

/** Notes the classification markings in an export's text, and where the first of each stands. */
export class Markings {
  readonly #caseless: RegExp;
  readonly #passed: Set<string>;
  readonly #found = new Map<string, Marking>();

  constructor({ markings = [], passedMarkings = [] }: SiteProfile) {
    this.#caseless = standingAlone([...CASELESS_MARKINGS, ...markings].map(patternOf), 'gi');
    this.#passed = new Set(passedMarkings.map(plainly));
  }

  get found(): Marking[] {
    return [...this.#found.values()];
  }

  /** `lineAt` gives the line of the file for a place in the text. */
  read(text: string, file: string | null = null, lineAt?: (index: number) => number): void {
    const stock = [...text.matchAll(STOCK)];
    const isWithinStock = ({ index }: RegExpExecArray) =>
      stock.some((outer) => outer.index <= index && index < outer.index + outer[0].length);
    const others = [...text.matchAll(this.#caseless)].filter((match) => !isWithinStock(match));
    for (const { 0: marking, index } of [...stock, ...others]) {
      if (!this.#isNew(marking, file)) continue;
      const line = lineAt?.(index) ?? null;
      this.add({ marking: detached(marking), file, line, part: null });
    }
  }

  add(found: Marking): void {
    if (this.#isNew(found.marking, found.file)) this.#found.set(keyOf(found), found);
  }

  /** Names the part of a report that was written since the last call. */
  endPart(part: string): void {
    const fresh = [...this.#found].filter(([, found]) => found.part === null);
    for (const [key, found] of fresh) {
      this.#found.delete(key);
      this.#found.set(`${key}\n${part}`, { ...found, part });
    }
  }

  requireNone(): void {
    if (this.#found.size === 0) return;
    throw new UserError(
      [
        'Nothing was written: a classification marking stands in what would leave the site.',
        ...describeMarkings(this.found),
        'Leave that out. If the site’s security officer allows a marking to leave, add it to “passedMarkings” in the site profile.',
      ].join('\n'),
    );
  }

  #isNew(marking: string, file: string | null): boolean {
    return (
      this.#found.size < MOST_KEPT &&
      !this.#passed.has(plainly(marking)) &&
      !this.#found.has(keyOf({ marking, file }))
    );
  }
}

const keyOf = ({ marking, file }: Pick<Marking, 'marking' | 'file'>) => `${file}\n${marking}`;
