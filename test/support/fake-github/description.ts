// GitHub's published description of its REST API, and the checks that the fake makes against it.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import Ajv, { type ValidateFunction } from 'ajv';
import addFormats from 'ajv-formats';
import writeFileAtomic from 'write-file-atomic';
import { temporaryFolder } from '../../../src/io/temporary.ts';

// biome-ignore lint/suspicious/noExplicitAny: JSON whose shape the description gives
export type Json = any;

const RELEASE = '24.0.0';
const CACHED = path.resolve('.cache', `github-api-${RELEASE}.json`);

/** The package unpacks to 400 MB, so it is no dependency: one of its files is cut down and kept. */
export function cacheDescription(): void {
  if (existsSync(CACHED)) return;
  const folder = temporaryFolder('openapi');
  const run = (program: string, ...args: string[]): string =>
    execFileSync(program, args, { cwd: folder.path, encoding: 'utf8', maxBuffer: 2 ** 26 });
  const archive = run('npm', 'pack', '--silent', '--prefer-offline', `@octokit/openapi@${RELEASE}`).trim();
  const { paths, components } = JSON.parse(run('tar', '-xzOf', archive, 'package/generated/api.github.com.json'));
  folder.remove();

  const withoutProse = (key: string, value: unknown) =>
    key === 'examples' || (key === 'description' && typeof value === 'string') ? undefined : value;
  mkdirSync(path.dirname(CACHED), { recursive: true });
  writeFileAtomic.sync(CACHED, JSON.stringify({ paths, components }, withoutProse));
}

let loaded: Json;
function description(): Json {
  cacheDescription();
  loaded ??= JSON.parse(readFileSync(CACHED, 'utf8'));
  return loaded;
}

function follow(node: Json): Json {
  if (!node?.$ref) return node;
  const [, , kind, name] = node.$ref.split('/');
  return follow(description().components[kind][name]);
}

/** A schema with its references written out, in the dialect that ajv reads. */
function inline(node: Json): Json {
  const schema = follow(node);
  if (Array.isArray(schema)) return schema.map(inline);
  if (typeof schema !== 'object' || schema === null) return schema;
  const kept = Object.entries(schema).filter(([key]) => key !== 'discriminator' && key !== 'nullable');
  const plain = Object.fromEntries(kept.map(([key, value]) => [key, inline(value)]));
  return schema.nullable ? { anyOf: [{ type: 'null' }, plain] } : plain;
}

const ajv = addFormats(new Ajv({ strict: false, logger: false, validateSchema: false }));
const validators = new Map<Json, ValidateFunction>();

function mismatches(what: string, schema: Json, value: unknown): string[] {
  const validate = validators.get(schema) ?? ajv.compile(inline(schema));
  validators.set(schema, validate);
  return validate(value) ? [] : [ajv.errorsText(validate.errors, { dataVar: what })];
}

/** Takes a route as GitHub's reference writes it, such as `GET /repos/{owner}/{repo}`. */
export function operationOf(route: string): Json {
  const [method = '', template = ''] = route.split(' ');
  const operation = description().paths[template]?.[method.toLowerCase()];
  if (!operation) throw new Error(`GitHub has no operation ${route}`);
  return operation;
}

export function requestProblems(route: string, parameters: Record<string, string>, body: unknown): string[] {
  const { parameters: declared = [], requestBody } = operationOf(route);
  const problems = Object.entries(parameters).flatMap(([name, text]) => {
    const parameter = declared.map(follow).find((each: Json) => each.name === name);
    if (!parameter) return [`unknown parameter ${name}`];
    const isText = !['integer', 'boolean'].includes(follow(parameter.schema).type);
    return mismatches(name, parameter.schema, isText || !/^(\d+|true|false)$/.test(text) ? text : JSON.parse(text));
  });
  if (body === undefined && !requestBody?.required) return problems;
  const schema = requestBody?.content['application/json']?.schema;
  return [...problems, ...(schema ? mismatches('body', schema, body) : ['a body, where none is taken'])];
}

export function replyProblems(route: string, status: number, body: unknown): string[] {
  const response = follow(operationOf(route).responses[status]);
  // Any operation can fail in ways that its description does not list.
  if (!response) return status >= 400 ? [] : [`status ${status} is not described`];
  const schema = response.content?.['application/json']?.schema;
  return schema && typeof body === 'object' && !Buffer.isBuffer(body) ? mismatches('reply', schema, body) : [];
}

/** The least object that fits one of the description's schemas, such as `issue`, with these fields set. */
export function shaped(name: string, fields: object = {}): Json {
  return { ...least(description().components.schemas[name]), ...fields };
}

function least(node: Json): Json {
  const schema = follow(node);
  const [alternative] = schema.oneOf ?? schema.anyOf ?? schema.allOf ?? [];
  if (schema.nullable) return null;
  if (schema.enum) return schema.enum[0];
  if (schema.properties) {
    return Object.fromEntries((schema.required ?? []).map((key: string) => [key, least(schema.properties[key] ?? {})]));
  }
  if (alternative) return least(alternative);
  const byFormat: Json = { 'date-time': '2026-01-01T00:00:00Z', uri: 'http://127.0.0.1/', email: 'a@example.invalid' };
  const byType: Json = { string: '', integer: 0, number: 0, boolean: false, array: [], object: {} };
  return byFormat[schema.format] ?? byType[schema.type] ?? null;
}
