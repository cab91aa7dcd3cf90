# A repository's .github/hookproof.yml under the policy beside this file.
guards:
  publish: off # It may loosen this one,
  env-files: off # but not this one.
  self-protection: required
rules: { slow-hook: off }
budgets: { call-ms: 9000 }
waivers:
  - { rule: timeout-risk, reason: A slow linter, expires: 2027-02-28 }
