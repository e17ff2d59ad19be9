// One morning of an HPC Pack cluster, as its bundle holds it.
import { jobTraces, routineApplicationEvents, routineSystemEvents } from './background.mjs';
import {
  COMPUTE_NODES,
  HEAD_BOOT,
  HEAD_NODE,
  HEAD_SHUTDOWN,
  MINUTE,
  fullName,
  randomBytes,
} from './cluster.mjs';
import { crashLoop } from './crash-loop.mjs';
import { earlierEvents, isUp } from './earlier-incidents.mjs';
import { computeNodeKeys, headNodeKeys } from './registry.mjs';
import { eventExport, keyedTrace, regExport, tabbedTrace } from './windows-files.mjs';

function eventLogs(node, channels) {
  const files = Object.entries(channels).map(([channel, events]) => [
    `${node}/${channel}.xml`,
    eventExport(channel, fullName(node), events),
  ]);
  return Object.fromEntries(files);
}

function headNodeFiles(jobTrace) {
  const loop = crashLoop();
  const logs = `${HEAD_NODE}/LogFiles`;
  const whileUp = ({ time }) => time < HEAD_SHUTDOWN - MINUTE || time > HEAD_BOOT + MINUTE;
  return {
    [`${logs}/Scheduler/HpcScheduler_AA_000041.log`]: tabbedTrace(jobTrace),
    [`${logs}/Scheduler/HpcScheduler_AA_000042.log`]: tabbedTrace(loop.scheduler),
    // Stands for a log that nobody converted. The real format is not public, so this is noise.
    [`${logs}/Diagnostics/HpcDiagnostics_AA_000007.bin`]: randomBytes(16_384),
    ...eventLogs(HEAD_NODE, {
      System: [...routineSystemEvents().filter(whileUp), ...loop.system],
      Application: [...routineApplicationEvents().filter(whileUp), ...loop.application],
    }),
    [`${HEAD_NODE}/registry.reg`]: regExport(headNodeKeys()),
  };
}

function computeNodeFiles(node, index, trace) {
  const whileUp = ({ time }) => isUp(node, time);
  return {
    [`${node}/LogFiles/Scheduler/HpcNodeManager_000012.log`]: keyedTrace(trace),
    ...eventLogs(node, {
      System: [...routineSystemEvents().filter(whileUp), ...earlierEvents(node)],
      Application: routineApplicationEvents().filter(whileUp),
    }),
    [`${node}/registry.reg`]: regExport(computeNodeKeys(node, index)),
  };
}

/** By path. */
export function hpcPackFiles() {
  const { scheduler, nodeManagers } = jobTraces();
  return Object.assign(
    headNodeFiles(scheduler),
    ...COMPUTE_NODES.map((node, index) => computeNodeFiles(node, index, nodeManagers[node])),
  );
}
