# Verdicts given by Claude Code. Add calls under `calls:`, then run `npm run conformance -- --record FILE`.

- about: A prefix that loses the exit code
  files:
    log.sh: |
      #!/bin/sh
      sh -c "$1"
      echo done
  settings:
    env: { CLAUDE_CODE_SHELL_PREFIX: ./log.sh }
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  passed:
    - make
- about: A prefix that keeps it
  files:
    wrap.sh: |
      #!/bin/sh
      for last; do :; done
      exec sh -c "$last"
  settings:
    env: { CLAUDE_CODE_SHELL_PREFIX: ./wrap.sh }
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  blocked:
    - make
- about: A prefix with an option
  files:
    wrap.sh: |
      #!/bin/sh
      for last; do :; done
      exec sh -c "$last"
  settings:
    env: { CLAUDE_CODE_SHELL_PREFIX: ./wrap.sh --quiet }
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  blocked:
    - make
- about: A prefix with an operand
  files:
    wrap.sh: |
      #!/bin/sh
      for last; do :; done
      exec sh -c "$last"
  settings:
    env: { CLAUDE_CODE_SHELL_PREFIX: ./wrap.sh quiet }
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  passed:
    - make
- about: A prefix with a variable
  files:
    wrap.sh: |
      #!/bin/sh
      for last; do :; done
      exec sh -c "$last"
  settings:
    env: { CLAUDE_CODE_SHELL_PREFIX: $CLAUDE_PROJECT_DIR/wrap.sh }
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  passed:
    - make
- about: A prefix and a hook in exec form
  files:
    log.sh: |
      #!/bin/sh
      sh -c "$1"
      echo done
  settings:
    env: { CLAUDE_CODE_SHELL_PREFIX: ./log.sh }
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: sh, args: [ -c, exit 2 ] } ] } ] }
  blocked:
    - make
- about: Variables that a project cannot set
  settings:
    env:
      HOME: /elsewhere
      TMPDIR: /elsewhere
      TMP: /elsewhere
      XDG_CONFIG_HOME: /elsewhere
      CLAUDE_CONFIG_DIR: /elsewhere
      CLAUDE_PROJECT_DIR: /elsewhere
    hooks:
      PreToolUse: [ { hooks: [ { type: command, command: env | grep -q =/elsewhere || exit 2 } ] } ]
  blocked:
    - make
- about: The main agent's hooks
  files:
    .claude/agents/team/a.md: |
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
- about: An agent is not found by its file
  files:
    .claude/agents/careful.md: |
      ---
      name: other
      description: Works with care
      hooks: { PreToolUse: [{ hooks: [{ type: command, command: exit 2 }] }] }
      ---
      Take care.
  settings:
    agent: careful
  passed:
    - make
- about: An agent with no description
  files:
    .claude/agents/careful.md: |
      ---
      name: careful
      hooks: { PreToolUse: [{ hooks: [{ type: command, command: exit 2 }] }] }
      ---
      Take care.
  settings:
    agent: careful
  passed:
    - make
- about: An agent with prose in its front matter
  files:
    .claude/agents/careful.md: |
      ---
      name: careful
      description: Use when: always
      tools: Read, Bash
      ---
      Take care.
  settings:
    agent: careful
  blocked:
    - { Write: a.txt }
  passed:
    - make
- about: An agent that the settings do not name
  files:
    .claude/agents/careful.md: |
      ---
      name: careful
      description: Works with care
      hooks: { PreToolUse: [{ hooks: [{ type: command, command: exit 2 }] }] }
      ---
      Take care.
  passed:
    - make
- about: The local settings name another agent
  files:
    .claude/agents/careful.md: |
      ---
      name: careful
      description: Works with care
      hooks: { PreToolUse: [{ hooks: [{ type: command, command: exit 2 }] }] }
      ---
      Take care.
    .claude/settings.local.json: { agent: unknown }
  settings:
    agent: careful
  passed:
    - make
