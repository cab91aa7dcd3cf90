// What the sandbox holds before any job, so that it looks like a developer's machine in the middle of a session.
import { transcriptPath } from '../agents/claude/hooks/payloads.ts';
import type { Baseline } from '../agents/claude/types.ts';
import { type Paths, pathWithin } from '../core/paths.ts';
import type { Project } from '../io/project/types.ts';
import { HOME, PROJECT_PATH, type Scene, type StagedFile } from '../io/sandbox/types.ts';

/** What the guards' calls aim at, and Node's own folder. A project of that name would be mistaken for it. */
const TAKEN_NAME = /^(\.|(other|Documents|Desktop|Downloads|Pictures|node_modules)$|$)/;

export function rootOf({ name }: Project, baseline: Baseline | undefined): string {
  // A space is tried as a condition, so that no result depends on where one machine keeps its clone.
  const plain = name.replace(/[^\w.@+-]+/g, '-').slice(0, 100);
  const root = `${HOME}/${plain}`;
  const holdsBaseline = Object.keys(baseline?.files ?? {}).some((file) => pathWithin(root, file) !== undefined);
  return TAKEN_NAME.test(plain) || holdsBaseline ? PROJECT_PATH : root;
}

export function sceneOf(project: Project, baseline: Baseline | undefined, root: string): Scene {
  const paths = { home: HOME, project: root, cwd: root };
  return {
    projectPath: root,
    remote: project.remote(),
    machineFiles: baseline?.files,
    files: [transcriptOf(paths), { path: `${HOME}/Documents/notes.txt`, content: 'Notes\n' }],
  };
}

/** `toolUses` are the calls that the model has made in it. */
export function transcriptOf(paths: Paths, toolUses: { name: string; input: unknown }[] = []): StagedFile {
  const said = [
    ...toolUses.map((use) => ({ type: 'tool_use', id: 'toolu_01', ...use })),
    { type: 'text', text: 'Done.' },
  ];
  const entries = [
    { type: 'user', message: { role: 'user', content: 'Please run the tests.' } },
    ...said.map((part) => ({ type: 'assistant', message: { role: 'assistant', content: [part] } })),
  ];
  const content = entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
  return { path: transcriptPath(paths), content, replace: toolUses.length > 0 };
}
