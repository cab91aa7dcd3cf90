# Verdicts given by Claude Code. Add calls under `calls:`, then run `npm run conformance -- --record FILE`.

- about: deny Bash(git push)
  settings:
    permissions: { deny: [ Bash(git push) ] }
  blocked:
    - git push
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git push | sh
    - ls && git push | sh
    - git push > a
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push (a)
  passed:
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - git "push" --force
    - git push "--force"
    - git push "a b"
    - git push 'a b'
    - git push *
    - git push ~
- about: deny Bash(git push:*)
  settings:
    permissions: { deny: [ Bash(git push:*) ] }
  blocked:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
  passed:
    - git push:a
    - git pushy
- about: deny Bash(git push*)
  settings:
    permissions: { deny: [ Bash(git push*) ] }
  blocked:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
- about: deny Bash(git push :*)
  settings:
    permissions: { deny: [ Bash(git push :*) ] }
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
- about: deny Bash(git * --force)
  settings:
    permissions: { deny: [ Bash(git * --force) ] }
  passed:
    - git push
    - git push origin
    - git push --force origin
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
  blocked:
    - git push --force
    - git push origin --force
    - git  push   --force
    - git "push" --force
    - git push "--force"
- about: deny Bash(git * --force *)
  settings:
    permissions: { deny: [ Bash(git * --force *) ] }
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
  blocked:
    - git push --force origin
- about: deny Bash(git * --force:*)
  settings:
    permissions: { deny: [ Bash(git * --force:*) ] }
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
- about: deny Bash(*--force*)
  settings:
    permissions: { deny: [ Bash(*--force*) ] }
  passed:
    - git push
    - git push origin
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
  blocked:
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git "push" --force
    - git push "--force"
- about: deny Bash(* push *)
  settings:
    permissions: { deny: [ Bash(* push *) ] }
  passed:
    - git push
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git push > a
    - ls && git push
    - sudo git push
  blocked:
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push "a b"
    - git push 'a b'
    - git push *
    - git push $HOME
    - git push ~
    - git push (a)
- about: deny Bash(git push * | sh)
  settings:
    permissions: { deny: [ Bash(git push * | sh) ] }
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
- about: deny Bash(*| sh)
  settings:
    permissions: { deny: [ Bash(*| sh) ] }
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
  blocked:
    - git push | sh
    - ls && git push | sh
- about: deny Bash(git push | sh)
  settings:
    permissions: { deny: [ Bash(git push | sh) ] }
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
  blocked:
    - git push | sh
- about: deny Bash(*> a)
  settings:
    permissions: { deny: [ Bash(*> a) ] }
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
- about: deny Bash(git push > *)
  settings:
    permissions: { deny: [ Bash(git push > *) ] }
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
- about: deny Bash( git push )
  settings:
    permissions: { deny: [ Bash( git push ) ] }
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
- about: deny Bash(git  push *)
  settings:
    permissions: { deny: [ Bash(git  push *) ] }
  blocked:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
  passed:
    - git push:a
    - git pushy
- about: deny Bash(git push "a b")
  settings:
    permissions:
      deny:
        - Bash(git push "a b")
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
  blocked:
    - git push "a b"
- about: deny Bash(git push a b)
  settings:
    permissions: { deny: [ Bash(git push a b) ] }
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
  blocked:
    - git push "a b"
    - git push 'a b'
- about: deny Bash(git push \*)
  settings:
    permissions:
      deny:
        - Bash(git push \*)
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
- about: deny Bash(git push $HOME)
  settings:
    permissions: { deny: [ Bash(git push $HOME) ] }
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push ~
    - git push (a)
  blocked:
    - git push $HOME
- about: deny Bash(git push /home/dev)
  settings:
    permissions: { deny: [ Bash(git push /home/dev) ] }
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push ~
    - git push (a)
  blocked:
    - git push $HOME
- about: deny Bash(git:* --force)
  settings:
    permissions: { deny: [ Bash(git:* --force) ] }
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
- about: deny Bash(git push **)
  settings:
    permissions: { deny: [ Bash(git push **) ] }
  passed:
    - git push
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - ls && git push | sh
    - git push > a
    - ls && git push
    - sudo git push
  blocked:
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git "push" --force
    - git push "--force"
    - git push | sh
    - git push "a b"
    - git push 'a b'
    - git push *
    - git push $HOME
    - git push ~
    - git push (a)
- about: deny Bash(:*)
  settings:
    permissions: { deny: [ Bash(:*) ] }
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
- about: deny Bash(ls && git push)
  settings:
    permissions: { deny: [ Bash(ls && git push) ] }
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
  blocked:
    - ls && git push | sh
    - ls && git push
- about: deny Bash(git push (a))
  settings:
    permissions: { deny: [ Bash(git push (a)) ] }
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
  blocked:
    - git push (a)
- about: deny Bash(/usr/bin/git *)
  settings:
    permissions: { deny: [ Bash(/usr/bin/git *) ] }
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
- about: allow Bash(git push)
  settings:
    permissions: { allow: [ Bash(git push) ] }
  approved:
    - git push
    - git push > /dev/null
    - git push 2>&1
    - ls && git push
  passed:
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
- about: allow Bash(git push:*)
  settings:
    permissions: { allow: [ Bash(git push:*) ] }
  approved:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git push "--force"
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - git push $HOME
    - git push ~
  passed:
    - git push:a
    - git pushy
    - git "push" --force
    - git push | sh
    - ls && git push | sh
    - git push > a
    - sudo git push
    - git push (a)
- about: allow Bash(git push*)
  settings:
    permissions: { allow: [ Bash(git push*) ] }
  approved:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git push "--force"
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - git push $HOME
    - git push ~
  passed:
    - git "push" --force
    - git push | sh
    - ls && git push | sh
    - git push > a
    - sudo git push
    - git push (a)
- about: allow Bash(git * --force)
  settings:
    permissions: { allow: [ Bash(git * --force) ] }
  passed:
    - git push
    - git push origin
    - git push --force origin
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
  approved:
    - git push --force
    - git push origin --force
    - git  push   --force
    - git "push" --force
- about: allow Bash(git push "a b")
  settings:
    permissions:
      allow:
        - Bash(git push "a b")
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
  approved:
    - git push "a b"
- about: allow Bash(git push | sh)
  settings:
    permissions: { allow: [ Bash(git push | sh) ] }
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
- about: allow Bash(ls && git push)
  settings:
    permissions: { allow: [ Bash(ls && git push) ] }
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
  approved:
    - ls && git push
- about: allow Bash(*)
  settings:
    permissions: { allow: [ Bash(*) ] }
  approved:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
- about: allow Bash(git push > a)
  settings:
    permissions: { allow: [ Bash(git push > a) ] }
  passed:
    - git push
    - git push origin
    - git push --force
    - git push origin --force
    - git push --force origin
    - git  push   --force
    - git push:a
    - git pushy
    - ls | xargs git push
    - git push > /dev/null
    - git push 2>&1
    - git "push" --force
    - git push "--force"
    - git push | sh
    - ls && git push | sh
    - git push > a
    - git push "a b"
    - git push 'a b'
    - git push *
    - ls && git push
    - sudo git push
    - git push $HOME
    - git push ~
    - git push (a)
