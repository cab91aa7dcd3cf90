import { openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** The original contents of files, in a file with no name: hooks cannot reach it, and unlike memory it does not slow each fork. */
export class ContentStore {
  readonly #descriptor: number;
  #size = 0;

  constructor(folder: string) {
    const file = path.join(folder, '.contents');
    this.#descriptor = openSync(file, 'wx+');
    unlinkSync(file);
  }

  /** Gives a function that reads the content back. */
  add(content: Buffer): () => Buffer {
    const [position, length] = [this.#size, content.length];
    writeFileSync(this.#descriptor, content);
    this.#size += length;
    return this.#reader(position, length);
  }

  #reader(position: number, length: number): () => Buffer {
    return () => {
      const content = Buffer.alloc(length);
      readSync(this.#descriptor, content, 0, length, position);
      return content;
    };
  }
}
