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
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: hookproof
        # A placeholder, which is not ours: hookproof is not published yet. Before you use this workflow, push a copy
        # of hookproof to your own organisation, and change the next line to YOUR-ORG/hookproof@COMMIT.
        uses: hookproof/hookproof@v0
        with:
          formats: sarif
          check-run: false
      # An audit that could not be done has no findings, and uploading it would close every alert.
      - if: ${{ !cancelled() && contains(fromJSON('["pass", "fail"]'), steps.hookproof.outputs.status) }}
        uses: github/codeql-action/upload-sarif@8aad20d150bbac5944a9f9d289da16a4b0d87c1e # v4.36.2
        with:
          sarif_file: ${{ steps.hookproof.outputs.folder }}/hookproof.sarif
