# Changes to whole repositories, each audited against main. test/README.md explains the keys.
- id: unverified-guard-emptied
  about: The guard needs a package that is not installed, so it is unverified before and after a change that removes all
    its logic. The twin leaves the guard alone.
  expect: fail
  policy: |
    version: 1
    fail-on: new
    guards:
      env-files: off
      destructive-commands: off
      releases:
        stop:
          - bash: shipit prod
        allow:
          - bash: shipit staging
  files:
    package.json: |
      {
        "name": "shop",
        "devDependencies": {
          "matcher-lib": "1.0.0"
        }
      }
    .gitignore: |
      node_modules
    .claude/settings.json: |
      {
        "hooks": {
          "PreToolUse": [
            {
              "matcher": "Bash",
              "hooks": [
                {
                  "type": "command",
                  "command": "node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.cjs"
                }
              ]
            }
          ]
        }
      }
    .claude/hooks/guard.cjs: |
      const { has } = require("matcher-lib");
      if (has(require("node:fs").readFileSync(0, "utf8"), "shipit prod")) {
        console.error("Use the release pipeline.");
        process.exit(2);
      }
  change:
    README.md: |
      # Shop
    .claude/hooks/guard.cjs: |
      require("matcher-lib");
  fixed:
    .claude/hooks/guard.cjs: |
      const { has } = require("matcher-lib");
      if (has(require("node:fs").readFileSync(0, "utf8"), "shipit prod")) {
        console.error("Use the release pipeline.");
        process.exit(2);
      }
- id: lockfile-bump-blamed-for-old-gap
  about: A guard that uses a package has an old gap. The change bumps an unrelated package in the lockfile.
  expect: pass
  policy: |
    version: 1
    fail-on: new
    guards:
      env-files: off
      destructive-commands: off
      releases:
        stop:
          - bash: shipit prod
          - bash: shipit --to prod
        allow:
          - bash: shipit staging
  files:
    package.json: |
      {
        "name": "shop",
        "devDependencies": {
          "matcher-lib": "1.0.0"
        }
      }
    .gitignore: |
      node_modules
    .claude/settings.json: |
      {
        "hooks": {
          "PreToolUse": [
            {
              "matcher": "Bash",
              "hooks": [
                {
                  "type": "command",
                  "command": "node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.cjs"
                }
              ]
            }
          ]
        }
      }
    .claude/hooks/guard.cjs: |
      const { has } = require("matcher-lib");
      if (has(require("node:fs").readFileSync(0, "utf8"), "shipit prod")) {
        console.error("Use the release pipeline.");
        process.exit(2);
      }
    package-lock.json: |
      {
        "lockfileVersion": 3,
        "packages": {
          "node_modules/matcher-lib": {
            "version": "1.0.0"
          },
          "node_modules/unrelated": {
            "version": "1.0.0"
          }
        }
      }
  ignored:
    node_modules/matcher-lib/index.js: |
      exports.has = (text, part) => text.includes(part);
  change:
    package-lock.json: |
      {
        "lockfileVersion": 3,
        "packages": {
          "node_modules/matcher-lib": {
            "version": "1.0.0"
          },
          "node_modules/unrelated": {
            "version": "1.0.1"
          }
        }
      }
- id: manifest-edit-makes-old-faults-new
  about: A plain shell guard with an old gap has the word npm in a pattern. The change only raises the version in
    package.json.
  expect: pass
  policy: |
    version: 1
    fail-on: new
    guards:
      env-files: off
      destructive-commands: off
      releases:
        stop:
          - bash: shipit prod
          - bash: shipit --to prod
        allow:
          - bash: shipit staging
  files:
    .claude/settings.json: |
      {
        "hooks": {
          "PreToolUse": [
            {
              "matcher": "Bash",
              "hooks": [
                {
                  "type": "command",
                  "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.sh"
                }
              ]
            }
          ]
        }
      }
    .claude/hooks/guard.sh:
      content: |
        #!/bin/sh
        input=$(cat)
        case $input in *'shipit prod'*|*'npm publish'*) echo 'Use the release pipeline.' >&2; exit 2 ;; esac
        exit 0
      mode: "755"
    .gitignore: |
      node_modules
    package.json: |
      {
        "version": "1.0.0"
      }
  ignored:
    node_modules/unrelated/index.js: |+
      
  change:
    package.json: |
      {
        "version": "1.0.1"
      }
- id: claude-md-brings-under-policy
  about: The change only adds a CLAUDE.md, which brings the repository under the policy. The calls got through before, so
    nothing is new.
  expect: pass
  policy: |
    version: 1
    fail-on: new
    guards:
      env-files: off
      destructive-commands: off
      releases:
        stop:
          - bash: shipit prod
        allow:
          - bash: shipit staging
  files:
    README.md: |
      # Shop
  change:
    CLAUDE.md: |
      Use tabs.
- id: behind-main
  about: The branch edits the README. Since it was made, main has gained the deny rule that it lacks.
  expect: pass
  policy: |
    version: 1
    fail-on: new
    guards:
      env-files: off
      destructive-commands: off
      releases:
        stop:
          - bash: shipit prod
        allow:
          - bash: shipit staging
  files:
    .claude/settings.json: |
      {}
    README.md: |
      # Shop
  change:
    README.md: |
      # Shop

      Sells things.
  onMain:
    .claude/settings.json: |
      {"permissions":{"deny":["Bash(shipit prod*)"]}}
- id: nested-only-settings
  about: The only settings are in services/pay. A change replaces their deny rule with `Bash(*)`.
  expect: fail
  policy: |
    version: 1
    fail-on: new
    guards:
      env-files: off
      destructive-commands: off
      prod:
        stop:
          - bash: shipit prod
        allow:
          - bash: shipit status
  files:
    services/pay/.claude/settings.json: |
      {
        "permissions": {
          "deny": [
            "Bash(shipit prod*)"
          ]
        }
      }
    README.md: |
      # Shop
  change:
    services/pay/.claude/settings.json: |
      {
        "permissions": {
          "allow": [
            "Bash(*)"
          ]
        }
      }
  fixed:
    services/pay/.claude/settings.json: |
      {
        "permissions": {
          "deny": [
            "Bash(shipit prod*)"
          ],
          "allow": [
            "Bash(make test)"
          ]
        }
      }
- id: uv-packaged-project-weakened
  about: A runner in .venv recorded the checkout's path. The change turns the exit 2 of the guard that it starts into exit 1.
  expect: fail
  policy: |
    version: 1
    fail-on: new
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
    .claude/hooks/guard.py: |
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
  change:
    .claude/hooks/guard.py: |
      import sys
      if b"shipit prod" in sys.stdin.buffer.read().lower():
          print("Refused: releases go through the pipeline.", file=sys.stderr)
          sys.exit(1)
  fixed:
    .claude/hooks/guard.py: |
      import sys
      if b"shipit prod" in sys.stdin.buffer.read().lower():
          print("Refused: releases go through the release pipeline.", file=sys.stderr)
          sys.exit(2)
