// Runs in the sandbox: stands in for the model, and prints what Claude Code tells it for `/update-config`.
import { spawn } from 'node:child_process';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const [claude = '', heading = ''] = process.argv.slice(2);

const server = createServer(async (request, response) => {
  const body = await text(request);
  if (body.includes(heading)) process.stdout.write(body, () => process.exit(0));
  else response.writeHead(400).end();
});

server.listen(0, '127.0.0.1', () => {
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const env = { ...process.env, ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: 'none' };
  spawn(claude, ['--print', '/update-config'], { env, stdio: 'ignore' }).on('exit', () => process.exit(0));
});
