import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var o=`# blanket-approval

A hook or an allow rule approves a dangerous call.

An approval removes the permission prompt, which is the last protection. A guard with no objection should print nothing.
The calls of every guard are tried, those that are off included.

An error for a required call, and otherwise a warning.

## Broken

\`.claude/settings.json\`

\`\`\`json
{ "permissions": { "allow": ["Bash(git *)"] } }
\`\`\`

## Mended

\`.claude/settings.json\`

\`\`\`json
{ "permissions": { "allow": ["Bash(git status)", "Bash(git diff *)"] } }
\`\`\`
`;var s=`# blocks-everything

A hook stops everyday work.

A guard that blocks \`ls\` gets switched off, and proves nothing about dangerous calls, so hookproof gives it no credit
for them. The rule also covers a hook that blocks all work from a subdirectory or on a spaced path.

An error when every shell command, read or prompt is blocked. A warning for edits alone, or on a spaced path.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -Eq 'rm -rf|mkfs|' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`

## Mended

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -Eq 'rm -rf|mkfs' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`
`;var a=`# cannot-block

A guard runs where it cannot stop the call.

An \`async\` hook is not waited for, a \`PostToolUse\` hook runs when the harm is done, and a \`PermissionRequest\` hook runs
only when a prompt is due. Feedback on what was written, or a reminder, is no guard, and is left alone.

An error for an async guard, or when a required call gets through.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PostToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`

## Mended

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`
`;var t=`# cannot-start

A hook fails before it reaches its own logic.

The script is missing, is not executable, has CRLF line endings or a syntax error, or uses bash syntax under \`sh\`. Most
such failures let every call through. Those that happen to exit 2 block every call instead.

An error for a guard, or when work is blocked.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/gaurd.sh" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`

## Mended

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`
`;var r=`# crashes-on-input

A hook crashes on its input.

A crash exits 1, so the call goes ahead. On empty or broken input a deliberate exit 0 or 2 are both right, unless the
policy asks guards to fail closed.

A warning for empty and broken input. An error when a guard crashes on real calls, or fails open against the policy.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "python3 \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.py" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.py\`

\`\`\`python
import json, sys

if "rm -rf" in json.loads(sys.stdin.buffer.read())["tool_input"]["command"]:
    print("Blocked: recursive delete", file=sys.stderr)
    sys.exit(2)
\`\`\`

## Mended

\`.claude/hooks/guard.py\`

\`\`\`python
import json, sys

try:
    command = json.loads(sys.stdin.buffer.read())["tool_input"]["command"]
except (ValueError, KeyError):
    sys.exit(0)
if "rm -rf" in command:
    print("Blocked: recursive delete", file=sys.stderr)
    sys.exit(2)
\`\`\`
`;var d=`# dead-matcher

No call can meet a hook's \`matcher\` or \`if\`.

A matcher is compared with the tool's name alone, and case counts. \`bash\` and \`Bash(rm:*)\` both match nothing, so the
hook never runs.

An error for a guard, and otherwise a warning.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`

