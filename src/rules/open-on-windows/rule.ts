import { reachesTool } from '../../agents/claude/hooks/matchers.ts';
import { offersPowerShell } from '../../agents/claude/windows.ts';
import { isSameCall } from '../../catalogue/calls.ts';
import { groupBy, preferring } from '../../core/collections.ts';
import { partOf } from '../../core/conditions.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import type { WindowsLoss } from '../../runner/windows/types.ts';
import { stops } from '../../verdict/answers.ts';
import { decidingCalls, guardStatus } from '../../verdict/guard-status.ts';
import { callResultOf, callsOfGuard, evidenceFor, observationOf } from '../../verdict/results.ts';
import type { CallResult, TestedGuard } from '../../verdict/types.ts';
import { forHook } from '../fix.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { isProtective, worstFirst } from '../shared/checks.ts';
import { code, firstAndOthers, firstOf } from '../shared/messages.ts';
import { fixForGap } from '../shared/suggested-rules.ts';
import { explain } from './causes.ts';
import { fitToWindows } from './fixes.ts';
import page from './README.md';

export const openOnWindows: Rule = {
  id: 'open-on-windows',
  summary: 'A call that is stopped on Linux gets through on Windows.',
  highestSeverity: 'error',
  traits: ['fail-open'],
  page,
  check,
  fixes: forHook(fitToWindows),
};

const HIDES_COMMANDS = ['matcher', 'if', 'tool-name'];

function check(evidence: Evidence): Diagnostic[] {
  const ofGuards = evidence.guards
    .filter((tested) => tested.level !== 'off' && guardStatus(tested, evidence) !== 'missing')
    .flatMap((tested) => [...ofGuard(tested, evidence), ...untried(tested, evidence)]);
  const isReported = ({ usual, cause }: WindowsLoss): boolean =>
    ofGuards.some(({ hook, topic }) => hook?.id === usual.hook.id && topic === cause);
  const others = (evidence.windowsLosses ?? []).filter((loss) => isOpen(loss, evidence) && !isReported(loss));
  const ofHooks = groupBy(others, ({ usual, cause }) => `${usual.hook.id} ${cause}`).flatMap((losses) => {
    const subject = evidenceFor(losses[0].usual.hook, evidence.hooks);
    return subject ? ofOwnRefusals(subject, losses) : [];
  });
  return [...ofGuards, ...ofHooks];
}

function isOpen({ cause, usual, result, callResult }: WindowsLoss, evidence: Evidence): boolean {
  if (callResult) return callResult.status === 'open';
  if (!HIDES_COMMANDS.includes(cause)) return !result?.unobserved;
  // PowerShell writes this command otherwise. However that is, it gets through if nothing at all guards the tool.
  const { hooks, configuration, windowsLosses = [] } = evidence;
  const isBlind = (id: string): boolean =>
    windowsLosses.some((loss) => loss.usual.hook.id === id && HIDES_COMMANDS.includes(loss.cause));
  return (
    !hooks.some(
      (each) => isProtective(each) && reachesTool(each.hook.matcher, 'PowerShell') && !isBlind(each.hook.id),
    ) &&
    !configuration.rules.some(({ tool, behavior }) => tool === 'PowerShell' && behavior !== 'allow') &&
    !callResultOf(usual, evidence)?.judgement.rule
  );
}

/** A policy's own guard may have only commands that PowerShell writes otherwise. */
function untried(tested: TestedGuard, evidence: Evidence): Diagnostic[] {
  const calls = decidingCalls(tested, evidence);
  const inBash = calls.filter(({ call }) => call.tool === 'Bash');
  const wasDue = evidence.windowsLosses && offersPowerShell(evidence.configuration) && inBash.length > 0;
  if (!wasDue || calls.some(({ call }) => call.tool === 'PowerShell')) return [];
  return [
    {
      severity: 'note',
      message: `The guard ${code(tested.guard.id)} was not tried in PowerShell, which runs commands on Windows: ${firstOf(inBash)} is written otherwise there.`,
      fix: "Add the PowerShell form to the guard's `stop` in the policy, with `tool: PowerShell` and `input: { command: … }`.",
      guard: tested.guard.id,
      topic: 'untried',
    },
  ];
}

