import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { HostTools } from './host-tools.ts';
import type { Layout } from './layout.ts';
import { HARD_LIMITS } from './limits.ts';

/** A way to start Node as process 1 of a new sandbox. */
export interface Driver {
  /** Absent when the tools come from an image. */
  tools?: HostTools;
  toolsDigest(): string;
  start(layout: Layout, nodeArguments: string[]): SandboxProcess;
}

export interface SandboxProcess {
  child: ChildProcessWithoutNullStreams;
  /** Ends the sandbox and removes all trace of it. Synchronous, so that it can run as the process exits. */
  destroy(): void;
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
