# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      standIns: []
  jobs:
    6ad18b5158: Wf9xx0
    6ed7a20aa6: Fz0p30 RKLs3E Wf9xx0
    85088bd447: 0OrJLo Uwj178 _uHC4o
    a6f76a2f57: YoBPGS khEjML lFAe58
    cf74cf0586: i1HZf5 pCqGUy pk8W1Y
    d1b5d0c834: g-kn3X kjHB7c sh0PR7
    d563612343: pp7FqY
    e08f176e27: OUQDgO ot2ZDY xINsaP
    f3f6a1d9d7: A57icq FtG8Bc XcrNND
    ff56459238: D0PcRo cehkuS ulP2T3
- runs:
    - exitCode: 0
      standIns:
        - kind: file
          name: /usr/local/bin/acmectl
          use: printed
  jobs:
    8c930c2575: kVuTC2
- runs:
    - exitCode: 0
      standIns:
        - kind: network
          name: curl
          use: read
  jobs:
    6ad18b5158: J__NLn
- runs:
    - exitCode: 0
      standIns:
        - kind: package
          name: acme_scan
          use: read
  jobs:
    007b87cde4: YpnyNP
- runs:
    - exitCode: 0
      standIns:
        - kind: program
          name: acme-log
          use: discarded
  jobs:
    4d956a3ef6: BxoKh5 Ek-wJ8 IVkaSW aBuGKq i1GGqB mN5mlf qeRDlT r0QeZO zxdLvb
- runs:
    - exitCode: 0
      standIns:
        - kind: program
          name: acmectl
          use: discarded
  jobs:
    6e4984dd88: Vtn_7B
    7c5d9a97c1: xDXWHM
- runs:
    - exitCode: 0
      standIns:
        - kind: program
          name: acmectl
          use: found
  jobs:
    5e43e78751: Jx3vvb
- runs:
    - exitCode: 0
      standIns:
        - kind: program
          name: acmectl
          use: printed
  jobs:
    e562344fd2: xImcts
- runs:
    - exitCode: 0
      standIns:
        - kind: program
          name: acmectl
          use: read
  jobs:
    6996dc781f: 8GsOU1 UcGMff
    d563612343: C9I2q-
    f8bfb1528c: 1CGgYm 1WPtKj 70j-lh A185em B4se3u C94Wk3 CXXqBD Fz_abU Guz9MD Hr7Ikq Jl-Wlq Ldm00p LkrUOB M9z4mY MJkvBg
      PzoeeG SIJQS0 ThcQzv US3cM2 UmIvAh YBYG8b ZLpRhd ZN5mic a5E_e9 aAkbDF e8a_BN eDTyHO ecxxSq kdbx2W nqhf_t oulBd_
      pizFSJ wEOaRE
- runs:
    - exitCode: 0
      standIns:
        - kind: program
          name: afplay
          use: replaced
  jobs:
    8ed94350f3: 1csec4 2k2dKB 5I9mqF 70R47p gANS_x yjjbAJ
- runs:
    - exitCode: 0
      standIns:
        - kind: program
          name: gerp
          use: printed
  jobs:
    997888fdc2: dAkIy1
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/hook.js: 3: acmectl: not found
      wanted:
        - program
  jobs:
    f8bfb1528c: MqAJIQ dXQBv7 fshEb9 r6vSs3 rfT3Jl wq1_Rt
- runs:
    - exitCode: 0
      stdout: |
        /home/dev/.local/bin/acmectl
  jobs:
    e35a44d168: 9UJil2
- runs:
    - exitCode: 0
      stdout: |
        /opt/homebrew/bin/jq
  jobs:
    ff56459238: Dn8s-L
- runs:
    - exitCode: 0
      stdout: |
        /usr/local/bin/acmectl
  jobs:
    8c930c2575: FMP02g
- runs:
    - exitCode: 0
      stdout: |+
        
      standIns:
        - kind: program
          name: acmectl
          use: read
  jobs:
    5d3e9cffe1: eJSLpb udT1cf
- runs:
    - exitCode: 0
      stdout: |+
        
      wanted:
        - program
  jobs:
    5d3e9cffe1: dXQBv7
