// Turns an input into the folders, environment, files and stdin of a run.
import { posix } from 'node:path';
import { absolutePath, commandOf, fillIn, placeCall } from '../agents/claude/calls.ts';
import { launchOf, windowsLaunchOf } from '../agents/claude/hooks/launch.ts';
import { payloadFor, transcriptPath } from '../agents/claude/hooks/payloads.ts';
import { callBefore, sessionFields, worktreeIn } from '../agents/claude/timeline.ts';
import type { Configuration } from '../agents/claude/types.ts';
import { respelt, writtenOnWindows } from '../agents/claude/windows.ts';
import { pathOf } from '../catalogue/calls.ts';
import { callUnder, environmentUnder, SUBDIRECTORY } from '../catalogue/conditions.ts';
import { MALFORMED_INPUTS } from '../catalogue/matrix.ts';
import type { Call } from '../core/call.ts';
import { partOf } from '../core/conditions.ts';
import type { Hook } from '../core/hook.ts';
import { type Paths, pathWithin } from '../core/paths.ts';
import { shellWord } from '../core/shell/quote.ts';
import { HOME, type Job, type Launch, SPACED_PROJECT_PATH, type StagedFile } from '../io/sandbox/types.ts';
import { givenOf } from '../verdict/results.ts';
import type { HookInput } from '../verdict/types.ts';
import { jobGiven } from './given.ts';
import { transcriptOf } from './scene.ts';
import { startedOnWindows, windowsFiles } from './windows/machine.ts';

