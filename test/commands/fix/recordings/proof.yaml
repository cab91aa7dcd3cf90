# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - ending: cut-off
  jobs:
    697dc1558e: SWJmr_
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    88cf8c5d47: SlgUXv
    e85fe190eb: MLHEA0
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    88cf8c5d47: no6zJA
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    88cf8c5d47: Zesg-u
    e85fe190eb: NJ4vx7
- runs:
    - exitCode: 0
      stderr: |
        Blocked
  jobs:
    3104e5463c: 2UK4Fz
- runs:
    - exitCode: 0
      stderr: |
        Warning: a template
  jobs:
    3104e5463c: XnZuLY
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"approve"}
  jobs:
    2e06adb5ec: CyR97a F2kNc9 KCGtTm Z5y-jo vgSVZb yoTaxj
    3f229925ee: -7mPXz 1d9PzE 76l64t CyR97a F2kNc9 FuNTmW KCGtTm KVRZsJ NYoq8P OM7-jz QX_z5z Uq507x VnVdCE Z5y-jo q-zrth
      vcc0jH vgSVZb y3wUb4 yoTaxj
- runs:
    - exitCode: 0
  jobs:
    3104e5463c: 2lUvQ7 5hMdAX 9iB4N_ JkmfNu P0e4Ix TqpW1H UKhcI2 XO_-zY fUk70r futPCR gQh37t hJz0y8 hvm2Gg nDZFnk nYXTUC
      qe0sNh r7L6OZ rZNdto s9RZ-- uKegjL vxPbvB
    46a112fff8: 1rgafG 2agOVw 2oc0D7 2uX9tC 8lYaBh BmE_Gm Cirp4X Kh-a8g QbdqQm REI5Uk UZTmxR VccIjA eLzGyB uBArtH yG4Sbc yVPzL5
    60498e8bf4: 1rgafG 2agOVw 2oc0D7 2uX9tC 8lYaBh BmE_Gm Cirp4X Kh-a8g QbdqQm REI5Uk UZTmxR VccIjA eLzGyB uBArtH yG4Sbc yVPzL5
    697dc1558e: AEi6XC BBE0QF rzKavm zY3jjI
    88cf8c5d47: 1QW7PW 1kTL9q 2bnigo 7MjC61 9Ykrlu JW1kJu M12lz1 OisMEM Pt8vHJ Ue7fVQ W5O7sA YEh9oe d4IJsC e1-dOS femuU9
      gsFh1j jpNqnh uG-DBA vmgEkt vuQsM1 w0KoOS wl2LqU
    8c05fa6c5d: 0l0md2 4Remz4 AEi6XC ARkw3N BBE0QF Mrxo2V g6Sn9e qUMetF zY3jjI
    e09736dfef: 1rgafG 2agOVw 2oc0D7 2uX9tC 8lYaBh BmE_Gm Cirp4X Kh-a8g QbdqQm REI5Uk UZTmxR VccIjA eLzGyB uBArtH yG4Sbc yVPzL5
    e85fe190eb: 2jGa3m 7Gde92 9jvINJ BEUmwN DKVoMY HL0gva NwVPGb PPFmHJ SmUxky YzHK54 Z3j2j9 a-TMt5 a0H--0 bgYCi2 eSx8tr
      fuMuvU hX48bV isE9tP m7GO0O mntnLj rcHJ2J
- runs:
    - exitCode: 1
      stderr: |
        Blocked
  jobs:
    3104e5463c: Ng_onx ZkBd6V
    46a112fff8: BhT5WM Up6VC9 YjWChB
    60498e8bf4: BhT5WM Up6VC9 YjWChB
    e09736dfef: BhT5WM Up6VC9 YjWChB
- runs:
    - exitCode: 1
      stderr: |
        Warning: a template
  jobs:
    3104e5463c: vncrqL
- runs:
    - exitCode: 1
  jobs:
    46a112fff8: 4fHDJP 66BwiB 9B3epn D6l1Yb U_2Glv gv2Yws u5vqB9
    60498e8bf4: 4fHDJP 66BwiB 9B3epn D6l1Yb U_2Glv gv2Yws u5vqB9
    e09736dfef: 4fHDJP 66BwiB 9B3epn D6l1Yb U_2Glv gv2Yws u5vqB9
- runs:
    - exitCode: 2
      ms: 1010
      stderr: |
        Blocked
  jobs:
    8c05fa6c5d: 2cY75w 7zXxMk 9p3K6S SWJmr_ TSW1hI XbWsZ1 j1SFuz pmeD7x snhHbE wpEcy9
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    693fd89225: mt3QJh
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    693fd89225: u6PDMk
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      left: '[{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    693fd89225: bGeQpX
- runs:
    - exitCode: 2
      stderr: |
        Blocked
  jobs:
    58563c5056: 6wGAFV B5_5Ss BKHrrr FU-ErE LSV13q YYj-bG ZVraTt aRBUNy hnnpVT vefcV- yZD87L
    693fd89225: -5IyoQ -ZiR3k 0xXQAH 1nNufF 5ABAMP 6dGG1g 6eBlKk 6sarGT 6wGAFV 7KVHDT 8I-8jJ 98Tqkb 9cSeh7 A6egQZ AbrYDo
      AfHj17 B5_5Ss BKHrrr Eg9Ur- FU-ErE G8joHw Gy13_J JPm-qq Khf6pM LNpQmv LSV13q LVFzLj MDsaUW NLG-sN NOe-V8 OnSGL9
      Pbmbr8 QWJ5xW RfNp1b SJwnSV TA-0za UbiK5I UqkIZA VbMUwz WHUwIR WsXDD7 X5LsrI YYj-bG YzUjxg ZVraTt Zhr5w3 _jd4af
      aRBUNy bVWNfe bnvRB9 cKlVlQ cjCYMx dakRkS gDIa0x gJYbwW hnnpVT jr-oA3 k88JG- kgz1tN lK_AyJ lzxI8l n1GLqq o4nZNG
      oGeqkv qdnyAK qtZ6Tw quN_NR t21-Kz tSge8P uBhmcl uYl74U udln1t urq37b vefcV- x1A1U0 yZD87L yv_6jI z0n6RA zo_GBB
    88cf8c5d47: 6k-GD5 EidCou JCMnOM Jp71wZ Kssuu2 OwWNFJ Vv68jy Znhf_T _zgv4T aBVq0s ios00- k95NDC
    e85fe190eb: 2Op61k 5HuGuQ F72auF IdWG-5 MEvfVa N5bGqI Qn8DV9 ULig-D XhwC42 ZHUbf3 ZMc7YL z3kZec
- runs:
    - exitCode: 2
      stderr: |
        Warning: a template
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    e85fe190eb: zHpNJu
- runs:
    - exitCode: 2
      stderr: |
        Warning: a template
  jobs:
    e85fe190eb: ghBC6X
