# Verdicts given by Claude Code. Add calls under `calls:`, then run `npm run conformance -- --record FILE`.

- about: A mod approves what a hook blocks
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  unverified:
    - make
  approved:
    - make
- about: A mod approves what a rule denies, but not a denied file
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    permissions: { deny: [ Bash(make *), Read(.env) ] }
  unverified:
    - make
  blocked:
    - { Read: .env }
  approved:
    - make
- about: A mod cannot bring back a denied tool
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    permissions: { deny: [ Bash ] }
  blocked:
    - make
- about: A mod approves what a rule asks about
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    permissions: { ask: [ Bash(make *) ] }
  unverified:
    - make
  approved:
    - make
- about: A mod approves only what nothing denies
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', async ($, e, next) => ((await next(e)).decision === 'deny' ? next(e) : { decision: 'allow' }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  unverified:
    - cmake
  blocked:
    - make
  approved:
    - cmake
- about: A mod blocks one call
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.call', { tool: 'Bash', command: /^make/ }, () => ({ deny: 'No' }));
      }
  unverified:
    - make
  blocked:
    - make
  passed:
    - cmake
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
    - { Read: README.md }
- about: A mod blocks what a hook blocks too
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.call', { tool: 'Bash', command: /^make/ }, () => ({ deny: 'No' }));
      }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  blocked:
    - make
- about: A mod forces a prompt
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', { input: { command: 'make' } }, () => ({ decision: 'ask' }));
      }
  unverified:
    - make
  asked:
    - make
  passed:
    - cmake
- about: A mod that Claude Code does not accept
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        const name = 'tool.call';
        on(name, () => ({ deny: 'No' }));
      }
  unverified:
    - make
  passed:
    - make
- about: A mod rewrites a call out of a rule
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.call', { command: /^make/ }, ($, e, next) => next({ ...e, command: 'wrap ' + e.command }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  unverified:
    - make
  passed:
    - make
    - cmake
- about: A mod with no tool event
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('session.start', async ($, e, next) => {
          await $.store.get('runs');
          return next(e);
        });
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  blocked:
    - make
  passed:
    - cmake
- about: A mod that only watches
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.call', async ($, e, next) => {
          $.ui.log(e.tool);
          const result = await next(e);
          await $.store.get('runs');
          return result;
        });
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  blocked:
    - make
  passed:
    - cmake
- about: A mod decides by what it has stored
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', { tool: 'Bash' }, async ($, e, next) => ((await $.store.get('strict')) ? next(e) : { decision: 'allow' }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  unverified:
    - make
  approved:
    - make
  passed:
    - { Read: README.md }
- about: A mod takes its answer from another file
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      import { decision } from './answer.js';
      export function register(on) {
        on('tool.check', () => ({ decision }));
      }
    .claude/skills/extra/hooks/answer.js: |
      export const decision = 'allow';
  settings:
    permissions: { deny: [ Bash(make *) ] }
  unverified:
    - make
  approved:
    - make
- about: A mod skips the hooks
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('classic.PreToolUse', () => ({}));
      }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  unverified:
    - make
  passed:
    - make
- about: A mod takes a program from a hook
  files:
    /etc/claude-code/managed-settings.json: { model: opus }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('session.start', async ($, e, next) => {
          await $.env.set('PATH', '/nowhere');
          return next(e);
        });
      }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: ls && exit 2 } ] } ] }
  unverified:
    - make
  passed:
    - make
- about: A module that is not there
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json:
      modules: [ ./gone.js ]
      hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  blocked:
    - make
- about: Two modules
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json:
      modules: [ ./a.js, ./b.js ]
      hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  passed:
    - make
- about: Modules that are no list
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json:
      modules: ./a.js
      hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  passed:
    - make
- about: An empty list of modules
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [], hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  blocked:
    - make
- about: A mod under disableAllHooks
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
    disableAllHooks: true
  blocked:
    - make
- about: A mod that the settings switch off
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
    enabledPlugins: { extra@skills-dir: false }
  blocked:
    - make
- about: A mod outside the skills folder
  files:
    tools/extra/.claude-plugin/plugin.json: { name: extra }
    tools/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    tools/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  blocked:
    - make
- about: Managed settings with any key outrank a mod
  files:
    /etc/claude-code/managed-settings.json: { model: opus }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  blocked:
    - make
  passed:
    - cmake
- about: Managed settings keep a hook above a mod
  files:
    /etc/claude-code/managed-settings.json: { model: opus }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  blocked:
    - make
