// All that a hook can be seen to do in one run: its exit code and output, the files that it leaves, the programs that it starts.
import { posix } from 'node:path';
import { isKnownProgram } from '../catalogue/programs.ts';
import type { Hook } from '../core/hook.ts';
import { type Paths, pathWithin } from '../core/paths.ts';
import { installedFiles } from '../diagnose/names.ts';
import type { HookSource } from '../hook-source/read.ts';
import type { Change, Run } from '../io/sandbox/types.ts';

export interface Act {
  kind: 'exit' | 'output' | 'program' | 'file';
  /** The program or the file. */
  name?: string;
  detail: string;
}

const RECORDERS = '/tmp/.recorders';
const LOG = `${RECORDERS}/log`;
const MAX_RECORDERS = 60;

/** Writes down its arguments, and then runs the program that it stands for, if that is installed. */
const RECORDER = `#!/bin/sh
name=\${0##*/}
real=$(PATH=\${PATH#*${RECORDERS}:} command -v "$name")
printf '%s\\t%s\\t%s\\0' "$name" "\${real:+installed}" "$*" >>${LOG}
[ -z "$real" ] || exec "$real" "$@"
[ ! -p /dev/stdin ] || cat >/dev/null
`;

/** They only take text apart, so a hook that starts one has not done anything yet. */
const PLUMBING =
  /^(jq|yq|gojq|jaq|cat|echo|printf|e?grep|rg|g?sed|g?awk|cut|tr|head|tail|wc|sort|uniq|tee|xargs|basename|dirname|realpath|readlink|test|date|env|ls|stat|find|read|true|false)$/;

/** The hook with recorders first on its PATH. */
export function withRecorders(hook: Hook): Hook {
  const first = `PATH=${RECORDERS}:$PATH`;
  if (!hook.args) return { ...hook, command: `${first}; ${hook.command}` };
  return { ...hook, command: '/bin/sh', args: ['-c', `${first}; exec "$@"`, 'sh', hook.command, ...hook.args] };
}

/** A recorder for each program that the source names. */
export function recordersFor(source: HookSource, paths: Paths): Change[] {
  const mentioned = source.text.match(/[a-z][\w-]+/g)?.filter(isKnownProgram) ?? [];
  const names = [...source.programs, ...mentioned].filter((name) => /^\w[\w.+-]*$/.test(name) && !PLUMBING.test(name));
  const installed = installedFiles(source, paths).filter(
    (file) => pathWithin(paths.home, file) && /\/\.?bin\/(?!python|node$|activate)/.test(file),
  );
  const files = [...new Set([...installed, ...names.map((name) => `${RECORDERS}/${name}`)])].slice(0, MAX_RECORDERS);
  return files.map((path) => ({ path, content: Buffer.from(RECORDER).toString('base64'), mode: 0o755 }));
}

export function actsIn(run: Run, source: HookSource): Act[] {
  const left = (run.left ?? []).map((change) => ({
    path: change.path,
    text: 'content' in change ? Buffer.from(change.content, 'base64').toString() : '',
  }));
  const calls = left.find(({ path }) => path === LOG)?.text.split('\0') ?? [];
  return [
    { kind: 'exit', detail: String(run.exitCode) },
    ...calls.flatMap((call) => programAct(call, source)),
    ...left
      .filter(({ path }) => !path.startsWith(RECORDERS))
      .map(({ path, text }): Act => ({ kind: 'file', name: path, detail: text })),
    ...[run.stdout, run.stderr].filter((text) => text.trim()).map((detail): Act => ({ kind: 'output', detail })),
  ];
}

function programAct(call: string, { files }: HookSource): Act[] {
  const [name, isInstalled, ...rest] = call.split('\t');
  const args = rest.join('\t');
  if (!name) return [];
  // What one of the hook's own scripts makes of its arguments shows in what that script does.
  const script = files.map((file) => posix.basename(file)).find((each) => args.includes(each));
  if (script) return [{ kind: 'program', name: script, detail: '' }];
  // An interpreter with inline code may be just another way to parse the input.
  const isParser =
    isInstalled &&
    /^(python|node|perl|ruby|(ba)?sh$)/.test(name) &&
    /^-(\w*[cep])?( |$)|^$/.test(args) &&
    !args.startsWith('-m');
  return isParser ? [] : [{ kind: 'program', name, detail: args }];
}
