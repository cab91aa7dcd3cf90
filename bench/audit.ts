// Whole commands, as a user runs them.
import { availableParallelism } from 'node:os';
import type { Report } from '../src/report/model/schema.ts';
import { CLI, execute, type Row, race, ratio } from './measure.ts';
import { writeSample } from './sample.ts';

const hookproof = (...args: string[]): Promise<string> => execute([process.execPath, CLI, ...args]);

export default async function (): Promise<Row[]> {
  const empty = writeSample({ hooks: 0, files: 20 });
  const small = writeSample({ hooks: 1, files: 20 });
  const large = writeSample({ hooks: 1, files: 50_000 });
  const many = writeSample({ hooks: 10, files: 20 });

  const quick = await race(
    {
      node: () => execute([process.execPath, '-e', '0']),
      help: () => hookproof('--help'),
      empty: () => hookproof('audit', empty),
    },
    15,
  );

  let hookCpuMs = 0;
  const ms = await race(
    {
      // Starts Node and a sandbox, and makes one run.
      start: () => hookproof('try', small, '--bash', 'ls'),
      async small() {
        const report: Report = JSON.parse(await hookproof('audit', small, '--format', 'json'));
        hookCpuMs = report.repositories[0]?.stats.hookCpuMs ?? 0;
      },
      large: () => hookproof('audit', large, '--format', 'json'),
      many: () => hookproof('audit', many, '--format', 'json'),
    },
    3,
  );

  return [
    ratio('--help, time against node -e 0', quick.help, quick.node, { atMost: 3 }),
    ratio('no hooks, time against node -e 0', quick.empty, quick.node, { atMost: 3 }),
    ratio(
      "audit less start-up, time against its hooks' CPU per core",
      ms.small - ms.start,
      hookCpuMs / availableParallelism(),
      { atMost: 1.3 },
    ),
    ratio('50,000 files, time against 20', ms.large, ms.small, { atMost: 1.5 }),
    ratio('ten hooks, time against one', ms.many, ms.small, { atMost: 10 }),
  ];
}
