import { execFile } from 'node:child_process';
import path from 'node:path';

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
