import type { FileNotes, SourceFile } from '../format.ts';
import {
  describedFormat,
  repeatNumberer,
  settingNoter,
  unquoted,
} from '../generic/parts/settings-format.ts';

interface Token {
  text: string;
  line: number;
}

/** A comment, a here-document, a string, a mark or a bare word. */
const TOKEN =
  /(#.*|\/\/.*|\/\*[^]*?(?:\*\/|$))|<<-?(\w+)\r?\n[^]*?(?:\n[ \t]*\2\b|$)|"(?:[^"\\\n]|\\.)*"?|[{}[\]=,\n]|[^\s{}[\]=,"]+/g;

/** The HCL libraries give no line numbers, which a citation needs. */
function* tokensOf(source: string): Generator<Token> {
  let line = 1;
  for (const [text, comment] of source.matchAll(TOKEN)) {
    if (comment === undefined) yield { text, line };
    line += text.split('\n').length - 1;
  }
}

/** Reads on from a value's first token, to the end of its line or of its list. */
function readValue(first: string, tokens: Generator<Token>): string {
  if (first !== '[') return unquoted(first);
  const items: string[] = [];
  for (let depth = 1, next = tokens.next(); !next.done; next = tokens.next()) {
    const { text } = next.value;
    depth += Number(text === '[') - Number(text === ']');
    if (depth === 0) break;
    if (text !== ',' && text !== '\n') items.push(unquoted(text));
  }
  return items.join(', ');
}

const ROLES: Record<string, string | undefined> = {
  'nomad.hcl\\server': 'nomad-server',
  'nomad.hcl\\client': 'nomad-client',
};
const DEEPEST = 32;

function describe(file: SourceFile, notes: FileNotes): void {
  const noteSetting = settingNoter(notes);
  const numbered = repeatNumberer();
  const keys = ['nomad.hcl'];
  const tokens = tokensOf([...file.text()].join(''));
  let words: string[] = [];
  let isValue = false;
  for (const { text, line } of tokens) {
    const key = keys.at(-1)!;
    if (text === '=') {
      isValue = true;
      continue;
    }
    if (text === '{') {
      if (keys.length > DEEPEST) return notes.partial(`Blocks nest too deeply at line ${line}.`);
      keys.push(`${key}\\${numbered(key, words.join(' '))}`);
      notes.key(keys.at(-1)!);
    } else if (text === '}') {
      if (keys.length > 1) keys.pop();
    } else if (isValue) {
      const [name, value] = [words.join(' '), readValue(text, tokens)];
      noteSetting(key, name, value, line);
      const role = name === 'enabled' && value === 'true' ? ROLES[key] : undefined;
      if (role) notes.fact({ kind: 'role', role });
    } else if (text !== '\n' && text !== ',') {
      words.push(unquoted(text));
      continue;
    }
    [words, isValue] = [[], false];
  }
}

const AGENT_BLOCK = /^(?:client|server)\s*\{/;
const STATEMENT = /^(?:\w+\s*=|\w+(?: "[^"]*")*\s*\{)/;

export const nomadConf = describedFormat({
  id: 'nomad-conf',
  title: 'Nomad configuration',

  // A job file is HCL too, and Consul's agent has `server = true` where Nomad's has a block.
  detect({ path, name, lines }) {
    if (!name.includes('.hcl') || lines.some((line) => /^job\s+"/.test(line))) return 0;
    const isNomads = /nomad[^/]*(?:\/[^/]*)?$/i.test(path) && !/consul|vault/i.test(name);
    return lines.some((line) => (isNomads ? STATEMENT : AGENT_BLOCK).test(line)) ? 0.7 : 0;
  },

  describe,
});
