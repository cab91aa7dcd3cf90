# Save as .github/workflows/hookproof.yml in acme/security, and require it through an organisation ruleset.
name: hookproof

on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write # for the comment
  checks: write # for the check run

jobs:
  hookproof:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: hookproof/hookproof@v0
        with:
          policy: acme/security/hookproof.yml@main
          # Only for a policy that is not public: a token that can read acme/security, and nothing else.
          policy-token: ${{ secrets.HOOKPROOF_POLICY_TOKEN }}
