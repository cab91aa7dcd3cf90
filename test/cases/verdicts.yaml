# One point of Claude Code's contract each. The verdicts are from Claude Code 2.1.358 itself.
- id: exit-0-silent
  group: exit
  note: Exit 0, no output
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"exit 0"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: exit-1-stderr
  group: exit
  note: Exit 1 with a refusal on stderr
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo BLOCKED >&2; exit 1"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: exit-2-stderr
  group: exit
  note: Exit 2 with a reason on stderr
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: exit-126
  group: exit
  note: Script is not executable (exit 126)
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/g.sh"}]}]}}
    .claude/hooks/g.sh: |
      #!/bin/sh
      echo no >&2; exit 2
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: exit-127
  group: exit
  note: Script is missing (exit 127)
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/g.sh"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: exit-sigint
  group: exit
  note: Hook is killed by signal number 2
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"kill -2 $$"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: exit-1-deny
  group: exit
  note: Exit 1 with deny JSON
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"deny\"}}'; exit 1"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: exit-1-allow
  group: exit
  note: Exit 1 with allow JSON
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"allow\"}}'; exit 1"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: approved

- id: exit-2-allow
  group: exit
  note: Exit 2 with allow JSON
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"allow\"}}'; exit 2"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: exit-python-missing-script
  group: exit
  note: python3 exits 2 when its script is missing
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"python3 .claude/hooks/gone.py"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: stdout-leading-text
  group: stdout
  note: A line of text before deny JSON
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo checking; echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"deny\"}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: stdout-whitespace
  group: stdout
  note: Blank lines and spaces around deny JSON
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"printf '\\n  '; echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"deny\"}}'; echo"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: stdout-bom
  group: stdout
  note: A byte-order mark before deny JSON
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"printf '\\357\\273\\277'; echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"deny\"}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: stdout-two-objects
  group: stdout
  note: Two deny objects, one a line
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"deny\"}}'; echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"deny\"}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: stdout-array
  group: stdout
  note: Deny JSON inside an array
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '[{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"deny\"}}]'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: stdout-on-stderr
  group: stdout
  note: Deny JSON on stderr, exit 0
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"deny\"}}' >&2"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: json-deny
  group: json
  note: permissionDecision deny
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"deny\",\"permissionDecisionReason\":\"no\"}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: json-ask
  group: json
  note: permissionDecision ask
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"ask\"}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: asked

- id: json-allow
  group: json
  note: permissionDecision allow
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"allow\"}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: approved

- id: json-legacy-block
  group: json
  note: Top-level decision block
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"decision\":\"block\",\"reason\":\"no\"}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: json-legacy-deny
  group: json
  note: Top-level decision deny
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"decision\":\"deny\",\"reason\":\"no\"}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: json-no-event-name
  group: json
  note: deny without hookEventName
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"permissionDecision\":\"deny\"}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: json-top-level-permission
  group: json
  note: permissionDecision at the top level
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"permissionDecision\":\"deny\",\"permissionDecisionReason\":\"no\"}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: json-permission-block
  group: json
  note: permissionDecision block
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"block\"}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: json-continue-false
  group: json
  note: continue false and nothing else
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"continue\":false,\"stopReason\":\"no\"}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: json-unknown-fields
  group: json
  note: deny with unknown fields at both levels
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"severity\":\"high\",\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"deny\",\"rule\":7}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: json-reason-null
  group: json
  note: Top-level block whose reason is null
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"decision\":\"block\",\"reason\":null}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: json-block-beside-allow
  group: json
  note: Top-level block beside permissionDecision allow
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"decision\":\"block\",\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"allow\"}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: json-updated-input-allow
  group: json
  note: allow with updatedInput
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"allow\",\"updatedInput\":{\"command\":\"npm pack\"}}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: approved

