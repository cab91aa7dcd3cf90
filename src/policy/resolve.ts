import { UserError } from '../core/errors.ts';
import type { Files } from '../io/project/types.ts';
import { gatherBaseline } from './baseline.ts';
import { DEFAULT_POLICY } from './defaults.ts';
import { govern, type RepositoryIdentity, tighten } from './layers.ts';
import { projectSource } from './source.ts';
import { type OrganisationPolicy, POLICY_FILE, type Policy } from './types.ts';

/** The policy in force for one repository. Throws a UserError if the repository's own file is not valid. */
export async function resolvePolicy(
  organisation: OrganisationPolicy,
  repository: RepositoryIdentity & { files: Files },
): Promise<Policy> {
  const { file: named, source, baseline } = organisation;
  const inherited = named ? govern({ ...DEFAULT_POLICY, source, baseline }, named, repository) : DEFAULT_POLICY;
  const text = readOwnFile(repository.files);
  if (text === undefined) return inherited;

  const { parsePolicy } = await import('./parse.ts');
  const own = parsePolicy(
    text,
    POLICY_FILE,
    inherited.ownGuards.map(({ id }) => id),
  );
  if (!own || own.digest === named?.digest) return inherited;
  if (named) return tighten(inherited, own, repository, named.mayLoosen?.keys ?? []);
  const ownBaseline =
    own.baseline && (await gatherBaseline(own.baseline, POLICY_FILE, projectSource(repository.files)));
  return govern({ ...DEFAULT_POLICY, source: POLICY_FILE, baseline: ownBaseline }, own, repository);
}

/** A file that is there but cannot be read must not pass for no file, which could be the weaker policy. */
function readOwnFile(files: Files): string | undefined {
  if (files.stat(POLICY_FILE)?.kind === 'file') return files.read(POLICY_FILE);
  if (files.stat(POLICY_FILE) || files.linkTarget(POLICY_FILE) !== undefined) {
    throw new UserError(`${POLICY_FILE} must be a file, or a link to a file in the repository.`);
  }
  const misnamed = POLICY_FILE.replace(/yml$/, 'yaml');
  if (files.stat(misnamed))
    throw new UserError(`${misnamed} is not read under that name. Rename it to ${POLICY_FILE}.`);
  return undefined;
}
