#!/bin/sh
# Stands in for a program, and records where its output goes. It does nothing where it is only sourced.
if [ "$0" -ef /var/tmp/.hookproof/job/stand-in ]; then
  job=/var/tmp/.hookproof/job
  file=${STANDS_FOR:-$0}
  name=${file##*/}
  unset STANDS_FOR
  record() { printf '%s\t%s\n' "$file" "$1" >>"$job/log"; }

  equivalent=$name
  [ -f "$job/equivalents/$name" ] && read -r equivalent <"$job/equivalents/$name"
  # A notifier is silent only while it is not asked for an id or for the user's choice.
  case "$equivalent $* " in
    true*' -'[pA]' '* | true*' --print-id '* | true*' --action'* | true*' -actions '* | true*'display dialog'* | true*'display alert'*) equivalent= ;;
  esac
  case $(command -v "$equivalent") in
    '' | "$job"/* | "$file") ;;
    *) record replaced && exec "$equivalent" "$@" ;;
  esac

  # A hook leads its own session, and its standard streams are sockets.
  read -r _ _ _ _ _ hook _ </proc/$$/stat
  output=/proc/$$/fd/1
  goes_to() { [ -S "$output" ] && [ "$output" -ef "/proc/$hook/fd/$1" ]; }
  if [ "$output" -ef /dev/null ] || goes_to 2; then
    use=discarded
  elif goes_to 1; then
    use=printed
  else
    use=read
  fi
  case " $* " in *[oO]" /dev/null "*) [ $use = printed ] && use=discarded ;; esac
  record $use

  # Unread input would end the program before it in a pipeline.
  [ -p /proc/$$/fd/0 ] && cat >/dev/null
  [ $use = read ] && cat "$job/reply"
  read -r status <"$job/status"
  exit "$status"
fi
