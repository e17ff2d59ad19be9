import type { fileOperations } from '../../../shared/contract/files.ts';
import type { Handlers } from '../../../shared/contract/operation.ts';
import { UserError } from '../../../shared/errors.ts';
import type { CaseFile } from '../../../shared/model.ts';
import type { FileOverride } from '../../../shared/overrides.ts';
import { formatsOf } from '../../formats/list.ts';
import { ENCODINGS } from '../../formats/text.ts';
import { writeWhole } from '../../store/write-whole.ts';
import type { Corpus } from '../../search/corpus.ts';
import { pagesOf, settingsKey, type FilePages } from '../../search/file-view.ts';
import type { Case } from '../case/case.ts';
import { anchorAbsences } from '../diagnosis/citations.ts';
import { exportPathIn } from '../export/exporting.ts';
import { withRenamedHosts } from '../case/renamed-hosts.ts';
import { OVERRIDES } from '../case/sections.ts';
import { withZoneRead } from './case.ts';

const lastViewed = new WeakMap<Corpus, { file: CaseFile; pages: FilePages }>();

export function requireFile(corpus: Corpus, path: string): CaseFile {
  const file = corpus.follow(path) ?? corpus.fileAt(path);
  if (!file) throw new UserError(`The case holds no file ${path}.`);
  return file;
}

export function viewOf(corpus: Corpus, path: string): FilePages {
  const file = requireFile(corpus, path);
  if (lastViewed.get(corpus)?.file !== file)
    lastViewed.set(corpus, { file, pages: pagesOf(corpus, file) });
  return lastViewed.get(corpus)!.pages;
}

/** Packs may declare several formats under one id. */
function formatChoices({ knowledge }: Case) {
  const formats = formatsOf(knowledge);
  const distinct = formats.all.filter((format) => formats.byId(format.id) === format);
  return distinct.map(({ id, title, conversion }) => ({
    id,
    title,
    conversion: conversion && { noun: conversion.noun, fileName: conversion.fileName },
  }));
}

function requireOverride({ format, encoding }: FileOverride, openCase: Case): void {
  const formats = formatChoices(openCase);
  if (format !== undefined && !formats.some(({ id }) => id === format)) {
    throw new UserError(
      `There is no format “${format}”. Formats: ${formats.map(({ id }) => id).join(', ')}.`,
    );
  }
  if (encoding !== undefined && !ENCODINGS.includes(encoding)) {
    throw new UserError(`There is no encoding “${encoding}”. Encodings: ${ENCODINGS.join(', ')}.`);
  }
}

export const fileHandlers: Handlers<typeof fileOperations, Case> = {
  'files.list': (_, { corpus }) => [...corpus.files],

  'files.choices': (_, openCase) => ({
    formats: formatChoices(openCase),
    encodings: ENCODINGS,
  }),

  'files.override'({ files, override: typed }, openCase) {
    const override = withZoneRead(typed, openCase);
    requireOverride(override, openCase);
    anchorAbsences(openCase);
    const overrides = openCase.work.get(OVERRIDES);
    for (const path of files) overrides.files[requireFile(openCase.corpus, path).path] = override;
    overrides.hosts = withRenamedHosts(openCase.corpus, overrides);
    openCase.work.set(OVERRIDES, overrides, 'Overrule how a file is read');
    return openCase.catchUp();
  },

  'file.view'({ file, line }, { corpus }) {
    const { kind, rows, rowOf } = viewOf(corpus, file);
    return { kind, rows, row: Math.max(Math.min(rowOf(line), rows - 1), 0) };
  },

  'file.rows': ({ file, offset, limit }, { corpus }) => viewOf(corpus, file).page(offset, limit),

  'file.settingsKey': ({ file, key }, { corpus }) =>
    settingsKey(corpus, requireFile(corpus, file).path, key),

  async 'files.writeConversionScript'({ out, format: wanted }, openCase) {
    const skipped = openCase.corpus.files.filter(({ status }) => status === 'skipped');
    const format = formatsOf(openCase.knowledge).all.find(
      ({ id, conversion }) =>
        conversion && id === (wanted ?? id) && skipped.some((file) => file.format === id),
    );
    if (!format) throw new UserError('The case holds no raw log that needs converting.');
    const raw = skipped.filter((file) => file.format === format.id);
    const script = format.conversion!.script(raw.map(({ path }) => path));
    await writeWhole(await exportPathIn(openCase, out), (file) => file.writeFile(script));
  },
};
