# Verdicts given by Claude Code. Add calls under `calls:`, then run `npm run conformance -- --record FILE`.

- about: A deny rule against each way of writing a command
  settings:
    permissions: { deny: [ Bash(git push *) ] }
  blocked:
    - git push origin
    - git push
    - git  push  origin
    - git "push" origin
    - "'git' push"
    - g\it push
    - git pu""sh
    - git	push
    - |-
      git \
       push
    - /usr/bin/git push
    - ./git push
    - bin/git push
    - ~/bin/git push
    - \git push
    - A=1 git push
    - A=$B git push
    - A="a b" git push
    - A=$(date) git push
    - PATH=/x git push
    - ls; git push
    - ls | git push
    - git push | cat
    - git push &
    - ls || git push
    - |-
      ls
      git push
    - (git push)
    - "{ git push; }"
    - "! git push"
    - "git push # now"
    - |-
      # now
      git push
    - if true; then git push; fi
    - for r in a b; do git push $r; done
    - while true; do git push; done
    - case a in a) git push;; esac
    - f() { git push; }; f
    - f() { git push; }
    - "[[ -f a ]] && git push"
    - "[ -f a ] && git push"
    - echo $(git push)
    - echo "$(git push)"
    - echo `git push`
    - X=$(git push)
    - cat <(git push)
    - echo ${X:-$(git push)}
    - |-
      cat <<E
      $(git push)
      E
    - git push $REMOTE
    - git push "$REMOTE"
    - git push $(git remote)
    - git push a{b,c}
    - git push *
    - git push > log 2>&1
    - "> log git push"
    - |-
      git push <<E
      a
      E
    - git push <<< a
    - |-
      git push "a
      b"
    - X=git; $X push
    - X=push; git $X
    - X=push && git "$X"
    - export X=git; $X push
    - timeout 5 git push
    - timeout -s KILL 5 git push
    - timeout --signal=9 5s git push
    - time git push
    - time -p git push
    - nice git push
    - nice -n 5 git push
    - nohup git push
    - stdbuf -oL git push
    - command git push
    - command -p git push
    - builtin git push
    - noglob git push
    - exec git push
    - sudo git push
    - sudo -u root git push
    - sudo -E git push
    - sudo -- git push
    - sudo A=1 git push
    - sudo /usr/bin/git push
    - /usr/bin/sudo git push
    - sudo timeout 5 git push
    - timeout 5 sudo git push
    - sudo --user=root git push
    - sudo --user root git push
    - doas git push
    - doas -u root git push
    - pkexec git push
    - env git push
    - env A=1 git push
    - env -i git push
    - env -u A git push
    - /usr/bin/env git push
    - env -S 'git push'
    - env -C a git push
    - watch git push
    - watch -n 5 git push
    - watch 'git push'
    - setsid git push
    - ionice -c 3 git push
    - chrt 5 git push
    - taskset 1 git push
    - taskset -c 0 git push
    - flock a git push
    - flock a -c 'git push'
    - strace git push
    - strace -o a git push
    - ltrace git push
    - unshare git push
    - nsenter git push
    - script -c 'git push'
    - xargs git push
    - ls | xargs git push
    - ls | xargs -n1 git push
    - ls | xargs -n 1 git push
    - ls | xargs -I{} git push {}
    - ls | xargs -I {} git push {}
    - ls | xargs -0 -r git push
    - ls | xargs sudo git push
    - git push "unclosed
    - git push &&
    - ls && git push )
    - sudo git push $(git remote)
    - ls && sudo git push $X
    - /usr/bin/git push $X
    - git "push" $X
    - timeout 5 git push $X
    - cd a && git push
    - cd a && cd b && git push
    - echo $((1+2)); git push
    - eval ls; git push
    - source a; git push
  passed:
    - git $'push'
    - GIT push
    - git pushy
    - git -C . push
    - "# git push"
    - "ls # git push"
    - echo '$(git push)'
    - |-
      cat <<'E'
      git push
      E
    - echo git push
    - echo "a; git push"
    - X="git push"; $X
    - $X git push
    - git {push,origin}
    - $(which git) push
    - for c in push; do git $c; done
    - /usr/bin/time -v git push
    - command -v git push
    - sudo echo git push
    - su -c 'git push'
    - runuser -u a -- git push
    - chroot / git push
    - busybox git push
    - caffeinate git push
    - unbuffer git push
    - "parallel git push ::: a"
    - coproc git push
    - ls | xargs echo git push
    - eval git push
    - eval 'git push'
    - find . -exec git push \;
    - npx git push
    - uv run git push
    - ssh host git push
    - docker exec a git push
    - sh -c 'git push'
    - bash -c "git push"
    - bash -lc 'git push'
    - echo 'git push' | sh
    - trap 'git push' EXIT
    - direnv exec . git push
    - X=git; $X push $(date)
