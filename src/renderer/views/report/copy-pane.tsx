import { Download, Minus, Plus, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import type { CopiedFile, CopyChoice } from '../../../shared/copy.ts';
import { counted, formatBytes, formatCount } from '../../../shared/quantities.ts';
import { call } from '../../bridge/call.ts';
import { useCall } from '../../bridge/queries.ts';
import { Button } from '../../kit/controls/button.tsx';
import { FilterField } from '../../kit/controls/field.tsx';
import { Badge } from '../../kit/display/badge.tsx';
import { Muted, Pane, Spacer, Toolbar } from '../../kit/display/layout.tsx';
import { Answer } from '../../kit/display/states.tsx';
import { VirtualList } from '../../kit/virtual-list/virtual-list.tsx';
import { perform } from '../../state/actions.ts';
import { showDialog } from '../../state/dialogs.ts';
import { useDisplayZone } from '../../state/session.ts';
import { holdsWords } from '../../text/lists.ts';
import { formatTime } from '../../text/times.ts';
import styles from './copy.module.css';
import { ExportDialog } from './export-dialog.tsx';
import { SavedField } from './saved-field.tsx';

function Limits({ choice }: { choice: CopyChoice }) {
  const zone = useDisplayZone();
  const field = (
    name: 'hosts' | 'from' | 'to',
    value: string,
    label: string,
    placeholder: string,
  ) => (
    <SavedField
      mono
      draftKey={`copy:${name}`}
      label={label}
      placeholder={placeholder}
      value={value}
      onSave={(text) => call('copy.setLimit', { name, text })}
    />
  );
  const shown = (time: number | null) => (time === null ? '' : formatTime(time, zone));
  return (
    <div className={styles.limits}>
      {field('hosts', choice.hosts, 'Hosts', 'All, or such as hn01,cn[01-03]')}
      {field('from', shown(choice.from), `From (${zone})`, 'The first record')}
      {field('to', shown(choice.to), `To (${zone})`, 'The last record')}
    </div>
  );
}

function outcomeOf({ reason, isCut }: CopiedFile) {
  if (reason !== null) return 'Left out';
  return isCut ? 'In part' : 'Whole';
}

function Cells({ row }: { row: CopiedFile }) {
  const { file, host, bytes, reason } = row;
  return (
    <div className={styles.row}>
      <span>
        <Badge tone={reason === null ? 'accent' : undefined}>{outcomeOf(row)}</Badge>
      </span>
      <code title={file}>{file}</code>
      <span>{host}</span>
      <span className={styles.size}>{formatBytes(bytes)}</span>
      <Muted>{reason}</Muted>
    </div>
  );
}

function Files({ files }: { files: CopiedFile[] }) {
  const [filter, setFilter] = useState('');
  const [ends, setEnds] = useState<{ cursor: number; anchor: number } | null>(null);
  const rows = files.filter((row) =>
    holdsWords(`${outcomeOf(row)} ${row.file} ${row.host ?? ''}`, filter),
  );
  const selected = ends
    ? rows.slice(Math.min(ends.cursor, ends.anchor), Math.max(ends.cursor, ends.anchor) + 1)
    : [];
  const paths = selected.filter(({ canBeCopied }) => canBeCopied).map(({ file }) => file);
  const choosing = (isCopied: boolean | null) => ({
    isDisabled: paths.length === 0,
    onPress: () => void perform('copy.chooseFiles', { files: paths, isCopied }),
  });
  const copied = files.filter(({ reason }) => reason === null).length;
  function changeFilter(text: string) {
    setFilter(text);
    setEnds(null);
  }
  return (
    <>
      <Toolbar>
        <FilterField
          label="Filter by path, host or “left out”"
          value={filter}
          onChange={changeFilter}
        />
        <Muted>
          {formatCount(copied)} of {counted(files.length, 'file')} in the copy
        </Muted>
        <Spacer />
        <Button icon={Plus} {...choosing(true)}>
          Put in
        </Button>
        <Button icon={Minus} {...choosing(false)}>
          Leave out
        </Button>
        <Button icon={RotateCcw} {...choosing(null)}>
          Default
        </Button>
        <Button icon={Download} onPress={() => showDialog(<ExportDialog initialForm="bundle" />)}>
          Write the copy…
        </Button>
      </Toolbar>
      <VirtualList
        key={filter}
        label="Files of the copy"
        count={rows.length}
        cursor={selected.length > 0 ? Math.min(ends!.cursor, rows.length - 1) : null}
        anchor={ends?.anchor ?? null}
        onCursor={(row, { extend }) =>
          setEnds({ cursor: row, anchor: extend && ends ? ends.anchor : row })
        }
      >
        {(row) => <Cells row={rows[row]!} />}
      </VirtualList>
    </>
  );
}

/** What a copy of the bundle holds. */
export function CopyPane() {
  return (
    <Pane>
      <Answer to={useCall('copy.choice')}>{(choice) => <Limits choice={choice} />}</Answer>
      <Answer to={useCall('copy.files')}>{(files) => <Files files={files} />}</Answer>
    </Pane>
  );
}
