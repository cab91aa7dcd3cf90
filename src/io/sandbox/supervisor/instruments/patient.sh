#!/bin/sh
# Stands in for `timeout`: it records the limit, and runs the command with none.
while :; do
  case $1 in
    -s | -k | --signal | --kill-after) shift 2 ;;
    -*) shift ;;
    *) break ;;
  esac
done
case $1 in *[mhd]) ;; *) printf 'limit\t%s\n' "${1%s}" >>/var/tmp/.hookproof/job/log ;; esac
shift
exec "$@"
