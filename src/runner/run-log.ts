import { conditionName } from '../catalogue/conditions.ts';
import { describeCall } from '../catalogue/describe.ts';
import type { Hook } from '../core/hook.ts';
import { clip } from '../core/text/plain.ts';
import type { Run } from '../io/sandbox/types.ts';
import type { HookInput } from '../verdict/types.ts';

const MAX_PART_LENGTH = 300;

/** One run, as `--debug` shows it. The command is there because some experiments change it. */
export function describeRun({ id, command, args = [] }: Hook, input: HookInput, run: Run): string {
  const { call, scenario, condition, ...override } = input;
  const quoted = (text: string): string => JSON.stringify(clip(text, MAX_PART_LENGTH));
  const changes = JSON.stringify(override);
  return [
    `run ${id}`,
    `command=${quoted([command, ...args].join(' '))}`,
    `input=${quoted(call ? describeCall(call) : (scenario ?? 'event'))}`,
    condition && `condition=${conditionName(condition)}`,
    changes !== '{}' && `with=${clip(changes, MAX_PART_LENGTH)}`,
    run.ending === 'exit' ? `exit=${run.exitCode}` : `ended=${run.signal ?? run.ending}`,
    `ms=${Math.round(run.ms)}`,
    run.wanted && `wanted=${run.wanted}`,
    run.standIns && `stand-ins=${quoted(run.standIns.map(({ name, use }) => `${name}:${use}`).join())}`,
    run.stdout && `stdout=${quoted(run.stdout)}`,
    run.stderr && `stderr=${quoted(run.stderr)}`,
  ]
    .filter(Boolean)
    .join(' ');
}
