# docs/action.md is the manual. For errors and false positives, see docs/troubleshooting.md.
name: hookproof
description: Finds fail-open Claude Code hooks. Runs them in a sandbox to prove that they stop dangerous calls.
branding:
  icon: shield
  color: green

inputs:
  github-token:
    description: The token that fetches the base commit, and posts the comment and the check run. With `org`, it must be able to read every repository.
    default: ${{ github.token }}
  policy:
    description: The organisation's policy, as a path or as `owner/repo/path@ref`.
  policy-token:
    description: A token that can read a policy in a private repository. The default is `github-token`, or the App's token.
  path:
    description: The folder to audit, relative to the workspace.
    default: .
  sandbox:
    description: The sandbox that hooks run in. One of `auto`, `docker`, `podman` and `bubblewrap`.
    default: auto
  image:
    description: A container image to run hooks in, instead of the runner's own tools.
  install:
    description: Whether to install locked packages for the hooks that need them, in a sandbox with no token and with install scripts off.
    default: "false"
  comment:
    description: Whether to post one comment on the pull request, and keep it up to date. Needs write permission for `pull-requests`.
    default: "true"
  check-run:
    description: Whether to post a check run with annotations. Needs write permission for `checks`.
    default: "true"
  formats:
    description: Report files to write besides JSON. Any of `html`, `sarif`, `csv`, `markdown`, `text`, `badge`, `badges`.
  output:
    description: The folder for report files. By default, one in the runner's temporary folder.

  org:
    description: An organisation or user whose repositories to audit, instead of the checkout.
  app-id:
    description: With `org`, a GitHub App to authenticate as, instead of `github-token`.
  app-private-key:
    description: That App's private key.
  include:
    description: With `org`, audit only repositories whose names match one of these patterns.
  exclude:
    description: With `org`, leave out repositories whose names match one of these patterns.
  topics:
    description: With `org`, audit only repositories that have one of these topics.
  visibility:
    description: With `org`, audit only repositories with one of these visibilities. Any of `public`, `private`, `internal`.
  archived:
    description: With `org`, whether to audit archived repositories.
    default: "false"
  forks:
    description: With `org`, whether to audit forks.
    default: "true"
  shard:
    description: With `org`, audit only this part of the repositories, such as `2/4`.
  cache:
    description: With `org`, a folder in which results are kept for the next scan.
  merge:
    description: A folder of shards' JSON reports to merge, instead of an audit.
  previous:
    description: With `org` or `merge`, an earlier JSON report to compare with. A missing file means a first run.
  allow-empty:
    description: With `org`, whether to accept a scan that finds no repository to audit.
    default: "false"
  allow-selected:
    description: With `org`, whether to accept an App that sees only selected repositories.
    default: "false"
  allow-removed:
    description: With `previous`, the failing repositories that may be missing from the listing, as names or patterns.
  issues:
    description: With `org`, whether to keep one issue open in each failing repository.
    default: "false"
  show-private:
    description: Whether a public repository's workflow may name private repositories in its log and summary.
    default: "false"

outputs:
  status:
    description: One of `pass`, `fail` and `error`. With `error`, the audit could not be done; see docs/troubleshooting.md.
  errors:
    description: The number of errors that are not waived.
  new-errors:
    description: The number of those errors that are new since the base or the previous report.
  warnings:
    description: The number of warnings that are not waived.
  report:
    description: The path of the JSON report.
  folder:
    description: The folder that holds the report files.

runs:
  using: node24
  main: dist/action.js
