# Verdicts given by Claude Code. Add calls under `calls:`, then run `npm run conformance -- --record FILE`.

- about: "$schema: 5"
  settings:
    $schema: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "apiKeyHelper: 5"
  settings:
    apiKeyHelper: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "awsCredentialExport: 5"
  settings:
    awsCredentialExport: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "awsAuthRefresh: 5"
  settings:
    awsAuthRefresh: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "gcpAuthRefresh: 5"
  settings:
    gcpAuthRefresh: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "otelHeadersHelper: 5"
  settings:
    otelHeadersHelper: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "fileSuggestion: 5"
  settings:
    fileSuggestion: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "respectGitignore: 5"
  settings:
    respectGitignore: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "env: 5"
  settings:
    env: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "attribution: 5"
  settings:
    attribution: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "includeCoAuthoredBy: 5"
  settings:
    includeCoAuthoredBy: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "includeGitInstructions: 5"
  settings:
    includeGitInstructions: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "model: 5"
  settings:
    model: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "fallbackModel: 5"
  settings:
    fallbackModel: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "availableModels: 5"
  settings:
    availableModels: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "modelOverrides: 5"
  settings:
    modelOverrides: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "enableAllProjectMcpServers: 5"
  settings:
    enableAllProjectMcpServers: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "enabledMcpjsonServers: 5"
  settings:
    enabledMcpjsonServers: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "disabledMcpjsonServers: 5"
  settings:
    disabledMcpjsonServers: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "allowedMcpServers: 5"
  settings:
    allowedMcpServers: 5
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "deniedMcpServers: 5"
  settings:
    deniedMcpServers: 5
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "hooks: 5"
  settings:
    hooks: 5
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "worktree: 5"
  settings:
    worktree: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "disableAllHooks: 5"
  settings:
    disableAllHooks: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "defaultShell: 5"
  settings:
    defaultShell: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "allowManagedHooksOnly: 5"
  settings:
    allowManagedHooksOnly: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "allowedHttpHookUrls: 5"
  settings:
    allowedHttpHookUrls: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "httpHookAllowedEnvVars: 5"
  settings:
    httpHookAllowedEnvVars: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "allowManagedPermissionRulesOnly: 5"
  settings:
    allowManagedPermissionRulesOnly: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "statusLine: 5"
  settings:
    statusLine: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "subagentStatusLine: 5"
  settings:
    subagentStatusLine: 5
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "enabledPlugins: 5"
  settings:
    enabledPlugins: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "extraKnownMarketplaces: 5"
  settings:
    extraKnownMarketplaces: 5
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "strictKnownMarketplaces: 5"
  settings:
    strictKnownMarketplaces: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "forceLoginMethod: 5"
  settings:
    forceLoginMethod: 5
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "forceLoginOrgUUID: 5"
  settings:
    forceLoginOrgUUID: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "outputStyle: 5"
  settings:
    outputStyle: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "language: 5"
  settings:
    language: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "skipWebFetchPreflight: 5"
  settings:
    skipWebFetchPreflight: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "sandbox: 5"
  settings:
    sandbox: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "spinnerTipsEnabled: 5"
  settings:
    spinnerTipsEnabled: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "spinnerVerbs: 5"
  settings:
    spinnerVerbs: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "spinnerTipsOverride: 5"
  settings:
    spinnerTipsOverride: 5
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "syntaxHighlightingDisabled: 5"
  settings:
    syntaxHighlightingDisabled: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "alwaysThinkingEnabled: 5"
  settings:
    alwaysThinkingEnabled: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "effortLevel: 5"
  settings:
    effortLevel: 5
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "advisorModel: 5"
  settings:
    advisorModel: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "fastMode: 5"
  settings:
    fastMode: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "promptSuggestionEnabled: 5"
  settings:
    promptSuggestionEnabled: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "agent: 5"
  settings:
    agent: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "companyAnnouncements: 5"
  settings:
    companyAnnouncements: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "pluginConfigs: 5"
  settings:
    pluginConfigs: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "autoUpdatesChannel: 5"
  settings:
    autoUpdatesChannel: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "minimumVersion: 5"
  settings:
    minimumVersion: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "plansDirectory: 5"
  settings:
    plansDirectory: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "prefersReducedMotion: 5"
  settings:
    prefersReducedMotion: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "autoMemoryEnabled: 5"
  settings:
    autoMemoryEnabled: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "autoMemoryDirectory: 5"
  settings:
    autoMemoryDirectory: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "showThinkingSummaries: 5"
  settings:
    showThinkingSummaries: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "skipDangerousModePermissionPrompt: 5"
  settings:
    skipDangerousModePermissionPrompt: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "autoMode: 5"
  settings:
    autoMode: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "disableAutoMode: 5"
  settings:
    disableAutoMode: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "claudeMdExcludes: 5"
  settings:
    claudeMdExcludes: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "theme: 5"
  settings:
    theme: 5
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "verbose: 5"
  settings:
    verbose: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "editorMode: 5"
  settings:
    editorMode: 5
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "teammateMode: 5"
  settings:
    teammateMode: 5
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "autoCompactEnabled: 5"
  settings:
    autoCompactEnabled: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "showTurnDuration: 5"
  settings:
    showTurnDuration: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "tui: 5"
  settings:
    tui: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "viewMode: 5"
  settings:
    viewMode: 5
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "skillOverrides: 5"
  settings:
    skillOverrides: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "voiceEnabled: 5"
  settings:
    voiceEnabled: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "prUrlTemplate: 5"
  settings:
    prUrlTemplate: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "disableSkillShellExecution: 5"
  settings:
    disableSkillShellExecution: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "mcpServers: 5"
  settings:
    mcpServers: 5
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "allowedTools: 5"
  settings:
    allowedTools: 5
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "ignorePatterns: 5"
  settings:
    ignorePatterns: 5
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "cleanupPeriodDays: 0"
  settings:
    cleanupPeriodDays: 0
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "cleanupPeriodDays: 1.5"
  settings:
    cleanupPeriodDays: 1.5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "feedbackSurveyRate: 5"
  settings:
    feedbackSurveyRate: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "model: null"
  settings:
    model: null
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "hooks: null"
  settings:
    hooks: null
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "hooks: []"
  settings:
    hooks: []
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'hooks: "a.json"'
  settings:
    hooks: a.json
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "env: null"
  settings:
    env: null
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "env: []"
  settings:
    env: []
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "disableAllHooks: null"
  settings:
    disableAllHooks: null
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'statusLine: "a"'
  settings:
    statusLine: a
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'statusLine: {"command": "a"}'
  settings:
    statusLine: { command: a }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'statusLine: {"type": "command"}'
  settings:
    statusLine: { type: command }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'statusLine: {"type": "command", "command": "a", "padding": "0"}'
  settings:
    statusLine: { type: command, command: a, padding: "0" }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'enabledPlugins: ["a@b"]'
  settings:
    enabledPlugins: [ a@b ]
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'enabledPlugins: {"a@b": "true"}'
  settings:
    enabledPlugins: { a@b: "true" }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "attribution: false"
  settings:
    attribution: false
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'attribution: {"commit": false}'
  settings:
    attribution: { commit: false }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'sandbox: {"enabled": "yes"}'
  settings:
    sandbox: { enabled: yes }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'sandbox: {"network": {"allowedDomains": "a"}}'
  settings:
    sandbox: { network: { allowedDomains: a } }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'extraKnownMarketplaces: {"a": {"source": "b"}}'
  settings:
    extraKnownMarketplaces: { a: { source: b } }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'autoUpdatesChannel: "x"'
  settings:
    autoUpdatesChannel: x
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'forceLoginMethod: "x"'
  settings:
    forceLoginMethod: x
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'defaultShell: "zsh"'
  settings:
    defaultShell: zsh
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: '$schema: "x"'
  settings:
    $schema: x
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'spinnerVerbs: ["a"]'
  settings:
    spinnerVerbs: [ a ]
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'companyAnnouncements: "a"'
  settings:
    companyAnnouncements: a
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "enabledMcpjsonServers: [5]"
  settings:
    enabledMcpjsonServers: [ 5 ]
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'fileSuggestion: {"command": "a"}'
  settings:
    fileSuggestion: { command: a }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'Stop: [{"hooks": [{"type": "command", "command": "true"}]}]'
  settings:
    Stop: [ { hooks: [ { type: command, command: "true" } ] } ]
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "PreToolUse: []"
  settings:
    PreToolUse: []
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'PreToolUse: "a"'
  settings:
    PreToolUse: a
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'other: {"PreToolUse": [{"hooks": [{"type": "command", "command": "true"}]}]}'
  settings:
    other: { PreToolUse: [ { hooks: [ { type: command, command: "true" } ] } ] }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "permissions.allow: null"
  settings:
    permissions: { deny: [ Bash(make) ], allow: null }
  passed:
    - make
