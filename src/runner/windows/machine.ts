// Makes a job's sandbox take Windows paths, so that a hook that would handle them on Windows handles them here.
import { posix } from 'node:path';
import { windowsPath } from '../../agents/claude/windows.ts';
import { pathWithin } from '../../core/paths.ts';
import { type Change, HOME, type Launch } from '../../io/sandbox/types.ts';
import gitBash from './git-bash.sh?text';
import node from './node.js?text';
import python from './python.py?text';

type Start = Pick<Launch, 'argv' | 'env'>;

const MODEL = '/var/tmp/.hookproof-windows';
const GIT_BASH_PROGRAMS = ['basename', 'cygpath', 'dirname', 'git', 'readlink', 'realpath', 'uname'];
const ENVIRONMENT = { OS: 'Windows_NT', OSTYPE: 'msys', MSYSTEM: 'MINGW64', USERPROFILE: windowsPath(HOME) };

/** With backslashes, but otherwise as the sandbox's shell spells it. */
export function withoutDrive(path: string): string {
  return path.replaceAll('/', '\\');
}

export function startedOnWindows({ argv, env }: Start): Start {
  return {
    argv: ['/bin/sh', '-c', `PATH=${MODEL}/bin:$PATH; exec "$@"`, 'sh', ...argv],
    env: {
      ...ENVIRONMENT,
      ...env,
      NODE_OPTIONS: `--require=${MODEL}/node.cjs ${env.NODE_OPTIONS ?? ''}`.trim(),
      PYTHONPATH: [`${MODEL}/python`, env.PYTHONPATH ?? []].flat().join(':'),
    },
  };
}

/** To Linux, `C:\Users\dev` is a name in the working directory. So each path that a hook is told gets a link there. */
export function windowsFiles(cwd: string, told: string[]): Change[] {
  const paths = [...new Set(told.flatMap(withParents))];
  return [
    file(`${MODEL}/node.cjs`, node),
    file(`${MODEL}/python/sitecustomize.py`, python),
    file(`${MODEL}/git-bash`, gitBash, 0o755),
    ...['bin', 'drive'].map((name): Change => ({ path: `${MODEL}/${name}`, folder: true })),
    ...GIT_BASH_PROGRAMS.map((name) => ({ path: `${MODEL}/bin/${name}`, link: `${MODEL}/git-bash` })),
    { path: `${MODEL}/drive/Users`, link: posix.dirname(HOME) },
    { path: `${cwd}/C:`, link: `${MODEL}/drive` },
    ...paths.flatMap((link) => [windowsPath, withoutDrive].map((spell) => ({ path: `${cwd}/${spell(link)}`, link }))),
    // The links are no work in progress.
    file(`${HOME}/.config/git/ignore`, 'C:*\n\\\\home*\n'),
  ];
}

function withParents(path: string): string[] {
  return pathWithin(HOME, path) === undefined ? [] : [path, ...withParents(posix.dirname(path))];
}

function file(path: string, text: string, mode = 0o644): Change {
  return { path, content: Buffer.from(text).toString('base64'), mode };
}
