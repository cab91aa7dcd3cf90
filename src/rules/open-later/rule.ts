import type { Rule } from '../rule.ts';
import { failsOpenIn } from '../shared/fail-open.ts';
import page from './README.md';

const check = failsOpenIn({
  repeated: {
    fix: 'Block the call every time: the model will try again. Look for a file that the first run leaves, such as a lock, a counter, or a folder that `mkdir` cannot make twice.',
    at: [/mkdir(?! -p|.*(recursive|exist_ok))/, /lock|cache|seen|count|stamp|state/i],
  },
  later: {
    fix: 'Check each call afresh. Look for a file that earlier calls leave, such as a cache, a lock, or a folder that `mkdir` cannot make twice.',
    at: [/mkdir(?! -p|.*(recursive|exist_ok))/, /lock|cache|seen|count|stamp|state/i],
  },
  'with-file': {
    fix: 'It holds back everyday work until that file exists, and guards nothing afterwards. Add a deny rule, or check the dangerous call first.',
    at: [/\[ +!? *-[efs] |exists|is_?file/i],
  },
});

export const openLater: Rule = {
  id: 'open-later',
  summary: 'A hook stops a call at first, and lets it through later in the session.',
  highestSeverity: 'error',
  traits: ['fail-open'],
  page,
  check,
  fixes: [],
};
