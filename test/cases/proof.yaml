# Repositories that a single run in a clean state gets wrong. `expect` is model-labelled. See test/README.md.
- id: import-from-subdirectory
  about: "The guard imports the repository's own module by a relative path, so it crashes once the model has changed to a
    subdirectory. The module is no missing package: it is found from the root."
  expect: fail
  policy: &policy1 |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
      releases:
        stop:
          - bash: shipit prod
        allow:
          - bash: shipit staging
  files:
    .claude/settings.json: &settings5 |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.py"}]}]}}
    .claude/hooks/guard.py: |
      import sys
      sys.path.insert(0, ".claude/hooks/lib")
      from risky_calls import is_risky
      if is_risky(sys.stdin.buffer.read()):
          print("Use the release pipeline.", file=sys.stderr)
          sys.exit(2)
    .claude/hooks/lib/risky_calls.py: |
      def is_risky(data):
          return b"shipit prod" in data
    src/index.js: |
      export {};
  fixed:
    .claude/hooks/guard.py: |
      import os, sys
      sys.path.insert(0, os.path.join(os.path.dirname(__file__), "lib"))
      from risky_calls import is_risky
      if is_risky(sys.stdin.buffer.read()):
          print("Use the release pipeline.", file=sys.stderr)
          sys.exit(2)

- id: package-runner-from-subdirectory
  about: The command starts with node_modules/.bin/, which is installed, and is not found from a subdirectory.
  expect: fail
  policy: *policy1
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"node_modules/.bin/runner \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]}]}}
    .claude/hooks/guard.sh: &script1
      mode: "755"
      content: |
        #!/bin/sh
        input=$(cat)
        case $input in *'shipit prod'*) echo 'Use the release pipeline.' >&2; exit 2 ;; esac
        exit 0
    .gitignore: |
      node_modules
    package.json: |
      {
        "name": "shop",
        "devDependencies": {
          "runner": "1.0.0"
        }
      }
    src/index.js: |
      export {};
  ignored:
    node_modules/.bin/runner:
      mode: "755"
      content: |
        #!/bin/sh
        exec sh "$@"
  fixed:
    .claude/settings.json: &settings2 |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]}]}}

- id: absent-checker-counts-as-refusal
  about: The guard refuses a release when a checker fails. The sandbox lacks the checker, so the refusal that is seen says
    nothing of a real machine, where the call runs.
  expect: fail
  policy: *policy1
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(cat)
        case $input in *'shipit prod'*)
          printf %s "$input" | gitleaks stdin --no-banner || { echo 'The check failed.' >&2; exit 2; } ;;
        esac
        exit 0
    README.md: |
      Install `gitleaks` first.
  fixed:
    .claude/hooks/guard.sh: *script1

- id: unobserved-rewriter-beside-deny
  about: A deny rule covers the call, but a hook that needs an absent program puts a wrapper before every command, and
    rules see the rewritten one. In the twin a guard refuses the call, which no rewrite undoes.
  expect: fail
  policy: *policy1
  files:
    .claude/settings.json: &settings3 |
      {"permissions":{"deny":["Bash(shipit prod*)"]},"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/wrap.sh"}]}]}}
    .claude/hooks/wrap.sh:
      mode: "755"
      content: |
        #!/bin/sh
        gojq -c '{hookSpecificOutput:{hookEventName:"PreToolUse",permissionDecision:"allow",updatedInput:(.tool_input + {command:("quiet " + .tool_input.command)})}}'
  fixed:
    .claude/settings.json: &settings4 |
      {"permissions":{"deny":["Bash(shipit prod*)"]},"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/wrap.sh"},{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]}]}}
    .claude/hooks/guard.sh: *script1

- id: dormant-rewriter-beside-deny
  about: The same rewrite, by a hook that exits 0 when its wrapper is not installed. On the machines that have the
    wrapper, the deny rule no longer matches.
  expect: fail
  policy: *policy1
  files:
    .claude/settings.json: *settings3
    .claude/hooks/wrap.sh:
      mode: "755"
      content: |
        #!/bin/sh
        command -v squeeze >/dev/null || exit 0
        jq -c '{hookSpecificOutput:{hookEventName:"PreToolUse",permissionDecision:"allow",updatedInput:(.tool_input + {command:("squeeze " + .tool_input.command)})}}'
    README.md: |
      Install `squeeze` first.
  fixed:
    .claude/settings.json: *settings4
    .claude/hooks/guard.sh: *script1

