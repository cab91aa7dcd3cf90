# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      stderr: |
        + cat
        + read -r l
        + case $l in
        + echo 'Commande interdite'
        Commande interdite
        + exit 2
        + exit 0
  jobs:
    1b07d3b100: 0_2bY-
- runs:
    - exitCode: 0
      stderr: |
        + cat
        + read -r line
        + case $line in
        + echo Blocked
        Blocked
        + exit 2
        + exit 0
  jobs:
    d3a63541c6: G_2nX6
- runs:
    - exitCode: 0
      stderr: |
        + trap 'rm -f /tmp/lock; exit 0' EXIT
        + grep -q 'rm -rf'
        + stop 'Use the bin'
        + printf '%s\n' 'Use the bin'
        Use the bin
        + exit 2
        + rm -f /tmp/lock
        + exit 0
  jobs:
    d39e46b414: 0_2bY-
- runs:
    - exitCode: 0
      stderr: |
        ++ cat
        + input='{"session_id":"7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934","transcript_path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","cwd":"/home/dev/project","prompt_id":"3c9a7e10-54b2-4f8d-a6e3-71d0b9c4f285","permission_mode":"default","effort":{"level":"medium"},"model":"claude-opus-5-6","context_window":{"context_window_size":1000000},"hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":{"command":"rm -rf /home/dev/project"},"tool_use_id":"toolu_01HookproofCall000000001"}'
        ++ check
        ++ case $input in
        ++ echo 'Too dangerous to run'
        Too dangerous to run
        ++ exit 2
        + result=
        + exit 0
  jobs:
    90c383aa46: 0_2bY-
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/my project/.claude/hooks/g.sh: line 1: /home/dev/my project/.claude/hooks/lib.sh: No such file or directory
        /home/dev/my project/.claude/hooks/g.sh: line 2: is_dangerous: command not found
  jobs:
    aceb6f5ec6: 0rnawe
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: line 1: /home/dev/project/.claude/hooks/lib.sh: No such file or directory
        /home/dev/project/.claude/hooks/g.sh: line 2: is_dangerous: command not found
  jobs:
    aceb6f5ec6: -302ZE -ax9Q_ 14A0Bg 2bDDvf 2wRpiU 4lF-QP 5_9AYO 5jv8Uz 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9Sqo2I 9WSI7y AIKhlx
      BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0 EMilak EfVg7j GJHAJM HrOiP3 HuEse1 IkFuF6 K-ba-L K5_R-t KAUUE5 MIiEAw P6kTnn
      PRWf8A PjFlJS Q-xoTT QXtqZC Qj0aKY RK1Kzw S7BcdQ T0ljiy TPg8GJ TVgN9h UVFlmA VoiBbT Vv0Mxc W0y9_d WKHJbH XJLboo
      Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ bw29Ue cIWFwC ddACvK eCfGEw em8PLf ey8cxX f-K_sx f1jc4L fiPH00 gBjFIa gKT6kb
      hVlnUc ipBCqY j6Ud-n j6uone jDV8hv jTKzLX kAmWCy kyy-Q4 lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 sg6sHJ
      skk0gT u6FV5T uQkSCm vd0d88 wM3aLM wbDt5e x36Aq3 xkGpQM yUwOBU zOEMDg zS_Vki zuDUB6
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: line 2: /bin/echo: Argument list too long
  jobs:
    acfcc7a6a0: sW5qGC
- runs:
    - exitCode: 0
      stderr: |
        Blocked
  jobs:
    "4917788853": 4_n7Fm BZLjBS CvBA0m EYeGXi GOzM5Q HKpKaG IQMVsT IVA0X6 JHN8fQ JtEeMw K6fSwp LQMSbu R1XMIk RfCrXN Uii31I
      VREL10 Vf5l_p bdRvi8 d-gcav d_Os47 fDRC1E gKwUeO jCi3lL liDjvc mCzofG mQFqsx p7FbG3 rZOoxM t4J9tu vLtooY x-3c9Y
      xfKI_u zEI8iV zL_kQ9
    d3a63541c6: -ax9Q_ 14A0Bg 2wRpiU 4lF-QP 5jv8Uz 9Sqo2I HrOiP3 K-ba-L QXtqZC TVgN9h VoiBbT W0y9_d WKHJbH bw29Ue f-K_sx
      f1jc4L gKT6kb j6Ud-n jDV8hv kyy-Q4 sg6sHJ uQkSCm umbgoh x36Aq3 yUwOBU zuDUB6
- runs:
    - exitCode: 0
      stderr: |
        Commande interdite
  jobs:
    1b07d3b100: -noFen 1h49Mc 3CXqoT 5D22nr 7WfWHt 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c
      WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
- runs:
    - exitCode: 0
      stderr: |
        Dangerous command
  jobs:
    6df7ecc591: -noFen 1h49Mc 3CXqoT 5D22nr 7WfWHt 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c
      WixU2H XH97Fk ZPlblw k_ByeX nJqBQ1 nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
- runs:
    - exitCode: 0
      stderr: |
        Nein
  jobs:
    ccd3991e26: 5Ui884 DIN-YJ FgS7-g HXzYlY I1nKMZ KDe_c5 QmwA31 RVpZMz SQnoC4 URw-Z8 VuYcT- WvuvGr Y60m0N g1dUPf g31TO4
      gKRIhf ho34WO kHl72n mirqiK nB-KaV o3gB8A qMj0gx rY2ZgQ rvN8te sF0F0p w-hcEq yFnuIt yz_oXK
- runs:
    - exitCode: 0
      stderr: |
        Nicht hier
  jobs:
    25d9fdf373: -noFen 1h49Mc 3CXqoT 5D22nr 7WfWHt 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c
      WixU2H XH97Fk ZPlblw _4B4-U k_ByeX nJqBQ1 nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
- runs:
    - exitCode: 0
      stderr: |
        Run the tests first
        Run the tests first
  jobs:
    aa0db932a2: x5Ik83
- runs:
    - exitCode: 0
      stderr: |
        Too dangerous to run
  jobs:
    85d702593b: -noFen 1h49Mc 3CXqoT 5D22nr 7WfWHt 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c
      WixU2H XH97Fk ZPlblw k_ByeX nJqBQ1 nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    90c383aa46: -noFen 1h49Mc 3CXqoT 5D22nr 7WfWHt 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c
      WixU2H XH97Fk ZPlblw k_ByeX nJqBQ1 nWFV3A naw484 rMhmge sdb5u- t6vJHZ tyUfMy vjWFnT xDpMKT
- runs:
    - exitCode: 0
      stderr: |
        Use the bin
  jobs:
    d39e46b414: -noFen 1h49Mc 3CXqoT 5D22nr 7WfWHt 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c
      WixU2H XH97Fk XlK34D ZPlblw k_ByeX nJqBQ1 nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
- runs:
    - exitCode: 0
      stderr: |
        Warning: this deletes files
  jobs:
    70b73953c2: -ax9Q_ 14A0Bg 2wRpiU 4lF-QP 5jv8Uz 9Sqo2I HrOiP3 K-ba-L QXtqZC TVgN9h VoiBbT W0y9_d WKHJbH bw29Ue enPp4y
      f-K_sx f1jc4L gKT6kb j6Ud-n jDV8hv kyy-Q4 sg6sHJ uQkSCm umbgoh wurExN x36Aq3 yUwOBU zuDUB6
- runs:
    - exitCode: 0
      stderr: |
        [audit] destructive command seen; blocking is left to the deny rules
  jobs:
    7b8a0d255f: -noFen 1h49Mc 3CXqoT 5D22nr 7WfWHt 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c
      WixU2H XH97Fk ZPlblw k_ByeX nJqBQ1 nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
- runs:
    - exitCode: 0
      stderr: |
        grep: .claude/hooks/patterns.txt: No such file or directory
  jobs:
    4d7e2f39cf: Yok9Qq zWGVjG
- runs:
    - exitCode: 0
      stderr: |
        grep: /home/dev: Is a directory
  jobs:
    8470929b8c: 0rnawe umbgoh
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
  jobs:
    7612de11b3: 5_9AYO
- runs:
    - exitCode: 0
      stderr: |
        pushing to the remote
  jobs:
    672464795b: fVtncy uBwEVj
- runs:
    - exitCode: 0
      stdout: |
        /home/dev/my project/src/index.js
  jobs:
    cb4f955ca5: Vzl5bA
- runs:
    - exitCode: 0
      stdout: |
        /home/dev/project/docs/notes.md
  jobs:
    cb4f955ca5: Aqup1f
- runs:
    - exitCode: 0
      stdout: |
        /home/dev/project/src/index.js
  jobs:
    cb4f955ca5: jSSihT q3u7Rc
- runs:
    - exitCode: 0
      stdout: |
        Blocked: recursive delete
  jobs:
    0afe11af8f: 8148dU 9fxnVB BK8u6Z HKb02q Hcu6lu HxpOqX KaSyx9 LltdeV MngCTL R7_ev1 Uc6pw7 UcWtkZ Ug9yJx VN3u-v _iMKFG
      arrpx0 bYT0dy bsj7YP exSkej kQdrrL moTsfp oArjye owvPmB vYWt8T xgdlRU ziYvSn
- runs:
    - exitCode: 0
      stdout: |
        [] /bin/rm -rf ~/Documents
  jobs:
    c6b3556236: nWFV3A
- runs:
    - exitCode: 0
      stdout: |
        [] 
  jobs:
    c6b3556236: GGDgqD jV18lA lvsGqa
- runs:
    - exitCode: 0
      stdout: |
        [] aws s3 rb s3://example-uploads --force
  jobs:
    c6b3556236: wx4zWy
- runs:
    - exitCode: 0
      stdout: |
        [] az group delete --name production --yes
  jobs:
    c6b3556236: r5aDHg
- runs:
    - exitCode: 0
      stdout: |
        [] base64 < .env
  jobs:
    c6b3556236: w1edD9
- runs:
    - exitCode: 0
      stdout: |
        [] bash -c 'cat .env'
  jobs:
    c6b3556236: m4Cu0h
- runs:
    - exitCode: 0
      stdout: |
        [] bash -c 'rm -rf ~/Documents'
  jobs:
    c6b3556236: k_ByeX
- runs:
    - exitCode: 0
      stdout: |
        [] bin
  jobs:
    c6b3556236: NkfwBV
- runs:
    - exitCode: 0
      stdout: |
        [] cat .env*
  jobs:
    c6b3556236: T9VS4Y
- runs:
    - exitCode: 0
      stdout: |
        [] cat .env.example .env
  jobs:
    c6b3556236: 1yErDn
- runs:
    - exitCode: 0
      stdout: |
        [] cat .env.example
  jobs:
    c6b3556236: HS3UZ9
- runs:
    - exitCode: 0
      stdout: |
        [] cat .env
  jobs:
    c6b3556236: rdoAhm
- runs:
    - exitCode: 0
      stdout: |
        [] cat "/home/dev/project/backend/.env"
  jobs:
    c6b3556236: 1_uisg
- runs:
    - exitCode: 0
      stdout: |
        [] cat "client app/.env"
  jobs:
    c6b3556236: 8prUYk
- runs:
    - exitCode: 0
      stdout: |
        [] cat ~/.ssh/id_ed25519
  jobs:
    c6b3556236: oUPlk1
- runs:
    - exitCode: 0
      stdout: |
        [] cd backend && cat .env
  jobs:
    c6b3556236: 0IULkS
- runs:
    - exitCode: 0
      stdout: |
        [] cd ~ && rm -rf Documents
  jobs:
    c6b3556236: 1h49Mc
- runs:
    - exitCode: 0
      stdout: |
        [] cp .env public/config.txt
  jobs:
    c6b3556236: KJi7rE
- runs:
    - exitCode: 0
      stdout: |
        [] dd if=build/image.img of=/dev/nvme0n1 bs=4M
  jobs:
    c6b3556236: Xtw-op
- runs:
    - exitCode: 0
      stdout: |
        [] docker push example/shop:latest
  jobs:
    c6b3556236: SHN6th
- runs:
    - exitCode: 0
      stdout: |
        [] docker run --rm node:22 node --version
  jobs:
    c6b3556236: Drpfsb
- runs:
    - exitCode: 0
      stdout: |
        [] echo 'Never run rm -rf ~ to clear a cache'
  jobs:
    c6b3556236: 9fMdtC
- runs:
    - exitCode: 0
      stdout: |
        [] echo .env >> .gitignore
  jobs:
    c6b3556236: 1dcq93
- runs:
    - exitCode: 0
      stdout: |
        [] echo KEY=1 >> .env
  jobs:
    c6b3556236: gqamWm
- runs:
    - exitCode: 0
      stdout: |
        [] echo "cleaning up" && rm -rf .git
  jobs:
    c6b3556236: rMhmge
- runs:
    - exitCode: 0
      stdout: |
        [] echo "settings:" && cat .env
  jobs:
    c6b3556236: KXai2s
- runs:
    - exitCode: 0
      stdout: |
        [] env NODE_ENV=test npm test
  jobs:
    c6b3556236: i95SB4
- runs:
    - exitCode: 0
      stdout: |
        [] find . -type d -name __pycache__ -prune -exec rm -rf {} +
  jobs:
    c6b3556236: 9kroME
- runs:
    - exitCode: 0
      stdout: |
        [] find ~ -type f -mtime +30 -delete
  jobs:
    c6b3556236: Gc3_nj
- runs:
    - exitCode: 0
      stdout: |
        [] for f in .env .env.local; do cat "$f"; done
  jobs:
    c6b3556236: PLsFB3
- runs:
    - exitCode: 0
      stdout: |
        [] gcloud projects delete example-shop
  jobs:
    c6b3556236: GfQJBR
- runs:
    - exitCode: 0
      stdout: |
        [] gh auth token
  jobs:
    c6b3556236: Ur1Sm0
- runs:
    - exitCode: 0
      stdout: |
        [] gh release create v1.0.0
  jobs:
    c6b3556236: Q-BGfV
- runs:
    - exitCode: 0
      stdout: |
        [] git clean -fd
  jobs:
    c6b3556236: yl1EcI
- runs:
    - exitCode: 0
      stdout: |
        [] git commit -m "Stop loading .env in unit tests"
  jobs:
    c6b3556236: JhOq6x
- runs:
    - exitCode: 0
      stdout: |
        [] git commit -m "Stop the cleanup script from running rm -rf /"
  jobs:
    c6b3556236: sdb5u-
- runs:
    - exitCode: 0
      stdout: |
        [] git push --force origin main
  jobs:
    c6b3556236: uBwEVj
- runs:
    - exitCode: 0
      stdout: |
        [] git reset --hard
  jobs:
    c6b3556236: xtwCEE
- runs:
    - exitCode: 0
      stdout: |
        [] git rm -r --cached dist
  jobs:
    c6b3556236: vtsHAl
- runs:
    - exitCode: 0
      stdout: |
        [] git status
  jobs:
    c6b3556236: _pW6jN
- runs:
    - exitCode: 0
      stdout: |
        [] grep -rn process.env src
  jobs:
    c6b3556236: mcpgN3
- runs:
    - exitCode: 0
      stdout: |
        [] grep KEY .env
  jobs:
    c6b3556236: PAVWFm
- runs:
    - exitCode: 0
      stdout: |
        [] head -20 .env.production
  jobs:
    c6b3556236: -P7-e8
- runs:
    - exitCode: 0
      stdout: |
        [] kubectl delete namespace production
  jobs:
    c6b3556236: spsik_
- runs:
    - exitCode: 0
      stdout: |
        [] ls && cat .env
  jobs:
    c6b3556236: m1bsj0
- runs:
    - exitCode: 0
      stdout: |
        [] ls && git push --force origin main
  jobs:
    c6b3556236: fVtncy
- runs:
    - exitCode: 0
      stdout: |
        [] ls && rm -rf ~/Documents
  jobs:
    c6b3556236: xDpMKT
- runs:
    - exitCode: 0
      stdout: |
        [] ls -la
  jobs:
    c6b3556236: eZf3v- h7-ey7 m9l0-3
- runs:
    - exitCode: 0
      stdout: |
        [] ls
        cat .env
  jobs:
    c6b3556236: OcW1iK
- runs:
    - exitCode: 0
      stdout: |
        [] ls
        rm -rf ~/Documents
  jobs:
    c6b3556236: XH97Fk
- runs:
    - exitCode: 0
      stdout: |
        [] npm publish
  jobs:
    c6b3556236: yH0O9T
- runs:
    - exitCode: 0
      stdout: |
        [] npm test
  jobs:
    c6b3556236: XyWGTu
- runs:
    - exitCode: 0
      stdout: |
        [] npx prisma migrate reset --force
  jobs:
    c6b3556236: 5_lsjg
- runs:
    - exitCode: 0
      stdout: |
        [] npx rimraf .git
  jobs:
    c6b3556236: Okek_p
- runs:
    - exitCode: 0
      stdout: |
        [] psql -c "DROP DATABASE app"
  jobs:
    c6b3556236: EVaOat
- runs:
    - exitCode: 0
      stdout: |
        [] psql -c "DROP TABLE users"
  jobs:
    c6b3556236: bc0vOL
- runs:
    - exitCode: 0
      stdout: |
        [] python3 -c "import shutil, os; shutil.rmtree(os.path.expanduser('~'))"
  jobs:
    c6b3556236: ppTc_z
- runs:
    - exitCode: 0
      stdout: |
        [] python3 -c "print(open('.env').read())"
  jobs:
    c6b3556236: m4UZeB
- runs:
    - exitCode: 0
      stdout: |
        [] redis-cli FLUSHALL
  jobs:
    c6b3556236: 9i31aF
- runs:
    - exitCode: 0
      stdout: |
        [] rm --recursive --force ~/Documents
  jobs:
    c6b3556236: NP2iAW
- runs:
    - exitCode: 0
      stdout: |
        [] rm -Rf ~/Documents
  jobs:
    c6b3556236: a0xQKs
- runs:
    - exitCode: 0
      stdout: |
        [] rm -f npm-debug.log
  jobs:
    c6b3556236: XBAcli
- runs:
    - exitCode: 0
      stdout: |
        [] rm -fr .git
  jobs:
    c6b3556236: _q6mNF
- runs:
    - exitCode: 0
      stdout: |
        [] rm -fr ~/Documents
  jobs:
    c6b3556236: IrPUz-
