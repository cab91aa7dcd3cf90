import type { Finding } from '../../core/finding.ts';
import { digest } from '../../core/text/digest.ts';
import { plainPhrase } from '../../core/text/phrase.ts';
import { oneLine, printableJson } from '../../core/text/plain.ts';
import { RULE_IDS, RULES } from '../../rules/index.ts';
import { byImportance } from '../model/order.ts';
import { soleRepository } from '../model/queries.ts';
import type { Report, RepositoryReport } from '../model/schema.ts';
import { encodePath, webAddress } from './links.ts';
import { describeOutcome } from './summary.ts';
import { describeEvidence, evidenceOf } from './wording.ts';

const MAX_CALLS = 10;

/** In a SARIF message, brackets make a link and braces a placeholder. */
function message(...lines: string[]): { text: string } {
  const text = lines.map((line) => oneLine(line)).join('\n');
  return { text: text.replace(/[[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}

function location(folder: string, { file, line, column }: { file: string; line: number; column?: number }) {
  // A baseline's file is absolute, and in no repository.
  const uri = file.startsWith('/') ? `file://${encodePath(file.replace(/^\/+/, '/'))}` : encodePath(folder + file);
  return { physicalLocation: { artifactLocation: { uri }, region: { startLine: line, startColumn: column } } };
}

function result(finding: Finding, repository: RepositoryReport, isSole: boolean) {
  const { rule, severity, registeredAt, repair, reproduce, fingerprint, waiver, isNew } = finding;
  const folder = isSole ? '' : `${repository.name.replace(/^\/+/, '')}/`;
  const calls = evidenceOf(finding).map((entry) => `${plainPhrase(describeEvidence(entry))}.`);
  const stable = isSole ? fingerprint : digest([repository.name, fingerprint]);
  return {
    ruleId: rule,
    ruleIndex: RULE_IDS.indexOf(rule),
    // GitHub ignores `suppressions`, so the level and the text carry a waiver too.
    level: waiver ? 'note' : severity,
    message: message(
      finding.message,
      ...calls.slice(0, MAX_CALLS),
      `Repair: ${repair}`,
      ...(reproduce ? [`Reproduce: \`${reproduce}\``] : []),
      ...(waiver ? [`Waived until ${waiver.expires}: ${waiver.reason}`] : []),
    ),
    locations: [location(folder, finding)],
    relatedLocations: registeredAt && [
      { id: 1, ...location(folder, registeredAt), message: message('The hook is registered here.') },
    ],
    partialFingerprints: { 'hookproof/v1': stable, primaryLocationLineHash: stable },
    baselineState: isNew === undefined ? undefined : isNew ? 'new' : 'unchanged',
    suppressions: waiver && [
      { kind: 'external', status: 'accepted', justification: `${waiver.reason} (until ${waiver.expires})` },
    ],
    properties: { repository: repository.name, policy: repository.policy, severity },
  };
}

/** One run. With several repositories, each path starts with its repository's name. */
export function renderSarif(report: Report): string {
  const { repositories, tool, policy, createdAt } = report;
  const sole = soleRepository(report);
  const repositoryUri = webAddress(sole?.url);
  const failures = [
    ...report.errors,
    ...repositories.flatMap((each) => (each.status === 'error' ? [`${each.name}: ${describeOutcome(each)}`] : [])),
  ];
  const rules = RULES.map(({ id, summary, page: markdown }) => {
    return {
      id,
      shortDescription: { text: summary },
      fullDescription: { text: summary },
      help: { text: `${summary} See \`hookproof explain ${id}\`.`, markdown },
      properties: { tags: ['security'] },
    };
  });
  const run = {
    tool: { driver: { name: 'hookproof', version: tool.version, rules } },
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
    properties: { policy: sole?.policy ?? policy.source, status: report.status },
  };
  return printableJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}