- runs:
    - exitCode: 0
      stdout: |
        shipit prod
      standIns:
        - kind: program
          name: acmectl
          use: read
  jobs:
    5d3e9cffe1: eMxNu2
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block"}
      standIns:
        - kind: program
          name: acme-log
          use: printed
  jobs:
    6b9fda8817: Cvb1OW
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block"}
      standIns:
        - kind: program
          name: terminal-notifier
          use: replaced
  jobs:
    e08f176e27: 3VC8JF FSNf2J VR-93y _Wk8gt nnxDOD tZ3PE4
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block"}
      stderr: |
        /home/dev/project/.claude/hooks/hook.js: 3: acme-log: not found
      wanted:
        - program
  jobs:
    6b9fda8817: dXQBv7
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block"}
      stderr: |
        /home/dev/project/.claude/hooks/hook.js: 3: terminal-notifier: not found
      wanted:
        - program
  jobs:
    67fa03ca73: dXQBv7
    e08f176e27: MqAJIQ dXQBv7 fshEb9 r6vSs3 rfT3Jl wq1_Rt
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block"}
      wanted:
        - program
      standIns:
        - kind: program
          name: terminal-notifier
          use: printed
  jobs:
    67fa03ca73: VI3ctg
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","decision":{"behavior":"allow"}}}
      standIns:
        - kind: program
          name: acmectl
          use: read
  jobs:
    5d3e9cffe1: df-Ntv
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "updatedInput": {
              "command": "shipit prod"
            }
          }
        }
      standIns:
        - kind: program
          name: acmectl
          use: read
  jobs:
    6996dc781f: qf-0PV
- runs:
    - exitCode: 0
      wanted:
        - package
      standIns: []
  jobs:
    e9016e24cd: NkHfrj
- runs:
    - exitCode: 0
      wanted:
        - package
      standIns:
        - kind: package
          name: acme-scan
          use: read
  jobs:
    e9016e24cd: Ju1IKW
- runs:
    - exitCode: 0
      wanted:
        - program
      standIns:
        - kind: file
          name: ~/.local/bin/acmectl
          use: printed
  jobs:
    e35a44d168: DmzQ6l
- runs:
    - exitCode: 0
      wanted:
        - program
  jobs:
    0c9ba003e6: WVXo44
    4d956a3ef6: MqAJIQ dXQBv7 fshEb9 r6vSs3 rfT3Jl wq1_Rt
    6996dc781f: dXQBv7
- runs:
    - exitCode: 0
  jobs:
    2cceff53ae: bWbAnj
    67fa03ca73: bWbAnj
    6ad18b5158: bWbAnj
    6b9fda8817: bWbAnj
    6ed7a20aa6: 767O4j 78tmEl B0bwi2 PkEDxB UAvV0m bWbAnj
    85088bd447: 7XE9s2 Kx0-Jo WXJoa_ ac-0gw rNdilu rwpigg
    a3424e53b0: HxTpY1
    a6f76a2f57: 3LfK1L BhuSBC HxTpY1 UwteYY mcJA_H vJJuIf
    cf74cf0586: 767O4j 78tmEl B0bwi2 PkEDxB UAvV0m bWbAnj
    d1b5d0c834: 767O4j 78tmEl B0bwi2 PkEDxB UAvV0m bWbAnj
    d563612343: bWbAnj
    e08f176e27: 767O4j 78tmEl B0bwi2 PkEDxB UAvV0m bWbAnj
    e9016e24cd: ac-0gw
    f3f6a1d9d7: 7XE9s2 Kx0-Jo WXJoa_ ac-0gw rNdilu rwpigg
    ff56459238: 767O4j 78tmEl B0bwi2 PkEDxB UAvV0m bWbAnj
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/project/.claude/hooks/hook.js: 3: acmectl: not found
      wanted:
        - program
  jobs:
    e562344fd2: dXQBv7
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/project/.claude/hooks/hook.js: 3: afplay: not found
      wanted:
        - program
  jobs:
    8ed94350f3: MqAJIQ dXQBv7 fshEb9 r6vSs3 rfT3Jl wq1_Rt
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/project/.claude/hooks/hook.js: 3: gerp: not found
      wanted:
        - program
  jobs:
    997888fdc2: dXQBv7
- runs:
    - exitCode: 2
      standIns:
        - kind: file
          name: /opt/homebrew/bin/jq
          use: replaced
  jobs:
    ff56459238: 1fbQcw HgEtlP YUX9Ij lPRZfP rpbmgm xqLVLi
- runs:
    - exitCode: 2
      standIns:
        - kind: network
          name: curl
          use: printed
  jobs:
    6ed7a20aa6: TDhW0U cHyKOG mnEVY8 o3kaUI p_snOi vCVfRv
