import type { Splice } from '../../core/text/edit.ts';
import type { Snippet } from '../../hook-source/edit/snippets.ts';
import { BLOCK, NOT_A_BLOCK } from '../wording.ts';

/** A place in code that ends with a failing exit code, prints a decision, or calls a function that does. */
export interface WayOut {
  snippet: Snippet;
  start: number;
  /** Where the statement that holds it starts. */
  statement: number;
  /** Absent for a decision in JSON. */
  exitCode?: number;
  /** The function that it is in. */
  owner?: { name: string; start: number };
  /** Where the innermost branch that holds it starts. Absent if its function, or its program, has none around it. */
  branch?: number;
  /** It handles an error, or a program that is not installed. */
  isOnError: boolean;
  /** It is a filter that may print a decision, so running it is not enough to reach it. */
  isFilter?: boolean;
  /** A `message` only says that it blocks. A `remark` is any other JSON, which is worth reaching and is no refusal. */
  only?: 'message' | 'remark';
  /** The changes that make a trace say, by this number, that it was reached. */
  probe(id: number): Splice[];
}

/** How one language is searched. */
export interface WayOutFinder {
  /** `constants` are the names that stand for a number or a word. */
  direct(snippet: Snippet, constants: Map<string, string>): WayOut[];
  callsOf(name: string, snippet: Snippet): WayOut[];
}

export const STOPPING_WORD = /^(deny|block|ask)$/i;
export const STOPPING_JSON =
  /(?:decision|behavior)\\*["']?\s*[:=]\s*\\*["']?(?:deny|block|ask)\b|continue\\*"?:\s*false/i;

/** Whether a message begins by saying that something is blocked. */
export function announcesBlock(message: string): boolean {
  const start = message
    .replace(/^[\s"'`]*(\[[^\]]*\]\s*)?/, '')
    .split(/\s+/, 2)
    .join(' ');
  return BLOCK.test(start) && !NOT_A_BLOCK.test(message);
}

export const ANSWER_KEY =
  /\b(hook_?specific_?output|additional_?context|system_?message|\w*message|context|feedback)\\*["']?\s*:/i;
