// Runs in the sandbox: takes Claude Code through sessions in which as many events as possible fire.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Call } from '../../../src/core/call.ts';
import { HOME, PROJECT_PATH } from '../../../src/io/sandbox/types.ts';
import { PROMPT, serveModel } from '../../conformance/inside/model.ts';
import { HARNESS_PATH } from '../../conformance/job.ts';
import type { Tour } from '../tour.ts';
import { serveMcp } from './mcp-server.ts';
import { CALLS, FIRED, setUp } from './project.ts';

const DEBUG_LOG = '/tmp/debug.log';
const STEP_MS = 40_000;
const ENVIRONMENT = {
  PATH: process.env.PATH,
  HOME,
  USER: 'dev',
  SHELL: '/bin/bash',
  ANTHROPIC_API_KEY: 'none',
  ANTHROPIC_BASE_URL: '',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  CLAUDE_CODE_ENABLE_TASKS: '1',
  CLAUDE_CODE_ENABLE_TODO_TOOLS: '1',
  ENABLE_TOOL_SEARCH: 'false',
};

const heard = { toModel: '', toUser: '', debugLog: '' };

interface Session {
  say(text: string): Promise<unknown>;
  control(request: object): Promise<unknown>;
}

async function inSession(url: string, options: string[], work: (session: Session) => Promise<unknown>): Promise<void> {
  const tracker = { command: process.execPath, args: [process.argv[1], 'mcp'] };
  const args = [
    ...'--print --verbose --input-format=stream-json --output-format=stream-json --include-hook-events'.split(' '),
    ...['--permission-prompt-tool=stdio', `--debug-file=${DEBUG_LOG}`, ...options],
    `--mcp-config=${JSON.stringify({ mcpServers: { tracker } })}`,
  ];
  const env = { ...ENVIRONMENT, ANTHROPIC_BASE_URL: url };
  const claude = spawn(`${HARNESS_PATH}/claude`, args, { cwd: PROJECT_PATH, env });
  const closed = once(claude, 'close');
  claude.stderr.on('data', (text) => {
    heard.toUser += text;
  });
  const events = new EventEmitter();
  const send = (message: object): boolean => claude.stdin.write(`${JSON.stringify(message)}\n`);
  const ask = (message: object, awaited: string): Promise<unknown> => {
    send(message);
    return Promise.race([once(events, awaited), closed, sleep(STEP_MS)]);
  };
  createInterface(claude.stdout).on('line', (line) => {
    const { type, subtype, outcome, request_id, request } = JSON.parse(line);
    // These repeat whatever a hook printed, and a client shows only the errors.
    if (!subtype?.startsWith('hook_') || outcome === 'error') heard.toUser += `${line}\n`;
    events.emit(type);
    if (type !== 'control_request') return;
    const response =
      request.subtype === 'elicitation'
        ? { action: 'accept', content: {} }
        : { behavior: 'allow', updatedInput: request.input };
    // A PermissionRequest hook runs while the prompt is shown.
    setTimeout(() => send({ type: 'control_response', response: { subtype: 'success', request_id, response } }), 300);
  });
  await work({
    say: (content) => ask({ type: 'user', message: { role: 'user', content } }, 'result'),
    control: (request) => ask({ type: 'control_request', request_id: `${Date.now()}`, request }, 'control_response'),
  });
  claude.stdin.end();
  await closed;
  heard.debugLog += fs.readFileSync(DEBUG_LOG, 'utf8');
  fs.rmSync(DEBUG_LOG);
}

function readFired(): Tour['fired'] {
  const names = fs.readdirSync(FIRED).filter((name) => name.endsWith('.json'));
  return names.sort().flatMap((name) => {
    const envFile = `${FIRED}/${name.replace('.json', '.env')}`;
    if (!fs.existsSync(envFile)) return [];
    const variables = fs.readFileSync(envFile, 'utf8').match(/^\w+(?==)/gm) ?? [];
    return {
      stdin: JSON.parse(fs.readFileSync(`${FIRED}/${name}`, 'utf8')),
      variables: variables.filter((each) => !(each in ENVIRONMENT)),
    };
  });
}

async function main(): Promise<void> {
  setUp(JSON.parse(fs.readFileSync(0, 'utf8')));
  const due: Call[] = [...CALLS];
  let turns = 0;
  let interrupt: (() => void) | undefined;
  const url = await serveModel(
    [],
    (turn) => (interrupt ? interrupt() : turn(`toolu_${++turns}`, due.shift())),
    (body) => {
      heard.toModel += JSON.stringify(body);
    },
  );
  await inSession(url, ['--init', '--permission-mode=default'], async ({ say, control }) => {
    await say(PROMPT);
    await say('/review');
    await control({ subtype: 'register_repo_root', directory: `${PROJECT_PATH}/src` });
    await control({ subtype: 'set_model', model: 'sonnet' });
    interrupt = () => control({ subtype: 'interrupt' });
    await say(PROMPT);
    interrupt = undefined;
    await say(PROMPT);
    await say('/compact');
    await say(PROMPT);
  });
  // The scripted model gives auto mode's classifier no verdict, so the call is denied.
  due.push({ tool: 'Bash', input: { command: 'sh -c true', description: 'Do nothing' } });
  await inSession(url, ['--permission-mode=auto'], ({ say }) => say(PROMPT));
  await inSession(`${url}/absent`, [], ({ say }) => say(PROMPT));
  process.stdout.write(JSON.stringify({ fired: readFired(), ...heard } satisfies Tour), () => process.exit(0));
}

if (process.argv[2] === 'mcp') serveMcp();
else main();
