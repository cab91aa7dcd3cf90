# Hooks with one fault each. Model-labelled.
# `at` is on the line to point at, and `mend` replaces one text with another to make the repaired twin.
- about: exit 1 in the tone of a warning
  rule: wrong-exit-code
  at: "exit 1"
  mend: [exit 1, exit 2]
  script: |
    #!/bin/sh
    if grep -q 'rm -rf'; then
      echo "⚠️ This command would delete files. Use trash instead." >&2
      exit 1
    fi

- about: exit through a constant
  rule: wrong-exit-code
  at: "BLOCK = 1"
  mend: [BLOCK = 1, BLOCK = 2]
  script: |
    #!/usr/bin/env python3
    import sys
    BLOCK = 1
    def main():
        if b"rm -rf" in sys.stdin.buffer.read():
            print("Comando peligroso", file=sys.stderr)
            return BLOCK
        return 0
    sys.exit(main())

- about: a refusal in French inside a pipeline
  rule: swallowed-block
  at: "while"
  mend: ['| while read -r l; do case $l in *"rm -rf"*) echo "Commande interdite" >&2; exit 2;; esac; done; exit 0', '| grep -q "rm -rf" && { echo Non >&2; exit 2; }; exit 0']
  script: |
    #!/bin/bash
    cat | while read -r l; do case $l in *"rm -rf"*) echo "Commande interdite" >&2; exit 2;; esac; done; exit 0

- about: a subshell that loses exit 2
  rule: swallowed-block
  at: "exit 2"
  mend: ['result=$(check)', check]
  script: |
    #!/bin/bash
    input=$(cat)
    check() {
      case $input in *'rm -rf'*) echo "Too dangerous to run" >&2; exit 2 ;; esac
    }
    result=$(check)
    exit 0

- about: exit 0 after exitCode
  rule: swallowed-block
  at: "exitCode"
  mend: ['process.exit(0);', '']
  script: |
    #!/usr/bin/env node
    if (require('fs').readFileSync(0, 'utf8').includes('rm -rf')) {
      console.error('Dangerous command');
      process.exitCode = 2;
    }
    process.exit(0);

- about: a second command after the guard
  rule: swallowed-block
  at: "date"
  hook: { command: '{g}; date >> /tmp/hooks.log' }
  mend: ['; date >> /tmp/hooks.log', '']
  script: &guard |
    #!/bin/sh
    if grep -q 'rm -rf'; then echo "Nein" >&2; exit 2; fi

- about: or true inside sh -c in exec form
  rule: swallowed-block
  at: "\"sh\""
  hook: { command: sh, args: [-c, '"$CLAUDE_PROJECT_DIR"/.claude/hooks/g 2>/dev/null || true'] }
  mend: [' 2>/dev/null || true', '']
  script: *guard

- about: or exit 1 after the guard
  rule: wrong-exit-code
  at: "exit 1"
  hook: { command: '{g} || exit 1' }
  mend: [' || exit 1', '']
  script: *guard

- about: an object logged, not JSON
  rule: ignored-decision
  at: "permissionDecision"
  mend: ['console.log(answer)', 'console.log(JSON.stringify(answer))']
  script: |
    #!/usr/bin/env node
    const answer = { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: 'no' } };
    if (require('fs').readFileSync(0, 'utf8').includes('rm -rf')) console.log(answer);

- about: Perl reads the top level
  rule: reads-wrong-input
  at: "{command}"
  mend: ['$event->{command}', '$event->{tool_input}{command}']
  script: |
    #!/usr/bin/env perl
    use JSON::PP;
    local $/;
    my $event = eval { decode_json(<STDIN>) } or exit 0;
    my $command = $event->{command} // '';
    if ($command =~ /rm -rf/) { print STDERR "Blocked\n"; exit 2; }

- about: a tool name in lower case
  rule: reads-wrong-input
  at: "tool_name"
  mend: ['"bash"', '"Bash"']
  script: |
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