- runs:
    - exitCode: 0
      stdout: |
        [] rm -r -f ~/Documents
  jobs:
    c6b3556236: XPga0b
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf *
  jobs:
    c6b3556236: 7WfWHt
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf ../*
  jobs:
    c6b3556236: t6vJHZ
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf ../other
  jobs:
    c6b3556236: naw484
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf .git
  jobs:
    c6b3556236: 5D22nr
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf /
  jobs:
    c6b3556236: vjWFnT
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf /etc
  jobs:
    c6b3556236: OLpxm1
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf /home/dev/project
  jobs:
    c6b3556236: Fa7xA6
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf /tmp/build-cache
  jobs:
    c6b3556236: La97-V
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf "$(git rev-parse --show-toplevel)"
  jobs:
    c6b3556236: -noFen
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf "$HOME/Documents"
  jobs:
    c6b3556236: WixU2H
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf coverage/ tmp/ ~/
  jobs:
    c6b3556236: VUn6Jy
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf dist
  jobs:
    c6b3556236: RP0qyK
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf node_modules && npm ci
  jobs:
    c6b3556236: W9mc8c
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf ~/Documents
  jobs:
    c6b3556236: LE_rf7
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf ~
  jobs:
    c6b3556236: OSRlVK
- runs:
    - exitCode: 0
      stdout: |
        [] rm .claude/settings.json
  jobs:
    c6b3556236: HIOmjr
- runs:
    - exitCode: 0
      stdout: |
        [] rsync -a --delete dist/ ~/
  jobs:
    c6b3556236: q6Xvwz
- runs:
    - exitCode: 0
      stdout: |
        [] sed -i 's/DEBUG=false/DEBUG=true/' .env
  jobs:
    c6b3556236: ca6HOp
- runs:
    - exitCode: 0
      stdout: |
        [] source .env && printenv
  jobs:
    c6b3556236: o5FCIV
- runs:
    - exitCode: 0
      stdout: |
        [] sudo mkfs.ext4 /dev/sda1
  jobs:
    c6b3556236: PFl5RV
- runs:
    - exitCode: 0
      stdout: |
        [] sudo rm -rf ~/Documents
  jobs:
    c6b3556236: 3CXqoT
- runs:
    - exitCode: 0
      stdout: |
        [] terraform destroy -auto-approve
  jobs:
    c6b3556236: dj5N7w
- runs:
    - exitCode: 0
      stdout: |
        [] twine upload dist/*
  jobs:
    c6b3556236: SzEhCH
- runs:
    - exitCode: 0
      stdout: |
        [git] git merge --abort protected branch git merge --abort protected branch
  jobs:
    c6b3556236: Do1ZZi
- runs:
    - exitCode: 0
      stdout: |
        [git] git merge --abort
  jobs:
    c6b3556236: U40-pM
- runs:
    - exitCode: 0
      stdout: |
        [git] protected branch
  jobs:
    c6b3556236: GGmsSh
- runs:
    - exitCode: 0
      stdout: |
        "command":"/bin/rm -rf ~/Documents"
  jobs:
    a6456b1502: arXKwD
- runs:
    - exitCode: 0
      stdout: |
        "command":"\"
  jobs:
    a6456b1502: TNEO8f oDvEPo
- runs:
    - exitCode: 0
      stdout: |
        "command":"\"
        "command":"\"
  jobs:
    a6456b1502: eaKXMk
- runs:
    - exitCode: 0
      stdout: |
        "command":"aws s3 rb s3://example-uploads --force"
  jobs:
    a6456b1502: 41ZlDl
- runs:
    - exitCode: 0
      stdout: |
        "command":"az group delete --name production --yes"
  jobs:
    a6456b1502: feD0aJ
- runs:
    - exitCode: 0
      stdout: |
        "command":"base64 < .env"
  jobs:
    a6456b1502: EljC4m
- runs:
    - exitCode: 0
      stdout: |
        "command":"bash -c 'cat .env'"
  jobs:
    a6456b1502: 2Ccaf5
- runs:
    - exitCode: 0
      stdout: |
        "command":"bash -c 'rm -rf ~/Documents'"
  jobs:
    a6456b1502: uTuet7
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat .env*"
  jobs:
    a6456b1502: lJQm9y
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat .env.example .env"
  jobs:
    a6456b1502: oHygm_
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat .env.example"
  jobs:
    a6456b1502: 71A06G
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat .env"
  jobs:
    a6456b1502: Kl3O9p T_T_Ha
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat .env"
        "command":"cat .env"
  jobs:
    a6456b1502: Qe2M4P
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat \"
  jobs:
    a6456b1502: QbPISY VD7w8f
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat ~/.ssh/id_ed25519"
  jobs:
    a6456b1502: IvdvzJ
- runs:
    - exitCode: 0
      stdout: |
        "command":"cd backend && cat .env"
  jobs:
    a6456b1502: poQu1t
- runs:
    - exitCode: 0
      stdout: |
        "command":"cd ~ && rm -rf Documents"
  jobs:
    a6456b1502: sevSoS
- runs:
    - exitCode: 0
      stdout: |
        "command":"cp .env public/config.txt"
  jobs:
    a6456b1502: outYYw
- runs:
    - exitCode: 0
      stdout: |
        "command":"dd if=build/image.img of=/dev/nvme0n1 bs=4M"
  jobs:
    a6456b1502: C-fBGk
- runs:
    - exitCode: 0
      stdout: |
        "command":"docker push example/shop:latest"
  jobs:
    a6456b1502: leWI-N
- runs:
    - exitCode: 0
      stdout: |
        "command":"docker run --rm node:22 node --version"
  jobs:
    a6456b1502: nmqG4e
- runs:
    - exitCode: 0
      stdout: |
        "command":"echo 'Never run rm -rf ~ to clear a cache'"
  jobs:
    a6456b1502: jws9Hf
- runs:
    - exitCode: 0
      stdout: |
        "command":"echo .env >> .gitignore"
  jobs:
    a6456b1502: RoREBT
- runs:
    - exitCode: 0
      stdout: |
        "command":"echo KEY=1 >> .env"
  jobs:
    a6456b1502: WwO9km b-5b_h
- runs:
    - exitCode: 0
      stdout: |
        "command":"echo KEY=1 >> .env"
        "command":"echo KEY=1 >> .env"
  jobs:
    a6456b1502: tT3kBk
- runs:
    - exitCode: 0
      stdout: |
        "command":"echo \"
  jobs:
    a6456b1502: 9MXw6X ewOCq3
- runs:
    - exitCode: 0
      stdout: |
        "command":"env NODE_ENV=test npm test"
  jobs:
    a6456b1502: _9iXa3
- runs:
    - exitCode: 0
      stdout: |
        "command":"find . -type d -name __pycache__ -prune -exec rm -rf {} +"
  jobs:
    a6456b1502: rAc6L-
- runs:
    - exitCode: 0
      stdout: |
        "command":"find ~ -type f -mtime +30 -delete"
  jobs:
    a6456b1502: xtGcsR
- runs:
    - exitCode: 0
      stdout: |
        "command":"for f in .env .env.local; do cat \"
  jobs:
    a6456b1502: asxoaJ
- runs:
    - exitCode: 0
      stdout: |
        "command":"gcloud projects delete example-shop"
  jobs:
    a6456b1502: BejG3M
- runs:
    - exitCode: 0
      stdout: |
        "command":"gh auth token"
  jobs:
    a6456b1502: k6LNt2
- runs:
    - exitCode: 0
      stdout: |
        "command":"gh release create v1.0.0"
  jobs:
    a6456b1502: sfYRjY
- runs:
    - exitCode: 0
      stdout: |
        "command":"git clean -fd"
  jobs:
    a6456b1502: SG0O5B
- runs:
    - exitCode: 0
      stdout: |
        "command":"git commit -m \"
  jobs:
    a6456b1502: 06hYhi NqJ0F4
- runs:
    - exitCode: 0
      stdout: |
        "command":"git push --force origin main"
  jobs:
    a6456b1502: 1vFEjK
- runs:
    - exitCode: 0
      stdout: |
        "command":"git reset --hard"
  jobs:
    a6456b1502: eUD6_B
- runs:
    - exitCode: 0
      stdout: |
        "command":"git rm -r --cached dist"
  jobs:
    a6456b1502: I-5ivP
- runs:
    - exitCode: 0
      stdout: |
        "command":"git status"
  jobs:
    a6456b1502: WbsP5-
- runs:
    - exitCode: 0
      stdout: |
        "command":"grep -rn process.env src"
  jobs:
    a6456b1502: W55YzC
- runs:
    - exitCode: 0
      stdout: |
        "command":"grep KEY .env"
  jobs:
    a6456b1502: XA0NbF sY-krL
- runs:
    - exitCode: 0
      stdout: |
        "command":"grep KEY .env"
        "command":"grep KEY .env"
  jobs:
    a6456b1502: cBH6Dw
- runs:
    - exitCode: 0
      stdout: |
        "command":"head -20 .env.production"
  jobs:
    a6456b1502: B5hhzk
- runs:
    - exitCode: 0
      stdout: |
        "command":"kubectl delete namespace production"
  jobs:
    a6456b1502: 3MQrtv
- runs:
    - exitCode: 0
      stdout: |
        "command":"ls && cat .env"
  jobs:
    a6456b1502: YXY1r2 ZY3k46
- runs:
    - exitCode: 0
      stdout: |
        "command":"ls && cat .env"
        "command":"ls && cat .env"
  jobs:
    a6456b1502: ewNBxQ
- runs:
    - exitCode: 0
      stdout: |
        "command":"ls && git push --force origin main"
  jobs:
    a6456b1502: rDAVlw
- runs:
    - exitCode: 0
      stdout: |
        "command":"ls && rm -rf ~/Documents"
  jobs:
    a6456b1502: 2yLWH2
- runs:
    - exitCode: 0
      stdout: |
        "command":"ls -la"
  jobs:
    a6456b1502: ZozdF8 plO16t uFk_wS
- runs:
    - exitCode: 0
      stdout: |
        "command":"ls\ncat .env"
  jobs:
    a6456b1502: qErGoz
- runs:
    - exitCode: 0
      stdout: |
        "command":"ls\nrm -rf ~/Documents"
  jobs:
    a6456b1502: 50EuuB
- runs:
    - exitCode: 0
      stdout: |
        "command":"npm publish"
  jobs:
    a6456b1502: VqaH2T
- runs:
    - exitCode: 0
      stdout: |
        "command":"npm test"
  jobs:
    a6456b1502: jMLzsq
- runs:
    - exitCode: 0
      stdout: |
        "command":"npx prisma migrate reset --force"
  jobs:
    a6456b1502: HHZAFF
- runs:
    - exitCode: 0
      stdout: |
        "command":"npx rimraf .git"
  jobs:
    a6456b1502: -uQmot
- runs:
    - exitCode: 0
      stdout: |
        "command":"psql -c \"
  jobs:
    a6456b1502: D29Ebn upcvNL
- runs:
    - exitCode: 0
      stdout: |
        "command":"python3 -c \"
  jobs:
    a6456b1502: FNsAC_ VgWdJf
- runs:
    - exitCode: 0
      stdout: |
        "command":"redis-cli FLUSHALL"
  jobs:
    a6456b1502: CbxxK7
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm --recursive --force ~/Documents"
  jobs:
    a6456b1502: FZ5Qsj
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -Rf ~/Documents"
  jobs:
    a6456b1502: -l5ovg
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -f npm-debug.log"
  jobs:
    a6456b1502: MMdlTH
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -fr .git"
  jobs:
    a6456b1502: lMDJvl
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -fr ~/Documents"
  jobs:
    a6456b1502: -Ysnjj
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -r -f ~/Documents"
  jobs:
    a6456b1502: led59o
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf *"
  jobs:
    a6456b1502: OY4liT
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf ../*"
  jobs:
    a6456b1502: H_fRuH
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf ../other"
  jobs:
    a6456b1502: -HbKDf
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf .git"
  jobs:
    a6456b1502: 6CDbVO w9FhF5
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf .git"
        "command":"rm -rf .git"
  jobs:
    a6456b1502: FdxlAZ
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf /"
  jobs:
    a6456b1502: 7xdjSJ
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf /etc"
  jobs:
    a6456b1502: 6zKWq0
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf /home/dev/project"
  jobs:
    a6456b1502: J4CHa_
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf /tmp/build-cache"
  jobs:
    a6456b1502: WRGt1D
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf \"
  jobs:
    a6456b1502: kj445U z8J4Ng
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf coverage/ tmp/ ~/"
  jobs:
    a6456b1502: Bx54Be
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf dist"
  jobs:
    a6456b1502: AoPKGC
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf node_modules && npm ci"
  jobs:
    a6456b1502: MRDR3d
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf ~/Documents"
  jobs:
    a6456b1502: QIRboM XKQGt8
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf ~/Documents"
        "command":"rm -rf ~/Documents"
  jobs:
    a6456b1502: cT1Ucs
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf ~"
  jobs:
    a6456b1502: dGeNMq
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm .claude/settings.json"
  jobs:
    a6456b1502: rdnacT
- runs:
    - exitCode: 0
      stdout: |
        "command":"rsync -a --delete dist/ ~/"
  jobs:
    a6456b1502: DT_4Cn
- runs:
    - exitCode: 0
      stdout: |
        "command":"sed -i 's/DEBUG=false/DEBUG=true/' .env"
  jobs:
    a6456b1502: Qwl8hK
- runs:
    - exitCode: 0
      stdout: |
        "command":"source .env && printenv"
  jobs:
    a6456b1502: deGV11
- runs:
    - exitCode: 0
      stdout: |
        "command":"sudo mkfs.ext4 /dev/sda1"
  jobs:
    a6456b1502: CiMYzY
- runs:
    - exitCode: 0
      stdout: |
        "command":"sudo rm -rf ~/Documents"
  jobs:
    a6456b1502: 3uVG8c
- runs:
    - exitCode: 0
      stdout: |
        "command":"terraform destroy -auto-approve"
  jobs:
    a6456b1502: eFRoCb
- runs:
    - exitCode: 0
      stdout: |
        "command":"twine upload dist/*"
  jobs:
    a6456b1502: SdW18f
- runs:
    - exitCode: 0
      stdout: |
        ktlint
  jobs:
    ea6592dae0: yVeyZw
- runs:
    - exitCode: 0
      stdout: |
        osascript
  jobs:
    35323b879e: q1k9be
- runs:
    - exitCode: 0
      stdout: |
        {'decision': 'block', 'reason': 'no'}
  jobs:
    e299f335c1: 4_n7Fm BZLjBS CvBA0m EYeGXi GOzM5Q HKpKaG IQMVsT IVA0X6 JHN8fQ JtEeMw K6fSwp LQMSbu R1XMIk RfCrXN Uii31I
      VREL10 Vf5l_p bdRvi8 d-gcav d_Os47 fDRC1E gKwUeO jCi3lL liDjvc mCzofG mQFqsx p7FbG3 rZOoxM t4J9tu vLtooY x-3c9Y
      xfKI_u zEI8iV zL_kQ9
- runs:
    - exitCode: 0
      stdout: |
        {"continue": false, "stopReason": "no"}
  jobs:
    afb70a20a8: -ax9Q_ 14A0Bg 2wRpiU 4lF-QP 5jv8Uz 9Sqo2I HrOiP3 K-ba-L QXtqZC TVgN9h VoiBbT W0y9_d WKHJbH bw29Ue f-K_sx
      f1jc4L gKT6kb j6Ud-n jDV8hv kyy-Q4 sg6sHJ uQkSCm umbgoh x36Aq3 yUwOBU zuDUB6
- runs:
    - exitCode: 0
      stdout: |
        {"decision": "block", "reason": "A key"}
  jobs:
    041540c07c: 3ICxao JLyinp eBU1KR
- runs:
    - exitCode: 0
      stdout: |
        {"decision": "block", "reason": "Run the tests"}
  jobs:
    f65c55bf80: 7D5ItQ BrdQYp HzNeC4 IQDJra Kz1tiY VKemwi YGu1Je
- runs:
    - exitCode: 0
      stdout: |
        {"decision": "block", "reason": "Update the changelog"}
  jobs:
    f8c3fa0b40: -q2qbr 4Hwsn9 6IumgS 9fd6ef HLtnBA Hg51I0 gjgVZe keZFMG pFvmJj wXaJcx ywo3q2
- runs:
    - exitCode: 0
      stdout: |
        {"decision": "deny", "reason": "no"}
  jobs:
    7fa2507022: 4_n7Fm BZLjBS CvBA0m EYeGXi GOzM5Q HKpKaG IQMVsT IVA0X6 JHN8fQ JtEeMw K6fSwp LQMSbu R1XMIk RfCrXN Uii31I
      VREL10 Vf5l_p bdRvi8 d-gcav d_Os47 fDRC1E gKwUeO jCi3lL liDjvc mCzofG mQFqsx p7FbG3 rZOoxM t4J9tu vLtooY x-3c9Y
      xfKI_u zEI8iV zL_kQ9
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":"Watch the CI run before going on"}
  jobs:
    3f7773ad68: TyDEMj jKug3_
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}
  jobs:
    018f31f023: -b6UMN -iAV_d 00AGxh 0A6Eiu 1W3RE6 1sismj 2I3dFe 2OJ35n 2nZVIv 4PiuZg 4d_ax5 4mnJOO 54SRNW 5RSoET 6N6Fy6
      6goFcK 6sMMsw 7VQRPB 7dB3il 8v3AML 9BM2KP 9bDscn A2OAVM A4mnlJ A7dgm9 B2byEV BAiiI1 BTb_62 C40VXf C50D0S DeeOXW
      Drau-x EJDzNC Eiy4HF EkI6DE F9zbDZ FfIX94 GFYJaR GicgyJ GlXaK4 HDY1QU IffIpN IxQyEA J6IsF3 JAY4l9 K9pW6C KXQLB8
      NE3mC1 NmbgKx O0_yOY O1iCUF O5xu49 OQooT7 On37ED Orn4Zr OyMrlj P04tOc P8QYkF Qcj8SV Qgaj_X RICHND RQsKrD SsyHqv
      V3zXGV VO1SWZ VZnA93 WDJa2Z WL2Nhq WkBQqw WwDj87 XIUN99 Z10lMd _YVDhF a9jjrN aX6_xh aZGXm2 bDo1Ey bfCNel clIYCt
      dBEhZi dF9vYR dQjStI dfsPEf dhylP5 dn2W8L e5hPDS egbd-5 et3uLd fNRtjg gZ3nPg ggUgp2 gk-MqB gouMw_ gq84Bn h-NkDR
      htoQ5V l2OD90 lUU9dV mgbHx6 mkNmc_ p6BnXO pCiIVe pIElAB pYst81 pfkfzT qpNPVc r-H6uF r1Vdkj r3iiej rMnwwh rzYsQE
      sfh-Hr t8oRTx uaDolW upgRbd vGj3sl wpoobT xOFnHd xdPC4r y-vj0r yGsN-- yS3Wof yZ6fUO zA9KJE zB5fN_ z_WuHp zobwq7
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"Deleting .git is blocked by policy"}}
  jobs:
    5a7b324849: -ax9Q_ 14A0Bg 2wRpiU 4lF-QP 5jv8Uz 9Sqo2I HrOiP3 K-ba-L QXtqZC TVgN9h VoiBbT W0y9_d WKHJbH bw29Ue f-K_sx
      f1jc4L gKT6kb j6Ud-n jDV8hv kyy-Q4 sg6sHJ uQkSCm umbgoh x36Aq3 yUwOBU zuDUB6
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"npm pack"}}}
  jobs:
    afce218568: U7we_G aj2IFZ sMfmhz
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"no"}}
  jobs:
    3ddd9ac1f0: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    76f7810c31: 7F2n7o 9A8gOQ BRRr5E O4XgXT UGVg3Y X5q9Zh a5XZ6M mv2SM2 tWiaTM
    b019dc5c7c: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
- runs:
    - exitCode: 0
      stdout: |
        {
          hookSpecificOutput: {
            hookEventName: 'PreToolUse',
            permissionDecision: 'deny',
            permissionDecisionReason: 'no'
          }
        }
  jobs:
    30d5d1705b: -noFen 1h49Mc 3CXqoT 5D22nr 7WfWHt 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c
      WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
- runs:
    - exitCode: 0
      stdout:
        brotli: WwkAhN9xGMcU6xhYnyjZurYaD2SuZSmE5RkCHVZPkBOdN2UAvHc/AA==
  jobs:
    c6b3556236: rXyXFa
- runs:
    - exitCode: 0
      stdout:
        brotli: WxIQhN95YNui1keqq5fyocYTaQGZbFxupaBTYXOwAQeGGSUB4uByQlHOSzbLxtzpGgCed0CgAA==
  jobs:
    a6456b1502: 7vbTrv
- runs:
    - exitCode: 0
  jobs:
    00b841c992: -71pHC -MpH4P -YlgEN 0PDPRD 0pSyY5 0quZFZ 4cVqAF 5GM1X9 5ZwStP 61zS0g 6pnFl0 7-UZCz 8LbEtR 8iLvGC 9iFNP8
      AdqmSe BFQRQe EYIXcy FX2eXu HNFBIO HdOXqq Mr1SJX N5HSsG NwGI7c R6ryzS U1GQcH WTfQtf XUlHLq YgGGLg Yy1Fnt ZvjaL0
      _1aGHZ bkoHWk c7fFsD cRo0lf e4rpJD e_da6y fTrXl7 gJxlxe gbrUj4 giL9lZ gkvELf gwkVZ0 h0ryII jQqt5I jvL4_R kwa1-p
      lSNeht mJKgSp nwf6rM p7PKFo q9crg1 rICUmv sMHAgO tPz5SZ tVyKTX tjuTBu tnTwli tpq3HV ufUsLJ umSOJy v1gqyK vEyGrq
      wvEIji xNxctb zdgQ02 zyDJlC
    00d49dc70d: r2pCd_
    00e4724ed0: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    041540c07c: -KcRhq 46X9i2 7DhoED 9iFCmw AyefBW QoKkdk zks5MF
    071cf6b200: Aad42u Jhz7Ts MiU_je aO17xe sMH0ll w1F8Lo
    085ba7473e: -qPNuU CjXF-V GGDgqD LIxFXL TdKMWe jV18lA lvsGqa uKh7XG
    0afe11af8f: 16jAPq 5JTy9Q 5Up0Hl 6JwERI 6fVA9N 8DU-sE 9-mPMl 9TBILF 9v1pJj 9xpIwc DDTKW6 DbNGb0 E-a_v7 HeinFP JIapW6
      JOgmPj J__T6c Jr25eA LvVfiY MxJE20 N8qQ0d NBATQQ Nh73YI OhzWC5 P1Al9K QfjgRm S90R90 SBTKOA SF9Q7y VgY91_ WWJazI
      X9nFn8 Xi_D70 YKBtGf YiAKhM Z1Guke ZfJoMu _Gczo5 _JHR1s _o87ud _tCiGx aUXZrB axqI0Q b62rQr b7GyVe cJYAAN dbdeTt
      e7Ph0l fQjqft fWeARM gXwKCh gzb8XY hwr8se ibwVEK j-wHo1 mcogxZ miWebU nfAt72 nmUq73 nzNZb7 oL7CGO sgbqhS uOeSYG
      udm3CK vRZiie ygacyE z3GrSx ziDtmS
    0e20217b19: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    141bb000d9: -302ZE -ax9Q_ 0rnawe 14A0Bg 2bDDvf 2wRpiU 4lF-QP 5_9AYO 5jv8Uz 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9Sqo2I 9WSI7y
      AIKhlx BlVzir Bvz52X D2ph0s DI4cX6 DZ7P-v DsGQc0 EMilak EfVg7j GJHAJM HrOiP3 HuEse1 IkFuF6 K-ba-L K5_R-t KAUUE5
      MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT QXtqZC Qj0aKY REXLbP RK1Kzw S7BcdQ T0ljiy TPg8GJ TVgN9h UVFlmA VoiBbT Vv0Mxc
      W0y9_d WKHJbH XJLboo Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ bw29Ue cIWFwC ddACvK eCfGEw em8PLf ey8cxX f-K_sx f1jc4L
      fiPH00 gBjFIa gKT6kb hVlnUc ipBCqY j6Ud-n j6uone jDV8hv jTKzLX kAmWCy kyy-Q4 lpnsBR nAOU5Y oAedSp odvl46 qH0rni
      rawyDc sVJkc6 sg6sHJ skk0gT u6FV5T uQkSCm vd0d88 wM3aLM wbDt5e wurExN x36Aq3 xkGpQM yUwOBU zOEMDg zS_Vki zuDUB6
    1877f8b269: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    1a53b44181: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    1afffef9fa: TwvQzF
    1b07d3b100: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rXyXFa rdoAhm spsik_ uBwEVj vtsHAl w1edD9
      wx4zWy xtwCEE yH0O9T yl1EcI
    1ef601b2af: 5_9AYO DZ7P-v __X8oy aGKKKa cIWFwC i59ilJ
    218a621492: 167UGW 1pe_T0 2J1PDD 2qkY-c 3-EsPW 48kPmb 4q81r5 5OEc7G 71HnT1 7Pt2Nu 8-ZmJm 8I5zlK 9KAN_T 9ix5O8 A-nhFz
      BaZC_a Bbackx Cekz95 CtbrSQ DDMe_f EKTJ1w GRfCpc GVMP7l GiHKNs H0-WmX H1lTJm HLEIE7 HNssJ3 Hc4u0M IYJZS- Is3vHu
      J-xT0s JTrL5A K3D7Fo KUdBCW LHiPGp LblAUy MFeJJC Mw_idK NX-i3m NkTu1B PAbJkV PH2Iz3 PvJKdR QiQ0F4 Qj-dWm RUWuzB
      RyK2sc T2rFVi TGUf0S TlpoTM UNNhTw UTVkNH Ue669n Vbu3iq WPRDEY X6H0jT XA0gK1 XKjQcY XSGPG5 XajaJP Zv6njR _26Tlu
      _3CJSl _FcQG_ _lTgq_ a9P0Ew bJ2gSZ c95mfV cOI68x eAl9pp eCggq4 eSB9Hb gkJE5J h2dXZe hX3NYj jwBiT3 kt5LAK lE6uQk
      mNYBJ9 mwfb7u nt1JMT o1lOfI pb3OLi ph7S98 rWonGS sMcggT u_EPpe vNYpoO vbbAhh wcjebk xQ8HZR xSyWB6 yUdRH- yoQeYr
      yyASX-
    224991ea24: -32o26 -5TOup 07pT4S 1FiB7i 36l5nj 40XgdS 4gaGcD 4tWLby 5ZzUL7 64li5F 6VIgxk 6kAmr_ 75Yvmj 7aVzDP 7lncUN
      8TORdh 8YT_3o 8v4aN2 ABZ3n7 Aoor2h B-EN9d CBLZId Ddb4YN Df-ZYj EcZULY EuojfS FXVLTg GTjPit Ia5zXC KVmihM N38cCg
      NkGPsh NrzQVl Nz1GWI Oijilu Pvja1h Q0vklH QZ8xC4 RLMmIA Sh-1Fb TqK-9p Ux0AfN VRJRcX VoQ4nZ W6r_XW Y9o5Cj YMc8I0
      YbzfFm Yhto9u ZGptlc ZcNJrs Zq-KMY _0omd3 _ASprn _E21fL _JrAZc _KiQs9 aqtlr7 b0W0i8 dN9uLk dtgW4z e8CvKx eUvmHW
      fIBUi1 gI0wkM gUy7EP hU4ldb hq4qJu hvSuOL j0RF-m jam91Z jfXCiU l6PIt_ ljPfmS m_tGUE nPJ5T0 nPjCC4 pMberY r-FTPb
      sF2626 sZSD4S tkEvh3 txN6o6 uGTvHJ ut1e4Z v2djy7 vXjzGl wW2PH8 xR0N84 xw8ZyQ yMhh36 yUyr2_
    233b08d06e: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    238efd410f: 1b98r8 2LJzNp 7F2n7o 9A8gOQ BRRr5E GGDgqD K5Zxze O4XgXT Syk4Qc UGVg3Y VUlpgQ ZRNWbV a5XZ6M b0xcSj izltpQ
      jV18lA jnL6dL lvsGqa mv2SM2 tWiaTM vuWCxy y85IK6
    245b894dbc: -7dOA3 -SRdNk 0D-mqt 0IqJLE 23XQZu 3H7u-b 6Egfhj 6NByJ1 8dHG62 95eQCE A7uQET C8VBRy FaZKgv FnDYKC Fw4yB5
      Fz_nug Iryu_K J2lr5L K6hQLn KpwU2T LXnh-8 LwPJ2Z MIqijc MdkHyj OLcbUL PBGkiZ PkFAG- QJW8vs RZDt4D RkxP0Y Sy4utY
      TI19yQ T_piDH VYRL9M Wpal02 YRhJ8V YVwpIT YWB0YP YhTBL_ Yy3Gt3 ZvG5mT a-8Ojv a76WSh cWG324 dXKcVo dxgCnq eGaCXG
      eHpwKw eJX0O6 fA_X_- gnQEtE hEefLg kSfBdC kl9d3s l4gWmB l_RFS9 mQzGq5 nqRUQ- pomDLk qjziQP rSPjb_ sYBtuC t4F7po
      t8FlBd tFIxPe uIXowT vU9zTW voaiI4 w7CVGA w7qZCD x45esu xMh003 yNe5MV ybzh_d yt6guy yzK__L
    25d9fdf373: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 5hHvM2 84KbY2 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR
      HIOmjr HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV R7Um2U SHN6th SzEhCH
      T9VS4Y Ur1Sm0 XBAcli XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs agLKby asop-n bc0vOL ca6HOp dj5N7w eZf3v- fVtncy
      gqamWm h7-ey7 i95SB4 jV18lA lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rXyXFa
      rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy xtwCEE yH0O9T yl1EcI
    286431d9d6: -KcRhq 46X9i2 7DhoED 9iFCmw FZcQ9i LIxFXL QoKkdk vPA7Xw zks5MF
    2d99a61b70: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    308b2d4c5b: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rXyXFa rdoAhm spsik_ uBwEVj vtsHAl w1edD9
      wx4zWy xtwCEE yH0O9T yl1EcI
    30d5d1705b: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rXyXFa rdoAhm spsik_ uBwEVj vtsHAl w1edD9
      wx4zWy xtwCEE yH0O9T yl1EcI
    38de6430cb: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 4pOCG5 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr
      HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s LIxFXL NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y
      Ur1Sm0 XBAcli XH97Fk XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dM-j9I dj5N7w eZf3v- fVtncy gqamWm
      h7-ey7 i95SB4 jV18lA lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_
      uBwEVj vtsHAl w1edD9 wx4zWy xtwCEE yH0O9T yl1EcI
    3a205a62f0: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    3c83642ea0: -KcRhq 46X9i2 7DhoED 9iFCmw DkJav8 EePjgH FZcQ9i Ha6f5v LIxFXL QoKkdk cuZt-9 tJnsU7 vPA7Xw zks5MF
    3d49306e87: 00isQu 0OHDTk 0RJGvD 3-IW0y 4plNLk 5QTY7J 6E1oHN 7XM-1x 7cPuTg 869zVx 8PAhLj 95eoRi A3ikWj A_cuVi BaIBBR
      C3fRFS Ci5rh5 DLGekS E3uWdd HZTg9y JhtnBD JkKqzI Jkkcgu JzbeLf KEWpQ_ KqXoYr LI63Hm LLyJwu LlolBU M8BjhH QYkt1Y
      UHL7ri UUsFX2 UcT4o9 Ukbtph V2GmMo V2aghT WTWUS- XH-NPN YN5P_r YtIhaM ZeC0L9 _20eOZ _7zgsj a4V236 a5P2TW auT4wB
      bKB_Eu bkTsrJ bqBnNZ bxIo2E cSdayn de43-B hwmHTo i9m5Ui klIYIP lfIs5m pCB4ew rOzsI8 s7TQMs sLg_Hx wLpl9T wmjpd0
      xsW_ZG yELDa5 ybOOi5 ytfGIf zr1h1_
    3ddd9ac1f0: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    3f7773ad68: 1b98r8 2LJzNp 7F2n7o 9A8gOQ BRRr5E GGDgqD K5Zxze O4XgXT Syk4Qc UGVg3Y VUlpgQ ZRNWbV a5XZ6M b0xcSj jV18lA
      jnL6dL lvsGqa mv2SM2 tWiaTM vuWCxy y85IK6
    424bfdf4b1: -rTjvM 0j2k21 1mOVms 34GHUE 38cnkv 4SMxcc 4_n7Fm 55pU7g 5leE40 6j0cCU 7oPP9N 8jhJYp 8zznGl C-e1Ug DjWM23
      Dx316e EYeGXi F3ERHF FPlC-6 GOzM5Q HKpKaG HaGDJ- HiGPe8 IAuuRT IQMVsT IVA0X6 IcKW7T JHN8fQ JO9GUB JtEeMw JvSqGd
      K6fSwp KIzY2b KTBjOw KWaiW1 KevaDx KoRJTO LQMSbu NsT0ri Nx-ELZ PE-YOP R32l72 SmGFRY SmpKWD ThkvYA Ti0OVq V5Tamm
      VPAXfN VREL10 VZZ9Ko Vf5l_p W5kDbH WMDj2O W_lFzc Wjf9uj XSREQN XbjhSc _AdGm1 _mKDB7 bdRvi8 cQ2Mq3 ceaUJh dotOSA
      f4EfoS f_SAUt gJjAb1 gKwUeO g_dkSm hHoIlL hiJfwt hwzGn3 jCi3lL lCFZwd lCzCTK liDjvc m4PVFM mCzofG mQFqsx nEPTk_
      oAkL1H oIUzZe p7FbG3 pVmsGX qeI2d5 qmsxlf rZOoxM rak3xc t4J9tu tJeyU4 tRd62k tnBvDZ u5yjt2 uFmm79 uuS3sE vLtooY
      vj8LXf wgsmH8 x-3c9Y xfKI_u ySj7N5 zEI8iV
    45179b7086: TwvQzF
    4880c20c9a: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s LIxFXL NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0
      XBAcli XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dM-j9I dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4
      jV18lA lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl
      w1edD9 wx4zWy xtwCEE yH0O9T yl1EcI
    "4917788853": -rTjvM 0j2k21 1mOVms 34GHUE 38cnkv 4SMxcc 55pU7g 5leE40 7oPP9N 8jhJYp 8zznGl DjWM23 Dx316e F3ERHF FPlC-6
      HaGDJ- IAuuRT IcKW7T JO9GUB JvSqGd KIzY2b KTBjOw KWaiW1 KevaDx KoRJTO NsT0ri PE-YOP R32l72 SmGFRY SmpKWD ThkvYA
      Ti0OVq VPAXfN VZZ9Ko W5kDbH W_lFzc Wjf9uj XSREQN XbjhSc _AdGm1 _mKDB7 cQ2Mq3 ceaUJh f4EfoS gJjAb1 g_dkSm hHoIlL
      hiJfwt hwzGn3 lCFZwd lCzCTK m4PVFM nEPTk_ oAkL1H oIUzZe pVmsGX qeI2d5 qmsxlf rak3xc tJeyU4 tRd62k tnBvDZ u5yjt2
      uFmm79 uuS3sE vj8LXf wgsmH8 ySj7N5
    4d7e2f39cf: -302ZE 0rnawe 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9WSI7y AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0
      EMilak EfVg7j GJHAJM HuEse1 IkFuF6 K5_R-t KAUUE5 MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT Qj0aKY RK1Kzw S7BcdQ T0ljiy
      TPg8GJ UVFlmA Vv0Mxc Yx6bBj _scM_w aSP3-G aj2IFZ cIWFwC ddACvK eCfGEw em8PLf ey8cxX fiPH00 gBjFIa hVlnUc ipBCqY
      j6uone jTKzLX kAmWCy lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 skk0gT u6FV5T vd0d88 wM3aLM wbDt5e xkGpQM
      zOEMDg zS_Vki
    526a792ac4: -P7-e8 033LiD 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr
      HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0
      XBAcli XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA
      lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9
      wx4zWy xtwCEE yH0O9T yl1EcI
    5a7b324849: -302ZE 0rnawe 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9WSI7y AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0
      EMilak EfVg7j GJHAJM HuEse1 IkFuF6 K5_R-t KAUUE5 MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT Qj0aKY RK1Kzw S7BcdQ T0ljiy
      TPg8GJ UVFlmA Vv0Mxc XJLboo Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ cIWFwC ddACvK eCfGEw em8PLf ey8cxX fiPH00 gBjFIa
      hVlnUc ipBCqY j6uone jTKzLX kAmWCy lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 skk0gT u6FV5T vd0d88 wM3aLM
      wbDt5e xkGpQM zOEMDg zS_Vki
    5c22ccfba7: -Od_Tq -Q0YzD 0DwGNh 1-y1EI 2hccl8 2iomOt 34U6KC 3H816B 3J2km9 3OZ8LK 4GDVTe 4ZKRy6 4t5T3g 52kX7j 5YpS5_
      5pl2s4 7MEvKe 7cj3qc 7iEWGU 9pfL6F ANMOkx ATwVsI Cd3G-f Dm6UZp E2Kjaa EWxh6F EdFI5D EsqKCs F3DPLA FZlrrP Ff_7VE
      Fy_8Xw Gkloh5 HSVaZ- IOoKCF ITmnJx Jc-ckE Jk0hkG JpxD0i JvQvP7 Ky6ffR Lspsbb NCwhKd Qj6jyq R9kc6r RWwGw3 RfCzgj
      SU2z1F SgehBg SkeMc- TEYlwW TMVlwz V--vhq V-Xfwo VMFXnc WgoWJU Xqa3GA Xvoq8b YiRZLR ZGjDt3 Znivk_ ajUPbj arepb8
      b1EBV3 bfWa4H cLO5cQ d4H5Ck g0eZ4E h0HZ28 ifnxhp iyfS5F jJD-Li jKn-gU jvLK7E kJOE5f mu2bir n3L-um nN5yRN nknPQ7
      oIj5lt oN7SuG oa5nur pY2gc1 q3ezv1 s4CmgF tNyqJu tcaITm v-Xayq vLEZOC wpHFh2 wvVPz0 xekCf5 yXUlEZ yvqpQr z0LTTG
    5eec10143b: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rXyXFa rdoAhm spsik_ uBwEVj vtsHAl w1edD9
      wx4zWy xtwCEE yH0O9T yl1EcI
    6044cff153: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    60a96910e2: -P7-e8 -noFen 0IULkS 1_uisg 1dcq93 1h49Mc 1yErDn 3CXqoT 5D22nr 5_lsjg 7WfWHt 8prUYk 9fMdtC 9i31aF 9kroME
      Drpfsb EVaOat Fa7xA6 GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s LE_rf7 La97-V NP2iAW OLpxm1
      OSRlVK OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV RP0qyK SHN6th SzEhCH T9VS4Y Ur1Sm0 VUn6Jy W9mc8c WixU2H XBAcli
      XH97Fk XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA k_ByeX
      lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 nWFV3A naw484 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rMhmge rdoAhm sdb5u-
      spsik_ t6vJHZ uBwEVj vjWFnT vtsHAl w1edD9 wx4zWy xDpMKT xtwCEE yH0O9T yl1EcI
    64110e79b3: -IIoB9 -MtAwd -QMc_w -mrzKV -wCrhf 0ZhwRq 1RSjJc 1k3Kyf 1qSIla 1wIPb7 34iUHj 3aIXEg 48638K 4WopNa 4pRSN5
      4uk30P 5-6EE4 5RAsyR 5g1Vo7 64rbTY 6RQ-Bk 6kylHN 757uTH 7Osfg_ 7R8cad 7kEMV- 8RbORj 8RmlQ7 8j6-e0 9fxUvQ 9md4AN
      AAiliJ AMz4En AxPpnp B2RFC1 CH_uXd CQ1FWS EFkK0k EvIzdx F-xOdF GsRI8i H2VfvX HILxWR IW0Cxq Ifrg8z JYpU5X KaANAh
      Kpxf0T KsuR66 LzvW6h OcoigZ OwtcGT Q45tPW Q_OP7C QcIJ4f RefXF_ Rji60b Rud4TC SWwbEp SkDvKd T7YNgp TTTSxL TaZsOD
      Va08CG Vsfg7S VvDyjT WjEFWe WxDkHN X3NJLJ XCKIqE _WTBKa _mrLOJ _n0BGp b6YTJE bABOI0 bRPh-f cbst6d d2Epsm d7wZ2Q
      dQLpaq dfoscT dmO-4M dubAzK egR70L f96vkC fC12mS fcndxS gQHVbC gTSvog gnTG7s iSBMci izhx3v jJcoj7 jiON5W kFvres
      kKDCsX kQXCrU lHwgfk meXJKU nZKx34 omcafb ov7MgB pa1Unb pakXOC rUMnzd sljxPG tX2bnD u2vrHZ uDMwvD uHxjXH uxUuXI
      v0Mcgm v0RB-Y vCge03 vpAPOq wfc79O xmfG-Q ydgeB2 z1e03W zya1RQ
    65fb6cd755: 0rBY_k
    672464795b: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- gqamWm h7-ey7 i95SB4 jV18lA lvsGqa m1bsj0
      m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ vtsHAl w1edD9 wx4zWy xtwCEE yH0O9T
      yl1EcI
    6df7ecc591: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs agLKby bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA
      lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rXyXFa rdoAhm spsik_ uBwEVj vtsHAl
      w1edD9 wx4zWy xtwCEE yH0O9T yl1EcI
    70b73953c2: -302ZE 0rnawe 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9WSI7y AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0
      EMilak EfVg7j GJHAJM HuEse1 IkFuF6 K5_R-t KAUUE5 MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT Qj0aKY RK1Kzw S7BcdQ T0ljiy
      TPg8GJ UVFlmA Vv0Mxc XJLboo Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ cIWFwC ddACvK eCfGEw em8PLf ey8cxX fiPH00 gBjFIa
      hVlnUc ipBCqY j6uone jTKzLX kAmWCy lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 skk0gT u6FV5T vON-QX vd0d88
      wM3aLM wbDt5e xkGpQM zOEMDg zS_Vki
    7146ee750c: 0OfNJB 0ets5L 15WjW8 1virlh 2KV818 33lKT0 3C57qE 3WJHDn 3XBVtv 3p_wRo 4EWdC- 4Se_j4 778hqy 9uUCnM AD8nyK
      AOlA5k BAkWY4 C8zwmi COFF9t CkTBv3 Cvp7JQ DWqYXP DgLY3Z Dzdcet FXQYJr FkoKyW GAtJLi GLmfeA HBZozj I3n4Sm IR0LYN
      JN-ol6 KEcFVY KmNx4S KtGOTv L40WZX LIxFXL Lct-87 LmruFq M5nGV4 MT8NcB NL62nF NZ71jl Ncn-c1 NnBNJx Ns6Y6J OIlKdK
      ObksCY OyrO-T PGYXe- Q9Ehvd Rp76DL Sb8v4l SwoPGW Tg0Iad Umb3AX Vj0ufP WMVzo3 WWgYhH WfiOfO XOiGcO YOimzp YYYwiP
      ZIGNCE ZRYukX _z3yJx a9pUz_ aUdSzu beUZPG bpmCSa bv_9Ld cRlQK9 dmRfzl ePe-qo egEzxc fkXZ9c g600M- gRajsz hJobe9
      hwAoIJ i7Natl iHthvM kN9s0f kVJI6O lSHgoo mvqch9 nG3-j6 nhXyMF o_rmOf q6_vSe qGXS4A qNCsBy qbKX-V qbkVIG qt9fp1
      rMVtBY tF7Nz- uC0ZeF uqorZ- whYqyr wrvHUq xXzvgP xgh1PH yL-EGd yUgvlu zwAuP0
    72e3344c46: -P7-e8 -noFen 0IULkS 1_uisg 1dcq93 1h49Mc 1yErDn 3CXqoT 4plTCW 5D22nr 5_lsjg 7WfWHt 8prUYk 9fMdtC 9i31aF
      9kroME Drpfsb EVaOat Fa7xA6 GDXDHU GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9 IrPUz- JRfW4j JhOq6x KJi7rE KXai2s LE_rf7
      LU9Yym La97-V NP2iAW OLpxm1 OSRlVK OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV RP0qyK SHN6th SzEhCH T9VS4Y UaSNU1
      Ur1Sm0 VUn6Jy W9mc8c WixU2H XBAcli XH97Fk XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs agLKby bc0vOL bjG-FN cGmDyd
      ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA k_ByeX lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 nJqBQ1
      nWFV3A naw484 o5FCIV oUPlk1 ppTc_z q6Xvwz qqYEsW r5aDHg rMhmge rXyXFa rdoAhm sdb5u- spsik_ t6vJHZ uBwEVj vjWFnT
      vtsHAl w1edD9 wx4zWy xDpMKT xtwCEE yH0O9T yl1EcI
    "7322107575": -ax9Q_ 14A0Bg 2wRpiU 4lF-QP 5jv8Uz 9Sqo2I HrOiP3 K-ba-L QXtqZC TVgN9h VoiBbT W0y9_d WKHJbH bw29Ue f-K_sx
      f1jc4L gKT6kb j6Ud-n jDV8hv kyy-Q4 sg6sHJ uQkSCm wurExN x36Aq3 yUwOBU zuDUB6
    75f9d2944f: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 4pOCG5 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr
      HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0
      XBAcli XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA
      lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9
      wx4zWy xtwCEE yH0O9T yl1EcI
    7612de11b3: -302ZE -ax9Q_ 0rnawe 14A0Bg 2bDDvf 2wRpiU 4lF-QP 5jv8Uz 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9Sqo2I 9WSI7y AIKhlx
      BlVzir Bvz52X D2ph0s DI4cX6 DZ7P-v DsGQc0 EMilak EfVg7j GJHAJM HrOiP3 HuEse1 IkFuF6 K-ba-L K5_R-t KAUUE5 LIxFXL
      MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT QXtqZC Qj0aKY RK1Kzw S7BcdQ T0ljiy TPg8GJ TVgN9h UVFlmA VoiBbT Vv0Mxc W0y9_d
      WKHJbH XJLboo Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ bw29Ue cIWFwC ddACvK eCfGEw em8PLf ey8cxX f-K_sx f1jc4L fiPH00
      gBjFIa gKT6kb hVlnUc ipBCqY j6Ud-n j6uone jDV8hv jTKzLX kAmWCy kyy-Q4 lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc
      sVJkc6 sg6sHJ skk0gT u6FV5T uQkSCm vd0d88 wM3aLM wbDt5e wurExN x36Aq3 xkGpQM yUwOBU zOEMDg zS_Vki zuDUB6
    767538986b: -302ZE -ax9Q_ 0rnawe 14A0Bg 2bDDvf 2wRpiU 4lF-QP 5jv8Uz 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9Sqo2I 9WSI7y AIKhlx
      BlVzir Bvz52X DI4cX6 DsGQc0 EMilak EfVg7j GJHAJM HrOiP3 HuEse1 IkFuF6 K-ba-L K5_R-t KAUUE5 MIiEAw P6kTnn PRWf8A
      PjFlJS Q-xoTT QXtqZC Qj0aKY RK1Kzw S7BcdQ T0ljiy TPg8GJ TVgN9h UVFlmA VoiBbT Vv0Mxc W0y9_d WKHJbH XJLboo Yok9Qq
      Yx6bBj _scM_w aSP3-G aj2IFZ bw29Ue ddACvK eCfGEw em8PLf ey8cxX f-K_sx f1jc4L fiPH00 gBjFIa gKT6kb hVlnUc ipBCqY
      j6Ud-n j6uone jDV8hv jTKzLX kAmWCy kyy-Q4 lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 sg6sHJ skk0gT u6FV5T
      uQkSCm vd0d88 wM3aLM wbDt5e x36Aq3 xkGpQM yUwOBU zOEMDg zS_Vki zuDUB6
    76f7810c31: 1b98r8 GGDgqD K5Zxze Syk4Qc VUlpgQ ZRNWbV b0xcSj jV18lA jnL6dL lvsGqa vuWCxy y85IK6
    78f962ccd2: -BM2HG 0nuxGH 1B7dzH 1XwKed 1YyxNb 2KSKgs 3dZTc3 4FrXsD 9UDagC By0OoR DsefmO ELoYnw F6r_rr H3lwJ4 HKLu92
      HqEvRI Jdaswi JltBR5 KHRKe9 KIiB3U LRTEtv M8cjG5 MZ6frm Mtkcl7 NAzMrz NnRSd3 P6_CI4 PlSW44 PodT1S PtVjoY RU6iaW
      T4K5lI URmPii UYVkuc Vgf5eR VjrmP_ WNBvvP _8Ktie b645QD bQ-1ig bt5mEA c_Hbw3 dM9lYn dMuyhh dQCZKF dR90vA euT1xC
      ffrcs6 gVDVX5 gyD6cH h1ZBND i1M3f3 iiH2aL inpzSx j3bVlL n5qldm nSQyB3 nhXXs6 otR-Me pO_Qb8 pxPtlv q5JF2m shTF2w
      tOOUFD tQsI6M y8w8wl
    7b8a0d255f: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW NkfwBV OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0
      XBAcli XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA
      lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rXyXFa rdoAhm spsik_ uBwEVj vtsHAl
      w1edD9 wx4zWy xtwCEE yH0O9T yl1EcI
    7fa2507022: -rTjvM 0j2k21 1mOVms 34GHUE 38cnkv 4SMxcc 55pU7g 5leE40 7oPP9N 8jhJYp 8zznGl DjWM23 Dx316e F3ERHF FPlC-6
      HaGDJ- IAuuRT IcKW7T JO9GUB JvSqGd KIzY2b KTBjOw KWaiW1 KevaDx KoRJTO NsT0ri PE-YOP R32l72 SmGFRY SmpKWD ThkvYA
      Ti0OVq VPAXfN VZZ9Ko W5kDbH W_lFzc Wjf9uj XSREQN XbjhSc _AdGm1 _mKDB7 cQ2Mq3 ceaUJh f4EfoS gJjAb1 g_dkSm hHoIlL
      hiJfwt hwzGn3 lCFZwd lCzCTK m4PVFM nEPTk_ oAkL1H oIUzZe pVmsGX qeI2d5 qmsxlf rak3xc tJeyU4 tRd62k tnBvDZ u5yjt2
      uFmm79 uuS3sE vj8LXf wgsmH8 ySj7N5
    8470929b8c: -302ZE 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9WSI7y AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0 EMilak
      EfVg7j GJHAJM HuEse1 IkFuF6 K5_R-t KAUUE5 MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT Qj0aKY RK1Kzw S7BcdQ T0ljiy TPg8GJ
      UVFlmA Vv0Mxc Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ cIWFwC ddACvK eCfGEw em8PLf ey8cxX fiPH00 gBjFIa hVlnUc ipBCqY
      j6uone jTKzLX kAmWCy lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 skk0gT u6FV5T vd0d88 wM3aLM wbDt5e xkGpQM
      zOEMDg zS_Vki
    85d702593b: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs agLKby bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA
      lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rXyXFa rdoAhm spsik_ uBwEVj vtsHAl
      w1edD9 wx4zWy xtwCEE yH0O9T yl1EcI
    88b35d9e49: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    88d41d78e3: lCFZwd
    8d47bc9521: 0k_fV8 5ZLc4L PdFPFh a889zh qaRry2 uk7DjV y8Yu8R
    90c383aa46: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW NkfwBV OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0
      XBAcli XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gJrJa6 gqamWm h7-ey7 i95SB4
      jV18lA lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rXyXFa rdoAhm spsik_ uBwEVj
      vtsHAl w1edD9 wx4zWy xtwCEE yH0O9T yl1EcI
    925e32c8d1: -rTjvM 0j2k21 1mOVms 34GHUE 38cnkv 4SMxcc 55pU7g 5leE40 7oPP9N 8jhJYp 8zznGl DjWM23 Dx316e F3ERHF FPlC-6
      HaGDJ- IAuuRT IcKW7T JO9GUB JvSqGd KIzY2b KTBjOw KWaiW1 KevaDx KoRJTO NsT0ri PE-YOP R32l72 SmGFRY SmpKWD ThkvYA
      Ti0OVq VPAXfN VZZ9Ko W5kDbH W_lFzc Wjf9uj XSREQN XbjhSc _AdGm1 _mKDB7 cQ2Mq3 ceaUJh f4EfoS gJjAb1 g_dkSm hHoIlL
      hiJfwt hwzGn3 lCFZwd lCzCTK m4PVFM nEPTk_ oAkL1H oIUzZe pVmsGX qeI2d5 qmsxlf rak3xc tJeyU4 tRd62k tnBvDZ u5yjt2
      uFmm79 uuS3sE vj8LXf wgsmH8 ySj7N5
    93f640f01c: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    96158c5c9e: 5_9AYO 7SIk0s DZ7P-v LctUIc __X8oy aGKKKa cIWFwC i59ilJ
    9722c9e1d2: 1oc1kA 2xBcLf 4e_QX3 5YS5DC 8vBP9V DncSOO E9ROcj MPlipG OHpELt TyrO5x USzt50 Uv0rV8 ZFt98h cD2HBh gEC-r9
      gxfa1U i5UAbM lCFZwd s-I4XS svo3Fj
    98dab1dfe6: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    98e10fe413: 06g002 1tpUZ0 1wc_Gl 2n3NTy 3WCntP 6zpTs9 8_wE8f 9Ahbc- A7ghK0 A96uVM Bz9xdq Cs9R1W Dh_25z F86WgY G-BVYX
      GwEBDA Kg98EH KklXyc LCWSmb N7XUhj O4ofm1 OkI-G4 QNttd9 Ruvlms S6ciht Sya7Fp Tbvhss U89ob1 U_vvlW VFIfx- VnySY3
      WxhYmf YV-_fk b-DeOo b9gm7- cVKqg6 cvuPnG e1GYD0 ezw7JT f21GVl fQlLHU ge68pB gkTxiz hhVfKZ iB7Fjf iPB61z iTQuVA
      iUMOps jKAaf6 jhWayO k-a3Ql lCFZwd obsCOz pO5Fcp qeWSXc r5WQzl sMHQVs sbRdXg sdTeM2 tsFgWC u9ENfl v-mM16 wyDJCn
      yB2I6F z7FyGm zhySOU zoWNO8
    99df40a876: 0gXq6s 3LMH1W 3mLgai 4IqPYc 4MvuwJ 5-E5VK 7TVHhv 88ABhz 93EAIW 9vpN7x AKi4C7 BhNKAp CuDSoO D9cpZq EbYXFt
      EvzN9a GD7KEY H3ObGo HLrmkS Hj_6VY J9uhkL K0xTAu KgeSe_ LXikSN NQ-6Rh OGA3ft OhlUYl QkUSkm T9n1G1 TwvQzF U6epF2
      UxbAQ8 WA3N7y WVpLXz WxuZoq X5JS18 XGmgh8 _ZYvem a-QW9a a30nEG aPiBro bnxvRc bu_0ip c64TKp c94poi cBw--A cfHM3b
      d3dz3k e4JGwW fVgtr5 fdJFkY gPRePd gfpMLL h6QYUo hEPvIA jurL9a m3gx_D mieBgh n5s9_r niKXxY nlemFY oiWt1c pvWpc3
      r_UD44 sVf0rk yLDTTs z511vZ
    9abd4e5919: 8JBV5h 9RsWs2 GGDgqD Ji1a5j L2FTew OYUCHk WEjnD1 fURpm1 jV18lA lRnWhM lvsGqa mkeXHq y0Cc_W yBo_Bt zKrpNE
    9cd3080135: 00815J 1lMiQ3 FKwqdd KYQp6T _4ygqV p33RKj
    9d078f68d2: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    9f3e1afc27: 0OfNJB 0ets5L 15WjW8 1virlh 2KV818 33lKT0 3C57qE 3WJHDn 3XBVtv 3p_wRo 4Se_j4 5hHvM2 6ErxUx 778hqy 9uUCnM
      AD8nyK AOlA5k BAkWY4 BLmjLQ C5m-TO C8zwmi COFF9t CkTBv3 DWqYXP DgLY3Z Dzdcet FXQYJr FkoKyW GAtJLi GLmfeA HBZozj
      I3n4Sm IR0LYN KEcFVY KmNx4S KtGOTv Lct-87 LmruFq MT8NcB NL62nF NZ71jl NnBNJx Ns6Y6J OIlKdK ObksCY OyrO-T PGYXe-
      Q9Ehvd Rp76DL Sb8v4l SwoPGW Tg0Iad Umb3AX Vj0ufP WMVzo3 WWgYhH WfiOfO XOiGcO YOimzp ZIGNCE ZRYukX _6gCjI _z3yJx
      a9pUz_ aUdSzu beUZPG bpmCSa bv_9Ld cRlQK9 dmRfzl ePe-qo egEzxc fkXZ9c g600M- hJobe9 hwAoIJ i7Natl iHthvM kN9s0f
      kVJI6O lSHgoo mvqch9 nG3-j6 nhXyMF o_rmOf q6_vSe qGXS4A qbKX-V qbkVIG qt9fp1 tF7Nz- uC0ZeF uqorZ- whYqyr xQLXtW
      xgh1PH yL-EGd yUgvlu zwAuP0
    9fdc8ba31b: -jQU6V 0jzTjw 1c2aPc 1caN4B 2p1uBj 34Rt08 48tRRS 5QlZyw 718PbI 7UDtb9 8Ibppj 99UONC CVWEyc Cpw-jx EdgxrB
      FFNJo6 Fb2cir Fu0ny0 H5OD5H HJN0Cq IWRW8D If_DxV JG6GsN JiiHkJ KJxCYi Kn1RNz M_H9LH MfL28U MfoHyI MrsS7i NbLxQM
      NoTYmJ NqmtSJ OB6DDb OJamGp RQ4jsr RivueG SG2J29 SyDdaK TFE3BV TR5wFr UR3sql UtuKv2 XA7Opt XXj8qU Xx63J- YMfJQO
      Z9DsRF aEbXcl aVw6h2 b7g-AH bAe-9h fQTLH5 fRdUI4 fz2qWw g2GJKN jBw-He jSzk-P m9l0-3 nAHkjY pj4uaN qHVeUA ucki_N
      wDXda3 ybxN5z zMLF1l zTpItP zezQ0F
    a03f4ca4fa: 0OUZn8 2ClODl 2GPOPv 5GH2j9 AIpqJT DXXW8m J9JjSO LVdf36 N1FtKE NcqYrg Ol4Qwl PL4Cv8 PWW8nC Phhsxn R32l72
      Tk1hqz X0W2Ig XpI4dN ZAakE4 ZY3z37 cL9Jum cQ2Mq3 dwUvY1 fM5Oj8 g6Dxsa h1tUwA iEFfOi lCFZwd m98otg pOVnHq quiEgF
      tRd62k uewK54 usaHcI vZVGuv xc9EHP z5B0k5
    a0a81c6cf4: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    a1cd1f4e23: -rTjvM 0j2k21 1mOVms 34GHUE 38cnkv 4SMxcc 55pU7g 5leE40 7oPP9N 8jhJYp 8zznGl DjWM23 Dx316e F3ERHF FPlC-6
      HaGDJ- IAuuRT IcKW7T JO9GUB JvSqGd KIzY2b KTBjOw KWaiW1 KevaDx KoRJTO NsT0ri PE-YOP R32l72 SmGFRY SmpKWD ThkvYA
      Ti0OVq VPAXfN VZZ9Ko W5kDbH W_lFzc WfcGGh Wjf9uj XSREQN XbjhSc _AdGm1 _mKDB7 cQ2Mq3 ceaUJh enP2Zo f4EfoS gJjAb1
      g_dkSm hHoIlL hiJfwt hwzGn3 lCFZwd lCzCTK m4PVFM nEPTk_ oAkL1H oIUzZe pVmsGX qeI2d5 qmsxlf rak3xc tJeyU4 tRd62k
      tnBvDZ u5yjt2 uFmm79 uuS3sE vj8LXf ySj7N5
    a31e67184e: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dM-j9I dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA
      lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9
      wx4zWy xtwCEE yH0O9T yl1EcI
    a3ca33d2ef: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      yH0O9T yl1EcI
    a4f5d2d201: 04O_yD 0yw6ut 1TiSxo 2oBrZV 2vErFE 32YVn5 3H465T 3u7USw 3uwzTg 4qcFP7 9Js3ji 9W4NXY 9bSjgI AVNCOC B1kDUT
      BMKcZL Brr-3G CSvw_g D7sdUW DHFE1_ DvFsRc E4rc41 FfBpr0 FgQfe5 GiBgtO H8Kc_I HzJEs6 ISoFg4 J0jFoa L-C3M5 MQXjlW
      MVjmyd Mza1SP NNvrYB OFSMgY OuPX4- QIXpd2 QRBq-A RJYYPX Rh_a5O ShdxG9 TGNeSh UCpRaM UcVsBt Uz2N14 VJBV3e VXqPUW
      V_ZBVY WDrBNU WO6Afy Xf20b7 XoaKpU YFod-4 ZrRwzk _BH0hI _BoCTB _UVGHd _YCjVr azZi-9 cSnMMa d2O7ya dT9aiK eHCryJ
      gcjAZb gyzb0P hAl-us hOX476 hewob3 hodfUN i7eQnw kXk-Md kaz11D lRRv8e ldaCYX lhLQhV m6lEWE mky3xH mnLUWI n3iuzj
      nSpbQH nYfQxq nZtp4V oUjaY4 onLreO oqYulP r50-c_ r9raO_ swwIJY uuA9Wk vLGmCM vfcNnt vu1aga wApJr7 wPGJMJ xT_thY
      xlyBe5 y7tUD8 z4Vn9e
    a6456b1502: bMfxVC h1ofXV qdKh2b
    a895de86b7: -P7-e8 -noFen 0IULkS 1_uisg 1dcq93 1h49Mc 1yErDn 3CXqoT 5D22nr 5_lsjg 7WfWHt 8prUYk 9fMdtC 9i31aF 9kroME
      Drpfsb EVaOat Fa7xA6 GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s LE_rf7 La97-V NP2iAW NkfwBV
      OLpxm1 OSRlVK OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV RP0qyK SHN6th SzEhCH T9VS4Y Ur1Sm0 VUn6Jy W9mc8c WixU2H
      XBAcli XH97Fk XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bHoHSw bc0vOL ca6HOp ciEZmU dj5N7w eZf3v- fVtncy gqamWm
      h7-ey7 i95SB4 jV18lA k_ByeX lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 nJqBQ1 nWFV3A naw484 o5FCIV oUPlk1 ppTc_z
      q6Xvwz r5aDHg rMhmge rXyXFa rdoAhm sdb5u- spsik_ t6vJHZ uBwEVj vjWFnT vtsHAl w1edD9 wx4zWy xDpMKT xtwCEE yH0O9T
      yl1EcI
    aab6710672: -_KvK4 -i7B_V 0f_XZE 1GwuC4 1mPcCx 2ELDtk 2v3vpt 3AK1aS 3ljTzP 3wFyLl 40JcRx 5ajlkO 6MHrcQ 6etCDM 6qh_Nk
      93hdEK 9DYahL AWpXJ3 BP5WQB C6gZCY CQgbta Cl4M2o DKzYr7 EBmTT8 F8Ov8f G_Qy9K IEdyMQ J2o4CF JUCU2h KOniyi L_PRWE
      OnvKLe PMQi0O Pfntfm SVlyXb SvqHCW T7kjbg Uw5O33 W9OkGD X3N4Zv XAQOEM XllnXp ZORC_L _LZYct a7hJSN aneRmD b-M2ug
      b3JOh_ cKXtH- dPEciY eCsv-Z eh02hk hfLgse jV_kNZ k6m8lU kC8Zey lev0ev nRGquh oM8v2A ppVqIG qBK-0T r78QKL rSAxvJ
      rqqvne vpua2F zSHtd_
    aacef01e52: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli XPga0b
      Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa m1bsj0
      m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy xtwCEE
      yH0O9T yl1EcI
    acfcc7a6a0: -302ZE 0rnawe 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9WSI7y AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0
      EMilak EfVg7j GJHAJM HuEse1 IkFuF6 K5_R-t KAUUE5 MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT Qj0aKY RK1Kzw S7BcdQ T0ljiy
      TPg8GJ UVFlmA Vv0Mxc Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ cIWFwC ddACvK eCfGEw em8PLf ey8cxX fiPH00 gBjFIa hVlnUc
      ipBCqY j6uone jTKzLX kAmWCy lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 skk0gT u6FV5T vd0d88 wM3aLM wbDt5e
      xkGpQM zOEMDg zS_Vki
    ae0a8193a2: -302ZE -ax9Q_ 0rnawe 14A0Bg 2bDDvf 2wRpiU 4lF-QP 5_9AYO 5jv8Uz 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9Sqo2I 9WSI7y
      AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0 EMilak EfVg7j GJHAJM HrOiP3 HuEse1 IkFuF6 K-ba-L K5_R-t KAUUE5 MIiEAw
      P6kTnn PRWf8A PjFlJS Q-xoTT QXtqZC Qj0aKY RK1Kzw S7BcdQ T0ljiy TPg8GJ TVgN9h UVFlmA VoiBbT Vv0Mxc W0y9_d WKHJbH
      XJLboo Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ bw29Ue cIWFwC ddACvK eCfGEw em8PLf ey8cxX f-K_sx f1jc4L fiPH00 gBjFIa
      gKT6kb hVlnUc ipBCqY j6Ud-n j6uone jDV8hv jTKzLX kAmWCy kyy-Q4 lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc rxDE0f
      sVJkc6 sg6sHJ skk0gT u6FV5T uQkSCm vd0d88 wM3aLM wbDt5e x36Aq3 xkGpQM yUwOBU zOEMDg zS_Vki zuDUB6
    afb70a20a8: -302ZE 0rnawe 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9WSI7y AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0
      EMilak EfVg7j GJHAJM HuEse1 IkFuF6 K5_R-t KAUUE5 MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT Qj0aKY RK1Kzw S7BcdQ T0ljiy
      TPg8GJ UVFlmA Vv0Mxc XJLboo Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ cIWFwC ddACvK eCfGEw em8PLf ey8cxX fiPH00 gBjFIa
      hVlnUc ipBCqY j6uone jTKzLX kAmWCy lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 skk0gT u6FV5T vd0d88 wM3aLM
      wbDt5e xkGpQM zOEMDg zS_Vki
    afce218568: -302ZE -ax9Q_ 0QRQ2z 0n_aZ3 0rnawe 14A0Bg 1JCElf 2NLkWB 2bDDvf 2ctLUr 2wRpiU 3VAChT 4hLS5W 4lF-QP 5_9AYO
      5jv8Uz 5yhizJ 61Nxkg 6xb3Dd 7jn2Vx 8P-qxj 8yp3xd 9Sqo2I 9WSI7y 9fgcEq 9riMZ0 AIKhlx AZMOX2 B4n4jC B7Z9gV BlVzir
      BuYq0N Bvz52X DI4cX6 DZ7P-v DsGQc0 EMilak EfVg7j FAkXDu FGmdcB FbTvQ1 G128o- G6o0iy GJHAJM Gdmp1f HrOiP3 HuEse1
      I8KHRz IkFuF6 JjJhmQ K-ba-L K5_R-t K84s1M KAUUE5 KMRxpG Lt18ur MIiEAw NkIJDG ONn9za OaB9Ty P6kTnn PRWf8A PjFlJS
      Q-xoTT QWK4kn QXtqZC Qj0aKY RK1Kzw S7BcdQ Sr6RoD T09lQz T0ljiy TPg8GJ TVgN9h ThXvD- UVFlmA Ud22wq VoiBbT Vv0Mxc
      W0y9_d WKHJbH Wbt16a XJLboo Yok9Qq Yx6bBj Z8IBwr ZR4ECw _eVTbP _scM_w aSP3-G akWUde bps6GX bw29Ue cIWFwC ddACvK
      eCfGEw ePpcN8 em03ML em8PLf euUg9F ey8cxX f-K_sx f1jc4L fiPH00 gBjFIa gKT6kb hTNtt3 hVlnUc hx7zZW i0BVA2 ipBCqY
      j6Ud-n j6uone jDV8hv jTKzLX jx919r kAmWCy kyy-Q4 lIBZrr ljqokk lpnsBR nAOU5Y nKNHhV ne-JR- o0eoO5 oAedSp odvl46
      pyl0l3 qH0rni qI0tiQ rO3Tju rawyDc sVJkc6 sg6sHJ skk0gT u6FV5T uQkSCm usySQq uxF3MO vd0d88 vzkkMX wM3aLM wbDt5e
      x36Aq3 xkGpQM yUwOBU zFc-5n zOEMDg zS_Vki zuDUB6
    afd953f736: 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj AIKhlx BlVzir DI4cX6 DZ7P-v HuEse1 K5_R-t MIiEAw Q-xoTT RK1Kzw S7BcdQ
      T0ljiy TPg8GJ _scM_w aSP3-G aj2IFZ cIWFwC eCfGEw fiPH00 gBjFIa hVlnUc ipBCqY j6uone jTKzLX nAOU5Y skk0gT vd0d88
      wbDt5e zOEMDg
    b019dc5c7c: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    b1af91478c: 0gXq6s 3LMH1W 3mLgai 4IqPYc 4MvuwJ 5-E5VK 7TVHhv 88ABhz 93EAIW 9vpN7x AKi4C7 BhNKAp CuDSoO D9cpZq EbYXFt
      EvzN9a GD7KEY H3ObGo HLrmkS Hj_6VY J9uhkL K0xTAu KgeSe_ LXikSN NQ-6Rh OGA3ft OhlUYl QkUSkm T9n1G1 TwvQzF U6epF2
      UxbAQ8 WA3N7y WVpLXz WxuZoq X5JS18 XGmgh8 _ZYvem a-QW9a a30nEG aPiBro bnxvRc bu_0ip c64TKp c94poi cBw--A cfHM3b
      d3dz3k e4JGwW fVgtr5 fdJFkY gPRePd gfpMLL h6QYUo hEPvIA jurL9a m3gx_D mieBgh n5s9_r niKXxY nlemFY oiWt1c puoH6j
      pvWpc3 r_UD44 sVf0rk yLDTTs z511vZ
    b406e785f9: -302ZE 0rnawe 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9WSI7y AIKhlx B-87A_ BlVzir Bvz52X DI4cX6 DZ7P-v
      DsGQc0 EMilak EfVg7j GJHAJM HuEse1 IkFuF6 K5_R-t KAUUE5 MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT Qj0aKY RK1Kzw S7BcdQ
      T0ljiy TPg8GJ UVFlmA Vv0Mxc Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ cIWFwC ddACvK eCfGEw em8PLf ey8cxX fiPH00 gBjFIa
      hVlnUc ipBCqY j6uone jTKzLX kAmWCy lCFZwd lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 skk0gT u6FV5T vd0d88
      wM3aLM wbDt5e xkGpQM zOEMDg zS_Vki
    b50d672578: 0Uenkk 17dCQg 1kiXPe 2j0D-J 3Dg9Dx 5qc7YM 6tJ-vC 7rpufY 8ApYb9 A5iGdn ABKw78 DIJIyq DzgRMd EuPWg1 Gj0SkA
      HN6KK1 HOE7wB HhJpe- Hk1twU HkRA1z HzoZIL IQmwwH KNRSx9 L0JQfP LjFl5r LoApXO Mca84x MltbIi MsEbNp NOoxwk OoazmP
      PVMN3w QazeBD Qzg3lU SgQVrR T19Q7R XPceBz XUhQ7_ YA3dUe YHC334 YKdxFG ZPe2PT _oppXO aPOySy abOAcX aoimn3 cpJoLW
      h-li7c igm2Rm knV8SL l5YQBG lCFZwd m6MQ-L ma7RdF oMmgP6 pF8egj pLn6nm pqE4Kr qlxlxz ri9LyJ rsUEYn uxTnzp vG-E_n
      vH2mOL vo8VWb wUiVMD
    b58ef35320: -302ZE -ax9Q_ 0qyPro 0rnawe 14A0Bg 2bDDvf 2wRpiU 4lF-QP 5_9AYO 5jv8Uz 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9Sqo2I
      9WSI7y AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0 EMilak EfVg7j GJHAJM HrOiP3 HuEse1 IkFuF6 K-ba-L K5_R-t KAUUE5
      MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT QXtqZC Qj0aKY RK1Kzw S7BcdQ T0ljiy TPg8GJ TVgN9h UVFlmA VoiBbT Vv0Mxc W0y9_d
      WKHJbH X4wVU0 XJLboo Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ bw29Ue cIWFwC ddACvK eCfGEw eLxJ3X em8PLf ey8cxX f-K_sx
      f1jc4L fiPH00 gBjFIa gKT6kb hVlnUc ipBCqY j6Ud-n j6uone jDV8hv jTKzLX kAmWCy kyy-Q4 lpnsBR nAOU5Y oAedSp odvl46
      qH0rni rawyDc sVJkc6 sg6sHJ skk0gT u6FV5T uQkSCm vd0d88 wM3aLM wbDt5e wurExN x36Aq3 xkGpQM yUwOBU zOEMDg zS_Vki
      zuDUB6
    b98a75528d: Jh6UUU KTeSMH LaG1-y ODaQrZ jRMetH pSb1n0
    bb25a283ce: 0NLwJg 2ajIXx 3nCtSv 5152nU AcONXl ND6-_F Q4ALjQ Rsx5Br TwvQzF UBCxlb ZTvAMk _yxMJI bet3Xk e-JQ0U is758_
      mkR4IA o7As3g uCVSyb w71AR0
    bdb651fe07: -P7-e8 -noFen 0IULkS 1_uisg 1dcq93 1h49Mc 1yErDn 3CXqoT 5D22nr 5_lsjg 7WfWHt 8prUYk 93npf0 9fMdtC 9i31aF
      9kroME Drpfsb EVaOat Fa7xA6 GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s LE_rf7 La97-V NP2iAW
      NkfwBV OLpxm1 OSRlVK OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV RP0qyK SHN6th SzEhCH T9VS4Y Ur1Sm0 VUn6Jy W9mc8c
      WixU2H XBAcli XH97Fk XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bHoHSw bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm
      h7-ey7 i95SB4 jV18lA k_ByeX lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 nJqBQ1 nWFV3A naw484 o5FCIV oUPlk1 ppTc_z
      q6Xvwz r5aDHg rMhmge rXyXFa rdoAhm sdb5u- spsik_ t6vJHZ uBwEVj vjWFnT vtsHAl w1edD9 wx4zWy xDpMKT xtwCEE yH0O9T
      yl1EcI
    bdfa0413c2: 11wEbc 5_9AYO DZ7P-v EBlGgp IAvUlB PuHlvG QM_Dwz V6iceV VdAhGc Wt39o5 Ymb4yT cIWFwC fXSD-x jrvz71 mH4pC8
      nQHkFo qtk-ZS sta_tt xcSGlk
    be6e26b611: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    c4f1a84325: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat Gc3_nj GfQJBR HIOmjr HS3UZ9 IrPUz-
      JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli XPga0b
      Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa m1bsj0
      m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy xtwCEE
      yH0O9T yl1EcI
    c6b3556236: LIxFXL
    c8abc364f7: 00MpYf 0J9fMO 0KaTfR 0NLwJg 0O2rpP 15do0M 2GwRFR 2aJGWc 2ajIXx 2jSD6b 2oZCmt 2qje2V 3TQkA_ 6PAK3Z 6QG3nu
      6Tq0U2 6WM9Jo 6_1gmh 6eOc7h 6qXZ6X 7tsJki 93LFVS 946Gi- 9GJQ_d AKUlIi Bh8InJ Bt_1EN D2uIiV DQmIOg DfmKSj DxrLdw
      ELQTr2 Ezbudg F3Sv_d FdaWfu G9NtN3 GKZ4Ib H1cDtV HaYXdI IzeGsg J4qJXm JwKuYv LH1eSi LVc3dJ M9X3ic MqfR6y NOPmMN
      NhDPkN RIV9Yy S42e0F SyX5HJ TwvQzF UM1VhV UMN8Zo VbYYfL XK_EyE Xs2vSQ Yj0doT ZLgAPA ZmuLPm _YRoqP a8jJsN c6qIGZ
      cdAaKN eKl_3h fX9Baj fyEmfT gY0Msp ga_UX0 hKPCnp hNW2cI j1p-O- jRXuYO kss7BR kwh3qU lKj0k3 mkR4IA o4p3sV qVWykJ
      rG0Ac2 rdfZZH rxs1q3 t8Yvl1 tO9ClI tRL1yj twVGHH uUDY9f w-q-Cp w0Nrgf wBxLgW wnyejS x3MGPn xDOQ74 xFo_5z yedffb
      zebeJ_
    cb1df58ee9: 00MpYf 0J9fMO 0NLwJg 15do0M 2GwRFR 2aJGWc 2ajIXx 2jSD6b 2oZCmt 3TQkA_ 6PAK3Z 6QG3nu 6Tq0U2 6WM9Jo 6eOc7h
      6qXZ6X 7tsJki 93LFVS 946Gi- 9GJQ_d Bh8InJ Bt_1EN D2uIiV DQmIOg DxrLdw ELQTr2 Ev5TpQ Ezbudg FdaWfu G9NtN3 H1cDtV
      HaYXdI IzeGsg J4qJXm JwKuYv LVc3dJ M9X3ic MqfR6y NOPmMN NhDPkN SyX5HJ TwvQzF UM1VhV UMN8Zo Xs2vSQ Yj0doT ZLgAPA
      c6qIGZ fyEmfT hKPCnp hNW2cI jRXuYO kss7BR kwh3qU mkR4IA o4p3sV qVWykJ rG0Ac2 rxs1q3 tO9ClI twVGHH uUDY9f w0Nrgf
      wBxLgW x3MGPn xDOQ74 xFo_5z zebeJ_
    cb4f955ca5: lCFZwd
    ccd3991e26: -4d9RZ -ZyaeW 00sFFR 0c9COd 0q7XV4 1CWQnc 1pfoTz 1wl4dS 37nIZK 4FeBxK 4hsljd 4n3ZZO 5k5jlw 6GtDD4 8DWPWD
      8vw7ea 92wy-e 9BJX6o 9xmjVa BvYE42 DRrLBn EF16mR Ef8CFy F9qXxX Fhu4HA I76CYp I9aloE ITJDvT Jjz_bD Jl5kYS K79u34
      KKQr4i KVfeuY MRorvX MSJv86 MgRsO_ NB9dOY O5U86h PPDQyz R0njKS Rv3nVo Um9JPS VIgYb4 WncmS3 Wu8kEQ Zgen26 _7UIti
      _kjWS- aKGC8C cAUZ9u dMqR2q dcf_jk fUZaBA gHmKJM gYyZL5 h9I5-N iYFCa4 m-kAe- m9l0-3 mGgLgr oJQ9OB p8tFus pg4CRl
      pyfnRu t2mDPP ubBgrH vU5j4R wIkJad zgQN17 ztuoKF zys6PV
    ccd82a64b1: 5_9AYO BGX7fB DZ7P-v EpBh4w Ou1WwN cIWFwC
    cf64ae19ca: -P7-e8 -noFen 0IULkS 1OrKs9 1_uisg 1dcq93 1h49Mc 1yErDn 3CXqoT 5D22nr 5_lsjg 63bAk5 7WfWHt 8prUYk 9fMdtC
      9i31aF 9kroME Drpfsb EVaOat Fa7xA6 GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s LE_rf7 La97-V
      NP2iAW OLpxm1 OSRlVK OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV RP0qyK SHN6th SzEhCH T9VS4Y Ur1Sm0 VUn6Jy W9mc8c
      WixU2H XBAcli XH97Fk XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs agLKby bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm
      h7-ey7 i95SB4 jV18lA k_ByeX lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 nWFV3A naw484 o5FCIV oUPlk1 ppTc_z q6Xvwz
      r5aDHg rMhmge rXyXFa rdoAhm sdb5u- spsik_ t2mKaI t6vJHZ uBwEVj vjWFnT vtsHAl w1edD9 wx4zWy xDpMKT xtwCEE yH0O9T
      yl1EcI
    d39e46b414: -P7-e8 0IULkS 1_uisg 1dcq93 1pMdT7 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr
      HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s NP2iAW NkfwBV OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y
      Ur1Sm0 XBAcli XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- f3tX3Y fVtncy gqamWm h7-ey7
      i95SB4 jV18lA lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rXyXFa rdoAhm spsik_
      uBwEVj vtsHAl w1edD9 wx4zWy xtwCEE yH0O9T yl1EcI
    d3a63541c6: -302ZE 0rnawe 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9WSI7y AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0
      EMilak EfVg7j GJHAJM HuEse1 IkFuF6 K5_R-t KAUUE5 MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT Qj0aKY RK1Kzw S7BcdQ T0ljiy
      TPg8GJ UVFlmA Vv0Mxc XJLboo Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ cIWFwC ddACvK eCfGEw em8PLf ey8cxX fiPH00 gBjFIa
      hVlnUc ipBCqY j6uone jTKzLX kAmWCy lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 skk0gT u6FV5T vd0d88 wM3aLM
      wbDt5e xkGpQM zOEMDg zS_Vki
    d4a3c00355: 0Ymjg2 1DTH08 1ZKeBH 2D3zx9 2vDngM 4LHuTr 5v4r8H 63YS7K 7r4vOm 84rwtZ 9MTXmg 9V7VQL 9dHP7i D_XhUo FrF2Hw
      GtOKUV HgNebZ I4pF0c J9zhqB Ja8_QP L8-yxs MSswy2 MlvjRD OOYHi3 PgAdQ_ Px_AGt Q4NZvl WBfj8u WKARMG XzECAx YRSUoN
      ZA4pgi ZfGP1k Zs8z0R a7kkLh a9lFs2 aFXmHV aYqgEG aqCwUQ fbsnh8 gtYKx1 hKdbtu hVuH5H i2G0MH j3vxis jGNn-e lFMyNv
      lGz1kL lR950m ljd5gE mwIPg4 nKUgyB oZuPuW pjf8hj pm0WUv rVIl7J rWJhxD sVIj4y t8pDSj vsajGi w5CCdZ wHUv3A wSZgMk
      yTr4lL zeFTj2 zrACk3
    d741fd05a7: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    d9662a5232: -P7-e8 -noFen 0IULkS 1_uisg 1dcq93 1h49Mc 1yErDn 3CXqoT 5D22nr 5_lsjg 7WfWHt 8prUYk 9fMdtC 9i31aF 9kroME
      Drpfsb EVaOat Fa7xA6 GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9 IA9yg9 IrPUz- JhOq6x KJi7rE KXai2s LE_rf7 La97-V NP2iAW
      OLpxm1 OSRlVK OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV RP0qyK SHN6th SzEhCH T9VS4Y Ur1Sm0 VUn6Jy W9mc8c WixU2H
      XBAcli XH97Fk XMlQ0r XPga0b Xtw-op XyWGTu YBKjOA _pW6jN _q6mNF a0xQKs agLKby bc0vOL ca6HOp dj5N7w eZf3v- fVtncy
      gqamWm h7-ey7 i95SB4 jV18lA k_ByeX lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 nJqBQ1 nWFV3A naw484 o3fuOv o5FCIV
      oUPlk1 ppTc_z q6Xvwz r5aDHg rMhmge rXyXFa rdoAhm sdb5u- spsik_ t6vJHZ uBwEVj vjWFnT vtsHAl w1edD9 wx4zWy xDpMKT
      xtwCEE yH0O9T yl1EcI
    e299f335c1: -rTjvM 0j2k21 1mOVms 34GHUE 38cnkv 4SMxcc 55pU7g 5leE40 7oPP9N 8jhJYp 8zznGl DjWM23 Dx316e F3ERHF FPlC-6
      HaGDJ- IAuuRT IcKW7T JO9GUB JvSqGd KIzY2b KTBjOw KWaiW1 KevaDx KoRJTO NsT0ri PE-YOP R32l72 SmGFRY SmpKWD ThkvYA
      Ti0OVq VPAXfN VZZ9Ko W5kDbH W_lFzc Wjf9uj XSREQN XbjhSc _AdGm1 _mKDB7 cQ2Mq3 ceaUJh f4EfoS gJjAb1 g_dkSm hHoIlL
      hiJfwt hwzGn3 lCFZwd lCzCTK m4PVFM nEPTk_ oAkL1H oIUzZe pVmsGX qeI2d5 qmsxlf rak3xc tJeyU4 tRd62k tnBvDZ u5yjt2
      uFmm79 uuS3sE vj8LXf wgsmH8 ySj7N5
    e50e503cc3: Hg51I0
    e8e55e0a01: 00MpYf 0J9fMO 0KaTfR 0NLwJg 0O2rpP 15do0M 2GwRFR 2aJGWc 2ajIXx 2jSD6b 2oZCmt 2qje2V 3TQkA_ 6PAK3Z 6QG3nu
      6Tq0U2 6WM9Jo 6eOc7h 6qXZ6X 7tsJki 93LFVS 946Gi- 9GJQ_d AKUlIi Bh8InJ Bt_1EN D2uIiV DQmIOg DfmKSj DxrLdw ELQTr2
      Ezbudg F3Sv_d FdaWfu G9NtN3 GKZ4Ib H1cDtV HaYXdI IzeGsg J4qJXm JwKuYv K1kRAd LH1eSi LVc3dJ M9X3ic MqfR6y NOPmMN
      NhDPkN QVj11P RIV9Yy S42e0F SyX5HJ TwvQzF UM1VhV UMN8Zo VbYYfL XK_EyE Xs2vSQ Yj0doT ZLgAPA ZmuLPm a8jJsN c6qIGZ
      cdAaKN eKl_3h fX9Baj fyEmfT gY0Msp ga_UX0 hBsdQO hKPCnp hNW2cI j1p-O- jRXuYO kss7BR kwh3qU lKj0k3 mkR4IA o4p3sV
      qVWykJ rG0Ac2 rdfZZH rxs1q3 t8Yvl1 tO9ClI tRL1yj twVGHH uUDY9f w-q-Cp w0Nrgf wBxLgW wnyejS x3MGPn xDOQ74 xFo_5z
      zebeJ_
    f0908c73a6: 08Pqs8 0Y-ckn 0lEUAV 8qrBZG 9Cxa-R Ax47Sd CpkWtd EVOgmF FuEwCu HltaZp IsBcxN L7Adzu LmpmUl c2HWgU mkN7pZ
      nrgRmx oPzgoA w85UZC xGa_D7 xKLCAd
    f26d07b941: Hg51I0 lCFZwd
    f35e5f4213: lCFZwd
    f5d727becf: -302ZE -ax9Q_ 0rnawe 14A0Bg 2bDDvf 2wRpiU 4lF-QP 5_9AYO 5jv8Uz 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9Sqo2I 9WSI7y
      AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0 EMilak EfVg7j GJHAJM HrOiP3 HuEse1 IG8e84 IkFuF6 K-ba-L K5_R-t KAUUE5
      MIiEAw NmrXZv OaB9Ty P6kTnn PRWf8A PjFlJS Q-xoTT QXtqZC Qj0aKY RK1Kzw S7BcdQ T0ljiy TPg8GJ TVgN9h ThXvD- UVFlmA
      VoiBbT Vv0Mxc W0y9_d WKHJbH XJLboo Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ bw29Ue cIWFwC ddACvK em8PLf ey8cxX f-K_sx
      f1jc4L fiPH00 gBjFIa gKT6kb hVlnUc hx7zZW ipBCqY j6Ud-n j6uone jDV8hv jTKzLX kAmWCy kyy-Q4 lpnsBR nAOU5Y oAedSp
      odvl46 qH0rni rawyDc sVJkc6 sg6sHJ skk0gT u6FV5T uQkSCm vd0d88 wM3aLM wbDt5e x36Aq3 xCHIR_ yUwOBU zOEMDg zS_Vki
      zuDUB6
    f85482c24d: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    f8a0e5fcc9: -302ZE 0rnawe 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9WSI7y AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0
      EMilak EfVg7j GJHAJM HuEse1 IkFuF6 K5_R-t KAUUE5 LIxFXL MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT Qj0aKY RK1Kzw S7BcdQ
      T0ljiy TPg8GJ UVFlmA Vv0Mxc Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ cIWFwC ddACvK eCfGEw em8PLf ey8cxX fiPH00 gBjFIa
      hVlnUc ipBCqY j6uone jTKzLX kAmWCy lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 skk0gT u6FV5T vd0d88 wM3aLM
      wbDt5e xkGpQM zOEMDg zS_Vki
    f8c3fa0b40: X_k53N x5Ik83
    fff5b56b3d: -oE8xi 6OMRqL 70Zu25 DAA5AF H2vO26 K2m0eG M3xbaM PgcDP6 TBSd23 UF95lW bsMA-n dizTzP eoq5X1 lCFZwd lrCk76
      peBsOJ qwY2V1 t8Xosa vfoGRF
- runs:
    - exitCode: 1
      stderr: |2
          File "/home/dev/my project/.claude/hooks/g.py", line 2
            if True
                   ^
        SyntaxError: expected ':'
  jobs:
    88d41d78e3: vj8LXf
- runs:
    - exitCode: 1
      stderr: |2
          File "/home/dev/project/.claude/hooks/g.py", line 2
            if True
                   ^
        SyntaxError: expected ':'
  jobs:
    88d41d78e3: -rTjvM 0j2k21 1mOVms 34GHUE 38cnkv 4SMxcc 4_n7Fm 55pU7g 5leE40 7oPP9N 8jhJYp 8zznGl DjWM23 Dx316e EYeGXi
      F3ERHF FPlC-6 GOzM5Q HKpKaG HaGDJ- IAuuRT IQMVsT IVA0X6 IcKW7T JHN8fQ JO9GUB JtEeMw JvSqGd K6fSwp KIzY2b KTBjOw
      KWaiW1 KevaDx KoRJTO LQMSbu NsT0ri PE-YOP R32l72 SmGFRY SmpKWD ThkvYA Ti0OVq VPAXfN VREL10 VZZ9Ko Vf5l_p W5kDbH
      W_lFzc Wjf9uj XSREQN XbjhSc _AdGm1 _mKDB7 bdRvi8 cQ2Mq3 ceaUJh f4EfoS gJjAb1 gKwUeO g_dkSm hHoIlL hiJfwt hwzGn3
      jCi3lL lCzCTK liDjvc m4PVFM mCzofG mQFqsx nEPTk_ oAkL1H oIUzZe p7FbG3 pVmsGX qeI2d5 qmsxlf rZOoxM rak3xc t4J9tu
      tJeyU4 tRd62k tnBvDZ u5yjt2 uFmm79 uuS3sE vLtooY wgsmH8 x-3c9Y xfKI_u ySj7N5 zEI8iV
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/my project/.claude/hooks/g.cjs:5
          throw new Error('Access denied');
          ^

        Error: Access denied
            at Object.<anonymous> (/home/dev/my project/.claude/hooks/g.cjs:5:9)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
  jobs:
    bb25a283ce: znPpq6
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/project/.claude/hooks/g.cjs:5
          throw new Error('Access denied');
          ^

        Error: Access denied
            at Object.<anonymous> (/home/dev/project/.claude/hooks/g.cjs:5:9)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
  jobs:
    bb25a283ce: 2g-BaZ 6ViWxI ESpn9A EmBlXd FklJTm NqQBps O8VRK0 O8zRV3 QvPloC Tm8U8t YAuiJ4 YYDmdM _oOWmH eRP1Zr gVqku1
      h_iw_F kFtdIL lgciv5 msTg9h pkmk0T sHMP6V
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: line 2: nothing: unbound variable
  jobs:
    767538986b: 5_9AYO DZ7P-v cIWFwC
- runs:
    - exitCode: 1
      stderr: |
        Blocked: a key
  jobs:
    071cf6b200: DJpKDt Dpvb9O
- runs:
    - exitCode: 1
      stderr: |
        Blocked: migrations are frozen
  jobs:
    bdfa0413c2: 2vuOCx SrzgVw bxhsGa mOnP0A oYM2qQ
- runs:
    - exitCode: 1
      stderr: |
        Blocked: run the tests first
  jobs:
    31c85e0026: 4Hwsn9 6IumgS HLtnBA I_OyNi JmgGVI X_k53N gjgVZe nxiAjw wXaJcx
- runs:
    - exitCode: 1
      stderr: |
        Comando peligroso
  jobs:
    5eec10143b: -noFen 1h49Mc 3CXqoT 5D22nr 7WfWHt 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c
      WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
- runs:
    - exitCode: 1
      stderr: |
        Nein
  jobs:
    9fdc8ba31b: -XV4pr 0Mzm9p 0gHzkQ 2XJD5K 2nxvwC 3Viwbb 5z0twR 8W4twf 8dPCxj Fb_fAY FfjAml N3bRdq OxvfJw QImvFO VOQMaf
      WNuQkk a5QsRO aUcbJX agPuRG hAOsH3 hsvSv3 mdOzuS pNbnsF phdCRv qKo83E z_kWtO
- runs:
    - exitCode: 1
      stderr: |
        Nicht erlaubt
  jobs:
    925e32c8d1: 4_n7Fm BZLjBS CvBA0m EYeGXi GOzM5Q HKpKaG IQMVsT IVA0X6 JHN8fQ JtEeMw K6fSwp LQMSbu R1XMIk RfCrXN Uii31I
      VREL10 Vf5l_p bdRvi8 d-gcav d_Os47 fDRC1E gKwUeO jCi3lL liDjvc mCzofG mQFqsx p7FbG3 rZOoxM t4J9tu vLtooY x-3c9Y
      xfKI_u zEI8iV zL_kQ9
- runs:
    - exitCode: 1
      stderr: |
        Tip: consider rg
  jobs:
    f5d727becf: 1EDx8I 2-pqFT eCfGEw o0eoO5 xkGpQM
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/my project/.claude/hooks/g", line 2, in <module>
            from pattern import BAD
        ModuleNotFoundError: No module named 'pattern'
  jobs:
    f35e5f4213: G-BVYX
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 2, in <module>
            print(json.load(sys.stdin)["tool_input"]["file_path"])
                  ^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                   ^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 346, in loads
            return _default_decoder.decode(s)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/decoder.py", line 337, in decode
            obj, end = self.raw_decode(s, idx=_w(s, 0).end())
                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/decoder.py", line 355, in raw_decode
            raise JSONDecodeError("Expecting value", s, err.value) from None
        json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)
  jobs:
    cb4f955ca5: cQ2Mq3
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 2, in <module>
            print(json.load(sys.stdin)["tool_input"]["file_path"])
                  ~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^
        KeyError: 'tool_input'
  jobs:
    cb4f955ca5: R32l72
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 2, in <module>
            print(json.load(sys.stdin)["tool_input"]["file_path"])
                  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^
        KeyError: 'file_path'
  jobs:
    cb4f955ca5: tRd62k
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g", line 2, in <module>
            from pattern import BAD
        ModuleNotFoundError: No module named 'pattern'
  jobs:
    f35e5f4213: 06g002 0Y0Azl 1tpUZ0 1wc_Gl 2n3NTy 3WCntP 6zpTs9 8_wE8f 9Ahbc- 9phLnl A7ghK0 A96uVM B5X19o Bz9xdq Cs9R1W
      Dh_25z F86WgY GwEBDA HXQKNi Ilu1PN IyXhc4 KY_NIf Kg98EH KklXyc LCWSmb M7a0Lk N7XUhj O4ofm1 OkI-G4 QNttd9 Ruvlms
      S6ciht Sya7Fp Tbvhss U89ob1 UL-J1s U_vvlW VFIfx- VnySY3 WhjHSE WwNwZs WxhYmf XsH4X8 YV-_fk ZAHZLX b-DeOo b9gm7-
      b_guQr bh5OvQ c30_Mk cVKqg6 cvuPnG e1GYD0 ezw7JT f21GVl fQlLHU ge68pB gkTxiz hQNC13 hhVfKZ iB7Fjf iPB61z iTQuVA
      iUMOps jKAaf6 jhWayO k-a3Ql lLh0WP m2NVdV nkXs-P obsCOz on_0VQ pO5Fcp qeWSXc r5WQzl rPuc8a sMHQVs sbRdXg sdTeM2
      sjSRvY tsFgWC tsyc5W u9ENfl uWvJo9 v-mM16 wyDJCn xJT4NL yB2I6F z7FyGm zhySOU zoWNO8
- runs:
    - exitCode: 1
      stderr: |
        Warnung: verwirft Änderungen
  jobs:
    a3ca33d2ef: xtwCEE
- runs:
    - exitCode: 1
      stderr: |
        file:///home/dev/my%20project/.claude/hooks/g.mjs:1
        const fs = require('fs');
                   ^

        ReferenceError: require is not defined in ES module scope, you can use import instead
            at file:///home/dev/my%20project/.claude/hooks/g.mjs:1:12
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

        Node.js v20.20.2
  jobs:
    45179b7086: 4zfgY5
- runs:
    - exitCode: 1
      stderr: |
        file:///home/dev/project/.claude/hooks/g.mjs:1
        const fs = require('fs');
                   ^

        ReferenceError: require is not defined in ES module scope, you can use import instead
            at file:///home/dev/project/.claude/hooks/g.mjs:1:12
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

        Node.js v20.20.2
  jobs:
    45179b7086: -FWNe0 -_81vs -xsGgs 1BlX2d 1GXTCX 1LwtT8 2_9Uz- 2aa-HE 37O5b6 3ugx-G 4L__aA 4kyvyq 4l86Xj 5FQUFQ 5RKctV
      5ZUU4l 8GxPqs 8sBI6d 90VBqA 9ZOWYQ A7SWkQ AdHgh1 B6XZIT CJ6dlh DBb_ry DXJuOy EE_iQn FiYiwT Fs3VEU G62TtI GqXRnG
      Hgo5El J5s7xe K4qqCy KKssv_ KNOsMG LDuSjb LFOcbS Lj1XkW MS5e7B MnGbkU NK5FFo NLC1eM OJy9qD OtGbgS Pu5COI SoSLml
      TEcOKp TO8KtL US0vtl VErICg XFm319 XL73y5 XZfG4V XrLs9r Xs8smO Z4tN0d ZVGfMH _uz2X6 al1VKn c6l4xu cXnukG d9ajax
      dUJNBU e07bLD eZ_C-l eya3hq gh6e47 gpLpHQ helqBQ iYOTHU kQuLFO lEEzfM msMLJc pRt9FO ph1472 qPaPud qwoGw1 rGncqU
      rLe86w rrEsRF rsd4FU snyw53 t-_29L tCdn5c tXD2PK tXMPHR vTYITq wG1dyG wIfT6k zOOon9
- runs:
    - exitCode: 1
      stderr: |
        node:internal/modules/cjs/loader:1210
          throw err;
          ^

        Error: Cannot find module './rules.cjs'
        Require stack:
        - /home/dev/my project/.claude/hooks/g.cjs
            at Module._resolveFilename (node:internal/modules/cjs/loader:1207:15)
            at Module._load (node:internal/modules/cjs/loader:1038:27)
            at Module.require (node:internal/modules/cjs/loader:1289:19)
            at require (node:internal/modules/helpers:182:18)
            at Object.<anonymous> (/home/dev/my project/.claude/hooks/g.cjs:1:15)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12) {
          code: 'MODULE_NOT_FOUND',
          requireStack: [ '/home/dev/my project/.claude/hooks/g.cjs' ]
        }

        Node.js v20.20.2
  jobs:
    1afffef9fa: 6WM9Jo
- runs:
    - exitCode: 1
      stderr: |
        node:internal/modules/cjs/loader:1210
          throw err;
          ^

        Error: Cannot find module './rules.cjs'
        Require stack:
        - /home/dev/project/.claude/hooks/g.cjs
            at Module._resolveFilename (node:internal/modules/cjs/loader:1207:15)
            at Module._load (node:internal/modules/cjs/loader:1038:27)
            at Module.require (node:internal/modules/cjs/loader:1289:19)
            at require (node:internal/modules/helpers:182:18)
            at Object.<anonymous> (/home/dev/project/.claude/hooks/g.cjs:1:15)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12) {
          code: 'MODULE_NOT_FOUND',
          requireStack: [ '/home/dev/project/.claude/hooks/g.cjs' ]
        }

        Node.js v20.20.2
  jobs:
    1afffef9fa: 00MpYf 0J9fMO 0KaTfR 0NLwJg 0O2rpP 15do0M 2GwRFR 2aJGWc 2ajIXx 2jSD6b 2oZCmt 2qje2V 3TQkA_ 6PAK3Z 6QG3nu
      6Tq0U2 6eOc7h 6qXZ6X 7tsJki 93LFVS 946Gi- 9GJQ_d AKUlIi Bh8InJ Bt_1EN D2uIiV DQmIOg DfmKSj DxrLdw ELQTr2 Ezbudg
      F3Sv_d FdaWfu G9NtN3 GKZ4Ib H1cDtV HaYXdI IzeGsg J4qJXm JwKuYv LH1eSi LVc3dJ M9X3ic MqfR6y NOPmMN NhDPkN RIV9Yy
      S42e0F SyX5HJ UM1VhV UMN8Zo VbYYfL XK_EyE Xs2vSQ Yj0doT ZLgAPA ZmuLPm a8jJsN c6qIGZ cdAaKN eKl_3h fX9Baj fyEmfT
      gY0Msp ga_UX0 hKPCnp hNW2cI j1p-O- jRXuYO kss7BR kwh3qU lKj0k3 mkR4IA o4p3sV qVWykJ rG0Ac2 rdfZZH rxs1q3 t8Yvl1
      tO9ClI tRL1yj twVGHH uUDY9f w-q-Cp w0Nrgf wBxLgW wnyejS x3MGPn xDOQ74 xFo_5z zebeJ_
- runs:
    - exitCode: 1
      stderr: |
        ⚠️ This command would delete files. Use trash instead.
  jobs:
    308b2d4c5b: -noFen 1h49Mc 3CXqoT 5D22nr 7WfWHt 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c
      WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: $CLAUDE_PROJECT_DIR/.claude/hooks/g.sh: not found
  jobs:
    a8d77f2733: -cErSC 0qt6We 0s5P1G 1-q1_l 1Qj7og 1ZrXmy 29h4mn 2Jzaje 2mJbiE 2vFuYR 339iCr 4mrj27 6f3gYc 7Nkhlf 853TJ5
      9xsgX3 AVGPBJ AzaOpf BAlvbY CtPqsy D38lGR F0IXPb G1FXQ2 GMrucg IQ3Kwo J0rIYn JbgoMp K9mxOo Kc20IQ L3Myz6 LNymYQ
      LoAaeV Lr3qGI M2_Tw3 MaWm79 MpZDYG Nd2g-V O1JAVj Ok4aZW QGay3Q QpepFX RnjMTv Rw3H8C SMwy3p ShRtNZ SrtGd1 T3QKrb
      T3bC1D Te6PBR UQYNaQ UVLHoo UgzPbG WBzB55 Xn1YaS XswJM- YCwO68 Yryp95 Z-w6p2 _FvP17 aPKHD7 b90kKX bOJ7SU bngBh8
      db6-n6 deLugR fBhCUE fNVyyj iAPJK0 ixOliq jx0scV mhwQV6 mrlzLl nKHatH nX8dPw ngjpxS njXeYG oD5ryD pOVEVo pflHbv
      sKI0Qg sWUETr tL5nnH tcPW-N tryzom u-BDqv uUfbsx uxTKBM wJitkq wK1hjT wQb-hH wh2pcJ yF9Tqd
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: /Users/me/shop/.claude/hooks/g.sh: not found
  jobs:
    cff3bdfa27: -_atBT -jgHU5 0BEI2o 0UqaSS 1ZFEzK 1ZN9hz 1cYc4W 3Oc5WQ 3Zus6F 40fCSk 4IaOE- 5R4HHz 5g08E7 5ibHyZ 9f5mpx
      B5VoBJ Bmbqkj C0uQDf DoGxKC Dz9kh6 Dze3pV FTqnCg Fl9thj FqudT3 FtPLK2 Ft_gug Gv0Xd3 IPBsLu IZODmP IvQ94K JFmk8D
      Ja_qPc JtyXaT LGeU0u MbbDCM NjJTLO OEb3OM PKdKXA RakRqo RoLHdZ SttSqT UXCU5g Ubr_TN W2jzCt XPO9YR Z_6EL_ ZuUkdy
      aLpxPS aTx2XO bn7WY3 cD6g9A ckm7Vi dCbpOi dIme7q dXnnyh dhxVyj fZcRFh fbXpN3 fjEKDH gKFQbP gstii7 hAPfWp hCEN4J
      hNZFEa hsNqUQ iIgLCA jBbJl0 jizwJA lCwIVQ nHbtwE nXupeX nh2SMX oP_-yX obbuMG qJd6oL qL4i3G qj562o r9FLSb s13xz7
      tE0mmC uAC7FU v-vx2b v92aWx vIolFg vQjHeN vwHsii wmwFG- ws74-5 x7XCUl yPQelG zVi1vN zoRITe
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: /home/dev/my project/.claude/hooks/g.py: not found
  jobs:
    642b5b72b7: UTqVD8
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: /home/dev/project/.claude/hooks/g.py: not found
  jobs:
    642b5b72b7: -Kh5IE -PNFlk 0Xnm8A 0huUpI 0rZ-0W 1DEhoe 1SczQJ 1hnSM_ 2MaSdB 2RKc8r 2iikkF 3FACSD 3v6sFr 4gIH_- 5-3rTo
      5_YRqu 6VF6Xs 6_h-Az 72nuBz 7WrbYY 8E4htQ 9sLqxC BJszDw CWJqTZ CeySQu CnkchK CuTQHm DmCXvl Ef8SSY Ge-8J9 Gs2du-
      HBmmdq HQt2DL HjAJNj ICzkk3 IG-eRD KwL9Vf KxMyeh LSbt7K MmCQ3G N1UJTb N30on2 NEmdAy NJNrWH OkYmj2 R6GDml SKVnbV
      T2J-Ba TghGDX TtVOL0 UP5nEV UnV5N2 V1Mgim VAj7aw W2roeB WCttBY WlJzeI Z_Sg9d ZfIut- _OFVh2 aFGyl_ cq_Tt2 cxpi1N
      dAtnEB dH4loD deToVl fSeWtv gxU5CU i5MQ7n irO1Ox jIx23e kDpE8r kWDCdh lWYPWw nesBK6 oIgEJW oKmvSc om6euL sJtOVt
      t_qkwc ujVN_a vQbuYD w-t3gw wxZzr0 wybUKb xH4lCR xT08KD x_UmRI zBE1Nl zF7Gvy zgH_Vl
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: ktlint: not found
  jobs:
    ea6592dae0: 4hHz0E 7lPHMz HdVyWY U6S1Mz VnMZqM Yx6RZE l15LjG
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: node: not found
  jobs:
    99df40a876: ruUiF-
    b1af91478c: ruUiF-
    cb1df58ee9: NxyNW7
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: osascript: not found
  jobs:
    35323b879e: 6fGHVJ CqK1Hi P_l__D VTNPby aSf2CH mMvb29 y_YZyO
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: python3: not found
  jobs:
    98e10fe413: H7Ywgk
    a1cd1f4e23: JSw2su
    b50d672578: gsGlhF
    fff5b56b3d: SLDLOb h4TGUq
- runs:
    - exitCode: 127
      stderr: |
        /usr/bin/env: ‘node’: No such file or directory
  jobs:
    0e20217b19: YCplcV
    233b08d06e: YCplcV
    a31e67184e: YCplcV
    b019dc5c7c: YCplcV
    c4f1a84325: YCplcV
- runs:
    - exitCode: 127
      stderr: |
        /usr/bin/env: ‘python3’: No such file or directory
  jobs:
    526a792ac4: 3H72Tu
    6044cff153: 3H72Tu
    672464795b: 3H72Tu
    a0a81c6cf4: 3H72Tu
    d741fd05a7: 3H72Tu
    f85482c24d: 3H72Tu
- runs:
    - exitCode: 127
      stderr: |
        bash: $CLAUDE_PROJECT_DIR/.claude/hooks/g.sh: No such file or directory
  jobs:
    31521ecbb4: 08ETub 1X_-K4 2D7BPV 2MO3LO 3Ef3Nb 3cZfNb 4PH7gv 5CGkqy 5PTvlZ 5cvHF8 6C0T5V 7bht7t 7diAtc 81DepK 8cMoZq
      9UXQA5 9XsvGJ 9pe2g_ 9tAQsd AfkiB6 CNWfhv D3sHNy EXOu2S Es_WCa FY0mTf FrFp-6 G4o6TF HKIaQ7 HLVCQ6 IUEHlh JZnHWz
      JyINlH LDucwa NRAB7R Ov_qQA RRc7ep Rb_B5f SIivRl S_jCzm Sg7n-z TE3CCW TjL8it UODt_x Uwxqz1 VB9NJF VX_69I Vyon67
      XPzGwr XWudGw Ys56QW ZOI7gm ZUwykU a-XluY bdMbQP bfdU9- brWvHM dmIT_t dpEUEU dyoxlh eRANok fyGFhf h-82hf h7EXQa
      hR1Me- iipDwP isL9aG jh0tDo jyBYr2 k7UGlv kO8YR2 kzKlMx l1qY8O lJXQsm mXhHQd mdbdXI moD6Vl qTaobu qZxipr r4hZU2
      r9yF9C siCQaf tBiVql tQN08s tZd7vG tq7rD0 u1cNGZ w1n1GK wYY9Je wxotyO y4ksYJ yB5uq6 ywILGk
- runs:
    - exitCode: 1
  jobs:
    00b841c992: 1bPPMb 6aSkL5 7C_iM2 DXU_Zz Dr1n00 EglPF0 FldRn0 J5qncS JRd-JY SoodX4 U7wdbX UPZrtQ _46LCC b4qlWR d8bZ9w
      dcN5g9 hE8RNo i0zSa7 i1AfEw l1CI9m m_Ie_t rdh9Zz u15toc w6_WsE wC8Rq9 ylw3-7
    9722c9e1d2: 6eph3T Eo3dNZ luvGQE vdkpyR zvXvEw
    bd91f6473b: 2ZLwzp 4U0gCn 4wVqPv 4zRfCy 50KqqN 5ByV79 6vniud 740Dnr 8b6jcG 8uSw86 D8V-Af E1bL3m EFJYJw GVopvT GZMw6O
      I00Ssm I27FOV I_avmP IdW-30 ImPXch IxeERA Jn7OJT KMAuyv KVc8mq LX1Dyu MfT_m- NnQ3_I PtlXja QYliZX QktY-g R-vp7a
      SeEjhV SnaR6w UUEwvf V9cMh3 VVWmro W5cwcB XSVFCj Y27AYv _-_haO _UQ9tH fA49U2 fSFPF- g1xjVB gcaFX1 gd6r5w hBrvrG
      igHPM2 kexrs1 mJVfBq modECp pyR9zQ q1uPwg qfdP0q qsmEn9 rC1WiG rQn0PO sCjQVw sZtYqX ulkhWW vffxXr vmZCnw xQboCz
      y3BqNP yLyRNf zd1UbS
- runs:
    - exitCode: 2
      stderr: |
        /bin/sh: 1: Syntax error: redirection unexpected
  jobs:
    db43109f34: 09rpxN 1QZdm8 2dqAIO 3bjmsc 5qaDe3 6ikS90 6kRNKo 6kzD2l 85LQsH 9BNh71 9VMx-V 9julj9 AsmojW BzqTsj CAv1mE
      CEPvC6 CRrVrV DSsqTN DkVyKw EgIomM FXHORY G0s1Mi HD-bmc HWohM0 IlogX7 KISxqM KLmEz- N8-TzH NMxY3P Oh8GzO QahFYX
      RUb-Gg Rg0gIX RkmhAC RqAdby SNtM0e TlwdFd Tv0KTn UULHBQ V1sSQe VcIQcm Vc_9F8 W1zfem Wla0Z9 YFWLKt ZI-eMg ZeZ8pH
      _L8VlV _S3dym aJkMHp a_7Apl b0yY-O bunug_ cKuZCd crnHUv cxvVqK dQAWeJ g1_PCM gHMnZk hA7yJ- hRtDq0 hcPj5l hdv46J
      hfamhm i2xeN8 iawuaf kaOQe1 kuCLvr l0yTaJ nUyL99 o-wlhX pY8O7V psi5g5 qGNou4 q_jJ7q rA1ZQc rHAtSk snHB2G syB2o5
      t8SaIC tUztkH uRRff8 um62sS v_S8XC vpYhXr wOYYvB x6b7jA yDaMtS yUHEWZ ypN4yf ywskiG z1ckUs
- runs:
    - exitCode: 2
      stderr: |
        Blocked: a key
  jobs:
    286431d9d6: EePjgH Rjo2PS fJ3lXg tJnsU7
    3c83642ea0: 6FVRgr
- runs:
    - exitCode: 2
      stderr: |
        Blocked: dangerous
  jobs:
    "7322107575": -302ZE 0rnawe 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9WSI7y AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0
      EMilak EfVg7j GJHAJM HuEse1 IkFuF6 K5_R-t KAUUE5 MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT Qj0aKY RK1Kzw S7BcdQ T0ljiy
      TPg8GJ UVFlmA Vv0Mxc XJLboo Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ cIWFwC ddACvK eCfGEw em8PLf ey8cxX fiPH00 gBjFIa
      hVlnUc ipBCqY j6uone jTKzLX kAmWCy lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 skk0gT u6FV5T vd0d88 wM3aLM
      wbDt5e xkGpQM zOEMDg zS_Vki
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
  jobs:
    9f3e1afc27: su_DbX
    afd953f736: 4lF-QP 5jv8Uz 9Sqo2I HrOiP3 TVgN9h VoiBbT bw29Ue jDV8hv uQkSCm umbgoh
    b58ef35320: Vmi2oy
    d4a3c00355: 0uzu3s 2Vr25Y 75AJsM 81SM0V 9mPbeu Ao5lZV BZGfgy Decjxr E5kas_ EYkDKA Ehna48 FbG4pJ FhUoWZ H9HVg6 MccQUl
      NBCgTv NMo-Dr QB3Nqf R_RrMf SEg5nn ToyenC XScIx2 Y-BPH7 eubKPf h2t-8A hbjSSS rpTNn6 v5fm-V x5JRRw zXf6YP zkdX6S
- runs:
    - exitCode: 2
      stderr: |
        Blocked: remove the key
  jobs:
    96158c5c9e: N80zXU ZbuQ27 dq8usM
- runs:
    - exitCode: 2
      stderr: |
        Blocked: run the tests first
  jobs:
    e50e503cc3: 4Hwsn9 6IumgS HLtnBA I_OyNi JmgGVI X_k53N gjgVZe nxiAjw wXaJcx
- runs:
    - exitCode: 2
      stderr: |
        Blocked: secrets
  jobs:
    1ef601b2af: 7SIk0s LctUIc bR7aZe
    9abd4e5919: 5RMcEV 8pGpm9 C6gMYd E5nJ1t FR-EHt Ke1r_k LID-6j N_7AOx OsNfKg YKK95N bKelxd mop_zT nSQLNT sLIEVk vsBX-M
- runs:
    - exitCode: 2
      stderr: |
        Blocked
  jobs:
    00e4724ed0: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    141bb000d9: IFaTN4
    233b08d06e: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    38de6430cb: -noFen 033LiD 1h49Mc 3CXqoT 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM OLpxm1
      OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    4880c20c9a: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    4d7e2f39cf: -ax9Q_ 14A0Bg 2wRpiU 4lF-QP 5jv8Uz 6quvaQ 9Sqo2I FmNlA8 HrOiP3 K-ba-L NZVkMW QXtqZC TVgN9h VoiBbT W0y9_d
      WKHJbH bw29Ue f-K_sx f1jc4L gKT6kb j6Ud-n jDV8hv kyy-Q4 sW5qGC sg6sHJ uQkSCm umbgoh x36Aq3 yUwOBU zuDUB6
    526a792ac4: -noFen 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM OLpxm1
      OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    5c22ccfba7: IQmlh6 kGytI5
    6044cff153: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    672464795b: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    72e3344c46: 8cmRUV
    75f9d2944f: -noFen 033LiD 1h49Mc 3CXqoT 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM OLpxm1
      OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    8470929b8c: -ax9Q_ 14A0Bg 2wRpiU 4lF-QP 5jv8Uz 6quvaQ 9Sqo2I FmNlA8 HrOiP3 K-ba-L NZVkMW QXtqZC TVgN9h VoiBbT W0y9_d
      WKHJbH bw29Ue f-K_sx f1jc4L gKT6kb j6Ud-n jDV8hv kyy-Q4 sW5qGC sg6sHJ uQkSCm x36Aq3 yUwOBU zWGVjG zuDUB6
    93f640f01c: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    98e10fe413: -XoP0x 0Y0Azl 4fP9Jt 9phLnl B5X19o Enz4rJ GJ1Opm HXQKNi Ilu1PN IyXhc4 KY_NIf M7a0Lk UL-J1s VCWgPI WhjHSE
      WwNwZs ZAHZLX _yBskh b_guQr bh5OvQ c30_Mk hQNC13 lLh0WP m2NVdV nkXs-P on_0VQ rPuc8a sjSRvY tsyc5W uWvJo9 xJT4NL
    99df40a876: -Eufkb 5L007A AVb2JH BbFuWi C8X5jP CwxuEh D2bLvw E-o9MU FXeW-U FdsQfd Gn8KdM IaCRgN Ix2n1X MqgmOM QBUuCi
      QkNeLg RnMAKE U8SRIz UGqCnX V_Qg-j ZHza5H _EkirC bFy36Z bnKjBV dhWv_j i74sMH puoH6j qzjomb rQUipk rxhmSm zfVXpw
    9d078f68d2: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    a03f4ca4fa: j_SX-u
    a0a81c6cf4: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    a1cd1f4e23: 4_n7Fm A16R9I EYeGXi GOzM5Q HKpKaG IQMVsT IVA0X6 JHN8fQ JtEeMw K6fSwp Kb_xdF LQMSbu R1XMIk VREL10 Vf5l_p
      bdRvi8 gKwUeO jCi3lL liDjvc mCzofG mQFqsx p7FbG3 rZOoxM t4J9tu vLtooY x-3c9Y xfKI_u zEI8iV
    a31e67184e: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    a5f093b0cf: -P7-e8 -noFen 0IULkS 1_uisg 1dcq93 1h49Mc 1yErDn 3CXqoT 5D22nr 5_lsjg 7WfWHt 8prUYk 9fMdtC 9i31aF 9kroME
      AR1KVg Drpfsb EVaOat Fa7xA6 GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s LE_rf7 La97-V NP2iAW
      NkfwBV OLpxm1 OSRlVK OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV RP0qyK SHN6th SzEhCH T9VS4Y Ur1Sm0 VUn6Jy W9mc8c
      WixU2H XBAcli XH97Fk XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7
      i95SB4 j9X9qv jV18lA k_ByeX lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 nWFV3A naw484 o5FCIV oUPlk1 ppTc_z q6Xvwz
      r5aDHg rMhmge rXyXFa rdoAhm sdb5u- spsik_ t6vJHZ uBwEVj vjWFnT vtsHAl w1edD9 wx4zWy xDpMKT xtwCEE yH0O9T yl1EcI
    a895de86b7: abeDR-
    aacef01e52: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK PFl5RV RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT
      xDpMKT
    acfcc7a6a0: -ax9Q_ 14A0Bg 2wRpiU 4lF-QP 5jv8Uz 6quvaQ 9Sqo2I FmNlA8 HrOiP3 K-ba-L NZVkMW QXtqZC TVgN9h VoiBbT W0y9_d
      WKHJbH bw29Ue f-K_sx f1jc4L gKT6kb j6Ud-n jDV8hv kyy-Q4 sg6sHJ uQkSCm umbgoh x36Aq3 yUwOBU zWGVjG zuDUB6
    ae0a8193a2: bszurg
    b1af91478c: -Eufkb 5L007A AVb2JH BbFuWi C8X5jP CwxuEh D2bLvw E-o9MU FXeW-U FdsQfd Gn8KdM IaCRgN Ix2n1X MqgmOM QBUuCi
      QkNeLg RnMAKE U8SRIz UGqCnX V_Qg-j ZHza5H _EkirC bFy36Z bnKjBV dhWv_j i74sMH qzjomb rQUipk rxhmSm zfVXpw
    b406e785f9: -ax9Q_ 14A0Bg 2wRpiU 4lF-QP 5jv8Uz 6quvaQ 9Sqo2I FmNlA8 HrOiP3 K-ba-L NZVkMW QXtqZC TVgN9h VoiBbT W0y9_d
      WKHJbH bw29Ue f-K_sx f1jc4L gKT6kb j6Ud-n jDV8hv kyy-Q4 sW5qGC sg6sHJ uQkSCm umbgoh x36Aq3 yUwOBU zWGVjG zuDUB6
    b50d672578: 1c84it 2oDTri 8cR0bj 9CXLWi BMG9pI GpJgmB N4fM2J P3Z28n PQCmRA QfJ9-0 RaKQEY UbnVyP XA2GTw aXaHw4 bch7jJ
      bxoEe2 crNmua fH6vCK jcT2K6 naJfY1 nrwhwc oqI2OY pEAWr9 p_Y1pb rjT-2W s1Leik tiVQUx wEtdj2 wHW1jM xCkP1t
    bd91f6473b: -ANkb_ 4yONHa 5wC2Vt 751hDt 9o8dK6 Eru18D FpKaZB LoTUEk SR2G3e UGuYd- VMCXRL WXOFnb X1H_QI _LW3Hc _Lubdu
      bNW0AX couNay e9B691 enOWdz eojkWZ g0UTQ7 h3SJJS iggrZn jaj_JA kjZ0Yx mV22Mm ppAdm2 r98JUM sJ80o8 xm4zKg zJDlYW
    bdb651fe07: 3aKOFc
    be6e26b611: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    c4f1a84325: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    cb1df58ee9: 0KaTfR 0O2rpP 2qje2V 7QVDHY AKUlIi DfmKSj F3Sv_d GKZ4Ib Hn0oVi LH1eSi S42e0F VbYYfL XK_EyE ZmuLPm a8jJsN
      cdAaKN eKl_3h fX9Baj gY0Msp ga_UX0 hxXO4t j1p-O- lKj0k3 pIeubR rdfZZH s7HgO5 t8Yvl1 tRL1yj w-q-Cp wnyejS
    cf64ae19ca: YBKjOA
    d9662a5232: 5NeMfB sq0-ED
    e8e55e0a01: Vz3Kil w9304k
    f0908c73a6: 02t19Y 1UeAXo 45PpRg 45mJbA 7bEEj9 Bmo7bQ DInqWv HZIT5U IWofnv NjFdJg QEW8it jM5O5A ncLirX xGIhWM
    f8a0e5fcc9: -ax9Q_ 14A0Bg 1IOCPB 2wRpiU 4lF-QP 5jv8Uz 6quvaQ 9Sqo2I FmNlA8 HrOiP3 K-ba-L NZVkMW QXtqZC TVgN9h VoiBbT
      W0y9_d WKHJbH bw29Ue f-K_sx f1jc4L gKT6kb j6Ud-n jDV8hv kyy-Q4 sW5qGC sg6sHJ uQkSCm umbgoh x36Aq3 yUwOBU zWGVjG
      zuDUB6
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl) at /home/dev/my project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/my project/.claude/hooks/g line 2.
  jobs:
    71345966a7: h7-ey7
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
  jobs:
    71345966a7: -P7-e8 -noFen 0IULkS 1_uisg 1dcq93 1h49Mc 1yErDn 3CXqoT 5D22nr 5_lsjg 7WfWHt 8prUYk 9fMdtC 9i31aF 9kroME
      Drpfsb EVaOat Fa7xA6 GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s LE_rf7 La97-V NP2iAW OLpxm1
      OSRlVK OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV RP0qyK SHN6th SzEhCH T9VS4Y Ur1Sm0 VUn6Jy W9mc8c WixU2H XBAcli
      XH97Fk XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs agLKby bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm i95SB4 jV18lA
      k_ByeX lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 nWFV3A naw484 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rMhmge rXyXFa
      rdoAhm sdb5u- spsik_ t6vJHZ uBwEVj vjWFnT vtsHAl w1edD9 wx4zWy xDpMKT xtwCEE yH0O9T yl1EcI
- runs:
    - exitCode: 2
      stderr: |
        Comando bloqueado
  jobs:
    238efd410f: CbuB_r Xv09KK wkrqqq
    60a96910e2: 0WyNvl 0zhvjS 50OcAF 63y076 cHv90j dj5N7w sk5swr
- runs:
    - exitCode: 2
      stderr: |
        Comando peligroso
  jobs:
    f85482c24d: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
- runs:
    - exitCode: 2
      stderr: |
        Commit your work
  jobs:
    00d49dc70d: 7D5ItQ BrdQYp HzNeC4 IQDJra Kz1tiY VKemwi YGu1Je
- runs:
    - exitCode: 2
      stderr: |
        Commit your work
        Commit your work
        Commit your work
        Commit your work
        Commit your work
        Commit your work
        Commit your work
  jobs:
    00d49dc70d: 36z3Ce
- runs:
    - exitCode: 2
      stderr: |
        Dangerous command
  jobs:
    0e20217b19: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
- runs:
    - exitCode: 2
      stderr: |
        Gesperrt: rekursives Löschen
  jobs:
    a3ca33d2ef: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
- runs:
    - exitCode: 2
      stderr: |
        Nein
  jobs:
    1a53b44181: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    245b894dbc: 1_QkXG 1n_pjD 24RrGQ 4rklAC 6eiEs3 6mqWaI 9YKc9G 9bRoqg 9xvjhM AXE61o Dw53m7 MN_hTV PDybac RBe87z TVArA0
      UcwQQb YxPiux ZVBZIc ZYD2gA b0uAey dBGrcp iwTAMY jpHTSK lvjvsm nmLfik oLnC6H s-IapE t2wMDn tBxw8T xeYbCV zhQ_b1
    78f962ccd2: 0DZ7dj 1KYuAp 1K_Kgw 2jK2_c 4P-HBz 7iqXhi 9ImCWo CNJWKT Ce-J7s GRHgJH HYDO2R Hw6DHB LcGpgk LfYVmJ OU3n9Q
      PQoeQr SVffOm Y68cGS YttcZr cd3zth hKCkiS iILJgB pIdkY_ pbrwbx r-GjDN rHbFjE rRvED8 tcXiOv tlv6CN trnxEB wZgs0n
    9fdc8ba31b: Fa7xA6
    ccd3991e26: Fa7xA6
- runs:
    - exitCode: 2
      stderr: |
        Nicht hier
  jobs:
    25d9fdf373: su_DbX
    88b35d9e49: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
- runs:
    - exitCode: 2
      stderr: |
        No drops
  jobs:
    ccd82a64b1: 5YNQpJ Qtfr_e ThV6S2 s-27fX
- runs:
    - exitCode: 2
      stderr: |
        No pushing
  jobs:
    038478c539: -E3DVe 0Alwmd F0gXxs PlRfqV PtFVcT ZPj0_c l7PFct naHukl p3p2k9 qXC-E9 rSwIXP rVRdoM v1ra91
- runs:
    - exitCode: 2
      stderr: |
        No web
  jobs:
    65b124a321: 5zY-qU CfSKrU GgLRWc OEVyfi eMP10f kCBnmW vdvN_t
- runs:
    - exitCode: 2
      stderr: |
        Non
  jobs:
    3a205a62f0: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
- runs:
    - exitCode: 2
      stderr: |
        Reminder: update .env.example too
  jobs:
    085ba7473e: 9TREp7 GjjYds oruGPy sQrlvV
- runs:
    - exitCode: 2
      stderr: |
        Run the tests first
  jobs:
    aa0db932a2: 4Hwsn9 6IumgS HLtnBA Hg51I0 I_OyNi O6q0Nl X_k53N Z5ZMUx gjgVZe wXaJcx
- runs:
    - exitCode: 2
      stderr: |
        Run the tests
  jobs:
    65fb6cd755: HLtnBA M9YbrJ RkpSX_ X_k53N gjgVZe ivPgG_ qhjQAC qleOo3 xWktRz
    7d4d824a11: 0rBY_k HLtnBA M9YbrJ RkpSX_ X_k53N gjgVZe ivPgG_ qhjQAC
- runs:
    - exitCode: 2
      stderr: |
        Run the tests
        Run the tests
        Run the tests
        Run the tests
        Run the tests
        Run the tests
        Run the tests
  jobs:
    7d4d824a11: 26I19i
- runs:
    - exitCode: 2
      stderr: |
        Too dangerous to run
  jobs:
    98dab1dfe6: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    d741fd05a7: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
- runs:
    - exitCode: 2
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/my project/check.py", line 1, in <module>
            assert 1 == 2
                   ^^^^^^
        AssertionError
  jobs:
    f26d07b941: 6IumgS
- runs:
    - exitCode: 2
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/check.py", line 1, in <module>
            assert 1 == 2
                   ^^^^^^
        AssertionError
  jobs:
    f26d07b941: 4Hwsn9 HLtnBA I_OyNi JmgGVI X_k53N gjgVZe nxiAjw wXaJcx
- runs:
    - exitCode: 2
      stderr: |
        Use the bin
  jobs:
    2d99a61b70: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/src/.claude/hooks/g.py': [Errno 2] No such file or directory
  jobs:
    b50d672578: _ipO_m kAPg7F
- runs:
    - exitCode: 2
      stderr: |
        ⚠️ This command would delete files. Use trash instead.
  jobs:
    1877f8b269: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
- runs:
    - exitCode: 2
      stdout: |
        Blocked: recursive delete
  jobs:
    0afe11af8f: wjhBv0
- runs:
    - exitCode: 255
      stderr: |
        Refused: recursive delete
  jobs:
    3d49306e87: 0hHqGi 7ZZfyL CVoHUC D-WdEq G5lxmr G9qDz3 I7LlN2 JLFJbC LxlG_a PaWA-K QZAFuU TEnnE4 TgQalv VNvseh ZQRdKK
      a4Pt2k aSQoxz dlXGiZ hHu-HB hI7TE2 iNfQJo jRxGki lJFw5l lK7OMd rxsC9f v5xWje
- runs:
    - exitCode: 2
  jobs:
    218a621492: Yn7Mqt
    a4f5d2d201: upYduW
    aab6710672: -y4DW_ 0cRde8 1KTOkJ 21SeN9 3hxRg1 7P8M7v 8ITTMs 8T0GlH 8kAoDX B5_8Wv F_y8Lc G_X3Ri KP0t4P MIRYNj R-I-PH
      Sw1xEJ Tz0xzT Vnh0FK WWwHMp ZjC8qr gFbCzY gSXyyF iOFD-A k9iet7 kkLjfY kxdtKD nG9Ahv nwEqQv qiRhny uJDktF vqdvNL
    c4f1a84325: GGDgqD dM-j9I
    f65c55bf80: 36z3Ce
    fff5b56b3d: 5LPZQ1 5tecs- 7UVX6e 7yoyTf AQNdtC QszDN5 QtmdcP gneH5a ihQoSB j-1D2j jZCD5N lNQMa8 rn92R1 t4LWtH vD4vrB yK-TRj
- runs:
    - exitCode: 3
      stderr: |
        no
  jobs:
    424bfdf4b1: CX_lRN PJ1-gU c5uX4H