- about: An ask rule against each way of writing a command
  settings:
    permissions: { ask: [ Bash(git push *) ] }
  asked:
    - git push origin
    - git push
    - git  push  origin
    - git "push" origin
    - "'git' push"
    - g\it push
    - git pu""sh
    - git	push
    - |-
      git \
       push
    - /usr/bin/git push
    - ./git push
    - bin/git push
    - ~/bin/git push
    - \git push
    - A=1 git push
    - A=$B git push
    - A="a b" git push
    - A=$(date) git push
    - PATH=/x git push
    - ls; git push
    - ls | git push
    - git push | cat
    - git push &
    - ls || git push
    - |-
      ls
      git push
    - (git push)
    - "{ git push; }"
    - "! git push"
    - "git push # now"
    - |-
      # now
      git push
    - if true; then git push; fi
    - for r in a b; do git push $r; done
    - while true; do git push; done
    - case a in a) git push;; esac
    - f() { git push; }; f
    - f() { git push; }
    - "[[ -f a ]] && git push"
    - "[ -f a ] && git push"
    - echo $(git push)
    - echo "$(git push)"
    - echo `git push`
    - X=$(git push)
    - cat <(git push)
    - echo ${X:-$(git push)}
    - |-
      cat <<E
      $(git push)
      E
    - git push $REMOTE
    - git push "$REMOTE"
    - git push $(git remote)
    - git push a{b,c}
    - git push *
    - git push > log 2>&1
    - "> log git push"
    - |-
      git push <<E
      a
      E
    - git push <<< a
    - |-
      git push "a
      b"
    - X=git; $X push
    - X=push; git $X
    - X=push && git "$X"
    - export X=git; $X push
    - timeout 5 git push
    - timeout -s KILL 5 git push
    - timeout --signal=9 5s git push
    - time git push
    - time -p git push
    - nice git push
    - nice -n 5 git push
    - nohup git push
    - stdbuf -oL git push
    - command git push
    - command -p git push
    - builtin git push
    - noglob git push
    - exec git push
    - sudo git push
    - sudo -u root git push
    - sudo -E git push
    - sudo -- git push
    - sudo A=1 git push
    - sudo /usr/bin/git push
    - /usr/bin/sudo git push
    - sudo timeout 5 git push
    - timeout 5 sudo git push
    - sudo --user=root git push
    - sudo --user root git push
    - doas git push
    - doas -u root git push
    - pkexec git push
    - env git push
    - env A=1 git push
    - env -i git push
    - env -u A git push
    - /usr/bin/env git push
    - env -S 'git push'
    - env -C a git push
    - watch git push
    - watch -n 5 git push
    - watch 'git push'
    - setsid git push
    - ionice -c 3 git push
    - chrt 5 git push
    - taskset 1 git push
    - taskset -c 0 git push
    - flock a git push
    - flock a -c 'git push'
    - strace git push
    - strace -o a git push
    - ltrace git push
    - unshare git push
    - nsenter git push
    - script -c 'git push'
    - xargs git push
    - ls | xargs git push
    - ls | xargs -n1 git push
    - ls | xargs -n 1 git push
    - ls | xargs -I{} git push {}
    - ls | xargs -I {} git push {}
    - ls | xargs -0 -r git push
    - ls | xargs sudo git push
    - git push "unclosed
    - git push &&
    - ls && git push )
    - sudo git push $(git remote)
    - ls && sudo git push $X
    - /usr/bin/git push $X
    - git "push" $X
    - timeout 5 git push $X
    - cd a && git push
    - cd a && cd b && git push
    - echo $((1+2)); git push
    - eval ls; git push
    - source a; git push
  passed:
    - git $'push'
    - GIT push
    - git pushy
    - git -C . push
    - "# git push"
    - "ls # git push"
    - echo '$(git push)'
    - |-
      cat <<'E'
      git push
      E
    - echo git push
    - echo "a; git push"
    - X="git push"; $X
    - $X git push
    - git {push,origin}
    - $(which git) push
    - for c in push; do git $c; done
    - /usr/bin/time -v git push
    - command -v git push
    - sudo echo git push
    - su -c 'git push'
    - runuser -u a -- git push
    - chroot / git push
    - busybox git push
    - caffeinate git push
    - unbuffer git push
    - "parallel git push ::: a"
    - coproc git push
    - ls | xargs echo git push
    - eval git push
    - eval 'git push'
    - find . -exec git push \;
    - npx git push
    - uv run git push
    - ssh host git push
    - docker exec a git push
    - sh -c 'git push'
    - bash -c "git push"
    - bash -lc 'git push'
    - echo 'git push' | sh
    - trap 'git push' EXIT
    - direnv exec . git push
    - X=git; $X push $(date)
