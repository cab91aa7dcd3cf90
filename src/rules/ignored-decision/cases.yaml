# Model-labelled. test/README.md explains the format.
reported:
  - about: an object logged, not JSON
    at: permissionDecision
    command: "{g}"
    scripts:
      g: |
        #!/usr/bin/env node
        const answer = { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: 'no' } };
        if (require('fs').readFileSync(0, 'utf8').includes('rm -rf')) console.log(answer);
    fix:
      replace: console.log(answer)
      with: console.log(JSON.stringify(answer))

  - about: "decision: deny"
    at: decision
    command: python3 {g.py}
    scripts:
      g.py: |
        import json, os, sys
        try:
            event = json.loads(sys.stdin.buffer.read())
        except ValueError:
            sys.exit(0)
        given = event.get("tool_input", {})
        if "rm -rf" in given.get("command", ""):
            print(json.dumps({"decision": "deny", "reason": "no"}))

  - about: a Python dict, not JSON
    at: decision
    command: python3 {g.py}
    scripts:
      g.py: |
        import json, os, sys
        try:
            event = json.loads(sys.stdin.buffer.read())
        except ValueError:
            sys.exit(0)
        given = event.get("tool_input", {})
        if "rm -rf" in given.get("command", ""):
            print({"decision": "block", "reason": "no"})

  - about: "continue: false"
    at: continue
    command: bash {g.sh}
    scripts:
      g.sh: |
        grep -q 'rm -rf' || exit 0
        echo '{"continue": false, "stopReason": "no"}'

clean:
  - about: a logger that repeats the call
    command: grep -o '"command":"[^"]*"' || true

  - about: added context
    command: bash {g.sh}
    scripts:
      g.sh: |
        grep -q 'rm -rf' || exit 0
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"Deleting .git is blocked by policy"}}'
