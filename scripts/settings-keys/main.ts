// Generates the table of settings keys from real Claude Code, run offline.
import { readFileSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { createPatch } from 'diff';
import { claudeProgram } from '../conformance/install.ts';
import { doctorOf } from './doctor.ts';
import { CLAUDE, runOffline } from './sandbox.ts';
import { statedSchema } from './schema.ts';
import { measureTable, renderTable } from './table.ts';
import { withUnstatedKeys } from './unstated.ts';

const TABLE_FILE = 'src/agents/claude/settings/settings-keys.yaml';

const options = new Command('npm run settings-keys --')
  .option('--release <version>', 'the release to install, unless CLAUDE_BIN names a program', 'latest')
  .option('--check', 'write nothing, and fail if the table would change')
  .parse()
  .opts<{ release: string; check?: boolean }>();

const claude = claudeProgram(options.release);
const version = await runOffline([CLAUDE, '--version'], { [CLAUDE]: claude });
console.log(`Measuring ${version.trim()}. This takes several minutes.`);

const doctor = doctorOf(claude);
const schema = await withUnstatedKeys(await statedSchema(claude), doctor);
const [before, after] = [readFileSync(TABLE_FILE, 'utf8'), renderTable(await measureTable(schema, doctor))];

console.log(before === after ? `${TABLE_FILE} is up to date.` : createPatch(TABLE_FILE, before, after));
if (!options.check) writeFileSync(TABLE_FILE, after);
else if (before !== after) process.exitCode = 1;
