#!/usr/bin/env bash
# Sends Claude back to the task list before it finishes.
grep -Eq '"stop_hook_active": ?true' && exit 0

open=$(grep -c '^- \[ \]' "$CLAUDE_PROJECT_DIR/TASKS.md" 2>/dev/null)
if [ "${open:-0}" -gt 0 ]; then
  echo "TASKS.md has $open open item(s). Finish them or say why you cannot." >&2
  exit 2
fi
exit 0
