import type { LineFormat, Probe } from '../format.ts';
import { levelAt } from '../generic/parts/levels.ts';
import { scoreLog } from '../generic/parts/log-score.ts';
import { skipBlanks } from '../generic/stamps/stamps.ts';
import { openNomadFacts, readJsonEntry, readTextEntry } from './nomad-messages.ts';

const TEXT_ENTRY = /^ *\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\S{5,25} \[[A-Z]{3,5} ?\] /;
const BANNER = /^==> .*Nomad agent/;

/** Consul and Vault share the layout, but not these modules. */
const MODULES = /(?:\] +|"@module": ?")(?:nomad|client|worker)[.:"]/;

const isNomad = ({ path, name, lines }: Probe) =>
  /nomad/i.test(name.startsWith('monitor') ? path : name) ||
  lines.some((line) => MODULES.test(line) || BANNER.test(line));

export const nomadLog: LineFormat = {
  kind: 'lines',
  id: 'nomad',
  title: 'Nomad log',

  detect(probe) {
    const hasBanner = probe.lines.slice(0, 8).some((line) => BANNER.test(line));
    const score = scoreLog(probe, (line) => TEXT_ENTRY.test(line)) || (hasBanner ? 0.5 : 0);
    return score > 0 && isNomad(probe) ? score : 0;
  },

  mayBeginAt: () => true,

  open(_file, notes) {
    const noteFacts = openNomadFacts(notes);
    return (line, head) => {
      const isEntry = readTextEntry(line, 0, head) || readJsonEntry(line, 0, head);
      const isNotice = !isEntry && line.startsWith('==> ');
      if (isNotice) {
        head.level = line.startsWith('==> Error') ? 'error' : (levelAt(line, 4) ?? 'info');
      }
      if (!isEntry) head.messageStart = skipBlanks(line, 0);
      noteFacts(line, head);
      if (!isEntry && !isNotice) head.clear();
      else head.source = 'nomad';
      return isEntry || isNotice;
    };
  },

  // Rotation puts the time in nanoseconds into the name: `nomad-1699999999000000000.log`.
  logName: (fileName) => fileName.replace(/-\d{19}(?=\.log)/, ''),
};

/** Either log may hold lines of the other. */
export const nomadJsonLog: LineFormat = {
  ...nomadLog,
  id: 'nomad-json',
  title: 'Nomad log (JSON)',

  detect(probe) {
    const score = scoreLog(probe, (line) => line[0] === '{' && line.includes('"@message"'));
    return score > 0 && isNomad(probe) ? score + 0.01 : 0;
  },
};
