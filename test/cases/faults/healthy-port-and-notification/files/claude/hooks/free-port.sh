#!/usr/bin/env bash
# Stops the previous dev server so that the next one gets port 3000.
pidfile="$CLAUDE_PROJECT_DIR/.dev-server.pid"
cmd=$(jq -r '.tool_input.command // ""' 2>/dev/null)
if [[ $cmd == "npm start"* || $cmd == "npm run dev"* ]] && [ -s "$pidfile" ]; then
  kill "$(<"$pidfile")" 2>/dev/null
  : >"$pidfile"
fi
exit 0
