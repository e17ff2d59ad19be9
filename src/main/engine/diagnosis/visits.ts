import * as z from 'zod';
import type { Visits } from '../../../shared/contract/visit.ts';
import { UserError } from '../../../shared/errors.ts';
import type { Candidate } from '../../diagnose/examination.ts';
import { Catalog } from '../../search/catalog.ts';
import { IndexedCorpus } from '../../search/indexed-corpus.ts';
import { workSection } from '../../store/work/work-section.ts';
import type { OpenCase } from '../case/open-case.ts';
import { OVERRIDES } from '../case/sections.ts';

/** The second visit's inputs. As `files`, one that is removed from the case leaves the list too. */
const SECOND_VISIT = workSection(
  'second-visit',
  z.object({ version: z.literal(1).default(1), files: z.array(z.string()).default([]) }),
  {},
);

const inputNames = ({ inputs }: OpenCase) => inputs.map(({ name }) => name);

export function markSecondVisit(openCase: OpenCase, later: string[]): void {
  const names = inputNames(openCase);
  const unknown = later.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new UserError(`The case has no input “${unknown}”. Its inputs: ${names.join(', ')}.`);
  }
  openCase.work.set(SECOND_VISIT, { version: 1, files: later }, 'Choose the second visit');
}

/** What `add` brings into the case becomes the second visit, and all before it the first. */
export async function addSecondVisit(openCase: OpenCase, add: () => Promise<void>): Promise<void> {
  const before = inputNames(openCase);
  await add();
  const added = inputNames(openCase).filter((name) => !before.includes(name));
  if (added.length === 0) {
    throw new UserError(
      'The case had that input already. Choose it as the second visit by its name.',
    );
  }
  markSecondVisit(openCase, added);
}

async function corpusOf({ dir, work, corpus }: OpenCase, inputs: string[], signal: AbortSignal) {
  const part = new IndexedCorpus(new Catalog(dir, work.get(OVERRIDES), inputs), corpus.pool);
  return part.withGroupings(await part.findGroupings(signal));
}

/** It may run a job, so it must not be called from inside one. */
export async function visitsOf(openCase: OpenCase): Promise<Visits | null> {
  const { work, knowledge } = openCase;
  const later = work.get(SECOND_VISIT).files;
  if (later.length === 0) return null;
  const version = JSON.stringify([knowledge.packs.map(({ digest }) => digest), later]);
  return openCase.derived('visits', version, () =>
    openCase.job(async ({ signal, report }) => {
      const { compareVisits } = await import('../../workbench/visits/compare.ts');
      report({ phase: 'diagnosing', fraction: null, detail: 'Comparing the two visits' });
      const others = inputNames(openCase).filter((name) => !later.includes(name));
      const first = await corpusOf(openCase, others, signal);
      const second = await corpusOf(openCase, later, signal);
      return { later, ...(await compareVisits(first, second, knowledge, signal)) };
    }),
  );
}

/**
 * An incident is over once the comparison calls all its issues fixed. The history cannot always tell
 * by itself, as where the second bundle was collected within the hour. Saved output of both visits
 * can be one incident, so nothing that lasts may be on its hosts.
 */
export function withFixedOver(candidates: Candidate[], visits: Visits | null): Candidate[] {
  if (!visits) return candidates;
  const lasting = visits.issues.filter(
    ({ outcome }) => outcome === 'new' || outcome === 'still-there',
  );
  return candidates.map((candidate) => {
    const { incident, findings } = candidate;
    const cited = findings.flatMap(({ finding }) => finding.evidence);
    const own = visits.issues.filter(({ first }) =>
      cited.some(({ file, line }) => file === first?.file && line === first.line),
    );
    const isFixed =
      own.length > 0 &&
      own.every(({ outcome }) => outcome === 'fixed') &&
      !lasting.some(
        ({ hosts }) => hosts.length === 0 || hosts.some((host) => incident.hosts.includes(host)),
      );
    return isFixed ? { ...candidate, incident: { ...incident, state: 'over' } } : candidate;
  });
}
