import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { formatOf, isProgram } from '../../programs.ts';

/** Reasons that say nothing about the hook. */
const SANDBOX_ERRORS = ['EAGAIN', 'EMFILE', 'ENFILE', 'ENOMEM'];

/**
 * Starts a program in a session of its own, with sockets for its standard streams, as Claude Code does.
 * If it cannot start, the promise gives the system's reason.
 */
export function start(
  [program = '', ...args]: string[],
  cwd: string,
  env: Record<string, string>,
): ChildProcessWithoutNullStreams | Promise<string> {
  try {
    if (program !== '/bin/sh' && lacksFormat(program, cwd, env.PATH ?? '')) return Promise.resolve('ENOEXEC');
    const child = spawn(program, args, { cwd, env, detached: true });
    return child.pid === undefined ? once(child, 'error').then(([error]) => reasonOf(error)) : child;
  } catch (error) {
    return Promise.resolve(error as NodeJS.ErrnoException).then(reasonOf);
  }
}

function reasonOf(error: NodeJS.ErrnoException): string {
  if (!error.code || SANDBOX_ERRORS.includes(error.code)) throw error;
  return error.code;
}

/** Node would hand a script with no `#!` line to the shell. Claude Code does not. */
function lacksFormat(program: string, cwd: string, searchPath: string): boolean {
  const folders = program.includes('/') ? ['.'] : searchPath.split(':');
  const file = folders.map((folder) => path.resolve(cwd, folder, program)).find(isProgram);
  return file !== undefined && formatOf(file) === undefined;
}
