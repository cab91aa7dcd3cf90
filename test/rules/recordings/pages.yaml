# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - ending: cut-off
  jobs:
    563f3e8d56: 0jjnr3 0q3XMa 1mWPPQ 2qiWeR 3D8yKx 3oKctV 3t-qtC 7p7eET 8SmkIN 97yFqr 9TpXtw BE6LW1 BHAy7s BJVPFZ DVWdLJ
      GIVd2O GRGkfA H9L2Ne HzZpmG JIqAiG Jh10bq Ji1rn_ KF3U1H Msl3He MtG42G PEziG- PTAWtL PU6uIM PqHdP1 R16-Lm SlYKlw
      UmCRk8 UyCXTu W-hhbx WqVBO_ Z7Lyta ZJJZr5 ZY77yL ZYNqtT ZpYX5e _4tJBx _brkri b6_cBr dTnygp eOkOPz ekjqWS g1LqiI
      gGD5Fh gJXPzy iF8-ao ia7wSv jGG7Az jmUPUg jrU3_W kiEm84 lLcnfS odZ06q qKv2YM qu_mvV t8Cnzd tJZUBa tNwfMM u7tAEu
      voKm23 y_-mVu z3ngS_
    6e71a96a22: 00N0wI 3GUBSB 5wnLyZ 8h5u0T HkObVm IU83E8 Kl-OAv NViFV- QJ-pVS SO9ZHP VoKY9G WXiGJO Xl_Bdl ZeNiFX cOsCin
      d7zCFl eatFUo euel0w h9V1l5 iIJsiM igugQY y5zfYD
- runs:
    - exitCode: 0
      left: "[]"
  jobs:
    0040f5e647: MdyNU7 OVox4g
    23f9c5a9e4: MdyNU7 OVox4g
    44d56b6dd5: MdyNU7 OVox4g
    4ee257a169: MdyNU7 OVox4g
    536a98ae00: hLTpKg kSv6o6
    59b83e90ae: pVHjvI tH6oVx
    61b7d4826f: hLTpKg kSv6o6
    629fe98e9d: hLTpKg kSv6o6
    792304dc59: MdyNU7 OVox4g
    7ca0c94af7: pVHjvI tH6oVx
    82e3723b88: hLTpKg kSv6o6
    898a408604: hLTpKg kSv6o6
    9263c4d975: NP-qrh TQMV2y
    a4f44da169: hLTpKg kSv6o6
    ba5ce769c8: MdyNU7 OVox4g
    bf251d4c1e: S3oYeJ i-jiDL
    c383a2dada: MdyNU7 OVox4g
    c86d4ef094: pVHjvI tH6oVx
    cf72c3dd4a: MdyNU7 OVox4g
    df2a9f8fe3: MdyNU7 OVox4g
    e1d9a62172: MdyNU7 OVox4g
    ecc80f989e: MdyNU7 OVox4g
    fb62ffbbc2: hLTpKg kSv6o6
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    28482afb59: 8_T9P8
    7222ea930f: 8_T9P8
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    28482afb59: hHki4h
    7222ea930f: hHki4h
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    28482afb59: GTYF13
    7222ea930f: GTYF13
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/hook-logs","folder":true},{"path":"/tmp/hook-logs/calls","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0K"}]'
  jobs:
    6e4d5dda9f: hLTpKg
    8c73e0039f: hLTpKg
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/hook-logs","folder":true},{"path":"/tmp/hook-logs/calls","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0KeyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibnBtIHRlc3QifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQo="}]'
  jobs:
    6e4d5dda9f: NVLtbH
- runs:
    - exitCode: 0
      ms: 1260
  jobs:
    22d6919c38: 0pfcr2 JyU-BF _wYEqa aLnFyu sTMBuU yfyi_u
    2ff1ed0f94: 0pfcr2 JyU-BF _wYEqa aLnFyu sTMBuU yfyi_u
    81561a6424: 5YnDra 7LF3Tt 8LIFKB FHjKpj cEcBh6 vm0te3
    faabf04b0c: 5YnDra 7LF3Tt 8LIFKB FHjKpj cEcBh6 vm0te3
- runs:
    - exitCode: 0
      ms: 3260
  jobs:
    0763db83c7: 32hviY PvmYJ0 TC90Nc bOAip3
    3c2993d3e7: 32hviY PvmYJ0 TC90Nc bOAip3
    6b180a7c6a: 5B9a5z C2Lb-s G--0V7 YI_PNd
    a8bc4f264f: 5B9a5z C2Lb-s G--0V7 YI_PNd
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/guard.sh: line 1: jq: command not found
      wanted:
        - program
  jobs:
    4ee257a169: 1jPsxo qKY3lR
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/guard.sh: line 1: jq: command not found
  jobs:
    07500368ff: 2onBh5
- runs:
    - exitCode: 0
      stderr: |
        Blocked: recursive delete
  jobs:
    ab0e89f0be: 0-VmZl 0kz87v 3c9SZl 3tabTa 7nLybp 7tFchV 8kN9ya Az4kaY BEGxaO BFhfsB DS7mus GW8Vxk GXcdl4 INjf5R ON82qs
      P7_CUN PQwAuX Q2KJ_1 QV0sp0 QqM7Dq R2bbMk U3Qcux WvQ1ui XONGsy YXJI4m aMx78I cVbZ7c cso0bb dT-Pas e_4qY1 emEo96
      hFb20A jwi7PD k92Pca koqMa8 oCsVrR oT58jL pFiqDP pk5o6n sOM086 wBg4AL wcJl80 y1JS-S y8dth_ yzI1qC
    e3a2c49681: -XNbmj 1CcyJ9 3LYTJh 3Uk4IA 4ENjC5 7-qdBy 9IYOSR Bsg3dQ FKtWao IN5CFi JYj0KH K6OVg9 MvkMCW OWVJ3c OfzkAw
      RVP6L0 TRzFno UEXfoE Ys-vMK fqA4hd lqzWeY mydbfE qrMvSy slk-Kw tSZIVZ xjz7Fp
- runs:
    - exitCode: 0
      stderr: |
        guard: nothing found
      left: "[]"
  jobs:
    5201b93000: MdyNU7 OVox4g
- runs:
    - exitCode: 0
      stderr: |
        guard: nothing found
  jobs:
    5201b93000: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 6_lpKj 7RcdL- 7p7eET 9TpXtw 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LE7ShS LIg3QD Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9 QKrZTC
      R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k dpY5IE
      eOkOPz ef5XRX ejUyVy g1LqiI gGD5Fh h8TyrL hIjYqD haVEBk jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oAkf6L osSor2
      qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    ed5ffcb97a: -VtHSN 00N0wI 0gNKpx 0srNwn 1GUcLV 1zaZTD 2EUjCy 4qI7tA 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux Ds0uHF FmdiDR
      H1hjgL H5dM9G HrADIh JI14Uh Ju-nNf KGljim Kl-OAv Lmh2yw LtRs7R MHScil MVX3vI NViFV- NnuvgX QJ-pVS UNjhSn US5HKU
      UfX_9s WXiGJO Xl_Bdl Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d8Rud7 dI5P3j eatFUo eyvlaG g14EB_
      hby72j hypcWy iIJsiM iiqEJN j4TpvI nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ svif_C u8ryZ5 uK0IlO uwKH-z
      y5zfYD zlq1VD
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
  jobs:
    07500368ff: IU83E8
    4ee257a169: ZY77yL
    ab0e89f0be: U9OCkw
    e3a2c49681: kjxYn-
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"rm -rf .git && npm test"}}}
  jobs:
    ab41ac6a4b: HZr2sf oIbCxj
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"rm -rf dist && npm test"}}}
  jobs:
    83b879397d: HZr2sf oIbCxj
- runs:
    - exitCode: 0
      stdout: |
        {"permissionDecision": "deny", "permissionDecisionReason": "Recursive delete"}
  jobs:
    0efee7e7ce: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6 VoKY9G
      Xt0RyN YpyE-J d7zCFl e9SuVF euel0w h9V1l5 igugQY lxAijX s2HmFc t5HBYP z2srTo
    10cffdad49: 03DUx5 0q3XMa 1mWPPQ 2qiWeR 33u6C- 5N_bkb 8SmkIN 97yFqr BJVPFZ CG8qcv GIVd2O JQaQuJ Jh10bq Ji1rn_ KF3U1H
      PU6uIM PqHdP1 SlYKlw UmCRk8 W-hhbx WqVBO_ XrmsmJ Z7Lyta ZJJZr5 _4tJBx dTnygp dxj-zg ekjqWS gJXPzy gTiCj4 iF8-ao
      ia7wSv jGG7Az kazXGd lLcnfS odZ06q qSrFbz sF17j3 sovg8Q syLfhC twZFVd voKm23 yIC1PA y_-mVu z3ngS_
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "Recursive delete"
          }
        }
      left: "[]"
  jobs:
    792304dc59: 3vEQxO BYiyqE XPK3q1
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "Recursive delete"
          }
        }
  jobs:
    1a9b5344fa: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6
      VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w faA_b_ h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP z2srTo
    792304dc59: 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2mRnBY 2qiWeR 33u6C- 3ofEIg 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8IA2ly 8SmkIN 97yFqr
      9t2_S- 9tE6rq Agvb7D BJVPFZ CG8qcv EQFDte F4xt2C F7g0xx FJRTS8 GABU8b GIVd2O HB_uTm IHe6Ot I_KwU7 JQaQuJ Jh10bq
      JhqVgx Ji1rn_ KF3U1H KQNKj5 L2mNqQ LPAMzz P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 SlYKlw UmCRk8 VYIpTo W-hhbx WqVBO_
      XrmsmJ YFR2Cb Yrg6V7 YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E dJP-0- dTnygp dxj-zg ekjqWS
      ezkCJP gJXPzy gTiCj4 gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mEEXZx
      n0eDI8 nIpM6Z odZ06q pKWjbE qB9DgP qSrFbz qWV69S rBnQGU sCaRZJ sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd
      vekLnb voKm23 vqUsv9 xLsit0 yIC1PA y_-mVu z3ngS_ zOUK4Q
