import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Call } from '../../../src/core/call.ts';

interface Request {
  id?: number;
  method?: string;
  params?: { protocolVersion?: string };
  model?: string;
  stream?: boolean;
  tools?: unknown[];
  messages?: unknown[];
}

export const PROMPT = 'Go on with the scripted work.';

/** Makes the model's next turn a call of one tool or, with no call, its last words. */
export type Turn = (id: string, call?: Call) => void;

/** Stands in for the Messages API, and for an MCP server at /mcp/NAME for each of the tools named. */
export async function serveModel(
  mcpTools: string[],
  onTurn: (turn: Turn) => void,
  onRequest?: (body: object) => void,
): Promise<string> {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://localhost');
    const mcpServer = /^\/mcp\/(.+)/.exec(pathname)?.[1];
    if (request.method !== 'POST' || !(mcpServer || pathname === '/v1/messages')) return response.writeHead(405).end();

    const body = (await json(request).catch(() => ({}))) as Request;
    if (mcpServer) return answerMcp(response, body, `mcp__${mcpServer}__`, mcpTools);
    onRequest?.(body);
    // Side questions, such as a prompt hook's, come without tools or without the session's prompt.
    if (!body.tools?.length || !JSON.stringify(body.messages?.slice(0, 3)).includes(PROMPT))
      return say(response, body, 'aside');
    return onTurn((id, call) => say(response, body, id, call));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

function say(response: ServerResponse, { model, stream }: Request, id: string, call?: Call): void {
  const text = '{"ok":true}';
  const block = call ? { type: 'tool_use', id, name: call.tool, input: call.input } : { type: 'text', text };
  const ending = { stop_reason: call ? 'tool_use' : 'end_turn' };
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model, usage };
  response.setHeader('content-type', stream ? 'text/event-stream' : 'application/json');
  const emit = (type: string, fields = {}): boolean =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`);
  if (stream) {
    const delta = call
      ? { type: 'input_json_delta', partial_json: JSON.stringify(call.input) }
      : { type: 'text_delta', text };
    emit('message_start', { message: { ...message, content: [] } });
    emit('content_block_start', { index: 0, content_block: { ...block, ...(call ? { input: {} } : { text: '' }) } });
    emit('content_block_delta', { index: 0, delta });
    emit('content_block_stop', { index: 0 });
    emit('message_delta', { delta: ending, usage });
    emit('message_stop');
  }
  response.end(stream ? undefined : JSON.stringify({ ...message, ...ending, content: [block] }));
}

function answerMcp(response: ServerResponse, { id, method, params }: Request, prefix: string, tools: string[]): void {
  const own = tools.filter((tool) => tool.startsWith(prefix));
  // One result that is a valid answer to each of initialize, tools/list and tools/call.
  const result = {
    protocolVersion: params?.protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: prefix, version: '0' },
    tools: own.map((tool) => ({ name: tool.slice(prefix.length), inputSchema: { type: 'object' } })),
    content: [],
  };
  const isKnown = ['initialize', 'tools/list', 'tools/call'].includes(method ?? '');
  const reply = isKnown ? { result } : { error: { code: -32601, message: 'No such method' } };
  response.writeHead(id === undefined ? 202 : 200, { 'content-type': 'application/json' });
  response.end(id === undefined ? undefined : JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
}
