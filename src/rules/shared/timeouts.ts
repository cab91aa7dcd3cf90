import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import type { Hook } from '../../core/hook.ts';

export const LOOP_OVER_LINES = [/while .*\bread\b/, /\bfor\b.*\b(lines?|split\w*)\b/];

export function effectOfTimeout({ event, blocksOnFailure, async }: Hook): string {
  if (blocksOnFailure && !async) return 'With `onFailure`, a timeout blocks the user too.';
  return gatesCalls(event) ? 'On a timeout the hook fails open.' : 'A timeout stops it before its work is done.';
}
