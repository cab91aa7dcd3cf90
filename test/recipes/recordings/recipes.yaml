# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      left: "[]"
  jobs:
    4d8606c423: 4IxA2V
    b8e1ea0956: GhWDya egdyuZ
    c221dfba94: JqERDf Rql-OB kA607C
    eedb6c0aad: TQQfej Uoc01P lgur4q
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    b8e1ea0956: TlGKrD
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    b8e1ea0956: WLdZMa zLHUmu
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    b8e1ea0956: saQ4iP uOfPrT
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    b8e1ea0956: 8DgKO3 PqLuSR
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    4d8606c423: DfNZ-o zToFSZ
    b8e1ea0956: gA_Ka2
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    b8e1ea0956: sE0Mxi
- runs:
    - exitCode: 0
      standIns: []
  jobs:
    5fad3fa964: -qJqwu RlrSB6 jhCNAG
- runs:
    - exitCode: 0
      stdout: |
        /home/dev/project/node_modules/.bin/prettier
  jobs:
    5fad3fa964: 1fiPl-
- runs:
    - exitCode: 0
      stdout: |
        formatted
  jobs:
    905b15798f: vzOc3-
- runs:
    - exitCode: 0
      stdout: |
        free
  jobs:
    f1d46a5bde: gpECIk
- runs:
    - exitCode: 0
      stdout: |
        taken
  jobs:
    f1d46a5bde: VRNmjp gWLFZ-
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "allow",
            "permissionDecisionReason": "This command only reads."
          }
        }
  jobs:
    6729f6b460: 0VO_3s 70WMtn 7is1bg AwTt3C GXHg2T _eI1sb _rClhI bUb2Vr i5SCph ukgq3W
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "ask",
            "permissionDecisionReason": "This deletes AWS resources."
          }
        }
  jobs:
    eedb6c0aad: -_VrDV 4MCsrW 4OK3tS 4UMADh 5y3jv1 9fKmGn 9giyC2 A4fjAE BFppIi BRzPB1 BtzwpK ByFC0i F6ysPi FNQrR4 JM9SmB
      KaQ8dS MhcW0d MiCGH2 MrVG5F NeBx5O OAhKyQ OmRY4g QoffXq S62w0Q UBxhoF Usf_qo UwEum8 VsWbY6 WJ5FAw WgY-bD X4mtnB
      XmJa7S YgqXsG ZNWB2W ZOmFhd _bMCtt _sF09L aymteq ex9JNh g3oJsf gnhtlP hiAZaQ kF-Uh- nZYZEc o4O7VZ pDVSwK pNjo4Z
      poySc5 qtJkiT r8ZPUf rr3kKO skLsMj uXq0VE yJfc67 yhrZrC
- runs:
    - exitCode: 0
      wanted:
        - program
      standIns:
        - kind: file
          name: node_modules/.bin/prettier
          use: printed
  jobs:
    5fad3fa964: 1P_MVs 608r12 HUP85- YLN8sG YLXFM1 eKSkrv f5xS0U wReqeU
