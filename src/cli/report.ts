import { Command } from 'commander';
import { emit, type OutputOptions, withOutputOptions } from './output.ts';

export const reportCommand: Command = withOutputOptions(
  new Command('report')
    .description('merge JSON reports, such as the shards of a scan, and render them in any format')
    .argument('<file...>', 'reports written with --format json; - is standard input'),
).action(async (files: string[], options: OutputOptions) => {
  const [{ readReport }, { mergeReports }] = await Promise.all([
    import('../report/model/read.ts'),
    import('../report/model/merge.ts'),
  ]);
  const parts = [];
  for (const name of files) parts.push({ name, report: await readReport(name) });
  await emit(mergeReports(parts), options);
});
