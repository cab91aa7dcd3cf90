# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    000c5ef1f1: m9PSCl
    03c8fe0402: ZFn4N0
    12a323921c: m9PSCl
    "1816e15975": XsBnox
    1874c56947: vCZrAk
    1bc789ca31: ZFn4N0
    1f5cc3982f: ZFn4N0
    2a9d51fef8: lbep3X
    2b90b09307: ZFn4N0
    2c728858d0: BAyZXr
    2c770055f7: lbep3X
    2fe68fba3e: ZFn4N0
    35d76a99c9: 67pT3n
    "38405029e0": YgJNx8
    3913026ebc: m9PSCl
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
    6ba43b8933: ZFn4N0
    74d2096a29: ZFn4N0
    756f1fb439: m9PSCl
    7d71c785a3: goIKd6
    7dd8a5ce3d: ZFn4N0
    7e4e39d644: ZFn4N0
    7ef0214dea: ZFn4N0
    7f4637520c: ZFn4N0
    855b9e5021: -mFLpu
    8ca293aa79: ZFn4N0
    8db4b889f8: BAyZXr
    954e5061c7: oZAfSS
    a2ff5faa93: 3eZEc-
    a67c5de90e: QNEcQk
    a7d21d77a5: ZFn4N0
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
    cf58c4f79d: ZFn4N0
    d3789bb8a2: G3n1bQ
    d4cf711d6c: GpcTxu
    d9aaa358c5: rClll3
    e37dfafcaa: s8SaFV
    e8a1e92d8f: ZFn4N0
    ea4c053d78: YNN7Z0
    f025e90a3d: MJtL-0
    f1ac60320c: ZFn4N0
    f6f79fac16: ZFn4N0
    f8a862993b: LRNMp_
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    000c5ef1f1: xPeF79
    03c8fe0402: 8phJYM
    12a323921c: xPeF79
    "1816e15975": j6aIXv
    1874c56947: VgBJYm
    1bc789ca31: 8phJYM
    1f5cc3982f: 8phJYM
    2a9d51fef8: EkURa-
    2b90b09307: 8phJYM
    2c728858d0: MuAA-_
    2c770055f7: EkURa-
    2fe68fba3e: 8phJYM
    35d76a99c9: NgVqfc
    "38405029e0": jgxtic
    3913026ebc: xPeF79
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
    6ba43b8933: 8phJYM
    74d2096a29: 8phJYM
    756f1fb439: xPeF79
    7d71c785a3: F2mcK4
    7dd8a5ce3d: 8phJYM
    7e4e39d644: 8phJYM
    7ef0214dea: 8phJYM
    7f4637520c: 8phJYM
    855b9e5021: WnyTva
    8ca293aa79: 8phJYM
    8db4b889f8: MuAA-_
    954e5061c7: o4P879
    a2ff5faa93: NqLQ6L
    a67c5de90e: z4RAsi
    a7d21d77a5: 8phJYM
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
    cf58c4f79d: 8phJYM
    d3789bb8a2: Q43otp
    d4cf711d6c: tXbvqQ
    d9aaa358c5: u2cwCY
    e37dfafcaa: c1cdYi
    e8a1e92d8f: 8phJYM
    ea4c053d78: xKdE-L
    f025e90a3d: CjPYc-
    f1ac60320c: 8phJYM
    f6f79fac16: 8phJYM
    f8a862993b: Im3FG3
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    000c5ef1f1: 813yzt
    03c8fe0402: BO-4U4
    12a323921c: 813yzt
    "1816e15975": ASpIUx
    1874c56947: _plM6_
    1bc789ca31: BO-4U4
    1f5cc3982f: BO-4U4
    2a9d51fef8: 140ZTm
    2b90b09307: BO-4U4
    2c728858d0: oOLU2Q
    2c770055f7: 140ZTm
    2fe68fba3e: BO-4U4
    35d76a99c9: u5XASH
    "38405029e0": rrVDI-
    3913026ebc: 813yzt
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
    6ba43b8933: BO-4U4
    74d2096a29: BO-4U4
    756f1fb439: 813yzt
    7d71c785a3: NS-nTq
    7dd8a5ce3d: BO-4U4
    7e4e39d644: BO-4U4
    7ef0214dea: BO-4U4
    7f4637520c: BO-4U4
    855b9e5021: OzZ1rd
    8ca293aa79: BO-4U4
    8db4b889f8: oOLU2Q
    954e5061c7: UE-mtM
    a2ff5faa93: JgXsfO
    a67c5de90e: 3HttIJ
    a7d21d77a5: BO-4U4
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
    cf58c4f79d: BO-4U4
    d3789bb8a2: dJvwou
    d4cf711d6c: ZMCKcp
    d9aaa358c5: uXbsAw
    e37dfafcaa: unhvyQ
    e8a1e92d8f: BO-4U4
    ea4c053d78: HSg8ep
    f025e90a3d: NcJC2t
    f1ac60320c: BO-4U4
    f6f79fac16: BO-4U4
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
    ddaf8bb3b3: 8L8r6V C_RhHt Cz6Fos HyJl9j Q-VhDi W3P9gZ X40W7L Z3uyG8 ZH3Ci5 _Gbu5E _Irr_G bKOkIP kd7Diz nLn9ey ooG9Ue
      sWjitz z2SSLN
- runs:
    - exitCode: 0
      stderr: |
        /bin/sh: 1: [[: not found
      wanted:
        - program
  jobs:
    ddaf8bb3b3: 1whMgD 7W0jWP BD0h7a D27_F6 HjYkzO PBjgpB PVJyyG TnPSQB Z4tVqj bIklRq caWaKy d__vJV gfz6Qr lCE32d mow0c1
      rAbxRy z2SbP5
- runs:
    - exitCode: 0
      stderr: |
        /bin/sh: 2: [[: not found
      wanted:
        - program
      standIns: []
  jobs:
    cb0573e0f7: -h3TR8 1JPCN_ 3psIWg 5lQgye 6AMkox 6evMEb 7s14_Z 9Dqs4M GeuolM I1PV8L IG1cuQ Mjy4jk VsZ7vp ZgLg_O _EfWHM
      cw9L-z v0cIoE
- runs:
    - exitCode: 0
      stderr: |
        /bin/sh: 2: [[: not found
      wanted:
        - program
  jobs:
    cb0573e0f7: 0K7_Qb 43sQ6R BYuZNr CGYimk CQElNr CTi03J F8xk79 MqBsxW MtWfPA R363mV TgHn8I _cZQDv _jIBAl hqxjrp lYGHXJ
      ouNC2X tyza0U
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
      trace:
        brotli: G0YEYIzUYs0Z7uTr62xaq3eA/pSwdPuNPNUJO2VOHZYug07NoABGLARR+bvMYRNsl+YwrGDBq0GvubXoIwSBLzd3znmKD4mq/gV+LwB4R71fwL5jsQRshjKdIlTrwQb60EC9bmWvndnSqplWu1Y0XxeTjR6ozRDf3iHv6Z1GzLh/dLCWZY9WvSfNrGS+ZzxhAuPyaS+MoBqKUctI14tq2/lN4ChpPSG/CmOqTRORk6CKu7C1iecz3hkT1flef1DEHtaXUXB8cYaq0KTTKKEAPd0U/ushnDZYNgcP70SaalHoZsttL1bxmqSKxBoK/NqR38UtVaF4FNnW1Enjdy4OrguSBAVbVXvgWcGaNxuM9MLgB5PFEp1xg50ltrq8T4vlbkMBhQA2C6OClAC6KQwKloq7tCYDE+MXFhzllCd69bWWc3rN/0aiLwoXWpx5u5CT2GyLxHCH5y5HyaLkZtrtNhJCCPZ2hbGfi8VkhcLxutjkbcu48RwhjbRCIORbKY5Nov0dvreCJUPfP1pU2w/zYrOaOqeeXxSw1giTIAM=
  jobs:
    c8da24fd3f: -JvdSM
- runs:
    - exitCode: 0
      stderr: |
        Blocked
      trace:
        brotli: G5oDAMRSc1UtGuCj1/aFKH3/Za5YLu+Rs///p2ZQAGMBDIC+e9/PbLdNkDFpbWuPV6ACkySo9TvZJ2mJGNv9dru3DJNagxuaPoMUUGB9hdRRWK2RYhdRoQTldrT7nwOMtrLu0KbzbJi1LI+MZwwfSgmE9u/ujeFhKJ80jLS4qHJavw5cShpPyC/DmCpbR+RKUMZt2DiJ5zMUY9REH8/P8o7glRnXfptGjkbX8/LQiOm3hiGyR2WqvtlYw0825HObj+pTY8coI4eUe4v13pFCvDopI3EsBX7lkt/GDZWheBQ5ja2S2m/dONj2Ipbl0HFNFMijIJ5jpDdGsJg0ZD7jAVGlqNertFofdhRQqMNAopQjBLqO1mc5ZGRvOjaD2v54tZrlgOH4o4HW11YWzXX+dxIAKe8xYAHaHokoozki4WSEojAobCoP6d5hJ72IupVDbp3P1Wr2usBat7LNFh3Gg5dQSGPaQAGBOK6EYMzPzCfwrihdGTftiXm5/7AP5oB3dOUwhOXMhg==
  jobs:
    dc666646b7: uDgpYI
- runs:
    - exitCode: 0
      stderr: |
        Blocked
      trace:
        brotli: G6YEAIzUYs0Z7mSlzqo2sw94kgw48/2XXOVsPicshyh1WLoMOjWDAhixiK1W5e8yh3WBddMcVtIaLg16za1FHyEIBHXe5naKD4l6wwtMXwDgHaK/gPMO2wM2Y5nPEar1aANDaKyxbmWv7XlXq2Ze7VrRY2tnGz1SmzG+vaNeEvH1dOP+o6O19AOygyfNrGS5ZzzBAub4GV4YfjUUk5aRthfVTuc3gUtJ6wn5VRhTbZqIXAmquAtbJ/F8xjtjrvqf7I8L9wPg2BG+OX60ak3NGuXko5u14dcekrnOpjkYecHZlBDl0aLfDqQVr0mqSBxDgV+75HdxS1UoHkVOa+qk8Ts3Dq4jnsQFYVUv9pRxp84SI70wKMLkEkVn3NDVbXFHvUm2320ooBDDI2Ja8BJYZ+vjgqjibhyTARYhTAqactZTQe9rLUf1Bv8bCYAoHwng2NtRE7lNdeRGEKGLNCWR8lvv0W4jXkTdxq4wzqe1s0UKJ+wyk606jBsvEdKULAInH8pyTGApWS8uD8XDntP7rJ+p+dgVLy2q7Yd5sfd9iovUtaeZOAM=
  jobs:
    38a1c087fe: -ez_VD
- runs:
    - exitCode: 0
      stderr: |
        Blocked
      trace:
        brotli: G8EEAIzUYs0Z7uTn63RarVfAM5HUvSNPucAnA4YwdVi6fPibNSjAxCJI5b/XXDTB6hbNYXiGS0M/64YzLMaI6rv//q8MmdWTC0xfAuAdoj+D945xCdhUpusQxLrcwARSbCrLARwcbfaOUe86turEThunGsd245T2psK3d+hrIo4yM/4/Wa7N0qKV9eQw22bYM55gCXN6dxeGcw3zWjPy6RLpFaGKfMp0YCgUcUrSVQn5JhJpEWsvC0LGO2PCOt/tD+YxIMCJIxxznJAVDjVrlJCP7taG/3sIO52VOhh52dmUEOW+X24HMkmgMpEYz6UolD6FRapJxCagxNOuzFRY+Gl0nJAlmLNWtQlAGWv+rDDyC4MnTBZbdMYNXa0Wa9TbNC53G4ooxrDZGM3JCayL9cGcreIsPTcDLEIYzrnKqU8F9dfa7Ndr/zcmAKJ8IoC9bydNJDjVkRtXI+TSlERKbr373cZ4EXVbu7nrfY5ju1Jhm13sZuse48YDQprRCoGTT2U5Xhbt7/E9FS+pzH/pXGw/3AcvramPdP/i8Nzr/nl8SyyCKQ==
  jobs:
    30e47a61ae: Rg4WRV
- runs:
    - exitCode: 0
      stderr: |
        Blocked
  jobs:
    30e47a61ae: 8XOupu UZY35x lJucCa
    38a1c087fe: 2NoD2w 76Cr1g DGyfhh
    c8da24fd3f: 0njC2q RrwUJC f5kpSZ
    dc666646b7: 1E5-0M DD0nwZ rO0O8E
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
        {"decision":"block","reason":"Secrets.\nAsk first."}
      trace:
        brotli: G0wEgIzUYs0Z7uTXu2XVMi+ii1m8S+nVLfhH/MxSh6ULIrr0Cz1g0KNyO1+LpWEsnXoDDmgEAx599JjOZVhInJiwlX5c0YE42JodYfYUAI+47RfQHjFOgGUlug4hWZRLmEGRM1BysVFsmVPkrEvWuWB8HdulUsrLCp8fJR5juzqa0f/JciEmiebSjcIsi2HDuBGJiN2ze2TEtP6ozhk+w0m1wswsnbzcEGQmtkupmjmkCytxCzvXPMNkPDLy1P1cfxiFnsFeEDzn3ZkqFWJZlFJ8ztYUynkddfqqbGvgkUDDVf1eP62cqMXIvMQRmkqWmepkFm5OiS0McrRcTb3MLHTXOnYwEkZgNZ15h2+nzQzDPzLgQbVB0mCcARVU2+NlGqf1kiyyxzsgjCNMIucQLYxAqkqlqU1EyvRFEUTJeIS3vhZim17nfymCr/o7TNnytkMG16gCF97sHIUoIErPI3vrpYigXC+tI1X7HMd2gZLddYna5jXGmQeEWtC8eni8KsLTSt1Ho2T1okqTN87+zZGx0lBYBwiXvUJBtL83trSUmYePZfvjf97DOCfYK4YN8owLJU/CAA==
  jobs:
    86e6b90f01: ZggFVN
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":"Secrets.\nAsk first."}
      trace:
        brotli: G1YEAIzUYM2ZU0Np/T43q1reP9HB7Ly70qsM+ILHNqKpw9IFz/P37lcUYOipvHv+HNYCG3MBB5pg4OlHT6fOz8RrMQMLg4LP4mELx1SpTY5wfQCAR6j+AsYjZnOAbMQwIGTLWsIEGlZbK8VG82dOU4shW5difp31UqtV2eDzI+oxFdNONeY/WS/FXKGFcqMxq2K6YdzAArN7NY+MuOaftCUjZHi5UdmFY1JQWoLszPUp1wuPTOFkfuWWRmDZjEdGrZqf7HeT8ANgBcIKgJmtVCNxmUKK0dnWXLW2vcFmVmydPBJsNFS3xvlqIblYRZB5wtDJsXOT7MovKXOFRZ5R6nlQ2JXpO8cOT9yEsCUj9+jopTPECI8MinDqRKkwzhALib7qZZrN15IccjEMIvoJL8E6NO8mRFVkhj4IrKTQS2hK1WOg9rUUW/Ua/1IkQPWOgmx72xHBbczBDStDR2kKkcLz0621FFGUuaV1ohufs1nfpGSHXaAP8wbjzFMEE1pocfKqLA8bkx9NstWLjkhPmK2UmyvJPL25bx0ZfYeF0hUInt6vEOhfH1uSKvP0Q/a/Aeg9jHO5vWJ5JG88V1mXGwE=
  jobs:
    a7d21d77a5: 1Y_E-x
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":"Secrets.\nAsk first."}
  jobs:
    a7d21d77a5: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv TzX5Un Uu8llw WWEmYD Z0ECjU
      Z5xHv3 c5ZfjI dhtIt_
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":"Secrets.
        Ask first."}
  jobs:
    86e6b90f01: 2NoD2w 76Cr1g kJ45fV
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":"Secrets"}
      trace:
        brotli: G5IDYIzUYs0Z7mSWzqrWs3kgGaH/kqsodyY5zMWic3CuBQ1wNiC9WLUlxkdTJT7IC0zgi2Sob9tyxKCxV68stfRse0RZ/4pxLyHwgX6v0PnAcoXYuhPIWrUZbv9fH8ONrAxaG88WsymLA+MZg/uHBOI4fcsrY3r963HLSBlR7XR+E7iUtJ6QX4Ux1XYTkStBFXdh6ySez/hghIxxcr6jrUCPY83rt9XKwTKbWbVvxTJaYlGbQj7RHrZUOWaIuTOFz5pjq0SXRM1Qqear3Sx68ZqkisSxKfBrl/wubqkKxaPIae06afzOjYPrxF2Oxo2su4A6MIJXGOmV4SnK7C+VcUc+JvOUt2m52m8poFCAjgdPw4MEXSI6Gi+QUscuKHM0Wi6nGi0UfCQ9+9rIjrnifyvWh8pJK+4+O6ETxEgXweCqewwfMGaCO2u134oJkbC117bzuVxO1wrc6ObbZd1h3HkByDNaA+B3ct8N32AkvUNd7QqbGX/s6ucrI6ApUbiRLXghICof69XhlnF/VoKfCscYmDMA
  jobs:
    c2b2239894: 0YPz3j
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":"Secrets"}
  jobs:
    c2b2239894: 0BXfoG 5eoET8 6Rko_U H_KbgY JmQobD PMAF59 U_0Ltz WujZAq _YWAGm a1Hjv8 akzuye ax3_Ys f5sugq fHz_vY iu0jA6
      lsNhYN nEtFZ_ qwRz9b
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"deny","reason":"Secrets"}
      trace:
        brotli: G5EDAIzDdGMvz9TwItQkZMacyvZ+gCmCn2TVFHDMn/P6u9mQir6vxNvBzRoUYBaQ3mpNq//HtWlNfJAXSOAXSahvbi0iUHoJbrqpd1oPicrwi6YvYQNDFH2FrQCOJ2xcEQWNlV2W1/8XYnmpTgKdhY7ELFaHB6OD6D80QpVO7/aX0cPmk3XJcBnW5dIYQv56on6m0ZVjoeQ4VvOxazq3IWPW2B/P95OBoOhLXfstldVDEotddi8radxyidQGRSR+WPKGP9kQ7Hw+K56lHzFGJSDf2Z9uHWlECz8rmWhoLqhlDzMzOy4u6XpoiRnHCWJ+Qh1dUKAyTOIVhvtlgEWBITMZf6zKGu71Nh1P9ysZOG0IJcKEIWTrktxPKANnoVCCZker43GbEIbmHzkox5fcNNdaXBMAyJ8UwA1oJypiGbkjJlxFyIaBaRP/a3fu12oUUbZ1T2QeHf92ucC9bpGcrCvc/nwAIMzoDAADT667GRyvHNSYZLeA6uO7XbfzZcxpwa84vCMvBSTnD3vVeGX8O27wYeELTfMj
  jobs:
    55f13ae2db: emy5ni
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"deny","reason":"Secrets"}
  jobs:
    55f13ae2db: dceazG lfr82T lpnOrx mPzAQO
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny",
        "permissionDecisionReason": "Secrets"}}'
      stderr: |
        Checking the file
  jobs:
    a2ff5faa93: -ESJvC -_h6BC 31bmQD E2zOSr ImafQ4 SGvUla XNJ-Cx XyEdlL anRd6I dbgQ0l hJoArH kU6nMP lGexq3 u18g4n ujkCQa
      vC5k52 xP0EQc zkXp7D
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "Secrets"}}
      trace:
        brotli: G1MEAIzUYs0Z7mSKLqc1ugI6RFL3TkDTO2EH6IlTh6Xr/k/NoAAGPSo3cj/ZXfv52LSXYL2CBa8GvepspCIMfAnams40k3uUcY3ZGV2fAuAVrr+A8Yr5ArBuZBgQslW9hhk0rIFWyk7rz5ymFkO2LcX4dd6vtVpdN/j6inrMReI4Mf/JeiULhZbKg8asyrRjPMASzO7RPjN4zT5pS0bI8HKjsgvHpKC0hOzM9SnXC49McTK/cksjsGzGK2OsypT9QUI/ASgiFAGSrYJGZosS4ujsaPjXHsIhZrHYd/II2eQB151xsXmRTKwiyDwxdHLs3CS78kvKXLHIM0o9Dwq7Mn1n2dFJkAjWdHNPPjx0ZhjhmSERaiwUm3HFR9nCb71M88V2TQ65GK4Qo0SXhHXofpAIFbaioZ8QFlMYJjKlUU8BGl8rKdVr/a8lAXC944Blbzsm0jaFI20czZCkgYWUXJ/ubNfCIt5b2ia68T6f9x8prLCL9dO8wbjyhNDytGxKkxfZX7FUnjQhP5pkmzcdEX91lh7OrErJI09OppVDxUifz+iDz0cK23eKTKRmkX3fKmU6evH0Z7zybGbdNeN6HbFBBA==
  jobs:
    5bb64551e8: 3N5qwn
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "Secrets"}}
  jobs:
    5bb64551e8: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      c5ZfjI dhtIt_ fltXvE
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
      trace:
        brotli: GwsEABwFbsvzcU1ll4/YIZIhJjRoxqEE9KRdgMnC+T16TmveL3ghxlJTLwXx3EydYjkfICq0qAj1uz1/agYFMOhR+Xc/L2u0NKZ309pUkApVsODVoNfcWkQh9BJ046bbKT1G1PFj6CsAyEL1F6A8cDwBXFfz3Q7C+LK8gj4krKk0mz+k8WxIYuzG99lc+PW4vUpLcSvkn0W9pSJ2vKj/6PIyPwn4C01iFvPwYCRgAXP+9L8MvzY/XM8YLsM6XBpDyG9P1Pc0OnIslBzbal52TWfIMtaqfLI/HrofAOeOkOFItGqJxA7l5KOHreHXHpKdzdb0OcgbzqaGag/2p9tEGtHC90omGjoR1LKLYzM7Lp7R8dASM44znsRDwtp+7Kmjl84aw/0yKMKiieIy/iQWJXrWu3Q83a9k4MTwiZgOeQmsq/3xkKjqbClUARYhTIY05aqngU7zMlWv11sGQLXPFJD2diYit2mO3LgZIQkD/pd5XMu9Rcj/9+B+nbsSfTv3oczF47fdqZBml8nVpsLw5wOEUtG5BMR8yvWKQfV8ZfKjw/EtYES8erbb17WS96i/UGa8ucKXCJKVCGGLYWecMP7/lRaH
  jobs:
    5bb64551e8: -g0lBU
    798ad87178: qF2bf_
    8598afda95: qF2bf_
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "allow"}}
  jobs:
    5bb64551e8: 2bdmDl 2noeRy 47dAKl 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2
      ZeArGi _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    798ad87178: 2bdmDl 2noeRy 3Trh7p 6Gwldh 7Hjd-i 8oQvgo D2ITlY Gcq6Ao IuAHf_ JLmnLZ RvDQWA T6czv2 _9cpyN fH0-h4 nbMBS6
      tlGbY9 xD3cDV
    8598afda95: 2bdmDl 2noeRy 3Trh7p 6Gwldh 7Hjd-i 8oQvgo D2ITlY Gcq6Ao IuAHf_ JLmnLZ RvDQWA T6czv2 _9cpyN fH0-h4 nbMBS6
      tlGbY9 xD3cDV
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "deny", "permissionDecisionReason": "Secrets"}}
      trace:
        brotli: GzAEAIzUYs0Z7mSZLqvWmgCuiaT0Kbn6tflM+ICpw9J1/6dmUACDHpUbuZ+1qOv52LQXSIUqWPBq0GubLSoY9Bos7Vx6Rg9ZY3PB1KcAeIfqL6C9Y5wAayW6DiFZyhU2ULAGSi72ynzmFDnrkl0uhF/HdlVKea3w7R31mIrYcaL/k+UiJolm6UlhlsWwZzzBEszu1b4w/Fp/VOcMn+GkWmFmlk5ebggyE9ulVM0c0oWVuIWda55hMt4ZuSpL9geR+wlAOUI5QKJVKCS2KCEfnW0tkHM77GyW2WGSR5xNGjDu9NP2RWoxMi9xhKaSZaY6mYWbU2ILgxwtV1MvMwvdtbYdngQRYU039qTDqTPD8C8MilBjotiMGz7KEn7rZRqn3UoW2RguEaOIl4h18H4QERX2UlM7hMUQhhFNKevJQONrEaV6rf9VBADGOwpY9rYjIm6TOeLG0QhJGJhIye3pzm4VXsR7S7tI1T7Hsf1IYYVdrHbzGuPGA0LLaW6Kkxc5XzFYnlQmPxol2w8VEf86q6eLV6XkkRcn09586cIBKUhEIfIgH07HU0mL1zZjXV6qrLsybrd0DAI=
  jobs:
    798ad87178: 5vLG45
    8598afda95: 5vLG45
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "deny", "permissionDecisionReason": "Secrets"}}
  jobs:
    798ad87178: 0hMpTF 2NoD2w 76Cr1g
    8598afda95: 0hMpTF 2NoD2w 76Cr1g
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"No"}}
      trace:
        brotli: G44EYIzUYs0Z7mSZLqvWmgCuiaT0qYCqP5vPSM+pw9K1cGoPFbBiJahKfrvz6YLt0/808QkOfFr0qc4ZH6KXlww6KEU9FmJzd0a7xwB4RblfQHlFPwDmgjcNQjTlM+wgAfWklG9SY6YkMWmiNeWWr309S7k4F/j6CrnPrk7iqP9kPvFBoFF4kBgTebcxPGASxubZOTOQGgnKlMHNzoqVTE8MlZxU46RHpk2xnFikciOyMzNVHE1neGWYqLpefy7gnmobC9Z7HaqaRLaASkTQ0a7wvx7yjcN6sm/hHqbJDDfddlh6kYmWOJHFFZkMPVZJz+yUIpNrZCmpHDuJnqm2sW2IJBeo1ZeBpwI8byYY3DODPiixSkKGK9bjbO7yPPXDOpNBJoCosBCIkoB2ZeYClcJeV+QLMXH88oFGacoTevNr4nF67f+Zsw83G1aMedvIJ2GTLxKGDc9ejZKKSteq3XXmFGLG3BrIynvf108oDK8ryte0wnBlHUKq0phMkGeVeKnw99EgWt5kOPzkbDycKdV4R16ZDA4x0KPzgQ+iNwWi0YpyvNMdC/CyZ1Ss+tHvr7nO0Ue0buBrMieQkfMA
  jobs:
    1bc789ca31: MvZ9Nf
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"No"}}
  jobs:
    1bc789ca31: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 7D3i32 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU
      Z5xHv3 c5ZfjI dhtIt_
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"permissionDecision":"deny","permissionDecisionReason":"No"}}
      trace:
        brotli: G20EQIzUYs0Z7mSZLqvWmgCuiaT0qYCqP5vPSM+pw9J1dGoGBTBiIYjKjb+sSV1g3bQ3aQULXg16zeZQdeB0cpGETwhP2yHHtbU7w/EJAF6h+Asor+gHwFzwpkGIpnyGHSSkvpTyTfJmRhKTJlpTLvra17OUi3OBr6+YhxTEihv1n8wnPgg0Cg8SYyLvNoYHUALZvrtnhqg6gjJlcJuzYiXTE0MlJ9U46ZFpUywnFqnciOzMTBVH0xleGWaqLNgfBsHH5tthEGdkrEqJhBalFKGTbeEfe4gai1Wyd/FAqEkOb712WLrRiJY4kcUVmQw9VknP7JQik2tkKakcO4meqbaxbbEkDOhqqpEnDZ44UwzumYEgVJgmNsMVG3I993mR+mGdySATQdEwDliJSHtrw4CmcFSK/CAoDmAUkJTmPMG3viaeqNf5n3n44W1LjElvWwJiNhkjZnjjc5CkRKP02ra3zjyGWLOwBrLy3vf1RxTm1yXyM6swXFmHUAoai8fIi3I8LQx+NIiWNxkPf3PWD+eYSsIjL01GEdomgGQjqqvojvtBDV7WjPSKj/58z3UOPqO5iV+DodDZ0AM=
  jobs:
    cef4c2952b: 48LgzM
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"permissionDecision":"deny","permissionDecisionReason":"No"}}
  jobs:
    cef4c2952b: 2NoD2w 76Cr1g aya20m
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
      trace:
        brotli: G/wEAIzUYK0xq63pbFpPfkCHSPr9R57qhi9MbQPk/07NoABGLASn8sf9S9KxbA3tpr2wwq31eUX6POg1Z0PRQWAvwSZe6u5S9ihulk8X6PoYOADvEPoNHPkd2g4cGBkFz2wwpCM4JxCxemLMF7E/v4pCVAVzzMWsbctRTIUxg/PtHXVfiORRUT9k5BPDGUlF099LX4ILK3pAFf2fTAfeMezZk0gk8GYheIIlmM137UJAdcDLYwInOTOUEy3SFbRjlaMWGBaGUmSiwvXASoxYtlWN4J1g+JBfEYg9RRCA4cZwIgIqiuj2MIu0HZ0N/21EqspZitZO7uGfIuC4XnfThSSiRnZgcllCXQsV1BIrxsDgKppyLIV2pCWKpS8b0o29GnK1HCmGq3mCwLkQqJaMtesT3PBU9vBVz2PbzSPqaGDo2kh7pUJYu9pjr3ZgLcnSDmGRwpRXOTQQUYLy18BnD1b/R04AHG8E4Ey8DReVG6UjbexlSGhgIWVvZ9fnkX+K2DY3e5L82bbluImT/jLSblomuFED72AF7M1o8iSvRwyVZ7OUb/WC6UNGnCp6hg1DbOuyNdsfdXpmZE8XahgDk6mZfBO1kuNko4EeHwDpJgUUtyEfmV5ZdOzZZg/jW7WNOfdrtm/tGzW3Oo7P
  jobs:
    2b90b09307: KHrS6M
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
      trace:
        brotli: G68EABwHdkw8xuL0iLams2k9+QEdIun3H3mqE3YIek3LqcPSFSAXp2ZQACMWgqj8yGfs1tbQbtoLK17reUV6HvSaW+LYBoG9CjXpxXqnryBrZXOBrk8AgHcI/Qb0d5hmAJJR8Myn20qCDahYfbXgvdqfX1Ul79O1YLWepk6qlSJr+PaOeihE8tgxP0TyTuCKZMf6J6stzwIX8aQSKTzuCZ5gCWb7V78QsGOJm4IgKM7N9NLKbQP9wmS0UsfDTMtdNNhOvdIpdN+0CN4JZrxs/B/EJBLA1nBKd4TzkopuAxMc6ZOz4R+ECPuc5fzQyQOUUQScN4Z5dyOFmLmfuqxraFuZgVbpFZg6bKKrF1rm51ZpePZrS21BLHvdURDF8AScIgguBEIjY7mZBDe8lD1814s4zatEGx0MR85RrG7C2tcexHKHd1nXDgiLFIax2GntoASVry0X/NX+JRMA51sBWDy35aIZQulIGwcZEhpYSMnt6sYqeRSxbWGNNf1zmrqlDuv0Yu0wqxPcaITAclzM1eRZvs/YKk/qlG+N092HhjjTLgJHgdjWE4f69HTSc1I8XWgUAkyqKXnfs3LgZKO1GZ/Z6C4FFLclH6mILAX26ngK493VJoL7Q336dG403uZxEAI=
  jobs:
    8ca293aa79: RNmTMI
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
      c5ZfjI dhtIt_ ln9rtt
    8ca293aa79: 2NoD2w 5_jaMZ 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC WWEmYD Z5xHv3 c5ZfjI dhtIt_ hmOHpl
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "permissionDecision": "deny",
            "permissionDecisionReason": "Secrets"
          }
        }
      trace:
        brotli: G4sEYBwHduywRswPVsdpazqb1pMf0CGSfv+Rpzphh6DXtFwgJKnD0vU/l7tBB5hYBKfyx/1uDWtsbVP7NkWe9TyRnh965tYiCqOXLze9mTt7Danh5gL9PgIA71DvG9DfYZoBSHeC+DLdVhJsQAXaqAXv1c78qip5n64Fq/U0dVKtFFnDt3fIKr0YMWN+iOSdwBXGjPVPVlueBS7iSSVSeNwTPGESRv6eXAhc0xc3BUHQnZvppZXbBvqFyWiljoeZlrtosJ16pVPovmkRvBNMd1n13409SK1zYyl9EYenKuoMDHGYG5vCr4PweoNZfuhhhb9IDYXpMO+eohMz91OXdQ1tKzPQKr0CU4dNdPVCy/zcKg3P3nJUc2PO6xZ9qALPvhOC4ELAMkrMtR7BDduxmB/5Gqd5lWijA2Bx2Y+pTUBlQjfmOuyZrmXERP95MdPpxUHow68tR/uN/yWPPhRyWoycy8lpepAtIkale8QHzKLw1nS6Sh5CFFytsaZ/TlP3nsMgvUDL5zrBjUYIUoJLGhCyleMVm+Jhbe+tcbr70ODO2kXgKBAFa3GoT78mfSHF04VGIZAklJIXPUsDGsg5XkioYxpIyXi6atXhZdOOAg/16VzeaLxNUDcE
  jobs:
    247f085af0: W-rhrL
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
    247f085af0: 2NoD2w 76Cr1g nVJrHO
