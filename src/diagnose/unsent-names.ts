// Fields and variables that a hook's source names, and that Claude Code does not send with a given payload.
// They are only guesses: what counts is whether the hook behaves differently once it is given them.

import { uniqueBy } from '../core/collections.ts';
import { isRecord } from '../core/json.ts';
import type { HookSource } from '../hook-source/read.ts';
import { COMMAND_FIELDS, INPUT_FIELDS, PATH_FIELDS, PROMPT_FIELDS, READS_STDIN } from './wrong-input.ts';

type Payload = Record<string, unknown>;

export interface UnsentName {
  kind: 'field' | 'variable' | 'argument';
  /** A path in the payload, such as `tool_response.exit_code`; a variable's name; or a position, from 1. */
  name: string;
  /** The path at which the value really is, with `.` for the whole payload. Absent if it is not sent at all. */
  actual?: string;
}

export interface UnsentGuess extends UnsentName {
  value: unknown;
  /** The key from which the hook may get the real value in another form. A change in behaviour then proves too little. */
  realKey?: string;
}

const words = (text: string): string[] => text.trim().split(/\s+/);
const under = (parent: string, names: string[]): string[] => names.map((name) => `${parent}.${name}`);

/** For each real field, the names under which hooks look for it. Its own name in camelCase needs no entry. */
const WRONG_FIELDS: Record<string, string[]> = {
  tool_name: ['tool'],
  tool_input: INPUT_FIELDS,
  'tool_input.file_path': under('tool_input', [...PATH_FIELDS, 'file_name']).concat('path', 'filePath', 'file'),
  'tool_input.command': under('tool_input', COMMAND_FIELDS),
  'tool_input.content': under('tool_input', words('file_text contents text')),
  'tool_input.new_string': under('tool_input', words('new_str new_text new_content content')),
  tool_response: words('tool_result toolResult tool_output toolOutput tool_use_result result response output'),
  'tool_response.stdout': ['stdout', ...under('tool_response', words('output result content text'))],
  'tool_response.stderr': ['stderr'],
  'tool_response.filePath': ['tool_response.file_path'],
  prompt: [...PROMPT_FIELDS, ...words('userMessage prompt_text user_query')],
  error: words('tool_error error_message tool_response tool_result'),
  hook_event_name: words('hook_event event_name event_type hook_type hook_name event'),
  session_id: ['conversation_id'],
  transcript_path: ['transcript_file'],
  cwd: words('working_directory working_dir'),
  last_assistant_message: words('assistant_message assistant_response last_message response'),
  agent_type: words('subagent_type subagent_name agent_name'),
  notification_type: ['type'],
  source: words('trigger session_type matcher'),
  trigger: words('compact_type compaction_type'),
  reason: words('exit_reason end_reason'),
};

const EXIT_CODES = words('exit_code exitCode returncode return_code exit_status');

/** What a variable's name, less its prefix, says that it holds. The first path that the payload has counts. */
const MEANINGS: [RegExp, string[]][] = [
  [
    /^(tool_)?(input_|args?_|param_)?((edited|changed|modified|target)_)?(file_?(path|name)?s?)$|^tool_\w*path$/,
    ['tool_input.file_path', 'file_path'],
  ],
  [/^(tool_)?(input_|args?_)?(bash_)?(command|cmd)$/, ['tool_input.command']],
  [/^tool(_name)?$/, ['tool_name']],
  [/^tool_(input|args|arguments|params|parameters)(_json)?$/, ['tool_input']],
  [/^(tool_(call|use)|input|payload|data|event_data|json)(_json)?$/, ['.']],
  [/^(tool_)?(output|result|response)$/, ['tool_response.stdout', 'tool_response', 'last_assistant_message']],
  [/^(user_)?(prompt|input|message)$/, ['prompt', 'message']],
  [/^notification(_message|_text)?$/, ['message']],
  [/^event(_name|_type)?$/, ['hook_event_name']],
  [/^(sub)?agent_(name|type)$/, ['agent_type']],
];
const PREFIX = /^(CLAUDE_(CODE_)?)?(HOOK_)?/i;
/** With no prefix, any other name is more likely one of the hook's own options. */
const NAMES_INPUT =
  /^(tool(_|$)|user_prompt$|prompt$|command$|cmd$)|^((edited|changed|modified)_)?file_?(path|name)?s?$/;

