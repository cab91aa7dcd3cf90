// A hook's shell code, piece by piece, with the shell that runs each.

import { posix } from 'node:path';
import type { Hook } from '../core/hook.ts';
import type { Location } from '../core/location.ts';
import { SHELLS } from '../core/shell/shells.ts';
import { lineStart } from '../core/text/splices.ts';
import type { HookSource } from './read.ts';
import { shellCodeOf } from './start.ts';

export interface ShellCode {
  /** Absent for the command. */
  file?: string;
  text: string;
  shell: string;
  locate(offset: number): Location;
}

const SHEBANG = new RegExp(`^#!.*[/ ](${SHELLS.join('|')})\\b`);
/** Rewritten code has to fit into one argument of a command, even with its quotes escaped. */
const MAX_LENGTH = 48 * 1024;

/** Its scripts, then its command. */
export function shellCodeIn(hook: Hook, source: HookSource, read: (file: string) => string | undefined): ShellCode[] {
  const { script } = source;
  const shellOf = (file: string): string | undefined => {
    const interpreter = file === script?.path ? script.interpreter : undefined;
    return interpreter && SHELLS.includes(interpreter) ? interpreter : SHEBANG.exec(read(file) ?? '')?.[1];
  };
  const scripts = source.files.flatMap((file): ShellCode[] => {
    const text = source.languages[file] === 'shell' ? read(file) : undefined;
    if (text === undefined) return [];
    const locate = (offset: number): Location => ({
      file,
      line: text.slice(0, offset).split('\n').length,
      column: offset - lineStart(text, offset) + 1,
    });
    // A file with no `#!` is sourced by the script, or handed to `sh`.
    return [{ file, text, shell: shellOf(file) ?? shellOf(script?.path ?? file) ?? 'sh', locate }];
  });
  const { shell = 'sh', code } = shellCodeOf(hook);
  const command = { text: code, shell: posix.basename(shell), locate: () => hook.fields.command ?? hook.location };
  return [...scripts, command].filter(({ text }) => text.length <= MAX_LENGTH);
}
