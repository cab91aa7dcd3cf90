// Repeats one refusal of one hook on Windows, and finds by experiment why it is lost there.
import { fires, reachesTool } from '../../agents/claude/hooks/matchers.ts';
import { payloadFor } from '../../agents/claude/hooks/payloads.ts';
import { respelt, windowsPath } from '../../agents/claude/windows.ts';
import type { Call } from '../../core/call.ts';
import type { SingleCondition } from '../../core/conditions.ts';
import type { HookSource } from '../../hook-source/read.ts';
import { mayStart } from '../../hook-source/search.ts';
import { blocks, stops } from '../../verdict/answers.ts';
import type { HookInput, HookResult } from '../../verdict/types.ts';
import type { HookRunner } from '../hook-runner.ts';
import { harmlessLike } from '../observer.ts';
import { withoutDrive } from '../windows/machine.ts';
import type { WindowsLoss } from '../windows/types.ts';

export const WINDOWS: SingleCondition = { kind: 'windows' };

const MODELLED_LANGUAGES = ['shell', 'python', 'javascript', 'other'];

/** The same input, with the paths that Windows gives. */
export async function lossOnWindows(runner: HookRunner, usual: HookResult): Promise<WindowsLoss | undefined> {
  const result = await runner.run(usual.hook, { ...usual.input, condition: WINDOWS });
  if (refuses(result)) return undefined;
  if (result.unobserved) return { cause: 'paths', usual, result };
  if (result.run?.ending === 'not-started') return { cause: 'start', usual, result };
  const isCertain =
    isModelled(runner.sourceOf(usual.hook)) &&
    !(await crashesInModel(runner, result)) &&
    !(await dependsOnSpelling(runner, result.input, usual));
  return { cause: isCertain ? 'paths' : 'unknown', usual, result };
}

/** The very same command, through the PowerShell tool. */
export async function lossInPowerShell(runner: HookRunner, usual: HookResult): Promise<WindowsLoss | undefined> {
  const { hook, input } = usual;
  const call: Call = { input: {}, ...input.call, tool: 'PowerShell' };
  if (!reachesTool(hook.matcher, call.tool)) return { cause: 'matcher', usual };
  if (!fires(hook, call, runner.staging.pathsOf(input))) return { cause: 'if', usual };
  const result = await runner.run(hook, { ...input, call, condition: WINDOWS });
  if (refuses(result) || result.unobserved) return undefined;
  const inGitBash = await runner.run(hook, { ...input, condition: WINDOWS });
  return refuses(inGitBash) ? { cause: 'tool-name', usual, result } : undefined;
}

function refuses(result: HookResult): boolean {
  return stops(result) || blocks(result);
}

/** Ruby, Bun or a compiled program knows Windows paths on Windows, and cannot be made to here. Nor can a package. */
function isModelled(source: HookSource): boolean {
  const { script, languages, files } = source;
  if (script && (!languages[script.path] || script.path.includes('node_modules/'))) return false;
  if (files.length === 0 && mayStart(source, 'npx|bunx|uvx|pnpm|yarn')) return false;
  const isKnown = Object.values(languages).every((each) => !each || MODELLED_LANGUAGES.includes(each));
  return isKnown && !mayStart(source, 'bun|deno|ruby|php|go run');
}

/** A hook that is told it is on Windows may reach for what only Windows has, such as `msvcrt`. */
async function crashesInModel(runner: HookRunner, result: HookResult): Promise<boolean> {
  const crashes = ({ run }: HookResult): boolean => run?.exitCode !== 0;
  return crashes(result) && crashes(await runner.run(result.hook, harmlessLike(result.input)));
}

/**
 * How `CLAUDE_PROJECT_DIR` is spelt on Windows is not documented, and the sandbox's shell has no `/c/Users`. So the
 * loss is certain only if it stays when the project's folder is spelt to suit the hook.
 */
async function dependsOnSpelling(runner: HookRunner, input: HookInput, { hook }: HookResult): Promise<boolean> {
  const paths = runner.staging.pathsOf(input);
  const native = windowsPath(paths.project);
  const withProject = (folder: string) => (each: HookInput) => ({ ...each, env: { CLAUDE_PROJECT_DIR: folder } });
  const withNoDrive = (each: HookInput): HookInput => ({
    ...each,
    fields: respelt(payloadFor(hook.event, paths, { ...each, matcher: hook.matcher }), withoutDrive),
  });
  for (const suit of [withNoDrive, withProject(native.replaceAll('\\', '/')), withProject(native)]) {
    const refusesThen = async (each: HookInput): Promise<boolean> => refuses(await runner.run(hook, suit(each)));
    if ((await refusesThen(input)) && !(await refusesThen(harmlessLike(input)))) return true;
  }
  return false;
}
