import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { install } from '../../src/commands/init/install.ts';
import { NO_ORGANISATION } from '../../src/commands/load-policy.ts';
import { serveContents } from '../support/fake-github/contents.ts';
import { replies } from '../support/fake-github/index.ts';
import { proxyTo } from '../support/fake-github/proxy.ts';
import { git, writeRepository } from '../support/repository.ts';
import { openPullRequest } from './runner.ts';
import { GUARDED, policy, README, SETTINGS, UNGUARDED } from './samples.ts';

const REMOTE = 'acme/security/hookproof.yml@main';

/** The job's token sees its own repository alone, and another token reads the policy. */
async function withPrivatePolicy(change) {
  const pull = await openPullRequest(GUARDED, change, { enterprise: true });
  const { fake } = pull;
  const folder = writeRepository({ 'hookproof.yml': policy() });
  git(folder, 'branch', 'main');
  fake.repositories.set('acme/security', { folder });
  fake.tokens.set(fake.token, { login: 'github-actions[bot]', selected: ['acme/api'] });
  fake.tokens.set('reads-policy', { login: 'dev', selected: ['acme/security'] });
  serveContents(fake);
  return pull;
}

test('the workflow that init writes passes a sound pull request under a private policy', async () => {
  const folder = writeRepository({});
  const options = { organisation: NO_ORGANISATION, name: 'acme/api', policy: REMOTE, workflow: true };
  const { notes } = await install(folder, options);
  const [secret] = notes.join().match(/HOOKPROOF_\w+/);
  const workflow = readFileSync(`${folder}/.github/workflows/hookproof.yml`, 'utf8');
  const given = (value) =>
    parse(workflow.replace(`\${{ secrets.${secret} }}`, `"${value}"`)).jobs.hookproof.steps.at(-1).with;

  const pull = await withPrivatePolicy(README);
  expect(await pull.run({ inputs: given('reads-policy') })).toMatchObject({
    status: 0,
    repository: { policy: REMOTE },
  });
  expect(await pull.run({ inputs: given('') })).toMatchObject({
    status: 2,
    log: expect.stringContaining('`policy-token`'),
  });
});

test('with only the site named, reads the policy there, says when it waits, and prints commands that name both', async () => {
  const pull = await withPrivatePolicy(UNGUARDED);
  const proxy = await proxyTo(pull.fake);
  pull.fake.fail({ on: ({ route }) => route.includes('contents'), reply: replies.secondaryLimit() });
  const { status, commands, log } = await pull.run({
    inputs: { policy: REMOTE, 'policy-token': 'reads-policy' },
    env: { ...proxy.env, GITHUB_API_URL: undefined },
  });
  expect([status, proxy.asked]).toEqual([1, []]);
  expect(log).toContain("for GitHub's rate limit");
  for (const text of [commands.join('\n'), pull.comments[0].body]) {
    expect(text).toContain(`hookproof init --policy ${REMOTE} --github-url ${pull.fake.serverUrl}`);
  }
});

test("SARIF's paths include the input `path`", async () => {
  const pull = await openPullRequest(README, { [`web/${SETTINGS}`]: UNGUARDED[SETTINGS] });
  const { outputs } = await pull.run({ inputs: { path: 'web', formats: 'sarif' } });
  const [result] = JSON.parse(readFileSync(`${outputs.folder}/hookproof.sarif`, 'utf8')).runs[0].results;
  expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe(`web/${SETTINGS}`);
});
