// Wheels only: building a source distribution runs its code. A hook that needs one of those stays unverified.
import { posix } from 'node:path';
import { addressOf } from '../settings.ts';
import { beside, lockText, textBeside } from './inputs.ts';
import type { Manager, Source } from './manager.ts';

const USABLE_WHEEL = /(-any|linux[\w.]*)\.whl"/;
const NAME = /^[a-z\d][\w.!+-]*$/i;

/** The `[[package]]` tables of a lock file. Both managers write one key to a line. */
function packagesIn(lock: string): string[] {
  return lock.split(/^\[\[package\]\]$/m).slice(1);
}

function field(table: string, key: string): string {
  return new RegExp(`^${key} = "(.*)"$`, 'm').exec(table)?.[1]?.replaceAll('\\"', '"') ?? '';
}

/** Where build back ends look for a project's code, unless they are told otherwise. */
function codeFolders({ project, folder }: Source, projects: string[]): string[] {
  const isFolder = (path: string): boolean => project.stat(posix.join(folder, path))?.kind === 'directory';
  return projects.filter(isFolder).map((path) => (isFolder(`${path}/src`) ? `${path}/src` : path));
}

export const uv: Manager = (source) => {
  const lock = lockText(source);
  const packages = packagesIn(lock);
  const hasWheel = (table: string): boolean => /^source = \{ (registry|url) /m.test(table) && USABLE_WHEEL.test(table);
  const skipped = packages.filter((table) => !hasWheel(table)).map((table) => field(table, 'name'));
  const local = (kinds: string): string[] =>
    packages.flatMap((table) => new RegExp(`^source = \\{ (?:${kinds}) = "(.*)" \\}`, 'm').exec(table)?.[1] ?? []);
  const manifests = ['.', ...local('editable|virtual|directory')]
    .map((path) => posix.join(path, 'pyproject.toml'))
    .filter((file) => source.project.stat(posix.join(source.folder, file)))
    .map((file) => [file, textBeside(source, file)]);
  // It could also name a program.
  const [version] = /^\d+(\.\d+)?(?=(\.\d+)?$)/m.exec(textBeside(source, '.python-version')) ?? [];
  const argv = [
    ...'uv sync --frozen --no-config --no-build --no-editable --no-python-downloads --no-progress'.split(' '),
    ...(version ? [`--python=${version}`] : []),
    ...skipped.filter((name) => NAME.test(name)).map((name) => `--no-install-package=${name}`),
  ];
  return {
    files: beside(source, { ...Object.fromEntries(manifests), 'uv.lock': lock }),
    // Compiling would start the new environment's Python, and with it any `.pth` file of a package.
    steps: [{ argv: [...argv, '--no-compile-bytecode'] }],
    env: {},
    outputs: [posix.join(source.folder, '.venv')],
    editable: codeFolders(source, local('editable|directory')),
  };
};

/** Poetry loads a project's plugins, and starts the half-filled environment's Python. So pip installs what it locked. */
export const poetry: Manager = (source) => {
  const packages = packagesIn(lockText(source));
  const sourceOf = (table: string): string => table.split('[package.source]')[1] ?? '';
  const wheels = packages.filter(
    (table) =>
      USABLE_WHEEL.test(table) &&
      !/^optional = true$/m.test(table) &&
      ['', 'legacy'].includes(field(sourceOf(table), 'type')),
  );
  const indexes = new Set(wheels.flatMap((table) => addressOf(field(sourceOf(table), 'url'))));
  const local = packages.map(sourceOf).filter((table) => field(table, 'type') === 'directory');
  const isPackage = !/^package-mode\s*=\s*false/m.test(textBeside(source, 'pyproject.toml'));
  const pip = (command: string): string[] => [
    ...`.venv/bin/python -I -m pip ${command} --requirement requirements.txt --no-deps --only-binary :all:`.split(' '),
    ...['--require-hashes', '--isolated', '--no-input', '--disable-pip-version-check', '--quiet'],
  ];
  const from = [source.registries.python, ...indexes].map((url, index) => `--${index ? 'extra-' : ''}index-url=${url}`);
  return {
    files: beside(source, { 'requirements.txt': wheels.map(requirementOf).join('') }),
    steps: [
      { argv: ['python3', '-I', '-m', 'venv', '.venv'] },
      { argv: [...pip('download --dest wheels'), ...from] },
      { argv: pip('install --no-index --find-links wheels --no-compile'), isOffline: true },
    ],
    env: {},
    outputs: [posix.join(source.folder, '.venv')],
    editable: codeFolders(source, [...(isPackage ? ['.'] : []), ...local.map((table) => field(table, 'url'))]),
  };
};

function requirementOf(table: string): string {
  const [name, version] = [field(table, 'name'), field(table, 'version')];
  // One marker, or one for each group.
  const markers = (/^markers = (.*)$/m.exec(table)?.[1]?.match(/"(?:\\"|[^"])*"/g) ?? []).map((text) =>
    text.slice(1, -1).replaceAll('\\"', '"'),
  );
  const groups = /^groups = \[(.*)\]$/m.exec(table)?.[1]?.split(',').length ?? 1;
  const isConditional = /^markers = "/m.test(table) || markers.length >= groups;
  const condition = isConditional ? markers.map((marker) => `(${marker})`).join(' or ') : '';
  // pip reads options in this file too.
  if (!NAME.test(name) || !NAME.test(version) || !/^[\w\s"'().,<>=!~*-]*$/.test(condition) || /\s-/.test(condition)) {
    throw new Error(`its entry for ${name} cannot be read`);
  }
  const hashes = (table.match(/sha256:[\da-f]{64}/g) ?? []).map((hash) => ` --hash=${hash}`);
  return `${name}==${version}${condition && ` ; ${condition}`}${hashes.join('')}\n`;
}
