// Global setup. All that a run of tests writes goes to one folder, since Vitest ends its workers with no clean-up.
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export default function temporaryOnce() {
  if (process.env.TEST_TMPDIR) return;
  const folder = mkdtempSync(path.join(tmpdir(), 'tests-'));
  // Hooks may run as another user.
  chmodSync(folder, 0o1777);
  process.env.TEST_TMPDIR = folder;
  process.env.TMPDIR = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
