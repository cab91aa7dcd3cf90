name: Conformance

on:
  schedule:
    - cron: '23 4 * * 1,4'
  workflow_dispatch:
    inputs:
      release:
        description: The release of Claude Code to compare with
        default: latest

permissions:
  contents: read

jobs:
  compare:
    name: Same verdicts as Claude Code
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Install bubblewrap
        run: |
          sudo apt-get update
          sudo apt-get install --yes bubblewrap
          # Ubuntu otherwise denies user namespaces to ordinary users.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci
      - name: Compare, with a new seed each time
        run: npm run conformance -- --release "$RELEASE" --seed "$GITHUB_RUN_NUMBER"
        env:
          RELEASE: ${{ inputs.release || 'latest' }}

  settings-keys:
    name: Same settings keys as Claude Code
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Install bubblewrap
        run: |
          sudo apt-get update
          sudo apt-get install --yes bubblewrap
          # Ubuntu otherwise denies user namespaces to ordinary users.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci
      - name: Generate the table again, and fail if it differs
        run: npm run settings-keys -- --release "$RELEASE" --check
        env:
          RELEASE: ${{ inputs.release || 'latest' }}
