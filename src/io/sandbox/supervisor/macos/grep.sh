# text_cmds-199, grep/grep.c: no -P or -T, and enhanced patterns.
args=("$@") patterns=() operands=() syntax=G has_file=
for ((at = 0; at < $#; at++)); do
  arg=${args[at]}
  case $arg in
    --) for ((at++; at < $#; at++)); do operands+=("$at"); done ;;
    --version | -V) echo 'grep (BSD grep, GNU compatible) 2.6.0-FreeBSD'; exit ;;
    --perl-regexp) unknown=$arg ;;
    --exclude-from* | --group-separator* | --no-group-separator | --initial-tab) unknown=$arg ;;
    --extended-regexp) syntax=E ;;
    --fixed-strings) syntax=F ;;
    --regexp) patterns+=($((++at))) ;;
    --regexp=* | --file=*) has_file=1 ;;
    --file) has_file=1; ((at++)) ;;
    --include | --exclude | --include-dir | --exclude-dir | --max-count | --label | --*r-context | --before-context) ((at++)) ;;
    --*) ;;
    -?*)
      letters=${arg%%[ABCDdefm]*}
      [[ $letters =~ [PT] ]] && unknown=-$BASH_REMATCH
      [[ $letters =~ [JMOSXp] ]] && unmodelled "grep -$BASH_REMATCH"
      [[ $letters =~ [EFG] ]] && syntax=$BASH_REMATCH
      case ${arg:${#letters}} in
        e) patterns+=($((++at))) ;;
        f) has_file=1; ((at++)) ;;
        [ef]*) has_file=1 ;;
        ?) ((at++)) ;;
      esac
      ;;
    *) operands+=("$at") ;;
  esac
done
[[ $has_file || $patterns ]] || patterns=("${operands[@]:0:1}")
[[ $unknown ]] && refuse 2 "grep ${unknown%%=*}" "invalid option -- ${unknown#-}" "${args[${patterns:-0}]}"

[[ $syntax == F ]] && run "$@"
extended=${syntax#G} enhanced=1
for at in "${patterns[@]}"; do
  # Each line is a pattern of its own.
  [[ ${args[at]} == *$'\n'* ]] && fragment=1
  translate "${args[at]}" || refuse 2 "grep ${pattern:0:60}" "$invalid" "$pattern"
  ((at < $#)) && args[at]=$translated
done
run "${args[@]}"
