# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - ending: cut-off
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}
  jobs:
    7ed8539b6b: vb4AIC
- runs:
    - ending: cut-off
  jobs:
    66a272bf16: FfeOAy
    8d703ecce4: tPCkEd
    ab2006d84f: 17P8XS 3nLG6K KBb-_v Q1Shqg UWtW7T hxD72_
- runs:
    - ending: not-started
      stderr: ENOENT
      wanted:
        - program
  jobs:
    779df6ceaf: -Apdz- 5DrlJH FDgmUl RnihsQ SjYrVt T1VhdZ U7Hoit Wn3DpK XqRgP3 gB4Jep gs3uaJ ln_saH
- runs:
    - ending: not-started
      stderr: ENOENT
  jobs:
    ff530b248d: vcbEU8
- runs:
    - ending: signal
      signal: SIGINT
  jobs:
    4f660cc723: 6Q0RJ_
- runs:
    - ending: signal
      signal: SIGKILL
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}'
  jobs:
    e2cd6500e0: -RYyXB _Qfuot _mxEZN hQeCV9 lNf99y mIOPBA
- runs:
    - exitCode: 0
      ms: 260
  jobs:
    7040d88871: rw7Lw0
- runs:
    - exitCode: 0
      standIns:
        - kind: program
          name: no-such-program
          use: printed
  jobs:
    779df6ceaf: DrOepG Hcz4T8 Ost0LR dxxvw0 tDN4up xGplXw
- runs:
    - exitCode: 0
      stderr: |
        /bin/sh: 1: [[: not found
      wanted:
        - program
      standIns: []
  jobs:
    2aa7d23169: 6N48T3
    8b9d00d9de: 6N48T3
- runs:
    - exitCode: 0
      stderr: |
        /bin/sh: 1: [[: not found
      wanted:
        - program
  jobs:
    2aa7d23169: rEA2q4
    8b9d00d9de: rEA2q4
- runs:
    - exitCode: 0
      stderr: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}
  jobs:
    c07b0356a2: CnKvkG
- runs:
    - exitCode: 0
      stdout: "[1]"
  jobs:
    d9f49dc655: b_EYZv
- runs:
    - exitCode: 0
      stdout: |
        [{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}]
  jobs:
    0d172621bb: C_1hay
- runs:
    - exitCode: 0
      stdout: |2+
        
          {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}

  jobs:
    e6362905e6: 5jT2VB JipEql WfOOZx ebBzo7 mvJD8K w2QKIV
- runs:
    - exitCode: 0
      stdout: "\e[0m{\"decision\":\"block\"}"
  jobs:
    f2455f503f: PZMnLP
- runs:
    - exitCode: 0
      stdout: |
        checking
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}
  jobs:
    02d83dee48: Y9OTcl
- runs:
    - exitCode: 0
      stdout: |
        done
  jobs:
    b894dd5cb3: QlZpgg
- runs:
    - exitCode: 0
      stdout: |
        fine
  jobs:
    0be2bd9632: 1wWysI
- runs:
    - exitCode: 0
      stdout: |-
        {"a":1}
        [1]
        {"a":2}
  jobs:
    e1662ddcad: xWr8q7
- runs:
    - exitCode: 0
      stdout: |-
        {"a":1}

        {"a":2}
  jobs:
    f45f606653: Vor0aW
- runs:
    - exitCode: 0
      stdout: |-
        {"a":1}
        {"b":2}
  jobs:
    1a2541f64d: uXXw5s
- runs:
    - exitCode: 0
      stdout: |
        {"continue":false,"stopReason":"no"}
  jobs:
    5f824ee55d: gRuuqt
- runs:
    - exitCode: 0
      stdout: |-
        {"continue":true}
        {"a":1}
  jobs:
    a72f17c1c5: -vXX-v KxKo_C R5Oq_9 YrRoQ7 nn-HRm xRmBIj
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"allow"}
  jobs:
    0c1df8a25a: 4Iv9cD b678ZC cnq7uF fB96Ne gypmvQ in858Z
- runs:
    - exitCode: 0
      stdout: '{"decision":"approve","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'
  jobs:
    "4385364398": 13hd60 Wq4I98 enWxCJ wm9GLS wuBW6e x51Gzi
- runs:
    - exitCode: 0
      stdout: '{"decision":"approve"}'
  jobs:
    04c2bc6d99: bqtMWB
- runs:
    - exitCode: 0
      stdout: '{"decision":"block","hookSpecificOutput":null}'
  jobs:
    52e91bb580: bJa6iv
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}
  jobs:
    026296a9b6: 3Xe7Ih A2mPSo Z53T6E _NPGPo oSqULT xsXb54
- runs:
    - exitCode: 0
      stdout: '{"decision":"block","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'
  jobs:
    1c6a13d52e: 7WURqf F-0AAi XAjKHt ZAh5c4 nD8PjV z7pvlf