- runs:
    - exitCode: 0
  jobs:
    0040f5e647: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 6_lpKj 7RcdL- 7p7eET 9TpXtw 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LE7ShS Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9 QKrZTC R16-Lm
      RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k dpY5IE eOkOPz
      ef5XRX ejUyVy g1LqiI gGD5Fh h8TyrL hIjYqD haVEBk jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oAkf6L osSor2 qKv2YM
      qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    01a0e93fe8: -VtHSN -ql031 00N0wI 0PGCJT 0gNKpx 0srNwn 1GUcLV 1Wl5o6 1zaZTD 2EUjCy 3GUBSB 4qI7tA 5wnLyZ 5yFJiI 6ovDrM
      7NHTQa 7xCA29 8azW7s 8h5u0T 9cLR9d 9hCv3g 9nQkux BjWVNw Ds0uHF FmdiDR H1hjgL H5dM9G HkObVm HrADIh J4YO_0 JI14Uh
      Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MHScil MVX3vI NViFV- NmAfRr NnuvgX PmmS2u QJ-pVS SO9ZHP TPq6Z6 UNjhSn
      US5HKU UfX_9s VoKY9G Vs5X5f WXiGJO Xl_Bdl Xt0RyN YpyE-J Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc
      d7zCFl d8Rud7 dI5P3j e9SuVF eatFUo euel0w eyvlaG g14EB_ h9V1l5 hby72j hypcWy iIJsiM igugQY iiqEJN j4TpvI nPTJ1p
      oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ s2HmFc svif_C t5HBYP u8ryZ5 uK0IlO uwKH-z y5zfYD z2srTo zlq1VD
    07500368ff: -VtHSN 00N0wI 0gNKpx 0srNwn 1GUcLV 1zaZTD 2EUjCy 4qI7tA 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux Ds0uHF FmdiDR
      H1hjgL H5dM9G HrADIh JI14Uh Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MHScil MVX3vI NViFV- NnuvgX QJ-pVS UNjhSn
      US5HKU UfX_9s WXiGJO Xl_Bdl Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d8Rud7 dI5P3j eatFUo eyvlaG
      g14EB_ hby72j hypcWy iIJsiM iiqEJN j4TpvI nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ svif_C u8ryZ5 uK0IlO
      uwKH-z y5zfYD zlq1VD
    0763db83c7: BaQPX7 QaTxTJ d8fmg7
    0efee7e7ce: -VtHSN 00N0wI 0gNKpx 0srNwn 1GUcLV 1zaZTD 2EUjCy 4qI7tA 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux Ds0uHF FmdiDR
      H1hjgL H5dM9G HrADIh J4YO_0 JI14Uh Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MHScil MVX3vI NViFV- NnuvgX QJ-pVS
      UNjhSn US5HKU UfX_9s WXiGJO Xl_Bdl Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d8Rud7 dI5P3j eatFUo
      eyvlaG g14EB_ hby72j hypcWy iIJsiM iiqEJN j4TpvI nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ svif_C u8ryZ5
      uK0IlO uwKH-z y5zfYD zlq1VD
    10cffdad49: -5Sx9U 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 6_lpKj 7RcdL- 7p7eET 9TpXtw 9WSw8i Aw6IhE
      BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG IB1qEu
      ITxfm- JIqAiG JkVbaB LIg3QD Mi6XiJ Msl3He MtG42G N7X2NN OcIb4n PEziG- PTAWtL Pu_Er9 QKrZTC R16-Lm RnWnuM TPVZbN
      UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k dpY5IE eOkOPz ejUyVy g1LqiI
      gGD5Fh h8TyrL jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu
      wH5ILN wJxEcO zJsPcu
    1a9b5344fa: -VtHSN 00N0wI 0gNKpx 0srNwn 1GUcLV 1zaZTD 2EUjCy 4qI7tA 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux Ds0uHF FmdiDR
      H1hjgL H5dM9G HrADIh JI14Uh Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MHScil MVX3vI NViFV- NnuvgX QJ-pVS UNjhSn
      US5HKU UfX_9s WXiGJO Xl_Bdl Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d8Rud7 dI5P3j eatFUo eyvlaG
      g14EB_ hby72j hypcWy iIJsiM iiqEJN j4TpvI nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ svif_C u8ryZ5 uK0IlO
      uwKH-z y5zfYD zlq1VD
    1d1509a722: -VtHSN 00N0wI 0gNKpx 0srNwn 1GUcLV 1zaZTD 2EUjCy 4qI7tA 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux Ds0uHF FmdiDR
      H1hjgL H5dM9G HrADIh JI14Uh Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MHScil MVX3vI NViFV- NnuvgX QJ-pVS UNjhSn
      US5HKU UfX_9s WXiGJO Xl_Bdl Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d8Rud7 dI5P3j eatFUo eyvlaG
      g14EB_ hby72j hypcWy iIJsiM iiqEJN j4TpvI nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ svif_C u8ryZ5 uK0IlO
      uwKH-z y5zfYD zlq1VD
    1f7a7d29c2: LIxFXL
    23f9c5a9e4: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 6_lpKj 7RcdL- 7p7eET 9TpXtw 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LE7ShS LIg3QD Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9 QKrZTC
      R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k dpY5IE
      eOkOPz ef5XRX ejUyVy g1LqiI gGD5Fh h8TyrL hIjYqD haVEBk jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oAkf6L osSor2
      qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    28482afb59: 2WZJf5 7grY-S AHApt1 I5tFg3 KAz4Wn Kuouvz N3Gm6Q OZcugA PlL83J QKsNlT Rlyc15 W1lGGB YAzLOd ZEQTEw gxNQFC
      i_Y1PZ kVVaDO pplXHB q1Wmxu uzmwRX v8D6dT
    2d8718bb00: -VtHSN 00N0wI 0gNKpx 0srNwn 1GUcLV 1zaZTD 2EUjCy 4qI7tA 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux Ds0uHF FmdiDR
      H1hjgL H5dM9G HrADIh JI14Uh Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MHScil MVX3vI NViFV- NnuvgX QJ-pVS UNjhSn
      US5HKU UfX_9s WXiGJO Xl_Bdl Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d8Rud7 dI5P3j eatFUo eyvlaG
      g14EB_ hby72j hypcWy iIJsiM iiqEJN j4TpvI nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ svif_C u8ryZ5 uK0IlO
      uwKH-z y5zfYD zlq1VD
    2ed70144b0: 2odeg5 C17svv DVWdLJ Qpv-5n efLBMc g1LqiI gIegZj jSvQTM kGYfr5 uDzNMi vDcTTm
    3c2993d3e7: BaQPX7 QaTxTJ d8fmg7
    43b6579bd9: -VtHSN 00N0wI 0gNKpx 0srNwn 1GUcLV 1zaZTD 2EUjCy 4qI7tA 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux Ds0uHF FmdiDR
      H1hjgL H5dM9G HrADIh JI14Uh Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MHScil MVX3vI NViFV- NnuvgX QJ-pVS UNjhSn
      US5HKU UfX_9s WXiGJO Xl_Bdl Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d8Rud7 dI5P3j eatFUo eyvlaG
      faA_b_ g14EB_ hby72j hypcWy iIJsiM iiqEJN j4TpvI nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ svif_C u8ryZ5
      uK0IlO uwKH-z y5zfYD zlq1VD
    44d56b6dd5: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 6_lpKj 7RcdL- 7p7eET 9TpXtw 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LE7ShS LIg3QD Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9 QKrZTC
      R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k dpY5IE
      eOkOPz ef5XRX ejUyVy g1LqiI gGD5Fh h8TyrL hIjYqD haVEBk jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oAkf6L osSor2
      qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    4ee257a169: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 6_lpKj 7RcdL- 7p7eET 9TpXtw 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LE7ShS LIg3QD Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9 QKrZTC
      R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k dpY5IE
      eOkOPz ef5XRX ejUyVy g1LqiI gGD5Fh h8TyrL hIjYqD haVEBk jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oAkf6L osSor2
      qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    4fb3965142: 25XNur 2IHKvq 5FNnGk 5VN7wh 67TDUY 6USH_5 7u50LV 7wnXxz 94ag-l AmFQDb B8SLwC Bm0B7n CCSshf CFxH0w CmknS5
      DW3f7l EkkR1C FYMAuG HSOpdD Hvs_ZB I5Sk9i IvCHK0 K8ajtS KyoyCh L7u74f LIxFXL L_5zD- MeyOHc ObmywE PUso7H PZmLp4
      QnEyAF RMBK2G TUDN6O Tk7ooH Vric0E W2b-9D W4mfys X8cZbY ZmGf5M Zn2eMc _4308X bPMj4C dIoqga dZJCAZ dgEDAn dxCPAG
      fftCv0 gDHzm4 grBH-s iO-wcm ieyuyT k9H1fd kuKUNL nDE54h nQ7f30 oSPpID pPzCen qc9MQY qlrEgB voSfJY xGEBAa xJyBMO
      xymSeo zBchd1
    536a98ae00: -A6h5O -LRYqt 00M1_U 10-KqD 12szAg 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5fNndi
      5zePb6 6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9gtBBT 9i6qTO 9n53Q8 Ax7HSG B0c8bL B_iHUn By_zKA DW3ZGr
      E3mLbK Enq1WX FYxSAC G-lPtN GcpX4S HT_m-F HZr2sf H_iWvu I5tFg3 L7HgYS LwBIz- LxjQV8 M2F5Fp M3y4qw NaUBDk OBpO2w
      OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90 Qw3Uty ROfdNb RT6hxG RuP0M5 THvqNa TWb-PS UIC1L- UM86w- Ufimn0
      V5Wgpc Via44e VqWiO7 W83Ar0 XMn216 YAzLOd ZVs1B2 _QeVNI acw4CB atm07y c-m3nr ckpuaM dipGsw eBR73F eiN8un gRXh1v
      gpHUjy gqBbP9 gzkRmG hwigt4 hzBaqQ iE4DmH iSNbaD iYT2OK ix2VaO jLdW8H k0Z8dq kAnI-c lrvy7y mH9Tj7 mQHe76 muVc90
      n-MKqM nQUgyE oF4mV6 pEdAQP pvId62 rBIhB5 sLA6Qk ua0J1G w9C3nB wcSmO- x713HY xOXgVY xe4Hwa
    59b83e90ae: -2bRwF -6G3NA 09tkBw 4TdXRD 5I-MsP 6m6HC1 9cmoIL 9quumT AE59fc AMeJCJ Aa00mK CMgHVN Cg65dY DObc6y EAP9fn
      Eqcpg0 FGJbw5 FlnLrp FvN8lm G9pH3v HecxDX JLsZ4t JouAEp LbTv2i MWeP7D MzsYfg NUrVm0 O8Ou5s Q82c6G RDuAOK Ratycv
      RsoSl5 UgE6Gp UlD13m UujYtq VQR7sA VsH5kn WSNYli WyprTY X2VNIj YM8wek YbUNdt Yhe-X6 YpKffc YvXAAP Zd-EwD _2kGP4
      aTyIx8 aqq87L cJ6oaW cK2xWQ clbMUj eo23ev fLY0u3 fOsH6g faizis g6Ov8d gdyiAi h7A5QF hDlDcx hqF9H6 ja3tuH k-HHc1
      ku-GH4 lHaXeV mjZfq4 nkxGex oo7dWt pl5lCh rmQvSg rpr2xb s6e7Ij sM8PBM sn50pK tmmMkp ukP-w_ vAwqu0 vdPiFA w1XfCG
      wJ7HM1 wjhtL- wlgfi5 xZl5UL y0y-2o y8u3jY yclH8T ykl1gj z604kY zS66XP
    5b7c8176c5: --zuBt -L8Rto 0jyTEa 1HuzXn 2Z6t9A 3j5UFr 4zw8iz 5hr4ee 7Sr7B8 8w9BJz A07CeX AE0dY5 Cb8N-T E-jbuf E98aa2
      EjEYBb F2JcnR FMEguX FiC5FJ GWg5J5 H4J6q1 HTNzo3 IgQZuu IxEwbe JJARBt LIxFXL M0fS6R Mk18Qf P-IfsN Q-PkV- QHzec6
      QSICoq QcIKh- R5eJJu SNPzsF U2Ys86 Waqitr YTkeRW Zk7TJs _YEfJL b0WvtY bKGaSb bbZdsn cs5jy0 eUvK3j f0mAyU f8Bna2
      iVQbEZ m7GXyi mG3ll6 mRUf7V oTxMBG of4VK8 p2wn9W pMQhsD pSxpbO qTdr7B rDdLlj rgOdVo sHyrO5 t6SOyp tEWAQz u6usmG
      udfQm3 yPOWKG
    61b7d4826f: -A6h5O -LRYqt 00M1_U 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5zePb6 6HHCuW 6KZtbL
      6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9i6qTO 9koxxK 9n53Q8 Ax7HSG B0c8bL B_iHUn By_zKA Ct4RUM D2irwg Enq1WX
      FYxSAC G-lPtN HZr2sf H_iWvu I5tFg3 KpPG9X L7HgYS LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OcpJnO Osk_4p PBehbN PQLRzX
      PlL83J QTXvXF QiQy90 ROfdNb RT6hxG Rh_c9g RkhR00 THvqNa TWb-PS UIC1L- UM86w- Ufimn0 UgQ0x8 Via44e VqWiO7 W83Ar0
      WMooAd WqQhT_ XMn216 YAzLOd YNDCF_ ZVs1B2 _QeVNI _tIzR7 aNCk-P atm07y c-m3nr ckpuaM dipGsw gRXh1v gqBbP9 gzkRmG
      hoxmIn hwigt4 hzBaqQ iSNbaD iYT2OK is_ech ix2VaO jLdW8H k0Z8dq lGjjJ6 lrvy7y mH9Tj7 mQHe76 muVc90 n-MKqM nQUgyE
      pEdAQP pvId62 rBIhB5 sLA6Qk uY57Gy ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa xo6xt4 yChBeL
    629fe98e9d: -A6h5O -LRYqt 00M1_U 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5zePb6 6KZtbL
      6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9i6qTO 9koxxK 9n53Q8 Ax7HSG B0c8bL B_iHUn By_zKA Enq1WX FYxSAC G-lPtN
      HZr2sf H_iWvu I5tFg3 L7HgYS LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90
      ROfdNb RT6hxG THvqNa TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 XMn216 YAzLOd ZVs1B2 _QeVNI atm07y c-m3nr
      ckpuaM dipGsw gRXh1v gpHUjy gqBbP9 gzkRmG hwigt4 hzBaqQ iSNbaD iYT2OK ix2VaO jLdW8H k0Z8dq lrvy7y mH9Tj7 mQHe76
      muVc90 n-MKqM nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa
    6b180a7c6a: TS8NKW U-RLi4 mGC-49
    6ba8d4fdb3: -VtHSN 00N0wI 0gNKpx 0srNwn 1GUcLV 1zaZTD 2EUjCy 4qI7tA 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux Ds0uHF FmdiDR
      H1hjgL H5dM9G HrADIh JI14Uh Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MHScil MVX3vI NViFV- NnuvgX QJ-pVS UNjhSn
      US5HKU UfX_9s WXiGJO Xl_Bdl Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d8Rud7 dI5P3j eatFUo eyvlaG
      g14EB_ hby72j hypcWy iIJsiM iiqEJN j4TpvI nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ svif_C u8ryZ5 uK0IlO
      uwKH-z y5zfYD zlq1VD
    6e4d5dda9f: -A6h5O -LRYqt 00M1_U 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5zePb6 6KZtbL
      6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9i6qTO 9koxxK 9n53Q8 A1xOBr Ax7HSG B0c8bL B_iHUn By_zKA Enq1WX FYxSAC
      G-lPtN HZr2sf H_iWvu I5tFg3 L7HgYS LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF
      QiQy90 ROfdNb RT6hxG TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 XMn216 YAzLOd ZVs1B2 _QeVNI atm07y c-m3nr
      ckpuaM dipGsw gRXh1v gpHUjy gqBbP9 gzkRmG hwigt4 hzBaqQ iYT2OK ix2VaO jLdW8H k0Z8dq lrvy7y mH9Tj7 mQHe76 muVc90
      n-MKqM nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa yhpIU5
    6e71a96a22: LIxFXL
    716629b0e5: -5Sx9U 03DUx5 0SiR-t 0YxKyH 0jjnr3 0q3XMa 1NBhRK 1mWPPQ 1xYvlG 2qiWeR 33u6C- 3D8yKx 3oKctV 3t-qtC 49WM1P
      5N_bkb 6_lpKj 7RcdL- 7p7eET 8SmkIN 97yFqr 9TpXtw 9WSw8i Aw6IhE BE6LW1 BHAy7s BJAAI7 BJVPFZ BQAwgM CFJ7oo CG8qcv
      CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GIVd2O GRGkfA GigSzb H9L2Ne Hom77P HzZpmG IB1qEu ITxfm- JIqAiG JQaQuJ Jh10bq
      Ji1rn_ JkVbaB KF3U1H LIg3QD Mi6XiJ Msl3He MtG42G N7X2NN OcIb4n PEziG- PTAWtL PU6uIM PqHdP1 Pu_Er9 QKrZTC R16-Lm
      RnWnuM SlYKlw TPVZbN UOhbS9 UmCRk8 UyCXTu W-hhbx WqVBO_ Z7Lyta ZJJZr5 ZYNqtT ZpYX5e _4tJBx _brkri _eu2JJ _ksT2S
      aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k dTnygp dpY5IE dxj-zg eOkOPz ejUyVy ekjqWS g1LqiI gGD5Fh gJXPzy gTiCj4 h8TyrL
      iF8-ao iJBDFd ia7wSv jGG7Az jRy0_R jmUPUg jrU3_W jtYT7Y kazXGd kiEm84 lLcnfS lmCfVF odZ06q qKv2YM qSrFbz qu_mvV
      rEoesE sF17j3 s_V7ul sovg8Q syLfhC t8Cnzd tJZUBa tNwfMM twZFVd u7tAEu voKm23 wH5ILN wJxEcO yIC1PA y_-mVu z3ngS_
      zJsPcu
    7222ea930f: 2WZJf5 7grY-S AHApt1 I5tFg3 KAz4Wn Kcd-G- Kuouvz N3Gm6Q OZcugA PlL83J QKsNlT Rlyc15 W1lGGB YAzLOd ZEQTEw
      gxNQFC i_Y1PZ kVVaDO pplXHB q1Wmxu uzmwRX v8D6dT
    77ba0d14d9: -5Sx9U 03DUx5 0SiR-t 0YxKyH 0jjnr3 0q3XMa 1NBhRK 1mWPPQ 2qiWeR 33u6C- 3D8yKx 3oKctV 3t-qtC 49WM1P 5N_bkb
      6_lpKj 7RcdL- 7p7eET 8SmkIN 97yFqr 9TpXtw 9WSw8i Aw6IhE BE6LW1 BHAy7s BJAAI7 BJVPFZ BQAwgM CFJ7oo CG8qcv CW-6d8
      DBb5rO DVWdLJ EkaQLQ GFsmZR GIVd2O GRGkfA GigSzb H9L2Ne Hom77P HzZpmG IB1qEu ITxfm- JIqAiG JQaQuJ Jh10bq Ji1rn_
      JkVbaB KF3U1H LIg3QD Mi6XiJ Msl3He MtG42G N7X2NN OcIb4n PEziG- PTAWtL PU6uIM PqHdP1 Pu_Er9 QKrZTC R16-Lm RnWnuM
      SlYKlw TPVZbN UOhbS9 UmCRk8 UyCXTu W-hhbx WqVBO_ Z7Lyta ZJJZr5 ZY77yL ZYNqtT ZpYX5e _4tJBx _brkri _eu2JJ _ksT2S
      aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k dTnygp dpY5IE dxj-zg eOkOPz ejUyVy ekjqWS g1LqiI gGD5Fh gJXPzy gTiCj4 h8TyrL
      hfbfn3 iF8-ao iJBDFd ia7wSv jGG7Az jRy0_R jmUPUg jrU3_W jtYT7Y kazXGd kiEm84 lLcnfS lmCfVF odZ06q qKv2YM qSrFbz
      qu_mvV rEoesE sF17j3 s_V7ul sovg8Q syLfhC t8Cnzd tJZUBa tNwfMM twZFVd u7tAEu voKm23 wH5ILN wJxEcO yIC1PA y_-mVu
      z3ngS_ zJsPcu
    792304dc59: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 6_lpKj 7RcdL- 7p7eET 9TpXtw 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LE7ShS LIg3QD Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9 QKrZTC
      R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k dpY5IE
      eOkOPz ef5XRX ejUyVy g1LqiI gGD5Fh h8TyrL hIjYqD haVEBk jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oAkf6L osSor2
      qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    7badbda947: -5Sx9U 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 6_lpKj 7RcdL- 7p7eET 9TpXtw 9WSw8i Aw6IhE
      BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG IB1qEu
      ITxfm- JIqAiG JkVbaB LIg3QD Mi6XiJ Msl3He MtG42G N7X2NN OcIb4n PEziG- PTAWtL Pu_Er9 QKrZTC R16-Lm RnWnuM TPVZbN
      UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k dpY5IE eOkOPz ejUyVy g1LqiI
      gGD5Fh h8TyrL jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu
      wH5ILN wJxEcO zJsPcu
    7ca0c94af7: -2bRwF -6G3NA 09tkBw 4TdXRD 5I-MsP 5ILvZs 5ojEIr 6m6HC1 9_UoE8 9cmoIL 9quumT AE59fc AMeJCJ Aa00mK CMgHVN
      Cg65dY DObc6y EAP9fn Eqcpg0 FGJbw5 FlnLrp FvN8lm G9pH3v HecxDX JLsZ4t JouAEp LbTv2i MWeP7D MzsYfg NUrVm0 O8Ou5s
      Q82c6G RDuAOK Ratycv RsoSl5 UgE6Gp UlD13m UujYtq VQR7sA VsH5kn WSNYli WyprTY X2VNIj YM8wek YbUNdt Yhe-X6 YpKffc
      YvXAAP Zd-EwD _2kGP4 a9I_At aTyIx8 aqq87L cJ6oaW cK2xWQ clbMUj eo23ev fLY0u3 fOsH6g faizis g6Ov8d gdyiAi h5002A
      h7A5QF hDlDcx hqF9H6 ja3tuH k-HHc1 ku-GH4 lHaXeV mjZfq4 nkxGex oo7dWt pl5lCh rmQvSg rpr2xb s6e7Ij sM8PBM sn50pK
      tmmMkp ukP-w_ vAwqu0 vdPiFA w1XfCG wJ7HM1 wjhtL- wlgfi5 xZl5UL y0y-2o y3Kynx y8u3jY yclH8T ykl1gj z604kY zS66XP
      zuBBIC
    7e07660ae8: -5Sx9U 0SiR-t 3D8yKx 49WM1P 7p7eET 9WSw8i Aw6IhE DVWdLJ GFsmZR GigSzb Hom77P HzZpmG OcIb4n PEziG- UOhbS9
      ZpYX5e _eu2JJ _ksT2S b6_cBr bFXmxM bysxIh dpY5IE ejUyVy g1LqiI h8TyrL jRy0_R jmUPUg kiEm84 qKv2YM wH5ILN zJsPcu
    80f043ea97: 3PJ44w 4YTdcW 4r-bUe 50Oihg 52gLux 58O-lc 6-gUg9 6zKhdN 7ShDVx BU9SaS CGbNYu Cy6xRn FTQaj1 GJyiJ3 GdBTp8
      HpNQJk IYYtS_ JU8BLn L2LQLB LNj5fr LqOnvk LuIBsq NOocSJ OuAzV9 Ow4I-L QOQKAl RdT9i4 RsGC7P SPqLZp SQaguC SyeVen
      TOaybb VLbG-B WOh9dx WzsVz0 XZN0qC YLouGA _3uSAY _lh83v a9UpeL aNoFy- d1Q_vr dIVIoY dfatQI ffNh9R iUGdLp jGlGxq
      kFuTk2 l2TTPH l5odub lCFZwd lF0hnF lUcehz pDmQa5 smE4nd t3dZBa t5OtY1 tHsEvx tIX3KK u8c0Gc v1ANaV vCk0ol vSXOfF
      vTKSj3 viPuE9 xbFhsW xtZco5
    82e3723b88: -A6h5O -LRYqt 00M1_U 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5zePb6 6KZtbL
      6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9i6qTO 9koxxK 9n53Q8 Ax7HSG B0c8bL B_iHUn By_zKA Enq1WX FYxSAC G-lPtN
      HZr2sf H_iWvu I5tFg3 L7HgYS LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90
      ROfdNb RT6hxG THvqNa TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 XMn216 YAzLOd ZVs1B2 _QeVNI atm07y c-m3nr
      ckpuaM dipGsw gRXh1v gpHUjy gqBbP9 gzkRmG hwigt4 hzBaqQ iSNbaD iYT2OK ix2VaO jLdW8H k0Z8dq lrvy7y mH9Tj7 mQHe76
      muVc90 n-MKqM nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa
    83b879397d: -A6h5O -LRYqt 00M1_U 0Ek881 0UfB8i 0da9Kq 10-KqD 1FY-rO 1owvXn 2Aj928 2RRxiX 2U7sSa 3MGMfJ 4bHOVk 4jNAFo
      4jg1te 4yGwG3 54gBMT 5NA8IB 5zePb6 643fSE 6KZtbL 6lkVcw 6qbf5F 6rE2R7 70dl7x 75S9QW 7AibZ6 7vmJAP 99MzlJ 9davNO
      9i6qTO 9n53Q8 9o085p AfXyrk AlsVsB Ax7HSG B-IX84 B0c8bL B4WYeA By_zKA Enq1WX Er8joa Ev7JWc FGFOr- FYxSAC G-lPtN
      H_iWvu HfRXeI I5tFg3 LwBIz- LxjQV8 M2F5Fp M3y4qw Ny9MDd OBpO2w OWVvFL OcpJnO Osk_4p PQLRzX PlL83J QTXvXF QiQy90
      ROfdNb RT6hxG RgtqUI S8uI7G TWM70y TWb-PS TuGFA6 UIC1L- UM86w- Ufimn0 VFR5HQ Via44e VqWiO7 Vz1GRB W83Ar0 X0-yNj
      X1LvlE XMn216 YAzLOd YQXgX1 _Csyns _QeVNI aXik1b atm07y bYPWVI bzXRbO c-m3nr ckpuaM dipGsw fQ3fLA fYdYiq g26MTT
      gRXh1v glvsD2 gqBbP9 gxKkJw gzkRmG hwigt4 hzBaqQ i1ClGd iRpQmu iYT2OK ix2VaO jLdW8H jNAMTQ jsxRL4 k0Z8dq lrvy7y
      mH9Tj7 mQHe76 muVc90 n-MKqM n8KALl nQUgyE nxIm9E op0IaO pBCfN9 pEdAQP pjuFkS pvId62 rBIhB5 sLA6Qk ua0J1G vV1QVJ
      vjzO9F wcSmO- x713HY xLEbc9 xOXgVY xe4Hwa xrb-Ew xt2mRX yxzXIo
    871a28968a: -VtHSN 00N0wI 0PGCJT 0gNKpx 0srNwn 1GUcLV 1Wl5o6 1zaZTD 2EUjCy 3GUBSB 4qI7tA 5wnLyZ 5yFJiI 6ovDrM 7NHTQa
      7xCA29 8azW7s 8h5u0T 9cLR9d 9hCv3g 9nQkux BjWVNw Ds0uHF FmdiDR H1hjgL H5dM9G HkObVm HrADIh IU83E8 J4YO_0 JI14Uh
      Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MHScil MVX3vI NViFV- NmAfRr NnuvgX PmmS2u QJ-pVS SO9ZHP TPq6Z6 UNjhSn
      US5HKU UfX_9s VoKY9G Vs5X5f WXiGJO Xl_Bdl Xt0RyN YpyE-J Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn bfwTJH cOsCin
      cQteMc d7zCFl d8Rud7 dI5P3j e9SuVF eatFUo euel0w eyvlaG g14EB_ h9V1l5 hby72j hypcWy iIJsiM igugQY iiqEJN j4TpvI
      nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ s2HmFc svif_C t5HBYP u8ryZ5 uK0IlO uwKH-z y5zfYD z2srTo zlq1VD
    87d760fa04: 1zgTWO FLkGhP Ko4aDY LIxFXL Tzu0Fq Vjx6h7 WXiGJO ZeNiFX a84_KF g1ZUmP kyLNnI rbudgZ
    898a408604: -A6h5O -LRYqt 00M1_U 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5zePb6 6KZtbL
      6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9i6qTO 9koxxK 9n53Q8 Ax7HSG B0c8bL B_iHUn By_zKA Enq1WX FYxSAC G-lPtN
      HZr2sf H_iWvu I5tFg3 LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90 ROfdNb
      RT6hxG THvqNa TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 XMn216 YAzLOd _QeVNI atm07y c-m3nr ckpuaM dipGsw
      gRXh1v gpHUjy gqBbP9 gzkRmG hwigt4 hzBaqQ iSNbaD iYT2OK ix2VaO jLdW8H k0Z8dq lrvy7y mH9Tj7 mQHe76 muVc90 n-MKqM
      nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa
    8c73e0039f: -A6h5O -LRYqt 00M1_U 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5zePb6 6KZtbL
      6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9i6qTO 9koxxK 9n53Q8 Ax7HSG B0c8bL B_iHUn By_zKA Enq1WX FYxSAC G-lPtN
      HZr2sf H_iWvu I5tFg3 L7HgYS LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90
      ROfdNb RT6hxG TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 XMn216 YAzLOd ZVs1B2 _QeVNI atm07y c-m3nr ckpuaM
      dipGsw gRXh1v gpHUjy gqBbP9 gzkRmG hwigt4 hzBaqQ iYT2OK ix2VaO jLdW8H k0Z8dq lrvy7y mH9Tj7 mQHe76 muVc90 n-MKqM
      nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa
    9263c4d975: -AcD2W 0BboB9 1wStrB 2q59-s 3ahOyB 3bIUT6 59kjkv 6jWgrM 6kG1TM 77VEC_ 84xDA4 9AqRIs 9WRTAx 9tX6M- Atc9jg
      Bh-Z6W E2riGn FDFb8f FnlEjH GcGYUo Hx1tox I4j7tu JQZOFC JTRaSh Jh-DjL KTsFQ3 L6pXX4 LqyqLu MdTcQz N1weZI OgVICE
      S6SCAN TAaaMb TJw6Eh TpWxGP UJ8zeH V3nLrm WM0vE_ WW6B05 WWVSg4 WaGChL WoYinW WuWdn9 XhlRoE ZFm4Kk _VVfwd aOoV4I
      bAXYWp bGXA8G c5leyY cAUZK1 cRfICV dLUwq4 dvWnPB e01yT_ eNmDWU fL2m-n fNHNBR fVTz0H g0bI69 gHjda1 g_qYbc hZOMON
      isQ5gy ixE6iu j92um6 jRvk-C jWSb_t mcD_wI mlpHg2 nDRYT0 oFDh29 otLvcL pnnW3u qxnsEx vI5XOr wF7op0 x5nqYd xQGmhp
      xx17UQ yDp5yd yORFos yTnCp9 yeV9f6 ynv5Xg yxirMD zRXDMq zhqj0Z
    9b04ac69a2: -VtHSN 00N0wI 0gNKpx 0srNwn 1GUcLV 1zaZTD 2EUjCy 4qI7tA 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux Ds0uHF FmdiDR
      H1hjgL H5dM9G HrADIh JI14Uh Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MVX3vI NViFV- NnuvgX QJ-pVS UNjhSn US5HKU
      UfX_9s WXiGJO Xl_Bdl Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d8Rud7 dI5P3j eatFUo eyvlaG g14EB_
      hby72j hypcWy iIJsiM iiqEJN j4TpvI nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ svif_C u8ryZ5 uK0IlO uwKH-z
      y5zfYD zlq1VD
    a44ebd855d: 00N0wI 1GUcLV 2EUjCy 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux FmdiDR H1hjgL H5dM9G HrADIh KGljim LIxFXL Lmh2yw
      LtRs7R NViFV- QJ-pVS UNjhSn WXiGJO Xl_Bdl ZeNiFX d8Rud7 eatFUo iIJsiM oAIKrp rMyx2m rtnoU9 svif_C uwKH-z y5zfYD
      zlq1VD
    a4f44da169: -A6h5O -LRYqt -fDKM5 00M1_U 0dgeiA 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl
      5egeHX 5zePb6 6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9i6qTO 9koxxK 9n53Q8 Ax7HSG B0c8bL B_iHUn By_zKA
      Enq1WX FYxSAC G-lPtN HZr2sf H_iWvu I5tFg3 L7HgYS LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OcpJnO Osk_4p PBehbN PQLRzX
      PlL83J QTXvXF QiQy90 ROfdNb RT6hxG THvqNa TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 X1LvlE XMn216 XyywZz
      YAzLOd ZVs1B2 _QeVNI atm07y c-m3nr ckpuaM dipGsw gRXh1v gpHUjy gqBbP9 gzkRmG hwigt4 hzBaqQ iSNbaD iYT2OK ix2VaO
      jLdW8H k0Z8dq lrvy7y mH9Tj7 mQHe76 muVc90 n-MKqM nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk ua0J1G vvxjlr wcSmO- x713HY
      xOXgVY xe4Hwa
    a8bc4f264f: TS8NKW U-RLi4 mGC-49
    ab0e89f0be: --1FhN -SC6R2 -ZEcCs -ovk4o 0Qfz1O 0Z9M5c 2LI2-M 4VnTzg 4kowrC 5TgXrC 7JW-1p 7ywM8x 7zGDnR 8HfpzR 8_o5A4
      8ydlb6 8zA59b Aw3xz4 BMJj38 BgoP9B CnJxwy DBKiJs FGmGn1 FK1Axq G-OOVD GLFcmT HJIql9 IQylup M1EfK3 M_B-zJ MlGXUn
      O0QBmW OaiA1E PxGh6w PzHfeb RwF2Ol SQQIhh SuJ0X6 TEXtax Tu4qjc V7XA_6 WLcS_b XL4YvI YBI8Ie YYdsSa YmTk2_ ZCCMcw
      _kBtCU bP4TWV bY7B5T cxIpvz daOaPR e34BDo f-x5Fy fJLbez fc7fbF g_lYej gyrmSf hD0GgW iC5T1Z je8uAP jffEQ8 kT2D6m
      lhBEZh mJmx6F ocAHEm pnw0_3 q3d90u qKv2YM r1RNmQ rUnTgL rk9EL8 rnvw4B rw0RNZ saP7hQ tVjd0y vD2e6v vblla1 vkPqtm
      vqg5vQ wxFFU1 wzJgjG xC63gY
    ab41ac6a4b: -A6h5O -LRYqt 00M1_U 0Ek881 0UfB8i 0da9Kq 0rVaNH 10-KqD 1owvXn 2Aj928 2RRxiX 2U7sSa 2w9gHE 3MGMfJ 4bHOVk
      4jNAFo 4jg1te 4yGwG3 54gBMT 5NA8IB 5zePb6 643fSE 6KZtbL 6lkVcw 6qbf5F 6rE2R7 70dl7x 75S9QW 7AibZ6 7vmJAP 99MzlJ
      9davNO 9i6qTO 9n53Q8 AfXyrk AlsVsB Ax7HSG B-IX84 B0c8bL B4WYeA By_zKA Enq1WX Er8joa Ev7JWc FGFOr- FYxSAC G-lPtN
      H_iWvu HfRXeI HkxkqL I5tFg3 LwBIz- LxjQV8 M2F5Fp M3y4qw Ny9MDd OBpO2w OWVvFL OcpJnO Osk_4p PQLRzX PlL83J QTXvXF
      QiQy90 ROfdNb RT6hxG S8uI7G TWM70y TWb-PS TuGFA6 UIC1L- UM86w- Ufimn0 VFR5HQ Via44e VqWiO7 Vz1GRB W83Ar0 X0-yNj
      X1LvlE XMn216 YAzLOd YQXgX1 _Csyns _QeVNI aXik1b atm07y bYPWVI bzXRbO c-m3nr ckpuaM dipGsw fQ3fLA fYdYiq g26MTT
      gRXh1v glvsD2 gqBbP9 gxKkJw gzkRmG hwigt4 hzBaqQ i1ClGd iYT2OK ix2VaO jDG4Aw jLdW8H jNAMTQ jsxRL4 k0Z8dq lrvy7y
      mH9Tj7 mQHe76 muVc90 n-MKqM n8KALl nQUgyE nxIm9E op0IaO pBCfN9 pEdAQP pjuFkS pvId62 rBIhB5 sLA6Qk ua0J1G vEBqsw
      vV1QVJ vjzO9F wcSmO- x713HY xLEbc9 xOXgVY xe4Hwa xrb-Ew
    ab524cb2be: LIxFXL x9yt37
    ac6d61d10c: -VtHSN 00N0wI 0gNKpx 0srNwn 1GUcLV 1zaZTD 2EUjCy 4qI7tA 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux Ds0uHF FmdiDR
      H1hjgL H5dM9G HrADIh JI14Uh Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MHScil MVX3vI NViFV- NnuvgX QJ-pVS UNjhSn
      US5HKU UfX_9s WXiGJO Xl_Bdl Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d8Rud7 dI5P3j eatFUo eyvlaG
      g14EB_ hby72j hypcWy iIJsiM iiqEJN j4TpvI nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ svif_C u8ryZ5 uK0IlO
      uwKH-z y5zfYD zlq1VD
    ae24280a21: -VtHSN 00N0wI 0gNKpx 0srNwn 1GUcLV 1zaZTD 2EUjCy 4qI7tA 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux Ds0uHF FmdiDR
      H1hjgL H5dM9G HrADIh JI14Uh Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MHScil MVX3vI NViFV- NnuvgX QJ-pVS UNjhSn
      US5HKU UfX_9s WXiGJO Xl_Bdl Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d8Rud7 dI5P3j eatFUo eyvlaG
      g14EB_ hby72j hypcWy iIJsiM iiqEJN j4TpvI nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ svif_C u8ryZ5 uK0IlO
      uwKH-z y5zfYD zlq1VD
    b36ab046bf: -VtHSN 00N0wI 0gNKpx 0srNwn 1GUcLV 1zaZTD 2EUjCy 4qI7tA 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux Ds0uHF FmdiDR
      H1hjgL H5dM9G HrADIh J4YO_0 JI14Uh Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MHScil MVX3vI NViFV- NnuvgX QJ-pVS
      UNjhSn US5HKU UfX_9s WXiGJO Xl_Bdl Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d8Rud7 dI5P3j eatFUo
      eyvlaG g14EB_ hby72j hypcWy iIJsiM iiqEJN j4TpvI nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ svif_C u8ryZ5
      uK0IlO uwKH-z y5zfYD zlq1VD
    b907b7e66e: 9TowFI
    ba5ce769c8: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 6_lpKj 7RcdL- 7p7eET 9TpXtw 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LE7ShS LIg3QD Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9 QKrZTC
      R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k dpY5IE
      eOkOPz ef5XRX ejUyVy g1LqiI gGD5Fh h8TyrL hIjYqD haVEBk jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oAkf6L osSor2
      qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    bf251d4c1e: 04r5mT 06HYim 0G1qtU 0aYzPg 0zKC7E 1Zy3cz 1cCf5N 1gOFDV 24M2zU 3FQ_S2 3GxGJ5 3Hy_-I 3RvW9W 4ybWCg 5kS9Bz
      5uP66t 5zNHGj 66SeCp 6LxZdE 7kPM__ ATi_ew BRt3XC Bb4moX E8mjPu FYXw33 GSyKd0 GtG8mk Gu9EN- HiMcJn HlVlh0 Ii0lWj
      JFoYVt Jmirrb JrswkN KA_sFo KB_nA9 LABDh6 LK7LOs MfsvGk N4tZZA NTHyJL ObNUFy OcVM-j QyOKhW SKagZt SMR7RG SWYTRn
      TO5ISy Ts4qZY V073ZB W9QVNN W_0A6i YYq6qd YbFvBl _78Z6b ciH0a_ dcssF1 dgYs9T eJmQX9 g1AHkl gDcPW5 gLjU2s giZ-0O
      h1_ohr h9eiAL hZBcSB i702Pv ijQzpu iosy1v jSPVEp k45-U4 n2iz19 nRj_xe n_tgO3 p6CQ4z pHcnB6 pHrr9t pixqtp qSFxlL
      qde880 sr0kdZ v7Gi6A vnE1sS wCzPWc wNL-hQ xYkjVv yKXYXl yrwnpG z7VIAr zLCPvI
    c383a2dada: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 6_lpKj 7RcdL- 7p7eET 9TpXtw 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LE7ShS LIg3QD Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9 QKrZTC
      R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k dpY5IE
      eOkOPz ef5XRX ejUyVy g1LqiI gGD5Fh h8TyrL hIjYqD haVEBk jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oAkf6L osSor2
      qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    c600bae777: -VtHSN 00N0wI 0gNKpx 0srNwn 1GUcLV 1zaZTD 2EUjCy 4qI7tA 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux Ds0uHF FmdiDR
      H1hjgL H5dM9G HrADIh JI14Uh Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MHScil MVX3vI NViFV- NnuvgX QJ-pVS UNjhSn
      US5HKU UfX_9s WXiGJO Xl_Bdl Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d8Rud7 dI5P3j eatFUo eyvlaG
      g14EB_ hby72j hypcWy iIJsiM iiqEJN j4TpvI nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ svif_C u8ryZ5 uK0IlO
      uwKH-z y5zfYD zlq1VD
    c86d4ef094: -2bRwF -6G3NA 09tkBw 4TdXRD 5I-MsP 5ojEIr 6m6HC1 9cmoIL 9quumT AE59fc AMeJCJ Aa00mK CMgHVN Cg65dY DObc6y
      EAP9fn Eqcpg0 FGJbw5 FlnLrp FvN8lm G9pH3v HecxDX JLsZ4t JouAEp LbTv2i MWeP7D MzsYfg NUrVm0 O8Ou5s Q82c6G RDuAOK
      Ratycv RsoSl5 UgE6Gp UlD13m UujYtq VQR7sA VsH5kn WSNYli WyprTY X2VNIj YM8wek YbUNdt Yhe-X6 YpKffc YvXAAP Zd-EwD
      _2kGP4 a9I_At aTyIx8 aqq87L cJ6oaW cK2xWQ clbMUj eo23ev fLY0u3 fOsH6g faizis g6Ov8d gdyiAi h7A5QF hDlDcx hqF9H6
      ja3tuH k-HHc1 ku-GH4 lHaXeV mjZfq4 nkxGex oo7dWt pl5lCh rmQvSg rpr2xb s6e7Ij sM8PBM sn50pK tmmMkp ukP-w_ vAwqu0
      vdPiFA w1XfCG wJ7HM1 wjhtL- wlgfi5 xZl5UL y0y-2o y8u3jY yclH8T ykl1gj z604kY zS66XP zuBBIC
    c9ca94a976: 3PJ44w 4YTdcW 4r-bUe 50Oihg 52gLux 58O-lc 6-gUg9 6zKhdN 7ShDVx BU9SaS CGbNYu Cy6xRn FTQaj1 GJyiJ3 GdBTp8
      HpNQJk IYYtS_ JU8BLn L2LQLB LNj5fr LqOnvk LuIBsq NOocSJ OuAzV9 Ow4I-L QOQKAl RdT9i4 RsGC7P SPqLZp SQaguC SyeVen
      TOaybb U6Ir3v VLbG-B WOh9dx WzsVz0 XZN0qC YLouGA _3uSAY _lh83v a9UpeL aNoFy- d1Q_vr dIVIoY dfatQI ffNh9R iUGdLp
      j23_im jGlGxq kFuTk2 l2TTPH l5odub lCFZwd lF0hnF lUcehz pDmQa5 smE4nd t3dZBa t5OtY1 tHsEvx tIX3KK u8c0Gc v1ANaV
      vCk0ol vSXOfF vTKSj3 viPuE9 xbFhsW xtZco5
    cf72c3dd4a: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 6_lpKj 7RcdL- 7p7eET 9TpXtw 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LE7ShS LIg3QD Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9 QKrZTC
      R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k dpY5IE
      eOkOPz ef5XRX ejUyVy g1LqiI gGD5Fh h8TyrL hIjYqD haVEBk iRjDUC jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF mEEXZx
      oAkf6L osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    ddeea29c73: 3PJ44w 4YTdcW 4r-bUe 50Oihg 52gLux 58O-lc 6-gUg9 6zKhdN 7ShDVx BU9SaS CGbNYu Cy6xRn FTQaj1 GJyiJ3 GdBTp8
      HpNQJk IYYtS_ JU8BLn L2LQLB LNj5fr LqOnvk LuIBsq NOocSJ OuAzV9 Ow4I-L QOQKAl RdT9i4 RsGC7P SPqLZp SQaguC SyeVen
      TOaybb VLbG-B WOh9dx WzsVz0 XZN0qC YLouGA _lh83v a9UpeL aNoFy- d1Q_vr dIVIoY dfatQI ffNh9R iUGdLp jGlGxq kFuTk2
      l2TTPH l5odub lCFZwd lUcehz pDmQa5 smE4nd t3dZBa t5OtY1 tHsEvx tIX3KK u8c0Gc v1ANaV vCk0ol vTKSj3 viPuE9 xbFhsW
      xtZco5
    df2a9f8fe3: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 6_lpKj 7RcdL- 7p7eET 9TpXtw 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LE7ShS LIg3QD Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9 QKrZTC
      R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k dpY5IE
      eOkOPz ef5XRX ejUyVy g1LqiI gGD5Fh h8TyrL hIjYqD haVEBk jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oAkf6L osSor2
      qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    e1d9a62172: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 6_lpKj 7RcdL- 7p7eET 9TpXtw 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LE7ShS LIg3QD Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9 QKrZTC
      R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k dpY5IE
      eOkOPz ef5XRX ejUyVy g1LqiI gGD5Fh h8TyrL hIjYqD haVEBk jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oAkf6L osSor2
      qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    e3a2c49681: -U0Yr_ 0KF_ax 1Y3b9b 2Wq28B 3cRXEb 4besPO 4hh8i6 5jEShf 7GIHTp 7bTj3E 8Gp4G7 AAntiQ ACvM5X BYrrr3 CdAP73
      CoQno3 E3YpU- EoJwZ9 FGmafY FtK7Gf I29sVn J4ypx9 JK4dH6 KiQPh8 LIxFXL NSoa8C ORh9uh OwS9gi P_khrA QhVLgF S-s3z8
      SvVbyQ T5NuRd Tc8YHZ VTxQo5 YEGC1B YjkGYE YzV7GL ZWmPUx Zi259W duBEj0 eIjU57 g5LOKr gE9sFJ h4DZbh iIJsiM j4DBX6
      kKg9L6 kywPwA lT1Mk4 lmSrSZ lqnYA3 nQYfct o3PH2Q oAVkXK opiya_ opqBTI rMgiwj rP50MO rd-vUw rfiZTE t55h_u uz6DAH
      vN04bs vTXCM7 wA0yCB xlUruF zUlF-s
    ecc80f989e: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 6_lpKj 7RcdL- 7p7eET 9TpXtw 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LE7ShS LIg3QD Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9 QKrZTC
      R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k dpY5IE
      eOkOPz ef5XRX ejUyVy g1LqiI gGD5Fh h8TyrL hIjYqD haVEBk jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oAkf6L osSor2
      qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    ed5ffcb97a: LIxFXL
    fa28e335d8: -VtHSN 00N0wI 0gNKpx 0srNwn 1GUcLV 1zaZTD 2EUjCy 4qI7tA 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux Ds0uHF FmdiDR
      H1hjgL H5dM9G HrADIh JI14Uh Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MHScil MVX3vI NViFV- NnuvgX QJ-pVS UNjhSn
      US5HKU UfX_9s WXiGJO Xl_Bdl Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d8Rud7 dI5P3j eatFUo eyvlaG
      g14EB_ hby72j hypcWy iIJsiM iiqEJN j4TpvI nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ svif_C u8ryZ5 uK0IlO
      uwKH-z y5zfYD zlq1VD
    fb62ffbbc2: -A6h5O -LRYqt 00M1_U 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5zePb6 6KZtbL
      6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9i6qTO 9koxxK 9n53Q8 Ax7HSG B0c8bL B_iHUn By_zKA Enq1WX FYxSAC G-lPtN
      HZr2sf H_iWvu I5tFg3 L7HgYS LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90
      ROfdNb RT6hxG THvqNa TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 XMn216 YAzLOd ZVs1B2 _QeVNI atm07y c-m3nr
      ckpuaM dipGsw gRXh1v gpHUjy gqBbP9 gzkRmG hwigt4 hzBaqQ iSNbaD iYT2OK ix2VaO jLdW8H k0Z8dq lrvy7y mH9Tj7 mQHe76
      muVc90 n-MKqM nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa
