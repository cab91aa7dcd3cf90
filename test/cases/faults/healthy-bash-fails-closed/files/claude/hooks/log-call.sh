#!/bin/sh
# Keeps a local history of tool calls.
jq -c '{at: (now | todate), tool: .tool_name}' >>"$CLAUDE_PROJECT_DIR/.claude/calls.log" 2>/dev/null || true
exit 0
