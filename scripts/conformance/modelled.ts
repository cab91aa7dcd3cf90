import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Baseline, Judgement } from '../../src/agents/claude/types.ts';
import { tryCalls } from '../../src/commands/try/try.ts';
import { openProject } from '../../src/io/project/open.ts';
import type { FileSet } from '../../src/io/project/types.ts';
import type { Sandbox } from '../../src/io/sandbox/types.ts';
import { temporaryFolder } from '../../src/io/temporary.ts';
import { DEFAULT_POLICY } from '../../src/policy/defaults.ts';
import type { Sample } from './recordings.ts';

/** hookproof's judgement of each call, reached as `hookproof try` reaches it. */
export async function modelledJudgements({ files, calls }: Sample, sandbox: Sandbox): Promise<Judgement[]> {
  const { projectFiles, baseline } = separateBaseline(files);
  const folder = temporaryFolder('sample');
  try {
    for (const [name, entry] of Object.entries(projectFiles)) {
      const file = path.join(folder.path, name);
      mkdirSync(path.dirname(file), { recursive: true });
      if ('link' in entry) symlinkSync(entry.link, file);
      else writeFileSync(file, entry.content, { mode: Number.parseInt(entry.mode ?? '644', 8) });
    }
    const target = { project: await openProject(folder.path), policy: { ...DEFAULT_POLICY, baseline }, sandbox };
    return await tryCalls(
      target,
      calls.map((call) => ({ call })),
    );
  } finally {
    folder.remove();
  }
}

/** Files with an absolute path are the machine's, and the first of them is its managed settings. */
export function separateBaseline(files: FileSet): { projectFiles: FileSet; baseline?: Baseline } {
  const entries = Object.entries(files);
  const managed = entries.filter(([name]) => path.isAbsolute(name));
  return {
    projectFiles: Object.fromEntries(entries.filter(([name]) => !path.isAbsolute(name))),
    baseline: managed[0] && { files: Object.fromEntries(managed), settings: managed[0][0], plugins: [] },
  };
}
