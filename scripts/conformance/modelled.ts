import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Judgement } from '../../src/agents/claude/types.ts';
import { tryCalls } from '../../src/commands/try/try.ts';
import { openProject } from '../../src/io/project/open.ts';
import type { Sandbox } from '../../src/io/sandbox/types.ts';
import { temporaryFolder } from '../../src/io/temporary.ts';
import { DEFAULT_POLICY } from '../../src/policy/defaults.ts';
import type { Bucket, Trial } from './recordings.ts';

/** hookproof's judgement of each call, reached as `hookproof try` reaches it. */
export async function modelledJudgements({ files, calls }: Trial, sandbox: Sandbox): Promise<Judgement[]> {
  const folder = temporaryFolder('trial');
  try {
    const managed = Object.entries(files).filter(([name]) => path.isAbsolute(name));
    for (const [name, entry] of Object.entries(files).filter(([name]) => !path.isAbsolute(name))) {
      const file = path.join(folder.path, name);
      mkdirSync(path.dirname(file), { recursive: true });
      if ('link' in entry) symlinkSync(entry.link, file);
      else writeFileSync(file, entry.content, { mode: Number.parseInt(entry.mode ?? '644', 8) });
    }
    const baseline = managed[0] && { files: Object.fromEntries(managed), settings: managed[0][0], plugins: [] };
    const target = { project: await openProject(folder.path), policy: { ...DEFAULT_POLICY, baseline }, sandbox };
    return await tryCalls(
      target,
      calls.map((call) => ({ call })),
    );
  } finally {
    folder.remove();
  }
}

export function bucketOf({
  verdict,
  builtInPrompt,
}: Partial<Pick<Judgement, 'verdict' | 'builtInPrompt'>>): Bucket | 'unverified' | undefined {
  return verdict === 'passed' && builtInPrompt ? 'prompted' : verdict;
}
