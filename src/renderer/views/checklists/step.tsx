import {
  ArrowRight,
  Check,
  CircleHelp,
  Ellipsis,
  FilePlus,
  Minus,
  X,
  type LucideIcon,
} from 'lucide-react';
import { useState } from 'react';
import {
  resultOf,
  resultOfBundle,
  type ChecklistStep,
  type SetAside,
  type StepAnswer,
  type StepResult,
} from '../../../shared/checklists.ts';
import type { OwnAnswer } from '../../../shared/contract/diagnosis.ts';
import { call } from '../../bridge/call.ts';
import { Button, Toggle } from '../../kit/controls/button.tsx';
import { Badge, type Tone } from '../../kit/display/badge.tsx';
import { Muted, Row, Spacer } from '../../kit/display/layout.tsx';
import { Passage, Sentences } from '../../kit/display/page.tsx';
import { Citations } from '../../records/citations.tsx';
import { attempt } from '../../state/actions.ts';
import { chooseMoreFiles } from '../../state/case-actions.ts';
import { amend } from '../../state/navigation.ts';
import { linesOf } from '../../text/lists.ts';
import { Copyable } from '../../widgets/copyable.tsx';
import { Note, NoteButton } from '../../widgets/note.tsx';
import styles from './checklists.module.css';

const OWN_ANSWERS: StepAnswer[] = ['pass', 'fail', 'cannot-tell'];

const ANSWERS: Record<StepResult, { word: string; tone: Tone; icon: LucideIcon }> = {
  pass: { word: 'Pass', tone: 'success', icon: Check },
  fail: { word: 'Fail', tone: 'danger', icon: X },
  'cannot-tell': { word: 'Cannot tell', tone: 'warning', icon: CircleHelp },
  'no-sign': { word: 'No sign in the logs', tone: 'neutral', icon: Minus },
  'set-aside': { word: 'Matches set aside', tone: 'neutral', icon: Ellipsis },
};

function AnswerBadge({ answer }: { answer: StepResult }) {
  const { tone, word } = ANSWERS[answer];
  return <Badge tone={tone}>{word}</Badge>;
}

function Missing({ collect }: { collect: string[] }) {
  return (
    <div className={styles.missing}>
      <Passage title="To settle it, collect">
        <Sentences of={collect} />
      </Passage>
      <Button icon={FilePlus} onPress={() => attempt(chooseMoreFiles)}>
        Add the missing file…
      </Button>
    </div>
  );
}

function Aside({ match: { text, citation } }: { match: SetAside }) {
  return (
    <>
      <p>{text}</p>
      {citation && <Citations citations={[citation]} count={1} />}
    </>
  );
}

function FromBundle({ step: { fromBundle, answer, collect } }: { step: ChecklistStep }) {
  if (!fromBundle) return null;
  const aside = (
    <>
      <AnswerBadge answer={resultOfBundle(fromBundle)} />
      {answer !== null && answer !== fromBundle.answer && (
        <Muted>Your answer counts instead.</Muted>
      )}
    </>
  );
  return (
    <Passage title="The bundle says" aside={aside}>
      <Sentences of={linesOf(fromBundle.detail)} />
      {fromBundle.evidence.length > 0 && <Citations citations={fromBundle.evidence} count={1} />}
      {fromBundle.setAside.map((match) => (
        <Aside key={match.text} match={match} />
      ))}
      {collect.length > 0 && <Missing collect={collect} />}
    </Passage>
  );
}

interface StepProps {
  checklist: string;
  step: ChecklistStep;
}

function OwnAnswers({ checklist, step }: StepProps) {
  function save(change: Partial<OwnAnswer>) {
    // An answer may put another checklist first, and this one must stay in sight.
    amend('checklists', { id: checklist });
    return call('checklist.answer', { checklist, step: step.id, ...change });
  }
  return (
    <Row>
      <Muted>Your answer</Muted>
      {OWN_ANSWERS.map((answer) => (
        <Toggle
          key={answer}
          isSelected={step.answer === answer}
          onChange={(isOn) => attempt(() => save({ answer: isOn ? answer : null }))}
        >
          {ANSWERS[answer].word}
        </Toggle>
      ))}
      <Spacer />
      <NoteButton
        subject={step.title}
        draftKey={`step-note:${checklist}/${step.id}`}
        note={step.note}
        onSave={(note) => save({ note })}
      />
    </Row>
  );
}

function Body({ checklist, step }: StepProps) {
  return (
    <>
      <Muted>{step.why}</Muted>
      <FromBundle step={step} />
      {step.command !== null && (
        <Passage title="To check on site">
          <Copyable kind="command" text={step.command} />
        </Passage>
      )}
      {step.advice !== null && (
        <p className={styles.advice}>
          <ArrowRight aria-hidden />
          {step.advice}
        </p>
      )}
      <Note note={step.note} />
      <OwnAnswers checklist={checklist} step={step} />
    </>
  );
}

function Marker({ answer, number }: { answer: StepResult | null; number: number }) {
  const Icon = answer && ANSWERS[answer].icon;
  return (
    <span className={styles.marker} data-answer={answer}>
      {Icon ? <Icon aria-label={ANSWERS[answer].word} /> : number}
    </span>
  );
}

export function Step({ checklist, step, number }: StepProps & { number: number }) {
  const [isPeeking, setPeeking] = useState(false);
  return (
    <li aria-label={step.title} className={styles.step} data-reached={step.reached}>
      <Marker answer={step.reached ? resultOf(step) : null} number={number} />
      <div className={styles.content}>
        <h3>{step.title}</h3>
        {!step.reached && (
          <Row>
            <Muted>Skipped, because of an earlier answer.</Muted>
            <Button variant="link" aria-expanded={isPeeking} onPress={() => setPeeking(!isPeeking)}>
              {isPeeking ? 'Hide' : 'Show anyway'}
            </Button>
          </Row>
        )}
        {(step.reached || isPeeking) && <Body checklist={checklist} step={step} />}
      </div>
    </li>
  );
}
