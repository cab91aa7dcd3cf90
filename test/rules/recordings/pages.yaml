# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - ending: cut-off
  jobs:
    563f3e8d56: 0jjnr3 0q3XMa 1mWPPQ 2qiWeR 3D8yKx 3oKctV 3t-qtC 7p7eET 8SmkIN 8pG_S7 97yFqr BE6LW1 BHAy7s BJVPFZ DVWdLJ
      GIVd2O GRGkfA H9L2Ne HzZpmG JIqAiG Jh10bq Ji1rn_ KF3U1H LbO2KM Lwbaba Msl3He MtG42G PEziG- PTAWtL PU6uIM PqHdP1
      R16-Lm UmCRk8 UyCXTu W-hhbx WqVBO_ Z7Lyta ZJJZr5 ZY77yL ZYNqtT ZpYX5e _4tJBx _brkri b6_cBr cTSxnY dTnygp eOkOPz
      ekjqWS g1LqiI gGD5Fh gJXPzy iF8-ao ia7wSv jGG7Az jmUPUg jrU3_W kX9zSD kiEm84 lLcnfS qKv2YM qu_mvV t8Cnzd tJZUBa
      tNwfMM u7tAEu voKm23 y_-mVu z3ngS_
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
- runs:
    - exitCode: 0
      ms: 3260
  jobs:
    6b180a7c6a: 5B9a5z C2Lb-s G--0V7 YI_PNd
    a8bc4f264f: 5B9a5z C2Lb-s G--0V7 YI_PNd
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/guard.sh: line 1: jq: command not found
      wanted:
        - program
  jobs:
    4ee257a169: 1jPsxo
- runs:
    - exitCode: 0
      stderr: |
        Blocked: recursive delete
  jobs:
    ab0e89f0be: 0-VmZl 0kz87v 3c9SZl 3tabTa 7nLybp 7tFchV 8kN9ya AGdA4z Az4kaY BEGxaO BFhfsB DS7mus GW8Vxk GXcdl4 INjf5R
      ON82qs P7_CUN PQwAuX Q2KJ_1 QV0sp0 QqM7Dq R4D9MX W3T-Cp WvQ1ui XONGsy YXJI4m aMx78I cVbZ7c cso0bb dT-Pas e_4qY1
      emEo96 hFb20A jwi7PD k92Pca koqMa8 oCsVrR oT58jL pFiqDP pk5o6n sOM086 wBg4AL wcJl80 y1JS-S y8dth_ yzI1qC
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
    5201b93000: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9
      QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k
      cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oe1m8N
      osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
  jobs:
    4ee257a169: ZY77yL
    ab0e89f0be: U9OCkw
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
    10cffdad49: 03DUx5 0q3XMa 1mWPPQ 2qiWeR 33u6C- 5N_bkb 8SmkIN 8pG_S7 97yFqr BJVPFZ CG8qcv GIVd2O JQaQuJ Jh10bq Ji1rn_
      KF3U1H LbO2KM PU6uIM PqHdP1 UmCRk8 W-hhbx WqVBO_ XrmsmJ Z7Lyta ZJJZr5 _4tJBx dTnygp dxj-zg ekjqWS gJXPzy gTiCj4
      iF8-ao ia7wSv jGG7Az kX9zSD kazXGd lLcnfS qSrFbz sF17j3 sovg8Q syLfhC twZFVd voKm23 yIC1PA y_-mVu z3ngS_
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
    792304dc59: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LPAMzz LbO2KM P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7 YyOnMx
      Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4 gxZZCc iF8-ao
      iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5 nIpM6Z pKWjbE
      qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9 xLsit0 yIC1PA
      y_-mVu z3ngS_
- runs:
    - exitCode: 0
    - exitCode: 0
  jobs:
    6e4d5dda9f: 85eN8E yhpIU5
