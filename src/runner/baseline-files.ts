import type { Baseline } from '../agents/claude/types.ts';
import { filesOf } from '../io/project/memory.ts';
import type { Files } from '../io/project/types.ts';
import { HOME } from '../io/sandbox/types.ts';

/** A project's files by relative path, and beside them the baseline's by absolute path. */
export function withBaseline(project: Files, baseline: Baseline | undefined): Files {
  const entries = Object.entries(baseline?.files ?? {}).map(([path, file]) => [path.slice(1), file]);
  const machine = filesOf(Object.fromEntries(entries));
  const onMachine = (path: string): string | undefined =>
    /^[/~]/.test(path) ? path.replace(/^~/, HOME).slice(1) : undefined;
  return {
    list: (folder) => project.list(folder),
    stat: (path) => (onMachine(path) ? machine : project).stat(onMachine(path) ?? path),
    read: (path) => (onMachine(path) ? machine : project).read(onMachine(path) ?? path),
    linkTarget: (path) => project.linkTarget(path),
    isLeftOut: project.isLeftOut,
    gainsCrlf: project.gainsCrlf,
  };
}
