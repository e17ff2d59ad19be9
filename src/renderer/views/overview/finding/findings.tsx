import { PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Diagnosis, Finding, RuleOutcome } from '../../../../shared/findings.ts';
import type { Incident } from '../../../../shared/incidents.ts';
import { formatCount } from '../../../../shared/quantities.ts';
import { Button } from '../../../kit/controls/button.tsx';
import { Muted } from '../../../kit/display/layout.tsx';
import { FirstFew } from '../../../kit/display/page.tsx';
import { showDialog } from '../../../state/dialogs.ts';
import { amend } from '../../../state/navigation.ts';
import type { OverviewParams } from '../../../state/view-params.ts';
import { showIncident } from '../overview-location.ts';
import styles from '../overview.module.css';
import { PageSection } from '../page-section.tsx';
import { FindingCard } from './finding-card.tsx';
import { FindingDialog } from './finding-dialog.tsx';

const FIRST_SHOWN = 6;

/** What is listed after the incident's own findings, from the top. */
const OTHER_GROUPS = {
  lead: { title: 'Leads', about: 'Unusual and unexplained, and tied to no incident.' },
  advisory: { title: 'Advisories', about: 'Known issues from which the bundle shows no harm.' },
  dismissed: { title: 'Dismissed', about: 'Set aside by you.' },
  lost: {
    title: 'No longer found',
    about: 'You worked on these before the case or packs changed.',
  },
};

function describeOutcomes(outcomes: RuleOutcome[]) {
  if (outcomes.every(({ outcome }) => outcome === 'not-applicable')) return null;
  const count = (wanted: RuleOutcome['outcome']) =>
    formatCount(outcomes.filter(({ outcome }) => outcome === wanted).length);
  return `Known issues in the bundle: ${count('found')} found, ${count('clear')} with no sign, ${count('cannot-tell')} unsettled`;
}

function placeOf(finding: Finding, shown: Incident | undefined) {
  if (finding.noLongerFound) return 'lost';
  if (finding.verdict === 'dismissed') return 'dismissed';
  if (finding.incident === null) return finding.kind === 'advisory' ? 'advisory' : 'lead';
  return finding.incident === shown?.id ? 'own' : 'elsewhere';
}

interface CardsProps {
  findings: Finding[];
  toggled: OverviewParams['toggled'];
  /** The id of the one that is open until the engineer closes it. */
  foremost?: string;
  isCompact?: boolean;
}

function Cards({ findings, toggled, foremost, isCompact = false }: CardsProps) {
  const isOpen = ({ id }: Finding) => toggled[id] ?? id === foremost;
  const toggle = (id: string, opens: boolean) =>
    amend('overview', { toggled: { ...toggled, [id]: opens } });
  return (
    <FirstFew of={findings} count={Math.max(FIRST_SHOWN, findings.findLastIndex(isOpen) + 1)}>
      {(shown) =>
        shown.map((finding) => (
          <FindingCard
            key={finding.id}
            finding={finding}
            isCompact={isCompact}
            isOpen={isOpen(finding)}
            onToggle={(opens) => toggle(finding.id, opens)}
          />
        ))
      }
    </FirstFew>
  );
}

function FindingGroup({
  title,
  about,
  ...cards
}: CardsProps & { title: string; about: ReactNode }) {
  return (
    cards.findings.length > 0 && (
      <section aria-label={title} className={styles.aside}>
        <p>
          <strong>{title}</strong> <Muted>{about}</Muted>
        </p>
        <Cards isCompact {...cards} />
      </section>
    )
  );
}

/** A finding that was asked for by name is shown without changing the report's incident. */
function OtherIncidentFinding({ incident, ...cards }: CardsProps & { incident: Incident }) {
  const link = (
    <Button variant="link" className={styles.wrapping} onPress={() => showIncident(incident.id)}>
      Open “{incident.title}”
    </Button>
  );
  return <FindingGroup title="Of another incident" about={link} {...cards} />;
}

function NoFindings({ incident }: { incident: Incident | undefined }) {
  if (!incident) return <Muted>No known issue is shown to have done harm.</Muted>;
  if (incident.planned) return <Muted>A planned incident needs no cause.</Muted>;
  return <Muted>No known issue or lead explains this incident.</Muted>;
}

/** Those of the first incident, and those of none, each group in the engine's order. */
export function Findings({ diagnosis, params }: { diagnosis: Diagnosis; params: OverviewParams }) {
  const { incidents, findings, outcomes } = diagnosis;
  const { toggled } = params;
  const groups = Object.groupBy(findings, (finding) => placeOf(finding, incidents[0]));
  const foremost = (incidents.length > 0 ? groups.own : groups.lead)?.[0]?.id;
  const sought = groups.elsewhere?.find(({ id }) => id === params.sought);
  const itsIncident = incidents.find(({ id }) => id === sought?.incident);
  const write = (
    <Button icon={PenLine} onPress={() => showDialog(<FindingDialog />)}>
      Write a finding…
    </Button>
  );
  return (
    <PageSection id="findings" summary={describeOutcomes(outcomes)} actions={write}>
      {groups.own ? (
        <Cards findings={groups.own} toggled={toggled} foremost={foremost} />
      ) : (
        <NoFindings incident={incidents[0]} />
      )}
      {sought && itsIncident && (
        <OtherIncidentFinding incident={itsIncident} findings={[sought]} toggled={toggled} />
      )}
      {Object.entries(OTHER_GROUPS).map(([place, words]) => (
        <FindingGroup
          key={place}
          {...words}
          findings={groups[place as keyof typeof OTHER_GROUPS] ?? []}
          toggled={toggled}
          foremost={foremost}
        />
      ))}
    </PageSection>
  );
}
