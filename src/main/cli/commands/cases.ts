import type { Command } from 'commander';
import { removeInput } from '../../engine/case/remove-input.ts';
import { deleteCase, renameCase } from '../../store/closed-case.ts';
import { print, printJson, table, warn } from '../terminal.ts';
import { caseCommand, withCase, type CaseFlags } from '../with-case.ts';

type FinalFlags = CaseFlags & { yes?: boolean };

/** A command that cannot be undone, and so does nothing without `--yes`. */
const finalCommand = (program: Command, name: string, description: string) =>
  caseCommand(program, name, description)
    .option('--yes', 'do it, though it cannot be undone')
    .hook('preAction', (command) => {
      if (command.opts<FinalFlags>().yes) return;
      command.error(`error: this would ${description}. It cannot be undone: add --yes.`);
    });

function addInputs(program: Command): void {
  caseCommand(program, 'inputs', 'list what was added to the case').action((flags: CaseFlags) =>
    withCase(flags, { readOnly: true }, ({ inputs }) => {
      const rows = inputs.map(({ name, bytes }) => [bytes, name]);
      return flags.json ? printJson(inputs) : print(table([['BYTES', 'NAME'], ...rows]));
    }),
  );

  finalCommand(program, 'remove', 'remove an input from the case, with the pins that cite it')
    .argument('<input>', 'its name, as “inputs” lists it')
    .action((name: string, flags: FinalFlags) =>
      withCase(flags, {}, async (openCase) => {
        await removeInput(openCase, name);
        if (flags.json) await printJson(openCase.inputs);
        else warn(`Removed ${name} from the case.`);
      }),
    );
}

export function addCases(program: Command): void {
  addInputs(program);

  caseCommand(program, 'rename', "rename the case's folder")
    .argument('<name>')
    .action((name: string, flags: CaseFlags) => {
      const dir = renameCase(flags.case, name);
      return flags.json ? printJson({ dir }) : warn(`The case is now ${dir}.`);
    });

  finalCommand(program, 'delete', "delete the case's folder and all that is in it").action(
    async (flags: FinalFlags) => {
      await deleteCase(flags.case);
      warn(`Deleted ${flags.case}.`);
    },
  );
}
