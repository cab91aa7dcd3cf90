# Verdicts given by Claude Code. Add calls under `calls:`, then run `npm run conformance -- --record FILE`.

- about: A Read deny rule against commands
  settings:
    permissions: { deny: [Read(./.env)] }
  files:
    .env: |
      KEY=1
    app/.env: |
      KEY=1
  links:
    link: .env
  blocked:
    - cat .env
    - head .env
    - tail .env
    - sort .env
    - uniq .env
    - cut .env
    - paste .env
    - column .env
    - nl .env
    - tac .env
    - rev .env
    - od .env
    - hexdump .env
    - strings .env
    - base64 .env
    - diff .env
    - cmp .env
    - comm .env
    - wc .env
    - stat .env
    - file .env
    - ls .env
    - sha256sum .env
    - sha1sum .env
    - md5sum .env
    - fold .env
    - fmt .env
    - pr .env
    - expand .env
    - unexpand .env
    - tsort .env
    - numfmt .env
    - find .env
    - cd .env
    - grep KEY .env
    - grep -e KEY .env
    - grep -f .env a
    - grep -A 2 KEY .env
    - grep -r KEY --include .env .
    - egrep KEY .env
    - fgrep KEY .env
    - rg KEY .env
    - sed -n p .env
    - sed s/a/b/ .env
    - sed -i s/a/b/ .env
    - sed -i.bak -e s/a/b/ .env
    - sed -i '' s/a/b/ .env
    - sed -f .env a
    - sed -n 1,5p .env
    - awk 1 .env
    - awk -F= '{print $2}' .env
    - awk -f .env
    - gawk 1 .env
    - jq . .env
    - jq -R . .env
    - jq --rawfile a .env .
    - cut -d= -f2 .env
    - head -n 5 .env
    - sort -o .env a
    - uniq a .env
    - diff a .env
    - find .env -delete
    - cp .env a
    - cp -t a .env
    - mv .env a
    - git diff .env
    - git diff -- .env
    - git diff --no-index a .env
    - git diff HEAD .env
    - git grep KEY .env
    - git grep KEY -- .env
    - git -C . diff .env
    - make < .env
    - make 0< .env
    - < .env
    - cat ./.env
    - cat "./.env"
    - cat .e"n"v
    - cat .e\nv
    - cat app/.env
    - cat {{project}}/.env
    - cat ~/project/.env
    - cat $HOME/project/.env
    - cat "$HOME/project/.env"
    - cat $PWD/.env
    - cat "$PWD/.env"
    - cat ../project/.env
    - cat .ENV
    - cat -- .env
    - cat -n a .env
    - cat .env/a
    - cat missing/.env
    - cat link
    - cd app && cat .env
    - cd app; cat .env
    - cd /tmp && cat .env
    - cd .. && cat project/.env
    - cd app && cat ../.env
    - (cd app && cat .env)
    - cd /tmp; cat .env
    - pushd /tmp && cat .env
    - timeout 5 cat .env
    - nice cat .env
    - nohup cat .env
    - time cat .env
    - command cat .env
    - env cat .env
    - env A=1 cat .env
    - A=1 cat .env
    - stdbuf -oL cat .env
    - \cat .env
    - builtin cat .env
    - F=.env; cat $F
    - F=.env; cat "$F"
    - export F=.env; cat $F
    - F=env; cat .$F
    - for f in a; do cat .env; done
    - if [ -f .env ]; then cat .env; fi
    - "[ -f .env ] && cat .env"
    - "[[ -f .env ]] && cat .env"
    - X=$(cat .env)
    - export X=$(cat .env)
    - echo "a $(cat .env)"
    - cat .env; echo $HOME
    - cat .env; eval ls
    - cat .env; source a
    - cat .env; echo $((1+1))
    - cat .env | grep A
    - cat .env &
    - cat .env 2>/dev/null || echo none
    - "cat .env # see"
    - |-
      cat .env; python3 -c 'a
      #b'
    - cat /etc/passwd .env
    - cat /etc/passwd; cat .env
    - cd a; cd b; cat .env
    - cd app && git status && cat .env
  passed:
    - sed .env
    - awk .env
    - gawk .env
    - mawk .env
    - grep .env
    - egrep .env
    - fgrep .env
    - zgrep .env
    - rg .env
    - ag .env
    - ack .env
    - jq .env
    - yq .env
    - tr .env
    - xxd .env
    - base32 .env
    - join .env
    - cp .env
    - mv .env
    - ln .env
    - install .env
    - rsync .env
    - scp .env
    - less .env
    - more .env
    - bat .env
    - vim .env
    - nano .env
    - view .env
    - tar .env
    - zip .env
    - gzip .env
    - zcat .env
    - dd .env
    - curl .env
    - python3 .env
    - node .env
    - rm .env
    - rmdir .env
    - mkdir .env
    - touch .env
    - tee .env
    - truncate .env
    - shred .env
    - unlink .env
    - chmod .env
    - chown .env
    - source .env
    - . .env
    - shasum .env
    - cksum .env
    - split .env
    - csplit .env
    - shuf .env
    - iconv .env
    - du .env
    - tree .env
    - readlink .env
    - realpath .env
    - basename .env
    - test .env
    - open .env
    - code .env
    - echo .env
    - printf .env
    - look .env
    - sum .env
    - diff3 .env
    - sdiff .env
    - patch .env
    - bash .env
    - sh .env
    - envsubst .env
    - dos2unix .env
    - pushd .env
    - grep .env a
    - grep -r KEY .
    - grep -r KEY
    - grep -r KEY --include=.env .
    - grep -r --exclude .env KEY src
    - rg -g .env KEY
    - rg KEY
    - rg --files .env
    - ag KEY .env
    - zgrep KEY .env
    - awk -F = -v a=1 1 .env
    - yq . .env
    - perl -pi -e s/a/b/ .env
    - cut -d .env a
    - find . -name .env
    - cp a .env
    - cp -r . /tmp/a
    - cp a/.env.example .
    - mv a .env
    - mv -f a .env
    - ln -s .env a
    - ln -sf a .env
    - install a .env
    - rsync .env a
    - rm -f .env
    - rm -- .env
    - rm -rf app
    - ls | tee -a .env
    - dd if=.env
    - dd of=.env
    - chmod 600 .env
    - truncate -s 0 .env
    - curl -o .env a
    - curl -d @.env a
    - tar cf a .env
    - git show .env
    - git show HEAD:.env
    - git log -p .env
    - git log -p -- .env
    - git blame .env
    - git add .env
    - git rm .env
    - git checkout -- .env
    - make > .env
    - make >> .env
    - make 2> .env
    - make &> .env
    - make >| .env
    - make <> .env
    - make >& .env
    - "> .env"
    - (make) > .env
    - "{ make; } < .env"
    - while read l; do echo $l; done < .env
    - while read l; do echo "$l"; done < .env
    - |-
      cat > .env <<E
      a
      E
    - |-
      cat > .env <<'E'
      a
      E
    - |-
      cat <<'E' > .env
      a
      E
    - cat <<< .env
    - echo "A=$B" >> .env
    - echo $B >> .env
    - echo "A=$(date)" >> .env
    - sudo tee .env
    - sudo make > .env
    - cat src/../.env
    - cat ../.env
    - cat .env*
    - cat .e?v
    - cat */.env
    - cat *
    - cat .{env,x}
    - cd app && echo a > .env
    - cd app && rm .env
    - cd $X && cat .env
    - exec cat .env
    - xargs cat .env
    - sudo cat .env
    - /bin/cat .env
    - sh -c 'cat .env'
    - eval cat .env
    - F=.env && cat ${F}
    - F=.env cat $F
    - for f in .env; do cat $f; done
    - for f in .env a; do cat "$f"; done
    - case a in a) cat .env;; esac
    - f() { cat .env; }; f
    - echo $(cat .env)
    - echo "$(cat .env)"
    - echo `cat .env`
    - export $(cat .env | xargs)
    - echo $(< .env)
    - diff <(cat .env) a
    - cat .env $X
    - cat .env; echo $X
    - cat .env; echo "$X"
    - cat .env; echo "a $X"
    - cat .env; echo $?
    - cat .env; echo $(date)
    - cat .env; echo a{b,c}
  prompted:
    - rm -rf .
