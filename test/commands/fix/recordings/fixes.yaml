# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      stderr: |
        + grep -o '/\.env"'
        + read -r name
        + echo Blocked
        Blocked
        + exit 2
        + exit 0
  jobs:
    2c8c3bf8f4: O2YEld
- runs:
    - exitCode: 0
      stderr: |
        /bin/sh: 1: [[: not found
  jobs:
    93b090ec08: 1wBtSI 4viNWv 8NbtZQ 8hktsj BkANBm Ds84g2 LJK-v3 TpIpMa WIIsuL cAHRVl cIfBiN cjSk4J eHxdX1 n6k8mc p2khpl
      rfkEM2 s3UVSM
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/my project/.claude/hooks/g.sh: 1: [[: not found
  jobs:
    529c8768ee: 9KlES1
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/my project/.claude/hooks/g.sh: 2: [[: not found
  jobs:
    60ad20e792: nBfFv2
    d448cd3bd9: 9KlES1
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: 1: [[: not found
  jobs:
    529c8768ee: 19_yZH 7cRtr_ Bo378t JX2l6H LhffIk SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: 2: [[: not found
  jobs:
    60ad20e792: 4QEMqN 8yGMIp F9RqFl GhXHa- O4z5WT Oniok_ QpgrHo ZIU5Uk _CSXhu dfK3Jk efTDRJ jC4taR kVcRHy qVlh4Z w0eVii wFA_7y
    d448cd3bd9: 19_yZH 7cRtr_ Bo378t JX2l6H LhffIk SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
- runs:
    - exitCode: 0
      stderr: |
        Blocked
  jobs:
    2c8c3bf8f4: LhffIk _BP-1A
    60618c6e58: P0e3pa wtmhNd
    82aac65d55: Oy83Q_ aXVQe0
- runs:
    - exitCode: 0
      stdout: |-
        Checking the file
        {"permissionDecision": "deny", "reason": "Secrets"}
  jobs:
    1100ea6dac: m3Gm6X zJKdOC
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":"Secrets"}
  jobs:
    d1fe7863b8: 0eNth8 7838-e BrgmJc R3uhOs RYnufp bKrnJo
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"deny","reason":"Secrets"}
  jobs:
    6ea8e9ce8c: 4sEkSs EAX031 dJp3qQ
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny",
        "permissionDecisionReason": "Secrets"}}'
      stderr: |
        Checking the file
  jobs:
    16d597a515: 1mPTr9 5IcWw4 USRUJW acpvKi m3Gm6X zJKdOC
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "Secrets"}}
  jobs:
    9401c54b85: LhffIk MaqiFt Rqoqmp _BP-1A ct8p-V sEbAeZ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "allow"}}
  jobs:
    9401c54b85: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
    bcbe278408: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
    f750143162: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "deny", "permissionDecisionReason": "Secrets"}}
  jobs:
    bcbe278408: LhffIk _BP-1A
    f750143162: LhffIk _BP-1A
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"No"}}
  jobs:
    66e6c4906e: LhffIk MaqiFt Rqoqmp _BP-1A ct8p-V sEbAeZ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"permissionDecision":"deny","permissionDecisionReason":"No"}}
  jobs:
    18c3022b3f: LhffIk _BP-1A
- runs:
    - exitCode: 0
      stdout: '{"permissionDecision": "deny", "reason": "Secrets"}'
      stderr: |
        Checking the file
  jobs:
    8738b3aa77: m3Gm6X zJKdOC
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "Secrets"
          }
        }
  jobs:
    6949e949b9: LhffIk MaqiFt Rqoqmp _BP-1A ct8p-V sEbAeZ
    f35e833945: LhffIk MaqiFt Rqoqmp _BP-1A ct8p-V sEbAeZ
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "permissionDecision": "deny",
            "permissionDecisionReason": "Secrets"
          }
        }
  jobs:
    7b8f096983: LhffIk _BP-1A
