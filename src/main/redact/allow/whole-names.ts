// Names that are made of known words. Such a name stays only if it is stock as a whole.
import { endOfMatch, matchAt, type ValueDetection } from '../find/detection.ts';
import { wordsOf } from '../../english.ts';
import { JoinedNames } from '../learn/joined-names.ts';
import { knowledge } from '../knowledge.ts';
import { ownPartOfPath } from '../paths.ts';
import { once, remembering } from '../remembering.ts';
import { isAnySitesFolder, isOrdinary, isStockName } from '../words.ts';
import { NAME_ALIAS } from '../alias/alias-shapes.ts';
import type { Check } from './check.ts';
import { isAmidWords, isInVendorsName, isPlaceOfWholeName } from './places.ts';
import { vocabulary } from './vocabulary.ts';
import {
  isCoined,
  isEnglish,
  isNameWord,
  isPrintedPair,
  lowestRankIn,
  opensWithVendor,
  Rank,
  rankOf,
} from './word-rank.ts';

const NAME = /(?<![_.@-])[a-z][a-z\d]{0,60}(?:[_-][a-z\d]{1,60}){0,12}(?![\w=])/iy;
/** Hex digits, a name with a digest in it, a letter or two, and a locale. */
const NO_NAME = /^[\da-f_-]*\d[\da-f_-]*$|[\da-f]{16}|^..?\d*$|^[a-z]{2}-[a-z]{2}$/i;
/** `db_monitor_10000`: only the resource in it is a name. */
const OPERATION = /_(?:start|stop|monitor|promote|demote|notify|reload|migrate_\w+|last\w*)_\d+$/;
/** The kernel keeps this much of a process's name. */
const KERNEL_CUT = 15;

const programs = once(
  () =>
    new Set(
      knowledge()
        .wholeNames.values()
        .flatMap((name) => [name, name.slice(0, KERNEL_CUT)]),
    ),
);

const isListed = (name: string) =>
  isAnySitesFolder(name) || vocabulary().joinedNames.has(name) || programs().has(name);

/** `slurmd`, `kswapd0`, `cloud-init` and `results`, but neither `gateway`, `vip1` nor `data-store`. */
export function isStockWhole(name: string): boolean {
  const lowerCase = name.toLowerCase();
  const bare = lowerCase.replace(/[_-][\da-f]{8,}$|[_-]?\d+[a-z]?(?![a-z])/g, '');
  const [first = '', ...rest] = bare.split(/[_-]/);
  const { devices, otherNames, programFamilies, roleWords } = knowledge();
  if (roleWords.has(bare)) return false;
  if (isListed(lowerCase) || devices.has(bare) || programFamilies.has(first)) return true;
  if (bare.length <= 3) return bare === lowerCase ? !isEnglish(bare) : otherNames.has(bare);
  return isListed(bare) || (rest.length === 0 && !isEnglish(bare) && !isCoined(name));
}

/** Any other name loses a word, and so is not given away. */
const mayBeSitesName = remembering(
  (name) =>
    !NAME_ALIAS.test(name) &&
    !NO_NAME.test(name) &&
    !OPERATION.test(name) &&
    lowestRankIn(name) >= Rank.installed &&
    !isStockWhole(name),
);

/** Formats know their files by single words such as `server`, so only a folder of several goes. */
function isOwnInPath(path: string, start: number, name: string, named: ReadonlySet<string>) {
  if (name === path) return named.has(name.toLowerCase());
  const isFolder = path[start + name.length] === '/' && start < ownPartOfPath(path).length;
  return isFolder && /[_-][a-z]/i.test(name);
}

/** The `error:` of a message, or a word between blanks with no label before it. */
function isWording(text: string, start: number, end: number): boolean {
  if (text[start - 1] === ' ' && text.startsWith(': ', end)) return true;
  return text[start - 1] === ' ' && text[end] === ' ' && !':]='.includes(text[start - 2] ?? ' ');
}

/** A folder, a process or a unit whose name no product has. */
export const wholeNames: Check = {
  atWord: (_, word) => mayBeSitesName(word),
  notBefore: '=',

  find({ text, start, end }, _, { author, named }) {
    if (author === 'own' || isWording(text, start, end)) return;
    if (text[start - 1] === '"' && author !== 'path' && isAmidWords(text, start)) return;
    if (author !== 'path' && endOfMatch(knowledge().marksOfNames, text, start) < 0) return;
    const to = endOfMatch(NAME, text, start);
    const name = to < end ? '' : text.slice(start, to);
    if (name === '' || !mayBeSitesName(name)) return;
    const isName =
      author === 'path'
        ? isOwnInPath(text, start, name, named)
        : isPlaceOfWholeName(text, start, to);
    return isName ? [start, to] : undefined;
  },
};

/** The same for a name of several words, whose first may be stock. */
export const joinedNames: Check = {
  ...wholeNames,
  atWord: (_, word) => rankOf(word) >= Rank.installed && !mayBeSitesName(word),
  onlyBefore: '-_',
};