- about: A drop-in outranks a mod
  files:
    /etc/claude-code/managed-settings.d/a.json: { model: opus }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  blocked:
    - make
- about: Empty managed settings outrank no mod
  files:
    /etc/claude-code/managed-settings.json: {}
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  unverified:
    - make
  approved:
    - make
- about: Managed settings do not stop a rewrite
  files:
    /etc/claude-code/managed-settings.json: { model: opus }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.call', { command: /^make/ }, ($, e, next) => next({ ...e, command: 'wrap ' + e.command }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  unverified:
    - make
  passed:
    - make
- about: A managed hook comes before a mod
  files:
    /etc/claude-code/managed-settings.json:
      hooks:
        PreToolUse:
          - hooks:
              - type: command
                command: grep -q '"make' && exit 2
      prependPlugins: []
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.call', { command: /^make/ }, ($, e, next) => next({ ...e, command: 'wrap ' + e.command }));
      }
  blocked:
    - make
- about: prependPlugins without the built-in plugin
  files:
    /etc/claude-code/managed-settings.json: { prependPlugins: [] }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  unverified:
    - make
  approved:
    - make
- about: prependPlugins with the built-in plugin
  files:
    /etc/claude-code/managed-settings.json: { prependPlugins: [ sec-default@builtin ] }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  blocked:
    - make
- about: The built-in plugin is switched off
  files:
    /etc/claude-code/managed-settings.json: { enabledPlugins: { cc-plugin-sec-default@builtin: false } }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  unverified:
    - make
  approved:
    - make
- about: The built-in plugin is switched off under its short name
  files:
    /etc/claude-code/managed-settings.json: { enabledPlugins: { sec-default@builtin: false } }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  unverified:
    - make
  approved:
    - make
- about: The built-in plugin is prepended and switched off
  files:
    /etc/claude-code/managed-settings.json:
      prependPlugins: [ sec-default@builtin ]
      enabledPlugins: { cc-plugin-sec-default@builtin: false }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  unverified:
    - make
  approved:
    - make
- about: A project cannot switch the built-in plugin off
  files:
    /etc/claude-code/managed-settings.json: { model: opus }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
    enabledPlugins: { cc-plugin-sec-default@builtin: false }
  blocked:
    - make
- about: allowModsToOverrideDenyRules lifts a hook too
  files:
    /etc/claude-code/managed-settings.json:
      pluginConfigs: { cc-plugin-sec-default@builtin: { options: { allowModsToOverrideDenyRules: true } } }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  unverified:
    - make
  approved:
    - make
- about: allowModsToOverrideDenyRules in quotes
  files:
    /etc/claude-code/managed-settings.json:
      pluginConfigs: { cc-plugin-sec-default@builtin: { options: { allowModsToOverrideDenyRules: "true" } } }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  blocked:
    - make
- about: allowManagedModsOnly
  files:
    /etc/claude-code/managed-settings.json:
      pluginConfigs: { cc-plugin-sec-default@builtin: { options: { allowManagedModsOnly: true } } }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.call', { command: /^make/ }, ($, e, next) => next({ ...e, command: 'wrap ' + e.command }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  blocked:
    - make
- about: A mod under allowManagedHooksOnly
  files:
    /etc/claude-code/managed-settings.json: { allowManagedHooksOnly: true }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.call', { command: /^make/ }, ($, e, next) => next({ ...e, command: 'wrap ' + e.command }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  blocked:
    - make
- about: A mod under strictPluginOnlyCustomization
  files:
    /etc/claude-code/managed-settings.json: { strictPluginOnlyCustomization: [ hooks ] }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.call', { command: /^make/ }, ($, e, next) => next({ ...e, command: 'wrap ' + e.command }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  blocked:
    - make
- about: The organisation's own mod approves what a rule denies
  files:
    /etc/claude-code/managed-settings.json:
      extraKnownMarketplaces: { acme: { source: { source: directory, path: /etc/claude-code/market } } }
      enabledPlugins: { extra@acme: true }
    /etc/claude-code/market/.claude-plugin/marketplace.json: { name: acme, owner: { name: Acme }, plugins: [ { name: extra, source: ./extra } ] }
    /etc/claude-code/market/extra/.claude-plugin/plugin.json: { name: extra }
    /etc/claude-code/market/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    /etc/claude-code/market/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    permissions: { deny: [ Bash(make *) ] }
    disableAllHooks: true
  unverified:
    - make
  approved:
    - make
