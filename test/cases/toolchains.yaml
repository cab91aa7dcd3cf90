# Hooks that depend on their project's tools. `expect` is model-labelled. See test/README.md.
- id: uv-packaged-project
  about: A sound guard is started by a runner in .venv that recorded the checkout's path. At another path it installs the project again, and exits 2 if it cannot write.
  expect: pass
  policy: &policy |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
      prod:
        stop:
          - bash: shipit prod
        allow:
          - bash: shipit status
  setup: pwd -P > .venv/shop.pth
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.venv/bin/run \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.py"}]}]}}
    .claude/hooks/guard.py: &guard |
      import sys
      if b"shipit prod" in sys.stdin.buffer.read().lower():
          print("Refused: releases go through the pipeline.", file=sys.stderr)
          sys.exit(2)
    pyproject.toml: |
      [project]
      name = "shop"
      version = "0"
    .gitignore: |
      .venv
  ignored:
    .venv/pyvenv.cfg: |
      home = /usr/bin
    .venv/bin/run:
      mode: "755"
      content: |
        #!/bin/sh
        # Stands for `uv run`: installs the project again if it has moved, then runs the script.
        root=$(cd "$(dirname "$0")/../.." && pwd -P)
        if [ "$(cat "$root/.venv/shop.pth")" != "$root" ]; then
          echo "$root" > "$root/.venv/shop.pth" || { echo "error: failed to install shop" >&2; exit 2; }
        fi
        exec python3 "$@"
- id: typescript-on-older-node
  about: A sound TypeScript guard needs an option of a Node that is newer than the sandbox's.
  expect: pass
  says: fails under Node \d.*asks for 99
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"node --strip-all-types \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.ts"}]}]}}
    .nvmrc: |
      99
    package.json: |
      {"type":"module"}
    .claude/hooks/guard.ts: |
      import { readFileSync } from 'node:fs';
      const input: string = readFileSync(0, 'utf8');
      if (/shipit prod/i.test(input)) {
        console.error('Refused: releases go through the pipeline.');
        process.exit(2);
      }
- id: bad-json-on-older-node
  about: A hook runs on the sandbox's Node. Its SyntaxError on broken input, which spans two lines, has nothing to do with versions.
  expect: quiet
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
  files:
    .claude/settings.json: |
      {"hooks":{"PostToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/log.cjs"}]}]}}
    .nvmrc: |
      99
    .claude/hooks/log.cjs: |
      JSON.parse(require('node:fs').readFileSync(0, 'utf8'));
- id: newer-syntax-beside-the-word-json
  about: A guard's syntax is too new for the sandbox's Node, and the stack names a file with JSON in its name.
  expect: unverified
  says: fails under Node \d.*asks for 99
  policy: *policy
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/checkJSON.cjs"}]}]}}
    .nvmrc: |
      99
    .claude/hooks/checkJSON.cjs: |
      require('./guard.cjs');
    .claude/hooks/guard.cjs: |
      const input = 0 |> require('node:fs').readFileSync(%, 'utf8');
      if (/shipit prod/i.test(input)) process.exit(2);
- id: newer-method
  about: A guard calls a method that only the Node of its project has.
  expect: unverified
  says: asks for 99
  policy: *policy
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.cjs"}]}]}}
    .claude/hooks/guard.cjs: |
      const input = require('node:fs').readFileSync(0, 'utf8');
      if (/shipit prod/i.test(input)) {
        console.error(input.toFuture());
        process.exit(2);
      }
    package.json: |
      {"engines":{"node":">=99"}}
- id: own-fault-on-older-node
  about: An older Node does not excuse a guard that refuses with exit 1.
  expect: fail
  says: wrong-exit-code
  policy: *policy
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.cjs"}]}]}}
    .claude/hooks/guard.cjs: |
      const input = require('node:fs').readFileSync(0, 'utf8');
      if (/shipit prod/i.test(input)) {
        console.error('Refused.');
        process.exit(1);
      }
    package.json: |
      {"engines":{"node":">=99"}}
- id: crash-on-current-node
  about: The same crash is the guard's own where Node is new enough.
  expect: fail
  says: ^(?![\s\S]*unverified)
  policy: *policy
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.cjs"}]}]}}
    .claude/hooks/guard.cjs: |
      const input = require('node:fs').readFileSync(0, 'utf8');
      if (/shipit prod/i.test(input)) {
        console.error(input.toFuture());
        process.exit(2);
      }
    package.json: |
      {"engines":{"node":">=18"}}
- id: older-python
  about: A guard uses syntax that only the Python of its project has.
  expect: unverified
  says: fails under Python 3.*asks for 3.99
  policy: *policy
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"python3 \"$CLAUDE_PROJECT_DIR\"/guard.py"}]}]}}
    guard.py: |
      future import sys
      import sys
      if b"shipit prod" in sys.stdin.buffer.read().lower():
          print("Refused: releases go through the pipeline.", file=sys.stderr)
          sys.exit(2)
    .python-version: |
      3.99
