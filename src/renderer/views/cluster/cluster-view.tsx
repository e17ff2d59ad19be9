import { Server } from 'lucide-react';
import { CLUSTER_PARTS, type ClusterPart } from '../../../shared/contract/cluster.ts';
import { useCall } from '../../bridge/queries.ts';
import { Tabs } from '../../kit/controls/tabs.tsx';
import { Pane } from '../../kit/display/layout.tsx';
import { Notice } from '../../kit/display/notice.tsx';
import { Answer, Empty } from '../../kit/display/states.tsx';
import { revisit, useRange } from '../../state/navigation.ts';
import type { ClusterParams } from '../../state/view-params.ts';
import type { View } from '../view.ts';
import { CLUSTER_DEFAULTS } from './cluster-location.ts';
import styles from './cluster.module.css';
import { MemberList, PART_TITLES } from './member-list.tsx';
import { Versions } from './versions.tsx';

function NoStates({ part, collect }: { part: ClusterPart; collect: string[] }) {
  return (
    <Empty icon={Server} title={`No file tells of the state of ${part}`}>
      <p>Either none changed its state, or the case lacks the files that would show it:</p>
      <ul className={styles.wanted}>
        {collect.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </Empty>
  );
}

function Part({ part, params }: { part: ClusterPart; params: ClusterParams }) {
  const answer = useCall('cluster.state', { range: useRange() }, { keepPrevious: true });
  return (
    <Answer to={answer} loading="Reading the states…">
      {(state) => (
        <Pane>
          {state.warnings.map((warning) => (
            <Notice key={warning} banner tone="warning">
              {warning}
            </Notice>
          ))}
          {state.rows[part].length === 0 ? (
            <NoStates part={part} collect={state.collect} />
          ) : (
            <MemberList part={part} state={state} params={params} />
          )}
        </Pane>
      )}
    </Answer>
  );
}

function ClusterView({ params }: { params: ClusterParams }) {
  const differing = useCall('cluster.versions').data?.filter(({ versions }) => versions.length > 1);
  return (
    <Tabs<ClusterParams['tab']>
      label="Parts of the cluster"
      selected={params.tab}
      onSelect={(tab) => revisit('cluster', { ...CLUSTER_DEFAULTS, tab })}
      tabs={[
        ...CLUSTER_PARTS.map((part) => ({
          id: part,
          title: PART_TITLES[part],
          content: <Part part={part} params={params} />,
        })),
        {
          id: 'versions',
          title: differing?.length ? 'Versions differ' : 'Versions',
          content: <Versions />,
        },
      ]}
    />
  );
}

export const clusterView: View<ClusterParams> = {
  title: 'Cluster',
  icon: Server,
  defaults: CLUSTER_DEFAULTS,
  Component: ClusterView,
};
