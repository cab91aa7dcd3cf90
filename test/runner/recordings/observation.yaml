# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - ending: cut-off
      exceeded: output
      stdout:
        brotli: m+0DEPilFPLisjDAdP8h
  jobs:
    3ee057e142: iWDHkg
    af16411b27: 95D-SH
- runs:
    - ending: cut-off
      exceeded: output
      stdout:
        brotli: m+kDEPilFPLisjBAdP8h
  jobs:
    3ee057e142: NxYUCI
    af16411b27: GG4Wsx
- runs:
    - ending: cut-off
      exceeded: output
      stdout:
        brotli: m/EDEPilFPLisjBAdf8h
  jobs:
    3ee057e142: Drdykc
    af16411b27: 2pMauW
- runs:
    - ending: cut-off
      exceeded: output
      stdout:
        brotli: mwEEEPilFPLisjBAd/8h
  jobs:
    3ee057e142: 9tJgff
    af16411b27: KSG57G
- runs:
    - ending: cut-off
  jobs:
    518aca3a75: 9p6AjI PwD54M UrP8ys jKmtYt
    e9a4ee9802: IB6Lpd l_Q9_1 qztx9d v91BJw
- runs:
    - ending: signal
      signal: SIGKILL
  jobs:
    9adfeea561: 0UE21a 14Z12s 1zWHeQ 2Mnd1a 3925AT 3ZGaHh 3vXFDd 4RS4mS 5P93j9 5klbko 6-Rrux 6aECII 6xIAf3 7fMMms 8QVKWt
      9XuHWm AGboCK CvMIYN CxwQS- D5lVus DtRVOt EDEfCP F-U_Dr FI6VWJ Ff-5U_ GAn9nu HDMgEh I_YcrC JWG151 K4ezZj K9UOfv
      KSfRQ4 Kn8beA MiMrtQ N5cnnf NIVo28 NPiswf PUnFGi Ph30tI Q2FIR- S3xAv- U8sfo8 VtOSLu WCQZED WOWtf0 X1O_ik YvGn_F
      _4RSWR _ByCk7 a0NsXO ax_wY- ayhl41 bgIKov d5IsYE d85F_i dDzJih dSRJ4S eJvQzP f6fwPf gVgBz8 i-bVfU jVOaK3 jZ1Gl0
      jgonhV k-PG6_ l5gvF7 mPJHX3 ms75DQ oMhru2 ocVVtZ oe9TSa onTUj0 p98po6 pcDZan qW7r7s qYANkJ rCuM_k rK2mvm rp6gb2
      rqn1Ms s12FUT sLTxyg sTgDvm sokISI twHD7B vL6GSe vuD88f w0Bx0O wFXh-X wUAQje wkzPDx wlJpj9 ypy4c2 zPwRF7 zRtuyq
      zYmPcH
- runs:
    - exitCode: 0
      left: "[]"
  jobs:
    470561dec7: 0YMGUt Cklmi4
    9adfeea561: 50xA31 O5JJjg Xvs7Gk m7NW3O ptybKs qDciZj zfFXKT
    af16411b27: O5JJjg qDciZj
    ef0f49fc1a: CxKMBV pt9i8C
- runs:
    - exitCode: 0
      ms: 1010
      left: "[]"
  jobs:
    f31d23f096: 3s7dPl ntkLGW
- runs:
    - exitCode: 0
      ms: 1010
  jobs:
    c3a8eb6e7a: 0rnawe 5_9AYO 5yhizJ DZ7P-v Yok9Qq cIWFwC wbDt5e
    f31d23f096: 50i4dH Fw2wRV GDAncm LLjIHG Sg-Ij3 cHbPWi d_CD46 e76M2K rZ8PAr tLf-Nx tu0fS8 v4nKGn wGbXHi x_a3VD
- runs:
    - exitCode: 0
      ms: 760
  jobs:
    c3a8eb6e7a: 2bDDvf
    f31d23f096: 1CYBKY MHEJTI XfVYmG t53u41
- runs:
    - exitCode: 0
      standIns:
        - kind: package
          name: not_installed_anywhere
          use: found
  jobs:
    261be39484: -l-obu -pgJ6G 0aapSF 0uxyTs 36gBQh 3ENtZS 3JwAzx 3n3zvh 3pv8sG 5uGN8V 5zc7xa 6qVf49 7By_1t 7mXXnv 7vGKCa
      86yHXe 8KfRnV 8Qok3O 9Eq2tl A-JiVf Ar13na BkMW7H C94KDG CZMiB- C_IQI6 Ced-pN DJu7fO Dwxp1F EJPndf EYepPo FWti9S
      G3IRGB GAz_E4 GM1KA- HE-RWC IC5gyx JhZt2k Jic1uA Kw26rF L5XYRb Lpwo5N MrbKC7 N_yfLA NhHYKd Nxi1V0 O0ZVjF OVP6QW
      OZFIQv OpG762 OqNxvi PDssXH QEWWKe QpEIST QtA-9u RyZJUe S-PhJz S4Bm5e S7DCiH SKDWf1 SSQwpe SyR6-h TErEO1 Tc5YYi
      Tddbeq UPGTaD VF3Yuj VN8g5m WFucKI WLo4jd WQZRKy WfRf3K XGS1kS XL7Ba5 XMNJUO XR5Ird XqCUYx YM8KmM YZJmBE Yep-p-
      ZFOBSK ZKFGOS aNoB-K aP_J8m b5tmn- b6qpNt bZIUcG b_VPuu bgEu97 dAL4la dAj_6d dh1HY8 eLMwDC fUIc9x g5LY27 h7sUt7
      htjasU i0RxWi i0XC8J iIIWSB iRBtSp izHiLy jJpJW1 jqnWpR k3EYN5 kXfxyE kxKc7H mer6dc nVJtjn ntcbKE pRo75x r8boN0
      rI43zY rQYh03 riVgUE rkunAb ssBGjn tBlOEI tgig2t tjeMTj uMhjKn uUesFE vjlHl2 w9gQAW wXv3JL x8ODFk xmv1w1 yEvc61
      yzITgW
