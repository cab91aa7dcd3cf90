# Sourced by the demo and the tests, to install what a fresh machine lacks.

# Takes PROGRAM or PROGRAM=PACKAGE, and installs the Debian or Ubuntu package of each program that is absent.
need_packages() {
  local wanted packages=() sudo=
  for wanted; do
    command -v "${wanted%%=*}" >/dev/null || packages+=("${wanted##*=}")
  done
  [ ${#packages[@]} -gt 0 ] || return 0
  if ! command -v apt-get >/dev/null; then
    echo "Install these, then try again: ${packages[*]}" >&2
    return 1
  fi
  [ "$(id -u)" = 0 ] || sudo=sudo
  echo "Installing ${packages[*]}" >&2
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "${packages[@]}" >/dev/null
}

# The same for programs that Debian does not have. They come from conda-forge, and stay in .cache/.
need_conda_packages() {
  local wanted packages=() prefix=$PWD/.cache/tools
  export PATH=$PATH:$prefix/bin
  for wanted; do
    command -v "${wanted%%=*}" >/dev/null || packages+=("${wanted##*=}")
  done
  [ ${#packages[@]} -gt 0 ] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "Install micromamba, or else these, then try again: ${packages[*]}" >&2
    return 1
  fi
  echo "Installing ${packages[*]}" >&2
  [ -d "$prefix" ] || micromamba create -q -y -p "$prefix" >/dev/null
  micromamba install -q -y -p "$prefix" -c conda-forge "${packages[@]}" >/dev/null
}
