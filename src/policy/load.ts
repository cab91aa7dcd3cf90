import path from 'node:path';
import { messageOf, UserError } from '../core/errors.ts';
import { digest } from '../core/text/digest.ts';
import type { Connection } from '../io/github/client.ts';
import { leavesFolder } from '../io/paths.ts';
import type { Files } from '../io/project/types.ts';
import { placements, readBaseline } from './baseline.ts';
import { diskSource } from './disk-source.ts';
import { type PolicySource, projectSource } from './source.ts';
import type { KnownRule, OrganisationPolicy } from './types.ts';

export interface LoadOptions extends Partial<Connection> {
  /** Where a relative path is read from in place of the disk: a pull request's base commit. */
  readLocal?: Files;
}

const REMOTE = /^(?<owner>\w[\w-]*)\/(?<repo>[\w.-]+)\/(?<file>[^@]*[^@/])@(?<ref>.+)$/;

/** The form alone decides, so that no local file can replace a policy on GitHub. */
export function isRemotePolicy(reference: string): boolean {
  return REMOTE.test(reference.trim());
}

/** Reads the policy named by a path or `owner/repo/path@ref`. One that cannot be read is a UserError. */
export async function loadOrganisationPolicy(
  reference: string,
  rules: readonly KnownRule[],
  options: LoadOptions,
): Promise<OrganisationPolicy> {
  const name = reference.trim();
  if (name === '') throw new UserError('The name of the policy is empty. Give a path, or owner/repo/path@ref.');

  const { source, policyPath } = await locate(name, options);
  const [text, { parsePolicy }] = await Promise.all([
    source.read(policyPath).catch((error: unknown) => {
      throw new UserError(`Cannot read the policy ${name}: ${messageOf(error)}.`);
    }),
    import('./parse.ts'),
  ]);
  const file = parsePolicy(text, name, rules);
  if (!file) throw new UserError(`The policy ${name} is empty. For the defaults, write \`version: 1\` in it.`);
  const baseline = file.baseline && (await readBaseline(file.baseline, policyPath, source));
  const baselinePaths = file.baseline ? placements(file.baseline, policyPath).map(({ from }) => from) : [];
  const localPaths = isRemotePolicy(name) ? undefined : [policyPath, ...baselinePaths];
  return { source: name, digest: digest([file.digest, baseline]), rules, file, baseline, localPaths };
}

async function locate(name: string, options: LoadOptions): Promise<{ source: PolicySource; policyPath: string }> {
  const { owner, repo, file, ref } = REMOTE.exec(name)?.groups ?? {};
  if (owner && repo && file && ref) {
    const { githubSource } = await import('./github-source.ts');
    return { source: githubSource({ owner, repo, ref }, options), policyPath: file };
  }
  const policyPath = path.normalize(name).replaceAll(path.sep, '/');
  const isInside = !path.isAbsolute(name) && !leavesFolder(policyPath);
  return { source: options.readLocal && isInside ? projectSource(options.readLocal) : diskSource, policyPath };
}