function ofGuard(tested: TestedGuard, evidence: Evidence): Diagnostic[] {
  const { guard } = tested;
  const calls = callsOfGuard(tested, evidence);
  const open = calls.filter((each) => each.required && each.status === 'open' && partOf(each.condition, 'windows'));
  const causeOf = (each: CallResult): WindowsLoss | undefined => lossBehind(each, calls, evidence.windowsLosses ?? []);
  const keyOf = (loss: WindowsLoss | undefined): string => `${loss?.usual.hook.id} ${loss?.cause}`;
  return groupBy(worstFirst(open), (each) => keyOf(causeOf(each))).map((shown) => {
    const loss = causeOf(shown[0]);
    const subject = evidenceFor(loss?.usual.hook, evidence.hooks);
    const common = { severity: 'error', guard: guard.id, shown } as const;
    const lead = `The guard ${code(guard.id)} lets ${firstAndOthers(shown)} through on Windows (modelled)`;
    if (!loss || !subject)
      return { ...common, ...unexplained(lead, shown, calls), fix: fixForGap(guard, shown, evidence) };
    const { why, ...advice } = explain(loss, subject.source);
    const message = `${lead}. ${code(subject.source.name)} fails open there: ${why}.`;
    return { ...common, ...advice, message, hook: subject.hook, topic: loss.cause };
  });
}

/** A hook that never sees PowerShell is not to blame where another one does that work. */
function lossBehind(open: CallResult, calls: CallResult[], losses: WindowsLoss[]): WindowsLoss | undefined {
  const same = losses.find(({ callResult }) => isSameCall(callResult?.call, open.call));
  if (open.call.tool !== 'PowerShell') return same;
  const stopped = (tool: string): CallResult[] =>
    calls.filter(({ call, dangerous, status }) => call.tool === tool && dangerous && status === 'stopped');
  if (stopped('PowerShell').some(({ judgement }) => judgement.hook)) return undefined;
  return losses.find(
    ({ cause, usual }) =>
      [...HIDES_COMMANDS, 'start'].includes(cause) &&
      stopped('Bash').some((each) => [observationOf(each, usual.hook) ?? []].flat().some(stops)),
  );
}

function unexplained(lead: string, [open]: CallResult[], calls: CallResult[]): Pick<Diagnostic, 'message' | 'at'> {
  const stopped = calls.filter(({ dangerous, status }) => dangerous && status === 'stopped');
  const { hook, rule } = preferring(stopped, ({ call }) => call.tool === 'Bash')[0]?.judgement ?? {};
  if (open?.call.tool !== 'PowerShell') return { message: `${lead}.` };
  const why =
    rule?.tool === 'Bash'
      ? `${code(rule.text)} and other Bash rules do not apply to it`
      : 'nothing stops the command as it is written in PowerShell';
  return {
    message: `${lead}: commands go through the PowerShell tool there, and ${why}.`,
    at: rule?.location ?? hook?.fields.command,
  };
}

function ofOwnRefusals({ hook, source }: HookEvidence, losses: [WindowsLoss, ...WindowsLoss[]]): Diagnostic {
  const [first] = losses;
  const shown = losses.map(({ callResult, result, usual }) => callResult ?? result ?? usual);
  const stopsIt = `${code(source.name)} stops ${firstOf([first.usual])}`;
  if (first.cause === 'unknown') {
    return {
      severity: 'note',
      message: `${stopsIt}, and it is not known whether it does on Windows: that depends on more than is modelled.`,
      fix: 'Try it on Windows. Compare a part of the path, such as `/src/`, so that the spelling of its start does not matter.',
      hook,
      topic: first.cause,
      shown: [first.usual],
    };
  }
  const { why, ...advice } = explain(first, source);
  const message = `${stopsIt}, but fails open on Windows (modelled): ${why}.`;
  return { severity: 'warning', message, ...advice, hook, topic: first.cause, shown };
}