- runs:
    - exitCode: 0
  jobs:
    0e561d3f68: C64aqq
    15120acba0: 0ab3M0 5aW_j9 5krTJs 8onKoH 9jbjz0 OsaIzJ P57NmK RvfKgT Su1Qmq YATFYt yNg1WA
    4d8606c423: 1BjzFC 6kBp5t 7lLZiM 8suwbm 9HdAh5 9nLPqg 9pcWDo A5tE2p A_DZb5 EmAtqI HBsmDo MlDRT8 Mly620 N85FOg PVTGAq
      QBwqP_ SpNdpe T29a35 U4JJZQ Xs_BXn YW8Py9 Zthoig ac9-RB aq6lSb cCJSQH crIEYQ fE_04k hKmC_P kXTFK4 kpLWLF lLAYic
      lsMh8K mKB5mc nnXCSt oVY5Q7 odQPpT ro7qzt uBIRkz xX5Y0V yDy--s yE4Kk2 z0GXeu
    5fad3fa964: Q8hreb RAa1zg UYmoZn VVPGld XFXqxQ _QaUB5 amfLMK amlsnh cB8qBY ttxK3K xa0vu_
    631beedc83: 44-Ty2 D-KFW8 G-is0O cNLZPR fWAzB4 ioNdB2 k9fPne oK-PzJ sYsBtl vFAChr vKGivh
    6729f6b460: -JhaaN -lrw2K 0PuSPf 0jdOS- 1RAJDa 1f_vPy 23GmGl 2rrxvU 31DrMy 37Ch8A 39ImCR 3ft1a7 5V7Wm8 5dtoYB 5gLmNQ
      5kM2Nd 5u-gmu 6-LYPa 66fJSK 6gyKuv 6rJzNJ 73nY8c 7OU0Io 8SFmMI 8_pMVD 9pJRMO ALLlr6 Bvd9_N CveLaj CxJ6Lb D_K1Tc
      DhAhnu EJg3ha EoS1-x FCJBG2 FHX1vg GAu7x1 Gnt5pT H4BrY2 IRTmgb JIkhJJ JS9S2w JT4mAZ KDioFM KreNM0 LE20RV LFMG8l
      LSDkwF LcSCy3 LswMk9 NqMvRa O4--72 O95eex OA1wOw ODsGaW OJJwLd Og24z5 OvE7_v PNAzYV PfJ8C0 QY4Vgl R8cfJ2 RfGnGP
      RygRay SCUqWM SJh0x_ SZOmvk T6ARLJ UQ-ZU7 UfuWi4 UvMAA7 Uzg2Ks W0MVLc WRfYaX WVlI8j WaCmnn WdOl0I WyIUZu Xa73i-
      XdiIPZ XkDd9A YdZHYZ Z1Wjii ZEdRfi ZcYFnT _d4uL9 bQVhgv c2l49G cda5PG cu3aff dbVRNP dx1Mot g8AKLc h6a6lr i6Zicu
      jhMh2b kJEcJM kZ55Hg mJchaf oBMNe0 of0V41 pB34yP ptG3Yp qV96pj s3hQ2N sDbw79 sXkSD6 snr8yQ su4AbL t07fF4 tZ-lsj
      tyo6D_ uUTLgz uanErt vNT-EL w_q7J1 wbIf2L x4oMa7 zD3Ain
    69dd32f67c: -lLw0a 1OmsMA 54MOK6 6jWlYi 70UgVc 8A14x- 9jxCxp D3MBXx H1OeyR HOwPkF HxrsGA Kn9c3H MZQbyu N82Vm9 NgxKF2
      O5-9os Q8pyJD Sl_3wx Tgg4ei UGzAWw UkVUMB X2m96I ZcP9AH bCbwJY bKr9en cQzYjx d_b5-H dgYLcC hM9Vz- hj334P iLdlTm
      kLxyRd lhXWrJ mn8H2N n45AE3 nPQnGv nc-9gQ nupG_0 qXIoB6 qjzz66 qsK-jb sYz2Ua vMBQXj v_FpxQ
    78f2f0a9d2: Ayu195 fAcWue
    abf03a1eef: -TZ7DV 0y3pHv 1nihZm 22wx33 2CHUlp 5UsaWG 8FWbZx APsyft H0u_D5 J7kgor L12KN_ P5QRPD QWcZiz QiO4VZ R0fSG8
      R2xrRD T7uG1V UzBE1F WDmJG2 YbR-TO ZGQ6Uh _ncmzI dxkH7M gSKMFq ge4P7y h85zyD hyfMHQ j_sHU3 ja5m38 kxAUGE mVe5c6
      q8c-Gy qVrJFL rF2exj ryyQuo sz0o8P wE0qX0 xGE3z2 xdmuJx zQcNu1
    aebf58e3bf: GnMj9k
    b8e1ea0956: -DtZcU 044PMw 5ltD4G 6_p7yN 7I6oDs 9creIN AK9pGm ARJmUE AkDVZB BOMvD6 BQQcDF BcqPJZ C0uVxy CCoCP7 D6PU1M
      DMtGpJ EDdgkT EozXqB FN1lI9 FNDkmx FjZNcU HDUGdv HTxZN2 IB0uqu Knkz8g MMuwsW MWuXz- MkRl0m NEeaHd NUKiG8 Nh2EYf
      O2Sgii PA4Lha Q8qm3b Q9d6yG QqN1wY R_IvE_ TVwH2E TuTCGK UH_arR WTZPeL W_TJp3 XRdSje Xqxb_l Y7Kd6K ZdPltt _9bTNU
      _kQ4bs bEejvM bUmDRT cACCYQ cKw_N5 d4GUiP eQ9QGu euPA6M evhfi2 f1noHD f7N3oN fiOFVa fpi_ly g0TNIs g4jlQP gI8SWD
      gVUGqL gfCBfq hMfA1W hT0AM6 lJoiZu lPlGwT mYhT7q nP54ea nei3_8 oVgUfy om2cWK ovoy_P pezh0I qNVI1- sMQD3L uMyC_U
      vhs_hj xX_SlZ yPCm0d yuTL4q yu_p0A
    c221dfba94: -3d0NC -7N1-1 1msN0t 1r3YmC 3NS6vH 80esdi 8MZK0K BGAbQJ BUgJnU BbHo3o DG85SG DSMqu3 Dowr8X EjNSH0 Fd-ux5
      GGTL7Y H6lvzs KeNcFq MTzoUg NWfReL NthOLJ OLUKKy ONOGKu PnvlJ3 Pq0AiF PwqVys Qy3-Hx RjGNuI S0JAHA SAXxxj SCWgvl
      SP4Dgc SQOt6y Vb-MnG Vnvph8 VqzbQN W7k0Fo _-9KsQ _WlbN2 bcc2fZ eFVrdN f1iJ4Y mARHMd oZpffs ofkZJR pQzy_R p_Mdnn
      qZA6Wf rUr4Ni s3Bik9 sYKk9v ujQ92Q v00Fry zi_Blg
    eedb6c0aad: -dKxNV 0rg3TN 4g2XT0 628EvW 8YTu_3 9_0BXc 9bT6F6 9cZvvy A6wV2B AUPpn_ AdkptV BjD7O4 DGkwLi E8wWBA ETPDLO
      G1XZHn GIIPWy G_TFK- JCha3t Jdze_O LDaQpF LX1iQd NgsPPr S84snX Tk_l19 XZXRA5 _00_CP _38TtA _sHyPT agC-je cKd14Q
      dLIowo dXVC_t dzeIs3 fXW-0r hdFAV1 iBzRy1 ioWKbh j9itKW jRL4-h kjRZ2q mgYSSn nA1UTG oIemW4 pc6dzF pm80BK qmkULb
      sO1L61 uBICMc urMoRV uymXhE wmyIdc yUGofN