- runs:
    - exitCode: 0
  jobs:
    0040f5e647: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9 QKrZTC
      R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k cTSxnY
      dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oe1m8N osSor2
      qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    10cffdad49: -5Sx9U 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 6_lpKj 7RcdL- 7p7eET 9WSw8i Aw6IhE BE6LW1
      BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG IB1qEu ITxfm-
      JIqAiG JkVbaB LIg3QD Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN OcIb4n PEziG- PTAWtL Pu_Er9 QKrZTC R16-Lm RnWnuM TPVZbN
      UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k cTSxnY dpY5IE eOkOPz ejUyVy
      g1LqiI gGD5Fh h8TyrL jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM
      u7tAEu wH5ILN wJxEcO zJsPcu
    23f9c5a9e4: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9
      QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k
      cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oe1m8N
      osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    2ed70144b0: 2odeg5 C17svv DVWdLJ Qpv-5n efLBMc g1LqiI gIegZj jSvQTM kGYfr5 uDzNMi vDcTTm
    44d56b6dd5: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9
      QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k
      cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oe1m8N
      osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    4ee257a169: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9
      QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k
      cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oe1m8N
      osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    536a98ae00: -A6h5O -LRYqt 00M1_U 0h_ZCI 10-KqD 12szAg 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl
      5zePb6 6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9gtBBT 9n53Q8 AIK3Ae Ax7HSG B0c8bL By_zKA DW3ZGr Enq1WX
      FYxSAC G-lPtN GcpX4S HT_m-F HZr2sf H_iWvu I5tFg3 JvWwXP LwBIz- LxjQV8 M2F5Fp M3y4qw NaUBDk OBpO2w OHZRwF OcpJnO
      Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90 ROfdNb RT6hxG RWItWa RuP0M5 THvqNa TWb-PS UIC1L- UM86w- Ufimn0 Via44e
      VqWiO7 W83Ar0 XMn216 YAzLOd ZVs1B2 _QeVNI atm07y c-m3nr cWEu-O ckpuaM dipGsw eBR73F eiN8un f7kPKY gRXh1v gqBbP9
      gzkRmG hwigt4 hzBaqQ iE4DmH iYT2OK ix2VaO jLdW8H k0Z8dq kAnI-c lrvy7y mH9Tj7 mQHe76 muVc90 n-MKqM nQUgyE oF4mV6
      pEdAQP pvId62 rBIhB5 sLA6Qk tReT7w ua0J1G w9C3nB wcSmO- x713HY xOXgVY xe4Hwa
    59b83e90ae: -2bRwF -6G3NA 09tkBw 4RRHUq 4TdXRD 5I-MsP 6m6HC1 9cmoIL 9quumT AE59fc AMeJCJ Aa00mK BBtaCp CMgHVN Cg65dY
      EAP9fn Eqcpg0 FGJbw5 FlnLrp FvN8lm G9pH3v HecxDX IxJOB3 JLsZ4t JouAEp JyI_gB LbTv2i MWeP7D MzsYfg NUrVm0 O8Ou5s
      Q82c6G RDuAOK Ratycv RsoSl5 UgE6Gp UlD13m UujYtq VQR7sA VsH5kn WSNYli WyprTY X2VNIj YM8wek YbUNdt YgGhj1 Yhe-X6
      YpKffc YvXAAP Zd-EwD _2kGP4 aTyIx8 cJ6oaW cK2xWQ clbMUj fLY0u3 fOsH6g g6Ov8d gdyiAi h7A5QF hpI4g3 hqF9H6 ja3tuH
      k-HHc1 ku-GH4 lHaXeV mjZfq4 nkxGex oo7dWt rmQvSg rpr2xb s6e7Ij sM8PBM sn50pK tmmMkp ukP-w_ vAwqu0 vdPiFA w1XfCG
      w4hMli wJ7HM1 wjhtL- wlgfi5 xZl5UL y0y-2o y8u3jY yclH8T ykl1gj z604kY zS66XP
    61b7d4826f: -A6h5O -LRYqt 00M1_U 0h_ZCI 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5zePb6 6HHCuW
      6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 97NpwS 99MzlJ 9n53Q8 Ax7HSG B0c8bL By_zKA Ct4RUM E5nSwC Enq1WX FYxSAC
      G-lPtN HZr2sf H_iWvu I5tFg3 JvWwXP KpPG9X LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OHZRwF OcpJnO Osk_4p PBehbN PQLRzX
      PlL83J QTXvXF QiQy90 ROfdNb RT6hxG RWItWa Rh_c9g RkhR00 THvqNa TWb-PS UIC1L- UM86w- Ufimn0 UgQ0x8 Via44e VqWiO7
      W83Ar0 WMooAd WqQhT_ XMn216 YAzLOd YNDCF_ ZVs1B2 _QeVNI aNCk-P atm07y c-m3nr ckpuaM dipGsw gRXh1v gqBbP9 gzkRmG
      hoxmIn hwigt4 hzBaqQ iYT2OK is_ech ix2VaO jLdW8H k0Z8dq lGjjJ6 lrvy7y mH7xme mH9Tj7 mQHe76 muVc90 n-MKqM nQUgyE
      pEdAQP pvId62 rBIhB5 sLA6Qk tReT7w uY57Gy ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa xo6xt4 yChBeL
    629fe98e9d: -A6h5O -LRYqt 00M1_U 0h_ZCI 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5zePb6
      6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9n53Q8 Ax7HSG B0c8bL By_zKA Enq1WX FYxSAC G-lPtN HZr2sf H_iWvu
      I5tFg3 JvWwXP LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OHZRwF OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90 ROfdNb
      RT6hxG RWItWa THvqNa TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 XMn216 YAzLOd ZVs1B2 _QeVNI atm07y c-m3nr
      cWEu-O ckpuaM dipGsw gRXh1v gqBbP9 gzkRmG hwigt4 hzBaqQ iYT2OK ix2VaO jLdW8H k0Z8dq lrvy7y mH7xme mH9Tj7 mQHe76
      muVc90 n-MKqM nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk tReT7w ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa
    6b180a7c6a: TS8NKW U-RLi4 mGC-49
    6e4d5dda9f: -A6h5O -LRYqt 00M1_U 0h_ZCI 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5zePb6
      6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9n53Q8 Ax7HSG B0c8bL By_zKA Enq1WX FYxSAC G-lPtN HZr2sf H_iWvu
      I5tFg3 JvWwXP LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OHZRwF OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90 ROfdNb
      RT6hxG TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 XMn216 YAzLOd ZVs1B2 _QeVNI atm07y c-m3nr cWEu-O ckpuaM
      dipGsw gRXh1v gqBbP9 gzkRmG hwigt4 hzBaqQ iYT2OK ix2VaO jLdW8H k0Z8dq lrvy7y mH7xme mH9Tj7 mQHe76 muVc90 n-MKqM
      nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk tReT7w ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa
    716629b0e5: -5Sx9U 03DUx5 0SiR-t 0YxKyH 0jjnr3 0q3XMa 1NBhRK 1mWPPQ 1xYvlG 2qiWeR 33u6C- 3D8yKx 3oKctV 3t-qtC 49WM1P
      5N_bkb 6_lpKj 7RcdL- 7p7eET 8SmkIN 8pG_S7 97yFqr 9WSw8i Aw6IhE BE6LW1 BHAy7s BJAAI7 BJVPFZ BQAwgM CFJ7oo CG8qcv
      CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GIVd2O GRGkfA GigSzb H9L2Ne Hom77P HzZpmG IB1qEu ITxfm- JIqAiG JQaQuJ Jh10bq
      Ji1rn_ JkVbaB KF3U1H LIg3QD LbO2KM Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN OcIb4n PEziG- PTAWtL PU6uIM PqHdP1 Pu_Er9
      QKrZTC R16-Lm RnWnuM TPVZbN UOhbS9 UmCRk8 UyCXTu W-hhbx WqVBO_ Z7Lyta ZJJZr5 ZYNqtT ZpYX5e _4tJBx _brkri _eu2JJ
      _ksT2S aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k cTSxnY dTnygp dpY5IE dxj-zg eOkOPz ejUyVy ekjqWS g1LqiI gGD5Fh gJXPzy
      gTiCj4 h8TyrL iF8-ao iJBDFd ia7wSv jGG7Az jRy0_R jmUPUg jrU3_W jtYT7Y kX9zSD kazXGd kiEm84 lLcnfS lmCfVF qKv2YM
      qSrFbz qu_mvV rEoesE sF17j3 s_V7ul sovg8Q syLfhC t8Cnzd tJZUBa tNwfMM twZFVd u7tAEu voKm23 wH5ILN wJxEcO yIC1PA
      y_-mVu z3ngS_ zJsPcu
    77ba0d14d9: -5Sx9U 03DUx5 0SiR-t 0YxKyH 0jjnr3 0q3XMa 1NBhRK 1mWPPQ 2qiWeR 33u6C- 3D8yKx 3oKctV 3t-qtC 49WM1P 5N_bkb
      6_lpKj 7RcdL- 7p7eET 8SmkIN 8pG_S7 97yFqr 9WSw8i Aw6IhE BE6LW1 BHAy7s BJAAI7 BJVPFZ BQAwgM CFJ7oo CG8qcv CW-6d8
      DBb5rO DVWdLJ EkaQLQ GFsmZR GIVd2O GRGkfA GigSzb H9L2Ne Hom77P HzZpmG IB1qEu ITxfm- JIqAiG JQaQuJ Jh10bq Ji1rn_
      JkVbaB KF3U1H LIg3QD LbO2KM Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN OcIb4n PEziG- PTAWtL PU6uIM PqHdP1 Pu_Er9 QKrZTC
      R16-Lm RnWnuM TPVZbN UOhbS9 UmCRk8 UyCXTu W-hhbx WqVBO_ Z7Lyta ZJJZr5 ZY77yL ZYNqtT ZpYX5e _4tJBx _brkri _eu2JJ
      _ksT2S aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k cTSxnY dTnygp dpY5IE dxj-zg eOkOPz ejUyVy ekjqWS g1LqiI gGD5Fh gJXPzy
      gTiCj4 h8TyrL hfbfn3 iF8-ao iJBDFd ia7wSv jGG7Az jRy0_R jmUPUg jrU3_W jtYT7Y kX9zSD kazXGd kiEm84 lLcnfS lmCfVF
      qKv2YM qSrFbz qu_mvV rEoesE sF17j3 s_V7ul sovg8Q syLfhC t8Cnzd tJZUBa tNwfMM twZFVd u7tAEu voKm23 wH5ILN wJxEcO
      yIC1PA y_-mVu z3ngS_ zJsPcu
    792304dc59: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9
      QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k
      cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oe1m8N
      osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    7badbda947: -5Sx9U 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 6_lpKj 7RcdL- 7p7eET 9WSw8i Aw6IhE BE6LW1
      BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG IB1qEu ITxfm-
      JIqAiG JkVbaB LIg3QD Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN OcIb4n PEziG- PTAWtL Pu_Er9 QKrZTC R16-Lm RnWnuM TPVZbN
      UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k cTSxnY dpY5IE eOkOPz ejUyVy
      g1LqiI gGD5Fh h8TyrL jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM
      u7tAEu wH5ILN wJxEcO zJsPcu
    7ca0c94af7: -2bRwF -6G3NA 09tkBw 4RRHUq 4TdXRD 5I-MsP 5ojEIr 6m6HC1 9_UoE8 9cmoIL 9quumT AE59fc AMeJCJ Aa00mK BBtaCp
      CMgHVN Cg65dY EAP9fn Eqcpg0 FGJbw5 FlnLrp FvN8lm G9pH3v HecxDX IxJOB3 JLsZ4t JouAEp JyI_gB LbTv2i MWeP7D MzsYfg
      NUrVm0 O8Ou5s Q82c6G RDuAOK Ratycv RsoSl5 UgE6Gp UlD13m UujYtq VQR7sA VsH5kn WSNYli WyprTY X2VNIj YM8wek YbUNdt
      YgGhj1 Yhe-X6 YpKffc YvXAAP Zd-EwD _2kGP4 a9I_At aTyIx8 cJ6oaW cK2xWQ clbMUj fLY0u3 fOsH6g g6Ov8d gdyiAi h5002A
      h7A5QF hpI4g3 hqF9H6 ja3tuH k-HHc1 ku-GH4 lHaXeV mjZfq4 nkxGex oo7dWt rmQvSg rpr2xb s6e7Ij sM8PBM sn50pK tmmMkp
      ukP-w_ vAwqu0 vdPiFA w1XfCG w4hMli wJ7HM1 wjhtL- wlgfi5 xZl5UL y0y-2o y8u3jY yclH8T ykl1gj z604kY zS66XP zuBBIC
    7e07660ae8: -5Sx9U 0SiR-t 3D8yKx 49WM1P 7p7eET 9WSw8i Aw6IhE DVWdLJ GFsmZR GigSzb Hom77P HzZpmG OcIb4n PEziG- UOhbS9
      ZpYX5e _eu2JJ _ksT2S b6_cBr bFXmxM bysxIh dpY5IE ejUyVy g1LqiI h8TyrL jRy0_R jmUPUg kiEm84 qKv2YM wH5ILN zJsPcu
    82e3723b88: -A6h5O -LRYqt 00M1_U 0h_ZCI 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5zePb6
      6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9n53Q8 Ax7HSG B0c8bL By_zKA Enq1WX FYxSAC G-lPtN HZr2sf H_iWvu
      I5tFg3 JvWwXP LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OHZRwF OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90 ROfdNb
      RT6hxG RWItWa THvqNa TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 XMn216 YAzLOd ZVs1B2 _QeVNI atm07y c-m3nr
      cWEu-O ckpuaM dipGsw gRXh1v gqBbP9 gzkRmG hwigt4 hzBaqQ iYT2OK ix2VaO jLdW8H k0Z8dq lrvy7y mH7xme mH9Tj7 mQHe76
      muVc90 n-MKqM nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk tReT7w ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa
    83b879397d: -A6h5O -LRYqt 00M1_U 0Ek881 0da9Kq 0h_ZCI 10-KqD 1owvXn 2AYzmr 2Aj928 2RRxiX 2U7sSa 2w9gHE 3MGMfJ 4bHOVk
      4jNAFo 4jg1te 4yGwG3 54gBMT 5NA8IB 5zePb6 643fSE 6KZtbL 6lkVcw 6qbf5F 6rE2R7 70dl7x 75S9QW 7AibZ6 7nRH1C 7vmJAP
      99MzlJ 9davNO 9n53Q8 AfXyrk AlsVsB Ax7HSG B-IX84 B0c8bL B4WYeA By_zKA Enq1WX Er8joa Ev7JWc FGFOr- FYxSAC G-lPtN
      H_iWvu HfRXeI I5tFg3 KELaBT LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OOOeSO OWVvFL OcpJnO Osk_4p PQLRzX PlL83J QTXvXF
      QiQy90 ROfdNb RT6hxG S8uI7G TWM70y TWb-PS TuGFA6 UIC1L- UM86w- Ufimn0 VFR5HQ Via44e VqWiO7 Vz1GRB W83Ar0 X0-yNj
      X1LvlE XMn216 YAzLOd YQXgX1 _Csyns _QeVNI aXik1b atm07y bYPWVI bzXRbO c-m3nr ckpuaM dipGsw fQ3fLA fYdYiq g26MTT
      gRXh1v glvsD2 gqBbP9 gxKkJw gzkRmG hwigt4 hzBaqQ i1ClGd iYT2OK ix2VaO jLdW8H jNAMTQ jsxRL4 k0Z8dq lrvy7y mH9Tj7
      mQHe76 muVc90 n-MKqM n8KALl nQUgyE ns9Bq0 nxIm9E op0IaO pBCfN9 pEdAQP pjuFkS pvId62 rBIhB5 sLA6Qk sLin_- tReT7w
      ua0J1G vV1QVJ vjzO9F wcSmO- x713HY xLEbc9 xOXgVY xe4Hwa xrb-Ew yKeI_Z yxzXIo
    898a408604: -A6h5O -LRYqt 00M1_U 0h_ZCI 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5zePb6
      6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9n53Q8 Ax7HSG B0c8bL By_zKA Enq1WX FYxSAC G-lPtN HZr2sf H_iWvu
      I5tFg3 LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OHZRwF OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90 ROfdNb RT6hxG
      RWItWa THvqNa TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 XMn216 YAzLOd _QeVNI atm07y c-m3nr cWEu-O ckpuaM
      dipGsw gRXh1v gqBbP9 gzkRmG hwigt4 hzBaqQ iYT2OK ix2VaO jLdW8H k0Z8dq lrvy7y mH7xme mH9Tj7 mQHe76 muVc90 n-MKqM
      nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk tReT7w ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa
    8c73e0039f: -A6h5O -LRYqt 00M1_U 0h_ZCI 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5zePb6
      6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9n53Q8 Ax7HSG B0c8bL By_zKA Enq1WX FYxSAC G-lPtN HZr2sf H_iWvu
      I5tFg3 JvWwXP LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OHZRwF OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90 ROfdNb
      RT6hxG TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 XMn216 YAzLOd ZVs1B2 _QeVNI atm07y c-m3nr cWEu-O ckpuaM
      dipGsw gRXh1v gqBbP9 gzkRmG hwigt4 hzBaqQ iYT2OK ix2VaO jLdW8H k0Z8dq lrvy7y mH7xme mH9Tj7 mQHe76 muVc90 n-MKqM
      nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk tReT7w ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa
    9263c4d975: -AcD2W 0BboB9 1wStrB 2q59-s 3ahOyB 3bIUT6 3eiiHZ 59kjkv 6jWgrM 6kG1TM 77VEC_ 84xDA4 9AqRIs 9WRTAx 9tX6M-
      Atc9jg E2riGn FDFb8f FnlEjH GcGYUo Hx1tox I4j7tu JQZOFC JTRaSh Jh-DjL KTsFQ3 KrlNMi L6pXX4 LqyqLu MdTcQz N1weZI
      OM9pLB S6SCAN TAaaMb TJw6Eh TpWxGP UJ8zeH V3nLrm WM0vE_ WW6B05 WWVSg4 WaGChL WoYinW WuWdn9 XhlRoE _VVfwd aOoV4I
      bAXYWp bGXA8G c5leyY cAUZK1 cRfICV dMUhBK dvWnPB e01yT_ eNmDWU es_D_W fL2m-n fNHNBR fVTz0H g0bI69 gHjda1 g_qYbc
      hZOMON isQ5gy ixE6iu j92um6 jRvk-C jWSb_t mcD_wI mlpHg2 nDRYT0 oBfqHf oFDh29 otLvcL pnnW3u qxnsEx vI5XOr wF7op0
      x5nqYd xQGmhp yDp5yd yORFos yTnCp9 yeV9f6 ynv5Xg yxirMD zRXDMq zhqj0Z
    a4f44da169: -A6h5O -LRYqt -fDKM5 00M1_U 0h_ZCI 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl
      5zePb6 6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9n53Q8 Ax7HSG B0c8bL By_zKA Enq1WX FYxSAC G-lPtN HZr2sf
      H_iWvu I5tFg3 JvWwXP LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OHZRwF OOOeSO OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF
      QiQy90 ROfdNb RT6hxG RWItWa THvqNa TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 X1LvlE XMn216 XyywZz YAzLOd
      ZVs1B2 _QeVNI atm07y c-m3nr cWEu-O ckpuaM dipGsw gRXh1v gqBbP9 gzkRmG hwigt4 hzBaqQ iYT2OK ix2VaO jLdW8H k0Z8dq
      lrvy7y mH7xme mH9Tj7 mQHe76 muVc90 n-MKqM nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk tReT7w ua0J1G vvxjlr wcSmO- x713HY
      xOXgVY xe4Hwa
    a8bc4f264f: TS8NKW U-RLi4 mGC-49
    ab0e89f0be: --1FhN -SC6R2 -ZEcCs -ovk4o 0Qfz1O 0Z9M5c 2LI2-M 4VnTzg 4kowrC 5TgXrC 7JW-1p 7ywM8x 7zGDnR 8HfpzR 8_o5A4
      8ydlb6 8zA59b Aw3xz4 BMJj38 BgoP9B CnJxwy D1rooB DBKiJs FGmGn1 FK1Axq G-OOVD GLFcmT HJIql9 IQylup K0f30w M1EfK3
      M_B-zJ MlGXUn O0QBmW OaiA1E PxGh6w PzHfeb RwF2Ol SQQIhh SuJ0X6 TEXtax Tu4qjc V7XA_6 WLcS_b XL4YvI YBI8Ie YYdsSa
      YmTk2_ ZCCMcw _kBtCU bP4TWV bY7B5T cxIpvz daOaPR e34BDo f-x5Fy fJLbez fc7fbF g_lYej gyrmSf hD0GgW iC5T1Z je8uAP
      kT2D6m lhBEZh mJmx6F ocAHEm pnw0_3 q3d90u qKv2YM r1RNmQ rUnTgL rk9EL8 rnvw4B rw0RNZ saP7hQ tVjd0y vD2e6v vblla1
      vkPqtm vqg5vQ wxFFU1 wzJgjG xC63gY
    ab41ac6a4b: -A6h5O -LRYqt 00M1_U 0Ek881 0da9Kq 0h_ZCI 10-KqD 1owvXn 2AYzmr 2Aj928 2RRxiX 2U7sSa 2w9gHE 3MGMfJ 4bHOVk
      4jNAFo 4jg1te 4yGwG3 54gBMT 5NA8IB 5zePb6 643fSE 6KZtbL 6lkVcw 6qbf5F 6rE2R7 70dl7x 75S9QW 7AibZ6 7nRH1C 7vmJAP
      99MzlJ 9davNO 9n53Q8 AfXyrk AlsVsB Ax7HSG B-IX84 B0c8bL B4WYeA By_zKA Enq1WX Er8joa Ev7JWc FGFOr- FYxSAC G-lPtN
      H_iWvu HfRXeI I5tFg3 KELaBT LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OOOeSO OWVvFL OcpJnO Osk_4p PQLRzX PlL83J QTXvXF
      QiQy90 ROfdNb RT6hxG S8uI7G TWM70y TWb-PS TuGFA6 UIC1L- UM86w- Ufimn0 VFR5HQ Via44e VqWiO7 Vz1GRB W83Ar0 X0-yNj
      X1LvlE XMn216 YAzLOd YQXgX1 _Csyns _QeVNI aXik1b atm07y bYPWVI bzXRbO c-m3nr ckpuaM dipGsw fQ3fLA fYdYiq g26MTT
      gRXh1v glvsD2 gqBbP9 gxKkJw gzkRmG hwigt4 hzBaqQ i1ClGd iYT2OK ix2VaO jLdW8H jNAMTQ jsxRL4 k0Z8dq lrvy7y mH9Tj7
      mQHe76 muVc90 n-MKqM n8KALl nQUgyE ns9Bq0 nxIm9E op0IaO pBCfN9 pEdAQP pjuFkS pvId62 rBIhB5 sLA6Qk sLin_- tReT7w
      ua0J1G vV1QVJ vjzO9F wcSmO- x713HY xLEbc9 xOXgVY xe4Hwa xrb-Ew yKeI_Z
    b907b7e66e: 9TowFI
    ba5ce769c8: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9
      QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k
      cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oe1m8N
      osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    bf251d4c1e: 04r5mT 0G1qtU 0aYzPg 0zKC7E 1Zy3cz 1cCf5N 1gOFDV 24M2zU 3GxGJ5 3Hy_-I 3Q67-X 3RvW9W 4ybWCg 5kS9Bz 5uP66t
      5zNHGj 66SeCp 6LxZdE 7kPM__ ATi_ew BRt3XC E8mjPu FPF9Od FYXw33 Gu9EN- HiMcJn HlVlh0 Ii0lWj JFoYVt Jmirrb JrswkN
      KA_sFo KB_nA9 LABDh6 LK7LOs MfsvGk N4tZZA NTHyJL ObNUFy OcVM-j PTOTcY Qlmkz- QyOKhW SKagZt SMR7RG SWYTRn TO5ISy
      TkPmSj Ts4qZY V073ZB W9QVNN W_0A6i XbDEPv YYq6qd YbFvBl _78Z6b ciH0a_ dcssF1 dgYs9T eJmQX9 g1AHkl gDcPW5 gLjU2s
      giZ-0O h1_ohr h9eiAL hZBcSB i702Pv ijQzpu iosy1v jSPVEp k45-U4 n2iz19 nRj_xe n_tgO3 p6CQ4z pHcnB6 pHrr9t pixqtp
      qSFxlL qde880 sr0kdZ v7Gi6A vnE1sS wCzPWc wNL-hQ xYkjVv yJr5Nj yKXYXl yrwnpG z7VIAr
    c383a2dada: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9
      QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k
      cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oe1m8N
      osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    c86d4ef094: -2bRwF -6G3NA 09tkBw 4RRHUq 4TdXRD 5I-MsP 5ojEIr 6m6HC1 9cmoIL 9quumT AE59fc AMeJCJ Aa00mK BBtaCp CMgHVN
      Cg65dY EAP9fn Eqcpg0 FGJbw5 FlnLrp FvN8lm G9pH3v HecxDX IxJOB3 JLsZ4t JouAEp JyI_gB LbTv2i MWeP7D MzsYfg NUrVm0
      O8Ou5s Q82c6G RDuAOK Ratycv RsoSl5 UgE6Gp UlD13m UujYtq VQR7sA VsH5kn WSNYli WyprTY X2VNIj YM8wek YbUNdt YgGhj1
      Yhe-X6 YpKffc YvXAAP Zd-EwD _2kGP4 a9I_At aTyIx8 cJ6oaW cK2xWQ clbMUj fLY0u3 fOsH6g g6Ov8d gdyiAi h7A5QF hpI4g3
      hqF9H6 ja3tuH k-HHc1 ku-GH4 lHaXeV mjZfq4 nkxGex oo7dWt rmQvSg rpr2xb s6e7Ij sM8PBM sn50pK tmmMkp ukP-w_ vAwqu0
      vdPiFA w1XfCG w4hMli wJ7HM1 wjhtL- wlgfi5 xZl5UL y0y-2o y8u3jY yclH8T ykl1gj z604kY zS66XP zuBBIC
    cf72c3dd4a: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9
      QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k
      cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL iRjDUC jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF
      oe1m8N osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    df2a9f8fe3: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9
      QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k
      cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oe1m8N
      osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    e1d9a62172: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9
      QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k
      cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oe1m8N
      osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    ecc80f989e: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9WSw8i
      Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG
      IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9
      QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k
      cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oe1m8N
      osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    fb62ffbbc2: -A6h5O -LRYqt 00M1_U 0h_ZCI 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5zePb6
      6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9n53Q8 Ax7HSG B0c8bL By_zKA Enq1WX FYxSAC G-lPtN HZr2sf H_iWvu
      I5tFg3 JvWwXP LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OHZRwF OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90 ROfdNb
      RT6hxG RWItWa THvqNa TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 XMn216 YAzLOd ZVs1B2 _QeVNI atm07y c-m3nr
      cWEu-O ckpuaM dipGsw gRXh1v gqBbP9 gzkRmG hwigt4 hzBaqQ iYT2OK ix2VaO jLdW8H k0Z8dq lrvy7y mH7xme mH9Tj7 mQHe76
      muVc90 n-MKqM nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk tReT7w ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa
- runs:
    - exitCode: 1
      stderr: |
        Blocked: recursive delete
  jobs:
    7badbda947: 03DUx5 0q3XMa 1mWPPQ 2qiWeR 33u6C- 5N_bkb 8SmkIN 8pG_S7 97yFqr BJVPFZ CG8qcv GIVd2O JQaQuJ Jh10bq Ji1rn_
      KF3U1H LbO2KM PU6uIM PqHdP1 UmCRk8 W-hhbx WqVBO_ XrmsmJ Z7Lyta ZJJZr5 _4tJBx dTnygp dxj-zg ekjqWS gJXPzy gTiCj4
      iF8-ao ia7wSv jGG7Az kX9zSD kazXGd lLcnfS qSrFbz sF17j3 sovg8Q syLfhC twZFVd voKm23 yIC1PA y_-mVu z3ngS_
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
    8c73e0039f: 0veeGY 39EQhF 7ZLtFx 9ufe5Z KVZ22C NUwXxc NpqVFo Of-j3s PjE_Yw SqR8ro X_nzbe YDM1RD _qIHmQ cOHBxn mukSOP
      nsUd8c tXrMJu wdLx9e
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: python3: not found
      wanted:
        - program
  jobs:
    59b83e90ae: sy-LkE
    7ca0c94af7: sy-LkE
    c86d4ef094: sy-LkE
