import { ChartGantt, CircleHelp, Merge, Split, Undo2 } from 'lucide-react';
import * as Aria from 'react-aria-components';
import type { Incident } from '../../../../shared/incidents.ts';
import { Button } from '../../../kit/controls/button.tsx';
import { Popover } from '../../../kit/controls/menu.tsx';
import { Muted, Row, Spacer } from '../../../kit/display/layout.tsx';
import { Notice } from '../../../kit/display/notice.tsx';
import { Passage, Sentences } from '../../../kit/display/page.tsx';
import { perform } from '../../../state/actions.ts';
import { showDialog } from '../../../state/dialogs.ts';
import { useDisplayZone } from '../../../state/session.ts';
import { someOf } from '../../../text/lists.ts';
import { formatRange } from '../../../text/times.ts';
import { showOnTimeline } from '../../timeline/timeline-location.ts';
import { ChangesBefore } from './changes.tsx';
import { Harms } from './harms.tsx';
import { IncidentBadges } from './incident-badges.tsx';
import styles from './incident.module.css';
import { MergeDialog } from './merge-dialog.tsx';
import { SplitDialog } from './split-dialog.tsx';
import { Story } from './story.tsx';

const WHY = 'Why does it rank here?';

function WhyButton({ why }: { why: string[] }) {
  return (
    <Aria.DialogTrigger>
      <Button variant="quiet" icon={CircleHelp}>
        {WHY}
      </Button>
      <Popover placement="bottom end">
        <Aria.Dialog aria-label={WHY} className={styles.why}>
          <Sentences of={why} />
          <Muted>Incidents rank by the sum of these points.</Muted>
        </Aria.Dialog>
      </Popover>
    </Aria.DialogTrigger>
  );
}

interface IncidentProps {
  incident: Incident;
  all: Incident[];
}

function Actions({ incident, all }: IncidentProps) {
  const { span, why } = incident;
  const split = () => showDialog(<SplitDialog incident={incident} />);
  const merge = () => showDialog(<MergeDialog incident={incident} all={all} />);
  return (
    <>
      {span && (
        <Button variant="quiet" icon={ChartGantt} onPress={() => showOnTimeline(span, null)}>
          Timeline
        </Button>
      )}
      {span && span.to > span.from && (
        <Button variant="quiet" icon={Split} onPress={split}>
          Split…
        </Button>
      )}
      {all.length > 1 && (
        <Button variant="quiet" icon={Merge} onPress={merge}>
          Merge…
        </Button>
      )}
      <WhyButton why={why} />
    </>
  );
}

function Chosen() {
  const back = (
    <Button icon={Undo2} onPress={() => perform('incident.choose', { id: null })}>
      Back to the ranking
    </Button>
  );
  return (
    <Notice tone="info" action={back}>
      You chose this incident. The checklists and the report are about it.
    </Notice>
  );
}

function Reason({ incident: { title, reason, planned } }: { incident: Incident }) {
  if (reason === title || (reason === null && planned)) return null;
  return (
    <p className={styles.reason}>
      <Muted>Reason:</Muted> {reason ?? 'none is known.'}
    </p>
  );
}

/** What was harmed and for how long, and how it came about. */
export function IncidentPage({ incident, all }: IncidentProps) {
  const { title, span, hosts, harms, story, chosen } = incident;
  const zone = useDisplayZone();
  const particulars = [span ? formatRange(span, zone) : 'No time is logged', someOf(hosts)];
  return (
    <div className={styles.incident}>
      {chosen && <Chosen />}
      <header>
        <Row>
          <IncidentBadges incident={incident} />
          <Spacer />
          <Actions incident={incident} all={all} />
        </Row>
        <h2>{title}</h2>
        <Muted>{particulars.filter(Boolean).join(' · ')}</Muted>
        <Reason incident={incident} />
      </header>
      {harms.length > 0 && (
        <Passage level={3} title={incident.planned ? 'What was out of service' : 'What was harmed'}>
          <Harms incident={incident} />
        </Passage>
      )}
      {story.length > 0 && (
        <Passage level={3} title="What happened">
          <Story incident={incident} />
        </Passage>
      )}
      <ChangesBefore changes={incident.changes} />
    </div>
  );
}