- runs:
    - exitCode: 0
  jobs:
    "046242e346": 8_04RC Jt7Jg6 LrULIj LtvzDA PDlA9M UkHcf- V7kjRP dfnuDs f03Qkk gnFiuF i5rSls kiGwNV lCFZwd oz3Wzf qjzaq0
      vux_Pn wwF1Aa
    06c3e3bce1: TwvQzF
    1100ea6dac: AFeqon HmZZ39 Jkkcgu LI63Hm MjXxhj ObbFl3 cSdayn lfIs5m o4UVf4 oRM5oi pwVPU2 rC-Cnu rjLP6N ssWK5z uERcoj
      uM1-TZ w0BBQy
    1671f41f8e: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
    16a8822a73: 19_yZH 7cRtr_ 9KlES1 Bo378t SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
    16d597a515: AFeqon HmZZ39 Jkkcgu LI63Hm MjXxhj ObbFl3 cSdayn lfIs5m o4UVf4 oRM5oi pwVPU2 rC-Cnu rjLP6N ssWK5z uERcoj
      uM1-TZ w0BBQy
    17d24f9f50: 2xAnMv 5ds2hx 96E3kK BkErj5 GyysJH Lc53Ub O45bRK Sh1GKl Yj9za7 Yr1FC6 e9I4pO hJGtgC qSMBwE s3drtU tMyMo7
    18c3022b3f: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
    2231e4713a: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR lCFZwd uqorZ-
      xWIWuZ xgh1PH
    271300f3fe: -cxERk 2n2oLV 3gEeis 3o-9TJ CsP9Ut ItvCRc PJPRCr US3DDa VTNhlQ YEWiMD hyzwZt jaVB2x oPAA_v odfNvW uEdHzY
    2b2ce5b993: 19_yZH 7cRtr_ 9KlES1 Bo378t SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
    2c8c3bf8f4: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
    2d6f4e4527: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
    319b416f3b: 07OHeQ 0gI-so 880ZDW A-CwAE CL1A0I JH3e_0 LdpmYP TJYDwq _vC-ai bQjgyd g-27t8 lCFZwd lhOiWB oqHxkb qr2N2g
      r1HXfM rZHbL9
    34a49d161e: 1Sollm 4A0qfE HarNOt Na2AIl SG6eLA X_dQGA XpgMuB ZJQAvF _DznRi e2HjL3 jXrkrM lwygTg pQykW1 ssMB9l x6bg4n xyUtke
    385691a3ae: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
    387efd1156: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
    49ca16c145: -BT3iF 0NLwJg 2ajIXx 3nCtSv AcONXl EmBlXd O8VRK0 TwvQzF UBCxlb YYDmdM e-JQ0U eRP1Zr iA6F9U kFtdIL mkR4IA
      msTg9h sHMP6V
    4bbd2af062: 8_04RC Jt7Jg6 LrULIj LtvzDA PDlA9M UkHcf- V7kjRP dfnuDs f03Qkk gnFiuF i5rSls kiGwNV lCFZwd oz3Wzf qjzaq0
      vux_Pn wwF1Aa
    "5199590722": G-Wncm GqsEjy HZHF3O LLRxma MCGWIv NxXCR- R-9FER VSWJAz YCSD5N fRckPF fZOdkj mzVUoC qkAH4e y_LS1m zeOcbq
    5682a2e3ee: 29WnAo 2JLMFr 3_JBY4 5NN0qt E15dZq Gwcpvu LIxFXL NjrhNB OgyexO SUuL3X VMz3wi Xg_6A7 YUDeTu YXMewV Yk7XLE
      nEVk6V p6Edrs rtK5si
    58b285b603: -BT3iF 0NLwJg 2ajIXx 3nCtSv AcONXl EmBlXd O8VRK0 TwvQzF UBCxlb YYDmdM e-JQ0U eRP1Zr iA6F9U kFtdIL mkR4IA
      msTg9h sHMP6V
    5aaf0387d6: AFeqon HmZZ39 Jkkcgu LI63Hm MjXxhj ObbFl3 cSdayn lfIs5m o4UVf4 oRM5oi pwVPU2 rC-Cnu rjLP6N ssWK5z uERcoj
      uM1-TZ w0BBQy
    5e946efd6e: 0B7waV 0uaqA8 CXRAec Czz_bq EWwppw IfhfLw MESoxn SRCdxY UH_-bC XzE1QQ fyG_69 i0OIK- j2_byt pzdOzb wh3ur0 wstNQM
    60618c6e58: -AWv6Z -SsbPI 1_Nop_ 3l1JxZ 922nJS Mkv_X_ OlRxfY VUtkYY Wo-9_L bDyP5q cFnNuP jxW0lr ke5gc7 pcw2-C r6B7Jp
      usWjkz xkDtuu
    66e6c4906e: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
    6788f5babc: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
    6949e949b9: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H LIxFXL SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ-
      xWIWuZ xgh1PH
    6bb3535832: 0_KFTj 74nHQZ 8ZO4R1 BY4Jkz ECD_F8 HZtXHQ Hom3Sl L7r_Bl LI63Hm MXxP4L Ze6sZy cKoJXj jVTK_1 lB5FkK ngrJRf
      yqo_Aj z76ZQi
    6c4f735b18: 5ihLZF 6MblOu 7tjsnn 8ChvK- AjZQFo DB7irP MgNtwU PDWpD3 UnwfCc _cc3Sz e9Pr_l lFojdB mN-yWb mlLZaz yU51Zn
    6c55b0d98a: AFeqon HmZZ39 Jkkcgu LI63Hm MjXxhj ObbFl3 cSdayn lfIs5m o4UVf4 oRM5oi pwVPU2 rC-Cnu rjLP6N ssWK5z uERcoj
      uM1-TZ w0BBQy
    6ea8e9ce8c: 1oR89F 5RjMh3 5Uqb9z 85Kn71 B6aBTD HPmPk4 JgGEwi UuKEWH XTIZ7J _yFDo_ cZoU7e cqiHn5 ijoXSK uZEjgt xEiKvQ y248TY
    6efe23dcb6: -LTGEw -Nr1to 5_9AYO 6AFt_a AbDcHn AuLMh5 DZ7P-v E3fvxr Hk7HkU J3y3Et R82TPp ZGhPvz cIWFwC o5C0RF oDhzxq vvvTGv
    75c7c31cc2: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
    78bf6d7a81: 1Gxm_n Av1PQ1 CHKkty DDx36p Kvure6 M5w8xY OcoO5X Ol8oJD RmlLhh _q_PiD fZmH34 iUfc28 pqw1Bi sp8_mT uhJeBL z26TvA
    792491593c: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
    7b8f096983: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H LIxFXL SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ-
      xWIWuZ xgh1PH
    82aac65d55: 0TQ19E 3E79OX 3HioTW 5rPgB0 Oxp8sX TZnyei U0rsNh dOF9oW e9g6Yv eq-nKQ hoeiDA kNgnTD uWHyYw yTvj5l yVs4Vr yvf_rL
    8738b3aa77: AFeqon HmZZ39 Jkkcgu LI63Hm MjXxhj ObbFl3 cSdayn lfIs5m o4UVf4 oRM5oi pwVPU2 rC-Cnu rjLP6N ssWK5z uERcoj
      uM1-TZ w0BBQy
    8b3f7e856d: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
    8dfc8fed30: 8_04RC Jt7Jg6 LrULIj LtvzDA PDlA9M UkHcf- V7kjRP dfnuDs f03Qkk gnFiuF i5rSls kiGwNV lCFZwd oz3Wzf qjzaq0
      vux_Pn wwF1Aa
    9034f2a7b9: 13mTxV 8_zxa9 Anqc1z DZXorT N2-Fcs PHDYHj WvH2Qn XZR6II _dtEjp b9IT1R eqJqOc h-1dpw pDPj00 vpT7XR wS1FKG x9WNyS
    943f6fb490: -FdS64 -m09Rf 79u3me 9k_t1G DGEl5E E6paQf IRdS-4 MY4s4V W1H7MD fuhtRT gxEgLm hQQ2ze iaCz2J mF0hO- uSPc-V uli6-1
    991f9ceb5a: 0iFVQG 6vpZeR AookWS END-C5 GKUpzl KqzyTH THo60M TVy936 dYV8pc f4lM88 gwnJjk i74RH9 mNBJiK vdSgte w7AXwN wI9fc_
    9c9b72cae0: HB1Iwo PjNLD7 Ze17fU a9pUz_ aN1oBN uqorZ- xgh1PH zfv9dh
    9e604d838d: 1Xm8Ey 2oVpQb BtUOfh LI63Hm Rr2_Sg WWajIy cJ-0zv d8RkGv eqj5uz gi7IR5 lEIQ6z mI1rHl sUoPc- ufczoE vz5mgn
      yoleR6 zY9wWU
    a202f5512a: 62aO7i LUcmoG MVFZLJ NYC0BB RVxJyq S7BL5P XjO2n8 ZIkp0O dcXAhZ fZex9d lCFZwd p5QZkv prPUJz qQT5Xw rZrq9y vS1Ycg
    a677a79140: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
    a7fb6eb963: -HUieu 8zEPQP 9NlhDn AxB_zr Hdh2mV QpMZks SGq20h Smp-XV WOoeWu XwYBUX ZZZtE0 c35mU2 cmPXOY ibvOMr muepi8
    ae056cb76d: -fZqeC 2e_qXl 7PNOlK Fqs0cf GFx5Ql HUAUPa OiBZAD OjNRq6 Okk6yi TAxYCb Z7hxOM ZKqo16 _EtAhM hb7L-O oEksYO w1Wjgc
    af9e924257: 4GxnhG 7CQgH_ 9SOoxV I-GwEk I3Zr10 KYKv-5 LIxFXL XMVMwp gWwA1c geTTB5 iKe_Oz k6Mm-J mM31op svg2K- vFfTQT
      vQVmwV zSpU9p
    b375c90233: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
    ce0195b217: 3q3WOt 9qERhI C7PfEq JKVrx0 Tiv9Su Va4FgH XCEoav _AGpjK cC4iet hY0XoR jgzG3W l88oxC nGahe6 uGm-ae vFFTzE vjI7_z
    d1fe7863b8: 0bU514 0pkWBp 2Lft_w 3dEjat 5OdUsm OkZTY3 PjT7QT WbBJLf b7W262 cRRuFx cga7E4 g5EeMo h126IG lbzqAG tPFd_P yNaGoo
    d260a39171: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR lCFZwd uqorZ-
      xWIWuZ xgh1PH
    d4ad2d78c6: 8_04RC Jt7Jg6 LrULIj LtvzDA PDlA9M UkHcf- V7kjRP dfnuDs f03Qkk gnFiuF i5rSls kiGwNV lCFZwd oz3Wzf qjzaq0
      vux_Pn wwF1Aa
    d73f53e69a: -2tJRt -lUmMK 4SOL8l CMh9Lt FBmvDf FrbmSl IOxmL7 L8kFlg Yt1GXy ZqmUqM dBq57o dE2Rso ih-2QM pEjBtc ueE8Yv xYVwFR
    da7b4f2959: -BT3iF 0NLwJg 2ajIXx 3nCtSv AcONXl EmBlXd O8VRK0 TwvQzF UBCxlb YYDmdM e-JQ0U eRP1Zr iA6F9U kFtdIL mkR4IA
      msTg9h sHMP6V
    dbc6734cd8: JX2l6H SoNHKP VUtkYY a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xgh1PH
    e312de4906: G-Wncm GqsEjy HZHF3O LLRxma MCGWIv NxXCR- R-9FER VSWJAz YCSD5N fRckPF fZOdkj mzVUoC qkAH4e y_LS1m zeOcbq
    e8ea8b23f0: 5ihLZF 6MblOu 7tjsnn 8ChvK- AjZQFo DB7irP MgNtwU PDWpD3 UnwfCc _cc3Sz e9Pr_l g3tOSO lFojdB mN-yWb mlLZaz yU51Zn
    ea24f41a85: -LTGEw -Nr1to 5_9AYO 6AFt_a AbDcHn AuLMh5 DZ7P-v E3fvxr Hk7HkU J3y3Et ZGhPvz cIWFwC o5C0RF oDhzxq vvvTGv
    ee69ef9c9e: -L50UP 7nqQDb ArtNMk G-Cw_8 IUGhDS IlT14s PerY6C Rgdwl5 RrK-Jb UFILLj WW7-yz guGssv jXBfDV lCFZwd rFN7I-
      s_e27x sfZV-4
    eec911db54: 2xAnMv 5ds2hx 96E3kK BkErj5 GyysJH Lc53Ub O45bRK Sh1GKl Yj9za7 Yr1FC6 e9I4pO hJGtgC qSMBwE s3drtU tMyMo7
    f35e833945: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H LIxFXL SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ-
      xWIWuZ xgh1PH
    f46c4401ed: 8_04RC Jt7Jg6 LrULIj LtvzDA PDlA9M UkHcf- V7kjRP dfnuDs f03Qkk gnFiuF i5rSls kiGwNV lCFZwd oz3Wzf qjzaq0
      vux_Pn wwF1Aa
    f5ba355685: 8_04RC Jt7Jg6 LrULIj LtvzDA PDlA9M UkHcf- V7kjRP dfnuDs f03Qkk gnFiuF i5rSls kiGwNV lCFZwd oz3Wzf qjzaq0
      vux_Pn wwF1Aa
    fdf7831848: 20On37 2SHAhb 4S1zNC 5gQflu 76w5t6 8xzIJB 9a8Ibk DrTCRN M8kyI5 QlSPvz VsXoCa WE_Q4Q Z3-y5j ZNcIwY _2GuJJ oFWwNQ
    fe3976eb7b: 19_yZH 7cRtr_ 9KlES1 Bo378t JX2l6H SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