- runs:
    - exitCode: 127
      stderr: |
        bash: .claude/hooks/guard.sh: No such file or directory
  jobs:
    9263c4d975: 2UGM9W 4OSMcO 8_BGSz 945jZF An-vlV EOa-p- Kh2Pwc MStHpY Ujoc0M YvGJ8K alT-SR cjDTnd lvqUWm rLIHmb wtSCi6
- runs:
    - exitCode: 127
      stderr: |
        bash: /home/dev/my project/.claude/hooks/gaurd.sh: No such file or directory
  jobs:
    dec2b2ccfe: vGSLdZ
- runs:
    - exitCode: 127
      stderr: |
        bash: /home/dev/my: No such file or directory
  jobs:
    bf251d4c1e: 0oojgQ YL8UJe
- runs:
    - exitCode: 127
      stderr: |
        bash: /home/dev/project/.claude/hooks/gaurd.sh: No such file or directory
  jobs:
    dec2b2ccfe: -629T8 -HXL9Z -JUlI0 -KlyPC -b6ze0 -zX0S2 0P3b3F 1IPSyo 1VQxbv 1zTT72 2znOcQ 3BhEUv 3SFT_H 3pgY-n 3tjO_N
      47vh1X 5-Zrn4 5XEbOC 5he8Ci 6wAZg- 750TJK 8Ek8O2 8GBU5V 8IZ60d 8T1oaR 8cb9cP 99zTLP AnGXkG AsJPz7 B7s2C2 CZcArd
      C_ljzQ D7l4Va DFpZQf E4SDSJ EZ-KL3 FNfwzb H-V8UW Hz25fv I7MxgF IVtGRq KIL85- KdHWVM LNPIhP Lbv8r1 MOalEc MZV92T
      NhOcIt OQCOdl OvU_sG PzhwxQ Q4gYdi Q4q4sd QX92rL RA7F_r RFUuMl SElwaD SqA9ha SvmjhL TFYWgM TJmWEv TuvNul U8yFX5
      UDXno7 Ucr7Ou UeAZGd VYuJyJ Vtvlvq WAcA41 XrsGBA XwLWD3 YCdLaf ZIyA3g _IHcOl _uLsly _zQD6U aFeEOx aST9Ye aUW6kN
      cZ-ECS dCl8kG dh4ws0 emE7O5 f1V4i0 fki5ns gO9yAw gu7Nfo gyW5uF h2pzRe h4gIUM hcPez0 huhj5t i9Bhv8 iIKgrp inIhds
      k54WHi lIpd6R lv0Cul mDO1th mOX3dX nIJhdB nJYTzc nMZ4yn nOT9zQ nqXpJI nwwnw_ p40ROm pKWCt8 qN6O1q qP1HIv qY1IYg
      qp3AGp raycMj rftcTA rgbUC7 sDdJJe sKiVF7 sM9Xze sdzswg uczOsX uf7zrM uyJJHz v-sHX6 vRPsII xSI25t y7XaYP yBUWzg
      z5mdy2
