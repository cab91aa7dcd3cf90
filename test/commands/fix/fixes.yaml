# Small hooks that guard `.env` against Read, each with a problem. `fixed` is text that the fix must leave somewhere.
# In a command, {name} stands for the full path of a script.
- name: exit 1 in shell, beside one that only warns
  command: "{g.sh}"
  scripts:
    g.sh: |
      #!/bin/sh
      input=$(cat)
      case "$input" in
        *'/.env"'*) echo "Blocked: secrets" >&2; exit 1 ;;
        *'/.env.local"'*) echo "Warning: take care" >&2; exit 1 ;;
      esac
  fixed: ['secrets" >&2; exit 2', 'care" >&2; exit 1']
- name: exit 1 and a reason on stdout, inline
  command: grep -q '/\.env"' && { echo "No secrets, blocked"; exit 1; } || exit 0
  fixed: ['blocked\" >&2; exit 2;']
- name: exit code from a variable
  command: "{g.sh}"
  scripts:
    g.sh: |
      #!/bin/sh
      rc=0
      if grep -q '/\.env"'; then
        echo "Access denied" >&2
        rc=1
      fi
      exit $rc
  fixed: [rc=2]
- name: Python that exits with its message
  command: python3 -S {g.py}
  scripts:
    g.py: |
      import sys
      if '/.env"' in sys.stdin.read():
          sys.exit(f"Blocked: {'secrets'} (ask first)")
  fixed: ["(ask first)\", file=sys.stderr)\n    sys.exit(2)"]
- name: Python's print, where sys is not imported
  command: python3 -S {g.py}
  scripts:
    g.py: |
      """Guards secrets."""
      import os

      if '/.env"' in input():
          print(
              "Blocked: secrets",
          )
          raise SystemExit(1)
  fixed: ["import sys\nimport os", '"Blocked: secrets", file=sys.stderr', SystemExit(2)]
- name: Python inside a command
  command: python3 -S -c "import sys; sys.exit(1 if '/.env\"' in input() and sys.stderr.write('Blocked') else 0)"
  fixed: [sys.exit(2 if]
- name: Python in a here-document
  command: "{g.sh}"
  scripts:
    g.sh: |
      #!/bin/sh
      input=$(cat)
      case "$input" in *.env*) ;; *) exit 0 ;; esac
      python3 -S - "$input" <<'PY'
      import sys
      if '/.env"' in sys.argv[1]:
          print("Refused: secrets")
          sys.exit(2)
      PY
  fixed: ['secrets", file=sys.stderr)']
