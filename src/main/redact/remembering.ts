import { detached } from '../detached.ts';
import { TextTable } from './text-table.ts';

export const MOST_REMEMBERED = 130_000;
const LONGEST_KEY = 300;

/** Stands for the answer `undefined`, so that one look-up tells it from no answer. */
const NONE = Symbol();

/** Logs repeat a few names millions of times, so what is worked out about a text is kept. */
export function remembering<Answer>(work: (text: string) => Answer, most = MOST_REMEMBERED) {
  let answers = new TextTable<Answer | typeof NONE>('exact');
  return (text: string): Answer => {
    if (text.length > LONGEST_KEY) return work(text);
    const known = answers.get(text);
    if (known !== undefined) return (known === NONE ? undefined : known) as Answer;
    if (answers.size >= most) answers = new TextTable('exact');
    const answer = work(detached(text));
    answers.set(text, answer === undefined ? NONE : answer);
    return answer;
  };
}

/** As `remembering`, for work that also depends on one of a few kinds. */
export function rememberingBy<Kind, Answer>(
  work: (kind: Kind, text: string) => Answer,
  most?: number,
) {
  const byKind = new Map<Kind, (text: string) => Answer>();
  return (kind: Kind, text: string): Answer => {
    let answer = byKind.get(kind);
    if (!answer) byKind.set(kind, (answer = remembering((key) => work(kind, key), most)));
    return answer(text);
  };
}

/** Makes a value when it is first needed. */
export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
