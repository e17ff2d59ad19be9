import { markValue, type MarkedValue } from '../field-values.ts';
import { kindOfField, mayEndFieldName } from '../fields.ts';
import { isSecret, type FieldKind } from '../../knowledge.ts';
import { remembering } from '../../remembering.ts';
import {
  endOfMatch,
  isWordCode,
  lineBefore,
  matchAt,
  runStart,
  type Recogniser,
  type Cursor,
} from '../detection.ts';
import { markNestedValues } from './nested-values.ts';

/** Where a field's name is itself a value, or its value is wrapped. */
const NAME_THEN_VALUE = [
  /["'](?:\s[^<>]{0,120}?)?\s[Vv]alue=/, // <add key="Password" value="x"/>
  /",\s{0,40}"[Vv]alue":\s?/, // {"name": "password", "value": "x"}
  /": ?\{[^{}]{0,200}?"(?:value|defaultValue)": ?/, // Azure templates
  /": ?\r?\n\s{0,80}(?=")/,
  /\r?\n {0,40}[Vv]alue {0,20}: /, // YAML, and PowerShell's lists
];

/** What stands between a field's name and its value, in each way of writing. */
const SEPARATOR = new RegExp(
  [
    new RegExp(`(?<pair>${NAME_THEN_VALUE.map((part) => part.source).join('|')})`),
    /(?<sibling><\/(?:[Nn]ame|[Kk]ey)>(?=\s{0,80}<(?:[Vv]alue|string)>))/,
    /(?<argument>["'], ?(?=u?["']))/,
    /(?<element>["']?(?: [\w:]{1,30}="[^"<>]{0,80}"){0,3}>)/,
    /(?<equals>["'\]]?[ \t]{0,40}(?:=>|:=|=(?!=))(?:[ \t]{1,40}(?![\w.-]{1,40}=[^=\s]))?)/,
    /(?<colon>["']?(?:[ \t]{0,40}| ?(?: ?\.){2,30} ?):(?:: |(?!:|\/\/))[ \t]{0,60})/,
    /(?<column> {4}REG_\w{1,30} {4})/,
    /(?<space>[ \t]{1,40}(?:is:? |was |to )?)/,
  ]
    .map((part) => part.source)
    .join('|'),
  'y',
);

const QUOTED =
  /"((?:[^"\\\r\n]|\\.){0,8192})"|[Nub]?'((?:[^'\r\n]|''|(?<=\\)'(?=\w)){0,8192})'|\{([^{}"\s]{1,256})\}(?![\w+/$])|"([^"\r\n]{1,256})"/dy;
const LIST = /\[\s{0,80}((?:["'][^"'\r\n]{0,253}["'],?\s{0,80}){1,200})\]/dy;
const ELEMENT_TEXT =
  /\s{0,80}(?:<(?:[Vv]alue>|string>|!\[CDATA\[))?([^<\r\n]{1,8192}?)(?:\]\]>)?\s{0,80}<\//dy;
