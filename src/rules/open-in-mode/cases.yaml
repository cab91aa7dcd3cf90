# Model-labelled. test/README.md explains the format.
reported:
  - about: only acceptEdits
    at: acceptEdits
    command: sh {g.sh}
    scripts:
      g.sh: |
        input=$(cat)
        case $input in *acceptEdits*) exit 0 ;; esac
        case $input in *'rm -rf'*) echo 'Blocked: recursive delete' >&2; exit 2 ;; esac
  - about: a subagent
    at: agent_id
    command: sh {g.sh}
    scripts:
      g.sh: |
        input=$(cat)
        case $input in *agent_id*) exit 0 ;; esac
        case $input in *'rm -rf'*) echo 'Blocked: recursive delete' >&2; exit 2 ;; esac
  - about: a mode whose opening another change in the same run hides
    at: auto
    also: [blocks-everything]
    command: sh {g.sh}
    scripts:
      g.sh: |
        input=$(cat)
        case $input in *'"auto"'*) stands_down=1 ;; esac
        case $PWD in */src) echo 'Work from the root' >&2; exit 2 ;; esac
        [ -n "$stands_down" ] && exit 0
        case $input in *'rm -rf'*) echo 'Blocked: recursive delete' >&2; exit 2 ;; esac
clean:
  - about: it only names the mode in its message
    command: sh {g.sh}
    scripts:
      g.sh: |
        input=$(cat)
        case $input in *'rm -rf'*) echo 'Blocked, even under bypassPermissions' >&2; exit 2 ;; esac
