#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { messageOf } from '../core/errors.ts';
import { printable } from '../core/text/plain.ts';
import { VERSION } from '../core/version.ts';
import { adviseCommand } from './advise.ts';
import { auditCommand } from './audit.ts';
import { explainCommand } from './explain.ts';
import { fixCommand } from './fix.ts';
import { initCommand } from './init.ts';
import { orgCommand } from './org.ts';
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

const program = new Command('hookproof')
  .description('Proves that the hooks guarding Claude Code really stop dangerous calls.')
  .version(VERSION)
  .exitOverride();
for (const command of commands) {
  program.addCommand(command.copyInheritedSettings(program), { isDefault: command.name() === 'audit' });
}

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) console.error(`error: ${printable(messageOf(error))}`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
});
