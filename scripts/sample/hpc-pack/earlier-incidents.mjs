// What went wrong earlier that morning, and was over before the customer called.
import { MINUTE, SECOND } from './cluster.mjs';

/** A driver brings down this node, which restarts by itself. */
const CRASH = {
  node: 'CN02',
  time: Date.parse('2025-01-14T07:12:26Z'),
  boot: Date.parse('2025-01-14T07:21:03Z'),
};

/** This node's service ends once, and no log says why. */
const LAPSE = { node: 'CN03', time: Date.parse('2025-01-14T06:34:51Z') };

const NODE_MANAGER = 'HPC Node Manager Service';
const SERVICES = 'Service Control Manager';

export const isUp = (node, time) =>
  node !== CRASH.node || time < CRASH.time || time > CRASH.boot + MINUTE;

const nodeManagerRuns = (time) => ({
  time,
  provider: SERVICES,
  id: 7036,
  level: 4,
  data: { param1: NODE_MANAGER, param2: 'running' },
});

function crashEvents({ boot }) {
  const report = {
    param1:
      '0x000000d1 (0x0000000000000028, 0x0000000000000002, 0x0000000000000000, 0xfffff8035c7a41b2)',
    param2: 'C:\\Windows\\MEMORY.DMP',
  };
  const power = { BugcheckCode: 0xd1 };
  const reporter = 'Microsoft-Windows-WER-SystemErrorReporting';
  return [
    { time: boot, provider: 'EventLog', id: 6005, level: 4, data: [] },
    { time: boot + 900, provider: 'Microsoft-Windows-Kernel-Power', id: 41, level: 1, data: power },
    { time: boot + 6 * SECOND, provider: reporter, id: 1001, level: 2, data: report },
    nodeManagerRuns(boot + 34 * SECOND),
  ];
}

function lapseEvents({ time }) {
  const data = {
    param1: NODE_MANAGER,
    param2: 1,
    param3: 30 * SECOND,
    param4: 1,
    param5: 'Restart the service',
  };
  return [{ time, provider: SERVICES, id: 7031, level: 2, data }, nodeManagerRuns(time + 32_400)];
}

/** Of a compute node's System log. */
export const earlierEvents = (node) => [
  ...(node === CRASH.node ? crashEvents(CRASH) : []),
  ...(node === LAPSE.node ? lapseEvents(LAPSE) : []),
];

/** Of the scheduler's log. */
export const earlierTrace = () => [
  [
    CRASH.time + 95 * SECOND,
    `Node ${CRASH.node} became unreachable. Ensure that all nodes are available and submit the job again.`,
    'e',
  ],
];