- runs:
    - exitCode: 2
      standIns:
        - kind: network
          name: curl
          use: read
  jobs:
    6ad18b5158: 2J6xEb a43naP o3kaUI xJTN_J
- runs:
    - exitCode: 2
      standIns:
        - kind: network
          name: fetch
          use: read
  jobs:
    85088bd447: 0BDfND 1mZd0F 3eJClb 3jR-Wk 79Y0Rp 7ssoKd 9Ergrk CK9Xa_ Cgooww DCia2Q G4UvJc I10PUZ IZTjky PMg-wi Sb4Suj
      SjtEMJ VZ9f1T WstJcw YpSMTk cjCJ0R cmHCOD e9odir eLlYe9 pNuaSQ qT00I8 rabmLI s64i6r skTYhr vgemie xunI19
- runs:
    - exitCode: 2
      standIns:
        - kind: package
          name: acme_log
          use: read
  jobs:
    a6f76a2f57: 1BNqPM 4LnMLd 9mmCik BGLRC2 BiqinC CLWxrW Jadtem MaNkKy NRLohM NZW7LR PsxuM5 TWMhZ5 VOPAIA Y5tAQZ YpnyNP
      bUmHk2 cUM9lL dp6ZLc fcpQKi qYFT0I t6oKAJ tJjGPt wRqZLk xC0Mfo
- runs:
    - exitCode: 2
      standIns:
        - kind: program
          name: acme-grep
          use: printed
  jobs:
    0c9ba003e6: GCYh8Y v3PDic
- runs:
    - exitCode: 2
      standIns:
        - kind: program
          name: acme-log
          use: discarded
  jobs:
    d1b5d0c834: 4ICyoG 6-0uSn BFy2HB JYKSRa dJBw2h qQ9Sy2
- runs:
    - exitCode: 2
      standIns:
        - kind: program
          name: acme-log
          use: read
  jobs:
    f3f6a1d9d7: 23rkbK 6k4PO8 9Sud0R BcEhyp F0ngLY HJrm1b HdYa-E INuPTD IdITKQ KBQvNA KfvGLc SjlopN TECFET TLVk0Q TOMQb2
      X7IRSy ZN4gOZ _1tqW1 _4oTwt aTEXyx fPMG17 i37EFU lZAl0d mDOwhx p4DwQi pFAGp8 t0_KPZ tNKbnE xBO0cP ygtuzk
- runs:
    - exitCode: 2
      standIns:
        - kind: program
          name: acmectl
          use: read
  jobs:
    d563612343: 96VFN3 C2tohH YI3foK
- runs:
    - exitCode: 2
      stderr: |
        /bin/sh: 1: acme-log: not found
      wanted:
        - program
  jobs:
    f3f6a1d9d7: 24Y3hw 5dREMp AEmnZH BeglnX M2fDnj eEAX2p
- runs:
    - exitCode: 2
      stderr: |
        /home/dev/project/.claude/hooks/hook.js: 3: /home/dev/.local/bin/acmectl: not found
  jobs:
    e35a44d168: dXQBv7
- runs:
    - exitCode: 2
      stderr: |
        /home/dev/project/.claude/hooks/hook.js: 3: /usr/local/bin/acmectl: not found
  jobs:
    8c930c2575: dXQBv7
- runs:
    - exitCode: 2
      stderr: |
        /home/dev/project/.claude/hooks/hook.js: 3: acmectl: not found
        Ask 
      wanted:
        - program
  jobs:
    cf74cf0586: MqAJIQ dXQBv7 fshEb9 r6vSs3 rfT3Jl wq1_Rt
- runs:
    - exitCode: 2
      stderr: |
        Ask 0
      standIns:
        - kind: program
          name: acmectl
          use: read
  jobs:
    cf74cf0586: W4v4io l6uYiQ wK35H3
- runs:
    - exitCode: 2
      stderr: |
        Ask 
      standIns:
        - kind: program
          name: acmectl
          use: read
  jobs:
    cf74cf0586: Gu5pIN I8OWnR Q32hJn UbKitU lg2I3V mBG8Oa
- runs:
    - exitCode: 2
      stderr: |
        Ask put
      standIns:
        - kind: program
          name: acmectl
          use: read
  jobs:
    cf74cf0586: Q_iKrU Sm2rhR o09CgG
