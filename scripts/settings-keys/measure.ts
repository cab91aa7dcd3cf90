// Turns a stated schema into what is enforced: each of its demands is broken once, and kept if that drops the file.
import { isForgiven, type JsonType, type ValueSpec } from '../../src/agents/claude/settings/value-spec.ts';
import { OF_EACH_TYPE, outOfBounds, samplesOf, statedLimits } from './samples.ts';
import type { Schema } from './schema.ts';
import { entryOf, itemOf, memberOf, type Site } from './site.ts';
import type { Loads } from './trials.ts';

const TYPES = Object.keys(OF_EACH_TYPE) as JsonType[];
const FORGIVEN: ValueSpec = { forgiven: true };
/** The parts of a type that Claude Code may forgive. */
const SUBSETS: ValueSpec[] = [
  { type: 'string', enum: ['true', 'false'] },
  { type: 'string', pattern: '^[\\w-]+$' },
  { type: 'string', minLength: 1 },
  { type: 'array', minItems: 1, items: { type: 'string' } },
];

async function measure(schema: Schema, site: Site, loads: Loads): Promise<ValueSpec> {
  const alternatives = alternativesOf(schema);
  if (alternatives.length === 0) return FORGIVEN;
  const [measured, leniency] = await Promise.all([
    Promise.all(alternatives.map((each) => measureAlternative(each, site, loads))),
    measureLeniency(alternatives, site, loads),
  ]);
  const taken = measured.filter((spec) => spec !== undefined);
  // A key that is valid only beside another has no sample that loads, so only its type can be told.
  const specs = distinct(taken.length > 0 ? taken : alternatives.map((each) => ({ type: statedLimits(each).type })));

  const unlimitedTypes = specs.filter((spec) => Object.keys(spec).length === 1).map(({ type }) => type);
  if (TYPES.every((type) => unlimitedTypes.includes(type) || leniency.forgivenTypes?.includes(type))) return FORGIVEN;
  return { ...(specs.length === 1 ? specs[0] : { anyOf: specs }), ...leniency };
}

/** An object counts once for each choice of a required key, since the choice can decide which others are checked. */
function alternativesOf(schema: Schema): Schema[] {
  const { anyOf = schema.oneOf, required = [], properties = {} } = schema;
  if (anyOf) return anyOf.flatMap(alternativesOf);
  const tag = required.find((key) => properties[key]?.enum);
  if (!tag) return schema.type ? [schema] : [];
  return (properties[tag]?.enum ?? []).map((choice) => ({
    ...schema,
    properties: { ...properties, [tag]: { type: 'string', const: choice } },
  }));
}

/** Tries the types that the schema does not name. */
async function measureLeniency(alternatives: Schema[], site: Site, loads: Loads): Promise<ValueSpec> {
  const otherTypes = TYPES.filter((type) => !alternatives.some((each) => statedLimits(each).type === type));
  const values = otherTypes.flatMap((type) => OF_EACH_TYPE[type]);
  const harmless = await filter(values, (value) => loads(site, value));
  const forgivenTypes = otherTypes.filter((type) => OF_EACH_TYPE[type].every((value) => harmless.includes(value)));
  const byType = withoutEmpty({ forgivenTypes });
  const leniency = [byType, ...SUBSETS.map((forgivenValues) => ({ ...byType, forgivenValues }))].find((spec) =>
    values.every((value) => isForgiven(spec, value) === harmless.includes(value)),
  );
  if (leniency) return leniency;
  throw new Error(`The table cannot say that ${site.keys.join('.')} forgives just ${JSON.stringify(harmless)}.`);
}

/** Undefined if Claude Code takes no value of this alternative. */
async function measureAlternative(schema: Schema, site: Site, loads: Loads): Promise<ValueSpec | undefined> {
  const stated = statedLimits(schema);
  const [sample, enforced, aliases] = await Promise.all([
    firstLoading(samplesOf(schema), site, loads),
    filter(outOfBounds(stated), async ({ value }) => !(await loads(site, value))),
    filter(aliasesIn(schema), (word) => loads(site, word)),
  ]);
  if (sample === undefined) return undefined;
  const spec: ValueSpec = {
    type: stated.type,
    ...Object.fromEntries(enforced.map(({ limit }) => [limit, stated[limit]])),
  };
  if (spec.enum) spec.enum = [...spec.enum, ...aliases];
  if (schema.items) return { ...spec, ...unlessForgiven('items', await measure(schema.items, itemOf(site), loads)) };
  if (schema.type !== 'object') return spec;
  return { ...spec, ...(await measureMembers(schema, sample as Record<string, unknown>, site, loads)) };
}

/** Other spellings of a choice are named only in its description. */
function aliasesIn({ description = '', enum: choices = [] }: Schema): string[] {
  const quoted = [...description.matchAll(/['"`]([\w-]+)['"`]/g)].map(([, word = '']) => word);
  return [...new Set(quoted)].filter((word) => choices.length > 0 && !choices.includes(word));
}

async function measureMembers(
  { properties = {}, required = [], additionalProperties }: Schema,
  sample: Record<string, unknown>,
  site: Site,
  loads: Loads,
): Promise<ValueSpec> {
  const measureOthers = async (): Promise<ValueSpec> => {
    if (additionalProperties) {
      return unlessForgiven('additionalProperties', await measure(additionalProperties, entryOf(site), loads));
    }
    if (await loads(site, { ...sample, unknownKey: true })) return {};
    throw new Error(`The table cannot say that an unknown key under ${site.keys.join('.')} drops the file.`);
  };
  const [needed, members, others] = await Promise.all([
    filter(required, async (key) => !(await loads(site, { ...sample, [key]: undefined }))),
    measureProperties(properties, sample, site, loads),
    measureOthers(),
  ]);
  const isLenient = !('additionalProperties' in others) && Object.values(members).every(({ forgiven }) => forgiven);
  return { ...withoutEmpty({ required: needed }), ...(!isLenient && withoutEmpty({ properties: members })), ...others };
}

export async function measureProperties(
  properties: Record<string, Schema>,
  siblings: Record<string, unknown>,
  site: Site,
  loads: Loads,
): Promise<Record<string, ValueSpec>> {
  const measured = Object.entries(properties).map(async ([key, schema]) => [
    key,
    await measure(schema, memberOf(site, key, siblings), loads),
  ]);
  return Object.fromEntries(await Promise.all(measured));
}

async function firstLoading(values: unknown[], site: Site, loads: Loads): Promise<unknown> {
  for (const value of values) if (await loads(site, value)) return value;
  return undefined;
}

async function filter<Item>(items: Item[], test: (item: Item) => Promise<boolean>): Promise<Item[]> {
  const results = await Promise.all(items.map(test));
  return items.filter((_, index) => results[index]);
}

function unlessForgiven(key: 'items' | 'additionalProperties', spec: ValueSpec): ValueSpec {
  return spec.forgiven ? {} : { [key]: spec };
}

function withoutEmpty(spec: ValueSpec): ValueSpec {
  return Object.fromEntries(Object.entries(spec).filter(([, part]) => Object.keys(part).length > 0));
}

function distinct(specs: ValueSpec[]): ValueSpec[] {
  return [...new Map(specs.map((spec) => [JSON.stringify(spec), spec])).values()];
}
