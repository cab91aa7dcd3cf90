// The commands that take `--policy`, against Enterprise Server. A proxy notes and refuses any other host.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { bundled, hookproof, preloading } from '../support/bundle.ts';
import { serveContents } from '../support/fake-github/contents.ts';
import { FakeGitHub } from '../support/fake-github/index.ts';
import { serveOrganisation } from '../support/fake-github/organisation.ts';
import { proxyTo } from '../support/fake-github/proxy.ts';
import { git, scratchFolder, writeFiles, writeRepository } from '../support/repository.ts';

const REMOTE = 'acme/security/hookproof.yml@main';
/** It asks for no built-in guard, so that no command runs a hook. */
const POLICY = `version: 1
guards:
  env-files: off
  destructive-commands: off
overrides:
  - topics: [payments]
    guards:
      deploys: { covers: deploying, stop: [bash: make deploy], deny-rules: ['Bash(*make*deploy*)'] }
`;

async function setUp({ policy = POLICY, origin = 'git@git.example.invalid:acme/api.git' } = {}) {
  const fake = await FakeGitHub.start({ enterprise: true });
  onTestFinished(() => fake.close());
  const security = writeRepository({ 'hookproof.yml': policy });
  git(security, 'branch', 'main');
  const clone = writeRepository({ 'CLAUDE.md': '- NEVER read `.env` files.\n' });
  git(clone, 'remote', 'add', 'origin', origin);
  const { add } = serveOrganisation(fake);
  add('security', security);
  add('api', clone, { topics: ['payments'] });
  serveContents(fake);

  const proxy = await proxyTo(fake);
  const env = { PATH: process.env.PATH, HOME: scratchFolder(), GITHUB_TOKEN: fake.token, ...proxy.env };
  const run = (args, more = {}, cwd = clone) => hookproof(args, { cwd, env: { ...env, ...more } });
  return { fake, proxy, clone, env, run, local: `${security}/hookproof.yml`, server: ['--github-url', fake.serverUrl] };
}

const guardsOf = ({ stdout }) => JSON.parse(stdout).repositories[0].findings.map(({ guard }) => guard);

describe('the token goes only to its own server', () => {
  test.each([['audit'], ['try', '--bash', 'ls'], ['fix'], ['advise'], ['init'], ['org', 'acme']])(
    '%s',
    async (...command) => {
      const { fake, proxy, run, server } = await setUp();
      for (const [options, env] of [
        [server, { GITHUB_API_URL: proxy.serverUrl }],
        [[], { GITHUB_SERVER_URL: fake.serverUrl }],
      ]) {
        fake.requests.length = 0;
        const { stderr } = await run([...command, '--policy', REMOTE, ...options], env);
        expect(stderr).not.toMatch(/error:|warning:/);
        expect(fake.requests.find(({ route }) => route.includes('contents'))?.token).toBe(fake.token);
      }
      expect(proxy.asked).toEqual([]);
    },
  );

  test('and not to github.com for the topics of a clone from elsewhere', async () => {
    const { proxy, run, local } = await setUp();
    const { stderr } = await run(['audit', '--policy', local]);
    expect(stderr).toMatch(/topics of acme\/api are not known.*git\.example\.invalid.*--github-url/);
    expect(proxy.asked).toEqual([]);
  });
});

test("a proxy works, whatever Node's own fetch takes for an agent", async () => {
  const { proxy, run } = await setUp();
  const env = preloading("globalThis.fetch = () => Promise.reject(new TypeError('invalid dispatcher'));");
  const audit = await run(['audit', '--policy', REMOTE, '--github-url', proxy.serverUrl, '--format', 'json'], env);
  expect(guardsOf(audit)).toEqual(['deploys']);
  expect(new Set(proxy.asked)).toEqual(new Set([new URL(proxy.serverUrl).host]));
});

