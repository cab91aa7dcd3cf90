import { posix } from 'node:path';
import pLimit from 'p-limit';
import { SETTINGS_FILES } from '../../agents/claude/settings/configuration.ts';
import { explainError, messageOf } from '../../core/errors.ts';
import { digest } from '../../core/text/digest.ts';
import { VERSION } from '../../core/version.ts';
import { codeOwnersOf } from '../../io/github/code-owners.ts';
import type { Project } from '../../io/project/types.ts';
import { NoSandboxError, type Sandbox } from '../../io/sandbox/types.ts';
import type { RepositoryIdentity } from '../../policy/layers.ts';
import { resolvePolicy } from '../../policy/resolve.ts';
import type { OrganisationPolicy, Policy } from '../../policy/types.ts';
import { buildReport, unaudited } from '../../report/model/build.ts';
import { enforce } from '../../report/model/enforce.ts';
import type { Report, RepositoryReport } from '../../report/model/schema.ts';
import type { Shard } from '../../report/model/shard.ts';
import { auditWithEvidence } from '../pipeline/repository.ts';
import type { Cache } from './cache.ts';
import { withPackages } from './packages.ts';
import { UsedTools } from './used-tools.ts';

export interface BatchOptions {
  organisation: OrganisationPolicy;
  sandbox: Sandbox;
  shard?: Shard;
  /** The folder in which results are cached. */
  cache?: string;
  /** Whether to install locked packages for the hooks that lack them. */
  install?: boolean;
  onProgress?: (text: string) => void;
  /** Called for a problem that changes no result. */
  onWarning?: (text: string) => void;
}

type AuditRequest = RepositoryIdentity & Pick<BatchOptions, 'onProgress'>;

export interface AuditResult {
  report: RepositoryReport;
  policy: Policy;
  /** The files changed during the audit, so the result must not be cached. */
  isStale?: boolean;
  /** Nor must it if an install failed, which may work next time. */
  hasFailedInstall?: boolean;
  /** The machine's programs that it depends on, if that is known. */
  programs?: string[];
}

/** `tools` is set where hooks ran: a result that needed no sandbox holds in any. */
type CacheEntry = AuditResult & { tools?: string };

/** How many repositories are fetched or opened while others keep the sandbox busy. */
const READ_AHEAD = 6;

/** Those who would review a fix to the project's settings. */
function ownersOf(project: Project): string[] | undefined {
  const { repository = project, folder = '' } = project.enclosing ?? {};
  const [settings = ''] = SETTINGS_FILES;
  const owners = codeOwnersOf(posix.join(folder, settings), repository);
  return owners.length > 0 ? owners : undefined;
}

/** What auditing many repositories needs, wherever they come from: a queue, the cache, and one report. */
export class Batch {
  readonly #options: BatchOptions;
  readonly #auditorDigest: string;
  readonly #today = new Date().toISOString().slice(0, 10);
  readonly #queue: ReturnType<typeof pLimit>;
  readonly #cache?: Cache<CacheEntry>;

  #usedSandbox = false;
  #failedWrites = 0;
  #sandboxFailure?: NoSandboxError;

  static async open(options: BatchOptions): Promise<Batch> {
    const cache = options.cache ? await (await import('./cache.ts')).openCache<CacheEntry>(options.cache) : undefined;
    return new Batch(options, cache);
  }

  private constructor(options: BatchOptions, cache?: Cache<CacheEntry>) {
    this.#options = options;
    this.#cache = cache;
    this.#auditorDigest = digest([VERSION, options.organisation, ...(options.install ? ['install'] : [])]);
    // One more than the cores, so that none idles while an audit starts or ends.
    this.#queue = pLimit(options.sandbox.capacity + 1);
  }

