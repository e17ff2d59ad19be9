import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { conclusionOf } from '../../src/main/engine/diagnosis/diagnosis.ts';
import { caseOfInputs } from '../support/cases.js';
import { hasReference, referencePath } from '../support/reference.js';

const FACTS = {
  'core-hpc-crash-loop': [/restart count reaches 118/, /HKLM\\Cluster/, /event 1026/, /event 1000/],
  'core-hpc-hardened-image': [/8 of 120 tasks/, /Exactly 3 settings/, /hypothesis.*KeepAliveTime/],
  'core-hpc-lost-task': [
    /covers the wait, from \S+ 20:05:24 to 20:05:43 UTC, and never names/,
    /18\.9 s passed/,
    /Beside tasks 14438, 14293 and 14294, .* lacks is “\[NM\] Check/,
    /Application.* silent from \S+ 19:47:06 to 20:13:26 UTC.*System/,
    /5 times, from 2021-02-12/,
    /no shutdown or restart/,
    /Folder \w+ holds the logs of host/,
    /76 ms after the failure/,
  ],
  'core-nomad-drain-hang': [/drains, of win-\w+ and win-\w+, began in the same second/, /0\.10\.2/],
  'core-pacemaker-agent-timeout': [
    /Pid 5726, .* blocks: .*iproute_list_flush_or_save/,
    /5727 \(awk\) only waits on its pipe/,
    /timeout of 20s/,
    /2021 .* UTC-4/,
  ],
  'core-slurm-munge': [/1969/, /no change on/, /ran on .* only/, /(slurmd timed out[^]*){2}/],
};

async function findingsFor(name, leadsOnly = false) {
  const openCase = await caseOfInputs([referencePath('cases', name, 'bundle')]);
  return (await conclusionOf(openCase, leadsOnly)).findings;
}

const wordsOf = ({ title, observed, inferred, timeNotes, effects }) =>
  [title, observed, inferred, timeNotes, ...effects.map(wordsOf)].join('\n');

describe.skipIf(!hasReference)('the reference incidents', () => {
  test.each(Object.entries(FACTS))('%s is one cause that states its facts', async (name, facts) => {
    const causes = (await findingsFor(name)).filter(({ kind }) => kind === 'cause');
    expect(causes.map(({ rule }) => rule)).toHaveLength(1);
    for (const fact of facts) expect(wordsOf(causes[0])).toMatch(fact);
  });

  test('with no causes, the first lead cites the telling line four times in five', async () => {
    const pointed = [];
    for (const name of readdirSync(referencePath('cases'))) {
      const label = join(referencePath('cases', name), 'case.json');
      const { evidence, decoys } = JSON.parse(readFileSync(label, 'utf8'));
      if (evidence.length === 0) continue;
      const [first] = await findingsFor(name, true);
      const cites = (line) => first?.evidence.some(({ text }) => text.includes(line));
      pointed.push(evidence.some(cites) && !decoys.some(cites));
    }
    expect(pointed.filter(Boolean).length / pointed.length).toBeGreaterThanOrEqual(0.8);
  });
});
