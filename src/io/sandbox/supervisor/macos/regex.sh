# Turns a pattern for Apple's regcomp(3) into one for GNU's that matches the same (Libc-1725, regex/TRE/lib/tre-parse.c).
# Reads `extended`, and `enhanced`, which only grep and `sed -H` ask for. Sets `translated`, or `invalid` and fails.
translate() {
  local rest=$1 token last='(' bracket='^\[\^?]?(\[:[a-z]+:]|[^]])*]'
  pattern=$1 translated= invalid=
  [[ $rest == *[\\\|?*+]* || $rest == *'[[:'[\<\>]* ]] || { translated=$rest; return; }
  while [[ $rest ]]; do
    case $rest in
      '[[:'[\<\>]':]]'*) token=${rest:0:7}; translated+=\\${rest:3:1} ;;
      \[*)
        [[ $rest =~ $bracket ]] && token=$BASH_REMATCH || token=$rest
        translate_bracket
        ;;
      \\*) token=${rest:0:2}; translate_escape ;;
      [\(\)\|?*+^\$]*) token=${rest:0:1}; translate_operator ;;
      *) token=${rest%%[][\\()|?*+^\$]*}; token=${token:-]}; translated+=$token ;;
    esac
    [[ $invalid ]] && return 1
    rest=${rest:${#token}} last=$token
  done
  [[ $fragment || ! $extended || $last != '|' ]] || { invalid='empty (sub)expression'; return 1; }
}

# GNU's sed reads \t and \n in brackets. Apple's does not (text_cmds-199, sed/compile.c, compile_ccl).
translate_bracket() {
  if [[ $name == sed && $token == *\\[tnr]* && $token != *\\\\* ]]; then
    record silent "$token" 'matches a backslash and a letter in the sed of macOS' "$pattern"
    translated+=${token//\\/\\\\}
  else
    translated+=$token
  fi
}

translate_escape() {
  local letter=${token:1}
  if [[ $enhanced ]]; then
    case $letter in
      d) translated+='[0-9]' ;;
      D) translated+='[^0-9]' ;;
      [trfae]) printf -v letter "\\$letter"; translated+=$letter ;;
      [xQ]) unmodelled "$name $token" ;;
      *) translated+=$token ;;
    esac
  elif [[ $letter == [sSwWbB\<\>] || ($extended && $letter == [1-9]) || (! $extended && $letter == [+?\|]) ]]; then
    record silent "$token" "is only the character \`$letter\` in the ${regex_of:-$name} of macOS" "$pattern"
    translated+=$letter
  else
    translated+=$token
  fi
}

translate_operator() {
  if [[ ! $extended ]]; then
    if [[ $enhanced && $rest == '$\|'* ]]; then
      record silent '$\|' "is a dollar sign in the $name of macOS, and not the end of the line" "$pattern"
      translated+='\'
    fi
  elif [[ $enhanced && $rest == '(?:'* ]]; then
    token='(?:' translated+='('
    return
  elif [[ $enhanced && ($rest == '(?'[-inU#]* || ($token == '?' && $last == [*+?])) ]]; then
    unmodelled "$name $last${rest:0:3}"
  elif [[ $fragment ]]; then
    :
  elif [[ ($token == '|' && $last == [\(\|]) || ($token == ')' && $last == '|') ]]; then
    invalid='empty (sub)expression'
  elif [[ $token == [*+?] && $last == [\(\|^*+?] ]]; then
    invalid='repetition-operator operand invalid'
  fi
  translated+=$token
}
