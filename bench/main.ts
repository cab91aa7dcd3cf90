// `npm run bench [NAME...]`. Every figure is a ratio of times from this one run.
import type { Row } from './measure.ts';

const BENCHMARKS: Record<string, () => Promise<{ default(): Promise<Row[]> }>> = {
  'hook-runs': () => import('./hook-runs.ts'),
  audit: () => import('./audit.ts'),
  guard: () => import('./guard.ts'),
  organisation: () => import('./organisation.ts'),
  'pull-request': () => import('./pull-request.ts'),
};

function describe({ name, value, goal: { atLeast, atMost } = {}, detail = '' }: Row): string {
  const bounds = [atLeast === undefined ? '' : `>= ${atLeast}`, atMost === undefined ? '' : `<= ${atMost}`].join('');
  const met = value >= (atLeast ?? value) && value <= (atMost ?? value);
  const goal = bounds && `${met ? 'meets' : 'MISSES'} ${bounds}`;
  return `${name.padEnd(66)}${value.toFixed(2).padStart(8)}  ${goal.padEnd(15)}${detail}`;
}

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) {
  const load = BENCHMARKS[name];
  if (!load) throw new Error(`no benchmark is called ${name}; choose from ${Object.keys(BENCHMARKS).join(', ')}`);
  for (const row of await (await load()).default()) console.log(describe(row));
}
