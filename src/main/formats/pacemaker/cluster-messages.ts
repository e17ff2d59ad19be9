import { noteAlias } from '../generic/parts/host-names.ts';
import { levelAt, levelNamed } from '../generic/parts/levels.ts';
import {
  bannerNoter,
  matchMessage,
  roleNoter,
  type OpenMessages,
} from '../generic/parts/messages.ts';

export const nodeIdAlias = (id: string) => `nodeid:${id}`;

/** `notice: `, and in the log file of 1.1 the function after it, which ends at a tab. */
const LEVEL = /([a-zA-Z]{4,7}): +(?:\w+(?:@\S+)?: ?\t\s*)?/y;
const BANNER = /(?:\w+: )?Starting Pacemaker (\d[\d.]*\d)/y;
const NODE_NAME = /(?:\w+: )?Node (\d+) is now known as (\S+)/y;
const NODE_STATE = /Node (\S+) state is now \w+ +\| nodeid=([1-9]\d*)/y;

/** One test rules out all three for nearly every line. */
const MAY_TELL = /(?:\w+: )?(?:Starting Pacemaker|Node) /y;

export const openPacemakerMessages: OpenMessages = (notes) => {
  const noteRole = roleNoter('pacemaker-node', notes);
  const noteVersion = bannerNoter('pacemaker', BANNER, notes);
  return (line, head) => {
    noteRole(head);
    const prefix = matchMessage(LEVEL, line, head);
    const level = prefix && levelNamed(prefix[1]!);
    if (level) {
      head.level = level;
      head.messageStart += prefix[0].length;
    }
    if (matchMessage(MAY_TELL, line, head) === null) return;
    noteVersion(line, head);
    const named = matchMessage(NODE_NAME, line, head);
    if (named) noteAlias(nodeIdAlias(named[1]!), named[2], notes);
    const changed = matchMessage(NODE_STATE, line, head);
    if (changed) noteAlias(nodeIdAlias(changed[2]!), changed[1], notes);
  };
};

/** Corosync's level stands before the subsystem where it writes to a file or to systemd. */
const COROSYNC_LEVEL = /([a-z]{4,7}) +(?=\[[\w ]{4,6}\])/y;
const SUBSYSTEM = /\[[\w ]{4,6}\] /y;
const COROSYNC_BANNER = /\[MAIN +\] Corosync Cluster Engine \(?'?(\d[\d.]*\d)/y;

export const openCorosyncMessages: OpenMessages = (notes) => {
  const noteVersion = bannerNoter('corosync', COROSYNC_BANNER, notes);
  return (line, head) => {
    const prefix = matchMessage(COROSYNC_LEVEL, line, head);
    if (prefix) {
      head.level = levelNamed(prefix[1]!) ?? head.level;
      head.messageStart += prefix[0].length;
    }
    const subsystem = matchMessage(SUBSYSTEM, line, head)?.[0] ?? '';
    head.level = levelAt(line, head.messageStart + subsystem.length) ?? head.level;
    noteVersion(line, head);
  };
};

/** Release 2.0 renamed the daemons. */
const DAEMONS = [
  ...'controld schedulerd execd based fenced attrd remoted'.split(' ').map((d) => `pacemaker-${d}`),
  ...'pacemakerd crmd pengine lrmd cib stonith-ng stonithd attrd pacemaker_remoted'.split(' '),
];

export const pacemakerPrograms: [string, OpenMessages][] = [
  ...DAEMONS.map((daemon): [string, OpenMessages] => [daemon, openPacemakerMessages]),
  ['corosync', openCorosyncMessages],
];
