"""House style: no em dashes in Markdown."""
import json
import sys

try:
    change = json.loads(sys.stdin.buffer.read()).get("tool_input") or {}
except (ValueError, AttributeError):
    sys.exit(0)

text = change.get("content") or change.get("new_string") or ""
if change.get("file_path", "").endswith(".md") and "\u2014" in text:
    print("The text has an em dash. Use a comma or a colon.", file=sys.stderr)
    sys.exit(2)