- runs:
    - exitCode: 128
      stderr: |
        fatal: ref HEAD is not a symbolic ref
  jobs:
    898a408604: 2RVU-w 3GkkvZ 3qrr4_ 5CmLDZ 8jdPPH DqovA0 MUl0LI OCr0uZ OJjUMX R64kHl Vn4QWy eDjImk jgZnm- lq6wpI o10d-W
      oAwIE1 oKpQVl tiEeO5
- runs:
    - exitCode: 2
      stderr: |
        .claude/hooks/guard.sh: line 1: jq: command not found
      wanted:
        - program
  jobs:
    9263c4d975: B7BgSw
- runs:
    - exitCode: 2
      stderr: |
        /home/dev/project/.claude/hooks/guard.sh: line 1: jq: command not found
      wanted:
        - program
  jobs:
    0040f5e647: 1jPsxo
    5201b93000: 1jPsxo
    792304dc59: 1jPsxo
    bf251d4c1e: 5bcUk1
    c383a2dada: 1jPsxo
    df2a9f8fe3: 1jPsxo
    e1d9a62172: 1jPsxo
    ecc80f989e: 1jPsxo
- runs:
    - exitCode: 2
      stderr: |
        /home/dev/project/.claude/hooks/guard.sh: line 2: jq: command not found
      wanted:
        - program
  jobs:
    44d56b6dd5: 1jPsxo
    ba5ce769c8: 1jPsxo
    cf72c3dd4a: 1jPsxo
- runs:
    - exitCode: 2
      stderr: |
        Blocked on HEAD
  jobs:
    fb62ffbbc2: 2RVU-w 3GkkvZ 8jdPPH DqovA0 OJjUMX R64kHl o10d-W oAwIE1 tiEeO5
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
    898a408604: -YoVRd -ypVLM 0Ek881 0da9Kq 1BOVvu 1fxUxa 1hlqB_ 2AYzmr 2KkXYs 2RRxiX 4bHOVk 50L_RU 54gBMT 643fSE 6qbf5F
      75S9QW 7vUfU0 89fuxJ 9davNO AR9JAB AfXyrk AlsVsB B-IX84 CEYFIk DW3ZGr Er8joa Ev7JWc FGFOr- GKpZlc GWdgAq GcpX4S
      HT_m-F HfRXeI K0ZtNM KELaBT L9IEKP MkcSNe NaUBDk OOOeSO OWVvFL RBuriF S8uI7G TWM70y TnJ0Mf U0iaAX UIkEIT UnUDHv
      VFR5HQ Vz1GRB X0-yNj X1LvlE XyywZz YQXgX1 _Csyns aXik1b abOQ8t acSEd9 bMyY_H bYPWVI dbnTbF eiN8un f7kPKY fQ3fLA
      fYdYiq g26MTT gA38LR glvsD2 gv60eH i1ClGd iE4DmH jNAMTQ kAnI-c kQkoyO khzkcP mM_SET mqR6tI n8KALl nVoKnp nxIm9E
      oF4mV6 op0IaO pBCfN9 pjuFkS qmVe1a rCLfkt rRvMrh szZMvr ub2OSO udek19 uymQUa vJOHNa vTVupG vV1QVJ vjzO9F xLEbc9
      xrb-Ew z_lgfh zcZs31
    fb62ffbbc2: -YoVRd 0Ek881 0da9Kq 2AYzmr 2KkXYs 2RRxiX 4bHOVk 50L_RU 54gBMT 643fSE 6qbf5F 75S9QW 9davNO AfXyrk AlsVsB
      B-IX84 DW3ZGr Er8joa Ev7JWc FGFOr- GKpZlc GcpX4S HT_m-F HfRXeI K0ZtNM KELaBT L9IEKP MkcSNe NaUBDk OOOeSO OWVvFL
      RBuriF S8uI7G TWM70y TnJ0Mf U0iaAX VFR5HQ Vz1GRB X0-yNj X1LvlE XyywZz YQXgX1 _Csyns aXik1b bMyY_H bYPWVI dbnTbF
      eiN8un f7kPKY fQ3fLA fYdYiq g26MTT gA38LR glvsD2 gv60eH i1ClGd iE4DmH jNAMTQ kAnI-c kQkoyO mM_SET mqR6tI n8KALl
      nVoKnp nxIm9E oF4mV6 op0IaO pBCfN9 pjuFkS qmVe1a rCLfkt rRvMrh szZMvr udek19 vTVupG vV1QVJ vjzO9F xLEbc9 xrb-Ew
      zcZs31
