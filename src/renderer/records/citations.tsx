import { useQueries } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { RecordDetail } from '../../shared/contract/search.ts';
import type { Citation } from '../../shared/model.ts';
import { callQuery } from '../bridge/queries.ts';
import { Spacer } from '../kit/display/layout.tsx';
import { FirstFew } from '../kit/display/page.tsx';
import { Time } from '../widgets/time.tsx';
import { CitationLink } from './citation-link.tsx';
import styles from './citations.module.css';
import { EvidenceButtons } from './evidence-buttons.tsx';

const SHOWN_CHARACTERS = 600;

/** The record behind each citation. A setting has none, nor has a file that was since read anew. */
export function useCitedRecords(citations: Citation[]): (RecordDetail | undefined)[] {
  const places = new Map(citations.map(({ file, line }) => [`${file}:${line}`, { file, line }]));
  const answers = useQueries({
    queries: [...places.values()].map((place) =>
      callQuery('record.detail', { ...place, around: 0 }),
    ),
  });
  const details = answers.flatMap(({ data }) => data ?? []);
  return citations.map(({ file, line, text }) =>
    details.find(
      ({ record }) => record.file === file && record.line === line && record.text === text,
    ),
  );
}

/** Where and when, then the message without the log's own columns. */
export function Cited({ citation, actions }: { citation: Citation; actions: ReactNode }) {
  const [detail] = useCitedRecords([citation]);
  const text = detail?.record.message ?? citation.text;
  return (
    <div className={styles.cited}>
      <div className={styles.origin}>
        {citation.time !== null && <Time time={citation.time} precision="millisecond" />}
        {citation.host !== null && <span className={styles.host}>{citation.host}</span>}
        <CitationLink place={citation} />
        <Spacer />
        {actions}
      </div>
      <code className={styles.text}>{text.slice(0, SHOWN_CHARACTERS)}</code>
    </div>
  );
}

export function Citations({ citations, count }: { citations: Citation[]; count: number }) {
  return (
    <FirstFew of={citations} count={count}>
      {(shown) => (
        <ul aria-label="Evidence" className={styles.list}>
          {shown.map((citation, index) => (
            <li key={index}>
              <Cited citation={citation} actions={<EvidenceButtons citation={citation} />} />
            </li>
          ))}
        </ul>
      )}
    </FirstFew>
  );
}
