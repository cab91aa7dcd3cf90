import { isRecord } from '../../../core/json.ts';
import type { Path } from './document.ts';

export type JsonType = 'null' | 'boolean' | 'number' | 'string' | 'array' | 'object';

/** The values of a key with which Claude Code still loads the file. Words shared with JSON Schema mean the same here. */
export interface ValueSpec {
  /** No value does harm. */
  forgiven?: true;
  /** Wrong types that do no harm. */
  forgivenTypes?: JsonType[];
  /** The harmless part of another wrong type. */
  forgivenValues?: ValueSpec;
  /** This key is another name for that one, and is not read beside it. */
  aliasOf?: string;
  anyOf?: ValueSpec[];
  type?: JsonType;
  enum?: unknown[];
  integer?: true;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  format?: 'uri';
  minItems?: number;
  items?: ValueSpec;
  required?: string[];
  properties?: Record<string, ValueSpec>;
  additionalProperties?: ValueSpec;
}

export interface Violation {
  path: Path;
  /** Undefined for a required key that is missing. */
  value: unknown;
  spec: ValueSpec;
}

export function typeOf(value: unknown): JsonType {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : (typeof value as JsonType);
}

export function accepts(spec: ValueSpec, value: unknown): boolean {
  return violations(spec, value).next().done === true;
}

/** Each innermost part of the value that the spec rejects. Lazy, since a file can hold any number of them. */
export function* violations(spec: ValueSpec, value: unknown, path: Path = []): Generator<Violation> {
  if (isForgiven(spec, value)) return;
  if (spec.anyOf) yield* unionViolations(spec, spec.anyOf, value, path);
  else if (!fitsItself(spec, value)) yield { path, value, spec };
  else if (isRecord(value)) yield* memberViolations(spec, value, path);
  else if (Array.isArray(value) && spec.items) {
    for (const [index, item] of value.entries()) yield* violations(spec.items, item, [...path, index]);
  }
}

export function isForgiven({ forgiven, forgivenTypes, forgivenValues }: ValueSpec, value: unknown): boolean {
  if (forgiven || forgivenTypes?.includes(typeOf(value))) return true;
  return forgivenValues !== undefined && accepts(forgivenValues, value);
}

/** Leaves the value's items and members aside. */
function fitsItself(spec: ValueSpec, value: unknown): boolean {
  if (typeOf(value) !== spec.type || spec.enum?.includes(value) === false) return false;
  if (typeof value === 'number') return fitsNumber(spec, value);
  if (typeof value === 'string') return fitsString(spec, value);
  return !Array.isArray(value) || value.length >= (spec.minItems ?? 0);
}

function fitsNumber(spec: ValueSpec, value: number): boolean {
  const { minimum = -Infinity, exclusiveMinimum = -Infinity, maximum = Infinity } = spec;
  const isNumber = spec.integer ? Number.isSafeInteger : Number.isFinite;
  return isNumber(value) && value >= minimum && value > exclusiveMinimum && value <= maximum;
}

function fitsString({ minLength = 0, maxLength = Infinity, pattern, format }: ValueSpec, value: string): boolean {
  if (value.length < minLength || value.length > maxLength) return false;
  return (!pattern || new RegExp(pattern).test(value)) && (!format || URL.canParse(value));
}

function* memberViolations(spec: ValueSpec, record: Record<string, unknown>, path: Path): Generator<Violation> {
  const { required = [], properties = {} } = spec;
  for (const key of required) {
    if (record[key] === undefined) yield { path: [...path, key], value: undefined, spec: properties[key] ?? {} };
  }
  for (const [key, value] of Object.entries(record)) {
    const member = memberSpec(spec, key, record);
    if (member) yield* violations(member, value, [...path, key]);
  }
}

function memberSpec(spec: ValueSpec, key: string, record: Record<string, unknown>): ValueSpec | undefined {
  const { properties = {}, additionalProperties } = spec;
  const member = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
  if (!member?.aliasOf) return member;
  return (record[member.aliasOf] ?? null) === null ? properties[member.aliasOf] : undefined;
}

/** Blames the part that is wrong for the alternative that was evidently meant, or else the whole value. */
function* unionViolations(spec: ValueSpec, all: ValueSpec[], value: unknown, path: Path): Generator<Violation> {
  if (all.some((each) => accepts(each, value))) return;
  const fitting = all.filter((each) => fitsItself(each, value));
  const [first] = fitting;
  const tag = Object.keys(first?.properties ?? {}).find((key) => fitting.every((each) => each.properties?.[key]?.enum));
  if (first && fitting.length === 1) yield* violations(first, value, path);
  else if (tag === undefined || !isRecord(value)) yield { path, value, spec };
  else {
    const tagsOf = ({ properties }: ValueSpec): unknown[] => properties?.[tag]?.enum ?? [];
    const meant = fitting.find((each) => tagsOf(each).includes(value[tag]));
    if (meant) yield* violations(meant, value, path);
    else yield { path: [...path, tag], value: value[tag], spec: { type: 'string', enum: fitting.flatMap(tagsOf) } };
  }
}
