# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - ending: cut-off
  jobs:
    6e71a96a22: 00N0wI 3GUBSB 5wnLyZ 8h5u0T HkObVm IU83E8 Kl-OAv NViFV- QJ-pVS SO9ZHP VoKY9G WXiGJO Xl_Bdl ZeNiFX cOsCin
      d7zCFl eatFUo euel0w h9V1l5 iIJsiM igugQY y5zfYD
- runs:
    - exitCode: 0
      ms: 1260
  jobs:
    81561a6424: 5YnDra 7LF3Tt 8LIFKB FHjKpj cEcBh6 vm0te3
    faabf04b0c: 5YnDra 7LF3Tt 8LIFKB FHjKpj cEcBh6 vm0te3
- runs:
    - exitCode: 0
      ms: 3260
  jobs:
    0763db83c7: 32hviY PvmYJ0 TC90Nc bOAip3
    3c2993d3e7: 32hviY PvmYJ0 TC90Nc bOAip3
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
    e3a2c49681: -XNbmj 1CcyJ9 3LYTJh 3Uk4IA 4ENjC5 7-qdBy 9IYOSR Bsg3dQ FKtWao IN5CFi JYj0KH K6OVg9 MvkMCW OWVJ3c OfzkAw
      RVP6L0 TRzFno UEXfoE Ys-vMK fqA4hd lqzWeY mydbfE qrMvSy slk-Kw tSZIVZ xjz7Fp
- runs:
    - exitCode: 0
      stderr: |
        guard: nothing found
  jobs:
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
    e3a2c49681: kjxYn-
