import { knowledge } from '../../knowledge.ts';
import { endOfMatch, detect, type Recogniser } from '../detection.ts';
import { standsAmongHex } from '../standing.ts';
import { isDictionaryWord } from '../../words.ts';

const NUMBERED = /^([a-z]{2,15}|[A-Z]{2,15})(\d{1,4})$/;
const GOES_ON = /[+=]|\.(?:inf|dll|sys|exe|dev|chk|jrs)/iy;
/** Head and compute nodes are called so, and nothing else is. */
const NODE_ROLE = /[hc]n$/;

/** Blocks of graphics chips, and counters of networks and databases. */
const NO_NODES = new Set(['vcn', 'dcn', 'gcn', 'ecn', 'scn', 'lcn']);

function endsInRole(stem: string): boolean {
  const { hostRoles } = knowledge();
  if (hostRoles.has(stem)) return true;
  // SAP's `HDB00` has too little before its `db`.
  const ends = (role: string) => stem.length > role.length + 1 && stem.endsWith(role);
  return !isDictionaryWord(stem) && hostRoles.values().some(ends);
}

/** With no zero in front, a number is more often a version or a part: `sql2019`, `node0`. */
function isHostName(stem: string, number: string): boolean {
  if (!/^0\d/.test(number)) return NODE_ROLE.test(stem) && !NO_NODES.has(stem);
  return endsInRole(stem) && /[1-9]/.test(number);
}

/** Few things but machines are called like `wexfs01`, `sql02` or `hn1`. */
export const numberedHosts: Recogniser = {
  // `dc01` and `db02` are hex digits too.
  codes: [],

  atWord(_, word) {
    const [, stem, number] = NUMBERED.exec(word) ?? [];
    return stem !== undefined && isHostName(stem.toLowerCase(), number!);
  },

  look(cursor) {
    const { text, start, end } = cursor;
    // Not a piece of Base64, nor a driver's file.
    const isPiece = endOfMatch(GOES_ON, text, end) > 0 || '+%*'.includes(text[start - 1] ?? ' ');
    if (isPiece || standsAmongHex(text, start, end)) return;
    detect(cursor, 'host', start, end);
  },
};

const POSITION = /(?<![\w.-])[A-Z]{1,2}\d{1,3}(?:-[A-Z]{1,2}\d{1,3}|-[A-Z]{1,2}\b){2,5}(?![\w-])/y;

/** A large machine calls a node after its rack, chassis and slot: `R12-C3-S04`. */
export const positions: Recogniser = {
  atWord: (_, word) => /^[A-Z]{1,2}\d{1,3}$/.test(word),
  onlyBefore: '-',

  look(cursor) {
    detect(cursor, 'custom', cursor.start, endOfMatch(POSITION, cursor.text, cursor.start));
  },
};
