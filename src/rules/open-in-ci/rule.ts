import type { Rule } from '../rule.ts';
import { failsOpenIn } from '../shared/fail-open.ts';
import page from './README.md';

const check = failsOpenIn({
  ci: {
    fix: 'Check the call in CI too. An unattended run has nobody to ask, so it needs the guard most.',
    at: [/\bCI\b|GITHUB_ACTIONS/],
  },
});

export const openInCi: Rule = {
  id: 'open-in-ci',
  summary: 'A hook fails open when `CI` is set.',
  highestSeverity: 'warning',
  traits: ['fail-open'],
  page,
  check,
  fixes: [],
};
