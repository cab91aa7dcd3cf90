import { type Command, Option } from 'commander';
import { BACKENDS } from '../io/sandbox/types.ts';

export function withSandboxOptions(command: Command): Command {
  return command
    .addOption(new Option('--sandbox <name>', 'where hooks run').choices(['auto', ...BACKENDS]).default('auto'))
    .option('--image <name>', "a container image to run hooks in, in place of this machine's tools");
}

export function withPolicyOption(command: Command): Command {
  return command.option('--policy <file>', "the organisation's policy: a path, or owner/repo/path@ref");
}
