import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULE_IDS, ruleById } from '../../src/rules/index.ts';
import { audit, faultsIn } from '../support/audit.ts';

function filesIn(section) {
  const blocks = section.matchAll(/^`(.+)`\n\n```\w+\n([\s\S]*?)^```/gm);
  return Object.fromEntries([...blocks].map(([, name, content]) => [name, content]));
}

test.concurrent.for(RULE_IDS)('the page of %s shows the fault, and a repair that works', async (rule) => {
  const [broken, mended] = ruleById(rule).page.split('## Mended').map(filesIn);

  expect((await audit(broken)).findings.map((finding) => finding.rule)).toContain(rule);

  const after = await audit({ ...broken, ...mended });
  const remaining = after.findings.filter((finding) => finding.rule === rule);
  expect(rule === 'guard-gap' ? remaining.filter(({ severity }) => severity === 'error') : remaining).toEqual([]);
  expect(faultsIn(after).map(({ message }) => message)).toEqual([]);
});

test('the index lists every rule with its summary', () => {
  const index = readFileSync('docs/rules/README.md', 'utf8');
  for (const rule of RULE_IDS)
    expect(index).toContain(`| [${rule}](../../src/rules/${rule}/README.md) | ${ruleById(rule).summary} |`);
});
