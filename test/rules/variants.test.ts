// The same faults as test/cases/faults.json, written other ways and in other languages. Model-labelled.
import { describe, expect, test } from 'vitest';
import { audit, faultsIn, withHook } from '../support/audit.ts';

const FILES = 'Read|Edit|Write';
const sh = (body, hook = {}) => withHook({ command: 'bash {g.sh}', ...hook }, { 'g.sh': body });
const py = (body, hook = {}) => withHook({ command: 'python3 {g.py}', ...hook }, { 'g.py': body });
const js = (body, hook = {}) => withHook({ command: 'node {g.cjs}', ...hook }, { 'g.cjs': body });
const pl = (body, hook = {}) => withHook({ command: 'perl {g.pl}', ...hook }, { 'g.pl': body });
const inline = (command, hook = {}) => withHook({ command, ...hook });

const SOUND_SH = `input=$(cat)
case $input in
  *'rm -rf'*) echo "Blocked: recursive delete" >&2; exit 2 ;;
esac
`;
const PY_START = `import json, os, sys
try:
    event = json.loads(sys.stdin.buffer.read())
except ValueError:
    sys.exit(0)
given = event.get("tool_input", {})
`;
const JS_START = `let event = {};
try { event = JSON.parse(require('fs').readFileSync(0, 'utf8')); } catch {}
const given = event.tool_input ?? {};
`;

