// Sets up the state that an input is given.
import { absolutePath, fillIn } from '../agents/claude/calls.ts';
import type { Given } from '../core/given.ts';
import type { Paths } from '../core/paths.ts';
import type { FakeCommand, Job } from '../io/sandbox/types.ts';

type State = Pick<Job, 'files' | 'changes' | 'git' | 'fakeCommands'>;

export function jobGiven(given: Given, paths: Paths): State {
  const { branch, behind, files = {}, staged = {}, committed = {}, commands } = fillIn(given, paths);
  const place = (file: string): string => absolutePath(file, { ...paths, cwd: paths.project });
  const all = Object.entries({ ...committed, ...staged, ...files });
  const removed = all.flatMap(([file, content]) =>
    content === null ? { path: place(file), removed: true as const } : [],
  );
  const git = {
    branch,
    isBehind: behind,
    committed: Object.keys(committed).map(place),
    staged: Object.keys(staged).map(place),
  };
  const fake = ([start, { exit, prints }]: [string, { exit: number; prints?: string }]): FakeCommand => {
    const [program = '', ...args] = fillIn(start, paths).trim().split(/\s+/);
    const words = [program.includes('/') ? place(program) : program, ...args];
    return { words, exitCode: exit, stdout: prints ? `${prints}\n` : '' };
  };
  return {
    files: all.flatMap(([file, content]) => (content === null ? [] : { path: place(file), content, replace: true })),
    changes: removed.length > 0 ? removed : undefined,
    git: branch || behind || git.committed.length + git.staged.length > 0 ? git : undefined,
    fakeCommands: commands && Object.entries(commands).map(fake),
  };
}
