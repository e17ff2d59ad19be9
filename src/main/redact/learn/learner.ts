import { AllowList } from '../allow/allow-list.ts';
import { Edits } from '../edits.ts';
import { isPublicDomain } from '../find/domain-names.ts';
import { Finder } from '../find/finder.ts';
import { byContext, byShape } from '../find/recognisers/list.ts';
import { isValue, type Detection } from '../find/detection.ts';
import { Learning } from './learned.ts';

/** The text as the allow-list will get it, with an alias for each value that is sure. */
function withoutValues(text: string, found: Detection[]): string {
  const edits = new Edits(text);
  const values = found.filter(
    (one) => isValue(one) && !one.guess && !(one.kind === 'host' && isPublicDomain(one.value)),
  );
  for (const { kind, start, end } of values.sort((one, other) => one.start - other.start)) {
    if (!edits.covers(end)) edits.replace(start, end, kind === 'user' ? 'user-1' : 'host-1');
  }
  return edits.result();
}

/** Reads text only to collect the names, secrets and unknown words in it. */
export class Learner {
  readonly learning = new Learning();
  readonly #finder: Finder;
  readonly #allowList = new AllowList();

  constructor(patterns: string[]) {
    this.#finder = new Finder([...byShape(), ...byContext()], patterns);
  }

  read(text: string, field = ''): void {
    const found = this.#finder.find(text, field);
    for (const detection of found) {
      this.learning.note(detection);
      if (detection.kind !== 'bytes') continue;
      detection.rewrite((inner, innerField) => {
        this.read(inner, innerField);
        return inner;
      });
    }
    for (const { value } of this.#allowList.unknownIn(withoutValues(text, found), 'bundle'))
      this.learning.addWord(value);
  }

  readPath(path: string): void {
    for (const { value } of this.#allowList.unknownIn(path, 'path')) this.learning.addWord(value);
  }
}
