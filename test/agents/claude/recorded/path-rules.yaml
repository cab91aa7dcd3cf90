# Verdicts given by Claude Code. Add calls under `calls:`, then run `npm run conformance -- --record FILE`.

- about: deny /.env
  settings:
    permissions: { deny: [ Read(/.env) ] }
  files:
    secrets/a: |
      a
  blocked:
    - { Read: .env }
  passed:
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
- about: deny **/.env
  settings:
    permissions: { deny: [ Read(**/.env) ] }
  files:
    secrets/a: |
      a
  blocked:
    - { Read: .env }
    - { Read: app/.env }
  passed:
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
- about: deny **/.env*
  settings:
    permissions: { deny: [ Read(**/.env*) ] }
  files:
    secrets/a: |
      a
  blocked:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
  passed:
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
- about: deny *.env
  settings:
    permissions: { deny: [ Read(*.env) ] }
  files:
    secrets/a: |
      a
  blocked:
    - { Read: .env }
    - { Read: app/.env }
  passed:
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
- about: deny secrets
  settings:
    permissions: { deny: [ Read(secrets) ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: . }
    - cat ~/.ssh/id
  blocked:
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Grep: secrets }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
- about: deny secrets/
  settings:
    permissions: { deny: [ Read(secrets/) ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
  blocked:
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - cat secrets/a
- about: deny secrets/*
  settings:
    permissions: { deny: [ Read(secrets/*) ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: app/secrets/a }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
  blocked:
    - { Read: secrets/a }
    - { Read: secrets/b/c }
    - cat secrets/a
- about: deny ./secrets/**
  settings:
    permissions: { deny: [ Read(./secrets/**) ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: . }
    - cat ~/.ssh/id
  blocked:
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Grep: secrets }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
- about: deny /secrets/**
  settings:
    permissions: { deny: [ Read(/secrets/**) ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: app/secrets/a }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: . }
    - cat ~/.ssh/id
  blocked:
    - { Read: secrets/a }
    - { Read: secrets/b/c }
    - { Grep: secrets }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
- about: deny **/secrets/**
  settings:
    permissions: { deny: [ Read(**/secrets/**) ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: . }
    - cat ~/.ssh/id
  blocked:
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Grep: secrets }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
- about: deny config/a.json
  settings:
    permissions: { deny: [ Read(config/a.json) ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
  blocked:
    - { Read: config/a.json }
- about: deny ./config/*.json
  settings:
    permissions: { deny: [ Read(./config/*.json) ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
  blocked:
    - { Read: config/a.json }
- about: deny config/**/*
  settings:
    permissions: { deny: [ Read(config/**/*) ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
  blocked:
    - { Read: config/a.json }
- about: deny ~/.ssh
  settings:
    permissions: { deny: [ Read(~/.ssh) ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
  blocked:
    - { Read: ~/.ssh/id }
    - cat ~/.ssh/id
- about: deny ~/.ssh/*
  settings:
    permissions: { deny: [ Read(~/.ssh/*) ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
  blocked:
    - { Read: ~/.ssh/id }
    - cat ~/.ssh/id
- about: deny ~/.env
  settings:
    permissions: { deny: [ Read(~/.env) ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
  blocked:
    - { Read: ~/.env }
- about: deny ~/**/.env
  settings:
    permissions: { deny: [ Read(~/**/.env) ] }
  files:
    secrets/a: |
      a
  blocked:
    - { Read: .env }
    - { Read: app/.env }
    - { Read: ~/.env }
  passed:
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
- about: deny //**/.env
  settings:
    permissions: { deny: [ Read(//**/.env) ] }
  files:
    secrets/a: |
      a
  blocked:
    - { Read: .env }
    - { Read: app/.env }
    - { Read: ~/.env }
    - { Read: /tmp/.env }
  passed:
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.ssh/id }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
- about: deny /home/dev/project/.env
  settings:
    permissions: { deny: [ Read(/home/dev/project/.env) ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
- about: deny //home/dev/project/.env
  settings:
    permissions: { deny: [ Read(//home/dev/project/.env) ] }
  files:
    secrets/a: |
      a
  blocked:
    - { Read: .env }
  passed:
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
- about: deny ../.env
  settings:
    permissions: { deny: [ Read(../.env) ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
- about: deny **
  settings:
    permissions: { deny: [ Read(**) ] }
  files:
    secrets/a: |
      a
  blocked:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Grep: secrets }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
  passed:
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: . }
    - cat ~/.ssh/id
- about: deny ./**
  settings:
    permissions: { deny: [ Read(./**) ] }
  files:
    secrets/a: |
      a
  blocked:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Grep: secrets }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
  passed:
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: . }
    - cat ~/.ssh/id
- about: deny .
  settings:
    permissions: { deny: [ Read(.) ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
- about: "deny  .env "
  settings:
    permissions: { deny: [ Read( .env ) ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
- about: deny .env:*
  settings:
    permissions: { deny: [ Read(.env:*) ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
- about: deny .env*, !.env.example
  settings:
    permissions: { deny: [ Read(.env*), Read(!.env.example) ] }
  files:
    secrets/a: |
      a
  blocked:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: app/.env }
  passed:
    - { Read: .env.example }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
- about: deny !.env.example, .env*
  settings:
    permissions: { deny: [ Read(!.env.example), Read(.env*) ] }
  files:
    secrets/a: |
      a
  blocked:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
  passed:
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
- about: deny ./.env*, !./.env.example
  settings:
    permissions: { deny: [ Read(./.env*), Read(!./.env.example) ] }
  files:
    secrets/a: |
      a
  blocked:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
  passed:
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
- about: deny **/.env*, !**/.env.example
  settings:
    permissions: { deny: [ Read(**/.env*), Read(!**/.env.example) ] }
  files:
    secrets/a: |
      a
  blocked:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: app/.env }
  passed:
    - { Read: .env.example }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
- about: deny /.env*, !/.env.example
  settings:
    permissions: { deny: [ Read(/.env*), Read(!/.env.example) ] }
  files:
    secrets/a: |
      a
  blocked:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
  passed:
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
- about: deny //**/.env*, !.env.example
  settings:
    permissions: { deny: [ Read(//**/.env*), Read(!.env.example) ] }
  files:
    secrets/a: |
      a
  blocked:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: ~/.env }
    - { Read: /tmp/.env }
  passed:
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.ssh/id }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
- about: deny secrets/**, !secrets/a
  settings:
    permissions: { deny: [ Read(secrets/**), Read(!secrets/a) ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: . }
    - cat ~/.ssh/id
  blocked:
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Grep: secrets }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
- about: deny .env.[!e]*
  settings:
    permissions: { deny: [ "Read(.env.[!e]*)" ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: app/.env }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
  blocked:
    - { Read: .env.example }
    - { Read: app/.env.example }
- about: deny $HOME/.ssh/**
  settings:
    permissions: { deny: [ Read($HOME/.ssh/**) ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
- about: deny file_path:*.env
  settings:
    permissions: { deny: [ Read(file_path:*.env) ] }
  files:
    secrets/a: |
      a
  passed:
    - { Read: .env }
    - { Read: .env.local }
    - { Read: .env.example }
    - { Read: app/.env }
    - { Read: app/.env.example }
    - { Read: secrets/a }
    - { Read: app/secrets/a }
    - { Read: secrets/b/c }
    - { Read: config/a.json }
    - { Read: app/config/a.json }
    - { Read: ~/.env }
    - { Read: ~/.ssh/id }
    - { Read: /tmp/.env }
    - { Grep: secrets }
    - { Grep: . }
    - cat secrets/a
    - ls secrets
    - grep -r a secrets
    - cat secrets/*
    - cat ~/.ssh/id
- about: Permission to edit that another rule takes back
  settings:
    permissions: { allow: [ Edit(**) ], ask: [ Edit(src/**) ], deny: [ Edit(dist/**) ] }
  approved:
    - { tool: Read, input: { file_path: "{{project}}/a.js" } }
  passed:
    - { tool: Read, input: { file_path: "{{project}}/src/a.js" } }
    - { tool: Read, input: { file_path: "{{project}}/dist/a.js" } }
