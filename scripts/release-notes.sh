#!/usr/bin/env bash
# Prints the changelog's entry for a release. Fails unless the tag, package.json and the changelog agree.
set -euo pipefail
tag=${1:?Usage: scripts/release-notes.sh TAG}

fail() {
  echo "$1" >&2
  exit 1
}

version=$(node --print "require('./package.json').version")
[ "$tag" = "v$version" ] || fail "The tag is $tag, but package.json has the version $version."

heading=$(awk '/^## / { print $2; exit }' CHANGELOG.md)
[ "$heading" = "$version" ] || fail "The tag is $tag, but CHANGELOG.md starts with the entry for $heading."

notes=$(awk '/^## / { entry++; next } entry == 1' CHANGELOG.md)
[ -n "$notes" ] || fail "The entry for $version in CHANGELOG.md is empty."
echo "$notes"
