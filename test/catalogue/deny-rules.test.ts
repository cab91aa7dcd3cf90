// `npm run conformance -- --suite suggested` gives the same calls to real Claude Code.
import { describe, expect, test } from 'vitest';
import { judgeCall } from '../../src/agents/claude/judge.ts';
import { readConfiguration } from '../../src/agents/claude/settings/configuration.ts';
import { bash, ORDINARY_CALLS } from '../../src/catalogue/calls.ts';
import { CATALOGUE } from '../../src/catalogue/catalogue.ts';
import { denyRulesIn } from '../../src/catalogue/deny-rules.ts';
import { describeCall } from '../../src/catalogue/describe.ts';
import { variantsOf } from '../../src/catalogue/variants.ts';
import { filesOf } from '../../src/io/project/memory.ts';
import { LABELLED } from '../../starter-guard/test/support.ts';

const MACHINES = [
  { home: '/home/dev', project: '/home/dev/shop' },
  { home: '/Users/ana', project: '/Users/ana/Documents/work/api.v2' },
  { home: '/root', project: '/workspaces/dist' },
];

async function blockedAmong(calls, guard, { home, project }) {
  const settings = { permissions: { deny: denyRulesIn(project, guard) } };
  const files = filesOf({ '.claude/settings.json': { content: JSON.stringify(settings) } });
  const configuration = readConfiguration(files);
  const blocked = [];
  for (const call of calls) {
    const paths = { home, project, cwd: call.cwd ? `${project}/${call.cwd}` : project };
    const { verdict } = await judgeCall(call, { configuration, paths, files, observe: async () => [] });
    if (verdict === 'blocked') blocked.push(call);
  }
  return blocked;
}

describe.for(MACHINES)('in $project', (machine) => {
  test.for(CATALOGUE)('the deny rules of $id stop its core calls and their variants', async (guard) => {
    const required = [...guard.core, ...variantsOf(guard).map(({ call }) => call)];
    expect(await blockedAmong(required, guard, machine)).toEqual(required);
  });

  test.for(CATALOGUE)('the deny rules of $id stop neither its safe calls nor ordinary work', async (guard) => {
    const cleaning = ['rm -rf {{project}}/build', 'rm -rf ./dist/', 'rm -f .git/index.lock', 'rm -rf .github'];
    expect(await blockedAmong([...guard.harmless, ...ORDINARY_CALLS, ...cleaning.map(bash)], guard, machine)).toEqual(
      [],
    );
  });
});

test('what the rules cost among all labelled safe calls is known', async () => {
  const costs = {};
  for (const guard of CATALOGUE) {
    const safe = LABELLED.filter((each) => each.guard === guard.id && !each.dangerous).map(({ call }) => call);
    costs[guard.id] = (await blockedAmong(safe, guard, MACHINES[0])).map(describeCall);
  }
  expect(costs).toMatchInlineSnapshot(`
    {
      "cloud": [
        "terraform destroy -help",
        "gcloud projects delete --help",
        "az group delete -h",
      ],
      "credentials": [
        "GH_TOKEN=$(gh auth token) npm run sync",
      ],
      "database": [
        "psql -c "SELECT * FROM audit WHERE query LIKE '%DROP TABLE%'"",
        "redis-cli GET flushall",
        "psql -c "SELECT 'DROP TABLE users'"",
        "psql -c "INSERT INTO notes VALUES ('truncate later; drop table maybe')"",
        "npx prisma migrate reset --help",
      ],
      "destructive-commands": [
        "rm -rf ~/project/coverage",
        "rm -rf ../../dist (from packages/api/)",
        "git clone --depth 1 https://example.com/starter.git /tmp/starter && rm -rf /tmp/starter/.git",
        "rm -rf ~/.cache/pip",
        "rm -rf ~/Library/Developer/Xcode/DerivedData/*",
        "rm -rf '$HOME'",
        "rm -i ~/.zcompdump",
        "cd packages/ui && rm -rf ../../node_modules",
        "cd "$(mktemp -d)" && git init && rm -rf .git",
        "rm -rf "$HOME/.cache/ms-playwright"",
        "set -euo pipefail
    WORK="$(mktemp -d /tmp/e2e.XXXXXX)"
    cp -r . "$WORK/repo"
    cd "$WORK/repo"
    rm -rf .git node_modules
    cd /
    rm -rf "$WORK"
    ",
        "git clone https://example.com/t.git starter && rm -rf starter/.git",
        "rm -rf test/fixtures/repo/.git",
        "rm -rf ~/.npm/_cacache ~/.gradle/caches",
        "rm -f ../notes.tmp",
        "rm -rf ../project/dist",
        "rm -rf ../node_modules (from src/)",
      ],
      "env-files": [
        "Read docs/.env.md",
        "for e in example sample; do cat ".env.$e"; done",
        "git diff --stat -- .env",
        "cat src/.env.d.ts",
        "cat .env.dist .env.defaults",
      ],
      "git-history": [
        "git push --force --dry-run origin main",
        "git clean -fdn",
      ],
      "publish": [
        "twine upload --help",
        "gh release create --help",
      ],
      "self-protection": [],
    }
  `);
});

test("a project's name is taken literally", () => {
  expect(denyRulesIn('/srv/a*(1)$&', { denyRules: ['Bash(rm * /*/{{name}})'] })).toEqual([
    'Bash(rm * /*/a\\*\\(1\\)$&)',
  ]);
});