  /** Gives each repository an entry. A failure is that repository's own, unless no sandbox works. */
  async each<T extends { name: string }>(
    repositories: T[],
    audit: (repository: T) => Promise<RepositoryReport>,
  ): Promise<RepositoryReport[]> {
    const { organisation, onProgress } = this.#options;
    let done = 0;
    const entries = await pLimit(this.#queue.concurrency + READ_AHEAD).map(repositories, async (repository) => {
      if (this.#sandboxFailure) return [];
      const entry = await audit(repository).catch((error) => {
        if (error instanceof NoSandboxError) this.#sandboxFailure = error;
        return unaudited(repository.name, 'error', explainError(error), organisation.source);
      });
      onProgress?.(`Audited ${++done} of ${repositories.length} repositories`);
      return [entry];
    });
    if (this.#sandboxFailure) throw this.#sandboxFailure;
    return entries.flat();
  }

  /** `state` names all that the result depends on in the repository. Without it, the cache is not used. */
  async cached(id: string, state: unknown, audit: () => Promise<AuditResult>): Promise<RepositoryReport> {
    const cache = state === undefined ? undefined : this.#cache;
    const key = [this.#auditorDigest, id, state];
    const entry = await cache?.read(id, key);
    if (entry && (entry.tools === undefined || entry.tools === (await this.#toolsDigest(entry.programs)))) {
      this.#usedSandbox ||= entry.tools !== undefined;
      const stats = { runs: 0, hookCpuMs: 0, ms: 0, cached: true };
      return enforce({ ...entry.report, stats }, entry.policy, this.#today);
    }

    const { report, policy, isStale, hasFailedInstall, programs } = await audit();
    if (cache && !isStale && !hasFailedInstall && report.status !== 'error') {
      const tools = report.stats.runs > 0 ? await this.#toolsDigest(programs) : undefined;
      const stored = { report, policy: { ...policy, baseline: undefined }, tools, programs };
      await cache.write(id, key, stored).catch((error) => {
        if (this.#failedWrites++ === 0) this.#options.onWarning?.(`Could not write to the cache: ${messageOf(error)}`);
      });
    }
    return report;
  }

  async #toolsDigest(programs: string[] | undefined): Promise<string> {
    return (await this.#options.sandbox.identify()).toolsDigest(programs);
  }

  /** Audits a project under its own policy: in the batch's sandbox when its turn comes, or at once in another. */
  async audit(
    project: Project,
    { name, topics, onProgress }: AuditRequest,
    otherSandbox?: Sandbox,
  ): Promise<AuditResult> {
    const policy = await resolvePolicy(this.#options.organisation, { name, topics, files: project });
    const sandbox = otherSandbox ?? this.#options.sandbox;
    const { install } = this.#options;
    const used = this.#cache && new UsedTools(sandbox);
    const target = { project, name, policy, sandbox: used?.sandbox ?? sandbox, onProgress };
    const audit = (): Promise<AuditResult> =>
      withPackages(
        { install, sandbox, onProgress },
        async () => ({ project, ...(await auditWithEvidence(target)) }),
        ({ repository }, { hasFailed }) => ({
          policy,
          report: { ...repository, owners: ownersOf(project) },
          hasFailedInstall: hasFailed,
          programs: used?.programs,
        }),
      );
    return otherSandbox ? audit() : this.enqueue(audit);
  }

  /** Runs an audit once the sandbox has room for it. */
  enqueue<T>(audit: () => Promise<T>): Promise<T> {
    return this.#queue(audit);
  }

  async report(
    entries: RepositoryReport[],
    details: Partial<Pick<Report, 'scope' | 'errors' | 'policy'>> = {},
  ): Promise<Report> {
    const { source, digest } = this.#options.organisation;
    const used =
      this.#usedSandbox || entries.some(({ stats }) => stats.runs > 0)
        ? await this.#options.sandbox.identify()
        : undefined;
    const sandbox = used && { backend: used.backend, image: used.image };
    return buildReport(entries, { policy: { source, digest }, sandbox, ...details });
  }
}
