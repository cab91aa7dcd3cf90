import { refusalLine } from '../../diagnose/lines.ts';
import { stops } from '../../diagnose/reaction.ts';
import { code, eachStartedHook } from '../shared/rule.ts';

export const stopLoop = eachStartedHook(({ hook, program, repeatedStop }) => {
  if (!repeatedStop || hook.async || !stops(repeatedStop)) return undefined;
  return {
    severity: 'warning',
    message: `${code(program.name)} blocks again when \`stop_hook_active\` is true, so Claude is sent back until it hits its limit of 8 rounds.`,
    repair: 'Exit 0 when `stop_hook_active` is true in the input.',
    at: refusalLine(program, repeatedStop, /(exit\w*|return)\W{0,4}2\b|["']block\\?["']/),
    shown: [repeatedStop],
  };
});
