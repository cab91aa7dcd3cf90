# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      stdout: |
        formatted
  jobs:
    582892de81: Vl5EM6
- runs:
    - exitCode: 0
      stdout: |
        free
  jobs:
    ef1bc79119: pNYEa5
- runs:
    - exitCode: 0
      stdout: |
        taken
  jobs:
    ef1bc79119: KZXUP1 cME_D1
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
    "0974043702": 3-pnIL 4ikrlG 57MBgt DNIfuR Jt2Oze POUezA QLoOnJ TT2_sD fKRTdj or0ww1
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
    45d9d7f85f: 1Q_34U 9f7ZFF 9qtTXx Ka3IC3 Y7brbF avplA5 g7RxuJ i3wSev lx5_sN sHxdq7 ziJ5z_
- runs:
    - exitCode: 0
  jobs:
    073f02ee1c: -LD8iy -PfKQY 0xJKyT 0z43Ub 1m_6dz 1sgb2_ 3_2XCb 4DLaUU 5xCeQu 8R2VP0 AGi05n Ci7V58 E2exik EvhrsP Ezuomd
      GBfNvm GX7WrA IAiasC Ibbqo0 Ioedl_ JFBcTi KR226A LIxFXL N_3P05 O_8rIZ P7Efxt PEe_65 QNE2lM QPODtL QYuiHD R7Dy1h
      TB31mn UUuWlm UixExG Vlq_JH XRPpX_ XZFT6T _HfxtC bjGfwi cfUni4 dTEO3M gBaqRO gGWLXy h-3uBE iOWoNw jau0sf kwlXIX
      lkTXWG mTY56y mphURs npEGFB p6bgvI pBYiHO sY06sB w-85km wP37ID whZbDu wtw1vx xI3OkG ys3CxG
    "0974043702": -4xdoz -CeEde 0M2fiO 0Usb1D 1bITcZ 2_-ZeB 2wGlof 3IQNRJ 3hNQHz 3qT47I 49YLaV 5Gdhve 5ReWBC 5cFFXN 671fBE
      6ul096 6zULFB 79TZP_ 7EDyPu 7GZ9pc 7gQEaR 88_qPp 8FaXFb 8l_B1l 9sBzQN BF8Ayp BnjM0D CAQGih CuCIWU CwllHo DeqZAr
      EJfAKD F2IY-E Fxp7UV Fz-VSF GBJPwY GGPTtm IB7bBp IO433C J8gTJR JaTrxl Ji2tx- JwSJc4 K-mORA K9MvGD LIxFXL LK7VWJ
      MgJBSC NDv-Bw OFOAuR Opb6jR P-S5y_ Pysazc Qbsraw QstLgn R-tb73 Rs8jZ4 RwA0TX RyPEmo RzJJqf SIKhlk SSwCqI SeSIW0
      TH1AxC UKZ6ub UMTTYj UUaK9O U_GPac V9Pp-f VFhp_M WVunQd XERPWR YvHKwm ZXjdkj _ErARJ aIki7y aQbPKA ajYZjC buYS-u
      c1HB8Q cOtSFe ce4hha dFJJE7 dYf7Fd ddI5K7 deRA_F dxnRnQ e1ewMI gUPhye h3cgIk hVUaor hXGXzk hhMpp9 hk3HGx hn8Zzz
      iO-04j ii6jQp j0Q44f j0U4U6 jXPS9m kdJcst lKx3di lZKg40 lfHNwW mIMwI6 mKYgud mnjYCk nKAbX5 ngG73O o3MQbu oJDbNl
      on3Y_U pNVtf1 pRb6eQ pTgNdk q03yU0 rpvxng rsEk7L slZmZh sr9ZuK uLB6a0 uTa_Ms vLGOUW vYP8Qn wq9KKr xLaK-a xTWVHM
      xxLiLY yRUcOn yS6y0v ykBPHC zYfl8r
    27928d0d54: BGp4Ny G-YUZ- LIxFXL LfJwtm QXz_9p S-9Fxu T7s7Pn VpHCST X_oHui Zcr40w sfGBEM tjFA2K
    45ccf3786e: -pr_ON OeYut3 RAYy_J SoU73B fEgHJk grn1fW kwfeb4 ly-SwH r2pCd_ rLDOeZ tNm_tV tXaT9u xTNpLh
    45d9d7f85f: 0BG_b5 0xzd4p 2XHmbi 7c_Br0 7r_1qT 8fll2j A-wjSv BHFXpG CiqxXZ DLVdI9 FZ7KNn G4j6Bw H90AGw HFMlbS JVmyFp
      JurB1A LIxFXL LthHL2 OpGhkk RymzwQ TmmeHF WKKou9 XX7so5 ZXzmaC ZgHNBi _K2evm _QOqmO a_8h3U gD8Ert h0nkZI hyES_i
      iPwzy8 jYsaFl jrUbdr nY_Tk6 oLIrCe omHnyd q-2rDY r3MFid rr7DIg rzx1Yp tM7Yay vxlEVc xxfqSt
    5db10fab3a: 2LcaMS 3oFmLN It7XUt LIxFXL P8ijfl _4_5FN _kmg5H btR_2A eo2_dH fm8hFl jZwCX1 nnYyv_ wDpLUT
    e886c924a5: -LEmJ7 3RsABD 4ctU_P 7okwwt AHS5EL APWEkz ArUvah BMsGA1 CkPaYj E80aD0 GdUJ5U Gsf4ux I8xlX2 K9EE3u KG9olK
      KlKYPM LIxFXL M3keJv N9dBK9 OFIPyT TYwzT2 UugIkS V7-cfQ WBl2Az XVux7i XX2hln YSbALf YdDuz4 _0XXi4 _jt-xq gwRdr6
      kiD1WS lRy7i2 mD2G77 mzd6gH nCvZgR oQMFR5 oTOR0O oqbYb7 sOYh6e sQBYeI tKY9YE x7hwGQ yOX7vd z6i7Qx
    ee3776f411: -pkhJo 0Lc3ks 1kanc4 2awpf0 70UqVV 7bDQIe 7guSfz 8o6o4I ATTG3x DMU4d5 F9McZn FlxY59 Ft6rE2 GM5Xph IdU7Y7
      IiKexn IyCdkT JRWdaB KforKN LIxFXL MMzRgm MQ1_dt TOY0hS WWA0Pc XHPuVb ZHOuF8 ZNfMvT _9ZQnO aDtNFT eYS65Z fySHnq
      idTRz9 nQvK2q nsTTpa nuMRMR p_vuG8 sz6bLo tFiweG uhM8uf v7Oow4 w-p3M7 wKKwXF yI8735
    ef1bc79119: 2tpyi0 2uv7uy 5dMPTo 6RlyOY 6n0rsF ANIpIW CFBqMM DVC8_7 FaRo52 HcTmK3 IVgMdf JFEfst J_E5dl KAtNNI LpZDNq
      MSILW7 NouwbR OapiTS PFH3Yq RPpcmM SOxZxw U_V59a Wf65XM b_8F8W cJVnLm dy3kZA fEQ6e0 fY5PTJ goRQAT iM4_F9 ijoG5G
      j7GMdp pB3LXJ qXVmSD qw9t5C rEhbOq t5rhzP t9AH3t tmMer1 uETSFv wb0S_r xDZnRA xJL6Wy yJwKTq yV-wKv
    febacd3951: 6RDAVD 7_QpEr 8Y9xQs A0mL1w CzbGhZ DCJtYa Eh3tlo H8tTb3 I5oYGX LIxFXL OQlsZE R3RhLV SUf9pl ZOitpq _1GTuT
      _99JqC dIDvYb dKFs2k dbUKI9 eajJwT j0OHXp kSR1O8 nMKX3H ot7qBS q9A4G8 qYVivK sI1788 sfDSmc y3K8tH
