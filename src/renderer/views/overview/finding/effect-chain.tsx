import { ChevronRight } from 'lucide-react';
import * as Aria from 'react-aria-components';
import type { Finding } from '../../../../shared/findings.ts';
import { FirstFew, Passage, Sentences } from '../../../kit/display/page.tsx';
import { Citations } from '../../../records/citations.tsx';
import { linesOf } from '../../../text/lists.ts';
import styles from './finding.module.css';

const FIRST_EFFECTS = 6;
const FIRST_CITED = 2;

function Effect({ effect }: { effect: Finding }) {
  return (
    <Aria.Disclosure>
      {({ isExpanded }) => (
        <>
          <Aria.Button slot="trigger" className={styles.effect}>
            <ChevronRight aria-hidden />
            {effect.title}
          </Aria.Button>
          <Aria.DisclosurePanel>
            {isExpanded && (
              <div className={styles.effectBody}>
                <Sentences of={linesOf(effect.observed)} />
                <Citations citations={effect.evidence} count={FIRST_CITED} />
              </div>
            )}
          </Aria.DisclosurePanel>
        </>
      )}
    </Aria.Disclosure>
  );
}

function Effects({ of: { effects } }: { of: Finding }) {
  return (
    <FirstFew of={effects} count={FIRST_EFFECTS}>
      {(shown) => (
        <ul aria-label="Effects" className={styles.effects}>
          {shown.map((effect) => (
            <li key={effect.id}>
              <Effect effect={effect} />
              {effect.effects.length > 0 && <Effects of={effect} />}
            </li>
          ))}
        </ul>
      )}
    </FirstFew>
  );
}

/** What followed from a cause, and what followed from that. */
export function EffectChain({ cause }: { cause: Finding }) {
  return (
    <Passage title="This cause led to">
      <Effects of={cause} />
    </Passage>
  );
}
