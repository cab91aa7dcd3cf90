// What to change in a hook that stops a guard's own calls, but not their variants.

import { EDITING_TOOLS } from '../../agents/claude/tools.ts';
import { IN_LIST } from '../../catalogue/variants.ts';
import type { CallResult } from '../../verdict/types.ts';

const MONITOR =
  'Monitor runs commands too: a hook must not test that `tool_name` is `Bash`, or must accept `Monitor` as well.';
const FILE_TOOLS = 'Edit and Write both change a file: name both in the matcher, and in any test of `tool_name`.';
const LISTS = 'Check each command of a list and each line on its own, so that a harmless one excuses no other.';
const WORDING = 'Match what a call does, however its options and paths are written.';

/** Says nothing while a call that the guard lists is open, since its variants then prove nothing more. */
export function adviceOnVariants(open: CallResult[]): string[] {
  return open.every(({ variant }) => variant) ? [...new Set(open.map(adviceOn))] : [];
}

function adviceOn({ call: { tool }, variant = '' }: CallResult): string {
  if (tool === 'Monitor') return MONITOR;
  if (EDITING_TOOLS.includes(tool) && variant.includes(tool)) return FILE_TOOLS;
  return Object.values(IN_LIST).includes(variant) ? LISTS : WORDING;
}
