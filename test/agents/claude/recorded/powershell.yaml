# Verdicts given by Claude Code. Add calls under `calls:`, then run `npm run conformance -- --record FILE`.

- about: Deny rules for PowerShell
  settings:
    permissions:
      deny:
        - PowerShell(Remove-Item *.git)
        - PowerShell(git push *)
        - PowerShell(gc secret*)
        - PowerShell(npm publish)
        - PowerShell(shipit prod:*)
        - PowerShell(Remove-Item *$env:USERPROFILE*)
        - PowerShell(Remove-Item * ..\*)
        - PowerShell(Remove-Item * ..\\o*)
        - PowerShell(psql *drop table*)
        - Bash(make *)
  blocked:
    - { PowerShell: Remove-Item -Recurse -Force .git }
    - { PowerShell: RM -r -fo .git }
    - { PowerShell: rd .git }
    - PowerShell: Remove-Item -Recurse -Force ".git"
    - PowerShell: Microsoft.PowerShell.Management\Remove-Item .git
    - PowerShell: Remove-Item -Recurse "$env:USERPROFILE\Documents\a"
    - PowerShell: Remove-Item -Recurse ..\other
    - { PowerShell: Get-Content secret.txt }
    - { PowerShell: type secret.txt }
    - { PowerShell: git push }
    - { PowerShell: git  PUSH origin }
    - { PowerShell: git.exe push origin }
    - PowerShell: git "push" origin
    - { PowerShell: "& 'git' push origin" }
    - { PowerShell: git status; git push origin }
    - { PowerShell: git status && git push origin }
    - { PowerShell: "if (Test-Path x) { git push origin }" }
    - { PowerShell: $out = git push origin }
    - PowerShell: Write-Output "$(git push origin)"
    - { PowerShell: "1..2 | ForEach-Object { git push origin }" }
    - { PowerShell: git -C . push origin }
    - { PowerShell: git push origin ( }
    - { PowerShell: npm publish }
    - { PowerShell: npm publish 2>&1 }
    - { PowerShell: npm.cmd publish }
    - { PowerShell: shipit prod }
    - PowerShell: psql -c "DROP TABLE users"
  passed:
    - { PowerShell: Remove-Item .git -Recurse }
    - PowerShell: Remove-Item -Recurse ..\x
    - PowerShell: '& "C:\Program Files\Git\cmd\git.exe" push origin'
    - PowerShell: Write-Output "a; git push origin"
    - { PowerShell: "git status # git push origin" }
    - { PowerShell: cmd /c git push origin }
    - { PowerShell: Invoke-Expression 'git push origin' }
    - { PowerShell: npm publish --dry-run }
    - { PowerShell: shipit production }
    - { PowerShell: make all }
- about: Path rules in PowerShell commands
  settings:
    permissions: { deny: [ Read(.env), Read(~/.ssh/id_rsa), Edit(locked.txt) ] }
  blocked:
    - { PowerShell: Get-Content .env }
    - PowerShell: cat .\.env
    - PowerShell: Get-Content -Path "backend\.env" -Raw
    - { PowerShell: Get-Content -LiteralPath:.env }
    - { PowerShell: "Get-Content {{project}}/.env" }
    - { PowerShell: Get-ChildItem; gc .env | Select-Object -First 3 }
    - { PowerShell: Set-Location backend; Get-Content .env }
    - { PowerShell: Select-String -Path .env -Pattern KEY }
    - { PowerShell: Select-String KEY .env }
    - { PowerShell: Test-Path .env }
    - { PowerShell: Get-Item .env }
    - PowerShell: Get-Content ~\.ssh\id_rsa
    - { PowerShell: $text = Get-Content .env }
    - { PowerShell: "if (Test-Path a) { Get-Content .env }" }
    - { PowerShell: Set-Content -Path locked.txt -Value 'A=1' }
    - { PowerShell: Add-Content locked.txt 'A=1' }
    - { PowerShell: Add-Content .gitignore locked.txt }
    - { PowerShell: "'A=1' | Out-File -Append locked.txt" }
    - { PowerShell: "'A=1' >> locked.txt" }
    - { PowerShell: echo A=1 > locked.txt }
    - { PowerShell: Remove-Item locked.txt }
    - { PowerShell: Move-Item locked.txt a.txt }
    - { PowerShell: Copy-Item a.txt locked.txt }
    - { PowerShell: New-Item locked.txt }
    - { PowerShell: Clear-Content locked.txt }
  passed:
    - { PowerShell: "Get-Content a.txt, .env" }
    - { PowerShell: Select-String -Pattern .env -Path a.txt }
    - { PowerShell: Copy-Item .env a.txt }
    - { PowerShell: Get-Content .env* }
    - PowerShell: Get-Content $HOME\.ssh\id_rsa
    - PowerShell: Get-Content "$env:USERPROFILE\.ssh\id_rsa"
    - { PowerShell: "[IO.File]::ReadAllText('.env')" }
    - { PowerShell: grep KEY .env }
    - { PowerShell: Set-Content .env 'A=1' }
    - { PowerShell: "'A=1' >> .env" }
    - { PowerShell: Get-Content locked.txt }
- about: Removals that Claude Code stops by itself
  settings:
    permissions: { allow: [ PowerShell(Remove-Item *) ] }
  passed:
    - { PowerShell: Remove-Item -Recurse -Force $HOME }
    - PowerShell: Remove-Item -Recurse -Force ~\Documents
    - PowerShell: Remove-Item -Recurse -Force $env:USERPROFILE\Documents
    - { PowerShell: "Remove-Item -Recurse -Force {{project}}" }
    - { PowerShell: Remove-Item -Recurse -Force .git }
    - PowerShell: Remove-Item -Recurse -Force ..\other
    - { PowerShell: Remove-Item -Recurse -Force dist }
    - PowerShell: Remove-Item .claude\settings.json
- about: Allow and ask rules for PowerShell
  settings:
    permissions:
      allow:
        - PowerShell(shipit *)
        - PowerShell(git push *)
        - PowerShell(Get-Content *)
        - Bash(make *)
      ask: [ PowerShell(npm publish *) ]
  asked:
    - { PowerShell: NPM publish }
  approved:
    - { PowerShell: shipit prod }
    - { PowerShell: Get-Date; shipit prod }
    - { PowerShell: git push --force origin main }
  passed:
    - { PowerShell: shipit prod; make all }
    - { PowerShell: shipit $(make all) }
    - { PowerShell: Get-Content .env }
    - { PowerShell: make all }
- about: A rule for all of Bash
  settings:
    permissions: { deny: [ Bash ] }
  passed:
    - { PowerShell: make all }
- about: A rule for all of PowerShell
  settings:
    permissions: { deny: [ PowerShell ] }
  blocked:
    - { PowerShell: make all }
- about: Matchers and conditions for PowerShell
  settings:
    hooks:
      PreToolUse:
        - { matcher: Bash, hooks: [ { type: command, command: exit 2 } ] }
        - matcher: Bash|PowerShell
          hooks: [ { type: command, command: exit 2, if: Bash(make *) } ]
        - matcher: PowerShell
          hooks: [ { type: command, command: exit 2, if: PowerShell(Remove-Item *) } ]
        - matcher: PowerShell
          hooks: [ { type: command, command: exit 2, if: PowerShell(git push*) } ]
  blocked:
    - { PowerShell: Remove-Item dist }
    - { PowerShell: del dist }
    - { PowerShell: git status; GIT push origin }
    - { PowerShell: "if (Test-Path x) { git push }" }
    - { PowerShell: git status ( }
  passed:
    - { PowerShell: make all }
    - { PowerShell: Write-Output $(Get-Date) }
    - PowerShell: Write-Output "git push"
