import type { DocumentFormat, RecordSink } from '../format.ts';
import { numberedLines } from '../generic/parts/lines.ts';
import { RegistrySink } from './registry/registry-sink.ts';
import { joinItems, type RegistryValue } from './registry/value.ts';

const SECTION = /^\[([^\]]+)\]\s*$/;
const POLICY_SECTION = /^\[(System Access|Event Audit|Registry Values|Privilege Rights)\]/i;
const ENTRY = /^([^=;"][^=]*)=(.*)$/;
/** `MACHINE\System\CurrentControlSet\Control\Lsa\NoLMHash=4,1`: a path, a type's number, data. */
const REGISTRY_ENTRY = /^MACHINE(\\[^=]+)=\s*(\d+),(.*)$/i;

const unquote = (text: string) => text.trim().replace(/^"(.*)"$/, '$1');

/** Within an item, a comma or a run of spaces stands between quotes. */
function itemsOf(text: string): string[] {
  const items = text.match(/(?:"[^"]*"|[^,"])+/g) ?? [];
  return items.map((item) => item.trim().replaceAll('"', ''));
}

function dataOf(typeNumber: string, text: string): RegistryValue | undefined {
  const isNumber = /^\d{1,10}$/.test(text);
  if (typeNumber === '1') return { type: 'REG_SZ', value: unquote(text) };
  if (typeNumber === '2') return { type: 'REG_EXPAND_SZ', value: unquote(text) };
  if (typeNumber === '3' && isNumber) return { type: 'REG_BINARY', value: text.padStart(2, '0') };
  if (typeNumber === '4' && isNumber) return { type: 'REG_DWORD', value: text };
  if (typeNumber === '7') return { type: 'REG_MULTI_SZ', value: joinItems(itemsOf(text)) };
  return undefined;
}

function readRegistryEntry(text: string, line: number, registry: RegistrySink): void {
  const [, path = '', typeNumber = '', rest = ''] = REGISTRY_ENTRY.exec(text) ?? [];
  const data = dataOf(typeNumber, rest.trim());
  if (!data) return registry.stray(text, line);
  const nameStart = path.lastIndexOf('\\') + 1;
  registry.enterKey(`HKLM${path.slice(0, nameStart - 1)}`, line);
  registry.value(path.slice(nameStart).trim(), data, line);
}

/** The accounts that hold a right are sorted, since their order differs between equal hosts. */
function readPolicyEntry(section: string, text: string, line: number, sink: RecordSink): void {
  const [, name, rest = ''] = ENTRY.exec(text) ?? [];
  const value = /^Privilege Rights$/i.test(section)
    ? itemsOf(rest).sort().join('\n')
    : unquote(rest);
  if (name && section) sink.setting({ key: `secedit\\${section}`, name: name.trim(), value, line });
  sink.add(line, text);
}

export const secedit: DocumentFormat = {
  kind: 'document',
  id: 'secedit',
  title: 'Security policy export',

  detect({ lines }) {
    const isIni = SECTION.test(lines.find((line) => !line.startsWith(';')) ?? '');
    return isIni && lines.some((line) => POLICY_SECTION.test(line)) ? 1 : 0;
  },

  read(file, sink) {
    const registry = new RegistrySink(sink);
    const isRegistry = (section: string) => /^Registry Values$/i.test(section);
    let section = '';
    for (const [line, number] of numberedLines(file.lines())) {
      const heading = SECTION.exec(line)?.[1];
      section = heading ?? section;
      if (heading && !isRegistry(heading)) sink.key(`secedit\\${heading}`);
      if (line.trim() === '') continue;
      if (heading || line.startsWith(';')) sink.add(number, line);
      else if (isRegistry(section)) readRegistryEntry(line, number, registry);
      else readPolicyEntry(section, line, number, sink);
    }
    registry.finish();
  },
};
