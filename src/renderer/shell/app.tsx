import { useEffect } from 'react';
import { useCall } from '../bridge/queries.ts';
import { useDialog } from '../state/dialogs.ts';
import { CaseContext, useSession } from '../state/session.ts';
import { DropTarget } from './drop-target.tsx';
import { FaultBoundary } from './fault-boundary.tsx';
import { Toasts } from './toasts.tsx';
import { StartWindow, CaseWindow } from './window.tsx';

export function App() {
  const isOpen = useSession(({ caseDir }) => caseDir !== null);
  const { data } = useCall('case.summary', undefined, { enabled: isOpen });
  const summary = isOpen ? (data ?? null) : null;
  const { dialog } = useDialog();
  const name = summary?.name;

  useEffect(() => {
    document.title = name ? `${name} – Bundlescope` : 'Bundlescope';
  }, [name]);

  return (
    <CaseContext value={summary}>
      <FaultBoundary>
        {summary ? <CaseWindow key={summary.dir} /> : <StartWindow />}
        {dialog}
      </FaultBoundary>
      <DropTarget />
      <Toasts />
    </CaseContext>
  );
}
