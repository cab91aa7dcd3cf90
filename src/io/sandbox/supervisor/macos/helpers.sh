# What a rewritten script calls. Its first arguments are percent-encoded, and start with the file and the line.
decode() { local word=${2#:}; printf -v "$1" %b "${word//%/\\x}"; }
decode file "$1"
decode line "$2"
case $name in
  differs)
    decode status "$3"; decode construct "$4"; decode why "$5"; decode message "$6"
    record error "$construct" "$why"
    [[ $message ]] && printf '%s: line %s: %s\n' "${file:-bash}" "$line" "$message" >&2
    exit "$status"
    ;;
  unmodelled)
    decode construct "$3"
    record unmodelled "$construct" ''
    ;;
  regex)
    regex_of='`[[ =~ ]]`'
    [[ $3 == :part ]] && fragment=1
    extended=1
    translate "$4" || { record error "${4:0:60}" "is an invalid pattern on macOS: $invalid"; translated='('; }
    printf %s "$translated"
    ;;
esac