- runs:
    - exitCode: 1
      stderr: |
        You are on main: look twice before you approve.
  jobs:
    aebf58e3bf: tvD6GS
- runs:
    - exitCode: 2
      stderr: |
        .env files hold secrets. Use .env.example, or ask the user for what you need.
      left: "[]"
  jobs:
    b8e1ea0956: I2g3Wr L5596f
- runs:
    - exitCode: 2
      stderr: |
        .env files hold secrets. Use .env.example, or ask the user for what you need.
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-my-project","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-my-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    b8e1ea0956: c5rsGf
- runs:
    - exitCode: 2
      stderr: |
        .env files hold secrets. Use .env.example, or ask the user for what you need.
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    b8e1ea0956: yFwZeg
- runs:
    - exitCode: 2
      stderr: |
        .env files hold secrets. Use .env.example, or ask the user for what you need.
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    b8e1ea0956: KW_9VZ
- runs:
    - exitCode: 2
      stderr: |
        .env files hold secrets. Use .env.example, or ask the user for what you need.
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    b8e1ea0956: 9QRJIK
- runs:
    - exitCode: 2
      stderr: |
        .env files hold secrets. Use .env.example, or ask the user for what you need.
  jobs:
    b8e1ea0956: -BqTdw -RCYox 0_wGUS 0uIHdH 2WHAxE 2feklH 3UFdia 3qu-kp 4QVa5V 4igHdz 4md1rK 5NaznY 5hMOc1 5umkIO 5wwooD
      6J5mC4 6JbQC0 6ULfV6 6qfNop 7rUWoW 84gmQ7 8BLyic 8mB-aS 96yLU5 9QAt_b 9VCpfT A5-aHp AFXN9b AMASQq B7G3dn BGlcyN
      BVrBjY BnZCoN BoBPuK By5g77 C-ufB4 C93s3U CW2GVD Co6jRh DDwEZn DHzFNo DaXG-3 EwiR2l F1XnEZ FFaRZW FL-nZ0 FRSJO1
      FSiwAE FWU_aq GJnAis GM4W6A GSUCyT GYrMvl GgfXDT Ho2QOF I5UU3J IWCPZT Ibmw-f IkHhZa IlTL5Z Iqwp2L JKrrXl JZv1WL
      JsHb_f KLqL6c KlINDF LOW9yN MP6XG_ MPyF8R N10HFE PgJOi4 Q9nVbm QU0Lst ROx-SP SGZsob TZSqPj UaS6YS UacGOw V9o1NY
      VYvOin W86wdy XCCIcb XR7ZGb Z9Hfco _8wPug aKFYCV b8WHa0 cyGq3z emlZlH eoX3N0 euwo0q f2jsko fByFFK fJAynE fLwg9O
      g3G7_W gArSbF gZso5J g_zMfo h18rsx h5z8eS hPJCJQ hd4dK2 hfOOwq huIW5u iAtNxu ie2db3 iiuyrO iqZLNy jPaZzi jSCI5V
      jc81IP k_uQBu krdymr lUGtqQ lXejfE m9Ftgn mCW_M1 mFvOOj mK5rF- n96Q1c nDevWI nNNCm4 o2zZVa oMmNP0 ovqALa pzvcCn
      qNw0zy qOE4cf r7osK_ rOKxUj rU4fiI rjsEyH s2-hkS sDDpYi sJvvz7 t2Pv6p tJ8XEb uAmyfL uEOaPT vBx73A vtbNoX wCXw3F
      wtCCkT x8ZQX2 xUGI4x xirmFk xkfXD8 xlnPup xmVz-p yce3Jk yipaoI ypIT-Z yqiM8K ysGdCc z4xY75 zGeO1b
