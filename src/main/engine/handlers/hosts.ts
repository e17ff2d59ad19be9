import type { hostOperations } from '../../../shared/contract/hosts.ts';
import type { Handlers } from '../../../shared/contract/operation.ts';
import { UserError } from '../../../shared/errors.ts';
import type { Overrides } from '../../../shared/overrides.ts';
import { Catalog } from '../../search/catalog.ts';
import type { Case } from '../case/case.ts';
import { anchorAbsences } from '../diagnosis/citations.ts';
import { OVERRIDES } from '../case/sections.ts';

export function requireHost({ corpus }: Case, spelling: string): string {
  const name = corpus.hostNamed(spelling);
  if (name === null) throw new UserError(`The case has no host ${spelling}.`);
  return name;
}

function save(openCase: Case, overrides: Overrides, label: string): Promise<void> {
  anchorAbsences(openCase);
  openCase.work.set(OVERRIDES, overrides, label);
  return openCase.catchUp();
}

const isSame = (one: string, other: string) => one.toLowerCase() === other.toLowerCase();

export const hostHandlers: Handlers<typeof hostOperations, Case> = {
  'hosts.merge'({ host, into }, openCase) {
    const [name, target] = [requireHost(openCase, host), requireHost(openCase, into)];
    if (name === target) throw new UserError(`${host} and ${into} are one host already.`);
    const overrides = openCase.work.get(OVERRIDES);
    overrides.merged.push([name, target]);
    return save(openCase, overrides, `Merge ${name} into ${target}`);
  },

  'hosts.split'({ name }, openCase) {
    const { hosts, caseDir } = openCase.corpus;
    const owner = hosts.find(({ aliases }) => aliases.some((alias) => isSame(alias, name)));
    if (!owner) throw new UserError(`${name} is not among the other names of any host.`);
    const overrides = openCase.work.get(OVERRIDES);
    const merged = overrides.merged.filter(([one]) => !isSame(one, name));
    if (merged.length === overrides.merged.length) overrides.split.push(name);
    overrides.merged = merged;
    const { survey } = new Catalog(caseDir, overrides);
    if (survey.hosts.length <= hosts.length) {
      throw new UserError(
        `Splitting off ${name} would change nothing: no file or record is known by that name alone. To move files to another host, overrule their host.`,
      );
    }
    return save(openCase, overrides, `Split ${name} from ${owner.name}`);
  },
};
