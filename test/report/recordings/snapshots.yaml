# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      left: "[]"
  jobs:
    1dc0d568b0: RSGkiM SH6dz3
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    1dc0d568b0: sRM78v
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    1dc0d568b0: D02sry NjXT2n
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    1dc0d568b0: R5BciS ehhISU
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    1dc0d568b0: O27_Hr dt63cq
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    1dc0d568b0: S5-zlA
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    113a0ac38c: 4ROdvl
    1dc0d568b0: 4ROdvl
- runs:
    - exitCode: 0
  jobs:
    113a0ac38c: -GrKCG 0pQy1M 0wyTI8 2V8ZuH 4OQFVF 7SeGvL 7laX2m 9E5Axa 9NlpNO BGKI0m Bc5mkW ENrHWL Ez07rw FmNID9 FpgB4p
      HJ1wxl I6V_I0 IOlCYI JEs1F4 JfZcKY KdGBWv M91hVe MCU7wh Njo9p- Ot-bxx Q0YEtm QsakJE R_O1Xy T3uMHQ UI5a-q UmDFn-
      VRh8V4 VjFSBh XjtW97 Y1_vsZ ai1_if an712g ciKmUy dvYVEL gL78ap hFL3hG icReqQ ke2MD7 mEJIOq nZ4IpF o-neE8 o3V9tf
      oPsXq2 pQwt6o qVmbBU sm6d7p u7lLW5 vc5PFe wLzqPC wUCQC7 xVp22P zi4x6w
    1dc0d568b0: -GrKCG 0jx-QV 0pQy1M 0wyTI8 1qAQvt 2V8ZuH 4OQFVF 6rN2qY 6sPrh4 7SeGvL 7laX2m 8Qb1P3 8abBqy 8n1v4w 9E5Axa
      9NlpNO BAFUI5 BGKI0m BOzCpy ENrHWL Ez07rw FmNID9 FpgB4p HAhqFG HJ1wxl I6V_I0 IOlCYI Ic94eD JEs1F4 JfZcKY KHgn9T
      KdGBWv M91hVe MAAMbX MCU7wh Njo9p- Ot-bxx Q0YEtm QsakJE RPOACl R_O1Xy T3uMHQ TDyRV0 UI5a-q UQhUrP UmDFn- VRh8V4
      VjFSBh VupVuT WoAWcP XjtW97 Y1_vsZ ai1_if an712g awVG6y b_2R2g cbxQik ciKmUy dvYVEL gL78ap hFL3hG hl7ubg icReqQ
      iecPLz ke2MD7 mEJIOq nZ4IpF o-neE8 o3V9tf oPsXq2 oya45U pBpCuY pGmoak pQwt6o qVmbBU sm6d7p u6IXvG u7925b u7lLW5
      vc5PFe wLzqPC wUCQC7 xVp22P zi4x6w
    2b9e4a8638: -VNe6r -YefW3 0Ocwgh 1T4qMv 3K3Y9J 3UZYM1 3qbSgx 4NWu40 5W_Kik 6QFI0k 7ueTt7 AuX7_- B6jkUf CTfOD0 C_crlG
      E055_z E9rvFy G9E5VC Hity4m Mcy7Nx NbHcJK O8zc0h RGCKJQ RIFKhx SpaDHw T9HwjM TFa9HT TzgGj1 UuNX4f Vba1u6 WKD55J
      WmbHtp Xo9S5b __HYB- _wCVSV akxYI0 cZif-X d7pIh6 dbYhZM dzI8GI f689sg hcRMIz jmPK4K m1CfsD n0VLkb o54sHq ocx0Lj
      pVpas7 r8AS4B sxzClD xIJr5y xRpUcZ xWaTDo xovIBO y-pTw9 ybzI62
    87dd79cb12: -VNe6r -YefW3 0Ocwgh 1T4qMv 3K3Y9J 3UZYM1 3qbSgx 4NWu40 5W_Kik 6QFI0k 7ueTt7 AuX7_- B6jkUf CTfOD0 C_crlG
      E055_z E9rvFy G9E5VC Hity4m Mcy7Nx NbHcJK O8zc0h RGCKJQ RIFKhx SpaDHw T9HwjM TFa9HT TzgGj1 Uih2VY UuNX4f Vba1u6
      WKD55J WmbHtp Xo9S5b __HYB- _wCVSV akxYI0 cZif-X d7pIh6 dbYhZM dzI8GI f689sg hcRMIz jmPK4K m1CfsD n0VLkb o54sHq
      ocx0Lj pVpas7 r8AS4B sxzClD xIJr5y xRpUcZ xWaTDo xovIBO y-pTw9 ybzI62
- runs:
    - exitCode: 1
      stderr: |
        Blocked: .env files hold secrets.
      left: "[]"
  jobs:
    113a0ac38c: ReQJS6 THQSP5
