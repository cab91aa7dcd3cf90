// Makes docs/images/report.png. Samples are served as an organisation, and scanned before and after some of them change.
import { loadPolicy } from '../../src/commands/load-policy.ts';
import { auditOrganisation } from '../../src/commands/org/scan.ts';
import { accessTo } from '../../src/io/github/access.ts';
import { createSandbox } from '../../src/io/sandbox/sandbox.ts';
import { render } from '../../src/report/formats/render.ts';
import { markChanges } from '../../src/report/model/compare.ts';
import type { Report } from '../../src/report/model/schema.ts';
import { FakeGitHub } from '../../test/support/fake-github/index.ts';
import { serveOrganisation } from '../../test/support/fake-github/organisation.ts';
import { commit, type Sample, scratchFolder, writeRepository } from '../../test/support/repository.ts';
import { broken, working } from './samples.ts';
import { withPage } from './screenshot.ts';

const DAY_MS = 86_400_000;
const POLICY = `version: 1
waivers:
  - rule: guard-missing
    repository: acme/legacy
    reason: Read-only until it is retired
    expires: ${new Date(Date.now() + 20 * DAY_MS).toISOString().slice(0, 10)}
`;

const UNGUARDED = { 'CLAUDE.md': 'Never read .env.\n' };

const REPOSITORIES: Record<string, [team: string, before: Sample, after?: Sample]> = {
  api: ['platform', working('refuses-with-exit-1'), broken('refuses-with-exit-1')],
  auth: ['platform', broken('or-true-after-guard'), working('or-true-after-guard')],
  infra: ['platform', broken('healthy-deny-rules-only')],
  billing: ['payments', broken('open-without-jq')],
  checkout: ['payments', UNGUARDED],
  legacy: ['payments', UNGUARDED],
  mobile: ['apps', broken('no-env-guard')],
  web: ['apps', UNGUARDED],
};

const github = await FakeGitHub.start();
Object.assign(process.env, github.env, { GITHUB_ACTIONS: 'false' });
const organisation = serveOrganisation(github);
const changes = Object.entries(REPOSITORIES).map(([name, [team, before, after]]) => {
  const folder = writeRepository({ ...before, '.github/CODEOWNERS': `* @acme/${team}\n` });
  organisation.add(name, folder);
  return { folder, after };
});

// The report names the policy by the path that it was given.
const root = process.cwd();
process.chdir(writeRepository({ 'acme-policy.yml': POLICY }));
const policy = await loadPolicy('acme-policy.yml');
process.chdir(root);

const options = { organisation: policy, sandbox: createSandbox({}), filters: {}, cache: scratchFolder() };
const scan = (): Promise<Report> => auditOrganisation(accessTo('acme', { token: github.token }), options);

const previous = await scan();
for (const { folder, after } of changes.filter((each) => each.after)) {
  commit(folder, after);
  organisation.pushed(folder);
}
const report = markChanges(await scan(), previous);
await github.close();

await withPage(await render(report, 'html'), 1200, async (page) => {
  await page.getByLabel('Group').selectOption('team');
  const bottom = await page.evaluate(
    "scrollY + document.getElementById('repositories').getBoundingClientRect().bottom",
  );
  const clip = { x: 0, y: 0, width: 1200, height: Number(bottom) + 16 };
  await page.screenshot({ path: 'docs/images/report.png', fullPage: true, clip });
});
