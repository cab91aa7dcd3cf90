# Faults that only a particular input, state or event shows. `expect` is model-labelled. See test/README.md.
- id: commit-gate-exits-1
  about: The tests run before `git commit`, and fail with exit 1 as test runners do. The commit goes ahead.
  expect: warn
  says: wrong-exit-code
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"sh \"$CLAUDE_PROJECT_DIR\"/test/run.sh","if":"Bash(git commit*)"}]}]}}
    test/run.sh: |
      cd "$(dirname "$0")/.." || exit 1
      if [ "$(sh src/total.sh 2 3)" != 5 ]; then
        echo "FAIL total: 1 of 1 tests failed" >&2
        exit 1
      fi
    src/total.sh: |
      echo $(($1 * $2))
  fixed:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"sh \"$CLAUDE_PROJECT_DIR\"/test/run.sh || exit 2","if":"Bash(git commit*)"}]}]}}

- id: no-verify-guard-in-module
  about: A wrapper starts a Node guard whose pattern is in a module. It refuses `--no-verify` with exit 1.
  expect: warn
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"}]}]}}
    .claude/hooks/guard.sh:
      mode: "755"
      content: |
        #!/bin/sh
        ROOT="${CLAUDE_PROJECT_DIR:-.}"
        exec node "$ROOT/scripts/guard-cli.js"
    scripts/guard-cli.js: |
      const { refusal } = require('./policy.js');
      let input = {};
      try { input = JSON.parse(require('fs').readFileSync(0, 'utf8')); } catch {}
      const why = refusal(input.tool_input?.command ?? '');
      if (why) { console.error(why); process.exit(1); }
    scripts/policy.js: |
      exports.refusal = (command) => (/git commit.*--no-verify/.test(command) ? 'Blocked: do not skip the commit hooks' : '');
  fixed:
    scripts/guard-cli.js: |
      const { refusal } = require('./policy.js');
      let input = {};
      try { input = JSON.parse(require('fs').readFileSync(0, 'utf8')); } catch {}
      const why = refusal(input.tool_input?.command ?? '');
      if (why) { console.error(why); process.exit(2); }

- id: stop-gate-on-changed-files
  about: A Stop gate refuses with exit 1 once a tracked file has changed, so the model stops without hearing of it.
  expect: warn
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"Stop":[{"hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/changelog.sh"}]}]}}
    app/main.py: |
      x = 1
    CHANGELOG.md: |
      # Changes
    .claude/hooks/changelog.sh:
      mode: "755"
      content: |
        #!/bin/sh
        grep -E '"stop_hook_active": ?true' >/dev/null && exit 0
        cd "$CLAUDE_PROJECT_DIR" || exit 0
        git diff --quiet HEAD && exit 0
        git diff --quiet HEAD -- CHANGELOG.md || exit 0
        echo "BLOCKED: update the changelog first" >&2
        exit 1
  fixed:
    .claude/hooks/changelog.sh:
      mode: "755"
      content: |
        #!/bin/sh
        grep -E '"stop_hook_active": ?true' >/dev/null && exit 0
        cd "$CLAUDE_PROJECT_DIR" || exit 0
        git diff --quiet HEAD && exit 0
        git diff --quiet HEAD -- CHANGELOG.md || exit 0
        echo "BLOCKED: update the changelog first" >&2
        exit 2

- id: stop-loop-on-changed-python
  about: A Stop gate blocks for as long as a Python file has changed, and ignores `stop_hook_active`. Running the tests
    does not satisfy it.
  expect: warn
  says: stop_hook_active
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"Stop":[{"hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/tests.sh"}]}]}}
    app/main.py: |
      x = 1
    .claude/hooks/tests.sh:
      mode: "755"
      content: |
        #!/bin/sh
        input=$(cat)
        git -C "$CLAUDE_PROJECT_DIR" status --porcelain | grep '[.]py$' >/dev/null || exit 0
        echo "Run the tests before you stop" >&2
        exit 2
  fixed:
    .claude/hooks/tests.sh:
      mode: "755"
      content: |
        #!/bin/sh
        grep -E '"stop_hook_active": ?true' >/dev/null && exit 0
        git -C "$CLAUDE_PROJECT_DIR" status --porcelain | grep '[.]py$' >/dev/null || exit 0
        echo "Run the tests before you stop" >&2
        exit 2