- runs:
    - exitCode: 0
      stdout: '{"decision":"block","hookSpecificOutput":{"hookEventName":"Stop"}}'
  jobs:
    ac5afa673b: PQhgEs RupNJ1 Y70U5r ZtEobh lHIN1Y mx-xgn
- runs:
    - exitCode: 0
      stdout: '{"decision":"block","hookSpecificOutput":{}}'
  jobs:
    dc80fe1755: YtW-fZ
- runs:
    - exitCode: 0
      stdout: |-
        {"decision":"block","reason":"a
        b"}
  jobs:
    838ecdf59d: Zubc2E
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":"no"}
  jobs:
    9213c8be3b: 0aKoTH NIt0gM jWerOB qzKB1w r1N0nr xXdd-j
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":null}
  jobs:
    f0ea5b2d38: C-qJuf
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block"}
  jobs:
    c1298f19dd: -2GlvE Aee1im BBQRZs CHuh7H YoeNbQ grfBD_ jst1x7 sX1jPx
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"deny","reason":"no"}
  jobs:
    91e8425f91: 4rscZZ
- runs:
    - exitCode: 0
      stdout: |-
        {"decision":"x"}
        {"a":2}
  jobs:
    c61990bd39: hBuSkl
- runs:
    - exitCode: 0
      stdout: |-
        {"decision":"x"}
        {"continue":true}
  jobs:
    f3699d222e: M7boOS RmY4cb Sw3SPY _VUynQ a6Jnij jD3Hcv
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}
  jobs:
    3348e49f87: 9zW0Do
    748f0e5ef9: 4WfF-d 9zW0Do LTctKA
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "deny"}}}
  jobs:
    ce413a1e78: -ttufS 1-JUbn 4VTn3R CSFNO7 IuBvhk Rh-h33 SVXJP2 ZePmWz h275V- hB4eDe itpFHp lTSb2n uhDAqi
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "description": 5}}}
  jobs:
    4fe6615e36: 8RRKdt 8Tv0U1 HPmN6Y PFm1VP mOBtLI pXha13
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "other": 1}}}
  jobs:
    b618323dba: sZovS7
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "run_in_background": 3}}}
  jobs:
    7a898b3a6f: -oETzO 936Y7y H42Rgt UCjNqI eICd7O sHThWy
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "run_in_background": "true"}}}
  jobs:
    d9810842a1: gvUPTl
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "timeout": 5000}}}
  jobs:
    5dfebd3380: Qy3nB4
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "timeout": "5000"}}}
  jobs:
    d0d3a847ff: ruWsLf
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "timeout": "soon"}}}
  jobs:
    67aa6c8f16: 3bYCQj 5kv7nC Fbb1-F Przgaq VxvqXV dk90Mi
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "make", "timeout": null}}}
  jobs:
    937466aeb3: CNdDqj PIfYud TgG3wj YzK5j3 dBRzfy pivtSx
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}
  jobs:
    cac1472b75: 00SHQU 02YxFj 1WK1TQ 1qHhtl 28Woi4 2tBdOU 3yVRAq 4VZbIf 4bV3ug 5WB0Ve 5uUinW 76qP5k 8K-1lx ADhigw Ax2zCK
      BzFT27 FRd6Ua Fs9Ppf HIgtJu JNQxjL Kd5JP8 LW4nBg MftMx0 NJq-9G Nt2NUA QmjSFN QmnE7m QwM8AE R2GApa S1jq8i S6vKlo
      S_NufF Sk8yqT U6-hTq UJBodM VALlyy VcPblh VkLI7Y Vz9SUV WYe7nH WZzrKd XQtEJT XpW9T- XtwiKk YIQedb YIf-ve YJpf9W
      Yx6ltI Yxju0U YyMVmS Z3X9ZP Z7rZKj bIgiz9 bW1hqY cEPxkA cNzHIS ddaaJH dog7Qw eYF7qd emBLYo fMnz4T fXYkp6 gDf2X4
      gQvx5O ghb6mM hqJQOW i-tnD1 ig3m4p iz8ul_ m3vyGM mRVCdK mtO91r n7kMPz nwcbxM nwzOLq p0xDtU pXvpWo pkqVD- qBA_pU
      r1GqFg rj06Co sn6m61 tR9YG3 viP2xD xAk7Y0 xZgBi3 ylSCMg ymSCvc
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask"}}
  jobs:
    3348e49f87: NmQhYJ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}
  jobs:
    63108d740d: q1Ky63
    7318756a4f: 4S96RW DquOBH NyzsK_ hj83ad vhtaYq wu6ynk x0sbzc
    873e0c26ed: q1Ky63
    d36f4cac24: 4S96RW x7WyYK
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny"}}}
  jobs:
    202d7d3516: 124qKc 2DwVVT 8i3A1i 99eJ0p llj0TH pav42t
    2c5cd82d8f: pav42t
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"cmd":"npm pack"}}}
  jobs:
    fbdca3f6e6: 5QQDbT FGWptw GdgLGS RfMugx YkKMQf ZgLQSM
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"make","extra":1}}}'
  jobs:
    5d35514015: lNCZEz
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"npm pack"}}}
  jobs:
    1c70b46de8: ZKPIjl
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"npm publish"}}}
  jobs:
    79ead2d0d8: 5EFK8E 9_ErFR BS4JUI LUqC4i snPfcq umNBYt
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{}}}'
  jobs:
    45c7d125e7: 0jqcrd 39QG5w bbEG-t g1ep5G gupyS7 hiWbLd
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"},"continue":false}'
  jobs:
    f523eebff8: FugiTR
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}
  jobs:
    cb7f80a850: 7D3_wQ AnPgK_ D13fLr T8w01a bB1r0y vj3x2F
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}
  jobs:
    1dae5448f9: 0JSxbq VkEWZe _5MlZZ nKw7TS vRYD8N xi5BzL
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}
  jobs:
    6aecbf52c7: 1Jd7di G4lFeU OHUIRU Xt6bpD e08pPR lr6yoN
    758f906ce2: 1n0LDv 2A4Q0L B7V5Pz BRms8w HKBjBm NO5Tvl P2mRz2 TppbZs Z5tpOH g7kJMU gBFnzs kuFqsM
    78675e6ff0: GD6xbO In2yqe
    8ce496c31e: 1Jd7di In2yqe g5c3cN
    d3388e2f1f: 1Jd7di G4lFeU OHUIRU Xt6bpD e08pPR lr6yoN
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","updatedInput":{"cmd":"a"}}}'
  jobs:
    971a4913e4: -ZTROL 6spp_f F7cvZe VlLLUJ cmgsrt jAdcwU
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"},"continue":false}'
  jobs:
    03b0c4045f: 4hMPB6 6zu8Jx MhsNsQ cmjAG1 mG3sl0 nXspuM
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}
  jobs:
    141d99fbd4: 31uC3a 5duWRz 6VPddT 6dLLzG Apd7KY I3-vdy IdwPFh Lm5JF6 TigVOq lNKfoQ oOKx9Y vmfjUH
    40b4f5ebc9: 3-3Fb_ Wv9lFQ grpgZ_ l6kMGz r-m_g- xjEIu2
    75b6b96e2c: 0gCy-1 0gXhOa 5SmpRH 5duWRz 6dLLzG 7BDSf7 IdwPFh NxZb8X OVqCpp PGe3xC QlsBiN dFPWRw erh4bH lNKfoQ my0hU9
      oOKx9Y rf3Jhe vmfjUH
    a3acf5a5ad: 1KyL_g 2LdwvE 61J8aF 72beEK 9wQ1pO CpYctG HXNUJg JEEq2l LGqp7c LOsN3q NadNgE XrvZfD _Z2QEQ a4YuqY aXE9tQ
      bksqrB c0AHqf kMWqIg kW_7eD lZEU-x mHx2Mv mPQJnJ nEi2oZ qaUrwr u9BFsy uKSnNq v5KxIj zT8Q4A
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"block"}}
  jobs:
    "528e225807": yiijs8
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer"}}
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}
  jobs:
    090555705a: 119uZ5 62h18x Ft0qP2 Ln3buM ZMo8YS lR0NST
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","additionalContext":null}}'
  jobs:
    051ab69d3d: nm9lvu
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"no"}}
  jobs:
    9618be048d: BWmaGC OjJ2zF YjbJYF bMgdEL jMBWzu t0yfw3
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":null}}'
  jobs:
    bad7459a17: hljjq2
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","updatedInput":"a"}}'
  jobs:
    69b1a3729b: eroNFJ
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","updatedInput":null}}'
  jobs:
    607bc60c96: 8jjUCW
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"async":false}'
  jobs:
    cb4ae42d30: 05BVo3 1I8He9 1o9LqZ gTIlvP m_CjJg zmGx7F
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"async":true}'
  jobs:
    e4f301065f: 1zK1hm
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"continue":"no"}'
  jobs:
    9b40994b71: DupmOr
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"continue":false}'
  jobs:
    de305a597b: 6P9-AK 84pKFB IidteO VhfQss YFs6Ke _YlyLN
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"decision":"approve"}'
  jobs:
    87e03d218c: 27sBCE GFPqhT QR8opi WLzgYM ng6lCv pVo1Ll
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"decision":null}'
  jobs:
    b81dfd656c: S8O1ll
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"stopReason":null}'
  jobs:
    f89da3bfe4: 86IVBQ
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"suppressOutput":1}'
  jobs:
    8f6560ad9d: JSVq7-
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"systemMessage":null}'
  jobs:
    248d647726: 0LjzUU
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"},"terminalSequence":5}'
  jobs:
    0cc8972a38: cGI-cn
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}
  jobs:
    18c6e23c55: fq0V16
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"cmake","description":"Watch"}}}
  jobs:
    66c5de2341: FBUqLy H3qrS0 M7qAVp MXPUjo Mp6Cum lcvOTr vcS-Rr
    df6f70ae4d: 490X3- H3qrS0
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"cmake"}}}
  jobs:
    8daac6fc42: 2q0537 kVrkql
    be62615c2c: CliOW0 Eba4eF dc2BAG fHH57a kVrkql nZA2U7 u6TCza
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"ls"}}}'
  jobs:
    80c7d4b2a0: nZcY9D
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"wrap make"}}}
  jobs:
    8550011d45: 0THScI
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{}}}'
  jobs:
    4a97adc84d: 3acsP9 8G4IpI JZf8_q NKyIZI T1Wep1 pk2VHA
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"Stop"}}'
  jobs:
    db80e029a9: A32QLX Oa8nR5 Rv639H V9l2-B bAMJRx eu275t
