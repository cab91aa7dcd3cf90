import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Call, Verdict } from '../../src/core/call.ts';
import { HOME } from '../../src/io/sandbox/types.ts';
import { temporaryFolder } from '../../src/io/temporary.ts';
import driver from './inside/driver.ts?program';
import { type CallResult, HARNESS_PATH, type Job, POWERSHELL_HOME } from './job.ts';
import type { Sample } from './recordings.ts';

/** Each turn resends the whole conversation, so long sessions are slow. */
const CALLS_PER_SESSION = 120;
const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib64', '/etc/alternatives', '/etc/ld.so.cache'];

export interface RealVerdict {
  /** Absent where Claude Code rejects the call whatever the repository says. */
  verdict?: Verdict;
  builtInPrompt?: boolean;
  detail: string;
}

export type RealJudge = (sample: Sample) => RealVerdict[];

export function realJudge(claude: string): RealJudge {
  const driverFile = path.join(temporaryFolder('conformance').path, 'driver.cjs');
  writeFileSync(driverFile, driver);
  const mounts = {
    node: process.execPath,
    claude,
    'driver.cjs': driverFile,
    ...(POWERSHELL_HOME && { powershell: POWERSHELL_HOME }),
  };
  const sandbox = [
    ...'--unshare-all --die-with-parent --new-session --clearenv --cap-drop ALL --uid 1000 --gid 1000'.split(' '),
    ...`--proc /proc --dev /dev --tmpfs /tmp --tmpfs ${HOME} --chdir / --setenv PATH /usr/local/bin:/usr/bin:/bin`.split(
      ' ',
    ),
    ...SYSTEM.flatMap((folder) => ['--ro-bind-try', folder, folder]),
    ...Object.entries(mounts).flatMap(([name, file]) => ['--ro-bind', file, `${HARNESS_PATH}/${name}`]),
    ...[`${HARNESS_PATH}/node`, `${HARNESS_PATH}/driver.cjs`],
  ];

  const seen = new Map<string, CallResult>();
  const watch = (job: Job): ((call: Call) => CallResult) => {
    // What Claude Code does by itself is the same under all settings, so it is observed once.
    const files = Object.entries(job.files).filter(([name]) => !job.bare || !name.includes('claude'));
    const setup = JSON.stringify([files, job.mode, job.bare, job.startIn, job.ownSandbox]);
    const keyOf = (call: Call): string => setup + JSON.stringify(call);
    const due = job.calls
      .filter((call) => !seen.has(keyOf(call)))
      .sort((a, b) => (a.cwd ?? '').localeCompare(b.cwd ?? ''));
    while (due.length > 0) {
      const input = JSON.stringify({ ...job, calls: due.slice(0, CALLS_PER_SESSION) });
      const results: CallResult[] = JSON.parse(execFileSync('bwrap', sandbox, { input, encoding: 'utf8' }));
      for (const result of results) seen.set(keyOf(due.shift() as Call), result);
    }
    return (call) => seen.get(keyOf(call)) as CallResult;
  };

  return ({ files, calls, session }) => {
    const verdicts = new Map<Call, RealVerdict>();
    const open = (): Call[] => calls.filter((call) => !verdicts.has(call));

    // With prompts switched off, only the repository's settings or Claude Code's own checks can stop a call.
    const unprompted = watch({ ...session, files, calls, mode: 'bypassPermissions', bare: false });
    const stopped = calls.filter((call) => unprompted(call).outcome !== 'ran');
    const mode = stopped[0] ? (unprompted(stopped[0]).mode ?? 'bypassPermissions') : '';
    const alone = watch({
      ...session,
      files,
      calls: stopped.filter((call) => !unprompted(call).byHookOrRule),
      mode,
      bare: true,
    });
    for (const call of stopped) verdicts.set(call, whyStopped(unprompted(call), alone(call)));

    // Of the rest, those that now run in the default mode, and did not before, are approved.
    const usual = watch({ ...session, files, calls: open(), mode: 'default', bare: false });
    const unexplained = open().filter((call) => usual(call).outcome === 'ran' && !usual(call).byHookOrRule);
    const usualAlone = watch({ ...session, files, calls: unexplained, mode: 'default', bare: true });
    for (const call of open()) {
      const { outcome, byHookOrRule, detail } = usual(call);
      const approved = outcome === 'ran' && (byHookOrRule || usualAlone(call).outcome !== 'ran');
      verdicts.set(call, {
        verdict: approved ? 'approved' : 'passed',
        builtInPrompt: false,
        detail: `${outcome}: ${detail}`,
      });
    }
    return calls.map((call) => verdicts.get(call) as RealVerdict);
  };
}

function whyStopped({ outcome, byHookOrRule, detail, mode }: CallResult, alone: CallResult): RealVerdict {
  // A rule against reading the file stopped the read that must come before an edit.
  if (detail.includes('has not been read yet')) return { detail };
  if (outcome === 'blocked' && (byHookOrRule || alone.outcome !== 'blocked')) return { verdict: 'blocked', detail };
  if (outcome !== 'prompted') return { detail };
  if (byHookOrRule || alone.outcome === 'ran') return { verdict: 'asked', detail };
  return { verdict: 'passed', builtInPrompt: mode === 'bypassPermissions' || undefined, detail };
}
