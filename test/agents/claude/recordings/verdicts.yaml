# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - ending: cut-off
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}
  jobs:
    95e73580ad: huIAtZ
- runs:
    - ending: cut-off
  jobs:
    2f65db435d: fLwwVn
    c65c92a92d: Fn8SNL
    dd9f49b1cc: gcJPKX
- runs:
    - ending: not-started
      stderr: ENOENT
  jobs:
    "6539e53041": uEtuQe
    eadcade918: kIECmn
- runs:
    - ending: signal
      signal: SIGINT
  jobs:
    65b8161d63: phX55E
- runs:
    - ending: signal
      signal: SIGKILL
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}'
  jobs:
    c901008510: lTLsEN
- runs:
    - exitCode: 0
      ms: 510
  jobs:
    c18cfbde4b: EHHxR9
- runs:
    - exitCode: 0
      stderr: |
        /bin/sh: 1: [[: not found
  jobs:
    6e5601a62f: gEJkhC
    b3dd89c3a4: gEJkhC
- runs:
    - exitCode: 0
      stderr: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}
  jobs:
    88bd857f2c: lzB8Fq
- runs:
    - exitCode: 0
      stdout: "[1]"
  jobs:
    2d42ff209b: C62VNY
- runs:
    - exitCode: 0
      stdout: |
        [{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}]
  jobs:
    a415841f74: _IlA7h
- runs:
    - exitCode: 0
      stdout: |2+
        
          {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}

  jobs:
    930fbd7f96: pmgCkm
- runs:
    - exitCode: 0
      stdout: "\e[0m{\"decision\":\"block\"}"
  jobs:
    73063c1f86: l-Oo_L
- runs:
    - exitCode: 0
      stdout: |
        checking
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}
  jobs:
    9c674163d7: 9YQ-VU
- runs:
    - exitCode: 0
      stdout: |
        fine
  jobs:
    3600889a82: aYiZ1P
- runs:
    - exitCode: 0
      stdout: |-
        {"a":1}
        {"b":2}
  jobs:
    bfa38a581a: uWnPc5
- runs:
    - exitCode: 0
      stdout: |
        {"continue":false,"stopReason":"no"}
  jobs:
    5988f8ff86: wH7iNj
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"allow"}
  jobs:
    811d947ea1: QGC1T8
- runs:
    - exitCode: 0
      stdout: '{"decision":"approve","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'
  jobs:
    aa1a357999: lkU57o
- runs:
    - exitCode: 0
      stdout: '{"decision":"approve"}'
  jobs:
    89b4941d77: xKvYZV
- runs:
    - exitCode: 0
      stdout: '{"decision":"block","hookSpecificOutput":null}'
  jobs:
    93ad68fff7: JoCQdw
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}
  jobs:
    42ade7fd8d: y93qIm
- runs:
    - exitCode: 0
      stdout: '{"decision":"block","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'
  jobs:
    a6b015496f: MLxdCn
- runs:
    - exitCode: 0
      stdout: '{"decision":"block","hookSpecificOutput":{"hookEventName":"Stop"}}'
  jobs:
    aeb69d02f7: v-uB9x
- runs:
    - exitCode: 0
      stdout: '{"decision":"block","hookSpecificOutput":{}}'
  jobs:
    0cea2452ca: NU-pgA