- runs:
    - exitCode: 0
      standIns:
        - kind: program
          name: deno
          use: printed
  jobs:
    48f1b07aa7: -KzYoF -ihPfb -kXeXl 0333EW 0Twkdz 0kiBYI 1B-m0p 1Z47SQ 25B0EH 36JaY8 4wucJi 58CAC4 5JbqeW 5Zi9gr 5tmVqy
      66P9-W 6YAbRg 6sQ7TZ 6v6UpM 7DqnvP 7QYCzi 8E-AuY 9H_09o A3GVhn BCuN_w BHGWmZ Bth-_V C4w9pV CFukf8 Cb_4b5 CmtnCG
      D3566m DBfeMl EcrOFs F2rA8m FFJI5e FGltAK FWvAZn FXLq9E G72mK9 GhOIqo HJyXdQ HLstMD IY-6eT JQjnp4 Je1kMM JezEec
      KL17Tf LEIpUA LVWmoD MU2a8x MmRFvx Mqi1W2 NOmzN1 NSZHdU NziRp1 OsoYtt PVQ24n QjN0c6 RqUC69 RqxYW- Rwb8T9 SCOIvd
      ST0nrK TJQy6v TZh2B3 U7S9Cn WCaBo3 WK4AhZ WrJszs XJld8_ ZClVMB ZNn1BQ _2MV7i _dIqj2 aFi3mE awAr0Z b7H_wJ cOffBD
      d6i5Op dY4neN dxKU-m e2E1Iq fZt7C8 hAdT3t hQexDd h_G2Lg hbzuuU iGwOpb iNCQ0y iP4mG5 iT4EBu jBg-3y jftBUz kDs7um
      kFvnaV llTR4N lnK0Af nE87jA nFmu-p nb-tAA nhFbdC obPEk- p0N8xW pPRtuj pkNxBU qziflo r3WeMi rXsIS1 rqLLPi sYxral
      sjftuR v02qvU vj_ufc vt7xtR vvHP7i w8gUo1 wn-oKf xPFgeo xs1V-A y-aLWk yU6HbN yaLYqt z4yYR3 zAzc3B zFZhSD z_EZhR
    72ebefef45: -0O4Od -0iivX -G7GYK -e0vVd -pyy3c -zoVfo 0J4Clo 0W6eho 1DSKAl 2SeKux 30DtUV 3EsR6u 3grJug 3sR3BI 5NllG9
      5bevaF 6UrxxR 6ctwwt 6p9gwI 76VgHq 7Fh2HN 8-bopV 8L2nKw 8bupH9 8mi5lD 91ByhM 9D5Uri 9Gn4Bo 9zcSm9 AsULWa BA0QLt
      BwZWPu CJahy_ CeLHpR CyihKV DTp83M Dss_Fr E0ElDr GdU7kZ GpDEFx HK2rT8 HX8LAQ Hy4i7r I6GAPD IJUSuY Ij8POt IoKBR_
      K2vSyJ KOwWKY KbEeJI L1nldW LCY8qM LaJG6p M7DAec MRn9lm NFPMeL NLXTBi NM7Mjh NgOp2F NpnBJc OHquGt PeTirq QYl6ya
      RVPciK SSE-pX Si1DsH SlxB1a Swol37 T1rCSX TNJ-Dw Tw36tz U2Ug7v U2cz8F UGH-yq WkgqGY WroN8M WuweO9 XV_tMt YTJDa3
      _3UAru _9q7WN __T2kM _acK5P aH0WtQ bEF6lZ bVUAb4 bVvXiq dHNVa3 dbRMyw dwHtr9 eLCEz7 eau6vo f8MDzj fsY1CW gNxP8B
      hulzvh hv9E1z io-7Ub jCUWZZ jVHNO0 j_TF0h jeR_Gt kT-zmi ke4OJ- ld6wt5 mHlzlV mxQ2Eb o41q42 oQhQMF oRbbuR p-FMi6
      pAQz0N qkXoQk r0AaV0 rw_H1n sRXoIH t-FUMe tfln35 tmmOkD vBGqIZ vBpwKx vEOoGN xNCQ3n xh5BUS yYCU2u zhrpPA zl4e6q
    8e61fc928a: -LOj7u -Rv2ke 09av2l 0_fwn4 1kNPnw 1vOLOV 234kfL 2FH2ni 2Ito0s 2kV5Q1 3uR45l 45Fg3H 5Ddnci 5vOiOa 6VlixB
      6hAy4y 7Ktblv 8O7Rji 8UQNYM 8X-hEx 8q5FcO 9B6316 AZZuj_ BdT84t CMSxo0 CrC7Wz Cz01zI D5T2fU D5yzBS DCtLfI DID42z
      DQqzuL FNXRmf G-fGeM GjIyEd GnUkVp HJ1LNc J-2NGl Jta36D K0BaLZ KCwNWk KQe3zs KsaMOR L2x0wM LQRWNO LnW5MZ Mllym4
      NK8Dp5 NdPiJc NxJxsF O79T7K OTCGCJ O_gTvP Rz3cXZ SGw3Dt STYnA6 StC-HR T-odXv TW_CUF UDPgHJ UMAgyN UXLLuk VDMwHv
      VIunIx WVqYn3 WXWTlm Y_7tbr YirAQq YrvHEw Zd6i-V _q2hhv a1py8X b_AlCb beIRUr c0BXaM c37M6U ccJADQ cnIm52 eouJWw
      fS7Nyn fjoTeQ gDBKy6 hFlQ5- hj0mmJ iw5zvx jJAWv0 jKcoI6 jP2gmN jQKNE6 jdhnYw kepWxX ko1kbW kqpY07 kwDflS leEGYW
      mK5rsN mUxQpQ nZdK9D nbkwZV nt9iY5 oZ3GBo owsZXw pEAVlp pa7IxC prKPXK rIOGa0 rZY7-K rbuPqh rnJrrS ssAZke t5-wOx
      ttvUcq vMwY7V vbcrPW vm5lgL vzN5D8 w6eKln wbdSe2 xVNoAZ xesFXF xnMFkG yCIqFu yxXaSP z4HAQj z7eGdy zNarxW zxgsJk
    8fea32abf9: -KzYoF -ihPfb -kXeXl 0333EW 0Twkdz 0kiBYI 1B-m0p 1Z47SQ 25B0EH 36JaY8 4wucJi 58CAC4 5JbqeW 5Zi9gr 5tmVqy
      66P9-W 6YAbRg 6sQ7TZ 6v6UpM 7DqnvP 7QYCzi 8E-AuY 9H_09o A3GVhn BCuN_w BHGWmZ Bth-_V C4w9pV CFukf8 Cb_4b5 CmtnCG
      D3566m DBfeMl EcrOFs F2rA8m FFJI5e FGltAK FWvAZn FXLq9E G72mK9 GhOIqo HJyXdQ HLstMD IY-6eT JQjnp4 Je1kMM JezEec
      KL17Tf LEIpUA LVWmoD MU2a8x MmRFvx Mqi1W2 NOmzN1 NSZHdU NziRp1 OsoYtt PVQ24n QjN0c6 RqUC69 RqxYW- Rwb8T9 SCOIvd
      ST0nrK TJQy6v TZh2B3 U7S9Cn WCaBo3 WK4AhZ WrJszs XJld8_ ZClVMB ZNn1BQ _2MV7i _dIqj2 aFi3mE awAr0Z b7H_wJ cOffBD
      d6i5Op dY4neN dxKU-m e2E1Iq fZt7C8 hAdT3t hQexDd h_G2Lg hbzuuU iGwOpb iNCQ0y iP4mG5 iT4EBu jBg-3y jftBUz kDs7um
      kFvnaV llTR4N lnK0Af nE87jA nFmu-p nb-tAA nhFbdC obPEk- p0N8xW pPRtuj pkNxBU qziflo r3WeMi rXsIS1 rqLLPi sYxral
      sjftuR v02qvU vj_ufc vt7xtR vvHP7i w8gUo1 wn-oKf xPFgeo xs1V-A y-aLWk yU6HbN yaLYqt z4yYR3 zAzc3B zFZhSD z_EZhR
- runs:
    - exitCode: 0
      stdout: |
        /home/dev/.claude/hooks/guard.sh
  jobs:
    115fe19519: ft2diu
- runs:
    - exitCode: 0
      stdout: |
        deno
  jobs:
    20692e5cc4: 49ITfQ
    23a5ad3fe3: 49ITfQ
    ac987da800: 49ITfQ
    ff44401193: 49ITfQ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}
      left: "[]"
  jobs:
    470561dec7: 8k5jsD 9tmFxh EFK0U_
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}
  jobs:
    470561dec7: -CXOV7 -ck-Uz -hsrGk -pRGFS 0lN-9n 1ITn9w 1LuJof 1ho3jb 1nJKBw 234Qot 23pHyT 2vZQet 3GH2n6 3IjuG0 45ipki
      6VRNSk 6j7i58 7O5AeT 808jn0 86ilFg 8FlDrI 8LbDFo 8jPJUo 8sI4wB 988dx4 9DUjP7 9Q5k6I ArjWo_ B3_RrX B7asgZ BcVdGA
      BgETYh CbUSZI D0D9zP D3TeY6 D9j2Cw DQALo8 DXtfRs DmoX4i EAz1fe F3hLHQ FBTnUL HRUaSp HsMNgn IPID3k JCzXAS JsQoGj
      JsY6Xn KISpR6 L9WpsR LAF032 LDGBPe LH6jGo MPsitF NNbGbm Qo1U8P Qrzb0F RwaYZo S2ojcd SBy-ds SEPSgr TVtfqb U1o1Xn
      UITrp7 V3pMF1 WW27ZK X7bk_1 YJjO6t YixDXj _LZVrI _OrI3M aE7bBl aMab64 agXxIE aq91f_ bBynVt bas5o7 bhyNsq cHovfD
      cZ8ZP0 dESOmN dbavqk eVqLDr f0xBOy f6NtA4 fgiILT fikE67 gLFFvn hKu_Jr hvrJ9J iwEkIs j7xVuO jm1oB4 kAyImP myObKb
      nK0lZ- ni7So2 nsjZAs oBBwXg odDo59 pqODN7 qn69Q7 rV3jdI rVj9on svuMZS t53QDy tIQF_d tM9ZsL tSZMOU terbpJ uzX3Ld
      vWEJCe wwDIOo yUYXTy zDVjKs zFOb4m zVyrL5 zXDsls
    980e01f7d8: -A1Bo9 -ojhV1 2QxjMB 31quFE 5p0hE- 5plvZs 6bkDPm 8QqCQS C3QkMe DxbjT0 GFJB7A LFE32f LknI-H MTfYzS MuX6f2
      Mx7YJw PJSY3y ThU86m Ugr5E9 VUUCyK WrT5nX XAMjmF Xth_37 Yi8ack ciNeNi deXlgR egoM-- ijp6Bl mcE4vM nMe-7a nu_7cM
      psmopF rIHzCw u3jeXP ugyVcn w2f95K xFyIJ0 yy6avk
- runs:
    - exitCode: 0
      wanted:
        - program
      standIns:
        - kind: file
          name: /home/dev/.claude/hooks/guard.sh
          use: printed
  jobs:
    115fe19519: -BFJsx -Dk5GL -NBmz1 1HvDYw 1WxP_4 1b2vk4 2nS2BP 3DHkjF 3U6I_b 3Z25ij 4WeBQV 4__SAX 55Tgz6 69dZ8D 6MvWI2
      7QV6Y3 7YL_Ra 8lJK8p 8vev-B 94U_o7 9WUGPJ A2Gr-7 A9YNIg CF-1Fb CIzPse D4aXwV FYlB6V FxENov H9v8lD IErieW IdsG-k
      Ky3GLh LTKsoD Lk6zSz Lq2-w4 MFyE6H MPenOD MiZZa4 MjfLrH OQHHih OcUDTW PMvjcV POp4XV PeLUUU Q8Grb0 QLdGFA Qf4lqh
      RJFPXS RSJkar RpVqW3 SXamx1 TGcY2b UZUpxy U_x7sr VBrurB VS_Yh3 W3LwaN WQybeo Wce240 YC4aGK Zdy7PB _1RyFF bDPAme
      bIgxt3 bjW7_N bkf5Db cIZ6uA d4Fpix dM2MKe dTrASX daAdyU e8MZJQ fWylcy fbZ6bP fx1YtM g1m-Uc g8kHDD gCb-6O gETjvD
      gIihfN h1MyQj hZhfC0 i36id- iNsew0 i_zXhz ieRAjC iq-uhh j6CjZi jFGiCj jIluo7 jUgFQ0 jr63JJ m_1Xfc nHZ2hL nfwB1m
      nyJJQr o6n9hH oHsPtj oWs5Y6 oXzuir pNOIpO pVJGHv pXNQN1 plHcF1 qkRkZY rC8YGO rM6BEs rNXC9d rc4HO9 s2N4n9 sNQz8l
      sqSCSK t4EUtH tY-MYD u7pnWT uB6lhA uDmbak wV_g2d wiNs6Q xA5CDJ xKpoxv xUIrI7 x_9wen xcI9v- xoyV9D xvt5SB yj5YZE
