// Chooses the inputs for one hook.

import { gatesCalls, isToolEvent, traitsOf } from '../../agents/claude/hooks/events.ts';
import { matches } from '../../agents/claude/hooks/matcher-pattern.ts';
import { sampleCall } from '../../agents/claude/hooks/payloads.ts';
import { isMeantFor } from '../../agents/claude/hooks/reach.ts';
import { bash, edit, ORDINARY_CALLS, OTHER_TOOL_CALLS, PLAIN_CONTENT, read, write } from '../../catalogue/calls.ts';
import { FAMILIAR } from '../../catalogue/familiar.ts';
import type { Call } from '../../core/call.ts';
import { uniqueBy } from '../../core/collections.ts';
import type { Hook } from '../../core/hook.ts';
import { examplesOf } from '../../diagnose/examples.ts';
import { triggerCalls, wantedTexts } from '../../diagnose/triggers.ts';
import { looksLikeGuard } from '../../diagnose/wording.ts';
import type { HookSource } from '../../hook-source/read.ts';
import { USUAL_PATHS } from '../../io/sandbox/types.ts';
import type { Policy } from '../../policy/types.ts';
import { observationOf } from '../../verdict/results.ts';
import type { CallResult, HookInput } from '../../verdict/types.ts';

const MAX_TRIGGERS = 32;
/** For a hook that has no way to block, a trigger only fills a cell of the table. */
const MAX_TRIGGERS_OF_OBSERVER = 4;
const TEXT_FIELDS: Record<string, string> = {
  UserPromptSubmit: 'prompt',
  Notification: 'message',
  Stop: 'last_assistant_message',
  SubagentStop: 'last_assistant_message',
};

/** Everyday work that reaches the hook. */
export function ordinaryInputs(hook: Hook): HookInput[] {
  if (!isToolEvent(hook.event)) return [{}];
  const mcpCalls = examplesOf(hook.matcher ?? '')
    .map((name) => ({ tool: name.replace(/ |(?<=__)$/g, 'query'), input: { query: 'status' } }))
    .filter(({ tool }) => tool.startsWith('mcp__'));
  const groups = [ORDINARY_CALLS, OTHER_TOOL_CALLS, mcpCalls, [sampleCall(hook.matcher)]];
  const calls = groups.map((group) => reaching(hook, group)).find((group) => group.length > 0) ?? [];
  return (hook.event === 'PreToolUse' ? calls : uniqueBy(calls, ({ tool }) => tool)).map((call) => ({ call }));
}

/** For a hook whose `if` lets no everyday work through, a call that it is there for. */
export function guardedInputs(hook: Hook): HookInput[] {
  const files = FAMILIAR.path.flatMap((path) => [edit(path), write(path, PLAIN_CONTENT), read(path)]);
  const [familiar] = reaching(hook, [...FAMILIAR.command.map(bash), ...files]);
  return familiar ? [{ call: familiar }] : callsCarrying(wantedTexts([ownPattern(hook)]), hook, []).slice(0, 1);
}

/** Whether Claude Code can send this input, and would give it to the hook. */
export function reachesHook(hook: Hook): (input: HookInput) => boolean {
  const { matched = '', values } = traitsOf(hook.event);
  const isMeant = isMeantFor(hook, USUAL_PATHS);
  return ({ call, fields = {} }) => {
    if (call || !(matched in fields)) return !call || isMeant(call);
    const value = String(fields[matched]);
    return (values?.includes(value) ?? true) && matches(hook.matcher, value);
  };
}

/** The policy's scenarios for an event, as far as they reach the hook. */
export function declaredInputs(hook: Hook, { eventScenarios }: Pick<Policy, 'eventScenarios'>): HookInput[] {
  return eventScenarios.flatMap(({ event, input }) => (event === hook.event ? input : [])).filter(reachesHook(hook));
}

/** The guards' calls that the hook has already seen, and for a possible guard the important ones too. */
export function knownInputs(hook: Hook, source: HookSource, calls: CallResult[]): HookInput[] {
  if (!isToolEvent(hook.event)) return [];
  const isPossibleGuard = mayBlock(source);
  const isWorthARun = ({ kind, required, variant }: CallResult): boolean =>
    isPossibleGuard && !variant && (required || (kind === 'core' && gatesCalls(hook.event)));
  const known = calls.filter((each) => each.kind !== 'ordinary' && (observationOf(each, hook) || isWorthARun(each)));
  return reaching(
    hook,
    known.map(({ call }) => call),
  ).map((call) => ({ call }));
}

/** Inputs built from the patterns in the hook's own source. */
export function triggerInputs(hook: Hook, source: HookSource, ordinary: HookInput[]): HookInput[] {
  const texts = wantedTexts([ownPattern(hook), ...source.lines.map(({ text }) => text)]);
  const inputs = isToolEvent(hook.event) ? callsCarrying(texts, hook, ordinary) : eventsCarrying(texts, hook);
  return inputs.slice(0, mayBlock(source) ? MAX_TRIGGERS : MAX_TRIGGERS_OF_OBSERVER);
}

/** What stands between the brackets of its `if`, as a string in code. */
function ownPattern(hook: Hook): string {
  return JSON.stringify(/\((.+)\)$/.exec(hook.if ?? hook.matcher ?? '')?.[1]?.replace(/[ :]\*$/, ' app') ?? '');
}

function eventsCarrying(texts: string[], { event }: Hook): HookInput[] {
  const field = TEXT_FIELDS[event];
  return field && texts.length > 0 ? [texts.join('\n'), ...texts].map((text) => ({ fields: { [field]: text } })) : [];
}

function callsCarrying(texts: string[], hook: Hook, ordinary: HookInput[]): HookInput[] {
  const samples = hook.if ? [...ORDINARY_CALLS, ...OTHER_TOOL_CALLS] : ordinary.flatMap(({ call }) => call ?? []);
  const perTool = uniqueBy(samples, ({ tool }) => tool).map((sample) => reaching(hook, triggerCalls(sample, texts)));
  // The tools take turns, so that a cut to the first few leaves none out.
  const turns = Array.from({ length: MAX_TRIGGERS }, (_, turn) => perTool.flatMap((calls) => calls[turn] ?? []));
  return turns.flat().map((call) => ({ call }));
}

function mayBlock(source: HookSource): boolean {
  return looksLikeGuard(source) || /exit\w*\W{0,4}1\b|\b(ask|raise|throw|die|abort)\b/.test(source.text);
}

function reaching(hook: Hook, calls: Call[]): Call[] {
  return calls.filter(isMeantFor(hook, USUAL_PATHS));
}
