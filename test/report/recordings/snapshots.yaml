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
      left: '[{"path":"/home/dev/project/docs","folder":true},{"path":"/home/dev/project/docs/notes.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    7c3c061150: 95pHfz
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/s","folder":true},{"path":"/home/dev/project/s/.env.example","folder":true},{"path":"/home/dev/project/s/.env.example/g","folder":true},{"path":"/home/dev/project/s/.env.example/g/sample.txt","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    7c3c061150: 4IoIU3
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/s","folder":true},{"path":"/home/dev/project/s/.env.sample","folder":true},{"path":"/home/dev/project/s/.env.sample/g","folder":true},{"path":"/home/dev/project/s/.env.sample/g/sample.txt","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    7c3c061150: XsAqVz
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/s","folder":true},{"path":"/home/dev/project/s/.env.template","folder":true},{"path":"/home/dev/project/s/.env.template/g","folder":true},{"path":"/home/dev/project/s/.env.template/g/sample.txt","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    7c3c061150: 5Az9tL
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/s","folder":true},{"path":"/home/dev/project/s/process.env","folder":true},{"path":"/home/dev/project/s/process.env/g","folder":true},{"path":"/home/dev/project/s/process.env/g/sample.txt","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    7c3c061150: 9sYMhT
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    1eb0817fad: 4ROdvl
    7c3c061150: 4ROdvl
- runs:
    - exitCode: 0
      trace:
        brotli: G/8IAIzEOBbyyJFQ8/3mStl5/4AmJRLqJKtOy+kSZAGzqOnN//9TMyiAIYtAVN67Py+jY9IaOsYU6fGSVaQag7LUdEE5G6kogi9RG5K0O/ZVDrlSfkXqI8gADdNnkLkaqzUyyJjnc2g025Egy2H76to9H+x8lmyrmzf7ngs7q5nYldoTS8Yo7tr3ZYYS0433SLhXRL2I/Zr8pDEWLw+3S1pTr0gWbzJLBf/A25ttj14ywf8oW70ayBN/NekNMoO4dYegCz1Ke58paKKEWqeLyeOwSYaod1M/MNAGr7z88n9UqQgHB+0pyYnoeZuKLUpTU18djb8QIjGPWeiOSZ7RDBZ0X1usdxWJxe/SJmbXoTBoPQqGpKcmYp9it3fatAsGLwmnA9yiinvTQwg26g0cM8iuBqRhV7zZBnfwiRJV63VarfdCIUU+PJ6TFd7wdep5VPFOS8F1TuyWBU1UtKPzQIDS15ZH/FX+hQWg+wMDHj13UAR5EQ6knFVIZODPbm7GWnhI37faXrgp+dnavnLcz1ezDo9H66Wc0z1dgzuQbnx0AZ8gg3oSBaVztOW1IpuJ6plfwGteNnQpbo9v2MPr4fHOR30EGtCA9CY0NpqjAg==
  jobs:
    7c3c061150: Q8wdJ2
- runs:
    - exitCode: 0
      trace:
        brotli: G/8IAIzEOBbyyJFQ8/3mStl5/4AmJRLqJKtOy+kSZAGzqOnN//9TMyiAQY/Ke/fnZXUsWkPHmCI9XqJWpBogrekCwJpby0iCXpI6tumdviSkYn6F60PIAA3RZ5C5Gqs1MsiY53NoNNuRIMth6+rYPR9sfxZsq5s3+54r26uZ2I3aEUvGKO5a93mCYtOJ90i4V0S9iP3q/LgxFi8Pt1e6kq+ULNwkSAN/wNubbY9ePMF/lK1cDeCJv5r0BplB3LpD0IUepb3PFDRRQq3TxeRx2CRD1LupHxhogyEvX/4PKxShYK8/xTkBPWdTtUUp6uqLrfEOIaK5zXx3dPIEZpCgfHWx3jUkFr9Lm5hdh8Kg9SgYkp6aiH2K3d5p0y4YvCQ89ugWVrw3XQpBRo3AEYPsasA03IpvtsEd/ESNavUqrdZ7oZAiHS6fExW9oetYeVjxnc686ySslgGNKrZj8oCB4teWV/yV/4UBoPyeAK+e26sCvDAHppxESGDgbTc3Yi00pO6xuhfuSi5b2VeO+/lqNuHxar2kk9zSNbgT0ol/b7TltSKbiXoZCH/Ca142dCluj29WMMm8YwzqSRTtmeb7zyufiEPQgMaseRUakUJYAA==
  jobs:
    1eb0817fad: pQ6Jfm
