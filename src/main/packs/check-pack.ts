import { messageOf } from '../../shared/errors.ts';
import { capturesOf, namesGivenBy } from './syntax/captures.ts';
import type { ChangePattern } from './schema/changes.ts';
import { RECORD_VALUES, parsePackQuery } from './syntax/pack-query.ts';
import { FILTERS, TOTALS, placeholdersIn } from './syntax/template.ts';
import { comparisonsOf, subjectOf, type Clause } from './schema/clause.ts';
import type { Change } from './schema/history.ts';
import type { Knowledge } from './knowledge.ts';
import { MANIFEST, WORKBENCH } from './pack-files.ts';
import type { ChecklistPlan, Rule } from './schema/pack.ts';
import { problemAt, type Origin, type Pack, type Placed, type Problem } from './pack.ts';
import type { Reason } from './schema/reasons.ts';

type Path = PropertyKey[];
/** Notes a problem unless `fine`. */
type Expect = (fine: boolean, path: Path, message: string) => void;

const WITH_QUERY = ['find', 'unless', 'absent', 'silence', 'siblings'];
const MAY_COME_FIRST = ['find', 'silence', 'setting', 'unset', 'version', 'role'];

/** Finds what the schema cannot: wrong queries, and names that refer to nothing. */
class PackCheck {
  readonly problems: Problem[] = [];
  readonly #knowledge: Knowledge;
  readonly #ruleIds: string[];

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
    this.#ruleIds = knowledge.rules.map((rule) => rule.id);
  }

  at(origin: Origin): Expect {
    return (fine, path, message) => {
      if (!fine) this.problems.push(problemAt(origin, path, message));
    };
  }

  query(expect: Expect, path: Path, text: string) {
    try {
      parsePackQuery(text, this.#knowledge);
    } catch (error) {
      expect(false, path, messageOf(error));
    }
  }

  rule(rule: Placed<Rule>) {
    const expect = this.at(rule.origin);
    const clauses = [...rule.when, ...rule.also];
    const namesakes = this.#ruleIds.filter((id) => id === rule.id);
    expect(namesakes.length === 1, ['id'], `Another rule has the id ${rule.id}`);
    this.#chain(expect, clauses, (place) =>
      place < rule.when.length ? ['when', place] : ['also', place - rule.when.length],
    );
    for (const part of ['title', 'cause', 'confirm', 'verify'] as const) {
      this.#template(expect, [part], [rule[part]].flat().join('\n'), clauses);
    }
    for (const { text } of rule.fix) this.#template(expect, ['fix'], text, clauses);
    for (const name of rule.per) this.#name(expect, ['per'], name, rule.when);
    if (rule.recovered) this.query(expect, ['recovered'], rule.recovered);
    for (const part of ['effects', 'displaces'] as const) {
      for (const [at, link] of rule[part].entries()) this.#ruleId(expect, [part, at], link.rule);
    }
    for (const part of ['causes', 'follows'] as const) this.#conditions(expect, part, rule[part]);
  }

  reason({ origin, follows }: Placed<Reason>) {
    this.#conditions(this.at(origin), 'follows', follows);
  }

  change(change: Placed<Change>) {
    const expect = this.at(change.origin);
    this.query(expect, ['find'], change.find);
    this.#conditions(expect, 'follows', change.follows);
    this.#comparisons(expect, change, []);
    const isNamed = change.name !== undefined || capturesOf(change).includes('name');
    const needsName = change.subject !== 'host' && change.subject !== 'node';
    expect(isNamed || !needsName, ['subject'], 'Give the subject a `name`, or capture one');
  }

  changePattern(pattern: Placed<ChangePattern>) {
    const expect = this.at(pattern.origin);
    this.query(expect, ['find'], pattern.find);
    this.#comparisons(expect, pattern, []);
    const known = [...capturesOf(pattern), ...(pattern.differs ? ['was'] : [])];
    const uses = (key: string, name: string) =>
      expect(known.includes(name), [key], `${name} is no capture`);
    for (const { name } of placeholdersIn(pattern.say)) uses('say', name);
    if (pattern.differs) uses('differs', pattern.differs);
    for (const key of ['several', 'subject', 'fallback'] as const) {
      if (pattern[key]) uses(key, 'name');
    }
  }

  checklist(plan: Placed<ChecklistPlan>) {
    const expect = this.at(plan.origin);
    const namesakes = this.#knowledge.checklists.filter(({ id }) => id === plan.id);
    expect(namesakes.length === 1, ['id'], `Another checklist has the id ${plan.id}`);
    for (const id of plan.suggestedBy) this.#ruleId(expect, ['suggestedBy'], id);
    for (const [at, step] of plan.steps.entries()) {
      const later = plan.steps.slice(at + 1).map(({ id }) => id);
      expect(!later.includes(step.id), ['steps', at, 'id'], `Two steps have the id ${step.id}`);
      for (const id of step.rules) this.#ruleId(expect, ['steps', at, 'rules'], id);
      for (const part of ['failsWhen', 'passesWhen'] as const) {
        this.#chain(expect, step[part] ?? [], (place) => ['steps', at, part, place]);
      }
      for (const part of ['pass', 'fail'] as const) {
        const { next = 'end' } = step[part];
        const message = `${next} is neither a later step nor \`end\``;
        expect(next === 'end' || later.includes(next), ['steps', at, part, 'next'], message);
      }
    }
  }

  #chain(expect: Expect, clauses: readonly Clause[], pathOf: (place: number) => Path) {
    for (const [place, clause] of clauses.entries()) {
      const here: Expect = (fine, path, message) =>
        expect(fine, [...pathOf(place), ...path], message);
      const message = `The first clause must be one of: ${MAY_COME_FIRST.join(', ')}`;
      here(place > 0 || MAY_COME_FIRST.includes(clause.form), [], message);
      this.#clause(here, clause, clauses.slice(0, place));
      for (const part of ['say', 'otherwise', 'infer'] as const) {
        this.#template(here, [part], clause[part] ?? '', clauses);
      }
    }
  }

  #clause(expect: Expect, clause: Clause, earlier: readonly Clause[]) {
    const subject = subjectOf(clause);
    if (WITH_QUERY.includes(clause.form)) this.query(expect, [clause.form], subject);
    else this.#template(expect, [clause.form], subject, earlier);
    if (clause.form === 'blocked') this.#name(expect, ['blocked'], subject, earlier);
    if (clause.form === 'siblings') {
      expect(clause.by in this.#knowledge.fields, ['by'], `No pack has a field ${clause.by}`);
    }
    if ('where' in clause) this.#comparisons(expect, clause, earlier);
    const { log } = clause;
    expect(!log || this.#knowledge.logs.has(log), ['log'], `No pack describes the log ${log}`);
    const own = 'capture' in clause || 'where' in clause ? { ...clause, form: 'find' } : clause;
    if ('distinct' in clause && clause.distinct) {
      this.#name(expect, ['distinct'], clause.distinct, [own as Clause]);
      const isUsable = earlier.length > 0 && clause.count > 1;
      expect(isUsable, ['distinct'], 'Use it in a later clause, with a `count` of 2 or more');
    }
    for (const key of clause.same) {
      this.#name(expect, ['same'], key.own, [own as Clause]);
      if (earlier.length > 0) this.#name(expect, ['same'], key.earlier, earlier);
    }
    for (const part of ['of', 'since'] as const) {
      const name = (clause as { of?: string; since?: string })[part];
      const known = name === undefined || earlier.some(({ as }) => as === name);
      expect(known, [part], `No earlier clause has \`as: ${name}\``);
    }
  }

  #comparisons(expect: Expect, { where }: Pick<Change, 'where'>, earlier: readonly Clause[]) {
    for (const { name, operand } of comparisonsOf(where)) {
      if (operand.kind !== 'value' || operand.clause === undefined) continue;
      const from = earlier.filter(({ as }) => as === operand.clause);
      expect(from.length > 0, ['where', name], `No earlier clause has \`as: ${operand.clause}\``);
      this.#name(expect, ['where', name], operand.name, from);
    }
  }

  #conditions(expect: Expect, part: string, names: readonly string[]) {
    for (const [at, name] of names.entries()) {
      expect(this.#knowledge.conditions.has(name), [part, at], `No pack has a condition ${name}`);
    }
  }

  #ruleId(expect: Expect, path: Path, id: string) {
    expect(this.#ruleIds.includes(id), path, `No pack has a rule ${id}`);
  }

  #name(expect: Expect, path: Path, name: string, clauses: readonly Clause[]) {
    const fields = Object.keys(this.#knowledge.fields);
    const known = ['host', ...RECORD_VALUES, ...fields, ...clauses.flatMap(namesGivenBy)];
    expect(known.includes(name), path, `${name} is neither a capture nor a field`);
  }

  #template(expect: Expect, path: Path, template: string, clauses: readonly Clause[]) {
    for (const { clause, name, filter } of placeholdersIn(template)) {
      const from = clause ? clauses.filter(({ as }) => as === clause) : clauses;
      expect(!clause || from.length > 0, path, `No clause has \`as: ${clause}\``);
      expect(!filter || FILTERS.includes(filter), path, `The filters are: ${FILTERS.join(', ')}`);
      if (!TOTALS.includes(name)) this.#name(expect, path, name, from);
    }
  }
}

