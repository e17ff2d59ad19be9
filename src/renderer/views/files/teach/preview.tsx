import type { FormatPreview, SampleRecord } from '../../../../shared/contract/formats.ts';
import { counted } from '../../../../shared/quantities.ts';
import { LevelLabel } from '../../../kit/display/badge.tsx';
import { Muted } from '../../../kit/display/layout.tsx';
import { Notice } from '../../../kit/display/notice.tsx';
import styles from './teach.module.css';

const OPTIONAL_COLUMNS: Record<string, (record: SampleRecord) => string> = {
  Host: ({ host }) => host,
  Source: ({ source }) => source,
  Process: ({ pid }) => String(pid ?? ''),
  Fields: ({ fields }) => fields.map(({ name, value }) => `${name}=${value}`).join(' '),
};

function Records({ records }: { records: SampleRecord[] }) {
  const columns = Object.entries(OPTIONAL_COLUMNS).filter(([, cell]) => records.some(cell));
  const headings = ['Line', 'Time', 'Level', ...columns.map(([name]) => name), 'Message'];
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- WCAG 2.1.1 asks for it.
    <section aria-label="Preview" tabIndex={0} className={styles.preview}>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {records.map((record) => (
            <tr key={record.line}>
              <td>{record.line}</td>
              <td>{record.time ?? <Muted>none</Muted>}</td>
              <td>
                <LevelLabel level={record.level} />
              </td>
              {columns.map(([name, cell]) => (
                <td key={name}>{cell(record)}</td>
              ))}
              <td>{record.message.slice(0, 300).replaceAll('\n', ' ↵ ')}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Preview({ preview }: { preview: FormatPreview }) {
  const { problem, records, starting, joining, remarks } = preview;
  return (
    <>
      <Records records={records} />
      {problem === null ? (
        <Muted>
          {counted(starting + joining, 'line')} tried: {counted(starting, 'record')}
          {joining > 0 && `, with ${counted(joining, 'line')} joined to the one above`}.
        </Muted>
      ) : (
        <Notice tone="danger">{problem}</Notice>
      )}
      {remarks.map((remark) => (
        <Notice key={remark} tone="warning">
          {remark}.
        </Notice>
      ))}
    </>
  );
}
