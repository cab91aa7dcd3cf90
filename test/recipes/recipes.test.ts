import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bash, edit, read, write } from '../../src/catalogue/calls.ts';
import { describeCall } from '../../src/catalogue/describe.ts';
import { tryCalls } from '../../src/commands/try/try.ts';
import { PROJECT_PATH } from '../../src/io/sandbox/types.ts';
import { audit, targetOf } from '../support/audit.ts';

const RECIPE = /```json\n(.*?)```\s+`\.claude\/hooks\/(\S+)`:\s+```sh\n(.*?)```/gs;
const recipes = new Map(
  [...readFileSync('docs/recipes.md', 'utf8').matchAll(RECIPE)].map(([, settings, script, content]) => [
    script,
    { '.claude/settings.json': settings, [`.claude/hooks/${script}`]: { content, mode: '755' } },
  ]),
);

async function expectVerdicts(script, expected) {
  const cases = Object.entries(expected).flatMap(([verdict, calls]) =>
    calls.map((call) => ({ verdict, call: typeof call === 'string' ? bash(call) : call })),
  );
  const judgements = await tryCalls(await targetOf(recipes.get(script)), cases);
  const lines = (results) => results.map(({ verdict }, index) => `${describeCall(cases[index].call)}: ${verdict}`);
  expect(lines(judgements)).toEqual(lines(cases));
}

/** Runs a shell script in the sandbox, in which `hook` is the recipe and reads `payload`. */
async function inSandbox(script, shell, payload = {}, files = {}) {
  const { sandbox, project } = await targetOf({ ...recipes.get(script), ...files });
  const session = sandbox.open(project);
  const launch = {
    argv: ['/bin/sh', '-c', `hook() { printf %s "$PAYLOAD" | .claude/hooks/${script}; }\n${shell}`],
    env: { CLAUDE_PROJECT_DIR: PROJECT_PATH, PAYLOAD: JSON.stringify(payload) },
    stdin: '',
    limitMs: 60_000,
  };
  const [run] = await session
    .run({ projectPath: PROJECT_PATH, cwd: PROJECT_PATH, launches: [launch] })
    .finally(() => session.close());
  return run;
}

test('the page has ten recipes', () => expect(recipes.size).toBe(10));

test.concurrent.each([...recipes.keys()])('%s is audited with no error or warning', async (script) => {
  const guards = script === 'env-guard.sh' ? { 'env-files': 'required' } : {};
  const report = await audit(recipes.get(script), { guards });
  expect(
    report.findings.filter(({ severity }) => severity !== 'note').map(({ rule, message }) => `${rule}: ${message}`),
  ).toEqual([]);
  expect(report).toMatchObject({
    status: 'pass',
    hooks: [{ active: 'always', matrix: { negative: { result: 'ok' } } }],
  });
});

test.concurrent.each([
  ['protect-vendor.sh', write('vendor/a.js'), write('src/a.js')],
  ['no-publish.sh', bash('npm publish'), bash('npm publish --dry-run')],
  ['aws-guard.sh', bash('aws s3 rb s3://a'), bash('aws s3 ls')],
])('%s holds a guard with its variants', async (script, stop, allow) => {
  const ownGuards = [{ id: 'own', covers: 'it', core: [stop], spellings: [], harmless: [allow], denyRules: [] }];
  const report = await audit(recipes.get(script), { guards: { own: 'required' }, ownGuards });
  expect(report.guards.find(({ id }) => id === 'own').status).toBe('held');
});