- runs:
    - exitCode: 0
      trace:
        brotli: G+8DABwHbqzFTpD9CfP75kzZvN8DmhAJdZJVJ+ENcLsFTB2WrixqevP//9QMCmDEQhCV/27morGOz5bWxIJWdWnQa24trFj0EtRx03nzJVS+vqLrKwB8QPVnMD4wLwDZiGFAyLa1hDXyTDaKBthrpThonXpXU4sh25dCa+a5l1qtygbfP6BvqDxm7Dn1edXQ5qLGhJ9vA5np4S7/s/VWLAptlGeNWRXTgfEMjPP8ra4MNiiStmSEy3m5UdmFY1JQWoLszPUp1wuPTOFkfuWWRmDZjA/GCmN8aMBJSAMA06emLw2OJRo1SxSQux+2Rj8k4Q42s+LYyevzBg1WrsdlN5BFrCLIPGHo5Ni5SXbll5S5wiLPKPU8KOzK9J3jjN1OEmaizljoaAG/xgivDGJDNHrLjDvCAS3aqHdpXvaSHHIx9PDxkmgC1rV6JwkvllJDzwiWJtFNggtrFQzkX1uxwbD8l2ICWPlMgTbrnTUhImEO7Lg1Qybj6S+fu6gjQnC/670UrqS6nX2iG5/P/fpKmwN9Pds0GHeeECSmjZjUZJcTAQ==
  jobs:
    2c728858d0: 1x4N-u fViSlU
- runs:
    - exitCode: 0
      trace:
        brotli: G+cCABwHbqzFTpD9CfPrdatqmQec77fEi+pKr1jiG9yLRSeLmt7s+VMzKIARC4D+d5nDxgLZNGbLBaliQcNebWsRxUEvQbWd3mYvCdPBDV3/GaHqeXloRI9Xq9lOj9RuDHj5/4XuA6s1YjeW+RxQbkc7HGC0lXWHNp1nzaxkeWQ8Y/j4gAXM9SlujCgo8knDSJ+LKtv6deAoaTwhvwxjqkwdkZOgjNuwsYnnMz4YM0v/wb6dBwsAth5+qxs56u7osY01VUvkUfHH2httxMGZ+/xSnxo/Oj5asHy5WO8H8ohXJ2Uk1lDgV478Nm6oDMWjyDamSmq/dXFwXFi1c3mJGlNoowp9wkhvDEJhKq0y4wEZoEYd9ZpW68OOAgoxNNm4uYqA9arczmXFzsSahGCJQicXFeYoHKRfW1lYl//vhACWvzSgRWqXKigR7qCNtwzpNNDulpuoBYL/uIvDTkKJstUhN/bz1ey7QoviPJPMLePBS4BFtDFDmOyyhw==
  jobs:
    "1816e15975": n7g8kD
    7d71c785a3: RzUwm-
- runs:
    - exitCode: 0
      trace:
        brotli: G/UCAIzUUS071vx63apa5gHn+y3xorrSK5b4BvcsanrzH27WoACzAAPQ/19z2FicFY0bEw/kDCdJqGduTaIwegm6uTXv7CVhMbjh1UdIgQ+ovkJqP7BaI8UOUZJo5Xa0+38DjLay7tCm86yZlSyPjGcMHx9G0On0qW+MCHX5pGGk20WVbf06cJQ0npBfhjFVpo7ISVDGbdjYxPMZH4xZY/0838sHArenQ/utGzlqVc/LQyN63DJNYoVCan5Ye+NNNvhzn8/qU+PHNAYNqjeL9T6QTbw6KSOxhgK/cuS3cUNlKB5FtjFVUvuti4N0gpiXU0c2UYCOQeIJI70xwEI2IFMZD0AMiRH1mlbrw44CCm2YlAhyhsDWpXYvpwwduTUFmx3Gq9UsJwzmHxwUX1tZNFf97wQAqp8o8AK0ExFYBndgwlWELBh458p91MJC9Liaw06GkttWh9zYz1ezbwYveAtNMbeMBy/xgZzSJts0tM/7acyzg3p5Qw==
  jobs:
    a90f576cb7: rp1juJ
    dc666646b7: Y_qUBc
- runs:
    - exitCode: 0
      trace:
        brotli: G/UDAIzUUS071vxet6raff/EMjHworrSqx3wwLpmUdObH39qBgWw6FW59+5f17KxcSzrzsQqFysQ9NpWo+i2R3FwQauMpmMvORoPr3D9AikgoHqO1AgsV5PNbUZFcltt+i3SIRTWXrXuoPy5UrKZVfvW7V+X063q5XaE7C5Qs1TMTjXeP9pv3GpA68GLYpZucWC8wAImfsyujLiWX4xbRsqIatP5TWApaT1HfhXGVOsmIuuCKu7C1iSezxCMWrW/7G8W4QdAPBDmjmVrqEgcUZdiVNgaXu2hNbM5ao5OZgSbGnI9n692N1KK1yRV5IymwK8t+V3cUhU6jyLT6jpp/M7GwRLjSbMgbOhyTx0tHRFNrgyKUEuJUmHcSSweetf3tFzttxRQiOGI2C54CazU+WZBVFlHRp8AixS2Cpqy6mkAXWzo1Zv+b10G5Dqmgb63mIjkpj2SIzNFlge8MPMqco7QvW9WTrqj+PmF37BD3JiFz7+GDFdV1Nen1oR5IZ0s9vNOPdk2VjCKEpMyIsOyrin17r7O91uXc3zu9oU2ny+nj1T0A3b0qWUMbdv9ptrlmr9f+s4LCECA1hAoKhnNDA==
  jobs:
    9f0d98965a: XmsuFD
- runs:
    - exitCode: 0
      trace:
        brotli: G/cCAIzUUS071vz6OVM283pA+ylhoU6y6ja8KXMWNb35z9/8BgWYBRiAvnuaw8birKj9J36QbzhJQv3m1iIKo5egm1vzTl8SZv0rPr2HDPiA6itk9gPLFTJsEWUSpdoMt/+vj+FGVh6tvWfNrGRxYDxjcP8wgkanb3llRKgqxi0jOy6ubRc0oaO09YWCKkqoNk1MTsIq6aLWpn7A+GCMGuPn+U7REXgcHdpv3cpBq2ZW7VvR/ZZoEkvkU/XD2httssGd+XzWHFs/ujFosHI1X+0COcRv0ioWaygMakdBl7RUReJTbFtTp03QuSQ8ThBzCuqIOgrQ0Ug8YGRXBlhIGmQy4w6IIdGintNytd9SSJENnRJewRDYulTvFJRhZ2pNRma70XI5LQiD8QcH2ddGFs0V/1sBgJVPFGgB2okILIM7MOEqQgYMtHPlNmpuIbjf1X4rXUl1s31h7OfL6ZxBC958k40t484LfCDFtE4mDc3rfhrTlBx7pp0zAA==
  jobs:
    1874c56947: Wr3hyB
    55f13ae2db: tUm3cx
    59b808b971: e2s3_E
    6531a99a0c: 9LmlD7
    c2b2239894: e0kuEk
- runs:
    - exitCode: 0
      trace:
        brotli: G0cDABwHbqzFTpD9CfP75kzZvN8DmhAJdZJVJ+ENcLsFTB2WrixqerPotBQKYMRCEJXbSW1Uqtd/ahWAmwb94d+tRQRCJ0Edf7Y9O0mUr6+Y+gYAHzD9GYwPzAtANmIYELJtLWGNPJONogkOWikO2qTe1dRiyPal0Jp57qVWq7LB9w/pRyaGMzXmP1lvxaLQRnnWmFUxHRjPspC5vqsrI7iKpC0Z4XpeblR24ZgUlJYgO3N9yvXCI1M4mV+5pRFYNuODsWCN7/Y7SQ4gYAbCDICRskSjYYkCitHL3uj/HtzBZ1YcJ3k/2LBg7Xpcdg+yilUEmScMnRw7N8mu/JIyV1jkGaWeB4Vdmb5zXMHiJNSKOgCw0dbPFiO8MjhB0WiRGXfQhRHtqQ9pXvaSHHI1dBq9BE5o3et3ElrZmRp6RbKUQjdhFUsfDvKvrdivV/5LkQDWvjKgvW9XQwAc7sDGwwwZaQBIPTO0v2c+izqWjLtWtZcipug72Ce68fncv7do052vV7sG484TQolpU0xC2eVE
  jobs:
    d9aaa358c5: q2ZSjQ
- runs:
    - exitCode: 0
      trace:
        brotli: G0gEIBwHbqzFSpT9CTNwzpQ/HcIKNfmolpbTMSeLTlcWNb35/39qBgUwYPjf/XlZk2ZbHZvmsJ5i0QpeDULNrUVg/cKHbp1zu9VHonL6guVLCCDQ/AFJgt0e4TTP6zWgPc5OaIrXgsfxJnzIV27TGmf9ur0MWfZ1tzrxGVue8IcgX9G4PNbHsd0eN96OOV+FYF6cmtu8EpzZfb0YEooE38nR9FbROOhMTesC7UTvqcq2DaMbZNQmgSQkKH+n36t9jutk4mwVhyjjVGrQiPrk7sE8ltD+esiiv9l42blQEM12sz/PoxPdx9ZnKag1naJmDANtXdbUy0F0sTejCnY7IYdXs1S3Ag4VmS8rCcUrgRc4JTvMhA/YBIGc9Dbd7S8naqmDsNgX1GQE1KVur2an2HMpKqFSJP2am0h14Jdfx7w+r/4/Zf+L5omc1rqdSEBojAaKXA0QR4F+knkQtgGIPqW9nLInqWvrUgs5ebd6PNHaulDUvycTPmkL4CxvrwmEHkIAUvKJQCOvAE+YVyNFrhv1bLA3GYtXAg==
  jobs:
    "38405029e0": EADAnT
- runs:
    - exitCode: 0
      trace:
        brotli: G10A6IzDOBY8Cn+LmsbWUl8Gb5cqL6oFMgUbcCIe5ssgtPBpUrlwL8YFAhjgBNIM4wTCWuVdB4Z4KVeQw3Rv1ThYPJlFZvkhR1uKtIv3LJfVOLarLIUJ//cB
  jobs:
    000c5ef1f1: mkm3tv
    12a323921c: bm3Rzy
    3913026ebc: HooP7-
    525f1614dd: xXkQlj
    65e70e0858: -AMYLH
    756f1fb439: szS9hN
- runs:
    - exitCode: 0
      trace:
        brotli: G1QDQBwHbqzFTpD9CfPr50zZzGt7vB8CJNRJVt2EN2VOHZauLGp68///1AwKYMRCEJX/buaisY6v7iVc4gIWOObWogqhlx+d3nQ7fUlYPryh4UsAfKDg/2A/sFoDdmOZzxGq7WgHwytxNFivWznqBh1o1cyrQyuii9Vsp2V5pJ8F3FW7MX58wL9b0FCsxv092sraoY3zrJlV3W8wnsEBdv9WN4bBFcWkZaTzRbXt/CZwKWk9Ib8KY6pNE5ErQRV3YWsTz2d8MAax8S1/p/ALqpvmMc1iuDHRJJQoIMt9rIv2/ODONWbNqYnPXQA5S9WL9b4bs3hNUkViDQV+7ZLfxS1VoXgU2dbUSeN3bhwcdwRyCiaLOilQQhtTK4z0xuAOgsYgmfEA45Cv9fmUVuvDjgIKEXSGegVhgfQs1ykYzM7Umkig5Ei34C+mA8DnX1tZw1f+78T8LHUnpvVwdwKQHsrAkJf+MZxAG2nuohb1g8dTHXZiSOScHApjP1/NpjBaf+ebeGgZD14ihJg2waQnu50M
  jobs:
    4853499dea: APCmJJ
- runs:
    - exitCode: 0
      trace:
        brotli: G1cAQB0FbqzNJweB68Z9Yi2yFbNXt3m9sTvceUtJQYKSVOuwdPWFDTgRDzwJiOYTJCLRDQegAzcskaC2uSN6V0HSrjdm5LTPlYEyXN807ohTXJKafQ==
  jobs:
    5e93e6b85e: w7MWcL
    90b31ffbc0: w7MWcL
    986215b15d: w7MWcL
    a2ff5faa93: w7MWcL
    c07b298c76: w7MWcL
- runs:
    - exitCode: 0
      trace:
        brotli: G1sEABwHbqzFTpD9CfP75kzZvN8DmhAJdZJVJ+ENcLsFTB2WrixqevP//9QMCmDEQhCV/27morGOr7a0Jha0qkuDXuOaWwsrpB4hqOOmbudLyHx9RdOXAPiA6NdgfGBeALIRw4CQbWsJa+SZbBQNsNdKcdAa9aqmFkO2L4XWzHMvtVqVDb5/QF8RuU9ZXrbbjv3/85j6PWto86jGhE2vA5nh7ib/svVWLAptlGeNWRXTgfEMjPP0ra4Mz1MkbckI5/Nyo7ILx6SgtATZmetTrhcemcLJ/MotjcCyGR+M2cz4qYGTOCgAzDE1x9Lw50SjaokCGu67tdHmJ9xBZ1YcG3nZbpBg+Xpcdh2ZxSqCzBOGTo6dm2RXfkmZKyzyjFLPg8KuTN85TpjkJJQWdXZARptcVhjhlUEiRI1KMuMO6qFG6/U2zctekkMuhk5VL2EusC6VOwmVWUgNPSFYMqKbEBnzIhTkX1uxmLH8l8IALH8iQAsDT6rAfqiDd1y1kGEG2lF0F3VECO53vZdiKKlsa5/oxudzP5fTQkRfT9YNxp0nhBjTJpquyS4nAg==
  jobs:
    6926d83c3f: Jvov7T xjql_c
    954e5061c7: ZzzQtn ux3Y_G
    bf275e2acf: ZzzQtn ux3Y_G
    ea4c053d78: Jvov7T xjql_c
- runs:
    - exitCode: 0
      trace:
        brotli: G20DABwHbqzFTpD9CfP75kzZvN8DmhAJdZJVJ+ENcLsFTB2WrixqerPnT82gAEYsBFH57zKHjQWyabYbC1LXoFew6qZDJn0FtaS6RC8ZZusrhj4B4AOufyIwPjAvANmIYUDItrWENWSjUKGoxZDtS6E189xLrVZlg+8fSG9gPHUxUNWYv2S9FYtCG+VZY1bFdGA8Z8DcpvLK4EKRtCUjPM/LjcouHJOC0hJkZ65PuV54ZAon8yu3NALLZnww1rfxm38noQwAjkZCp5XioA3HYDjRqFsin5o/1qLRdSDcIeaX4ljGMfDhwerVuOwmcopVBJknDJ0cOzfJrvySMldY5BmlngeFXZm+89xoy0lELup6gY+23GaM8MqQFUwTl8y4Q4zo0Wa9pXnZS3LIxdDF6yVaBtajdicRN0upoRcESxS6ibSxUyBA9rUVx/uKfykIYPUbBzoqd9OF9YBw0MZThgwa6I7NbdQRIbjnci/Fp0TbZp/oxudzv7vR0TxfL5YG484TgsW0MVOY7HUi
  jobs:
    5c5af7dc16: N2Ajzj
- runs:
    - exitCode: 0
      trace:
        brotli: G2YDYMTXdP60Rm+szhcCqWM/whQn7JTZfzo1YwIGPQq5/y5rtbYWjjHVK1wNqNS2ZQxG315pqunVK0ZrpFf4vYQEUBj3CxJbYblCgu1IZjMoVJvhFkkKU9HEbOVgOnNg6mZW7VvhjJfTrfmTgAnNK6b47OrtCNld2fhYwHPDjvtfTbVTupGmxpUR++qLcctIGGFtd17jOxS3rpBXBRHVVhOSI34VdUFrx67HUIz17H3WPypSBOm7YHkOehmtmcQzKaM4fmyKrv8QzwzWm6OHLxICNut05qvdLCpxm7gKxbbI92qHvC5qqQrEpdBurTpuvM6J/HKHpagAteziAwP48lphJFcGjFA5mCzGHeADmU/5lJar/ZZ8ChS4YE0K7ELRM2JUgJk9ddtqpJOSGhdQxs4A7Y2vjRzna/1vJfqsc8elo3F3dOAftoCWl+nxckB3au6/D/RcPLu/nf1W4kiEk31h2U/L5XQ3o6N4qdW+2oy70e8bPWazGtoQY2EcHM5Rz8gyZPcM
  jobs:
    a67c5de90e: Ca5TLu
- runs:
    - exitCode: 0
      trace:
        brotli: G2kMAMQyXVatNQFcE0npU3L1Z/MZ8dF/OjWDAhj0U7n/7n52p02wbtzbigUraAWXhrxsASv8//ayGMF+B5uv+5z3KAZSUeVwQdV74ALvCP0GrvKOfoCLueBNg3dEUz7DPUDSakop36T6vCqJSROtKZeKvq9nKRfnAt7tXXVRCOcRUfWM8ofQJgynpeg7bRPSbhotMvgrZesXBofSD8qUwWWwYiXTE0MlJ9U46ZFpUywnFqnciOzMTBVH0xneGXo9f/h/GBgJgakm5Wqx7yWJih3KUWuvnI1+JETU5CwneyUX2IYIed5oh+VGUtESJ7K4IpOhxyrpmZ1SZHKNLCWVYyfRM9U2HlPEhQH6tqYIMaoT9jG4FwbYsCvkXIYbEEWJuutB6od1JoNMDY10HBAOrXnXwwB5uZUV+UCyZGUUAI/xAwkqXxNf9Ff7n7kB8nwqgBbQTRXBXqQDIwsdYhvQJxsMt5c31pk3I10bWANZ+ez7eryjxXqJfHiIwnB7wlBEzxXqSfBdH9kQJJ9X/nh6FXm3vWJ+5Qo7zWf/97LwvKgA52Lgsyesb5ZLjLn77ycadxXKTp3eBPcIMrybBw==
  jobs:
    2fe68fba3e: IkA8-E
- runs:
    - exitCode: 0
      trace:
        brotli: G30MAMQyXVatNQFcE0npU3L1Z/MZ8dF/OjWDAhj0U7n/7n7Xsgk29rJiwQpawaUhL1vACtVsKCL4KgiaYy9mx5BCaEuzhwuqXgcXeEfoN3CVd/QDXMwFbxq8I5ryGe4BklZJSvkm1edVSUyaaE25VPR9PUu5OBfwbu+qi0I4j4iqR5Q/hDZhOC1F32mrkHbTaJHBXylbuDA45H1QpgwugxUrmZ4YKjmpxkmPTJtiObFI5UZkZ2aqOJrO8M7w1POH/4cDIyEw1aRcLfY9LVGxQ3Fq7ZWz0Y+EiDQ5M8leyQW2IUKeF9thuRFPtMSJLK7IZOixSnpmpxSZXCNLSeXYSfRMtY1lirhwgL6tKUKMeggbGNwLA2zYFXIuww2IokTd9SD1wzqTQaaGRjoaEA6tedfDAfJyzSjygWTJykgAPPoPJMh+TXzSX/5/5gbI86kAmkA3VQR7kQ6MLHSIbeiap0SKhkF8FRluGsV15m1J1wbWQFY++77u9GjGXkw+PERhuD2xKKLHC/VY8IUfPhIun1f+eHoVebe9sn7lCjuNbP/8srBdVCB0MfU+FeA3Cyd63/334467CmWnTm+M6wQZ3s0D
  jobs:
    2fe68fba3e: zHKZa4
- runs:
    - exitCode: 0
      trace:
        brotli: G38DABwHbqzFSpT9CfPr50zZzGt7vB8CJNRJVt2EN2VOHZauLGp6M/5PzaAARiwEUfl3mcPGep5OWpuqXvBq0GtuLaIY9BJ046bbWR8Jq+ENXd8A4AOmv4D9wGoN2I1lPkeotqMdDKGxJt3KUfdnR6tmXh1aUX5dzXZ6pHZj/PhAfWTi+DHj/pOjrawd2jjPmlnJ8sh4hiXM9dPeGHE1FJOWkc4X1bbzm8ClpPWE/CqMqTZNRK4EVdyFrU08n/HBmKvOL/uDIvwEcAPhBsDJVqFJrVFCMXrZG7b2EM59ls2pkw+CTQtR7xbr/UBm8ZqkisQaCvzaJb+LW6pC8SiyramTxu/cODiueBIUhFXt3NPGmjpbjPTGoAjFIorOeJBY1FijPqTV+rCjgEIMm4hRwUtg3W0PCqKKs7SmACxSGBY05ayng+prK0v1mv+dJEDUrwyw7O1KRW7THbnxMENOGrBf5jFqgZA87u6wk1Ci7eBQGPv5avamwjK72BS7lvHgJYLktBGXmG+5PvGojk/DhmPwIwM=
  jobs:
    1bc789ca31: civE0U
    86e6b90f01: I548GD
    a7d21d77a5: K0dtxu
    cef4c2952b: 31QIYu
- runs:
    - exitCode: 0
      trace:
        brotli: G3QAWIzTFfcjnGxyhEqHKLaV6s2iUkmRQ/xdi0UHNuDAJdBlwXBAPV04OZRPAGVr+SWIEMKLGY4ncl1Nux3oLsuVJafpspPoMImznsXdfxPVeDo8lL8n3ypRdlTUV9WDUiyeXP4O1b8C
  jobs:
    3fbcd54854: jXpJXb
- runs:
    - exitCode: 0
      trace:
        brotli: G3QOAIzDOBa8MklFuHap02nVfdLyC9i+696Rp8hmOcwlwuU/nZpBAQz6qdx/l5/daWN6N42xgFqwipYgQBywGtbcWlTgV9KNm2036SEFlQZXQx+AFOAdVPshFe+Wq85gG1EpGa82wy2kAwyrzdp4YOMZYbSZVfs2Cr8up1s2pNsRZPd31E0qbEdEvrWpdjD48bHVa/5Mvhi3AdLA1aLTjZGYtCqirqzHmjcOZTSV72wrEqUDvAc5yq/qDwq3A2DJATwsjlKBodjCDPpmZ2sBzelwZrPYHAe5wcnQkO3afLW7kURUk1QuCo5G1xJ151usbFToRMvrpNGd9GZb4kdQENV0Yg4dlTJDAdJr1EBRBLED3EEoSNRdT+Jytd+iQYvhEDAq+Aisdf1BQVC5FwWvCJZCGRb0RLbDQOlrE5foVf63MQCyvaRAy92WRAgvzIEjGyPEYeivVisaF4fLWoA7Rm2/jb6kvol9wcXncjmdomh9Xcyrj4gA9ycuiqjMCD0uPs+RIuFli388vSbJY1+5/pSSQs+hP35OzocShm5mfUqF8IclJ2bf8/3njpeQ8QJdROdW5+Ovf7lQBH8Jzu4tyO4Z
  jobs:
    e8a1e92d8f: HjGAEg
- runs:
    - exitCode: 0
      trace:
        brotli: G3kMAGRNZ9Ma+QEdIulHxKmX8IWprf916RU6wENflf1v919JaVbaeDr2bsGABTSCTY88bAcWqGZDkRa/gubYi9kxpBBaaXG3h6r3gAlwC6HfgCncQt2ACX1CiwJuweviHswdcFpNLqQTV59XOTYovDGkXFLXec/FbJ+AdbxVXRTCeUREPaL8ITgxzTokdSWtQtJNvUEGf6VsZU/AoeidNCRgEtB8IZIDRUQjlCjKnqqjzwcailTx9EgNBUOSCdwSuOv5y/9Dx0gITDUpV4t9z3NY7GAaW3vlbPSQEIkiZyGYK7nANkTI42rZDBcSiRQYnkYFHhXZF1GO9BA9lUqoCSHvG4EcibqyTBEXOujbmiLEqJuwj4C5JwAbNoWcS+AIRFGirnoQ62bsUUFVQyOddAiH1rzzoYO8XAsCvyNZsjLhAI/+AwmKXx2d9Ff+76kB8ngqgCbQTRXBXqQDIwsdYhvoyZsb7/dsqZA+vitjT5sS5wZGhxee6jrv82jCXorfPUQgcLxAUUROJ+op5/c+4iNYPi9/d3HN0mq6Rv3KZDYa1/73eeZ1UQbQxdDHU3jfLJvoe/efDjruyqSVOn0o7mF4sI4W
  jobs:
    2fe68fba3e: Nk07QH
- runs:
    - exitCode: 0
      trace:
        brotli: G3sAWIzTFfcjnIR1hEqHKLaV6s2iUqkQijSOF5Vi0QGHHLhcKMFjW4BUunBiKJ0AwpbuSxAhhBczHE/kuprvdmB8WV7ZcZpfdhId5uKsF+Luv4lqPD88lL8n3yrbtGVV16L8qLCvqgeleFy5/B36fw8=
  jobs:
    4bc21c8c4f: 8dBQ-w
- runs:
    - exitCode: 0
      trace:
        brotli: G44CQIzTFfMjhHXPjDmVzX3bjZOBI6UKSM2i09Vn3QHIlf79a2+BhHly0KCtJEg407ZQYg0UA9XNXF2o0Z1BAlHfMbiBwA3CE/i8oW4g+iQsCgC3i3uoQ0hZgnCSaXaF/cIdg1CSus57iblP0DBLAnGBvPg/ueQ+UdbiIG+btXTviI/f22Eol9pBVoWjmO51sJPv/PP5kL7zxW0aHnq/iz7+x4twWE3HHj7Excdj+kGbeIKcya2tJuhoWUIH
  jobs:
    7f4637520c: TGOEaS
- runs:
    - exitCode: 0
      trace:
        brotli: G44CQIzTFfMjhHXPrLmUzWwf8PKEShWQmkWnq8+6A5Ar/fvX3gIJ8+SgQVtJkHCmbaHEGigGqpu5ulCjO4MEojxjcAOBA4Qn8HxAXkDUgZskAGbl11AGkzI7bsfT7LKwE7N1XA7yPK7ZF3WAhlkSiAvkyv/JJceOohIHedmopGNF4vi9HoaKUj3IqnAU070OevKdfz4fUlc2m0Uhmtrvoqf/esfCzbp1Dx/i4uMxfaJNPEHO5NZeJOhoWUIH
  jobs:
    f1ac60320c: yWD7zi
