import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder } from './repository.ts';

/** The path of `cli.js` or `action.js`, which bundle-once.ts has built from today's source. */
export function bundled(entry) {
  const folder = process.env.TEST_BUNDLE;
  if (!folder) throw new Error('Unit tests have no bundle. Name this file *.system.test.ts or *.sandbox.test.ts.');
  return path.join(folder, `${entry}.js`);
}

/** Runs the CLI as a user does. */
export function hookproof(args, options = {}) {
  return new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) => {
    const settings = { maxBuffer: 2 ** 28, ...options };
    const child = execFile(process.execPath, [bundled('cli'), ...args], settings, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
  });
}

/** The variable that makes Node run this CommonJS code before the bundle. */
export function preloading(code) {
  const file = path.join(scratchFolder(), 'preload.cjs');
  writeFileSync(file, code);
  return { NODE_OPTIONS: `--require ${JSON.stringify(file)}` };
}
