// What the short formats say about findings that have one cause. Nothing here is escaped yet.

import { getsThrough } from '../../core/call.ts';
import { groupBy, uniqueBy } from '../../core/collections.ts';
import type { Finding, Place } from '../../core/finding.ts';
import { counted, figure, listed, type Phrase, phraseOf } from '../../core/text/phrase.ts';
import { callsAtIssue, type FindingGroup, groupByCause, isGap, kindOfFix } from '../model/groups.ts';
import { initCommandIn } from '../model/printed-commands.ts';
import { isFailing } from '../model/queries.ts';
import type { RepositoryReport } from '../model/schema.ts';
import { countFindings } from './summary.ts';
import { describeLocation } from './wording.ts';

const MAX_PLACES = 6;
const LONG_LIST = /(`[^`]+`)(?:, `[^`]+`){4,}/g;

/** Splits a group's related findings into those that need their own words, and those that a count stands for. */
export function relatedOf({ lead, related }: FindingGroup): { distinct: Finding[]; alike: Finding[] } {
  const kindOf = ({ rule, guard }: Finding): string => `${rule} ${guard}`;
  const saysMore = (finding: Finding): boolean =>
    isFailing(finding) || (finding.severity !== 'note' && needsOwnFix(finding, lead));
  const distinct = uniqueBy([lead, ...related.filter(saysMore)], kindOf).slice(1);
  return { distinct, alike: related.filter((finding) => !distinct.includes(finding)) };
}

/** What cures a guard cures all that is grouped with it. Hooks that fail in several states may need several fixes. */
export function needsOwnFix(finding: Finding, lead: Finding): boolean {
  return finding.hook !== undefined && finding.hook === lead.hook && kindOfFix(finding) !== kindOfFix(lead);
}

/** Such as: 1 error, 2 warnings with this cause, at `a.sh:3, 9`. */
export function describeAlike(alike: Finding[], lead: Finding): Phrase {
  const rules = [...new Set(alike.map(({ rule }) => rule))];
  const named = rules.some((rule) => rule !== lead.rule)
    ? [
        ' (',
        ...listed(
          rules.map((code) => [{ code }]),
          6,
        ),
        ')',
      ]
    : [];
  const places = uniqueBy([lead, ...alike], describeLocation).slice(1);
  const bond = isGap(lead) ? "about this guard's calls" : 'with this cause';
  return [
    `${countFindings(alike)} ${bond}`,
    ...named,
    ...(places.length > 0 ? [', at ', ...describePlaces(places)] : []),
  ];
}

function describePlaces(places: Place[]): Phrase {
  const files = groupBy(places.slice(0, MAX_PLACES), ({ file }) => file).map((inFile): Phrase => {
    const [first = inFile[0], ...rest] = inFile.toSorted((a, b) => a.line - b.line);
    return [{ code: [describeLocation(first), ...rest.map(({ line }) => line)].join(', ') }];
  });
  const more = places.length > MAX_PLACES ? [[`${figure(places.length - MAX_PLACES)} more`]] : [];
  return listed([...files, ...more], Number.POSITIVE_INFINITY);
}

/** One sentence for each guard that the cause opens. */
export function describeEffects({ effects }: FindingGroup): Phrase[] {
  return groupBy(effects, ({ guard }) => guard).map((findings) => {
    const [{ guard = '', severity }] = findings;
    const worst = findings.filter((each) => each.severity === severity);
    const calls = worst.flatMap(callsAtIssue);
    const before = worst.flatMap(({ evidence }) => evidence).length - calls.length;
    const rules = [...new Set(findings.map(({ rule }) => rule))].map((code) => [{ code }]);
    return [
      calls.every(({ cause }) => cause?.proven) ? 'The guard ' : 'This may be why the guard ',
      { code: guard },
      ` lets ${counted(calls.filter(({ verdict }) => getsThrough(verdict)).length, 'call')} through (${severity} `,
      ...listed(rules),
      ').',
      before > 0 ? ` Another ${figure(before)} got through before.` : '',
    ];
  });
}

/** A fix in which a long list of code, such as a guard's deny rules, is cut to its start. `where` has the rest. */
export function shortFix({ repair }: Finding, where: string): Phrase {
  const shortened = (list: string, first: string): string =>
    `${first} and ${figure(list.split('`, `').length - 1)} more (see ${where})`;
  return phraseOf(repair.replace(LONG_LIST, shortened));
}

/** What to do about a repository that fails: its first cause, and the command that helps with it. */
export function describeNextStep({ status, findings }: RepositoryReport): Phrase | undefined {
  const [first, ...rest] = groupByCause(findings)
    .map(({ lead }) => lead)
    .filter(isFailing);
  if (status !== 'fail' || !first) return undefined;
  const init = initCommandIn(first.repair);
  if (init) return ['Run ', { code: init }, ', which installs the starter guard and audits again.'];
  const patch = first.fixCommand ? [' ', { code: first.fixCommand }, ' looks for a patch and tests it.'] : [];
  const then = rest.length > 0 ? ' first.' : ', and audit again.';
  return ['Fix ', { code: first.rule }, ' at ', { code: describeLocation(first) }, then, ...patch];
}
