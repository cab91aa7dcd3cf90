# Every key that hookproof 0.1.0 documents. Do not edit: resolved.json holds what that release made of it.
version: 1
applies-to: all
fail-on: any
prompt-stops: false
fail-closed: false

guards:
  env-files: strict
  destructive-commands: required
  git-history: strict
  database: off
  cloud: required
  publish: required
  credentials: strict
  self-protection: off
  terraform:
    level: strict
    covers: destroying infrastructure
    stop:
      - bash: terraform destroy
      - read: infra/prod.tfstate
      - { write: ~/.terraformrc, content: disable_checkpoint = true }
      - { edit: /etc/terraform.d/credentials, content: token }
      - tool: mcp__cloud__delete
        input: { stack: '{{project}}/infra', profile: '{{home}}/.aws' }
      - call: { tool: Bash, input: { command: make destroy }, cwd: infra }
    spellings:
      - { bash: terraform apply -destroy, cwd: infra }
    allow:
      - bash: terraform plan -destroy
    deny-rules:
      - Bash(terraform destroy *)
      - Read(*.tfstate)

rules:
  settings-unreadable: error
  hooks-disabled: warning
  unknown-event: note
  dead-matcher: off
  dead-rule: error
  cannot-block: warning
  cannot-start: note
  wrong-exit-code: off
  swallowed-block: error
  ignored-decision: warning
  silent-block: note
  reads-wrong-input: off
  needs-dotenv: error
  crashes-on-input: warning
  noisy-pass: note
  blocks-everything: off
  false-alarm: error
  blanket-approval: warning
  stop-loop: note
  open-without-tool: off
  open-in-subdirectory: error
  open-on-spaced-path: warning
  open-on-large-input: note
  open-on-encoding: off
  times-out: error
  timeout-risk: warning
  slow-hook: error
  timeout-units: off
  guard-missing: error
  guard-gap: warning
  unverified: note

budgets:
  hook-ms: 2000
  call-ms: 5000
  timeout-share: 0.25

waivers:
  - &legacy
    rule: guard-gap
    repository: acme/legacy-*
    guard: env-files
    file: .claude/hooks/*
    reason: Retired in spring
    expires: 2027-06-30
  - { <<: *legacy, rule: guard-missing, guard: terraform }
  - { rule: false-alarm, repository: acme/wiki, reason: For another repository, expires: 2027-01-31 }

scenarios:
  - { write: vendor/lib.js, expect: blocked }
  - { bash: npm publish --dry-run, expect: passed }
  - { read: README.md, expect: approved }
  - tool: mcp__db__query
    input: { sql: DELETE FROM orders }
    expect: asked

projects: [apps/api]

baseline:
  settings: managed/managed-settings.json
  files:
    /opt/acme/hooks: managed/hooks
  plugins: [plugins/acme-guards]

overrides:
  - repositories: [acme/legacy-*, acme/wiki]
    applies-to: claude-users
    fail-on: new
    prompt-stops: true
    rules: { slow-hook: warning }
    budgets: { hook-ms: 4000 }
    projects: [apps/web]
  - topics: [payments]
    fail-closed: true
    guards: { database: strict }
    waivers:
      - { rule: slow-hook, reason: Checks every query, expires: 2027-03-31 }
    scenarios:
      - { bash: make refund, expect: blocked }

repositories-may-loosen: [budgets, guards.publish, rules.slow-hook, waivers.timeout-risk]
