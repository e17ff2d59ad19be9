import { Download, FileText, Languages } from 'lucide-react';
import { Button } from '../../kit/controls/button.tsx';
import { Tabs } from '../../kit/controls/tabs.tsx';
import { showDialog } from '../../state/dialogs.ts';
import type { ReportParams } from '../../state/view-params.ts';
import type { View } from '../view.ts';
import { AliasKeyDialog } from './alias-key-dialog.tsx';
import { Compose } from './compose.tsx';
import { CopyPane } from './copy-pane.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { exportSearch } from './export-search-dialog.tsx';
import { ReleasesPane } from './releases-pane.tsx';
import { REPORT_DEFAULTS, showReport } from './report-location.ts';
import { ReviewPane } from './review-pane.tsx';
import { SiteProfilePane } from './site-profile.tsx';
import { TranslateDialog } from './translate-dialog.tsx';

const translateReply = () => showDialog(<TranslateDialog />);

function exportReport() {
  showReport({});
  showDialog(<ExportDialog />);
}

function ReportView({ params: { tab, scope } }: { params: ReportParams }) {
  return (
    <Tabs
      label="Report"
      selected={tab}
      onSelect={(next) => showReport({ tab: next })}
      tabs={[
        { id: 'compose', title: 'Compose', content: <Compose /> },
        { id: 'review', title: 'Review redaction', content: <ReviewPane scope={scope} /> },
        { id: 'profile', title: 'Site profile', content: <SiteProfilePane /> },
        { id: 'copy', title: 'Bundle copy', content: <CopyPane /> },
        { id: 'releases', title: 'Releases', content: <ReleasesPane /> },
      ]}
      actions={
        <>
          <Button variant="quiet" icon={Languages} onPress={translateReply}>
            Translate a reply…
          </Button>
          <Button variant="primary" icon={Download} onPress={exportReport}>
            Export…
          </Button>
        </>
      }
    />
  );
}

export const reportView: View<ReportParams> = {
  title: 'Report',
  icon: FileText,
  defaults: REPORT_DEFAULTS,
  Component: ReportView,
  commands: [
    { id: 'export-report', title: 'Export the report…', keys: 'Mod+E', run: exportReport },
    {
      id: 'export-search',
      title: 'Export the search results…',
      keys: 'Mod+Shift+E',
      run: exportSearch,
    },
    { id: 'review-redaction', title: 'Review redaction', run: () => showReport({ tab: 'review' }) },
    { id: 'alias-key', title: 'Save the alias key…', run: () => showDialog(<AliasKeyDialog />) },
    { id: 'releases', title: 'Release records', run: () => showReport({ tab: 'releases' }) },
    { id: 'translate-reply', title: 'Translate a vendor’s reply…', run: translateReply },
  ],
};
