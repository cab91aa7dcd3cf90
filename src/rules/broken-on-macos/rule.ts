import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { uniqueBy } from '../../core/collections.ts';
import type { HookEvidence } from '../../runner/evidence.ts';
import { PLATFORM_EFFECTS, type PlatformFailure } from '../../verdict/platform.ts';
import type { HookResult } from '../../verdict/types.ts';
import { forHook } from '../fix.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { canBlockWork, eachStartedHook, MAX_SHOWN_RUNS, worstFirst } from '../shared/checks.ts';
import { failOpenUnder } from '../shared/fail-open.ts';
import { code, firstOf } from '../shared/messages.ts';
import { adviceOn } from './advice.ts';
import { causeOf } from './cause.ts';
import { usePortableForms } from './fixes.ts';
import page from './README.md';

const ON_A_MAC = 'on macOS (modelled)';

const check = eachStartedHook((subject) => {
  const failures = subject.onMac ?? [];
  const warnings = PLATFORM_EFFECTS.flatMap((effect) => {
    const results = failures.filter((each) => each.effect === effect).map(({ result }) => result);
    return results.map((result): Diagnostic => {
      const shown = [result, ...results.filter((other) => other !== result)].slice(0, MAX_SHOWN_RUNS);
      return { ...explained(whatHappens({ effect, result }, subject), result, subject), severity: 'warning', shown };
    });
  });
  return uniqueBy([...ofRequiredCalls(subject), ...warnings], ({ topic }) => topic);
});

export const brokenOnMacos: Rule = {
  id: 'broken-on-macos',
  summary: 'A hook that works on Linux fails open, blocks work or fails on a stock Mac.',
  highestSeverity: 'error',
  traits: ['fail-open'],
  page,
  check,
  fixes: forHook(usePortableForms),
};

function ofRequiredCalls(subject: HookEvidence): Diagnostic[] {
  const cases = failOpenUnder('macos', subject);
  const shown = worstFirst(cases.map(({ callResult }) => callResult));
  const first = cases.find(({ callResult }) => callResult === shown[0]);
  if (!first) return [];
  const what = `stops ${firstOf(shown)} on Linux, but fails open ${ON_A_MAC}`;
  return [{ ...explained(what, first.result, subject), severity: 'error', shown }];
}

function whatHappens({ effect, result }: PlatformFailure, { hook }: HookEvidence): string {
  const input = firstOf([result]);
  switch (effect) {
    case 'opens':
      return gatesCalls(hook.event)
        ? `stops ${input} on Linux, but fails open ${ON_A_MAC}`
        : `objects to ${input} on Linux, but not ${ON_A_MAC}`;
    case 'blocks':
      return canBlockWork(hook)
        ? `lets ${input} through on Linux, but blocks it ${ON_A_MAC}`
        : `passes on Linux, but objects ${ON_A_MAC}`;
    case 'fails':
      return `works on Linux, but fails ${ON_A_MAC}`;
    case 'loses-output':
      return `works on Linux, but loses its output ${ON_A_MAC}`;
  }
}

function explained(what: string, result: HookResult, { source }: HookEvidence): Omit<Diagnostic, 'severity'> {
  const { difference, line } = causeOf(result, source);
  const because = difference ? `: ${code(difference.construct)} ${difference.why}` : '';
  return {
    message: `${code(source.name)} ${what}${because}.`,
    fix: adviceOn(difference),
    at: line,
    topic: difference?.construct ?? 'system',
  };
}
