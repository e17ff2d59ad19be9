import { ChevronRight } from 'lucide-react';
import * as Aria from 'react-aria-components';
import type { Finding } from '../../../../shared/findings.ts';
import { counted } from '../../../../shared/quantities.ts';
import { Instructions, Sources } from '../../../findings/passages.tsx';
import { SeverityBadge } from '../../../findings/severity.tsx';
import { Badge } from '../../../kit/display/badge.tsx';
import { Notice } from '../../../kit/display/notice.tsx';
import { Passage, Sentences } from '../../../kit/display/page.tsx';
import { Citations } from '../../../records/citations.tsx';
import { useDisplayZone } from '../../../state/session.ts';
import { linesOf, someOf } from '../../../text/lists.ts';
import { formatRange } from '../../../text/times.ts';
import { Note } from '../../../widgets/note.tsx';
import { EffectChain } from './effect-chain.tsx';
import { isOwn } from './finding-dialog.tsx';
import { FindingLinks } from './finding-links.tsx';
import styles from './finding.module.css';
import { ClearButton, VerdictBar } from './verdict-bar.tsx';

const FIRST_CITED = 3;

function Headline({ finding }: { finding: Finding }) {
  const { kind, severity, title, verdict, hosts, span, effects, movedFrom } = finding;
  const zone = useDisplayZone();
  const particulars = [
    someOf(hosts),
    span && formatRange(span, zone),
    effects.length > 0 && counted(effects.length, 'effect'),
    isOwn(finding) && 'written by you',
  ];
  return (
    <Aria.Heading level={3}>
      <Aria.Button slot="trigger" className={styles.headline}>
        <ChevronRight aria-hidden />
        <span className={styles.title}>{title}</span>
        <span className={styles.badges}>
          {verdict && (
            <Badge tone={verdict === 'confirmed' ? 'success' : 'neutral'}>{verdict}</Badge>
          )}
          {movedFrom !== null && <Badge tone="warning">moved here</Badge>}
          {kind === 'lead' && <Badge>lead</Badge>}
          {kind === 'cause' && <SeverityBadge severity={severity} />}
        </span>
        <span className={styles.particulars}>{particulars.filter(Boolean).join(' · ')}</span>
      </Aria.Button>
    </Aria.Heading>
  );
}

function Moved({ finding: { movedFrom, verdict, note } }: { finding: Finding }) {
  const work = [verdict !== null && 'verdict', note !== '' && 'note'].filter(Boolean).join(' and ');
  return (
    movedFrom !== null && (
      <Notice tone="warning">
        Your {work} moved here with the evidence, from “{movedFrom}”.
      </Notice>
    )
  );
}

/** What the bundle shows. */
function Facts({ finding }: { finding: Finding }) {
  const { note, observed, timeNotes, evidence } = finding;
  return (
    <div className={styles.column}>
      <Moved finding={finding} />
      <Note note={note} />
      {observed !== '' && (
        <Passage title="Observed">
          <Sentences of={linesOf(observed)} />
        </Passage>
      )}
      {evidence.length > 0 && (
        <Passage title="Evidence">
          <Citations citations={evidence} count={FIRST_CITED} />
        </Passage>
      )}
      {timeNotes.length > 0 && (
        <Passage title="How times were read">
          <Sentences of={timeNotes} />
        </Passage>
      )}
    </div>
  );
}

/** What follows from it. */
function Conclusions({ finding }: { finding: Finding }) {
  const { inferred, confidence } = finding;
  const certainty = !isOwn(finding) && !finding.noLongerFound && (
    <Badge tone={confidence === 'high' ? 'accent' : 'neutral'}>{confidence} confidence</Badge>
  );
  return (
    <div className={styles.column}>
      {inferred !== '' && (
        <Passage title="Inferred" aside={certainty}>
          <p>{inferred}</p>
        </Passage>
      )}
      {finding.effects.length > 0 && <EffectChain cause={finding} />}
      <Instructions title="To do" steps={finding.actions} />
      <Instructions title="To verify the fix" steps={finding.verify} />
      <Sources sources={finding.sources} />
    </div>
  );
}

interface FindingCardProps {
  finding: Finding;
  /** One line, until it is opened. */
  isCompact: boolean;
  isOpen: boolean;
  onToggle(isOpen: boolean): void;
}

export function FindingCard({ finding, isCompact, isOpen, onToggle }: FindingCardProps) {
  const standing = finding.kind === 'cause' && finding.verdict !== 'dismissed';
  return (
    <article
      id={`finding-${finding.id}`}
      aria-label={finding.title}
      className={styles.card}
      data-compact={isCompact && !isOpen}
      data-severity={standing ? finding.severity : undefined}
    >
      <Aria.Disclosure isExpanded={isOpen} onExpandedChange={onToggle}>
        <Headline finding={finding} />
        <Aria.DisclosurePanel>
          {isOpen && (
            <>
              <div className={styles.bar}>
                <FindingLinks finding={finding} />
                {finding.noLongerFound ? (
                  <ClearButton finding={finding} />
                ) : (
                  <VerdictBar finding={finding} />
                )}
              </div>
              <div className={styles.body}>
                <Facts finding={finding} />
                <Conclusions finding={finding} />
              </div>
            </>
          )}
        </Aria.DisclosurePanel>
      </Aria.Disclosure>
    </article>
  );
}
