import { Equal, FilePlus, GitCompareArrows } from 'lucide-react';
import type { SettingsDiff, Side } from '../../../shared/contract/workbench.ts';
import { counted } from '../../../shared/quantities.ts';
import { useCall } from '../../bridge/queries.ts';
import { useDiagnosis } from '../../findings/use-diagnosis.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Pane } from '../../kit/display/layout.tsx';
import { Answer, Empty } from '../../kit/display/states.tsx';
import { attempt } from '../../state/actions.ts';
import { chooseMoreFiles } from '../../state/case-actions.ts';
import { useCase } from '../../state/session.ts';
import type { SettingsDiffParams } from '../../state/view-params.ts';
import type { View } from '../view.ts';
import { DifferenceList } from './difference-list.tsx';
import styles from './settings-diff.module.css';
import { SidesToolbar } from './sides-toolbar.tsx';
import { isEmpty, sidesOf, tellingFindings, type SettingsSources } from './sides.ts';

/** The pause in choosing hosts or typing after which the sides are compared anew. */
const SETTLE_MS = 120;

function Unlisted({ counts: { same, oneSided } }: SettingsDiff) {
  return (
    <p className={styles.unlisted}>
      Not listed: {counted(same, 'setting')} that {same === 1 ? 'is' : 'are'} the same
      {oneSided > 0 &&
        `, and ${counted(oneSided, 'setting')} whose key was collected on one side only`}
      .
    </p>
  );
}

function Differences({
  left,
  right,
  params,
}: {
  left: Side;
  right: Side;
  params: SettingsDiffParams;
}) {
  const { filter, showsAlways } = params;
  const diff = useCall('settings.diff', { left, right, filter }, { settleMs: SETTLE_MS });
  const nothing = filter === '' ? 'No difference was found' : `No difference holds “${filter}”`;
  return (
    <Answer to={diff} loading="Comparing…">
      {(found) => (
        <>
          {found.differences.length === 0 ? (
            <Empty icon={Equal} title={nothing} />
          ) : (
            <DifferenceList diff={found} showsAlways={showsAlways} />
          )}
          <Unlisted {...found} />
        </>
      )}
    </Answer>
  );
}

function Comparison({ params, holders }: { params: SettingsDiffParams; holders: SettingsSources }) {
  const findings = tellingFindings(useDiagnosis().data?.findings ?? [], holders);
  const best = findings.find(({ severity }) => severity !== 'info');
  const sides = sidesOf(params, holders, best);
  return (
    <Pane>
      <SidesToolbar {...sides} holders={holders} findings={findings} filter={params.filter} />
      {isEmpty(sides.left) || isEmpty(sides.right) ? (
        <Empty icon={GitCompareArrows} title="Choose what to compare">
          <p>Each side is a host, a group of hosts or an input.</p>
        </Empty>
      ) : (
        <Differences {...sides} params={params} />
      )}
    </Pane>
  );
}

function SettingsDiffView({ params }: { params: SettingsDiffParams }) {
  const { hosts } = useCase();
  return (
    <Answer to={useCall('settings.holders')}>
      {({ hosts: names, inputs }) => {
        if (names.length > 1 || inputs.length > 1) {
          const holders = { inputs, hosts: hosts.filter(({ name }) => names.includes(name)) };
          return <Comparison params={params} holders={holders} />;
        }
        return (
          <Empty icon={GitCompareArrows} title="There is nothing to compare yet">
            <p>
              {names.length === 1 && `Only ${names[0]} has settings. `}
              Add registry exports or configuration files from two hosts or more, or a second bundle
              as a baseline.
            </p>
            <Button icon={FilePlus} onPress={() => attempt(chooseMoreFiles)}>
              Add files…
            </Button>
          </Empty>
        );
      }}
    </Answer>
  );
}

export const settingsDiffView: View<SettingsDiffParams> = {
  title: 'Settings diff',
  icon: GitCompareArrows,
  defaults: { left: null, right: null, filter: '', showsAlways: false },
  Component: SettingsDiffView,
};
