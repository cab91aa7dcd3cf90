// `--install`: audit, install the packages that hooks turned out to lack, and audit again.
import { posix } from 'node:path';
import type { Finding } from '../../core/finding.ts';
import { pathWithin } from '../../core/paths.ts';
import type { Lock } from '../../io/install/locks.ts';
import { type InstallProblem, LEFT_OUT } from '../../io/install/problem.ts';
import type { Project } from '../../io/project/types.ts';
import type { Sandbox } from '../../io/sandbox/types.ts';
import { hasTrait } from '../../rules/index.ts';
import type { HookEvidence } from '../../runner/evidence.ts';
import { whyNotSeen } from '../../verdict/answers.ts';
import { nameInRepository } from '../pipeline/nested.ts';
import type { RepositoryAudit } from '../pipeline/repository.ts';

export interface PackageOptions {
  install?: boolean;
  sandbox: Sandbox;
  onProgress?: (text: string) => void;
}

/** A hook that packages may help. */
interface NeedyHook {
  /** As the repository's report has it. */
  id: string;
  /** Its project's, from the repository's root. */
  folder: string;
  source: HookEvidence['source'];
  /** It is a package that it lacks, and not something that one might bring. */
  lacksPackage: boolean;
}

/** To a hook that goes through one of these, an absent package looks like an absent program, file or network. */
const PACKAGE_RUNNER = /node_modules|\.venv|\b(np[mx]|pnp[mx]|yarn|bunx?|uv|poetry|make|just|task)\b/;

/** A hook that gives up in silence without its packages looks like one that lets everything through. */
const LOOKS_FOR_PACKAGES = /(\s-[defx]\s+|exists\w*\()\S*(node_modules|\.venv)/;

/**
 * Gives `use` the result of `audit`, made a second time if packages were installed. They lie in the project's
 * `installedIn` until `use` ends. `hasFailed` says that an install failed which may work on another day.
 */
export async function withPackages<Audited extends RepositoryAudit & { project: Project }, Result>(
  { install, sandbox, onProgress }: PackageOptions,
  audit: () => Promise<Audited>,
  use: (audited: Audited, outcome: { hasFailed: boolean }) => Result | Promise<Result>,
): Promise<Result> {
  const first = await audit();
  const needy = install ? needyHooks(first) : [];
  if (needy.length === 0) return use(first, { hasFailed: false });

  const { Installation } = await import('../../io/install/installation.ts');
  const installation = new Installation(first.project, sandbox, onProgress);
  try {
    const problems = new Map<string, InstallProblem[]>();
    for (const hook of needy) problems.set(hook.id, await installation.add((lock) => mayServe(lock, hook)));
    const audited = installation.isEmpty ? first : await audit();
    for (const { id, lacksPackage } of installation.isEmpty ? [] : needyHooks(audited)) {
      if (lacksPackage && !problems.get(id)?.length) problems.set(id, [LEFT_OUT]);
    }
    const findings = audited.repository.findings.map((finding) => explained(finding, problems));
    const hasFailed = [...problems.values()].flat().some(({ mayPass }) => mayPass);
    return await use({ ...audited, repository: { ...audited.repository, findings } }, { hasFailed });
  } finally {
    installation.remove();
  }
}

function needyHooks({ audits }: RepositoryAudit): NeedyHook[] {
  return audits.flatMap(({ folder, evidence }) =>
    evidence.hooks.flatMap((subject) => {
      const { hook, source, results, matrix, failOpen, failedStart } = subject;
      const lacking = [...results, ...Object.values(matrix), ...failOpen.map(({ result }) => result)].filter(
        (result) => result.lacks && (whyNotSeen(result, subject) ?? result.mayOverrule),
      );
      const lacksPackage = lacking.some(({ lacks, run }) => lacks === 'package' || run?.wanted?.includes('package'));
      const isNeedy =
        lacksPackage ||
        ((lacking.length > 0 || failedStart) && PACKAGE_RUNNER.test(source.text)) ||
        (results.length > 0 && LOOKS_FOR_PACKAGES.test(source.text));
      return isNeedy ? { id: nameInRepository(folder, hook.id), folder: folder ?? '.', source, lacksPackage } : [];
    }),
  );
}

/** A lock file above the hook's project or one of its scripts, or in a folder that it names. */
function mayServe({ folder: locked }: Lock, { folder, source }: NeedyHook): boolean {
  const places = ['.', ...source.files].map((file) => posix.join('/', folder, file));
  if (places.some((place) => pathWithin(`/${locked}`, place) !== undefined)) return true;
  const below = pathWithin(`/${folder}`, `/${locked}`);
  return below !== undefined && source.text.includes(below);
}

function explained(finding: Finding, problems: Map<string, InstallProblem[]>): Finding {
  const own = (hasTrait(finding, 'unobserved') && problems.get(finding.hook ?? '')) || [];
  if (own.length === 0) return finding;
  return {
    ...finding,
    message: [finding.message, ...own.map(({ message }) => message)].join(' '),
    repair: [...new Set(own.map(({ fix }) => fix))].join(' '),
  };
}