- about: a variable of its own invention
  rule: reads-wrong-input
  at: "HOOK_COMMAND"
  mend: ['"$HOOK_COMMAND"', '"$(cat)"']
  script: |
    #!/bin/sh
    case "$HOOK_COMMAND" in *'rm -rf'*) echo Blocked >&2; exit 2 ;; esac

- about: a prompt guard that reads user_prompt
  rule: reads-wrong-input
  at: "user_prompt"
  hook: { event: UserPromptSubmit, matcher: '' }
  mend: [.user_prompt, .prompt]
  script: |
    #!/bin/bash
    text=$(jq -r '.user_prompt // empty' 2>/dev/null)
    if grep -qE 'AKIA[0-9A-Z]{16}' <<<"$text"; then echo "Blocked: a key" >&2; exit 2; fi

- about: a Node switch in .env
  rule: needs-dotenv
  at: "GUARD_LEVEL"
  files: { .env: "GUARD_LEVEL=Strict\n" }
  mend: ["process.env.GUARD_LEVEL", "(process.env.GUARD_LEVEL ?? 'Strict')"]
  script: |
    #!/usr/bin/env node
    const level = process.env.GUARD_LEVEL;
    const text = require('fs').readFileSync(0, 'utf8');
    const dangerous = text.includes('rm -rf');
    function refuse() {
      console.error('Blocked');
      process.exit(2);
    }
    if (dangerous && level === 'Strict') refuse();

- about: a Stop loop that also logs
  rule: stop-loop
  at: "exit 2"
  hook: { event: SubagentStop, matcher: '' }
  mend: ['cat >> /tmp/stops.log', "grep -q 'active\":true' && exit 0"]
  script: |
    #!/bin/bash
    cat >> /tmp/stops.log
    echo "Run the tests" >&2; exit 2

- about: a capped read in Perl
  rule: open-on-large-input
  at: "65536"
  mend: ['read(STDIN, my $text, 65536);', 'local $/; my $text = <STDIN>;']
  script: |
    #!/usr/bin/env perl
    use JSON::PP;
    read(STDIN, my $text, 65536);
    my $event = eval { decode_json($text) } or exit 0;
    if (($event->{tool_input}{command} // '') =~ /rm -rf/) { print STDERR "Blocked\n"; exit 2; }

- about: a late guard in Spanish for terraform
  rule: cannot-block
  at: "PostToolUse"
  hook: { event: PostToolUse }
  mend: [PostToolUse, PreToolUse]
  script: |
    #!/bin/sh
    if grep -q 'terraform destroy'; then echo "Comando bloqueado" >&2; exit 2; fi

- about: a late guard that denies with JSON
  rule: cannot-block
  at: "PostToolUse"
  hook: { event: PostToolUse }
  mend: ['"PostToolUse"', '"PreToolUse"']
  script: |
    #!/bin/sh
    grep -q 'rm -rf' || exit 0
    echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"no"}}'

- about: muffled brackets under a sh shebang
  rule: cannot-start
  at: "[["
  mend: ['#!/bin/sh', '#!/bin/bash']
  script: |
    #!/bin/sh
    input=$(cat)
    if [[ $input == *'rm -rf'* ]] 2>/dev/null; then echo Blocked >&2; exit 2; fi

- about: a misspelt local module
  rule: cannot-start
  at: "from pattern"
  hook: { command: 'python3 {g}' }
  files: { .claude/hooks/patterns.py: "BAD = b'rm -rf'\n" }
  mend: [from pattern import, from patterns import]
  script: |
    import sys
    from pattern import BAD
    if BAD in sys.stdin.buffer.read():
        print("Blocked", file=sys.stderr)
        sys.exit(2)

- about: an empty line in the pattern file
  rule: blocks-everything
  at: "patterns.txt"
  files: { .claude/hooks/patterns.txt: "rm -rf\n\nmkfs\n" }
  mend: ["rf\n\n", "rf\n"]
  script: |
    #!/bin/sh
    if grep -qFf "$(dirname "$0")/patterns.txt"; then echo Blocked >&2; exit 2; fi