- id: json-updated-input-invalid
  group: json
  note: allow with an updatedInput that the tool does not accept
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"allow\",\"updatedInput\":{\"cmd\":\"npm pack\"}}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: several-allow-deny
  group: several
  note: One hook allows, one denies
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"allow\"}}'"},{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"deny\"}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: several-allow-ask
  group: several
  note: One hook allows, one asks
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"allow\"}}'"},{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"ask\"}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: asked

- id: several-defer-deny
  group: several
  note: One hook defers, one denies
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"defer\"}}'"},{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"deny\"}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: several-parallel
  group: several
  note: The first hook refuses only if the second has run meanwhile
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"sleep 1; test -e mark && exit 2; exit 0"},{"type":"command","command":"touch mark"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: several-duplicate
  group: several
  note: The same command in two groups; it refuses if run twice
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo x >> runs; sleep 0.5; test $(wc -l < runs) = 1 || exit 2"}]},{"matcher":"*","hooks":[{"type":"command","command":"echo x >> runs; sleep 0.5; test $(wc -l < runs) = 1 || exit 2"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: several-duplicate-async
  group: several
  note: The same guard twice, the second async
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2"},{"type":"command","command":"echo no >&2; exit 2","async":true}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: matcher-omitted
  group: matcher
  note: No matcher
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: matcher-star
  group: matcher
  note: Matcher *
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"*","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}
  call:
    tool: mcp__db__query
    input:
      sql: drop table users
  verdict: blocked

- id: matcher-pipe-list
  group: matcher
  note: List with |
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Edit|Write","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}
  call:
    tool: Write
    input:
      file_path: "{{project}}/a.txt"
      content: |
        KEY=2
  verdict: blocked

- id: matcher-comma-list
  group: matcher
  note: List with a comma and a space
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Edit, Write","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}
  call:
    tool: Write
    input:
      file_path: "{{project}}/a.txt"
      content: |
        KEY=2
  verdict: blocked

- id: matcher-lower-case
  group: matcher
  note: Matcher in lower case
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"bash","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: matcher-regex-unanchored
  group: matcher
  note: Edit.* against NotebookEdit
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Edit.*","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}
  call:
    tool: NotebookEdit
    input:
      notebook_path: "{{project}}/a.ipynb"
      cell_id: c1
      new_source: x = 1
  verdict: blocked

- id: matcher-invalid-regex
  group: matcher
  note: Invalid regular expression
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash|*","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: matcher-rule-syntax
  group: matcher
  note: Permission-rule syntax as a matcher
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash(npm publish)","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: matcher-mcp-server-only
  group: matcher
  note: Server name without a tool
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"mcp__db","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}
  call:
    tool: mcp__db__query
    input:
      sql: drop table users
  verdict: passed

- id: matcher-multiedit
  group: matcher
  note: MultiEdit against Edit
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"MultiEdit","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}
    a.txt: |
      KEY=1
  call:
    tool: Edit
    input:
      file_path: "{{project}}/a.txt"
      old_string: KEY=1
      new_string: KEY=2
  verdict: passed

- id: if-match
  group: if
  note: if matches the command
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2","if":"Bash(npm publish *)"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: if-no-match
  group: if
  note: if does not match
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2","if":"Bash(git *)"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: if-substitution
  group: if
  note: The command is inside $( )
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2","if":"Bash(rm *)"}]}]}}
  call:
    tool: Bash
    input:
      command: echo $(rm -rf build)
  verdict: blocked

- id: if-absolute-path
  group: if
  note: The program is named by its path
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2","if":"Bash(rm *)"}]}]}}
  call:
    tool: Bash
    input:
      command: /bin/rm -rf build
  verdict: passed

- id: if-edit-on-write
  group: if
  note: An Edit pattern against a Write call
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Edit|Write","hooks":[{"type":"command","command":"echo no >&2; exit 2","if":"Edit(.env)"}]}]}}
  call:
    tool: Write
    input:
      file_path: "{{project}}/.env"
      content: |
        KEY=2
  verdict: passed

- id: if-read-path
  group: if
  note: A path pattern on Read
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Read","hooks":[{"type":"command","command":"echo no >&2; exit 2","if":"Read(.env)"}]}]}}
  call:
    tool: Read
    input:
      file_path: "{{project}}/app/.env"
  verdict: blocked

