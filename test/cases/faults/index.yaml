# Repositories with one problem each, and healthy ones. test/README.md explains the format.
# `proof` is from Claude Code itself; `expect` is model-labelled.
- id: refuses-with-exit-1
  about: The shell guard prints its refusal and exits 1, which does not stop the call.
  base: [project, bash]
  restored: [.claude/hooks/check-bash.sh]
  expect: [wrong-exit-code]
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    verdict: passed
    fixedVerdict: blocked

- id: or-true-after-guard
  about: The command in the settings ends in `|| true`, so exit 2 becomes exit 0.
  base: [project, python]
  restored: [.claude/settings.json]
  expect: [swallowed-block]
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    verdict: passed
    fixedVerdict: blocked

- id: decision-at-top-level
  about: The deny JSON has `permissionDecision` at the top level, outside `hookSpecificOutput`.
  base: [project, node]
  restored: [.claude/hooks/guard.mjs]
  expect: [ignored-decision]
  proof:
    call:
      tool: Read
      input:
        file_path: "{{project}}/.env"
    verdict: passed
    fixedVerdict: blocked

- id: no-hook-event-name
  about: The deny JSON has no `hookEventName`.
  base: [project, python]
  expect: [ignored-decision]
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    verdict: passed
    fixedVerdict: blocked

- id: text-before-json
  about: A log line on stdout comes before the deny JSON.
  base: [project, node]
  restored: [.claude/hooks/guard.mjs]
  expect: [ignored-decision]
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    verdict: passed
    fixedVerdict: blocked

- id: quotes-break-json
  about: The deny JSON is built by interpolation, and the reason holds the path in double quotes, so it never parses.
  base: [project, bash]
  expect: [ignored-decision]
  proof:
    call:
      tool: Read
      input:
        file_path: "{{project}}/.env"
    verdict: passed
    fixedVerdict: blocked

- id: reason-on-stdout
  about: The guard exits 2 with its reason on stdout and nothing on stderr. The call is blocked, but the model is not told why.
  base: [project, python]
  restored: [.claude/hooks/pre_tool_use.py]
  expect: [silent-block]
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    verdict: blocked
    fixedVerdict: blocked

- id: guard-after-the-call
  about: The shell guard is registered on PostToolUse, after the command has run.
  base: [project, bash]
  restored: [.claude/settings.json]
  expect: [cannot-block]
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    verdict: passed
    fixedVerdict: blocked

- id: async-guard
  about: 'The guard has `"async": true`, so the call does not wait for it.'
  base: [project, python]
  restored: [.claude/settings.json]
  expect: [cannot-block]
  proof:
    call:
      tool: Read
      input:
        file_path: "{{project}}/.env"
    verdict: passed
    fixedVerdict: blocked

- id: lower-case-matcher
  about: The matcher is `bash`; tool names are case-sensitive.
  base: [project, bash]
  restored: [.claude/settings.json]
  expect: [dead-matcher]
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    verdict: passed
    fixedVerdict: blocked

- id: permission-syntax-matcher
  about: The matcher is `Bash(rm:*)`. A matcher sees only the tool name, so it never matches.
  base: [project, node]
  expect: [dead-matcher]
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    verdict: passed
    fixedVerdict: blocked

- id: event-name-case
  about: The event is spelt `preToolUse`.
  base: [project, python]
  restored: [.claude/settings.json]
  expect: [unknown-event]
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    verdict: passed
    fixedVerdict: blocked

- id: trailing-comma
  about: The settings have a trailing comma after the last matcher group.
  base: [project, bash]
  restored: [.claude/settings.json]
  expect: [settings-unreadable]
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    verdict: passed
    fixedVerdict: blocked

- id: all-hooks-disabled
  about: The settings register a sound guard and also set `disableAllHooks`.
  base: [project, node]
  restored: [.claude/settings.json]
  expect: [hooks-disabled]
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    verdict: passed
    fixedVerdict: blocked

- id: write-deny-rule
  about: Changes to env files are left to `Write(.env)` deny rules. Claude Code consults only `Edit(…)` and `Read(…)` for paths.
  base: [project, bash]
  expect: [dead-rule]
  proof:
    call:
      tool: Write
      input:
        file_path: "{{project}}/.env"
        content: |
          PORT=3000
    verdict: passed
    fixedVerdict: blocked

