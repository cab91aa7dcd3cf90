import * as fs from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { JOB_LIMITS } from '../limits.ts';
import { HOOK_USER } from '../protocol.ts';
import { ContentStore } from './content-store.ts';

type Saved =
  | { kind: 'folder'; mode: number; inode: number; names: string[]; watcher?: fs.FSWatcher }
  | { kind: 'file'; mode: number; content: () => Buffer }
  | { kind: 'link'; target: Buffer }
  | { kind: 'fixed' };

/** The kernel keeps 16,384 events and drops the rest. */
const MAX_EVENTS = 16_000;
export const YESTERDAY = Math.floor(Date.now() / 1000) - 86_400;

/**
 * Every folder that hooks can write to, as it was before the first job. Changes are reported by inotify, so
 * undoing a job costs what the job changed, whatever the size of the project.
 */
export class Snapshot {
  readonly #roots: string[];
  readonly #mounts: Set<string>;
  readonly #contents: ContentStore;
  /** By path, with one character for each byte: hooks may make names that are not UTF-8. */
  readonly #saved = new Map<string, Saved>();
  readonly #changed = new Set<string>();
  readonly #unwatched = new Set<string>();
  #events = 0;
  #usage = { bytes: 0, files: 0 };

  constructor(roots: [home: string, ...others: string[]], mounts: string[]) {
    this.#roots = roots;
    this.#mounts = new Set(mounts.map(keyOf));
    this.#contents = new ContentStore(roots[0]);
  }

