import { Users } from 'lucide-react';
import { useState } from 'react';
import type { Comparison, Step, StepTaken } from '../../../shared/contract/workbench.ts';
import { TextField } from '../../kit/controls/field.tsx';
import { Badge } from '../../kit/display/badge.tsx';
import { Empty } from '../../kit/display/states.tsx';
import { VirtualList } from '../../kit/virtual-list/virtual-list.tsx';
import { openPlace } from '../../records/citation-link.tsx';
import { amend, revisit } from '../../state/navigation.ts';
import { formatDuration } from '../../text/times.ts';
import { FormDialog } from '../../widgets/dialog.tsx';
import styles from './follow.module.css';

const MOST_SIBLINGS = 5;

/** The subject's record of a step, or else a sibling's. */
export const placeOf = ({ own, siblings }: Step) => own ?? siblings.find((one) => one !== null)!;

export function SiblingsDialog({ current }: { current: string[] }) {
  const [text, setText] = useState(current.join(', '));
  const ids = [...new Set(text.split(/[\s,]+/).filter(Boolean))];
  return (
    <FormDialog
      title="Choose the siblings"
      submitLabel="Compare"
      canSubmit={ids.length <= MOST_SIBLINGS}
      onSubmit={() =>
        revisit('follow', { siblings: ids.length > 0 ? ids : null, tab: 'siblings', row: null })
      }
    >
      <TextField
        label="Ids"
        hint={`Up to ${MOST_SIBLINGS}, with commas between. With none, healthy ones near by are chosen.`}
        value={text}
        onChange={setText}
      />
    </FormDialog>
  );
}

function Cell({ taken }: { taken: StepTaken | null }) {
  if (!taken) return <span className={styles.untaken}>–</span>;
  if (taken.isOutsideRange) return <span title="Taken outside the picked range">outside</span>;
  return <span>{taken.afterMs === null ? 'no time' : formatDuration(taken.afterMs)}</span>;
}

function StepRow({ step, isFirstMissing }: { step: Step; isFirstMissing: boolean }) {
  return (
    <span className={styles.step} data-missing={isFirstMissing}>
      {isFirstMissing ? (
        <span>
          <Badge tone="danger">first missing</Badge>
        </span>
      ) : (
        <Cell taken={step.own} />
      )}
      {step.siblings.map((taken, at) => (
        <Cell key={at} taken={taken} />
      ))}
      <span className={styles.log} title={step.log}>
        {step.log}
      </span>
      <span className={styles.pattern} title={step.text}>
        {step.text}
      </span>
    </span>
  );
}

interface SiblingsTableProps {
  value: string;
  comparison: Comparison;
  cursor: number | null;
}

export function SiblingsTable({ value, comparison, cursor }: SiblingsTableProps) {
  const { siblings, steps, firstMissing } = comparison;
  if (siblings.length === 0) {
    return (
      <Empty icon={Users} title="No healthy sibling was found near by">
        <p>If you know of some, choose them.</p>
      </Empty>
    );
  }
  return (
    <>
      <div className={styles.step} data-heading>
        <strong title={value}>{value}</strong>
        {siblings.map((sibling) => (
          <span key={sibling.value} title={sibling.value}>
            {sibling.value}
          </span>
        ))}
        <span className={styles.log}>Log</span>
        <span className={styles.pattern}>Step. Times count from each one’s first record.</span>
      </div>
      <VirtualList
        isMain
        label="Steps"
        count={steps.length}
        cursor={cursor}
        onCursor={(row) => amend('follow', { row })}
        onActivate={(row) => openPlace(placeOf(steps[row]!))}
        onKeyDown={({ key }) => key === 'Escape' && amend('follow', { row: null })}
      >
        {(row) => <StepRow step={steps[row]!} isFirstMissing={row === firstMissing} />}
      </VirtualList>
    </>
  );
}
