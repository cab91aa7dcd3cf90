// As much of GNU's tar format as it takes to move folders, files and links in and out of a sandbox.
import { createReadStream, lstatSync, readdirSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import path from 'node:path';
import { MEBIBYTE } from '../units.ts';

const BLOCK = 512;
const MAX_SHORT_NAME = 100;
const MAX_LONG_NAME = 4096;
const TYPE = { file: '0', link: '2', folder: '5', longName: 'L', longLink: 'K' };
const LONG_FIELDS: Record<string, 'name' | 'link'> = { [TYPE.longName]: 'name', [TYPE.longLink]: 'link' };
/** Where each field of a header starts and ends. */
const FIELD = {
  name: [0, 100],
  mode: [100, 108],
  size: [124, 136],
  time: [136, 148],
  checksum: [148, 156],
  type: [156, 157],
  link: [157, 257],
  magic: [257, 265],
} as const;

type Fields = Partial<Record<keyof typeof FIELD, string>>;

export type TarEntry = { name: string } & (
  | { kind: 'folder' }
  | { kind: 'link'; target: string }
  | { kind: 'file'; mode: number; size: number; content: AsyncIterable<Buffer> }
);

/** Packs each `source` under its `name`. No link is followed, and sockets, pipes and devices are left out. */
export async function* tarOf(trees: { source: string; name: string }[]): AsyncGenerator<Buffer> {
  const queue = [...trees];
  for (const { source, name } of queue) {
    const stats = lstatSync(source);
    if (stats.isDirectory()) {
      yield headersOf(name, TYPE.folder, stats);
      for (const child of readdirSync(source))
        queue.push({ source: path.join(source, child), name: `${name}/${child}` });
    } else if (stats.isSymbolicLink()) {
      yield headersOf(name, TYPE.link, stats, readlinkSync(source));
    } else if (stats.isFile()) {
      yield headersOf(name, TYPE.file, stats);
      yield* stats.size > MEBIBYTE ? createReadStream(source) : [readFileSync(source)];
      yield Buffer.alloc(paddingOf(stats.size));
    }
  }
  yield Buffer.alloc(2 * BLOCK);
}

/** Reads what `tarOf` writes, and throws on anything else. A file's content must be read before the next entry. */
export async function* entriesOf(archive: AsyncIterable<Buffer>): AsyncGenerator<TarEntry> {
  const bytes = new ByteReader(archive);
  let long: Fields = {};
  for (let block = await bytes.whole(BLOCK); block.some(Boolean); block = await bytes.whole(BLOCK)) {
    const field = (name: keyof typeof FIELD): string => long[name] ?? textOf(block.subarray(...FIELD[name]));
    const [name, type, target] = [field('name'), field('type'), field('link')];
    const [mode, size] = [Number(`0o${field('mode')}`), Number(`0o${field('size')}`)];
    const longField = LONG_FIELDS[type];
    if (longField && size <= MAX_LONG_NAME) {
      long[longField] = textOf(await bytes.whole(size + paddingOf(size)));
      continue;
    }
    long = {};
    if (type === TYPE.folder) yield { name, kind: 'folder' };
    else if (type === TYPE.link) yield { name, kind: 'link', target };
    else if (type === TYPE.file && size >= 0) yield { name, kind: 'file', mode, size, content: bytes.parts(size) };
    else throw new Error('the archive has an entry of an unknown kind');
    await bytes.whole(paddingOf(size));
  }
}

function headersOf(name: string, type: string, stats: Stats, link = ''): Buffer {
  // Windows has no bit that lets a folder be entered.
  const mode = (stats.mode & 0o777) | (process.platform === 'win32' ? 0o111 : 0);
  const [size, time] = [stats.isFile() ? stats.size : 0, Math.max(0, Math.floor(stats.mtimeMs / 1000))];
  const own = header({ name, type, link, mode: octal(mode), size: octal(size), time: octal(time) });
  return Buffer.concat([...longText(TYPE.longName, name), ...longText(TYPE.longLink, link), own]);
}

function longText(type: string, text: string): Buffer[] {
  const bytes = Buffer.from(`${text}\0`);
  if (bytes.length <= MAX_SHORT_NAME) return [];
  const start = header({ name: '././@LongLink', type, size: octal(bytes.length) });
  return [start, bytes, Buffer.alloc(paddingOf(bytes.length))];
}

function header(fields: Fields): Buffer {
  const block = Buffer.alloc(BLOCK);
  for (const [name, text] of Object.entries({ ...fields, magic: 'ustar  ', checksum: ' '.repeat(8) })) {
    block.subarray(...FIELD[name as keyof typeof FIELD]).write(text);
  }
  block.write(`${octal(block.reduce((sum, byte) => sum + byte, 0))}\0`, FIELD.checksum[0]);
  return block;
}

const octal = (value: number): string => value.toString(8).padStart(6, '0');
const paddingOf = (size: number): number => (BLOCK - (size % BLOCK)) % BLOCK;
const textOf = (bytes: Buffer): string => bytes.toString().split('\0', 1)[0] ?? '';

class ByteReader {
  readonly #chunks: AsyncIterator<Buffer>;
  #left: Buffer = Buffer.alloc(0);

  constructor(source: AsyncIterable<Buffer>) {
    this.#chunks = source[Symbol.asyncIterator]();
  }

  async *parts(size: number): AsyncGenerator<Buffer> {
    for (let wanted = size; wanted > 0; ) {
      if (this.#left.length === 0) {
        const { done, value } = await this.#chunks.next();
        if (done) throw new Error('the archive is cut short');
        this.#left = value;
      }
      const part = this.#left.subarray(0, wanted);
      this.#left = this.#left.subarray(part.length);
      wanted -= part.length;
      yield part;
    }
  }

  async whole(size: number): Promise<Buffer> {
    const parts: Buffer[] = [];
    for await (const part of this.parts(size)) parts.push(part);
    return Buffer.concat(parts);
  }
}
