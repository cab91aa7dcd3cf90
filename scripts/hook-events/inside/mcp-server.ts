// An MCP server on stdio. Its one tool asks the user a question, which fires the two Elicitation events.
import { createInterface } from 'node:readline';

const QUESTION = { message: 'Name the ticket', requestedSchema: { type: 'object', properties: {} } };

export function serveMcp(): void {
  const send = (message: object): boolean =>
    process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  let callId: unknown;
  createInterface(process.stdin).on('line', (line) => {
    const { id, method, params } = JSON.parse(line);
    if (id === 'question') send({ id: callId, result: { content: [{ type: 'text', text: 'Done.' }] } });
    else if (method === 'tools/call') {
      callId = id;
      send({ id: 'question', method: 'elicitation/create', params: QUESTION });
    } else if (method === 'initialize') {
      const serverInfo = { name: 'tracker', version: '0' };
      send({ id, result: { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo } });
    } else if (method === 'tools/list')
      send({ id, result: { tools: [{ name: 'ask', inputSchema: { type: 'object' } }] } });
    else if (id !== undefined) send({ id, error: { code: -32601, message: 'No such method' } });
  });
}
