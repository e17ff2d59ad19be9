import { Option, type Command } from 'commander';
import {
  PATTERN_ORDERS,
  type Pattern,
  type PatternRequest,
} from '../../../shared/contract/workbench.ts';
import { toIso } from '../../../shared/time.ts';
import { patternsOf } from '../../engine/handlers/workbench.ts';
import { print, printJson, table } from '../terminal.ts';
import { caseCommand, withCase, type CaseFlags } from '../with-case.ts';

interface PatternFlags extends CaseFlags {
  sort: PatternRequest['order'];
  plainText: boolean;
}

const HEADINGS = ['COUNT', 'LEVEL', 'HOSTS', 'FIRST', 'LAST', 'PATTERN', 'SHAPE'];

function asRow({ count, level, hosts, first, last, pattern, text }: Pattern) {
  const times = [first, last].map((time) => (time === null ? null : toIso(time)));
  return [count, level, hosts.length, ...times, pattern, text];
}

/** The released JSON calls a pattern's text `shape`. */
const asJson = ({ pattern, text, ...rest }: Pattern) => ({ pattern, shape: text, ...rest });

export function addPatterns(program: Command): void {
  caseCommand(program, 'patterns', 'print the patterns of the messages, with their counts')
    .argument('[query...]', 'count only the records that match this search')
    .addOption(
      new Option('--sort <order>', 'which come first').choices(PATTERN_ORDERS).default('frequent'),
    )
    .option('--plain-text', 'also count text in no known format', false)
    .action((words: string[], flags: PatternFlags) =>
      withCase(flags, { readOnly: true }, async (openCase) => {
        const list = await patternsOf(openCase, {
          query: words.join(' '),
          order: flags.sort,
          plainText: flags.plainText,
          range: null,
          absentFrom: null,
        });
        const patterns = list.page(0, Infinity);
        await (flags.json
          ? printJson(patterns.map(asJson))
          : print(table([HEADINGS, ...patterns.map(asRow)])));
      }),
    );
}
