# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    000c5ef1f1: m9PSCl
    12a323921c: m9PSCl
    "1816e15975": XsBnox
    1874c56947: vCZrAk
    1bc789ca31: ZFn4N0
    1f5cc3982f: ZFn4N0
    2a9d51fef8: lbep3X
    2b90b09307: ZFn4N0
    2c728858d0: BAyZXr
    2fe68fba3e: ZFn4N0
    3913026ebc: m9PSCl
    391433aa26: GY4MAU
    3cc727c000: g55Evt
    3dd405148b: ZFn4N0
    3fbcd54854: rxoVxT
    4853499dea: ll2Wp_
    4bc21c8c4f: FD0iNV
    4d068b9cfd: ZFn4N0
    50c78d9d96: YL7v-A
    511c030d42: ZFn4N0
    53439fdde6: ZFn4N0
    5751e00cda: ZFn4N0
    59b808b971: YdIfEu
    5c5af7dc16: 3j72Ij
    6926d83c3f: YNN7Z0
    69d414c1f8: lbep3X
    74d2096a29: ZFn4N0
    756f1fb439: m9PSCl
    7d71c785a3: goIKd6
    855b9e5021: -mFLpu
    8ca293aa79: ZFn4N0
    8db4b889f8: BAyZXr
    954e5061c7: oZAfSS
    a2ff5faa93: 3eZEc-
    a90f576cb7: XQzDok
    ada2167744: ZFn4N0
    b93fa44665: ZFn4N0
    b986de1b56: qX2zzI
    bb37bce6f5: 36PSaA
    bf275e2acf: oZAfSS
    c07b298c76: 3eZEc-
    c2b2239894: Z4CtDS
    c54fa6412a: ZFn4N0
    c5fa48d782: G3n1bQ
    d3789bb8a2: G3n1bQ
    e37dfafcaa: s8SaFV
    e8a1e92d8f: ZFn4N0
    ea4c053d78: YNN7Z0
    f8a862993b: LRNMp_
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    000c5ef1f1: xPeF79
    12a323921c: xPeF79
    "1816e15975": j6aIXv
    1874c56947: VgBJYm
    1bc789ca31: 8phJYM
    1f5cc3982f: 8phJYM
    2a9d51fef8: EkURa-
    2b90b09307: 8phJYM
    2c728858d0: MuAA-_
    2fe68fba3e: 8phJYM
    3913026ebc: xPeF79
    391433aa26: hAnwYm
    3cc727c000: 6e4uLD
    3dd405148b: 8phJYM
    3fbcd54854: 5s1FjG
    4853499dea: LuBQ0A
    4bc21c8c4f: w7yl2x
    4d068b9cfd: 8phJYM
    50c78d9d96: U4217X
    511c030d42: 8phJYM
    53439fdde6: 8phJYM
    5751e00cda: 8phJYM
    59b808b971: xdMiZ2
    5c5af7dc16: WMDkyP
    6926d83c3f: xKdE-L
    69d414c1f8: EkURa-
    74d2096a29: 8phJYM
    756f1fb439: xPeF79
    7d71c785a3: F2mcK4
    855b9e5021: WnyTva
    8ca293aa79: 8phJYM
    8db4b889f8: MuAA-_
    954e5061c7: o4P879
    a2ff5faa93: NqLQ6L
    a90f576cb7: BeFg2W
    ada2167744: 8phJYM
    b93fa44665: 8phJYM
    b986de1b56: YoD7G2
    bb37bce6f5: QarELr
    bf275e2acf: o4P879
    c07b298c76: NqLQ6L
    c2b2239894: W6WrJj
    c54fa6412a: 8phJYM
    c5fa48d782: Q43otp
    d3789bb8a2: Q43otp
    e37dfafcaa: c1cdYi
    e8a1e92d8f: 8phJYM
    ea4c053d78: xKdE-L
    f8a862993b: Im3FG3
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    000c5ef1f1: 813yzt
    12a323921c: 813yzt
    "1816e15975": ASpIUx
    1874c56947: _plM6_
    1bc789ca31: BO-4U4
    1f5cc3982f: BO-4U4
    2a9d51fef8: 140ZTm
    2b90b09307: BO-4U4
    2c728858d0: oOLU2Q
    2fe68fba3e: BO-4U4
    3913026ebc: 813yzt
    391433aa26: ywBdBD
    3cc727c000: wq3cqC
    3dd405148b: BO-4U4
    3fbcd54854: 6VoqD6
    4853499dea: FsPNqW
    4bc21c8c4f: pvoe2Q
    4d068b9cfd: BO-4U4
    50c78d9d96: 43j6Dv
    511c030d42: BO-4U4
    53439fdde6: BO-4U4
    5751e00cda: BO-4U4
    59b808b971: y7uUIW
    5c5af7dc16: -RVgBC
    6926d83c3f: HSg8ep
    69d414c1f8: 140ZTm
    74d2096a29: BO-4U4
    756f1fb439: 813yzt
    7d71c785a3: NS-nTq
    855b9e5021: OzZ1rd
    8ca293aa79: BO-4U4
    8db4b889f8: oOLU2Q
    954e5061c7: UE-mtM
    a2ff5faa93: JgXsfO
    a90f576cb7: B3aPEm
    ada2167744: BO-4U4
    b93fa44665: BO-4U4
    b986de1b56: wPEL7v
    bb37bce6f5: ehUbQ1
    bf275e2acf: UE-mtM
    c07b298c76: JgXsfO
    c2b2239894: 3FaxKX
    c54fa6412a: BO-4U4
    c5fa48d782: dJvwou
    d3789bb8a2: dJvwou
    e37dfafcaa: unhvyQ
    e8a1e92d8f: BO-4U4
    ea4c053d78: HSg8ep
    f8a862993b: 3gBLpE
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
    38a1c087fe: -hyaZD