- runs:
    - exitCode: 0
      trace:
        brotli: G4QCQIzTFfMjhHXPDLuqNrMn5MSqEt5sFp2uPpY7AHmlv31rvwUS5kmgQVtJkHAiCbSFkmoYtDaXh4bVTrGgfPVH8AQCJoQn0DVxvkDcN8vhADDc1ndYgUmR5+XFaXbZng7Dc154cz7v77y27xs0zJzAuFB8+U9OsV60u+IoyXJ3JetG9uN8PnRlqD3aFVkUzmLca9c13yj7wRE+YnVRp1R0tpfTS6F2GS1+N0Ycyv8FmcKoLvZmaVtABw==
  jobs:
    f1ac60320c: Fh7XZA
- runs:
    - exitCode: 0
      trace:
        brotli: G4QCQIzTFfMjhHXPiv19qjf7qKaUIH40i05XH8sdgLzS37613wIJ8yTQoK0kSDiRBNpCSTUMWpvLQ8Nqp1hQPvwjeAIBFcITaKlYN4izq6cJID/aE4YwSNGo6sdIs2vo5ZTfVW106zqeRqufHRpmTmBcKLb8J6doDw07juIsh520g/RrXae0DNVH0yKLwlmMe+3S5htBPzjCR6wuagaCbOj18gjUzqXF78aISfm/IFMY1dneLG0L6AA=
  jobs:
    7f4637520c: m1hzLs
- runs:
    - exitCode: 0
      trace:
        brotli: G4wCABwHbizamySJjY40M+yq2swenJxYVXwIzaLT1aeKmix3APJK96u1b4GEefKgQVtJkHCmbaHEGmGguplL9OjO8gQksf2jdQUBF9ITGLg4XyDum+XhADC9re+whbCyLJYv6WdXeH6YPhdL2ZzP+7us+b5BQy1JrA8lMi/KJd6LdlcgJdO7K3k34gHwYxzCJWOUVfGQ82SHMftOkxC+avxJfFwYXtRvDFt4eXoZayiJjNtj1qdTPEHWbNdWE3S0MaED
  jobs:
    7ef0214dea: E4TFRu
- runs:
    - exitCode: 0
      trace:
        brotli: G4wCABwHbizamySJjY40M+yq2swenJxYVXwIzaLT1aeKmix3APJK96u1b4GEefKgQVtJkHCmbaHEGmGguplL9OjO8gQksf2jdQUBF9ITGLg4XyDum+XhADC9re+whbCyLJYv6WdXeH6YPhdL2ZzP+7us+b5BQy1JrA8lMi/KJd6LdlcgJde7K3k34gHwYxzCJWOUVfGQ82SHMftOkxC+avxJfFwYXtRvDFt4eXoZayiJjNtj1qdTPEHWbNdWE3S0MaED
  jobs:
    f1ac60320c: ePpnh3
- runs:
    - exitCode: 0
      trace:
        brotli: G4wCABwHbizamySJjY40U+ZStrkBtwNHSiE+QrPodPWpoibLHYC80v1q7VsgYZ48aNBWEiScaVsosUYYqG7mEj26szwBScz/aF1BwIX0BAYuzheI+zIeDgDtbb7DHMLKMowv6WdXuD+0z2GU5Xze7zLzfUFDLUmsDyU0L8ol3ou2K5AS6e1K3o14AHwdh3BJHWVVPOQ82aHOvpMlhK8afxIfB8OL+plhC4+nl7GGmMi4PWZ9OsUTZM12bTVBRxsTOg==
  jobs:
    6ba43b8933: 3NcMfV
    7f4637520c: cOe5zO
- runs:
    - exitCode: 0
      trace:
        brotli: G5UAgIzTFfcjnGwyEGxNZS99YqeBYONi0YENOGAfs3XBAXXzPWDsfHU4En6JXQQb2IoB1o2cXT1NID/akyHDLpxaaO61rlMqjUslnSV+j4RyXdIjPLdeHhGGRvy3DVQWC59DDA==
  jobs:
    3cc727c000: S86EZS
- runs:
    - exitCode: 0
      trace:
        brotli: G5kDAMQsnVWtZx/oZKLumaooZjnM9v1pKRTAiIUgKv9tarHSxtPpWnOswEE/PNuWYzWEvYJKtPTsFSyWNXYY+gwxoMD6PWJLYTRGjFlb+n0o5NPWDHEjPdOo1M4Yx7dv1/939+lvCf6T0rvnH4ahl/18UYnRHo16M6Olz9pnaB6UDscYa2dUsjTme0vsZb7FYuhRY/+SramMNZpoZwazLsMl4yxBzPlb7hh+U6SdihGvFxRW7ZaeTVHlCLm5H1JhlgHZ4uVh7VdW5LgMxVgLjE8COKl7IcA0hGkAAw2JQd0SBWSjh7XR0SHcvs60XA3yhrHBwerVYDyfyCpOGeWBWCZ5bmGTW4cV5b44FFiVWUSlW9uhd53h0EkDQtSxBR4tNBeMeMeAIEgDosw4ALjo0Wa9S6PxYkYe+TJ0oHsp7iHrWruTBgK7U8ssSCy50E3DAKsKFGRfU9kKWPzPxAGsfsZA2+rOuhA7UAds3PSQ4QY6j3P7fq8PJASHp1zMxJRo21mkpvU0GvVWQtrG55vFpsU48BAKFNOETGCy7DQB
  jobs:
    855b9e5021: dprfpv
- runs:
    - exitCode: 0
      trace:
        brotli: G6EDAMTvc7Oq5f0TYzDrzq3KBF8kYhtR/+PUDApgxEIQlf9f5qKxzldbWpOxBL2gF2tuLcKSegnmuOl28yUUlZ0dur6FCFAh+g1EporxBBFkIwYDqMhmtUTUQZ7JRqFCObs+MI5v367/7+6TfxP8JyV3zz8MXSsG2aIUejMe96Vea7I5Q/egKqLT0/s86qVY6uN+hnyfnolYqvRYv2Q9ExOFpsqZzqyJ0ZJxBguY27vZMfynSdqSEa3n52blFK5FYWkLcjIvoNwofLKEmwWVV5qh7TBUxpxgvRrAS9wMANsQtgEsVmQ6NSsUkY3e1safEOEPdBbFqpOPjQ0JqrfDyXwgq9hFmPnCNMh1coucKigp84RNvlkaeVg4lRW42w0fvSQwZJNjkDFCdIcR7RhURDYIqTIOIDBajFEf03iykOSSh2ESPkj4D6xHz70kIGjPTaNgWHahn4QDZhcoKL9mYklg/S+FA6h+I8DL626aEENQB2489ZDlBv4u5+H9XhsiRIejWUhhSjw7WiSG+TQe92dEXs4XGsW+yTjwCCpyStNsE5OS1wU=
  jobs:
    f025e90a3d: ZHYmiC
- runs:
    - exitCode: 0
      trace:
        brotli: G7UDABwHbqzFSpT9CTNwzpQ/HcIKNfmolpbTMacOS1cWNb35/39qBs3jQY7Sf/fnZXcPHZvWBi5awatBqLm1CsyvoI7b3G71kagzfcH0DQAIRH8ASbDbA07zvF4jtMfZCaZ4L8QccM6HfOVG7XDWr9vLkCe/71YnPmOb5Ql/CPYjmfvqPo7t9n4LgOOYF9fm9l8Jzsy/XgwJRYLv5Gh6q2gcdKamdYF2ovdUZduG0Q0yapNAEhKUv9Mf1z7HebVwtolDVOF02qAF6pOXtcUsoZO1zlp/M/K+cyEh+oPN/ryQXHQfW5+loNZ0ipoxDLR1WVMvB9HF3owq2OOKHHHNUt0POGRkvmwlFK8EXqBKdrgJH7AJM3LVh3S3v5yopQ7DZ19akxFY98bjmp3iqkrRECzFMam5iVSHgs7XMe/P6/2fcgBE/0qA9rpdTYHQUAeCPIwQh4F+knkctkEofEr/csquxNjBpRZy8m71eKK9dZlo/qJM+KQtAmd5e03g8wQCISffA+Xt2jLKioeMKHEJ
  jobs:
    d4cf711d6c: BqsX_7
- runs:
    - exitCode: 0
      trace:
        brotli: G7UDABwHbqzFSpT9CbNwrpQfHaK+UC9ZXVreHnOy6HRlUdObVXMGFI6P1LHqbj+XcFEBWWBFLHSlq/C1kaK22Soo6DfYlNPpWZ8RdSZPuL6BAAbVH5Bm2O4QjjNarQDtYXpEE7wXUgk4lwNdpFM7UvSr9jyQ8Pt2eZRT0S+O+M2wH+ncN/dxaDfXWwA8I7y4drf/zAhm9fV8yPjIiJ0eXe8NLwZL3LUh8U71kRvybRrDoAvrMlhGgcp3+tM65tivJi4+SYqakostXvKYvGwtFQWdrWy2+6uT94MLDeoP1rvTRCqxfdFG0op71xnuxjTwNpDlUQ+qK3o3muS3K3KkNUvNMOHQUfVCou4zgxfQUuzwM95gEyRq1od8uzsfuecBI2RfXpMRWPfG05qddLS0ahiW85jV3ESpw0Dn60Dr83r/R0oA9a8UeK3blQiEhjkQ5GGGJA38k8zjiDVC+T4H5yOFkscOzrXSn2+XjydeW1eo5i/qjHfeAKSgzSWDzxMoQE2+ByrYbGmtAQ8ZutMS
  jobs:
    2c770055f7: Sry8-N
    a131f8bee5: 6A2znD
- runs:
    - exitCode: 0
      trace:
        brotli: G7YHAMQyXVatNQG6NZGUNkrJ1a/NZ8An9J9OzaAFEvRTuf8uP+meYN22B3itXLOlMahV1KpOJ3oMvAa6mtYlVYSBYn1xQehDCAEB008QGgLzEiE2jRwGCGTreoNwAQ2ro5Vyr8XzrKYWQ7YrpdbMc7/RanXTILoJ1E0m7EfExN+M/SmaKqc986Sp03JcF0/QItZNi2wLg/8p27owaIo+aUtGyPByo7ILx6SgtCTZmetTrhcemdLJ/MotjcCyGYKR+vwGgHjCJgCW+pXDYvLzGjVblKYu39kbfSlEYvBZKA5BbuAOFnK7PS63JxKJVQSZJw2dHDs3ya78kjJXWuQZpZ4HhV2ZvjMtyS6e6N/0pQQblYkjjPDCUByK0p3HuEGnaFFnPUnzcrchh1wMX9fJRObAWrc/nuhezgVDrwiWqEwkqsdFBA7qX2s58q/5v5EEyO0lAxpFt9QEeuEOGtnIENMAbZZxO7q928hepH0Tu0Q3Pue5v+bRgL2UXt3HYNyELGIj///YqJSnhw3z9KTI8VG3UmitqBmUUZPnkErH0Ve8J99e4EWcL1+v5VKh1fFDgaQnvsPcrlwHgS2v65YxniAAgcjbECjxCA==
  jobs:
    cf58c4f79d: ngXpwy
- runs:
    - exitCode: 0
      trace:
        brotli: G7gDABwHbqzFSpT9CbNozpQffYAhoSofVTfhTZlTh6Uri5reLFrbSxKgEzM13c6rJUQ0mYdMpDVCp34NmFurwPwKunHT7VYficrTF6a+BoCA6g9gBXZ7wGnO6zVCe5ydYIr3gq0BZ3rgq57Ullb9ur0MLPy+W530TPXLE/4I7Hs6t829Hdvt/RKAgvvgGd9rDy+CJ7OvFwOhIKSdHUMfncwHzzK0SSY706fScWyzMRls7gNBELJT/0i/XTscp7FqY7V6fGItxZL0pUOetmarbHbWNtP+NsnbnoUG69c3+/NCMvF93qZsjYyhczKM2SDbhL1M7WC6vA+jy+JxwQy7pqioRRs6arJsEIoXgRSoKjWKhA+oBIm66n25219OMsoEQ6OeWzMRWLfG7Zqa7EqsaQiWgujUxESew0D568ib86r/Jw4A618o0Ea3CxHYDHNgx90I6WGgP2RuRW0Q/E+pX07sShrbu9TGTt6tnk20sc4zzb9oCR/aIhBpIsXbKwECnB7DIOTla6BKuyizBc8ZVuwS
  jobs:
    2a9d51fef8: v6zvnD
    49f71eb0e7: Bgd1Du
    69d414c1f8: 9BfH9J
- runs:
    - exitCode: 0
      trace:
        brotli: G80DABwHbqzFTpD9CfP75kzZvN8DmhAJdZJVJ+ENcLsFTB2WrixqerPvT0uhAEYsBFH5b1OLlUbxhNKv4oFUl4yf2albttuxl3CUVG3qS5jZ+oqq9wD4gOivwPjAvABkI4YBIdvWEtbIM9koqqYWQ7YvhdbMcy+1WpUNvn9AXRG5D9xS3/PnW0Ob72pM9OJ1IFPT3RX8Z+utWBTaKM8asyqmA+MZGOfpV14ZtlYkbckIj/Nyo7ILx6SgtATZmetTrhcemcLJ/MotjcCyGR+M8cP4jYCTUAIAjmbkTivFwT4GgxKNiiXyKfthTRstN8IddD4rjqUeHQwSLF2Ny64hh1hFkHnC0Mmxc5Psyi8pc4VFnlHqeVDYlek72wl3ncSJRJ2PkNHcecAIrwzaImjklRl3kB0lWqvnNC97SQ65GLpzeImvAOtSvpM4DztSQ48IlozoJq6DkQgKsq+tmD5Y/EthAJY+EaCpeCdF8DeoAzuuWsgwA63huY06IgT3u9pL0ZWUN9snuvH53I+eNPXP16OxwbjzhBBi2gSTmuxyIg==
  jobs:
    d3789bb8a2: 03kFuO H8yQGv
- runs:
    - exitCode: 0
      trace:
        brotli: G88HAMQynVWtNfnnWxNJXyJW2ZjPGET//0/NoAAG/Snkv/vzstptYx3vxrnBa+WaLQ1RqVZRq3mxRCIo6tdt/d0+8ZQq/QNCH0IICJi+g9AQmEwRYlHL4RAC6bxaIOxDw+pohVxr8TyqqfkwXRVSqyeTbqFV6qLG4CRQ15mIH4qJvxn7UzRVjtfMY00dT0fz/BKaYl01T5cw+J+y9QODpvTjpmCEDC8zSjt3TAoKS5Kduj5leu6RKZ3UL93CCCybIRipL28AiGM2AbBQrxKWkF/SqNihHFX51t74SyGSoc9yvglyDXewUPuN0XR5IalYeZB60tDJsTOT7NIvKHWlRZ5R6FmQ26XpO8OC7OJY/7YvJdjoTBxhhAeG4jBr3bmME3SKEn3V4zSZrhbkkIvh6zoTyxxYq47Hse7VWDb0DcMylUmsejQicFD5msuef7X/hSRA7S8YcC+6hSLQC3fQyFqGhAb+/Ob2+706QsidpsZqIauSj42tYt14mky6ho977WX1zW0MxknNFBuNwJ8dpXJ5vmAeXyqavNfOFJorai7l1TTaJzzOvvQuDXfig+LwE9t+bjcU58tUczlVaLZ9UKIFzuKyKkxv/RwCEKDZ9gEClRIPAA==
  jobs:
    cf58c4f79d: 7I_KUp
- runs:
    - exitCode: 0
      trace:
        brotli: G8MDABwHbqzFTpD9CfPzdTqt1ktavg8Gkrp35Cln8znMqcPSlUVNb8b/qRkUwIiFICr/LnPYbp9309pU4aIuDXrNrUUUgi9BHTfdbvaRsBpcMfQlAN4h+gvYdyxXgO1IZjOEajPcwgAaa6JbOejxvKtVM6v2rejRcjnd6qHajvD9HfWaiKPHjPuSTfNhcMx4/+RwIyuH1s6TZlayODCeYJlPc3tl+MZQjFtGOlxU285vApeS1hPyqzCm2jQRuRJUcRe2NvF8xjsj3p3f/geFCwngGtM1ouPxQlO3RgnZ+W5tOB5EONNZNsdBXnEYJUS9m692ExnEa5IqEmso8GuX/C5uqQrFo8i2pk4av3Pj4DrhWlCQXrX5Qxkr/FYY6ZVBMyaLbDrjTnKyx5r1Ni1X+y0FFGLYZI4KbgPrYntQkF3cpTUFYOHCsKA6Vw4qqL42st2v+d+KA0T9RABb5066GB9UR25c9ZDjBpy5eRw1R0jub7ffiinRtrUvjP18OV3tsFUvNsW6Zdx5gZByWieXmA95nomojs9L4ARMkAE=
  jobs:
    29350d595b: 5tiTNv
    511c030d42: F0JyBW
- runs:
    - exitCode: 0
      trace:
        brotli: G8UDABwHbqzFSpT9CfN95kzZvr8DSomEOslqaTkFHGHqsHRlUdOb8X9qBgUwYiGIyr/LHLbb5900B1pJl4a82tYiEKGXoB47vU37SFQtrxj6EgAfMP0FjA/MK8C2kWFAyDb1FpbQsCZaKQdtPO9qajFk+1K0Zp77rVar2wbfP1CvmTh+zFgvspWdQnskM/ao3sgq/c+18qwxqzIdGM+whDl92iuDHUPSloxwOC83KrtwTApKS8jOXJ9yvfDIFCfzK7c0AstmfDBWvPPh/yAhkQBuON0wOpwXGnVrlFCk7/aGH4QIB59lcRzkFcpoIerduNpNZBCrCDJPDJ0cOzfJrvySMlcs8oxSz4PCrkzfuU7UFiSyV20F0cZagCuM8MoQGrMlN51xpzzZY816m+bVfksOuRi2nKNE3cC62B4kchd3aegFYEFhmIidewcdVF8bOfDX/G+FAFE/McDhuZMurhC6ozauMuTQgL9uHkcdEZJ76vZbCSXatvaJbnw+9/sdDuvFerFuMO48IeSc1tkV5lOljhfMkqLjewQ=
  jobs:
    247f085af0: 5KFv3G
    8ca293aa79: dM0zal
- runs:
    - exitCode: 0
      trace:
        brotli: G8YOAIzDOBa8MklFuHaqs2m17gHPgEmk33/kqW7YadkpUYlw+V+XXqEDPPRV2f92/7WkW6mebqUUiwUwphk/8rAdWAQD32+NIoKuUfoZzXmKB9ldtjS4qPoAZADvENoPmXgX+8Rw46jMGa3Wow1kA0yrzdqwZ/X5lNFmXu3awMYxzjZsRDdjGN7eVdeFcDkiUs8ovwjuSX/ajuNS7ULqqdVWBn+lbPWSQ/EXk9ZD5rladLoxEtNWBdSVTbDmjUMZTJV0thWp0h7evV7PH/4fFkZCYKFJuVrse4FhtoMZbO2tS6MfCRHNyyw2h0qusQ0R8rm26LcvEotq0soFwdHoWqLukhYrGxQ60fI6bXQnE7MtEBcW6NuaIsSoTjjkIbsEG06FnOvhBkSRo956HGO/26BBq6GRThWEQ2tVelggL/ei4BeSJSujAniMHyig9LUOi/4q/5tggHxeCKAFdAtZsBfFgZG1DrEN/VXf07Dc39Y83DRqu01oS0ob2xVcfMY4G/RoxV6aX94iPNyeWBTRmbF6uvjCjwQJly3+8fTaSe77yvpDRk6a2f74OTnuSghdT31CBfj9wonR9/T9vOMlZLJUFzF6dv/vJ/hLcHRvwfA2BA==
  jobs:
    2fe68fba3e: jZY-49
- runs:
    - exitCode: 0
      trace:
        brotli: G8gHABwHuTnyJpoijd4hS3VVtdE84IZI+vb0JVfnoL0BOuJm0enqm0VNb/bfpVcogEFflZ3Z+2nNSnuejrWDx8Ixa3oGSQewaFuLIIJegnrtTjerh1CUn18QegcC3mF6C7LesVgibBoeBkCxrjdoDgOrbijeG/Gca+hyKHaKjWax6DdGrW8a7FBnmYgfFZt/M/anGDpPeyEmQ5+W41o+Qas4B5XFFob/U7Z0EaDJ/6xVArFAUFqVKz2bIuUwuYUfUmnKgGz2irDylRU5rsC7wNCXNwBEMzYJMNavEpaQnzWoOkBJ6vKFveFLIWKDz5w8BDmDO1rofHlcbhviiyOjImDLJM8tbXKrUFHhs0OBpcwykm5lh94yJrtopn/XkxJtzEjsEogvAorjbnQXFLhRp6wxre6lxXK3IY98DE/X8UzmxJpWHs10r9ecZSaABZWxTPW8iNBB/mvNM/+K/xsmQOfHDDCLbqyK9NIdNTKTIaEBn99ciz4iJG9bebfhrkRZzy4zrc8X/YUPs/YSZnIcS+CmZhX3VLfSaK3psaf0sFcKjyfY/w5iTec4e9+P8bcUH3t7Yl/NfUbFuzP1mpcarY4zLVrijB/TwnxWTAC8g1bHGaBTogM=
  jobs:
    de84128b58: PWjv6w
- runs:
    - exitCode: 0
      trace:
        brotli: G8sDABwHbqzFSpT9CfP7dKtq8z5wPrsRL6orvWISn4BvMEsdlq4sanoz6rQUCmDEQhCV200tlv7j36kWAGwa9LdtOQZD2Cuo5Cw92ydG1fiGoa8A8AHVX8D5gOkBu6kslwjVdrKDMTTWVLdy1ON5V6tmWR1a0VNjFjs9Ubspfnyg3lJx7Jhx/9HJVnqLjPWsmZWsj4xnWMCcv+2N4VdDMWsZ6XhR7XR+E7iUtJ6QX4Ux1XYTkStBFXdh6ySez/hg5Krzy/6gcD8BXEe4DnCiVWjq1ighHz1sDUd7CJc2y+Y0yBvOpoaod6t+P5FRvCapInFsCvzaJb+LW6pC8ShyWrtOGr9z4+A640lQEFa1Y08dK3XWGOmNQRGKRRSd8SCx2GPNepdMf9hRQCGGTcSo4CWwrrYHBVHFXTp2AViEMCxoyqyngeprK1v1mv+dBEDUzxSw7e2si9ymOXLjZoScMOC8zJOoFULyeLrDTlyJtp1DYTufm8VKhW12sV1sOowHrxEkJyMuMV9KdWSxFG5XmKfgmfHwmVmxbPzIAA==
  jobs:
    38a1c087fe: ZX1ZmS
- runs:
    - exitCode: 0
      trace:
        brotli: G90DABwHbqzFTpD9CfP75kzZvN8DmhAJdZJVJ+ENcLsFTB2WrixqevP//9QMCmDEQhCV/27morGOz5bWBOnxqi4Nes2tRRVCL0Fdt+luvoTM11eYvgLAB0R/BuMD8wKQjRgGhGxbS1gjz2SjaIC9VoqDZtS7mloM2b4UWjPPvdRqVTb4/gF9Q+QxZU9U5cNXDW2OrMbEqN4GMjU9bOA/W2/FotBGedaYVTEdGM/AuM7f6srwvSJpS0a4nJcblV04JgWlJcjOXJ9yvfDIFE7mV25pBJbN+GDMJ8ZvBZyEIgAw/WT6x2BUolGzRAG58GFttP0Id9CZFUcjr3MBEqxcj8uuI4tYRZB5wtDJsXOT7MovKXOFRZ5R6nlQ2JXpO8cZl50kqESdn5DRwnuNEV4ZNEbSyCwz7iA/WrRe79K87CU55GLoweIlsQOsa/VOEkzsTA09I1hyopuEEmYmKMi/tmI5YfkvhQNY+UyAluadNSH+oA7suOkhww20p+cu6ogQ3J96L8VQUt3OPtGNz+d+NqWlgL6ebRqMO08IKaZNMqnJbicC
  jobs:
    8db4b889f8: 1x4N-u fViSlU
- runs:
    - exitCode: 0
      trace:
        brotli: G98DABwHbqzFTpD9CfP75kzZvN8DmhAJdZJVJ+ENcLsFTB2WrixqerPvT0uhAEYsBFH5b1MblTaeTsmVLnouGT+zM7cWVgi9BHXcdLv5EjJfXzH0BQAfEP0VGB+YF4BsxDAgZNtawhp5JhtF1dRiyPal0Jp57qVWq7LB9w+oFyKfgeeqog2z10px0Kb6TNO3hjbPakzY9TWQmT4e8j9bb8Wi0EZ51phVMR0Yz8C477/qyvC+ImlLRniclxuVXTgmBaUlyM5cn3K98MgUTuZXbmkEls34YKwoxo8FnIQkADBtatrS4FSiUbdEAZn7Y210AAl30JkVx0E+9xskWL0el91EDrGKIPOEoZNj5ybZlV9S5gqLPKPU86CwK9N3rjs2O0lYiTpDIaMF+IoRXhlERtboLDPuoD96tFmf0rzsJTnkYujh4iXRA6xn7U4STiylhl4QLDnRTYIJaxMU5F9bsaGw/JfCAax+J0Cb8+66EIFQB3a89JDhBjrVcxd1RAjub72XwpTUdrJPdOPzuV9PaTOgrxdbg3HnCSHHtMkmNdnjRA==
  jobs:
    c5fa48d782: 03kFuO H8yQGv
- runs:
    - exitCode: 0
      trace:
        brotli: G9AAwI3TFfcjnGwyEGxNZS99YqeBYOPUYekCHZwfFI+L0gTDHCLLNLexN1SxoAiq8EvYBrABDwhi3cDZ1dNE5Ed7IuS+2+Q8xLDz3xaMYRdOLTS3+5FmkUu6x/i9MFzIi3qE59bLI8LQbD1dKXwmMQ==
  jobs:
    50c78d9d96: DAX-bh FHLr9r xo3dwl
- runs:
    - exitCode: 0
      trace:
        brotli: G9MAGCwKbPcUGwTiGSZjfdk3uruWijHgyAPbeNoenJfq5gvxKcLIlqkxcMipn7gwoKjVICknLJ8ehIkEpLUlAZa1LOv0A575YHeDk2l9HeiBB1snCHGyKe+1dgSk6OpBz9w4IazTHCheyvVd071V42ATA45ZrlsdJx8eLXwc2w1f4TbByLgAK3UBuDzOdS3D4bEB6oGX3CKIhyxZumX5svA1LlKFZrkWFdHrDEwEbhoN+b8P
  jobs:
    b986de1b56: 4B_D5q
- runs:
    - exitCode: 0
      trace:
        brotli: G9MAGCwKbPcUGwTiGSZjfdk3uruWijHgyAPbeNoenJfq5gvxKcLIlqkxcMipn7gwoKjVICknLJ8ehIkEpLUlAZa1LOv0A575YHeDk2l9HeiBB1snCHGyKe+1dgSk6OpBz9w4IazTHCheyvVd071V42ATA45ZrlsdJx8eLXwc2w1f4TbByLgAM3UBuDzOdS3D4bEB6oGX3CKIhyxZumX5svA1LlKFZrkWFdHrDEwEbhoN+b8P
  jobs:
    c9c0503f26: _12Y31
- runs:
    - exitCode: 0
      trace:
        brotli: GwMIABRK67/pdFpPLy3fN5HUNerIU77NZw6S33fpFTrAQx+Vnb87l97B0rF28FgwL0TRpkcejKjF3Fq/oJcPnbfZ7qxAKCphqs2uCH0AESBh+gkiU2K5QoRtq8YREvmm2SKaQcdq65U66PE8q2vlmO8rpbfL5bDVG23bIr5L1FUm4odimTvKm9BB9GtAio1fI/tTdE0tDswLXVus5pvyGZriXLTMdzD4ObPNKyPn4addxYgYfmHWTulaFFa2Iif3AiqM0idLuXlQe5UZ2g5DMuYReZ1ALKUGAOaSJGEJk3I6NXuUovxt7I0/OyI++syXxyBXEAEW6q35ajeQUOwyzH1lGuQ6hUVOHVSUe8om36yMIiyd2grcbY7DsVRMruElbLSshxjRlUFf7JrEPuPOXXWLHvUoLVf7LbnkYRiRJFLNAGtZfSwVkZI3jYJhOZXxVEKYkeCg9rVRywgb/1uVAPU5A16SN9eE9MIdOLIyQ5IGcLOEe+/WfqvOIteN7FPD/FwuhwmUV/8ljeI6JuNOZIqLyeSPjVo8P26ZF8+Cjvf6taCN0BSU1sSzS6aj9xkf4tsKPMXj573dXF8o3hdvNmolaH2aikABMX8si/ARLyABCVqfppA4FbEY
  jobs:
    f6f79fac16: vz9EC3
- runs:
    - exitCode: 0
      trace:
        brotli: GwMMgIzUYs0Z7mSarqo2mgf0QoCkLxGr24SdY04dli57/tQMCmDQo/LfZQ5bXd5Nc1PBClbRgldjUNWNtUK4NQnCX/Qql1O3M3pISWlrj2r3AHCLy24BfYvxBDDv8GCAUMzac2hB6mnKmleyLgNSVINiWbPg6rg/l20x7+DjrcZVYr0MJfZZq2KhAj89ttgb2LL8rFsbxAZBqRu38myKaofJLfyQSlUFZLNXhI1f68hxDW4N+qf+mn47MzkyG403Gq17KJYkksgnu2xcEk3nwRmUl1TrCq4wMKTsuDKcLBpRilNFRcBakeeWNrlNWFPhs0OBrlUZVW5jh16YY8POIBU1f0Oudpc+g3hvgAWiCodscARMSFVbPErjyXJOHvn5NfjcjEXoWZZmZ3CyJdFqJ5XkRidDEz0dytOvGQ/Py//nbHx2PCekoW5zyXAtigIfK72ju4DmyFx/vxfD3P5xLZZzNiPOR5aZ0k/jcf/uREPrPLVfRBscLzBU4vgdzV72ZY7vESTvrrq7uJaCRyuD6+0ktiI9hP73tXX3PW7x+TjYY3okjwf/j4AdHoRSkHn89JHEtDI18DEB
  jobs:
    4800298c04: uA5sgb
    74d2096a29: HnPkzp
