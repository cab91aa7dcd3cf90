// One cause: what happened, its line, its fix and one command. The rest is folded.

import type { Finding } from '../../../core/finding.ts';
import { counted, phraseOf, plainPhrase } from '../../../core/text/phrase.ts';
import { clip } from '../../../core/text/plain.ts';
import type { FindingGroup } from '../../model/groups.ts';
import type { RepositoryReport } from '../../model/schema.ts';
import { describeAlike, describeEffects, shortFix } from '../group-wording.ts';
import { sourceOf } from '../wording.ts';
import { code, fence, inline, MAX_CODE_LENGTH } from './escape.ts';
import { evidenceOf, headingOf, place, shortFinding } from './finding.ts';
import template from './group.md.hbs';

const MAX_CHANGED_LINES = 6;
const MAX_SOURCE_LENGTH = 120;
const MAX_FOLDED = 30;

/** In one line, for notes and where room is short. */
export function shortGroup(group: FindingGroup, repository: RepositoryReport): string {
  const { lead, related } = group;
  const also = related.length > 0 ? [inline(['Also ', ...describeAlike(related, lead), '.'])] : [];
  return [shortFinding(lead, repository), ...describeEffects(group).map(inline), ...also].join(' ');
}

export function fullGroup(group: FindingGroup, repository: RepositoryReport): string {
  const { lead, related, effects } = group;
  const { registeredAt, repair, patch, reproduce = '' } = lead;
  const change = changedLines(patch);
  const source = sourceOf(lead);
  const shownSource = source && !change?.includes(source) ? `: ${code(clip(source, MAX_SOURCE_LENGTH))}` : '';
  const fix = shortFix(lead, 'the details');
  // A command that is cut short would run something else.
  const isCommandShort = reproduce.length <= MAX_CODE_LENGTH;
  const tested = change ? ' This patch was tested:' : ' A tested patch is in the details.';
  const facts = [
    `**Where:** ${place(repository, lead)}${shownSource}`,
    effects.length > 0 && `**Effect:** ${describeEffects(group).map(inline).join(' ')}`,
    related.length > 0 && `**Also:** ${inline(describeAlike(related, lead))}`,
    reproduce && isCommandShort && `**Reproduce:** ${code(reproduce)}`,
    `**Fix:** ${inline(fix)}${patch ? tested : ''}`,
  ];

  const { calls, runs } = evidenceOf(lead, repository);
  const others = [...effects, ...related];
  const more = [
    registeredAt && `The hook is registered at ${place(repository, registeredAt)}.`,
    plainPhrase(fix) !== repair && `**The whole fix:** ${inline(phraseOf(repair))}`,
    patch && `The patch, for \`git apply\`:\n\n${patchBlock(patch)}`,
    !isCommandShort && `To reproduce it:\n\n${fence(reproduce, 'sh')}`,
    ...others.slice(0, MAX_FOLDED).map((finding) => foldedFinding(finding, group, repository)),
    others.length > MAX_FOLDED &&
      `The JSON report has ${counted(others.length - MAX_FOLDED, 'more finding')} with this cause.`,
  ].filter(Boolean);

  return template({
    heading: headingOf(lead),
    facts: facts.filter(Boolean),
    change: change && fence(change, 'diff'),
    hasMore: calls.length + runs.length + more.length > 0,
    foldTitle: others.length > 0 ? `Details, and ${counted(others.length, 'more finding')} with this cause` : 'Details',
    calls,
    runs,
    more,
  }).trimEnd();
}

/** An effect needs no fix of its own. */
function foldedFinding(finding: Finding, { lead, effects }: FindingGroup, repository: RepositoryReport): string {
  const { repair, patch } = finding;
  const fix = effects.includes(finding) || repair === lead.repair ? '' : ` ${inline(phraseOf(repair))}`;
  const ownPatch = patch && patch !== lead.patch ? `\n\n${patchBlock(patch)}` : '';
  return shortFinding(finding, repository) + fix + ownPatch;
}

function patchBlock(patch: string): string {
  return fence(patch.replace(/\n$/, ''), 'diff');
}

/** The lines that a patch removes and adds, if they are few and say all that it does. */
function changedLines(patch = ''): string | undefined {
  const [header = '', ...hunks] = patch.split(/^@@.*\n/m);
  const lines = hunks.flatMap((hunk) => hunk.split('\n')).filter((line) => /^[-+]/.test(line));
  const doesMore = /^(old mode|new file|rename)/m.test(header) || (patch.match(/^diff --git /gm)?.length ?? 0) > 1;
  return lines.length > 0 && lines.length <= MAX_CHANGED_LINES && !doesMore ? lines.join('\n') : undefined;
}
