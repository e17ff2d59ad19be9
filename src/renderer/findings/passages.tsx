import { Passage, Sentences } from '../kit/display/page.tsx';
import { Copyable } from '../widgets/copyable.tsx';

/** Left out where there is nothing to do. */
export function Instructions({ title, steps }: { title: string; steps: string[] }) {
  return (
    steps.length > 0 && (
      <Passage title={title}>
        <Sentences numbered of={steps} />
      </Passage>
    )
  );
}

export function Sources({ sources }: { sources: string[] }) {
  return (
    sources.length > 0 && (
      <Passage title="Sources">
        {sources.map((source) => (
          <Copyable key={source} kind="source" text={source} />
        ))}
      </Passage>
    )
  );
}
