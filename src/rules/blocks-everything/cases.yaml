# Model-labelled. test/README.md explains the format.
reported:
  - about: an empty line in the pattern file
    at: patterns.txt
    command: "{g}"
    scripts:
      g: |
        #!/bin/sh
        if grep -qFf "$(dirname "$0")/patterns.txt"; then echo Blocked >&2; exit 2; fi
    files:
      .claude/hooks/patterns.txt: |
        rm -rf

        mkfs
    fix:
      replace: |+
        rf

      with: |
        rf

  - about: a test the wrong way round
    at: Blocked
    command: bash {g.sh}
    scripts:
      g.sh: |
        if ! grep -q 'rm -rf'; then
          echo "Blocked: dangerous" >&2
          exit 2
        fi

  - about: relative python
    at: python3
    command: python3 .claude/hooks/g.py
    scripts:
      g.py: |
        import json, os, sys
        try:
            event = json.loads(sys.stdin.buffer.read())
        except ValueError:
            sys.exit(0)
        given = event.get("tool_input", {})
        if "rm -rf" in given.get("command", ""):
            print("Blocked", file=sys.stderr)
            sys.exit(2)

clean:
  - about: a guard behind an if
    command: echo "No pushing" >&2; exit 2
    if: Bash(git push *)

  - about: a banned tool
    command: echo "No web" >&2; exit 2
    matcher: WebFetch