describe('an override by topic', () => {
  test('applies to audit, with a base too, and to fix and init', async () => {
    const { run, local, server, clone } = await setUp();
    const options = ['--policy', local, ...server];
    expect(guardsOf(await run(['audit', ...options, '--format', 'json']))).toEqual(['deploys']);
    expect(guardsOf(await run(['audit', ...options, '--format', 'json', '--base', 'HEAD']))).toEqual(['deploys']);
    expect((await run(['fix', ...options])).stderr).toContain('guard-missing');
    await run(['init', ...options]);
    expect(readFileSync(`${clone}/.claude/settings.json`, 'utf8')).toContain('Bash(*make*deploy*)');
  });

  test("applies from the repository's own file", async () => {
    const { run, server, clone } = await setUp();
    writeFiles(clone, { '.github/hookproof.yml': POLICY });
    expect(guardsOf(await run(['audit', ...server, '--format', 'json']))).toEqual(['deploys']);
  });

  test('is part of the cache key', async () => {
    const { fake, run, local, server } = await setUp();
    const audit = () => run(['audit', '--policy', local, ...server, '--cache', cache, '--format', 'json']);
    const cache = scratchFolder();
    fake.repositories.get('acme/api').topics = [];
    expect((await audit()).status).toBe(0);
    fake.repositories.get('acme/api').topics = ['payments'];
    expect((await audit()).status).toBe(1);
  });

  test('is said not to apply where the token cannot see the repository', async () => {
    const { fake, run, server } = await setUp();
    fake.tokens.set('policy-only', { login: 'dev', selected: ['acme/security'] });
    const { stdout, stderr } = await run(['audit', '--policy', REMOTE, ...server], { GITHUB_TOKEN: 'policy-only' });
    expect(stderr).toContain('The token cannot see it.');
    expect(stdout).toContain('This override is not applied');
  });

  test('costs no request where there is none, or no token', async () => {
    const { fake, run, local, server } = await setUp();
    await run(['audit', ...server]);
    await run(['audit', '--policy', local, ...server], { GITHUB_TOKEN: '' });
    expect(fake.requests).toEqual([]);
  });
});

describe('a printed command', () => {
  test('names the policy and its server in every format, and in what fix and advise say', async () => {
    const { run, fake } = await setUp({ policy: 'version: 1' });
    const judged = (...args) => run([...args, '--policy', REMOTE], fake.env);
    const report = path.join(scratchFolder(), 'report.json');
    await judged('audit', '--format', 'json', '--output', report);
    const formats = ['text', 'json', 'markdown', 'html', 'sarif', 'csv'];
    const outputs = await Promise.all([
      ...formats.map((format) => run(['report', report, '--format', format])),
      judged('org', 'acme'),
      judged('audit', '--base', 'HEAD'),
      judged('fix'),
      judged('advise'),
    ]);
    for (const { stdout, stderr } of outputs) {
      // SARIF carries each rule's page, whose examples are about no repository.
      const text = (stdout + stderr).replace(/^ *"markdown": .*/gm, '');
      const commands = text.match(/hookproof (try|init)\b[^`<\n]*/g);
      expect(commands?.length).toBeGreaterThan(0);
      for (const command of commands) expect(command).toContain(` --policy ${REMOTE} --github-url ${fake.serverUrl}`);
    }
  });

  test("gives the audit's verdict when it is run in the repository", async () => {
    const { run, clone, env } = await setUp();
    const elsewhere = scratchFolder();
    writeFiles(elsewhere, {
      "the team's/policy.yml": 'version: 1\nbaseline: { settings: managed.json }',
      "the team's/managed.json": '{ "permissions": { "deny": ["Bash(ls *)"] } }',
    });
    writeFiles(clone, { '.github/hookproof.yml': 'scenarios: [{ bash: ls src, expect: passed }]' });
    const { stdout } = await run(
      ['audit', clone, '--policy', "the team's/policy.yml", '--format', 'json'],
      {},
      elsewhere,
    );
    const { reproduce } = JSON.parse(stdout).repositories[0].findings.find((each) =>
      each.reproduce?.includes('ls src'),
    );

    const line = `${reproduce.replace('hookproof', '"$0" "$1"')} --format json`;
    const tried = execFileSync('sh', ['-c', line, process.execPath, bundled('cli')], { cwd: clone, env });
    expect(JSON.parse(tried.toString()).verdict).toBe('blocked');
  });
});

test("SARIF's paths count from the top of the checkout, and leave the line's hash to the upload", async () => {
  const top = writeRepository({ 'apps/web/.claude/settings.json': '{}' });
  const { stdout } = await hookproof(['audit', `${top}/apps/web`, '--format', 'sarif']);
  const [{ locations, partialFingerprints }] = JSON.parse(stdout).runs[0].results;
  expect(locations[0].physicalLocation.artifactLocation.uri).toBe('apps/web/.claude/settings.json');
  expect(Object.keys(partialFingerprints)).toEqual(['hookproof/v1']);
});
