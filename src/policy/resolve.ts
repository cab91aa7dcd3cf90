import { UserError } from '../core/errors.ts';
import type { Files } from '../io/project/types.ts';
import { readBaseline } from './baseline.ts';
import { DEFAULT_POLICY } from './defaults.ts';
import { applyAll, applyAllowed, type RepositoryIdentity, waiversForOthers } from './layers.ts';
import { projectSource } from './source.ts';
import { MISNAMED_POLICY_FILE, type OrganisationPolicy, POLICY_FILE, type Policy } from './types.ts';

/** The policy in force for one repository. Throws a UserError if the repository's own file is not valid. */
export async function resolvePolicy(
  organisation: OrganisationPolicy,
  repository: RepositoryIdentity & { files: Files },
): Promise<Policy> {
  const { file: named, source, baseline, rules } = organisation;
  const inherited = named ? applyAll({ ...DEFAULT_POLICY, source, baseline }, named, repository) : DEFAULT_POLICY;
  const text = readOwnFile(repository.files);
  if (text === undefined) return inherited;

  const { parsePolicy } = await import('./parse.ts');
  const inheritedGuards = inherited.ownGuards.map(({ id }) => id);
  const own = parsePolicy(text, POLICY_FILE, rules, inheritedGuards);
  if (!own || own.digest === named?.digest) return inherited;
  const ownBaseline =
    !named && own.baseline ? await readBaseline(own.baseline, POLICY_FILE, projectSource(repository.files)) : undefined;
  const policy = named
    ? applyAllowed(inherited, own, repository, { mayLoosen: named.mayLoosen?.keys ?? [], rules })
    : applyAll({ ...DEFAULT_POLICY, source: POLICY_FILE, baseline: ownBaseline }, own, repository);
  return { ...policy, notices: [...policy.notices, ...waiversForOthers(own, repository)] };
}

/** A file that is there but cannot be read is an error: treating it as absent could weaken the policy. */
function readOwnFile(files: Files): string | undefined {
  if (files.stat(POLICY_FILE)?.kind === 'file') return files.read(POLICY_FILE);
  if (files.stat(POLICY_FILE) || files.linkTarget(POLICY_FILE) !== undefined) {
    throw new UserError(`${POLICY_FILE} must be a file, or a link to a file in the repository.`);
  }
  if (files.stat(MISNAMED_POLICY_FILE)) {
    throw new UserError(`${MISNAMED_POLICY_FILE} is not read under that name. Rename it to ${POLICY_FILE}.`);
  }
  return undefined;
}