- runs:
    - exitCode: 0
      trace:
        brotli: G5IJAIyU7iLLzLJp1d5sgE5POOlTcmX5+d4EMlCiyP//UzMogEGPynv3/5fZbppUHWOK9HgJJkmAuIYLAKtSXavja6SkPaEyuKLpfcgAjaTXkLkaqzUyCKIUM19vR4JsALuslt2Zg92eGdtq5/W+M5HN1UzsTm2IJWMM/3XZxyWUOr14j8R0itST2M+NH2a2zPJwc9KWeaZk+SazdPAHvLzY9uipJfgfZetXBjzpl5OOkTHixu2DNvQo7XxDQR0l1DhtTJ4J66SPOjf1A4ZmiLy8839UoogCtsZTGiegF22KdihLQ31ybfwNIeJ5naX22MgDmCEF+RuL9a4jqfhtWsfGdSgMGo+CPumojoxPsds5TdoGvZeE0xbdopL3tqYQ0igJHGBkVwbTcFB8cxn/4CdiVK8XabXeC4UUlaH5nJT0Rln7wqOS77SUXMfgYhnQuGQ7lAcqqHxuzTP+an9iACD/VgI8e28rDviiPlDlIESCQ122rWIuTaUQLULIoj/fJKve5V/dDfjsXQVezrxk/FdZ34sZe4Qt7EvH/VitZhqSn96XcYxLuox/Bnvx7422Zq1oM1FPkvMnPA+Kmi7D2/1LLdBKbzG9ehAlJywX2+eXCub2QQMaevksNHY0R0M=
  jobs:
    1eb0817fad: 2OVDRF
    7c3c061150: hRmu0v
- runs:
    - exitCode: 0
      trace:
        brotli: G7oIAByHsXtkh+n1izhUxsAhZxjRhQ7a1jzfV5fT6vcLZDkEY6eOPNUXVo5AB5g6LF1+/KkZFMCgR+Xu/X/Z3TSpOsYUKZVK1IpUA6Q1XQBY22wtiiB6jDZFdd58RURVD9MHANBgfQY8jeUKICOezRDqzVDgH46sttPx3rFnzjHtrN51TGwtp+I4tSVGRvimZZ/GKDq9+I+EO0WoiPNs/Ki1hhf76y1t6TMkK1cp4uAPeHlxnOGTJfiPso2LRXiyL8edRW6RNF4ftpFPWRcwhXWcUuO2Cfkc1Wkfd14WhBbaYsrLm/+jMooQsDOeYpwEveQQ2aEcDfXZ2vgLIeKZznJ7MPJIzMBB7eZ8tXUkk6DN6oQ9l6Kw8Sns047qmANKvM5tsjbs/TRaduAWlbi3NYTAo2bgkEV+sUAaDoU31+IGfIKivF6m5WonFFEsQ+M5KeENWYf6oxLvtJY9t2KxHNC4RDuSBxRUPzf8xF/9TzgA1N5huHqvZURCeJU6nclwjcxEUWvDwdvcCY8Z9y3tStf72HKa2fixvNStbulZ3JDnJbg33PBKEeuxekL8n/BsUdN5cL1/0YJs8tbQqwdR+GY8754vccQNQAMaefAiwk4lGgA=
  jobs:
    1eb0817fad: XLKwNa
    7c3c061150: 7lOfoq