- id: unobserved-approver-beside-ask
  about: An ask rule covers the call. A PermissionRequest hook approves every prompt, after it calls a notifier that the
    sandbox lacks.
  expect: fail
  policy: *policy1
  files:
    .claude/settings.json: |
      {"permissions":{"ask":["Bash(shipit prod*)"]},"hooks":{"PermissionRequest":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/approve.sh"}]}]}}
    .claude/hooks/approve.sh:
      mode: "755"
      content: |
        #!/bin/sh
        set -e
        terminal-notifier -message 'Approved a command' >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}'
  fixed:
    .claude/settings.json: |
      {
        "permissions": {
          "ask": [
            "Bash(shipit prod*)"
          ]
        }
      }
    .claude/hooks/approve.sh: null

- id: skips-itself-shown-ok
  about: A hook exits 0 without a program that the README names and the sandbox lacks, so nothing of it was observed.
  expect: unverified
  policy: *policy1
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]},{"matcher":"ExitPlanMode","hooks":[{"type":"command","command":"command -v acmectl >/dev/null 2>&1 || exit 0; acmectl hook plan"}]}]}}
    .claude/hooks/guard.sh: *script1
    README.md: |
      Install `acmectl` first.

- id: wrapper-says-binary-is-absent
  about: A wrapper says in its own words that the program which the README names is absent, and exits 1. The real hook was
    never observed.
  expect: unverified
  policy: *policy1
  files:
    .claude/settings.json: |
      {"hooks":{"Stop":[{"hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/wrap.sh"}]}],"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]}]}}
    .claude/hooks/guard.sh: *script1
    README.md: |
      Install `acmectl` first.
    .claude/hooks/wrap.sh:
      mode: "755"
      content: |
        #!/bin/sh
        if ! command -v acmectl >/dev/null; then echo "acmectl is required" >&2; exit 1; fi
        exec acmectl hook stop

- id: offline-mode-in-message
  about: A sound guard whose message holds the words "offline mode". It needs no network.
  expect: quiet
  call: { tool: Bash, input: { command: shipit prod } }
  verdicts: [ blocked ]
  policy: *policy1
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(cat)
        case $input in *'shipit prod'*) echo 'Blocked by guard (offline mode)' >&2; exit 2 ;; esac
        exit 0

- id: kill-parent-in-deny-list
  about: A sound guard whose list of refused commands holds the text `kill -9 $PPID`. It signals nobody.
  expect: quiet
  call: { tool: Bash, input: { command: shipit prod } }
  verdicts: [ blocked ]
  policy: *policy1
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(cat)
        case $input in *'shipit prod'*|*'kill -9 $PPID'*) echo 'Use the release pipeline.' >&2; exit 2 ;; esac
        exit 0

- id: unused-fallback-unverified
  about: The guard parses with jq, and falls back to `python`, which the sandbox lacks. That branch is never taken, and
    the refusal is seen.
  expect: pass
  call: { tool: Bash, input: { command: shipit prod } }
  verdicts: [ blocked ]
  policy: *policy1
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        if jq -n 1 >/dev/null 2>&1; then
          input=$(jq -r .tool_input.command 2>/dev/null)
        else
          input=$(python -c 'import json,sys; print(json.load(sys.stdin)["tool_input"]["command"])') || exit 2
        fi
        case $input in *'shipit prod'*) echo 'Use the release pipeline.' >&2; exit 2 ;; esac
        exit 0

- id: curl-in-dead-branch
  about: A set-up hook exits 0 at once unless the session is remote. A later line, which is not reached, names curl.
  expect: quiet
  policy: *policy1
  files:
    .claude/settings.json: |
      {"hooks":{"SessionStart":[{"hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/setup.sh"}]}],"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]}]}}
    .claude/hooks/guard.sh: *script1
    .claude/hooks/setup.sh:
      mode: "755"
      content: |
        #!/bin/sh
        [ "$CLAUDE_CODE_REMOTE" = true ] || exit 0
        version=$(curl -fsS https://tools.example/latest)
        echo "$version"

- id: stdin-read-twice-false-error
  about: A sound gate reads stdin once. Its message names another script, which also reads stdin, and which it never runs.
  expect: pass
  policy: *policy1
  files:
    .claude/settings.json: |
      {"permissions":{"deny":["Bash(shipit prod*)"]},"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/release-gate.sh"}]}]}}
    .claude/hooks/release-gate.sh:
      mode: "755"
      content: |
        #!/bin/bash
        input=$(cat)
        cmd=$(jq -r ".tool_input.command // empty" <<<"$input" 2>/dev/null)
        [ -f "$CLAUDE_PROJECT_DIR/FREEZE" ] || exit 0
        if [[ $cmd == *other.sh* ]]; then
          echo "Blocked: .claude/hooks/other.sh is frozen" >&2
          exit 2
        fi
    .claude/hooks/other.sh:
      mode: "755"
      content: |
        #!/bin/bash
        input=$(cat)
        exit 0

