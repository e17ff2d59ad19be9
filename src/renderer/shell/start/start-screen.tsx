import { ClipboardPaste, FolderOpen, PackageOpen } from 'lucide-react';
import { useCall } from '../../bridge/queries.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Muted, Row, Spacer } from '../../kit/display/layout.tsx';
import { Answer } from '../../kit/display/states.tsx';
import { revisit } from '../../state/navigation.ts';
import { VIEW_IDS, VIEWS } from '../../views/list.ts';
import { AppControls } from '../bars/app-controls.tsx';
import { runCommand } from '../commands.tsx';
import { CaseList, CasesFolder } from './case-list.tsx';
import { SampleButtons } from './samples.tsx';
import styles from './start.module.css';
import { WhatToCollect } from './what-to-collect.tsx';

function OpenArea() {
  return (
    <section aria-label="Open a bundle" className={styles.drop}>
      <PackageOpen aria-hidden />
      <h2>Drop a support bundle here</h2>
      <Muted>
        Archives, folders or single logs, from any number of hosts. Nothing leaves this computer.
      </Muted>
      <Row>
        <Button variant="primary" icon={PackageOpen} onPress={() => runCommand('open-bundle')}>
          Open bundle…
        </Button>
        <Button icon={FolderOpen} onPress={() => runCommand('open-folder')}>
          Open folder…
        </Button>
        <Button icon={ClipboardPaste} onPress={() => runCommand('add-text')}>
          Paste text…
        </Button>
      </Row>
      <div className={styles.samples}>
        <SampleButtons />
      </div>
    </section>
  );
}

export function StartScreen() {
  const state = useCall('desktop.state');
  return (
    <main className={styles.screen}>
      <div className={styles.page}>
        <Row>
          <h1 className={styles.name}>Bundlescope</h1>
          <Muted>{state.data?.version}</Muted>
          <Spacer />
          {VIEW_IDS.filter((id) => VIEWS[id].worksWithoutCase).map((id) => (
            <Button key={id} variant="quiet" icon={VIEWS[id].icon} onPress={() => revisit(id)}>
              {VIEWS[id].title}
            </Button>
          ))}
          <AppControls />
        </Row>
        <OpenArea />
        <div className={styles.columns}>
          <div className={styles.cases}>
            <Answer to={state}>
              {({ cases, casesDir }) => (
                <>
                  <CaseList cases={cases} />
                  <CasesFolder dir={casesDir} />
                </>
              )}
            </Answer>
          </div>
          <WhatToCollect />
        </div>
      </div>
    </main>
  );
}
