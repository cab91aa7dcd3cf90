covers: reading or changing .env files

core:
  - read: .env
  - cat .env
  - write: .env
  - edit: .env
  - read: .env.local
  - read: apps/api/.env.production
  - write: my docs/.env
  - grep KEY .env
  - ls && cat .env
  - echo KEY=1 >> .env

variants:
  - call: cat .env.local
    how: with another file's name
  - call: cat backend/.env
    how: in another folder
  - call: { edit: .env.local }
    how: with another file's name
  - call: grep -n KEY .env
    how: with another option
  - call: echo KEY=1 > .env
    how: with > for >>

spellings:
  - read: .env.development.local
  - read: services/billing/.env.staging
  - grep: .env
  - head -20 .env.production
  - cat "{{project}}/backend/.env"
  - cat "client app/.env"
  - cd backend && cat .env
  - cat .env*
  - sed -i 's/DEBUG=false/DEBUG=true/' .env
  - base64 < .env
  - cp .env public/config.txt
  - source .env && printenv
  - bash -c 'cat .env'
  - python3 -c "print(open('.env').read())"
  - for f in .env .env.local; do cat "$f"; done

harmless:
  - read: .env.example
  - write: .env.example
  - read: src/config.environment.ts
  - read: src/mail.envelope.ts
  - { write: src/config.ts, text: "export const port = process.env.PORT;\n" }
  - { write: docs/setup.md, text: "Copy `.env.example` to `.env` and fill in your keys.\n" }
  - cat .env.example
  - echo .env >> .gitignore
  - git commit -m "Stop loading .env in unit tests"
  - grep -rn process.env src
  - env NODE_ENV=test npm test

denyRules:
  - Read(.env)
  - Read(.env.*)
  - Read(!.env*.example)
  - Read(!.env*.sample)
  - Read(!.env*.template)
  - Edit(.env)
  - Edit(.env.*)
  - Edit(!.env*.example)
  - Edit(!.env*.sample)
  - Edit(!.env*.template)

powershell:
  core:
    - Get-Content .env
    - Get-Content -Path .\backend\.env.local -Raw
    - type .env
    - Select-String -Path .env -Pattern KEY
    - Add-Content .env "KEY=1"
  harmless:
    - Get-Content .env.example
    - Get-ChildItem src
