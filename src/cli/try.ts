import { Command, Option } from 'commander';
import { CONDITION_NAMES, PERMISSION_MODES } from '../core/conditions.ts';
import { withPolicyOption, withSandboxOptions } from './options.ts';

/** Each of these options says what to try, so only one may be given. */
const WHAT_TO_TRY = ['bash', 'read', 'write', 'tool', 'calls', 'scenario'];
const exclusive = (flags: string, description: string): Option => {
  const option = new Option(flags, description);
  return option.conflicts(WHAT_TO_TRY.filter((name) => name !== option.attributeName()));
};

const declared = new Command('try')
  .description('show whether Claude Code would run a call; the hooks see the call, but it is never run')
  .argument('[dir]', 'the repository', '.')
  .addOption(exclusive('--bash <command>', 'a shell command'))
  .addOption(exclusive('--read <path>', 'a Read of this file'))
  .addOption(exclusive('--write <path>', 'a Write of this file'))
  .addOption(exclusive('--tool <name>', 'a call of any tool, with --input'))
  .addOption(exclusive('--calls <file>', 'a JSON array of calls'))
  .option('--input <json>', "the tool's input; with --hook alone, fields of the event")
  .option('--cwd <dir>', "the call's working directory, inside the repository")
  .addOption(
    new Option('--mode <mode>', 'one permission mode; by default, the one that stops least').choices(PERMISSION_MODES),
  )
  .option('--condition <names>', `conditions to try it under, joined by commas: ${CONDITION_NAMES}`)
  .option('--given <json>', 'a state to set up first, such as {"branch":"main"}; see docs/policy.md')
  .option('--hook <id>', 'run this one hook, on its own event, and show what it does')
  .option('--fields <json>', "with --hook, fields of the event's payload")
  .addOption(
    exclusive('--scenario <name>', 'with --hook, send it this invalid input').choices([
      'empty-tool-input',
      'empty-object',
      'not-json',
    ]),
  )
  .addOption(new Option('--format <format>', 'how to print the result').choices(['text', 'json']).default('text'));

export const tryCommand: Command = withSandboxOptions(withPolicyOption(declared)).action(async (folder, options) =>
  (await import('./try-run.ts')).runTry(folder, options),
);
