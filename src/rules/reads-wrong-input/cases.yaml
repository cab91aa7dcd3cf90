# Model-labelled. test/README.md explains the format.
reported:
  - about: Perl reads the top level
    at: "{command}"
    command: "{g}"
    scripts:
      g: |
        #!/usr/bin/env perl
        use JSON::PP;
        local $/;
        my $event = eval { decode_json(<STDIN>) } or exit 0;
        my $command = $event->{command} // '';
        if ($command =~ /rm -rf/) { print STDERR "Blocked\n"; exit 2; }
    fix:
      replace: $event->{command}
      with: $event->{tool_input}{command}

  - about: a tool name in lower case
    at: tool_name
    command: "{g}"
    scripts:
      g: |
        #!/usr/bin/env python3
        import json, sys
        try:
            event = json.loads(sys.stdin.buffer.read())
        except ValueError:
            sys.exit(0)
        if event.get("tool_name") != "bash":
            sys.exit(0)
        if "rm -rf" in event.get("tool_input", {}).get("command", ""):
            print("Blocked", file=sys.stderr)
            sys.exit(2)
    fix:
      replace: '"bash"'
      with: '"Bash"'

  - about: a variable of its own invention
    at: HOOK_COMMAND
    command: "{g}"
    scripts:
      g: |
        #!/bin/sh
        case "$HOOK_COMMAND" in *'rm -rf'*) echo Blocked >&2; exit 2 ;; esac
    fix:
      replace: '"$HOOK_COMMAND"'
      with: '"$(cat)"'

  - about: a prompt guard that reads user_prompt
    at: user_prompt
    command: "{g}"
    event: UserPromptSubmit
    matcher: ""
    scripts:
      g: |
        #!/bin/bash
        text=$(jq -r '.user_prompt // empty' 2>/dev/null)
        if grep -qE 'AKIA[0-9A-Z]{16}' <<<"$text"; then echo "Blocked: a key" >&2; exit 2; fi
    fix:
      replace: .user_prompt
      with: .prompt

  - about: camelCase fields
    at: toolName
    command: node {g.cjs}
    scripts:
      g.cjs: |
        let event = {};
        try { event = JSON.parse(require('fs').readFileSync(0, 'utf8')); } catch {}
        const given = event.tool_input ?? {};
        if (event.toolName === 'Bash' && /rm -rf/.test(event.toolInput?.command)) {
          console.error('Blocked');
          process.exit(2);
        }

  - about: path for file_path
    at: '"path"'
    command: python3 {g.py}
    matcher: Read|Edit|Write
    scripts:
      g.py: |
        import json, os, sys
        try:
            event = json.loads(sys.stdin.buffer.read())
        except ValueError:
            sys.exit(0)
        given = event.get("tool_input", {})
        if given.get("path", "").endswith(".env"):
            print("Blocked", file=sys.stderr)
            sys.exit(2)

  - about: an argument
    at: $1
    command: bash {g.sh}
    scripts:
      g.sh: |
        case "$1" in
          *'rm -rf'*) echo Blocked >&2; exit 2 ;;
        esac

  - about: a variable as argument
    at: TOOL_INPUT
    command: bash {g.sh} "$TOOL_INPUT"
    scripts:
      g.sh: |
        case "$1" in
          *'rm -rf'*) echo Blocked >&2; exit 2 ;;
        esac

  - about: /dev/stdin
    at: /dev/stdin
    command: node {g.cjs}
    scripts:
      g.cjs: |
        try {
          if (require('fs').readFileSync('/dev/stdin', 'utf8').includes('rm -rf')) process.exit(2);
        } catch {}

  - about: /dev/stdin in a redirection of sh, whose error is no failure to start
    event: PostToolUse
    matcher: Write
    at: /dev/stdin
    command: file=$(jq -r .tool_input.file_path < /dev/stdin) && touch "$file"
    says: gives hooks a socket

  - about: stdin read twice
    at: command=
    command: bash {g.sh}
    scripts:
      g.sh: |
        tool=$(jq -r .tool_name)
        command=$(jq -r .tool_input.command)
        case $command in *'rm -rf'*) echo Blocked >&2; exit 2 ;; esac

  - about: a formatter's variable
    at: CLAUDE_FILE_PATHS
    command: touch "$CLAUDE_FILE_PATHS" 2>/dev/null; true
    event: PostToolUse
    matcher: Write

  - about: a variable that only decides whether a script is started
    at: file_path
    command: case "$file_path" in *.py) python3 {trim.py} "$file_path" ;; esac
    event: PostToolUse
    matcher: Edit|Write
    scripts:
      trim.py: |
        import sys
        open(sys.argv[1]).read()

  - about: a variable handed to a formatter that is not installed
    at: CLAUDE_TOOL_INPUT_FILE_PATH
    command: ktlint -F "$CLAUDE_TOOL_INPUT_FILE_PATH" >/dev/null 2>&1 || true
    event: PostToolUse
    matcher: Edit|Write

  - about: tool_result, which matters only for one output
    at: tool_result
    command: bash {g.sh}
    event: PostToolUse
    scripts:
      g.sh: |
        out=$(jq -r '.tool_result.stdout // empty')
        if grep -q 'AKIA' <<<"$out"; then echo 'That output held a key.' >&2; exit 2; fi
    fix:
      replace: .tool_result
      with: .tool_response

  - about: an exit code, which no response has
    at: exit_code
    command: bash {g.sh}
    event: PostToolUse
    scripts:
      g.sh: |
        status=$(jq -r '.tool_response.exit_code // 0')
        [ "$status" = 0 ] || echo '{"systemMessage": "The command failed."}'

  - about: a logger of user_prompt, which also keeps the whole payload
    at: user_prompt
    command: python3 {g.py}
    event: UserPromptSubmit
    matcher: ""
    scripts:
      g.py: |
        import json, sys, time
        event = json.load(sys.stdin)
        json.dump(event, open("/tmp/last.json", "w"))
        print(time.time(), event.get("user_prompt", ""), file=open("/tmp/prompts.log", "a"))

  - about: a formatter that waits for an argument
    at: $1
    command: "{g.sh}"
    event: PostToolUse
    matcher: Write
    scripts:
      g.sh: |
        #!/bin/sh
        FILE="$1"
        case $FILE in *.go) sed -i 's/ *$//' "$FILE" ;; esac

  - about: the environment file, after a prompt
    at: CLAUDE_ENV_FILE
    command: '[ -z "$CLAUDE_ENV_FILE" ] || echo "export STAGE=dev" >> "$CLAUDE_ENV_FILE"'
    event: UserPromptSubmit
    matcher: ""

  - about: a notification's text, in exec form
    at: sh
    command: sh
    args: [-c, 'notify-send Claude "$CLAUDE_NOTIFICATION" 2>/dev/null; true']
    event: Notification
    matcher: ""

