import { execFileSync } from 'node:child_process';
import { openProject } from '../../src/io/project/open.ts';
import { temporaryFolder } from '../../src/io/temporary.ts';
import { CATALOGUE_CALLS } from './random.ts';
import type { Sample } from './recordings.ts';

/** A repository as `hookproof init` leaves it, with every call of the catalogue. */
export async function starterSample(): Promise<Sample> {
  const [bundle, repository] = [temporaryFolder('bundle').path, temporaryFolder('starter').path];
  execFileSync('npm', ['run', '--silent', 'bundle', '--', bundle]);
  execFileSync('git', ['init', '--quiet', repository]);
  execFileSync(process.execPath, [`${bundle}/cli.js`, 'init', repository]);
  const project = await openProject(repository);
  const entryOf = (name: string) => ({
    content: project.read(name) ?? '',
    mode: project.stat(name)?.executable ? '755' : '644',
  });
  const files = Object.fromEntries(project.list().map((name) => [name, entryOf(name)]));
  return { name: 'hookproof init', files, calls: CATALOGUE_CALLS };
}
