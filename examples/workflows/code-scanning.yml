# Shows the default branch's findings under Security > Code scanning, and gives the workflow's badge a result.
name: hookproof on main

on:
  push:
    branches: [main]

permissions:
  contents: read
  security-events: write # for the upload

jobs:
  audit:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: hookproof
        uses: hookproof/hookproof@v0
        with:
          formats: sarif
          check-run: false
      # An audit that could not be done has no findings, and uploading it would close every alert.
      - if: ${{ !cancelled() && contains(fromJSON('["pass", "fail"]'), steps.hookproof.outputs.status) }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ steps.hookproof.outputs.folder }}/hookproof.sarif
