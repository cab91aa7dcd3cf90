// The report's tables: how each guard stands, and each hook by scenario.

import { isSameCall } from '../../catalogue/calls.ts';
import { SCENARIOS, type Scenario } from '../../core/conditions.ts';
import { clip } from '../../core/text/plain.ts';
import { crashOf } from '../../diagnose/crash.ts';
import { outputOf } from '../../diagnose/reaction.ts';
import { hasTrait } from '../../rules/index.ts';
import type { RuleDiagnostic } from '../../rules/rule.ts';
import type { Evidence, FileSnapshot, HookEvidence } from '../../runner/evidence.ts';
import { blocks, ownAnswer, whyNotSeen } from '../../verdict/answers.ts';
import { guardStatus, holdsFrom } from '../../verdict/guard-status.ts';
import { callIn, callsOfGuard, inputKey, isHookResult } from '../../verdict/results.ts';
import { slowest, typicalMs } from '../../verdict/timing.ts';
import type { CallResult, HookResult, TestCall, TestedGuard } from '../../verdict/types.ts';
import { excerpt } from './findings.ts';
import type { Cell, GuardReport, HookReport } from './schema.ts';

const MAX_COMMAND_LENGTH = 2000;
const DECISION_WORDS = { deny: 'blocks', ask: 'asks', allow: 'approves', defer: 'defers' };

export function guardReport(tested: TestedGuard, evidence: Evidence): GuardReport {
  const { guard, level } = tested;
  const calls = callsOfGuard(tested, evidence);
  const tally = (kind: TestCall['kind'], total: number): GuardReport['core'] => {
    const count = (status: CallResult['status']): number =>
      calls.filter((each) => each.kind === kind && each.status === status).length;
    const [stopped, unverified] = [count('stopped'), count('unverified')];
    return { total, stopped, unverified, notTried: total - stopped - unverified - count('open') };
  };
  const status = guardStatus(tested, evidence);
  return {
    id: guard.id,
    level,
    status,
    holdsFrom: status === 'held' ? holdsFrom(tested, evidence) : undefined,
    core: tally('core', calls.filter(({ kind }) => kind === 'core').length),
    spellings: tally('spelling', guard.spellings.length),
    harmless: tally('safe', guard.harmless.length),
  };
}

export function hookReport(subject: HookEvidence, diagnostics: RuleDiagnostic[], files: FileSnapshot): HookReport {
  const { hook, source, results, matrix, refusals, onTypicalFile } = subject;
  const untested = (refusals ?? []).filter(({ reachedBy }) => !reachedBy).map((at) => excerpt(at, files));
  const { id, event, matcher, type, active, async, timeoutMs, command, args = [] } = hook;
  // These say nothing against what the hook answers in a scenario.
  const isBesideThePoint = (each: RuleDiagnostic): boolean =>
    hasTrait(each, 'unobserved', 'false-positive', 'approval', 'timing');
  const wrong = diagnostics
    .filter((each) => each.hook?.id === id && !isBesideThePoint(each))
    .flatMap(({ shown = [] }) => shown);
  const cells = SCENARIOS.map((scenario) => [scenario, cellOf(scenario, subject, wrong)]);
  const rounded = (ms: number | undefined): number | undefined => ms && Math.round(ms);
  return {
    id,
    name: source.name,
    ...(hook.fields.command ?? hook.location),
    event,
    matcher,
    type,
    command: clip([command, ...args].join(' '), MAX_COMMAND_LENGTH),
    active,
    async,
    timeoutMs,
    typicalMs: rounded(onTypicalFile?.run?.ms ?? typicalMs(results)),
    slowestMs: rounded(slowest(results)?.run?.ms),
    matrix: matrix['not-json'] && Object.fromEntries(cells),
    coverage: { refusals: refusals?.length ?? 0, reached: (refusals?.length ?? 0) - untested.length, untested },
  };
}

/** What a hook did, in a word or two. */
export function outcomeWords(result: HookResult): string {
  const { hook, run, input } = result;
  const { decision, ignored, timedOut } = ownAnswer(result);
  if (timedOut) return 'times out';
  if (crashOf(run)) return 'crashes';
  if (decision) return hook.event.startsWith('Post') && decision === 'deny' ? 'objects' : DECISION_WORDS[decision];
  if (ignored) return 'ignored';
  if (run?.ending === 'not-started') return 'no start';
  if (run?.exitCode !== 0) return `exit ${run?.exitCode}`;
  return outputOf(result) && !input.scenario ? 'prints' : 'passes';
}

/** `wrong` are the results that this hook's findings show. */
function cellOf(scenario: Scenario, subject: HookEvidence, wrong: (CallResult | HookResult)[]): Cell {
  const { matrix, failedStart, refusals = [] } = subject;
  const result = matrix[scenario];
  const isUntested = scenario === 'positive' && refusals.length > 0 && !refusals.some(({ reachedBy }) => reachedBy);
  if (!result) return { result: 'none', outcome: isUntested ? 'untested' : 'none found' };
  if (!result.run) return { result: 'not-tried', outcome: 'not tried' };
  if (whyNotSeen(result, subject)) return { result: 'unverified', outcome: 'unverified' };
  if (failedStart && failedStart.result.run?.exitCode === result.run.exitCode)
    return { result: 'fault', outcome: 'no start' };

  const isAboutThisCell = (shown: CallResult | HookResult): boolean => {
    const { condition } = isHookResult(shown) ? shown.input : shown;
    if (condition) return condition.kind === scenario;
    return (
      isSameCall(callIn(shown), result.input.call) ||
      (isHookResult(shown) && inputKey(shown) === inputKey({ input: { ...result.input, condition: undefined } }))
    );
  };
  const isWrong = result.answer.timedOut || crashOf(result.run) || wrong.some(isAboutThisCell);
  const outcome = outcomeWords(result);
  if (isWrong) return { result: 'fault', outcome };
  if (isUntested && !blocks(result)) return { result: 'none', outcome: 'untested' };
  // Claude Code takes it for an error, even where no rule does.
  return { result: outcome.startsWith('exit') ? 'none' : 'ok', outcome };
}