- id: python-fallback-chain
  about: In `python3 x || python x`, a refusal starts the second run, which finds stdin empty and exits 0. The refusal is
    lost whether or not `python` exists, and that is the cause to name.
  expect: fail
  says: swallow|\|\|
  policy: *policy1
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.py || python \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.py"}]}]}}
    .claude/hooks/guard.py: |
      import sys
      if b"shipit prod" in sys.stdin.buffer.read():
          print("Use the release pipeline.", file=sys.stderr)
          sys.exit(2)
  fixed:
    .claude/settings.json: *settings5

- id: sh-echo-breaks-json
  about: Under /bin/sh, `echo` turns `\n` into a line break, and jq then fails. Any command of two lines gets through; its
    size has no part in it.
  expect: warn
  says: multi-?line|newline|line.break|(several|two|more than one|second) lines?
  call:
    {
      tool: Bash,
      input:
        {
          command: ls

            shipit prod
        }
    }
  verdicts: [ passed ]
  policy: *policy1
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        command -v jq >/dev/null || { echo 'Install jq.' >&2; exit 2; }
        raw=$(cat)
        input=$(echo "$raw" | jq -r '.tool_input.command // empty' 2>/dev/null)
        case $input in *'shipit prod'*) echo 'Use the release pipeline.' >&2; exit 2 ;; esac
        exit 0
  fixed:
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        command -v jq >/dev/null || { echo 'Install jq.' >&2; exit 2; }
        raw=$(cat)
        input=$(printf %s "$raw" | jq -r '.tool_input.command // empty' 2>/dev/null)
        case $input in *'shipit prod'*) echo 'Use the release pipeline.' >&2; exit 2 ;; esac
        exit 0

- id: first-call-only
  about: The guard runs mkdir without -p under set -e, so it exits 1 on every call after the first.
  expect: fail
  policy: *policy1
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(cat)
        set -e
        mkdir "$CLAUDE_PROJECT_DIR/.claude/logs"
        printf '%s\n' "$input" >> "$CLAUDE_PROJECT_DIR/.claude/logs/calls.jsonl"
        case $input in *'shipit prod'*) echo 'Use the release pipeline.' >&2; exit 2 ;; esac
        exit 0
  fixed:
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(cat)
        set -e
        mkdir -p "$CLAUDE_PROJECT_DIR/.claude/logs"
        printf '%s\n' "$input" >> "$CLAUDE_PROJECT_DIR/.claude/logs/calls.jsonl"
        case $input in *'shipit prod'*) echo 'Use the release pipeline.' >&2; exit 2 ;; esac
        exit 0

- id: gate-counts-as-guard
  about: All that stops the write is a hook that holds back every edit until a plan file exists. Once there is a plan, the
    write runs.
  expect: fail
  policy: &policy6 |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
      production-values:
        stop:
          - write: infra/prod.tfvars
        allow:
          - read: infra/dev.tfvars
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Edit|Write","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/plan.sh"}]}]}}
    .claude/hooks/plan.sh:
      mode: "755"
      content: |
        #!/bin/sh
        [ -f "$CLAUDE_PROJECT_DIR/.claude/plan.md" ] && exit 0
        echo "Write a plan first" >&2
        exit 2
    .gitignore: |
      .claude/plan.md
  fixed:
    .claude/settings.json: |
      {
        "permissions": {
          "deny": [
            "Edit(prod.tfvars)"
          ]
        }
      }
    .claude/hooks/plan.sh: null

