import { type Command, Option } from 'commander';
import { BACKENDS } from '../io/sandbox/types.ts';
import { parseShard } from '../report/model/shard.ts';

export function withSandboxOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--sandbox <name>', 'the sandbox that hooks run in').choices(['auto', ...BACKENDS]).default('auto'),
    )
    .option('--image <name>', "a container image to run hooks in, instead of this machine's tools");
}

export function withPolicyOption(command: Command): Command {
  return command.option('--policy <file>', "the organisation's policy: a path, or owner/repo/path@ref");
}

export function withScaleOptions(command: Command): Command {
  return command
    .option('--shard <I/N>', 'audit only part I of N; `hookproof report` merges the parts', parseShard)
    .option('--cache <dir>', 'keep results here, and reuse those of unchanged repositories');
}
