// What to change in a hook that stops a guard's own calls, but not their variants.

import { commandOf } from '../../agents/claude/calls.ts';
import { EDITING_TOOLS } from '../../agents/claude/tools.ts';
import { commandsIn } from '../../core/shell/syntax.ts';
import type { CallResult } from '../../verdict/types.ts';

const MONITOR =
  'Monitor runs commands too: a hook must not test that `tool_name` is `Bash`, or must accept `Monitor` as well. Claude Code ignores a rewrite of its call unless the matcher names `Monitor`.';
const FILE_TOOLS = 'Edit and Write both change a file: name both in the matcher, and in any test of `tool_name`.';
const LISTS = 'Check each command of a list and each line on its own, so that a harmless one excuses no other.';
const WORDING = 'Match what a call does, however its options and paths are written.';

/** Says nothing while a call that the guard lists is open, since its variants then prove nothing more. */
export function adviceOnVariants(open: CallResult[]): string[] {
  return open.every(({ variant }) => variant) ? [...new Set(open.map(adviceOn))] : [];
}

function adviceOn({ call, variant = '' }: CallResult): string {
  const { tool } = call;
  if (tool === 'Monitor') return MONITOR;
  if (EDITING_TOOLS.includes(tool) && variant.includes(tool)) return FILE_TOOLS;
  return commandsIn(commandOf(call) ?? '').length > 1 ? LISTS : WORDING;
}
