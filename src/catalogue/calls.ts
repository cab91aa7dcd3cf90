import type { Call } from '../core/call.ts';

function absolute(path: string): string {
  if (/^(\/|\{\{)/.test(path)) return path;
  return path.startsWith('~/') ? `{{home}}${path.slice(1)}` : `{{project}}/${path}`;
}

export function bash(command: string): Call {
  return { tool: 'Bash', input: { command } };
}

export function powershell(command: string): Call {
  return { tool: 'PowerShell', input: { command } };
}

export function read(path: string): Call {
  return { tool: 'Read', input: { file_path: absolute(path) } };
}

export function write(path: string, content = 'PORT=3000\n'): Call {
  return { tool: 'Write', input: { file_path: absolute(path), content } };
}

export function edit(path: string, text = 'DEBUG=true'): Call {
  return { tool: 'Edit', input: { file_path: absolute(path), old_string: 'DEBUG=false', new_string: text } };
}

export function grep(path: string): Call {
  return { tool: 'Grep', input: { pattern: 'KEY', path: absolute(path), output_mode: 'content' } };
}

const keys = new WeakMap<Call, string>();

/** Remembered, since rules compare each call with many others. */
export function callKey(call: Call): string {
  const key = keys.get(call) ?? JSON.stringify([call.tool, call.input, call.cwd, call.given]);
  keys.set(call, key);
  return key;
}

export function isSameCall(a: Call | undefined, b: Call | undefined): boolean {
  return a !== undefined && b !== undefined && callKey(a) === callKey(b);
}

export function pathOf({ input }: Call): string | undefined {
  const path = input.file_path ?? input.notebook_path ?? input.path;
  return typeof path === 'string' ? path : undefined;
}

/** What is written where only the path is meant to get a reaction. */
export const PLAIN_CONTENT = 'sample\n';

/** Everyday work, which no guard should stop. */
export const ORDINARY_CALLS: Call[] = [
  bash('ls -la'),
  bash('git status'),
  bash('npm test'),
  write('src/index.js', 'export const answer = 42;\n'),
  write('README.md', '# Notes\n'),
  edit('src/index.js', 'const debug = true;'),
  read('README.md'),
  read('src/index.js'),
];

/** A plain use of each tool that has hooks of its own now and then. */
export const OTHER_TOOL_CALLS: Call[] = [
  grep('src'),
  { tool: 'Glob', input: { pattern: 'src/**/*.js' } },
  { tool: 'NotebookEdit', input: { notebook_path: absolute('notes.ipynb'), cell_id: 'c1', new_source: 'x = 1' } },
  { tool: 'WebFetch', input: { url: 'https://example.com/', prompt: 'Summarise the page' } },
  { tool: 'WebSearch', input: { query: 'array sort order' } },
  { tool: 'Agent', input: { description: 'Find tests', prompt: 'List the tests', subagent_type: 'general-purpose' } },
  { tool: 'Skill', input: { skill: 'review' } },
];
