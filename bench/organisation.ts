// Scans generated organisations over the fake GitHub, with real git. The fake's own work shares the machine's cores.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import type { FileSet } from '../src/io/project/types.ts';
import type { Report } from '../src/report/model/schema.ts';
import { FakeGitHub } from '../test/support/fake-github/index.ts';
import { serveOrganisation } from '../test/support/fake-github/organisation.ts';
import { readCases, scratchFolder, writeRepository } from '../test/support/repository.ts';
import type { Row } from './measure.ts';

interface Scan {
  report: Report;
  seconds: number;
  /** hookproof's own process, without git and the sandbox. */
  cpuSeconds: number;
  megabytes: number;
  apiRequests: number;
  gitRequests: number;
}

const SIZE = Number(process.env.HOOKPROOF_BENCH_REPOSITORIES ?? 1000);
const LATENCY_MS = 50;
/** These mostly measure their own waiting, so they say nothing about the scan. */
const SLOW_SAMPLES = ['always-past-timeout', 'grep-for-each-line', 'four-seconds-after-each-edit'];
const PRINT_USAGE = 'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';

/** One repository in ten uses Claude Code, with each of `samples` in turn. */
async function withOrganisation<T>(size: number, samples: FileSet[], use: (scan: () => Promise<Scan>) => Promise<T>) {
  const fake = await FakeGitHub.start({ latencyMs: LATENCY_MS });
  const { add } = serveOrganisation(fake);
  const plain = writeRepository({ 'README.md': 'No Claude Code here.' });
  const folders = samples.slice(0, Math.ceil(size / 10)).map(writeRepository);
  for (let index = 0; index < size; index++) {
    add(`repository-${index}`, (index % 10 === 0 && folders[(index / 10) % folders.length]) || plain);
  }
  const folder = scratchFolder();
  return use(() => scanOnce(fake, folder)).finally(() => fake.close());
}

async function scanOnce(fake: FakeGitHub, folder: string): Promise<Scan> {
  const cli = process.env.HOOKPROOF_CLI ?? 'dist/cli.js';
  const output = path.join(folder, 'report.json');
  const args = ['org', 'acme', '--cache', path.join(folder, 'cache'), '--format', 'json', '--output', output];
  const env = { ...process.env, ...fake.env, GITHUB_TOKEN: fake.token, GITHUB_ACTIONS: 'false' };
  fake.requests.length = 0;

  const started = performance.now();
  const usage: NodeJS.ResourceUsage = await new Promise((resolve, reject) => {
    execFile(process.execPath, ['--import', PRINT_USAGE, cli, ...args], { env }, (error, stdout, stderr) =>
      error && stderr ? reject(error) : resolve(JSON.parse(stdout)),
    );
  });
  const seconds = (performance.now() - started) / 1000;
  const report: Report = JSON.parse(readFileSync(output, 'utf8'));
  const failed = report.repositories.find(({ status }) => status === 'error');
  if (report.status === 'error') throw new Error(`The scan failed: ${failed?.reason ?? report.errors}`);

  const gitRequests = fake.requests.filter(({ route }) => route === 'GIT').length;
  return {
    seconds,
    report,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: usage.maxRSS / 1024,
    apiRequests: fake.requests.length - gitRequests,
    gitRequests,
  };
}

function total({ report }: Scan, figure: 'runs' | 'hookCpuMs'): number {
  return report.repositories.reduce((sum, { stats }) => sum + stats[figure], 0);
}

async function coldAndUnchanged(samples: FileSet[]): Promise<Row[]> {
  const [cold, again] = await withOrganisation(SIZE, samples, async (scan) => [await scan(), await scan()] as const);
  const hookSeconds = total(cold, 'hookCpuMs') / 1000;
  const name = `${SIZE} repositories`;
  const cpu = `${hookSeconds.toFixed(1)} s of CPU in ${total(cold, 'runs')} runs, ${cold.cpuSeconds.toFixed(1)} s in hookproof`;
  return [
    {
      name: `${name}, cold: time over the hooks' CPU time a core`,
      value: cold.seconds / (hookSeconds / availableParallelism()),
      goal: { atMost: 1.3 },
      detail: `${cold.seconds.toFixed(1)} s; ${cpu}`,
    },
    { name: `${name}, cold: megabytes`, value: cold.megabytes, goal: { atMost: 500 } },
    {
      name: `${name}, unchanged: share of the cold time`,
      value: again.seconds / cold.seconds,
      goal: { atMost: 0.05 },
      detail: `${again.seconds.toFixed(1)} s`,
    },
    { name: `${name}, unchanged: hook runs`, value: total(again, 'runs'), goal: { atMost: 0 } },
    { name: `${name}, unchanged: git requests`, value: again.gitRequests, goal: { atMost: 0 } },
    { name: `${name}, unchanged: API requests`, value: again.apiRequests, goal: { atMost: Math.ceil(SIZE * 0.03) } },
  ];
}

/** With no hooks, whose cost is linear and would hide the scan's own. */
async function growth(): Promise<Row[]> {
  const unguarded = { '.claude/settings.json': { content: '{ "permissions": { "deny": ["Read(.env)"] } }' } };
  const small = await withOrganisation(SIZE, [unguarded], (scan) => scan());
  const large = await withOrganisation(SIZE * 10, [unguarded], (scan) => scan());
  const row = (what: string, figure: 'seconds' | 'megabytes'): Row => ({
    name: `ten times the repositories: ${what}`,
    value: large[figure] / small[figure],
    goal: { atMost: 10 },
    detail: `${small[figure].toFixed(1)} to ${large[figure].toFixed(1)} ${figure}`,
  });
  return [row('time', 'seconds'), row('memory', 'megabytes')];
}

export default async function (): Promise<Row[]> {
  const cases: { id: string; files: FileSet; fixed?: FileSet }[] = readCases('faults');
  const samples = cases
    .filter(({ id }) => !SLOW_SAMPLES.includes(id))
    .flatMap(({ files, fixed }) => (fixed ? [files, { ...files, ...fixed }] : [files]))
    .filter((files) => JSON.stringify(files['.claude/settings.json'] ?? '').includes('hooks'));
  return [...(await coldAndUnchanged(samples)), ...(await growth())];
}
