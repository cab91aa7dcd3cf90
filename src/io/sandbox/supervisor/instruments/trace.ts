// Has shell, Python and Node log what the project's own code does, and reads that log.
import path from 'node:path';
import { isProgram } from '../../../programs.ts';
import { INSTRUMENTS } from '../../protocol.ts';
import type { Job, Launch, TraceStep } from '../../types.ts';
import { nameInProject, put, readLog } from '../files.ts';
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

export function installTrace(): void {
  put(`${JOB}/trace.sh`, traceShell);
  put(`${JOB}/trace.py`, tracePython);
  put(`${JOB}/trace.cjs`, traceNode);
  if (isProgram(BASH)) put(`${JOB}/traced/sh`, `#!/bin/sh\nexec ${BASH} "$@"\n`, 0o755);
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
export function readTrace(job: Job): TraceStep[] {
  const steps = [...new Set(readLog(`${JOB}/trace`, MAX_LOG_BYTES).split(RECORD))].flatMap((record): TraceStep[] => {
    const [where = '', line, op = '', ...args] = record.replace(/\n$/, '').split(FIELD, MAX_ARGUMENTS);
    const file = where && nameInProject(path.resolve(job.cwd, where), job);
    if (file === undefined || !op || INSTALLED.test(file)) return [];
    return [{ file, line: Number(line) || 0, op, args: args.map((each) => each.slice(0, MAX_ARGUMENT_LENGTH)) }];
  });
  return steps.filter(
    ({ op, args }, index) => index < MAX_STEPS || op === 'at' || args[0]?.startsWith('hookproof_at='),
  );
}