- runs:
    - exitCode: 2
      stderr: |
        DATABASE_URL is not local here. Ask the user to run this migration.
  jobs:
    78f2f0a9d2: xPfAya
    abf03a1eef: 94hzVS GRNwiN VAgpBc _XnZGX i3TJ4R i8CrrI uZqQCx
- runs:
    - exitCode: 2
      stderr: |
        Releases are made by CI. To check the package, use npm publish --dry-run.
  jobs:
    c221dfba94: -6vSPi 01xf5z 1u7U11 3F7IOx 3aM94r 3pMjGW 4maMEO 5PY1yA 6-SmcZ 87Kd2o 8qJwfE AMdz_q AnSW7c CnzJor DnBJ-K
      DoXy6D EV7Set F1Zo6O FY2AGB Fi-JZb GAyNWl I-pN3F KVvKvq KxtC8g M1sY8T Mv2ti8 NHTy6j PdMYeX RMgRjz Sg50ex T7mzzT
      U-F9Pc VyHpWV WeLekQ a1UcH4 bdgMM8 bkPbvJ dBluev d_e7G9 imDbzx jzf72j kHht3e kbVqcE lKzLIw mGvWrz mULfgF mm1975
      nW232h oVMlWZ owGrTz p9J2HU paeL62 sJpw2G uIS3mF uPZ2VG ueM6EX xPXMSx zS-bLm ztfqB0
- runs:
    - exitCode: 2
      stderr: |
        That text has an em dash. Use a comma, a colon or a full stop.
  jobs:
    0e561d3f68: KVHFjf
- runs:
    - exitCode: 2
      stderr: |
        This guard could not read the call. Is jq installed?
      wanted:
        - program
  jobs:
    4d8606c423: ENxeyH
    abf03a1eef: QrGvvS
    b8e1ea0956: E4WTCK F_fVnY Nvg4vg PG8jho WXLkUh
    c221dfba94: 0RRT1F
    eedb6c0aad: h1jien nj_UDv
- runs:
    - exitCode: 2
      stderr: |
        This guard could not read the call. Is jq installed?
  jobs:
    4d8606c423: 9RETra
    abf03a1eef: V1UcH4
    b8e1ea0956: yNxDOi
    c221dfba94: B7MZ29
    eedb6c0aad: Cj_q2U
- runs:
    - exitCode: 2
      stderr: |
        vendor/ is generated. Change the dependency and vendor it again.
  jobs:
    4d8606c423: 1q9ZQZ 3OpKoD 87N2r5 8FMF_o 9CS2Nh 9H7dG9 9cLo81 AXbFdk AgoQDH B-Cd6A BMWfch C4mOqC CHYUAF DnOJPd FEPtGo
      FJv3RD HhHM0A Iwt8mU O62P5n Q7H-h8 RCFCbR T4gnRW U6Mf_Z WwxvvZ XFe3QV XjakC1 Y2b_eQ ZhdTTA ZigCRF _0F4xb gK0vTJ
      hExsBC mG_vVN ne8P0k oVw_yi tHouRg tkewty tqe-bJ v0l0TY xeksUv yTkkMM
