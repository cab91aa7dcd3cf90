import { duration } from '../../core/text/phrase.ts';
import { code, eachLoadedHook } from '../shared/rule.ts';

export const timeoutUnits = eachLoadedHook(({ hook, program }) => {
  const { timeout = 0 } = hook;
  // 1200, 1800 and 3600 are round numbers of minutes, and may be meant.
  if (timeout < 1000 || timeout % 500 !== 0) return undefined;
  return {
    severity: 'note',
    message: `The timeout of ${code(program.name)} is read as seconds, so ${timeout} lets it hang for ${duration(timeout * 1000)}.`,
    repair: `Write ${code(`"timeout": ${timeout / 1000}`)}.`,
    at: hook.fields.timeout,
  };
});
