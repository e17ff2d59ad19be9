import { DAY, HOUR } from '../../shared/time.ts';
import type { Fit, Weight } from './complaint.ts';
import type { Candidate } from './examination.ts';
import { bestFirst, sumOf } from './order.ts';
import { formatDuration } from './wording.ts';

const POINTS = {
  chosen: 1000,
  confirmed: 100,
  dismissed: -8,
  planned: -20,
  open: 6,
  unknown: 0.5,
  perTenfoldAge: -3,
  perTenfoldBreadth: 1.5,
  explained: 1,
};

const GRAVITY_TEXTS: [least: number, text: string][] = [
  [3.5, 'A whole cluster, machine or group was out of service'],
  [2.5, 'A part of the cluster stopped working'],
  [1, 'Single jobs or requests failed'],
  [0, 'What failed need not be part of the cluster'],
  [-Infinity, 'Only messages show it, and no state'],
];

export interface Ranked {
  candidate: Candidate;
  /** The weightiest first. */
  weights: Weight[];
}

function byEngineer({ findings, incident }: Candidate, isChosen: boolean): Weight[] {
  const verdicts = findings.map(({ finding }) => finding.verdict);
  const isOwn = findings.some(({ finding }) => finding.kind === 'cause' && finding.rule === null);
  const isConfirmed = isOwn || verdicts.includes('confirmed');
  // To dismiss a cause says that it is not the reason. What was out of service still was.
  const harmStands =
    incident.harms.length > 0 && findings.some(({ finding }) => finding.kind === 'cause');
  const isDismissed =
    !harmStands && verdicts.length > 0 && verdicts.every((verdict) => verdict === 'dismissed');
  return [
    ...(isChosen ? [{ points: POINTS.chosen, text: 'You chose it' }] : []),
    ...(isConfirmed
      ? [{ points: POINTS.confirmed, text: 'You confirmed or wrote one of its findings' }]
      : []),
    ...(isDismissed ? [{ points: POINTS.dismissed, text: 'You dismissed its findings' }] : []),
  ];
}

/** A bundle is collected soon after the trouble that it is meant to show. */
function byTime({ incident: { state }, age, gravity }: Candidate): Weight[] {
  const when = age < HOUR ? 'within an hour of' : `${formatDuration(age)} before`;
  const recency = {
    points: POINTS.perTenfoldAge * Math.log10(1 + age / HOUR),
    text: `Its last sign is ${when} the end of the logs`,
  };
  if (state === 'over') return [recency, { points: 0, text: 'It is over' }];
  if (state === 'open' && gravity > 0 && age <= DAY) {
    return [recency, { points: POINTS.open, text: 'It is still going on where the logs end' }];
  }
  return [recency, { points: POINTS.unknown, text: 'The logs do not show its end' }];
}

function byHarm({ incident, findings, gravity, breadth }: Candidate): Weight[] {
  const isExplained = findings.some(
    ({ finding }) => finding.kind === 'cause' && finding.confidence !== 'low',
  );
  return [
    { points: gravity, text: GRAVITY_TEXTS.find(([least]) => gravity >= least)![1] },
    ...(incident.planned ? [{ points: POINTS.planned, text: 'It was planned' }] : []),
    ...(breadth > 1
      ? [
          {
            points: POINTS.perTenfoldBreadth * Math.log10(breadth),
            text: `It reached ${breadth} subjects`,
          },
        ]
      : []),
    ...(isExplained ? [{ points: POINTS.explained, text: 'A known issue explains it' }] : []),
  ];
}

export interface RankingContext {
  fitOf(candidate: Candidate): Fit;
  /** With a time in the complaint, the end of the logs says nothing. */
  isTimeGiven: boolean;
  chosen: Candidate | undefined;
}

const pointsOf = ({ weights }: Ranked) => sumOf(weights, ({ points }) => points);

/** By the engineer's word, then the complaint, then open before over, recency and the harm done. */
export function rank(candidates: readonly Candidate[], context: RankingContext): Ranked[] {
  const ranked = candidates.map((candidate) => {
    const weights = [
      ...byEngineer(candidate, candidate === context.chosen),
      ...context.fitOf(candidate).weights,
      ...(context.isTimeGiven ? [] : byTime(candidate)),
      ...byHarm(candidate),
    ];
    return { candidate, weights: bestFirst(weights, ({ points }) => Math.abs(points)) };
  });
  return bestFirst(ranked, pointsOf);
}

/** `It is still going on where the logs end (+6).` */
export function explainWeight({ points, text }: Weight): string {
  const rounded = Math.round(points * 10) / 10;
  return `${text} (${rounded < 0 ? '−' : '+'}${Math.abs(rounded)}).`;
}
