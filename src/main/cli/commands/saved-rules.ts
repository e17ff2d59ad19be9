import { Option, type Command } from 'commander';
import { RuleChange } from '../../../shared/contract/packs.ts';
import { UserError } from '../../../shared/errors.ts';
import { changeSavedRule, removeSavedRule, savedRules } from '../../packs/team/installed-packs.ts';
import { print, printJson, table, warn } from '../terminal.ts';
import { packsOption } from '../with-case.ts';

interface RuleFlags {
  packs: string;
  json?: boolean;
}

function list({ packs, json }: RuleFlags) {
  const rules = savedRules(packs);
  if (json) return printJson(rules);
  if (rules.length === 0) return print('No search is saved as a rule.');
  const rows = rules.map(({ id, severity, title, query }) => [id, severity, title, query]);
  return print(table([['id', 'severity', 'title', 'query'], ...rows]));
}

function edit(id: string, { packs, ...words }: RuleFlags) {
  if (Object.keys(words).length === 0) {
    throw new UserError('Give --query, --title, --severity, --cause or --fix.');
  }
  const { data: change, error } = RuleChange.safeParse({ id, ...words });
  if (error) throw new UserError(`--${error.issues[0]!.path.join()} cannot be empty.`);
  changeSavedRule(packs, change);
  warn(`Changed ${id}.`);
}

function remove(id: string, { packs }: RuleFlags) {
  removeSavedRule(packs, id);
  warn(`Removed ${id}.`);
}

export function addSavedRules(program: Command): void {
  const rule = program.command('rule').description('list, edit and remove searches saved as rules');
  rule
    .command('list')
    .description('list the saved rules')
    .addOption(packsOption())
    .option('--json', 'print JSON')
    .action(list);
  rule
    .command('edit <id>')
    .description('change the parts of a saved rule that are given')
    .option('--query <query>', 'the search')
    .option('--title <text>', "the finding's title")
    .addOption(new Option('--severity <level>').choices(RuleChange.shape.severity.unwrap().options))
    .option('--cause <text>', 'why it happens')
    .option('--fix <text>', 'what to do')
    .addOption(packsOption())
    .action(edit);
  rule
    .command('remove <id>')
    .description('remove a saved rule')
    .addOption(packsOption())
    .action(remove);
}