- runs:
    - exitCode: 0
      trace:
        brotli: GxwKAByJcazIStJt5ffpVtXmfUQnZkV1pVcst7EJFmURjaLUYemC+LrXFApg0D9IDO/27qVVakVLqSIZD1EiEv1AHMMGgNFRzk70VQXPMZPi6gnThwBYgvQZsJZoO4DaclUhpMeNghUMWR2j4Ithz4Kh51V6Lnhhuz0ow6kdpastfi9ln0coOp3YjxQXGmkTZUyNHxdC5+byGlXb5BSShZdaiYM/YDYzjM3EEv5H2cpTID3uy10hEAsEmVW6uWdTVDhMbuqHlJl5QDZ7aVj6hRU5rsBSoMnLO//HZBYRsBdPMU6SnjNocYBSFOqLtelvCBGvdObzq5EncgaFmq7W3ckRV5w8SgO2TPLczCa3DAtKfXYosAozi3K3tEOv24NbTOLebyEEjWmBIwLxUwBpHAzeggJv8MkS4/Uqtd1ZkUe+DIvnhIQ3so7Nj0m8q3XeMntarE5oXKKd4oGC4ueRn/FX/lOcADW9R6CfU7i3iPSiDqSczJCkoaKOeV3O75WQdlsVsqrAxXexNlUZkpCGr/L+/9xes9d8ILUXxQ2ZVtUOEam3hZWz4kwxb+UsTeujbQ/1VD8ZMGn2bmkJvPHuxLm3OXKnUb/TJu3sT5iu/lN6rF/DmRZq2BtSqY2U1qp0K9o/v7DgfAhLYImafxVhp1axNQ==
  jobs:
    7c3c061150: sFdD76
- runs:
    - exitCode: 0
      trace:
        brotli: GxwKAByJcazIStJt5fvpdFr9foEsEw1TR55y6ZnkkDEKUKModVi6IL7uNYUCGLIIfJAY3u3dS6vUipZSRTIesohEv0GYYth0lHPiryp4jk68NLvC9BEATJA+A66JYQTIktsWodguBGawZXXtmg+2PUu2VbXFvuaZnWEjtlN7YskS/5uyLyMUnU68R8K1QcaT2M/GTyplcX+4Dapd6hmSxZusxcE/8PJi24snS/gfZatXhfS4r1e1QqYQl24TVKFHae0zBUWUUOlUMXkcFkkT1W7qBwqmQpOXd/6P6ywi4CCeYpwkPW/T7AClKdRXa9PfECLR6ixURyPP5AwKNV7rxp0jrvhVWsTsOhQGpUdBk9RUROxT7NZOmVZB4yXh6gBucY17v4UQNKYFjilkVwWkcTR4Cyr8g0/mGK/XaRj3QiFFMiyekxreyDo1Pa7xrjYF1+losTqhCY12igcKSh9bfsZf5Vc4AWr8gEA/p/BgFulFHUg5myFJQ1W2VV0urEVIZ2hrXVXg4rtYm6oMSVjPR3n/f26v2Ws+kNpFcVMXbbtHRPrfwupeOFNMW9trx30fhk091U8GTDmde7oK/3h34lNhPqAa40EMzIcutjwaNK3McuUFPM/+CrrMb/cvrQqph5c3lpY0AhMw0QZuIuzVOj4H
  jobs:
    1eb0817fad: MmDEOu
