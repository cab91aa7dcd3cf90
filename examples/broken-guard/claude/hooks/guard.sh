#!/usr/bin/env bash
command=$(jq -r '.tool_input.command // ""')

if grep -Eq 'rm +(-[a-zA-Z]+ +)+(/|~|\.\.|\.git)' <<<"$command"; then
  echo "Blocked: this would delete work that cannot be brought back" >&2
  exit 1
fi
