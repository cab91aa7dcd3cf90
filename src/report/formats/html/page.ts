import { createHash } from 'node:crypto';
import { counted, figure, type Phrase } from '../../../core/text/phrase.ts';
import { printable } from '../../../core/text/plain.ts';
import { rankedActions } from '../../model/actions.ts';
import { byUrgency } from '../../model/order.ts';
import { countRuns, isAudited, shownPolicy, shownStatus, soleRepository } from '../../model/queries.ts';
import type { Report, RepositoryReport } from '../../model/schema.ts';
import { describePlatforms, describeRemoved, describeStatus, describeTime, describeTotals } from '../summary.ts';
import actions from './actions.hbs';
import script from './browser/main.ts?script';
import changes from './changes.hbs';
import { changesView } from './changes.ts';
import contact from './contact.hbs';
import evidence from './evidence.hbs';
import { evidenceView } from './evidence.ts';
import finding from './finding.hbs';
import table from './heat-map.css.hbs';
import heatMap from './heat-map.hbs';
import { heatMapView } from './heat-map.ts';
import layout from './layout.css.hbs';
import names from './names.hbs';
import { contactOf, statusOf } from './names.ts';
import overview from './overview.hbs';
import { actionsView, overviewView } from './overview.ts';
import page from './page.hbs';
import phone from './phone.css.hbs';
import print from './print.css.hbs';
import prose from './prose.hbs';
import risks from './risks.hbs';
import { risksView } from './risks.ts';
import theme from './theme.css.hbs';
import waivers from './waivers.hbs';
import { waiversView } from './waivers.ts';

const MAX_ACTIONS = 6;

/** Handlebars leaves a value with `toHTML` as it is: prose.hbs has escaped it. */
function marked(phrase: Phrase): { toHTML(): string } {
  const html = prose(
    phrase.map((part) => (typeof part === 'string' ? { text: part } : { text: part.code, isCode: true })),
  );
  return { toHTML: () => html };
}

/** Renders each repository to one flat string. Keeping the pieces of every row would slow down garbage collection. */
function renderEvidence(repository: RepositoryReport): { toHTML(): string } {
  const html = printable(
    evidence(evidenceView(repository), { helpers: { prose: marked }, partials: { contact, finding } }),
  );
  return { toHTML: () => html };
}

function hashOf(source: string): string {
  return `sha256-${createHash('sha256').update(source).digest('base64')}`;
}

function factsOf(report: Report): { label: string; value: Phrase }[] {
  const { repositories, scope, policy, sandbox, tool, createdAt } = report;
  const removed = describeRemoved(report);
  const runs = countRuns(report);
  const cached = repositories.filter(({ stats }) => stats.cached).length;
  const layered = repositories.filter((repository) => repository.policy !== policy.source).length;
  const sentences = (...parts: unknown[]): string => parts.filter(Boolean).join(' ');
  const audited = sentences(
    `${counted(repositories.length, 'repository', 'repositories')}${scope?.owner ? ` of ${scope.owner}` : ''}.`,
    scope && `${figure(scope.listed)} were listed, and filters excluded ${figure(scope.filteredOut)}.`,
    scope?.shard && `This is only shard ${scope.shard.index} of ${scope.shard.of}.`,
  );
  const work = sentences(
    `${counted(runs, 'hook run')}${sandbox ? ` in ${sandbox.backend}` : ''}.`,
    sandbox?.image && `The image was ${sandbox.image}.`,
    cached && `${counted(cached, 'unchanged result')} came from the cache.`,
  );
  const own = layered
    ? ` In ${counted(layered, 'repository', 'repositories')} it has more layers, which the evidence names.`
    : '';
  return [
    { label: 'What', value: removed ? [audited, ' ', ...removed] : [audited] },
    { label: 'When', value: [describeTime(createdAt)] },
    { label: 'Policy', value: [{ code: policy.source }, ', digest ', { code: policy.digest.slice(0, 12) }, `.${own}`] },
    { label: 'How', value: [sentences(work, describePlatforms(report))] },
    { label: 'Tool', value: [`hookproof ${tool.version}. Verdicts are modelled on Claude Code ${tool.claudeCode}.`] },
  ];
}

function headingStatus(report: Report): { key: string; label: string } {
  const key = shownStatus(report);
  if (key === 'error') return { key, label: 'incomplete' };
  return key === 'not-applicable' && !soleRepository(report) ? { key, label: 'nothing audited' } : statusOf(key);
}

/**
 * One file that needs no network, and can be read without its script. Each repository's evidence is in a
 * `<noscript>`, which a browser with scripts keeps as text until it is opened: that keeps a large report quick.
 */
export function renderHtml(report: Report): string {
  const sole = soleRepository(report);
  const repositories = report.repositories.toSorted(byUrgency);
  const ranked = sole ? [] : rankedActions(repositories, MAX_ACTIONS);
  const contacts = new Set(repositories.filter(isAudited).map((each) => each.contact));
  const style = [theme, layout, table, phone, print].map((sheet) => sheet({})).join('');
  const view = {
    title: sole?.name ?? report.scope?.owner ?? counted(repositories.length, 'repository', 'repositories'),
    status: headingStatus(report),
    summary: sole ? describeStatus(sole) : describeTotals(report),
    time: describeTime(report.createdAt),
    policy: shownPolicy(report),
    errors: report.errors,
    contact: contacts.size === 1 && contactOf([...contacts][0]),
    hasResults: repositories.some(isAudited),
    overview: overviewView(repositories, sole),
    changes: changesView(report, repositories),
    actions: actionsView(ranked, repositories),
    waivers: waiversView(report),
    heatMap: heatMapView(repositories, ranked, Boolean(sole)),
    risks: risksView(report, repositories),
    facts: factsOf(report),
    style,
    script,
    styleHash: hashOf(style),
    scriptHash: hashOf(script),
  };
  const helpers = { prose: marked, evidence: renderEvidence };
  return printable(
    page(view, { helpers, partials: { overview, changes, actions, waivers, heatMap, risks, names, contact } }),
  );
}
