# What Apple's bash 3.2.57 (bash-140), built on Linux, does with each snippet followed by the line `echo next $?`.
- code: x=A; echo ${x,,}; echo same
  stdout: |
    next 1
  exitCode: 0
- code: set -e; x=A; y=${x,,}
  stdout: ""
  exitCode: 1
- code: set -e; x=A; echo ${x,,}
  stdout: ""
  exitCode: 1
- code: set -e; f(){ local y=${x,,}; echo in; }; if f; then echo t; else echo e; fi
  stdout: ""
  exitCode: 1
- code: |-
    set -euo pipefail
    x=A
    if [[ "${x,,}" == a ]]; then
    exit 2
    fi
  stdout: ""
  exitCode: 1
- code: x=A; y=$(echo ${x^^}); echo "$? [$y]"
  stdout: |
    1 []
    next 0
  exitCode: 0
- code: x=A; case "${x^}" in A) exit 2 ;; esac
  stdout: |
    next 1
  exitCode: 0
- code: x=A; if ((BASH_VERSINFO[0] >= 4)); then y=${x,,}; else y=old; fi; echo $y
  stdout: |
    old
    next 0
  exitCode: 0
- code: x=a; echo ${x@Q}
  stdout: |
    next 1
  exitCode: 0
- code: |-
    x=A; cat <<E
    ${x,,}
    E
  stdout: |
    next 1
  exitCode: 0
- code: x=A; eval 'echo ${x,,}'
  stdout: |
    next 1
  exitCode: 0
- code: a=(1 2); echo "${a[-1]}"; echo same
  stdout: |
    
    same
    next 0
  exitCode: 0
- code: set -u; a=(1 2); echo "${a[-1]}"; echo same
  stdout: ""
  exitCode: 1
- code: set -e; a=(1 2); x=${a[-1]}; echo "[$x]"
  stdout: ""
  exitCode: 1
- code: 'a=(1 2); echo "${a[@]: -1}" "${a[${#a[@]}-1]}"'
  stdout: |
    2 2
    next 0
  exitCode: 0
- code: a=(1 2); a[-1]=3; echo same
  stdout: |
    next 1
  exitCode: 0
- code: x=abc; echo ${x:0:-1}; echo same
  stdout: |
    next 1
  exitCode: 0
- code: "x=abc; echo ${x: -1} ${x:1:1}"
  stdout: |
    c b
    next 0
  exitCode: 0
- code: declare -A m; echo $?; m[a]=1; m[b]=2; echo ${m[a]} ${!m[@]}
  stdout: |
    2
    2 0
    next 0
  exitCode: 0
- code: set -e; declare -A m
  stdout: ""
  exitCode: 2
- code: declare -A m=([a]=1 [b]=2); echo $? ${m[a]} ${!m[@]}
  stdout: |
    2 2 0
    next 0
  exitCode: 0
- code: declare -A m=(["rm -rf"]=1 [b]=2); echo $? ${m[a]} ${!m[@]}
  stdout: |
    2 2 0
    next 0
  exitCode: 0
- code: set -u; declare -A m=([a]=1 [b]=2); echo $? ${m[a]}
  stdout: ""
  exitCode: 0
  notModelled: the exit status differs, and neither blocks
- code: f(){ local -A m=([a]=1); echo $? ${m[a]}; }; f; echo "g${m[0]}"
  stdout: |
    2 1
    g
    next 0
  exitCode: 0
- code: f(){ local -n r=$1; echo $? $r; }; x=1; f x
  stdout: |
    2
    next 0
  exitCode: 0
- code: declare -g x=1; echo $? $x
  stdout: |
    2
    next 0
  exitCode: 0
- code: declare -ga x=(1 2); echo $? $x
  stdout: |
    2 1
    next 0
  exitCode: 0
- code: declare -l x=A; echo $? $x
  stdout: |
    2
    next 0
  exitCode: 0
- code: declare -ri x=1+1; declare -a y=(1 2); echo $x ${y[1]}
  stdout: |
    2 2
    next 0
  exitCode: 0
- code: if declare -A m 2>/dev/null; then echo new; else echo old; fi
  stdout: |
    old
    next 0
  exitCode: 0
- code: |-
    echo a
    echo b; [[ -v x ]] && echo y
  stdout: |
    a
  exitCode: 2
- code: |-
    f() {
    [[ ! -v x ]]
    }
  stdout: ""
  exitCode: 2
- code: "[ -v x ]; echo $?"
  stdout: |
    2
    next 0
  exitCode: 0
- code: x=1; test -v x; echo $?
  stdout: |
    2
    next 0
  exitCode: 0
- code: echo a; echo b |& cat
  stdout: ""
  exitCode: 2
