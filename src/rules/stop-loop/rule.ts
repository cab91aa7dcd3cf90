import { blockingLine } from '../../diagnose/lines.ts';
import { EXIT_2 } from '../../diagnose/wording.ts';
import { stops } from '../../verdict/answers.ts';
import type { Rule } from '../rule.ts';
import { eachStartedHook } from '../shared/checks.ts';
import { code } from '../shared/messages.ts';
import page from './README.md';

const check = eachStartedHook(({ hook, source, repeatedStop }) => {
  if (!repeatedStop || hook.async || !stops(repeatedStop)) return undefined;
  return {
    // Claude can make a failing check pass, and then the hook lets it stop.
    severity: repeatedStop.input.given?.commands ? 'note' : 'warning',
    message: `${code(source.name)} blocks again when \`stop_hook_active\` is true, so Claude has to continue until its limit of 8 rounds.`,
    fix: 'Exit 0 when `stop_hook_active` is true in the input.',
    at: blockingLine(source, repeatedStop, new RegExp(`${EXIT_2.source}|["']block\\\\?["']`)),
    shown: [repeatedStop],
  };
});

export const stopLoop: Rule = {
  id: 'stop-loop',
  summary: 'A Stop hook ignores `stop_hook_active`.',
  highestSeverity: 'warning',
  traits: ['broken-hook'],
  page,
  check,
  fixes: [],
};
