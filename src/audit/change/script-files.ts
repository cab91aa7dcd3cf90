import type { Hook } from '../../claude/types.ts';
import { readProgram } from '../../evidence/program.ts';
import type { Files } from '../../project/types.ts';

/** A hook's script, and what it visibly sources or imports. */
export function scriptFiles(hook: Hook, files: Files): string[] {
  return readProgram(hook, files).files;
}
