import { ARRAY, BOOLEAN, eitherOf, OBJECT, STRING, STRINGS } from '../shapes.ts';
import type { ValueSpec } from './value-spec.ts';

/** What a key takes, such as "a whole number above 0". The words are part of stored fingerprints. */
export function describeSpec(spec: ValueSpec): string {
  if (spec.anyOf) return eitherOf([...new Set(spec.anyOf.map(describeSpec))]);
  if (spec.enum) return eitherOf(spec.enum.map((choice) => JSON.stringify(choice)));
  switch (spec.type) {
    case 'boolean':
      return BOOLEAN.expected;
    case 'number':
      return `${spec.integer ? 'a whole number' : 'a number'} ${rangeOf(spec)}`.trim();
    case 'string':
      return describeString(spec);
    case 'array':
      return describeArray(spec);
    case 'object':
      return OBJECT.expected;
    default:
      return 'a value';
  }
}

function rangeOf({ minimum, exclusiveMinimum, maximum }: ValueSpec): string {
  if (minimum !== undefined) return maximum === undefined ? `of ${minimum} or more` : `from ${minimum} to ${maximum}`;
  const bounds = [
    ...(exclusiveMinimum === undefined ? [] : [`above ${exclusiveMinimum}`]),
    ...(maximum === undefined ? [] : [`up to ${maximum}`]),
  ];
  return bounds.join(' and ');
}

function describeString({ format, pattern, minLength, maxLength }: ValueSpec): string {
  if (format) return 'a URL';
  if (pattern) return `a string that matches ${pattern}`;
  if (minLength === undefined && maxLength === undefined) return STRING.expected;
  if (minLength === 1 && maxLength === undefined) return 'a string that is not empty';
  return `a string with a length ${rangeOf({ minimum: minLength, maximum: maxLength })}`;
}

function describeArray({ items, minItems }: ValueSpec): string {
  const { expected } = items?.type === 'string' ? STRINGS : ARRAY;
  return minItems ? `${expected} with a length of ${minItems} or more` : expected;
}
