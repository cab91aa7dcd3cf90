import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { Installation } from '../../../src/io/install/installation.ts';
import { openProject } from '../../../src/io/project/open.ts';
import { scratchFolder, writeFiles, writeRepository } from '../../support/repository.ts';
import { openSession } from '../sandbox/support.ts';

/** The files, with the lock file that the real manager makes of them. It has a home folder of its own. */
export async function locked(files, lock, command, env = {}) {
  const folder = scratchFolder();
  writeFiles(folder, files);
  const { PATH, npm_config_registry } = process.env;
  const own = { PATH, npm_config_registry, HOME: scratchFolder(), ...env };
  await promisify(execFile)('sh', ['-c', `${command} >&2`], { cwd: folder, env: own });
  return { ...files, [lock]: readFileSync(path.join(folder, lock), 'utf8') };
}

export const lockedByNpm = (files) =>
  locked(files, 'package-lock.json', 'npm install --package-lock-only --ignore-scripts --no-audit');

/** Installs from every lock file. `sh` runs a script as a hook would be run. */
export async function install(sandbox, files) {
  const folder = writeRepository(files);
  const installation = new Installation(await openProject(folder), sandbox);
  onTestFinished(() => installation.remove());
  const problems = (await installation.add(() => true)).map(({ message }) => message);
  const session = await openSession(sandbox, folder);
  onTestFinished(session.close);
  return { problems, folder, sh: session.sh, has: (file) => existsSync(path.join(folder, file)) };
}

/** A workspace whose own scripts, and whose dependency's, all raise the alarm. */
export function workspaceOn({ publish, alarm }, fields = {}) {
  const scripts = { preinstall: alarm.sh, install: alarm.sh, postinstall: alarm.sh, prepare: alarm.sh };
  const command = '#!/usr/bin/env node\nconsole.log("command")';
  publish(
    'verdicts',
    { 'index.js': 'module.exports = "deny"', 'cli.js': command },
    { scripts, bin: { verdicts: 'cli.js' } },
  );
  publish('inner', { 'index.js': 'module.exports = "inner"' });
  const devDependencies = { verdicts: '1.0.0', vendored: 'file:./vendor/copy' };
  return {
    'package.json': JSON.stringify({
      name: 'root',
      private: true,
      workspaces: ['packages/*'],
      scripts,
      devDependencies,
      ...fields,
    }),
    'packages/a/package.json': JSON.stringify({
      name: 'a',
      version: '1.0.0',
      scripts,
      dependencies: { inner: '1.0.0' },
    }),
    'vendor/copy/package.json': JSON.stringify({ name: 'vendored', version: '1.0.0', main: 'lib/main.js', scripts }),
    'vendor/copy/lib/main.js': 'module.exports = "vendored"',
  };
}

export const USE_WORKSPACE = `node -p 'require("verdicts") + " " + require("vendored")'; node_modules/.bin/verdicts
  cd packages/a; node -p 'require("inner")'`;
export const WORKSPACE_OUTPUT = 'deny vendored\ncommand\ninner\n';
