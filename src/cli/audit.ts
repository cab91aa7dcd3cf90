import { Command } from 'commander';
import type { FolderOptions } from '../commands/audit/folders.ts';
import type { SandboxOptions } from '../io/sandbox/types.ts';
import { githubOf, type PolicyOptions, withPolicyOption, withSandboxOptions, withScaleOptions } from './options.ts';
import { emit, type OutputOptions, withOutputOptions } from './output.ts';
import { progressLine, warn } from './progress.ts';

type AuditOptions = OutputOptions & SandboxOptions & PolicyOptions & Pick<FolderOptions, 'base' | 'shard' | 'cache'>;

const declared = new Command('audit')
  .description("run a repository's hooks in a sandbox, and check them against the policy (the default command)")
  .argument('[dir...]', 'the repositories (default: this folder)')
  .option('--base <ref>', 'compare with this commit, and take the policy from it');

export const auditCommand: Command = withOutputOptions(
  withSandboxOptions(withScaleOptions(withPolicyOption(declared))),
).action(async (folders: string[], options: AuditOptions) => {
  const [{ auditFolders }, { loadPolicy }, { createSandbox }] = await Promise.all([
    import('../commands/audit/folders.ts'),
    import('../commands/load-policy.ts'),
    import('../io/sandbox/sandbox.ts'),
  ]);
  const { base, shard, cache } = options;
  const github = githubOf(options);
  const progress = progressLine();
  const report = await auditFolders(folders.length > 0 ? folders : ['.'], {
    organisation: await loadPolicy(options.policy, github),
    github,
    invocation: options,
    sandbox: createSandbox(options),
    base,
    shard,
    cache,
    onProgress: progress.update,
    onWarning: warn,
  }).finally(progress.clear);
  await emit(report, options);
});
