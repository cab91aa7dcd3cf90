# text_cmds-199, sed/main.c and sed/compile.c.

take() { out+=${rest:0:$1} rest=${rest:$1}; }
take_matching() { [[ $rest =~ ^$1 ]] && take ${#BASH_REMATCH}; }
reject() { refuse 1 "sed ${script:0:60}" "1: \"${script:0:20}\": $1" "$script"; }

# Sets `part` to the text up to `delimiter`, which in a pattern does not count between brackets.
read_part() {
  local bracket='^\[\^?]?(\[:[a-z]+:]|[^]])*]' length
  part=
  while [[ $rest && ${rest:0:1} != "$delimiter" ]]; do
    length=1
    [[ $rest == \\* ]] && length=2
    [[ $1 == pattern && $rest =~ $bracket ]] && length=${#BASH_REMATCH}
    part+=${rest:0:length} rest=${rest:length}
  done
}

take_pattern() {
  delimiter=${rest:0:1}
  take 1
  read_part pattern
  # An escaped delimiter is read before the pattern is, in the same way by both.
  if [[ $delimiter == [\|+?] && $part == *\\"$delimiter"* ]]; then translated=$part; else
    translate "$part" || reject "RE error: $invalid"
  fi
  out+=$translated
  take 1
}

take_replacement() {
  local conversion='^(([^\]|\\[^ULulE])*)\\([ULulE].*)'
  read_part text
  while [[ $part =~ $conversion ]]; do
    record silent "\\${BASH_REMATCH[3]:0:1}" 'does not change case in the sed of macOS' "$script"
    part=${BASH_REMATCH[1]}${BASH_REMATCH[3]}
  done
  out+=$part
  take 1
}

take_address() {
  take_matching '[0-9]+~' && reject 'invalid command code ~'
  take_matching '([+]?[0-9]+|[$])' && return
  [[ $rest == [/\\]* ]] || return
  take_matching '\\'
  take_pattern
  take_matching I
}

end_command() {
  take_matching '[[:blank:]]*'
  [[ ! $rest || $rest == [\;$'\n']* ]] || reject "extra characters at the end of $command command"
}

compile() {
  local to_end=$'[^\n]*'
  script=$1 rest=$1 out=
  while take_matching '[[:space:];]*'; [[ $rest ]]; do
    take_address
    take_matching '[[:blank:]]*,[[:blank:]]*' && take_address
    take_matching '[[:blank:]!]*'
    command=${rest:0:1}
    take 1
    case $command in
      '{') ;;
      s) take_pattern; take_replacement; take_matching '[[:blank:]gpiI0-9]*'; take_matching "w$to_end" || end_command ;;
      y) delimiter=${rest:0:1}; take 1; take_replacement; take_replacement; end_command ;;
      [}dDgGhHlnNpPqx=]) end_command ;;
      [aic])
        take_matching $'[[:blank:]]*\\\\[[:blank:]]*(\n|$)' || reject "command $command expects \\ followed by text"
        # The text may be in the next -e.
        [[ $rest ]] || return 1
        take_matching $'([^\\\n]|\\\\.)*'
        ;;
      [:bt])
        [[ ${rest%%$'\n'*} == *[\;}]* ]] || { take_matching "$to_end"; continue; }
        # A label runs to the end of the line.
        [[ $command == : ]] || reject 'undefined label'
        record silent "sed ${script:0:60}" 'is only a label in the sed of macOS' "$script"
        out+=unused rest=${rest#"${rest%%$'\n'*}"}
        ;;
      [#rw]) take_matching "$to_end" ;;
      *) reject "invalid command code $command" ;;
    esac
  done
}

read_options EHI:ae:f:i:lnru "$@"
options=() scripts=()
for at in "${!flags[@]}"; do
  value=${values[at]}
  case ${flags[at]} in
    [Er]) extended=1; options+=(-E) ;;
    H) enhanced=1 ;;
    n) options+=(-n) ;;
    e) scripts+=("$value") ;;
    f) options+=(-f "$value") has_file=1 ;;
    [iI])
      options+=("-i$value")
      [[ $value ]] || record minor "sed -i ''" 'edits in place only on macOS'
      [[ $value && " $* " != *i"$value "* && $value != .* ]] && swallowed=$value
      ;;
  esac
done
[[ $has_file || ${#scripts[@]} != 0 ]] || scripts=("${operands[@]:0:1}") operands=("${operands[@]:1}")
if [[ $swallowed ]]; then
  record error 'sed -i' 'takes the next argument for a suffix on macOS' "$swallowed"
  [[ $operands ]] || { echo "sed: 1: \"${scripts:0:20}\": invalid command code" >&2; exit 1; }
fi

for each in "${scripts[@]}"; do
  if [[ $is_text ]]; then out=$each is_text=; else compile "$each" || is_text=1; fi
  options+=(-e "$out")
done
run "${options[@]}" -- "${operands[@]}"
