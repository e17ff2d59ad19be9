import { Learner } from '../../src/main/redact/learn/learner.ts';
import { Redactor } from '../../src/main/redact/redactor.ts';
import { issueAliases } from '../../src/main/redact/replacer.ts';
import { SiteProfile } from '../../src/shared/redaction.ts';

/** What redaction knows after reading these files, given as `{ path: text }`. */
export function planFor(files, profile = {}) {
  const parsed = SiteProfile.parse(profile);
  const learner = new Learner(parsed.patterns);
  for (const [path, text] of Object.entries(files)) {
    learner.read(path);
    learner.read(text);
  }
  const plan = {
    learned: learner.learning.result(),
    profile: parsed,
    aliases: { salt: 'test', series: {}, spellings: [], base: 0 },
  };
  issueAliases(plan, false);
  return plan;
}

/** A redactor that has learned from these files, with no case on disk. */
export const redactorFor = (files, profile) =>
  new Redactor(planFor(files, profile), { fieldsAt: () => [], saveAliases() {} });

/** Takes a text with what must go between « and ». Nothing else of it may change. */
export function faultsInHiding(marked) {
  const text = marked.replace(/[«»]/g, '');
  const redactor = redactorFor({ 'a.log': text });
  const redacted = redactor.redact(text);
  const parts = marked.split(/«.*?»/s).map((part) => RegExp.escape(part));
  const isIntact = new RegExp(`^${parts.join('[\\w\\[\\].:=, -]+')}$`).test(redacted);
  const leaked = marked
    .match(/(?<=«).*?(?=»)/gs)
    .filter((value) => redacted.toLowerCase().includes(value.toLowerCase()));
  return [
    ...(isIntact ? [] : [`damaged: ${redacted}`]),
    ...leaked.map((value) => `leaked: ${value}`),
    ...redactor.scan(redacted).map(({ value }) => `refused: ${value}`),
  ];
}