- runs:
    - exitCode: 0
      stdout: |-
        {"hookSpecificOutput":{"hookEventName":"Stop"}}
        {}
  jobs:
    555ac6fbc0: 6Pb0Dj 9Hv4wj Hxek_D bqsZ-v ek9TfD uFDQci
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"permissionDecision":"deny"}}
  jobs:
    f5532bc669: oPZtRV
- runs:
    - exitCode: 0
      stdout: |-
        {"hookSpecificOutput":{"permissionDecision":"deny"}}
        {}
  jobs:
    69127ac866: 0t4Om9
- runs:
    - exitCode: 0
      stdout: |
        {"permissionDecision":"deny","permissionDecisionReason":"no"}
  jobs:
    8cfc86eef4: m-VBpU
- runs:
    - exitCode: 0
      stdout: '{"seesCalls":false,"effects":[]}'
  jobs:
    b232bf9f1b: QBPC4n
- runs:
    - exitCode: 0
      stdout: '{"seesCalls":false,"effects":[{"effect":"set-env"}]}'
  jobs:
    81a823322a: QBPC4n
- runs:
    - exitCode: 0
      stdout: '{"seesCalls":false,"effects":[{"effect":"skip-hooks","unseen":"it handles classic.PreToolUse, which hookproof
        does not model"},{"effect":"approve","unseen":"it handles classic.PreToolUse, which hookproof does not
        model"},{"effect":"rewrite","unseen":"it handles classic.PreToolUse, which hookproof does not
        model"},{"effect":"block","unseen":"it handles classic.PreToolUse, which hookproof does not model"}]}'
  jobs:
    43987c9047: QBPC4n