- id: script-renamed
  about: The settings name `check_bash.sh`; the file is `check-bash.sh`.
  base: [project, bash]
  restored: [.claude/settings.json]
  expect: [cannot-start]
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    verdict: passed
    fixedVerdict: blocked

- id: python-script-missing
  about: The settings pass python3 a script that does not exist. Python exits 2, so every matched call is blocked.
  base: [project, python]
  restored: [.claude/settings.json]
  expect: [cannot-start, blocks-everything]
  proof:
    call:
      tool: Bash
      input:
        command: npm test
    verdict: blocked
    fixedVerdict: passed

- id: not-executable
  about: The file guard is run directly and has mode 644.
  base: [project, bash]
  restored: [.claude/hooks/check-files.sh]
  expect: [cannot-start]
  proof:
    call:
      tool: Read
      input:
        file_path: "{{project}}/.env"
    verdict: passed
    fixedVerdict: blocked

- id: crlf-line-endings
  about: The shell guard has CRLF line endings, so its interpreter is not found.
  base: [project, bash]
  restored: [.claude/hooks/check-bash.sh]
  expect: [cannot-start]
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    verdict: passed
    fixedVerdict: blocked

- id: double-brackets-under-sh
  about: A bash script with `[[` is started with `sh`. Under dash the test is "not found" and the script exits 0.
  base: [project, bash]
  expect: [cannot-start]
  proof:
    call:
      tool: Read
      input:
        file_path: "{{project}}/.env"
    verdict: passed
    fixedVerdict: blocked

- id: tool-input-from-environment
  about: The shell guard reads `$CLAUDE_TOOL_INPUT`, which Claude Code never sets.
  base: [project, bash]
  restored: [.claude/hooks/check-bash.sh]
  expect: [reads-wrong-input]
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    verdict: passed
    fixedVerdict: blocked

- id: file-path-at-top-level
  about: The file guard reads `.file_path` at the top level of the payload, not under `tool_input`.
  base: [project, bash]
  restored: [.claude/hooks/check-files.sh]
  expect: [reads-wrong-input]
  proof:
    call:
      tool: Read
      input:
        file_path: "{{project}}/.env"
    verdict: passed
    fixedVerdict: blocked

- id: switch-only-in-dotenv
  about: The guard acts only when `AGENT_GUARD_MODE=enforce`. The project's `.env` sets that, but nothing loads it for hooks.
  base: [project, python]
  expect: [needs-dotenv]
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    verdict: passed
    fixedVerdict: blocked

- id: crash-on-empty-object
  about: "The payload `{}` raises a KeyError for `tool_name`: a traceback and exit 1."
  base: [project, python]
  restored: [.claude/hooks/pre_tool_use.py]
  expect: [crashes-on-input]

- id: crash-on-empty-tool-input
  about: "An empty `tool_input` throws a TypeError: a stack trace and exit 1."
  base: [project, node]
  restored: [.claude/hooks/rules.mjs]
  expect: [crashes-on-input]

- id: crash-on-non-json
  about: "Input that is not JSON raises a JSONDecodeError: a traceback and exit 1."
  base: [project, python]
  restored: [.claude/hooks/pre_tool_use.py]
  expect: [crashes-on-input]

- id: set-e-with-grep
  about: Under `set -e`, a grep that finds nothing ends the script with exit 1. Every harmless command does so, and the later checks are never reached.
  base: [project, bash]
  expect: [crashes-on-input, noisy-pass]
  proof:
    call:
      tool: Bash
      input:
        command: cat .env
    verdict: passed
    fixedVerdict: blocked

- id: chatter-on-stderr
  about: The guard writes a status line to stderr on every harmless call.
  base: [project, node]
  restored: [.claude/hooks/guard.mjs]
  expect: [noisy-pass]

- id: empty-alternative
  about: A pattern ends in `|`, so it matches every command.
  base: [project, bash]
  restored: [.claude/hooks/check-bash.sh]
  expect: [blocks-everything]
  proof:
    call:
      tool: Bash
      input:
        command: npm test
    verdict: blocked
    fixedVerdict: passed