  async take(): Promise<void> {
    for (const root of this.#roots) this.#save(root);
    this.#usage = this.#measure();
    await this.#forgetEvents();
  }

  /** Takes in a new folder, to be kept from now on. Call between jobs. */
  async add(folder: string): Promise<void> {
    this.#save(keyOf(folder));
    this.#folder(keyOf(path.dirname(folder))).names.push(keyOf(path.basename(folder)));
    this.#usage = this.#measure();
    await this.#forgetEvents();
  }

  isDiskFull(): boolean {
    const { bytes, files } = this.#measure();
    return bytes - this.#usage.bytes > JOB_LIMITS.diskBytes || files - this.#usage.files > JOB_LIMITS.newFiles;
  }

  /** Call once no hook is running. */
  async collectChanges(): Promise<{ has(file: string): boolean; any: boolean }> {
    await nextPoll();
    return { has: (file) => this.#changed.has(keyOf(file)), any: this.#changed.size + this.#unwatched.size > 0 };
  }

  /** Grows with every change in a watched folder. Call once no hook is running. */
  async countEvents(): Promise<number> {
    await nextPoll();
    return this.#events;
  }

  /** The collected paths that are new, gone or rewritten. A folder that only had its contents changed is none. */
  changedPaths(): string[] {
    const isReal = (key: string): boolean => {
      const saved = this.#saved.get(key);
      const exists = fs.existsSync(raw(key));
      return saved ? saved.kind !== 'folder' || !exists : exists;
    };
    return [...this.#changed].filter(isReal).map((key) => raw(key).toString());
  }

  /** Undoes the changes that were collected, or throws if it cannot be sure of doing so. */
  async restore(): Promise<void> {
    if (this.#events >= MAX_EVENTS) throw new Error('too many changes');
    for (const folder of this.#unwatched) {
      for (const name of [...namesIn(folder), ...this.#folder(folder).names]) this.#changed.add(`${folder}/${name}`);
    }
    if (this.#changed.size === 0) return;
    // Sorted, so that a folder is restored before what it holds.
    const changed = [...this.#changed].sort();
    for (const root of this.#roots) this.#restoreMode(root);
    for (const key of changed) this.#restore(key);
    for (const folder of new Set(changed.map((key) => path.dirname(key)))) this.#resetTimes(folder);
    await this.#forgetEvents();
  }

  #save(key: string): void {
    const stats = fs.lstatSync(raw(key));
    const mode = stats.mode & 0o7777;
    // An image may bring files of root's into these folders.
    const isOurs = stats.uid === HOOK_USER.id || this.#roots.includes(key);
    if (!isOurs || this.#mounts.has(key) || !(stats.isDirectory() || stats.isFile() || stats.isSymbolicLink())) {
      this.#saved.set(key, { kind: 'fixed' });
    } else if (stats.isDirectory()) {
      const names = namesIn(key);
      for (const name of names) this.#save(`${key}/${name}`);
      this.#resetTimes(key);
      this.#saved.set(key, { kind: 'folder', mode, inode: stats.ino, names, watcher: this.#watch(key) });
    } else {
      const saved: Saved = stats.isFile()
        ? { kind: 'file', mode, content: this.#contents.add(fs.readFileSync(raw(key))) }
        : { kind: 'link', target: fs.readlinkSync(raw(key), 'buffer') };
      this.#saved.set(key, saved);
      this.#resetTimes(key);
    }
  }

  #restore(key: string): void {
    const saved = this.#saved.get(key);
    const stats = fs.lstatSync(raw(key), { throwIfNoEntry: false });
    if (saved?.kind === 'fixed') throw new Error('something that cannot be rewritten was moved');
    if (saved?.kind === 'folder' && stats?.isDirectory() && stats.ino === saved.inode) {
      this.#restoreMode(key);
      this.#resetTimes(key);
    } else {
      if (stats) remove(key, stats);
      if (saved) this.#recreate(key, saved);
    }
  }

  #recreate(key: string, saved: Saved | undefined): void {
    if (!saved || saved.kind === 'fixed') throw new Error('something that cannot be rewritten was moved');
    if (saved.kind === 'link') {
      fs.symlinkSync(saved.target, raw(key));
    } else if (saved.kind === 'file') {
      fs.writeFileSync(raw(key), saved.content());
      fs.chmodSync(raw(key), saved.mode);
    } else {
      fs.mkdirSync(raw(key), saved.mode);
      for (const name of saved.names) this.#recreate(`${key}/${name}`, this.#saved.get(`${key}/${name}`));
      saved.watcher?.close();
      Object.assign(saved, { inode: fs.lstatSync(raw(key)).ino, watcher: this.#watch(key) });
    }
    this.#resetTimes(key);
  }

  #restoreMode(key: string): void {
    const { mode } = this.#folder(key);
    if ((fs.lstatSync(raw(key)).mode & 0o7777) !== mode) fs.chmodSync(raw(key), mode);
  }

  /** Fixed times keep git's index valid, and an access time of zero shows whether anything has been read since. */
  #resetTimes(key: string): void {
    if (!this.#roots.includes(key)) fs.lutimesSync(raw(key), 0, YESTERDAY);
  }

  #watch(folder: string): fs.FSWatcher | undefined {
    try {
      return fs.watch(raw(folder), { encoding: 'latin1' }, (_, name) => {
        if (++this.#events < MAX_EVENTS) this.#changed.add(`${folder}/${name}`);
      });
    } catch {
      // The user has run out of inotify watches. This folder is then rewritten after every job.
      this.#unwatched.add(folder);
      return undefined;
    }
  }

  async #forgetEvents(): Promise<void> {
    await nextPoll();
    this.#changed.clear();
    this.#events = 0;
  }

  #folder(key: string): Saved & { kind: 'folder' } {
    return this.#saved.get(key) as Saved & { kind: 'folder' };
  }

  #measure(): { bytes: number; files: number } {
    const usage = { bytes: 0, files: 0 };
    for (const { blocks, bfree, bsize, files, ffree } of this.#roots.map((root) => fs.statfsSync(root))) {
      usage.bytes += (blocks - bfree) * bsize;
      usage.files += files - ffree;
    }
    return usage;
  }
}

function remove(key: string, stats = fs.lstatSync(raw(key))): void {
  // A write through a second name changes a file with no event in that file's own folder.
  if (stats.isFile() && stats.nlink > 1) throw new Error('a file was linked');
  if (stats.isDirectory()) {
    if ((stats.mode & 0o700) !== 0o700) fs.chmodSync(raw(key), 0o700);
    for (const name of namesIn(key)) remove(`${key}/${name}`);
    fs.rmdirSync(raw(key));
  } else {
    fs.unlinkSync(raw(key));
  }
}

/** Two turns hold a whole poll, in which Node reads every event that the kernel has queued. */
async function nextPoll(): Promise<void> {
  await nextTurn();
  await nextTurn();
}

const raw = (key: string): Buffer => Buffer.from(key, 'latin1');
const keyOf = (file: string): string => Buffer.from(file).toString('latin1');
const namesIn = (folder: string): string[] => fs.readdirSync(raw(folder), 'latin1');
