# Model-labelled. test/README.md explains the format.
reported:
  - about: sh echo mangles the JSON
    at: echo
    says: printf
    also: [open-without-tool]
    command: "{g}"
    scripts:
      g: |
        #!/bin/sh
        input=$(cat)
        command=$(echo "$input" | jq -r .tool_input.command 2>/dev/null)
        case $command in *'rm -rf'*) echo Blocked >&2; exit 2 ;; esac
    fix:
      replace: echo "$input"
      with: printf %s "$input"
