# shell_cmds-329, date/date.c: no -d and no long options, but -j, -f, -v and a number for -r. It has %N, with no width.
args=() options=() moment= shifts=
for arg; do
  case $arg in -I*) options+=("$arg") ;; -uI*) options+=("$arg") ;; *) args+=("$arg") ;; esac
done
read_options f:jnRr:uv:z: "${args[@]}"
declare -A units=([y]=years [m]=months [w]=weeks [d]=days [H]=hours [M]=minutes [S]=seconds)
for at in "${!flags[@]}"; do
  value=${values[at]}
  case ${flags[at]} in
    [uR]) options+=("-${flags[at]}") ;;
    f) input_format=$value ;;
    r) if [[ $value =~ ^[0-9]+$ ]]; then moment=@$value; else moment=@$("$root/bin/stat" -c %Y -- "$value") || exit 1; fi ;;
    v) [[ $value =~ ^([-+][0-9]+)([ymwdHMS])$ ]] || unmodelled "date -v$value"; shifts+=" ${BASH_REMATCH[1]} ${units[${BASH_REMATCH[2]}]}" ;;
    z) unmodelled 'date -z' ;;
  esac
done

for operand in "${operands[@]}"; do
  if [[ $operand == +* ]]; then
    if [[ $operand =~ ^(.*)%([0-9]N.*) ]]; then
      record silent "date %${BASH_REMATCH[2]:0:2}" "prints \`${BASH_REMATCH[2]:0:2}\` on macOS" "$operand"
      operand=${BASH_REMATCH[1]}${BASH_REMATCH[2]}
    fi
    options+=("$operand")
  elif [[ $operand == -* ]]; then
    refuse 1 "date ${operand%%=*}" 'illegal time format'
  elif [[ $input_format == %s ]]; then
    moment=@$operand
  elif [[ $input_format =~ ^(%Y-%m-%d|%F)([T\ ](%H:%M:%S|%T)(Z|%z)?)?$ ]]; then
    # A Z in the format is a plain letter, and what follows the format is ignored.
    [[ $input_format == *%z ]] && moment=$operand || moment=${operand:0:19}
    [[ $moment ]] || exit 1
  else
    unmodelled "date -f $input_format"
  fi
done
[[ $moment && $shifts ]] && { moment=$("$root/bin/date" -R -d "$moment") || exit 1; }
[[ $moment || $shifts ]] && options+=(-d "$moment$shifts") && record minor 'date -j' 'is the form of macOS'
run "${options[@]}"
