/** The parts of a stamp, spelled as `date` and strftime spell them. */
const DIRECTIVES = {
  F: String.raw`\d{4}-\d\d-\d\d`,
  T: String.raw` ?\d\d?:\d\d:\d\d`,
  Y: String.raw`\d{4}`,
  y: String.raw`\d\d`,
  m: String.raw` ?\d\d?`,
  b: String.raw`[A-Za-zÀ-ӿ]{3,9}\.?`,
  d: String.raw` ?\d\d?`,
  H: String.raw` ?\d\d?`,
  M: String.raw`\d\d`,
  S: String.raw`\d\d`,
  f: String.raw`\d{1,9}`,
  L: String.raw`\d{1,3}`,
  p: '[AaPp][Mm]',
  z: String.raw`Z|[+-]\d\d(?::?\d\d)?`,
  Z: '[A-Z]{2,5}',
  s: String.raw`\d{1,10}`,
};
export type Directive = keyof typeof DIRECTIVES;

const WITHOUT_VALUE: Record<string, string> = { '%': '%', a: String.raw`[A-Za-zÀ-ӿ]{2,9}\.?` };

/** An escape, a class, the opening of a group that captures, or a directive: `\(`, `[(%]`, `(?<pid>`, `%d`. */
const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\(\?<([\w$]+)>|\((?!\?)|%(.?)/gs;

export interface LinePattern {
  /** A regex with numbered groups only, which match in half the time of named ones. */
  source: string;
  /** For each group in turn, its name or its directive, such as `%d`. */
  groups: string[];
}

/** Turns a regex with the directives of a stamp in it into a plain one. Throws where it is wrong. */
export function linePattern(written: string): LinePattern {
  const groups: string[] = [];
  const source = written.replace(TOKEN, (token, name?: string, letter?: string) => {
    if (/^\\[1-9k]/.test(token)) throw new Error('A back reference cannot be used here');
    if (token === '(') return '(?:';
    if (name !== undefined) {
      groups.push(name);
      return '(';
    }
    if (letter === undefined) return token;
    if (letter in WITHOUT_VALUE) return `(?:${WITHOUT_VALUE[letter]})`;
    if (!(letter in DIRECTIVES)) {
      throw new Error(`${token} is no part of a stamp. Write %% for a percent sign`);
    }
    groups.push(token);
    return `(${DIRECTIVES[letter as Directive]})`;
  });
  RegExp(source);
  return { source, groups };
}
