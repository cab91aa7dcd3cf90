// Audits whole repositories, each with a hook that works or one that only seems to. test/README.md explains the format.
import { execSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { loadPolicy } from '../../src/commands/load-policy.ts';
import { tryAndExplain, tryCalls } from '../../src/commands/try/try.ts';
import { resolvePolicy } from '../../src/policy/resolve.ts';
import { auditTarget, targetOf } from '../support/audit.ts';
import { scratchFolder, writeFiles } from '../support/repository.ts';

async function targetIn(sample, changes = {}) {
  const { name = 'shop', policy, policyFiles, files, ignored = {}, numbered = {}, needsGit, setup } = sample;
  const long = Object.entries(numbered).map(([file, { line, count }]) => [
    file,
    Array.from({ length: count }, (_, index) => `${line.replaceAll('N', index)}\n`).join(''),
  ]);
  const all = Object.entries({
    ...files,
    ...Object.fromEntries(long),
    ...(needsGit ? {} : ignored),
    ...changes,
  }).filter(([, file]) => file !== null);
  const target = await targetOf(Object.fromEntries(all), {}, name);
  if (needsGit) writeFiles(target.project.root, ignored);
  if (needsGit && setup) execSync(setup, { cwd: target.project.root });
  const folder = scratchFolder();
  writeFiles(folder, { ...policyFiles, 'policy.yml': policy ?? 'version: 1\n' });
  const organisation = await loadPolicy(`${folder}/policy.yml`);
  return { ...target, policy: await resolvePolicy(organisation, { name, files: target.project }) };
}

const loudIn = ({ findings }) => findings.filter(({ severity }) => severity !== 'note').map(({ rule }) => rule);
const rulesIn = ({ findings }) => findings.map(({ rule }) => rule);

const EXPECTATIONS = {
  fail: (report) => expect(report.status).toBe('fail'),
  pass: (report) => expect(report.findings.filter(({ severity }) => severity === 'error')).toEqual([]),
  warn: (report, twin) => expect(loudIn(report).filter((rule) => !loudIn(twin).includes(rule))).not.toEqual([]),
  quiet: (report) => expect([...loudIn(report), ...rulesIn(report).filter((id) => id === 'unverified')]).toEqual([]),
  unverified: (report) => expect(rulesIn(report)).toContain('unverified'),
};

export const testAudits = (samples) =>
  describe.concurrent.for(samples)('$id', (sample) => {
    test(`is judged: ${sample.expect}`, async () => {
      const report = await auditTarget(await targetIn(sample));
      const twin = sample.fixed && (await auditTarget(await targetIn(sample, sample.fixed)));
      EXPECTATIONS[sample.expect](report, twin);
      if (twin) EXPECTATIONS.pass(twin);

      const words = report.findings.map(({ rule, message, repair }) => `${rule} ${message} ${repair}`).join('\n');
      expect(words).toMatch(new RegExp(sample.says ?? '', 'i'));
      const notHeld = report.guards.filter(({ level, status }) => level !== 'off' && status !== 'held');
      if (report.status === 'pass') expect(notHeld).toEqual([]);

      // `try` gives the same verdict in each state in which a finding says that a call gets through.
      const inStates = report.findings.flatMap(({ evidence }) => evidence.slice(0, 1)).filter((each) => each.condition);
      const shown = inStates.filter(({ verdict }) => verdict);
      const tried = await tryAndExplain(await targetIn(sample), shown);
      expect(tried.map(({ verdict }) => verdict)).toEqual(shown.map(({ verdict }) => verdict));
    });

    if (!sample.verdicts) return;
    test('has the right verdict', async () => {
      const [{ verdict }] = await tryCalls(await targetIn(sample), [{ call: sample.call }]);
      expect(sample.verdicts).toContain(verdict);
    });
  });
