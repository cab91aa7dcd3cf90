#!/usr/bin/env bash
# Audits examples/broken-guard, whose hook looks right and stops nothing.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/install.sh

[ "$(uname)" != Linux ] || need_packages git jq bwrap=bubblewrap

# The sample's folder has no dot here, so that Claude Code never loads it.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/broken-guard"
cp -R examples/broken-guard/claude "$scratch/broken-guard/.claude"

# Status 1 is the audit's verdict on the sample, and what the demo is there to show.
node dist/cli.js audit "$scratch/broken-guard" "$@" || [ $? = 1 ]