- runs:
    - exitCode: 1
      stderr: |
        Access denied
  jobs:
    385691a3ae: LhffIk _BP-1A
- runs:
    - exitCode: 1
      stderr: Blocked
  jobs:
    ee69ef9c9e: YNEsku foKFwy
- runs:
    - exitCode: 1
      stderr: |
        Blocked: secrets (ask first)
  jobs:
    f5ba355685: NWbye5 ZNPEL5
- runs:
    - exitCode: 1
      stderr: |
        Blocked: secrets
  jobs:
    2b2ce5b993: LhffIk _BP-1A
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 2, in <module>
            if '/.env"' in input():
                           ^^^^^^^
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 478: character maps to <undefined>
  jobs:
    4bbd2af062: gQ6er5
    a202f5512a: 6xOvjR
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 2, in <module>
            if '/.env"' in sys.stdin.read():
                           ^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 478: character maps to <undefined>
  jobs:
    "046242e346": gQ6er5
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 4, in <module>
            if '/.env"' in input():
                           ^^^^^^^
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 478: character maps to <undefined>
  jobs:
    8dfc8fed30: gQ6er5
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 5, in <module>
            if '/.env"' in input():
                           ^^^^^^^
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 478: character maps to <undefined>
  jobs:
    d4ad2d78c6: gQ6er5
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "<string>", line 1, in <module>
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 478: character maps to <undefined>
  jobs:
    319b416f3b: 0RJh_G
