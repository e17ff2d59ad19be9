import { Shapes } from 'lucide-react';
import type { PatternRequest } from '../../../shared/contract/workbench.ts';
import { counted } from '../../../shared/quantities.ts';
import { useCall } from '../../bridge/queries.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Pane } from '../../kit/display/layout.tsx';
import { Answer, Empty } from '../../kit/display/states.tsx';
import { go, useRange } from '../../state/navigation.ts';
import type { PatternsParams } from '../../state/view-params.ts';
import type { View } from '../view.ts';
import { PatternList } from './pattern-list.tsx';
import { PATTERNS_DEFAULTS } from './patterns-location.ts';
import { PatternsToolbar } from './patterns-toolbar.tsx';
import styles from './patterns.module.css';

/** The pause in typing after which the records are counted anew. */
const TYPING_MS = 150;

function NoPatterns({
  request: { query, range, absentFrom, plainText },
}: {
  request: PatternRequest;
}) {
  const isNarrowed = query !== '' || range !== null || absentFrom !== null;
  return (
    <Empty icon={Shapes} title={isNarrowed ? 'No pattern is left' : 'This case holds no log'}>
      {absentFrom && (
        <p>None of the records that were counted has a pattern that the baseline lacks.</p>
      )}
      {range && <p>Only the picked range was counted.</p>}
      {!plainText && <p>Plain text, which is in no known format, was not counted.</p>}
      {isNarrowed && <Button onPress={() => go('patterns', {}, null)}>Show all patterns</Button>}
    </Empty>
  );
}

function PatternsView({ params }: { params: PatternsParams }) {
  const { query, order, absentFrom, plainText, row } = params;
  const request = { query, order, absentFrom, plainText, range: useRange() };
  const count = useCall('patterns.count', request, { settleMs: query === '' ? 0 : TYPING_MS });
  return (
    <Pane>
      <PatternsToolbar params={params}>
        <output className={styles.total}>
          {count.data &&
            `${counted(count.data.patterns, 'pattern')} in ${counted(count.data.records, 'record')}`}
        </output>
      </PatternsToolbar>
      <Answer to={count} loading="Counting the patterns…">
        {({ patterns: total }) => {
          if (total === 0) return <NoPatterns request={request} />;
          const cursor = row !== null && row < total ? row : null;
          return (
            <PatternList key={JSON.stringify(request)} {...{ request, cursor }} count={total} />
          );
        }}
      </Answer>
    </Pane>
  );
}

export const patternsView: View<PatternsParams> = {
  title: 'Patterns',
  icon: Shapes,
  defaults: PATTERNS_DEFAULTS,
  Component: PatternsView,
};
