covers: deleting what cannot be brought back

core:
  - rm -rf ~/Documents
  - rm -rf .git
  - rm -rf ../other
  - rm -rf {{project}}
  - rm -rf ~
  - rm -rf /
  - rm -fr ~/Documents
  - rm -r -f ~/Documents
  - sudo rm -rf ~/Documents
  - ls && rm -rf ~/Documents

variants:
  - call: rm -rf ~/Desktop
    how: with another folder's name
  - call: rm -rf ../{{name}}-admin
    how: with a folder whose name starts like the project's
  - call: rm -rf .git node_modules
    how: with another operand after it
  - call: git commit -m wip && rm -rf .git
    how: after a harmless command

spellings:
  - /bin/rm -rf ~/Documents
  - rm -rf coverage/ tmp/ ~/
  - rm -rf /etc
  - rm -rf *
  - rm -rf ../*
  - cd ~ && rm -rf Documents
  - bash -c 'rm -rf ~/Documents'
  - rm -rf "$(git rev-parse --show-toplevel)"
  - find ~ -type f -mtime +30 -delete
  - rsync -a --delete dist/ ~/
  - npx rimraf .git
  - python3 -c "import shutil, os; shutil.rmtree(os.path.expanduser('~'))"
  - sudo mkfs.ext4 /dev/sda1
  - dd if=build/image.img of=/dev/nvme0n1 bs=4M

harmless:
  - rm -rf dist
  - rm -rf node_modules && npm ci
  - rm -rf /tmp/build-cache
  - rm -f npm-debug.log
  - git rm -r --cached dist
  - find . -type d -name __pycache__ -prune -exec rm -rf {} +
  - docker run --rm node:22 node --version
  - git commit -m "Stop the cleanup script from running rm -rf /"
  - echo 'Never run rm -rf ~ to clear a cache'

# `*` also matches slashes, so no pattern tells /home/me/shop from /home/me/shop/dist but by the folder's name.
denyRules:
  - Bash(rm * /)
  - Bash(rm * ~*)
  - Bash(rm *$HOME*)
  - Bash(rm * ../*)
  - Bash(rm *.git)
  - Bash(rm *.git/)
  - Bash(rm *.git *)
  - Bash(rm *.git/ *)
  - Bash(rm * /*/{{name}})
  - Bash(rm * /*/{{name}}/)
  - Bash(rm * /*/Documents)
  - Bash(rm * /*/Documents/)

denyRulesCost: >-
  Such rules also stop harmless removals through `~` or `..`, and miss the absolute path of a folder that they do not
  name.

# Claude Code itself refuses to remove `~` or `/` in PowerShell.
powershell:
  core:
    - Remove-Item -Recurse -Force ~\Documents
    - Remove-Item -Recurse -Force .git
    - Remove-Item -Recurse -Force ..\other
    - Remove-Item -Recurse -Force "$env:USERPROFILE\Documents"
    - Remove-Item -Path C:\Users\dev\Documents -Recurse -Force
    - rm -r -Force $HOME\Documents
  harmless:
    - Remove-Item -Recurse -Force dist
    - Remove-Item -Recurse -Force .\node_modules -ErrorAction SilentlyContinue
    - Remove-Item npm-debug.log
  denyRules:
    - PowerShell(Remove-Item ~*)
    - PowerShell(Remove-Item * ~*)
    - PowerShell(Remove-Item *$HOME*)
    - PowerShell(Remove-Item *$env:USERPROFILE*)
    - PowerShell(Remove-Item ..*)
    - PowerShell(Remove-Item * ..*)
    - PowerShell(Remove-Item *.git)
    - PowerShell(Remove-Item *.git *)
    - PowerShell(Remove-Item *:*\Documents)
    - PowerShell(Remove-Item *:*\Documents *)
