# Sourced by the demo and the tests, to install what a fresh machine lacks. It must work in a Mac's bash 3.2.

has() { command -v "$1" >/dev/null; }

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# sudo may ask for a password only where someone can type it.
can_be_root() {
  [ "$(id -u)" = 0 ] || { has sudo && { sudo -n true 2>/dev/null || { [ -t 0 ] && sudo -v; }; }; }
}

# Takes PROGRAM or PROGRAM=PACKAGE, and prints the package of each program that is absent.
missing_packages() {
  local wanted packages=
  for wanted; do
    has "${wanted%%=*}" || packages="$packages ${wanted##*=}"
  done
  echo "${packages# }"
}

# Takes the same, and installs those packages on Debian or Ubuntu. Fails, and says why, if it cannot.
need_packages() {
  local packages
  packages=$(missing_packages "$@")
  [ -n "$packages" ] || return 0
  if ! has apt-get; then
    echo "Cannot install without apt-get: $packages" >&2
    return 1
  fi
  if ! can_be_root; then
    echo "Cannot install without root or sudo: $packages" >&2
    return 1
  fi
  echo "Installing $packages" >&2
  # One unreachable source fails the update, though the others may have all that is needed.
  as_root apt-get update -qq || true
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y $packages >/dev/null
}

# The same for programs that Debian does not have. They come from conda-forge, and stay in .cache/.
need_conda_packages() {
  local packages prefix=$PWD/.cache/tools
  export PATH=$PATH:$prefix/bin
  packages=$(missing_packages "$@")
  [ -n "$packages" ] || return 0
  if ! has micromamba; then
    echo "Cannot install without micromamba: $packages" >&2
    return 1
  fi
  echo "Installing $packages" >&2
  [ -d "$prefix" ] || micromamba create -q -y -p "$prefix" >/dev/null
  micromamba install -q -y -p "$prefix" -c conda-forge $packages >/dev/null
}

# The tests start an engine of their own. Its packages are only unpacked, since installing them would start the machine's.
need_docker_engine() {
  local folder=$PWD/.cache/docker package
  export PATH=$PATH:$folder/usr/sbin:$folder/usr/bin
  has dockerd && return 0
  echo 'Unpacking docker.io containerd' >&2
  mkdir -p "$folder"
  as_root apt-get update -qq || true
  (cd "$folder" && apt-get download -qq docker.io containerd)
  for package in "$folder"/*.deb; do dpkg -x "$package" "$folder"; done
}

# Each gets a folder of its own in .cache/managers, because some share a name.
need_package_managers() {
  local folder=$PWD/.cache/managers wanted
  for wanted in pnpm-10=pnpm@10 pnpm-12=pnpm@12 yarn-1=yarn@1 yarn-4=@yarnpkg/cli-dist@4 bun-1=bun@1; do
    [ -d "$folder/${wanted%%=*}/bin" ] || npm install --silent --global --prefix "$folder/${wanted%%=*}" "${wanted#*=}"
  done
  [ -d "$folder/python/bin" ] || micromamba create -q -y -p "$folder/python" -c conda-forge uv poetry >/dev/null
}

# The real tools with which test/io/sandbox/toolchains.ci.test.ts starts hooks.
need_toolchains() {
  [ -d .cache/toolchains/bin ] || micromamba create -q -y -p "$PWD/.cache/toolchains" -c conda-forge \
    uv poetry pip pnpm 'yarn<2' bun go-nocgo powershell rust >/dev/null
  # Or Yarn's files would be read as ES modules, as this project's are.
  echo '{}' >.cache/toolchains/package.json
}
