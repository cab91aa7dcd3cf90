// Whether Node loads a script as CommonJS or as an ES module, and which of the two it is written in.

import { posix } from 'node:path';
import type { Files } from '../io/project/types.ts';
import { readText } from './read.ts';

export type ModuleFormat = 'commonjs' | 'module';

export const EXTENSION_OF: Record<ModuleFormat, string> = { commonjs: '.cjs', module: '.mjs' };

export interface FormatMismatch {
  file: string;
  written: ModuleFormat;
  /** The package.json that makes Node load it in the other format, if one does. */
  manifest?: string;
  /** It is an ES module that also uses CommonJS's names, so neither format would load it. */
  isMixed: boolean;
}

export const COMMONJS_SYNTAX = /(?<![\w.])(require\s*[(.]|module\.exports\b|exports\.\w+\s*=|__(dir|file)name\b)/;
export const MODULE_SYNTAX =
  /^\s*(import\s+[\w{*"']|export\s+(default|const|let|function|class|async|\{))|\bimport\.meta\b|^((const|let) .*= *)?await /m;
const DEFINES_COMMONJS_NAMES = /\bcreateRequire\b|\b(const|let|var)\s+__(dir|file)name\b/;

/** Of scripts that Node failed to load. Before 20.19, it takes any script for CommonJS unless told otherwise. */
export function mismatchesBehindFailure(scripts: string[], files: Files): FormatMismatch[] {
  const stated = scripts.flatMap((file) => formatMismatch(file, files) ?? []);
  return stated.length > 0 ? stated : scripts.flatMap((file) => formatMismatch(file, files, 'commonjs') ?? []);
}

/** With no stated format and no `assumed` one, Node goes by the syntax. */
export function formatMismatch(file: string, files: Files, assumed?: ModuleFormat): FormatMismatch | undefined {
  const text = /\.[cm]?js$|\/[^./]+$/.test(file) ? readText(file, files) : undefined;
  const written = text && formatWritten(text);
  if (!text || !written) return undefined;
  const { format = assumed, manifest } = formatLoaded(file, files);
  const code = withoutComments(text);
  const isMixed = written === 'module' && COMMONJS_SYNTAX.test(code) && !DEFINES_COMMONJS_NAMES.test(code);
  return isMixed || (format && format !== written) ? { file, written, manifest, isMixed } : undefined;
}

export function formatWritten(text: string): ModuleFormat | undefined {
  const code = withoutComments(text);
  if (MODULE_SYNTAX.test(code)) return 'module';
  return COMMONJS_SYNTAX.test(code) ? 'commonjs' : undefined;
}

/** A package.json that sets the format of the `.js` files beside it. */
export function manifestFor({ file, written }: FormatMismatch): { file: string; text: string } {
  return { file: posix.join(posix.dirname(file), 'package.json'), text: `{\n  "type": "${written}"\n}\n` };
}

function withoutComments(text: string): string {
  return text.replace(/^\s*(\/\/|\/?\*).*/gm, '');
}

function formatLoaded(file: string, files: Files): { format?: ModuleFormat; manifest?: string } {
  if (file.endsWith(EXTENSION_OF.commonjs)) return { format: 'commonjs' };
  if (file.endsWith(EXTENSION_OF.module)) return { format: 'module' };
  for (let folder = posix.dirname(file); ; folder = posix.dirname(folder)) {
    const manifest = posix.join(folder, 'package.json');
    const text = readText(manifest, files);
    const format = typeIn(text ?? '');
    if (text !== undefined) return format ? { format, manifest } : {};
    if (folder === posix.dirname(folder)) return {};
  }
}

function typeIn(manifest: string): ModuleFormat | undefined {
  try {
    const { type } = JSON.parse(manifest.replace(/^\uFEFF/, ''));
    return type === 'module' || type === 'commonjs' ? type : undefined;
  } catch {
    return undefined;
  }
}
