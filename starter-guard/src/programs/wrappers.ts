// The programs that run another command, and how to read their arguments.
import { WRAPPERS } from '../../../src/core/shell/wrappers.ts';
import { byProgram } from '../arguments.ts';

export interface WrapperSyntax {
  /** The subcommands that lead to the inner command, each with a space after it. */
  after?: RegExp;
  /** Its options that take a value. */
  valued?: string;
  /** How many operands of its own come first, such as a host. */
  own?: number;
  /** Options whose value is shell text. */
  script?: string[];
  /** Options whose value is the folder to run in. */
  folder?: string[];
  /** It joins the words and hands them to a shell. */
  joins?: boolean;
  /** It runs the command in a container, or on a host, whose folders are not ours. */
  elsewhere?: 'container' | 'host';
}

const CONTAINER_OPTIONS = `-e -u -w -v -p -f -H -l -m --env --env-file --user --workdir --volume --publish --name --network
  --net --mount --platform --entrypoint --file --project-name --profile --context --host --index --label --add-host`;

/** What the starter guard knows beyond the common list. */
const EXTRAS = byProgram<WrapperSyntax>({
  // More about programs of the common list.
  sudo: { folder: ['-D', '--chdir'] },
  pkexec: { valued: '-u' },
  env: { script: ['--split-string'], folder: ['-C', '--chdir'] },
  time: { valued: '-f -o' },
  strace: { valued: '-a' },
  'flock script': { valued: '--command', own: 1, script: ['--command'] },
  // Its priority may be left out.
  chrt: { after: /^([^a-z./]\S* )?/i, own: 0 },
  watch: { joins: true },
  xargs: { valued: '-J -j --jobs' },

  // Programs that are not in it.
  'busybox unbuffer chronic caffeinate cross-env shx corepack winpty xvfb-run': {},
  'gtimeout chroot': { valued: '-s -k --signal --kill-after', own: 1 },
  'su runuser': { valued: '-c -w -u -s --command', own: 1, script: ['-c', '--command'] },
  'nix-shell pwsh powershell': {
    valued: '-c -Command --run --command',
    script: ['-c', '-Command', '--run', '--command'],
  },
  sshpass: { valued: '-p -f' },
  'proxychains torsocks wsl rtk sail dbus-run-session firejail microk8s minikube k3s': { valued: '-d -f' },
  'gosu su-exec': { own: 1 },
  'vagrant nix': { after: /^(ssh|develop|shell) /, valued: '-c --command', own: 1, script: ['-c', '--command'] },
  'gcloud fly flyctl': {
    after: /^(compute ssh|ssh console) /,
    valued: '-a -C --app --zone --project --command',
    own: 1,
    script: ['-C', '--command'],
    elsewhere: 'host',
  },
  'dotenv dotenv-cli env-cmd dotenvx': { after: /^(run )?/, valued: '-e -f -v --file --env-file' },
  'npx pnpx bunx uvx': { valued: '-p -c -w --package --call --from --with --workspace', script: ['-c', '--call'] },
  npm: { after: /^(exec|x) /, valued: '-c -w --package --call --prefix --workspace', script: ['-c', '--call'] },
  'pnpm yarn': {
    after: /^(workspace \S+ )?(exec |dlx |run |(?!(add|rm|remove|i|install|link|patch|env|set|workspaces?) ))/,
    valued: '-C -F --filter --dir --cwd --package',
    folder: ['-C', '--dir', '--cwd'],
  },
  bun: { after: /^(x |run |(?=publish ))/ },
  'uv poetry pipenv pdm hatch rye pipx conda mamba pixi doppler op infisical railway heroku devbox': {
    after: /^(tool )?run /,
    valued: '-n -p -a -c --name --with --python --project --directory --env-file --extra --group --app --config --spec',
  },
  'bundle mise asdf rbenv pyenv composer ddev': { after: /^(exec|x) / },
  'direnv aws-vault': { after: /^exec /, own: 1 },
  'docker podman nerdctl docker-compose podman-compose': {
    after: /^(compose |container )?(exec|run) /,
    valued: CONTAINER_OPTIONS,
    own: 1,
    elsewhere: 'container',
  },
  'kubectl oc': {
    after: /^(exec|run) /,
    valued: '-n -c --namespace --container --context --kubeconfig --image --env',
    own: 1,
    elsewhere: 'container',
  },
  ssh: { valued: '-i -p -l -o -F -J -L -R -D -b -c -E -S -W', own: 1, joins: true, elsewhere: 'host' },
  tmux: { after: /^(new|new-session|new-window|send-keys) /, valued: '-s -t -n -c', joins: true },
});

export function wrapperFor(program: string): WrapperSyntax | undefined {
  const common = WRAPPERS.get(program);
  const extra = EXTRAS.get(program);
  if (!common) return extra;
  const script = common.commandOption ? [common.commandOption] : [];
  return {
    own: common.operands,
    ...extra,
    valued: [...common.valued, ...script, extra?.valued].join(' '),
    script: script.concat(extra?.script ?? []),
  };
}