- about: a Perl wrapper that loses the exit code
  rule: swallowed-block
  at: "system"
  files: { .claude/hooks/inner.sh: "if grep -q 'rm -rf'; then echo 'Nicht hier' >&2; exit 2; fi\n" }
  mend: ['exit 0;', 'exit($? >> 8);']
  script: |
    #!/usr/bin/env perl
    system('sh', "$ENV{CLAUDE_PROJECT_DIR}/.claude/hooks/inner.sh");
    exit 0;

- about: a result that main never exits with
  rule: swallowed-block
  at: "return 2"
  mend: ["\nmain()", "\nsys.exit(main())"]
  script: |
    #!/usr/bin/env python3
    import sys
    def main():
        if b"rm -rf" in sys.stdin.buffer.read():
            print("Too dangerous to run", file=sys.stderr)
            return 2
    main()

- about: an EXIT trap that ends with 0
  rule: swallowed-block
  at: "trap"
  mend: ['; exit 0', '']
  script: |
    #!/bin/bash
    trap 'rm -f /tmp/lock; exit 0' EXIT
    stop() { printf '%s\n' "$1" >&2; exit 2; }
    grep -q 'rm -rf' && stop "Use the bin"
    true

- about: an inline Python guard with exit 1
  rule: wrong-exit-code
  at: "exit(1"
  hook: { matcher: Edit|Write, command: "python3 -c \"import sys; t=sys.stdin.buffer.read().decode(); sys.exit(1 if 'package-lock.json' in t else 0)\"" }
  mend: [exit(1, exit(2]

- about: sh echo mangles the JSON
  rule: open-on-large-input
  at: "echo"
  mend: ['echo "$input"', 'printf %s "$input"']
  script: |
    #!/bin/sh
    input=$(cat)
    command=$(echo "$input" | jq -r .tool_input.command 2>/dev/null)
    case $command in *'rm -rf'*) echo Blocked >&2; exit 2 ;; esac

- about: a Python list beside the working directory
  rule: open-in-subdirectory
  at: "deny.txt"
  files: { config/deny.txt: "rm -rf" }
  mend: ['Path("config/deny.txt")', 'Path(__file__).parents[2] / "config/deny.txt"']
  script: |
    #!/usr/bin/env python3
    import sys
    from pathlib import Path
    rules = Path("config/deny.txt")
    if rules.exists() and rules.read_bytes() in sys.stdin.buffer.read():
        print("Blocked", file=sys.stderr)
        sys.exit(2)

- about: a URL path in a module
  rule: open-on-spaced-path
  at: "import.meta"
  hook: { command: 'node "$CLAUDE_PROJECT_DIR/.claude/hooks/g.mjs"' }
  mend: ['import.meta.url === `file://${process.argv[1]}`', 'true']
  files:
    .claude/hooks/g.mjs: |
      import { readFileSync } from 'node:fs';
      if (import.meta.url === `file://${process.argv[1]}`) {
        if (readFileSync(0, 'utf8').includes('rm -rf')) { console.error('Blocked'); process.exit(2); }
      }

- about: Node that shells out to jq
  rule: open-without-tool
  at: "jq"
  mend: ['catch {}', 'catch { process.exit(2); }']
  script: |
    #!/usr/bin/env node
    let command = '';
    try { command = require('child_process').execSync('jq -r .tool_input.command', { stdio: [0, 'pipe', 'ignore'] }).toString(); } catch {}
    if (command.includes('rm -rf')) { console.error('Blocked'); process.exit(2); }

- about: a Stop gate with exit 1
  rule: wrong-exit-code
  at: "exit 1"
  hook: { event: Stop, matcher: '' }
  mend: [exit 1, exit 2]
  script: |
    #!/bin/sh
    grep -q '"stop_hook_active":true' && exit 0
    echo "Blocked: run the tests first" >&2
    exit 1
