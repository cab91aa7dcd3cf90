import { duration } from '../../core/text/phrase.ts';
import { forHook } from '../fix.ts';
import type { Rule } from '../rule.ts';
import { eachLoadedHook } from '../shared/checks.ts';
import { code } from '../shared/messages.ts';
import { timeoutInSeconds } from './fixes.ts';
import page from './README.md';

const check = eachLoadedHook(({ hook, source }) => {
  const { timeout = 0 } = hook;
  // 1200, 1800 and 3600 are round numbers of minutes, and may be meant.
  if (timeout < 1000 || timeout % 500 !== 0) return undefined;
  return {
    severity: 'note',
    message: `The timeout of ${code(source.name)} is in seconds, so ${timeout} lets it hang for ${duration(timeout * 1000)}.`,
    fix: `Write ${code(`"timeout": ${timeout / 1000}`)}.`,
    at: hook.fields.timeout,
  };
});

export const timeoutUnits: Rule = {
  id: 'timeout-units',
  summary: 'A timeout is written in milliseconds instead of seconds.',
  highestSeverity: 'note',
  traits: ['fixes-notes'],
  page,
  check,
  fixes: forHook(timeoutInSeconds),
};
