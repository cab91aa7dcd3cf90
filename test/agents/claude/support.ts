import { readConfiguration } from '../../../src/agents/claude/settings/configuration.ts';
import { filesOf } from '../../../src/io/project/memory.ts';

export const PATHS = { home: '/home/dev', project: '/home/dev/project', cwd: '/home/dev/project' };
export const SETTINGS = '.claude/settings.json';

/** Takes each file's text, or its JSON as data. */
export function project(files) {
  const entry = (data) => ({ content: typeof data === 'string' ? data : JSON.stringify(data, null, 2) });
  return filesOf(Object.fromEntries(Object.entries(files).map(([path, data]) => [path, entry(data)])));
}

export const configurationOf = (settings) => readConfiguration(project({ [SETTINGS]: settings }));

export const withHook = (handler = {}, group = {}, event = 'PreToolUse') => ({
  hooks: { [event]: [{ ...group, hooks: [{ type: 'command', command: 'guard', ...handler }] }] },
});

export const hookOf = (handler = {}, group = {}, event = 'PreToolUse') =>
  configurationOf(withHook(handler, group, event)).hooks[0];

export const runOf = (fields) => ({ ending: 'exit', exitCode: 0, stdout: '', stderr: '', ms: 1, cpuMs: 1, ...fields });
