import { ChevronRight } from 'lucide-react';
import * as Aria from 'react-aria-components';
import type { Incident, Moment } from '../../../../shared/incidents.ts';
import { Button } from '../../../kit/controls/button.tsx';
import { Cited } from '../../../records/citations.tsx';
import { EvidenceButtons } from '../../../records/evidence-buttons.tsx';
import { useDisplayZone } from '../../../state/session.ts';
import { formatTime, inZone } from '../../../text/times.ts';
import { revealFinding } from '../overview-location.ts';
import styles from './incident.module.css';

/** Nobody is harmed by what they asked for. */
const roleOf = ({ role }: Moment, planned: boolean) =>
  planned && role === 'harm' ? 'planned' : role;

function StepRecord({ moment: { citation, finding } }: { moment: Moment }) {
  const actions = (
    <>
      {finding !== null && (
        <Button variant="quiet" onPress={() => revealFinding(finding)}>
          Show the finding
        </Button>
      )}
      <EvidenceButtons citation={citation} />
    </>
  );
  return (
    <div className={styles.record}>
      <Cited citation={citation} actions={actions} />
    </div>
  );
}

function Step({ moment, clock, role }: { moment: Moment; clock: string; role: string }) {
  return (
    <Aria.Disclosure>
      {({ isExpanded }) => (
        <>
          <Aria.Button slot="trigger" className={styles.step} data-role={role}>
            <span className={styles.clock}>{clock}</span>
            <span aria-hidden className={styles.dot} />
            <span className={styles.role}>{role}</span>
            <span className={styles.told}>{moment.text}</span>
            <ChevronRight aria-hidden />
          </Aria.Button>
          <Aria.DisclosurePanel>
            {isExpanded && <StepRecord moment={moment} />}
          </Aria.DisclosurePanel>
        </>
      )}
    </Aria.Disclosure>
  );
}

/** The steps in time order, each of which opens its record. */
export function Story({ incident: { story, span, planned, findings } }: { incident: Incident }) {
  const zone = useDisplayZone();
  const times = [...story.map(({ time }) => time), span?.from ?? null].filter((at) => at !== null);
  const isOneDay = new Set(times.map((time) => formatTime(time, zone, 'day'))).size <= 1;
  const clockOf = ({ time }: Moment) =>
    time === null
      ? 'no time'
      : inZone(time, zone).toFormat(isOneDay ? 'HH:mm:ss' : 'MMM dd HH:mm:ss');
  // An effect has no card of its own.
  const withCard = (moment: Moment) =>
    findings.some((id) => id === moment.finding) ? moment : { ...moment, finding: null };
  return (
    <ol aria-label="Story" className={styles.story} data-one-day={isOneDay}>
      {story.map((moment) => (
        <li key={`${moment.citation.file}:${moment.citation.line}`}>
          <Step moment={withCard(moment)} clock={clockOf(moment)} role={roleOf(moment, planned)} />
        </li>
      ))}
    </ol>
  );
}