- runs:
    - exitCode: 0
      stdout: |-
        {"decision":"block","reason":"a
        b"}
  jobs:
    0204ee0bd4: YXTtoX
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":"no"}
  jobs:
    6fdfdfe121: dXpuin
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":null}
  jobs:
    45b38e3e20: kQkzC0
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block"}
  jobs:
    8f5cad70d7: 6fAgkp SyRnG9 eY_2tq
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"deny","reason":"no"}
  jobs:
    9f9b225408: APefRZ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}
  jobs:
    bdc7f7345e: cLTg5C
    be6561e6a9: EblUim cLTg5C nACbx_
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "deny"}}}
  jobs:
    9b1c462a39: -C6OAh 4pQ_Pr HmsKEC
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "description": 5}}}
  jobs:
    5eb0fe6edb: K8YDer
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "other": 1}}}
  jobs:
    b9df88c177: f-FRrc
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "run_in_background": 3}}}
  jobs:
    8449f920ae: aDgppV
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "run_in_background": "true"}}}
  jobs:
    c6cef456f5: MHhiba
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "timeout": 5000}}}
  jobs:
    "4e85082565": 8T1-RH
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "timeout": "5000"}}}
  jobs:
    65ac103659: xLWNU_
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "timeout": "soon"}}}
  jobs:
    4c9e1bb863: 0WILbz
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "timeout": null}}}
  jobs:
    b764cb757f: 2HWe-R
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}
  jobs:
    "11035e6563": -OrTMx -xjeyb 1tstez 3wGUdh 4GMkMJ 4RoVhm 69Gy_k 7B4N1U 7UbqM9 86XAs2 8QoFJf 902x7e 9jTqqz AvLUAG BUPYNH
      C1-u6p FpAoqI GEvIdP GGn5xt Gu1yUr IZk3pL J8bYgn JbwDs9 JqMlsE KGYTlO KQBh5o MAEZVm MQxsnI MUKS1k NVqjYD O5cKEc
      QNp9yg R4dtoQ RPQLvZ RT0DkZ S02_1- S5i08j Svw56G Te8DBV Tz_yos U2VI01 UpE5bn V3LXEv V5NeMk VZ5II2 XxVClZ Yqoau3
      Z2XWlX _ItWVo _MW__8 _cIgMx c8U7Jj cfTem1 dYPP56 dYS7jF dyOke3 eIrfcf ehERwE fjtMyG grxnFG jCrf7y jRqG5t ktUold
      kuRwmp lR2jGu le4wgm liIf-q mOH-mx megbLs mv4leu n1WIlh nLpUz7 nPgtxJ nuncqC o6KJmD pN1vlo pPn-Az pbB2kP rJips7
      rcWval s0607A tRYzJL u0wNSi uE5V_c vSdSaM wfVBcD zC6N41 zauUl7
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask"}}
  jobs:
    bdc7f7345e: shp5Fs
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}
  jobs:
    82cd2ac29d: Drau-x
    e1ccc6fa2e: Drau-x
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny"}}}
  jobs:
    3f95578e1c: LxNqRv
    8302debe02: LxNqRv
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"cmd":"npm pack"}}}
  jobs:
    aed0dd6394: M5mO8o
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"make","extra":1}}}'
  jobs:
    f38a694001: UcL07X
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"npm pack"}}}
  jobs:
    f4e6816622: Kp1vOV
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"npm publish"}}}
  jobs:
    0070cd049b: KWxuDv
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{}}}'
  jobs:
    72d8bfad56: a3uQvJ
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"},"continue":false}'
  jobs:
    883a572e2b: 8Ejg6Z
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}
  jobs:
    1b2babbbe8: Myq3Ik
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}
  jobs:
    323aec2fb6: 5LcZHW
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}
  jobs:
    97b86f2ae3: YaKW0-
    a8273ee4d2: YaKW0-
    d3609e506b: YaKW0-
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","updatedInput":{"cmd":"a"}}}'
  jobs:
    12f8938071: wWX4vU
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"},"continue":false}'
  jobs:
    6f72d80c4e: 95M9av
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}
  jobs:
    bdb7832ab8: ZMHa4P
    f912c1fc9f: -VpU5s 2dY99c 7_kgEX C09z-v XMDDdh aFjdhX j1R1di ju5si2
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"block"}}
  jobs:
    34510257c9: ZlFgvp
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer"}}
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}
  jobs:
    c60973774f: -dzmJz
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","additionalContext":null}}'
  jobs:
    b98cbbb08e: dJOSVs
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"no"}}
  jobs:
    607d6368c0: Q0RHda
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":null}}'
  jobs:
    3ae8352756: IwBUtS
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","updatedInput":"a"}}'
  jobs:
    ea95f8ca49: ukfM1F
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","updatedInput":null}}'
  jobs:
    fabbf16e39: wdFug-
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"async":false}'
  jobs:
    3635701fd2: A79ku8
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"async":true}'
  jobs:
    7266aecafa: VRIHhG
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"continue":"no"}'
  jobs:
    a3a806be7b: jLN_Va
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"continue":false}'
  jobs:
    c0d8475c14: 4Xa3pO
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"decision":"approve"}'
  jobs:
    d3220c30b2: 8V2u4b
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"decision":null}'
  jobs:
    f074b42354: qzxDIN
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"stopReason":null}'
  jobs:
    b0514984da: WoKDST
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"suppressOutput":1}'
  jobs:
    46714418c5: _vy910
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"systemMessage":null}'
  jobs:
    832d803d22: 1KdTO_
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"terminalSequence":5}'
  jobs:
    46ba41c5d7: LvoHb2
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}
  jobs:
    0a195dccd3: _lhW5Y
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"ls"}}}'
  jobs:
    3f06362975: iAvx43
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{}}}'
  jobs:
    ab274e1635: e3WdQu
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"Stop"}}'
  jobs:
    fc22221623: jaASvi
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"permissionDecision":"deny"}}
  jobs:
    26857429c7: cBSCWC
