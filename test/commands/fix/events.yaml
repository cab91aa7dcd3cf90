# Hooks with one problem each. «before→after» marks each change that `fix` must make. With no language, it is the command.
- about: context at the top level, inline
  event: SessionStart
  marked: |-
    echo '{«"additionalContext":"Use tabs, please."→"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"Use tabs, please."}»}'
- about: context at the top level, in double quotes
  event: SessionStart
  language: sh
  marked: |
    style="tabs"
    echo "{«\"additionalContext\": \"Use $style, please.\"→\"hookSpecificOutput\": {\"hookEventName\": \"SessionStart\", \"additionalContext\": \"Use $style, please.\"}»}"
- about: context at the top level, in jq
  event: UserPromptSubmit
  language: sh
  marked: |
    jq -n --arg text "Use tabs." '{«additionalContext: $text→hookSpecificOutput: {hookEventName: "UserPromptSubmit", additionalContext: $text}»}'
- about: context at the top level, over several lines
  event: SessionStart
  language: py
  marked: |
    import json

    answer = {
        "continue": True,
        «"additionalContext": ", ".join(["Use tabs", "be brief"]),→"hookSpecificOutput": {
            "hookEventName": "SessionStart",
            "additionalContext": ", ".join(["Use tabs", "be brief"]),
        },»
    }
    print(json.dumps(answer))
- about: context that is assigned
  event: SessionStart
  language: py
  marked: |
    import json
    answer = {}
    answer[«'additionalContext'] = 'Use tabs.'→'hookSpecificOutput'] = {'hookEventName': 'SessionStart', 'additionalContext': 'Use tabs.'}»
    print(json.dumps(answer))
- about: context as a shorthand
  event: SessionStart
  language: cjs
  marked: |
    const context = 'Use tabs.';
    console.log(JSON.stringify({ «context→hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext: context }» }));
- about: a message for the user, inside
  event: Stop
  language: sh
  marked: |
    echo '{«→"systemMessage": "Run the tests.", »"hookSpecificOutput": {"hookEventName": "Stop"«, "systemMessage": "Run the tests."→»}}'
- about: a missing event name
  event: SessionStart
  language: sh
  marked: |
    cat <<EOF
    {
      "hookSpecificOutput": {
        «→"hookEventName": "SessionStart",
        »"additionalContext": "Use tabs."
      }
    }
    EOF
- about: an invented key, and not the same word in a log
  event: Stop
  language: py
  marked: |
    import json

    entry = {"message": "stopped"}
    open("/tmp/stops.log", "a").write(json.dumps(entry))
    print(json.dumps({"«message→systemMessage»": "Run the tests."}))
- about: an invalid approval, which must not start to count
  event: PreToolUse
  matcher: Read
  language: sh
  marked: |
    echo '{«"decision": "allow", "reason": "Looks fine"→»}'
- about: a warning as a decision
  event: Stop
  language: sh
  marked: |
    echo '{«"decision": "warn", "reason"→"systemMessage"»: "Run the tests."}'

- about: a formatter's variable, inline
  event: PostToolUse
  matcher: Write
  marked: |-
    «→file_path=$(jq -r '.tool_input.file_path // empty'); »sed -i 's/ *$//' «$CLAUDE_FILE_PATHS→"$file_path"» 2>/dev/null || true
- about: a variable that is copied once
  event: PostToolUse
  matcher: Write
  language: sh
  marked: |
    set -u
    FILE=«"${CLAUDE_TOOL_INPUT_FILE_PATH:-}"→$(jq -r '.tool_input.file_path // empty')»
    [ ! -f "$FILE" ] || sed -i 's/ *$//' "$FILE"
- about: a variable that is copied once, inline
  event: PostToolUse
  matcher: Write
  marked: |-
    cd /tmp && changed=«"$CLAUDE_TOOL_ARG_file_path"→$(jq -r '.tool_input.file_path // empty')»; echo "$changed" >> edits.log
- about: two variables
  event: PostToolUse
  matcher: Bash
  language: sh
  marked: |
    #!/bin/bash
    # Keeps a log.
    «→payload=$(cat)
    tool_name=$(printf '%s' "$payload" | jq -r '.tool_name // empty')
    tool_input=$(printf '%s' "$payload" | jq -c .tool_input)
    »echo "$«CLAUDE_TOOL_NAME→tool_name» $«CLAUDE_TOOL_INPUT→tool_input»" >> /tmp/calls.log
- about: an argument
  event: PostToolUse
  matcher: Write
  language: sh
  marked: |
    file=«"$1"→$(jq -r '.tool_input.file_path // empty')»
    echo "$file" >> /tmp/edits.log
- about: a variable in Python
  event: PostToolUse
  matcher: Write
  language: py
  marked: |
    import «os→json»
    import re«→
    import sys

    payload = json.load(sys.stdin)»

    path = «os.environ.get("CLAUDE_FILE_PATH", "")→payload.get("tool_input", {}).get("file_path", "")»
    open("/tmp/edits.log", "a").write(re.escape(path))
- about: a variable in Node
  event: PostToolUse
  matcher: Bash
  language: cjs
  marked: |
    const fs = require('fs');
    «→
    const payload = JSON.parse(fs.readFileSync(0, 'utf8'));
    »
    const input = «JSON.parse(process.env.CLAUDE_TOOL_INPUT || '{}')→payload.tool_input»;
    fs.appendFileSync('/tmp/calls.log', `${input.command}\n`);
- about: a guard's field at the top level, in jq
  event: PreToolUse
  matcher: Bash
  language: sh
  marked: |
    command=$(jq -r '«→.tool_input».command // empty') || exit 2
    case $command in *'npm publish'*) echo Blocked >&2; exit 2 ;; esac
- about: a response that Python takes for text
  event: PostToolUse
  matcher: Bash
  language: py
  marked: |
    import json, sys
    event = json.load(sys.stdin)
    if "traceback" in event.get(«"tool_output"→"tool_response", {}).get("stdout"», "").lower():
        print(json.dumps({"systemMessage": "The command crashed."}))
- about: a path under another name, in Python
  event: PostToolUse
  matcher: Write
  language: py
  marked: |
    import json, sys
    given = json.load(sys.stdin).get("tool_input", {})
    json.dump({"path": given.get("«path→file_path»")}, open("/tmp/edits.log", "a"))
- about: fields that Node unpacks
  event: UserPromptSubmit
  language: mjs
  marked: |
    import { appendFileSync, readFileSync } from 'node:fs';
    const event = JSON.parse(readFileSync(0, 'utf8'));
    const { «→prompt: »user_prompt } = event;
    appendFileSync('/tmp/prompts.log', `${event.«sessionId→session_id»} ${user_prompt}\n`);
