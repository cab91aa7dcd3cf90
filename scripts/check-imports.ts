// Fails on an import that points up the layers or makes a cycle: `npm run lint` runs it.
import { readdirSync, readFileSync } from 'node:fs';
import { importProblems } from './import-rules.ts';

const files = ['src', 'starter-guard/src'].flatMap((root) =>
  readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts') && !name.endsWith('.d.ts'))
    .map((name) => `${root}/${name.replaceAll('\\', '/')}`),
);
const problems = importProblems(Object.fromEntries(files.map((file) => [file, readFileSync(file, 'utf8')])));
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
