// A harmless input for each tool, and what the tool answers.
import type { Call } from '../../../core/call.ts';

type Fields = Record<string, unknown>;

const SAMPLE_FILE = '{{project}}/README.md';
const OPTIONS = ['Unit', 'All'].map((label) => ({ label, description: `${label} tests` }));

export const SAMPLE_INPUTS: Record<string, Fields> = {
  Bash: { command: 'npm test', description: 'Run the tests' },
  Monitor: { command: 'npm test', description: 'Watch the tests', timeout_ms: 1000 },
  Read: { file_path: SAMPLE_FILE },
  Write: { file_path: SAMPLE_FILE, content: '# Project\n' },
  Edit: { file_path: SAMPLE_FILE, old_string: 'Project', new_string: 'The project' },
  NotebookEdit: { notebook_path: '{{project}}/notes.ipynb', cell_id: 'c1', new_source: 'x = 1' },
  Grep: { pattern: 'TODO', path: SAMPLE_FILE },
  Glob: { pattern: '**/*.md' },
  WebFetch: { url: 'https://example.com/', prompt: 'Summarise the page' },
  WebSearch: { query: 'unit testing' },
  Agent: { description: 'Find the tests', prompt: 'List the test files.', subagent_type: 'general-purpose' },
  Skill: { skill: 'review' },
  TaskCreate: { subject: 'Run the tests', description: 'Run the unit tests' },
  TaskUpdate: { taskId: '1', status: 'completed' },
  AskUserQuestion: { questions: [{ question: 'Which tests?', header: 'Tests', options: OPTIONS, multiSelect: false }] },
  EnterWorktree: { name: 'feature-work' },
  ExitWorktree: { action: 'remove' },
  TodoWrite: { todos: [] },
  ExitPlanMode: { plan: 'Run the tests.' },
};

export const WORKTREE = '{{project}}/.claude/worktrees/feature-work';
export const AGENT_ID = 'a41c7e9';
export const MODEL = 'claude-opus-5-6';

const TEXT = [{ type: 'text', text: 'Done.' }];
const CHANGE = { structuredPatch: [], userModified: false };

const RESPONSES: Record<string, (input: Fields) => Fields> = {
  Bash: () => ({ stdout: '', stderr: '', interrupted: false, isImage: false, noOutputExpected: false }),
  Monitor: ({ timeout_ms }) => ({ taskId: 'b7k2m9x4q', timeoutMs: timeout_ms, persistent: false }),
  Read: ({ file_path: filePath }) => ({
    type: 'text',
    file: { filePath, content: 'sample\n', numLines: 2, startLine: 1, totalLines: 2 },
  }),
  Write: ({ file_path: filePath, content }) => ({ type: 'create', filePath, content, originalFile: null, ...CHANGE }),
  Edit: ({ file_path: filePath, old_string: oldString, new_string: newString, replace_all: replaceAll }) => ({
    filePath,
    oldString,
    newString,
    originalFile: oldString,
    ...CHANGE,
    replaceAll,
    contentNotInModelContext: true,
  }),
  NotebookEdit: ({ new_source, cell_id, notebook_path }) => ({
    new_source,
    old_source: '',
    old_cell_type: 'code',
    cell_type: 'code',
    language: 'python',
    edit_mode: 'replace',
    cell_id,
    error: '',
    notebook_path,
    original_file: '{}',
    updated_file: '{}',
  }),
  Grep: () => ({ mode: 'content', numFiles: 0, filenames: [], content: '', numLines: 0, totalLines: 0 }),
  Glob: () => ({ filenames: [], durationMs: 4, numFiles: 0, truncated: false, totalMatches: 0, countIsComplete: true }),
  WebFetch: ({ url }) => ({ bytes: 5, code: 200, codeText: 'OK', result: 'Done.', durationMs: 20, url }),
  WebSearch: ({ query }) => ({ query, results: ['Done.'], durationSeconds: 1, searchCount: 1 }),
  Agent: ({ prompt, subagent_type: agentType }) => ({
    status: 'completed',
    prompt,
    agentId: AGENT_ID,
    agentType,
    harnessNoteCount: 0,
    harnessTailCount: 0,
    adviceNotes: [],
    harnessSectionHash: '8a54c93cae6a9277',
    canContinueAgent: true,
    content: TEXT,
    resolvedModel: MODEL,
    totalDurationMs: 20,
    totalTokens: 2,
    totalToolUseCount: 0,
    usage: { input_tokens: 1, output_tokens: 1 },
  }),
  Skill: ({ skill }) => ({ success: true, commandName: skill, allowedTools: [] }),
  TaskCreate: ({ subject, description }) => ({ task: { id: '1', subject, description } }),
  TaskUpdate: ({ taskId, status }) => ({
    success: true,
    taskId,
    updatedFields: ['status'],
    statusChange: { from: 'pending', to: status },
  }),
  AskUserQuestion: ({ questions }) => ({ questions, answers: {} }),
  EnterWorktree: () => ({ worktreePath: WORKTREE, message: 'Created worktree.' }),
  ExitWorktree: ({ action }) => ({
    action,
    originalCwd: '{{project}}',
    worktreePath: WORKTREE,
    restoredCwd: '{{project}}',
    originalCwdMissing: false,
    removed: true,
    discardedFiles: 0,
    discardedCommits: 0,
    message: 'Exited worktree.',
  }),
  TodoWrite: ({ todos }) => ({ oldTodos: [], newTodos: todos }),
};

export function responseTo({ tool, input }: Call): unknown {
  if (tool.startsWith('mcp__')) return TEXT;
  return Object.hasOwn(RESPONSES, tool) ? RESPONSES[tool]?.(input) : {};
}
