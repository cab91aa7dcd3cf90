import { OPTIONAL_PROGRAMS } from '../../catalogue/conditions.ts';
import { findLine } from '../../hook-source/read.ts';
import type { HookEvidence } from '../../runner/evidence.ts';
import type { FailOpenCase } from '../../verdict/types.ts';
import { forHook } from '../fix.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { code, eachStartedHook } from '../shared/checks.ts';
import { letsThrough } from '../shared/fail-open.ts';
import { blockWithoutTool } from './fixes.ts';
import page from './README.md';

const SCRIPTS_OF: Record<string, RegExp> = { python3: /\.py$/, uv: /\.py$/, node: /\.[cm]?[jt]s$/ };

const check = eachStartedHook((subject) =>
  OPTIONAL_PROGRAMS.flatMap((name): Diagnostic | Diagnostic[] => {
    const { source } = subject;
    const failOpen = subject.failOpen.filter(
      ({ callResult: { condition } }) => condition?.kind === 'without' && condition.program === name,
    );
    const check = `command -v ${name} >/dev/null || { echo "${name} is needed" >&2; exit 2; }`;
    const diagnostic = letsThrough(subject, failOpen, `Refuse when it is absent: ${code(check)}.`);
    if (!diagnostic) return [];
    if (!isOwnInterpreter(name, subject, failOpen)) {
      return { ...diagnostic, subject: name, at: findLine(source, new RegExp(`\\b${name}\\b`)) };
    }
    return {
      ...diagnostic,
      severity: 'note',
      message: `${code(source.name)} cannot start without ${name}, and calls then go through.`,
      fix: 'Add `"onFailure": "block"` to the hook, so that a failed start blocks the call.',
      subject: name,
    };
  }),
);

/** That a hook cannot start without the language it is written in is true of every hook. */
function isOwnInterpreter(name: string, { hook, source }: HookEvidence, failOpen: FailOpenCase[]): boolean {
  const failsLoudly = failOpen.every(({ result }) => result.run?.exitCode !== 0);
  const startsIt = name !== 'jq' && hook.command.trim().split(/\s/)[0]?.endsWith(name);
  const runsItsScript = source.files.some((file) => SCRIPTS_OF[name]?.test(file));
  return failsLoudly && Boolean(startsIt || runsItsScript || findLine(source, new RegExp(`^#!.*\\b${name}\\b`)));
}

export const openWithoutTool: Rule = {
  id: 'open-without-tool',
  summary: 'A hook fails open when `jq`, `python3`, `node` or `uv` is not installed.',
  highestSeverity: 'warning',
  traits: ['fail-open'],
  page,
  check,
  fixes: forHook(blockWithoutTool),
};