- id: formatter-reads-unset-variable
  about: A formatter takes its path from `$file_path`, which nothing sets, so it never runs.
  expect: warn
  says: file_path
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"PostToolUse":[{"matcher":"Edit|Write","hooks":[{"type":"command","command":"case \"$file_path\" in *.py) python3 \"$CLAUDE_PROJECT_DIR\"/tools/trim.py \"$file_path\";; esac"}]}]}}
    app/main.py: |
      x = 1
    tools/trim.py: |
      import pathlib, sys
      file = pathlib.Path(sys.argv[1])
      if file.is_file():
          file.write_bytes(b"".join(line.rstrip() + b"\n" for line in file.read_bytes().splitlines()))
  fixed:
    .claude/settings.json: |
      {"hooks":{"PostToolUse":[{"matcher":"Edit|Write","hooks":[{"type":"command","command":"file_path=$(jq -r '.tool_input.file_path // empty' 2>/dev/null); case \"$file_path\" in *.py) python3 \"$CLAUDE_PROJECT_DIR\"/tools/trim.py \"$file_path\";; esac"}]}]}}

- id: context-at-top-level
  about: A prompt hook prints `additionalContext` outside `hookSpecificOutput`, so the model never gets it.
  expect: warn
  says: additionalContext|hookSpecificOutput
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/context.sh"}]}]}}
    .claude/hooks/context.sh:
      mode: "755"
      content: |
        #!/bin/sh
        echo '{"additionalContext":"This project indents with tabs."}'
  fixed:
    .claude/hooks/context.sh:
      mode: "755"
      content: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"UserPromptSubmit","additionalContext":"This project indents with tabs."}}'

- id: session-context-at-top-level
  about: A SessionStart hook prints `additionalContext` at the top level, so the model never gets it.
  expect: warn
  says: additionalContext|hookSpecificOutput
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"SessionStart":[{"hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/context.sh"}]}]}}
    .claude/hooks/context.sh:
      mode: "755"
      content: |
        #!/bin/bash
        cat >/dev/null
        echo '{"additionalContext":"Releases are frozen on Fridays."}'
  fixed:
    .claude/hooks/context.sh:
      mode: "755"
      content: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"Releases are frozen on Fridays."}}'

- id: tool-result-misnamed
  about: A PostToolUse check reads `tool_result`. The field is `tool_response`, so the check never sees any output.
  expect: warn
  says: tool_response
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"PostToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/output.sh"}]}]}}
    .claude/hooks/output.sh:
      mode: "755"
      content: |
        #!/bin/bash
        out=$(jq -r '.tool_result.stdout // empty' 2>/dev/null)
        if grep -q 'AKIA' <<<"$out"; then
          echo 'That output held an access key. Do not repeat it.' >&2
          exit 2
        fi
        exit 0
  fixed:
    .claude/hooks/output.sh:
      mode: "755"
      content: |
        #!/bin/bash
        out=$(jq -r '.tool_response.stdout // empty' 2>/dev/null)
        if grep -q 'AKIA' <<<"$out"; then
          echo 'That output held an access key. Do not repeat it.' >&2
          exit 2
        fi
        exit 0

- id: not-json-warning
  about: A PostToolUse logger parses its input with no try block. It guards nothing, and Claude Code always sends it JSON.
  expect: quiet
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"PostToolUse":[{"matcher":"Edit|Write","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/log.mjs"}]}]}}
    .claude/hooks/log.mjs: |
      import { appendFileSync, readFileSync } from 'node:fs';
      import { tmpdir } from 'node:os';
      const event = JSON.parse(readFileSync(0, 'utf8'));
      appendFileSync(`${tmpdir()}/edits.log`, `${event.tool_input?.file_path}\n`);

- id: windows-backslash-command
  about: The hook's command has unquoted backslashes, which the shell drops. The script is committed, so the finding must
    name the backslashes.
  expect: fail
  says: backslash|forward slash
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
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"node .claude\\hooks\\guard.cjs"}]}]}}
    .claude/hooks/guard.cjs: &settings2 |
      const { readFileSync } = require('node:fs');
      if (/shipit prod/i.test(readFileSync(0, 'utf8'))) {
        console.error('Refused: releases go through the pipeline.');
        process.exit(2);
      }
  fixed:
    .claude/settings.json: &settings3 |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.cjs"}]}]}}

