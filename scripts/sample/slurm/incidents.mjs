// What happened in the week. Each incident takes nodes out of service, and leaves records.
import { COLLECTED, CONTROLLER, MINUTE, NODES, SECOND, local } from './cluster.mjs';

export const controller = (time, message) => ({
  host: CONTROLLER,
  log: 'slurmctld',
  time,
  message,
});
export const slurmd = (host, time, message) => ({ host, log: 'slurmd', time, message });
export const syslog = (host, time, message) => ({ host, log: 'messages', time, message });

const slurmdStarts = (node, time) => [
  syslog(node, time - 200, 'systemd[1]: Started Slurm node daemon.'),
  slurmd(node, time, 'slurmd version 23.11.10 started'),
];

const givenUp = (node, time) => [
  controller(time + 100 * SECOND, `error: Nodes ${node} not responding`),
  controller(time + 5 * MINUTE, `error: Nodes ${node} not responding, setting DOWN`),
];

const returns = (node, time) => [
  controller(time, `Node ${node} now responding`),
  controller(time + 1, `node ${node} returned to service`),
];

/** Planned: the nodes are drained, get a new kernel, and are restarted. */
function kernelUpdate() {
  const [from, to] = [local('2025-02-11T07:00:12'), local('2025-02-11T07:41:30')];
  const records = NODES.flatMap((node, index) => {
    const stop = from + 21 * MINUTE + index * 4 * SECOND;
    const boot = stop + 3 * MINUTE;
    return [
      controller(from, `update_node: node ${node} reason set to: kernel update`),
      controller(from, `update_node: node ${node} state set to DRAINED`),
      syslog(node, stop, 'systemd-logind[812]: System is rebooting.'),
      slurmd(node, stop + 900, 'Slurmd shutdown completing'),
      syslog(node, boot, 'kernel: Linux version 5.14.0-503.23.1.el9_5.x86_64 #1 SMP'),
      ...slurmdStarts(node, boot + 26 * SECOND),
      controller(to, `update_node: node ${node} state set to IDLE`),
    ];
  });
  return { nodes: NODES, from, to, records };
}

/** Over: a job takes all of a node's memory, and the kernel ends slurmd. */
function outOfMemory() {
  const node = 'cpu02';
  const [from, to] = [local('2025-02-12T14:07:44'), local('2025-02-12T15:31:09')];
  const records = [
    syslog(node, from, 'kernel: solver invoked oom-killer: gfp_mask=0x140cca, order=0'),
    syslog(
      node,
      from + 40,
      'kernel: Out of memory: Killed process 1432 (slurmd) total-vm:812044kB',
    ),
    syslog(
      node,
      from + 90,
      'systemd[1]: slurmd.service: Main process exited, code=killed, status=9/KILL',
    ),
    syslog(node, from + 95, "systemd[1]: slurmd.service: Failed with result 'oom-kill'."),
    ...givenUp(node, from),
    ...slurmdStarts(node, to - SECOND),
    ...returns(node, to),
  ];
  return { nodes: [node], from, to, records };
}

/** Over: a node does not answer for some minutes, and no log says why. */
function silentNode() {
  const node = 'cpu04';
  const [from, to] = [local('2025-02-13T02:48:20'), local('2025-02-13T02:56:02')];
  return { nodes: [node], from, to, records: [...givenUp(node, from), ...returns(node, to)] };
}

export const FULL_DISK = {
  node: 'cpu03',
  drained: local('2025-02-14T08:52:17'),
  reason: 'SlurmdSpoolDir is full',
};

/** Still open: a node's /var fills up, and slurmd drains the node. Its syslog goes to the controller. */
function fullDisk() {
  const { node, drained, reason } = FULL_DISK;
  const noSpace = 'No space left on device';
  const complaints = [-6, -4, -1, 14, 44, 74].map((minutes) =>
    syslog(
      node,
      drained + minutes * MINUTE,
      `rsyslogd[901]: file '/var/log/secure'[7] write error - OS error: ${noSpace}`,
    ),
  );
  const records = [
    ...complaints,
    syslog(
      node,
      drained - 30,
      `slurmd[1440]: error: creat(/var/spool/slurmd/cred_state.new): ${noSpace}`,
    ),
    controller(drained, `update_node: node ${node} reason set to: ${reason}`),
    controller(drained, `update_node: node ${node} state set to DRAINED`),
  ];
  return { nodes: [node], from: drained, to: COLLECTED, records };
}

export const INCIDENTS = [kernelUpdate(), outOfMemory(), silentNode(), fullDisk()];

/** The first incident that takes the node out of service in that time. */
export const incidentOn = (node, start, end) =>
  INCIDENTS.find(({ nodes, from, to }) => nodes.includes(node) && start < to && end > from);
