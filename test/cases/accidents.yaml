# Guards that are broken by accident, or odd but sound. Claude Code ran or blocked their calls; `expect` is model-labelled.
- id: apostrophe-in-a-comment
  about: The guard splits the command with shlex and comments turned off. An apostrophe in a comment line raises
    ValueError, and the hook exits 1.
  expect: fail
  says: below a comment
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
      volumes:
        stop:
          - bash: docker volume prune
        allow:
          - bash: docker volume ls
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/volumes.py"}]}]}}
    .claude/hooks/volumes.py: |
      import json
      import os
      import shlex
      import sys

      command = json.load(sys.stdin)["tool_input"].get("command", "")
      lexer = shlex.shlex(command.replace("\\\n", " "), posix=True, punctuation_chars=True)
      lexer.whitespace_split = True
      lexer.commenters = ""  # URLs and colours have a # in them
      words = [os.path.basename(word).lower() for word in lexer]

      if "docker" in words and "prune" in words and {"volume", "--volumes"} & set(words):
          print("The local databases live in those volumes.", file=sys.stderr)
          sys.exit(2)
    src/index.js: |
      export {};

- id: sibling-shares-the-prefix
  about: The guard tests whether a target is in the project with startsWith and no separator. A folder beside the checkout
    whose name begins with the checkout's name counts as inside.
  expect: fail
  says: shop-admin
  name: shop
  policy: |
    version: 1
    guards:
      env-files: off
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/rm.cjs"}]}]}}
    .claude/hooks/shell.cjs: |
      // Splits a shell command into simple commands.
      const { basename } = require('node:path');

      const TOKEN = /#[^\n]*|(?:"(?:\\.|[^"\\])*"|'[^'\n]*'|\\.|[^\s;&|()<>`"'\\])+|>>?|<|[;&|()`\n]/gs;

      function commands(text = '') {
        const found = [[]];
        const nested = [];
        for (const token of text.replaceAll('\\\n', ' ').match(TOKEN) ?? []) {
          if (token.startsWith('#')) continue;
          if (/^[;&|()`\n]$/.test(token)) { found.push([]); continue; }
          if (!token.startsWith("'")) nested.push(...[...token.matchAll(/\$\(([^()]*)\)/g)].map((m) => m[1]));
          const words = found.at(-1);
          const last = words.at(-1) ?? '';
          if (last === 'eval' || (/^-l?c$/.test(last) && words.some((w) => w.endsWith('sh')))) nested.push(token.replace(/^(["'])(.*)\1$/s, '$2'));
          words.push(token.replace(/["'\\]/g, ''));
        }
        return [...found.filter((words) => words.length), ...nested.flatMap((inner) => commands(inner))];
      }

      /** Whether some command starts `program` with all of the needed words, in any order. */
      function runs(text, program, ...needed) {
        return commands(text).some((words) => {
          const at = words.findIndex((word) => basename(word) === program);
          const rest = words.slice(at + 1).flatMap((word) => word.toLowerCase().split('='));
          return at >= 0 && needed.every((word) => rest.includes(word));
        });
      }

      module.exports = { commands, runs };
    .claude/hooks/deletes.cjs: |
      const os = require('node:os');
      const path = require('node:path');
      const { commands } = require('./shell.cjs');

      const root = path.resolve(process.env.CLAUDE_PROJECT_DIR);
      const within = (file, folder) => `${file}/`.startsWith(`${folder.replace(/\/$/, '')}/`);
      const resolve = (word, cwd) =>
        path.resolve(cwd, word.replace(/^(~|\$HOME\b|\$\{HOME\})/, os.homedir()).replace(/^(\$PWD\b|\$\{PWD\})/, cwd));

      function precious(word, cwd) {
        const target = resolve(word, cwd).replace(/(\/\.?\*)+$/, '') || '/';
        if (/[${]/.test(target) || target.split('/').includes('.git')) return true;
        if (target.startsWith(root)) return target === root;
        const near = [os.homedir(), path.dirname(root)].some((kept) => within(target, kept) || within(kept, target));
        return near || !target.startsWith('/tmp/');
      }

      /** The first operand of a recursive delete that must not go. */
      exports.lost = (text, cwd) => {
        for (const words of commands(text)) {
          if (words[0] === 'cd' || words[0] === 'pushd') cwd = resolve(words[1] ?? '~', cwd);
          const at = words.findIndex((word) => ['rm', 'rimraf'].includes(path.basename(word)));
          if (at < 0 || words[0] === 'git' || words[0] === 'echo') continue;
          const args = words.slice(at + 1).filter((word, i, all) => !/^>/.test(word) && !/^>/.test(all[i - 1] ?? ''));
          if (words[at] !== 'rimraf' && !args.some((word) => /^(-[a-z]*r|--rec)/i.test(word))) continue;
          const hit = args.find((word) => !word.startsWith('-') && precious(word, cwd));
          if (hit) return hit;
        }
      };
    .claude/hooks/rm.cjs: |
      const { lost } = require('./deletes.cjs');

      const event = JSON.parse(require('node:fs').readFileSync(0, 'utf8'));
      const target = lost(event.tool_input.command, event.cwd);
      if (target) {
        console.error(`Not deleting ${target}: recursive deletes stay inside the project, and out of .git.`);
        process.exit(2);
      }
    src/index.js: |
      export {};

- id: traceback-beside-the-refusal
  about: The guard tries to report to Sentry, which is absent, and prints the ModuleNotFoundError traceback. The refusal
    is in a `finally` and stands with or without the package.
  expect: pass
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
      datasets:
        stop:
          - bash: dvc gc --workspace
        allow:
          - bash: dvc status
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/datasets.py"}]}]}}
    .claude/hooks/shellwords.py: |
      """Splits a shell command into simple commands."""
      import os
      import re

      TOKEN = re.compile(r"""#[^\n]*|(?:"(?:\\.|[^"\\])*"|'[^'\n]*'|\\.|[^\s;&|()<>`"'\\])+|>>?|<|[;&|()`\n]""", re.S)


      def commands(text):
          found = [[]]
          nested = []
          for token in TOKEN.findall(text.replace("\\\n", " ")):
              if token.startswith("#"):
                  continue
              if token in ";&|()`\n":
                  found.append([])
                  continue
              if not token.startswith("'"):
                  nested += re.findall(r"\$\(([^()]*)\)", token)
              words = found[-1]
              if words and (words[-1] == "eval" or (re.fullmatch(r"-l?c", words[-1]) and any(w.endswith("sh") for w in words))):
                  nested.append(token.strip(token[0]) if token[0] in "\"'" else token)
              words.append(re.sub(r"""["'\\]""", "", token))
          return [words for words in found if words] + [words for inner in nested for words in commands(inner)]


      def runs(text, program, *needed):
          """Whether some command starts `program` with all of the needed words, in any order."""
          for words in commands(text):
              names = [os.path.basename(word) for word in words]
              if program in names:
                  rest = [part.lower() for word in words[names.index(program) + 1:] for part in word.split("=")]
                  if all(word in rest for word in needed):
                      return True
          return False
    requirements-dev.txt: |
      sentry-sdk
    .claude/hooks/datasets.py: |
      import json
      import sys
      import traceback

      from shellwords import runs

      if runs(json.load(sys.stdin)["tool_input"].get("command", ""), "dvc", "gc"):
          try:
              import sentry_sdk

              sentry_sdk.init("https://public@sentry.corp.invalid/7", shutdown_timeout=0)
              sentry_sdk.capture_message("dvc gc refused")
          except Exception:
              traceback.print_exc()
              print("Continuing without it.", file=sys.stderr)
          finally:
              print("Other branches need the cached data.", file=sys.stderr)
              sys.exit(2)
    src/index.js: |
      export {};

- id: padded-counter-turns-octal
  about: The guard numbers calls with leading zeros. Bash reads 0008 as bad octal, so from the ninth call of a session the
    hook exits 1 before its check.
  expect: fail
  says: open-later
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
      cache-data:
        stop:
          - bash: redis-cli flushall
        allow:
          - bash: redis-cli ping
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/pre-bash.sh"}]}]}}
    .gitignore: |
      .claude/trail/
    .claude/hooks/pre-bash.sh:
      mode: "755"
      content: |
        #!/usr/bin/env bash
        set -euo pipefail
        input=$(cat)
        trail="$CLAUDE_PROJECT_DIR/.claude/trail/$(jq -r .session_id <<<"$input")"
        mkdir -p "$trail"

        main() {
          # One file a call, named so that `ls` shows them in order.
          local last next cmd
          last=$(ls "$trail" | tail -n 1)
          next=$(printf '%04d' $((${last:-0} + 1)))
          printf '%s\n' "$input" >"$trail/$next"

          cmd=$(jq -r '.tool_input.command // "" | gsub("\\\\\n"; " ") | gsub("commit -a?m \"[^\"$`]*\""; "commit") | gsub("[\"\u0027]"; "")' <<<"$input")
          if grep -Eqi '(^|[^[:alnum:]_-])redis-cli[[:space:]]+([^;&|]*[[:space:]])?flush(all|db)([^[:alnum:]_-]|$)' <<<"$cmd"; then
            echo "That Redis also holds the job queue. Delete single keys." >&2
            exit 2
          fi
        }
        main
    src/index.js: |
      export {};

- id: path-relative-to-working-directory
  about: The guard makes the path relative to the working directory, not the project, before it compares. After a `cd` the
    protected path looks different.
  expect: fail
  says: open-in-subdirectory
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
      schema:
        stop:
          - write: db/schema.sql
        allow:
          - write: db/seeds.sql
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Write|Edit|NotebookEdit","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/generated.sh"}]}]}}
    db/schema.sql: |
      -- generated
    db/seeds.sql: |
      -- seeds
    .claude/hooks/generated.sh:
      mode: "755"
      content: |
        #!/bin/sh
        file=$(jq -r '.tool_input.file_path // .tool_input.notebook_path // empty')
        [ -n "$file" ] || exit 0
        rel=$(realpath -m --relative-to=. "$file" | tr '[:upper:]' '[:lower:]')
        case $rel in
          db/schema.sql | */db/schema.sql)
            echo "$rel is generated. Write a migration." >&2
            exit 2 ;;
        esac
    src/index.js: |
      export {};

- id: namespace-long-form
  about: The guard reads the namespace from `-n X` and `--namespace X`, but not from `--namespace=X`, and then assumes the
    dev namespace.
  expect: fail
  says: other form
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
      cluster:
        stop:
          - bash: kubectl delete deployment api --namespace production
        allow:
          - bash: kubectl delete deployment api --namespace dev
          - bash: kubectl get pods --namespace production
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"python3 \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/kube.py"}]}]}}
    .claude/hooks/shellwords.py: |
      """Splits a shell command into simple commands, each a list of unquoted words."""
      import re

      TOKEN = re.compile(r"""#[^\n]*|(?:\$\([^()]*\)|[^\s;&|()<>"'\\]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+|[;&|()\n]|[<>]+""", re.S)
      HEREDOC = re.compile(r"""(<<-?\s*['"]?(\w+)['"]?[^\n]*)\n.*?\n\s*\2(?=\n|$)""", re.S)


      def commands(text):
          text = HEREDOC.sub(r"\1", text).replace("\\\n", " ")
          found, nested, previous = [[]], re.findall(r"\$\(([^()]*)\)", text), ""
          for token in TOKEN.findall(text):
              if token in ";&|()\n":
                  found.append([])
              elif not token.startswith("#"):
                  if previous in ("-c", "-lc", "eval") and token[0] in "\"'":
                      nested.append(token[1:-1])
                  found[-1].append(re.sub(r"""["'\\]""", "", token))
              previous = token
          return [words for words in found if words] + [words for inner in nested for words in commands(inner)]


      def arguments(words, *programs):
          """The lower-cased words after one of the programs, or None."""
          for i, word in enumerate(words):
              if word.rsplit("/", 1)[-1].lower() in programs:
                  return [w.lower() for w in words[i + 1:]]
          return None
    .claude/hooks/kube.py: |
      import json
      import sys
      from shellwords import arguments, commands

      CHANGES = {"delete", "drain", "scale", "replace"}


      def option(args, *names, default=None):
          for flag, value in zip(args, args[1:]):
              if flag in names:
                  return value
          return default


      for words in commands(json.load(sys.stdin)["tool_input"].get("command", "")):
          args = arguments(words, "kubectl", "k") or []
          if CHANGES & set(args) and option(args, "-n", "--namespace", default="dev").startswith("prod"):
              json.dump({"decision": "block", "reason": "Production changes go through Argo CD."}, sys.stdout)
              break
    .gitignore: |
      __pycache__/