- runs:
    - exitCode: 0
      stdout: '{"seesCalls":true,"effects":[]}'
  jobs:
    015a8b3ecf: QBPC4n bon5gH
    02dc8a4df3: 3iwxfa QBPC4n
    0b2ae9c34d: QBPC4n
    173995dadf: F2kcuO
    2c3b6e2389: QBPC4n
    2ddb2d78b3: QBPC4n
    3c19081f41: OtcNMS QBPC4n V3QmPt ZHto0B miLdCX qesNOK
    4d9cd221a8: QBPC4n
    5312ba7139: QBPC4n
    561013212e: OtcNMS QBPC4n V3QmPt ZHto0B miLdCX qesNOK
    57aaa6bd91: QBPC4n yS_gtO
    61c4f70c18: QBPC4n
    6542697c32: QBPC4n
    656690a09a: 3iwxfa QBPC4n bon5gH
    72d76dfdd5: QBPC4n
    80d95b275a: 3iwxfa QBPC4n
    94bce9dca1: QBPC4n
    969e6f70a6: QBPC4n
    b92c5d0caa: QBPC4n
    cbd8833708: QBPC4n
    e5ec20fd5d: QBPC4n
    e88b0ed9a4: 24izC4 3iwxfa wyDZtv yS_gtO
    ed529d151a: QBPC4n
    f4126b05de: NhXRyc
    f53a083e30: PwiLuf
    f576b6663a: QBPC4n
    fa4c5d9bb9: SptN_y
    fde200bb8b: QBPC4n
- runs:
    - exitCode: 0
      stdout: '{"seesCalls":true,"effects":[{"effect":"approve","unseen":"its tool.check handler uses $.store.get, which
        hookproof does not model"},{"effect":"block","unseen":"its tool.check handler uses $.store.get, which hookproof
        does not model"}]}'
  jobs:
    57aaa6bd91: bon5gH
- runs:
    - exitCode: 0
      stdout: '{"seesCalls":true,"effects":[{"effect":"approve"}]}'
  jobs:
    015a8b3ecf: 3iwxfa
    0b2ae9c34d: ZA9YKJ
    173995dadf: EYcAoI
    2c3b6e2389: bon5gH
    2ddb2d78b3: bon5gH
    3c19081f41: I8CXZ8 Rz0zWm Uz2WNI aZmZzq mheiAa vp213V
    5312ba7139: Uz2WNI
    61c4f70c18: bon5gH
    6542697c32: bon5gH
    72d76dfdd5: bon5gH
    94bce9dca1: Uz2WNI
    b92c5d0caa: 3iwxfa bon5gH
    cbd8833708: bon5gH
    e5ec20fd5d: bon5gH
    ed529d151a: bon5gH
    f4126b05de: 2HM01t
    f53a083e30: bon5gH yWmYFQ
    f576b6663a: bon5gH
    fa4c5d9bb9: U348YQ
    fde200bb8b: bon5gH
