// The invented cluster: its names, its week, and the dice that vary it.
import { diceFrom } from '../dice.mjs';

export const CONTROLLER = 'ctl01';
export const NODES = ['cpu01', 'cpu02', 'cpu03', 'cpu04'];
export const USERS = [
  { name: 'cfd01', uid: 2101 },
  { name: 'chem02', uid: 2202 },
  { name: 'geo03', uid: 2303 },
];

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;

/** The cluster keeps Central European Time. */
export const OFFSET = HOUR;
export const local = (clock) => Date.parse(`${clock}Z`) - OFFSET;

export const LOGS_BEGIN = local('2025-02-10T00:05:00');
export const COLLECTED = local('2025-02-14T10:20:00');

export const between = diceFrom(20_250_214);
