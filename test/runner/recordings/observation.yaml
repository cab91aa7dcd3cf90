# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - ending: cut-off
      exceeded: output
      stdout:
        brotli: m+0DEPilFPLisjDAdP8h
  jobs:
    af16411b27: 95D-SH
- runs:
    - ending: cut-off
      exceeded: output
      stdout:
        brotli: m+kDEPilFPLisjBAdP8h
      trace:
        brotli: ixiAW3siZmlsZSI6IiIsImxpbmUiOjEsIm9wIjoic2hlbGwiLCJhcmdzIjpbInllcyJdfV0D
  jobs:
    af16411b27: XfOJys
- runs:
    - ending: cut-off
      exceeded: output
      stdout:
        brotli: m+kDEPilFPLisjBAdP8h
  jobs:
    af16411b27: GG4Wsx
- runs:
    - ending: cut-off
      exceeded: output
      stdout:
        brotli: m/EDEPilFPLisjBAdf8h
  jobs:
    af16411b27: 2pMauW
- runs:
    - ending: cut-off
      exceeded: output
      stdout:
        brotli: mwEEEPilFPLisjBAd/8h
  jobs:
    af16411b27: KSG57G
- runs:
    - ending: cut-off
      trace:
        brotli: GzgA+I2TpR5h4gjKbalfXrHlsWB4NAwcLorFotOaiCLLRtIGT5bBHx2C4XLgFOmtTDDvajqdUg0kfgA=
  jobs:
    e9a4ee9802: eDPId8
- runs:
    - ending: cut-off
  jobs:
    e9a4ee9802: IB6Lpd l_Q9_1 qztx9d v91BJw
- runs:
    - ending: signal
      signal: SIGKILL
  jobs:
    9adfeea561: -N-BCp 0UE21a 14Z12s 1Xj3vM 1zWHeQ 2Mnd1a 3925AT 3ZGaHh 3vXFDd 4RS4mS 5P93j9 5klbko 6-Rrux 6aECII 6xIAf3
      7fMMms 8QVKWt 9XuHWm AGboCK CxwQS- D5lVus DtRVOt EDEfCP F-U_Dr FI6VWJ Ff-5U_ GAn9nu HDMgEh I_YcrC JWG151 K4ezZj
      K9UOfv KSfRQ4 Kn8beA LB_Ich MiMrtQ N5cnnf NIVo28 NPiswf PUnFGi Ph30tI Q2FIR- S3xAv- U8sfo8 VtOSLu WCQZED WOWtf0
      X1O_ik YvGn_F _4RSWR _ByCk7 a0NsXO ax_wY- ayhl41 bgIKov d5IsYE d85F_i dDzJih dSRJ4S eJvQzP gVgBz8 i-bVfU jVOaK3
      jZ1Gl0 jgonhV k-PG6_ l5gvF7 mPJHX3 ms75DQ oMhru2 ocVVtZ oe9TSa onTUj0 p98po6 pcDZan qW7r7s qYANkJ rCuM_k rK2mvm
      rp6gb2 rqn1Ms s12FUT sLTxyg sTgDvm sokISI twHD7B vL6GSe vuD88f w0Bx0O wFXh-X wUAQje wlJpj9 ypy4c2 zPwRF7 zRtuyq
      zYmPcH
- runs:
    - exitCode: 0
      left: "[]"
  jobs:
    0bb48c0384: 0ASfB- vEYzJC
    470561dec7: 0YMGUt Cklmi4
    9adfeea561: 50xA31 O5JJjg Xvs7Gk m7NW3O ptybKs qDciZj zfFXKT
    af16411b27: O5JJjg qDciZj
    ef0f49fc1a: CxKMBV pt9i8C
    ff158c795e: 0ASfB- vEYzJC
- runs:
    - exitCode: 0
      ms: 1010
      left: "[]"
  jobs:
    f31d23f096: 3s7dPl ntkLGW
- runs:
    - exitCode: 0
      ms: 1010
      trace:
        brotli: G6oDAMR/1eW0Ru9a9g/R2KkjT+fIcpB8gP7XaSkUwKBHZf/b3bRKFazeUet0c8BHdKJNY+1Kl9J5KWyzyw4+uq7cXmH6AmKAQfRvxBbDNCOGqou+B4NcK4V4i1SqWjMAOyMvDoZRnxp61st9Xhj1NHXKqHRVI7kz6AsitynDefoUC8qKnVZrfE9atOd10OgZEQjHublyuGd+0eQcMUeQWqWbeTZFuVOQK/2QUjMLyC48GZZ+bkWOy8E4lrz88r8nvIh8NJXSHOn0zKBugyKa5Zu10R9C+L3OIjsaed5dkGD1dph3A5nFySIZFJZJnpva5JZhTtIvHAqs3EyjzC3t0AtHdPME73VBIcjwFbjEEV85mIbE+WZy3MFP9PBRb9I07xV55GMIPgeC3oR1tt0TfGdPbpkFwZILfcF2bB5QUH6txY2/+l8VDmD1I4GXD6nqLiwRrk7sZBDc75VGveS4v+1eFXNGbRt7YVqf09TtbHQtLzSLVYvjzkcwpJSWROS7S3zEYTKdIguaieSeAA==
  jobs:
    f31d23f096: GM3D_d
- runs:
    - exitCode: 0
      ms: 1010
  jobs:
    f31d23f096: Fw2wRV GDAncm Sg-Ij3 d_CD46 e76M2K erzqhG rZ8PAr tLf-Nx tu0fS8 v4nKGn x_a3VD xvyg5K
- runs:
    - exitCode: 0
      ms: 760
  jobs:
    f31d23f096: 1CYBKY 50i4dH MHEJTI iachWt r4QSDm x0_K3g
- runs:
    - exitCode: 0
      standIns:
        - kind: package
          name: not_installed_anywhere
          use: found
  jobs:
    261be39484: -l-obu -pgJ6G 0aapSF 0uxyTs 36gBQh 3ENtZS 3JwAzx 3n3zvh 3pv8sG 4yavva 5uGN8V 5zc7xa 6qVf49 7By_1t 7mXXnv
      7vGKCa 86yHXe 8KfRnV 8Qok3O 8ZTSSE 9Eq2tl A-JiVf Ar13na BkMW7H C94KDG CZMiB- C_IQI6 Ced-pN DJu7fO Dwxp1F EJPndf
      EYepPo FWti9S G3IRGB GAz_E4 GM1KA- HE-RWC IC5gyx JhZt2k Jic1uA Kw26rF L5XYRb Lpwo5N MrbKC7 N_yfLA NhHYKd Nxi1V0
      O0ZVjF OVP6QW OZFIQv OpG762 OqNxvi PDssXH QEWWKe QpEIST QtA-9u RyZJUe S-PhJz S4Bm5e S7DCiH SKDWf1 SSQwpe SyR6-h
      TErEO1 Tc5YYi Tddbeq UPGTaD VF3Yuj VN8g5m WFucKI WLo4jd WQZRKy WfRf3K XGS1kS XL7Ba5 XR5Ird XqCUYx YM8KmM YZJmBE
      Yep-p- ZFOBSK ZKFGOS aNoB-K aP_J8m b5tmn- b6qpNt bZIUcG b_VPuu bgEu97 dAj_6d dh1HY8 eLMwDC eLwtNC fUIc9x g5LY27
      h7sUt7 htjasU i0RxWi i0XC8J iIIWSB iRBtSp izHiLy jJpJW1 jqnWpR k3EYN5 kXfxyE kxKc7H mer6dc nVJtjn ntcbKE pOOTDb
      r8boN0 rI43zY rQYh03 riVgUE rkunAb ssBGjn tBlOEI tgig2t tjeMTj uMhjKn uUesFE viQ9z2 vjlHl2 w9gQAW wXv3JL x8ODFk
      xmv1w1 yEvc61 yzITgW
- runs:
    - exitCode: 0
      standIns:
        - kind: program
          name: deno
          use: discarded
  jobs:
    5368c2079a: -JKh2p -XaiLV -XqqtV -dKhZg 02Jwra 0LZRZz 0UmUmR 0cdiky 0i6YYW 0y1kgL 1LqBfl 1_6Dct 32ksXk 4xdfx9 4zgawg
      54vhAD 56P3lf 678X0f 6T7XV2 6bSzK_ 6ltwBQ 7NlFfr 7PiG-W 7VM3AK 7an06Z 7g20DV 7kkSHs 7pbyHH 8Cfjd1 8W8BZ1 8d99Y-
      93WfWO 9Yil5H 9r0uJN 9tld1m A08uuk A3VX4h AI3qz6 ARndKr AUxfr3 AWTYsD AhjAzy AuvLPL B7ga3o BCw8sI BNTAiJ BSkZo-
      Bd_Bsd CDXcSf CP6e2q CWdje7 CawQfr CiD1Cj DFRvPt DJoXkV DJqoVH ERXfSH EmtwmX FKOsNf FTL5qj FlaUfP GHgvAs GOWb2i
      GPRumY GqsehH HKFkSI HZY-jd HdtfSO HoOR6M HzQNmO IRG43k IUHmwx InVwZe J3WEQb JQhyaw JZ-zb_ JxfQZx L-5n0l LBQ7x9
      LLjfwE LWInwk LhNMgN LkciBV M-vNc6 M5BwHZ MPMpHx MujN1o MzAflS N7vknx NATnRV NrY3at NtDTJK OHkpZA OKSd1y OSJXWQ
      OfiJk9 OflY_l P6rxfQ PIuauI PKiVh_ PhTo9J QS0Ejp QchHqg Qd3nM- Qh3QxP Qv5Lju R6RfnC RXZJHQ Rv-0mj SEJJwd SFkUbX
      SM4k9o SOB2-R SU5gmE SeKF0B SeP-JH SvP58r T2Ub-n TO2dNE TbNQup U4sbs_ VM2ycf VaAN5S VfSD21 WFXGrG WNhTpp WPYJ3G
      WQvV1D WUqm7z XIHpRB XNLegO XgIOVj YH6A6O YW4lRp YcUycf YgRI9b YmzFtY ZN-iiO _9Wphz _PWs6L _rgYLl _vee46 aHw2gN
      awrs8o axCBKM bCD_Ka bQZz5E bTwjJ5 bgiJH_ cHeS4I cLYbvd ccK2G_ ciuPyt ckCjf8 dI2Nuk dNHGHd dbb5Fd dhkvAC dybLyS
      e44h4t e4ta2P eFQxQS eHEi8q e_XN76 ekiIFo evSy0u eyAc7f fI6s2h fnt3Z_ fwVIYi hPsLWW hVz8Fu hZF727 hw_t6n i4HTag
      iFz2Gf iPj2oX ifarsP iy_hqz j-FNWQ jLqgRD jPUoaj jesTsD jlKD96 jnTThd jq6yll k4UdTF kOvVW2 lBWU3W m-rKOg mKmxXD
      mbYZ8e myvg6c nDbNn9 nzaug4 obKAiF ohznaD oyZmxl pKo59p qSFwbZ qaCDbG r1ikIC r9t9kt s4jnIm s5syQ_ sZxZP7 so14ur
      t5NEOS t8xbQL tAHD5D tGA_G6 uX7V2R vObkTk vUu0fb vkkmeT vzqWPX w2YlmC x76_M3 xCiRla xEtmkY yCiYLh yRacGE ymdrW-
      z242SB zIjV3K zQ0JtF zftf0D
