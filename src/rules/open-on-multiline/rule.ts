import type { Rule } from '../rule.ts';
import { failsOpenIn } from '../shared/fail-open.ts';
import page from './README.md';

const check = failsOpenIn({
  multiline: {
    fix: 'Check every line. Under `sh`, `echo` turns the `\\n` in JSON into a line break: use `printf %s "$input"`.',
    at: [/\becho "?\$\{?\w+\}?"? *\| *(jq|python|node)/, /\btail\b|\$["'/]/],
  },
});

export const openOnMultiline: Rule = {
  id: 'open-on-multiline',
  summary: 'A hook fails open when a command or a text has more than one line.',
  highestSeverity: 'warning',
  traits: ['fail-open'],
  page,
  check,
  fixes: [],
};
