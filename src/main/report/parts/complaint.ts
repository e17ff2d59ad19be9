import type { ReportContext } from '../material.ts';
import { bullets, paragraph, type Part } from '../model.ts';

export function complaint({ words, complaint: given }: ReportContext): Part {
  const { own, say, lines, time, join, redactor } = words;
  const [when, host, job] = [given.time.trim(), given.host.trim(), given.job.trim()];
  const hosts = host.split(/,? +/).map((name) => redactor.host(name));
  const particulars = [
    ...(when ? [own`When: ${given.at === null ? say(when) : time(given.at)}`] : []),
    ...(host ? [own`Where: ${join(hosts, ', ')}`] : []),
    ...(job ? [own`Job: ${redactor.field('job name', job)}`] : []),
  ];
  return {
    kind: 'complaint',
    title: own`What was reported`,
    prose: [...lines(given.symptom).map(paragraph), ...bullets(particulars)],
    exhibits: [],
  };
}
