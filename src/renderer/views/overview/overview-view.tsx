import { LayoutDashboard } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { useDiagnosis } from '../../findings/use-diagnosis.ts';
import { mainControl } from '../../kit/controls/main-control.ts';
import { Pane, Toolbar } from '../../kit/display/layout.tsx';
import { showDialog } from '../../state/dialogs.ts';
import { amend } from '../../state/navigation.ts';
import { useIsReading, useSession } from '../../state/session.ts';
import type { OverviewParams } from '../../state/view-params.ts';
import { Split } from '../../widgets/split.tsx';
import type { View } from '../view.ts';
import { ComplaintBar } from './complaint-bar.tsx';
import { Conclusion, Pending } from './conclusion.tsx';
import { FindingDialog } from './finding/finding-dialog.tsx';
import { IncidentList } from './incident/incident-list.tsx';
import { OVERVIEW_DEFAULTS } from './overview-location.ts';
import styles from './overview.module.css';
import { Contents } from './page-section.tsx';
import { CollectNext } from './sections/collect-next.tsx';
import { Counters } from './sections/counters.tsx';
import { Coverage } from './sections/coverage.tsx';
import { History } from './sections/history.tsx';
import { Hosts } from './sections/hosts.tsx';
import { Pins } from './sections/pins.tsx';
import { SecondVisit, SecondVisitNotice, addLaterBundle } from './sections/second-visit.tsx';
import { Unread } from './sections/unread.tsx';

/** Keeps the page's place in the location. Another incident is read from its top. */
function useScrollPlace(params: OverviewParams, isDiagnosed: boolean, incident?: string) {
  const { scrollTop, sought, reveals } = params;
  const page = useRef<HTMLDivElement>(null);
  const left = useRef({ top: scrollTop, incident });
  useLayoutEffect(() => {
    if (!isDiagnosed) return;
    const isAnother = left.current.incident !== undefined && left.current.incident !== incident;
    left.current = { top: isAnother ? 0 : left.current.top, incident };
    page.current!.scrollTo({ top: left.current.top });
  }, [isDiagnosed, incident]);
  useEffect(() => {
    if (!reveals || !isDiagnosed) return;
    const card = document.getElementById(`finding-${sought}`);
    card?.scrollIntoView();
    card?.querySelector('button')?.focus();
    amend('overview', { reveals: false });
  }, [sought, reveals, isDiagnosed]);
  function onScrollEnd() {
    left.current.top = page.current!.scrollTop;
    amend('overview', { scrollTop: left.current.top });
  }
  return { ref: page, onScrollEnd };
}

function OverviewView({ params }: { params: OverviewParams }) {
  const answer = useDiagnosis();
  // Meanwhile the earlier answer is still at hand, and may no longer be true.
  const isDiagnosing = useSession(({ progress }) => progress?.phase === 'diagnosing');
  const diagnosis = useIsReading() || isDiagnosing || answer.isError ? undefined : answer.data;
  const incident = diagnosis?.incidents[0];
  const place = useScrollPlace(params, diagnosis !== undefined, incident?.id);
  const list = diagnosis && incident && <IncidentList {...diagnosis} params={params} />;
  return (
    <Pane>
      <ComplaintBar />
      <Split name="the list of incidents" side="right" initialSize={330} pane={list}>
        <Pane>
          <Toolbar>
            <Contents />
          </Toolbar>
          <div className={styles.scroller} tabIndex={-1} {...mainControl()} {...place}>
            <div className={styles.page}>
              <SecondVisitNotice />
              {diagnosis ? (
                <Conclusion diagnosis={diagnosis} params={params} />
              ) : (
                <Pending answer={answer} />
              )}
              <Counters incident={incident} />
              <Pins />
              <Hosts incident={incident} />
              <Coverage incident={incident} />
              <History incident={incident} />
              <Unread />
              <CollectNext requests={diagnosis?.collectNext} />
              <SecondVisit />
            </div>
          </div>
        </Pane>
      </Split>
    </Pane>
  );
}

export const overviewView: View<OverviewParams> = {
  title: 'Overview',
  icon: LayoutDashboard,
  defaults: OVERVIEW_DEFAULTS,
  Component: OverviewView,
  commands: [
    { id: 'write-finding', title: 'Write a finding…', run: () => showDialog(<FindingDialog />) },
    {
      id: 'add-later-bundle',
      title: 'Add a later bundle, as a second visit…',
      run: addLaterBundle,
    },
  ],
};
