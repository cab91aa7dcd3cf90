import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { closeSync, openSync, readFileSync, realpathSync } from 'node:fs';
import { findProgram } from '../../programs.ts';
import { type Driver, nodeArguments, WITH_LIMITS } from '../driver.ts';
import { digestOf, type HostTools } from '../host-tools.ts';
import type { Mount } from '../layout.ts';
import { HARD_LIMITS } from '../limits.ts';
import { HOOK_USER, TEMPORARY_FOLDERS } from '../protocol.ts';
import { SandboxProcess } from '../sandbox-process.ts';
import { HOME } from '../types.ts';

/** A program started from a file that its user cannot read is not dumpable: that keeps hooks out of the supervisor. */
const UNREADABLE_LOADER = '/opt/hookproof/loader';
const NOBODY = '65534';

const ISOLATION = [
  ...['--unshare-all', '--unshare-user', '--disable-userns', '--as-pid-1', '--die-with-parent', '--new-session'],
  ...['--cap-drop', 'ALL', '--uid', `${HOOK_USER.id}`, '--gid', `${HOOK_USER.id}`, '--hostname', 'sandbox'],
  ...['--proc', '/proc', '--dev', '/dev', '--size', `${HARD_LIMITS.homeBytes}`, '--tmpfs', HOME],
  ...[...TEMPORARY_FOLDERS, '/dev/shm'].flatMap((folder) => [
    '--size',
    `${HARD_LIMITS.scratchBytes}`,
    '--tmpfs',
    folder,
  ]),
];

export function bubblewrap(bwrap: string, tools: HostTools): Driver {
  const loader = /\/\S*\/ld-[^/\s]*\.so\S*/.exec(readFileSync('/proc/self/maps', 'utf8'))?.[0];
  if (!loader) throw new Error('it needs a dynamically linked Node');
  return {
    tools,
    toolsDigest: (programs) => digestOf(tools, programs),
    async start({ mounts, node }, program) {
      const { wrapper, reachable } = process.getuid?.() === 0 ? dropRoot(mounts) : { wrapper: [], reachable: mounts };
      const args = [
        ...wrapper,
        ...ISOLATION,
        ...Object.entries(tools.links).flatMap(([link, target]) => ['--symlink', target, link]),
        ...reachable.flatMap(({ source, target }) => ['--ro-bind', source, target]),
        ...['--perms', '0111', '--file', '3', UNREADABLE_LOADER, '--remount-ro', '/dev', '--remount-ro', '/'],
        ...['--chdir', '/', ...WITH_LIMITS, UNREADABLE_LOADER, node, ...nodeArguments(program)],
      ];
      const descriptor = openSync(loader, 'r');
      const child = spawn(bwrap, args, { env: {}, detached: true, stdio: ['pipe', 'pipe', 'pipe', descriptor] });
      closeSync(descriptor);
      const sandbox = new SandboxProcess(child as ChildProcessWithoutNullStreams);
      sandbox.stdin.write(program);
      return sandbox;
    },
  };

  /**
   * Under root, hooks would be root on the host, with no limit on processes. So an outer bubblewrap first gathers
   * the mounts where anyone can reach them, and then starts the real one as nobody.
   */
  function dropRoot(mounts: Mount[]): { wrapper: string[]; reachable: Mount[] } {
    const setpriv = findProgram('setpriv');
    if (!setpriv) throw new Error('as root, it needs setpriv from util-linux');
    const gathered = (index: number): string => `/run/${index}`;
    return {
      wrapper: [
        ...['--die-with-parent', '--dev-bind', '/', '/', '--tmpfs', '/run', '--chdir', '/'],
        ...mounts.flatMap(({ source }, index) => ['--ro-bind', source, gathered(index)]),
        ...[realpathSync(setpriv), '--reuid', NOBODY, '--regid', NOBODY, '--clear-groups', realpathSync(bwrap)],
      ],
      reachable: mounts.map(({ target }, index) => ({ source: gathered(index), target })),
    };
  }
}
