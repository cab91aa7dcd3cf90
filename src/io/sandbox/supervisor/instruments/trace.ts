// Has shell, Python and Node log what the project's own code does, and reads that log.
import { closeSync, openSync, readSync } from 'node:fs';
import path from 'node:path';
import { pathWithin } from '../../../../core/paths.ts';
import { shellWord } from '../../../../core/shell/quote.ts';
import { isProgram } from '../../../programs.ts';
import { INSTRUMENTS } from '../../protocol.ts';
import type { Job, Launch, TraceStep } from '../../types.ts';
import { put, succeeds } from '../files.ts';
import traceNode from './trace.js?text';
import tracePython from './trace.py?text';
import traceShell from './trace.sh?text';

const JOB = `${INSTRUMENTS}/job`;
const BASH = '/bin/bash';
const MAX_LOG_BYTES = 2 ** 22;
const MAX_STEPS = 3000;
const MAX_ARGUMENTS = 40;
const MAX_ARGUMENT_LENGTH = 4000;
/** The log's records and their fields start with these. */
const [RECORD, FIELD] = ['\x1e', '\x1f'];
const INSTALLED = /(^|\/)(node_modules|\.?venv|site-packages)\//;

export function installTrace({ projectPath, files = [], fakeCommands = [] }: Job, searchPath: string): void {
  put(`${JOB}/trace.sh`, traceShell);
  put(`${JOB}/trace.py`, tracePython);
  put(`${JOB}/trace.cjs`, traceNode);
  if (isProgram(BASH)) put(`${JOB}/traced/sh`, `#!/bin/sh\nexec ${BASH} "$@"\n`, 0o755);

  // To git, a file with probes must look unchanged. Only a hook that starts git pays for that.
  const git = searchPath
    .split(':')
    .map((folder) => path.join(folder, 'git'))
    .find(isProgram);
  const probed = files.filter(({ content }) => /hookproof_|^#!/.test(content)).map((file) => shellWord(file.path));
  if (!git || probed.length === 0 || fakeCommands.some(({ words }) => words[0] === 'git')) return;
  const hide = `${shellWord(git)} -C ${shellWord(projectPath)} update-index --assume-unchanged -- ${probed.join(' ')}`;
  const once = `[ -e ${JOB}/hidden ] || { ${hide} 2>/dev/null; : >${JOB}/hidden; }`;
  put(`${JOB}/traced/git`, `#!/bin/sh\n${once}\nexec ${shellWord(git)} "$@"\n`, 0o755);
}

/** Only bash can say where it is, so it takes the place of `sh`. */
export function traced({ argv, env, ...launch }: Launch): Launch {
  return {
    ...launch,
    argv: argv[0] === '/bin/sh' && isProgram(BASH) ? argv.with(0, BASH) : argv,
    env: {
      ...env,
      PATH: `${JOB}/traced:${env.PATH}`,
      BASH_ENV: `${JOB}/trace.sh`,
      // Or bash would take the socket on its stdin for a remote login, and skip that file.
      SHLVL: '2',
      BUN_OPTIONS: `--preload ${JOB}/trace.cjs`,
      NODE_OPTIONS: `${env.NODE_OPTIONS ?? ''} --require=${JOB}/trace.cjs`,
    },
  };
}

/** Each distinct step once. Those that mark a place are kept past the limit. */
export function readTrace({ projectPath, cwd }: Job): TraceStep[] {
  const steps = [...new Set(readLog().split(RECORD))].flatMap((record): TraceStep[] => {
    const [where = '', line, op = '', ...args] = record.replace(/\n$/, '').split(FIELD, MAX_ARGUMENTS);
    const file = where && pathWithin(projectPath, path.resolve(cwd, where));
    if (file === undefined || !op || INSTALLED.test(file)) return [];
    return [{ file, line: Number(line) || 0, op, args: args.map((each) => each.slice(0, MAX_ARGUMENT_LENGTH)) }];
  });
  return steps.filter(
    ({ op, args }, index) => index < MAX_STEPS || op === 'at' || args[0]?.startsWith('hookproof_at='),
  );
}

function readLog(): string {
  const buffer = Buffer.allocUnsafe(MAX_LOG_BYTES);
  let length = 0;
  succeeds(() => {
    // A hook could put a pipe in its place.
    const descriptor = openSync(`${JOB}/trace`, 'r+');
    succeeds(() => {
      length = readSync(descriptor, buffer, 0, MAX_LOG_BYTES, 0);
    });
    closeSync(descriptor);
  });
  return buffer.toString('utf8', 0, length);
}
