// Builds dist/, or the folder given: `npm run bundle -- FOLDER [cli|action]`.
import { mkdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'esbuild';
import { assets, nodeBundle } from './loaders.ts';

const [outdir = 'dist', only] = process.argv.slice(2);
const shared = { ...nodeBundle, outdir, plugins: [assets], minify: true, legalComments: 'eof' as const };

await rm(path.join(outdir, 'chunks'), { recursive: true, force: true });
await mkdir(outdir, { recursive: true });
await writeFile(path.join(outdir, 'package.json'), '{ "type": "module" }\n');

// The CLI is split, so that each command loads only the code that it needs.
if (only !== 'action') {
  await build({ ...shared, entryPoints: { cli: 'src/cli/main.ts' }, splitting: true, chunkNames: 'chunks/[hash]' });
}
if (only !== 'cli') await build({ ...shared, entryPoints: { action: 'src/action/main.ts' } });
