import * as z from 'zod';
import { FileError } from '../core/errors.ts';
import { GUARD_IDS } from '../core/guard-ids.ts';
import { nearest } from '../core/text/nearest.ts';
import type { YamlFile, YamlPath } from './yaml.ts';

export interface PolicyProblem {
  path: YamlPath;
  part?: 'key' | 'value';
  message: string;
}

const MAX_SHOWN = 10;

/** Lists the problems in the order of their lines. */
export function problemsError(problems: PolicyProblem[], yaml: YamlFile): FileError {
  const shown = problems
    .slice(0, MAX_SHOWN)
    .map(({ path, part, message }) => ({ ...yaml.locate(path, part), message }))
    .sort((a, b) => a.line - b.line || a.column - b.column);
  return new FileError(shown, problems.length - shown.length);
}

export function unknownName(kind: string, name: string, known: readonly string[]): string {
  const shown = name.slice(0, 80);
  const suggestion = nearest(shown, known);
  return `unknown ${kind} ${quote(shown)}. ${suggestion ? `Did you mean \`${suggestion}\`?` : `Use one of: ${known.join(', ')}.`}`;
}

/** Shows line breaks and control characters as escapes, so that a name stays on its line. */
function quote(name: string): string {
  return `\`${JSON.stringify(name).slice(1, -1)}\``;
}

export function validate<Schema extends z.ZodType>(schema: Schema, yaml: YamlFile): z.infer<Schema> {
  const result = schema.safeParse(yaml.data, { error: describeIssue, reportInput: true });
  if (result.success) return result.data;
  throw problemsError(
    result.error.issues.flatMap((issue) => problemsIn(issue, [])),
    yaml,
  );
}

const KINDS: Record<string, string> = {
  object: 'keys and values, as in `key: value`',
  record: 'keys and values, as in `key: value`',
  array: 'a list, with `-` before each entry',
  string: 'text',
  boolean: 'true or false',
};

type Issue<Code = z.core.$ZodRawIssue['code']> = Extract<z.core.$ZodRawIssue, { code: Code }>;

/** Replaces zod's message. Where it gives nothing, zod's own stays. */
function describeIssue(issue: Issue): string | undefined {
  const key = issue.path?.findLast((step) => typeof step === 'string');
  const name = key ? quote(key) : 'this';
  if (issue.input === undefined) return `${name} is missing.`;
  switch (issue.code) {
    // Zod gives one issue for all of a mapping's unknown keys, and only here says which keys it knows.
    // So the message carries that list to `problemsIn`, which writes one problem for each key.
    case 'unrecognized_keys':
      return JSON.stringify(knownKeys(issue));
    case 'invalid_value':
      return describeWrongValue(issue, key);
    case 'invalid_type':
      return knownKeys(issue).includes('bash')
        ? 'expected a call, such as `bash: terraform destroy`.'
        : `expected ${KINDS[issue.expected] ?? issue.expected}.`;
    case 'too_small':
      return issue.origin === 'string' ? `${name} is empty.` : `${name} must be above ${issue.minimum}.`;
    case 'too_big':
      return `${name} may ${issue.origin === 'array' ? `have ${issue.maximum} entries` : `be ${issue.maximum}`} at most.`;
    default:
      return undefined;
  }
}

function knownKeys({ inst }: Issue): string[] {
  return inst instanceof z.ZodObject ? Object.keys(inst.shape).filter((key) => key !== '$schema') : [];
}

function describeWrongValue({ input, values }: Issue<'invalid_value'>, key = ''): string {
  if (typeof input === 'string') return unknownName(key === 'rule' ? 'rule' : 'value', input, values.map(String));
  if (input instanceof Object && GUARD_IDS.some((id) => id === key)) {
    return `${quote(key)} is built in, and takes only a level. For calls of your own, choose another name.`;
  }
  return `expected one of: ${values.join(', ')}.`;
}

function problemsIn(issue: z.core.$ZodIssue, parent: YamlPath): PolicyProblem[] {
  const path = [...parent, ...issue.path];
  if (issue.code === 'invalid_union') {
    // The only union is a guard's level or its definition.
    const [asLevel = [], asDefinition = []] = issue.errors;
    return (issue.input instanceof Object ? asDefinition : asLevel).flatMap((each) => problemsIn(each, path));
  }
  if (issue.code !== 'unrecognized_keys') return [{ path, message: issue.message }];
  const known: string[] = JSON.parse(issue.message);
  return issue.keys.map((key, index) => ({
    path: [...path, key],
    part: 'key',
    message: index < MAX_SHOWN ? unknownName(path.at(-1) === 'rules' ? 'rule' : 'key', key, known) : '',
  }));
}
