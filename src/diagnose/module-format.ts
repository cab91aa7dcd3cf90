// Words for a script that Node loads in the wrong module format.

import { posix } from 'node:path';
import type { Location } from '../core/location.ts';
import { COMMONJS_SYNTAX, EXTENSION_OF, type FormatMismatch, MODULE_SYNTAX } from '../hook-source/module-format.ts';
import type { HookSource } from '../hook-source/read.ts';

export const FORMAT_ERROR =
  /is not defined in ES module|ReferenceError: (require|module|exports|__dirname|__filename) is not defined|ERR_REQUIRE_ESM|Cannot use (import statement|'import\.meta') outside a module|Unexpected token 'export'|Named export .* not found|does not provide an export named/;

export const ANY_FORMAT_FIX =
  'Name a CommonJS script `.cjs` and an ES module `.mjs`, or in TypeScript `.cts` and `.mts`.';

const NAMES = { commonjs: 'CommonJS', module: 'an ES module' };

export function wrongFormat(
  { file, written, manifest, isMixed }: FormatMismatch,
  { lines }: HookSource,
): { cause: 'module-format'; why: string; fix: string; at?: Location } {
  const cause = 'module-format';
  const syntax = written === 'module' && !isMixed ? MODULE_SYNTAX : COMMONJS_SYNTAX;
  const at = lines.find((line) => line.file === file && syntax.test(line.text));
  const name = posix.basename(file);
  if (isMixed) {
    const why = `\`${name}\` is an ES module, but also uses CommonJS`;
    const fix =
      'Use `import` throughout, or define `require` with `createRequire(import.meta.url)` from `node:module`.';
    return { cause, why, fix, at };
  }
  const loaded = written === 'module' ? 'commonjs' : 'module';
  const decider = manifest ? `\`"type": "${loaded}"\` in \`${manifest}\`` : `the extension \`${posix.extname(file)}\``;
  const rename = `Rename it to \`${posix.parse(file).name}${EXTENSION_OF[written]}\``;
  const hasOwnFolder = manifest && posix.dirname(manifest) !== posix.dirname(file);
  return {
    cause,
    why: `\`${name}\` is written as ${NAMES[written]}, but ${decider} makes Node load it as ${NAMES[loaded]}`,
    fix: hasOwnFolder
      ? `${rename}, or put a \`package.json\` with \`{ "type": "${written}" }\` beside it.`
      : `${rename}.`,
    at,
  };
}
