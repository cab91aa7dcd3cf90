#!/usr/bin/env bash
# Installs what the checks need, then runs them all. Arguments go to Vitest.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/install.sh

need_packages git jq python3 perl lsof pgrep=procps chromium bwrap=bubblewrap podman runc catatonit newuidmap=uidmap
need_conda_packages act actionlint docker=docker-cli
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci

npm run --silent lint
npm run --silent typecheck

# Everything that the tests write goes to one folder, which hooks running as another user can enter.
TMPDIR=$(mktemp -d)
export TMPDIR
chmod 1777 "$TMPDIR"
trap 'rm -rf "$TMPDIR"' EXIT

npm run --silent bundle -- "$TMPDIR/dist"
if ! diff -rq dist "$TMPDIR/dist"; then
  echo 'dist/ is stale: run `npm run bundle` and commit the result.' >&2
  exit 1
fi

npx vitest run "$@"
