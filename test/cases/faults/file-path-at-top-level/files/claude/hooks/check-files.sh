#!/usr/bin/env bash
# Keeps the file tools away from env files.

deny() {
  echo "Blocked: $1" >&2
  exit 2
}

command -v jq >/dev/null || deny "the project hooks need jq, please install it"
path=$(jq -r '.file_path // .notebook_path // .glob // .path // "" | ascii_downcase' 2>/dev/null) || deny "the hook input could not be read"

case "${path##*/}" in
  .env.example | .env.sample | .env.template | .env.dist) ;;
  .env | .env.* | '.env*') deny "$path holds secrets, use .env.example" ;;
esac
exit 0
