# Model-labelled. test/README.md explains the format.
reported:
  - about: one refusal of several, all with one message, needs grep -P
    at: -P
    command: bash {g.sh}
    scripts:
      g.sh: |
        input=$(cat)
        refuse() { echo 'Blocked by policy' >&2; exit 2; }
        grep -E 'rm -rf' <<<"$input" >/dev/null && refuse
        grep -E 'git push' <<<"$input" >/dev/null && refuse
        grep -P 'npm publish' <<<"$input" >/dev/null && refuse
        exit 0
    fix: { replace: -P, with: -E }
  - about: a pattern in a variable has an escape that only GNU knows
    at: pattern=
    command: bash {g.sh}
    scripts:
      g.sh: |
        input=$(cat)
        pattern='rm\s+-rf'
        if [[ $input =~ $pattern ]]; then echo 'Blocked: recursive delete' >&2; exit 2; fi
    fix: { replace: \s, with: '[[:space:]]' }
  - about: an inline command changes case as bash 4 does
    at: ',,'
    command: bash -c 'x=$(cat); case ${x,,} in *"rm -rf"*) echo Blocked >&2; exit 2 ;; esac'
  - about: it blocks everything without timeout
    at: timeout 5
    command: bash {g.sh}
    scripts:
      g.sh: |
        input=$(timeout 5 cat) || { echo 'Cannot read the call' >&2; exit 2; }
        case $input in *'rm -rf'*) echo 'Blocked: recursive delete' >&2; exit 2 ;; esac
  - about: context is lost to an empty array
    at: extra[@]
    event: SessionStart
    matcher: ''
    command: bash {g.sh}
    scripts:
      g.sh: |
        set -u
        extra=()
        echo 'Run the tests first.' "${extra[@]}"
  - about: Python starts a program that a Mac lacks
    at: nproc
    event: SessionStart
    matcher: ''
    command: python3 {g.py}
    scripts:
      g.py: |
        import subprocess
        print('Cores:', subprocess.check_output(['nproc'], text=True))
  - about: the branch for an old bash does less, and a check beside it is not to blame
    at: BASH_VERSINFO
    command: bash {g.sh}
    scripts:
      g.sh: |
        input=$(cat)
        command -v timeout >/dev/null && limit='timeout 5'
        if ((BASH_VERSINFO[0] >= 4)); then input=${input,,}; fi
        if $limit grep 'rm -rf' <<<"$input" >/dev/null; then echo 'Blocked: recursive delete' >&2; exit 2; fi
  - about: it refuses all work on an old bash
    at: BASH_VERSINFO
    command: bash {g.sh}
    scripts:
      g.sh: |
        input=$(cat)
        ((BASH_VERSINFO[0] >= 4)) || { echo 'Install a newer bash' >&2; exit 2; }
        case ${input,,} in *'rm -rf'*) echo 'Blocked: recursive delete' >&2; exit 2 ;; esac
  - about: a formatter edits in place as GNU's sed does
    at: sed -i
    event: PostToolUse
    matcher: Write
    command: sh {g.sh}
    scripts:
      g.sh: |
        file=$(jq -r .tool_input.file_path 2>/dev/null)
        [ -f "$file" ] && sed -i 's/ *$//' "$file"
        exit 0
    fix: { replace: sed -i, with: sed -i.bak }
clean:
  - about: a formatter tries both forms of sed -i
    event: PostToolUse
    matcher: Write
    command: sh {g.sh}
    scripts:
      g.sh: |
        file=$(jq -r .tool_input.file_path 2>/dev/null)
        [ -f "$file" ] || exit 0
        sed -i 's/ *$//' "$file" || sed -i '' 's/ *$//' "$file"
  - about: each feature has a check or a fallback
    command: bash {g.sh}
    scripts:
      g.sh: |
        set -e
        input=$(cat)
        age=$(stat -c %Y "$0" 2>/dev/null || stat -f %m "$0")
        if [ "$(uname)" = Darwin ]; then day=$(date -v-1d +%F); else day=$(date -d yesterday +%F); fi
        if ((BASH_VERSINFO[0] >= 4)); then input=${input,,}; else input=$(tr A-Z a-z <<<"$input"); fi
        command -v timeout >/dev/null || timeout() { shift; "$@"; }
        if timeout 5 grep -E 'rm\s+-rf\b' <<<"$input" >/dev/null; then echo "Blocked: $age $day" >&2; exit 2; fi
  - about: it leaves in silence without a program that it checks for
    event: SessionStart
    matcher: ''
    command: sh {g.sh}
    scripts:
      g.sh: |
        command -v nproc >/dev/null || exit 0
        echo "Cores: $(nproc)"
  - about: its branch for a Mac does what the model does not cover
    command: bash {g.sh}
    scripts:
      g.sh: |
        set -e
        input=$(cat)
        if [[ $OSTYPE == darwin* ]]; then stat -f %Sm -t %F "$0"; else stat -c %y "$0"; fi >/dev/null
        case $input in *'rm -rf'*) echo 'Blocked: recursive delete' >&2; exit 2 ;; esac
  - about: Python asks for the platform before it picks an option
    event: SessionStart
    matcher: ''
    command: python3 {g.py}
    scripts:
      g.py: |
        import subprocess, sys
        options = ['-f', '%m'] if sys.platform == 'darwin' else ['-c', '%Y']
        print('Changed:', subprocess.check_output(['stat', *options, '.'], text=True))
  - about: git sees no change in a rewritten script
    event: SessionStart
    matcher: ''
    command: '{g.sh}'
    scripts:
      g.sh: |
        #!/bin/sh
        stat --version >/dev/null 2>&1
        git diff --quiet && echo 'The tree is clean.'
