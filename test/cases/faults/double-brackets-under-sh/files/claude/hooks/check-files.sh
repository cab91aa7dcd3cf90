#!/usr/bin/env bash
# Keeps the file tools away from env files.

deny() {
  echo "Blocked: $1" >&2
  exit 2
}

command -v jq >/dev/null || deny "the project hooks need jq, please install it"
path=$(jq -r '.tool_input | .file_path // .notebook_path // .glob // .path // "" | ascii_downcase' 2>/dev/null) || deny "the hook input could not be read"

name=${path##*/}
if [[ $name == .env* && $name != .env[a-z]* && $name != *.example && $name != *.sample && $name != *.template && $name != *.dist ]]; then
  deny "$path holds secrets, use .env.example"
fi
exit 0
