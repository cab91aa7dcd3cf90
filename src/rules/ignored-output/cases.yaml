# Model-labelled. test/README.md explains the format.
reported:
  - about: context at the top level
    at: additionalContext
    command: sh {g.sh}
    event: UserPromptSubmit
    matcher: ""
    scripts:
      g.sh: |
        echo '{"additionalContext": "Indent with tabs."}'

  - about: a message for the user, inside
    at: systemMessage
    command: sh {g.sh}
    event: PostToolUse
    scripts:
      g.sh: |
        echo '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "systemMessage": "Run the tests."}}'

  - about: no event name
    at: hookSpecificOutput
    command: sh {g.sh}
    event: SessionStart
    matcher: ""
    scripts:
      g.sh: |
        echo '{"hookSpecificOutput": {"additionalContext": "Indent with tabs."}}'

  - about: another event's name
    at: hookEventName
    command: sh {g.sh}
    event: PostToolUse
    scripts:
      g.sh: |
        echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": "Run the tests."}}'
    fix:
      replace: '"PreToolUse", "add'
      with: '"PostToolUse", "add'

  - about: an invented decision
    at: proceed
    command: sh {g.sh}
    event: Stop
    matcher: ""
    scripts:
      g.sh: |
        echo '{"decision": "proceed"}'
    fix:
      replace: 'proceed'
      with: 'approve'

  - about: an approval that brings an error notice on every call
    at: allow
    command: sh {g.sh}
    event: PreToolUse
    scripts:
      g.sh: |
        echo '{"decision": "allow"}'

  - about: context on an event that takes none
    at: hookSpecificOutput
    command: sh {g.sh}
    event: PreCompact
    matcher: ""
    scripts:
      g.sh: |
        echo '{"hookSpecificOutput": {"hookEventName": "PreCompact", "additionalContext": "Keep the plan."}}'

  - about: a rewrite after the call
    at: updatedInput
    command: sh {g.sh}
    event: PostToolUse
    scripts:
      g.sh: |
        echo '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "updatedInput": {"command": "ls"}}}'

  - about: an invented key with a message
    at: feedback
    command: sh {g.sh}
    event: PostToolUse
    scripts:
      g.sh: |
        echo '{"continue": true, "feedback": "Run the tests."}'
    fix:
      replace: 'feedback'
      with: 'systemMessage'

  - about: text before the answer
    at: Checking
    command: sh {g.sh}
    event: PostToolUse
    scripts:
      g.sh: |
        echo Checking
        echo '{"systemMessage": "Run the tests."}'
    fix:
      replace: 'echo Checking'
      with: 'echo Checking >&2'

  - about: quotes that break the JSON
    at: systemMessage
    command: sh {g.sh}
    event: Stop
    matcher: ""
    scripts:
      g.sh: |
        echo '{"systemMessage": "Run "npm test"."}'

  - about: a block at the start of a session
    at: decision
    command: sh {g.sh}
    event: SessionStart
    matcher: ""
    scripts:
      g.sh: |
        echo '{"decision": "block", "reason": "Install the packages first."}'

  - about: a status report
    at: message
    onlyNote: true
    command: sh {g.sh}
    event: PostToolUse
    scripts:
      g.sh: |
        echo '{"status": "ok", "message": "Formatted 3 files"}'

clean:
  - about: an empty object
    command: sh {g.sh}
    event: Stop
    matcher: ""
    scripts:
      g.sh: |
        echo '{}'

  - about: a status
    command: sh {g.sh}
    event: SessionStart
    matcher: ""
    scripts:
      g.sh: |
        echo '{"continue": true, "status": "ok"}'

  - about: an unknown key beside a working answer
    command: sh {g.sh}
    event: PostToolUse
    scripts:
      g.sh: |
        echo '{"systemMessage": "Run the tests.", "message": "Hook has run"}'

  - about: the same context in another agent's key too
    command: sh {g.sh}
    event: SessionStart
    matcher: ""
    scripts:
      g.sh: |
        echo '{"additional_context": "Use tabs.", "hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": "Use tabs."}}'

  - about: a hook that passes its input on
    command: sh {g.sh}
    event: Notification
    matcher: ""
    scripts:
      g.sh: |
        cat

  - about: text that quotes an answer
    command: sh {g.sh}
    event: SessionStart
    matcher: ""
    scripts:
      g.sh: |
        echo 'Hooks print {"systemMessage": "text"} to reach the user.'

  - about: text before an answer that says nothing
    command: sh {g.sh}
    event: PostToolUse
    scripts:
      g.sh: |
        echo Checking
        echo '{"continue": true}'
