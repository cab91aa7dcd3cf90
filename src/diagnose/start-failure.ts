import path from 'node:path';
import type { Location } from '../core/location.ts';
import { nearest } from '../core/text/nearest.ts';
import { findLine, type HookSource, isShell } from '../hook-source/read.ts';
import type { Files } from '../io/project/types.ts';
import type { Run } from '../io/sandbox/types.ts';
import type { HookResult } from '../verdict/types.ts';
import { errorLocation } from './crash.ts';
import { missingProgram } from './unobserved.ts';

export interface StartFailure {
  cause: 'refused' | 'missing' | 'not-executable' | 'crlf' | 'bash-under-sh' | 'syntax' | 'no-program' | 'other';
  why: string;
  fix: string;
  /** Absent when the command itself is at fault. */
  at?: Location;
}

const BASHISM_ERROR =
  /(\[\[|\bsource|\bfunction|\bdeclare|\bshopt|\bmapfile|\w+\+=\S*): not found|Syntax error: (redirection|"\(") unexpected|Bad substitution|Illegal option -o pipefail|\[: .*unexpected operator|Bad for loop variable/;
export const BASHISM =
  /\[\[ |<<<|<\(|\w=\(|^\s*(source|function|declare|shopt) |pipefail|\$\{\w+(,,|\^\^|\/|:\d)|\[ .* == |&>/;
const SYNTAX_ERROR =
  /^.*([Ss]yntax error|unexpected EOF while|IndentationError|TabError|SyntaxError(?!.*JSON)|is not defined in ES module|ERR_REQUIRE_ESM|ERR_UNKNOWN_FILE_EXTENSION|ImportError|ModuleNotFoundError).*$/m;
const CANNOT_OPEN = /can't open (file|perl script)|cannot open |Cannot find module|No such file or directory -- /;

/** Why a hook never got as far as its own logic on this run, if so. */
export function startFailure(
  { hook, run, unobserved }: HookResult,
  source: HookSource,
  files: Files,
): StartFailure | undefined {
  if (!run || unobserved) return undefined;
  if (run.ending === 'not-started' && !/\bE[A-Z]{4,}\b/.test(run.stderr)) {
    return { cause: 'refused', why: run.stderr, fix: 'Write the command so that Claude Code can start it.' };
  }
  // With stderr thrown away, a failed start looks like a quiet pass.
  const isMuffled = /[2&]>\s*\/dev\/null|2>&1/.test(hook.command) && !/\[ +!? *-[fxe] |test -[fxe] /.test(hook.command);
  if (run.exitCode === 0 && run.stderr === '' && !isMuffled) return undefined;
  return scriptFault(run, source, files) ?? reportedFault(run, source);
}

/** Faults that the script's file shows, and that no run could survive. */
function scriptFault(run: Run, source: HookSource, files: Files): StartFailure | undefined {
  const { script } = source;
  if (!script || script.path.includes('$')) return undefined;
  const entry = files.stat(script.path);
  if (!entry) {
    const complains =
      run.stderr.includes(path.posix.basename(script.path)) && /not found|No such|open|find/.test(run.stderr);
    const mayBeElsewhere = run.stderr !== '' || run.exitCode === 2 || source.calls.includes('cd');
    if (!complains && mayBeElsewhere && run.ending !== 'not-started') return undefined;
    const siblings = files.list(path.posix.dirname(script.path)).concat(files.list('.claude'));
    const meant = nearest(
      path.posix.basename(script.path),
      siblings.map((file) => path.posix.basename(file)),
    );
    const found = siblings.find((file) => path.posix.basename(file) === meant);
    const fix = found ? `Did you mean \`${found}\`?` : 'Commit the script, or remove the hook.';
    return { cause: 'missing', why: `\`${script.path}\` is not in the repository`, fix };
  }
  if (!script.interpreter && !entry.executable) {
    const fix = `Run \`chmod +x ${script.path}\` and commit it (on Windows, \`git update-index --chmod=+x\`).`;
    return { cause: 'not-executable', why: `\`${script.path}\` is not executable`, fix };
  }
  const withCrlf = source.files.find((file) => {
    const text = file === script.path || run.stderr.includes('\r') ? (files.read(file) ?? '') : '';
    return isShell(file, text)
      ? text.includes('\r\n')
      : file === script.path && !script.interpreter && /^#!.*\r/.test(text);
  });
  if (!withCrlf) return undefined;
  return {
    cause: 'crlf',
    why: `\`${withCrlf}\` has CRLF line endings`,
    fix: 'Save it with LF endings, and keep them with `eol=lf` in .gitattributes.',
    at: { file: withCrlf, line: 1, column: 1 },
  };
}

export function bashUnderSh(source: HookSource, sign: string, at: Location | undefined): StartFailure {
  return {
    cause: 'bash-under-sh',
    why: `it uses bash syntax but runs under \`sh\` (${sign})`,
    fix: source.script
      ? 'Start the script with `bash`, or directly with `#!/usr/bin/env bash` as its first line.'
      : 'Commands run under `/bin/sh`. Move this one into a script that starts with `#!/usr/bin/env bash`.',
    at: at ?? findLine(source, BASHISM),
  };
}

/** Faults that the interpreter names. */
function reportedFault(run: Run, source: HookSource): StartFailure | undefined {
  const at = errorLocation(run, source);
  const bashism = BASHISM_ERROR.exec(run.stderr);
  if (bashism && BASHISM.test(source.text)) return bashUnderSh(source, bashism[0], at);
  const failing = source.lines.find(({ file, line }) => file === at?.file && line === at.line)?.text ?? '';
  if (
    /^\s*(source|\.)\s/.test(failing) &&
    /No such file|cannot open/.test(run.stderr) &&
    /not found/.test(run.stderr)
  ) {
    return {
      cause: 'other',
      why: 'a file that it sources is not found',
      fix: 'Correct the path, or commit the file.',
      at,
    };
  }
  if (run.exitCode === 0) return undefined;
  const syntax = SYNTAX_ERROR.exec(run.stderr)?.[0];
  if (syntax && at) return { cause: 'syntax', why: `it does not load: ${syntax.trim()}`, fix: 'Mend that line.', at };

  const missing = missingProgram(run, source);
  if (missing && (run.exitCode === 127 || run.ending === 'not-started')) {
    const fix = 'Correct the name. If developers do have that program, audit with an `--image` that has it too.';
    return { cause: 'no-program', why: `\`${missing}\` is not found`, fix, at };
  }
  const line = run.stderr.split('\n').find((each) => CANNOT_OPEN.test(each));
  if (!line && run.ending !== 'not-started' && run.exitCode !== 126 && run.exitCode !== 127) return undefined;
  const why = (line ?? run.stderr.trim().split('\n').at(-1)) || `it exits ${run.exitCode}`;
  return { cause: 'other', why, fix: 'Check the paths in the command and in the first line of the script.', at };
}
