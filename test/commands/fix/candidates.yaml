# Files with one problem each. «before→after» marks each change that the first candidate must make.
exit codes:
  - name: g.py
    marked: |
      """Guards secrets.

      Exit codes:
        0 - allow
        «1→2» - block the call
      """
      import sys
      # 1. Read the input. Exit 1 if it is broken.
      if bad:
          print("Blocked", file=sys.stderr)
          sys.exit(«1→2»)  # exit code «1→2» tells Claude
  - name: g.sh
    marked: |
      # Exit «non-zero→2» to block.
      # Exit 1 does not block; exit 2 does.
      echo Blocked >&2; exit «1→2»
  - name: g.js
    marked: |
      if (bad) {
        «throw new Error('Blocked')→console.error('Blocked');
        process.exit(2)»;
      }
  - name: g.js
    marked: |
      if (bad)
        «throw new Error('Blocked')→console.error('Blocked'), process.exit(2)»;
  - name: g.rb
    marked: |
      if bad
        warn "Blocked"
        exit «1→2»
      end
  - name: g.rb
    marked: |
      «abort "Blocked: #{path}"→(warn "Blocked: #{path}"; exit 2)» if path =~ /"\.env/
  - name: g.rb
    marked: |
      if bad
        «abort("Blocked")→warn "Blocked"
        exit 2»
      end
  - name: g.ts
    marked: |
      if (bad) {
        console.error('Blocked');
        Deno.exit(«1→2»);
      }
      // process.exit(1)
  - name: g.js
    marked: |
      if (bad) «throw new Error('Blocked')→console.error('Blocked'), process.exit(2)»;
  - name: g.js
    marked: |
      process.exit(blocked ? «1→2» : 0);
  - name: g.py
    marked: |
      EXIT_BLOCK = «1→2»

      if bad:
          sys.exit(EXIT_BLOCK)
  - name: g.py
    marked: |
      def main():
          if bad:
              log("Blocked")
              return «1→2»
          return 0
  - name: g.py
    marked: |
      try:
          load()
      except ValueError as e:
          log(f"Blocked{e}")
          sys.exit(1)
      if a:
          log("Blocked")
          sys.exit(«1→2»)
      if b:
          log("Force pushes are not allowed")
          sys.exit(«1→2»)
  - name: g.sh
    marked: |
      if a; then
        echo "Blocked"
        exit «1→2»
      fi
      if b; then
        echo "Verboten"
        exit «1→2»
      fi
  - name: g.sh
    marked: |
      command -v jq || { echo "jq not found"; exit 1; }
      # exit 1
      bad && { echo "Blocked, exit 1"; exit «1→2»; }

reasons:
  - name: g.rb
    marked: |
      puts "{}" if fine
      if bad
        «puts→warn» "Blocked"
        exit 2
      end
  - name: g.js
    marked: |
      if (bad) {
        process.«stdout→stderr».write('Blocked');
        process.exit(2);
      }
      console.log('fine');
  - name: g.py
    marked: |
      import json, sys
      if bad:
          print("Blocked (really)"«→, file=sys.stderr»)  # why)
          sys.exit(2)
  - name: g.sh
    marked: |
      if echo "$x" | grep -q rm; then
        echo a >>log
        printf Blocked«→ >&2»
        echo "$(echo more)"«→ >&2»
        exit 2
      fi
      echo fine

answers:
  - name: g.rb
    marked: |
      puts({ hookSpecificOutput: { «→hookEventName: 'PreToolUse', »permissionDecision: 'deny' } }.to_json)
    stdout: '{"hookSpecificOutput":{"permissionDecision":"deny"}}'
  - name: g.rb
    marked: |
      { :hookSpecificOutput => { «→:hookEventName => 'PreToolUse', »:permissionDecision => 'deny' } }
    stdout: '{"hookSpecificOutput":{"permissionDecision":"deny"}}'
  - name: g.pl
    marked: |
      { hookSpecificOutput => { «→hookEventName => 'PreToolUse', »permissionDecision => 'deny' } }
    stdout: '{"hookSpecificOutput":{"permissionDecision":"deny"}}'
  - name: g.py
    marked: |
      dict(hookSpecificOutput=dict(«→hookEventName="PreToolUse",»permissionDecision="deny"))
    stdout: '{"hookSpecificOutput":{"permissionDecision":"deny"}}'
  - name: g.js
    marked: |
      function say(permissionDecision, why) { send({ hookSpecificOutput: { «→hookEventName: "PreToolUse", »permissionDecision } }); }
    stdout: '{"hookSpecificOutput":{"permissionDecision":"deny"}}'
  - name: g.py
    marked: |
      {"hookSpecificOutput": {"hookEventName": "«PostToolUse→PreToolUse»"}}
    stdout: '{"hookSpecificOutput":{"hookEventName":"PostToolUse"}}'
  - name: g.py
    marked: |
      {"hookSpecificOutput": {"«hook_event_name→hookEventName»": x}}
    stdout: '{"hookSpecificOutput":{"hook_event_name":"PreToolUse"}}'
  - name: g.js
    marked: |
      { permissionDecision: '«block→deny»' }
    stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"block"}}'
  - name: g.py
    marked: |
      {«→"decision": "block", »"continue": False}
    stdout: '{"continue":false}'

settings:
  - marked: |
      {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "node .claude«\hooks\→\\hooks\\»block.js"}]}]}}
  - marked: |
      {"hooks": {"PreToolUse": [{«"if": "Bash(git *)", "timeout": 5, →»"hooks": [{"type": "command", "command": "a"«→, "if": "Bash(git *)", "timeout": 5»}, {"type": "command", "command": "b", "timeout": 9«→, "if": "Bash(git *)"»}]}]}}
  - marked: |
      {"hooks": {"PreToolUse": [{"hooks": [{«"matcher": "Bash", →»"type": "command", "command": "a"}]«→, "matcher": "Bash"»}]}}
  - marked: |
      {
      «  // Why
      →»  "env": { "URL": "https://a/*b*/,]"«, /* c */→» }«→,»
        "model": "a\«→\».b"
      }
  - marked: |
      {"permissions": {"deny": «"Read(.env)"→["Read(.env)"]»}}
  - marked: |
      {"hooks": {"PreToolUse": [{"hooks": [{"command": "a"«→, "type": "command"»}]}]}}
  - marked: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", «"command": "a"→"hooks": [{"type": "command", "command": "a"}]»}]}}
  - marked: |
      {«→"hooks": {»"PreToolUse": [{"hooks": []}]«→}»}
