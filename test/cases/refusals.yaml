# Hooks whose refusals need a particular input or state. test/README.md explains the format.

- about: A shell helper counts once for each call, and patterns may be in an array
  reachedBy:
    - without jq
    - npm install
    - 'git commit --no-verify -m "Fix the parser"'
    - shipit prod
  command: '{guard.sh}'
  scripts:
    guard.sh: |
      #!/bin/bash
      command -v jq >/dev/null || { echo "This hook needs jq" >&2; exit 2; }
      deny() { jq -n --arg why "$1" '{hookSpecificOutput: {hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: $why}}'; exit 0; }
      command=$(jq -r '.tool_input.command // empty' 2>/dev/null)
      managers=('^npm +install' '^yarn +add')
      for pattern in "${managers[@]}"; do grep -qE "$pattern" <<<"$command" && deny "Use pnpm"; done
      [[ $command =~ ^git[[:space:]]+commit.*--no-verify ]] && deny "Run the hooks"
      echo "$command" | grep -q 'shipit \(prod\|live\)' && deny "Use the pipeline"
      exit 0

- about: A case under sh, and a branch behind a command
  reachedBy:
    - 'git commit -m "Fix the parser" (on trunk)'
    - terraform destroy -auto-approve
  command: '{guard.sh}'
  scripts:
    guard.sh: |
      #!/bin/sh
      command=$(jq -r '.tool_input.command // empty' 2>/dev/null)
      case "$command" in
        "git commit"*)
          if [ "$(git branch --show-current)" = trunk ]; then
            echo "Not on trunk" >&2
            exit 2
          fi ;;
        *"terraform destroy"* | *"terraform apply"*) echo "Use the pipeline" >&2; exit 2 ;;
      esac

- about: Two refusals in one inline command
  reachedBy:
    - git push --force origin main
    - pip install requests
  command: >-
    c=$(jq -r .tool_input.command); case "$c" in "git push"*) echo no >&2; exit 2;; esac;
    echo "$c" | grep -q '^pip install' && { echo 'Use uv' >&2; exit 2; }; exit 0

