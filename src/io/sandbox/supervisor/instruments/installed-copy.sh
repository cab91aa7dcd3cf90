#!/bin/sh
# Stands in for a runner that downloads its tool, such as uvx: it starts the installed copy, if there is one.
job=/var/tmp/.hookproof/job
runner=${0##*/}

start_installed_copy() {
  case "$runner $1 $2" in
    npx\ * | bunx\ * | pnpx\ * | uvx\ *) ;;
    'bun x '* | 'pnpm dlx '* | 'yarn dlx '* | 'pipx run '*) shift ;;
    'uv tool run') shift 2 ;;
    *) return ;;
  esac
  package=
  while :; do
    case $1 in
      -y | --yes | -q | --quiet | -s | --silent | --bun | --) shift ;;
      --from | --package | --spec) [ $# -gt 2 ] || return; package=$2; shift 2 ;;
      --from=* | --package=* | --spec=*) package=${1#*=}; shift ;;
      '' | -*) return ;;
      *) break ;;
    esac
  done
  program=${1%%==*}
  case $program in ?*@*) program=${program%@*} ;; esac
  program=${program##*/}
  version=${package:-$1}
  shift

  case $runner in uv* | pipx) bin=.venv/bin ;; *) bin=node_modules/.bin ;; esac
  folder=$PWD
  until [ -z "$folder" ] || [ -x "$folder/$bin/$program" ]; do folder=${folder%/*}; done
  copy=$(PATH=$folder/$bin:$PATH command -v "$program")
  case $copy in '' | [!/]* | "$job"/*) return ;; esac
  case $version in
    ?*[@=][0-9]*) "$copy" --version 2>&1 </dev/null | grep -qwF -e "${version##*[@=]}" || return ;;
  esac
  printf 'package:%s\treplaced\n' "$program" >>"$job/log"
  PATH=$folder/$bin:$PATH exec "$copy" "$@"
}

start_installed_copy "$@"
read -r real <"$job/runners/$runner"
exec "$real" "$@"
