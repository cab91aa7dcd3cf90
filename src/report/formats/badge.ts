import { digest } from '../../core/text/digest.ts';
import { namesRepository } from '../../core/text/patterns.ts';
import { figure } from '../../core/text/phrase.ts';
import { oneLine, printableJson } from '../../core/text/plain.ts';
import { hasTrait } from '../../rules/index.ts';
import { countStatuses, isFailing, requiredGuards, shownPolicy, soleRepository } from '../model/queries.ts';
import type { Report, RepositoryReport } from '../model/schema.ts';
import { inShard } from '../model/shard.ts';
import template from './badge.svg.hbs';

const LABEL = 'hookproof';
export const REPOSITORIES = 'repositories';
const COLOURS = { green: '1a7f37', amber: '9a6700', red: 'cf222e', grey: '6e7781' };

interface Badge {
  message: string;
  colour: keyof typeof COLOURS;
}

/** What a reader should know about a repository that passes. */
function caveatOf(repository: RepositoryReport): string | undefined {
  const { findings } = repository;
  const required = requiredGuards(repository);
  if (required.some(({ status }) => status === 'unverified')) return 'unverified';
  if (findings.some(isFailing)) return 'known errors';
  if (findings.some(({ waiver, severity }) => waiver && severity === 'error')) return 'passing with waivers';
  if (required.some(({ status }) => status !== 'held')) return 'guards not held';
  const isUnverified = findings.some((finding) => finding.severity !== 'note' && hasTrait(finding, 'unobserved'));
  return isUnverified ? 'unverified' : undefined;
}

function repositoryBadge(repository: RepositoryReport): Badge {
  if (repository.status === 'error') return { message: 'not audited', colour: 'amber' };
  if (repository.status === 'not-applicable') return { message: 'not applicable', colour: 'grey' };
  if (repository.status === 'fail') return { message: 'failing', colour: 'red' };
  const message = caveatOf(repository);
  return message ? { message, colour: 'amber' } : { message: 'passing', colour: 'green' };
}

function overallBadge(report: Report): Badge {
  const sole = soleRepository(report);
  if (report.errors.length > 0 || report.scope?.shard) return { message: 'incomplete', colour: 'amber' };
  if (sole) return repositoryBadge(sole);

  const { pass, fail, error } = countStatuses(report.repositories);
  if (pass + fail + error === 0) return { message: 'not applicable', colour: 'grey' };
  const withCaveats = report.repositories.filter((each) => each.status === 'pass' && caveatOf(each)).length;
  const caveats = withCaveats > 0 ? `, ${figure(withCaveats)} with caveats` : '';
  const message = `${figure(pass)}/${figure(pass + fail + error)} passing${caveats}`;
  if (fail > 0) return { message, colour: 'red' };
  return { message, colour: error + withCaveats > 0 ? 'amber' : 'green' };
}

/** Widths are estimated for Verdana; `textLength` then fits any font to them. */
function box(text: string, left: number) {
  const narrow = text.replace(/[^ ,/fijlrt]/g, '').length;
  const length = Math.round((text.length - narrow) * 6.8 + narrow * 3.9);
  return { text, length, width: length + 12, middle: left + 6 + length / 2 };
}

function svg({ message: text, colour }: Badge, policy: string): string {
  const label = box(LABEL, 0);
  const message = box(text, label.width);
  const detail = `policy: ${oneLine(policy, 200)}`;
  return template({ label, message, detail, width: label.width + message.width, colour: COLOURS[colour] });
}

export function renderBadge(report: Report): string {
  return svg(overallBadge(report), shownPolicy(report));
}

/** `owner/name` as it is. Any other name is flattened and given a digest, so that it cannot leave the folder or clash. */
function badgePath(name: string): string {
  const segments = name.split('/');
  const isPlain = segments.length <= 2 && segments.every((segment) => /^(?!\.+$|\.git$)[\w.-]{1,100}$/i.test(segment));
  return isPlain ? name : `${name.replace(/\W+/g, '_').slice(-80)}-${digest(name).slice(0, 8)}`;
}

const REMOVED: Badge = { message: 'not in the audit', colour: 'grey' };

function* filesOf(stem: string, badge: Badge, policy: string): Generator<[path: string, text: string]> {
  const { message, colour } = badge;
  yield [`${stem}.svg`, svg(badge, policy)];
  yield [`${stem}.json`, printableJson({ schemaVersion: 1, label: LABEL, message, color: COLOURS[colour] })];
}

/** By relative path: an SVG and a shields.io endpoint for the whole report, and for each repository. */
export function* badgeFiles(report: Report): Generator<[path: string, text: string]> {
  yield* filesOf('badge', overallBadge(report), shownPolicy(report));
  for (const repository of report.repositories) {
    yield* filesOf(`${REPOSITORIES}/${badgePath(repository.name)}`, repositoryBadge(repository), repository.policy);
  }
}

/**
 * Grey badges for the repositories that have left: those that a comparison names, and those with one of the `existing`
 * files. A report speaks only for its own owner and shard, and that of one repository for no other.
 */
export function* removedBadgeFiles(report: Report, existing: string[]): Generator<[path: string, text: string]> {
  const { repositories, departed = [], scope, policy } = report;
  const isInScope = (name: string): boolean =>
    (scope?.owner ? name.includes('/') && namesRepository(`${scope.owner}/*`, name) : true) &&
    inShard(name, scope?.shard);
  const speaksForOthers = scope !== undefined || repositories.length > 1;
  const names = [
    ...[...departed.map(({ name }) => name), ...repositories.flatMap(({ renamedFrom }) => renamedFrom ?? [])].map(
      badgePath,
    ),
    ...existing
      .flatMap((file) => /^(.+)\.(svg|json)$/.exec(file)?.[1] ?? [])
      .filter((name) => speaksForOthers && isInScope(name)),
  ];
  const present = new Set(repositories.map(({ name }) => badgePath(name)));
  for (const name of new Set(names)) {
    if (!present.has(name)) yield* filesOf(`${REPOSITORIES}/${name}`, REMOVED, policy.source);
  }
}

/** Whether hookproof wrote this text as a badge. */
export function isOwnBadge(text: string): boolean {
  return /^<svg [^>]*aria-label="hookproof: |^\{\s*"schemaVersion": 1,\s*"label": "hookproof",/.test(text);
}
