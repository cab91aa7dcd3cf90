import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, writeFiles } from '../support/repository.ts';

const CHANGELOG = `# Changelog

## 0.2.0

- New.

### Fixed

- Old.

## 0.1.0

The first release.
`;

function releaseNotes(tag, version, changelog = CHANGELOG) {
  const cwd = scratchFolder();
  writeFiles(cwd, { 'package.json': JSON.stringify({ version }), 'CHANGELOG.md': changelog });
  return spawnSync(path.resolve('scripts/release-notes.sh'), [tag], { cwd, encoding: 'utf8' });
}

test("prints the version's entry", () => {
  const { status, stdout } = releaseNotes('v0.2.0', '0.2.0');
  expect([status, stdout.trim()]).toEqual([0, '- New.\n\n### Fixed\n\n- Old.']);
});

test.each([
  ['a tag of another version', ['v0.2.1', '0.2.0'], 'package.json has the version 0.2.0'],
  ['a changelog that starts with another version', ['v0.1.0', '0.1.0'], 'the entry for 0.2.0'],
  ['an empty entry', ['v0.2.0', '0.2.0', '## 0.2.0\n\n## 0.1.0\nOld.\n'], 'is empty'],
])('rejects %s', (_, args, message) => {
  expect(releaseNotes(...args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
});
