import { hash } from 'node:crypto';
import { anyOf, leavesOf, type Query } from '../../../shared/query/query.ts';
import { cacheVersion } from '../../cache/version.ts';
import { loadDerived, saveDerived } from '../../store/index/derived.ts';
import type { Pool } from '../../threads/task.ts';
import { RunawayRegex } from '../../threads/time-limit.ts';
import { BlockSearch, inLanes } from '../blocks/block-search.ts';
import type { Catalog } from '../catalog.ts';
import type { Expected } from '../corpus.ts';
import { withoutKinds, type PlacedBlock } from '../blocks/placed-block.ts';
import { resolveNames } from '../matchers/resolve-names.ts';
import { lastingPart } from './lasting-part.ts';
import { sweepBlocks } from './sweep-task.ts';
import { Sweep, isOfColumns, type Swept } from './sweep.ts';

const NAME = 'sweep';
/** Past so many characters of excerpts, a match's block is unpacked when the match is read. */
const MOST_EXCERPTED = 48_000_000;

/** Each task compiles all the queries. */
const RECORDS_A_TASK = 150_000;

/** One query's lasting part, and the blocks that it has yet to be put to. */
interface Question {
  key: string;
  query: Query;
  swept: Swept;
  open: PlacedBlock[];
}

/** By a hash of each query's lasting part. */
type Answers = Map<string, Swept>;

const charactersIn = (answers: Answers) =>
  new Set(answers.values().flatMap(({ blocks }) => blocks.values().map(({ excerpt }) => excerpt)))
    .values()
    .reduce((sum, excerpt) => sum + (excerpt?.text.length ?? 0), 0);

class Sweeper {
  readonly #answers: Answers;
  readonly questions = new Map<Query, Question>();
  readonly #catalog: Catalog;
  readonly #pool: Pool;
  readonly #withRegexes: boolean;
  readonly #byKey = new Map<string, Question>();
  readonly #wanted = new Set<PlacedBlock>();

  constructor(catalog: Catalog, pool: Pool, withRegexes: boolean) {
    this.#withRegexes = withRegexes;
    this.#catalog = catalog;
    this.#pool = pool;
    this.#answers =
      loadDerived<Answers>(catalog.caseDir, NAME, cacheVersion('results')) ?? new Map();
  }

  /** Returns whether the query may have a match. */
  ask(asked: Query): boolean {
    const question = this.#questionFor(asked);
    if (this.#take(asked, question)) for (const block of question.open) this.#wanted.add(block);
    return question.swept.blocks.size + question.open.length > 0;
  }

  /** A later search, narrowed by time or by an id, may need far fewer blocks than the query does. */
  askInPassing(asked: Query): void {
    const question = this.#questionFor(asked);
    if (question.open.every((block) => this.#wanted.has(block))) this.#take(asked, question);
  }

  async answer(signal?: AbortSignal): Promise<void> {
    const asked = [...this.#byKey.values()];
    const open = asked.filter((question) => question.open.length > 0);
    const queries = open.map(({ query }) => query);
    const named = resolveNames(this.#catalog, anyOf(...queries));
    let room = MOST_EXCERPTED - charactersIn(this.#answers);
    // The latest blocks first, since a diagnosis reads most of those.
    const blocks = this.#catalog.blocks.filter((block) => this.#wanted.has(block)).reverse();
    const sweepSome = async (some: PlacedBlock[]) => {
      const order = { queries, named, blocks: some.map(withoutKinds) };
      const results = await this.#pool.run(sweepBlocks, order);
      for (const [at, { matches, excerpt }] of results.entries()) {
        room -= excerpt.text.length;
        for (const { query, rows, isExcerpted } of matches) {
          const kept = isExcerpted && room > 0 ? excerpt : null;
          open[query]!.swept.blocks.set(some[at]!.id, { rows, excerpt: kept });
        }
      }
    };
    await inLanes(blocks, this.#pool, signal, sweepSome, RECORDS_A_TASK);
    const upTo = this.#catalog.blocks.reduce((last, { id }) => Math.max(last, id), 0);
    for (const { swept } of asked) swept.upTo = upTo;
    // The answers for some inputs alone would pass for those of all the blocks before `upTo`.
    if (blocks.length === 0 || !this.#catalog.hasAllInputs) return;
    const answers: Answers = new Map(asked.map(({ key, swept }) => [key, swept]));
    saveDerived(this.#catalog.caseDir, NAME, cacheVersion('results'), answers);
  }

  #questionFor(asked: Query): Question {
    const query = lastingPart(asked, this.#withRegexes);
    const files = [...resolveNames(this.#catalog, query).values()].map((paths) => [...paths]);
    const key = hash('sha1', JSON.stringify([query, files]));
    const known = this.#byKey.get(key);
    if (known) return known;
    const swept = this.#answers.get(key) ?? { upTo: 0, blocks: new Map() };
    const { candidates } = new BlockSearch(this.#catalog, this.#pool, query, swept.upTo);
    return { key, query, swept, open: candidates };
  }

  /** A query that reads no text is left to the blocks' summaries. */
  #take(asked: Query, question: Question): boolean {
    if (leavesOf(question.query).every(isOfColumns)) return false;
    this.#byKey.set(question.key, question);
    this.questions.set(asked, question);
    return true;
  }
}

async function sweepWith(sweeper: Sweeper, expected: readonly Expected[], signal?: AbortSignal) {
  const perhaps = expected.flatMap(({ first, later }) => (sweeper.ask(first) ? later : []));
  for (const query of perhaps) sweeper.askInPassing(query);
  await sweeper.answer(signal);
  const known = sweeper.questions
    .entries()
    .map(([asked, { query, swept }]) => [asked, { ...swept, isExact: asked === query }] as const);
  return new Sweep(new Map(known));
}

/**
 * Answers many queries in one pass. The answers are saved, so that a new file costs only its own
 * reading. All the case's files must have been indexed.
 */
export async function runSweep(
  catalog: Catalog,
  pool: Pool,
  expected: readonly Expected[],
  signal?: AbortSignal,
): Promise<Sweep> {
  try {
    return await sweepWith(new Sweeper(catalog, pool, true), expected, signal);
  } catch (error) {
    if (!(error instanceof RunawayRegex)) throw error;
    // A regex ran away. The search that holds it will name it, and the others go on.
    return sweepWith(new Sweeper(catalog, pool, false), expected, signal);
  }
}