- runs:
    - exitCode: 1
      stderr: |
        You are on main: look twice before you approve.
  jobs:
    45ccf3786e: nWopzB
- runs:
    - exitCode: 2
      stderr: |
        .env files hold secrets. Use .env.example, or ask the user for what you need.
  jobs:
    073f02ee1c: -KvVP4 0O7Quc 0OYgUb 1QjBtx 4P6Yui 5crnVb 72Py_L 8muEFV AC59eP BEyJAc BN4ZC0 ES1Zsc EhzBms Ezw4Ol HYSRxJ
      Hfvw5n JKvyYF Jld8X4 LVf8UX MClgjE N1EiCO OMQHpU QkrsOX RRO34E UJUAiI UU9VyN WE12-7 X28F6u YULeFv aS3TXJ aS6J53
      b33_Mi csTWIH dHF8k- dh8ipK e5AoqY eeL9m5 fyOLLV giahja hBjRYN lDetHM la8xKq mn4GL0 n5N3ou pOmX2k r46hKZ s77Vum
      sYzYb5 vEjg20 x1nRdN yxhqq-
- runs:
    - exitCode: 2
      stderr: |
        DATABASE_URL is not local here. Ask the user to run this migration.
  jobs:
    ee3776f411: -zJ5pX 0-ezWw 9SJSTg AUKfGB EGRpmZ GItZoM a1SLOA etcdwO
- runs:
    - exitCode: 2
      stderr: |
        Releases are made by CI. To check the package, use npm publish --dry-run.
  jobs:
    e886c924a5: 0mZphB 69BdmT 9pzi25 ArN0UW Ggxk0K Gn9hkp KZcRL4 RryC-x SdpvLb Tak9gf gctA89 m2GqLu mwZ1Hu w8DLfw
- runs:
    - exitCode: 2
      stderr: |
        That text has an em dash. Use a comma, a colon or a full stop.
  jobs:
    5db10fab3a: SGf6Bl
- runs:
    - exitCode: 2
      stderr: |
        This guard could not read the call. Is jq installed?
  jobs:
    073f02ee1c: 2oiII5 Svxk58 aPbHfJ l0plyz s9j2kT ybXIoJ
    45d9d7f85f: 4b29dU dFUDd6
    e886c924a5: Cic7K6 sjR6qu
    ee3776f411: DpVMQM aRbG4V
    febacd3951: Ss7GNr
- runs:
    - exitCode: 2
      stderr: |
        vendor/ is generated. Change the dependency and vendor it again.
  jobs:
    febacd3951: 6lRRZY 8i5hMP zTBpXi
