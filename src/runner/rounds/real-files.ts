// A linter takes no time on an invented file, so a hook that acts on the edited file gets the project's own.
import { posix } from 'node:path';
import { gatesCalls, isToolEvent } from '../../agents/claude/hooks/events.ts';
import { isMeantFor } from '../../agents/claude/hooks/reach.ts';
import { edit } from '../../catalogue/calls.ts';
import type { Call } from '../../core/call.ts';
import { preferring } from '../../core/collections.ts';
import type { Hook } from '../../core/hook.ts';
import type { HookSource } from '../../hook-source/read.ts';
import { SPAWNS } from '../../hook-source/search.ts';
import type { Project } from '../../io/project/types.ts';
import { MEBIBYTE } from '../../io/units.ts';
import { slowest } from '../../verdict/timing.ts';
import type { HookEvidence } from '../evidence.ts';
import type { HookRunner } from '../hook-runner.ts';
import { sourceFilesOf } from '../source-files.ts';

const OPENS_FILE = /\bopen\(|readFile\w*\((?!0)|read_text|(\bcat|(?<!<)<|-[fr])\s+"?\$|xargs|np[mx]|lint|check|scan/;
const MAX_KINDS = 3;
const MAX_MEASURED = 5000;
/** A larger file was generated. */
const MAX_BYTES = 2 * MEBIBYTE;

export async function runOnRealFiles(
  runner: HookRunner,
  { hook, source, results, ordinary, failedStart, explored = [] }: HookEvidence,
): Promise<Pick<HookEvidence, 'results' | 'onTypicalFile' | 'explored'>> {
  const hangs = ordinary.some(({ run, answer }) => answer.timedOut || run?.ending === 'cut-off');
  if (!isToolEvent(hook.event) || hook.async || failedStart || hangs || !mayOpenFile(hook, source)) return { results };

  const { project } = runner.target;
  const isMeant = isMeantFor(hook, runner.staging.pathsOf());
  const named = new Set(`${hook.if} ${source.text.replaceAll(source.name, '')}`.match(/(?<=[.|(,{'"])\w+/g));
  const kinds = sourceFilesOf(project)
    .map((files) => files.slice(0, MAX_MEASURED))
    .filter((files) => files.some((file) => isMeant(touch(file))));
  const chosen = preferring(kinds, ([file = '']) => named.has(posix.extname(file).slice(1))).slice(0, MAX_KINDS);

  const runs = await Promise.all(
    chosen.map((files, index) => {
      const sorted = bySize(
        files.filter((file) => isMeant(touch(file))),
        project,
      );
      const samples = new Set(
        [sorted[Math.floor((sorted.length - 1) / 2)], sorted.at(-1)].flatMap((file) => file ?? []),
      );
      return Promise.all([...samples].map((file) => runner.run(hook, { call: touch(file) }, { optional: index > 0 })));
    }),
  );
  const made = runs.flat().filter(({ run }) => run);
  const typical = runs.flatMap((each) => each.slice(0, 1));
  return {
    results: [...results, ...made],
    onTypicalFile: slowest(typical),
    explored: [...explored, ...typical.map(({ input }) => input)],
  };
}

/** Most hooks that run before an edit look at its path alone. */
function mayOpenFile({ event }: Hook, { text }: HookSource): boolean {
  return /file_?path/i.test(text) && (!gatesCalls(event) || OPENS_FILE.test(text) || SPAWNS.test(text));
}

/** An edit that leaves the file as it is. */
function touch(file: string): Call {
  const { tool, input } = edit(file, ' ');
  return { tool, input: { ...input, old_string: ' ' } };
}

function bySize(files: string[], project: Project): string[] {
  const sized = files.flatMap((file) => {
    const leaf = project.leaf(file);
    return leaf && 'size' in leaf && leaf.size <= MAX_BYTES ? { file, size: leaf.size } : [];
  });
  return sized.sort((a, b) => a.size - b.size).map(({ file }) => file);
}