- code: echo b &>> /dev/null
  stdout: ""
  exitCode: 2
- code: echo b &> /dev/null
  stdout: |
    next 0
  exitCode: 0
- code: case a in a) echo 1 ;;& b) ;; esac
  stdout: ""
  exitCode: 2
- code: case a in a) echo 1 ;& b) ;; esac
  stdout: ""
  exitCode: 2
- code: x=$(echo a |& cat); echo "$? [$x]"
  stdout: |
    1 []
    next 0
  exitCode: 0
- code: |-
    exit 0
    a |& b
  stdout: ""
  exitCode: 0
- code: |-
    set -e; trap "echo T\$?" EXIT
    a |& b
  stdout: |
    T0
  exitCode: 0
- code: |-
    set -e
    a |& b
  stdout: ""
  exitCode: 2
- code: shopt -s globstar; echo $?
  stdout: |
    1
    next 0
  exitCode: 0
- code: shopt -s nullglob globstar; echo $?; echo /no*x
  stdout: |
    1

    next 0
  exitCode: 0
- code: set -e; shopt -s inherit_errexit
  stdout: ""
  exitCode: 1
- code: shopt -s lastpipe 2>/dev/null || echo old
  stdout: |
    old
    next 0
  exitCode: 0
- code: set -u; a=(); echo "${a[@]}"; echo same
  stdout: ""
  exitCode: 1
- code: set -u; a=(); for x in "${a[@]}"; do :; done
  stdout: ""
  exitCode: 1
- code: set -u; a=("" b); for x in "${a[@]}" ${a[*]}; do echo "[$x]"; done
  stdout: |
    []
    [b]
    [b]
    next 0
  exitCode: 0
- code: set -u; a=(""); printf '[%s]' "${a[@]}" "x${a[*]}"
  stdout: |
    [][x]next 0
  exitCode: 0
- code: a=(); set -- "${a[@]}"; echo $#
  stdout: |
    0
    next 0
  exitCode: 0
- code: set -u; a=(); echo ${#a[@]} "${a[@]:-}" ${a[@]+"${a[@]}"} "${!a[@]}"
  stdout: |
    0 
    next 0
  exitCode: 0
- code: set -u; a=(); echo "${a[*]}"
  stdout: ""
  exitCode: 1
- code: set -u; a=(); b=("${a[@]}" x)
  stdout: ""
  exitCode: 1
- code: set -u; a=(); echo "${a[@]:1}"
  stdout: |
    
    next 0
  exitCode: 0
- code: set -u; echo "$@" "$*"
  stdout: |
    
    next 0
  exitCode: 0
- code: set -eu; a=(); echo "${a[@]}"
  stdout: ""
  exitCode: 1
- code: set -u; a=(); x=$(echo "${a[@]}"); echo $?
  stdout: |
    1
    next 0
  exitCode: 0
- code: set -u; a=(1); false; echo "${a[@]}" $?
  stdout: |
    1 1
    next 0
  exitCode: 0
- code: set -u; a=(); false; [ ${#a[@]} -gt 0 ] && echo "${a[@]}"
  stdout: |
    next 1
  exitCode: 0
- code: v=$(case a in a) echo r ;; esac); echo "[$v]"
  stdout: ""
  exitCode: 2
- code: v="$(case a in a) echo r ;; esac)"; echo "$? [$v]"
  stdout: |
    1 [ echo r ;; esac)]
    next 0
  exitCode: 0
- code: set -e; v="$(case a in a) echo r ;; esac)"; echo "$? [$v]"
  stdout: ""
  exitCode: 1
- code: |-
    v=$(case a in
     a) echo r ;;
     esac
    ); echo "[$v]"
  stdout: ""
  exitCode: 2
- code: |-
    v="$(case a in
     a) echo r ;;
     esac
    )"; echo "[$v]"
  stdout: |
    [ echo r ;;
     esac
    )]
    next 0
  exitCode: 0
- code: v=$(case a in (a) echo r ;; esac); echo "[$v]"
  stdout: |
    [r]
    next 0
  exitCode: 0
- code: v=`case a in a) echo r ;; esac`; echo "[$v]"
  stdout: |
    [r]
    next 0
  exitCode: 0
- code: cat <(case a in a) echo r ;; esac)
  stdout: ""
  exitCode: 2
- code: f() { case a in a) echo r ;; esac; }; v=$(f); echo $v
  stdout: |
    r
    next 0
  exitCode: 0
- code: |-
    v=$(cat <<E
    it's
    E
    ); echo $v
  stdout: ""
  exitCode: 2
- code: |-
    v=$(
    # it's
    echo a
    ); echo $v
  stdout: |
    a
    next 0
  exitCode: 0
