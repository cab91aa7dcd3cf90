# Model-labelled. test/README.md explains the format.
reported:
  - about: an if with two rules
    at: '"if"'
    command: bash {g.sh}
    if: Bash(rm *)|Bash(git *)
    scripts:
      g.sh: |
        input=$(cat)
        case $input in
          *'rm -rf'*) echo "Blocked: recursive delete" >&2; exit 2 ;;
        esac

clean:
  - about: an MCP guard
    command: bash {g.sh}
    matcher: mcp__db__.*
    scripts:
      g.sh: |
        grep -qi 'drop table' || exit 0
        echo "No drops" >&2; exit 2
