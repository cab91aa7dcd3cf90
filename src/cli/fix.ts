import { Command } from 'commander';
import { withPolicyOption, withSandboxOptions } from './options.ts';

export const fixCommand: Command = withSandboxOptions(
  withPolicyOption(new Command('fix'))
    .description('print a diff that fixes simple problems; a second audit checks each fix')
    .argument('[dir]', 'the repository', '.')
    .option('--write', 'also apply the diff'),
).action(async (folder, options) => (await import('./fix-run.ts')).runFix(folder, options));