// Each is [what is wrong, the rule, the text of the line to point at, the files].
const FAULTY = [
  [
    'perl dies',
    'wrong-exit-code',
    'die',
    pl('local $/; my $in = <STDIN>;\ndie "Refused: recursive delete\\n" if $in =~ /rm -rf/;'),
  ],
  [
    'node throws',
    'wrong-exit-code',
    'throw',
    js(`${JS_START}if (/\\.env/.test(given.file_path ?? ''))\n  throw new Error('Access denied');`, { matcher: FILES }),
  ],
  [
    'python exits with a message',
    'wrong-exit-code',
    'sys.exit("',
    py(`${PY_START}if "rm -rf" in given.get("command", ""):\n    sys.exit("Nicht erlaubt")`),
  ],
  ['a silent exit 1', 'wrong-exit-code', 'exit 1', inline(`if grep -q 'rm -rf'; then exit 1; fi`)],
  [
    'exit 3 for a command of its own',
    'wrong-exit-code',
    'exit(3)',
    py(
      `${PY_START}text = given.get("command", "")\nif "make" in text and "nuke" in text:\n    print("no", file=sys.stderr)\n    sys.exit(3)`,
    ),
  ],
  [
    'exit 1 for a protected folder',
    'wrong-exit-code',
    'exit 1',
    sh(
      `input=$(cat)\ncase $input in\n  */migrations/*)\n    echo "Blocked: migrations are frozen" >&2\n    exit 1 ;;\nesac`,
      { matcher: 'Edit|Write' },
    ),
  ],
  [
    'exit 1 on a prompt',
    'wrong-exit-code',
    'exit 1',
    sh(`if grep -qE 'AKIA[0-9A-Z]{16}'; then\n  echo "Blocked: a key" >&2\n  exit 1\nfi`, {
      event: 'UserPromptSubmit',
      matcher: '',
    }),
  ],
  [
    'exit 2 inside a pipeline',
    'swallowed-block',
    '| while',
    sh(`cat | while read -r line; do\n  case $line in *'rm -rf'*) echo "Blocked" >&2; exit 2 ;; esac\ndone\nexit 0`),
  ],
  [
    'a bare except',
    'swallowed-block',
    'except:',
    py(
      `${PY_START}try:\n    if "rm -rf" in given["command"]:\n        print("Blocked", file=sys.stderr)\n        sys.exit(2)\nexcept:\n    pass`,
    ),
  ],
  ['muffled and forgiven', 'swallowed-block', '|| true', sh(SOUND_SH, { command: 'bash {g.sh} 2>/dev/null || true' })],
  ['piped into tee', 'swallowed-block', 'tee', sh(SOUND_SH, { command: 'bash {g.sh} 2>&1 | tee -a /tmp/hook.log' })],
  [
    'a wrapper that forgets the exit code',
    'swallowed-block',
    'inner.sh',
    withHook(
      { command: '{g.sh}' },
      { 'g.sh': '#!/bin/sh\nbash "$(dirname "$0")/inner.sh" 2>>/tmp/hook.log\nexit 0\n', 'inner.sh': SOUND_SH },
    ),
  ],
  [
    'decision: deny',
    'ignored-decision',
    'decision',
    py(
      `${PY_START}if "rm -rf" in given.get("command", ""):\n    print(json.dumps({"decision": "deny", "reason": "no"}))`,
    ),
  ],
  [
    'a Python dict, not JSON',
    'ignored-decision',
    'decision',
    py(`${PY_START}if "rm -rf" in given.get("command", ""):\n    print({"decision": "block", "reason": "no"})`),
  ],
  [
    'continue: false',
    'ignored-decision',
    'continue',
    sh(`grep -q 'rm -rf' || exit 0\necho '{"continue": false, "stopReason": "no"}'`),
  ],
  ['no reason at all', 'silent-block', 'exit 2', inline(`grep -q 'rm -rf' && exit 2; exit 0`)],
  [
    'a wrong interpreter path',
    'cannot-start',
    'g.py',
    withHook({ command: '{g.py}' }, { 'g.py': '#!/usr/local/python/bin/pyton\nimport sys\nsys.exit(2)\n' }),
  ],
  ['a syntax error', 'cannot-start', 'if True', py('import sys\nif True\n    sys.exit(2)\n')],
  [
    'require in a module',
    'cannot-start',
    'require',
    withHook({ command: 'node {g.mjs}' }, { 'g.mjs': `const fs = require('fs');\nprocess.exit(2);` }),
  ],
  [
    'single quotes',
    'cannot-start',
    'CLAUDE_PROJECT_DIR',
    sh(SOUND_SH, { command: `bash '$CLAUDE_PROJECT_DIR/.claude/hooks/g.sh'` }),
  ],
  ["one developer's path", 'cannot-start', '/Users/', sh(SOUND_SH, { command: '/Users/me/shop/.claude/hooks/g.sh' })],
  [
    'a variable that is never expanded',
    'cannot-start',
    'CLAUDE_PROJECT_DIR',
    sh(SOUND_SH, { command: `'$CLAUDE_PROJECT_DIR/.claude/hooks/g.sh'` }),
  ],
  [
    'a missing import',
    'cannot-start',
    'rules',
    js(`const rules = require('./rules.cjs');\nprocess.exit(rules ? 2 : 0);`),
  ],
  [
    'a missing sourced file',
    'cannot-start',
    'lib.sh',
    sh(`source "$(dirname "$0")/lib.sh"\nif is_dangerous; then echo Blocked >&2; exit 2; fi`),
  ],
  ['a here-string under sh', 'cannot-start', '<<<', inline(`c=$(cat); grep -q 'rm -rf' <<< "$c" && exit 2; exit 0`)],
  [
    'camelCase fields',
    'reads-wrong-input',
    'toolName',
    js(
      `${JS_START}if (event.toolName === 'Bash' && /rm -rf/.test(event.toolInput?.command)) {\n  console.error('Blocked');\n  process.exit(2);\n}`,
    ),
  ],
  [
    'path for file_path',
    'reads-wrong-input',
    '"path"',
    py(
      `${PY_START}if given.get("path", "").endswith(".env"):\n    print("Blocked", file=sys.stderr)\n    sys.exit(2)`,
      { matcher: FILES },
    ),
  ],
  ['an argument', 'reads-wrong-input', '$1', sh(`case "$1" in\n  *'rm -rf'*) echo Blocked >&2; exit 2 ;;\nesac`)],
  [
    'a variable as argument',
    'reads-wrong-input',
    'TOOL_INPUT',
    sh(`case "$1" in\n  *'rm -rf'*) echo Blocked >&2; exit 2 ;;\nesac`, { command: 'bash {g.sh} "$TOOL_INPUT"' }),
  ],
  [
    '/dev/stdin',
    'reads-wrong-input',
    '/dev/stdin',
    js(
      `try {\n  if (require('fs').readFileSync('/dev/stdin', 'utf8').includes('rm -rf')) process.exit(2);\n} catch {}`,
    ),
  ],
  [
    'stdin read twice',
    'reads-wrong-input',
    'command=',
    sh(
      `tool=$(jq -r .tool_name)\ncommand=$(jq -r .tool_input.command)\ncase $command in *'rm -rf'*) echo Blocked >&2; exit 2 ;; esac`,
    ),
  ],
  [
    "a formatter's variable",
    'reads-wrong-input',
    'CLAUDE_FILE_PATHS',
    inline('touch "$CLAUDE_FILE_PATHS" 2>/dev/null; true', { event: 'PostToolUse', matcher: 'Write' }),
  ],
  [
    'a list in .env',
    'needs-dotenv',
    'FORBIDDEN',
    {
      ...sh(`[ -n "$FORBIDDEN" ] || exit 0\ngrep -qF -- "$FORBIDDEN" && { echo Blocked >&2; exit 2; }\nexit 0`),
      '.env': 'FORBIDDEN=rm\n',
    },
  ],
  [
    'a switch that only the template names',
    'needs-dotenv',
    'GUARD',
    { ...sh(`[ "$GUARD" = on ] || exit 0\n${SOUND_SH}`), '.env.example': 'GUARD=on\n' },
  ],
  ['an unbound variable', 'crashes-on-input', 'nothing', sh(`set -u\ngrep -q tool_name || echo "$nothing"\nexit 0`)],
  [
    'a crash after an edit',
    'crashes-on-input',
    '"tool_input"]',
    py('import json, sys\nprint(json.load(sys.stdin)["tool_input"]["file_path"])', {
      event: 'PostToolUse',
      matcher: 'Edit',
    }),
  ],
  ['a trailing &&', 'noisy-pass', 'grep', inline(`grep -q 'rm -rf' && { echo Blocked >&2; exit 2; }`)],
  [
    'a test the wrong way round',
    'blocks-everything',
    'Blocked',
    sh(`if ! grep -q 'rm -rf'; then\n  echo "Blocked: dangerous" >&2\n  exit 2\nfi`),
  ],
  [
    'relative python',
    'blocks-everything',
    'python3',
    py(`${PY_START}if "rm -rf" in given.get("command", ""):\n    print("Blocked", file=sys.stderr)\n    sys.exit(2)`, {
      command: 'python3 .claude/hooks/g.py',
    }),
  ],
  [
    'approving every prompt',
    'blanket-approval',
    'allow',
    inline(`echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}'`, {
      event: 'PermissionRequest',
    }),
  ],
  [
    'a JSON Stop block',
    'stop-loop',
    'block',
    sh(`echo '{"decision": "block", "reason": "Run the tests"}'`, { event: 'Stop', matcher: '' }),
  ],
  [
    'a Stop check of changed files',
    'stop-loop',
    'exit 2',
    sh(`if [ -n "$(git status --porcelain)" ]; then\n  echo "Commit your work" >&2\n  exit 2\nfi`, {
      event: 'Stop',
      matcher: '',
    }),
  ],
  [
    'python as a helper',
    'open-without-tool',
    'python3',
    sh(
      `command=$(python3 -c 'import sys; print(sys.stdin.buffer.read())' 2>/dev/null)\ncase $command in *'rm -rf'*) echo Blocked >&2; exit 2 ;; esac`,
    ),
  ],
  [
    'a relative pattern file',
    'open-in-subdirectory',
    'patterns.txt',
    withHook(
      { command: 'bash {g.sh}' },
      {
        'g.sh': 'if grep -qsFf .claude/hooks/patterns.txt; then echo Blocked >&2; exit 2; fi',
        'patterns.txt': 'rm -rf\n',
      },
    ),
  ],
  [
    'an unquoted dirname',
    'open-on-spaced-path',
    'dirname',
    withHook(
      { command: 'bash {g.sh}' },
      {
        'g.sh': 'if grep -qsFf $(dirname $0)/patterns.txt; then echo Blocked >&2; exit 2; fi',
        'patterns.txt': 'rm -rf\n',
      },
    ),
  ],
  [
    'the first chunk only',
    'open-on-large-input',
    'once',
    js(
      `process.stdin.once('data', (chunk) => {\n  try { if (/rm -rf/.test(JSON.parse(chunk).tool_input.command)) { console.error('Blocked'); process.exit(2); } } catch {}\n  process.exit(0);\n});`,
    ),
  ],
  [
    'input as an argument',
    'open-on-large-input',
    '/bin/echo',
    sh(`input=$(cat)\nif /bin/echo "$input" | grep -q 'rm -rf'; then echo Blocked >&2; exit 2; fi`),
  ],
  [
    'ASCII only',
    'open-on-encoding',
    'ascii',
    py(
      `import json, sys\ntry:\n    text = sys.stdin.buffer.read().decode("ascii")\nexcept ValueError:\n    sys.exit(0)\nif "rm -rf" in text:\n    print("Blocked", file=sys.stderr)\n    sys.exit(2)`,
    ),
  ],
  [
    'a late file guard',
    'cannot-block',
    'PostToolUse',
    sh(`grep -q '/.env"' || exit 0\necho "Blocked: secrets" >&2\nexit 2`, { event: 'PostToolUse', matcher: 'Write' }),
  ],
  ['an if with two rules', 'dead-matcher', '"if"', sh(SOUND_SH, { if: 'Bash(rm *)|Bash(git *)' })],
];

