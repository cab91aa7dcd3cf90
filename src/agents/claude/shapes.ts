// Checks of JSON values, as Claude Code makes them. Every audit reads settings, so zod here would add about 8 ms to
// each start; elsewhere it is loaded only to read a policy or a report. The wording is also part of stored fingerprints.
import { isRecord } from '../../core/json.ts';

/** What a JSON value must be, as a test and in words. */
export interface Shape {
  expected: string;
  accepts(value: unknown): boolean;
}

export type Shapes = Record<string, Shape>;

export const shape = (expected: string, accepts: Shape['accepts']): Shape => ({ expected, accepts });

export const STRING = shape('a string', (value) => typeof value === 'string');
export const BOOLEAN = shape('true or false', (value) => typeof value === 'boolean');
export const POSITIVE = shape('a number above 0', (value) => Number.isFinite(value) && Number(value) > 0);
export const OBJECT = shape('an object', isRecord);
export const ARRAY = shape('an array', Array.isArray);
export const STRINGS = shape('an array of strings', (value) => Array.isArray(value) && value.every(STRING.accepts));

export function oneOf(...choices: string[]): Shape {
  return shape(eitherOf(choices.map((choice) => `"${choice}"`)), (value) => choices.includes(value as string));
}

/** Such as "a, b or c". */
export function eitherOf(phrases: string[]): string {
  return [phrases.slice(0, -1).join(', '), phrases.at(-1)].filter(Boolean).join(' or ');
}

/** The same shape for each of the space-separated keys. */
export function forKeys(keys: string, shared: Shape): Shapes {
  return Object.fromEntries(keys.split(/\s+/).map((key) => [key, shared]));
}

export interface Mismatch {
  key: string;
  expected: string;
  /** Such as: `"timeout" must be a number above 0, and is "5"`. */
  why: string;
}

/** The first key that is required and missing, or present and of the wrong shape. */
export function firstMismatch(
  record: Record<string, unknown>,
  shapes: Shapes,
  required: string[] = [],
): Mismatch | undefined {
  for (const [key, { expected, accepts }] of Object.entries(shapes)) {
    const value = record[key];
    if (value === undefined && required.includes(key)) return { key, expected, why: `"${key}" is missing` };
    if (value !== undefined && !accepts(value)) {
      return { key, expected, why: `"${key}" must be ${expected}, and is ${describeValue(value)}` };
    }
  }
  return undefined;
}

export function describeValue(value: unknown): string {
  if (Array.isArray(value)) return 'an array';
  if (isRecord(value)) return 'an object';
  const text = String(JSON.stringify(value));
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}
