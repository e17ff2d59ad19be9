import type { Format } from '../format.ts';
import { ansible } from './ansible.ts';
import { dmesg } from './dmesg.ts';
import { hostInfo } from './host-info.ts';
import { journalExport } from './journal/journal-export.ts';
import { journalJson, journalPrettyJson } from './journal/journal-json.ts';
import { journal } from './journal/journal.ts';
import { journalctl } from './journal/journalctl.ts';
import { processDump, processList, stacks } from './process-dump.ts';
import { syslog } from './syslog.ts';
import { hostsFile, osRelease, sysctl } from './system-settings.ts';
import { systemctlStatus } from './systemctl-status.ts';

export const linuxFormats: Format[] = [
  ansible,
  dmesg,
  hostInfo,
  journal,
  journalctl,
  journalExport,
  journalJson,
  journalPrettyJson,
  processDump,
  processList,
  stacks,
  syslog,
  hostsFile,
  osRelease,
  sysctl,
  systemctlStatus,
];
