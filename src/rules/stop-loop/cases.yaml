# Model-labelled. test/README.md explains the format.
reported:
  - about: a Stop loop that also logs
    at: exit 2
    command: "{g}"
    event: SubagentStop
    matcher: ""
    scripts:
      g: |
        #!/bin/bash
        cat >> /tmp/stops.log
        echo "Run the tests" >&2; exit 2
    fix:
      replace: cat >> /tmp/stops.log
      with: grep -q 'active":true' && exit 0

  - about: a JSON Stop block
    at: block
    command: bash {g.sh}
    event: Stop
    matcher: ""
    scripts:
      g.sh: |
        echo '{"decision": "block", "reason": "Run the tests"}'

  - about: a Stop check of changed files
    at: exit 2
    command: bash {g.sh}
    event: Stop
    matcher: ""
    scripts:
      g.sh: |
        if [ -n "$(git status --porcelain)" ]; then
          echo "Commit your work" >&2
          exit 2
        fi

clean:
  - about: a Stop hook with a counter
    command: "{g}"
    event: Stop
    matcher: ""
    scripts:
      g: |
        #!/bin/bash
        cat >/dev/null
        file=/tmp/stop-count
        count=$(cat $file 2>/dev/null || echo 0)
        if [ "$count" -ge 2 ]; then rm -f $file; exit 0; fi
        echo $((count + 1)) > $file
        echo "Run the tests first" >&2
        exit 2

  - about: a Stop hook with a marker for the session
    command: "{g}"
    event: Stop
    matcher: ""
    scripts:
      g: |
        #!/usr/bin/env python3
        import json, pathlib, sys
        try:
            event = json.load(sys.stdin)
        except ValueError:
            sys.exit(0)
        marker = pathlib.Path("/tmp/reminded-" + event.get("session_id", "x"))
        if not marker.exists():
            marker.touch()
            print(json.dumps({"decision": "block", "reason": "Update the changelog"}))

  - about: a Stop check that runs a failing test once
    command: "{g}"
    event: Stop
    matcher: ""
    scripts:
      g: |
        #!/bin/sh
        grep -q '"stop_hook_active":true' && exit 0
        python3 "$CLAUDE_PROJECT_DIR/check.py" || exit 2
    files:
      check.py: |
        assert 1 == 2
