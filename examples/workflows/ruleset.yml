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
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false

      # The runner has npm, Yarn 1 and all that Poetry's lock file needs. This step runs outside the checkout, so that
      # no file of the pull request has a say in it.
      - name: Get the repository's package manager
        working-directory: ${{ runner.temp }}
        env:
          PNPM: ${{ hashFiles('**/pnpm-lock.yaml') && 'pnpm@10.34.11' }}
          YARN: ${{ hashFiles('**/.yarnrc.yml') && '@yarnpkg/cli-dist@4.19.0' }}
          BUN: ${{ hashFiles('**/bun.lock', '**/bun.lockb') && 'bun@1.5.0' }}
          UV: ${{ hashFiles('**/uv.lock') && 'uv==0.12.21' }}
        run: |
          prefix=$RUNNER_TOOL_CACHE/hookproof-managers
          for manager in "$PNPM" "$YARN" "$BUN"; do
            if [ -n "$manager" ]; then npm install --global --prefix "$prefix" "$manager"; fi
          done
          if [ -n "$UV" ]; then pipx install "$UV"; fi
          echo "$prefix/bin" >> "$GITHUB_PATH"

      # A placeholder, which is not ours: hookproof is not published yet. Before you use this workflow, push a copy
      # of hookproof to your own organisation, and change the next line to YOUR-ORG/hookproof@COMMIT.
      - uses: hookproof/hookproof@v0
        with:
          # For the hooks that need packages: from the lock file, in a sandbox with no token, with install scripts off.
          install: true
          policy: acme/security/hookproof.yml@main
          # Only for a policy that is not public: a token that can read acme/security, and nothing else.
          policy-token: ${{ secrets.HOOKPROOF_POLICY_TOKEN }}
