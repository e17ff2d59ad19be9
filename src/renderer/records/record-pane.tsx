import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { RecordDetail } from '../../shared/contract/search.ts';
import { citeRecord, type Place } from '../../shared/model.ts';
import { useCall } from '../bridge/queries.ts';
import { IconButton } from '../kit/button.tsx';
import { CitationLink } from '../kit/citation-link.tsx';
import { Pane, Scroller } from '../kit/layout.tsx';
import { Notice } from '../kit/notice.tsx';
import { Answer } from '../kit/states.tsx';
import { Tabs } from '../kit/tabs.tsx';
import { EvidenceButtons } from './evidence-buttons.tsx';
import { MessageText } from './message-text.tsx';
import { RecordFields } from './record-fields.tsx';
import styles from './record-pane.module.css';
import { HostContext } from './surroundings.tsx';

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
            content: showing((detail) => <HostContext key={detail.record.id} detail={detail} />),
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