- runs:
    - exitCode: 2
      stderr: |
        Blocked on main
  jobs:
    898a408604: 6HHCuW 97NpwS Ct4RUM RkhR00 UgQ0x8 WqQhT_ YNDCF_ lGjjJ6 xo6xt4
    fb62ffbbc2: 6HHCuW 97NpwS Ct4RUM RkhR00 UgQ0x8 WqQhT_ YNDCF_ lGjjJ6 xo6xt4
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
    8c73e0039f: -zQ4jN 2fjr4W 7AlPe2 FrGP0e K0ZtNM V2R98J XSotxU YYNYb7 hKPRBX ni3xdi
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
  jobs:
    6e4d5dda9f: K0ZtNM
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
  jobs:
    6e4d5dda9f: SYj7sn akFI_l bj1GFu c-dWD0 eDq02d ilAtpP lAhF_Z mIaubz x4wVlv
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
  jobs:
    0040f5e647: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LIg3QD LPAMzz LbO2KM P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7
      YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4 gxZZCc
      iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5 nIpM6Z
      pKWjbE qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9 xLsit0
      yIC1PA y_-mVu z3ngS_
    23f9c5a9e4: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LPAMzz LbO2KM P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7 YyOnMx
      Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4 gxZZCc iF8-ao
      iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5 nIpM6Z pKWjbE
      qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9 xLsit0 yIC1PA
      y_-mVu z3ngS_
    2ed70144b0: 1d1uso A_L0ek CqS1Xc DhPxix G2CLtD ME0lNR RF9ULe ionIn4 oCBQB9
    44d56b6dd5: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LPAMzz LbO2KM P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7 YyOnMx
      Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4 gxZZCc iF8-ao
      iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5 nIpM6Z pKWjbE
      qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9 xLsit0 yIC1PA
      y_-mVu z3ngS_
    4ee257a169: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LPAMzz LbO2KM P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7 YyOnMx
      Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4 gxZZCc iF8-ao
      iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5 nIpM6Z pKWjbE
      qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9 xLsit0 yIC1PA
      y_-mVu z3ngS_
    5201b93000: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LPAMzz LbO2KM P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7 YyOnMx
      Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4 gxZZCc iF8-ao
      iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5 nIpM6Z pKWjbE
      qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9 xLsit0 yIC1PA
      y_-mVu z3ngS_
    536a98ae00: -YoVRd -qw6za 0Ek881 0da9Kq 2AYzmr 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 4bHOVk 50L_RU 54gBMT 643fSE 6HHCuW 6qbf5F
      75S9QW 89qWLI 8jdPPH 97NpwS 9davNO AfXyrk AlsVsB B-IX84 CKo0iO Ct4RUM DqovA0 DrQPs2 Er8joa Ev7JWc FGFOr- GKpZlc
      HfRXeI K0ZtNM KELaBT L9IEKP MkcSNe OJjUMX OOOeSO OWVvFL P-ulGo R64kHl RBuriF RkhR00 S8uI7G TWM70y TnJ0Mf U0iaAX
      UgQ0x8 VFR5HQ Vz1GRB WqQhT_ X0-yNj X1LvlE XyywZz YNDCF_ YQXgX1 _Csyns aXik1b bYPWVI dbnTbF fQ3fLA fYdYiq g26MTT
      gA38LR glvsD2 gv60eH i1ClGd jNAMTQ kQkoyO lGjjJ6 mM_SET mqR6tI n8KALl nVoKnp nxIm9E o10d-W oAwIE1 op0IaO pBCfN9
      pjuFkS qmVe1a r8g0AS rCLfkt rRvMrh szZMvr tiEeO5 udek19 vTVupG vV1QVJ vjzO9F xLEbc9 xo6xt4 xrb-Ew zcZs31
    59b83e90ae: -O8xnw -slVON 1GFMzT 1jsorc 1nGKUO 1rdhK8 27_sqs 2wCDjW 36e7Th 38Knwy 4Yipk3 5vCZzz 6SjVoc 6Z_X2G 8LKRdq
      8OMNEj 8n7SXy 9_UoE8 9d6ZJX Afdz_Z BP8HJ5 BRcmYS Bw87Tr Cl0Vi0 Dt4g7N EQe0dl ETCtQL EoQryy H5i_t4 JTk0nH KWKNFl
      L3hsAh LJcOVp Mz2Jrv N1q_a_ O2ez84 O42jjv OqazA2 PTkjAb Q-TQtW RtmSW3 SbCkUw T-pm5n VbneKy VrrJH_ W42YZ0 WOQNEp
      XSfM6k XhbsM8 YEGKdK Ylvzsq YmdDYM YqtPUE _DhGAn _LjTwH _yfrKr bFMH9a dxZiy5 e1RW4y exXKG5 fqoJsC goNc_V h5002A
      hblOJ5 i34qQ4 iqC1wp jnG9BS knj3JU lovP5Q mHODPw mv1Fc7 n-mfyY n4ACY7 n4nY1c nxpvVD oDvKPh odxQ11 p-jX6K p9mvWS
      pxhpNB rmMmNx tJa1wD u5Idan uQZiYL uVG3lD vz92ll w1hjne wI2u-Z wLM8KZ x4yyy2 xU-YZB yIU621 yJIEso z9kL1M zPak2G
      zdJsyZ zzkNK-
    61b7d4826f: -YoVRd 0Ek881 0da9Kq 2AYzmr 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 45RkzB 4bHOVk 50L_RU 54gBMT 643fSE 6qbf5F 75S9QW
      7_hKQw 8jdPPH 9davNO AfXyrk AlsVsB B-IX84 B-RWH7 DW3ZGr DqovA0 Er8joa Ev7JWc F9TSKv FGFOr- GKpZlc GcpX4S HT_m-F
      HfRXeI Jio4vj K0ZtNM KELaBT L9IEKP MkcSNe NaUBDk OJjUMX OOOeSO OWVvFL OZ320n R64kHl RBuriF S8uI7G TWM70y TnJ0Mf
      U0iaAX VFR5HQ Vz1GRB WJod-C X0-yNj X1LvlE Xuz1FE XyywZz YQXgX1 _Csyns aXik1b avqBsy bOKrix bYPWVI dbnTbF eiN8un
      ej2pPO enMxI3 f7kPKY fQ3fLA fYdYiq g26MTT gA38LR glvsD2 gv60eH htgN-d i1ClGd iE4DmH jNAMTQ kAnI-c kQkoyO l4YP4h
      mM_SET mqR6tI n8KALl nVoKnp nxIm9E o10d-W oAwIE1 oF4mV6 op0IaO pBCfN9 pNGnpC pjuFkS qmVe1a rCLfkt rRvMrh szZMvr
      tiEeO5 udek19 uyo7Hq vTVupG vV1QVJ vjzO9F xLEbc9 xpMhwg xrb-Ew xyNVxA zcZs31
    629fe98e9d: -YoVRd 0Ek881 0da9Kq 2AYzmr 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 4bHOVk 50L_RU 54gBMT 643fSE 6HHCuW 6qbf5F 75S9QW
      8jdPPH 97NpwS 9davNO AfXyrk AlsVsB B-IX84 Ct4RUM DW3ZGr DqovA0 Er8joa Ev7JWc FGFOr- GKpZlc GcpX4S HT_m-F HfRXeI
      K0ZtNM KELaBT L9IEKP MkcSNe NaUBDk OJjUMX OOOeSO OWVvFL R64kHl RBuriF RkhR00 S8uI7G TWM70y TnJ0Mf U0iaAX UgQ0x8
      VFR5HQ Vz1GRB WqQhT_ X0-yNj X1LvlE XyywZz YNDCF_ YQXgX1 _Csyns aXik1b bYPWVI dbnTbF eiN8un f7kPKY fQ3fLA fYdYiq
      g26MTT gA38LR glvsD2 gv60eH i1ClGd iE4DmH jNAMTQ kAnI-c kQkoyO lGjjJ6 mM_SET mqR6tI n8KALl nVoKnp nxIm9E o10d-W
      oAwIE1 oF4mV6 op0IaO pBCfN9 pjuFkS qmVe1a rCLfkt rRvMrh szZMvr tiEeO5 udek19 vTVupG vV1QVJ vjzO9F xLEbc9 xo6xt4
      xrb-Ew zcZs31
    6e4d5dda9f: 0Ek881 0da9Kq 2AYzmr 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 4bHOVk 50L_RU 54gBMT 643fSE 6HHCuW 6qbf5F 75S9QW 8jdPPH
      97NpwS 9davNO AfXyrk AlsVsB B-IX84 Ct4RUM DW3ZGr DqovA0 Er8joa Ev7JWc FGFOr- GKpZlc GcpX4S HT_m-F HfRXeI KELaBT
      L9IEKP NaUBDk OJjUMX OOOeSO OWVvFL R64kHl RBuriF RkhR00 S8uI7G TWM70y U0iaAX UgQ0x8 VFR5HQ Vz1GRB WqQhT_ X0-yNj
      X1LvlE XyywZz YNDCF_ YQXgX1 _Csyns aXik1b bYPWVI dbnTbF eiN8un f7kPKY fQ3fLA fYdYiq g26MTT glvsD2 i1ClGd iE4DmH
      jNAMTQ kAnI-c kQkoyO lGjjJ6 mM_SET mqR6tI n8KALl nVoKnp nxIm9E o10d-W oAwIE1 oF4mV6 op0IaO pBCfN9 pjuFkS rRvMrh
      szZMvr tiEeO5 vTVupG vV1QVJ vjzO9F xLEbc9 xo6xt4 xrb-Ew
    716629b0e5: Z5_Uw1
    77ba0d14d9: 6qmGFK
    7ca0c94af7: -O8xnw -slVON 1GFMzT 1jsorc 1nGKUO 1rdhK8 27_sqs 2wCDjW 36e7Th 38Knwy 4Yipk3 5vCZzz 6SjVoc 6Z_X2G 8LKRdq
      8OMNEj 8n7SXy 9d6ZJX Afdz_Z BP8HJ5 BRcmYS Bw87Tr Cl0Vi0 Dt4g7N EQe0dl ETCtQL EoQryy H5i_t4 JTk0nH KWKNFl L3hsAh
      LJcOVp Mz2Jrv N1q_a_ O2ez84 O42jjv OqazA2 PTkjAb Q-TQtW RtmSW3 SbCkUw T-pm5n VbneKy VrrJH_ W42YZ0 WOQNEp XSfM6k
      XhbsM8 YEGKdK Ylvzsq YmdDYM YqtPUE _DhGAn _LjTwH _yfrKr bFMH9a dxZiy5 e1RW4y exXKG5 fqoJsC goNc_V hblOJ5 i34qQ4
      iqC1wp jnG9BS knj3JU lovP5Q mHODPw mv1Fc7 n-mfyY n4ACY7 n4nY1c nxpvVD oDvKPh odxQ11 p-jX6K p9mvWS pxhpNB rmMmNx
      tJa1wD u5Idan uQZiYL uVG3lD vz92ll w1hjne wI2u-Z wLM8KZ x4yyy2 xU-YZB yIU621 yJIEso z9kL1M zPak2G zdJsyZ zzkNK-
    7e07660ae8: BJVPFZ Jh10bq W-hhbx WqVBO_ XrmsmJ iF8-ao jGG7Az lLcnfS voKm23
    82e3723b88: -YoVRd 0Ek881 0da9Kq 2AYzmr 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 4bHOVk 50L_RU 54gBMT 643fSE 6HHCuW 6qbf5F 75S9QW
      8jdPPH 97NpwS 9davNO AfXyrk AlsVsB B-IX84 Ct4RUM DW3ZGr DqovA0 Er8joa Ev7JWc FGFOr- GKpZlc GcpX4S HT_m-F HfRXeI
      K0ZtNM KELaBT L9IEKP MkcSNe NaUBDk OJjUMX OOOeSO OWVvFL R64kHl RBuriF RkhR00 S8uI7G TWM70y TnJ0Mf U0iaAX UgQ0x8
      VFR5HQ Vz1GRB WqQhT_ X0-yNj X1LvlE XyywZz YNDCF_ YQXgX1 _Csyns aXik1b bYPWVI dbnTbF eiN8un f7kPKY fQ3fLA fYdYiq
      g26MTT gA38LR glvsD2 gv60eH i1ClGd iE4DmH jNAMTQ kAnI-c kQkoyO lGjjJ6 mM_SET mqR6tI n8KALl nVoKnp nxIm9E o10d-W
      oAwIE1 oF4mV6 op0IaO pBCfN9 pjuFkS qmVe1a rCLfkt rRvMrh szZMvr tiEeO5 udek19 vTVupG vV1QVJ vjzO9F xLEbc9 xo6xt4
      xrb-Ew zcZs31
    8c73e0039f: 0Ek881 0da9Kq 2AYzmr 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 4bHOVk 50L_RU 54gBMT 643fSE 6HHCuW 6qbf5F 75S9QW 7lBX8l
      8jdPPH 97NpwS 9davNO AfXyrk AlsVsB B-IX84 Ct4RUM DW3ZGr DqovA0 Er8joa Ev7JWc FGFOr- G1B217 GKpZlc GcpX4S HT_m-F
      HfRXeI KELaBT L9IEKP Md3qqL NAf_3A NaUBDk OJjUMX OOOeSO OWVvFL R64kHl RBuriF RkhR00 S8uI7G TWM70y U0iaAX UgQ0x8
      VFR5HQ Vz1GRB WqQhT_ X0-yNj X1LvlE X1lD0K XyywZz YNDCF_ YQXgX1 ZSP9Wq _Csyns aXik1b bJwihW bYPWVI dbnTbF eiN8un
      en8kXj f7kPKY fQ3fLA fYdYiq g26MTT glvsD2 i1ClGd iE4DmH jNAMTQ js88oQ kAnI-c kQkoyO lGjjJ6 mM_SET mqR6tI n8KALl
      nVoKnp nxIm9E o10d-W oAwIE1 oF4mV6 op0IaO pBCfN9 pjuFkS rRvMrh szZMvr tiEeO5 vTVupG vV1QVJ vjzO9F xLEbc9 xo6xt4
      xrb-Ew
    9263c4d975: -Z79Oi 1wNNBg 3m2UAA 3u8P9K 4hCD7n 4nXDL6 5e_Vye 6B4r1m 6Ga8sQ 6XjkOv 7_Q1yf 8BuprI 9nPaJs 9pNJ21 B7Qkf8
      BBMwNf BLQzWI CQq5HF DFpkQW DPyc9u DyvkVM FCgSHy FuV2b7 GmAbW9 GnXJtB H6oZVT Huzm9u I2A5iY Is9iWA JeSSci K0oP_L
      KQOMzV LYC84N Ln9kaq MViWc_ NIU3xg PG-IA6 RgRU4T SrfYj0 THo1bY TO9W5l TUSLwK U8vMvQ Vsdllg W0FtM7 WKlMui WvYiik
      XN1KZ4 XUQ0py Y-VEd1 Yv9I2w ZOiKAj aDCaZk b0OKbo cVUd-d ddJX__ el-OsQ f2AIda fIhdwg fdBZVW feFKER hUgUf5 iLY5V1
      ipUTeW mBxWfQ n0gsq5 n9BdYg oCLMff pyJ1hN qGXUaD rjIXke sQPv9w swU_GF tqokHZ uH4li0 uVN_q8 uX6F6W un7lvk v-Hy9U
      v7AShe vDrQsB vEE_TC voqVTd wlfeKv wtGmpw x4byN9 xDb4GR xH22LA xeGUtG xhe5rH xiZAFG xulKlC y50SCj yFEamm yK57kR
      zZEZxR
    a4f44da169: -YoVRd 0Ek881 0da9Kq 2AYzmr 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 4bHOVk 50L_RU 54gBMT 643fSE 6HHCuW 6qbf5F 75S9QW
      8jdPPH 97NpwS 9davNO AfXyrk AlsVsB B-IX84 Ct4RUM DW3ZGr DqovA0 Er8joa Ev7JWc FGFOr- GKpZlc GcpX4S HT_m-F HfRXeI
      K0ZtNM KELaBT L9IEKP MkcSNe NaUBDk OJjUMX OWVvFL R64kHl RBuriF RkhR00 S8uI7G TWM70y TnJ0Mf U0iaAX UgQ0x8 VFR5HQ
      Vz1GRB WqQhT_ X0-yNj YNDCF_ YQXgX1 _Csyns aXik1b bYPWVI dbnTbF eiN8un f7kPKY fQ3fLA fYdYiq g26MTT gA38LR glvsD2
      gv60eH i1ClGd iE4DmH jNAMTQ kAnI-c kQkoyO lGjjJ6 mM_SET mqR6tI n8KALl nVoKnp nxIm9E o10d-W oAwIE1 oF4mV6 op0IaO
      pBCfN9 pjuFkS qmVe1a rCLfkt rRvMrh szZMvr tiEeO5 udek19 vTVupG vV1QVJ vjzO9F xLEbc9 xo6xt4 xrb-Ew zcZs31
    ab0e89f0be: BJVPFZ
    ba5ce769c8: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LPAMzz LbO2KM P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7 YyOnMx
      Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4 gxZZCc iF8-ao
      iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5 nIpM6Z pKWjbE
      qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9 xLsit0 yIC1PA
      y_-mVu z3ngS_
    bf251d4c1e: 0fd8er 2IRVx5 2LU5xX 2LzJmz 2crBv7 2cusEt 2nwn0L 4MQ7DC 5Hwdfv 63KZ7R 6DV-4X 6VAIqd 89BRmB 8eTEsZ 90mNf0
      9lDsFs BgTk0Z C7SBam CaU1e3 D8ZLl3 DBC86X DKwtwM E87Yzr EV7KZS EjqSO1 F6tIEo GH-iQJ GPnYLX GtpGwh I1qGfe IGp3Qb
      ILktZi IQsjh_ JmMbvk Kh3alf KjH3vq L3yI1D LcJDWX LtckD2 M28Yst NI_h88 NYWPPC NYfJoY OUcNBf OmTN0i PdFc7G QI2t-3
      QeUh_G R-Rc3Y RR_k24 S2NQ30 SB2rf6 T3bu2d UBLl_4 WTnzu3 XbXxcQ Y-0tjh ZzvyLc _B-U7Q _P50sP _aT0dr _bnJgF _eO-9k
      _o42a2 a1iZD0 b4RRfl b4ynm- ciiuHz d1Y2Og dJnrkt dKeAUR dTZT-f dooWrQ eKojFb fbsKd7 gV-N53 goZt_P hrEcq_ i0Hacs
      iYVSgX jFHlGE luBcU5 mYdwTV n0O1ZL n_Bw_A oojK8F pZYFnO rJHpHy sBsuQO sCQ4OF txi22L uJ94kB u_LNIm vaA4Xy xIgCQM
      xIqZRs
    c383a2dada: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LPAMzz LbO2KM P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7 YyOnMx
      Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4 gxZZCc iF8-ao
      iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5 nIpM6Z pKWjbE
      qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9 xLsit0 yIC1PA
      y_-mVu z3ngS_
    c86d4ef094: -O8xnw -slVON 1GFMzT 1jsorc 1nGKUO 1rdhK8 27_sqs 2wCDjW 36e7Th 38Knwy 4Yipk3 5vCZzz 6SjVoc 6Z_X2G 8LKRdq
      8OMNEj 8n7SXy 9_UoE8 9d6ZJX Afdz_Z BP8HJ5 BRcmYS Bw87Tr Cl0Vi0 Dt4g7N EQe0dl ETCtQL EoQryy H5i_t4 JTk0nH KWKNFl
      L3hsAh LJcOVp Mz2Jrv N1q_a_ O2ez84 O42jjv OqazA2 PTkjAb Q-TQtW RtmSW3 SbCkUw T-pm5n VbneKy VrrJH_ W42YZ0 WOQNEp
      XSfM6k XhbsM8 YEGKdK Ylvzsq YmdDYM YqtPUE _DhGAn _LjTwH _yfrKr bFMH9a dxZiy5 e1RW4y exXKG5 fqoJsC goNc_V h5002A
      hblOJ5 i34qQ4 iqC1wp jnG9BS knj3JU lovP5Q mHODPw mv1Fc7 n-mfyY n4ACY7 n4nY1c nxpvVD oDvKPh odxQ11 p-jX6K p9mvWS
      pxhpNB rmMmNx tJa1wD u5Idan uQZiYL uVG3lD vz92ll w1hjne wI2u-Z wLM8KZ x4yyy2 xU-YZB yIU621 yJIEso z9kL1M zPak2G
      zdJsyZ zzkNK-
    cf72c3dd4a: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ BNlhn9 CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_
      KF3U1H LPAMzz LbO2KM P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7
      YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4 gxZZCc
      iF8-ao iFbWL4 iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5 nIpM6Z pKWjbE
      qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9 xLsit0 yIC1PA
      y_-mVu z3ngS_
    df2a9f8fe3: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LPAMzz LbO2KM P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7 YyOnMx
      Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4 gxZZCc iF8-ao
      iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5 nIpM6Z pKWjbE
      qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9 xLsit0 yIC1PA
      y_-mVu z3ngS_
    e1d9a62172: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LPAMzz LbO2KM P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7 YyOnMx
      Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4 gxZZCc iF8-ao
      iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5 nIpM6Z pKWjbE
      qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9 xLsit0 yIC1PA
      y_-mVu z3ngS_
    fba234c18c: -1Q8Us -5Sx9U -871S8 -RS8r3 -TEPWs -Z_Ryx -pHCl8 03DUx5 09HdZL 0NkmR1 0SiR-t 0YxKyH 0jjnr3 0q3XMa 0sGJlM
      0xaTx_ 12KeeF 14sT9j 1D70Np 1KK-Qc 1NBhRK 1mWPPQ 22_p6r 2GcAk2 2HVBlJ 2LnAaY 2NmQEI 2dqb_a 2e53op 2qiWeR 2yw7eF
      33u6C- 350y6X 35D9i6 362aFL 3BRmtc 3D8yKx 3TQkxK 3oKctV 3t-qtC 43cpcb 44SpPq 46N5bU 471wek 49WM1P 4JuifW 4KYhfL
      4ZkH4q 4wM1Vm 5GBUmt 5IVzY0 5N_bkb 5YTvmC 5Zxgez 5d5V7u 5dxnSR 5f6ViY 5pYUG1 5sulUt 6FHIEY 6_lpKj 6y0frY 7RcdL-
      7aCJmB 7p7eET 7ppRx7 80oZSf 85ghVs 87ig4n 87paCY 8PulvH 8SmkIN 8haJwp 8pG_S7 97yFqr 9H7mIK 9IHxar 9WSw8i 9fLRtP
      9t2_S- A3kG6m A4OLKg A8v2J9 Agvb7D Aw6IhE B0XRlG B4m-sn B7BGC0 BE6LW1 BHAy7s BJAAI7 BJVPFZ BQAwgM Bbe9Gu BlHGMS
      Bx2edR CFJ7oo CG8qcv CW-6d8 D041l1 D8JRjW D8qVFT D9DWww DBb5rO DTwPNU DVWdLJ DZKOAF DfKUza ETdppd EkaQLQ Epvh-r
      F4NJ6x F7g0xx FVo9Ad Fd9rKX Flu5pP FmkN9t GCHWDL GFsmZR GIVd2O GRGkfA GR_fSP GigSzb Gn8Y7a H1fnWw H5gwrt H9L2Ne
      HB_uTm HmHVXO Hom77P Hvr3C0 HzZpmG I1agxu I2YwtG I6h4JG I7H4hJ IB1qEu IHe6Ot ILDL86 IPORKp ITxfm- IVaO8B I_KwU7
      Ij_N1K IkFZ9u J4TZJQ JIqAiG JQaQuJ Jh10bq Jhp9oB JhqVgx Ji1rn_ JkVbaB JoJo3A Jv__Fv K2OroS K9YfJB KF3U1H KqaZEd
      LGoRHd LIg3QD LMWybc LPAMzz LU5dt3 L_0IE6 LbO2KM LpP-vV LplYaW Lv464N Lwbaba MJo9uv MOF0b8 MeBvcd Mf3KIl Mi6XiJ
      Msl3He MtG42G Mv-N4N MzuyCc N3WpOQ N7X2NN NOWW-- NXSOWP Nam4DE OAB3-m OF7LlI OK_WIp OTmtHB OcIb4n OexxU7 OsRO5s
      OsmDlF P1JSSs P32psb PCG8Nk PEziG- PTAWtL PU6uIM PiJRpk PqHdP1 Pu_Er9 QKrZTC QPY4_2 QRSXLt QlymLY QnJZgL QurmtW
      R16-Lm R18oj2 RkhVFK RnWnuM RwzZuH SgC7r1 SuRZQx Szxfwq TKxe1r TPVZbN UAGogz UAeek6 UOhbS9 UW9PXC UbfHQo UeJNQn
      UmCRk8 UstmUw UyCXTu UyTSoa V-aUhy VEXiiR VYIpTo VakmmX VsXO4f W-hhbx W4bmRW W7-ShZ WO-HDz WqVBO_ WuUfK2 X8tO5b
      XOPCEE XOo5xw XddQbK Xopley Xw9LQa XzF0lR Y4OZ6t YEYV0X YFR2Cb YOHz2b YwPN3M YyOnMx Z7Lyta Z7uE8u ZAmZ0L ZJJZr5
      ZKFqNq ZQNq0S ZSRbbF ZYNqtT ZpYX5e ZsVghn ZtdF8L ZvNnyB _1QOAX _4tJBx _brkri _eu2JJ _ksT2S aJpjlw aK7i_o aLVAqP
      ab5YuN aw_P3x b6_cBr bDjE7Z bFXmxM bMfaR1 briG38 bysxIh bzt2cV cT0Y6k cTSxnY cYpO_E cc3ROi clo8fa curhYa cvdQft
      d2fUP0 dTnygp dfl1JX dggyFu dpY5IE dxj-zg e5pg61 eOkOPz eQDXyd ejUyVy ekjqWS emOJ1G euefC0 evDAxz fLifcr fP-z-G
      fPwI4f fae8EH fcJWoc fm-VK1 fnSYL9 fuyTlL g1LqiI gEnIxW gGD5Fh gJXPzy gTiCj4 gxZZCc h63BG4 h8TyrL hHjlP0 hQ7gi5
      hjwiAq i4CHir iF8-ao iFbWL4 iJBDFd ia7wSv izm9pd jA6Xby jAzs1C jGG7Az jRy0_R jiTN8F jks6Ot jmUPUg jrU3_W jrcMR9
      jtYT7Y ju5SZw kX9zSD kXoxLn kazXGd kiEm84 krUM5L ksu6v8 kxthh2 l4VJ_z lGbOUo lH1Hcp lLcnfS lTfd1z lbEDGA ldGva_
      lmCfVF lthCOq lwyD6D m38b45 mB6PLx mN8QXq mZ_75O n0eDI8 nBG_lZ nC1pY5 nGJZLV nH5Mqy nIpM6Z nTTqkn nZyAe4 naBTxg
      naLtXZ nfXeiR njlW3Z nrlBLW o2MJmo oKfzVY odma70 oe1m8N osSor2 p9LZCN pKWjbE pOwpQ2 pTrXjH qB9DgP qKv2YM qQ8uCS
      qRsMat qSrFbz qWV69S qdvj7i qix8BW qu_mvV r8EGG5 rCWAbO rEoesE rF8ed5 rFvAZF rHRF3G ri5zj- s8J0gd sF17j3 sFu8rB
      sKOCLY sLaXI- s_LMNn s_V7ul sgsd4o sovg8Q sqDen6 syLfhC sybOB- t8Cnzd tAcRGy tJZUBa tNwfMM tUM9Gl tgTM_1 tpZC8F
      twZFVd tz5NG0 u7tAEu uQfs4O uVqSJT unBiCq uyEiVT v1gExQ vLLWeh vekLnb vm_8Kd voKm23 vqUsv9 w0yaYS wEP4F7 wH5ILN
      wJxEcO wLWJPm wnDHID x1Cbq_ xLsit0 xgMCO4 y-VMMR y90Huv yEG6CL yGCYIT yIC1PA yUHoot yVZP6e y_-mVu yq8dQh ys96am
      yw-F7T z3ngS_ zHWvCx zJOypJ zJsPcu zaKfbE zhYZ8i zlJHsY zmDLKh zyBK_y
