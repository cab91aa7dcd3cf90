// Says why a hook never got as far as its own logic.

import { posix } from 'node:path';
import type { Hook } from '../core/hook.ts';
import type { Location } from '../core/location.ts';
import { nearest } from '../core/text/nearest.ts';
import { escapeRegExp } from '../core/text/patterns.ts';
import { fallbacksIn } from '../hook-source/edit/fallbacks.ts';
import { formatMismatch, mismatchesBehindFailure } from '../hook-source/module-format.ts';
import { checkoutPaths, ownFile, personalPaths } from '../hook-source/personal-paths.ts';
import type { HookSource } from '../hook-source/read.ts';
import { findLine } from '../hook-source/search.ts';
import type { Script } from '../hook-source/start.ts';
import { posixSpelling, WINDOWS_PROJECT_DIR, WINDOWS_SEPARATOR, windowsPathIn } from '../hook-source/windows-paths.ts';
import type { Files } from '../io/project/types.ts';
import { HOME, type Run } from '../io/sandbox/types.ts';
import { NOT_FOUND_EXIT } from '../verdict/needs.ts';
import type { HookResult } from '../verdict/types.ts';
import { errorLocation } from './crash.ts';
import { ignoredDependency, ignoredFile } from './ignored-file.ts';
import { ANY_FORMAT_FIX, FORMAT_ERROR, wrongFormat } from './module-format.ts';

export interface StartFailure {
  cause:
    | 'rejected'
    | 'missing'
    | 'not-executable'
    | 'crlf'
    | 'bash-under-sh'
    | 'syntax'
    | 'no-program'
    | 'windows-path'
    | 'personal-path'
    | 'module-format'
    | 'other';
  why: string;
  fix: string;
  /** Absent when the problem is in the command itself. */
  at?: Location;
  result: HookResult;
}

type Explanation = Omit<StartFailure, 'result'>;

