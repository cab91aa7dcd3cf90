// Audits the examples in each rule's README.md, so that every rule has a sample that trips it.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { RULES } from '../../src/rules/index.ts';
import { auditSample, problemsIn, rulesOf } from './support.ts';

function filesIn(section) {
  const blocks = section.matchAll(/^`(.+)`\n\n```\w+\n([\s\S]*?)^```/gm);
  return Object.fromEntries([...blocks].map(([, name, content]) => [name, content]));
}

describe.concurrent.for(RULES)('the page of $id', ({ id, summary, page }) => {
  const [broken, fixed] = page.split('\n## Fixed\n').map(filesIn);

  test('begins with the id and the summary', () => {
    const [title, firstParagraph] = page.split('\n\n');
    expect([title, firstParagraph.replaceAll('\n', ' ')]).toEqual([`# ${id}`, summary]);
  });

  test('is in the index, with the summary', () => {
    const row = `| [${id}](../../src/rules/${id}/README.md) | ${summary} |`;
    expect(readFileSync('docs/rules/README.md', 'utf8')).toContain(row);
  });

  test('has an example that trips the rule', async () => {
    expect(rulesOf((await auditSample(broken)).findings)).toContain(id);
  });

  test('has a fix that works', async () => {
    const report = await auditSample({ ...broken, ...fixed });
    const left = report.findings.filter(({ rule }) => rule === id);
    // No short example stops every spelling of a call.
    expect(id === 'guard-gap' ? left.filter(({ severity }) => severity === 'error') : left).toEqual([]);
    expect(problemsIn(report)).toEqual([]);
  });
});
