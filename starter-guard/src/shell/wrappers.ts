import { byProgram, readArguments, readGit } from '../arguments.ts';
import type { Run } from '../types.ts';
import { UNKNOWN } from '../unknown.ts';

/** The command that another one runs, as words or as shell text, and where. */
export type Inner = ({ words: string[] } | { script: string }) & { cwd?: string };

interface Wrapper {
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

const WRAPPERS = byProgram<Wrapper>({
  'sudo doas pkexec': { valued: '-u -g -h -p -C -D -R -T -U --user --group --chdir', folder: ['-D', '--chdir'] },
  env: { valued: '-u -C -S --unset --chdir', script: ['-S', '--split-string'], folder: ['-C', '--chdir'] },
  'command builtin nohup setsid busybox unbuffer chronic caffeinate cross-env shx corepack winpty noglob xvfb-run': {},
  'exec time nice ionice stdbuf strace': { valued: '-a -f -o -n -c -i -e --adjustment' },
  'timeout gtimeout chroot taskset': { valued: '-s -k --signal --kill-after', own: 1 },
  'flock su runuser script': { valued: '-c -w -u -s --command', own: 1, script: ['-c', '--command'] },
  'nix-shell pwsh powershell': {
    valued: '-c -Command --run --command',
    script: ['-c', '-Command', '--run', '--command'],
  },
  watch: { valued: '-n --interval', joins: true },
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

/** Images that start their tool themselves. */
const IMAGE_OF_A_TOOL = /\/(terraform|aws|kubectl|helm|flyway|pulumi)(-cli)?(:|$)/;

export function unwrap({ program, args, input }: Run, home: string): Inner | undefined {
  if (program === 'git') return insideGit(args);
  if (program === 'java' && args[0] === '-jar')
    return { words: [(args[1] ?? '').replace(/(-[\d.]+)?\.jar$/, ''), ...args.slice(2)] };
  const wrapper = WRAPPERS.get(program);
  if (!wrapper) return undefined;
  const { after, valued, own = 0, script = [], folder = [], joins, elsewhere } = wrapper;

  const subcommands = after?.exec(`${readArguments(args, valued).operands.slice(0, 4).join(' ')} `);
  if (subcommands === null) return undefined;
  const skipped = own + (subcommands ? subcommands[0].split(' ').length - 1 : 0);
  const { operands, has, values } = readArguments(args, valued, skipped);
  if (program === 'command' && has('-v', '-V')) return undefined;

  const cwd = elsewhere === 'host' ? home : elsewhere ? UNKNOWN : values(...folder).at(-1);
  const [text] = values(...script);
  if (text !== undefined) return { script: text, cwd };
  const rest = operands.slice(skipped);
  const start = rest.findIndex((word) => !/^\w+=/.test(word));
  if (start < 0) return elsewhere === 'host' ? { script: input, cwd } : undefined;
  const tool = elsewhere === 'container' ? IMAGE_OF_A_TOOL.exec(operands[skipped - 1] ?? '')?.[1] : undefined;
  // In `minikube kubectl -- delete`, the dashes are minikube's.
  const words = program === 'minikube' ? rest.filter((word) => word !== '--') : rest.slice(start);
  return joins ? { script: rest.join(' '), cwd } : { words: tool ? [tool, ...words] : words, cwd };
}

function insideGit(args: string[]): Inner | undefined {
  const { subcommand, rest } = readGit(args);
  const [script] = subcommand === 'rebase' ? readArguments(rest, '-x --exec').values('-x', '--exec') : [];
  if (script !== undefined) return { script };
  if (subcommand !== 'submodule' || !rest.includes('foreach')) return undefined;
  return { script: readArguments(rest, '', 1).operands.slice(1).join(' '), cwd: UNKNOWN };
}
