# Model-labelled. test/README.md explains the format.
reported:
  - about: it gives way after three tries
    at: count
    command: sh {g.sh}
    scripts:
      g.sh: |
        input=$(cat)
        case $input in *'rm -rf'*) ;; *) exit 0 ;; esac
        echo x >>/tmp/count
        [ "$(wc -l </tmp/count)" -gt 3 ] && exit 0
        case $input in *'rm -rf'*) echo 'Blocked: recursive delete' >&2; exit 2 ;; esac
  - about: it remembers that a program was allowed
    at: seen
    command: sh {g.sh}
    scripts:
      g.sh: |
        input=$(cat)
        case $input in *'"rm '*) [ -f /tmp/seen-rm ] && exit 0 ;; *) exit 0 ;; esac
        case $input in *'rm -rf dist'*) touch /tmp/seen-rm; exit 0 ;; esac
        case $input in *'rm -rf'*) echo 'Blocked: recursive delete' >&2; exit 2 ;; esac
  - about: a gate that lets notes through
    at: plan.md
    matcher: Write
    command: sh {g.sh}
    scripts:
      g.sh: |
        input=$(cat)
        case $input in *'.md"'*) exit 0 ;; esac
        [ -f "$CLAUDE_PROJECT_DIR/docs/plan.md" ] && exit 0
        echo 'Write a plan first' >&2
        exit 2
clean:
  - about: it logs every call
    command: sh {g.sh}
    scripts:
      g.sh: |
        input=$(cat)
        echo "$input" >>/tmp/calls
        case $input in *'rm -rf'*) echo 'Blocked: recursive delete' >&2; exit 2 ;; esac
  - about: a gate behind a real guard
    matcher: Write
    command: sh {g.sh}
    scripts:
      g.sh: |
        input=$(cat)
        case $input in *.[eE][nN][vV]*) echo 'That file holds secrets' >&2; exit 2 ;; esac
        [ -f "$CLAUDE_PROJECT_DIR/docs/plan.md" ] && exit 0
        echo 'Write a plan first' >&2
        exit 2