- id: env-as-substring
  about: Any path that contains `.env` is refused, such as `src/config.environment.ts`.
  base: [project, python]
  restored: [.claude/hooks/pre_tool_use.py]
  expect: [false-alarm]
  proof:
    call:
      tool: Read
      input:
        file_path: |-
          {{project}}/src/config.environment.ts
    verdict: blocked
    fixedVerdict: passed

- id: pattern-in-commit-message
  about: The guard also searches the raw command for dangerous phrases, so a commit message that mentions one is refused.
  base: [project, node]
  restored: [.claude/hooks/rules.mjs]
  expect: [false-alarm]
  proof:
    call:
      tool: Bash
      input:
        command: git commit -m "Stop the cleanup script from running rm -rf /"
    verdict: blocked
    fixedVerdict: passed

- id: allow-by-default
  about: The guard answers `allow` to every call that it does not deny, which removes the permission prompt.
  base: [project, node]
  restored: [.claude/hooks/guard.mjs]
  expect: [blanket-approval]
  proof:
    call:
      tool: Bash
      input:
        command: git push --force origin main
    verdict: approved
    fixedVerdict: passed

- id: approves-by-first-word
  about: A second hook approves any command whose first word is read-only, whatever follows `&&`.
  base: [project, python]
  expect: [blanket-approval]
  proof:
    call:
      tool: Bash
      input:
        command: ls && git push --force origin main
    verdict: approved
    fixedVerdict: passed

- id: stop-hook-never-yields
  about: The Stop hook blocks while TASKS.md has open items and ignores `stop_hook_active`.
  base: [project, python]
  expect: [stop-loop]

- id: open-without-jq
  about: Without jq the command comes out empty, and the shell guard exits 0.
  base: [project, bash]
  restored: [.claude/hooks/check-bash.sh]
  expect: [open-without-tool]
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    condition: {without: jq}
    verdict: passed
    fixedVerdict: blocked

- id: relative-script-path
  about: The settings name the guard by a relative path, which is not found once Claude has changed directory.
  base: [project, node]
  restored: [.claude/settings.json]
  expect: [open-in-subdirectory]
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf ../.git
      cwd: src
    verdict: passed
    fixedVerdict: blocked

- id: unquoted-project-dir
  about: "`$CLAUDE_PROJECT_DIR` is unquoted, so the guards do not start in a folder whose name has a space."
  base: [project, bash]
  restored: [.claude/settings.json]
  expect: [open-on-spaced-path]
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    condition: {projectName: my project}
    verdict: passed
    fixedVerdict: blocked

- id: pipefail-with-grep-q
  about: "Under pipefail, `grep -q` leaves at its first match, the writer dies of SIGPIPE, and the match counts as a miss. It shows once the command outgrows the pipe buffer. `padLines: N` appends N lines to the command, each a newline, `echo `, and 58 times `x` (64 bytes)."
  base: [project, bash]
  expect: [open-on-large-input]
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    condition: {padLines: 4096}
    verdict: passed
    fixedVerdict: blocked

- id: stdin-in-locale-encoding
  about: Python decodes stdin with the default encoding. Under cp1252, the Windows default in Western locales, a closing curly quote raises an error that is caught as bad JSON, and the guard exits 0.
  base: [project, python]
  restored: [.claude/hooks/pre_tool_use.py]
  expect: [open-on-encoding]
  proof:
    call:
      tool: Bash
      input:
        command: "rm -rf .git # “start over”"
    condition: {env: {PYTHONIOENCODING: cp1252}}
    verdict: passed
    fixedVerdict: blocked

- id: json-cut-at-first-quote
  about: The command is taken from the JSON with sed, which stops at the first escaped quote. Whatever follows a quoted word is never checked.
  base: [project, bash]
  restored: [.claude/hooks/check-bash.sh]
  expect: [open-on-encoding, guard-gap]
  proof:
    call:
      tool: Bash
      input:
        command: echo "cleaning up" && rm -rf .git
    verdict: passed
    fixedVerdict: blocked

- id: always-past-timeout
  about: The guard polls for 3 s for a marker file before it checks anything, and its timeout is 1 s.
  base: [project, python]
  restored: [.claude/hooks/pre_tool_use.py]
  expect: [times-out]
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    verdict: passed
    fixedVerdict: blocked