- runs:
    - exitCode: 1
      stderr: |
        Blocked: .env files hold secrets.
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    113a0ac38c: -sFE7v
- runs:
    - exitCode: 1
      stderr: |
        Blocked: .env files hold secrets.
  jobs:
    113a0ac38c: -8GYto 127Yic 2bPUTH 2nPSfw 2xtw8i 4Tt4bg 4o8VdP 50oqjk 5L_1Gy 7A1dIC 96Hl4w AMhSeM DUkBUQ FfqzMT Kd2gWx
      KnjITp NOvcVB PD6uJD RInwKV RRGPT3 SPYiDj TajXAM Tm6ORo VLjynu W7PH9E WIOMDI WqGDxo XTU-AG Xowo4m YCM85V bDjUbJ
      bkYxkq cBK3Rr dNrwIX dXWJCA daEZRg eYPwKl eqq4XX imWfqM mRqhFL q0BKsl tA-88d uH2goL vAZpGS vk4Tqi w0q_KB w7hb0g
      wzlAWz zncvz2
    87dd79cb12: -1EKAg 1qrPij 2oCMI9 6Xh2Bp 8NjyI4 9KlkQU A-OYph AUHHWJ D7rMJh Dc7XW3 GxEyu1 H515QB HWQl-_ J1CJGn K5Cmvy
      KvhSNI N3EUlK NsQxSS Pyn0e5 T3LPKM U95z8L UP2sVU VOMWI2 awKkKw dMYWlZ f113eC icrQLd l0JLzw mQsLqG ndzE5T pdYay7
      snSt99 tb2eGG zvApWI
- runs:
    - exitCode: 2
      stderr: |
        Blocked: .env files hold secrets.
      left: "[]"
  jobs:
    1dc0d568b0: ReQJS6 THQSP5
- runs:
    - exitCode: 2
      stderr: |
        Blocked: .env files hold secrets.
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-my-project","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-my-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    1dc0d568b0: YqW8Sv
- runs:
    - exitCode: 2
      stderr: |
        Blocked: .env files hold secrets.
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    1dc0d568b0: Sl2zXa
- runs:
    - exitCode: 2
      stderr: |
        Blocked: .env files hold secrets.
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    1dc0d568b0: Xs1K2_
- runs:
    - exitCode: 2
      stderr: |
        Blocked: .env files hold secrets.
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    1dc0d568b0: -sFE7v
- runs:
    - exitCode: 2
      stderr: |
        Blocked: .env files hold secrets.
  jobs:
    1dc0d568b0: -8GYto 0YKq68 0bwi4J 127Yic 1dsURg 1fNH9p 216387 2bPUTH 2nPSfw 2xtw8i 3Wk0hP 46AfAR 4Tt4bg 4W-abf 4o8VdP
      50oqjk 5L_1Gy 5PQAkh 5dvt16 7A1dIC 7VISUK 7c8X8m 7wVBN3 8Zkb5S 8cAtsc 8lRVaA 96Hl4w 9EANrg 9Vdozo AMhSeM CZ14DI
      Ceg4UQ ChTDn8 DUkBUQ DcnDlG FfqzMT Fokn83 ILXGtF IbteSt InQK98 Kd2gWx Kk6CO5 KnjITp Lp04ov MTx583 Ma2Cm_ MxAm9u
      NOvcVB NaR8dK PD6uJD PVDvea QT_IYQ RInwKV RRGPT3 RqHRWZ SL9jtl SPYiDj TajXAM Tm6ORo VF9Kaf VLjynu W7PH9E WIOMDI
      WqGDxo XHtK5K XTU-AG Xowo4m XvFVRb Xv_9RE YCM85V ZvlH8b a6VV49 aD58II au-I51 bDjUbJ bkYxkq bqB3Zn bzeinS c4Li_J
      cBK3Rr cCuwt3 cJnv8D cLroFZ dNrwIX dXWJCA daEZRg do6R5K dtWbhF e1tYQM eYPwKl eqq4XX fi769H g-ne-p gP9e8A gvf74D
      i9ZSrp iCga_b iGjGmY idyOjt idyXra imWfqM jBMrBy jWENK6 kQ4l4R kW2DT1 m3DjZu mMpW-9 mRqhFL mipEtP mvpDxI pURplr
      q0BKsl qfHrGd qmB9P_ rSUIe5 tA-88d tDRVkt tn5gNj uH2goL ucDPLj vAZpGS vk4Tqi w0q_KB w7hb0g wbLdPy wzlAWz xUzTSB
      xxK_aR yA5eMt yCo_OM zBEu0m zncvz2
    2b9e4a8638: -1EKAg -GrgH6 -n1TPH 0Npkpe 1qrPij 2oCMI9 6Xh2Bp 8NjyI4 8ZTCzW 9KlkQU A-OYph AUHHWJ B0ddcb CaKL8N D7rMJh
      Dc7XW3 FR9cTX G5qxVq GxEyu1 H515QB HWQl-_ J1CJGn JV3EZI K5Cmvy KvhSNI LU4ccY LZd9lO N3EUlK NsQxSS O6O-Yl Pyn0e5
      T3LPKM TPcbcA U95z8L UP2sVU VOMWI2 awKkKw cVFp2D dMYWlZ f113eC icrQLd l0JLzw mQsLqG ndzE5T pdYay7 snSt99 tb2eGG
      vqaH_E ysISpe zvApWI
