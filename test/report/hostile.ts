import fc from 'fast-check';
import { comparedOrganisation, gap, pullRequest, WAIVER, wrongExit } from './samples.ts';

export const TRICKS = [
  ...['\x1b[2J', '\x9b', '\u202e', '\u2066', '\u200d', '\u2028', '\ud800', '\0', '\r', '\n', '\n\n', '\t', ' ', '    '],
  ...['::error::x', ':', '::', '##[group]', '#', '[', ']', '(', ')', '!', '.', '1.', '-', '---', '>', '\\', '|', '\\|'],
  ...['@octocat', '#12', 'GH-12', 'www.example.com', 'www', 'https://example.com', 'a@example.com', '[a](b)', '[^1]'],
  ...['`', '``', '```', '~~~', '~~', '*', '_', '$x$', ':smile:', '&#64;a', '<!--', '</details>', '=1+1', ';', ',', '"'],
  ...['</noscript>', '</script>', '</title>', '<img src=x onerror=alert(1)>', "'", '{{x}}', 'word', '日本語'],
];

export const hostileText = fc
  .array(fc.oneof({ arbitrary: fc.constantFrom(...TRICKS), weight: 6 }, fc.string({ unit: 'binary', maxLength: 3 })), {
    maxLength: 6,
  })
  .map((parts) => parts.join(''));

/** Fields that the schema holds to a list or a form. Every other string is replaced. */
const FIXED =
  'status createdAt rule severity level verdict kind ending result active state from backend scenario url'.split(' ');

/** A report that uses every part of the format, with these texts in turn in every free field. */
export function hostileReport(texts, many) {
  const report = pullRequest();
  const [repository] = report.repositories;
  repository.findings.push(gap(['ls'], { waiver: WAIVER }), gap(['ls'], { severity: 'note' }));
  repository.waivers = [{ ...WAIVER, file: 'a', guard: 'b', state: 'active' }];
  repository.contact = 'a';
  repository.findings.push(wrongExit({ line: 9 }));
  repository.nestedProjects = [{ path: 'apps/api', audited: false }];
  repository.policyNotices = [{ file: 'a', line: 1, message: 'b' }];
  Object.assign(repository, { owners: ['a'], topics: ['b'], contact: 'c', renamedFrom: 'd', restsOnBaseline: ['e'] });
  if (many) {
    const { repositories, scope } = comparedOrganisation();
    report.repositories.push(...repositories.slice(0, 3));
    Object.assign(report, { scope, errors: ['a'], status: 'error' });
  }
  let used = 0;
  return JSON.parse(JSON.stringify(report), (key, value) =>
    typeof value === 'string' && !FIXED.includes(key) ? texts[used++ % texts.length] : value,
  );
}
