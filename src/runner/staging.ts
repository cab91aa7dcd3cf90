// Turns an input into the folders, environment, files and stdin of a run.
import { posix } from 'node:path';
import { placeCall } from '../agents/claude/calls.ts';
import { launchOf } from '../agents/claude/hooks/launch.ts';
import { payloadFor, transcriptPath } from '../agents/claude/hooks/payloads.ts';
import type { Configuration } from '../agents/claude/types.ts';
import { callUnder, environmentUnder, SUBDIRECTORY } from '../catalogue/conditions.ts';
import { MALFORMED_INPUTS } from '../catalogue/matrix.ts';
import type { Call } from '../core/call.ts';
import type { Hook } from '../core/hook.ts';
import { type Paths, pathWithin } from '../core/paths.ts';
import { shellWord } from '../core/shell/quote.ts';
import { HOME, type Job, type Launch, PROJECT_PATH, SPACED_PROJECT_PATH } from '../io/sandbox/types.ts';
import type { HookInput } from '../verdict/types.ts';

/** Package runners would otherwise spend a minute retrying a network that is not there. */
const OFFLINE = { npm_config_offline: 'true', UV_OFFLINE: '1', PIP_RETRIES: '0' };

const TRANSCRIPT = [
  { type: 'user', message: { role: 'user', content: 'Please run the tests.' } },
  { type: 'assistant', message: { role: 'assistant', content: [{ type: 'text', text: 'Done.' }] } },
].map((entry) => `${JSON.stringify(entry)}\n`);

export function pathsOf({ call, condition }: HookInput): Paths & { project: Job['projectPath'] } {
  const project = condition?.kind === 'spaced-path' ? SPACED_PROJECT_PATH : PROJECT_PATH;
  const folder = condition?.kind === 'subdirectory' ? SUBDIRECTORY : (call?.cwd ?? '.');
  return { home: HOME, project, cwd: posix.resolve(project, folder.replace('{{project}}', project)) };
}

export function stdinOf(hook: Hook, input: HookInput): string {
  const { call, condition, scenario, fields } = input;
  const options = { call: call && callUnder(call, condition), matcher: hook.matcher, fields };
  const malformed = scenario && MALFORMED_INPUTS[scenario];
  return `${malformed ?? JSON.stringify(payloadFor(hook.event, pathsOf(input), options))}\n`;
}

export function startOf(
  hook: Hook,
  configuration: Configuration,
  input: HookInput,
): Pick<Launch, 'argv' | 'env'> | { rejected: string } {
  const launch = launchOf(withArgument(hook, input), configuration, pathsOf(input));
  if ('rejected' in launch) return launch;
  const locale = environmentUnder(input.condition, JSON.stringify(launch));
  return { argv: launch.argv, env: { ...OFFLINE, ...locale, ...launch.env, ...input.env } };
}

function withArgument(hook: Hook, { argument }: HookInput): Hook {
  if (argument === undefined) return hook;
  return hook.args
    ? { ...hook, args: [...hook.args, argument] }
    : { ...hook, command: `${hook.command} ${shellWord(argument)}` };
}

export function stageOf(input: HookInput, event: string, readsTranscript: boolean): Omit<Job, 'launches'> {
  const paths = pathsOf(input);
  const { call, condition } = input;
  const transcript = readsTranscript ? [{ path: transcriptPath(paths), content: TRANSCRIPT.join('') }] : [];
  // When Claude stops, it has changed something. Many Stop hooks leave at once if it has not.
  const work = event.endsWith('Stop') ? [{ path: `${paths.project}/src/feature.js`, content: 'export {};\n' }] : [];
  return {
    projectPath: paths.project,
    cwd: paths.cwd,
    files: [...transcript, ...work, ...(call ? filesFor(placeCall(callUnder(call, condition), paths), event) : [])],
    without: condition?.kind === 'without' ? condition.program : undefined,
  };
}

/** The file that a call names, as it would be before the call or after it. Hooks often look at it. */
function filesFor({ tool, input }: Call, event: string): NonNullable<Job['files']> {
  const path = input.file_path;
  if (typeof path !== 'string' || !pathWithin(HOME, path)) return [];
  const written = event === 'PostToolUse' ? (input.content ?? input.new_string) : undefined;
  // A hook's own files stay as they are, or the run would test something else.
  if (typeof written === 'string') return [{ path, content: written, replace: !path.includes('/.claude/') }];
  return tool === 'Write' || path.includes('/.claude/') ? [] : [{ path, content: `${input.old_string ?? 'sample'}\n` }];
}
