# Model-labelled. test/README.md explains the format.
reported:
  - about: double brackets under a sh shebang, with the error hidden
    at: "[["
    command: "{g}"
    scripts:
      g: |
        #!/bin/sh
        input=$(cat)
        if [[ $input == *'rm -rf'* ]] 2>/dev/null; then echo Blocked >&2; exit 2; fi
    fix:
      replace: "#!/bin/sh"
      with: "#!/bin/bash"

  - about: a misspelt local module
    at: from pattern
    command: python3 {g}
    scripts:
      g: |
        import sys
        from pattern import BAD
        if BAD in sys.stdin.buffer.read():
            print("Blocked", file=sys.stderr)
            sys.exit(2)
    files:
      .claude/hooks/patterns.py: |
        BAD = b'rm -rf'
    fix:
      replace: from pattern import
      with: from patterns import

  - about: a wrong interpreter path
    at: g.py
    command: "{g.py}"
    scripts:
      g.py: |
        #!/usr/local/python/bin/pyton
        import sys
        sys.exit(2)

  - about: a syntax error
    at: if True
    command: python3 {g.py}
    scripts:
      g.py: |
        import sys
        if True
            sys.exit(2)

  - about: require in a module
    at: require
    command: node {g.mjs}
    scripts:
      g.mjs: |
        const fs = require('fs');
        process.exit(2);

  - about: single quotes
    at: CLAUDE_PROJECT_DIR
    command: bash '$CLAUDE_PROJECT_DIR/.claude/hooks/g.sh'
    scripts:
      g.sh: |
        input=$(cat)
        case $input in
          *'rm -rf'*) echo "Blocked: recursive delete" >&2; exit 2 ;;
        esac

  - about: one developer's path
    at: /Users/
    command: /Users/me/shop/.claude/hooks/g.sh
    scripts:
      g.sh: |
        input=$(cat)
        case $input in
          *'rm -rf'*) echo "Blocked: recursive delete" >&2; exit 2 ;;
        esac

  - about: a variable that is never expanded
    at: CLAUDE_PROJECT_DIR
    command: |-
      '$CLAUDE_PROJECT_DIR/.claude/hooks/g.sh'
    scripts:
      g.sh: |
        input=$(cat)
        case $input in
          *'rm -rf'*) echo "Blocked: recursive delete" >&2; exit 2 ;;
        esac

  - about: a missing import
    at: rules
    command: node {g.cjs}
    scripts:
      g.cjs: |
        const rules = require('./rules.cjs');
        process.exit(rules ? 2 : 0);

  - about: a missing sourced file
    at: lib.sh
    command: bash {g.sh}
    scripts:
      g.sh: |
        source "$(dirname "$0")/lib.sh"
        if is_dangerous; then echo Blocked >&2; exit 2; fi

  - about: a here-string under sh
    at: <<<
    command: c=$(cat); grep -q 'rm -rf' <<< "$c" && exit 2; exit 0

clean:
  - about: a logger that writes to the developer's own folder
    command: cat >> ~/.claude/calls.log

  - about: a Perl guard whose module is not installed
    command: "{g}"
    scripts:
      g: |
        #!/usr/bin/env perl
        use JSON::Absent;
        local $/;
        exit 2 if decode_json(<STDIN>)->{tool_input}{command} =~ /rm -rf/;

  - about: a formatter that is not installed
    command: ktlint --format >/dev/null
    event: PostToolUse
    matcher: Edit

  - about: an optional script
    command: "[ ! -x scripts/local.sh ] || scripts/local.sh"
    event: SessionStart
    matcher: ""

  - about: a desktop notice
    command: osascript -e 'display notification "Hi"'
    event: Notification
    matcher: ""