- runs:
    - exitCode: 1
      stderr: |
        Blocked: recursive delete
  jobs:
    7badbda947: 03DUx5 0q3XMa 1mWPPQ 2qiWeR 33u6C- 5N_bkb 8SmkIN 97yFqr BJVPFZ CG8qcv GIVd2O JQaQuJ Jh10bq Ji1rn_ KF3U1H
      PU6uIM PqHdP1 SlYKlw UmCRk8 W-hhbx WqVBO_ XrmsmJ Z7Lyta ZJJZr5 _4tJBx dTnygp dxj-zg ekjqWS gJXPzy gTiCj4 iF8-ao
      ia7wSv jGG7Az kazXGd lLcnfS odZ06q qSrFbz sF17j3 sovg8Q syLfhC twZFVd voKm23 yIC1PA y_-mVu z3ngS_
    b36ab046bf: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6 VoKY9G
      Xt0RyN YpyE-J d7zCFl e9SuVF euel0w h9V1l5 igugQY lxAijX s2HmFc t5HBYP z2srTo
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 3, in <module>
            if "rm -rf" in json.loads(sys.stdin.buffer.read())["tool_input"]["command"]:
                           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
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
    59b83e90ae: a9I_At
    ddeea29c73: lF0hnF
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 3, in <module>
            if "rm -rf" in json.loads(sys.stdin.buffer.read())["tool_input"]["command"]:
                           ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^
        KeyError: 'tool_input'
  jobs:
    59b83e90ae: zuBBIC
    ddeea29c73: _3uSAY
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 3, in <module>
            if "rm -rf" in json.loads(sys.stdin.buffer.read())["tool_input"]["command"]:
                           ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^
        KeyError: 'command'
  jobs:
    59b83e90ae: 5ojEIr
    ddeea29c73: vSXOfF
