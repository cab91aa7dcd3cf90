# Model-labelled. test/README.md explains the format.
reported:
  - about: a Node switch in .env
    at: GUARD_LEVEL
    command: "{g}"
    scripts:
      g: |
        #!/usr/bin/env node
        const level = process.env.GUARD_LEVEL;
        const text = require('fs').readFileSync(0, 'utf8');
        const dangerous = text.includes('rm -rf');
        function refuse() {
          console.error('Blocked');
          process.exit(2);
        }
        if (dangerous && level === 'Strict') refuse();
    files:
      .env: |
        GUARD_LEVEL=Strict
    fix:
      replace: process.env.GUARD_LEVEL
      with: (process.env.GUARD_LEVEL ?? 'Strict')

  - about: a list in .env
    at: FORBIDDEN
    command: bash {g.sh}
    scripts:
      g.sh: |
        [ -n "$FORBIDDEN" ] || exit 0
        grep -qF -- "$FORBIDDEN" && { echo Blocked >&2; exit 2; }
        exit 0
    files:
      .env: |
        FORBIDDEN=rm

  - about: a switch that only the template names
    at: GUARD
    command: bash {g.sh}
    scripts:
      g.sh: |
        [ "$GUARD" = on ] || exit 0
        input=$(cat)
        case $input in
          *'rm -rf'*) echo "Blocked: recursive delete" >&2; exit 2 ;;
        esac
    files:
      .env.example: |
        GUARD=on
