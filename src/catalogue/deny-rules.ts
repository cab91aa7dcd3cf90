import { posix } from 'node:path';
import type { Guard } from './types.ts';

/** A guard's deny rules for the project at this path. They hold wherever a checkout of the same name lies. */
export function denyRulesIn(project: string, { denyRules }: Guard): string[] {
  const name = posix.basename(project).replace(/[()*\\]/g, '\\$&');
  return denyRules.map((rule) => rule.replaceAll('{{name}}', () => name));
}
