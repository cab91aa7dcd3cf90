import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { bundled } from '../../support/bundle.ts';
import { scratchFolder, writeRepository } from '../../support/repository.ts';
import { GUARDED } from './support.ts';

test('another build of the same version reuses no result', () => {
  const [build, cache, clone] = [scratchFolder(), scratchFolder(), writeRepository(GUARDED)];
  cpSync(path.dirname(bundled('cli')), build, { recursive: true });
  const isCached = () => {
    const args = [path.join(build, 'cli.js'), 'audit', clone, '--cache', cache, '--format', 'json'];
    return JSON.parse(execFileSync(process.execPath, args)).repositories[0].stats.cached === true;
  };
  expect([isCached(), isCached()]).toEqual([false, true]);
  appendFileSync(path.join(build, 'audit.js'), '\n// Rebuilt\n');
  expect(isCached()).toBe(false);
});
