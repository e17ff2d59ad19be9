import { useState } from 'react';
import type { SearchRequest } from '../../../shared/contract/search.ts';
import { counted } from '../../../shared/quantities.ts';
import type { RecordFormat } from '../../../shared/report.ts';
import { call } from '../../bridge/call.ts';
import { useCall } from '../../bridge/queries.ts';
import { Fact, Facts } from '../../kit/display/layout.tsx';
import { Notice } from '../../kit/display/notice.tsx';
import { showDialog } from '../../state/dialogs.ts';
import { currentLocation } from '../../state/navigation.ts';
import { SEARCH_DEFAULTS } from '../../state/search.ts';
import { useDisplayZone } from '../../state/session.ts';
import { formatRange } from '../../text/times.ts';
import { FormDialog } from '../../widgets/dialog.tsx';
import { Choices, type Choice } from './choices.tsx';
import { exportFile } from './export-file.tsx';
import { useSignatures } from './signatures.tsx';

const FORMATS: Choice<RecordFormat>[] = [
  { id: 'csv', label: 'CSV', detail: 'For a spreadsheet' },
  { id: 'jsonl', label: 'JSON Lines', detail: 'With Elastic Common Schema names' },
];

const TREATMENTS: Choice<'redacted' | 'on-site' | 'unredacted'>[] = [
  { id: 'redacted', label: 'Redacted', detail: 'With the report’s aliases' },
  { id: 'on-site', label: 'On site', detail: 'Real names, with secrets masked' },
  { id: 'unredacted', label: 'Unredacted', detail: 'As it is, for use on site' },
];

const FILE_NAMES = {
  redacted: 'records-redacted',
  'on-site': 'ON-SITE-records',
  unredacted: 'ON-SITE-records-unredacted',
};

function ExportSearchDialog({ search }: { search: SearchRequest }) {
  const request = { ...search, hidden: useCall('search.hidden').data };
  const [format, setFormat] = useState<RecordFormat>('csv');
  const [treatment, setTreatment] = useState(TREATMENTS[0]!.id);
  const zone = useDisplayZone();
  const { data: found } = useCall('search.run', request);
  const { names, fields } = useSignatures();

  const start = () =>
    exportFile(`${FILE_NAMES[treatment]}.${format}`, async (out) => {
      const audience = treatment === 'redacted' ? 'off-site' : 'on-site';
      const redacted = treatment !== 'unredacted';
      return (await call('search.export', { request, out, audience, redacted, ...names })).warnings;
    });

  return (
    <FormDialog
      title="Export the search results"
      submitLabel="Export…"
      canSubmit={found?.ok === true}
      onSubmit={start}
    >
      <Facts>
        <Fact name="Query">{request.query ? <code>{request.query}</code> : 'Every record'}</Fact>
        {request.range && <Fact name="Range">{formatRange(request.range, zone)}</Fact>}
        <Fact name="Matches">{found?.ok ? counted(found.count, 'record') : '…'}</Fact>
        {found?.ok && found.hiddenCount > 0 && (
          <Fact name="Left out">{counted(found.hiddenCount, 'record')} of hidden patterns</Fact>
        )}
      </Facts>
      {found?.ok === false && <Notice tone="danger">{found.problem.message}</Notice>}
      <Choices label="Format" choices={FORMATS} value={format} onChange={setFormat} />
      <Choices
        label="Customer data"
        choices={TREATMENTS}
        value={treatment}
        onChange={setTreatment}
      />
      {treatment === 'unredacted' && (
        <Notice tone="warning">
          The file will hold the customer’s names, addresses and secrets.
        </Notice>
      )}
      {fields}
    </FormDialog>
  );
}

/** The search as the Search view was last left. */
export function exportSearch() {
  const { params, range } = currentLocation();
  const { query, literal } = { ...SEARCH_DEFAULTS, ...params.search };
  showDialog(<ExportSearchDialog search={{ query, literal, range }} />);
}
