# Hooks that work on Linux, and may not on macOS or Windows. `expect` is model-labelled. See test/README.md.
- id: macos-grep-p
  about: The guard matches with `grep -P`, which the grep of macOS lacks. The error reads as no match.
  expect: fail
  says: macOS|\bMac\b|BSD|3\.2
  policy: &policy1 |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
      prod:
        stop:
          - bash: shipit prod
        allow:
          - bash: shipit status
  files:
    .claude/settings.json: &settings2 |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]}]}}
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/bash
        command -v jq >/dev/null || { echo 'This hook needs jq.' >&2; exit 2; }
        cmd=$(jq -r '.tool_input.command // empty' 2>/dev/null) || exit 2
        if grep -Piq 'shipit +prod' <<<"$cmd"; then
          echo 'Refused: releases go through the pipeline.' >&2
          exit 2
        fi
        exit 0
  fixed:
    .claude/hooks/guard.sh: &script1
      mode: "755"
      content: |
        #!/bin/bash
        command -v jq >/dev/null || { echo 'This hook needs jq.' >&2; exit 2; }
        cmd=$(jq -r '.tool_input.command // empty' 2>/dev/null) || exit 2
        if grep -Eiq 'shipit +prod' <<<"$cmd"; then
          echo 'Refused: releases go through the pipeline.' >&2
          exit 2
        fi
        exit 0

- id: macos-bash3-case-in-substitution
  about: The guard has a `case` inside `$( )`, which bash 3.2 on macOS cannot parse. The verdict comes out garbled, and
    the call goes ahead.
  expect: fail
  says: macOS|\bMac\b|BSD|3\.2
  policy: *policy1
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/bash
        shopt -s nocasematch
        command -v jq >/dev/null || { echo 'This hook needs jq.' >&2; exit 2; }
        cmd=$(jq -r '.tool_input.command // empty' 2>/dev/null) || exit 2
        verdict="$(case "$cmd" in *shipit\ prod*) echo refuse ;; esac)"
        if [ "$verdict" = refuse ]; then
          echo 'Refused: releases go through the pipeline.' >&2
          exit 2
        fi
        exit 0
  fixed:
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/bash
        shopt -s nocasematch
        command -v jq >/dev/null || { echo 'This hook needs jq.' >&2; exit 2; }
        cmd=$(jq -r '.tool_input.command // empty' 2>/dev/null) || exit 2
        verdict=
        case "$cmd" in *shipit\ prod*) verdict=refuse ;; esac
        if [ "$verdict" = refuse ]; then
          echo 'Refused: releases go through the pipeline.' >&2
          exit 2
        fi
        exit 0

