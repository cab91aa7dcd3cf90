# Verdicts given by Claude Code. Add calls under `calls:`, then run `npm run conformance -- --record FILE`.

- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"continue":"no"}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"continue":"no"}'
  passed:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"suppressOutput":1}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"suppressOutput":1}'
  passed:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"systemMessage":null}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"systemMessage":null}'
  passed:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"stopReason":null}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"stopReason":null}'
  passed:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"decision":null}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"decision":null}'
  passed:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"terminalSequence":5}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"terminalSequence":5}'
  passed:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"async":false}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"async":false}'
  blocked:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"async":true}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"async":true}'
  passed:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"continue":false}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"continue":false}'
  blocked:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"decision":"approve"}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"decision":"approve"}'
  blocked:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","additionalContext":null}}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","additionalContext":null}}'
  passed:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","updatedInput":null}}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","updatedInput":null}}'
  passed:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","updatedInput":"a"}}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","updatedInput":"a"}}'
  passed:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":null}}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":null}}'
  passed:
    - make
- about: Prints {"decision":"block","hookSpecificOutput":null}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"decision":"block","hookSpecificOutput":null}'
  passed:
    - make
- about: Prints {"decision":"block","hookSpecificOutput":{}}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"decision":"block","hookSpecificOutput":{}}'
  passed:
    - make
- about: Prints {"decision":"block","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"decision":"block","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'
  blocked:
    - make
- about: Prints {"decision":"approve","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"decision":"approve","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'
  asked:
    - make
- about: Prints {"decision":"approve"}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"decision":"approve"}'
  approved:
    - make
- about: Prints {"decision":"block","hookSpecificOutput":{"hookEventName":"Stop"}}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"decision":"block","hookSpecificOutput":{"hookEventName":"Stop"}}'
  blocked:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}; exit 1
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'; exit 1
  asked:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}; exit 2
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'; exit 2
  blocked:
    - make
- about: 'Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}; exit 1 with {"onFailure": "block"}'
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'; exit 1
              onFailure: block
  blocked:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"},"continue":false}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"},"continue":false}'
  approved:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"},"continue":false}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"},"continue":false}'
  asked:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"ls"}}}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"ls"}}}'
  approved:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{}}}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{}}}'
  blocked:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{}}}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{}}}'
  blocked:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","updatedInput":{"cmd":"a"}}}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","updatedInput":{"cmd":"a"}}}'
  blocked:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"make","extra":1}}}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"make","extra":1}}}'
  approved:
    - make
- about: Prints {"async":true}\n; sleep 0.2; exit 2
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"async":true}\n'; sleep 0.2; exit 2
  passed:
    - make
- about: Prints {"async":true}\n; exit 2
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"async":true}\n'; exit 2
  passed:
    - make
- about: 'Prints {"a":1}\n{"b":2} with {"onFailure": "block"}'
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"a":1}\n{"b":2}'
              onFailure: block
  passed:
    - make
- about: 'Prints {a} with {"onFailure": "block"}'
  settings:
    hooks:
      PreToolUse: [ { hooks: [ { type: command, command: "printf '{a}'", onFailure: block } ] } ]
  blocked:
    - make
- about: 'Prints [1] with {"onFailure": "block"}'
  settings:
    hooks:
      PreToolUse: [ { hooks: [ { type: command, command: "printf '[1]'", onFailure: block } ] } ]
  passed:
    - make
- about: 'Prints {"hookSpecificOutput":{"hookEventName":"Stop"}} with {"onFailure": "block"}'
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"Stop"}}'
              onFailure: block
  blocked:
    - make
- about: Prints {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}; kill -9 $$
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}'; kill -9 $$
  blocked:
    - make
- about: Prints {"decision":"block","reason":"a\nb"}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"decision":"block","reason":"a\nb"}'
  passed:
    - make
- about: Prints \033[0m{"decision":"block"}
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '\033[0m{"decision":"block"}'
  passed:
    - make
- about: Copies that differ in "if"
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - { type: command, command: exit 2, if: Bash(make *) }
            - { type: command, command: exit 2, async: true }
  blocked:
    - make
- about: Copies that differ in "shell"
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - { type: command, command: exit 2, shell: bash }
            - { type: command, command: exit 2, async: true }
  passed:
    - make
- about: Copies that differ in "onFailure"
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - { type: command, command: exit 1, onFailure: block }
            - { type: command, command: exit 1 }
  passed:
    - make
- about: An async copy comes first
  settings:
    hooks:
      PreToolUse:
        - hooks: [ { type: command, command: exit 2, async: true }, { type: command, command: exit 2 } ]
  blocked:
    - make
- about: A hook to be run once
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2, once: true } ] } ] }
  blocked:
    - make
- about: An empty "if"
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2, if: "" } ] } ] }
  blocked:
    - make
- about: A huge timeout
  settings:
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2, timeout: 3000000 } ] } ] }
  blocked:
    - make
- about: A plugin variable without braces
  settings:
    hooks:
      PreToolUse: [ { hooks: [ { type: command, command: echo $CLAUDE_PLUGIN_ROOT; exit 2 } ] } ]
  blocked:
    - make
- about: A plugin variable with a default
  settings:
    hooks:
      PreToolUse: [ { hooks: [ { type: command, command: "echo ${CLAUDE_PLUGIN_ROOT:-a}; exit 2" } ] } ]
  blocked:
    - make
