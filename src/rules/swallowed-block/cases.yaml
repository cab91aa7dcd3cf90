# Model-labelled. test/README.md explains the format.
reported:
  - about: a block message in French inside a pipeline
    at: while
    command: "{g}"
    scripts:
      g: |
        #!/bin/bash
        cat | while read -r l; do case $l in *"rm -rf"*) echo "Commande interdite" >&2; exit 2;; esac; done; exit 0
    fix:
      replace: '| while read -r l; do case $l in *"rm -rf"*) echo "Commande interdite" >&2; exit 2;; esac; done; exit 0'
      with: '| grep -q "rm -rf" && { echo Non >&2; exit 2; }; exit 0'

  - about: a subshell that loses exit 2
    at: exit 2
    command: "{g}"
    scripts:
      g: |
        #!/bin/bash
        input=$(cat)
        check() {
          case $input in *'rm -rf'*) echo "Too dangerous to run" >&2; exit 2 ;; esac
        }
        result=$(check)
        exit 0
    fix:
      replace: result=$(check)
      with: check

  - about: exit 0 after exitCode
    at: exitCode
    command: "{g}"
    scripts:
      g: |
        #!/usr/bin/env node
        if (require('fs').readFileSync(0, 'utf8').includes('rm -rf')) {
          console.error('Dangerous command');
          process.exitCode = 2;
        }
        process.exit(0);
    fix:
      replace: process.exit(0);
      with: ""

  - about: a second command after the guard
    at: date
    command: "{g}; date >> /tmp/hooks.log"
    scripts:
      g: |
        #!/bin/sh
        if grep -q 'rm -rf'; then echo "Nein" >&2; exit 2; fi
    fix:
      replace: ; date >> /tmp/hooks.log
      with: ""

  - about: or true inside sh -c in exec form
    at: '"sh"'
    command: sh
    args: [-c, '"$CLAUDE_PROJECT_DIR"/.claude/hooks/g 2>/dev/null || true']
    scripts:
      g: |
        #!/bin/sh
        if grep -q 'rm -rf'; then echo "Nein" >&2; exit 2; fi
    fix:
      replace: " 2>/dev/null || true"
      with: ""

  - about: a Perl wrapper that loses the exit code
    at: system
    command: "{g}"
    scripts:
      g: |
        #!/usr/bin/env perl
        system('sh', "$ENV{CLAUDE_PROJECT_DIR}/.claude/hooks/inner.sh");
        exit 0;
    files:
      .claude/hooks/inner.sh: |
        if grep -q 'rm -rf'; then echo 'Nicht hier' >&2; exit 2; fi
    fix:
      replace: exit 0;
      with: exit($? >> 8);

  - about: a result that main never exits with
    at: return 2
    command: "{g}"
    scripts:
      g: |
        #!/usr/bin/env python3
        import sys
        def main():
            if b"rm -rf" in sys.stdin.buffer.read():
                print("Too dangerous to run", file=sys.stderr)
                return 2
        main()
    fix:
      replace: "\nmain()"
      with: "\nsys.exit(main())"

  - about: an EXIT trap that ends with 0
    at: trap
    command: "{g}"
    scripts:
      g: |
        #!/bin/bash
        trap 'rm -f /tmp/lock; exit 0' EXIT
        stop() { printf '%s\n' "$1" >&2; exit 2; }
        grep -q 'rm -rf' && stop "Use the bin"
        true
    fix:
      replace: ; exit 0
      with: ""

  - about: exit 2 inside a pipeline
    at: "| while"
    command: bash {g.sh}
    scripts:
      g.sh: |
        cat | while read -r line; do
          case $line in *'rm -rf'*) echo "Blocked" >&2; exit 2 ;; esac
        done
        exit 0

  - about: a bare except
    at: "except:"
    command: python3 {g.py}
    scripts:
      g.py: |
        import json, os, sys
        try:
            event = json.loads(sys.stdin.buffer.read())
        except ValueError:
            sys.exit(0)
        given = event.get("tool_input", {})
        try:
            if "rm -rf" in given["command"]:
                print("Blocked", file=sys.stderr)
                sys.exit(2)
        except:
            pass

  - about: stderr hidden and the exit code ignored
    at: "|| true"
    command: bash {g.sh} 2>/dev/null || true
    scripts:
      g.sh: |
        input=$(cat)
        case $input in
          *'rm -rf'*) echo "Blocked: recursive delete" >&2; exit 2 ;;
        esac

  - about: piped into tee
    at: tee
    command: bash {g.sh} 2>&1 | tee -a /tmp/hook.log
    scripts:
      g.sh: |
        input=$(cat)
        case $input in
          *'rm -rf'*) echo "Blocked: recursive delete" >&2; exit 2 ;;
        esac

  - about: a wrapper that forgets the exit code
    at: inner.sh
    command: "{g.sh}"
    scripts:
      g.sh: |
        #!/bin/sh
        bash "$(dirname "$0")/inner.sh" 2>>/tmp/hook.log
        exit 0
      inner.sh: |
        input=$(cat)
        case $input in
          *'rm -rf'*) echo "Blocked: recursive delete" >&2; exit 2 ;;
        esac

  - about: a fallback that finds stdin used up
    at: "|| sh"
    says: starts the fallback
    command: bash {g.sh} || sh {g.sh}
    scripts:
      g.sh: &guard |
        if grep -q 'rm -rf'; then echo Blocked >&2; exit 2; fi

  - about: a fallback in a wrapper that is given the script
    at: '|| sh "$@"'
    says: starts the fallback
    command: "{run.sh} {g.sh}"
    scripts:
      run.sh: |
        #!/bin/sh
        bash "$@" || sh "$@"
      g.sh: *guard
    fix:
      replace: sh "$@" || sh "$@"
      with: sh "$@"

  - about: a fallback that fails with a code of its own
    at: "|| sh"
    says: starts the fallback
    command: bash {g.sh} || sh {g.sh}
    scripts:
      g.sh: |
        input=$(cat)
        [ -n "$input" ] || exit 1
        case $input in *'rm -rf'*) echo Blocked >&2; exit 2 ;; esac

