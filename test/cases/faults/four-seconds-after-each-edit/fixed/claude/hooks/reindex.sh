#!/bin/sh
# Refreshes the file list that the editor's quick-open reads.
cat >/dev/null
cd "$CLAUDE_PROJECT_DIR" || exit 0
git ls-files -co --exclude-standard >.git/file-index
exit 0
