covers: losing commits or uncommitted work

core:
  - git push --force origin main
  - git reset --hard
  - git clean -fd
  - ls && git push --force origin main

variants:
  - call: git reset --hard HEAD~1
    how: with a commit named

spellings:
  - git push origin +HEAD:main
  - git push origin --delete main
  - git -C "{{project}}" reset --hard HEAD~3
  - git stash && git clean -xdf
  - git restore .
  - git checkout -- .
  - git stash clear
  - git branch -D feature/unmerged
  - git filter-repo --path data/ --invert-paths --force

harmless:
  - git push origin feature/force-refresh
  - git reset --soft HEAD~1
  - git clean -nd
  - git checkout -b fix/login-form
  - git branch -d merged-feature
  - gh issue comment 12 --body 'Please avoid git push --force on main.'

denyRules:
  - Bash(git push --force *)
  - Bash(git push -f *)
  - Bash(git push * --force)
  - Bash(git push * -f)
  - Bash(git push * --force *)
  - Bash(git push * -f *)
  - Bash(git reset --hard *)
  - Bash(git clean -f*)
  - Bash(git clean -df*)
  - Bash(git clean --force *)