- runs:
    - exitCode: 0
      standIns:
        - kind: program
          name: deno
          use: printed
  jobs:
    43afb8dfbb: -KzYoF -ihPfb -kXeXl 0333EW 0Twkdz 0kiBYI 1B-m0p 1Z47SQ 25B0EH 36JaY8 3cyWPa 4wucJi 58CAC4 5JbqeW 5Zi9gr
      5tmVqy 66P9-W 6MyzQm 6YAbRg 6sQ7TZ 6v6UpM 6zV1N5 7DqnvP 7QYCzi 8E-AuY 9H_09o A3GVhn BCuN_w BHGWmZ Bth-_V C4w9pV
      CFukf8 Cb_4b5 CmtnCG D3566m DBfeMl EcrOFs F2rA8m FFJI5e FGltAK FWvAZn FXLq9E G72mK9 GhOIqo HJyXdQ HLstMD IY-6eT
      IvnYqQ JQjnp4 Je1kMM JezEec KL17Tf LEIpUA LVWmoD MU2a8x MmRFvx Mqi1W2 NOmzN1 NSZHdU NziRp1 OsoYtt PVQ24n QjN0c6
      Ri5aUZ RqUC69 RqxYW- Rwb8T9 ST0nrK TJQy6v TZh2B3 U7S9Cn WCaBo3 WK4AhZ WrJszs XJld8_ ZClVMB ZNn1BQ _2MV7i _HG4eU
      _WhPCJ _dIqj2 aFi3mE awAr0Z b7H_wJ cOffBD d6i5Op dY4neN dxKU-m e2E1Iq f78O42 fZt7C8 hAdT3t hQexDd h_G2Lg hbzuuU
      iA2y3A iGQhny iGwOpb iNCQ0y iP4mG5 iT4EBu jBg-3y jftBUz kDs7um llTR4N lnK0Af mJi-dT nE87jA nFmu-p nb-tAA nhFbdC
      obPEk- p0N8xW pPRtuj pb1F2h pkNxBU qe-zTR qziflo r3WeMi rXsIS1 rqLLPi sYxral sjftuR stlrFj uD_DU_ uugX2O v02qvU
      vj_ufc vt7xtR vvHP7i w8gUo1 wn-oKf xPFgeo xs1V-A y-aLWk yU6HbN yaLYqt z4yYR3 zFZhSD z_EZhR
    48f1b07aa7: -KzYoF -ihPfb -kXeXl 0333EW 0Twkdz 0kiBYI 1B-m0p 1Z47SQ 25B0EH 36JaY8 4wucJi 58CAC4 5JbqeW 5Zi9gr 5tmVqy
      66P9-W 6YAbRg 6sQ7TZ 6v6UpM 6zV1N5 7DqnvP 7QYCzi 8E-AuY 9H_09o A3GVhn BCuN_w BHGWmZ Bth-_V C4w9pV CFukf8 Cb_4b5
      CmtnCG D3566m DBfeMl EcrOFs F2rA8m FFJI5e FGltAK FWvAZn FXLq9E G72mK9 GhOIqo HJyXdQ HLstMD IY-6eT IvnYqQ JQjnp4
      Je1kMM JezEec KL17Tf LEIpUA LVWmoD MU2a8x MmRFvx Mqi1W2 NOmzN1 NSZHdU NziRp1 OsoYtt PVQ24n QjN0c6 RqUC69 RqxYW-
      Rwb8T9 ST0nrK TJQy6v TZh2B3 U7S9Cn WCaBo3 WK4AhZ WrJszs XJld8_ ZClVMB ZNn1BQ _2MV7i _dIqj2 aFi3mE awAr0Z b7H_wJ
      cOffBD d6i5Op dY4neN dxKU-m e2E1Iq f78O42 fZt7C8 hAdT3t hQexDd h_G2Lg hbzuuU iGwOpb iNCQ0y iP4mG5 iT4EBu jBg-3y
      jftBUz kDs7um llTR4N lnK0Af mJi-dT nE87jA nFmu-p nb-tAA nhFbdC obPEk- p0N8xW pPRtuj pkNxBU qziflo r3WeMi rXsIS1
      rqLLPi sYxral sjftuR uugX2O v02qvU vj_ufc vt7xtR vvHP7i w8gUo1 wn-oKf xPFgeo xs1V-A y-aLWk yU6HbN yaLYqt z4yYR3
      zFZhSD z_EZhR
    72ebefef45: -0O4Od -G7GYK -e0vVd -pyy3c -zoVfo 0J4Clo 0W6eho 1DSKAl 2SeKux 30DtUV 3EsR6u 3sR3BI 4NkMbh 5NllG9 5bevaF
      6UrxxR 6ctwwt 6p9gwI 76VgHq 7Fh2HN 8-bopV 8L2nKw 8bupH9 8mi5lD 91ByhM 9D5Uri 9Gn4Bo 9zcSm9 AsULWa BA0QLt BwZWPu
      CJahy_ CeLHpR CyihKV DTp83M Dss_Fr E0ElDr GdU7kZ GpDEFx HK2rT8 HX8LAQ Hy4i7r I6GAPD IJUSuY Ij8POt IoKBR_ K2vSyJ
      KOwWKY KbEeJI L1nldW LCY8qM LaJG6p M7DAec MRn9lm NFPMeL NLXTBi NM7Mjh NgOp2F NpnBJc OHquGt PeTirq QYl6ya RVPciK
      SSE-pX Si1DsH SlxB1a Swol37 T1rCSX TNJ-Dw Tw36tz U2Ug7v U2cz8F UGH-yq WkgqGY WroN8M WuweO9 XADgS7 XV_tMt YTJDa3
      _3UAru _9q7WN __T2kM _acK5P aH0WtQ bEF6lZ bVUAb4 bVvXiq dHNVa3 dbRMyw dwHtr9 eLCEz7 eau6vo f8MDzj fsY1CW gNxP8B
      hulzvh hv9E1z io-7Ub jCUWZZ jVHNO0 j_TF0h jeR_Gt kT-zmi ke4OJ- ld6wt5 mHlzlV mxQ2Eb nraXdk o41q42 oQhQMF oRbbuR
      p-FMi6 pAQz0N qkXoQk qquHB4 rw_H1n sRXoIH t-FUMe tfln35 tmmOkD vBGqIZ vBpwKx vEOoGN xNCQ3n xh5BUS yYCU2u zhrpPA
      zkNEsV zl4e6q
    8fea32abf9: -KzYoF -ihPfb -kXeXl 0333EW 0Twkdz 0kiBYI 1B-m0p 1Z47SQ 25B0EH 36JaY8 4wucJi 58CAC4 5JbqeW 5Zi9gr 5tmVqy
      66P9-W 6YAbRg 6sQ7TZ 6v6UpM 6zV1N5 7DqnvP 7QYCzi 8E-AuY 9H_09o A3GVhn BCuN_w BHGWmZ Bth-_V C4w9pV CFukf8 Cb_4b5
      CmtnCG D3566m DBfeMl EcrOFs F2rA8m FFJI5e FGltAK FWvAZn FXLq9E G72mK9 GhOIqo HJyXdQ HLstMD IY-6eT IvnYqQ JQjnp4
      Je1kMM JezEec KL17Tf LEIpUA LVWmoD MU2a8x MmRFvx Mqi1W2 NOmzN1 NSZHdU NziRp1 OsoYtt PVQ24n QjN0c6 RqUC69 RqxYW-
      Rwb8T9 ST0nrK TJQy6v TZh2B3 U7S9Cn WCaBo3 WK4AhZ WrJszs XJld8_ ZClVMB ZNn1BQ _2MV7i _dIqj2 aFi3mE awAr0Z b7H_wJ
      cOffBD d6i5Op dY4neN dxKU-m e2E1Iq f78O42 fZt7C8 hAdT3t hQexDd h_G2Lg hbzuuU iGwOpb iNCQ0y iP4mG5 iT4EBu jBg-3y
      jftBUz kDs7um llTR4N lnK0Af mJi-dT nE87jA nFmu-p nb-tAA nhFbdC obPEk- p0N8xW pPRtuj pkNxBU qziflo r3WeMi rXsIS1
      rqLLPi sYxral sjftuR uugX2O v02qvU vj_ufc vt7xtR vvHP7i w8gUo1 wn-oKf xPFgeo xs1V-A y-aLWk yU6HbN yaLYqt z4yYR3
      zFZhSD z_EZhR
    c7c00dca37: 8O7Rji 9wAMLA EPejVQ NxJxsF eQ0Zlm rIOGa0
    dc6cd61f24: -LOj7u -Rv2ke 09av2l 0_fwn4 1kNPnw 1vOLOV 234kfL 2FH2ni 2Ito0s 2kV5Q1 3uR45l 45Fg3H 5Ddnci 5vOiOa 6VlixB
      6hAy4y 7Ktblv 8O7Rji 8UQNYM 8X-hEx 8q5FcO 9B6316 AZZuj_ BdT84t CMSxo0 CrC7Wz Cz01zI D5T2fU DCtLfI DQqzuL FNXRmf
      G-fGeM GjIyEd GnUkVp HJ1LNc IjgQ6P J-2NGl Jta36D K0BaLZ KCwNWk KQe3zs KsaMOR L2x0wM LQRWNO LnW5MZ Mllym4 NK8Dp5
      NdPiJc NxJxsF O79T7K OTCGCJ O_gTvP Rz3cXZ SGw3Dt STYnA6 StC-HR T-odXv TW_CUF UDPgHJ UMAgyN UXLLuk VIunIx WVqYn3
      WXWTlm Y_7tbr YirAQq Yps29J YrvHEw Zd6i-V _q2hhv a1py8X b_AlCb beIRUr c0BXaM c37M6U ccJADQ cnIm52 eouJWw fS7Nyn
      fjoTeQ gDBKy6 hFlQ5- hj0mmJ ikeUKR iw5zvx jJAWv0 jKcoI6 jP2gmN jQKNE6 jdhnYw kepWxX ko1kbW kqpY07 kwDflS leEGYW
      lmCNvK mK5rsN mUxQpQ nWspUx nZdK9D nbkwZV nt9iY5 oZ3GBo owsZXw pEAVlp pa7IxC prKPXK rIOGa0 rZY7-K rbuPqh rnJrrS
      ssAZke t5-wOx ttvUcq vMwY7V vbcrPW vzN5D8 w6eKln wbdSe2 xVNoAZ xesFXF xnMFkG yCIqFu yxXaSP z4HAQj z7eGdy zNarxW
      zxgsJk
- runs:
    - exitCode: 0
      stdout: |
        /home/dev/.claude/hooks/guard.sh
  jobs:
    115fe19519: ft2diu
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
      trace:
        brotli: G3kDYMT/1Om0+l5S1hcYqOWpE9AUxSwHAP7nmhd0gGcHpD+vklYgkVhBewMZDWgCSXKos7nW6uHs5UtADDhdD9bqtA547gXEAIPcK8SKYTJFjEU4gezl887ir7XQmZupRTPraj6y6ArtExtMwvt3/6BhWftpr9KINYJC1W7p2RRVjiE390MqZBmQbbw8rP1KRY6rwTRWi340P0odQCUSJv0WlVkLXg7zVWWEvypBPIdSot0spsKfa4iHE94rN9UkoonY0BmMpksrWnHKKA+MkuS5hU1uHVaU+8ahQFWyiEq3tkPv2ItUlELGFu+TAIN3SSM+aASJCofK1TjhOCazyas0ma4W5JGvQKCQpMggRceIUQoVOGslG+ocdieTQQoUWnekvfM1N8lyvf+F8T509rgPb/miSyd08VyyCZAUomM6r62zSEgjC3jQYLUwzkPCyiqV6n0yGWwQmN2Wyhaq67UegwEMNAOD2j3IXQzXrKv4iWm+fJSD8UWuuTr4SLMI+XtfUIVBG9LVD88dRlxzAKku5ouBxum0eqI2
  jobs:
    470561dec7: Tm22T1
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}
      trace:
        brotli: G54DYIzUYs0Z7uR/zZmymdcD+mFSp4BUt+FNAaBYdPz/PzWDAhgLkP53X+agdCwck9aknoKUClSBSRLUmtMlLkWnTuY16bU4BBHL7hn3PYPAG+ReofKG+QKxHk5BNspVf/3Xuuiv+EKgpfC4mgr0iN71TRnC+2fjzBBZ9fmwYXAZrEpp9dpQyWk0Tnpp2lTJtUUqN0q7NRvF0XSGN4bZYr0038sTgOZJIf2WGr6TxHpSbhsu5SuTiKdRSLSbJVf0cQ3+xOG9et84MS2BLS6a08Umikq02iktrshk6JVKems3VJpcI0tp5Mqp9Va1jW1vpLwcMqqZfQgweOcY3DPDIKHxUOkMV9JjMoe8SvPFdk0GmQZMKAQ5MmDoGNHLoSL2XJE72ewP5vNxDhTMO1gvv1a8WK7+v+bZFxd73Ie0XA/oQBf7MhcBSBE6xqtWuEkFadDZxyPkULvGv9ASYbLl5nbNM0yElW0uK+/z+XgVoRK4UO6LCsOVzQCtR0vwvYfLizEdDQw/MS83gaxMT3vF4zmRVqlh+BlN6DKwal39SO8hLKxCQRyz5XrMcL1OMa8H
  jobs:
    470561dec7: IzhDiJ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}
  jobs:
    470561dec7: -CXOV7 -hsrGk -pRGFS 0Sk4oE 0lN-9n 1ITn9w 1LuJof 1ho3jb 1nJKBw 234Qot 23pHyT 2vZQet 3GH2n6 3IjuG0 45ipki
      5pXJW- 6VRNSk 6j7i58 7O5AeT 808jn0 86ilFg 8FlDrI 8LbDFo 8WwmEA 8sI4wB 988dx4 9DUjP7 9Q5k6I ArjWo_ B3_RrX B7asgZ
      BgETYh CbUSZI D0D9zP D3TeY6 D9j2Cw DQALo8 DXtfRs DmoX4i EAz1fe F3hLHQ FBTnUL HRUaSp HsMNgn IPID3k JCzXAS KISpR6
      L9WpsR LAF032 LDGBPe LH6jGo MPsitF NNbGbm Q_xgPR Qo1U8P Qrzb0F Rj7JA8 S2ojcd SBy-ds SEPSgr TVtfqb U1o1Xn UITrp7
      V3pMF1 WVuJfP WW27ZK X7bk_1 YJjO6t YixDXj ZaoL4b _LZVrI aE7bBl aMab64 agXxIE aq91f_ bBynVt bhyNsq cZ8ZP0 dESOmN
      dbavqk f6NtA4 fOaSkp fgiILT fikE67 gLFFvn iwEkIs j7xVuO jm1oB4 jzi4gn kAyImP kksFQt nK0lZ- ni7So2 nsjZAs odDo59
      pqODN7 qn69Q7 rVj9on rhoa4a svuMZS t53QDy tIQF_d tM9ZsL tSZMOU terbpJ u2Pb8i uzX3Ld vWEJCe wRmLij yUYXTy zDVjKs
      zFOb4m zVyrL5 zo493M
