import { useState } from 'react';
import { counted } from '../../../shared/quantities.ts';
import { describeMarkings, type Audience } from '../../../shared/redaction.ts';
import type { ExportOrder } from '../../../shared/releases.ts';
import type { ReportFormat } from '../../../shared/report.ts';
import { call } from '../../bridge/call.ts';
import { useCall } from '../../bridge/queries.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Muted } from '../../kit/display/layout.tsx';
import { Notice } from '../../kit/display/notice.tsx';
import { closeDialog } from '../../state/dialogs.ts';
import type { ReportParams } from '../../state/view-params.ts';
import { FormDialog } from '../../widgets/dialog.tsx';
import { Choices, type Choice } from './choices.tsx';
import { exportFile } from './export-file.tsx';
import { showReport } from './report-location.ts';
import styles from './report.module.css';
import { useSignatures } from './signatures.tsx';

type Form = ReportFormat | 'bundle';

const FORMS: Choice<Form>[] = [
  { id: 'pdf', label: 'PDF', detail: 'To send or print' },
  { id: 'docx', label: 'Word', detail: 'To edit further' },
  { id: 'html', label: 'HTML', detail: 'One file, with no script' },
  { id: 'md', label: 'Markdown', detail: 'For a ticket or wiki' },
  { id: 'json', label: 'JSON', detail: 'For other programs' },
  { id: 'zip', label: 'Package', detail: 'Report, evidence and SHA-256 manifest' },
  {
    id: 'bundle',
    label: 'Bundle',
    detail: 'A redacted copy of its logs and settings, for a vendor',
  },
];

const AUDIENCES: Choice<Audience>[] = [
  { id: 'off-site', label: 'Off site', detail: 'Names are replaced by aliases' },
  { id: 'on-site', label: 'On site', detail: 'Real names, for the customer to act on' },
];

const REPORT_NAMES = { 'off-site': 'incident-report', 'on-site': 'ON-SITE-incident-report' };

const LEFT_OUT_LISTED = 8;

async function writeCopy(order: ExportOrder): Promise<string[]> {
  const { files, leftOut } = await call('redaction.writeCopy', order);
  if (leftOut.length === 0) return [];
  return [
    `The copy holds ${counted(files, 'file')}. It leaves out ${counted(leftOut.length, 'file')}:`,
    ...leftOut.slice(0, LEFT_OUT_LISTED).map(({ file, reason }) => `• ${file}: ${reason}`),
    ...(leftOut.length > LEFT_OUT_LISTED ? ['• …'] : []),
  ];
}

function ReviewButton({ scope }: Pick<ReportParams, 'scope'>) {
  function review() {
    closeDialog();
    showReport({ tab: 'review', scope });
  }
  return <Button onPress={review}>Review</Button>;
}

function ReportRedaction() {
  const { data, error } = useCall('report.preview');
  if (!data) return <Notice tone="info">{error?.message ?? 'Redacting the report…'}</Notice>;
  if (data.markings.length > 0) {
    const lines = [
      'A classification marking stops this export:',
      ...describeMarkings(data.markings),
    ];
    return (
      <Notice tone="danger">
        <span className={styles.outcome}>{lines.join('\n')}</span>
      </Notice>
    );
  }
  const { values, leftovers } = data.review;
  const kept = values.filter((value) => value.kept).length;
  const tone = kept > 0 ? 'warning' : 'info';
  return (
    <Notice tone={tone} action={<ReviewButton scope="report" />}>
      {counted(values.length - kept, 'value')} replaced, {kept} kept,{' '}
      {counted(leftovers.length, 'other word')} to look at.
    </Notice>
  );
}

function CopyContents() {
  const { data: files, error } = useCall('copy.files');
  function choose() {
    closeDialog();
    showReport({ tab: 'copy' });
  }
  const copied = files?.filter(({ reason }) => reason === null).length;
  return (
    <Notice tone="info" action={<Button onPress={choose}>Choose</Button>}>
      {error?.message ?? (files ? `It holds ${copied} of ${counted(files.length, 'file')}.` : '…')}
    </Notice>
  );
}

function Caution({ form, audience }: { form: Form; audience: Audience }) {
  if (form === 'bundle') {
    return (
      <>
        <CopyContents />
        <Notice tone="warning" action={<ReviewButton scope="bundle" />}>
          The bundle holds far more than the report, and has a review of its own.
        </Notice>
      </>
    );
  }
  if (audience === 'off-site') return <ReportRedaction />;
  return (
    <Notice tone="warning">
      Only secrets are masked. Each page says that the report must not leave the site.
    </Notice>
  );
}

export function ExportDialog({ initialForm = 'pdf' }: { initialForm?: Form }) {
  const [form, setForm] = useState(initialForm);
  const [audience, setAudience] = useState<Audience>('off-site');
  const { names, fields } = useSignatures();
  const writeReport = async (out: string) =>
    (await call('report.write', { out, audience, ...names })).warnings;
  const start = () =>
    form === 'bundle'
      ? exportFile('redacted-bundle.zip', (out) => writeCopy({ out, ...names }))
      : exportFile(`${REPORT_NAMES[audience]}.${form}`, writeReport);
  return (
    <FormDialog title="Export" submitLabel="Export…" onSubmit={start}>
      <Choices label="Format" choices={FORMS} value={form} onChange={setForm} />
      {form !== 'bundle' && (
        <Choices label="Audience" choices={AUDIENCES} value={audience} onChange={setAudience} />
      )}
      <Caution form={form} audience={audience} />
      {fields}
      <Muted>Redaction supports your review. It does not declassify.</Muted>
    </FormDialog>
  );
}
