import { counted, phraseOf } from '../../../core/text/phrase.ts';
import { clip } from '../../../core/text/plain.ts';
import { shownPolicy, shownStatus, soleRepository } from '../../model/queries.ts';
import type { Report } from '../../model/schema.ts';
import {
  countChanges,
  describeAgainst,
  describeChange,
  describeMethod,
  describeStatus,
  describeTime,
  describeTotals,
} from '../summary.ts';
import { STATUS_ICONS } from '../wording.ts';
import { code, fence, inline, link, withLinks } from './escape.ts';
import { fit } from './fit.ts';
import { organisationBody } from './organisation.ts';
import page from './page.md.hbs';
import { repositoryBody } from './repository.ts';

export interface MarkdownOptions {
  /** A `summary` has the tables. An `issue` has no date, count of runs or comparison, which change with every scan. */
  purpose: 'comment' | 'summary' | 'issue';
  maxBytes?: number;
  /** Where the whole report is. */
  moreUrl?: string;
}

const MAX_ERRORS = 5;
const TITLES = {
  pass: 'the policy is met',
  fail: 'the policy is not met',
  error: 'the audit could not be completed',
  'not-applicable': 'the policy does not apply',
};

/** A reason of several lines, such as the errors in a policy, keeps its line breaks. */
function explanation(text: string): string {
  return text.includes('\n') ? `\n\n${fence(clip(text, 3000))}` : ` ${inline(phraseOf(clip(text, 600)))}`;
}

function opening(report: Report, purpose: MarkdownOptions['purpose']): { title: string; summary: string } {
  const sole = soleRepository(report);
  const status = shownStatus(report);
  const heading = (text: string): string => `${STATUS_ICONS[status]} hookproof: ${text}`;
  if (!sole) {
    const owner = report.scope?.owner ? ` in ${code(report.scope.owner)}` : '';
    const changes = countChanges(report.repositories);
    return {
      title: heading(TITLES[status] + owner),
      summary: `**${describeTotals(report)}**${changes ? ` Findings: ${changes}.` : ''}`,
    };
  }

  const help = sole.contact && !sole.reason ? ` **Help:** ${withLinks(sole.contact)}` : '';
  const summary = `${purpose === 'summary' ? `In ${code(sole.name)}:` : '**Result:**'}${explanation(describeStatus(sole))}${help}`;
  if (!sole.change || status === 'error') return { title: heading(TITLES[status]), summary };
  return {
    title: heading(`this change ${inline(describeChange(sole, sole.change))}`),
    summary,
  };
}

export function renderMarkdown(audited: Report, options: MarkdownOptions): string {
  const { purpose, maxBytes = Number.POSITIVE_INFINITY, moreUrl } = options;
  const uncompared = audited.repositories.map((repository) => ({ ...repository, change: undefined }));
  const report = purpose === 'issue' ? { ...audited, scope: undefined, repositories: uncompared } : audited;
  const sole = soleRepository(report);
  const body = sole ? repositoryBody(sole, purpose === 'summary') : organisationBody(report);

  const rest = moreUrl
    ? link('See the whole report', moreUrl)
    : 'For the rest, render the JSON report with `hookproof report`';
  const against = sole?.change ? [', against ', { code: describeAgainst(sole.change) }] : [];
  const method =
    purpose === 'issue'
      ? `Policy: ${code(shownPolicy(report))}.`
      : inline([...describeMethod(report), ` Audited ${describeTime(report.createdAt)}`, ...against, '.']);
  const frame = {
    ...opening(report, purpose),
    errors: report.errors.slice(0, MAX_ERRORS).map(explanation),
    method: purpose === 'comment' && moreUrl ? `${method} ${link('Details', moreUrl)}` : method,
    rest: `${rest}.`,
  };

  const fitted = fit(
    body.tiers,
    (sections, { omitted, shortened }) => {
      const left = omitted + Math.max(0, report.errors.length - MAX_ERRORS);
      const cuts = [
        left > 0 && `${counted(left, 'item')} left out`,
        shortened > 0 && `${counted(shortened, 'finding')} shortened`,
      ];
      return page({ ...frame, body: body.render(sections), cut: cuts.filter(Boolean).join(', ') });
    },
    maxBytes,
  );
  const titleOnly = `## ${STATUS_ICONS[report.status]} hookproof: ${report.status}\n`;
  return [fitted, `${titleOnly}\n${rest}.\n`, titleOnly].find((text) => Buffer.byteLength(text) <= maxBytes) ?? '';
}