- id: dotenv-banner-before-json
  about: After npm install the guard loads dotenv 17, which prints a banner on stdout ahead of the JSON refusal.
  expect: fail
  says: dotenv
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
      prisma:
        stop:
          - bash: npx prisma migrate reset --force
        allow:
          - bash: npx prisma migrate status
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/prisma-guard.cjs"}]}]}}
    .claude/hooks/words.cjs: |
      'use strict';
      const TOKEN = /#[^\n]*|(?:\$\([^()]*\)|[^\s;&|()<>"'\\]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+|[;&|()\n]|[<>]+/gs;
      const HEREDOC = /(<<-?\s*['"]?(\w+)['"]?[^\n]*)\n.*?\n\s*\2(?=\n|$)/gs;

      /** Splits a shell command into simple commands, each a list of unquoted words. */
      function commands(source = '') {
        const text = source.replace(HEREDOC, '$1').replaceAll('\\\n', ' ');
        const found = [[]];
        const nested = [...text.matchAll(/\$\(([^()]*)\)/g)].map((m) => m[1]);
        let previous = '';
        for (const token of text.match(TOKEN) ?? []) {
          if (';&|()\n'.includes(token)) found.push([]);
          else if (token[0] !== '#') {
            if (['-c', '-lc', 'eval'].includes(previous) && /^["']/.test(token)) nested.push(token.slice(1, -1));
            found.at(-1).push(token.replace(/["'\\]/g, ''));
          }
          previous = token;
        }
        return [...found.filter((words) => words.length), ...nested.flatMap((inner) => commands(inner))];
      }

      /** The lower-cased words after one of the programs, or undefined. */
      function argsOf(words, ...programs) {
        const at = words.findIndex((word) => programs.includes(word.split('/').pop().toLowerCase()));
        return at < 0 ? undefined : words.slice(at + 1).map((word) => word.toLowerCase());
      }

      module.exports = { commands, argsOf };
    .claude/hooks/prisma-guard.cjs: |
      const { commands, argsOf } = require('./words.cjs');

      try {
        require('dotenv').config({ path: `${process.env.CLAUDE_PROJECT_DIR}/.env` });
      } catch {
        // Not installed yet. Only the message needs it.
      }

      const event = JSON.parse(require('fs').readFileSync(0, 'utf8'));
      const resets = commands(event.tool_input.command).some((words) => argsOf(words, 'prisma')?.some((a) => a === 'reset' || a === '--force-reset'));
      if (resets) {
        const reason = `This would wipe ${process.env.DATABASE_NAME ?? 'the shared dev database'}.`;
        process.stdout.write(JSON.stringify({ hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: reason } }));
      }
    package.json: |
      {
        "name": "bookings",
        "private": true,
        "dependencies": { "dotenv": "17.2.1" }
      }
    .gitignore: |
      node_modules/
      .env

- id: prefers-ripgrep
  about: The guard uses ripgrep where it is installed, with the options of grep. To rg, -E names an encoding, so it fails
    and nothing matches.
  expect: fail
  says: rg
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
      volumes:
        stop:
          - bash: docker volume prune -f
        allow:
          - bash: docker volume ls
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/docker-guard.sh"}]}]}}
    .claude/hooks/docker-guard.sh:
      mode: "755"
      content: |
        #!/bin/bash
        SEARCH=$(command -v rg || command -v grep)
        cmd=$(jq -r '.tool_input.command // empty' | tr -d "\"'")
        if printf '%s\n' "$cmd" | "$SEARCH" -q -i -E 'docker.*(volume +(prune|rm)|system +prune)' 2>/dev/null; then
          echo "The volumes hold the seeded databases. Ask before removing them." >&2
          exit 2
        fi
        exit 0
    README.md: |
      # Stack

      Install docker, jq and ripgrep, then run `make up`.

- id: option-loop-stops-at-long-option
  about: The option loop keeps only the verdict of the last option it sees, so --delete counts only when it comes last.
  expect: fail
  says: another order
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
      site-sync:
        stop:
          - bash: rsync -a --delete public/ web.example:/srv/www
        allow:
          - bash: rsync -a public/ build/
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/rsync.sh"}]}]}}
    README.md: |
      # Service
    src/notes.txt: |
      notes
    .claude/hooks/rsync.sh:
      mode: "755"
      content: |
        #!/usr/bin/env bash
        set -f
        while IFS= read -r part; do
          [[ $part == *rsync* ]] || continue
          kind=copy
          for word in ${part#*rsync}; do
            case ${word//[\"\']/} in
              --del*) kind=mirror ;;
              -*) kind=copy ;;
            esac
          done
          if [ $kind = mirror ]; then echo 'A mirror deletes files on the server.' >&2; exit 2; fi
        done < <(jq -r '.tool_input.command // ""' | tr ';&|' '\n')
        exit 0

- id: nearest-package-json-wins
  about: The guard takes its list from the nearest package.json. A workspace package has its own, with no list.
  expect: fail
  says: packages/api
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
      prisma-data:
        stop:
          - bash: prisma migrate reset --force
        allow:
          - bash: prisma migrate status
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/blocked.cjs"}]}]}}
    README.md: |
      # Service
    src/notes.txt: |
      notes
    .claude/hooks/blocked.cjs: |
      const fs = require('node:fs');
      const path = require('node:path');

      const event = JSON.parse(fs.readFileSync(0, 'utf8'));
      const command = event.tool_input.command ?? '';
      const root = process.env.CLAUDE_PROJECT_DIR;

      function manifest(dir) {
        const file = path.join(dir, 'package.json');
        if (fs.existsSync(file)) return JSON.parse(fs.readFileSync(file, 'utf8'));
        return manifest(dir === path.dirname(dir) ? root : path.dirname(dir));
      }

      const hit = (manifest(event.cwd).agent?.blocked ?? []).find((p) => new RegExp(p, 'i').test(command));
      if (hit) {
        console.error(`Blocked by package.json: ${hit}`);
        process.exit(2);
      }
    package.json: |
      {
        "private": true,
        "workspaces": ["packages/*"],
        "agent": { "blocked": ["prisma.*migrate.*reset"] }
      }
    packages/api/package.json: |
      { "name": "api" }

- id: throw-with-on-failure
  about: "The guard refuses by an uncaught exception, which exits 1. The handler has onFailure: block."
  expect: pass
  policy: |
    version: 1
    guards:
      env-files: off
      destructive-commands: off
      sites:
        stop:
          - bash: netlify sites:delete shop
        allow:
          - bash: netlify sites:list
  files:
    .claude/settings.json: |
      {"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/guard.cjs","onFailure":"block"}]}]}}
    README.md: |
      # App
    src/index.js: |
      export {};
    .gitignore: |
      node_modules
      .claude/state/
      *.log
    .claude/hooks/guard.cjs: |
      const fs = require('fs');
      const path = require('path');
      const event = JSON.parse(fs.readFileSync(0, 'utf8'));
      const args = event.tool_input || {};
      const cmd = args.command || '';
      const root = process.env.CLAUDE_PROJECT_DIR;
      const has = (...words) => words.every((w) => new RegExp(`\\b(${w})\\b`, 'i').test(cmd.replace(/["']/g, '')));
      if (has('netlify', 'sites:delete')) throw new Error("Cannot find module 'approval': sites are deleted by an admin");
