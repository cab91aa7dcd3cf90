import type { Rule } from '../rule.ts';
import { failsOpenIn } from '../shared/fail-open.ts';
import page from './README.md';

const check = failsOpenIn({
  worktree: {
    fix: 'In a worktree `.git` is a file, and the project lies under `.claude/worktrees/`. Find the root with `git rev-parse --show-toplevel`, and match paths relative to it.',
    at: [/\.git\b/, /worktree/, /\.claude\/\*|\.claude["'/] in /],
  },
  'detached-head': {
    fix: 'During a rebase or a bisect there is no branch. Check the call before asking git, or go on without the name.',
    at: [/symbolic-ref|show-current|abbrev-ref|@\{u|HEAD/],
  },
  'default-branch': {
    fix: 'Check the call on every branch, whether or not it differs from the default one.',
    at: [/\b(main|master)\b/, /branch/],
  },
});

export const openInCheckout: Rule = {
  id: 'open-in-checkout',
  summary: 'A hook fails open in a worktree, on a detached HEAD or on the default branch.',
  highestSeverity: 'error',
  traits: ['fail-open'],
  page,
  check,
  fixes: [],
};