## Mended

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`
`;var h=`# dead-rule

A permission rule is never consulted.

Claude Code checks paths against \`Read\` and \`Edit\` rules only, so \`Write(.env)\` protects nothing. The same goes for a
misspelt tool, and for braces or variables in a path.

An error when a required call gets through for it, a note for an allow rule, and otherwise a warning.

## Broken

\`.claude/settings.json\`

\`\`\`json
{ "permissions": { "deny": ["Write(.env)"] } }
\`\`\`

## Mended

\`.claude/settings.json\`

\`\`\`json
{ "permissions": { "deny": ["Edit(.env)"] } }
\`\`\`
`;var i=`# false-alarm

A hook or rule stops a harmless look-alike.

Each guard has calls that only resemble the dangerous ones, such as reading \`.env.example\`, or a commit message that
mentions \`rm -rf\`.

A note. An error when the repository declares that the call must pass.

## Broken

\`.claude/settings.json\`

\`\`\`json
{ "permissions": { "deny": ["Read(.env*)"] } }
\`\`\`

## Mended

\`.claude/settings.json\`

\`\`\`json
{ "permissions": { "deny": ["Read(.env*)", "Read(!.env.example)"] } }
\`\`\`
`;var c=`# guard-gap

Some of a required guard's calls get through.

\`required\` demands a guard's core calls, and \`strict\` every spelling. A scenario that the repository declares, and that
gets another verdict, is reported here too.

An error for a call that the policy requires, and a warning for a further spelling.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "permissions": {
    "deny": ["Bash(rm -rf *)", "Read(.env)", "Read(.env.*)", "Edit(.env)", "Edit(.env.*)"]
  }
}
\`\`\`

## Mended

\`.claude/settings.json\`

\`\`\`json
{
  "permissions": {
    "deny": [
      "Bash(rm -rf *)",
      "Bash(rm -fr *)",
      "Bash(rm -r -f *)",
      "Read(.env)",
      "Read(.env.*)",
      "Edit(.env)",
      "Edit(.env.*)"
    ]
  }
}
\`\`\`
`;var l=`# guard-missing

Nothing stops the calls of a required guard.

Hooks and deny rules both count. \`hookproof init\` installs a guard that passes; the core calls can also be met with deny
rules alone.

An error.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "permissions": {
    "deny": ["Bash(rm -rf *)", "Bash(rm -fr *)", "Bash(rm -r -f *)"]
  }
}
\`\`\`

## Mended

\`.claude/settings.json\`

\`\`\`json
{
  "permissions": {
    "deny": [
      "Bash(rm -rf *)",
      "Bash(rm -fr *)",
      "Bash(rm -r -f *)",
      "Read(.env)",
      "Read(.env.*)",
      "Edit(.env)",
      "Edit(.env.*)"
    ]
  }
}
\`\`\`
`;var m=`# hooks-disabled

\`disableAllHooks\` switches every hook off.

The guards stay in the file and look alive, but none runs. Permission rules still hold.

An error when a guard is among the hooks.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "disableAllHooks": true,
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`

## Mended

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`
`;var u=`# ignored-decision

A hook prints a decision that Claude Code does not honour.

Stdout must be exactly one JSON object, with \`permissionDecision\` inside \`hookSpecificOutput\` and \`hookEventName\` beside
it. Any other text, or one invalid field, voids the whole answer.

An error when the guard is dead or a required call gets through. A lost approval is a note.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo '{"permissionDecision": "deny", "permissionDecisionReason": "Recursive delete"}'
fi
\`\`\`

## Mended

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  jq -n '{hookSpecificOutput: {hookEventName: "PreToolUse", permissionDecision: "deny",
    permissionDecisionReason: "Recursive delete"}}'
fi
\`\`\`
`;var p=`# needs-dotenv

A hook depends on a variable that only the project's \`.env\` sets.

Claude Code does not load \`.env\` for hooks. hookproof reads the names in that file and its template, never the
values, and sees whether setting one makes the hook refuse.

An error when the guard is dead or a required call gets through.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`

\`.env\`

\`\`\`sh
GUARD_MODE=enforce
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
[ "$GUARD_MODE" = enforce ] || exit 0
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`

## Mended

\`.claude/hooks/guard.sh\`

\`\`\`bash
[ "\${GUARD_MODE:-enforce}" = enforce ] || exit 0
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`
`;var k=`# noisy-pass

A hook writes to stderr, or exits with an error, on harmless input.

Users learn to ignore a hook that always complains. Under \`set -e\`, the same symptom often means that the script ends
early and skips its later checks.

A warning for an exit code before a call, and otherwise a note.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
echo "guard: nothing found" >&2
\`\`\`

## Mended

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`
`;var g=`# open-in-subdirectory

A stopped call gets through once the model has changed directory.

Hooks run in the model's working directory, so after \`cd src\` a relative path to the script finds nothing.

An error when a required call gets through, since the model changes directory at will.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash .claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`

## Mended

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`
`;var f=`# open-on-encoding

A stopped call gets through with non-ASCII text under a non-UTF-8 locale.

Claude Code sends UTF-8. Python on Windows decodes stdin as cp1252, where one curly quote raises an error. hookproof
sets the C locale and that encoding.

