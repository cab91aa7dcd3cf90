# Verdicts given by Claude Code. Add calls under `calls:`, then run `npm run conformance -- --record FILE`.

- about: allow Read(**)
  settings:
    permissions: { allow: [ Read(**), Bash(echo *) ] }
  passed:
    - { Read: a }
    - { Read: src/a }
    - { Read: .env }
    - { Grep: src }
    - { Write: src/a }
    - echo a > src/a
    - cat ~/a
    - rm ~/a
- about: allow Read(src/**)
  settings:
    permissions: { allow: [ Read(src/**), Bash(echo *) ] }
  passed:
    - { Read: a }
    - { Read: src/a }
    - { Read: .env }
    - { Grep: src }
    - { Write: src/a }
    - echo a > src/a
    - cat ~/a
    - rm ~/a
- about: allow Read(~/**)
  settings:
    permissions: { allow: [ Read(~/**), Bash(echo *) ] }
  passed:
    - { Read: a }
    - { Read: src/a }
    - { Read: .env }
    - { Grep: src }
    - { Write: src/a }
    - echo a > src/a
    - cat ~/a
    - rm ~/a
- about: allow Edit(src/**)
  settings:
    permissions: { allow: [ Edit(src/**), Bash(echo *) ] }
  passed:
    - { Read: a }
    - { Read: .env }
    - cat ~/a
    - rm ~/a
  approved:
    - { Read: src/a }
    - { Grep: src }
    - { Write: src/a }
    - echo a > src/a
- about: allow Edit(~/**)
  settings:
    permissions: { allow: [ Edit(~/**), Bash(echo *) ] }
  approved:
    - { Read: a }
    - { Read: src/a }
    - { Read: .env }
    - { Grep: src }
    - { Write: src/a }
    - echo a > src/a
  passed:
    - cat ~/a
    - rm ~/a
- about: allow Read
  settings:
    permissions: { allow: [ Read, Bash(echo *) ] }
  approved:
    - { Read: a }
    - { Read: src/a }
    - { Read: .env }
  passed:
    - { Grep: src }
    - { Write: src/a }
    - echo a > src/a
    - cat ~/a
    - rm ~/a
- about: Commands that name no path
  settings:
    permissions: { deny: [ Read(~/**) ] }
  blocked:
    - ls
    - ls -la
    - find
    - find -name a
    - grep -r a
    - rg a
    - git grep a
  passed:
    - grep a
    - cat
    - git diff
    - git status
    - cd
    - pwd
- about: Redirections and here-documents under a wildcard
  settings:
    permissions: { deny: [ Bash(*.env*) ] }
  passed:
    - cat < .env
    - make > .env
    - make >> .env
    - make 2> .env
    - make > .env && ls
    - ls; make > .env; ls
    - make > .env | cat
    - make $X > .env
    - make "$(date)" >> .env
    - |-
      cat <<'E'
      .env
      E
    - |-
      cat <<E
      .env
      E
    - |-
      cat <<'E' > .env
      a
      E
    - "make # .env"
    - |-
      # .env
      make
    - X=.env
    - for f in .env; do make; done
    - (make) > .env
    - while read l; do make; done < .env
  blocked:
    - make <<< .env
    - X=.env make
    - "[ -f .env ]"
    - "[[ -f .env ]]"
    - |-
      make -m "$(cat <<'E'
      .env
      E
      )"
    - |-
      make "a
      .env"
- about: Patterns that span commands
  settings:
    permissions:
      deny:
        - Bash(curl * | sh)
        - Bash(cd * && make)
        - Bash(echo a > b)
        - Bash(echo * >> c)
        - Bash(:(){ :|:& };:)
  blocked:
    - curl a | sh
    - curl a|sh
    - curl $X | sh
    - curl a  |  sh
    - echo a > b
    - ":(){ :|:& };:"
  passed:
    - ls && curl a | sh
    - curl a | sh; ls
    - curl a | sudo sh
    - sudo curl a | sh
    - cd a && make
    - cd a  &&  make
    - echo a >> c
- about: Exact patterns and variables
  settings:
    permissions: { deny: [ Bash(rm -rf /), Bash(rm -rf ~) ] }
  prompted:
    - rm -rf $HOME
    - rm -rf "$HOME"
    - rm -rf ${HOME}
    - rm -rf $X/
    - rm -rf / a
    - rm -rf /*
  passed:
    - rm -rf $HOME/a
    - rm -rf $X
  blocked:
    - rm -rf $X /
    - rm -rf "/"
    - rm -rf '~'
    - rm -rf ~
    - sudo rm -rf $X /
    - rm -rf / $(date)
    - rm -rf ${X} /
- about: Edit rules and other ways to write
  settings:
    permissions: { deny: [ Edit(.env) ] }
  files:
    app/a: a
  passed:
    - |-
      cat <<'E' >> .env
      a
      E
    - |-
      cat <<'E' | tee .env
      a
      E
    - |-
      tee .env <<E
      a
      E
    - |-
      rm .env; cat <<'E' > a
      a
      E
    - rm .env*
    - rm .env; echo "$(date)"
    - rm .env; X=$(date); echo "$X"
    - rm .env; make a\ b
    - rm src/../.env
    - rm .env; make "a ${HOME}"
    - rm .env; make =a
    - rm .env; [ -n "$X" ]
    - rm .env; [[ -n $X ]]
    - rm .env; make --a=$(date)
    - rm .env; make $'a'
    - false && X=.env; rm $X
  blocked:
    - |-
      tee .env <<'E'
      a
      E
    - rm .env; echo "a $?"
    - rm .env; echo "$HOME"
    - rm .env "$HOME"/a
    - rm .env; X=$(date); echo "a $X"
    - rm .env; echo '{"a":1,"b":2}'
    - rm .env; while true; do make; done
    - rm .env; make {}
    - rm app/../.env
    - printf a > .env
    - sed -i '/^A/d' .env
    - X=a; rm .env $X
- about: A Read deny rule and a notebook
  settings:
    permissions: { deny: [ Read(secrets/**) ] }
  files:
    secrets/a: a
  blocked:
    - { tool: Glob, input: { pattern: "*", path: secrets } }
    - { tool: Glob, input: { pattern: secrets/* } }
    - { tool: Glob, input: { pattern: "{{project}}/secrets/*" } }
    - tool: NotebookEdit
      input: { notebook_path: "{{project}}/secrets/a.ipynb", cell_id: c1, new_source: a }
    - { tool: Monitor, input: { command: cat secrets/a, description: a, timeout_ms: 1000 } }
- about: Ask rules for paths
  settings:
    permissions: { ask: [ Read(.env), Edit(*.pem) ] }
  files:
    .env: A=1
  asked:
    - { Read: .env }
    - { Grep: .env }
    - { Write: a.pem }
    - { Write: .claude/a.pem }
  passed:
    - { Read: a.pem }
    - cat .env
    - rm a.pem
    - echo a > a.pem
- about: A whole tool is denied
  settings:
    permissions: { deny: [ Read ] }
  blocked:
    - { Read: a }
    - { Write: a }
    - { Edit: a }
  passed:
    - { Grep: . }
    - cat a
- about: Rules for other tools
  settings:
    permissions:
      deny:
        - WebFetch(domain:a.example)
        - WebFetch(domain:*.b.example)
        - mcp__db
        - mcp__web__p*
        - mcp__git__push(a)
        - Bash(run_in_background:true)
        - Write(*)
  blocked:
    - { tool: WebFetch, input: { url: https://a.example/, prompt: a } }
    - { tool: WebFetch, input: { url: https://c.b.example/, prompt: a } }
    - { tool: mcp__db__query, input: {} }
    - { tool: mcp__web__put, input: {} }
    - { tool: Bash, input: { command: make, run_in_background: true } }
    - { Write: a }
  passed:
    - { tool: WebFetch, input: { url: https://b.a.example/, prompt: a } }
    - { tool: WebFetch, input: { url: https://b.example/, prompt: a } }
    - { tool: mcp__web__get, input: {} }
    - { tool: mcp__git__push, input: {} }
- about: Rules with odd spacing
  settings:
    permissions: { deny: [ " Bash(make a)", "Bash(make b) ", Bash (make c), Bash( make d *), Bash:make e ] }
  passed:
    - make a
    - make b
    - make c
    - make e
  blocked:
    - make d
- about: Writes to protected places
  settings:
    permissions: { allow: [ Bash ] }
  approved:
    - rm -rf .git > a
    - cd src && rm -rf .git
    - rm -rf .git; echo $X
    - sudo rm -rf .git
    - rm .claude/hooks/*
    - chmod -x .claude/a.sh
  passed:
    - ls && rm -rf .git
    - rm -rf .git | cat
    - cp .claude/settings.json a
    - sed -i s/a/b/ .claude/settings.json
- about: Allow rules for read-only commands
  settings:
    permissions:
      allow:
        - Bash(git status:*)
        - Bash(git log *)
        - Bash(git diff*)
        - Bash(ls:*)
        - Bash(pwd)
        - Bash(docker *)
  approved:
    - git status
    - ls
    - pwd
    - docker run "$HOME"
  passed:
    - git status -s
    - git log
    - git diff
    - ls -la
    - docker run -v "$PWD":/app a
    - docker run $PWD
- about: An asking hook and protected places
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'
  passed:
    - rm -rf .git
    - echo a > .claude/a
    - { Write: .claude/a.md }
    - { Write: .npmrc }
  asked:
    - rm -rf dist
    - rm -rf ~
    - cd src && rm -rf .git
    - { Write: .env }
