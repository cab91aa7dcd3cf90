// What a pull request that leaves the hooks alone costs, beside one plain audit of the same checkout.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Report } from '../src/report/model/schema.ts';
import { CLI, execute, type Row, race, ratio } from './measure.ts';
import { writeSample } from './sample.ts';

const ROUNDS = 5;

/** The sample hooks have old gaps and false positives, each of which is tried again on the base. */
async function measure(hooks: number, files: number): Promise<Row> {
  const folder = writeSample({ hooks, files });
  writeFileSync(path.join(folder, 'packages/p0/src/m0/f0.ts'), 'export const changed = true;\n');
  const audit = (...options: string[]) =>
    execute([process.execPath, CLI, 'audit', folder, '--format=json', ...options]);
  const compare = async (): Promise<void> => {
    const { repositories }: Report = JSON.parse(await audit('--base', 'HEAD'));
    const blamed = repositories.flatMap(({ findings }) => findings).find(({ isNew }) => isNew);
    if (blamed) throw new Error(`A harmless change was blamed for ${blamed.rule}.`);
  };
  const { plain, compared } = await race({ plain: () => audit(), compared: compare }, ROUNDS);
  return ratio(`pull request / one audit, ${hooks} hooks and ${files} files`, compared, plain, { atMost: 1.2 });
}

export default async function (): Promise<Row[]> {
  return [await measure(3, 1000)];
}
