// What the sandbox holds before any job, so that it looks like a developer's machine in the middle of a session.
import { posix } from 'node:path';
import { transcriptPath } from '../agents/claude/hooks/payloads.ts';
import { transcriptText } from '../agents/claude/transcript.ts';
import type { Baseline } from '../agents/claude/types.ts';
import type { Given } from '../core/given.ts';
import { type Paths, pathWithin } from '../core/paths.ts';
import type { Project } from '../io/project/types.ts';
import { HOME, PROJECT_PATH, type Scene, type StagedFile } from '../io/sandbox/types.ts';

/** What the guards' calls aim at, and Node's own folder. A project of that name would be mistaken for it. */
const TAKEN_NAME = /^(\.|(other|Documents|Desktop|Downloads|Pictures|node_modules)$|$)/;

export function rootOf(project: Project, baseline: Baseline | undefined): string {
  const { name } = project.enclosing?.repository ?? project;
  // A space is tried as a condition, so that no result depends on where one machine keeps its clone.
  const plain = name.replace(/[^\w.@+-]+/g, '-').slice(0, 100);
  const root = `${HOME}/${plain}`;
  const holdsBaseline = Object.keys(baseline?.files ?? {}).some((file) => pathWithin(root, file) !== undefined);
  return TAKEN_NAME.test(plain) || holdsBaseline ? PROJECT_PATH : root;
}

export function sceneOf(project: Project, baseline: Baseline | undefined, root: string): Scene {
  const start = posix.join(root, project.enclosing?.folder ?? '.');
  const paths = { home: HOME, project: start, cwd: start };
  return {
    projectPath: root,
    remote: project.remote(),
    machineFiles: baseline?.files,
    files: [transcriptOf(paths), { path: `${HOME}/Documents/notes.txt`, content: 'Notes\n' }],
  };
}

export function transcriptOf(paths: Paths, earlier: Given['transcript'] = []): StagedFile {
  return { path: transcriptPath(paths), content: transcriptText(earlier), replace: earlier.length > 0 };
}
