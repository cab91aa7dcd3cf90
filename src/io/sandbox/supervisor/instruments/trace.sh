# Bash loads this at start-up, and then logs each command with its place and its expanded words.
exec 97>>/var/tmp/.hookproof/job/trace

# The log would show grep's pattern, but not the text that it searches.
grep() {
  local - word state= operands=0 last= text= record each patterns=()
  set +x
  for word; do
    case $state:$word in
      value:*) state= ;;
      file:*) state=; [[ -f $word ]] && while IFS= read -r each; do patterns+=(-e "$each"); done <"$word" ;;
      :--) state=operands ;;
      :-e | :-[!-]*e | :--regexp) state=value operands=1 ;;
      :-f | :-[!-]*f | :--file) state=file operands=1 ;;
      :-[mABC]) state=value ;;
      :-?*) ;;
      *) operands=$((operands + 1)) last=$word ;;
    esac
  done
  if ((operands > 1)); then
    [[ -f $last ]] && { IFS= read -r -N 4000 text <"$last" || :; }
  else
    last=
    IFS= read -r -d '' text || :
  fi
  printf -v record '\37%s' "${BASH_LINENO[0]}" grep "${text:0:4000}" "$last" ${patterns[@]+"${patterns[@]:0:24}"} "$@"
  printf '\36%s%s' "${BASH_SOURCE[1]-}" "$record" >&97
  if ((operands > 1)); then command grep "$@"; else printf %s "$text" | command grep "$@"; fi
}

BASH_XTRACEFD=97
PS4=$'\36${BASH_SOURCE[0]-}\37$LINENO\37shell\37'
set -x
