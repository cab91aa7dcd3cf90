# Model-labelled. test/README.md explains the format.
reported:
  - about: a Python list beside the working directory
    at: deny.txt
    command: "{g}"
    scripts:
      g: |
        #!/usr/bin/env python3
        import sys
        from pathlib import Path
        rules = Path("config/deny.txt")
        if rules.exists() and rules.read_bytes() in sys.stdin.buffer.read():
            print("Blocked", file=sys.stderr)
            sys.exit(2)
    files:
      config/deny.txt: rm -rf
    fix:
      replace: Path("config/deny.txt")
      with: Path(__file__).parents[2] / "config/deny.txt"

  - about: a relative pattern file
    at: patterns.txt
    command: bash {g.sh}
    scripts:
      g.sh: |
        if grep -qsFf .claude/hooks/patterns.txt; then echo Blocked >&2; exit 2; fi
      patterns.txt: |
        rm -rf
