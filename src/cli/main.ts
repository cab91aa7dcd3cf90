#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { enableDebug } from '../core/debug.ts';
import { exitOnUncaughtError, explainError } from '../core/errors.ts';
import { printable } from '../core/text/plain.ts';
import { VERSION } from '../core/version.ts';
import { adviseCommand } from './advise.ts';
import { auditCommand } from './audit.ts';
import { explainCommand } from './explain.ts';
import { fixCommand } from './fix.ts';
import { initCommand } from './init.ts';
import { orgCommand } from './org.ts';
import { print } from './output.ts';
import { reportCommand } from './report.ts';
import { tryCommand } from './try.ts';

// Each command's module only declares it, and imports its work when it runs: start-up stays close to Node's own.
const commands: Command[] = [
  auditCommand,
  tryCommand,
  orgCommand,
  reportCommand,
  initCommand,
  fixCommand,
  adviseCommand,
  explainCommand,
];

const HELP_FOOTER = `
Exit status:
  0  success
  1  the audit failed: the policy is not met
  2  the command could not do its work

For errors and false positives, see docs/troubleshooting.md in hookproof's
repository or package.`;

function showError(explanation: string): void {
  console.error(`error: ${printable(explanation)}`);
}

exitOnUncaughtError(showError);

const program = new Command('hookproof')
  .description(
    'Proves that the hooks guarding Claude Code really stop dangerous calls. It runs them in a sandbox, and finds ' +
      'those that are fail-open: they look right, but let the call run.',
  )
  .addHelpText('afterAll', HELP_FOOTER)
  .version(VERSION)
  .option('--debug', 'log each hook run, and the stack of a bug, to standard error')
  .on('option:debug', () => enableDebug((line) => console.error(`debug: ${line}`)))
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ writeOut: print })
  .exitOverride();
for (const command of commands) {
  program.addCommand(command.copyInheritedSettings(program), { isDefault: command.name() === 'audit' });
}

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) showError(explainError(error));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
});
