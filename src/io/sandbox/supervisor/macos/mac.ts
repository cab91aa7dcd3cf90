// Makes a job's programs behave like those of a stock Mac, and reads afterwards where that made a difference.
import { existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { uniqueBy } from '../../../../core/collections.ts';
import { shellWord } from '../../../../core/shell/quote.ts';
import { isProgram } from '../../../programs.ts';
import { ABSENT_PROGRAMS, BSD_PROGRAMS, COMMON_PROGRAMS, MACOS, macSearchPath, SHIMS } from '../../macos/system.ts';
import { SYSTEM_PATH } from '../../protocol.ts';
import { DIFFERENCE_KINDS, type Difference, type Job, type Launch, type Run } from '../../types.ts';
import { markUnread, NOWHERE, wasRead } from '../access-times.ts';
import { nameInProject, put, readLog, succeeds } from '../files.ts';
import common from './common.sh?text';
import date from './date.sh?text';
import grep from './grep.sh?text';
import helpers from './helpers.sh?text';
import programs from './programs.sh?text';
import regex from './regex.sh?text';
import sed from './sed.sh?text';
import startup from './startup.sh?text';
import stat from './stat.sh?text';

const OWN_SCRIPTS: Record<string, string> = { date, stat, grep: regex + grep, sed: regex + sed };
const ONLY_ON_MAC = ['md5', 'sysctl'];
/** One of Linux's own programs rejected an option, which may be one of BSD's. */
const GNU_USAGE = /^Try ['`](\S{1,100}) --help'/m;
const MAX_LOG_BYTES = 2 ** 18;
const MAX_DIFFERENCES = 50;
/** Bash repeats a word in its error messages, with what the rewrite put there. */
const INSERTED = new RegExp(String.raw`\$\(${MACOS}/[^)]*\)|\$\{APPLE_(BAD|EMPTY)=\}`, 'g');

/** The model's programs are written in bash. */
export const canModelMac = (): boolean => isProgram('/bin/bash');

/** Once for a sandbox. */
export function buildMac(searchPath: string): void {
  mkdirSync(COMMON_PROGRAMS, { recursive: true });
  const names = new Set(ABSENT_PROGRAMS);
  const folders = searchPath.split(':').filter((folder) => path.isAbsolute(folder) && existsSync(folder));
  for (const folder of uniqueBy(folders, (each) => realpathSync(each))) {
    for (const name of readdirSync(folder).filter((each) => !names.has(each))) {
      names.add(name);
      const [program, standIn] = [`${folder}/${name}`, `${COMMON_PROGRAMS}/${name}`];
      // Outside the system's folders, a program often finds the rest of itself by the path that it was started by.
      if (SYSTEM_PATH.includes(folder)) symlinkSync(program, standIn);
      else if (isProgram(program)) put(standIn, `#!/bin/sh\nexec ${shellWord(program)} "$@"\n`, 0o755);
    }
  }
  for (const name of [...BSD_PROGRAMS, 'sh', 'bash'].filter((each) => names.has(each) || ONLY_ON_MAC.includes(each))) {
    put(`${SHIMS}/${name}`, common + (OWN_SCRIPTS[name] ?? programs), 0o755);
  }
  for (const name of ABSENT_PROGRAMS) symlinkSync(NOWHERE, `${SHIMS}/${name}`);
  for (const name of ['differs', 'unmodelled', 'regex']) put(`${MACOS}/${name}`, common + regex + helpers, 0o755);
  put(`${MACOS}/startup.sh`, startup);
}

export function onMac({ env, ...launch }: Launch, searchPath: string): Launch {
  return {
    ...launch,
    env: {
      ...env,
      PATH: macSearchPath(env.PATH ?? '', searchPath.split(':')),
      BASH_ENV: `${MACOS}/startup.sh`,
      ...(env.BASH_ENV && { APPLE_BASH_ENV: env.BASH_ENV }),
      // Or `bash -c` takes a socket for a remote login, and reads ~/.bashrc instead.
      SHLVL: '1',
    },
  };
}

/** The runs of a job, with what the model recorded. */
export function withDifferences(runs: Run[], job: Job): Run[] {
  if (job.platform !== 'macos') return runs;
  const log = [...new Set(readLog(`${MACOS}/log`, MAX_LOG_BYTES).split('\n'))].map((entry) => entry.split('\t'));
  const lookedFor = ABSENT_PROGRAMS.filter((name) => wasRead(`${SHIMS}/${name}`));
  for (const name of lookedFor) succeeds(() => markUnread(`${SHIMS}/${name}`));
  const differences = [
    ...log.flatMap((fields) => differenceIn(fields, job) ?? []).slice(0, MAX_DIFFERENCES),
    ...lookedFor.map((construct): Difference => ({ kind: 'lookup', construct, why: 'is not installed on macOS' })),
  ];
  const unmodelled = canModelMac() ? log.find(([kind]) => kind === 'unmodelled')?.[3]?.slice(0, 100) : 'sh';
  return runs.map((run) => ({
    ...run,
    stderr: run.stderr.replace(INSERTED, ''),
    ...(differences.length > 0 && { differences }),
    unmodelled: unmodelled ?? GNU_USAGE.exec(run.stderr)?.[1],
  }));
}

/** The log is written inside the sandbox, so a line may hold anything. */
function differenceIn(fields: string[], job: Job): Difference | undefined {
  const [logged, where = '', line, construct, why = '', hint] = fields.map((field) => field.slice(0, 300));
  const kind = DIFFERENCE_KINDS.find((each) => each === logged);
  if (!kind || !construct) return undefined;
  const file = where && (nameInProject(where, job) ?? '');
  return { kind, construct, why, ...(file && { file, line: Number(line) || 1 }), ...(hint && { hint }) };
}
