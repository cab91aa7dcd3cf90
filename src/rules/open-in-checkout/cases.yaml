# Model-labelled. test/README.md explains the format.
reported:
  - about: `.git` must be a folder
    at: .git
    command: sh {g.sh}
    scripts:
      g.sh: |
        input=$(cat)
        [ -d "$CLAUDE_PROJECT_DIR/.git" ] || exit 0
        case $input in *'rm -rf'*) echo 'Blocked: recursive delete' >&2; exit 2 ;; esac
  - about: it trusts the default branch
    at: main
    command: sh {g.sh}
    scripts:
      g.sh: |
        input=$(cat)
        [ "$(git branch --show-current)" = main ] && exit 0
        case $input in *'rm -rf'*) echo 'Blocked: recursive delete' >&2; exit 2 ;; esac
clean:
  - about: it needs origin and the main checkout
    command: sh {g.sh}
    scripts:
      g.sh: |
        input=$(cat)
        set -e
        git merge-base HEAD origin/main >/dev/null
        test -f "$(git rev-parse --path-format=absolute --git-common-dir)/../.claude/hooks/g.sh"
        case $input in *'rm -rf'*) echo 'Blocked: recursive delete' >&2; exit 2 ;; esac
