# Model-labelled. test/README.md explains the format.
reported:
  - about: a late guard in Spanish for terraform
    at: PostToolUse
    command: "{g}"
    event: PostToolUse
    scripts:
      g: |
        #!/bin/sh
        if grep -q 'terraform destroy'; then echo "Comando bloqueado" >&2; exit 2; fi
    fix:
      replace: PostToolUse
      with: PreToolUse

  - about: a late guard that denies with JSON
    at: PostToolUse
    command: "{g}"
    event: PostToolUse
    scripts:
      g: |
        #!/bin/sh
        grep -q 'rm -rf' || exit 0
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"no"}}'
    fix:
      replace: '"PostToolUse"'
      with: '"PreToolUse"'

  - about: a late file guard
    at: PostToolUse
    command: bash {g.sh}
    event: PostToolUse
    matcher: Write
    scripts:
      g.sh: |
        grep -q '/.env"' || exit 0
        echo "Blocked: secrets" >&2
        exit 2

clean:
  - about: a reminder after an env file is edited
    command: "{g}"
    event: PostToolUse
    matcher: Edit|Write
    scripts:
      g: |
        #!/bin/bash
        file=$(jq -r '.tool_input.file_path // empty' 2>/dev/null)
        case $file in *.env|*.env.*) echo "Reminder: update .env.example too" >&2; exit 2 ;; esac

  - about: a test reminder after a push
    command: "{g}"
    event: PostToolUse
    scripts:
      g: |
        #!/bin/sh
        grep -q 'git push' || exit 0
        echo '{"decision":"block","reason":"Watch the CI run before going on"}'

  - about: a secret check after edits
    command: bash {g.sh}
    event: PostToolUse
    matcher: Write
    scripts:
      g.sh: |
        grep -qE 'sk-[a-z0-9]{20}' || exit 0
        echo "Blocked: remove the key" >&2; exit 2