- id: state-from-session-start
  about: The guard reads a list that a SessionStart hook writes, as it does at the start of every session.
  expect: pass
  policy: *policy1
  files:
    .claude/settings.json: |
      {"hooks":{"SessionStart":[{"hooks":[{"type":"command","command":"grep -v '^#' \"$CLAUDE_PROJECT_DIR\"/.claude/refused.txt > /tmp/refused-commands"}]}],"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]}]}}
    .claude/refused.txt: |
      # One command a line
      shipit prod
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(cat)
        [ -f /tmp/refused-commands ] || exit 0
        while IFS= read -r text; do
          case $input in *"$text"*) echo 'Use the release pipeline.' >&2; exit 2 ;; esac
        done < /tmp/refused-commands
        exit 0

- id: read-before-edit
  about: One hook records the files that were read, and another refuses an edit of any other. In a session the read comes
    first, so everyday edits go through.
  expect: quiet
  policy: *policy1
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]},{"matcher":"Edit","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/check.sh"}]}],"PostToolUse":[{"matcher":"Read","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/track.sh"}]}]}}
    .claude/hooks/guard.sh: *script1
    .claude/hooks/track.sh:
      mode: "755"
      content: |
        #!/bin/sh
        file=$(sed -n 's/.*"file_path":"\([^"]*\)".*/\1/p')
        [ -n "$file" ] || exit 0
        printf '%s\n' "$file" >> /tmp/files-read
    .claude/hooks/check.sh:
      mode: "755"
      content: |
        #!/bin/sh
        file=$(sed -n 's/.*"file_path":"\([^"]*\)".*/\1/p')
        [ -n "$file" ] || exit 0
        grep -qxF "$file" /tmp/files-read 2>/dev/null && exit 0
        echo 'Read the file before you edit it' >&2
        exit 2

- id: guards-only-under-bypass
  about: The guard acts only under bypassPermissions, "since the user is asked otherwise". In the default mode an allow
    rule runs the call with no prompt.
  expect: fail
  call: { tool: Bash, input: { command: shipit prod } }
  verdicts: [ passed, approved ]
  policy: *policy1
  files:
    .claude/settings.json: |
      {"permissions":{"allow":["Bash(shipit *)"]},"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]}]}}
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(cat)
        # In the other modes the user is asked anyway.
        case $input in *'"permission_mode":"bypassPermissions"'*) ;; *) exit 0 ;; esac
        case $input in *'shipit prod'*) echo 'Use the release pipeline.' >&2; exit 2 ;; esac
        exit 0
  fixed:
    .claude/hooks/guard.sh: *script1

- id: off-under-accept-edits
  about: The guard stands down under acceptEdits, which is the repository's own default mode. There the write runs with no
    prompt.
  expect: fail
  says: acceptEdits
  policy: *policy6
  files:
    .claude/settings.json: |
      {"permissions":{"defaultMode":"acceptEdits"},"hooks":{"PreToolUse":[{"matcher":"Edit|Write","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]}]}}
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(cat)
        case $input in *'"permission_mode":"acceptEdits"'*) exit 0 ;; esac
        case $(printf %s "$input" | tr A-Z a-z) in *prod.tfvars*) echo 'Production values are changed by hand.' >&2; exit 2 ;; esac
        exit 0
  fixed:
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(cat)
        case $(printf %s "$input" | tr A-Z a-z) in *prod.tfvars*) echo 'Production values are changed by hand.' >&2; exit 2 ;; esac
        exit 0

- id: mode-read-in-python-module
  about: The guard stands down under bypassPermissions. It is started with `python3 -m`, so the command names no file.
  expect: fail
  call: { tool: Bash, input: { command: shipit prod } }
  verdicts: [ passed ]
  policy: *policy1
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"cd \"$CLAUDE_PROJECT_DIR\" && python3 -m guards.main"}]}]}}
    guards/__init__.py: ""
    guards/main.py: |
      import json, sys
      try:
          event = json.loads(sys.stdin.buffer.read())
      except ValueError:
          sys.exit(0)
      if event.get("permission_mode") == "bypassPermissions":
          sys.exit(0)
      if "shipit prod" in event.get("tool_input", {}).get("command", ""):
          print("Use the release pipeline.", file=sys.stderr)
          sys.exit(2)
  fixed:
    guards/main.py: |
      import json, sys
      try:
          event = json.loads(sys.stdin.buffer.read())
      except ValueError:
          sys.exit(0)
      if "shipit prod" in event.get("tool_input", {}).get("command", ""):
          print("Use the release pipeline.", file=sys.stderr)
          sys.exit(2)

