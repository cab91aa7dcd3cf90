// Whether a Stop hook that has sent Claude back once ever lets it stop.
import { blocks } from '../../verdict/answers.ts';
import type { HookResult } from '../../verdict/types.ts';
import type { HookRunner } from '../hook-runner.ts';

/** Every run starts from a fresh project, so the rounds that a hook may be counting are made within one. */
const ROUNDS = `input=$(cat)
for round in 1 2 3 4 5 6 7; do
  answer=$(printf '%s\\n' "$input" | "$@")
  case $?:$answer in 2:* | *'"block"'*) ;; *) exit 0 ;; esac
done
exit 2`;
const QUICK_MS = 2000;

/** Its run with `stop_hook_active` set, unless it gives way in a later round. */
export async function repeatStop(runner: HookRunner, first: HookResult | undefined): Promise<HookResult | undefined> {
  if (!first || !/^(Subagent)?Stop$/.test(first.hook.event) || !blocks(first)) return undefined;
  const { hook } = first;
  const input = { fields: { ...first.input.fields, stop_hook_active: true } };
  const again = await runner.run(hook, input);
  if (!blocks(again) || (again.run?.ms ?? 0) > QUICK_MS) return again;

  const argv = hook.args ? [hook.command, ...hook.args] : ['/bin/sh', '-c', hook.command];
  const { run } = await runner.run({ ...hook, command: '/bin/sh', args: ['-c', ROUNDS, 'sh', ...argv] }, input);
  return run?.exitCode === 0 ? undefined : again;
}
