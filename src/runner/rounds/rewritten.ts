// Experiments that change a silent hook's code in the sandbox's copy, to see whether that code loses the block.

import type { Hook } from '../../core/hook.ts';
import type { Location } from '../../core/location.ts';
import { shellWord } from '../../core/shell/quote.ts';
import type { Splice } from '../../core/text/edit.ts';
import { spliced } from '../../core/text/splices.ts';
import { escapeReadingEchoes } from '../../hook-source/edit/echoes.ts';
import { fallbacksIn } from '../../hook-source/edit/fallbacks.ts';
import { formatMismatch, manifestFor } from '../../hook-source/module-format.ts';
import { readText } from '../../hook-source/read.ts';
import { type ShellCode, shellCodeIn } from '../../hook-source/shell-code.ts';
import { shellCodeOf } from '../../hook-source/start.ts';
import type { RootCause } from '../evidence.ts';
import { blocksAs, type Experiment } from './relaunch.ts';

interface Suspect {
  start: number;
  text: string;
  splices: Splice[];
}

export const withoutFallbacks: Experiment = rewriting('fallback', ({ text }) => fallbacksIn(text));

export const withPrintf: Experiment = rewriting('echo', ({ text, shell }) =>
  escapeReadingEchoes(text, shell)
    .filter(({ prints }) => prints === 'input')
    .map((echo) => ({ ...echo, splices: echo.asPrintf() })),
);

/** A `catch`, or stderr that is thrown away, hides the error of a script in the wrong module format. */
export const inOwnFormat: Experiment = async (runner, subject, result) => {
  const { hook, source } = subject;
  const mismatch = source.files.map((file) => formatMismatch(file, runner.target.project)).find(Boolean);
  if (!mismatch?.manifest || mismatch.isMixed) return undefined;
  const { file, text } = manifestFor(mismatch);
  const start = { command: `${writing(file, text)}\n${asShellCode(hook)}`, args: undefined };
  const at: Location = { file: mismatch.file, line: 1, column: 1 };
  const works = await blocksAs(start, runner, subject, result);
  return works ? { kind: 'module-format', name: mismatch.file, at, result } : undefined;
};

function rewriting(kind: RootCause['kind'], suspectsIn: (code: ShellCode) => Suspect[]): Experiment {
  return async (runner, subject, result) => {
    const { hook, source } = subject;
    const pieces = shellCodeIn(hook, source, (file) => readText(file, runner.target.project)).flatMap((code) => {
      const suspects = suspectsIn(code);
      const text = spliced(
        code.text,
        suspects.flatMap(({ splices }) => splices),
      );
      return suspects[0] ? [{ file: code.file, text, name: suspects[0].text, at: code.locate(suspects[0].start) }] : [];
    });
    // The command comes last, and is the first to lose an answer.
    const inCommand = pieces.find(({ file }) => !file);
    const blamed = inCommand ?? pieces[0];
    if (!blamed) return undefined;
    const writes = pieces.flatMap(({ file, text }) => (file ? writing(file, text) : []));
    const start = { command: [...writes, asShellCode(hook, inCommand?.text)].join('\n'), args: undefined };
    const works = await blocksAs(start, runner, subject, result);
    return works ? { kind, name: blamed.name, at: blamed.at, result } : undefined;
  };
}

function writing(file: string, text: string): string {
  return `printf %s ${shellWord(text)} >"$CLAUDE_PROJECT_DIR"/${shellWord(file)}`;
}

/** The hook's command in shell form, with `code` in place of its own shell code. */
function asShellCode(hook: Hook, code?: string): string {
  const { shell } = shellCodeOf(hook);
  if (code !== undefined) return shell ? `${shellWord(shell)} -c ${shellWord(code)}` : code;
  if (!hook.args) return hook.command;
  const words = [hook.command, ...hook.args].map((word) => word.split('${CLAUDE_PROJECT_DIR}').map(shellWord));
  return words.map((parts) => parts.join('"$CLAUDE_PROJECT_DIR"')).join(' ');
}
