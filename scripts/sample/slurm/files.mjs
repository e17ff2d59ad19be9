// A working week of a Slurm cluster, as its bundle holds it.
import { hourlyTimers, planJobs, recordsOfJob } from './background.mjs';
import { COLLECTED, CONTROLLER, NODES, OFFSET } from './cluster.mjs';
import { FULL_DISK, INCIDENTS } from './incidents.mjs';

const lines = (rows) => rows.map((row) => `${row}\n`).join('');

/** `2025-02-14T08:52:17.000`, on the cluster's clock. */
const stamp = (time) => new Date(time + OFFSET).toISOString().slice(0, -1);
const toSecond = (time) => stamp(time).slice(0, 19);

const slurmLine = ({ time, message }) => `[${stamp(time)}] ${message}`;
const syslogLine = ({ time, host, message }) => `${stamp(time)}000+01:00 ${host} ${message}`;

function logFiles(records) {
  const files = {};
  for (const record of records.toSorted((a, b) => a.time - b.time)) {
    const { host, log } = record;
    const isSyslog = log === 'messages';
    const path = isSyslog ? `${CONTROLLER}/var/log/messages` : `${host}/var/log/slurm/${log}.log`;
    files[path] = `${files[path] ?? ''}${(isSyslog ? syslogLine : slurmLine)(record)}\n`;
  }
  return files;
}

function sacct(jobs) {
  const row = ({ id, user, exitCode, node, start, end }) => {
    const state = exitCode === 0 ? 'COMPLETED' : 'FAILED';
    return [id, user.name, state, `${exitCode}:0`, node, toSecond(start), toSecond(end)].join('|');
  };
  return lines(['JobID|User|State|ExitCode|NodeList|Start|End', ...jobs.map(row)]);
}

const SINFO = lines([
  'PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST',
  `batch*       up   12:00:00      1  drain ${FULL_DISK.node}`,
  'batch*       up   12:00:00      3   idle cpu[01-02,04]',
]);

const SINFO_REASONS = lines([
  'REASON               USER      TIMESTAMP           NODELIST',
  `${FULL_DISK.reason.slice(0, 20)} root      ${toSecond(FULL_DISK.drained)} ${FULL_DISK.node}`,
]);

const SLURM_CONF = lines([
  'ClusterName=sample',
  `SlurmctldHost=${CONTROLLER}`,
  'SlurmUser=slurm',
  'SlurmdSpoolDir=/var/spool/slurmd',
  'SlurmdTimeout=300',
  'ReturnToService=1',
  'NodeName=cpu[01-04] CPUs=32 RealMemory=128000',
  'PartitionName=batch Nodes=ALL Default=YES MaxTime=12:00:00',
]);

const df = (host) =>
  lines([
    'Filesystem      Size  Used Avail Use% Mounted on',
    '/dev/sda2        40G  7.9G   33G  20% /',
    host === FULL_DISK.node
      ? '/dev/sda3        20G   20G     0 100% /var'
      : '/dev/sda3        20G  2.4G   18G  12% /var',
  ]);

const hostFiles = (host) => ({
  [`${host}/date.txt`]: `Fri Feb 14 ${stamp(COLLECTED).slice(11, 19)} CET 2025\n`,
  [`${host}/df.txt`]: df(host),
  [`${host}/etc/slurm/slurm.conf`]: SLURM_CONF,
});

/** By path. */
export function slurmFiles() {
  const hosts = [CONTROLLER, ...NODES];
  const jobs = planJobs();
  const records = [
    ...jobs.flatMap(recordsOfJob),
    ...hosts.flatMap(hourlyTimers),
    ...INCIDENTS.flatMap((incident) => incident.records),
  ];
  return Object.assign(logFiles(records), ...hosts.map(hostFiles), {
    [`${CONTROLLER}/sacct.txt`]: sacct(jobs),
    [`${CONTROLLER}/sinfo.txt`]: SINFO,
    [`${CONTROLLER}/sinfo-R.txt`]: SINFO_REASONS,
  });
}
