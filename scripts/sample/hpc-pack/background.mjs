// What a healthy cluster logs: jobs that run to their end, and Windows going about its business.
import {
  COMPUTE_NODES,
  LAST_JOB_BY,
  LOGS_BEGIN,
  LOGS_END,
  MINUTE,
  SECOND,
  between,
  newProcessId,
} from './cluster.mjs';
import { earlierTrace, isUp } from './earlier-incidents.mjs';

const TASKS_IN_A_JOB = 12;

function runTask({ job, task, node, start }) {
  const end = start + between(40 * SECOND, 4 * MINUTE);
  const resource = `Resource ${COMPUTE_NODES.indexOf(node) * 4 + (task % 4) + 1}, Node ${node},`;
  const where = `Job ${job}, Task ${task}, ${resource}`;
  const id = `${job}.${task}`;
  return {
    isWhole: isUp(node, start) && isUp(node, end),
    scheduler: [
      [
        start,
        `[RC] ${where} Task ${id} will start on node ${node} with taskRequeueCount 0. JobDispatched = True`,
      ],
      [
        start + 16,
        `[RemotingCommunicator] ${where} NodeController.StartTask: Begin to start task ${id} on node ${node}`,
      ],
      [start + 203, `[RC] ${resource} [TaskRunning] Node state changed to TaskRunning.`],
      [
        end + 47,
        `[RemotingCommunicator] ${where} NodeListener.OnTaskCompletion: Node ${node} report task ${id} completed with code 0`,
      ],
      [end + 78, `[RC] ${resource} [TaskClosed] Node state changed to ReadyForTask.`],
    ],
    nodeManager: [
      [start + 94, `[NM] Check if job ${job} task ${task} needs restart.`],
      [end, `Job ${job}, Task ${task}, returned Exit Code 0`],
    ],
  };
}

function planTasks() {
  const tasks = [];
  let job = 2040;
  for (let time = LOGS_BEGIN; time < LAST_JOB_BY; time += between(4 * MINUTE, 7 * MINUTE)) {
    job++;
    for (let index = 0; index < TASKS_IN_A_JOB; index++) {
      const node = COMPUTE_NODES[index % COMPUTE_NODES.length];
      tasks.push({ job, task: 31_200 + tasks.length, node, start: time + between(0, 9 * SECOND) });
    }
  }
  return tasks;
}

/** Turns `[time, message, level]` into a record of one process, on one of its few threads. */
function loggerOf(source) {
  const pid = newProcessId();
  const threads = Array.from({ length: 5 }, newProcessId);
  return ([time, message, level = 'i']) => ({
    time,
    level,
    source,
    pid,
    tid: threads[between(0, 4)],
    message,
  });
}

/** The scheduler's records, and each node manager's by the name of its node. */
export function jobTraces() {
  const runs = planTasks()
    .map((task) => ({ node: task.node, ...runTask(task) }))
    .filter((run) => run.isWhole);
  const traceOf = (node) =>
    runs
      .filter((run) => run.node === node)
      .flatMap((run) => run.nodeManager)
      .map(loggerOf('HpcNodeManager'));
  return {
    scheduler: [...runs.flatMap((run) => run.scheduler), ...earlierTrace()].map(
      loggerOf('HpcScheduler'),
    ),
    nodeManagers: Object.fromEntries(COMPUTE_NODES.map((node) => [node, traceOf(node)])),
  };
}

export const serviceEntered = (time, service, state) => ({
  time,
  provider: 'Service Control Manager',
  id: 7036,
  level: 4,
  data: { param1: service, param2: state },
});

const ON_DEMAND_SERVICES = [
  'Software Protection',
  'Windows Modules Installer',
  'WMI Performance Adapter',
  'Network Setup Service',
];

/** The permission warning that every Windows server logs, and that harms nothing. */
const dcomWarning = (time) => ({
  time,
  provider: 'Microsoft-Windows-DistributedCOM',
  id: 10016,
  level: 3,
  data: {
    param1: 'application-specific',
    param2: 'Local',
    param3: 'Activation',
    param4: '{D63B10C5-BB46-4990-A94F-E40B9D520160}',
    param5: '{9CA88EE3-ACB7-47C8-AFC4-AB702511C276}',
    param6: 'NT AUTHORITY',
    param7: 'SYSTEM',
    param8: 'S-1-5-18',
    param9: 'LocalHost (Using LRPC)',
    param10: 'Unavailable',
    param11: 'Unavailable',
  },
});

export function routineSystemEvents() {
  const events = [];
  for (
    let time = LOGS_BEGIN;
    time < LOGS_END - 3 * MINUTE;
    time += between(5 * MINUTE, 11 * MINUTE)
  ) {
    const service = ON_DEMAND_SERVICES[between(0, ON_DEMAND_SERVICES.length - 1)];
    events.push(
      serviceEntered(time, service, 'running'),
      serviceEntered(time + between(30 * SECOND, 3 * MINUTE), service, 'stopped'),
    );
    if (between(1, 6) === 1) events.push(dcomWarning(time + between(0, MINUTE)));
  }
  return events;
}

/** Windows' licensing service says when it will next run. */
export function routineApplicationEvents() {
  const events = [];
  for (let time = LOGS_BEGIN; time < LOGS_END; time += between(25 * MINUTE, 35 * MINUTE)) {
    const data = ['2025-02-11T06:00:00Z', 'RulesEngine'];
    events.push({ time, provider: 'Microsoft-Windows-Security-SPP', id: 16384, level: 4, data });
  }
  return events;
}
