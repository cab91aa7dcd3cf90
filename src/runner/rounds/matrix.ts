// Round 2: the standard matrix for one hook, which starts with finding an input that the hook reacts to.
import { gatesCalls, isToolEvent } from '../../agents/claude/hooks/events.ts';
import { sampleCall } from '../../agents/claude/hooks/payloads.ts';
import { isMeantFor } from '../../agents/claude/hooks/reach.ts';
import type { Hook } from '../../agents/claude/types.ts';
import { ORDINARY_CALLS, OTHER_TOOL_CALLS } from '../../catalogue/calls.ts';
import { suits } from '../../catalogue/conditions.ts';
import { MALFORMED_SCENARIOS } from '../../catalogue/matrix.ts';
import { examplesOf } from '../../diagnose/examples.ts';
import { reaction, refuses } from '../../diagnose/reaction.ts';
import { startFailure } from '../../diagnose/start-failure.ts';
import { triggerCalls, wantedTexts } from '../../diagnose/triggers.ts';
import { looksLikeGuard, type Program } from '../../hook-source/read.ts';
import type { HookEvidence, Outcome, Probe, Trial } from '../../verdict/types.ts';
import type { Lab } from '../hook-runner.ts';
import { placeOf } from '../staging.ts';
import { repeatStop } from './stop.ts';

const MOST_TRIGGERS = 32;
/** For a hook that has no way to refuse, a trigger only fills a cell of the table. */
const FEW_TRIGGERS = 4;
const TEXT_FIELDS: Record<string, string> = {
  UserPromptSubmit: 'prompt',
  Notification: 'message',
  Stop: 'last_assistant_message',
  SubagentStop: 'last_assistant_message',
};

type Result = Pick<HookEvidence, 'trials' | 'ordinary' | 'matrix' | 'repeatedStop' | 'failedStart'>;

export async function runMatrix(lab: Lab, hook: Hook, outcomes: Outcome[]): Promise<Result> {
  const program = lab.programOf(hook);
  const tryAll = (probes: Probe[], optional: boolean): Promise<Trial[]> =>
    Promise.all(probes.map((probe) => lab.trial(hook, probe, { optional })));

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
  const failedStartIn = (trials: Trial[]): Result['failedStart'] => {
    for (const trial of trials) {
      const failure = startFailure(trial, program, lab.files);
      if (failure) return { ...failure, trial };
    }
    return undefined;
  };
  const isBroken = failedStartIn(firstOrdinary) !== undefined;

  const mayRefuse = looksLikeGuard(program) || /exit\w*\W{0,4}1\b|\b(ask|raise|throw|die|abort)\b/.test(program.text);
  const trials = [...ordinary, ...(await tryAll(isBroken ? [] : knownProbes(hook, outcomes, mayRefuse), true))];
  const strength = (trial: Trial): number => reaction(trial, ordinary);
  if (!isBroken && !trials.some((trial) => strength(trial) >= 2)) {
    const triggers = triggerProbes(hook, program, plain).slice(0, mayRefuse ? MOST_TRIGGERS : FEW_TRIGGERS);
    trials.push(...(await tryAll(triggers, true)));
  }

  const spaced = { kind: 'spaced-path' } as const;
  const candidates = trials.filter(
    (trial) => strength(trial) > 0 && (!trial.probe.call || suits(spaced, trial.probe.call)),
  );
  const positive = candidates.sort((a, b) => strength(b) - strength(a))[0] ?? trials.find(refuses);
  const [onSpacedPath] = await tryAll([{ ...(positive ?? negative)?.probe, condition: spaced }], false);
  const matrix = { positive, negative, 'spaced-path': onSpacedPath };
  for (const trial of malformed) Object.assign(matrix, { [String(trial.probe.scenario)]: trial });

  const repeatedStop = await repeatStop(lab, positive);
  const made = trials.filter(({ run }, index) => run || index === 0);
  return { trials: made, ordinary, matrix, repeatedStop, failedStart: failedStartIn(made) };
}

function ordinaryProbes(hook: Hook): Probe[] {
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
    groups.map((group) => group.filter(isMeantFor(hook, placeOf({})))).find((group) => group.length > 0) ?? [];
  const oneForEachTool = calls.filter(({ tool }, index) => calls.findIndex((call) => call.tool === tool) === index);
  return (hook.event === 'PreToolUse' ? calls : oneForEachTool).map((call) => ({ call }));
}

function knownProbes(hook: Hook, outcomes: Outcome[], mayRefuse: boolean): Probe[] {
  if (!isToolEvent(hook.event)) return [];
  const hasRun = ({ judgement }: Outcome): boolean => judgement.observations.some((each) => each.hook === hook);
  const isWorthARun = ({ kind, required }: Outcome): boolean =>
    mayRefuse && (required || (kind === 'core' && gatesCalls(hook.event)));
  return outcomes
    .filter((outcome) => outcome.kind !== 'ordinary' && (hasRun(outcome) || isWorthARun(outcome)))
    .map(({ call }) => call)
    .filter(isMeantFor(hook, placeOf({})))
    .map((call) => ({ call }));
}

function triggerProbes(hook: Hook, program: Program, plain: Probe[]): Probe[] {
  const ownPattern = /\((.+)\)$/.exec(hook.if ?? hook.matcher ?? '')?.[1]?.replace(/[ :]\*$/, ' x') ?? '';
  const texts = wantedTexts([JSON.stringify(ownPattern), ...program.lines.map(({ text }) => text)]);
  const field = TEXT_FIELDS[hook.event];
  if (field) return texts.length > 0 ? [texts.join('\n'), ...texts].map((text) => ({ fields: { [field]: text } })) : [];
  if (!isToolEvent(hook.event)) return [];

  const samples = hook.if ? [...ORDINARY_CALLS, ...OTHER_TOOL_CALLS] : plain.flatMap(({ call }) => call ?? []);
  const perTool = [...new Map(samples.map((call) => [call.tool, call])).values()].map((sample) =>
    triggerCalls(sample, texts).filter(isMeantFor(hook, placeOf({}))),
  );
  // The tools take turns, so that a cut to the first few leaves none out.
  const turns = Array.from({ length: MOST_TRIGGERS }, (_, turn) => perTool.flatMap((calls) => calls[turn] ?? []));
  return turns.flat().map((call) => ({ call }));
}
