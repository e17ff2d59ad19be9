import { PenLine, Trash2 } from 'lucide-react';
import type { KnownIssue, RuleOutcome } from '../../../shared/findings.ts';
import { useCall } from '../../bridge/queries.ts';
import { Instructions, Sources } from '../../findings/passages.tsx';
import { SeverityBadge } from '../../findings/severity.tsx';
import { useDiagnosis } from '../../findings/use-diagnosis.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Badge } from '../../kit/display/badge.tsx';
import { Muted, Row, Spacer } from '../../kit/display/layout.tsx';
import { Notice } from '../../kit/display/notice.tsx';
import { Article, Passage, Sentences } from '../../kit/display/page.tsx';
import { showDialog } from '../../state/dialogs.ts';
import { showFinding } from '../overview/overview-location.ts';
import { EditRuleDialog, RemoveRuleDialog } from './rule-dialog.tsx';

const OUTCOMES: Record<RuleOutcome['outcome'], string> = {
  found: 'Found in this case.',
  clear: 'This case shows no sign of it.',
  'not-applicable': 'It does not apply to this case.',
  'cannot-tell': 'This case cannot settle it.',
};

/** What became of the rule in the open case, if there is one. */
function Outcome({ rule }: { rule: string }) {
  const diagnosis = useDiagnosis().data;
  const result = diagnosis?.outcomes.find((outcome) => outcome.rule === rule);
  if (!diagnosis || !result) return null;
  const finding = diagnosis.findings.find((each) => each.rule === rule);
  const show = finding && <Button onPress={() => showFinding(finding.id)}>Show the finding</Button>;
  return (
    <Notice tone={result.outcome === 'found' ? 'warning' : 'info'} action={show}>
      {OUTCOMES[result.outcome]}{' '}
      {result.collect.length > 0 && `Collect: ${result.collect.join('; ')}`}
    </Notice>
  );
}

/** Only for a search that was saved as a rule. A pack's rules are edited in its files. */
function SavedRuleControls({ id }: { id: string }) {
  const rule = useCall('packs.savedRules').data?.find((each) => each.id === id);
  if (!rule) return null;
  return (
    <>
      <Spacer />
      <Button icon={PenLine} onPress={() => showDialog(<EditRuleDialog rule={rule} />)}>
        Edit…
      </Button>
      <Button icon={Trash2} onPress={() => showDialog(<RemoveRuleDialog rule={rule} />)}>
        Remove…
      </Button>
    </>
  );
}

export function IssuePage({ issue }: { issue: KnownIssue }) {
  const above = (
    <Row>
      <Badge>{issue.product}</Badge>
      <SeverityBadge severity={issue.severity} />
      <Muted>{issue.id}</Muted>
      <SavedRuleControls id={issue.id} />
    </Row>
  );
  return (
    <Article title={issue.title} above={above}>
      <Outcome rule={issue.id} />
      <Passage title="Cause">
        <Sentences of={[issue.cause]} />
      </Passage>
      <Instructions title="To confirm" steps={issue.confirm} />
      <Instructions title="To fix" steps={issue.fix} />
      <Instructions title="To verify the fix" steps={issue.verify} />
      <Passage title="What the rule looks for">
        {issue.signs.map((sign, index) => (
          <code key={index}>{sign}</code>
        ))}
      </Passage>
      <Sources sources={issue.sources} />
    </Article>
  );
}
