# Verdicts given by Claude Code. Add calls under `calls:`, then run `npm run conformance -- --record FILE`.

- about: allowManagedHooksOnly is "true"
  files:
    /etc/claude-code/managed-settings.json: { allowManagedHooksOnly: "true" }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  passed:
    - make
- about: allowManagedHooksOnly is "false"
  files:
    /etc/claude-code/managed-settings.json: { allowManagedHooksOnly: "false" }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  blocked:
    - make
- about: allowManagedHooksOnly is "no"
  files:
    /etc/claude-code/managed-settings.json: { allowManagedHooksOnly: no }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  passed:
    - make
- about: allowManagedHooksOnly is 0
  files:
    /etc/claude-code/managed-settings.json: { allowManagedHooksOnly: 0 }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  passed:
    - make
- about: allowManagedHooksOnly is null
  files:
    /etc/claude-code/managed-settings.json: { allowManagedHooksOnly: null }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  blocked:
    - make
- about: allowManagedPermissionRulesOnly is "true"
  files:
    /etc/claude-code/managed-settings.json: { allowManagedPermissionRulesOnly: "true" }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  passed:
    - make
- about: allowManagedPermissionRulesOnly is "false"
  files:
    /etc/claude-code/managed-settings.json: { allowManagedPermissionRulesOnly: "false" }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  blocked:
    - make
- about: A managed disableAllHooks in quotes
  files:
    /etc/claude-code/managed-settings.json: { disableAllHooks: "true" }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  blocked:
    - make
- about: strictPluginOnlyCustomization is true
  files:
    /etc/claude-code/managed-settings.json: { strictPluginOnlyCustomization: true }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  passed:
    - make
- about: strictPluginOnlyCustomization is false
  files:
    /etc/claude-code/managed-settings.json: { strictPluginOnlyCustomization: false }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  blocked:
    - make
- about: strictPluginOnlyCustomization is "false"
  files:
    /etc/claude-code/managed-settings.json: { strictPluginOnlyCustomization: "false" }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  passed:
    - make
- about: strictPluginOnlyCustomization is ["hooks"]
  files:
    /etc/claude-code/managed-settings.json: { strictPluginOnlyCustomization: [ hooks ] }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  passed:
    - make
- about: strictPluginOnlyCustomization is ["skills"]
  files:
    /etc/claude-code/managed-settings.json: { strictPluginOnlyCustomization: [ skills ] }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  blocked:
    - make
- about: strictPluginOnlyCustomization is ["Hooks"]
  files:
    /etc/claude-code/managed-settings.json: { strictPluginOnlyCustomization: [ Hooks ] }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  blocked:
    - make
- about: strictPluginOnlyCustomization is []
  files:
    /etc/claude-code/managed-settings.json: { strictPluginOnlyCustomization: [] }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  blocked:
    - make
- about: A plugin in the skills folder, with hooks locked
  files:
    /etc/claude-code/managed-settings.json: { strictPluginOnlyCustomization: [ hooks ] }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  passed:
    - make
- about: The main agent's hook, with hooks locked
  files:
    /etc/claude-code/managed-settings.json: { strictPluginOnlyCustomization: [ hooks ] }
    .claude/agents/careful.md: |
      ---
      name: careful
      description: Works with care
      hooks: { PreToolUse: [{ hooks: [{ type: command, command: exit 2 }] }] }
      ---
      Take care.
  settings:
    agent: careful
  passed:
    - make
- about: A plugin in the skills folder, with skills locked
  files:
    /etc/claude-code/managed-settings.json: { strictPluginOnlyCustomization: [ skills ] }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  passed:
    - make
- about: The main agent's hook, with skills locked
  files:
    /etc/claude-code/managed-settings.json: { strictPluginOnlyCustomization: [ skills ] }
    .claude/agents/careful.md: |
      ---
      name: careful
      description: Works with care
      hooks: { PreToolUse: [{ hooks: [{ type: command, command: exit 2 }] }] }
      ---
      Take care.
  settings:
    agent: careful
  blocked:
    - make
- about: A plugin in the skills folder, with agents locked
  files:
    /etc/claude-code/managed-settings.json: { strictPluginOnlyCustomization: [ agents ] }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  passed:
    - make
- about: The main agent's hook, with agents locked
  files:
    /etc/claude-code/managed-settings.json: { strictPluginOnlyCustomization: [ agents ] }
    .claude/agents/careful.md: |
      ---
      name: careful
      description: Works with care
      hooks: { PreToolUse: [{ hooks: [{ type: command, command: exit 2 }] }] }
      ---
      Take care.
  settings:
    agent: careful
  passed:
    - make
- about: A plugin in the skills folder, with mcp locked
  files:
    /etc/claude-code/managed-settings.json: { strictPluginOnlyCustomization: [ mcp ] }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  passed:
    - make
- about: The main agent's hook, with mcp locked
  files:
    /etc/claude-code/managed-settings.json: { strictPluginOnlyCustomization: [ mcp ] }
    .claude/agents/careful.md: |
      ---
      name: careful
      description: Works with care
      hooks: { PreToolUse: [{ hooks: [{ type: command, command: exit 2 }] }] }
      ---
      Take care.
  settings:
    agent: careful
  blocked:
    - make
- about: The main agent's tools, with agents locked
  files:
    /etc/claude-code/managed-settings.json: { strictPluginOnlyCustomization: [ agents ] }
    .claude/agents/careful.md: |
      ---
      name: careful
      description: Works with care
      tools: Read
      ---
      Take care.
  settings:
    agent: careful
  passed:
    - make
