import { randomUUID } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { onExit } from 'signal-exit';
import { debug } from '../../../core/debug.ts';
import { hostPathWithin } from '../../paths.ts';
import type { Mount } from '../layout.ts';
import { tarOf } from '../tar.ts';
import { type Engine, removal, removeNow, run } from './engine.ts';
import { identityOf } from './engine-view.ts';
import type { Image } from './images.ts';

const VOLUME = 'hookproof-copies';
/** Sandboxes come and go during an audit, and the next will want the same files. */
const KEEP_UNUSED_MS = 30_000;

/** Deep, because Docker refuses a link that climbs out of the folder that it unpacks in, as a workspace's does. */
const nameOf = (index: number): string => `${'d/'.repeat(32)}${index}`;

/** A volume, and the container that holds it. That container is never started. */
interface Volume {
  /** What it holds. The index gives each one's name in it. */
  keys: string[];
  /** On the engine's machine. */
  path: Promise<string>;
  users: number;
  expiry?: NodeJS.Timeout;
  remove(): void;
}

interface Replaced {
  mounts: Mount[];
  /** Those that were left as they are. */
  bound: Mount[];
  release(): void;
}

/** Copies of the files that an engine cannot see, sent through its client. */
export class EngineCopies {
  readonly #unseen = new Set<string>();
  readonly #volumes = new Set<Volume>();

  constructor(
    private readonly engine: Engine,
    private readonly image: Image,
  ) {}

  markUnseen(sources: string[]): void {
    debug(() => `sandbox: copying what the engine does not see: ${sources.join(', ')}`);
    const temporary = [tmpdir(), realpathSync(tmpdir())];
    for (const source of sources) {
      // Every session has new temporary folders, and none need be tried again.
      this.#unseen.add(temporary.find((folder) => hostPathWithin(folder, source) !== undefined) ?? source);
    }
  }

  async replaceUnseen(mounts: Mount[]): Promise<Replaced> {
    const isSeen = ({ source }: Mount): boolean =>
      [...this.#unseen].every((folder) => hostPathWithin(folder, source) === undefined);
    const bound = mounts.filter(isSeen);
    const wanted = mounts.filter((mount) => !bound.includes(mount)).map(({ source }) => source);
    const keys = new Map(wanted.map((source) => [source, `${identityOf(source)} ${source}`]));
    const volumeOf = (key: string) => [...this.#volumes].find((volume) => volume.keys.includes(key));
    const fresh = [...keys].filter(([, key]) => !volumeOf(key));
    if (fresh.length > 0) this.#add(new Map(fresh));

    const releases: (() => void)[] = [];
    const release = (): void => {
      for (const each of releases) each();
    };
    const replaced = mounts.map(async (mount) => {
      const key = keys.get(mount.source) ?? '';
      const volume = volumeOf(key);
      if (!volume) return mount;
      releases.push(hold(volume));
      return { ...mount, source: `${await volume.path}/${nameOf(volume.keys.indexOf(key))}` };
    });
    try {
      return { mounts: await Promise.all(replaced), bound, release };
    } catch (error) {
      release();
      throw error;
    }
  }

  #add(keysBySource: Map<string, string>): void {
    const holder = `hookproof-${randomUUID()}`;
    const forget = onExit(() => removeNow(this.engine, holder));
    const volume: Volume = {
      keys: [...keysBySource.values()],
      path: this.#fill(holder, [...keysBySource.keys()]),
      users: 0,
      remove: () => {
        this.#volumes.delete(volume);
        run(this.engine, removal(holder)).then(forget, () => {});
      },
    };
    this.#volumes.add(volume);
    volume.path.catch(() => this.#volumes.delete(volume));
  }

  async #fill(holder: string, sources: string[]): Promise<string> {
    const options = ['--name', holder, '--network', 'none', '--mount', `type=volume,target=/${VOLUME}`];
    await run(this.engine, ['create', ...options, '--entrypoint', 'none', this.image.name]);
    const trees = sources.map((source, index) => ({ source: realpathSync(source), name: nameOf(index) }));
    await run(this.engine, ['cp', '-', `${holder}:/${VOLUME}`], { input: tarOf(trees) });
    const format = `{{range .Mounts}}{{if eq .Destination "/${VOLUME}"}}{{.Source}}{{end}}{{end}}`;
    return (await run(this.engine, ['container', 'inspect', '--format', format, holder])).trim();
  }
}

function hold(volume: Volume): () => void {
  volume.users++;
  clearTimeout(volume.expiry);
  return () => {
    if (--volume.users === 0) volume.expiry = setTimeout(volume.remove, KEEP_UNUSED_MS).unref();
  };
}