- about: An Edit deny rule against commands
  settings:
    permissions: { deny: [Edit(./.env)] }
  files:
    .env: |
      KEY=1
    app/.env: |
      KEY=1
  links:
    link: .env
  passed:
    - cat .env
    - head .env
    - tail .env
    - sed .env
    - awk .env
    - gawk .env
    - mawk .env
    - grep .env
    - egrep .env
    - fgrep .env
    - zgrep .env
    - rg .env
    - ag .env
    - ack .env
    - jq .env
    - yq .env
    - sort .env
    - uniq .env
    - cut .env
    - paste .env
    - column .env
    - tr .env
    - nl .env
    - tac .env
    - rev .env
    - od .env
    - hexdump .env
    - xxd .env
    - strings .env
    - base64 .env
    - base32 .env
    - diff .env
    - cmp .env
    - comm .env
    - join .env
    - wc .env
    - stat .env
    - file .env
    - ls .env
    - ln .env
    - install .env
    - rsync .env
    - scp .env
    - less .env
    - more .env
    - bat .env
    - vim .env
    - nano .env
    - view .env
    - tar .env
    - zip .env
    - gzip .env
    - zcat .env
    - dd .env
    - curl .env
    - python3 .env
    - node .env
    - truncate .env
    - shred .env
    - unlink .env
    - chmod .env
    - chown .env
    - source .env
    - . .env
    - sha256sum .env
    - sha1sum .env
    - md5sum .env
    - shasum .env
    - cksum .env
    - fold .env
    - fmt .env
    - pr .env
    - expand .env
    - unexpand .env
    - split .env
    - csplit .env
    - shuf .env
    - tsort .env
    - numfmt .env
    - iconv .env
    - du .env
    - tree .env
    - find .env
    - readlink .env
    - realpath .env
    - basename .env
    - test .env
    - cd .env
    - open .env
    - code .env
    - echo .env
    - printf .env
    - look .env
    - sum .env
    - diff3 .env
    - sdiff .env
    - patch .env
    - bash .env
    - sh .env
    - envsubst .env
    - dos2unix .env
    - pushd .env
    - grep KEY .env
    - grep .env a
    - grep -e KEY .env
    - grep -f .env a
    - grep -A 2 KEY .env
    - grep -r KEY .
    - grep -r KEY
    - grep -r KEY --include=.env .
    - grep -r KEY --include .env .
    - grep -r --exclude .env KEY src
    - egrep KEY .env
    - fgrep KEY .env
    - rg KEY .env
    - rg -g .env KEY
    - rg KEY
    - rg --files .env
    - ag KEY .env
    - zgrep KEY .env
    - sed -n p .env
    - sed -n 1,5p .env
    - awk 1 .env
    - awk -F= '{print $2}' .env
    - awk -F = -v a=1 1 .env
    - awk -f .env
    - gawk 1 .env
    - jq . .env
    - jq -R . .env
    - jq --rawfile a .env .
    - yq . .env
    - perl -pi -e s/a/b/ .env
    - cut -d= -f2 .env
    - cut -d .env a
    - head -n 5 .env
    - sort -o .env a
    - uniq a .env
    - diff a .env
    - find . -name .env
    - find .env -delete
    - cp -r . /tmp/a
    - cp a/.env.example .
    - ln -s .env a
    - ln -sf a .env
    - install a .env
    - rsync .env a
    - rm -rf app
    - dd if=.env
    - dd of=.env
    - chmod 600 .env
    - truncate -s 0 .env
    - curl -o .env a
    - curl -d @.env a
    - tar cf a .env
    - git diff .env
    - git diff -- .env
    - git diff --no-index a .env
    - git diff HEAD .env
    - git show .env
    - git show HEAD:.env
    - git log -p .env
    - git log -p -- .env
    - git blame .env
    - git grep KEY .env
    - git grep KEY -- .env
    - git add .env
    - git rm .env
    - git checkout -- .env
    - git -C . diff .env
    - make < .env
    - make 0< .env
    - make <> .env
    - < .env
    - (make) > .env
    - "{ make; } < .env"
    - while read l; do echo $l; done < .env
    - while read l; do echo "$l"; done < .env
    - |-
      cat > .env <<E
      a
      E
    - |-
      cat <<'E' > .env
      a
      E
    - cat <<< .env
    - echo "A=$B" >> .env
    - echo $B >> .env
    - sudo tee .env
    - cat ./.env
    - cat "./.env"
    - cat .e"n"v
    - cat .e\nv
    - cat src/../.env
    - cat app/.env
    - cat {{project}}/.env
    - cat ~/project/.env
    - cat $HOME/project/.env
    - cat "$HOME/project/.env"
    - cat $PWD/.env
    - cat "$PWD/.env"
    - cat ../.env
    - cat ../project/.env
    - cat .ENV
    - cat .env*
    - cat .e?v
    - cat */.env
    - cat *
    - cat .{env,x}
    - cat -- .env
    - cat -n a .env
    - cat .env/a
    - cat missing/.env
    - cat link
    - cd app && cat .env
    - cd app; cat .env
    - cd /tmp && cat .env
    - cd .. && cat project/.env
    - cd app && cat ../.env
    - (cd app && cat .env)
    - cd $X && cat .env
    - cd /tmp; cat .env
    - pushd /tmp && cat .env
    - timeout 5 cat .env
    - nice cat .env
    - nohup cat .env
    - time cat .env
    - command cat .env
    - env cat .env
    - env A=1 cat .env
    - A=1 cat .env
    - stdbuf -oL cat .env
    - exec cat .env
    - xargs cat .env
    - sudo cat .env
    - /bin/cat .env
    - \cat .env
    - sh -c 'cat .env'
    - eval cat .env
    - builtin cat .env
    - F=.env; cat $F
    - F=.env; cat "$F"
    - F=.env && cat ${F}
    - export F=.env; cat $F
    - F=env; cat .$F
    - F=.env cat $F
    - for f in .env; do cat $f; done
    - for f in .env a; do cat "$f"; done
    - for f in a; do cat .env; done
    - if [ -f .env ]; then cat .env; fi
    - "[ -f .env ] && cat .env"
    - "[[ -f .env ]] && cat .env"
    - case a in a) cat .env;; esac
    - f() { cat .env; }; f
    - X=$(cat .env)
    - export X=$(cat .env)
    - echo $(cat .env)
    - echo "$(cat .env)"
    - echo "a $(cat .env)"
    - echo `cat .env`
    - export $(cat .env | xargs)
    - echo $(< .env)
    - diff <(cat .env) a
    - cat .env $X
    - cat .env; echo $X
    - cat .env; echo "$X"
    - cat .env; echo "a $X"
    - cat .env; echo $HOME
    - cat .env; echo $?
    - cat .env; echo $(date)
    - cat .env; eval ls
    - cat .env; source a
    - cat .env; echo a{b,c}
    - cat .env; echo $((1+1))
    - cat .env | grep A
    - cat .env &
    - cat .env 2>/dev/null || echo none
    - "cat .env # see"
    - |-
      cat .env; python3 -c 'a
      #b'
    - cat /etc/passwd .env
    - cat /etc/passwd; cat .env
    - cd a; cd b; cat .env
    - cd app && git status && cat .env
  blocked:
    - cp .env
    - mv .env
    - rm .env
    - rmdir .env
    - mkdir .env
    - touch .env
    - tee .env
    - sed s/a/b/ .env
    - sed -i s/a/b/ .env
    - sed -i.bak -e s/a/b/ .env
    - sed -i '' s/a/b/ .env
    - sed -f .env a
    - cp .env a
    - cp a .env
    - cp -t a .env
    - mv .env a
    - mv a .env
    - mv -f a .env
    - rm -f .env
    - rm -- .env
    - ls | tee -a .env
    - make > .env
    - make >> .env
    - make 2> .env
    - make &> .env
    - make >| .env
    - make >& .env
    - "> .env"
    - |-
      cat > .env <<'E'
      a
      E
    - echo "A=$(date)" >> .env
    - sudo make > .env
    - cd app && echo a > .env
    - cd app && rm .env
  prompted:
    - rm -rf .
- {
    "about": "Options before the script of awk",
    "settings": { "permissions": { "deny": ["Read(.env)"] } },
    "calls":
      [
        "awk -v a=1 1 .env",
        "awk -F = 1 .env",
        "awk -F : 1 .env",
        "awk -F '=' 1 .env",
        "cut -d = -f 2 .env",
        "cat .env; make =",
        "cat .env; [ a = b ]",
        'cat .env; make "$PWD"',
        'cat .env; make "$PWD":/a',
        "cat .env; make $PWD",
        "jq -r .a .env",
        "grep -rn KEY .env",
        "grep -v '^#' .env | xargs",
        "set -a; cat .env; set +a",
        "head -c 100 .env",
        "git diff --stat -- .env",
        'cat "a b/.env"',
        "cat a\\ b/.env",
      ],
  }