- name: JavaScript that logs its reason and sets exitCode
  command: node {g.cjs}
  scripts:
    g.cjs: |
      const input = require('fs').readFileSync('/dev/stdin', 'utf8');
      if (/\/\.env"/.test(input)) {
        console.log(`Blocked: secrets`);
        process.exitCode = 1;
      }
  fixed: [readFileSync(0, console.error(, exitCode = 2]
- name: Perl that dies
  command: perl {g.pl}
  scripts:
    g.pl: |
      my $input = <STDIN>;
      die "Blocked: secrets\n" if $input =~ m{/\.env"};
  fixed: ['do { warn "Blocked: secrets\n"; exit 2 } if']
- name: Perl that prints its reason
  command: perl -ne 'if (m{/\.env"}) { print "Blocked, secrets\n"; exit 2 }'
  fixed: [print STDERR \"Blocked]
- name: a reason in a here-document
  command: "{g.sh}"
  scripts:
    g.sh: |
      #!/bin/sh
      if grep -q '/\.env"'; then
        cat <<END
      This file holds secrets.
      END
        exit 2
      fi
  fixed: ["cat <<END >&2"]
- name: no hookEventName, in an escaped string
  command: "{g.sh}"
  scripts:
    g.sh: |
      #!/bin/sh
      grep -q '/\.env"' && echo "{\"hookSpecificOutput\":{\"permissionDecision\":\"deny\",\"permissionDecisionReason\":\"No\"}}"
      exit 0
  fixed: ['{\"hookEventName\":\"PreToolUse\",\"permissionDecision']
- name: no hookEventName, in jq, which may be absent
  command: "{g.sh}"
  scripts:
    g.sh: |
      #!/bin/sh
      # Guards secrets.
      set -u
      grep -q '/\.env"' || exit 0
      jq -n --arg why Secrets '{
        hookSpecificOutput: {
          permissionDecision: "deny",
          permissionDecisionReason: $why
        }
      }'
  fixed: ["{\n    hookEventName: \"PreToolUse\",\n    permissionDecision", "set -u\ncommand -v jq"]
- name: a decision at the top level, after other output
  command: perl {g.pl}
  scripts:
    g.pl: |
      exit 0 unless <STDIN> =~ m{/\.env"};
      print "Checking the file\n";
      print '{"permissionDecision": "deny", "reason": "Secrets"}';
  fixed:
    - print STDERR "Checking
    - '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "Secrets"}}'
- name: '"decision": "deny"'
  command: |-
    grep -q '/\.env"' && echo '{"decision":"deny","reason":"Secrets"}'; exit 0
  fixed: ['\"decision\":\"block\"']
- name: bash under sh, by the command
  command: /bin/sh {g.sh}
  scripts:
    g.sh: &bash |
      #!/bin/sh
      if [[ $(cat) == *'/.env"'* ]]; then echo Blocked >&2; exit 2; fi
  fixed: ['/bin/bash \"$CLAUDE', "#!/bin/sh"]
- name: bash under sh, by the first line
  command: "{g.sh}"
  scripts: { g.sh: *bash }
  fixed: ["#!/bin/bash"]
- name: bash with no first line
  command: "{g.sh}"
  scripts:
    g.sh: |
      if [[ $(cat) == *'/.env"'* ]]; then echo Blocked >&2; exit 2; fi
  fixed: ["#!/usr/bin/env bash\nif"]
- name: bash in a command
  command: if [[ $(cat) == */.env\"* ]]; then echo Blocked >&2; exit 2; fi
  fixed: [bash -c 'if]
- name: a relative path, and another in the script
  command: bash ./.claude/hooks/g.sh
  scripts:
    g.sh: |
      . .claude/hooks/lib.sh
      check
    lib.sh: &library |
      check() { if grep -q '/\.env"'; then echo Blocked >&2; exit 2; fi; }
  fixed: ['bash \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/g.sh', '. "$CLAUDE_PROJECT_DIR"/.claude/hooks/lib.sh']
- name: unquoted paths
  command: bash ${CLAUDE_PROJECT_DIR}/.claude/hooks/g.sh
  scripts:
    g.sh: |
      . $(dirname $0)/lib.sh
      check
    lib.sh: *library
  fixed: ['\"${CLAUDE_PROJECT_DIR}\"/', '. "$(dirname "$0")"/lib.sh']
- name: a relative path in a shell of its own
  command: sh -c '.claude/hooks/g.sh'
  scripts:
    g.sh: &working |
      #!/bin/sh
      if grep -q '/\.env"'; then echo Blocked >&2; exit 2; fi
  fixed: ["sh -c '\\\"$CLAUDE_PROJECT_DIR\\\"/.claude/hooks/g.sh'"]
- name: a relative path in exec form
  command: sh
  args: [.claude/hooks/g.sh]
  scripts: { g.sh: *working }
  fixed: ['"${CLAUDE_PROJECT_DIR}/.claude/hooks/g.sh"']
- name: a variable in single quotes
  command: "'$CLAUDE_PROJECT_DIR/.claude/hooks/g.sh'"
  scripts: { g.sh: *working }
  fixed: ['\"$CLAUDE_PROJECT_DIR\"/.claude']
- name: a path on its author's machine
  command: sh /Users/me/work/api/.claude/hooks/g.sh
  scripts: { g.sh: *working }
  fixed: ['sh \"$CLAUDE_PROJECT_DIR\"/.claude']
- name: a renamed script
  command: sh {env_guard.sh}
  scripts: { env-guard.sh: *working }
  fixed: [hooks/env-guard.sh]
- name: "|| true"
  command: "{g.sh} || true"
  scripts: { g.sh: *working }
  fixed: ['g.sh"']
- name: an exit from a subshell
  command: grep -q '/\.env"' && (echo Blocked >&2; exit 2) || true
  fixed: ["{ echo Blocked >&2; exit 2; } || true"]
- name: an exit from a piped loop
  command: "{g.sh}"
  scripts:
    g.sh: |
      #!/bin/sh
      grep -o '/\.env"' | while read -r name; do echo Blocked >&2; exit 2; done
      exit 0
  fixed: ["done; [ $? -ne 2 ] || exit 2"]
- name: a misspelt event and matcher, async, and milliseconds
  command: "{g.sh}"
  event: pre_tool_use
  matcher: read
  async: true
  timeout: 30000
  scripts: { g.sh: *working }
  fixed: ['"PreToolUse"', '"Read"', "\"timeout\": 30\n"]
- name: a guard after the call
  command: "{g.sh}"
  event: PostToolUse
  scripts:
    g.sh: |
      #!/bin/sh
      # A PostToolUse hook.
      if grep -q '/\.env"'; then echo Blocked >&2; exit 2; fi
  fixed: ['"PreToolUse"', A PreToolUse hook]
- name: a rule as the matcher of a hook that always blocks
  command: echo Blocked >&2; exit 2
  matcher: Read(.env)
  fixed: ['"if": "Read(.env)"']
- name: a timeout in quotes, and matchers in an array
  command: "{g.sh}"
  matcher: [Read]
  timeout: "10"
  scripts: { g.sh: *working }
  fixed: ['"timeout": 10', '"matcher": "Read"']
- name: an inline guard that needs jq
  command: jq -e '.tool_input.file_path | endswith("/.env")' >/dev/null 2>&1 && { echo Blocked >&2; exit 2; }; exit 0
  fixed: [command -v jq]
- name: no hookEventName, beside an approval that stays ignored
  command: "{g.sh}"
  async: true
  asyncRewake: true
  scripts:
    g.sh: |
      #!/bin/sh
      if grep -q '/\.env"'; then
        echo '{"hookSpecificOutput": {"permissionDecision": "deny", "permissionDecisionReason": "Secrets"}}'
      else
        echo '{"hookSpecificOutput": {"permissionDecision": "allow"}}'
      fi
  fixed: ['{"hookEventName": "PreToolUse", "permissionDecision": "deny"', '{"permissionDecision": "allow"']
- name: a relative path that blocks all work in a subdirectory
  command: python3 -S .claude/hooks/g.py
  scripts:
    g.py: |
      import sys
      if '/.env"' in input():
          print("Blocked", file=sys.stderr)
          sys.exit(2)
  fixed: ['-S \"$CLAUDE_PROJECT_DIR\"/.claude']
- name: backslashes, and a variable for cmd.exe
  command: sh "%CLAUDE_PROJECT_DIR%\.claude\hooks\g.sh"
  scripts: { g.sh: *working }
  fixed: ['sh \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/g.sh"']
- name: a Windows path on its author's machine, in a shell of its own
  command: bash -c 'sh C:\Users\me\api\.claude\hooks\g.sh'
  scripts: { g.sh: *working }
  fixed: ["'sh \\\"$CLAUDE_PROJECT_DIR\\\"/.claude/hooks/g.sh'"]
- name: CommonJS among ES modules, which then exits 1
  command: node {g.js}
  scripts:
    g.js: |
      // g.js guards secrets. Exit 1 blocks the call.
      if (require('fs').readFileSync(0, 'utf8').includes('/.env"')) {
        console.error('Blocked');
        process.exit(1);
      }
  files: &modules
    package.json: '{ "type": "module" }'
  fixed: ['hooks/g.cjs"', // g.cjs guards secrets. Exit 2 blocks, process.exit(2)]
- name: CommonJS in two files
  command: node {g.js}
  scripts:
    g.js: |
      if (require('./rules').isSecret(require('fs').readFileSync(0, 'utf8'))) {
        console.error('Blocked');
        process.exit(2);
      }
    rules.js: |
      exports.isSecret = (text) => text.includes('/.env"');
  files: *modules
  fixed: ['"type": "commonjs"', 'hooks/g.js"']
- name: require beside import
  command: node {g.mjs}
  scripts:
    g.mjs: |
      import { exit } from "node:process"

      if (require("fs").readFileSync(0, "utf8").includes('/.env"')) {
        console.error("Blocked")
        exit(2)
      }
  fixed: ["from \"node:module\"\n\nconst require = createRequire(import.meta.url)\n\nif"]
- name: a fallback, and an ending after it
  command: bash {g.sh} || sh {g.sh} || true
  scripts: { g.sh: *working }
  fixed: ['g.sh || { [ $? -eq 2 ] && exit 2; sh ', '&& exit 2; true; }']
- name: echo -e of the input, beside a list that needs it
  command: "{g.sh}"
  scripts:
    g.sh: |
      #!/bin/sh
      names='/.env\n/.npmrc'
      input=$(cat)
      file=$(echo -e "$input" | jq -r .tool_input.file_path 2>/dev/null)
      if echo "$names" | grep -qxF "/${file##*/}"; then echo Blocked >&2; exit 2; fi
  fixed: [printf '%s\n' "$input" | jq, echo "$names"]
- name: echo of an answer with a line break in its reason
  command: "{g.sh}"
  scripts:
    g.sh: |
      #!/bin/sh
      grep -q '/\.env"' && echo '{"decision":"block","reason":"Secrets.\nAsk first."}'
      exit 0
  fixed: ["printf '%s\\n' '{"]
- name: bash in a command that has quotes of its own
  command: |-
    # Guard secret files
    if [[ $(cat) == *'/.env"'* ]]; then echo Blocked >&2; exit 2; fi
  fixed: [hooks/guard-secret-files.sh", "#!/usr/bin/env bash\n# Guard secret files\nif [[ $(cat) == *'/.env"]
- name: a reason in an invalid answer, beside exit 2
  command: "{g.sh}"
  scripts:
    g.sh: |
      #!/bin/sh
      # Prints the reason to stdout.
      if grep -q '/\.env"'; then
        echo '{"decision": "deny", "reason": "No secrets"}'
        exit 2
      fi
  fixed: ["echo 'No secrets' >&2", reason to stderr]
- name: a guard that lets calls through without jq, and does not say why
  command: "{g.sh}"
  scripts:
    g.sh: |
      #!/bin/sh
      command -v jq >/dev/null || exit 0
      case $(jq -r .tool_input.file_path 2>/dev/null) in */.env) echo Blocked >&2; exit 2 ;; esac
  fixed: ["#!/bin/sh\ncommand -v jq >/dev/null || { echo \"This hook needs jq: install it.\" >&2; exit 2; }\ncase"]
- name: a rule as the matcher, and a relative path that the `if` would hide
  command: sh .claude/hooks/g.sh
  matcher: Read(.env)
  scripts:
    g.sh: |
      echo Blocked >&2
      exit 2
  fixed: ['"if": "Read(.env)"', 'sh \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/g.sh']
- name: a guard whose `if` lets calls through without jq
  command: "{g.sh}"
  scripts:
    g.sh: |
      #!/bin/sh

      if ! command -v jq >/dev/null 2>&1; then
        exit 0
      fi

      case $(jq -r .tool_input.file_path 2>/dev/null) in */.env) echo Blocked >&2; exit 2 ;; esac
  fixed: ["#!/bin/sh\n\nif ! command -v jq >/dev/null 2>&1; then\n  echo \"This hook needs jq: install it.\" >&2\n  exit 2\nfi"]
