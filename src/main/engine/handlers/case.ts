import type { CaseSummary, caseOperations } from '../../../shared/contract/case.ts';
import type { Handlers } from '../../../shared/contract/operation.ts';
import { guessesIn } from '../../../shared/gaps.ts';
import type { FileStatus } from '../../../shared/model.ts';
import { readZoneName } from '../../../shared/query/zone-names.ts';
import { gapsOf } from '../../search/gaps.ts';
import { brokenInputs, lockedEntries, storedInputs } from '../../store/content/content.ts';
import type { Case } from '../case/case.ts';
import { anchorAbsences } from '../diagnosis/citations.ts';
import { writePackedCase } from '../export/packed-case.ts';
import { removeInput } from '../case/remove-input.ts';
import { spanOf } from '../search/searching.ts';
import { DISPLAY_ZONE, OVERRIDES } from '../case/sections.ts';
import { requireHost } from './hosts.ts';

/** The name to store for a zone as the engineer typed it. */
export function zoneTyped(zone: string, { corpus }: Case): string {
  const zones = corpus.hosts.flatMap((host) => host.zone ?? []);
  return readZoneName(zone, zones, spanOf(corpus.files)?.to);
}

export const withZoneRead = <Override extends { zone?: string }>(
  override: Override,
  openCase: Case,
) =>
  override.zone === undefined
    ? override
    : { ...override, zone: zoneTyped(override.zone, openCase) };

export function summaryOf(openCase: Case): CaseSummary {
  const { dir, name, inputs, work, corpus } = openCase;
  const counted = (status: FileStatus) =>
    corpus.files.filter((file) => file.status === status).length;
  return {
    dir,
    name,
    inputs,
    hosts: [...corpus.hosts],
    files: { read: counted('read'), partial: counted('partial'), skipped: counted('skipped') },
    records: corpus.files.reduce((sum, file) => sum + file.records, 0),
    span: spanOf(corpus.files),
    displayZone: work.get(DISPLAY_ZONE),
    overrides: { ...work.get(OVERRIDES), hosts: corpus.hostOverrides },
    gaps: gapsOf(corpus),
    writable: openCase.writable,
    unfinished: brokenInputs(dir).flatMap(({ diskPath }) => diskPath ?? []),
    locked: lockedEntries(dir).map(({ path }) => path),
    guesses: guessesIn(corpus.files),
    undo: work.undoLabel,
    redo: work.redoLabel,
  };
}

export const caseHandlers: Handlers<typeof caseOperations, Case> = {
  'case.summary': (_, openCase) => summaryOf(openCase),

  'case.add': ({ inputs }, openCase) => openCase.add(inputs.map((diskPath) => ({ diskPath }))),

  'case.addText': ({ name, text }, openCase) => openCase.add([{ name, text }]),

  'case.removeInput': ({ name }, openCase) => removeInput(openCase, name),

  'case.unlock'({ password }, openCase) {
    const locked = new Set(lockedEntries(openCase.dir).map(({ input }) => input));
    const inputs = storedInputs(openCase.dir).filter(({ name }) => locked.has(name));
    const requests = inputs.flatMap(({ diskPath }) => (diskPath === null ? [] : [{ diskPath }]));
    return openCase.add(requests, [password]);
  },

  'case.pack': ({ passphrase, ...order }, openCase) => writePackedCase(openCase, order, passphrase),

  'case.setDisplayZone'({ zone }, openCase) {
    openCase.work.set(DISPLAY_ZONE, zoneTyped(zone, openCase));
  },

  'case.overrideHost'({ host, override }, openCase) {
    const { work } = openCase;
    const name = requireHost(openCase, host);
    const read = withZoneRead(override, openCase);
    anchorAbsences(openCase);
    const overrides = work.get(OVERRIDES);
    overrides.hosts[name] = read;
    work.set(OVERRIDES, overrides, `Correct the clock of ${name}`);
    return openCase.catchUp();
  },

  'case.undo'(_, openCase) {
    openCase.work.undo();
    return openCase.catchUp();
  },

  'case.redo'(_, openCase) {
    openCase.work.redo();
    return openCase.catchUp();
  },
};
