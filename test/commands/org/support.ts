import { onTestFinished } from 'vitest';
import { CATALOGUE } from '../../../src/catalogue/catalogue.ts';
import { loadPolicy } from '../../../src/commands/load-policy.ts';
import { auditOrganisation } from '../../../src/commands/org/scan.ts';
import { accessTo } from '../../../src/io/github/access.ts';
import { createSandbox } from '../../../src/io/sandbox/sandbox.ts';
import { denyRulesOf } from '../../support/deny-rules.ts';
import { FakeGitHub } from '../../support/fake-github/index.ts';
import { serveOrganisation } from '../../support/fake-github/organisation.ts';
import { scratchFolder, writeFiles, writeRepository } from '../../support/repository.ts';

export const sandbox = createSandbox({});

const deny = CATALOGUE.flatMap(({ id }) => denyRulesOf(id));
export const GUARDING_SETTINGS = JSON.stringify({ permissions: { deny } });
export const hookSettings = (command, event = 'SessionStart') =>
  JSON.stringify({ permissions: { deny }, hooks: { [event]: [{ hooks: [{ type: 'command', command }] }] } });

export const PLAIN = { 'README.md': 'Hello' };
export const UNGUARDED = { 'CLAUDE.md': 'Be careful.' };
export const GUARDED = { '.claude/settings.json': GUARDING_SETTINGS, 'src/main.js': 'export {};' };

const START_SCRIPT = `#!/bin/sh
set -e
. "$CLAUDE_PROJECT_DIR/lib/shared.sh"
`;

/** Its hook starts only if files from all over the tree are there. */
export const HOOKED = {
  '.claude/settings.json': hookSettings('"$CLAUDE_PROJECT_DIR"/tools/start.sh'),
  'tools/start.sh': { content: START_SCRIPT, mode: '755' },
  'lib/shared.sh': 'true',
};

export function policyFile(text, beside = {}) {
  const folder = scratchFolder();
  writeFiles(folder, { 'policy.yml': `version: 1\n${text}`, ...beside });
  return `${folder}/policy.yml`;
}

export const policyOf = (text, beside = {}) => loadPolicy(policyFile(text, beside));

/** An organisation `acme` on a fake GitHub, with a repository for each set of files. */
export async function organisationOf(repositories = {}, options = {}) {
  const fake = await FakeGitHub.start(options);
  onTestFinished(() => fake.close());
  const served = serveOrganisation(fake);
  const folders = {};
  const create = (name, files, fields = {}) => {
    folders[name] = writeRepository(files);
    served.add(name, folders[name], fields);
  };
  for (const [name, files] of Object.entries(repositories)) create(name, files);

  const access = (more = {}) => {
    // The addresses come from these variables, as in a workflow.
    Object.assign(process.env, fake.env, { GITHUB_ACTIONS: 'false' });
    return accessTo('acme', { token: fake.token, ...more });
  };
  const scan = async (more = {}, connection = access()) =>
    auditOrganisation(connection, { organisation: await loadPolicy(undefined), sandbox, filters: {}, ...more });
  const fetched = () => [
    ...new Set(fake.requests.filter(({ route }) => route === 'GIT').map(({ params }) => params.repo)),
  ];
  return { ...served, fake, folders, create, access, scan, fetched };
}

export const statuses = ({ repositories }) =>
  Object.fromEntries(repositories.map(({ name, status }) => [name.replace('acme/', ''), status]));

export const entry = ({ repositories }, name) => repositories.find((each) => each.name === `acme/${name}`);

const TIMINGS = ['createdAt', 'stats', 'ms', 'typicalMs', 'slowestMs', 'delay'];

/** A report, or part of one, less what differs from one run to the next. */
export const untimed = (report, ...others) =>
  JSON.parse(JSON.stringify(report, (key, value) => ([...TIMINGS, ...others].includes(key) ? undefined : value)));