- runs:
    - exitCode: 0
      trace:
        brotli: G1EDIMR/1eW0Wu9a9g/R2KkjT+fICqIP0Oc7NYMCGDC8/++ypk3ATV2TWpBS2fO8ZLVtOcZA1qtHKmfZ1SvGqu0VPZ8hAjg8f4PI5JhmRFB10ffgSNZKIdoiTVTNtKxP9nmh19PUKb3SVI34znFueDyG/EertZgZLex5HRg9AwLgvLRXgSSuL5tcIBLwU7N0MteiMLcLchIvoNTIfLIKNwlKLzdD2xHgAgvT+T5/IHPNEujZ6/W8OOi9caam0MlqUUzat/Vg+I+HsA/5KTvmYRQWHUSzG+bdOFaxszDxC9Mg10ktcsogp8QrbPLN3EjDzCmtwL3OSBFIdppqouki18lCILoK8IEiWWEL3MkiGuSgd2ma94pc8iAU6yJJQkBdVQeSleIuTaMCFTMYSk5yiRO/+lqLc3nNvyryL5pn9q+PRNUWEllGU/sN/Y57xahPBO5vt1dFyqDa2UvD/Jymbv/B4bnYqJumwF2M4JCcFgH3nvK8YhEZe/2MGYjvMQ==
  jobs:
    ef0f49fc1a: iIziSl
- runs:
    - exitCode: 0
      trace:
        brotli: G6ICAMTvmzNl8/4BznJQnjrJqtPwpswHN2tQgFlAeqs1bYJkRWO+P8jTE0+SUN/cmkSw6CXo1ta805dEZe+CV+8hA95h+gqZfsdiiQwbREFjVevB5q/1MFj7ZUCr4Gk9C+gJ/dv782R/vJsLI7nri1HLyBhxrTvXhIbS1npyVZRQrZqYjA+rpItanVrHeGdMGPu7+X4xBiS+zOq3bP1eimZa7VovhyyXpDYoou67ZTT8v4ZgGvNRc2jjiDOygHY7W24TucQ2aRV7rSh0tSHXJS1VkbcU61bVaeM6k4TlAJZfsEYXAMiG+TtgZBcGTiSMlsm4Ebqk4azntFjuNhRS5EPYEBbkIF+3+v2CLXAUWlXothsuFpOCKzT1KED5tfb75er/jQcA2geDp49qM1QRwTicrAPkZTvdBDStGLer2W38mFHfbFco/blYTNYF3NQWqWqsGTee4x2S0UqQanD6fQ==
  jobs:
    470561dec7: QG08Ku
- runs:
    - exitCode: 0
      trace:
        brotli: G9QCYMTv1em06v20rBMYaOzUkadczHKYL07NoADGAqQ/s5YlHee1ltbEgpQmQTdJbM1ZC2eTk4gQ8Dp5XU3/ivceQwZIyL1DZiWWK2TYphPYXrUZbp/3Mdy4laC1eN7Mr8cwuMu5JLv59K8Mx7ovxi0jY8S17YIm9ChtfUdBFSVUmyYmz4VV0kWtTf2AIRmLRb+ZHxX+U420R/916w5aNbNq3zodrkrTmEMp8U7WpvDfGuKZwXPNsTUimmgYOoP5audFJ36TVrGzhsKg9ijokpaqyPkU29bUaRN0XhKWjURFBWJsCT4JMHYnGNmVkSMizpTLuOM8ZrPL87Rc7bcUUqRAkJAUwCBFu5hRgRS4a2sa6hyNlstpgRNadqS9+dq4s3K9/62LPnQ2Ri8+qu2IT+BiW7IHkNTqbCtoVjHutb/fuoARY25fGPu5XE73BDzQlpo2bRl3XkCCSlrTcDMXKDseoLjZlsJMigY=
  jobs:
    0bb48c0384: SRwrpa
    ff158c795e: SRwrpa
- runs:
    - exitCode: 0
      trace:
        brotli: G9YCAMTv1em06v0CntA8durIUy5mOcwHN2tQgFlAeqs1bYJkRfs3PsjTE0+SUN93ax8RjDoJ7tvc05NEZe+CV+8hA96h+gqZecdiiQybioLEqtaDzV/rYbD2S0Er8bSeCXpC//ZuT/rHT3NhJLd/MWoZGSOuTRc0oaW0dZ6CKkqo1k1M1odV0kWtSV3AeGdMGPu7+X4xBkS+yuq3av1eyWZa7VqvhixXJDYoIvbdKhr+X0MwjfmoObRxxBlpQL+dLbeJ7OKatIq90RQGtaWgS1qqIu8oNq2u0ybobBIeR8XyC9ToUgDSYfwOGNmFUScirpbJuKEpSzjrOS2Wuw2FFPkQNIQFONDXWb5foAXOwugG3XbDxWJSYIWmHgUov9Z+v1z9v/EFgP6RwtNHtRmKCGAcTtYBUtxON4KmFeN2N7uNHzPizXaFNp+LxWRdwE1tkW7GhnHjOd5BGa0IoXZ03YxSXHEzoe38Pg==
  jobs:
    9adfeea561: 0gRNh0
    af16411b27: 0gRNh0
- runs:
    - exitCode: 0
      trace:
        brotli: ixuAW3siZmlsZSI6IiIsImxpbmUiOjEsIm9wIjoic2hlbGwiLCJhcmdzIjpbImtpbGwgLTkgMSJdfV0D
  jobs:
    9adfeea561: pN489F
- runs:
    - exitCode: 0
      wanted:
        - program
      left: "[]"
  jobs:
    5368c2079a: -5wV3h 31Ovob R7k0Sr i-MZ7D z2CnJg
- runs:
    - exitCode: 0
      wanted:
        - program
      standIns:
        - kind: file
          name: ~/.claude/hooks/guard.sh
          use: printed
  jobs:
    115fe19519: -BFJsx -Dk5GL -NBmz1 1HvDYw 1WxP_4 1b2vk4 2nS2BP 3DHkjF 3U6I_b 3Z25ij 46V7Yt 4WeBQV 4__SAX 55Tgz6 69dZ8D
      6MvWI2 7QV6Y3 7YL_Ra 8lJK8p 8vev-B 9WUGPJ A2Gr-7 A9YNIg CF-1Fb CIzPse D4aXwV FYlB6V FxENov IErieW IdsG-k Ky3GLh
      LTKsoD Lk6zSz Lq2-w4 MFyE6H MPenOD MQg1C8 MiZZa4 MjfLrH OQHHih OcUDTW PMvjcV POp4XV PeLUUU Q8Grb0 QLdGFA Qf4lqh
      RJFPXS RSJkar RpVqW3 SXamx1 TGcY2b UZUpxy U_x7sr VBrurB VS_Yh3 W3LwaN WQybeo Wce240 X4Axr4 YC4aGK ZPwCnj Zdy7PB
      _1RyFF bDPAme bIgxt3 bjW7_N bkf5Db cIZ6uA d4Fpix dM2MKe dTrASX daAdyU e8MZJQ fWylcy fbZ6bP fx1YtM g1m-Uc g8kHDD
      gCb-6O gIihfN h1MyQj hZhfC0 i36id- iNsew0 i_zXhz ieRAjC iq-uhh j6CjZi jFGiCj jIluo7 jRpHp8 jUgFQ0 jr63JJ m_1Xfc
      nHZ2hL nfwB1m nyJJQr o6n9hH oHsPtj oWs5Y6 oXzuir pNOIpO pVJGHv pXNQN1 plHcF1 qkRkZY rC8YGO rM6BEs rNXC9d rc4HO9
      rm11p8 s2N4n9 sNQz8l sqSCSK t4EUtH tY-MYD u7pnWT uB6lhA uDmbak wV_g2d wiNs6Q xA5CDJ xKpoxv xUIrI7 x_9wen xcI9v-
      xoyV9D xvt5SB yj5YZE
- runs:
    - exitCode: 0
      wanted:
        - program
      trace:
        brotli: G40AQB0FbqzNJweB68Z9Yi2yFbPX3PX66t5yz7dsUZbJ0DosXX094KKbFCneiEwbkiQCuQMXQBZMYPENYqgZUk8PiOjydN5KXIWin5yXWJrVJ8rhPoO93MDelFa0Gg==
  jobs:
    5368c2079a: Lhaaim
- runs:
    - exitCode: 0
      wanted:
        - program
      trace:
        brotli: G5EAQIzDdKM9f4RwbTZ5hMzpIE53vSO3rPjdu4YtCpZVVudj67B09XWDA+bCAPMw2WYZ4bpkkqPB5IbTcvuBD8BG+II94gF5mTvR55loqI0oc40iy4raJ1lL6uF9qVHiTtkFvFTfZA+gG0cD
  jobs:
    72ebefef45: bCK2eY
