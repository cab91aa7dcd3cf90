// If the policy names Windows: each guard's calls in PowerShell, and each hook's refusals with Windows paths.

import { commandOf } from '../../agents/claude/calls.ts';
import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { isUnreachable } from '../../agents/claude/hooks/reach.ts';
import { offersPowerShell } from '../../agents/claude/windows.ts';
import { callKey, isSameCall, pathOf } from '../../catalogue/calls.ts';
import { powerShellCallsOf, sameInPowerShell } from '../../catalogue/powershell.ts';
import type { Call } from '../../core/call.ts';
import { preferring, uniqueBy } from '../../core/collections.ts';
import { reactionOf } from '../../diagnose/reaction.ts';
import { stops } from '../../verdict/answers.ts';
import { decidingCalls, guardStatus } from '../../verdict/guard-status.ts';
import { callResultOf, includesInput } from '../../verdict/results.ts';
import type { CallResult, HookResult, HookRuns, Observed, TestCall, TestedGuard } from '../../verdict/types.ts';
import type { HookRunner } from '../hook-runner.ts';
import type { WindowsLoss } from '../windows/types.ts';
import { judgeTestCall } from './calls.ts';
import { lossInPowerShell, lossOnWindows, WINDOWS } from './windows-losses.ts';

/** Of a hook's own refusals, this many are repeated. */
const MAX_FILES = 12;
const MAX_COMMANDS = 4;
const MAX_OTHERS = 2;
const MAX_SAFE_CALLS = 3;

interface OnWindows {
  /** The guards' calls that only Windows has, and those that are stopped on Linux and not there. */
  calls: CallResult[];
  losses: WindowsLoss[];
}

export async function tryOnWindows(runner: HookRunner, observed: Observed): Promise<OnWindows> {
  // A guard that is off is called held by the same standard.
  const guards = observed.guards.filter((each) => each.level !== 'off' || guardStatus(each, observed) === 'held');
  const deciding = guards.flatMap((each) => decidingCalls(each, observed));
  const hooks = observed.hooks.filter(({ hook }) => hook.active === 'always' && !hook.async && !isUnreachable(hook));
  const losses = (await Promise.all(hooks.map((runs) => lossesOf(runner, runs, deciding, observed)))).flat();

  const tests = offersPowerShell(runner.configuration) ? guards.flatMap(powerShellTestsOf) : [];
  const inPowerShell = await Promise.all(tests.map((test) => judgeTestCall(runner, test, WINDOWS)));
  const unknown = losses.filter(({ cause }) => cause === 'unknown').map(({ usual }) => usual);
  const restsOnUnknown = ({ status, judgement }: CallResult): boolean =>
    status === 'open' &&
    judgement.observations.some(({ hook }) =>
      unknown.some((each) => each.hook.id === hook.id && each.input.call?.tool === 'Bash'),
    );
  const lost = losses
    .flatMap(({ callResult }) => (callResult?.guard ? callResult : []))
    .filter(({ call, status }) => status !== 'open' || !unknown.some(({ input }) => isSameCall(input.call, call)));
  return {
    calls: [
      ...uniqueBy(lost, ({ guard, call }) => `${guard} ${callKey(call)}`),
      ...inPowerShell.filter((each) => !restsOnUnknown(each)),
    ],
    losses,
  };
}

function powerShellTestsOf({ guard, level }: TestedGuard): TestCall[] {
  const { core, spellings, harmless } = powerShellCallsOf(guard);
  const of = (calls: Call[], kind: TestCall['kind']): TestCall[] => {
    const dangerous = kind !== 'safe';
    return calls.map((call) => ({ call, kind, guard: guard.id, dangerous, required: dangerous && level !== 'off' }));
  };
  return [
    ...of(core, 'core'),
    ...of(level === 'strict' ? spellings : [], 'spelling'),
    ...of(level === 'off' ? [] : harmless.slice(0, MAX_SAFE_CALLS), 'safe'),
  ];
}

async function lossesOf(
  runner: HookRunner,
  runs: HookRuns,
  deciding: CallResult[],
  observed: Observed,
): Promise<WindowsLoss[]> {
  const { hook, results, ordinary } = runs;
  const needed = deciding
    .filter(dependsOnPaths)
    .flatMap(({ call, judgement }) =>
      judgement.observations
        .filter((each) => each.hook.id === hook.id && stops(each))
        .map((each) => ({ ...each, input: { call } })),
    );
  const own = results.filter(
    (result) => reactionOf(result, ordinary) === 'block' && callResultOf(result, observed)?.dangerous !== false,
  );
  const repeated = [...needed, ...sampleOf(own, observed).filter((each) => !includesInput(needed, each))];

  const withVerdict = async (loss: WindowsLoss | undefined, call: Call | undefined): Promise<WindowsLoss[]> => {
    if (!loss) return [];
    if (!call || !gatesCalls(hook.event) || loss.usual.input.fields) return [loss];
    const test = deciding.find((each) => isSameCall(each.call, call));
    const callResult = await judgeTestCall(
      runner,
      test ?? { call, kind: 'trigger', dangerous: true, required: false },
      WINDOWS,
    );
    return callResult.status === 'stopped' ? [] : [{ ...loss, callResult }];
  };
  const guardsCommands = hook.event === 'PreToolUse' && offersPowerShell(runner.configuration);
  const found = await Promise.all([
    ...repeated.map(async (usual) => withVerdict(await lossOnWindows(runner, usual), usual.input.call)),
    ...(guardsCommands ? commandsAmong(own) : []).map(async ({ usual, call }) => {
      const loss = await lossInPowerShell(runner, usual);
      return withVerdict(loss, call);
    }),
  ]);
  return found.flat();
}

/** Claude Code normalises a path for its permission rules, and a variant of a command has no other path. */
function dependsOnPaths({ status, variant, call, judgement }: CallResult): boolean {
  const isInSandbox = /^(\{\{|$)/.test(pathOf(call) ?? '');
  return status === 'stopped' && !judgement.rule && isInSandbox && (!variant || commandOf(call) === undefined);
}

/** Windows has no `/etc`, so only files of the project and of the home folder are taken. */
function sampleOf(refusals: HookResult[], observed: Observed): HookResult[] {
  const pathIn = ({ input: { call } }: HookResult): string | undefined => call && pathOf(call);
  const ownFirst = preferring(refusals, (each) => !callResultOf(each, observed));
  const onFiles = ownFirst.filter((each) => pathIn(each)?.startsWith('{{'));
  const others = ownFirst.filter((each) => pathIn(each) === undefined);
  return [...uniqueBy(onFiles, pathIn).slice(0, MAX_FILES), ...others.slice(0, MAX_OTHERS)];
}

/** Refused commands that mean the same in PowerShell. With none, any other still shows whether the hook would see one. */
function commandsAmong(refusals: HookResult[]): { usual: HookResult; call?: Call }[] {
  const all = refusals.flatMap((usual) => {
    const { call } = usual.input;
    return call?.tool === 'Bash' ? { usual, call: sameInPowerShell(call) } : [];
  });
  const alike = uniqueBy(
    all.filter(({ call }) => call),
    ({ call }) => String(call?.input.command).split(' ', 2).join(' '),
  );
  return [...alike.slice(0, MAX_COMMANDS), ...all.filter(({ call }) => !call).slice(0, 1)];
}