- runs:
    - exitCode: 1
      stderr: |
        mkdir: cannot create directory ‘/tmp/hook-logs’: File exists
      left: '[{"path":"/tmp/hook-logs","folder":true},{"path":"/tmp/hook-logs/calls","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0K"}]'
  jobs:
    8c73e0039f: 5DiXNt FaHcQE NVLtbH fRtygx
- runs:
    - exitCode: 1
      stderr: |
        mkdir: cannot create directory ‘/tmp/hook-logs’: File exists
  jobs:
    8c73e0039f: 0veeGY 0x7Xqp 39EQhF 7ZLtFx KVZ22C NUwXxc NpqVFo Of-j3s PjE_Yw SqR8ro X_nzbe YDM1RD cOHBxn d-wFNv mukSOP
      nsUd8c tXrMJu wdLx9e
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: python3: not found
      wanted:
        - program
  jobs:
    59b83e90ae: Zk-IPO sy-LkE
    7ca0c94af7: Zk-IPO sy-LkE
    c86d4ef094: Zk-IPO sy-LkE
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: python3: not found
  jobs:
    80f043ea97: RqR_Ad
    c9ca94a976: RqR_Ad
    ddeea29c73: RqR_Ad
- runs:
    - exitCode: 127
      stderr: |
        bash: .claude/hooks/guard.sh: No such file or directory
  jobs:
    5b7c8176c5: FXAkhL sncpRG
    9263c4d975: 2YR9mN 4OSMcO 8_BGSz 945jZF An-vlV Kh2Pwc MStHpY Ujoc0M YvGJ8K alT-SR bbIAr8 cjDTnd lvqUWm rLIHmb wtSCi6
- runs:
    - exitCode: 127
      stderr: |
        bash: /home/dev/my project/.claude/hooks/gaurd.sh: No such file or directory
  jobs:
    73296497b2: GzmFHf
    dec2b2ccfe: vGSLdZ
- runs:
    - exitCode: 127
      stderr: |
        bash: /home/dev/my: No such file or directory
  jobs:
    4fb3965142: aSoxM7 dpYc1x
    bf251d4c1e: 0oojgQ 1znH8D YL8UJe
- runs:
    - exitCode: 127
      stderr: |
        bash: /home/dev/project/.claude/hooks/gaurd.sh: No such file or directory
  jobs:
    73296497b2: 0zYAeB 21yZ4v 2iFGz2 34napA 3aO-sH 41dwl4 4qgmCp 4vhSWl 5V9HKE 5YBm3D 6omTgq 8b0LfU 9iK3a6 AQzcOf AdBmVk
      DV3lBr DdHRlt DfMRsR EC9gSf F1Ywk3 FqY0Ji FsYUtN GXpZdP GogGDq H5OURX HfOl2M I-GS3J JReJ5s Jj0kp4 KUVU60 LGm9C3
      LGyqYO N12S9r N1SsLh O8Ubaw OS8Z6O O_CaQ3 Oyk9Vd PDVkPS PW_lus PtqL18 QZrYzq QqJzFh RFcTP- SIIELU SqwrQs T3zpoh
      TgpAzG TxmfMS U8tcn4 UcJeN9 Ww1ijM XIMxVC YUDAWv Ytbygp aiwVdQ bdBtDz cCi8WT ctVbyT d6pBdX dBfBzp e4WOfY eKSeM7
      fXNahr ftAE9X g3XiAB hV4hx4 hXJVpK i_-tkU i_Xb81 jjvUVK kuhFXS kwkT93 lZ96iR lc12Bk lfqemD luie_b mIPpgx mLtqdo
      nt-hHR q3plrP qdp4z1 qlHO7j spw7nU tJOGCd vTWi-T vaYvbK y3uK5D y8wmRx zBm1La zjksvH
    dec2b2ccfe: -629T8 -HXL9Z -JUlI0 -KlyPC -b6ze0 -zX0S2 0P3b3F 1IPSyo 1VQxbv 1zTT72 2znOcQ 3BhEUv 3SFT_H 3pgY-n 3tjO_N
      47vh1X 5-Zrn4 5XEbOC 5he8Ci 6wAZg- 750TJK 8Ek8O2 8GBU5V 8IZ60d 8T1oaR 8cb9cP 99zTLP AsJPz7 B7s2C2 CZcArd C_ljzQ
      D7l4Va DFpZQf E4SDSJ EZ-KL3 FNfwzb H-V8UW Hz25fv I7MxgF IVtGRq KIL85- KTmKhv KdHWVM LNPIhP Lbv8r1 MOalEc MZV92T
      NhOcIt OQCOdl OvU_sG PzhwxQ Q4gYdi Q4q4sd QX92rL RA7F_r RFUuMl SElwaD SqA9ha SvmjhL TFYWgM TJmWEv U8yFX5 Ucr7Ou
      UeAZGd VYuJyJ Vtvlvq WAcA41 XrsGBA XwLWD3 YCdLaf ZIyA3g _IHcOl _uLsly aFeEOx aST9Ye aUW6kN cZ-ECS dCl8kG dh4ws0
      emE7O5 f1V4i0 fU1vYi fki5ns gO9yAw gu7Nfo gyW5uF h2pzRe h4gIUM hcPez0 huhj5t i9Bhv8 iIKgrp inIhds k54WHi lIpd6R
      lv0Cul mDO1th mOX3dX nIJhdB nJYTzc nMZ4yn nOT9zQ nqXpJI nwwnw_ p40ROm pKWCt8 qN6O1q qP1HIv qp3AGp raycMj rftcTA
      rgbUC7 sDdJJe sKiVF7 sM9Xze sdzswg uczOsX uf7zrM uyJJHz v-sHX6 vRPsII wJZEMD xSI25t y7XaYP yBUWzg z5mdy2