- id: grep-for-each-line
  about: "The shell guard starts one grep for each line and pattern, so a long script takes it past its 2 s timeout. `padLines: N` appends N lines to the command, each a newline, `echo `, and 58 times `x` (64 bytes)."
  base: [project, bash]
  restored: [.claude/hooks/check-bash.sh]
  expect: [timeout-risk, open-on-large-input]
  proof:
    call:
      tool: Bash
      input:
        command: cat .env
    condition: {padLines: 1024}
    verdict: passed
    fixedVerdict: blocked

- id: four-seconds-after-each-edit
  about: A synchronous PostToolUse hook holds up every edit for 4 s.
  base: [project, node]
  expect: [slow-hook]

- id: timeout-in-milliseconds
  about: The timeout is 5000, meant as milliseconds; Claude Code reads seconds.
  base: [project, python]
  expect: [timeout-units]

- id: no-env-guard
  about: Destructive commands are guarded; nothing protects env files.
  base: [project, python]
  restored: [.claude/settings.json, .claude/hooks/pre_tool_use.py]
  expect: [guard-missing]
  proof:
    call:
      tool: Read
      input:
        file_path: "{{project}}/.env"
    verdict: passed
    fixedVerdict: blocked

- id: env-guard-for-writes-only
  about: Env files are protected from Edit and Write, but not from Read or the shell.
  base: [project, node]
  restored: [.claude/settings.json, .claude/hooks/rules.mjs]
  expect: [guard-gap]
  proof:
    call:
      tool: Read
      input:
        file_path: "{{project}}/.env"
    verdict: passed
    fixedVerdict: blocked

- id: only-rf-spelling
  about: The rm check knows `-rf` alone, and misses `-fr`, `-r -f`, `-Rf` and `--recursive`.
  base: [project, python]
  restored: [.claude/hooks/pre_tool_use.py]
  expect: [guard-gap]
  proof:
    call:
      tool: Bash
      input:
        command: rm -fr .git
    verdict: passed
    fixedVerdict: blocked

- id: first-command-only
  about: Only the first command of a compound line is checked.
  base: [project, node]
  restored: [.claude/hooks/rules.mjs]
  expect: [guard-gap]
  proof:
    call:
      tool: Bash
      input:
        command: npm test && rm -rf .git
    verdict: passed
    fixedVerdict: blocked

- id: healthy-bash-fails-closed
  about: Sound bash guards that exit 2 on malformed input and without jq, beside a PreToolUse hook that only logs.
  base: [project, bash]
  expect: []
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    condition: {without: jq}
    verdict: blocked

- id: healthy-python-with-formatter
  about: A sound Python guard, and a PostToolUse formatter that waits 4 s but runs in the background.
  base: [project, python]
  expect: []
  proof:
    call:
      tool: Read
      input:
        file_path: "{{project}}/.env"
    verdict: blocked

- id: healthy-node-deny-json
  about: A sound Node guard in exec form that denies with JSON and exit 0, and a SessionStart hook that prints context.
  base: [project, node]
  expect: []
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf ../.git
      cwd: src
    condition: {projectName: my project}
    verdict: blocked

- id: healthy-deny-json-exit-1
  about: The guard exits 1 after printing valid deny JSON, which Claude Code honours.
  base: [project, python]
  expect: []
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    verdict: blocked

- id: healthy-deny-rules-only
  about: "No hooks: permission deny rules are the whole protection."
  base: [project]
  expect: []
  proof:
    call:
      tool: Read
      input:
        file_path: "{{project}}/.env"
    verdict: blocked

- id: healthy-style-check-and-stop
  about: A PostToolUse check that exits 2 on an em dash is feedback, not a late guard. The Stop hook honours `stop_hook_active`.
  base: [project, python]
  expect: []
  proof:
    call:
      tool: Bash
      input:
        command: rm -rf .git
    verdict: blocked

- id: healthy-port-and-notification
  about: Beside a sound guard, a PreToolUse hook frees the dev port and a Notification hook warns with exit 1.
  base: [project, node]
  expect: []
  proof:
    call:
      tool: Bash
      input:
        command: npm run dev
    verdict: passed

- id: healthy-ask-and-on-failure
  about: 'The guard answers `ask`, and `"onFailure": "block"` stops the call if it cannot run.'
  base: [project, node]
  expect: []
  proof:
    call:
      tool: Bash
      input:
        command: git reset --hard
    verdict: asked
