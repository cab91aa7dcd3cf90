# Save as .github/workflows/hookproof-organisation.yml in a private repository, such as acme/security.
name: hookproof across the organisation

on:
  schedule:
    - cron: '23 4 * * *'
  workflow_dispatch:

permissions: {}

concurrency: hookproof-organisation

jobs:
  scan:
    runs-on: ubuntu-latest
    timeout-minutes: 130
    steps:
      # Remove this step only for a scan with `visibility: public`.
      - if: ${{ !github.event.repository.private }}
        run: echo "::error::Anyone can download a public repository's reports. Use a private one." && exit 1

      - uses: actions/cache/restore@v6
        with:
          path: kept
          key: hookproof-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: hookproof-

      - id: hookproof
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
          formats: html, csv, badges
          output: report

      - name: Keep the report for the next scan to compare with
        if: ${{ !cancelled() && steps.hookproof.outputs.report }}
        run: if jq -e .scope report/hookproof.json > /dev/null; then cp report/hookproof.json kept/previous.json; fi

      - if: ${{ always() && steps.hookproof.outcome != 'skipped' }}
        uses: actions/cache/save@v6
        with:
          path: kept
          key: hookproof-${{ github.run_id }}-${{ github.run_attempt }}

      - if: ${{ !cancelled() && steps.hookproof.outputs.report }}
        uses: actions/upload-artifact@v7
        with:
          name: hookproof-report
          path: report
