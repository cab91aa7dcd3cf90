name: Wrong verdict
description: A false positive, a fail-open hook that was missed, or a verdict that differs from Claude Code's.
labels: [wrong verdict]
body:
  - type: markdown
    attributes:
      value: |
        Remove secrets and private names from what you paste.
        If a repository can escape the sandbox or fake a passing check, report it privately, as SECURITY.md says.
  - type: dropdown
    id: kind
    attributes:
      label: What is wrong?
      options:
        - hookproof reports a problem that is not there (false positive)
        - hookproof misses a problem (false negative)
        - The problem is real, but the rule, the line or the fix is wrong
    validations:
      required: true
  - type: textarea
    id: setup
    attributes:
      label: Settings and hooks
      description: The smallest `.claude/settings.json` and scripts that show it, and your policy if you have one.
      render: text
    validations:
      required: true
  - type: textarea
    id: output
    attributes:
      label: What hookproof says
      description: The command and its output. For one call, use `hookproof try --bash 'COMMAND' --debug`, which does not run the call.
      render: text
    validations:
      required: true
  - type: textarea
    id: expected
    attributes:
      label: What it should say
      description: Say how you know. Do not run a dangerous call to find out.
    validations:
      required: true
  - type: input
    id: versions
    attributes:
      label: Versions
      description: Of hookproof, Claude Code and your operating system.
    validations:
      required: true