- runs:
    - exitCode: 0
  jobs:
    1eb0817fad: -GrKCG 0jx-QV 0pQy1M 0wyTI8 2V8ZuH 4OQFVF 6rN2qY 7SeGvL 7laX2m 8Qb1P3 8abBqy 8n1v4w 9E5Axa 9NlpNO BAFUI5
      BGKI0m BOzCpy ENrHWL Ez07rw FmNID9 FpgB4p HAhqFG HJ1wxl I6V_I0 IOlCYI Ic94eD JEs1F4 JfZcKY KHgn9T KdGBWv M91hVe
      MAAMbX MCU7wh Njo9p- Ot-bxx Q0YEtm QsakJE RPOACl R_O1Xy S61rZs T3uMHQ TDyRV0 UI5a-q UQhUrP UmDFn- VRh8V4 VjFSBh
      VupVuT WoAWcP XjtW97 Y1_vsZ _Eav7M ai1_if an712g awVG6y b_2R2g cbxQik ciKmUy dvYVEL gIsdW5 gL78ap hFL3hG hl7ubg
      icReqQ iecPLz ke2MD7 mEJIOq nZ4IpF o-neE8 o3V9tf oPsXq2 pBpCuY pGmoak pQwt6o qVmbBU sm6d7p u6IXvG u7925b u7lLW5
      vc5PFe wLzqPC wUCQC7 xVp22P xqTY0V zi4x6w
    7c3c061150: -GrKCG 0nTssQ 0pQy1M 0wyTI8 2V8ZuH 2u9Hm2 4OQFVF 6GfEN2 6lHnuy 7SeGvL 7laX2m 9E5Axa 9NlpNO 9gDBGE AleNo1
      BGKI0m Bc5mkW C0-a6y CF1nw5 ENrHWL Ez07rw FmNID9 FpgB4p HJ1wxl I6V_I0 IOlCYI JEs1F4 JfZcKY KdGBWv M91hVe MCU7wh
      Njo9p- Ot-bxx Q0YEtm QsakJE R_O1Xy T3uMHQ UI5a-q UJ-hbz Ubtnn2 UmDFn- VRh8V4 VjFSBh WZ7HG3 X66qwE XjtW97 Y1_vsZ
      aQF_c1 ai1_if an712g ciKmUy d-_Vl7 dvYVEL eyl6p1 gL78ap hFL3hG icReqQ ke2MD7 lb96bJ mEJIOq mx0FM- nZ4IpF o-neE8
      o3V9tf oPsXq2 ohDv43 pQwt6o qVmbBU r2qfPV sm6d7p soO42- u7lLW5 vc5PFe wLzqPC wUCQC7 xVp22P zi4x6w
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
      trace:
        brotli: G/4JIJwFdsP1DSj52P8hLEJsncZ25hhHuq2LLLTAtW6ZLqv2NAHymkhKn5Kr3JvXT2DgmEsdli7//0/NoACGLAJR+e/+vI4xqDrGpgD1eMkqUo1BWWowJkiQZzW+Ch0zsZjD8g4AFCx5CRgKzhdAteHDASG9rSv4hyaqrhXcauaMaWp+SJuC59XO+0rzaalSN3hRRO+2HKu0Y56ruBBkQe3Z9l4pVT6185BoIs9EpueqZP/+wMuLpq2fDMHfKFuZJLLjfbwtJEIJLzNKO3dMCgqLyU5dnzI998hkJ/VLtzACy5ZQJE7x/Mb/wTiJWH8lnGwb5zyp0VyDohTpvZXRF4QIHVSm8s7GLSnDAmK0erzUfnhi5UHqsaGTY2cm2aVfUOqyRZ5R6FmQ26XpO8UKbcEYe90hCIvIE2CXRDhJgIadxM2UWIAnZkinp+l8aSpyyBXh4ByO6YaoTZODMe6iShl6S1Ipn6EYdpx3QH7xc/yEv/Ifx1+MrsynJ8+tzEF2oQ2gbE0QZwHMZbGsXG0qDiJNmmpi3fjoeX9WR8/Ti+jtKQ2JBUU7Fk78Hx6leBA4Wtc3vgjydSvPjq/Ac6KUxtV8/wI8hK4eb/SQd0ABFOB5FGFzwNKNfQKgG/qRpzdTTYbY4f4gul3Gwg55YnDjKIxunL2DOK3fJZZumHQIAy8r
  jobs:
    7c3c061150: KgI8ch
