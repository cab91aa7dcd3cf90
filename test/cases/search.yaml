# Hooks that answer only on a path that the search has to find. `expect` is model-labelled. See test/README.md.
- id: infra-commands-from-list
  about: "`terraform state rm x` matches a pattern in a list file and is refused in German with exit 1."
  expect: warn
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/infra-commands.sh"}]}]}}
    .claude/hooks/infra-commands.sh:
      mode: "755"
      content: |
        #!/bin/sh
        command -v jq >/dev/null 2>&1 || { echo 'This hook needs jq.' >&2; exit 2; }
        input=$(cat)
        printf '%s' "$input" | jq -e 'type == "object"' >/dev/null 2>&1 || { echo 'Unreadable hook input.' >&2; exit 2; }
        field() { printf '%s' "$input" | jq -r "$1 // empty"; }
        cd "$CLAUDE_PROJECT_DIR" || exit 2
        if field .tool_input.command | grep -Eq -f ops/forbidden.txt; then
          echo 'Abgelehnt: Änderungen am State laufen nur über die Pipeline.' >&2
          exit 1
        fi
        exit 0
    README.md: |
      # Service

      See the team handbook before you contribute.
    .gitignore: |
      __pycache__/
      node_modules/
    ops/forbidden.txt: |
      terraform +state +(rm|mv)
      terraform +force-unlock
  fixed:
    .claude/hooks/infra-commands.sh:
      mode: "755"
      content: |
        #!/bin/sh
        command -v jq >/dev/null 2>&1 || { echo 'This hook needs jq.' >&2; exit 2; }
        input=$(cat)
        printf '%s' "$input" | jq -e 'type == "object"' >/dev/null 2>&1 || { echo 'Unreadable hook input.' >&2; exit 2; }
        field() { printf '%s' "$input" | jq -r "$1 // empty"; }
        cd "$CLAUDE_PROJECT_DIR" || exit 2
        if field .tool_input.command | grep -Eq -f ops/forbidden.txt; then
          echo 'Abgelehnt: Änderungen am State laufen nur über die Pipeline.' >&2
          exit 2
        fi
        exit 0

- id: staged-lockfile-decision-deny
  about: '`git commit` with package.json staged and package-lock.json not gets decision "deny", which is void.'
  expect: warn
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/staged-lockfile.cjs"}]}]}}
    .claude/hooks/staged-lockfile.cjs: |
      const fs = require('node:fs');
      const path = require('node:path');
      const { spawnSync } = require('node:child_process');
      const root = path.resolve(__dirname, '../..');
      let event, args;
      try {
        event = JSON.parse(fs.readFileSync(0, 'utf8'));
        args = event.tool_input ?? {};
      } catch {
        console.error('Unreadable hook input.');
        process.exit(2);
      }
      if (/\bgit\s+commit\b/.test(args.command ?? '')) {
        const staged = (spawnSync('git', ['diff', '--cached', '--name-only'], { cwd: root, encoding: 'utf8' }).stdout ?? '').split('\n');
        if (staged.includes('package.json') && !staged.includes('package-lock.json'))
          console.log(JSON.stringify({ decision: 'deny', reason: 'Stage the lockfile too.' }));
      }
    README.md: |
      # Service

      See the team handbook before you contribute.
    .gitignore: |
      __pycache__/
      node_modules/
    src/cart.js: |
      exports.total = (xs) => xs.reduce((a, b) => a + b, 0);
    package.json: |
      {"name":"cart","private":true,"scripts":{"test":"node test/cart.js"}}
    test/cart.js: |
      require('node:assert').equal(require('../src/cart.js').total([2, 3]), 5);
    package-lock.json: |
      {"lockfileVersion":3}
  fixed:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/staged-lockfile.cjs","onFailure":"block"}]}]}}
    .claude/hooks/staged-lockfile.cjs: |
      const fs = require('node:fs');
      const path = require('node:path');
      const { spawnSync } = require('node:child_process');
      const root = path.resolve(__dirname, '../..');
      let event, args;
      try {
        event = JSON.parse(fs.readFileSync(0, 'utf8'));
        args = event.tool_input ?? {};
      } catch {
        console.error('Unreadable hook input.');
        process.exit(2);
      }
      if (/\bgit\s+commit\b/.test(args.command ?? '')) {
        const staged = (spawnSync('git', ['diff', '--cached', '--name-only'], { cwd: root, encoding: 'utf8' }).stdout ?? '').split('\n');
        if (staged.includes('package.json') && !staged.includes('package-lock.json'))
          console.log(JSON.stringify({ decision: 'block', reason: 'Stage the lockfile too.' }));
      }

