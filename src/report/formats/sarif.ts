import type { Finding, Place } from '../../core/finding.ts';
import { digest } from '../../core/text/digest.ts';
import { plainPhrase } from '../../core/text/phrase.ts';
import { oneLine, printableJson } from '../../core/text/plain.ts';
import { RULE_IDS, RULES } from '../../rules/index.ts';
import type { Rule } from '../../rules/rule.ts';
import { byImportance } from '../model/order.ts';
import { requiredGuards, shownPolicy, soleRepository } from '../model/queries.ts';
import type { Report, RepositoryReport } from '../model/schema.ts';
import { encodePath, webAddress } from './links.ts';
import { describeStatus } from './summary.ts';
import { describeCalls } from './wording.ts';

const MAX_CALLS = 10;

/** In a SARIF message, brackets make a link and braces a placeholder. */
function message(...lines: string[]): { text: string } {
  const text = lines.map((line) => oneLine(line)).join('\n');
  return { text: text.replace(/[[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}

function location(folder: string, { file, line, column, extent }: Place) {
  // A baseline's file has an absolute path, outside the repository.
  const uri = file.startsWith('/') ? `file://${encodePath(file.replace(/^\/+/, '/'))}` : encodePath(folder + file);
  // Code scanning requires a file and a line, even where no line is at fault or the file is missing.
  const region = extent ? { startLine: 1 } : { startLine: line, startColumn: column };
  return { physicalLocation: { artifactLocation: { uri }, region } };
}

function baselineState({ isNew }: Finding): 'new' | 'unchanged' | undefined {
  if (isNew === undefined) return undefined;
  return isNew ? 'new' : 'unchanged';
}

function descriptor({ id, summary, page, traits }: Rule) {
  return {
    id,
    shortDescription: { text: summary },
    fullDescription: { text: summary },
    help: { text: `${summary} See \`hookproof explain ${id}\`.`, markdown: page },
    properties: { tags: ['security', ...traits.filter((trait) => trait === 'fail-open')] },
  };
}

function result(finding: Finding, repository: RepositoryReport, isSole: boolean) {
  const { rule, severity, registeredAt, repair, reproduce, fingerprint, waiver } = finding;
  const above = isSole ? repository.folder : repository.name.replace(/^\/+/, '');
  const folder = above ? `${above}/` : '';
  const calls = describeCalls(finding).map(({ text }) => `${plainPhrase(text)}.`);
  const stable = isSole ? fingerprint : digest([repository.name, fingerprint]);
  return {
    ruleId: rule,
    ruleIndex: RULE_IDS.indexOf(rule),
    // GitHub ignores `suppressions`, so the level and the text carry a waiver too.
    level: waiver ? 'note' : severity,
    message: message(
      finding.message,
      ...calls.slice(0, MAX_CALLS),
      `Fix: ${repair}`,
      ...(reproduce ? [`Reproduce: \`${reproduce}\``] : []),
      ...(waiver ? [`Waived until ${waiver.expires}: ${waiver.reason}`] : []),
    ),
    locations: [location(folder, finding)],
    relatedLocations: registeredAt && [
      { id: 1, ...location(folder, registeredAt), message: message('The hook is registered here.') },
    ],
    // GitHub's upload action adds `primaryLocationLineHash`, and warns of any that differs from its own.
    partialFingerprints: { 'hookproof/v1': stable },
    baselineState: baselineState(finding),
    suppressions: waiver && [
      { kind: 'external', status: 'accepted', justification: `${waiver.reason} (until ${waiver.expires})` },
    ],
    properties: { repository: repository.name, policy: repository.policy, severity },
  };
}

/** One run. With several repositories, each path starts with its repository's name. */
export function renderSarif(report: Report): string {
  const { repositories, tool, createdAt } = report;
  const sole = soleRepository(report);
  const repositoryUri = webAddress(sole?.url);
  const failures = [
    ...report.errors,
    ...repositories.flatMap((each) => (each.status === 'error' ? [`${each.name}: ${describeStatus(each)}`] : [])),
  ];
  const heldGuards = repositories.flatMap((each) =>
    requiredGuards(each).flatMap(({ id, holdsFrom }) => (holdsFrom ? { repository: each.name, id, holdsFrom } : [])),
  );
  const run = {
    tool: { driver: { name: 'hookproof', version: tool.version, rules: RULES.map(descriptor) } },
    invocations: [
      {
        executionSuccessful: failures.length === 0,
        endTimeUtc: createdAt,
        toolExecutionNotifications: failures.map((text) => ({ level: 'error', message: message(text) })),
      },
    ],
    versionControlProvenance: repositoryUri && [{ repositoryUri, revisionId: sole?.commit }],
    results: repositories.flatMap((repository) =>
      repository.findings.toSorted(byImportance).map((finding) => result(finding, repository, Boolean(sole))),
    ),
    properties: { policy: shownPolicy(report), status: report.status, heldGuards },
  };
  return printableJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}