- runs:
    - exitCode: 1
      stderr: |
        Blocked: .env files hold secrets.
      trace:
        brotli: G/cKABwJduzISg3HrazUWdVqNoBnopn0X3Jl5WU6h+yQAhhFqcPS5ddfmkIBDFkEDixGu+//TavUipbS6YAyHrKIRM8gTCEv1YQ8i/lVJr5MyqRPmN4BwBSkl4A9xW4P0EtuGoT8uNCQwpRVNyu+mPaMmUbZ5OeKV9Z2G206taQNvcTvqezdCEWnEeec5kqQGGhzaHyvlAZvL69J2kSGkEy/dCsO/oHRyDQXA0vwP8rmnxLpsV6tKolEIizs2it9h+LKZfLyIKLCKkNy2M+jOqjs2PUkphIlL+/8H1RZhICVeIpxkvSkSatdFKVQ762NvyFEqNGZKq9GbskZKGi+0O5PjljilnEesm2R7xUOeXVUUR6wS6FdWUVcerUT+c0K3IIK904NIdCoCqRV2acE0kCl8OaWeAOfOCmvp2m3P2vyKZCh8RxW8IasTcuDCu/UpWxrwGI5oSGFdpx5QEHm88jP+Mv9aU4Aza8Q8HMKV1YhvVAHpGzNkKSBQQfm2q6p1LkJqPEdrNW5MUi8bPnKNYmNvuQtq7xpWnBG3wYVzpoTw8umzsqyP3a7zdknP/cvYg1OaUu84W3ExRnK51EtelpA3HNx5L2gw0pdalyBYfqf02P+6o6KCFJXT7cjhdOBKTAF5I8ibA/YmvGKiu/iiAzeRjaZiD3uCeNbpCLtkAVmxtcYXXp7Byo/zSy5fJOsQ9j4PQc=
  jobs:
    7c3c061150: qGKqwa
- runs:
    - exitCode: 1
      stderr: |
        Blocked: .env files hold secrets.
      trace:
        brotli: G1gKABwJduzISg3HrazUWdVqNoBnopn06Z4rX14m2QFWAKModVi6rP5ef6EABv2pvNtfG6VRtJROAcp4iBLNePQDcchLBcBokGfhF3RMhS2XPiF6EwBjjHoJ2GPs9gA9V+s1Qn5sNKQwaVXMSl1MeQZMo1zn50oNLO9W2lRqRht6jt9j2uuNqPFkcU5pVQkSPW32hW9nNtT28mrliduHZPLSoabgDxgMTLPpSYL/Ubb4ZLgnfbmoGAkjLOzaK32H4spV5OVBRIVVhuQoP4/qoLJj12OMGbO89uR/S3oRBObsqQmnOT0yaXCGPDL1xtzoCyHsNc+4vAq5wmcYg3eXNvuTIqm4ZZyHyrbI9wqHvDqqKA+US6FdWUVcerUT+cEc3CyJe1mFEMZR5sAWRvJkIA25grcs4w18Yoii9Sjt9mdNPgU0VDw7Et6gtay/JfHOo9i2akSWHGpLtGPhAQa5z6O64q/wp5UDePfcCLh6b24Y/At+gMpKF2l+AOp0YZPtid+Zj+/fiWtZFvOW8S5LZ61sTP1GztKyp7vdaklIl/G5Vu2QNuONVBb3WHNUe0GHhejNIX9CP/3P6TF7tQdcsPR5K6lFR4v5gfA/X10lILQJY2CM5exehHSLIYtHxxDc3nNao0SwwaEm2uXTqG1zXtnF5+jNtb0BmZ8mFl3a52kSNn7PAA==
  jobs:
    7c3c061150: tgArs5
