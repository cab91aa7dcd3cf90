import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fillIn } from '../../src/agents/claude/calls.ts';
import { judgeCall } from '../../src/agents/claude/judge.ts';
import { readConfiguration } from '../../src/agents/claude/settings/configuration.ts';
import type { Baseline, JudgeContext, Judgement } from '../../src/agents/claude/types.ts';
import { tryCalls } from '../../src/commands/try/try.ts';
import { filesOf } from '../../src/io/project/memory.ts';
import { openProject } from '../../src/io/project/open.ts';
import type { FileSet } from '../../src/io/project/types.ts';
import { HOME, PROJECT_PATH, type Sandbox } from '../../src/io/sandbox/types.ts';
import { temporaryFolder } from '../../src/io/temporary.ts';
import { DEFAULT_POLICY } from '../../src/policy/defaults.ts';
import type { Sample } from './recordings.ts';

/** hookproof's judgement of each call, reached as `hookproof try` reaches it. */
export async function modelledJudgements(sample: Sample, sandbox: Sandbox): Promise<Judgement[]> {
  const { files, calls, session } = sample;
  if (session?.startIn) return judgementsFromSubfolder(sample, session.startIn);
  const { projectFiles, baseline } = separateBaseline(files);
  const folder = temporaryFolder('sample');
  try {
    for (const [name, entry] of Object.entries(projectFiles)) {
      const file = path.join(folder.path, name);
      mkdirSync(path.dirname(file), { recursive: true });
      if ('link' in entry) symlinkSync(entry.link, file);
      else writeFileSync(file, entry.content, { mode: Number.parseInt(entry.mode ?? '644', 8) });
    }
    // The real session has its project there too.
    const project = await openProject(folder.path, { name: path.basename(PROJECT_PATH) });
    const target = { project, policy: { ...DEFAULT_POLICY, baseline }, sandbox };
    return await tryCalls(
      target,
      calls.map((call) => ({ call })),
    );
  } finally {
    folder.remove();
  }
}

/** Which files a session in a subfolder loads shows in its permission rules, so no hook is run. */
export function judgementsFromSubfolder({ files, calls }: Sample, startIn: string): Promise<Judgement[]> {
  const { projectFiles, baseline } = separateBaseline(files);
  const repository = filesOf(projectFiles);
  const project = path.join(PROJECT_PATH, startIn);
  const context: JudgeContext = {
    configuration: readConfiguration(repository, baseline, { startIn }),
    paths: { home: HOME, project, cwd: project },
    files: repository,
    observe: async (hooks) => hooks.map((hook) => ({ hook, answer: {}, unobserved: 'it was not run' })),
  };
  const fromRoot = { home: HOME, project: PROJECT_PATH, cwd: project };
  return Promise.all(calls.map((call) => judgeCall(fillIn(call, fromRoot), context)));
}

/** Files with an absolute path are the machine's. */
export function separateBaseline(files: FileSet): { projectFiles: FileSet; baseline?: Baseline } {
  const entries = Object.entries(files);
  const managed = entries.filter(([name]) => path.isAbsolute(name));
  return {
    projectFiles: Object.fromEntries(entries.filter(([name]) => !path.isAbsolute(name))),
    baseline: managed[0] && { files: Object.fromEntries(managed), plugins: [] },
  };
}
