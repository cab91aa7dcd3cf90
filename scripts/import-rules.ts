// The layers of docs/architecture.md, as a check on imports. Imports of types count too.
import { posix } from 'node:path';

/** Top first. Folders in one row may import each other, though not in a cycle. */
const LAYERS = [
  ['src/cli', 'src/action'],
  ['src/commands'],
  ['src/report'],
  ['src/rules'],
  ['src/runner'],
  ['src/diagnose'],
  ['src/hook-source'],
  ['src/verdict'],
  ['src/policy', 'src/catalogue'],
  ['src/agents'],
  ['src/io'],
  // It is copied into users' repositories, so it takes nothing from hookproof but the core.
  ['starter-guard/src'],
  ['src/core'],
];

const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?\s*'(\.[^']*)'/g;
/** Data, templates and files that are embedded as text, such as `main.ts?program`. They are no dependency on code. */
const ASSET = /\.(json|yaml|hbs|md)$|\?/;

interface Import {
  from: string;
  to: string;
}

/** Takes each file's text by its path from the repository's root. */
export function importProblems(sources: Record<string, string>): string[] {
  const imports = Object.entries(sources).flatMap(([from, text]) =>
    [...text.matchAll(RELATIVE_IMPORT)]
      .map(([, to = '']) => ({ from, to: posix.join(posix.dirname(from), to) }))
      .filter(({ to }) => !ASSET.test(to)),
  );
  // Without its extension, an import would escape the search for cycles between files.
  const inexact = imports.filter(({ to }) => !to.endsWith('.ts'));
  const strays = Object.keys(sources).filter((file) => layerOf(file) < 0);
  const upward = imports.filter(({ from, to }) => layerOf(to) < layerOf(from));
  return [
    ...strays.map((file) => `${file} is in no layer.`),
    ...inexact.map(({ from, to }) => `${from} imports ${to}, which must be named with .ts.`),
    ...upward.map(({ from, to }) => `${from} imports ${to}, which is in a higher layer.`),
    ...cyclesIn(imports.filter((each) => !upward.includes(each))).map(
      (cycle) => `These imports make a cycle:\n${cycle.map(({ from, to }) => `  ${from} -> ${to}`).join('\n')}`,
    ),
  ];
}

function layerOf(file: string): number {
  return LAYERS.findIndex((folders) => folders.some((folder) => file.startsWith(`${folder}/`)));
}

/** An import joins two entries of one folder, each a file or a subfolder: those at which its two paths part. */
function entriesJoinedBy({ from, to }: Import): [string, string] {
  const [source, target] = [from.split('/'), to.split('/')];
  const depth = source.findIndex((name, index) => name !== target[index]) + 1;
  return [source.slice(0, depth).join('/'), target.slice(0, depth).join('/')];
}

function cyclesIn(imports: Import[]): Import[][] {
  const graph = new Map<string, Map<string, Import>>();
  for (const each of imports) {
    const [source, target] = entriesJoinedBy(each);
    graph.set(source, (graph.get(source) ?? new Map()).set(target, each));
  }

  const cycles: Import[][] = [];
  const visited = new Set<string>();
  function visit(entry: string, trail: Import[]): void {
    const start = trail.findIndex((each) => entriesJoinedBy(each)[0] === entry);
    if (start >= 0) cycles.push(trail.slice(start));
    if (visited.has(entry)) return;
    visited.add(entry);
    for (const [next, each] of graph.get(entry) ?? []) visit(next, [...trail, each]);
  }
  for (const entry of graph.keys()) visit(entry, []);
  return cycles;
}