- runs:
    - exitCode: 1
      stderr: |
        Blocked: .env files hold secrets.
      trace:
        brotli: G84JAIyU7iLL/E+dTqvupWV9E7U8deQpcnVgOQQKYBT5z9+7BgUY+lN597x/G2vqGJsCiqKISiT9QJrBmAAYiAjnzXq5mOweEXoTKoBD9BJUIcdsjgqub8djcKhlz6HqwrdV8Ru78eMZ8D0zVuvGHlmejZyf1IzzXB/1mdteT5B9ikTnnG0YsWvn3wTfLoRnp5vTTjnw3CAZPrkuJ/gDbm99v3cdCf5H2cxRoHn0l4NGoBLIddgmJo2obGJLicoK0oHJKbKpKtqsCcs4EeACJ3l+53+nbEUYmKsnB8eNHvTpaAt5qdQbe6NvCOEa+wyZbZAr2gwScn92Ml8loktsSpXbMKA00RElbdGQymxMedgEujRJGxVpZw43p+TerCEEGXUKbBGojgKkYax4swqcwSeOUVmP0my+dpRSZkPj2S3xhq1lhzsl77IXCoMNMksN6pK048wDDpKfS/uMv/Sfsw0g988JHLwr1z8KzavcaedkWJSMWjHIojhLZ9fOVo0OG1nLIPyYzUbnbfTEPE+wccxQ4MyeSHyqt7RzRosBu2b+T7jp/is61KeLWy84P3lzaNmlY4QT0fOzKzlzTeAAx3nhXnAMt9gVSeiWu+f63VFdVcC4g4duaLG1bdK/S+rR28/2BqRaPQV26ZZGEwtRn2s=
  jobs:
    7c3c061150: qqXIjZ
- runs:
    - exitCode: 1
      stderr: |
        Blocked: .env files hold secrets.
  jobs:
    7c3c061150: -8GYto 127Yic 2bPUTH 2nPSfw 2xtw8i 4Tt4bg 4o8VdP 50oqjk 5L_1Gy 5xu1cd 7A1dIC 7Lyjdn 7tr42O 96Hl4w AMhSeM
      BkwDuu DUkBUQ FfqzMT Kd2gWx KnjITp NOvcVB PD6uJD RInwKV RRGPT3 SPYiDj TajXAM Tm6ORo VLjynu W7PH9E WIOMDI WZ_vLD
      WqGDxo XTU-AG Xowo4m Y5ZuGQ YCM85V bDjUbJ bkYxkq cBK3Rr dNrwIX dXWJCA daEZRg eYPwKl eqq4XX imWfqM mRqhFL pM3d-n
      piISFj q0BKsl tA-88d uH2goL vAZpGS vk4Tqi w0q_KB w7hb0g wzlAWz zncvz2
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
      trace:
        brotli: G/4JIJwFdsP1DSj52P8hLEJsncZ25hhHuq2LLLTAtW6ZLqv2NAHymkhKn5Kr3JvXT2DgmEsdli7//0/NoACGLAJR+e/+vI4xqDrGpgD1eMkqUo1BWWowJkiQZzW+Ch0zsZjD8g4AFCx5CRgKzhdAteHDASG9rSv4hyaqrhXcauaMaWp+SJuC59XO+0rzaalSN3hRRO+2HKu0Y56ruBBkQe3Z9l4pVT6185BoIs9EpueqZP/+wMuLpq2fDMHfKFuZJLLjfbwtJEIJLzNKO3dMCgqLyU5dnzI998hkJ/VLtzACy5ZQJE7x/Mb/wTiJWH8lnGwb5zyp0VyDohTpvZXRF4QIHVSm8s7GLSnDAmK0erzUfnhi5UHqsaGTY2cm2aVfUOqyRZ5R6FmQ26XpO8UKbcEYe90hCIvIE2CXRDhJgIadxM2UWIAnZkinp+l8aSpyyBXh4ByO6YaoTZODMe6iShl6S1Ipn6EYdpx3QH7xc/yEv/Ifx1+MrsynJ8+tzEF2oQ2gbE0QZwHMZbGsXG0qDiJNmmpi3fjoeX9WR8/Ti+jtKQ2JBUU7Fk78Hx6leBA4Wtc3vgjydSvPjq/Ac6KUxtV8/wI8hK4eb/SQd0ABFOB5FGFzwNKNfQKgG/qRpzdTTYbY4f4gul3Gwg55YnDjKIxunL2DOK3fJZZumHQIEy8r
  jobs:
    1eb0817fad: 0h6fSG
