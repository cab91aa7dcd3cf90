name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@249970729cb0ef3589644e2896645e5dc5ba9c38 # v6.5.0
        with:
          node-version: ${{ matrix.node }}
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
      - name: Allow user namespaces, which Ubuntu denies to bubblewrap
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run

  action:
    name: The Action audits two samples
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false

      # The Action audits only a checkout that builds on the run's commit, so each sample is a commit on top of it.
      - name: Write the samples
        run: |
          for sample in broken working; do
            git worktree add --quiet --detach --no-checkout "$RUNNER_TEMP/$sample"
          done
          cp -R examples/broken-guard/claude "$RUNNER_TEMP/broken/.claude"
          mkdir "$RUNNER_TEMP/working/.claude"
          node dist/cli.js init "$RUNNER_TEMP/working"
          for sample in broken working; do
            git -C "$RUNNER_TEMP/$sample" add --force .claude
            git -C "$RUNNER_TEMP/$sample" -c user.name=CI -c user.email=ci@example.invalid commit --quiet -m Sample
          done

      - id: broken
        name: Audit the broken sample, whose errors are expected
        uses: ./
        continue-on-error: true
        with:
          path: ${{ runner.temp }}/broken
          output: ${{ runner.temp }}/broken-report
          formats: sarif
          comment: false
          check-run: false

      - name: Check that it failed, for the right reason
        run: |
          set -x
          test "$OUTCOME" = failure
          test "$STATUS" = fail
          test "$ERRORS" -gt 0
          jq --exit-status 'any(.repositories[0].findings[]; .rule == "wrong-exit-code")' "$REPORT"
          test -s "$FOLDER/hookproof.sarif"
        env:
          OUTCOME: ${{ steps.broken.outcome }}
          STATUS: ${{ steps.broken.outputs.status }}
          ERRORS: ${{ steps.broken.outputs.errors }}
          REPORT: ${{ steps.broken.outputs.report }}
          FOLDER: ${{ steps.broken.outputs.folder }}

      - id: working
        name: Audit the working sample
        uses: ./
        with:
          path: ${{ runner.temp }}/working
          comment: false
          check-run: false

      - name: Check that it passed, and that its hook ran
        run: |
          set -x
          test "$STATUS" = pass
          test "$ERRORS" = 0
          jq --exit-status '.repositories[0] | .status == "pass" and .stats.runs > 0' "$REPORT"
        env:
          STATUS: ${{ steps.working.outputs.status }}
          ERRORS: ${{ steps.working.outputs.errors }}
          REPORT: ${{ steps.working.outputs.report }}