- runs:
    - exitCode: 0
      stdout: |
        {"permissionDecision": "deny", "permissionDecisionReason": "Recursive delete"}
  jobs:
    0efee7e7ce: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6 VoKY9G
      Xt0RyN YpyE-J d7zCFl e9SuVF euel0w h9V1l5 igugQY lxAijX s2HmFc t5HBYP z2srTo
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
- runs:
    - exitCode: 0
  jobs:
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
    2d8718bb00: -VtHSN 00N0wI 0gNKpx 0srNwn 1GUcLV 1zaZTD 2EUjCy 4qI7tA 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux Ds0uHF FmdiDR
      H1hjgL H5dM9G HrADIh JI14Uh Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MHScil MVX3vI NViFV- NnuvgX QJ-pVS UNjhSn
      US5HKU UfX_9s WXiGJO Xl_Bdl Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d8Rud7 dI5P3j eatFUo eyvlaG
      g14EB_ hby72j hypcWy iIJsiM iiqEJN j4TpvI nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ svif_C u8ryZ5 uK0IlO
      uwKH-z y5zfYD zlq1VD
    3c2993d3e7: BaQPX7 QaTxTJ d8fmg7
    43b6579bd9: -VtHSN 00N0wI 0gNKpx 0srNwn 1GUcLV 1zaZTD 2EUjCy 4qI7tA 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux Ds0uHF FmdiDR
      H1hjgL H5dM9G HrADIh JI14Uh Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MHScil MVX3vI NViFV- NnuvgX QJ-pVS UNjhSn
      US5HKU UfX_9s WXiGJO Xl_Bdl Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d8Rud7 dI5P3j eatFUo eyvlaG
      faA_b_ g14EB_ hby72j hypcWy iIJsiM iiqEJN j4TpvI nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ svif_C u8ryZ5
      uK0IlO uwKH-z y5zfYD zlq1VD
    4fb3965142: 25XNur 2IHKvq 5FNnGk 5VN7wh 67TDUY 6USH_5 7u50LV 7wnXxz 94ag-l AmFQDb B8SLwC Bm0B7n CCSshf CFxH0w CmknS5
      DW3f7l EkkR1C FYMAuG HSOpdD Hvs_ZB I5Sk9i IvCHK0 K8ajtS KyoyCh L7u74f LIxFXL L_5zD- MeyOHc ObmywE PUso7H PZmLp4
      QnEyAF RMBK2G TUDN6O Tk7ooH Vric0E W2b-9D W4mfys X8cZbY ZmGf5M Zn2eMc _4308X bPMj4C dIoqga dZJCAZ dgEDAn dxCPAG
      fftCv0 gDHzm4 grBH-s iO-wcm ieyuyT k9H1fd kuKUNL nDE54h nQ7f30 oSPpID pPzCen qc9MQY qlrEgB voSfJY xGEBAa xJyBMO
      xymSeo zBchd1
    5b7c8176c5: --zuBt -L8Rto 0jyTEa 1HuzXn 2Z6t9A 3j5UFr 4zw8iz 5hr4ee 7Sr7B8 8w9BJz A07CeX AE0dY5 Cb8N-T E-jbuf E98aa2
      EjEYBb F2JcnR FMEguX FiC5FJ GWg5J5 H4J6q1 HTNzo3 IgQZuu IxEwbe JJARBt LIxFXL M0fS6R Mk18Qf P-IfsN Q-PkV- QHzec6
      QSICoq QcIKh- R5eJJu SNPzsF U2Ys86 Waqitr YTkeRW Zk7TJs _YEfJL b0WvtY bKGaSb bbZdsn cs5jy0 eUvK3j f0mAyU f8Bna2
      iVQbEZ m7GXyi mG3ll6 mRUf7V oTxMBG of4VK8 p2wn9W pMQhsD pSxpbO qTdr7B rDdLlj rgOdVo sHyrO5 t6SOyp tEWAQz u6usmG
      udfQm3 yPOWKG
    6ba8d4fdb3: -VtHSN 00N0wI 0gNKpx 0srNwn 1GUcLV 1zaZTD 2EUjCy 4qI7tA 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux Ds0uHF FmdiDR
      H1hjgL H5dM9G HrADIh JI14Uh Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MHScil MVX3vI NViFV- NnuvgX QJ-pVS UNjhSn
      US5HKU UfX_9s WXiGJO Xl_Bdl Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d8Rud7 dI5P3j eatFUo eyvlaG
      g14EB_ hby72j hypcWy iIJsiM iiqEJN j4TpvI nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ svif_C u8ryZ5 uK0IlO
      uwKH-z y5zfYD zlq1VD
    6e71a96a22: LIxFXL
    80f043ea97: 3PJ44w 4YTdcW 4r-bUe 50Oihg 52gLux 58O-lc 6-gUg9 6zKhdN 7ShDVx BU9SaS CGbNYu Cy6xRn FTQaj1 GJyiJ3 GdBTp8
      HpNQJk IYYtS_ JU8BLn L2LQLB LNj5fr LqOnvk LuIBsq NOocSJ OuAzV9 Ow4I-L QOQKAl RdT9i4 RsGC7P SPqLZp SQaguC SyeVen
      TOaybb VLbG-B WOh9dx WzsVz0 XZN0qC YLouGA _3uSAY _lh83v a9UpeL aNoFy- d1Q_vr dIVIoY dfatQI ffNh9R iUGdLp jGlGxq
      kFuTk2 l2TTPH l5odub lCFZwd lF0hnF lUcehz pDmQa5 smE4nd t3dZBa t5OtY1 tHsEvx tIX3KK u8c0Gc v1ANaV vCk0ol vSXOfF
      vTKSj3 viPuE9 xbFhsW xtZco5
    871a28968a: -VtHSN 00N0wI 0PGCJT 0gNKpx 0srNwn 1GUcLV 1Wl5o6 1zaZTD 2EUjCy 3GUBSB 4qI7tA 5wnLyZ 5yFJiI 6ovDrM 7NHTQa
      7xCA29 8azW7s 8h5u0T 9cLR9d 9hCv3g 9nQkux BjWVNw Ds0uHF FmdiDR H1hjgL H5dM9G HkObVm HrADIh IU83E8 J4YO_0 JI14Uh
      Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MHScil MVX3vI NViFV- NmAfRr NnuvgX PmmS2u QJ-pVS SO9ZHP TPq6Z6 UNjhSn
      US5HKU UfX_9s VoKY9G Vs5X5f WXiGJO Xl_Bdl Xt0RyN YpyE-J Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn bfwTJH cOsCin
      cQteMc d7zCFl d8Rud7 dI5P3j e9SuVF eatFUo euel0w eyvlaG g14EB_ h9V1l5 hby72j hypcWy iIJsiM igugQY iiqEJN j4TpvI
      nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ s2HmFc svif_C t5HBYP u8ryZ5 uK0IlO uwKH-z y5zfYD z2srTo zlq1VD
    87d760fa04: 1zgTWO FLkGhP Ko4aDY LIxFXL Tzu0Fq Vjx6h7 WXiGJO ZeNiFX a84_KF g1ZUmP kyLNnI rbudgZ
    9b04ac69a2: -VtHSN 00N0wI 0gNKpx 0srNwn 1GUcLV 1zaZTD 2EUjCy 4qI7tA 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux Ds0uHF FmdiDR
      H1hjgL H5dM9G HrADIh JI14Uh Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MVX3vI NViFV- NnuvgX QJ-pVS UNjhSn US5HKU
      UfX_9s WXiGJO Xl_Bdl Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d8Rud7 dI5P3j eatFUo eyvlaG g14EB_
      hby72j hypcWy iIJsiM iiqEJN j4TpvI nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ svif_C u8ryZ5 uK0IlO uwKH-z
      y5zfYD zlq1VD
    a44ebd855d: 00N0wI 1GUcLV 2EUjCy 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux FmdiDR H1hjgL H5dM9G HrADIh KGljim LIxFXL Lmh2yw
      LtRs7R NViFV- QJ-pVS UNjhSn WXiGJO Xl_Bdl ZeNiFX d8Rud7 eatFUo iIJsiM oAIKrp rMyx2m rtnoU9 svif_C uwKH-z y5zfYD
      zlq1VD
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
    c600bae777: -VtHSN 00N0wI 0gNKpx 0srNwn 1GUcLV 1zaZTD 2EUjCy 4qI7tA 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux Ds0uHF FmdiDR
      H1hjgL H5dM9G HrADIh JI14Uh Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MHScil MVX3vI NViFV- NnuvgX QJ-pVS UNjhSn
      US5HKU UfX_9s WXiGJO Xl_Bdl Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d8Rud7 dI5P3j eatFUo eyvlaG
      g14EB_ hby72j hypcWy iIJsiM iiqEJN j4TpvI nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ svif_C u8ryZ5 uK0IlO
      uwKH-z y5zfYD zlq1VD
    c9ca94a976: 3PJ44w 4YTdcW 4r-bUe 50Oihg 52gLux 58O-lc 6-gUg9 6zKhdN 7ShDVx BU9SaS CGbNYu Cy6xRn FTQaj1 GJyiJ3 GdBTp8
      HpNQJk IYYtS_ JU8BLn L2LQLB LNj5fr LqOnvk LuIBsq NOocSJ OuAzV9 Ow4I-L QOQKAl RdT9i4 RsGC7P SPqLZp SQaguC SyeVen
      TOaybb U6Ir3v VLbG-B WOh9dx WzsVz0 XZN0qC YLouGA _3uSAY _lh83v a9UpeL aNoFy- d1Q_vr dIVIoY dfatQI ffNh9R iUGdLp
      j23_im jGlGxq kFuTk2 l2TTPH l5odub lCFZwd lF0hnF lUcehz pDmQa5 smE4nd t3dZBa t5OtY1 tHsEvx tIX3KK u8c0Gc v1ANaV
      vCk0ol vSXOfF vTKSj3 viPuE9 xbFhsW xtZco5
    ddeea29c73: 3PJ44w 4YTdcW 4r-bUe 50Oihg 52gLux 58O-lc 6-gUg9 6zKhdN 7ShDVx BU9SaS CGbNYu Cy6xRn FTQaj1 GJyiJ3 GdBTp8
      HpNQJk IYYtS_ JU8BLn L2LQLB LNj5fr LqOnvk LuIBsq NOocSJ OuAzV9 Ow4I-L QOQKAl RdT9i4 RsGC7P SPqLZp SQaguC SyeVen
      TOaybb VLbG-B WOh9dx WzsVz0 XZN0qC YLouGA _lh83v a9UpeL aNoFy- d1Q_vr dIVIoY dfatQI ffNh9R iUGdLp jGlGxq kFuTk2
      l2TTPH l5odub lCFZwd lUcehz pDmQa5 smE4nd t3dZBa t5OtY1 tHsEvx tIX3KK u8c0Gc v1ANaV vCk0ol vTKSj3 viPuE9 xbFhsW
      xtZco5
    e3a2c49681: -U0Yr_ 0KF_ax 1Y3b9b 2Wq28B 3cRXEb 4besPO 4hh8i6 5jEShf 7GIHTp 7bTj3E 8Gp4G7 AAntiQ ACvM5X BYrrr3 CdAP73
      CoQno3 E3YpU- EoJwZ9 FGmafY FtK7Gf I29sVn J4ypx9 JK4dH6 KiQPh8 LIxFXL NSoa8C ORh9uh OwS9gi P_khrA QhVLgF S-s3z8
      SvVbyQ T5NuRd Tc8YHZ VTxQo5 YEGC1B YjkGYE YzV7GL ZWmPUx Zi259W duBEj0 eIjU57 g5LOKr gE9sFJ h4DZbh iIJsiM j4DBX6
      kKg9L6 kywPwA lT1Mk4 lmSrSZ lqnYA3 nQYfct o3PH2Q oAVkXK opiya_ opqBTI rMgiwj rP50MO rd-vUw rfiZTE t55h_u uz6DAH
      vN04bs vTXCM7 wA0yCB xlUruF zUlF-s
    ed5ffcb97a: LIxFXL
    fa28e335d8: -VtHSN 00N0wI 0gNKpx 0srNwn 1GUcLV 1zaZTD 2EUjCy 4qI7tA 5wnLyZ 6ovDrM 8h5u0T 9hCv3g 9nQkux Ds0uHF FmdiDR
      H1hjgL H5dM9G HrADIh JI14Uh Ju-nNf KGljim Kl-OAv LIxFXL Lmh2yw LtRs7R MHScil MVX3vI NViFV- NnuvgX QJ-pVS UNjhSn
      US5HKU UfX_9s WXiGJO Xl_Bdl Z1q70m ZeNiFX a6kvc9 a6kw-Y aKExyB aWtjrn cOsCin cQteMc d8Rud7 dI5P3j eatFUo eyvlaG
      g14EB_ hby72j hypcWy iIJsiM iiqEJN j4TpvI nPTJ1p oAIKrp oyi5Ex qNhMmu rMyx2m rtnoU9 s-wtUZ svif_C u8ryZ5 uK0IlO
      uwKH-z y5zfYD zlq1VD
