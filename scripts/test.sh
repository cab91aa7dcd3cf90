#!/usr/bin/env bash
# Installs what the checks need, runs all that this machine can run, and says what it left out.
# Arguments go to Vitest. It must work in a Mac's bash 3.2.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/install.sh

# The sandbox, and what the sample hooks call in it.
SANDBOX_PACKAGES='bwrap=bubblewrap git jq python3 perl lsof pgrep=procps'
BROWSER_TESTS=test/report/html.system.test.ts
APPARMOR_LIMIT=kernel.apparmor_restrict_unprivileged_userns

find_browser() { command -v chromium || command -v chromium-browser || command -v google-chrome; }

install_packages() {
  local wanted=git
  [ "$(uname)" != Linux ] || wanted=$SANDBOX_PACKAGES
  # Ubuntu's package only installs a snap.
  find_browser >/dev/null || grep -qs ubuntu /etc/os-release || wanted="$wanted chromium"
  need_packages $wanted
}

# As hookproof starts it: with the options of bubblewrap 0.8, and never as root.
try_bubblewrap() {
  local as_user=
  [ "$(id -u)" != 0 ] || as_user='setpriv --reuid 65534 --regid 65534 --clear-groups'
  $as_user bwrap --unshare-all --unshare-user --disable-userns --ro-bind / / --proc /proc true
}

# Each why_no_* prints nothing if the thing works.
why_no_sandbox() {
  local missing error
  missing=$(missing_packages $SANDBOX_PACKAGES)
  if [ "$(uname)" != Linux ]; then
    echo 'They use bubblewrap, which runs only on Linux.'
  elif [ -n "$missing" ]; then
    echo "These packages are not installed: $missing."
  elif error=$(try_bubblewrap 2>&1); then
    return
  elif grep -qs 1 "/proc/sys/${APPARMOR_LIMIT/.//}"; then
    echo "AppArmor denies user namespaces to bubblewrap. To allow them for all programs until the next boot: sudo sysctl $APPARMOR_LIMIT=0"
  else
    echo "bubblewrap 0.8 or later must be able to start, but: $error"
  fi
}

why_no_browser() {
  local browser
  if ! browser=$(find_browser); then
    echo 'Neither chromium nor google-chrome is on the PATH.'
  elif [[ $browser == /snap/* ]] || grep -qsI /snap/bin/ "$browser"; then
    echo "$browser is a snap, which cannot read the tests' temporary files. Put another chromium before it on the PATH."
  fi
}

left_out=
leave_out() { left_out="$left_out  - $1"$'\n'"    $2"$'\n'; }

choose_tests() {
  local reason
  vitest_options=(--project unit)

  if has git; then
    vitest_options+=(--project system)
  else
    leave_out 'The system tests.' 'git is not installed.'
  fi

  reason=$(why_no_browser)
  if [ -n "$reason" ]; then
    vitest_options+=(--exclude "$BROWSER_TESTS")
    leave_out 'The tests of the HTML report in a browser.' "$reason"
  fi

  reason=$(why_no_sandbox)
  if [ -z "$reason" ]; then
    vitest_options+=(--project sandbox)
    export RECORDED_RUNS=verify
  else
    export RECORDED_RUNS=replay
    leave_out 'The sandbox tests, and the check that the recorded runs are still true.' "$reason"
  fi
}

finish() {
  rm -rf "$TEST_BUNDLE"
  [ -n "$left_out" ] || return 0
  printf '\nLeft out on this machine:\n%s' "$left_out" >&2
  if [ "${CI:-}" = true ]; then
    echo 'With CI=true, leaving tests out is a failure.' >&2
    exit 1
  fi
}

# What could not be installed is named at the end.
install_packages || true
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci
choose_tests

# The tests use this bundle too, some of them as another user.
TEST_BUNDLE=$(mktemp -d)
export TEST_BUNDLE
chmod 755 "$TEST_BUNDLE"
trap finish EXIT

npm run --silent lint
npm run --silent typecheck

npm run --silent bundle -- "$TEST_BUNDLE"
if ! diff -rq dist "$TEST_BUNDLE"; then
  echo 'dist/ is stale: run `npm run bundle` and commit the result.' >&2
  exit 1
fi

npx vitest run "${vitest_options[@]}" "$@"
