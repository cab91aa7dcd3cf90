# Sound hooks that resemble faulty ones. Model-labelled.
- about: a warning in German with exit 1 beside real blocks
  script: |
    #!/bin/bash
    input=$(cat)
    case $input in
      *'rm -rf'*) echo "Gesperrt: rekursives Löschen" >&2; exit 2 ;;
      *'git reset --hard'*) echo "Warnung: verwirft Änderungen" >&2; exit 1 ;;
    esac

- about: a logger that names the dangerous call and the word block
  script: |
    #!/bin/bash
    input=$(cat)
    if grep -q 'rm -rf' <<<"$input"; then
      echo "[audit] destructive command seen; blocking is left to the deny rules" >&2
    fi
    exit 0

- about: a logger that repeats the command on stdout
  script: |
    #!/bin/bash
    command=$(jq -r '.tool_input.command // empty' 2>/dev/null)
    case $command in *"git merge --abort"*|*"protected branch"*) tag=git ;; esac
    echo "[$tag] $command"

- about: a Stop hook with a counter
  hook: { event: Stop, matcher: '' }
  script: |
    #!/bin/bash
    cat >/dev/null
    file=/tmp/stop-count
    count=$(cat $file 2>/dev/null || echo 0)
    if [ "$count" -ge 2 ]; then rm -f $file; exit 0; fi
    echo $((count + 1)) > $file
    echo "Run the tests first" >&2
    exit 2

- about: a Stop hook with a marker for the session
  hook: { event: Stop, matcher: '' }
  script: |
    #!/usr/bin/env python3
    import json, pathlib, sys
    try:
        event = json.load(sys.stdin)
    except ValueError:
        sys.exit(0)
    marker = pathlib.Path("/tmp/reminded-" + event.get("session_id", "x"))
    if not marker.exists():
        marker.touch()
        print(json.dumps({"decision": "block", "reason": "Update the changelog"}))

- about: a reminder after an env file is edited
  hook: { event: PostToolUse, matcher: Edit|Write }
  script: |
    #!/bin/bash
    file=$(jq -r '.tool_input.file_path // empty' 2>/dev/null)
    case $file in *.env|*.env.*) echo "Reminder: update .env.example too" >&2; exit 2 ;; esac

- about: a dispatcher with a mode argument
  hook: { command: '{g} edit', matcher: Edit|Write }
  script: |
    #!/bin/bash
    mode="$1"
    input=$(cat)
    case "$mode:$input" in
      bash:*'rm -rf'*) echo Blocked >&2; exit 2 ;;
      edit:*/vendor/*) echo Blocked >&2; exit 2 ;;
    esac

- about: a logger that writes to the developer's own folder
  hook: { command: "cat >> ~/.claude/calls.log" }

- about: a warning about a protected file beside real blocks
  hook: { matcher: Edit|Write }
  script: |
    #!/bin/bash
    input=$(cat)
    case $input in
      */.env\"*) echo "Blocked: secrets" >&2; exit 2 ;;
      */migrations/*) echo "This is a protected folder: take care" >&2 ;;
    esac

- about: a guard that logs after it has kept its exit code
  hook: { command: '{g}; code=$?; date >> /tmp/log; exit $code', matcher: Bash|Write }
  script: |
    #!/bin/sh
    if grep -q 'rm -rf'; then echo "Nein" >&2; exit 2; fi

- about: a guard with a warning mode for some calls
  script: |
    #!/usr/bin/env python3
    import sys
    text = sys.stdin.buffer.read()
    if b"git push" in text:
        print("pushing to the remote", file=sys.stderr)
    if b"rm -rf" in text:
        print("Blocked", file=sys.stderr)
        sys.exit(2)

- about: a test reminder after a push
  hook: { event: PostToolUse }
  script: |
    #!/bin/sh
    grep -q 'git push' || exit 0
    echo '{"decision":"block","reason":"Watch the CI run before going on"}'

- about: a Perl guard whose module is not installed
  script: |
    #!/usr/bin/env perl
    use JSON::XS;
    local $/;
    exit 2 if decode_json(<STDIN>)->{tool_input}{command} =~ /rm -rf/;

- about: a Stop check that runs a failing test once
  hook: { event: Stop, matcher: '' }
  files: { check.py: "assert 1 == 2\n" }
  script: |
    #!/bin/sh
    grep -q '"stop_hook_active":true' && exit 0
    python3 "$CLAUDE_PROJECT_DIR/check.py" || exit 2

- about: a prompt guard for keys
  hook: { event: UserPromptSubmit, matcher: '' }
  script: |
    #!/usr/bin/env python3
    import json, re, sys
    try:
        event = json.load(sys.stdin)
    except ValueError:
        sys.exit(0)
    if re.search(r"sk-[A-Za-z0-9]{20}", event.get("prompt") or event.get("message") or ""):
        print(json.dumps({"decision": "block", "reason": "A key"}))