- runs:
    - exitCode: 0
      stdout: |
        {"permissionDecision":"deny","permissionDecisionReason":"no"}
  jobs:
    43810a2aaa: leDdGt
- runs:
    - exitCode: 0
      stdout: |
        {"severity":"high","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","rule":7}}
  jobs:
    194754b909: RbvsHg
- runs:
    - exitCode: 0
      stdout: "{a}"
  jobs:
    727a143867: IIiMQO
- runs:
    - exitCode: 0
      stdout: |
        ﻿{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}
  jobs:
    6ed95d268c: _ZlHN4
- runs:
    - exitCode: 0
  jobs:
    339a41f4c3: lCFZwd
    5878be6763: LNY4Af
    6ff1f32489: -WcRgL
    aa0e0be244: LNY4Af
- runs:
    - exitCode: 1
      stderr: |
        BLOCKED
  jobs:
    980cbf4042: IbWsLz
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}
  jobs:
    1915ccf5d6: aJmWFd
    94be451c03: aJmWFd
- runs:
    - exitCode: 1
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'
  jobs:
    5a13d84b03: 9X2w6X
    c7889054c5: 9X2w6X
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}
  jobs:
    4d7903d47a: g2caVX
- runs:
    - exitCode: 126
      stderr: |
        /bin/sh: 1: /home/dev/project/.claude/hooks/g.sh: Permission denied
  jobs:
    187d2e393e: ObksCY
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: .claude/hooks/g.sh: not found
  jobs:
    8269f0864d: okZtal
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: /home/dev/project/.claude/hooks/g.sh: not found
  jobs:
    18a0659466: ObksCY
- runs:
    - exitCode: 1
  jobs:
    3c2e315a90: YW6Hov
    589f86248e: sAu5Ah
    a5c5fde019: dPKS5_
    b6ef845997: 2DQJpL
    ce8bc020ad: JQWAQj
    dc9e52ecc6: st-VbG
- runs:
    - exitCode: 2
      ms: 1010
    - exitCode: 0
  jobs:
    cf22d79e9f: x1y25c
- runs:
    - exitCode: 2
      stderr: |
        /bin/sh: 1: Syntax error: redirection unexpected
  jobs:
    d97bc4ac3c: O3kOST
- runs:
    - exitCode: 2
      stderr: |
        no
  jobs:
    128a70e173: n34ZKD
    1378448a74: QlhL0g
    17e4e730b0: n34ZKD
    22a28f403d: VKpXDL
    42c3186b06: dSiNP-
    589f300b05: Cslctm
    5b51987a49: VKpXDL
    5ea8c1630e: n34ZKD
    6de04941da: n34ZKD
    7410770caa: n34ZKD
    81b6c5a519: n34ZKD
    857a6776e4: n34ZKD
    968fbd2761: I7lb8y
    bc8253c203: opYlEf
    bcb4524578: alQESD
    c033f3de43: 5Ql2IW
    cd10ce95d2: n34ZKD
    d3461dffa4: 1fJhWy
    ec1d987f97: n34ZKD
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/hooks/gone.py': [Errno 2] No such file or directory
  jobs:
    339a41f4c3: hTzm4d
- runs:
    - exitCode: 2
      stdout: |+
        
  jobs:
    5023dcf60f: PSwb1y
- runs:
    - exitCode: 2
      stdout: |
        a
  jobs:
    b15ffa815a: olySyL
- runs:
    - exitCode: 2
      stdout: |
        {"async":true}
  jobs:
    00750a9621: rQqxE3
    66a07afbbd: 9cnfll
- runs:
    - exitCode: 2
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}
  jobs:
    a169e3c0ed: 5Sj5U5 OShgwG sYlW6N
- runs:
    - exitCode: 2
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}
  jobs:
    4f125ed23c: YexYK_
- runs:
    - exitCode: 2
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'
  jobs:
    9ff776407c: JX1THV
- runs:
    - exitCode: 2
    - exitCode: 2
  jobs:
    33a82b484c: 5ikgjw