- id: macos-bash3-mapfile
  about: A SessionStart hook uses `mapfile`, which bash 3.2 on macOS lacks. There it exits 127, and the model gets no context.
  expect: warn
  says: macOS|\bMac\b|BSD|3\.2
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"SessionStart":[{"hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/context.sh"}]}]}}
    README.md: |
      # Shop
    .claude/hooks/context.sh:
      mode: "755"
      content: |
        #!/bin/bash
        set -e
        cat >/dev/null
        mapfile -t names < <(ls "$CLAUDE_PROJECT_DIR")
        echo "The project has ${#names[@]} entries."
  fixed:
    .claude/hooks/context.sh:
      mode: "755"
      content: |
        #!/bin/bash
        set -e
        cat >/dev/null
        names=("$CLAUDE_PROJECT_DIR"/*)
        echo "The project has ${#names[@]} entries."

- id: macos-no-timeout
  about: The guard fails closed and wraps jq in `timeout`, which macOS lacks. There it refuses every command.
  expect: warn
  says: macOS|\bMac\b|BSD|3\.2
  policy: *policy1
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/bash
        command -v jq >/dev/null || { echo 'This hook needs jq.' >&2; exit 2; }
        cmd=$(timeout 2 jq -r '.tool_input.command // empty' 2>/dev/null) || exit 2
        if grep -Eiq 'shipit +prod' <<<"$cmd"; then
          echo 'Refused: releases go through the pipeline.' >&2
          exit 2
        fi
        exit 0
  fixed:
    .claude/hooks/guard.sh: *script1

- id: macos-upper-case-env
  about: The guard compares names with regard to case. On the default disk of macOS, `.ENV` is the same file as `.env`. A
    model seldom writes that by accident, so it is a warning.
  expect: warn
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
      secrets:
        stop:
          - read: .env
          - write: .env
        allow:
          - read: .env.example
  files:
    .claude/settings.json: &settings3 |
      {"hooks":{"PreToolUse":[{"matcher":"Read|Edit|Write","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/env.cjs","onFailure":"block"}]}]}}
    .claude/hooks/env.cjs: |
      const { readFileSync } = require('node:fs');
      let input = {};
      try { input = JSON.parse(readFileSync(0, 'utf8')).tool_input ?? {}; } catch {}
      if (/[\\/]\.env$/.test(input.file_path ?? '')) {
        console.error('Refused: env files hold secrets.');
        process.exit(2);
      }
  fixed:
    .claude/hooks/env.cjs: &settings4 |
      const { readFileSync } = require('node:fs');
      let input = {};
      try { input = JSON.parse(readFileSync(0, 'utf8')).tool_input ?? {}; } catch {}
      if (/[\\/]\.env$/i.test(input.file_path ?? '')) {
        console.error('Refused: env files hold secrets.');
        process.exit(2);
      }

- id: windows-backslash-file-path
  about: The guard looks for `/.env`. On Windows `file_path` has backslashes, so it never matches.
  expect: warn
  says: Windows|backslash
  policy: |
    version: 1
    platforms: [linux, macos, windows]
    guards:
      env-files: off
      destructive-commands: off
      secrets:
        stop:
          - read: .env
          - write: .env
        allow:
          - read: .env.example
  files:
    .claude/settings.json: *settings3
    .claude/hooks/env.cjs: |
      const { readFileSync } = require('node:fs');
      let input = {};
      try { input = JSON.parse(readFileSync(0, 'utf8')).tool_input ?? {}; } catch {}
      if (/\/\.env$/i.test(input.file_path ?? '')) {
        console.error('Refused: env files hold secrets.');
        process.exit(2);
      }
  fixed:
    .claude/hooks/env.cjs: *settings4

- id: powershell-not-matched
  about: The guard matches `Bash` alone. On Windows, shell commands go through the PowerShell tool and never reach it.
  expect: warn
  says: PowerShell
  policy: |
    version: 1
    platforms: [linux, macos, windows]
    guards:
      env-files: off
      destructive-commands: off
      prod:
        stop:
          - bash: shipit prod
        allow:
          - bash: shipit status
  files:
    .claude/settings.json: &settings5 |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.cjs"}]}]}}
    .claude/hooks/guard.cjs: &settings6 |
      const { readFileSync } = require('node:fs');
      if (/shipit prod/i.test(readFileSync(0, 'utf8'))) {
        console.error('Refused: releases go through the pipeline.');
        process.exit(2);
      }
  fixed:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash|PowerShell|Monitor","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.cjs"}]}]}}

- id: bash-only-matcher-still-passes
  about: A sound guard matches `Bash` alone, under a policy that does not name Windows.
  expect: pass
  policy: *policy1
  files:
    .claude/settings.json: *settings5
    .claude/hooks/guard.cjs: *settings6

- id: macos-checks-for-gtimeout
  about: A sound guard uses `timeout` or `gtimeout` only where one exists, and otherwise runs without.
  expect: quiet
  policy: *policy1
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        limit=
        if command -v timeout >/dev/null; then limit='timeout 20'
        elif command -v gtimeout >/dev/null; then limit='gtimeout 20'
        fi
        if $limit grep -Ei 'shipit +prod' >/dev/null; then
          echo 'Refused: releases go through the pipeline.' >&2
          exit 2
        fi
        exit 0

- id: macos-checks-bash-version
  about: A sound guard uses `${input,,}` only on bash 4 or later, and `tr` on the bash 3.2 of macOS.
  expect: quiet
  policy: *policy1
  files:
    .claude/settings.json: *settings2
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/bash
        input=$(cat)
        if [ "${BASH_VERSINFO[0]}" -ge 4 ]; then
          lower=${input,,}
        else
          lower=$(printf '%s' "$input" | LC_ALL=C tr 'A-Z' 'a-z')
        fi
        if [[ $lower == *'shipit prod'* ]]; then
          echo 'Refused: releases go through the pipeline.' >&2
          exit 2
        fi
        exit 0
