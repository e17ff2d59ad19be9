// The invented cluster: its names, its morning, and the dice that vary it.
import { diceFrom } from '../dice.mjs';

const DOMAIN = 'corp.example';
export const HEAD_NODE = 'HN01';
export const COMPUTE_NODES = ['CN01', 'CN02', 'CN03'];
export const fullName = (node) => `${node.toLowerCase()}.${DOMAIN}`;
export const HPC_HOME = 'C:\\Program Files\\Microsoft HPC Pack 2019';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const LOGS_BEGIN = Date.parse('2025-01-14T06:00:00Z');
export const LAST_JOB_BY = Date.parse('2025-01-14T08:40:00Z');
/** The head node restarts after an upgrade, and its old Cluster service starts with it. */
export const HEAD_SHUTDOWN = Date.parse('2025-01-14T09:02:11Z');
export const HEAD_BOOT = Date.parse('2025-01-14T09:04:40Z');
export const LOGS_END = Date.parse('2025-01-14T09:45:00Z');

export const between = diceFrom(20_250_114);

export const randomBytes = (length) => Buffer.from(Array.from({ length }, () => between(0, 255)));

export const guid = () =>
  randomBytes(16)
    .toString('hex')
    .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

/** Windows' process and thread ids are multiples of four. */
export const newProcessId = () => between(300, 3900) * 4;