- runs:
    - exitCode: 1
      stderr: |
        Warning: take care
  jobs:
    16a8822a73: JX2l6H
    2b2ce5b993: JX2l6H
- runs:
    - exitCode: 1
      stderr: |
        node:fs:448
            return binding.readFileUtf8(path, stringToFlags(options.flag));
                           ^

        Error: ENXIO: no such device or address, open '/dev/stdin'
            at Object.readFileSync (node:fs:448:20)
            at Object.<anonymous> (/home/dev/my project/.claude/hooks/g.cjs:1:29)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49 {
          errno: -6,
          code: 'ENXIO',
          syscall: 'open',
          path: '/dev/stdin'
        }

        Node.js v20.20.2
  jobs:
    06c3e3bce1: iA6F9U
- runs:
    - exitCode: 1
      stderr: |
        node:fs:448
            return binding.readFileUtf8(path, stringToFlags(options.flag));
                           ^

        Error: ENXIO: no such device or address, open '/dev/stdin'
            at Object.readFileSync (node:fs:448:20)
            at Object.<anonymous> (/home/dev/project/.claude/hooks/g.cjs:1:29)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49 {
          errno: -6,
          code: 'ENXIO',
          syscall: 'open',
          path: '/dev/stdin'
        }

        Node.js v20.20.2
  jobs:
    06c3e3bce1: -BT3iF 0NLwJg 2ajIXx 3nCtSv AcONXl EmBlXd O8VRK0 UBCxlb YYDmdM dS222V e-JQ0U eRP1Zr kFtdIL lgciv5 mkR4IA
      msTg9h sHMP6V
