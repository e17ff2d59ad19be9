import { UserError } from '../../../shared/errors.ts';
import type { Case } from './case.ts';
import { OVERRIDES } from './sections.ts';

/** Takes an input out for good: its bytes, what cites them, and the names that only it held. */
export async function removeInput(openCase: Case, name: string): Promise<void> {
  await openCase.job(async (job) => {
    const { work, inputs, corpus: before } = openCase;
    if (!inputs.some((input) => input.name === name)) {
      const names = inputs.map((input) => input.name).join(', ') || 'none';
      throw new UserError(`The case has no input “${name}”. Its inputs: ${names}.`);
    }
    await openCase.dropInput(name, job);

    const { forgetAbsentValues } = await import('../export/redaction.ts');
    await forgetAbsentValues(openCase, job);
    const { files, hosts, merged, split } = work.get(OVERRIDES);
    const isGone = (host: string) => before.hostNamed(host) && !openCase.corpus.hostNamed(host);
    const left = Object.entries(hosts).filter(([host]) => !isGone(host));
    const names = new Set(
      openCase.corpus.hosts.flatMap(({ name: own, aliases }) => [own, ...aliases]),
    );
    work.set(OVERRIDES, {
      files,
      hosts: Object.fromEntries(left),
      merged: merged.filter((pair) => pair.every((host) => names.has(host))),
      split: split.filter((host) => !isGone(host)),
    });
    work.erase();
  });
  await openCase.catchUp();
}
