version: 2

updates:
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: weekly
    # Most malicious releases are found and removed within days.
    cooldown:
      default-days: 7
    groups:
      npm:
        update-types: [minor, patch]
    # Their next major versions need, or describe, a newer Node than 20.
    ignore:
      - { dependency-name: '@types/node', update-types: ['version-update:semver-major'] }
      - { dependency-name: commander, update-types: ['version-update:semver-major'] }
      - { dependency-name: fast-check, update-types: ['version-update:semver-major'] }
      - { dependency-name: vitest, update-types: ['version-update:semver-major'] }

  - package-ecosystem: github-actions
    directories: [/, /examples/workflows]
    schedule:
      interval: weekly
    cooldown:
      default-days: 7
    groups:
      actions:
        patterns: ['*']
    # The examples' placeholder for this Action.
    ignore:
      - dependency-name: hookproof/hookproof