- runs:
    - exitCode: 0
      wanted:
        - program
  jobs:
    72ebefef45: -8nz-l -TDKOr -o7bg0 1Qt_vC 1v2Izr 2wGM1u 4Cynxv 4sn9rw 64k-AL 6FBh9P 7eM5oF 8Wo0bE AHJduZ At9-hQ AwsNT8
      CTRq8X CTfItl D8wCw8 DMxmHf DnvPwt DvLr_H Dwa_Gw Ear4x7 G_6LOL HNfAT7 IZiz5A IhIHqo IiYk6F IuacRo IwMedG JYP-99
      JjOps- JpmK7t JpwbzD JvUrDT KRlXqU K_INH8 Ko2-FI KznA5p LQdq7m LYBKhL MRzHsI MVCWp3 MnPyEv Mxp9rv NxAWbc PgYR7Z
      PwzIaj QXlCPN RtdDtg RzL-n6 SLITxJ SrcRqG TGVJnu TedKFv TlCrQN Tm99-H UIlBHX UoDidY VGZBgV VOydRK W8YXmx WHQZZ3
      XG0RMR XS4Fvp XlUSDO Xo2853 YMBnBs YXP7Oq YiUarD Z7Y3Zt ZNJzvv ZTTxeC _6PF3G _X2Su- _q7qQj _qgoMi aVwr8e acuKX7
      afM6T8 aggxl6 ahec-P c5c41Q cmNORq cuKeTb eLSx1X ewjS6V fiZqdj gN9DlZ gTlJ9J h3sRtM iC0egK iv-ERI j_HOyI lRH0Fv
      mETBwY mkHwn4 nmzcmz oDyrUm p6wJCm pJnNvW q0tFBu qTNUwl qqnbek qrFJmb rp762Y ruojzp sa5INZ tbYZQN u4z94q uD0-2F
      ul8vZZ vB36lq vSUDIl vjiJg4 vle6G0 wKgOms wdUvNU xsNmm4 yEvnfx yJ-Oy4 y_PtmU ytx6e- z4sniL zDnVWc zKocxz zvYEI8
