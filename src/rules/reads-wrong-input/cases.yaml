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

clean:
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