/** An instance's name or number, and a last `Service` tell no two services apart. */
const ADDITIONS = / \(.*\)$|_[\da-f]{4,8}$| \d+$/;

function isWindowsService(name: string): boolean {
  const { services } = knowledge();
  const lowerCase = name.toLowerCase().replace(ADDITIONS, '');
  // PowerShell cuts a long cell.
  if (lowerCase.endsWith('...'))
    return services.values().some((one) => `${one} service`.startsWith(lowerCase.slice(0, -3)));
  // A service's short name is often its display name run together.
  return [lowerCase, wordsOf(name).join(' ')].some((one) =>
    services.has(one.replace(/ service$/, '')),
  );
}

/** `cloud-init`, `Print Spooler` and `HPC Broker Service`, but not `Data Helper` or `lastPDF`. */
export const isStockService = remembering((name) => {
  if (isWindowsService(name) || isStockName(name)) return true;
  if (name.includes(' ')) return opensWithVendor(name) && lowestRankIn(name) >= Rank.product;
  const isStock = opensWithVendor(name) || isStockWhole(name.replace(/[.@].*/, ''));
  return isStock && lowestRankIn(name) >= Rank.installed;
});

/**
 * A site names its resources, so only one that is called after its program is stock: `mysql`. So is a
 * word of messages, such as `monitor`: were it to go in some places only, a copy would tell of two.
 */
export const isStockResource = (name: string) =>
  isStockName(name) ||
  (name.includes(' ') && isStockService(name)) ||
  (/^(?:[a-z]+|\d+)$/i.test(name) &&
    rankOf(name) === Rank.stock &&
    !knowledge().roleWords.has(name.toLowerCase()));

const TITLE = /[A-Z][a-z]+(?: [A-Z][a-z]+){0,5}(?![\w:/\\-]|\.\w| \p{Lu})/uy;

/** The capitalised English that starts here, in the middle of a sentence. */
export function titleAt(text: string, start: number): string | undefined {
  if (endOfMatch(knowledge().titlePlaces, text, start) < 0) return undefined;
  const title = matchAt(TITLE, text, start)?.[0];
  return title && isOfKnownEnglish(title) ? title : undefined;
}

const isOfKnownEnglish = remembering(
  (title) =>
    title
      .toLowerCase()
      .split(' ')
      .every((word) => isEnglish(word) || isOrdinary(word)) && lowestRankIn(title) >= Rank.product,
);

const isPrintedTitle = remembering((title) => {
  const [first = '', ...rest] = title.toLowerCase().split(' ');
  if (rest.length === 0) return !isNameWord(first) || rankOf(title) === Rank.stock;
  const pairs = rest.map((word, at) => (rest[at - 1] ?? first) + word);
  const isPrinted = (pair: string) => knowledge().titlePairs.has(pair) || isPrintedPair(pair);
  const unprinted = pairs.filter((pair) => !isPrinted(pair));
  return unprinted.length * 2 <= pairs.length || isStockService(title);
});

/** `held for Anchor` and `the Data Store run`. */
export const titles: Check = {
  atWord: (_, word) => /^[A-Z][a-z]+$/.test(word),
  notBefore: '=',

  find({ text, start }, _, { author }) {
    const title = author === 'own' || author === 'path' ? undefined : titleAt(text, start);
    // A message may start anew after a comma, with one capital.
    if (title === undefined || (text[start - 2] === ',' && !title.includes(' '))) return;
    const end = start + title.length;
    const namesWork = endOfMatch(knowledge().workAfter, text, end) >= 0 && !isStockService(title);
    return namesWork || !isPrintedTitle(title) ? [start, end] : undefined;
  },
};

/** A third party's service in a list of services. */
export const listedServices: Check = {
  atWord: (_, word) => /^[A-Z]/.test(word),
  notBefore: '=',

  find({ text, start }) {
    if (!' :,'.includes(text[start - 2] ?? '-')) return;
    const name = matchAt(knowledge().serviceNames, text, start)?.[0];
    if (name === undefined || /[^ -~]/.test(name) || lowestRankIn(name) < Rank.product) return;
    return isStockService(name) ? undefined : [start, start + name.length];
  },
};

/** Finds those of several words wherever they recur, however joined, unless a pack looks for the words. */
export function recurring(named: ReadonlySet<string>): Check {
  const names = new JoinedNames();
  for (const name of named) {
    const isJoined = /^[a-z]+(?:[ _-][a-z]+)+$/.test(name);
    if (isJoined && !vocabulary().pairs().has(name.replace(/[ _-]/g, '')))
      names.add('custom', name);
  }
  return {
    ...names.recogniser,

    find({ text, start, end }, word) {
      const found: ValueDetection[] = [];
      names.recogniser.look({ text, start, end, found }, word);
      const name = found.find((one) => one.start === start);
      if (!name || isInVendorsName(text, start, end)) return;
      // A title in lower case is wording, unless it reads as a code name.
      const isProse = name.value.includes(' ') && word === word.toLowerCase() && !isNameWord(word);
      return isProse ? undefined : [start, name.end, name.value];
    },
  };
}
