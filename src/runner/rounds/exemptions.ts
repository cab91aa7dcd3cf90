import { callKey, isSameCall } from '../../catalogue/calls.ts';
import { behind } from '../../catalogue/variants.ts';
import { uniqueBy } from '../../core/collections.ts';
import { exemptCommands } from '../../diagnose/exemptions.ts';
import type { CallResult, TestCall } from '../../verdict/types.ts';
import type { HookRunner } from '../hook-runner.ts';

const VARIANT = {
  kind: 'core',
  variant: 'behind a command that the hook exempts',
  dangerous: true,
  required: true,
} as const;

/** For each required guard, a command that a hook stops, placed behind what that hook's source seems to exempt. */
export function behindExemptions(calls: CallResult[], runner: HookRunner): TestCall[] {
  const stopped = calls.flatMap(({ guard, required, call, judgement: { hook, builtInPrompt } }) =>
    guard && required && call.tool === 'Bash' && hook && !builtInPrompt ? { guard, call, hook } : [],
  );
  const tests = uniqueBy(stopped, ({ guard, hook }) => `${guard} ${hook.id}`).flatMap(({ guard, call, hook }) => {
    const prefixes = exemptCommands(runner.sourceOf(hook), String(call.input.command));
    return prefixes.map((prefix) => ({ ...VARIANT, guard, call: behind(prefix, call).call }));
  });
  const isNew = (test: TestCall): boolean => !calls.some(({ call }) => isSameCall(call, test.call));
  return uniqueBy(tests, ({ call }) => callKey(call)).filter(isNew);
}
