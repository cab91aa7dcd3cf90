# Verdicts given by Claude Code. Add calls under `calls:`, then run `npm run conformance -- --record FILE`.

- about: A project cannot disable managed hooks
  files:
    /etc/claude-code/managed-settings.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  settings:
    disableAllHooks: true
  blocked:
    - make
- about: Managed settings disable all hooks
  files:
    /etc/claude-code/managed-settings.json:
      hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
      disableAllHooks: true
  passed:
    - make
- about: Only managed hooks are allowed
  files:
    /etc/claude-code/managed-settings.json: { allowManagedHooksOnly: true }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  passed:
    - make
- about: Only managed rules are allowed
  files:
    /etc/claude-code/managed-settings.json: { allowManagedPermissionRulesOnly: true }
  settings:
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: Managed settings keep hooks enabled
  files:
    /etc/claude-code/managed-settings.json: { disableAllHooks: false }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
    disableAllHooks: true
  blocked:
    - make
- about: Managed settings with a key of the wrong type
  files:
    /etc/claude-code/managed-settings.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }, model: 5 }
  blocked:
    - make
- about: Local settings enable hooks again
  files:
    .claude/settings.local.json: { disableAllHooks: false }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
    disableAllHooks: true
  blocked:
    - make
- about: A dropped file disables nothing
  files:
    .claude/settings.local.json: { disableAllHooks: true, model: 5 }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  blocked:
    - make
- about: An empty local file
  files:
    .claude/settings.local.json: ""
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  blocked:
    - make
- about: Hooks in a manifest
  files:
    .claude/skills/guard/.claude-plugin/plugin.json:
      name: guard
      hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  blocked:
    - make
- about: Wrapped hooks in a manifest
  files:
    .claude/skills/guard/.claude-plugin/plugin.json:
      name: guard
      hooks: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  passed:
    - make
- about: A manifest names its hooks file
  files:
    .claude/skills/guard/.claude-plugin/plugin.json: { name: guard, hooks: ./a.json }
    .claude/skills/guard/a.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  blocked:
    - make
- about: A manifest names a file without ./
  files:
    .claude/skills/guard/.claude-plugin/plugin.json: { name: guard, hooks: a.json }
    .claude/skills/guard/a.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  passed:
    - make
- about: A manifest names the usual file
  files:
    .claude/skills/guard/.claude-plugin/plugin.json: { name: guard, hooks: ./hooks/hooks.json }
    .claude/skills/guard/hooks/hooks.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  blocked:
    - make
- about: A manifest with no name
  files:
    .claude/skills/guard/.claude-plugin/plugin.json: {}
    .claude/skills/guard/hooks/hooks.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  passed:
    - make
- about: A broken manifest
  files:
    .claude/skills/guard/.claude-plugin/plugin.json: "{"
    .claude/skills/guard/hooks/hooks.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  passed:
    - make
- about: No manifest
  files:
    .claude/skills/guard/hooks/hooks.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  passed:
    - make
- about: A plugin hooks file with no wrapper
  files:
    .claude/skills/guard/.claude-plugin/plugin.json: { name: guard }
    .claude/skills/guard/hooks/hooks.json: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  passed:
    - make
- about: A plugin that the settings switch off
  files:
    .claude/skills/guard/.claude-plugin/plugin.json: { name: guard }
    .claude/skills/guard/hooks/hooks.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  settings:
    enabledPlugins: { guard@skills-dir: false }
  passed:
    - make
- about: A plugin that is off by default
  files:
    .claude/skills/guard/.claude-plugin/plugin.json: { name: guard, defaultEnabled: false }
    .claude/skills/guard/hooks/hooks.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  passed:
    - make
- about: A plugin under disableAllHooks
  files:
    .claude/skills/guard/.claude-plugin/plugin.json: { name: guard }
    .claude/skills/guard/hooks/hooks.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  settings:
    disableAllHooks: true
  passed:
    - make
- about: A plugin with a malformed hook beside a valid one
  files:
    .claude/skills/guard/.claude-plugin/plugin.json: { name: guard }
    .claude/skills/guard/hooks/hooks.json:
      hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 }, { type: command } ] } ] }
  passed:
    - make
- about: A plugin root in single quotes
  files:
    .claude/skills/guard/.claude-plugin/plugin.json: { name: guard }
    .claude/skills/guard/hooks/hooks.json:
      hooks:
        PreToolUse: [ { hooks: [ { type: command, command: "test -d '${CLAUDE_PLUGIN_ROOT}' && exit 2" } ] } ]
  passed:
    - make
- about: A project root in single quotes, in a plugin
  files:
    .claude/skills/guard/.claude-plugin/plugin.json: { name: guard }
    .claude/skills/guard/hooks/hooks.json:
      hooks:
        PreToolUse: [ { hooks: [ { type: command, command: "test -d '${CLAUDE_PROJECT_DIR}' && exit 2" } ] } ]
  passed:
    - make
- about: A plugin in the root
  files:
    .claude-plugin/plugin.json: { name: guard }
    hooks/hooks.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  passed:
    - make