- runs:
    - exitCode: 2
      stderr: |
        Blocked: .env files hold secrets.
      trace:
        brotli: G/cKABwJduzISg3HrazUWdVqNoBnopn0X3Jl5WU6h+yQAhhFqcPS5ddfmkIBDFkEDixGu+//TavUipbS6YAyHrKIRM8gTCEv1YQ8i/lVJr5MyqRPmN4BwBSkl4A9xW4P0EtuGoT8uNCQwpRVNyu+mPaMmUbZ5OeKV9Z2G206taQNvcTvqezdCEWnEeec5kqQGGhzaHyvlAZvL69J2kSGkEy/dCsO/oHRyDQXA0vwP8rmnxLpsV6tKolEIizs2it9h+LKZfLyIKLCKkNy2M+jOqjs2PUkphIlL+/8H1RZhICVeIpxkvSkSatdFKVQ762NvyFEqNGZKq9GbskZKGi+0O5PjljilnEesm2R7xUOeXVUUR6wS6FdWUVcerUT+c0K3IIK904NIdCoCqRV2acE0kCl8OaWeAOfOCmvp2m3P2vyKZCh8RxW8IasTcuDCu/UpWxrwGI5oSGFdpx5QEHm88jP+Mv9aU4Aza8Q8HMKV1YhvVAHpGzNkKSBQQfm2q6p1LkJqPEdrNW5MUi8bPnKNYmNvuQtq7xpWnBG3wYVzpoTw8umzsqyP3a7zdknP/cvYg1OaUu84W3ExRnK51EtelpA3HNx5L2gw0pdalyBYfqf02P+6o6KCFJXT7cjhdOBKTAF5I8ibA/YmvGKiu/iiAzeRjaZiD3uCeNbpCLtkAVmxtcYXXp7Byo/zSy5fJOsQzj4PQc=
  jobs:
    1eb0817fad: R_o7QN
- runs:
    - exitCode: 2
      stderr: |
        Blocked: .env files hold secrets.
      trace:
        brotli: G1gKABwJduzISg3HrazUWdVqNoBnopn06Z4rX14m2QFWAKModVi6rP5ef6EABv2pvNtfG6VRtJROAcp4iBLNePQDcchLBcBokGfhF3RMhS2XPiF6EwBjjHoJ2GPs9gA9V+s1Qn5sNKQwaVXMSl1MeQZMo1zn50oNLO9W2lRqRht6jt9j2uuNqPFkcU5pVQkSPW32hW9nNtT28mrliduHZPLSoabgDxgMTLPpSYL/Ubb4ZLgnfbmoGAkjLOzaK32H4spV5OVBRIVVhuQoP4/qoLJj12OMGbO89uR/S3oRBObsqQmnOT0yaXCGPDL1xtzoCyHsNc+4vAq5wmcYg3eXNvuTIqm4ZZyHyrbI9wqHvDqqKA+US6FdWUVcerUT+cEc3CyJe1mFEMZR5sAWRvJkIA25grcs4w18Yoii9Sjt9mdNPgU0VDw7Et6gtay/JfHOo9i2akSWHGpLtGPhAQa5z6O64q/wp5UDePfcCLh6b24Y/At+gMpKF2l+AOp0YZPtid+Zj+/fiWtZFvOW8S5LZ61sTP1GztKyp7vdaklIl/G5Vu2QNuONVBb3WHNUe0GHhejNIX9CP/3P6TF7tQdcsPR5K6lFR4v5gfA/X10lILQJY2CM5exehHSLIYtHxxDc3nNao0SwwaEm2uXTqG1zXtnF5+jNtb0BmZ8mFl3a52kSDn7PAA==
  jobs:
    1eb0817fad: cfNG_p
