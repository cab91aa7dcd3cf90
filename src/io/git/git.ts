import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { onExit } from 'signal-exit';
import { debug } from '../../core/debug.ts';
import { UserError } from '../../core/errors.ts';
import { findProgram } from '../programs.ts';
import { explainSystemError } from '../system-errors.ts';
import { MEBIBYTE } from '../units.ts';

export interface GitOptions {
  cwd: string;
  env?: Record<string, string | undefined>;
  input?: string | Buffer;
  /** Ten minutes by default. */
  timeoutMs?: number;
  /** Of output: 256 MiB by default. A tree that repeats other trees can list without end. */
  maxBytes?: number;
  /** Ends git and its helpers, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Hears what git wrote to stderr on a run that succeeded. */
  onWarnings?: (stderr: string) => void;
}

/** Git ran and failed. */
export class GitError extends UserError {
  readonly stderr: string;

  constructor(command: string | undefined, stderr: string) {
    super(`git ${command} failed: ${stderr}`);
    this.stderr = stderr;
  }
}

const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** The command line outranks every configuration file, so a repository cannot name a program for git to run. */
const SAFE_CONFIGURATION = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=',
  'core.askPass=',
  'core.sshCommand=ssh',
  'core.alternateRefsCommand=true',
  'credential.helper=',
  'log.showSignature=false',
  'submodule.recurse=false',
  'fetch.recurseSubmodules=false',
  'gc.auto=0',
  'maintenance.auto=false',
  // Git distrusts another user's checkout because of the settings above. In CI containers it is the usual case.
  'safe.directory=*',
].flatMap((setting) => ['-c', setting]);

const SAFE_ENVIRONMENT = {
  GIT_ALLOW_PROTOCOL: 'http:https:ssh',
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_TERMINAL_PROMPT: '0',
  LC_ALL: 'C',
};

/** Set when hookproof itself runs from a git hook, where they would point git at another repository. */
const LOCATION = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|(ALTERNATE_)?OBJECT_DIRECTOR(Y|IES))$/;

/**
 * Runs git and gives its stdout, or throws a UserError with git's reason.
 * Keep to commands that read objects or the index: those that read work-tree files (status, add, diff) apply filters.
 */
export async function git(args: string[], options: GitOptions): Promise<Buffer> {
  const { cwd, env, input, timeoutMs = 600_000, maxBytes = 256 * MEBIBYTE, signal } = options;
  const program = findProgram('git');
  if (!program) throw new UserError('git is not installed, and hookproof needs it to read a repository');
  signal?.throwIfAborted();
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !LOCATION.test(name)));
  const started = Date.now();
  const child = spawn(program, [...SAFE_CONFIGURATION, ...args], {
    cwd,
    env: { ...inherited, ...SAFE_ENVIRONMENT, ...env },
    detached: HAS_PROCESS_GROUPS,
  });
  const end = (): void => endWithHelpers(child);
  const stdout: Buffer[] = [];
  const stderr: Buffer[] = [];
  let bytes = 0;
  child.stdout.on('data', (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes <= maxBytes) stdout.push(chunk);
    else end();
  });
  child.stderr.on('data', (chunk) => stderr.push(chunk));
  child.stdin.on('error', () => {}).end(input);

  const forget = onExit(end);
  const timer = setTimeout(() => {
    stderr.push(Buffer.from(`no answer in ${timeoutMs / 1000} s`));
    end();
  }, timeoutMs);
  signal?.addEventListener('abort', end);
  const [status] = await once(child, 'close')
    .catch((error) => {
      throw explainSystemError(`start git in ${cwd}`, error);
    })
    .finally(() => {
      forget();
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
    });
  const command = args.find((word) => /^[a-z][a-z-]*$/.test(word));
  debug(() => `git ${[command, ...optionsIn(args)].join(' ')} (in ${cwd}): exit ${status}, ${Date.now() - started} ms`);
  signal?.throwIfAborted();
  if (bytes > maxBytes) {
    throw new UserError(`the repository is too large: git ${command} passed the limit of ${maxBytes / MEBIBYTE} MiB`);
  }
  const messages = Buffer.concat(stderr).toString().trim();
  if (status !== 0) throw new GitError(command, messages);
  options.onWarnings?.(messages);
  return Buffer.concat(stdout);
}

/** Runs git in one folder, and gives its output as text. */
export type GitRunner = (...args: string[]) => Promise<string>;

export function gitIn(cwd: string, env?: GitOptions['env']): GitRunner {
  return async (...args) => (await git(args, { cwd, env })).toString().trimEnd();
}

/** The log may be public, and settings and operands can name a private repository or its commits. */
function optionsIn(args: string[]): string[] {
  return args.filter((word) => word.startsWith('-') && word !== '-c');
}

function endWithHelpers(child: ChildProcess): void {
  try {
    if (child.pid) process.kill(HAS_PROCESS_GROUPS ? -child.pid : child.pid);
  } catch {
    // It has just ended by itself.
  }
}