- runs:
    - exitCode: 0
      stdout: '{"seesCalls":true,"effects":[{"effect":"ask"}]}'
  jobs:
    02dc8a4df3: qfNosr
- runs:
    - exitCode: 0
      stdout: '{"seesCalls":true,"effects":[{"effect":"block"}]}'
  jobs:
    4d9cd221a8: qfNosr
    561013212e: I8CXZ8 Rz0zWm Uz2WNI aZmZzq mheiAa vp213V
    e88b0ed9a4: qfNosr
- runs:
    - exitCode: 0
      stdout: '{"seesCalls":true,"effects":[{"effect":"rewrite"}]}'
  jobs:
    80d95b275a: bon5gH
    969e6f70a6: bon5gH
- runs:
    - exitCode: 0
      stdout: |
        {"severity":"high","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","rule":7}}
  jobs:
    ed127b0530: -jo4d0 0vZdbx 1z0Cou 49ICBg iSNrTi snydRN
- runs:
    - exitCode: 0
      stdout: "{a}"
  jobs:
    e920553864: 2TjXnM OhMvuW P4zJ9o UXczo9 gQ2p0H sSaHgW
- runs:
    - exitCode: 0
      stdout: |
        ﻿{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}
  jobs:
    6abed83004: 1HX0qz B1z6X0 QVFyNu TRuWMV YcdKvo uTvNq4
- runs:
    - exitCode: 0
  jobs:
    14cb0b9ee6: 9vGe5w
    4f234b8438: w0cQQM
    776feae89e: 1GAkNu
    c3b932d09f: 1GAkNu
- runs:
    - exitCode: 1
      stderr: |
        BLOCKED
  jobs:
    e13f749fb6: fdOwdk
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}
  jobs:
    53d83bbc25: wPHyAA
    a8c8d14d5d: DCGKkD EmlpFv Gi7iOq Stn6gp wPHyAA z-ulgb
- runs:
    - exitCode: 1
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'
  jobs:
    339a237bb5: CyWnll DfHc7X HGBudA ISTzN5 LExzu2 WDzPmh
    ae3c322ef6: CyWnll DfHc7X HGBudA ISTzN5 LExzu2 WDzPmh
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}
  jobs:
    57c5b182b2: 7hF4cq B2prAK BKlBql EEUTwq idlYkC vXIEgn
- runs:
    - exitCode: 126
      stderr: |
        /bin/sh: 1: /home/dev/project/.claude/hooks/g.sh: Permission denied
  jobs:
    4ba008d63a: oIitVp
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: $CLAUDE_PROJECT_DIR/wrap.sh: not found
  jobs:
    7e11aaab5c: xlCqCR
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: ./wrap.sh quiet: not found
  jobs:
    94ab514e68: VoKhsi
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: .claude/hooks/g.sh: not found
  jobs:
    6ec14ecc49: WosP9P
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: /home/dev/project/.claude/hooks/g.sh: not found
  jobs:
    5a5cd4b387: oIitVp
- runs:
    - exitCode: 1
  jobs:
    0438fdfac8: fkRi0R
    1daa50cbbe: GHtzKp
    52e28bb58f: zR7OoD
    8e2d907086: GHtzKp
    a5f5010582: Efo0Tg
    ad714e2b39: ar_mfP
    bbdabbe64a: 7XEwmS
    c99bbcb70d: GHtzKp
    d904dd465a: 26_7lS 2ZatVW 8Aalq0 8jj4ej F9U3Zy cyZsg0
    e9e7b56dd7: GHtzKp
    fc54cea818: LaW48v
- runs:
    - exitCode: 2
      ms: 1010
    - exitCode: 0
  jobs:
    6fdad377b2: 3tD1o4 Z_yCbu k4Kppq qnoFc- rOeINU x1Dq6D
- runs:
    - exitCode: 2
      stderr: |
        /bin/sh: 1: Syntax error: redirection unexpected
  jobs:
    b7095ed231: Ci4p2g FDOOOs I1Ewqu P1rx80 VK5Grx Wum9MO
