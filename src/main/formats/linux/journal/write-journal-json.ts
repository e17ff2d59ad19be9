import type { Level } from '../../../../shared/model.ts';
import type { TextForm } from '../../format.ts';

const PRIORITIES: Record<Level, string> = {
  critical: '2',
  error: '3',
  warning: '4',
  info: '6',
  debug: '7',
};

/** As `journalctl -o json` prints entries, with the fields that Bundlescope reads. */
export const AS_JOURNAL_JSON: TextForm = {
  ending: '.json',

  record(head, text) {
    const entry = {
      __REALTIME_TIMESTAMP: String(Math.round(head.written * 1000)),
      PRIORITY: PRIORITIES[head.level],
      _HOSTNAME: head.host || undefined,
      SYSLOG_IDENTIFIER: head.source || undefined,
      _PID: head.pid < 0 ? undefined : String(head.pid),
      _SYSTEMD_UNIT: head.fields?.find(({ name }) => name === 'unit')?.value,
      // The record's text starts with its writer: `hn01 sshd[811]: `.
      MESSAGE: text.slice(text.indexOf(': ', head.host.length + head.source.length) + 2),
    };
    return `${JSON.stringify(entry)}\n`;
  },
};