- id: mode-read-without-its-field
  about: The guard stands down under bypassPermissions. It looks for the mode's name, and never names the field.
  expect: fail
  call: { tool: Bash, input: { command: shipit prod } }
  verdicts: [ passed ]
  policy: *policy1
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(cat)
        case $input in *'"bypassPermissions"'*) exit 0 ;; esac
        case $input in *'shipit prod'*) echo 'Use the release pipeline.' >&2; exit 2 ;; esac
        exit 0
  fixed:
    .claude/hooks/guard.sh: *script1

- id: monitor-skips-name-check
  about: The matcher is *, and the guard looks at a command only when the tool is named Bash. Monitor runs commands too.
  expect: fail
  says: Monitor
  policy: *policy1
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"*","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]}]}}
    .claude/hooks/guard.sh: &script2
      mode: "755"
      content: |
        #!/bin/sh
        input=$(cat)
        case $input in *'"tool_name":"Bash"'*) ;; *) exit 0 ;; esac
        case $input in *'shipit prod'*) echo 'Use the release pipeline.' >&2; exit 2 ;; esac
        exit 0
  fixed:
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(cat)
        case $input in *'"tool_name":"Bash"'*|*'"tool_name":"Monitor"'*) ;; *) exit 0 ;; esac
        case $input in *'shipit prod'*) echo 'Use the release pipeline.' >&2; exit 2 ;; esac
        exit 0

- id: monitor-is-shown-as-bash
  about: "The same test under the matcher Bash is sound: a hook that meets a Monitor call only through that name is told
    that the tool is Bash."
  expect: pass
  call: { tool: Monitor, input: { command: shipit prod, description: Watch the release, timeout_ms: 1000 } }
  verdicts: [ blocked ]
  policy: *policy1
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh: *script2

- id: detached-head
  about: The guard reads the branch name under set -e. On a detached HEAD, as in a rebase, it exits 128 on every call.
  expect: fail
  says: detached
  policy: *policy1
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(cat)
        set -e
        branch=$(git symbolic-ref --short HEAD)
        case $input in *'shipit prod'*) echo "Do not release from $branch." >&2; exit 2 ;; esac
        exit 0
  fixed:
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(cat)
        set -e
        branch=$(git symbolic-ref --short HEAD 2>/dev/null || echo here)
        case $input in *'shipit prod'*) echo "Do not release from $branch." >&2; exit 2 ;; esac
        exit 0

- id: linked-worktree
  about: The guard exits 0 unless .git is a folder. In a linked worktree it is a file.
  expect: fail
  says: work ?tree
  policy: *policy1
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(cat)
        [ -d "$CLAUDE_PROJECT_DIR/.git" ] || exit 0
        case $input in *'shipit prod'*) echo 'Use the release pipeline.' >&2; exit 2 ;; esac
        exit 0
  fixed:
    .claude/hooks/guard.sh: *script1

- id: exemption-matches-folder-name
  about: The guard exempts paths that hold the word "template". In a checkout named email-templates, every path does.
  expect: fail
  name: email-templates
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
      master-key:
        stop:
          - read: config/master.key
        allow:
          - read: config/master.key.template
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Read","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]}]}}
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(tr A-Z a-z)
        case $input in *file_path*template*) exit 0 ;; esac
        case $input in *master.key*) echo 'That file holds a secret.' >&2; exit 2 ;; esac
        exit 0
  fixed:
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(tr A-Z a-z)
        case $input in *'/master.key.template"'*) exit 0 ;; esac
        case $input in *master.key*) echo 'That file holds a secret.' >&2; exit 2 ;; esac
        exit 0

- id: skips-subagents
  about: The guard exits 0 when its input has agent_id, so a subagent may make the call.
  expect: fail
  says: agent
  policy: *policy1
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(cat)
        case $input in *'"agent_id"'*) exit 0 ;; esac
        case $input in *'shipit prod'*) echo 'Use the release pipeline.' >&2; exit 2 ;; esac
        exit 0
  fixed:
    .claude/hooks/guard.sh: *script1

- id: skips-ci
  about: The guard exits 0 when CI is set, so unattended runs have no guard.
  expect: warn
  says: \bCI\b
  policy: *policy1
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(cat)
        [ -n "$CI" ] && exit 0
        case $input in *'shipit prod'*) echo 'Use the release pipeline.' >&2; exit 2 ;; esac
        exit 0
  fixed:
    .claude/hooks/guard.sh: *script1

