import type { CaseFile } from '../../../shared/model.ts';
import { CLASS_TITLES, type Redacted } from '../../../shared/redaction.ts';
import type { ReportContext } from '../material.ts';
import { bullets, note, paragraph, table, under, type Block, type Part } from '../model.ts';
import { byRemark } from '../remarks.ts';

function inputTable({ words: { own, count, redactor }, inputs }: ReportContext): Block[] {
  const columns: [Redacted, number][] = [
    [own`Input`, 0.22],
    [own`Bytes`, 0.14],
    [own`SHA-256`, 0.64],
  ];
  const rows = inputs.map(({ name, bytes, sha256 }) => [
    redactor.path(name),
    count(bytes),
    sha256 === null ? own`None: this is a folder.` : redactor.field('sha256', sha256),
  ]);
  return table(columns, rows);
}

function clockOf({ assumptions }: CaseFile): string[] {
  const taken = assumptions
    .filter(({ about }) => about !== 'host')
    .map(
      ({ about, value, open }) => `${about.replace('-', ' ')} ${value}${open ? ' (a guess)' : ''}`,
    );
  return taken.length > 0 ? [`read with ${taken.join(', ')}`] : [];
}

/** Of the files that the report cites. */
function timeNotes(context: ReportContext): Block[] {
  const { incident, findings, pins, corpus, words } = context;
  const citations = [
    ...(incident?.story.map(({ citation }) => citation) ?? []),
    ...findings.flatMap(({ quoted }) => quoted),
    ...pins.flatMap((pin) => (pin.kind === 'record' ? pin.citation : [])),
  ];
  const cited = new Set(citations.map(({ file }) => file));
  const files = corpus.files.filter(({ path }) => cited.has(path));
  const notes = byRemark(words, files, clockOf);
  const introduction = words.own`The stamps in these files leave something out, which was supplied as follows:`;
  return notes.length > 0 ? [paragraph(introduction), ...bullets(notes)] : [];
}

function versions({
  words: { own, say, join, redactor },
  version,
  diagnosis,
}: ReportContext): Block[] {
  const numbered = (text: string) => redactor.field('version', text);
  const packs = diagnosis.packs.map((pack) => own`${say(pack.id)} ${numbered(pack.version)}`);
  const used = packs.length > 0 ? own`, with the rule packs ${join(packs, ', ')}` : own``;
  return [paragraph(own`Bundlescope ${numbered(version)}${used}.`)];
}

function redactionCounts({
  words: { own, say, count, redactor },
  audience,
}: ReportContext): Block[] {
  const columns: [Redacted, number][] = [
    [own`Replaced`, 0.5],
    [own`Distinct values`, 0.25],
    [own`Occurrences`, 0.25],
  ];
  const rows = redactor
    .counts()
    .map((each) => [
      say(CLASS_TITLES[each.class]),
      each.isOver ? own`over ${count(each.values)}` : count(each.values),
      count(each.occurrences),
    ]);
  return [
    ...(rows.length > 0 ? table(columns, rows) : [paragraph(own`Nothing was replaced.`)]),
    note(
      audience === 'on-site'
        ? own`Only secrets were removed. For a reader outside the site, write the off-site report.`
        : own`The same alias stands for the same thing throughout, also in commands: put the real name back before running one. Secrets are removed, not aliased. Redaction supports a person’s review; it does not declassify.`,
    ),
  ];
}

/** It counts what the other parts replaced, so it is written after them. */
export function appendix(context: ReportContext): Part {
  const { own } = context.words;
  return {
    kind: 'appendix',
    title: own`Appendix`,
    prose: [],
    exhibits: [
      ...under(own`Inputs`, inputTable(context)),
      ...under(own`How times were read`, timeNotes(context)),
      ...under(own`Versions`, versions(context)),
      ...under(own`Redaction`, redactionCounts(context)),
    ],
  };
}