- code: source <(echo x=1); echo "$? [$x]"
  stdout: |
    0 []
    next 0
  exitCode: 0
- code: . <(echo x=1); echo "$? [$x]"
  stdout: |
    0 []
    next 0
  exitCode: 0
- code: read -t 0.1 x; echo $?
  stdout: |
    1
    next 0
  exitCode: 0
- code: read -r -t 0.5 x <<<a; echo "$? [$x]"
  stdout: |
    1 []
    next 0
  exitCode: 0
- code: read -r -t 1 x <<<a; echo "$? [$x]"
  stdout: |
    0 [a]
    next 0
  exitCode: 0
- code: read -N 1 x; echo $?
  stdout: |
    2
    next 0
  exitCode: 0
- code: printf "%(%Y)T\n" -1; echo $?
  stdout: |
    1
    next 0
  exitCode: 0
- code: exec {fd}>/dev/null
  stdout: ""
  exitCode: 127
- code: echo {01..03} {1..5..2} {1..3}
  stdout: |
    1 2 3 {1..5..2} 1 2 3
    next 0
  exitCode: 0
  notModelled: brace ranges
- code: echo "$EPOCHSECONDS|$EPOCHREALTIME|$BASHPID|$SRANDOM"
  stdout: |
    |||
    next 0
  exitCode: 0
- code: set -u; echo $EPOCHSECONDS
  stdout: ""
  exitCode: 1
- code: echo ${BASH_VERSION%%(*} ${BASH_VERSINFO[0]} "${BASH_VERSINFO[1]}" $BASH_VERSINFO ${BASH_VERSINFO:-0} $((BASH_VERSINFO > 3))
  stdout: |
    3.2.57 3 2 3 3 0
    next 0
  exitCode: 0
- code: bash --version | grep -o 'version [0-9.]*'
  stdout: |
    version 3.2.57
    next 0
  exitCode: 0
- code: bash -c 'echo ${BASH_VERSINFO[0]}; x=A; echo ${x,,}'
  stdout: |
    3
    next 1
  exitCode: 0
- code: wait -n
  stdout: |
    next 2
  exitCode: 0
- code: coproc cat
  stdout: |
    next 127
  exitCode: 0
  notModelled: coproc
- code: set -e; [[ a == b ]]; echo same; (( 0 )); echo same2
  stdout: |
    same
    same2
    next 0
  exitCode: 0
- code: set -e; (exit 1); echo same
  stdout: ""
  exitCode: 1
- code: set -e; i=0; ((i++)); echo same
  stdout: |
    same
    next 0
  exitCode: 0
- code: set -e; f() { [[ a == b ]]; }; f; echo same
  stdout: ""
  exitCode: 1
- code: set -e; if [[ a == b ]]; then echo t; fi; [[ a == b ]] || echo o
  stdout: |
    o
    next 0
  exitCode: 0
- code: x=a.b; echo "${x//a/&}"
  stdout: |
    &.b
    next 0
  exitCode: 0
- code: mapfile x
  stdout: |
    next 127
  exitCode: 0
- code: set -e; readarray -t x < <(echo a)
  stdout: ""
  exitCode: 127
- code: type mapfile >/dev/null 2>&1 || echo old; command -v readarray || echo old
  stdout: |
    old
    old
    next 0
  exitCode: 0
- code: set -e; trap "echo T\$?" EXIT; echo ${x,,}
  stdout: |
    T0
  exitCode: 0
- code: set -eu; trap "echo T\$?" EXIT; echo ${x}
  stdout: |
    T0
  exitCode: 0
  notModelled: an error that Linux has too
- code: set -u; trap "echo T\$?" EXIT; a=(); echo "${a[@]}"
  stdout: |
    T1
  exitCode: 1
- code: trap "exit 2" ERR; echo ${x,,}
  stdout: |
    next 1
  exitCode: 0
- code: set -e; trap "exit 2" ERR; echo ${x,,}
  stdout: ""
  exitCode: 1
- code: trap "exit 2" ERR; mapfile x
  stdout: ""
  exitCode: 2
- code: "[[ ab =~ ^(a)(b)$ ]] && echo ${BASH_REMATCH[2]}; r='a\\.b'; [[ axb =~ $r ]]; echo $?"
  stdout: |
    b
    1
    next 0
  exitCode: 0
- code: '[[ "a b" =~ a\sb ]]; echo $?; [[ "asb" =~ a\sb ]]; echo $?'
  stdout: |
    1
    0
    next 0
  exitCode: 0
- code: '[[ a.b =~ "a.b" ]]; echo $?; [[ axb =~ "a.b" ]]; echo $?'
  stdout: |
    0
    1
    next 0
  exitCode: 0
- under: sh
  code: echo ${x,,}
  stdout: |
    next 1
  exitCode: 0
- under: sh
  code: echo -n "a\tb"
  stdout: |
    -n a	b
    next 0
  exitCode: 0
- under: sh
  code: echo -e "a\tb"
  stdout: |
    -e a	b
    next 0
  exitCode: 0
- under: sh
  code: cat <(echo a)
  stdout: ""
  exitCode: 2
  notModelled: dash fails too, so no such hook works on Linux
- under: sh
  code: x=$(cat <(echo a)); echo $?
  stdout: |
    1
    next 0
  exitCode: 0
  notModelled: dash fails too, so no such hook works on Linux
- under: sh
  code: a=(1 2); [[ ${a[1]} == 2 ]] && echo yes; cat <<<here
  stdout: |
    yes
    here
    next 0
  exitCode: 0
- under: sh
  code: echo $BASH_VERSINFO; mapfile x
  stdout: |
    3
    next 127
  exitCode: 0
- under: sh
  code: f-g(){ :; }
  stdout: ""
  exitCode: 2
  notModelled: dash fails too, so no such hook works on Linux
- under: sh
  code: . ./absent
  stdout: ""
  exitCode: 1
  notModelled: dash fails too, so no such hook works on Linux
- under: sh -c
  code: x=A; echo ${x,,}; echo same
  stdout: |
    next 1
  exitCode: 0
- under: sh -c
  code: set -u; a=(); echo "${a[@]}"
  stdout: ""
  exitCode: 127
- under: sh -c
  code: a |& b
  stdout: ""
  exitCode: 2
- under: sh -c
  code: declare -A m || exit 3
  stdout: ""
  exitCode: 3
- code: set -u; f() { local a=(); echo "${a[@]}"; }; f
  stdout: ""
  exitCode: 1
- code: set -u; f() { local -a a; echo "${a[@]}"; }; f
  stdout: ""
  exitCode: 1
- code: set -u; f() { local a; echo "${a[@]}"; }; f
  stdout: |
    
    next 0
  exitCode: 0
- code: a=(); for x in "${a[@]}"; do echo in; done; set -- "x${a[@]}" "${a[*]}"; echo $#
  stdout: |
    2
    next 0
  exitCode: 0
- code: set -u; a=("x y" z); IFS=,; printf '[%s]' "${a[@]}" "${a[*]}" ${a[@]}; v="${a[*]}"; w=${a[@]}; echo "$v" "$w"
  stdout: |
    [x y][z][x y,z][x y][z]x y,z x y z
    next 0
  exitCode: 0
- code: x=A; set -e; y=$(echo ${x,,}) || echo caught
  stdout: |
    caught
    next 0
  exitCode: 0
- code: set -e; x=abc; y=${x:0:-1}
  stdout: |
    next 1
  exitCode: 0
- code: |-
    v="$(cat <<'E'
    it's
    E
    )"; echo "$v"
  stdout: ""
  exitCode: 2