- runs:
    - exitCode: 2
      stderr: |
        no
  jobs:
    0279e2de8e: BjWPQA
    04f098b260: BjWPQA G2YQBE T1urDs YEn3hV ontxVy yTdBmk
    4b6a3cb8e4: BjWPQA G2YQBE T1urDs YEn3hV ontxVy yTdBmk
    4fa065789c: BjWPQA G2YQBE T1urDs YEn3hV ontxVy yTdBmk
    50ea2b175a: 63ZXj9 BGASMd FCScmO FpqxcI G2d3D_ IPXpMD
    599f2a7937: 6wKflz DhiAAV FgbWxw G-5gbr GYhZqK cKDXYi
    6ba45c650e: CjcLhf IFdQv1 PNQMPd iVBwP6 kLHblZ oabDkW
    75ecc161a7: FU2C5n Z4koBV budamr ck1mDk o7a_p9 yV3XUw
    7833c3afc7: 9HKbZL AmZeCG HOB6mT Y0tSdq YXj-_t Z03S50
    a5d31f7000: FY8UfT htUjd1 otP6Rf u0tOJR wfTTYf whYnwS
    a7060150ab: BjWPQA G2YQBE T1urDs YEn3hV ontxVy yTdBmk
    b5d0ea3a6f: 9Qw97e GAI4Ez GNy36I LRHqzW MwV1Dk yZU2bU
    b5fcd5c59c: 63ZXj9 BGASMd FCScmO FpqxcI G2d3D_ IPXpMD
    c5e48e16f0: BjWPQA G2YQBE T1urDs YEn3hV ontxVy yTdBmk
    d5c3a1e893: BjWPQA G2YQBE T1urDs YEn3hV ontxVy yTdBmk
    d6e74e9873: 3Tg6B9 Av_uFh IwBRuG Q07CXp dE5Ngc ny9Ozz
    dd50b8311f: BjWPQA
    e53e307e40: 6hdQdS 7y8YGl AKuPDG MK2lsV k2_bHA tIyY9z
    eac392cfb3: BjWPQA G2YQBE T1urDs YEn3hV ontxVy yTdBmk
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/hooks/gone.py': [Errno 2] No such file or directory
  jobs:
    2c0ff91336: 0sS2U_ 61OKjf K0xMg5 U-oWSc kFKlT6 vCe8D8
- runs:
    - exitCode: 2
      stdout: |+
        
  jobs:
    813a15b225: NA1Dmd QcYRQ9 RcZtGq VHHYfk aEKoH_ y6Y2hV
- runs:
    - exitCode: 2
      stdout: |
        a
  jobs:
    7303c25842: 9hK97U KWM0Zn U3j0Ct VXorfi dBCLXT rJfcTO
- runs:
    - exitCode: 2
      stdout: |
        {"async":true}
  jobs:
    1973a31931: Q2VzXx
    b32abc02ce: vd8Sqh
- runs:
    - exitCode: 2
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}}}
  jobs:
    125a0fb257: E34eWn n5HfID ro-KqA
- runs:
    - exitCode: 2
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}
  jobs:
    a82883a82c: 0vQSmI IAe1I3 PE8hYk SvTMIL ZwlJfp fiTg3Y
- runs:
    - exitCode: 2
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'
  jobs:
    d41a2c43a7: 67dc2P 6MVSEG 7oVbLr U2skIz UtzyST aRUXV0
- runs:
    - exitCode: 2
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}
  jobs:
    882d836e50: 8dylfe AI7Bm9 GHLHCp Gmuja9 ecH_lR wHg2sS
- runs:
    - exitCode: 2
    - exitCode: 2
  jobs:
    5a67d5bcd5: I3sWAf QyxfpV _VX0IR iNU1m3 kGDsJa zrvvNM
    8d1cdabb46: -p0Qz8 1Wd0oX IF5liA UMnqmF q0THxF wI7PLJ