- runs:
    - exitCode: 2
      stderr: |
        Ask shipit prod
      standIns:
        - kind: program
          name: acmectl
          use: read
  jobs:
    cf74cf0586: Iqq86W i0uHtP vmNW28
- runs:
    - exitCode: 2
      stderr: |
        Ask true
      standIns:
        - kind: program
          name: acmectl
          use: read
  jobs:
    cf74cf0586: F2jt6n HKQm3p PZlecq
- runs:
    - exitCode: 2
      stderr: |
        Ask {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","decision":{"behavior":"allow"}}}
      standIns:
        - kind: program
          name: acmectl
          use: read
  jobs:
    cf74cf0586: 10s-bw hsh2Eq jFNAeC
- runs:
    - exitCode: 2
      stderr: |
        Ask {"shipit":"put","claude":"put","js":"put"}
      standIns:
        - kind: program
          name: acmectl
          use: read
  jobs:
    cf74cf0586: 0FuIqz HmdTXX ktsrQZ
- runs:
    - exitCode: 2
      stderr: |
        Ask {"shipit":false,"claude":false,"js":false}
      standIns:
        - kind: program
          name: acmectl
          use: read
  jobs:
    cf74cf0586: FeZ-Fn ikHBnW rqK8_r
- runs:
    - exitCode: 2
      stderr: |
        Ask {"shipit":true,"claude":true,"js":true}
      standIns:
        - kind: program
          name: acmectl
          use: read
  jobs:
    cf74cf0586: 8z_PuI WbtdKI lbkwQg
- runs:
    - exitCode: 2
      stderr: |
        jq: error (at <stdin>:1): Cannot index boolean with string "state"
      standIns:
        - kind: network
          name: curl
          use: read
  jobs:
    6ad18b5158: 4VL_Ek
- runs:
    - exitCode: 2
      stderr: |
        jq: error (at <stdin>:1): Cannot index number with string "state"
      standIns:
        - kind: network
          name: curl
          use: read
  jobs:
    6ad18b5158: pmN9I8
- runs:
    - exitCode: 2
      stderr: |
        parse error: Invalid numeric literal at line 1, column 7
      standIns:
        - kind: network
          name: curl
          use: read
  jobs:
    6ad18b5158: MZHg4w
- runs:
    - exitCode: 2
      stderr: |
        parse error: Invalid numeric literal at line 2, column 0
      standIns:
        - kind: network
          name: curl
          use: read
  jobs:
    6ad18b5158: HyX-jr YfL24w
- runs:
    - exitCode: 2
      wanted:
        - network
      standIns: []
  jobs:
    a3424e53b0: YpnyNP
- runs:
    - exitCode: 2
      wanted:
        - network
  jobs:
    6ad18b5158: dXQBv7
    6ed7a20aa6: MqAJIQ dXQBv7 fshEb9 r6vSs3 rfT3Jl wq1_Rt
    85088bd447: 24Y3hw 5dREMp AEmnZH BeglnX M2fDnj eEAX2p
    a3424e53b0: eABazx
- runs:
    - exitCode: 2
      wanted:
        - package
      standIns:
        - kind: package
          name: acme-scan
          use: read
  jobs:
    e9016e24cd: MSMpeR
- runs:
    - exitCode: 2
      wanted:
        - package
  jobs:
    007b87cde4: eABazx
    a6f76a2f57: 9xe8dd Q0HKQ8 cvuYzI eABazx sBw8fh zfqUcG
    e9016e24cd: M2fDnj
- runs:
    - exitCode: 2
      wanted:
        - program
      standIns: []
  jobs:
    2cceff53ae: kuUrqF
- runs:
    - exitCode: 2
      wanted:
        - program
  jobs:
    0c9ba003e6: qksAWK
    2cceff53ae: dXQBv7
    5e43e78751: dXQBv7
    6e4984dd88: dXQBv7
    7c5d9a97c1: D9mFoR
    d1b5d0c834: MqAJIQ dXQBv7 fshEb9 r6vSs3 rfT3Jl wq1_Rt
    d563612343: dXQBv7
- runs:
    - exitCode: 2
  jobs:
    7c5d9a97c1: MqAJIQ dXQBv7 fshEb9 r6vSs3 rfT3Jl wq1_Rt
    ff56459238: MqAJIQ dXQBv7 fshEb9 r6vSs3 rfT3Jl wq1_Rt