- about: A path and its content
  reachedBy:
    - Write api/gen/app/index.js
    - Write src/main.go
  matcher: Write|Edit
  command: '{guard.sh}'
  scripts:
    guard.sh: |
      #!/bin/bash
      input=$(cat)
      file=$(jq -r '.tool_input.file_path // empty' <<<"$input" 2>/dev/null)
      text=$(jq -r '.tool_input.content // .tool_input.new_string // empty' <<<"$input" 2>/dev/null)
      [[ $file == */api/gen/* ]] && { echo "Generated" >&2; exit 2; }
      if [[ ${file##*.} == go ]] && grep -q 'panic(' <<<"$text"; then
        echo "Return an error" >&2
        exit 2
      fi

- about: Staged files, and a check that fails
  reachedBy:
    - 'git commit -m "Fix the parser" (certs/server.pem staged)'
    - 'git commit -m "Fix the parser" (app/main.py staged, stylecheck failing)'
  command: '{gate.sh}'
  files: { app/main.py: "x = 1\n" }
  scripts:
    gate.sh: |
      #!/bin/bash
      jq -r '.tool_input.command // empty' 2>/dev/null | grep -q '^git commit' || exit 0
      staged=$(git diff --cached --name-only)
      grep -q '\.pem$' <<<"$staged" && { echo "A key is staged" >&2; exit 2; }
      grep -q '\.py$' <<<"$staged" || exit 0
      command -v stylecheck >/dev/null || exit 0
      stylecheck run >&2 || exit 2

- about: Python that compares words, across a module
  reachedBy:
    - git push --mirror
    - git push live
  command: python3 {guard.py}
  scripts:
    guard.py: |
      import json, shlex, sys
      from rules import check

      check(shlex.split(json.load(sys.stdin).get("tool_input", {}).get("command", "")))
    rules.py: |
      import sys

      BLOCK = 2
      PROTECTED = {"stable", "live"}

      def refuse(why):
          print(why, file=sys.stderr)
          sys.exit(BLOCK)

      def check(words):
          if not words or words[0] != "git":
              return
          if words[1:2] == ["push"]:
              if "--mirror" in words:
                  refuse("No mirrors")
              if words[-1] in PROTECTED:
                  refuse("Open a pull request")

- about: Python inside a shell script, with the exit code chosen in one expression
  reachedBy:
    - Write src/index.snap
  matcher: Write
  command: '{guard.sh}'
  scripts:
    guard.sh: |
      #!/bin/bash
      python3 -c "import json, sys; p = json.load(sys.stdin).get('tool_input', {}).get('file_path', ''); sys.exit(2 if p.endswith('.snap') else 0)"

- about: Python on stdin
  reachedBy:
    - docker volume rm
  command: '{guard.sh}'
  scripts:
    guard.sh: |
      #!/bin/bash
      INPUT=$(cat) python3 - <<'END'
      import os, re, sys
      if re.search(r"(?i)\bdocker\s+volume\s+rm\b", os.environ["INPUT"]):
          print("Keep the volumes", file=sys.stderr)
          sys.exit(2)
      END

- about: Node that compares with ===, a switch, a set and a pattern
  reachedBy:
    - telnet
    - helm rollback app
    - chmod 777 deploy.sh
  command: node {guard.mjs}
  scripts:
    guard.mjs: |
      import { readFileSync } from 'node:fs';

      const BANNED = new Set(['telnet', 'ftp']);
      function answer(decision, why) {
        console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: decision, permissionDecisionReason: why } }));
      }
      const command = JSON.parse(readFileSync(0, 'utf8')).tool_input?.command ?? '';
      const words = command.split(' ');
      if (BANNED.has(words[0])) {
        answer('deny', 'Not encrypted');
      } else if (words[0] === 'helm') {
        switch (words[1]) {
          case 'rollback':
            answer('ask', 'Are you sure?');
        }
      } else if (/\bchmod\s+777\b/.test(command)) {
        answer('deny', 'Too open');
      }

- about: A Stop gate that reads the transcript
  reachedBy:
    - its input (after earlier work)
  event: Stop
  command: node {stop.cjs}
  files: { src/app.ts: "export {};\n" }
  scripts:
    stop.cjs: |
      const { readFileSync } = require('node:fs');
      const event = JSON.parse(readFileSync(0, 'utf8'));
      if (event.stop_hook_active || !event.transcript_path) process.exit(0);
      const transcript = readFileSync(event.transcript_path, 'utf8');
      if (transcript.includes('"name":"Edit"') && !transcript.includes('npm test')) {
        console.log(JSON.stringify({ decision: 'block', reason: 'Run the tests' }));
      }

- about: A Stop gate behind a marker file and a switch
  reachedBy:
    - its input (.state/edited changed, REVIEW_LEVEL=strict)
  event: Stop
  command: '{stop.sh}'
  scripts:
    stop.sh: |
      #!/bin/bash
      grep -qE '"stop_hook_active": ?true' && exit 0
      [ -f .state/edited ] || exit 0
      if [ "${REVIEW_LEVEL:-off}" = strict ]; then
        echo "Ask for a review" >&2
        exit 2
      fi

- about: A prompt
  reachedBy:
    - ticket-1111
  event: UserPromptSubmit
  command: python3 {prompt.py}
  scripts:
    prompt.py: |
      import json, re, sys
      if re.search(r"ticket-\d{4}", json.load(sys.stdin).get("prompt", "")):
          print(json.dumps({"decision": "block", "reason": "Tickets are private"}))

- about: A limit on a file's length
  reachedBy:
    - Write src/index.js
  matcher: Write
  command: python3 {length.py}
  scripts:
    length.py: |
      import json, sys
      MAX_LINES = 40
      if len(json.load(sys.stdin).get("tool_input", {}).get("content", "").splitlines()) > MAX_LINES:
          print("Split the file", file=sys.stderr)
          sys.exit(2)

- about: A hook that only its `if` reaches
  reachedBy:
    - gh pr merge 12 --squash
  if: Bash(gh pr merge *)
  command: echo "People merge" >&2; exit 2

- about: Perl, which is not traced
  reachedBy:
    - git stash drop
  command: perl {guard.pl}
  scripts:
    guard.pl: |
      my $input = do { local $/; <STDIN> };
      if ($input =~ /git stash drop/) {
        print STDERR "Keep the stash\n";
        exit 2;
      }

- about: A function that no hook calls, a usage message and a handler of errors are no refusals
  reachedBy: []
  command: python3 {guard.py}
  scripts:
    guard.py: |
      import json, sys

      def for_another_hook():
          sys.exit(2)

      if len(sys.argv) > 1:
          print("usage: guard.py", file=sys.stderr)
          sys.exit(1)
      try:
          json.load(sys.stdin)
      except ValueError:
          print("Oh dear", file=sys.stderr)
          sys.exit(1)

- about: A refusal that an earlier line makes dead
  reachedBy:
    - git push --force origin main
    - untested
  command: '{guard.sh}'
  scripts:
    guard.sh: |
      #!/bin/bash
      command=$(jq -r '.tool_input.command // empty' 2>/dev/null)
      [[ $command == *"git push"* ]] && { echo "People push" >&2; exit 2; }
      [[ $command == *"git push --force"* ]] && { echo "Never force" >&2; exit 2; }
      exit 0

- about: A pattern that takes for ever to match is left alone
  reachedBy:
    - untested
  command: '{guard.sh}'
  scripts:
    guard.sh: |
      #!/bin/bash
      jq -r '.tool_input.command // empty' 2>/dev/null | grep -qE '^((.*)*)*=====$' && { echo "No rulers" >&2; exit 2; }
      exit 0
