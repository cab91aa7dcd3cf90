import { Command, Option } from 'commander';
import { printableJson } from '../core/text/plain.ts';
import type { SandboxOptions } from '../io/sandbox/types.ts';
import { githubOf, type PolicyOptions, withPolicyOption, withSandboxOptions } from './options.ts';
import { print, terminalOptions } from './output.ts';

interface AdviseOptions extends SandboxOptions, PolicyOptions {
  format: 'text' | 'json';
  all?: boolean;
  ask: boolean;
}

export const adviseCommand: Command = withSandboxOptions(
  withPolicyOption(
    new Command('advise')
      .description('show what CLAUDE.md bans, whether anything enforces it, and a rule or scenario to paste')
      .argument('[dir]', 'the repository', '.')
      .addOption(new Option('--format <format>', 'how to print the advice').choices(['text', 'json']).default('text'))
      .option('--all', 'show every ban, and the other instructions')
      .option('--no-ask', 'do not ask questions, even on a terminal'),
  ),
).action(async (folder: string, options: AdviseOptions) => {
  const [{ advise }, { openUnderPolicy }, { createSandbox }, { askUser }, { adviceText }, { optionsToRepeat }] =
    await Promise.all([
      import('../commands/advise/advise.ts'),
      import('../commands/open-folder.ts'),
      import('../io/sandbox/sandbox.ts'),
      import('../commands/advise/ask.ts'),
      import('../commands/advise/text.ts'),
      import('../commands/repeat-options.ts'),
    ]);
  const { stdin, stderr } = process;
  const opened = await openUnderPolicy(folder, options.policy, githubOf(options));
  const unasked = await advise({ ...opened, sandbox: createSandbox(options) });
  if (options.format === 'json') return print(printableJson(unasked));
  const advice = options.ask && stdin.isTTY && process.stdout.isTTY ? await askUser(unasked, stdin, stderr) : unasked;
  await print(
    adviceText(advice, { ...terminalOptions(), all: options.all, repeated: optionsToRepeat(options, folder) }),
  );
});