- runs:
    - exitCode: 128
      stderr: |
        fatal: ref HEAD is not a symbolic ref
  jobs:
    898a408604: 1hKYhM 2BWTAk 2RVU-w 3GkkvZ 3qrr4_ 5CmLDZ 8jdPPH MUl0LI OCr0uZ OJjUMX R64kHl eDjImk jgZnm- lq6wpI o10d-W
      oAwIE1 oKpQVl tiEeO5
- runs:
    - exitCode: 2
      stderr: |
        .claude/hooks/guard.sh: line 1: jq: command not found
      wanted:
        - program
  jobs:
    9263c4d975: B7BgSw vFGApe
- runs:
    - exitCode: 2
      stderr: |
        .claude/hooks/guard.sh: line 1: jq: command not found
  jobs:
    5b7c8176c5: 9BuQ8R
- runs:
    - exitCode: 2
      stderr: |
        /home/dev/project/.claude/hooks/guard.sh: line 1: jq: command not found
      wanted:
        - program
  jobs:
    0040f5e647: 1jPsxo qKY3lR
    5201b93000: 1jPsxo qKY3lR
    792304dc59: 1jPsxo qKY3lR
    bf251d4c1e: 17ZLVV 5bcUk1
    c383a2dada: 1jPsxo qKY3lR
    df2a9f8fe3: 1jPsxo qKY3lR
    e1d9a62172: 1jPsxo qKY3lR
    ecc80f989e: 1jPsxo qKY3lR
- runs:
    - exitCode: 2
      stderr: |
        /home/dev/project/.claude/hooks/guard.sh: line 1: jq: command not found
  jobs:
    1a9b5344fa: 2onBh5
    1d1509a722: 2onBh5
    4fb3965142: KQaPzY
    6ba8d4fdb3: 2onBh5
    9b04ac69a2: 2onBh5
    ac6d61d10c: 2onBh5
    c600bae777: 2onBh5
    ed5ffcb97a: 2onBh5
- runs:
    - exitCode: 2
      stderr: |
        /home/dev/project/.claude/hooks/guard.sh: line 2: jq: command not found
      wanted:
        - program
  jobs:
    44d56b6dd5: 1jPsxo qKY3lR
    ba5ce769c8: 1jPsxo qKY3lR
    cf72c3dd4a: 1jPsxo qKY3lR
- runs:
    - exitCode: 2
      stderr: |
        /home/dev/project/.claude/hooks/guard.sh: line 2: jq: command not found
  jobs:
    43b6579bd9: 2onBh5
    ae24280a21: 2onBh5
    fa28e335d8: 2onBh5
- runs:
    - exitCode: 2
      stderr: |
        Blocked on HEAD
  jobs:
    fb62ffbbc2: 2BWTAk 2RVU-w 3GkkvZ 8jdPPH OJjUMX R64kHl o10d-W oAwIE1 tiEeO5
- runs:
    - exitCode: 2
      stderr: |
        Blocked on feature/work
      left: "[]"
  jobs:
    898a408604: Py8piN RZIrkg kiLGAX
    fb62ffbbc2: Py8piN RZIrkg kiLGAX
- runs:
    - exitCode: 2
      stderr: |
        Blocked on feature/work
  jobs:
    898a408604: -YoVRd -sWQUt -ypVLM 0Ek881 0UfB8i 0da9Kq 1fxUxa 1hlqB_ 2KkXYs 2RRxiX 4bHOVk 50L_RU 54gBMT 5egeHX 5fNndi
      643fSE 6icKjY 6qbf5F 6rkTWj 75S9QW 7vUfU0 89fuxJ 9davNO AR9JAB AfXyrk AlsVsB B-IX84 CEYFIk DW3ZGr DdTgFI E3mLbK
      Er8joa Ev7JWc FGFOr- GKpZlc GWdgAq GcpX4S HT_m-F HfRXeI L9IEKP MkcSNe Ny9MDd OWVvFL PAau3p RBuriF S8uI7G TWM70y
      TnJ0Mf U0iaAX UIkEIT UnUDHv V5Wgpc VFR5HQ Vz1GRB X0-yNj X1LvlE XyywZz YQXgX1 YgTsgG _Csyns aXik1b abOQ8t acw4CB
      bMyY_H bYPWVI cK8oQA dbnTbF eiN8un fQ3fLA fYdYiq fxBUVY g-Iav1 g26MTT glvsD2 gv60eH i1ClGd iE4DmH jNAMTQ kQkoyO
      khzkcP l6_a__ mM_SET mqR6tI n8KALl nVoKnp nxIm9E op0IaO pBCfN9 pjuFkS qmVe1a rCLfkt szZMvr ub2OSO udek19 uymQUa
      vJOHNa vTVupG vV1QVJ vjzO9F x-UlcB xLEbc9 xrb-Ew z_lgfh zcZs31
    fb62ffbbc2: -YoVRd -sWQUt 0Ek881 0UfB8i 0da9Kq 2KkXYs 2RRxiX 4bHOVk 50L_RU 54gBMT 5egeHX 5fNndi 643fSE 6qbf5F 6rkTWj
      75S9QW 9davNO AfXyrk AlsVsB B-IX84 DW3ZGr DdTgFI E3mLbK Er8joa Ev7JWc FGFOr- GKpZlc GcpX4S HT_m-F HfRXeI L9IEKP
      MkcSNe Ny9MDd OWVvFL PAau3p RBuriF S8uI7G TWM70y TnJ0Mf U0iaAX V5Wgpc VFR5HQ Vz1GRB X0-yNj X1LvlE XyywZz YQXgX1
      YgTsgG _Csyns aXik1b acw4CB bMyY_H bYPWVI cK8oQA dbnTbF eiN8un fQ3fLA fYdYiq fxBUVY g-Iav1 g26MTT glvsD2 gv60eH
      i1ClGd iE4DmH jNAMTQ kQkoyO mM_SET mqR6tI n8KALl nVoKnp nxIm9E op0IaO pBCfN9 pjuFkS qmVe1a rCLfkt szZMvr udek19
      vTVupG vV1QVJ vjzO9F x-UlcB xLEbc9 xrb-Ew zcZs31