- runs:
    - exitCode: 0
      stderr: |
        /bin/sh: 1: [[: not found
      wanted:
        - program
      standIns: []
  jobs:
    8d0a25b344: 0CZB00 4BfUwS 4eJwUI 6wQKsc 71Et-Z AxO_r8 CnJihS DiPvd7 PLU11_ V--fWM VxEMES ciBN1d dmA53z fb0Vaw mn0t_H
      yFYefE znW3Zr
- runs:
    - exitCode: 0
      stderr: |
        /bin/sh: 1: [[: not found
      wanted:
        - program
  jobs:
    8d0a25b344: 0sx4lZ 1AugfU 1tYd8x A9OEPl AXcXys E7tSLn GGspOj K6a1JH R7fsmk T5ioX3 WAjyMJ YCPJEb eZkWbj eo4dSH fakGLq
      pgBLGN wWBL1W
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/my project/.claude/hooks/g.sh: 1: [[: not found
      wanted:
        - program
      standIns: []
  jobs:
    76fa6ea9a8: NBKtaS
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/my project/.claude/hooks/g.sh: 1: [[: not found
      wanted:
        - program
  jobs:
    76fa6ea9a8: IuAHf_
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/my project/.claude/hooks/g.sh: 2: [[: not found
      wanted:
        - program
      standIns: []
  jobs:
    8f8f69073d: B4lkHg
    c76c1cec99: PzdfCt
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/my project/.claude/hooks/g.sh: 2: [[: not found
      wanted:
        - program
  jobs:
    8f8f69073d: IuAHf_
    c76c1cec99: fWI8SS
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: 1: [[: not found
      wanted:
        - program
      standIns: []
  jobs:
    76fa6ea9a8: -7DbzF 7AlIbi EnO7_g HEmlaD LKk21_ Ndsp4i Tl-7PL VimHCL YVjMGE Z_m5Sx gQEFW- hrc6VC lk_wMM qukTvU r9Fn7N zPFKXR
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: 1: [[: not found
      wanted:
        - program
  jobs:
    76fa6ea9a8: 2NoD2w 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY Gcq6Ao JLmnLZ RvDQWA T6czv2 _9cpyN fH0-h4 nbMBS6 tlGbY9 xD3cDV
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: 2: [[: not found
      wanted:
        - program
      standIns: []
  jobs:
    8f8f69073d: 2vcKPk 5Ararl 7mlQ70 MvNyVO NjRms3 OTq5cN PuZTwo XSqCsU ZWIEZR _DA5iG et1WNA fJk3LC gISFs8 j0Add9 mtWfPn zKTrfy
    c76c1cec99: 2pbjMa 3LpSox 8hmE_e 9t1XrA IcH-rn KKDtHk L94kpN OT6oPE RScHwD SBIgdc V6SfXf c03dQQ ceIwdX nzSswb oSWFNY wHqQ06
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: 2: [[: not found
      wanted:
        - program
  jobs:
    8f8f69073d: 2NoD2w 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY Gcq6Ao JLmnLZ RvDQWA T6czv2 _9cpyN fH0-h4 nbMBS6 tlGbY9 xD3cDV
    c76c1cec99: 4uPydc Cos9RJ O4P0xt OQg3LQ ZMnC2M dN7CZX dUdYdT hdCHbX i2aC4m iposDk n3rI-t sv7ZjQ wem6Fd wscGDj wuVP-h yajZa6
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: line 1: .claude/hooks/lib.sh: No such file or directory
      standIns:
        - kind: program
          name: check
          use: printed
  jobs:
    8db4b889f8: abzeYa
- runs:
    - exitCode: 0
      stderr: |
        Blocked
  jobs:
    38a1c087fe: 2NoD2w 76Cr1g
    c8da24fd3f: 0njC2q RrwUJC
    dc666646b7: 1E5-0M rO0O8E
- runs:
    - exitCode: 0
      stdout: |-
        Checking the file
        {"permissionDecision": "deny", "reason": "Secrets"}
  jobs:
    5e93e6b85e: -_h6BC 31bmQD
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":"Secrets"}
  jobs:
    c2b2239894: 0BXfoG 5eoET8 6Rko_U H_KbgY JmQobD PMAF59 U_0Ltz WujZAq _YWAGm akzuye ax3_Ys f5sugq fHz_vY iu0jA6 lsNhYN
      nEtFZ_ qwRz9b
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"deny","reason":"Secrets"}
  jobs:
    55f13ae2db: lfr82T lpnOrx mPzAQO
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny",
        "permissionDecisionReason": "Secrets"}}'
      stderr: |
        Checking the file
  jobs:
    a2ff5faa93: -ESJvC -_h6BC 31bmQD E2zOSr ImafQ4 SGvUla XNJ-Cx anRd6I dbgQ0l hJoArH kU6nMP lGexq3 u18g4n ujkCQa vC5k52
      xP0EQc zkXp7D
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "Secrets"}}
  jobs:
    5bb64551e8: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      c5ZfjI dhtIt_
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "allow"}}
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    5bb64551e8: ZFn4N0
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "allow"}}
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    5bb64551e8: 8phJYM
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "allow"}}
      left: '[{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    5bb64551e8: BO-4U4
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "allow"}}
  jobs:
    5bb64551e8: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    798ad87178: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY Gcq6Ao IuAHf_ JLmnLZ RvDQWA T6czv2 _9cpyN fH0-h4 nbMBS6 tlGbY9 xD3cDV
    8598afda95: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY Gcq6Ao IuAHf_ JLmnLZ RvDQWA T6czv2 _9cpyN fH0-h4 nbMBS6 tlGbY9 xD3cDV
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "deny", "permissionDecisionReason": "Secrets"}}
  jobs:
    798ad87178: 2NoD2w 76Cr1g
    8598afda95: 2NoD2w 76Cr1g
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"No"}}
  jobs:
    1bc789ca31: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      c5ZfjI dhtIt_
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"permissionDecision":"deny","permissionDecisionReason":"No"}}
  jobs:
    cef4c2952b: 2NoD2w 76Cr1g
- runs:
    - exitCode: 0
      stdout: '{"permissionDecision": "deny", "reason": "Secrets"}'
      stderr: |
        Checking the file
  jobs:
    90b31ffbc0: -_h6BC 31bmQD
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
    2b90b09307: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      c5ZfjI dhtIt_
    8ca293aa79: 2NoD2w 5_jaMZ 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC WWEmYD Z5xHv3 c5ZfjI dhtIt_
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
    247f085af0: 2NoD2w 76Cr1g
- runs:
    - exitCode: 0
      wanted:
        - program
  jobs:
    3cc727c000: AHMPYx
- runs:
    - exitCode: 0
  jobs:
    000c5ef1f1: -O3eXW 0bw__3 1R7AkJ 1YsURj 7I4sRT 7LLKkn 8v34p2 EXV8f5 Iz-BLS NHWo-- VkQcDZ VsqQ-v XTHLuP ckJbaU eOIN2N
      g7-BBT ghQg17 iG0HkC lp44J- pCvdbd uEnX-D uuw0dI
    109b35b650: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY Gcq6Ao IuAHf_ JLmnLZ RvDQWA T6czv2 _9cpyN fH0-h4 nbMBS6 tlGbY9 xD3cDV
    12a323921c: -O3eXW 0bw__3 1R7AkJ 1YsURj 7I4sRT 7LLKkn 8v34p2 EXV8f5 Iz-BLS NHWo-- VkQcDZ VsqQ-v XTHLuP ckJbaU eOIN2N
      g7-BBT ghQg17 iG0HkC lp44J- pCvdbd uEnX-D uuw0dI
    "1816e15975": 2pMVhZ 2xqh3D 6LgPw- 78q4C9 8Sy2AV D_6NeH FaLnmo GYVaJw Ipo4_d KIV4Cx P5W6Bf S8HFrJ W_5C3c Xm_c8Y ZJtQqW
      gZzmYx hqKtkT jWdmis np_2vZ pQAAZG rmqy6a xEeMry
    1874c56947: 7eOkOw Az5r2N EpMOTh FmRiQ7 GMEqw9 Jiu3L6 OlOV7l QIZFA5 Vbk3OV WdJoVh Wrfasx X70zzT Z0hD5X kErY9- kms2q4
      onyrN5 pGQ-iP sYqAwR sqA6cx vuRd2o z2H4V5 zXXk1I
    1bc789ca31: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    1f5cc3982f: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    247f085af0: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY Gcq6Ao IuAHf_ JLmnLZ RvDQWA T6czv2 _9cpyN fH0-h4 nbMBS6 tlGbY9 xD3cDV
    285f688467: AzOOKw Fp3Tcb Gcq6Ao GtldDQ MPtApR RvDQWA _9cpyN f2xNwh
    29350d595b: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY Gcq6Ao IuAHf_ JLmnLZ RvDQWA T6czv2 _9cpyN fH0-h4 nbMBS6 tlGbY9 xD3cDV
    2a9d51fef8: -OYn__ 0Kn1oJ 0TXN5J 5t6xXb 7lXf-J D0yxLt Eswquv FZ6Zxw IwZZt5 Oir01c Q19AJo T2HVk1 a2qhKb aKPOUT baJd00
      cLyL7C caGEMM e-0KqK hhAsWY o7bZAq p7kQb2 ylQA-k
    2b90b09307: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    2c728858d0: 42e40J 7jMfR9 Fw2wRV JtnWDz LNTWYI MJg0e9 Ma41Sx Sg-Ij3 TJ-7l4 TNtXCY TyraM1 VbmcDU XQjNH3 Y8I6G5 bWi2qI
      e76M2K hoqniP lUx6eo oK316R pl23nf qJ4C8k vBUVFc
    2fe68fba3e: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    38a1c087fe: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY Gcq6Ao IuAHf_ JLmnLZ RvDQWA T6czv2 _9cpyN fH0-h4 nbMBS6 tlGbY9 xD3cDV
    3913026ebc: -O3eXW 0bw__3 1R7AkJ 1YsURj 7I4sRT 7LLKkn 8v34p2 EXV8f5 Iz-BLS NHWo-- VkQcDZ VsqQ-v XTHLuP ckJbaU eOIN2N
      g7-BBT ghQg17 iG0HkC lp44J- pCvdbd uEnX-D uuw0dI
    391433aa26: -DH-1u 31-GEo 6-FQrW 6NvZ9I AG0xlK GO58kK GkT5cj Hi6hw- JAGt22 PkHpGj RCYo98 SrR0LW Tk1f90 YJBl8V ZMdKXc
      bOEyAT cDD6Ik dKY3CG fTeKev jbOJcc nWalHy rCnVoi
    3cc727c000: 1k5hHf 2I_plJ 5_pqd2 6I4wlE AqaLXC F7iOpE Iqhm6w M8S-jq OCLmWX RNLodn ZiVDK- _oTEHf ccwVLV gmepg7 j-OIhQ
      jFfJc8 m4KHdr p1AuQ7 r4T-xA tGKgz1 uNgrmn zOun1I
    3dd405148b: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    3fbcd54854: 5bERXu 6VDFoT 8gCDT7 Ao7xuI Cnu696 FcJORV GXBCW5 IBUaD6 K23xEf KtlhDZ OGi9_K QdTclp VqOy1y _BhqvV _WwRTT
      aYrPMf fo0o_w nZMt-h sRLTvK suln5I xVSp-X z1CScZ
    4800298c04: 2bdmDl 2noeRy 7Hjd-i 8oQvgo D2ITlY Gcq6Ao IuAHf_ JLmnLZ RvDQWA T6czv2 _9cpyN fH0-h4 nbMBS6 tlGbY9 xD3cDV
    4853499dea: -QewKf 0XiNKp 87a3E5 9HPnsx DXLEnr ES2ri4 HVuxWG JmKJcv KAPmvi QwZx0C a3Kzt7 cUHpHQ e9Oi5i fTr2iM in1JQC
      kLbBmL m1clMM ovc1dM uY-0zg uu9EFE ww6g7l zN2Bag
    49f71eb0e7: -OYn__ 0Kn1oJ 0TXN5J 5t6xXb 7lXf-J Eswquv FZ6Zxw T2HVk1 a2qhKb aKPOUT baJd00 caGEMM e-0KqK hhAsWY o7bZAq ylQA-k
    4bc21c8c4f: 1vbQTn 36zNHz 674nPy 7BrhET 7eKvMZ 955ZG5 G9RY3m NLpH1Q R6e7_D RAhatO VU-FbN VavnQT ZOkBpi aNGjYH ikEnxC
      jyzmBf lWZdtz nSaAlz rYlf29 uRcbua w7abBg zUP3el
    4d068b9cfd: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    50c78d9d96: 5pQqnP 8dO6L_ A_GKnz E0qZXJ E5xJsu EDoTrb GJFPTj OZDTq_ RZON2V RzNYaJ Uxph1o VcQbFX ZHo7mG a6ibXm e_Azyz
      f0WIGH hjCzIi jthIOm lcQBHB mcGuZ4 r-1Mke tKyFpG
    511c030d42: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    525f1614dd: -O3eXW 0bw__3 1YsURj 7I4sRT 7LLKkn 8v34p2 EXV8f5 Iz-BLS NHWo-- VkQcDZ VsqQ-v XTHLuP ghQg17 pCvdbd uEnX-D uuw0dI
    52697c5f70: 2bdmDl 2noeRy 6Gwldh 7Hjd-i Gcq6Ao RvDQWA _9cpyN tlGbY9 xD3cDV
    53439fdde6: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    55f13ae2db: 0KnW01 0fR2IJ 5Z7lcd 6VtCtk 6qn-Go CVhFbE FY7YKs HjZ_Q0 NPHEVd QI8sY7 R3Dogk TnEIZt gkg1q8 kOG6M4 mhfHk7 s2lU9D
    5751e00cda: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 nbMBS6 ojk6HT tlGbY9 wHqed1 xD3cDV
    59b808b971: 4jB95i 5jgnMF 65q-oK IBg-u2 IukT-3 JCSZvn JjS0oW Jw2U9i M6DyIg MtF79i NID-Ox QdTHnl Y67A5u YUYdIe fmQZpz
      g4VrB1 nbdWev tPjybb t_0H-h twKlr2 vcgiE- x4g1tB
    5c5af7dc16: 5J0mec 6EFEcA Cu_rIN EHWT6i H1MRfY KmIkdL QsePvg T8zTi6 UNvesX Zl7OWF al-3Zh as7ecL iKcMwE jaw98y mQ267O
      nkIxZU t71VOw ulWK4H uzp5RX ySoiab
    5e93e6b85e: 0qbdRX 2Rz4Q0 8FewEv 9ojJDO BrlcQH MF11nA MT1CoU US3ygd VGkmRJ VuJ26V kDdwC7 mR8aT8 qHc1PI ttGBja uCVQFS whTNGK
    6531a99a0c: -wMWQT 02P-rr AwYL_q GoVBJD K9V-Pi LCi1yf MrCyfJ NuRg-F S3zn1q UeBsCM _4331Z jFVzCs jMT36X rWShd2 u-UVHs wMaEIp
    65e70e0858: -O3eXW 0bw__3 1YsURj 7I4sRT 7LLKkn 8v34p2 EXV8f5 Iz-BLS NHWo-- VkQcDZ VsqQ-v XTHLuP ghQg17 pCvdbd uEnX-D uuw0dI
    6926d83c3f: 2wc0I7 5bddp8 8RRVO3 9yxpZt A97Vmb HVmwq7 HuYBXK HvLAhv JZTGVz L0aaLA PFjZ5n TQsub9 XpoGg3 Y9M3MW gdEnTH
      kANk7f uOq-2q vq7EHg w4ensr w8uTro zpHpTJ
    69d414c1f8: -OYn__ 0Kn1oJ 0TXN5J 5t6xXb 7lXf-J D0yxLt Eswquv FZ6Zxw IwZZt5 Oir01c Q19AJo T2HVk1 a2qhKb aKPOUT baJd00
      cLyL7C caGEMM e-0KqK hhAsWY o7bZAq p7kQb2 ylQA-k
    74d2096a29: 2bdmDl 2noeRy 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi _-Np4b
      _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    756f1fb439: -O3eXW 0bw__3 1R7AkJ 1YsURj 7I4sRT 7LLKkn 8v34p2 EXV8f5 Iz-BLS NHWo-- VkQcDZ VsqQ-v XTHLuP ckJbaU eOIN2N
      g7-BBT ghQg17 iG0HkC lp44J- pCvdbd uEnX-D uuw0dI
    7d71c785a3: -xOixs 37GluQ 9JT7XC Mlm_KH NK6bNs NO4Df- QMCuds RP2o7y UH6JFj UXO-Ej VvJ5Dx Z7-w5D Zd5y_M ZvydC7 bwLb-O
      nxFdcW qDJef_ sMBghP y5PVDc zq78iz
    855b9e5021: -qwV9Z 0e4ESn 1KDdG7 1madYq 3aJzJA 90MEKV DY6UHf DZ_MvX E0vlD6 Jwag_a Smt1KW WQdYOE Xbvmuu Yb7qzy b19Tvl
      br7u73 eYD41l g9XgFw ncZQBy pesZlx q42m4h t-KrHd
    8ca293aa79: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    8db4b889f8: 42e40J 7jMfR9 Fw2wRV JtnWDz MJg0e9 Ma41Sx Sg-Ij3 TJ-7l4 TNtXCY TyraM1 VbmcDU Y8I6G5 bWi2qI e76M2K hoqniP
      lUx6eo oK316R pl23nf qJ4C8k vBUVFc
    90b31ffbc0: 0qbdRX 2Rz4Q0 8FewEv 9ojJDO BrlcQH MF11nA MT1CoU US3ygd VGkmRJ VuJ26V kDdwC7 mR8aT8 qHc1PI ttGBja uCVQFS whTNGK
    954e5061c7: 0sc3c4 8pICa_ 8r3Vv4 FJhm_H FhNdmw HQKCdC HTv1KL Iw2o48 Mx2vtX SNaI4t WSDRux WZQ4S6 XLL3MB behNjk icC1FC
      iywHVy kYUGeD oMFioV omL7yz sy3OIv uBmBAa uS8Jpc
    986215b15d: 0qbdRX 2Rz4Q0 8FewEv 9ojJDO BrlcQH MF11nA MT1CoU US3ygd VGkmRJ VuJ26V kDdwC7 mR8aT8 qHc1PI ttGBja uCVQFS whTNGK
    a2ff5faa93: 0M7ruU 0qbdRX 2Rz4Q0 8FewEv 9aIkxy 9ojJDO BrlcQH MF11nA MT1CoU Q4laJY US3ygd VGkmRJ VuJ26V _qaThh d97gd-
      kDdwC7 lvWIrU mR8aT8 qHc1PI ttGBja uCVQFS whTNGK
    a90f576cb7: 0VFBFj 5a_Qj4 6G-RUb 7W4lfH 7qkDn5 ETR1nn Evql98 FruixC JNljCg L4GIkS LL7UQw PaHJML QRG8IG RU3miY aX-Ujp
      cjZHEV dXuYFx dZYbEH eYfxYd fDmVez fZOPVg revA2k
    ada2167744: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    b93fa44665: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    b986de1b56: 1Q0Xh4 5OZDFl 8-XCtS DZHqFE JV4u1Y LTbh2I OIGCL1 RjpJGh S0Xaey Tzhjgb aQFvoQ fJ8rFQ lWySvb lq6DTc nsjn6B
      o5z_ch obWFg8 otYiui s1Olub uvQIZv wVkS1_ x5yosJ
    bb37bce6f5: -b5jxt 3DGjKv 4TMAgb 5-7BfM 72iYSu 7o-t3f 8-PUe2 8Qw0NX 9lRDGr DlVSa6 FtMR48 IBjqz_ Ir-QGq RPKF_e Z9H5Ig
      ZzIIRL gIejd0 nd9dGC peE6cY upn14y wewhLi xd0vVL
    bf275e2acf: 0sc3c4 8pICa_ 8r3Vv4 FJhm_H FhNdmw HQKCdC HTv1KL Iw2o48 Mx2vtX SNaI4t WSDRux XLL3MB behNjk icC1FC iywHVy
      kYUGeD oMFioV omL7yz sy3OIv uBmBAa uS8Jpc
    c07b298c76: 0M7ruU 0qbdRX 2Rz4Q0 8FewEv 9aIkxy 9ojJDO BrlcQH MF11nA MT1CoU Q4laJY US3ygd VGkmRJ VuJ26V _qaThh d97gd-
      kDdwC7 lvWIrU mR8aT8 qHc1PI ttGBja uCVQFS whTNGK
    c2b2239894: 4aBAEw 62sP7z 6zx9y9 74kVRr 8e3eNU Apge-0 CJZeDb JQBu6J Nqnetp RRTu7K aTnHx2 bhSmSf fy3L-q i06kce kQ-lm4
      pC0OVM r4zaYg r7hDcU rCArCz srCHTs tFyDGK warta4
    c54fa6412a: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    c5fa48d782: 45U5m5 7owdNM 9MKSBq BuKtwr I93W2O JSJPCq JvI7NS K9iXFk Ke0YUt O-40bI ST3S-j V-UpMF VdnuLm WByifb WPCEo_
      ZnDEMy jTzNWU prUuZH qMGSrS rpjF6a
    c8da24fd3f: 4Ma8zo 6tv_7L 7Hjd-i 8sVub_ HF2scj Io-SxA Iykmsx JZPQ2y NoIK34 RTpl86 WNocqR X6GDgZ a6DVGK as19IC c-4w2r
      iDk46V z621uV
    c9c0503f26: 27RgRV 5lR0Ij 88JLZl 8JYcbo Hd82Ta M5KgwB Mn8zKb MuKP2E Q_55RF _ggARt e2kput p5x0Vn pRQIX9 rr6qwz tNfuby znxWVT
    cef4c2952b: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY Gcq6Ao IuAHf_ JLmnLZ RvDQWA T6czv2 _9cpyN fH0-h4 nbMBS6 tlGbY9 xD3cDV
    d3789bb8a2: 45U5m5 7owdNM 9MKSBq BuKtwr I93W2O JSJPCq JvI7NS K9iXFk Ke0YUt O-40bI ST3S-j V-UpMF VdnuLm WByifb WPCEo_
      ZnDEMy jTzNWU prUuZH qMGSrS rpjF6a
    dc666646b7: 1fHF9s 3Gn3c_ 6v0j7M 8Tw6F1 8kMx9U Ng5gOK PAQ_R0 Q-cfN8 UQWits WNADtP W_ESk1 durWCR faF2zW jTjBKa lhNhGy qlnnOx
    e37dfafcaa: 6GxvQ5 7VxQpI 8iQPJN ABYI6J FcgUtX HXZdpc TWPVpP VdTpcl WSmrXr XUPxNm YIZOIb ZqmKrD _0J23p aC1_te dHDCsQ
      gAZOhx hbhlHR jk_4FC nN9vx5 tcuXG2
    e8a1e92d8f: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    ea4c053d78: 2wc0I7 5bddp8 8RRVO3 9yxpZt A97Vmb HVmwq7 HuYBXK HvLAhv JZTGVz L0aaLA PFjZ5n TQsub9 XpoGg3 Y9M3MW gdEnTH
      kANk7f uOq-2q vq7EHg w4ensr w8uTro zpHpTJ
    f8a862993b: -jbnzl 3MJH-E 3uuJFL 5TMNLx A_urhy Dko6SI Ff11a3 I4kw4s N9Glzw QRl-TN QcimuR VMs-v3 aig1t7 atqZEQ bfUh8q
      lD6G2I swLTrB ty7Oai vBL9ma vU1hnw ww1FFd y1CMtd
- runs:
    - exitCode: 1
      stderr: |
        Access denied
  jobs:
    29350d595b: 2NoD2w 76Cr1g
- runs:
    - exitCode: 1
      stderr: Blocked
  jobs:
    c9c0503f26: Yp3SbH scvr1e
- runs:
    - exitCode: 1
      stderr: |
        Blocked: secrets (ask first)
  jobs:
    525f1614dd: a-yjBU i4-xQa
- runs:
    - exitCode: 1
      stderr: |
        Blocked: secrets
  jobs:
    4800298c04: 2NoD2w 76Cr1g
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
    12a323921c: 2G3Sh1
    e37dfafcaa: -71ALk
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
    756f1fb439: 2G3Sh1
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
    3913026ebc: 2G3Sh1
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
    000c5ef1f1: 2G3Sh1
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
    b986de1b56: bWz3FP
- runs:
    - exitCode: 1
      stderr: |
        Warning: take care
  jobs:
    4800298c04: 6Gwldh
    74d2096a29: 6Gwldh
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
    a849453404: 0TXN5J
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
    a849453404: -OYn__ 0Kn1oJ 5t6xXb 7lXf-J Eswquv FZ6Zxw IzZBh3 T2HVk1 a2qhKb aKPOUT baJd00 caGEMM e-0KqK hhAsWY o7bZAq
      osFFr2 ylQA-k
- runs:
    - exitCode: 1
      stdout: |
        Blocked: secrets
  jobs:
    49f71eb0e7: IzZBh3 vAmEuv
    65e70e0858: a-yjBU i4-xQa
- runs:
    - exitCode: 1
      stdout: |
        No secrets, blocked
  jobs:
    6531a99a0c: HHHZCR fZJsTL v1t2W-
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: $CLAUDE_PROJECT_DIR/.claude/hooks/g.sh: not found
  jobs:
    3e6a36b694: 4qqso9 5MWjYe 7oXVfi ATEiwg K5ewmE Pqeh8S RVv5I9 ayk3e1 eD6tGt h-CGfe h7hL3J hPhf5- jsAKow n1_iKW oLUosk
      rh9xpI y9mKQv
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: node: not found
      wanted:
        - program
  jobs:
    2a9d51fef8: kecMzw
    69d414c1f8: kecMzw
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: python3: not found
      wanted:
        - program
  jobs:
    000c5ef1f1: uciq9R
    12a323921c: uciq9R
    3913026ebc: uciq9R
    756f1fb439: uciq9R
    b986de1b56: m2LSaS
    e37dfafcaa: tDFdza
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/my project/.claude/hooks/g.sh: line 1: .: /home/dev: is a directory
        /home/dev/my project/.claude/hooks/g.sh: line 2: check: command not found
      wanted:
        - program
  jobs:
    bf275e2acf: UUoBay WZQ4S6
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: 4: python3: not found
      wanted:
        - program
  jobs:
    e8a1e92d8f: aWwPdk
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: 5: jq: not found
      wanted:
        - program
  jobs:
    8ca293aa79: 6B5B5l
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: line 1: .claude/hooks/lib.sh: No such file or directory
        /home/dev/project/.claude/hooks/g.sh: line 2: check: command not found
      wanted:
        - program
  jobs:
    8db4b889f8: 0ufBU4 EOxcO5 XQjNH3
- runs:
    - exitCode: 127
      stderr: |
        bash: ./.claude/hooks/g.sh: No such file or directory
  jobs:
    c5fa48d782: 6LcnHK T4_u9J Vx9iS3
    d3789bb8a2: 6LcnHK T4_u9J Vx9iS3
- runs:
    - exitCode: 127
      stderr: |
        bash: /home/dev/my: No such file or directory
  jobs:
    6926d83c3f: 3qlVsO Mb_RJO
    ea4c053d78: 3qlVsO Mb_RJO
- runs:
    - exitCode: 127
      stderr: |
        sh: 1: .claude/hooks/g.sh: not found
  jobs:
    5c5af7dc16: H8M_TZ Pyu5Zl dq9jlq
- runs:
    - exitCode: 1
  jobs:
    55f13ae2db: EdNrKa Fwzrm7 Kz5AGv Mpe2E3 emv97W nE9Saj xFMa-S
    6531a99a0c: 2hmqvV IfPbKo S9HU5l kPP9Ud p5mrOH sHIUoK xCX1l_
    dc666646b7: vHkbOK
- runs:
    - exitCode: 2
      stderr: |
        Access denied
  jobs:
    511c030d42: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      c5ZfjI dhtIt_
- runs:
    - exitCode: 2
      stderr: Blocked
  jobs:
    b986de1b56: 026Tyo 2Jxq03 7oBcPI 9v6USN GaNAl8 HqU6_z MSk056 N9L8tE Nr51nJ QM_H5D _2R87K gNNeGG tzBlpN vzO2RD x4N3b5 xaKCCH
- runs:
    - exitCode: 2
      stderr: |
        Blocked, secrets
  jobs:
    4bc21c8c4f: 0LP1Ub 0n2xj1 6uM3cU 7GPI48 95Nmmj C8uoFU HQtPlH M-jayE UNJ5wR YRlk9o bzwS8u fXduwn l143fW lqQBxT pxAEOM
      tz_znJ wB8J4S
- runs:
    - exitCode: 2
      stderr: |
        Blocked: secrets (ask first)
  jobs:
    756f1fb439: 2aEpR_ 6FWBUW 6Jt2Kc 8_XfjE 9XgByH C2u_Yk JXsDox KPKWUK Kv6Iwr TOPwjC VIhc3X a-yjBU i4-xQa kw_bba thuxWm yv3bQ9
- runs:
    - exitCode: 2
      stderr: |
        Blocked: secrets
  jobs:
    000c5ef1f1: 2aEpR_ 6FWBUW 6Jt2Kc 8_XfjE 9XgByH C2u_Yk JXsDox KPKWUK Kv6Iwr TOPwjC VIhc3X a-yjBU i4-xQa kw_bba thuxWm yv3bQ9
    2a9d51fef8: 3oTQ99 94M8sX I8aN_h IzZBh3 QXzqp_ _K3g40 _waSwN eG8mi7 eyostN lbXjbM n4l9Jp pixiGx q2DJMU sPV9yh si6lSy
      uRzlhr vAmEuv
    74d2096a29: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      c5ZfjI dhtIt_
    c07b298c76: -ESJvC -_h6BC 31bmQD E2zOSr ImafQ4 SGvUla XNJ-Cx anRd6I dbgQ0l hJoArH kU6nMP lGexq3 u18g4n ujkCQa vC5k52
      xP0EQc zkXp7D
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
    109b35b650: 2NoD2w 76Cr1g
    12a323921c: 2aEpR_ 6FWBUW 6Jt2Kc 8_XfjE 9XgByH C2u_Yk JXsDox KPKWUK Kv6Iwr TOPwjC VIhc3X a-yjBU i4-xQa kw_bba thuxWm yv3bQ9
    "1816e15975": 2PZyJw 3QwdYw 6l8z-7 CDOYs8 Pk3sBa Q7A8Ng U9nuIX ZElViV ZPrPWH _IuShB asGnIC e02hbs fJpuTQ h29GfH l4FWm5
      lP1YpN zqQvXr
    1f5cc3982f: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      c5ZfjI dhtIt_
    285f688467: 0HA8_n 7lRdf7
    2c147114ec: 6wGAFV B5_5Ss BKHrrr FU-ErE LSV13q YYj-bG ZVraTt aRBUNy hnnpVT vefcV- yZD87L
    2c728858d0: -SSZu3 -vggSI 0GEfTK 0ufBU4 3Ke3bd AySUrz CcUuoK EOxcO5 Qng-iV SGZGQ3 TJuCo0 TdVWOp aYE9VD nUT-Aq pgYSHa
      prtVI2 w7-My6
    391433aa26: 2sZDMY 3NJQfM 4Mjacf 61XSRb ALGp0G FCP2AQ M58j1p M_YGBd N8w6se SiNGry WrQYai Wwq7Ir Z1ldh0 hj3OEw rITCmx
      yCip-C zSb1Wc
    3cc727c000: -jBvEy 04T9zz 1Xh9w_ 7hr_rP TExLb7 TFlg4t aUiLVg aiHVEb awQ969 fUZaZy l3vlb0 tZ9OT7
    3dd405148b: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      c5ZfjI dhtIt_
    4853499dea: 2he5YC 9JYJaS HEsaax IPeE9z LbXLua Ll4L-Q Vag-iu h9cL_o jC1hK0 jd1LS6 jgbCRi lNffzt pNMPdK sH1j9C ufoeIJ
      z28aBg zWWwgq
    50c78d9d96: 9Vg4nA AkRvdN MkBVwU OjmL6x QUg7ET R7c6Ep UREiHg UrpIoL YCnrLm ZDsNjM c4o7Va egjTNe jQtrya jplx99 kFBdse
      lUOmCd q_sf3-
    52697c5f70: 2NoD2w 76Cr1g
    53439fdde6: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      c5ZfjI dhtIt_
    5751e00cda: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      c5ZfjI dhtIt_
    5c5af7dc16: GTtDWH MFmmVw XcQ4N- Y5D6g1 Y5VhOJ ZXar9R h-27js k0C6wz kNVJQH o9L1xI tDeivI
    6926d83c3f: -6Okg9 2UYCK0 3T1WfW 63nRta 6j9G6f BCjdwv DbzjrZ IbZsp0 LzuihP _pC8Ao wEPOch
    693fd89225: -5IyoQ -ZiR3k 0xXQAH 1nNufF 5ABAMP 6dGG1g 6eBlKk 6sarGT 6wGAFV 7KVHDT 8I-8jJ 98Tqkb 9cSeh7 A6egQZ AbrYDo
      AfHj17 B5_5Ss BKHrrr Eg9Ur- FU-ErE G8joHw Gy13_J JPm-qq Khf6pM LNpQmv LSV13q LVFzLj MDsaUW NLG-sN NOe-V8 OnSGL9
      Pbmbr8 QWJ5xW RfNp1b SJwnSV TA-0za UbiK5I UqkIZA VbMUwz WHUwIR WsXDD7 X5LsrI YYj-bG YzUjxg ZVraTt Zhr5w3 _jd4af
      aRBUNy bVWNfe bnvRB9 cKlVlQ cjCYMx dakRkS gDIa0x gJYbwW hnnpVT jr-oA3 k88JG- kgz1tN lK_AyJ lzxI8l n1GLqq o4nZNG
      oGeqkv qdnyAK qtZ6Tw quN_NR t21-Kz tSge8P uBhmcl uYl74U udln1t urq37b vefcV- x1A1U0 yZD87L yv_6jI z0n6RA zo_GBB
    7d71c785a3: 6ROADB 7wxLqF 90Db-D F4IDmG Pv29fm ZdJFpI apBGSG e0hKEv j3iJcq kIJtlK qbIM8U
    855b9e5021: 1wU3Jh 30ByB1 6XKwzY G-wBTq KOnYRE Pqoc7B T8u1Mt U620Vd WI2nY_ a-kAP4 f7i2jQ jfnvgy jyAGBY kvQ_5a m9x1HP
      nK9hX3 v8fX3l
    8db4b889f8: -SSZu3 0GEfTK AySUrz Qng-iV SGZGQ3 TdVWOp aYE9VD nUT-Aq pgYSHa prtVI2 w7-My6
    954e5061c7: 1UGs9B 5y-Rq9 6kUb2t 7_xG_m Ay0QWe D1WBqO DD7vqt F6B8hw J9u7LC UUoBay WLmjph WfzVJJ a6Trce mKWWIn tZrsCP
      uU27uJ v4U3_O
    a90f576cb7: -Nl25g 51nOLX 6Zex3D 79fI1I 7k8n3s AR4e9c BoMWGg Ki8kA9 RIxuUN TW25lN cbt35f fvwjEk ny7opa p4tpDu s2bH3h
      tw_9fK uZ_sGI
    b93fa44665: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      c5ZfjI dhtIt_
    bb37bce6f5: 0et_Tj 3AYfAX 3YkMHx C0SIbA HLrr8_ Jape8v Md8tDU NK4-hR UyADN3 YKpfMW ZXWI_c ZeA9PK Zee_Nc ZkR--U cnlXR6
      hAOjhl uajcuT
    bf275e2acf: 1UGs9B 5y-Rq9 7_xG_m Ay0QWe D1WBqO J9u7LC WLmjph WfzVJJ mKWWIn tZrsCP v4U3_O
    c54fa6412a: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      c5ZfjI dhtIt_
    c5fa48d782: 3Nemll 6FyF1o B-EO8y BQdNk0 HpYYqN M7_9K0 QB8sEo aM5E_2 bXeNVU chNqxG tvkSbs
    c8da24fd3f: 2NoD2w
    d3789bb8a2: 3Nemll 6FyF1o B-EO8y BQdNk0 HpYYqN M7_9K0 QB8sEo aM5E_2 bXeNVU chNqxG tvkSbs
    dc666646b7: Ra2WTK
    e37dfafcaa: 74o8xF F7rX-w HG9Ugn M7X8Ao QU9iEn Y9peGV _PoZCd f9sCSv k9kaDS m6SFpr
    ea4c053d78: -6Okg9 2UYCK0 3T1WfW 63nRta 6j9G6f BCjdwv DbzjrZ IbZsp0 LzuihP _pC8Ao wEPOch
    f50859bdd4: 6wGAFV 8I-8jJ 9cSeh7 BKHrrr JPm-qq LSV13q NLG-sN OnSGL9 QkUq5i SJwnSV TA-0za U8DewI WsXDD7 YzUjxg _jd4af
      gDIa0x gJYbwW hnnpVT jr-oA3 k88JG- lK_AyJ lzxI8l m6xFot nVG1YL oGeqkv qdnyAK slLr09 uj0v7T x1A1U0 yv_6jI z0n6RA
      zo_GBB
    f8a862993b: 062EmM 0wni2k 16pGHC BfEOh2 DM5SPn DiR89j FcLtaW IYpgT9 OONQbF RevlUj SAU2h2 avEjiI cERx6z nIySee xrfqhx
      yvDxzi zY2QfY
- runs:
    - exitCode: 2
      stderr: |
        No secrets, blocked
  jobs:
    1874c56947: -QFza0 4qKDZI 7dy4-D I4CUZW Ja0ceY L8Ra6Q M4pOd6 Q60kZw VG_OEm bnD1kr fj5lQq h5M67U j6GWGc o_IHH6 qa-OH2
      tyauaM xES5cP
- runs:
    - exitCode: 2
      stderr: |
        Refused: secrets
  jobs:
    2fe68fba3e: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      c5ZfjI dhtIt_
- runs:
    - exitCode: 2
      stderr: |
        This file holds secrets.
  jobs:
    4d068b9cfd: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      c5ZfjI dhtIt_
- runs:
    - exitCode: 2
      stderr: |
        This hook needs jq: install it.
      wanted:
        - program
  jobs:
    2b90b09307: 6B5B5l
    50c78d9d96: i7vZSq
- runs:
    - exitCode: 2
      stderr: |
        This hook needs python3: install it.
      wanted:
        - program
  jobs:
    2fe68fba3e: aWwPdk
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/src/.claude/hooks/g.py': [Errno 2] No such file or directory
  jobs:
    e37dfafcaa: 0CF6bS A3_T9d GgrLYX dFiW2E
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open .claude/hooks/g.sh: No such file
  jobs:
    7d71c785a3: OCYqTj eb8USy ijgWc4 r6AwAC
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open /Users/me/work/api/.claude/hooks/g.sh: No such file
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    7b3e6b2acc: xwjA2N
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open /Users/me/work/api/.claude/hooks/g.sh: No such file
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    7b3e6b2acc: gaOxi-
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open /Users/me/work/api/.claude/hooks/g.sh: No such file
      left: '[{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    7b3e6b2acc: KSfZqH
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open /Users/me/work/api/.claude/hooks/g.sh: No such file
  jobs:
    7b3e6b2acc: 0BfgGV 1FnYhk 27z6tz 3C7NJZ 3fQ0Xi 4eTtdq 57OY3I 5u4oTg 9huvN5 A25Ze1 AhyNK9 CIaikB DwszXd EAAgFw EQKzE9
      ERitJz FcpXjl Ge7OE_ GzMTzs I0F88U Is4CZF KEoyyK LadaH1 MBFxGI NGteWM N_xEi1 O6n7PC PydnDv Q8KOXl QfZ1uE QgdR_A
      QntC4C S2UWme SVmkNQ T85jYa UIWRZ7 UzUaDD Vmyfl0 Vr9zLk WCAf0I WJ6jg4 WyEqtY XA8sKe XDWYgr Xb_Wbc Xsq0se YAw0IU
      YNW6K6 YxQp0S ZRpPv3 ZS1Xg- ZvAFdj _Nlwii aUvl9G al8rUV bCAxw4 bUdlNO bbn5Zw brHP0T d968rh dQHoVR eYJ-0G fYfqWP
      fnYCuF gKuNoM geTlUh giIyU_ iZt9Ng jBxKj7 jKcRn4 meE_7G o_XxC5 ouzkrx qqPdtJ u7FMPC vMtIAo y8U9PT y9a8R3 zsAXiT
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open /home/dev/my project/.claude/hooks/env_guard.sh: No such file
  jobs:
    d03c986a0c: Kmd3Ol
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open /home/dev/project/.claude/hooks/env_guard.sh: No such file
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    d03c986a0c: lNv1-F
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open /home/dev/project/.claude/hooks/env_guard.sh: No such file
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    d03c986a0c: ga7xSP
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open /home/dev/project/.claude/hooks/env_guard.sh: No such file
      left: '[{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    d03c986a0c: E9c21Q
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open /home/dev/project/.claude/hooks/env_guard.sh: No such file
  jobs:
    d03c986a0c: 0TzL_S 1JqDq9 1khS_2 3e0WVL 50Obdh 5LAAwS 5MdPjm 7fQ90I 9PtXOQ BD2vDB BiI0yN CUUx9K DBRHGD DD0O9c EwfCIp
      FKvfPg GJLRX3 GMfdZu Gb7dTe Gjq995 Hv_7D4 IX6E7J IrTOQU NvblFY OFII4q OlYUOV Ook7CA Pja7VF QaZAQD RcYTiI SSMpbx
      S_CJRh S_NUoc TtuZAz U73kAN UU-ne9 UX_4dy V6iRih WPK5We WRs_H6 Wu6W1i XSunFF ZHkeR9 Zd1T1o a4g20e bcd7Hm duLWyD
      e38ayF g8GDtM hEhBDU hqhxLo iWLvpX jNKntX k9Q7b8 kMNoB7 l094Wq mFlzt4 mHYJ7e nAWP8E nQ-qph ncEZKp oxG6ex qHSSIx
      qmrHxF rKmR4F t4M3Qh tqSve_ uIRMB5 wpCwop xyYxx8 yO3o31
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open /home/dev/project/.claude/worktrees/feature-work/.claude/hooks/env_guard.sh: No such file
  jobs:
    d03c986a0c: 6knStj ALPuFB ZAAleb gW0nsz q2zSZw wolZb8 zSXOE1
- runs:
    - exitCode: 2
      stdout: |
        Blocked, secrets
  jobs:
    3fbcd54854: 40T8gr Jyk03b L0Zcg2 RDmgOM SrOHG_ VfpfQ3 eJ_3Bn fDWEN4 ggBcwi kQ6KCx nkh8vz qYMsWj
- runs:
    - exitCode: 2
      stdout: |
        Blocked: secrets
  jobs:
    3913026ebc: 2aEpR_ 6Jt2Kc 8_XfjE 9XgByH C2u_Yk Kv6Iwr TOPwjC a-yjBU i4-xQa thuxWm yv3bQ9
    69d414c1f8: 3oTQ99 I8aN_h IzZBh3 QXzqp_ eG8mi7 eyostN lbXjbM n4l9Jp q2DJMU si6lSy uRzlhr vAmEuv
- runs:
    - exitCode: 2
      stdout: |
        No secrets, blocked
  jobs:
    59b808b971: 3OQ1y2 4gcl2s 7z9xxw 87ibIz FsTQNL PO4k4u Vw4DOd lDtoI_ rP6cyy wABbFY x2nOG2 zNFztL
- runs:
    - exitCode: 2
      stdout: |
        Refused: secrets
  jobs:
    e8a1e92d8f: 2NoD2w 5_jaMZ 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC WWEmYD Z5xHv3 c5ZfjI dhtIt_
- runs:
    - exitCode: 2
      stdout: |
        This file holds secrets.
  jobs:
    ada2167744: 2NoD2w 5_jaMZ 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC WWEmYD Z5xHv3 c5ZfjI dhtIt_
- runs:
    - exitCode: 255
      stderr: |
        Blocked: secrets
  jobs:
    986215b15d: -_h6BC 31bmQD
