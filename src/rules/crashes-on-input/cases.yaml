# Model-labelled. test/README.md explains the format.
reported:
  - about: an unbound variable
    at: nothing
    command: bash {g.sh}
    scripts:
      g.sh: |
        set -u
        grep -q tool_name || echo "$nothing"
        exit 0

  - about: a crash after an edit
    at: '"tool_input"]'
    command: python3 {g.py}
    event: PostToolUse
    matcher: Edit
    scripts:
      g.py: |
        import json, sys
        print(json.load(sys.stdin)["tool_input"]["file_path"])
