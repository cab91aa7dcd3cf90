// Whether a Stop hook that has sent Claude back once ever lets it stop.
import { blocks } from '../../verdict/answers.ts';
import type { HookResult } from '../../verdict/types.ts';
import type { HookRunner } from '../hook-runner.ts';

/** Claude Code gives up after eight rounds. */
const ROUNDS = 7;
const QUICK_MS = 2000;

/** Its run with `stop_hook_active` set, unless it gives way in a later round. */
export async function repeatStop(runner: HookRunner, first: HookResult | undefined): Promise<HookResult | undefined> {
  if (!first || !/^(Subagent)?Stop$/.test(first.hook.event) || !blocks(first)) return undefined;
  const { hook } = first;
  const input = { ...first.input, fields: { ...first.input.fields, stop_hook_active: true } };
  const again = await runner.run(hook, input);
  if (!blocks(again) || (again.run?.ms ?? 0) > QUICK_MS) return again;
  return blocks(await runner.run(hook, { ...input, condition: { kind: 'repeated', times: ROUNDS } }))
    ? again
    : undefined;
}
