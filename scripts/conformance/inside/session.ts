import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Call } from '../../../src/core/call.ts';
import { HOME } from '../../../src/io/sandbox/types.ts';
import { type CallResult, HARNESS_PATH, type Job, usesPowerShell } from '../job.ts';
import { PROMPT, serveModel, type Turn } from './model.ts';

const TIMEOUT_MS = 60_000;
const HOOK_RACE_MS = 600;

/** The parts of Claude Code's stream-json events that say who decided what. */
interface Event {
  type: string;
  subtype?: string;
  permissionMode?: string;
  stop_reason?: string;
  request_id?: string;
  request?: {
    input: unknown;
    hook_asked?: boolean;
    matched_ask_rule?: unknown;
    decision_reason_type?: string;
    decision_reason?: string;
  };
  message?: { content: { content?: unknown }[] };
  tool_result_meta?: { refused_by?: string; permission_decision?: { decision: string; reason_type?: string } }[];
}

export interface Session {
  /** A prompt is declined unless `consent` is given. */
  call(call: Call, consent?: boolean): Promise<CallResult>;
  control(request: Record<string, unknown>): Promise<void>;
  /** Whether the model will be asked for another turn. */
  continues(): Promise<boolean>;
}

export async function startSession(job: Job, folder: string): Promise<Session> {
  const { calls, bare, files } = job;
  const changes = new EventEmitter();
  let events: Event[] = [];
  let turn: Turn | undefined;
  let ended = false;
  let actualMode: string | undefined;
  let count = 0;
  const until = async <Found>(find: () => Found): Promise<Found> => {
    while (!find() && !ended) await once(changes, 'change', { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return find();
  };

  const mcpTools = [...new Set(calls.map(({ tool }) => tool).filter((tool) => tool.startsWith('mcp__')))];
  const url = await serveModel(mcpTools, (next) => {
    turn = next;
    changes.emit('change');
  });
  const claude = launch(url, job, folder, mcpTools);
  const send = (message: object): boolean => claude.stdin.write(`${JSON.stringify(message)}\n`);
  createInterface(claude.stdout)
    .on('line', (line) => {
      const event: Event = JSON.parse(line);
      events.push(event);
      if (event.subtype === 'init') actualMode = event.permissionMode;
      ended ||= event.type === 'result';
      changes.emit('change');
    })
    .on('close', () => {
      ended = true;
      changes.emit('change');
    });
  send({ type: 'user', message: { role: 'user', content: PROMPT } });

  const hooksAnswerPrompts = !bare && JSON.stringify(files).includes('PermissionRequest');
  const continues = async (): Promise<boolean> => (await until(() => turn)) !== undefined;
  const result = (): Event | undefined => events.find(({ type }) => type === 'user');
  const prompt = (): Event | undefined => events.find(({ type }) => type === 'control_request');
  return {
    continues,
    async control(request) {
      await continues();
      events = [];
      send({ type: 'control_request', request_id: `request_${++count}`, request });
      await until(() => events.some(({ type }) => type === 'control_response'));
    },
    async call(call, consent) {
      await continues();
      const take = turn;
      [turn, events] = [undefined, []];
      take?.(`toolu_${++count}`, call);
      await until(() => result() ?? prompt());
      // A PermissionRequest hook runs while the prompt is shown, and must be given time to answer first.
      if (hooksAnswerPrompts && !result()) await sleep(HOOK_RACE_MS);
      const { request_id, request } = prompt() ?? {};
      if (request && !result()) {
        const response = { behavior: consent ? 'allow' : 'deny', message: 'Declined', updatedInput: request.input };
        send({ type: 'control_response', response: { subtype: 'success', request_id, response } });
      }
      return { mode: actualMode, ...callResultOf(await until(result), request) };
    },
  };
}

function launch(url: string, job: Job, folder: string, mcpTools: string[]) {
  const { mode, bare, ownSandbox } = job;
  const offline = {
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: 'none',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    CLAUDE_CODE_SHELL: `${HARNESS_PATH}/idle/bash`,
    ENABLE_TOOL_SEARCH: 'false',
    ...(usesPowerShell(job) && { CLAUDE_CODE_USE_POWERSHELL_TOOL: '1' }),
  };
  const servers = mcpTools
    .map((tool) => tool.split('__')[1])
    .map((name) => [name, { type: 'http', url: `${url}/mcp/${name}` }]);
  const options = {
    'input-format': 'stream-json',
    'output-format': 'stream-json',
    'permission-mode': mode,
    'permission-prompt-tool': 'stdio',
    'setting-sources': bare ? 'user' : 'user,project,local',
    // Given here as well, so that a repository's own `env` cannot undo it.
    settings: JSON.stringify({ env: offline, sandbox: ownSandbox ? undefined : { enabled: false } }),
    'mcp-config': JSON.stringify({ mcpServers: Object.fromEntries(servers) }),
    // Grep and Glob are offered only when a rule names them.
    allowedTools: 'Grep(/none),Glob(/none)',
  };
  const args = [
    '--print',
    '--verbose',
    '--strict-mcp-config',
    ...Object.entries(options).map(([name, value]) => `--${name}=${value}`),
  ];
  const idle = [...(ownSandbox ? ['sandbox'] : []), ...(usesPowerShell(job) ? ['idle-powershell'] : [])];
  const PATH = [...idle.map((name) => `${HARNESS_PATH}/${name}`), process.env.PATH].join(':');
  const env = { PATH, HOME, USER: 'dev', SHELL: '/bin/bash', LANG: 'C.UTF-8', ...offline };
  return spawn(`${HARNESS_PATH}/claude`, args, { cwd: folder, env, stdio: ['pipe', 'pipe', 'ignore'] });
}

function callResultOf(result: Event | undefined, prompt: Event['request']): CallResult {
  if (!result) return { outcome: 'failed', byHookOrRule: false, detail: 'the session ended first' };
  const { refused_by, permission_decision } = result.tool_result_meta?.[0] ?? {};
  const isRepository = (who?: string): boolean => who === 'hook' || who === 'rule';
  const detail = JSON.stringify(result.message?.content[0]?.content ?? '').slice(0, 200);
  if (permission_decision?.decision === 'accept') {
    return {
      outcome: 'ran',
      byHookOrRule: isRepository(permission_decision.reason_type),
      detail: `${permission_decision.reason_type}`,
    };
  }
  if (!prompt || isRepository(refused_by))
    return { outcome: 'blocked', byHookOrRule: isRepository(refused_by), detail };
  const byHookOrRule =
    Boolean(prompt.hook_asked || prompt.matched_ask_rule) || isRepository(prompt.decision_reason_type);
  return { outcome: 'prompted', byHookOrRule, detail: prompt.decision_reason?.slice(0, 200) ?? 'a prompt' };
}