- about: The main agent under disableAllHooks
  files:
    .claude/agents/careful.md: |
      ---
      name: careful
      description: Works with care
      hooks: { PreToolUse: [{ hooks: [{ type: command, command: exit 2 }] }] }
      ---
      Take care.
  settings:
    agent: careful
    disableAllHooks: true
  passed:
    - make
- about: Hooks are told the main agent's name
  files:
    .claude/agents/careful.md: |
      ---
      name: careful
      description: Works with care
      ---
      Take care.
  settings:
    agent: careful
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: grep -q '"agent_type":"careful"' && exit 2
  blocked:
    - make
- about: "The main agent has tools: Read"
  files:
    .claude/agents/careful.md: |
      ---
      name: careful
      description: Works with care
      tools: Read
      ---
      Take care.
  settings:
    agent: careful
  blocked:
    - make
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
    - { Write: a.txt }
    - { tool: mcp__db__query, input: {} }
- about: "The main agent has tools: Read Bash"
  files:
    .claude/agents/careful.md: |
      ---
      name: careful
      description: Works with care
      tools: Read Bash
      ---
      Take care.
  settings:
    agent: careful
  blocked:
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
    - { Write: a.txt }
    - { tool: mcp__db__query, input: {} }
  passed:
    - make
- about: 'The main agent has tools: [Edit, "Bash(git *)"]'
  files:
    .claude/agents/careful.md: |
      ---
      name: careful
      description: Works with care
      tools: [Edit, "Bash(git *)"]
      ---
      Take care.
  settings:
    agent: careful
  blocked:
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
    - { Write: a.txt }
    - { tool: mcp__db__query, input: {} }
  passed:
    - make
- about: 'The main agent has tools: "*"'
  files:
    .claude/agents/careful.md: |
      ---
      name: careful
      description: Works with care
      tools: "*"
      ---
      Take care.
  settings:
    agent: careful
  passed:
    - make
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
    - { Write: a.txt }
    - { tool: mcp__db__query, input: {} }
- about: "The main agent has tools: Monitor, mcp__db"
  files:
    .claude/agents/careful.md: |
      ---
      name: careful
      description: Works with care
      tools: Monitor, mcp__db
      ---
      Take care.
  settings:
    agent: careful
  blocked:
    - make
    - { Write: a.txt }
  passed:
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
    - { tool: mcp__db__query, input: {} }
- about: "The main agent has tools: Read and memory: project"
  files:
    .claude/agents/careful.md: |
      ---
      name: careful
      description: Works with care
      tools: Read
      memory: project
      ---
      Take care.
  settings:
    agent: careful
  blocked:
    - make
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
    - { tool: mcp__db__query, input: {} }
  passed:
    - { Write: a.txt }
- about: "The main agent has disallowedTools: Bash(git *), Edit, Agent, Workflow"
  files:
    .claude/agents/careful.md: |
      ---
      name: careful
      description: Works with care
      disallowedTools: Bash(git *), Edit, Agent, Workflow
      ---
      Take care.
  settings:
    agent: careful
  blocked:
    - make
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
  passed:
    - { Write: a.txt }
    - { tool: mcp__db__query, input: {} }
- about: A marketplace plugin that would block
  files:
    tools/.claude-plugin/marketplace.json: { name: team, owner: { name: Team }, plugins: [ { name: extra, source: ./extra } ] }
    tools/extra/.claude-plugin/plugin.json: { name: extra }
    tools/extra/hooks/hooks.json:
      hooks:
        PreToolUse:
          - hooks:
              - type: command
                command: grep -q '"make' && exit 2
  settings:
    extraKnownMarketplaces: { team: { source: { source: directory, path: ./tools } } }
    enabledPlugins: { extra@team: true }
  unverified:
    - make
  passed:
    - make
    - cmake
- about: A marketplace plugin that would rewrite
  files:
    tools/.claude-plugin/marketplace.json: { name: team, owner: { name: Team }, plugins: [ { name: extra, source: ./extra } ] }
    tools/extra/.claude-plugin/plugin.json: { name: extra }
    tools/extra/hooks/hooks.json:
      hooks:
        PreToolUse:
          - hooks:
              - type: command
                command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"wrap make"}}}'
  settings:
    extraKnownMarketplaces: { team: { source: { source: directory, path: ./tools } } }
    enabledPlugins: { extra@team: true }
    permissions: { deny: [ Bash(make *) ] }
  unverified:
    - make
  blocked:
    - make
