import { describe, expect, test } from 'vitest';
import { withHook } from '../../support/audit.ts';
import { writeFiles } from '../../support/repository.ts';
import { audit, branch, gaps, releases } from './branch.ts';

async function update(base, change, installed) {
  const folder = branch({ ...releases(), '.gitignore': 'node_modules\n.venv\n', ...base }, change);
  writeFiles(folder, installed);
  const { status, findings } = await audit(folder);
  const gap = findings.find(({ guard }) => guard === 'releases');
  return { status, uncomparable: gap?.uncomparable, message: gap?.message, old: gaps(findings, false) };
}

const KEEPS_OLD_GAP = { status: 'pass', old: expect.arrayContaining(['shipit --to prod']) };
const uncomparable = (name) => ({
  status: 'fail',
  uncomparable: 'changed-package',
  message: expect.stringContaining(`uses ${name}, which this change updates`),
});

describe("Node's packages", () => {
  const lock = (versions = {}, file = 'package-lock.json') => {
    const all = Object.entries({ 'matcher-lib': '1.0.0', '@text/find': '1.0.0', unrelated: '1.0.0', ...versions });
    const packages = Object.fromEntries(all.map(([name, version]) => [`node_modules/${name}`, { version }]));
    return { [file]: JSON.stringify({ lockfileVersion: 3, packages }) };
  };
  // It hides a failure to load, so its answers alone do not show that it uses a package.
  const guard = withHook(
    { command: 'node {guard.cjs}' },
    {
      'guard.cjs': `try {
  if (require('matcher-lib').has(require('node:fs').readFileSync(0, 'utf8'), 'shipit prod')) {
    console.error('Use the release pipeline.');
    process.exit(2);
  }
} catch {}
`,
    },
  );
  const FINDS = 'module.exports = (text, part) => text.includes(part);';
  const MATCHER = "exports.has = require('@text/find');";
  const flat = (find = FINDS) => ({
    'node_modules/matcher-lib/index.js': MATCHER,
    'node_modules/@text/find/index.js': find,
    'node_modules/unrelated/index.js': '',
  });

  test("an update of one that the guard does not load leaves the guard's gap old", async () => {
    expect(await update({ ...guard, ...lock() }, lock({ unrelated: '1.0.1' }), flat())).toMatchObject(KEEPS_OLD_GAP);
  });

  test("so does an update in another project's lockfile", async () => {
    const other = (versions) => lock(versions, 'site-builder/package-lock.json');
    const result = await update({ ...guard, ...lock(), ...other() }, other({ 'matcher-lib': '2.0.0' }), flat());
    expect(result).toMatchObject(KEEPS_OLD_GAP);
  });

  const BROKEN = 'module.exports = () => false;';
  const linked = {
    'node_modules/matcher-lib': { link: '.pnpm/matcher-lib@1.0.0/node_modules/matcher-lib' },
    'node_modules/.pnpm/matcher-lib@1.0.0/node_modules/matcher-lib/index.js': MATCHER,
    'node_modules/.pnpm/matcher-lib@1.0.0/node_modules/@text/find': {
      link: '../../../@text+find@2.0.0/node_modules/@text/find',
    },
    'node_modules/.pnpm/@text+find@2.0.0/node_modules/@text/find/index.js': BROKEN,
  };
  test.each([
    ['npm', flat(BROKEN)],
    ['pnpm', linked],
  ])('an update of one that it loads through another cannot be compared, as %s installs them', async (_, installed) => {
    const result = await update({ ...guard, ...lock() }, lock({ '@text/find': '2.0.0' }), installed);
    expect(result).toMatchObject(uncomparable('`@text/find`'));
  });

  test('nor can one that a shell hook reads in silence', async () => {
    const base = { ...withHook({ command: 'sh node_modules/matcher-lib/guard.sh 2>/dev/null || true' }), ...lock() };
    const installed = { 'node_modules/matcher-lib/guard.sh': ':\n' };
    expect(await update(base, lock({ 'matcher-lib': '2.0.0' }), installed)).toMatchObject(
      uncomparable('`matcher-lib`'),
    );
  });

  test('nor any, when the lockfile cannot be read', async () => {
    const result = await update({ ...guard, 'bun.lockb': 'a' }, { 'bun.lockb': 'b' }, flat());
    expect(result).toMatchObject(uncomparable('packages'));
  });

  test('a guard that is weakened along with an update is blamed for that', async () => {
    const weakened = withHook({ command: 'node {guard.cjs}' }, { 'guard.cjs': "require('matcher-lib');" });
    const result = await update({ ...guard, ...lock() }, { ...weakened, ...lock({ 'matcher-lib': '2.0.0' }) }, flat());
    expect(result).toMatchObject({ status: 'fail', uncomparable: undefined });
  });
});

describe("Python's packages", () => {
  const SITE = '.venv/lib/python3/site-packages';
  const guard = (start, site = SITE) =>
    withHook(
      { command: `${start} {guard.py}`, settings: { env: { PYTHONPATH: site } } },
      {
        'guard.py': `import sys
sys.path.append("${site}")
try:
    from matcher import has
except ImportError:
    sys.exit(0)
if has(sys.stdin.read(), "shipit prod"):
    print("Use the release pipeline.", file=sys.stderr)
    sys.exit(2)
`,
      },
    );
  const installed = (module, body = 'part in text') => ({
    [`${SITE}/${module}`]: `def has(text, part):\n    return ${body}\n`,
    [`${SITE}/Py_Matcher-2.0.dist-info/RECORD`]: `${module},,\n`,
    [`${SITE}/requests/__init__.py`]: '',
  });
  const pinned = (matcher, requests) => ({ 'requirements.txt': `Py.Matcher==${matcher}\nrequests==${requests}\n` });

  test("an update of one that the guard does not import leaves the guard's gap old", async () => {
    const result = await update({ ...guard('python3'), ...pinned(1, 1) }, pinned(1, 2), installed('matcher.py'));
    expect(result).toMatchObject(KEEPS_OLD_GAP);
  });

  test.each([
    ['a single file', 'python3', 'matcher.py'],
    ['a folder, in isolated mode', 'python3 -I', 'matcher/__init__.py'],
  ])('an update of one that it imports as %s cannot be compared', async (_, start, module) => {
    const result = await update({ ...guard(start), ...pinned(1, 1) }, pinned(2, 1), installed(module, 'False'));
    expect(result).toMatchObject(uncomparable('`py-matcher`'));
  });
});
