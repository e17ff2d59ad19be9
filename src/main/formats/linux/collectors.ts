/** sos and supportconfig run on one machine, and are known by a folder and a file of theirs. */
const ONE_MACHINE = /^(.*?)\/(sos_commands\/|basic-environment\.txt(\/|$))/;

/** The top folder of such a collector's output, where the path shows it. */
export const oneMachineRoot = (path: string) => ONE_MACHINE.exec(path)?.[1];

/** Copies of /var/log under any name, known by the records of logins that lie in it. */
export function logDirectoriesAmong(paths: readonly string[]): string[] {
  const all = new Set(paths);
  return paths
    .filter((path) => path.endsWith('/wtmp'))
    .map((path) => path.slice(0, -'/wtmp'.length))
    .filter((directory) => all.has(`${directory}/lastlog`));
}

/** `sos_strings/logs/var.log.messages.tailed`, to which a link at the log's own path leads. */
const TAILED = /\/sos_strings\/.+\.tailed$/;

/** sos keeps only the end of a log, or of a command's output, that is over its size limit. */
export const cutByCollector = (path: string) =>
  TAILED.test(path)
    ? 'sos kept only the end of this log, so its earlier lines are not in the bundle. ' +
      'For all of it, ask for sos report --all-logs'
    : null;