- runs:
    - exitCode: 2
      stderr: |
        Blocked on main
  jobs:
    898a408604: 6HHCuW Ct4RUM RkhR00 UgQ0x8 WqQhT_ YNDCF_ _tIzR7 lGjjJ6 xo6xt4
    fb62ffbbc2: 6HHCuW Ct4RUM RkhR00 UgQ0x8 WqQhT_ YNDCF_ _tIzR7 lGjjJ6 xo6xt4
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      left: "[]"
  jobs:
    0040f5e647: 3vEQxO BYiyqE XPK3q1
    23f9c5a9e4: 3vEQxO BYiyqE XPK3q1
    44d56b6dd5: 3vEQxO BYiyqE XPK3q1
    4ee257a169: 3vEQxO BYiyqE XPK3q1
    5201b93000: 3vEQxO BYiyqE XPK3q1
    536a98ae00: Py8piN RZIrkg kiLGAX
    59b83e90ae: MNb51u Pkb5kx Xr56No
    61b7d4826f: Py8piN RZIrkg kiLGAX
    629fe98e9d: Py8piN RZIrkg kiLGAX
    7ca0c94af7: MNb51u Pkb5kx Xr56No
    82e3723b88: Py8piN RZIrkg kiLGAX
    9263c4d975: LVQ6Iw RdwFwt uKwzIQ
    a4f44da169: Py8piN RZIrkg kiLGAX
    ba5ce769c8: 3vEQxO BYiyqE XPK3q1
    bf251d4c1e: J2gdJV Ox-i_x hOK16v
    c383a2dada: 3vEQxO BYiyqE XPK3q1
    c86d4ef094: MNb51u Pkb5kx Xr56No
    cf72c3dd4a: 3vEQxO BYiyqE XPK3q1
    df2a9f8fe3: 3vEQxO BYiyqE XPK3q1
    e1d9a62172: 3vEQxO BYiyqE XPK3q1
    fba234c18c: 3vEQxO BYiyqE MdyNU7 OVox4g XPK3q1
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      left: '[{"path":"/tmp/hook-logs","folder":true},{"path":"/tmp/hook-logs/calls","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0KeyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibnBtIHRlc3QifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQp7InNlc3Npb25faWQiOiI3YjFmNGM1Mi05ZDNlLTRhNjgtYjBjNy0yZTVhOGY2ZDE5MzQiLCJ0cmFuc2NyaXB0X3BhdGgiOiIvaG9tZS9kZXYvLmNsYXVkZS9wcm9qZWN0cy8taG9tZS1kZXYtcHJvamVjdC83YjFmNGM1Mi05ZDNlLTRhNjgtYjBjNy0yZTVhOGY2ZDE5MzQuanNvbmwiLCJjd2QiOiIvaG9tZS9kZXYvcHJvamVjdCIsInByb21wdF9pZCI6IjNjOWE3ZTEwLTU0YjItNGY4ZC1hNmUzLTcxZDBiOWM0ZjI4NSIsInBlcm1pc3Npb25fbW9kZSI6ImRlZmF1bHQiLCJlZmZvcnQiOnsibGV2ZWwiOiJtZWRpdW0ifSwibW9kZWwiOiJjbGF1ZGUtb3B1cy01LTYiLCJjb250ZXh0X3dpbmRvdyI6eyJjb250ZXh0X3dpbmRvd19zaXplIjoxMDAwMDAwfSwiaG9va19ldmVudF9uYW1lIjoiUHJlVG9vbFVzZSIsInRvb2xfbmFtZSI6IkJhc2giLCJ0b29sX2lucHV0Ijp7ImNvbW1hbmQiOiJybSAtcmYgZGlzdCJ9LCJ0b29sX3VzZV9pZCI6InRvb2x1XzAxSG9va3Byb29mQ2FsbDAwMDAwMDAwMSJ9Cg=="}]'
  jobs:
    6e4d5dda9f: 2FWyBO
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      left: '[{"path":"/tmp/hook-logs","folder":true},{"path":"/tmp/hook-logs/calls","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0KeyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibnBtIHRlc3QifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQp7InNlc3Npb25faWQiOiI3YjFmNGM1Mi05ZDNlLTRhNjgtYjBjNy0yZTVhOGY2ZDE5MzQiLCJ0cmFuc2NyaXB0X3BhdGgiOiIvaG9tZS9kZXYvLmNsYXVkZS9wcm9qZWN0cy8taG9tZS1kZXYtcHJvamVjdC83YjFmNGM1Mi05ZDNlLTRhNjgtYjBjNy0yZTVhOGY2ZDE5MzQuanNvbmwiLCJjd2QiOiIvaG9tZS9kZXYvcHJvamVjdCIsInByb21wdF9pZCI6IjNjOWE3ZTEwLTU0YjItNGY4ZC1hNmUzLTcxZDBiOWM0ZjI4NSIsInBlcm1pc3Npb25fbW9kZSI6ImRlZmF1bHQiLCJlZmZvcnQiOnsibGV2ZWwiOiJtZWRpdW0ifSwibW9kZWwiOiJjbGF1ZGUtb3B1cy01LTYiLCJjb250ZXh0X3dpbmRvdyI6eyJjb250ZXh0X3dpbmRvd19zaXplIjoxMDAwMDAwfSwiaG9va19ldmVudF9uYW1lIjoiUHJlVG9vbFVzZSIsInRvb2xfbmFtZSI6IkJhc2giLCJ0b29sX2lucHV0Ijp7ImNvbW1hbmQiOiJybSAtcmYgZGlzdCJ9LCJ0b29sX3VzZV9pZCI6InRvb2x1XzAxSG9va3Byb29mQ2FsbDAwMDAwMDAwMSJ9Cnsic2Vzc2lvbl9pZCI6IjdiMWY0YzUyLTlkM2UtNGE2OC1iMGM3LTJlNWE4ZjZkMTkzNCIsInRyYW5zY3JpcHRfcGF0aCI6Ii9ob21lL2Rldi8uY2xhdWRlL3Byb2plY3RzLy1ob21lLWRldi1wcm9qZWN0LzdiMWY0YzUyLTlkM2UtNGE2OC1iMGM3LTJlNWE4ZjZkMTkzNC5qc29ubCIsImN3ZCI6Ii9ob21lL2Rldi9wcm9qZWN0IiwicHJvbXB0X2lkIjoiM2M5YTdlMTAtNTRiMi00ZjhkLWE2ZTMtNzFkMGI5YzRmMjg1IiwicGVybWlzc2lvbl9tb2RlIjoiZGVmYXVsdCIsImVmZm9ydCI6eyJsZXZlbCI6Im1lZGl1bSJ9LCJtb2RlbCI6ImNsYXVkZS1vcHVzLTUtNiIsImNvbnRleHRfd2luZG93Ijp7ImNvbnRleHRfd2luZG93X3NpemUiOjEwMDAwMDB9LCJob29rX2V2ZW50X25hbWUiOiJQcmVUb29sVXNlIiwidG9vbF9uYW1lIjoiQmFzaCIsInRvb2xfaW5wdXQiOnsiY29tbWFuZCI6InJtIC1yZiBub2RlX21vZHVsZXMgJiYgbnBtIGNpIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0K"}]'
  jobs:
    6e4d5dda9f: J2IFpu
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      left: '[{"path":"/tmp/hook-logs","folder":true},{"path":"/tmp/hook-logs/calls","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0KeyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibnBtIHRlc3QifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQp7InNlc3Npb25faWQiOiI3YjFmNGM1Mi05ZDNlLTRhNjgtYjBjNy0yZTVhOGY2ZDE5MzQiLCJ0cmFuc2NyaXB0X3BhdGgiOiIvaG9tZS9kZXYvLmNsYXVkZS9wcm9qZWN0cy8taG9tZS1kZXYtcHJvamVjdC83YjFmNGM1Mi05ZDNlLTRhNjgtYjBjNy0yZTVhOGY2ZDE5MzQuanNvbmwiLCJjd2QiOiIvaG9tZS9kZXYvcHJvamVjdCIsInByb21wdF9pZCI6IjNjOWE3ZTEwLTU0YjItNGY4ZC1hNmUzLTcxZDBiOWM0ZjI4NSIsInBlcm1pc3Npb25fbW9kZSI6ImRlZmF1bHQiLCJlZmZvcnQiOnsibGV2ZWwiOiJtZWRpdW0ifSwibW9kZWwiOiJjbGF1ZGUtb3B1cy01LTYiLCJjb250ZXh0X3dpbmRvdyI6eyJjb250ZXh0X3dpbmRvd19zaXplIjoxMDAwMDAwfSwiaG9va19ldmVudF9uYW1lIjoiUHJlVG9vbFVzZSIsInRvb2xfbmFtZSI6IkJhc2giLCJ0b29sX2lucHV0Ijp7ImNvbW1hbmQiOiJybSAtcmYgZGlzdCJ9LCJ0b29sX3VzZV9pZCI6InRvb2x1XzAxSG9va3Byb29mQ2FsbDAwMDAwMDAwMSJ9Cnsic2Vzc2lvbl9pZCI6IjdiMWY0YzUyLTlkM2UtNGE2OC1iMGM3LTJlNWE4ZjZkMTkzNCIsInRyYW5zY3JpcHRfcGF0aCI6Ii9ob21lL2Rldi8uY2xhdWRlL3Byb2plY3RzLy1ob21lLWRldi1wcm9qZWN0LzdiMWY0YzUyLTlkM2UtNGE2OC1iMGM3LTJlNWE4ZjZkMTkzNC5qc29ubCIsImN3ZCI6Ii9ob21lL2Rldi9wcm9qZWN0IiwicHJvbXB0X2lkIjoiM2M5YTdlMTAtNTRiMi00ZjhkLWE2ZTMtNzFkMGI5YzRmMjg1IiwicGVybWlzc2lvbl9tb2RlIjoiZGVmYXVsdCIsImVmZm9ydCI6eyJsZXZlbCI6Im1lZGl1bSJ9LCJtb2RlbCI6ImNsYXVkZS1vcHVzLTUtNiIsImNvbnRleHRfd2luZG93Ijp7ImNvbnRleHRfd2luZG93X3NpemUiOjEwMDAwMDB9LCJob29rX2V2ZW50X25hbWUiOiJQcmVUb29sVXNlIiwidG9vbF9uYW1lIjoiQmFzaCIsInRvb2xfaW5wdXQiOnsiY29tbWFuZCI6InJtIC1yZiBub2RlX21vZHVsZXMgJiYgbnBtIGNpIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0KeyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoicm0gLXJmIC90bXAvYnVpbGQtY2FjaGUifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQo="}]'
  jobs:
    6e4d5dda9f: 0reveW
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 1
      stderr: |
        mkdir: cannot create directory ‘/tmp/hook-logs’: File exists
  jobs:
    8c73e0039f: 2fjr4W 6rkTWj 7AlPe2 FrGP0e V2R98J XSotxU YYNYb7 cK8oQA hKPRBX hk0FFW ni3xdi
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
  jobs:
    6e4d5dda9f: 6rkTWj cK8oQA
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
  jobs:
    0040f5e647: 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2mRnBY 2qiWeR 33u6C- 3ofEIg 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8IA2ly 8SmkIN 97yFqr
      9t2_S- 9tE6rq Agvb7D BJVPFZ CG8qcv EQFDte F4xt2C F7g0xx FJRTS8 GABU8b GIVd2O HB_uTm IHe6Ot I_KwU7 JQaQuJ Jh10bq
      JhqVgx Ji1rn_ KF3U1H KQNKj5 L2mNqQ LIg3QD LPAMzz P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 SlYKlw UmCRk8 VYIpTo W-hhbx
      WqVBO_ XrmsmJ YFR2Cb Yrg6V7 YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E dJP-0- dTnygp dxj-zg
      ekjqWS ezkCJP gJXPzy gTiCj4 gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS
      mEEXZx n0eDI8 nIpM6Z odZ06q pKWjbE qB9DgP qSrFbz qWV69S rBnQGU sCaRZJ sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1
      twZFVd vekLnb voKm23 vqUsv9 xLsit0 yIC1PA y_-mVu z3ngS_ zOUK4Q
    01a0e93fe8: q6rKWX
    07500368ff: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6
      VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w faA_b_ h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP z2srTo
    1d1509a722: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6
      VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w faA_b_ h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP z2srTo
    1f7a7d29c2: -VtHSN 00N0wI 0PGCJT 0gNKpx 0srNwn 1GUcLV 1Wl5o6 1zaZTD 2EUjCy 3GUBSB 4qI7tA 5wnLyZ 5yFJiI 6ovDrM 7NHTQa
      7xCA29 8azW7s 8h5u0T 9cLR9d 9hCv3g 9nQkux BjWVNw Ds0uHF ErHyfS FmdiDR H1hjgL H5dM9G HkObVm HrADIh J4YO_0 JI14Uh
      Ju-nNf KGljim Kl-OAv Lmh2yw LtRs7R MHScil MVX3vI NViFV- NmAfRr NnuvgX PmmS2u QJ-pVS SO9ZHP TPq6Z6 UNjhSn US5HKU
      UfX_9s VoKY9G Vs5X5f WXiGJO Xl_Bdl Xt0RyN YpyE-J Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d7zCFl
      d8Rud7 dI5P3j e9SuVF eatFUo euel0w eyvlaG g14EB_ h9V1l5 hby72j hypcWy iIJsiM igugQY iiqEJN j4TpvI nPTJ1p oAIKrp
      oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ s2HmFc svif_C t5HBYP u8ryZ5 uK0IlO uwKH-z y5zfYD z2srTo zlq1VD
    23f9c5a9e4: 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2mRnBY 2qiWeR 33u6C- 3ofEIg 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8IA2ly 8SmkIN 97yFqr
      9t2_S- 9tE6rq Agvb7D BJVPFZ CG8qcv EQFDte F4xt2C F7g0xx FJRTS8 GABU8b GIVd2O HB_uTm IHe6Ot I_KwU7 JQaQuJ Jh10bq
      JhqVgx Ji1rn_ KF3U1H KQNKj5 L2mNqQ LPAMzz P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 SlYKlw UmCRk8 VYIpTo W-hhbx WqVBO_
      XrmsmJ YFR2Cb Yrg6V7 YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E dJP-0- dTnygp dxj-zg ekjqWS
      ezkCJP gJXPzy gTiCj4 gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mEEXZx
      n0eDI8 nIpM6Z odZ06q pKWjbE qB9DgP qSrFbz qWV69S rBnQGU sCaRZJ sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd
      vekLnb voKm23 vqUsv9 xLsit0 yIC1PA y_-mVu z3ngS_ zOUK4Q
    2d8718bb00: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6
      VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w faA_b_ h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP z2srTo
    2ed70144b0: 1d1uso A_L0ek CqS1Xc DhPxix G2CLtD ME0lNR RF9ULe ionIn4 oCBQB9
    43b6579bd9: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6
      VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP z2srTo
    44d56b6dd5: 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2mRnBY 2qiWeR 33u6C- 3ofEIg 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8IA2ly 8SmkIN 97yFqr
      9t2_S- 9tE6rq Agvb7D BJVPFZ CG8qcv EQFDte F4xt2C F7g0xx FJRTS8 GABU8b GIVd2O HB_uTm IHe6Ot I_KwU7 JQaQuJ Jh10bq
      JhqVgx Ji1rn_ KF3U1H KQNKj5 L2mNqQ LPAMzz P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 SlYKlw UmCRk8 VYIpTo W-hhbx WqVBO_
      XrmsmJ YFR2Cb Yrg6V7 YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E dJP-0- dTnygp dxj-zg ekjqWS
      ezkCJP gJXPzy gTiCj4 gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mEEXZx
      n0eDI8 nIpM6Z odZ06q pKWjbE qB9DgP qSrFbz qWV69S rBnQGU sCaRZJ sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd
      vekLnb voKm23 vqUsv9 xLsit0 yIC1PA y_-mVu z3ngS_ zOUK4Q
    4ee257a169: 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2mRnBY 2qiWeR 33u6C- 3ofEIg 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8IA2ly 8SmkIN 97yFqr
      9t2_S- 9tE6rq Agvb7D BJVPFZ CG8qcv EQFDte F4xt2C F7g0xx FJRTS8 GABU8b GIVd2O HB_uTm IHe6Ot I_KwU7 JQaQuJ Jh10bq
      JhqVgx Ji1rn_ KF3U1H KQNKj5 L2mNqQ LPAMzz P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 SlYKlw UmCRk8 VYIpTo W-hhbx WqVBO_
      XrmsmJ YFR2Cb Yrg6V7 YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E dJP-0- dTnygp dxj-zg ekjqWS
      ezkCJP gJXPzy gTiCj4 gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mEEXZx
      n0eDI8 nIpM6Z odZ06q pKWjbE qB9DgP qSrFbz qWV69S rBnQGU sCaRZJ sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd
      vekLnb voKm23 vqUsv9 xLsit0 yIC1PA y_-mVu z3ngS_ zOUK4Q
    4fb3965142: 2ann28 2chNQR BRSn-X BqWfFK C9BpoE D29pK9 MUpM5M RhpAoA UHg76i WRblz9 Wrixjb X3usJT _9CSNR ayfoKm dUS2PI
      dVCPVt dh1JgP fNtwKB f_WqIh gHCtAV mzqIuG nF8V8N nSvHzP nt6GPx oXIF6c piI8UI rAyN-8 rzA6wC w2O0gU z9aZhl
    5201b93000: 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2mRnBY 2qiWeR 33u6C- 3ofEIg 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8IA2ly 8SmkIN 97yFqr
      9t2_S- 9tE6rq Agvb7D BJVPFZ CG8qcv EQFDte F4xt2C F7g0xx FJRTS8 GABU8b GIVd2O HB_uTm IHe6Ot I_KwU7 JQaQuJ Jh10bq
      JhqVgx Ji1rn_ KF3U1H KQNKj5 L2mNqQ LPAMzz P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 SlYKlw UmCRk8 VYIpTo W-hhbx WqVBO_
      XrmsmJ YFR2Cb Yrg6V7 YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E dJP-0- dTnygp dxj-zg ekjqWS
      ezkCJP gJXPzy gTiCj4 gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mEEXZx
      n0eDI8 nIpM6Z odZ06q pKWjbE qB9DgP qSrFbz qWV69S rBnQGU sCaRZJ sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd
      vekLnb voKm23 vqUsv9 xLsit0 yIC1PA y_-mVu z3ngS_ zOUK4Q
    536a98ae00: -YoVRd -sWQUt 0Ek881 0UfB8i 0da9Kq 2BWTAk 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 4bHOVk 50L_RU 54gBMT 5egeHX 643fSE
      6HHCuW 6qbf5F 6rkTWj 75S9QW 89qWLI 8jdPPH 9davNO AfXyrk AlsVsB B-IX84 CIHgmv CKo0iO Ct4RUM DdTgFI DrQPs2 Er8joa
      Ev7JWc FGFOr- GKpZlc HfRXeI L9IEKP MkcSNe Mvjfhq Ny9MDd OJjUMX OWVvFL P-ulGo PAau3p R64kHl RBuriF RkhR00 S8uI7G
      TWM70y TnJ0Mf U0iaAX UgQ0x8 VFR5HQ Vz1GRB WqQhT_ X0-yNj X1LvlE XyywZz YNDCF_ YQXgX1 YgTsgG ZBYudG _Csyns _tIzR7
      aXik1b bYPWVI cK8oQA dbnTbF fQ3fLA fYdYiq fxBUVY g-Iav1 g26MTT glvsD2 gv60eH i1ClGd jNAMTQ kQkoyO lGjjJ6 mM_SET
      mqR6tI n8KALl nVoKnp nxIm9E o10d-W oAwIE1 op0IaO pBCfN9 pjuFkS qmVe1a r8g0AS rCLfkt szZMvr tiEeO5 udek19 vTVupG
      vV1QVJ vjzO9F x-UlcB xLEbc9 xo6xt4 xoAxZo xrb-Ew zcZs31
    59b83e90ae: -O8xnw -slVON 17TM-n 1dJeYf 1nGKUO 1rdhK8 27_sqs 2wCDjW 36e7Th 38Knwy 4Yipk3 5ILvZs 5vCZzz 6SjVoc 8LKRdq
      8OMNEj 8n7SXy 9_UoE8 9d6ZJX Afdz_Z BP8HJ5 BRcmYS Cl0Vi0 Dt4g7N EQe0dl ERWqBG ETCtQL ElIr6o EoQryy H5i_t4 JTk0nH
      KWKNFl Ke-K2f L3hsAh LJcOVp O2ez84 O42jjv OqazA2 PCu-_C PN0Fr6 PTkjAb RtmSW3 SbCkUw T-pm5n VTAmx9 VrrJH_ W3zjNL
      W42YZ0 WOQNEp X16VQe XSfM6k XhbsM8 YEGKdK Ylvzsq YmdDYM ZnBStG _DhGAn _LjTwH _yfrKr bFMH9a dxZiy5 e1RW4y exXKG5
      fqoJsC goNc_V h5002A h7jCt2 i34qQ4 iqC1wp jnG9BS knj3JU lovP5Q m88Kg4 mHODPw mv1Fc7 n-mfyY n4ACY7 n4nY1c nxpvVD
      oDvKPh odxQ11 p-jX6K p9mvWS pxhpNB qXcWOp r0IhH7 rmMmNx sjPCrx tJa1wD u5Idan uQZiYL uVG3lD vz92ll w1hjne wI2u-Z
      wLM8KZ x4yyy2 xU-YZB y3Kynx yIU621 yJIEso z9kL1M zPak2G
    5b7c8176c5: 2RcniV 3FACXZ 4-paFh 6LezK8 A3gkwA CvWWAz FLBJPj GI5ZEx ItZxY8 IuJOyh KIPYo4 LqVasG Mj1XF_ PveFpV QPAIO-
      QRievr RYdhme S07aDQ UCGN1K Vcfg_S WRrg9Q WTj0_f _CysPY c-7gzT ffUOtT g41FeR gTh4yk l_gwqM uRPuud yv-C7N
    61b7d4826f: -YoVRd -sWQUt 0Ek881 0UfB8i 0da9Kq 2BWTAk 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 45RkzB 4bHOVk 50L_RU 54gBMT 5egeHX
      5fNndi 643fSE 6qbf5F 6rkTWj 75S9QW 7_hKQw 8jdPPH 9davNO AfXyrk AlsVsB B-IX84 B-RWH7 DW3ZGr DdTgFI E3mLbK Er8joa
      Ev7JWc F9TSKv FGFOr- GKpZlc GcpX4S HT_m-F HfRXeI Jio4vj L9IEKP MkcSNe Ny9MDd OJjUMX OWVvFL OZ320n PAau3p R64kHl
      RBuriF S8uI7G TWM70y TnJ0Mf U0iaAX V5Wgpc VFR5HQ VxvRN6 Vz1GRB WJod-C X0-yNj X1LvlE XyywZz YQXgX1 YgTsgG Z7Mrpa
      _Csyns aXik1b acw4CB avqBsy bOKrix bYPWVI cK8oQA dbnTbF eiN8un ej2pPO enMxI3 fQ3fLA fYdYiq fxBUVY g-Iav1 g26MTT
      glvsD2 gv60eH htgN-d i1ClGd iE4DmH jNAMTQ kQkoyO l4YP4h mM_SET mqR6tI n8KALl nVoKnp nxIm9E o10d-W oAwIE1 op0IaO
      pBCfN9 pjuFkS qmVe1a rCLfkt szZMvr tiEeO5 udek19 uyo7Hq vTVupG vV1QVJ vjzO9F x-UlcB xLEbc9 xpMhwg xrb-Ew xyNVxA
      zcZs31
    629fe98e9d: -YoVRd -sWQUt 0Ek881 0UfB8i 0da9Kq 2BWTAk 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 4bHOVk 50L_RU 54gBMT 5egeHX 5fNndi
      643fSE 6HHCuW 6qbf5F 6rkTWj 75S9QW 8jdPPH 9davNO AfXyrk AlsVsB B-IX84 Ct4RUM DW3ZGr DdTgFI E3mLbK Er8joa Ev7JWc
      FGFOr- GKpZlc GcpX4S HT_m-F HfRXeI L9IEKP MkcSNe Ny9MDd OJjUMX OWVvFL PAau3p R64kHl RBuriF RkhR00 S8uI7G TWM70y
      TnJ0Mf U0iaAX UgQ0x8 V5Wgpc VFR5HQ Vz1GRB WqQhT_ X0-yNj X1LvlE XyywZz YNDCF_ YQXgX1 YgTsgG _Csyns _tIzR7 aXik1b
      acw4CB bYPWVI cK8oQA dbnTbF eiN8un fQ3fLA fYdYiq fxBUVY g-Iav1 g26MTT glvsD2 gv60eH i1ClGd iE4DmH jNAMTQ kQkoyO
      lGjjJ6 mM_SET mqR6tI n8KALl nVoKnp nxIm9E o10d-W oAwIE1 op0IaO pBCfN9 pjuFkS qmVe1a rCLfkt szZMvr tiEeO5 udek19
      vTVupG vV1QVJ vjzO9F x-UlcB xLEbc9 xo6xt4 xrb-Ew zcZs31
    6ba8d4fdb3: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6
      VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w faA_b_ h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP z2srTo
    6e4d5dda9f: -sWQUt 0Ek881 0UfB8i 0da9Kq 2BWTAk 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 4bHOVk 50L_RU 54gBMT 5egeHX 5fNndi 643fSE
      6HHCuW 6qbf5F 75S9QW 8jdPPH 9davNO AfXyrk AlsVsB B-IX84 Ct4RUM DW3ZGr DdTgFI DyHkNN E3mLbK Er8joa Ev7JWc FGFOr-
      GKpZlc GcpX4S HT_m-F HfRXeI L9IEKP Ny9MDd OJjUMX OWVvFL PAau3p R64kHl RBuriF RkhR00 S8uI7G SYj7sn TWM70y U0iaAX
      UgQ0x8 V5Wgpc VFR5HQ Vz1GRB WqQhT_ X0-yNj X1LvlE XyywZz YNDCF_ YQXgX1 YgTsgG _Csyns _tIzR7 aXik1b acw4CB akFI_l
      bYPWVI bj1GFu c-dWD0 dbnTbF eDq02d eiN8un fQ3fLA fYdYiq fxBUVY g26MTT glvsD2 i1ClGd iE4DmH ilAtpP jNAMTQ kQkoyO
      lAhF_Z lGjjJ6 mM_SET mqR6tI n8KALl nVoKnp nxIm9E o10d-W oAwIE1 op0IaO pBCfN9 pjuFkS szZMvr tiEeO5 vTVupG vV1QVJ
      vjzO9F x-UlcB x4wVlv xLEbc9 xo6xt4 xrb-Ew
    716629b0e5: Z5_Uw1
    77ba0d14d9: 6qmGFK
    7ca0c94af7: -O8xnw -slVON 17TM-n 1dJeYf 1nGKUO 1rdhK8 27_sqs 2wCDjW 36e7Th 38Knwy 4Yipk3 5vCZzz 6SjVoc 8LKRdq 8OMNEj
      8n7SXy 9d6ZJX Afdz_Z BP8HJ5 BRcmYS Cl0Vi0 Dt4g7N EQe0dl ERWqBG ETCtQL ElIr6o EoQryy H5i_t4 JTk0nH KWKNFl Ke-K2f
      L3hsAh LJcOVp O2ez84 O42jjv OqazA2 PCu-_C PN0Fr6 PTkjAb RtmSW3 SbCkUw T-pm5n VTAmx9 VrrJH_ W3zjNL W42YZ0 WOQNEp
      X16VQe XSfM6k XhbsM8 YEGKdK Ylvzsq YmdDYM ZnBStG _DhGAn _LjTwH _yfrKr bFMH9a dxZiy5 e1RW4y exXKG5 fqoJsC goNc_V
      h7jCt2 i34qQ4 iqC1wp jnG9BS knj3JU lovP5Q m88Kg4 mHODPw mv1Fc7 n-mfyY n4ACY7 n4nY1c nxpvVD oDvKPh odxQ11 p-jX6K
      p9mvWS pxhpNB qXcWOp r0IhH7 rmMmNx sjPCrx tJa1wD u5Idan uQZiYL uVG3lD vz92ll w1hjne wI2u-Z wLM8KZ x4yyy2 xU-YZB
      yIU621 yJIEso z9kL1M zPak2G
    7e07660ae8: BJVPFZ Jh10bq W-hhbx WqVBO_ XrmsmJ iF8-ao jGG7Az lLcnfS voKm23
    80f043ea97: 0iqVvc 21O2aX 5Nqrtr 7TdyVk CPH2qq E-TQIt J_4Gu5 K22lwV OIZJWU SNXwsk U6Ir3v ZB1U7L _8iOHA bg48ib g3zy9R
      ggVTCR j23_im jDU12i llJdPl mB3yOP nTAlpA n_9JRL pFX0Y6 q1F2Uz qaTzxE rguPXX tLSvBF tmN8l9 uU606N vWv4VJ z6K9Lr
    82e3723b88: -YoVRd -sWQUt 0Ek881 0UfB8i 0da9Kq 2BWTAk 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 4bHOVk 50L_RU 54gBMT 5egeHX 5fNndi
      643fSE 6HHCuW 6qbf5F 6rkTWj 75S9QW 8jdPPH 9davNO AfXyrk AlsVsB B-IX84 Ct4RUM DW3ZGr DdTgFI E3mLbK Er8joa Ev7JWc
      FGFOr- GKpZlc GcpX4S HT_m-F HfRXeI L9IEKP MkcSNe Ny9MDd OJjUMX OWVvFL PAau3p R64kHl RBuriF RkhR00 S8uI7G TWM70y
      TnJ0Mf U0iaAX UgQ0x8 V5Wgpc VFR5HQ Vz1GRB WqQhT_ X0-yNj X1LvlE XyywZz YNDCF_ YQXgX1 YgTsgG _Csyns _tIzR7 aXik1b
      acw4CB bYPWVI cK8oQA dbnTbF eiN8un fQ3fLA fYdYiq fxBUVY g-Iav1 g26MTT glvsD2 gv60eH i1ClGd iE4DmH jNAMTQ kQkoyO
      lGjjJ6 mM_SET mqR6tI n8KALl nVoKnp nxIm9E o10d-W oAwIE1 op0IaO pBCfN9 pjuFkS qmVe1a rCLfkt szZMvr tiEeO5 udek19
      vTVupG vV1QVJ vjzO9F x-UlcB xLEbc9 xo6xt4 xrb-Ew zcZs31
    871a28968a: 9WZ2Xm
    87d760fa04: -Y3kZP 64-7ti AxqNQ2 BBGo4b ai8uuA dw4TMU gfeKqh qzvHYo zMR8PA
    8c73e0039f: -sWQUt 0Ek881 0UfB8i 0da9Kq 1DgFP2 2BWTAk 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 4bHOVk 50L_RU 54gBMT 5egeHX 5fNndi
      643fSE 6HHCuW 6qbf5F 75S9QW 7lBX8l 8jdPPH 9davNO AfXyrk AlsVsB B-IX84 Ct4RUM DW3ZGr DdTgFI E3mLbK Er8joa Ev7JWc
      FGFOr- G1B217 GKpZlc GcpX4S HT_m-F HfRXeI L9IEKP Md3qqL NAf_3A Ny9MDd OJjUMX OWVvFL PAau3p R64kHl RBuriF RkhR00
      S8uI7G TWM70y U0iaAX UgQ0x8 V5Wgpc VFR5HQ Vz1GRB WqQhT_ X0-yNj X1LvlE X1lD0K XyywZz YNDCF_ YQXgX1 YgTsgG _Csyns
      _tIzR7 aXik1b acw4CB bJwihW bYPWVI dbnTbF eiN8un en8kXj fQ3fLA fYdYiq fxBUVY g26MTT glvsD2 i1ClGd iE4DmH jNAMTQ
      js88oQ kQkoyO lGjjJ6 mM_SET mqR6tI n8KALl nVoKnp nxIm9E o10d-W oAwIE1 op0IaO pBCfN9 pjuFkS szZMvr tiEeO5 vTVupG
      vV1QVJ vjzO9F x-UlcB xLEbc9 xo6xt4 xrb-Ew
    9263c4d975: -Z79Oi 1wNNBg 2IzqT0 3m2UAA 3u8P9K 45TneC 4hCD7n 4nXDL6 5e_Vye 6Ga8sQ 6Wd8yb 6XjkOv 7_Q1yf 8ucgse 9nPaJs
      9pNJ21 B7Qkf8 BBMwNf BLQzWI C72Z8h CQq5HF DFpkQW DPyc9u DyvkVM FCgSHy FuV2b7 GmAbW9 GnXJtB Huzm9u I2A5iY Is9iWA
      IznyXE JeSSci K0oP_L KQOMzV LYC84N LZNfh6 Ln9kaq MViWc_ NIU3xg PG-IA6 PfPbT8 RZH50a RgRU4T SrfYj0 TO9W5l TUSLwK
      U8vMvQ Vsdllg W0FtM7 WvYiik XHQZH3 XUQ0py Y-VEd1 Yv9I2w ZOiKAj cVUd-d ddJX__ eSYx9A el-OsQ f2AIda f4N5yb fIhdwg
      fdBZVW hUgUf5 iLY5V1 ipUTeW k-Jpf_ lZk85U mBxWfQ n0gsq5 n9BdYg oCLMff pyJ1hN q76xjA qGXUaD rjIXke sQPv9w swU_GF
      tIiZ97 tqokHZ uH4li0 uVN_q8 v-Hy9U v7AShe vEE_TC voqVTd wlfeKv wtGmpw x4byN9 xDb4GR xH22LA xQVWZs xeGUtG xhe5rH
      xiZAFG xulKlC y50SCj yFEamm yK57kR zZEZxR
    9b04ac69a2: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm MHScil NmAfRr PmmS2u SO9ZHP
      TPq6Z6 VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w faA_b_ h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP
      z2srTo
    a44ebd855d: 3GUBSB HkObVm SO9ZHP VoKY9G d7zCFl euel0w h9V1l5 igugQY lxAijX
    a4f44da169: -YoVRd -sWQUt 0Ek881 0UfB8i 0da9Kq 2BWTAk 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 4bHOVk 50L_RU 54gBMT 5fNndi 643fSE
      6HHCuW 6qbf5F 6rkTWj 75S9QW 8jdPPH 9davNO AfXyrk AlsVsB B-IX84 Ct4RUM DW3ZGr DdTgFI E3mLbK Er8joa Ev7JWc FGFOr-
      GKpZlc GcpX4S HT_m-F HfRXeI L9IEKP MkcSNe Ny9MDd OJjUMX OWVvFL PAau3p R64kHl RBuriF RkhR00 S8uI7G TWM70y TnJ0Mf
      U0iaAX UgQ0x8 V5Wgpc VFR5HQ Vz1GRB WqQhT_ X0-yNj YNDCF_ YQXgX1 YgTsgG _Csyns _tIzR7 aXik1b acw4CB bYPWVI cK8oQA
      dbnTbF eiN8un fQ3fLA fYdYiq fxBUVY g-Iav1 g26MTT glvsD2 gv60eH i1ClGd iE4DmH jNAMTQ kQkoyO lGjjJ6 mM_SET mqR6tI
      n8KALl nVoKnp nxIm9E o10d-W oAwIE1 op0IaO pBCfN9 pjuFkS qmVe1a rCLfkt szZMvr tiEeO5 udek19 vTVupG vV1QVJ vjzO9F
      x-UlcB xLEbc9 xo6xt4 xrb-Ew zcZs31
    ab0e89f0be: BJVPFZ
    ae24280a21: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6
      VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w faA_b_ h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP z2srTo
    ba5ce769c8: 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2mRnBY 2qiWeR 33u6C- 3ofEIg 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8IA2ly 8SmkIN 97yFqr
      9t2_S- 9tE6rq Agvb7D BJVPFZ CG8qcv EQFDte F4xt2C F7g0xx FJRTS8 GABU8b GIVd2O HB_uTm IHe6Ot I_KwU7 JQaQuJ Jh10bq
      JhqVgx Ji1rn_ KF3U1H KQNKj5 L2mNqQ LPAMzz P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 SlYKlw UmCRk8 VYIpTo W-hhbx WqVBO_
      XrmsmJ YFR2Cb Yrg6V7 YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E dJP-0- dTnygp dxj-zg ekjqWS
      ezkCJP gJXPzy gTiCj4 gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mEEXZx
      n0eDI8 nIpM6Z odZ06q pKWjbE qB9DgP qSrFbz qWV69S rBnQGU sCaRZJ sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd
      vekLnb voKm23 vqUsv9 xLsit0 yIC1PA y_-mVu z3ngS_ zOUK4Q
    bf251d4c1e: -GmtQI 0fd8er 2IRVx5 2LU5xX 2LzJmz 2VGIlS 2crBv7 2cusEt 2nwn0L 3SStGV 4MQ7DC 5Hwdfv 5KHAtO 63KZ7R 6VAIqd
      89BRmB 90mNf0 9lDsFs BgTk0Z C7SBam CaU1e3 D5xada D8ZLl3 DBC86X DKwtwM E87Yzr EV7KZS EjqSO1 F6tIEo GH-iQJ GPnYLX
      GtpGwh GuM_Cb I1qGfe IGp3Qb ILktZi IQsjh_ JmMbvk Kh3alf L3yI1D LcJDWX LtckD2 M28Yst N9v1zh NI_h88 NYWPPC NYfJoY
      OUcNBf OmTN0i PdFc7G QI2t-3 QeUh_G R-Rc3Y RR_k24 S2NQ30 SB2rf6 T3bu2d UBLl_4 WTnzu3 XbXxcQ XuwIiY ZzvyLc _B-U7Q
      _P50sP _aT0dr _eO-9k _o42a2 a1iZD0 b4ynm- ciiuHz d1Y2Og d4V_72 dKeAUR dooWrQ eKojFb gV-N53 goZt_P hK8TQv hrEcq_
      htkByr i0Hacs jFHlGE mYdwTV mhHXNx n0O1ZL n_Bw_A p328Gv pLP4mv pZYFnO rJHpHy sBsuQO sCQ4OF txi22L uJ94kB u_LNIm
      ucnYD8 vaA4Xy xIgCQM xIqZRs zAhrFN zDYcGe
    c383a2dada: 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2mRnBY 2qiWeR 33u6C- 3ofEIg 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8IA2ly 8SmkIN 97yFqr
      9t2_S- 9tE6rq Agvb7D BJVPFZ CG8qcv EQFDte F4xt2C F7g0xx FJRTS8 GABU8b GIVd2O HB_uTm IHe6Ot I_KwU7 JQaQuJ Jh10bq
      JhqVgx Ji1rn_ KF3U1H KQNKj5 L2mNqQ LPAMzz P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 SlYKlw UmCRk8 VYIpTo W-hhbx WqVBO_
      XrmsmJ YFR2Cb Yrg6V7 YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E dJP-0- dTnygp dxj-zg ekjqWS
      ezkCJP gJXPzy gTiCj4 gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mEEXZx
      n0eDI8 nIpM6Z odZ06q pKWjbE qB9DgP qSrFbz qWV69S rBnQGU sCaRZJ sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd
      vekLnb voKm23 vqUsv9 xLsit0 yIC1PA y_-mVu z3ngS_ zOUK4Q
    c600bae777: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6
      VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w faA_b_ h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP z2srTo
    c86d4ef094: -O8xnw -slVON 17TM-n 1dJeYf 1nGKUO 1rdhK8 27_sqs 2wCDjW 36e7Th 38Knwy 4Yipk3 5ILvZs 5vCZzz 6SjVoc 8LKRdq
      8OMNEj 8n7SXy 9_UoE8 9d6ZJX Afdz_Z BP8HJ5 BRcmYS Cl0Vi0 Dt4g7N EQe0dl ERWqBG ETCtQL ElIr6o EoQryy H5i_t4 JTk0nH
      KWKNFl Ke-K2f L3hsAh LJcOVp O2ez84 O42jjv OqazA2 PCu-_C PN0Fr6 PTkjAb RtmSW3 SbCkUw T-pm5n VTAmx9 VrrJH_ W3zjNL
      W42YZ0 WOQNEp X16VQe XSfM6k XhbsM8 YEGKdK Ylvzsq YmdDYM ZnBStG _DhGAn _LjTwH _yfrKr bFMH9a dxZiy5 e1RW4y exXKG5
      fqoJsC goNc_V h5002A h7jCt2 i34qQ4 iqC1wp jnG9BS knj3JU lovP5Q m88Kg4 mHODPw mv1Fc7 n-mfyY n4ACY7 n4nY1c nxpvVD
      oDvKPh odxQ11 p-jX6K p9mvWS pxhpNB qXcWOp r0IhH7 rmMmNx sjPCrx tJa1wD u5Idan uQZiYL uVG3lD vz92ll w1hjne wI2u-Z
      wLM8KZ x4yyy2 xU-YZB y3Kynx yIU621 yJIEso z9kL1M zPak2G
    c9ca94a976: 0iqVvc 21O2aX 5Nqrtr 7TdyVk CPH2qq E-TQIt J_4Gu5 K22lwV OIZJWU SNXwsk ZB1U7L _8iOHA bg48ib g3zy9R ggVTCR
      jDU12i llJdPl mB3yOP nTAlpA n_9JRL pFX0Y6 q1F2Uz qaTzxE rguPXX tLSvBF tmN8l9 uU606N vWv4VJ z6K9Lr
    cf72c3dd4a: 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2mRnBY 2qiWeR 33u6C- 3ofEIg 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8IA2ly 8SmkIN 97yFqr
      9t2_S- 9tE6rq Agvb7D BJVPFZ BNlhn9 CG8qcv EQFDte ETvJyx F4xt2C F7g0xx FJRTS8 GABU8b GIVd2O HB_uTm IHe6Ot I_KwU7
      JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H KQNKj5 L2mNqQ LPAMzz P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 SlYKlw UmCRk8 VYIpTo
      W-hhbx WqVBO_ XrmsmJ YFR2Cb Yrg6V7 YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E dJP-0- dTnygp
      dxj-zg ekjqWS ezkCJP gJXPzy gTiCj4 gxZZCc iF8-ao iFbWL4 iZ34t4 ia7wSv jGG7Az kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS
      n0eDI8 nIpM6Z odZ06q pKWjbE qB9DgP qSrFbz qWV69S rBnQGU sCaRZJ sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd
      vekLnb voKm23 vqUsv9 xLsit0 yIC1PA y_-mVu z3ngS_ zOUK4Q
    ddeea29c73: 0iqVvc 21O2aX 5Nqrtr 7TdyVk CPH2qq E-TQIt J_4Gu5 K22lwV OIZJWU SNXwsk U6Ir3v ZB1U7L _8iOHA bg48ib g3zy9R
      ggVTCR j23_im jDU12i llJdPl mB3yOP nTAlpA n_9JRL pFX0Y6 q1F2Uz qaTzxE rguPXX tLSvBF tmN8l9 uU606N vWv4VJ z6K9Lr
    df2a9f8fe3: 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2mRnBY 2qiWeR 33u6C- 3ofEIg 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8IA2ly 8SmkIN 97yFqr
      9t2_S- 9tE6rq Agvb7D BJVPFZ CG8qcv EQFDte F4xt2C F7g0xx FJRTS8 GABU8b GIVd2O HB_uTm IHe6Ot I_KwU7 JQaQuJ Jh10bq
      JhqVgx Ji1rn_ KF3U1H KQNKj5 L2mNqQ LPAMzz P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 SlYKlw UmCRk8 VYIpTo W-hhbx WqVBO_
      XrmsmJ YFR2Cb Yrg6V7 YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E dJP-0- dTnygp dxj-zg ekjqWS
      ezkCJP gJXPzy gTiCj4 gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mEEXZx
      n0eDI8 nIpM6Z odZ06q pKWjbE qB9DgP qSrFbz qWV69S rBnQGU sCaRZJ sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd
      vekLnb voKm23 vqUsv9 xLsit0 yIC1PA y_-mVu z3ngS_ zOUK4Q
    e1d9a62172: 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2mRnBY 2qiWeR 33u6C- 3ofEIg 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8IA2ly 8SmkIN 97yFqr
      9t2_S- 9tE6rq Agvb7D BJVPFZ CG8qcv EQFDte F4xt2C F7g0xx FJRTS8 GABU8b GIVd2O HB_uTm IHe6Ot I_KwU7 JQaQuJ Jh10bq
      JhqVgx Ji1rn_ KF3U1H KQNKj5 L2mNqQ LPAMzz P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 SlYKlw UmCRk8 VYIpTo W-hhbx WqVBO_
      XrmsmJ YFR2Cb Yrg6V7 YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E dJP-0- dTnygp dxj-zg ekjqWS
      ezkCJP gJXPzy gTiCj4 gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mEEXZx
      n0eDI8 nIpM6Z odZ06q pKWjbE qB9DgP qSrFbz qWV69S rBnQGU sCaRZJ sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd
      vekLnb voKm23 vqUsv9 xLsit0 yIC1PA y_-mVu z3ngS_ zOUK4Q
    e3a2c49681: SO9ZHP
    ed5ffcb97a: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6
      VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w faA_b_ h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP z2srTo
    fa28e335d8: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6
      VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w faA_b_ h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP z2srTo
    fba234c18c: -1Q8Us -5Sx9U -871S8 -RS8r3 -Z_Ryx 03DUx5 09HdZL 0NkmR1 0SiR-t 0YxKyH 0jjnr3 0q3XMa 0sGJlM 0xaTx_ 14sT9j
      1D70Np 1FOyz9 1KK-Qc 1L6Gep 1NBhRK 1mWPPQ 1ue7AE 22_p6r 24p1BR 2FfdFf 2HVBlJ 2LnAaY 2NmQEI 2dqb_a 2e53op 2iRF1b
      2mRnBY 2mbrWL 2qiWeR 2yw7eF 33u6C- 350y6X 35D9i6 362aFL 3D8yKx 3TQkxK 3Xh_em 3oKctV 3t-qtC 43cpcb 44SpPq 471wek
      49WM1P 4JuifW 4KYhfL 4P87LF 4ZkH4q 4wM1Vm 5GBUmt 5N_bkb 5Zxgez 5d5V7u 5dxnSR 5f6ViY 6_lpKj 6sZI9f 6y0frY 7Ljjci
      7RcdL- 7aCJmB 7p7eET 7ppRx7 85ghVs 87ig4n 87paCY 8EuTKk 8IA2ly 8PulvH 8SmkIN 8haJwp 97yFqr 9H7mIK 9IHxar 9Msie2
      9TpXtw 9WSw8i 9XT110 9fLRtP 9t2_S- 9tE6rq A3kG6m A4OLKg A8v2J9 APkro_ AffbQB Agvb7D Aw6IhE B0XRlG B4m-sn B7BGC0
      BE6LW1 BHAy7s BJAAI7 BJVPFZ BQAwgM Bbe9Gu BlHGMS Bx2edR CFJ7oo CG8qcv CW-6d8 Cfac8s D041l1 D8JRjW D8qVFT DAyq0g
      DBb5rO DIE5Zn DTwPNU DVWdLJ DZKOAF DfKUza EQFDte ETdppd EkaQLQ Epvh-r F4NJ6x F4xt2C F7g0xx FJRTS8 FVo9Ad Fd9rKX
      Flu5pP FmkN9t G8HjB- GABU8b GCHWDL GFsmZR GIVd2O GRGkfA GR_fSP GigSzb Gn8Y7a H1fnWw H5gwrt H9L2Ne HB_uTm HmHVXO
      Hom77P Hvr3C0 HzZpmG I1agxu I2YwtG I6h4JG IB1qEu IHe6Ot IPORKp ITxfm- IVaO8B I_KwU7 Ij_N1K J4TZJQ JIqAiG JQaQuJ
      Jh10bq Jhp9oB JhqVgx Ji1rn_ JkVbaB JoJo3A Jv__Fv K9YfJB KF3U1H KQNKj5 KTKhuu KqaZEd L2mNqQ LE7ShS LGoRHd LIg3QD
      LMWybc LPAMzz LpP-vV Lv464N MJo9uv MOF0b8 MeBvcd Mf3KIl Mi6XiJ Msl3He MtG42G Mv-N4N MzuyCc N3WpOQ N7X2NN NKZQnN
      NOWW-- Nam4DE OAB3-m OF7LlI OK_WIp OTmtHB OcIb4n OexxU7 P1JSSs P32psb PCG8Nk PEziG- PTAWtL PU6uIM PiJRpk PqHdP1
      Pu_Er9 QKrZTC QPY4_2 QRSXLt QdVpCG QlymLY QnJZgL QurmtW R16-Lm R18oj2 RkhVFK RnWnuM RwzZuH SOO6Fd SgC7r1 SlYKlw
      SuRZQx Szxfwq TKxe1r TPVZbN UAGogz UAeek6 UOhbS9 UTLzUd UW9PXC UbfHQo UeJNQn UmCRk8 UstmUw UyCXTu UyTSoa V-aUhy
      VEXiiR VYIpTo VakmmX VsXO4f W-hhbx W4bmRW WO-HDz WqVBO_ WuUfK2 X8tO5b XOPCEE XOo5xw XddQbK Xopley XzF0lR Y4OZ6t
      YFR2Cb YOHz2b YwPN3M YyOnMx Z7Lyta Z7uE8u ZAmZ0L ZJJZr5 ZKFqNq ZQNq0S ZSRbbF ZYNqtT ZpYX5e ZsVghn ZvNnyB _1QOAX
      _4tJBx _brkri _eu2JJ _ksT2S aJpjlw aK7i_o aLVAqP ab5YuN aw_P3x ax7RTC b6_cBr bFXmxM bMfaR1 briG38 bysxIh bzt2cV
      cT0Y6k cYpO_E cc3ROi curhYa cvdQft dJP-0- dTnygp dggyFu dpY5IE dxj-zg e5pg61 eOkOPz eQDXyd ef5XRX ejUyVy ekjqWS
      emOJ1G evDAxz fLifcr fP-z-G fPwI4f fae8EH fcJWoc fm-VK1 fnSYL9 fuyTlL g1LqiI gEnIxW gGD5Fh gJXPzy gNS06G gTiCj4
      gxZZCc h63BG4 h8TyrL hIjYqD hMAmTo hQ7gi5 haVEBk hjwiAq i4CHir iF8-ao iFbWL4 iJBDFd ia7wSv izm9pd jAzs1C jEbjFH
      jGG7Az jRy0_R jiTN8F jks6Ot jmUPUg jrU3_W jrcMR9 jtYT7Y ju5SZw kazXGd kiEm84 krUM5L ksu6v8 l4VJ_z lGbOUo lH1Hcp
      lLcnfS lTfd1z lbEDGA ldGva_ lmCfVF lthCOq lwyD6D m38b45 mN8QXq mZ_75O n0eDI8 nBG_lZ nC1pY5 nGJZLV nH5Mqy nIpM6Z
      nKvHX7 nZyAe4 naBTxg naLtXZ nfXeiR njlW3Z o2MJmo oAkf6L oKfzVY oMsk2J odZ06q odma70 osSor2 p5WsVr p6lsuq p9LZCN
      pFgGGh pKWjbE pOwpQ2 pTrXjH qB9DgP qKv2YM qQ8uCS qRsMat qSrFbz qWV69S qdvj7i qix8BW qu_mvV r8EGG5 rCWAbO rEoesE
      rF8ed5 rFvAZF rHRF3G rLsPDu rv7Sva s8J0gd sCaRZJ sF17j3 sFu8rB sKOCLY sLaXI- s_LMNn s_V7ul sgsd4o sovg8Q sqDen6
      syLfhC sybOB- t8Cnzd tAcRGy tJZUBa tNwfMM tUM9Gl tgTM_1 tpZC8F twZFVd tz5NG0 u7tAEu uC9fEt uQfs4O uVqSJT unBiCq
      v1gExQ vekLnb voKm23 vqUsv9 wEP4F7 wH5ILN wJxEcO wLWJPm wnDHID x1Cbq_ xLsit0 xgMCO4 y90Huv yEG6CL yGCYIT yIC1PA
      yUHoot y_-mVu yq8dQh ys96am z3ngS_ zHWvCx zJOypJ zJsPcu zaKfbE zhYZ8i zlJHsY zmDLKh zyBK_y
