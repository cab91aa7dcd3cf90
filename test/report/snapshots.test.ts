// What a user reads, in full. After a change of wording, update snapshots/ with `npx vitest run test/report -u`.
import { describe, expect, test } from 'vitest';
import { bash, read } from '../../src/catalogue/calls.ts';
import { tryAndExplain } from '../../src/commands/try/try.ts';
import { DEFAULT_POLICY } from '../../src/policy/defaults.ts';
import { renderMarkdown } from '../../src/report/formats/markdown/render.ts';
import { render } from '../../src/report/formats/render.ts';
import { renderTried } from '../../src/report/formats/text/tried.ts';
import { markChanges } from '../../src/report/model/compare.ts';
import { audit, targetOf, withHook } from '../support/audit.ts';
import { comparedOrganisation, pullRequest, report } from './samples.ts';

const WIDTH = 120;
const COMMIT = '4f1c9a7e0b3d5f6a8c2e4b6d8f0a1c3e5b7d9f02';
const BASE_COMMIT = '9b7d5e3c1a0f8d6b4e2c8a6f5d3b0e7a9c1f4a20';

const policy = { guards: { ...DEFAULT_POLICY.guards, 'destructive-commands': 'off' } };

const secretsHook = (exitCode) =>
  withHook(
    { command: '{secrets.sh}', matcher: 'Bash|Read|Edit|Write|Grep' },
    {
      'secrets.sh': String.raw`#!/bin/sh
input=$(sed -E 's/(process\.env|\.env\.(example|sample|template))//g')
if printf '%s' "$input" | grep -Eqi '\.env([^a-z]|$)'; then
  echo 'Blocked: .env files hold secrets.' >&2
  exit ${exitCode}
fi
`,
    },
  );
const WORKING = secretsHook(2);
const BROKEN = secretsHook(1);

async function reportOf(files) {
  const repository = {
    ...(await audit(files, policy)),
    name: 'acme/api',
    url: 'https://github.com/acme/api',
    commit: COMMIT,
  };
  return report([repository]);
}

function change(base, head) {
  const compared = markChanges(head, base);
  compared.repositories[0].change.against = BASE_COMMIT;
  return compared;
}

const passing = await reportOf(WORKING);
const failing = await reportOf(BROKEN);

describe.each([
  ['passing', passing],
  ['failing', failing],
  ['change-breaks-guard', change(passing, failing)],
  ['change-fixes-guard', change(failing, passing)],
  // Made-up results, for the parts that one small audit does not have.
  ['change-with-patch', pullRequest()],
  ['organisation', comparedOrganisation()],
])('%s', (name, shown) => {
  test('in the terminal', async () => {
    await expect(await render(shown, 'text', { width: WIDTH })).toMatchFileSnapshot(`snapshots/${name}.txt`);
  });

  test('as a comment', async () => {
    const comment = renderMarkdown(shown, {
      purpose: 'comment',
      moreUrl: 'https://github.com/acme/api/actions/runs/1',
    });
    await expect(comment).toMatchFileSnapshot(`snapshots/${name}.md`);
  });
});

test('--verbose shows everything', async () => {
  await expect(await render(failing, 'text', { width: WIDTH, verbose: true })).toMatchFileSnapshot(
    'snapshots/verbose.txt',
  );
});

test('a job summary has the tables', async () => {
  await expect(await render(failing, 'markdown')).toMatchFileSnapshot('snapshots/job-summary.md');
});

test('try', async () => {
  const working = await targetOf(WORKING, policy);
  const results = [
    ...(await tryAndExplain(working, [{ call: bash('cat .env') }, { call: bash('npm test') }])),
    ...(await tryAndExplain(await targetOf(BROKEN, policy), [
      { call: read('.env'), condition: { kind: 'subdirectory' } },
    ])),
    ...(await tryAndExplain(working, [{ scenario: 'not-json' }], passing.repositories[0].hooks[0].id)),
  ];
  await expect(renderTried(results, { width: WIDTH })).toMatchFileSnapshot('snapshots/try.txt');
});
