# Model-labelled. test/README.md explains the format.
reported:
  - about: a trailing &&
    at: grep
    command: grep -q 'rm -rf' && { echo Blocked >&2; exit 2; }

clean:
  - about: a logger
    command: cat >> "$CLAUDE_PROJECT_DIR/.claude/calls.log"
    matcher: "*"