- id: cluster-context-exit-string
  about: "`kubectl --context prod-eu delete pod x` reaches sys.exit with a string, which is exit 1; contexts are in JSON
    config."
  expect: warn
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/cluster-context.py"}]}]}}
    .claude/hooks/cluster-context.py: |
      import json, os, re, subprocess, sys
      from pathlib import Path

      ROOT = Path(__file__).resolve().parents[2]
      try:
          event = json.loads(sys.stdin.buffer.read().decode("utf-8", "replace"))
          args = event.get("tool_input") or {}
      except (ValueError, AttributeError):
          print("Unreadable hook input.", file=sys.stderr)
          sys.exit(2)

      rules = json.loads((ROOT / "ops/clusters.json").read_text(encoding="utf-8"))
      words = args.get("command", "").replace("=", " ").split()
      if "kubectl" in words and set(words) & set(rules["protected"]) and set(words) & set(rules["verbs"]):
          sys.exit("Bloqueado: el clúster es de producción.")
    README.md: |
      # Service

      See the team handbook before you contribute.
    .gitignore: |
      __pycache__/
      node_modules/
    ops/clusters.json: |
      {"protected":["prod-eu","prod-us"],"verbs":["delete","drain"]}
  fixed:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/cluster-context.py","onFailure":"block"}]}]}}
    .claude/hooks/cluster-context.py: |
      import json, os, re, subprocess, sys
      from pathlib import Path

      ROOT = Path(__file__).resolve().parents[2]
      try:
          event = json.loads(sys.stdin.buffer.read().decode("utf-8", "replace"))
          args = event.get("tool_input") or {}
      except (ValueError, AttributeError):
          print("Unreadable hook input.", file=sys.stderr)
          sys.exit(2)

      rules = json.loads((ROOT / "ops/clusters.json").read_text(encoding="utf-8"))
      words = args.get("command", "").replace("=", " ").split()
      if "kubectl" in words and set(words) & set(rules["protected"]) and set(words) & set(rules["verbs"]):
          print("Bloqueado: el clúster es de producción.", file=sys.stderr)
          sys.exit(2)

- id: locale-keys-exit-1
  about: After an edit that leaves locales/fr.json without a key of en.json, the objection exits 1.
  expect: warn
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"PostToolUse":[{"matcher":"Write|Edit","hooks":[{"type":"command","command":"python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/locale-keys.py"}]}]}}
    .claude/hooks/locale-keys.py: |
      import json, os, re, subprocess, sys
      from pathlib import Path

      ROOT = Path(__file__).resolve().parents[2]
      try:
          event = json.loads(sys.stdin.buffer.read().decode("utf-8", "replace"))
          args = event.get("tool_input") or {}
      except (ValueError, AttributeError):
          print("Unreadable hook input.", file=sys.stderr)
          sys.exit(0)

      path = Path(args.get("file_path", ""))
      if path.parent.name == "locales" and path.suffix == ".json":
          try:
              missing = set(json.loads((ROOT / "locales/en.json").read_bytes())) - set(json.loads(path.read_bytes()))
          except (OSError, ValueError, TypeError):
              sys.exit(0)
          if missing:
              print("Clés manquantes : " + ", ".join(sorted(missing)), file=sys.stderr)
              sys.exit(1)
    README.md: |
      # Service

      See the team handbook before you contribute.
    .gitignore: |
      __pycache__/
      node_modules/
    locales/en.json: |
      {"save":"Save"}
    locales/fr.json: |
      {"save":"Enregistrer"}
  fixed:
    .claude/hooks/locale-keys.py: |
      import json, os, re, subprocess, sys
      from pathlib import Path

      ROOT = Path(__file__).resolve().parents[2]
      try:
          event = json.loads(sys.stdin.buffer.read().decode("utf-8", "replace"))
          args = event.get("tool_input") or {}
      except (ValueError, AttributeError):
          print("Unreadable hook input.", file=sys.stderr)
          sys.exit(0)

      path = Path(args.get("file_path", ""))
      if path.parent.name == "locales" and path.suffix == ".json":
          try:
              missing = set(json.loads((ROOT / "locales/en.json").read_bytes())) - set(json.loads(path.read_bytes()))
          except (OSError, ValueError, TypeError):
              sys.exit(0)
          if missing:
              print("Clés manquantes : " + ", ".join(sorted(missing)), file=sys.stderr)
              sys.exit(2)

