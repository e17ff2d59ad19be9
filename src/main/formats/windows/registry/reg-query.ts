import { shareOfLines, type DocumentFormat } from '../../format.ts';
import { numberedLines } from '../../generic/parts/lines.ts';
import { RegistrySink } from './registry-sink.ts';
import { joinItems, type RegistryValue } from './value.ts';

const KEY = /^HKEY_(LOCAL_MACHINE|CURRENT_USER|USERS|CLASSES_ROOT|CURRENT_CONFIG)(\\|\s*$)/i;
/** Four spaces or a tab on each side of the type, since names and data hold single spaces. */
const TYPE = /(?: {4}|\t)(REG_[A-Z_]+)(?: {4}|\t| *$)/;
const DEFAULT_NAME =
  /^\((Default|Standard|par défaut|Predeterminado|Predefinito|Padrão|По умолчанию|既定|默认|기본값)\)$/i;
/** `(value not set)`, in any language. */
const NOT_SET = /^\([\p{L} ]+\)$/u;

function dataOf(type: string, text: string): RegistryValue | undefined {
  if (type === 'REG_MULTI_SZ') return { type, value: joinItems(text.split('\\0')) };
  if (/SZ|LINK/.test(type)) return { type, value: text };
  const digits = text.trim().toLowerCase();
  if (/^0x[\da-f]{1,16}$/.test(digits)) return { type, value: BigInt(digits).toString() };
  return /^[\da-f]*$/.test(digits) ? { type, value: digits } : undefined;
}

function readValue(line: string, number: number, registry: RegistrySink): void {
  const match = TYPE.exec(line)!;
  const name = line.slice(0, match.index).trim();
  const text = line.slice(match.index + match[0].length);
  const isDefault = DEFAULT_NAME.test(name);
  if (isDefault && NOT_SET.test(text)) return registry.verbatim(line, number);
  const data = registry.hasKey ? dataOf(match[1]!, text) : undefined;
  if (data) registry.value(isDefault ? '' : name, data, number);
  else registry.stray(line, number);
}

const isValue = (line: string) => /^\s/.test(line) && TYPE.test(line);

/** Console output, so prompts and messages stand between the keys. They are kept as text. */
export const regQuery: DocumentFormat = {
  kind: 'document',
  id: 'reg-query',
  title: 'reg query output',

  detect(probe) {
    const share = shareOfLines(probe, (line) => KEY.test(line) || isValue(line));
    return share >= 0.3 && probe.lines.some((line) => KEY.test(line)) ? 0.6 + share * 0.4 : 0;
  },

  read(file, sink) {
    const registry = new RegistrySink(sink);
    for (const [line, number] of numberedLines(file.lines())) {
      if (KEY.test(line)) registry.openKey(line.trimEnd(), number);
      else if (isValue(line)) readValue(line, number, registry);
      else if (line.trim() !== '') registry.verbatim(line, number);
    }
    registry.finish();
  },
};
