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
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      # A placeholder, which is not ours: hookproof is not published yet. Before you use this workflow, push a copy
      # of hookproof to your own organisation, and change the next line to YOUR-ORG/hookproof@COMMIT.
      - uses: hookproof/hookproof@v0
