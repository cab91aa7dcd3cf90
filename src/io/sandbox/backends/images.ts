import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import containerfile from '../../../../Containerfile?text';
import { digest } from '../../../core/text/digest.ts';
import { findProgram } from '../../programs.ts';
import { temporaryFolder } from '../../temporary.ts';
import type { HostTools } from '../host-tools.ts';
import { type Engine, run } from './engine.ts';

export interface Image {
  name: string;
  id: string;
}

/** An image of next to nothing, for the machine's own tools to be mounted in. It needs no download. */
export function emptyImage(engine: Engine, { links }: HostTools): Promise<Image> {
  const name = `localhost/hookproof-empty:${digest(links).slice(0, 12)}`;
  return ensure(engine, name, async (folder) => {
    const [root, archive] = [path.join(folder, 'root'), path.join(folder, 'root.tar')];
    mkdirSync(path.join(root, 'etc'), { recursive: true });
    for (const [link, target] of Object.entries(links)) symlinkSync(target, path.join(root, link));
    const ownership = ['--owner=0', '--group=0', '--mode=755'];
    await run([findProgram('tar') ?? '/bin/tar'], ['-C', root, ...ownership, '-cf', archive, '.']);
    await run(engine, ['import', archive, name]);
  });
}

/** For systems whose own programs cannot run in a Linux container. */
export function toolsImage(engine: Engine): Promise<Image> {
  const name = `localhost/hookproof-tools:${digest(containerfile).slice(0, 12)}`;
  return ensure(engine, name, async (folder) => {
    await run(engine, ['info']);
    console.error(`Building ${name}, the image that hooks run in. This happens once.`);
    writeFileSync(path.join(folder, 'Dockerfile'), containerfile);
    await run(engine, ['build', '--tag', name, folder]);
  });
}

export async function namedImage(engine: Engine, name: string): Promise<Image> {
  if (!/^\w/.test(name)) throw new Error(`"${name}" is not the name of an image`);
  return ensure(engine, name, () => run(engine, ['pull', name]));
}

async function ensure(engine: Engine, name: string, make: (scratch: string) => Promise<unknown>): Promise<Image> {
  const inspect = async (): Promise<Image> => {
    const id = await run(engine, ['image', 'inspect', '--format', '{{.Id}}', name], { timeout: 60_000 });
    return { name, id: id.trim() };
  };
  return inspect().catch(async () => {
    const scratch = temporaryFolder('image');
    await make(scratch.path).finally(scratch.remove);
    return inspect();
  });
}
