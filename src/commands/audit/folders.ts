import { realpathSync } from 'node:fs';
import { UserError } from '../../core/errors.ts';
import { digest } from '../../core/text/digest.ts';
import { hostPathWithin } from '../../io/paths.ts';
import { openProject } from '../../io/project/open.ts';
import { findCheckout } from '../../io/project/own-git.ts';
import { withOptions } from '../../report/model/printed-commands.ts';
import type { Report, RepositoryReport } from '../../report/model/schema.ts';
import { inShard } from '../../report/model/shard.ts';
import { Batch, type BatchOptions } from '../batch/batch.ts';
import { cleanState, type NamedFolder, nameFolders } from '../batch/clones.ts';
import { type Invocation, optionsToRepeat } from '../repeat-options.ts';
import { identityOf, type LookUpOptions } from '../topics.ts';

export interface FolderOptions extends BatchOptions {
  /** For the commands that findings give. */
  invocation?: Invocation;
  /** A commit to compare each folder with. */
  base?: string;
  /** Where topics are looked up. */
  github?: LookUpOptions;
}

/** Audits local folders. A lone one that cannot be audited is a UserError; among many, it is an `error` entry. */
export async function auditFolders(folders: string[], options: FolderOptions): Promise<Report> {
  const { organisation, sandbox, shard, cache, base, github, invocation = {} } = options;
  if (base !== undefined && cache)
    throw new UserError('--cache cannot be used with --base: a comparison is not cached.');
  const [batch, named] = await Promise.all([Batch.open(options), nameFolders(folders)]);
  // A policy that lies in the repository is read again from the base.
  let applied = organisation;

  async function auditFolder(clone: NamedFolder, onProgress?: BatchOptions['onProgress']) {
    const { folder, name } = clone;
    const identity = await identityOf(clone, organisation, github);
    const placed = (report: RepositoryReport): RepositoryReport => ({
      ...withOptions(report, optionsToRepeat(invocation, folder)),
      name,
      folder: placeInCheckout(folder),
    });
    if (base !== undefined) {
      const { examineChange } = await import('../diff/examine.ts');
      const change = { folder, base, ...identity, organisation, sandbox, onProgress };
      const examined = await batch.enqueue(() => examineChange(change));
      if (named.length === 1) applied = examined.organisation;
      return placed(examined.repository);
    }
    const project = await openProject(folder);
    const state = cache ? await cleanState(project) : undefined;
    const audit = async () => {
      const audited = await batch.audit(project, { ...identity, onProgress });
      // A file that is saved during the audit must not be cached as the commit's result.
      const isStale = state !== undefined && digest([state]) !== digest([await cleanState(await openProject(folder))]);
      return { ...audited, isStale };
    };
    return placed(await batch.cached(name, state && [state, identity], audit));
  }

  const [only] = named;
  if (only && named.length === 1 && !shard) {
    const entry = await auditFolder(only, options.onProgress);
    return batch.report([entry], { policy: { source: applied.source, digest: applied.digest } });
  }

  const entries = await batch.each(
    named.filter(({ name }) => inShard(name, shard)),
    (each) => auditFolder(each),
  );
  const scope = { listed: named.length, filteredOut: 0, digest: digest(named.map(({ name }) => name).sort()), shard };
  return batch.report(entries, { scope });
}

/** The folder's path from the top of its checkout, unless it is the top. */
function placeInCheckout(folder: string): string | undefined {
  const real = realpathSync(folder);
  return hostPathWithin(findCheckout(real)?.workTree ?? real, real) || undefined;
}
