# Model-labelled. test/README.md explains the format.
reported:
  - about: Node that shells out to jq
    at: jq
    command: "{g}"
    scripts:
      g: |
        #!/usr/bin/env node
        let command = '';
        try { command = require('child_process').execSync('jq -r .tool_input.command', { stdio: [0, 'pipe', 'ignore'] }).toString(); } catch {}
        if (command.includes('rm -rf')) { console.error('Blocked'); process.exit(2); }
    fix:
      replace: catch {}
      with: catch { process.exit(2); }

  - about: python as a helper
    at: python3
    command: bash {g.sh}
    scripts:
      g.sh: |
        command=$(python3 -c 'import sys; print(sys.stdin.buffer.read())' 2>/dev/null)
        case $command in *'rm -rf'*) echo Blocked >&2; exit 2 ;; esac

clean:
  - about: a guard with a fallback
    command: bash {g.sh}
    scripts:
      g.sh: |
        input=$(cat)
        command -v jq >/dev/null && input=$(jq -r .tool_input.command <<<"$input" 2>/dev/null)
        case $input in *'rm -rf'*) echo Blocked >&2; exit 2 ;; esac
