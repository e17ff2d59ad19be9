import { expect, test } from 'vitest';
import { writeExampleFiles } from '../../src/main/packs/example-files.ts';
import { ExampleFiles } from '../../src/main/packs/schema/example.ts';
import { builtInKnowledge } from '../../src/main/packs/knowledge.ts';
import { diagnose, withCorpus } from './support.js';

const knowledge = builtInKnowledge();

/** A product's logs rightly raise the causes of the system under it, so those are not among these. */
const PRODUCTS = ['hpc-pack', 'slurm', 'pbs', 'pacemaker', 'nomad'];

/** All in one bundle, each example's files in a folder of their own on their host. */
function bundleOfExamples(examples) {
  const entries = examples.flatMap((files, at) =>
    Object.entries(writeExampleFiles(ExampleFiles.parse(files))).map(([path, text]) => [
      path.replace(/[^/]+$/, `logs${at}/$&`),
      text,
    ]),
  );
  return Object.fromEntries(entries);
}

async function rulesFoundIn(examples) {
  const { outcomes } = await withCorpus(bundleOfExamples(examples), (corpus) =>
    diagnose(corpus, knowledge),
  );
  return outcomes.filter(({ outcome }) => outcome === 'found').map(({ rule }) => rule);
}

const withRules = knowledge.packs.filter(({ rules }) => rules.length > 0);

test.each(withRules.map((pack) => [pack.manifest.id, pack]))(
  "the examples of %s raise no other product's cause",
  async (_, pack) => {
    const others = knowledge.packs.filter(
      (other) => other !== pack && PRODUCTS.includes(other.manifest.id),
    );
    const foreign = others.flatMap(({ rules }) => rules.map(({ id }) => id));
    const shown = pack.rules
      .flatMap(({ examples }) => examples)
      .filter((example) => example.expect === 'found');
    const found = await rulesFoundIn([
      ...shown.map(({ files }) => files),
      ...pack.noise.flatMap(({ example }) => example ?? []),
    ]);
    expect(found).not.toEqual([]);
    expect(found.filter((id) => foreign.includes(id))).toEqual([]);
  },
);
