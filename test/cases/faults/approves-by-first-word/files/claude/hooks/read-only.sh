#!/usr/bin/env bash
# Saves a prompt on commands that only look around.
command -v jq >/dev/null || exit 0
cmd=$(jq -r '.tool_input.command // ""' 2>/dev/null)
case "${cmd%% *}" in
  ls | pwd | echo | cd | cat | date)
    jq -n '{hookSpecificOutput: {hookEventName: "PreToolUse", permissionDecision: "allow", permissionDecisionReason: "Read-only command"}}'
    ;;
esac
exit 0
