import * as z from 'zod';
import { UserError } from '../core/errors.ts';
import { GUARD_IDS } from '../core/guard-ids.ts';
import { nearest } from '../core/text/nearest.ts';
import { atLocation, type Path, type YamlFile } from './yaml.ts';

export interface Mistake {
  path: Path;
  part?: 'key' | 'value';
  message: string;
}

const MAX_SHOWN = 10;

/** Lists the mistakes as a compiler would, in the order of their lines. */
export function mistakesError(mistakes: Mistake[], yaml: YamlFile): UserError {
  const lines = mistakes
    .slice(0, MAX_SHOWN)
    .map(({ path, part, message }) => ({ location: yaml.locate(path, part), message }))
    .sort((a, b) => a.location.line - b.location.line || a.location.column - b.location.column)
    .map(({ location, message }) => atLocation(location, message));
  if (mistakes.length > MAX_SHOWN) lines.push(`and ${mistakes.length - MAX_SHOWN} more.`);
  return new UserError(lines.join('\n'));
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
  const result = schema.safeParse(yaml.data, { error: wording, reportInput: true });
  if (result.success) return result.data;
  throw mistakesError(
    result.error.issues.flatMap((issue) => mistakesIn(issue, [])),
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

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  const key = issue.path?.findLast((step) => typeof step === 'string');
  const subject = key ? quote(key) : 'this';
  if (issue.input === undefined) return `${subject} is missing.`;
  switch (issue.code) {
    // Zod gives one issue for all of a mapping's unknown keys, and only here says which keys it knows.
    case 'unrecognized_keys':
      return issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape).join(' ') : undefined;
    case 'invalid_value':
      if (issue.input instanceof Object && GUARD_IDS.some((id) => id === key)) {
        return `${subject} is built in, and takes only a level. For calls of your own, choose another name.`;
      }
      return typeof issue.input === 'string'
        ? unknownName(key === 'rule' ? 'rule' : 'value', issue.input, issue.values.map(String))
        : `expected one of: ${issue.values.join(', ')}.`;
    case 'invalid_type':
      if (issue.inst instanceof z.ZodObject && 'bash' in issue.inst.shape)
        return 'expected a call, such as `bash: terraform destroy`.';
      return `expected ${KINDS[issue.expected] ?? issue.expected}.`;
    case 'too_small':
      return issue.origin === 'string' ? `${subject} is empty.` : `${subject} must be above ${issue.minimum}.`;
    case 'too_big':
      return `${subject} may ${issue.origin === 'array' ? `have ${issue.maximum} entries` : `be ${issue.maximum}`} at most.`;
    default:
      return undefined;
  }
}

function mistakesIn(issue: z.core.$ZodIssue, parent: Path): Mistake[] {
  const path = [...parent, ...issue.path];
  if (issue.code === 'invalid_union') {
    // The only union is a guard's level or its definition.
    const [asLevel = [], asDefinition = []] = issue.errors;
    return (issue.input instanceof Object ? asDefinition : asLevel).flatMap((each) => mistakesIn(each, path));
  }
  if (issue.code !== 'unrecognized_keys') return [{ path, message: issue.message }];
  const known = issue.message.split(' ').filter((key) => key !== '$schema');
  return issue.keys.map((key, index) => ({
    path: [...path, key],
    part: 'key',
    message: index < MAX_SHOWN ? unknownName(path.at(-1) === 'rules' ? 'rule' : 'key', key, known) : '',
  }));
}