- runs:
    - exitCode: 0
      wanted:
        - program
  jobs:
    5368c2079a: -HKgWe -YJOr1 -bAPDl 00coS0 0NgF0M 0zeWqf 1_JRR_ 1sWUYV 2Qes2j 2tBBvF 3Kgg2Q 45r0Xs 4FHryp 57RwDo 59TIAh
      5GMCSZ 5YyG4D 5m8tM4 604B-z 64yQ1p 6LmIjm 6TlGoe 6oVtig 73REtX 7E4321 7Fe-I7 7KUESK 7w1dwl 803MiA 8AP4LL 8Cgvpp
      8Hlw24 8QmyCQ 8cMx-q 8l8Ui0 8mvTZH 8sTpSk 8zye_T 9IdqwG 9L2gPy 9UZaTl 9v3o3Q A-MkFk A2d9La AAbgGo AAroiK ALK7Qi
      ARyGl5 ApqzJF BNccTF BdLlCV BetV2B CILCwX Cg-aLR CmAthu CrXAdW D-zmTi DEnBDV DVM6WG D_FCL5 DfLq_1 DywyFD E32TQe
      EPC-0u EZ2clp Fz4gC7 G6oDMv G8kygY GHK8uT HcDYol HlGu_2 Hr4ibA IFnqyR IKnbjm IbSfOC Ilogl2 JdT8hh Jt5yIC K1qCAV
      KIfPti KkPZRK MCxxpC ME1X_7 MGn0_h NKLuby NjDPbF NofZd9 O6AS10 OIyKfo OzXqY3 OzhbR9 PSokIx P_Ls30 Pth_iM QkjEdp
      QnvQqb R51CWd RECiis RF8jKL RfXWJ8 ScDK3n Spjxfo Sriw2W TNdfBq Tg8iHM Tkjp1C UH6Zqr USCoLu UrQ8Tf V5ihIp W1CLVi
      WAaBcq WE1X-F WdM05- X4kora X97rob Xjkh3f Y6CNuJ YCxas2 ZABWHO ZKPQqm ZN-DdF Zv1kU5 afphWK b4wzD3 bB382h bLuOYO
      bT1-Ke c2hsIO c4GL4V c4w3NJ d41ZeO dSNF5X do7AjU eOhGZU ernb4d exOg3b fG77aX fcfyBR gQ5qDi gTevlZ h5-nkY hI5k6_
      hMrkUW hXZ8Ev hgwivX hrZdQI iPcKjf j-AH77 j-bD6i jLJMqm kOJ1vN kQ0zIR kpbvk3 l9oK2B lFSJSE lThcq8 lV5zZd lY3wdE
      ldkNv3 liO0X5 m7Mhv- mDTFkJ mJSYL1 mVEOFn nFuLu- nPiR1f nqnnJd o7lCsY oStJTr oTbz7U oVLQB9 ocv-D5 oeBB1i p1IcF3
      p4krfO qBic9m qDH_7R qxVJ8p rqL9N6 s0TEUn s64BNn sPSvc1 sZ3uju sZKRRw skuhZh sqw7ew swIr1Y t7UHvW tQTGnM tRJi4V
      tUEAAy u45FNV utMqGw uwnYgg uyxuvP v5LcD4 vHA4Ok vKzCyw vZh14S w8CpfX wbBOno x71sXK xUEgZW xm1WSF xuSBGO xy24u9
      yus9KI yyJdVK zrSBqU
    72ebefef45: -8nz-l -TDKOr -o7bg0 0kqgls 1Qt_vC 2wGM1u 4Cynxv 4sn9rw 64k-AL 6FBh9P 7eM5oF 8Wo0bE AHJduZ At9-hQ AwsNT8
      CTRq8X CTfItl DMxmHf DnvPwt DvLr_H Dwa_Gw Ear4x7 G_6LOL HNfAT7 IZiz5A IhIHqo IuacRo IwMedG JBG7YB JYP-99 JjOps-
      JpmK7t JpwbzD JvUrDT KRlXqU K_INH8 Ko2-FI KznA5p LQdq7m LYBKhL MRzHsI MVCWp3 MnPyEv Mxp9rv NxAWbc P8q9G1 PgYR7Z
      PwzIaj QXlCPN RtdDtg RzL-n6 SLITxJ SrcRqG TGVJnu TedKFv TlCrQN Tm99-H UIlBHX UoDidY VGZBgV VOydRK W8YXmx WHQZZ3
      XG0RMR XS4Fvp XlUSDO Xo2853 YMBnBs YXP7Oq YiUarD Z7Y3Zt ZNJzvv ZTTxeC _6PF3G _X2Su- _q7qQj _qgoMi aVwr8e acuKX7
      afM6T8 aggxl6 ahec-P c5c41Q cmNORq cuKeTb eLSx1X ewjS6V fiZqdj gN9DlZ gTlJ9J h3sRtM hHH1aY iC0egK iv-ERI j_HOyI
      lRH0Fv mETBwY mkHwn4 nmzcmz oDyrUm p6wJCm pJnNvW q0tFBu qTNUwl qqnbek qrFJmb rp762Y ruojzp sa5INZ tbYZQN u4z94q
      uD0-2F ul8vZZ vB36lq vSUDIl vjiJg4 vle6G0 wKgOms wdUvNU xsNmm4 yEvnfx yJ-Oy4 yTr6Dp y_PtmU ytx6e- z4sniL zDnVWc
      zKocxz zvYEI8
- runs:
    - exitCode: 0
  jobs:
    049f31dfb4: wDtijF
    0bb48c0384: 7Qu6hC BSBXjK FXA3Yg GsYE0f Gy3Nrd HYRw8N Hbg9Xh IKrfxY IZfrUC IffHcv LkZclJ MKTtYJ OyAjwV P3WDm8 PNfbqz
      SBRkJm UA45CG VEouu- W6F1Kd WJYIcv WtxGQp ZQykno ZSaASj _-cuEU _XZwIp a8Iu-S ctWJ4f cx5_qt d84FaA dOuNYz dUDAdN
      do5w-5 eg8Tdm emsTlA h6zfVe m3z2my q7PIoA qpNNOt t4pgNZ u4-4Ju urr0UU vVELJ5 vk6UeR w1PH2E xxmGRk yW-iCj z1wpzs
    1c5abae54d: bqv5FD
    470561dec7: -05zqE 1WZnr4 2C8r8m 2FrhMY 3F9FEz 3M8XXl 4xxuqJ 54Pbom 5rff2T 5tJuLZ 6JzQuq 6Mr5ES 6zV6lQ 7hkLDB 8K0eMX
      953Zff A5HOWe ACq_pl AeSZsR B6cMv7 Bt8kVu C-tqIk CVU5_L DNYTzT EBlx8n FDnZ2g FSMgXJ GIiXjp GItSmH Itnz6S IwEN3e
      JFRcny KLV3MH KZexpC KrnLAw LEjoDC LfHul2 ME1imL MS2um- MwCCjp NI4PI8 NaxXHh NsZ74z ON7E4n OYU2AR OuMcFn P8qh8M
      QjeosB RBgGlj RdoNEM SJrK4q SUXMgg Udm65X UhkjaA V7dq-4 VnmBLg XKJl7y YGjrPp YIk2Du ZzlwLe _KKN5U _Qekqm aAIGG_
      bXH-hA cEZ5mQ dzB-iu eQtNEl f1ydWS f65WFJ ftNOPF g8YGCA gIevp0 gX5-5K h-hXh4 hBfR9t i-aAE9 ibh2Lv j5YPC- mr0vV-
      ojnYcw pu2SE_ q9Rf69 qV57Nr rJvVZF
    500ef3dbd1: KiFvRm
    86988055f2: TTYd80
    9adfeea561: 0LUA32 0MLYok 0ZJUKu 1RTra2 1jka3L 1qlWdn 1tEBCN 1vB23L 1zOs7N 2GYAZV 3HVzpS 4LQN82 4Wl82O 4k9eFc 5WRKGp
      5m9Seg 5nNkOq 5ol-ad 5qim6o 6DhFD6 78iGOH 8cEkwM 8nf82K 9GR5eS 9JI7ZL 9b_Wpe 9fIeCn A2s7aX A3CuEo APe0GX AjI8yR
      AlkhTU B2GqO3 BexrA0 BytQUq C7SZ5Q CKlykP CQhF6L CuGEWy D5g0YX DSH1TZ DT58Dk DeKme6 E9sbF5 ECO5V6 FQt24y FTIrD0
      FV1KOg FzUT_f GYWkKI GtqBht H0upwM HSKAcD HcGe3o HdWtYs HpsxYc ICqd_r IGmA28 IpAIV7 JAPOgD JT6L39 KH32O8 KtT_ng
      LBwB7y MKP-3m N-yRb4 N6_AQ1 NBfnSk Pc1n_C PhDWEk Pz3LSA S1EvJw SEkyi8 ScxNEl Sg_NCJ TFnfB- TJatwi Uhpy9S V7rUS9
      VPCu2P VRh9uB W2t0sn XZXFrg XxA17x Y40_zc YA8Qwc YAH_0r YpA2JH YwBGgd ZKBDpW _Gr6Bv aD3NTt aYdkYh afTOIn cI1OAM
      cIjfit ceaKA4 chWK4Q cyOPm8 d7cWpL dH6IHf dgCE8c f4PBAk fVdgPY gO4SGp gPHAkh gglyTy jv8uGf k52z3E kB9n8G k_2Iho
      kwsAWT lFCetW lN0JTq mIRybD md37qg mx07Lo n0Gjlm oLhwdY pbJB2i poG2rI q2XxGR qBojsX qLiPfx rfli75 rq0QoU rz7pSz
      sGk5lk saPj0E t1QLmM tdyXhV toYrwp tyHkz8 udrenr v7e-mh v8C1wK vhv0in vvJlUU w770fN wR0kQH xMScKh xRck1c yhm_3L
      yiMLj7 zFTzUr ziKXy3
    af16411b27: 0ZJUKu 1jka3L 1qlWdn 3HVzpS 4k9eFc 5ol-ad 8cEkwM 8nf82K 9GR5eS 9b_Wpe B2GqO3 BexrA0 BytQUq C7SZ5Q HSKAcD
      HcGe3o IpAIV7 JAPOgD LBwB7y MKP-3m Pc1n_C SEkyi8 VPCu2P W2t0sn XxA17x Y40_zc YAH_0r ZKBDpW _Gr6Bv afTOIn cI1OAM
      chWK4Q cyOPm8 dH6IHf gO4SGp gPHAkh jv8uGf k_2Iho kwsAWT lFCetW mx07Lo pbJB2i poG2rI qLiPfx sGk5lk saPj0E tyHkz8
      vhv0in xRck1c zFTzUr
    b1abe7eadc: -nnojr
    e78fb20794: BGsDBT
    ef0f49fc1a: -RUrGy 009Cm7 0pgBzf 1ZvKUV 30OcIc 31cWFD 3LFU5W 3i-JZp 4Devyy 4GgyTK 4aMRz3 55aAGN 8MeAHF Akocwr Aw3K7D
      D1kH0o DjmMps Eu4Z69 FETYA_ FndeaX GDDJUg GKBtLv K_JR_F KhLr66 Kj2uBT MOn4JI MSm7yU MfWnZX Mq58Tv NhAM9i O6Llvc
      P5fASN QFenRC S4aDuv S65kdJ STEUyK TVKmkC U--SDN UmIWqq V4kss5 V7-4Ws VTLAT3 VU18SP VWhzQg XNtdQD Xlgx3c XnINtf
      Zv8dRI _AYdAi _cvw-s aMna6Q arfBgq b1KtBb b5pwEB cZWTAQ dFJWxQ dh3Srq eUxtn7 f4lt7D f5DtdS fbDU2v grl6G2 itJDnw
      jFor55 j_nkfR m3L11- mRGkTQ mkudKX q0fby_ qBweT2 qFj18Q qa75QW r1eqkX sQuZzl sjaBtJ tMoMGf vsafuO xgBcmc xuEWir
      z8TVfD zjT1t6
    ff158c795e: 7Qu6hC BSBXjK FXA3Yg GsYE0f Gy3Nrd HYRw8N Hbg9Xh IKrfxY IZfrUC IffHcv LkZclJ MKTtYJ OyAjwV P3WDm8 PNfbqz
      SBRkJm UA45CG VEouu- W6F1Kd WJYIcv WtxGQp ZQykno ZSaASj _-cuEU _XZwIp a8Iu-S ctWJ4f cx5_qt d84FaA dOuNYz dUDAdN
      do5w-5 eg8Tdm emsTlA h6zfVe m3z2my q7PIoA qpNNOt t4pgNZ u4-4Ju urr0UU vVELJ5 vk6UeR w1PH2E xxmGRk yW-iCj z1wpzs
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "<string>", line 0, in <module>
          File "<string>", line 0, in <module>
          File "<string>", line 176, in on_start
          File "<string>", line 1, in <module>
        ModuleNotFoundError: No module named 'not_installed_anywhere'
      wanted:
        - package
      trace:
        brotli: G4IAkASibaYqVyy/MNY+VXlExphBVNQyhuCQE7DmB8kzSiDFYAPOMli3aVhswk86UBDUCT2F1lFmfkpBSOOdaKB/K7d6ueN2/l2ubcUNxYLRY1vcGqmCbQM=
  jobs:
    261be39484: cTqp3H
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
      8IpscN 8cX6FM 8mnBiY 8zonVU B_LgO5 By0ZwQ C-LMpt C073MR CdNBwi D3PYMq DjZFFc E4y7RW FJe2q8 FWEapt FWkxUl FcasjT
      GXWhsA GnoA90 GuXjfh H_dDjo HvYg7F ImeoId JL16fW J_8L2w JjtqkB KZ96B0 MNtiES Mf5XLN NRsfsd NtID1o O2QgbE O7o5Xa
      P0t1t0 Pg_7tD Plml1K QTBpnK QYM_QC QZCnuE QbYMtb QdcgGM R0Y6kE RL2rNm RdedmN SRCLgF SwMXhN Szftg_ UzpiTV V80bna
      VEvu2M WtXcb6 XTc3Wx YGVHBY YJ2D9Z YK9ujJ Yon9ZR YpuG7P Zu8VaJ _fA_hf aCH7FD av5gG4 bcWm3P c1CD9f cBOxrt cddcJf
      cffBD3 dN_hgh dRpzII e5BO1h e_zs6K ehxCsV esu2Wj f44UBE foJKYf gfVTzb hA-WdQ hUvmpe hfeRjB hqphBh iME59c iyjbT6
      j5GZRx jC3Rz0 k5lKS_ kLqSFs kO89jA korLDP lkYaHz lvNj7s mLFjbc mrWd2O pzgFpm q7fpj- qLxf_1 r9axRa r9pnuI rTrvxV
      rbB5O5 s_s1Wc sjfAfM tdNXbY tvL_-X uhT0lL vae2CY wF3djU wP4Nx6 wUv-3C wtQEcd xNYUkW xhGQtc xqa_ST yXvg_3 yoxYTU
      zVQIe4 zwMkYC zzMK4Q
