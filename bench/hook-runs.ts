// The rate of isolated hook runs, against other ways to make the same runs. Each ratio is their time over ours.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { openProject } from '../src/io/project/open.ts';
import { createSandbox } from '../src/io/sandbox/sandbox.ts';
import { type Job, PROJECT_PATH, type Sandbox, type Session } from '../src/io/sandbox/types.ts';
import { temporaryFolder } from '../src/io/temporary.ts';
import { execute, type Row, race, ratio } from './measure.ts';
import { guardCommand, writeSample } from './sample.ts';

const RUNS = 200;
const CONTAINER_RUNS = 4;
const PAYLOAD = { hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command: 'ls -la' } };

const JOB: Job = {
  launches: [
    {
      argv: ['/bin/sh', '-c', guardCommand()],
      env: { CLAUDE_PROJECT_DIR: PROJECT_PATH },
      stdin: `${JSON.stringify(PAYLOAD)}\n`,
      limitMs: 10_000,
    },
  ],
  projectPath: PROJECT_PATH,
  cwd: PROJECT_PATH,
};

const times = <Result>(count: number, task: () => Promise<Result>): Promise<Result[]> =>
  Promise.all(Array.from({ length: count }, task));

export default async function (): Promise<Row[]> {
  const folder = writeSample({ hooks: 1, files: 20 });
  const project = await openProject(folder);
  const env = { CLAUDE_PROJECT_DIR: folder, PAYLOAD: JSON.stringify(PAYLOAD), HOOK: guardCommand() };
  const loop = (count: number): Promise<string> =>
    execute(['bash', '-c', `for ((i = 0; i < ${count}; i++)); do echo "$PAYLOAD" | bash -c "$HOOK"; done`], env);

  const sandbox = createSandbox({});
  const engine = await containerEngine();
  const session = sandbox.open(project);
  await times(sandbox.capacity, () => runIn(session));
  const gym = process.env.HOOKPROOF_BENCH_HOOK_GYM;
  const gymArguments = ['--hooks', path.join(folder, '.claude/settings.json'), '--cases', writeGymCases(), 'run'];

  const ms = await race(
    {
      ours: () => times(RUNS, () => runIn(session)),
      serial: () => loop(RUNS),
      parallel: () => times(sandbox.capacity, () => loop(Math.round(RUNS / sandbox.capacity))),
      gym: async () => gym && execute([gym, ...gymArguments], env),
      containers: () =>
        times(CONTAINER_RUNS, async () => {
          const single = engine?.open(project);
          if (single) await runIn(single).finally(single.close);
        }),
    },
    5,
  ).finally(session.close);

  const rate = `hook runs (${(await sandbox.identify()).backend}), rate against`;
  const containersMs = (ms.containers * RUNS) / CONTAINER_RUNS;
  return [
    ratio(`${rate} a bare loop on every core`, ms.parallel, ms.ours, { atLeast: 0.85 }),
    ratio(`${rate} a bare serial loop`, ms.serial, ms.ours),
    ...(gym ? [ratio(`${rate} hook-gym`, ms.gym, ms.ours, { atLeast: 1.7 })] : []),
    ...(engine ? [ratio(`${rate} a container for each run`, containersMs, ms.ours, { atLeast: 10 })] : []),
  ];
}

async function runIn(session: Session): Promise<void> {
  const [run] = await session.run(JOB);
  if (run?.exitCode !== 0) throw new Error(`the guard failed: ${run?.stderr}`);
}

async function containerEngine(): Promise<Sandbox | undefined> {
  for (const backend of ['docker', 'podman'] as const) {
    const sandbox = createSandbox({ sandbox: backend });
    if (await sandbox.identify().catch(() => undefined)) return sandbox;
  }
  console.error('Neither Docker nor Podman works here, so the row for containers is left out.');
  return undefined;
}

function writeGymCases(): string {
  const folder = temporaryFolder('bench').path;
  const sample = { hook_event: 'PreToolUse', event_json: PAYLOAD, expect: 'allowed' };
  const cases = Array.from({ length: RUNS }, (_, number) => ({ name: `case-${number}`, ...sample }));
  writeFileSync(path.join(folder, 'cases.yaml'), JSON.stringify({ cases }));
  return folder;
}
