# Bash loads this at start-up, and then looks like the bash 3.2 of a Mac as far as it can without a rewritten script.
OSTYPE=darwin25
MACHTYPE=$HOSTTYPE-apple-darwin25
BASH_VERSION='3.2.57(1)-release'
APPLE_VERSINFO=(3 2 57 1 release "$MACHTYPE")
unset BASHPID EPOCHREALTIME EPOCHSECONDS SRANDOM
enable -n mapfile readarray
shopt -u patsub_replacement 2>/dev/null || :

# For rewritten scripts: see expansions.ts and builtins.ts.
declare -A APPLE_FLAGS=([-e]=1)
__macos_aborted() { [[ $- == *e* && (${APPLE_BAD+1} || ($- == *u* && ${APPLE_EMPTY+1})) ]]; }
__macos_status() {
  local status=$?
  __macos_aborted || return "$status"
}

# KIND CONSTRUCT WHY, at the place from which the caller was called.
__macos_record() {
  printf '%s\t%s\t%s\t%s\t%s\n' "$1" "${BASH_SOURCE[2]-}" "${BASH_LINENO[1]-}" "$2" "$3" >>/var/tmp/.hookproof/macos/log
}

command_not_found_handle() {
  if [[ $1 == mapfile || $1 == readarray ]]; then
    __macos_record error "$1" 'is not in bash 3.2'
    # A script that was not rewritten sees the real version.
    if /var/tmp/.hookproof/macos/bin/grep -qs 'BASH_VERSINF[O]' /dev/null "${BASH_SOURCE[@]}"; then
      __macos_record unmodelled "$1" ''
    fi
  elif [[ -L /var/tmp/.hookproof/macos/shims/$1 ]]; then
    __macos_record error "$1" 'is not installed on macOS'
  fi
  printf '%s: line %s: %s: command not found\n' "${BASH_SOURCE[1]-bash}" "${BASH_LINENO[0]}" "$1" >&2
  return 127
}

# /bin/sh is this bash in POSIX mode, where echo takes no options and reads escapes (bash-140, builtins/echo.c).
# The POSIX mode of a later bash ends a script on more errors, so only its other effects are switched on.
if [[ ${APPLE_SH-} ]]; then
  unset APPLE_SH
  shopt -s expand_aliases inherit_errexit
  echo() {
    local IFS=' '
    [[ ${1-} != -n ]] || __macos_record silent 'echo -n' 'prints `-n` in the sh of macOS'
    printf '%b\n' "$*"
  }
fi

[[ ! ${APPLE_BASH_ENV-} ]] || . "$APPLE_BASH_ENV"