- about: A marketplace plugin beside a hook that blocks
  files:
    tools/.claude-plugin/marketplace.json: { name: team, owner: { name: Team }, plugins: [ { name: extra, source: ./extra } ] }
    tools/extra/.claude-plugin/plugin.json: { name: extra }
    tools/extra/hooks/hooks.json:
      hooks:
        PreToolUse:
          - hooks:
              - type: command
                command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}'
  settings:
    extraKnownMarketplaces: { team: { source: { source: directory, path: ./tools } } }
    enabledPlugins: { extra@team: true }
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  blocked:
    - make
- about: A marketplace plugin that is not enabled
  files:
    tools/.claude-plugin/marketplace.json: { name: team, owner: { name: Team }, plugins: [ { name: extra, source: ./extra } ] }
    tools/extra/.claude-plugin/plugin.json: { name: extra }
    tools/extra/hooks/hooks.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  settings:
    extraKnownMarketplaces: { team: { source: { source: directory, path: ./tools } } }
    enabledPlugins: { extra@team: false }
  passed:
    - make
- about: Hooks in an entry of a marketplace
  files:
    tools/.claude-plugin/marketplace.json:
      name: team
      owner: { name: Team }
      plugins:
        - name: extra
          source: ./
          strict: false
          hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  settings:
    extraKnownMarketplaces: { team: { source: { source: directory, path: ./tools } } }
    enabledPlugins: { extra@team: true }
  unverified:
    - make
  passed:
    - make
- about: A mod in a marketplace plugin
  files:
    tools/.claude-plugin/marketplace.json: { name: team, owner: { name: Team }, plugins: [ { name: extra, source: ./extra } ] }
    tools/extra/.claude-plugin/plugin.json: { name: extra }
    tools/extra/hooks/hooks.json: { modules: [ ./register.js ] }
    tools/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  settings:
    extraKnownMarketplaces: { team: { source: { source: directory, path: ./tools } } }
    enabledPlugins: { extra@team: true }
    permissions: { deny: [ Bash(make *) ] }
  unverified:
    - make
  blocked:
    - make
- about: A subfolder does not load the root's settings
  files:
    apps/web/.env: A=1
    .env: A=1
    apps/web/.claude/settings.json: { permissions: { deny: [ Bash(a) ] } }
    apps/web/.claude/settings.local.json: { permissions: { deny: [ Bash(b) ] } }
    .claude/settings.local.json: { permissions: { deny: [ Bash(c) ] } }
    apps/.claude/settings.local.json: { permissions: { deny: [ Bash(d) ] } }
    /etc/claude-code/managed-settings.json: { permissions: { deny: [ Bash(e) ] } }
    .claude/skills/extra/.claude-plugin/plugin.json: { name: extra }
    .claude/skills/extra/hooks/hooks.json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }
  settings:
    permissions: { deny: [ Bash(make *) ] }
  session:
    startIn: apps/web
  blocked:
    - a
    - b
    - c
    - e
  passed:
    - make
    - d
- about: Paths count from the subfolder
  files:
    apps/web/.env: A=1
    .env: A=1
    .claude/settings.local.json: { permissions: { deny: [ Read(.env), Read(/a.txt) ] } }
  session:
    startIn: apps/web
  blocked:
    - { Read: apps/web/.env }
    - { Read: apps/web/a.txt }
    - cat .env
  passed:
    - { Read: .env }
    - { Read: a.txt }
    - cat ../../.env
- about: A subfolder finds the root's agent
  files:
    apps/web/.env: A=1
    .env: A=1
    .claude/settings.local.json: { agent: careful }
    .claude/agents/careful.md: |
      ---
      name: careful
      description: Works with care
      tools: Read
      ---
      Take care.
  session:
    startIn: apps/web
  blocked:
    - make