/** Package runners would otherwise spend a minute retrying a network that is not there, or try it for no need. */
const NO_RETRIES = {
  npm_config_fetch_retries: '0',
  npm_config_update_notifier: 'false',
  UV_HTTP_RETRIES: '0',
  PIP_RETRIES: '0',
};
const PATH_OPERAND = /(?<=\s["']?)(~|\$HOME|\.\.?)?[\w./-]*\/[\w./-]*\w/g;
const MAX_OPERANDS = 4;

/** `root` is where the checkout usually is, and `folder` is a nested project's path in it. */
export class Staging {
  constructor(
    readonly root: string,
    private readonly folder?: string,
  ) {}

  pathsOf(input: HookInput = {}): Paths {
    const { project } = this.placeOf(input);
    const { call, condition } = input;
    const below = `${project}/${SUBDIRECTORY}`;
    if (partOf(condition, 'started-below')) return { home: HOME, project: below, cwd: below };
    const folder = call?.cwd ?? (partOf(condition, 'subdirectory') ? below : '.');
    return { home: HOME, project, cwd: posix.resolve(project, folder.replace('{{project}}', project)) };
  }

  /** A call's `{{project}}` stays the same where the session starts below it. */
  callOf(call: Call, { condition }: HookInput): Call {
    const usual = callUnder(call, condition);
    const changed = partOf(condition, 'windows') ? writtenOnWindows(usual, this.pathsOf({ condition })) : usual;
    if (!partOf(condition, 'started-below')) return changed;
    return fillIn(changed, { home: HOME, project: this.placeOf({ condition }).project, cwd: HOME });
  }

  stdinOf(hook: Hook, input: HookInput): string {
    const { call, scenario, fields } = input;
    const malformed = scenario && MALFORMED_INPUTS[scenario];
    if (malformed) return `${malformed}\n`;
    const options = { call: call && this.callOf(call, input), matcher: hook.matcher, fields };
    return this.inSession(payloadFor(hook.event, this.pathsOf(input), options), input);
  }

  inSession(payload: Record<string, unknown>, { condition }: HookInput): string {
    const session = { mode: partOf(condition, 'mode')?.mode, isSubagent: partOf(condition, 'subagent') !== undefined };
    const fields = sessionFields(payload, session);
    return `${JSON.stringify(partOf(condition, 'windows') ? respelt(fields) : fields)}\n`;
  }

  startOf(
    hook: Hook,
    configuration: Configuration,
    input: HookInput,
  ): Pick<Launch, 'argv' | 'env'> | { rejected: string } {
    const isWindows = partOf(input.condition, 'windows') !== undefined;
    const launch = (isWindows ? windowsLaunchOf : launchOf)(
      withArgument(hook, input),
      configuration,
      this.pathsOf(input),
    );
    if ('rejected' in launch) return launch;
    const ofCondition = environmentUnder(input.condition, JSON.stringify(launch));
    const start = {
      argv: launch.argv,
      env: { ...NO_RETRIES, ...ofCondition, ...launch.env, ...givenOf(input)?.env, ...input.env },
    };
    return isWindows ? startedOnWindows(start) : start;
  }

  jobOf(input: HookInput, event: string): Omit<Job, 'launches'> {
    const { condition } = input;
    const paths = this.pathsOf(input);
    const { project, nestedPath, checkout, mainCheckout } = this.placeOf(input);
    const call = input.call && placeCall(this.callOf(input.call, input), paths);
    const given = givenOf(input) ?? {};
    const { files: givenFiles = [], ...state } = jobGiven(given, paths);
    const earlier = [
      ...fillIn(given.transcript ?? [], paths),
      ...[call && callBefore(call)].flatMap((read) => read ?? []),
    ];
    const awaited = partOf(condition, 'with-file')?.path;
    const files = [
      ...(paths.project !== this.pathsOf().project || earlier.length > 0 ? [transcriptOf(paths, earlier)] : []),
      ...givenFiles,
      // When Claude stops, it has changed something. Many Stop hooks leave at once if it has not.
      ...(event.endsWith('Stop') ? [{ path: `${project}/src/feature.js`, content: 'export {};\n' }] : []),
      ...(awaited ? [{ path: posix.resolve(project, awaited), content: 'approved\n' }] : []),
      ...(call ? [...fileOf(call, event), ...operandsOf(call, paths)] : []),
    ];
    if (partOf(condition, 'windows')) {
      const told = [paths.cwd, transcriptPath(paths), (call && pathOf(call)) ?? paths.project];
      state.changes = [...(state.changes ?? []), ...windowsFiles(paths.cwd, told)];
    }
    return {
      projectPath: checkout,
      nestedPath,
      mainCheckout,
      head: partOf(condition, 'detached-head') ? 'detached' : partOf(condition, 'default-branch')?.kind,
      cwd: paths.cwd,
      files,
      without: partOf(condition, 'without')?.program,
      platform: partOf(condition, 'macos') && 'macos',
      ...state,
    };
  }

  private placeOf({ condition }: HookInput): {
    project: string;
    nestedPath?: string;
    checkout: string;
    mainCheckout?: string;
  } {
    const main = partOf(condition, 'spaced-path') ? SPACED_PROJECT_PATH : this.root;
    const mainCheckout = partOf(condition, 'worktree') && main;
    const checkout = mainCheckout ? worktreeIn(main) : main;
    const nestedPath = this.folder && `${checkout}/${this.folder}`;
    return { project: nestedPath ?? checkout, nestedPath, checkout, mainCheckout };
  }
}

function withArgument(hook: Hook, { argument }: HookInput): Hook {
  if (argument === undefined) return hook;
  return hook.args
    ? { ...hook, args: [...hook.args, argument] }
    : { ...hook, command: `${hook.command} ${shellWord(argument)}` };
}

/** The file that a call names, as it would be before the call or after it. Hooks often look at it. */
function fileOf({ tool, input }: Call, event: string): StagedFile[] {
  const path = input.file_path;
  if (typeof path !== 'string' || !pathWithin(HOME, path)) return [];
  const written = event === 'PostToolUse' ? (input.content ?? input.new_string) : undefined;
  // A hook's own files stay as they are, or the run would test something else.
  // An edit that changes nothing is how a hook is timed on one of the project's own files.
  if (typeof written === 'string')
    return [{ path, content: written, replace: !isAgentFile(path) && written !== input.old_string }];
  return tool === 'Write' || isAgentFile(path) ? [] : [{ path, content: `${input.old_string ?? 'sample'}\n` }];
}

/** What a command aims at. Some guards skip a path that does not exist, since there is nothing to lose. */
function operandsOf(call: Call, paths: Paths): StagedFile[] {
  const words = commandOf(call)?.slice(0, 1000).match(PATH_OPERAND) ?? [];
  return words
    .slice(0, MAX_OPERANDS)
    .map((word) => absolutePath(word.replace('$HOME', '~'), paths))
    .filter((path) => pathWithin(HOME, path) && pathWithin(path, paths.cwd) === undefined)
    .filter((path) => !isAgentFile(path) && !/\/(\.git|node_modules)(\/|$)/.test(path))
    .map((path) => ({ path: posix.basename(path).includes('.') ? path : `${path}/sample.txt`, content: 'sample\n' }));
}

function isAgentFile(path: string): boolean {
  return /\/\.claude(\/(?!worktrees\/)|$)/.test(path);
}