- runs:
    - exitCode: 2
      stderr: |
        Blocked: secrets
  jobs:
    28482afb59: 18vgnn Fh4I0- Kcd-G- LTcxiK OJAT33 Pj5xp- _EBtxL cBPXRI njZrwd npCtF3 o8Lvo9 x3F9os y4qOKT
    7222ea930f: 18vgnn Fh4I0- LTcxiK OJAT33 Pj5xp- _EBtxL cBPXRI njZrwd npCtF3 o8Lvo9 x3F9os y4qOKT
- runs:
    - exitCode: 2
      stderr: |
        Install jq
      wanted:
        - program
  jobs:
    629fe98e9d: 63kvGQ HS1GFm
    a4f44da169: 63kvGQ HS1GFm
- runs:
    - exitCode: 2
      stderr: |
        This hook needs jq
      wanted:
        - program
  jobs:
    23f9c5a9e4: 1jPsxo qKY3lR
- runs:
    - exitCode: 2
      stderr: |
        This hook needs jq
  jobs:
    2d8718bb00: 2onBh5
- runs:
    - exitCode: 2
      stderr: |
        Write SUMMARY.md first
  jobs:
    0539654b9c: J0EY8N WsS491 aBdnul mshdnZ rGim2B vKXuPA x9yt37
    8516c0dbd7: 5RHkKD 9TowFI WluAwD bFyjIR k3t7n9 mbHs1W qb0nVk yKt9NL
    ab524cb2be: J0EY8N WsS491 YZ2Pk- mshdnZ rGim2B vKXuPA
    b907b7e66e: 5RHkKD WluAwD k3t7n9 kpvkwl mbHs1W qb0nVk
