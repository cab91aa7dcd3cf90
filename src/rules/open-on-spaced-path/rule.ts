import { forHook } from '../fix.ts';
import type { Rule } from '../rule.ts';
import { eachStartedHook } from '../shared/checks.ts';
import { failsWhenRelocated } from '../shared/fail-open.ts';
import { robustPaths } from '../shared/fixes/paths.ts';
import page from './README.md';

const UNQUOTED_PATH = [
  /(^|\s)\$\{?CLAUDE_PROJECT_DIR|\(dirname \$|import\.meta\.url\)\.pathname|file:\/\/\$\{/,
  /(basename|dirname|\[|-[fex]|\bin) \$\{?\w/,
];

const check = eachStartedHook((subject) => failsWhenRelocated('spaced-path', UNQUOTED_PATH, subject));

export const openOnSpacedPath: Rule = {
  id: 'open-on-spaced-path',
  summary: "A hook fails open when the project's path contains a space.",
  highestSeverity: 'warning',
  traits: ['fail-open', 'fixes-notes'],
  page,
  check,
  fixes: forHook(robustPaths),
};
