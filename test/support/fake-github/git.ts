import { spawn } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import type { Reply, Request } from './types.ts';

// As on GitHub: partial clones, and any commit by its id.
const SETTINGS = "'uploadpack.allowFilter=true' 'uploadpack.allowAnySHA1InWant=true'";

/** Answers one request of git's HTTP protocol with `git http-backend`. */
export async function serveGit(folder: string, { url, headers, params, body }: Request): Promise<Reply> {
  const backend = spawn('git', ['http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      PATH: process.env.PATH,
      GIT_CONFIG_PARAMETERS: SETTINGS,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROJECT_ROOT: folder,
      GIT_PROTOCOL: String(headers['git-protocol'] ?? ''),
      PATH_INFO: `/${params.service}`,
      QUERY_STRING: url.search.slice(1),
      REQUEST_METHOD: body.length > 0 ? 'POST' : 'GET',
      CONTENT_TYPE: headers['content-type'],
      HTTP_CONTENT_ENCODING: headers['content-encoding'],
    },
  });
  backend.stdin.on('error', () => {}).end(body);

  const output = await buffer(backend.stdout);
  const end = output.indexOf('\r\n\r\n');
  const lines = output.subarray(0, end).toString().split('\r\n');
  const { Status = '200', ...rest } = Object.fromEntries(lines.map((line) => line.split(': ')));
  return { status: Number.parseInt(Status, 10), headers: rest, body: output.subarray(end + 4) };
}
