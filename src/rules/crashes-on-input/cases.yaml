# Model-labelled. test/README.md explains the format.
reported:
  - about: an unbound variable
    at: nothing
    command: bash {g.sh}
    scripts:
      g.sh: |
        set -u
        input=$(cat)
        case $input in *'rm -rf'*) echo Blocked >&2; exit 2 ;; esac
        grep -q tool_name <<<"$input" || echo "$nothing"
        exit 0

  - about: a crash after an edit
    at: '"tool_input"]'
    onlyNote: true
    command: python3 {g.py}
    event: PostToolUse
    matcher: Edit
    scripts:
      g.py: |
        import json, sys
        print(json.load(sys.stdin)["tool_input"]["file_path"])

  - about: a logger that crashes on real calls
    at: '"limit"]'
    command: python3 {g.py}
    event: PostToolUse
    matcher: Read
    scripts:
      g.py: |
        import json, sys
        print(json.load(sys.stdin)["tool_input"]["limit"])

clean:
  - about: a logger before the call, which trusts its input
    command: python3 {g.py}
    scripts:
      g.py: |
        import json, sys
        open("/tmp/calls.log", "a").write(json.load(sys.stdin)["tool_input"]["command"])
