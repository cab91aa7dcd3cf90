const POLICY = `baseline:
  settings: managed.json
  files: { /opt/acme: hooks, ~/.acmerc: ../rc }
  plugins: plugin
`;

const SCRIPT = `#!/bin/sh
# ß
`;

export const FILES = {
  'team/hookproof.yml': { content: POLICY },
  'team/managed.json': { content: '{}' },
  'team/hooks/lib/guard.sh': { content: SCRIPT, mode: '755' },
  'team/hooks-old/unused.sh': { content: 'unused' },
  'team/plugin/hooks/hooks.json': { content: '{ "hooks": {} }' },
  rc: { content: 'rc' },
};

/** What loading FILES gives. */
export const BASELINE = {
  settings: '/etc/claude-code/managed-settings.json',
  plugins: ['/etc/claude-code/plugins/1'],
  files: {
    '/etc/claude-code/managed-settings.json': { content: '{}', mode: '644' },
    '/etc/claude-code/plugins/1/hooks/hooks.json': { content: '{ "hooks": {} }', mode: '644' },
    '/home/dev/.acmerc': { content: 'rc', mode: '644' },
    '/opt/acme/lib/guard.sh': { content: SCRIPT, mode: '755' },
  },
};