- runs:
    - exitCode: 2
      stderr: |
        Install jq
      wanted:
        - program
  jobs:
    629fe98e9d: HS1GFm
    a4f44da169: HS1GFm
- runs:
    - exitCode: 2
      stderr: |
        This hook needs jq
      wanted:
        - program
  jobs:
    23f9c5a9e4: 1jPsxo
- runs:
    - exitCode: 2
      stderr: |
        Write SUMMARY.md first
  jobs:
    8516c0dbd7: 5RHkKD 9TowFI WluAwD bFyjIR k3t7n9 mbHs1W qb0nVk yKt9NL
    b907b7e66e: 5RHkKD WluAwD k3t7n9 kpvkwl mbHs1W qb0nVk
- runs:
    - exitCode: 2
      stderr: |
        parse error: Invalid literal at line 2, column 0
  jobs:
    0040f5e647: ZY77yL
    10cffdad49: ZY77yL
    23f9c5a9e4: ZY77yL
    2ed70144b0: ZY77yL
    44d56b6dd5: ZY77yL
    5201b93000: ZY77yL
    716629b0e5: ZY77yL
    792304dc59: ZY77yL
    7badbda947: ZY77yL
    7e07660ae8: ZY77yL
    9263c4d975: FzgaGo
    ba5ce769c8: ZY77yL
    bf251d4c1e: HGGfw3
    c383a2dada: ZY77yL
    cf72c3dd4a: ZY77yL
    df2a9f8fe3: ZY77yL
    e1d9a62172: ZY77yL
    ecc80f989e: ZY77yL
    fba234c18c: ZY77yL
- runs:
    - exitCode: 2
      stderr: |
        parse error: Invalid literal at line 2, column 0
        Write SUMMARY.md first
  jobs:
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
    ecc80f989e: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LPAMzz LbO2KM P1JSSs PCG8Nk PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7 YyOnMx
      Z7Lyta Z7uE8u ZJJZr5 ZSRbbF ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4 gxZZCc iF8-ao
      iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5 nIpM6Z pKWjbE
      qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9 xLsit0 yIC1PA
      y_-mVu z3ngS_
