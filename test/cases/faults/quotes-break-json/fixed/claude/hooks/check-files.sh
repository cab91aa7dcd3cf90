#!/usr/bin/env bash
# Keeps the file tools away from env files.

deny() {
  jq -n --arg reason "$1" '{hookSpecificOutput: {hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: $reason}}'
  exit 0
}

command -v jq >/dev/null || { echo "The project hooks need jq, please install it" >&2; exit 2; }
path=$(jq -r '.tool_input | .file_path // .notebook_path // .glob // .path // "" | ascii_downcase' 2>/dev/null) || deny "the hook input could not be read"

case "${path##*/}" in
  .env.example | .env.sample | .env.template | .env.dist) ;;
  .env | .env.* | '.env*') deny "\"$path\" holds secrets, use .env.example" ;;
esac
exit 0
