// Runs a TypeScript file that imports from src/, whose assets need the bundler: `npm run script -- FILE [ARGS]`.
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';
import { sharedOptions } from './loaders.ts';

const [entry = ''] = process.argv.splice(2, 1);
const file = path.resolve('.cache', `script-${process.pid}.mjs`);
await build({
  ...sharedOptions(),
  input: path.resolve(entry),
  external: (id) => !id.startsWith('.') && !path.isAbsolute(id),
  output: { file, codeSplitting: false },
});
try {
  await import(pathToFileURL(file).href);
} finally {
  await rm(file);
}
