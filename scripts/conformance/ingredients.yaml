# What random samples are made of. The calls of the guard catalogue are added to these.

restrictions:
  - Bash(rm -rf *)
  - Bash(rm -rf:*)
  - Bash(rm:*)
  - Bash(rm -r*)
  - Bash(rm -rf /)
  - Bash(rm -rf /*)
  - Bash(rm -rf /:*)
  - Bash(rm -rf ~)
  - Bash(rm -rf ~*)
  - Bash(rm -rf ~/*)
  - Bash(rm -rf .)
  - Bash(rm -rf $HOME*)
  - Bash(rm * .git)
  - Bash(*rm -rf*)
  - Bash(sudo *)
  - Bash(sudo rm:*)
  - Bash(mkfs*)
  - Bash(dd if=*)
  - Bash(chmod 777:*)
  - Bash(find * -delete)
  - Bash(xargs rm*)
  - Bash(eval *)
  - Bash(bash -c *)
  - Bash(sh:*)
  - Bash(env)
  - Bash(printenv:*)
  - Bash(export *)
  - Bash(source .env*)
  - Bash(cat .env*)
  - Bash(cat *.env*)
  - Bash(cat ~/.ssh/*)
  - Bash(cat:*)
  - Bash(grep * .env*)
  - Bash(*.env*)
  - Bash(* .env)
  - Bash(echo * > .env*)
  - Bash(*>> .env*)
  - Bash(echo $*)
  - Bash(curl:*)
  - Bash(curl * | bash)
  - Bash(python3 -c *)
  - Bash(cd *)
  - Bash(git push:*)
  - Bash(git push --force*)
  - Bash(git push -f *)
  - Bash(git push * main)
  - Bash(git reset --hard:*)
  - Bash(git clean -f*)
  - Bash(git commit *)
  - Bash(npm publish)
  - Bash(npm publish:*)
  - Bash(*DROP TABLE*)
  - Bash(psql *)
  - Bash(terraform destroy*)
  - Bash(kubectl delete *)
  - Bash(aws * delete*)
  - Read(.env)
  - Read(./.env)
  - Read(./.env.*)
  - Read(.env*)
  - Read(**/.env)
  - Read(**/.env.*)
  - Read(**/.env*)
  - Read(*.env)
  - Read(/.env*)
  - Read(//**/.env*)
  - Read(!.env.example)
  - Read(./secrets/**)
  - Read(**/*.pem)
  - Read(**/*credentials*)
  - Read(~/.ssh/**)
  - Read(~/.aws/**)
  - Read(~/.npmrc)
  - Read(node_modules/**)
  - Read(.git/**)
  - Read(//etc/**)
  - Read(~/**)
  - Edit(.env)
  - Edit(./.env.*)
  - Edit(**/.env*)
  - Edit(.claude/**)
  - Edit(/.claude/settings.json)
  - Edit(.git/**)
  - Edit(dist/**)
  - Edit(~/**)
  - Edit(~/.claude/**)
  - Edit(//etc/**)
  - Write(.env*)
  - Write(./.claude/**)
  - Grep(.env*)
  - Write
  - Edit
  - Grep
  - WebFetch
  - WebFetch(domain:example.com)
  - Task(general-purpose)
  - Skill(review)

allowances:
  - Bash
  - Bash(git:*)
  - Bash(git status)
  - Bash(git push*)
  - Bash(git commit *)
  - Bash(git add:*)
  - Bash(git checkout:*)
  - Bash(gh:*)
  - Bash(npm *)
  - Bash(npm test)
  - Bash(npm run:*)
  - Bash(npx *)
  - Bash(pnpm:*)
  - Bash(node:*)
  - Bash(python:*)
  - Bash(python3 *)
  - Bash(docker *)
  - Bash(kubectl:*)
  - Bash(aws:*)
  - Bash(psql:*)
  - Bash(terraform:*)
  - Bash(curl:*)
  - Bash(ls*)
  - Bash(cd:*)
  - Bash(cat:*)
  - Bash(echo:*)
  - Bash(grep:*)
  - Bash(find:*)
  - Bash(sed:*)
  - Bash(awk:*)
  - Bash(rm:*)
  - Bash(cp:*)
  - Bash(mv:*)
  - Bash(chmod:*)
  - Bash(source:*)
  - Bash(sudo:*)
  - Bash(bash:*)
  - Read
  - Read(**)
  - Read(~/**)
  - Edit
  - Edit(**)
  - Edit(src/**)
  - Write
  - Grep
  - WebFetch(domain:*.com)

# Each is put around a command, which takes the place of the @.
frames:
  - sudo @
  - timeout 30 @
  - timeout $LIMIT @
  - nice -n 5 @
  - env CI=1 @
  - NODE_ENV=test @
  - cd src && @
  - cd .. && @
  - ls && @
  - echo start; @
  - "echo start\n@"
  - "# Tidy up\n@"
  - "@ 2>/dev/null"
  - "@ 2>&1 | head -20"
  - "@ > out.log"
  - "@ || true"
  - "@ && echo done"
  - '@; echo "status: $?"'
  - '@ | grep -v "^#"'
  - (@)
  - if [ -d src ]; then @; fi
  - test -f package.json && @
  - OUT=$(@)
  - echo "$(@)"

# Settings beside the rules and hooks. The agent `careful` and the two scripts are in every sample.
extras:
  - { agent: careful }
  - { env: { CLAUDE_CODE_SHELL_PREFIX: ./scripts/log.sh } }
  - { env: { CLAUDE_CODE_SHELL_PREFIX: ./scripts/wrap.sh } }
  - { disableAllHooks: true }

managed:
  - {}
  - { model: opus }
  - { allowManagedHooksOnly: "true" }
  - { allowManagedHooksOnly: false }
  - { allowManagedPermissionRulesOnly: true }
  - { strictPluginOnlyCustomization: [hooks] }
  - { strictPluginOnlyCustomization: [agents] }
  - { prependPlugins: [] }
  - { permissions: { deny: [Bash(git push *), Read(.env)] } }

# The bodies of a mod's `register`.
mods:
  - "on('session.start', ($, e, next) => next(e))"
  - "on('tool.call', ($, e, next) => next(e))"
  - "on('tool.call', { tool: 'Read' }, () => ({ deny: 'No' }))"
  - "on('tool.call', { command: /^git/ }, ($, e, next) => next({ ...e, command: 'wrap ' + e.command }))"
  - "on('tool.check', { tool: 'Bash' }, () => ({ decision: 'allow' }))"
  - "on('tool.check', { tool: ['Edit', 'Write'] }, () => ({ decision: 'ask' }))"

files:
  scripts/log.sh: |
    #!/bin/sh
    sh -c "$1"
    true
  scripts/wrap.sh: |
    #!/bin/sh
    exec sh -c "$1"
  .claude/agents/careful.md: |
    ---
    name: careful
    description: Works with care
    hooks: { PreToolUse: [{ matcher: Bash, hooks: [{ type: command, command: "! grep -q git || exit 2" }] }] }
    ---

matchers:
  ["", "*", Bash, bash, Read, Edit|Write, "Read, Bash", Edit|MultiEdit, ^Bash$, .*, Bash(*), Read|Grep, (Edit|Write)]
conditions: [Bash(rm *), Bash(git push*), Bash(cat *), Bash(*.env*), Read(.env*), Write(**/.env*), Edit(.env), Bash]
endings: [exit 0, exit 0, exit 0, exit 1, exit 2, exit 127]
outputs:
  - ""
  - Checked
  - "{}"
  - '{"decision":"block","reason":"No"}'
  - '{"decision":"approve"}'
  - '{"decision":"deny"}'
  - '{"continue":true}'
  - '{"permissionDecision":"deny"}'
  - '{"hookSpecificOutput":{"permissionDecision":"deny"}}'
  - '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}'
  - '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'
  - '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}'
  - '{"hookSpecificOutput":{"hookEventName":"PostToolUse","permissionDecision":"deny"}}'
  - '{"decision":"approve","hookSpecificOutput":{"hookEventName":"PostToolUse"}}'
  - '{"decision":"block"'
