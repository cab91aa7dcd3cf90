import { describeCall } from '../../catalogue/describe.ts';
import { findLine } from '../../hook-source/search.ts';
import type { Rule } from '../rule.ts';
import { eachLoadedHook } from '../shared/checks.ts';
import { code, firstOf } from '../shared/messages.ts';
import page from './README.md';

const check = eachLoadedHook(({ hook, source }, { dangerousRewrites }) =>
  dangerousRewrites
    .filter(({ result }) => result.hook.id === hook.id)
    .map(({ result, rewritten, holds }) => ({
      severity: holds ? 'error' : 'warning',
      message: `${code(source.name)} rewrites ${firstOf([result])} to ${code(describeCall(rewritten))}, which runs: other hooks see only the call that the model made.`,
      fix: 'Block the call and say what to run in its place, or add a deny rule: permission rules do judge the new call.',
      at: findLine(source, /updatedInput/),
      guard: holds?.guard,
      shown: [result],
    })),
);

export const dangerousRewrite: Rule = {
  id: 'dangerous-rewrite',
  summary: 'A hook rewrites a harmless call into a dangerous one.',
  highestSeverity: 'error',
  traits: [],
  page,
  check,
  fixes: [],
};
