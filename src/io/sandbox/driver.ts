import type { HostTools } from './host-tools.ts';
import type { Layout } from './layout.ts';
import { HARD_LIMITS } from './limits.ts';
import type { SandboxProcess } from './sandbox-process.ts';

/** A way to start Node as process 1 of a new sandbox. */
export interface Driver {
  /** Absent when the tools come from an image. */
  tools?: HostTools;
  toolsDigest(programs?: string[]): string;
  /** `program` is CommonJS. It has the rest of the standard streams to itself. */
  start(layout: Layout, program: string): Promise<SandboxProcess>;
}

/** Makes Node run `prelude`, and then a program that arrives on stdin, so that no file is shared with the engine. */
export function nodeArguments(program: string, prelude = ''): string[] {
  const bootstrap = [
    prelude,
    `const program = Buffer.alloc(${Buffer.byteLength(program)});`,
    'for (let at = 0; at < program.length; ) at += require("fs").readSync(0, program, at, program.length - at) || process.exit();',
    'new Function("require", program)(require);',
  ];
  // A small heap makes each fork of the supervisor cheaper, and it runs too little code for optimising to pay.
  return ['--max-semi-space-size=1', '--v8-pool-size=1', '--no-opt', '--eval', bootstrap.join(' ')];
}

/**
 * Sets the limits that hooks inherit, and runs the rest of its arguments. Outside a user namespace, the limit on
 * processes would count all of the host's with the same user id; there a container has a cgroup for it instead.
 */
export const WITH_LIMITS = [
  '/bin/sh',
  '-c',
  [
    'read -r _ _ users </proc/self/uid_map',
    `[ "$users" = 4294967295 ] || ulimit -u ${HARD_LIMITS.tasks} 2>/dev/null || ulimit -p ${HARD_LIMITS.tasks} || exit`,
    'echo 1000 2>/dev/null >/proc/self/oom_score_adj',
    `ulimit -c 0 && ulimit -d ${HARD_LIMITS.processMemoryBytes / 1024} && exec "$@"`,
  ].join('; '),
  'sh',
];
