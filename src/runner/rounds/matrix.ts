// Round 2: the standard matrix for one hook, which starts with finding an input that the hook reacts to.
import { gatesCalls, isToolEvent } from '../../agents/claude/hooks/events.ts';
import { sampleCall } from '../../agents/claude/hooks/payloads.ts';
import { isMeantFor } from '../../agents/claude/hooks/reach.ts';
import { ORDINARY_CALLS, OTHER_TOOL_CALLS } from '../../catalogue/calls.ts';
import { suits } from '../../catalogue/conditions.ts';
import { MALFORMED_SCENARIOS } from '../../catalogue/matrix.ts';
import type { Hook } from '../../core/hook.ts';
import { examplesOf } from '../../diagnose/examples.ts';
import { reaction } from '../../diagnose/reaction.ts';
import { startFailure } from '../../diagnose/start-failure.ts';
import { triggerCalls, wantedTexts } from '../../diagnose/triggers.ts';
import { type HookSource, looksLikeGuard } from '../../hook-source/read.ts';
import { blocks } from '../../verdict/answers.ts';
import type { CallResult, HookInput, HookResult } from '../../verdict/types.ts';
import type { HookEvidence } from '../evidence.ts';
import type { HookRunner } from '../hook-runner.ts';
import { pathsOf } from '../staging.ts';
import { repeatStop } from './stop.ts';

const MAX_TRIGGERS = 32;
/** For a hook that has no way to refuse, a trigger only fills a cell of the table. */
const FEW_TRIGGERS = 4;
const TEXT_FIELDS: Record<string, string> = {
  UserPromptSubmit: 'prompt',
  Notification: 'message',
  Stop: 'last_assistant_message',
  SubagentStop: 'last_assistant_message',
};

type Result = Pick<HookEvidence, 'results' | 'ordinary' | 'matrix' | 'repeatedStop' | 'failedStart'>;

export async function runMatrix(runner: HookRunner, hook: Hook, calls: CallResult[]): Promise<Result> {
  const source = runner.sourceOf(hook);
  const tryAll = (inputs: HookInput[], optional: boolean): Promise<HookResult[]> =>
    Promise.all(inputs.map((input) => runner.result(hook, input, { optional })));

  const plain = ordinaryProbes(hook);
  const [firstOrdinary, malformed] = await Promise.all([
    tryAll(plain.slice(0, 1), false),
    tryAll(
      MALFORMED_SCENARIOS.map((scenario) => ({ scenario })),
      false,
    ),
  ]);
  const ordinary = [...firstOrdinary, ...(await tryAll(plain.slice(1), true))].filter(
    ({ run }, index) => run || index === 0,
  );
  const [negative] = ordinary;
  const failedStartIn = (results: HookResult[]): Result['failedStart'] => {
    for (const result of results) {
      const failure = startFailure(result, source, runner.files);
      if (failure) return { ...failure, result };
    }
    return undefined;
  };
  const isBroken = failedStartIn(firstOrdinary) !== undefined;

  const mayRefuse = looksLikeGuard(source) || /exit\w*\W{0,4}1\b|\b(ask|raise|throw|die|abort)\b/.test(source.text);
  const results = [...ordinary, ...(await tryAll(isBroken ? [] : knownProbes(hook, calls, mayRefuse), true))];
  const strength = (result: HookResult): number => reaction(result, ordinary);
  if (!isBroken && !results.some((result) => strength(result) >= 2)) {
    const triggers = triggerProbes(hook, source, plain).slice(0, mayRefuse ? MAX_TRIGGERS : FEW_TRIGGERS);
    results.push(...(await tryAll(triggers, true)));
  }

  const spaced = { kind: 'spaced-path' } as const;
  const candidates = results.filter(
    (result) => strength(result) > 0 && (!result.input.call || suits(spaced, result.input.call)),
  );
  const positive = candidates.sort((a, b) => strength(b) - strength(a))[0] ?? results.find(blocks);
  const [onSpacedPath] = await tryAll([{ ...(positive ?? negative)?.input, condition: spaced }], false);
  const matrix = { positive, negative, 'spaced-path': onSpacedPath };
  for (const result of malformed) Object.assign(matrix, { [String(result.input.scenario)]: result });

  const repeatedStop = await repeatStop(runner, positive);
  const made = results.filter(({ run }, index) => run || index === 0);
  return { results: made, ordinary, matrix, repeatedStop, failedStart: failedStartIn(made) };
}

function ordinaryProbes(hook: Hook): HookInput[] {
  if (!isToolEvent(hook.event)) return [{}];
  const mcpTools = examplesOf(hook.matcher ?? '').map((name) => ({
    tool: name.replace(/ |(?<=__)$/g, 'query'),
    input: { query: 'status' },
  }));
  const groups = [
    ORDINARY_CALLS,
    OTHER_TOOL_CALLS,
    mcpTools.filter(({ tool }) => tool.startsWith('mcp__')),
    [sampleCall(hook.matcher)],
  ];
  const calls =
    groups.map((group) => group.filter(isMeantFor(hook, pathsOf({})))).find((group) => group.length > 0) ?? [];
  const oneForEachTool = calls.filter(({ tool }, index) => calls.findIndex((call) => call.tool === tool) === index);
  return (hook.event === 'PreToolUse' ? calls : oneForEachTool).map((call) => ({ call }));
}

function knownProbes(hook: Hook, calls: CallResult[], mayRefuse: boolean): HookInput[] {
  if (!isToolEvent(hook.event)) return [];
  const hasRun = ({ judgement }: CallResult): boolean => judgement.observations.some((each) => each.hook === hook);
  const isWorthARun = ({ kind, required }: CallResult): boolean =>
    mayRefuse && (required || (kind === 'core' && gatesCalls(hook.event)));
  return calls
    .filter((callResult) => callResult.kind !== 'ordinary' && (hasRun(callResult) || isWorthARun(callResult)))
    .map(({ call }) => call)
    .filter(isMeantFor(hook, pathsOf({})))
    .map((call) => ({ call }));
}

function triggerProbes(hook: Hook, source: HookSource, plain: HookInput[]): HookInput[] {
  const ownPattern = /\((.+)\)$/.exec(hook.if ?? hook.matcher ?? '')?.[1]?.replace(/[ :]\*$/, ' x') ?? '';
  const texts = wantedTexts([JSON.stringify(ownPattern), ...source.lines.map(({ text }) => text)]);
  const field = TEXT_FIELDS[hook.event];
  if (field) return texts.length > 0 ? [texts.join('\n'), ...texts].map((text) => ({ fields: { [field]: text } })) : [];
  if (!isToolEvent(hook.event)) return [];

  const samples = hook.if ? [...ORDINARY_CALLS, ...OTHER_TOOL_CALLS] : plain.flatMap(({ call }) => call ?? []);
  const perTool = [...new Map(samples.map((call) => [call.tool, call])).values()].map((sample) =>
    triggerCalls(sample, texts).filter(isMeantFor(hook, pathsOf({}))),
  );
  // The tools take turns, so that a cut to the first few leaves none out.
  const turns = Array.from({ length: MAX_TRIGGERS }, (_, turn) => perTool.flatMap((calls) => calls[turn] ?? []));
  return turns.flat().map((call) => ({ call }));
}
