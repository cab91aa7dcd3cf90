import { variantsOf } from '../catalogue/variants.ts';
import type { Location } from '../core/location.ts';
import { namesRepository } from '../core/text/patterns.ts';
import { loosenings } from './loosening.ts';
import {
  type KnownRule,
  type Override,
  POLICY_FILE,
  type Policy,
  type PolicyFile,
  type PolicyNotice,
  type Setting,
} from './types.ts';

export interface RepositoryIdentity {
  name: string;
  /** Absent where they are not known, as for a local folder. */
  topics?: string[];
}

/** Applies everything in a file: the organisation's, or the repository's when no other is named. */
export function applyAll(policy: Policy, file: PolicyFile, repository: RepositoryIdentity): Policy {
  const overrides = file.overrides.filter((override) => selects(override, repository));
  const undecided = repository.topics ? [] : file.overrides.filter((each) => !overrides.includes(each));
  const notices = undecided
    .filter(({ topics }) => topics.length > 0)
    .map(({ location }) => ({
      ...location,
      message: "This override is not applied: the repository's topics are not known here.",
    }));
  const overriddenAt = overrides.map(({ location }) => location);
  const source = policy.source + atLines('overridden', overriddenAt);
  return settingsFor(file, repository).reduce(applySetting, { ...policy, source, notices });
}

/** Applies a repository's file under an organisation's. A loosening that is not allowed gets a notice instead. */
export function applyAllowed(
  policy: Policy,
  file: PolicyFile,
  repository: RepositoryIdentity,
  { mayLoosen, rules }: { mayLoosen: string[]; rules: readonly KnownRule[] },
): Policy {
  const notices: PolicyNotice[] = [];
  for (const [key, part] of Object.entries({ baseline: file.baseline, 'repositories-may-loosen': file.mayLoosen })) {
    if (part)
      notices.push({ ...part.location, message: `\`${key}\` is ignored: only the organisation's policy can set it.` });
  }

  let result = policy;
  for (const setting of settingsFor(file, repository)) {
    const { key, location } = setting;
    const isAllowed = mayLoosen.some((allowed) => key === allowed || key.startsWith(`${allowed}.`));
    const [loosening] = isAllowed ? [] : loosenings(policy, applySetting(policy, setting), rules);
    if (loosening === undefined) {
      result = applySetting(result, isAllowed ? setting : keepingVariants(policy, setting));
    } else {
      const effect = loosening.replace(/^\w/, (initial) => initial.toLowerCase());
      const message = `\`${key}\` is ignored: the organisation does not let a repository loosen it. It would mean that ${effect}`;
      notices.push({ ...location, message });
    }
  }
  notices.sort((a, b) => a.line - b.line);
  const source = `${policy.source} + ${POLICY_FILE}${atLines('loosening refused', notices)}`;
  return { ...result, source, notices: [...policy.notices, ...notices] };
}

/** In a repository's own file, a waiver that names another repository can never apply. */
export function waiversForOthers({ settings }: PolicyFile, { name }: RepositoryIdentity): PolicyNotice[] {
  return settings
    .flatMap(({ change }) => change.waivers ?? [])
    .filter(({ repository = '*' }) => !namesRepository(repository, name))
    .map(({ rule, repository, location }) => ({
      ...location,
      message: `The waiver for \`${rule}\` has no effect: it names \`${repository}\`, and this is \`${name}\`.`,
    }));
}

/** Which variants are derived depends on all of a guard's calls, so a repository that adds one could displace some. */
function keepingVariants({ ownGuards }: Policy, setting: Setting): Setting {
  const defined = setting.change.ownGuards?.[0];
  const inherited = ownGuards.find(({ id }) => id === defined?.id);
  if (!defined || !inherited) return setting;
  return { ...setting, change: { ...setting.change, ownGuards: [{ ...defined, variants: variantsOf(inherited) }] } };
}

const MAX_LINES_NAMED = 5;

/** For a policy's name, such as ` (overridden at lines 3, 9)`. */
function atLines(what: string, locations: Location[]): string {
  const lines = [...new Set(locations.map(({ line }) => line))];
  const named = lines.slice(0, MAX_LINES_NAMED).join(', ') + (lines.length > MAX_LINES_NAMED ? ', …' : '');
  return named && ` (${what} at ${lines.length > 1 ? 'lines' : 'line'} ${named})`;
}

function selects({ repositories, topics }: Override, repository: RepositoryIdentity): boolean {
  return (
    repositories.some((pattern) => namesRepository(pattern, repository.name)) ||
    (repository.topics ?? []).some((topic) => topics.includes(topic.toLowerCase()))
  );
}

function settingsFor(file: PolicyFile, repository: RepositoryIdentity): Setting[] {
  const overrides = file.overrides.filter((override) => selects(override, repository));
  return [file, ...overrides]
    .flatMap(({ settings }) => settings)
    .filter(({ change }) => namesRepository(change.waivers?.[0]?.repository ?? '*', repository.name));
}

/** Single values replace, and lists add up. A guard is required from the moment it is first defined. */
function applySetting(policy: Policy, { change }: Setting): Policy {
  const defined = change.ownGuards?.[0];
  return {
    ...policy,
    ...change,
    guards: { ...(defined && { [defined.id]: 'required' }), ...policy.guards, ...change.guards },
    ownGuards: defined ? [...policy.ownGuards.filter(({ id }) => id !== defined.id), defined] : policy.ownGuards,
    severities: { ...policy.severities, ...change.severities },
    budgets: { ...policy.budgets, ...change.budgets },
    waivers: change.waivers ? [...policy.waivers, ...change.waivers] : policy.waivers,
    scenarios: change.scenarios ? [...policy.scenarios, ...change.scenarios] : policy.scenarios,
    eventScenarios: [...policy.eventScenarios, ...(change.eventScenarios ?? [])],
    projects: change.projects ? [...new Set([...policy.projects, ...change.projects])] : policy.projects,
    exclude: change.exclude ? [...new Set([...policy.exclude, ...change.exclude])] : policy.exclude,
  };
}
