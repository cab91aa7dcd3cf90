import { Command, Option } from 'commander';
import { withPolicyOption, withSandboxOptions } from './options.ts';

const SUBJECTS = ['bash', 'read', 'write', 'tool', 'calls', 'scenario'];
const subject = (flags: string, description: string): Option => {
  const option = new Option(flags, description);
  return option.conflicts(SUBJECTS.filter((name) => name !== option.attributeName()));
};

const declared = new Command('try')
  .description("give Claude Code's verdict on a call; the call is shown to the hooks, and never carried out")
  .argument('[dir]', 'the checkout', '.')
  .addOption(subject('--bash <command>', 'a shell command'))
  .addOption(subject('--read <path>', 'a Read of this file'))
  .addOption(subject('--write <path>', 'a Write of this file'))
  .addOption(subject('--tool <name>', 'a call of any tool, with --input'))
  .addOption(subject('--calls <file>', 'a JSON array of calls'))
  .option('--input <json>', "the tool's input; with --hook alone, fields of the event")
  .option('--cwd <dir>', 'the folder that the model has changed to, within the project')
  .option('--condition <name>', 'subdirectory, spaced-path, large-input, encoding, or without-PROGRAM')
  .option('--hook <id>', 'run this one hook, on its own event, and show what it does')
  .addOption(
    subject('--scenario <name>', 'with --hook, a broken input').choices([
      'empty-tool-input',
      'empty-object',
      'not-json',
    ]),
  )
  .addOption(new Option('--format <format>', 'how to print the result').choices(['text', 'json']).default('text'));

export const tryCommand: Command = withSandboxOptions(withPolicyOption(declared)).action(async (folder, options) =>
  (await import('./try-run.ts')).runTry(folder, options),
);
