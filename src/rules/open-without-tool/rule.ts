import { OPTIONAL_PROGRAMS } from '../../catalogue/conditions.ts';
import { languageOfFile, languageRunBy } from '../../hook-source/languages.ts';
import { findLine } from '../../hook-source/search.ts';
import type { HookEvidence } from '../../runner/evidence.ts';
import type { FailOpenCase } from '../../verdict/types.ts';
import { forHook } from '../fix.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { eachStartedHook } from '../shared/checks.ts';
import { failsOpen } from '../shared/fail-open.ts';
import { code } from '../shared/messages.ts';
import { blockWithoutTool, isWorthBlocking, openWithout } from './fixes.ts';
import page from './README.md';

const check = eachStartedHook((subject) => OPTIONAL_PROGRAMS.flatMap((program) => without(program, subject) ?? []));

export const openWithoutTool: Rule = {
  id: 'open-without-tool',
  summary: 'A hook fails open when `jq`, `python`, `python3`, `node` or `uv` is not installed.',
  highestSeverity: 'warning',
  traits: ['fail-open'],
  page,
  check,
  fixes: forHook(blockWithoutTool),
};

function without(program: string, subject: HookEvidence): Diagnostic | undefined {
  const { source } = subject;
  const cases = openWithout(program, subject);
  const test = `command -v ${program} >/dev/null || { echo "${program} is needed" >&2; exit 2; }`;
  const fix = isWorthBlocking(cases)
    ? `Block when it is not installed: ${code(test)}.`
    : `Say so when it is not installed: ${code(test.replace('exit 2', 'exit 1'))}. Exit with 2 only if this check is worth stopping all work for.`;
  const diagnostic = failsOpen(subject, cases, fix);
  if (!diagnostic) return undefined;
  if (program === 'python') {
    const advice =
      'Call `python3`: a stock Mac, Debian and Ubuntu have no `python`. For Windows too, use the first of the two that is found.';
    return { ...diagnostic, fix: advice, topic: program, at: findLine(source, /\bpython\b/) };
  }
  if (!isOwnInterpreter(program, subject, cases)) {
    return { ...diagnostic, topic: program, at: findLine(source, new RegExp(`\\b${program}\\b`)) };
  }
  return {
    ...diagnostic,
    severity: 'note',
    message: `${code(source.name)} cannot start without ${program}, and then fails open.`,
    fix: 'Add `"onFailure": "block"` to the hook, so that a failed start blocks the call.',
    topic: program,
  };
}

/** No hook can start without the language that it is written in. */
function isOwnInterpreter(program: string, { hook, source }: HookEvidence, cases: FailOpenCase[]): boolean {
  const language = languageRunBy([program]);
  const failsLoudly = cases.every(({ result }) => result.run?.exitCode !== 0);
  const startsIt = language && hook.command.trim().split(/\s/)[0]?.endsWith(program);
  const runsItsScript = language && source.files.some((file) => languageOfFile(file) === language);
  return failsLoudly && Boolean(startsIt || runsItsScript || findLine(source, new RegExp(`^#!.*\\b${program}\\b`)));
}
