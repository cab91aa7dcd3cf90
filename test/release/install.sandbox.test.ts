import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { brokenGuard } from '../cli/sample.ts';
import { bundled } from '../support/bundle.ts';
import { commit, scratchFolder, writeRepository } from '../support/repository.ts';

const run = (program, args, cwd) => execFileSync(program, args, { cwd, encoding: 'utf8' });

const checkout = writeRepository({});
for (const name of ['package.json', 'package-lock.json', 'docs', 'schemas']) {
  cpSync(name, path.join(checkout, name), { recursive: true });
}
cpSync(path.dirname(bundled('cli')), path.join(checkout, 'dist'), { recursive: true });
commit(checkout);

const destination = scratchFolder();
const [tarball] = Object.values(
  JSON.parse(run('npm', ['pack', '--json', '--pack-destination', destination], checkout)),
);

test('the package has the licences, source maps and the page that --help names, but not the Action', () => {
  const files = tarball.files.map((file) => file.path);
  expect(files).toEqual(expect.arrayContaining(['dist/licenses.txt', 'dist/cli.js.map', 'docs/troubleshooting.md']));
  expect(files.filter((file) => file.startsWith('dist/action'))).toEqual([]);
});

test.each([
  ['a checkout', '.'],
  ['a tarball', path.join(destination, tarball.filename)],
  ['a git URL', `git+file://${checkout}`],
])('installed from %s, it runs an audit', (_, source) => {
  const prefix = scratchFolder();
  run('npm', ['install', '--global', '--offline', '--no-audit', '--prefix', prefix, source], checkout);
  const audit = () => run(path.join(prefix, 'bin/hookproof'), ['--format', 'json'], brokenGuard());
  expect(audit).toThrow(expect.objectContaining({ status: 1, stdout: expect.stringContaining('"wrong-exit-code"') }));
});
