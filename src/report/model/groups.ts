// One repository's findings by cause, for people to read. It changes no finding and no status.

import { callKey } from '../../catalogue/calls.ts';
import { groupBy } from '../../core/collections.ts';
import { bySeverity, type EvidenceEntry, type Finding } from '../../core/finding.ts';
import { phraseOf } from '../../core/text/phrase.ts';
import { hasTrait } from '../../rules/index.ts';
import { byImportance } from './order.ts';

/** Findings with one cause. All are new or all are not, all have the same waiver, and none is more severe than `lead`. */
export interface FindingGroup {
  lead: Finding;
  /** The same habit on other hooks or lines, or in other states. For a guard, what else is said of its open calls. */
  related: Finding[];
  /** The guards that it opens. */
  effects: Finding[];
}

type Findings = [Finding, ...Finding[]];

/** Every finding is in exactly one group. The most important group is the first. */
export function groupByCause(findings: Finding[]): FindingGroup[] {
  const sorted = findings.toSorted(byImportance);
  return groupBy(sorted, ({ isNew, waiver }) => JSON.stringify([Boolean(isNew), waiver]))
    .flatMap(groupsOf)
    .sort((a, b) => byImportance(a.lead, b.lead));
}

export function membersOf({ lead, related, effects }: FindingGroup): Finding[] {
  return [lead, ...related, ...effects];
}

/** Of a new finding, only the calls that are new. */
export function callsAtIssue({ evidence, isNew }: Finding): EvidenceEntry[] {
  return evidence.filter((entry) => !isNew || entry.isNew !== false);
}

function groupsOf(findings: Finding[]): FindingGroup[] {
  const gaps = findings.filter(isGap);
  const owners = new Map<Finding, Finding>();
  for (const finding of findings) {
    const owner = isGap(finding) ? causeOf(finding, findings) : gapBehind(finding, gaps);
    if (owner) owners.set(finding, owner);
  }
  const rootOf = (finding: Finding): Finding => {
    const owner = owners.get(finding);
    return owner ? rootOf(owner) : finding;
  };
  return habitsOf(findings.filter((finding) => !owners.has(finding))).map(([lead, ...alike]) => {
    const roots = new Set([lead, ...alike]);
    const owned = [...owners.keys()].filter((finding) => roots.has(rootOf(finding)));
    const related = [...alike, ...owned.filter((finding) => !isGap(finding))].sort(byImportance);
    return { lead, related, effects: owned.filter(isGap) };
  });
}

/** It lists calls of a guard that nothing stops. */
export function isGap(finding: Finding): boolean {
  return hasTrait(finding, 'guard-coverage') && finding.guard !== undefined && finding.hook === undefined;
}

/** If other findings account for all of a gap, the one that accounts for most. */
function causeOf(gap: Finding, findings: Finding[]): Finding | undefined {
  const causes = callsAtIssue(gap).map(({ cause }) =>
    findings.find((each) => each.fingerprint === cause?.fingerprint && hasTrait(each, 'disarms')),
  );
  if (causes.some((cause) => !cause || bySeverity(cause, gap) > 0)) return undefined;
  return groupBy(causes, (cause) => cause).sort((a, b) => b.length - a.length)[0]?.[0];
}

/** A block wins over an approval, so closing the gap ends an approval of its calls too. */
function gapBehind(approval: Finding, gaps: Finding[]): Finding | undefined {
  if (!hasTrait(approval, 'approval')) return undefined;
  const keysOf = ({ evidence }: Finding): string[] => evidence.flatMap(({ call }) => (call ? callKey(call) : []));
  const inProject = gaps.filter(({ project }) => project === approval.project);
  // An error is about its first call, which is required. A warning is about all of them.
  const approved = keysOf(approval).slice(0, approval.severity === 'error' ? 1 : undefined);
  const holders = approved.map((key) => inProject.find((gap) => keysOf(gap).includes(key)));
  const [first] = holders;
  return first && holders.every(Boolean) && bySeverity(first, approval) <= 0 ? first : undefined;
}

/** Each step joins whole groups of the step before, so that no chain of likenesses makes one group of everything. */
function habitsOf(findings: Finding[]): Findings[] {
  const byRule = groupBy(findings, (each) => (isGap(each) ? each.guard : `${each.rule} ${kindOfFix(each)}`));
  const byFix = joined(byRule, ([lead]) => (isGap(lead) ? undefined : lead.repair));
  return joined(byFix, soleHookInStates);
}

/** Joins the groups that have the same key. One with no key stays alone. */
function joined(groups: Findings[], keyOf: (group: Findings) => string | undefined): Findings[] {
  return groupBy(groups, (group) => keyOf(group) ?? group).map((same) => same.flat().sort(byImportance) as Findings);
}

/** A fix without the names in it, which is the same for `chmod +x` on any file. */
export function kindOfFix({ repair }: Finding): string {
  return phraseOf(repair)
    .filter((part) => typeof part === 'string')
    .join('');
}

/** The hook, if all of these say that it fails in some state. */
function soleHookInStates(group: Findings): string | undefined {
  const [{ hook }] = group;
  const failsInState = ({ evidence }: Finding): boolean =>
    evidence.length > 0 && evidence.every(({ condition }) => condition);
  return group.every((each) => each.hook === hook && failsInState(each)) ? hook : undefined;
}
