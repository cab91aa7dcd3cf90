# Save as .github/workflows/hookproof-organisation.yml in a private repository, such as acme/security.
# This copy is for Enterprise Server. Its runner needs Linux, jq, and Docker or another sandbox.
name: hookproof across the organisation

on:
  schedule:
    - cron: '23 4 * * *'
  workflow_dispatch:
    inputs:
      allow-removed:
        description: Failing repositories that were deleted or moved on purpose

permissions: {}

concurrency: hookproof-organisation

jobs:
  scan:
    runs-on: [self-hosted, linux]
    timeout-minutes: 130
    steps:
      # Remove this step only for a scan with `visibility: public`.
      - if: ${{ !github.event.repository.private }}
        run: echo "::error::Anyone can download a public repository's reports. Use a private one." && exit 1

      - uses: actions/cache/restore@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
        with:
          path: kept
          key: hookproof-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: hookproof-

      - id: hookproof
        # A placeholder, which is not ours: hookproof is not published yet. Before you use this workflow, push a copy
        # of hookproof to your own organisation, and change the next line to YOUR-ORG/hookproof@COMMIT.
        uses: hookproof/hookproof@v0
        # Shorter than the job's, so that a scan that runs out of time is saved, and the next one resumes it.
        timeout-minutes: 120
        with:
          org: acme
          policy: acme/security/hookproof.yml@main
          app-id: ${{ vars.HOOKPROOF_APP_ID }}
          app-private-key: ${{ secrets.HOOKPROOF_APP_KEY }}
          cache: kept/results
          previous: kept/previous.json
          allow-removed: ${{ inputs.allow-removed }}
          formats: html, csv, badges
          output: report

      - name: Keep the report for the next scan to compare with
        if: ${{ !cancelled() && steps.hookproof.outputs.report }}
        run: if jq -e '.repositories[0]' report/hookproof.json > /dev/null; then cp report/hookproof.json kept/previous.json; fi

      - if: ${{ always() && steps.hookproof.outcome != 'skipped' }}
        uses: actions/cache/save@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
        with:
          path: kept
          key: hookproof-${{ github.run_id }}-${{ github.run_attempt }}

      - if: ${{ !cancelled() && steps.hookproof.outputs.report }}
        uses: actions/upload-artifact@c24449f33cd45d4826c6702db7e49f7cdb9b551d # v3.2.1-node20
        with:
          name: hookproof-report
          path: report