- runs:
    - exitCode: 0
      trace:
        brotli: GxIEABwHbqzFSpT9CfN95kzZvr8DSomEOslqaTkFHGHqsHRlUdOb8X9qBgUwYiH4Kv8uc9joet5Nc5gVS7o05NW2FkEYvQT12GnbWQ+h6uUVXV8A4AOmv4DxgXkF2DYyDAjZpt7CEhrWWCvloPXnXU0thmxfitbMc7/VanXb4PsH6iUT14+I9SJb2Sm0RxKxnffSp9BB6daAIs6w3sjq/J9r5VljVmU6MJ5hCXN89a4Mqi1JWzLC7rzcqOzCMSkoLSE7c33K9cIjU5zMr9zSCCyb8cGYPtyvCISJIgjgceNx4gqo1KjZoJRou9kb/jYiGnxWxbGTF/inhSz3x9VuIJ1YRZB5Yujk2LlJduWXlLlikWeUeh4UdmX6znYk3TCJId2RI23saF5ihFeGapls7ZqMO7XOFnvUmzSv9ltyyMVwYiNOQgVYZ+vDJHbkXhl6BlhQGCWRw4mIDuqvjawebP+3QoAsHxlgJd5RE8ON7qiNiwy5NOAXnkdRR4T0fvT3W7mVqNvYJ7rx+dxPnlj5l+jZqsG484SQClonT5gPlTqeVguKju8R
  jobs:
    2b90b09307: e2CsC-
- runs:
    - exitCode: 0
      trace:
        brotli: GxMEAMTvmzNl834PaEIk1ElWnYQ3wO0W0P//UzMogBELwVf572YOywYZHWOYFUva4yGvtrXoYwSBoB47bTvrIVS+vqLrMwiBD5huIDQ+MC+odCWjvGU329YS4RoaVqeV4qD151dNLYZsXwqtmedearUqG0T3D9R7JqYfFutLpNgptEdisY330o/QQek2gCxOW2/FcvzPjfKsMatiOjCeYQFzeVZXBtWapC0Z4XheblR24ZgUlJYgO3N9yvXCI1M4mV+5pRFYNuODMX2YXxFwE0UAwOLG4sQUUKpRs0Ih0fa0N/rbCG/wmRXHTt7hHxa8XI/LbiCjWEWQecLQybFzk+zKLylzhUWeUep5UNiV6TvbhXTdJIZkQ46w0aN5jhFeGapF0rWrMu7QOlr0Ue/TvOwlOeRiGLHhJ6FCWDfr3SR2+J4ZekawRKGXRA4mIjjIv7Zi9WD5LwUBvHxhQCvxLpoQbnAHbdxlyKRhQ24LLVsW9aoZd4x6L8W9pLq9faIbn/Pcz5609C/Qs22DcecJH0gJbZKlzLdqnR5XM4qO6B4B
  jobs:
    2b90b09307: oa1Kln
- runs:
    - exitCode: 0
      trace:
        brotli: GxcMAMQqnVbtz9oJ35PEM+lTcuWX+GRmP/7UDApg0KPy7/1c1qhNsG4aY4EFrKDFglcDxAEr9M4figj+Ctr40iYXcVA2WH1wRdeHkALvMP0FqXnHcoUU2xHPZnhHtRlukQ6gtDqq5YPqz5iSzazat9z4dTndqqHcjpDd31W3mbAfK7bQptrJ4I+PbV0d4ll+MW4dUoeoNp3fBJaS1mPyqzCmWjcRWQ6quAtbk3i+w7tDjfJX9ftF2CGwEgDuFmcpV9RsUEyx2dubL2s6mPmsNcdObgkyLMR5e77aDaQUr0mqiI2mwK8t+V3cUhWyR5FpdZ00fmfjYFnhwy9A1e2cw0aWzIhDenVAA7sExHS4Ayi0yFFP03K131JAoYYNYFjwCK1N1/0CULHWjD6QLKUyKPBEtcNB/WvDU/Sa/1tOgDhfMaDpbitNSC/cgZGtGeI0oIIwFnl7e7/lMNK1qX2hzedyOX060dS6SB/eYhzuTxha8eKRelT8Mkc1BMnP1R9Pr5IXh1fMX1Kx09vn/16L7akCzu3AV09YPy6XeOZe7r9oFCrGC3X6yDokNLJ7Bg==
  jobs:
    e8a1e92d8f: e5mN1E
- runs:
    - exitCode: 0
      trace:
        brotli: GxoEAIzUUS071qzUWdVqtgmeJAMWVcrHKmfzOcxZ1PTmw1/zgg5w6FP5712GbW1V1IU80dJTmLa1ikLoJajH7nSzPhKVpi+EPoEUGMP0F6TOGLs9Upzmsl5jjOo4OyGdwmD1TStXE8+7Rjfr6tKKme92q5OZ6dMc2WeMesjE9FOM+4/OjrJXtFM9w6xle2X0YDFikndk86x4CGn7rr4YHOVfLFpGyohqp/ObwKWk9YT8Koyptk1ErgRV3IWtk3g+Y8yY9+bn/92CSgBsD6oZjsl8aqhZo5DG+2Rv+E0Ib+0za25BHiCOFqJc2+zPHcnFa5IqEsdS4Ncu+V3cUhWKR5HT2jpp/M6Ng21Lc24hftXQEW30aTjFSF8MuTHpoiswPhQpW/ReL9JufzlRQCGGIWq/0Diw9ta7hejFkTk2Aywo9ArJ8wlCB6Wvoyz7q/yfhABR3jLAErqtJs4TuqM2DjJk0oB/b25GbxDCz1W7nGQoUbdwKawzebd66mHJXmCzWYfx4S3GSAntkiXyi56t3rSn7P4iW1Gu6mW99Iw3ZfDWmlAW2ScD
  jobs:
    53439fdde6: 4Kj8Fc
- runs:
    - exitCode: 0
      trace:
        brotli: GxsEABwHbqzFSpT9CfN95kzZvr8DSomEOslqaTkFHGHqsHRlUdObPX+tDVrARf8q/81mWKTHBWWYHR5p6ZKftrXoY/QS1GOnbWc9hMyWV3R9AYAPmP4CxgfmFWDbyDAgZJt6C0toWL1WykHrz7uaWgzZvhStmed+q9XqtsH3D9RLJoYfFutFtrJTaI/EYuvfpU+hg9KtAVmcpt7I6vqfa+VZY1ZlOjCeYQFzfJdXBtXTJ23JCBleblR24ZgUlJaQnbk+5XrhkSlO5lduaQSWzfhgTB/GXwScRBEAMLkxOTEElGjUrFBAtN3sjXYb4Q4+0+LYyQv8w4KXq3G1G8gkVhFknhg6OXZukl35JWWuWOQZpZ4HhV2ZvnMcSddJYkjW5QgbLZqXGOGVoVokTbsq4w6to0Ub9SbNq/2WHHIx9NjwklAB1rl6J4kdfqaGnhEsUegmkYOJCA6yr42sHiz+t0IALx8Z0Eq8oyaEG9xBGxcZMmiAkDpmaHt53os6low7VrXfyjOluo19ohufz/0sSksAfT1bNRh3nhBSTOtkKvShmqfX1oKi43sE
  jobs:
    2b90b09307: aZeSlM
- runs:
    - exitCode: 0
      trace:
        brotli: GxwIAMRSXVWtNffP3hBJXyJWtwk7yTH5fZfeJdRAgj4qO3930pqV9jzdegEJxYJ5MWt65hHkbq1OSldeiluzy84c6orkugeE3oYIkDB9BJEpMZkiwqJVwyEk8nmzQNSFjlXTK7XW47lW18phvqqU3k4mg4XeaIsW8UmizjIRPxTL3FGehdaiPwOk2Pg1sk9F19R4zTzWtfF0NC8voSnOUct8CYOfM1s8MHLufNqrGBHDL8zaKV2LwspW5OReQIVR+mQpNw9qrzJD22FIRjsirxOIpNQAwFiSJCxhUkanag8lKH8Le+PPjogOfWbLTZAziAALtV4aTZcH4ohdhrmvTINcp7DIqYOKck/Z5JuVUYSlU1uBO4xxOJKKyW14CRst6w5GdGDQF0WTOMA4gfSo0UfdS5PpakEueRhGJLFUM8Catj2SikiNWdNYMCynMppKCC0SHOS+5qobYeF/oRKg1scMuEveWBXSC3fgyMwMSRr4W56r7/faCCFxmkqrhTqVvK1nlRrm02QyaEW5C2DcWJzGZJzYTHHRovzZUYvL8wXz+FJw8lJ/JmguNC0lNRmtEh5773snw6X4oHgvSDNXU0Gz7YPA5UfK1VzC/B6iG5+nXRG7eAwJSIR/CIkSiQE=
  jobs:
    f6f79fac16: Uukl7m
- runs:
    - exitCode: 0
      trace:
        brotli: GycMAMRSXVWtNQ+4tgMofYlYnRPeHLP//6dmUACDHpX/buaw1XG8m8ZYYAEraLHg1QBxwArlbCSi+BW0YdMmU1Eonlza2qPqQ4iBW5j+gti6xXiCGPMODwa4RTFrzxG3oLQ6quaVqs+YktWgWNZc+HXcn6u2nHeQHG9Vt5nofpTYpVbFQgZ/fGyxN4hn9Vm3NogNgtJq3MqzKaodJrfwQyp1FZDNXhE2fm1Fjmtwa9BH9Vf121nYIWAEwGi4nqVYUbFEPsVmb2/0SQ/OwGdSrSu5JciwYMeN4WTRkEqcKioCtjR5bmmT24Q1FT47FFi1LqPKbezQm1b4sDNQRS3nsFG7zIhBvDdAA5sKiGxwBFAoUVs9TePJck4e+RoagG7GI7Q2nbczQNmcWHpHspRKJ8MTvR0O0q8ZD9HL/+ecAHa8YkDD3VaKkF64AyNbM6Sngb6Tuf1+L4cK/nEtlnMOJc5NLTNtPY3H/SsUDa/z9O4tlsHxAkUljt9R97Jf56iPYPm5+u7iWvJodY36Syw2ugv972uxPFUAuh36egrvx2UT197LpzcdpYruSJ0eYYeERnJMAA==
  jobs:
    e8a1e92d8f: RCmMR5
- runs:
    - exitCode: 0
      trace:
        brotli: GysMAMR/1dm0Ru8Av4EC0u038lQ37JTZjz81gwIY9Kj8ez+X3WkTbOwFFrCCFgteDRAHrGDOJiLsJQi6cp1tJgpDwVLvgqZ3IAPeYfoLMvmOxRIZNsMwneId1XqwQdYD16rzNux5e8Y4a6bVrg2VXxeTDR+wzRD927vqNhP2Y0XF2lRbGfz42OrFI57JF6PWI/OIa9mZxipKWx3IVC6hWjQxqWCrpHOtTLXxePfoo/yqfr8IOwRWAsDN4iwVOFUblKHY7O3NZ306mPosNodGbgkyLMR+bbbcnkgiukmrOEhB1tSKTJe0VLmgKZatqNPGdCqx0woffgGqbuccNrLLdHlkFw80UCQgpscNQKFGnvU0LZa7DVlyGjaAYcEjtDYd9wtAxVyUYkOylMqgwBO9HQ5KX+swRK/yvwkJEPsrBjTcbaUK6YU7MLI1Q5yGkc264dVyydaax02jttuEWNKxqV0h5OdiMblE0fi6SGzeIj1uTyxa0ZmhelR8niNFwuXnio+nVxbm+1fWX7Ko0H3on19Ey1MjQrdTn1IB/rhw4up7+f6+I9ZoNFenx9iOSKB/6wM=
  jobs:
    e8a1e92d8f: FNSslE
- runs:
    - exitCode: 0
      trace:
        brotli: Gz0DAMTXdP60nt5YnUMkdexHmOKEnTL7/79NREMkdmrgv/sxXxI7XURLXqorbX2oWyaD4VfQlvSKe8mwnV7h+gISQEP1P0hsjeUKCbYjmc2gUW2GWyQpzHq8MOtqO1Im6ths5WB69qtpNLNq34o5Wi6nW3NobEfI7hr/mYpn0Y7z0abawaylqboystp8MW4ZCSOs7c5rfIfi1hXyqiCi2mpCcsSvoi5o7dj1GJqxU70f9kdF8gHgB+8H7dWqMklsUkZ5edsaXewhntlsNUcnHycYGmzen692gTTiNnEVim2R79UOeV3UUhWIS6HdWnXceJ0T+e2GJVFBV9mtPHT4xlliJFcGQdA5TSzGHbSChEd9TMvVfks+BRguDZOClcB6tB4VNGVPbVsDwVIZ44Kk2PMw0P7ayEG97v9WCsDmNwp06O1GBGbDHPjxtEJeGei2zKP3gTFHyO5vf7+VVNLa0b6w7KflcvqdokN2qTV8tRl31e+rHrPZDcMQY2EcHOFBT2UZsnsG
  jobs:
    bb37bce6f5: HAsJG5
- runs:
    - exitCode: 0
      trace:
        brotli: Gz4DABwHbqzFTpD9CfP75kzZvN8DmhAJdZJVJ+ENcLsFTB2WrixqerP600+hAEYsBFF5t6mNShtPp98aADcN+rdtGWND2Cso5Sy99opRvr5i6AsAPmD6MxgfmBeAbMQwIGTbWsIaeSYbRQPstVIctEG9q6nFkO1LoTXz3EutVmWD7x/Qj0wMZ2rMf7LeikWhjfKsMatiOjCeYQFz/VZXRnAVSVsywu283KjswjEpKC1Bdub6lOuFR6ZwMr9ySyOwbMYHY8Ea/+13khwAwAyEGQAjZYlGaokCitHL3uh8D+7gMyuOg7wfbFiwdj0uu4lsYhVB5glDJ8fOTbIrv6TMFRZ5RqnnQWFXpu+UK7I4CWtFnQCw0dbPihFeGTyBaGyRGXewCxpt1oc0L3tJDrkYOhu9hJzAutfvJGxlV2roFcFSCt2Eq1j6cJB/bcV+vfJfigSw9pUB7X27UoHgcAduPMyQkQY6NHMXdUQI7k+1lyKU6DvYJ7rx+dx/rmivna9XuwbjzhOCxLQRk5jsdiI=
  jobs:
    30e47a61ae: ABqQuQ
    d9aaa358c5: kLz8Sl
- runs:
    - exitCode: 0
      trace:
        brotli: Gz8DAIzUYs0Z7uT3rpmy+34PaJZIqJOsOoVkEVLA1GHp8p8/9wsa4MRGMJV3z7IowaJ+FgCXDv3btowxEAaDoJSz9Nwrli+vWPoIgA+Y/gzWB4YRoMqsbRHEXChYQgpVagZgY6TZwVjUu4aetGKfZkY5DI0yCl2V+P4B/cjEcKbG/ieLORs1mrRng1nP+gPjGRYw1091ZQRXsalSRrxcIK3cTTybotTJyBV+SNJMArIzT4S5n1qR4zI+GAVr/Lff2eQAAGYgzAAYKUsMUksUUIxe9uboBe62PrPkuMj7wYYFG9fduNvIIk4SiSCzTPJcaZObhykJP3MosFJTRomb26HXrsjibFgr6gSAjVY/E0Z8ZfAEorFFZtzBLmi0XR/SMO4VeeRj6Gz0NuQE1r15Z8NWdqWW2REspdDdcBWlDwf515yd1yv/VZYANr4yoLNvVyoQHO7AjYcZMtKwpebEEOOovzXjjlHvVRZLmjvYb0zrcxia7xUdtvPNbtdi3LlHkJgmMZnJbmcF
  jobs:
    d9aaa358c5: 5vN_Wc
- runs:
    - exitCode: 0
      trace:
        brotli: GzMDAMTXdP60Rm+szhcCqWM/whQn7JTZ//9TMyZg0KOQ/+7P2pbu42NM4ZLWCl6NumUyGH4FbUmvuJcMm/QK1xeQAAqq/yCxFZYrJNiOZDaDQrUZbpGkMLHGZisH0589Uzezat+K8OdyujWHejtCdleoz1Q8O3acjzbVDmYtTY0rI5ftF+OWkTDC2u68xncobl0hrwoiqq0mJEf8KuqC1o5dj6EY+9P7TX9UpBwAfvB+0F6FKpPEJmWUl7et0XUe4pnNujk6+STB0GDz/ny1C6QVt4mrUGyLfK92yOuilqpAXArt1qrjxuucyG833IgKkspuvaHDt8sSI7kyaIHOyWEx7iATJDzqY1qu9lvyKcBwyZcUXATWo/WoICd7atsaCJbKGBfUxE6HgeZrI8fzuv9bKQCb3yjQUbcbEfgMc+DH0wp5ZaA7Mo/eB3qOkN3f/n4rqaS1o31h2U/L5fTrREfrUmv4ajPuRr9v9JjNbmhDjIVxcIQHPSPLkN0z
  jobs:
    5751e00cda: Oi-RtC
    b93fa44665: WMbyHt
- runs:
    - exitCode: 0
      trace:
        brotli: GzkDABwHbqzFTpD9CfPr50zZzusB7aeEhTrJqpvwpsypw9KVRU1v9v1pKRTAiIUgKv9tarHSxtOpXWnMB34a9DO3FlEIvQTduOnt7CVRNrhi6DMAPuD6C9gPLFeA7UhmM4RqM9zCABqr060c9HhWWjWzat+K8etyutVDtR3h+wfqKxcjjhr3Tw43surRuvesmZUsDoxnWMDcP+WVwauiGLeM9Lyotp3fBI6S1hPyqzCm2jQROQmquAtbm3g+44OxVo1P9jsF/QAwiTAJMLKVaDJLFBBHH0ejX3twZzHT5jjIF2TDg7Wr+Wo3kVO8JqkisYYCv3bkd3FLVSgeRbY1ddL4nYuD404nTiFYUc89fLSls2CkV4ZEUDShyIw7hAWLNus9LVf7LQUUYuhC9ApdAutZv1MIlZ2pNRXBUgrdQqZY9QiQfW1kq17xv5UEsPadA217uzNB2wgHbbzMkJEG+l/mNmqOENzvcr8VKtG32xfGfr6cvqlom51vqrVl3HmBUGJaF1OY7HIy
  jobs:
    109b35b650: 36Odr9
    1f5cc3982f: 36Odr9
    3dd405148b: 36Odr9
    4d068b9cfd: dkLWqb
    52697c5f70: 36Odr9
    ada2167744: sljrRW
    c54fa6412a: 36Odr9
    c8da24fd3f: ERFFad
- runs:
    - exitCode: 0
      trace:
        brotli: GzkDABwHbqzFTpD9CfPr50zZzusB7aeEhTrJqpvwpsypw9KVRU1v9v1pKRTAiIUgKv9tarHSxtOpXWnMB34a9DO3FlEIvQTduOnt7CVRNrhi6DMAPuD6C9gPLFeA7UhmM4RqM9zCABqr060c9HhWWjWzat+K8etyutVDtR3h+wfqKxcjjhrvnxxuZNWjde9ZMytZHBjPsIC5f8org1dFMW4Z6XlRbTu/CRwlrSfkV2FMtWkichJUcRe2NvF8xgdjrRqf7HcK+gFgEmESYGQr0WSWKCCOPo5Gv/bgzmKmzXGQL8iGB2tX89VuIqd4TVJFYg0Ffu3I7+KWqlA8imxr6qTxOxcHx51OnEKwop57+GhLZ8FIrwyJoGhCkRl3CAsWbdZ7Wq72WwooxNCF6BW6BNazfqcQKjtTayqCpRS6hUyx6hEg+9rIVr3ifysJYO07B9r2dmeCthEO2niZISMN9L/MbdQcIbjf5X4rVKJvty+M/Xw5fVPRNjvfVGvLuPMCocS0LqYw2eVk
  jobs:
    03c8fe0402: FtjjAw
    7dd8a5ce3d: 1m2jBp
    7e4e39d644: t2XOIh
- runs:
    - exitCode: 0
      trace:
        brotli: GzoDAIzUYs0Z7uT3zZmyeb8HNCES6iSrTsIb4HYLmDosXf7zN79BASYWQSrvnuaiCdam/TcALw3927aMMRD2Ckp3lp57xfL1FUsfAfAB05/B+MC8AGQjhgEh29YS1sgz2SgaYKOV4qAt6l1NLYZsXwqtmedearUqG3z/gH5kYjhTY/6T9VYsCm2UZ41ZFdOB8QwLmOunujKCq0jakhGe5+VGZReOSUFpCbIz16dcLzwyhZP5lVsagWUzPhgFa/y330lyAAAzEGYAjJQlGqklCihGL3tz1AJ3B59ZcVzk/WDDgo3rcdlt5BSrCDJPGDo5dm6SXfklZa6wyDNKPQ8KuzJ9p12RxUlYK+oEgI1WPxNGeGXwBKKxRWbcwS5otF2vaV72khxyMXQ2egk5gXVv3knYyq7U0DuCpRS6CVdR+nCQf23Feb3yX4oEsPGVAZ19u1KB4HAHbjzMkJEGlFPNuL9e76UII82t9olufM5z/6mic3a+3s0Nxp0nBIlpIyYp2e1E
  jobs:
    d9aaa358c5: gCqANu
- runs:
    - exitCode: 0
      trace:
        brotli: GzsDYIzUUS071uxV906rdQV8IVQ6d+TJjiz+zFXUZM9fa4MWcMHwv9kMizqqpkg+kGjwAzySBTsItxZF9PXl1E23k3xIlPAL+j2FBnhHvT9AE79jsUSDzdBNp3iHWg82aDi02gwZGfY08oxzdv9s1PaFdR17DQM33wsh8Mr6vl0n0ctQ3W/U/nhMWnbFiwkKXam2XbQ0ZvJv8qMn9Lf3jtzRqG2LBc7ZRcC1zcuRFWgESh37zOQJ1TZ1lKmiIh2ZkhKXq8oXNq7TTOBdYLpqX+23ZATQ2gp9+ju0bh8GZqp21oUBi0Iqk8gl2cmhKfq7B3tq8Jw5WCOqJhSzTDFbbkfRSGpqVbo4ojzTCWW+sqQKl1IZ20jXJvNJlR87qFiSWVENPyoos2dGoLkIUIJHYUUWuIEtiJUhL9NiudtQToUClUVHoglFh4SWZJWdcRwl0klE2JJUTHxoT77Wbrde9r9x3meZnVLa+bYjB96wBRSOhkeLAf0yc10wa+7d7mK3cX4kwXAno/gTUdpp50bpQyxww7yF/tYD
  jobs:
    35d76a99c9: BX7u1D
- runs:
    - exitCode: 0
      trace:
        brotli: GzwDABwHbqzFTpD9CfPr50zZzGt7vB8CJNRJVt2EN2VOHZauLGp6s+9PS6EARiwEUflvUxuVNp5OyZUOAEc3HvTTthZVCL0E9djpbfaSMB/e0PUFAB8w/R7sB1ZrwG4s8zlCtR3tYHgljobrdStH3aVftWrm1aEVPV6tZjs9UrsxfnwAvzIxXKlx/8nRVtYObZxnzaxkeWQ8wwLm/q1ujNAqiknLSI+Latv5TeBS0npCfhXGVJsmIleCKu7C1iaez/hgTFfjr/1OwQAAzECYATAISzQ1SxRQjD72Rrt7cOc+s+bUyefBhgUr14v1fiCHeE1SRWINBX7tkt/FLVWheBTZ1tRJ43duHBx3UnEKzYo6/bDRZs+Kkd4YKkHStCIzHtAWWrRRn9JqfdhRQCGGrkWvkCawntU7hVbZmVqTESxR6BZKxcSHg/xrK6v1yv+dEMDKdwa08u2uCfKGO2jjJUMGDbRl5i5qgRA8nuqwk1Ci7uRQGPv5avaxopV2vsm2lvHgJUKKaZNMYbLbyQA=
  jobs:
    f8a862993b: EdIvuf
- runs:
    - exitCode: 0
      trace:
        brotli: iyWAW3siZmlsZSI6IiIsImxpbmUiOjEsIm9wIjoic2hlbGwiLCJhcmdzIjpbInB5dGhvbjMgLVMgLmNsYXVkZS9ob29rcy9nLnB5Il19XQM=
  jobs:
    e37dfafcaa: FoUTLB
- runs:
    - exitCode: 0
      wanted:
        - program
  jobs:
    3cc727c000: AHMPYx
    6ba43b8933: 6B5B5l
    7ef0214dea: 6B5B5l
    cf58c4f79d: 6B5B5l
