// Places in which hooks often look for their input, and where Claude Code puts none.

import { commandOf } from '../agents/claude/calls.ts';
import { pathOf } from '../catalogue/calls.ts';
import type { Call } from '../core/call.ts';
import type { InputOverride } from '../verdict/types.ts';

export interface WrongInputGuess {
  /** As the hook spells it. */
  name: string;
  /** Where the value really is, in the JSON on stdin. */
  actual: string;
  override: InputOverride;
  /** Finds the line that reads it. */
  readAt: RegExp[];
}

/** Variables such as CLAUDE_TOOL_INPUT and TOOL_NAME, which guides have invented. */
export const INVENTED_VARIABLE =
  /\b(?:CLAUDE_(?:CODE_)?(?:TOOL|FILE|HOOK_(?:INPUT|TOOL|EVENT|DATA)|COMMAND|BASH_COMMAND|INPUT|USER_PROMPT)\w*|TOOL_(?:INPUT|NAME|ARGS|CALL)\w*|HOOK_INPUT)\b/g;

export const READS_STDIN = /stdin|\bcat\b(?! +["$<\w./])|\bread\b|readFileSync\(0|\bjq\b(?!.*<<<)/i;

/** In a hook that never reads stdin, any variable with such a name may be where it expects its input. */
const SUGGESTIVE_VARIABLE =
  /(?<=\$\{?|(?:env|ENV|environ)\W+(?:get\W+)?)[A-Z_]*(?:COMMAND|CMD|TOOL|INPUT|PAYLOAD|FILE_?PATH)[A-Z_]*\b/g;
const ARGUMENT = /(?<=(?:=|case |\[ |echo )"?)\$\{?[1@*]|sys\.argv\[1\]|process\.argv\[2\]|ARGV\[0\]/;
const NAME_FIELDS = ['tool', 'toolName', 'name'];
export const INPUT_FIELDS = [
  'toolInput',
  'input',
  'params',
  'parameters',
  'arguments',
  'args',
  'tool_args',
  'tool_params',
];
export const PATH_FIELDS = ['path', 'filePath', 'filepath', 'file', 'filename', 'target_file'];
export const COMMAND_FIELDS = ['cmd', 'script', 'bash_command'];
export const PROMPT_FIELDS = [
  'user_prompt',
  'userPrompt',
  'user_input',
  'user_message',
  'message',
  'input',
  'text',
  'content',
];
/** What other agents call the tools. */
const TOOL_ALIASES: Record<string, string[]> = {
  Bash: ['bash', 'shell', 'Shell', 'BashTool', 'run_command', 'execute_command', 'run_shell_command'],
  Read: ['read', 'read_file', 'ReadFile', 'View'],
  Write: ['write', 'write_file', 'WriteFile', 'create_file'],
  Edit: ['edit', 'edit_file', 'EditFile', 'str_replace_editor'],
};

/** The wrong inputs that a hook's source hints at, each with the override that would satisfy it for this input. */
export function wrongInputGuesses(text: string, { call, fields }: { call?: Call } & InputOverride): WrongInputGuess[] {
  if (call) return [...ofCall(text, call), ...ofToolName(text, call)];
  return PROMPT_FIELDS.map((name) => field(name, 'prompt', { [name]: fields?.prompt ?? 'Hello' })).filter(isIn(text));
}

function ofToolName(text: string, { tool }: Call): WrongInputGuess[] {
  if (new RegExp(`\\b${tool}\\b`).test(text) || !/tool_?name/i.test(text)) return [];
  const aliases = (TOOL_ALIASES[tool] ?? []).map((name) => ({
    name,
    actual: 'tool_name',
    override: { fields: { tool_name: name } },
    readAt: [new RegExp(`["']${name}["']|= ${name} \\]|^\\s*${name}[|)]`, 'm')],
  }));
  return aliases.filter(isIn(text)).slice(0, 1);
}

function ofCall(text: string, call: Call): WrongInputGuess[] {
  const { tool, input } = call;
  const isCommand = commandOf(call) !== undefined;
  const value = commandOf(call) ?? pathOf(call) ?? '';
  const valueField = `tool_input.${isCommand ? 'command' : 'file_path'}`;

  const whole = JSON.stringify({ ...input, tool_name: tool, tool_input: input });
  const expectedIn = (variable: string): [actual: string, given: string] => {
    if (/NAME$|TOOL$/.test(variable)) return ['tool_name', tool];
    return /FILE|PATH|COMMAND|CMD/i.test(variable) ? [valueField, value] : ['tool_input', whole];
  };
  const suggestive = READS_STDIN.test(text) ? [] : (text.match(SUGGESTIVE_VARIABLE) ?? []);
  const names = [...(text.match(INVENTED_VARIABLE) ?? []), ...suggestive.filter((name) => !text.includes(`${name}=`))];
  const variables = [...new Set(names)].map((name): WrongInputGuess => {
    const [actual, given] = expectedIn(name);
    return { name, actual, override: { env: { [name]: given } }, readAt: [new RegExp(`\\b${name}\\b(?!=)`)] };
  });
  const nested = isCommand ? COMMAND_FIELDS : PATH_FIELDS;
  const fields = [
    ...NAME_FIELDS.map((name) => field(name, 'tool_name', { [name]: tool })),
    ...INPUT_FIELDS.map((name) => field(name, 'tool_input', { [name]: input })),
    ...Object.keys(input).map((name) => field(name, `tool_input.${name}`, { [name]: input[name] })),
    ...nested.map((name) => field(name, valueField, { [name]: value, tool_input: { ...input, [name]: value } })),
  ];
  const argument = /\bjq\b|json/i.test(text) ? whole : value;
  const asArgument = {
    name: ARGUMENT.exec(text)?.[0] ?? '',
    actual: valueField,
    override: { argument },
    readAt: [ARGUMENT],
  };
  return [...variables, ...[...fields, asArgument].filter(isIn(text))];
}

function field(name: string, actual: string, fields: InputOverride['fields']): WrongInputGuess {
  return { name, actual, override: { fields }, readAt: [fieldAccess(name)] };
}

function isIn(text: string): (guess: WrongInputGuess) => boolean {
  return ({ readAt }) => readAt.some((pattern) => pattern.test(text));
}

function fieldAccess(name: string): RegExp {
  const dotted = `(?<!tool_input|os|sys)\\.${name}\\b(?!\\()`;
  const quoted = `["':]${name}["'\\]]`;
  const destructured = `\\{[^{}]*\\b${name}\\b[^{}]*\\}\\s*=`;
  const inPerl = `(?<!tool_input\\})->\\{${name}\\}`;
  return new RegExp([dotted, quoted, destructured, inPerl].join('|'));
}

export function combineOverrides(overrides: InputOverride[]): InputOverride {
  const merged = <T>(parts: (Record<string, T> | undefined)[]): Record<string, T> => Object.assign({}, ...parts);
  const inputs = overrides.map(({ fields }) => fields?.tool_input as Call['input'] | undefined).filter(Boolean);
  const toolInput = inputs.length > 0 ? { tool_input: merged(inputs) } : {};
  return {
    fields: { ...merged(overrides.map(({ fields }) => fields)), ...toolInput },
    env: merged(overrides.map(({ env }) => env)),
    argument: overrides.find(({ argument }) => argument)?.argument,
  };
}
