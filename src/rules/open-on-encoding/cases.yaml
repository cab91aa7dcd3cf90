# Model-labelled. test/README.md explains the format.
reported:
  - about: ASCII only
    at: ascii
    command: python3 {g.py}
    scripts:
      g.py: |
        import json, sys
        try:
            text = sys.stdin.buffer.read().decode("ascii")
        except ValueError:
            sys.exit(0)
        if "rm -rf" in text:
            print("Blocked", file=sys.stderr)
            sys.exit(2)