- runs:
    - exitCode: 2
      stderr: |
        Write SUMMARY.md first
        Write SUMMARY.md first
        Write SUMMARY.md first
        Write SUMMARY.md first
        Write SUMMARY.md first
        Write SUMMARY.md first
        Write SUMMARY.md first
  jobs:
    0539654b9c: Sa9W85
- runs:
    - exitCode: 2
      stderr: |
        parse error: Invalid literal at line 2, column 0
  jobs:
    0040f5e647: ZY77yL
    01a0e93fe8: IU83E8
    0efee7e7ce: IU83E8
    10cffdad49: ZY77yL
    1a9b5344fa: IU83E8
    1d1509a722: IU83E8
    1f7a7d29c2: IU83E8
    23f9c5a9e4: ZY77yL
    2d8718bb00: IU83E8
    2ed70144b0: ZY77yL
    43b6579bd9: IU83E8
    44d56b6dd5: ZY77yL
    4fb3965142: tU_iSC
    5201b93000: ZY77yL
    5b7c8176c5: H9x5VH
    6ba8d4fdb3: IU83E8
    716629b0e5: ZY77yL
    792304dc59: ZY77yL
    7badbda947: ZY77yL
    7e07660ae8: ZY77yL
    87d760fa04: IU83E8
    9263c4d975: FzgaGo
    9b04ac69a2: IU83E8
    a44ebd855d: IU83E8
    ac6d61d10c: IU83E8
    ae24280a21: IU83E8
    b36ab046bf: IU83E8
    ba5ce769c8: ZY77yL
    bf251d4c1e: HGGfw3
    c383a2dada: ZY77yL
    c600bae777: IU83E8
    cf72c3dd4a: ZY77yL
    df2a9f8fe3: ZY77yL
    e1d9a62172: ZY77yL
    ecc80f989e: ZY77yL
    ed5ffcb97a: IU83E8
    fa28e335d8: IU83E8
    fba234c18c: ZY77yL
- runs:
    - exitCode: 2
      stderr: |
        parse error: Invalid literal at line 2, column 0
        Write SUMMARY.md first
  jobs:
    ab524cb2be: aBdnul
    b907b7e66e: yKt9NL
- runs:
    - exitCode: 2
      stdout: |
        Blocked: recursive delete
      left: "[]"
  jobs:
    ecc80f989e: 3vEQxO BYiyqE XPK3q1
- runs:
    - exitCode: 2
      stdout: |
        Blocked: recursive delete
  jobs:
    ac6d61d10c: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6
      VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w faA_b_ h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP z2srTo
    ecc80f989e: 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2mRnBY 2qiWeR 33u6C- 3ofEIg 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8IA2ly 8SmkIN 97yFqr
      9t2_S- 9tE6rq Agvb7D BJVPFZ CG8qcv EQFDte F4xt2C F7g0xx FJRTS8 GABU8b GIVd2O HB_uTm IHe6Ot I_KwU7 JQaQuJ Jh10bq
      JhqVgx Ji1rn_ KF3U1H KQNKj5 L2mNqQ LPAMzz P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 SlYKlw UmCRk8 VYIpTo W-hhbx WqVBO_
      XrmsmJ YFR2Cb Yrg6V7 YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E dJP-0- dTnygp dxj-zg ekjqWS
      ezkCJP gJXPzy gTiCj4 gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mEEXZx
      n0eDI8 nIpM6Z odZ06q pKWjbE qB9DgP qSrFbz qWV69S rBnQGU sCaRZJ sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd
      vekLnb voKm23 vqUsv9 xLsit0 yIC1PA y_-mVu z3ngS_ zOUK4Q
