// The names that systems, products and collectors give to folders. None of them names a host.

const LINUX_TOP = /^(etc|var|proc|sys|usr|opt|run|lib|boot|dev)$/i;
const WINDOWS_TREE = /^(logfiles|localemetadata|windows|winevt|program ?(files.*|data)|appdata)$/i;

/** From such a folder on, a path lies inside a machine. */
export const isInsideAMachine = (folder: string) =>
  LINUX_TOP.test(folder) || WINDOWS_TREE.test(folder);

/** How collectors begin the name of their output, as in `scc_cn01_240314`. */
const COLLECTOR = /^(sosreport|crm|hb|pcmk|scc|nts|hcdiag\w*)$/i;
/** HPC Pack's folders under LogFiles, and that of the conversion script. */
const HPC_PACK = /^(logfiles|scheduler|management|monitoring|converted)$/i;
/** `nomad operator debug` keeps its samples under `interval`. */
const NOMAD = /^interval$/i;
const WINDOWS = /^(eventlogs?|registry|hives?|application|setup)$/i;

export const isProductsWord = (word: string) =>
  [COLLECTOR, HPC_PACK, NOMAD, WINDOWS].some((words) => words.test(word));