- runs:
    - exitCode: 0
  jobs:
    000c5ef1f1: -O3eXW 0bw__3 1R7AkJ 1YsURj 7I4sRT 7LLKkn 8v34p2 EXV8f5 Iz-BLS NHWo-- VkQcDZ VsqQ-v XTHLuP ckJbaU eOIN2N
      g7-BBT ghQg17 iG0HkC lp44J- pCvdbd uEnX-D uuw0dI
    03c8fe0402: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 Tp8E-r
      ZeArGi _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    109b35b650: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY Gcq6Ao IuAHf_ JLmnLZ RvDQWA St0Txa T6czv2 _9cpyN fH0-h4 nbMBS6
      tlGbY9 xD3cDV
    12a323921c: -O3eXW 0bw__3 1R7AkJ 1YsURj 7I4sRT 7LLKkn 8v34p2 EXV8f5 Iz-BLS NHWo-- VkQcDZ VsqQ-v XTHLuP ckJbaU eOIN2N
      g7-BBT ghQg17 iG0HkC lp44J- pCvdbd uEnX-D uuw0dI
    "1816e15975": 2pMVhZ 2xqh3D 6LgPw- 78q4C9 8Sy2AV D_6NeH FaLnmo GYVaJw Ipo4_d KIV4Cx P5W6Bf PKs277 S8HFrJ W_5C3c Xm_c8Y
      ZJtQqW gZzmYx hqKtkT jWdmis np_2vZ pQAAZG rmqy6a xEeMry
    1874c56947: 7eOkOw Az5r2N EpMOTh FmRiQ7 GMEqw9 Jiu3L6 OlOV7l QIZFA5 Vbk3OV WdJoVh Wrfasx X70zzT Z0hD5X e5mKgC kErY9-
      kms2q4 onyrN5 pGQ-iP sYqAwR sqA6cx vuRd2o z2H4V5 zXXk1I
    1bc789ca31: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 WreKUF
      ZeArGi _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    1f5cc3982f: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA St0Txa T6czv2
      ZeArGi _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    247f085af0: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY Gcq6Ao IuAHf_ JLmnLZ RvDQWA T6czv2 _9cpyN _lFbMR fH0-h4 nbMBS6
      tlGbY9 xD3cDV
    29350d595b: 2bdmDl 2noeRy 4pdmZX 6Gwldh 7Hjd-i 8oQvgo D2ITlY Gcq6Ao IuAHf_ JLmnLZ RvDQWA T6czv2 _9cpyN fH0-h4 nbMBS6
      tlGbY9 xD3cDV
    2a9d51fef8: -OYn__ 0Kn1oJ 0TXN5J 5t6xXb 7lXf-J D0yxLt Eswquv FZ6Zxw IwZZt5 Oir01c Q19AJo T2HVk1 a2qhKb aKPOUT baJd00
      cLyL7C caGEMM e-0KqK hhAsWY o7bZAq p7kQb2 ylQA-k
    2b90b09307: -k08jw 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2
      ZeArGi _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    2c728858d0: 42e40J 7jMfR9 Fw2wRV HytXlc JtnWDz LNTWYI MJg0e9 Ma41Sx Sg-Ij3 TJ-7l4 TNtXCY TyraM1 VbmcDU XQjNH3 Y8I6G5
      bWi2qI e76M2K hoqniP lUx6eo oK316R pl23nf qJ4C8k vBUVFc
    2c770055f7: -OYn__ 0Kn1oJ 0TXN5J 5t6xXb 7lXf-J D0yxLt Eswquv FZ6Zxw IwZZt5 Oir01c Q19AJo T2HVk1 a2qhKb aKPOUT baJd00
      cLyL7C caGEMM e-0KqK hhAsWY o7bZAq p7kQb2 ylQA-k
    2fe68fba3e: 2bdmDl 2noeRy 6Gwldh 7-Dqvc 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ LbBZzx RMe0Wr RvDQWA
      T6czv2 ZeArGi _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    30e47a61ae: 1nJ1jB 2d5bgY 4Srezt BNzqFu F97Mb7 FjG1R_ FrcuSt I901LT N_3pvz OVgQSg ObJbIQ Q5bVsu QCNHRs QibVbM VFIRJX
      mBn86O rlWvTO xFeHu5
    35d76a99c9: 2S8s59 3KowQ8 9PzRpE BVDRJk CZFeTB DxjIq1 FRS30u Jg3oqL MOW1DM P1d72G RcwE8o SIE0Y3 TPoIjp VKrQl3 X1_RGF
      XEqBJm YoxWbI i7dau1 mfT9vL pPfWYw poxbpf ueCWYs wq0VNd
    "38405029e0": 57WVEK 6PuLPq A9SQKI DVsRyG IO9GjY K964dd NCH5V7 Pvci3J R0r16l SiEzn2 VgTjBi XtV-6V aRpGk9 cPL_Yp e5zJpM
      f8eTmr hf0DEf jTrlsa jnMcmT nQ3dSV qb9E4b v3Xno8
    38a1c087fe: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY ElO6c9 Gcq6Ao IuAHf_ JLmnLZ RvDQWA T6czv2 _9cpyN fH0-h4 nbMBS6
      tlGbY9 xD3cDV
    3913026ebc: -O3eXW 0bw__3 1R7AkJ 1YsURj 7I4sRT 7LLKkn 8v34p2 EXV8f5 Iz-BLS NHWo-- VkQcDZ VsqQ-v XTHLuP ckJbaU eOIN2N
      g7-BBT ghQg17 iG0HkC lp44J- pCvdbd uEnX-D uuw0dI
    3cc727c000: 1k5hHf 2I_plJ 5_pqd2 6I4wlE AqaLXC F7iOpE Iqhm6w M8S-jq OCLmWX RNLodn ZiVDK- _oTEHf ccwVLV gmepg7 j-OIhQ
      jFfJc8 m4KHdr p1AuQ7 r4T-xA tGKgz1 uNgrmn zOun1I
    3dd405148b: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA St0Txa T6czv2
      ZeArGi _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    3fbcd54854: 5bERXu 6VDFoT 8gCDT7 Ao7xuI Cnu696 FcJORV GXBCW5 IBUaD6 K23xEf KtlhDZ OGi9_K QdTclp VqOy1y _BhqvV _WwRTT
      aYrPMf fo0o_w nZMt-h sRLTvK suln5I xVSp-X z1CScZ
    4800298c04: 2bdmDl 2noeRy 7Hjd-i 8oQvgo D2ITlY Gcq6Ao IuAHf_ JLmnLZ RdGpnN RvDQWA T6czv2 _9cpyN fH0-h4 nbMBS6 tlGbY9 xD3cDV
    4853499dea: -QewKf 0XiNKp 87a3E5 9HPnsx DXLEnr ES2ri4 HVuxWG JmKJcv KAPmvi QwZx0C a3Kzt7 cUHpHQ e9Oi5i fTr2iM in1JQC
      kLbBmL m1clMM ovc1dM uY-0zg uu9EFE ww6g7l zN2Bag zYu_MT
    49f71eb0e7: -OYn__ 0Kn1oJ 0TXN5J 5t6xXb 7lXf-J Eswquv FZ6Zxw T2HVk1 a2qhKb aKPOUT baJd00 caGEMM e-0KqK hhAsWY o7bZAq ylQA-k
    4bc21c8c4f: 1vbQTn 36zNHz 674nPy 7BrhET 7eKvMZ 955ZG5 G9RY3m NLpH1Q R6e7_D RAhatO VU-FbN VavnQT ZOkBpi aNGjYH ikEnxC
      jyzmBf lWZdtz nSaAlz rYlf29 uRcbua w7abBg zUP3el
    4d068b9cfd: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo CkLoRO D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2
      ZeArGi _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    50c78d9d96: 5pQqnP 8dO6L_ A_GKnz E0qZXJ E5xJsu EDoTrb GJFPTj OZDTq_ RZON2V RzNYaJ Uxph1o VcQbFX ZHo7mG a6ibXm e_Azyz
      f0WIGH hjCzIi jthIOm lcQBHB mcGuZ4 r-1Mke tKyFpG
    511c030d42: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY EhD91d GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2
      ZeArGi _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    525f1614dd: -O3eXW 0bw__3 1YsURj 7I4sRT 7LLKkn 8v34p2 EXV8f5 Iz-BLS NHWo-- VkQcDZ VsqQ-v XTHLuP ghQg17 pCvdbd uEnX-D uuw0dI
    52697c5f70: 2bdmDl 2noeRy 6Gwldh 7Hjd-i Gcq6Ao RvDQWA _9cpyN tlGbY9 xD3cDV
    53439fdde6: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 w23S_r wHqed1 xD3cDV
    55f13ae2db: 0KnW01 0fR2IJ 5Z7lcd 5ZW_Sz 6VtCtk 6qn-Go CVhFbE FY7YKs HjZ_Q0 NPHEVd QI8sY7 R3Dogk TnEIZt gkg1q8 kOG6M4
      mhfHk7 s2lU9D
    5751e00cda: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 imgdkK nbMBS6 ojk6HT tlGbY9 wHqed1 xD3cDV
    59b808b971: 4jB95i 5jgnMF 65q-oK IBg-u2 IukT-3 JCSZvn JjS0oW Jw2U9i M6DyIg MtF79i NID-Ox QdTHnl Y67A5u YUYdIe fmQZpz
      g4VrB1 h2vEQ0 nbdWev tPjybb t_0H-h twKlr2 vcgiE- x4g1tB
    5c5af7dc16: 5J0mec 6EFEcA Cu_rIN EHWT6i H1MRfY KmIkdL QsePvg T8zTi6 UNvesX Zl7OWF al-3Zh as7ecL fGfDPt iKcMwE jaw98y
      mQ267O nkIxZU t71VOw ulWK4H uzp5RX ySoiab
    5e93e6b85e: 0qbdRX 2Rz4Q0 8FewEv 9ojJDO BrlcQH MF11nA MT1CoU US3ygd VGkmRJ VuJ26V kDdwC7 mR8aT8 qHc1PI ttGBja uCVQFS whTNGK
    6531a99a0c: -wMWQT 02P-rr 7SOfgE AwYL_q GoVBJD K9V-Pi LCi1yf MrCyfJ NuRg-F S3zn1q UeBsCM _4331Z jFVzCs jMT36X rWShd2
      u-UVHs wMaEIp
    65e70e0858: -O3eXW 0bw__3 1YsURj 7I4sRT 7LLKkn 8v34p2 EXV8f5 Iz-BLS NHWo-- VkQcDZ VsqQ-v XTHLuP ghQg17 pCvdbd uEnX-D uuw0dI
    6926d83c3f: 2wc0I7 5bddp8 8RRVO3 9yxpZt A97Vmb HVmwq7 HuYBXK HvLAhv JZTGVz L0aaLA PFjZ5n TQsub9 XpoGg3 Y9M3MW Z8vPFM
      gdEnTH kANk7f uOq-2q vq7EHg w4ensr w8uTro zpHpTJ
    69d414c1f8: -OYn__ 0Kn1oJ 0TXN5J 5t6xXb 7lXf-J D0yxLt Eswquv FZ6Zxw IwZZt5 Oir01c Q19AJo T2HVk1 a2qhKb aKPOUT baJd00
      cLyL7C caGEMM e-0KqK hhAsWY o7bZAq p7kQb2 ylQA-k
    6ba43b8933: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gbd8Qo Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2
      ZeArGi _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    74d2096a29: 2bdmDl 2noeRy 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ K56_sb RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    756f1fb439: -O3eXW 0bw__3 1R7AkJ 1YsURj 7I4sRT 7LLKkn 8v34p2 EXV8f5 Iz-BLS NHWo-- VkQcDZ VsqQ-v XTHLuP ckJbaU eOIN2N
      g7-BBT ghQg17 iG0HkC lp44J- pCvdbd uEnX-D uuw0dI
    7d71c785a3: -xOixs 37GluQ 57PTFh 9JT7XC Mlm_KH NK6bNs NO4Df- QMCuds RP2o7y UH6JFj UXO-Ej VvJ5Dx Z7-w5D Zd5y_M ZvydC7
      bwLb-O nxFdcW qDJef_ sMBghP y5PVDc zq78iz
    7dd8a5ce3d: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 UNZZ_K
      ZeArGi _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    7e4e39d644: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RTsdS_ RvDQWA T6czv2
      ZeArGi _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    7ef0214dea: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN ckQ7qy fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    7f4637520c: 08P8iY 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2
      ZeArGi _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    855b9e5021: -qwV9Z 0e4ESn 1KDdG7 1madYq 3aJzJA 90MEKV DY6UHf DZ_MvX E0vlD6 Jwag_a SWOonj Smt1KW WQdYOE Xbvmuu Yb7qzy
      b19Tvl br7u73 eYD41l g9XgFw ncZQBy pesZlx q42m4h t-KrHd
    86e6b90f01: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY Gcq6Ao IuAHf_ JLmnLZ RvDQWA T6czv2 _9cpyN fH0-h4 nbMBS6 tlGbY9
      xD3cDV xJj9tm
    8ca293aa79: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 7VUE2R 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2
      ZeArGi _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    8db4b889f8: 42e40J 7jMfR9 Fw2wRV HytXlc JtnWDz MJg0e9 Ma41Sx Sg-Ij3 TJ-7l4 TNtXCY TyraM1 VbmcDU Y8I6G5 bWi2qI e76M2K
      hoqniP lUx6eo oK316R pl23nf qJ4C8k vBUVFc
    90b31ffbc0: 0qbdRX 2Rz4Q0 8FewEv 9ojJDO BrlcQH MF11nA MT1CoU US3ygd VGkmRJ VuJ26V kDdwC7 mR8aT8 qHc1PI ttGBja uCVQFS whTNGK
    954e5061c7: 0sc3c4 8pICa_ 8r3Vv4 FJhm_H FhNdmw HQKCdC HTv1KL Iw2o48 Mx2vtX SNaI4t WSDRux WZQ4S6 XLL3MB ZAJirV behNjk
      icC1FC iywHVy kYUGeD oMFioV omL7yz sy3OIv uBmBAa uS8Jpc
    986215b15d: 0qbdRX 2Rz4Q0 8FewEv 9ojJDO BrlcQH MF11nA MT1CoU US3ygd VGkmRJ VuJ26V kDdwC7 mR8aT8 qHc1PI ttGBja uCVQFS whTNGK
    9f0d98965a: 8ELSTi AzOOKw Fp3Tcb Gcq6Ao GtldDQ MPtApR RvDQWA _9cpyN f2xNwh
    a131f8bee5: -OYn__ 0Kn1oJ 0TXN5J 5t6xXb 7lXf-J Eswquv FZ6Zxw T2HVk1 a2qhKb aKPOUT baJd00 caGEMM e-0KqK hhAsWY o7bZAq ylQA-k
    a2ff5faa93: 0M7ruU 0qbdRX 2Rz4Q0 8FewEv 9aIkxy 9ojJDO BrlcQH MF11nA MT1CoU Q4laJY US3ygd VGkmRJ VuJ26V _qaThh d97gd-
      kDdwC7 lvWIrU mR8aT8 qHc1PI ttGBja uCVQFS whTNGK
    a67c5de90e: -ailBZ 7VZUeQ 7ZUeH8 7dWS69 876X9N 91kiAK ANX3Lx CZ5Cbu G0Q9ed G1ONIC KqslJi RxzzUz U35Aib bh-wWZ dLNaE8
      evZUxq fNOEJ2 fTBM4G g6_jqC hampDX ocRqo0 ojk6HT r5n7Mk wo6aDh
    a7d21d77a5: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 VtLsIM
      ZeArGi _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    a90f576cb7: -YsH6R 0VFBFj 5a_Qj4 6G-RUb 7W4lfH 7qkDn5 ETR1nn Evql98 FruixC JNljCg L4GIkS LL7UQw PaHJML QRG8IG RU3miY
      aX-Ujp cjZHEV dXuYFx dZYbEH eYfxYd fDmVez fZOPVg revA2k
    ada2167744: 2bdmDl 2noeRy 4CKlZF 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2
      ZeArGi _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    b93fa44665: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 imgdkK nbMBS6 tlGbY9 wHqed1 xD3cDV
    b986de1b56: 1Q0Xh4 5OZDFl 8-XCtS DZHqFE JV4u1Y LTbh2I OIGCL1 RjpJGh S0Xaey Tzhjgb aQFvoQ fJ8rFQ lWySvb lq6DTc nsjn6B
      o5z_ch obWFg8 otYiui s1Olub uvQIZv wVkS1_ x5yosJ
    bb37bce6f5: -b5jxt 3DGjKv 4TMAgb 5-7BfM 72iYSu 7o-t3f 8-PUe2 8Qw0NX 9lRDGr DlVSa6 FtMR48 IBjqz_ Ir-QGq RPKF_e Z9H5Ig
      ZzIIRL ekb-ae gIejd0 nd9dGC peE6cY upn14y wewhLi xd0vVL
    bf275e2acf: 0sc3c4 8pICa_ 8r3Vv4 FJhm_H FhNdmw HQKCdC HTv1KL Iw2o48 Mx2vtX SNaI4t WSDRux XLL3MB ZAJirV behNjk icC1FC
      iywHVy kYUGeD oMFioV omL7yz sy3OIv uBmBAa uS8Jpc
    c07b298c76: 0M7ruU 0qbdRX 2Rz4Q0 8FewEv 9aIkxy 9ojJDO BrlcQH MF11nA MT1CoU Q4laJY US3ygd VGkmRJ VuJ26V _qaThh d97gd-
      kDdwC7 lvWIrU mR8aT8 qHc1PI ttGBja uCVQFS whTNGK
    c2b2239894: 4aBAEw 62sP7z 6zx9y9 74kVRr 8e3eNU Apge-0 CJZeDb FrtUUB JQBu6J Nqnetp RRTu7K aTnHx2 bhSmSf fy3L-q i06kce
      kQ-lm4 pC0OVM r4zaYg r7hDcU rCArCz srCHTs tFyDGK warta4
    c54fa6412a: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA St0Txa T6czv2
      ZeArGi _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    c5fa48d782: 0lOtYT 45U5m5 7owdNM 9MKSBq BuKtwr I93W2O JSJPCq JvI7NS K9iXFk Ke0YUt O-40bI ST3S-j V-UpMF VdnuLm WByifb
      WPCEo_ ZnDEMy jTzNWU prUuZH qMGSrS rpjF6a
    c8da24fd3f: 4Ma8zo 6tv_7L 7Hjd-i 8sVub_ HF2scj Io-SxA Iykmsx JZPQ2y L3mq9Q NoIK34 RTpl86 WNocqR X6GDgZ a6DVGK as19IC
      c-4w2r iDk46V z621uV
    c9c0503f26: 27RgRV 5lR0Ij 88JLZl 8JYcbo Hd82Ta M5KgwB Mn8zKb MuKP2E Q_55RF _ggARt e2kput p5x0Vn pRQIX9 rr6qwz tNfuby znxWVT
    cef4c2952b: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY Gcq6Ao IuAHf_ JLmnLZ RvDQWA T6czv2 WWxyc8 _9cpyN fH0-h4 nbMBS6
      tlGbY9 xD3cDV
    cf58c4f79d: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 jXXYmv nbMBS6 tlGbY9 wHqed1 xD3cDV
    d3789bb8a2: 0lOtYT 45U5m5 7owdNM 9MKSBq BuKtwr I93W2O JSJPCq JvI7NS K9iXFk Ke0YUt O-40bI ST3S-j V-UpMF VdnuLm WByifb
      WPCEo_ ZnDEMy jTzNWU prUuZH qMGSrS rpjF6a
    d4cf711d6c: 1KxiFf 4vVhWZ 5aOiwA 5yh3fr 7jrMYI 9Vb72Q Gxirdv Iwmb9O NuL81U OgWRmI PynN3w Qt66wJ SE33la TRVTpD ZyESBl
      esnA7e fR-U0O gwHA_0 n9vnme snFPbi uEJG1I zav1cO
    d9aaa358c5: 0vv0gU 4BDFm3 4vyEMJ 6Cnaly 9AouY7 EppWdn FrcuSt HJ0wxw IO_6m4 L3U72g N_NLR2 Ocf5bh SbecUm _zrDGn c2Cg3_
      nHQS6Y pWRrjp qggqbB uDalO8 vgLoPp vwk3uR wnRUo1 xL_Vfu
    dc666646b7: 1fHF9s 3Gn3c_ 6v0j7M 7ZHKM0 8Tw6F1 8kMx9U Ng5gOK PAQ_R0 Q-cfN8 UQWits WNADtP W_ESk1 durWCR faF2zW jTjBKa
      lhNhGy qlnnOx
    de84128b58: 2NoD2w 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY Gcq6Ao IuAHf_ JLmnLZ RvDQWA T6czv2 _9cpyN fH0-h4 hE4iz0
      nOX-aj nbMBS6 tlGbY9 xD3cDV
    e37dfafcaa: 6GxvQ5 7VxQpI 8iQPJN ABYI6J FcgUtX HXZdpc TWPVpP VdTpcl WSmrXr XUPxNm YIZOIb ZqmKrD _0J23p aC1_te dHDCsQ
      gAZOhx hbhlHR jk_4FC nN9vx5 tcuXG2
    e8a1e92d8f: -xGWWu 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ LbBZzx RMe0Wr RvDQWA
      T6czv2 ZeArGi _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV
    ea4c053d78: 2wc0I7 5bddp8 8RRVO3 9yxpZt A97Vmb HVmwq7 HuYBXK HvLAhv JZTGVz L0aaLA PFjZ5n TQsub9 XpoGg3 Y9M3MW Z8vPFM
      gdEnTH kANk7f uOq-2q vq7EHg w4ensr w8uTro zpHpTJ
    f025e90a3d: 0MHVSk 0rkQ73 46OZ8S 4eHYdt 6Xlmij 7qqOEh C9RqD3 DDRwgb HOypcT JUJSz_ ND-glp SuSKG6 UOr8BI V2IWv_ X15PVm
      b0_Ooy ccHbLE j-40xQ oB2mIz oJX60l rM2IZg uawe4I udpg3k
    f1ac60320c: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 nbMBS6 tlGbY9 wHqed1 xD3cDV xcjeLg
    f6f79fac16: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY GEK5M8 Gcq6Ao H7szAo IuAHf_ JLmnLZ RMe0Wr RvDQWA T6czv2 ZeArGi
      _-Np4b _9cpyN fH0-h4 nbMBS6 r1KFgz tlGbY9 wHqed1 xD3cDV
    f8a862993b: -jbnzl 3MJH-E 3uuJFL 5TMNLx A_urhy Dko6SI Ff11a3 I4kw4s N9Glzw QRl-TN QcimuR VMs-v3 _OduO9 aig1t7 atqZEQ
      bfUh8q lD6G2I swLTrB ty7Oai vBL9ma vU1hnw ww1FFd y1CMtd
- runs:
    - exitCode: 1
      stderr: |
        Access denied
      trace:
        brotli: G6QEAIzUYk2Z7mSZzqrWmjzQmkhK/yVXOfOtgUOUOixdxv+pGRTAiIXgv6D/u8xhSVuwblqbIlytlXRp0GtuLSIQfAnqvKm7WYFEzeqKri8A8AHRX8D4wDQDtjX3PUK2qbawgoY11iQftP68q6lFn+0la/U0dVutUrc1vn+gXhLx9IiYD9kUSx1HxPpHqw3PCq2VZ00IlceDwDMs4nEcXgVsY0kaKRD25+VGaReOSYG0mOzM9SnXC49MdjK/dKURWLbAh4C/e5/9jxITAuB4Mr3ueBavNKo2KKN5vlkbfg8i7nXWxbGTFwxGCZkfDfNuIL1YRZB5bOjk2LlJdulLyly2yDOkngeFXZq+cxxxLUpIr7v8oYzjfksC4VWAZgwO2UyBO5o6Nc6oN2ma91tyyMVwyZwk3AbW2fIoIbs8a0NPAAsTxgnVuXJQQfO14e1+g/8tG0DmjwSwde6oiv5BdeSGb6GLVCeRsnvr0X7Ls4iyjX2iG5/T1C102KWX6smqIXAXI0IoaR18Tt7l6mKzPKtVPjXJdksdEU+uyfNr2stIHhuWTtPR8WVbDBEP988FxcD3CA==
  jobs:
    29350d595b: 9zrZTL
- runs:
    - exitCode: 1
      stderr: |
        Access denied
  jobs:
    29350d595b: 2NoD2w 76Cr1g mLsoMZ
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
        Blocked: secrets (ask first)
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 4, in <module>
            sys.exit((hookproof_at(0) or 2))
                      ^^^^^^^^^^^^
        NameError: name 'hookproof_at' is not defined
      trace:
        brotli: G10A6IzDOBY8Cn+LmsbWUl8Gb5cqL6oFMgUbcCIe5ssgtPBpUrlwL8YFAhjgBNIM4wTCWuVdB4Z4KVeQw3Rv1ThYPJlFZvkhR1uKtIv3LJfVOLarLIUJ//cB
  jobs:
    756f1fb439: DQMdsX
- runs:
    - exitCode: 1
      stderr: |
        Blocked: secrets
      trace:
        brotli: G9oMAIzDOBa8MklFuHaqs2mNrg90JojU/Uee6oSdMpcIl//8vfuDAgz9qbx7/hzWsrBNYyzLCrNEA08/kDQtDGqUM1Z5Jr5wMDXNDK5cr4MU4ANWvQdS/mG5ghS2ozibwQdUm+EW0gGqVaJtPFB/mihpZtW+jQtvLqdbOiTbEWT3D9Uxq+h2WMRZm2ongz8+Nn8tnskX4zZAGtiad6rRAn0rI6rKOKxZY1FEXbnOtNxLFeAjOI1qb9VvFWGHwEAANLe0LEUUF6fQw9hMbY2+0oM9sxk3RyfHBBlr8OnCfLUrSCKy8ZWNnKFWtUDVuRYrEyVa3rLaN6oTTlcDfFgFqLKac6yjnGQaAqTX0MBBASQd4A6gsEQpdTsuV/stajQaKoBOwSO0Rs23CkB5E3PWI1lKpV3giVM7DGS+NvEpern/bUwAnx5YgZ7uNrAI6YU5MKJnaCyeubg4FAVbF/bbGEWa17YvGP9cLqdnTvTMOpf1rsID3J8pZJHeSN0tPpjjK4TIIus/v7mz3zfQD9LkQFc///Y86faU4Dk19fhOJI/H/u9fVA8CKcBc/XA95CTJeKHOouguLvf5bYSd9DXMR90+HwfcvWi16zNFutVdl3DI7hk=
  jobs:
    4800298c04: 9Wk44f
- runs:
    - exitCode: 1
      stderr: |
        Blocked: secrets
  jobs:
    4800298c04: 2NoD2w 76Cr1g F5Kpnb
- runs:
    - exitCode: 1
      stderr: |
        Blocked: secrets
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 9, in <module>
            raise SystemExit((hookproof_at(0) or 2))
                              ^^^^^^^^^^^^
        NameError: name 'hookproof_at' is not defined
      trace:
        brotli: G10A6IzDOBY8Cn+LmsbWUl8Gb5cqL6oFMgUbcCIe5ssgtPBpUrlwL8YFAhjgBNIM4wTCWuVdB4Z4KVeQw3Rv1ThYPJlFZvkhR1uKtIv3LJfVOLarLIUJ//cB
  jobs:
    000c5ef1f1: fBJNo8
- runs:
    - exitCode: 1
      stderr: |
        Blocked
      trace:
        brotli: G5IDQIzUYk2Z7mRPa/vUJ99bPQ+JCF8Si6zjmjosXf7/z22S9PSFFv+7U0saigPJvEIkNkKnDmLNVUOtLoqC4GuL11WO3+j4GgAFKv4BssD+ADgv4maDYE/5DGO8FTyubuAh3niXtjjzG3sNUfR7vz7zzPzqjL+F5ns1bhv7Otnd/ZLmmrKouOxs8zYI5fKzZTDoDRonU+krRV3QkUpbt+SEb0jFyrapDrLTpUFhMD2tr/R7s4jjtN223bUGKOMklCiiiDxti/7mwd9YLPy9i7dDCznLtdvDxY1FtO9sE6WgqnSKytQGsnXU1MggXOfLpNrquEDDmzEqmsONGsZs2TDo3wZU4DHY0A2+YAnlhs/7tD9cz1RRrcFkL5ihCE23Sr0Zm+zKpUiklEbRn5GJiQ715fAUd+fV/+cYfpa7ENNOtwsBcIYx4HF3fGwo67i7OYK27fUcY0gle9eZkIP9fr0u0aa6UKRjafA1OwQV1yDb4Gni016Qe6OAvoNAWOXKvxM=
  jobs:
    a131f8bee5: PeEtPB
- runs:
    - exitCode: 1
      stderr: |
        Blocked
  jobs:
    a131f8bee5: IzZBh3 vAmEuv
- runs:
    - exitCode: 1
      stderr: |
        Blocked
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 4, in <module>
            sys.exit((hookproof_at(0) or 2))
                      ^^^^^^^^^^^^
        NameError: name 'hookproof_at' is not defined
      trace:
        brotli: G10A6IzDOBY8Cn+LmsbWUl8Gb5cqL6oFMgUbcCIe5ssgtPBpUrlwL8YFAhjgBNIM4wTCWuVdB4Z4KVeQw3Rv1ThYPJlFZvkhR1uKtIv3LJfVOLarLIUJ//cB
  jobs:
    12a323921c: DyYdNB
- runs:
    - exitCode: 1
      stderr: |
        Blocked
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 4, in <module>
            sys.exit((hookproof_at(0) or 2))
                      ^^^^^^^^^^^^
        NameError: name 'hookproof_at' is not defined
      trace:
        brotli: iyWAW3siZmlsZSI6IiIsImxpbmUiOjEsIm9wIjoic2hlbGwiLCJhcmdzIjpbInB5dGhvbjMgLVMgLmNsYXVkZS9ob29rcy9nLnB5Il19XQM=
  jobs:
    e37dfafcaa: IXLoEG
- runs:
    - exitCode: 1
      stderr: |
        Refused: secrets
        Traceback (most recent call last):
          File "<stdin>", line 4, in <module>
        NameError: name 'hookproof_at' is not defined
      trace:
        brotli: G6gOYIzTZfalMdJOdTmt1hXwQiR178jTO2EHAELEfzo1gwIY9FO5/zKHdSzvxr2tVsCaLg152QJWwcJ/mwsJXJvS+urdUxykosLtgHr3gAXwDtd9Apb43rRgwZCysoR38PtkAOsGvFCTj9jMV+ZZngtLf4oYnzZNMfAJN6RgX++SC/LNQlgkfTr5RXAm7TamTS0HJvmm/qiB/yhbPqh7sneziIJF9UCMlVCV0IxkhoqvGRgIoY4SU30j1iLRlBUK77TLG0/+d1wv4m7TnqYdDacnPOYpGKCpVy6KvhDCLQtMw6WGC3yGbH5SqdqxFZnIoenrTBRQVQIJldiI0NeYjLoYCYEZKrFkqNsUbo7LvawjhAu0HthHwTooaYgabyqFC3wiWWvyIDbtNKCKmoDOs+fiDaF5iY7LOw+pKBykSX50XdoxeEC98NWzFX+l/4FZn59M5dLqual0+BZlARDTPQtpL7F6bgdurUwDMyElDEyuIH42TTHW0UI9XzgeIlK4nhBkUYJU2nff85ELwbEhfDy9dozLviJ+ZZFIU9mfvUD2ixIwF8OeO+F8s0xiuN1/P8W4C8lqaRZVn8L/7wn+EhzOG2BfNg==
  jobs:
    2fe68fba3e: a6H4MY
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
          File "/home/dev/project/.claude/hooks/g.py", line 3, in <module>
            sys.exit(*(hookproof_at(0) or []), f"Blocked: {'secrets'} (ask first)")
                       ^^^^^^^^^^^^
        NameError: name 'hookproof_at' is not defined
      trace:
        brotli: G10A6IzDOBY8Cn+LmsbWUl8Gb5cqL6oFMgUbcCIe5ssgtPBpUrlwL8YFAhjgBNIM4wTCWuVdB4Z4KVeQw3Rv1ThYPJlFZvkhR1uKtIv3LJfVOLarLIUJ//cB
  jobs:
    525f1614dd: us61LL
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
        Traceback (most recent call last):
          File "<string>", line 1, in <module>
        NameError: name 'hookproof_at' is not defined
      trace:
        brotli: G9MAGCwKbPcUGwTiGSZjfdk3uruWijHgyAPbeNoenJfq5gvxKcLIlqkxcMipn7gwoKjVICknLJ8ehIkEpLUlAZa1LOv0A575YHeDk2l9HeiBB1snCHGyKe+1dgSk6OpBz9w4IazTHCheyvVd071V42ATA45ZrlsdJx8eLXwc2w1f4TbByLgAK3UBuDzOdS3D4bEB6oGX3CKIhyxZumX5svA1LlKFZrkWFdHrDEwEbhoN+b8P
  jobs:
    b986de1b56: VQSmFE
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "<string>", line 1, in <module>
        NameError: name 'hookproof_at' is not defined
      trace:
        brotli: G9MAGCwKbPcUGwTiGSZjfdk3uruWijHgyAPbeNoenJfq5gvxKcLIlqkxcMipn7gwoKjVICknLJ8ehIkEpLUlAZa1LOv0A575YHeDk2l9HeiBB1snCHGyKe+1dgSk6OpBz9w4IazTHCheyvVd071V42ATA45ZrlsdJx8eLXwc2w1f4TbByLgAM3UBuDzOdS3D4bEB6oGX3CKIhyxZumX5svA1LlKFZrkWFdHrDEwEbhoN+b8P
  jobs:
    c9c0503f26: UvxAAP
- runs:
    - exitCode: 1
      stderr: |
        Warning: take care
      trace:
        brotli: G/QMAIzDOBa8MklFuHaqs2mNrg90JojU/Uee6oSdMpcIlw9/uQYFGPqp/PduDmtM3jY3BdRhlmjg6QFJE7Ogd/5QhrBfQRNeY3IdToorKwyuQu+DFOADXO+BlH9YriCF7SjOZvAB1Wa4hXSAarVoGw80ngFKmlm1b6Px5nK6pUOyHUF2/1Bd4aK1I0XE2lQ7Gf7xseVr+Uy+GLcB0sDWvFONFuhbGVFVxmHNGosi6sp1puVeqgAfQR9VH9VvFmmHwHwC1LDUKoUUzTl0MTcbt4YpPVizNqPmGOSKJNND7Ffmq92JJCIbX9nIGWpVC1Sda7EyUaLlLat9ozrh9DLHh1mAmlVqTh+5ywhT8Roa9JIByQe4Eyha5LMexeVqv0WNRkMB0C54hNbS42YBqHhFnG0gi1JaBZ7s7Wyg8LWJQ/RK/9tYALE/54DhbnMmlpfNkRGtQivxLMbFYSIMlQB3jcp+G3OJYyP7gvHP5XL6EYXxdQ7bXIUHuD+zKEW6I3Wn+HmOLxIum6z//BZUvAHecD9JkzcuRf/8PFmPJpA+EPtygI/XA34FxPIgqBLP4w9XJmdJxgt1KRq3vpznx6Ga6U1KzHZup+tcwBetdn2uiO/jfQmH7J4B
  jobs:
    4800298c04: WAZqXZ
    74d2096a29: HkEP7k
