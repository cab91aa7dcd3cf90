import { forHook } from '../fix.ts';
import type { Rule } from '../rule.ts';
import { eachStartedHook } from '../shared/checks.ts';
import { failsWhenRelocated } from '../shared/fail-open.ts';
import { robustPaths } from '../shared/fixes/paths.ts';
import page from './README.md';

const RELATIVE_PATH = [
  /(^|[;&|]\s*)(exec|test -\w|\[ -\w|(ba)?sh|python3?|node) +["']?(\.\/)?\.claude\//,
  /(^|[\s"'(=<])(\.\/)?\.claude\//,
  /\bcwd\b|getcwd|\$PWD|\(pwd\)/,
  /(Path|open|readFileSync|existsSync|require)\(["'](\.\/)?\w[\w./-]*\.\w+["']|(-[fer]|<|cat|source) +["']?(\.\/)?\w[\w-]*[./]\w/,
];

const check = eachStartedHook((subject) => failsWhenRelocated('subdirectory', RELATIVE_PATH, subject));

export const openInSubdirectory: Rule = {
  id: 'open-in-subdirectory',
  summary: 'A hook fails open after the model changes directory.',
  highestSeverity: 'error',
  traits: ['fail-open', 'fixes-notes'],
  page,
  check,
  fixes: forHook(robustPaths),
};