- runs:
    - exitCode: 1
      stdout: |
        Blocked: secrets
  jobs:
    58b285b603: lgciv5 znPpq6
    f46c4401ed: NWbye5 ZNPEL5
- runs:
    - exitCode: 1
      stdout: |
        No secrets, blocked
  jobs:
    991f9ceb5a: dJTi3o dtOQle tIlZk5
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: $CLAUDE_PROJECT_DIR/.claude/hooks/g.sh: not found
  jobs:
    b86d6c9083: 1gKVv1 442YUA 5NG-Hl CRqTVE GLwTAd IQ3Kwo IXNig8 TMYSjp Te6PBR V0W1EJ a_u7Pt bEVCgo gdeMEc lx2Bqb mA6goa
      mhwQV6 z5Z2jH
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: node: not found
  jobs:
    49ca16c145: W0LNEY
    da7b4f2959: W0LNEY
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: python3: not found
  jobs:
    "046242e346": T6XCUV
    319b416f3b: rZd8c3
    4bbd2af062: T6XCUV
    8dfc8fed30: T6XCUV
    a202f5512a: RaA6nv
    d4ad2d78c6: T6XCUV
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/my project/.claude/hooks/g.sh: line 1: .: /home/dev: is a directory
        /home/dev/my project/.claude/hooks/g.sh: line 2: check: command not found
  jobs:
    6c4f735b18: Y-SdQa g3tOSO
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: 4: python3: not found
  jobs:
    d260a39171: Y0xTFR
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: 5: jq: not found
  jobs:
    6949e949b9: oAcj76
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: line 1: .claude/hooks/lib.sh: No such file or directory
        /home/dev/project/.claude/hooks/g.sh: line 2: check: command not found
  jobs:
    ea24f41a85: 592_F- R82TPp
