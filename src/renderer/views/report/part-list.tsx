import { ArrowDown, ArrowUp, Check, Pencil } from 'lucide-react';
import { useState } from 'react';
import * as Aria from 'react-aria-components';
import { counted } from '../../../shared/quantities.ts';
import type { PartOutline } from '../../../shared/report.ts';
import { Button, IconButton } from '../../kit/controls/button.tsx';
import { Badge } from '../../kit/display/badge.tsx';
import { perform } from '../../state/actions.ts';
import { showDialog } from '../../state/dialogs.ts';
import styles from './report.module.css';
import { RewriteDialog } from './rewrite-dialog.tsx';

type Move = (by: -1 | 1) => void;

/** Past its neighbour among the parts that are listed. */
function move(parts: PartOutline[], listed: PartOutline[], part: PartOutline, by: -1 | 1) {
  const neighbour = listed[listed.indexOf(part) + by];
  if (!neighbour) return;
  const order = parts.map(({ id }) => id).filter((id) => id !== part.id);
  order.splice(parts.indexOf(neighbour), 0, part.id);
  void perform('report.reorder', { order });
}

function PartRow({ part, onMove }: { part: PartOutline; onMove: Move }) {
  const { id, title, included, rewritten, elsewhere } = part;
  return (
    <>
      <Aria.Checkbox
        slot={null}
        aria-label={`Include ${title}`}
        className={styles.checkbox}
        isSelected={included}
        onChange={(next) => void perform('report.editPart', { id, included: next })}
      >
        {included && <Check aria-hidden />}
      </Aria.Checkbox>
      <span className={styles.partTitle} title={title} data-dropped={!included}>
        {title}
      </span>
      {elsewhere !== null && <Badge>{elsewhere}</Badge>}
      {rewritten && <Badge tone="accent">edited</Badge>}
      <span className={styles.partActions}>
        <IconButton small icon={ArrowUp} label="Move up" onPress={() => onMove(-1)} />
        <IconButton small icon={ArrowDown} label="Move down" onPress={() => onMove(1)} />
        <IconButton
          small
          icon={Pencil}
          label="Rewrite"
          onPress={() => showDialog(<RewriteDialog part={part} />)}
        />
      </span>
    </>
  );
}

interface PartListProps {
  parts: PartOutline[];
  selected: string | null;
  onSelect(id: string | null): void;
}

export function PartList({ parts, selected, onSelect }: PartListProps) {
  const [showsAll, setShowsAll] = useState(false);
  const usual = parts.filter((part) => part.included || part.rewritten || part.elsewhere === null);
  const listed = showsAll ? parts : usual;
  const spare = counted(parts.length - usual.length, 'other finding');
  return (
    <>
      <Aria.GridList
        aria-label="Parts of the report"
        selectionMode="single"
        selectionBehavior="replace"
        selectedKeys={selected === null ? [] : [selected]}
        onSelectionChange={([id]) => onSelect(id === undefined ? null : String(id))}
      >
        {listed.map((part) => (
          <Aria.GridListItem
            key={part.id}
            id={part.id}
            textValue={part.title}
            className={styles.part}
          >
            <PartRow part={part} onMove={(by) => move(parts, listed, part, by)} />
          </Aria.GridListItem>
        ))}
      </Aria.GridList>
      {usual.length < parts.length && (
        <Button variant="quiet" onPress={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Hide' : 'Show'} {spare}
        </Button>
      )}
    </>
  );
}