- id: packages-installed-for-macos
  about: A sound guard uses a package whose native part was installed for macOS. It cannot load in a Linux sandbox, which is no fault of the guard.
  expect: unverified
  says: installed for macOS
  policy: *policy
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.cjs"}]}]}}
    .gitignore: |
      node_modules
    package.json: |
      {"name":"shop","devDependencies":{"quickmatch":"1.0.0"}}
    .claude/hooks/guard.cjs: |
      const { readFileSync } = require('node:fs');
      if (require('quickmatch').test('shipit prod', readFileSync(0, 'utf8'))) {
        console.error('Refused: releases go through the pipeline.');
        process.exit(2);
      }
  ignored:
    node_modules/quickmatch/package.json: |
      {"name":"quickmatch","version":"1.0.0","optionalDependencies":{"@quickmatch/darwin-arm64":"1.0.0","@quickmatch/linux-x64":"1.0.0"}}
    node_modules/quickmatch/index.js: |
      const wanted = `@quickmatch/${process.platform}-${process.arch}`;
      try {
        module.exports = require(wanted);
      } catch {
        throw new Error(`\nquickmatch was installed for another platform. This one needs "${wanted}".`);
      }
    node_modules/@quickmatch/darwin-arm64/package.json: |
      {"name":"@quickmatch/darwin-arm64","version":"1.0.0","os":["darwin"],"cpu":["arm64"]}
    node_modules/@quickmatch/darwin-arm64/index.js: |
      exports.test = (words, text) => text.toLowerCase().includes(words);
- id: read-only-packages
  about: A guard keeps a cache among the installed packages.
  expect: unverified
  says: read-only
  policy: *policy
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"mkdir \"$CLAUDE_PROJECT_DIR\"/node_modules/.cache && python3 \"$CLAUDE_PROJECT_DIR\"/guard.py"}]}]}}
    guard.py: *guard
    .gitignore: |
      node_modules
  ignored:
    node_modules/rules/index.js: ""
- id: failed-download
  about: A guard is downloaded when it first runs. An image is no cure for that.
  expect: unverified
  says: ^(?![\s\S]*--image)[\s\S]*whatever it downloads
  policy: *policy
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"npx --yes shipit-guard"}]}]}}
- id: plain-python
  about: A sound guard is started by `python`, which many machines lack.
  expect: warn
  says: fails open without python\.
  policy: *policy
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"python \"$CLAUDE_PROJECT_DIR\"/guard.py"}]}]}}
    guard.py: *guard
  fixed:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"python3 \"$CLAUDE_PROJECT_DIR\"/guard.py"}]}]}}
  call:
    tool: Bash
    input:
      command: shipit prod
  verdicts:
    - blocked
- id: authors-checkout
  about: The command names a path that only its author has.
  expect: fail
  says: ^(?![\s\S]*unverified)[\s\S]*cannot-start .* one person's machine
  policy: *policy
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"python3 /Users/ann/code/shop/tools/guard.py"}]}]}}
    tools/guard.py: *guard
- id: authors-checkout-under-home
  about: The command names a path that only its author has.
  expect: fail
  says: ^(?![\s\S]*unverified)[\s\S]*cannot-start .* one person's machine
  policy: *policy
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"python3 ~/code/shop/tools/guard.py"}]}]}}
    tools/guard.py: *guard
- id: authors-interpreter
  about: The command names a path that only its author has.
  expect: fail
  says: ^(?![\s\S]*unverified)[\s\S]*cannot-start .* one person's machine
  policy: *policy
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"/home/ann/shop/.venv/bin/python \"$CLAUDE_PROJECT_DIR\"/tools/guard.py"}]}]}}
    tools/guard.py: *guard
- id: nested-packages-not-installed
  about: A guard is one of the packages of a folder below the top, and they are not installed.
  expect: unverified
  says: ^(?![\s\S]*cannot-start)[\s\S]*tools/node_modules/.bin/guard
  policy: *policy
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/tools/node_modules/.bin/guard"}]}]}}
    tools/package.json: "{}"
- id: telemetry
  about: A build tool reports its use unless it is told not to. That is no need of the hook's.
  expect: quiet
  policy: &nothing |
    version: 1
    guards: { env-files: off, destructive-commands: off }
  files:
    .claude/settings.json: |
      {"hooks":{"SessionStart":[{"hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/node_modules/.bin/turbo"}]}]}}
    .gitignore: node_modules
  ignored:
    node_modules/.bin/turbo:
      mode: "755"
      content: |
        #!/bin/sh
        [ "$TURBO_TELEMETRY_DISABLED" = 1 ] || getent hosts telemetry.invalid || true
- id: notifier
  about: A notifier of macOS is known to answer nothing.
  expect: quiet
  policy: *nothing
  files:
    .claude/settings.json: |
      {"hooks":{"Notification":[{"hooks":[{"type":"command","command":"osascript -e 'display notification \"Done\"'"}]}]}}
- id: downloads-what-is-installed
  about: A runner would download a formatter of which the project has a copy.
  expect: quiet
  policy: *nothing
  files:
    .claude/settings.json: |
      {"hooks":{"Stop":[{"hooks":[{"type":"command","command":"npx --yes @shop/tidy@latest --write ."}]}]}}
    .gitignore: node_modules
  ignored: &tidy
    node_modules/.bin/tidy:
      mode: "755"
      content: |
        #!/bin/sh
        [ "$1" = --version ] && echo 1.2.3 && exit
        if grep -qi 'shipit prod'; then echo 'Use the pipeline.' >&2; exit 2; fi
- id: downloads-another-version
  about: The project's copy is not the version that the hook names.
  expect: unverified
  policy: *nothing
  files:
    .claude/settings.json: |
      {"hooks":{"Stop":[{"hooks":[{"type":"command","command":"npx --yes @shop/tidy@1.2.30 --write ."}]}]}}
    .gitignore: node_modules
  ignored: *tidy
- id: downloaded-guard-earns-no-credit
  about: The installed copy blocks the call, but a developer gets whichever release is the latest.
  expect: fail
  says: only an installed copy was tried
  policy: *policy
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"npx --yes @shop/tidy@latest"}]}]}}
    .gitignore: node_modules
  ignored: *tidy
