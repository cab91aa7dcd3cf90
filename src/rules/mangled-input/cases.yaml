# Model-labelled. test/README.md explains the format.
reported:
  - about: echo -e under sh, which prints the option
    at: echo -e
    says: printf
    command: "{g}"
    scripts:
      g: |
        #!/bin/sh
        command -v jq >/dev/null || { echo 'Install jq' >&2; exit 2; }
        input=$(cat)
        command=$(echo -e "$input" | jq -r .tool_input.command 2>/dev/null)
        case $command in *'rm -rf'*) echo Blocked >&2; exit 2 ;; esac
    fix:
      replace: echo -e
      with: printf %s

  - about: a command that checks a file's path, where the content has a line break
    at: echo
    matcher: Write
    command: >-
      input=$(cat); file=$(echo $input | jq -r .tool_input.file_path 2>/dev/null);
      case $file in */.env) echo Blocked >&2; exit 2 ;; esac

clean:
  - about: echo under bash
    matcher: Write
    command: bash {g.sh}
    scripts:
      g.sh: |
        command -v jq >/dev/null || { echo 'Install jq' >&2; exit 2; }
        input=$(cat)
        file=$(echo "$input" | jq -r .tool_input.file_path 2>/dev/null)
        case $file in */.[eE][nN][vV]) echo Blocked >&2; exit 2 ;; esac
