# Save as .github/workflows/hookproof.yml, and make `hookproof` a required check.
name: hookproof

# No `paths` filter: a required check that does not start blocks the merge, and a hook may use any file.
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
