import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import type { Hook } from '../../core/hook.ts';

export const LOOP_OVER_LINES = [/while .*\bread\b/, /\bfor\b.*\b(lines?|split\w*)\b/];

export function effectOfTimeout({ event, blocksOnFailure, async }: Hook): string {
  if (blocksOnFailure && !async) return 'With `onFailure`, a timeout locks the user out.';
  return gatesCalls(event) ? 'A timeout lets the call through.' : 'A timeout cuts its work short.';
}
