import type { UseQueryResult } from '@tanstack/react-query';
import { ListChecks, Search } from 'lucide-react';
import type { Diagnosis } from '../../../shared/findings.ts';
import type { Incident } from '../../../shared/incidents.ts';
import { counted } from '../../../shared/quantities.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Notice } from '../../kit/display/notice.tsx';
import { Answer, Loading } from '../../kit/display/states.tsx';
import { revisit } from '../../state/navigation.ts';
import { useCase, useIsReading } from '../../state/session.ts';
import type { OverviewParams } from '../../state/view-params.ts';
import { Findings } from './finding/findings.tsx';
import { IncidentPage } from './incident/incident-page.tsx';
import { PageSection } from './page-section.tsx';

const LOOKING = 'Looking for incidents and causes…';

function StillReading() {
  const { records } = useCase();
  const search = (
    <Button icon={Search} onPress={() => revisit('search')}>
      Search what is read
    </Button>
  );
  return (
    <Notice tone="info" action={search}>
      The bundle is still being read: {counted(records, 'record')} so far. Incidents need all of it,
      and follow by themselves. Meanwhile, you can type the complaint above.
    </Notice>
  );
}

/** In the place of a diagnosis that is yet to come, or that has failed. */
export function Pending({ answer }: { answer: UseQueryResult<unknown> }) {
  return (
    <PageSection id="incident">
      {useIsReading() ? (
        <StillReading />
      ) : (
        <Answer to={answer} loading={LOOKING}>
          {() => <Loading label={LOOKING} />}
        </Answer>
      )}
    </PageSection>
  );
}

function NothingUnplanned({ incidents }: { incidents: Incident[] }) {
  if (useCase().records === 0) {
    return (
      <Notice tone="info">
        This case holds no records. Drop archives, folders or logs here to add them.
      </Notice>
    );
  }
  const checklists = (
    <Button icon={ListChecks} onPress={() => revisit('checklists')}>
      Start from the symptom
    </Button>
  );
  return (
    <Notice tone="info" action={checklists}>
      <strong>
        {incidents.length === 0
          ? 'The logs show no incident.'
          : 'The logs show no incident but what an operator asked for.'}
      </strong>{' '}
      That does not prove the cluster healthy: the harm may lie in a log or a period that the bundle
      lacks.
    </Notice>
  );
}

/** The first incident, and then the findings. */
export function Conclusion(props: { diagnosis: Diagnosis; params: OverviewParams }) {
  const { incidents, warnings } = props.diagnosis;
  const [incident] = incidents;
  const notices = (
    <>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {incidents.every(({ planned }) => planned) && <NothingUnplanned incidents={incidents} />}
    </>
  );
  return (
    <>
      <PageSection id="incident" hasOwnHeading={incident !== undefined}>
        {notices}
        {incident && <IncidentPage key={incident.id} incident={incident} all={incidents} />}
      </PageSection>
      <Findings {...props} />
    </>
  );
}
