import type { Rule } from '../rule.ts';
import { failsOpenIn } from '../shared/fail-open.ts';
import page from './README.md';

const check = failsOpenIn({
  'letter-case': {
    fix: 'Compare names without regard to case. On macOS and Windows, `.ENV` is the file `.env`.',
    at: [],
  },
});

export const openOnLetterCase: Rule = {
  id: 'open-on-letter-case',
  summary: "A hook fails open when a file's name is written in another case.",
  highestSeverity: 'warning',
  traits: ['fail-open'],
  page,
  check,
  fixes: [],
};