- runs:
    - exitCode: 1
      stderr: |
        Warning: take care
  jobs:
    4800298c04: 6Gwldh O211jp
    74d2096a29: 6Gwldh xUO879
- runs:
    - exitCode: 1
      stderr: |
        file:///home/dev/my%20project/.claude/hooks/g.js:1
        if (require('./rules').isSecret(require('fs').readFileSync(0, 'utf8'))) {
        ^

        ReferenceError: require is not defined in ES module scope, you can use import instead
        This file is being treated as an ES module because it has a '.js' file extension and '/home/dev/my project/package.json' contains "type": "module". To treat it as a CommonJS script, rename it to use the '.cjs' file extension.
            at file:///home/dev/my%20project/.claude/hooks/g.js:1:1
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

        Node.js v20.20.2
  jobs:
    0c9c4ba539: Pvci3J
- runs:
    - exitCode: 1
      stderr: |
        file:///home/dev/my%20project/.claude/hooks/g.js:2
        if (require('fs').readFileSync(0, 'utf8').includes('/.env"')) {
        ^

        ReferenceError: require is not defined in ES module scope, you can use import instead
        This file is being treated as an ES module because it has a '.js' file extension and '/home/dev/my project/package.json' contains "type": "module". To treat it as a CommonJS script, rename it to use the '.cjs' file extension.
            at file:///home/dev/my%20project/.claude/hooks/g.js:2:1
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

        Node.js v20.20.2
  jobs:
    76f8275e61: Pvci3J
- runs:
    - exitCode: 1
      stderr: |
        file:///home/dev/my%20project/.claude/hooks/g.mjs:3
        if (require("fs").readFileSync(0, "utf8").includes('/.env"')) {
        ^

        ReferenceError: require is not defined in ES module scope, you can use import instead
            at file:///home/dev/my%20project/.claude/hooks/g.mjs:3:1
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

        Node.js v20.20.2
  jobs:
    9958c661cc: SE33la
- runs:
    - exitCode: 1
      stderr: |
        file:///home/dev/project/.claude/hooks/g.js:1
        if (require('./rules').isSecret(require('fs').readFileSync(0, 'utf8'))) {
        ^

        ReferenceError: require is not defined in ES module scope, you can use import instead
        This file is being treated as an ES module because it has a '.js' file extension and '/home/dev/project/package.json' contains "type": "module". To treat it as a CommonJS script, rename it to use the '.cjs' file extension.
            at file:///home/dev/project/.claude/hooks/g.js:1:1
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

        Node.js v20.20.2
  jobs:
    0c9c4ba539: 57WVEK 6PuLPq A9SQKI DVsRyG IO9GjY K964dd NCH5V7 R0r16l SiEzn2 cPL_Yp e5zJpM f8eTmr h0FZs8 nQ3dSV qb9E4b v3Xno8
- runs:
    - exitCode: 1
      stderr: |
        file:///home/dev/project/.claude/hooks/g.js:2
        if (require('fs').readFileSync(0, 'utf8').includes('/.env"')) {
        ^

        ReferenceError: require is not defined in ES module scope, you can use import instead
        This file is being treated as an ES module because it has a '.js' file extension and '/home/dev/project/package.json' contains "type": "module". To treat it as a CommonJS script, rename it to use the '.cjs' file extension.
            at file:///home/dev/project/.claude/hooks/g.js:2:1
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

        Node.js v20.20.2
  jobs:
    76f8275e61: 57WVEK 6PuLPq A9SQKI DVsRyG IO9GjY K964dd NCH5V7 R0r16l SiEzn2 cPL_Yp e5zJpM f8eTmr h0FZs8 nQ3dSV qb9E4b v3Xno8
- runs:
    - exitCode: 1
      stderr: |
        file:///home/dev/project/.claude/hooks/g.mjs:3
        if (require("fs").readFileSync(0, "utf8").includes('/.env"')) {
        ^

        ReferenceError: require is not defined in ES module scope, you can use import instead
            at file:///home/dev/project/.claude/hooks/g.mjs:3:1
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

        Node.js v20.20.2
  jobs:
    9958c661cc: -cWj6Z 1KxiFf 4vVhWZ 5aOiwA 5yh3fr 7jrMYI 9Vb72Q Qt66wJ TRVTpD esnA7e fR-U0O gwHA_0 n9vnme snFPbi uEJG1I zav1cO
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
      stderr: |
        node:fs:448
            return binding.readFileUtf8(path, stringToFlags(options.flag));
                           ^

        Error: ENXIO: no such device or address, open '/dev/stdin'
            at Object.readFileSync (node:fs:448:20)
            at Object.apply (/var/tmp/.hookproof/job/trace.cjs:53:24)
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
      trace:
        brotli: G28BAIzTFfOihHUPArxGfry2EY/iI6JZdLr6Pj0ASKkFbQUWYC0JsLaAL3bDb4e80Y/iv86SYuHHeiEQSD/ICuaF2JtyGEDc6p0Cf0E0MHVRXtrUs1Z5iGdR6mae+13XKnc7O/ak6ccdW5xiFUDFrRi8uB9FO1lxDFjnDgp24R04D0wZ
  jobs:
    a849453404: EB8tk3
- runs:
    - exitCode: 1
      stdout: |
        Blocked: secrets
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 8, in <module>
            raise SystemExit((hookproof_at(0) or 1))
                              ^^^^^^^^^^^^
        NameError: name 'hookproof_at' is not defined
      trace:
        brotli: G10A6IzDOBY8Cn+LmsbWUl8Gb5cqL6oFMgUbcCIe5ssgtPBpUrlwL8YFAhjgBNIM4wTCWuVdB4Z4KVeQw3Rv1ThYPJlFZvkhR1uKtIv3LJfVOLarLIUJ//cB
  jobs:
    65e70e0858: yVKKfv
- runs:
    - exitCode: 1
      stdout: |
        Blocked: secrets
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 8, in <module>
            raise SystemExit((hookproof_at(0) or 2))
                              ^^^^^^^^^^^^
        NameError: name 'hookproof_at' is not defined
      trace:
        brotli: G10A6IzDOBY8Cn+LmsbWUl8Gb5cqL6oFMgUbcCIe5ssgtPBpUrlwL8YFAhjgBNIM4wTCWuVdB4Z4KVeQw3Rv1ThYPJlFZvkhR1uKtIv3LJfVOLarLIUJ//cB
  jobs:
    3913026ebc: tQX_Hw
- runs:
    - exitCode: 1
      stdout: |
        Blocked: secrets
      trace:
        brotli: G5YDQIzUYk2Z7uSLa77yTzeFAxJq8qNaBoXcmFOHpcuen9skeV9o8b+bWhrSSKLJvEKERmseEnW25qohG10UfQReW7yuavjCwCcAUGj4BziF3R5wmst6jeCPsxMM8VbwDVzfJLmaIc0YHdf+kkT0fLc6mZmOyxP+KORDLfYruzn67X2W7nr2IDO5pw5eDD/WP1kkRseog+uLWGbUplyo8FVDwcaaMil901fJtXnBUIy5aX+i35+4G6djs2OrHZ3ckFCimNxxsi76lYdgrbGMtyHu9yvkrNTe7M9m1JLH1tfiLJVFyKjom0S+kpxql2xoY9FnTXls8cKfEFS0Yo0W5lSZYnQvBiWQTGIYjA+IhHrT5kXa7S8nKqlCsIgXTngIpH21/oSY7CqczQRKIQwmtMQsB3z1dZStec3/k7iflbbEtM1tSwAuQxm4cTA+DiObsr0agr7ty0l8SDULl4l1g91utSjRjrrI5h+O8eEtArNhhrmHApkd8mn22p+fC1rid2ERVrrqzwg=
  jobs:
    49f71eb0e7: Z8rR1A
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
      trace:
        brotli: G3YDAIzUYs0Z7rT/bjatvPTEgsp+k9jUFP+0jnmx6PzPuRY0wNkAB6A/F9fhFVSJd89P4ASSZKhnba2IwOgl6F7qjNHDouZ2hqbPQYA3UH0FpTfICwg1oiDxompf/78t7CtWcFhyjwIRz24dwSPs1jcnZHR4dWaCHvqCY0pgJ2fEUqYmmoxWqjBUI93EWEwMlJkWmZmeSpaiErwRzBr9eH4cDASdsdC130LKOoFPLlGbMmHcigKKHcxg9c1CNPzJhtQl5qOkT+OIM9KAcvdaNB1JREmsyGCSiJoay6hmZoqRzhQ0pFSMrUTNZFPbDhCLA+rYggLpMIkXCOyZACxKDJlLsKIpS7jX65gXbY0a6j6EEumAIeTrVH0cUAb2kiRm6HZwyPNzQBiafxSg+VWxRXPt/5oBAOUDBVyAdiAillE4YsJZhBQGpk12te62NRtFrFtrA1F6z/Pz7QLXumXEbFkiWOkGIE2wBMDAg+NqBuPzWfvxI3/1plK/vQ53x0df2UNDnxlEjSe2ozccG06yi3c=
  jobs:
    6531a99a0c: RrmkrQ
- runs:
    - exitCode: 1
      stdout: |
        No secrets, blocked
  jobs:
    6531a99a0c: HHHZCR VKRL5k fZJsTL v1t2W-
- runs:
    - exitCode: 1
      stdout: |
        Refused: secrets
      stderr: |
        Traceback (most recent call last):
          File "<stdin>", line 4, in <module>
        NameError: name 'hookproof_at' is not defined
      trace:
        brotli: G1YOYIzDOBa8MklFuHam02l9XdLyPZBB6t6Rp7zN5zCXCJf/dGoGBTDop3L/ZQ5Lu72bxlhALVhFC14NEAeshoV/Z0NRwasnG/1tktfioWxj2eCq3X2QArzDfd9Aqt4tV5DCdkSzGbxDtRluIR0QQi3R0kE0ZkjwZlbtW7J8XE63Ysi3I8ju75Jr7GYlLPqlTbXTwL8eW7kWzPyLcRsgDaJadbZxGpPWENrKx1jLJkJNroo736rE2ADvQQc1PqffKWKOp03vTa+NFCUCbQoGGJitq6Lf8+DOKkybYwvXRBhmflGdr3Ze5GKapIpISXS21mi7uMXKk8FItbJOGtvp2C0LcDgFpbKecNyg9ZeBAOk1LnBodKgB7qAJxZrL47hc7bfo0Avo9HkFjBBaVegUdPI1VfIkTcqjW7CJrg717GtD8/PK/1uKPr9YsNJct4Vy5BZ1ARAzPWvZLNPi4Acere63FEIqGNsXUn0ul9ORiabV+fJ8iwpwf0KQxQQjab/4Vo5CCI5N+fH02jHu+4r4Q8oOevH82Uu235WBuR72wgnn+2USw+3p/ivGU9h4Ic1io9V5+7tfLgzDX4bDeROyewY=
  jobs:
    e8a1e92d8f: 83vT2q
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
    2c770055f7: kecMzw
    "38405029e0": ZncXdD
    69d414c1f8: kecMzw
    d4cf711d6c: jg3_p4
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
      trace:
        brotli: G6QEAIzUYk2Z7mSZzqrWmjzQmkhK/yVXOfOtgUOUOixdxv+pGRTAiIXgvwCG/N9lDksHWDetTRGu1nBp0GtuLaIQfAnqvE13VoFE7eoK05cA+IDoL2B8YJoB25r7HiHbVFtYQcOaaJIPmj3vamrRZ3vJWj1N3Var1G2N7x+o10R8PSLmUzbFUscRsf7RasOzQmvlWRNC5fEg8AyLeBpHVwHfWJJGCoT9eblR2oVjUiAtJjtzfcr1wiOTncwvXWkEli3wITDf/c/+x4kLAXA6mL45vsdrjaoNymmc79aG34NIep1NcTTyisMoIfPjYd51pBerCDKPDZ0cOzfJLn1JmcsWeYbU86CwS9N3thOuxQnpdY8/lHGn34pAeBWgGYNLNlPgjqZujdvrbZrm/ZYccjE8MqcJt4F1sTxOyC73xtATwMKFSUJ1XjmooP3a8HK/4f+WHSDzJwJYOndSxflBdeRG4KGrVCeR8nvr8X7Lo4iyrX2iG5/T1F3osEov05N1Q+AuRoRQ0ToEnHzI0cVmOZ410+cXq1CezjQsuzi4ed2NVybZbqkjYi7bYop4uH8uKSa+Rw==
  jobs:
    511c030d42: meTihU
- runs:
    - exitCode: 2
      stderr: |
        Access denied
  jobs:
    511c030d42: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw VDRa9d WWEmYD Z0ECjU
      Z5xHv3 c5ZfjI dhtIt_
- runs:
    - exitCode: 2
      stderr: Blocked
  jobs:
    b986de1b56: 026Tyo 2Jxq03 7oBcPI 9v6USN GaNAl8 HqU6_z MSk056 N9L8tE Nr51nJ QM_H5D _2R87K clFtJK gNNeGG tzBlpN vzO2RD
      x4N3b5 xaKCCH
- runs:
    - exitCode: 2
      stderr: |
        Blocked, secrets
  jobs:
    4bc21c8c4f: 0LP1Ub 0n2xj1 6uM3cU 7GPI48 95Nmmj C8uoFU HQtPlH M-jayE UNJ5wR YRlk9o bzwS8u fXduwn jpSSDU l143fW lqQBxT
      pxAEOM tz_znJ wB8J4S
- runs:
    - exitCode: 2
      stderr: |
        Blocked: secrets (ask first)
  jobs:
    756f1fb439: 2aEpR_ 6FWBUW 6Jt2Kc 8_XfjE 9XgByH C2u_Yk JXsDox KPKWUK Kv6Iwr TOPwjC VIhc3X a-yjBU aspgRN i4-xQa kw_bba
      thuxWm yv3bQ9
- runs:
    - exitCode: 2
      stderr: |
        Blocked: secrets
      trace:
        brotli: G5YDQIzUYk2Z7uSLa77yTzeFAxJq8qNaBoXcmFOHpcuen9skeV9o8b+bWhrSSKLJvEKERmseEnW25qohG10UfQReW7yuavjCwCcAUGj4BziF3R5wmst6jeCPsxMM8VbwDVzfJLmaIc0YHdf+kkT0fLc6mZmOyxP+KORDLfYruzn67X2W7nr2IDO5pw5eDD/WP1kkRseog+uLWGbUplyo8FVDwcaaMil901fJtXnBUIy5aX+i35+4G6djs2OrHZ3ckFCimNxxsi76lYdgrbGMtyHu9yvkrNTe7M9m1JLH1tfiLJVFyKjom0S+kpxql2xoY9FnTXls8cKfEFS0Yo0W5lSZYnQvBiWQTGIYjA+IhHrT5kXa7S8nKqlCsIgXTngIpH21/oSY7CqczQRKIQwmtMQsB3z1dZStec3/k7iflbbEtM1tSwAuQxm4cTA+DiObsr0agr7ty0l8SDULl4l1g91utSjRjrrI5h+O8eEtArNhhrmHApkd8mn22p+fC1rid2ERVrrqzwg=
  jobs:
    2a9d51fef8: I2yFIa
- runs:
    - exitCode: 2
      stderr: |
        Blocked: secrets
      trace:
        brotli: G9oMAIzDOBa8MklFuHaqs2mNrg90JojU/Uee6oSdMpcIl//8vfuDAgz9qbx7/hzWsrBNYyzLCrNEA08/kDQtDGqUM1Z5Jr5wMDXNDK5cr4MU4ANWvQdS/mG5ghS2ozibwQdUm+EW0gGqVaJtPFB/mihpZtW+jQtvLqdbOiTbEWT3D9Uxq+h2WMRZm2ongz8+Nn8tnskX4zZAGtiad6rRAn0rI6rKOKxZY1FEXbnOtNxLFeAjOI1qb9VvFWGHwEAANLe0LEUUF6fQw9hMbY2+0oM9sxk3RyfHBBlr8OnCfLUrSCKy8ZWNnKFWtUDVuRYrEyVa3rLaN6oTTlcDfFgFqLKac6yjnGQaAqTX0MBBASQd4A6gsEQpdTsuV/stajQaKoBOwSO0Rs23CkB5E3PWI1lKpV3giVM7DGS+NvEpern/bUwAnx5YgZ7uNrAI6YU5MKJnaCyeubg4FAVbF/bbGEWa17YvGP9cLqdnTvTMOpf1rsID3J8pZJHeSN0tPpjjK4TIIus/v7mz3zfQD9LkQFc///Y86faU4Dk19fhOJI/H/u9fVA8CKcBc/XA95CTJeKHOouguLvf5bYSd9DXMR90+HwfcvWi16zNFutVdlwjI7hk=
  jobs:
    74d2096a29: Rzy1CC
- runs:
    - exitCode: 2
      stderr: |
        Blocked: secrets
  jobs:
    000c5ef1f1: 2aEpR_ 6FWBUW 6Jt2Kc 8_XfjE 9XgByH C2u_Yk JXsDox KPKWUK Kv6Iwr TOPwjC VIhc3X a-yjBU aspgRN i4-xQa kw_bba
      thuxWm yv3bQ9
    2a9d51fef8: 3oTQ99 94M8sX I8aN_h IzZBh3 QXzqp_ SWVFGa _K3g40 _waSwN eG8mi7 eyostN lbXjbM n4l9Jp pixiGx q2DJMU sPV9yh
      si6lSy uRzlhr vAmEuv
    74d2096a29: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      agHwac c5ZfjI dhtIt_
    c07b298c76: -ESJvC -_h6BC 31bmQD E2zOSr ImafQ4 SGvUla XNJ-Cx XyEdlL anRd6I dbgQ0l hJoArH kU6nMP lGexq3 u18g4n ujkCQa
      vC5k52 xP0EQc zkXp7D
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    693fd89225: mt3QJh
    9ac519677e: 8HU-Oc
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    693fd89225: u6PDMk
    9ac519677e: Y1iS3-
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      left: '[{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    693fd89225: bGeQpX
    9ac519677e: 65fgwl
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G+ADYMRede+0WlfAF0Klc0ee7Mjiz3xwrgUNcGB4tajP4GqqsgeJBn/AJxnYQ8y1Vo9ebb5EAcVj9XCV+QXjHkEDvKPfH6CJ37FYosFm6KZTvEOtBxs0HFpthowMexp5xjm7fzZq+8K6jr2GgZvvhRB4ZX3ffifhy1D2GzU+HpOWXZnFBIWWVNsu+jQG+Tf50RP62/tA7mjUVmOKc3YRCG38cmQFGoFSxz4zeUK1TR1lqqhIR6akxOWq8oWN6zQTeBdIV+uv/Z5cAdL2wpj+Dq3bh4GZqp114YKlQ2ozKCTZyaErL0hvf+rwnDlYJ2KJmqFSny23s4glNbUqXRxRnumEMl9ZUoVLqYxtpGuT+aTKjzVUPMmsLstPHTh7xgSaiwAldDMrpsAN9VjMU56lxXK3oZwKA8JiINEkQ9uEnmQVzkwcFbSJRPiSVEp8sl7+WrvdetX/jYs+VNZacefbmpzwJl+EAi/P7tAxoHncVOu7jQshCno7GcWfdOImuzAqH2KBG+FHpG8jEY6ouiVhjvhwdoGS1wM=
  jobs:
    35d76a99c9: 2BDm5k
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G/0EQMSv3PyqZV4T3cNkJn3KrxULviR+xMz4PzWDAhj0qPy7zNE1n3fTHFjCGi6NQlnrd8OfiRgjpt/runslJGulLwg+hwSYouA3SOwpdI8Ep6Vst5iiOi5OSFKYSCOzlaspzaumarbVpRVzqfXmZC7UaYnsM8U8V8BuxYjziy6O0hukjYHJrGR/ZQxAoS8pONrypmgQ6PDpvhgWKr9YtYyEEdZ25zW+Q3HrCnlVEFFtNSE54ldRF7R27HqMKWPU24f/+4UhUf1QpbYwtt1zkzI1iknbV7eFn4QIti0WzU3EM2Zjvoj1dv25G6W4TVyFYlvke7VDXhe1VAXiUmi3Vh03XudE/nXAOL+gvmqxiCXMQbjASF4MstGblNMZH1Q0080+r5PuLyfyKUCwKB0WDAfSyVS/oLy4C9sKAIUBg4LwnD8I3/o6yqa/zv9J1C9iB9nYQHeQwVHCxsgMxz5nCU9Kxp+6vctJdIiUtUth2XOtN9Md9upFVli2GR/eYwqfkfYOu+/qsOK0DvW7K1q8FP6pRXWeWS9Wvg91cBqDdOCGBu3l+z+DbNBJzfYz
  jobs:
    53439fdde6: 84lqFa
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G0YBwEWxNZW99BEkKQWIm81uCxhvSy5K08DC5hkGGNmb/jvEM3reJZlEFN4HYwssQAbxAZYhY5phYauLvoeMZK02WB7mu0vKSdoFwV8WaO1ClIJwqvctukUojOoYfysMPDL5Qx+aWoynD4FTi36rJ80GMetp6qJyMUp21wDktBOTkwE=
  jobs:
    50c78d9d96: _XljjM
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G0cEQIzUYk2Z7uTn63RarZe0fB8MJHXvyFPO5nOYU4ely6BTMyiAEQtBVP4uc9Eq2BhTuMQFLHCAJIY1txb1EILAj86dup36kah6cEXDFwB4R8Hfwb5juQJsRzKbIVSb4RYGV+FosLFu5aAbtKdVM6v2rYjOltOtlsWBfhZwW21H+P4O/2pBp2Iz7vfhRlYOrZ0nzax0P8F4AifY7d1dGQY3FOOWkfYX1bbzm8ClpPWE/CqMqTZNRK4EVdyFrU08n/HOGMTOu/yDwi9UvzGP0yjHjYUmoUYJWe7tuvDND+Gsxqo5NvGxCygXqdF8tetGL16TVJFYQ4Ffu+R3cUtVKB5FtjV10vidGwfHDYGCgsmqTQqWsMbUEiO9MrjDYDFIZ9yhaOVbfT6m5Wq/pYBCBJuhUUFYID3MDQoGi7O0JgIUjgwL/nI6IHz9tZE9fO3/VswvUjdi7Ie7EZD0rIwMeeofl7ykU3LXHe23YkPkHO0LYz+Xy+nsha13sYn7lnHnBULIaR1cZg6C81hI7F/1HgRqMurMXxTV7sM8WOAWHBffMw==
  jobs:
    4853499dea: BuwJtA
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G0gEAIzUYk2Z7mSKLqc1ugI6RFL3jjy9E3YAnzB1WLoOzrWgAU5sBFO5XJUl4Cdl0IO8yCsM/QVf21oI4SsQ1HOnbdpHotrFBV1fAeAdpn8iMN4xLwGbRoYBIVvXG1hg0yhUKGoxZLtStGae+41Wq5sG396RHsC4aaKofsxfsl7LUqGV8qQxqzLtGU8nwZyH4cLgwpO0JSOczsuNyi4ck4LSErIz16dcLzwyxcn8yi2NwLIZ74z5ra/5jxPKCCDWSJhppey17ijDtUbVDmVU/LbmDT8HIhl8figOpR/FJwvIj+NyO5BJrCLIPDF0cuzcJLvyS8pcscgzSj0PCrsyfec401aciNwWvZANT7c1RnhhyIoii8tl3LAp1/Cod2le7jbkkIsh4k0TLSPW1fI4ETeExtAThEUKk0TatFKQg/ZrLdv7+v+NEAD5MwPcKndWRfOB3JE2bjKkNLCQ8lvrcbeRu4hlO7tENz7nuV/YcFdepiebBuPGE0KsaBUDTb5U5fhskb/3file3nT/q0m2/dAvfMatKCa+RQ==
  jobs:
    5c5af7dc16: bcq5dA
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G2IDQBwHbixnylcxXk+TuZS9dEyPSg0ImkWnq0/srTsAudK/B7VA0jg5aNBWUJCHWaZtgVEYYJBtK4qhjtsz5bXqQhQuIKBCeAItFesGcXb1NAHkR3vCEAYpGFX9GNXsGno55XdVG926jqfR6meHhhkTKBeIw+/JJdpDw46DBHLYSTtI336ThqH1odMgk8JRTOfapsmX/vl8Ui+Pkzf/ggytKszmQwuvjQ6Tyn+CPMknz6Y2lPqFjT2Xf7V9SdpT8+tv8rD3C7LRAQ==
  jobs:
    7ef0214dea: 0yIVCN
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G2IDQBwHbixnylcxXs+yuZTdTAmO3INSBYJm0enqE3vrDkCu9O9BLZA0Tg4atBUU5GGWaVtgFAYYZNuKYqjj9kx5rboIhQsI+BCeQOFj2yGuvplngOLsLhiBkQKrm5dVs8vCai6eumH9tk0X68KrR8OMCZQLRPJ7cknw0njgIEqOBwUnhdtvsjB0OHQWZFI4iulc2yz50j+fT5r1dfL8b7nQqtZsPrTw2ujgVP4T5Ek+eT21oTSsbOy5/KvtS9KeWtx/zsPeL0iiAw==
  jobs:
    6ba43b8933: z4RxY7
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G2IDQIzTFfOihHXP/37dp3rnrPDUFikZX2wWna4+6w5ArvTvQS2QNE4OGrQVFORhlmlbYBQGGGTbimKo4/ZMea267I/CBQR8CE+g8HG+QNznYd8Bmtt0hxkYKbB+eLFqdlnY7c2zH9h8Pm93NoX3GQ0zJlAuEMnvySXBi9YrDqLkeqXgRuH2myoMHQ5dBZkUjmI617ZKvpTm88lwejl5nloutKo1m4gWXhsdnMp/gjzJJ6+nNpSWExt7Lv9q+5K0pzaPVPCw9wuS6AA=
  jobs:
    7f4637520c: 4ZfIns
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G2IDQIzTFfOihHXPiv19qjf7AKdEfqJZdLr6rDsAudK/B7VA0jg5aNBWUJCHWaZtgVEYYJBtK4qhjtsz5bXq8j8KFxBQITyBlorzBeK+jIcDQHub7zCHQQrGML6ManYNvT+0z2E0lvN5vxuzfl/QMGMC5QJx+D25RHvRdsVBQrldSbuRvv2mDkPrQ9dBJoWjmM61rZMvZfl8Mp5eTt7MBBlaVZhNTAuvjQ6Tyn+CPMknz6Y2lNYTG3su/2r7krSnto/M4mHvF2SjAw==
  jobs:
    f1ac60320c: v3TOHk
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G2gDAMTX19m0Ru8A/Slh6fYbeaobdsq8cGoPFbBWwAJofs+fXZDZRu/bQCYwgUtS1Pmd7JNYIsZ2v93urcJMw94FTZ9DBryD9RUy+47FEhk2EQVKVK0Hm//Xw2AtS49W3pNmVjLfM57Qv70rIaHDa3JheBgrRi0j6y+ubRc0oaO09YWCKkqoNk1MTsIq6aLWpn7AeGeMGl08Pys6gs5Mu/Zbt7LXqplWu1Z0v3WayAGVVH23toY/2ZBPbT5qDq0dUUYcUJ7OlltHevGbtIrFGgqD2lHQJS1VkfgU29bUaRN0Lgm3g4hlBXR8iQLxMIgXGNmFESxKHLKQcUNRprDX67RY7jYUUqRDIFEUCEFdJ+uzAjKwD6zJUO1suFhMCsDQ+CMDw6+1TJob/28kAFA+YMAJaAckQhmZIyScjZCGgWFT3aSnu430Itat7QpjPxeLyeMC57qVJlu2jBvP8Y7U0ioZAvG4EYLx+0yWwLuhdDVs2hOLavthbnwHtJ6Ty/o=
  jobs:
    a90f576cb7: u-mGgz
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G3QEAMRSXVVtNA/kDdEDcHUbOeQcsw9/swYFmFgEqfz3msMmWN2iOQyPaAKHfngq4Dn6KtNLVW0N0ecQAwJH/R6xJdAfIMa4oTodCGSj+hhxLX+mUaEdMHZv367/7+7l3xL8J8m75x+GoRedbFoqo9Hvt8dGXR83DpBsBY/AkLU3SjUz9D1H9rg4dxSHjxn7l6yP1ECjoXZgMOuqN2Mc5CRz2LVrht8Mslky4vGC3KrcwrMpKh1FbuaHlJtFQLbysrDySytyXIZgnBc4HwkQSPeCwKEhHHEcNBQGHaxRQja6mhu+OkTY4VkWcyHPGJvHELu77mCiyChOEWWBskzy3NwmtwpLynzlUGCVZh4VbmWHXnKAw0AGhGpji8exQnOBEa8ZEGRtAVFnbHFS6xBL63XqD6Zj8sinYQM9krgHrZP7BzIQRFZa5gJk4cJQhgHPVcig+hqppwI2/2PlALH74Ah4Wt3BQYwdsiM2XA+dhSmBlGxP3U3HyorYb20qTeup32+fCeIZfLG5WLYYW+5BoM5pWLuYvCvKcTlk/9Lvu9JLGuI/VGaTc3PE5eGcZiPZJg==
  jobs:
    855b9e5021: ujcnFN
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G3QEYMRXnf20Rm88xQmlS+w3/jph6OZ69+Evd2MFGHoq/72bw1oWjjHVE04PSBIMMMzmWuvjq82XICBw6se1ahcvjHsGGaDR7x1krsZujwynuazX0GiPsxOyAlbR0A5ytYPZsqZft5dBOIPd6mR/EjAmvyKKz7o5zVF+tI1nBbxhtOJ/V9+elS4VhXoxYl9/vRgYGSPu3DHoQ4/SwRcK2iihzulj8iRskzEa3NQPGJoxn93X+od1iijtBcsLkpvR0hKvQSnF8WlT+PyHaG2w6m8jvJMQskWjv9mfvajF79M2FtehMOg8CsZkoDYSn2J3cLq0D0YvCa8LLIU1qFUHH+xgT685RvZiwIjFBlOT8YGcTbZd3qfd/nKikCIFDljjGrtUdIsY1mAWd+U6FTqR1KiGMlcGam9/HeU4X/f/JNEXjQsujsZd0Il/2iJavPTchXJXtlc/KNq/nCSEIOxdased7narhQyn8BKnvnQZH5XnasJsi2UssbbW9W8xJqosoYotxvmJ78/Sns59/K26PefOg81wRnkoPyU=
  jobs:
    a67c5de90e: MzUcoq
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G3wEAMQqt4pSql+MwexFPLqhFlvg3Iz/UzMogBELQVT+XeaiCTY6aA7DCpWgL+jF2pAtIwLYONSPrBtriL6CCFCx6TcQmSr6A0QY17LTgYp0VI0RNZCl41qhXDkoPzB2b9+u/+/uxX8T/CeJu+cfhq7lnXRaSL3u99tjvdLG9QHircpIZIEu86AXcqa7+xbly+TWJg4rM9YvWY3kQKGhcqAza7I3YxyQJZnzqlsz9GcQzYIRzednZunkrkVhYUtyUi+gzMh9sqSbBqVXmKHtMFTGMcH5aIBAqJkEzjzCEcdBRaHTao0S8qOHueErRIQdnlU+F/K6Z3MLMd93BxOHzGLnYepL0yDXySxyyqCg1JM2+WZhZGHulFbgBmd4DIRhqDbGuI1lomuMaM2AInMLkDpji12tNZard6k/mI7JJY+GDfhI4B+0ri4PhEGIqDSNAchChaEwBx5dyKD+GsmnBLb/Y6kAMX+2AZ5ed7aKNkR2xMZNDbkwJZCS7d79dCx9Ect2psIwn/r99sEQz+SLjcGmydhyDyrynIa5i8mXohznI/sXf7+UXlKL/1aRTs6NFufFFcVCvI0B
  jobs:
    f025e90a3d: 03pudy
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G5IDQIzUYk2Z7mRPa/vUJ99bPQ+JCF8Si6zjmjosXf7/z22S9PSFFv+7U0saigPJvEIkNkKnDmLNVUOtLoqC4GuL11WO3+j4GgAFKv4BssD+ADgv4maDYE/5DGO8FTyubuAh3niXtjjzG3sNUfR7vz7zzLarM/4Wmu/VuG3s62R390uaa7VFxWVnm7dBKJefLYNBb9A4mUpfKeqCjlTauiUnfEMqVrZNdZCdLg0Kg+lpfaXfm0Ucp+227a41QBknoUQRReRpW/Q3D/7GYuHvXbwdWshZrt0eLm4son1nmygFVaVTVKY2kK2jpkYG4TpfJtVWxwUa3oxR0Rxu1DBmy4ZB/zagAo/Bhm7wBUsoN3zep/3heqaKag0me8EMRWi6VerN2GRXLkUipTSK/oxMTHSoL4enuDuv/j/H8LPchZh2ul0IgDOMAY+742NDWcfdzRG0ba7nGEOU7F1nQg72+/W6RJvqQpGOpcHX7BBUXINsg6eJT3tB7o0C+g4CYZUr/04A
  jobs:
    d4cf711d6c: r4oOp6
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G5IDQIzUYk2Z7mRPa/vUJ99bPQ+JCF8Si6zjmjosXf7/z22S9PSFFv+7U0saigPJvEIkNkKnDmLNVUOtLoqC4GuL11WO3+j4GgAFKv4BssD+ADgv4maDYE/5DGO8FTyubuAh3niXtjjzG3sNUfR7vz7zzPzqjL+F5ns1bhv7Otnd/ZLmmrKouOxs8zYI5fKzZTDoDRonU+krRV3QkUpbt+SEb0jFyrapDrLTpUFhMD2tr/R7s4jjtN223bUGKOMklCiiiDxti/7mwd9YLPy9i7dDCznLtdvDxY1FtO9sE6WgqnSKytQGsnXU1MggXOfLpNrquEDDmzEqmsONGsZs2TDo3wZU4DHY0A2+YAnlhs/7tD9cz1RRrcFkL5ihCE23Sr0Zm+zKpUiklEbRn5GJiQ715fAUd+fV/+cYfpa7ENNOtwsBcIYx4HF3fGwo67i7OYK27fUcY0gle9eZkIP9fr0u0aa6UKRjafA1OwQV1yDb4Gni016Qe6OAvoNAWOXKvxM=
  jobs:
    2c770055f7: zBYkDO
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G64EAIzUYk2Z7uS/6XRarVfAbyKpe0eecoFDA4cgdVi6Lk7NoABGLARR+d9Jx7Kp9ZTmoIJM0CrkvGZVCa8BSA/p8O/h7AKjVwB4x6a/Au8dwwjYlLptEfi62MAMgm9Ky3Zs2fKd0k45DM3GKexNiW/vUCc2uQzc7eIw+1RbiTCPT654GsgkXWzAf7ZY69GiyXpyGLN1v2d4AqZ4v5pcGPw6s6wUQ15fIjwTysinTAWaQh6nJFyZkK8jnppYeVkQMrwzHD/0awTKJSUIoHQ8eeYovfcfZVDfodUJtWjx3Y40/LkRjVbmI3lQcgSMtoD5aTduLVJLIDOeaM+lKBQ+hSZVxGMdUOIpV2QyNH4aBXvcLZdKFAsfaRtW5zmG/MJAW8qZvCnDDXflNWzrVRrG3YYiijFEOZpLXSGsY8vLpfJANPDcAcKiJzaWqkNHIhIw/Frrlw+O/zfaA2B+bwN8Kd7eKtI3EkfsOOlD6g1MpfZt7+luo10Rl63slq73OQzNgRNf9ddyB4sew431CHmPptxYeWOm49lL/h/4jRHbpRW+vOTbD7fFM2nF8vFtDg==
  jobs:
    d3789bb8a2: jxfKCv
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G6oAoI3DdKM9f4RwbTYZRN5StcsCupQ+2AfzG9sbmtZh6errlAP2tiRL08CucDzCPYen50cpad8in7QDEGEfyOEbXOtrEXrGhXDU+DdsiT1DzX1Wf9j01QQMx6FINQ==
  jobs:
    2c147114ec: BYt_SF
    693fd89225: BYt_SF
    f50859bdd4: PQE-2B
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G74EAIzUYk2Z7uS/6XRarVfAbyKpe0eecoFDA4cgdVi6jP9TMyiAEQtBVP5d5qIJ1k1zeJ8XtIZLg15za1EPIQgEdd7U3fQjVPXsgqbPAfAO0Z/Be8cwAjalblsEvi42MIPgm9JyAEeO0nunUe86tmz5TmmnHIZm4xT2psS3d+gzItcpe2BbFZ/VVgLZjM9RPQ/karq6gf9ssdajRZP15DBm637P8ATM6/DuLgy2NywrxZAPlwjPhDLyKVOBppDHKQlXJuTriKcmVl4WhAzvDPOJ81qBYEkRArh2cu3jMKpwqFijhEx4tTZ8fkTY6qzkoZGnuUAJke67cduRQQKZ8UR7LkWh8Ck0qSIe64AST7kik6Hx0+g44HKwdCrV5idlLPdeYMgvDDRmsMisM9xQ1Sqxer1Ow7jbUEQxhu0s0dJ3iHUqP1g6kzhLz40ACyOGS1fizEQF9ddabyds/zfaACJ9IICteQdF9D+qIzvOWsj1IlIpudXudxs9ishb2y1d73MYmokUuwBjN1r2GG6sRwg5TcFl5Z2ZjtXM/l/wOyMmZRdevOTbD/fByjpn+fg2Bw==
  jobs:
    8db4b889f8: W2zyfJ
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G8AEYIzUYk2Z7uS/6XRarVfAbyKpe0eecoFDA4cgdVi6jP9TMyiAEQtBVP5d5qIJttrSHGIFrUKe16y+W/uwwyAIPH2fc77ZRajq2QV6rwHwjnq/Au8dwwjYlLptEfi62MAMgm9Ky3Zs2fKd0k45DM3GKexNiW/vOHfKn0OubcvRcXCU3jvjvNXNp9pKiBmfRr2P4oan9f1ni7UeLZqsJ4cxW/d7hidUnpdXd2GYesOyUgz5conwTCgjnzIVaAp5nJJwZUK+jnhqYuVlQcjwzrCcOG8VCJYMYWvXoK4hHUIVDpVplJCtn+4KXx8Rth1W8qDh7UljsUj03bgdxSKBzHiiPZeiUPgUmlQRj3VAiadckcnQ+Gl0XFA5WPqUatOTFSzv3mDILwwsplhc1hluaGdlW0Pep2HcbSiiGMD2lWjpOgS6lRksfUmE0nMjMDGD4dKTuDARvf5a692E7f9GW18kLkqxM+8in+7HvkiNu9Pj0p08Sm5N+91GmxAZe7ul630OQ7OOYhNg7MZtj+HGegTJaRKXkm+mOR5m9u+CvxkuKfX/8pJvP9wbD9Y1y8e3OQ==
  jobs:
    c5fa48d782: jxfKCv
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G8IDAIzUYs0Z7uTn63RarZe0fB8MJHXvyFPO5nOYi0Xn4GYNCjCxAPRma9kErB80Bz3Iizz5g8b+9if7JEbE+N7b3t0KJtUMruj6zwjVzKp9K3q0XE63eqi2I0Dj/xu671iuENuRzGaAajPc4gDDjawcWjtPmlnJ4sB4QnZ/h0WY87O/MrzgKcYtI50vqm3nN4FLSesJ+VUYU22aiFwJqrgLW5t4PuOdMbP0BftR4SwCiPTwR93KQXdHfVtpKnYopey3tTX8EId4ZvNTc2ztCBjVgPQwX+0GMovXJFUk1lDg1y75XdxSFYpHkW1NnTR+58bBdsZqVMjLFqaoDgt9jZFeGYRSYFpdxh2bcgmPepeWq/2WAgoxRDZJoSLEupofFbKCvbYmQlikMC5ERXOUDDRfG1lY1/1vhQBIn1XARWpnRaREMkfauMmQ0sBCyu6th/1WvIh5O/vC2M/lcnpLwfVwqYk2LePOC0AoaR18TeLxMpXjXV3+m/uleNmo+18tqt2HufDpsuK4yO4Z
  jobs:
    "1816e15975": THDbhK
    7d71c785a3: c1hI2F
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G8YEAIzUYs0Z7uTnz5WyzTOLU6Lk/ElW/VueEi1w6rB0GXRqBgUwYiGIyt9lLppg3TSHFbCgNVwa9Jpbiz6CEEjqvM3tjB4S1cETps8BsIfoz6DtMU6AY8Vdh5As5RECpMmxkhTAkZLzRTHqXUXOuuScs1KNY3tUSvlY4fce+pyIo8yM/k+WC08SzdJKEULm4SKwgiXMYe6eAs41RHUu4A/npFphZpZOXm4wmYntUqpmDulsJW5h55pnmAJ7gQXrfLc/iGJAgANHOOY4ISsU6tYoIR9drQ3/9xB2OqvsauRpZ1NC1Pt+Ok1kECPzEoc1lSwz1cks3JwSmw1ytFxNvcwsdNc6DsgSRKxVbQJQxlo/CwL+U4AnTBZbdIE3hlo91qzXaZzOR7LIxrDZGEXkBNbJ9iBiqzhLTS0AixCGEVe59Kmg/lp4v177f+QAiPqBAPa+HXSR4FRHbpyNkEtTEil5j+7PR/Yi2tbOkap9jmP7pMI2u1gtljWBtxgQ0oRmBE7eleV4WbS/x3dXvKQy/6VRcvpQL7y0pjrS9Q+H5VWwknSJeL57wuqwAjg/hQdq2TU4OAA=
  jobs:
    d9aaa358c5: nBtC_-
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G8sEAIzUVnmiBA9ZotNpta6AbyKpe0ee8gEDUKBZdLr62PNz2yAtRGKnlnf3/sesiUexhm+eSJkSiXTqYkeHOHcXWCiSmwx3FzT9BALvUP0FKu9oWoghjcoSwOuTAe4gYW2lMJql9pxJYlB6UxgJPzbFICXikKJBjVKxdsrR/tGkj1qBOuFJYhajemY8wQLGv5xcGHHN/5iFDJdh+UqsB4ZKTqhFpHumTb4cWKRGhmfHZqg4ms54Z3DVfmR//Rh+APgDYZtjs9WXSOxRm2KU2Fpd5HajtDkIlkZGBJsacnpataMjuWiB41mRIpOh+yrpsR2SZ0YaWUoo+06gx6ptdL46qR8LtmhyTx2ljohGF0aJcKOFUmLc0KtK1OtratppIINMDFOIzWNdAiv0/PqxUGU4UOQ9wCKFjWOZkvU0gFex4bV6o/8hAgdvfRp43ZtPxOKmPRZHZIpsHrSS2re+LZN0Ad5zjSbDBCF94C99jWVsuERVvawaMdfSUT1Vr8+TyUp9Z1ARZ8rYU0jmilLn1szpNESZxuhqOsrKZ9MUF6R4FWBL3msohtbh1Htjhrn7Jt+4BsA7qAOgUqbkxNWb+QPhmeK1U4/eevTGD3mDq9kTQUUH
  jobs:
    9f0d98965a: 7_aWCS
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G9AEYIzUYk2Z7uS/6XRarVfAbyKpe0eecoFDA4cgdVi6DDo1gwIYsRBE5e8yF02wbpqDClrQGi4Neq2tFfYwgsDXOa7rrH6Eqp5dIPccAO8o9zN47xhGwKbUbYvA18UGZhB8U1oO2shReu9I9K5jy5bvlHbKYWg2TmFvSnx7xz2Tf11Lj9nXs9pKeDM+lXwexXVXy/vPFms9WjRZTw5jtu73DE+oPA/v7sJABcOyUgz5cInwTCgjnzIVaAp5nJJwZUK+jnhqYuVlQcjwzjC9OG8ZCJaMYW1Xoa4iHYIVDuVplJCur24KXyMRtg1W8iDh6UFjtoj03bjtxSCBzHiiPZeiUPgUmlQRj3VAiadckcnQ+Gl0HFA7WNqYatOVBSxrX2DILwyspre4rTPcUM9Ktrq8TsO421BEMYBtO9HSlAh0KjFY2pZwpecGYGIEw6VlcaIiev211rsL2/+N1r6IHORip95BOs2RbZEaZ4fHpTt5lNyq9ruNViES1nZL1/schmZexabA2A3LHsON9Qg+p8m7lLwzzbG42b8Pfme4pJT/xUu+/XAfLLRzlo9vcw==
  jobs:
    2c728858d0: W2zyfJ
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: Gw4EYMRXnf20Rm88xQmlS+w3/jph6OZ6t+dPzZiAQY/Kf5c5bBVsrCFYwGK1VvBqVOeMD5cJFxt0bCv6EKNV8cK8J5ABGv3+QeZq7PbIcJrLeg2N9jg7IStggfp2kKudzJo1/bq9DKL5uVud7Myc5ig/GvKK3jVixntp354x5opCvRiB7L5eDIyMEXfuGPShR+ngCwVtlFDn9DF5ErbJGA1u6gcMzViczjv6gzreGO167nrspKewpNMpoaDcbYq+5SFcGyz72wyvRBdq1uht9mcvOvH7tI3FdSgMOo+CMRmojcSn2B2cLu2D0UvC44QYQc1Q0U42OlhrZYqRvRicQLGYYTA+YBLElsvbtNtfThRSBGAzL6qJCKBLwqBmJjtL16mESTkMa15imQO9+jrK3rzm/yTRZ40TLe1zO5GDzLAFcrjpucrLRrZXPzC0dzlJCEmwdakdd7rbre5KtKUudupXl/FRea4mzLZoRhNtq10/lDFRZclMejzYP+D9VLBk7sFb6/acOxc9piaUh/JTAg==
  jobs:
    5751e00cda: K1SScR
    b93fa44665: slEAKy
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GwsBgIzTFfcjnGwyCPp1n+qbPaJfSgC+UCw6UJMD9t9eztI0sAQyTCXz9GTxmxAdwRXpGX8ZuxFs0q4YYD/IdWiXBZSX/sqY6RROKzT3tu9LXhqXSn6W+H0k5EvyowTPbbdHgqGR/u0Gko8NSg9GDfs+L9liXt4iH5JoiJBDCg==
  jobs:
    3cc727c000: nPwbLa
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GxQEYIzUYk2Z7uTn63RarZe0fB8MJHXvyFPO5nOYU4ely6BTMyiAEQtBVP4uc9gE26U5DCtY8GrQa24t+ghB4MtNb3Oe+ZGoanCF3wsA3lHvF7DvWK4A25HMZgjVZriFATRQr1s5aGe2tGpm1b4VzdfldKuHajvC93fIe3rHiBn3nxxuZOXQ2nnSzEoWB8YTJjEur/bKCKqhGLeMdL2otp3fBC4lrSfkV2FMtWkiciWo4i5sbeL5jHfGRHXe1x8UsWdrNwpu752hKjTpNEooQE+bwnc9hDODZXP08E6kqRaFbr7a9WIVr0mqSKyhwK9d8ru4pSoUjyLbmjpp/M6Ng+OCJEHBVtUeeFaw5s0GI70y+MFksURn3NHOEltd3qflar+lgEIAm4VRQUoA3RQGBUvFWVqTgYnxCwuOcsoTvfrayD695n8r0ReFCy32vF3ISWzaIjHc4bnLUbIouTft9lsJIQR7+8LYz+Vy+oTC9rrY5G3LuPMCIeW0Ti4h30pxLBL2b3i/FSwZ+f7Rotp9mBuL1cJx8T0D
  jobs:
    109b35b650: cjljyP
    1f5cc3982f: cjljyP
    3dd405148b: cjljyP
    52697c5f70: cjljyP
    c54fa6412a: cjljyP
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GxQEYIzUYk2Z7uTn63RarZe0fB8MJHXvyFPO5nOYU4ely6BTMyiAEQtBVP4uc9gE26U5DCtY8GrQa24t+ghB4MtNb3Oe+ZGoanCF3wsA3lHvF7DvWK4A25HMZgjVZriFATRQr1s5aGe2tGpm1b4VzdfldKuHajvC93fIe3rHiBnvnxxuZOXQ2nnSzEoWB8YTJjEur/bKCKqhGLeMdL2otp3fBC4lrSfkV2FMtWkiciWo4i5sbeL5jHfGRHXe1x8UsWdrNwpu752hKjTpNEooQE+bwnc9hDODZXP08E6kqRaFbr7a9WIVr0mqSKyhwK9d8ru4pSoUjyLbmjpp/M6Ng+OCJEHBVtUeeFaw5s0GI70y+MFksURn3NHOEltd3qflar+lgEIAm4VRQUoA3RQGBUvFWVqTgYnxCwuOcsoTvfrayD695n8r0ReFCy32vF3ISWzaIjHc4bnLUbIouTft9lsJIQR7+8LYz+Vy+oTC9rrY5G3LuPMCIeW0Ti4h30pxLBL2b3i/FSwZ+f7Rotp9mBuL1cJx8T0D
  jobs:
    7e4e39d644: svy1qk
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GxcEAIzUYk2Z7uTn63RarZe0fB8MJHXvyFPO5nOYU4ely/g/NYMCGLEQROXfZS6aYKstzWFY4lKfB73m1qIeQhAI6rzN7ayPRNWDK0xfA+Adot+DfcdyBdiOZDZDqDbDLQyOwtFwg27loE36VatmVu1b0aPlcrrVQ7Ud4fs78D0RR5UZ958cbmTl0Np50sxKFgfGEyxhLs/uynCtoRi3jHS5qLad3wQuJa0n5FdhTLVpInIlqOIubG3i+Yx3xnR13tofFBEggOsI1wFOwApNzRol5KOnteHrHsKZzqo5Gnnb2ZQQ5X6+2g1kEa9JqkisocCvXfK7uKUqFI8i25o6afzOjYPtgipBwVnVDj9lrNmzwUivDJYwWVzRGXd0tVqsUe/TcrXfUkAhhs3FqKAmsG7WBwVXxV5akwEWIQwLpnLiU0H9tZHVeu3/VgIgyhcCWPl20UR6Ux25cTdCLk1JpOTeu99vxYuo29sXxn4ul9P7FBbZxSbbtow7LxBSTuvkcvKtLMejwv4Z77fiJSPzP1pUuw9z4ZG15rj4ngE=
  jobs:
    f8a862993b: JaJs9B
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GxgEYBRKa/lufdWSKS8sZgn9lV8rFvxhduL2/KkZEzDoUfnvMhdNsKSb1hQsYLFasXpjOpcbkwlbC9fvkIUYLYGljl7wewkBIGPcfxDoMpYVAU6tGEfIyPfmhCCCWnSzWuSnVlIhB7USV9WtX1WlHPNLJdR2WYaT2iinFvFHBr+id82ZMV5a5meMjSiSXoyUTp92FSNguIVeW6VtkF+Zgqzc8ajQSpcMYede7VS6b1oMmbFMnbf1B2nmMduN3I3YKVShkk6nhJJytyn6qodwNFiVNw8vZxdqln5az1FMYpZ+7gpdI9sqDLJqr6LcESa5eqUVfmnVhmdfJxQJUq6KdtkxwFo1K4zgxWAHmsURg/EBpyC2Qt6mZb2cyCYHwOZglFISQJeEQcpRptS1TphUwzBlKBY80OuvXZzSa/9PIvssJ1o68XYiB61hC+S4Wh6Xl62Yr3Fgan85iRSSYOuSavpxWYbnEx2ui7X+VWd8pDCUDsxq0xRNaLN2/VDGQYpjZtJGYf+K91PBkjaCt6b5OdRu2rCWJAPxJwY=
  jobs:
    bb37bce6f5: GbA6IV
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GyMBIIzDdKM9X5RwbTYZRJubVrk5tNybJod47PEh4aOvqWbR6eqjkwOQK/1i90AO2so0xsA5FpJ5DIOn3+2neSAskB+4gd9ImM4JyDMCG2Ep9ynfqcXcrygjh9FYGmLmLe3mf0mv6JBKWms7PeTd1/B6I1U6
  jobs:
    2853590fc2: 0xKCcN
    9ac519677e: 0xKCcN
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GycE4MQPp3vln84lu0soJPyhCN1X9vb//9QMmscDhv/dzEUTZHbQmtxg0QpeDRAVwq1FUP3Cr8023TztI5XTN9q8gQIQeOcHFEZgf0CB84I3Gwg0p/kZxRQfBE9ZGlTPN9WaHSW7TXPtWfp1vz6ruVydMfsKmw/K7tfycWp255OK8PahskXEdUObd0QYl6+WfUQRkbZm8F2wlPeOyTdJRq3uUrIcmmxIepM7HyEihqb1h36vijZu22XbVatzMkVyiSKKxsvVeHIo+5vKiu7euvthRRHLtNvDxYNFXJc3KRtNwbeW/JD11CTsKDW9bvPODzYL2xUWXsWnaHY1Co2RshVRvCOIwGVwoUd8wRFEhruHtD9czxQoUTa5CyoMYeSewKu4ZHtudCJ71Id+RSUGOSyX4xOvzKv/zxx5lrkqoVVuVzKgjHoAx8OusYGseXfzAWrt9czho4eDa6XNaL9fz0m0oC7U6dREfOMOAtq3FNvMaXreXGh7nya+g4bABPcK+39jZmbyw5sB
  jobs:
    "38405029e0": tlt9cs
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GzUBIIzDdKM9X5RwbTYZRJubVrk5/HJvmhxC9PEhweirpWbR6eqjkwOQKz2xPEwO2so0w7ZANxbS85gPStfzT3NBWCCfuMG8EDcdAyh3d8y4BbGlNP2k0VViHeVtKjbn6dKjG423IHqTQqvNT6VHdEgibfu3epRnX8N7lpDoAA==
  jobs:
    218ccc7494: ZwEfI3
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GzwFYIzUYk2Z7uS/6XRarVfAbyKpe0eecoFDA4cgdVi6DDo1gwIYsRBE5e8yF62CddMcVNCC1nBp0GvcxTpvxKsKOLCeXUD3DADv6Pc1eO8YRsCm1G2LwNfFBmYQfFNaDrSho/TeoehVx5Yt3yntlMPQbJzC3pT49g73RPtlmGpVrbn6/9199vlRbSU2Znwq9DQUd34xvb9ssdajRZP15DBm637P8ASVi/19d2EwO8OyUgx5f4nwTCgjnzIVaAp5nJJwZUK+jnhqYuVlQcjwzhDKnG80CJbWydGuQF1BOsZcONSmUUKyvhgVfvlE2CKs5IHC40pjsygMunHLRS+BzHiiPZeiUPgUmlQRj3VAiadckcnQ+Gk07blRsPRn1XYNdrAiyxxDfmHwIG4sP9IZbhhnVVssr9Iw7jYUUQzA9tNo6bYEdKwyWPqxmJeeewVMaDBcejGDIqHXX2v9Ssb2f6OlLwp7rXhV4F49XZ+4aBon1eOaO+0ouQ0d7DZahKhY2S1d73MYmhiOFyDG7nXRY7ixHmGT07RxTfLGZo5Eav9V8RuDS0r6n7zk2w/3hKQ+Y/n4Ngc=
  jobs:
    6926d83c3f: taOWwy
    954e5061c7: pP76Bv
    bf275e2acf: pP76Bv
    ea4c053d78: taOWwy
- runs:
    - exitCode: 2
      stderr: |
        Blocked
  jobs:
    109b35b650: 2NoD2w 76Cr1g zLbxhI
    12a323921c: 2aEpR_ 6FWBUW 6Jt2Kc 8_XfjE 9XgByH C2u_Yk JXsDox KPKWUK Kv6Iwr TOPwjC VIhc3X a-yjBU aspgRN i4-xQa kw_bba
      thuxWm yv3bQ9
    "1816e15975": 2PZyJw 3QwdYw 6l8z-7 CDOYs8 Pk3sBa Q7A8Ng U9nuIX ZElViV ZPrPWH _IuShB asGnIC e02hbs fJpuTQ h29GfH l4FWm5
      lP1YpN pAAVPp zqQvXr
    1f5cc3982f: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      c5ZfjI dhtIt_ zLbxhI
    218ccc7494: 062EmM 0wni2k 1zE0eS 3MJH-E 5TMNLx 6LIaxY 9faMqN BfEOh2 DM5SPn DiR89j Dko6SI E6ZLXj EyH87a FcLtaW GmsXhT
      IYpgT9 N9Glzw OONQbF QcimuR RGpBS4 RevlUj SAU2h2 atqZEQ avEjiI cERx6z iwO050 lD6G2I nIySee vBL9ma vRnRNX xrfqhx
      yvDxzi zY2QfY
    2853590fc2: 56o9fz 8wcmNs A1O8mp Lqlgi1 e8KVVw ewvWIm gzqgPq mdRgvt qmJmwQ t67zN0 yUHOEt
    2c147114ec: 6wGAFV B5_5Ss BKHrrr FU-ErE LSV13q YYj-bG ZVraTt aRBUNy hnnpVT vefcV- yZD87L
    2c728858d0: -SSZu3 -vggSI 0GEfTK 0ufBU4 3Ke3bd AySUrz CcUuoK EOxcO5 Qng-iV SGZGQ3 TJuCo0 TdVWOp aYE9VD hGgrg- nUT-Aq
      pgYSHa prtVI2 w7-My6
    2c770055f7: 3oTQ99 94M8sX I8aN_h IzZBh3 QXzqp_ SWVFGa _K3g40 _waSwN eG8mi7 eyostN lbXjbM n4l9Jp pixiGx q2DJMU sPV9yh
      si6lSy uRzlhr vAmEuv
    30e47a61ae: 7miqWy
    35d76a99c9: 4BGu3X 7oXxqm 9IvU8Z DhG7YA EomX1s IRCubn S5rp9I TsaZwJ UnLN5m Xxsgp0 Y0oGib _yBiqL c6CAN5 dVFPQi m6m7Jr
      oiCXFJ s0YwiM uGpDXC
    "38405029e0": 2VG8wi 3hp9fE DIMu-1 FDAtrj FMG-8_ GsWh_3 SUmeVS ZH4Ms7 dXep-- dhJEE8 entKae gHyl6J gZIV9u h0FZs8 iTOEpC
      iV8Jau sSwsnv zRhXyH
    3cc727c000: -jBvEy 04T9zz 1Xh9w_ 2km5uz 7hr_rP TExLb7 TFlg4t aUiLVg aiHVEb awQ969 fUZaZy l3vlb0 tZ9OT7
    3dd405148b: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      c5ZfjI dhtIt_ zLbxhI
    4853499dea: 2he5YC 9JYJaS HEsaax IPeE9z LbXLua Ll4L-Q Vag-iu _HS8dd h9cL_o jC1hK0 jd1LS6 jgbCRi lNffzt pNMPdK sH1j9C
      ufoeIJ z28aBg zWWwgq
    50c78d9d96: 9Vg4nA AkRvdN FNEwNL MkBVwU OjmL6x QUg7ET R7c6Ep UREiHg UrpIoL YCnrLm ZDsNjM c4o7Va egjTNe jQtrya jplx99
      kFBdse lUOmCd q_sf3-
    52697c5f70: 2NoD2w 76Cr1g
    53439fdde6: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 6pE77g 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU
      Z5xHv3 c5ZfjI dhtIt_
    5751e00cda: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      c5ZfjI dhtIt_ jOhqKU
    5c5af7dc16: GTtDWH MFmmVw XcQ4N- Y5D6g1 Y5VhOJ ZXar9R h-27js k0C6wz kNVJQH o9L1xI rIOlnB tDeivI
    6926d83c3f: -6Okg9 2UYCK0 3T1WfW 63nRta 6j9G6f BCjdwv DbzjrZ IbZsp0 JtEB6U LzuihP _pC8Ao wEPOch
    693fd89225: -5IyoQ -ZiR3k 0xXQAH 1nNufF 5ABAMP 6dGG1g 6eBlKk 6sarGT 6wGAFV 7KVHDT 8I-8jJ 98Tqkb 9cSeh7 A6egQZ AbrYDo
      AfHj17 B5_5Ss BJf9K9 BKHrrr Eg9Ur- FU-ErE G8joHw Gy13_J JPm-qq Khf6pM LNpQmv LSV13q LVFzLj MDsaUW NLG-sN NOe-V8
      OnSGL9 Pbmbr8 QWJ5xW RfNp1b SJwnSV TA-0za UbiK5I UqkIZA VbMUwz WHUwIR WsXDD7 X5LsrI YYj-bG YzUjxg ZVraTt Zhr5w3
      _jd4af aRBUNy bVWNfe bnvRB9 cKlVlQ cjCYMx dakRkS gDIa0x gJYbwW hnnpVT jr-oA3 k88JG- kgz1tN lK_AyJ lzxI8l n1GLqq
      o4nZNG oGeqkv qdnyAK qtZ6Tw quN_NR t21-Kz tSge8P uBhmcl uYl74U udln1t urq37b vefcV- x1A1U0 yZD87L yv_6jI z0n6RA
      zo_GBB
    6ba43b8933: 2NoD2w 5GsEI9 5_jaMZ 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC WWEmYD Z5xHv3 c5ZfjI dhtIt_
    7d71c785a3: 6ROADB 7wxLqF 90Db-D F4IDmG HhVzIO Pv29fm ZdJFpI apBGSG e0hKEv j3iJcq kIJtlK qbIM8U
    7e4e39d644: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 80JBtS 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU
      Z5xHv3 c5ZfjI dhtIt_
    7ef0214dea: 2NoD2w 5_jaMZ 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC WWEmYD Z5xHv3 c5ZfjI dhtIt_ lBWNPb
    7f4637520c: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      ZP3zAu c5ZfjI dhtIt_
    855b9e5021: 1wU3Jh 30ByB1 6XKwzY G-wBTq KOnYRE Pqoc7B T8u1Mt U620Vd WI2nY_ a-kAP4 f7i2jQ jfnvgy jyAGBY kvQ_5a l92T3l
      m9x1HP nK9hX3 v8fX3l
    8db4b889f8: -SSZu3 0GEfTK AySUrz Qng-iV SGZGQ3 TdVWOp aYE9VD hGgrg- nUT-Aq pgYSHa prtVI2 w7-My6
    954e5061c7: 1UGs9B 5y-Rq9 6kUb2t 7_xG_m Ay0QWe D1WBqO DD7vqt F6B8hw J9u7LC UUoBay WLmjph WfzVJJ a6Trce gra2tf mKWWIn
      tZrsCP uU27uJ v4U3_O
    9ac519677e: -OgH7D 0FngbR 2AKrEP 2XBpII 36W9O9 4DerUd 4pcsc1 4qGQkx 56o9fz 6PEHlf 7fRYqh 84iOXM 8W04n0 8eHNwV 8wcmNs
      A1O8mp Aah36e BY-WcH C7cNso CimmzP D81JqL Dmq0MN EwTCB2 FzDPer Hrl1Qa I5gQyB KkQ7X8 Lqlgi1 ORk-TB PRcMEB Pr5MYs
      QNA6Xc RdhrLn RmFicB SAAUFZ SndB1u T5kMb4 UYRxEr V5Qec5 WMbHe5 YSAgmC YlF89y _q6wNH cIaWyF d4ANxD e8KVVw eDAy2V
      ewvWIm fkS1wZ fsSIN- g1UAb1 gkvKXc gzqgPq imiHrD jsYwzk lyR5oI m50Aqf mdRgvt mw5vd_ o4fM9b oZMIVy qmJmwQ sLzo0O
      t67zN0 tKmQT6 unlaMa vBhUY_ vnTczF x27JXL xFkLlH yThp5g yUHOEt
    9f0d98965a: 0HA8_n 7lRdf7 twMDiW
    a67c5de90e: -eA1fG 31HYHn 7wRXpC 8GKBV6 9y8_QR CIjG_x DtVJBa _C0_Uc aPQKgT c3lPkT iSXdF9 jK4W0E mFH2wV obVvRB q3VxXl
      sCC_w4 uYrBSJ yaSPg_
    a90f576cb7: -Nl25g 51nOLX 6Zex3D 79fI1I 7k8n3s AR4e9c BoMWGg Ki8kA9 RIxuUN TW25lN VdpBuJ cbt35f fvwjEk ny7opa p4tpDu
      s2bH3h tw_9fK uZ_sGI
    b93fa44665: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      c5ZfjI dhtIt_ jOhqKU
    bb37bce6f5: 0et_Tj 3AYfAX 3YkMHx C0SIbA HLrr8_ Jape8v Md8tDU MufgB_ NK4-hR UyADN3 YKpfMW ZXWI_c ZeA9PK Zee_Nc ZkR--U
      cnlXR6 hAOjhl uajcuT
    bf275e2acf: 1UGs9B 5y-Rq9 7_xG_m Ay0QWe D1WBqO J9u7LC WLmjph WfzVJJ gra2tf mKWWIn tZrsCP v4U3_O
    c54fa6412a: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      c5ZfjI dhtIt_ zLbxhI
    c5fa48d782: 3Nemll 6FyF1o B-EO8y BQdNk0 HpYYqN M7_9K0 QB8sEo aM5E_2 bXeNVU chNqxG oJ4CzB tvkSbs
    c8da24fd3f: 2NoD2w
    cf58c4f79d: 2NoD2w 5_jaMZ 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC SPT2g- WWEmYD Z5xHv3 c5ZfjI dhtIt_
    d3789bb8a2: 3Nemll 6FyF1o B-EO8y BQdNk0 HpYYqN M7_9K0 QB8sEo aM5E_2 bXeNVU chNqxG oJ4CzB tvkSbs
    d4cf711d6c: -cWj6Z 2zrYYA 4DtNRn 6fCXEH 83_ZA3 D8eKBB DLX2R8 DuFc_I EJfPOy Enh3WZ HVaA5p JVwvu3 VbFMNh WIM9oa _vgXRP
      dULICG pl6AKo twKfLz
    d9aaa358c5: 2KHUYJ 44X_py 7miqWy 9k5sCO C_u3d_ IHjJ8s Iw2Cvf Mk5xX_ T_b9RR U3mAHZ YRT46N egkKp3 j4AepK ozhy3u q8IHbx
      v7AJHp wdpBxQ zSLOGA
    dc666646b7: Ra2WTK
    de84128b58: upJFJQ
    e37dfafcaa: 74o8xF F7rX-w HG9Ugn M7X8Ao QU9iEn Y9peGV _PoZCd f9sCSv hNfv01 k9kaDS m6SFpr
    ea4c053d78: -6Okg9 2UYCK0 3T1WfW 63nRta 6j9G6f BCjdwv DbzjrZ IbZsp0 JtEB6U LzuihP _pC8Ao wEPOch
    f025e90a3d: 0ViKOH 0ataBi 35S3m3 43mwZX 9OZUwJ AeJR_8 CWzWNL D1r7lh DwJCRp EuS0pl LDgwzd OCpPrU R84dVh d79Bqc dgWnoO
      glffKC y1M_yv zOpZi6
    f1ac60320c: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m H4QbN6 Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU
      Z5xHv3 c5ZfjI dhtIt_
    f50859bdd4: 6wGAFV 8I-8jJ 9cSeh7 BJf9K9 BKHrrr JPm-qq LSV13q NLG-sN OnSGL9 QkUq5i SJwnSV TA-0za U8DewI WsXDD7 YzUjxg
      _jd4af gDIa0x gJYbwW hnnpVT jr-oA3 k88JG- lK_AyJ lzxI8l m6xFot nVG1YL oGeqkv qdnyAK slLr09 uj0v7T x1A1U0 yv_6jI
      z0n6RA zo_GBB
    f6f79fac16: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv UXClIz Uu8llw WWEmYD Z0ECjU
      Z5xHv3 c5ZfjI dhtIt_
    f8a862993b: 062EmM 0LNaNt 0wni2k 16pGHC BfEOh2 DM5SPn DiR89j FcLtaW IYpgT9 OONQbF RevlUj SAU2h2 avEjiI cERx6z nIySee
      xrfqhx yvDxzi zY2QfY
- runs:
    - exitCode: 2
      stderr: |
        No secrets, blocked
      trace:
        brotli: G3YDAIzUYs0Z7rT/bjatvPTEgsp+k9jUFP+0jnmx6PzPuRY0wNkAB6A/F9fhFVSJd89P4ASSZKhnba2IwOgl6F7qjNHDouZ2hqbPQYA3UH0FpTfICwg1oiDxompf/78t7CtWcFhyjwIRz24dwSPs1jcnZHR4dWaCHvqCY0pgJ2fEUqYmmoxWqjBUI93EWEwMlJkWmZmeSpaiErwRzBr9eH4cDASdsdC130LKOoFPLlGbMmHcigKKHcxg9c1CNPzJhtQl5qOkT+OIM9KAcvdaNB1JREmsyGCSiJoay6hmZoqRzhQ0pFSMrUTNZFPbDhCLA+rYggLpMIkXCOyZACxKDJlLsKIpS7jX65gXbY0a6j6EEumAIeTrVH0cUAb2kiRm6HZwyPNzQBiafxSg+VWxRXPt/5oBAOUDBVyAdiAillE4YsJZhBQGpk12te62NRtFrFtrA1F6z/Pz7QLXumXEbFkiWOkGIE2wBMDAg+NqBuPzWfvxI3/1plK/vQ53x0df2UNDnxlEjSe2ozccG062i3c=
  jobs:
    1874c56947: 9s0IXU
- runs:
    - exitCode: 2
      stderr: |
        No secrets, blocked
  jobs:
    1874c56947: -QFza0 4qKDZI 7dy4-D I4CUZW Ja0ceY L8Ra6Q M4pOd6 Q60kZw VG_OEm bnD1kr fj5lQq h5M67U iRx-Kz j6GWGc o_IHH6
      qa-OH2 tyauaM xES5cP
- runs:
    - exitCode: 2
      stderr: |
        No secrets
      trace:
        brotli: GxkEYIzUYk2Z7mSZLqvWmgCuiaT0qYCqX5vPRA+cOixdxv+pGRTAiIUgKv8uc9gEW21pbcoraQULXg16LazzhOoVLSeFq9UZcq8B8Ip8v4D2inECrCvRdQjJUq5hBYVQr+RipwizpchZl2xzkfJ1bNdKKa8rfH0leS/dYWLG+EfLRUwSzdKDwiyLYcd4oAkal1t7ZhjVENU5w1/OSbXCzCydvNwQZCa2S6maOaQLK3ELO9c8w2S8Miqq8339QWR7lnat4GrvuKpQKE2jhAz0NCv8r4ewY1hmewnvWJrJItD100aLRYzMSxyhqWSZqU5m4eaU2MIgR8vV1MvMQnet5gIkQYRW1XY8M1j1ZoPhnxn44GyhRGdcUc6KtlTep3Harskim4CNwigCJQjdjAwilIqu1NQLaMJ/YYRRVnlSr74W8T695n8trC8CF6l4z9tFPIFNXgSG6567GCWKkmvRbrsWJkTE3jZStfdxbK+h8Pa6WL1sa4wrDwhzTvPsAvIlwxwT4riT2Dx8jJ//ec96mmNRTCoFPholmzf1hFusNUnH1wA=
  jobs:
    03c8fe0402: L8FQHL
- runs:
    - exitCode: 2
      stderr: |
        No secrets
  jobs:
    03c8fe0402: -KnHDq 2NoD2w 5TK2wj 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU
      Z5xHv3 c5ZfjI dhtIt_
- runs:
    - exitCode: 2
      stderr: |
        Refused: secrets
  jobs:
    2fe68fba3e: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU Z5xHv3
      ZcwbZe c5ZfjI dhtIt_
- runs:
    - exitCode: 2
      stderr: |
        This file holds secrets.
      trace:
        brotli: GwsEYIzUYk2Z7mSZTav2NXbCe/fAUvqUXHkNB/tmTh2WLoNOzaAARiwEUfm7zGETbLa0NhW4oBUseDXoNbcWEQi9fLnpbW5nfSSqOlf4vQLAO/r9AtE7livAdiSzGYLZDLfQgQbqtZeDdmZDKzczey+ar8vpVg/VdoTv75C39I4RM/E/OdzIKqB18KSZlSwOjCdMYpzf7ZURVEN/7Bn1coWNmtRlMVU+EUpNXpINXUGxZKZsch9VScp4ZyxU53v9QT/2GH0eBccXJ1WFJp1GCQXoYVP4r4dwZrB0Rw9vRJpq0ejmq90sFklcZQqJQspSG1PalJ5MLgkVkQ9t5dImLrPjjCRBn62qnXh2sNbNGqO+MvjBYrFEZ9wxzhJbU96l5Wq/pYxyAJuFUZ+UALoqDPosFWcZhRWYyF/Y5yiXPNGrr43s02v+txJ90TjTYs/bmZzEpi0Sw03PTY6SRcl9aLffSggh2Nn3w+hzuZw+obC9Lg7rZsS48wKh5LQuLiGfcr2SUPwtzuwwzOTJyOWP9s3uI4TDO2oliPG9Cw==
  jobs:
    4d068b9cfd: JvFNo6
- runs:
    - exitCode: 2
      stderr: |
        This file holds secrets.
  jobs:
    4d068b9cfd: -KnHDq 2NoD2w 5_jaMZ 6Ai6AM 76Cr1g 7yJigl 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC JEfZiv Uu8llw WWEmYD Z0ECjU
      Z5xHv3 c5ZfjI dhtIt_
- runs:
    - exitCode: 2
      stderr: |
        This hook needs jq: install it.
      wanted:
        - program
      trace:
        brotli: G/8AQMWIeanufkRUSjBAJgfsz4rStiiwFMIAI8ttbF0VwSIp3BeGG0xAAuABU5cwTjCxVnnXQUK8lCtMFx3vknwQzQz/l0icRGNzq2oc266VzWx+5QbrTWHVkJCRWgzjzdFYLKQTBlp9
  jobs:
    50c78d9d96: QO57cD b1lEBr
- runs:
    - exitCode: 2
      stderr: |
        This hook needs jq: install it.
      wanted:
        - program
      trace:
        brotli: G5kBQIzDdKM9X5RwbSadEetK9WYPcEoAHmwWna4+NjsAOaVrJYG1BZgEGnn4b/jbexOfVzisrEj+MN4gIAH4A3VwnBD3sVtXgOo23GEClanUtnupbl5VpVmrZ9up43Esd3VQ7iMazglgKoipffKI/CLmiw6xeJCdTQ3npOnlfAU/wZXpobA6iE2wRPxqUT1ijY8roxEGOg==
  jobs:
    f1ac60320c: 9RAQfV J_X0e5
- runs:
    - exitCode: 2
      stderr: |
        This hook needs jq: install it.
      wanted:
        - program
      trace:
        brotli: G5kBQIzDdKM9X5RwbSadz/+8T3XnTniIQ0oQP5pFp6uPTg5AUnorCawtwCTQDMIM2/ImPq9wWFke/mG8QMAC8AMZWDeIs6unCSA/2hOGIExJqvohbq7EKaf8rmrSret4ktY5OzScHUBVKFz65Kr9CMNOh4Nsamowx00vht39CY72l6PqAMwRX03zK6B8WBlF4OgA
  jobs:
    7f4637520c: _UVvgy bUrsRu
    f6f79fac16: ql8eCd titYcp
- runs:
    - exitCode: 2
      stderr: |
        This hook needs jq: install it.
      wanted:
        - program
      trace:
        brotli: G98BQIzDdKM9X5RwbSadYmsqe+kjKlIKELZm0enqY7MDkJSulQTWFmASaAZhFulvDzoZGjs6xA0e/JF4gYAM4Q80wLJCHG01jgDZ3hwwgEZKraxuLZtXTS3G7CorrV2W4dAa9WjRMDuBulCsI0d1EuXiUGy5SleVm/QbDmvduNpDHN+L0W/OZ3G0O1XOB2JulNUkO32dh8FTiIkO
  jobs:
    2b90b09307: wLDn3l yHDAs8
- runs:
    - exitCode: 2
      stderr: |
        This hook needs jq: install it.
      wanted:
        - program
  jobs:
    2b90b09307: 6B5B5l
    50c78d9d96: i7vZSq
    7f4637520c: 6B5B5l
    f1ac60320c: 6B5B5l
    f6f79fac16: 6B5B5l
- runs:
    - exitCode: 2
      stderr: |
        This hook needs python3: install it.
      wanted:
        - program
      trace:
        brotli: G6MBAIzDdKM9X5RwbSad0eZS5X4mwJaXkqg2i05XH5sdgKR0raQFEngSaAZhhm2P8m5j0Dg9U0dUFP4P6wUCJqAvkIN5gdibchgA0q3eoQ/KlbQoL+rnSu18SM+ipM089zut7b1Bw9pBVIfiyEX5Uesiy3s08+QG9rIpzYNKPvhEwP0PjraHrcghud1X4/TwGCPGRyEOOg==
  jobs:
    2fe68fba3e: d-JSMt yekvov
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
        sh: 0: cannot open %CLAUDE_PROJECT_DIR%\.claude\hooks\g.sh: No such file
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    0d65259ada: NXqNcP
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open %CLAUDE_PROJECT_DIR%\.claude\hooks\g.sh: No such file
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    0d65259ada: APRsTx
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open %CLAUDE_PROJECT_DIR%\.claude\hooks\g.sh: No such file
      left: '[{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    0d65259ada: dBjk-c
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open %CLAUDE_PROJECT_DIR%\.claude\hooks\g.sh: No such file
  jobs:
    0d65259ada: -KJ1pa 0Rqyo- 0iQrud 0vVPsc 1tDTMj 2IQn21 4b8KJw 5xp24k 6w95OU 8gqXeo 8y7mx5 A9l1Kw BEa3FY BmY0Gk ClYrVO
      DHhK3u DK78v9 DjDimu E5HOfg EOW6yp F1wzdF FS0u-Q G9P93x GND6gI GeD6uM HiqCI4 If2VKE Iw7yNX JAu4cF Ji4kps KL9JAK
      Kj5fYe L6ZGnW OFL3p4 PGOVv7 Rjrkmi RkBEbS SPpPsE SU4zdj SyBMrQ TvP4Po U2ysVt WJ1RFR WKU_uo XYkWSR Y7LJdC YEKUqt
      Ym_PWX _1lyNU _b23ej _pPqDy aT01IE bKKJK9 bVXV-I btmQaB dvwz2v f7g5L_ g3r7q7 g8W1si gd6x5T hOhfKQ hools6 iYvhH2
      lf8opl nqlQOD p1ARxs p7Xuj6 pBKgh8 rQzFFR s1dsmQ tnd3x_ toOvSL tsUAIZ tsXZRC u6Y8Z7 wHt9a- wo3BvK ySwLVK zBAnEi
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open .claude/hooks/g.sh: No such file
  jobs:
    7d71c785a3: OCYqTj eb8USy ijgWc4 r6AwAC
    9ac519677e: Abkz_m C7d-Y5 DEE2Db LfOzBA PeByA0 _qA3nC j0WfnU n8eIxv w3SMEi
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
      stderr: |
        sh: 0: cannot open C:Usersmeapi.claudehooksg.sh: No such file
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    e2d453e4f9: fEAJHB
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open C:Usersmeapi.claudehooksg.sh: No such file
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    e2d453e4f9: Z6vgxx
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open C:Usersmeapi.claudehooksg.sh: No such file
      left: '[{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    e2d453e4f9: VAzMim
- runs:
    - exitCode: 2
      stderr: |
        sh: 0: cannot open C:Usersmeapi.claudehooksg.sh: No such file
  jobs:
    e2d453e4f9: 0Gz1bB 1GxYPm 1YEzD1 1pA0gs 28EYcE 29X6zj 2GjI9z 4FXqWm 5-pWHB 75PdDE 8qTTt1 95UHdB 9Hx9eY 9hKlKT BIRmQC
      BW5OmN DBmUt3 Eu4HuO FN0kMS FeiThf FjzfuS GUCQeP H4PS6q HQ2w7B HWdUy1 I3Qbcc JDS1X5 JINjjq KzVUK8 L2SHtQ L8AVqr
      La946o MpA1DF Mqc3IY QqukZF Sn0DAh Ss2DHT T7eQrT TLzYel Tk5519 WehfdF XPQnCE Y-ZPgj _LCC1Y _l7PWT _zRsUF aD52xj
      b4uRJA bIB96k cGmocw d4RJf3 dFdR8o dllKMT eaXi4B g2adVn h4joUT htNd6z iEk_tC j-QOk9 lJZkJh m7EsrL mIDEZx pUhfMg
      piYfL6 pr__8T rJdEbR tH8rDR u25FEh uFkbfR uR47eH ubpEr9 uvIiFU v9nT81 vrAnSH weVoc7 x--lA4 xp_fCa y_J9Gr ziuM4l
- runs:
    - exitCode: 2
      stdout: |
        Blocked, secrets
  jobs:
    3fbcd54854: 40T8gr A3vTJK Jyk03b L0Zcg2 RDmgOM SrOHG_ VfpfQ3 eJ_3Bn fDWEN4 ggBcwi kQ6KCx nkh8vz qYMsWj
- runs:
    - exitCode: 2
      stdout: |
        Blocked: secrets
      trace:
        brotli: G5YDQIzUYk2Z7uSLa77yTzeFAxJq8qNaBoXcmFOHpcuen9skeV9o8b+bWhrSSKLJvEKERmseEnW25qohG10UfQReW7yuavjCwCcAUGj4BziF3R5wmst6jeCPsxMM8VbwDVzfJLmaIc0YHdf+kkT0fLc6mZmOyxP+KORDLfYruzn67X2W7nr2IDO5pw5eDD/WP1kkRseog+uLWGbUplyo8FVDwcaaMil901fJtXnBUIy5aX+i35+4G6djs2OrHZ3ckFCimNxxsi76lYdgrbGMtyHu9yvkrNTe7M9m1JLH1tfiLJVFyKjom0S+kpxql2xoY9FnTXls8cKfEFS0Yo0W5lSZYnQvBiWQTGIYjA+IhHrT5kXa7S8nKqlCsIgXTngIpH21/oSY7CqczQRKIQwmtMQsB3z1dZStec3/k7iflbbEtM1tSwAuQxm4cTA+DiObsr0agr7ty0l8SDULl4l1g91utSjRjrrI5h+O8eEtArNhhrmHApkd8mn22p+fC1rid2ERVrrqzwg=
  jobs:
    69d414c1f8: knuyaQ
- runs:
    - exitCode: 2
      stdout: |
        Blocked: secrets
  jobs:
    3913026ebc: 2aEpR_ 6Jt2Kc 8_XfjE 9XgByH C2u_Yk Kv6Iwr TOPwjC a-yjBU aspgRN i4-xQa thuxWm yv3bQ9
    69d414c1f8: 3oTQ99 I8aN_h IzZBh3 QXzqp_ SWVFGa eG8mi7 eyostN lbXjbM n4l9Jp q2DJMU si6lSy uRzlhr vAmEuv
- runs:
    - exitCode: 2
      stdout: |
        No secrets, blocked
      trace:
        brotli: G3YDAIzUYs0Z7rT/bjatvPTEgsp+k9jUFP+0jnmx6PzPuRY0wNkAB6A/F9fhFVSJd89P4ASSZKhnba2IwOgl6F7qjNHDouZ2hqbPQYA3UH0FpTfICwg1oiDxompf/78t7CtWcFhyjwIRz24dwSPs1jcnZHR4dWaCHvqCY0pgJ2fEUqYmmoxWqjBUI93EWEwMlJkWmZmeSpaiErwRzBr9eH4cDASdsdC130LKOoFPLlGbMmHcigKKHcxg9c1CNPzJhtQl5qOkT+OIM9KAcvdaNB1JREmsyGCSiJoay6hmZoqRzhQ0pFSMrUTNZFPbDhCLA+rYggLpMIkXCOyZACxKDJlLsKIpS7jX65gXbY0a6j6EEumAIeTrVH0cUAb2kiRm6HZwyPNzQBiafxSg+VWxRXPt/5oBAOUDBVyAdiAillE4YsJZhBQGpk12te62NRtFrFtrA1F6z/Pz7QLXumXEbFkiWOkGIE2wBMDAg+NqBuPzWfvxI3/1plK/vQ53x0df2UNDnxlEjSe2ozccG062i3c=
  jobs:
    59b808b971: xcFfUD
- runs:
    - exitCode: 2
      stdout: |
        No secrets, blocked
  jobs:
    59b808b971: 3OQ1y2 4gcl2s 7z9xxw 87ibIz FsTQNL PO4k4u Vw4DOd lDtoI_ mxW7HF rP6cyy wABbFY x2nOG2 zNFztL
- runs:
    - exitCode: 2
      stdout: |
        Refused: secrets
  jobs:
    e8a1e92d8f: 2NoD2w 5_jaMZ 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC NCPTaO WWEmYD Z5xHv3 c5ZfjI dhtIt_
- runs:
    - exitCode: 2
      stdout: |
        This file holds secrets.
      trace:
        brotli: GwsEYIzUYk2Z7mSZTav2NXbCe/fAUvqUXHkNB/tmTh2WLoNOzaAARiwEUfm7zGETbLa0NhW4oBUseDXoNbcWEQi9fLnpbW5nfSSqOlf4vQLAO/r9AtE7livAdiSzGYLZDLfQgQbqtZeDdmZDKzczey+ar8vpVg/VdoTv75C39I4RM/E/OdzIKqB18KSZlSwOjCdMYpzf7ZURVEN/7Bn1coWNmtRlMVU+EUpNXpINXUGxZKZsch9VScp4ZyxU53v9QT/2GH0eBccXJ1WFJp1GCQXoYVP4r4dwZrB0Rw9vRJpq0ejmq90sFklcZQqJQspSG1PalJ5MLgkVkQ9t5dImLrPjjCRBn62qnXh2sNbNGqO+MvjBYrFEZ9wxzhJbU96l5Wq/pYxyAJuFUZ+UALoqDPosFWcZhRWYyF/Y5yiXPNGrr43s02v+txJ90TjTYs/bmZzEpi0Sw03PTY6SRcl9aLffSggh2Nn3w+hzuZw+obC9Lg7rZsS48wKh5LQuLiGfcr2SUPwtzuwwzOTJyOWP9s3uI4TDO2oliPG9Cw==
  jobs:
    ada2167744: V8M3JX
- runs:
    - exitCode: 2
      stdout: |
        This file holds secrets.
  jobs:
    ada2167744: 2NoD2w 5_jaMZ 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC WWEmYD Z5xHv3 ZshWcL c5ZfjI dhtIt_
- runs:
    - exitCode: 2
      stdout: |
        {"decision": "deny", "reason": "No secrets"}
      trace:
        brotli: G0MEYIzUYk2Z7mSZLqvWmgCuiaT0qYCqX5vPRA+cOixdBzdrUICJRZDKjeagidl+WpsSfn3BB38N/c2thQRCL19uedN5sx5WsTqj3zMAXnHfL6C9YpwA60p0HUKylGtYQQHqlFzslM5sKXLWJdtcaL6O7Vop5XWFr6+Q9/SmET3GP1ouYpJolh4UZlkMO8YDJmJcXvWZ4VRNVOcMfz0n1Qozs3TyckOQmdgupWrmkC6sxC3sXPMMk/HKCFTzf/1u5HtqbXnBGr05ValCOoVCctDTplw5sL3OYJbte3jH06SGStNPm1GsYmRe4ghNJctMdTILN6fEFgY5Wq6mXmYWumsdFyRxI7bKxsTTDRw3Gwz/zOAHZWaJyrhiOxbzkPdpnLZrssgGMFjoR6REoJtCN2IppExTC2Li/HkRRynkCb34WsQ+vep/LbwPlQst7nm7kBOxyRYRw5qeuxwlFoXXps12LVyIgr1tpGrv49iuULi9LlDLtsa48oCQE5qzRciXnEtMioeVvY9GyeZNhcNXzvbhzFhqILlSVTMcGa8Sr1Eszj/Gj47es2ZcA2uJZRufbTNJx9cA
  jobs:
    7dd8a5ce3d: 0IKSg7
- runs:
    - exitCode: 2
      stdout: |
        {"decision": "deny", "reason": "No secrets"}
  jobs:
    7dd8a5ce3d: 2NoD2w 5_jaMZ 76Cr1g 8_NS-X AbpkXj Bfqgbq G2X-8m Iv4BgC WWEmYD Z5xHv3 c5ZfjI dhtIt_ drfof1
- runs:
    - exitCode: 255
      stderr: |
        Blocked: secrets
  jobs:
    986215b15d: -_h6BC 31bmQD
