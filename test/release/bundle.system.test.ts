import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { bundled, hookproof, preloading } from '../support/bundle.ts';
import { scratchFolder, writeRepository } from '../support/repository.ts';

const dist = path.dirname(bundled('cli'));
const read = (name) => readFileSync(path.join(dist, name), 'utf8');
const maps = readdirSync(dist).filter((name) => name.endsWith('.map'));
const sourcesOf = (map) => JSON.parse(read(map)).sources;
const packagesIn = (sources) => sources.flatMap((file) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? []);

test('is a few files with stable names', () => {
  const names = readdirSync(dist).filter((name) => !maps.includes(name));
  expect(names.join(' ')).toBe(
    'action.js audit.js cli.js commands.js diff.js formats.js github.js hooks.js licenses.txt package.json ' +
      'rolldown-runtime.js start.js validation.js yaml.js',
  );
});

test('holds no module twice', () => {
  const sources = maps.flatMap(sourcesOf);
  expect(sources).toContain('../src/core/errors.ts');
  expect(sources.filter((file, index) => sources.indexOf(file) !== index)).toEqual([]);
});

test('has a licence for each package in it', () => {
  const sections = read('licenses.txt').split(/^={80}\n/m);
  for (const name of new Set(packagesIn(maps.flatMap(sourcesOf)))) {
    const section = sections.find((each) => each.startsWith(`${name} `));
    expect(section, name).toMatch(/permission|redistribution/i);
  }
});

test('has the same bytes when it is built in another checkout', () => {
  const checkout = scratchFolder();
  for (const name of [
    'src',
    'starter-guard',
    'scripts',
    'examples',
    'Containerfile',
    'package.json',
    'tsconfig.json',
  ]) {
    cpSync(name, path.join(checkout, name), { recursive: true });
  }
  symlinkSync(path.resolve('node_modules'), path.join(checkout, 'node_modules'));
  execFileSync('node_modules/.bin/tsx', ['scripts/bundle.ts'], { cwd: checkout });

  expect(() => execFileSync('diff', ['-rq', dist, path.join(checkout, 'dist')])).not.toThrow();
  expect(readdirSync(dist).filter((name) => read(name).includes(process.cwd()))).toEqual([]);
});

test.each([
  ['--help', ['cli.js', 'rolldown-runtime.js', 'start.js']],
  ['audit', ['audit.js', 'cli.js', 'rolldown-runtime.js', 'start.js']],
])('`%s` with no hooks loads none of the large libraries', async (command, expected) => {
  const cwd = writeRepository({ '.claude/settings.json': '{}' });
  const listFiles = preloading("process.on('exit', () => console.error(JSON.stringify(Object.keys(require.cache))));");
  const { stderr } = await hookproof([command], { cwd, env: { ...process.env, ...listFiles } });
  const loaded = JSON.parse(stderr)
    .map((file) => path.basename(file))
    .filter((name) => name !== 'preload.cjs');

  expect(loaded.sort()).toEqual(expected);
  const packages = packagesIn(maps.filter((map) => loaded.includes(path.parse(map).name)).flatMap(sourcesOf));
  expect(packages.filter((name) => /^(@octokit|@actions|undici|zod|yaml|handlebars|markdown-it)/.test(name))).toEqual(
    [],
  );
});

test('loads yaml when front matter declares a hook', async () => {
  const skill = `---
hooks:
  NoSuchEvent: [{ hooks: [{ type: prompt, prompt: Check }] }]
---
`;
  const { stdout } = await hookproof([writeRepository({ '.claude/skills/a/SKILL.md': skill })]);
  expect(stdout).toContain('unknown-event');
});
