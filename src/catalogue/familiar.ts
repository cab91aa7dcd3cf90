import { TOOLS } from '../agents/claude/tools.ts';
import lists from './familiar.yaml';

/** What a search tries before it makes a text up, so that a reader recognises the input. The likeliest come first. */
export const FAMILIAR = {
  ...(lists as Record<'command' | 'path' | 'content' | 'text' | 'branch' | 'output', string[]>),
  tool: [...TOOLS],
};