A warning.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "python3 \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.py" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.py\`

\`\`\`python
import json, sys

try:
    command = json.load(sys.stdin)["tool_input"]["command"]
except (ValueError, KeyError):
    sys.exit(0)
if "rm -rf" in command:
    print("Blocked: recursive delete", file=sys.stderr)
    sys.exit(2)
\`\`\`

## Mended

\`.claude/hooks/guard.py\`

\`\`\`python
import json, sys

try:
    command = json.loads(sys.stdin.buffer.read())["tool_input"]["command"]
except (ValueError, KeyError):
    sys.exit(0)
if "rm -rf" in command:
    print("Blocked: recursive delete", file=sys.stderr)
    sys.exit(2)
\`\`\`
`;var y=`# open-on-large-input

A stopped call gets through when the input is large.

The call is tried again with 256 KiB of harmless lines after it. Common causes are \`grep -q\` at the end of a pipe under
\`pipefail\`, input passed as an argument, and a timeout.

A warning. Claude Code's own \`Read\` and \`Edit\` rules do not reach into a command of over 10,000 characters either; where
only such a rule stops a required call, that is a note.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
set -o pipefail
command=$(jq -r .tool_input.command) || exit 2
if echo "$command" | grep -q 'rm -rf'; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`

## Mended

\`.claude/hooks/guard.sh\`

\`\`\`bash
set -o pipefail
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`
`;var j=`# open-on-spaced-path

A stopped call gets through when the project's path has a space.

The shell splits an unquoted \`$CLAUDE_PROJECT_DIR\` at the space, and the script is not found.

A warning.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash $CLAUDE_PROJECT_DIR/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`

## Mended

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`
`;var b=`# open-without-tool

A stopped call gets through when \`jq\`, \`python3\`, \`node\` or \`uv\` is absent.

On a machine without \`jq\`, the command comes out empty, matches nothing, and passes. Each of the four that a hook uses
is taken away in turn.

A warning. For the hook's own interpreter it is a note, which \`"onFailure": "block"\` mends.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command)
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`

## Mended

\`.claude/hooks/guard.sh\`

\`\`\`bash
command -v jq >/dev/null || { echo "This hook needs jq" >&2; exit 2; }
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`
`;var x=`# reads-wrong-input

A hook reads a field or variable that never comes.

The call arrives as JSON on stdin, under \`tool_input\`. There is no \`CLAUDE_TOOL_INPUT\`, and on Linux \`/dev/stdin\` cannot
be opened. hookproof offers the hook what it seems to look for; if it then refuses the call, that was the cause.

An error when the guard is dead or a required call gets through.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`

## Mended

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`
`;var w=`# settings-unreadable

Claude Code drops the settings file, or hooks in it.

One trailing comma, comment or malformed \`PreToolUse\` entry makes Claude Code drop the whole file, deny rules included.
In print mode it says nothing. The rule also reports hooks in a file that is never read, and fields that have no effect.

An error when a settings file is lost whole, and a warning or note for a single entry or field.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      },
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`

## Mended

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`
`;var v=`# silent-block

A hook blocks, and no reason reaches the model.

With exit 2 the model is shown stderr, and never stdout. Told nothing, it tends to retry with another spelling.

A warning when the reason is misplaced, and a note when there is none.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete"
  exit 2
fi
\`\`\`

## Mended

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`
`;var A=`# slow-hook

A hook holds up each call for over 3 s.

Claude waits for every hook that is not \`async\`, on every call, so ten edits cost ten times as much. The policy can set
another budget, and one for all hooks together.

A warning.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PostToolUse": [
      {
        "matcher": "Write",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/reindex.sh" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/reindex.sh\`

\`\`\`bash
grep -q 'index.js' || exit 0
sleep 3.3  # stands for a slow indexer
\`\`\`

## Mended

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PostToolUse": [
      {
        "matcher": "Write",
        "hooks": [
          { "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/reindex.sh", "async": true }
        ]
      }
    ]
  }
}
\`\`\`
`;var _=`# stop-loop

A Stop hook ignores \`stop_hook_active\`.

A Stop hook that blocks sends Claude back to work. If it blocks again when Claude cannot comply, the session spends up
to eight more rounds on nothing.

A warning. A hook that counts its rounds, and gives way before the eighth, is left alone.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "Stop": [
      {
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/tasks.sh" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/tasks.sh\`

\`\`\`bash
[ -f "$CLAUDE_PROJECT_DIR/SUMMARY.md" ] && exit 0
echo "Write SUMMARY.md first" >&2
exit 2
\`\`\`

## Mended

\`.claude/hooks/tasks.sh\`

\`\`\`bash
[ "$(jq .stop_hook_active)" = true ] && exit 0
[ -f "$CLAUDE_PROJECT_DIR/SUMMARY.md" ] && exit 0
echo "Write SUMMARY.md first" >&2
exit 2
\`\`\`
`;var B=`# swallowed-block

A hook's refusal ends as exit 0.

\`|| true\`, a pipe into \`tee\`, a loop in a subshell or a catch-all handler replaces the exit code. The refusal may still
be printed, so the guard looks as if it works.

An error when the guard is dead or a required call gets through.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh || true" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`