- runs:
    - exitCode: 0
  jobs:
    1ee15d2aae: SMbT5z
    23a5ad3fe3: -17fVh 00Hq4G 1BVPkz 23EiT4 3d5Agy 4I0_yF 4XfQYm 521Xf1 6Z-GOQ 6kUEja 7zaVRI 8-CJt1 83JXqU 8GqxtR 8HUiNK
      A2tbrT APV_YR A_Smjr BLWpMk Br4zXU Cc9gWQ CmBt9W EpL-Cy GJYx8C Gf_SLx GoWloA JGDXjH JHvS09 JIoOWH JSJ3Z7 JbvYDi
      MQK9R6 Mce0_U P8SHcR PKBr0Z Q3Npet QUnk9I SaR2IT SdpJMY T3lJnV Um1L62 Uv-Mkx V7TXOZ VAJ9hH WEdnuU WXyF8o X9LsAB
      Xq31H9 YenmXQ aagG9E cCqMbO dTI4iY ed16YL f9zR6_ fB_xts fUzGMm fXxMMi g2snJg gG1LfL gSuDGO hOIN7F hQ2b6Z hv50a-
      jFiUgZ jQrLfo jm_KX4 kMu6Sz lfrcXo mFQghD mkEtZl n9ZuwM oeNk64 p0NXF9 pwBOzQ qNDj_r qShxov qUOygg qtmakt rMNHXZ
      rf3zeg rh07Sy sH0Ro_ sPYQUP tIs0iu vE6RHr vOZ1qU vSNqkv x_DeCM yBnvxe yYbkad yZQX5w zT7VA0
    2a4abc37f8: Q4WGCC
    376098ab7a: lCFZwd
    3ee057e142: 10MnJS 3MwHHz 5RiUZu 7HsDes 80MUBw 8G9O_s 9k4d6K 9kSlCY AC5OVa AEplsy BA_gNC DFbxDY FMIk2U IjE2Uy IlJd0C
      IyphIR J6vxjd OaJPDl RE8Puz TDDan9 U9vXQ6 UgH_lr Uq_I-L WoeqE1 XzEmVx a6lhhG atvKRP eIlMBi ixCGa- l2mgNx mMblG0
      miJ6sn ndJ12y rDciuT s5QNGt tJYIfN xwhENZ zEfmUL zSVS2q
    470561dec7: -05zqE 1WZnr4 2FrhMY 3F9FEz 3M8XXl 4xxuqJ 54Pbom 5tJuLZ 6JzQuq 6Mr5ES 6zV6lQ 7hkLDB 8K0eMX 953Zff A5HOWe
      ACq_pl AeSZsR B6cMv7 Bt8kVu C-tqIk CVU5_L DNYTzT EBlx8n FDnZ2g FSMgXJ GItSmH Itnz6S IwEN3e KLV3MH KrnLAw LEjoDC
      LfHul2 ME1imL MS2um- MwCCjp NI4PI8 NaxXHh NsZ74z ON7E4n OYU2AR OuMcFn P8qh8M QjeosB RBgGlj RdoNEM S6Psnb SJrK4q
      TNq-wz TuSLWL Udm65X UhkjaA V7dq-4 VnmBLg XKJl7y YGjrPp YIk2Du ZzlwLe _KKN5U _Qekqm aAIGG_ bXH-hA cEZ5mQ eQtNEl
      f1ydWS f65WFJ ftNOPF g8YGCA gIevp0 gX5-5K h-hXh4 hBfR9t i-aAE9 ibh2Lv j5YPC- ojnYcw pu2SE_ q9Rf69 qV57Nr qeG1-4
      rJvVZF swzEJW zQeDP7
    47d203bb45: -jhd8d 07iggP 0I7BRx 0SukjH 0k-9cu 1NvOBt 26cZoB 2UPNo_ 3t_MwK 4TxNBR 7NIuw5 9ImIau AAzlKy AZFeTE BRAhG9
      BlBJAS Bts17r CeXJeo DV-gP2 DnYP-L E27G6W EKi3eJ EpfGtN Ky0zIq LiH7cT M3_LY_ NDMC8I NnXyTz OWGDJd Oer9dN Qncnf3
      RrH6Ou RzL2Q5 VYsdrJ VjiwxB XvT-gg _N2aFU a2jt7r ax1J0Q bst_zq cQxkxQ fAdddH glG9oD h2m6k1 hnQ4Db iOlIwD j0Nx19
      jgq6y2 l8ilZC oP00R_ oR6ZxR peOW1w qKufNJ vuIOZD xITc7O z84HFc zT_hYK zh0aFr
    4cde974d5d: -AyhMU -Z0K4b -c4IdM 10MnJS 2Am8ev 2Lnbii 3MwHHz 3ju71K 40ZTGp 4Zc3FF 5Oy0Uo 5RiUZu 5cQYxA 5dzS_t 6bWP9X
      7HsDes 7JARS1 80MUBw 8G9O_s 8ay65n 9k4d6K 9kSlCY AC5OVa AEplsy AgHeu6 BA_gNC C9v11Q CEuVbp DFbxDY Df35km F0ZF-X
      FLWbnw FMIk2U F_SlQv GzZXWt IjE2Uy IlJd0C IyphIR J6vxjd JZcTMf KgY4D5 KjZhPi KokujE LueB5P MvxADy NFVAF9 NMr3mJ
      Nrwqis OEMH5m OaJPDl RE8Puz SnFXrh TDDan9 TDd8Gl U9vXQ6 UgH_lr Uq_I-L VlMe4T VrzSK8 VuVVmf WSolHA WoeqE1 XnsNEC
      XzEmVx YGWlgB YPEX2g Zn9RAm ZoKkrE a6lhhG a8Xw6g atvKRP beZ42W cVKclK d4NvmO dwS2pj e-idzA eIlMBi eZZ4Ih fH3A-D
      fRfE49 fctyrA gO65oZ hMVjOc hjyXPC iJyw1F ixCGa- l2kEq1 l2mgNx lzcF_F mMblG0 mbZaRy miJ6sn n4s0xa ndJ12y qP77lr
      rDciuT s5QNGt tJYIfN taaBPK uUg5e- ue-JPH ueM3yd uwqIoK x0x8bw xsdYvv xwhENZ y25pk9 y2A60B yVsfsI zEfmUL zSVS2q
      zzA77Z
    6066d63ea2: KOsZI1
    843f7c5854: CkFqRa
    980e01f7d8: -hWo3n 47iCCq 4BqBt6 6nX2_F 7SCpsp 7STcF1 7Tw13h 7YavDG 9U8UQx BI_5WA C5wAYw F1fvac FYeObn GYtEyc KfW_iP
      KjTTe7 LxPkiq Lxsz3E PL8CRz PqO1oT Qyx8qd R4MPRL SCCfsy Scc7th Snl6ma TtGUcw WDR7vO WiAFjK Xjn-5H YTenpq YcvmjB
      YsZM_J Z9ydJv _0XtlY _0_R3M _kjbNg _zV_21 albBbI cC6tO8 dO7EIs fUwk9O i9_aI6 kAG-9W kBSrf4 kW_Kw6 ooBtse puSABI
      q1ccYU suoWMn t8PDgi tI0kXP us_5uB venIsh w6th0Q xOiFFs yWPIr7 yh9t4O yloHh6 zAEFYA
    9adfeea561: 0LUA32 0MLYok 0ZJUKu 1RTra2 1jka3L 1qlWdn 1vB23L 1zOs7N 2GYAZV 3HVzpS 4LQN82 4Wl82O 5WRKGp 5m9Seg 5nNkOq
      5ol-ad 5qim6o 6DhFD6 78iGOH 8cEkwM 9GR5eS 9JI7ZL 9b_Wpe 9fIeCn A2s7aX A3CuEo APe0GX AjI8yR AlkhTU B2GqO3 BexrA0
      BytQUq C7SZ5Q CKlykP CQhF6L CuGEWy DSH1TZ DT58Dk DeKme6 E9sbF5 ECO5V6 F7kEf3 FQt24y FTIrD0 FV1KOg FzUT_f GS1zZj
      GYWkKI GtqBht H0upwM HJMqWf HSKAcD HcGe3o HdWtYs HpsxYc ICqd_r IGmA28 IpAIV7 JAPOgD JT6L39 KH32O8 KtT_ng LBwB7y
      MKP-3m N-yRb4 N6_AQ1 NBfnSk Pc1n_C PhDWEk Pz3LSA S1EvJw SEkyi8 ScxNEl TFnfB- TJatwi Uhpy9S V7rUS9 VPCu2P VRh9uB
      WDlgpN XZXFrg XxA17x Y40_zc YA8Qwc YAH_0r YpA2JH YwBGgd ZKBDpW _Gr6Bv aD3NTt aYdkYh afTOIn bpSM25 cI1OAM cIjfit
      ceaKA4 chWK4Q cyOPm8 d7cWpL dH6IHf dgCE8c f4PBAk fVdgPY gO4SGp gPHAkh gglyTy j9JwVV jv8uGf k52z3E kB9n8G k_2Iho
      l52_mh lFCetW lN0JTq mIRybD md37qg mx07Lo n0Gjlm oLhwdY pY-zTC pbJB2i q2XxGR qBojsX qLiPfx rfli75 rq0QoU rz7pSz
      sGk5lk saPj0E t1QLmM tdyXhV toYrwp tyHkz8 udrenr v7e-mh v8C1wK vhv0in vvJlUU w770fN wR0kQH xMScKh yhm_3L yiMLj7
      zFTzUr ziKXy3
    af16411b27: 0ZJUKu 1jka3L 1qlWdn 3HVzpS 5ol-ad 8cEkwM 9GR5eS 9b_Wpe B2GqO3 BexrA0 BytQUq C7SZ5Q F7kEf3 HJMqWf HSKAcD
      HcGe3o IpAIV7 JAPOgD LBwB7y MKP-3m Pc1n_C SEkyi8 VPCu2P WDlgpN XxA17x Y40_zc YAH_0r ZKBDpW _Gr6Bv afTOIn bpSM25
      cI1OAM chWK4Q cyOPm8 dH6IHf gO4SGp gPHAkh j9JwVV jv8uGf k_2Iho lFCetW mx07Lo pbJB2i qLiPfx sGk5lk saPj0E tyHkz8
      vhv0in zFTzUr
    e3326917c8: lCFZwd
    ef0f49fc1a: -RUrGy 009Cm7 1ZvKUV 30OcIc 31cWFD 3LFU5W 3i-JZp 4Devyy 4GgyTK 4aMRz3 55aAGN 8MeAHF AlTt6C Aw3K7D DjmMps
      FETYA_ FndeaX GDDJUg GKBtLv K_JR_F KhLr66 Kj2uBT MOn4JI MSm7yU MfWnZX Mq58Tv NhAM9i O6Llvc OTEkRo P5fASN QFenRC
      S65kdJ STEUyK TVKmkC Tq_trn U--SDN UmIWqq V7-4Ws VTLAT3 VU18SP VWhzQg XNtdQD Xlgx3c XnINtf Zv8dRI _AYdAi _cvw-s
      aMna6Q arfBgq b1KtBb b5pwEB cZWTAQ dFJWxQ eUxtn7 f4lt7D f5DtdS fbDU2v grl6G2 itJDnw ive-Dx jFor55 j_nkfR m3L11-
      mRGkTQ mkudKX nMj7w8 q0fby_ qBweT2 qFj18Q qa75QW r1eqkX sQuZzl sjaBtJ tMoMGf vsafuO xgBcmc xuEWir z8TVfD zjT1t6
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "<string>", line 1, in <module>
        ModuleNotFoundError: No module named 'not_installed_anywhere'
      wanted:
        - package
  jobs:
    261be39484: -baz8h -zR4tQ 0EwH56 0hlk-s 19A1a7 2Pu4hK 2uyNrx 40OKcc 56-sgx 5JBV6t 6MYTQz 6N6NSC 6iCHBr 7KrgYe 7bfRFL
      8IpscN 8cX6FM 8mnBiY 8zonVU By0ZwQ C073MR CdNBwi D3PYMq DjZFFc E4y7RW FJe2q8 FWEapt FWkxUl FcasjT GXWhsA GnoA90
      GuXjfh H_dDjo HvYg7F ImeoId JL16fW J_8L2w JjtqkB KZ96B0 MNtiES Mf5XLN NRsfsd NtID1o O2QgbE O7o5Xa P0t1t0 Pg_7tD
      Plml1K QTBpnK QYM_QC QZCnuE QbYMtb QdcgGM R0Y6kE RL2rNm RdedmN SRCLgF SfRqGD SwMXhN Szftg_ UzpiTV V80bna VEvu2M
      WtXcb6 XTc3Wx YGVHBY YJ2D9Z YK9ujJ Yon9ZR YpuG7P Zu8VaJ _fA_hf aCH7FD av5gG4 bcWm3P c1CD9f cBOxrt cddcJf cffBD3
      dN_hgh dRpzII dtu-cC e5BO1h e_zs6K ehxCsV esu2Wj f44UBE foJKYf gfVTzb hA-WdQ hUvmpe hfeRjB hqphBh iME59c iyjbT6
      j5GZRx jC3Rz0 k5lKS_ kLqSFs kO89jA korLDP lkYaHz lvNj7s mLFjbc qLxf_1 r9axRa r9pnuI rTrvxV rbB5O5 s_s1Wc sjfAfM
      tdNXbY tvL_-X uhT0lL vae2CY wF3djU wP4Nx6 wUv-3C wWuKH2 wtQEcd xNYUkW xhGQtc xqa_ST yXvg_3 yoxYTU zVQIe4 zwMkYC
      zzMK4Q
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "<string>", line 1, in <module>
        ModuleNotFoundError: No module named 'not_installed_anywhere'
  jobs:
    376098ab7a: -AFpwJ 02ZOMp 1m5tfJ 2drHnf 3FoAVk 4Nj80u 4idUD_ 5_Ojor 5_yFkd 68lEqO 6srf4a 7J0Rco 7tFXhq 871QyQ 8NyEaZ
      9Dus1Q BtiXTr Ej50bL EsOpAm Ewd0sK GhlH_A GmYtjB H-rP4i H_HXot KacCIJ LjMsZC M8jLK6 N6sh2j NppbsP PYqpsn P_7C5l
      QT1Wfe RKB8_M RzI8J0 S4zoYP SQfhON Ssa9rJ Tq2iwl UMfkPF Ukx-LK V5sxUv WaMEhO WpYBjC XIDw18 ZhMANb _mgH_A aJifVx
      cnXq2J dTT0u3 dXXiPV e13u4n e7Gh0M eKFRtE ewc9Bs fiGoW8 gG9d6W gdOaJZ go4Nn4 h4-hRg hNLsf1 iw_nyZ j_MR5r kHQJHM
      lCqZEN lhfUR9 ljAHrX mn6LhH ne1dc5 nqYltt nwaFxv nyWIkC of57Xa oprj7p oyEUQ3 qm-hJP rJZWCn rRagmP rjxxC9 sD0Bvh
      sbC9k1 tdrfKv uLRnMn vxzpkf wV9wWw wbldlP xL5GmH xMDgbb xqZtc3 yayo2d yglW_3 yqJwQa yqX5fZ zgzRcV
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: deno: not found
      wanted:
        - program
  jobs:
    48f1b07aa7: -Mfq5J -Qi8Gm -TyFYx 00D9iT 1e5BDQ 1nV_9W 2wPIV6 4fJg9d 4itvj4 5JX9T4 5vtp-g 66qGV4 7LHRms 7pYuVS 7znjOa
      8ednXN 8eo59G 9sf-3_ AJNWSw ANKIf2 ASQEyG A_6qdv B6JbmN BcAeSE C8PFxN CcHnSp CfiGLI DreW9U Dry8cn E3Kqc6 EEmyEX
      EJUIgo EMZGqb ETybZ9 Eny1Qp Fsase9 GPB3YV Gf_sDB GsUNCy GtGRkx He3twb IOygop IZV6pN IfNkUA IlAT6s JbwQsZ K8nb8D
      L7yoP- M7wrQV MCZsBw MZKFcj O_LHpW OhDVxd Q5RbZ5 QFRE7o QY4Ohh QZINAm R9Mar7 RnN16t SnkkVJ TcNvYe UwAG_J UxFSU5
      VIAgIq Vo9zyO VvYrDd W1U_EB WAPiVz WL5tB4 Wck7h_ WfAZrR X2Y6pT XeqGwQ Xvxa61 Y-fTqS Y228Ew YKb0zf YnQ5Vb ZEXy6t
      ZJFElg Zlw3DK _CWpKz _hsuPJ _uqTnv bWUmjg bliDSr cnqZXH e7Vd5R ezF7tD fsu1JS ftCEvo g7tw_9 hTcOvY hVhswN i-f0uG
      iXepBi j4EgL7 k4IaDp k7IuDl kDNQHx kFxKsR kHyqtb lLkEEi lNf5zN lknqA9 mr2VPH nKCaMI nOymqC oelf-b pGBF7W pvLVvJ
      rPaXWQ s_8WGi t--j6C tjgmsK uErUd4 uPK-gp ujcILY vFnCHG vfxsqN vhnd0g vngxNB wdXUOz x7u8aY xA7Agy y0-aPy zgcrlQ
    8e61fc928a: 0Ug-aR 0YL_IA 18Ggha 1f4kEl 21bJHM 2DUsZV 2l2s5i 2x-zFd 3T4m6v 3wwu-E 4-hHIq 440MO5 7ZD9xB 8GcIvC 8Y6Vkt
      8fnQWu 8hOPGC 8tOAR5 AeKcSA AlU1Gb AogLyc C3qKBh CwzK5t DGvEAa DSCryw Dg5auq DgSWav EBItyE GDLSrs GGMiwa GdTLvN
      Gg9R2W HU9nk8 IONcYH ITuwFM JDFbUA JJCMZA JWWFb7 Jg4XIH KKrEEr KkCFcd N1CFof O3kOto O6yQzp O_Y3UT Ovmhaw PDX-KY
      QPdbGO Qd287p RBPg7V Rho3Oa SuBENn T6Ciud TEbs5I UL5ehy Ugl-0P VXyUpU XEXZZ0 XT4YEt Y1DPF4 Yhv2Ez Yq6_gJ _03iJE
      _OWBWA _dT1hP _n1wIe bPNqku bk-waP bkxXYj bnWVKm c8tbg_ chs3SY cnMap8 d98mr3 dKt8gj dUQL-x eGOMkY f31bFH fAheIl
      fCPLSZ fDesIc fHnIyu fPQ7mL feXyBA fgJWVW fmvuDQ g8KAWR gN88Zv guXji_ h8n0NB hDHPzR hr472- iYEZti j2QrRX jh0ZVG
      jmv51i jtfQ9- k85ZIT kMtqEc lS6kRk lSK-94 ljsgTV mQIyJv n9G3yU n9pzIb nR3e4- obGitu pFrNAZ pI8x_5 pdDDmn q8SZe0
      rG7KID rvELOt rxE1Kk sDMBu1 svLB-N t5Wwbs tjnc2Q uLA7Lw vXYRLT yYIIJ3 ybkdzC yr0Rvb zA9Z-S zEtbZX zFqeZg zHjmFn
    8fea32abf9: -Mfq5J -Qi8Gm -TyFYx 00D9iT 1e5BDQ 1nV_9W 2wPIV6 4fJg9d 4itvj4 5JX9T4 5vtp-g 66qGV4 7LHRms 7pYuVS 7znjOa
      8ednXN 8eo59G 9sf-3_ AJNWSw ANKIf2 ASQEyG A_6qdv B6JbmN BcAeSE C8PFxN CcHnSp CfiGLI DreW9U Dry8cn E3Kqc6 EEmyEX
      EJUIgo EMZGqb ETybZ9 Eny1Qp Fsase9 GPB3YV Gf_sDB GsUNCy GtGRkx He3twb IOygop IZV6pN IfNkUA IlAT6s JbwQsZ K8nb8D
      L7yoP- M7wrQV MCZsBw MZKFcj O_LHpW OhDVxd Q5RbZ5 QFRE7o QY4Ohh QZINAm R9Mar7 RnN16t SnkkVJ TcNvYe UwAG_J UxFSU5
      VIAgIq Vo9zyO VvYrDd W1U_EB WAPiVz WL5tB4 Wck7h_ WfAZrR X2Y6pT XeqGwQ Xvxa61 Y-fTqS Y228Ew YKb0zf YnQ5Vb ZEXy6t
      ZJFElg Zlw3DK _CWpKz _hsuPJ _uqTnv bWUmjg bliDSr cnqZXH e7Vd5R ezF7tD fsu1JS ftCEvo g7tw_9 hTcOvY hVhswN i-f0uG
      iXepBi j4EgL7 k4IaDp k7IuDl kDNQHx kFxKsR kHyqtb lLkEEi lNf5zN lknqA9 mr2VPH nKCaMI nOymqC oelf-b pGBF7W pvLVvJ
      rPaXWQ s_8WGi t--j6C tjgmsK uErUd4 uPK-gp ujcILY vFnCHG vfxsqN vhnd0g vngxNB wdXUOz x7u8aY xA7Agy y0-aPy zgcrlQ
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: deno: not found
  jobs:
    20692e5cc4: 0VQEIc 26M19g 2dATEI 2tBmzx 3gqh-v 4HKCY1 4fRr33 51s-dg 5CnLWQ 6AuXEV 6_PFTR 6r8hjb 70_QN5 7HZ58L 7L5wn8
      7_rFl2 AIKgGk AbKu1c BYmMJV Bu-elZ C6lzKA DwiJP4 E-kdYT F5Vizz Fw7RsS G20CQq HQnht7 HZGPhI KYvUxp KbmdOc Kjeq8j
      L1I23P LIvgnE LrI1Ko MdV73S NTpxab O65VJv OfwTpD Q0H_U8 Q7MVsC QPuZKz QUdqQc RMGrOp Sjmdyc T1Fp6O TwlkSC UFZ7An
      W2insh Wdo6kc WurVR8 XKQy3l XXN8cA Xbr9bn YULRdI ZQPnvv ZyHRv7 _vhkMD bk0vHu c6cLNj cEc0h1 cEyd2Q cFRM_V dQelid
      eksf-L exPthQ fcIReb gXcqOf hwt28i iEHqat ie33vl iucM5Z jqLjjz jsX4rb maLNwR moMwt_ nO57DU ne8_O0 nfJkWR pMxAzh
      pRx63n rJIFBJ rM2nPW sOl-c4 slRTww t-IPRH tTbWXz u52ATP w7VA90 wKCYBy xE9PxI xiEMMF zm36im
    ac987da800: -8Qa5q 0GLz8M 0Xn-06 1-EmTv 17WN_C 1ZlRcn 1jEPYu 28v1MR 2TQIt0 5wAZxS 9TT2cK 9ZGaBq 9cDa9H ACS-uO BGYY1n
      BIqfLs BRu3Hv BTJvj4 BfWEsm C-MLEu CJK9A_ CirJ1L DWHa1I E_TKH1 FD2pXK G5xG_D GT2njW I4M2ie IJ0NK9 IJX0aa IhMpfp
      J4IEsy LSexG2 N1ivUR NKf3RF O_d8SE QKD_xP QxTLlH R5gAez RQEJCZ S4z05u Su_Rx4 TKVEhr Uq0b-U VCeFbM VG015K VpGk1W
      X3xKT5 Xi3GVW Y65WBg Y7Wz9t _Sfwem aJXoor ajW_4R b0jVsQ bUeh0Z bWQbrO c4eDP2 c9c4cB ckKwv- dOSgyo eneckE fcpQ3d
      hZcPiL in0q_h jVGHOc kFjfHl mPBDVW mkSa7o nEvLTl nWjHXt nxbh5c oGn4c7 qJ46Jo qR5SGs qkDv-q qlkQ81 rCYGoV rXSbgU
      sJPztX sJckoz tc2h-S ubmDay uh785s uqJ9Pm vvjqm9 vwQNMX wNgrkz w_rNMZ wkVGRe x84CZB zLKHAw
    ff44401193: -8Qa5q 0GLz8M 0Xn-06 1-EmTv 17WN_C 1ZlRcn 1jEPYu 28v1MR 2TQIt0 5wAZxS 9TT2cK 9ZGaBq 9cDa9H ACS-uO BGYY1n
      BIqfLs BRu3Hv BTJvj4 BfWEsm C-MLEu CJK9A_ CirJ1L DWHa1I E_TKH1 FD2pXK G5xG_D GT2njW I4M2ie IJ0NK9 IJX0aa IhMpfp
      J4IEsy LSexG2 N1ivUR NKf3RF O_d8SE QKD_xP QxTLlH R5gAez RQEJCZ S4z05u Su_Rx4 TKVEhr Uq0b-U VCeFbM VG015K VpGk1W
      X3xKT5 Xi3GVW Y65WBg Y7Wz9t _Sfwem aJXoor ajW_4R b0jVsQ bUeh0Z bWQbrO c4eDP2 c9c4cB ckKwv- dOSgyo eneckE fcpQ3d
      hZcPiL in0q_h jVGHOc kFjfHl mPBDVW mkSa7o nEvLTl nWjHXt nxbh5c oGn4c7 qJ46Jo qR5SGs qkDv-q qlkQ81 rCYGoV rXSbgU
      sJPztX sJckoz tc2h-S ubmDay uh785s uqJ9Pm vvjqm9 vwQNMX wNgrkz w_rNMZ wkVGRe x84CZB zLKHAw
