import { settingText } from '../../../../shared/model.ts';
import type { RecordSink } from '../../format.ts';
import { noteKeyFacts, type KeyValues } from './facts.ts';
import { hexForm, type RegistryValue } from './value.ts';

export const ROOTS = new Map([
  ['HKEY_LOCAL_MACHINE', 'HKLM'],
  ['HKEY_CURRENT_USER', 'HKCU'],
  ['HKEY_USERS', 'HKU'],
  ['HKEY_CLASSES_ROOT', 'HKCR'],
  ['HKEY_CURRENT_CONFIG', 'HKCC'],
]);

/** Each tool spells the root and the hive in its own way. */
function withShortRoot(path: string): string {
  const [root, ...rest] = path.replace(/\\$/, '').split('\\');
  const upper = root!.toUpperCase();
  const short = [ROOTS.get(upper) ?? upper, ...rest].join('\\');
  return short.replace(/^HKLM\\(system|software)(?=\\|$)/i, (hive) => hive.toUpperCase());
}

/**
 * Gives every form of the registry one shape: a setting and a record for each value, a record for
 * each key that has none, and the facts that the keys hold.
 */
export class RegistrySink {
  readonly #sink: RecordSink;
  #key: string | null = null;
  #values: KeyValues = new Map();
  /** The open key's line, for as long as no record stands for the key. */
  #bareLine: number | null = null;
  /** Records that wait for the key's own, because lines may not fall. */
  #waiting: [line: number, text: string][] = [];
  #strayLines: number[] = [];

  constructor(sink: RecordSink) {
    this.#sink = sink;
  }

  get hasKey(): boolean {
    return this.#key !== null;
  }

  openKey(path: string, line: number): void {
    this.closeKey();
    this.#key = withShortRoot(path);
    this.#bareLine = line;
    this.#sink.key(this.#key);
  }

  /** For a form that repeats the key before each value. */
  enterKey(path: string, line: number): void {
    if (withShortRoot(path) !== this.#key) this.openKey(path, line);
  }

  /** Adds a value to the open key. */
  value(name: string, data: RegistryValue, line: number): void {
    this.#release();
    const setting = { key: this.#key!, name, ...data, line };
    const hex = hexForm(data);
    this.#values.set(name.toLowerCase(), data.value);
    this.#sink.setting(setting);
    if (hex) this.#sink.head.fields = [{ name: 'Hex', value: hex }];
    this.#sink.add(line, settingText(setting));
  }

  /** Keeps a line that is neither key nor value, such as a comment. */
  verbatim(text: string, line: number): void {
    if (this.#bareLine === null) this.#sink.add(line, text);
    else this.#waiting.push([line, text]);
  }

  /** Keeps a line that was not understood. */
  stray(text: string, line: number): void {
    this.verbatim(text, line);
    this.#strayLines.push(line);
  }

  closeKey(): void {
    if (this.#key === null) return;
    if (this.#bareLine !== null) this.#sink.add(this.#bareLine, `[${this.#key}]`);
    this.#release();
    noteKeyFacts(this.#key, this.#values, this.#sink);
    this.#key = null;
    this.#values.clear();
  }

  finish(): void {
    this.closeKey();
    const [first] = this.#strayLines;
    if (first === undefined) return;
    const others = this.#strayLines.length - 1;
    const which = others === 0 ? `Line ${first} was` : `Line ${first} and ${others} more were`;
    this.#sink.partial(`${which} not understood: searchable as text, but not among the settings.`);
  }

  #release(): void {
    for (const [line, text] of this.#waiting) this.#sink.add(line, text);
    this.#waiting = [];
    this.#bareLine = null;
  }
}
