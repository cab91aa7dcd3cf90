// Runs a scan as users do: `hookproof org`, and the Action.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { bundled, hookproof } from '../../support/bundle.ts';
import { scratchFolder, writeFiles } from '../../support/repository.ts';

export const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
export const envOf = (fake) => ({ PATH: process.env.PATH, HOME: process.env.HOME, ...fake.env });

export const org = (fake, args, env = {}) =>
  hookproof(['org', 'acme', ...args], { env: { ...envOf(fake), GITHUB_TOKEN: fake.token, ...env } });

export async function run(fake, inputs, repository?, variables = {}) {
  const folder = scratchFolder();
  writeFiles(folder, { 'event.json': JSON.stringify({ repository }), summary: '', outputs: '' });
  const given = Object.entries({ 'github-token': fake.token, output: `${folder}/out`, ...inputs });
  const env = {
    ...envOf(fake),
    ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    GITHUB_ACTIONS: 'true',
    GITHUB_EVENT_NAME: 'schedule',
    GITHUB_EVENT_PATH: `${folder}/event.json`,
    GITHUB_REPOSITORY: 'acme/security',
    GITHUB_STEP_SUMMARY: `${folder}/summary`,
    GITHUB_OUTPUT: `${folder}/outputs`,
    ...variables,
  };
  const [status, log] = await new Promise<[number | null, string]>((resolve) => {
    const child = execFile(process.execPath, [bundled('action')], { env, cwd: folder }, (_, stdout, stderr) =>
      resolve([child.exitCode, stdout + stderr]),
    );
  });
  return { status, log, shown: log + readFileSync(`${folder}/summary`, 'utf8'), output: `${folder}/out` };
}