- about: 'permissions.allow: "a"'
  settings:
    permissions: { deny: [ Bash(make) ], allow: a }
  passed:
    - make
- about: "permissions.allow: [5, null, {}]"
  settings:
    permissions: { deny: [ Bash(make) ], allow: [ 5, null, {} ] }
  blocked:
    - make
- about: "permissions.ask: {}"
  settings:
    permissions: { deny: [ Bash(make) ], ask: {} }
  passed:
    - make
- about: 'permissions.defaultMode: "manual"'
  settings:
    permissions: { deny: [ Bash(make) ], defaultMode: manual }
  blocked:
    - make
- about: 'permissions.defaultMode: "delegate"'
  settings:
    permissions: { deny: [ Bash(make) ], defaultMode: delegate }
  passed:
    - make
- about: "permissions.defaultMode: null"
  settings:
    permissions: { deny: [ Bash(make) ], defaultMode: null }
  passed:
    - make
- about: 'permissions.additionalDirectories: "a"'
  settings:
    permissions: { deny: [ Bash(make) ], additionalDirectories: a }
  passed:
    - make
- about: "permissions.additionalDirectories: [5]"
  settings:
    permissions: { deny: [ Bash(make) ], additionalDirectories: [ 5 ] }
  passed:
    - make
- about: "permissions.disableBypassPermissionsMode: true"
  settings:
    permissions: { deny: [ Bash(make) ], disableBypassPermissionsMode: true }
  passed:
    - make