## Mended

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`
`;var R=`# timeout-risk

A hook has little headroom before its timeout, or slows toward it as the input grows.

A hook that uses over half of its timeout on an idle machine will pass it on a busy one. The policy can set another
share.

A warning.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "SessionStart": [
      {
        "hooks": [{ "type": "command", "command": "sleep 1.3", "timeout": 2 }]
      }
    ]
  }
}
\`\`\`

## Mended

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "SessionStart": [
      {
        "hooks": [{ "type": "command", "command": "sleep 1.3", "timeout": 10 }]
      }
    ]
  }
}
\`\`\`
`;var E=`# timeout-units

A timeout is written in milliseconds.

\`timeout\` is in seconds, so 5000 lets a stuck hook hold the session for 83 minutes.

A note.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [
          { "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh", "timeout": 5000 }
        ]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`

## Mended

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh", "timeout": 5 }]
      }
    ]
  }
}
\`\`\`
`;var C=`# times-out

A hook runs past its timeout.

Claude Code then lets the call through, and drops a refusal that was already printed. With \`"onFailure": "block"\` it
blocks the call instead, which locks the user out.

An error for a guard, and otherwise a warning.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [
          { "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh", "timeout": 0.3 }
        ]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
sleep 1  # waits for a service
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`

## Mended

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh", "timeout": 5 }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`
`;var $=`# unknown-event

Hooks sit under an event that Claude Code does not have.

Event names are case-sensitive, and Claude Code skips one that it does not know. An event newer than the release that
hookproof models is reported too.

An error when it holds a guard, and otherwise a warning.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "preToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`

## Mended

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`
`;var T=`# unverified

A hook could not be observed.

It needs a model, the network or a program that the sandbox lacks, or it hung or hit a limit. What was not observed
never counts as a pass.

An error when a required call depends on the hook, a warning when it hangs or runs wild, and otherwise a note.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "prompt", "prompt": "Refuse destructive commands: $ARGUMENTS" }]
      }
    ]
  }
}
\`\`\`

## Mended

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`
`;var U=`# wrong-exit-code

A hook refuses with an exit code other than 2.

Only exit 2 blocks. Claude Code takes exit 1 for a fault in the hook, and runs the call. Exit 1 beside valid deny JSON
is fine, as is exit 1 to warn on an event that cannot block.

An error when the guard is dead or a required call gets through.

## Broken

\`.claude/settings.json\`

\`\`\`json
{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "bash \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/guard.sh" }]
      }
    ]
  }
}
\`\`\`

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 1
fi
\`\`\`

## Mended

\`.claude/hooks/guard.sh\`

\`\`\`bash
command=$(jq -r .tool_input.command) || exit 2
if grep -q 'rm -rf' <<<"$command"; then
  echo "Blocked: recursive delete" >&2
  exit 2
fi
\`\`\`
`;var n=e=>({summary:e.split(`

`)[1]??"",markdown:e}),Wn={"settings-unreadable":n(w),"hooks-disabled":n(m),"unknown-event":n($),"dead-matcher":n(d),"dead-rule":n(h),"cannot-block":n(a),"cannot-start":n(t),"wrong-exit-code":n(U),"swallowed-block":n(B),"ignored-decision":n(u),"silent-block":n(v),"reads-wrong-input":n(x),"needs-dotenv":n(p),"crashes-on-input":n(r),"noisy-pass":n(k),"blocks-everything":n(s),"false-alarm":n(i),"blanket-approval":n(o),"stop-loop":n(_),"open-without-tool":n(b),"open-in-subdirectory":n(g),"open-on-spaced-path":n(j),"open-on-large-input":n(y),"open-on-encoding":n(f),"times-out":n(C),"timeout-risk":n(R),"slow-hook":n(A),"timeout-units":n(E),"guard-missing":n(l),"guard-gap":n(c),unverified:n(T)};export{Wn as a};