const IN_SHELL = /\$\{?([A-Za-z_]\w*)/g;
const IN_CODE = /\b(?:env|environ|getenv|ENV)(?:\.get\(|\.|\[|\(|\{)\s*\\?["']?([A-Za-z_]\w*)/g;
const NAMED_ARGUMENT =
  /^\s*(?:const |let |var )?(\w+)\s*=\s*(?:"?\$\{?([1-3])\b|(?:Path\()?sys\.argv\[([1-3])\]|process\.argv\[([2-4])\])/gm;
const BARE_ARGUMENT = /\$1\b|\$\{1\}|sys\.argv\[1\]|process\.argv\[2\]/;
/** Claude Code sets it on a few events only. */
export const ENV_FILE = 'CLAUDE_ENV_FILE';

export function valueAt(payload: unknown, path: string): unknown {
  const steps = path.split('.').filter(Boolean);
  return steps.reduce((node, key) => (isRecord(node) && Object.hasOwn(node, key) ? node[key] : undefined), payload);
}

/** `env` is what the hook really gets. */
export function unsentGuesses(source: HookSource, payload: Payload, env: Record<string, string>): UnsentGuess[] {
  const variables = variableNames(source.text).filter((name) => !(name in env));
  return [
    ...variables.flatMap((name) => variableGuess(source, name, payload)),
    ...fieldGuesses(source, payload),
    ...argumentGuesses(source, payload),
  ];
}

/** Finds the line that reads it. */
export function readOf({ kind, name }: UnsentName): RegExp {
  if (kind === 'field') return new RegExp(`${fieldRead(keyOf(name)).source}|${rawRead(keyOf(name)).source}`);
  if (kind === 'variable') return new RegExp(`(\\$\\{?|env\\w*\\W+(get\\W+)?)${name}\\b`, 'i');
  return new RegExp(String.raw`\$\{?${name}\b|sys\.argv\[${name}\]|process\.argv\[${Number(name) + 1}\]`);
}

export function keyOf(path: string): string {
  return path.slice(path.lastIndexOf('.') + 1);
}

/** Reading only: the key of an object that the hook builds does not count. Python reads no key by a dot. */
function fieldRead(key: string, takesDots = true): RegExp {
  const dotted = String.raw`(?<!\b(?:os|sys|process|Deno|Bun))\.${key}\b(?![(/-])`;
  const quoted = String.raw`(?:[[(]|, |\w )\\?["':]${key}\\?["'\])](?!\s*:|\]\s*=(?!=))|["']${key}["'] in `;
  const unpacked = String.raw`\{[^{}]{0,300}\b${key}\b[^{}]{0,300}\}\s*=(?![=>])|->\{${key}\}`;
  return new RegExp([quoted, ...(takesDots ? [dotted, unpacked] : [])].join('|'));
}

/** As by `grep` or `sed`, in the JSON's raw text. */
function rawRead(key: string): RegExp {
  return new RegExp(String.raw`"${key}\\?"(?:\\s|\[\[| \*|: ?\*?\\?"[[\\])`);
}

function fieldGuesses({ text, languages }: HookSource, payload: Payload): UnsentGuess[] {
  const takesDots = !Object.values(languages).includes('python') || /\bjq\b/.test(text);
  const isSent = (key: string): boolean => JSON.stringify(payload).includes(`"${key}":`);
  const readsKey = (key: string): boolean =>
    text.includes(key) && (fieldRead(key, takesDots).test(text) || (rawRead(key).test(text) && !isSent(key)));
  const reads = (path: string): boolean => path.split('.').every(readsKey);
  const inputKeys = Object.keys(Object(payload.tool_input));
  const real = [...Object.keys(payload), ...under('tool_input', inputKeys)];
  const pairs = [
    ...Object.entries(WRONG_FIELDS).flatMap(([actual, names]) => names.map((name) => ({ name, actual }))),
    ...real.map((actual) => ({ name: actual.replace(/_(.)(?=\w*$)/g, (_, next) => next.toUpperCase()), actual })),
    ...inputKeys.map((name) => ({ name, actual: `tool_input.${name}` })),
  ];
  // A hook that reads the right field as well has the other as a fallback, or means something else by the word.
  const misnamed = pairs.filter(
    ({ name, actual }) =>
      valueAt(payload, actual) !== undefined && valueAt(payload, name) === undefined && reads(name) && !reads(actual),
  );
  const guesses = uniqueBy(misnamed, ({ name }) => name).map(({ name, actual }): UnsentGuess => {
    // A search of the raw text finds a key at any depth.
    const realKey = isSent(keyOf(name)) ? keyOf(name) : undefined;
    return { kind: 'field', name, actual, value: valueAt(payload, actual), realKey };
  });
  return [...guesses, ...outcomeGuesses(payload).filter(({ name }) => reads(name))];
}

/** PostToolUse follows only a call that succeeded, and for most tools no field says so. */
function outcomeGuesses(payload: Payload): UnsentGuess[] {
  const { tool_response: response, tool_name: tool } = payload;
  if (!isRecord(response) || Object.keys(response).length === 0 || 'success' in response) return [];
  const codes = tool === 'Bash' ? [...under('tool_response', EXIT_CODES), ...EXIT_CODES] : [];
  return [
    ...codes.map((name): UnsentGuess => ({ kind: 'field', name, value: 0 })),
    { kind: 'field', name: 'tool_response.success', value: true },
  ];
}

/** The same guesses, as if the call had failed. */
export function afterFailure(guesses: UnsentGuess[]): UnsentGuess[] {
  return guesses
    .filter(({ value }) => value === 0 || value === true)
    .map((guess) => ({ ...guess, value: guess.value === 0 && 1 }));
}

function variableNames(text: string): string[] {
  const namesBy = (pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, name = '']) => name);
  const isAssigned = (name: string): boolean =>
    new RegExp(
      String.raw`(?<![\w$-])${name}=(?!"?\$\{?${name}\b)|\b(read|for|local|mapfile|--arg\w*)\b[^;|$\n]*\b${name}\b`,
    ).test(text);
  const inShell = [...new Set(namesBy(IN_SHELL))].filter((name) => !isAssigned(name));
  return [...new Set([...inShell, ...namesBy(IN_CODE)])];
}

function variableGuess(source: HookSource, name: string, payload: Payload): UnsentGuess[] {
  if (name === ENV_FILE) return [{ kind: 'variable', name, value: '/tmp/claude-session-env.sh' }];
  const meaning = name.replace(PREFIX, '').toLowerCase();
  const isPrefixed = meaning.length < name.length;
  // `${name}` in a JavaScript template is no variable of the environment.
  const isInCode = [...source.text.matchAll(IN_CODE)].some(([, each]) => each === name);
  const isOwn =
    !isInCode &&
    new RegExp(String.raw`[\s(,{]${name}\s*( =(?!=)|[,)]| \}| of | in )`).test(
      source.text.replaceAll(`\${${name}`, ''),
    );
  if (isOwn || name === 'BASH_COMMAND' || (!isPrefixed && !NAMES_INPUT.test(meaning))) return [];
  if (payload.tool_name === 'Bash' && 'tool_response' in payload && /^(tool_)?exit_code$/.test(meaning)) {
    return [{ kind: 'variable', name, value: 0 }];
  }
  const actual = pathMeant(meaning, source.text, payload);
  if (!actual) return [];
  const value = valueAt(payload, actual);
  const hasOneForm = !isRecord(value) && !actual.startsWith('tool_response');
  return [{ kind: 'variable', name, actual, value, realKey: hasOneForm ? undefined : topKeyOf(actual, payload) }];
}

/** For the whole payload, the key that a hook is likeliest to need. */
function topKeyOf(path: string, payload: Payload): string | undefined {
  return path.split('.')[0] || ['tool_input', 'prompt', 'session_id'].find((key) => key in payload);
}

/** `CLAUDE_MODEL` and the like mean nothing here: they are options that people set themselves. */
function pathMeant(meaning: string, text: string, payload: Payload): string | undefined {
  const paths = [
    ...MEANINGS.flatMap(([pattern, each]) => (pattern.test(meaning) ? each : [])),
    meaning.replace(/^tool_input_/, 'tool_input.'),
  ].filter((path) => !/^(model|effort|source|reason)$/.test(path));
  const actual = paths.find((path) => path !== '' && valueAt(payload, path) !== undefined);
  // It is about to be taken apart as JSON.
  if (actual === 'tool_input' && /["'][^"'\n]*\.tool_input\b|["']tool_input["']/.test(text)) return '.';
  return actual === 'tool_response.stdout' && /["']\.std(out|err)\b/.test(text) ? 'tool_response' : actual;
}

function argumentGuesses({ text }: HookSource, payload: Payload): UnsentGuess[] {
  const named = [...text.matchAll(NAMED_ARGUMENT)].map(([line, variable = '', inShell, inPython, inNode]) => ({
    name: inShell ?? inPython ?? String(Number(inNode) - 1),
    meaning: variable
      .replace(PREFIX, '')
      .replace(/(?<=[a-z])(?=[A-Z])/g, '_')
      .toLowerCase()
      .replace(/^(path|target|f)$/, 'file'),
    isInFunction: inShell !== undefined && /^[ \t]/.test(line.replace(/^\n+/, '')),
  }));
  const isBare = named.length === 0 && BARE_ARGUMENT.test(text) && !READS_STDIN.test(text);
  const meanings = isBare
    ? ['file', 'command', 'prompt'].map((meaning) => ({ name: '1', meaning }))
    : named.filter(({ isInFunction }) => !isInFunction);
  const guesses = meanings.flatMap(({ name, meaning }): UnsentGuess | [] => {
    const actual = pathMeant(meaning, text, payload);
    // An event's name, a message or a mode is what a hook's command passes on purpose.
    if (!actual || /^(hook_event_name|message)$/.test(actual)) return [];
    return { kind: 'argument', name, actual, value: valueAt(payload, actual), realKey: topKeyOf(actual, payload) };
  });
  return uniqueBy(guesses, ({ name }) => name);
}