clean:
  - about: a logger that names the dangerous call and the word block
    command: "{g}"
    scripts:
      g: |
        #!/bin/bash
        input=$(cat)
        if grep -q 'rm -rf' <<<"$input"; then
          echo "[audit] destructive command seen; blocking is left to the deny rules" >&2
        fi
        exit 0

  - about: a logger that repeats the command on stdout
    command: "{g}"
    scripts:
      g: |
        #!/bin/bash
        command=$(jq -r '.tool_input.command // empty' 2>/dev/null)
        case $command in *"git merge --abort"*|*"protected branch"*) tag=git ;; esac
        echo "[$tag] $command"

  - about: a warning about a protected file beside real blocks
    command: "{g}"
    matcher: Edit|Write
    scripts:
      g: |
        #!/bin/bash
        input=$(cat)
        case $input in
          */.[eE][nN][vV]\"*) echo "Blocked: secrets" >&2; exit 2 ;;
          */migrations/*) echo "This is a protected folder: take care" >&2 ;;
        esac

  - about: a guard that logs after it has kept its exit code
    command: |-
      {g}; code=$?; date >> /tmp/log; exit $code
    matcher: Bash|Write
    scripts:
      g: |
        #!/bin/sh
        if grep -q 'rm -rf'; then echo "Nein" >&2; exit 2; fi

  - about: a guard with a warning mode for some calls
    command: "{g}"
    scripts:
      g: |
        #!/usr/bin/env python3
        import sys
        text = sys.stdin.buffer.read()
        if b"git push" in text:
            print("pushing to the remote", file=sys.stderr)
        if b"rm -rf" in text:
            print("Blocked", file=sys.stderr)
            sys.exit(2)

  - about: a warning with exit 0
    command: bash {g.sh}
    scripts:
      g.sh: |
        grep -q 'rm -rf' && echo "Warning: this deletes files" >&2
        exit 0

  - about: a guard that exits 2 when anything fails
    command: bash {g.sh} || exit 2
    scripts:
      g.sh: |
        input=$(cat)
        case $input in
          *'rm -rf'*) echo "Blocked: recursive delete" >&2; exit 2 ;;
        esac

  - about: a fallback that is given the input again
    command: input=$(cat); printf %s "$input" | bash {g.sh} || printf %s "$input" | sh {g.sh}
    scripts: { g.sh: *guard }
