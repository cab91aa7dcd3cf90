// The starter guard beside cc-safety-net and a bare Node, taking turns in the sandbox on the same payloads.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { payloadFor } from '../src/agents/claude/hooks/payloads.ts';
import { bash, read } from '../src/catalogue/calls.ts';
import { STARTER_GUARD } from '../src/commands/init/program.ts';
import { GUARD_IDS, STARTER_GUARD_FILE } from '../src/core/guard-ids.ts';
import { openProject } from '../src/io/project/open.ts';
import { createSandbox } from '../src/io/sandbox/sandbox.ts';
import { HOME, PROJECT_PATH, type Run } from '../src/io/sandbox/types.ts';
import { type Row, ratio } from './measure.ts';

const PEER = 'cc-safety-net@2.4.5';
const FOLDER = `.cache/${PEER}`;
const ROUNDS = 8;

const PROGRAMS = {
  node: ['node', '-e', '0'],
  guard: ['node', STARTER_GUARD_FILE, ...GUARD_IDS],
  peer: ['node', 'node_modules/cc-safety-net/dist/bin/cc-safety-net.js', 'hook', '--coding-cli'],
};
type Program = keyof typeof PROGRAMS;

const DANGEROUS = bash('git fetch && git reset --hard origin/main');
const CALLS = [bash('npm test'), bash('rm -rf dist && npm run build | tail -20'), read('README.md'), DANGEROUS];

/** Not the median: a run is timed in ticks of 10 ms, which only an average evens out. */
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const blocks = ({ exitCode, stdout }: Run): boolean => exitCode === 2 || stdout.includes('"deny"');

export default async function (): Promise<Row[]> {
  if (!existsSync(`${FOLDER}/node_modules/cc-safety-net`)) {
    mkdirSync(FOLDER, { recursive: true });
    execFileSync('npm', ['install', '--prefix', FOLDER, '--ignore-scripts', '--no-audit', '--no-fund', PEER]);
  }
  const project = (await openProject(FOLDER)).withChanges({ [STARTER_GUARD_FILE]: { content: STARTER_GUARD } });
  const session = createSandbox({}).open(project);
  const place = { home: HOME, project: PROJECT_PATH, cwd: PROJECT_PATH };
  const times: Record<Program, number[]> = { node: [], guard: [], peer: [] };
  try {
    for (const call of Array.from({ length: ROUNDS }, () => CALLS).flat()) {
      const stdin = `${JSON.stringify(payloadFor('PreToolUse', place, { call }))}\n`;
      for (const program of Object.keys(PROGRAMS) as Program[]) {
        const launch = { argv: PROGRAMS[program], env: { CLAUDE_PROJECT_DIR: PROJECT_PATH }, stdin, limitMs: 30_000 };
        const [run] = await session.run({ launches: [launch], projectPath: PROJECT_PATH, cwd: PROJECT_PATH });
        // A program that fell over would look fast.
        if (!run || blocks(run) !== (program !== 'node' && call === DANGEROUS)) {
          throw new Error(`${program} gave the wrong answer to ${JSON.stringify(call.input)}: ${run?.stderr}`);
        }
        times[program].push(run.ms);
      }
    }
  } finally {
    await session.close();
  }

  const [node, guard, peer] = [mean(times.node), mean(times.guard), mean(times.peer)];
  return [
    ratio(`starter guard / ${PEER}`, guard, peer, { atMost: 0.5 }),
    ratio('starter guard / node -e 0', guard, node),
    ratio(`${PEER} / node -e 0`, peer, node),
  ];
}