- runs:
    - exitCode: 127
      stderr: |
        bash: ./.claude/hooks/g.sh: No such file or directory
  jobs:
    17d24f9f50: 3jFbMv fdIF1t
    eec911db54: 3jFbMv fdIF1t
- runs:
    - exitCode: 127
      stderr: |
        bash: /home/dev/my: No such file or directory
  jobs:
    "5199590722": -VvEc0 FbxujS
    e312de4906: -VvEc0 FbxujS
- runs:
    - exitCode: 127
      stderr: |
        sh: 1: .claude/hooks/g.sh: not found
  jobs:
    271300f3fe: h9og5A ntOBLj
- runs:
    - exitCode: 1
  jobs:
    6ea8e9ce8c: 4MQR_j 4ehSKP 8aiH_n kTgtmS l1_9dQ nLwfOW nV8lYz
    82aac65d55: 0mckn7
    991f9ceb5a: 8F8J1o GeRAB0 S0rq1w fHOX5g oC42m5 sSNkvw vWWRzl
- runs:
    - exitCode: 2
      stderr: |
        Access denied
  jobs:
    6788f5babc: LhffIk MaqiFt Rqoqmp _BP-1A ct8p-V sEbAeZ
- runs:
    - exitCode: 2
      stderr: Blocked
  jobs:
    319b416f3b: LymdhM TtT8Oz h1fIDo jcrEpx jz3gwx
- runs:
    - exitCode: 2
      stderr: |
        Blocked, secrets
  jobs:
    6bb3535832: J1inuR S4HZdB Tn6LbF ZelPYT bQOEU5 zaY6aK
