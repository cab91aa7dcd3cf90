# The programs that differ in a few options. Each names its source among Apple's shell_cmds-329, text_cmds-199 and
# file_cmds-457.
case $name in
  base64) # bintrans/bintrans.c
    options=()
    while (($#)); do
      case $1 in
        -D | -d | --decode) options+=(-d) ;;
        -b | -w) options+=(-w "$2"); shift ;;
        -i) exec <"$2" || exit 1; shift ;;
        -o) exec >"$2" || exit 1; shift ;;
        -w* | --wrap=*) options+=("$1") ;;
        -*) unmodelled "base64 $1" ;;
        *) refuse 64 'base64 FILE' "invalid argument $1" ;;
      esac
      shift
    done
    run -w 0 "${options[@]}"
    ;;
  cut) # cut/cut.c
    read_options b:c:d:f:snw "$@"
    [[ ${flags[*]} == *w* ]] && unmodelled 'cut -w'
    ;;
  du) # du/du.c
    for arg; do [[ $arg =~ ^-[achkmsx]*b[achkmsx]*$ ]] && illegal -b 64; done
    ;;
  find) # find/main.c and find/option.c
    [[ $1 == -[EXdfsx] ]] && unmodelled "find $1"
    [[ $1 == -[a-z][a-z]* ]] && refuse 1 "find $1" "illegal option -- ${1:1:1}"
    for arg; do
      case $last:$arg in
        -exec:* | -execdir:*) break ;;
        *:-printf | *:-fprintf | *:-regextype | *:-xtype | *:-daystart) refuse 1 "find $arg" "$arg: unknown primary or operator" ;;
        -perm:+* | -[acmB]time:*[smhdw] | *:-B[a-z]* | *:-flags | -depth:[-+0-9]) unmodelled "find $last $arg" ;;
      esac
      last=$arg
    done
    ;;
  head) # head/head.c
    for arg; do
      [[ $last$arg =~ ^(-[nc]|--lines=|--bytes=)-[0-9] || $arg =~ ^-[nc]-[0-9] ]] && refuse 1 "head $last${last:+ }$arg" 'illegal line count'
      [[ $arg == -[nc] ]] && last=$arg || last=
    done
    ;;
  md5) # md5/md5.c
    read_options pqrs: "$@"
    sum() { local digest; digest=$("$root/bin/md5sum") && printf '%s\n' "${digest%% *}"; }
    for at in "${!flags[@]}"; do
      [[ ${flags[at]} == s && ${flags[*]} == *q* ]] && { printf %s "${values[at]}" | sum; exit; }
    done
    [[ ${flags[*]} == *[ps]* ]] && unmodelled "md5 $1"
    ((${#operands[@]})) || { sum; exit; }
    for each in "${operands[@]}"; do
      digest=$(sum <"$each") || exit 1
      case ${flags[*]} in *q*) echo "$digest" ;; *r*) echo "$digest $each" ;; *) echo "MD5 ($each) = $digest" ;; esac
    done
    exit
    ;;
  mktemp) # mktemp/mktemp.c: -t takes a prefix
    for arg; do [[ $arg == --suffix* ]] && illegal "$arg"; done
    [[ $# -gt 1 && ${@: -2:1} =~ ^-[dqu]*t$ && ${!#} != *XXX* ]] && run "${@:1:$#-1}" "${!#}.XXXXXXXXXX"
    ;;
  readlink) # stat/stat.c
    read_options fn "$@"
    ;;
  realpath) # realpath/realpath.c: the file must exist
    read_options q "$@"
    for each in "${operands[@]}"; do
      [[ -e $each || ! $each ]] || record error realpath 'fails on macOS for a file that does not exist yet'
    done
    run -e "${flags[@]/#/-}" -- "${operands[@]:-.}"
    ;;
  sysctl) # The usual stand-in for nproc.
    [[ $* =~ ^-n\ hw\.(ncpu|logicalcpu|physicalcpu|activecpu)$ ]] || unmodelled "sysctl $*"
    exec "$root/bin/getconf" _NPROCESSORS_ONLN
    ;;
  tail) # tail/tail.c
    if [[ $1 == -r ]]; then
      [[ $2 == -* ]] && unmodelled "tail -r $2"
      exec "$root/bin/sed" -n '1!G;h;$p' "${@:2}"
    fi
    ;;
  uname) # uname/uname.c
    read_options amnoprsv "$@"
    declare -A facts=([s]=Darwin [o]=Darwin [n]=sandbox [r]=25.0.0 [v]='Darwin Kernel Version 25.0.0' [m]=$HOSTTYPE [p]=$HOSTTYPE)
    asked=${flags[*]:-s} answer=()
    for fact in s n r v m o p; do [[ ${asked/a/snrvm} == *$fact* ]] && answer+=("${facts[$fact]}"); done
    echo "${answer[*]}"
    exit
    ;;
  wc) # wc/wc.c: each count is padded to eight columns
    if [[ $# == 1 && $1 == -[lwcm] ]]; then
      record minor "wc $1" 'pads its count with spaces on macOS'
      printf ' %7d\n' "$("$root/bin/wc" "$1")"
      exit
    fi
    ;;
  xargs) # xargs/xargs.c: with no input it runs nothing
    for ((at = 1; at <= $#; at++)); do
      case ${!at} in
        -[adi]* | -[0r]d* | --delimiter* | --arg-file* | --replace*) illegal "${!at:0:2}" ;;
        -[JRS]*) unmodelled "xargs ${!at}" ;;
        -[EILnPs]) ((at++)) ;;
        -*) ;;
        *) break ;;
      esac
    done
    run -r "$@"
    ;;
  bash | sh)
    [[ $1 == --version ]] && { echo 'GNU bash, version 3.2.57(1)-release (x86_64-apple-darwin25)'; exit; }
    [[ $name == sh ]] && export APPLE_SH=1
    become /bin/bash /bin/bash "$@"
    ;;
esac
run "$@"
