#!/usr/bin/env bash
# Strips trailing blanks from edited source files once the edits have settled.
file=$(jq -r '.tool_input.file_path // ""' 2>/dev/null)
case "$file" in
  *.js | *.ts)
    sleep 4
    [ -f "$file" ] && sed -i.bak 's/[[:blank:]]*$//' "$file" && rm "$file.bak"
    ;;
esac
exit 0