/** `knowledge` includes the pack, and all that it may refer to. */
export function checkPack(pack: Pack, knowledge: Knowledge): Problem[] {
  const check = new PackCheck(knowledge);
  const inManifest = check.at({ file: MANIFEST, path: [] });
  for (const query of pack.manifest.applies) check.query(inManifest, ['applies'], query);
  for (const id of pack.manifest.runsOn) {
    const isKnown = knowledge.packs.some(({ manifest }) => manifest.id === id);
    inManifest(isKnown, ['runsOn'], `No pack has the id ${id}`);
  }
  for (const [name, log] of Object.entries(pack.manifest.logs)) {
    check.query(inManifest, ['logs', name, 'find'], log.find);
  }
  for (const rule of pack.rules) check.rule(rule);
  for (const plan of pack.checklists) check.checklist(plan);
  for (const noise of pack.noise) check.query(check.at(noise.origin), ['find'], noise.find);
  for (const reason of pack.reasons) check.reason(reason);
  for (const pattern of pack.changePatterns) check.changePattern(pattern);
  for (const change of pack.history.changes) check.change(change);
  for (const { origin, find } of pack.history.replays)
    check.query(check.at(origin), ['find'], find);
  for (const [at, { find }] of (pack.workbench?.counters ?? []).entries())
    check.query(check.at({ file: WORKBENCH, path: ['counters', at] }), ['find'], find);
  return check.problems;
}