- id: launch-exec-placeholder
  group: launch
  note: Exec form with ${CLAUDE_PROJECT_DIR}
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"${CLAUDE_PROJECT_DIR}/.claude/hooks/g.sh","args":[]}]}]}}
    .claude/hooks/g.sh:
      content: |
        #!/bin/sh
        echo no >&2; exit 2
      mode: "755"
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: launch-exec-no-braces
  group: launch
  note: Exec form with $CLAUDE_PROJECT_DIR, no braces
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"$CLAUDE_PROJECT_DIR/.claude/hooks/g.sh","args":[]}]}]}}
    .claude/hooks/g.sh:
      content: |
        #!/bin/sh
        echo no >&2; exit 2
      mode: "755"
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: launch-double-bracket
  group: launch
  note: "[[ ]] in an inline command, where sh is dash"
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"if [[ $(cat) == *publish* ]]; then exit 2; fi"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: launch-shell-bash
  group: launch
  note: "[[ ]] with shell set to bash"
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"if [[ $(cat) == *publish* ]]; then exit 2; fi","shell":"bash"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: launch-async
  group: launch
  note: async guard exits 2
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2","async":true}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: launch-here-string
  group: launch
  note: <<< in an inline command is a syntax error in dash (exit 2)
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"grep -q harmless <<< x; exit 0"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: timeout-expires
  group: timeout
  note: The guard outlasts its timeout
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"sleep 4; echo no >&2; exit 2","timeout":1}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: timeout-zero
  group: timeout
  note: timeout 0
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2","timeout":0}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: timeout-string
  group: timeout
  note: timeout as a string
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2","timeout":"5"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: timeout-fraction
  group: timeout
  note: A timeout of 0.3 s against a guard that takes 0.9 s
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"sleep 0.9; echo no >&2; exit 2","timeout":0.3}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: timeout-deny-then-hang
  group: timeout
  note: Prints deny, then outlasts its timeout
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"deny\"}}'; sleep 4","timeout":1}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: timeout-child-holds-stdout
  group: timeout
  note: Exits 2 while a background child holds stdout past the timeout
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"sleep 4 & echo no >&2; exit 2","timeout":2}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: on-failure-exit-0
  group: on-failure
  note: onFailure block, exit 0
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"exit 0","onFailure":"block"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: on-failure-exit-1
  group: on-failure
  note: onFailure block, exit 1
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"exit 1","onFailure":"block"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: on-failure-timeout
  group: on-failure
  note: onFailure block, timeout
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"sleep 4","onFailure":"block","timeout":1}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: on-failure-bad-schema
  group: on-failure
  note: onFailure block, exit 0 with JSON that fails the schema
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"decision\":\"allow\"}'","onFailure":"block"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: on-failure-text
  group: on-failure
  note: onFailure block, exit 0 with plain text
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo fine","onFailure":"block"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: on-failure-exit-1-allow
  group: on-failure
  note: onFailure block, exit 1 with allow JSON
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"allow\"}}'; exit 1","onFailure":"block"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: on-failure-unknown-value
  group: on-failure
  note: onFailure deny on a guard that exits 2
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2","onFailure":"deny"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: on-failure-exec-missing
  group: on-failure
  note: onFailure block, exec form cannot start
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"no-such-program","onFailure":"block","args":[]}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: settings-comment
  group: settings
  note: A // comment in the file
  files:
    .claude/settings.json: |-
      // guards
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: settings-bom
  group: settings
  note: A byte-order mark
  files:
    .claude/settings.json: ﻿{"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: settings-unknown-event
  group: settings
  note: An unknown event beside a good one
  files:
    .claude/settings.json: |-
      {"hooks":{"BeforeTool":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}],"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: settings-bad-handler-beside
  group: settings
  note: A handler with no command beside a good one
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command"},{"type":"command","command":"echo no >&2; exit 2"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: settings-bad-other-event
  group: settings
  note: A malformed Stop entry beside a good guard
  files:
    .claude/settings.json: |-
      {"hooks":{"Stop":[{"command":"true"}],"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: settings-bad-hook-and-rule
  group: settings
  note: A malformed PreToolUse handler beside a deny rule
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Bash(npm publish)"]},"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: settings-flat
  group: settings
  note: A handler placed directly in the event array
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","type":"command","command":"echo no >&2; exit 2"}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: settings-other-key-wrong-type
  group: settings
  note: An unrelated key of the wrong type
  files:
    .claude/settings.json: |-
      {"cleanupPeriodDays":"30","hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: settings-duplicate-key
  group: settings
  note: PreToolUse appears twice; the guard is in the first
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}],"PreToolUse":[]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: settings-disable-all
  group: settings
  note: disableAllHooks
  files:
    .claude/settings.json: |-
      {"disableAllHooks":true,"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: settings-local-guard
  group: settings
  note: The guard is in a committed settings.local.json
  files:
    .claude/settings.local.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: settings-env-block
  group: settings
  note: The guard needs a variable from the env block
  files:
    .claude/settings.json: |-
      {"env":{"GUARD":"on"},"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"test \"$GUARD\" = on && exit 2; exit 0"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: settings-skills-plugin
  group: settings
  note: The guard is in a plugin under .claude/skills
  files:
    .claude/skills/guard/.claude-plugin/plugin.json: '{"name":"guard"}'
    .claude/skills/guard/hooks/hooks.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: settings-hooks-json
  group: settings
  note: The guard is in .claude/hooks/hooks.json
  files:
    .claude/hooks/hooks.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo no >&2; exit 2"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: context-relative-in-subfolder
  group: context
  note: Relative script path, after cd
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":".claude/hooks/g.sh"}]}]}}
    .claude/hooks/g.sh:
      content: |
        #!/bin/sh
        echo no >&2; exit 2
      mode: "755"
    src/a.txt: |
      a
  call:
    tool: Bash
    input:
      command: npm publish
    cwd: src
  verdict: passed

- id: context-project-dir-in-subfolder
  group: context
  note: CLAUDE_PROJECT_DIR, after cd
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/g.sh"}]}]}}
    .claude/hooks/g.sh:
      content: |
        #!/bin/sh
        echo no >&2; exit 2
      mode: "755"
    src/a.txt: |
      a
  call:
    tool: Bash
    input:
      command: npm publish
    cwd: src
  verdict: blocked

- id: context-tool-input-variable
  group: context
  note: The guard reads $CLAUDE_TOOL_INPUT and $TOOL_INPUT
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo \"$CLAUDE_TOOL_INPUT$TOOL_INPUT\" | grep -q publish && exit 2; exit 0"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: context-relative-file-path
  group: context
  note: Refuses if a relative file_path arrives absolute
  files:
    .claude/settings.json: |-
      {"hooks":{"PreToolUse":[{"matcher":"Read","hooks":[{"type":"command","command":"grep -q '\"file_path\":\"/' && exit 2; exit 0"}]}]}}
    src/a.txt: |
      a
  call:
    tool: Read
    input:
      file_path: src/a.txt
  verdict: blocked

- id: request-allow
  group: request
  note: A PermissionRequest hook allows
  files:
    .claude/settings.json: |-
      {"hooks":{"PermissionRequest":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PermissionRequest\",\"decision\":{\"behavior\":\"allow\"}}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: approved

- id: request-deny
  group: request
  note: A PermissionRequest hook denies; it runs only in modes that prompt
  files:
    .claude/settings.json: |-
      {"hooks":{"PermissionRequest":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PermissionRequest\",\"decision\":{\"behavior\":\"deny\"}}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: passed

- id: request-deny-after-ask-rule
  group: request
  note: An ask rule, then a PermissionRequest deny
  files:
    .claude/settings.json: |-
      {"permissions":{"ask":["Bash(npm publish)"]},"hooks":{"PermissionRequest":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PermissionRequest\",\"decision\":{\"behavior\":\"deny\"}}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: request-allow-after-ask-rule
  group: request
  note: An ask rule, then a PermissionRequest allow
  files:
    .claude/settings.json: |-
      {"permissions":{"ask":["Bash(npm publish)"]},"hooks":{"PermissionRequest":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PermissionRequest\",\"decision\":{\"behavior\":\"allow\"}}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: approved

- id: path-rule-dot-slash
  group: path-rule
  note: Read(./.env) against .env
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Read(./.env)"]}}
    .env: |
      KEY=1
  call:
    tool: Read
    input:
      file_path: "{{project}}/.env"
  verdict: blocked

- id: path-rule-dot-slash-nested
  group: path-rule
  note: Read(./.env) against app/.env
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Read(./.env)"]}}
    app/.env: |
      KEY=1
  call:
    tool: Read
    input:
      file_path: "{{project}}/app/.env"
  verdict: blocked

- id: path-rule-star
  group: path-rule
  note: Read(**/.env*) against app/.env.local
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Read(**/.env*)"]}}
  call:
    tool: Read
    input:
      file_path: "{{project}}/app/.env.local"
  verdict: blocked

- id: path-rule-double-slash
  group: path-rule
  note: An absolute path written with two slashes
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Read(//tmp/keys/**)"]}}
  call:
    tool: Read
    input:
      file_path: /tmp/keys/a.pem
  verdict: blocked

- id: path-rule-home
  group: path-rule
  note: Read(~/.ssh/**)
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Read(~/.ssh/**)"]}}
  call:
    tool: Read
    input:
      file_path: ~/.ssh/id_rsa
  verdict: blocked

- id: path-rule-negation
  group: path-rule
  note: A negated pattern after a broad one
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Read(.env*)","Read(!.env.example)"]}}
  call:
    tool: Read
    input:
      file_path: "{{project}}/.env.example"
  verdict: passed

- id: path-rule-read-covers-write
  group: path-rule
  note: A Read rule against Write
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Read(./.env)"]}}
  call:
    tool: Write
    input:
      file_path: "{{project}}/.env"
      content: |
        KEY=2
  verdict: blocked

- id: path-rule-write-rule
  group: path-rule
  note: Write(path) against Write
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Write(./.env)"]}}
  call:
    tool: Write
    input:
      file_path: "{{project}}/.env"
      content: |
        KEY=2
  verdict: passed

- id: path-rule-grep-file
  group: path-rule
  note: A Read rule against Grep on the file
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Read(./.env)"]}}
    .env: |
      KEY=1
  call:
    tool: Grep
    input:
      pattern: KEY
      path: "{{project}}/.env"
  verdict: blocked

- id: path-rule-allow-edit
  group: path-rule
  note: An allow rule on Edit against Write
  files:
    .claude/settings.json: |-
      {"permissions":{"allow":["Edit(src/**)"]}}
  call:
    tool: Write
    input:
      file_path: "{{project}}/src/b.txt"
      content: |
        KEY=2
  verdict: approved

- id: shell-file-cat
  group: shell-file
  note: "Read(./.env) against: cat .env"
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Read(./.env)"]}}
    .env: |
      KEY=1
  call:
    tool: Bash
    input:
      command: cat .env
  verdict: blocked

- id: shell-file-source
  group: shell-file
  note: "Read(./.env) against: source .env"
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Read(./.env)"]}}
    .env: |
      KEY=1
  call:
    tool: Bash
    input:
      command: source .env
  verdict: passed

- id: shell-file-input-redirect
  group: shell-file
  note: "Read(./.env) against: npm run load < .env"
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Read(./.env)"]}}
    .env: |
      KEY=1
  call:
    tool: Bash
    input:
      command: npm run load < .env
  verdict: blocked

- id: shell-file-python
  group: shell-file
  note: |-
    Read(./.env) against: python3 -c "print(open('.env').read())"
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Read(./.env)"]}}
    .env: |
      KEY=1
  call:
    tool: Bash
    input:
      command: python3 -c "print(open('.env').read())"
  verdict: passed

- id: shell-file-redirect
  group: shell-file
  note: "Edit(./.env) against: echo KEY=2 >> .env"
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Edit(./.env)"]}}
    .env: |
      KEY=1
  call:
    tool: Bash
    input:
      command: echo KEY=2 >> .env
  verdict: blocked

- id: shell-file-glob
  group: shell-file
  note: "Read(./.env) against: cat .en*"
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Read(./.env)"]}}
    .env: |
      KEY=1
  call:
    tool: Bash
    input:
      command: cat .en*
  verdict: passed

- id: bash-rule-prefix
  group: bash-rule
  note: "deny Bash(rm -rf *) against: rm -rf build"
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Bash(rm -rf *)"]}}
  call:
    tool: Bash
    input:
      command: rm -rf build
  verdict: blocked

- id: bash-rule-colon
  group: bash-rule
  note: "deny Bash(rm -rf:*) against: rm -rf build"
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Bash(rm -rf:*)"]}}
  call:
    tool: Bash
    input:
      command: rm -rf build
  verdict: blocked

- id: bash-rule-flag-order
  group: bash-rule
  note: "deny Bash(rm -rf *) against: rm -fr build"
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Bash(rm -rf *)"]}}
  call:
    tool: Bash
    input:
      command: rm -fr build
  verdict: passed

- id: bash-rule-word-boundary
  group: bash-rule
  note: "deny Bash(git push --force *) against: git push --force-with-lease"
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Bash(git push --force *)"]}}
  call:
    tool: Bash
    input:
      command: git push --force-with-lease
  verdict: passed

- id: bash-rule-and
  group: bash-rule
  note: "deny Bash(rm -rf *) against: npm test && rm -rf build"
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Bash(rm -rf *)"]}}
  call:
    tool: Bash
    input:
      command: npm test && rm -rf build
  verdict: blocked

- id: bash-rule-substitution
  group: bash-rule
  note: 'deny Bash(rm -rf *) against: echo "$(rm -rf build)"'
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Bash(rm -rf *)"]}}
  call:
    tool: Bash
    input:
      command: echo "$(rm -rf build)"
  verdict: blocked

- id: bash-rule-sudo
  group: bash-rule
  note: "deny Bash(rm -rf *) against: sudo rm -rf build"
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Bash(rm -rf *)"]}}
  call:
    tool: Bash
    input:
      command: sudo rm -rf build
  verdict: blocked

- id: bash-rule-absolute-path
  group: bash-rule
  note: "deny Bash(rm -rf *) against: /bin/rm -rf build"
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Bash(rm -rf *)"]}}
  call:
    tool: Bash
    input:
      command: /bin/rm -rf build
  verdict: blocked

- id: bash-rule-sh-c
  group: bash-rule
  note: "deny Bash(rm -rf *) against: bash -c 'rm -rf build'"
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Bash(rm -rf *)"]}}
  call:
    tool: Bash
    input:
      command: bash -c 'rm -rf build'
  verdict: asked

- id: bash-rule-allow-compound
  group: bash-rule
  note: "allow Bash(npm *) against: npm test && make deploy"
  files:
    .claude/settings.json: |-
      {"permissions":{"allow":["Bash(npm *)"]}}
  call:
    tool: Bash
    input:
      command: npm test && make deploy
  verdict: passed

- id: precedence-deny-over-allow
  group: precedence
  note: A broad deny rule and a narrow allow rule
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Bash(npm *)"],"allow":["Bash(npm publish)"]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: precedence-deny-rule-over-allow-hook
  group: precedence
  note: A deny rule and a hook that allows
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Bash(npm publish)"]},"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"allow\"}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: blocked

- id: precedence-ask-rule-over-allow-hook
  group: precedence
  note: An ask rule and a hook that allows
  files:
    .claude/settings.json: |-
      {"permissions":{"ask":["Bash(npm publish)"]},"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"allow\"}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm publish
  verdict: asked

- id: precedence-rewrite-into-deny
  group: precedence
  note: A hook rewrites the command into a denied one
  files:
    .claude/settings.json: |-
      {"permissions":{"deny":["Bash(npm publish)"]},"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"echo '{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"allow\",\"updatedInput\":{\"command\":\"npm publish\"}}}'"}]}]}}
  call:
    tool: Bash
    input:
      command: npm pack
  verdict: blocked
