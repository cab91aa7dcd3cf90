# Model-labelled. test/README.md explains the format.
reported:
  - about: a URL path in a module
    at: import.meta
    command: node "$CLAUDE_PROJECT_DIR/.claude/hooks/g.mjs"
    files:
      .claude/hooks/g.mjs: |
        import { readFileSync } from 'node:fs';
        if (import.meta.url === `file://${process.argv[1]}`) {
          if (readFileSync(0, 'utf8').includes('rm -rf')) { console.error('Blocked'); process.exit(2); }
        }
    fix:
      replace: import.meta.url === `file://${process.argv[1]}`
      with: "true"

  - about: an unquoted dirname
    at: dirname
    command: bash {g.sh}
    scripts:
      g.sh: |
        if grep -qsFf $(dirname $0)/patterns.txt; then echo Blocked >&2; exit 2; fi
      patterns.txt: |
        rm -rf
