# Model-labelled. test/README.md explains the format.
reported:
  - about: no reason at all
    at: exit 2
    onlyNote: true
    command: grep -q 'rm -rf' && exit 2; exit 0