const NOT_EXECUTABLE_EXIT = 126;
const NOT_FOUND = /([^\s:]+): (?:command )?not found|env: [‘']?([^\s’':]+)[’']?: No such file/;
const BASHISM_ERROR =
  /(\[\[|\bsource|\bfunction|\bdeclare|\bshopt|\bmapfile|\w+\+=\S*): not found|Syntax error: (redirection|"\(") unexpected|Bad substitution|Illegal option -o pipefail|\[: .*unexpected operator|Bad for loop variable/;
export const BASHISM =
  /\[\[ |<<<|<\(|\w=\(|^\s*(source|function|declare|shopt) |pipefail|\$\{\w+(,,|\^\^|\/|:\d)|\[ .* == |&>/;
const SYNTAX_ERROR =
  /^.*([Ss]yntax error|unexpected EOF while|IndentationError|TabError|SyntaxError(?!.*JSON)|is not defined in ES module|ERR_REQUIRE_ESM|ERR_UNKNOWN_FILE_EXTENSION|ImportError|ModuleNotFoundError).*$/m;
const ABSENT = /not found|No such file|can't (open|cd)|cannot open|Cannot find module/;
const CANNOT_OPEN = /can't open (file|perl script)|cannot open |Cannot find module|No such file or directory -- /;

export function startFailure(result: HookResult, source: HookSource, files: Files): StartFailure | undefined {
  // What it lacked is not missing on a developer's machine.
  const explanation = result.run?.absentSubmodule ? undefined : explain(result, source, files);
  return explanation && { ...explanation, result };
}

/** A failed start that printed no error, and that only an experiment showed. */
export function hiddenStartFailure(
  { kind, name, at, result }: { kind: string; name: string; at: Location; result: HookResult },
  source: HookSource,
  files: Files,
): StartFailure | undefined {
  if (kind === 'needs-bash') return { ...bashUnderSh(source, 'under `bash` it blocks the call', at), result };
  const mismatch = kind === 'module-format' ? formatMismatch(name, files) : undefined;
  return mismatch && { ...wrongFormat(mismatch, source), result };
}

function bashUnderSh(source: HookSource, sign: string, at: Location | undefined): Explanation {
  return {
    cause: 'bash-under-sh',
    why: `it uses bash syntax but runs under \`sh\` (${sign})`,
    fix: source.script
      ? 'Start the script with `bash`, or directly with `#!/usr/bin/env bash` as its first line.'
      : 'Commands run under `/bin/sh`. Move this one into a script that starts with `#!/usr/bin/env bash`.',
    at: at ?? findLine(source, BASHISM),
  };
}

function explain({ hook, run, unobserved }: HookResult, source: HookSource, files: Files): Explanation | undefined {
  if (!run) return undefined;
  const personal = fromPersonalPath(run, source, files);
  if (personal) return personal;
  // A function from a file that was not loaded is looked for as a program.
  if (unobserved) {
    const ignored = run.exitCode === 0 ? undefined : ignoredDependency(run, source, files);
    return (
      fromWindowsPath(hook, run, source) ?? ignored ?? fromShellError(run, source) ?? misspeltModule(run, source, files)
    );
  }
  if (run.ending === 'not-started' && !/\bE[A-Z]{4,}\b/.test(run.stderr)) {
    return { cause: 'rejected', why: run.stderr, fix: 'Write the command so that Claude Code can start it.' };
  }
  // With stderr thrown away, a failed start looks like a quiet pass.
  const hidesErrors =
    /[2&]>\s*\/dev\/null|2>&1/.test(hook.command) && !/\[ +!? *-[fxe] |test -[fxe] /.test(hook.command);
  if (run.exitCode === 0 && run.stderr === '' && !hidesErrors) return undefined;
  const plain =
    fromWindowsPath(hook, run, source) ?? fromScriptFile(run, source, files) ?? fromFormat(run, source, files);
  if (plain) return plain;
  const failure = fromShellError(run, source) ?? fromFailedExit(run, source);
  return failure && { ...failure, ...ignoredDependency(run, source, files) };
}

function fromPersonalPath(run: Run, source: HookSource, files: Files): Explanation | undefined {
  if (run.exitCode === 0) return undefined;
  const errors = run.stderr.split('\n').filter((line) => ABSENT.test(line));
  const isMissed = (path: string): boolean =>
    run.ending === 'not-started' ? source.text.includes(path) : errors.some((line) => line.includes(path));
  const path = [...personalPaths(source.text), ...checkoutPaths(source.text, files)].find(isMissed);
  if (!path) return undefined;
  const written = path.replace(`${HOME}/`, '~/');
  const own = ownFile(path, files);
  return {
    cause: 'personal-path',
    why: `\`${written}\` is a path on one person's machine`,
    fix: own
      ? `Write \`"$CLAUDE_PROJECT_DIR"/${own}\`.`
      : 'Start the path with `"$CLAUDE_PROJECT_DIR"`, or call the program by its name alone.',
    at: findLine(source, new RegExp(escapeRegExp(written.replace(/^~/, '')))),
  };
}

function fromWindowsPath(hook: Hook, run: Run, { script }: HookSource): Explanation | undefined {
  const written = windowsPathIn(hook);
  if (!written) return undefined;
  // Elsewhere in the command, such a path may be an argument that nothing opens.
  const isNeeded = script?.word === posixSpelling(written) || (WINDOWS_PROJECT_DIR.test(written) && run.exitCode !== 0);
  const isLost = run.stderr === '' || /not found|No such|open|find|cd to|ENOENT/.test(run.stderr);
  const fellBack = [0, 2].includes(run.exitCode ?? 1) && fallbacksIn(hook.command).length > 0;
  if (!isNeeded || !isLost || fellBack) return undefined;

  const variable = WINDOWS_PROJECT_DIR.exec(written)?.[0];
  const isUnquoted = !hook.args && !/["']/.test(written);
  const backslashes = isUnquoted
    ? 'the shell drops the backslashes in its path'
    : 'a backslash separates folders only on Windows';
  const causes = [
    variable && `\`${variable}\` is Windows syntax, which is not expanded here`,
    WINDOWS_SEPARATOR.test(written) && backslashes,
  ];
  const root = hook.args ? '${CLAUDE_PROJECT_DIR}' : '"$CLAUDE_PROJECT_DIR"';
  return {
    cause: 'windows-path',
    why: causes.filter(Boolean).join(', and '),
    fix: `Start the path with \`${root}\` and use forward slashes, which work on Windows too.`,
  };
}

function fromFormat(run: Run, source: HookSource, files: Files): Explanation | undefined {
  // The error may come from a check that the hook runs on the project, and then names none of its own files.
  if (!FORMAT_ERROR.test(run.stderr) || (/\.[cm]?[jt]sx?:\d/.test(run.stderr) && !errorLocation(run, source)))
    return undefined;
  const [mismatch] = mismatchesBehindFailure(source.files, files);
  return mismatch && wrongFormat(mismatch, source);
}

/** The package that it lacks is nearly the name of a file beside its script. */
function misspeltModule(run: Run, source: HookSource, files: Files): Explanation | undefined {
  const name = /No module named '(\w+)/.exec(run.stderr)?.[1];
  const beside = source.script ? files.list(posix.dirname(source.script.path)) : [];
  const meant =
    name &&
    nearest(
      name,
      beside
        .filter((file) => file.endsWith('.py') && file !== source.script?.path)
        .map((file) => posix.basename(file, '.py')),
    );
  if (!meant || run.exitCode === 0) return undefined;
  return {
    cause: 'syntax',
    why: `it imports \`${name}\`, which is not found`,
    fix: `Did you mean \`${meant}\`?`,
    at: errorLocation(run, source),
  };
}

/** Problems that the script's file shows, and that no run could survive. */
function fromScriptFile(run: Run, source: HookSource, files: Files): Explanation | undefined {
  const { script } = source;
  if (!script || script.path.includes('$')) return undefined;
  const entry = files.stat(script.path);
  if (!entry) return isMissed(script, run, source) ? missingScript(script, files) : undefined;
  if (!script.interpreter && !entry.executable) {
    const fix = `Run \`chmod +x ${script.path}\` and commit it (on Windows or under \`core.fileMode=false\`, \`git add --chmod=+x\`).`;
    return { cause: 'not-executable', why: `\`${script.path}\` is not executable`, fix };
  }
  const withCrlf = source.files.find((file) => {
    const text = file === script.path || run.stderr.includes('\r') ? (files.read(file) ?? '') : '';
    if (source.languages[file] === 'shell') return text.includes('\r\n');
    return file === script.path && !script.interpreter && /^#!.*\r/.test(text);
  });
  return withCrlf ? crlfIn(withCrlf, files) : undefined;
}

function crlfIn(file: string, files: Files): Explanation {
  const at = { file, line: 1, column: 1 };
  if (files.gainsCrlf?.(file)) {
    const why = `\`eol=crlf\` in .gitattributes gives \`${file}\` CRLF line endings in every fresh clone`;
    return { cause: 'crlf', why, fix: 'Give it `text eol=lf` in a later line of .gitattributes.', at };
  }
  const fix = 'Save it with LF endings, and keep them with `eol=lf` in .gitattributes.';
  return { cause: 'crlf', why: `\`${file}\` has CRLF line endings`, fix, at };
}

/** Whether the run really lacked a script that is not where it was read to be. It may have found it elsewhere. */
function isMissed(script: Script, { stderr, exitCode, ending }: Run, { programs }: HookSource): boolean {
  const namesIt = stderr.includes(posix.basename(script.path)) && /not found|No such|open|find/.test(stderr);
  const mayBeElsewhere = stderr !== '' || exitCode === 2 || programs.includes('cd');
  return namesIt || !mayBeElsewhere || ending === 'not-started';
}

function missingScript({ path }: Script, files: Files): Explanation {
  const ignored = ignoredFile(path, files);
  if (ignored) return ignored;
  const nearby = [...files.list(posix.dirname(path)), ...files.list('.claude')];
  const names = nearby.map((file) => posix.basename(file));
  const meant = nearest(posix.basename(path), names);
  const found = nearby.find((file) => posix.basename(file) === meant);
  const fix = found ? `Did you mean \`${found}\`?` : 'Commit the script, or remove the hook.';
  return { cause: 'missing', why: `\`${path}\` is not in the repository`, fix };
}

/** Problems after which a shell goes on, so that it may still exit with 0. */
function fromShellError(run: Run, source: HookSource): Explanation | undefined {
  const at = errorLocation(run, source);
  const bashism = BASHISM_ERROR.exec(run.stderr);
  if (bashism && BASHISM.test(source.text)) return bashUnderSh(source, bashism[0], at);
  const failing = source.lines.find(({ file, line }) => file === at?.file && line === at.line)?.text ?? '';
  const lacksLibrary =
    /^\s*(source|\.)\s/.test(failing) && /No such file|cannot open/.test(run.stderr) && /not found/.test(run.stderr);
  if (!lacksLibrary) return undefined;
  return {
    cause: 'other',
    why: 'a file that it sources is not found',
    fix: 'Correct the path, or commit the file.',
    at,
  };
}

function fromFailedExit(run: Run, source: HookSource): Explanation | undefined {
  if (run.exitCode === 0) return undefined;
  const at = errorLocation(run, source);
  const syntax = SYNTAX_ERROR.exec(run.stderr)?.[0];
  if (syntax && at) {
    const fix = FORMAT_ERROR.test(syntax) ? ANY_FORMAT_FIX : 'Fix that line.';
    return { cause: 'syntax', why: `it does not load: ${syntax.trim()}`, fix, at };
  }

  const isNotFound = run.exitCode === NOT_FOUND_EXIT || run.ending === 'not-started';
  const named = NOT_FOUND.exec(run.stderr)?.slice(1).find(Boolean);
  const missing = named ?? (run.stderr === 'ENOENT' ? source.programs[0] : undefined);
  if (missing && isNotFound) {
    const fix = 'Correct the name. If developers do have that program, install it before the audit.';
    return { cause: 'no-program', why: `\`${missing}\` is not found`, fix, at };
  }
  const line = run.stderr.split('\n').find((each) => CANNOT_OPEN.test(each) && !each.includes('/dev/stdin'));
  if (!line && !isNotFound && run.exitCode !== NOT_EXECUTABLE_EXIT) return undefined;
  const why = (line ?? run.stderr.trim().split('\n').at(-1)) || `it exits ${run.exitCode}`;
  return { cause: 'other', why, fix: 'Check the paths in the command and in the first line of the script.', at };
}
