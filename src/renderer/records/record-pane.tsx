import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { RecordDetail } from '../../shared/contract/search.ts';
import { citeRecord, type Place } from '../../shared/model.ts';
import { useCall } from '../bridge/queries.ts';
import { IconButton } from '../kit/controls/button.tsx';
import { Tabs } from '../kit/controls/tabs.tsx';
import { Pane, Scroller } from '../kit/display/layout.tsx';
import { Notice } from '../kit/display/notice.tsx';
import { Answer } from '../kit/display/states.tsx';
import { VirtualList } from '../kit/virtual-list/virtual-list.tsx';
import { CitationLink, openPlace } from './citation-link.tsx';
import { EvidenceButtons } from './evidence-buttons.tsx';
import { evidenceKeys } from './evidence.ts';
import { MessageText } from './message-text.tsx';
import { RecordFields } from './record-fields.tsx';
import styles from './record-pane.module.css';
import { RecordRow } from './record-row.tsx';

/** The records before and after one in its own file, whether or not they match the search. */
function Surroundings({ detail: { before, record, after } }: { detail: RecordDetail }) {
  const records = [...before, record, ...after];
  const [cursor, setCursor] = useState(before.length);
  const cite = async () => records.slice(cursor, cursor + 1).map(citeRecord);
  return (
    <VirtualList
      label="Surrounding lines"
      count={records.length}
      cursor={cursor}
      onCursor={setCursor}
      onActivate={(row) => openPlace(records[row]!)}
      onKeyDown={evidenceKeys(cite, () => setCursor(before.length))}
    >
      {(row) => <RecordRow record={records[row]} />}
    </VirtualList>
  );
}

const AROUND = 50;

function Message({ detail }: { detail: RecordDetail }) {
  return (
    <div key={detail.record.id} className={styles.columns}>
      <Scroller label="Message">
        {detail.codes.map(({ code, name, meaning }) => (
          <Notice key={code} tone="info">
            <code>{code}</code> <strong>{name}</strong> {meaning}
          </Notice>
        ))}
        <MessageText text={detail.unfolded} />
      </Scroller>
      <Scroller label="Fields">
        <RecordFields detail={detail} />
      </Scroller>
    </div>
  );
}

interface RecordPaneProps {
  /** Undefined while it is not known yet: the last record then stays. */
  place: (Place & { id?: number }) | undefined;
  onClose(): void;
}

/** All about one record. */
export function RecordPane({ place, onClose }: RecordPaneProps) {
  const [tab, setTab] = useState('record');
  const params = { file: place?.file ?? '', line: place?.line ?? 1, id: place?.id, around: AROUND };
  const answer = useCall('record.detail', params, {
    enabled: place !== undefined,
    keepPrevious: true,
    settleMs: 30,
  });
  const record = answer.data?.record;
  const actions = (
    <>
      {record && <CitationLink place={record} />}
      {record && <EvidenceButtons citation={citeRecord(record)} />}
      <IconButton icon={X} label="Close the detail" keys="Escape" onPress={onClose} />
    </>
  );
  const showing = (content: (detail: RecordDetail) => ReactNode) => (
    <Answer to={answer}>{content}</Answer>
  );
  return (
    <Pane label="Record detail">
      <Tabs
        label="Parts of the record"
        selected={tab}
        onSelect={setTab}
        actions={actions}
        tabs={[
          {
            id: 'record',
            title: 'Record',
            content: showing((detail) => <Message detail={detail} />),
          },
          {
            id: 'around',
            title: 'Surrounding lines',
            content: showing((detail) => <Surroundings key={detail.record.id} detail={detail} />),
          },
          {
            id: 'raw',
            title: 'As written',
            content: showing((detail) => (
              <Scroller label="Text">
                <MessageText text={detail.record.text} />
              </Scroller>
            )),
          },
        ]}
      />
    </Pane>
  );
}