clean:
  - about: the wrong field as a fallback, in a hook that keeps the whole payload
    command: bash {g.sh}
    event: PostToolUse
    scripts:
      g.sh: |
        input=$(cat)
        echo "$input" >> /tmp/calls.log
        jq -r '.tool_result // .tool_response | .stdout' <<<"$input" >> /tmp/output.log

  - about: a variable that is tried before stdin
    command: bash {g.sh}
    event: PostToolUse
    matcher: Write
    scripts:
      g.sh: |
        file=${CLAUDE_FILE_PATH:-$(python3 -c 'import json, sys; print(json.load(sys.stdin)["tool_input"]["file_path"])')}
        env > /tmp/environment.log
        touch "$file"

  - about: the whole input from a variable, or else from stdin
    command: bash {g.sh}
    event: PostToolUse
    scripts:
      g.sh: |
        input=${CLAUDE_TOOL_INPUT:-$(cat)}
        jq -r '"\(.tool_name): \(.command // .tool_input.command)"' <<<"$input" >> /tmp/calls.log

  - about: a script that is handed a variable, and reads stdin
    command: python3 {g.py} "$CLAUDE_FILE_PATHS"
    event: PostToolUse
    matcher: Write
    scripts:
      g.py: |
        import json, sys
        print(json.load(sys.stdin)["tool_input"]["file_path"], file=open("/tmp/edits.log", "a"))

  - about: options of the hook's own
    command: bash {g.sh}
    event: Stop
    matcher: ""
    scripts:
      g.sh: |
        LIMIT=${1:-10}
        echo "$LIMIT ${CLAUDE_HOOK_DEBUG:-0} ${CLAUDE_MODEL:-any}" >> "${LOG_FILE:-/tmp/stops.log}"

  - about: a hook that only leaves early after a failure
    command: bash {g.sh}
    event: PostToolUse
    scripts:
      g.sh: |
        [ "$(jq -r '.tool_response.exit_code // 0')" = 0 ] || exit 0
        echo done >> /tmp/calls.log

  - about: the environment file, at the start of a session
    command: echo "export STAGE=dev" >> "$CLAUDE_ENV_FILE"
    event: SessionStart
    matcher: ""

  - about: a dispatcher with a mode argument
    command: "{g} edit"
    matcher: Edit|Write
    scripts:
      g: |
        #!/bin/bash
        mode="$1"
        input=$(cat)
        case "$mode:$input" in
          bash:*'rm -rf'*) echo Blocked >&2; exit 2 ;;
          edit:*/vendor/*) echo Blocked >&2; exit 2 ;;
        esac

  - about: a prompt guard for keys
    command: "{g}"
    event: UserPromptSubmit
    matcher: ""
    scripts:
      g: |
        #!/usr/bin/env python3
        import json, re, sys
        try:
            event = json.load(sys.stdin)
        except ValueError:
            sys.exit(0)
        if re.search(r"sk-[A-Za-z0-9]{20}", event.get("prompt") or event.get("message") or ""):
            print(json.dumps({"decision": "block", "reason": "A key"}))

  - about: jq reads a file after stdin was read
    command: "{g.sh}"
    scripts:
      g.sh: |
        #!/bin/sh
        input=$(cat)
        name=$(jq -r .name package.json 2>/dev/null)
        [ "$name" != legacy ] || { echo "Blocked: this package is frozen" >&2; exit 2; }
