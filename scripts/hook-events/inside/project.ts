// A project with hooks on every event, and the work that makes them fire.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import type { Call } from '../../../src/core/call.ts';
import { HOME, PROJECT_PATH } from '../../../src/io/sandbox/types.ts';
import type { Outputs } from '../tour.ts';

export const FIRED = '/tmp/fired';
const WORKTREE = '/tmp/worktree';
const NOTEBOOK = `${PROJECT_PATH}/notes.ipynb`;
const CELL = { id: 'c1', cell_type: 'code', source: [], metadata: {}, outputs: [] };

const call = (tool: string, input: Call['input'] = {}): Call => ({ tool, input });

export const CALLS: Call[] = [
  // Claude Code's file watcher needs time to start, and to notice.
  call('Bash', { command: 'sleep 1; echo changed >> .envrc; sleep 2; cd src', description: 'Change a file' }),
  call('Bash', { command: 'cd ..; echo \'{"env":{}}\' > .claude/settings.local.json', description: 'Change settings' }),
  call('Bash', { command: 'echo out; echo err >&2; exit 3', description: 'Fail' }),
  call('Read', { file_path: NOTEBOOK }),
  call('NotebookEdit', { notebook_path: NOTEBOOK, cell_id: 'c1', new_source: 'x = 1' }),
  call('Monitor', { command: 'true', description: 'Watch the tests', timeout_ms: 1000 }),
  call('Agent', {
    description: 'Find the tests',
    prompt: 'List the test files.',
    subagent_type: 'general-purpose',
    run_in_background: false,
  }),
  call('Skill', { skill: 'review' }),
  call('WebSearch', { query: 'unit testing' }),
  call('TaskCreate', { subject: 'Run the tests', description: 'Run the unit tests' }),
  call('TaskUpdate', { taskId: '1', status: 'completed' }),
  call('AskUserQuestion', {
    questions: [
      {
        question: 'Which tests?',
        header: 'Tests',
        options: ['Unit', 'All'].map((label) => ({ label, description: label })),
        multiSelect: false,
      },
    ],
  }),
  call('mcp__tracker__ask'),
  call('EnterWorktree', { name: 'feature-work' }),
  call('ExitWorktree', { action: 'remove', discard_changes: true }),
];

function put(file: string, content: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

function groupsFor(event: string, outputs: string[]): object[] {
  const record = `f=${FIRED}/$(date +%s%N); cat > $f.json; env > $f.env`;
  const commands = outputs.map((output, index) => {
    const file = `/tmp/outputs/${event}-${index}`;
    put(file, output);
    return `cat ${file}; : > ${file}`;
  });
  const group = (matcher: string | undefined, all: string[]): object => ({
    matcher,
    hooks: all.map((command) => ({ type: 'command', command, timeout: 20 })),
  });
  // What this hook prints is the worktree's path, so it has no room for other output.
  if (event === 'WorktreeCreate') return [group(undefined, [`${record}; mkdir -p ${WORKTREE}; echo ${WORKTREE}`])];
  const watched = event === 'FileChanged' ? '.envrc' : undefined;
  return [group(watched, [record]), group(/ToolUse|^Permission/.test(event) ? '^Bash$' : watched, commands)];
}

export function setUp(outputs: Outputs): void {
  const hooks = Object.fromEntries(Object.entries(outputs).map(([event, each]) => [event, groupsFor(event, each)]));
  const files = {
    '.claude/settings.json': JSON.stringify({ hooks }),
    '.claude/settings.local.json': '{}',
    '.claude/commands/review.md': '---\nallowed-tools: Bash(echo *)\n---\nReview the work. !`echo ready`\n',
    'CLAUDE.md': 'Run the tests.\n',
    '.envrc': '',
    'src/index.js': '',
    [NOTEBOOK]: JSON.stringify({ cells: [CELL], metadata: {}, nbformat: 4, nbformat_minor: 5 }),
    [`${HOME}/.claude.json`]: JSON.stringify({ projects: { [PROJECT_PATH]: { hasTrustDialogAccepted: true } } }),
    '/etc/passwd': `dev:x:1000:1000::${HOME}:/bin/bash\n`,
  };
  for (const [name, content] of Object.entries(files)) put(path.resolve(PROJECT_PATH, name), content);
  fs.mkdirSync(FIRED);
  execFileSync('git', ['init', '-q', PROJECT_PATH]);
}
