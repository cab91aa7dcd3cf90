import { execFile, execFileSync } from 'node:child_process';
import path from 'node:path';
import { scratchFolder } from './repository.ts';

const built = new Map();

/** The path of `cli.js` or `action.js`, bundled from today's source. */
export function bundled(entry) {
  if (!built.has(entry)) {
    const folder = scratchFolder();
    execFileSync('node_modules/.bin/tsx', ['scripts/bundle.ts', folder, entry]);
    built.set(entry, path.join(folder, `${entry}.js`));
  }
  return built.get(entry);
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
