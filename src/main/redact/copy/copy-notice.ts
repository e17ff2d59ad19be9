import { describeHours } from '../../../shared/copy.ts';
import { describeGaps, type Gaps } from '../../../shared/gaps.ts';
import type { CaseFile } from '../../../shared/model.ts';
import { counted } from '../../../shared/quantities.ts';
import { CLASS_TITLES, describeDistinct, type CopySummary } from '../../../shared/redaction.ts';
import { placesAsLines, type RecordedPlace } from '../../survey/recorded-places.ts';
import { zoneLike } from '../alias/zones.ts';
import type { CopyContents } from './copy-contents.ts';
import { remembering } from '../remembering.ts';
import type { Replacer } from '../replacer.ts';

const OPENING = [
  'A redacted copy, written by Bundlescope.',
  'Names and addresses are replaced by stable aliases, and secrets by a mask. Use the aliases in a reply.',
  'Text is in UTF-8. Event logs are XML, registry hives are .reg files and journals are JSON.',
  'Redaction supports a review by a person. It does not declassify.',
];

const titled = (title: string, lines: string[]) =>
  lines.length === 0 ? [] : ['', title, ...lines];

const reasonOf = (reason: string, replacer: Replacer) =>
  replacer.replace(reason, '', [], 'engineer').text;

/** What is withheld keeps its name to itself too. */
function leftOutLines(leftOut: CopySummary['leftOut'], replacer: Replacer): string[] {
  const byReason = Map.groupBy(leftOut, ({ reason }) => reasonOf(reason, replacer));
  return [...byReason].map(([reason, files]) => `  ${counted(files.length, 'file')}: ${reason}`);
}

/** Takes `Europe/Berlin 2024 2025`. */
const standInFor = remembering((key) => {
  const [zone, firstYear, lastYear] = key.split(' ');
  return zoneLike(zone!, Number(firstYear), Number(lastYear));
});

function zoneOf(zone: string, { span }: CaseFile, replacer: Replacer): string {
  if (replacer.isPassed(zone)) return zone;
  const times = span ? [span.from, span.to] : [Date.now(), Date.now()];
  return standInFor([zone, ...times.map((time) => new Date(time).getUTCFullYear())].join(' '));
}

function clockOf(file: CaseFile, replacer: Replacer): RecordedPlace {
  const year = file.assumptions.find(({ about }) => about === 'year');
  const zone = file.assumptions.find(({ about }) => about === 'zone');
  const open = [year, zone].flatMap((assumed) => (assumed?.open ? [assumed.about] : []));
  return {
    year: year && Number(year.value),
    zone: zone && zoneOf(zone.value, file, replacer),
    ...(open.length > 0 && { open }),
  };
}

function placesOf(files: CaseFile[], names: Map<string, string>, replacer: Replacer): string[] {
  const aliasOf = remembering((host) => replacer.replace(host, 'hostname').text);
  const places = files.map((file) => {
    const host = file.host === null ? null : aliasOf(file.host);
    return [names.get(file.path)!, { host, ...clockOf(file, replacer) }] as const;
  });
  return placesAsLines(new Map(places));
}

/** The vendor must not take a cut for silence. What was not chosen is counted, and never named. */
function choicesOf({ choice, files }: CopyContents): string[] {
  const hours = describeHours(choice);
  const unchosen = files.filter(({ reason, canBeCopied }) => reason !== null && canBeCopied);
  const lines = [
    ...(choice.hosts === '' ? [] : ['Only the records and files of some hosts are copied.']),
    ...(hours === '' ? [] : [`Only the records ${hours} are copied.`]),
    ...[...Map.groupBy(unchosen, ({ reason }) => reason)].map(
      ([reason, { length }]) => `${counted(length, 'file')} not copied. Of each: ${reason}`,
    ),
  ];
  return lines.length === 0 ? [] : ['', ...lines];
}

/** Tells the vendor what was done to the files, what is missing, and how the files were read. */
export function noticeOf(
  { leftOut, counts }: CopySummary,
  contents: CopyContents,
  names: Map<string, string>,
  replacer: Replacer,
  gaps: Gaps,
): string {
  const files = contents.copied;
  const barred = new Set(
    contents.files.flatMap(({ file, canBeCopied }) => (canBeCopied ? [] : file)),
  );
  const partial = files
    .filter(({ status }) => status === 'partial')
    .map(({ path, reason }) => `  ${names.get(path)}: ${reasonOf(reason ?? '', replacer)}`);
  return [
    ...OPENING,
    ...[describeGaps(gaps) ?? []].flat(),
    ...choicesOf(contents),
    '',
    'Replaced:',
    ...counts.map(
      (count) =>
        `  ${CLASS_TITLES[count.class]}: ${describeDistinct(count)} distinct, ${count.occurrences} in all`,
    ),
    ...titled(
      'Left out:',
      leftOutLines(
        leftOut.filter(({ file }) => barred.has(file)),
        replacer,
      ),
    ),
    ...titled('Copied only as far as they could be read:', partial),
    '',
    ...placesOf(files, names, replacer),
    '',
  ].join('\n');
}