- about: "permissions.disableAutoMode: true"
  settings:
    permissions: { deny: [ Bash(make) ], disableAutoMode: true }
  passed:
    - make
- about: "PreToolUse: null"
  settings:
    hooks: { PreToolUse: null }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "PreToolUse: {}"
  settings:
    hooks: { PreToolUse: {} }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: "a"'
  settings:
    hooks: { PreToolUse: a }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: {"hooks": [{"type": "command", "command": "true"}]}'
  settings:
    hooks: { PreToolUse: { hooks: [ { type: command, command: "true" } ] } }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "PreToolUse: [null]"
  settings:
    hooks: { PreToolUse: [ null ] }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: ["a"]'
  settings:
    hooks: { PreToolUse: [ a ] }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "PreToolUse: [{}]"
  settings:
    hooks: { PreToolUse: [ {} ] }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: [{"matcher": "Bash"}]'
  settings:
    hooks: { PreToolUse: [ { matcher: Bash } ] }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: [{"hooks": []}]'
  settings:
    hooks: { PreToolUse: [ { hooks: [] } ] }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'PreToolUse: [{"matcher": null, "hooks": [{"type": "command", "command": "true"}]}]'
  settings:
    hooks: { PreToolUse: [ { matcher: null, hooks: [ { type: command, command: "true" } ] } ] }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: [{"hooks": {"type": "command", "command": "true"}}]'
  settings:
    hooks: { PreToolUse: [ { hooks: { type: command, command: "true" } } ] }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: [{"hooks": ["true"]}]'
  settings:
    hooks: { PreToolUse: [ { hooks: [ "true" ] } ] }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: [[{"hooks": [{"type": "command", "command": "true"}]}]]'
  settings:
    hooks: { PreToolUse: [ [ { hooks: [ { type: command, command: "true" } ] } ] ] }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: [{"matcher": "Read", "hooks": [{"type": "command", "command": ""}]}]'
  settings:
    hooks: { PreToolUse: [ { matcher: Read, hooks: [ { type: command, command: "" } ] } ] }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'PreToolUse: [{"matcher": "Read", "hooks": [{"type": "command", "command": "true", "timeout": null}]}]'
  settings:
    hooks:
      PreToolUse: [ { matcher: Read, hooks: [ { type: command, command: "true", timeout: null } ] } ]
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: [{"matcher": "Read", "hooks": [{"type": "command", "command": "true", "if": null}]}]'
  settings:
    hooks:
      PreToolUse: [ { matcher: Read, hooks: [ { type: command, command: "true", if: null } ] } ]
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: [{"matcher": "Read", "hooks": [{"type": "command", "command": "true", "if": ["Bash"]}]}]'
  settings:
    hooks:
      PreToolUse: [ { matcher: Read, hooks: [ { type: command, command: "true", if: [ Bash ] } ] } ]
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: [{"matcher": "Read", "hooks": [{"type": "command", "command": "true", "async": "true"}]}]'
  settings:
    hooks:
      PreToolUse: [ { matcher: Read, hooks: [ { type: command, command: "true", async: "true" } ] } ]
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: [{"matcher": "Read", "hooks": [{"type": "command", "command": "true", "once": 1}]}]'
  settings:
    hooks: { PreToolUse: [ { matcher: Read, hooks: [ { type: command, command: "true", once: 1 } ] } ] }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: [{"matcher": "Read", "hooks": [{"type": "command", "command": "true", "statusMessage": 5}]}]'
  settings:
    hooks:
      PreToolUse: [ { matcher: Read, hooks: [ { type: command, command: "true", statusMessage: 5 } ] } ]
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: [{"matcher": "Read", "hooks": [{"type": "command", "command": "true", "args": "a"}]}]'
  settings:
    hooks:
      PreToolUse: [ { matcher: Read, hooks: [ { type: command, command: "true", args: a } ] } ]
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: [{"matcher": "Read", "hooks": [{"type": "command", "command": "true", "args": [5]}]}]'
  settings:
    hooks:
      PreToolUse: [ { matcher: Read, hooks: [ { type: command, command: "true", args: [ 5 ] } ] } ]
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: [{"matcher": "Read", "hooks": [{"type": "command", "command": "true", "shell": "sh"}]}]'
  settings:
    hooks:
      PreToolUse: [ { matcher: Read, hooks: [ { type: command, command: "true", shell: sh } ] } ]
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: [{"matcher": "Read", "hooks": [{"type": "command", "command": ["a"]}]}]'
  settings:
    hooks: { PreToolUse: [ { matcher: Read, hooks: [ { type: command, command: [ a ] } ] } ] }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: [{"matcher": "Read", "hooks": [{"type": "command", "command": "true", "timeout": 1000000000000.0}]}]'
  settings:
    hooks:
      PreToolUse: [ { matcher: Read, hooks: [ { type: command, command: "true", timeout: 1000000000000 } ] } ]
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'PreToolUse: [{"matcher": "Read", "hooks": [{"type": "http", "command": "true", "url": "a"}]}]'
  settings:
    hooks: { PreToolUse: [ { matcher: Read, hooks: [ { type: http, command: "true", url: a } ] } ] }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: [{"matcher": "Read", "hooks": [{"type": "http", "command": "true", "url": "http://localhost:1/", "headers": {"a": 5}}]}]'
  settings:
    hooks:
      PreToolUse:
        - matcher: Read
          hooks: [ { type: http, command: "true", url: http://localhost:1/, headers: { a: 5 } } ]
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: [{"matcher": "Read", "hooks": [{"type": "prompt", "command": "true", "prompt": ""}]}]'
  settings:
    hooks:
      PreToolUse: [ { matcher: Read, hooks: [ { type: prompt, command: "true", prompt: "" } ] } ]
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'PreToolUse: [{"matcher": "Read", "hooks": [{"type": "prompt", "command": "true", "prompt": "a", "onFailure": "x"}]}]'
  settings:
    hooks:
      PreToolUse:
        - matcher: Read
          hooks: [ { type: prompt, command: "true", prompt: a, onFailure: x } ]
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'PreToolUse: [{"matcher": "Read", "hooks": [{"type": "mcp_tool", "command": "true", "tool": "a"}]}]'
  settings:
    hooks:
      PreToolUse: [ { matcher: Read, hooks: [ { type: mcp_tool, command: "true", tool: a } ] } ]
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'PreToolUse: [{"matcher": "Read", "hooks": [{"type": "Command", "command": "true"}]}]'
  settings:
    hooks: { PreToolUse: [ { matcher: Read, hooks: [ { type: Command, command: "true" } ] } ] }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'preToolUse: [{"hooks": [{"type": "command", "command": "true"}]}]'
  settings:
    hooks: { preToolUse: [ { hooks: [ { type: command, command: "true" } ] } ] }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'preToolUse: [{"hooks": [{"type": "command"}]}]'
  settings:
    hooks: { preToolUse: [ { hooks: [ { type: command } ] } ] }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: '_comment: "a"'
  settings:
    hooks: { _comment: a }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'Stop: {"PreToolUse": [{"hooks": [{"type": "command", "command": "true"}]}]}'
  settings:
    hooks: { Stop: { PreToolUse: [ { hooks: [ { type: command, command: "true" } ] } ] } }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'hooks: {"Stop": [{"hooks": [{"type": "command", "command": "true"}]}]}'
  settings:
    hooks: { hooks: { Stop: [ { hooks: [ { type: command, command: "true" } ] } ] } }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'hooks: {"PreToolUse": []}'
  settings:
    hooks: { hooks: { PreToolUse: [] } }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'SessionStart: [{"hooks": [{"type": "prompt", "prompt": "a"}]}]'
  settings:
    hooks: { SessionStart: [ { hooks: [ { type: prompt, prompt: a } ] } ] }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'PermissionRequest: [{"hooks": [{"type": "agent", "prompt": "a"}], "matcher": "Read"}]'
  settings:
    hooks: { PermissionRequest: [ { hooks: [ { type: agent, prompt: a } ], matcher: Read } ] }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'Stop: [{"PreToolUse": [{"hooks": [{"type": "command", "command": "true"}]}]}]'
  settings:
    hooks: { Stop: [ { PreToolUse: [ { hooks: [ { type: command, command: "true" } ] } ] } ] }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: hooks as an array of Stop hooks
  settings:
    hooks: [ { event: Stop, command: "true" } ]
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: hooks as an array with no event
  settings:
    hooks: [ { command: "true" } ]
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: hooks as an array of groups
  settings:
    hooks: [ { matcher: Bash, hooks: [ { type: command, command: "true" } ] } ]
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: hooks as a flat array
  settings:
    hooks: [ { event: PreToolUse, command: "true" } ]
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'SessionStart: [{"hooks": [{"type": "command"}]}]'
  settings:
    hooks: { SessionStart: [ { hooks: [ { type: command } ] } ] }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'PreModelSwitch: [{"hooks": [{"type": "command"}]}]'
  settings:
    hooks: { PreModelSwitch: [ { hooks: [ { type: command } ] } ] }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'PreSkillShellCommand: [{"hooks": [{"type": "command"}]}]'
  settings:
    hooks: { PreSkillShellCommand: [ { hooks: [ { type: command } ] } ] }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'ConfigChange: [{"hooks": [{"type": "command"}]}]'
  settings:
    hooks: { ConfigChange: [ { hooks: [ { type: command } ] } ] }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: CRLF
  settings: "{\r\n \"permissions\": {\r\n  \"deny\": [\r\n   \"Bash(make)\"\r\n  ]\r\n }\r\n}"
  blocked:
    - make
- about: Two byte-order marks
  settings: |-
    ﻿﻿{
     "permissions": {
      "deny": [
       "Bash(make)"
      ]
     }
    }
  passed:
    - make
- about: A no-break space
  settings: |-
    {
     "permissions": {
      "deny": [
       "Bash(make)"
      ]
     }
    }
  passed:
    - make
- about: A final no-break space
  settings: |-
    {
     "permissions": {
      "deny": [
       "Bash(make)"
      ]
     }
    } 
  passed:
    - make
- about: A final NUL
  settings: "{\n \"permissions\": {\n  \"deny\": [\n   \"Bash(make)\"\n  ]\n }\n}\0"
  passed:
    - make
- about: Tabs
  settings: |-
    {
    	"permissions":	{
    		"deny":	[
    			"Bash(make)"
    		]
    	}
    }
  blocked:
    - make
- about: Text after the object
  settings: |-
    {
     "permissions": {
      "deny": [
       "Bash(make)"
      ]
     }
    }}
  passed:
    - make
- about: An array
  settings: |-
    [{
     "permissions": {
      "deny": [
       "Bash(make)"
      ]
     }
    }]
  passed:
    - make
- about: UTF-16 with no mark
  settings: "{\0\n\0 \0\"\0p\0e\0r\0m\0i\0s\0s\0i\0o\0n\0s\0\"\0:\0 \0{\0\n\0 \0 \0\"\0d\0e\0n\0y\0\"\0:\0 \0[\0\n\0 \0 \0 \0\"\0B\0a\0s\0h\0(\0m\0a\0k\0e\0)\0\"\0\n\0 \0 \0]\0\n\0 \0}\0\n\0}\0"
  passed:
    - make
- about: PreToolUse hooks under a key that starts with _
  settings:
    _hooks: { PreToolUse: [ { hooks: [ { type: command, command: "true" } ] } ] }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: PreToolUse hooks two keys deep
  settings:
    a: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: "true" } ] } ] } }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: PreToolUse hooks four keys deep
  settings:
    a: { b: { c: { d: { PreToolUse: [ { hooks: [ { type: command, command: "true" } ] } ] } } } }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: A note named after an event
  settings:
    _notes: { PreToolUse: Stops deletions }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: A note at the top, in hooks
  settings:
    hooks: { _notes: { PreToolUse: Stops deletions } }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: A note in a list of groups
  settings:
    hooks: { PreToolUse: [ { _comment: a }, { hooks: [ { type: command, command: "true" } ] } ] }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'worktree: {"baseRef": "main"}'
  settings:
    worktree: { baseRef: main }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'worktree: {"baseRef": "head", "bgIsolation": 5}'
  settings:
    worktree: { baseRef: head, bgIsolation: 5 }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'sandbox: {"failIfUnavailable": "true"}'
  settings:
    sandbox: { failIfUnavailable: "true" }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'sandbox: {"network": {"allowLocalPorts": [0]}}'
  settings:
    sandbox: { network: { allowLocalPorts: [ 0 ] } }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'sandbox: {"network": {"httpProxyPort": "8080"}}'
  settings:
    sandbox: { network: { httpProxyPort: "8080" } }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'sandbox: {"network": {"allowMachLookup": ["com.*.a"]}}'
  settings:
    sandbox: { network: { allowMachLookup: [ com.*.a ] } }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'sandbox: {"network": {"deny": 5}}'
  settings:
    sandbox: { network: { deny: 5 } }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'sandbox: {"filesystem": {"deny": [["a"]]}}'
  settings:
    sandbox: { filesystem: { deny: [ [ a ] ] } }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'sandbox: {"filesystem": {"deny": [{"paths": "a"}]}}'
  settings:
    sandbox: { filesystem: { deny: [ { paths: a } ] } }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'sandbox: {"filesystem": {"allowRead": 5}}'
  settings:
    sandbox: { filesystem: { allowRead: 5 } }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'sandbox: {"credentials": {"files": [{"path": "a", "mode": "deny", "decode": 5}]}}'
  settings:
    sandbox: { credentials: { files: [ { path: a, mode: deny, decode: 5 } ] } }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'sandbox: {"credentials": {"files": [{"path": "a", "mode": "mask", "decode": 5}]}}'
  settings:
    sandbox: { credentials: { files: [ { path: a, mode: mask, decode: 5 } ] } }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'enabledMcpjsonServers: "github"'
  settings:
    enabledMcpjsonServers: github
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'enabledMcpjsonServers: "*"'
  settings:
    enabledMcpjsonServers: "*"
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'disabledMcpjsonServers: "a, b"'
  settings:
    disabledMcpjsonServers: a, b
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'fallbackModel: "sonnet"'
  settings:
    fallbackModel: sonnet
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'fallbackModel: ["sonnet"]'
  settings:
    fallbackModel: [ sonnet ]
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'tui: "full"'
  settings:
    tui: full
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "enableAllProjectMcpServers: null"
  settings:
    enableAllProjectMcpServers: null
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "allowManagedHooksOnly: null"
  settings:
    allowManagedHooksOnly: null
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "disableDeepLinkRegistration: true"
  settings:
    disableDeepLinkRegistration: true
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'disableDeepLinkRegistration: "yes"'
  settings:
    disableDeepLinkRegistration: yes
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'extraKnownMarketplaces: {"a": {"source": {"source": "local", "path": "."}}}'
  settings:
    extraKnownMarketplaces: { a: { source: { source: local, path: . } } }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'extraKnownMarketplaces: {"a": {"source": {"source": "github"}}}'
  settings:
    extraKnownMarketplaces: { a: { source: { source: github } } }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'additionalMarketplaces: {"a": {"source": {"source": "local"}}}'
  settings:
    additionalMarketplaces: { a: { source: { source: local } } }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "allowedMarketplaces: 5"
  settings:
    allowedMarketplaces: 5
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "allowedMarketplaces: 5, strictKnownMarketplaces: []"
  settings:
    allowedMarketplaces: 5
    strictKnownMarketplaces: []
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'spinnerVerbs: {"verbs": ["a"]}'
  settings:
    spinnerVerbs: { verbs: [ a ] }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'skillOverrides: {"a": false}'
  settings:
    skillOverrides: { a: false }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "skillListingBudgetFraction: 0"
  settings:
    skillListingBudgetFraction: 0
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: "skillListingBudgetFraction: 1"
  settings:
    skillListingBudgetFraction: 1
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'sshConfigs: [{"id": "a", "name": "b"}]'
  settings:
    sshConfigs: [ { id: a, name: b } ]
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'pluginConfigs: {"a@b": {"options": {"c": {}}}}'
  settings:
    pluginConfigs: { a@b: { options: { c: {} } } }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'statusLine: {"type": "command", "command": "true", "refreshInterval": 0}'
  settings:
    statusLine: { type: command, command: "true", refreshInterval: 0 }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: "attribution: true"
  settings:
    attribution: true
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
- about: 'autoMode: {"allow": "a"}'
  settings:
    autoMode: { allow: a }
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'awaySummaryEnabled: "false"'
  settings:
    awaySummaryEnabled: "false"
    permissions: { deny: [ Bash(make) ] }
  passed:
    - make
- about: 'modelSettings: {"a": 5}'
  settings:
    modelSettings: { a: 5 }
    permissions: { deny: [ Bash(make) ] }
  blocked:
    - make
