import { type Command, InvalidArgumentError, Option } from 'commander';
import type { LookUpOptions } from '../commands/topics.ts';
import { BACKENDS } from '../io/sandbox/types.ts';
import { parseShard } from '../report/model/shard.ts';
import { warn } from './progress.ts';

/** Lets a list be given with commas, by repeating its option, or both. */
export function collect(text: string, earlier: string[] = []): string[] {
  const items = text.split(/[\s,]+/).filter(Boolean);
  if (items.length === 0) throw new InvalidArgumentError('It is empty.');
  return [...earlier, ...items];
}

export function withSandboxOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--sandbox <name>', 'the sandbox that hooks run in').choices(['auto', ...BACKENDS]).default('auto'),
    )
    .option('--image <name>', "a container image to run hooks in, instead of this machine's tools");
}

export interface PolicyOptions {
  policy?: string;
  githubUrl?: string;
}

export function withPolicyOption(command: Command): Command {
  return command
    .option('--policy <file>', "the organisation's policy: a path, or owner/repo/path@ref")
    .option('--github-url <url>', 'the server that the token is for (default: GITHUB_SERVER_URL, or github.com)');
}

/** How a command on local folders reaches GitHub. */
export function githubOf({ githubUrl }: PolicyOptions): LookUpOptions {
  return { githubUrl, onWait: warn, onWarning: warn };
}

export function withScaleOptions(command: Command): Command {
  return command
    .option('--shard <I/N>', 'audit only part I of N; `hookproof report` merges the parts', parseShard)
    .option('--cache <dir>', 'keep results here, and reuse those of unchanged repositories');
}