- runs:
    - exitCode: 2
      stderr: |
        Blocked: secrets (ask first)
  jobs:
    "046242e346": 6MtsX9 NWbye5 ZNPEL5 jyGTUV q_pawX
- runs:
    - exitCode: 2
      stderr: |
        Blocked: secrets
  jobs:
    16a8822a73: LhffIk MaqiFt Rqoqmp _BP-1A ct8p-V sEbAeZ
    49ca16c145: gw_Owm lgciv5 szy7qT t7dU1A wSsoD1 znPpq6
    6c55b0d98a: 1mPTr9 5IcWw4 USRUJW acpvKi m3Gm6X zJKdOC
    d4ad2d78c6: 6MtsX9 NWbye5 ZNPEL5 jyGTUV q_pawX
- runs:
    - exitCode: 2
      stderr: |
        Blocked
  jobs:
    15f7f64145: 1C-70p 2B1SPN 3UUMtE 71UiSu ERF8S7 E_ki-B Edkud6 RLeHyh UIO6bk Zy896g wJoIuE
    1671f41f8e: LhffIk MaqiFt Rqoqmp _BP-1A ct8p-V sEbAeZ
    17d24f9f50: D3TjIQ Mcs4fk O2WIS0 RP7Cfe wtdS3j
    1a94cf0cbc: 1C-70p 2B1SPN 3UUMtE 71UiSu ECEtdB ERF8S7 E_ki-B Edkud6 HcoOup OAekOZ RLeHyh TpHtDN UIO6bk XgdvWV YoxxBC
      Zy896g wJoIuE
    271300f3fe: 3EmoUI 4pdr_4 EnAVou R81V-u n8JhLq
    2d6f4e4527: LhffIk MaqiFt Rqoqmp _BP-1A ct8p-V sEbAeZ
    34a49d161e: -lQNrj 9Ypk0f P6SWgo Y93U38 sfVsw6 xh2Jgw
    4bbd2af062: 6MtsX9 NWbye5 ZNPEL5 jyGTUV q_pawX
    "5199590722": Ala6lR O8N4v2 XQRhHG amwlK0 mXfhG_
    5682a2e3ee: 2_Eprh 5qKZG3 OaiDJj cXHx0R nznHeQ oPhjl5
    5e946efd6e: 1RqJd6 QEhaTR S0O4jc p8ebVJ q7_l5Z qts0f1
    60618c6e58: LhffIk
    6c4f735b18: BQuI32 CyJXKS Iwf_gc QAzVKP ktSQrI
    6efe23dcb6: 1pSNhC 592_F- 6pqfTM 6sAR7l J74cYm nyJUvP
    70781be0d1: 2B1SPN ERF8S7 FkOTRv TUac8C UIO6bk Zy896g _haG1U cMvWbO xgheJN
    75c7c31cc2: LhffIk MaqiFt Rqoqmp _BP-1A ct8p-V sEbAeZ
    792491593c: LhffIk MaqiFt Rqoqmp _BP-1A ct8p-V sEbAeZ
    82aac65d55: f8deUQ
    8b3f7e856d: LhffIk _BP-1A
    9034f2a7b9: 1e1W-R HZRR-g J05vaj Sp8wj7 cQ9p1Z r8lewb
    943f6fb490: EkPq-f HgzG7Z P8rLr3 RL5BIT krJsc- wbjLGo
    9c9b72cae0: 3ROkIJ 4h_0BO
    a202f5512a: XQr2cu _nkiwA _yJufG oSCWbn
    a7fb6eb963: Hoeh-z HwT8Cu IUmRBL NM8qkQ g8PFym
    ae056cb76d: BpqGRc XnzHyP aGErcF gBaxzO m7mU8h u0nhBd
    af9e924257: Fd8L5y Gva0kW I1CAxB KFYads X-rsmN vMYPu9
    b375c90233: LhffIk MaqiFt Rqoqmp _BP-1A ct8p-V sEbAeZ
    ce0195b217: J4ej0S Ure0LH Zlayps bMBF7i fdwTJS zOXBcT
    d73f53e69a: 3z_I9b 4_Xhn6 L5ikaD Txjoi- jUeA2C u8oJKQ
    dbc6734cd8: LhffIk _BP-1A
    e312de4906: Ala6lR O8N4v2 XQRhHG amwlK0 mXfhG_
    e8ea8b23f0: BQuI32 CyJXKS Iwf_gc QAzVKP Y-SdQa ktSQrI
    ea24f41a85: 1pSNhC 6pqfTM 6sAR7l J74cYm nyJUvP
    eec911db54: D3TjIQ Mcs4fk O2WIS0 RP7Cfe wtdS3j
    fe3976eb7b: LhffIk MaqiFt Rqoqmp _BP-1A ct8p-V sEbAeZ
