// The incident: on a member of a failover cluster, HPC Pack's services try to set a registry
// checkpoint as they start. That fails, they crash, and Windows starts them again.
import { serviceEntered } from './background.mjs';
import {
  HEAD_BOOT,
  HEAD_NODE,
  HEAD_SHUTDOWN,
  HPC_HOME,
  LOGS_END,
  SECOND,
  between,
  guid,
  newProcessId,
} from './cluster.mjs';
import { fileTime } from './windows-files.mjs';

const RESTART_DELAY = 30 * SECOND;
const CHECKPOINT =
  'Microsoft.ComputeCluster.Management.Win32Helpers.HAUtils.SetGenericServiceRegistryCheckpoint';
const RETHROW = 'System.Runtime.ExceptionServices.ExceptionDispatchInfo.Throw()';

const SCHEDULER = {
  program: 'HpcScheduler.exe',
  title: 'HPC Job Scheduler Service',
  caller: 'Microsoft.Hpc.Scheduler.SchedulerCrypto+<InitKeyAndSalt>d__29.MoveNext()',
};
const DIAGNOSTICS = {
  program: 'HpcDiagnostics.exe',
  title: 'HPC Diagnostics Service',
  caller: 'Microsoft.Hpc.Diagnostics.Store.DiagnosticCrypto+<InitKeyAndSalt>d__23.MoveNext()',
};

function crashesOf(service) {
  const crashes = [];
  let start = HEAD_BOOT + between(40 * SECOND, 55 * SECOND);
  while (start < LOGS_END - 10 * SECOND) {
    const time = start + between(4 * SECOND, 7 * SECOND);
    crashes.push({ ...service, start, time, pid: newProcessId(), count: crashes.length + 1 });
    start = time + RESTART_DELAY + between(1600, 2400);
  }
  return crashes;
}

function traceOf({ start, time, pid }) {
  const process = { pid, tid: newProcessId() };
  // hpctrace writes each line break as two full stops.
  const exception = [
    'System.ComponentModel.Win32Exception (0x80004005): Failed to set registry checkpoint on service (error: 0)',
    `   at ${CHECKPOINT}(String serviceName, String RegPath)`,
    '   at Microsoft.Hpc.Scheduler.SchedulerCrypto.<InitKeyAndSalt>d__29.MoveNext()',
    '--- End of stack trace from previous location where exception was thrown ---',
    `   at ${RETHROW}`,
    '   at Microsoft.Hpc.Scheduler.Store.SchedulerStoreInternal..ctor(Boolean restoreMode)',
  ].join('..');
  return [
    [
      start + 900,
      'i',
      'HpcScheduler.exe',
      '[GetCertificateValidationCallback] Bypass certificate CN validation.',
    ],
    [time - 190, 'i', 'HpcScheduler', 'The HPC job scheduler started.'],
    [time, 'e', 'HpcScheduler', `[[ServiceCore].StartSvc] .Exception detail: ${exception}`],
    [
      time + 16,
      'e',
      'HpcTrace',
      `Current Application Domain UnhandledException event invoked: ${exception}`,
    ],
  ].map(([at, level, source, message]) => ({ time: at, level, source, message, ...process }));
}

function applicationEventsOf({ program, caller, start, time, pid }) {
  const report = [
    `Application: ${program}`,
    'Framework Version: v4.0.30319',
    'Description: The process was terminated due to an unhandled exception.',
    'Exception Info: System.ComponentModel.Win32Exception',
    `   at ${CHECKPOINT}(System.String, System.String)`,
    `   at ${caller}`,
    `   at ${RETHROW}`,
  ].join('\r\n');
  const fault = [
    [program, '6.2.7756.0', '65133346'],
    ['KERNELBASE.dll', '10.0.17763.6292', '5c1f08a2'],
    ['e0434352', '0000000000041b39', pid.toString(16), fileTime(start)],
    [`${HPC_HOME}\\Bin\\${program}`, 'C:\\Windows\\System32\\KERNELBASE.dll', guid(), '', ''],
  ].flat();
  return [
    { time: time + 110, provider: '.NET Runtime', id: 1026, level: 2, data: [report] },
    { time: time + 320, provider: 'Application Error', id: 1000, level: 2, data: fault },
  ];
}

function systemEventsOf({ title, start, time, count }) {
  const data = {
    param1: title,
    param2: count,
    param3: RESTART_DELAY,
    param4: 1,
    param5: 'Restart the service',
  };
  return [
    serviceEntered(start, title, 'running'),
    { time: time + 1500, provider: 'Service Control Manager', id: 7031, level: 2, data },
  ];
}

function restartEvents() {
  const request = {
    param1: `C:\\Windows\\system32\\shutdown.exe (${HEAD_NODE})`,
    param2: HEAD_NODE,
    param3: 'Application: Maintenance (Planned)',
    param4: '0x80040001',
    param5: 'restart',
    param6: 'Finish the HPC Pack upgrade',
    param7: 'CORP\\hpcadmin',
  };
  return [
    { time: HEAD_SHUTDOWN - 8 * SECOND, provider: 'User32', id: 1074, level: 4, data: request },
    { time: HEAD_SHUTDOWN, provider: 'EventLog', id: 6006, level: 4, data: [] },
    { time: HEAD_BOOT, provider: 'EventLog', id: 6005, level: 4, data: [] },
    serviceEntered(HEAD_BOOT + 21 * SECOND, 'Cluster Service', 'running'),
  ];
}

export function crashLoop() {
  const schedulerCrashes = crashesOf(SCHEDULER);
  const crashes = [...schedulerCrashes, ...crashesOf(DIAGNOSTICS)];
  return {
    scheduler: schedulerCrashes.flatMap(traceOf),
    application: crashes.flatMap(applicationEventsOf),
    system: [...restartEvents(), ...crashes.flatMap(systemEventsOf)],
  };
}