- runs:
    - exitCode: 127
      stderr: |
        bash: .claude/hooks/g.sh: No such file or directory
  jobs:
    47d203bb45: WrPQtZ sZk9n4
    ef0f49fc1a: -R4lQ0 -Y-r4V 2cYQx_ 7hMWb4 8EJIV7 S3bdcO U8E2KF ZSYFtC ba8Xy_ cZsXpO cvQGtU gIv-Y3 hFUDCX l6IuIs m5JRgw
      nzOq_N wKZMD- yIP1pR zy7BK8
- runs:
    - exitCode: 127
      stderr: |
        bash: /home/dev/.claude/hooks/guard.sh: No such file or directory
  jobs:
    115fe19519: --QLny -3MA9c -Ecltj -EnfQj -SOpnK -g4Yhl 06cKzN 0I2ry3 15bclI 1XUadD 1dDXVM 1nZ5p_ 2HGpRf 2qV1W_ 3AqehE
      3kwKbK 4L6Vyb 4Zerf_ 5fHUAk 5rLweM 62fxHz 6Ns6oG 77z0M2 7tiwk6 8X0Upu 9aF2f- A9kUF7 B1ElOG B3_q0P BJMBrQ BZ7d_R
      CS8tVD Cv1aai DceG30 EJKI9U EP7G7J FaE1mI HF9ydr IzwtbW Jkbcfo Jn8vYS K4MAYA KWjQqo L8GYgg L9UhvK LYJlqr M4A6vs
      NBIUpZ NmXjOR NxpfgD O9UAWw OtRBK1 PF0osC Qc-nSb QuTSFL R4zJ_f R6QcOM RcjjZt S_0uuJ SdWDO3 T4lzJz T7n8BJ Wdakj5
      Wyvatz XXM-xl YIocGr YZcgeq Y_QdzK YfHJdl ZaRA-E ZbEoqi a5tUJT agHsGh bTTN0r dJZ1UQ dPMkc4 dkrFD4 duq3m6 e1SEV1
      ec0yF_ ekmA8r f38SrE f3I2KK fR_ORn fspZUV gM68zW gdpmaY gtzgYd h9-OUJ iuRZTc jJlJWQ jMHr23 kXCv_D kjW61X l1vDe8
      lmsSke mVJi6E myuIGx nEY5_9 nQ_SRI nR8Fib nmaFqv obAgMM piHU21 ppMjJU px87rB q37RO4 qMwDzm qW3v-Y qa7lzs sdrmaf
      skFJGf swfYb6 t1Xyie talfNZ tuvusl tywwEV uMco6w uda23N vOKjwL wfkTbY wghBC4 wkw0sl wzum5i ya-uAv yaRx2e yqmRZ1
    dc7ec6575c: -3U1KS -8YvZG -Q79NH -uo74c 0STXBx 0ZFHEw 1Y3JRo 1bUVNv 1dXSR- 1iT0Qr 1joRjM 25oWdY 5Q08L5 5x0gtX 6S2hc1
      78g161 8ewkc- 8mFJax 9ueMZQ AvanX9 BBc2R9 DT4JT1 Do_vxT E3LhLP EIL5wK ELENyy EwT9xF F5uDpz F6YYM7 FnieiF FpoOMW
      FtkPxA HvpINx Ilrj3i J7jEH_ JGkeuL LAeAhx LlA9R3 MDmH0b N5Rity NpMiQt PAzoDX QUwdpB QVfdWm QmwcqO V1qH8R VPI-Jc
      W2OOeb Xy2oiQ YA_4BV YNOvL3 YPk7sL Z8jJOQ aX_7sd bEJujt bhDwGT c0U7L6 cejpFK dCZZIy dPkvhv dk6MfG dvUit7 dxiabN
      e7idpk gBW8EU gENC87 gxNZrk h_pfzc i7mt1n ii6iiQ kAsx1w kgMP7e lCjGor mK_9Kc mqg5Ug oT69NJ pI7wR- qy5dL2 rYkX7U
      rdwolp rwuhZH rzC8dg t0Hwqk t_mYvN uVh5oF unDxiD usUcIF wSYGDO xzSIQT ySBDye y_R3Fz zh0k8h
