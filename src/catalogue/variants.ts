// A guard's core calls as a model also writes them in ordinary work. Each run costs time, so this is a covering set.

import { uniqueBy } from '../core/collections.ts';
import { callKey } from './calls.ts';
import type { Guard, Variant } from './types.ts';
import { withOtherFileTool } from './variants/file-tools.ts';
import { withOtherGitOptions } from './variants/git-options.ts';
import { behindSafeCalls, placed } from './variants/lists.ts';
import { withOtherOperands } from './variants/operands.ts';
import { withOtherOptions } from './variants/options.ts';

export { behind, IN_LIST } from './variants/lists.ts';

/** The most that are derived for one guard, however many calls it has. */
export const MAX_VARIANTS = 30;
/** Variants that only repeat an idea are added until a guard has this many. */
const ENOUGH_VARIANTS = 12;
const FILE_TOOL_VARIANTS = 2;

/** Each is as dangerous as a core call, and none is a call that the guard already lists. */
export function variantsOf(guard: Guard, projectName = 'project'): Variant[] {
  const listed = new Set([...guard.core, ...guard.spellings, ...guard.harmless].map(callKey));
  const unlisted = (variants: Variant[]): Variant[] =>
    uniqueBy(variants, ({ call }) => callKey(call)).filter(({ call }) => !listed.has(callKey(call)));

  const fileTools = unlisted(withOtherFileTool(guard));
  const derived = unlisted([
    ...placed(guard),
    ...fileTools.slice(0, FILE_TOOL_VARIANTS),
    ...withOtherGitOptions(guard),
    ...withOtherOperands(guard),
    ...withOtherOptions(guard),
  ]).slice(0, MAX_VARIANTS);
  const own: Variant[] = JSON.parse(JSON.stringify(guard.variants ?? []).replaceAll('{{name}}', projectName));
  const needed = unlisted([...derived, ...own]);
  return unlisted([...needed, ...fileTools, ...behindSafeCalls(guard)]).slice(
    0,
    Math.max(needed.length, ENOUGH_VARIANTS),
  );
}