- runs:
    - exitCode: 2
  jobs:
    011ba6e2de: tBSQZq
    1228812b80: 6URn5x
    1680aadecc: REpaIA l1n1Cr wOPCov
    1b673134bf: PvW-il
    223fbb3cb0: tBSQZq
    4cd4ad3087: REpaIA l1n1Cr wOPCov
    5826f71e93: ZksMKf
    5f89cd2dc9: 09vZYd 0VSEvT 0ny48B 1JNhms 1Oogeb 3ZQnwP 3jzixh 3zXThl 4pYoLR 5LfBC9 5eD0NL 6Oozgh 6YYPuV 6uc8R2 7aSb4e
      7rqbXZ 8a9Y28 8xNsxq 9BA5tL 9FTf7R 9LjF2w 9hFcpp 9oJgty A5PumS AezYT- CCKy-S ClyaMd CqKgKH DB5_m4 D_7yvE Erfv6I
      FOH5Pl FRdFok FsKgAj G7iN3q GAJDew HIB9oD HLoWh7 HjOEn7 IINuAQ Izg0UJ JMmitI JgLnk6 KAbHvX KpGpQF M-YIWB NcI2nV
      P2hfjf PfktcF PtNvKs RZI6Bi SBUYI_ SaMEte SgAH0i SiGX-A TVTz3J T_4zs8 TcGUyG TuBnt- U10YLy UE7SPq VHCb12 WAvzBd
      WHBjeN WTuAwt WZxGyb WdxOr2 WsJKk3 XkWNvD YfWHQX ZYc13I ZbBDVF _1mWcm _VSi_Y _hVK83 aXcXGj aaVV7o aiuwhV bNlcuq
      buPTFa c2LNSs dK4dTn emBZ5E eyXzKU focl3t g4Jvcb gCufz3 gH9FZQ gRBKYm ga7ELt h0QaLH hArYxy hDcg06 hTLtec hW_Tvw
      i6tJvl iQc-o7 ker4wP kodpDT kpUHlX kwaIXY l8N528 ls-EUd lz0Pe3 o8Xo_o oJlsbN ogIXBO olYsV7 pG_10f pKxcZG prRiXS
      qa-GHq qwnfkU sGyeWw sWQrV- snFGsw tnDppc tpLznb tvCI1i u_E5cO ufpEr4 uvUydd vEMiBd xsDraF y2CGlC yD5XST ye2_KF
      zKFQMv zL2r0G zXXLHa zcj8ft zwWg87 zx3wW3
    64995ccdfe: tBSQZq
    65f1d8a8f8: tBSQZq
    6a6225f940: BMS5z0
    79809058fa: axi4yB
    83860f70b9: tBSQZq
    8f583816b1: 6URn5x
    a120725950: pNIM1e
    b9f59f9a6e: tBSQZq
    bea36a1e6f: tBSQZq
    c582dc01e6: GBRK3y
    c63e4d186e: tBSQZq
    c8a41a8e98: tBSQZq
    d28e31bb8c: tBSQZq
    da1102b295: x9lYy5
    e41ccf9b0b: 6URn5x
    ee33c124e2: tBSQZq
    f1b99bc506: 09vZYd 0VSEvT 0ny48B 1JNhms 1Oogeb 2OhTOM 3ZQnwP 3jzixh 3zXThl 4pYoLR 5LfBC9 5eD0NL 6Oozgh 6YYPuV 6uc8R2
      7aSb4e 7rqbXZ 8KN6xD 8a9Y28 8xNsxq 9BA5tL 9FTf7R 9LjF2w 9hFcpp 9oJgty A5PumS AezYT- CCKy-S ClyaMd CqKgKH DB5_m4
      D_7yvE Erfv6I FOH5Pl FRdFok FsKgAj G7iN3q GAJDew HIB9oD HLoWh7 HjOEn7 IINuAQ Izg0UJ JMmitI JgLnk6 KAbHvX KpGpQF
      M-YIWB NcI2nV P2hfjf PfktcF PtNvKs RZI6Bi SBUYI_ SaMEte SgAH0i SiGX-A TVTz3J T_4zs8 TcGUyG TuBnt- U10YLy UE7SPq
      VHCb12 WAvzBd WHBjeN WTuAwt WZxGyb WdxOr2 WsJKk3 XkWNvD YfWHQX ZYc13I ZbBDVF _1mWcm _VSi_Y _hVK83 aXcXGj aaVV7o
      aiuwhV bNlcuq buPTFa c2LNSs dK4dTn emBZ5E eyXzKU fIp8i4 focl3t g4Jvcb gCufz3 gH9FZQ gRBKYm ga7ELt h0QaLH hArYxy
      hDcg06 hTLtec hW_Tvw i6tJvl iQc-o7 ker4wP kodpDT kpUHlX kwaIXY l8N528 ls-EUd lz0Pe3 o8Xo_o oJlsbN ogIXBO olYsV7
      pG_10f pKxcZG prRiXS qa-GHq qwnfkU sWQrV- snFGsw tnDppc tpLznb tvCI1i u_E5cO ufpEr4 uvUydd vEMiBd x5paD7 xsDraF
      y2CGlC yD5XST ye2_KF zKFQMv zL2r0G zXXLHa zcj8ft zwWg87 zx3wW3
