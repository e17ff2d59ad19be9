import { DAY, HOUR, MINUTE } from '../../shared/time.ts';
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
  perTenfoldDuration: 3,
  perTenfoldBreadth: 1.5,
  explained: 1,
};

/** The longest is worth fewer points than being open. */
const DURATION = { shortest: MINUTE, longest: DAY };
/** An outage of so long ago is not why the bundle was collected, however long it lasted. */
const OLD_HISTORY = 30 * DAY;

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

/** It is on the scale of age, so an hour of outage makes up for an hour of age. */
function byDuration({ incident, duration, age }: Candidate): Weight[] {
  if (incident.planned || duration < DURATION.shortest || age > OLD_HISTORY) return [];
  const hours = Math.min(duration, DURATION.longest) / HOUR;
  const points = POINTS.perTenfoldDuration * Math.log10(1 + hours);
  return [{ points, text: `Its harm lasted ${formatDuration(duration)}` }];
}

/**
 * A bundle is collected soon after the trouble that it is meant to show. Of two troubles that still
 * go on, the longer is the one that the site lives with, so there the duration earns nothing.
 */
function byTime(candidate: Candidate): Weight[] {
  const { incident, age, gravity } = candidate;
  const when = age < HOUR ? 'within an hour of' : `${formatDuration(age)} before`;
  const recency = {
    points: POINTS.perTenfoldAge * Math.log10(1 + age / HOUR),
    text: `Its last sign is ${when} the end of the logs`,
  };
  if (incident.state === 'open' && gravity > 0 && age <= DAY) {
    return [recency, { points: POINTS.open, text: 'It is still going on where the logs end' }];
  }
  const end =
    incident.state === 'over'
      ? { points: 0, text: 'It is over' }
      : { points: POINTS.unknown, text: 'The logs do not show its end' };
  return [recency, end, ...byDuration(candidate)];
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
