import { posix } from 'node:path';
import { UserError } from '../../core/errors.ts';
import type { Files } from '../../io/project/types.ts';
import { maskCode } from './prose.ts';
import { sentencesOf } from './sentences.ts';
import type { Sentence } from './types.ts';

const MEMORY = /(?:^|\/)(?:CLAUDE(?:\.local)?\.md|\.claude\/rules\/.+\.md)$/;
const MAX_BYTES = 1024 * 1024;

/** The sentences of each file that Claude Code reads as instructions, and of the Markdown that those import with `@`. */
export function readMemoryFiles(files: Files): Map<string, Sentence[]> {
  const depth = (path: string): number => path.replace(/^\.claude\/(rules\/)?/, '').split('/').length;
  const paths = files.list().filter((path) => MEMORY.test(path) && !path.includes('node_modules/'));
  paths.sort((a, b) => depth(a) - depth(b) || a.length - b.length);
  const queue = paths.map((path) => ({ path, folder: posix.dirname(path.replace(/\.claude\/.*/, 'CLAUDE.md')) }));
  const seen = new Set<string>();
  const read = new Map<string, Sentence[]>();
  let bytes = 0;
  for (const { path, folder } of queue) {
    const entry = files.stat(path);
    if (entry?.kind !== 'file' || seen.has(entry.realPath)) continue;
    seen.add(entry.realPath);
    const text = files.read(path) ?? '';
    if (text.includes('\0')) throw new UserError(`${path} is not UTF-8 text. Save it as UTF-8.`);
    bytes += Buffer.byteLength(text);
    if (bytes > MAX_BYTES)
      throw new UserError(`With ${path}, the instructions are past the limit of ${MAX_BYTES / 2 ** 20} MiB.`);

    const sentences = sentencesOf(text, path, folder);
    read.set(path, sentences);
    for (const sentence of sentences) {
      for (const [imported] of maskCode(sentence.text).matchAll(/(?<=(?:^|\s)@)\S+\.md\b/g))
        queue.push({ path: posix.join(posix.dirname(path), imported), folder });
    }
  }
  return read;
}
