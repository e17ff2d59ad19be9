import type { FileNotes } from '../format.ts';
import { levelAt, levelNamed } from '../generic/parts/levels.ts';
import { bannerNoter, matchMessage, roleNoter } from '../generic/parts/messages.ts';
import type { MessageReader, OpenMessages } from '../generic/parts/messages.ts';
import { noteLocalDate } from '../generic/stamps/printed-date.ts';

const DAEMON_ROLES = {
  slurmctld: 'slurm-controller',
  slurmd: 'slurm-compute',
  slurmstepd: 'slurm-compute',
  slurmdbd: 'slurm-accounting',
};
export type Daemon = keyof typeof DAEMON_ROLES;

/** A daemon in the foreground repeats its name, and a step's lines start `[1399.batch] `. */
const OPENING =
  /(slurm[a-z]+(?:-\S+)?: )?(\[\d+(?:[._+]\w+)+(?: stepmgr)?\] )?(?:sched: (?=error:))?/y;
const BANNER = /slurm(?:ctld|d|dbd) version (\d\S*) started/y;
const STARTED = /slurmd started on (.*)/y;

/** With no daemon given, the log's writer could not be told, and no role follows from it. */
export function openSlurmMessages(daemon: Daemon | undefined, notes: FileNotes): MessageReader {
  const noteRole = daemon && roleNoter(DAEMON_ROLES[daemon], notes);
  const noteVersion = bannerNoter('slurm', BANNER, notes);
  return (line, head) => {
    noteRole?.(head);
    const opening = matchMessage(OPENING, line, head)!;
    if (opening[2]) head.source = 'slurmstepd';
    head.level = levelAt(line, head.messageStart + opening[0].length) ?? head.level;
    head.messageStart += opening[1]?.length ?? 0;
    if (line[head.messageStart] !== 's') return;
    noteVersion(line, head);
    const started = matchMessage(STARTED, line, head);
    if (started) noteLocalDate(started[1]!, notes);
  };
}

const MUNGE_LEVEL = /(?:munged: )?([A-Z][a-z]+): +/y;
const MUNGE_BANNER = /Starting munge-(\d\S*) daemon/y;

const openMungeMessages: OpenMessages = (notes) => {
  const noteVersion = bannerNoter('munge', MUNGE_BANNER, notes);
  return (line, head) => {
    const prefix = matchMessage(MUNGE_LEVEL, line, head);
    const level = prefix && levelNamed(prefix[1]!);
    if (level) {
      head.level = level;
      head.messageStart += prefix[0].length;
    }
    noteVersion(line, head);
  };
};

const DAEMONS = Object.keys(DAEMON_ROLES) as Daemon[];

export const slurmPrograms: [string, OpenMessages][] = [
  ...DAEMONS.map((daemon): [string, OpenMessages] => [
    daemon,
    (notes) => openSlurmMessages(daemon, notes),
  ]),
  ['munged', openMungeMessages],
];