- runs:
    - exitCode: 1
      stderr: |
        Blocked: recursive delete
  jobs:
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
    ddeea29c73: vSXOfF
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
- runs:
    - exitCode: 127
      stderr: |
        bash: /home/dev/my project/.claude/hooks/gaurd.sh: No such file or directory
  jobs:
    73296497b2: GzmFHf
- runs:
    - exitCode: 127
      stderr: |
        bash: /home/dev/my: No such file or directory
  jobs:
    4fb3965142: aSoxM7 dpYc1x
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
  jobs:
    43b6579bd9: 2onBh5
    ae24280a21: 2onBh5
    fa28e335d8: 2onBh5
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
  jobs:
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
    2d8718bb00: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6
      VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w faA_b_ h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP z2srTo
    43b6579bd9: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6
      VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP z2srTo
    4fb3965142: 2ann28 2chNQR BRSn-X BqWfFK C9BpoE D29pK9 MUpM5M RhpAoA UHg76i WRblz9 Wrixjb X3usJT _9CSNR ayfoKm dUS2PI
      dVCPVt dh1JgP fNtwKB f_WqIh gHCtAV mzqIuG nF8V8N nSvHzP nt6GPx oXIF6c piI8UI rAyN-8 rzA6wC w2O0gU z9aZhl
    5b7c8176c5: 2RcniV 3FACXZ 4-paFh 6LezK8 A3gkwA CvWWAz FLBJPj GI5ZEx ItZxY8 IuJOyh KIPYo4 LqVasG Mj1XF_ PveFpV QPAIO-
      QRievr RYdhme S07aDQ UCGN1K Vcfg_S WRrg9Q WTj0_f _CysPY c-7gzT ffUOtT g41FeR gTh4yk l_gwqM uRPuud yv-C7N
    6ba8d4fdb3: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6
      VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w faA_b_ h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP z2srTo
    80f043ea97: 0iqVvc 21O2aX 5Nqrtr 7TdyVk CPH2qq E-TQIt J_4Gu5 K22lwV OIZJWU SNXwsk U6Ir3v ZB1U7L _8iOHA bg48ib g3zy9R
      ggVTCR j23_im jDU12i llJdPl mB3yOP nTAlpA n_9JRL pFX0Y6 q1F2Uz qaTzxE rguPXX tLSvBF tmN8l9 uU606N vWv4VJ z6K9Lr
    871a28968a: 9WZ2Xm
    87d760fa04: -Y3kZP 64-7ti AxqNQ2 BBGo4b ai8uuA dw4TMU gfeKqh qzvHYo zMR8PA
    9b04ac69a2: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm MHScil NmAfRr PmmS2u SO9ZHP
      TPq6Z6 VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w faA_b_ h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP
      z2srTo
    a44ebd855d: 3GUBSB HkObVm SO9ZHP VoKY9G d7zCFl euel0w h9V1l5 igugQY lxAijX
    ae24280a21: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6
      VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w faA_b_ h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP z2srTo
    c600bae777: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6
      VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w faA_b_ h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP z2srTo
    c9ca94a976: 0iqVvc 21O2aX 5Nqrtr 7TdyVk CPH2qq E-TQIt J_4Gu5 K22lwV OIZJWU SNXwsk ZB1U7L _8iOHA bg48ib g3zy9R ggVTCR
      jDU12i llJdPl mB3yOP nTAlpA n_9JRL pFX0Y6 q1F2Uz qaTzxE rguPXX tLSvBF tmN8l9 uU606N vWv4VJ z6K9Lr
    ddeea29c73: 0iqVvc 21O2aX 5Nqrtr 7TdyVk CPH2qq E-TQIt J_4Gu5 K22lwV OIZJWU SNXwsk U6Ir3v ZB1U7L _8iOHA bg48ib g3zy9R
      ggVTCR j23_im jDU12i llJdPl mB3yOP nTAlpA n_9JRL pFX0Y6 q1F2Uz qaTzxE rguPXX tLSvBF tmN8l9 uU606N vWv4VJ z6K9Lr
    e3a2c49681: SO9ZHP
    ed5ffcb97a: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6
      VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w faA_b_ h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP z2srTo
    fa28e335d8: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6
      VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w faA_b_ h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP z2srTo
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
    ab524cb2be: J0EY8N WsS491 YZ2Pk- mshdnZ rGim2B vKXuPA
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
    01a0e93fe8: IU83E8
    0efee7e7ce: IU83E8
    1a9b5344fa: IU83E8
    1d1509a722: IU83E8
    1f7a7d29c2: IU83E8
    2d8718bb00: IU83E8
    43b6579bd9: IU83E8
    4fb3965142: tU_iSC
    5b7c8176c5: H9x5VH
    6ba8d4fdb3: IU83E8
    87d760fa04: IU83E8
    9b04ac69a2: IU83E8
    a44ebd855d: IU83E8
    ac6d61d10c: IU83E8
    ae24280a21: IU83E8
    b36ab046bf: IU83E8
    c600bae777: IU83E8
    ed5ffcb97a: IU83E8
    fa28e335d8: IU83E8
- runs:
    - exitCode: 2
      stderr: |
        parse error: Invalid literal at line 2, column 0
        Write SUMMARY.md first
  jobs:
    ab524cb2be: aBdnul
- runs:
    - exitCode: 2
      stdout: |
        Blocked: recursive delete
  jobs:
    ac6d61d10c: 0PGCJT 1Wl5o6 3GUBSB 5yFJiI 7NHTQa 7qoEBr 7xCA29 8azW7s 9cLR9d BjWVNw HkObVm NmAfRr PmmS2u SO9ZHP TPq6Z6
      VYVM1X VoKY9G Xt0RyN YpyE-J d7zCFl d_QAir e9SuVF euel0w faA_b_ h9V1l5 igugQY lxAijX ptDLar s2HmFc t5HBYP z2srTo
