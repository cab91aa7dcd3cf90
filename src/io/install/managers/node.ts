import { posix } from 'node:path';
import { HOME } from '../../sandbox/types.ts';
import { INSTALL_BY_HAND, InstallProblem } from '../problem.ts';
import { addressOf, parseIni } from '../settings.ts';
import { NO_PROGRAMS } from '../task.ts';
import { beside, lockText, only, readerOf, settingsIn, textBeside, yamlBeside } from './inputs.ts';
import type { Manager, Plan, Source } from './manager.ts';
import { LAYOUT_SETTINGS, manifestIn, nodeFiles } from './node-files.ts';

const BERRY_SETTINGS = `nodeLinker nmHoistingLimits nmSelfReferences packageExtensions catalog catalogs compressionLevel
  defaultProtocol enableTransparentWorkspaces`.split(/\s+/);
const PNPM_RELEASE = /^pnpm@([7-9]|\d{2,})\.\d+\.\d+/;
const BERRY_RELEASE = /^yarn@([2-9]|\d{2,})\.\d+\.\d+/;
const PUBLIC_TARBALL = /(?<=resolved "?)https?:\/\/registry\.(yarnpkg\.com|npmjs\.org)\//g;

/** `command` has no argument with a space. */
function plan(source: Source, command: string, chosen: Pick<Plan, 'files' | 'outputs'>, env: Plan['env'] = {}): Plan {
  const common = {
    NODE_OPTIONS: `--require ${NO_PROGRAMS}`,
    // For the managers that are not written for Node.
    GIT_ALLOW_PROTOCOL: 'none',
    npm_config_ignore_scripts: 'true',
    npm_config_update_notifier: 'false',
    npm_config_fetch_retry_mintimeout: '500',
    npm_config_fetch_retry_maxtimeout: '2000',
    // The machine's own is lent read-only.
    COREPACK_HOME: `${HOME}/.cache/corepack`,
    COREPACK_NPM_REGISTRY: source.registries.npm.slice(0, -1),
    // Public keys, for a mirror that signs packages itself.
    ...only(process.env, ['COREPACK_INTEGRITY_KEYS']),
  };
  return { ...chosen, steps: [{ argv: command.split(' ') }], env: { ...common, ...env } };
}

/** With `node_modules` in its place, a hook would start here that does not on a developer's machine. */
function refusePlugAndPlay({ file }: Source): never {
  throw new InstallProblem(
    `\`${file}\` is for Plug'n'Play, which has no \`node_modules\` to install.`,
    INSTALL_BY_HAND,
  );
}

/** The release that Corepack is to fetch from the machine's registry. The field could also hold an address. */
function releaseIn(source: Source, pattern: RegExp): string | undefined {
  return pattern.exec(`${manifestIn(textBeside(source, 'package.json')).packageManager}`)?.[0];
}

export const npm: Manager = (source) =>
  plan(source, 'npm ci --ignore-scripts --no-audit --no-fund', nodeFiles(source, lockText(source)));

export const pnpm: Manager = (source) => {
  const settings = only(yamlBeside(source, 'pnpm-workspace.yaml'), LAYOUT_SETTINGS);
  if ((settings.nodeLinker ?? parseIni(textBeside(source, '.npmrc'))['node-linker']) === 'pnp')
    refusePlugAndPlay(source);
  // An earlier document locks pnpm itself and its plugins. The checksum is of a script that does not run here.
  const lock = (
    lockText(source)
      .split(/^---\n/m)
      .at(-1) ?? ''
  ).replace(/^pnpmfileChecksum:.*\n/m, '');
  const { files, outputs } = nodeFiles(source, lock, { packageManager: releaseIn(source, PNPM_RELEASE) });
  const workspace = beside(source, { 'pnpm-workspace.yaml': JSON.stringify({ packages: ['.'], ...settings }) });
  const command = 'pnpm install --frozen-lockfile --ignore-scripts --ignore-pnpmfile --reporter=append-only';
  const env = {
    pnpm_config_fetch_retry_mintimeout: '500',
    pnpm_config_fetch_retry_maxtimeout: '2000',
    pnpm_config_update_notifier: 'false',
  };
  return plan(source, command, { files: { ...files, ...workspace }, outputs }, env);
};

export const yarn: Manager = (source) => {
  const lock = lockText(source);
  return /^"?__metadata"?:/m.test(lock) ? yarnBerry(source, lock) : yarnClassic(source, lock);
};

function yarnClassic(source: Source, lock: string): Plan {
  const { npm: registry } = source.registries;
  const command = 'yarn install --frozen-lockfile --ignore-scripts --ignore-engines --non-interactive --no-progress';
  // Unlike npm, it fetches from the lock file's addresses whatever the registry is.
  const chosen = nodeFiles(
    source,
    lock.replace(PUBLIC_TARBALL, () => registry),
  );
  return plan(source, command, chosen, { YARN_REGISTRY: registry, YARN_DISABLE_SELF_UPDATE_CHECK: 'true' });
}

function yarnBerry(source: Source, lock: string): Plan {
  const own = yamlBeside(source, '.yarnrc.yml');
  if ((own.nodeLinker ?? 'pnp') === 'pnp') refusePlugAndPlay(source);
  const scopes = [
    ...Object.entries(settingsIn(own.npmScopes)).map(([scope, each]) => [scope, settingsIn(each).npmRegistryServer]),
    ...Object.entries(source.registries.scopes).map(([scope, url]) => [scope.slice(1), url]),
  ].flatMap(([scope, url]) => addressOf(url).map((address) => [scope, { npmRegistryServer: address }]));
  const settings = {
    ...only(own, BERRY_SETTINGS),
    npmRegistryServer: source.registries.npm,
    npmScopes: Object.fromEntries(scopes),
    unsafeHttpWhitelist: ['*'],
    enableScripts: false,
    enableTelemetry: false,
  };
  // Yarn 1 stops at this field, and would otherwise misread the lock file.
  const packageManager = releaseIn(source, BERRY_RELEASE) ?? 'yarn@4.0.0';
  const { files, outputs } = nodeFiles(source, lock, { packageManager });
  const yarnrc = beside(source, { '.yarnrc.yml': JSON.stringify(settings) });
  return plan(source, 'yarn install --immutable --mode=skip-build', { files: { ...files, ...yarnrc }, outputs });
}

export const bun: Manager = (source) => {
  const { files, outputs } = nodeFiles(source, lockText(source));
  const linker = /^\s*linker\s*=\s*["'](hoisted|isolated)["']/m.exec(textBeside(source, 'bunfig.toml'))?.[1];
  // `bun.lockb` is not text.
  const lock = beside(source, { [posix.basename(source.file)]: readerOf(source)(source.file) ?? '' });
  const command = `bun install --frozen-lockfile --ignore-scripts --no-progress${linker ? ` --linker=${linker}` : ''}`;
  return plan(source, command, { files: { ...files, ...lock }, outputs });
};