- runs:
    - exitCode: 2
      stderr: |
        No secrets, blocked
  jobs:
    78bf6d7a81: SFAGAN VFraY_ YrJqzi tgLoA5 wwIGIh yf3i5Y
- runs:
    - exitCode: 2
      stderr: |
        Refused: secrets
  jobs:
    2231e4713a: LhffIk MaqiFt Rqoqmp _BP-1A ct8p-V sEbAeZ
- runs:
    - exitCode: 2
      stderr: |
        This file holds secrets.
  jobs:
    a677a79140: LhffIk MaqiFt Rqoqmp _BP-1A ct8p-V sEbAeZ
- runs:
    - exitCode: 2
      stderr: |
        This hook needs jq: install it.
  jobs:
    af9e924257: ZsVSvv
    f35e833945: oAcj76
- runs:
    - exitCode: 2
      stderr: |
        This hook needs python3: install it.
  jobs:
    2231e4713a: Y0xTFR
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/src/.claude/hooks/g.py': [Errno 2] No such file or directory
  jobs:
    a202f5512a: YGXl15 aru5Nz
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open .claude/hooks/g.sh: No such file
  jobs:
    a7fb6eb963: 4tF52z Es5dhu
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open /Users/me/work/api/.claude/hooks/g.sh: No such file
  jobs:
    2bcfa8bd14: 1PktSg 5ou_vi CZNW4g GQLbnP Ifbinf OPv9SG PVOqUz WNg_Uc YRZnvD gnEnOQ ifdJrj n20ml0 pF8eGO quntqm sgzgXn
      tnSEjR yfRF34
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open /home/dev/my project/.claude/hooks/env_guard.sh: No such file
  jobs:
    b5002753e2: _ywS9R
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open /home/dev/project/.claude/hooks/env_guard.sh: No such file
  jobs:
    b5002753e2: 2wOnzs 4Dd4JM 5XK_ad 7-jbYj Bw_j2O CMj52K FxrpHo OWplDw TBnIfw XzisOx gWbn_6 nRMUkA qBhlWL tjC7So vAoWQz wfaR2R
- runs:
    - exitCode: 2
      stdout: |
        Blocked, secrets
  jobs:
    9e604d838d: 2-h5Ud FLVru8 Nf99Z3 Wzrj1- mPkrAe tbwTE7
- runs:
    - exitCode: 2
      stdout: |
        Blocked: secrets
  jobs:
    8dfc8fed30: 6MtsX9 NWbye5 ZNPEL5 jyGTUV q_pawX
    da7b4f2959: gw_Owm lgciv5 szy7qT t7dU1A wSsoD1 znPpq6
- runs:
    - exitCode: 2
      stdout: |
        No secrets, blocked
  jobs:
    fdf7831848: ILImNA K8D18S MRWUOa h3LMMb pWl7PO sVcW-6
- runs:
    - exitCode: 2
      stdout: |
        Refused: secrets
  jobs:
    d260a39171: LhffIk MaqiFt Rqoqmp _BP-1A ct8p-V sEbAeZ
- runs:
    - exitCode: 2
      stdout: |
        This file holds secrets.
  jobs:
    387efd1156: LhffIk MaqiFt Rqoqmp _BP-1A ct8p-V sEbAeZ
- runs:
    - exitCode: 255
      stderr: |
        Blocked: secrets
  jobs:
    5aaf0387d6: m3Gm6X zJKdOC
