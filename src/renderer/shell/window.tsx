import { ArrowLeft } from 'lucide-react';
import { useEffect, useRef, type CSSProperties } from 'react';
import { recordsChanged } from '../bridge/queries.ts';
import { Button } from '../kit/controls/button.tsx';
import { Pane, Toolbar } from '../kit/display/layout.tsx';
import { forgetHistory, useNavigation } from '../state/navigation.ts';
import { useCase, useDisplayZone } from '../state/session.ts';
import type { ViewId } from '../state/view-params.ts';
import { HOME_VIEW, VIEWS } from '../views/list.ts';
import type { View } from '../views/view.ts';
import { Banners } from './bars/banners.tsx';
import { Rail } from './bars/rail.tsx';
import { OpeningBar, StatusBar } from './bars/status-bar.tsx';
import { TopBar } from './bars/top-bar.tsx';
import { FaultBoundary } from './fault-boundary.tsx';
import { StartScreen } from './start/start-screen.tsx';
import { useViewFocus } from './view-focus.ts';
import styles from './window.module.css';

const WIDEST_HOST = 18;

function ShownView({ id }: { id: ViewId }) {
  const params = useNavigation(({ here }) => here.params[id]);
  const { title, defaults, Component } = VIEWS[id] as unknown as View<object>;
  return (
    <main aria-label={title} className={styles.view} {...useViewFocus()}>
      <FaultBoundary>
        <Component params={{ ...defaults, ...params }} />
      </FaultBoundary>
    </main>
  );
}

/** Times in a query are read in the display zone, so another zone gives other matches. */
function useRefreshOnZoneChange() {
  const zone = useDisplayZone();
  const answeredIn = useRef(zone);
  useEffect(() => {
    if (answeredIn.current !== zone) recordsChanged();
    answeredIn.current = zone;
  }, [zone]);
}

/** The window while a case is open. */
export function CaseWindow() {
  const view = useNavigation(({ here }) => here.view) ?? HOME_VIEW;
  useRefreshOnZoneChange();
  const longest = useCase().hosts.reduce((most, { name }) => Math.max(most, name.length), 0);
  const hostColumn = { '--host-width': `${Math.min(longest, WIDEST_HOST)}ch` } as CSSProperties;
  return (
    <div className={styles.window} style={hostColumn}>
      <TopBar />
      <div className={styles.middle}>
        <Rail current={view} />
        <Pane>
          <Banners />
          <ShownView key={view} id={view} />
        </Pane>
      </div>
      <StatusBar />
    </div>
  );
}

function ViewWithoutCase({ id }: { id: ViewId }) {
  return (
    <>
      <Toolbar>
        <Button variant="quiet" icon={ArrowLeft} onPress={forgetHistory}>
          Start
        </Button>
        <h1>{VIEWS[id].title}</h1>
      </Toolbar>
      <ShownView key={id} id={id} />
    </>
  );
}

/** The window while no case is open. */
export function StartWindow() {
  const view = useNavigation(({ here }) => here.view);
  return (
    <div className={styles.window}>
      {view !== null && VIEWS[view].worksWithoutCase ? (
        <ViewWithoutCase id={view} />
      ) : (
        <StartScreen />
      )}
      <OpeningBar />
    </div>
  );
}
