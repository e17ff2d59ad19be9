import { useState } from 'react';
import type { RecordDetail } from '../../shared/contract/search.ts';
import { citeRecord } from '../../shared/model.ts';
import { openPlace } from '../kit/citation-link.tsx';
import { VirtualList } from '../kit/virtual-list/virtual-list.tsx';
import { evidenceKeys } from './evidence.ts';
import { RecordRow } from './record-row.tsx';

/** The records before and after one in its own file, whether or not they match the search. */
export function HostContext({ detail: { before, record, after } }: { detail: RecordDetail }) {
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