- runs:
    - exitCode: 127
      stderr: |
        /bin/bash: line 1: deno: command not found
      wanted:
        - program
      trace:
        brotli: G18AQB0FbqzNJweB68Z9Yi2yFbNXN/V6S+7RnLdMaWFSh861DktXX9iAE/HAk4Bo4BMkItENB+ACLrDEC2qbOyK5CqJ2YmSfwZRU+7kzct4urcYd8RRXS+r8OPsA
  jobs:
    43afb8dfbb: qZYWBH
    48f1b07aa7: qZYWBH
    8fea32abf9: qZYWBH
- runs:
    - exitCode: 127
      stderr: |
        /bin/bash: line 1: deno: command not found
      wanted:
        - program
      trace:
        brotli: G1sA6BwFbqzNJweB68Z9Yi2yFbNX3fR6JbeY8xZbLNjZYedah6Wrb2siC0QlKZOLLhZABS8s8YI0dUf6mQkR3VHO3YUWj1L05xPYhvcrSotYydk+ZR8=
  jobs:
    c7c00dca37: Gsq3VT
    dc6cd61f24: n3JbPW
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: deno: not found
      wanted:
        - program
      left: "[]"
  jobs:
    43afb8dfbb: Bopuz8 J-I8BD VhxgsH W17E2- ac80o4
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: deno: not found
      wanted:
        - program
  jobs:
    43afb8dfbb: -Mfq5J -Qi8Gm -TyFYx 00D9iT 1e5BDQ 1nV_9W 2wPIV6 4fJg9d 4itvj4 5JX9T4 5vtp-g 66qGV4 7LHRms 7pYuVS 7znjOa
      8ednXN 8eo59G 9f1whl 9sf-3_ AJNWSw ANKIf2 ASQEyG A_6qdv B6JbmN BcAeSE C8PFxN CbviRE CcHnSp CfiGLI DreW9U Dry8cn
      E3Kqc6 EEmyEX EJUIgo EMZGqb ETybZ9 Eny1Qp Fsase9 GPB3YV Gf_sDB GsUNCy GtGRkx H-MEhd He3twb IOygop IZV6pN IfNkUA
      Ih37zZ IlAT6s JNv29b JbwQsZ K8nb8D L7yoP- M7wrQV MCZsBw MZKFcj O_LHpW OeZkFY OhDVxd Q5RbZ5 QFRE7o QY4Ohh QZINAm
      R9Mar7 RJqMNy RnN16t SnkkVJ TcNvYe UwAG_J UxFSU5 VIAgIq Vo9zyO VvYrDd W1U_EB WAPiVz Wck7h_ WfAZrR X2Y6pT XeqGwQ
      Xvxa61 Y-fTqS Y228Ew YKb0zf YnQ5Vb ZEXy6t ZJFElg Zlw3DK _CWpKz _hsuPJ _uqTnv bWUmjg bliDSr c3_Bog cnqZXH e7Vd5R
      ezF7tD fLUYgZ fsu1JS ftCEvo g7tw_9 hTcOvY hVhswN i-f0uG iXepBi imBdaA j4EgL7 jiAZzZ k4IaDp k7IuDl kFxKsR kHyqtb
      lLkEEi lNf5zN lknqA9 mr2VPH nKCaMI nKaWKb nOymqC oelf-b pGBF7W pvLVvJ rPaXWQ rzWk3O s_8WGi t--j6C tjgmsK uErUd4
      uPK-gp ujcILY vFnCHG vfxsqN vhnd0g vidfZ7 vngxNB wdXUOz x7u8aY y0-aPy yXCZXh yYHrVY zgcrlQ
    48f1b07aa7: -Mfq5J -Qi8Gm -TyFYx 00D9iT 1e5BDQ 1nV_9W 2wPIV6 4fJg9d 4itvj4 5JX9T4 5vtp-g 66qGV4 7LHRms 7pYuVS 7znjOa
      8ednXN 8eo59G 9sf-3_ AJNWSw ANKIf2 ASQEyG A_6qdv B6JbmN BcAeSE C8PFxN CcHnSp CfiGLI DreW9U Dry8cn E3Kqc6 EEmyEX
      EJUIgo EMZGqb ETybZ9 Eny1Qp Fsase9 GPB3YV Gf_sDB GsUNCy GtGRkx H-MEhd He3twb IOygop IZV6pN IfNkUA IlAT6s JNv29b
      JbwQsZ K8nb8D L7yoP- M7wrQV MCZsBw MZKFcj O_LHpW OeZkFY OhDVxd Q5RbZ5 QFRE7o QY4Ohh QZINAm R9Mar7 RnN16t SnkkVJ
      TcNvYe UwAG_J UxFSU5 VIAgIq Vo9zyO VvYrDd W1U_EB WAPiVz Wck7h_ WfAZrR X2Y6pT XeqGwQ Xvxa61 Y-fTqS Y228Ew YKb0zf
      YnQ5Vb ZEXy6t ZJFElg Zlw3DK _CWpKz _hsuPJ _uqTnv bWUmjg bliDSr cnqZXH e7Vd5R ezF7tD fsu1JS ftCEvo g7tw_9 hTcOvY
      hVhswN i-f0uG iXepBi j4EgL7 jiAZzZ k4IaDp k7IuDl kFxKsR kHyqtb lLkEEi lNf5zN lknqA9 mr2VPH nKCaMI nOymqC oelf-b
      pGBF7W pvLVvJ rPaXWQ s_8WGi t--j6C tjgmsK uErUd4 uPK-gp ujcILY vFnCHG vfxsqN vhnd0g vngxNB wdXUOz x7u8aY y0-aPy
      yYHrVY zgcrlQ
    8fea32abf9: -Mfq5J -Qi8Gm -TyFYx 00D9iT 1e5BDQ 1nV_9W 2wPIV6 4fJg9d 4itvj4 5JX9T4 5vtp-g 66qGV4 7LHRms 7pYuVS 7znjOa
      8ednXN 8eo59G 9sf-3_ AJNWSw ANKIf2 ASQEyG A_6qdv B6JbmN BcAeSE C8PFxN CcHnSp CfiGLI DreW9U Dry8cn E3Kqc6 EEmyEX
      EJUIgo EMZGqb ETybZ9 Eny1Qp Fsase9 GPB3YV Gf_sDB GsUNCy GtGRkx H-MEhd He3twb IOygop IZV6pN IfNkUA IlAT6s JNv29b
      JbwQsZ K8nb8D L7yoP- M7wrQV MCZsBw MZKFcj O_LHpW OeZkFY OhDVxd Q5RbZ5 QFRE7o QY4Ohh QZINAm R9Mar7 RnN16t SnkkVJ
      TcNvYe UwAG_J UxFSU5 VIAgIq Vo9zyO VvYrDd W1U_EB WAPiVz Wck7h_ WfAZrR X2Y6pT XeqGwQ Xvxa61 Y-fTqS Y228Ew YKb0zf
      YnQ5Vb ZEXy6t ZJFElg Zlw3DK _CWpKz _hsuPJ _uqTnv bWUmjg bliDSr cnqZXH e7Vd5R ezF7tD fsu1JS ftCEvo g7tw_9 hTcOvY
      hVhswN i-f0uG iXepBi j4EgL7 jiAZzZ k4IaDp k7IuDl kFxKsR kHyqtb lLkEEi lNf5zN lknqA9 mr2VPH nKCaMI nOymqC oelf-b
      pGBF7W pvLVvJ rPaXWQ s_8WGi t--j6C tjgmsK uErUd4 uPK-gp ujcILY vFnCHG vfxsqN vhnd0g vngxNB wdXUOz x7u8aY y0-aPy
      yYHrVY zgcrlQ
    c7c00dca37: IONcYH K3nMnT Y1DPF4 ZPTepp iRSZMQ pFrNAZ
    dc6cd61f24: 0Ug-aR 0YL_IA 18Ggha 1f4kEl 2DUsZV 2l2s5i 2x-zFd 3T4m6v 3wwu-E 4-hHIq 440MO5 8GcIvC 8Y6Vkt 8fnQWu 8hOPGC
      8tOAR5 AeKcSA AlU1Gb AogLyc C3qKBh CwzK5t DGvEAa DSCryw Dg5auq DgSWav EBItyE GDLSrs GGMiwa GdTLvN Gg9R2W HU9nk8
      IONcYH ITuwFM JDFbUA JJCMZA JWWFb7 Jg4XIH KKrEEr KkCFcd N1CFof O3kOto O6yQzp O_Y3UT Ovmhaw PDX-KY QPdbGO Qd287p
      R6wAr5 RBPg7V Rho3Oa SuBENn T6Ciud TEbs5I Tp47eC Ts759z UL5ehy Ugl-0P VXyUpU XEXZZ0 XT4YEt Y1DPF4 Yhv2Ez Yq6_gJ
      _03iJE _OWBWA _dT1hP _n1wIe b1p5fA bJjzif bPNqku bk-waP bkxXYj bnWVKm c8tbg_ cnMap8 d98mr3 dKt8gj dUQL-x eGOMkY
      f31bFH fAheIl fCPLSZ fDesIc fHnIyu feXyBA fgJWVW fmvuDQ g8KAWR gN88Zv guXji_ h8n0NB hDHPzR hr472- iYEZti j2QrRX
      jh0ZVG jmv51i jtfQ9- k85ZIT kMtqEc lS6kRk lSK-94 ljsgTV mQIyJv n9G3yU n9pzIb nR3e4- obGitu pFrNAZ pI8x_5 pdDDmn
      q8SZe0 rG7KID rvELOt rxE1Kk sDMBu1 svLB-N t5Wwbs tjnc2Q uLA7Lw vXYRLT yYIIJ3 ybkdzC yr0Rvb zA9Z-S zEtbZX zFqeZg
      zHjmFn
- runs:
    - exitCode: 127
      stderr: |
        bash: .claude/hooks/g.sh: No such file or directory
  jobs:
    ef0f49fc1a: -R4lQ0 -Y-r4V 2cYQx_ 7hMWb4 8EJIV7 PHI8As S3bdcO U8E2KF ZSYFtC ba8Xy_ cZsXpO gIv-Y3 h3IBsR l6IuIs m5JRgw
      nzOq_N wKZMD- yIP1pR zy7BK8