- about: The plugin data variable
  settings:
    hooks:
      PreToolUse: [ { hooks: [ { type: command, command: "echo ${CLAUDE_PLUGIN_DATA}; exit 2" } ] } ]
  passed:
    - make
- about: A hook that is not started, with onFailure
  settings:
    hooks:
      PreToolUse:
        - { hooks: [ { type: command, command: "echo ${CLAUDE_PLUGIN_ROOT}", onFailure: block } ] }
  blocked:
    - make
- about: 'env: {"A": 1, "B": true}'
  settings:
    env: { A: 1, B: true }
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: test "$A$B" = 1true && exit 2
  blocked:
    - make
- about: 'env: {"A": null}'
  settings:
    env: { A: null }
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: test "$A" = null && exit 2
  blocked:
    - make
- about: 'env: {"A": ["a"], "B": "b"}'
  settings:
    env: { A: [ a ], B: b }
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: test "$B" = b && exit 2
  blocked:
    - make
- about: 'env: {"PATH": "/a:/usr/bin:/bin"}'
  settings:
    env: { PATH: /a:/usr/bin:/bin }
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: case $PATH in /a:/usr/bin:/bin*) exit 2 ;; esac
  blocked:
    - make
- about: 'env: {"CLAUDE_PROJECT_DIR": "/a"}'
  settings:
    env: { CLAUDE_PROJECT_DIR: /a }
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: test "$CLAUDE_PROJECT_DIR" = /a && exit 2
  passed:
    - make
- about: 'env: {"CLAUDE_CODE_SIMPLE": "1"}'
  settings:
    env: { CLAUDE_CODE_SIMPLE: "1" }
    hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  blocked:
    - make
- about: 'env: {"HOME": "/a"}'
  settings:
    env: { HOME: /a }
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: test "$HOME" = /a && exit 2
  passed:
    - make
- about: PermissionRequest allows
  settings:
    permissions: { ask: [ Bash(make) ] }
    hooks:
      PermissionRequest:
        - hooks:
            - type: command
              command: |-
                echo '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}'
  approved:
    - make
    - rm -rf ~
    - { Write: .claude/a.md }
  passed:
    - ls
    - { Read: a }
- about: PermissionRequest denies
  settings:
    permissions: { ask: [ Bash(make) ] }
    hooks:
      PermissionRequest:
        - hooks:
            - type: command
              command: |-
                echo '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "deny"}}}'
  blocked:
    - make
    - rm -rf ~
  passed:
    - ls
    - { Write: .claude/a.md }
    - { Read: a }
- about: PermissionRequest exits 2
  settings:
    permissions: { ask: [ Bash(make) ] }
    hooks: { PermissionRequest: [ { hooks: [ { type: command, command: exit 2 } ] } ] }
  asked:
    - make
  passed:
    - ls
    - { Write: .claude/a.md }
    - { Read: a }
  prompted:
    - rm -rf ~
- about: PermissionRequest exits 2 with onFailure
  settings:
    permissions: { ask: [ Bash(make) ] }
    hooks:
      PermissionRequest: [ { hooks: [ { type: command, command: exit 2, onFailure: block } ] } ]
  asked:
    - make
  passed:
    - ls
    - { Write: .claude/a.md }
    - { Read: a }
  prompted:
    - rm -rf ~
- about: PermissionRequest blocks at the top level
  settings:
    permissions: { ask: [ Bash(make) ] }
    hooks:
      PermissionRequest:
        - hooks:
            - type: command
              command: echo '{"decision":"block"}'
  asked:
    - make
  passed:
    - ls
    - { Write: .claude/a.md }
    - { Read: a }
  prompted:
    - rm -rf ~
- about: PermissionRequest allows and exits 2
  settings:
    permissions: { ask: [ Bash(make) ] }
    hooks:
      PermissionRequest:
        - hooks:
            - type: command
              command: |-
                echo '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}'; exit 2
  approved:
    - make
    - rm -rf ~
    - { Write: .claude/a.md }
  passed:
    - ls
    - { Read: a }
- about: PermissionRequest allows what a hook asks about
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: |-
                echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask"}}'
      PermissionRequest:
        - hooks:
            - type: command
              command: |-
                echo '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}'
  approved:
    - make
- about: 'A rewritten input with {"timeout": "soon"}'
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: |-
                echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "timeout": "soon"}}}'
  blocked:
    - make
- about: 'A rewritten input with {"timeout": "5000"}'
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: |-
                echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "timeout": "5000"}}}'
  approved:
    - make
- about: 'A rewritten input with {"timeout": 5000}'
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: |-
                echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "timeout": 5000}}}'
  approved:
    - make
- about: 'A rewritten input with {"description": 5}'
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: |-
                echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "description": 5}}}'
  blocked:
    - make
- about: 'A rewritten input with {"run_in_background": "true"}'
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: |-
                echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "run_in_background": "true"}}}'
  approved:
    - make
- about: 'A rewritten input with {"run_in_background": 3}'
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: |-
                echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "run_in_background": 3}}}'
  blocked:
    - make
- about: 'A rewritten input with {"timeout": null}'
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: |-
                echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "timeout": null}}}'
  blocked:
    - make
- about: 'A rewritten input with {"other": 1}'
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: |-
                echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "other": 1}}}'
  approved:
    - make