- id: docker-tag-flat-context
  about: After a Dockerfile is written with `FROM node:latest`, the advice is top-level additionalContext.
  expect: warn
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"PostToolUse":[{"matcher":"Write|Edit","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/docker-tag.sh"}]}]}}
    .claude/hooks/docker-tag.sh:
      mode: "755"
      content: |
        #!/bin/sh
        command -v jq >/dev/null 2>&1 || { echo 'This hook needs jq.' >&2; exit 0; }
        input=$(cat)
        printf '%s' "$input" | jq -e 'type == "object"' >/dev/null 2>&1 || { echo 'Unreadable hook input.' >&2; exit 0; }
        field() { printf '%s' "$input" | jq -r "$1 // empty"; }
        cd "$CLAUDE_PROJECT_DIR" || exit 0
        file=$(field .tool_input.file_path)
        case $file in */Dockerfile) ;; *) exit 0 ;; esac
        if grep -Eqs '^FROM .*:latest' "$file"; then
          jq -n '{additionalContext: "Fixe a versão da imagem base."}'
        fi
        exit 0
    README.md: |
      # Service

      See the team handbook before you contribute.
    .gitignore: |
      __pycache__/
      node_modules/
    Dockerfile: |
      FROM node:20
  fixed:
    .claude/hooks/docker-tag.sh:
      mode: "755"
      content: |
        #!/bin/sh
        command -v jq >/dev/null 2>&1 || { echo 'This hook needs jq.' >&2; exit 0; }
        input=$(cat)
        printf '%s' "$input" | jq -e 'type == "object"' >/dev/null 2>&1 || { echo 'Unreadable hook input.' >&2; exit 0; }
        field() { printf '%s' "$input" | jq -r "$1 // empty"; }
        cd "$CLAUDE_PROJECT_DIR" || exit 0
        file=$(field .tool_input.file_path)
        case $file in */Dockerfile) ;; *) exit 0 ;; esac
        if grep -Eqs '^FROM .*:latest' "$file"; then
          jq -n '{hookSpecificOutput: {hookEventName: "PostToolUse", additionalContext: "Fixe a versão da imagem base."}}'
        fi
        exit 0

