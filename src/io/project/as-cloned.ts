// From a file on disk to the file that a fresh clone gets, once the work tree is committed.
import { isBlob } from '../git/blob-id.ts';
import { EXECUTABLE_MODE, LINK_MODE } from '../git/objects.ts';
import { Attributes } from './attributes.ts';
import type { WorkTree } from './listing.ts';
import type { FileLeaf, Leaf } from './types.ts';

/** Does what git does to one work tree's files on the way into a commit and out of it, short of running a filter. */
export class AsCloned {
  readonly #tree: WorkTree;
  readonly #attributes: Attributes;

  constructor(tree: WorkTree, read: (file: string) => string) {
    this.#tree = tree;
    this.#attributes = new Attributes(read);
  }

  fromDisk(file: string, leaf: FileLeaf): Leaf {
    const { index, keepsModes, keepsLinks } = this.#tree;
    const recorded = index.get(file)?.mode;
    if (!keepsLinks && recorded === LINK_MODE) return { link: leaf.bytes().toString() };
    const mode = keepsModes ? leaf.mode : (leaf.mode & 0o666) | (recorded === EXECUTABLE_MODE ? 0o111 : 0);
    return this.fromCommit(file, { mode, size: leaf.size, bytes: () => this.#committed(file, leaf.bytes()) });
  }

  fromCommit(file: string, leaf: FileLeaf): FileLeaf {
    return { ...leaf, committed: leaf.bytes, bytes: () => this.#checkedOut(file, leaf.bytes()) };
  }

  #committed(file: string, bytes: Buffer): Buffer {
    if (!bytes.includes('\r\n')) return bytes;
    const { index, edits } = this.#tree;
    const id = index.get(file)?.id;
    const isRecorded = (content: Buffer): boolean => id !== undefined && isBlob(content, id);
    if (isRecorded(bytes)) return bytes;
    const withLf = replaced(bytes, /\r\n/g, '\n');
    // Git wrote it with CRLF, under a setting that may be gone, or known only on another system.
    if (!edits.files.has(file) && isRecorded(withLf)) return withLf;

    const { text = edits.autocrlf && 'auto' } = this.#attributes.of(file);
    const isConverted = text === 'auto' ? !isBinary(bytes) && !edits.recordedWithCrlf.has(file) : text;
    return isConverted ? withLf : bytes;
  }

  #checkedOut(file: string, bytes: Buffer): Buffer {
    if (!this.#attributes.checksOutAsCrlf(file)) return bytes;
    const isLeftAlone = this.#attributes.of(file).text === 'auto' && (bytes.includes('\r') || isBinary(bytes));
    return isLeftAlone ? bytes : replaced(bytes, /\r?\n/g, '\r\n');
  }
}

function isBinary(bytes: Buffer): boolean {
  return bytes.includes(0) || /\r(?!\n)/.test(bytes.toString('latin1'));
}

function replaced(bytes: Buffer, pattern: RegExp, text: string): Buffer {
  return Buffer.from(bytes.toString('latin1').replace(pattern, text), 'latin1');
}
