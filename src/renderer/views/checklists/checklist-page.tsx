import { resultOf, type Checklist, type StepResult } from '../../../shared/checklists.ts';
import { useDiagnosis } from '../../findings/use-diagnosis.ts';
import { Badge } from '../../kit/display/badge.tsx';
import { Muted, Row } from '../../kit/display/layout.tsx';
import { Notice } from '../../kit/display/notice.tsx';
import { Article } from '../../kit/display/page.tsx';
import { useIsReading } from '../../state/session.ts';
import styles from './checklists.module.css';
import { Step } from './step.tsx';

/** Steps that a branch passed by do not count. */
export function describeProgress({ steps }: Checklist) {
  const results = steps.filter(({ reached }) => reached).map(resultOf);
  const count = (wanted: StepResult) => results.filter((result) => result === wanted).length;
  return [
    `${count('pass') + count('fail')} of ${results.length} settled`,
    ...(count('fail') > 0 ? [`${count('fail')} failed`] : []),
    ...(count('no-sign') > 0 ? [`${count('no-sign')} with no sign`] : []),
  ].join(', ');
}

function Subject() {
  const incident = useDiagnosis().data?.incidents[0];
  return incident && <Muted>The bundle answers for the incident “{incident.title}”.</Muted>;
}

export function ChecklistPage({ checklist }: { checklist: Checklist }) {
  const above = (
    <Row>
      <Badge>{checklist.product}</Badge>
      <Muted>{describeProgress(checklist)}</Muted>
    </Row>
  );
  return (
    <Article title={checklist.title} above={above}>
      <p>{checklist.symptom}</p>
      <Subject />
      {useIsReading() && (
        <Notice tone="info">
          Files are being read. The bundle then answers again, and your own answers stay.
        </Notice>
      )}
      <ol aria-label="Steps" className={styles.steps}>
        {checklist.steps.map((step, index) => (
          <Step key={step.id} checklist={checklist.id} step={step} number={index + 1} />
        ))}
      </ol>
    </Article>
  );
}
