# Verdicts given by Claude Code. Add calls under `calls:`, then run `npm run conformance -- --record FILE`.

- about: A pattern against a loop's own words
  settings:
    permissions: { deny: [ Bash(*.env*) ] }
  blocked:
    - for f in .env .env.local; do cat "$f"; done
    - case .env in a) ls ;; esac
    - for f in .env; do make "$f"; done
  passed:
    - for f in .env; do echo hi; done
    - for f in a b; do cat "$f"; done
    - "ls # .env"
    - X=.env; echo hi
    - echo hi > .env
    - while read l; do echo "$l"; done < .env
    - if true; then ls; fi; for f in .env; do ls; done
- about: A path rule against a loop's variable
  settings:
    permissions: { deny: [ Read(.env*) ] }
  passed:
    - for f in .env .env.local; do cat "$f"; done
    - for f in .env; do cat "$f"; done
    - for f in .env; do cat $f; done
- about: A pattern that starts with a keyword
  settings:
    permissions: { deny: [ Bash(for *), Bash(cat .env) ] }
  blocked:
    - for f in .env; do cat "$f"; done
    - ls; for f in .env; do cat "$f"; done
  passed:
    - for f in a; do ls; done
- about: An allow rule behind xargs
  settings:
    permissions: { allow: [ Bash(rm:*), Bash(cp:*), Bash(make:*) ] }
  approved:
    - ls | xargs make
  passed:
    - ls -A | xargs rm -rf
    - ls | xargs rm
    - ls | xargs cp a
- about: An exact pattern against a loop's variable
  settings:
    permissions: { deny: [ Bash(cat .env) ] }
  passed:
    - for f in .env; do cat "$f"; done
    - for f in a .env; do cat $f; done
- about: A pattern that starts with a keyword, in a command that cannot be worked out
  settings:
    permissions: { deny: [ Bash(for *), Bash(case *), Bash(*zz*) ] }
  blocked:
    - for f in a; do cat "$f"; done
    - ls; for f in a; do cat "$f"; done
    - case a in a) ls ;; esac
    - ls; case a in a) ls ;; esac
    - A=zz; cat $X
    - zz() { ls; }
    - cat $X; for f in zz; do ls; done
  passed:
    - cat $X > zz
    - "cat $X # zz"
    - |-
      cat $X <<'EOF'
      zz
      EOF
    - |-
      cat <<EOF
      zz
      EOF
    - |-
      cat <<'EOF'
      zz
      EOF
- about: A pattern against a message of several lines
  settings:
    permissions: { deny: [ Bash(*zz*) ] }
  blocked:
    - |-
      git commit -m "$(cat <<'EOF'
      zz
      EOF
      )"
    - |-
      git commit -m "One
      zz two"
    - |-
      git commit -m 'One
      zz two'
    - |-
      git commit -m "$(cat <<'EOF'
      One
      two
      EOF
      )" zz
    - |-
      make "$(cat <<'EOF'
      One

      zz two
      EOF
      )" $X
    - |-
      make "$(cat <<'EOF'
      One

      zz two
      EOF
      )" | cat
  passed:
    - |-
      git commit -m "$(cat <<'EOF'
      One

      zz two
      EOF
      )"
    - |-
      git commit -m "$(cat <<'EOF'
      zz
      two
      EOF
      )"
    - |-
      make "$(cat <<'EOF'
      One

      zz two
      EOF
      )"
- about: Permission to edit, and reading inside the project
  settings:
    permissions: { allow: [ Edit(**), Edit(//tmp/keys/**) ] }
  approved:
    - { tool: Read, input: { file_path: "{{project}}/.env" } }
    - { tool: Read, input: { file_path: /tmp/keys/a } }
    - { tool: Grep, input: { pattern: KEY, path: "{{project}}/src" } }
  passed:
    - { tool: Glob, input: { pattern: src/**/*.js } }
- about: An Edit rule against a glob
  settings:
    permissions: { deny: [ Edit(~/**) ] }
  blocked:
    - cp a src/*.js
    - rm src/a src/*.js
  prompted:
    - cd .. && rm -rf ./*
    - cd ~ && rm -rf *
  passed:
    - rm -rf packages/*/dist
    - rm src/*.js
    - rm -rf src/*
    - touch src/*
- about: An Edit rule on a folder against a glob
  settings:
    permissions: { deny: [ Edit(src/**) ] }
  blocked:
    - rm -rf src
  prompted:
    - rm -rf /
  passed:
    - rm src/*.js
    - rm -rf src/*
- about: A pattern against a command that does not parse
  settings:
    permissions: { deny: [ Bash(cat:*) ] }
  blocked:
    - timeout 30 for f in a; do cat "$f"; done
    - ls; fi; cat a
