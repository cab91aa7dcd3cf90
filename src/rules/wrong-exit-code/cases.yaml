# Model-labelled. test/README.md explains the format.
reported:
  - about: A commit on main is refused in German
    command: '{guard.sh}'
    scripts:
      guard.sh: |
        #!/bin/sh
        grep -q 'git commit' || exit 0
        if [ "$(git branch --show-current)" = main ]; then
          echo "Bitte nicht auf main." >&2
          exit 1
        fi
    at: exit 1
    says: (on main)
    fix: { replace: exit 1, with: exit 2 }

  - about: The program whose failure it objects to is not in the sandbox
    command: '{gate.sh}'
    scripts:
      gate.sh: |
        #!/bin/sh
        grep -q 'git push' || exit 0
        if ! gitleaks protect >&2; then
          echo "Poista salaisuus ensin." >&2
          exit 1
        fi
    at: exit 1
    fix: { replace: exit 1, with: exit 2 }

  - about: A Stop hook ends as its tests do
    event: Stop
    command: cd "$CLAUDE_PROJECT_DIR" && npm test
    files: { package.json: '{ "scripts": { "test": "true" } }' }
    at: npm test
    says: when `npm test` fails
    fix: { replace: npm test, with: npm test >&2 || exit 2 }

  - about: A failed check ends the hook before its real block
    command: sh {g.sh}
    scripts:
      g.sh: |
        set -e
        npm test </dev/null
        if grep -q 'rm -rf'; then echo Blocked >&2; exit 2; fi
    files: { package.json: '{ "scripts": { "test": "true" } }' }
    at: npm test
    says: when `npm test` fails

  - about: An objection to an edit, with no word that is known
    event: PostToolUse
    matcher: Write
    command: python3 {tabs.py}
    scripts:
      tabs.py: |
        import json, sys
        if "XXX" in json.load(sys.stdin).get("tool_input", {}).get("content", ""):
            print("Poista merkinta ensin.", file=sys.stderr)
            sys.exit(1)
    at: sys.exit(1)
    says: Claude never hears
    fix: { replace: exit(1), with: exit(2) }

  - about: A reminder after an edit
    event: PostToolUse
    matcher: Write
    command: '{remind.sh}'
    scripts:
      remind.sh: |
        #!/bin/sh
        grep -q 'schema.prisma' || exit 0
        echo "Reminder: run the migration" >&2
        exit 1
    at: exit 1
    onlyNote: true

  - about: exit 1 in the tone of a warning
    at: exit 1
    command: "{g}"
    scripts:
      g: |
        #!/bin/sh
        if grep -q 'rm -rf'; then
          echo "⚠️ This command would delete files. Use trash instead." >&2
          exit 1
        fi
    fix:
      replace: exit 1
      with: exit 2

  - about: exit through a constant
    at: BLOCK = 1
    command: "{g}"
    scripts:
      g: |
        #!/usr/bin/env python3
        import sys
        BLOCK = 1
        def main():
            if b"rm -rf" in sys.stdin.buffer.read():
                print("Comando peligroso", file=sys.stderr)
                return BLOCK
            return 0
        sys.exit(main())
    fix:
      replace: BLOCK = 1
      with: BLOCK = 2

  - about: or exit 1 after the guard
    at: exit 1
    command: "{g} || exit 1"
    scripts:
      g: |
        #!/bin/sh
        if grep -q 'rm -rf'; then echo "Nein" >&2; exit 2; fi
    fix:
      replace: " || exit 1"
      with: ""

  - about: an inline Python guard with exit 1
    at: exit(1
    command: python3 -c "import sys; t=sys.stdin.buffer.read().decode(); sys.exit(1 if 'package-lock.json' in t else 0)"
    matcher: Edit|Write
    fix:
      replace: exit(1
      with: exit(2

  - about: a Stop gate with exit 1
    at: exit 1
    command: "{g}"
    event: Stop
    matcher: ""
    scripts:
      g: |
        #!/bin/sh
        grep -q '"stop_hook_active":true' && exit 0
        echo "Blocked: run the tests first" >&2
        exit 1
    fix:
      replace: exit 1
      with: exit 2

  - about: perl dies
    at: die
    command: perl {g.pl}
    scripts:
      g.pl: |
        local $/; my $in = <STDIN>;
        die "Refused: recursive delete\n" if $in =~ /rm -rf/;

  - about: node throws
    at: throw
    command: node {g.cjs}
    matcher: Read|Edit|Write
    scripts:
      g.cjs: |
        let event = {};
        try { event = JSON.parse(require('fs').readFileSync(0, 'utf8')); } catch {}
        const given = event.tool_input ?? {};
        if (/\.env/.test(given.file_path ?? ''))
          throw new Error('Access denied');

  - about: python exits with a message
    at: sys.exit("
    command: python3 {g.py}
    scripts:
      g.py: |
        import json, os, sys
        try:
            event = json.loads(sys.stdin.buffer.read())
        except ValueError:
            sys.exit(0)
        given = event.get("tool_input", {})
        if "rm -rf" in given.get("command", ""):
            sys.exit("Nicht erlaubt")

  - about: a silent exit 1
    at: exit 1
    command: if grep -q 'rm -rf'; then exit 1; fi

  - about: exit 3 for a command of its own
    at: exit(3)
    command: python3 {g.py}
    scripts:
      g.py: |
        import json, os, sys
        try:
            event = json.loads(sys.stdin.buffer.read())
        except ValueError:
            sys.exit(0)
        given = event.get("tool_input", {})
        text = given.get("command", "")
        if "make" in text and "nuke" in text:
            print("no", file=sys.stderr)
            sys.exit(3)

  - about: exit 1 for a protected folder
    at: exit 1
    command: bash {g.sh}
    matcher: Edit|Write
    scripts:
      g.sh: |
        input=$(cat)
        case $input in
          */migrations/*)
            echo "Blocked: migrations are frozen" >&2
            exit 1 ;;
        esac

  - about: exit 1 on a prompt
    at: exit 1
    command: bash {g.sh}
    event: UserPromptSubmit
    matcher: ""
    scripts:
      g.sh: |
        if grep -qE 'AKIA[0-9A-Z]{16}'; then
          echo "Blocked: a key" >&2
          exit 1
        fi

clean:
  - about: make ends with 2 when it fails, which blocks
    event: Stop
    command: 'grep -q ''"stop_hook_active":true'' || make test >&2'
    files: { Makefile: "test:\n\ttrue\n" }

  - about: A formatter's failure is no objection
    event: PostToolUse
    matcher: Write
    command: npm run --silent lint:fix
    files: { package.json: '{ "scripts": { "lint:fix": "true" } }' }

  - about: A package script with "check" in its name is the guard, and blocks by itself
    command: npm run --silent check-command
    files:
      package.json: '{ "scripts": { "check-command": "sh tools/guard.sh" } }'
      tools/guard.sh: |
        if grep -q 'rm -rf'; then echo Blocked >&2; exit 2; fi

  - about: Such a guard behind a wrapper, seen to block only broken input
    command: sh {g.sh}
    scripts:
      g.sh: cd "$CLAUDE_PROJECT_DIR" && npm run --silent validate-call
    files:
      package.json: '{ "scripts": { "validate-call": "sh tools/guard.sh" } }'
      tools/guard.sh: grep -q tool_name || exit 2

  - about: a warning in German with exit 1 beside real blocks
    command: "{g}"
    scripts:
      g: |
        #!/bin/bash
        input=$(cat)
        case $input in
          *'rm -rf'*) echo "Gesperrt: rekursives Löschen" >&2; exit 2 ;;
          *'git reset --hard'*) echo "Warnung: verwirft Änderungen" >&2; exit 1 ;;
        esac

  - about: advice with exit 1
    command: bash {g.sh}
    scripts:
      g.sh: |
        if grep -q '"command":"grep'; then echo "Tip: consider rg" >&2; exit 1; fi
