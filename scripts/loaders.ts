import { readFile } from 'node:fs/promises';
import path from 'node:path';
import * as esbuild from 'esbuild';
import Handlebars from 'handlebars';
import { parse } from 'yaml';

/** Turns imports that are not code into modules, for the bundle and the tests alike. See src/assets.d.ts. */
export const assetPattern = /\.(yaml|hbs|md)$|\?(text|program|script)$/;

export const nodeBundle = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  // Bundled CommonJS libraries still use these two.
  define: { __filename: 'import.meta.url' },
  banner: { js: "import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);" },
} satisfies esbuild.BuildOptions;

export async function loadAsset(id: string): Promise<string> {
  const [file = id, query] = id.split('?');
  if (query === 'program') return exportValue(await bundleToText(file, { platform: 'node', format: 'cjs' }));
  if (query === 'script') return exportValue(await bundleToText(file, { platform: 'browser', format: 'iife' }));

  const text = await readFile(file, 'utf8');
  if (query === 'text' || file.endsWith('.md')) return exportValue(text);
  if (file.endsWith('.yaml')) return exportValue(parse(text));
  const template = Handlebars.precompile(text, { strict: true, preventIndent: true });
  return `import Handlebars from 'handlebars/runtime.js';\nexport default Handlebars.template(${template});`;
}

export const assets: esbuild.Plugin = {
  name: 'assets',
  setup(build) {
    build.onResolve({ filter: /\?(text|program|script)$/ }, ({ path: id, resolveDir }) => {
      const [file = id, query] = id.split('?');
      return { path: path.resolve(resolveDir, file), suffix: `?${query}` };
    });
    build.onLoad({ filter: /./ }, async ({ path: file, suffix }) =>
      assetPattern.test(file + suffix) ? { contents: await loadAsset(file + suffix), loader: 'js' } : undefined,
    );
  },
};

function exportValue(value: unknown): string {
  return `export default ${JSON.stringify(value)};`;
}

async function bundleToText(entry: string, options: esbuild.BuildOptions): Promise<string> {
  const { outputFiles } = await esbuild.build({
    entryPoints: [entry],
    bundle: true,
    target: 'es2022',
    plugins: [assets],
    ...options,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}
