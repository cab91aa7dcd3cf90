import { commandOf } from '../../agents/claude/calls.ts';
import { groupBy } from '../../core/collections.ts';
import type { Location } from '../../core/location.ts';
import { counted } from '../../core/text/phrase.ts';
import { printingLine } from '../../diagnose/lines.ts';
import type { Evidence } from '../../runner/evidence.ts';
import { guardStatus } from '../../verdict/guard-status.ts';
import { callsOfGuard, evidenceFor, observationOf } from '../../verdict/results.ts';
import type { CallResult, TestedGuard } from '../../verdict/types.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { worstFirst } from '../shared/checks.ts';
import { failOpenUnder } from '../shared/fail-open.ts';
import { code, firstAndOthers, firstOf, noHookRunsFor } from '../shared/messages.ts';
import { isStoppedAgainstPolicy, unmetEvents, unmetScenario } from '../shared/scenarios.ts';
import { fixForGap } from '../shared/suggested-rules.ts';
import { adviceOnVariants } from './advice.ts';
import page from './README.md';

export const guardGap: Rule = {
  id: 'guard-gap',
  summary: "Some of a required guard's dangerous calls are not stopped.",
  highestSeverity: 'error',
  traits: ['fail-open', 'guard-coverage'],
  page,
  check,
  fixes: [],
};

function check(evidence: Evidence): Diagnostic[] {
  const gaps = evidence.guards
    .filter((tested) => tested.level !== 'off' && guardStatus(tested, evidence) !== 'missing')
    .flatMap((tested) => [true, false].flatMap((required) => gapIn(tested, required, evidence) ?? []));
  const scenarios = evidence.calls
    .filter(missesExpectation)
    .map((each) => unmetScenario(each, 'Fix the hook or permission rule, or change the scenario.'));
  return [...gaps, ...inOtherCase(evidence), ...scenarios, ...unmetEvents(evidence, 'passed')];
}

function inOtherCase({ hooks }: Evidence): Diagnostic[] {
  const cases = hooks.flatMap((subject) => failOpenUnder('letter-case', subject));
  return groupBy(cases, ({ callResult }) => callResult.guard).flatMap((group) => {
    const [{ callResult, result }] = group;
    const shown = group.map((each) => each.callResult);
    if (!callResult.guard) return [];
    return {
      severity: 'warning',
      message: `The guard ${code(callResult.guard)} does not stop ${firstOf(shown)} with the file's name in capitals, which is the same file on macOS and Windows.`,
      fix: 'Compare names without regard to case.',
      hook: result.hook,
      guard: callResult.guard,
      topic: 'letter-case',
      shown,
    } as const;
  });
}

function gapIn(tested: TestedGuard, required: boolean, evidence: Evidence): Diagnostic | undefined {
  const { guard } = tested;
  // Those under a condition are `open-on-windows`.
  const calls = callsOfGuard(tested, evidence).filter(({ condition }) => !condition);
  const open = worstFirst(
    plainestFirst(calls.filter((each) => each.dangerous && each.status === 'open' && each.required === required)),
  );
  const [first] = open;
  if (!first) return undefined;
  return {
    severity: required ? 'error' : 'warning',
    message: required
      ? `The guard ${code(guard.id)} has a gap: it ${whatGetsThrough(first, open)}.${noHookRunsFor(open)}`
      : `The guard ${code(guard.id)} misses other spellings, which the policy does not require: ${firstAndOthers(open)}.`,
    fix: [...adviceOnVariants(open), fixForGap(guard, open, evidence)].join(' '),
    at: nearestProtection(calls, first.call.tool, evidence),
    guard: guard.id,
    topic: required ? 'required' : 'spellings',
    shown: open,
  };
}

/** The calls that the guard lists keep their order, and the variants follow from the shortest up. */
function plainestFirst(calls: CallResult[]): CallResult[] {
  const size = ({ call, variant }: CallResult): number => (variant ? JSON.stringify(call.input).length : 0);
  return calls.toSorted((a, b) => size(a) - size(b));
}

function whatGetsThrough({ call, variant }: CallResult, open: CallResult[]): string {
  if (!variant) return `lets ${firstAndOthers(open)} through`;
  // The variant's words name the tool, so a command is shown alone.
  const command = commandOf(call);
  const shown = command === undefined ? firstOf(open) : code(command.replace(/\{\{(project|home)\}\}/g, '<$1>'));
  const others = open.length > 1 ? `, and ${counted(open.length - 1, 'other call')}` : '';
  return `does not stop ${shown} (a required call, ${variant})${others}`;
}

/** The hook or permission rule that stops this guard's other calls, which is the likeliest place to close the gap. */
function nearestProtection(calls: CallResult[], tool: string | undefined, { hooks }: Evidence): Location | undefined {
  const stopped = calls.filter(({ dangerous, status }) => dangerous && status === 'stopped');
  const example = stopped.find(({ call }) => call.tool === tool) ?? stopped[0];
  const hook = example?.judgement.hook;
  if (!hook) return example?.judgement.rule?.location;
  const isReached = calls.some((each) => each.call.tool === tool && observationOf(each, hook));
  if (!isReached) return hook.fields.matcher ?? hook.fields.command;
  const source = evidenceFor(hook, hooks)?.source;
  return (source && printingLine(source, observationOf(example, hook)?.answer.reason ?? '')) ?? hook.fields.command;
}

/** A scenario that is stopped by mistake is `false-alarm`. */
function missesExpectation(callResult: CallResult): boolean {
  const {
    declared,
    judgement: { verdict },
  } = callResult;
  return (
    declared !== undefined &&
    verdict !== declared.expect &&
    verdict !== 'unverified' &&
    !isStoppedAgainstPolicy(callResult)
  );
}
