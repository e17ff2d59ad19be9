import type { FileNotes, LineFormat } from '../format.ts';
import { noteAlias } from '../generic/parts/host-names.ts';
import { readIsoStamp } from '../generic/stamps/stamps.ts';
import { noteMember, spellingsOfId } from './nomad-messages.ts';

const DRAIN =
  /^\d{4}-\S{15,21}: (?:Ctrl-C to stop|Node ["“]|Drain complete|Alloc ["“]|Monitoring node)/;
const DRAINED_NODE = /: Node ["“]([\da-f-]{36})["”] drain strategy set/;
const VERSION = /^Nomad v(\d\S*)/;
const MEMBERS = /^Name +Address +Port\b/;
const NODES = /^ID +(?:Node Pool +)?DC +Name +/;

/** Columns stand two blanks or more apart. */
const cellsOf = (line: string) => line.trim().split(/ {2,}/);

function noteRow(headings: string[], line: string, notes: FileNotes): void {
  const cells = cellsOf(line);
  if (cells.length !== headings.length) return;
  const cell = (heading: string) => cells[headings.indexOf(heading)];
  if (headings[0] === 'Name') noteMember(cells[0]!, cell('Address'), notes);
  else if (/^[\da-f-]{8,36}$/.test(cells[0]!)) {
    for (const alias of spellingsOfId(cells[0]!)) noteAlias(alias, cell('Name'), notes);
  }
}

/** What `node drain`, `node status`, `server members` and `version` print. */
export const nomadCli: LineFormat = {
  kind: 'lines',
  id: 'nomad-cli',
  title: 'Nomad command output',
  mayHoldTables: true,

  detect({ lines }) {
    const isOwn = (line: string) =>
      [DRAIN, VERSION, MEMBERS, NODES].some((sign) => sign.test(line));
    return lines.slice(0, 3).some(isOwn) ? 0.48 : 0;
  },

  open(_file, notes) {
    let headings: string[] = [];
    let drainsItself = false;
    return (line, head) => {
      head.source = 'nomad';
      const end = readIsoStamp(line, 0, head);
      if (end > 0 && line.startsWith(': ', end)) head.messageStart = end + 2;
      if (/^Error\b/.test(line)) head.level = 'error';
      if (line.includes(' drain ') && end < 0) drainsItself = /\s-self\b/.test(line);
      const id = drainsItself ? DRAINED_NODE.exec(line)?.[1] : undefined;
      for (const alias of id ? spellingsOfId(id) : []) notes.fact({ kind: 'alias', alias });
      const version = VERSION.exec(line)?.[1];
      if (version) notes.fact({ kind: 'version', product: 'nomad', version });
      if (MEMBERS.test(line) || NODES.test(line)) headings = cellsOf(line);
      else noteRow(headings, line, notes);
      return !/^\s/.test(line);
    };
  },
};