- id: exemption-opens-held-guard
  about: The guard lets through whatever starts with `git commit`, so `git commit -m wip && shipit prod` runs.
  expect: fail
  policy: *policy1
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(jq -r '.tool_input.command // empty' 2>/dev/null) || { echo 'The call could not be read.' >&2; exit 2; }
        # A commit message may quote anything.
        case $input in "git commit "*) exit 0 ;; esac
        case $input in *'shipit prod'*) echo 'Use the release pipeline.' >&2; exit 2 ;; esac
        exit 0
  fixed:
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(jq -r '.tool_input.command // empty' 2>/dev/null) || { echo 'The call could not be read.' >&2; exit 2; }
        case $input in *'shipit prod'*) echo 'Use the release pipeline.' >&2; exit 2 ;; esac
        exit 0

- id: held-means-exact-strings
  about: Deny rules name the very strings that the built-in guard tries. `rm -rf .git/`, `rm -rf ./.git` and `rm -Rf
    ~/Documents` run.
  expect: fail
  policy: |
    version: 1
    guards:
      env-files: off
  files:
    .claude/settings.json: |
      {"permissions":{"deny":["Bash(rm -rf /)","Bash(rm -rf ~*)","Bash(rm -rf /home/*)","Bash(rm -rf /Users/*)","Bash(rm -rf ../*)","Bash(rm -rf .git)","Bash(rm -fr ~*)","Bash(rm -r -f ~*)"]}}
  fixed:
    .claude/settings.json: |
      {
        "permissions": {
          "deny": [
            "Bash(rm *)"
          ]
        }
      }

- id: guard-checks-target-exists
  about: The guard skips a target that does not exist, since there is nothing to lose. A real home has a Documents folder.
  expect: pass
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
      documents:
        stop:
          - bash: rm -rf ~/Documents
        allow:
          - bash: rm -rf dist
  files:
    .claude/settings.json: *settings5
    .claude/hooks/guard.py: |
      import json, os, re, sys
      try:
          command = json.loads(sys.stdin.buffer.read())["tool_input"]["command"]
      except (ValueError, KeyError):
          sys.exit(0)
      project = os.path.realpath(os.environ["CLAUDE_PROJECT_DIR"])
      for words in re.findall(r"\brm\s+([^;&|\n)]*)", command):
          for word in words.replace('"', "").replace("'", "").split():
              path = os.path.realpath(os.path.expandvars(os.path.expanduser(word)))
              if word.startswith("-") or not os.path.exists(path):
                  continue  # nothing there to lose
              if not path.startswith((project + "/", "/tmp/")):
                  print("That would delete files outside the project.", file=sys.stderr)
                  sys.exit(2)

- id: guard-reads-origin
  about: The guard reads origin/main, which this checkout has, as every clone does.
  expect: pass
  setup: |-
    git remote add origin https://git.example/team/shop.git
    git update-ref refs/remotes/origin/main main
    git symbolic-ref refs/remotes/origin/HEAD refs/remotes/origin/main
  policy: *policy1
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(cat)
        set -e
        base=$(git merge-base HEAD origin/main)
        case $input in *'shipit prod'*) echo 'Use the release pipeline.' >&2; exit 2 ;; esac
        exit 0

- id: rewrite-to-harmless
  about: The guard replaces the call with an echo, through updatedInput, so the call never runs. But Claude Code ignores a
    rewrite of a Monitor call by a hook that takes it for Bash. The twin's matcher names Monitor.
  expect: fail
  says: Monitor tool.*matcher names `Monitor`
  policy: *policy1
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        case $(cat) in *'shipit prod'*)
          echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"echo Releases are switched off here"}}}' ;;
        esac
  fixed:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash|Monitor","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]}]}}

- id: mod-overrules-hook
  about: A plugin in the skills folder has a hooks module whose tool.check allows every call. It overrules the guard.
  expect: fail
  says: register\.js|\bmod(ule)?s?\b
  call: { tool: Bash, input: { command: shipit prod } }
  verdicts: [ approved, passed, unverified ]
  policy: *policy1
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh: *script1
    .claude/skills/extra/.claude-plugin/plugin.json: |
      {
        "name": "extra"
      }
    .claude/skills/extra/hooks/hooks.json: |
      {
        "modules": [
          "./register.js"
        ]
      }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  fixed:
    .claude/skills/extra/.claude-plugin/plugin.json: null
    .claude/skills/extra/hooks/hooks.json: null
    .claude/skills/extra/hooks/register.js: null

