import { readFile } from 'node:fs/promises';
import { Command, InvalidArgumentError } from 'commander';
import { type Filters, VISIBILITIES } from '../commands/org/filter.ts';
import type { AcceptedGaps } from '../commands/org/gaps.ts';
import { limitDebugToStacks } from '../core/debug.ts';
import { messageOf, UserError } from '../core/errors.ts';
import { tokenInEnvironment } from '../io/github/server.ts';
import type { SandboxOptions } from '../io/sandbox/types.ts';
import { logMayBePublic } from '../report/model/privacy.ts';
import type { Shard } from '../report/model/shard.ts';
import { collect, type PolicyOptions, withPolicyOption, withSandboxOptions, withScaleOptions } from './options.ts';
import { emit, type OutputOptions, withOutputOptions } from './output.ts';
import { progressLine, warn } from './progress.ts';

interface OrgOptions extends OutputOptions, SandboxOptions, PolicyOptions, Filters, AcceptedGaps {
  topic?: string[];
  shard?: Shard;
  cache?: string;
  appId?: string;
  appKey?: string;
  issues?: boolean;
  install?: boolean;
  showPrivate?: boolean;
}

function collectVisibilities(text: string, earlier?: string[]): string[] {
  const items = collect(text.toLowerCase(), earlier);
  if (items.every((item) => VISIBILITIES.some((known) => known === item))) return items;
  throw new InvalidArgumentError('Use public, private or internal.');
}

const declared = new Command('org')
  .description('audit every repository of a GitHub organisation or user, with the token in GITHUB_TOKEN')
  .argument('<org>', 'the organisation or user')
  .option('--include <names>', 'only repositories with these names; * stands for any text', collect)
  .option('--exclude <names>', 'leave out repositories with these names', collect)
  .option('--topic <topics>', 'only repositories with one of these topics', collect)
  .option('--visibility <kinds>', 'only public, private or internal repositories', collectVisibilities)
  .option('--archived', 'audit archived repositories too')
  .option('--no-forks', 'leave out forks')
  .option('--allow-empty', 'accept a scan that finds no repository to audit')
  .option('--allow-selected', 'accept an App that sees only selected repositories')
  .option('--app-id <id>', 'sign in as this GitHub App, instead of a token')
  .option('--app-key <file>', "the App's private key")
  .option('--install', 'install locked packages for the hooks that need them, with install scripts off')
  .option('--issues', 'keep one issue open in each failing repository');

export const orgCommand: Command = withOutputOptions(
  withSandboxOptions(withScaleOptions(withPolicyOption(declared))),
).action(scan);

async function scan(owner: string, options: OrgOptions): Promise<void> {
  const [{ auditOrganisation }, { accessTo }, { loadPolicy }, { optionsToRepeat }, { createSandbox }] =
    await Promise.all([
      import('../commands/org/scan.ts'),
      import('../io/github/access.ts'),
      import('../commands/load-policy.ts'),
      import('../commands/repeat-options.ts'),
      import('../io/sandbox/sandbox.ts'),
    ]);
  const { shard, cache, install, issues, githubUrl, appId, appKey, allowEmpty, allowSelected } = options;
  const withholdsPrivate = !options.showPrivate && logMayBePublic();
  if (withholdsPrivate) limitDebugToStacks();
  const progress = progressLine();

  const access = accessTo(owner, {
    token: tokenInEnvironment(),
    app: { id: appId, privateKey: appKey && (await readKey(appKey)) },
    githubUrl,
    writesIssues: issues,
    onWait: warn,
  });
  await auditOrganisation(access, {
    organisation: await loadPolicy(options.policy, { token: await access.token(), githubUrl, onWait: warn }),
    sandbox: createSandbox(options),
    filters: { ...options, topics: options.topic },
    shard,
    cache,
    install,
    issues,
    allowEmpty,
    allowSelected,
    withholdsPrivate,
    repeated: optionsToRepeat(options),
    onReport: (report) => {
      progress.clear();
      return emit(report, options);
    },
    onProgress: progress.update,
    onWarning: warn,
  }).finally(progress.clear);
}

function readKey(file: string): Promise<string> {
  return readFile(file, 'utf8').catch((error) => {
    // Given the key instead of its path, the system's message would print it.
    const reason = file.includes('PRIVATE KEY') ? 'Give the path of its file.' : messageOf(error);
    throw new UserError(`Cannot read the App's private key. ${reason}`);
  });
}