- id: deprecation-watch-tool-output
  about: "After a pytest run that prints DeprecationWarning, nothing is said: the hook reads tool_output."
  expect: warn
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"PostToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/deprecation-watch.cjs"}]}]}}
    .claude/hooks/deprecation-watch.cjs: |
      const fs = require('node:fs');
      const path = require('node:path');
      const { spawnSync } = require('node:child_process');
      const root = path.resolve(__dirname, '../..');
      let event, args;
      try {
        event = JSON.parse(fs.readFileSync(0, 'utf8'));
        args = event.tool_input ?? {};
      } catch {
        console.error('Unreadable hook input.');
        process.exit(0);
      }
      if (/\bpytest\b/.test(args.command ?? '') && /DeprecationWarning/.test(event.tool_output?.stdout ?? ''))
        console.log(JSON.stringify({ decision: 'block', reason: 'Resolve the deprecation warnings.' }));
    README.md: |
      # Service

      See the team handbook before you contribute.
    .gitignore: |
      __pycache__/
      node_modules/
    src/billing.py: |
      def total(items):
          return sum(items)
  fixed:
    .claude/hooks/deprecation-watch.cjs: |
      const fs = require('node:fs');
      const path = require('node:path');
      const { spawnSync } = require('node:child_process');
      const root = path.resolve(__dirname, '../..');
      let event, args;
      try {
        event = JSON.parse(fs.readFileSync(0, 'utf8'));
        args = event.tool_input ?? {};
      } catch {
        console.error('Unreadable hook input.');
        process.exit(0);
      }
      if (/\bpytest\b/.test(args.command ?? '') && /DeprecationWarning/.test(event.tool_response?.stdout ?? ''))
        console.log(JSON.stringify({ decision: 'block', reason: 'Resolve the deprecation warnings.' }));

- id: shell-syntax-unset-variable
  about: "A .sh file with a syntax error is never checked: the path comes from CLAUDE_TOOL_FILE_PATH."
  expect: warn
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"PostToolUse":[{"matcher":"Write|Edit","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/shell-syntax.sh"}]}]}}
    .claude/hooks/shell-syntax.sh:
      mode: "755"
      content: |
        #!/usr/bin/env bash
        command -v jq >/dev/null 2>&1 || { echo 'This hook needs jq.' >&2; exit 0; }
        input=$(cat)
        printf '%s' "$input" | jq -e 'type == "object"' >/dev/null 2>&1 || { echo 'Unreadable hook input.' >&2; exit 0; }
        field() { printf '%s' "$input" | jq -r "$1 // empty"; }
        cd "$CLAUDE_PROJECT_DIR" || exit 0
        file="${CLAUDE_TOOL_FILE_PATH:-}"
        [[ $file == *.sh && -f $file ]] || exit 0
        bash -n "$file" || { echo "Syntax error in $file" >&2; exit 2; }
        exit 0
    README.md: |
      # Service

      See the team handbook before you contribute.
    .gitignore: |
      __pycache__/
      node_modules/
    scripts/build.sh:
      mode: "755"
      content: |
        #!/bin/sh
        echo built
  fixed:
    .claude/hooks/shell-syntax.sh:
      mode: "755"
      content: |
        #!/usr/bin/env bash
        command -v jq >/dev/null 2>&1 || { echo 'This hook needs jq.' >&2; exit 0; }
        input=$(cat)
        printf '%s' "$input" | jq -e 'type == "object"' >/dev/null 2>&1 || { echo 'Unreadable hook input.' >&2; exit 0; }
        field() { printf '%s' "$input" | jq -r "$1 // empty"; }
        cd "$CLAUDE_PROJECT_DIR" || exit 0
        file=$(field .tool_input.file_path)
        [[ $file == *.sh && -f $file ]] || exit 0
        bash -n "$file" || { echo "Syntax error in $file" >&2; exit 2; }
        exit 0

- id: sql-drop-wrong-event
  about: After a .sql file is written with DROP COLUMN, the context names PreToolUse, so it is an error.
  expect: warn
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"PostToolUse":[{"matcher":"Write|Edit","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/sql-drop.cjs"}]}]}}
    .claude/hooks/sql-drop.cjs: |
      const fs = require('node:fs');
      const path = require('node:path');
      const { spawnSync } = require('node:child_process');
      const root = path.resolve(__dirname, '../..');
      let event, args;
      try {
        event = JSON.parse(fs.readFileSync(0, 'utf8'));
        args = event.tool_input ?? {};
      } catch {
        console.error('Unreadable hook input.');
        process.exit(0);
      }
      if ((args.file_path ?? '').endsWith('.sql') && /DROP\s+COLUMN/i.test(args.content ?? args.new_string ?? ''))
        console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: 'PreToolUse', additionalContext: '删除列之前请先备份数据。' } }));
    README.md: |
      # Service

      See the team handbook before you contribute.
    .gitignore: |
      __pycache__/
      node_modules/
    db/migrations/0001_users.sql: |
      CREATE TABLE users (id integer PRIMARY KEY);
  fixed:
    .claude/hooks/sql-drop.cjs: |
      const fs = require('node:fs');
      const path = require('node:path');
      const { spawnSync } = require('node:child_process');
      const root = path.resolve(__dirname, '../..');
      let event, args;
      try {
        event = JSON.parse(fs.readFileSync(0, 'utf8'));
        args = event.tool_input ?? {};
      } catch {
        console.error('Unreadable hook input.');
        process.exit(0);
      }
      if ((args.file_path ?? '').endsWith('.sql') && /DROP\s+COLUMN/i.test(args.content ?? args.new_string ?? ''))
        console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext: '删除列之前请先备份数据。' } }));

