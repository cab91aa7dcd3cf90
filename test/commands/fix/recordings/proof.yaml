# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - ending: cut-off
  jobs:
    e451a19405: _A9vAm
- runs:
    - exitCode: 0
      stderr: |
        Blocked
  jobs:
    46cdd563c9: uzAxqi
- runs:
    - exitCode: 0
      stderr: |
        Warning: a template
  jobs:
    46cdd563c9: Bu5jc1
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"approve"}
  jobs:
    340bb9e096: 6Xjv4W I0zz6_ Kqdvah LDxapG XB5pN4 soHuCf
    ade989bfbb: 2bBPui 6Xjv4W 6aR1bD AdsxSF Eh1iOG I0zz6_ Kqdvah LDxapG Lpeh9J SAZbsI WoPsn1 Wv84A1 XB5pN4 dhocvg gW0p4E
      oUOekS rMvGIk soHuCf tpevMn
- runs:
    - exitCode: 0
  jobs:
    2675629dda: 5hS39R BrS33e DjhRV0 HZeg4h IG-hvQ KK5RmJ PD_K45 PSF2xK XVQn-L Y5lOO- Z-RsMS ZvXd0b dpl8rc eX8F4D unPvxv y0iGJ5
    46cdd563c9: 4xK2xY 6287ob ANDl10 DshTf3 JgTTg1 QGFwpq UfsULI V8OnoH ZgmIvn ZpWFUR bBqf3m cueAXl dbsD_l eatr46 hgOslP
      iE5xvJ kWqynG uCJNJ6 uQ2RTV xPFdY7 xlDyMM
    62c6968fb3: 5hS39R BrS33e DjhRV0 HZeg4h IG-hvQ KK5RmJ PD_K45 PSF2xK XVQn-L Y5lOO- Z-RsMS ZvXd0b dpl8rc eX8F4D unPvxv y0iGJ5
    735885c9b4: 1LTSPk 4GWV_V 6hC81h 9UKEOz CaNBFJ EjWBy6 GLF-Fk Lv3DI_ e-84On g_yxA- isuzwW jb_UGk n9U54d rWx7Ku vIlbob w0yNSP
    c3f6ceeeb8: Qs7_-s Si7iAP noxbcp
    da4ccf3cd8: 5hS39R BrS33e DjhRV0 HZeg4h IG-hvQ KK5RmJ PD_K45 PSF2xK XVQn-L Y5lOO- Z-RsMS ZvXd0b dpl8rc eX8F4D unPvxv y0iGJ5
    dba7ffe532: 0x1DQg 2GUgaN 2rAa6J 3E4p9f BW9dx1 BYqyY4 DmCfwW VIf_hS X8c8Wc h8YpoJ jDSaUP ms_2pP qqflv9 xRFg2c z9140E
    e451a19405: Qs7_-s Si7iAP Zq4_63 noxbcp
- runs:
    - exitCode: 1
      stderr: |
        Blocked
  jobs:
    2675629dda: 5IHSqj DyAkx_ UWp0II
    46cdd563c9: cu7yXz iQ1jk9
    62c6968fb3: 5IHSqj DyAkx_ UWp0II
    da4ccf3cd8: 5IHSqj DyAkx_ UWp0II
- runs:
    - exitCode: 1
      stderr: |
        Warning: a template
  jobs:
    46cdd563c9: z3uPWH
- runs:
    - exitCode: 1
  jobs:
    2675629dda: 0ztCNa LBmMiu Pomv7U lNdni2 tSJFn1 uNAeqF uj-aq5
    62c6968fb3: 0ztCNa LBmMiu Pomv7U lNdni2 tSJFn1 uNAeqF uj-aq5
    da4ccf3cd8: 0ztCNa LBmMiu Pomv7U lNdni2 tSJFn1 uNAeqF uj-aq5
- runs:
    - exitCode: 2
      ms: 1010
      stderr: |
        Blocked
  jobs:
    c3f6ceeeb8: K6O9qI KH4mev _A9vAm z5TUkB
- runs:
    - exitCode: 2
      stderr: |
        Blocked
  jobs:
    1a94cf0cbc: 1C-70p 2B1SPN 3UUMtE 71UiSu ECEtdB ERF8S7 E_ki-B Edkud6 HcoOup OAekOZ RLeHyh TpHtDN UIO6bk XgdvWV YoxxBC
      Zy896g wJoIuE
    735885c9b4: 6NfmfM CpaacH Ml6rvH NYHrgu oOOYm- pFPtoI
    c82d2c2c3a: 1C-70p 2B1SPN 3UUMtE 71UiSu ERF8S7 E_ki-B Edkud6 RLeHyh UIO6bk Zy896g wJoIuE
    dba7ffe532: 9mATm6 Gb3lZB PeGQC0 kPyJkN m5WcE3 wJ0Nnx
- runs:
    - exitCode: 2
      stderr: |
        Warning: a template
  jobs:
    dba7ffe532: -SN2Kd
