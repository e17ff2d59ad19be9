import { levelAt } from '../generic/parts/levels.ts';
import { bannerNoter, type MessageReader, type OpenMessages } from '../generic/parts/messages.ts';
import { openNomadMessages } from '../nomad/nomad-messages.ts';
import { pacemakerPrograms } from '../pacemaker/cluster-messages.ts';
import { slurmPrograms } from '../slurm/slurm-messages.ts';
import { openKernelMessages } from './kernel-messages.ts';

/** The programs whose messages are understood inside syslog and the journal, by their tag. */
const PROGRAMS = new Map<string, OpenMessages>([
  ['kernel', openKernelMessages],
  ['nomad', openNomadMessages],
  ...slurmPrograms,
  ...pacemakerPrograms,
]);

const SYSTEMD_BANNER = /systemd v?(\d{3})\S* running in system mode/y;

export const isUnderstood = (program: string) => PROGRAMS.has(program);

/** Hands each message to the reader of the program that `head.source` names. */
export const openProgramMessages: OpenMessages = (notes) => {
  const readers = new Map<OpenMessages, MessageReader>();
  const noteSystemd = bannerNoter('systemd', SYSTEMD_BANNER, notes);
  return (line, head) => {
    if (head.source === 'systemd') noteSystemd(line, head);
    const open = PROGRAMS.get(head.source);
    if (!open) {
      head.level = levelAt(line, head.messageStart) ?? head.level;
      return;
    }
    let read = readers.get(open);
    if (!read) readers.set(open, (read = open(notes)));
    read(line, head);
  };
};
