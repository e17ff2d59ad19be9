import { isIP } from 'node:net';
import { shareOfLines } from '../format.ts';
import { namesOneHost, noteAlias, noteHost } from '../generic/parts/host-names.ts';
import { numberedLines } from '../generic/parts/lines.ts';
import {
  describedFormat,
  settingNoter,
  unquoted,
  withoutComments,
} from '../generic/parts/settings-format.ts';

const TUNABLE = /^\s*-?((?:abi|crypto|debug|dev|fs|kernel|net|sunrpc|user|vm)[./]\S+?)\s*=\s*(.*)/;

export const sysctl = describedFormat({
  id: 'sysctl',
  title: 'Kernel parameters',

  detect(probe) {
    if (!probe.path.includes('sysctl') && !TUNABLE.test(probe.lines[0] ?? '')) return 0;
    return shareOfLines(withoutComments(probe), (line) => TUNABLE.test(line)) > 0.7 ? 0.7 : 0;
  },

  describe(file, notes) {
    // What a file asks for need not be what the kernel runs with.
    const key = file.name.includes('.conf') ? 'sysctl.conf' : 'sysctl';
    const noteSetting = settingNoter(notes);
    for (const [text, line] of numberedLines(file.lines())) {
      const [, name, padded = ''] = TUNABLE.exec(text) ?? [];
      if (!name) continue;
      const value = padded.trim();
      noteSetting(key, name, value, line);
      if (key === 'sysctl' && name === 'kernel.hostname') noteHost(value, notes);
    }
  },
});

export const osRelease = describedFormat({
  id: 'os-release',
  title: 'Operating system release',

  detect: ({ name, lines }) =>
    name.includes('release') && lines.some((line) => /^(?:PRETTY_NAME|VERSION_ID)=/.test(line))
      ? 0.7
      : 0,

  describe(file, notes) {
    for (const [text, line] of numberedLines(file.lines())) {
      const [, name, value = ''] = /^([A-Z_]+)=(.*)/.exec(text) ?? [];
      if (name) notes.setting({ key: 'os-release', name, value: unquoted(value.trim()), line });
    }
  },
});

const wordsBeforeComment = (line: string) => line.split('#', 1)[0]!.trim().split(/\s+/);

export const hostsFile = describedFormat({
  id: 'hosts',
  title: 'Host addresses',

  detect(probe) {
    if (!/(?:^|[_.-])hosts(?:\.txt)?$/.test(probe.name)) return 0;
    const isEntry = (line: string) => isIP(wordsBeforeComment(line)[0]!) !== 0;
    return shareOfLines(withoutComments(probe), isEntry) > 0.8 ? 0.7 : 0;
  },

  describe(file, notes) {
    for (const line of file.lines()) {
      const [address = '', host, ...others] = wordsBeforeComment(line);
      // Names that share a loopback or null address are not one machine's.
      if (!isIP(address) || !namesOneHost(address)) continue;
      for (const alias of [address, ...others]) noteAlias(alias, host, notes);
    }
  },
});
