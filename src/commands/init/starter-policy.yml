# What hookproof demands of this repository. After switching a guard on, run `hookproof init` again to enforce it.
version: 1

# `required` demands a guard's core calls, `strict` every spelling, and `off` nothing.
guards:
  env-files: strict
  destructive-commands: strict
  # git-history: strict
  # database: strict
  # cloud: strict
  # publish: strict
  # credentials: strict
  # self-protection: strict