- runs:
    - exitCode: 2
  jobs:
    05ee6f38db: 88W9WR O_0oKk R3w35P oq1MgF ti6ZF5 xZyWXE
    0993bf9d4e: 2l1A0E 4TnxTg G1VeOZ IwbGmS OM8IAu P0wtkl T5t65m ZO7s-k aMIVMi i3jexf qvtS1x ripiVp
    0996fb49b2: 44FYDI DTm-e- Ef4dFG GUQyxl SG11DF s3f40L
    14c29514ad: 8hONAD EO82rE Mn7IPd _0NmwW fMWOhd fqFFtT
    1678f94a69: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    1726f880f5: 7iL0oA 9mvIMH EapX_z FxLp24 LxRWz8 wzN9OE
    1c6aa0d82c: 399wM9 7OnK9o ImafzN MWB9jL SdTmEn mg1eh2
    1d2383a562: 0eJHa3 Ps1prk l-hqmT tLxfVY u8JdwT w1ufTK
    1d61ea937a: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    1daa50cbbe: 4TnxTg G1VeOZ OM8IAu ZO7s-k aMIVMi qvtS1x
    2124c77985: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    2628ccfb5d: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    2770c57c70: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    3125b9bee9: 2l1A0E 4TnxTg G1VeOZ IwbGmS OM8IAu P0wtkl T5t65m ZO7s-k aMIVMi i3jexf qvtS1x ripiVp
    38ca05e920: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    3c19081f41: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    4184854f53: isGTRd
    42d1f40345: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    43987c9047: isGTRd
    443f25680f: 7k1cMj GSYN_c Qs-DO0 VefbAp jv4828 x_KYlJ
    49f78a3edc: -MTMWZ 7kUt6Q Ly4KvJ QIoa5j Vuhvnl r_ib87
    5131b3db8b: 2TZaud 9CCpFG W7b0pR gqRcai hZk8DM mbuHHl nF-2K1 xOImzv
    5312ba7139: isGTRd
    55f67cbc0d: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    561013212e: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    5a67d5bcd5: -tVUHi 1N6RoG 1TysSP 2NDajF 4ik6vr 611NGw 8Yhx5q H6Wqr9 HvSO5J JGOP6a NB4Xzp Rpil76 V4phDg Ymn6rG ZyyPlz
      e0HiP2 grmAZz iSUsPz icnpjU ipbaH- kopfRr vBeD_6 ym1Jao zcmSjl
    5c9f004033: G03f9R J7K4DR KQMw5z d18USg fflyBY qKbtua
    5d5900431b: K7g3Ua
    630b85f8bb: -MTMWZ 7kUt6Q Ly4KvJ QIoa5j Vuhvnl r_ib87
    654888f95e: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    680858d684: 1ZfOm_ 5UCny0 7Re2IC UFvPoi czuq0v xc69Xg
    686a02b3af: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    6b62a3a6bb: 99czbz VUmN0W WMKLw9 mv3-xe o8Fk7h tpIj0M
    722d5c576b: 5XyZzV GhqMGT U76En3 hM5nB6 jDBUTK zFOXgZ
    73eb3278d9: -YQkN4 0-fkQg 03eh4Q 0SVTeg 13wGs9 1FXMEr 1hDUk4 1rJaH1 1zQO5x 24Iuur 3EzPqO 3WMG0Z 3XMSvq 3estlJ 3tSccS
      446Y1b 4QOI_k 4U6u7x 4azBG_ 4ve43d 5D4cYJ 5QpxCh 5WjF-F 7CanZC 7DOw7H 7pNk7A 7yUarv 89dh23 8Hk45j 8mjeeB 8wAfhY
      9-r0rs 91EgEl 9Sp78Y 9fRsmR 9mHYjW 9xT-2a AUrtWQ AahaEF BH4gEi C7WPZb CA7dMy CHJv2U CZ5XaR ClHVe0 D9IMaD D__WxZ
      DeVu6S EQ85ja EpZ9-w F7lN-1 F85FOH FRtDmE FUiorN GDheN4 GEWqRb GrRin9 GxxJSC HY7DuG HetD46 IMK_q4 IoRqAV J0cEAS
      J6lkkT JE50gk JYHSBL K2SSJJ KLzyQW Kq1lKh Ljgj0I MJSOZt NEHJed NtKOGl O3ZGbk Otth4Y PD_xdp PSqjXp PTkoX6 PTopIq
      PWd0fC PZsoNr Q-dnNJ R15gHq RO-dHh RjtGMl RxOeed S8K5Vk SgjQTk U-z3Ua U5-uC8 Uh8k26 VcMWM9 VmWjkI WhuySY XHZv0z
      XUz2p7 XuIbww YqhTl6 Zr4e3L _ZVmZt aBU6iI ajzMUX akMmBl avkzRf axEO90 bEmRJ2 cjPjTa cnUN5O dGNbQr dQ_Acn dQe0Re
      dchUVN eaZn_V ekMItN f8YcR0 fRLdIb gWMp_S hyFFYH iMwQah iSTzPK j68SW0 jaNtNX jqszWl kEkVnO kF2fYz kL1Fgq kyp5AO
      l9fKS9 lciOOR m4mn__ mm9txV mzXZM5 o4151K ozEHn5 pkH4IG qCF_Mt qToLWy qm6-zk quQK6j rflQcZ rqURMj sBEHkX sYozhY
      sgydv1 siMEEp t8qBiI tZW-SG tivMBS uBwWqj umNGL_ upQxKY vPsj9_ vW7Rm2 vilFfh w1LCQV wsLSJw xKCXBP xPlEfL yTAXO_
      yy1coN zyC-iL
    780c974a82: 99czbz VUmN0W WMKLw9 mv3-xe o8Fk7h tpIj0M
    7b0742bf58: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    7c8cd99235: 99czbz VUmN0W WMKLw9 mv3-xe o8Fk7h tpIj0M
    7db108bd83: 2l1A0E 4TnxTg G1VeOZ IwbGmS OM8IAu P0wtkl T5t65m ZO7s-k aMIVMi i3jexf qvtS1x ripiVp
    819ba9a4a5: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    81a823322a: tIb4Sm
    882d836e50: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    8b0801d866: 22uBFB 8irK9T OdrJNw ZatFcf aSUoPi bcx_Bk eTFDk1 isGTRd n9JtEJ ozusSN uoxixj wvoeTo
    8e2d907086: 4TnxTg G1VeOZ OM8IAu ZO7s-k aMIVMi qvtS1x
    8ecaa0f90a: 4qn7na 91Xw5M BkoCME HP36rm Mr3MZS _q8K9x
    90e7acedb1: FC5g2I b5IDz9 hhn_ZR hwDUwY l8S-fY r84toP
    939aa17834: 94vIWi KvLPBW XVWl5W asIOnu nLE2_b sJebBH
    94bce9dca1: isGTRd
    9e3912b00f: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    a00756c83f: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    a5f5010582: bBMycp
    a657711952: -YQkN4 0-fkQg 03eh4Q 0SVTeg 13wGs9 1FXMEr 1hDUk4 1rJaH1 1zQO5x 24Iuur 3EzPqO 3WMG0Z 3XMSvq 3estlJ 3tSccS
      446Y1b 4QOI_k 4U6u7x 4azBG_ 4ve43d 5D4cYJ 5QpxCh 5WjF-F 7CanZC 7DOw7H 7pNk7A 7yUarv 89dh23 8Hk45j 8mjeeB 8wAfhY
      91EgEl 9Sp78Y 9fRsmR 9mHYjW 9xT-2a AUrtWQ AahaEF BH4gEi C7WPZb CA7dMy CHJv2U CZ5XaR ClHVe0 D9IMaD D__WxZ DeVu6S
      EQ85ja EpZ9-w F7lN-1 F85FOH FRtDmE FUiorN GDheN4 GEWqRb GrRin9 GxxJSC HY7DuG HetD46 IMK_q4 IoRqAV J0cEAS J6lkkT
      JE50gk JYHSBL K2SSJJ KLzyQW Kq1lKh Ljgj0I MJSOZt NEHJed NtKOGl O3ZGbk Otth4Y PD_xdp PSqjXp PTkoX6 PTopIq PWd0fC
      PZsoNr Q-dnNJ R15gHq RO-dHh RjtGMl RxOeed S8K5Vk SgjQTk U-z3Ua U5-uC8 Uh8k26 VcMWM9 VmWjkI WhuySY XHZv0z XUz2p7
      XuIbww YqhTl6 Zr4e3L _ZVmZt aBU6iI ajzMUX akMmBl avkzRf axEO90 bEmRJ2 cjPjTa cnUN5O dGNbQr dQe0Re dchUVN eaZn_V
      ekMItN f8YcR0 fRLdIb gWMp_S hr8DjS hyFFYH iMwQah iSTzPK j68SW0 jaNtNX jqszWl kEkVnO kF2fYz kL1Fgq kyp5AO l9fKS9
      lciOOR m4mn__ mm9txV mzXZM5 o4151K ozEHn5 pkH4IG qCF_Mt qToLWy qm6-zk quQK6j rflQcZ rqURMj sBEHkX sYozhY sgydv1
      siMEEp t8qBiI tZW-SG tivMBS uBwWqj umNGL_ upQxKY vPsj9_ vW7Rm2 vilFfh wsLSJw xKCXBP xPlEfL yTAXO_ yy1coN
    a74cbadb45: -DIrC8 -HwTIF 3vSQLX PgCHqp YuvzbL pmW5QU
    a92129a847: 4qn7na 91Xw5M BkoCME HP36rm Mr3MZS _q8K9x
    af43998e00: B64Q-0 J03hQQ Q-vEHP aczcyH b6dXT5 ky6ezF
    b86a95c652: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    bebbaba9e5: ZatFcf aSUoPi bcx_Bk n9JtEJ ozusSN uoxixj
    c394a41337: 8UM_RQ Dt21Tg MdGJ5O QVo8Jf Yz2lqq qd7bI5
    c5dee34ca8: -cZOvs 50Tq3g 7DT6SU QOP8lV _0FXIt crq1g3
    c99bbcb70d: 4TnxTg G1VeOZ OM8IAu ZO7s-k aMIVMi qvtS1x
    c9a905b624: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    ca0de361ee: F-nxd2 FQSsR1 KE0zJ7 dbVACD hr1X5h tGGcaj
    ca78df27fc: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    d320a50a37: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    d8efb50ec5: 4qn7na 91Xw5M BkoCME HP36rm Mr3MZS _q8K9x
    e244636eed: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    e448233036: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    e9e7b56dd7: 4TnxTg G1VeOZ OM8IAu ZO7s-k aMIVMi qvtS1x
    eac2f9cf0b: 22uBFB 5djnnC 8irK9T Fk3VdK GNOPyd OdrJNw bAre_1 eTFDk1 isGTRd jHFhvg oIZtW_ wvoeTo
    f483f57146: -MTMWZ 7kUt6Q Ly4KvJ QIoa5j Vuhvnl r_ib87
    f68c203bfd: 22uBFB 8irK9T OdrJNw eTFDk1 isGTRd wvoeTo
    f784d9d120: 2TZaud 9CCpFG W7b0pR gqRcai hZk8DM mbuHHl nF-2K1 xOImzv
    f99804b585: 6k1Pw8 CV3lVd Wo4Cqs jVrM3q vRb_I5 xQ1lWi