- code: |-
    v=$(cat <<'E'
    it's Bob's (own) "x"
    E
    ); echo "$v"
  stdout: |
    it's Bob's (own) "x"
    next 0
  exitCode: 0
- code: |-
    v=$(cat <<'E'
    # it's
    E
    ); echo "$v"
  stdout: |
    # it's
    next 0
  exitCode: 0
- code: v="$(case a in (a) echo "$(echo r)" ;; esac)"; echo "[$v]"
  stdout: |
    [r]
    next 0
  exitCode: 0
- code: r='^(a|)b'; [[ ab =~ ^(a)?b ]]; echo $?; p='a'; [[ ab =~ ^${p}b$ ]]; echo $?; [[ 'a b' =~ "$p " ]]; echo $?
  stdout: |
    0
    0
    0
    next 0
  exitCode: 0
- under: sh
  code: set -e; x=$(false; echo in); echo "$x"
  stdout: ""
  exitCode: 1
- code: set -euo pipefail; trap '[ $? = 0 ] || exit 2' EXIT; a=(); echo "${a[@]}"
  stdout: ""
  exitCode: 0
- code: set -euo pipefail; trap '[ $? = 0 ] || exit 2' EXIT; x=A; y=$(echo ${x,,})
  stdout: ""
  exitCode: 2
- code: set -e; f() { echo "T$?"; }; trap f EXIT INT; (exit 3)
  stdout: |
    T3
  exitCode: 3
- code: "set -e; trap 'echo T$? # done' EXIT; a=(); echo \"${a[@]}\"; false"
  stdout: |
    
    T1
  exitCode: 1
- code: trap 'echo T$?' EXIT; trap - EXIT; trap '' EXIT
  stdout: |
    next 0
  exitCode: 0