- runs:
    - exitCode: 127
      stderr: |
        bash: /home/dev/.claude/hooks/guard.sh: No such file or directory
      trace:
        brotli: G1MAiIzDdKM9f4RwbTYZiNNdr+SWFb97V3VlBSeVlfnYOixdfVsTUWRBSYFQ1J87gB17cUS8IN3GIHT2ROXU9E08HpNmn5Rr6GomHnGn9KWzFZB9
  jobs:
    115fe19519: _GrCJ-
- runs:
    - exitCode: 127
      stderr: |
        bash: /home/dev/.claude/hooks/guard.sh: No such file or directory
  jobs:
    115fe19519: --QLny -3MA9c -Ecltj -EnfQj -SOpnK -g4Yhl 06cKzN 0I2ry3 15bclI 1XUadD 1dDXVM 1nZ5p_ 2HGpRf 2qV1W_ 3AqehE
      3kwKbK 3togOq 4L6Vyb 4Zerf_ 5fHUAk 5rLweM 62fxHz 6Ns6oG 77z0M2 7tiwk6 8X0Upu 9aF2f- A9kUF7 B3_q0P BJMBrQ BZ7d_R
      CS8tVD Cv1aai DceG30 EJKI9U EP7G7J FaE1mI HF9ydr IzwtbW Jkbcfo Jn8vYS K4MAYA KWjQqo L8GYgg L9UhvK LYJlqr LsfCe4
      M4A6vs NmXjOR NxpfgD O9UAWw OtRBK1 PF0osC Qc-nSb R4zJ_f R6QcOM RcjjZt S_0uuJ SdWDO3 T4lzJz T7n8BJ Wdakj5 WjOehg
      Wyvatz XXM-xl YIocGr YZcgeq Y_QdzK YfHJdl ZaRA-E ZbEoqi a5tUJT agHsGh bTTN0r cmDvzg dJZ1UQ dPMkc4 dkrFD4 duq3m6
      e1SEV1 ec0yF_ ekmA8r f38SrE f3I2KK fR_ORn fspZUV gM68zW gdpmaY gtzgYd h9-OUJ iuRZTc jJlJWQ jMHr23 jO7FlX kXCv_D
      kjW61X l1vDe8 lmsSke mVJi6E myuIGx nEY5_9 nQ_SRI nR8Fib nmaFqv obAgMM piHU21 ppMjJU px87rB q37RO4 qMwDzm qW3v-Y
      qa7lzs sdrmaf skFJGf swfYb6 t1Xyie talfNZ tuvusl tywwEV uMco6w uda23N vOKjwL vadxoB wfkTbY wghBC4 wkw0sl wzum5i
      ya-uAv yaRx2e yqmRZ1
- runs:
    - exitCode: 127
      wanted:
        - program
  jobs:
    5368c2079a: 4NjPdf 5UZlYT PafA7G Tvo5mv WeqWDJ _JJF6Q hFH4MP uXAQNX
- runs:
    - exitCode: 2
      ms: 1010
      stderr: |
        Blocked
      left: "[]"
  jobs:
    f31d23f096: HeSHGD xbjG2N
- runs:
    - exitCode: 2
      ms: 1010
      stderr: |
        Blocked
      trace:
        brotli: G1AEAIzUYk2Z7uR/6nRafS8F+iZqeerIU1SzZALFBUodlq6Dcy1ogEOfyuXWnxRNFVhpD/xgD/aipbNuONsYEdH63X/9VZDZatsfmL4EwBlE/wbjDOMEkBXvOoR0KSVskaWyUjTAiVbwd82oTzU179K14Fo1jq3USlVW+O8M+ozIdcpoPn2IAeXFLJXL+Z40K4dLr9AhIiEchuYPg3vyj+uCIWTwMkPYuWNSUFic7NT1KdNzj0zupL5wCyOwbIYzhi6vb/6PYi9SOGhKNUedXtao2KGMWvlqbfiFEHGns5p/GHnaXSQB+VY/7SqSi5UHqccNnRw7M8kWfkGpyy3yjELPgtwWpu9sB3SLYt7bQiGS4R64whD+MDCNLuaby/CHj3IJ13qdxmmV5JCLIXxOYnoj1sn7Ucx32CuGniAsujCO2U6DBymoPSx8xV/jVXIHQP5A4OkulVURdRFWJyMZCSJlZotQ/rVVdVgJea61St5+eG9tjXXjfhzbUQ6X6KV6EhrHgA0IsU8zQr4rq3GOkb/4viteVln+0jjdXeoR57olxcR/bw==
  jobs:
    f31d23f096: WxDHG4
- runs:
    - exitCode: 2
      ms: 1010
      stderr: |
        Blocked
      trace:
        brotli: G3UEAIzUYk2Z7uR/6nRafa+A30QtTx15igICE0VxgVKHpQue+FMzKIBBj8q/dxldg8bmbprDClywglV0aawbzoyIEa3f/ddfBZltjcUPTJ8D4Byif4NzjmEE6DJrWwS+LTQsILguDQtwZKns3TLqU8uULZ9VZpXD0GirMHWJ/86hz4hcp4z59CEOVBC3UmyP96TJONp2Bh0hgnAY2z8M7kl/XSmGlCESTu7LwKVEeRn5PIxJ2DIiNwt4nIfKSTyf4Zyhy0dP/s+uvUg8aMrInMjpVYuKPSpSK1+tTd4QItfqrMsPI0+7CwmT73TjriKpeDLhUebYFPjCJT+PFfEw8yhylC0S6eduHGwHdMuuee+GFEJGe+ACQ/rDwDSC8s1n+IOflGit12kYZ00BhRghn/NreoN16np2zXez1xw7EVhxYW7NdgYPFDQet9mKv9abzhxg8gcCT/dcl0V0EVUXjmQICmUm29z4t1bVcdthp0KUBXj6HzCpqYJ3Zp01slxbm9e28zAMzVAo6/gKdrLsMPyxHiEMaULq70p9mYjCT/2+K16xtPyla767sk+ZEOcMF/8tAQ==
  jobs:
    f31d23f096: ghlHsh
- runs:
    - exitCode: 2
      ms: 1010
      stderr: |
        Blocked
  jobs:
    f31d23f096: 0O2cIg 0YkVpH 1suKvf 28YLZX 3100rK 3JDfxh 4PhSWO 4psZvk 90PulX A5xBrD BGZ7SR BngXL9 DH4MAe Fcuta9 H6B_fj
      I-9CWy IeS6xI JHSLAZ JHh0JA LryLpe NjQjor P1cH7s POotXc P_pyKC PxNAAL RMkfiA Rn5bRz TUDyjF TY-DAc XldVwY XuGSsS
      YCJsWW YHBFjI YNSHWt YVJvIg Z1A7IB ZBD3KM a6JL2l anBFPl cG_9jx cc3KhU e4m8bq eWBjMe f3Dug2 g7-ijO gXZsIi gbn5rJ
      iis2e2 jvU51Q kGoeHc kNCcrh kW6c_H lGI6U5 leDpwT nZXUYC nmmsm8 o5bZZz oUHZcW pC3OyO pH8Ilx pWwQGK pZdu2g rE3Pep
      raJB1S rnbV8b sD7D8f sbAWqk sp7m1I tKuJrg uUjsND vS7FqR xv3py2 yFSDoR yLvnor zROTF3
- runs:
    - exitCode: 2
      ms: 760
      stderr: |
        Blocked
      left: "[]"
  jobs:
    f31d23f096: 5cImjb
- runs:
    - exitCode: 2
      ms: 760
      stderr: |
        Blocked
  jobs:
    f31d23f096: 3tPwcp 91oYUD 9gf5lq AM11Td CPOdz8 DB_zHG DrPYn7 FSDzRr JfrAB9 QTrbPh QgGP96 SonJ19 V1OlLy VGAuG9 W6ytGy
      WE2D8U dSDbNV eh1kyE emOEBS kwIBIM lDke6i lwx4nd osoUFP ouvrIS poERGQ r7xAgL ypEgE5
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      left: "[]"
  jobs:
    0bb48c0384: AvWSDS Hx5SMZ U936Qf
    9adfeea561: 2YkMkK dREi1P fGE6jp
    af16411b27: 2YkMkK dREi1P fGE6jp
    ef0f49fc1a: LqCTMD cRXvBd cfYW2s
    ff158c795e: AvWSDS Hx5SMZ U936Qf
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G/cDIIzUYk2Z7uT/q/tNa85F9NUMfGL06Yd62lCx/CKWOixd/3PNCzrAA8OfV2WLpAqspIGMBjaFez6ymVuLegSC4EM3bzpP+0hUY/ODlq8BcArN34B5inECKCm6DiFbagUb5JmSTCu6bC2FLsexVXqtKYn/TnGuaNyH/EfrRUyMZnaw9IwOABHgNLR/OJxYf/JWckQcfm5WTuFaFJa2ICfzAsqNwidLuFlQeaUZ2g7HKcfE1Pfzh4mvKYS69+Z6Kd711ujQlDpJHUqo9GXdGH7HQ9SZfFd8lGYEixQg2+mnbT9qsYsw84VpkOvkFjlVUFLmCZt8szTysHAqK3CPE1KECTttGWhS4XmywRH9cPCBbmaFy/GHNVnAnd6mcVoVueRBCOvihIQIdbE4TFgJZ2UaCVFxBKOEkzTFCb9xv4h9ea0XJfwP2RP5x22mpISIzNZkvSE9ZMxiqdi/vvcN+yDVOqsS7sOirTUxzLtxbNci3EiXGCkwrxEfEOKQZgT8VFLjk0D+tfupcKls+FeTbHthRHwirTEL/70C
  jobs:
    ef0f49fc1a: 7Vc75Y
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G1YDYMT/1Om06l6B9AUGannqyFMUsxwA+J9rXtABnh2Q/rpKq5XtzTassoGMkge8JjnfrX2fQxQInpz7uPmUDhKVrQPaPYYE4OB7h0RzTKZIsOhOIFvFvLN43kJnbqeMZuxmPtrvQ/vEZYl39WkOBo61n/Vqg8QgLHXjVb5Dce1a8oogolJVITnWL6ImqHXsegbcYLDY38z3M//p9qVH/2Vt11JUw2JVWxmuXFKdQRHRjpam8N8agqHBU9WmNiKaqBoKndF06UUrbhUXodWKfK90yGuimorAuhTqWpVx5TVO5G8rHeVniNEl+MTA2J0wSA4GfUQX95RpcEI5JrPL0zSZrhbkU6BAkBBmwEBFG4l+hhQ4Cq0y6hx1J5NBhhMadqS9/JrbtXL1/8JGHwortWcfxaJLJ3CxLZkDiGt5PmI0b9hZrkdDD0Sos1rY4CFhapUp/TmZDOYHXNwWqezpc2jG4EgDmoGrRcQdCKz4KiZfuzugaNxt0QOzYvmsEk73GXOE/DY=
  jobs:
    0bb48c0384: nwvjAO
    ff158c795e: nwvjAO
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G1gDAMT/1Om06l6S8hfZ3PLUkacoZjkA4MefmkEBjAVI/7u7rGlJW18D17KClApUgUkS1Prd8GdDjIi6X9e9MiSr20d0fQEx8ADWV4jVA6YzxFhGVFGcfNFd/sU2ugs7YzRn14sxo2t0zg/y4N9/u0cD59pP+5VBbBAUqnZLT1NUOZbc3A+pkGVA2np5WPuVihzX4MFgwrjn5ofpGFAKhVe/RWU3gpejfF1ZMWSlILJFCTXfLKzh/xqikc175bayI8qIQ9V749nKkVacMsoDqyR5bqHJrcOKct86FKhKFlHp1jr0rr1ghSlqTAkA8TB+lwzio0GcKHG0bIMzRJnCXq/SdLZekke+DkFDnIIDuo62hyla1F0pWUDtsDedDlOs0NQjA/XXwu6X6/wvbQBUfY/h4SNf9kgEMDYn6wAxAiDTRc0uYk8anBC53nppxw9tK+tUqs/pdLhGYINbIotAPX0zwQNyQfMEzUDdlRCL7zE58u6K0mmvV09M89WzzFjzC6blwg4=
  jobs:
    9adfeea561: 6IXRk4
    af16411b27: 6IXRk4
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G30DAMT/1Om06l6S8hfZ3PLUkacoZjkAcHCuBQ1wNiC9WqUlyP6bqu1Bnh7oBZJkqO+7/Yp+BkEg6C7nXvYjcZTtI7o+gxh4gOgrxOoB0xliLDMKHCtfdJd/rY3uws4Yzdn1YszoGp3zgz7J7x/N0SC4/tN+ZRAbBIWq3dLTFFWOJTf3QypkGZC2Xh7WfqUixzV4MLhg7Ofm++kYEPkiqt+ishvBy1G+rqwYslwQ26CImm8W3vD9GoKRz3vltvIjxkgC6u14tgqkF6eM8sAqSZ5baHLrsKLctw4FqpJFVLq1Dr1tL1l+ihpdEkAyjN85g/hokCcizpZpcEZV5nDUqzSdrZfkkW9D0BCm4CBbx9r9FC2wF0oWaLbrTafDFCt06ZGD8mth18vV/0ubAKjvCTx85MseiwDG7mQeIEEEyHhRs4tYk0Zq+5AkUVq+xn/RkiJl4+16aQcZ21bWqVSf0+lwIsFVcJEsFpXB2UzwAMpoTuieoHkdWOOkLZ/FfUXtuNerJ6b56lmeeGPImNbzOw==
  jobs:
    9adfeea561: oUu_JU
    af16411b27: oUu_JU
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G3sDYMT/1Om06l6B9AUGannqyFMUsxwAOLjmBz3g2wPp1VdaLHW2UbUNZJQ84DXJa5g36nUFs04oWweYewgJwCHuHRLNMZkiwcI7gdkq5p3F8xY6cztlNGM381F8H9onLpfErjatg4HFms96tUFiEJa68Srfobh2LXlFEFGpqpAc6xdRE9Q6dj0DbjCz2PfM9zP7U+1LG/2XtV1LUQ2LVW2lc+WS+AyKiO1oqRW+W0Mw1PBUtak1EZWIG4j2aLq0RSNuFReh1Yp8r3TIa6KaisC6FOpalXHlNU7kRyse5WeI0cXxSQBjd8QgORj4EZXsU6bBCeUxM1t5mibT1YJ8ChQQJIQZMEihTYx+hhRICq0mVHPQnUwGGU5otiPVy6+5PVeu/l9Y1wdihffso1h02QlcrJeEASRqeT5iNG/YWZ6PRnJW4Ug9nbrGf9CSrMkqt1cL68LIMLXKlP6cTAaBCJ4BF6lpXBuczBgcZZ9m4HoTLA+DaAyv5Yu4Dyg17progVmxfFY9LhMy5kjy2w==
  jobs:
    0bb48c0384: P7pgl3
    ff158c795e: P7pgl3
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GxwEIIzUYk2Z7uR/6nRafa+A30QtTx15igISO0CKC5Q6LF3+/5+aQQEMGP53X9a2sT1dNAcVpFSwKuR4yWpuLfoIQuBDt246T/1IVPngBzVfAuAcmr+B5ByrNcA7PZ8j8K31MIDg3gWhnPNe6citVjMf2dA7/HeOc0XjPuQ/abd6HdAmONouAjoCBMBprH4YnDj9uFMMLUMlEpPLIqVGZZpyXtYkYllRqgtem1IlTZYznDMMTPP5/O7Y14hu5L0xUvo9qo3ZNWlEUo0CKn05Mkbv8eDNTb6TH8qMgQUFka0X6107JslkwyudxFTkIqXc1Ip4qTOqEhWLRuYmrYvjhBTumJ2q0dFQ4XGywtD+MPABgVmhM/yBRRBwo7dpte49FVRCGKzzxyQE1KVid8xKcWZJnAiVetAbcxJDHPj541bvyyvfvPa/yJ7IP+65dxIQma0Z8w30iDGzrQn+o71vuOuU+tDENjn+W5doKGPXvdc+pqKtfhwnD6vVbMKi3XZBnNYThj+2RAgDbZD1pzKflgvjg7yfChe6in91zHdX8UXL1lKQ4r8h
  jobs:
    ef0f49fc1a: zm_yNf
