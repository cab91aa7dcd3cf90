# Model-labelled. test/README.md explains the format.
clean:
  - about: a long task at Stop
    command: sleep 0.1
    event: Stop
    matcher: ""
    timeout: 1800
