// Builds dist/, or the same bytes in another folder: `npm run bundle -- [FOLDER]`.
import { chmod, mkdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build, type CodeSplittingGroup, type OutputChunk, type Plugin } from 'rolldown';
import { licensesOf } from './licenses.ts';
import { sharedOptions } from './loaders.ts';

const embedded: OutputChunk[] = [];
const options = sharedOptions((chunk) => embedded.push(chunk));
const inCheckout = (file: string): string => path.join(options.cwd, file);
const CLI = inCheckout('src/cli/main.ts');

/** Takes the modules whose path in the checkout starts with one of these. */
function under(...prefixes: string[]): (id: string) => boolean {
  return (id) => id !== CLI && prefixes.some((prefix) => id.startsWith(inCheckout(prefix)));
}

/**
 * The files that the CLI and the Action share. Each holds its modules and whatever they import statically, less what
 * an earlier file holds. So a file needs only earlier ones, and a command loads only the files that it uses.
 */
const SHARED_FILES: CodeSplittingGroup[] = [
  // All that `--help` needs.
  { name: (id, graph) => (graph.getModuleInfo(id)?.importers.includes(CLI) ? 'start' : null), debugName: 'start' },
  // All that `audit` and `try` need for a repository with no hooks and no policy file.
  {
    name: 'audit',
    test: under(
      'src/commands/audit/',
      'src/commands/batch/',
      'src/commands/load-policy',
      'src/cli/try',
      'src/io/sandbox/sandbox',
      'src/report/formats/text/',
    ),
  },
  { name: 'diff', test: under('src/commands/diff/') },
  { name: 'hooks', test: under('src/runner/', 'src/io/sandbox/') },
  { name: 'validation', test: under('src/policy/parse', 'src/report/model/read') },
  { name: 'formats', test: under('src/report/') },
  {
    name: 'commands',
    test: under('src/commands/fix/', 'src/commands/init/', 'src/commands/advise/', 'src/cli/'),
  },
  // All the rest, except what only an entry point needs.
  { name: 'github', test: under('src/io/', 'src/policy/', 'src/commands/') },
];

/** Front matter needs yaml seldom but synchronously, so yaml is a file that a plain `require` loads when it runs. */
const yamlOnDemand: Plugin = {
  name: 'yaml-on-demand',
  resolveId: (id, importer) => (id === 'yaml' && importer ? { id: './yaml.js', external: 'absolute' } : null),
};

const { output } = await build({
  ...options,
  input: { cli: CLI, action: inCheckout('src/action/main.ts'), yaml: 'yaml' },
  plugins: [...options.plugins, yamlOnDemand],
  // Most dynamic imports stay within one of the shared files, as intended.
  checks: { ineffectiveDynamicImport: false },
  output: {
    // Always dist/, since the source maps name their sources from there.
    dir: 'dist',
    // Node starts CommonJS sooner than ES modules.
    format: 'cjs',
    strict: true,
    minify: true,
    sourcemap: true,
    sourcemapExcludeSources: true,
    chunkFileNames: '[name].js',
    codeSplitting: { groups: SHARED_FILES },
  },
  write: false,
});

const chunks = output.filter((file) => file.type === 'chunk');
const modules = [...chunks, ...embedded].flatMap((chunk) =>
  Object.entries(chunk.modules).flatMap(([id, { renderedLength }]) => (renderedLength > 0 ? [id] : [])),
);
const files = {
  ...Object.fromEntries(output.map((file) => [file.fileName, file.type === 'chunk' ? file.code : file.source])),
  'licenses.txt': licensesOf(modules),
  'package.json': '{ "type": "commonjs" }\n',
};

const [folder = inCheckout('dist')] = process.argv.slice(2);
if (folder === inCheckout('dist')) await rm(folder, { recursive: true, force: true });
await mkdir(folder, { recursive: true });
for (const [name, content] of Object.entries(files)) await writeFile(path.join(folder, name), content);
await chmod(path.join(folder, 'cli.js'), 0o755);
