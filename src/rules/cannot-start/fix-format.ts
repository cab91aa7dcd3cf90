// A script that Node loads as an ES module although it is CommonJS, or the other way round.

import { posix } from 'node:path';
import type { Edit } from '../../core/text/edit.ts';
import { escapeRegExp } from '../../core/text/patterns.ts';
import { insertion, newlineOf, replacements } from '../../core/text/splices.ts';
import { wholeFile } from '../../hook-source/edit/quoting.ts';
import {
  EXTENSION_OF,
  type FormatMismatch,
  formatWritten,
  manifestFor,
  mismatchesBehindFailure,
} from '../../hook-source/module-format.ts';
import { readText } from '../../hook-source/read.ts';
import type { Files } from '../../io/project/types.ts';
import type { Candidate, HookFix } from '../fix.ts';

const IMPORT = /^import\b[^;'"]*(['"])[^'"\n]+\1(;?)[ \t]*\r?\n/gm;

export const loadInOwnFormat: HookFix = ({ source, files, failedStart }) => {
  const mismatches = mismatchesBehindFailure(source.files, files);
  const [first] = mismatches;
  if (failedStart?.cause !== 'module-format' || !first) return [];
  if (first.isMixed) return defineRequire(first, files);
  const renamed = mismatches.length === 1 ? rename(first, files) : [];
  return [...renamed, ...addManifest(first, files)];
};

/** The places that name it by its path follow. If anything names it in another way, it keeps its name. */
function rename({ file, written }: FormatMismatch, files: Files): Candidate[] {
  const { dir, name, base, ext } = posix.parse(file);
  const better = posix.join(dir, name + EXTENSION_OF[written]);
  if (!ext || files.stat(better)) return [];
  const nearby = [
    ...files.list('.claude'),
    ...files.list(dir || '.claude'),
    ...files.list().filter((each) => !each.includes('/')),
  ];
  const texts = [...new Set(nearby)].map((each) => ({ each, text: readText(each, files) ?? '' }));
  const otherName = new RegExp(
    `(?<![\\w.-])${escapeRegExp(base)}(?![\\w-])|["']\\.\\.?/(.*/)?${escapeRegExp(name)}["']`,
  );
  if (texts.some(({ each, text }) => each !== file && otherName.test(text.replaceAll(file, '')))) return [];
  const edits = texts.flatMap(({ each, text }): Edit[] => {
    const mention = new RegExp(`(?<![\\w.-])${escapeRegExp(each === file ? base : file)}(?![\\w-])`, 'g');
    return wholeFile(each, text).edit(replacements(text, mention, each === file ? posix.basename(better) : better));
  });
  return [{ summary: `Rename it to \`${posix.basename(better)}\``, edits: [...edits, { file, renameTo: better }] }];
}

/** It sets the format of every `.js` file in the folder, so none may need the other one. */
function addManifest(mismatch: FormatMismatch, files: Files): Candidate[] {
  const { file, text } = manifestFor(mismatch);
  if (/\.[cm]js$/.test(mismatch.file) || files.stat(file)) return [];
  const formats = files
    .list(posix.dirname(file))
    .filter((each) => /\.[jt]s$/.test(each))
    .map((each) => formatWritten(readText(each, files) ?? ''));
  if (formats.some((format) => format && format !== mismatch.written)) return [];
  const summary = `Add \`${file}\` with \`"type": "${mismatch.written}"\``;
  return [{ summary, edits: wholeFile(file, '').edit([insertion(0, text)]) }];
}

function defineRequire({ file }: FormatMismatch, files: Files): Candidate[] {
  const text = files.read(file) ?? '';
  const last = [...text.matchAll(IMPORT)].at(-1) ?? /^(?:#!.*\n)?/.exec(text);
  if (!last || !/\brequire\(/.test(text)) return [];
  const [statement, quote = "'", end = ';'] = last;
  const lines = [
    `import { createRequire } from ${quote}node:module${quote}${end}`,
    '',
    `const require = createRequire(import.meta.url)${end}`,
    '',
  ];
  const splice = insertion(last.index + statement.length, lines.join(newlineOf(text)));
  return [{ summary: 'Define `require` with `createRequire`', edits: wholeFile(file, text).edit([splice]) }];
}