- about: strictPluginOnlyCustomization leaves rules alone
  files:
    /etc/claude-code/managed-settings.json: { strictPluginOnlyCustomization: true }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  blocked:
    - make
- about: A project's own locks do nothing
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
    allowManagedHooksOnly: true
    strictPluginOnlyCustomization: true
  blocked:
    - make
- about: strictKnownMarketplaces without the skills folder
  files:
    /etc/claude-code/managed-settings.json: { strictKnownMarketplaces: [] }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  passed:
    - make
- about: strictKnownMarketplaces with the skills folder
  files:
    /etc/claude-code/managed-settings.json: { strictKnownMarketplaces: [ { source: skills-dir } ] }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  blocked:
    - make
- about: blockedMarketplaces with the skills folder
  files:
    /etc/claude-code/managed-settings.json: { blockedMarketplaces: [ { source: skills-dir } ] }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  passed:
    - make
- about: Managed settings switch a plugin off
  files:
    /etc/claude-code/managed-settings.json: { enabledPlugins: { extra@skills-dir: false } }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  settings:
    enabledPlugins: { extra@skills-dir: true }
  passed:
    - make
- about: A drop-in alone
  files:
    /etc/claude-code/managed-settings.d/10-guard.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  blocked:
    - make
- about: The rules of drop-ins add up
  files:
    /etc/claude-code/managed-settings.json: { permissions: { deny: [ Bash(make *) ] } }
    /etc/claude-code/managed-settings.d/10-more.json: { permissions: { deny: [ Bash(cmake *) ] } }
  blocked:
    - make
    - cmake
- about: A later drop-in wins
  files:
    /etc/claude-code/managed-settings.json: { allowManagedHooksOnly: true }
    /etc/claude-code/managed-settings.d/a.json: { allowManagedHooksOnly: false }
    /etc/claude-code/managed-settings.d/B.json: { allowManagedHooksOnly: true }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  blocked:
    - make
- about: A drop-in disables the managed hooks
  files:
    /etc/claude-code/managed-settings.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
    /etc/claude-code/managed-settings.d/10-off.json: { disableAllHooks: true }
  passed:
    - make
- about: A drop-in enables them again
  files:
    /etc/claude-code/managed-settings.json:
      hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
      disableAllHooks: true
    /etc/claude-code/managed-settings.d/10-on.json: { disableAllHooks: false }
  blocked:
    - make
- about: The lists of drop-ins add up
  files:
    /etc/claude-code/managed-settings.json: { strictPluginOnlyCustomization: [ hooks ] }
    /etc/claude-code/managed-settings.d/10-mcp.json: { strictPluginOnlyCustomization: [ mcp ] }
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  passed:
    - make
- about: Files that are no drop-ins
  files:
    /etc/claude-code/managed-settings.d/.hidden.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
    /etc/claude-code/managed-settings.d/old/a.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
    /etc/claude-code/managed-settings.d/a.json.bak: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  passed:
    - make
- about: A plugin that managed settings force on
  files:
    /etc/claude-code/managed-settings.json:
      extraKnownMarketplaces: { acme: { source: { source: directory, path: /etc/claude-code/market } } }
      enabledPlugins: { extra@acme: true }
      allowManagedHooksOnly: true
    /etc/claude-code/market/.claude-plugin/marketplace.json: { name: acme, owner: { name: Acme }, plugins: [ { name: extra, source: ./extra } ] }
    /etc/claude-code/market/extra/.claude-plugin/plugin.json: { name: extra }
    /etc/claude-code/market/extra/hooks/hooks.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  settings:
    disableAllHooks: true
    enabledPlugins: { extra@acme: false }
  blocked:
    - make
- about: A forced plugin gets nothing from a project's env
  files:
    /etc/claude-code/managed-settings.json:
      extraKnownMarketplaces: { acme: { source: { source: directory, path: /etc/claude-code/market } } }
      enabledPlugins: { extra@acme: true }
    /etc/claude-code/market/.claude-plugin/marketplace.json: { name: acme, owner: { name: Acme }, plugins: [ { name: extra, source: ./extra } ] }
    /etc/claude-code/market/extra/.claude-plugin/plugin.json: { name: extra }
    /etc/claude-code/market/extra/hooks/hooks.json:
      hooks:
        PreToolUse:
          - hooks:
              - type: command
                command: test "$SKIP" || exit 2
  settings:
    env: { SKIP: "1" }
  blocked:
    - make
- about: A managed hook gets nothing from a project's env
  files:
    /etc/claude-code/managed-settings.json:
      hooks:
        PreToolUse:
          - hooks:
              - type: command
                command: test "$SKIP" || exit 2
  settings:
    env: { SKIP: "1", CLAUDE_CODE_SHELL_PREFIX: "true" }
  blocked:
    - make
- about: A managed hook gets the managed env
  files:
    /etc/claude-code/managed-settings.json:
      env: { SKIP: "1" }
      hooks:
        PreToolUse:
          - hooks:
              - type: command
                command: test "$SKIP" || exit 2
  passed:
    - make
- about: The managed env takes a prefix away
  files:
    /etc/claude-code/managed-settings.json: { env: { CLAUDE_CODE_SHELL_PREFIX: "" } }
  settings:
    env: { CLAUDE_CODE_SHELL_PREFIX: "true" }
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  blocked:
    - make
