// The values to try for a schema.
import { accepts, type JsonType, type ValueSpec } from '../../src/agents/claude/settings/value-spec.ts';
import type { Schema } from './schema.ts';

/** Several of each, since Claude Code converts some wrong values, such as `"true"`, and rejects others of that type. */
export const OF_EACH_TYPE: Record<JsonType, unknown[]> = {
  null: [null],
  boolean: [true, false],
  number: [1],
  string: ['Example_1-a', 'an example.', '', 'true'],
  array: [[], ['example']],
  object: [{}, { example: 'example' }],
};

const VALID_STRINGS = [
  ...[
    'example',
    'other',
    'example.com',
    '12:00',
    '/example',
    './example',
    'https://example.com/a',
    'custom:example',
    '@example/*',
  ],
  ...['a'.repeat(40), 'a'.repeat(64)],
];

/** The schema's demands on the value itself, with none on its items or members. */
export function statedLimits(schema: Schema): ValueSpec {
  const { type, minimum, exclusiveMinimum, maximum, minLength, maxLength, pattern, format, minItems } = schema;
  // Being whole already implies the widest bounds.
  const unlessWidest = (bound?: number): number | undefined =>
    Math.abs(bound ?? 0) === Number.MAX_SAFE_INTEGER ? undefined : bound;
  return {
    ...(type === 'integer' ? { type: 'number', integer: true } : { type }),
    enum: schema.const === undefined ? schema.enum : [schema.const],
    ...{ minimum: unlessWidest(minimum), exclusiveMinimum, maximum: unlessWidest(maximum) },
    ...{ minLength, maxLength, pattern, format, minItems },
  };
}

/** For each limit, a value that breaks it. */
export function outOfBounds(spec: ValueSpec): { limit: keyof ValueSpec; value: unknown }[] {
  const { minimum = 0, exclusiveMinimum, maximum = 0, minLength = 1, maxLength = 0 } = spec;
  const breaking = {
    enum: spec.type === 'number' ? -7 : 'no-such-choice',
    integer: (exclusiveMinimum ?? minimum) + 1.5,
    minimum: minimum - 1,
    exclusiveMinimum,
    maximum: maximum + 1,
    minLength: 'a'.repeat(minLength - 1),
    maxLength: 'a'.repeat(maxLength + 1),
    pattern: '*? '.padEnd(minLength, '?'),
    format: 'no URL',
    minItems: [],
  };
  return Object.entries(breaking)
    .map(([limit, value]) => ({ limit: limit as keyof ValueSpec, value }))
    .filter(({ limit }) => spec[limit] !== undefined);
}

/** Values that the schema allows, as small as can be. Claude Code may still reject some. */
export function samplesOf(schema: Schema): unknown[] {
  const { type, properties = {}, required = [], items = {}, minItems } = schema;
  const alternatives = schema.anyOf ?? schema.oneOf;
  if (alternatives) return alternatives.flatMap(samplesOf);
  if (type === 'array') return minItems ? samplesOf(items).map((item) => Array(minItems).fill(item)) : [[]];
  if (type === 'object') {
    const members = required.map((key) => ({ key, samples: samplesOf(properties[key] ?? {}) }));
    // Neighbours get different strings, since some keys must differ.
    return Array.from({ length: Math.max(1, ...members.map(({ samples }) => samples.length)) }, (_, index) =>
      Object.fromEntries(members.map(({ key, samples }, place) => [key, samples[(index + place) % samples.length]])),
    );
  }
  const spec = statedLimits(schema);
  const numbers = [1, spec.minimum, spec.maximum];
  return spec.enum ?? [true, ...numbers, ...VALID_STRINGS].filter((value) => !type || accepts(spec, value));
}
