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

  - about: backslashes that the shell drops
    at: g.cjs
    says: the shell drops the backslashes
    command: node .claude\hooks\g.cjs
    scripts:
      g.cjs: &commonjs |
        if (require('fs').readFileSync(0, 'utf8').includes('rm -rf')) {
          console.error('Blocked');
          process.exit(2);
        }

  - about: a variable for cmd.exe
    at: CLAUDE_PROJECT_DIR
    says: "`%CLAUDE_PROJECT_DIR%` is Windows syntax"
    command: cd "%CLAUDE_PROJECT_DIR%" && node .claude/hooks/g.cjs
    scripts: { g.cjs: *commonjs }

  - about: CommonJS in a project of ES modules
    at: require
    says: Rename it to `g.cjs`
    command: node {g.js}
    scripts: { g.js: *commonjs }
    files: &modules
      package.json: '{ "type": "module" }'
    fix:
      replace: '"module"'
      with: '"commonjs"'

  - about: CommonJS in a project of ES modules, with the error caught
    at: require
    says: is written as CommonJS
    command: node {g.js}
    scripts:
      g.js: |
        try {
          if (require('fs').readFileSync(0, 'utf8').includes('rm -rf')) process.exit(2);
        } catch {}
    files: *modules

  - about: an ES module in a CommonJS project
    at: import
    says: Rename it to `g.mjs`
    command: node {g.js}
    scripts:
      g.js: |
        import { readFileSync } from 'node:fs';
        if (readFileSync(0, 'utf8').includes('rm -rf')) process.exit(2);
    files:
      package.json: '{ "type": "commonjs" }'

  - about: a script that git ignores
    at: built/g.cjs
    says: git ignores `.claude/hooks/built/g.cjs`
    command: node "$CLAUDE_PROJECT_DIR"/.claude/hooks/built/g.cjs
    files:
      .gitignore: built/

  - about: a Python package that git ignores
    at: from lib
    says: git ignores `.claude/hooks/lib/`
    command: python3 {g.py}
    scripts:
      g.py: |
        from lib.rules import check
        check()
    files:
      .gitignore: lib/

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

  - about: a backslash in a pattern
    command: grep -q '\.claude\/hooks\/x\.sh' && { echo Blocked >&2; exit 2; }; exit 0

  - about: CommonJS below a package.json of its own
    command: node {g.js}
    scripts: { g.js: *commonjs }
    files:
      package.json: '{ "type": "module" }'
      .claude/package.json: "{}"
