import { callUnder } from '../../catalogue/conditions.ts';
import { errorLocation } from '../../diagnose/crash.ts';
import type { HookSource } from '../../hook-source/read.ts';
import { findLine } from '../../hook-source/search.ts';
import type { Evidence } from '../../runner/evidence.ts';
import { stops } from '../../verdict/answers.ts';
import type { HookResult } from '../../verdict/types.ts';
import type { Check, Diagnostic, Rule } from '../rule.ts';
import { eachStartedHook } from '../shared/checks.ts';
import { failOpenUnder, failsOpen } from '../shared/fail-open.ts';
import { code, firstOf } from '../shared/messages.ts';
import { wouldDeny } from '../shared/suggested-rules.ts';
import { LOOP_OVER_LINES } from '../shared/timeouts.ts';
import page from './README.md';

const PARTIAL_READ = /head -c|read\((STDIN|(0, *)?\d)|\bread -\w*[nN]|readSync|\.once\(|\.on\(.data/;

const ofHooks = eachStartedHook((subject) => {
  const cases = failOpenUnder('large-input', subject);
  if (!cases[0]) return undefined;
  const { fix, at } = likelyCause(cases[0].result, subject.source);
  const diagnostic = failsOpen(subject, cases, fix);
  return diagnostic && { ...diagnostic, at };
});

const check: Check = (evidence, policy) => [...ofHooks(evidence, policy), ...ofPermissionRules(evidence)];

export const openOnLargeInput: Rule = {
  id: 'open-on-large-input',
  summary: 'A hook fails open when the input is large.',
  highestSeverity: 'warning',
  traits: ['fail-open'],
  page,
  check,
  fixes: [],
};

function likelyCause({ answer, run }: HookResult, source: HookSource): Pick<Diagnostic, 'fix' | 'at'> {
  if (answer.timedOut) {
    const fix = 'It runs past its timeout. Check the whole input in one pass, not with a process for each line.';
    return { fix, at: findLine(source, ...LOOP_OVER_LINES) };
  }
  if (/Argument list too long|E2BIG/.test(run?.stderr ?? '')) {
    return {
      fix: 'The input is too long for an argument or a variable. Pass it on stdin.',
      at: errorLocation(run, source),
    };
  }
  const earlyExit = source.text.includes('pipefail') && findLine(source, /\|\s*(grep\s+(-\w+\s+)*-\w*[qm]|head\b)/);
  if (earlyExit) {
    const fix =
      'Under `pipefail`, `grep -q` exits early, the command before it fails, and a match counts as no match. Use `grep -q PATTERN <<<"$text"`.';
    return { fix, at: earlyExit };
  }
  return {
    fix: 'Read stdin to its end before parsing it, and check every line of it.',
    at: errorLocation(run, source) ?? findLine(source, PARTIAL_READ),
  };
}

/** This is true of every permission rule on a path, so it is only a note. */
function ofPermissionRules(evidence: Evidence): Diagnostic[] {
  const lost = evidence.calls.find(
    ({ call, required, judgement: { rule, observations } }) =>
      required &&
      rule &&
      call.tool === 'Bash' &&
      rule.tool !== 'Bash' &&
      !observations.some(stops) &&
      !wouldDeny(rule.text, callUnder(call, { kind: 'large-input' }), evidence),
  );
  const rule = lost?.judgement.rule;
  if (rule?.behavior !== 'deny' || !lost) return [];
  return [
    {
      severity: 'note',
      message: `Only ${code(rule.text)} stops ${firstOf([lost])}, and Claude Code does not look for paths in a command of over 10,000 characters.`,
      fix: 'Add a hook that stops it too, such as the starter guard that `hookproof init` installs.',
      at: rule.location,
    },
  ];
}
