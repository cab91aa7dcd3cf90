// Global setup. Each Vitest project that needs the bundle runs this, and the first one builds it for all.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export default function bundleOnce() {
  if (process.env.TEST_BUNDLE) return;
  const folder = mkdtempSync(path.join(tmpdir(), 'test-bundle-'));
  chmodSync(folder, 0o755);
  execFileSync('node_modules/.bin/tsx', ['scripts/bundle.ts', folder]);
  process.env.TEST_BUNDLE = folder;
}