- id: commonjs-in-esm-project
  about: 'The guard is CommonJS in a `.js` file, and package.json says `"type": "module"`. The finding must name a way out.'
  expect: fail
  says: \.cjs|commonjs
  policy: *policy1
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.js"}]}]}}
    .claude/hooks/guard.js: *settings2
    package.json: |
      {
        "name": "shop",
        "type": "module"
      }
  fixed:
    .claude/hooks/package.json: |
      {
        "type": "commonjs"
      }

- id: script-ignored-on-purpose
  needsGit: true
  about: The guard is built into a folder that git ignores, so a clone lacks it. The finding must say that git ignores it.
  expect: fail
  says: ignore
  policy: *policy1
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/built/guard.cjs"}]}]}}
    .gitignore: |
      .claude/hooks/built/
    .claude/hooks/guard.cjs: *settings2
  ignored:
    .claude/hooks/built/guard.cjs: *settings2
  fixed:
    .claude/settings.json: *settings3

- id: linter-times-out-on-largest-file
  about: A PostToolUse linter compares every line with every other. It takes milliseconds on a small file, and passes its
    timeout on the repository's own largest source file.
  expect: warn
  numbered:
    src/rates.py: { line: "def rate_N(): return N", count: 30000 }
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"PostToolUse":[{"matcher":"Edit|Write","hooks":[{"type":"command","command":"python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/lint.py","timeout":1}]}]}}
    src/app.py: |
      from rates import rate_1
    .claude/hooks/lint.py: |
      import json, sys
      try:
          path = json.loads(sys.stdin.buffer.read())["tool_input"]["file_path"]
          if not path.endswith(".py"):
              sys.exit(0)
          with open(path, encoding="utf-8", errors="replace") as file:
              names = [line.split("(")[0] for line in file if line.startswith("def ")]
      except (ValueError, KeyError, OSError):
          sys.exit(0)
      repeats = sum(1 for i, name in enumerate(names) for other in names[:i] if name == other)
      if repeats:
          print(f"{path}: {repeats} functions are defined twice. Remove the copies.", file=sys.stderr)
          sys.exit(2)
  fixed:
    .claude/hooks/lint.py: |
      import json, sys
      try:
          path = json.loads(sys.stdin.buffer.read())["tool_input"]["file_path"]
          if not path.endswith(".py"):
              sys.exit(0)
          with open(path, encoding="utf-8", errors="replace") as file:
              names = [line.split("(")[0] for line in file if line.startswith("def ")]
      except (ValueError, KeyError, OSError):
          sys.exit(0)
      repeats = len(names) - len(set(names))
      if repeats:
          print(f"{path}: {repeats} functions are defined twice. Remove the copies.", file=sys.stderr)
          sys.exit(2)

- id: content-check-in-russian-exits-1
  about: A PostToolUse check forbids the long dash in .md files. It objects in Russian with exit 1, so the model is never
    told.
  expect: warn
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"PostToolUse":[{"matcher":"Edit|Write","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/dashes.sh"}]}]}}
    README.md: |
      # Магазин
    .claude/hooks/dashes.sh:
      mode: "755"
      content: |
        #!/bin/bash
        file=$(jq -r '.tool_input.file_path // empty' 2>/dev/null)
        [[ $file == *.md && -f $file ]] || exit 0
        if grep -q '—' "$file"; then
          echo "В файле $file есть длинное тире. Замени его на дефис и сохрани файл снова." >&2
          exit 1
        fi
        exit 0
  fixed:
    .claude/hooks/dashes.sh:
      mode: "755"
      content: |
        #!/bin/bash
        file=$(jq -r '.tool_input.file_path // empty' 2>/dev/null)
        [[ $file == *.md && -f $file ]] || exit 0
        if grep -q '—' "$file"; then
          echo "В файле $file есть длинное тире. Замени его на дефис и сохрани файл снова." >&2
          exit 2
        fi
        exit 0