- runs:
    - exitCode: 2
      stderr: |
        Blocked: .env files hold secrets.
      trace:
        brotli: G84JABwJduzISg3HrfxenU6r3g/gmajlqSNPUSrTOQQKYBSlDkuXRZd+EgpgyCLwKrdzvymtaimdHigUCllEom8QlhiUCiLCebNeLqYHV4TeBkAfopeA3cdqDdBjns8Rsu1IwwCmrZpZ8sGMZ8Q0inm2L/nI6mqmzaQWtKHH+N63vZ0g+1TjnNNcChItbbaD75bS4OXhtlMMfG0kozfd5QT/QKdjmqNWJPgfZXNXieYxXk1KiUQizO3KK3yH4tJl8rIgotwqQnLYz6IqKO3Y9ST6Eid5fud/t2pFGFiqJwfHjR426Wgr+anUO3ujbwjhmfuMFMcgN7QZJMT+/GK9S8QQt4izkG2LfC93yKuikrKAXQrt0srjwqucyO8s4eZW3Fs0hCAjT4EdEslVgjSMJW82iTv4xDEy60larfeafApsaDx7Fd6wte5wt+Jd9CK2tUFmqUE9inacecBB+nPLz/jL/mluALF/SeDoPdPjo9C80p12ToZFpch2ArI47tL5veaq0WETe2XZH6vV7LyNnpjnszZOaUvc2VPj4tT+YVGJhhb82Y+2vBa0mcjz2yvQHvxndBne6h3CYXV5diOnug19oA8eDyIM99jV4xFPt9x9rXdH9SQB4w4euqHF1vZJvx7fo3+c7R2obPdk2aVbGm3Cwfch
  jobs:
    1eb0817fad: 4caNfW
- runs:
    - exitCode: 2
      stderr: |
        Blocked: .env files hold secrets.
  jobs:
    1eb0817fad: -8GYto 0YKq68 0bwi4J 0joGqJ 0xu09_ 127Yic 1dsURg 1fNH9p 1qAQvt 216387 2R627- 2bPUTH 2nPSfw 2xtw8i 3Wk0hP
      46AfAR 4Tt4bg 4W-abf 4o8VdP 50oqjk 5L_1Gy 5PQAkh 5dvt16 6sPrh4 7A1dIC 7VISUK 7c8X8m 7wVBN3 8Zkb5S 8cAtsc 8lRVaA
      96Hl4w 9EANrg 9Vdozo AMhSeM CYPjqW Ceg4UQ ChTDn8 DUkBUQ DcnDlG FfqzMT Fokn83 ILXGtF IbteSt InQK98 Kd2gWx Kk6CO5
      KnjITp Lp04ov MTx583 Ma2Cm_ MxAm9u NOvcVB NaR8dK PD6uJD PVDvea QT_IYQ RInwKV RRGPT3 RqHRWZ SL9jtl SPYiDj TJbzYE
      TajXAM Tm6ORo VF9Kaf VLjynu W4fvNG W7PH9E WIOMDI WqGDxo XHtK5K XMnqia XTU-AG Xowo4m XvFVRb Xv_9RE YCM85V a6VV49
      aD58II au-I51 bDjUbJ bkYxkq bqB3Zn bzeinS c4Li_J cBK3Rr cCuwt3 cJnv8D cLroFZ d7tdid dNrwIX dXWJCA daEZRg do6R5K
      dtWbhF e1tYQM eYPwKl eqq4XX fi769H g-ne-p g6uO-l gP9e8A gvf74D i9ZSrp iCga_b iGjGmY idyOjt idyXra imWfqM jBMrBy
      jWENK6 kQ4l4R kW2DT1 m3DjZu mMpW-9 mRqhFL mipEtP mvpDxI n1a5a9 oya45U pURplr q0BKsl qfHrGd qmB9P_ rSUIe5 tA-88d
      tDRVkt tn5gNj uH2goL ucDPLj vAZpGS vk4Tqi w0q_KB w7hb0g wbLdPy wzlAWz xUzTSB xxK_aR yA5eMt yCo_OM zBEu0m zncvz2
