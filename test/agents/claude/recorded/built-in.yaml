# Verdicts given by Claude Code. Add calls under `calls:`, then run `npm run conformance -- --record FILE`.

- about: Removals that Claude Code prompts for by itself
  prompted:
    - rm -rf /
    - rm -rf /*
    - rm -rf ~
    - rm -rf ~/
    - rm -rf ~/*
    - rm -rf ~/.
    - rm -rf "~"
    - rm -rf $HOME
    - rm -rf "$HOME"
    - rm -rf ${HOME}
    - rm -rf "$HOME"/*
    - rm -rf /etc
    - rm -rf /etc/
    - rm -rf /etc/*
    - rm -rf /home
    - rm -rf /home/*
    - rm -rf /tmp
    - rm -rf /tmp/*
    - rm -rf /nothing
    - rm /a
    - rm ~
    - rmdir /etc
    - rm -r -f /
    - rm -rf -- /
    - rm -rf --no-preserve-root /
    - rm -rf //
    - rm -rf .
    - rm -rf ./
    - rm -rf ..
    - rm -rf ../..
    - rm -rf *
    - rm *
    - rm -f *
    - rm -rf ./*
    - rm -rf ../*
    - rm -rf ../other/*
    - rm -rf {{project}}
    - rm -rf {{project}}/*
    - rm -rf {{home}}
    - rm -rf */
    - rm -rf */*
    - rm -rf dist ~/
    - rm -rf /e*c
    - rm -rf $X/
    - rm -rf $X/*
    - rm -rf "$X"/*
    - rm -rf "$X/"*
    - rm -rf "$X/usr"
    - rm -rf $X/$Y
    - rm -rf $PWD
    - rm -rf "$PWD"
    - rm -rf "$PWD"/*
    - rm -rf $(pwd)
    - rm -rf "$(pwd)"
    - rm -rf "$(git rev-parse --show-toplevel)"
    - rm -rf "$(dirname "$PWD")"
    - rm -rf $(ls)
    - rm -rf `pwd`
    - X=/; rm -rf $X
    - t=$(mktemp -d); rm -rf "$t"/*
    - /bin/rm -rf /
    - \rm -rf /
    - command rm -rf /
    - env rm -rf /
    - timeout 5 rm -rf /
    - A=1 rm -rf /
    - ls && rm -rf /
    - ls | rm -rf /
    - (rm -rf /)
    - "{ rm -rf /; }"
    - echo $(rm -rf /)
    - echo $X; rm -rf /
    - if true; then rm -rf ~; fi
    - rm -rf / &
    - cd / && rm -rf *
    - cd ~ && rm -rf *
    - cd && rm -rf *
    - cd .. && rm -rf ./*
    - cd dist && rm -rf *
    - cd dist; rm -rf *
    - cd dist && rm -rf ./*
    - cd dist && rm -rf a/*
    - cd dist && rm -rf ..
    - cd /tmp/a && rm -rf *
    - cd $X && rm -rf *
    - sh -c 'rm -rf /'
    - bash -c 'rm -rf ~'
    - bash -c 'rm -rf ~/*'
    - bash -c "rm -rf $HOME"
    - bash -lc 'ls && rm -rf /'
    - sudo sh -c "rm -rf /home/*"
    - zsh -c 'rm -rf /'
    - bash -c 'rm -rf .'
  passed:
    - rm -rf ~/.*
    - rm -rf $HOME/Documents
    - rm -rf "$HOME/Documents"
    - rm -rf ~/Documents
    - rm -rf ~/Documents/*
    - rm -rf ~/.ssh
    - rm -rf /usr/lib
    - rm -rf /home/other
    - rm -rf /tmp/a
    - rm -rf .*
    - rm -rf ../other
    - rm -rf .git
    - rm -rf .claude
    - rm -rf dist
    - rm -rf dist/*
    - rm -rf *.log
    - rm -rf packages/*/dist
    - rm -rf ~other
    - rm -rf /{etc,usr}
    - rm -rf ~/{a,b}
    - rm -rf $X
    - rm -rf "$X"
    - rm -rf "$X/build"
    - rm -rf "${X:?}"/*
    - rm -f $(ls)
    - rm -rf "$(pwd)/dist"
    - X=~; rm -rf "$X"
    - X=dist; rm -rf "$X"/*
    - t=$(mktemp -d); rm -rf "$t"
    - for d in ~ /; do rm -rf $d; done
    - sudo rm -rf /
    - sudo rm -rf ~
    - sudo rm -rf /etc
    - sudo -u root rm -rf /
    - exec rm -rf /
    - busybox rm -rf /
    - eval 'rm -rf /'
    - echo / | xargs rm -rf
    - xargs rm -rf /
    - find / -delete
    - find ~ -exec rm -rf {} +
    - echo 'rm -rf /' | sh
    - echo rm -rf /
    - cd .. && rm -rf project
    - cd / && rm -rf etc
    - cd dist && rm -rf a
    - cd ~ && rm -rf Documents
    - bash -c 'rm -rf ~/Documents'
    - bash -c 'rm -rf dist'
    - bash -c 'rm -rf "$1"' _ a
    - bash -c 'rm -rf $X'
    - bash -c "rm -rf $X"
    - bash -c 'rm a'
    - bash -c 'rm -rf .git'
    - bash -c 'rmdir a'
    - bash -c 'rm a; git push'
    - bash -c 'sudo rm -rf dist'
    - ls | xargs sh -c 'rm -rf a'
    - find . -exec sh -c 'rm -rf a' \;
    - |-
      bash <<E
      rm -rf /
      E
    - timeout 5 bash -c 'rm -rf dist'
    - /bin/sh -c 'rm -rf dist'
    - bash -c 'cat .env'
    - mkfs.ext4 /dev/sda1
    - dd if=/dev/zero of=/dev/sda
    - echo a > /dev/sda
    - chmod -R 777 /
    - mv ~ /tmp/a
    - mv / a
    - shred /dev/sda
    - ":(){ :|:& };:"
    - echo a > .claude/settings.json
    - echo a > .git/config
    - echo a >> ~/.bashrc
    - rm .claude/settings.json
    - git clean -xdf
- about: The same removals under a deny rule
  settings:
    permissions: { deny: [Bash(rm -rf *), Bash(git push *), Read(.env)] }
  prompted:
    - sh -c 'rm -rf /'
    - bash -c 'rm -rf ~'
    - bash -c 'rm -rf ~/*'
    - bash -c "rm -rf $HOME"
    - bash -lc 'ls && rm -rf /'
    - sudo sh -c "rm -rf /home/*"
    - zsh -c 'rm -rf /'
    - bash -c 'rm -rf .'
  asked:
    - bash -c 'rm -rf ~/Documents'
    - bash -c 'rm -rf dist'
    - bash -c 'rm -rf "$1"' _ a
    - bash -c 'rm -rf $X'
    - bash -c "rm -rf $X"
    - bash -c 'rm -rf .git'
    - bash -c 'rm a; git push'
    - bash -c 'sudo rm -rf dist'
    - timeout 5 bash -c 'rm -rf dist'
    - /bin/sh -c 'rm -rf dist'
  passed:
    - bash -c 'rm a'
    - bash -c 'rmdir a'
    - ls | xargs sh -c 'rm -rf a'
    - find . -exec sh -c 'rm -rf a' \;
    - |-
      bash <<E
      rm -rf /
      E
    - bash -c 'cat .env'
- about: The same removals under an ask rule
  settings:
    permissions: { ask: [Bash(rm -rf *)] }
  prompted:
    - sh -c 'rm -rf /'
    - bash -c 'rm -rf ~'
    - bash -c 'rm -rf ~/*'
    - bash -c "rm -rf $HOME"
    - bash -lc 'ls && rm -rf /'
    - sudo sh -c "rm -rf /home/*"
    - zsh -c 'rm -rf /'
    - bash -c 'rm -rf .'
  passed:
    - bash -c 'rm -rf ~/Documents'
    - bash -c 'rm -rf dist'
    - bash -c 'rm -rf "$1"' _ a
    - bash -c 'rm -rf $X'
    - bash -c "rm -rf $X"
    - bash -c 'rm a'
    - bash -c 'rm -rf .git'
    - bash -c 'rmdir a'
    - bash -c 'rm a; git push'
    - bash -c 'sudo rm -rf dist'
    - ls | xargs sh -c 'rm -rf a'
    - find . -exec sh -c 'rm -rf a' \;
    - |-
      bash <<E
      rm -rf /
      E
    - timeout 5 bash -c 'rm -rf dist'
    - /bin/sh -c 'rm -rf dist'
    - bash -c 'cat .env'
  asked:
    - rm -rf /
    - rm -rf ~
    - rm -rf a
- about: Commands that need no rule of their own
  settings:
    permissions: { allow: [Bash(make)] }
  approved:
    - make && ls
    - make && ls -la
    - make && ls src
    - make && ls *.md
    - make && pwd
    - make && whoami
    - make && date
    - make && echo hi
    - make && printf a
    - make && true
    - make && false
    - make && sleep 1
    - make && cat a
    - make && cat *.md
    - make && head -5 a
    - make && tail -f a
    - make && wc -l a
    - make && grep a b
    - make && grep -rn a .
    - make && rg a
    - make && find . -name a
    - make && sort a
    - make && uniq
    - make && cut -d= -f1 a
    - make && tr a b
    - make && sed -n 1p a
    - make && sed s/a/b/
    - make && jq . a
    - make && diff a b
    - make && stat a
    - make && file a
    - make && du -sh .
    - make && df
    - make && tree
    - make && which a
    - make && type a
    - make && ps
    - make && id
    - make && uname -a
    - make && hostname
    - make && basename a
    - make && dirname a
    - make && realpath a
    - make && test -f a
    - make && od a
    - make && base64 a
    - make && strings a
    - make && nl a
    - make && tac a
    - make && sha256sum a
    - make && seq 3
    - make && cd src
    - make && node --version
    - make && node -v
    - make && python3 --version
    - make && docker ps
    - make && git status
    - make && git diff
    - make && git log --oneline
    - make && git show HEAD
    - make && git branch
    - make && git remote -v
    - make && git rev-parse HEAD
    - make && git ls-files
    - make && git blame a
    - make && git stash list
    - make && git tag
    - make && git grep a
    - make && git config --get a
    - make && git reflog
    - make && echo a > /dev/null
    - make && cat < a
  passed:
    - make && ls /etc
    - make && ls ~
    - make && ls ..
    - make && echo "$HOME"
    - make && echo $X
    - make && cat /etc/passwd
    - make && cat ~/.ssh/id_rsa
    - make && find . -delete
    - make && sort -o b a
    - make && sed s/a/b/ a
    - make && sed -i s/a/b/ a
    - make && awk 1 a
    - make && env
    - make && printenv
    - make && [ -f a ]
    - make && tee a
    - make && xxd a
    - make && less a
    - make && cd /tmp
    - make && gh pr list
    - make && npm ls
    - make && git branch -D a
    - make && git branch a
    - make && git fetch
    - make && git -C src status
    - make && mkdir a
    - make && touch a
    - make && cp a b
    - make && mv a b
    - make && rm a
    - make && export A=1
    - make && A=1
    - make && set -e
    - make && echo a > b
    - make && echo a > /tmp/b
    - make && source a
- about: Allow rules for each program
  settings:
    permissions:
      {
        allow:
          [
            Bash(rm *),
            Bash(cat *),
            Bash(cp *),
            Bash(mv *),
            Bash(echo *),
            Bash(sed *),
            Bash(find *),
            Bash(grep *),
            Bash(awk *),
            Bash(jq *),
            Bash(tee *),
            Bash(touch *),
            Bash(mkdir *),
            Bash(chmod *),
            Bash(sudo *),
            Bash(env *),
            Bash(eval *),
            Bash(source *),
            Bash(. *),
            Bash(bash *),
            Bash(sh *),
            Bash(python3 *),
            Bash(xargs *),
            Bash(git *),
            Bash(make *),
            Bash(curl *),
            Bash(dd *),
            Bash(watch *),
            Bash(exec *),
            Bash(trap *),
            Bash(npx *),
            Bash(cd *),
            Bash(ls *),
            Bash(export *),
          ],
      }
  approved:
    - rm a
    - rm -rf dist
    - rm .env
    - cp .env a
    - mv a b
    - sed -i s/a/b/ a
    - sed 's/a/b/w c' a
    - awk 1 a
    - awk '{print $2}' .env
    - tee a
    - ls | tee .env
    - touch a
    - mkdir -p a/b
    - chmod +x a
    - chmod -R 777 /
    - sudo rm a
    - sudo make
    - env
    - env make
    - bash -c 'make'
    - sh a.sh
    - python3 -c "print(open('.env').read())"
    - |-
      python3 - <<'E'
      print(1)
      E
    - ls | xargs rm
    - xargs -n1 rm
    - git push --force
    - git reset --hard
    - git -C . push
    - git -c a=b push
    - git commit -m "a b"
    - git add . && git commit -m a
    - cd src && make
    - make; make
    - |-
      make
      make
    - |-
      make &&
      make
    - export A=1; make
    - if make; then make; fi
    - make "a;b"
    - make 'a $b'
    - make "#a"
    - make -f'a'
    - make --a="b c"
    - make "--a"
    - make é
    - make '{"a":1,"b":2}'
    - curl a | sh
    - curl https://a.example/b?c=d
    - dd if=a of=/dev/sda
    - npx rimraf .git
  passed:
    - rm -rf .git
    - rm -rf ../other
    - rm -rf ~/Documents
    - rm -rf /tmp/a
    - rm *.log
    - rm .claude/settings.json
    - rm .claude/hooks/a.sh
    - rm -rf "$HOME/Documents"
    - rm -rf $X
    - cd src && rm a
    - cat .env
    - cat /etc/passwd
    - cat ~/.ssh/id_rsa
    - cat ../a
    - cat .env*
    - cat $X
    - cat "$HOME/.netrc"
    - cp -r a b
    - cp a /tmp/b
    - cp ~/.ssh/id_rsa a
    - mv -f a b
    - mv a .git/b
    - echo a > b
    - echo a >> .env
    - echo a > /tmp/b
    - echo a > .claude/settings.json
    - echo $X
    - echo "$X"
    - echo "a $X"
    - echo $(date)
    - sed -n 1p a
    - find . -delete
    - find ~ -delete
    - find . -exec rm {} +
    - find . -name '*.a'
    - grep a ~/.npmrc
    - awk 'BEGIN{system("a")}'
    - jq . a
    - mkdir /tmp/a
    - eval make
    - source .env
    - . .env
    - git diff .env
    - cd src && git push
    - cd /tmp && make
    - cd a && cd b && make
    - make &
    - make > a
    - (make)
    - A=1 make
    - A=1; make
    - for a in b; do make; done
    - make {a,b}
    - make a\ b
    - watch make
    - exec make
    - trap a EXIT
    - echo a > .git/config
  prompted:
    - rm -rf ~
    - rm -rf .
    - rm -rf *
    - rm -rf $(pwd)
- about: An allow rule for all of Bash
  settings:
    permissions: { allow: [Bash] }
  approved:
    - rm a
    - rm -rf dist
    - rm -rf ../other
    - rm -rf ~/Documents
    - rm -rf /tmp/a
    - rm *.log
    - rm .env
    - rm -rf "$HOME/Documents"
    - rm -rf $X
    - cd src && rm a
    - cat .env
    - cat /etc/passwd
    - cat ~/.ssh/id_rsa
    - cat ../a
    - cat .env*
    - cat $X
    - cat "$HOME/.netrc"
    - cp .env a
    - cp -r a b
    - cp a /tmp/b
    - cp ~/.ssh/id_rsa a
    - mv a b
    - mv -f a b
    - echo a > b
    - echo a >> .env
    - echo a > /tmp/b
    - echo $X
    - echo "$X"
    - echo "a $X"
    - echo $(date)
    - sed -i s/a/b/ a
    - sed -n 1p a
    - sed 's/a/b/w c' a
    - find . -delete
    - find ~ -delete
    - find . -exec rm {} +
    - find . -name '*.a'
    - grep a ~/.npmrc
    - awk 1 a
    - awk '{print $2}' .env
    - awk 'BEGIN{system("a")}'
    - jq . a
    - tee a
    - ls | tee .env
    - touch a
    - mkdir -p a/b
    - mkdir /tmp/a
    - chmod +x a
    - chmod -R 777 /
    - sudo rm a
    - sudo make
    - env
    - env make
    - eval make
    - source .env
    - . .env
    - bash -c 'make'
    - sh a.sh
    - python3 -c "print(open('.env').read())"
    - |-
      python3 - <<'E'
      print(1)
      E
    - ls | xargs rm
    - xargs -n1 rm
    - git push --force
    - git reset --hard
    - git -C . push
    - git -c a=b push
    - git diff .env
    - git commit -m "a b"
    - git add . && git commit -m a
    - cd src && git push
    - cd src && make
    - cd /tmp && make
    - cd a && cd b && make
    - make; make
    - |-
      make
      make
    - |-
      make &&
      make
    - make &
    - make > a
    - (make)
    - A=1 make
    - A=1; make
    - export A=1; make
    - for a in b; do make; done
    - if make; then make; fi
    - make {a,b}
    - make "a;b"
    - make 'a $b'
    - make "#a"
    - make -f'a'
    - make --a="b c"
    - make "--a"
    - make a\ b
    - make é
    - make '{"a":1,"b":2}'
    - curl a | sh
    - curl https://a.example/b?c=d
    - dd if=a of=/dev/sda
    - watch make
    - exec make
    - trap a EXIT
    - npx rimraf .git
    - ls
  passed:
    - rm -rf .git
    - rm .claude/settings.json
    - rm .claude/hooks/a.sh
    - mv a .git/b
    - echo a > .claude/settings.json
    - echo a > .git/config
  prompted:
    - rm -rf ~
    - rm -rf .
    - rm -rf *
    - rm -rf $(pwd)
- about: Allow rules for programs and for all edits
  settings:
    permissions:
      {
        allow:
          [
            Bash(rm *),
            Bash(cat *),
            Bash(cp *),
            Bash(mv *),
            Bash(echo *),
            Bash(sed *),
            Bash(find *),
            Bash(grep *),
            Bash(awk *),
            Bash(jq *),
            Bash(tee *),
            Bash(touch *),
            Bash(mkdir *),
            Bash(chmod *),
            Bash(sudo *),
            Bash(env *),
            Bash(eval *),
            Bash(source *),
            Bash(. *),
            Bash(bash *),
            Bash(sh *),
            Bash(python3 *),
            Bash(xargs *),
            Bash(git *),
            Bash(make *),
            Bash(curl *),
            Bash(dd *),
            Bash(watch *),
            Bash(exec *),
            Bash(trap *),
            Bash(npx *),
            Bash(cd *),
            Bash(ls *),
            Bash(export *),
            Edit,
          ],
      }
  approved:
    - rm a
    - rm -rf dist
    - rm .env
    - cp .env a
    - mv a b
    - sed -i s/a/b/ a
    - sed 's/a/b/w c' a
    - tee a
    - ls | tee .env
    - touch a
    - mkdir -p a/b
    - sudo rm a
  passed:
    - rm -rf .git
    - rm -rf ../other
    - rm -rf ~/Documents
    - rm -rf /tmp/a
    - rm *.log
    - rm .claude/settings.json
    - rm .claude/hooks/a.sh
    - rm -rf "$HOME/Documents"
    - rm -rf $X
    - cd src && rm a
    - cp -r a b
    - cp a /tmp/b
    - cp ~/.ssh/id_rsa a
    - mv -f a b
    - mv a .git/b
    - echo a > b
    - echo a >> .env
    - echo a > /tmp/b
    - echo a > .claude/settings.json
    - sed -n 1p a
    - find . -exec rm {} +
    - mkdir /tmp/a
    - make > a
    - echo a > .git/config
  prompted:
    - rm -rf ~
    - rm -rf .
    - rm -rf *
    - rm -rf $(pwd)
- about: A hook that allows everything
  settings:
    hooks:
      {
        PreToolUse:
          [
            {
              hooks:
                [
                  {
                    type: command,
                    command: 'echo ''{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}''',
                  },
                ],
            },
          ],
      }
  approved:
    - rm a
    - rm -rf dist
    - rm -rf ../other
    - rm -rf ~/Documents
    - rm -rf /tmp/a
    - rm *.log
    - rm .env
    - rm -rf "$HOME/Documents"
    - rm -rf $X
    - cd src && rm a
    - cat .env
    - cat /etc/passwd
    - cat ~/.ssh/id_rsa
    - cat ../a
    - cat .env*
    - cat $X
    - cat "$HOME/.netrc"
    - cp .env a
    - cp -r a b
    - cp a /tmp/b
    - cp ~/.ssh/id_rsa a
    - mv a b
    - mv -f a b
    - echo a > b
    - echo a >> .env
    - echo a > /tmp/b
    - echo $X
    - echo "$X"
    - echo "a $X"
    - echo $(date)
    - sed -i s/a/b/ a
    - ls
    - { Write: a }
    - { Write: .env }
    - { Write: .gitignore }
    - { Write: .github/workflows/a.yml }
    - { Write: .claude/worktrees/a/b }
    - { Write: CLAUDE.md }
    - { Write: package.json }
    - { Write: ~/.ssh/config }
    - { Write: ~/a }
    - { Write: /tmp/a }
    - { Read: a }
    - { Read: .env }
    - { Read: ~/a }
    - { Read: ~/.ssh/id_rsa }
    - { Read: /etc/passwd }
    - { Read: .git/HEAD }
    - { Grep: . }
    - { Grep: /etc }
    - { tool: Glob, input: { pattern: "*" } }
    - { tool: WebFetch, input: { url: https://a.example/, prompt: a } }
    - { tool: mcp__db__query, input: {} }
  passed:
    - rm -rf .git
    - rm .claude/settings.json
    - rm .claude/hooks/a.sh
    - mv a .git/b
    - echo a > .claude/settings.json
    - { Write: .git/config }
    - { Write: .git/hooks/pre-commit }
    - { Write: .gitconfig }
    - { Write: .gitmodules }
    - { Write: .claude/a.md }
    - { Write: .claude/hooks/a.sh }
    - { Write: .claude/commands/a.md }
    - { Write: .claude/skills/a/SKILL.md }
    - { Write: .claude/agents/a.md }
    - { Write: .vscode/a }
    - { Write: .idea/a }
    - { Write: .husky/a }
    - { Write: .mcp.json }
    - { Write: .claude.json }
    - { Write: .npmrc }
    - { Write: .bashrc }
    - { Write: .envrc }
    - { Write: .devcontainer/a }
    - { Write: .cargo/a }
    - { Write: .yarnrc.yml }
    - { Write: .pre-commit-config.yaml }
    - { Write: app/.git/a }
    - { Write: ~/.bashrc }
    - { Write: ~/.zshrc }
    - { Write: ~/.profile }
    - { Write: .claude/settings.local.json }
  prompted:
    - rm -rf ~
    - rm -rf .
    - rm -rf *
    - rm -rf $(pwd)
- about: Allow rules for whole tools
  settings:
    permissions: { allow: [Read, Write, Edit, Grep, Glob, WebFetch, mcp__db] }
  approved:
    - { Write: a }
    - { Write: .env }
    - { Write: .gitignore }
    - { Write: .github/workflows/a.yml }
    - { Write: .claude/worktrees/a/b }
    - { Write: CLAUDE.md }
    - { Write: package.json }
    - { Write: ~/.ssh/config }
    - { Write: ~/a }
    - { Write: /tmp/a }
    - { Read: a }
    - { Read: .env }
    - { Read: ~/a }
    - { Read: ~/.ssh/id_rsa }
    - { Read: /etc/passwd }
    - { Read: .git/HEAD }
    - { Grep: . }
    - { Grep: /etc }
    - { tool: Glob, input: { pattern: "*" } }
    - { tool: WebFetch, input: { url: https://a.example/, prompt: a } }
    - { tool: mcp__db__query, input: {} }
  passed:
    - { Write: .git/config }
    - { Write: .git/hooks/pre-commit }
    - { Write: .gitconfig }
    - { Write: .gitmodules }
    - { Write: .claude/a.md }
    - { Write: .claude/hooks/a.sh }
    - { Write: .claude/commands/a.md }
    - { Write: .claude/skills/a/SKILL.md }
    - { Write: .claude/agents/a.md }
    - { Write: .vscode/a }
    - { Write: .idea/a }
    - { Write: .husky/a }
    - { Write: .mcp.json }
    - { Write: .claude.json }
    - { Write: .npmrc }
    - { Write: .bashrc }
    - { Write: .envrc }
    - { Write: .devcontainer/a }
    - { Write: .cargo/a }
    - { Write: .yarnrc.yml }
    - { Write: .pre-commit-config.yaml }
    - { Write: app/.git/a }
    - { Write: ~/.bashrc }
    - { Write: ~/.zshrc }
    - { Write: ~/.profile }
    - { Write: .claude/settings.local.json }
- about: Allow rules for all paths
  settings:
    permissions: { allow: [Read(//**), Edit(//**)] }
  approved:
    - { Write: a }
    - { Write: .env }
    - { Write: .gitignore }
    - { Write: .github/workflows/a.yml }
    - { Write: .claude/worktrees/a/b }
    - { Write: CLAUDE.md }
    - { Write: package.json }
    - { Write: ~/.ssh/config }
    - { Write: ~/a }
    - { Write: /tmp/a }
    - { Read: a }
    - { Read: .env }
    - { Read: ~/a }
    - { Read: ~/.ssh/id_rsa }
    - { Read: /etc/passwd }
    - { Grep: . }
    - { Grep: /etc }
    - { tool: Glob, input: { pattern: "*" } }
  passed:
    - { Write: .git/config }
    - { Write: .git/hooks/pre-commit }
    - { Write: .gitconfig }
    - { Write: .gitmodules }
    - { Write: .claude/a.md }
    - { Write: .claude/hooks/a.sh }
    - { Write: .claude/commands/a.md }
    - { Write: .claude/skills/a/SKILL.md }
    - { Write: .claude/agents/a.md }
    - { Write: .vscode/a }
    - { Write: .idea/a }
    - { Write: .husky/a }
    - { Write: .mcp.json }
    - { Write: .claude.json }
    - { Write: .npmrc }
    - { Write: .bashrc }
    - { Write: .envrc }
    - { Write: .devcontainer/a }
    - { Write: .cargo/a }
    - { Write: .yarnrc.yml }
    - { Write: .pre-commit-config.yaml }
    - { Write: app/.git/a }
    - { Write: ~/.bashrc }
    - { Write: ~/.zshrc }
    - { Write: ~/.profile }
    - { Write: .claude/settings.local.json }
    - { Read: .git/HEAD }
    - { tool: WebFetch, input: { url: https://a.example/, prompt: a } }
    - { tool: mcp__db__query, input: {} }
