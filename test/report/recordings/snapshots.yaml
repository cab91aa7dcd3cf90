# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      left: "[]"
  jobs:
    1eb0817fad: RSGkiM SH6dz3
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    1eb0817fad: sRM78v
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    1eb0817fad: D02sry NjXT2n
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    1eb0817fad: R5BciS ehhISU
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    1eb0817fad: O27_Hr dt63cq
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    1eb0817fad: S5-zlA
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    1eb0817fad: 4ROdvl
    7c3c061150: 4ROdvl
- runs:
    - exitCode: 0
  jobs:
    1eb0817fad: -GrKCG 0jx-QV 0pQy1M 0wyTI8 2V8ZuH 4OQFVF 6rN2qY 7SeGvL 7laX2m 8Qb1P3 8abBqy 8n1v4w 9E5Axa 9NlpNO BAFUI5
      BGKI0m BOzCpy ENrHWL Ez07rw FmNID9 FpgB4p HAhqFG HJ1wxl I6V_I0 IOlCYI Ic94eD JEs1F4 JfZcKY KHgn9T KdGBWv M91hVe
      MAAMbX MCU7wh Njo9p- Ot-bxx Q0YEtm QsakJE RPOACl R_O1Xy T3uMHQ TDyRV0 UI5a-q UQhUrP UmDFn- VRh8V4 VjFSBh VupVuT
      WoAWcP XjtW97 Y1_vsZ ai1_if an712g awVG6y b_2R2g cbxQik ciKmUy dvYVEL gL78ap hFL3hG hl7ubg icReqQ iecPLz ke2MD7
      mEJIOq nZ4IpF o-neE8 o3V9tf oPsXq2 pBpCuY pGmoak pQwt6o qVmbBU sm6d7p u6IXvG u7925b u7lLW5 vc5PFe wLzqPC wUCQC7
      xVp22P zi4x6w
    7c3c061150: -GrKCG 0pQy1M 0wyTI8 2V8ZuH 4OQFVF 7SeGvL 7laX2m 9E5Axa 9NlpNO BGKI0m Bc5mkW ENrHWL Ez07rw FmNID9 FpgB4p
      HJ1wxl I6V_I0 IOlCYI JEs1F4 JfZcKY KdGBWv M91hVe MCU7wh Njo9p- Ot-bxx Q0YEtm QsakJE R_O1Xy T3uMHQ UI5a-q UmDFn-
      VRh8V4 VjFSBh XjtW97 Y1_vsZ ai1_if an712g ciKmUy dvYVEL gL78ap hFL3hG icReqQ ke2MD7 mEJIOq nZ4IpF o-neE8 o3V9tf
      oPsXq2 pQwt6o qVmbBU sm6d7p u7lLW5 vc5PFe wLzqPC wUCQC7 xVp22P zi4x6w
- runs:
    - exitCode: 1
      stderr: |
        Blocked: .env files hold secrets.
      left: "[]"
  jobs:
    7c3c061150: ReQJS6 THQSP5
- runs:
    - exitCode: 1
      stderr: |
        Blocked: .env files hold secrets.
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    7c3c061150: -sFE7v
- runs:
    - exitCode: 1
      stderr: |
        Blocked: .env files hold secrets.
  jobs:
    7c3c061150: -8GYto 127Yic 2bPUTH 2nPSfw 2xtw8i 4Tt4bg 4o8VdP 50oqjk 5L_1Gy 7A1dIC 96Hl4w AMhSeM DUkBUQ FfqzMT Kd2gWx
      KnjITp NOvcVB PD6uJD RInwKV RRGPT3 SPYiDj TajXAM Tm6ORo VLjynu W7PH9E WIOMDI WqGDxo XTU-AG Xowo4m YCM85V bDjUbJ
      bkYxkq cBK3Rr dNrwIX dXWJCA daEZRg eYPwKl eqq4XX imWfqM mRqhFL q0BKsl tA-88d uH2goL vAZpGS vk4Tqi w0q_KB w7hb0g
      wzlAWz zncvz2
- runs:
    - exitCode: 2
      stderr: |
        Blocked: .env files hold secrets.
      left: "[]"
  jobs:
    1eb0817fad: ReQJS6 THQSP5
- runs:
    - exitCode: 2
      stderr: |
        Blocked: .env files hold secrets.
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-my-project","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-my-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    1eb0817fad: YqW8Sv
- runs:
    - exitCode: 2
      stderr: |
        Blocked: .env files hold secrets.
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    1eb0817fad: Sl2zXa
- runs:
    - exitCode: 2
      stderr: |
        Blocked: .env files hold secrets.
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    1eb0817fad: Xs1K2_
- runs:
    - exitCode: 2
      stderr: |
        Blocked: .env files hold secrets.
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    1eb0817fad: -sFE7v
- runs:
    - exitCode: 2
      stderr: |
        Blocked: .env files hold secrets.
  jobs:
    1eb0817fad: -8GYto 0YKq68 0bwi4J 127Yic 1dsURg 1fNH9p 1qAQvt 216387 2bPUTH 2nPSfw 2xtw8i 3Wk0hP 46AfAR 4Tt4bg 4W-abf
      4o8VdP 50oqjk 5L_1Gy 5PQAkh 5dvt16 6sPrh4 7A1dIC 7VISUK 7c8X8m 7wVBN3 8Zkb5S 8cAtsc 8lRVaA 96Hl4w 9EANrg 9Vdozo
      AMhSeM Ceg4UQ ChTDn8 DUkBUQ DcnDlG FfqzMT Fokn83 ILXGtF IbteSt InQK98 Kd2gWx Kk6CO5 KnjITp Lp04ov MTx583 Ma2Cm_
      MxAm9u NOvcVB NaR8dK PD6uJD PVDvea QT_IYQ RInwKV RRGPT3 RqHRWZ SL9jtl SPYiDj TajXAM Tm6ORo VF9Kaf VLjynu W7PH9E
      WIOMDI WqGDxo XHtK5K XMnqia XTU-AG Xowo4m XvFVRb Xv_9RE YCM85V a6VV49 aD58II au-I51 bDjUbJ bkYxkq bqB3Zn bzeinS
      c4Li_J cBK3Rr cCuwt3 cJnv8D cLroFZ d7tdid dNrwIX dXWJCA daEZRg do6R5K dtWbhF e1tYQM eYPwKl eqq4XX fi769H g-ne-p
      gP9e8A gvf74D i9ZSrp iCga_b iGjGmY idyOjt idyXra imWfqM jBMrBy jWENK6 kQ4l4R kW2DT1 m3DjZu mMpW-9 mRqhFL mipEtP
      mvpDxI oya45U pURplr q0BKsl qfHrGd qmB9P_ rSUIe5 tA-88d tDRVkt tn5gNj uH2goL ucDPLj vAZpGS vk4Tqi w0q_KB w7hb0g
      wbLdPy wzlAWz xUzTSB xxK_aR yA5eMt yCo_OM zBEu0m zncvz2
