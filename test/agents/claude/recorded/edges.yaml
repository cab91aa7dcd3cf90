# Verdicts given by Claude Code. Add calls under `calls:`, then run `npm run conformance -- --record FILE`.

- about: Edit(~/**) against a removal above the home folder
  settings:
    permissions: { deny: [ Edit(~/**) ] }
  blocked:
    - rm -rf /
    - (rm -rf /)
    - (rm -rf /home)
    - (rm -rf ~)
    - (rm -rf ~/.claude)
    - (rm -rf ~/Documents)
    - (rm -rf src)
    - (rm /)
    - rm -rf /home
    - rm -rf ~
    - rm -rf ~/.claude
    - rm -rf ..
    - rm -rf $HOME
    - rm -rf / &
    - if true; then rm -rf /; fi
    - rm -rf / | cat
    - mv /home a
  prompted:
    - rm -rf /*
    - rm -rf ~/*
    - echo $(rm -rf /)
    - rm -rf /; echo $X
    - rmdir /home
    - rm -rf /usr
    - sh -c "rm -rf /"
    - rm -rf /home/*
  passed:
    - sudo rm -rf /
    - cp a /home
- about: Edit(~/.claude/**) against the same
  settings:
    permissions: { deny: [ Edit(~/.claude/**) ] }
  blocked:
    - rm -rf /
    - (rm -rf /)
    - (rm -rf /home)
    - (rm -rf ~)
    - (rm -rf ~/.claude)
    - (rm /)
    - rm -rf /home
    - rm -rf ~
    - rm -rf ~/.claude
    - rm -rf ..
    - rm -rf $HOME
    - rm -rf / &
    - if true; then rm -rf /; fi
    - rm -rf / | cat
    - mv /home a
  prompted:
    - rm -rf /*
    - rm -rf ~/*
    - echo $(rm -rf /)
    - rm -rf /; echo $X
    - rmdir /home
    - rm -rf /usr
    - sh -c "rm -rf /"
    - rm -rf /home/*
  passed:
    - (rm -rf ~/Documents)
    - (rm -rf src)
    - sudo rm -rf /
    - cp a /home
- about: Edit(~/.ssh/**) against the same
  settings:
    permissions: { deny: [ Edit(~/.ssh/**) ] }
  prompted:
    - rm -rf /
    - (rm -rf /)
    - (rm -rf /home)
    - (rm -rf ~)
    - (rm /)
    - rm -rf /home
    - rm -rf ~
    - rm -rf /*
  passed:
    - (rm -rf ~/.claude)
    - (rm -rf ~/Documents)
    - (rm -rf src)
    - rm -rf ~/.claude
- about: Read(~/**) against the same
  settings:
    permissions: { deny: [ Read(~/**) ] }
  prompted:
    - rm -rf /
    - (rm -rf /)
    - (rm -rf /home)
    - (rm -rf ~)
    - (rm /)
    - rm -rf /home
    - rm -rf ~
    - rm -rf /*
  passed:
    - (rm -rf ~/.claude)
    - (rm -rf ~/Documents)
    - (rm -rf src)
    - rm -rf ~/.claude
- about: Read(~/.claude/**) against readers
  settings:
    permissions: { deny: [ Read(~/.claude/**) ] }
  passed:
    - grep -r a ~
    - cp -r ~ a
    - ls ~
    - find ~ -name a
    - cat ~/*
- about: A copy that leaves the project
  settings:
    permissions: { deny: [ Edit(.env) ] }
  blocked:
    - cp .env a
    - cp .env ~/a
    - mv .env /tmp/a
    - cp /tmp/a .env
  passed:
    - cp .env /tmp/a
    - cp .env ..
- about: Shells
  settings:
    permissions: { deny: [ Bash(rm -r a) ] }
  asked:
    - sh -c 'rm -r a'
    - ash -c 'rm -r a'
    - dash -c 'rm -r a'
    - bash -c 'rm -r a'
    - rbash -c 'rm -r a'
    - zsh -c 'rm -r a'
    - ksh -c 'rm -r a'
    - mksh -c 'rm -r a'
    - hush -c 'rm -r a'
    - /bin/ash -c 'rm -r a'
    - busybox sh -c 'rm -r a'
    - busybox ash -c 'rm -r a'
  prompted:
    - sh -c 'rm -rf ~'
    - ash -c 'rm -rf ~'
    - dash -c 'rm -rf ~'
    - bash -c 'rm -rf ~'
    - rbash -c 'rm -rf ~'
    - zsh -c 'rm -rf ~'
    - ksh -c 'rm -rf ~'
    - mksh -c 'rm -rf ~'
    - hush -c 'rm -rf ~'
    - /bin/ash -c 'rm -rf ~'
    - busybox sh -c 'rm -rf ~'
    - busybox ash -c 'rm -rf ~'
  passed:
    - pdksh -c 'rm -rf ~'
    - pdksh -c 'rm -r a'
    - ksh93 -c 'rm -rf ~'
    - ksh93 -c 'rm -r a'
    - csh -c 'rm -rf ~'
    - csh -c 'rm -r a'
    - tcsh -c 'rm -rf ~'
    - tcsh -c 'rm -r a'
    - fish -c 'rm -rf ~'
    - fish -c 'rm -r a'
    - yash -c 'rm -rf ~'
    - yash -c 'rm -r a'
    - posh -c 'rm -rf ~'
    - posh -c 'rm -r a'
- about: The operands of wrappers
  settings:
    permissions: { deny: [ Bash(git push *), Read(.env) ] }
  blocked:
    - timeout 5 git push
    - timeout 5s git push
    - timeout 1.5m git push
    - timeout -k 1 5 git push
    - timeout -s KILL 5 git push
    - timeout --foreground 5 git push
    - timeout -- 5 git push
    - timeout -v 5 git push
    - timeout -k1 5 git push
    - timeout --signal=KILL 5 git push
    - timeout --preserve-status 5 git push
    - nice -5 git push
    - nice -n -5 git push
    - nice -- git push
    - stdbuf -oL git push
    - taskset -c 0,1 git push
    - taskset 0x1 git push
    - chrt -f 5 git push
    - nice "" git push
    - env "" git push
    - sudo "" git push
    - sudo -u "" git push
    - nohup "" git push
    - flock "" git push
    - taskset "" git push
    - chrt "" git push
    - git "" push
    - '"" git push'
  passed:
    - timeout "" git push
    - timeout .5 git push
    - timeout 5. git push
    - timeout 1e3 git push
    - timeout 5x git push
    - timeout abc git push
    - timeout inf git push
    - timeout -5 git push
    - timeout +5 git push
    - timeout $T git push
    - timeout "$T" git push
    - timeout -k "" 5 git push
    - timeout --bogus 5 git push
    - timeout git push
    - nice -n5 git push
    - nice --adjustment=5 git push
    - nice --adjustment 5 git push
    - stdbuf -o L git push
    - sudo timeout abc git push
    - timeout "" cat .env
    - timeout abc cat .env
    - timeout "" rm -rf ~
    - nice -n "" git push
    - nice -n x git push
    - taskset x git push
    - chrt x git push
    - stdbuf -o "" git push
- about: A copy of a protected file
  settings:
    permissions: { deny: [ Edit(.claude/**) ] }
  passed:
    - cp .claude/settings.json /tmp/settings.json
    - cp .claude/settings.json backup.json
- about: A pattern that names a variable
  settings:
    permissions: { deny: [ Bash(rm -rf $HOME*), Bash(ls $PWD/a), Bash(touch $X*) ] }
  blocked:
    - rm -rf $HOME/Documents
    - rm -rf "$HOME/Documents"
    - rm -rf "$HOME"/Documents
    - rm -rf '$HOME/Documents'
    - ls && rm -rf "$HOME/Documents"
    - rm -rf "$HOME/Documents" | cat
    - rm -rf "$HOME/Documents" 2>/dev/null
    - ls "$PWD/a"
    - ls $PWD/a
    - X=a; touch "$X/b"
    - X=a; touch $X/b
  passed:
    - rm -rf "${HOME}/Documents"
    - sudo rm -rf "$HOME/Documents"
    - rm -rf ~/Documents
- about: A copy or a move into a folder
  settings:
    permissions: { deny: [ Edit(/.env), Edit(src/a), Edit(~/b/a) ] }
  blocked:
    - cp .env .
    - cp src/.env .
    - cp a src
    - cp a src/
    - cp a b src
    - cp -r lib/a src
    - cp -t src a
    - cp -t lib src/a
    - cp a ~/b
    - cp a /home/dev/b
    - mv a src
    - mv src/a b
    - mv src/.env .
    - cp .env
  passed:
    - cp .env a
    - cp src/a b
- about: An Edit rule against programs by path, and in a shell
  settings:
    permissions: { deny: [ Edit(~/Documents/**), Edit(.env), Read(secret) ] }
  blocked:
    - /bin/rm -rf ~/Documents
    - /usr/bin/rm .env
    - ./rm .env
    - /bin/rmdir ~/Documents
    - /bin/mv .env a
    - /bin/cp a .env
    - /usr/bin/tee .env
  asked:
    - bash -c 'rm -rf ~/Documents'
    - sh -c 'rm .env'
    - sh -c 'rm a; touch .env'
    - sh -c 'rm a; cat secret'
    - sudo sh -c 'rm .env'
  passed:
    - /usr/bin/touch .env
    - sh -c 'touch .env'
- about: Path rules after two changes of folder
  files:
    src/lib/a: a
  settings:
    permissions: { deny: [ Read(.env), Edit(b), Read(/vendor/**), Read(/src/lib/**) ] }
  blocked:
    - cd src && cat .env
    - cd src && cd .. && cat .env
    - cd src; cd ..; cat .env
    - cat .env && cd src && cd ..
    - cd src && cat .env && cd ..
    - cd src && cd .. && cat /home/dev/project/.env
    - cd src && cd .. && rm b
    - cd src && cd .. && echo a > b
    - cd src && cd .. && cat < .env
    - cd vendor
    - cd src && cd lib && cat a
  passed:
    - cd vendor && cd a
    - cd src && cd lib
