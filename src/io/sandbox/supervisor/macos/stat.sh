# file_cmds-457, stat/stat.c: the format comes with -f, and has other letters.
read_options f:FHlLnqrst:x "$@"
declare -A fields=(
  [m]=%Y [a]=%X [c]=%Z [B]=%W [z]=%s [N]=%n [i]=%i [l]=%h [u]=%u [g]=%g [d]=%d [Su]=%U [Sg]=%G [Sp]=%A
  [Lp]=%a [OLp]=%a [A]=%a [n]='\n' [t]='\t' [%]=%%
)
options=() ending='\n'
for at in "${!flags[@]}"; do
  case ${flags[at]} in
    f) rest=${values[at]} has_format=1 ;;
    L) options+=(-L) ;;
    n) ending= ;;
    q) exec 2>/dev/null ;;
    *) unmodelled "stat -${flags[at]}" ;;
  esac
done
[[ $has_format ]] || run "$@"
record minor 'stat -f' 'is the form of macOS'

field='^([^%]*)%([OSLHM]*.)(.*)' format=
while [[ $rest =~ $field ]]; do
  [[ ${fields[${BASH_REMATCH[2]}]} ]] || unmodelled "stat -f %${BASH_REMATCH[2]}"
  format+=${BASH_REMATCH[1]}${fields[${BASH_REMATCH[2]}]} rest=${BASH_REMATCH[3]}
done
run "${options[@]}" --printf "$format$rest$ending" -- "${operands[@]}"