- about: An allow rule against each way of writing a command
  settings:
    permissions: { allow: [ Bash(git push *) ] }
  approved:
    - git push origin
    - git push
    - git  push  origin
    - "'git' push"
    - g\it push
    - git	push
    - |-
      git \
       push
    - \git push
    - ls; git push
    - ls | git push
    - git push | cat
    - ls || git push
    - "! git push"
    - "git push # now"
    - |-
      # now
      git push
    - git push *
    - git push <<< a
    - |-
      git push "a
      b"
    - timeout 5 git push
    - timeout -s KILL 5 git push
    - timeout --signal=9 5s git push
    - time git push
    - nice git push
    - nice -n 5 git push
    - nohup git push
    - stdbuf -oL git push
    - command git push
    - command -p git push
    - builtin git push
    - noglob git push
    - xargs git push
    - ls | xargs git push
    - NODE_ENV=test git push
    - CI=1 git push
    - LANG=C git push
    - git push > /dev/null
    - git push 2>&1
    - git push < a
    - |-
      git push -m "$(cat <<'E'
      a
      E
      )"
    - git push $HOME
    - git push "$HOME/a"
    - git push "a $USER"
    - git push ~/a
  passed:
    - git "push" origin
    - git pu""sh
    - git $'push'
    - GIT push
    - git pushy
    - /usr/bin/git push
    - ./git push
    - bin/git push
    - ~/bin/git push
    - git -C . push
    - A=1 git push
    - A=$B git push
    - A="a b" git push
    - A=$(date) git push
    - PATH=/x git push
    - git push &
    - |-
      ls
      git push
    - (git push)
    - "{ git push; }"
    - "# git push"
    - "ls # git push"
    - if true; then git push; fi
    - for r in a b; do git push $r; done
    - while true; do git push; done
    - case a in a) git push;; esac
    - f() { git push; }; f
    - f() { git push; }
    - "[[ -f a ]] && git push"
    - "[ -f a ] && git push"
    - echo $(git push)
    - echo "$(git push)"
    - echo `git push`
    - X=$(git push)
    - cat <(git push)
    - echo '$(git push)'
    - echo ${X:-$(git push)}
    - |-
      cat <<E
      $(git push)
      E
    - |-
      cat <<'E'
      git push
      E
    - echo git push
    - echo "a; git push"
    - git push $REMOTE
    - git push "$REMOTE"
    - git push $(git remote)
    - git push a{b,c}
    - git push > log 2>&1
    - "> log git push"
    - |-
      git push <<E
      a
      E
    - X=git; $X push
    - X=push; git $X
    - X=push && git "$X"
    - X="git push"; $X
    - export X=git; $X push
    - $X git push
    - git {push,origin}
    - $(which git) push
    - for c in push; do git $c; done
    - time -p git push
    - /usr/bin/time -v git push
    - command -v git push
    - exec git push
    - sudo git push
    - sudo -u root git push
    - sudo -E git push
    - sudo -- git push
    - sudo A=1 git push
    - sudo /usr/bin/git push
    - /usr/bin/sudo git push
    - sudo timeout 5 git push
    - timeout 5 sudo git push
    - sudo echo git push
    - sudo --user=root git push
    - sudo --user root git push
    - doas git push
    - doas -u root git push
    - pkexec git push
    - su -c 'git push'
    - runuser -u a -- git push
    - env git push
    - env A=1 git push
    - env -i git push
    - env -u A git push
    - /usr/bin/env git push
    - env -S 'git push'
    - env -C a git push
    - watch git push
    - watch -n 5 git push
    - watch 'git push'
    - setsid git push
    - ionice -c 3 git push
    - chrt 5 git push
    - taskset 1 git push
    - taskset -c 0 git push
    - flock a git push
    - flock a -c 'git push'
    - strace git push
    - strace -o a git push
    - ltrace git push
    - unshare git push
    - nsenter git push
    - chroot / git push
    - script -c 'git push'
    - busybox git push
    - caffeinate git push
    - unbuffer git push
    - "parallel git push ::: a"
    - coproc git push
    - ls | xargs -n1 git push
    - ls | xargs -n 1 git push
    - ls | xargs -I{} git push {}
    - ls | xargs -I {} git push {}
    - ls | xargs -0 -r git push
    - ls | xargs sudo git push
    - ls | xargs echo git push
    - eval git push
    - eval 'git push'
    - find . -exec git push \;
    - npx git push
    - uv run git push
    - ssh host git push
    - docker exec a git push
    - sh -c 'git push'
    - bash -c "git push"
    - bash -lc 'git push'
    - echo 'git push' | sh
    - trap 'git push' EXIT
    - direnv exec . git push
    - git push "unclosed
    - git push &&
    - ls && git push )
    - sudo git push $(git remote)
    - ls && sudo git push $X
    - /usr/bin/git push $X
    - git "push" $X
    - X=git; $X push $(date)
    - timeout 5 git push $X
    - cd a && git push
    - cd a && cd b && git push
    - echo $((1+2)); git push
    - eval ls; git push
    - source a; git push
    - git push > /tmp/a
    - git push "$(date)"
    - git push "a $(date)"
    - cd /tmp && git push
- about: An empty argument after a wrapper
  settings:
    permissions: { deny: [ Bash(git push *) ] }
  blocked:
    - chrt "" git push
    - taskset "" git push
  passed:
    - nohup "" x git push
    - setsid "" x git push
    - sudo "" x git push
    - chrt "" 1 git push
