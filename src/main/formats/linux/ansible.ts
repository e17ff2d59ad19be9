import type { Level } from '../../../shared/model.ts';
import type { LineFormat } from '../format.ts';
import { fieldsOf } from '../generic/parts/json-object.ts';
import { scoreLog } from '../generic/parts/log-score.ts';
import { readIsoStamp } from '../generic/stamps/stamps.ts';
import type { RecordHead } from '../record-head.ts';

/** `2021-03-01 16:39:32,398 p=12458 u=deploy n=ansible | `; since 2.18 with a level before the bar. */
const LOGGED = /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d,\d{3} p=(\d+) u=[^|]{0,200}\| */;
const COLOUR = /\u001b\[[\d;]*m/g;

const HEADING =
  /^(?:(?:TASK:?|RUNNING HANDLER|NOTIFIED:) \[(.*)\]|PLAY \[|PLAY RECAP|NO MORE HOSTS)/;
const RESULT = /^(ok|changed|skipping|fatal|failed): \[([^\]\s]+)/;
const AD_HOC = /^(\S+) \| (SUCCESS|CHANGED|FAILED|UNREACHABLE)\b/;
const RECAP = /^(\S+) +: +ok=\d+ +changed=\d+ +unreachable=(\d+) +failed=(\d+)/;
const NOTICES: [RegExp, Level][] = [
  [/^(?:ERROR[!:]|\[ERROR\])/, 'error'],
  [/^ ?\[(?:DEPRECATION )?WARNING\]|^FAILED - RETRYING/, 'warning'],
  [/^included: |^\.\.\.ignoring/, 'info'],
];
const RESULTS: Record<string, string | undefined> = { fatal: 'failed', success: 'ok' };

function resultOf(text: string): { target: string; result: string } | undefined {
  const played = RESULT.exec(text);
  const adHoc = played ? null : AD_HOC.exec(text);
  const [word, target] = [played?.[1] ?? adHoc?.[2]?.toLowerCase(), played?.[2] ?? adHoc?.[1]];
  if (!word || !target) return undefined;
  return {
    target,
    result: text.includes(': UNREACHABLE!') ? 'unreachable' : (RESULTS[word] ?? word),
  };
}

/** Returns whether the text starts a record. */
function describe(text: string, task: string, head: RecordHead): boolean {
  const outcome = resultOf(text);
  if (outcome) {
    head.fields = fieldsOf(Object.entries({ task, ...outcome }));
    if (['failed', 'unreachable'].includes(outcome.result)) head.level = 'error';
    return true;
  }
  const recap = RECAP.exec(text);
  if (recap) {
    head.fields = [{ name: 'target', value: recap[1]! }];
    if (Number(recap[2]) + Number(recap[3]) > 0) head.level = 'error';
    return true;
  }
  const level = NOTICES.find(([sign]) => sign.test(text))?.[1];
  if (level) head.level = level;
  return level !== undefined || HEADING.test(text);
}

export const ansible: LineFormat = {
  kind: 'lines',
  id: 'ansible',
  title: 'Ansible output',

  detect(probe) {
    const isOwn = (line: string) =>
      (HEADING.test(line) && line.includes('***')) || AD_HOC.test(line);
    const opens = probe.lines.slice(0, 20).some((line) => isOwn(line.replace(COLOUR, '')));
    return scoreLog(probe, (line) => LOGGED.test(line)) || (opens ? 0.6 : 0);
  },

  open() {
    let task = '';
    return (line, head) => {
      const logged = LOGGED.exec(line);
      if (logged) {
        readIsoStamp(line, 0, head);
        head.pid = Number(logged[1]);
        head.messageStart = logged[0].length;
      }
      const text = line.slice(logged?.[0].length).replace(COLOUR, '');
      const heading = HEADING.exec(text);
      if (heading) task = heading[1] ?? '';
      if (!describe(text, task, head) && !logged) return false;
      head.source = 'ansible';
      return true;
    };
  },
};
