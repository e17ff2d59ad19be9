import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type {
  SettingDifference,
  SettingsDiff,
  ValueHeld,
} from '../../../shared/contract/workbench.ts';
import { formatCount } from '../../../shared/quantities.ts';
import { Muted, Pane } from '../../kit/display/layout.tsx';
import { VirtualList } from '../../kit/virtual-list/virtual-list.tsx';
import { openPlace } from '../../records/citation-link.tsx';
import { amend } from '../../state/navigation.ts';
import { someOf } from '../../text/lists.ts';
import { Split } from '../../widgets/split.tsx';
import { DifferenceDetail, ValueText } from './difference-detail.tsx';
import styles from './settings-diff.module.css';

type Kind = SettingDifference['kind'];

const VALUES_SHOWN = 2;

const GROUPS: Record<Kind, { title: string; meaning: string }> = {
  splits: {
    title: 'Split the two sides',
    meaning: 'Every suspect has one value, and no baseline host has it. A hypothesis, not a cause.',
  },
  differs: { title: 'Other differences', meaning: 'These do not set a whole group apart.' },
  always: { title: 'Always differ', meaning: 'Names, ids and dates that no two hosts share.' },
};

/** Each kind's heading, and then its differences. */
function rowsOf({ differences }: SettingsDiff, showsAlways: boolean): (Kind | SettingDifference)[] {
  return [...Map.groupBy(differences, ({ kind }) => kind)].flatMap(([kind, alike]) =>
    kind === 'always' && !showsAlways ? [kind] : [kind, ...alike],
  );
}

function GroupRow({ kind, diff, isOpen }: { kind: Kind; diff: SettingsDiff; isOpen: boolean }) {
  const listed = diff.differences.filter((difference) => difference.kind === kind).length;
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <span className={styles.group} data-kind={kind}>
      {kind === 'always' && <Chevron aria-hidden />}
      <strong>
        {GROUPS[kind].title} ({formatCount(diff.counts[kind])})
      </strong>
      <Muted>
        {GROUPS[kind].meaning}
        {listed < diff.counts[kind] &&
          ` The first ${formatCount(listed)} are listed: use the filter.`}
      </Muted>
    </span>
  );
}

/** The commonest values side by side, each above its hosts. */
function SideCell({ side }: { side: ValueHeld[] }) {
  const unshown = side.length - VALUES_SHOWN;
  return (
    <span className={styles.values}>
      {side.slice(0, VALUES_SHOWN).map(({ value, hosts }) => (
        <span key={JSON.stringify(value)} className={styles.cell}>
          <ValueText value={value} />
          <Muted>{someOf(hosts)}</Muted>
        </span>
      ))}
      {unshown > 0 && <Muted>+{formatCount(unshown)}</Muted>}
    </span>
  );
}

function DifferenceRow({ difference }: { difference: SettingDifference }) {
  const { kind, name, key, left, right } = difference;
  return (
    <span className={styles.row} data-kind={kind}>
      <span className={styles.cell} title={key}>
        <strong>{name || '(Default)'}</strong>
        <Muted>{key}</Muted>
      </span>
      <SideCell side={left} />
      <SideCell side={right} />
    </span>
  );
}

export function DifferenceList({
  diff,
  showsAlways,
}: {
  diff: SettingsDiff;
  showsAlways: boolean;
}) {
  const [row, setRow] = useState<number | null>(null);
  const rows = rowsOf(diff, showsAlways);
  const cursor = row !== null && row < rows.length ? row : null;
  const selected = cursor === null ? null : rows[cursor]!;
  const toggleFold = () => amend('settings-diff', { showsAlways: !showsAlways });

  function select(at: number, { pointer }: { pointer: boolean }) {
    setRow(at);
    if (pointer && rows[at] === 'always') toggleFold();
  }

  function activate(at: number) {
    const one = rows[at]!;
    if (one === 'always') toggleFold();
    if (typeof one !== 'string')
      openPlace([...one.left, ...one.right].find((held) => held.place)!.place!);
  }

  const detail = selected && typeof selected !== 'string' && (
    <DifferenceDetail difference={selected} onClose={() => setRow(null)} />
  );
  return (
    <Split name="setting detail" side="bottom" initialSize={180} pane={detail}>
      <Pane>
        <div className={styles.row} data-heading>
          <span>Setting</span>
          <span>Suspect</span>
          <span>Baseline</span>
        </div>
        <VirtualList
          isMain
          label="Differences"
          count={rows.length}
          rowHeight={42}
          cursor={cursor}
          onCursor={select}
          onActivate={activate}
          onKeyDown={({ key }) => key === 'Escape' && setRow(null)}
        >
          {(at) => {
            const one = rows[at]!;
            if (typeof one !== 'string') return <DifferenceRow difference={one} />;
            return <GroupRow kind={one} diff={diff} isOpen={showsAlways} />;
          }}
        </VirtualList>
      </Pane>
    </Split>
  );
}