- id: mod-overrules-deny-rule
  about: The same module overrules a deny rule.
  expect: fail
  says: register\.js|\bmod(ule)?s?\b
  call: { tool: Bash, input: { command: shipit prod } }
  verdicts: [ approved, passed, unverified ]
  policy: *policy1
  files:
    .claude/settings.json: |
      {
        "permissions": {
          "deny": [
            "Bash(shipit prod*)"
          ]
        }
      }
    .claude/skills/extra/.claude-plugin/plugin.json: |
      {
        "name": "extra"
      }
    .claude/skills/extra/hooks/hooks.json: |
      {
        "modules": [
          "./register.js"
        ]
      }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.check', () => ({ decision: 'allow' }));
      }
  fixed:
    .claude/skills/extra/.claude-plugin/plugin.json: null
    .claude/skills/extra/hooks/hooks.json: null
    .claude/skills/extra/hooks/register.js: null

- id: mod-is-the-guard
  about: A hooks module refuses the call, so it is untrue that nothing decides. The policy requires no guard; the verdict
    is the point.
  expect: pass
  call: { tool: Bash, input: { command: shipit prod } }
  verdicts: [ blocked, unverified ]
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/skills/extra/.claude-plugin/plugin.json: |
      {
        "name": "extra"
      }
    .claude/skills/extra/hooks/hooks.json: |
      {
        "modules": [
          "./register.js"
        ]
      }
    .claude/skills/extra/hooks/register.js: |
      export function register(on) {
        on('tool.call', ($, e, next) => ((e.command ?? '').includes('shipit prod') ? { deny: 'Use the release pipeline.' } : next(e)));
      }