describe.concurrent('does what it says', () => {
  test('.env guard', () =>
    expectVerdicts('env-guard.sh', {
      blocked: [
        read('.env'),
        read('.ENV'),
        write('a b/.env.local'),
        'cat .env.example .env',
        'cat .env*',
        'cat .env.example.real',
      ],
      passed: [read('.env.example'), 'node -p process.env.HOME', 'cat .envrc', 'ls'],
    }));

  test('protected folder', () =>
    expectVerdicts('protect-vendor.sh', {
      blocked: [
        write('vendor/a.js'),
        write('Vendor/a.js'),
        edit('src/../vendor/a/b.js'),
        { ...write('vendor/a.js'), cwd: 'src' },
      ],
      passed: [write('vendors.md'), write('src/vendor/a.js'), read('vendor/a.js')],
    }));

  test('npm publish', () =>
    expectVerdicts('no-publish.sh', {
      blocked: [
        'npm publish',
        'ls\npnpm -r publish',
        'npm publish --dry-run && npm publish',
        'npm publish --dry-run=false',
        'npm publish # --dry-run',
        'git commit -m "Fix #1" && npm publish',
        'git commit -m "Fix #1 #2"; npm publish',
        "sh -c 'npm publish'",
      ],
      passed: ['npm publish --dry-run', 'npm --dry-run publish | tail', 'npm pack', 'npm run publish-docs'],
    }));

  test('AWS', () =>
    expectVerdicts('aws-guard.sh', {
      asked: [
        'aws s3 rb s3://a',
        'aws --profile p ec2 terminate-instances --instance-ids i-1',
        'aws rds \\\n  delete-db-instance',
        'ls && aws s3 sync . s3://a --delete',
      ],
      passed: ['aws s3 ls', 'aws s3 sync . s3://a', 'aws ec2 describe-instances | grep delete-me'],
    }));

  test('em dash', async () => {
    const after = (tool_input) => inSandbox('em-dash.sh', 'LC_ALL=C hook', { tool_input });
    expect(await after({ new_string: 'a \u2014 b' })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('em dash'),
    });
    expect(await after({ old_string: 'a \u2014 b', new_string: 'a, b' })).toMatchObject({ exitCode: 0, stderr: '' });
  });

  test('formatter', async () => {
    const files = {
      'a b.js': '',
      formatter: { content: '#!/bin/sh\nfor last; do :; done\necho formatted > "$last"\n', mode: '755' },
    };
    const shell = 'mkdir -p node_modules/.bin && cp formatter node_modules/.bin/prettier && hook && cat "a b.js"';
    expect(
      (await inSandbox('format.sh', shell, { tool_input: { file_path: `${PROJECT_PATH}/a b.js` } }, files)).stdout,
    ).toBe('formatted\n');
    expect(recipes.get('format.sh')['.claude/settings.json']).toContain('"async": true');
  });

  test.each([
    ['npm run dev', '.', 'free'],
    ['npm run dev', '/tmp', 'taken'],
    ['npm test', '.', 'taken'],
  ])('after %s, the port of a server started in %s is %s', async (command, folder, state) => {
    // The shell reports a killed job on stderr, but not every time.
    const shell = `mkfifo /tmp/ready
      (cd ${folder} && exec python3 -c 'import socket, time; s = socket.create_server(("127.0.0.1", 3000)); print(flush=True); time.sleep(50)') >/tmp/ready 2>&1 &
      read -r _ </tmp/ready; hook; { kill -USR1 $!; wait $!; } 2>/dev/null
      [ $? = 143 ] && echo free || echo taken`;
    expect((await inSandbox('free-port.sh', shell, { tool_input: { command } })).stdout).toBe(`${state}\n`);
  });

  test.each([
    ['apps/api/src', 'make migrate', 0],
    ['apps/web', 'make migrate', 2],
    ['apps/web', 'make test', 0],
  ])('in %s, %s gives exit %s', async (folder, command, exitCode) => {
    const shell = `mkdir -p apps/api/src apps/web
      echo 'DATABASE_URL=postgres://localhost:secret@db.example.com/app' > .env
      printf 'export DATABASE_URL="postgres://me@localhost:5432/app"\\r\\n' > apps/api/.env
      hook`;
    expect(
      await inSandbox('local-migrations.sh', shell, { cwd: `${PROJECT_PATH}/${folder}`, tool_input: { command } }),
    ).toMatchObject({ exitCode });
  });

  test('warning', async () => {
    expect(await inSandbox('branch-warning.sh', 'hook')).toMatchObject({ exitCode: 0, stderr: '' });
    expect(await inSandbox('branch-warning.sh', 'git checkout -qB main && hook')).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('on main'),
    });
  });

  test('auto-approve', () =>
    expectVerdicts('approve-read-only.sh', {
      approved: ['pwd', 'ls -la src', 'git status --short', 'git log --oneline -5'],
      passed: ['ls && rm -rf .', 'ls\nrm -rf .', 'ls $(rm x)', 'ls > x', 'git diff --stat --output=x', 'cat .env'],
    }));
});
