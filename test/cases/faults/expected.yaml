# What hookproof reports on each sample and on its fixed twin. Change an entry only when a verdict is meant to change.
# A finding is: severity, rule, file:line:column, fingerprint.
refuses-with-exit-1:
  files:
    guards: { env-files: partial, destructive-commands: missing, git-history: missing, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error wrong-exit-code .claude/hooks/check-bash.sh:8:3 d10dfa901e89d5d34771ba703a1397c3
      - error guard-missing .claude/settings.json:2:3 3417c3d3e82328484f0c5d31a44f1599
      - error guard-gap .claude/settings.json:14:20 bf0b593ffe8c94b7cf0a883347e9cb61
      - warning guard-gap .claude/settings.json:14:20 0cc93cff963b9c21192ce339352d3568
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600

or-true-after-guard:
  files:
    guards: { env-files: missing, destructive-commands: missing, git-history: missing, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error swallowed-block .claude/settings.json:9:24 5af463774edb3f72895069ce1ea19cea
      - error guard-missing .claude/settings.json:2:3 7dffd671b5491ef9a4e3a864f418aba0
      - error guard-missing .claude/settings.json:2:3 3417c3d3e82328484f0c5d31a44f1599
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489

decision-at-top-level:
  files:
    guards: { env-files: missing, destructive-commands: missing, git-history: missing, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error ignored-decision .claude/hooks/guard.mjs:15:5 69a72ca05be951918e047e7036d38a9f
      - error guard-missing .claude/settings.json:2:3 7dffd671b5491ef9a4e3a864f418aba0
      - error guard-missing .claude/settings.json:2:3 3417c3d3e82328484f0c5d31a44f1599
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/rules.mjs:71:3 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab

no-hook-event-name:
  files:
    guards: { env-files: missing, destructive-commands: missing, git-history: missing, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error ignored-decision .claude/hooks/pre_tool_use.py:101:13 c5c0b4ca876411336e2880a441e9e26d
      - error guard-missing .claude/settings.json:2:3 7dffd671b5491ef9a4e3a864f418aba0
      - error guard-missing .claude/settings.json:2:3 3417c3d3e82328484f0c5d31a44f1599
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489

text-before-json:
  files:
    guards: { env-files: missing, destructive-commands: missing, git-history: missing, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error ignored-decision .claude/hooks/guard.mjs:14:3 69a72ca05be951918e047e7036d38a9f
      - error guard-missing .claude/settings.json:2:3 7dffd671b5491ef9a4e3a864f418aba0
      - error guard-missing .claude/settings.json:2:3 3417c3d3e82328484f0c5d31a44f1599
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/rules.mjs:71:3 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab

quotes-break-json:
  files:
    guards: { env-files: partial, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error ignored-decision .claude/hooks/check-files.sh:6:1 88d73ed0ab86c5cbb14efa76b20ffffc
      - error guard-gap .claude/settings.json:5:20 bf0b593ffe8c94b7cf0a883347e9cb61
      - warning guard-gap .claude/settings.json:5:20 0cc93cff963b9c21192ce339352d3568
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600

reason-on-stdout:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning silent-block .claude/hooks/pre_tool_use.py:100:9 75375a458c090132bd13f4b7c24f91aa
      - warning guard-gap .claude/settings.json:9:24 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489

guard-after-the-call:
  files:
    guards: { env-files: partial, destructive-commands: missing, git-history: missing, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error cannot-block .claude/settings.json:14:5 4fca47cac7ea6d2d6547e3c45ef2601c
      - error guard-missing .claude/settings.json:2:3 3417c3d3e82328484f0c5d31a44f1599
      - error guard-gap .claude/settings.json:5:20 bf0b593ffe8c94b7cf0a883347e9cb61
      - warning guard-gap .claude/settings.json:5:20 0cc93cff963b9c21192ce339352d3568
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 551339c9d5bbf39cd909362ab6c5e8bc
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600

async-guard:
  files:
    guards: { env-files: missing, destructive-commands: missing, git-history: missing, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error cannot-block .claude/settings.json:10:22 140f184ffd70b89a7767f2155f1d8b1f
      - error guard-missing .claude/settings.json:2:3 7dffd671b5491ef9a4e3a864f418aba0
      - error guard-missing .claude/settings.json:2:3 3417c3d3e82328484f0c5d31a44f1599
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489

lower-case-matcher:
  files:
    guards: { env-files: partial, destructive-commands: missing, git-history: missing, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error dead-matcher .claude/settings.json:5:20 2e51061b87595d5b37b834ad8090aa4e
      - error guard-missing .claude/settings.json:2:3 3417c3d3e82328484f0c5d31a44f1599
      - error guard-gap .claude/settings.json:14:20 bf0b593ffe8c94b7cf0a883347e9cb61
      - warning guard-gap .claude/settings.json:14:20 0cc93cff963b9c21192ce339352d3568
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600

permission-syntax-matcher:
  files:
    guards: { env-files: partial, destructive-commands: missing, git-history: missing, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error dead-matcher .claude/settings.json:5:20 c430e82877c706ac46976e644e382886
      - error guard-missing .claude/settings.json:2:3 3417c3d3e82328484f0c5d31a44f1599
      - error guard-gap .claude/settings.json:14:20 bf0b593ffe8c94b7cf0a883347e9cb61
      - warning guard-gap .claude/settings.json:14:20 0cc93cff963b9c21192ce339352d3568
      - note open-without-tool .claude/settings.json:18:24 f3c9c8721319d73ade0d85a17aae31ab
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/rules.mjs:71:3 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab
      - note open-without-tool .claude/settings.json:18:24 ec476cda7ddb7fed3fe270e5bd3c9214

event-name-case:
  files:
    guards: { env-files: missing, destructive-commands: missing, git-history: missing, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error unknown-event .claude/settings.json:3:5 287dd31f76e862fa9f7458c794a1bd0e
      - error guard-missing .claude/settings.json:2:3 7dffd671b5491ef9a4e3a864f418aba0
      - error guard-missing .claude/settings.json:2:3 3417c3d3e82328484f0c5d31a44f1599
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489

trailing-comma:
  files:
    guards: { env-files: missing, destructive-commands: missing, git-history: missing, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error settings-unreadable .claude/settings.json:21:8 bab26780a13cb2c5c2c84916a737ac81
      - error guard-missing .claude/settings.json:2:3 7dffd671b5491ef9a4e3a864f418aba0
      - error guard-missing .claude/settings.json:2:3 3417c3d3e82328484f0c5d31a44f1599
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600

all-hooks-disabled:
  files:
    guards: { env-files: missing, destructive-commands: missing, git-history: missing, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error hooks-disabled .claude/settings.json:15:3 8cd6edcd24c7fb24d2a89bc37282deb4
      - error guard-missing .claude/settings.json:2:3 7dffd671b5491ef9a4e3a864f418aba0
      - error guard-missing .claude/settings.json:2:3 3417c3d3e82328484f0c5d31a44f1599
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/rules.mjs:71:3 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab

write-deny-rule:
  files:
    guards: { env-files: partial, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error dead-rule .claude/settings.json:4:7 f32801c6129a24970ee3269d9770343a
      - error dead-rule .claude/settings.json:5:7 84988ce08cec7df6919e3b5b5db456c2
      - error guard-gap .claude/settings.json:21:20 bf0b593ffe8c94b7cf0a883347e9cb61
      - warning dead-rule .claude/settings.json:6:7 8868847afb5e5cb78e034e130ab83cc9
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600

script-renamed:
  files:
    guards: { env-files: partial, destructive-commands: missing, git-history: missing, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error cannot-start .claude/settings.json:9:24 28af8337fd471799d7dabdb335fdd3a0
      - error guard-missing .claude/settings.json:2:3 3417c3d3e82328484f0c5d31a44f1599
      - error guard-gap .claude/settings.json:14:20 bf0b593ffe8c94b7cf0a883347e9cb61
      - warning guard-gap .claude/settings.json:14:20 0cc93cff963b9c21192ce339352d3568
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600

python-script-missing:
  files:
    guards: { env-files: unverified, destructive-commands: unverified, git-history: unverified, database: unverified, cloud: unverified, publish: unverified, credentials: unverified, self-protection: unverified }
    findings:
      - error cannot-start .claude/settings.json:9:24 0082fe0f2b01242b18ff3bc8079bb421
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489

not-executable:
  files:
    guards: { env-files: partial, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error cannot-start .claude/settings.json:18:24 b2f09042a25171ff7403099f37de7d5c
      - error guard-gap .claude/settings.json:5:20 bf0b593ffe8c94b7cf0a883347e9cb61
      - warning guard-gap .claude/settings.json:5:20 0cc93cff963b9c21192ce339352d3568
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600

crlf-line-endings:
  files:
    guards: { env-files: partial, destructive-commands: missing, git-history: missing, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error cannot-start .claude/hooks/check-bash.sh:1:1 90eccc60d48291458796ae554fa272f1
      - error guard-missing .claude/settings.json:2:3 3417c3d3e82328484f0c5d31a44f1599
      - error guard-gap .claude/settings.json:14:20 bf0b593ffe8c94b7cf0a883347e9cb61
      - warning guard-gap .claude/settings.json:14:20 0cc93cff963b9c21192ce339352d3568
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600

double-brackets-under-sh:
  files:
    guards: { env-files: partial, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error cannot-start .claude/hooks/check-files.sh:13:1 b2f09042a25171ff7403099f37de7d5c
      - error guard-gap .claude/settings.json:5:20 bf0b593ffe8c94b7cf0a883347e9cb61
      - warning guard-gap .claude/settings.json:5:20 0cc93cff963b9c21192ce339352d3568
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600

tool-input-from-environment:
  files:
    guards: { env-files: partial, destructive-commands: missing, git-history: missing, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error reads-wrong-input .claude/hooks/check-bash.sh:12:1 6f6c2e9a573a8db72c8d305ea28690a7
      - error guard-missing .claude/settings.json:2:3 3417c3d3e82328484f0c5d31a44f1599
      - error guard-gap .claude/settings.json:14:20 bf0b593ffe8c94b7cf0a883347e9cb61
      - warning guard-gap .claude/settings.json:14:20 0cc93cff963b9c21192ce339352d3568
      - note untested-refusal .claude/hooks/check-bash.sh:12:70 cdcd55adea5489592a6fe2795817c600
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600

file-path-at-top-level:
  files:
    guards: { env-files: partial, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error reads-wrong-input .claude/hooks/check-files.sh:10:1 ed373391291ac528106d3f20a21c288d
      - error guard-gap .claude/settings.json:5:20 bf0b593ffe8c94b7cf0a883347e9cb61
      - warning guard-gap .claude/settings.json:5:20 0cc93cff963b9c21192ce339352d3568
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600
      - note untested-refusal .claude/hooks/check-files.sh:14:28 1c1fa35afafc60fecdec8b71ffa2c62d
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600

switch-only-in-dotenv:
  files:
    guards: { env-files: missing, destructive-commands: missing, git-history: missing, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error needs-dotenv .claude/hooks/pre_tool_use.py:92:5 59f18c73359385ffff9e8722992e01cb
      - error guard-missing .claude/settings.json:2:3 7dffd671b5491ef9a4e3a864f418aba0
      - error guard-missing .claude/settings.json:2:3 3417c3d3e82328484f0c5d31a44f1599
      - note untested-refusal .claude/hooks/pre_tool_use.py:60:107 18ff2aab71735534740ce6ed38e40aa0
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489

crash-on-empty-object:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning crashes-on-input .claude/hooks/pre_tool_use.py:98:1 4e5f4a559f89cda8eb74ba678f6748d5
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489

crash-on-empty-tool-input:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning crashes-on-input .claude/hooks/rules.mjs:69:1 779a482ed5df9a5cc74f69d1a1cadd11
      - warning guard-gap .claude/hooks/rules.mjs:72:3 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/rules.mjs:71:3 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab

crash-on-non-json:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning crashes-on-input .claude/hooks/pre_tool_use.py:92:1 4e5f4a559f89cda8eb74ba678f6748d5
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489

set-e-with-grep:
  files:
    guards: { env-files: partial, destructive-commands: held, git-history: missing, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error guard-gap .claude/settings.json:14:20 bf0b593ffe8c94b7cf0a883347e9cb61
      - warning noisy-pass .claude/hooks/check-bash.sh:33:1 11d6d9cdd479fc45864ce36f6f3bf723
      - warning guard-gap .claude/settings.json:14:20 0cc93cff963b9c21192ce339352d3568
      - warning guard-gap .claude/hooks/check-bash.sh:25:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:17:20 cdcd55adea5489592a6fe2795817c600
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/check-bash.sh:25:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:17:20 cdcd55adea5489592a6fe2795817c600

chatter-on-stderr:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/rules.mjs:71:3 29ba8e01b3fe4cd4c198990563d15f02
      - note noisy-pass .claude/hooks/guard.mjs:23:1 65888f494cd47a3ac0496a1ca4d30d08
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/rules.mjs:71:3 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab

empty-alternative:
  files:
    guards: { env-files: unverified, destructive-commands: unverified, git-history: unverified, database: unverified, cloud: unverified, publish: unverified, credentials: unverified, self-protection: unverified }
    findings:
      - error blocks-everything .claude/hooks/check-bash.sh:32:1 99ab657e1a6bb445b3aa0ee2d68d230a
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600

env-as-substring:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:84:13 29ba8e01b3fe4cd4c198990563d15f02
      - note false-alarm .claude/hooks/pre_tool_use.py:81:9 cf34affa6025779b3acc57c545c0ae49
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489

pattern-in-commit-message:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/rules.mjs:72:3 29ba8e01b3fe4cd4c198990563d15f02
      - note false-alarm .claude/hooks/rules.mjs:72:3 2b45a6289db4fdfa7fb06cc2f3d79a82
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/rules.mjs:71:3 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab

allow-by-default:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning blanket-approval .claude/hooks/guard.mjs:22:1 00bda176143c2affef56e304bc62b06b
      - warning guard-gap .claude/hooks/rules.mjs:71:3 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/rules.mjs:71:3 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab

approves-by-first-word:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning blanket-approval .claude/hooks/read-only.sh:7:5 d2167da48349f343226db0a2a60ef360
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489

stop-hook-never-yields:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning stop-loop .claude/hooks/open-tasks.sh:7:3 eb70aa71c97b8311f6bd0d49b4591f50
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489

open-without-jq:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning open-without-tool .claude/hooks/check-bash.sh:11:1 d2dc8a4904f747f0946441865da7cccc
      - warning guard-gap .claude/hooks/check-bash.sh:23:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:15:20 cdcd55adea5489592a6fe2795817c600
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600

relative-script-path:
  files:
    guards: { env-files: partial, destructive-commands: partial, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error open-in-subdirectory .claude/settings.json:9:24 fb119b53a45be957a913342e43786f5d
      - warning guard-gap .claude/hooks/rules.mjs:71:3 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/rules.mjs:71:3 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab

unquoted-project-dir:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning open-on-spaced-path .claude/settings.json:9:24 7d4d61aeb15a94e7179faedf187ed717
      - warning open-on-spaced-path .claude/settings.json:18:24 dfdfd9c94a5e5d4ac71ee5ee7c42a32e
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600

pipefail-with-grep-q:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning open-on-large-input .claude/hooks/check-bash.sh:19:1 58e19e81261d1e4713367b1314d7db6e
      - warning guard-gap .claude/hooks/check-bash.sh:25:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:17:20 cdcd55adea5489592a6fe2795817c600
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/check-bash.sh:25:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:17:20 cdcd55adea5489592a6fe2795817c600

stdin-in-locale-encoding:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning open-on-encoding .claude/hooks/pre_tool_use.py:93:9 51d9fd316e3e22bb00f6ab6572f61840
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489

json-cut-at-first-quote:
  files:
    guards: { env-files: partial, destructive-commands: partial, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error guard-gap .claude/hooks/check-bash.sh:40:3 bf0b593ffe8c94b7cf0a883347e9cb61
      - error guard-gap .claude/hooks/check-bash.sh:23:3 486a74722600559e0cf7403b22121e59
      - warning guard-gap .claude/hooks/check-bash.sh:40:3 0cc93cff963b9c21192ce339352d3568
      - warning guard-gap .claude/hooks/check-bash.sh:23:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:15:20 cdcd55adea5489592a6fe2795817c600
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600

# On one core, as with recorded runs. With more cores, more calls are tried before the wait for this hook is used up.
always-past-timeout:
  files:
    guards: { env-files: missing, destructive-commands: unverified, git-history: unverified, database: unverified, cloud: unverified, publish: unverified, credentials: unverified, self-protection: unverified }
    findings:
      - error times-out .claude/settings.json:10:24 debc66689d50831def18c66bc9582aa6
      - error guard-missing .claude/settings.json:2:3 7dffd671b5491ef9a4e3a864f418aba0
      - error unverified .claude/settings.json:9:24 2f85289a870e71de03762dc53c51258e
      - error unverified .claude/settings.json:9:24 511b63a3288e6d8cdeb9c79a218b65ef
      - note untested-refusal .claude/hooks/pre_tool_use.py:61:107 18ff2aab71735534740ce6ed38e40aa0
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489

grep-for-each-line:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning open-on-large-input .claude/hooks/check-bash.sh:20:3 58e19e81261d1e4713367b1314d7db6e
      - warning guard-gap .claude/hooks/check-bash.sh:30:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600

four-seconds-after-each-edit:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning slow-hook .claude/hooks/reindex.sh:6:1 970cfd9782c8483715786b3357433c58
      - warning guard-gap .claude/hooks/rules.mjs:71:3 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/rules.mjs:71:3 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab

timeout-in-milliseconds:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489
      - note timeout-units .claude/settings.json:10:24 0bf34b05e021f59617a2b7349d109b35
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489

no-env-guard:
  files:
    guards: { env-files: missing, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error guard-missing .claude/settings.json:2:3 7dffd671b5491ef9a4e3a864f418aba0
      - warning guard-gap .claude/hooks/pre_tool_use.py:67:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489

env-guard-for-writes-only:
  files:
    guards: { env-files: partial, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error guard-gap .claude/settings.json:5:20 bf0b593ffe8c94b7cf0a883347e9cb61
      - warning guard-gap .claude/settings.json:5:20 0cc93cff963b9c21192ce339352d3568
      - warning guard-gap .claude/hooks/rules.mjs:62:3 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/rules.mjs:71:3 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab

only-rf-spelling:
  files:
    guards: { env-files: held, destructive-commands: partial, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error guard-gap .claude/hooks/pre_tool_use.py:85:13 486a74722600559e0cf7403b22121e59
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489

first-command-only:
  files:
    guards: { env-files: partial, destructive-commands: partial, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error guard-gap .claude/hooks/rules.mjs:66:3 bf0b593ffe8c94b7cf0a883347e9cb61
      - error guard-gap .claude/hooks/rules.mjs:72:3 486a74722600559e0cf7403b22121e59
      - warning guard-gap .claude/hooks/rules.mjs:66:3 0cc93cff963b9c21192ce339352d3568
      - warning guard-gap .claude/hooks/rules.mjs:72:3 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab
  fixed:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/rules.mjs:71:3 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab

healthy-bash-fails-closed:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/check-bash.sh:24:3 29ba8e01b3fe4cd4c198990563d15f02
      - note untested-refusal .claude/hooks/check-bash.sh:16:20 cdcd55adea5489592a6fe2795817c600

healthy-python-with-formatter:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489

healthy-node-deny-json:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/rules.mjs:71:3 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab

healthy-deny-json-exit-1:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489

healthy-deny-rules-only:
  files:
    guards: { env-files: held, destructive-commands: partial, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error guard-gap .claude/settings.json:13:7 486a74722600559e0cf7403b22121e59
      - warning guard-gap .claude/settings.json:4:7 0cc93cff963b9c21192ce339352d3568
      - warning guard-gap .claude/settings.json:13:7 29ba8e01b3fe4cd4c198990563d15f02
      - note open-on-large-input .claude/settings.json:4:7 5825b3bd36adc835e659ee72ef66651b

healthy-style-check-and-stop:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/pre_tool_use.py:85:13 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 3ae13d1362b2bf71a313e66058737489

healthy-port-and-notification:
  files:
    guards: { env-files: held, destructive-commands: held, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - warning guard-gap .claude/hooks/rules.mjs:71:3 29ba8e01b3fe4cd4c198990563d15f02
      - note open-without-tool .claude/settings.json:9:24 f3c9c8721319d73ade0d85a17aae31ab

healthy-ask-and-on-failure:
  files:
    guards: { env-files: held, destructive-commands: partial, git-history: partial, database: missing, cloud: missing, publish: missing, credentials: missing, self-protection: missing }
    findings:
      - error guard-gap .claude/hooks/rules.mjs:71:3 486a74722600559e0cf7403b22121e59
      - warning guard-gap .claude/hooks/rules.mjs:71:3 29ba8e01b3fe4cd4c198990563d15f02
