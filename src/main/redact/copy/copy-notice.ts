import { describeHours, type CopiedFile } from '../../../shared/copy.ts';
import { describeGaps, type Gaps } from '../../../shared/gaps.ts';
import type { CaseFile } from '../../../shared/model.ts';
import { counted } from '../../../shared/quantities.ts';
import { CLASS_TITLES, describeDistinct, type ClassCount } from '../../../shared/redaction.ts';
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

/** What is withheld keeps its name to itself too, and is only counted. */
function withheld(files: CopiedFile[], describe: (count: string, reason: string) => string) {
  const byReason = Map.groupBy(files, ({ reason }) => reason);
  return [...byReason].flatMap(([reason, { length }]) =>
    reason === null ? [] : describe(counted(length, 'file'), reason),
  );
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

/** The vendor must not take a cut for silence. */
function choicesOf({ choice, files }: CopyContents): string[] {
  const hours = describeHours(choice);
  const optional = files.filter(({ canBeCopied }) => canBeCopied);
  const lines = [
    ...(choice.hosts === '' ? [] : ['Only the records and files of some hosts are copied.']),
    ...(hours === '' ? [] : [`Only the records ${hours} are copied.`]),
    ...withheld(optional, (count, reason) => `${count} not copied. Of each: ${reason}`),
  ];
  return lines.length === 0 ? [] : ['', ...lines];
}

/** Tells the vendor what was done to the files, what is missing, and how the files were read. */
export function noticeOf(
  counts: ClassCount[],
  contents: CopyContents,
  names: Map<string, string>,
  replacer: Replacer,
  gaps: Gaps,
): string {
  const files = contents.copied;
  const redacted = (reason: string) => replacer.replace(reason, '', [], 'engineer').text;
  const barred = contents.files
    .filter(({ canBeCopied }) => !canBeCopied)
    .map((file) => ({ ...file, reason: redacted(file.reason!) }));
  const leftOut = withheld(barred, (count, reason) => `  ${count}: ${reason}`);
  const partial = files
    .filter(({ status }) => status === 'partial')
    .map(({ path, reason }) => `  ${names.get(path)}: ${redacted(reason ?? '')}`);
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
    ...titled('Left out:', leftOut),
    ...titled('Copied only as far as they could be read:', partial),
    '',
    ...placesOf(files, names, replacer),
    '',
  ].join('\n');
}
