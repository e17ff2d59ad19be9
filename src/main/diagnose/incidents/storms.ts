import { Matches } from '../../evidence/matches.ts';
import { QUIET } from '../../history/spans.ts';
import type { Judged } from './harm.ts';

/** So many occurrences of one rule take more memory to link and group than they are worth. */
const STORM = 20_000;

const VERDICTS = ['isPlanned', 'isHarm', 'isCounted'] as const;

/** `repetitions` would tie the two, no recovery parts them, and they were judged alike. */
function goesOn(earlier: Judged, later: Judged): boolean {
  const [last, next] = [earlier.occurrence, later.occurrence];
  return (
    last.series === next.series &&
    !(next.from - last.to > QUIET) &&
    (last.recovery === null || last.recovery.time > next.from) &&
    VERDICTS.every((verdict) => earlier[verdict] === later[verdict])
  );
}

function joined(run: Judged[]): Judged {
  const { from } = run[0]!.occurrence;
  const matches = Matches.joined(run.map(({ occurrence }) => occurrence.matches));
  return { ...run[0]!, occurrence: { ...run.at(-1)!.occurrence, from, matches } };
}

/**
 * One rule's occurrences, which come series after series. In a storm, each run of them becomes one
 * as soon as it has ended. No match is lost.
 */
export function withStormsJoined(all: IteratorObject<Judged>): Judged[] {
  const opening: Judged[] = [];
  while (opening.length <= STORM) {
    const { done, value } = all.next();
    if (done) return opening;
    opening.push(value);
  }
  const runs: Judged[] = [];
  const run: Judged[] = [];
  for (const each of [opening, all].values().flatMap((part) => part)) {
    if (run.length > 0 && !goesOn(run.at(-1)!, each)) runs.push(joined(run.splice(0)));
    run.push(each);
  }
  return [...runs, joined(run)];
}