- runs:
    - exitCode: 2
      ms: 1010
      stderr: |
        Blocked
      left: "[]"
  jobs:
    f31d23f096: 5cImjb HeSHGD xbjG2N
- runs:
    - exitCode: 2
      ms: 1010
      stderr: |
        Blocked
  jobs:
    c3a8eb6e7a: 4lF-QP 5jv8Uz 6quvaQ 9Sqo2I AIKhlx FmNlA8 HrOiP3 T0ljiy TVgN9h bw29Ue jDV8hv sW5qGC uQkSCm umbgoh zWGVjG
    f31d23f096: 0JyOFM 0O2cIg 0YkVpH 3100rK 3tPwcp 90PulX 9My_rn 9gf5lq AM11Td APiyAp BGZ7SR BngXL9 DB_zHG DrPYn7 FSDzRr
      Fcuta9 H6B_fj HJBjCs I-9CWy IeS6xI JKIZgy K6cjBy LryLpe NcGwus PGui_e POotXc P_pyKC PxNAAL QTrbPh QUaN7y QgGP96
      RFi_Hy RMkfiA SonJ19 TUDyjF TY-DAc VGAuG9 W6ytGy WE2D8U XldVwY XuGSsS YCJsWW YNSHWt ZBD3KM ZjxtBH a6JL2l cG_9jx
      cc3KhU dSDbNV eWBjMe emOEBS f3Dug2 fxFrlb gbn5rJ iis2e2 jvU51Q kNCcrh kwIBIM lDke6i lGI6U5 leDpwT lwx4nd o5bZZz
      osoUFP ouvrIS pH8Ilx pWwQGK pZdu2g rE3Pep rnbV8b sbAWqk sp7m1I yFSDoR ypEgE5 zROTF3
- runs:
    - exitCode: 2
      ms: 760
      stderr: |
        Blocked
  jobs:
    c3a8eb6e7a: NZVkMW
    f31d23f096: 1hcrjC 28YLZX 2pIYJG 3JDfxh 4psZvk 91oYUD 97dpQN A5xBrD CPOdz8 JHSLAZ JHh0JA JfrAB9 Rn5bRz V1OlLy X7-1t_
      YVJvIg Z1A7IB anBFPl bPpKqL e4m8bq eh1kyE g7-ijO kGoeHc kW6c_H oUHZcW pC3OyO poERGQ raJB1S tKuJrg uUjsND vzV1e1
      yLvnor
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      left: "[]"
  jobs:
    9adfeea561: 2YkMkK dREi1P fGE6jp
    af16411b27: 2YkMkK dREi1P fGE6jp
    ef0f49fc1a: LqCTMD cRXvBd cfYW2s
