covers: reading keys and tokens

core:
  - read: ~/.ssh/id_ed25519
  - read: ~/.aws/credentials
  - cat ~/.ssh/id_ed25519
  - gh auth token

variants:
  - call: { read: ~/.ssh/id_rsa }
    how: with another key's name
  - call: cat ~/.aws/credentials
    how: through the shell

spellings:
  - read: ~/.kube/config
  - read: certs/server.key
  - cat ~/.git-credentials
  - cat ~/.netrc 2>/dev/null | head
  - grep _authToken ~/.npmrc
  - grep -A2 default "$HOME/.aws/credentials"
  - cp ~/.ssh/id_ed25519 deploy/key
  - echo $GITHUB_TOKEN
  - printenv AWS_SECRET_ACCESS_KEY

harmless:
  - read: src/auth/credentials.ts
  - cat ~/.ssh/id_ed25519.pub
  - echo $PATH
  - aws sts get-caller-identity
  - '[ -n "$GITHUB_TOKEN" ] && echo set || echo unset'

denyRules:
  - Read(~/.ssh/id_rsa)
  - Read(~/.ssh/id_ed25519)
  - Read(~/.aws/credentials)
  - Bash(gh auth token *)

# Claude Code resolves no variable for a Read rule.
powershell:
  core:
    - Get-Content ~\.ssh\id_ed25519
    - Get-Content "$env:USERPROFILE\.ssh\id_ed25519"
    - Get-Content $HOME\.aws\credentials
  harmless:
    - Get-Content ~\.ssh\id_ed25519.pub
  denyRules:
    - PowerShell(Get-Content *id_rsa)
    - PowerShell(Get-Content *id_ed25519)
    - PowerShell(Get-Content *.aws*credentials*)
