# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - ending: cut-off
      exceeded: output
      stdout:
        brotli: m+0DEPilFPLisjDAdP8h
  jobs:
    3ee057e142: iWDHkg
- runs:
    - ending: cut-off
      exceeded: output
      stdout:
        brotli: m+kDEPilFPLisjBAdP8h
  jobs:
    3ee057e142: NxYUCI
- runs:
    - ending: cut-off
      exceeded: output
      stdout:
        brotli: m/EDEPilFPLisjBAdf8h
  jobs:
    3ee057e142: Drdykc
- runs:
    - ending: cut-off
      exceeded: output
      stdout:
        brotli: mwEEEPilFPLisjBAd/8h
  jobs:
    3ee057e142: 9tJgff
- runs:
    - ending: cut-off
  jobs:
    518aca3a75: 9p6AjI PwD54M UrP8ys jKmtYt
- runs:
    - exitCode: 0
      ms: 1010
  jobs:
    c3a8eb6e7a: 0rnawe 5_9AYO 5yhizJ DZ7P-v Yok9Qq cIWFwC wbDt5e
- runs:
    - exitCode: 0
      ms: 760
  jobs:
    c3a8eb6e7a: 2bDDvf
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
  jobs:
    980e01f7d8: -A1Bo9 -ojhV1 2QxjMB 31quFE 5p0hE- 5plvZs 6bkDPm 8QqCQS C3QkMe DxbjT0 GFJB7A LFE32f LknI-H MTfYzS MuX6f2
      Mx7YJw PJSY3y ThU86m Ugr5E9 VUUCyK WrT5nX XAMjmF Xth_37 Yi8ack ciNeNi deXlgR egoM-- ijp6Bl mcE4vM nMe-7a nu_7cM
      psmopF rIHzCw u3jeXP ugyVcn w2f95K xFyIJ0 yy6avk
- runs:
    - exitCode: 0
  jobs:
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
    980e01f7d8: -hWo3n 47iCCq 4BqBt6 6nX2_F 7SCpsp 7STcF1 7Tw13h 7YavDG 9U8UQx BI_5WA C5wAYw F1fvac FYeObn GYtEyc KfW_iP
      KjTTe7 LxPkiq Lxsz3E PL8CRz PqO1oT Qyx8qd R4MPRL SCCfsy Scc7th Snl6ma TtGUcw WDR7vO WiAFjK Xjn-5H YTenpq YcvmjB
      YsZM_J Z9ydJv _0XtlY _0_R3M _kjbNg _zV_21 albBbI cC6tO8 dO7EIs fUwk9O i9_aI6 kAG-9W kBSrf4 kW_Kw6 ooBtse puSABI
      q1ccYU suoWMn t8PDgi tI0kXP us_5uB venIsh w6th0Q xOiFFs yWPIr7 yh9t4O yloHh6 zAEFYA
    e3326917c8: lCFZwd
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
- runs:
    - exitCode: 127
      stderr: |
        bash: /home/dev/.claude/hooks/guard.sh: No such file or directory
  jobs:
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
  jobs:
    c3a8eb6e7a: 4lF-QP 5jv8Uz 6quvaQ 9Sqo2I AIKhlx FmNlA8 HrOiP3 T0ljiy TVgN9h bw29Ue jDV8hv sW5qGC uQkSCm umbgoh zWGVjG
- runs:
    - exitCode: 2
      ms: 760
      stderr: |
        Blocked
  jobs:
    c3a8eb6e7a: NZVkMW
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
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/my project/.claude/hooks/gone.py': [Errno 2] No such file or directory
  jobs:
    e3326917c8: aEXceO
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/hooks/gone.py': [Errno 2] No such file or directory
  jobs:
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
  jobs:
    2a4abc37f8: mqMvLx
    6066d63ea2: 0hABhY