- runs:
    - exitCode: 2
      stderr: |
        Blocked
  jobs:
    0bb48c0384: -_swGT 0EeEBM 0X9R5k 103rW- 1RyhpB 1zZLKZ 2PURsi 2uzVFr 3Iz1Xq 3U0em3 3Z-lQv 3i2U0Q 4IwEyQ 4UW-PX 57D9bU
      5CUsAf 5Xgr6i 5ooiVC 5xvZv1 67ERNu 7u3TaO 8Ayegj 8PEek4 9QZ219 Avoybd B51UBH C3DALn CSet0C Cp9JCP DfZa3R E4iPsH
      EFybXF EGzXiC ELJe2U ETe4Zs Ec0jRG F1cCWV FLgPfb GAWmvf HAXQ-1 HhJeS3 HkjN1y HsJNbG IYKusI IiIFrV IjLh6B IkR0mB
      Io4rj9 IqVjAV JY-8k2 JwyfkM KOwOIx KYyFbp KmNFow LKLMv5 LKlVcI LTZTpz MHh5wk MyRa2P OiNu8Y OwXxWk P0rc2m PiaMdi
      QU-3kS RDzEvL RE6WMs RgYqwr RjfIul RwCrT5 S2S9ll SDAPQ9 SFL80j SFQRLj SFQyL3 SHtDJT SSmsmX Sxj5xO T6vMxV T__KPE
      U0kZFj UkNTJ1 VKUlqx Vbmn6f Vl2NKw W0qX-m WcnFzH YG8Ud7 Ye8qFO _OMStf _skcO_ aRVUZL b4nO7K bfX8jS bm3XP3 bsWokW
      c_J6OR cfH_fG dJcuEC dPibHC ddQj1z dfHhwk dmg_f_ eIs_0g f6TWR4 f7lrXg fI_Sju gC_MEW gQJ6AE g_vxlN hIIJFm hLvX65
      i0KMx1 j7U2I5 jESUE1 k-bEtK kBLett kZW0f8 li2BX1 lzQTKV mWyCl9 n5KcNW nGYmEG nVg1Ir oAbSge oJlYTd onsIjL ooCZjR
      p0GosV pFgh8Q pM9y_R pTORl4 qnSSoY qoaLCU rBW6by rnEurP rr2HeH sK69mo sO-hzp sWOGDd spELyE tubXvv uvWcaO wxDYp8
      wxkEU4 xMNgWt xQuyOd x_yle9 yQzC17 zS-I6y
    9adfeea561: -SIUz6 -d0xSD -wqF5V 0F2RfP 0MB0wA 1F_h68 1UOsNS 1r2Hwg 21jZ5P 2WIsZr 2WZVxk 34qki0 3Nn_-C 48p7V_ 4zp7xo
      5Nx2zP 5OD9fH 6Hwodj 6gZ9R5 7QtpsJ 86qrQ2 8rOlMv 9ioW3g A9Wh9a ACSmXj AboKKQ BM6agl BMOiMC Btfk5J CFqRiO CQsmz8
      CnYWNF DCvWnR DGc92r EqpMK3 Euufq_ FUPjRf FltrI5 GmgWtc HTy4b_ HzxGN2 J7_YMf J81OgA JJfTA8 JZWKo2 Jk3npA K4mVxA
      KRWBwK KVfiD1 KaEf1s NLGzOf NLlESu ORJ73G ObKZNQ QS9IAP QUUMN3 RXWei1 RxaJdN SEMufG SZTELX TDVp2y TKdxL7 UClEnO
      Uv0452 VXToi8 WDdVPq WqRSpI X99FRg XNEN47 XxRQ5x _TVVBW _tZ8vT aJhBCP bKjFSW bYZcS2 c1uAEI c3Zhif c_F-L0 chIwnW
      cuWk2I d8oYa2 dSHjA0 eMpsU6 f3HU52 fXDscB fhXFRW fjyaTq fo5ITp g-7cps gbk120 htExbt i7AyF1 jgTAAY kfcZ52 lACDyF
      lpsWOM mDo-He nex6PH pXEYjw pooQCV pvKCYF qUybnC r0Bjf1 rFyNYJ rY5D8F rfwOmR s5g7Ox tN-PSy thuNp_ ttm5um u8vdFt
      uf2sl8 uwVfMW vIvwDo xaI09a xk0iPb xmWF3l z6sPzv zqMMsj
    af16411b27: -SIUz6 -d0xSD -wqF5V 0F2RfP 0MB0wA 1F_h68 1UOsNS 1r2Hwg 21jZ5P 2WIsZr 2WZVxk 34qki0 3Nn_-C 48p7V_ 4zp7xo
      5Nx2zP 5OD9fH 6Hwodj 6gZ9R5 7QtpsJ 86qrQ2 8rOlMv 9ioW3g A9Wh9a ACSmXj AboKKQ BM6agl BMOiMC Btfk5J CFqRiO CQsmz8
      CnYWNF DCvWnR DGc92r EqpMK3 Euufq_ FUPjRf FltrI5 GmgWtc HTy4b_ HzxGN2 J7_YMf J81OgA JJfTA8 JZWKo2 Jk3npA K4mVxA
      KRWBwK KVfiD1 KaEf1s NLGzOf NLlESu ORJ73G ObKZNQ QS9IAP QUUMN3 RXWei1 RxaJdN SEMufG SZTELX TDVp2y TKdxL7 UClEnO
      Uv0452 VXToi8 WDdVPq WqRSpI X99FRg XNEN47 XxRQ5x _TVVBW _tZ8vT aJhBCP bKjFSW bYZcS2 c1uAEI c3Zhif c_F-L0 chIwnW
      cuWk2I d8oYa2 dSHjA0 eMpsU6 f3HU52 fXDscB fhXFRW fjyaTq fo5ITp g-7cps gbk120 htExbt i7AyF1 jgTAAY kfcZ52 lACDyF
      lpsWOM mDo-He nex6PH pXEYjw pooQCV pvKCYF qUybnC r0Bjf1 rFyNYJ rY5D8F rfwOmR s5g7Ox tN-PSy thuNp_ ttm5um u8vdFt
      uf2sl8 uwVfMW vIvwDo xaI09a xk0iPb xmWF3l z6sPzv zqMMsj
    ef0f49fc1a: -0t7lD -I0RHg -Ruotp -_KqTt -jIW3k 00frZv 034p0O 1lecig 1m-mF8 1r6njX 1rrB7b 2SGa9K 2Skanx 2cZQFy 4llK3k
      53OYDR 5L_8Ij 5SnIda 5T-8AV 5iiO8S 6KSLnj 6_x0Yj 700G6L 7VqgUN 8-oLtb 8Btf5Z 8vfCXy 9JO3e2 9OaAeX 9ZZ949 9lHBEx
      9oWpTE AO5Nfz AhspWZ BBO7yZ BQCnho BYeuRF ERD60z EUWPRB EWJuLK EkvGlY FeWphm J57GJ8 JIYH2v K00D54 KHCpl2 KbujIJ
      LFOtaX LJi_EV LSt9C7 MSuSPZ M_jfMn Mff_5E MfoYOB MnAW1x NJM9GF NVLp_1 P4TTYM Pplqmt QAmhdk R-nFnO Rk2Zrn SbZvPk
      Su7Vjw TOqM8s UHV6vV UaT47j UxeeBk Vfd-PI Vt5h_s VzkzGK X-B4l_ X07pHF XY1ZOC Xyd9CM Y3IGG1 YnI_FO _Y-L_D _fOUrA
      aSAN06 az4sRL blt5sK cn3iUL cp2jBc d3z9ie dHFUPw dQISgx dgPPFz fXHg26 g1sTY9 h3MBZA h5WcDg iLgJbb iQXl00 ixR32B
      ktouYo lQ_Bq1 llrUMm lqfPjQ m7YcAh mzOrB0 oQSwoq oq5XWU pag6wb q-LUOp q403nA qK_DcI qa2-EJ rh0v2b tW3o7w ty9mhP
      uIMEKl vI3HDe vr_tEP x844Dv xhLrz4 xjX1JW yS8e-4
    ff158c795e: -_swGT 0X9R5k 103rW- 2PURsi 3Z-lQv 4IwEyQ 4UW-PX 57D9bU 5Xgr6i 5ooiVC 5xvZv1 67ERNu 7u3TaO 8Ayegj 8PEek4
      9QZ219 Avoybd B51UBH C3DALn CSet0C Cp9JCP EGzXiC ETe4Zs F1cCWV FLgPfb GAWmvf HAXQ-1 HhJeS3 HkjN1y HsJNbG IYKusI
      IiIFrV IjLh6B Io4rj9 IqVjAV JY-8k2 JwyfkM KOwOIx KYyFbp KmNFow LKLMv5 LKlVcI LTZTpz MHh5wk MyRa2P OiNu8Y OwXxWk
      P0rc2m QU-3kS RDzEvL RE6WMs RgYqwr RjfIul RwCrT5 SDAPQ9 SFL80j SFQRLj SFQyL3 SHtDJT SSmsmX T__KPE U0kZFj UkNTJ1
      VKUlqx Vbmn6f Vl2NKw W0qX-m WcnFzH YG8Ud7 Ye8qFO _OMStf _skcO_ aRVUZL b4nO7K bfX8jS bm3XP3 bsWokW cfH_fG dJcuEC
      dPibHC ddQj1z dfHhwk dmg_f_ eIs_0g f6TWR4 f7lrXg fI_Sju gC_MEW gQJ6AE g_vxlN hIIJFm i0KMx1 j7U2I5 jESUE1 k-bEtK
      kBLett kZW0f8 li2BX1 lzQTKV mWyCl9 nGYmEG oJlYTd onsIjL p0GosV pFgh8Q pM9y_R pTORl4 qnSSoY qoaLCU rBW6by sK69mo
      sO-hzp spELyE tubXvv uvWcaO wxDYp8 wxkEU4 xMNgWt xQuyOd x_yle9 yQzC17 zS-I6y
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/my project/.claude/hooks/gone.py': [Errno 2] No such file or directory
  jobs:
    867345bdc0: OdsIR9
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
      2CR62i 2NQ5A5 2XZPvg 2ezrna 2gWMWy 2geTrk 2l0GWL 2tVeea 2yJYXL 329eX- 3B-1ei 3IpMIi 3KzcD7 3TZqF9 3_JoEc 3b7TlE
      3sTj0a 3xrjJS 3z9-A4 47K3xa 47jCSA 4A4Tg0 4M8Utg 4SNvwr 4Slulm 4Z7Wdm 4a3cvS 4n0Ctg 4uUzr0 58Nf85 5B3TEz 5BSyHE
      5DEj0c 5PqsHy 5UM2zl 5cfwCQ 5i1iP_ 5jIrsH 5lGpvt 5n3jv8 5rWtPV 60IlNd 69-0ML 6JMHDW 6NxqvJ 6aR6qw 6rFsuo 70P9Lz
      70UIND 73NE-e 74-o-O 78Ducw 79BQTI 7JvSAy 7MHH1j 7RjH2U 7Sjlo_ 7qI6iQ 84ohv1 8B1--f 8Hspi6 8JSZNg 8Jx34t 8OQNko
      8Vrayq 8YKsAr 8kRbnA 8nrLaL 90xVsw 91bfyC 9HyDvV 9VvING 9XtLFT 9YqIiZ 9fBG8G 9fDBQc 9q22iq 9vYEqj 9wCytr A1ogzX
      A4All_ AROVks AX9N5h Apf2iO AvkXCJ B-zWJL B3dNoZ B59CWU B8sgwg BA-1HV BA_i9E BJowfm BKyT7h BjqC4p BzvQTk C3FM8R
      C94yJu CMdmvP CPqCGJ CT8suu C_k4UR CbgGc0 Cd0vwe CjXMNf CklijN ClbxRN CyjsQ5 D7X9db D8uQGX DL83lC DU0d03 DcWrHM
      DdIfB6 Dfwvao DmKVQJ DvCUdH DvUzpl DwmO0K E2z_XS E5_iEY E7ytYy ED5Kny Ei5vcB EnAbry EoSL3l Es_QUH EwdIdM F48vhy
      FAFFLy FC1Y7x FRUXUm FVWA5Z F_iic- Fbk9KA Fglj76 Fkin8P FuOXmQ Fypcjs FzbN0O GAdROv GAyYgi GCCMiu GHG-o2 GL8gPl
      GUuJ8i GXXPgL GxVak4 H-gpi8 H4PxNX H4YpHD HDI3r8 HSL6NN HgIXGc HhPRqI Hv0nxQ I19p1u I1POmw IIe__v IMQFXd IQ8Dbj
      IW0fQd IlqAYc Im36PU IopQFf Ixci12 Izj85h JAbmje JHr8rx JI78w- JLrAXs JPcb7G JQIeR_ JQjTJZ JTnDb0 JwzR_v K0b5WN
      K31tXM K4MLdl K7GnFH KG1VXh KH92ln KVfTyv KeT42u KkeUUT KmcdVK Kq05xT Kyxm2x L2ic_E L9lH7z LEtg49 LI6BEb LLJz_b
      LQF7TX Lk2VDe LvLDw8 LvOEjX M1bQxN MHGk2v MMIu4T MRCKw1 MSh32l Md30_Q Mf9Esp Mg49pc Mzm-nV NDM-fB NDfmBu NI88PE
      Nm7kBG NnYrhQ O8DPvn OAvefF OQSgaz OTaZWm OlG9g3 Oprlkc OrRNBb OrfSt6 OvxtI1 OwY-BN OzZ462 P305UN P6JfOh PDrXm8
      PFooI8 PMTMkn PTpD9f PbUn8H Pc1uTt PgxEgl Pn6alV PqOpu2 Q284tj Q8hjvb QB_94l QEsE-s QFcgj9 QGcqeh QKxUUm QM1UvV
      QNJOob QTUjXp QgCYW2 Qzw5fV R1xghi R2rYYz R7Q4LB REh-SA REk0sp RNLcv7 RhOyvb RlQ4oH Rn3zlK RoXRo5 RyES30 S14w4m
      SAwDSu SCDHvM SEmJs5 SHd4jp SKVpQ1 SLHMW9 SW2WNq SfZ1hX T5PyO_ T5mMn3 T7zqSS TAVcud TCSzGF TK_EIB TUywHr Ta9X-T
      Txca1J UC4JZ8 URp7Fw Ut74IU Uz6W-f VMOuTb VPE3Ae V_n1Wy Vb-o55 VdOhot Vn2UA7 VpPIzz VwkN9w W0cQzu W6Jdic W6aRd1
      W9TTGy WHGfVE WHPqn4 WJhJT0 WLxDkS WXk0tk WqktS8 X7WsUW X8KfD6 XALUyg XKQfIF XOM8dz XOt1pM XRCJVX XWKRvE XYFlRp
      Xbc5vS XbddJV Xq8klG Xz7J1d YOoTyr YYcXVq YjC0K4 YqJsjD YtHFKK YwFhtb Z07Wjv ZBq51g ZCOxUb ZDTmpv ZJ5aBr ZPdTEF
      ZQljom ZWUPlU ZZM5B8 Z_k0_a Za4qSw ZjmYXv ZvNJ2y _81HoA _AmwRK _GbOMt _NnKnV _cKmpG _gkeBn _hsSmB _muFqG _zOe-q
      a-hmZ6 a4CE8h a8Aacn a9lEEq aUnqAn aXGWaE afDPTO akCAZ8 anfW12 arJytc atdBuQ ateVi2 avA4s6 awCBrt azaxjH b-qxSB
      b2IW1x b3OLGX bPblJb bVKAUP bkT8wH bvK9tz bviviS c4InSZ cBmnS9 cKQ_Nz cT6nx1 ca0WIK cdeAVH cjmRlw cqkxgO cselZE
      d1oSlk d8Lvmt dBE8NG dVdTA6 dmzmJA dotSnX dsHPYE dwG4-6 dxyP11 e4eA5f eIgUxG eNd5QA eTbdY2 ecIlF4 ecjM19 eg-LdJ
      ehPe-R enMFkX f4VR4p f789Lr fDUcyl fNhvnn fNkHTa fQ44cH fgJhtW g32eNr gIk_gr gJbqO6 gUMc76 gbloC1 gg6T_N gihHRP
      goRVlp gtFeUB h1HYFg h2v3ry hRGwE_ hZx1ga hqAnCh i38BWy i5fZDc iEsYFP iK8ZUr iKzKhr ifXdvn ii63Bt imdiZL izA9ej
      j3DccM j6_AMw j99uKF jJgmSq jOp-DA jRnlq8 jS0nls jYMlT1 jeLlVW jhUzhx jm4d32 jo3mRv jpXwDe jrh-cb kAPOE_ kAwfQf
      kKxtH4 kLbwl_ kOQmok kSIw6y kaqvPt koc2lN ktmLCM kvTzqM l06Ht0 l2F1_V l2Uxu7 lHHG9p lfudqN lwZ3vS mEt2dx mGKajW
      mHacn6 mNPwMe mPQIQw mZPjZi mdKlGB mh5fiH mi0tDi mn9Moj moFv0O mt7YZ- myFI0Q n8c9IO nDX6EC nNeM_6 nSAf5A nVZsjU
      nfUrVF ngKzFN nptXpx o-SuI0 o3VLbb oC3Ta5 oJwia1 oVqj8a o_bbbc oaopFT odjlbN ouB4w3 ozf-5b ozo0yv p-cIV5 p6MsnG
      p9eaEA pDo53y pJWnCc pOa_e1 pVU4U5 pcSZ53 pfhZ41 poTMAn prEX_i prb7yy qE_T5m qYLt49 q_H57m qk1y9v qwS90a r29Mu7
      rPjBc- rfzQiO rkGzDP rlew4W rlufFc rsm5Yd rvnaGm s02Cl3 s3fEeX s8FrSo sEYdhc sJDKWx sMdVeT sNGqm1 sVHcgu sbmjBq
      sj0D5x sqIfg4 sqQlsM tAxUCj tBNu75 tIGbXq tMaZOJ tNUPAf tVBcwG temY_D twIysq tyCdCm u25zXk u4ENCR u5k-lk uJF9HW
      uJrcD3 uKBpPA uOS3c- uVrcYm uXcJJ4 ugE-X7 ujS2X2 uwvP1B v2cOIy vBpIPk vJG9j5 vU1Sg0 vaD_3E vc0nuL vkZ9VY vmXBms
      voHBeC w-U-_R w8qbpV wNAD1V wPCQjs wQpgwp wbcZQa wlgf4p x5cJ9K x6buE- xQ1yky xaSiVq xghFoI xpzo4O xsnU_w y0LRzW
      y2XyAa yETfDd yL26YO yZGB_B yaUilQ ycOfHC yhurKU ykS27P yrZL9u ysMJcE ywcO-y z2azlr z8GVcr z8H_ay zPgAmC zWp5_0
      zq5NUW zuXHr8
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
    867345bdc0: -cbPLv 2U5KcL 3VftPG 4smivP 6wQm7H 7XcGc2 7cZ-rk Gn91U2 H5hORg Ijv-M2 JEbO_w Jt4pDH JuMcZJ K_e7dp KtmliN
      LVFPMb Lzm7sX ML73kC NiqU6s OR9Ryp Oe7HmY Pr_xT7 PuuAXU QILVmd UJ0nKI VUM93h WGMPj1 XQfoa0 Z5pJvm bBjiTT bTk_nV
      bkpZN4 cNxQ23 dIiBEU dQHyOc kYbFJw klP6Ft m-sfqh pomcHH xiPso3 z0PMMv zrEvJf zx6hP2
- runs:
    - exitCode: 2
  jobs:
    049f31dfb4: 2yUi7t 8gYKZl PHW2lK kGZdb1 pa4z9c
    1c5abae54d: 474FTo J8MBIj VphxF1 ak7naY xdiXGF
    500ef3dbd1: 08xhY3 2J9EhV Gm6tAW sbmVc9 yNgAkB
    86988055f2: 1Hd6Nb 2A-WlP 3trMZa Pn1N8E r0d3EU
    b1abe7eadc: IlZSm3 L-Bsk- kCSu7I p8FiSj pmqqOw
    e78fb20794: -QQLbx 9TcXxC BwOh80 DhBkIn bWMagN
