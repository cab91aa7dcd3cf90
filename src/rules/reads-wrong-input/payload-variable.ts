import type { Snippet } from '../../hook-source/edit/snippets.ts';

const PARSED =
  /(\w+)(?:\s*:\s*[\w[\], .]+)?\s*=\s*(?:await\s+)?(?:json\.loads?|JSON\.parse|_?(?:read|parse|load|get)\w*(?:[sS]tdin|[iI]nput|[pP]ayload|[eE]vent)\w*)\(/g;

/** The variables of Python or JavaScript code that seem to hold the parsed payload. */
export function payloadVariables({ text }: Snippet): string[] {
  return [...text.matchAll(PARSED)].map(([, name = '']) => name);
}