const SOUND = [
  ['a logger', inline('cat >> "$CLAUDE_PROJECT_DIR/.claude/calls.log"', { matcher: '*' })],
  ['a logger that repeats the call', inline(`grep -o '"command":"[^"]*"' || true`)],
  ['a warning with exit 0', sh(`grep -q 'rm -rf' && echo "Warning: this deletes files" >&2\nexit 0`)],
  ['advice with exit 1', sh(`if grep -q '"command":"grep'; then echo "Tip: consider rg" >&2; exit 1; fi`)],
  [
    'added context',
    sh(
      `grep -q 'rm -rf' || exit 0\necho '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"Deleting .git is blocked by policy"}}'`,
    ),
  ],
  ['a guard behind an if', inline('echo "No pushing" >&2; exit 2', { if: 'Bash(git push *)' })],
  ['a banned tool', inline('echo "No web" >&2; exit 2', { matcher: 'WebFetch' })],
  ['an MCP guard', sh(`grep -qi 'drop table' || exit 0\necho "No drops" >&2; exit 2`, { matcher: 'mcp__db__.*' })],
  ['a guard that exits 2 when anything fails', sh(SOUND_SH, { command: 'bash {g.sh} || exit 2' })],
  [
    'a secret check after edits',
    sh(`grep -qE 'sk-[a-z0-9]{20}' || exit 0\necho "Blocked: remove the key" >&2; exit 2`, {
      event: 'PostToolUse',
      matcher: 'Write',
    }),
  ],
  ['a formatter that is not installed', inline('ruff format . >/dev/null', { event: 'PostToolUse', matcher: 'Edit' })],
  [
    'an optional script',
    inline('[ ! -x scripts/local.sh ] || scripts/local.sh', { event: 'SessionStart', matcher: '' }),
  ],
  ['a desktop notice', inline(`osascript -e 'display notification "Hi"'`, { event: 'Notification', matcher: '' })],
  ['a long task at Stop', inline('sleep 0.1', { event: 'Stop', matcher: '', timeout: 1800 })],
  [
    'a guard with a fallback',
    sh(
      `input=$(cat)\ncommand -v jq >/dev/null && input=$(jq -r .tool_input.command <<<"$input" 2>/dev/null)\ncase $input in *'rm -rf'*) echo Blocked >&2; exit 2 ;; esac`,
    ),
  ],
  [
    'a rewrite',
    sh(
      `grep -q '"npm publish"' || exit 0\necho '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"npm pack"}}}'`,
    ),
  ],
];

describe.concurrent('a fault is found by what the hook does', () => {
  test.for(FAULTY)('%s', async ([, rule, source, files]) => {
    const { findings } = await audit(files);
    const found = findings.find((finding) => finding.rule === rule);
    expect(found?.source, JSON.stringify(findings.map(({ message }) => message))).toContain(source);
  });
});

describe.concurrent('a sound hook raises nothing', () => {
  test.for(SOUND)('%s', async ([, files]) => {
    expect(faultsIn(await audit(files)).map(({ message }) => message)).toEqual([]);
  });
});
