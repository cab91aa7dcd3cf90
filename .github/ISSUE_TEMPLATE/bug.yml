name: Bug
description: hookproof crashes, hangs, or says that it has a bug.
labels: [bug]
body:
  - type: markdown
    attributes:
      value: |
        See docs/troubleshooting.md first. Remove secrets and private names from what you paste.
        Report a vulnerability privately, as SECURITY.md says.
  - type: textarea
    id: steps
    attributes:
      label: What happened?
      description: The command or workflow step that you ran, what you expected, and what you got.
    validations:
      required: true
  - type: textarea
    id: log
    attributes:
      label: Debug log
      description: Add `--debug` to the command, or run the GitHub job again with "Enable debug logging".
      render: text
    validations:
      required: true
  - type: input
    id: versions
    attributes:
      label: Versions
      description: Of hookproof, Node and your operating system.
    validations:
      required: true
  - type: dropdown
    id: sandbox
    attributes:
      label: Sandbox
      options: [bubblewrap, Docker, Podman, I do not know]
