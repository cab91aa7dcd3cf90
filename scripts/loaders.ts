// Turns imports that are not code into modules, for the bundle and the tests alike. See src/assets.d.ts.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import Handlebars from 'handlebars';
import { build, type InputOptions, type OutputChunk, type Plugin } from 'rolldown';
import { parse } from 'yaml';

export const assetPattern = /\.(yaml|hbs|md)$|\?(text|program|script)$/;

/** Told of each chunk that is embedded in another as text, so that its packages' licences can be shipped. */
type OnEmbed = (chunk: OutputChunk) => void;

const EMBEDDED = {
  program: { platform: 'node', format: 'cjs' },
  script: { platform: 'browser', format: 'iife' },
} as const;

/** What every build shares. The output depends neither on the current folder nor on where links lead. */
export function sharedOptions(onEmbed?: OnEmbed) {
  return {
    cwd: path.resolve(import.meta.dirname, '..'),
    platform: 'node',
    resolve: { symlinks: false },
    transform: { target: 'es2022' },
    plugins: [assets(onEmbed)],
  } satisfies InputOptions;
}

function assets(onEmbed?: OnEmbed): Plugin {
  return {
    name: 'assets',
    load: {
      filter: { id: assetPattern },
      handler: async (id) => ({ code: await loadAsset(id, onEmbed), moduleType: 'js' }),
    },
  };
}

export async function loadAsset(id: string, onEmbed?: OnEmbed): Promise<string> {
  const [file = id, query] = id.split('?');
  if (query === 'program' || query === 'script') return exportValue(await bundleToText(file, query, onEmbed));

  const text = await readFile(file, 'utf8');
  if (query === 'text' || file.endsWith('.md')) return exportValue(text);
  if (file.endsWith('.yaml')) return exportValue(parse(text));
  const template = Handlebars.precompile(text, { strict: true, preventIndent: true });
  return `import Handlebars from 'handlebars/runtime.js';\nexport default Handlebars.template(${template});`;
}

function exportValue(value: unknown): string {
  return `export default ${JSON.stringify(value)};`;
}

/** Not minified, and each source file starts with a comment that names it: users review the starter guard. */
async function bundleToText(input: string, kind: keyof typeof EMBEDDED, onEmbed?: OnEmbed): Promise<string> {
  const { platform, format } = EMBEDDED[kind];
  const { output } = await build({
    ...sharedOptions(onEmbed),
    input,
    platform,
    output: { format, strict: true, codeSplitting: false },
    write: false,
  });
  onEmbed?.(output[0]);
  return output[0].code.replace(/^(\t*\/\/)#region /gm, '$1 ').replace(/^\t*\/\/#endregion$/gm, '');
}
