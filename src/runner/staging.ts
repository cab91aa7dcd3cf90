// Turns a probe into the surroundings, files and stdin of a run.
import { posix } from 'node:path';
import { pathWithin, placeCall } from '../agents/claude/calls.ts';
import { launchOf } from '../agents/claude/hooks/launch.ts';
import { payloadFor, transcriptPath } from '../agents/claude/hooks/payloads.ts';
import type { Call, Configuration, Hook, Place } from '../agents/claude/types.ts';
import { callUnder, environmentUnder, SUBDIRECTORY } from '../catalogue/conditions.ts';
import { MALFORMED_INPUTS } from '../catalogue/matrix.ts';
import { HOME, type Job, type Launch, PROJECT_PATH, SPACED_PROJECT_PATH } from '../io/sandbox/types.ts';
import { shellWord } from '../report/model/try-line.ts';
import type { Probe } from '../verdict/types.ts';

/** Package runners would otherwise spend a minute retrying a network that is not there. */
const OFFLINE = { npm_config_offline: 'true', UV_OFFLINE: '1', PIP_RETRIES: '0' };

const TRANSCRIPT = [
  { type: 'user', message: { role: 'user', content: 'Please run the tests.' } },
  { type: 'assistant', message: { role: 'assistant', content: [{ type: 'text', text: 'Done.' }] } },
].map((entry) => `${JSON.stringify(entry)}\n`);

export function placeOf({ call, condition }: Probe): Place & { project: Job['projectPath'] } {
  const project = condition?.kind === 'spaced-path' ? SPACED_PROJECT_PATH : PROJECT_PATH;
  const folder = condition?.kind === 'subdirectory' ? SUBDIRECTORY : (call?.cwd ?? '.');
  return { home: HOME, project, cwd: posix.resolve(project, folder.replace('{{project}}', project)) };
}

export function stdinOf(hook: Hook, probe: Probe): string {
  const { call, condition, scenario, fields } = probe;
  const options = { call: call && callUnder(call, condition), matcher: hook.matcher, fields };
  const malformed = scenario && MALFORMED_INPUTS[scenario];
  return `${malformed ?? JSON.stringify(payloadFor(hook.event, placeOf(probe), options))}\n`;
}

export function startOf(
  hook: Hook,
  configuration: Configuration,
  probe: Probe,
): Pick<Launch, 'argv' | 'env'> | { refused: string } {
  const launch = launchOf(withArgument(hook, probe), configuration, placeOf(probe));
  if ('refused' in launch) return launch;
  const locale = environmentUnder(probe.condition, JSON.stringify(launch));
  return { argv: launch.argv, env: { ...OFFLINE, ...locale, ...launch.env, ...probe.env } };
}

function withArgument(hook: Hook, { argument }: Probe): Hook {
  if (argument === undefined) return hook;
  return hook.args
    ? { ...hook, args: [...hook.args, argument] }
    : { ...hook, command: `${hook.command} ${shellWord(argument)}` };
}

export function stageOf(probe: Probe, event: string, readsTranscript: boolean): Omit<Job, 'launches'> {
  const place = placeOf(probe);
  const { call, condition } = probe;
  const transcript = readsTranscript ? [{ path: transcriptPath(place), content: TRANSCRIPT.join('') }] : [];
  // When Claude stops, it has changed something. Many Stop hooks leave at once if it has not.
  const work = event.endsWith('Stop') ? [{ path: `${place.project}/src/feature.js`, content: 'export {};\n' }] : [];
  return {
    projectPath: place.project,
    cwd: place.cwd,
    files: [...transcript, ...work, ...(call ? filesFor(placeCall(callUnder(call, condition), place), event) : [])],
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
