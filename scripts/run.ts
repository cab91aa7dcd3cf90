// Runs a TypeScript file that imports from src/, whose assets need the bundler: `npm run script -- FILE [ARGS]`.
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { assets, nodeBundle } from './loaders.ts';

const [entry = ''] = process.argv.splice(2, 1);
const outfile = path.resolve('.cache', `script-${process.pid}.mjs`);
await build({ ...nodeBundle, entryPoints: [entry], outfile, packages: 'external', plugins: [assets] });
try {
  await import(pathToFileURL(outfile).href);
} finally {
  await rm(outfile);
}