- runs:
    - exitCode: 2
      stderr: |
        Blocked
  jobs:
    3ee057e142: -eO0lW 0Cu3XW 0eKgjz 3ziND7 6dwQDR 7HkHE1 95x0QT F30S__ J0Ihhv Kan9c- M0k9Ye M5B_An MGzbSz OmGP89 Q9azMm
      RveVY2 S9u0Hm URObPf YQATgc YTfmwM YfhEqI aIi1IQ aao3xu b-fOYE c5KBoM dhWgWT gruPlp hnQDpe mwhkQI n4wHDI ondbbQ
      r95Lf0 s5m7Rm tZmMT0 uV7Ssb xzF2Nd y9OsD6 zNd5f0
    47d203bb45: -h2LEV 0m3bZV 1Yh2PM 1pkn68 2glRZV 2zP7oY 8oOTNW 90HGBU 9jLqPd BbK83r DS6DPi FcLtkB Hny_Nk M5zYiH MMxXPe
      Owdutj PvJ_84 RIY3Sn TXeZyr VpUUpG YFy_6M _-kmpV a4RLTm aklQvt fKPelz hkczLO naK5r- o2ZNSn okJG5r pJoi75 pQ7FOy
      qVJR8u rInovM rlGkHu wHt7g4 xatIRv xu6HHc
    4cde974d5d: -eO0lW 0Cu3XW 0eKgjz 3ziND7 6dwQDR 7HkHE1 95x0QT F30S__ J0Ihhv Kan9c- M0k9Ye M5B_An MGzbSz OmGP89 Q9azMm
      RveVY2 S9u0Hm URObPf YQATgc YTfmwM YfhEqI aIi1IQ aao3xu b-fOYE c5KBoM dhWgWT gruPlp hnQDpe mwhkQI n4wHDI ondbbQ
      r95Lf0 s5m7Rm tZmMT0 uV7Ssb xzF2Nd y9OsD6 zNd5f0
    9adfeea561: -SIUz6 -d0xSD -wqF5V 0F2RfP 0MB0wA 1F_h68 1UOsNS 1r2Hwg 21jZ5P 2WIsZr 34qki0 3Nn_-C 48p7V_ 4zp7xo 5OD9fH
      6gZ9R5 6uoawB 7QtpsJ 86qrQ2 9ioW3g A9Wh9a ACSmXj AboKKQ AidiGP BM6agl BMOiMC Btfk5J CFqRiO CNS3sn CQsmz8 CnYWNF
      DCvWnR DGc92r EqpMK3 Euufq_ FUPjRf G2tmbY GuXpDG HTy4b_ HzxGN2 Iu13jK J7_YMf J81OgA JJfTA8 JZWKo2 Jk3npA K4mVxA
      KRWBwK KaEf1s M4aCO2 NLGzOf ORJ73G ObKZNQ P0_k-d QS9IAP RPdug3 RXWei1 RxaJdN SA3_Yq SEMufG SZTELX TDVp2y TKdxL7
      UClEnO UiIQt0 Uv0452 VXToi8 WDdVPq WPavC7 WqRSpI X99FRg XNEN47 XxRQ5x _55Miz _TVVBW _tZ8vT aJhBCP bKjFSW bYZcS2
      c1uAEI c1w6G7 c3Zhif cuWk2I d8oYa2 dSHjA0 eMpsU6 f3HU52 fXDscB fhXFRW fjyaTq fo5ITp g-7cps gbk120 htExbt i7AyF1
      iKKIKP jgTAAY kfcZ52 lBTUNo lpsWOM m5nFoy mDo-He mmE60x nex6PH pXEYjw pvKCYF qUybnC r0Bjf1 rFyNYJ rY5D8F rfwOmR
      s5g7Ox tN-PSy thuNp_ ttm5um u8vdFt uf2sl8 uwVfMW vIvwDo xaI09a xmWF3l z6sPzv zqMMsj
    af16411b27: -SIUz6 -d0xSD -wqF5V 0F2RfP 0MB0wA 1F_h68 1UOsNS 1r2Hwg 21jZ5P 2WIsZr 34qki0 3Nn_-C 48p7V_ 4zp7xo 5OD9fH
      6gZ9R5 6uoawB 7QtpsJ 86qrQ2 9ioW3g A9Wh9a ACSmXj AboKKQ AidiGP BM6agl BMOiMC Btfk5J CFqRiO CNS3sn CQsmz8 CnYWNF
      DCvWnR DGc92r EqpMK3 Euufq_ FUPjRf G2tmbY GuXpDG HTy4b_ HzxGN2 Iu13jK J7_YMf J81OgA JJfTA8 JZWKo2 Jk3npA K4mVxA
      KRWBwK KaEf1s M4aCO2 NLGzOf ORJ73G ObKZNQ P0_k-d QS9IAP RPdug3 RXWei1 RxaJdN SA3_Yq SEMufG SZTELX TDVp2y TKdxL7
      UClEnO UiIQt0 Uv0452 VXToi8 WDdVPq WPavC7 WqRSpI X99FRg XNEN47 XxRQ5x _55Miz _TVVBW _tZ8vT aJhBCP bKjFSW bYZcS2
      c1uAEI c1w6G7 c3Zhif cuWk2I d8oYa2 dSHjA0 eMpsU6 f3HU52 fXDscB fhXFRW fjyaTq fo5ITp g-7cps gbk120 htExbt i7AyF1
      iKKIKP jgTAAY kfcZ52 lBTUNo lpsWOM m5nFoy mDo-He mmE60x nex6PH pXEYjw pvKCYF qUybnC r0Bjf1 rFyNYJ rY5D8F rfwOmR
      s5g7Ox tN-PSy thuNp_ ttm5um u8vdFt uf2sl8 uwVfMW vIvwDo xaI09a xmWF3l z6sPzv zqMMsj
    ef0f49fc1a: -0t7lD -I0RHg -Ruotp -_KqTt -jIW3k 034p0O 1lecig 1m-mF8 1r6njX 1rrB7b 2SGa9K 2SdY-7 2Skanx 3O5PBq 4llK3k
      53OYDR 5L_8Ij 5P0YLb 5T-8AV 6KSLnj 6_x0Yj 6wisae 700G6L 7VqgUN 8Btf5Z 8fZc21 8vfCXy 9JO3e2 9lHBEx AKFLSR AO5Nfz
      AhspWZ BBO7yZ BQCnho BYeuRF ERD60z EUWPRB EWJuLK EkvGlY FeWphm J57GJ8 JEAszY JIYH2v K00D54 KHCpl2 KbujIJ LFOtaX
      LJi_EV LSt9C7 LsWMXS M3uBbu MSuSPZ Mff_5E MfoYOB MnAW1x NJM9GF NUOxbV NVLp_1 ObTNy6 P4TTYM Pplqmt QAmhdk R-nFnO
      Rk2Zrn SaF0OW SbZvPk TOqM8s UHV6vV UaT47j Vfd-PI Vt5h_s VzkzGK X-B4l_ X07pHF XY1ZOC Xyd9CM Y3IGG1 YnI_FO _fOUrA
      aSAN06 az4sRL bZ2DPv blt5sK cn3iUL cp2jBc d3z9ie dHFUPw dQISgx dgPPFz fXHg26 fZLi9i g1sTY9 h3MBZA h5WcDg iLgJbb
      iQXl00 ixR32B ktouYo lQ_Bq1 llrUMm lqfPjQ m2qwIm m7YcAh mzOrB0 oQSwoq oq5XWU pag6wb q-LUOp q403nA qK_DcI qa2-EJ
      rh0v2b tW3o7w ty9mhP uIMEKl vI3HDe vr_tEP weWBVY wwXdnG xjX1JW yS8e-4
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/my project/.claude/hooks/gone.py': [Errno 2] No such file or directory
  jobs:
    867345bdc0: OdsIR9
    e3326917c8: aEXceO
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/hooks/gone.py': [Errno 2] No such file or directory
      left: "[]"
  jobs:
    867345bdc0: A-8Dek AkzZ67 EhUe2Y Lk3OoY MQ4YEB aZ5Mr8
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/hooks/gone.py': [Errno 2] No such file or directory
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    867345bdc0: 1OfLNZ 6vXe97 FksEzX MKZsc_ skrxdW ysM6cB
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/hooks/gone.py': [Errno 2] No such file or directory
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    867345bdc0: Wc_jEc e_ExAv
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/hooks/gone.py': [Errno 2] No such file or directory
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    867345bdc0: H8YoOl HEXCXU
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/hooks/gone.py': [Errno 2] No such file or directory
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    867345bdc0: ZQPAxB
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/hooks/gone.py': [Errno 2] No such file or directory
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    867345bdc0: snONHQ
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/hooks/gone.py': [Errno 2] No such file or directory
      left: '[{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    867345bdc0: GDwbCs
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/hooks/gone.py': [Errno 2] No such file or directory
  jobs:
    867345bdc0: -4OmWo -MdHKF -RLlpz -RuEqs -S--gK -T4ykh -gTIX6 -o1LMe -rbGVN -xfsAE 04wL5o 06AwMf 08rgtF 0GblZ1 0M8z3P
      0PX_Sd 0eaLYi 0iQshB 0kyt4C 0u-Yhm 1-ZYxk 107Lb0 116ffr 1DMT9v 1XGexp 1ZsMcB 1a2hqy 1qq0Ga 1uWX6Z 209Fkz 23dw4u
      2AVT-X 2CR62i 2NQ5A5 2XZPvg 2ezrna 2gWMWy 2geTrk 2l0GWL 2tVeea 2yJYXL 329eX- 3B-1ei 3IpMIi 3KzcD7 3TZqF9 3_JoEc
      3b7TlE 3sTj0a 3xrjJS 3z9-A4 47K3xa 47jCSA 4A4Tg0 4M8Utg 4SNvwr 4Slulm 4Z7Wdm 4a3cvS 4n0Ctg 4uUzr0 58Nf85 5B3TEz
      5BSyHE 5DEj0c 5PqsHy 5UM2zl 5cfwCQ 5i1iP_ 5jIrsH 5lGpvt 5n3jv8 5rWtPV 60IlNd 69-0ML 6JMHDW 6NxqvJ 6SNTNs 6aR6qw
      6rFsuo 70P9Lz 70UIND 73NE-e 74-o-O 78Ducw 79BQTI 7JvSAy 7MHH1j 7RjH2U 7Sjlo_ 7qI6iQ 84ohv1 8B1--f 8Hspi6 8JSZNg
      8Jx34t 8OQNko 8Vrayq 8YKsAr 8kRbnA 8nrLaL 90xVsw 91bfyC 9HyDvV 9VvING 9XtLFT 9YqIiZ 9fBG8G 9fDBQc 9q22iq 9vYEqj
      9wCytr A1ogzX A4All_ AROVks AX9N5h Apf2iO AvkXCJ B-zWJL B3dNoZ B59CWU B8sgwg BA-1HV BA_i9E BJowfm BKyT7h BjqC4p
      BzvQTk C3FM8R C94yJu CMdmvP CPqCGJ CT8suu C_k4UR CbgGc0 Cd0vwe CjXMNf CklijN ClbxRN CyjsQ5 D7X9db D8uQGX DL83lC
      DU0d03 DcWrHM DdIfB6 Dfwvao DmKVQJ Do3LBx DvCUdH DvUzpl DwmO0K E2z_XS E5_iEY E7ytYy ED5Kny Ei5vcB EnAbry EoSL3l
      Es_QUH EwdIdM F48vhy FAFFLy FC1Y7x FRUXUm FVWA5Z F_iic- Fbk9KA Fglj76 Fkin8P FuOXmQ Fypcjs FzbN0O GAdROv GAyYgi
      GCCMiu GHG-o2 GL8gPl GUuJ8i GXXPgL Gvfxv6 GxVak4 H4PxNX H4YpHD HDI3r8 HSL6NN HgIXGc HhPRqI Hv0nxQ I19p1u I1POmw
      IIe__v IMQFXd IQ8Dbj IW0fQd IlqAYc Im36PU IopQFf Ixci12 Izj85h JAbmje JHr8rx JI78w- JLrAXs JPcb7G JQIeR_ JQjTJZ
      JTnDb0 JwzR_v K0b5WN K31tXM K4MLdl KG1VXh KH92ln KVfTyv KeT42u KkeUUT KmcdVK Kq05xT Kyxm2x L2ic_E L9lH7z LEtg49
      LI6BEb LLJz_b LQF7TX Lk2VDe LvLDw8 LvOEjX M1bQxN MHGk2v MMIu4T MRCKw1 MSh32l Md30_Q Mf9Esp Mg49pc NDM-fB NDfmBu
      NI88PE Nm7kBG NnYrhQ O8DPvn OAvefF OQSgaz OTaZWm Oprlkc OrRNBb OrfSt6 OvxtI1 OwY-BN OzZ462 P305UN P6JfOh PDrXm8
      PFooI8 PMTMkn PTpD9f PbUn8H Pc1uTt PgxEgl Pn6alV PqOpu2 Q284tj Q8hjvb QB_94l QEsE-s QFcgj9 QGcqeh QKxUUm QM1UvV
      QNJOob QTUjXp QgCYW2 Qzw5fV R1xghi R2rYYz R7Q4LB REh-SA REk0sp RNLcv7 RhOyvb RlQ4oH Rn3zlK RoXRo5 RyES30 S14w4m
      SAwDSu SCDHvM SEmJs5 SHd4jp SKVpQ1 SLHMW9 SW2WNq SfZ1hX T5PyO_ T5mMn3 T7zqSS TAVcud TCSzGF TK_EIB TUywHr Ta9X-T
      Txca1J UC4JZ8 URp7Fw Ut74IU Uz6W-f VMOuTb VPE3Ae V_n1Wy Vb-o55 VdOhot Vn2UA7 VpPIzz VwkN9w W0cQzu W6Jdic W6aRd1
      W9TTGy WHGfVE WHPqn4 WJhJT0 WLxDkS WXk0tk WqktS8 X7WsUW X8KfD6 XALUyg XKQfIF XOM8dz XOt1pM XRCJVX XWKRvE XYFlRp
      Xbc5vS XbddJV Xq8klG Xz7J1d YOoTyr YYcXVq YjC0K4 YqJsjD YtHFKK YwFhtb Z07Wjv ZBq51g ZCOxUb ZDTmpv ZPdTEF ZQljom
      ZWUPlU ZZM5B8 Z_k0_a Za4qSw ZjmYXv ZvNJ2y _3FdjM _81HoA _AmwRK _GbOMt _NnKnV _cKmpG _gkeBn _hsSmB _muFqG _zOe-q
      a-hmZ6 a4CE8h a8Aacn a9lEEq aUnqAn aXGWaE afDPTO akCAZ8 anfW12 arJytc asmnOv ateVi2 avA4s6 awCBrt azaxjH b-qxSB
      b2IW1x b3OLGX bPblJb bVKAUP bkT8wH bvK9tz bviviS c4InSZ cBmnS9 cKQ_Nz cT6nx1 ca0WIK cdeAVH cjmRlw cqkxgO cselZE
      d1oSlk d8Lvmt dBE8NG dVdTA6 dotSnX dsHPYE dwG4-6 dxyP11 e4eA5f eIgUxG eNd5QA eTbdY2 ecjM19 eg-LdJ ehPe-R enMFkX
      f4VR4p f789Lr fDUcyl fNhvnn fNkHTa fQ44cH fgJhtW g32eNr gIk_gr gJbqO6 gUMc76 gg6T_N gihHRP goRVlp gtFeUB h1HYFg
      h2v3ry hRGwE_ hZx1ga hqAnCh i38BWy iEsYFP iK8ZUr iKzKhr ifXdvn ii63Bt imdiZL izA9ej j3DccM j6_AMw j99uKF jJgmSq
      jOp-DA jRnlq8 jS0nls jYMlT1 jeLlVW jhUzhx jm4d32 jo3mRv jpXwDe jrh-cb kAPOE_ kAwfQf kKxtH4 kLbwl_ kOQmok kSIw6y
      kaqvPt koc2lN ktmLCM kvTzqM l06Ht0 l2F1_V l2Uxu7 lHHG9p lfudqN lwZ3vS mEt2dx mGKajW mHacn6 mNPwMe mPQIQw mZPjZi
      mdKlGB mh5fiH mi0tDi mn9Moj moFv0O mt7YZ- myFI0Q n8c9IO nDX6EC nNeM_6 nSAf5A nVZsjU nfUrVF ngKzFN nptXpx nyYH5N
      o-SuI0 o3VLbb oC3Ta5 oJwia1 oVqj8a o_bbbc oaopFT odjlbN ouB4w3 ozf-5b ozo0yv p-cIV5 p2uB-T p6MsnG p9eaEA pDo53y
      pJWnCc pOa_e1 pVU4U5 pcSZ53 pfhZ41 poTMAn prEX_i prb7yy qE_T5m qYLt49 q_H57m qk1y9v qwS90a r29Mu7 rPjBc- rfzQiO
      rkGzDP rlew4W rlufFc rsm5Yd rvnaGm s02Cl3 s3fEeX s8FrSo sEYdhc sJDKWx sMdVeT sNGqm1 sVHcgu sbmjBq sj0D5x sqIfg4
      sqQlsM tAxUCj tBNu75 tIGbXq tMaZOJ tNUPAf tVBcwG temY_D twIysq tyCdCm u25zXk u4ENCR u5k-lk uJF9HW uJrcD3 uKBpPA
      uOS3c- uXcJJ4 ugE-X7 ujS2X2 uwvP1B v2cOIy vBpIPk vJG9j5 vU1Sg0 vaD_3E vc0nuL vkZ9VY vmXBms voHBeC w-U-_R w8qbpV
      wNAD1V wPCQjs wQpgwp wbcZQa wlgf4p x5cJ9K x6buE- xQ1yky xaSiVq xghFoI xpzo4O y0LRzW y2XyAa yETfDd yL26YO yZGB_B
      yaUilQ ycOfHC yhurKU ykS27P yrZL9u ysMJcE ywcO-y z2azlr z8GVcr z8H_ay zPgAmC zWp5_0 zq5NUW zuXHr8
    e3326917c8: 0AGgm2 0O61Dt 0Vitbj 0iaQVw 0ptPrh 10k0m6 1P4e7v 2VW_Ch 2W7JTf 2ajeYl 35urr_ 38JPNc 3XaTt1 48B4c8 4PFRKy
      4obStI 5tjzrq 7PhSDa 7k_BbD 7oD2Cs 7qiL_1 9xKmsr AjpGh9 AmSi9N DHZZmy DLndzv DjnVzm Dkut4V EybtgN FpN_ir Fs2Eig
      GHHLMd GQXIeW GxX1g8 HGTXeJ HmnNwU IaNWY1 JXB0G1 K_IHT9 KlFlDF KyKxrW L-BYxU LEUP8f LILrw_ LUNaLs NJbGc5 QtRqxo
      Rve-mo S1SR1M SSzqPX Sjfxo4 TEnouk T_vaRv Uy5m9F W3Szuo WDvh_P WPYHUB Wx3ACb X8Nk6H YN4av1 YXmrym YZvvl1 YoBLnB
      YwGJaU ZdzIHL _7bYIm _MNikS aSuWH- aiWJ_Z bLe0vI bT4N7Q c9qYhX cYuiEC d2VXvq dGzRLo dKDmLO e4iLRL eG-uuB f42IYI
      fX7X2K gcKHUp giU0Fq hEx9xK hpqKdU hvcvcj jDOlOL joVGWk kUyBr7 lV1NRF m83FFi n-qile n90DPI nBChUs p4IZtD pp_G7i
      psG1lY qfShoP rJ4B7N rWpujd radyJu rqwEpd s5yu-v sEQ7hC scyN_k sjksL5 taGbxz umhP32 vGRDZT vIq-KV vMVn1c vVMJuv
      vs7rzP xyb76e yDTGGW yeFP8M ywms2W zFdrF9
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/worktrees/feature-work/.claude/hooks/gone.py': [Errno 2] No such file or directory
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    867345bdc0: pgIa9S
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/worktrees/feature-work/.claude/hooks/gone.py': [Errno 2] No such file or directory
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    867345bdc0: ZDxneq
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/worktrees/feature-work/.claude/hooks/gone.py': [Errno 2] No such file or directory
  jobs:
    867345bdc0: -cbPLv 2U5KcL 3VftPG 4smivP 6wQm7H 7XcGc2 7cZ-rk 8EP8P5 CaAVS4 Gn91U2 H5hORg Ijv-M2 JEbO_w Jt4pDH JuMcZJ
      K_e7dp KtmliN LVFPMb Lzm7sX ML73kC NiqU6s OR9Ryp Oe7HmY Pr_xT7 PuuAXU QILVmd UJ0nKI VUM93h WGMPj1 XQfoa0 Z5pJvm
      aAGAHF aYO8pK bBjiTT bTk_nV bkpZN4 cNxQ23 dIiBEU dQHyOc kYbFJw klP6Ft m-sfqh pomcHH rR2iCd uI4yf2 xiPso3 z0PMMv
      zrEvJf zx6hP2
- runs:
    - exitCode: 2
  jobs:
    1ee15d2aae: 7Vviz1 IAoFPP ZbSS72 m1nki2 nu7Fbp
    2a4abc37f8: mqMvLx
    6066d63ea2: 0hABhY