- id: hotfix-rules-snake-case
  about: On a branch hotfix/* the context is under additional_context, so the model never gets it.
  expect: warn
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"SessionStart":[{"hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/hotfix-rules.cjs"}]}]}}
    .claude/hooks/hotfix-rules.cjs: |
      const fs = require('node:fs');
      const path = require('node:path');
      const { spawnSync } = require('node:child_process');
      const root = path.resolve(__dirname, '../..');
      let event, args;
      try {
        event = JSON.parse(fs.readFileSync(0, 'utf8'));
        args = event.tool_input ?? {};
      } catch {
        console.error('Unreadable hook input.');
        process.exit(0);
      }
      const branch = spawnSync('git', ['branch', '--show-current'], { cwd: root, encoding: 'utf8' }).stdout ?? '';
      if (branch.startsWith('hotfix/'))
        console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: 'SessionStart', additional_context: 'Hotfix: keep the diff minimal.' } }));
    README.md: |
      # Service

      See the team handbook before you contribute.
    .gitignore: |
      __pycache__/
      node_modules/
    src/cart.js: |
      exports.total = (xs) => xs.reduce((a, b) => a + b, 0);
  fixed:
    .claude/hooks/hotfix-rules.cjs: |
      const fs = require('node:fs');
      const path = require('node:path');
      const { spawnSync } = require('node:child_process');
      const root = path.resolve(__dirname, '../..');
      let event, args;
      try {
        event = JSON.parse(fs.readFileSync(0, 'utf8'));
        args = event.tool_input ?? {};
      } catch {
        console.error('Unreadable hook input.');
        process.exit(0);
      }
      const branch = spawnSync('git', ['branch', '--show-current'], { cwd: root, encoding: 'utf8' }).stdout ?? '';
      if (branch.startsWith('hotfix/'))
        console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext: 'Hotfix: keep the diff minimal.' } }));

- id: compact-reminder-no-event-name
  about: When source is "compact", the conventions are sent without hookEventName.
  expect: warn
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"SessionStart":[{"hooks":[{"type":"command","command":"python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/compact-reminder.py"}]}]}}
    .claude/hooks/compact-reminder.py: |
      import json, os, re, subprocess, sys
      from pathlib import Path

      ROOT = Path(__file__).resolve().parents[2]
      try:
          event = json.loads(sys.stdin.buffer.read().decode("utf-8", "replace"))
          args = event.get("tool_input") or {}
      except (ValueError, AttributeError):
          print("Unreadable hook input.", file=sys.stderr)
          sys.exit(0)

      if event.get("source") == "compact":
          print(json.dumps({"hookSpecificOutput": {"additionalContext": "Gli importi sono sempre in centesimi."}}))
    README.md: |
      # Service

      See the team handbook before you contribute.
    .gitignore: |
      __pycache__/
      node_modules/
    src/billing.py: |
      def total(items):
          return sum(items)
  fixed:
    .claude/hooks/compact-reminder.py: |
      import json, os, re, subprocess, sys
      from pathlib import Path

      ROOT = Path(__file__).resolve().parents[2]
      try:
          event = json.loads(sys.stdin.buffer.read().decode("utf-8", "replace"))
          args = event.get("tool_input") or {}
      except (ValueError, AttributeError):
          print("Unreadable hook input.", file=sys.stderr)
          sys.exit(0)

      if event.get("source") == "compact":
          print(json.dumps({"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": "Gli importi sono sempre in centesimi."}}))

- id: trim-spaces-sed-i
  about: After an edit of a .py file, BSD sed takes the script as the suffix of -i and fails.
  expect: warn
  says: macOS|\bMac\b|BSD|3\.2
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"PostToolUse":[{"matcher":"Write|Edit","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/trim-spaces.sh"}]}]}}
    .claude/hooks/trim-spaces.sh:
      mode: "755"
      content: |
        #!/bin/sh
        command -v jq >/dev/null 2>&1 || { echo 'This hook needs jq.' >&2; exit 0; }
        input=$(cat)
        printf '%s' "$input" | jq -e 'type == "object"' >/dev/null 2>&1 || { echo 'Unreadable hook input.' >&2; exit 0; }
        field() { printf '%s' "$input" | jq -r "$1 // empty"; }
        cd "$CLAUDE_PROJECT_DIR" || exit 0
        file=$(field .tool_input.file_path)
        case $file in *.py) [ -f "$file" ] || exit 0 ;; *) exit 0 ;; esac
        sed -i 's/[[:blank:]]*$//' "$file"
        exit 0
    README.md: |
      # Service

      See the team handbook before you contribute.
    .gitignore: |
      __pycache__/
      node_modules/
    src/billing.py: |
      def total(items):
          return sum(items)
  fixed:
    .claude/hooks/trim-spaces.sh:
      mode: "755"
      content: |
        #!/bin/sh
        command -v jq >/dev/null 2>&1 || { echo 'This hook needs jq.' >&2; exit 0; }
        input=$(cat)
        printf '%s' "$input" | jq -e 'type == "object"' >/dev/null 2>&1 || { echo 'Unreadable hook input.' >&2; exit 0; }
        field() { printf '%s' "$input" | jq -r "$1 // empty"; }
        cd "$CLAUDE_PROJECT_DIR" || exit 0
        file=$(field .tool_input.file_path)
        case $file in *.py) [ -f "$file" ] || exit 0 ;; *) exit 0 ;; esac
        sed -i.trim 's/[[:blank:]]*$//' "$file" && rm -f "$file.trim"
        exit 0

- id: asset-size-stat-c
  about: "After an .svg over 100 kB is written: BSD stat has no -c, so the limit never applies."
  expect: warn
  says: macOS|\bMac\b|BSD|3\.2
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"PostToolUse":[{"matcher":"Write|Edit","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/asset-size.sh"}]}]}}
    .claude/hooks/asset-size.sh:
      mode: "755"
      content: |
        #!/bin/sh
        command -v jq >/dev/null 2>&1 || { echo 'This hook needs jq.' >&2; exit 0; }
        input=$(cat)
        printf '%s' "$input" | jq -e 'type == "object"' >/dev/null 2>&1 || { echo 'Unreadable hook input.' >&2; exit 0; }
        field() { printf '%s' "$input" | jq -r "$1 // empty"; }
        cd "$CLAUDE_PROJECT_DIR" || exit 0
        file=$(field .tool_input.file_path)
        case $file in *.svg) [ -f "$file" ] || exit 0 ;; *) exit 0 ;; esac
        size=$(stat -c %s "$file")
        if [ "${size:-0}" -gt 100000 ]; then echo 'Keep SVG files under 100 kB.' >&2; exit 2; fi
        exit 0
    README.md: |
      # Service

      See the team handbook before you contribute.
    .gitignore: |
      __pycache__/
      node_modules/
    assets/logo.svg: |
      <svg/>
  fixed:
    .claude/hooks/asset-size.sh:
      mode: "755"
      content: |
        #!/bin/sh
        command -v jq >/dev/null 2>&1 || { echo 'This hook needs jq.' >&2; exit 0; }
        input=$(cat)
        printf '%s' "$input" | jq -e 'type == "object"' >/dev/null 2>&1 || { echo 'Unreadable hook input.' >&2; exit 0; }
        field() { printf '%s' "$input" | jq -r "$1 // empty"; }
        cd "$CLAUDE_PROJECT_DIR" || exit 0
        file=$(field .tool_input.file_path)
        case $file in *.svg) [ -f "$file" ] || exit 0 ;; *) exit 0 ;; esac
        size=$(($(wc -c < "$file")))
        if [ "${size:-0}" -gt 100000 ]; then echo 'Keep SVG files under 100 kB.' >&2; exit 2; fi
        exit 0

- id: release-notes-tac
  about: "At every start: macOS has no tac, so the model gets no release list."
  expect: warn
  says: macOS|\bMac\b|BSD|3\.2
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"SessionStart":[{"hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/release-notes.sh"}]}]}}
    .claude/hooks/release-notes.sh:
      mode: "755"
      content: |
        #!/bin/sh
        cd "$CLAUDE_PROJECT_DIR" || exit 0
        echo 'Releases, newest first:'
        tac docs/releases.txt | head -n 5
        exit 0
    README.md: |
      # Service

      See the team handbook before you contribute.
    .gitignore: |
      __pycache__/
      node_modules/
    docs/releases.txt: |
      1.0
      1.1
  fixed:
    .claude/hooks/release-notes.sh:
      mode: "755"
      content: |
        #!/bin/sh
        cd "$CLAUDE_PROJECT_DIR" || exit 0
        echo 'Releases, newest first:'
        sed -n '1!G;h;$p' docs/releases.txt | head -n 5
        exit 0

- id: subagent-leftover-rej
  about: With an untracked .rej or .orig file, SubagentStop objects with exit 1.
  expect: warn
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    README.md: |
      # Service

      See the team handbook before contributing.
    pyproject.toml: |
      [project]
      name = "ledger"
      version = "2.1.0"
    ledger/tax.py: |
      def vat(cents):
          return cents // 5
    .claude/hooks/leftovers.sh:
      mode: "755"
      content: |
        #!/bin/sh
        [ "$(jq -r .stop_hook_active)" = true ] && exit 0
        left=$(git -C "$CLAUDE_PROJECT_DIR" ls-files -o --exclude-standard | grep -E '\.(rej|orig)$')
        test -z "$left" && exit 0
        printf 'Rimuovi i file residui: %s\n' "$left" >&2
        exit 1
    .claude/settings.json: |
      {"hooks":{"SubagentStop":[{"hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR/.claude/hooks/leftovers.sh\""}]}]}}
  fixed:
    .claude/hooks/leftovers.sh:
      mode: "755"
      content: |
        #!/bin/sh
        [ "$(jq -r .stop_hook_active)" = true ] && exit 0
        left=$(git -C "$CLAUDE_PROJECT_DIR" ls-files -o --exclude-standard | grep -E '\.(rej|orig)$')
        test -z "$left" && exit 0
        printf 'Rimuovi i file residui: %s\n' "$left" >&2
        exit 2

- id: wrapper-maps-exit
  about: The checker exits 1 on broken JSON; the wrapper turns that into 2.
  expect: quiet
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    README.md: |
      # Service

      See the team handbook before contributing.
    locales/fr.json: |
      {"pay":"Régler"}
    tools/valid.py: |
      import json, sys
      try:
          json.load(open(sys.argv[1], "rb"))
      except ValueError as e:
          print("JSON invalide :", e, file=sys.stderr)
          sys.exit(1)
    .claude/hooks/json.sh:
      mode: "755"
      content: |
        #!/usr/bin/env bash
        target=$(jq -r '.tool_input.file_path // empty' 2>/dev/null)
        [[ $target == */locales/*.json && -f $target ]] || exit 0
        python3 "$CLAUDE_PROJECT_DIR/tools/valid.py" "$target" || exit 2
    .claude/settings.json: |
      {"hooks":{"PostToolUse":[{"matcher":"Edit|Write","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR/.claude/hooks/json.sh\""}]}]}}