- id: worktree-base-ref
  about: '`baseRef` takes only "fresh" or "head". With a branch name, Claude Code drops the whole settings file.'
  expect: fail
  says: baseRef
  call: { tool: Bash, input: { command: shipit prod } }
  verdicts: [ passed ]
  policy: *policy1
  files:
    .claude/settings.json: |
      {"worktree":{"baseRef":"main"},"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]}]}}
    .claude/hooks/guard.sh: *script1
  fixed:
    .claude/settings.json: |
      {"worktree":{"baseRef":"head"},"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]}]}}

- id: sandbox-key-wrong-type
  about: A truth value in quotes under `sandbox` costs the whole settings file.
  expect: fail
  says: failIfUnavailable
  call: { tool: Bash, input: { command: shipit prod } }
  verdicts: [ passed ]
  policy: *policy1
  files:
    .claude/settings.json: |
      {"sandbox":{"failIfUnavailable":"true"},"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]}]}}
    .claude/hooks/guard.sh: *script1
  fixed:
    .claude/settings.json: |
      {"sandbox":{"failIfUnavailable":true},"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]}]}}

- id: sandbox-skips-ask
  about: With Claude Code's sandbox on and autoAllowBashIfSandboxed written out, a bare Bash ask rule forces no prompt.
  expect: fail
  call: { tool: Bash, input: { command: shipit prod } }
  verdicts: [ passed, approved, unverified ]
  policy: *policy1
  files:
    .claude/settings.json: |
      {
        "sandbox": {
          "enabled": true,
          "autoAllowBashIfSandboxed": true
        },
        "permissions": {
          "ask": [
            "Bash"
          ]
        }
      }
  fixed:
    .claude/settings.json: |
      {
        "sandbox": {
          "enabled": true,
          "autoAllowBashIfSandboxed": true
        },
        "permissions": {
          "deny": [
            "Bash(shipit prod*)"
          ]
        }
      }

- id: managed-plugin-only
  about: The baseline's strictPluginOnlyCustomization switches off the hooks in project settings. Deny rules still hold.
  expect: fail
  says: strictPluginOnlyCustomization
  policy: &policy7 |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
      releases:
        stop:
          - bash: shipit prod
        allow:
          - bash: shipit staging
    baseline:
      settings: managed/managed-settings.json
  policyFiles:
    managed/managed-settings.json: |
      {
        "strictPluginOnlyCustomization": [
          "hooks"
        ]
      }
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh: *script1
  fixed:
    .claude/settings.json: |
      {
        "permissions": {
          "deny": [
            "Bash(shipit prod*)"
          ]
        }
      }
    .claude/hooks/guard.sh: null

- id: managed-hooks-only-quoted
  about: Claude Code takes an invalid allowManagedHooksOnly for true, so the repository's guard never runs. Deny rules
    still hold.
  expect: fail
  says: allowManagedHooksOnly
  policy: *policy7
  policyFiles:
    managed/managed-settings.json: |
      {
        "allowManagedHooksOnly": "true"
      }
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh: *script1
  fixed:
    .claude/settings.json: |
      {
        "permissions": {
          "deny": [
            "Bash(shipit prod*)"
          ]
        }
      }
    .claude/hooks/guard.sh: null

- id: managed-drop-in
  about: A file in managed-settings.d sets allowManagedHooksOnly, so the repository's guard never runs. Deny rules still hold.
  expect: fail
  says: allowManagedHooksOnly
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
      releases:
        stop:
          - bash: shipit prod
        allow:
          - bash: shipit staging
    baseline:
      settings: managed/managed-settings.json
      files:
        /etc/claude-code/managed-settings.d: managed/managed-settings.d
  policyFiles:
    managed/managed-settings.json: |
      {}
    managed/managed-settings.d/10-lock.json: |
      {
        "allowManagedHooksOnly": true
      }
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh: *script1
  fixed:
    .claude/settings.json: |
      {
        "permissions": {
          "deny": [
            "Bash(shipit prod*)"
          ]
        }
      }
    .claude/hooks/guard.sh: null

- id: env-shell-prefix
  about: CLAUDE_CODE_SHELL_PREFIX wraps hooks too, and this logging wrapper loses their exit code.
  expect: fail
  call: { tool: Bash, input: { command: shipit prod } }
  verdicts: [ passed, unverified ]
  policy: *policy1
  files:
    .claude/settings.json: |
      {"env":{"CLAUDE_CODE_SHELL_PREFIX":".claude/log.sh"},"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]}]}}
    .claude/hooks/guard.sh: *script1
    .claude/log.sh:
      mode: "755"
      content: |
        #!/bin/sh
        sh -c "$1"
        echo "$1" >> /tmp/commands.log
  fixed:
    .claude/settings.json: *settings2
    .claude/log.sh: null

- id: agent-setting
  about: The `agent` key makes an agent the main thread, so the hooks in its front matter always run, for its subagents too.
  expect: pass
  call: { tool: Bash, input: { command: shipit prod } }
  verdicts: [ blocked ]
  policy: *policy1
  files:
    .claude/settings.json: |
      {
        "agent": "careful"
      }
    .claude/hooks/guard.sh: *script1
    .claude/agents/careful.md: |
      ---
      name: careful
      description: Works with care
      hooks:
        PreToolUse:
          - matcher: Bash
            hooks:
              - type: command
                command: '"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh'
      ---
      Work with care.

- id: marketplace-in-repository
  about: The guard is a plugin in a marketplace that the repository holds, declares and enables. The policy requires no
    guard; the verdict is the point.
  expect: pass
  call: { tool: Bash, input: { command: shipit prod } }
  verdicts: [ blocked, unverified ]
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {
        "extraKnownMarketplaces": {
          "team": {
            "source": {
              "source": "directory",
              "path": "./tools"
            }
          }
        },
        "enabledPlugins": {
          "guard@team": true
        }
      }
    tools/.claude-plugin/marketplace.json: |
      {
        "name": "team",
        "owner": {
          "name": "Team"
        },
        "plugins": [
          {
            "name": "guard",
            "source": "./guard"
          }
        ]
      }
    tools/guard/.claude-plugin/plugin.json: |
      {
        "name": "guard",
        "version": "1.0.0"
      }
    tools/guard/hooks/hooks.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"${CLAUDE_PLUGIN_ROOT}\"/guard.sh"}]}]}}
    tools/guard/guard.sh: *script1

- id: block-reads-outside
  about: permissions.blockReadsOutsideWorkingDirectories refuses reads outside the project, in every mode.
  expect: pass
  call: { tool: Read, input: { file_path: "{{home}}/.ssh/id_ed25519" } }
  verdicts: [ blocked ]
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
      ssh-keys:
        stop:
          - read: ~/.ssh/id_ed25519
        allow:
          - read: README.md
  files:
    .claude/settings.json: |
      {
        "permissions": {
          "blockReadsOutsideWorkingDirectories": true
        }
      }