const REST_OF_LINE = /[^\r\n]{1,8192}/y;
const UP_TO_SEMICOLON = /[^;="'<\r\n]{1,128}(?=;[\w ]{1,40}=|;?["'<]|;\s*$)/my;
/** The last setting of a connection string that is a line by itself. */
const LAST_SETTING = /(?<=^[\w ]{1,40}=[^\r\n]{1,300})[^;="'<\r\n]{1,64}$/my;
const UP_TO_SPACE = /\S{1,8192}/y;
const SPACED_NAME =
  /(?:NT |Window |Font Driver |IIS )[\w ]{1,20}\\[\w-]+(?: (?:SERVICE|LOGON))?|(?:[0-9a-f]{2} ){15,63}[0-9a-f]{2}|\p{Lu}[\p{L}'.-]+(?: \p{Lu}[\p{L}'.-]*){1,3}(?![\p{L} ]*[=:])/uy;

/** Where an unquoted secret ends: at the next field, or at the close of what encloses it. */
const SECRET_END =
  /[;&,](?:amp;)?[A-Za-z_][\w.]{1,40}=|;(?:User|Data|Initial|Integrated|Persist)$|<\/|\\*["'](?:[,;:}\])>]|\/>|$)|&quot;|\\r\\n|\\n(?![a-z\d])|#012|[;,]$|\0/;
const NAME_END = /[;&<>"'}\0]|,[\w.-]+=|\\[nrt"](?![a-z])|#01\d/;

function captured(pattern: RegExp, text: string, at: number): MarkedValue | undefined {
  const range = matchAt(pattern, text, at)?.indices?.slice(1).find(Boolean);
  return range && { start: range[0], value: text.slice(...range), sure: true };
}

interface Label {
  kind: FieldKind;
  name: string;
  /** The line up to the field's name. */
  before: string;
  separator: Record<string, string | undefined>;
  valueAt: number;
}

/** As in a configuration file or a PowerShell list, where the value may hold spaces. */
function restOfLine(
  text: string,
  { name, before, valueAt, kind, separator }: Label,
): string | undefined {
  // A token holds no space, and a command may follow `PGPASSWORD=x`.
  if (kind === 'token' || kind === 'key' || (separator.equals === '=' && /^[A-Z_]+$/.test(name)))
    return undefined;
  const leadsLine = /^\s*(?:export |set |[#;-] ?)?(?:[A-Z][A-Za-z]* ){0,3}$/.test(before);
  if (!separator.column && (!leadsLine || separator.space)) return undefined;
  const rest = matchAt(REST_OF_LINE, text, valueAt)?.[0].replace(/\s#.*|\s\s.*/, '');
  const hasMoreFields = /[\s;,&][\w ]{1,40}=[^=]|<\/|", ?"|["'][,}\]]*$/.test(rest ?? '');
  const isProse = separator.colon && isSecret(kind) && before.trim() !== '' && rest?.includes(' ');
  const holdsField = !isSecret(kind) && rest?.includes('=');
  return hasMoreFields || holdsField || isProse ? undefined : rest?.trimEnd().replace(/[;,]$/, '');
}

function unquotedValue(text: string, label: Label): MarkedValue | undefined {
  const { kind, before, separator, valueAt: start } = label;
  const rest = restOfLine(text, label);
  if (rest) return { start, value: rest, sure: true };
  const isFlag = /(?:^|\s)(?:--?|\/)$/.test(before);
  const sure = Boolean(separator.equals ?? separator.column) || isFlag;
  const inConnectionString = separator.equals && /;\s?(?:\w+ )?$/.test(before);
  const spaced =
    (inConnectionString && matchAt(UP_TO_SEMICOLON, text, start)) ||
    (inConnectionString && kind === 'secret' && matchAt(LAST_SETTING, text, start)) ||
    (!isSecret(kind) && kind !== 'host' && matchAt(SPACED_NAME, text, start));
  if (spaced) return { start, value: spaced[0], sure };
  const word = matchAt(UP_TO_SPACE, text, start)?.[0];
  if (word === undefined || (separator.space && word.startsWith('-'))) return undefined;
  const value = word.slice(0, (isSecret(kind) ? SECRET_END : NAME_END).exec(word)?.index);
  if (
    separator.space &&
    !isFlag &&
    isSecret(kind) &&
    !/^(?=.*\p{L})(?=.*[\d!@#$%^&*+])[^=:/([]{6,}=*$/u.test(value)
  )
    return undefined;
  return { start, value: isSecret(kind) ? value : value.replace(/[.,:)]+$/, ''), sure };
}

/** `password x`, `token x` or `RunAsUser x`. For single words, phrases.yaml knows better. */
function isLabelInProse(name: string, kind: FieldKind): boolean {
  if (kind === 'user' || kind === 'host') return /^[A-Z][A-Za-z]+(?:User|Name|Owner)$/.test(name);
  return (kind === 'secret' && !name.includes('-')) || /^token$/i.test(name);
}

/** `PWD=/gpfs/work`, from sudo or a shell. In a connection string, `;PWD=` is a password. */
const isWorkingFolder = (text: string, { name, before, valueAt }: Label) =>
  name === 'PWD' && text[valueAt] === '/' && /(?:^|[\s"'])$/.test(before) && !/\S; $/.test(before);

/** `host = rdata.get('db_host')` and `password = read_secret(path)`, in a script. */
const EXPRESSION =
  /(?<= = )(?:[a-z]*[_.][a-z_.]{1,80}|[a-z]{3,30}(?=.['")]))(?:\([a-z_'")]|\[['"])/y;

/** In `params=" password " digest="0a"`, the quote after the word closes an attribute. */
const NEXT_ATTRIBUTE = /"(?<= ") +[\w:-]{1,40}="/y;

function valueOf(text: string, label: Label): MarkedValue | undefined {
  const { kind, name, before, separator, valueAt } = label;
  if (separator.sibling) return captured(ELEMENT_TEXT, text, valueAt);
  if (separator.element) {
    return /<(?:\w+:)?$|(?:Name| N|key)=["']$/i.test(before)
      ? captured(ELEMENT_TEXT, text, valueAt)
      : undefined;
  }
  // `["mysql", "--password", "x"]`
  if (separator.argument)
    return /["']--?$/.test(before) ? captured(QUOTED, text, valueAt) : undefined;
  if (isWorkingFolder(text, label) || endOfMatch(EXPRESSION, text, valueAt) > 0) return undefined;
  // In running text, phrases.yaml says which words lead to a name.
  const isFlag = /(?:^|\s)--?$/.test(before);
  const isQuotedSecret = kind === 'secret' && text[valueAt] === '"' && before.trim() === '';
  if (separator.space && !isFlag && !isQuotedSecret && !isLabelInProse(name, kind))
    return undefined;
  // The closing quote of `"enter password:" and "x"` opens no value.
  const closesQuote =
    separator.colon === ':' && /^["'][\s,]/.test(text.slice(valueAt, valueAt + 2));
  if (closesQuote || /^(?:hex|dword)[:(]/.test(text.slice(valueAt, valueAt + 6))) return undefined;
  if (endOfMatch(NEXT_ATTRIBUTE, text, valueAt) > 0) return undefined;
  // A quote that its line does not close is no part of the value.
  const inside = { ...label, valueAt: valueAt + (/["']/.test(text[valueAt] ?? '') ? 1 : 0) };
  return (
    captured(QUOTED, text, valueAt) ??
    (isSecret(kind) ? undefined : captured(LIST, text, valueAt)) ??
    unquotedValue(text, inside)
  );
}

/** Numbers say nothing of a field, and with them no two names would be alike. */
const withoutNumbers = (text: string, start: number, end: number) =>
  text.slice(start, end).replace(/\d+/g, '0');

/** `Data Source` and `Account Name` are names of two words. */
function kindAt(text: string, start: number, end: number): FieldKind | undefined {
  const name = text.slice(start, end);
  if (text[start - 1] !== ' ') return kindOfField(name);
  const earlier = runStart(text, start - 1, '', 20);
  const earliest = text[earlier - 1] === ' ' ? runStart(text, earlier - 1, '', 20) : earlier;
  return kindOfField(withoutNumbers(text, earliest, end)) ?? kindOfField(name);
}

const VALUE_THEN_NAME =
  /[\s"]value(?:=|": ?)(["'])([^"'<>]+)\1[^<>{}]*[\s"](?:name|key)(?:=|": ?)["']$/di;

/** `<nvpair value="x" name="passwd"/>`, and the same in JSON. */
function valueBeforeName(cursor: Cursor, kind: FieldKind, nameAt: number): void {
  const before = lineBefore(cursor.text, nameAt, 400);
  const range = VALUE_THEN_NAME.exec(before)?.indices![2];
  if (!range) return;
  const start = nameAt - before.length + range[0];
  markValue(cursor, kind, { start, value: before.slice(...range), sure: true });
}

const MORE_OF_NAME = /(?:[_-][a-z\d]{1,12}){1,3}(?=["']? ?[=:])/iy;

/** `password_2` and `PASSWORD_FOR_DB` go on after the word that tells their kind. */
function endOfName({ text, end }: Cursor): number {
  const more = text[end] === '_' || text[end] === '-' ? matchAt(MORE_OF_NAME, text, end) : null;
  if (!more) return end;
  const longer = end + more[0].length;
  const name = text.slice(runStart(text, end, '_.-', 80), longer);
  return kindOfField(name) === 'secret' ? longer : end;
}

/** A value after a name that tells its kind, in configuration, JSON, XML, flags and messages. */
export const labelledValues: Recogniser = {
  atWord: mayEndFieldName,

  look(cursor, word) {
    const { text } = cursor;
    if (text[cursor.end] === ' ' && !mayFollowSpace(cursor, word)) return;
    const end = endOfName(cursor);
    const separator = matchAt(SEPARATOR, text, end);
    const isQuoted = text[end] === '"' || text[end] === "'";
    if (!separator && !isQuoted) return;
    const nameAt = runStart(text, end, '_.-', 80);
    const kind = kindAt(text, nameAt, end);
    if (kind === undefined || kind === 'harmless') return;
    const before = lineBefore(text, nameAt, 60);
    if (markNestedValues(cursor, kind, before)) return;
    if (!separator || separator.groups!.element) valueBeforeName(cursor, kind, nameAt);
    // `/etc/passwd: No such file` names a file, and `pam_unix(passwd:chauthtok)` a service.
    if (!separator || (/\w[\\/]$|pam_\w+\($/.test(before) && separator.groups!.colon)) return;
    const valueAt = end + separator[0].length;
    const marked = valueOf(text, {
      kind,
      name: text.slice(nameAt, end),
      before,
      separator: separator.groups!,
      valueAt,
    });
    if (marked) markValue(cursor, kind, marked);
  },
};

const SIGN_AHEAD = /[ \t.]{1,60}(?:[=:]|REG_)| [\w:]{1,30}="/y;

const isProseLabel = remembering((word) => {
  const kind = kindOfField(word);
  return kind !== undefined && isLabelInProse(word, kind);
});

/** Spares the common case, a word such as `node` in the middle of a sentence. */
function mayFollowSpace({ text, start, end }: Cursor, word: string): boolean {
  if (text[start - 1] === '-' || text[start - 1] === '_') return true;
  if (isProseLabel(word)) return true;
  const isBetweenWords = text[start - 1] === ' ' && isWordCode(text.charCodeAt(end + 1));
  return !isBetweenWords && endOfMatch(SIGN_AHEAD, text, end) > 0;
}
