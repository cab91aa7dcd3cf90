#!/bin/bash -p
# Starts each program of the model. With -p, bash reads no BASH_ENV and takes no functions from the hook.
# The hook's own lower-case variables are put aside, since these scripts use such names.
mapfile -d '' __kept </proc/$$/environ
for __at in "${!__kept[@]}"; do
  if [[ ${__kept[__at]%%=*} == [[:lower:]]*([[:word:]]) ]]; then unset "${__kept[__at]%%=*}"; else unset '__kept[__at]'; fi
done

root=/var/tmp/.hookproof/macos
name=${0##*/}
file= line=

# KIND CONSTRUCT WHY [HINT]
record() {
  local entry=$1$'\t'$file$'\t'$line$'\t'$2$'\t'$3$'\t'${4:0:200}
  printf '%s\n' "${entry//$'\n'/ }" >>"$root/log"
}

# STATUS CONSTRUCT MESSAGE [HINT]
refuse() {
  record error "$2" "is an error in the $name of macOS" "$4"
  printf '%s: %s\n' "$name" "$3" >&2
  exit "$1"
}

# OPTION [STATUS]
illegal() { refuse "${2:-1}" "$name ${1%%=*}" "illegal option -- ${1#-}"; }

# A Mac would do something that the model cannot, so the run proves nothing.
unmodelled() {
  record unmodelled "$1" ''
  exit 1
}

# NAME PROGRAM ARGUMENT...
become() {
  if ((${#__kept[@]})); then unset "${__kept[@]%%=*}"; export "${__kept[@]}"; fi
  exec -a "$@"
}

run() { become "$name" "$root/bin/$name" "$@"; }

# Reads options as getopt(3) does on BSD, up to the first operand. Sets `flags`, `values` and `operands`.
read_options() {
  local known=$1 flag OPTARG OPTIND=1
  shift
  flags=() values=()
  while [[ ${!OPTIND} == --?* ]] && illegal "${!OPTIND}"; getopts ":$known" flag; do
    [[ $flag == [?:] ]] && illegal "-$OPTARG"
    flags+=("$flag") values+=("$OPTARG")
  done
  operands=("${@:OPTIND}")
}
