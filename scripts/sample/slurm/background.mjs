// What a healthy cluster logs: jobs, of which a few fail by their users' own fault, and timers.
import { COLLECTED, HOUR, LOGS_BEGIN, MINUTE, NODES, SECOND, USERS, between } from './cluster.mjs';
import { controller, incidentOn, slurmd, syslog } from './incidents.mjs';

const FIRST_JOB = 48_100;

function jobsOn(node) {
  const jobs = [];
  let start = LOGS_BEGIN + between(0, 20 * MINUTE);
  while (start < COLLECTED) {
    const end = start + between(20 * MINUTE, 2 * HOUR);
    const user = USERS[between(0, USERS.length - 1)];
    const exitCode = between(1, 14) === 1 ? 1 : 0;
    if (end < COLLECTED && !incidentOn(node, start, end)) {
      jobs.push({ node, start, end, user, exitCode });
    }
    start = end + between(10 * SECOND, 15 * MINUTE);
  }
  return jobs;
}

export const planJobs = () =>
  NODES.flatMap(jobsOn)
    .sort((a, b) => a.start - b.start)
    .map((job, index) => ({ ...job, id: FIRST_JOB + index }));

export const recordsOfJob = ({ id, node, start, end, user, exitCode }) => [
  controller(start - 700, `_slurm_rpc_submit_batch_job: JobId=${id} InitPrio=10000 usec=412`),
  controller(start, `sched: Allocate JobId=${id} NodeList=${node} #CPUs=32 Partition=batch`),
  slurmd(node, start + 35, `Launching batch job ${id} for UID ${user.uid}`),
  slurmd(node, end, `[${id}.batch] done with job`),
  controller(end + 8, `_job_complete: JobId=${id} WEXITSTATUS ${exitCode}`),
  controller(end + 9, `_job_complete: JobId=${id} done`),
];

export function hourlyTimers(host) {
  const records = [];
  for (let hour = LOGS_BEGIN; hour < COLLECTED - MINUTE; hour += HOUR) {
    const time = hour + between(0, MINUTE);
    if (incidentOn(host, time, time)?.nodes === NODES) continue;
    records.push(syslog(host, time, 'systemd[1]: Finished system activity accounting tool.'));
  }
  return records;
}
