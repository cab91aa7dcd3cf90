# Verdicts given by Claude Code. Add calls under `calls:`, then run `npm run conformance -- --record FILE`.

- about: The name under the matcher Bash
  settings:
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: grep -q '"tool_name":"Bash"' && exit 2
  blocked:
    - make
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
- about: The name under the matcher ^Bash$
  settings:
    hooks:
      PreToolUse:
        - matcher: ^Bash$
          hooks:
            - type: command
              command: grep -q '"tool_name":"Bash"' && exit 2
  blocked:
    - make
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
- about: The name under the matcher Bash|Read
  settings:
    hooks:
      PreToolUse:
        - matcher: Bash|Read
          hooks:
            - type: command
              command: grep -q '"tool_name":"Bash"' && exit 2
  blocked:
    - make
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
- about: The name under the matcher *
  settings:
    hooks:
      PreToolUse:
        - matcher: "*"
          hooks:
            - type: command
              command: grep -q '"tool_name":"Bash"' && exit 2
  blocked:
    - make
  passed:
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
- about: The name under the matcher .*
  settings:
    hooks:
      PreToolUse:
        - matcher: .*
          hooks:
            - type: command
              command: grep -q '"tool_name":"Bash"' && exit 2
  blocked:
    - make
  passed:
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
- about: The name under the matcher Bash|Monitor
  settings:
    hooks:
      PreToolUse:
        - matcher: Bash|Monitor
          hooks:
            - type: command
              command: grep -q '"tool_name":"Bash"' && exit 2
  blocked:
    - make
  passed:
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
- about: Shown as Bash, it has no timeout
  settings:
    hooks:
      PreToolUse: [ { matcher: Bash, hooks: [ { type: command, command: grep -q timeout_ms || exit 2 } ] } ]
  blocked:
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
- about: The same command under both matchers
  settings:
    hooks:
      PreToolUse:
        - matcher: "*"
          hooks:
            - type: command
              command: grep -q '"tool_name":"Bash"' && exit 2
        - matcher: Bash
          hooks:
            - type: command
              command: grep -q '"tool_name":"Bash"' && exit 2
  blocked:
    - make
  passed:
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
- about: An approval under Bash
  settings:
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}'
  approved:
    - make
  passed:
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
- about: A prompt under Bash
  settings:
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'
  asked:
    - make
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
- about: A rewrite under Bash
  settings:
    permissions: { deny: [ Bash(make *) ] }
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"cmake","description":"Watch"}}}'
  blocked:
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
  passed:
    - make
- about: A rewrite with no description under Bash
  settings:
    hooks:
      PreToolUse:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"cmake"}}}'
  passed:
    - make
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
- about: An if for Monitor under Bash
  settings:
    hooks:
      PreToolUse:
        - { matcher: Bash, hooks: [ { type: command, command: exit 2, if: Monitor(make *) } ] }
  passed:
    - make
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
- about: An if for Bash under Bash
  settings:
    hooks:
      PreToolUse: [ { matcher: Bash, hooks: [ { type: command, command: exit 2, if: Bash(make *) } ] } ]
  blocked:
    - make
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
- about: An answer to the prompt under Bash
  settings:
    permissions: { ask: [ Bash ] }
    hooks:
      PermissionRequest:
        - matcher: Bash
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}'
  asked:
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
  approved:
    - make
- about: An approval under *
  settings:
    hooks:
      PreToolUse:
        - matcher: "*"
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}'
  approved:
    - make
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
- about: A prompt under *
  settings:
    hooks:
      PreToolUse:
        - matcher: "*"
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'
  asked:
    - make
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
- about: A rewrite under *
  settings:
    permissions: { deny: [ Bash(make *) ] }
    hooks:
      PreToolUse:
        - matcher: "*"
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"cmake","description":"Watch"}}}'
  passed:
    - make
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
- about: A rewrite with no description under *
  settings:
    hooks:
      PreToolUse:
        - matcher: "*"
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"cmake"}}}'
  blocked:
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
  passed:
    - make
- about: An if for Monitor under *
  settings:
    hooks:
      PreToolUse: [ { matcher: "*", hooks: [ { type: command, command: exit 2, if: Monitor(make *) } ] } ]
  blocked:
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
  passed:
    - make
- about: An if for Bash under *
  settings:
    hooks:
      PreToolUse: [ { matcher: "*", hooks: [ { type: command, command: exit 2, if: Bash(make *) } ] } ]
  blocked:
    - make
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
- about: An answer to the prompt under *
  settings:
    permissions: { ask: [ Bash ] }
    hooks:
      PermissionRequest:
        - matcher: "*"
          hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}'
  approved:
    - make
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
- about: An allow rule for all of Bash
  settings:
    permissions: { allow: [ Bash ] }
  approved:
    - make
  passed:
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
- about: An allow rule with a pattern
  settings:
    permissions: { allow: [ Bash(make *) ] }
  approved:
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
- about: An allow rule for all of Monitor
  settings:
    permissions: { allow: [ Monitor ] }
  approved:
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
  passed:
    - make
- about: A deny rule for Monitor with a pattern
  settings:
    permissions: { deny: [ Monitor(make *) ] }
  passed:
    - make
    - { tool: Monitor, input: { command: make, description: Watch, timeout_ms: 1000 } }
