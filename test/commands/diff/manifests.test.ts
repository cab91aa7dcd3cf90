import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { manifestChanges } from '../../../src/commands/diff/packages/changes.ts';
import { filesOf } from '../../../src/io/project/memory.ts';

const changeTo = (file, before, after) =>
  manifestChanges([file], filesOf({ [file]: { content: before } }), filesOf({ [file]: { content: after } }))[0];

const json = (value) => JSON.stringify(value, null, 2);
const each = (packages, write) => Object.entries(packages).map(write).join('');
const keyed = (packages, write) => Object.fromEntries(Object.entries(packages).map(write));

/** Each writes a file for the project's own version, and for its packages by name. */
const NODE = {
  'package.json': (version, packages) => json({ name: 'shop', version, devDependencies: packages }),
  'package-lock.json': (version, packages) =>
    json({
      version,
      packages: {
        '': { version, dependencies: packages },
        'apps/web': { version },
        'node_modules/web': { resolved: 'apps/web', link: true },
        ...keyed(packages, ([name, at]) => [`node_modules/outer/node_modules/${name}`, { version: at }]),
      },
    }),
  'npm-shrinkwrap.json': (version, packages) =>
    json({
      version,
      dependencies: { outer: { version: '1', dependencies: keyed(packages, ([name, at]) => [name, { version: at }]) } },
    }),
  'pnpm-lock.yaml': (_, packages) =>
    `lockfileVersion: '9.0'\npackages:\n${each(packages, ([name, at]) => `  '${name}@${at}':\n    resolution: {integrity: sha512-${at}}\n`)}`,
  'old/pnpm-lock.yaml': (own, packages) =>
    `packages:\n${each(packages, ([name, at]) => `  /${name}@${at}(peer@${own}):\n    dev: true\n`)}`,
  'yarn.lock': (own, packages) =>
    `# yarn lockfile v1\n\n${each(packages, ([name, at]) => `"${name}@*", "${name}@>=${own}":\n  version "${at}"\n\n`)}`,
  'berry/yarn.lock': (own, packages) =>
    `__metadata:\n  version: 8\n\n"shop@workspace:.":\n  version: ${own}\n  linkType: soft\n\n` +
    each(packages, ([name, at]) => `"${name}@npm:*":\n  version: ${at}\n  linkType: hard\n\n`),
  'bun.lock': (own, packages) =>
    `{\n  "workspaces": { "web": { "version": "${own}", }, },\n  "packages": {\n    "web": ["web@workspace:web"],\n` +
    `${each(packages, ([name, at]) => `    "${name}": ["${name}@${at}", "", {}, "sha512-"],\n`)}  }\n}\n`,
};

const PYTHON = {
  'requirements/dev.txt': (own, packages) =>
    `# ${own}\n-r base.txt\n${each(packages, ([name, at]) => `${name}[all]==${at} \\\n  --hash=sha256:${own}\n  # via shop\n`)}`,
  'pyproject.toml': (own, packages) =>
    `[project]\nname = "shop"\nversion = "${own}"\ndependencies = [\n` +
    `${each(packages, ([name, at]) => `  "${name}>=${at}; os_name == 'posix'",\n`)}]\n`,
  'poetry/pyproject.toml': (own, packages) =>
    `[tool.poetry]\nversion = "${own}"\n\n[tool.poetry.group.dev.dependencies]\n` +
    each(packages, ([name, at]) => `${name} = { version = "^${at}" }\n`),
  'setup.py': (own, packages) =>
    `setup(\n  version='${own}',\n  install_requires=[${each(packages, ([name, at]) => `'${name}==${at}', `)}],\n)\n`,
  'uv.lock': (own, packages) =>
    `version = 1\n\n[[package]]\nname = "shop"\nversion = "${own}"\nsource = { editable = "." }\n\n` +
    each(packages, ([name, at]) => `[[package]]\nname = "${name}"\nversion = "${at}"\n\n`),
  'poetry.lock': (own, packages) =>
    `${each(packages, ([name, at]) => `[[package]]\nname = "${name}"\nversion = "${at}"\n\n`)}[metadata]\ncontent-hash = "${own}"\n`,
  'Pipfile.lock': (own, packages) =>
    json({ _meta: { hash: own }, develop: keyed(packages, ([name, at]) => [name, { version: `==${at}` }]) }),
};

describe.each([
  [NODE, ['left-pad', 'lodash.get', '@scope/name']],
  [PYTHON, ['pyyaml', 'python-dotenv', 'rich']],
])('the packages that differ, and nothing else, however the file is saved', (formats, names) => {
  const version = fc.constantFrom('1.0.0', '1.0.1', '2.0.0');
  const packages = fc.dictionary(fc.constantFrom(...names), version, { minKeys: 1 });
  test.each(Object.entries(formats))('%s', (file, write) => {
    fc.assert(
      fc.property(packages, packages, version, fc.boolean(), (before, after, own, onWindows) => {
        const text = write(own, after);
        const saved = onWindows ? `\uFEFF${text.replaceAll('\n', '\r\n')}` : text;
        expect(changeTo(file, write('1.0.0', before), saved)).toMatchObject({
          packages: names.filter((name) => before[name] !== after[name]).sort(),
          removed: names.filter((name) => before[name] && !after[name]).sort(),
          settings: [],
        });
      }),
      { seed: 13, numRuns: 30 },
    );
  });
});

const patch = (line) => `diff --git a/node_modules/@scope/name/index.js b/node_modules/@scope/name/index.js\n${line}\n`;
test.each([
  ['a patch', 'patches/@scope+name+1.0.0.patch', patch('+a'), patch('+b'), ['@scope/name']],
  ['a nested override', 'package.json', '{}', json({ overrides: { outer: { inner: '2' } } }), ['inner']],
  ["Yarn's resolution", 'package.json', '{}', json({ resolutions: { '**/outer/@scope/name': '2' } }), ['@scope/name']],
  ["pnpm's override", 'package.json', '{}', json({ pnpm: { overrides: { 'outer@1>inner@<2': '2' } } }), ['inner']],
  ['a script that runs on install', 'package.json', '{}', json({ scripts: { postinstall: 'node edit.js' } }), ['*']],
  ['a lockfile with conflict markers', 'package-lock.json', '{}', '<<<<<<< HEAD', ['*']],
  ['another spelling of a name', 'requirements.txt', '', 'Ruamel_Yaml.Clib==1', ['ruamel-yaml-clib']],
])('%s', (_, file, before, after, packages) => {
  expect(changeTo(file, before, after).packages).toEqual(packages);
});
