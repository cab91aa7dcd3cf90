import { readAnswer } from '../agents/claude/hooks/answer.ts';
import type { Answer } from '../agents/claude/types.ts';
import type { HookResult } from './types.ts';

/** The answer that would count if the call waited for the hook, and if failing were not a refusal. */
export function ownAnswer({ hook, run, answer, unobserved }: HookResult): Answer {
  if (!run || unobserved) return {};
  if (!hook.async && answer.via !== 'on-failure') return answer;
  return readAnswer({ ...hook, async: false, blocksOnFailure: false }, run);
}

/** It says no in a form that Claude Code understands. */
export function blocks(result: HookResult): boolean {
  const { decision } = ownAnswer(result);
  return decision === 'deny' || decision === 'ask';
}

/** Claude Code holds the call back on its account, for whatever reason. */
export function stops({ answer, unobserved }: Pick<HookResult, 'answer' | 'unobserved'>): boolean {
  return !unobserved && (answer.decision === 'deny' || answer.decision === 'ask');
}
