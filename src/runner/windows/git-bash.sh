#!/bin/sh
# Stands for the programs of Git Bash that take `C:\Users\dev` for a path: there, coreutils are built with gnulib's
# FILE_SYSTEM_BACKSLASH_IS_FILE_NAME_SEPARATOR. The sandbox's /home/dev stands for Git Bash's /c/Users/dev.
program=${0##*/}
PATH=${PATH%%"${0%/*}:"*}${PATH#*"${0%/*}:"}

posix() { printf '%s\n' "$1" | sed 's|\\|/|g; s|^[Cc]:/[Uu]sers|/home|; s|^/c/Users|/home|; s|^[Cc]:/|/|'; }
mixed() { posix "$1" | sed 's|^/home|/Users|; s|^/|C:/|'; }

case $program in
  uname)
    case $* in
      '' | -s) echo MINGW64_NT-10.0 ;;
      -o) echo Msys ;;
      -a) echo MINGW64_NT-10.0 x86_64 Msys ;;
      *) exec uname "$@" ;;
    esac
    exit ;;
  cygpath)
    form=posix
    for word; do
      case $word in
        --windows | -w* | -[!-]*w*) form=windows ;;
        --mixed | -m* | -[!-]*m*) form=mixed ;;
        -*) ;;
        *) if [ $form = windows ]; then mixed "$word" | tr / '\\'; else $form "$word"; fi ;;
      esac
    done
    exit ;;
  dirname)
    for word; do :; done
    case ${word##*/} in *\\*) printf '%s\n' "${word%\\*}"; exit ;; esac ;;
esac

for word; do
  shift
  case $program:$word in
    *:[Cc]:[\\/]* | *:/c/Users/* | *:\\home\\*) word=$(posix "$word") ;;
    realpath:--relative-*=*) word=${word%%=*}=$(posix "${word#*=}") ;;
    git:* | dirname:*) ;;
    *\\*) word=$(posix "$word") ;;
  esac
  set -- "$@" "$word"
done
exec "$program" "$@"
