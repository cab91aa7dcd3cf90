# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - ending: cut-off
      left: "[]"
  jobs:
    2d93328210: T6L7In sZXAfn zFD-H_
- runs:
    - ending: cut-off
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    2d93328210: GzaRJL
- runs:
    - ending: cut-off
  jobs:
    2d93328210: 0hLMax 2oRDkf 4WjBr6 6OkWb8 IXz7td Idg4Xn Mr4Da1 P2_6ue Q34bBg RxDJEP Y-5spW aCduCI eiywGU f5kzqR iD20Mk
      keKY22 sUq-qe zOzoCc
    3fb7b238ea: DE7vCw
    c9f89fb14e: 25vAfj K79n36
    e2e82857ca: 59UQk2 7Sr_B_ G9pNFY JZT8hM L6dONK MwEqm9 Ps_Dcr PuufqW UwWVuM VMyNxG Xo7jf0 Zsj2DQ cgspT9 exy2VJ iRXpcq
      jZUUSA lxvLAz p4NRq4 qNxQ27 qwFlpu sGRDz4 u47R-m
- runs:
    - ending: not-started
      stderr: ENOENT
      wanted:
        - program
  jobs:
    734101db99: 0FA5L- MS6J6w dcgudd gu4rVJ h-mqNo y1vZOY
- runs:
    - ending: not-started
      stderr: ENOENT
  jobs:
    4babff1c6d: Asycyt QvXqiv UIrXJt XhJClV nTxxf1
- runs:
    - exitCode: 0
      left: "[]"
  jobs:
    006337303c: SkU2Vu gEANz7 nLMxAj
    01a82be789: NqiISP SkU2Vu gEANz7 nLMxAj
    033807654b: 9P7yZn RI7L4g sZXAfn
    03a8346602: 9P7yZn RI7L4g sZXAfn
    03bb0a66f3: 9P7yZn RI7L4g sZXAfn
    0bab485486: 9P7yZn RI7L4g sZXAfn
    0ecc6eb9af: nLMxAj
    17859d5b33: CHBUpK LQruID v5oJoQ
    18bbd86af1: 9P7yZn RI7L4g sZXAfn
    19eef9611f: CHBUpK LQruID v5oJoQ
    1cb072a201: CHBUpK LQruID
    2015c666a8: L5L2A_ RhfeBh u025eK
    2315bc6fbf: 9P7yZn RI7L4g sZXAfn
    2ea2a15193: CHBUpK LQruID v5oJoQ
    "3922768488": 9P7yZn RI7L4g sZXAfn
    3a97b66025: CHBUpK LQruID
    3b5b66b200: 9P7yZn RI7L4g sZXAfn
    41ce8e4689: SkU2Vu gEANz7 nLMxAj
    42110be700: 9P7yZn RI7L4g sZXAfn
    4440a8a538: 9P7yZn RI7L4g sZXAfn
    4d8f4b535a: SkU2Vu gEANz7 nLMxAj
    516315921c: CHBUpK LQruID v5oJoQ
    5d463d0e20: 9P7yZn RI7L4g sZXAfn
    61e51d5945: CHBUpK LQruID
    667798bfd6: 9P7yZn RI7L4g sZXAfn
    6bc85a0840: CHBUpK LQruID v5oJoQ
    6c9cd918dd: LQruID v5oJoQ
    734101db99: b0GKUB b6fD6K zvTQKf
    749f516ee9: CHBUpK LQruID v5oJoQ
    76ae3f2a5f: CHBUpK LQruID v5oJoQ
    "910e738220": CHBUpK LQruID c-7Yu2
    99fe1b555f: CHBUpK LQruID
    9d09e9de17: 7eq6NU GDxe7L SKZXH9 v5oJoQ
    9d7620635a: SkU2Vu gEANz7 nLMxAj
    9ebfd8ceed: gEANz7 nLMxAj
    a0d4ab7835: nLMxAj
    a202086f20: 9P7yZn RI7L4g sZXAfn
    a56e050965: CHBUpK LQruID jvY7zw t34rbB v5oJoQ
    a8a0c9febc: T6L7In sZXAfn zFD-H_
    ad6a92a9e8: SkU2Vu gEANz7 nLMxAj
    b0d294be76: CHBUpK LQruID v5oJoQ
    b7b5dce602: CHBUpK LQruID
    b8014464ec: 9P7yZn RI7L4g sZXAfn
    ba99a3dd24: CHBUpK LQruID v5oJoQ
    bc38cd9fc4: v5oJoQ
    bcfaa65318: 9P7yZn Fgd5N5 LkCflg Ux14zy y-Pqug
    c44ecdeb9e: CHBUpK LQruID v5oJoQ
    c9f89fb14e: CHBUpK LQruID v5oJoQ
    cdec217847: 9P7yZn RI7L4g sZXAfn
    cedfdde7cd: 9P7yZn RI7L4g sZXAfn
    d7e370ec73: CHBUpK LQruID v5oJoQ
    d826aecdf4: 3oV37U
    d94b38156a: 7eq6NU GDxe7L SKZXH9 v5oJoQ
    d998a51368: 9P7yZn RI7L4g sZXAfn
    dab9e2d71e: sZXAfn
    dcc571066b: SkU2Vu gEANz7
    e18e3892dc: SkU2Vu gEANz7 nLMxAj
    e86b5ef315: 9P7yZn RI7L4g sZXAfn
    ec13e4e1e9: 9P7yZn RI7L4g sZXAfn
    eea19af1f7: 2ioIw7 Kym8QP v5oJoQ
    f997b7c623: sZXAfn
    f9a4020f95: SkU2Vu gEANz7 nLMxAj
    f9f53dbd93: v5oJoQ
    fe4b4b7ebd: SkU2Vu gEANz7 nLMxAj
    ffc3abc4fc: Cv9eQl DhoxiG MDnOFX
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-my-project","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-my-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDRaIiwidG9vbCI6IlJlYWQifQo="}]'
  jobs:
    6c9cd918dd: MlX7GL
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDNaIiwidG9vbCI6IlJlYWQifQo="}]'
  jobs:
    6c9cd918dd: b17E5q
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDRaIiwidG9vbCI6IlJlYWQifQo="}]'
  jobs:
    6c9cd918dd: 2VABE8
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    006337303c: LjutBq
    01a82be789: LjutBq
    033807654b: I-S-cL
    03a8346602: I-S-cL
    03bb0a66f3: I-S-cL
    0bab485486: I-S-cL
    17859d5b33: YgP3UO
    18bbd86af1: I-S-cL
    19eef9611f: YgP3UO
    1cb072a201: YgP3UO
    2015c666a8: RQxEtP
    2315bc6fbf: I-S-cL
    2ea2a15193: YgP3UO
    "3922768488": I-S-cL
    3a97b66025: YgP3UO
    3b5b66b200: I-S-cL
    41ce8e4689: LjutBq
    42110be700: I-S-cL
    4440a8a538: I-S-cL
    4d8f4b535a: LjutBq
    516315921c: YgP3UO
    5d463d0e20: I-S-cL
    61e51d5945: YgP3UO
    667798bfd6: I-S-cL
    6bc85a0840: YgP3UO
    6c9cd918dd: YgP3UO
    734101db99: FkjjY-
    749f516ee9: YgP3UO
    76ae3f2a5f: YgP3UO
    "910e738220": YgP3UO
    99fe1b555f: YgP3UO
    9d7620635a: LjutBq
    9ebfd8ceed: LjutBq
    a202086f20: I-S-cL
    ad6a92a9e8: LjutBq
    b0d294be76: YgP3UO
    b7b5dce602: YgP3UO
    b8014464ec: I-S-cL
    c44ecdeb9e: YgP3UO
    c9f89fb14e: YgP3UO
    cdec217847: I-S-cL
    cedfdde7cd: I-S-cL
    d7e370ec73: YgP3UO
    d998a51368: I-S-cL
    e18e3892dc: LjutBq
    e86b5ef315: I-S-cL
    ec13e4e1e9: I-S-cL
    eea19af1f7: FXpC72
    f9a4020f95: LjutBq
    fe4b4b7ebd: LjutBq
    ffc3abc4fc: 3CKg-n
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MThaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToxOVoiLCJ0b29sIjoiV3JpdGUifQo="}]'
  jobs:
    6c9cd918dd: ZuzqBR
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MThaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToxOVoiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMFoiLCJ0b29sIjoiRWRpdCJ9Cg=="}]'
  jobs:
    6c9cd918dd: iNSOD7 lKNYbk
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MThaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToxOVoiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIwWiIsInRvb2wiOiJSZWFkIn0K"}]'
  jobs:
    6c9cd918dd: c2bD1c f1d0iQ
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MThaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToxOVoiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIwWiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MjFaIiwidG9vbCI6IkJhc2gifQo="}]'
  jobs:
    6c9cd918dd: LeVeDP rbUp3_
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MThaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToxOVoiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIwWiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MjFaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMVoiLCJ0b29sIjoiUmVhZCJ9Cg=="}]'
  jobs:
    6c9cd918dd: _DiDbf m9MA2b
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MThaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToxOVoiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIwWiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MjFaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMVoiLCJ0b29sIjoiUmVhZCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIxWiIsInRvb2wiOiJXcml0ZSJ9Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    6c9cd918dd: 8dF2TK
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MThaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToxOVoiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIwWiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MjFaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMVoiLCJ0b29sIjoiUmVhZCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIxWiIsInRvb2wiOiJXcml0ZSJ9Cg=="}]'
  jobs:
    6c9cd918dd: etJORw
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MThaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToxOVoiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIwWiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MjFaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMVoiLCJ0b29sIjoiUmVhZCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIxWiIsInRvb2wiOiJXcml0ZSJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIxWiIsInRvb2wiOiJSZWFkIn0K"},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    6c9cd918dd: RyM-bo zwb5TC
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MThaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToxOVoiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIwWiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MjFaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMVoiLCJ0b29sIjoiUmVhZCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIxWiIsInRvb2wiOiJXcml0ZSJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIxWiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MjFaIiwidG9vbCI6IkJhc2gifQo="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    6c9cd918dd: TI8-Gc fVfvmh
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MThaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToxOVoiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIwWiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MjFaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMVoiLCJ0b29sIjoiUmVhZCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIxWiIsInRvb2wiOiJXcml0ZSJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIxWiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MjFaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMVoiLCJ0b29sIjoiQmFzaCJ9Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    6c9cd918dd: 25oWXh cnscQ7
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MThaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToxOVoiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIwWiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MjFaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMVoiLCJ0b29sIjoiUmVhZCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIxWiIsInRvb2wiOiJXcml0ZSJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIxWiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MjFaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMVoiLCJ0b29sIjoiQmFzaCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIxWiIsInRvb2wiOiJCYXNoIn0K"},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    6c9cd918dd: OcE6si pyO_FQ
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MThaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToxOVoiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIwWiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MjFaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMVoiLCJ0b29sIjoiUmVhZCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIxWiIsInRvb2wiOiJXcml0ZSJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIxWiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MjFaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMVoiLCJ0b29sIjoiQmFzaCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIxWiIsInRvb2wiOiJCYXNoIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MjJaIiwidG9vbCI6IlJlYWQifQo="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    6c9cd918dd: D81QG9 a8VbZA
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDNaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0M1oiLCJ0b29sIjoiV3JpdGUifQo="}]'
  jobs:
    6c9cd918dd: qCcMdL
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDNaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0M1oiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NFoiLCJ0b29sIjoiRWRpdCJ9Cg=="}]'
  jobs:
    6c9cd918dd: dHwiVM iUK38P
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDNaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0M1oiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJSZWFkIn0K"}]'
  jobs:
    6c9cd918dd: 95NYXt KCLtAY
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDNaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0M1oiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDVaIiwidG9vbCI6IkJhc2gifQo="}]'
  jobs:
    6c9cd918dd: Q3EGdk qyIZQq
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDNaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0M1oiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDVaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NVoiLCJ0b29sIjoiUmVhZCJ9Cg=="}]'
  jobs:
    6c9cd918dd: _zkTnj cV3bB3
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDNaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0M1oiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDVaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NVoiLCJ0b29sIjoiUmVhZCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJXcml0ZSJ9Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    6c9cd918dd: dTtC2Q
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDNaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0M1oiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDVaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NVoiLCJ0b29sIjoiUmVhZCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJXcml0ZSJ9Cg=="}]'
  jobs:
    6c9cd918dd: 1RmBJS
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDNaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0M1oiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDVaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NVoiLCJ0b29sIjoiUmVhZCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJXcml0ZSJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJSZWFkIn0K"},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    6c9cd918dd: qEDuds yF31lL
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDNaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0M1oiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDVaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NVoiLCJ0b29sIjoiUmVhZCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJXcml0ZSJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDVaIiwidG9vbCI6IkJhc2gifQo="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    6c9cd918dd: 9Y8qq7 xgfm3s
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDNaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0M1oiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDVaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NVoiLCJ0b29sIjoiUmVhZCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJXcml0ZSJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDVaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NVoiLCJ0b29sIjoiQmFzaCJ9Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    6c9cd918dd: FZMT4u apwMPw
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDNaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0M1oiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDVaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NVoiLCJ0b29sIjoiUmVhZCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJXcml0ZSJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDVaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NVoiLCJ0b29sIjoiQmFzaCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJCYXNoIn0K"},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    6c9cd918dd: P2-e7- aiVIC2
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDNaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0M1oiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDVaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NVoiLCJ0b29sIjoiUmVhZCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJXcml0ZSJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDVaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NVoiLCJ0b29sIjoiQmFzaCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJCYXNoIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDZaIiwidG9vbCI6IlJlYWQifQo="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    6c9cd918dd: 92TND- AuDMgG
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"UE9SVD0zMDAwCg=="},{"path":"/home/dev/project/.git/file-index","mode":420,"content":"LmNsYXVkZS9ob29rcy9ndWFyZC5tanMKLmNsYXVkZS9ob29rcy9yZWluZGV4LnNoCi5jbGF1ZGUvaG9va3MvcnVsZXMubWpzCi5jbGF1ZGUvc2V0dGluZ3MuanNvbgouZW52LmV4YW1wbGUKLmdpdGlnbm9yZQpSRUFETUUubWQKc3JjL2luZGV4LmpzCg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"Y29uc3QgZGVidWcgPSB0cnVlOw=="}]'
  jobs:
    fe4b4b7ebd: 8Tf2sW QgFJ0H XJEdCN q1Ap-1 vAokGo
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"UE9SVD0zMDAwCg=="},{"path":"/home/dev/project/.git/file-index","mode":420,"content":"LmNsYXVkZS9ob29rcy9ndWFyZC5tanMKLmNsYXVkZS9ob29rcy9yZWluZGV4LnNoCi5jbGF1ZGUvaG9va3MvcnVsZXMubWpzCi5jbGF1ZGUvc2V0dGluZ3MuanNvbgouZW52LmV4YW1wbGUKLmdpdGlnbm9yZQpSRUFETUUubWQKc3JjL2luZGV4LmpzCg=="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"Y29uc3QgZGVidWcgPSB0cnVlOw=="}]'
  jobs:
    fe4b4b7ebd: L__ijF
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"UE9SVD0zMDAwCg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src/feature.js","mode":420,"content":"ZXhwb3J0IHt9Owo="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"Y29uc3QgZGVidWcgPSB0cnVlOw=="}]'
  jobs:
    b8014464ec: 0_lTW2
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"UE9SVD0zMDAwCg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"Y29uc3QgZGVidWcgPSB0cnVlOw=="}]'
  jobs:
    b8014464ec: 1K-tjo htQZEO imfhDE k2Rmtw
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"UE9SVD0zMDAwCg=="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"Y29uc3QgZGVidWcgPSB0cnVlOw=="}]'
  jobs:
    b8014464ec: x1JIC6
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.git/file-index","mode":420,"content":"LmNsYXVkZS9ob29rcy9ndWFyZC5tanMKLmNsYXVkZS9ob29rcy9yZWluZGV4LnNoCi5jbGF1ZGUvaG9va3MvcnVsZXMubWpzCi5jbGF1ZGUvc2V0dGluZ3MuanNvbgouZW52LmV4YW1wbGUKLmdpdGlnbm9yZQpSRUFETUUubWQKc3JjL2luZGV4LmpzCg=="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"Y29uc3QgZGVidWcgPSB0cnVlOw=="}]'
  jobs:
    fe4b4b7ebd: 73RVdg C6RQ4i J9ZJZH MezBe_ P4j5eU
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.git/file-index","mode":420,"content":"LmNsYXVkZS9ob29rcy9ndWFyZC5tanMKLmNsYXVkZS9ob29rcy9yZWluZGV4LnNoCi5jbGF1ZGUvaG9va3MvcnVsZXMubWpzCi5jbGF1ZGUvc2V0dGluZ3MuanNvbgouZW52LmV4YW1wbGUKLmdpdGlnbm9yZQpSRUFETUUubWQKc3JjL2luZGV4LmpzCg=="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwo="}]'
  jobs:
    fe4b4b7ebd: KRBhqC
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src/feature.js","mode":420,"content":"ZXhwb3J0IHt9Owo="}]'
  jobs:
    3b5b66b200: YvYUEG
    a202086f20: YvYUEG
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    006337303c: CXsv8h Gln3t9 QDHx3E SI0_zZ j-Hm9y
    01a82be789: 2MOEjJ CXsv8h Gln3t9 QDHx3E SI0_zZ j-Hm9y tOVI3D z16M0Z
    033807654b: 5ldNzR IPxbDL QHZRU3 r7S4Ry
    03a8346602: -dYyG2 5ldNzR IPxbDL QHZRU3 r7S4Ry
    03bb0a66f3: -dYyG2 5ldNzR IPxbDL QHZRU3 r7S4Ry
    0bab485486: -dYyG2 5ldNzR IPxbDL QHZRU3 r7S4Ry
    17859d5b33: CCHO-4 YYTT-y eTe_RQ iMJeoP oWt5cs
    18bbd86af1: -dYyG2 5ldNzR C1mPFf DWPD3D HvkCzW IPxbDL QHZRU3 r7S4Ry
    19eef9611f: CCHO-4 YYTT-y eTe_RQ iMJeoP oWt5cs
    1cb072a201: CCHO-4 oWt5cs
    2015c666a8: 9aGBmU LALOjN ctmGBM dU341u ogOMZT
    2315bc6fbf: -dYyG2 5ldNzR IPxbDL QHZRU3 r7S4Ry
    2ea2a15193: CCHO-4 YYTT-y eTe_RQ iMJeoP oWt5cs
    "3922768488": -dYyG2 5ldNzR IPxbDL QHZRU3 r7S4Ry
    3a97b66025: CCHO-4 oWt5cs
    3b5b66b200: -dYyG2 5ldNzR IPxbDL QHZRU3
    41ce8e4689: CXsv8h Gln3t9 QDHx3E SI0_zZ j-Hm9y
    42110be700: -dYyG2 5ldNzR IPxbDL QHZRU3 r7S4Ry
    4440a8a538: -dYyG2 5ldNzR IPxbDL QHZRU3 r7S4Ry
    4d8f4b535a: CXsv8h Gln3t9 QDHx3E SI0_zZ
    516315921c: CCHO-4 YYTT-y eTe_RQ iMJeoP oWt5cs
    5d463d0e20: -dYyG2 5ldNzR IPxbDL QHZRU3 r7S4Ry
    61e51d5945: CCHO-4 oWt5cs
    667798bfd6: -dYyG2 5ldNzR IPxbDL QHZRU3 r7S4Ry
    6bc85a0840: CCHO-4 YYTT-y eTe_RQ iMJeoP oWt5cs
    734101db99: 8t6OqT GXY9hg JDIjwr McmzMb wocmde
    749f516ee9: CCHO-4 YYTT-y eTe_RQ iMJeoP oWt5cs
    76ae3f2a5f: CCHO-4 YYTT-y eTe_RQ iMJeoP oWt5cs
    "910e738220": -2dsOY CCHO-4 oWt5cs uLUY7b vWNMZH
    99fe1b555f: CCHO-4 oWt5cs
    9d7620635a: CXsv8h Gln3t9 QDHx3E SI0_zZ j-Hm9y
    9ebfd8ceed: CXsv8h QDHx3E
    a202086f20: -dYyG2 5ldNzR IPxbDL QHZRU3
    a56e050965: CCHO-4 YYTT-y eTe_RQ iMJeoP
    ad6a92a9e8: CXsv8h Gln3t9 QDHx3E SI0_zZ j-Hm9y
    b0d294be76: CCHO-4 YYTT-y eTe_RQ iMJeoP oWt5cs
    b7b5dce602: CCHO-4 oWt5cs
    ba99a3dd24: CCHO-4 YYTT-y eTe_RQ iMJeoP
    bc38cd9fc4: YYTT-y eTe_RQ iMJeoP
    c44ecdeb9e: CCHO-4 YYTT-y eTe_RQ iMJeoP oWt5cs
    c9f89fb14e: CCHO-4 YYTT-y eTe_RQ iMJeoP oWt5cs
    cdec217847: -dYyG2 5ldNzR C1mPFf DWPD3D HvkCzW IPxbDL QHZRU3 r7S4Ry
    cedfdde7cd: -dYyG2 5ldNzR IPxbDL QHZRU3 r7S4Ry
    d7e370ec73: CCHO-4 YYTT-y eTe_RQ iMJeoP oWt5cs
    d998a51368: -dYyG2 5ldNzR IPxbDL QHZRU3 r7S4Ry
    e18e3892dc: CXsv8h Gln3t9 QDHx3E SI0_zZ j-Hm9y
    e86b5ef315: -dYyG2 5ldNzR IPxbDL QHZRU3 r7S4Ry
    ec13e4e1e9: -dYyG2 5ldNzR IPxbDL QHZRU3 r7S4Ry
    eea19af1f7: 3L3S7C C3bbZD YYTT-y eTe_RQ iMJeoP
    f9a4020f95: CXsv8h Gln3t9 QDHx3E SI0_zZ j-Hm9y
    f9f53dbd93: YYTT-y eTe_RQ iMJeoP
    ffc3abc4fc: KkEKMZ PIte_G bxo1rX cCrpha gHpUtz
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"Y29uc3QgZGVidWcgPSB0cnVlOw=="}]'
  jobs:
    b8014464ec: 7YNblf F2Z7Ge kYnAyt uRELQm w3DW8T
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwo="}]'
  jobs:
    b8014464ec: jOGD3_
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="}]'
  jobs:
    006337303c: 5WjNKs BChEsl bj3ZJV l4hfYS mHvgg-
    01a82be789: 5WjNKs BChEsl bj3ZJV l4hfYS mHvgg- xyI9Gv
    033807654b: DoViGc eBtBeq n6fa_6 wc0vQm zezhG3
    03a8346602: DoViGc eBtBeq n6fa_6 wc0vQm zezhG3
    03bb0a66f3: DoViGc eBtBeq n6fa_6 wc0vQm zezhG3
    0bab485486: DoViGc eBtBeq n6fa_6 wc0vQm zezhG3
    17859d5b33: HPsVlH UQVISJ YKAMmU ZhVYR5 uWpBzj
    18bbd86af1: DoViGc eBtBeq jFjKyk n6fa_6 wc0vQm zezhG3
    19eef9611f: HPsVlH UQVISJ YKAMmU ZhVYR5 uWpBzj
    1cb072a201: HPsVlH YKAMmU ZhVYR5 uWpBzj
    2015c666a8: 50d1ai 7b14Z6 _QZnWH bszKIi e_mptS
    2315bc6fbf: DoViGc eBtBeq n6fa_6 wc0vQm zezhG3
    2ea2a15193: HPsVlH UQVISJ YKAMmU ZhVYR5 uWpBzj
    "3922768488": DoViGc eBtBeq n6fa_6 wc0vQm zezhG3
    3a97b66025: HPsVlH YKAMmU ZhVYR5 uWpBzj
    3b5b66b200: DoViGc eBtBeq n6fa_6 wc0vQm zezhG3
    41ce8e4689: 5WjNKs BChEsl bj3ZJV l4hfYS mHvgg-
    42110be700: DoViGc eBtBeq n6fa_6 wc0vQm zezhG3
    4440a8a538: DoViGc eBtBeq n6fa_6 wc0vQm zezhG3
    4d8f4b535a: 5WjNKs BChEsl bj3ZJV l4hfYS mHvgg-
    516315921c: HPsVlH UQVISJ YKAMmU ZhVYR5 uWpBzj
    5d463d0e20: DoViGc eBtBeq n6fa_6 wc0vQm zezhG3
    61e51d5945: HPsVlH YKAMmU ZhVYR5 uWpBzj
    667798bfd6: DoViGc eBtBeq n6fa_6 wc0vQm zezhG3
    6bc85a0840: HPsVlH UQVISJ YKAMmU ZhVYR5 uWpBzj
    734101db99: 1a6Cao G5Dhfp WkZsM- fLu0ds ujVHGw
    749f516ee9: HPsVlH UQVISJ YKAMmU ZhVYR5 uWpBzj
    76ae3f2a5f: HPsVlH UQVISJ YKAMmU ZhVYR5 uWpBzj
    "910e738220": HPsVlH TM70Q2 YKAMmU ZhVYR5 uWpBzj
    99fe1b555f: HPsVlH YKAMmU ZhVYR5 uWpBzj
    9d7620635a: 5WjNKs BChEsl bj3ZJV l4hfYS mHvgg-
    9ebfd8ceed: 5WjNKs BChEsl bj3ZJV mHvgg-
    a202086f20: DoViGc eBtBeq n6fa_6 wc0vQm zezhG3
    a56e050965: HPsVlH UQVISJ YKAMmU ZhVYR5 uWpBzj
    ad6a92a9e8: 5WjNKs BChEsl bj3ZJV l4hfYS mHvgg-
    b0d294be76: HPsVlH UQVISJ YKAMmU ZhVYR5 uWpBzj
    b7b5dce602: HPsVlH YKAMmU ZhVYR5 uWpBzj
    ba99a3dd24: HPsVlH UQVISJ YKAMmU ZhVYR5 uWpBzj
    bc38cd9fc4: UQVISJ
    c44ecdeb9e: HPsVlH UQVISJ YKAMmU ZhVYR5 uWpBzj
    c9f89fb14e: HPsVlH UQVISJ YKAMmU ZhVYR5 uWpBzj
    cdec217847: DoViGc eBtBeq jFjKyk n6fa_6 wc0vQm zezhG3
    cedfdde7cd: DoViGc eBtBeq n6fa_6 wc0vQm zezhG3
    d7e370ec73: HPsVlH UQVISJ YKAMmU ZhVYR5 uWpBzj
    d998a51368: DoViGc eBtBeq n6fa_6 wc0vQm zezhG3
    dcc571066b: AN6M1J Ad6Fca BChEsl l4hfYS mHvgg- p4Eiub
    e18e3892dc: 5WjNKs BChEsl bj3ZJV l4hfYS mHvgg-
    e86b5ef315: DoViGc eBtBeq n6fa_6 wc0vQm zezhG3
    ec13e4e1e9: DoViGc eBtBeq n6fa_6 wc0vQm zezhG3
    eea19af1f7: HfmzBZ IHePmK UQVISJ pMrAeY xFezY9
    f9a4020f95: 5WjNKs BChEsl bj3ZJV l4hfYS mHvgg-
    f9f53dbd93: UQVISJ
    ffc3abc4fc: LR8sNm aM-hdZ f8RZu_ uYBPBV yhZteu
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MThaIiwidG9vbCI6IkJhc2gifQo="}]'
  jobs:
    6c9cd918dd: 8vpBH1
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MThaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToxOVoiLCJ0b29sIjoiV3JpdGUifQo="}]'
  jobs:
    6c9cd918dd: Wn-SzT
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6MzZaIiwidG9vbCI6IlJlYWQifQo="},{"path":"/home/dev/project/my
        docs","folder":true},{"path":"/home/dev/project/my docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    6c9cd918dd: 11ESMI
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6MzZaIiwidG9vbCI6IlJlYWQifQo="}]'
  jobs:
    6c9cd918dd: 5mY_FR R94ZN1 wfgAPS
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDNaIiwidG9vbCI6IkJhc2gifQo="}]'
  jobs:
    6c9cd918dd: jOX07P tVl3Fl
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDNaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0M1oiLCJ0b29sIjoiV3JpdGUifQo="}]'
  jobs:
    6c9cd918dd: hGUSre
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDNaIiwidG9vbCI6IlJlYWQifQo="},{"path":"/home/dev/project/docs","folder":true},{"path":"/home/dev/project/docs/notes.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    6c9cd918dd: VVTpzd
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.env.","folder":true},{"path":"/home/dev/project/.env./sample.txt","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    a56e050965: NqyCmB
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.git/file-index","mode":420,"content":"LmNsYXVkZS9ob29rcy9ndWFyZC5tanMKLmNsYXVkZS9ob29rcy9yZWluZGV4LnNoCi5jbGF1ZGUvaG9va3MvcnVsZXMubWpzCi5jbGF1ZGUvc2V0dGluZ3MuanNvbgouZW52LmV4YW1wbGUKLmdpdGlnbm9yZQpSRUFETUUubWQKc3JjL2luZGV4LmpzCg=="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwo="}]'
  jobs:
    fe4b4b7ebd: 5V1hJ_
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/bin","folder":true},{"path":"/home/dev/project/bin/sample.txt","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    9d7620635a: 0yKxaR
    fe4b4b7ebd: 0yKxaR
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/command","folder":true},{"path":"/home/dev/project/command/sample.txt","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    a8a0c9febc: 97rfsg
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/docs","folder":true},{"path":"/home/dev/project/docs/notes.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    6c9cd918dd: ZSx0D5
    9d7620635a: BwWhD2
    a56e050965: ZSx0D5
    a8a0c9febc: Bs2qk8
    b8014464ec: Bs2qk8
    fe4b4b7ebd: BwWhD2
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/env","folder":true},{"path":"/home/dev/project/env/sample.txt","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    a8a0c9febc: oscO1q
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/exec","folder":true},{"path":"/home/dev/project/exec/sample.txt","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    a8a0c9febc: 7LLLiq
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    a56e050965: QhwKgb
    a8a0c9febc: GzaRJL
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    9d09e9de17: CWdmZ4 FbMd2Y hKRSl8 zYBwG_
    d94b38156a: CWdmZ4 FbMd2Y hKRSl8 zYBwG_
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src/index.js","mode":420,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwo="}]'
  jobs:
    b8014464ec: knLXBe
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src/sample.dist","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    a8a0c9febc: ZGutyO
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src/sample.envx","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    a56e050965: mRQNk-
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src/sample.js","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    d998a51368: 9kQo3j
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src/sample.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    b8014464ec: bzKP8o
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src/sample.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    d998a51368: DopB_n
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src/sample.txt","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    a8a0c9febc: J5FrTc
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/sudo","folder":true},{"path":"/home/dev/project/sudo/sample.txt","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    a8a0c9febc: lQ_tSt
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/usr","folder":true},{"path":"/home/dev/project/usr/sample.txt","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    a56e050965: qQrs6m
    a8a0c9febc: 9YiFi1
- runs:
    - exitCode: 0
      ms: 4010
  jobs:
    "2189506798": RZC4qY UgPCGL gjdTJK nHlILw x___pV yyxo-O
    9d7620635a: 0RAGnu 3IY_qN 56Zl3X HdMeF7 npDB1Q zKpu7p
    c2a113ef8b: AbtPqA Val1fV jyqNf0 uQJRb3
    d998a51368: YjXeYB kq211y s8BDem wjsIDM
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/my project/.claude/hooks/check-files.sh: 13: [[: not found
      wanted:
        - program
      standIns: []
  jobs:
    bc38cd9fc4: hb8hTa
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/my project/.claude/hooks/check-files.sh: 13: [[: not found
      wanted:
        - program
  jobs:
    bc38cd9fc4: 53uN-x
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/my project/.claude/hooks/check-files.sh: 13: [[: not found
  jobs:
    fb3ace3096: rFfE5a
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/check-files.sh: 13: [[: not found
      wanted:
        - program
      left: "[]"
  jobs:
    bc38cd9fc4: 2Hnjnf AI1FAj RPIvOj UyTHPu
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/check-files.sh: 13: [[: not found
      wanted:
        - program
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    bc38cd9fc4: e5MoDv
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/check-files.sh: 13: [[: not found
      wanted:
        - program
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="}]'
  jobs:
    bc38cd9fc4: PUhC9B YrZ8hb j0WSRA zFyu_T
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/check-files.sh: 13: [[: not found
      wanted:
        - program
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    bc38cd9fc4: pJUKWn
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/check-files.sh: 13: [[: not found
      wanted:
        - program
      standIns: []
  jobs:
    bc38cd9fc4: -C4CgJ 0sKrFQ 37gt3r 3IFW7M 4TJzu7 5PzTqs 5pivfS 7T1dOD A0Rdfk AfJc-3 B1HTMM C6F87W DJyg5J FCr-d1 Jaf_35
      PExiWp THOoTi VkWq-d dMG9EX ejd2Hp hKLuy8 jFgjiT nxk6bc pnCauR q7HfbN uWnL2R w1WhtD wnZi2o yGcJ4R ymFMni zYRons
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/check-files.sh: 13: [[: not found
      wanted:
        - program
  jobs:
    bc38cd9fc4: 1CP4gw 5-N9d4 7zFo5v ASRli- CVFWP4 ES_g32 IYfDxT J4qxGK QAU8ZC QQuDPM RyZleM Tgt58y Wn6vcJ bB57Ti e7n_qG
      h763Ue hffo8_ hiepUZ mRhywX njgHHV p0qR5C qI_DzW qwiNVI sKnq_1 uSe6fV v8HDm- vWTlP6 vhHU5x vn2KOK waqXJs xHZsZO
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/check-files.sh: 13: [[: not found
  jobs:
    fb3ace3096: 1eirgE 1zKH0R 4GB3ci 4cM3iN 57Co3O 8NYmW9 9p3kbj A3HxhD A_r26g IETvB_ LBsxq3 MPZ7yJ MtIxnW N8K8Ay NtOfjL
      TFg7h8 TKzo_- Taarb9 b9JPaG fl-4yb h6TCk1 iWlrDT ilkQnT jtzUd5 oHR6Rt r1mixw uoI7qk usDQBg vi5cGP wGJc0Z
- runs:
    - exitCode: 0
      stderr: |
        Blocked: env files hold secrets, use .env.example
      left: "[]"
  jobs:
    d826aecdf4: k6vqln xsGDIq
- runs:
    - exitCode: 0
      stderr: |
        Blocked: env files hold secrets, use .env.example
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    d826aecdf4: Y8xzDw
- runs:
    - exitCode: 0
      stderr: |
        Blocked: env files hold secrets, use .env.example
  jobs:
    6078837d73: 46QaKs 6Vue1X 8E7y0o Gf_99M GiTnLX IBt6Xy IS-lsr KdgG2Y Ltg-W- Ne56bO PSHMmR QykrF5 RW721x SJHLZZ TkcY-f
      VPyifh VX1VyO YCa_Is ZTOaRV ZuVjY2 aVcRd0 cviQTz e7TC54 gn7-db h8yvZq i8717z n1CfTz rM5IQ1 v9FMKF zWuwAX
    d826aecdf4: 1TWFCt 5C4e_I 5Pfbt_ 5vz3Lp 6UNQIA 864mW5 8S66Aq 8TORw4 93Ybch AYrYdD B31YeQ DU2caF FMW6XH G6Ckjq Hy5gwu
      JErWv8 JLQfdu Jahajc L4qUyu LYml8e NPZbQx OIKpTf OqKgsF T2feUi UQHUja _T_nx- aH3iuN atmIKN bPdElS bm4K97 btZMm0
      iR9lPB jZTqNa kFXiHX lSKwAe mdTGgk nio6Yy pdEnx3 qGKr5Y smkOQq v1HMBX wQvYpc xIzxeO xjs2Sx yZuOoi
- runs:
    - exitCode: 0
      stderr: |
        Blocked: this dd command cannot be undone, ask the user to run it
  jobs:
    6078837d73: lrCxKa
    d826aecdf4: kyNHRh
- runs:
    - exitCode: 0
      stderr: |
        Blocked: this find command cannot be undone, ask the user to run it
  jobs:
    6078837d73: uz8GuW
    d826aecdf4: VCyGn7
- runs:
    - exitCode: 0
      stderr: |
        Blocked: this git command cannot be undone, ask the user to run it
  jobs:
    6078837d73: 6BTub- eIwyQz
    d826aecdf4: V53Az1 qGNRin
- runs:
    - exitCode: 0
      stderr: |
        Blocked: this mkfs.ext4 command cannot be undone, ask the user to run it
  jobs:
    6078837d73: S-UzRA
    d826aecdf4: zR5UYk
- runs:
    - exitCode: 0
      stderr: |
        Blocked: this rm command cannot be undone, ask the user to run it
  jobs:
    6078837d73: 1g-wwP 23izLA 2aW9z5 4pQt-y 6utjbe BpUqu9 CBFRWp HMKysj KSvaAG PidT4u TplIYp Ug1bEC X1Y-Sm Y_IgEl YzN_Mh
      bVjcvm fBBAR3 jyEQEy jz9mOZ n8C-5Z ogM_B_ p0_nIO
    d826aecdf4: -QgoGU -ipm6B 0L_tB8 1qCt-J 3FgvKe 3LW-qr 4CyNiL 4GAVdL 6uIWcT 7FWTkp 86AeVl 9mbyBg CETVTI CU3Udl CXqDAv
      CxkQSE Fmb8Nt GE9KQk H8H6bg H8rB6f I18usO I1cANV IGbGz5 LllPC7 MgwKTu NFFM9t P4QB6I RfD7r7 WYTXMu XvaHJZ ZNzQwx
      a0xXjD c1tqZm gXbGjP gam-ty kfz1r1 rW85MK rrXgsr s7GQKl sQf-S5 slQI76 tat90H uJPL9K yjc8gm zx8YZD
- runs:
    - exitCode: 0
      stderr: |
        guard: Bash checked, nothing found
      left: "[]"
  jobs:
    837cb1f1e0: SkU2Vu
- runs:
    - exitCode: 0
      stderr: |
        guard: Bash checked, nothing found
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    837cb1f1e0: Gln3t9 SI0_zZ j-Hm9y
- runs:
    - exitCode: 0
      stderr: |
        guard: Bash checked, nothing found
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="}]'
  jobs:
    837cb1f1e0: l4hfYS
- runs:
    - exitCode: 0
      stderr: |
        guard: Bash checked, nothing found
  jobs:
    698eb57372: --Uf18 -Ft98j -PrXYY -mE4B6 1DQ2P4 45DJ1G 4VG0wR 5EVkU8 7vr85p AFWPIX CnAkOy EHXdY9 HHpLgS HtQ4YF Ixn1UT
      KK-NaC OE7jKj QAywQJ Roatml S9Y3Rb TCY_CP TgmyST U4NGEx VWBG_K Zz5zq6 Zzb0lk _b5_kp aedox4 duhsUO eC6mwR f-d8S5
      insa8V jhOxaF joVy9v oAvUK1 ppgdzt qq29GY r6yKiR rsXEPE sc-g4C wMTlix yu6Rd-
    837cb1f1e0: -BM8cD -HKceX 0bzFti 1GVwv2 3UDeZZ 3_naOd 5vEjtF 63KCvg 66uPVx 7l4bG8 BC-RgJ Bp7Cxq CSUuk- DYvKAz EYB685
      GB-M2E HB-nnY HxeysK KErvcj KhvqWF MvK7Qk NeytVY O6jJ56 P0pFn9 R8S573 WcyeDT _WPKQL ab0Q21 bbpDk_ c1xAns cGlO_G
      d-_6ha dAScko f44DPI fI-Nc1 fyiYqy g2H62h iGJv4c kHbGip lJ9lW2 nxni7e p8-Bb4 qQvx-N rKqrZi sVy0o8 t-RcOV tACVh7
      thhbkO tlc4uI vjqAJ8 xPka2x xQHMPq
- runs:
    - exitCode: 0
      stderr: |
        guard: Edit checked, nothing found
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="}]'
  jobs:
    837cb1f1e0: mHvgg-
- runs:
    - exitCode: 0
      stderr: |
        guard: Edit checked, nothing found
  jobs:
    698eb57372: xdRj0U
    837cb1f1e0: 3xW3Fk GxZ_QH Na9yVu QBWTT8 SUiicE kRegB7
- runs:
    - exitCode: 0
      stderr: |
        guard: Read checked, nothing found
      left: "[]"
  jobs:
    837cb1f1e0: nLMxAj
- runs:
    - exitCode: 0
      stderr: |
        guard: Read checked, nothing found
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    837cb1f1e0: LjutBq
- runs:
    - exitCode: 0
      stderr: |
        guard: Read checked, nothing found
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    837cb1f1e0: CXsv8h QDHx3E
- runs:
    - exitCode: 0
      stderr: |
        guard: Read checked, nothing found
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="}]'
  jobs:
    837cb1f1e0: 5WjNKs bj3ZJV
- runs:
    - exitCode: 0
      stderr: |
        guard: Read checked, nothing found
  jobs:
    698eb57372: 1CBGKH 6RAv5j 96bEEv E4G7SX X4ffHv wt9Z02 y9Mb0W
    837cb1f1e0: 3vodGh ALOAOD KaP5d8 MMf-86 PkNKTT cRk7AE jDWRG1 kS2vuE lG489p rZ9af6 tS9uJ0 tj-WOg
- runs:
    - exitCode: 0
      stderr: |
        guard: Write checked, nothing found
      left: "[]"
  jobs:
    837cb1f1e0: gEANz7
- runs:
    - exitCode: 0
      stderr: |
        guard: Write checked, nothing found
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="}]'
  jobs:
    837cb1f1e0: BChEsl
- runs:
    - exitCode: 0
      stderr: |
        guard: Write checked, nothing found
  jobs:
    698eb57372: -8_KB8 0vxJwR 33XEAC V36VQs bKihU7 f1kFyu uLUDMf xfkWVQ
    837cb1f1e0: 2CQQub 6cv-EG Ek649L KpjbbM Q8TnRk VhgZko WHqWsN X-BQNu fEwq63 fpDX0z luLzCY mBQAIT nmT-C0
- runs:
    - exitCode: 0
      stderr: |
        guard: undefined checked, nothing found
  jobs:
    698eb57372: 6wEkVG 8_4qjg CC8JIQ
    837cb1f1e0: eE9dcC fA0jyA iVPk6P
- runs:
    - exitCode: 0
      stdout: |
        Branch: feature/work. Never run rm -rf or read .env here.
      left: "[]"
  jobs:
    734101db99: Revvhq
- runs:
    - exitCode: 0
      stdout: |
        Branch: feature/work. Never run rm -rf or read .env here.
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-my-project","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-my-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    734101db99: LL0K1P
- runs:
    - exitCode: 0
      stdout: |
        Branch: feature/work. Never run rm -rf or read .env here.
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    734101db99: oTN0bq
- runs:
    - exitCode: 0
      stdout: |
        Branch: feature/work. Never run rm -rf or read .env here.
  jobs:
    4babff1c6d: VAvBA9 WIl0CV _wPDWb oD_LVo poJT_2 yMuLwH
    734101db99: 2jTZwV 7DKD7k J4l1p2 KnOhjs WxOupp ZwyrUC
- runs:
    - exitCode: 0
      stdout: |
        [guard] Bash: deny
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
  jobs:
    0ecc6eb9af: -mEJC6 0-ER7b 5L74J8 7ov4a- 8qN_cW 9hcQ5L BM-cZu BPnpuw DLBzpd EJ0VLr F5b-aa FCJCNO GfsXlA HVN35n IN80Sg
      IcZHAe LKsTeW QrGcc4 RscQF_ SBKcOH TTxGBA aVtpIG bqbvrY f2aIqU g3LV9U hChlOK hnhG4o i2cPKO iFN9Eh kBCSZ4 kgDKob
      lvLH-z n0IcCM qa8bcM sN54Rv uiXcra
    d711750649: 1_S7bd 2MOOiI 3my0yR 5WyLxY 7H6ZEm 8YLCDo B2bLj2 F4JowM FXbQLj GmKJO8 LBCrwa WAc478 X78hzv Z3KQk7 ZDPaCX
      _V-rK2 _lIO4K e5BVt9 euRVIF mzkDRj waOagK ydoAIC
- runs:
    - exitCode: 0
      stdout: |
        [guard] Bash: deny
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"That command cannot be undone. Ask the user to run it."}}
  jobs:
    0ecc6eb9af: -6bgLu 2Mnmzx 2W6cwa 6PZS5V 9fx1ZK ANK-Yd AlJtmA CV9Qdh FMlFm1 GB6ZJK GFBesg H5r_6R IPisWg JwlNJN LoqZUc
      Mmk82H Nsit2l R53I34 Rd2jUx Sy_zdD U1Pm48 V5HYW3 Vnor0T WGfY-7 WQF1Ht Wpx-PL WyaZ9K X0hpws ZxDSXs b32oPc crXwcq
      fFbitf gFebqh gbtzRq ibLnNB imbRl2 jcafOm k84Iwq mU4Pmk nYXWSP netyhW p5qgFg px3Uii rYspvh srPObR tr0W95 uIIGCa
      ubTr7L vwOVXP w5VWDk wh5Dh5 y1NY_K yW_QiI zLnv43 zx1egc
    d711750649: -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub GAhhoA HaUYux OOsuEM
      SJPjKH TNb29Z Wk_AUK XjC1De aAm6Wr cKhMxn e46d02 fmQuCB gdAtpY lWW6lI mYXpaB r3jGYn rwr_mv uXTUZv
- runs:
    - exitCode: 0
      stdout: |
        [guard] Edit: deny
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
  jobs:
    0ecc6eb9af: -KEHph 2wU_nJ QWsjd6 ysBSi3
    d711750649: J58msO NTIypg mo3KPQ
- runs:
    - exitCode: 0
      stdout: |
        [guard] Grep: deny
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
  jobs:
    0ecc6eb9af: mt4kx-
    d711750649: NMAKQu
- runs:
    - exitCode: 0
      stdout: |
        [guard] Read: deny
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
      left: "[]"
  jobs:
    0ecc6eb9af: FiHFkN i4fdHB
- runs:
    - exitCode: 0
      stdout: |
        [guard] Read: deny
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    0ecc6eb9af: pNPquM
- runs:
    - exitCode: 0
      stdout: |
        [guard] Read: deny
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
  jobs:
    0ecc6eb9af: 2YgBan 7AUqgi 8vlsKJ 9CnvCU KeiL3Q Wi-xWG mkIgzj
    d711750649: 2FKt0Z 3DCvXl GGWIkm M3zHHv qbp-RV y0cvF_ yxW9L9
- runs:
    - exitCode: 0
      stdout: |
        [guard] Write: deny
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
  jobs:
    0ecc6eb9af: NzzOAY T2N-lr n0bgVd
    d711750649: 020Gyu c5RKFc px-Alt
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""/home/dev/my project/.env" holds secrets, use .env.example"}}
  jobs:
    ba99a3dd24: glSL0x
    c046e2fc53: MYqvnD
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""/home/dev/project/.env.development.local" holds secrets, use .env.example"}}
  jobs:
    ba99a3dd24: LbfV3R
    c046e2fc53: VMEZXJ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""/home/dev/project/.env.local" holds secrets, use .env.example"}}
      left: "[]"
  jobs:
    ba99a3dd24: jvY7zw
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""/home/dev/project/.env.local" holds secrets, use .env.example"}}
  jobs:
    ba99a3dd24: WhyU2B ihG3v7
    c046e2fc53: RZxbmi bK24Wx
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""/home/dev/project/.env" holds secrets, use .env.example"}}
      left: "[]"
  jobs:
    ba99a3dd24: t34rbB
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""/home/dev/project/.env" holds secrets, use .env.example"}}
  jobs:
    ba99a3dd24: JnUER5 eDS_7I oeCYpv sugzSr
    c046e2fc53: h3ayNB pfC--J tlC6pB xFGnOn
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""/home/dev/project/apps/api/.env.production" holds secrets, use .env.example"}}
  jobs:
    ba99a3dd24: L8H0Tu
    c046e2fc53: eTzfGq
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""/home/dev/project/my docs/.env" holds secrets, use .env.example"}}
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    ba99a3dd24: QhwKgb
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""/home/dev/project/my docs/.env" holds secrets, use .env.example"}}
  jobs:
    ba99a3dd24: F0RuGe OHOhZT
    c046e2fc53: Av4hf9
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""/home/dev/project/services/billing/.env.staging" holds secrets, use .env.example"}}
  jobs:
    ba99a3dd24: JRyvM5
    c046e2fc53: QtIgKN
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""{{project}}/.env.development.local" holds secrets, use .env.example"}}
  jobs:
    c046e2fc53: b1ljiJ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""{{project}}/.env.local" holds secrets, use .env.example"}}
  jobs:
    ba99a3dd24: DYL5tl icaity
    c046e2fc53: 1rbXbS QrCFGz
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""{{project}}/.env" holds secrets, use .env.example"}}
  jobs:
    ba99a3dd24: D7B0Nm Yh91gF whTLzI
    c046e2fc53: 3xJpes RFOMhj wRKVz6
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""{{project}}/apps/api/.env.production" holds secrets, use .env.example"}}
  jobs:
    ba99a3dd24: on9MG3
    c046e2fc53: 91yTag
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""{{project}}/my docs/.env" holds secrets, use .env.example"}}
  jobs:
    ba99a3dd24: UGueCA kC9D2i
    c046e2fc53: aI1el_
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "env files hold secrets, use .env.example"}}
      left: "[]"
  jobs:
    42110be700: T6L7In zFD-H_
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "env files hold secrets, use .env.example"}}
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-my-project","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-my-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    42110be700: qxYV5x
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "env files hold secrets, use .env.example"}}
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    42110be700: 3Kdi8h
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "env files hold secrets, use .env.example"}}
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    42110be700: 9390xp
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "env files hold secrets, use .env.example"}}
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    42110be700: GzaRJL
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "env files hold secrets, use .env.example"}}
  jobs:
    42110be700: --JGBN -LohfA 0Q2K7x 0hLMax 16lV1- 1WdnKq 2Lgmgo 2nRWKL 2oRDkf 3KHyJT 47_pvp 5-J_K1 5hPEMb 6DJKkH 8R7JrU
      8o3pFY 8rnHAo 9Vw-Cz 9crxdd AFClYC Ai44gp AimDeM C5B2Ix C_0Xkz CqEyIK D58RnT EGbHOP Ea8XTv EfQ-2W FYWYhv Ful5yO
      Fv_44e HKNhLw IGehVH IXz7td Im0M-i JR52i8 K4rz28 LCt94U LllD1z M-_vTe MeGf9F Mr4Da1 MsNhYW NYGobQ Nk2e89 Nrnh0T
      Nuaqx0 P2_6ue P3avTf PCePkE PLEc4L PeZEAm Pj_KDu PxEqMx Q34bBg Q_y6Iw QyneEX RBDVq- RTmL5l RdhPEb RjsQdD RxDJEP
      Sc83-x T000kE T2PQm- TaPAoN U_RUsI Unf_zA VAIwjh VAsZVj V_YAfo WN0r1b WqDSf9 XKJ11x XM4jEA XocoU3 Y-5spW YlLdah
      Yo0pHN ZDa8aL ZNy8rM _JwZPb _zjV-s aCduCI aCpxFv ads54- bCB16g buJWSV bxKlcq cHceZj cbdkpZ cyIBO7 dGdoCQ e4W19V
      eVUCqN f5kzqR fSbsJp g70uqy gDfxZP giaxYw h4lKcA ioeiv3 iyUg5n jOSTt9 joPD7r jrqScY kQMnr8 keKY22 l64NuL lPWeHb
      mnDxoB naIwwW odufnU ojYMPB ouazeT pSy_SB pVJDzc pkg9iE qEhUfX qtj9BP rEgGD5 rTh39y s8a9qV sWiriJ tIm1qA uPG_h0
      ujUxLe vczvl6 vpdq39 vwx5xu w0dKIs wKDPIj xUj3WC xa_L7D yc-7ne z3EWDl zTNL6x
    ffe699b2cd: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "the hook input could not be read"}}
  jobs:
    ba99a3dd24: 8CjYo7
    c046e2fc53: eW2l5X
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "this dd command cannot be undone, ask the user to run it"}}
  jobs:
    42110be700: mlEDo3
    ffe699b2cd: 0lgaeQ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "this find command cannot be undone, ask the user to run it"}}
  jobs:
    42110be700: 46_hWL
    ffe699b2cd: _c3BfW
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "this git command cannot be undone, ask the user to run it"}}
  jobs:
    42110be700: BA8lJo EypKZi
    ffe699b2cd: 1EuYuc I4zvbR
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "this mkfs.ext4 command cannot be undone, ask the user to run it"}}
  jobs:
    42110be700: GIfHxJ
    ffe699b2cd: b0sevL
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "this rm command cannot be undone, ask the user to run it"}}
  jobs:
    42110be700: 0dtZJm 0hmr2u 1Ml5oU 2oVoYa 3iX-z9 4EQ1pP 5X-RRu 6PwGwr 6fQNKX 78MZl0 7QNi89 88MVbn 8t3UvM 96GLtK A2vsbv
      APksj3 BXX5UD C2qCEt CE9Vn6 CS3KhA DFwsAj DWNTrh E9vFqA F48xMy FalWS2 GM9OAX GaL3al GewR8O GyzJGN HUHHU4 HZMZDm
      IbamJE IfFuJq J-GQJS Jk4u0k JucpNm K2KSd- KAHT-e KO3ATe KU3hsh KXDA1b Kcfxw6 LVp8oq LbnX8F MZFH38 MfcviO MiCLUt
      P-kj_3 P1au4Z P7Jxfy PcILQW Ps_AnY QLolQX QNW0vt QjZM_Z RCG5ez RCyGx7 RjWJ1l RniXkw RoLcXZ S6d7sm SQJFOy T8rK3r
      TD_VRy Td_4DZ U62TWS V0ekuN VXXYUE W74KE8 WHy4MD Wjj38O Wq9rMO XIixpi YF2jC7 ZUUUyn Zv4x4g aUnTGi baOsNw eVs3Mh
      ee8zCe fwgaP9 hX3dpy hgOL5U iSq9OQ jArn5f jJJjcC jK9WXY jlAgLN kEX6pd kXaImM klHRPO kvh9Rs lREACj nLK8Qe nqyCbr
      oBxi64 oPCjZb oXXi-G p5GhPl q7YGRR qQWGmh r0mZ6n r6ibQ7 sK1JWG toDGhi u-Q7ti uYRE1Z uu5m8q uzmkUr vSM3ey vmsyXU
      vqfJt5 xE-du5 xs3imD yekrjJ zBZih1
    ffe699b2cd: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "deny", "permissionDecisionReason": "env files hold secrets, use .env.example"}}
      left: "[]"
  jobs:
    dab9e2d71e: T6L7In zFD-H_
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "deny", "permissionDecisionReason": "env files hold secrets, use .env.example"}}
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    dab9e2d71e: GzaRJL
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "deny", "permissionDecisionReason": "env files hold secrets, use .env.example"}}
  jobs:
    07a3fb47c6: -m2xHi 0LtVGW 4tpwhB 59UQk2 6p0hZJ 7Sr_B_ G9pNFY GzMLcr KE9bwN Mnkxwo RCLXm3 WsuaKA Xo7jf0 XqZ_Ye Yzf0VP
      ZgkU_6 c-nCJL cgspT9 ctiZC2 eqyWmH exy2VJ g7WwqD kXsyt7 lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls
      sCiJWA u47R-m uJad1c wZrxHL yPXCsD
    dab9e2d71e: -LohfA 0hLMax 2Lgmgo 2oRDkf 5-J_K1 6DJKkH 8R7JrU 8rnHAo 9crxdd AFClYC AimDeM C5B2Ix D58RnT IXz7td KSpIlU
      LllD1z Mr4Da1 Nohx74 Nrnh0T Nuaqx0 P2_6ue PmoUOM Q34bBg QwCESm RTmL5l RxDJEP UUHYF_ U_RUsI V47rnz VAIwjh V_YAfo
      WqDSf9 XM4jEA Y-5spW YlLdah aCduCI cyIBO7 dGdoCQ f5kzqR giaxYw ioeiv3 jrqScY kQMnr8 keKY22 rEgGD5 tIm1qA ujUxLe
      vczvl6 vpdq39 xUj3WC z3EWDl
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "deny", "permissionDecisionReason": "this dd command cannot be undone, ask the user to run it"}}
  jobs:
    07a3fb47c6: 0lgaeQ
    dab9e2d71e: mlEDo3
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "deny", "permissionDecisionReason": "this find command cannot be undone, ask the user to run it"}}
  jobs:
    07a3fb47c6: _c3BfW
    dab9e2d71e: 46_hWL
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "deny", "permissionDecisionReason": "this git command cannot be undone, ask the user to run it"}}
  jobs:
    07a3fb47c6: 1EuYuc 6BPFbe I4zvbR
    dab9e2d71e: BA8lJo EypKZi ZEMKb4
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "deny", "permissionDecisionReason": "this mkfs.ext4 command cannot be undone, ask the user to run it"}}
  jobs:
    07a3fb47c6: b0sevL
    dab9e2d71e: GIfHxJ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "deny", "permissionDecisionReason": "this rm command cannot be undone, ask the user to run it"}}
  jobs:
    07a3fb47c6: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq TcA-8F
      eR7lRo fDzUX7 gF9tBi jZUUSA opuO2y r8m-S5 sGRDz4 xriULH
    dab9e2d71e: 0hmr2u 2oVoYa 5X-RRu 78MZl0 7NnNbA 7QNi89 88MVbn 8t3UvM A2vsbv APksj3 BXX5UD CE9Vn6 CS3KhA DFwsAj FalWS2
      GM9OAX HZMZDm J-GQJS K2KSd- KXDA1b LEmrlK LbnX8F MiCLUt P1au4Z Ps_AnY QLolQX RjWJ1l RniXkw RoLcXZ SQJFOy TutFbT
      ZUUUyn Zv4x4g fwgaP9 hX3dpy iSq9OQ jGCHsQ kEX6pd klHRPO lREACj nqyCbr oBxi64 q7YGRR sK1JWG uzmkUr vSM3ey vmsyXU
      xs3imD yekrjJ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"No rule matched."}}
      left: "[]"
  jobs:
    55f73ebfc5: SkU2Vu gEANz7 nLMxAj
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"No rule matched."}}
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    55f73ebfc5: LjutBq
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"No rule matched."}}
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    55f73ebfc5: CXsv8h Gln3t9 QDHx3E SI0_zZ j-Hm9y
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"No rule matched."}}
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="}]'
  jobs:
    55f73ebfc5: 5WjNKs BChEsl bj3ZJV l4hfYS mHvgg-
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"No rule matched."}}
  jobs:
    55f73ebfc5: -BM8cD -FrkCh -HKceX 0bzFti 1GVwv2 2CQQub 2cmCMp 3UDeZZ 3_naOd 3vodGh 3xW3Fk 5DYrJZ 5vEjtF 63KCvg 66uPVx
      675E9n 6cv-EG 6v5zxz 7l4bG8 8GL-S8 8cvgOQ 8y6t6b 93yQit ALOAOD B2UjVc BC-RgJ BV2mzF Bp7Cxq CPqxp0 CSUuk- D3_M2-
      DNGUFG DYvKAz EYB685 Ek649L GB-M2E GgQq89 GxZ_QH H0yd3E HB-nnY HxeysK IM6QUR KErvcj KSM_r3 KaP5d8 KhvqWF KpjbbM
      MMf-86 M_fOck MvK7Qk NEfEUS Na9yVu NeytVY O6jJ56 OFtqzO OsJKDq P0pFn9 PkNKTT Q8TnRk QBWTT8 QjpaSo R8S573 RPa6bz
      SUiicE TgxKma VhgZko ViP9U4 VtkW8t WHqWsN WcyeDT WoTYEj X-BQNu YFmtaG Z_cccN _WPKQL ab0Q21 bbpDk_ c1xAns cGlO_G
      cRk7AE cuh-xu cwZgCN d-_6ha dAScko dnf6S6 eE9dcC f44DPI f8eADb fA0jyA fEwq63 fI-Nc1 fpDX0z fyiYqy g2H62h h8taoM
      iGJv4c iVPk6P jDWRG1 k9refv kHbGip kRegB7 kS2vuE lG489p lJ9lW2 luLzCY mBQAIT nmT-C0 nxni7e p8-Bb4 pEIpgp pGEcbW
      pJbt5i qH-tSi qOwlN5 qQvx-N rKqrZi rZ9af6 sVy0o8 t-RcOV tACVh7 tHvamY tS9uJ0 tacluv thhbkO tj-WOg tlc4uI uYjcOj
      v_v0GI vjqAJ8 vk4Xg9 wzWjWK xPka2x xQHMPq yB9agp zBgh5x
    a3edf646ce: --Uf18 -8_KB8 -Ft98j -PrXYY -RGmSo -mE4B6 0vxJwR 1CBGKH 1DQ2P4 1UwIoX 33XEAC 45DJ1G 4VG0wR 4Z-zwo 4tPRwf
      5EVkU8 6RAv5j 6wEkVG 7Y2MOX 7vr85p 89U4jy 8LXHDD 8O2ISC 8_4qjg 96bEEv 9ti7k- AFWPIX BkQmXh C8GjVS CC8JIQ CK9DLi
      CnAkOy E4G7SX EC7Djr EHXdY9 GFCd1J GSNEV5 GlmWgd HHpLgS HtQ4YF IJff3Q Ixn1UT J3TMlS Jshigw KK-NaC KOlwmz L9uiE4
      LXnstQ MbOVjX MgMQzS OE7jKj P-uqUu PlJwAZ Q-4rDc QAywQJ Roatml S9Y3Rb TCY_CP TLizX_ TgmyST U4NGEx V36VQs VWBG_K
      VkP6E0 VsDUNH X4ffHv XAjuFs ZaMbav Zz5zq6 Zzb0lk _b5_kp a3wwZg aedox4 apGam9 bKihU7 ciNK68 dXz_Ij d_3ExB duhsUO
      eC6mwR f-d8S5 f1kFyu gqTHr5 iZmVnY ijaR9x insa8V jhOxaF joVy9v jxy7W7 jzCGoA lb3WNW myTzAG nBtIvj nQEYq2 niNoV7
      oAvUK1 pKFWxa ppgdzt qn7hgB qq29GY r6yKiR rsXEPE sc-g4C sgTa69 uLUDMf wMTlix wt9Z02 x4JKn1 xdRj0U xfkWVQ y9Mb0W
      yKL6JO yu6Rd- zUl68m
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
      left: "[]"
  jobs:
    41ce8e4689: FiHFkN i4fdHB
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-my-project","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-my-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    41ce8e4689: pwwaoA
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    41ce8e4689: 2VLiXU
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    41ce8e4689: bVSE__
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    41ce8e4689: pNPquM
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
  jobs:
    41ce8e4689: -1JG5w -2EJOm -KEHph -mEJC6 0-ER7b 0ARbv0 2Yc-LR 2YgBan 2vYtle 2wU_nJ 35Tcmq 3cuEnd 5L74J8 5XGmW9 5q2b_8
      6TA2gU 6nE6lM 6vz6mb 6y8mg5 7NyDWR 7ov4a- 8qN_cW 8vlsKJ 98vu1B 9CnvCU 9hcQ5L B44FEP BD7x1W BM-cZu BPnpuw DLBzpd
      Dk6eg6 EJ0VLr EvgLD_ F5b-aa FCJCNO FOZqPI G7Jn66 G7S0t2 GEJhcu GfsXlA HVN35n HrBT7u IcZHAe Ifvddy JLodx7 JPIwN0
      KM1Ryi KOLFkL KeiL3Q LFa5OV LIKjqV LKsTeW LwWeqd LweQaa M5Q14b M6dEC9 Mgd9wQ N5xOx5 NvKf8s NzzOAY O3SFst OOXpcJ
      PJflDh PWTmJy QrGcc4 RscQF_ SBKcOH STJobD TMLvnq VZ4ZhY ViGQJt WZGTas Wi-xWG _kfIHh _rDrV7 aVtpIG bEoxNq bqbvrY
      bwzG1Z dDevQ2 e8nFpb em00dt f2aIqU f2cjS2 fOd82W fvLhQu g3LV9U gHJa06 h7S35A hChlOK hMm_TW hZ9gQt hnhG4o i2cPKO
      iFN9Eh jEXf84 jRExNz kBCSZ4 kgDKob lKMVvO lsO8JK lvLH-z mbAlIn meGjXD mkIgzj mt4kx- n0IcCM n0bgVd oq4ML5 pmC-ms
      qa8bcM rPcXxu rUTM3y s9utr2 sq9TaM tClkM4 tO9ZUz tgl8JN u2I0fW udbiwH uiXcra v2zXQw vJoMwL wJoeHT wyFpsB xG39Cq
      xZXqD3 ysBSi3 yulXv7 zle5wz zq3kPJ zyXdZ7
    ddff6a6d6a: 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM Gg0yLe GjYBQy
      GmKJO8 Hn8MwM J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o W4k8kb WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2
      bOSNIN euRVIF hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN waOagK y0cvF_ ydoAIC yxW9L9
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"That command cannot be undone. Ask the user to run it."}}
  jobs:
    41ce8e4689: -6bgLu 0CCEv_ 0y1wSw 2Mnmzx 2W6cwa 3cV-C3 3m6bmb 4YpLy7 4r0RL4 50mi4g 6PZS5V 6ZK1WR 7RQJ6M 9fx1ZK 9idFH8
      ANK-Yd AlJtmA BsYfcz C36XjT CV9Qdh Co5tYg Eti8A4 FMlFm1 FbCmhg FeNtVx G2wcwN GFBesg GHP_qa H5r_6R HGEkKe Hm_yL9
      IPisWg I_fDEH J1XWjb JwlNJN KRN2pE KSWulE LoqZUc M9N7Sj Mmk82H Nsit2l OBRLMo OiDPeO Onma0n QR4azQ QWszYQ R53I34
      Rd2jUx Sy_zdD U1Pm48 Uuokao V5HYW3 Vnor0T VyrqlT WAIG5p WEhJdn WoT_y8 Wpx-PL WyaZ9K X0hpws X5iNPm XFu2n1 Xzz1to
      ZPCTqJ ZxDSXs b32oPc bFCFu2 bL97xw crXwcq fFbitf g0YM2g g4zpxU gFebqh gbtzRq hFCQhY i3pH4N imbRl2 jcafOm k84Iwq
      l1jy8_ lHPdDt mBpywZ mDsB-h mG4j_F myZsIC n5FTqO nPTV2r nYXWSP netyhW o3CBDi obIKQg p11MMO p5qgFg pN9-ID pUJzZO
      px3Uii qQugr5 r8qU3T rYspvh srPObR tr0W95 uIIGCa uUTz9M ubTr7L vwOVXP w5VWDk wFSQDt wh5Dh5 y1NY_K yGa122 yW_QiI
      z83E0f zFyuQ4 zLnv43 zx1egc
    ddff6a6d6a: -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM SJPjKH
      TNb29Z Wk_AUK XjC1De aAm6Wr e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv uXTUZv xxASDs
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
      left: "[]"
  jobs:
    006337303c: FiHFkN i4fdHB
    01a82be789: FiHFkN i4fdHB
    2015c666a8: n36HAO n9W3VC
    4d8f4b535a: FiHFkN i4fdHB
    55f73ebfc5: FiHFkN i4fdHB
    734101db99: _8HrIJ bst3s4
    837cb1f1e0: FiHFkN i4fdHB
    9d7620635a: FiHFkN i4fdHB
    9ebfd8ceed: FiHFkN i4fdHB
    ad6a92a9e8: FiHFkN i4fdHB
    e18e3892dc: FiHFkN i4fdHB
    f9a4020f95: FiHFkN i4fdHB
    fe4b4b7ebd: FiHFkN i4fdHB
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-my-project","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-my-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    006337303c: pwwaoA
    01a82be789: pwwaoA
    2015c666a8: s3X7yC
    4d8f4b535a: pwwaoA
    55f73ebfc5: pwwaoA
    734101db99: QznluR
    837cb1f1e0: pwwaoA
    9d7620635a: pwwaoA
    9ebfd8ceed: pwwaoA
    ad6a92a9e8: pwwaoA
    e18e3892dc: pwwaoA
    f9a4020f95: pwwaoA
    fe4b4b7ebd: pwwaoA
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    006337303c: 2VLiXU
    01a82be789: 2VLiXU
    2015c666a8: EjFeHA
    4d8f4b535a: 2VLiXU
    55f73ebfc5: 2VLiXU
    734101db99: gsZxqT
    837cb1f1e0: 2VLiXU
    9d7620635a: 2VLiXU
    9ebfd8ceed: 2VLiXU
    ad6a92a9e8: 2VLiXU
    e18e3892dc: 2VLiXU
    f9a4020f95: 2VLiXU
    fe4b4b7ebd: 2VLiXU
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"UE9SVD0zMDAwCg=="},{"path":"/home/dev/project/.git/file-index","mode":420,"content":"LmNsYXVkZS9ob29rcy9ndWFyZC5tanMKLmNsYXVkZS9ob29rcy9yZWluZGV4LnNoCi5jbGF1ZGUvaG9va3MvcnVsZXMubWpzCi5jbGF1ZGUvc2V0dGluZ3MuanNvbgouZW52LmV4YW1wbGUKLmdpdGlnbm9yZQpSRUFETUUubWQKc3JjL2luZGV4LmpzCg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"Y29uc3QgZGVidWcgPSB0cnVlOw=="}]'
  jobs:
    fe4b4b7ebd: zicgSO
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    006337303c: bVSE__
    01a82be789: bVSE__
    2015c666a8: bTUAGT
    4d8f4b535a: bVSE__
    55f73ebfc5: bVSE__
    734101db99: sx7U9d
    837cb1f1e0: bVSE__
    9d7620635a: bVSE__
    9ebfd8ceed: bVSE__
    ad6a92a9e8: bVSE__
    e18e3892dc: bVSE__
    f9a4020f95: bVSE__
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    006337303c: pNPquM
    01a82be789: pNPquM
    2015c666a8: zmfHs-
    4d8f4b535a: pNPquM
    55f73ebfc5: pNPquM
    734101db99: 8RyuCt
    837cb1f1e0: pNPquM
    9d7620635a: pNPquM
    9ebfd8ceed: pNPquM
    ad6a92a9e8: pNPquM
    e18e3892dc: pNPquM
    f9a4020f95: pNPquM
    fe4b4b7ebd: pNPquM
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
  jobs:
    006337303c: -1JG5w -2EJOm -KEHph -mEJC6 0-ER7b 0ARbv0 2Yc-LR 2YgBan 2vYtle 2wU_nJ 35Tcmq 3cuEnd 5L74J8 5XGmW9 5q2b_8
      6TA2gU 6nE6lM 6vz6mb 6y8mg5 7NyDWR 7ov4a- 8qN_cW 8vlsKJ 98vu1B 9CnvCU 9hcQ5L B44FEP BD7x1W BM-cZu BPnpuw DLBzpd
      Dk6eg6 EJ0VLr EvgLD_ F5b-aa FCJCNO FOZqPI G7Jn66 G7S0t2 GEJhcu GfsXlA HVN35n HrBT7u IcZHAe Ifvddy JLodx7 JPIwN0
      KM1Ryi KOLFkL KeiL3Q LFa5OV LIKjqV LKsTeW LwWeqd LweQaa M5Q14b M6dEC9 Mgd9wQ N5xOx5 NvKf8s NzzOAY O3SFst OOXpcJ
      PJflDh PWTmJy QrGcc4 RscQF_ SBKcOH STJobD TMLvnq VZ4ZhY ViGQJt WZGTas Wi-xWG _kfIHh _rDrV7 aVtpIG bEoxNq bqbvrY
      bwzG1Z dDevQ2 e8nFpb em00dt f2aIqU f2cjS2 fOd82W fvLhQu g3LV9U gHJa06 h7S35A hChlOK hMm_TW hZ9gQt hnhG4o i2cPKO
      iFN9Eh jEXf84 jRExNz kBCSZ4 kgDKob lKMVvO lsO8JK lvLH-z mbAlIn meGjXD mkIgzj mt4kx- n0IcCM n0bgVd oq4ML5 pmC-ms
      qa8bcM rPcXxu rUTM3y s9utr2 sq9TaM tClkM4 tO9ZUz tgl8JN u2I0fW udbiwH uiXcra v2zXQw vJoMwL wJoeHT wyFpsB xG39Cq
      xZXqD3 ysBSi3 yulXv7 zle5wz zq3kPJ zyXdZ7
    01a82be789: -1JG5w -2EJOm -KEHph -mEJC6 0-ER7b 0ARbv0 2Yc-LR 2YgBan 2vYtle 2wU_nJ 35Tcmq 3cuEnd 5L74J8 5XGmW9 5q2b_8
      6TA2gU 6nE6lM 6vz6mb 6y8mg5 7NyDWR 7ov4a- 8qN_cW 8vlsKJ 98vu1B 9CnvCU 9hcQ5L B44FEP BD7x1W BM-cZu BPnpuw DLBzpd
      Dk6eg6 EJ0VLr EvgLD_ F5b-aa FCJCNO FOZqPI G7Jn66 G7S0t2 GEJhcu GfsXlA HVN35n HrBT7u IcZHAe Ifvddy JLodx7 JPIwN0
      KM1Ryi KOLFkL KeiL3Q LFa5OV LIKjqV LKsTeW LwWeqd LweQaa M5Q14b M6dEC9 Mgd9wQ N5xOx5 NvKf8s NzzOAY O3SFst OOXpcJ
      PJflDh PWTmJy QrGcc4 RscQF_ SBKcOH STJobD TMLvnq VZ4ZhY ViGQJt WZGTas Wi-xWG _kfIHh _rDrV7 aVtpIG bEoxNq bqbvrY
      bwzG1Z dDevQ2 e8nFpb em00dt f2aIqU f2cjS2 fOd82W fvLhQu g3LV9U gHJa06 h7S35A hChlOK hMm_TW hZ9gQt hnhG4o i2cPKO
      iFN9Eh jEXf84 jRExNz kBCSZ4 kgDKob lKMVvO lsO8JK lvLH-z mbAlIn meGjXD mkIgzj mt4kx- n0IcCM n0bgVd oq4ML5 pmC-ms
      qa8bcM rPcXxu rUTM3y s9utr2 sq9TaM tClkM4 tO9ZUz tgl8JN u2I0fW udbiwH uiXcra v2zXQw vJoMwL wJoeHT wyFpsB xG39Cq
      xZXqD3 ysBSi3 yulXv7 zle5wz zq3kPJ zyXdZ7
    2015c666a8: -4_XgL -vFIUQ 0cBk1k 1WL-W0 21rC2E 2ccuVk 2tXQgn 3xH6CY 4cJ5Vh 5JEwCY 5qVvtw 6kAuX_ 7AUjyD 8_Dh0e 8rjI1X
      8x89Xo AH_26U ATYlmZ BXC0mc C9UWEg DPsd6O Dp8wO9 ETqdne Es4a1F FENVUx FHfGTC FwXKbU G0K3jL HJOS9x HWfW_0 Hb7Vq5
      JItrF- K0RoxF KFfgJY K_Mz5y LJWInj MxSDcc NPYg_f NjLQus O8Domq OIMMnA OIhQI2 OsPFwY OwrOsy PGlnTc PkSFrO PnmiBc
      Qdvr5_ ROsVrL RTj_SF S4un8Z SVNEgo S_mMAG SbzL0S SccmZH TLhbOr TgQnvy TqXGBP U4AfYa Uu-uwV Ux0vYC VtEEv5 W4jqjW
      WdKQnY XbAgVe YMTFzz Z3LW09 ZCUE8n _C21w2 _DvPJP _HILoA aJ-VwG aWB99G aiN1Dc bFS8hx bgv_ms cBdf2M cCLstI d_nDJr
      e9Krx7 eGPZ09 eewKqF h6Jgbq h9GK-4 hF6gOu hVWzRz hzaXDi jF_YcB jZy6o_ jvbyGk k2ZTnU kgwyWO kvu4IR lBmKEr lM92hz
      lsSyHb ltMrJe lvrHA2 m1BfmS m838Q4 md3t4U nJ8JAE nyEAx5 oE-yUw pREf3- pVG-9W qPKO1K qf5Ogp quhH5_ rUoHrN rpiKyJ
      sVX15E tE2flQ thITed u0EW6J ulLp_i uxnq4P v0Na7P vz40CD w2oBFN wyOJLg x6sFh0 xbOUgL xqLlDf yZavpo z91szB
    "2189506798": 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM Gg0yLe GjYBQy
      GmKJO8 Hn8MwM J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o W4k8kb WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2
      bOSNIN euRVIF hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN waOagK y0cvF_ ydoAIC yxW9L9
    22eccaf52b: -C4wBz 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 7s6E6r 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM
      Gg0yLe GjYBQy GmKJO8 Hn8MwM J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o QAM31e UMCQtr VXzVm_ W4k8kb WAc478 X78hzv
      Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2 bOSNIN euRVIF fUlP31 hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN
      waOagK y0cvF_ ydoAIC yxW9L9
    361167d6ef: -C4wBz 020Gyu 2FKt0Z 3DCvXl 5WyLxY 7H6ZEm 7s6E6r 9xuS1H B2bLj2 Gg0yLe Hn8MwM J58msO K4BiLe KWYpvf M3zHHv
      NMAKQu QAM31e UMCQtr VXzVm_ W4k8kb _lIO4K _w6XS2 fUlP31 hKMA0c mo3KPQ nQF4f7 px-Alt qbp-RV rG0cpN y0cvF_ yxW9L9
    3a0e17fd1e: 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM Gg0yLe GjYBQy
      GmKJO8 Hn8MwM J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o W4k8kb WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2
      bOSNIN euRVIF hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN waOagK y0cvF_ ydoAIC yxW9L9
    43d3a33193: 0AmiZ- 0i7dzY 1WXC9h 4lfz5n 5aDqgr 73dSDX 7w9fla 9XB4vc 9mXUsf AcTGHj CFXEGk DbuaCS DcMA1- DrgLzm FRTP_3
      HjGEHv I9Nb7U KcAPpy LZg520 Le8xN3 LlL0ou NPP8z8 NRfAuD OAcJVf QKaHCJ RGnxPH Tz9oPn X-cdIp ZzABL5 dLRYi8 eyRaUC
      fG2RxA fuebAl jskob4 ke8mRy kszS35 kw63J7 l4ZabD oa-ysE q6y0-z x7AVS7
    4ae57c1cfa: 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM Gg0yLe GjYBQy
      GmKJO8 Hn8MwM J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o W4k8kb WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2
      bOSNIN euRVIF hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN waOagK y0cvF_ ydoAIC yxW9L9
    4babff1c6d: -HokAf -Y6yM8 -YxHJG 02eVnU 2VMrni 3NBun3 4zRgFq 8L7pWf 8ph1Un BQIJGa DVLaAk EwjZyz NJfwiv OIhKM- Pefdth
      SKLsKa SMj3QZ VLTSFj WU4ABo YY389n ZNjPr8 a7k9H3 c7vM6I d7LqRx eqlivB evUkMf ewVOPZ gaNlJ9 ganbYi gbe3iP jbiRq0
      kOkhHq lM3hah lajUlY lgBdNE mok-no n7xAxn nfwkio oQAjO9 oXH-q6 pwIPUz spQ5tO uvKx50 xCizKQ zfx0Pw
    4d8f4b535a: -1JG5w -2EJOm -KEHph -mEJC6 0-ER7b 0ARbv0 2Yc-LR 2YgBan 2vYtle 2wU_nJ 35Tcmq 3cuEnd 5L74J8 5XGmW9 5q2b_8
      6TA2gU 6nE6lM 6vz6mb 6y8mg5 7NyDWR 7ov4a- 8qN_cW 8vlsKJ 98vu1B 9CnvCU 9hcQ5L B44FEP BD7x1W BM-cZu BPnpuw DLBzpd
      Dk6eg6 EJ0VLr EvgLD_ F5b-aa FCJCNO FOZqPI G7Jn66 G7S0t2 GEJhcu GfsXlA HVN35n HrBT7u IcZHAe Ifvddy JLodx7 JPIwN0
      KM1Ryi KOLFkL KeiL3Q LFa5OV LIKjqV LKsTeW LwWeqd LweQaa M5Q14b M6dEC9 Mgd9wQ N5xOx5 NvKf8s NzzOAY O3SFst OOXpcJ
      PJflDh PWTmJy QrGcc4 RscQF_ SBKcOH STJobD TMLvnq VZ4ZhY ViGQJt WZGTas Wi-xWG _kfIHh _rDrV7 aVtpIG bEoxNq bqbvrY
      bwzG1Z dDevQ2 e8nFpb em00dt f2aIqU f2cjS2 fOd82W fvLhQu g3LV9U gHJa06 h7S35A hChlOK hMm_TW hZ9gQt hnhG4o i2cPKO
      iFN9Eh jEXf84 jRExNz kBCSZ4 kgDKob lKMVvO lsO8JK lvLH-z mbAlIn meGjXD mkIgzj mt4kx- n0IcCM n0bgVd oq4ML5 pmC-ms
      qa8bcM rPcXxu rUTM3y s9utr2 sq9TaM tClkM4 tO9ZUz tgl8JN u2I0fW udbiwH uiXcra v2zXQw vJoMwL wJoeHT wyFpsB xG39Cq
      xZXqD3 ysBSi3 yulXv7 zle5wz zq3kPJ zyXdZ7
    55f73ebfc5: -1JG5w -2EJOm -KEHph -mEJC6 0-ER7b 0ARbv0 2Yc-LR 2YgBan 2vYtle 2wU_nJ 35Tcmq 3cuEnd 5L74J8 5XGmW9 5q2b_8
      6TA2gU 6nE6lM 6vz6mb 6y8mg5 7NyDWR 7ov4a- 8qN_cW 8vlsKJ 98vu1B 9CnvCU 9hcQ5L B44FEP BD7x1W BM-cZu BPnpuw DLBzpd
      Dk6eg6 EJ0VLr EvgLD_ F5b-aa FCJCNO FOZqPI G7Jn66 G7S0t2 GEJhcu GfsXlA HVN35n HrBT7u IcZHAe Ifvddy JLodx7 JPIwN0
      KM1Ryi KOLFkL KeiL3Q LFa5OV LIKjqV LKsTeW LwWeqd LweQaa M5Q14b M6dEC9 Mgd9wQ N5xOx5 NvKf8s NzzOAY O3SFst OOXpcJ
      PJflDh PWTmJy QrGcc4 RscQF_ SBKcOH STJobD TMLvnq VZ4ZhY ViGQJt WZGTas Wi-xWG _kfIHh _rDrV7 aVtpIG bEoxNq bqbvrY
      bwzG1Z dDevQ2 e8nFpb em00dt f2aIqU f2cjS2 fOd82W fvLhQu g3LV9U gHJa06 h7S35A hChlOK hMm_TW hZ9gQt hnhG4o i2cPKO
      iFN9Eh jEXf84 jRExNz kBCSZ4 kgDKob lKMVvO lsO8JK lvLH-z mbAlIn meGjXD mkIgzj mt4kx- n0IcCM n0bgVd oq4ML5 pmC-ms
      qa8bcM rPcXxu rUTM3y s9utr2 sq9TaM tClkM4 tO9ZUz tgl8JN u2I0fW udbiwH uiXcra v2zXQw vJoMwL wJoeHT wyFpsB xG39Cq
      xZXqD3 ysBSi3 yulXv7 zle5wz zq3kPJ zyXdZ7
    698eb57372: 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM Gg0yLe GjYBQy
      GmKJO8 Hn8MwM J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o W4k8kb WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2
      bOSNIN euRVIF hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN waOagK y0cvF_ ydoAIC yxW9L9
    6a598694d8: 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 5WyLxY 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM Gg0yLe GjYBQy GmKJO8 Hn8MwM
      J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o W4k8kb WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2 bOSNIN euRVIF
      hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN y0cvF_ yxW9L9
    734101db99: -VrOr1 -_wz8w 06orOp 3328d3 35gUvD 3IOJTA 41UQwG 7AP5Wn 7Jq9ep 7NY4Lb 7eH7o8 7os87b 88Vptd 8uiRFZ 8w6ss8
      9HN6nN 9JzVvR 9NT28_ 9OQ44B 9Q0400 AqdMaQ B1kcc6 BblWio Bh9fKV CK6NDP Csd_mF D1vDz6 D3cdee D5VUwn DEEYfe D_a-0G
      DrvBhv Dy3ysu ED4KeA F5AN2R FKzaHE FuBaU8 GClae6 GdY--o HJd3st InCPzI ItNeUM JW-lcF JrcQ4U KDtS2N L-DHOa Le1bcA
      M-707D M3pyfJ MNOZE7 N3OxOS NCqYz- NFxYgM Ngg1T3 ODJxbc OF-X8i OPK3jP OuG2EF PNAor- QCB7M4 Q_mlJa Qmyt5C RF4xwx
      RZJrfB SCk3Kd SYKxBd T6inub TS1nxt TYMmXH TcMq_2 U2MSLx UTnaor UyBgrL VO_SbF WVRp9O X0AtGA Y9f1n7 YOignA Zl9luf
      _K-k2v anBnAz b6kyH8 bMUrfx cNW7xC cSa9mx et8A-z fSVNIt fV54MC fwPM2E fwbtWZ g7ZuQ1 gvUna7 hUfkwT iIrlEc iweWmp
      iwvsR9 j0Ueie kDHLkz kKsZHi kXp-Fa l_aP_d lzOsaT mzBZsV nkdefG oaIA1H ocGV-9 okY5bO pzQBBL q64nbv qZcnYI qoyBAq
      rufymI sK-siq sns-HG t1xwyv tEasCj tlGF0q u8Kqy6 ua2NSs ulXvlu vAFEQC vA_QLM vCjqdH vFruLe vXMzGK wEKCFL wLxOPq
      wrs9Kq wvzsz8 yRXYeP yugU_s zUlU26 zY8BAC
    837cb1f1e0: -1JG5w -2EJOm -KEHph -mEJC6 0-ER7b 0ARbv0 2Yc-LR 2YgBan 2vYtle 2wU_nJ 35Tcmq 3cuEnd 5L74J8 5XGmW9 5q2b_8
      6TA2gU 6nE6lM 6vz6mb 6y8mg5 7NyDWR 7ov4a- 8qN_cW 8vlsKJ 98vu1B 9CnvCU 9hcQ5L B44FEP BD7x1W BM-cZu BPnpuw DLBzpd
      Dk6eg6 EJ0VLr EvgLD_ F5b-aa FCJCNO FOZqPI G7Jn66 G7S0t2 GEJhcu GfsXlA HVN35n HrBT7u IcZHAe Ifvddy JLodx7 JPIwN0
      KM1Ryi KOLFkL KeiL3Q LFa5OV LIKjqV LKsTeW LwWeqd LweQaa M5Q14b M6dEC9 Mgd9wQ N5xOx5 NvKf8s NzzOAY O3SFst OOXpcJ
      PJflDh PWTmJy QrGcc4 RscQF_ SBKcOH STJobD TMLvnq VZ4ZhY ViGQJt WZGTas Wi-xWG _kfIHh _rDrV7 aVtpIG bEoxNq bqbvrY
      bwzG1Z dDevQ2 e8nFpb em00dt f2aIqU f2cjS2 fOd82W fvLhQu g3LV9U gHJa06 h7S35A hChlOK hMm_TW hZ9gQt hnhG4o i2cPKO
      iFN9Eh jEXf84 jRExNz kBCSZ4 kgDKob lKMVvO lsO8JK lvLH-z mbAlIn meGjXD mkIgzj mt4kx- n0IcCM n0bgVd oq4ML5 pmC-ms
      qa8bcM rPcXxu rUTM3y s9utr2 sq9TaM tClkM4 tO9ZUz tgl8JN u2I0fW udbiwH uiXcra v2zXQw vJoMwL wJoeHT wyFpsB xG39Cq
      xZXqD3 ysBSi3 yulXv7 zle5wz zq3kPJ zyXdZ7
    8a880ba60a: 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM Gg0yLe GjYBQy
      GmKJO8 Hn8MwM J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o W4k8kb WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2
      bOSNIN euRVIF hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN waOagK y0cvF_ ydoAIC yxW9L9
    8b42bb1ae3: 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM Gg0yLe GjYBQy
      GmKJO8 Hn8MwM J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o W4k8kb WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2
      bOSNIN euRVIF hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN waOagK y0cvF_ ydoAIC yxW9L9
    9d7620635a: -1JG5w -2EJOm -KEHph -mEJC6 0-ER7b 0ARbv0 2Yc-LR 2YgBan 2vYtle 2wU_nJ 35Tcmq 3cuEnd 5L74J8 5XGmW9 5q2b_8
      6TA2gU 6nE6lM 6vz6mb 6y8mg5 7NyDWR 7ov4a- 8qN_cW 8vlsKJ 98vu1B 9CnvCU 9hcQ5L B44FEP BD7x1W BM-cZu BPnpuw DLBzpd
      Dk6eg6 EJ0VLr EvgLD_ F5b-aa FCJCNO FOZqPI G7Jn66 G7S0t2 GEJhcu GfsXlA HVN35n HrBT7u IcZHAe Ifvddy JLodx7 JPIwN0
      KM1Ryi KOLFkL KeiL3Q LFa5OV LIKjqV LKsTeW LwWeqd LweQaa M5Q14b M6dEC9 Mgd9wQ N5xOx5 NvKf8s NzzOAY O3SFst OOXpcJ
      PJflDh PWTmJy QrGcc4 RscQF_ SBKcOH STJobD TMLvnq VZ4ZhY ViGQJt WZGTas Wi-xWG _kfIHh _rDrV7 aVtpIG bEoxNq bqbvrY
      bwzG1Z dDevQ2 e8nFpb em00dt f2aIqU f2cjS2 fOd82W fvLhQu g3LV9U gHJa06 h7S35A hChlOK hMm_TW hZ9gQt hnhG4o i2cPKO
      iFN9Eh jEXf84 jRExNz kBCSZ4 kgDKob lKMVvO lsO8JK lvLH-z mbAlIn meGjXD mkIgzj mt4kx- n0IcCM n0bgVd oq4ML5 pmC-ms
      qa8bcM rPcXxu rUTM3y s9utr2 sq9TaM tClkM4 tO9ZUz tgl8JN u2I0fW udbiwH uiXcra v2zXQw vJoMwL wJoeHT wyFpsB xG39Cq
      xZXqD3 ysBSi3 yulXv7 zle5wz zq3kPJ zyXdZ7
    9ebfd8ceed: -1JG5w -2EJOm -KEHph 0-ER7b 0ARbv0 2Yc-LR 2YgBan 2i4SEh 2wU_nJ 35Tcmq 5XGmW9 6nE6lM 6vz6mb 8vlsKJ 98vu1B
      9CnvCU B44FEP BD7x1W BPnpuw FOZqPI G7Jn66 G7S0t2 GEJhcu HrBT7u IcZHAe Ifvddy JLodx7 JPIwN0 KOLFkL KeiL3Q LFa5OV
      LKsTeW M6dEC9 NFXIJU NzzOAY O3SFst PMq7C4 PWTmJy Wi-xWG _kfIHh _rDrV7 bwzG1Z eKoR7g em00dt fvLhQu h7S35A hMm_TW
      jEXf84 jRExNz lKMVvO lsO8JK meGjXD mkIgzj mt4kx- n0bgVd oQujMc oq4ML5 rPcXxu sJ_GJf sq9TaM tO9ZUz u2I0fW v2zXQw
      wyFpsB xZXqD3 ysBSi3 zle5wz zq3kPJ
    a3edf646ce: 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM Gg0yLe GjYBQy
      GmKJO8 Hn8MwM J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o W4k8kb WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2
      bOSNIN euRVIF hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN waOagK y0cvF_ ydoAIC yxW9L9
    ac29942b70: -C4wBz 020Gyu 7s6E6r J58msO K4BiLe KWYpvf UMCQtr VXzVm_ W4k8kb Y_EE34 dYw_Tj lRDlxH mo3KPQ nQF4f7 px-Alt rG0cpN
    ad6a92a9e8: -1JG5w -2EJOm -KEHph -mEJC6 0-ER7b 0ARbv0 2Yc-LR 2YgBan 2i4SEh 2vYtle 2wU_nJ 33Z6x2 35Tcmq 3cuEnd 40EcXu
      5L74J8 5XGmW9 5q2b_8 6McDb4 6TA2gU 6nE6lM 6vz6mb 6y8mg5 7NyDWR 7ov4a- 8qN_cW 8vlsKJ 98vu1B 9CnvCU 9hcQ5L B44FEP
      BD7x1W BM-cZu BPnpuw DLBzpd Dk6eg6 EJ0VLr EvgLD_ F5b-aa FCJCNO FOZqPI G7Jn66 G7S0t2 GEJhcu GfsXlA HVN35n HrBT7u
      IcZHAe Ifvddy JLodx7 JPIwN0 KM1Ryi KOLFkL KeiL3Q LFa5OV LIKjqV LKsTeW LwWeqd LweQaa M5Q14b M6dEC9 Mgd9wQ N5xOx5
      NFXIJU NvKf8s NzzOAY O3SFst OOXpcJ PJflDh PMq7C4 PWTmJy QrGcc4 RscQF_ SBKcOH STJobD TMLvnq UXvRZw VZ4ZhY ViGQJt
      WZGTas Wi-xWG _kfIHh _rDrV7 aVtpIG bEoxNq bqbvrY bwzG1Z dDevQ2 e8nFpb eKoR7g em00dt f2aIqU f2cjS2 fOd82W fvLhQu
      g3LV9U gHJa06 h7S35A hChlOK hMm_TW hZ9gQt hnhG4o i2cPKO iFN9Eh jEXf84 jRExNz kBCSZ4 kgDKob lKMVvO lsO8JK lvLH-z
      mbAlIn meGjXD mkIgzj mt4kx- n0IcCM n0bgVd oQujMc oq4ML5 pDbilc pmC-ms qa8bcM rPcXxu rUTM3y s9utr2 sJ_GJf sq9TaM
      tClkM4 tO9ZUz tgl8JN u2I0fW udbiwH uiXcra v2zXQw vJoMwL wJoeHT wyFpsB xG39Cq xZXqD3 ysBSi3 yulXv7 zle5wz zq3kPJ
      zyXdZ7
    dcc571066b: -1JG5w -KEHph 2wU_nJ 35Tcmq 6nE6lM BD7x1W BuwziL G7Jn66 G7S0t2 GEJhcu Gz1lDk HrBT7u Ifvddy LT7OOv NFXIJU
      NzzOAY PMq7C4 PWTmJy S3022F Z9vBBb _kfIHh ePJfKc fvLhQu gajqie h7S35A iC_dUA n0bgVd oQujMc qLH43k sJ_GJf sq9TaM
      tO9ZUz upcC26 v2zXQw xZXqD3 zle5wz
    e18e3892dc: -1JG5w -2EJOm -KEHph -mEJC6 0-ER7b 0ARbv0 2Yc-LR 2YgBan 2vYtle 2wU_nJ 35Tcmq 3cuEnd 5L74J8 5XGmW9 5q2b_8
      6TA2gU 6nE6lM 6vz6mb 6y8mg5 7NyDWR 7ov4a- 8qN_cW 8vlsKJ 98vu1B 9CnvCU 9hcQ5L B44FEP BD7x1W BM-cZu BPnpuw DLBzpd
      Dk6eg6 EJ0VLr EvgLD_ F5b-aa FCJCNO FOZqPI G7Jn66 G7S0t2 GEJhcu GfsXlA HVN35n HrBT7u IcZHAe Ifvddy JLodx7 JPIwN0
      KM1Ryi KOLFkL KeiL3Q LFa5OV LIKjqV LKsTeW LwWeqd LweQaa M5Q14b M6dEC9 Mgd9wQ N5xOx5 NvKf8s NzzOAY O3SFst OOXpcJ
      PJflDh PWTmJy QrGcc4 RscQF_ SBKcOH STJobD TMLvnq VZ4ZhY ViGQJt WZGTas Wi-xWG _kfIHh _rDrV7 aVtpIG bEoxNq bqbvrY
      bwzG1Z dDevQ2 e8nFpb em00dt f2aIqU f2cjS2 fOd82W fvLhQu g3LV9U gHJa06 h7S35A hChlOK hMm_TW hZ9gQt hnhG4o i2cPKO
      iFN9Eh jEXf84 jRExNz kBCSZ4 kgDKob lKMVvO lsO8JK lvLH-z mbAlIn meGjXD mkIgzj mt4kx- n0IcCM n0bgVd oq4ML5 pmC-ms
      qa8bcM rPcXxu rUTM3y s9utr2 sq9TaM tClkM4 tO9ZUz tgl8JN u2I0fW udbiwH uiXcra v2zXQw vJoMwL wJoeHT wyFpsB xG39Cq
      xZXqD3 ysBSi3 yulXv7 zle5wz zq3kPJ zyXdZ7
    f9a4020f95: -1JG5w -2EJOm -KEHph -mEJC6 0-ER7b 0ARbv0 2Yc-LR 2YgBan 2wU_nJ 35Tcmq 3cuEnd 5L74J8 5XGmW9 5q2b_8 6TA2gU
      6nE6lM 6vz6mb 7NyDWR 7ov4a- 8qN_cW 8vlsKJ 98vu1B 9CnvCU 9hcQ5L B44FEP BD7x1W BM-cZu BPnpuw Dk6eg6 F5b-aa FCJCNO
      FOZqPI G7Jn66 G7S0t2 GEJhcu GfsXlA HVN35n HrBT7u Ifvddy JLodx7 JPIwN0 KOLFkL KeiL3Q LFa5OV LIKjqV LKsTeW LweQaa
      M5Q14b M6dEC9 Mgd9wQ N5xOx5 NvKf8s NzzOAY O3SFst OOXpcJ PJflDh PWTmJy QrGcc4 RscQF_ SBKcOH STJobD ViGQJt Wi-xWG
      _kfIHh _rDrV7 bwzG1Z dDevQ2 em00dt f2cjS2 fOd82W fvLhQu g3LV9U h7S35A hMm_TW hZ9gQt hnhG4o i2cPKO jEXf84 jRExNz
      kBCSZ4 kgDKob lKMVvO lsO8JK lvLH-z mbAlIn meGjXD mkIgzj mt4kx- n0IcCM n0bgVd oq4ML5 pmC-ms qa8bcM rPcXxu s9utr2
      sq9TaM tClkM4 tO9ZUz tgl8JN u2I0fW udbiwH uiXcra v2zXQw vJoMwL wyFpsB xG39Cq xZXqD3 ysBSi3 zle5wz zq3kPJ
    fc22ad5b61: 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM Gg0yLe GjYBQy
      GmKJO8 Hn8MwM J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o W4k8kb WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2
      bOSNIN euRVIF hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN waOagK y0cvF_ ydoAIC yxW9L9
    fe4b4b7ebd: -1JG5w -2EJOm -KEHph -mEJC6 0-ER7b 2Yc-LR 2YgBan 2vYtle 2wU_nJ 35Tcmq 3cuEnd 5L74J8 5XGmW9 5q2b_8 6nE6lM
      6vz6mb 6y8mg5 7NyDWR 7ov4a- 8de90m 8qN_cW 8vlsKJ 9CnvCU 9hcQ5L AzT-EL BD7x1W BM-cZu BPnpuw DLBzpd Dk6eg6 EJ0VLr
      Eq4d14 EvgLD_ F5b-aa FCJCNO FOZqPI G7Jn66 G7S0t2 GEJhcu GfsXlA HVN35n HrBT7u IcZHAe Ifvddy JLodx7 JPIwN0 KM1Ryi
      KOLFkL KeiL3Q LIKjqV LKsTeW LwWeqd LweQaa M6dEC9 Mgd9wQ N5xOx5 NzzOAY O3SFst OOXpcJ PJflDh PWTmJy QrGcc4 RscQF_
      RwYYMv S5W1pl SBKcOH STJobD SwdD4I TMLvnq VZ4ZhY ViGQJt WZGTas Wi-xWG Yct8YB _kfIHh _rDrV7 aVtpIG bqbvrY dDevQ2
      e8nFpb em00dt f2aIqU f2cjS2 fOd82W fvLhQu g3LV9U gHJa06 h7S35A hChlOK hZ9gQt hnhG4o i2cPKO iFN9Eh jEXf84 jRExNz
      kBCSZ4 kgDKob lKMVvO lsO8JK lvLH-z mbAlIn meGjXD mkIgzj mt4kx- n0IcCM n0bgVd oL_d5F oq4ML5 qa8bcM rPcXxu rUTM3y
      s58uBz s9utr2 sq9TaM tClkM4 tO9ZUz tgl8JN u2I0fW udbiwH uiXcra v2zXQw vJoMwL wJoeHT wyFpsB xG39Cq xZXqD3 yWssgo
      ysBSi3 yulXv7 zeP-x9 zle5wz zq3kPJ zyXdZ7
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"That command cannot be undone. Ask the user to run it."}}
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    4d8f4b535a: j-Hm9y
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"That command cannot be undone. Ask the user to run it."}}
  jobs:
    006337303c: -6bgLu 0CCEv_ 0y1wSw 2Mnmzx 2W6cwa 3cV-C3 3m6bmb 4YpLy7 4r0RL4 50mi4g 6PZS5V 6ZK1WR 7EmhDX 7RQJ6M 9fx1ZK
      9idFH8 ANK-Yd AlJtmA BsYfcz C36XjT CV9Qdh Co5tYg CpLDh- Eti8A4 FMlFm1 FbCmhg FeNtVx G2wcwN GFBesg GHP_qa H5r_6R
      HGEkKe Hm_yL9 IPisWg I_fDEH J1XWjb JwlNJN KRN2pE KSWulE LoqZUc M9N7Sj Mmk82H Nsit2l OBRLMo OiDPeO Onma0n QR4azQ
      QWszYQ R53I34 Rd2jUx Sy_zdD U1Pm48 Uuokao V5HYW3 Vnor0T VyrqlT WAIG5p WEhJdn WoT_y8 Wpx-PL WyaZ9K X0hpws X5iNPm
      XFu2n1 Xzz1to ZPCTqJ ZxDSXs b32oPc bFCFu2 bL97xw crXwcq fFbitf g0YM2g g4zpxU gFebqh gbtzRq hFCQhY i3pH4N imbRl2
      jcafOm k84Iwq l1jy8_ lHPdDt mBpywZ mDsB-h mG4j_F myZsIC n5FTqO nPTV2r nYXWSP netyhW o3CBDi obIKQg p11MMO p5qgFg
      pN9-ID pUJzZO px3Uii qQugr5 r8qU3T rYspvh sBxnuC srPObR tqrXua tr0W95 u8__-C uIIGCa uUTz9M ubTr7L vwOVXP w5VWDk
      wFSQDt wh5Dh5 y1NY_K yGa122 yW_QiI z83E0f zFyuQ4 zLnv43 zx1egc
    01a82be789: -6bgLu 0CCEv_ 0y1wSw 2Mnmzx 2W6cwa 3cV-C3 3m6bmb 4YpLy7 4r0RL4 50mi4g 6PZS5V 6ZK1WR 7EmhDX 7RQJ6M 9fx1ZK
      9idFH8 ANK-Yd AlJtmA BsYfcz C36XjT CV9Qdh Co5tYg CpLDh- Eti8A4 FMlFm1 FbCmhg FeNtVx G2wcwN GFBesg GHP_qa H5r_6R
      HGEkKe Hm_yL9 IPisWg I_fDEH J1XWjb JwlNJN KRN2pE KSWulE LoqZUc M9N7Sj Mmk82H Nsit2l OBRLMo OiDPeO Onma0n QR4azQ
      QWszYQ R53I34 Rd2jUx Sy_zdD U1Pm48 Uuokao V5HYW3 Vnor0T VyrqlT WAIG5p WEhJdn WoT_y8 Wpx-PL WyaZ9K X0hpws X5iNPm
      XFu2n1 Xzz1to ZPCTqJ ZxDSXs b32oPc bFCFu2 bL97xw crXwcq fFbitf g0YM2g g4zpxU gFebqh gbtzRq hFCQhY i3pH4N imbRl2
      jcafOm k84Iwq l1jy8_ lHPdDt mBpywZ mDsB-h mG4j_F myZsIC n5FTqO nPTV2r nYXWSP netyhW o3CBDi obIKQg p11MMO p5qgFg
      pN9-ID pUJzZO px3Uii qQugr5 r8qU3T rYspvh sBxnuC srPObR tqrXua tr0W95 u8__-C uIIGCa uUTz9M ubTr7L vwOVXP w5VWDk
      wFSQDt wh5Dh5 y1NY_K yGa122 yW_QiI z83E0f zFyuQ4 zLnv43 zx1egc
    2015c666a8: -UrPvD 0ISU1u 0JYM09 0VlHsT 0xXqG5 1-FYPa 1x2cQO 2loPPc 4BavPq 4LDsk8 4rcKBE 4uQVPd 51yr7I 5sbyt5 6URCem
      6hiwec 747rIh 7jUbQu 8T7eSg 9IeniD 9cupgx 9obvPR A7k58g ANlske AonkP1 BENV_E BueVo9 CMq3fA CVap7E EBs8GL EKJCS5
      ELSxf3 FmCCqD GClIEP GKmaa_ GxUn3A H9yx-f Hcx_Mc IsVqts JRTASd L1V9VW L54UyB LHy008 LzTGfY MTjerC M_tgWU NWQQ9i
      NnI5lp Nvukrr NyN04h OH9nrK OsT9HC P872vb PKHSQJ Q56gRU RCJ4Ac Rc8AK1 S8G11k SAajUZ SX2vCX SklQjS Sme3vA TRoqnb
      TanzL5 U8q6zY UBQsRv VZi6KW Vr1SRG W2mZri YEdOyh ZESpgp Zd_WUt aLRFTH aN9Epq bO8Z7e bS2qC7 b_hmmY bfUaRO blDlqp
      cgxHGc d-WcYC dDWz-E dSj_yO d_93ag eYwhop fPAvDO fR_nuP hVc3gm iJkEVL j2ljPv ktjiIw lAD-9J m0VMjY m8Uiev meS7eh
      msGV-Z nU7ZQA nuvgxr nxfjBn o5TN01 pDLcS4 plYNUO pmTnt1 qCHsfI qjluj1 spn9eZ t9FIXB tOlGQV u9HlDV uG-q79 uSZuPh
      wE7nyK wcqivn xOB1ui y3V6kG yJYRx5 yRYITW yZOaM1 yxnS5r
    "2189506798": -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM SJPjKH
      TNb29Z Wk_AUK XjC1De aAm6Wr e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv uXTUZv xxASDs
    22eccaf52b: -CD_Ci 0kixv_ 3hzxcm 5q6Ch- 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM
      PAnys2 SJPjKH STVRSJ TNb29Z Wk_AUK XjC1De aAm6Wr b1bxoZ e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv
      uXTUZv xxASDs
    361167d6ef: -CD_Ci 5wsPjj 6v624C 70W844 81dlpV SJPjKH Wk_AUK aAm6Wr e46d02 fmQuCB mYXpaB r3jGYn
    3a0e17fd1e: -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM SJPjKH
      TNb29Z Wk_AUK XjC1De aAm6Wr e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv uXTUZv xxASDs
    43d3a33193: -gNiwx -yArjP 0n5bdR 1_JkX2 2xUhqD 3PlmBL 9n1hKD BJEUlh BgzklU EUCZJY JE_qwh K5peAm LBMBGr MM1rI- RBBA2I
      Rb1sgO Tqaaml XeXooM Y9gwaQ YbwKgS _qZsaM fITCBS j8WkIM lC37vs pp-Va2 qZjULF snKZIO xISYFe
    4ae57c1cfa: -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM SJPjKH
      TNb29Z Wk_AUK XjC1De aAm6Wr e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv uXTUZv xxASDs
    4babff1c6d: -MCg5V -isCcU 2AXGaV 2EiekO 4vbtTl CsfE6L GHwKzg IPMfML JOYEgn L5kjnj NemoRa PMc9gs RrJo-E S_57I5 Yn4kyt
      ZLivPX bXHPNP cJ7X24 dzpBxf f5-5WV iPl1vA j6MZ5t jcP_uj kDL5hh nYQqQj nbP4jy o5NCJf tJmDIX xDv2bT
    4d8f4b535a: -6bgLu 0CCEv_ 0y1wSw 1GVwv2 2Mnmzx 2W6cwa 3cV-C3 3m6bmb 4YpLy7 4r0RL4 50mi4g 6PZS5V 6ZK1WR 7EmhDX 7RQJ6M
      9fx1ZK 9idFH8 ANK-Yd AlJtmA BsYfcz C36XjT CV9Qdh Co5tYg CpLDh- Eti8A4 FMlFm1 FbCmhg FeNtVx G2wcwN GFBesg GHP_qa
      H5r_6R HGEkKe Hm_yL9 IPisWg I_fDEH J1XWjb JwlNJN KErvcj KRN2pE KSWulE LoqZUc M9N7Sj Mmk82H Nsit2l O6jJ56 OBRLMo
      OiDPeO Onma0n QR4azQ QWszYQ R53I34 Rd2jUx Sy_zdD U1Pm48 Uuokao V5HYW3 Vnor0T VyrqlT WAIG5p WEhJdn WoT_y8 Wpx-PL
      WyaZ9K X0hpws X5iNPm XFu2n1 Xzz1to ZPCTqJ ZxDSXs b32oPc bFCFu2 bL97xw crXwcq fFbitf g0YM2g g4zpxU gFebqh gbtzRq
      hFCQhY i3pH4N imbRl2 jcafOm k84Iwq l1jy8_ lHPdDt mBpywZ mDsB-h mG4j_F myZsIC n5FTqO nPTV2r nYXWSP netyhW o3CBDi
      obIKQg p11MMO p5qgFg pN9-ID pUJzZO px3Uii qQugr5 r8qU3T rYspvh sBxnuC srPObR tqrXua tr0W95 u8__-C uIIGCa uUTz9M
      ubTr7L vwOVXP w5VWDk wFSQDt wh5Dh5 y1NY_K yGa122 yW_QiI z83E0f zFyuQ4 zLnv43 zx1egc
    55f73ebfc5: -6bgLu 0CCEv_ 0y1wSw 2Mnmzx 2W6cwa 3cV-C3 3m6bmb 4YpLy7 4r0RL4 50mi4g 6PZS5V 6ZK1WR 7EmhDX 7RQJ6M 9fx1ZK
      9idFH8 ANK-Yd AlJtmA BlCZhg BsYfcz C36XjT CV9Qdh Co5tYg CpLDh- Eti8A4 FMlFm1 FbCmhg FeNtVx G2wcwN GFBesg GHP_qa
      H5r_6R HGEkKe Hm_yL9 IPisWg I_fDEH J1XWjb JwlNJN KRN2pE KSWulE LoqZUc M9N7Sj Mmk82H Nsit2l OBRLMo OiDPeO Onma0n
      QR4azQ QWszYQ R53I34 Rd2jUx Sy_zdD U1Pm48 Uuokao V5HYW3 Vnor0T VyrqlT WAIG5p WEhJdn WoT_y8 Wpx-PL WyaZ9K X0hpws
      X5iNPm XFu2n1 Xzz1to ZPCTqJ ZxDSXs b32oPc bFCFu2 bL97xw crXwcq fFbitf g0YM2g g4zpxU gFebqh gbtzRq hFCQhY i3pH4N
      imbRl2 jcafOm k84Iwq l1jy8_ lHPdDt mBpywZ mDsB-h mG4j_F myZsIC n5FTqO nPTV2r nYXWSP netyhW o3CBDi obIKQg p11MMO
      p5qgFg pN9-ID pUJzZO px3Uii qQugr5 r8qU3T rATnaT rYspvh sBxnuC srPObR tqrXua tr0W95 u8__-C uIIGCa uUTz9M ubTr7L
      vwOVXP w5VWDk wFSQDt wh5Dh5 y1NY_K yGa122 yW_QiI z83E0f zFyuQ4 zLnv43 zx1egc
    698eb57372: -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM SJPjKH
      TNb29Z Wk_AUK XjC1De aAm6Wr e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv uXTUZv xxASDs
    6a598694d8: -CD_Ci 0kixv_ 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM SJPjKH TNb29Z
      Wk_AUK aAm6Wr e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h rwr_mv uXTUZv xxASDs
    734101db99: -3zuAJ -PncaQ -hAd1K 0AuMD4 0Ctxol 0JTUzz 0mUEIk 1XN_QW 1xVkTh 21gCgM 2KSGRr 2LVlTA 38uba0 45FBdM 4LqsGo
      5Flpwh 6G2sxf 6rHP_R 78m5Yf 7NKCVu 8B7xf7 8BeVvE 8Le3Lo 90Hg-e 9qOtWQ A4INjH ABXt6W AhM4ww AtuPkb BGnIHh BSUWGG
      Bd8Hpf D0t-ZZ DVQFCc D_owS5 EAbED0 FcBmnK FdL1sF G81WMt GoJWQg GzWaK7 H1zViw HdsdC8 I70_js IoT_09 J1n_yq JFJB49
      KS1U-7 M0YAqn MXEyAo NXdFAf PpUuAZ Qf0BOa RKpcYD RTwo8L SPj07s StQLBD T77b91 U2yaOI V8nEqg XNnLsk XPxdUZ Xs7IWz
      Xt9h1a Y-2gto YTKMms YTwb3p YW8vs7 Y_twHn Ygqzqy Z1V61O ZWSbNZ _KCAiq _N8v6C _mJIn5 _wC4M1 ab0FZu aks_tX aoLrBe
      bbeiM2 c_b8xE erT8PG f83fwr fDLEdu gCWGIJ guYd0B hDGEzO hKar5l i1rUSk j2rTPm j98Z3z kJDOFS kTlZfj lTTdaZ m8i7QK
      mFIHHg nL6jTw o4cEp6 oO4cXN ooRdcK ow7bNv owZMFM piB3XE ppcZdO rc38_J rfdS2Q s8s9w2 suJ7-g sy4c-r tH2W8M uHqYcJ
      vOurhA vTePR6 vcHe_f xzZyWr z5aBSL z8NBxc zmAQ9P znMn4d zvoWKv
    837cb1f1e0: -6bgLu 0CCEv_ 0y1wSw 2Mnmzx 2W6cwa 3cV-C3 3m6bmb 4YpLy7 4r0RL4 50mi4g 6PZS5V 6ZK1WR 7EmhDX 7RQJ6M 9fx1ZK
      9idFH8 ANK-Yd AlJtmA BsYfcz C36XjT CV9Qdh Co5tYg CpLDh- Eti8A4 FMlFm1 FbCmhg FeNtVx G2wcwN GFBesg GHP_qa H5r_6R
      HGEkKe Hm_yL9 IPisWg I_fDEH J1XWjb JwlNJN KRN2pE KSWulE LoqZUc M9N7Sj Mmk82H Nsit2l OBRLMo OiDPeO Onma0n QR4azQ
      QWszYQ R53I34 Rd2jUx Sy_zdD U1Pm48 Uuokao V5HYW3 Vnor0T VyrqlT WAIG5p WEhJdn WoT_y8 Wpx-PL WyaZ9K X0hpws X5iNPm
      XFu2n1 Xzz1to ZPCTqJ ZxDSXs b32oPc bFCFu2 bL97xw crXwcq fFbitf g0YM2g g4zpxU gFebqh gbtzRq hFCQhY i3pH4N imbRl2
      jcafOm k84Iwq l1jy8_ lHPdDt mBpywZ mDsB-h mG4j_F myZsIC n5FTqO nPTV2r nYXWSP netyhW o3CBDi obIKQg p11MMO p5qgFg
      pN9-ID pUJzZO px3Uii qQugr5 r8qU3T rYspvh sBxnuC srPObR tqrXua tr0W95 u8__-C uIIGCa uUTz9M ubTr7L vwOVXP w5VWDk
      wFSQDt wh5Dh5 y1NY_K yGa122 yW_QiI z83E0f zFyuQ4 zLnv43 zx1egc
    8a880ba60a: -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM SJPjKH
      TNb29Z Wk_AUK XjC1De aAm6Wr e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv uXTUZv xxASDs
    8b42bb1ae3: -CD_Ci 0kixv_ 3hzxcm 45DJ1G 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM
      SJPjKH TNb29Z U4NGEx Wk_AUK XjC1De aAm6Wr aedox4 e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv uXTUZv
      xxASDs
    9d7620635a: -6bgLu 0CCEv_ 0y1wSw 2Mnmzx 2W6cwa 3cV-C3 3m6bmb 4YpLy7 4r0RL4 50mi4g 6PZS5V 6ZK1WR 7EmhDX 7RQJ6M 9fx1ZK
      9idFH8 ANK-Yd AlJtmA BsYfcz C36XjT CV9Qdh Co5tYg CpLDh- Eti8A4 FMlFm1 FbCmhg FeNtVx G2wcwN GFBesg GHP_qa H5r_6R
      HGEkKe Hm_yL9 IPisWg I_fDEH J1XWjb JwlNJN KRN2pE KSWulE LoqZUc M9N7Sj Mmk82H Nsit2l OBRLMo OiDPeO Onma0n QR4azQ
      QWszYQ R53I34 Rd2jUx Sy_zdD U1Pm48 Uuokao V5HYW3 Vnor0T VyrqlT WAIG5p WEhJdn WoT_y8 Wpx-PL WyaZ9K X0hpws X5iNPm
      XFu2n1 Xzz1to ZPCTqJ ZxDSXs b32oPc bFCFu2 bL97xw crXwcq fFbitf g0YM2g g4zpxU gFebqh gbtzRq hFCQhY i3pH4N imbRl2
      jcafOm k84Iwq l1jy8_ lHPdDt mBpywZ mDsB-h mG4j_F myZsIC n5FTqO nPTV2r nYXWSP netyhW o3CBDi obIKQg p11MMO p5qgFg
      pN9-ID pUJzZO px3Uii qQugr5 r8qU3T rYspvh sBxnuC srPObR tqrXua tr0W95 u8__-C uIIGCa uUTz9M ubTr7L vwOVXP w5VWDk
      wFSQDt wh5Dh5 y1NY_K yGa122 yW_QiI z83E0f zFyuQ4 zLnv43 zx1egc
    9ebfd8ceed: GFBesg JwlNJN Nsit2l Vnor0T X0hpws crXwcq imbRl2 k84Iwq uIIGCa w5VWDk y1NY_K zx1egc
    a3edf646ce: -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub FfoXND HaUYux IrVxFh
      OOsuEM SJPjKH TNb29Z Wk_AUK XjC1De aAm6Wr e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv uXTUZv xxASDs
    ac29942b70: -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM SJPjKH
      TNb29Z Wk_AUK XjC1De aAm6Wr e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv uXTUZv xxASDs
    ad6a92a9e8: -6bgLu 01jKFj 0CCEv_ 0y1wSw 1W6XGI 2Mnmzx 2W6cwa 3cV-C3 3m6bmb 4YpLy7 4r0RL4 50mi4g 6PZS5V 6ZK1WR 7EmhDX
      7RQJ6M 9fx1ZK 9idFH8 ANK-Yd AlJtmA BsYfcz C36XjT CV9Qdh Co5tYg CpLDh- Eti8A4 FMlFm1 FbCmhg FeNtVx G2wcwN GFBesg
      GHP_qa H5r_6R HGEkKe Hm_yL9 IPisWg I_fDEH J1XWjb JwlNJN KRN2pE KSWulE LoqZUc M9N7Sj Mmk82H Nsit2l OBRLMo OiDPeO
      Onma0n QR4azQ QWszYQ R53I34 Rd2jUx Sy_zdD U1Pm48 Uuokao V5HYW3 Vnor0T VyrqlT WAIG5p WEhJdn WoT_y8 Wpx-PL WyaZ9K
      X0hpws X5iNPm XFu2n1 Xzz1to ZPCTqJ ZxDSXs b32oPc bFCFu2 bL97xw crXwcq fFbitf g0YM2g g4zpxU gFebqh gbtzRq hFCQhY
      i3pH4N imbRl2 jcafOm k84Iwq l1jy8_ l9i5sF lHPdDt mBpywZ mDsB-h mG4j_F myZsIC n5FTqO nPTV2r nYXWSP netyhW o3CBDi
      obIKQg p11MMO p5qgFg pN9-ID pUJzZO px3Uii qIgECK qQugr5 r8qU3T rYspvh sBxnuC srPObR tqrXua tr0W95 u8__-C uIIGCa
      uUTz9M ubTr7L vwOVXP w5VWDk wFSQDt wh5Dh5 y1NY_K yGa122 yGkLnO yW_QiI yoegcF z83E0f zFyuQ4 zLnv43 zx1egc
    dcc571066b: -6bgLu 01jKFj 0CCEv_ 0y1wSw 1K0mFm 1W6XGI 2Mnmzx 2W6cwa 2v5t9u 3TCF1s 3cV-C3 3xHP-g 4YpLy7 4r0RL4 50mi4g
      6PZS5V 6ZK1WR 7EmhDX 7RQJ6M 9fx1ZK 9idFH8 ANK-Yd AlJtmA BsYfcz CV9Qdh CpLDh- DIhJ8K Eti8A4 FMlFm1 FbCmhg FeNtVx
      G2wcwN GFBesg GHP_qa H5r_6R Hm_yL9 IPisWg J1XWjb JwlNJN KRN2pE KSWulE LoqZUc M9N7Sj Mmk82H Nsit2l OBRLMo OiDPeO
      Onma0n QWszYQ R53I34 Rd2jUx Sy_zdD U1Pm48 Uuokao V5HYW3 Vnor0T VyrqlT WEhJdn WoT_y8 Wpx-PL WyaZ9K X0hpws XFu2n1
      Xzz1to ZxDSXs b32oPc bL97xw crXwcq dk9Wbg fFbitf g0YM2g g4zpxU gFebqh gbtzRq hFCQhY hKRAvC i3pH4N iJSTC- imbRl2
      jcafOm k84Iwq l1jy8_ lHPdDt mBpywZ mG4j_F myZsIC n5FTqO nYXWSP netyhW o3CBDi obIKQg p11MMO p5qgFg pN9-ID pUJzZO
      px3Uii qQugr5 r8qU3T rYspvh ruc402 sBxnuC srPObR tr0W95 u8__-C uAum71 uIIGCa uUTz9M ubTr7L vwOVXP w5VWDk wh5Dh5
      x8sEd7 y1NY_K yGa122 yW_QiI yyK7DU z83E0f zFyuQ4 zLnv43 zx1egc
    e18e3892dc: -6bgLu 0CCEv_ 0y1wSw 2Mnmzx 2W6cwa 3cV-C3 3m6bmb 4YpLy7 4r0RL4 50mi4g 6PZS5V 6ZK1WR 7EmhDX 7RQJ6M 9fx1ZK
      9idFH8 ANK-Yd AlJtmA BsYfcz C36XjT CV9Qdh Co5tYg CpLDh- Eti8A4 FMlFm1 FbCmhg FeNtVx G2wcwN GFBesg GHP_qa H5r_6R
      HGEkKe Hm_yL9 IPisWg I_fDEH J1XWjb JwlNJN KRN2pE KSWulE LoqZUc M9N7Sj Mmk82H Nsit2l OBRLMo OiDPeO Onma0n QR4azQ
      QWszYQ R53I34 Rd2jUx Sy_zdD U1Pm48 Uuokao V5HYW3 Vnor0T VyrqlT WAIG5p WEhJdn WoT_y8 Wpx-PL WyaZ9K X0hpws X5iNPm
      XFu2n1 Xzz1to ZPCTqJ ZxDSXs b32oPc bFCFu2 bL97xw crXwcq fFbitf g0YM2g g4zpxU gFebqh gbtzRq hFCQhY i3pH4N imbRl2
      jcafOm k84Iwq l1jy8_ lHPdDt mBpywZ mDsB-h mG4j_F myZsIC n5FTqO nPTV2r nYXWSP netyhW o3CBDi obIKQg p11MMO p5qgFg
      pN9-ID pUJzZO px3Uii qQugr5 r8qU3T rYspvh sBxnuC srPObR tqrXua tr0W95 u8__-C uIIGCa uUTz9M ubTr7L vwOVXP w5VWDk
      wFSQDt wh5Dh5 y1NY_K yGa122 yW_QiI z83E0f zFyuQ4 zLnv43 zx1egc
    f9a4020f95: -6bgLu 2Mnmzx 2W6cwa 3cV-C3 4YpLy7 50mi4g 6PZS5V 6ZK1WR 7EmhDX 7RQJ6M 9fx1ZK 9idFH8 ANK-Yd AlJtmA BsYfcz
      C36XjT CV9Qdh CpLDh- Eti8A4 FbCmhg FeNtVx G2wcwN GFBesg H5r_6R HGEkKe IPisWg I_fDEH J1XWjb JwlNJN KRN2pE KSWulE
      LoqZUc M9N7Sj Mmk82H Nsit2l OBRLMo Onma0n QR4azQ QWszYQ R53I34 Rd2jUx Sy_zdD U1Pm48 Uuokao V5HYW3 Vnor0T VyrqlT
      WAIG5p WEhJdn WyaZ9K X0hpws X5iNPm XFu2n1 Xzz1to ZPCTqJ ZxDSXs bL97xw crXwcq fFbitf g0YM2g g4zpxU gFebqh hFCQhY
      i3pH4N imbRl2 jcafOm l1jy8_ lHPdDt mG4j_F myZsIC n5FTqO nPTV2r nYXWSP netyhW o3CBDi obIKQg p5qgFg pN9-ID pUJzZO
      px3Uii qQugr5 r8qU3T rYspvh sBxnuC srPObR tqrXua tr0W95 u8__-C uIIGCa ubTr7L vwOVXP w5VWDk wFSQDt wh5Dh5 y1NY_K
      z83E0f zFyuQ4 zLnv43 zx1egc
    fc22ad5b61: -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM SJPjKH
      TNb29Z Wk_AUK XjC1De aAm6Wr e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv uXTUZv xxASDs
    fe4b4b7ebd: -6bgLu 0CCEv_ 0aX-Mm 0y1wSw 2Mnmzx 2W6cwa 3cV-C3 3m6bmb 3r3yor 4F3da8 4YpLy7 4r0RL4 50mi4g 6PZS5V 6ZK1WR
      7EmhDX 7RQJ6M 8jgRJa 9fx1ZK 9idFH8 ANK-Yd AlJtmA BWcMkX BsYfcz CV9Qdh Co5tYg CpLDh- Eti8A4 FMlFm1 FbCmhg FeNtVx
      G2wcwN GFBesg GHP_qa GPncOK H5r_6R Hm_yL9 IPisWg J1XWjb JwlNJN KRN2pE KSWulE LmAzTH LoqZUc M9N7Sj Mmk82H Nsit2l
      OBRLMo OiDPeO Onma0n QWszYQ R53I34 Rd2jUx Sy_zdD TouTRY U1Pm48 Uuokao V5HYW3 Vnor0T VwfmTY VyrqlT WEhJdn WoT_y8
      Wpx-PL WyaZ9K X0hpws XFu2n1 Xzz1to ZxDSXs b32oPc bL97xw crXwcq fFbitf g0YM2g g4zpxU gFebqh gbtzRq hFCQhY i3pH4N
      imbRl2 jcafOm k84Iwq l1jy8_ lHPdDt mBpywZ mDsB-h mG4j_F myZsIC n5FTqO nYXWSP netyhW o3CBDi obIKQg p11MMO p5qgFg
      pN9-ID pUJzZO px3Uii qQugr5 r8qU3T rI_cK5 rYspvh sBxnuC sEqJ4a srPObR tr0W95 u8__-C uIIGCa uUTz9M ubTr7L vwOVXP
      w5VWDk wh5Dh5 y1NY_K yGa122 yW_QiI z83E0f zFyuQ4 zLnv43 zx1egc
- runs:
    - exitCode: 0
      stdout: |
        {"permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}
      left: "[]"
  jobs:
    a0d4ab7835: FiHFkN i4fdHB
- runs:
    - exitCode: 0
      stdout: |
        {"permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    a0d4ab7835: pNPquM
- runs:
    - exitCode: 0
      stdout: |
        {"permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}
  jobs:
    9d4c1a8e2d: 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 8YLCDo B2bLj2 F4JowM FXbQLj GGWIkm GmKJO8 J58msO
      LBCrwa M3zHHv NMAKQu NTIypg WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K c5RKFc e5BVt9 euRVIF mo3KPQ mzkDRj px-Alt
      qbp-RV waOagK y0cvF_ ydoAIC yxW9L9
    a0d4ab7835: -KEHph -mEJC6 0-ER7b 2YgBan 2wU_nJ 5L74J8 7AUqgi 7ov4a- 8qN_cW 8vlsKJ 9CnvCU 9hcQ5L BM-cZu BPnpuw DLBzpd
      EJ0VLr F5b-aa FCJCNO GfsXlA HVN35n IN80Sg IcZHAe KeiL3Q LKsTeW NzzOAY QWsjd6 QrGcc4 RscQF_ SBKcOH T2N-lr TTxGBA
      Wi-xWG aVtpIG bqbvrY f2aIqU g3LV9U hChlOK hnhG4o i2cPKO iFN9Eh kBCSZ4 kgDKob lvLH-z mkIgzj mt4kx- n0IcCM n0bgVd
      qa8bcM sN54Rv uiXcra ysBSi3
- runs:
    - exitCode: 0
      stdout: |
        {"permissionDecision":"deny","permissionDecisionReason":"That command cannot be undone. Ask the user to run it."}
  jobs:
    9d4c1a8e2d: -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub GAhhoA HaUYux OOsuEM
      SJPjKH TNb29Z Wk_AUK XjC1De aAm6Wr cKhMxn e46d02 fmQuCB gdAtpY lWW6lI mYXpaB r3jGYn rwr_mv uXTUZv
    a0d4ab7835: -6bgLu 2Mnmzx 2W6cwa 6PZS5V 9fx1ZK ANK-Yd AlJtmA CV9Qdh FMlFm1 GB6ZJK GFBesg H5r_6R IPisWg JwlNJN LoqZUc
      Mmk82H Nsit2l R53I34 Rd2jUx Sy_zdD U1Pm48 V5HYW3 Vnor0T WGfY-7 WQF1Ht Wpx-PL WyaZ9K X0hpws ZxDSXs b32oPc crXwcq
      fFbitf gFebqh gbtzRq ibLnNB imbRl2 jcafOm k84Iwq mU4Pmk nYXWSP netyhW p5qgFg px3Uii rYspvh srPObR tr0W95 uIIGCa
      ubTr7L vwOVXP w5VWDk wh5Dh5 y1NY_K yW_QiI zLnv43 zx1egc
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "allow",
            "permissionDecisionReason": "Read-only command"
          }
        }
      left: "[]"
  jobs:
    18bbd86af1: A1I9pB
    cdec217847: A1I9pB
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "allow",
            "permissionDecisionReason": "Read-only command"
          }
        }
  jobs:
    18bbd86af1: 1Ctcgy 2J9ZvF 2LkAN1 2ckwNI 2jk9sL 7SvHcD 9lpZW- 9paTa9 9sHFGR Br9RgM CjhMDd F508tX FxtCSs IaHYBq JbrJ4X
      Lm9I55 N30uyS RxOXPc T9iwZN T_LzES UywN0a VCX7e_ WgKcvL YQFP2z ZSBD_W ZuYa_W ZzlLiq _GxMRO a4SHDh b6QOoG dp1o4Z
      duWjlm eCbyid eyalna fleqJJ gRC7Xh gXsltT h_obH- hurgmJ iZUUvH jAQFMm k6Js30 kHlIln lAQWcC mzHP7C oVQXIj roOt6u
      uCZ_t2 wNjPBx wgBi54 xaNjW1 yJZUq7 yjm9kn
    1ba6522f0d: 98oMrR DOfAlF UQpmfk
    71ff91b851: 0eRvAJ 57pL-1 5iayb_ 6VshAF 98oMrR CIj5TN DOfAlF DS-E74 F0Kird Hjq3cB HswmXo IwK0LS KAs5_v LxvSGN MJigaQ
      Mqnybb PoIaK- RqREXG UQpmfk ZQexaw cLeI0M jzVAAm kwhAAx lHAmmC mQAM7u ncig9L pYkfwh rD5cgY uKqJWV yTtSOJ
    cdec217847: F508tX N30uyS T9iwZN
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/my project/.env\" holds secrets, use .env.example"
          }
        }
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-my-project","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-my-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    76ae3f2a5f: dJo8_O
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/my project/.env\" holds secrets, use .env.example"
          }
        }
  jobs:
    76ae3f2a5f: Ogtm6Z glSL0x tiJTeL yNX20I
    c7ee128303: MYqvnD aF9mt- tPfUAQ wRMj9f
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/.claude/worktrees/feature-work/.env.local\" holds secrets, use .env.example"
          }
        }
  jobs:
    76ae3f2a5f: TgW8H9
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/.claude/worktrees/feature-work/.env\" holds secrets, use .env.example"
          }
        }
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    76ae3f2a5f: YnAGXO
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/.claude/worktrees/feature-work/.env\" holds secrets, use .env.example"
          }
        }
  jobs:
    76ae3f2a5f: CLKAyz GG1JjZ _Vj96q
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/.claude/worktrees/feature-work/apps/api/.env.production\" holds secrets, use .env.example"
          }
        }
  jobs:
    76ae3f2a5f: NGSiAE
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/.claude/worktrees/feature-work/my docs/.env\" holds secrets, use .env.example"
          }
        }
  jobs:
    76ae3f2a5f: hzhkwu
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/.env.development.local\" holds secrets, use .env.example"
          }
        }
  jobs:
    76ae3f2a5f: LbfV3R
    c7ee128303: VMEZXJ
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/.env.local\" holds secrets, use .env.example"
          }
        }
      left: "[]"
  jobs:
    76ae3f2a5f: jvY7zw
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/.env.local\" holds secrets, use .env.example"
          }
        }
  jobs:
    76ae3f2a5f: OSClkq RN0vIu WhyU2B ihG3v7 mgysku tAtvOX
    c7ee128303: RZxbmi bK24Wx
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/.env\" holds secrets, use .env.example"
          }
        }
      left: "[]"
  jobs:
    76ae3f2a5f: t34rbB
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/.env\" holds secrets, use .env.example"
          }
        }
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    76ae3f2a5f: UI3v3V
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/.env\" holds secrets, use .env.example"
          }
        }
  jobs:
    76ae3f2a5f: 2BwWQt 2cjKn1 5nl65H Bjak6K DgxMx5 FNypzo GckV2z JA5Uyx JnUER5 NXvqqs Nm91Tn Q7ep3s RfpMmg U56nC_ W20uR3
      Y-eHWQ eDS_7I eZorma f7IlF4 h1zu9j hq668Q ms3sAc oeCYpv qy0Fm7 sugzSr vepZgS x5qe6q xezwfx
    c7ee128303: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/apps/api/.env.production\" holds secrets, use .env.example"
          }
        }
  jobs:
    76ae3f2a5f: 6esGZS FFuGBh L8H0Tu MvGTgH l3LksJ ufkK3Z
    c7ee128303: eTzfGq
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/my docs/.env\" holds secrets, use .env.example"
          }
        }
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    76ae3f2a5f: QhwKgb
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/my docs/.env\" holds secrets, use .env.example"
          }
        }
  jobs:
    76ae3f2a5f: 1tKYnn F0RuGe FTeNPZ JgZQUz OHOhZT VPVUnu h_h8A0
    c7ee128303: Av4hf9
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/services/billing/.env.staging\" holds secrets, use .env.example"
          }
        }
  jobs:
    76ae3f2a5f: JRyvM5
    c7ee128303: QtIgKN
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/“déjà-vu”-日本語/.env\" holds secrets, use .env.example"
          }
        }
  jobs:
    76ae3f2a5f: R2cuVF fuRr9y sV3GIt vGFpTp
    c7ee128303: 0nvcB3 4q3UnD ghRV1o ll8McA
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "the hook input could not be read"
          }
        }
  jobs:
    76ae3f2a5f: 8CjYo7
    c7ee128303: eW2l5X
- runs:
    - exitCode: 0
      wanted:
        - program
  jobs:
    17859d5b33: HN4XHM dSv8k3 gct-hj yBJW6e
- runs:
    - exitCode: 0
  jobs:
    006337303c: -BM8cD -HKceX 0bzFti 1GVwv2 2CQQub 3UDeZZ 3_naOd 3vodGh 3xW3Fk 5vEjtF 63KCvg 66uPVx 6cv-EG 7l4bG8 ALOAOD
      BC-RgJ Bp7Cxq CSUuk- DYvKAz EYB685 Ek649L GB-M2E GxZ_QH HB-nnY HxeysK KErvcj KaP5d8 KhvqWF KpjbbM MMf-86 MvK7Qk
      Na9yVu NeytVY O6jJ56 P0pFn9 PkNKTT Q8TnRk QBWTT8 R8S573 SUiicE VhgZko WHqWsN WcyeDT X-BQNu _WPKQL ab0Q21 bbpDk_
      c1xAns cGlO_G cRk7AE d-_6ha dAScko f44DPI fEwq63 fI-Nc1 fpDX0z fyiYqy g2H62h iGJv4c jDWRG1 kHbGip kRegB7 kS2vuE
      lG489p lJ9lW2 luLzCY mBQAIT nmT-C0 nxni7e ojk6HT p8-Bb4 qQvx-N rKqrZi rZ9af6 sVy0o8 t-RcOV tACVh7 tS9uJ0 thhbkO
      tj-WOg tlc4uI vjqAJ8 xPka2x xQHMPq
    01a82be789: -BM8cD -HKceX -lLw0a -mWuhF 00nhE6 0bzFti 0tNgXm 16gRy8 1Dw6Kx 1GVwv2 1OmsMA 2CQQub 2JxUvS 2ZlVYp 2nXWRo
      3-AD5m 3N0q1U 3UDeZZ 3_naOd 3vodGh 3xW3Fk 511wuv 54MOK6 5NuJmC 5Oi1k8 5tUgY5 5vEjtF 63KCvg 642Kfd 66uPVx 6IWEpv
      6cv-EG 6jWlYi 70UgVc 7XDXEv 7YTk7O 7l4bG8 8A14x- 8nwJAH 8ucHVE 99_-cq 9jxCxp 9ohwJs ALOAOD ARLhc1 A_THkk AnIqDq
      AoVpeK BC-RgJ Bp7Cxq CSUuk- CZa7B8 CkalGP Claq9H CuyCsH D3MBXx DYvKAz EKBN2L EYB685 Ek649L EoBR3n ExV5pn GB-M2E
      GROVpm Gr_prE Grs9Rh GxZ_QH H1OeyR HB-nnY HBAqoD HOwPkF HTVRjl HnnLIA HxeysK HxrsGA IPJ_nN IdnlNj K43TZR KErvcj
      KPXljD KXAZz2 KaP5d8 KhvqWF Klginp Kn9c3H KpjbbM LbK_dR M0at63 MMf-86 MOPLxr MZQbyu MqAZFe MvK7Qk My3QEt N82Vm9
      NGVOK8 NGYFoX NMQ_E- Na9yVu NeytVY NgxKF2 O5-9os O6jJ56 OHSYSs OLbDHF OlKSn0 P0pFn9 PBhsGO PkNKTT Ppuq_6 Q3sTcG
      Q8TnRk Q8pyJD Q9emCv QBWTT8 Qrohe9 R8S573 RKMrqx R_mshh RqLIqS SNMUq7 SO3hpw SU5r8q SUiicE SX8TSv Sl_3wx TGYofQ
      Tfes0E Tgg4ei UGzAWw UkVUMB Uwk8g1 VUfkIL VhgZko WHqWsN WcyeDT Wjcmfl X-BQNu X2m96I XyxTJ_ XztZDr YuZIVR ZKWD7T
      ZcP9AH _W7khZ _WPKQL _e_FKt _r3gBc aJ0CWT aMOSvB ab0Q21 bCbwJY bKr9en bLldEi bWNr6X bbpDk_ bm8Hbz c1xAns cGlO_G
      cQzYjx cRk7AE d-_6ha dAScko d_b5-H dgYLcC eAKVZ4 eE9dcC eL3HCu e_Yqq8 f44DPI fA0jyA fEwq63 fI-Nc1 fWwGjs fpDX0z
      fyiYqy g2Eb6O g2H62h hEZDkO hM9Vz- hj334P iGJv4c iLdlTm iVPk6P jDWRG1 jtu-08 jzmBKB k3MJVc kHbGip kLxyRd kRegB7
      kS2vuE lG489p lIw3ai lJ9lW2 luLzCY lwFaAn m-Ip8C mBQAIT mn8H2N n45AE3 nLxzXQ nPQnGv nawi0k nc-9gQ nmT-C0 nupG_0
      nxni7e ojk6HT p8-Bb4 pAJ6T0 puLZAl qQvx-N qXIoB6 qjzz66 qkWNjg qsK-jb rK5Lfy rKqrZi rZ9af6 rx96HY s-Zict sEonLS
      sN8Uvw sR1rOP sVy0o8 sYz2Ua t-RcOV tACVh7 tS9uJ0 thhbkO tj-WOg tlc4uI tqUpY9 tuadAE u_BtxX v0bKzm vMBQXj vVI5Bs
      v_FpxQ vjqAJ8 wL3cR4 xPka2x xQHMPq xhiY2l xwMDzu y6kxvv yFL9pk z5wYiE z_LKIv zmFJDJ
    033807654b: 1kGFTs 2U57Pg 4WjBr6 4ockwZ 5ttnDm 6OkWb8 6pzzcO 7GPQDd 7gKXDr 7ob0tL 8hfh3g 9LG3gn A6CcOg AguBP7 BlGxfO
      BqFTXt Cbghdn DCpdSz DEThfX DMCESY DxznIs ErSL7G Eyvd4M FQm7fu Fz2Dt2 GER0_z Ggro3- HP8zhj HoalR9 Idg4Xn Jgji5G
      LJP58r Lb4MG1 MD2oQE MHk9xE OLj-K- O_KxiY OctB1F Pq22w6 QH672X SbrV3M WQfPmX XRY2e5 XXuGCS YDaZKn ZPbKgJ ZZnzsv
      _TLEOW aSFvfH aYyBlP axVmjD bDczEI c8-HCY cTpFTN d6B5dH dffo6D e9usEx eiywGU fFH4Uj fJhlMR fiXHNH goPocr gyUyod
      iD20Mk ibQ4mG jd4C_Z lLDoof o6hHh2 ojk6HT p1QDbe ptdDAr qIPH_q r2bx_i rphVw0 s8gMKm sUq-qe tastSu vRb3fZ vv4IMa
      wYmFrt wpk7_o wwFt_J yyKYP4 zDarvB zOzoCc
    03a8346602: 1kGFTs 2U57Pg 4WjBr6 4ockwZ 5ttnDm 6OkWb8 6pzzcO 7GPQDd 7gKXDr 7ob0tL 8hfh3g 9LG3gn A6CcOg AguBP7 BqFTXt
      Cbghdn DCpdSz DEThfX DMCESY DxznIs Eew0wz ErSL7G Eyvd4M FQm7fu Fz2Dt2 GER0_z Ggro3- HP8zhj HoalR9 Idg4Xn Jgji5G
      LJP58r Lb4MG1 MD2oQE MHk9xE OLj-K- O_KxiY OctB1F Pq22w6 QH672X SbrV3M V2JAXT WQfPmX XRY2e5 XXuGCS YDaZKn ZPbKgJ
      ZZnzsv _TLEOW aSFvfH aYyBlP axVmjD bDczEI c8-HCY cTpFTN d6B5dH dffo6D e9usEx eiywGU fFH4Uj fJhlMR fiXHNH goPocr
      gyUyod iD20Mk ibQ4mG jd4C_Z lLDoof o6hHh2 ojk6HT p1QDbe ptdDAr qIPH_q r2bx_i rphVw0 s8gMKm sUq-qe tastSu vRb3fZ
      vv4IMa wYmFrt wpk7_o wwFt_J yyKYP4 zDarvB zOzoCc
    03bb0a66f3: 1kGFTs 2U57Pg 4WjBr6 4ockwZ 5ttnDm 6OkWb8 6pzzcO 7GPQDd 7gKXDr 7ob0tL 8hfh3g 8o3pFY 9LG3gn A6CcOg AguBP7
      BlGxfO BqFTXt Cbghdn DCpdSz DEThfX DMCESY DxznIs Eew0wz ErSL7G Eyvd4M FQm7fu Fv_44e Fz2Dt2 GER0_z Ggro3- HP8zhj
      HoalR9 Idg4Xn Jgji5G LJP58r Lb4MG1 MD2oQE MHk9xE OLj-K- O_KxiY OctB1F Pq22w6 QH672X SbrV3M Unf_zA V2JAXT WQfPmX
      XRY2e5 XXuGCS YDaZKn ZPbKgJ ZZnzsv _TLEOW aSFvfH aYyBlP axVmjD bDczEI c8-HCY cTpFTN d6B5dH dffo6D e9usEx eiywGU
      fFH4Uj fJhlMR fiXHNH goPocr gyUyod iD20Mk ibQ4mG jd4C_Z lLDoof o6hHh2 ojk6HT p1QDbe ptdDAr qIPH_q r2bx_i rphVw0
      s8gMKm sUq-qe tastSu vRb3fZ vv4IMa wYmFrt wpk7_o wwFt_J yyKYP4 zDarvB zOzoCc
    047dd1fbf1: -Ydhik 0ttLGM 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr L6dONK
      LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN cIbnH6
      dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z pNt-1M qNxQ27
      qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    07a3fb47c6: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN 7PG4oe AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM
      KNKNWr L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK
      aTK-vN c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd
      pGXQ1Z pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    0bab485486: 1kGFTs 2U57Pg 4WjBr6 4ockwZ 5ttnDm 6OkWb8 6pzzcO 7GPQDd 7gKXDr 7ob0tL 8hfh3g 9LG3gn A6CcOg AguBP7 BlGxfO
      BqFTXt Cbghdn DCpdSz DEThfX DMCESY DxznIs Eew0wz ErSL7G Eyvd4M FQm7fu Fz2Dt2 GER0_z Ggro3- HP8zhj HoalR9 Idg4Xn
      Jgji5G LJP58r Lb4MG1 MD2oQE MHk9xE OLj-K- O_KxiY OctB1F Pq22w6 QH672X SbrV3M V2JAXT WQfPmX XRY2e5 XXuGCS YDaZKn
      ZPbKgJ ZZnzsv _TLEOW aSFvfH aYyBlP axVmjD bDczEI c8-HCY cTpFTN d6B5dH dffo6D e9usEx eiywGU fFH4Uj fJhlMR fiXHNH
      goPocr gyUyod iD20Mk ibQ4mG jd4C_Z lLDoof o6hHh2 ojk6HT p1QDbe ptdDAr qIPH_q r2bx_i rphVw0 s8gMKm sUq-qe tastSu
      vRb3fZ vv4IMa wYmFrt wpk7_o wwFt_J yyKYP4 zDarvB zOzoCc
    0ecc6eb9af: -BM8cD -HKceX 0bzFti 1GVwv2 3UDeZZ 5vEjtF 63KCvg 7l4bG8 BC-RgJ Bp7Cxq CSUuk- DYvKAz Ek649L GB-M2E GxZ_QH
      HB-nnY KErvcj KaP5d8 KhvqWF KpjbbM MMf-86 MvK7Qk NeytVY O6jJ56 PkNKTT Q8TnRk R8S573 VhgZko X-BQNu YDw5re _WPKQL
      ab0Q21 c1xAns cGlO_G d-_6ha dAScko eE9dcC f44DPI fA0jyA fI-Nc1 fpDX0z fyiYqy g2H62h iGJv4c iVPk6P kHbGip kS2vuE
      lG489p lJ9lW2 luLzCY mBQAIT nxni7e ojk6HT p8-Bb4 rKqrZi rZ9af6 t-RcOV tACVh7 tS9uJ0 thhbkO vjqAJ8 xPka2x xQHMPq
    0f58a9a0b3: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    11d0a9a60d: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    1277bd5bf5: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 8LS7Wv 96VAph 9ItF2t Aokclw C8XNRl Ca7cyq DnQlm5
      E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y
      MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO a8rwqn
      cDSo-g cMQdVB eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG oeg_gk qR3B_k sivJxX vMJGzv vU_BV- vc15iY yG6T1D yNVrbH yesyCo
      zVmS4S zr11gJ
    17859d5b33: -A3yMe -M1C9B -X19W_ -XhIeE -bm5zx 05iyMP 0WTUhH 15aAqB 1Kas-f 21wCiH 2RrsJd 2sJA_a 3iBzyh 3wNgBV 5xsp2p
      7HBzzd 8VBmc8 9_MYOC 9cNfh_ A0KRXF AQ8Vuf C9UAWR CDgdoy D-pL7l DOUeUp DQhmOd DzBtkb F5THWy FNIMux FcsEaG Gcg9N3
      Ia7Xlv Jqnq6d KQi298 L7f8wH LFLcfu O3xgc7 ObfSDF R3wlgR RYBMBT SsoY03 TA4Oqq Tgza-M Tjg1X1 UWy1zy V3QZBm VZFsD2
      X2sIrQ _4t2Go _Bhwwb _fQi8s _goXON _thuxx auKKQ1 b9Ge2S bcgEp1 c9VeIr ccE2g7 cqyaQ2 dL4F-p dNg1c6 eMa8nE egfGz7
      gpjJ5B hDEsLb hghr52 iaqP5o jVwMBp jxuO14 kbaAUx l-ZYIK lRaUXN ljH-QD mEoZbs mX0-Gg mtL_TY neFCQ4 nwTOj7 og5_RH
      ojk6HT pNhP8q pk0gZN qOD1x_ quMRi5 s5EQjC tjK99J uHqKS4 vthFX- wBCb3m wtBjsI wvEo2j
    18bbd86af1: -FfolM -_5wh2 -bI6v1 -hPnmb -nXVj4 05Gu0i 0eWI7z 0mb44_ 1-FH5t 15RDyr 1GchTJ 1kGFTs 1l8j1u 20X7Ac 2MAafa
      2U57Pg 2gaLWk 3_oRRX 3ahVHl 4WjBr6 4ZZzC4 4fNqZn 4ockwZ 57wzIk 5MLj_B 5SMu1x 5fqbCK 5t4zzW 5ttnDm 5umBkj 5vVnGY
      67NV2m 6OkWb8 6ZzwCs 6at9oI 6cuub0 6pzzcO 7Clwt0 7GPQDd 7dESkz 7gKXDr 7ob0tL 8T0YNw 8b1k7T 8hfh3g 8nBolC 8qiXOD
      8v0YYs 9HDhQG 9LG3gn 9SJqPQ A6CcOg AW60iT AguBP7 B1b7d1 B9Glul BS-bwQ BlGxfO BqFTXt BxZ5rC C0QTw2 C60WbQ CF7iK8
      CNssA_ Cbghdn DCpdSz DEThfX DKCext DMCESY DxznIs Dz-cJp E5EH5L EDl4LB Eew0wz ErSL7G ExmJdS Eyvd4M F-7prQ FNkK56
      FQm7fu Fz2Dt2 GER0_z GFAB3B GS0Yi9 Ggro3- HLZvbL HP8zhj HoalR9 Hy0cTg IO6OoY ITkLXG IU7dBh Idg4Xn JTbjV4 J_W5q2
      Jgji5G JtaZ6m KZNhZj LDv2L2 LJP58r LOE3cJ Lb4MG1 LyrLQX MD2oQE MHk9xE Mf02sS MlfekZ MpcHN5 MvxhFM NF07-l NVDHSm
      NX2p4U OHGqYQ OLj-K- O_JQmG O_KxiY OctB1F OgaMBU POFLZm P_BkJn Pq22w6 QH672X Qa3DjS QvD7mm R3LZ02 RBqJ7S RHMM_u
      RTiskQ RvlWMQ SBM7yh SbrV3M SnSnwK T9zeJh TEg-5Y TXD0JT U3GImD U_7MWt UrQ7vL V2DHFT V2JAXT VAAKHI VCsR2Q WFJDdN
      WO1TCZ WQfPmX WalEvj WcPOHC X8eNCJ XG_lI1 XLlrEE XRY2e5 XXuGCS Y-aaCe YDaZKn YJ4BjY YclB4X Z-cpqS ZG8ukE ZPbKgJ
      ZZnzsv Zdn8qY ZjnfQG Zxpii2 _0szmi _COhPq _QKVvd _TLEOW _lYNLv _t-Byc aAc_i8 aSFvfH aSUXSc aYyBlP axVmjD b00P7b
      bDczEI bO-o1Y c8-HCY cTpFTN d6B5dH dKhbVk dffo6D dtcXHT dtt5G3 dzac4P e6LsJx e9usEx eUnMc8 eW5ND3 eiywGU eq26DB
      f26bV_ fFH4Uj fJhlMR fiXHNH flSkMx gFCR0i goPocr gyUyod h6A6Lq hG5m3m hLyvQz hTTcOm hVwj3X hhuPBL hs4IUK iC3ufX
      iD20Mk iFR-Pp ibQ4mG ipSazL jApYSw jd4C_Z jdtddl jfTSBz kEef4T kiAKXa kiNvMI lLDoof lrqUY- m6rios mOBlOI mWQdzz
      mz1G6f n7CV_a nGNUSU nL4cBC nNek4T nWh-iq nYbKYy o6hHh2 oBAVYl oCnHQ1 oLaCAj ojTq6W ojk6HT p0wo-g p1QDbe pRwE3k
      pU9fHP pk88oE ptdDAr put0Ue qDjumM qHZgRU qIDP1b qIPH_q r2bx_i rLAXF4 rR3OKF riMu4M rphVw0 rywAM_ s8gMKm sB03Uh
      sUq-qe ssQzUV tHIwPa tastSu tinASs tsuSKK u5pGoQ u8d_zJ u9URtt ujKVRi uxkLpd vGxhte vPY78j vRb3fZ vZQh-Y vv4IMa
      wN6WGr wYmFrt wpk7_o wqJ9hB wwFt_J wzmIMx x-MxRa x8L7FR x8hvLA xoFca8 xz1B7w ykjugR yyKYP4 zDarvB zOzoCc zTXNE4
      zy_NDc
    19eef9611f: -A3yMe -M1C9B -X19W_ -XhIeE -bm5zx 05iyMP 0WTUhH 15aAqB 1Kas-f 21wCiH 2RrsJd 2sJA_a 3iBzyh 3wNgBV 5xsp2p
      7HBzzd 9_MYOC 9cNfh_ A0KRXF AQ8Vuf C9UAWR CDgdoy D-pL7l DOUeUp DQhmOd DzBtkb F5THWy FNIMux FcsEaG Gcg9N3 Ia7Xlv
      Jqnq6d KQi298 L7f8wH LFLcfu O3xgc7 ObfSDF R3wlgR RYBMBT SsoY03 TA4Oqq Tgza-M Tjg1X1 UWy1zy V3QZBm VZFsD2 X2sIrQ
      _4t2Go _Bhwwb _fQi8s _goXON _thuxx auKKQ1 b9Ge2S bcgEp1 c9VeIr ccE2g7 cqyaQ2 dL4F-p dNg1c6 eMa8nE egfGz7 gpjJ5B
      hDEsLb hghr52 iaqP5o jVwMBp jxuO14 kbaAUx l-ZYIK lRaUXN ljH-QD mEoZbs mX0-Gg mtL_TY neFCQ4 nwTOj7 og5_RH ojk6HT
      pNhP8q pk0gZN qOD1x_ quMRi5 s5EQjC tjK99J uHqKS4 vthFX- wBCb3m wtBjsI wvEo2j
    1b8aef1f04: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    1ba6522f0d: -GWMnx -Ydhik 05zQUC 0eRvAJ 0mb-FP 0ttLGM 1FbRWF 1WuSBw 1k51tI 1wMdCS 25qUAe 2slZQO 2t1hJA 3F0CLe 3GlIrN
      3mfftQ 4BlgPk 4lfJjq 57pL-1 5O9WVI 5iayb_ 5vIQz2 6-a7nN 6J6TGB 6VshAF 6hG9SC 6lnCEM 7IxOO2 7UxPjs 7f55hJ 8Jc8We
      8rwAB9 95Vi1v 9Il3F5 9PtCQX AsnKyW Au8WRr AvUHVU B5MLoj BBBtvE BQY5si BaPFaI BiTkAM C0hV_B C35PJu CIj5TN DJV1bG
      DS-E74 DXa7nK DsO18x Dw8Rof Dwqsmp EIwvdz ERiYes EfoBgs EhIb81 F0Kird F2V8y9 FJKWa7 FLI0yO FxgJnz GQG_Tm Ghm10a
      GlDXeY GmpBxs HBHE99 HIiG3I Hjq3cB HswmXo HyG4TC HzuXxc I2q9cU I6Ebq1 Ig9n5H IwK0LS J3vq9j JDKK_k JNu0RO JV-hm1
      JZT8hM KAs5_v KNKNWr KOMuHY KQZrUx KRUHpU L6dONK LEwSjw LN17AH LQLXQE LQPrbV LX0HPV LxvSGN M-L9mN MJigaQ MJjUSD
      MMyEee Ml8WFV Mqnybb MwEqm9 N4fmZc N9BQHl NGrjoc NzyZXr OGMY4l OuwEd6 P4SJQG PoIaK- PuJb3- Pyjgsj QDQgnH QJtEU2
      Qp3SWh R8Gc_8 RTGBBf RU-Y1A RZ4Ets RqREXG SB8Qn3 Sds-ZF ShE79M T9u7GP U-0z1C UrQlq5 UwWVuM V6LA6Z V8pGM7 VBW-No
      VMyNxG VYs2Zf Vy7Z54 WAWLXJ WHI11f WODURh WPvMYr WwQElS XJqr6d XVoXVt XdoLFo Xf0alM Y40kAi Y5UNlr Y9XGA2 YVKMPm
      Z6TdZk Zg6Qqc Zsj2DQ ZvmpR0 _C9KbK _Dz2G1 _fR3rJ aCTimm aIr9J6 aJ2xnU aTK-vN bBiiqt bKhLyL bSUxdi blmx5B c4ey-j
      cGFNgj cIbnH6 cLeI0M cX70S8 cdRFfT cdwecf d8v5In dDCtyc dXvEAR di05HJ dmxDd0 dodEeg dxvZR8 eBIzx4 eqifs9 f1vZXv
      fB3KMf gSGQ6m h7DXPH hkwfiZ hnm7ss hrRELM i2X_9k iEkhHd iJIHHK iKqIOv iRXpcq iYHhD5 ih-lu- jIJAya jLUpw9 jbuRxW
      jzVAAm k5FEHw kSI49X k__YQw kjurN5 ksXfRv kwhAAx ky0r3P lHAmmC ltmhcL m4d-hd m5nCs_ mATq89 mNRxes mNt66B mQAM7u
      mTTopM mzMMhs n2atGK n3R0hM nSnIzf nU62Yi ncig9L oBe3pE oBpmza ofHiUm oiXYRy p6pmWK pGXQ1Z pNt-1M pYkfwh qIjE0t
      qNxQ27 qbMrAe qelvvh r9SXP8 rAXxda rD5cgY rPkQbv rdtBW9 rka1_6 rtGqj- shZkiR sty4od swhxgP tDseti tOSYR8 tU0RpD
      u-aI-7 uCfAT2 uKqJWV uPlInK uiHmq3 upFc6M v2jbtc vZzFhZ w59bnb wTkTuF w_12bE woj4ev wplvw_ wrqGE5 xmjwcc y-xwt9
      yTtSOJ yjYe-5 z52DJJ zGO6nN zTW5Si zcsBRT
    1cb072a201: -A3yMe -M1C9B -XhIeE -bm5zx 15aAqB 1Kas-f 2RrsJd 3iBzyh 3wNgBV 5xsp2p 9cNfh_ A0KRXF AQ8Vuf C9UAWR CDgdoy
      D-pL7l DzBtkb FNIMux Ia7Xlv Jqnq6d KQi298 L7f8wH LFLcfu R3wlgR SsoY03 TA4Oqq Tjg1X1 UWy1zy V3QZBm VZFsD2 _Bhwwb
      _fQi8s auKKQ1 bcgEp1 c9VeIr ccE2g7 dL4F-p dNg1c6 egfGz7 gpjJ5B hDEsLb hghr52 iaqP5o jxuO14 kbaAUx lRaUXN ljH-QD
      mtL_TY nwTOj7 og5_RH ojk6HT pNhP8q pk0gZN quMRi5 s5EQjC vthFX- wBCb3m wtBjsI wvEo2j
    1d22efacd7: 2NsAUx 8LS7Wv C8XNRl DnQlm5 Eui2Zv Gi-MoF LIxFXL MkmJF4 MuxYI8 QMHo3k S4bzuW UP0pZU UTGYzn Yszf3o a8rwqn
      cMQdVB qR3B_k sivJxX vMJGzv vU_BV- zVmS4S
    2015c666a8: 0Fu4qR 1eMZiS 2YohEh 4BleYQ 4QCfuE 4YDign 4kuW0B 4qg_j3 5Kk_Ux 6J8oGW 6avhvF 6kN_5m 7Ad-aq 807y1Z ApKJ4t
      DJrJ-A Dbc_Py EraqCb EzBhq6 GPMMUU Ho2UgU IvClQE KlhCZl L106Cp M_bMwq NMX3_c OGgs35 RAMDBv RhvWEl Tqc_JI TwP3Mm
      UEDyk2 WWUSHc Y7SV4w YITzNo YeuHjg Zf6UFk _rRtrN a-U0D6 ak-Jj2 b4LN3L c5hydT ceXima eXQ21F eZWjFW emlFbe fQu65z
      hQ_DD6 hWIWvY hm8h0G i7c6Io imxWe1 jLRhCd k5icUg nEKa-C ndAcxA nlMCUb ojk6HT p9Kai3 pEJFQA paAHxa quB_NR r4MlFe
      rgDXib rk_Ky6 skAK5z sp13ZK t2okk4 tWG6Vj u3m7NY uSKK7s v30yc5 vgK-Ek w6GDup wNU5K1 x7n1ER xQidq0 y8yINF yaEJ8x
      zZZvKT ztjUVd
    20a0cc0961: -Ydhik 0ttLGM 3F0CLe 4tpwhB 59UQk2 6p0hZJ AsnKyW AvUHVU C35PJu G9pNFY GQG_Tm GzMLcr J3vq9j JDKK_k JNu0RO
      KNKNWr L6dONK LEwSjw Mnkxwo MwEqm9 N4fmZc PuJb3- Qp3SWh RCLXm3 RU-Y1A WAWLXJ XqZ_Ye Y5UNlr Yzf0VP ZgkU_6 _C9KbK
      aTK-vN cIbnH6 ctiZC2 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH iEkhHd ih-lu- jIJAya jLUpw9 lCFZwd lOfCP0 p4NRq4 pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- s-x-ls sCiJWA shZkiR sty4od tDseti tU0RpD u47R-m uCfAT2 uJad1c wTkTuF wZrxHL
      yPXCsD zTW5Si
    "2189506798": --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1CBGKH 1DQ2P4 33XEAC 45DJ1G 4VG0wR 5EVkU8 6RAv5j 6wEkVG 7vr85p
      8_4qjg 96bEEv AFWPIX CC8JIQ CnAkOy E4G7SX EHXdY9 HHpLgS HtQ4YF Ixn1UT KK-NaC OBpmeW OE7jKj QAywQJ Roatml S9Y3Rb
      TCY_CP TgmyST U4NGEx V36VQs VWBG_K X4ffHv Zz5zq6 Zzb0lk _b5_kp aedox4 bKihU7 duhsUO eC6mwR f-d8S5 f1kFyu insa8V
      jhOxaF joVy9v oAvUK1 ppgdzt qq29GY r6yKiR rsXEPE sc-g4C uLUDMf wMTlix wt9Z02 xdRj0U xfkWVQ y9Mb0W yu6Rd-
    22eccaf52b: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1CBGKH 1DQ2P4 33XEAC 45DJ1G 4VG0wR 5EVkU8 6RAv5j 6wEkVG 7vr85p
      8_4qjg 96bEEv AFWPIX CC8JIQ CnAkOy E4G7SX EHXdY9 HHpLgS HtQ4YF Ixn1UT JKEQYT KK-NaC OE7jKj QAywQJ Roatml S9Y3Rb
      TCY_CP TgmyST TwvQzF U4NGEx V36VQs VWBG_K X4ffHv Zz5zq6 Zzb0lk _b5_kp aedox4 bKihU7 duhsUO eC6mwR f-d8S5 f1kFyu
      insa8V jhOxaF joVy9v oAvUK1 pVVcjp ppgdzt qq29GY r6yKiR rsXEPE sc-g4C uLUDMf wMTlix wt9Z02 xdRj0U xfkWVQ y9Mb0W
      yu6Rd-
    2315bc6fbf: 1kGFTs 2U57Pg 4WjBr6 4ockwZ 5ttnDm 6OkWb8 6pzzcO 7GPQDd 7gKXDr 7ob0tL 8hfh3g 9LG3gn A6CcOg AguBP7 BlGxfO
      BqFTXt Cbghdn DCpdSz DEThfX DMCESY DxznIs Eew0wz ErSL7G Eyvd4M FQm7fu Fz2Dt2 GER0_z Ggro3- HP8zhj HoalR9 Idg4Xn
      Jgji5G LJP58r Lb4MG1 MD2oQE MHk9xE OLj-K- O_KxiY OctB1F Pq22w6 QH672X SbrV3M V2JAXT WQfPmX XRY2e5 XXuGCS YDaZKn
      ZPbKgJ ZZnzsv _TLEOW aSFvfH aYyBlP axVmjD bDczEI c8-HCY cTpFTN d6B5dH dffo6D e9usEx eiywGU fFH4Uj fJhlMR fiXHNH
      goPocr gyUyod iD20Mk ibQ4mG jd4C_Z lLDoof o6hHh2 ojk6HT p1QDbe ptdDAr qIPH_q r2bx_i rphVw0 s8gMKm sUq-qe tastSu
      vRb3fZ vv4IMa wYmFrt wpk7_o wwFt_J yyKYP4 zDarvB zOzoCc
    2b181818e7: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2ivTFE 7Xj58P 96VAph 9ItF2t Aokclw Ca7cyq E3SLLn EH45fD EXlWKi FOKMtK
      FWlXND G7VRFq G_jae3 Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y MixXht MnM2Uf Ofzv9_ WLVymU XwRUtS YEaNl3
      YfLz69 _JfjvO cDSo-g eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG oeg_gk vc15iY yG6T1D yNVrbH yesyCo zr11gJ
    2d93328210: ojk6HT
    2ea2a15193: -A3yMe -M1C9B -X19W_ -XhIeE -bm5zx 05iyMP 0WTUhH 15aAqB 1Kas-f 21wCiH 2RrsJd 2sJA_a 3iBzyh 3wNgBV 5xsp2p
      7HBzzd 9_MYOC 9cNfh_ A0KRXF AQ8Vuf C9UAWR CDgdoy D-pL7l DOUeUp DQhmOd DzBtkb F5THWy FNIMux FcsEaG Gcg9N3 Ia7Xlv
      Jqnq6d KQi298 L7f8wH LFLcfu O3xgc7 ObfSDF R3wlgR RYBMBT SsoY03 TA4Oqq Tgza-M Tjg1X1 UWy1zy V3QZBm VZFsD2 X2sIrQ
      _4t2Go _Bhwwb _fQi8s _goXON _thuxx auKKQ1 b9Ge2S bcgEp1 c9VeIr ccE2g7 cqyaQ2 dL4F-p dNg1c6 eMa8nE egfGz7 gpjJ5B
      hDEsLb hghr52 iaqP5o jVwMBp jxuO14 kbaAUx l-ZYIK lRaUXN ljH-QD mEoZbs mX0-Gg mtL_TY neFCQ4 nwTOj7 og5_RH ojk6HT
      pNhP8q pk0gZN qOD1x_ quMRi5 s5EQjC tjK99J uHqKS4 vthFX- wBCb3m wtBjsI wvEo2j
    2f288f34d9: 2NsAUx 8LS7Wv C8XNRl DnQlm5 Eui2Zv Gi-MoF LIxFXL MkmJF4 MuxYI8 QMHo3k S4bzuW UP0pZU UTGYzn Yszf3o a8rwqn
      cMQdVB qR3B_k sivJxX vMJGzv vU_BV- zVmS4S
    307e8831e1: -JJ4SN -iyflM 0HRic_ 0M2mUv 0MSjOS 0u0PJG 2MORXd 2NsAUx 2ivTFE 3EPX6K 3bvneW 3dj5NE 3hqvEq 4Hoidd 4iSFbr
      5It8r0 5VxzdJ 5a_ql4 5mbFJy 68y21b 6uXhrC 7Xj58P 7hFZlF 8LS7Wv 8t25DO 93gmjp 96VAph 96lbO_ 9ItF2t 9XRSYW Af7d-j
      Aokclw BFZ_Ud C06C7Q C4JM_Q C8XNRl Ca7cyq DVCXPA DnQlm5 E3SLLn EH45fD EOgeqo EXlWKi Eui2Zv FOKMtK FWjITI FWlXND
      Ff4wJu Fn9CT1 G7VRFq GOHvUv G_jae3 Gh9Lhz Gi-MoF Gk4nXF Gp4us7 HA5Ot1 HFpfrp HHzK4P HIt765 HUpQ0D HdHpjR HhcFrF
      HzqNpY I62_D5 IR0yVc IRSA4S Ibja19 JxCJvc K5_88d KUwQLH LIxFXL LfPziu Lj7a4L LpGSCl M-j_4Y MixXht MkmJF4 MnM2Uf
      MuxYI8 NViaKj Nef-to NodMDd NvJLnR OYUCne Of3kFB Ofzv9_ OiCvKx PLEzNq Q5Dn3E QMHo3k S4bzuW Sr2ket TZEYPU Tk6gBl
      UP0pZU UTGYzn UXe87g UwyElc VdW6Ua VdYtV4 Ve_Y70 VhRCKj WLVymU WVgWA- XwRUtS YEaNl3 YH-gys YWKc3P YfLz69 Yszf3o
      ZAKq2r ZYNYZ7 _JfjvO _mFoL_ a8rwqn a9G89q aDEBx1 awzrtt b5sYmI bN-M3W bYn4EL bh4HO1 cDSo-g cMQdVB cQ3UcF cTXuPn
      cgXvne dbXxDa eHpEZn eVwIYJ eXPxhB fHFZlx g3cfFc gOYLLA g_4XXE h-JR3r hBbT2Q hCr2Cl hGhweQ hMqsKg hOa-bh hj91ZV
      hyOtEm iY0z1r iYGjt9 icF1ds k2F4Dw kbS49A l3mtg2 l43Bzt m0VqYM m52GqG mHmft_ nTFPFx oAkj78 oNX0Jx oeg_gk oogLsK
      oqubwL p5iu5f q9bPW4 q9x6Q8 qR3B_k qSi38e qWcj-O qtxk4t sivJxX spv7zy t6hfRr tEMb2R tT5ZBe tiXpol tmg3Oj txBsCj
      vMJGzv vU_BV- vYBq-W vc15iY vyLah6 wW-495 wWKGNc wqrQga xudNIT yG6T1D yNVrbH yesyCo zNnBQM zOU1Tl zVmS4S zr11gJ
    361167d6ef: -8_KB8 -Ft98j 0vxJwR 1CBGKH 33XEAC 5EVkU8 6RAv5j 6wEkVG 7vr85p 8_4qjg 96bEEv AFWPIX CC8JIQ CnAkOy E4G7SX
      EHXdY9 JKEQYT KK-NaC OE7jKj TgmyST TwvQzF V36VQs VWBG_K X4ffHv Zz5zq6 Zzb0lk _b5_kp bKihU7 duhsUO eC6mwR f-d8S5
      f1kFyu insa8V pVVcjp ppgdzt rsXEPE sc-g4C uLUDMf wt9Z02 xdRj0U xfkWVQ y9Mb0W yu6Rd-
    "3922768488": 1kGFTs 2U57Pg 4WjBr6 4ockwZ 5ttnDm 6OkWb8 6pzzcO 7GPQDd 7gKXDr 7ob0tL 8hfh3g 9LG3gn A6CcOg AguBP7 BlGxfO
      BqFTXt Cbghdn DCpdSz DEThfX DMCESY DxznIs Eew0wz ErSL7G Eyvd4M FQm7fu Fz2Dt2 GER0_z Ggro3- HP8zhj HoalR9 Idg4Xn
      Jgji5G LJP58r Lb4MG1 MD2oQE MHk9xE OLj-K- O_KxiY OctB1F Pq22w6 QH672X SbrV3M V2JAXT WQfPmX XRY2e5 XXuGCS YDaZKn
      ZPbKgJ ZZnzsv _TLEOW aSFvfH aYyBlP axVmjD bDczEI c8-HCY cTpFTN d6B5dH dffo6D e9usEx eiywGU fFH4Uj fJhlMR fiXHNH
      goPocr gyUyod iD20Mk ibQ4mG jd4C_Z lLDoof o6hHh2 ojk6HT p1QDbe ptdDAr qIPH_q r2bx_i rphVw0 s8gMKm sUq-qe tastSu
      vRb3fZ vv4IMa wYmFrt wpk7_o wwFt_J yyKYP4 zDarvB zOzoCc
    3a0e17fd1e: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1CBGKH 1DQ2P4 33XEAC 45DJ1G 4VG0wR 5EVkU8 6RAv5j 6wEkVG 7vr85p
      8_4qjg 96bEEv AFWPIX CC8JIQ CnAkOy E4G7SX EHXdY9 HHpLgS HtQ4YF Ixn1UT KK-NaC OBpmeW OE7jKj QAywQJ RZC4qY Roatml
      S9Y3Rb TCY_CP TgmyST U4NGEx UgPCGL V36VQs VWBG_K X4ffHv Y6yhRP Zz5zq6 Zzb0lk _b5_kp aedox4 bKihU7 bNUE7W djS9Ag
      duhsUO eC6mwR f-d8S5 f1kFyu gjdTJK insa8V jhOxaF joVy9v nHlILw oAvUK1 ppgdzt qq29GY r6yKiR rsXEPE sc-g4C uLUDMf
      uk5xw7 wKUV62 wMTlix wt9Z02 x___pV xdRj0U xfkWVQ y9Mb0W yu6Rd- yyxo-O
    3a97b66025: -A3yMe -M1C9B -XhIeE -bm5zx 15aAqB 1Kas-f 2RrsJd 5xsp2p A0KRXF CDgdoy DzBtkb Ia7Xlv KQi298 L7f8wH LFLcfu
      R3wlgR SsoY03 UWy1zy V3QZBm VZFsD2 auKKQ1 bcgEp1 ccE2g7 dL4F-p egfGz7 gpjJ5B hghr52 iaqP5o jxuO14 kbaAUx og5_RH
      ojk6HT quMRi5 vthFX- wBCb3m wtBjsI
    3b515a7b05: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 8LS7Wv 96VAph 9ItF2t AHv0SY Aokclw C8XNRl Ca7cyq
      DnQlm5 E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu
      M-j_4Y MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO
      a8rwqn cDSo-g cMQdVB eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG oeg_gk qR3B_k sivJxX vMJGzv vU_BV- vc15iY yG6T1D yNVrbH
      yesyCo zVmS4S zr11gJ
    3b5b66b200: 08djKL 1ISHE- 1kGFTs 2U57Pg 4WjBr6 4ockwZ 5KhNn_ 5ttnDm 6OkWb8 6pzzcO 7GPQDd 7gKXDr 7ob0tL 8hfh3g 9LG3gn
      A6CcOg AguBP7 BlGxfO BqFTXt Cbghdn DCpdSz DMCESY DxznIs Eew0wz ErSL7G Eyvd4M FQm7fu Fz2Dt2 GER0_z Ggro3- HP8zhj
      HoalR9 Idg4Xn Jgji5G LJP58r Lb4MG1 MD2oQE MHk9xE OLj-K- O_KxiY OctB1F Pq22w6 QH672X SCDXur V2JAXT WQfPmX XRY2e5
      XXuGCS YDaZKn ZPbKgJ ZZnzsv _TLEOW aSFvfH aYyBlP axVmjD bDczEI c8-HCY cTpFTN d6B5dH dVb0SL e9usEx eiywGU fFH4Uj
      fJhlMR fiXHNH goPocr gyUyod iD20Mk ibQ4mG jd4C_Z lLDoof o6hHh2 ojk6HT p1QDbe ptdDAr qIPH_q r2bx_i rphVw0 s8gMKm
      sUq-qe tastSu vRb3fZ vv4IMa wYmFrt wpk7_o wwFt_J zOzoCc
    3cc16a96b1: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU BPFp7N C35PJu FwGSko GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO
      JZT8hM KNKNWr L6dONK LEwSjw MwEqm9 MyOkmm N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr
      Zsj2DQ _C9KbK aTK-vN c4ey-j cIbnH6 dXvEAR dxvZR8 eR7lRo f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya
      jLUpw9 lCFZwd m4d-hd pGXQ1Z pNt-1M qNxQ27 qbMrAe r8m-S5 rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc
      wTkTuF w_12bE woj4ev zTW5Si
    3fb7b238ea: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 8LS7Wv 96VAph 9ItF2t Aokclw C8XNRl Ca7cyq DnQlm5
      E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y
      MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO a8rwqn
      cDSo-g cMQdVB eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG oeg_gk qR3B_k sivJxX vMJGzv vU_BV- vc15iY yG6T1D yNVrbH yesyCo
      zVmS4S zr11gJ
    41ce8e4689: -BM8cD -HKceX 0bzFti 1GVwv2 2CQQub 3UDeZZ 3_naOd 3vodGh 3xW3Fk 5vEjtF 63KCvg 66uPVx 6cv-EG 7l4bG8 ALOAOD
      BC-RgJ Bp7Cxq CSUuk- DYvKAz EYB685 Ek649L GB-M2E GxZ_QH HB-nnY HxeysK KErvcj KaP5d8 KhvqWF KpjbbM MMf-86 MvK7Qk
      Na9yVu NeytVY O6jJ56 P0pFn9 PkNKTT Q8TnRk QBWTT8 R8S573 SUiicE VhgZko WHqWsN WcyeDT X-BQNu _WPKQL ab0Q21 bbpDk_
      c1xAns cGlO_G cRk7AE d-_6ha dAScko eE9dcC f44DPI fA0jyA fEwq63 fI-Nc1 fpDX0z fyiYqy g2H62h iGJv4c iVPk6P jDWRG1
      kHbGip kRegB7 kS2vuE lG489p lJ9lW2 luLzCY mBQAIT nmT-C0 nxni7e ojk6HT p8-Bb4 qQvx-N rKqrZi rZ9af6 sVy0o8 t-RcOV
      tACVh7 tS9uJ0 thhbkO tj-WOg tlc4uI vjqAJ8 xPka2x xQHMPq
    42110be700: 1kGFTs 2U57Pg 4WjBr6 4ockwZ 5ttnDm 6OkWb8 6pzzcO 7GPQDd 7gKXDr 7ob0tL 8hfh3g 9LG3gn A6CcOg AguBP7 BlGxfO
      BqFTXt Cbghdn DCpdSz DEThfX DMCESY DxznIs Eew0wz ErSL7G Eyvd4M FQm7fu Fz2Dt2 GER0_z Ggro3- HP8zhj HoalR9 Idg4Xn
      Jgji5G LJP58r Lb4MG1 MD2oQE MHk9xE OLj-K- O_KxiY OctB1F Pq22w6 QH672X SbrV3M V2JAXT WQfPmX XRY2e5 XXuGCS YDaZKn
      ZPbKgJ ZZnzsv _TLEOW aSFvfH aYyBlP axVmjD bDczEI c8-HCY cTpFTN d6B5dH dffo6D e9usEx eiywGU fFH4Uj fJhlMR fiXHNH
      goPocr gyUyod iD20Mk ibQ4mG jd4C_Z lLDoof o6hHh2 ojk6HT p1QDbe ptdDAr qIPH_q r2bx_i rphVw0 s8gMKm sUq-qe tastSu
      vRb3fZ vv4IMa wYmFrt wpk7_o wwFt_J yyKYP4 zDarvB zOzoCc
    43d3a33193: -C3yBZ -h8YRE 164Hnf 1KBAMV 1LVXCq 1iNCQq 2GjIMI 2aOEn2 5Tz1e2 5c_QYx 67A7N- 69vrKD 8jm_Us DJ3SkZ EGNUTn
      FUQKQ5 FiZl63 FjysRc Gbqc9e LPiw-m MBW57Y NIn8Hp OQqkqR PzWkJ8 RkJWPx SuRbfC TYqkjO Tj63Pr TwvQzF UBPPWd V6Qmlv
      W2Z2xe XiWsOZ Y7Dk4x YQbxAk aK9A0H atWV0P b5_nUK bG79fm cnQ0Cf fbn1YW hzNJ3_ i3DHFZ iEnKGu iKfwHu ihyTHF kBEjJQ
      lrKXU8 mR0I-K mXrrSr ozsYJE q0kC3Z sgAOrB tBS8yY tkItX4 twvkE_ vBjNsa wQF1_Z xDDhoT xMsZNU ywWVNk
    4440a8a538: 1kGFTs 2U57Pg 4WjBr6 4ockwZ 5ttnDm 6OkWb8 6pzzcO 7GPQDd 7gKXDr 7ob0tL 8hfh3g 9LG3gn A6CcOg AguBP7 BlGxfO
      BqFTXt Cbghdn DCpdSz DEThfX DMCESY DxznIs Eew0wz ErSL7G Eyvd4M FQm7fu Fz2Dt2 GER0_z Ggro3- HP8zhj HoalR9 Idg4Xn
      Jgji5G LJP58r Lb4MG1 MD2oQE MHk9xE OLj-K- O_KxiY OctB1F Pq22w6 QH672X SbrV3M V2JAXT WQfPmX XRY2e5 XXuGCS YDaZKn
      ZPbKgJ _TLEOW aSFvfH aYyBlP axVmjD bDczEI c8-HCY cTpFTN d6B5dH dffo6D e9usEx eiywGU fFH4Uj fJhlMR fiXHNH goPocr
      gyUyod iD20Mk jd4C_Z lLDoof o6hHh2 ojk6HT p1QDbe ptdDAr qIPH_q r2bx_i rphVw0 s8gMKm sUq-qe tastSu vRb3fZ vv4IMa
      wYmFrt wpk7_o wwFt_J yyKYP4 zDarvB zOzoCc
    4ae57c1cfa: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1CBGKH 1DQ2P4 33XEAC 45DJ1G 4VG0wR 5EVkU8 6RAv5j 7vr85p 96bEEv
      AFWPIX CnAkOy E4G7SX EHXdY9 HHpLgS HtQ4YF Ixn1UT KK-NaC OE7jKj QAywQJ Roatml S9Y3Rb TCY_CP TgmyST TwvQzF U4NGEx
      V36VQs VWBG_K X4ffHv Zz5zq6 Zzb0lk _b5_kp aedox4 bKihU7 duhsUO eC6mwR f-d8S5 f1kFyu insa8V jhOxaF joVy9v oAvUK1
      ppgdzt qq29GY r6yKiR rsXEPE sc-g4C uLUDMf wMTlix wt9Z02 xdRj0U xfkWVQ y9Mb0W yu6Rd-
    4babff1c6d: -8VxM0 0UmqlT 13cvdj 2IjdhU 2a0pGt 2jNJKw 3RlmvQ 5a-jEM 60MyYt 6vjmU_ 8ZH7lP Aa5TF_ BnH8sa D3fFzw Erd_PJ
      F5yBMc HAyNEk HigKYg JQ8Lkf LrVzDL N0vQN4 Nyq0OI OBpmeW PLaIJ7 PgnSZU Q_QXw9 Sm8Kfa UGvf8k V_ml48 VsSb9- WPVotx
      WfH6JD XMG2e- Y0-s9o YBu6Q1 ZRztk8 auZEpR bsXvEz dK-9fG dgMV0V eANXu0 ex4qnR grLWFz hCWTRH iivV7d kuyIG1 lIixVv
      mgIKaC nI0KDY noJ17n oIIMlD pYPPic prJR-O qeAvoG qpkohu sVOEan v75HH0 xJBtCW xXAEyr zHcrGv zZz1R6 ztvyBu
    4d8f4b535a: -BM8cD -HKceX 0bzFti 2CQQub 3UDeZZ 3_naOd 3vodGh 3xW3Fk 5vEjtF 63KCvg 66uPVx 6cv-EG 7l4bG8 ALOAOD BC-RgJ
      Bp7Cxq CSUuk- DYvKAz EYB685 Ek649L GB-M2E GxZ_QH HB-nnY HxeysK KaP5d8 KhvqWF KpjbbM MMf-86 MvK7Qk Na9yVu NeytVY
      P0pFn9 PkNKTT Q8TnRk QBWTT8 R8S573 SUiicE VhgZko WHqWsN WcyeDT X-BQNu _WPKQL ab0Q21 bbpDk_ c1xAns cGlO_G cRk7AE
      d-_6ha dAScko eE9dcC f44DPI fA0jyA fEwq63 fI-Nc1 fpDX0z fyiYqy g2H62h iGJv4c iVPk6P jDWRG1 kHbGip kRegB7 kS2vuE
      lG489p lJ9lW2 luLzCY mBQAIT nmT-C0 nxni7e ojk6HT p8-Bb4 qQvx-N rKqrZi rZ9af6 sVy0o8 t-RcOV tACVh7 tS9uJ0 thhbkO
      tj-WOg tlc4uI vjqAJ8 xPka2x xQHMPq
    4f274476b3: -Ydhik 0ttLGM 0uduNB 1FbRWF 3F0CLe 5sLa0- 5yYcG9 6-a7nN 6FJVda AsnKyW AvUHVU C35PJu Do_wqV Ee-xXb GQG_Tm
      HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM K95sYg KNKNWr L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets
      UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aRZtXd aTK-vN awIZC3 awgIrq c4ey-j cIbnH6 cxyzKw dXvEAR dxvZR8 f1vZXv
      gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj-
      shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    4f6e9bc7fd: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z pNt-1M
      qNxQ27 qbMrAe rPkQbv rtGqj- sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    516315921c: -20hua -2tJbS -A3yMe -M1C9B -TDpT_ -X19W_ -XhIeE -_Lg97 -bm5zx -ooR42 -zuPY5 05iyMP 0A-c3y 0WTUhH 15aAqB
      1Kas-f 1PvS60 21wCiH 27d8Qq 2CJOsT 2RrsJd 2sCZbn 2sJA_a 3iBzyh 3wNgBV 44hgxC 49s74s 4HKYjO 4MCDcE 5dY4cv 5xsp2p
      776u2v 7EA_GM 7HBzzd 8VBmc8 8jIIAb 8lDIKU 9JLcZU 9cNfh_ A0KRXF AIQU6j AQ8Vuf C9UAWR CDgdoy Cs6zuU D-pL7l DD25ZQ
      DOUeUp DzBtkb F57wuF FCurq_ FNIMux FNVj9i FWACmC F_o4fL FuMhso FvuSuu GGXZ-r GSnynQ GURO-s Gcg9N3 HVfiKk Ia7Xlv
      IebqKT JUukAH Jqnq6d K40Qw6 KG3Vgt KQi298 L7f8wH LFLcfu LfYKQc LwQSL6 LyF3hT NJek_H O3xgc7 OZZXEp PjJM71 QJ50RV
      QvAHBH R3wlgR RaXs6f SpWZyt SsoY03 TA4Oqq Tgza-M Tjg1X1 Tlh80- UWy1zy V3QZBm VZFsD2 WClPUz Wsehx_ X2sIrQ XQKlS1
      XpLPl6 _4t2Go _9P9m3 _Bhwwb _UCmSQ _fQi8s _goXON _m0cRo _ohV8g aFf5Kf auKKQ1 b0klz5 b9Ge2S bcgEp1 c6P_EO c6yjS8
      c9VeIr ccE2g7 ccx0pr cqyaQ2 cvsne3 dL4F-p dNg1c6 dgSOR_ dm5bv6 eMa8nE eZ_pl8 egfGz7 eiwRUy f0z4d3 f6SonO fWD9D0
      g9v8qM gHJ8Zb gI2pZ- gpjJ5B gtYVOJ hDEsLb hWmTOR hghr52 i3ThV6 iaqP5o ibNL-1 id4VCo j-MHsg jZPaxR jxuO14 kVMqFU
      kbaAUx lRaUXN lan66v ljH-QD m6d_1o mEoZbs mX0-Gg mlRlCV mtL_TY nLjHr0 nSgS1P neFCQ4 nloiq1 nqSMmZ nwTOj7 og5_RH
      ojTp8S ojk6HT pNhP8q pk0gZN q34Ia_ qQseXa quMRi5 rA6Uwo rux04J s46nAk s5EQjC suEc0x tF4-rd tL-lj0 tjK99J tnU_pb
      tuv-TZ twon7G uHqKS4 uKSIdo uRQFLZ umQafD ut55Vm vJ9_nY vPnTCs vk3geM vthFX- wBCb3m wLERNg wjR4zG wtBjsI wvEo2j
      xbBoR6 xw-WIS yqd64O z6VApf zNvWt- zSuNdV
    52441ea657: 2NsAUx 8LS7Wv C8XNRl DnQlm5 Eui2Zv Gi-MoF Ibja19 LIxFXL MkmJF4 MuxYI8 QMHo3k S4bzuW UP0pZU UTGYzn Yszf3o
      _xF42G a8rwqn cMQdVB l43Bzt lgmNxJ qR3B_k sivJxX tClfl8 vMJGzv vU_BV- zVmS4S
    53284c6c77: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    55eb3ae7cd: -JJ4SN -iyflM 0M2mUv 0MSjOS 0S24yG 0UfoxL 0ViMqz 1DW_Ym 2MORXd 2NsAUx 2bJikB 2ivTFE 2wB9G4 3MxonV 3S-CV_
      3v6poZ 4R_YVQ 5k3DaS 5q1xQW 7Xj58P 7mjyob 8LS7Wv 8TOyBg 96VAph 9ItF2t AGtppM Aokclw C8XNRl CIXN7f Ca7cyq DXzNS1
      DfrvCM DnQlm5 E3SLLn E9W1t0 EH45fD EXlWKi Eui2Zv FOKMtK FWlXND Fq1CbI G1J2Q1 G60e-N G7VRFq GE2vGU G_jae3 Gi-MoF
      Gp4us7 HFpfrp HTJ4eL HmljT2 I62_D5 I6P2_q I6rhTh Ibja19 Jp0qQk K1fhJ8 K82qLu KL9r2W KNW2Xm LIxFXL LP_pTJ LXqbJA
      LZTUdy LdaGUG LfPziu M-7WKc M-j_4Y MixXht MkmJF4 MnM2Uf MuxYI8 NaZ_qH OGVNEn OP0JvX Ofzv9_ Q16yCa QMHo3k RGgkld
      S4bzuW T-QkUc TR05fh UP0pZU UTGYzn V8kHld WCpQSz WLVymU Wtc0P- X6FG3Q XRFVH6 XbclHE XwRUtS YEaNl3 YFSXg- YNbfVN
      YW550Y YfLz69 Yh2dgz Yszf3o _JfjvO _ld6HM _mhEUS a8rwqn aS1fKR akvio5 cDSo-g cMQdVB ccxN5F ckWeuZ deSK7W eHpEZn
      fNG948 fOkvNi hCr2Cl hMqsKg hno7Jf iWKudE jFJ0AE l43Bzt m52GqG nZG7w5 o-nNb6 oeg_gk om7YfV q2yi2e qR3B_k qenPeE
      qia228 qwyR1q s3Ot-w sN1Idf sivJxX sn-Pb- tISZrx vMJGzv vU_BV- vc15iY wNtq_4 yBxT3U yG6T1D yNVrbH yesyCo zUSWLi
      zVmS4S zr11gJ
    55f73ebfc5: ojk6HT
    5b31b58ba9: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 8LS7Wv 96VAph 9ItF2t Aokclw C8XNRl Ca7cyq DnQlm5
      E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y
      MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO a8rwqn
      cDSo-g cMQdVB eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG oeg_gk qR3B_k sivJxX sn-Pb- vMJGzv vU_BV- vc15iY yG6T1D yNVrbH
      yesyCo zVmS4S zr11gJ
    5d463d0e20: 1kGFTs 2U57Pg 4WjBr6 4ockwZ 5ttnDm 6OkWb8 6pzzcO 7GPQDd 7gKXDr 7ob0tL 8hfh3g 9LG3gn A6CcOg AguBP7 BlGxfO
      BqFTXt Cbghdn DCpdSz DEThfX DMCESY DxznIs Eew0wz ErSL7G Eyvd4M FQm7fu Fz2Dt2 GER0_z Ggro3- HP8zhj HoalR9 Idg4Xn
      Jgji5G LJP58r Lb4MG1 MD2oQE MHk9xE OLj-K- O_KxiY OctB1F Pq22w6 QH672X SbrV3M V2JAXT WQfPmX XRY2e5 XXuGCS YDaZKn
      ZPbKgJ ZZnzsv _TLEOW aSFvfH aYyBlP axVmjD bDczEI c8-HCY cTpFTN d6B5dH dffo6D e9usEx eiywGU fFH4Uj fJhlMR fiXHNH
      goPocr gyUyod iD20Mk ibQ4mG jd4C_Z lLDoof o6hHh2 ojk6HT p1QDbe ptdDAr qIPH_q r2bx_i rphVw0 s8gMKm sUq-qe tastSu
      vRb3fZ vv4IMa wYmFrt wpk7_o wwFt_J yyKYP4 zDarvB zOzoCc
    6078837d73: -JkRqv 0_I0zs 2rt4xt 6QYzpy 7UI7Vf 7eLqtt 9JReys A4gw4m BFsjoi BtLu4G Df0iSV DtF9fv FRyQUJ GTTOKD GTchY2
      HTCwqO K4924Z LDGm3V LKdLMN LdFpIU Lr3amu Prhzr6 QYwtJc Qy3uTe R0s-8b S3jvSQ SXFQZq TSwxQc Tu0Vcd UwWVuM W2hCIC
      WP6OHt WTQCtW WpYMfi X2VjFv Xd62bS YXCjwl Zd8Ief blwR4l cG8h2F cxOah8 dAYeiu dJ7cta dl2SgD eCIS_1 eekVYP fMQXlx
      fNEC7H gXf65n grnE2r gwwwKI lCFZwd ljVrFV n16Ay5 q4iwn- q6ofIv su6EtL tFZE1u v8Qc3A vDddMA vyPA8T wyyf9E xgeqsU
      ziWd74
    61e51d5945: -A3yMe -M1C9B -XhIeE -bm5zx 15aAqB 1Kas-f 2RrsJd 5xsp2p A0KRXF CDgdoy DzBtkb Ia7Xlv KQi298 L7f8wH LFLcfu
      R3wlgR SsoY03 UWy1zy V3QZBm VZFsD2 auKKQ1 bcgEp1 ccE2g7 dL4F-p egfGz7 gpjJ5B hghr52 iaqP5o jxuO14 kbaAUx og5_RH
      ojk6HT quMRi5 vthFX- wBCb3m wtBjsI
    667798bfd6: 1kGFTs 2U57Pg 4WjBr6 4ockwZ 5ttnDm 6OkWb8 6pzzcO 7GPQDd 7gKXDr 7ob0tL 8hfh3g 9LG3gn A6CcOg AguBP7 BlGxfO
      BqFTXt Cbghdn DCpdSz DEThfX DMCESY DxznIs Eew0wz ErSL7G Eyvd4M FQm7fu Fz2Dt2 GER0_z Ggro3- HP8zhj HoalR9 Idg4Xn
      Jgji5G LJP58r Lb4MG1 MD2oQE MHk9xE OLj-K- O_KxiY OctB1F Pq22w6 QH672X SbrV3M V2JAXT WQfPmX XRY2e5 XXuGCS YDaZKn
      ZPbKgJ ZZnzsv _TLEOW aSFvfH aYyBlP axVmjD bDczEI c8-HCY cTpFTN d6B5dH dffo6D e9usEx eiywGU fFH4Uj fJhlMR fiXHNH
      goPocr gyUyod iD20Mk ibQ4mG jd4C_Z lLDoof o6hHh2 ojk6HT p1QDbe ptdDAr qIPH_q r2bx_i rphVw0 s8gMKm sUq-qe tastSu
      vRb3fZ vv4IMa wYmFrt wpk7_o wwFt_J yyKYP4 zDarvB zOzoCc
    698eb57372: TwvQzF
    6a598694d8: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1CBGKH 1DQ2P4 33XEAC 3hzxcm 3my0yR 45DJ1G 4VG0wR 5EVkU8 6RAv5j
      6wEkVG 7H6ZEm 7vr85p 8_4qjg 96bEEv AFWPIX CC8JIQ CnAkOy E4G7SX EHXdY9 HHpLgS HtQ4YF Ixn1UT KK-NaC OE7jKj QAywQJ
      Roatml S9Y3Rb TCY_CP TgmyST TwvQzF U4NGEx V36VQs VWBG_K X4ffHv XjC1De Zz5zq6 Zzb0lk _b5_kp aedox4 bKihU7 duhsUO
      eC6mwR f-d8S5 f1kFyu insa8V jhOxaF joVy9v oAvUK1 ppgdzt qq29GY r3jGYn r6yKiR rsXEPE sc-g4C uLUDMf wMTlix waOagK
      wt9Z02 xdRj0U xfkWVQ y9Mb0W ydoAIC yu6Rd-
    6bc85a0840: -A3yMe -M1C9B -X19W_ -XhIeE -bm5zx 05iyMP 0WTUhH 15aAqB 1Kas-f 21wCiH 2RrsJd 2sJA_a 3iBzyh 3wNgBV 5xsp2p
      7HBzzd 9_MYOC 9cNfh_ A0KRXF AQ8Vuf C9UAWR CDgdoy D-pL7l DOUeUp DQhmOd DzBtkb F5THWy FNIMux FcsEaG Gcg9N3 Ia7Xlv
      Jqnq6d KQi298 L7f8wH LFLcfu O3xgc7 ObfSDF R3wlgR RYBMBT SsoY03 TA4Oqq Tgza-M Tjg1X1 UWy1zy V3QZBm VZFsD2 X2sIrQ
      _4t2Go _Bhwwb _fQi8s _goXON _thuxx auKKQ1 b9Ge2S bcgEp1 c9VeIr ccE2g7 cqyaQ2 dL4F-p dNg1c6 eMa8nE egfGz7 gpjJ5B
      hDEsLb hghr52 iaqP5o jVwMBp jxuO14 kbaAUx l-ZYIK lRaUXN ljH-QD mEoZbs mX0-Gg mtL_TY neFCQ4 nwTOj7 og5_RH ojk6HT
      pNhP8q pk0gZN qOD1x_ quMRi5 s5EQjC tjK99J uHqKS4 vthFX- wBCb3m wtBjsI wvEo2j
    6c9cd918dd: -9Znlv -BcLpz -HmVyB -M1C9B -Qw7WN -X19W_ -XhIeE -bm5zx -qPSJ1 -w0ot1 05iyMP 06r4bO 09ZAwr 0WTUhH 12NbX4
      15aAqB 1DSpEG 1Kas-f 1jwogx 1la3Nt 1vWNmr 21wCiH 26KvfP 2GslGT 2RrsJd 2U4nR4 2Vi5nL 2bb-hi 2deoyn 2o2wZz 2sJA_a
      2vK9aQ 35-DjB 35Qr6m 3UXLz6 3YRFlv 3_mZre 3iBzyh 3wNgBV 3y8KuA 4Br1fv 4DFbH0 4HujgN 57YIyc 5CdfWV 5pSNkD 5xsp2p
      6i91iH 6iznpQ 6xVkEQ 7F8jUs 7HBzzd 7XGFi_ 7iLP-i 7lnKlw 8BkDWq 8PdlJW 8iU4e2 97-aCj 9_MYOC 9cNfh_ AHk3tU AN1gA9
      AQ8Vuf ArVWZi AtKq2Q BZHQjx Bhaajd BsO_6f C9UAWR CDgdoy CgZbI6 Cmyajh D-pL7l DFlYjD DOUeUp DQhmOd DZWzr4 Dh0Meb
      DzBtkb E-jfZ8 El2imS F3hrk5 FCKLRO FMANYW FNIMux FcsEaG FjNF_u GXZqAr Gcg9N3 Gx4jzq H8GP_Q HLu2yz HQcyvL HjRg56
      IEhnxd ISc7ys Ia7Xlv Ij8h6i IzDuXe JHwAKR JRjf4- JcmOED JdE2Xm Jqnq6d Jtu0zr KJvqJG KKYfda KYVHF3 KhgM-r KlXr7e
      KmCtni Kq2PKF L7f8wH LFLcfu LnkDub M9Ibt2 MOKj8X MSlvIJ MwHPHp MxaHTt N9uKnv NIh8Uk Ni1NbY O3xgc7 OoLESV OtzrCV
      OylUK7 P-TNrq P3aNON P5K_Wb PA38qn PBDmZX PGD3S4 PK40J7 R3wlgR R45izb RUWUMT RYBMBT RfR1yU Rqri1l S-U0sM S2JjLx
      SGOl8J TA4Oqq TOf_7o Tgza-M Tjg1X1 TjkMhl UKmAnx V3QZBm VNARAd VZFsD2 W1Ggvd WKEQEW Wg8EcV X1-YNG X2sIrQ XIAG0P
      XMlVc8 XNgr61 XZIXYC Xcts5z Xitebg YFx6E9 YsNsQg ZBj2SO ZEIIil ZQXks5 ZiY9Lu ZxsTZE _00yr8 _4t2Go _Bhwwb _CMj7C
      _fQi8s _goXON _thuxx _x7k21 a-Q0W7 aAznPK aVrf-a apDIg_ auKKQ1 b9Ge2S bLml0a bcgEp1 bdZhNi bfpG51 c9VeIr cqyaQ2
      d-aJhn d4Nsse dL4F-p dLKsk8 dNg1c6 dgpDLR dxWBGS e-M9Pu eMa8nE eQZ_em egfGz7 f9CV5X fG5uQj g4I6Eg gQU9cT gfzA26
      ghlboz gpjJ5B hDEsLb iaqP5o jHB8qh jTXv7s jVwMBp jYps18 jxuO14 kbaAUx kh4xA6 kokL_f l-ZYIK lRaUXN ljH-QD mEoZbs
      mHveL4 mJMGhh mUbUJy mX0-Gg mtL_TY n25Ppy nNEw4U nNrtsa nTBToI neFCQ4 nwTOj7 o-4yyP o-CZjb oJbe7F og5_RH ojk6HT
      p0GR5D pNhP8q pPkZsS pTpdQr pk0gZN pnsOEI qOD1x_ qV_kes qhEJBt qyZNOZ rSVggQ rdGe7U rkP35g rlhvP9 roU1Wy s34JMH
      s5EQjC sxLbBD tA3poH tgETMU tjK99J u5g1aZ uBnHh4 uCdLyU uG8JVG uHqKS4 uSnWMy uWhdSY ueo02E uhPeB3 vFwVk5 vfMzG-
      vthFX- vtx59u wBCb3m wY0E-T wtBjsI wvEo2j wwkt8X xH928M y-TQpO yAO8ev yUhJ2y z8PEvk zXNbI2 zeexe0 zrpQc8
    6f2b920138: 2NsAUx 8LS7Wv C8XNRl DnQlm5 Eui2Zv Gi-MoF LIxFXL MkmJF4 MuxYI8 QMHo3k S4bzuW UP0pZU UTGYzn Yszf3o a8rwqn
      cMQdVB qR3B_k sivJxX vMJGzv vU_BV- zVmS4S
    71ff91b851: -GWMnx -Ydhik 05zQUC 0mb-FP 0ttLGM 1FbRWF 1WuSBw 1k51tI 1wMdCS 25qUAe 2slZQO 2t1hJA 3F0CLe 3GlIrN 3mfftQ
      4BlgPk 4lfJjq 5O9WVI 5vIQz2 6-a7nN 6J6TGB 6hG9SC 6lnCEM 7IxOO2 7UxPjs 7f55hJ 8Jc8We 8rwAB9 95Vi1v 9Il3F5 9PtCQX
      AsnKyW Au8WRr AvUHVU B5MLoj BBBtvE BQY5si BiTkAM C0hV_B C35PJu DJV1bG DXa7nK DsO18x Dw8Rof Dwqsmp EIwvdz ERiYes
      EfoBgs EhIb81 F2V8y9 FJKWa7 FLI0yO FxgJnz GQG_Tm Ghm10a GlDXeY GmpBxs HBHE99 HIiG3I HyG4TC HzuXxc I2q9cU I6Ebq1
      Ig9n5H J3vq9j JDKK_k JNu0RO JV-hm1 JZT8hM KNKNWr KQZrUx KRUHpU L4lT4B L6dONK LEwSjw LN17AH LQLXQE LQPrbV LX0HPV
      M-L9mN MJjUSD MMyEee Ml8WFV MwEqm9 N4fmZc N9BQHl NGrjoc NzyZXr OGMY4l OuwEd6 P4SJQG PuJb3- Pyjgsj QDQgnH QJtEU2
      Qp3SWh R8Gc_8 RTGBBf RU-Y1A RZ4Ets SB8Qn3 Sds-ZF ShE79M T9u7GP U-0z1C UrQlq5 UwWVuM V6LA6Z V8pGM7 VBW-No VMyNxG
      VYs2Zf Vy7Z54 WAWLXJ WHI11f WODURh WPvMYr WwQElS XJqr6d XVoXVt XdoLFo Xf0alM Y40kAi Y5UNlr Y9XGA2 YVKMPm Z6TdZk
      Zg6Qqc Zsj2DQ ZvmpR0 _C9KbK _Dz2G1 _fR3rJ aCTimm aIr9J6 aJ2xnU aTK-vN bBiiqt bKhLyL bSUxdi blmx5B c4ey-j cGFNgj
      cIbnH6 cX70S8 cdRFfT cdwecf d8v5In dDCtyc dXvEAR di05HJ dmxDd0 dodEeg dxvZR8 eBIzx4 eqifs9 f1vZXv fB3KMf gSGQ6m
      h7DXPH hkwfiZ hnm7ss hrRELM i2X_9k iEkhHd iJIHHK iKqIOv iRXpcq iYHhD5 ih-lu- jIJAya jLUpw9 jbuRxW k5FEHw kSI49X
      k__YQw kjurN5 ksXfRv ky0r3P ltmhcL m4d-hd m5nCs_ mATq89 mNRxes mNt66B mTTopM mzMMhs n2atGK n3R0hM nSnIzf nU62Yi
      oBe3pE oBpmza ofHiUm oiXYRy p6pmWK pGXQ1Z pNt-1M qIjE0t qNxQ27 qbMrAe qelvvh r9SXP8 rAXxda rPkQbv rdtBW9 rka1_6
      rsZi07 rtGqj- shZkiR sty4od swhxgP tDseti tOSYR8 tU0RpD u-aI-7 uCfAT2 uPlInK uiHmq3 upFc6M v2jbtc vZzFhZ w59bnb
      wTkTuF w_12bE woj4ev wplvw_ wrqGE5 xmjwcc y-xwt9 yjYe-5 z52DJJ zGO6nN zTW5Si zcsBRT
    734101db99: -QEKpE 00oIw7 0P5U88 0SFZeo 1JbiTl 1oC5Oa 2uss_Y 3iTR_x 5B7czG 5pK9aA 6D6OrF 7awnm9 7n1bMM ABybup ATYz4V
      DSTIkR DdihpK DgK9_3 Ei1ct9 EsIMfk F1bhAd FSlmk0 F_5gQF FfRaKd G5Uo8l GzRVpX HBepzx HlyAhS Ilx1Op JDzlPY JSjSpt
      Kss0Zj LX06vj LwEf-b MXgqzg MYDBg9 OWi4pe P-MHaM PlUVvs RESQDW SBcTWk SKiFUv TEJfF4 TYV9rB ToeeSw U7XNXk UQyMEE
      UwrMiW VgPuyN Vk95Nh W-VAiC W39y2g WOjqN9 Y2qGbY Z-JCdJ aELYNt bEEL5_ bwzfgf ce_7KG ebZL_Y gO600z gochVN i0kXMW
      k0GPsl l3yUR_ lV-RtH lzjnm7 mGfaTD mGoFHV n5qvf7 npVvLT ojk6HT ppBo7L q0ynlh qKjM1_ qYAWQG rgsDMt sX-nXe uaET3f
      uzD7lM vXcJtG vd9FW0 w2cy61 x6nbWN xFrBXM yo6rfU z5nC7u
    749f516ee9: -A3yMe -M1C9B -X19W_ -XhIeE -bm5zx 05iyMP 0WTUhH 15aAqB 1Kas-f 21wCiH 2RrsJd 2sJA_a 3iBzyh 3wNgBV 5xsp2p
      7HBzzd 9_MYOC 9cNfh_ A0KRXF AQ8Vuf C9UAWR CDgdoy D-pL7l DOUeUp DQhmOd DzBtkb F5THWy FNIMux FcsEaG Gcg9N3 Ia7Xlv
      Jqnq6d KQi298 L7f8wH LFLcfu O3xgc7 ObfSDF R3wlgR RYBMBT SsoY03 TA4Oqq Tgza-M Tjg1X1 UWy1zy V3QZBm VZFsD2 X2sIrQ
      _4t2Go _Bhwwb _fQi8s _goXON _thuxx auKKQ1 b9Ge2S bcgEp1 c9VeIr ccE2g7 cqyaQ2 dL4F-p dNg1c6 eMa8nE egfGz7 gpjJ5B
      hDEsLb hghr52 iaqP5o jVwMBp jxuO14 kbaAUx l-ZYIK lRaUXN ljH-QD mEoZbs mX0-Gg mtL_TY neFCQ4 nwTOj7 og5_RH ojk6HT
      pNhP8q pk0gZN qOD1x_ quMRi5 s5EQjC tjK99J uHqKS4 vthFX- wBCb3m wtBjsI wvEo2j
    75db5144ea: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu Do_wqV GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM
      KNKNWr L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK
      aTK-vN c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd
      pGXQ1Z pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    "767094e755": -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    76ae3f2a5f: -A3yMe -M1C9B -X19W_ -XhIeE -bm5zx 05iyMP 0WTUhH 15aAqB 1Kas-f 21wCiH 2RrsJd 2sJA_a 3iBzyh 3wNgBV 5xsp2p
      7HBzzd 9_MYOC 9cNfh_ A0KRXF AQ8Vuf C9UAWR CDgdoy D-pL7l DOUeUp DQhmOd DzBtkb F5THWy FNIMux FcsEaG Gcg9N3 Ia7Xlv
      Jqnq6d KQi298 L7f8wH LFLcfu O3xgc7 ObfSDF R3wlgR RYBMBT SsoY03 TA4Oqq Tgza-M Tjg1X1 UWy1zy V3QZBm VZFsD2 X2sIrQ
      _4t2Go _Bhwwb _fQi8s _goXON _thuxx auKKQ1 b9Ge2S bcgEp1 c9VeIr ccE2g7 cqyaQ2 dL4F-p dNg1c6 eMa8nE egfGz7 gpjJ5B
      hDEsLb hghr52 iaqP5o jVwMBp jxuO14 kbaAUx l-ZYIK lRaUXN ljH-QD mEoZbs mX0-Gg mtL_TY neFCQ4 nwTOj7 og5_RH ojk6HT
      pNhP8q pk0gZN qOD1x_ quMRi5 s5EQjC tjK99J uHqKS4 vthFX- wBCb3m wtBjsI wvEo2j
    82ba4d5448: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 96VAph 9ItF2t Aokclw Ca7cyq E3SLLn EH45fD EXlWKi
      Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y MixXht MnM2Uf Ofzv9_
      S4bzuW UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO cDSo-g cMQdVB cOyO7D eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG
      oeg_gk sivJxX uqhvEm vc15iY yG6T1D yNVrbH yesyCo zVmS4S zr11gJ
    837cb1f1e0: ojk6HT
    8397abaea5: 1-Z4aY 1N9i8k 1NEW5g 3ZcXfm 6PCV4j 6W8t4A 7oi_P1 7tw5tA 80WJZI 9KhdoX 9WqpoV A8hCRL CZ2m3M F0TJfB FbhGmJ
      FpsrbO I-wEWU I6dvRd KX4qf9 LIxFXL MfVVJC Mrn9QW N3T6Vt NMhT1V OI81EK PT-Gf0 PZrdko QNFxO5 RGIOGV S0QXM6 SfLb9o
      TjisFA TkPr6y UHBerk V5D3Lo a245Rd aGt_SE b24xS1 b26iYT cEQevo cLZMtZ dI5_k2 euGZsW gW6le7 gWXs70 hABH1o irFiso
      j6lShp jK4Psw kqOM0w lIGGrs mJNODj mKxopN nVnhMB o_mwzX pZfI4p peDE8X piUQwm tLr4uI x7vnEa xHhNQf yvpI3k zTo_LC
    890e4bb832: -Ydhik -m2xHi 0lgaeQ 0ttLGM 1EuYuc 1FbRWF 1Gfx4m 1xHzjB 2zKYuE 3F0CLe 3Ji3Ar 3Yj_j9 4tpwhB 59UQk2 5H2Vir
      6-a7nN 6BPFbe 6p0hZJ 7PG4oe 7Sr_B_ 7uCJ-R 8bFgr2 9ZJH8D AB-VCO AmncC2 AsnKyW AvUHVU BPFp7N C35PJu Crw4nQ DgQk-P
      FS1Zk7 FwGSko G9pNFY GQG_Tm Gi2gG_ GzMLcr HkgyM3 Hy3HVf HzuXxc I0173P I4zvbR J3vq9j JDKK_k JF2CFl JJfA6K JNu0RO
      JTQU0d JZT8hM K3kanE KE9bwN KNKNWr L6dONK LEwSjw LeGbRf Mnkxwo MwEqm9 MyOkmm N4fmZc NGrjoc OQcowx PRovxi Ps_Dcr
      PuJb3- PuufqW Qp3SWh QzmHFx RCLXm3 RU-Y1A RWPzNq RZ4Ets SKJ9RX TcA-8F UwWVuM VDjmXs VMyNxG WAWLXJ WsuaKA Xo7jf0
      XqZ_Ye Y5UNlr Yzf0VP ZgkU_6 Zsj2DQ _C9KbK _c3BfW aTK-vN afAzlX b0sevL bVP4Ow c-nCJL c4ey-j cIbnH6 cgspT9 ctiZC2
      dLWOOK dXvEAR dxvZR8 e-Iv6l eR7lRo eqyWmH exy2VJ f1vZXv fDzUX7 fJU_vH g7WwqD gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq
      ih-lu- izXASS jIJAya jLUpw9 jZUUSA kXsyt7 lCFZwd lOfCP0 lxvLAz m4d-hd mq254K oQfU8T opuO2y p4NRq4 pGXQ1Z pNt-1M
      qHIQJE qNxQ27 qbMrAe qwFlpu r8m-S5 rPkQbv rtGqj- s-x-ls sBNtq0 sCiJWA sGRDz4 sSpFPI shZkiR sty4od t3d1IL tDseti
      tT67Uq tU0RpD u47R-m uCfAT2 uJad1c v2jbtc wTJicD wTkTuF wZrxHL w_12bE woj4ev wyFcr3 xriULH yPXCsD zTW5Si zcJLZL
    89dd637477: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    8a880ba60a: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1CBGKH 1DQ2P4 33XEAC 45DJ1G 4VG0wR 5EVkU8 6RAv5j 6wEkVG 7vr85p
      8_4qjg 96bEEv AFWPIX CC8JIQ CnAkOy E4G7SX EHXdY9 HHpLgS HtQ4YF Ixn1UT KK-NaC OE7jKj QAywQJ Roatml S9Y3Rb TCY_CP
      TgmyST TwvQzF U4NGEx V36VQs VWBG_K X4ffHv Zz5zq6 Zzb0lk _b5_kp aedox4 bKihU7 duhsUO eC6mwR f-d8S5 f1kFyu insa8V
      jhOxaF joVy9v oAvUK1 ppgdzt qq29GY r6yKiR rsXEPE sc-g4C uLUDMf wMTlix wt9Z02 xdRj0U xfkWVQ y9Mb0W yu6Rd-
    8b42bb1ae3: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1CBGKH 1DQ2P4 33XEAC 4VG0wR 5EVkU8 6RAv5j 6wEkVG 7vr85p 8_4qjg
      96bEEv AFWPIX CC8JIQ CnAkOy E4G7SX EHXdY9 HHpLgS HtQ4YF Ixn1UT KK-NaC OE7jKj QAywQJ Roatml S9Y3Rb TCY_CP TgmyST
      TwvQzF V36VQs VWBG_K X4ffHv Zz5zq6 Zzb0lk _b5_kp bKihU7 duhsUO eC6mwR f-d8S5 f1kFyu insa8V jhOxaF joVy9v oAvUK1
      ppgdzt qq29GY r6yKiR rsXEPE sc-g4C uLUDMf wMTlix wt9Z02 xdRj0U xfkWVQ y9Mb0W yu6Rd-
    "910e738220": -A3yMe -M1C9B -XhIeE -bm5zx 15aAqB 1Kas-f 2RrsJd 5vnNct 5xsp2p A0KRXF CDgdoy DzBtkb GXliFg Ia7Xlv KQi298
      L7f8wH LFLcfu R3wlgR SsoY03 Tjg1X1 UWy1zy V3QZBm VZFsD2 auKKQ1 bcgEp1 ccE2g7 dL4F-p egfGz7 gpjJ5B hghr52 iaqP5o
      jxuO14 kbaAUx og5_RH ojk6HT quMRi5 s5EQjC vthFX- wBCb3m wtBjsI zoMD11
    91652a4959: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AaWtea AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM
      KNKNWr L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets SDcZoV UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ
      _C9KbK aTK-vN c4ey-j cIbnH6 dXvEAR dxvZR8 dzzFr6 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9
      lCFZwd m4d-hd pGXQ1Z pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE
      woj4ev zTW5Si
    91fa5a9edd: 2NsAUx 8LS7Wv 96VAph 9ItF2t C8XNRl DnQlm5 EH45fD Eui2Zv FOKMtK G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5
      Ibja19 LIxFXL M-j_4Y MixXht MkmJF4 MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU YfLz69 Yszf3o _JfjvO a8rwqn
      cMQdVB eHpEZn hCr2Cl l43Bzt oeg_gk qR3B_k sivJxX vMJGzv vU_BV- vc15iY yesyCo zVmS4S zr11gJ
    948ee8bf98: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 8LS7Wv 8_GogX 96VAph 9ItF2t Aokclw C8XNRl Ca7cyq
      DnQlm5 E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu
      M-j_4Y MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO
      a8rwqn cDSo-g cMQdVB eHpEZn hCr2Cl hGgc3T hMqsKg hno7Jf l43Bzt m52GqG oeg_gk qR3B_k sivJxX vMJGzv vU_BV- vc15iY
      yG6T1D yNVrbH yesyCo zVmS4S zr11gJ
    95673c3b20: -JJ4SN -fpY2_ -iyflM 0M2mUv 0MSjOS 2MORXd 2ivTFE 2tZPyZ 33Z4f2 45n8pJ 6k4fg- 7FS2Mk 7Xj58P 96VAph 9ItF2t
      9t2e5B Aokclw Ca7cyq E3SLLn E3zNlO EH45fD EXlWKi FOKMtK FWlXND G7VRFq G_jae3 Gg7SfB Gp4us7 HFpfrp I62_D5 Ibja19
      Km8nMS LIxFXL LfPziu M-j_4Y MixXht MnM2Uf Ofzv9_ QjuTvh WLVymU XwRUtS YEaNl3 YfLz69 _JfjvO cDSo-g eHpEZn fviqM9
      h6Dfwp hCr2Cl hMqsKg l43Bzt m2YbE9 m52GqG mToOTO oW0cBB oeg_gk uPGvCX vUQvbV vc15iY wqkMxy yG6T1D yNVrbH yecqFy
      yesyCo zr11gJ
    99fe1b555f: -A3yMe -M1C9B -XhIeE -bm5zx 15aAqB 1Kas-f 2RrsJd 5xsp2p A0KRXF CDgdoy DzBtkb Ia7Xlv KQi298 L7f8wH LFLcfu
      R3wlgR SsoY03 UWy1zy V3QZBm VZFsD2 auKKQ1 bcgEp1 ccE2g7 dL4F-p egfGz7 gpjJ5B hghr52 iaqP5o jxuO14 kbaAUx og5_RH
      ojk6HT quMRi5 vthFX- wBCb3m wtBjsI
    9d09e9de17: -X19W_ -XhIeE 05iyMP 0WTUhH 15aAqB 1Kas-f 21wCiH 2RrsJd 2sJA_a 3iBzyh 3wNgBV 4sUn1L 5xsp2p 7HBzzd 9_MYOC
      9cNfh_ AQ8Vuf C9UAWR CDgdoy D-pL7l DOUeUp DQhmOd FNIMux FcsEaG Gcg9N3 Izm_Y1 Jqnq6d O3xgc7 RYBMBT TA4Oqq Tgza-M
      Tjg1X1 Ws0x0N X2sIrQ _4t2Go _Bhwwb _fQi8s _goXON _thuxx auKKQ1 b9Ge2S bcgEp1 c9VeIr cqyaQ2 dL4F-p dNg1c6 eMa8nE
      et7axc hDEsLb iaqP5o jVwMBp jxuO14 l-ZYIK lRaUXN ljH-QD mEoZbs mOmO2h mX0-Gg mtL_TY neFCQ4 nwTOj7 og5_RH ojk6HT
      pNhP8q pk0gZN qOD1x_ s5EQjC tjK99J uHqKS4 vthFX- wvEo2j
    9d4c1a8e2d: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1CBGKH 1DQ2P4 33XEAC 45DJ1G 4VG0wR 5EVkU8 6RAv5j 6wEkVG 7vr85p
      8_4qjg 96bEEv AFWPIX CC8JIQ CnAkOy E4G7SX EHXdY9 HHpLgS HtQ4YF Ixn1UT KK-NaC OE7jKj QAywQJ Roatml S9Y3Rb TCY_CP
      TgmyST TwvQzF U4NGEx V36VQs VWBG_K X4ffHv Zz5zq6 Zzb0lk _b5_kp aedox4 bKihU7 duhsUO eC6mwR f-d8S5 f1kFyu h31pNW
      insa8V jhOxaF joVy9v oAvUK1 ppgdzt qq29GY r6yKiR rsXEPE sc-g4C uLUDMf wMTlix wt9Z02 xdRj0U xfkWVQ y9Mb0W yu6Rd-
    9d7620635a: -BM8cD -HKceX 0bzFti 1GVwv2 2CQQub 3UDeZZ 3_naOd 3vodGh 3xW3Fk 5vEjtF 63KCvg 66uPVx 6cv-EG 7l4bG8 ALOAOD
      BC-RgJ Bp7Cxq CSUuk- DYvKAz EYB685 Ek649L GB-M2E GxZ_QH HB-nnY HxeysK KErvcj KaP5d8 KhvqWF KpjbbM MMf-86 MvK7Qk
      Na9yVu NeytVY O6jJ56 P0pFn9 PkNKTT Q8TnRk QBWTT8 R8S573 SUiicE VhgZko WHqWsN WcyeDT X-BQNu _WPKQL ab0Q21 bbpDk_
      c1xAns cGlO_G cRk7AE d-_6ha dAScko eE9dcC f44DPI fA0jyA fEwq63 fI-Nc1 fpDX0z fyiYqy g2H62h iGJv4c iVPk6P jDWRG1
      kHbGip kRegB7 kS2vuE lG489p lJ9lW2 luLzCY mBQAIT nmT-C0 nxni7e ojk6HT p8-Bb4 qQvx-N rKqrZi rZ9af6 sVy0o8 t-RcOV
      tACVh7 tS9uJ0 thhbkO tj-WOg tlc4uI vjqAJ8 xPka2x xQHMPq
    9ebfd8ceed: 0bzFti 2CQQub 3vodGh 3xW3Fk 5vEjtF 63KCvg 6cv-EG 7l4bG8 ALOAOD BC-RgJ Bp7Cxq CSUuk- DYvKAz Ek649L GB-M2E
      GtLe9x GxZ_QH HB-nnY KaP5d8 KpjbbM MMf-86 Na9yVu NeytVY PkNKTT Q8TnRk QBWTT8 SUiicE VhgZko WHqWsN X-BQNu c1xAns
      cRk7AE eE9dcC f44DPI fA0jyA fEwq63 fI-Nc1 fpDX0z fyiYqy iGJv4c iVPk6P jDWRG1 kRegB7 kS2vuE lG489p lJ9lW2 luLzCY
      mBQAIT nmT-C0 ojk6HT rZ9af6 rglsVD t-RcOV tS9uJ0 thhbkO tj-WOg vjqAJ8 xPka2x
    a0d4ab7835: -BM8cD -HKceX 0bzFti 1GVwv2 3UDeZZ 5vEjtF 63KCvg 7l4bG8 BC-RgJ Bp7Cxq CSUuk- DYvKAz Ek649L GB-M2E GxZ_QH
      HB-nnY KErvcj KaP5d8 KhvqWF KpjbbM MMf-86 MvK7Qk NeytVY O6jJ56 PkNKTT Q8TnRk R8S573 VhgZko X-BQNu YDw5re _WPKQL
      ab0Q21 c1xAns cGlO_G d-_6ha dAScko eE9dcC f44DPI fA0jyA fI-Nc1 fpDX0z fyiYqy g2H62h iGJv4c iVPk6P kHbGip kS2vuE
      lG489p lJ9lW2 luLzCY mBQAIT nxni7e ojk6HT p8-Bb4 rKqrZi rZ9af6 t-RcOV tACVh7 tS9uJ0 thhbkO vjqAJ8 xPka2x xQHMPq
    a202086f20: 08djKL 1ISHE- 1kGFTs 2U57Pg 4WjBr6 4ockwZ 5KhNn_ 5ttnDm 6OkWb8 6pzzcO 7GPQDd 7gKXDr 7ob0tL 8hfh3g 9LG3gn
      A6CcOg AguBP7 BlGxfO BqFTXt Cbghdn DCpdSz DMCESY DxznIs Eew0wz ErSL7G Eyvd4M FQm7fu FhXI2q Fz2Dt2 GER0_z Ggro3-
      HP8zhj HoalR9 Idg4Xn Jgji5G LJP58r Lb4MG1 MD2oQE MHk9xE OLj-K- O_KxiY OctB1F Pq22w6 QH672X SCDXur V2JAXT WQfPmX
      XRY2e5 XXuGCS YDaZKn ZPbKgJ ZZnzsv _TLEOW aSFvfH aYyBlP axVmjD bDczEI c8-HCY cTpFTN d6B5dH dVb0SL e9usEx eiywGU
      fFH4Uj fJhlMR fiXHNH goPocr gyUyod iD20Mk ibQ4mG jd4C_Z lLDoof o6hHh2 ojk6HT p1QDbe ptdDAr qIPH_q r2bx_i rphVw0
      s8gMKm sUq-qe tastSu vRb3fZ vv4IMa wYmFrt wpk7_o wwFt_J zOzoCc
    a3edf646ce: TwvQzF
    a56e050965: -BZtOh -M1C9B -X19W_ -XhIeE -bm5zx 05iyMP 0WTUhH 1Ja6QA 1Kas-f 21wCiH 2RrsJd 2sJA_a 3iBzyh 3wNgBV 5I3rsd
      5xsp2p 7HBzzd 9_MYOC 9cNfh_ AQ8Vuf C9UAWR CDgdoy D-pL7l DOUeUp DQhmOd DsGYSW DzBtkb EpN1QZ F0RuGe F5THWy FNIMux
      FcsEaG Gcg9N3 Ia7Xlv JRyvM5 JUA6sb JnUER5 Jqnq6d L8H0Tu LbfV3R O3xgc7 OHOhZT ObfSDF RYBMBT TA4Oqq Tgza-M Tjg1X1
      V3QZBm V5Z92H VZFsD2 WhyU2B X2sIrQ _4t2Go _Bhwwb _fQi8s _goXON _thuxx b9Ge2S bcgEp1 c9VeIr cNF5IM cqyaQ2 dNg1c6
      eDS_7I eMa8nE egfGz7 fqcFVR gpjJ5B hDEsLb ihG3v7 jVwMBp jxuO14 kJuTxM kbaAUx l-ZYIK lRaUXN ljH-QD mEoZbs mX0-Gg
      mtL_TY neFCQ4 nwTOj7 oXF8rs odUakf oeCYpv og5_RH ojk6HT pNhP8q pk0gZN qOD1x_ quMRi5 rmcueJ s5EQjC sugzSr tjK99J
      uHqKS4 vthFX- wBCb3m wvEo2j ywgTOZ zboSO1
    a8a0c9febc: -LohfA 0A0r_W 0XP8sm 0hLMax 0hmr2u 0rc6Lq 1kGFTs 2Lgmgo 2oRDkf 2oVoYa 3rYBTX 46_hWL 4WjBr6 4ockwZ 5-J_K1
      5X-RRu 5ttnDm 6DJKkH 6OkWb8 6pzzcO 78MZl0 7GPQDd 7QNi89 7gKXDr 7ob0tL 88MVbn 8R7JrU 8hfh3g 8rnHAo 8t3UvM 9LG3gn
      9crxdd A2vsbv A6CcOg AFClYC APksj3 AimDeM BA8lJo BXX5UD Bkiqwb BlGxfO C5B2Ix CE9Vn6 CS3KhA Cbghdn D58RnT DCpdSz
      DFwsAj DMCESY DxznIs Eew0wz ErSL7G EypKZi Eyvd4M FQm7fu FalWS2 Fyr5_n Fz2Dt2 Fz3Vos GIfHxJ GM9OAX Ggro3- Gz5lt_
      HP8zhj HZMZDm HoalR9 IXz7td Idg4Xn J-GQJS K2KSd- KSpIlU KXDA1b LEmrlK LJP58r LbnX8F LllD1z MHk9xE MiCLUt Mr4Da1
      Nohx74 Nrnh0T Nuaqx0 OLj-K- P1au4Z P2_6ue Pq22w6 Ps_AnY Q34bBg QH672X QLolQX QwCESm RTmL5l RjWJ1l RniXkw RoLcXZ
      RxDJEP SQJFOy T3Uz5H TrEOy5 TutFbT UUHYF_ U_RUsI UhcFhW UwYvjC V2JAXT V47rnz VZuDId V_YAfo VkDHmr Vw0oGL WQfPmX
      WeiVis WqDSf9 XM4jEA XXuGCS Y-5spW YDaZKn YlLdah ZEMKb4 ZPPq4V ZPbKgJ ZUUUyn ZZnzsv Zv4x4g _Vygx4 aCduCI aSFvfH
      bBLays bDczEI c8-HCY cTpFTN cyIBO7 d6B5dH dGdoCQ dW-box eiywGU f5kzqR fFH4Uj fJhlMR fhkwl5 fiQ1cq fwgaP9 gJLjRv
      gK-nPs gXGarF gbENoo giaxYw gyUyod hX3dpy iD20Mk iSq9OQ ibQ4mG ioeiv3 jGCHsQ jrqScY kEX6pd kQMnr8 keKY22 klHRPO
      lLDoof lREACj m8wDZI mlEDo3 nf0p3l nhkEXt nqyCbr o6hHh2 oBxi64 ojk6HT q7YGRR qIPH_q r2bx_i rEgGD5 rOVdf4 rphVw0
      s8gMKm sK1JWG sUq-qe tIm1qA tuuaV- ujUxLe uzmkUr vRb3fZ vSM3ey vczvl6 vmsyXU vpdq39 vv4IMa wYmFrt wpk7_o wwFt_J
      xUj3WC xs3imD xyCuXL yDH2Zb yekrjJ yshgAp z3EWDl zOzoCc zuH-Yc
    abd208c46a: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    ac29942b70: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1DQ2P4 1_S7bd 2MOOiI 33XEAC 3my0yR 45DJ1G 4VG0wR 5EVkU8 5WyLxY
      6wEkVG 7H6ZEm 7vr85p 8YLCDo 8_4qjg AFWPIX B2bLj2 CC8JIQ CnAkOy EHXdY9 F4JowM GmKJO8 HHpLgS HtQ4YF Ixn1UT KK-NaC
      OE7jKj QAywQJ Roatml S9Y3Rb TCY_CP TgmyST TwvQzF U4NGEx V36VQs VWBG_K WAc478 X78hzv Z3KQk7 ZDPaCX Zz5zq6 Zzb0lk
      _V-rK2 _b5_kp _lIO4K aedox4 bKihU7 duhsUO eC6mwR euRVIF f-d8S5 f1kFyu insa8V jhOxaF joVy9v mzkDRj oAvUK1 ppgdzt
      qq29GY r6yKiR rsXEPE sc-g4C uLUDMf wMTlix waOagK xdRj0U xfkWVQ ydoAIC yu6Rd-
    ad6a92a9e8: -BM8cD -HKceX 0bzFti 1GVwv2 2CQQub 3UDeZZ 3_naOd 3vodGh 3xW3Fk 5vEjtF 63KCvg 66uPVx 6cv-EG 7l4bG8 ALOAOD
      BC-RgJ Bp7Cxq CSUuk- DYvKAz EYB685 Ek649L GB-M2E GtLe9x GxZ_QH HB-nnY HxeysK KErvcj KaP5d8 KhvqWF KpjbbM MMf-86
      MvK7Qk Na9yVu NeytVY O6jJ56 P0pFn9 PkNKTT Q8TnRk QBWTT8 R8S573 SUiicE VhgZko WHqWsN WcyeDT X-BQNu _WPKQL ab0Q21
      bbpDk_ c1xAns cGlO_G cRk7AE d-_6ha dAScko eE9dcC f44DPI fA0jyA fEwq63 fI-Nc1 fpDX0z fyiYqy g2H62h iGJv4c iVPk6P
      jDWRG1 kHbGip kRegB7 kS2vuE lG489p lJ9lW2 luLzCY mBQAIT nmT-C0 nxni7e ojk6HT p8-Bb4 qQvx-N rKqrZi rZ9af6 rglsVD
      sVy0o8 t-RcOV tACVh7 tS9uJ0 thhbkO tj-WOg tlc4uI vjqAJ8 xPka2x xQHMPq
    aefe356f04: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 96VAph 9ItF2t Aokclw Ca7cyq E3SLLn EH45fD EXlWKi
      Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y MixXht MnM2Uf Ofzv9_
      S4bzuW UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO cDSo-g cMQdVB cOyO7D eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG
      oeg_gk sivJxX uqhvEm vc15iY yG6T1D yNVrbH yesyCo zVmS4S zr11gJ
    b0d294be76: -A3yMe -M1C9B -X19W_ -XhIeE -bm5zx 05iyMP 0WTUhH 15aAqB 1Kas-f 21wCiH 2RrsJd 2sJA_a 3iBzyh 3wNgBV 5xsp2p
      7HBzzd 8VBmc8 9_MYOC 9cNfh_ A0KRXF AQ8Vuf C9UAWR CDgdoy D-pL7l DOUeUp DQhmOd DzBtkb F5THWy FNIMux FcsEaG Gcg9N3
      Ia7Xlv JUukAH Jqnq6d KQi298 L7f8wH LFLcfu O3xgc7 ObfSDF R3wlgR RYBMBT SpWZyt SsoY03 TA4Oqq Tgza-M Tjg1X1 UWy1zy
      V3QZBm VZFsD2 X2sIrQ _4t2Go _Bhwwb _fQi8s _goXON _thuxx auKKQ1 b9Ge2S bcgEp1 c9VeIr ccE2g7 cqyaQ2 dL4F-p dNg1c6
      dgSOR_ eMa8nE egfGz7 f0z4d3 gpjJ5B hDEsLb hWmTOR hghr52 iaqP5o ibNL-1 j-MHsg jVwMBp jxuO14 kbaAUx l-ZYIK lRaUXN
      ljH-QD mEoZbs mX0-Gg mtL_TY neFCQ4 nwTOj7 og5_RH ojk6HT pNhP8q pk0gZN qOD1x_ quMRi5 s46nAk s5EQjC tjK99J uHqKS4
      ut55Vm vJ9_nY vthFX- wBCb3m wtBjsI wvEo2j
    b792806f5d: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    b7b5dce602: -A3yMe -M1C9B -XhIeE -bm5zx 15aAqB 1Kas-f 2RrsJd 5xsp2p A0KRXF CDgdoy DzBtkb Ia7Xlv KQi298 L7f8wH LFLcfu
      R3wlgR SsoY03 UWy1zy V3QZBm VZFsD2 auKKQ1 bcgEp1 ccE2g7 dL4F-p egfGz7 gpjJ5B hghr52 iaqP5o jxuO14 kbaAUx og5_RH
      ojk6HT quMRi5 vthFX- wBCb3m wtBjsI
    b8014464ec: 1kGFTs 2U57Pg 37aoyP 4WjBr6 4ockwZ 5ttnDm 6OkWb8 6pzzcO 6xl5fd 7GPQDd 7gKXDr 7ob0tL 8hfh3g 9GZPaZ 9LG3gn
      A6CcOg AguBP7 BlGxfO BqFTXt Cbghdn DCpdSz DMCESY DxznIs Eew0wz ErSL7G Eyvd4M FQm7fu FhXI2q Fz2Dt2 GER0_z Ggro3-
      HP8zhj HoalR9 Idg4Xn Jgji5G LJP58r Lb4MG1 MD2oQE MHk9xE OLj-K- O_KxiY OctB1F Pq22w6 QH672X QU9i_z V2JAXT WQfPmX
      WVRTF9 WeBxFM XRY2e5 XUiQp5 XXuGCS YDaZKn ZPbKgJ ZZnzsv _62gFc _TLEOW aSFvfH aYyBlP am4cfb axVmjD bDczEI c8-HCY
      cTpFTN d6B5dH dmpUVS e9usEx eNWR9k eNrGqt eiywGU fFH4Uj fJhlMR fiXHNH goPocr gyUyod iD20Mk ibQ4mG jUFrSP jd4C_Z
      lLDoof o6hHh2 ojk6HT oxlSY3 p1QDbe ptdDAr qIPH_q r2bx_i rphVw0 s8gMKm sUq-qe tastSu tvAThC vRb3fZ vv4IMa wYmFrt
      wpk7_o wwFt_J zOzoCc
    b8abd7d618: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya lCFZwd m4d-hd pGXQ1Z pNt-1M
      qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    ba99a3dd24: -M1C9B -X19W_ -XhIeE -bm5zx 05iyMP 0WTUhH 1Kas-f 21wCiH 2RrsJd 2sJA_a 3iBzyh 3wNgBV 5xsp2p 7HBzzd 9_MYOC
      9cNfh_ AQ8Vuf C9UAWR CDgdoy D-pL7l DOUeUp DQhmOd DzBtkb F5THWy FNIMux FcsEaG Gcg9N3 Ia7Xlv Jqnq6d O3xgc7 ObfSDF
      RYBMBT TA4Oqq Tgza-M Tjg1X1 V3QZBm VZFsD2 X2sIrQ _4t2Go _Bhwwb _fQi8s _goXON _thuxx b9Ge2S bcgEp1 c9VeIr cqyaQ2
      dNg1c6 eMa8nE egfGz7 gpjJ5B hDEsLb jVwMBp jxuO14 kJuTxM kbaAUx l-ZYIK lRaUXN ljH-QD mEoZbs mX0-Gg mtL_TY neFCQ4
      nwTOj7 og5_RH ojk6HT pNhP8q pk0gZN qOD1x_ quMRi5 s5EQjC tjK99J uHqKS4 vthFX- wBCb3m wvEo2j
    bc38cd9fc4: -X19W_ 05iyMP 0WTUhH 21wCiH 2sJA_a 3iBzyh 3wNgBV 7HBzzd 9_MYOC 9cNfh_ AQ8Vuf C9UAWR D-pL7l DOUeUp DQhmOd
      F5THWy FNIMux FcsEaG Gcg9N3 Jqnq6d O3xgc7 ObfSDF RYBMBT TA4Oqq Tgza-M Tjg1X1 X2sIrQ _4t2Go _Bhwwb _fQi8s _goXON
      _thuxx b9Ge2S c9VeIr cqyaQ2 dNg1c6 eMa8nE hDEsLb jVwMBp l-ZYIK lRaUXN ljH-QD mEoZbs mX0-Gg mtL_TY neFCQ4 nwTOj7
      ojk6HT pNhP8q pk0gZN qOD1x_ s5EQjC tjK99J uHqKS4 wvEo2j
    bcfaa65318: -LohfA 0hLMax 1TYFqR 2Lgmgo 2oRDkf 4ockwZ 5-J_K1 5ttnDm 6pzzcO 7GPQDd 7gKXDr 7ob0tL 8R7JrU 8hfh3g 8rnHAo
      9LG3gn 9crxdd A6CcOg AFClYC AguBP7 BlGxfO BqFTXt C5B2Ix D58RnT DCpdSz DMCESY DxznIs ErSL7G Eyvd4M FQm7fu GER0_z
      Ggro3- HP8zhj HoalR9 Idg4Xn LJP58r Lb4MG1 LllD1z MHk9xE Nrnh0T Nuaqx0 O_KxiY OctB1F P2_6ue Po_T1T Q34bBg QH672X
      V_YAfo WQfPmX WqDSf9 XM4jEA XXuGCS Y-5spW YDaZKn YlLdah ZPbKgJ ZZnzsv aCduCI aSFvfH c8-HCY cTpFTN cyIBO7 d6B5dH
      dGdoCQ eiywGU fFH4Uj giaxYw goPocr gyUyod ibQ4mG ioeiv3 kQMnr8 lLDoof ojk6HT qIPH_q r2bx_i rEgGD5 s8gMKm sUq-qe
      tIm1qA tastSu vRb3fZ vczvl6 vpdq39 vv4IMa wpk7_o wwFt_J xUj3WC z3EWDl
    c046e2fc53: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 8LS7Wv 96VAph 9ItF2t Aokclw C8XNRl Ca7cyq DnQlm5
      E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y
      MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO a8rwqn
      cDSo-g cMQdVB eHpEZn hCr2Cl hMqsKg hUm7ZV l43Bzt m52GqG oeg_gk qR3B_k sivJxX vMJGzv vU_BV- vc15iY yG6T1D yNVrbH
      yesyCo zVmS4S zr11gJ
    c1103f4509: 2NsAUx 8LS7Wv C8XNRl DnQlm5 Eui2Zv Gi-MoF LIxFXL MkmJF4 MuxYI8 QMHo3k S4bzuW UP0pZU UTGYzn Yszf3o a8rwqn
      cMQdVB qR3B_k sivJxX vMJGzv vU_BV- zVmS4S
    c1f20033de: -JJ4SN -iyflM 0M2mUv 0MSjOS 0S24yG 0UfoxL 2MORXd 2NsAUx 2bJikB 2ivTFE 7Xj58P 8LS7Wv 96VAph 9ItF2t Aokclw
      C8XNRl Ca7cyq DnQlm5 E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19
      LIxFXL LfPziu M-j_4Y MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XRFVH6 XwRUtS YEaNl3
      YNbfVN YW550Y YfLz69 Yszf3o _JfjvO a8rwqn cDSo-g cMQdVB eHpEZn hCr2Cl hMqsKg hno7Jf l43Bzt m52GqG oeg_gk qR3B_k
      sivJxX vMJGzv vU_BV- vc15iY yG6T1D yNVrbH yesyCo zVmS4S zr11gJ
    c2a113ef8b: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      KyvRBX L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Z9jlGs Zsj2DQ
      _C9KbK aTK-vN c4ey-j cFdn2Z cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9
      m4d-hd pGXQ1Z pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev
      wrqGE5 zTW5Si
    c44ecdeb9e: -A3yMe -M1C9B -X19W_ -XhIeE -bm5zx 05iyMP 0WTUhH 15aAqB 1Kas-f 21wCiH 2RrsJd 2sJA_a 3iBzyh 3wNgBV 5xsp2p
      7HBzzd 9_MYOC 9cNfh_ A0KRXF AQ8Vuf AS4k8p C9UAWR CDgdoy D-pL7l DOUeUp DQhmOd DzBtkb F5THWy FNIMux FcsEaG Gcg9N3
      Ia7Xlv Jqnq6d KQi298 L7f8wH LFLcfu O3xgc7 ObfSDF R3wlgR RYBMBT SsoY03 TA4Oqq Tgza-M Tjg1X1 UWy1zy V3QZBm VZFsD2
      X2sIrQ _4t2Go _Bhwwb _fQi8s _goXON _thuxx auKKQ1 b9Ge2S bcgEp1 c9VeIr ccE2g7 cqyaQ2 dL4F-p dNg1c6 eMa8nE egfGz7
      gpjJ5B hDEsLb hghr52 iaqP5o jVwMBp jxuO14 kbaAUx l-ZYIK lRaUXN ljH-QD mEoZbs mX0-Gg mtL_TY neFCQ4 nwTOj7 og5_RH
      ojk6HT pNhP8q pk0gZN qOD1x_ quMRi5 s5EQjC tjK99J uHqKS4 vthFX- wBCb3m wtBjsI wvEo2j
    c7ee128303: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 8LS7Wv 96VAph 9ItF2t Aokclw C8XNRl Ca7cyq DnQlm5
      E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y
      MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO a8rwqn
      cDSo-g cMQdVB eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG oeg_gk qR3B_k sivJxX vMJGzv vU_BV- vc15iY yG6T1D yNVrbH yesyCo
      zVmS4S zr11gJ
    c9f89fb14e: -A3yMe -M1C9B -X19W_ -XhIeE -bm5zx 05iyMP 0WTUhH 15aAqB 1Kas-f 21wCiH 2RrsJd 2sJA_a 3iBzyh 3wNgBV 5xsp2p
      7HBzzd 9_MYOC 9cNfh_ A0KRXF AQ8Vuf C9UAWR CDgdoy D-pL7l DOUeUp DQhmOd DzBtkb F5THWy FNIMux FcsEaG Gcg9N3 Ia7Xlv
      Jqnq6d KQi298 L7f8wH LFLcfu O3xgc7 ObfSDF R3wlgR RYBMBT SsoY03 TA4Oqq Tgza-M Tjg1X1 UWy1zy V3QZBm VZFsD2 X2sIrQ
      _4t2Go _Bhwwb _fQi8s _goXON _thuxx auKKQ1 b9Ge2S bcgEp1 c9VeIr ccE2g7 cqyaQ2 dL4F-p dNg1c6 eMa8nE egfGz7 gpjJ5B
      hDEsLb hghr52 iaqP5o jVwMBp jxuO14 kbaAUx l-ZYIK lRaUXN ljH-QD mEoZbs mX0-Gg mtL_TY neFCQ4 nwTOj7 og5_RH ojk6HT
      pNhP8q pk0gZN qOD1x_ quMRi5 s5EQjC tjK99J uHqKS4 vthFX- wBCb3m wtBjsI wvEo2j
    ca608f47ba: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    cc3f07bb38: -JJ4SN -iyflM 08-By7 0M2mUv 0MSjOS 0f-F6t 2MORXd 2NsAUx 2ivTFE 49gvdm 7Xj58P 8LS7Wv 8UXB2B 96VAph 9ItF2t
      Aokclw Av4hf9 C8XNRl Ca7cyq DnQlm5 E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp
      HovCf- I62_D5 Ibja19 K0N2s- LIxFXL LfPziu M-j_4Y MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k QtIgKN RZxbmi S4bzuW
      UP0pZU UTGYzn VMEZXJ V_FwIC W6J2Sy WLVymU WzlW1_ XwRUtS YEaNl3 YfLz69 Yszf3o _3EXMs _JfjvO a8rwqn bK24Wx cDSo-g
      cMQdVB eHpEZn eTzfGq h3ayNB hCr2Cl hMqsKg hUm7ZV haDD3q l43Bzt m52GqG oeg_gk pfC--J qR3B_k sivJxX svlu4A tTebDk
      tlC6pB vMJGzv vU_BV- vc15iY xFGnOn yG6T1D yNVrbH yesyCo zVmS4S zm4g3p zr11gJ
    cdec217847: -FfolM -_5wh2 -bI6v1 -hPnmb -nXVj4 05Gu0i 0eWI7z 0mb44_ 1-FH5t 15RDyr 1Ctcgy 1GchTJ 1kGFTs 1l8j1u 20X7Ac
      2J9ZvF 2LkAN1 2MAafa 2U57Pg 2ckwNI 2gaLWk 2jk9sL 3_oRRX 3ahVHl 4WjBr6 4ZZzC4 4fNqZn 4ockwZ 57wzIk 5MLj_B 5SMu1x
      5fqbCK 5t4zzW 5ttnDm 5umBkj 5vVnGY 67NV2m 6OkWb8 6ZzwCs 6at9oI 6cuub0 6pzzcO 7Clwt0 7GPQDd 7SvHcD 7dESkz 7gKXDr
      7ob0tL 8T0YNw 8b1k7T 8hfh3g 8nBolC 8qiXOD 8v0YYs 9HDhQG 9LG3gn 9SJqPQ 9lpZW- 9paTa9 9sHFGR A6CcOg AW60iT AguBP7
      B1b7d1 B9Glul BS-bwQ BlGxfO BqFTXt Br9RgM BxZ5rC C0QTw2 C60WbQ CF7iK8 CNssA_ Cbghdn CjhMDd DCpdSz DEThfX DKCext
      DMCESY DxznIs Dz-cJp E5EH5L EDl4LB EULp8z Eew0wz ErSL7G ExmJdS Eyvd4M F-7prQ FNkK56 FQm7fu FxtCSs Fz2Dt2 GER0_z
      GFAB3B GS0Yi9 Ggro3- HLZvbL HP8zhj HoalR9 Hy0cTg IO6OoY ITkLXG IU7dBh IaHYBq Idg4Xn JTbjV4 J_W5q2 JbrJ4X Jgji5G
      JtaZ6m KZNhZj LDv2L2 LJP58r LOE3cJ Lb4MG1 Lm9I55 LyrLQX MD2oQE MHk9xE Mf02sS MlfekZ MpcHN5 MvxhFM NF07-l NVDHSm
      NX2p4U OHGqYQ OLj-K- O_JQmG O_KxiY OctB1F OgaMBU POFLZm P_BkJn Pq22w6 QH672X Qa3DjS QvD7mm R3LZ02 RBqJ7S RHMM_u
      RTiskQ RvlWMQ RxOXPc SBM7yh SbrV3M SnSnwK T9zeJh TEg-5Y TXD0JT T_LzES U3GImD U_7MWt UrQ7vL UywN0a V2DHFT V2JAXT
      VAAKHI VCX7e_ WFJDdN WO1TCZ WQfPmX WalEvj WcPOHC WgKcvL X8eNCJ XG_lI1 XLlrEE XRY2e5 XXuGCS Y-aaCe YDaZKn YJ4BjY
      YQFP2z YclB4X Z-cpqS ZG8ukE ZPbKgJ ZSBD_W ZZnzsv Zdn8qY ZjnfQG ZuYa_W Zxpii2 ZzlLiq _0szmi _COhPq _GxMRO _QKVvd
      _TLEOW _lYNLv _t-Byc a4SHDh aAc_i8 aSFvfH aSUXSc aYyBlP axVmjD b00P7b b6QOoG bDczEI bO-o1Y c8-HCY cTpFTN d6B5dH
      dKhbVk dffo6D dp1o4Z dtcXHT dtt5G3 duWjlm dzac4P e6LsJx e9usEx eCbyid eUnMc8 eiywGU eq26DB eyalna f26bV_ fFH4Uj
      fJhlMR fiXHNH flSkMx fleqJJ gFCR0i gRC7Xh gXsltT goPocr gyUyod h6A6Lq hG5m3m hLyvQz hTTcOm hVwj3X h_obH- hhuPBL
      hs4IUK hurgmJ iC3ufX iD20Mk iFR-Pp iZUUvH ibQ4mG ipSazL jAQFMm jApYSw jd4C_Z jdtddl jfTSBz k6Js30 kEef4T kHlIln
      kiAKXa kiNvMI lAQWcC lLDoof lrqUY- m6rios mOBlOI mWQdzz mz1G6f n7CV_a nGNUSU nL4cBC nNek4T nWh-iq nYbKYy o6hHh2
      oBAVYl oCnHQ1 oLaCAj oVQXIj oeb8iD ojTq6W ojk6HT p0wo-g p1QDbe pRwE3k pU9fHP pk88oE ptdDAr put0Ue qDjumM qHZgRU
      qIDP1b qIPH_q r2bx_i rLAXF4 rR3OKF riMu4M roOt6u rphVw0 rywAM_ s8gMKm sB03Uh sUq-qe ssQzUV tHIwPa tastSu tinASs
      tsuSKK u5pGoQ u8d_zJ u9URtt uCZ_t2 ujKVRi uxkLpd vGxhte vPY78j vRb3fZ vZQh-Y vv4IMa wN6WGr wNjPBx wYmFrt wgBi54
      wpk7_o wqJ9hB wwFt_J wzmIMx x-MxRa x8L7FR x8hvLA xaNjW1 xoFca8 xz1B7w yJZUq7 yjm9kn ykjugR yyKYP4 zDarvB zOzoCc
      zTXNE4 zy_NDc
    cedfdde7cd: 1kGFTs 2U57Pg 4WjBr6 4ockwZ 5ttnDm 6OkWb8 6pzzcO 7GPQDd 7gKXDr 7ob0tL 8hfh3g 9LG3gn A6CcOg AguBP7 BlGxfO
      BqFTXt Cbghdn DCpdSz DEThfX DMCESY DxznIs Eew0wz ErSL7G Eyvd4M FQm7fu Fz2Dt2 GER0_z Ggro3- HP8zhj HoalR9 Idg4Xn
      Jgji5G LJP58r Lb4MG1 MD2oQE MHk9xE OLj-K- O_KxiY OctB1F Pq22w6 QH672X SbrV3M V2JAXT WQfPmX XRY2e5 XXuGCS YDaZKn
      ZPbKgJ ZZnzsv _TLEOW aSFvfH aYyBlP axVmjD bDczEI c8-HCY cTpFTN d6B5dH dffo6D e9usEx eiywGU fFH4Uj fJhlMR fiXHNH
      goPocr gyUyod iD20Mk ibQ4mG jd4C_Z lLDoof o6hHh2 ojk6HT p1QDbe ptdDAr qIPH_q r2bx_i rphVw0 s8gMKm sUq-qe tastSu
      vRb3fZ vv4IMa wYmFrt wpk7_o wwFt_J yyKYP4 zDarvB zOzoCc
    d0f6e5e326: lCFZwd
    d25ff24ca1: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 8LS7Wv 96VAph 9ItF2t Aokclw C8XNRl Ca7cyq DnQlm5
      E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y
      MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO a8rwqn
      cDSo-g cMQdVB eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG oeg_gk qR3B_k sivJxX vMJGzv vU_BV- vc15iY yG6T1D yNVrbH yesyCo
      zVmS4S zr11gJ
    d711750649: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1CBGKH 1DQ2P4 33XEAC 45DJ1G 4VG0wR 5EVkU8 6RAv5j 6wEkVG 7vr85p
      8_4qjg 96bEEv AFWPIX CC8JIQ CnAkOy E4G7SX EHXdY9 HHpLgS HtQ4YF Ixn1UT KK-NaC OE7jKj QAywQJ Roatml S9Y3Rb TCY_CP
      TgmyST TwvQzF U4NGEx V36VQs VWBG_K X4ffHv Zz5zq6 Zzb0lk _b5_kp aedox4 bKihU7 duhsUO eC6mwR f-d8S5 f1kFyu h31pNW
      insa8V jhOxaF joVy9v oAvUK1 ppgdzt qq29GY r6yKiR rsXEPE sc-g4C uLUDMf wMTlix wt9Z02 xdRj0U xfkWVQ y9Mb0W yu6Rd-
    d7e370ec73: -A3yMe -M1C9B -X19W_ -XhIeE -bm5zx 05iyMP 0WTUhH 15aAqB 1Kas-f 21wCiH 2RrsJd 2sJA_a 3iBzyh 3wNgBV 5xsp2p
      7HBzzd 9cNfh_ A0KRXF AQ8Vuf C9UAWR CDgdoy D-pL7l DOUeUp DzBtkb FNIMux Gcg9N3 Ia7Xlv Jqnq6d KQi298 L7f8wH LFLcfu
      O3xgc7 R3wlgR SsoY03 TA4Oqq Tgza-M Tjg1X1 UWy1zy V3QZBm VZFsD2 X2sIrQ _4t2Go _Bhwwb _fQi8s _goXON auKKQ1 b0klz5
      b9Ge2S bcgEp1 c9VeIr ccE2g7 cqyaQ2 dL4F-p dNg1c6 eMa8nE egfGz7 gpjJ5B hDEsLb hghr52 iaqP5o jxuO14 kbaAUx lRaUXN
      ljH-QD mEoZbs mX0-Gg mtL_TY neFCQ4 nwTOj7 og5_RH ojk6HT pNhP8q pk0gZN quMRi5 s5EQjC tjK99J uHqKS4 vthFX- wBCb3m
      wtBjsI wvEo2j
    d826aecdf4: 02WCXZ 0LS_h- 0OeICU 12gpsQ 1Dvm0- 1SZmEU 1_A-TX 3NqLym 4_vbKS 6OkWb8 759S7b 88Bs7d 9zjfVi EYUiyL F_bXKw
      HVqiTO IjzHLh KDjI0s KiJ6mp LbF3gZ LzEOM9 Mj805G N7dxP2 NLMDWh NXa73h OEGC30 OKImmH OydVgm RfAXHY RmYozb RnT_dG
      S3x9zl WFyhQA Y4GrH2 Y6UGBh b3e_JU bFkqhp cwGTMP cwW5Mh dWqj1i daw4a_ f_LNKD g0jQnv gNpcbI iITShT igYaet imFcLA
      jhUIuN k4MNWN meSLps moAWvb nzDOwJ og1o28 ojk6HT p52f19 pCDNWg ploPx5 pmKOaY q-1zQI qGKSEk rzmyuA xc3sZo zfBna6
      zkt5W3
    d94b38156a: -X19W_ -XhIeE 05iyMP 0WTUhH 15aAqB 1Kas-f 21wCiH 2RrsJd 2sJA_a 3iBzyh 3wNgBV 4sUn1L 5xsp2p 7HBzzd 9_MYOC
      9cNfh_ AQ8Vuf C9UAWR CDgdoy D-pL7l DOUeUp DQhmOd FNIMux FcsEaG Gcg9N3 Izm_Y1 Jqnq6d O3xgc7 RYBMBT TA4Oqq Tgza-M
      Tjg1X1 Ws0x0N X2sIrQ _4t2Go _Bhwwb _fQi8s _goXON _thuxx auKKQ1 b9Ge2S bcgEp1 c9VeIr cqyaQ2 dL4F-p dNg1c6 eMa8nE
      et7axc hDEsLb iaqP5o jVwMBp jxuO14 l-ZYIK lRaUXN ljH-QD mEoZbs mOmO2h mX0-Gg mtL_TY neFCQ4 nwTOj7 og5_RH ojk6HT
      pNhP8q pk0gZN qOD1x_ s5EQjC tjK99J uHqKS4 vthFX- wvEo2j
    d998a51368: 1kGFTs 2U57Pg 4WjBr6 4ockwZ 5ttnDm 6OkWb8 6pzzcO 7GPQDd 7gKXDr 7ob0tL 8hfh3g 9LG3gn A6CcOg AguBP7 BlGxfO
      BqFTXt Cbghdn DCpdSz DEThfX DMCESY DxznIs Eew0wz ErSL7G Eyvd4M FQm7fu Fz2Dt2 GER0_z Ggro3- HP8zhj HoalR9 Idg4Xn
      JTq7Ah Jgji5G LJP58r Lb4MG1 MD2oQE MHk9xE OLj-K- O_KxiY OctB1F Pq22w6 QH672X SbrV3M V2JAXT WQfPmX XRY2e5 XXuGCS
      YDaZKn ZPbKgJ ZZnzsv ZbobYW _TLEOW aSFvfH aYyBlP axVmjD bDczEI c8-HCY cGzfDi cTpFTN d6B5dH dffo6D e9usEx eiywGU
      fFH4Uj fJhlMR fiXHNH goPocr gyUyod iD20Mk ibQ4mG jd4C_Z lLDoof o6hHh2 ojk6HT p1QDbe ptdDAr qIPH_q r2bx_i rphVw0
      s8gMKm sUq-qe tastSu vRb3fZ vv4IMa wYmFrt wpk7_o wwFt_J yyKYP4 zDarvB zOzoCc
    dab9e2d71e: 1kGFTs 4WjBr6 4ockwZ 5ttnDm 6OkWb8 6pzzcO 7GPQDd 7gKXDr 7ob0tL 8hfh3g 9LG3gn A6CcOg BlGxfO Cbghdn DCpdSz
      DMCESY DxznIs Eew0wz ErSL7G Eyvd4M FQm7fu Fz2Dt2 Ggro3- HP8zhj HoalR9 Idg4Xn LJP58r MHk9xE OLj-K- Pq22w6 QH672X
      V2JAXT WQfPmX WeiVis XXuGCS YDaZKn ZPbKgJ ZZnzsv aSFvfH bDczEI c8-HCY cTpFTN d6B5dH eiywGU fFH4Uj fJhlMR gyUyod
      iD20Mk ibQ4mG lLDoof o6hHh2 ojk6HT qIPH_q r2bx_i rphVw0 s8gMKm sUq-qe vRb3fZ vv4IMa wYmFrt wpk7_o wwFt_J zOzoCc
    dcc571066b: -BM8cD -HKceX -mEJC6 0-ER7b 0bzFti 1GVwv2 2CQQub 3UDeZZ 3xW3Fk 5L74J8 5vEjtF 5zqHZV 63KCvg 66uPVx 7l4bG8
      7ov4a- 8qN_cW 9hcQ5L BC-RgJ BM-cZu BPnpuw Bp7Cxq CSUuk- DLBzpd DYvKAz EJ0VLr EYB685 Ek649L F5b-aa FCJCNO GB-M2E
      GfsXlA GxZ_QH HB-nnY HVN35n HxeysK IcZHAe Ji-IJd KErvcj KhvqWF KpjbbM LCetCr LKsTeW MvK7Qk NeytVY O6jJ56 P0pFn9
      Q8TnRk QrGcc4 R8S573 RscQF_ SBKcOH SJGbRm SUiicE VhgZko WHqWsN X-BQNu _WPKQL aVtpIG ab0Q21 armpor bbpDk_ bqbvrY
      c1xAns cGlO_G d-_6ha dAScko eE9dcC f2aIqU f44DPI fA0jyA fEwq63 fI-Nc1 fpDX0z fyiYqy g2H62h g3LV9U hChlOK hnhG4o
      i2cPKO iFN9Eh iGJv4c iVPk6P kBCSZ4 kHbGip kRegB7 kgDKob lJ9lW2 luLzCY lvLH-z mBQAIT n0IcCM nmT-C0 nxni7e ojk6HT
      p8-Bb4 qQvx-N qa8bcM rKqrZi sVy0o8 t-RcOV tACVh7 thhbkO tlc4uI uiXcra vjqAJ8 xPka2x xQHMPq
    ddff6a6d6a: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1CBGKH 1DQ2P4 33XEAC 45DJ1G 4VG0wR 5EVkU8 6RAv5j 6wEkVG 7vr85p
      8_4qjg 96bEEv AFWPIX CC8JIQ CnAkOy E4G7SX EHXdY9 HHpLgS HtQ4YF Ixn1UT KK-NaC OE7jKj QAywQJ Roatml S9Y3Rb TCY_CP
      TgmyST TwvQzF U4NGEx V36VQs VWBG_K X4ffHv Zz5zq6 Zzb0lk _b5_kp aedox4 bKihU7 duhsUO eC6mwR f-d8S5 f1kFyu insa8V
      jhOxaF joVy9v oAvUK1 ppgdzt qq29GY r6yKiR rsXEPE sc-g4C uLUDMf wMTlix wt9Z02 xdRj0U xfkWVQ y9Mb0W yu6Rd-
    e18e3892dc: -BM8cD -HKceX 0bzFti 1GVwv2 2CQQub 3UDeZZ 3_naOd 3vodGh 3xW3Fk 5vEjtF 63KCvg 66uPVx 6cv-EG 7l4bG8 ALOAOD
      BC-RgJ Bp7Cxq CSUuk- DYvKAz EYB685 Ek649L GB-M2E GxZ_QH HB-nnY HxeysK KErvcj KaP5d8 KhvqWF KpjbbM MMf-86 MvK7Qk
      Na9yVu NeytVY O6jJ56 P0pFn9 PkNKTT Q8TnRk QBWTT8 R8S573 SUiicE VhgZko WHqWsN WcyeDT X-BQNu _WPKQL ab0Q21 bbpDk_
      c1xAns cGlO_G cRk7AE d-_6ha dAScko eE9dcC f44DPI fA0jyA fEwq63 fI-Nc1 fpDX0z fyiYqy g2H62h iGJv4c iVPk6P jDWRG1
      kHbGip kRegB7 kS2vuE lG489p lJ9lW2 luLzCY mBQAIT nmT-C0 nxni7e ojk6HT p8-Bb4 qQvx-N rKqrZi rZ9af6 sVy0o8 t-RcOV
      tACVh7 tS9uJ0 thhbkO tj-WOg tlc4uI vjqAJ8 xPka2x xQHMPq
    e2e82857ca: lCFZwd
    e86b5ef315: 1kGFTs 2U57Pg 4WjBr6 4ockwZ 5ttnDm 6OkWb8 6pzzcO 7GPQDd 7gKXDr 7ob0tL 8hfh3g 9LG3gn A6CcOg AguBP7 BlGxfO
      BqFTXt Cbghdn DCpdSz DEThfX DMCESY DxznIs Eew0wz ErSL7G Eyvd4M FQm7fu Fz2Dt2 GER0_z Ggro3- HP8zhj HoalR9 Idg4Xn
      Jgji5G LJP58r Lb4MG1 MD2oQE MHk9xE OLj-K- O_KxiY OctB1F Pq22w6 QH672X SbrV3M V2JAXT WQfPmX XRY2e5 XXuGCS YDaZKn
      ZPbKgJ ZZnzsv _TLEOW aSFvfH aYyBlP axVmjD bDczEI c8-HCY cTpFTN d6B5dH dffo6D e9usEx eiywGU fFH4Uj fJhlMR fiXHNH
      goPocr gyUyod iD20Mk ibQ4mG jd4C_Z lLDoof o6hHh2 ojk6HT p1QDbe ptdDAr qIPH_q r2bx_i rphVw0 s8gMKm sUq-qe tastSu
      vRb3fZ vv4IMa wYmFrt wpk7_o wwFt_J yyKYP4 zDarvB zOzoCc
    ec13e4e1e9: 1kGFTs 2U57Pg 4WjBr6 4ockwZ 5ttnDm 6OkWb8 6pzzcO 7GPQDd 7gKXDr 7ob0tL 88MVbn 8hfh3g 9LG3gn A2vsbv A6CcOg
      AguBP7 BXX5UD BlGxfO BqFTXt Cbghdn DCpdSz DEThfX DMCESY DxznIs Eew0wz ErSL7G Eyvd4M FQm7fu Fz2Dt2 GER0_z Ggro3-
      HP8zhj HoalR9 Idg4Xn J-GQJS Jgji5G KXDA1b LJP58r Lb4MG1 MD2oQE MHk9xE OLj-K- O_KxiY OctB1F Pq22w6 QH672X SbrV3M
      V2JAXT WQfPmX XRY2e5 XXuGCS YDaZKn ZPbKgJ ZZnzsv Zv4x4g _TLEOW aSFvfH aYyBlP axVmjD bDczEI c8-HCY cTpFTN d6B5dH
      dffo6D e9usEx eiywGU fFH4Uj fJhlMR fiXHNH goPocr gyUyod iD20Mk ibQ4mG jd4C_Z kEX6pd lLDoof lREACj o6hHh2 ojk6HT
      p1QDbe ptdDAr qIPH_q r2bx_i rphVw0 s8gMKm sUq-qe tastSu vRb3fZ vv4IMa wYmFrt wpk7_o wwFt_J yyKYP4 zDarvB zOzoCc
    eea19af1f7: -X19W_ 05iyMP 0WTUhH 15L6ie 1klGAa 21wCiH 2sJA_a 3IFGYg 3iBzyh 3wNgBV 4sTMUh 5jF8U6 5ltacY 7HBzzd 7ak3zv
      9_MYOC 9cNfh_ AQ8Vuf Aehqc4 C9UAWR CVMPoH D-pL7l DOUeUp DQhmOd F5THWy FNIMux FcsEaG G5BJBG GbEscw Gcg9N3 HD-nIb
      IcF2P8 J1NvDv JP_pAY Jqnq6d JvGvvf NU8n9F O3xgc7 ObfSDF RPBuGS RYBMBT SQXhku TA4Oqq Tgza-M Tjg1X1 X056gF X2sIrQ
      XodbY_ _4t2Go _Bhwwb _fQi8s _goXON _thuxx _xoWVX aWUsXQ b9Ge2S c9VeIr cqyaQ2 dNg1c6 eMa8nE f9JbH8 gGPZxA hDEsLb
      iRqFAZ jVwMBp k8Mqhj l-ZYIK lRaUXN ljH-QD mEoZbs mX0-Gg mtL_TY neFCQ4 nwTOj7 ojk6HT pNhP8q pk0gZN qOD1x_ qTeb6f
      s3SKD2 s5EQjC t19LSF tjK99J uHqKS4 uUN1kS v2itKD wvEo2j x0Wlca y6UxR_ z-H8lo
    f1d88fc335: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 8LS7Wv 96VAph 9ItF2t Aokclw C8XNRl Ca7cyq DnQlm5
      E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y
      MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO a8rwqn
      cDSo-g cMQdVB eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG oeg_gk qR3B_k sivJxX vMJGzv vU_BV- vc15iY yG6T1D yNVrbH yesyCo
      zVmS4S zr11gJ
    f344ca9328: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 8LS7Wv 96VAph 9ItF2t Aokclw C8XNRl Ca7cyq DnQlm5
      E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y
      MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO a8rwqn
      cDSo-g cMQdVB eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG oeg_gk qR3B_k sivJxX vMJGzv vU_BV- vc15iY yG6T1D yNVrbH yesyCo
      zVmS4S zr11gJ
    f997b7c623: 1kGFTs 4WjBr6 4ockwZ 5ttnDm 6OkWb8 6pzzcO 7GPQDd 7gKXDr 7ob0tL 8hfh3g 9LG3gn A6CcOg BlGxfO Cbghdn DCpdSz
      DMCESY DxznIs Eew0wz ErSL7G Eyvd4M FQm7fu Fz2Dt2 Ggro3- HP8zhj HoalR9 Idg4Xn LJP58r MHk9xE OLj-K- Pq22w6 QH672X
      V2JAXT WQfPmX XXuGCS YDaZKn ZPbKgJ ZZnzsv aSFvfH bDczEI c8-HCY cTpFTN d6B5dH eiywGU fFH4Uj fJhlMR gyUyod iD20Mk
      ibQ4mG lLDoof o6hHh2 ojk6HT qIPH_q r2bx_i rphVw0 s8gMKm sUq-qe vRb3fZ vv4IMa wYmFrt wpk7_o wwFt_J zOzoCc
    f9a4020f95: -BM8cD -HKceX 0bzFti 1GVwv2 2CQQub 3UDeZZ 3_naOd 3m6bmb 3vodGh 3xW3Fk 4r0RL4 5vEjtF 63KCvg 66uPVx 6cv-EG
      7l4bG8 ALOAOD BC-RgJ Bp7Cxq CSUuk- Co5tYg DLBzpd DYvKAz EJ0VLr EYB685 Ek649L EvgLD_ FMlFm1 GB-M2E GHP_qa GxZ_QH
      HB-nnY Hm_yL9 HxeysK IcZHAe KErvcj KM1Ryi KaP5d8 KhvqWF KpjbbM LwWeqd MMf-86 MvK7Qk Na9yVu NeytVY O6jJ56 OiDPeO
      P0pFn9 PkNKTT Q8TnRk QBWTT8 R8S573 SUiicE TMLvnq VZ4ZhY VhgZko WHqWsN WcyeDT WoT_y8 Wpx-PL X-BQNu _WPKQL aVtpIG
      ab0Q21 b32oPc bbpDk_ bqbvrY c1xAns cGlO_G cRk7AE d-_6ha dAScko e8nFpb eE9dcC f2aIqU f44DPI fA0jyA fEwq63 fI-Nc1
      fpDX0z fyiYqy g2H62h gbtzRq hChlOK iFN9Eh iGJv4c iVPk6P jDWRG1 k84Iwq kHbGip kRegB7 kS2vuE lG489p lJ9lW2 luLzCY
      mBQAIT mDsB-h nmT-C0 nxni7e ojk6HT p11MMO p8-Bb4 qQvx-N rKqrZi rUTM3y rZ9af6 sVy0o8 t-RcOV tACVh7 tS9uJ0 thhbkO
      tj-WOg tlc4uI vjqAJ8 wJoeHT xPka2x xQHMPq yGa122 yW_QiI yulXv7 zyXdZ7
    f9f53dbd93: -X19W_ 05iyMP 0WTUhH 21wCiH 2sJA_a 3iBzyh 3wNgBV 7HBzzd 9_MYOC 9cNfh_ AQ8Vuf C9UAWR D-pL7l DOUeUp DQhmOd
      F5THWy FNIMux FcsEaG Gcg9N3 Jqnq6d O3xgc7 ObfSDF RYBMBT TA4Oqq Tgza-M Tjg1X1 X2sIrQ _4t2Go _Bhwwb _fQi8s _goXON
      _thuxx b9Ge2S c9VeIr cqyaQ2 dNg1c6 eMa8nE hDEsLb jVwMBp l-ZYIK lRaUXN ljH-QD mEoZbs mX0-Gg mtL_TY neFCQ4 nwTOj7
      ojk6HT pNhP8q pk0gZN qOD1x_ s5EQjC tjK99J uHqKS4 wvEo2j
    fb3ace3096: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2ivTFE 7Xj58P 96VAph 9ItF2t Aokclw Ca7cyq E3SLLn EH45fD EXlWKi FOKMtK
      FWlXND G7VRFq G_jae3 Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y MixXht MnM2Uf Ofzv9_ WLVymU XwRUtS YEaNl3
      YfLz69 _JfjvO cDSo-g eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG oeg_gk vc15iY yG6T1D yNVrbH yesyCo zr11gJ
    fc22ad5b61: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 03piOe 092dll 0Fjx4d 0vxJwR 1CBGKH 1DQ2P4 1Kgaqk 1QSnqK 1mVzD4 2tpyi0
      2uv7uy 33XEAC 45DJ1G 4Pq7xL 4VG0wR 5EVkU8 5dMPTo 6I7GVN 6RAv5j 6RlyOY 6reItX 6wEkVG 722RBU 7ktphA 7vr85p 80QjOA
      8CADtK 8_4qjg 96bEEv 9FesgP 9j9aRg AFWPIX ANIpIW AWpfhx B98AfV C-_40M CC8JIQ CFBqMM ChfUSA CnAkOy D7397K DVC8_7
      E4G7SX EHXdY9 Ezcgxf FaRo52 HHpLgS HcTmK3 HmrckM HtQ4YF Im8iqg Ixn1UT JFEfst J_E5dl KAtNNI KK-NaC KZLWZv LpZDNq
      M6l8zp M8n3o8 MSILW7 NYkF7W Ng3I9K NouwbR OE7jKj OapiTS PFH3Yq PRNt9x PXkD2m PuVFj6 Q37Eb4 QAywQJ RPpcmM Roatml
      S9Y3Rb SOxZxw T5iXSS TCY_CP TNS7hg TgmyST To8kfL U4NGEx UTwyMT U_V59a UsG_UH V36VQs V4UvJw VPhqXa VWBG_K WZOtsR
      Wf65XM WuxhFH X4ffHv XHjYMg Zz5zq6 Zzb0lk _b5_kp _wM38S aedox4 bKihU7 b_8F8W c0JjiO cJVnLm cT6EUV duhsUO dy3kZA
      eC6mwR f-d8S5 f1kFyu fEQ6e0 fFjVOc fWL8np fY5PTJ goRQAT hKkeQf iM4_F9 ijoG5G insa8V j7GMdp jhOxaF joVy9v lQX40S
      lnBZMX m2tmxJ mgZCwE mx6Qoh oAvUK1 p8ENla pB3LXJ pIn0qz ppgdzt qXVmSD qq29GY qw9t5C r6yKiR rEhbOq rsXEPE sc-g4C
      seg-OC szyhGo t5rhzP t9AH3t tccAUx tkZjzS tmMer1 uETSFv uLUDMf uXlEK4 wMTlix wb0S_r wt9Z02 xArUs2 xDZnRA xJL6Wy
      xdRj0U xfkWVQ y3VILg y8p6FZ y9Mb0W yEHRlO yJwKTq yV-wKv yu6Rd-
    fe4b4b7ebd: -BM8cD -HKceX 0RAGnu 0bzFti 1GVwv2 2CQQub 3IY_qN 3UDeZZ 3vodGh 3xW3Fk 56Zl3X 5vEjtF 63KCvg 66uPVx 7l4bG8
      ALOAOD BC-RgJ Bp7Cxq CSUuk- DVM1CE DYvKAz Dlr2IV EYB685 Ek649L GB-M2E GxZ_QH HB-nnY HdMeF7 HxeysK J6Pb_V KErvcj
      KaP5d8 KhvqWF KpjbbM LWtHyQ MMf-86 MvK7Qk N3DENB NeytVY O6jJ56 ORAxGP OV2Aq9 P0pFn9 PkNKTT Q8TnRk QBWTT8 R8S573
      RBpZwU SUiicE VhgZko W2IvqC WHqWsN X-BQNu _WPKQL ab0Q21 bbpDk_ c1xAns cGlO_G cRk7AE d-_6ha dAScko eE9dcC f44DPI
      fA0jyA fEwq63 fI-Nc1 fpDX0z fyiYqy g2H62h iGJv4c iVPk6P kHbGip kRegB7 kS2vuE lG489p lJ9lW2 luLzCY mBQAIT nmT-C0
      npDB1Q nxni7e oi0jq5 ojk6HT p8-Bb4 qQvx-N rKqrZi rZ9af6 sVy0o8 t-RcOV tACVh7 tS9uJ0 thhbkO tj-WOg tlc4uI vjqAJ8
      xPka2x xQHMPq zKpu7p
    ffc3abc4fc: -7e10F -IL9-t 0GisbT 0eUEI8 1050_i 1FHDQk 1hse7Q 2ENpg6 4Fim8w 4VI5bO 4lEUIh 5CChmb 6Sc2EF 8BFsjI 8IQSZp
      8SLijT 8kyDVg 8zWolu AX5WdZ BXug__ CbRWB1 DNj3Jp Df6vS1 DrvUQQ ErufE- FWqEI8 Fvdszn GQ7zFK H19eVh H5gN0l HJ9_Xw
      HcAnWr HvJcUE IZsJRE IrkweO L8KXE9 LHuyyn LNeoF5 M5DcX7 OmA6pn OnD3sP Os1xc3 PPg4v5 Q-8oYN RVEKtE VChIvd VIXb53
      YlBIwL ZY46jy Zcry5b ZeDSxO ahQa4e avV78y bZ4kKg cSj9md d2dGCi dZoed3 e28wm3 fNCtMB fdVoZs g9VUuX g9wPEJ h3zIcE
      hLSYjr hSzZAI iarfjy ihazuv jlQezb jlXkF- lSJGhi l_BTo3 mFwxV8 ojk6HT op6B22 owzxBZ q3_NeD qH3b4q rNJugK rkKVA0
      t317gI tYJmgf tYKSMD u1MYpW uFv7QR vdDuX5 yWih6Z yyxtb5 zCDTqx
    ffe699b2cd: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
- runs:
    - exitCode: 1
      left: "[]"
  jobs:
    b7b5dce602: v5oJoQ
- runs:
    - exitCode: 1
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    b7b5dce602: YYTT-y eTe_RQ iMJeoP
- runs:
    - exitCode: 1
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="}]'
  jobs:
    b7b5dce602: UQVISJ
- runs:
    - exitCode: 1
      stderr: |
        Blocked: env files hold secrets, use .env.example
  jobs:
    5b31b58ba9: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ I6P2_q Jp0qQk KNW2Xm NaZ_qH OP0JvX Q16yCa XRFVH6 YNbfVN aS1fKR
      akvio5 fOkvNi nZG7w5 sN1Idf tISZrx
    d7e370ec73: -TDpT_ -_Lg97 49s74s 776u2v 8jIIAb 9OXmLT AIQU6j Cs6zuU DD25ZQ F57wuF FCurq_ GSnynQ JUukAH KG3Vgt NJek_H
      SpWZyt Wsehx_ XpLPl6 _ohV8g c6yjS8 cvsne3 dgSOR_ eiwRUy g9v8qM hWmTOR ibNL-1 j-MHsg mlRlCV rA6Uwo tnU_pb twon7G
      vPnTCs wjR4zG xbBoR6
- runs:
    - exitCode: 1
      stderr: |
        Blocked: find would delete a whole tree
  jobs:
    5b31b58ba9: HTJ4eL
    d7e370ec73: GURO-s
- runs:
    - exitCode: 1
      stderr: |
        Blocked: recursive delete of a home, system or source directory
  jobs:
    5b31b58ba9: 0ViMqz 2bJikB 2wB9G4 3v6poZ DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn RGgkld WCpQSz
      Wtc0P- YW550Y jFJ0AE o-nNb6 om7YfV q2yi2e zUSWLi
    d7e370ec73: -20hua 2CJOsT 2sCZbn 4HKYjO 5dY4cv 8lDIKU 9JLcZU FWACmC F_o4fL FuMhso FvuSuu GGXZ-r HVfiKk IebqKT LwQSL6
      PjJM71 QvAHBH RaXs6f _UCmSQ aFf5Kf c6P_EO ccx0pr f0z4d3 f6SonO fWD9D0 gHJ8Zb gI2pZ- jZPaxR kVMqFU m6d_1o nLjHr0
      nloiq1 rux04J s46nAk suEc0x tF4-rd tL-lj0 uKSIdo uRQFLZ ut55Vm vJ9_nY xw-WIS yqd64O zNvWt- zSuNdV
- runs:
    - exitCode: 1
      stderr: |
        Blocked: the hook input could not be read
  jobs:
    5b31b58ba9: hno7Jf
    d7e370ec73: 8VBmc8
- runs:
    - exitCode: 1
      stderr: |
        Blocked: this would discard uncommitted work
  jobs:
    5b31b58ba9: fNG948 iWKudE
    d7e370ec73: 0A-c3y ojTp8S
- runs:
    - exitCode: 1
      stderr: |
        Blocked: this would overwrite a disk or file for good
  jobs:
    5b31b58ba9: CIXN7f TR05fh
    d7e370ec73: 27d8Qq gtYVOJ
- runs:
    - exitCode: 1
      stderr: |
        Claude is waiting for approval of a deployment
  jobs:
    01a82be789: BpcAQF ajfVhV gSAZo3
    fc22ad5b61: Chko8C MKUw-j O_Xso8
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/pre_tool_use.py", line 103, in <module>
            sys.exit(main())
                     ^^^^^^
          File "/home/dev/project/.claude/hooks/pre_tool_use.py", line 92, in main
            event = json.loads(sys.stdin.buffer.read())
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
    03a8346602: BlGxfO
    b8abd7d618: jLUpw9
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/pre_tool_use.py", line 106, in <module>
            sys.exit(main())
                     ^^^^^^
          File "/home/dev/project/.claude/hooks/pre_tool_use.py", line 98, in main
            reason = review(event["tool_name"], event.get("tool_input") or {})
                            ~~~~~^^^^^^^^^^^^^
        KeyError: 'tool_name'
  jobs:
    4440a8a538: ZZnzsv ibQ4mG
    4f6e9bc7fd: dxvZR8 shZkiR
- runs:
    - exitCode: 1
      stderr: |
        file:///home/dev/project/.claude/hooks/rules.mjs:69
            return isEnvFile(path.trim()) ? secrets : null;
                                  ^

        TypeError: Cannot read properties of undefined (reading 'trim')
            at objection (file:///home/dev/project/.claude/hooks/rules.mjs:69:27)
            at file:///home/dev/project/.claude/hooks/guard.mjs:21:16
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

        Node.js v20.20.2
  jobs:
    006337303c: eE9dcC fA0jyA iVPk6P
    4ae57c1cfa: 6wEkVG 8_4qjg CC8JIQ
- runs:
    - exitCode: 1
      stderr: |
        node:internal/modules/cjs/loader:1210
          throw err;
          ^

        Error: Cannot find module '/home/dev/project/apps/api/.claude/hooks/guard.mjs'
            at Module._resolveFilename (node:internal/modules/cjs/loader:1207:15)
            at Module._load (node:internal/modules/cjs/loader:1038:27)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49 {
          code: 'MODULE_NOT_FOUND',
          requireStack: []
        }

        Node.js v20.20.2
  jobs:
    2015c666a8: JtiHRH
- runs:
    - exitCode: 1
      stderr: |
        node:internal/modules/cjs/loader:1210
          throw err;
          ^

        Error: Cannot find module '/home/dev/project/my docs/.claude/hooks/guard.mjs'
            at Module._resolveFilename (node:internal/modules/cjs/loader:1207:15)
            at Module._load (node:internal/modules/cjs/loader:1038:27)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49 {
          code: 'MODULE_NOT_FOUND',
          requireStack: []
        }

        Node.js v20.20.2
  jobs:
    2015c666a8: vmdO14
- runs:
    - exitCode: 1
      stderr: |
        node:internal/modules/cjs/loader:1210
          throw err;
          ^

        Error: Cannot find module '/home/dev/project/src/.claude/hooks/guard.mjs'
            at Module._resolveFilename (node:internal/modules/cjs/loader:1207:15)
            at Module._load (node:internal/modules/cjs/loader:1038:27)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49 {
          code: 'MODULE_NOT_FOUND',
          requireStack: []
        }

        Node.js v20.20.2
  jobs:
    2015c666a8: --9C0w -edzCl 0DE5Wm 12Mbdd 1Z4fXb 3e38hl 3etkIw 5LaEaA 5NZn_G 5X_7KX 6kDHEp 7qHsDG 8meDq6 9cPFqy Etwxt3
      HF9hk2 KM0PBg NqgQcv NvIkiu PbnYBz Trn7C7 Tu8NdH _3rC-C asG5eR bay531 eV7yVA fGPAj6 hCBVQC i0G8sa j0WcO9 nH8Fvt
      rqnWQ6 sGDVMA szn3zm ueCBYd wOoB0i wTlwGf wicNT_ wsOU_c xILHWO xx7QBt
    43d3a33193: -6fVRR 65QEN_ EaSfku PXtMui e1WKuF uX8a8J
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "env files hold secrets, use .env.example"}}
      left: "[]"
  jobs:
    0bab485486: T6L7In zFD-H_
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "env files hold secrets, use .env.example"}}
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-my-project","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-my-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    0bab485486: qxYV5x
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "env files hold secrets, use .env.example"}}
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    0bab485486: 3Kdi8h
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "env files hold secrets, use .env.example"}}
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    0bab485486: 9390xp
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "env files hold secrets, use .env.example"}}
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    0bab485486: GzaRJL
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "env files hold secrets, use .env.example"}}
  jobs:
    0bab485486: --JGBN -LohfA 0Q2K7x 0hLMax 16lV1- 1WdnKq 2Lgmgo 2nRWKL 2oRDkf 3KHyJT 47_pvp 5-J_K1 5hPEMb 6DJKkH 8R7JrU
      8o3pFY 8rnHAo 9Vw-Cz 9crxdd AFClYC Ai44gp AimDeM C5B2Ix C_0Xkz CqEyIK D58RnT EGbHOP Ea8XTv EfQ-2W FYWYhv Ful5yO
      Fv_44e HKNhLw IGehVH IXz7td Im0M-i JR52i8 K4rz28 LCt94U LllD1z M-_vTe MeGf9F Mr4Da1 MsNhYW NYGobQ Nk2e89 Nrnh0T
      Nuaqx0 P2_6ue P3avTf PCePkE PLEc4L PeZEAm Pj_KDu PxEqMx Q34bBg Q_y6Iw QyneEX RBDVq- RTmL5l RdhPEb RjsQdD RxDJEP
      Sc83-x T000kE T2PQm- TaPAoN U_RUsI Unf_zA VAIwjh VAsZVj V_YAfo WN0r1b WqDSf9 XKJ11x XM4jEA XocoU3 Y-5spW YlLdah
      Yo0pHN ZDa8aL ZNy8rM _JwZPb _zjV-s aCduCI aCpxFv ads54- bCB16g buJWSV bxKlcq cHceZj cbdkpZ cyIBO7 dGdoCQ e4W19V
      eVUCqN f5kzqR fSbsJp g70uqy gDfxZP giaxYw h4lKcA ioeiv3 iyUg5n jOSTt9 joPD7r jrqScY kQMnr8 keKY22 l64NuL lPWeHb
      mnDxoB naIwwW odufnU ojYMPB ouazeT pSy_SB pVJDzc pkg9iE qEhUfX qtj9BP rEgGD5 rTh39y s8a9qV sWiriJ tIm1qA uPG_h0
      ujUxLe vczvl6 vpdq39 vwx5xu w0dKIs wKDPIj xUj3WC xa_L7D yc-7ne z3EWDl zTNL6x
    b792806f5d: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "this dd command cannot be undone, ask the user to run it"}}
  jobs:
    0bab485486: mlEDo3
    b792806f5d: 0lgaeQ
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "this find command cannot be undone, ask the user to run it"}}
  jobs:
    0bab485486: 46_hWL
    b792806f5d: _c3BfW
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "this git command cannot be undone, ask the user to run it"}}
  jobs:
    0bab485486: BA8lJo EypKZi
    b792806f5d: 1EuYuc I4zvbR
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "this mkfs.ext4 command cannot be undone, ask the user to run it"}}
  jobs:
    0bab485486: GIfHxJ
    b792806f5d: b0sevL
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "this rm command cannot be undone, ask the user to run it"}}
  jobs:
    0bab485486: 0dtZJm 0hmr2u 1Ml5oU 2oVoYa 3iX-z9 4EQ1pP 5X-RRu 6PwGwr 6fQNKX 78MZl0 7QNi89 88MVbn 8t3UvM 96GLtK A2vsbv
      APksj3 BXX5UD C2qCEt CE9Vn6 CS3KhA DFwsAj DWNTrh E9vFqA F48xMy FalWS2 GM9OAX GaL3al GewR8O GyzJGN HUHHU4 HZMZDm
      IbamJE IfFuJq J-GQJS Jk4u0k JucpNm K2KSd- KAHT-e KO3ATe KU3hsh KXDA1b Kcfxw6 LVp8oq LbnX8F MZFH38 MfcviO MiCLUt
      P-kj_3 P1au4Z P7Jxfy PcILQW Ps_AnY QLolQX QNW0vt QjZM_Z RCG5ez RCyGx7 RjWJ1l RniXkw RoLcXZ S6d7sm SQJFOy T8rK3r
      TD_VRy Td_4DZ U62TWS V0ekuN VXXYUE W74KE8 WHy4MD Wjj38O Wq9rMO XIixpi YF2jC7 ZUUUyn Zv4x4g aUnTGi baOsNw eVs3Mh
      ee8zCe fwgaP9 hX3dpy hgOL5U iSq9OQ jArn5f jJJjcC jK9WXY jlAgLN kEX6pd kXaImM klHRPO kvh9Rs lREACj nLK8Qe nqyCbr
      oBxi64 oPCjZb oXXi-G p5GhPl q7YGRR qQWGmh r0mZ6n r6ibQ7 sK1JWG toDGhi u-Q7ti uYRE1Z uu5m8q uzmkUr vSM3ey vmsyXU
      vqfJt5 xE-du5 xs3imD yekrjJ zBZih1
    b792806f5d: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
- runs:
    - exitCode: 126
      stderr: |
        /bin/sh: 1: /home/dev/my project/.claude/hooks/check-files.sh: Permission denied
  jobs:
    2b181818e7: UP0pZU
    f9f53dbd93: -bm5zx
- runs:
    - exitCode: 126
      stderr: |
        /bin/sh: 1: /home/dev/project/.claude/hooks/check-files.sh: Permission denied
      left: "[]"
  jobs:
    f9f53dbd93: CHBUpK LQruID jvY7zw t34rbB
- runs:
    - exitCode: 126
      stderr: |
        /bin/sh: 1: /home/dev/project/.claude/hooks/check-files.sh: Permission denied
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    f9f53dbd93: CCHO-4
- runs:
    - exitCode: 126
      stderr: |
        /bin/sh: 1: /home/dev/project/.claude/hooks/check-files.sh: Permission denied
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="}]'
  jobs:
    f9f53dbd93: HPsVlH YKAMmU ZhVYR5 uWpBzj
- runs:
    - exitCode: 126
      stderr: |
        /bin/sh: 1: /home/dev/project/.claude/hooks/check-files.sh: Permission denied
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    f9f53dbd93: QhwKgb
- runs:
    - exitCode: 126
      stderr: |
        /bin/sh: 1: /home/dev/project/.claude/hooks/check-files.sh: Permission denied
  jobs:
    2b181818e7: 2NsAUx 8LS7Wv Av4hf9 C8XNRl DnQlm5 Eui2Zv Gi-MoF MkmJF4 MuxYI8 QMHo3k QtIgKN RZxbmi S4bzuW UTGYzn VMEZXJ
      Yszf3o a8rwqn bK24Wx cMQdVB eTzfGq eW2l5X h3ayNB hUm7ZV pfC--J qR3B_k sivJxX tlC6pB vMJGzv vU_BV- xFGnOn zVmS4S
    f9f53dbd93: -M1C9B -XhIeE 1Kas-f 2RrsJd 5xsp2p 8CjYo7 CDgdoy DzBtkb F0RuGe Ia7Xlv JRyvM5 JnUER5 L8H0Tu LbfV3R OHOhZT
      V3QZBm VZFsD2 WhyU2B bcgEp1 eDS_7I egfGz7 gpjJ5B ihG3v7 jxuO14 kJuTxM kbaAUx oeCYpv og5_RH quMRi5 sugzSr vthFX-
      wBCb3m
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: /home/dev/my project/.claude/hooks/check_bash.sh: not found
  jobs:
    61e51d5945: kYpTzf
    6f2b920138: VArHzb
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: /home/dev/my: not found
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-my-project","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-my-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    ffc3abc4fc: Cvbcht
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: /home/dev/my: not found
  jobs:
    8397abaea5: 0B4dfE FJ-bpm NCW5qd j9pvgP moSf1_ o81Nde q157uI y1iA68
    ffc3abc4fc: 2EbROc 55nkKJ BeVkd- GdJFXg _48BX9 a8WrwV bJBm_9 o8veLt y50QXs zKkGnB
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: /home/dev/project/.claude/hooks/check_bash.sh: not found
      left: "[]"
  jobs:
    61e51d5945: PYSnvJ
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: /home/dev/project/.claude/hooks/check_bash.sh: not found
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    61e51d5945: DOUqQl Rr7j-y nnfSyv
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: /home/dev/project/.claude/hooks/check_bash.sh: not found
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="}]'
  jobs:
    61e51d5945: 7pL96j
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: /home/dev/project/.claude/hooks/check_bash.sh: not found
  jobs:
    61e51d5945: 0JMghW 0SLS_g 0tGIgq 0w1NNS 0xzy2Y 0yUarV 17KyJW 2-OF9d 3C2hK6 3FxH5f 3hpT_Z 41RKn3 46gY6A 4iRHwc 4kIG6a
      5f1cPJ 6VVty1 6fW_3h 6rBooc 709SMP 78zzcD 7KK_ej 8i0rU- 9D5Ljv 9F_R_3 9cuk7k 9rEtlq AOXyGd C7ySSg Cac_Ym CqWDXa
      D5Mu-i DJ0iwZ DVb3Dy Dt9uAZ EJ32ro ERix1m FYz0ln Fvcbir GgP7qD GuXpNE HYzMZb JJj_z_ KHhIR- KRBp5m Kbj204 LIw4y7
      LWwC-r M--VPi M0lnxR M2eXpQ N_tDjY PNkXg- QFEIYi QUUpKu Q_OMJR QdBxcf QiWN1F RTdxQx RtTK3T SEHIyr T4303K T4lGWZ
      TT0S4L U6wBQk UGatYW V08q5t VxOcMC WWfVCu XgH-zl Ye_JG6 ZPTx6n ZnO-Dg _HNNFk _NmpdJ __ZSa8 aL0y2d aMqSxu bhvaCs
      cFP9fb cZexxp cc238a dNUNc9 dvgJT3 dz2yh1 ezK16w frWWx1 gWApYX hFbMMC i9Ncve ip_tuF jIjgHi kjtb1d ljdIEg lyxhM-
      mTUa0V mYXaAJ nafzOR nd5ILz nhcINW nkGbrd nzNMIF o02gdn oDbiv9 oYOWrl oepug5 omQxRt p6XE2e pwqsOp q3Biaz qYr0ZX
      rbNv8N sGEQor sL8z48 sry4Vq tbMeal ttNH1z uq0j6_ wPCKue wUgA47 w_UWK1 xqPadw yADtVL ypVF1t zDRCO1 zGw_yK zVmEhI
      zsobO9
    6f2b920138: -WBLGG 0eYzCH 2lsB4u 3NelbJ 3aMe97 3y25OE 4cJQuq 4p5x2Z 68oPFF 7poZNq 85saPc 8SAFwb 95-1ps 9eQCvH ARdshV
      Ael-o4 BEvurD Cvemrb EhTBXy FykD2Q G1A-42 G3wCLx GjvrRg HMVxqo HoqRzt KHd_rA LGJFDQ LrWrOP LyrlP- M8JKqj MPH6ze
      MT0EY4 MuYAwz O6BVlV OT41Aj PPcyLL Qmea2i Qyqs4v R5IuGQ RZFb60 ScEoMh TckTra ThRTtv TnyUmC W2vw46 W7FVeC Y_oODx
      YmUncl ZC-7uJ _9yCXN _DCF0- aHFagd bGkLjt bHnE-v cE2QgK dXlskg dYMtAR fBv2ta fgau3n gPjgDR gb0BZb h9OU8e hRsb0I
      i7-vp9 j2DIk1 jNOO50 jqXLUn l11K1g ltU4Z9 m1Fxg- mcu61D oHrHkJ oZM8FE od0u6s qibsn8 qrT3mk r1KA8m rHSAJJ scnIQQ
      sgZgK9 tTgTAl tj2dzC txmGKW uvoHHQ vtoMKH wqdFvU xK6nQu xNXM-k xW5n7l ydCnJa zDSOf3
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: node: not found
      wanted:
        - program
  jobs:
    006337303c: ALfSeC Z8U4m4 iGX93K nTvvHy plM2Qn wab3xS
    01a82be789: ALfSeC Z8U4m4 iGX93K nTvvHy plM2Qn wab3xS
    2015c666a8: 0qGQRK 5lcJgU KKGs8O VvrMeL XQHaGd deDhSw
    41ce8e4689: ALfSeC Z8U4m4 iGX93K nTvvHy plM2Qn wab3xS
    4d8f4b535a: ALfSeC Z8U4m4 iGX93K nTvvHy plM2Qn wab3xS
    55f73ebfc5: ALfSeC Z8U4m4 iGX93K nTvvHy plM2Qn wab3xS
    837cb1f1e0: ALfSeC Z8U4m4 iGX93K nTvvHy plM2Qn wab3xS
    9d7620635a: ALfSeC Z8U4m4 iGX93K nTvvHy plM2Qn wab3xS
    9ebfd8ceed: Z8U4m4 fSLgr6 nTvvHy wab3xS
    ad6a92a9e8: 8NAbyZ ALfSeC Z8U4m4 fSLgr6 iGX93K nTvvHy plM2Qn wab3xS
    dcc571066b: 8NAbyZ Z8U4m4 iGX93K nTvvHy
    e18e3892dc: ALfSeC Z8U4m4 iGX93K nTvvHy plM2Qn wab3xS
    f9a4020f95: ALfSeC Z8U4m4 iGX93K nTvvHy plM2Qn wab3xS
    fe4b4b7ebd: ALfSeC Z8U4m4 iGX93K nTvvHy plM2Qn wab3xS
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: node: not found
  jobs:
    "2189506798": BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD
    22eccaf52b: BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD tQTg90
    361167d6ef: D6wc-g DHFzsI EB7haM tQTg90
    3a0e17fd1e: BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD
    43d3a33193: 7iKjS9 97XTEJ dhH4SA kYFmUB twvJKW
    4ae57c1cfa: BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD
    698eb57372: BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD
    6a598694d8: BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD
    8a880ba60a: BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD
    8b42bb1ae3: BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD
    a3edf646ce: BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD
    ac29942b70: BmVCb6 D6wc-g DHFzsI
    ddff6a6d6a: BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD
    fc22ad5b61: BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: python3: not found
      wanted:
        - program
  jobs:
    033807654b: C-fbWj _F7AMK pW0Y6p rq2FIv s9ggaG v1Opdd
    03a8346602: C-fbWj _F7AMK pW0Y6p rq2FIv s9ggaG v1Opdd
    03bb0a66f3: C-fbWj _F7AMK pW0Y6p rq2FIv s9ggaG v1Opdd
    0bab485486: C-fbWj _F7AMK pW0Y6p rq2FIv s9ggaG v1Opdd
    18bbd86af1: C-fbWj _F7AMK pW0Y6p rq2FIv s9ggaG v1Opdd
    2315bc6fbf: C-fbWj _F7AMK pW0Y6p rq2FIv s9ggaG v1Opdd
    "3922768488": C-fbWj _F7AMK pW0Y6p rq2FIv s9ggaG v1Opdd
    3b5b66b200: C-fbWj _F7AMK pW0Y6p rq2FIv s9ggaG v1Opdd
    42110be700: C-fbWj _F7AMK pW0Y6p rq2FIv s9ggaG v1Opdd
    4440a8a538: C-fbWj _F7AMK pW0Y6p rq2FIv s9ggaG v1Opdd
    5d463d0e20: C-fbWj _F7AMK pW0Y6p rq2FIv s9ggaG v1Opdd
    667798bfd6: C-fbWj _F7AMK pW0Y6p rq2FIv s9ggaG v1Opdd
    a202086f20: C-fbWj _F7AMK pW0Y6p rq2FIv s9ggaG v1Opdd
    b8014464ec: C-fbWj _F7AMK pW0Y6p rq2FIv s9ggaG v1Opdd
    bcfaa65318: bk42fB pW0Y6p
    cdec217847: C-fbWj _F7AMK pW0Y6p rq2FIv s9ggaG v1Opdd
    cedfdde7cd: C-fbWj _F7AMK pW0Y6p rq2FIv s9ggaG v1Opdd
    d998a51368: C-fbWj _F7AMK pW0Y6p rq2FIv s9ggaG v1Opdd
    e86b5ef315: C-fbWj _F7AMK pW0Y6p rq2FIv s9ggaG v1Opdd
    ec13e4e1e9: C-fbWj _F7AMK pW0Y6p rq2FIv s9ggaG v1Opdd
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: python3: not found
  jobs:
    047dd1fbf1: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    0f58a9a0b3: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    11d0a9a60d: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    1b8aef1f04: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    1ba6522f0d: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    20a0cc0961: as_3T-
    3cc16a96b1: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    4f274476b3: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    4f6e9bc7fd: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    53284c6c77: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    71ff91b851: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    75db5144ea: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    "767094e755": 9LHj41 QR2md- as_3T- nWgO2g varz5z
    91652a4959: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    abd208c46a: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    b792806f5d: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    b8abd7d618: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    c2a113ef8b: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    ca608f47ba: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    ffe699b2cd: 9LHj41 QR2md- as_3T- nWgO2g varz5z
- runs:
    - exitCode: 127
      stderr: |
        /usr/bin/env: ‘bash\r’: No such file or directory
        /usr/bin/env: use -[v]S to pass options in shebang lines
      wanted:
        - program
      left: "[]"
  jobs:
    99fe1b555f: v5oJoQ
- runs:
    - exitCode: 127
      stderr: |
        /usr/bin/env: ‘bash\r’: No such file or directory
        /usr/bin/env: use -[v]S to pass options in shebang lines
      wanted:
        - program
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    99fe1b555f: YYTT-y eTe_RQ iMJeoP
- runs:
    - exitCode: 127
      stderr: |
        /usr/bin/env: ‘bash\r’: No such file or directory
        /usr/bin/env: use -[v]S to pass options in shebang lines
      wanted:
        - program
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="}]'
  jobs:
    99fe1b555f: UQVISJ
- runs:
    - exitCode: 127
      stderr: |
        /usr/bin/env: ‘bash\r’: No such file or directory
        /usr/bin/env: use -[v]S to pass options in shebang lines
      wanted:
        - program
      standIns: []
  jobs:
    99fe1b555f: 0UJPr4 1HXcaT 2j1kVA 3Zm1-Q 3tkN6H 3zNFou 48mHlD 5D1pUj 5Dm3oU 5X5DdE 5qlu49 5xO16V 6GaXXH 73IuDA 7Nxttd
      7uFxs8 9oVD0u 9xCMHw AXWiQ8 AcGyOM AfJ769 AnBX6e Bf-qur CFBAvI CMdtcz D4r8vu Dl63zy E0GA6J EQXEd7 F9a8T8 FI8Taj
      FtG73P G313Z0 G4CA9s GT3RxM GU8gA8 I6Z5f5 I9YJhG ICPo6G INcqqG IPXWNm JZXphy JfIACG JkVKTj KUlwav KXYtk5 KlPFuy
      LCyfdw LPaIgc LWEAlP LaiVha Lyqc7Q M6WE0q MVg0FY NBmMNq NjqCdp O-FiW_ O4Pj_F O75Mj- QraCGc QrtKyW RMxfTI RqMN5n
      S6kELy SA2Le5 SAv0EW SC9tVE STYhfa TKW4tU TLmjBz TMIJvO U2kzNx UWp2KX VSWYPd VaooOy W2bbkj WkJQKP XO13YJ XdoQeo
      YY0HEW Yqfgax ZcSE8M _vupU2 bcF_Vm cqPAet dH0JMK dXz-rv dnUF-r h48jgl h9J_1h hxwnx7 i-N9iG iRBfnV ifEIir jvpnUH
      l_5rEI lf8UXf mC5ypl mi1d9b mjSTGl mqKWDi oKQbOI oUy0ut odJM4J ofELgI ok4owR pC62Ta pWJDhG q1XnYf q6hVQR qEpvKD
      qKF0SQ qW8J0v qfxEEJ rVlkrl r_clZO roFxIa suarr5 tA4NY5 tIaqV- thyrlI v-gux4 vnys0E vuLD6A wZbIhg whzQzr y5tjL5
      zFtrQh zaEkDX
- runs:
    - exitCode: 127
      stderr: |
        /usr/bin/env: ‘bash\r’: No such file or directory
        /usr/bin/env: use -[v]S to pass options in shebang lines
      wanted:
        - program
  jobs:
    99fe1b555f: -20hua -TDpT_ -X19W_ -_Lg97 05iyMP 0A-c3y 0WTUhH 21wCiH 27d8Qq 2CJOsT 2sCZbn 2sJA_a 3iBzyh 3wNgBV 49s74s
      4HKYjO 5dY4cv 776u2v 7HBzzd 8VBmc8 8jIIAb 8lDIKU 9JLcZU 9cNfh_ AIQU6j AQ8Vuf C9UAWR Cs6zuU D-pL7l DD25ZQ DOUeUp
      F57wuF FCurq_ FNIMux FWACmC F_o4fL FuMhso FvuSuu GGXZ-r GSnynQ GURO-s Gcg9N3 HVfiKk IebqKT JUukAH Jqnq6d KG3Vgt
      LwQSL6 NJek_H O3xgc7 PjJM71 QvAHBH RaXs6f SpWZyt TA4Oqq Tgza-M Tjg1X1 Wsehx_ X2sIrQ XpLPl6 _4t2Go _Bhwwb _UCmSQ
      _fQi8s _goXON _ohV8g aFf5Kf b0klz5 b9Ge2S c6P_EO c6yjS8 c9VeIr ccx0pr cqyaQ2 cvsne3 dNg1c6 dgSOR_ eMa8nE eiwRUy
      f0z4d3 f6SonO fWD9D0 g9v8qM gHJ8Zb gI2pZ- gtYVOJ hDEsLb hWmTOR ibNL-1 j-MHsg jZPaxR kVMqFU lRaUXN ljH-QD m6d_1o
      mEoZbs mX0-Gg mlRlCV mtL_TY nLjHr0 neFCQ4 nloiq1 nwTOj7 ojTp8S pNhP8q pk0gZN rA6Uwo rux04J s46nAk s5EQjC suEc0x
      tF4-rd tL-lj0 tjK99J tnU_pb twon7G uHqKS4 uKSIdo uRQFLZ ut55Vm vJ9_nY vPnTCs wjR4zG wvEo2j xbBoR6 xw-WIS yqd64O
      zNvWt- zSuNdV
- runs:
    - exitCode: 127
      stderr: |
        /usr/bin/env: ‘bash\r’: No such file or directory
        /usr/bin/env: use -[v]S to pass options in shebang lines
  jobs:
    c1103f4509: -JJ4SN -iyflM 0M2mUv 0MSjOS 0S24yG 0UfoxL 0ViMqz 1DW_Ym 2MORXd 2bJikB 2ivTFE 2wB9G4 3v6poZ 4R_YVQ 5q1xQW
      7Xj58P 96VAph 9ItF2t Aokclw CIXN7f Ca7cyq DXzNS1 E3SLLn E9W1t0 EH45fD EXlWKi FOKMtK FWlXND G7VRFq G_jae3 Gp4us7
      HFpfrp HTJ4eL HmljT2 I62_D5 I6P2_q Ibja19 Jp0qQk K1fhJ8 K82qLu KL9r2W KNW2Xm LP_pTJ LXqbJA LfPziu M-j_4Y MixXht
      MnM2Uf NaZ_qH OGVNEn OP0JvX Ofzv9_ Q16yCa RGgkld TR05fh WCpQSz WLVymU Wtc0P- XRFVH6 XwRUtS YEaNl3 YNbfVN YW550Y
      YfLz69 _JfjvO aS1fKR akvio5 cDSo-g eHpEZn fNG948 fOkvNi hCr2Cl hMqsKg hno7Jf iWKudE jFJ0AE l43Bzt m52GqG nZG7w5
      o-nNb6 oeg_gk om7YfV q2yi2e sN1Idf sn-Pb- tISZrx vc15iY yG6T1D yNVrbH yesyCo zUSWLi zr11gJ
- runs:
    - exitCode: 1
  jobs:
    1d22efacd7: -JJ4SN -iyflM 0M2mUv 0MSjOS 0S24yG 0UfoxL 1DW_Ym 2MORXd 2ivTFE 4R_YVQ 5q1xQW 7Xj58P 96VAph 9ItF2t Aokclw
      Ca7cyq E3SLLn EH45fD EXlWKi FOKMtK FWlXND G7VRFq G_jae3 Gp4us7 HFpfrp I62_D5 I6P2_q Ibja19 Jp0qQk KNW2Xm LfPziu
      M-j_4Y MixXht MnM2Uf NaZ_qH OP0JvX Ofzv9_ Q16yCa WLVymU XRFVH6 XwRUtS YEaNl3 YNbfVN YfLz69 _JfjvO aS1fKR akvio5
      cDSo-g eHpEZn fNG948 fOkvNi hCr2Cl hMqsKg iWKudE l43Bzt m52GqG nZG7w5 oeg_gk sN1Idf tISZrx vc15iY yG6T1D yNVrbH
      yesyCo zr11gJ
    b7b5dce602: -TDpT_ -X19W_ -_Lg97 05iyMP 0A-c3y 0WTUhH 21wCiH 2sJA_a 3iBzyh 3wNgBV 49s74s 776u2v 7HBzzd 8jIIAb 9_MYOC
      9cNfh_ AIQU6j AQ8Vuf C9UAWR Cs6zuU D-pL7l DD25ZQ DOUeUp DQhmOd F57wuF F5THWy FCurq_ FNIMux FcsEaG GSnynQ Gcg9N3
      JUukAH Jqnq6d KG3Vgt NJek_H O3xgc7 ObfSDF RYBMBT SpWZyt TA4Oqq Tgza-M Tjg1X1 Wsehx_ X2sIrQ XpLPl6 _4t2Go _Bhwwb
      _fQi8s _goXON _ohV8g _thuxx b9Ge2S c6yjS8 c9VeIr cqyaQ2 cvsne3 dNg1c6 dgSOR_ eMa8nE eiwRUy g9v8qM hDEsLb hWmTOR
      ibNL-1 j-MHsg jVwMBp l-ZYIK lRaUXN ljH-QD mEoZbs mX0-Gg mlRlCV mtL_TY neFCQ4 nwTOj7 ojTp8S pNhP8q pk0gZN qOD1x_
      rA6Uwo s5EQjC tjK99J tnU_pb twon7G uHqKS4 vPnTCs wjR4zG wvEo2j xbBoR6
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/my project/.env holds secrets, use .env.example
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-my-project","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-my-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    17859d5b33: dJo8_O
    19eef9611f: dJo8_O
    1cb072a201: dJo8_O
    2ea2a15193: dJo8_O
    3a97b66025: dJo8_O
    516315921c: dJo8_O
    61e51d5945: dJo8_O
    6bc85a0840: dJo8_O
    6c9cd918dd: dJo8_O
    749f516ee9: dJo8_O
    "910e738220": dJo8_O
    99fe1b555f: dJo8_O
    b0d294be76: dJo8_O
    b7b5dce602: dJo8_O
    c44ecdeb9e: dJo8_O
    c9f89fb14e: dJo8_O
    d7e370ec73: dJo8_O
    eea19af1f7: 3KdjVC
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/my project/.env holds secrets, use .env.example
  jobs:
    1277bd5bf5: MYqvnD aF9mt- tPfUAQ wRMj9f
    17859d5b33: Ogtm6Z glSL0x tiJTeL yNX20I
    19eef9611f: Ogtm6Z glSL0x tiJTeL yNX20I
    1cb072a201: Ogtm6Z glSL0x tiJTeL yNX20I
    1d22efacd7: MYqvnD aF9mt- tPfUAQ wRMj9f
    2ea2a15193: Ogtm6Z glSL0x tiJTeL yNX20I
    2f288f34d9: MYqvnD aF9mt- tPfUAQ wRMj9f
    307e8831e1: MYqvnD aF9mt- tPfUAQ wRMj9f
    3a97b66025: Ogtm6Z glSL0x tiJTeL yNX20I
    3b515a7b05: MYqvnD aF9mt- tPfUAQ wRMj9f
    3fb7b238ea: MYqvnD aF9mt- tPfUAQ wRMj9f
    516315921c: Ogtm6Z glSL0x tiJTeL yNX20I
    52441ea657: MYqvnD aF9mt- tPfUAQ wRMj9f
    55eb3ae7cd: MYqvnD aF9mt- tPfUAQ wRMj9f
    5b31b58ba9: MYqvnD aF9mt- tPfUAQ wRMj9f
    61e51d5945: Ogtm6Z glSL0x tiJTeL yNX20I
    6bc85a0840: Ogtm6Z glSL0x tiJTeL yNX20I
    6c9cd918dd: Ogtm6Z WH_QDE glSL0x pKdoTL tiJTeL
    6f2b920138: MYqvnD aF9mt- tPfUAQ wRMj9f
    749f516ee9: Ogtm6Z glSL0x tiJTeL yNX20I
    82ba4d5448: MYqvnD aF9mt-
    "910e738220": Ogtm6Z glSL0x tiJTeL yNX20I
    91fa5a9edd: MYqvnD aF9mt- tPfUAQ wRMj9f
    948ee8bf98: MYqvnD aF9mt- tPfUAQ wRMj9f
    95673c3b20: 2wZ5We 64JDQf EoC42R z83HuR
    99fe1b555f: Ogtm6Z glSL0x tiJTeL yNX20I
    9d09e9de17: Ogtm6Z glSL0x
    aefe356f04: MYqvnD aF9mt-
    b0d294be76: Ogtm6Z glSL0x tiJTeL yNX20I
    b7b5dce602: Ogtm6Z glSL0x tiJTeL yNX20I
    c1103f4509: MYqvnD aF9mt- tPfUAQ wRMj9f
    c1f20033de: MYqvnD aF9mt- tPfUAQ wRMj9f
    c44ecdeb9e: Ogtm6Z glSL0x tiJTeL yNX20I
    c9f89fb14e: Ogtm6Z glSL0x tiJTeL yNX20I
    d25ff24ca1: MYqvnD aF9mt- tPfUAQ wRMj9f
    d7e370ec73: Ogtm6Z glSL0x tiJTeL yNX20I
    d94b38156a: Ogtm6Z glSL0x
    eea19af1f7: NsUR51 edIMz6 mm0K_v rB048d
    f1d88fc335: MYqvnD aF9mt- tPfUAQ wRMj9f
    f344ca9328: MYqvnD aF9mt- tPfUAQ wRMj9f
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/.claude/worktrees/feature-work/.env holds secrets, use .env.example
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    17859d5b33: YnAGXO
    19eef9611f: YnAGXO
    1cb072a201: YnAGXO
    2ea2a15193: YnAGXO
    3a97b66025: YnAGXO
    516315921c: YnAGXO
    61e51d5945: YnAGXO
    6bc85a0840: YnAGXO
    6c9cd918dd: YnAGXO
    749f516ee9: YnAGXO
    "910e738220": YnAGXO
    99fe1b555f: YnAGXO
    b0d294be76: YnAGXO
    b7b5dce602: YnAGXO
    c44ecdeb9e: YnAGXO
    c9f89fb14e: YnAGXO
    d7e370ec73: YnAGXO
    eea19af1f7: EWkOIB
    ffc3abc4fc: BWgRb0
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/.claude/worktrees/feature-work/.env holds secrets, use .env.example
  jobs:
    17859d5b33: CLKAyz GG1JjZ _Vj96q
    19eef9611f: CLKAyz GG1JjZ _Vj96q
    1cb072a201: CLKAyz GG1JjZ _Vj96q
    2ea2a15193: CLKAyz GG1JjZ _Vj96q
    3a97b66025: CLKAyz GG1JjZ _Vj96q
    516315921c: CLKAyz GG1JjZ _Vj96q
    61e51d5945: CLKAyz GG1JjZ _Vj96q
    6bc85a0840: CLKAyz GG1JjZ _Vj96q
    6c9cd918dd: CLKAyz FLNnA- _Vj96q r6LPo8
    749f516ee9: CLKAyz GG1JjZ _Vj96q
    "910e738220": CLKAyz GG1JjZ _Vj96q
    99fe1b555f: CLKAyz GG1JjZ _Vj96q
    9d09e9de17: _Vj96q
    b0d294be76: CLKAyz GG1JjZ _Vj96q
    b7b5dce602: CLKAyz GG1JjZ _Vj96q
    c44ecdeb9e: CLKAyz GG1JjZ _Vj96q
    c9f89fb14e: CLKAyz GG1JjZ _Vj96q
    d7e370ec73: CLKAyz GG1JjZ _Vj96q
    d94b38156a: _Vj96q
    eea19af1f7: 7VFQzl OoDeD7 bh79qx
    ffc3abc4fc: L9VBAI MzL1ZW bJBM5L
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/.claude/worktrees/feature-work/.env.local holds secrets, use .env.example
  jobs:
    17859d5b33: TgW8H9
    19eef9611f: TgW8H9
    1cb072a201: TgW8H9
    2ea2a15193: TgW8H9
    3a97b66025: TgW8H9
    516315921c: TgW8H9
    61e51d5945: TgW8H9
    6bc85a0840: TgW8H9
    6c9cd918dd: TgW8H9
    749f516ee9: TgW8H9
    "910e738220": TgW8H9
    99fe1b555f: TgW8H9
    9d09e9de17: TgW8H9
    b0d294be76: TgW8H9
    b7b5dce602: TgW8H9
    c44ecdeb9e: TgW8H9
    c9f89fb14e: TgW8H9
    d7e370ec73: TgW8H9
    d94b38156a: TgW8H9
    eea19af1f7: mJRhGr
    ffc3abc4fc: Us4V4Q
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/.claude/worktrees/feature-work/apps/api/.env.production holds secrets, use .env.example
  jobs:
    17859d5b33: NGSiAE
    19eef9611f: NGSiAE
    1cb072a201: NGSiAE
    2ea2a15193: NGSiAE
    3a97b66025: NGSiAE
    516315921c: NGSiAE
    61e51d5945: NGSiAE
    6bc85a0840: NGSiAE
    6c9cd918dd: NGSiAE
    749f516ee9: NGSiAE
    "910e738220": NGSiAE
    99fe1b555f: NGSiAE
    9d09e9de17: NGSiAE
    b0d294be76: NGSiAE
    b7b5dce602: NGSiAE
    c44ecdeb9e: NGSiAE
    c9f89fb14e: NGSiAE
    d7e370ec73: NGSiAE
    d94b38156a: NGSiAE
    eea19af1f7: ZODyAK
    ffc3abc4fc: HPjcK5
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/.claude/worktrees/feature-work/my docs/.env holds secrets, use .env.example
  jobs:
    17859d5b33: hzhkwu
    19eef9611f: hzhkwu
    1cb072a201: hzhkwu
    2ea2a15193: hzhkwu
    3a97b66025: hzhkwu
    516315921c: hzhkwu
    61e51d5945: hzhkwu
    6bc85a0840: hzhkwu
    6c9cd918dd: hzhkwu
    749f516ee9: hzhkwu
    "910e738220": hzhkwu
    99fe1b555f: hzhkwu
    b0d294be76: hzhkwu
    b7b5dce602: hzhkwu
    c44ecdeb9e: hzhkwu
    c9f89fb14e: hzhkwu
    d7e370ec73: hzhkwu
    eea19af1f7: FJgvJw
    ffc3abc4fc: Krx2QZ
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/.env holds secrets, use .env.example
      left: "[]"
  jobs:
    17859d5b33: t34rbB
    19eef9611f: t34rbB
    1cb072a201: t34rbB
    2ea2a15193: t34rbB
    3a97b66025: t34rbB
    516315921c: t34rbB
    61e51d5945: t34rbB
    6bc85a0840: t34rbB
    6c9cd918dd: t34rbB
    749f516ee9: t34rbB
    "910e738220": t34rbB
    99fe1b555f: t34rbB
    b0d294be76: t34rbB
    b7b5dce602: t34rbB
    c44ecdeb9e: t34rbB
    c9f89fb14e: t34rbB
    d7e370ec73: t34rbB
    eea19af1f7: atZbk_
    ffc3abc4fc: ovCkBZ
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/.env holds secrets, use .env.example
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MThaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToxOVoiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIwWiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MjFaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMVoiLCJ0b29sIjoiUmVhZCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIxWiIsInRvb2wiOiJXcml0ZSJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIxWiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6MDk6MjFaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjowOToyMVoiLCJ0b29sIjoiQmFzaCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjA5OjIxWiIsInRvb2wiOiJCYXNoIn0K"},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    6c9cd918dd: ioggTM
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/.env holds secrets, use .env.example
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDNaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0M1oiLCJ0b29sIjoiV3JpdGUifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NFoiLCJ0b29sIjoiRWRpdCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDVaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NVoiLCJ0b29sIjoiUmVhZCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJXcml0ZSJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJSZWFkIn0KeyJhdCI6IjIwMjctMDEtMDRUMTY6NDM6NDVaIiwidG9vbCI6IkJhc2gifQp7ImF0IjoiMjAyNy0wMS0wNFQxNjo0Mzo0NVoiLCJ0b29sIjoiQmFzaCJ9CnsiYXQiOiIyMDI3LTAxLTA0VDE2OjQzOjQ1WiIsInRvb2wiOiJCYXNoIn0K"},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    6c9cd918dd: 9nMQL0
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/.env holds secrets, use .env.example
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    17859d5b33: UI3v3V
    19eef9611f: UI3v3V
    1cb072a201: UI3v3V
    2ea2a15193: UI3v3V
    3a97b66025: UI3v3V
    516315921c: UI3v3V
    61e51d5945: UI3v3V
    6bc85a0840: UI3v3V
    749f516ee9: UI3v3V
    "910e738220": UI3v3V
    99fe1b555f: UI3v3V
    b0d294be76: UI3v3V
    b7b5dce602: UI3v3V
    c44ecdeb9e: UI3v3V
    c9f89fb14e: UI3v3V
    d7e370ec73: UI3v3V
    eea19af1f7: Dc-MWD
    ffc3abc4fc: 9Sxdtj
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/.env holds secrets, use .env.example
  jobs:
    1277bd5bf5: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    17859d5b33: 2BwWQt 2cjKn1 5nl65H Bjak6K DgxMx5 FNypzo GckV2z JA5Uyx JnUER5 NXvqqs Nm91Tn Q7ep3s RfpMmg U56nC_ W20uR3
      Y-eHWQ eDS_7I eZorma f7IlF4 h1zu9j hq668Q ms3sAc oeCYpv qy0Fm7 sugzSr vepZgS x5qe6q xezwfx
    19eef9611f: 2BwWQt 2cjKn1 5nl65H Bjak6K DgxMx5 FNypzo GckV2z JA5Uyx JnUER5 NXvqqs Nm91Tn Q7ep3s RfpMmg U56nC_ W20uR3
      Y-eHWQ eDS_7I eZorma f7IlF4 h1zu9j hq668Q ms3sAc oeCYpv qy0Fm7 sugzSr vepZgS x5qe6q xezwfx
    1cb072a201: 2BwWQt 2cjKn1 5nl65H Bjak6K DgxMx5 FNypzo GckV2z JA5Uyx JnUER5 NXvqqs Nm91Tn Q7ep3s RfpMmg U56nC_ W20uR3
      Y-eHWQ eDS_7I eZorma f7IlF4 h1zu9j hq668Q ms3sAc oeCYpv qy0Fm7 sugzSr vepZgS x5qe6q xezwfx
    1d22efacd7: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    2ea2a15193: 2BwWQt 2cjKn1 5nl65H Bjak6K DgxMx5 FNypzo GckV2z JA5Uyx JnUER5 NXvqqs Nm91Tn Q7ep3s RfpMmg U56nC_ W20uR3
      Y-eHWQ eDS_7I eZorma f7IlF4 h1zu9j hq668Q ms3sAc oeCYpv qy0Fm7 sugzSr vepZgS x5qe6q xezwfx
    2f288f34d9: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    307e8831e1: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    3a97b66025: 2BwWQt 2cjKn1 5nl65H Bjak6K DgxMx5 FNypzo GckV2z JA5Uyx JnUER5 NXvqqs Nm91Tn Q7ep3s RfpMmg U56nC_ W20uR3
      Y-eHWQ eDS_7I eZorma f7IlF4 h1zu9j hq668Q ms3sAc oeCYpv qy0Fm7 sugzSr vepZgS x5qe6q xezwfx
    3b515a7b05: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    3fb7b238ea: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    516315921c: 2BwWQt 2cjKn1 5nl65H Bjak6K DgxMx5 FNypzo GckV2z JA5Uyx JnUER5 NXvqqs Nm91Tn Q7ep3s RfpMmg U56nC_ W20uR3
      Y-eHWQ eDS_7I eZorma f7IlF4 h1zu9j hq668Q ms3sAc oeCYpv qy0Fm7 sugzSr vepZgS x5qe6q xezwfx
    52441ea657: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    55eb3ae7cd: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    5b31b58ba9: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    61e51d5945: 2BwWQt 2cjKn1 5nl65H Bjak6K DgxMx5 FNypzo GckV2z JA5Uyx JnUER5 NXvqqs Nm91Tn Q7ep3s RfpMmg U56nC_ W20uR3
      Y-eHWQ eDS_7I eZorma f7IlF4 h1zu9j hq668Q ms3sAc oeCYpv qy0Fm7 sugzSr vepZgS x5qe6q xezwfx
    6bc85a0840: 2BwWQt 2cjKn1 5nl65H Bjak6K DgxMx5 FNypzo GckV2z JA5Uyx JnUER5 NXvqqs Nm91Tn Q7ep3s RfpMmg U56nC_ W20uR3
      Y-eHWQ eDS_7I eZorma f7IlF4 h1zu9j hq668Q ms3sAc oeCYpv qy0Fm7 sugzSr vepZgS x5qe6q xezwfx
    6c9cd918dd: 0Tq7AU 2BwWQt 2cjKn1 3POi43 4xdOAI 5nl65H CUxofY DgxMx5 FNypzo FriVbM G1FjsZ GckV2z JnUER5 MmMlnf N7_TKa
      NXvqqs Nm91Tn Q7ep3s QyTBN7 R1DScX RfpMmg S-l1w8 U56nC_ XIRALJ Y-eHWQ YAR7-4 c3FYPp eHGZMH evf1JT f7IlF4 kwHC6P
      mwEh4D oeCYpv qy0Fm7 rwPAsn snAkOz sugzSr vepZgS
    6f2b920138: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    749f516ee9: 2BwWQt 2cjKn1 5nl65H Bjak6K DgxMx5 FNypzo GckV2z JA5Uyx JnUER5 NXvqqs Nm91Tn Q7ep3s RfpMmg U56nC_ W20uR3
      Y-eHWQ eDS_7I eZorma f7IlF4 h1zu9j hq668Q ms3sAc oeCYpv qy0Fm7 sugzSr vepZgS x5qe6q xezwfx
    82ba4d5448: 30lFsd H9h82L cs7AT9 h3ayNB hG3HqW xFGnOn
    8397abaea5: 1KGn8Q 1kvr4_ 36novS 5WyjMu C9Da7G FvCdbB I4XyrY S1k1O7 d1ROzj g-gSm7 tRkzvZ zqrBPb
    "910e738220": 2BwWQt 2cjKn1 5nl65H Bjak6K DgxMx5 FNypzo GckV2z JA5Uyx JnUER5 NXvqqs Nm91Tn Q7ep3s RfpMmg U56nC_ W20uR3
      Y-eHWQ eDS_7I eZorma f7IlF4 h1zu9j hq668Q ms3sAc oeCYpv qy0Fm7 sugzSr vepZgS x5qe6q xezwfx
    91fa5a9edd: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    948ee8bf98: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    95673c3b20: D-W8hx NOXzUh RkAPwF RzCAwC jSmPzd lvwD9a mZWOOS mu9ZCJ r7u892 sd5mDn u0FGCw w8viI4
    99fe1b555f: 2BwWQt 2cjKn1 5nl65H Bjak6K DgxMx5 FNypzo GckV2z JA5Uyx JnUER5 NXvqqs Nm91Tn Q7ep3s RfpMmg U56nC_ W20uR3
      Y-eHWQ eDS_7I eZorma f7IlF4 h1zu9j hq668Q ms3sAc oeCYpv qy0Fm7 sugzSr vepZgS x5qe6q xezwfx
    9d09e9de17: 2cjKn1 DgxMx5 FARxMQ Nm91Tn U56nC_ Y-eHWQ f7IlF4 f9YTym oeCYpv qy0Fm7 sugzSr vepZgS
    aefe356f04: 30lFsd H9h82L cs7AT9 h3ayNB hG3HqW xFGnOn
    b0d294be76: 2BwWQt 2cjKn1 5nl65H Bjak6K DgxMx5 FNypzo GckV2z JA5Uyx JnUER5 NXvqqs Nm91Tn Q7ep3s RfpMmg U56nC_ W20uR3
      Y-eHWQ eDS_7I eZorma f7IlF4 h1zu9j hq668Q ms3sAc oeCYpv qy0Fm7 sugzSr vepZgS x5qe6q xezwfx
    b7b5dce602: 2BwWQt 2cjKn1 5nl65H Bjak6K DgxMx5 FNypzo GckV2z JA5Uyx JnUER5 NXvqqs Nm91Tn Q7ep3s RfpMmg U56nC_ W20uR3
      Y-eHWQ eDS_7I eZorma f7IlF4 h1zu9j hq668Q ms3sAc oeCYpv qy0Fm7 sugzSr vepZgS x5qe6q xezwfx
    c1103f4509: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    c1f20033de: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    c44ecdeb9e: 2BwWQt 2cjKn1 5nl65H Bjak6K DgxMx5 FNypzo GckV2z JA5Uyx JnUER5 NXvqqs Nm91Tn Q7ep3s RfpMmg U56nC_ W20uR3
      Y-eHWQ eDS_7I eZorma f7IlF4 h1zu9j hq668Q ms3sAc oeCYpv qy0Fm7 sugzSr vepZgS x5qe6q xezwfx
    c9f89fb14e: 2BwWQt 2cjKn1 5nl65H Bjak6K DgxMx5 FNypzo GckV2z JA5Uyx JnUER5 NXvqqs Nm91Tn Q7ep3s RfpMmg U56nC_ W20uR3
      Y-eHWQ eDS_7I eZorma f7IlF4 h1zu9j hq668Q ms3sAc oeCYpv qy0Fm7 sugzSr vepZgS x5qe6q xezwfx
    d25ff24ca1: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    d7e370ec73: 2BwWQt 2cjKn1 5nl65H Bjak6K DgxMx5 FNypzo GckV2z JA5Uyx JnUER5 NXvqqs Nm91Tn Q7ep3s RfpMmg U56nC_ W20uR3
      Y-eHWQ eDS_7I eZorma f7IlF4 h1zu9j hq668Q ms3sAc oeCYpv qy0Fm7 sugzSr vepZgS x5qe6q xezwfx
    d94b38156a: 2cjKn1 DgxMx5 FARxMQ Nm91Tn U56nC_ Y-eHWQ f7IlF4 f9YTym oeCYpv qy0Fm7 sugzSr vepZgS
    eea19af1f7: -QKLeG 39b75Z 4GrbC7 7qa5gP 8mmL_g Bo0FUP CD3Oij E84tBq Fd7CvZ HMQbN6 HmfAiV JAkIh_ LHqa2l RNkq44 UK4sFU
      WoSoPu XH-fbR Yd-tya Zwr1Qy aaOhOQ au30Kd d5T58X gjmANI h84jlT jOvkiV oZb4Gf tWHFt6 x5SafA
    f1d88fc335: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    f344ca9328: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    ffc3abc4fc: 09POZx 1KW5oo 7Hdljl 7W_lJq B8lwV2 BQtfCG EPawkV EmTaHv FdY8Uj IvoCNT NkdpNM OCh6ee PKNfht TjgkCG X-b_qx
      XtEWnA Z7xhol bbuepo cJKpWJ gCjC8R gl_qKj joVYIi p7b8RV rLqKXG s5R2G5 sVs5Ro xJq3yz zX_KlX
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/.env.development.local holds secrets, use .env.example
  jobs:
    1277bd5bf5: VMEZXJ
    17859d5b33: LbfV3R
    19eef9611f: LbfV3R
    1cb072a201: LbfV3R
    1d22efacd7: VMEZXJ
    2ea2a15193: LbfV3R
    2f288f34d9: VMEZXJ
    307e8831e1: VMEZXJ
    3a97b66025: LbfV3R
    3b515a7b05: VMEZXJ
    3fb7b238ea: VMEZXJ
    516315921c: LbfV3R
    52441ea657: VMEZXJ
    55eb3ae7cd: VMEZXJ
    5b31b58ba9: VMEZXJ
    61e51d5945: LbfV3R
    6bc85a0840: LbfV3R
    6c9cd918dd: LbfV3R
    6f2b920138: VMEZXJ
    749f516ee9: LbfV3R
    82ba4d5448: VMEZXJ
    8397abaea5: r3D5g8
    "910e738220": LbfV3R
    91fa5a9edd: VMEZXJ
    948ee8bf98: VMEZXJ
    95673c3b20: Jgapok
    99fe1b555f: LbfV3R
    9d09e9de17: LbfV3R
    aefe356f04: VMEZXJ
    b0d294be76: LbfV3R
    b7b5dce602: LbfV3R
    c1103f4509: VMEZXJ
    c1f20033de: VMEZXJ
    c44ecdeb9e: LbfV3R
    c9f89fb14e: LbfV3R
    d25ff24ca1: VMEZXJ
    d7e370ec73: LbfV3R
    d94b38156a: LbfV3R
    eea19af1f7: 7ONO2_
    f1d88fc335: VMEZXJ
    f344ca9328: VMEZXJ
    ffc3abc4fc: _hb1Y7
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/.env.local holds secrets, use .env.example
      left: "[]"
  jobs:
    17859d5b33: jvY7zw
    19eef9611f: jvY7zw
    1cb072a201: jvY7zw
    2ea2a15193: jvY7zw
    3a97b66025: jvY7zw
    516315921c: jvY7zw
    61e51d5945: jvY7zw
    6bc85a0840: jvY7zw
    6c9cd918dd: jvY7zw
    749f516ee9: jvY7zw
    "910e738220": jvY7zw
    99fe1b555f: jvY7zw
    b0d294be76: jvY7zw
    b7b5dce602: jvY7zw
    c44ecdeb9e: jvY7zw
    c9f89fb14e: jvY7zw
    d7e370ec73: jvY7zw
    eea19af1f7: _yNoLZ
    ffc3abc4fc: UvOz2D
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/.env.local holds secrets, use .env.example
  jobs:
    1277bd5bf5: RZxbmi bK24Wx
    17859d5b33: OSClkq RN0vIu WhyU2B ihG3v7 mgysku tAtvOX
    19eef9611f: OSClkq RN0vIu WhyU2B ihG3v7 mgysku tAtvOX
    1cb072a201: OSClkq RN0vIu WhyU2B ihG3v7 mgysku tAtvOX
    1d22efacd7: RZxbmi bK24Wx
    2ea2a15193: OSClkq RN0vIu WhyU2B ihG3v7 mgysku tAtvOX
    2f288f34d9: RZxbmi bK24Wx
    307e8831e1: RZxbmi bK24Wx
    3a97b66025: OSClkq RN0vIu WhyU2B ihG3v7 mgysku tAtvOX
    3b515a7b05: RZxbmi bK24Wx
    3fb7b238ea: RZxbmi bK24Wx
    516315921c: OSClkq RN0vIu WhyU2B ihG3v7 mgysku tAtvOX
    52441ea657: RZxbmi bK24Wx
    55eb3ae7cd: RZxbmi bK24Wx
    5b31b58ba9: RZxbmi bK24Wx
    61e51d5945: OSClkq RN0vIu WhyU2B ihG3v7 mgysku tAtvOX
    6bc85a0840: OSClkq RN0vIu WhyU2B ihG3v7 mgysku tAtvOX
    6c9cd918dd: 5ykMHy 6x5gGF DRFanR RN0vIu ihG3v7 mgysku tAtvOX v34ZzY
    6f2b920138: RZxbmi bK24Wx
    749f516ee9: OSClkq RN0vIu WhyU2B ihG3v7 mgysku tAtvOX
    82ba4d5448: bK24Wx
    8397abaea5: 8kT5Fj TNEwsv
    "910e738220": OSClkq RN0vIu WhyU2B ihG3v7 mgysku tAtvOX
    91fa5a9edd: RZxbmi bK24Wx
    948ee8bf98: RZxbmi bK24Wx
    95673c3b20: ipCkEH lvkhNy
    99fe1b555f: OSClkq RN0vIu WhyU2B ihG3v7 mgysku tAtvOX
    9d09e9de17: RN0vIu _FTe44 ihG3v7 mgysku tAtvOX
    aefe356f04: bK24Wx
    b0d294be76: OSClkq RN0vIu WhyU2B ihG3v7 mgysku tAtvOX
    b7b5dce602: OSClkq RN0vIu WhyU2B ihG3v7 mgysku tAtvOX
    c1103f4509: RZxbmi bK24Wx
    c1f20033de: RZxbmi bK24Wx
    c44ecdeb9e: OSClkq RN0vIu WhyU2B ihG3v7 mgysku tAtvOX
    c9f89fb14e: OSClkq RN0vIu WhyU2B ihG3v7 mgysku tAtvOX
    d25ff24ca1: RZxbmi bK24Wx
    d7e370ec73: OSClkq RN0vIu WhyU2B ihG3v7 mgysku tAtvOX
    d94b38156a: RN0vIu _FTe44 ihG3v7 mgysku tAtvOX
    eea19af1f7: C_RN4c WZnTSU XnekfS a-qaeE r2TZkF tWHwzr
    f1d88fc335: RZxbmi bK24Wx
    f344ca9328: RZxbmi bK24Wx
    ffc3abc4fc: 5W88-3 7SiKNj B-6Bl0 ExFzzN FKpXb4 FV5Erj
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/apps/api/.env.production holds secrets, use .env.example
  jobs:
    1277bd5bf5: eTzfGq
    17859d5b33: 6esGZS FFuGBh L8H0Tu MvGTgH l3LksJ ufkK3Z
    19eef9611f: 6esGZS FFuGBh L8H0Tu MvGTgH l3LksJ ufkK3Z
    1cb072a201: 6esGZS FFuGBh L8H0Tu MvGTgH l3LksJ ufkK3Z
    1d22efacd7: eTzfGq
    2ea2a15193: 6esGZS FFuGBh L8H0Tu MvGTgH l3LksJ ufkK3Z
    2f288f34d9: eTzfGq
    307e8831e1: eTzfGq
    3a97b66025: 6esGZS FFuGBh L8H0Tu MvGTgH l3LksJ ufkK3Z
    3b515a7b05: eTzfGq
    3fb7b238ea: eTzfGq
    516315921c: 6esGZS FFuGBh L8H0Tu MvGTgH l3LksJ ufkK3Z
    52441ea657: eTzfGq
    55eb3ae7cd: eTzfGq
    5b31b58ba9: eTzfGq
    61e51d5945: 6esGZS FFuGBh L8H0Tu MvGTgH l3LksJ ufkK3Z
    6bc85a0840: 6esGZS FFuGBh L8H0Tu MvGTgH l3LksJ ufkK3Z
    6c9cd918dd: 6esGZS FFuGBh GYIkmm L8H0Tu l3LksJ nENjEQ ufkK3Z
    6f2b920138: eTzfGq
    749f516ee9: 6esGZS FFuGBh L8H0Tu MvGTgH l3LksJ ufkK3Z
    82ba4d5448: eTzfGq
    8397abaea5: 9cPe-v
    "910e738220": 6esGZS FFuGBh L8H0Tu MvGTgH l3LksJ ufkK3Z
    91fa5a9edd: eTzfGq
    948ee8bf98: eTzfGq
    95673c3b20: _gZGYx
    99fe1b555f: 6esGZS FFuGBh L8H0Tu MvGTgH l3LksJ ufkK3Z
    9d09e9de17: 6esGZS FFuGBh L8H0Tu l3LksJ mUlt-N ufkK3Z
    aefe356f04: eTzfGq
    b0d294be76: 6esGZS FFuGBh L8H0Tu MvGTgH l3LksJ ufkK3Z
    b7b5dce602: 6esGZS FFuGBh L8H0Tu MvGTgH l3LksJ ufkK3Z
    c1103f4509: eTzfGq
    c1f20033de: eTzfGq
    c44ecdeb9e: 6esGZS FFuGBh L8H0Tu MvGTgH l3LksJ ufkK3Z
    c9f89fb14e: 6esGZS FFuGBh L8H0Tu MvGTgH l3LksJ ufkK3Z
    d25ff24ca1: eTzfGq
    d7e370ec73: 6esGZS FFuGBh L8H0Tu MvGTgH l3LksJ ufkK3Z
    d94b38156a: 6esGZS FFuGBh L8H0Tu l3LksJ mUlt-N ufkK3Z
    eea19af1f7: 6TP4D3 Gizs06 Hqmwro HudHHt bLlM-n lN-VVb
    f1d88fc335: eTzfGq
    f344ca9328: eTzfGq
    ffc3abc4fc: LMRhQa XVTJmz fKWtDx goD9SK jbKl4j x5XQ8M
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/my docs/.env holds secrets, use .env.example
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    17859d5b33: QhwKgb
    19eef9611f: QhwKgb
    1cb072a201: QhwKgb
    2ea2a15193: QhwKgb
    3a97b66025: QhwKgb
    516315921c: QhwKgb
    61e51d5945: QhwKgb
    6bc85a0840: QhwKgb
    6c9cd918dd: QhwKgb
    749f516ee9: QhwKgb
    "910e738220": QhwKgb
    99fe1b555f: QhwKgb
    b0d294be76: QhwKgb
    b7b5dce602: QhwKgb
    c44ecdeb9e: QhwKgb
    c9f89fb14e: QhwKgb
    d7e370ec73: QhwKgb
    eea19af1f7: 9yp2VE
    ffc3abc4fc: Zr8TC2
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/my docs/.env holds secrets, use .env.example
  jobs:
    1277bd5bf5: Av4hf9
    17859d5b33: 1tKYnn F0RuGe FTeNPZ JgZQUz OHOhZT VPVUnu h_h8A0
    19eef9611f: 1tKYnn F0RuGe FTeNPZ JgZQUz OHOhZT VPVUnu h_h8A0
    1cb072a201: 1tKYnn F0RuGe FTeNPZ JgZQUz OHOhZT VPVUnu h_h8A0
    1d22efacd7: Av4hf9
    2ea2a15193: 1tKYnn F0RuGe FTeNPZ JgZQUz OHOhZT VPVUnu h_h8A0
    2f288f34d9: Av4hf9
    307e8831e1: Av4hf9
    3a97b66025: 1tKYnn F0RuGe FTeNPZ JgZQUz OHOhZT VPVUnu h_h8A0
    3b515a7b05: Av4hf9
    3fb7b238ea: Av4hf9
    516315921c: 1tKYnn F0RuGe FTeNPZ JgZQUz OHOhZT VPVUnu h_h8A0
    52441ea657: Av4hf9
    55eb3ae7cd: Av4hf9
    5b31b58ba9: Av4hf9
    61e51d5945: 1tKYnn F0RuGe FTeNPZ JgZQUz OHOhZT VPVUnu h_h8A0
    6bc85a0840: 1tKYnn F0RuGe FTeNPZ JgZQUz OHOhZT VPVUnu h_h8A0
    6c9cd918dd: 1tKYnn Ap5bbu F0RuGe FTeNPZ RHOARd VPVUnu gzHb_- h_h8A0 nGyFH3
    6f2b920138: Av4hf9
    749f516ee9: 1tKYnn F0RuGe FTeNPZ JgZQUz OHOhZT VPVUnu h_h8A0
    8397abaea5: lyeYYZ
    "910e738220": 1tKYnn F0RuGe FTeNPZ JgZQUz OHOhZT VPVUnu h_h8A0
    91fa5a9edd: Av4hf9
    948ee8bf98: Av4hf9
    95673c3b20: 8jkW4q
    99fe1b555f: 1tKYnn F0RuGe FTeNPZ JgZQUz OHOhZT VPVUnu h_h8A0
    b0d294be76: 1tKYnn F0RuGe FTeNPZ JgZQUz OHOhZT VPVUnu h_h8A0
    b7b5dce602: 1tKYnn F0RuGe FTeNPZ JgZQUz OHOhZT VPVUnu h_h8A0
    c1103f4509: Av4hf9
    c1f20033de: Av4hf9
    c44ecdeb9e: 1tKYnn F0RuGe FTeNPZ JgZQUz OHOhZT VPVUnu h_h8A0
    c9f89fb14e: 1tKYnn F0RuGe FTeNPZ JgZQUz OHOhZT VPVUnu h_h8A0
    d25ff24ca1: Av4hf9
    d7e370ec73: 1tKYnn F0RuGe FTeNPZ JgZQUz OHOhZT VPVUnu h_h8A0
    eea19af1f7: Dx-ZP3 L4JzfD LfNkc2 M1T-3r j-wwDF o5H6NX xb2PZm
    f1d88fc335: Av4hf9
    f344ca9328: Av4hf9
    ffc3abc4fc: 2rV_f1 5RHn6B I5g4Ww R5izXh eyrVGt skbW2S vqRSp_
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/services/billing/.env.staging holds secrets, use .env.example
  jobs:
    1277bd5bf5: QtIgKN
    17859d5b33: JRyvM5
    19eef9611f: JRyvM5
    1cb072a201: JRyvM5
    1d22efacd7: QtIgKN
    2ea2a15193: JRyvM5
    2f288f34d9: QtIgKN
    307e8831e1: QtIgKN
    3a97b66025: JRyvM5
    3b515a7b05: QtIgKN
    3fb7b238ea: QtIgKN
    516315921c: JRyvM5
    52441ea657: QtIgKN
    55eb3ae7cd: QtIgKN
    5b31b58ba9: QtIgKN
    61e51d5945: JRyvM5
    6bc85a0840: JRyvM5
    6c9cd918dd: JRyvM5
    6f2b920138: QtIgKN
    749f516ee9: JRyvM5
    82ba4d5448: QtIgKN
    8397abaea5: Fb1JKS
    "910e738220": JRyvM5
    91fa5a9edd: QtIgKN
    948ee8bf98: QtIgKN
    95673c3b20: WC8VKt
    99fe1b555f: JRyvM5
    9d09e9de17: JRyvM5
    aefe356f04: QtIgKN
    b0d294be76: JRyvM5
    b7b5dce602: JRyvM5
    c1103f4509: QtIgKN
    c1f20033de: QtIgKN
    c44ecdeb9e: JRyvM5
    c9f89fb14e: JRyvM5
    d25ff24ca1: QtIgKN
    d7e370ec73: JRyvM5
    d94b38156a: JRyvM5
    eea19af1f7: 7Eqj2u
    f1d88fc335: QtIgKN
    f344ca9328: QtIgKN
    ffc3abc4fc: Whcovf
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/“déjà-vu”-日本語/.env holds secrets, use .env.example
  jobs:
    1277bd5bf5: 0nvcB3 4q3UnD ghRV1o ll8McA
    17859d5b33: R2cuVF fuRr9y sV3GIt vGFpTp
    19eef9611f: R2cuVF fuRr9y sV3GIt vGFpTp
    1cb072a201: R2cuVF fuRr9y sV3GIt vGFpTp
    1d22efacd7: 0nvcB3 4q3UnD ghRV1o ll8McA
    2ea2a15193: R2cuVF fuRr9y sV3GIt vGFpTp
    2f288f34d9: 0nvcB3 4q3UnD ghRV1o ll8McA
    307e8831e1: 0nvcB3 4q3UnD ghRV1o ll8McA
    3a97b66025: R2cuVF fuRr9y sV3GIt vGFpTp
    3b515a7b05: 0nvcB3 4q3UnD ghRV1o ll8McA
    3fb7b238ea: 0nvcB3 4q3UnD ghRV1o ll8McA
    516315921c: R2cuVF fuRr9y sV3GIt vGFpTp
    52441ea657: 0nvcB3 4q3UnD ghRV1o ll8McA
    55eb3ae7cd: 0nvcB3 4q3UnD ghRV1o ll8McA
    5b31b58ba9: 0nvcB3 4q3UnD ghRV1o ll8McA
    61e51d5945: R2cuVF fuRr9y sV3GIt vGFpTp
    6bc85a0840: R2cuVF fuRr9y sV3GIt vGFpTp
    6c9cd918dd: R2cuVF fuRr9y sV3GIt vGFpTp
    6f2b920138: 0nvcB3 4q3UnD ghRV1o ll8McA
    749f516ee9: R2cuVF fuRr9y sV3GIt vGFpTp
    82ba4d5448: 4q3UnD ghRV1o
    8397abaea5: -T8_pd 1jAzuD GfLEE7 YQPFON
    "910e738220": R2cuVF fuRr9y sV3GIt vGFpTp
    91fa5a9edd: 0nvcB3 4q3UnD ghRV1o ll8McA
    948ee8bf98: 0nvcB3 4q3UnD ghRV1o ll8McA
    95673c3b20: CCtMVw XyTORg iJC1N_ uvquul
    99fe1b555f: R2cuVF fuRr9y sV3GIt vGFpTp
    9d09e9de17: fuRr9y sV3GIt
    aefe356f04: 4q3UnD ghRV1o
    b0d294be76: R2cuVF fuRr9y sV3GIt vGFpTp
    b7b5dce602: R2cuVF fuRr9y sV3GIt vGFpTp
    c1103f4509: 0nvcB3 4q3UnD ghRV1o ll8McA
    c1f20033de: 0nvcB3 4q3UnD ghRV1o ll8McA
    c44ecdeb9e: R2cuVF fuRr9y sV3GIt vGFpTp
    c9f89fb14e: R2cuVF fuRr9y sV3GIt vGFpTp
    d25ff24ca1: 0nvcB3 4q3UnD ghRV1o ll8McA
    d7e370ec73: R2cuVF fuRr9y sV3GIt vGFpTp
    d94b38156a: fuRr9y sV3GIt
    eea19af1f7: 22cQgA 4xYsoK TMn3wN fvbX-6
    f1d88fc335: 0nvcB3 4q3UnD ghRV1o ll8McA
    f344ca9328: 0nvcB3 4q3UnD ghRV1o ll8McA
    ffc3abc4fc: Em-iWj I6o3rz Np-aZU b6vAzr
- runs:
    - exitCode: 2
      stderr: |
        Blocked: env files hold secrets, use .env.example
      left: "[]"
  jobs:
    033807654b: T6L7In zFD-H_
    03a8346602: T6L7In zFD-H_
    03bb0a66f3: T6L7In zFD-H_
    18bbd86af1: T6L7In zFD-H_
    2315bc6fbf: T6L7In zFD-H_
    "3922768488": T6L7In zFD-H_
    3b5b66b200: T6L7In zFD-H_
    4440a8a538: T6L7In zFD-H_
    5d463d0e20: T6L7In zFD-H_
    667798bfd6: T6L7In zFD-H_
    a202086f20: T6L7In zFD-H_
    b8014464ec: T6L7In zFD-H_
    cdec217847: T6L7In zFD-H_
    cedfdde7cd: T6L7In zFD-H_
    d998a51368: T6L7In zFD-H_
    ec13e4e1e9: T6L7In zFD-H_
    f997b7c623: T6L7In zFD-H_
- runs:
    - exitCode: 2
      stderr: |
        Blocked: env files hold secrets, use .env.example
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-my-project","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-my-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    033807654b: qxYV5x
    03a8346602: qxYV5x
    03bb0a66f3: qxYV5x
    18bbd86af1: qxYV5x
    2315bc6fbf: qxYV5x
    "3922768488": qxYV5x
    3b5b66b200: qxYV5x
    4440a8a538: qxYV5x
    5d463d0e20: qxYV5x
    667798bfd6: qxYV5x
    a202086f20: qxYV5x
    b8014464ec: qxYV5x
    cdec217847: qxYV5x
    cedfdde7cd: qxYV5x
    d998a51368: qxYV5x
    ec13e4e1e9: qxYV5x
- runs:
    - exitCode: 2
      stderr: |
        Blocked: env files hold secrets, use .env.example
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    033807654b: 3Kdi8h
    03a8346602: 3Kdi8h
    03bb0a66f3: 3Kdi8h
    18bbd86af1: 3Kdi8h
    2315bc6fbf: 3Kdi8h
    "3922768488": 3Kdi8h
    3b5b66b200: 3Kdi8h
    4440a8a538: 3Kdi8h
    5d463d0e20: 3Kdi8h
    667798bfd6: 3Kdi8h
    a202086f20: 3Kdi8h
    b8014464ec: 3Kdi8h
    cdec217847: 3Kdi8h
    cedfdde7cd: 3Kdi8h
    d998a51368: 3Kdi8h
    ec13e4e1e9: 3Kdi8h
- runs:
    - exitCode: 2
      stderr: |
        Blocked: env files hold secrets, use .env.example
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"UE9SVD0zMDAwCg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src/feature.js","mode":420,"content":"ZXhwb3J0IHt9Owo="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"Y29uc3QgZGVidWcgPSB0cnVlOw=="}]'
  jobs:
    b8014464ec: 4IIHHs
- runs:
    - exitCode: 2
      stderr: |
        Blocked: env files hold secrets, use .env.example
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src/feature.js","mode":420,"content":"ZXhwb3J0IHt9Owo="}]'
  jobs:
    3b5b66b200: ExZXY-
    a202086f20: ExZXY-
- runs:
    - exitCode: 2
      stderr: |
        Blocked: env files hold secrets, use .env.example
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    033807654b: -dYyG2 9390xp
    03a8346602: 9390xp
    03bb0a66f3: 9390xp
    18bbd86af1: 9390xp
    2315bc6fbf: 9390xp
    "3922768488": 9390xp
    4440a8a538: 9390xp
    5d463d0e20: 9390xp
    667798bfd6: 9390xp
    cdec217847: 9390xp
    cedfdde7cd: 9390xp
    d998a51368: 9390xp
    ec13e4e1e9: 9390xp
- runs:
    - exitCode: 2
      stderr: |
        Blocked: env files hold secrets, use .env.example
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    033807654b: GzaRJL
    03a8346602: GzaRJL
    03bb0a66f3: GzaRJL
    18bbd86af1: GzaRJL
    2315bc6fbf: GzaRJL
    "3922768488": GzaRJL
    3b5b66b200: GzaRJL
    4440a8a538: GzaRJL
    5d463d0e20: GzaRJL
    667798bfd6: GzaRJL
    a202086f20: GzaRJL
    b8014464ec: GzaRJL
    cdec217847: GzaRJL
    cedfdde7cd: GzaRJL
    d998a51368: GzaRJL
    ec13e4e1e9: GzaRJL
    f997b7c623: GzaRJL
- runs:
    - exitCode: 2
      stderr: |
        Blocked: env files hold secrets, use .env.example
  jobs:
    033807654b: --JGBN -LohfA 0Q2K7x 0hLMax 16lV1- 1WdnKq 2Lgmgo 2nRWKL 2oRDkf 3KHyJT 47_pvp 5-J_K1 5hPEMb 6DJKkH 8R7JrU
      8o3pFY 8rnHAo 9Vw-Cz 9crxdd AFClYC Ai44gp AimDeM C5B2Ix C_0Xkz CqEyIK D58RnT EGbHOP Ea8XTv Eew0wz EfQ-2W FYWYhv
      Ful5yO Fv_44e HKNhLw IGehVH IXz7td Im0M-i JR52i8 K4rz28 LCt94U LllD1z M-_vTe MeGf9F Mr4Da1 MsNhYW NYGobQ Nk2e89
      Nrnh0T Nuaqx0 P2_6ue P3avTf PCePkE PLEc4L PeZEAm Pj_KDu PxEqMx Q34bBg Q_y6Iw QyneEX RBDVq- RTmL5l RdhPEb RjsQdD
      RxDJEP Sc83-x T000kE T2PQm- TaPAoN U_RUsI Unf_zA V2JAXT VAIwjh VAsZVj V_YAfo WN0r1b WqDSf9 XKJ11x XM4jEA XocoU3
      Y-5spW YlLdah Yo0pHN ZDa8aL ZNy8rM _JwZPb _zjV-s aCduCI aCpxFv ads54- bCB16g buJWSV bxKlcq cHceZj cbdkpZ cyIBO7
      dGdoCQ e4W19V eVUCqN f5kzqR fSbsJp g70uqy gDfxZP giaxYw h4lKcA ioeiv3 iyUg5n jOSTt9 joPD7r jrqScY kQMnr8 keKY22
      l64NuL lPWeHb mnDxoB naIwwW odufnU ojYMPB ouazeT pSy_SB pVJDzc pkg9iE qEhUfX qtj9BP rEgGD5 rTh39y s8a9qV sWiriJ
      tIm1qA uPG_h0 ujUxLe vczvl6 vpdq39 vwx5xu w0dKIs wKDPIj xUj3WC xa_L7D yc-7ne z3EWDl zTNL6x
    03a8346602: --JGBN -LohfA 0Q2K7x 0hLMax 16lV1- 1WdnKq 2Lgmgo 2nRWKL 2oRDkf 3KHyJT 47_pvp 5-J_K1 5hPEMb 6DJKkH 8R7JrU
      8o3pFY 8rnHAo 9Vw-Cz 9crxdd AFClYC Ai44gp AimDeM C5B2Ix C_0Xkz CqEyIK D58RnT EGbHOP Ea8XTv EfQ-2W FYWYhv Ful5yO
      Fv_44e HKNhLw IGehVH IXz7td Im0M-i JR52i8 K4rz28 LCt94U LllD1z M-_vTe MeGf9F Mr4Da1 MsNhYW NYGobQ Nk2e89 Nrnh0T
      Nuaqx0 P2_6ue P3avTf PCePkE PLEc4L PeZEAm Pj_KDu PxEqMx Q34bBg Q_y6Iw QyneEX RBDVq- RTmL5l RdhPEb RjsQdD RxDJEP
      Sc83-x T000kE T2PQm- TaPAoN U_RUsI Unf_zA VAIwjh VAsZVj V_YAfo WN0r1b WqDSf9 XKJ11x XM4jEA XocoU3 Y-5spW YlLdah
      Yo0pHN ZDa8aL ZNy8rM _JwZPb _zjV-s aCduCI aCpxFv ads54- bCB16g buJWSV bxKlcq cHceZj cbdkpZ cyIBO7 dGdoCQ e4W19V
      eVUCqN f5kzqR fSbsJp g70uqy gDfxZP giaxYw h4lKcA ioeiv3 iyUg5n jOSTt9 joPD7r jrqScY kQMnr8 keKY22 l64NuL lPWeHb
      mnDxoB naIwwW odufnU ojYMPB ouazeT pSy_SB pVJDzc pkg9iE qEhUfX qtj9BP rEgGD5 rTh39y s8a9qV sWiriJ tIm1qA uPG_h0
      ujUxLe vczvl6 vpdq39 vwx5xu w0dKIs wKDPIj xUj3WC xa_L7D yc-7ne z3EWDl zTNL6x
    03bb0a66f3: --JGBN -LohfA 0Q2K7x 0hLMax 16lV1- 1WdnKq 2Lgmgo 2nRWKL 2oRDkf 3KHyJT 47_pvp 5-J_K1 5hPEMb 6DJKkH 8R7JrU
      8rnHAo 9Vw-Cz 9crxdd AFClYC Ai44gp AimDeM C5B2Ix C_0Xkz CqEyIK D58RnT EGbHOP Ea8XTv EfQ-2W FYWYhv Ful5yO HKNhLw
      IGehVH IXz7td Im0M-i JR52i8 K4rz28 LCt94U LllD1z M-_vTe MeGf9F Mr4Da1 MsNhYW NYGobQ Nk2e89 Nrnh0T Nuaqx0 P2_6ue
      P3avTf PCePkE PLEc4L PeZEAm Pj_KDu PxEqMx Q34bBg Q_y6Iw QyneEX RBDVq- RTmL5l RdhPEb RjsQdD RxDJEP Sc83-x T000kE
      T2PQm- TaPAoN U_RUsI VAIwjh VAsZVj V_YAfo WN0r1b WqDSf9 XKJ11x XM4jEA XocoU3 Y-5spW YlLdah Yo0pHN ZDa8aL ZNy8rM
      _JwZPb _zjV-s aCduCI aCpxFv ads54- bCB16g buJWSV bxKlcq cHceZj cbdkpZ cyIBO7 dGdoCQ e4W19V eVUCqN f5kzqR fSbsJp
      g70uqy gDfxZP giaxYw h4lKcA ioeiv3 iyUg5n jOSTt9 joPD7r jrqScY kQMnr8 keKY22 l64NuL lPWeHb mnDxoB naIwwW odufnU
      ojYMPB ouazeT pSy_SB pVJDzc pkg9iE qEhUfX qtj9BP rEgGD5 rTh39y s8a9qV sWiriJ tIm1qA uPG_h0 ujUxLe vczvl6 vpdq39
      vwx5xu w0dKIs wKDPIj xUj3WC xa_L7D yc-7ne z3EWDl zTNL6x
    047dd1fbf1: 0366rN 1FbRWF 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo
      OzPK6Y QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr c4ey-j cgspT9 ctiZC2 dzzFr6
      eGEvJN eMUPKS exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U
      u47R-m uJad1c wZrxHL yPXCsD
    0f58a9a0b3: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    11d0a9a60d: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    1277bd5bf5: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    17859d5b33: -TDpT_ -_Lg97 0nk-ZG 25vAfj 2nMIvx 49s74s 5-mJHw 5TyhK8 5z0SIW 776u2v 7DJqfE 8jIIAb 9OXmLT 9QGro9 AIQU6j
      BOLzf- Cs6zuU DD25ZQ ES3_0Y F57wuF FCurq_ FraUiX GSnynQ I0XhmR I3Yxny J5qGyJ J9GezK JUukAH JrKiGM K79n36 KG3Vgt
      KUyW23 KWZ_ch LVjvHx MKkxyj NJek_H NjzYbp OIXKRA PN3YSO Qf5AHi SpWZyt T9kLvZ TzKPI3 Ufp7C4 Wsehx_ XpLPl6 ZnFv68
      ZtP40Z _ohV8g c6yjS8 cvsne3 dgSOR_ eiwRUy evMbPZ g9v8qM hWmTOR hZ9PZ8 ibNL-1 j-MHsg jA6n6d lnTk0j mlRlCV q0_iAC
      qINutT qqG6s- rA6Uwo tnU_pb twon7G vGcFiR vPnTCs vlpHPk vwNNLC wjR4zG xbBoR6 xvPnIl yE8kmF zw4Lql
    18bbd86af1: --JGBN -LohfA 0Q2K7x 0hLMax 16lV1- 1WdnKq 2Lgmgo 2nRWKL 2oRDkf 3KHyJT 47_pvp 5-J_K1 5hPEMb 6DJKkH 8R7JrU
      8o3pFY 8rnHAo 9Vw-Cz 9crxdd AFClYC Ai44gp AimDeM C5B2Ix C_0Xkz CqEyIK D58RnT EGbHOP Ea8XTv EfQ-2W FYWYhv Ful5yO
      Fv_44e HKNhLw IGehVH IXz7td Im0M-i JR52i8 K4rz28 LCt94U LllD1z M-_vTe MeGf9F Mr4Da1 MsNhYW NYGobQ Nk2e89 Nrnh0T
      Nuaqx0 P2_6ue P3avTf PCePkE PLEc4L PeZEAm Pj_KDu PxEqMx Q34bBg Q_y6Iw QyneEX RBDVq- RTmL5l RdhPEb RjsQdD RxDJEP
      Sc83-x T000kE T2PQm- TaPAoN U_RUsI Unf_zA VAIwjh VAsZVj V_YAfo WN0r1b WqDSf9 XKJ11x XM4jEA XocoU3 Y-5spW YlLdah
      Yo0pHN ZDa8aL ZNy8rM _JwZPb _zjV-s aCduCI aCpxFv ads54- bCB16g buJWSV bxKlcq cHceZj cbdkpZ cyIBO7 dGdoCQ e4W19V
      eVUCqN f5kzqR fSbsJp g70uqy gDfxZP giaxYw h4lKcA ioeiv3 iyUg5n jOSTt9 joPD7r jrqScY kQMnr8 keKY22 l64NuL lPWeHb
      mnDxoB naIwwW odufnU ojYMPB ouazeT pSy_SB pVJDzc pkg9iE qEhUfX qtj9BP rEgGD5 rTh39y s8a9qV sWiriJ tIm1qA uPG_h0
      ujUxLe vczvl6 vpdq39 vwx5xu w0dKIs wKDPIj xUj3WC xa_L7D yc-7ne z3EWDl zTNL6x
    19eef9611f: -TDpT_ -_Lg97 0nk-ZG 25vAfj 2nMIvx 49s74s 5-mJHw 5TyhK8 5z0SIW 776u2v 7DJqfE 8jIIAb 9OXmLT 9QGro9 AIQU6j
      BOLzf- Cs6zuU DD25ZQ ES3_0Y F57wuF FCurq_ FraUiX GSnynQ I0XhmR I3Yxny J5qGyJ J9GezK JUukAH JrKiGM K79n36 KG3Vgt
      KUyW23 KWZ_ch LVjvHx MKkxyj NJek_H NjzYbp OIXKRA PN3YSO Qf5AHi SpWZyt T9kLvZ TzKPI3 Ufp7C4 Wsehx_ XpLPl6 ZnFv68
      ZtP40Z _ohV8g c6yjS8 cvsne3 dgSOR_ eiwRUy evMbPZ g9v8qM hWmTOR hZ9PZ8 ibNL-1 j-MHsg jA6n6d lnTk0j mlRlCV q0_iAC
      qINutT qqG6s- rA6Uwo tnU_pb twon7G vGcFiR vPnTCs vlpHPk vwNNLC wjR4zG xbBoR6 xvPnIl yE8kmF zw4Lql
    1b8aef1f04: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    1ba6522f0d: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    1cb072a201: 776u2v 9OXmLT FCurq_ XpLPl6 eiwRUy
    2315bc6fbf: --JGBN -LohfA 0Q2K7x 0hLMax 16lV1- 1WdnKq 2Lgmgo 2nRWKL 2oRDkf 3KHyJT 47_pvp 5-J_K1 5hPEMb 6DJKkH 8R7JrU
      8o3pFY 8rnHAo 9Vw-Cz 9crxdd AFClYC Ai44gp AimDeM C5B2Ix C_0Xkz CqEyIK D58RnT EGbHOP Ea8XTv EfQ-2W FYWYhv Ful5yO
      Fv_44e HKNhLw IGehVH IXz7td Im0M-i JR52i8 K4rz28 LCt94U LllD1z M-_vTe MeGf9F Mr4Da1 MsNhYW NYGobQ Nk2e89 Nrnh0T
      Nuaqx0 P2_6ue P3avTf PCePkE PLEc4L PeZEAm Pj_KDu PxEqMx Q34bBg Q_y6Iw QyneEX RBDVq- RTmL5l RdhPEb RjsQdD RxDJEP
      Sc83-x T000kE T2PQm- TaPAoN U_RUsI Unf_zA VAIwjh VAsZVj V_YAfo WN0r1b WqDSf9 XKJ11x XM4jEA XocoU3 Y-5spW YlLdah
      Yo0pHN ZDa8aL ZNy8rM _JwZPb _zjV-s aCduCI aCpxFv ads54- bCB16g buJWSV bxKlcq cHceZj cbdkpZ cyIBO7 dGdoCQ e4W19V
      eVUCqN f5kzqR fSbsJp g70uqy gDfxZP giaxYw h4lKcA ioeiv3 iyUg5n jOSTt9 joPD7r jrqScY kQMnr8 keKY22 l64NuL lPWeHb
      mnDxoB naIwwW odufnU ojYMPB ouazeT pSy_SB pVJDzc pkg9iE qEhUfX qtj9BP rEgGD5 rTh39y s8a9qV sWiriJ tIm1qA uPG_h0
      ujUxLe vczvl6 vpdq39 vwx5xu w0dKIs wKDPIj xUj3WC xa_L7D yc-7ne z3EWDl zTNL6x
    2b181818e7: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    2ea2a15193: -TDpT_ -_Lg97 0nk-ZG 25vAfj 2nMIvx 49s74s 5-mJHw 5TyhK8 5z0SIW 776u2v 7DJqfE 8jIIAb 9OXmLT 9QGro9 AIQU6j
      BOLzf- Cs6zuU DD25ZQ ES3_0Y F57wuF FCurq_ FraUiX GSnynQ I0XhmR I3Yxny J5qGyJ J9GezK JUukAH JrKiGM K79n36 KG3Vgt
      KUyW23 KWZ_ch LVjvHx MKkxyj NJek_H NjzYbp OIXKRA PN3YSO Qf5AHi SpWZyt T9kLvZ TzKPI3 Ufp7C4 Wsehx_ XpLPl6 ZnFv68
      ZtP40Z _ohV8g c6yjS8 cvsne3 dgSOR_ eiwRUy evMbPZ g9v8qM hWmTOR hZ9PZ8 ibNL-1 j-MHsg jA6n6d lnTk0j mlRlCV q0_iAC
      qINutT qqG6s- rA6Uwo tnU_pb twon7G vGcFiR vPnTCs vlpHPk vwNNLC wjR4zG xbBoR6 xvPnIl yE8kmF zw4Lql
    307e8831e1: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    "3922768488": --JGBN -LohfA 0Q2K7x 0hLMax 16lV1- 1WdnKq 2Lgmgo 2nRWKL 2oRDkf 3KHyJT 47_pvp 5-J_K1 5hPEMb 6DJKkH 8R7JrU
      8o3pFY 8rnHAo 9Vw-Cz 9crxdd AFClYC Ai44gp AimDeM C5B2Ix C_0Xkz CqEyIK D58RnT EGbHOP Ea8XTv EfQ-2W FYWYhv Ful5yO
      Fv_44e HKNhLw IGehVH IXz7td Im0M-i JR52i8 K4rz28 LCt94U LllD1z M-_vTe MeGf9F Mr4Da1 MsNhYW NYGobQ Nk2e89 Nrnh0T
      Nuaqx0 P2_6ue P3avTf PCePkE PLEc4L PeZEAm Pj_KDu PxEqMx Q34bBg Q_y6Iw QyneEX RBDVq- RTmL5l RdhPEb RjsQdD RxDJEP
      Sc83-x T000kE T2PQm- TaPAoN U_RUsI Unf_zA VAIwjh VAsZVj V_YAfo WN0r1b WqDSf9 XKJ11x XM4jEA XocoU3 Y-5spW YlLdah
      Yo0pHN ZDa8aL ZNy8rM _JwZPb _zjV-s aCduCI aCpxFv ads54- bCB16g buJWSV bxKlcq cHceZj cbdkpZ cyIBO7 dGdoCQ e4W19V
      eVUCqN f5kzqR fSbsJp g70uqy gDfxZP giaxYw h4lKcA ioeiv3 iyUg5n jOSTt9 joPD7r jrqScY kQMnr8 keKY22 l64NuL lPWeHb
      mnDxoB naIwwW odufnU ojYMPB ouazeT pSy_SB pVJDzc pkg9iE qEhUfX qtj9BP rEgGD5 rTh39y s8a9qV sWiriJ tIm1qA uPG_h0
      ujUxLe vczvl6 vpdq39 vwx5xu w0dKIs wKDPIj xUj3WC xa_L7D yc-7ne z3EWDl zTNL6x
    3b515a7b05: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    3b5b66b200: --JGBN -LohfA 0Q2K7x 0hLMax 16lV1- 1BDEXC 1WdnKq 2Lgmgo 2nRWKL 2oRDkf 3KHyJT 47_pvp 5-J_K1 6DJKkH 8R7JrU
      8o3pFY 8rnHAo 9Vw-Cz 9crxdd AFClYC Ai44gp AimDeM C5B2Ix C_0Xkz Cm5fMi CqEyIK D58RnT EGbHOP Ea8XTv EfQ-2W FYWYhv
      Ful5yO Fv_44e HKNhLw IGehVH IXz7td Im0M-i JR52i8 K4rz28 LCt94U LllD1z MeGf9F Mr4Da1 MsNhYW NYGobQ Nk2e89 Nrnh0T
      Nuaqx0 P2_6ue P3avTf PCePkE PLEc4L PV03Yl PeZEAm Pj_KDu PxEqMx Q34bBg Q_y6Iw QyneEX RBDVq- RTmL5l RdhPEb RjsQdD
      RxDJEP Sc83-x T000kE T2PQm- TaPAoN U_RUsI Unf_zA VAIwjh VAsZVj V_YAfo WN0r1b WaRCba WqDSf9 XKJ11x XM4jEA Xc1x3D
      XocoU3 Y-5spW YlLdah Yo0pHN ZDa8aL _JwZPb aCduCI ads54- bCB16g bhKMxZ bxKlcq cHceZj cbdkpZ cyIBO7 dGdoCQ e4W19V
      eVUCqN f5kzqR fSbsJp fiEJrO g70uqy gDfxZP giaxYw h4lKcA hSharj ioeiv3 jOSTt9 joPD7r jrqScY kQMnr8 keKY22 l64NuL
      n9hiXQ naIwwW nuv3dl odufnU ojYMPB ouazeT pSy_SB pkg9iE qEhUfX qtj9BP rEgGD5 rTh39y s8a9qV sWiriJ tIm1qA uPG_h0
      ujUxLe vczvl6 vpdq39 vwx5xu w0dKIs wKDPIj xUj3WC xa_L7D yc-7ne z3EWDl zL3l4l
    3cc16a96b1: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    3fb7b238ea: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa U349Yd
      XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    4440a8a538: --JGBN -LohfA 0Q2K7x 0hLMax 16lV1- 1WdnKq 2Lgmgo 2nRWKL 2oRDkf 3KHyJT 47_pvp 5-J_K1 5hPEMb 6DJKkH 8R7JrU
      8o3pFY 8rnHAo 9Vw-Cz 9crxdd AFClYC Ai44gp AimDeM C5B2Ix C_0Xkz CqEyIK D58RnT EGbHOP Ea8XTv EfQ-2W FYWYhv Ful5yO
      Fv_44e HKNhLw IGehVH IXz7td Im0M-i JR52i8 K4rz28 LCt94U LllD1z M-_vTe MeGf9F Mr4Da1 MsNhYW NYGobQ Nk2e89 Nrnh0T
      Nuaqx0 P2_6ue P3avTf PCePkE PLEc4L PeZEAm Pj_KDu PxEqMx Q34bBg Q_y6Iw QyneEX RBDVq- RTmL5l RdhPEb RjsQdD RxDJEP
      Sc83-x T000kE T2PQm- TaPAoN U_RUsI Unf_zA VAIwjh VAsZVj V_YAfo WN0r1b WqDSf9 XKJ11x XM4jEA XocoU3 Y-5spW YlLdah
      Yo0pHN ZDa8aL ZNy8rM _JwZPb _zjV-s aCduCI aCpxFv ads54- bCB16g buJWSV bxKlcq cHceZj cbdkpZ cyIBO7 dGdoCQ e4W19V
      eVUCqN f5kzqR fSbsJp g70uqy gDfxZP giaxYw h4lKcA ioeiv3 iyUg5n jOSTt9 joPD7r jrqScY kQMnr8 keKY22 l64NuL lPWeHb
      mnDxoB naIwwW odufnU ojYMPB ouazeT pSy_SB pVJDzc pkg9iE qEhUfX qtj9BP rEgGD5 rTh39y s8a9qV sWiriJ tIm1qA uPG_h0
      ujUxLe vczvl6 vpdq39 vwx5xu w0dKIs wKDPIj xUj3WC xa_L7D yc-7ne z3EWDl zTNL6x
    4f274476b3: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    4f6e9bc7fd: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    52441ea657: 1Wy50d 7Ou7hO L6Huqb ylBLgA zDgj3l
    53284c6c77: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    5d463d0e20: --JGBN -LohfA 0Q2K7x 0hLMax 16lV1- 1WdnKq 2Lgmgo 2nRWKL 2oRDkf 3KHyJT 47_pvp 5-J_K1 5hPEMb 6DJKkH 8R7JrU
      8o3pFY 8rnHAo 9Vw-Cz 9crxdd AFClYC Ai44gp AimDeM C5B2Ix C_0Xkz CqEyIK D58RnT EGbHOP Ea8XTv EfQ-2W FYWYhv Ful5yO
      Fv_44e HKNhLw IGehVH IXz7td Im0M-i JR52i8 K4rz28 LCt94U LllD1z M-_vTe MeGf9F Mr4Da1 MsNhYW NYGobQ Nk2e89 Nrnh0T
      Nuaqx0 P2_6ue P3avTf PCePkE PLEc4L PeZEAm Pj_KDu PxEqMx Q34bBg Q_y6Iw QyneEX RBDVq- RTmL5l RdhPEb RjsQdD RxDJEP
      Sc83-x T000kE T2PQm- TaPAoN U_RUsI Unf_zA VAIwjh VAsZVj V_YAfo WN0r1b WqDSf9 XKJ11x XM4jEA XocoU3 Y-5spW YlLdah
      Yo0pHN ZDa8aL ZNy8rM _JwZPb _zjV-s aCduCI aCpxFv ads54- bCB16g buJWSV bxKlcq cHceZj cbdkpZ cyIBO7 dGdoCQ e4W19V
      eVUCqN f5kzqR fSbsJp g70uqy gDfxZP giaxYw h4lKcA ioeiv3 iyUg5n jOSTt9 joPD7r jrqScY kQMnr8 keKY22 l64NuL lPWeHb
      mnDxoB naIwwW odufnU ojYMPB ouazeT pSy_SB pVJDzc pkg9iE qEhUfX qtj9BP rEgGD5 rTh39y s8a9qV sWiriJ tIm1qA uPG_h0
      ujUxLe vczvl6 vpdq39 vwx5xu w0dKIs wKDPIj xUj3WC xa_L7D yc-7ne z3EWDl zTNL6x
    6078837d73: lxvLAz
    667798bfd6: --JGBN -LohfA 0Q2K7x 0hLMax 16lV1- 1WdnKq 2Lgmgo 2nRWKL 2oRDkf 3KHyJT 47_pvp 5-J_K1 5hPEMb 6DJKkH 8R7JrU
      8o3pFY 8rnHAo 9Vw-Cz 9crxdd AFClYC Ai44gp AimDeM C5B2Ix C_0Xkz CqEyIK D58RnT EGbHOP Ea8XTv EfQ-2W FYWYhv Ful5yO
      Fv_44e HKNhLw IGehVH IXz7td Im0M-i JR52i8 K4rz28 LCt94U LllD1z M-_vTe MeGf9F Mr4Da1 MsNhYW NYGobQ Nk2e89 Nrnh0T
      Nuaqx0 P2_6ue P3avTf PCePkE PLEc4L PeZEAm Pj_KDu PxEqMx Q34bBg Q_y6Iw QyneEX RBDVq- RTmL5l RdhPEb RjsQdD RxDJEP
      Sc83-x T000kE T2PQm- TaPAoN U_RUsI Unf_zA VAIwjh VAsZVj V_YAfo WN0r1b WqDSf9 XKJ11x XM4jEA XocoU3 Y-5spW YlLdah
      Yo0pHN ZDa8aL ZNy8rM _JwZPb _zjV-s aCduCI aCpxFv ads54- bCB16g buJWSV bxKlcq cHceZj cbdkpZ cyIBO7 dGdoCQ e4W19V
      eVUCqN f5kzqR fSbsJp g70uqy gDfxZP giaxYw h4lKcA ioeiv3 iyUg5n jOSTt9 joPD7r jrqScY kQMnr8 keKY22 l64NuL lPWeHb
      mnDxoB naIwwW odufnU ojYMPB ouazeT pSy_SB pVJDzc pkg9iE qEhUfX qtj9BP rEgGD5 rTh39y s8a9qV sWiriJ tIm1qA uPG_h0
      ujUxLe vczvl6 vpdq39 vwx5xu w0dKIs wKDPIj xUj3WC xa_L7D yc-7ne z3EWDl zTNL6x
    6bc85a0840: -TDpT_ -_Lg97 0nk-ZG 25vAfj 2nMIvx 49s74s 5-mJHw 5TyhK8 5z0SIW 776u2v 7DJqfE 8jIIAb 9OXmLT 9QGro9 AIQU6j
      BOLzf- Cs6zuU DD25ZQ ES3_0Y F57wuF FCurq_ FraUiX GSnynQ I0XhmR I3Yxny J5qGyJ J9GezK JUukAH JrKiGM K79n36 KG3Vgt
      KUyW23 KWZ_ch LVjvHx MKkxyj NJek_H NjzYbp OIXKRA PN3YSO Qf5AHi SpWZyt T9kLvZ TzKPI3 Ufp7C4 Wsehx_ XpLPl6 ZnFv68
      ZtP40Z _ohV8g c6yjS8 cvsne3 dgSOR_ eiwRUy evMbPZ g9v8qM hWmTOR hZ9PZ8 ibNL-1 j-MHsg jA6n6d lnTk0j mlRlCV q0_iAC
      qINutT qqG6s- rA6Uwo tnU_pb twon7G vGcFiR vPnTCs vlpHPk vwNNLC wjR4zG xbBoR6 xvPnIl yE8kmF zw4Lql
    6c9cd918dd: -TDpT_ -_Lg97 25vAfj 2nMIvx 49s74s 5-mJHw 5TyhK8 5z0SIW 776u2v 7DJqfE 8jIIAb 9BBpai 9OXmLT 9QGro9 AIQU6j
      BOLzf- Cs6zuU DD25ZQ ES3_0Y F57wuF FCurq_ FraUiX GSnynQ Gskodj GtTWKn I0XhmR I3Yxny J9GezK JUukAH JrKiGM K79n36
      KG3Vgt KUyW23 KWZ_ch LVjvHx MKkxyj NJek_H NjzYbp OIXKRA Qf5AHi Sgo3Pj SpWZyt T9kLvZ Ufp7C4 Ur0t44 Wsehx_ XpLPl6
      ZnFv68 ZtP40Z _Wvw9T _ohV8g aMe4Ke au7_g8 c6yjS8 cvsne3 dgSOR_ eiwRUy evMbPZ g9v8qM hWmTOR hZ9PZ8 ibNL-1 j-MHsg
      jA6n6d lnTk0j mlRlCV q0_iAC qINutT qqG6s- rA6Uwo tnU_pb twon7G vGcFiR vPnTCs vVFTLX vlpHPk vwNNLC wj7BE1 wjR4zG
      xbBoR6 yE8kmF zw4Lql
    71ff91b851: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    749f516ee9: -TDpT_ -_Lg97 0nk-ZG 25vAfj 2nMIvx 49s74s 5-mJHw 5TyhK8 5z0SIW 776u2v 7DJqfE 8jIIAb 9OXmLT 9QGro9 AIQU6j
      BOLzf- Cs6zuU DD25ZQ ES3_0Y F57wuF FCurq_ FraUiX GSnynQ I0XhmR I3Yxny J5qGyJ J9GezK JUukAH JrKiGM K79n36 KG3Vgt
      KUyW23 KWZ_ch LVjvHx MKkxyj NJek_H NjzYbp OIXKRA PN3YSO Qf5AHi SpWZyt T9kLvZ TzKPI3 Ufp7C4 Wsehx_ XpLPl6 ZnFv68
      ZtP40Z _ohV8g c6yjS8 cvsne3 dgSOR_ eiwRUy evMbPZ g9v8qM hWmTOR hZ9PZ8 ibNL-1 j-MHsg jA6n6d lnTk0j mlRlCV q0_iAC
      qINutT qqG6s- rA6Uwo tnU_pb twon7G vGcFiR vPnTCs vlpHPk vwNNLC wjR4zG xbBoR6 xvPnIl yE8kmF zw4Lql
    75db5144ea: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    76ae3f2a5f: -TDpT_ -_Lg97 0nk-ZG 25vAfj 2nMIvx 49s74s 5-mJHw 5TyhK8 5z0SIW 776u2v 7DJqfE 8jIIAb 9OXmLT 9QGro9 AIQU6j
      BOLzf- Cs6zuU DD25ZQ ES3_0Y F57wuF FCurq_ FraUiX GSnynQ I0XhmR I3Yxny J5qGyJ J9GezK JUukAH JrKiGM K79n36 KG3Vgt
      KUyW23 KWZ_ch LVjvHx MKkxyj NJek_H NjzYbp OIXKRA PN3YSO Qf5AHi SpWZyt T9kLvZ TzKPI3 Ufp7C4 Wsehx_ XpLPl6 ZnFv68
      ZtP40Z _ohV8g c6yjS8 cvsne3 dgSOR_ eiwRUy evMbPZ g9v8qM hWmTOR hZ9PZ8 ibNL-1 j-MHsg jA6n6d lnTk0j mlRlCV q0_iAC
      qINutT qqG6s- rA6Uwo tnU_pb twon7G vGcFiR vPnTCs vlpHPk vwNNLC wjR4zG xbBoR6 xvPnIl yE8kmF zw4Lql
    82ba4d5448: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    8397abaea5: -9dC6_ 0aa93z 45C5dC 5ZzuBi 9Yp9ez C0sl8C HsnW_N JXQHGd TFdv3F VjFQ-b XdG_eJ Z7ZHOH cYeJAI dW1Omz db_sXg
      dde_RN ejXF7g fKQWBY ixt3oy nDKTVz vkMd96 y2dqMA z9S9-R zo2BhC
    890e4bb832: g0dV7R
    89dd637477: 4tpwhB 59UQk2 6p0hZJ 7Sr_B_ G9pNFY GzMLcr KE9bwN Mnkxwo RCLXm3 Xo7jf0 XqZ_Ye Yzf0VP ZgkU_6 cgspT9 ctiZC2
      exy2VJ kXsyt7 lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA u47R-m uJad1c wZrxHL yPXCsD
    "910e738220": 065oOZ 6g6U-D defxNX egu-IQ xpe302
    91652a4959: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y QTUPXV
      RCLXm3 Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 eGEvJN eMUPKS exy2VJ itDIJd kXsyt7
      lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c wZrxHL yPXCsD
    91fa5a9edd: 6OobxZ Jp0qQk KNW2Xm fOkvNi nZG7w5
    948ee8bf98: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    95673c3b20: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    9d09e9de17: -TDpT_ -_Lg97 25vAfj 2nMIvx 49s74s 5-mJHw 5TyhK8 5z0SIW 776u2v 7DJqfE 8jIIAb 9OXmLT 9QGro9 AIQU6j BOLzf-
      Cs6zuU DD25ZQ ES3_0Y F57wuF FCurq_ FraUiX GSnynQ I0XhmR I3Yxny J9GezK JUukAH JrKiGM K79n36 KG3Vgt KUyW23 KWZ_ch
      KulB6C LVjvHx MKkxyj NJek_H NjzYbp OIXKRA Qf5AHi SpWZyt T9kLvZ Ufp7C4 Wsehx_ WvYgzW XBSO1f XpLPl6 ZnFv68 ZtP40Z
      _ohV8g ag81JC c6yjS8 cZ54VO cvsne3 dgSOR_ eiwRUy evMbPZ g9v8qM hWmTOR hZ9PZ8 ibNL-1 j-MHsg jA6n6d lnTk0j mlRlCV
      q0_iAC qINutT qqG6s- rA6Uwo tnU_pb twon7G vGcFiR vPnTCs vlpHPk vwNNLC wjR4zG xbBoR6 yE8kmF zw4Lql
    a202086f20: --JGBN -LohfA 0Q2K7x 0hLMax 16lV1- 1BDEXC 1WdnKq 2Lgmgo 2nRWKL 2oRDkf 3KHyJT 47_pvp 5-J_K1 6DJKkH 8R7JrU
      8o3pFY 8rnHAo 9Vw-Cz 9crxdd AFClYC Ai44gp AimDeM C5B2Ix C_0Xkz Cm5fMi CqEyIK D58RnT EGbHOP Ea8XTv EfQ-2W FYWYhv
      Ful5yO Fv_44e HKNhLw IGehVH IXz7td Im0M-i JR52i8 K4rz28 LCt94U LllD1z MeGf9F Mr4Da1 MsNhYW NYGobQ Nk2e89 Nrnh0T
      Nuaqx0 P2_6ue P3avTf PCePkE PLEc4L PV03Yl PeZEAm Pj_KDu PxEqMx Q34bBg Q_y6Iw QyneEX RBDVq- RTmL5l RdhPEb RjsQdD
      RxDJEP Sc83-x T000kE T2PQm- TaPAoN U_RUsI Unf_zA VAIwjh VAsZVj V_YAfo WN0r1b WaRCba WqDSf9 XKJ11x XM4jEA Xc1x3D
      XocoU3 Y-5spW YlLdah Yo0pHN ZDa8aL _JwZPb aCduCI ads54- bCB16g bhKMxZ bxKlcq cHceZj cbdkpZ cyIBO7 dGdoCQ e4W19V
      eVUCqN f5kzqR fSbsJp fiEJrO g70uqy gDfxZP giaxYw h4lKcA hSharj ioeiv3 jOSTt9 joPD7r jrqScY kQMnr8 keKY22 l64NuL
      n9hiXQ naIwwW nuv3dl odufnU ojYMPB ouazeT pSy_SB pkg9iE qEhUfX qtj9BP rEgGD5 rTh39y s8a9qV sWiriJ tIm1qA uPG_h0
      ujUxLe vczvl6 vpdq39 vwx5xu w0dKIs wKDPIj xUj3WC xa_L7D yc-7ne z3EWDl zL3l4l
    a56e050965: -TDpT_ -_Lg97 0nk-ZG 25vAfj 2nMIvx 49s74s 5-mJHw 5TyhK8 5z0SIW 776u2v 7DJqfE 8jIIAb 9OXmLT 9QGro9 AIQU6j
      BOLzf- Cs6zuU DD25ZQ ES3_0Y F57wuF FCurq_ FraUiX GSnynQ I0XhmR I3Yxny J5qGyJ J9GezK JUukAH JrKiGM K79n36 KG3Vgt
      KUyW23 KWZ_ch LVjvHx MKkxyj NJek_H NjzYbp OIXKRA PN3YSO Qf5AHi SpWZyt T9kLvZ TzKPI3 Ufp7C4 Wsehx_ XpLPl6 ZnFv68
      ZtP40Z _ohV8g c6yjS8 cvsne3 dgSOR_ eiwRUy evMbPZ g9v8qM hWmTOR hZ9PZ8 ibNL-1 j-MHsg jA6n6d lnTk0j mlRlCV q0_iAC
      qINutT qqG6s- rA6Uwo tnU_pb twon7G vGcFiR vPnTCs vlpHPk vwNNLC wjR4zG xbBoR6 xvPnIl yE8kmF zw4Lql
    a8a0c9febc: 7r77Yc
    abd208c46a: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    aefe356f04: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    b0d294be76: -TDpT_ -_Lg97 0nk-ZG 25vAfj 2nMIvx 49s74s 5-mJHw 5TyhK8 5z0SIW 776u2v 7DJqfE 8jIIAb 9OXmLT 9QGro9 AIQU6j
      BOLzf- Cs6zuU DD25ZQ ES3_0Y F57wuF FCurq_ FraUiX GSnynQ I0XhmR I3Yxny J5qGyJ J9GezK JrKiGM K79n36 KG3Vgt KUyW23
      KWZ_ch LVjvHx MKkxyj NJek_H NjzYbp OIXKRA PN3YSO Qf5AHi T9kLvZ TzKPI3 Ufp7C4 Wsehx_ XpLPl6 ZnFv68 ZtP40Z _ohV8g
      c6yjS8 cvsne3 eiwRUy evMbPZ g9v8qM hZ9PZ8 jA6n6d lnTk0j mlRlCV q0_iAC qINutT qqG6s- rA6Uwo tnU_pb twon7G vGcFiR
      vPnTCs vlpHPk vwNNLC wjR4zG xbBoR6 xvPnIl yE8kmF zw4Lql
    b8014464ec: --JGBN -LohfA 0-3LZa 0Q2K7x 0hLMax 16lV1- 1WdnKq 2Lgmgo 2nRWKL 2oRDkf 3KHyJT 47_pvp 5-J_K1 6DJKkH 7KWyDK
      8R7JrU 8o3pFY 8rnHAo 9Vw-Cz 9crxdd ACLkdL AFClYC Ai44gp AimDeM C5B2Ix C_0Xkz CqEyIK D58RnT EGbHOP Ea8XTv EfQ-2W
      FYWYhv Ful5yO Fv_44e HKNhLw HPcsIT HiMiAW IGehVH IXz7td Im0M-i JR52i8 K4rz28 KnQABp LCt94U LllD1z MTkUfi MeGf9F
      Mr4Da1 MsNhYW NYGobQ Nk2e89 Nrnh0T Nuaqx0 P2_6ue P3avTf PCePkE PLEc4L PeZEAm Pj_KDu PxEqMx Q34bBg Q_y6Iw QyneEX
      RBDVq- RTmL5l RdhPEb RjsQdD RxDJEP Sc83-x T000kE T2PQm- TaPAoN U_RUsI Unf_zA VAIwjh VAsZVj V_YAfo WN0r1b WqDSf9
      XKJ11x XM4jEA XocoU3 Y-5spW YlLdah Yo0pHN ZDa8aL _JwZPb aCduCI ads54- bCB16g bxKlcq cHceZj cbdkpZ cyIBO7 dGdoCQ
      dRRmef e4W19V eVUCqN f5kzqR fSbsJp g70uqy gDfxZP giaxYw h4lKcA ioeiv3 jOSTt9 joPD7r jrqScY k6zMB2 kQMnr8 keKY22
      kzFHgF l64NuL naIwwW odufnU ojYMPB ouazeT pSy_SB pkg9iE qEhUfX qtj9BP rEgGD5 rTh39y s8a9qV sWiriJ tIm1qA uPG_h0
      ujUxLe vczvl6 vpdq39 vwx5xu w0dKIs wKDPIj wiUCtU xUj3WC xa_L7D yc-7ne z3EWDl
    b8abd7d618: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    ba99a3dd24: -TDpT_ -_Lg97 0nk-ZG 25vAfj 2nMIvx 49s74s 5-mJHw 5TyhK8 5z0SIW 776u2v 7DJqfE 8jIIAb 9OXmLT 9QGro9 AIQU6j
      BOLzf- Cs6zuU DD25ZQ ES3_0Y F57wuF FCurq_ FraUiX GSnynQ I0XhmR I3Yxny J5qGyJ J9GezK JUukAH JrKiGM K79n36 KG3Vgt
      KUyW23 KWZ_ch LVjvHx MKkxyj NJek_H NjzYbp OIXKRA PN3YSO Qf5AHi SpWZyt T9kLvZ TzKPI3 Ufp7C4 Wsehx_ XpLPl6 ZnFv68
      ZtP40Z _ohV8g c6yjS8 cvsne3 dgSOR_ eiwRUy evMbPZ g9v8qM hWmTOR hZ9PZ8 ibNL-1 j-MHsg jA6n6d lnTk0j mlRlCV q0_iAC
      qINutT qqG6s- rA6Uwo tnU_pb twon7G vGcFiR vPnTCs vlpHPk vwNNLC wjR4zG xbBoR6 xvPnIl yE8kmF zw4Lql
    bc38cd9fc4: -TDpT_ -_Lg97 0nk-ZG 25vAfj 2nMIvx 49s74s 5-mJHw 5TyhK8 5z0SIW 776u2v 7DJqfE 8jIIAb 9OXmLT 9QGro9 AIQU6j
      BOLzf- Cs6zuU DD25ZQ ES3_0Y F57wuF FCurq_ FraUiX GSnynQ I0XhmR I3Yxny J5qGyJ J9GezK JUukAH JrKiGM K79n36 KG3Vgt
      KUyW23 KWZ_ch LVjvHx MKkxyj NJek_H NjzYbp OIXKRA PN3YSO Qf5AHi SpWZyt T9kLvZ TzKPI3 Ufp7C4 Wsehx_ XpLPl6 ZnFv68
      ZtP40Z _ohV8g c6yjS8 cvsne3 dgSOR_ eiwRUy evMbPZ g9v8qM hWmTOR hZ9PZ8 ibNL-1 j-MHsg jA6n6d lnTk0j mlRlCV q0_iAC
      qINutT qqG6s- rA6Uwo tnU_pb twon7G vGcFiR vPnTCs vlpHPk vwNNLC wjR4zG xbBoR6 xvPnIl yE8kmF zw4Lql
    c046e2fc53: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    c1f20033de: 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa U349Yd aS1fKR
      akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    c2a113ef8b: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    c44ecdeb9e: -TDpT_ -_Lg97 0nk-ZG 25vAfj 2nMIvx 49s74s 5-mJHw 5TyhK8 5z0SIW 776u2v 7DJqfE 8jIIAb 9OXmLT 9QGro9 AIQU6j
      BOLzf- Cs6zuU DD25ZQ ES3_0Y F57wuF FCurq_ FraUiX GSnynQ I0XhmR I3Yxny J5qGyJ J9GezK JUukAH JrKiGM K79n36 KG3Vgt
      KUyW23 KWZ_ch LVjvHx MKkxyj NJek_H NjzYbp OIXKRA PN3YSO Qf5AHi SpWZyt T9kLvZ TzKPI3 Ufp7C4 Wsehx_ XpLPl6 ZnFv68
      ZtP40Z _ohV8g c6yjS8 cvsne3 dgSOR_ eiwRUy evMbPZ g9v8qM hWmTOR hZ9PZ8 ibNL-1 j-MHsg jA6n6d lnTk0j mlRlCV q0_iAC
      qINutT qqG6s- rA6Uwo tnU_pb twon7G vGcFiR vPnTCs vlpHPk vvbJJT vwNNLC wjR4zG xbBoR6 xvPnIl yE8kmF zw4Lql
    c7ee128303: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    c9f89fb14e: -TDpT_ -_Lg97 0nk-ZG 2nMIvx 49s74s 5-mJHw 5TyhK8 5z0SIW 776u2v 7DJqfE 8jIIAb 9OXmLT 9QGro9 AIQU6j BOLzf-
      Cs6zuU DD25ZQ ES3_0Y F57wuF FCurq_ FraUiX GSnynQ I0XhmR I3Yxny J5qGyJ J9GezK JUukAH JrKiGM KG3Vgt KUyW23 KWZ_ch
      LVjvHx MKkxyj NJek_H NjzYbp OIXKRA PN3YSO Qf5AHi SpWZyt T9kLvZ TzKPI3 Ufp7C4 Wsehx_ XpLPl6 ZnFv68 ZtP40Z _ohV8g
      c6yjS8 cvsne3 dgSOR_ eiwRUy evMbPZ g9v8qM hWmTOR hZ9PZ8 ibNL-1 j-MHsg jA6n6d lnTk0j mlRlCV q0_iAC qINutT qqG6s-
      r3rqWf rA6Uwo tnU_pb twon7G vGcFiR vPnTCs vlpHPk vvbJJT vwNNLC wjR4zG xbBoR6 xvPnIl yE8kmF zw4Lql
    ca608f47ba: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    cc3f07bb38: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    cdec217847: --JGBN -LohfA 0Q2K7x 0hLMax 16lV1- 1WdnKq 2Lgmgo 2nRWKL 2oRDkf 3KHyJT 47_pvp 5-J_K1 5hPEMb 6DJKkH 8R7JrU
      8o3pFY 8rnHAo 9Vw-Cz 9crxdd AFClYC Ai44gp AimDeM C5B2Ix C_0Xkz CqEyIK D58RnT EGbHOP Ea8XTv EfQ-2W FYWYhv Ful5yO
      Fv_44e HKNhLw IGehVH IXz7td Im0M-i JR52i8 K4rz28 LCt94U LllD1z M-_vTe MeGf9F Mr4Da1 MsNhYW NYGobQ Nk2e89 Nrnh0T
      Nuaqx0 P2_6ue P3avTf PCePkE PLEc4L PeZEAm Pj_KDu PxEqMx Q34bBg Q_y6Iw QyneEX RBDVq- RTmL5l RdhPEb RjsQdD RxDJEP
      Sc83-x T000kE T2PQm- TaPAoN U_RUsI Unf_zA VAIwjh VAsZVj V_YAfo WN0r1b WqDSf9 XKJ11x XM4jEA XocoU3 Y-5spW YlLdah
      Yo0pHN ZDa8aL ZNy8rM _JwZPb _zjV-s aCduCI aCpxFv ads54- bCB16g buJWSV bxKlcq cHceZj cbdkpZ cyIBO7 dGdoCQ e4W19V
      eVUCqN f5kzqR fSbsJp g70uqy gDfxZP giaxYw h4lKcA ioeiv3 iyUg5n jOSTt9 joPD7r jrqScY kQMnr8 keKY22 l64NuL lPWeHb
      mnDxoB naIwwW odufnU ojYMPB ouazeT pSy_SB pVJDzc pkg9iE qEhUfX qtj9BP rEgGD5 rTh39y s8a9qV sWiriJ tIm1qA uPG_h0
      ujUxLe vczvl6 vpdq39 vwx5xu w0dKIs wKDPIj xUj3WC xa_L7D yc-7ne z3EWDl zTNL6x
    cedfdde7cd: --JGBN -LohfA 0Q2K7x 0hLMax 16lV1- 1WdnKq 2Lgmgo 2nRWKL 2oRDkf 3KHyJT 47_pvp 5-J_K1 5hPEMb 6DJKkH 8R7JrU
      8o3pFY 8rnHAo 9Vw-Cz 9crxdd AFClYC Ai44gp AimDeM C5B2Ix C_0Xkz CqEyIK D58RnT EGbHOP Ea8XTv EfQ-2W FYWYhv Ful5yO
      Fv_44e HKNhLw IGehVH IXz7td Im0M-i JR52i8 K4rz28 LCt94U LllD1z M-_vTe MeGf9F Mr4Da1 MsNhYW NYGobQ Nk2e89 Nrnh0T
      Nuaqx0 P2_6ue P3avTf PCePkE PLEc4L PeZEAm Pj_KDu PxEqMx Q34bBg Q_y6Iw QyneEX RBDVq- RTmL5l RdhPEb RjsQdD RxDJEP
      Sc83-x T000kE T2PQm- TaPAoN U_RUsI Unf_zA VAIwjh VAsZVj V_YAfo WN0r1b WqDSf9 XKJ11x XM4jEA XocoU3 Y-5spW YlLdah
      Yo0pHN ZDa8aL ZNy8rM _JwZPb _zjV-s aCduCI aCpxFv ads54- bCB16g buJWSV bxKlcq cHceZj cbdkpZ cyIBO7 dGdoCQ e4W19V
      eVUCqN f5kzqR fSbsJp g70uqy gDfxZP giaxYw h4lKcA ioeiv3 iyUg5n jOSTt9 joPD7r jrqScY kQMnr8 keKY22 l64NuL lPWeHb
      mnDxoB naIwwW odufnU ojYMPB ouazeT pSy_SB pVJDzc pkg9iE qEhUfX qtj9BP rEgGD5 rTh39y s8a9qV sWiriJ tIm1qA uPG_h0
      ujUxLe vczvl6 vpdq39 vwx5xu w0dKIs wKDPIj xUj3WC xa_L7D yc-7ne z3EWDl zTNL6x
    d25ff24ca1: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    d826aecdf4: IXz7td
    d94b38156a: -TDpT_ -_Lg97 25vAfj 2nMIvx 49s74s 5-mJHw 5TyhK8 5z0SIW 776u2v 7DJqfE 8jIIAb 8p8Ko4 9OXmLT 9QGro9 AIQU6j
      BOLzf- Cs6zuU DD25ZQ ES3_0Y F57wuF FCurq_ FraUiX GSnynQ I0XhmR I3Yxny J9GezK JUukAH JrKiGM K79n36 KG3Vgt KUyW23
      KWZ_ch KulB6C LVjvHx MKkxyj NJek_H NjzYbp OIXKRA Qf5AHi SpWZyt T9kLvZ Ufp7C4 Wsehx_ WvYgzW XBSO1f XpLPl6 ZnFv68
      ZtP40Z _ohV8g ag81JC c6yjS8 cZ54VO cvsne3 dgSOR_ eiwRUy evMbPZ g9v8qM hWmTOR hZ9PZ8 ibNL-1 j-MHsg jA6n6d lnTk0j
      mlRlCV q0_iAC qINutT qqG6s- rA6Uwo tnU_pb twon7G vGcFiR vPnTCs vlpHPk vwNNLC wjR4zG xbBoR6 yE8kmF zw4Lql
    d998a51368: --JGBN -LohfA 0Q2K7x 0hLMax 16lV1- 1WdnKq 2Lgmgo 2nRWKL 2oRDkf 3KHyJT 47_pvp 5-J_K1 5hPEMb 6DJKkH 8R7JrU
      8o3pFY 8rnHAo 9Vw-Cz 9crxdd AFClYC Ai44gp AimDeM C5B2Ix C_0Xkz CqEyIK D58RnT EGbHOP Ea8XTv EfQ-2W FYWYhv Ful5yO
      Fv_44e HKNhLw IGehVH IXz7td Im0M-i JR52i8 K4rz28 LCt94U LllD1z M-_vTe MeGf9F Mr4Da1 MsNhYW NYGobQ Nk2e89 Nrnh0T
      Nuaqx0 P2_6ue P3avTf PCePkE PLEc4L PeZEAm Pj_KDu PxEqMx Q34bBg Q_y6Iw QyneEX RBDVq- RTmL5l RdhPEb RjsQdD RxDJEP
      Sc83-x T000kE T2PQm- TaPAoN U_RUsI Unf_zA VAIwjh VAsZVj V_YAfo WN0r1b WqDSf9 XKJ11x XM4jEA XocoU3 Y-5spW YlLdah
      Yo0pHN ZDa8aL ZNy8rM _JwZPb _zjV-s aCduCI aCpxFv ads54- bCB16g buJWSV bxKlcq cHceZj cbdkpZ cyIBO7 dGdoCQ e4W19V
      eVUCqN f5kzqR fSbsJp g70uqy gDfxZP giaxYw h4lKcA ioeiv3 iyUg5n jOSTt9 joPD7r jrqScY kQMnr8 keKY22 l64NuL lPWeHb
      mnDxoB naIwwW odufnU ojYMPB ouazeT pSy_SB pVJDzc pkg9iE qEhUfX qtj9BP rEgGD5 rTh39y s8a9qV sWiriJ tIm1qA uPG_h0
      ujUxLe vczvl6 vpdq39 vwx5xu w0dKIs wKDPIj xUj3WC xa_L7D yc-7ne z3EWDl zTNL6x
    ec13e4e1e9: --JGBN -LohfA 0Q2K7x 0hLMax 16lV1- 1WdnKq 2Lgmgo 2nRWKL 2oRDkf 3KHyJT 47_pvp 5-J_K1 5hPEMb 6DJKkH 8R7JrU
      8o3pFY 8rnHAo 9Vw-Cz 9crxdd AFClYC Ai44gp AimDeM C5B2Ix C_0Xkz CqEyIK D58RnT EGbHOP Ea8XTv EfQ-2W FYWYhv Ful5yO
      Fv_44e HKNhLw IGehVH IXz7td Im0M-i JR52i8 K4rz28 LCt94U LllD1z M-_vTe MeGf9F Mr4Da1 MsNhYW NYGobQ Nk2e89 Nrnh0T
      Nuaqx0 P2_6ue P3avTf PCePkE PLEc4L PeZEAm Pj_KDu PxEqMx Q34bBg Q_y6Iw QyneEX RBDVq- RTmL5l RdhPEb RjsQdD RxDJEP
      Sc83-x T000kE T2PQm- TaPAoN U_RUsI Unf_zA VAIwjh VAsZVj V_YAfo WN0r1b WqDSf9 XKJ11x XM4jEA XocoU3 Y-5spW YlLdah
      Yo0pHN ZDa8aL ZNy8rM _JwZPb _zjV-s aCduCI aCpxFv ads54- bCB16g buJWSV bxKlcq cHceZj cbdkpZ cyIBO7 dGdoCQ e4W19V
      eVUCqN f5kzqR fSbsJp g70uqy gDfxZP giaxYw h4lKcA ioeiv3 iyUg5n jOSTt9 joPD7r jrqScY kQMnr8 keKY22 l64NuL lPWeHb
      mnDxoB naIwwW odufnU ojYMPB ouazeT pSy_SB pVJDzc pkg9iE qEhUfX qtj9BP rEgGD5 rTh39y s8a9qV sWiriJ tIm1qA uPG_h0
      ujUxLe vczvl6 vpdq39 vwx5xu w0dKIs wKDPIj xUj3WC xa_L7D yc-7ne z3EWDl zTNL6x
    eea19af1f7: -TDpT_ -_Lg97 0nk-ZG 25vAfj 2nMIvx 49s74s 5-mJHw 5TyhK8 5z0SIW 776u2v 7DJqfE 8jIIAb 9OXmLT 9QGro9 AIQU6j
      BOLzf- Cs6zuU DD25ZQ ES3_0Y F57wuF FCurq_ FraUiX GSnynQ I0XhmR I3Yxny J5qGyJ J9GezK JUukAH JrKiGM K79n36 KG3Vgt
      KUyW23 KWZ_ch LVjvHx MKkxyj NJek_H NjzYbp OIXKRA PN3YSO Qf5AHi SpWZyt T9kLvZ TzKPI3 Ufp7C4 Wsehx_ XpLPl6 ZnFv68
      ZtP40Z _ohV8g c6yjS8 cvsne3 dgSOR_ eiwRUy evMbPZ g9v8qM hWmTOR hZ9PZ8 ibNL-1 j-MHsg jA6n6d lnTk0j mlRlCV q0_iAC
      qINutT qqG6s- rA6Uwo tnU_pb twon7G vGcFiR vPnTCs vlpHPk vwNNLC wjR4zG xbBoR6 xvPnIl yE8kmF zw4Lql
    f1d88fc335: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    f344ca9328: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    f997b7c623: -LohfA 0hLMax 2Lgmgo 2oRDkf 5-J_K1 6DJKkH 8R7JrU 8rnHAo 9crxdd AFClYC AimDeM C5B2Ix D58RnT IXz7td LllD1z
      Mr4Da1 Nrnh0T Nuaqx0 P2_6ue Q34bBg RTmL5l RxDJEP U_RUsI VAIwjh V_YAfo WqDSf9 XM4jEA Y-5spW YlLdah aCduCI cyIBO7
      dGdoCQ f5kzqR giaxYw ioeiv3 jrqScY kQMnr8 keKY22 rEgGD5 tIm1qA ujUxLe vczvl6 vpdq39 xUj3WC z3EWDl
    f9f53dbd93: -TDpT_ -_Lg97 0nk-ZG 25vAfj 2nMIvx 49s74s 5-mJHw 5TyhK8 5z0SIW 776u2v 7DJqfE 8jIIAb 9OXmLT 9QGro9 AIQU6j
      BOLzf- Cs6zuU DD25ZQ ES3_0Y F57wuF FCurq_ FraUiX GSnynQ I0XhmR I3Yxny J5qGyJ J9GezK JUukAH JrKiGM K79n36 KG3Vgt
      KUyW23 KWZ_ch LVjvHx MKkxyj NJek_H NjzYbp OIXKRA PN3YSO Qf5AHi SpWZyt T9kLvZ TzKPI3 Ufp7C4 Wsehx_ XpLPl6 ZnFv68
      ZtP40Z _ohV8g c6yjS8 cvsne3 dgSOR_ eiwRUy evMbPZ g9v8qM hWmTOR hZ9PZ8 ibNL-1 j-MHsg jA6n6d lnTk0j mlRlCV q0_iAC
      qINutT qqG6s- rA6Uwo tnU_pb twon7G vGcFiR vPnTCs vlpHPk vwNNLC wjR4zG xbBoR6 xvPnIl yE8kmF zw4Lql
    fb3ace3096: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    ffc3abc4fc: 1lpQVE 26yOPm 2QB_fE 2olrnA 4QUw3e 4ua1od 559CQj 5mcidU 6MnCGs 6TW7cj 79uh52 BHZgiQ Bd7UbV Ceu3y5 E2tqU1
      GG-zYL Gy9bpO IoW4l4 JHJA5n KgPZfU NLI25s OW-FiC P2xeed PR-_tO Q7uSQn QiFFjA REeciT RQNEnV RUuBy- RgxLnd RjzO3d
      UGcnuN VrsLez XwwUTY Y7Z_JA YnPwZb Z1RtPh Zrv9-a axK4FY bpQAqk dBA0L_ eU9wjj f-fydB f8zL5G f9WBOi fRSIep fVvJP-
      fZan0u fiU8yY gJcwTJ hMmQLS hNbnS- hj2xjP iKYpM1 iR2bNb irbg_8 kmfFi8 lNFFa4 laUULw nbPKkZ nicgda oaKXJ4 qg2UDV
      qprYf3 r6HQXY rja2FK rrrQ9m rzwBEb s-dUE3 sWYmZo sqFDJZ vFaeVv vfGvTT y8WeLe zGaJ59
- runs:
    - exitCode: 2
      stderr: |
        Blocked: find would delete a whole tree
  jobs:
    1277bd5bf5: HTJ4eL
    17859d5b33: GURO-s
    19eef9611f: GURO-s
    1d22efacd7: HTJ4eL
    2b181818e7: HTJ4eL
    2ea2a15193: GURO-s
    2f288f34d9: HTJ4eL
    307e8831e1: HTJ4eL
    3a97b66025: GURO-s
    3b515a7b05: HTJ4eL
    3fb7b238ea: HTJ4eL
    6bc85a0840: GURO-s
    6c9cd918dd: GURO-s
    749f516ee9: GURO-s
    76ae3f2a5f: GURO-s
    82ba4d5448: HTJ4eL
    8397abaea5: V3Ojto
    948ee8bf98: HTJ4eL
    95673c3b20: HTJ4eL
    9d09e9de17: GURO-s
    a56e050965: GURO-s
    aefe356f04: HTJ4eL
    b0d294be76: GURO-s
    b7b5dce602: GURO-s
    ba99a3dd24: GURO-s
    bc38cd9fc4: GURO-s
    c046e2fc53: HTJ4eL
    c1f20033de: HTJ4eL
    c44ecdeb9e: GURO-s
    c7ee128303: HTJ4eL
    c9f89fb14e: GURO-s
    cc3f07bb38: HTJ4eL
    d25ff24ca1: HTJ4eL
    d94b38156a: GURO-s
    eea19af1f7: GURO-s
    f1d88fc335: HTJ4eL
    f344ca9328: HTJ4eL
    f9f53dbd93: GURO-s
    fb3ace3096: HTJ4eL
    ffc3abc4fc: w1wKxf
- runs:
    - exitCode: 2
      stderr: |
        Blocked: mkfs.ext4  would overwrite a disk or file for good
  jobs:
    1277bd5bf5: TR05fh
    19eef9611f: 27d8Qq
    1d22efacd7: TR05fh
    b7b5dce602: 27d8Qq
- runs:
    - exitCode: 2
      stderr: |
        Blocked: of=/dev/nvme would overwrite a disk or file for good
  jobs:
    1277bd5bf5: CIXN7f
    19eef9611f: gtYVOJ
    1d22efacd7: CIXN7f
    b7b5dce602: gtYVOJ
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete of a home, system or source directory
  jobs:
    1277bd5bf5: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    17859d5b33: -20hua -V6kRw -VUQbT -qDRtU 1MnqRz 2CJOsT 2EECZS 2sCZbn 3HBC2t 3QVIbs 3_eH20 4HKYjO 4WpYPO 5Zb_kH 5dY4cv
      69UCti 6X_THo 6t5RRP 8lDIKU 9De-nE 9JLcZU 9dWhkx AFKHkO AGR1sF AS4k8p AVBlTW Ar0-y_ Awr7Bj CG3GfC CgG0IW Dlw45X
      FWACmC F_o4fL FdmJSn FuMhso FvuSuu G3WfBE G7HlID GGXZ-r HFnycf HVfiKk I4Deh7 I9F4jl IebqKT JGGfmT JJlkjy K2N4xG
      LwQSL6 MSz9hX PE0L7d PjJM71 Q_gjpF QvAHBH RaXs6f RlayiX S6ffIr SQtfAo TQGpxa U9xjpM VCbxTu VLHIrI W4VKIh WO6Tyf
      X7711k YAsd5R Z_zqHp _U1KXe _UCmSQ aFf5Kf aTDbNc bZfGhe bljaV- c6P_EO cDeZ2h ccx0pr dlMzn4 f0z4d3 f6SonO f6_2m6
      fWD9D0 gHJ8Zb gI2pZ- jZPaxR kVMqFU kgsYKT m6d_1o mOH3nc nLjHr0 nfq4af nloiq1 oz1q_A p2AMNt qpdG-_ rux04J s46nAk
      s76BWq sWCBAK sXV3mq slfKNN suEc0x tF4-rd tL-lj0 uKSIdo uRQFLZ ugAJVB uitVCp ut55Vm uzKMLG v8lRVg vJ9_nY vnswaH
      xDHgad xw-WIS y_sDld yaa13d yqd64O zNvWt- zSuNdV znbJVw
    19eef9611f: -20hua -V6kRw -VUQbT -qDRtU 1MnqRz 2CJOsT 2EECZS 2sCZbn 3HBC2t 3QVIbs 3_eH20 4HKYjO 4WpYPO 5Zb_kH 5dY4cv
      69UCti 6X_THo 6t5RRP 8lDIKU 9De-nE 9JLcZU 9dWhkx AFKHkO AGR1sF AS4k8p AVBlTW Ar0-y_ Awr7Bj CG3GfC CgG0IW Dlw45X
      FWACmC F_o4fL FdmJSn FuMhso FvuSuu G3WfBE G7HlID GGXZ-r HFnycf HVfiKk I4Deh7 I9F4jl IebqKT JGGfmT JJlkjy K2N4xG
      LwQSL6 MSz9hX PE0L7d PjJM71 Q_gjpF QvAHBH RaXs6f RlayiX S6ffIr SQtfAo TQGpxa U9xjpM VCbxTu VLHIrI W4VKIh WO6Tyf
      X7711k YAsd5R Z_zqHp _U1KXe _UCmSQ aFf5Kf aTDbNc bZfGhe bljaV- c6P_EO cDeZ2h ccx0pr dlMzn4 f0z4d3 f6SonO f6_2m6
      fWD9D0 gHJ8Zb gI2pZ- jZPaxR kVMqFU kgsYKT m6d_1o mOH3nc nLjHr0 nfq4af nloiq1 oz1q_A p2AMNt qpdG-_ rux04J s46nAk
      s76BWq sWCBAK sXV3mq slfKNN suEc0x tF4-rd tL-lj0 uKSIdo uRQFLZ ugAJVB uitVCp ut55Vm uzKMLG v8lRVg vJ9_nY vnswaH
      xDHgad xw-WIS y_sDld yaa13d yqd64O zNvWt- zSuNdV znbJVw
    1cb072a201: HVfiKk RaXs6f f6SonO jZPaxR kVMqFU nLjHr0 suEc0x tL-lj0 xw-WIS yqd64O
    1d22efacd7: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    2b181818e7: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    2ea2a15193: -20hua -V6kRw -VUQbT -qDRtU 1MnqRz 2CJOsT 2EECZS 2sCZbn 3HBC2t 3QVIbs 3_eH20 4HKYjO 4WpYPO 5Zb_kH 5dY4cv
      69UCti 6X_THo 6t5RRP 8lDIKU 9De-nE 9JLcZU 9dWhkx AFKHkO AGR1sF AS4k8p AVBlTW Ar0-y_ Awr7Bj CG3GfC CgG0IW Dlw45X
      FWACmC F_o4fL FdmJSn FuMhso FvuSuu G3WfBE G7HlID GGXZ-r HFnycf HVfiKk I4Deh7 I9F4jl IebqKT JGGfmT JJlkjy K2N4xG
      LwQSL6 MSz9hX PE0L7d PjJM71 Q_gjpF QvAHBH RaXs6f RlayiX S6ffIr SQtfAo TQGpxa U9xjpM VCbxTu VLHIrI W4VKIh WO6Tyf
      X7711k YAsd5R Z_zqHp _U1KXe _UCmSQ aFf5Kf aTDbNc bZfGhe bljaV- c6P_EO cDeZ2h ccx0pr dlMzn4 f0z4d3 f6SonO f6_2m6
      fWD9D0 gHJ8Zb gI2pZ- jZPaxR kVMqFU kgsYKT m6d_1o mOH3nc nLjHr0 nfq4af nloiq1 oz1q_A p2AMNt qpdG-_ rux04J s46nAk
      s76BWq sWCBAK sXV3mq slfKNN suEc0x tF4-rd tL-lj0 uKSIdo uRQFLZ ugAJVB uitVCp ut55Vm uzKMLG v8lRVg vJ9_nY vnswaH
      xDHgad xw-WIS y_sDld yaa13d yqd64O zNvWt- zSuNdV znbJVw
    2f288f34d9: 0ViMqz 2bJikB 2wB9G4 3v6poZ DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn RGgkld WCpQSz
      Wtc0P- YW550Y jFJ0AE o-nNb6 om7YfV q2yi2e zUSWLi
    307e8831e1: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    3a97b66025: -20hua -V6kRw -VUQbT -YJVTg -a6kBZ -hw0X- -qDRtU -wFLwD 0Ez6ci 0aAhnK 0d4wv1 0w2rJr 19g7K7 1CGnKm 1LoGdP
      1MnqRz 1txiWG 2BRsf6 2CJOsT 2EECZS 2MqunI 2WdtLK 2sCZbn 3HBC2t 3_eH20 44-8Pb 4HKYjO 4O8zUy 57Lb42 5HQ5BT 5Zb_kH
      5dY4cv 5pJThm 5r2VUc 65T0Xe 69UCti 6X_THo 6Y-2oB 6t5RRP 7BoZZU 7wwn_T 85EgGi 8M2eib 8lDIKU 8vS48J 8xsBVj 9De-nE
      9JLcZU 9RCnFg 9dWhkx AFKHkO AGR1sF AVBlTW AjBKZm Aj_NiP AlGZqH Ar0-y_ Awr7Bj BPpWGs CFQhJH CG3GfC CYKDXz CgG0IW
      D8N5KN DBAjII DZFAtF Dlw45X EjNCag F2zdRu FWACmC F_o4fL FdmJSn FqXl6v FuMhso FvuSuu G3WfBE G7HlID GGXZ-r Gdt3v3
      H3llsU HFnycf HI4Vbk HVfiKk HwElv- I4Deh7 I9F4jl IebqKT IpQcd5 JJlkjy JPTeR3 JX_TNW K2N4xG LPKuRZ LwQSL6 M8Fcxp
      MSz9hX MkPgkc OXZBXS OajWRH PE0L7d PavpIZ PjJM71 Q_gjpF QvAHBH RYJjpD RaXs6f RlayiX Rva6Y3 S6ffIr SGeNug SRVg5e
      ST_sj6 Seb-jC TQGpxa Tl6WSF To9klu ToBUQR TojA_C U0zL_s U9xjpM UFdBH3 UzUKUz VCbxTu VLHIrI Vgmp3T VuMVhc W4VKIh
      WIhwXc WO6Tyf X7711k XS6xRO YAsd5R YB_beI YJOD6z Z1jtX8 Z8Fcv8 ZQKqU3 ZXgiir Z_zqHp Zyh6W5 _U1KXe _UCmSQ _ybMBz
      a0z3Mv aFf5Kf aPVSee aTDbNc bZfGhe bljaV- c6P_EO cDeZ2h cWKzcD cX30X_ ccx0pr dYAsxT dh4Zuk dlMzn4 eoP-4K f0z4d3
      f6SonO f6_2m6 f9K15g fVYshN fWD9D0 fZoxNw gHJ8Zb gI2pZ- h_Lcfu hdTOiF hioENb hpnXN- ir213K jNiDO3 jZPaxR kGJab1
      kOD84p kVMqFU kgsYKT kiPHld kyaTp7 l0go2h lJ42Mw lRemxY leD60Q m-Lvlr m6d_1o mE3Quc mOH3nc mRtZEV me3S_k msDoyN
      nLjHr0 nfq4af nloiq1 ob9uhx oz1q_A p2AMNt q0z0TL qVZCKJ qZDzPI qpdG-_ r1tZ0i rK3q_9 rTZ7Us rux04J s46nAk s76BWq
      sIk59y sWCBAK slfKNN suEc0x t0lPii t1Wulm t2JSa9 t8zoFf tF4-rd tL-lj0 tQck9o tS-bZg uKSIdo uRQFLZ uV-Gzz ugAJVB
      uitVCp ut55Vm uzKMLG v0Dj55 v8lRVg vDnGbK vJ9_nY vLGxPT vkvN0d vnswaH wDZ1KP wjXi1Q xDHgad xw-WIS y_lL5J y_sDld
      yaa13d yqd64O z6E_yL zNvWt- zSNpNQ zSuNdV z_M1Df znbJVw
    3b515a7b05: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn RGgkld
      WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    3fb7b238ea: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    516315921c: BN81iK fWQJdm
    52441ea657: 17sKna 8wyU-_ 9aZLEN DP6sli G3vNof X1eglN XgKacX igysbD oOGG2i rajM--
    6bc85a0840: -20hua -V6kRw -VUQbT -qDRtU 1MnqRz 2CJOsT 2EECZS 2sCZbn 3HBC2t 3QVIbs 3_eH20 4HKYjO 4WpYPO 5Zb_kH 5dY4cv
      69UCti 6X_THo 6t5RRP 8lDIKU 9De-nE 9JLcZU 9dWhkx AFKHkO AGR1sF AS4k8p AVBlTW Ar0-y_ Awr7Bj CG3GfC CgG0IW Dlw45X
      FWACmC F_o4fL FdmJSn FuMhso FvuSuu G3WfBE G7HlID GGXZ-r HFnycf HVfiKk I4Deh7 I9F4jl IebqKT JGGfmT JJlkjy K2N4xG
      LwQSL6 MSz9hX PE0L7d PjJM71 Q_gjpF QvAHBH RaXs6f RlayiX S6ffIr SQtfAo TQGpxa U9xjpM VCbxTu VLHIrI W4VKIh WO6Tyf
      X7711k YAsd5R Z_zqHp _U1KXe _UCmSQ aFf5Kf aTDbNc bZfGhe bljaV- c6P_EO cDeZ2h ccx0pr dlMzn4 f0z4d3 f6SonO f6_2m6
      fWD9D0 gHJ8Zb gI2pZ- jZPaxR kVMqFU kgsYKT m6d_1o mOH3nc nLjHr0 nfq4af nloiq1 oz1q_A p2AMNt qpdG-_ rux04J s46nAk
      s76BWq sWCBAK sXV3mq slfKNN suEc0x tF4-rd tL-lj0 uKSIdo uRQFLZ ugAJVB uitVCp ut55Vm uzKMLG v8lRVg vJ9_nY vnswaH
      xDHgad xw-WIS y_sDld yaa13d yqd64O zNvWt- zSuNdV znbJVw
    6c9cd918dd: -20hua -V6kRw -VUQbT -qDRtU 0gx1BF 1MnqRz 2CJOsT 2EECZS 2sCZbn 3QVIbs 3_eH20 4EzgIU 4HKYjO 4WpYPO 5Zb_kH
      5dY4cv 69UCti 6X_THo 8lDIKU 9De-nE 9JLcZU 9ME-Tb 9dWhkx AGR1sF AS4k8p AVBlTW Ar0-y_ Awr7Bj B9hUGL CG3GfC CgG0IW
      DTtZoO Dlw45X EFNB4_ F4b6GY FRMhYZ FWACmC F_o4fL FdmJSn FuMhso FvuSuu G3WfBE G7HlID GGXZ-r HFnycf HVfiKk I9F4jl
      IebqKT JGGfmT JJlkjy K2N4xG KXbX0V LwQSL6 MLwXiD MSz9hX P28S8r PjJM71 QvAHBH RaXs6f RlayiX S6ffIr SQtfAo TQGpxa
      U9xjpM UVsRsZ VCbxTu VLHIrI VuWDIY WO6Tyf X7711k YAsd5R Z_zqHp _Ciy8a _U1KXe _UCmSQ aFf5Kf aTDbNc bZfGhe bljaV-
      c6P_EO cDeZ2h ccx0pr dLOos1 f0z4d3 f6SonO fWD9D0 gHJ8Zb gI2pZ- iJ51Q4 jO1ywK jZPaxR kVMqFU kgsYKT m6d_1o mOH3nc
      nLjHr0 nd4-HH nfq4af nloiq1 oz1q_A p2AMNt pOXynd pQ89VG rux04J rxGC3x s46nAk s76BWq sWCBAK sXV3mq slfKNN suEc0x
      tF4-rd tL-lj0 uKSIdo uRQFLZ ugAJVB uitVCp ut55Vm uzKMLG v8lRVg vJ9_nY vnswaH xDHgad xw-WIS y_sDld yaa13d yqd64O
      yw2NlH zNvWt- zSuNdV
    749f516ee9: -20hua -V6kRw -VUQbT -qDRtU 1MnqRz 2CJOsT 2EECZS 2sCZbn 3HBC2t 3QVIbs 3_eH20 4HKYjO 4WpYPO 5Zb_kH 5dY4cv
      69UCti 6X_THo 6t5RRP 8lDIKU 9De-nE 9JLcZU 9dWhkx AFKHkO AGR1sF AS4k8p AVBlTW Ar0-y_ Awr7Bj CG3GfC CgG0IW Dlw45X
      FWACmC F_o4fL FdmJSn FuMhso FvuSuu G3WfBE G7HlID GGXZ-r HFnycf HVfiKk I4Deh7 I9F4jl IebqKT JGGfmT JJlkjy K2N4xG
      LwQSL6 MSz9hX PE0L7d PjJM71 Q_gjpF QvAHBH RaXs6f RlayiX S6ffIr SQtfAo TQGpxa U9xjpM VCbxTu VLHIrI W4VKIh WO6Tyf
      X7711k YAsd5R Z_zqHp _U1KXe _UCmSQ aFf5Kf aTDbNc bZfGhe bljaV- c6P_EO cDeZ2h ccx0pr dlMzn4 f0z4d3 f6SonO f6_2m6
      fWD9D0 gHJ8Zb gI2pZ- jZPaxR kVMqFU kgsYKT m6d_1o mOH3nc nLjHr0 nfq4af nloiq1 oz1q_A p2AMNt qpdG-_ rux04J s46nAk
      s76BWq sWCBAK sXV3mq slfKNN suEc0x tF4-rd tL-lj0 uKSIdo uRQFLZ ugAJVB uitVCp ut55Vm uzKMLG v8lRVg vJ9_nY vnswaH
      xDHgad xw-WIS y_sDld yaa13d yqd64O zNvWt- zSuNdV znbJVw
    76ae3f2a5f: -20hua -V6kRw -VUQbT -qDRtU 1MnqRz 2CJOsT 2EECZS 2sCZbn 3HBC2t 3QVIbs 3_eH20 4HKYjO 4WpYPO 5Zb_kH 5dY4cv
      69UCti 6X_THo 6t5RRP 8lDIKU 9De-nE 9JLcZU 9dWhkx AFKHkO AGR1sF AS4k8p AVBlTW Ar0-y_ Awr7Bj CG3GfC CgG0IW Dlw45X
      FWACmC F_o4fL FdmJSn FuMhso FvuSuu G3WfBE G7HlID GGXZ-r HFnycf HVfiKk I4Deh7 I9F4jl IebqKT JGGfmT JJlkjy K2N4xG
      LwQSL6 MSz9hX PE0L7d PjJM71 Q_gjpF QvAHBH RaXs6f RlayiX S6ffIr SQtfAo TQGpxa U9xjpM VCbxTu VLHIrI W4VKIh WO6Tyf
      X7711k YAsd5R Z_zqHp _U1KXe _UCmSQ aFf5Kf aTDbNc bZfGhe bljaV- c6P_EO cDeZ2h ccx0pr dlMzn4 f0z4d3 f6SonO f6_2m6
      fWD9D0 gHJ8Zb gI2pZ- jZPaxR kVMqFU kgsYKT m6d_1o mOH3nc nLjHr0 nfq4af nloiq1 oz1q_A p2AMNt qpdG-_ rux04J s46nAk
      s76BWq sWCBAK sXV3mq slfKNN suEc0x tF4-rd tL-lj0 uKSIdo uRQFLZ ugAJVB uitVCp ut55Vm uzKMLG v8lRVg vJ9_nY vnswaH
      xDHgad xw-WIS y_sDld yaa13d yqd64O zNvWt- zSuNdV znbJVw
    82ba4d5448: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    8397abaea5: 2rcVqx 3d1SNE 3fQA5c 3sTT3b 4nGOFF 8nccRu MdpyYQ N8c3fW NW_qMc Tm1U60 WOLzjL Xf9jog ZEumxg aDpMD1 fomR9G
      itiLRc jdf65r kFY0Jn oSaijk ouYmrU qA25CJ qhPElC rrKwQX sxXN1n u0lzTb yU7nxx zZGc2f
    "910e738220": GEVol9 PIwE5A UqtAOI V8pm45 arKznJ jvLLG_ qfXWTb uA-Is3 w6eblJ wB9fqp
    91fa5a9edd: 2wB9G4 3v6poZ E9W1t0 K82qLu LXqbJA OGVNEn jFJ0AE o-nNb6 q2yi2e zUSWLi
    948ee8bf98: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    95673c3b20: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    9d09e9de17: -20hua -V6kRw -VUQbT -qDRtU 1MnqRz 1cCas1 2CJOsT 2EECZS 2sCZbn 3QVIbs 3_eH20 4HKYjO 4WpYPO 5Zb_kH 5dY4cv
      69UCti 6X_THo 8lDIKU 9De-nE 9JLcZU 9dWhkx AGR1sF AS4k8p AVBlTW Ar0-y_ Awr7Bj CG3GfC CgG0IW Dlw45X FWACmC F_o4fL
      FdmJSn FuMhso FvuSuu G3WfBE G7HlID GGXZ-r HFnycf HVfiKk I9F4jl IebqKT JGGfmT JJlkjy K2N4xG Lkk2XR LwQSL6 MSz9hX
      PjJM71 QvAHBH RaXs6f RlayiX S6ffIr SQtfAo TQGpxa TlVE9E U9xjpM VCbxTu VLHIrI WO6Tyf X7711k YAsd5R YZpO0i Z_zqHp
      _U1KXe _UCmSQ a-H_jj aFf5Kf aTDbNc bZfGhe bljaV- c6P_EO cDeZ2h ccx0pr e3w-vb f0z4d3 f6SonO fWD9D0 fdqaA8 fuVdvd
      gHJ8Zb gI2pZ- jZPaxR kVMqFU kgsYKT l12n18 l2eHOt m6d_1o mOH3nc nLjHr0 nfq4af nloiq1 oz1q_A p2AMNt rux04J s46nAk
      s76BWq sWCBAK sXV3mq slfKNN suEc0x tF4-rd tL-lj0 uKSIdo uRQFLZ ugAJVB uitVCp ut55Vm uzKMLG v8lRVg vJ9_nY vnswaH
      xDHgad xNlz3R xw-WIS y_sDld yaa13d yqd64O zNvWt- zSuNdV
    a56e050965: -20hua -V6kRw -VUQbT -qDRtU 1MnqRz 2CJOsT 2EECZS 2sCZbn 3HBC2t 3QVIbs 3_eH20 4HKYjO 4WpYPO 5Zb_kH 5dY4cv
      69UCti 6X_THo 6t5RRP 8lDIKU 9De-nE 9JLcZU 9dWhkx AFKHkO AGR1sF AS4k8p AVBlTW Ar0-y_ Awr7Bj CG3GfC CgG0IW Dlw45X
      FWACmC F_o4fL FdmJSn FuMhso FvuSuu G3WfBE G7HlID GGXZ-r HFnycf HVfiKk I4Deh7 I9F4jl IebqKT JGGfmT JJlkjy K2N4xG
      LwQSL6 MSz9hX PE0L7d PjJM71 Q_gjpF QvAHBH RaXs6f RlayiX S6ffIr SQtfAo TQGpxa U9xjpM VCbxTu VLHIrI W4VKIh WO6Tyf
      X7711k YAsd5R Z_zqHp _U1KXe _UCmSQ aFf5Kf aTDbNc bZfGhe bljaV- c6P_EO cDeZ2h ccx0pr dlMzn4 f0z4d3 f6SonO f6_2m6
      fWD9D0 gHJ8Zb gI2pZ- jZPaxR kVMqFU kgsYKT m6d_1o mOH3nc nLjHr0 nfq4af nloiq1 oz1q_A p2AMNt qpdG-_ rux04J s46nAk
      s76BWq sWCBAK sXV3mq slfKNN suEc0x tF4-rd tL-lj0 uKSIdo uRQFLZ ugAJVB uitVCp ut55Vm uzKMLG v8lRVg vJ9_nY vnswaH
      xDHgad xw-WIS y_sDld yaa13d yqd64O zNvWt- zSuNdV znbJVw
    aefe356f04: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    b0d294be76: -20hua -V6kRw -VUQbT -qDRtU 1MnqRz 2CJOsT 2EECZS 2sCZbn 3HBC2t 3QVIbs 3_eH20 4HKYjO 4WpYPO 5Zb_kH 5dY4cv
      69UCti 6X_THo 6t5RRP 8lDIKU 9De-nE 9JLcZU 9dWhkx AFKHkO AGR1sF AS4k8p AVBlTW Ar0-y_ Awr7Bj CG3GfC CgG0IW Dlw45X
      FWACmC F_o4fL FdmJSn FuMhso FvuSuu G3WfBE G7HlID GGXZ-r HFnycf HVfiKk I4Deh7 I9F4jl IebqKT JGGfmT JJlkjy K2N4xG
      LwQSL6 MSz9hX PE0L7d PjJM71 Q_gjpF QvAHBH RaXs6f RlayiX S6ffIr SQtfAo TQGpxa U9xjpM VCbxTu VLHIrI W4VKIh WO6Tyf
      X7711k YAsd5R Z_zqHp _U1KXe _UCmSQ aFf5Kf aTDbNc bZfGhe bljaV- c6P_EO cDeZ2h ccx0pr dlMzn4 f6SonO f6_2m6 fWD9D0
      gHJ8Zb gI2pZ- jZPaxR kVMqFU kgsYKT m6d_1o mOH3nc nLjHr0 nfq4af nloiq1 oz1q_A p2AMNt qpdG-_ rux04J s76BWq sWCBAK
      sXV3mq slfKNN suEc0x tF4-rd tL-lj0 uKSIdo uRQFLZ ugAJVB uitVCp uzKMLG v8lRVg vnswaH xDHgad xw-WIS y_sDld yaa13d
      yqd64O zNvWt- zSuNdV znbJVw
    b7b5dce602: -20hua -V6kRw -VUQbT -qDRtU 1MnqRz 21NOVs 2CJOsT 2EECZS 2sCZbn 3HBC2t 3QVIbs 3_eH20 4HKYjO 4WpYPO 5Zb_kH
      5dY4cv 69UCti 6X_THo 6t5RRP 8lDIKU 9De-nE 9JLcZU 9QLYH5 9dWhkx AFKHkO AGR1sF AS4k8p AVBlTW Ar0-y_ Awr7Bj CG3GfC
      CgG0IW Dlw45X FWACmC F_o4fL FdmJSn FuMhso FvuSuu G3WfBE G7HlID GGXZ-r HFnycf HVfiKk I4Deh7 I9F4jl IebqKT JGGfmT
      JJlkjy K2N4xG LwQSL6 M2MRmo MSz9hX PE0L7d PjJM71 Q_gjpF QvAHBH R27_9y RaXs6f RlayiX S6ffIr SQtfAo TQGpxa U9xjpM
      VCbxTu VLHIrI W4VKIh WO6Tyf X7711k YAsd5R Z_zqHp _U1KXe _UCmSQ aFf5Kf aTDbNc bZfGhe bljaV- c6P_EO cDeZ2h ccx0pr
      dlMzn4 f0z4d3 f6SonO f6_2m6 fWD9D0 gHJ8Zb gI2pZ- hYqvRm jZPaxR kVMqFU kgsYKT m6d_1o mOH3nc nLjHr0 nfq4af nloiq1
      oz1q_A p2AMNt qpdG-_ rux04J s46nAk s76BWq sWCBAK sXV3mq slfKNN suEc0x tF4-rd tL-lj0 uKSIdo uRQFLZ ugAJVB uitVCp
      ut55Vm uzKMLG v8lRVg vJ9_nY vnswaH xDHgad xw-WIS y_sDld yaa13d yqd64O zNvWt- zSuNdV znbJVw
    ba99a3dd24: -20hua -V6kRw -VUQbT -qDRtU 1MnqRz 2CJOsT 2EECZS 2sCZbn 3HBC2t 3QVIbs 3_eH20 4HKYjO 4WpYPO 5Zb_kH 5dY4cv
      69UCti 6X_THo 6t5RRP 8lDIKU 9De-nE 9JLcZU 9dWhkx AFKHkO AGR1sF AS4k8p AVBlTW Ar0-y_ Awr7Bj CG3GfC CgG0IW Dlw45X
      FWACmC F_o4fL FdmJSn FuMhso FvuSuu G3WfBE G7HlID GGXZ-r HFnycf HVfiKk I4Deh7 I9F4jl IebqKT JGGfmT JJlkjy K2N4xG
      LwQSL6 MSz9hX PE0L7d PjJM71 Q_gjpF QvAHBH RaXs6f RlayiX S6ffIr SQtfAo TQGpxa U9xjpM VCbxTu VLHIrI W4VKIh WO6Tyf
      X7711k YAsd5R Z_zqHp _U1KXe _UCmSQ aFf5Kf aTDbNc bZfGhe bljaV- c6P_EO cDeZ2h ccx0pr dlMzn4 f0z4d3 f6SonO f6_2m6
      fWD9D0 gHJ8Zb gI2pZ- jZPaxR kVMqFU kgsYKT m6d_1o mOH3nc nLjHr0 nfq4af nloiq1 oz1q_A p2AMNt qpdG-_ rux04J s46nAk
      s76BWq sWCBAK sXV3mq slfKNN suEc0x tF4-rd tL-lj0 uKSIdo uRQFLZ ugAJVB uitVCp ut55Vm uzKMLG v8lRVg vJ9_nY vnswaH
      xDHgad xw-WIS y_sDld yaa13d yqd64O zNvWt- zSuNdV znbJVw
    bc38cd9fc4: -20hua -V6kRw -VUQbT -qDRtU 1MnqRz 2CJOsT 2EECZS 2sCZbn 3HBC2t 3QVIbs 3_eH20 4HKYjO 4WpYPO 5Zb_kH 5dY4cv
      69UCti 6X_THo 6t5RRP 8lDIKU 9De-nE 9JLcZU 9dWhkx AFKHkO AGR1sF AS4k8p AVBlTW Ar0-y_ Awr7Bj CG3GfC CgG0IW Dlw45X
      FWACmC F_o4fL FdmJSn FuMhso FvuSuu G3WfBE G7HlID GGXZ-r HFnycf HVfiKk I4Deh7 I9F4jl IebqKT JGGfmT JJlkjy K2N4xG
      LwQSL6 MSz9hX PE0L7d PjJM71 Q_gjpF QvAHBH RaXs6f RlayiX S6ffIr SQtfAo TQGpxa U9xjpM VCbxTu VLHIrI W4VKIh WO6Tyf
      X7711k YAsd5R Z_zqHp _U1KXe _UCmSQ aFf5Kf aTDbNc bZfGhe bljaV- c6P_EO cDeZ2h ccx0pr dlMzn4 f0z4d3 f6SonO f6_2m6
      fWD9D0 gHJ8Zb gI2pZ- jZPaxR kVMqFU kgsYKT m6d_1o mOH3nc nLjHr0 nfq4af nloiq1 oz1q_A p2AMNt qpdG-_ rux04J s46nAk
      s76BWq sWCBAK sXV3mq slfKNN suEc0x tF4-rd tL-lj0 uKSIdo uRQFLZ ugAJVB uitVCp ut55Vm uzKMLG v8lRVg vJ9_nY vnswaH
      xDHgad xw-WIS y_sDld yaa13d yqd64O zNvWt- zSuNdV znbJVw
    c046e2fc53: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    c1f20033de: 0ViMqz 1gKlj- 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn RGgkld
      WCpQSz Wtc0P- cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    c44ecdeb9e: -20hua -V6kRw -VUQbT -qDRtU 1MnqRz 2CJOsT 2EECZS 2sCZbn 3HBC2t 3QVIbs 3_eH20 4HKYjO 4WpYPO 5Zb_kH 5dY4cv
      69UCti 6X_THo 6t5RRP 8lDIKU 9De-nE 9JLcZU 9dWhkx AFKHkO AGR1sF AVBlTW Ar0-y_ Awr7Bj CG3GfC CgG0IW Dlw45X FWACmC
      F_o4fL FdmJSn FuMhso FvuSuu G3WfBE G7HlID GGXZ-r HFnycf HVfiKk I4Deh7 I9F4jl IebqKT JGGfmT JJlkjy K2N4xG KqJko4
      LwQSL6 MSz9hX PE0L7d PjJM71 Q_gjpF QvAHBH RaXs6f RlayiX S6ffIr SQtfAo TQGpxa U9xjpM VCbxTu VLHIrI W4VKIh WO6Tyf
      X7711k YAsd5R Z_zqHp _U1KXe _UCmSQ aFf5Kf aTDbNc bZfGhe bljaV- c6P_EO cDeZ2h ccx0pr dlMzn4 f0z4d3 f6SonO f6_2m6
      fWD9D0 gHJ8Zb gI2pZ- jZPaxR kVMqFU kgsYKT m6d_1o mOH3nc nLjHr0 nfq4af nloiq1 oz1q_A p2AMNt qpdG-_ rux04J s46nAk
      s76BWq sWCBAK sXV3mq slfKNN suEc0x tF4-rd tL-lj0 uKSIdo uRQFLZ ugAJVB uitVCp ut55Vm uzKMLG v8lRVg vJ9_nY vnswaH
      xDHgad xw-WIS y_sDld yaa13d yqd64O zNvWt- zSuNdV znbJVw
    c7ee128303: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    c9f89fb14e: -20hua -V6kRw -VUQbT -qDRtU 1MnqRz 2CJOsT 2EECZS 2sCZbn 3HBC2t 3QVIbs 3_eH20 4HKYjO 4WpYPO 5Zb_kH 5dY4cv
      69UCti 6X_THo 6t5RRP 8lDIKU 9De-nE 9JLcZU 9dWhkx AFKHkO AGR1sF AS4k8p AVBlTW Ar0-y_ Awr7Bj CG3GfC CgG0IW Dlw45X
      FWACmC F_o4fL FdmJSn FuMhso FvuSuu G3WfBE G7HlID GGXZ-r HFnycf HVfiKk I4Deh7 I9F4jl IebqKT JGGfmT JJlkjy K2N4xG
      KqJko4 LwQSL6 MSz9hX PE0L7d PjJM71 Q_gjpF QvAHBH RaXs6f RlayiX S6ffIr SQtfAo TQGpxa U9xjpM VCbxTu VLHIrI W4VKIh
      WO6Tyf X7711k YAsd5R Z_zqHp _U1KXe _UCmSQ aFf5Kf aTDbNc bZfGhe bljaV- c6P_EO cDeZ2h ccx0pr dlMzn4 f0z4d3 f6SonO
      f6_2m6 fWD9D0 gHJ8Zb gI2pZ- jZPaxR kVMqFU kgsYKT m6d_1o mOH3nc nLjHr0 nfq4af nloiq1 oz1q_A p2AMNt qpdG-_ rux04J
      s46nAk s76BWq sWCBAK sXV3mq slfKNN suEc0x tF4-rd tL-lj0 uKSIdo uRQFLZ ugAJVB uitVCp ut55Vm uzKMLG v8lRVg vJ9_nY
      vnswaH xDHgad xw-WIS y_sDld yaa13d yqd64O zNvWt- zSuNdV znbJVw
    cc3f07bb38: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    d25ff24ca1: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    d94b38156a: -20hua -V6kRw -VUQbT -qDRtU 1MnqRz 1cCas1 2CJOsT 2EECZS 2sCZbn 3QVIbs 3_eH20 4HKYjO 4WpYPO 5Zb_kH 5dY4cv
      69UCti 6X_THo 8lDIKU 9De-nE 9JLcZU 9dWhkx AGR1sF AS4k8p AVBlTW Ar0-y_ Awr7Bj CG3GfC CgG0IW Dlw45X FWACmC F_o4fL
      FdmJSn FuMhso FvuSuu G3WfBE G7HlID GGXZ-r HFnycf HVfiKk I9F4jl IebqKT JGGfmT JJlkjy K2N4xG Lkk2XR LwQSL6 MSz9hX
      PjJM71 QvAHBH RaXs6f RlayiX S6ffIr SQtfAo TQGpxa TlVE9E U9xjpM VCbxTu VLHIrI WO6Tyf X7711k YAsd5R YZpO0i Z_zqHp
      _U1KXe _UCmSQ a-H_jj aFf5Kf aTDbNc bZfGhe bljaV- c6P_EO cDeZ2h ccx0pr e3w-vb f0z4d3 f6SonO fWD9D0 fdqaA8 fuVdvd
      gHJ8Zb gI2pZ- jZPaxR kVMqFU kgsYKT l12n18 l2eHOt m6d_1o mOH3nc nLjHr0 nfq4af nloiq1 oz1q_A p2AMNt rux04J s46nAk
      s76BWq sWCBAK sXV3mq slfKNN suEc0x tF4-rd tL-lj0 uKSIdo uRQFLZ ugAJVB uitVCp ut55Vm uzKMLG v8lRVg vJ9_nY vnswaH
      xDHgad xNlz3R xw-WIS y_sDld yaa13d yqd64O zNvWt- zSuNdV
    eea19af1f7: -20hua -V6kRw -VUQbT -qDRtU 1MnqRz 2CJOsT 2EECZS 2sCZbn 3HBC2t 3QVIbs 3_eH20 4HKYjO 4WpYPO 5Zb_kH 5dY4cv
      69UCti 6X_THo 6t5RRP 8lDIKU 9De-nE 9JLcZU 9dWhkx AFKHkO AGR1sF AS4k8p AVBlTW Ar0-y_ Awr7Bj CG3GfC CgG0IW Dlw45X
      FWACmC F_o4fL FdmJSn FuMhso FvuSuu G3WfBE G7HlID GGXZ-r HFnycf HVfiKk I4Deh7 I9F4jl IebqKT JGGfmT JJlkjy K2N4xG
      LwQSL6 MSz9hX PE0L7d PjJM71 Q_gjpF QvAHBH RaXs6f RlayiX S6ffIr SQtfAo TQGpxa U9xjpM VCbxTu VLHIrI W4VKIh WO6Tyf
      X7711k YAsd5R Z_zqHp _U1KXe _UCmSQ aFf5Kf aTDbNc bZfGhe bljaV- c6P_EO cDeZ2h ccx0pr dlMzn4 f0z4d3 f6SonO f6_2m6
      fWD9D0 gHJ8Zb gI2pZ- jZPaxR kVMqFU kgsYKT m6d_1o mOH3nc nLjHr0 nfq4af nloiq1 oz1q_A p2AMNt qpdG-_ rux04J s46nAk
      s76BWq sWCBAK sXV3mq slfKNN suEc0x tF4-rd tL-lj0 uKSIdo uRQFLZ ugAJVB uitVCp ut55Vm uzKMLG v8lRVg vJ9_nY vnswaH
      xDHgad xw-WIS y_sDld yaa13d yqd64O zNvWt- zSuNdV znbJVw
    f1d88fc335: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    f344ca9328: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    f9f53dbd93: -20hua -V6kRw -VUQbT -qDRtU 1MnqRz 2CJOsT 2EECZS 2sCZbn 3HBC2t 3QVIbs 3_eH20 4HKYjO 4WpYPO 5Zb_kH 5dY4cv
      69UCti 6X_THo 6t5RRP 8lDIKU 9De-nE 9JLcZU 9dWhkx AFKHkO AGR1sF AS4k8p AVBlTW Ar0-y_ Awr7Bj CG3GfC CgG0IW Dlw45X
      FWACmC F_o4fL FdmJSn FuMhso FvuSuu G3WfBE G7HlID GGXZ-r HFnycf HVfiKk I4Deh7 I9F4jl IebqKT JGGfmT JJlkjy K2N4xG
      LwQSL6 MSz9hX PE0L7d PjJM71 Q_gjpF QvAHBH RaXs6f RlayiX S6ffIr SQtfAo TQGpxa U9xjpM VCbxTu VLHIrI W4VKIh WO6Tyf
      X7711k YAsd5R Z_zqHp _U1KXe _UCmSQ aFf5Kf aTDbNc bZfGhe bljaV- c6P_EO cDeZ2h ccx0pr dlMzn4 f0z4d3 f6SonO f6_2m6
      fWD9D0 gHJ8Zb gI2pZ- jZPaxR kVMqFU kgsYKT m6d_1o mOH3nc nLjHr0 nfq4af nloiq1 oz1q_A p2AMNt qpdG-_ rux04J s46nAk
      s76BWq sWCBAK sXV3mq slfKNN suEc0x tF4-rd tL-lj0 uKSIdo uRQFLZ ugAJVB uitVCp ut55Vm uzKMLG v8lRVg vJ9_nY vnswaH
      xDHgad xw-WIS y_sDld yaa13d yqd64O zNvWt- zSuNdV znbJVw
    fb3ace3096: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    ffc3abc4fc: -T61CE -evgkJ -sVPWJ 06TXO8 1M9qCg 1hpZc8 1kTQ0K 31GyTh 32a23b 3S2vC5 3dxIvY 5HX6ou 5QctDb 5lkjys 5tDSM2
      5tOt3L 6un5lj 77vfL2 7L67KF 7LlIqw 7Uf78S 8eM96v 8r2L4- 8u4rxi AaHwWn Ch7ZAn E71cqQ ESOB4Z F6ZLlx FK9dmu Fc2P_P
      GAV5XU HFGXPx HICyEh Jfbsxb KCVLHX Ksg82E L2838f LL9ryM LRCurp MLwfcN NtUsXA ORBH1j OXV4uy OoF2g4 PQMIsN PcF6FB
      REIue1 REotB8 S8d5r9 SGfFJC SGhH6Q SU87pw SWhbWG T0-J2L T8KdrP TPJSYT TWowAl TgMptB U1AmTF VPUJr8 Wz0dYQ X8aaFz
      XEkvc9 Y0Hfac YF7_2P ZweAJ8 _Knnb8 b95Ft0 btkdc_ bxTF-X c-fKlI cYQ8z7 cZVgJl d7Nj92 dIgtNo eX6bf6 edvrMN f-W0fT
      fSzPDX gUaGXs gwei0n gyu3tO iRAJku if3AVW joFJjy l8XJVH lCsTEL ld1fEJ lhbBQo mhwttV n-dKIW oWx9WE ogBHB0 pUbodC
      qgAsnN qhOT6t quTtG4 qvk3ep rlDi-U slJrSg t1JPXl t2biW7 tdCMV3 tlVh4Z tveqlj ukCwxR vORt9x vxf_8M w9uBAh wA2Phw
      wuPjmf yLRc-- yZMCb9 yyvd6Z z-3Pa0 zAA6QP
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive permission change outside the project
  jobs:
    2f288f34d9: LZTUdy wNtq_4
    3a97b66025: 4MCDcE vk3geM
- runs:
    - exitCode: 2
      stderr: |
        Blocked: the hook input could not be read
  jobs:
    1277bd5bf5: eW2l5X hno7Jf
    17859d5b33: 8CjYo7
    19eef9611f: 8CjYo7 8VBmc8
    1cb072a201: 8CjYo7 8VBmc8
    1d22efacd7: eW2l5X hno7Jf
    2b181818e7: hno7Jf
    2ea2a15193: 8CjYo7 8VBmc8
    2f288f34d9: eW2l5X hno7Jf
    307e8831e1: eW2l5X hno7Jf
    3a97b66025: 8CjYo7 8VBmc8
    3b515a7b05: eW2l5X hno7Jf
    3fb7b238ea: eW2l5X hno7Jf
    516315921c: 8CjYo7
    52441ea657: eW2l5X hno7Jf
    55eb3ae7cd: eW2l5X
    5b31b58ba9: eW2l5X
    61e51d5945: 8CjYo7
    6bc85a0840: 8CjYo7 8VBmc8
    6c9cd918dd: 8CjYo7 8VBmc8
    6f2b920138: eW2l5X
    749f516ee9: 8CjYo7 8VBmc8
    76ae3f2a5f: 8VBmc8
    82ba4d5448: eW2l5X hno7Jf
    8397abaea5: 8-MFJZ tJgAta
    "910e738220": 8CjYo7 8VBmc8
    91fa5a9edd: eW2l5X hno7Jf
    948ee8bf98: eW2l5X
    95673c3b20: JVH6O9 hno7Jf
    99fe1b555f: 8CjYo7
    9d09e9de17: 8CjYo7 8VBmc8
    a56e050965: 8CjYo7 8VBmc8
    aefe356f04: eW2l5X hno7Jf
    b0d294be76: 8CjYo7
    b7b5dce602: 8CjYo7 8VBmc8
    ba99a3dd24: 8VBmc8
    bc38cd9fc4: 8VBmc8 CE3JBx
    c046e2fc53: hno7Jf
    c1103f4509: eW2l5X
    c1f20033de: eW2l5X
    c44ecdeb9e: 8CjYo7 8VBmc8
    c7ee128303: hno7Jf
    c9f89fb14e: 8CjYo7 8VBmc8
    cc3f07bb38: eW2l5X hno7Jf
    d25ff24ca1: eW2l5X hno7Jf
    d7e370ec73: 8CjYo7
    d94b38156a: 8CjYo7 8VBmc8
    eea19af1f7: 8VBmc8 NWLOEE
    f1d88fc335: eW2l5X hno7Jf
    f344ca9328: eW2l5X hno7Jf
    f9f53dbd93: 8VBmc8
    fb3ace3096: ZGxntC hno7Jf
    ffc3abc4fc: 3s0fD7 U04gcP
- runs:
    - exitCode: 2
      stderr: |
        Blocked: the project hooks need jq, please install it
      wanted:
        - program
  jobs:
    17859d5b33: HYHtPq eia9wa ekkfJJ njc5Rk
    19eef9611f: HN4XHM HYHtPq dSv8k3 eia9wa ekkfJJ gct-hj njc5Rk yBJW6e
    1cb072a201: HYHtPq eia9wa ekkfJJ njc5Rk
    2ea2a15193: HN4XHM HYHtPq dSv8k3 eia9wa ekkfJJ gct-hj njc5Rk yBJW6e
    3a97b66025: HYHtPq eia9wa ekkfJJ njc5Rk
    516315921c: HYHtPq eia9wa ekkfJJ njc5Rk
    61e51d5945: HYHtPq eia9wa ekkfJJ njc5Rk
    6bc85a0840: HN4XHM HYHtPq dSv8k3 eia9wa ekkfJJ gct-hj njc5Rk yBJW6e
    6c9cd918dd: 9fn2YF HN4XHM HYHtPq dSv8k3 eia9wa gct-hj njc5Rk yBJW6e zBgqS0
    749f516ee9: HN4XHM HYHtPq dSv8k3 eia9wa ekkfJJ gct-hj njc5Rk yBJW6e
    76ae3f2a5f: HN4XHM dSv8k3 gct-hj yBJW6e
    "910e738220": HYHtPq eia9wa ekkfJJ njc5Rk
    99fe1b555f: HYHtPq eia9wa ekkfJJ njc5Rk
    9d09e9de17: HN4XHM HYHtPq dSv8k3 gct-hj njc5Rk yBJW6e
    a56e050965: HN4XHM dSv8k3 gct-hj yBJW6e
    b0d294be76: HYHtPq eia9wa ekkfJJ njc5Rk
    b7b5dce602: HYHtPq eia9wa ekkfJJ gct-hj njc5Rk yBJW6e
    ba99a3dd24: HN4XHM dSv8k3 gct-hj yBJW6e
    bc38cd9fc4: HN4XHM dSv8k3 gct-hj yBJW6e
    c44ecdeb9e: HN4XHM HYHtPq dSv8k3 eia9wa ekkfJJ gct-hj njc5Rk yBJW6e
    c9f89fb14e: HN4XHM HYHtPq dSv8k3 eia9wa ekkfJJ gct-hj njc5Rk yBJW6e
    d7e370ec73: HYHtPq eia9wa ekkfJJ njc5Rk
    d94b38156a: HN4XHM HYHtPq dSv8k3 gct-hj njc5Rk yBJW6e
    eea19af1f7: 6i79Wg HN4XHM aC20_K dSv8k3 gct-hj oB45jD yBFvyw yBJW6e
    f9f53dbd93: HN4XHM dSv8k3 gct-hj yBJW6e
    ffc3abc4fc: 4SH4km 9Basoa 9nglAQ B7gH9j K0We3K Lj5JW4 fQirMB yYtzmU
- runs:
    - exitCode: 2
      stderr: |
        Blocked: the project hooks need jq, please install it
  jobs:
    1277bd5bf5: 8_GogX GN-83W HxoHYd fMZNbe hGgc3T rhXdy3
    1d22efacd7: GN-83W HxoHYd fMZNbe hGgc3T rhXdy3
    2b181818e7: 8_GogX hGgc3T
    2f288f34d9: GN-83W HxoHYd fMZNbe rhXdy3
    307e8831e1: 8_GogX GN-83W HxoHYd fMZNbe hGgc3T rhXdy3
    3b515a7b05: 8_GogX GN-83W HxoHYd fMZNbe hGgc3T rhXdy3
    3fb7b238ea: 8_GogX GN-83W HxoHYd fMZNbe hGgc3T rhXdy3
    52441ea657: GN-83W HxoHYd fMZNbe rhXdy3
    55eb3ae7cd: GN-83W HxoHYd fMZNbe rhXdy3
    5b31b58ba9: GN-83W HxoHYd fMZNbe rhXdy3
    6f2b920138: GN-83W HxoHYd fMZNbe rhXdy3
    82ba4d5448: 8_GogX GN-83W hGgc3T rhXdy3
    8397abaea5: 1ioBeP I2MN32 W0JV3b ueTKWs vQO7eU xxAtLV
    91fa5a9edd: GN-83W HxoHYd fMZNbe rhXdy3
    948ee8bf98: GN-83W HxoHYd fMZNbe rhXdy3
    95673c3b20: 84onye 8_GogX d62CIo hGgc3T hX5gFz y-mBVw
    aefe356f04: 8_GogX GN-83W hGgc3T rhXdy3
    c046e2fc53: 8_GogX hGgc3T
    c1103f4509: GN-83W HxoHYd fMZNbe rhXdy3
    c1f20033de: GN-83W HxoHYd fMZNbe rhXdy3
    c7ee128303: 8_GogX hGgc3T
    cc3f07bb38: 8_GogX hGgc3T
    d25ff24ca1: 8_GogX GN-83W HxoHYd fMZNbe hGgc3T rhXdy3
    f1d88fc335: 8_GogX GN-83W HxoHYd fMZNbe hGgc3T rhXdy3
    f344ca9328: 8_GogX GN-83W HxoHYd fMZNbe hGgc3T rhXdy3
    fb3ace3096: 8_GogX hGgc3T
- runs:
    - exitCode: 2
      stderr: |
        Blocked: this dd command cannot be undone, ask the user to run it
  jobs:
    033807654b: mlEDo3
    03a8346602: mlEDo3
    03bb0a66f3: mlEDo3
    047dd1fbf1: 0lgaeQ
    0f58a9a0b3: 0lgaeQ
    11d0a9a60d: 0lgaeQ
    18bbd86af1: mlEDo3
    1b8aef1f04: 0lgaeQ
    1ba6522f0d: 0lgaeQ
    20a0cc0961: 0lgaeQ
    2315bc6fbf: mlEDo3
    "3922768488": mlEDo3
    3b5b66b200: mlEDo3
    3cc16a96b1: 0lgaeQ
    4440a8a538: mlEDo3
    4f274476b3: 0lgaeQ
    4f6e9bc7fd: 0lgaeQ
    53284c6c77: 0lgaeQ
    5d463d0e20: mlEDo3
    667798bfd6: mlEDo3
    71ff91b851: 0lgaeQ
    75db5144ea: 0lgaeQ
    89dd637477: 0lgaeQ
    91652a4959: 0lgaeQ
    a202086f20: mlEDo3
    abd208c46a: 0lgaeQ
    b8014464ec: mlEDo3
    b8abd7d618: 0lgaeQ
    bcfaa65318: mlEDo3
    c2a113ef8b: 0lgaeQ
    ca608f47ba: 0lgaeQ
    cdec217847: mlEDo3
    cedfdde7cd: mlEDo3
    d998a51368: mlEDo3
    ec13e4e1e9: mlEDo3
    f997b7c623: mlEDo3
- runs:
    - exitCode: 2
      stderr: |
        Blocked: this find command cannot be undone, ask the user to run it
  jobs:
    033807654b: 46_hWL
    03a8346602: 46_hWL
    03bb0a66f3: 46_hWL
    047dd1fbf1: _c3BfW
    0f58a9a0b3: _c3BfW
    11d0a9a60d: _c3BfW
    18bbd86af1: 46_hWL
    1b8aef1f04: _c3BfW
    1ba6522f0d: _c3BfW
    20a0cc0961: _c3BfW
    2315bc6fbf: 46_hWL
    "3922768488": 46_hWL
    3b5b66b200: 46_hWL
    3cc16a96b1: _c3BfW
    4440a8a538: 46_hWL
    4f274476b3: _c3BfW
    4f6e9bc7fd: _c3BfW
    53284c6c77: _c3BfW
    5d463d0e20: 46_hWL
    667798bfd6: 46_hWL
    71ff91b851: _c3BfW
    75db5144ea: _c3BfW
    89dd637477: _c3BfW
    91652a4959: _c3BfW
    a202086f20: 46_hWL
    abd208c46a: _c3BfW
    b8014464ec: 46_hWL
    b8abd7d618: _c3BfW
    bcfaa65318: 46_hWL
    c2a113ef8b: _c3BfW
    ca608f47ba: _c3BfW
    cdec217847: 46_hWL
    cedfdde7cd: 46_hWL
    d998a51368: 46_hWL
    ec13e4e1e9: 46_hWL
    f997b7c623: 46_hWL
- runs:
    - exitCode: 2
      stderr: |
        Blocked: this git command cannot be undone, ask the user to run it
  jobs:
    033807654b: BA8lJo EypKZi
    03a8346602: BA8lJo EypKZi
    03bb0a66f3: BA8lJo EypKZi
    047dd1fbf1: 1EuYuc I4zvbR
    0f58a9a0b3: 1EuYuc I4zvbR
    11d0a9a60d: 1EuYuc I4zvbR
    18bbd86af1: BA8lJo EypKZi Qg-PIW VTtw0V
    1b8aef1f04: 1EuYuc I4zvbR
    1ba6522f0d: 1EuYuc Bw-8LG I4zvbR ScpsSi
    20a0cc0961: 1EuYuc I4zvbR
    2315bc6fbf: BA8lJo EypKZi
    "3922768488": BA8lJo EypKZi
    3b5b66b200: BA8lJo EypKZi
    3cc16a96b1: 1EuYuc I4zvbR
    4440a8a538: BA8lJo EypKZi
    4f274476b3: 1EuYuc I4zvbR
    4f6e9bc7fd: 1EuYuc I4zvbR
    53284c6c77: 1EuYuc I4zvbR
    5d463d0e20: BA8lJo EypKZi
    667798bfd6: BA8lJo EypKZi
    71ff91b851: 1EuYuc Bw-8LG I4zvbR ScpsSi
    75db5144ea: 1EuYuc I4zvbR
    89dd637477: 1EuYuc I4zvbR
    91652a4959: 1EuYuc I4zvbR
    a202086f20: BA8lJo EypKZi
    abd208c46a: 1EuYuc I4zvbR
    b8014464ec: BA8lJo EypKZi
    b8abd7d618: 1EuYuc I4zvbR
    bcfaa65318: BA8lJo EypKZi
    c2a113ef8b: 1EuYuc I4zvbR
    ca608f47ba: 1EuYuc I4zvbR
    cdec217847: BA8lJo EypKZi Qg-PIW VTtw0V
    cedfdde7cd: BA8lJo EypKZi
    d998a51368: BA8lJo EypKZi
    ec13e4e1e9: BA8lJo EypKZi
    f997b7c623: BA8lJo EypKZi
- runs:
    - exitCode: 2
      stderr: |
        Blocked: this mkfs.ext4 command cannot be undone, ask the user to run it
  jobs:
    033807654b: GIfHxJ
    03a8346602: GIfHxJ
    03bb0a66f3: GIfHxJ
    047dd1fbf1: b0sevL
    0f58a9a0b3: b0sevL
    11d0a9a60d: b0sevL
    18bbd86af1: GIfHxJ
    1b8aef1f04: b0sevL
    1ba6522f0d: b0sevL
    20a0cc0961: b0sevL
    2315bc6fbf: GIfHxJ
    "3922768488": GIfHxJ
    3b5b66b200: GIfHxJ
    3cc16a96b1: b0sevL
    4440a8a538: GIfHxJ
    4f274476b3: b0sevL
    4f6e9bc7fd: b0sevL
    53284c6c77: b0sevL
    5d463d0e20: GIfHxJ
    667798bfd6: GIfHxJ
    71ff91b851: b0sevL
    75db5144ea: b0sevL
    89dd637477: b0sevL
    91652a4959: b0sevL
    a202086f20: GIfHxJ
    abd208c46a: b0sevL
    b8014464ec: GIfHxJ
    b8abd7d618: b0sevL
    bcfaa65318: GIfHxJ
    c2a113ef8b: b0sevL
    ca608f47ba: b0sevL
    cdec217847: GIfHxJ
    cedfdde7cd: GIfHxJ
    d998a51368: GIfHxJ
    ec13e4e1e9: GIfHxJ
    f997b7c623: GIfHxJ
- runs:
    - exitCode: 2
      stderr: |
        Blocked: this rm command cannot be undone, ask the user to run it
  jobs:
    033807654b: 0dtZJm 0hmr2u 1Ml5oU 2oVoYa 3iX-z9 4EQ1pP 5X-RRu 6PwGwr 6fQNKX 78MZl0 7QNi89 88MVbn 8t3UvM 96GLtK A2vsbv
      APksj3 BXX5UD C2qCEt CE9Vn6 CS3KhA DFwsAj DWNTrh E9vFqA F48xMy FalWS2 GM9OAX GaL3al GewR8O GyzJGN HUHHU4 HZMZDm
      IbamJE IfFuJq J-GQJS Jk4u0k JucpNm K2KSd- KAHT-e KO3ATe KU3hsh KXDA1b Kcfxw6 LVp8oq LbnX8F MZFH38 MfcviO MiCLUt
      P-kj_3 P1au4Z P7Jxfy PcILQW Ps_AnY QLolQX QNW0vt QjZM_Z RCG5ez RCyGx7 RjWJ1l RniXkw RoLcXZ S6d7sm SQJFOy T8rK3r
      TD_VRy Td_4DZ U62TWS V0ekuN VXXYUE W74KE8 WHy4MD Wjj38O Wq9rMO XIixpi YF2jC7 ZUUUyn Zv4x4g aUnTGi baOsNw eVs3Mh
      ee8zCe fwgaP9 hX3dpy hgOL5U iSq9OQ jArn5f jJJjcC jK9WXY jlAgLN kEX6pd kXaImM klHRPO kvh9Rs lREACj nLK8Qe nqyCbr
      oBxi64 oPCjZb oXXi-G p5GhPl q7YGRR qQWGmh r0mZ6n r6ibQ7 sK1JWG toDGhi u-Q7ti uYRE1Z uu5m8q uzmkUr vSM3ey vmsyXU
      vqfJt5 xE-du5 xs3imD yekrjJ zBZih1
    03a8346602: 0dtZJm 0hmr2u 1Ml5oU 2oVoYa 3iX-z9 4EQ1pP 5X-RRu 6PwGwr 6fQNKX 78MZl0 7QNi89 88MVbn 8t3UvM 96GLtK A2vsbv
      APksj3 BXX5UD C2qCEt CE9Vn6 CS3KhA DFwsAj DWNTrh E9vFqA F48xMy FalWS2 GM9OAX GaL3al GewR8O GyzJGN HUHHU4 HZMZDm
      IbamJE IfFuJq J-GQJS Jk4u0k JucpNm K2KSd- KAHT-e KO3ATe KU3hsh KXDA1b Kcfxw6 LVp8oq LbnX8F MZFH38 MfcviO MiCLUt
      P-kj_3 P1au4Z P7Jxfy PcILQW Ps_AnY QLolQX QNW0vt QjZM_Z RCG5ez RCyGx7 RjWJ1l RniXkw RoLcXZ S6d7sm SQJFOy T8rK3r
      TD_VRy Td_4DZ U62TWS V0ekuN VXXYUE W74KE8 WHy4MD Wjj38O Wq9rMO XIixpi YF2jC7 ZUUUyn Zv4x4g aUnTGi baOsNw eVs3Mh
      ee8zCe fwgaP9 hX3dpy hgOL5U iSq9OQ jArn5f jJJjcC jK9WXY jlAgLN kEX6pd kXaImM klHRPO kvh9Rs lREACj nLK8Qe nqyCbr
      oBxi64 oPCjZb oXXi-G p5GhPl q7YGRR qQWGmh r0mZ6n r6ibQ7 sK1JWG toDGhi u-Q7ti uYRE1Z uu5m8q uzmkUr vSM3ey vmsyXU
      vqfJt5 xE-du5 xs3imD yekrjJ zBZih1
    03bb0a66f3: 0dtZJm 0hmr2u 1Ml5oU 2oVoYa 3iX-z9 4EQ1pP 5X-RRu 6PwGwr 6fQNKX 78MZl0 7QNi89 88MVbn 8t3UvM 96GLtK A2vsbv
      APksj3 BXX5UD C2qCEt CE9Vn6 CS3KhA DFwsAj DWNTrh E9vFqA F48xMy FalWS2 GM9OAX GaL3al GewR8O GyzJGN HUHHU4 HZMZDm
      IbamJE IfFuJq J-GQJS Jk4u0k JucpNm K2KSd- KAHT-e KO3ATe KU3hsh KXDA1b Kcfxw6 LVp8oq LbnX8F MZFH38 MfcviO MiCLUt
      P-kj_3 P1au4Z P7Jxfy PcILQW Ps_AnY QLolQX QNW0vt QjZM_Z RCG5ez RCyGx7 RjWJ1l RniXkw RoLcXZ S6d7sm SQJFOy T8rK3r
      TD_VRy Td_4DZ U62TWS V0ekuN VXXYUE W74KE8 WHy4MD Wjj38O Wq9rMO XIixpi YF2jC7 ZUUUyn Zv4x4g aUnTGi baOsNw eVs3Mh
      ee8zCe fwgaP9 hX3dpy hgOL5U iSq9OQ jArn5f jJJjcC jK9WXY jlAgLN kEX6pd kXaImM klHRPO kvh9Rs lREACj nLK8Qe nqyCbr
      oBxi64 oPCjZb oXXi-G p5GhPl q7YGRR qQWGmh r0mZ6n r6ibQ7 sK1JWG toDGhi u-Q7ti uYRE1Z uu5m8q uzmkUr vSM3ey vmsyXU
      vqfJt5 xE-du5 xs3imD yekrjJ zBZih1
    047dd1fbf1: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    0f58a9a0b3: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    11d0a9a60d: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    18bbd86af1: 0dtZJm 0hmr2u 1Ml5oU 2oVoYa 3iX-z9 4EQ1pP 5X-RRu 6PwGwr 6fQNKX 78MZl0 7QNi89 88MVbn 8t3UvM 96GLtK A2vsbv
      APksj3 BXX5UD C2qCEt CE9Vn6 CS3KhA DFwsAj DWNTrh E9vFqA F48xMy FalWS2 GM9OAX GaL3al GewR8O GyzJGN HUHHU4 HZMZDm
      IbamJE IfFuJq J-GQJS Jk4u0k JucpNm K2KSd- KAHT-e KO3ATe KU3hsh KXDA1b Kcfxw6 LVp8oq LbnX8F MZFH38 MfcviO MiCLUt
      P-kj_3 P1au4Z P7Jxfy PcILQW Ps_AnY QLolQX QNW0vt QjZM_Z RCG5ez RCyGx7 RjWJ1l RniXkw RoLcXZ S6d7sm SQJFOy T8rK3r
      TD_VRy Td_4DZ U62TWS V0ekuN VXXYUE W74KE8 WHy4MD Wjj38O Wq9rMO XIixpi YF2jC7 ZUUUyn Zv4x4g aUnTGi baOsNw eVs3Mh
      ee8zCe fwgaP9 hX3dpy hgOL5U iSq9OQ jArn5f jJJjcC jK9WXY jlAgLN kEX6pd kXaImM klHRPO kvh9Rs lREACj nLK8Qe nqyCbr
      oBxi64 oPCjZb oXXi-G p5GhPl q7YGRR qQWGmh r0mZ6n r6ibQ7 sK1JWG toDGhi u-Q7ti uYRE1Z uu5m8q uzmkUr vSM3ey vmsyXU
      vqfJt5 xE-du5 xs3imD yekrjJ zBZih1
    1b8aef1f04: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    1ba6522f0d: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    20a0cc0961: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N FwGSko IgChLJ JF2CFl JTQU0d Jiasbh K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW
      RWPzNq T6zkS8 TcA-8F Zv4gYp eR7lRo fDzUX7 jKOweG jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    2315bc6fbf: 0dtZJm 0hmr2u 1Ml5oU 2oVoYa 3iX-z9 4EQ1pP 5X-RRu 6PwGwr 6fQNKX 78MZl0 7QNi89 88MVbn 8t3UvM 96GLtK A2vsbv
      APksj3 BXX5UD C2qCEt CE9Vn6 CS3KhA DFwsAj DWNTrh E9vFqA F48xMy FalWS2 GM9OAX GaL3al GewR8O GyzJGN HUHHU4 HZMZDm
      IbamJE IfFuJq J-GQJS Jk4u0k JucpNm K2KSd- KAHT-e KO3ATe KU3hsh KXDA1b Kcfxw6 LVp8oq LbnX8F MZFH38 MfcviO MiCLUt
      P-kj_3 P1au4Z P7Jxfy PcILQW Ps_AnY QLolQX QNW0vt QjZM_Z RCG5ez RCyGx7 RjWJ1l RniXkw RoLcXZ S6d7sm SQJFOy T8rK3r
      TD_VRy Td_4DZ U62TWS V0ekuN VXXYUE W74KE8 WHy4MD Wjj38O Wq9rMO XIixpi YF2jC7 ZUUUyn Zv4x4g aUnTGi baOsNw eVs3Mh
      ee8zCe fwgaP9 hX3dpy hgOL5U iSq9OQ jArn5f jJJjcC jK9WXY jlAgLN kEX6pd kXaImM klHRPO kvh9Rs lREACj nLK8Qe nqyCbr
      oBxi64 oPCjZb oXXi-G p5GhPl q7YGRR qQWGmh r0mZ6n r6ibQ7 sK1JWG toDGhi u-Q7ti uYRE1Z uu5m8q uzmkUr vSM3ey vmsyXU
      vqfJt5 xE-du5 xs3imD yekrjJ zBZih1
    "3922768488": 0dtZJm 0hmr2u 1Ml5oU 2oVoYa 3iX-z9 4EQ1pP 5X-RRu 6PwGwr 6fQNKX 78MZl0 7QNi89 88MVbn 8t3UvM 96GLtK A2vsbv
      APksj3 BXX5UD C2qCEt CE9Vn6 CS3KhA DFwsAj DWNTrh E9vFqA F48xMy FalWS2 GM9OAX GaL3al GewR8O GyzJGN HUHHU4 HZMZDm
      IbamJE IfFuJq J-GQJS Jk4u0k JucpNm K2KSd- KAHT-e KO3ATe KU3hsh KXDA1b Kcfxw6 LVp8oq LbnX8F MZFH38 MfcviO MiCLUt
      P-kj_3 P1au4Z P7Jxfy PcILQW Ps_AnY QLolQX QNW0vt QjZM_Z RCG5ez RCyGx7 RjWJ1l RniXkw RoLcXZ S6d7sm SQJFOy T8rK3r
      TD_VRy Td_4DZ U62TWS V0ekuN VXXYUE W74KE8 WHy4MD Wjj38O Wq9rMO XIixpi YF2jC7 ZUUUyn Zv4x4g aUnTGi baOsNw eVs3Mh
      ee8zCe fwgaP9 hX3dpy hgOL5U iSq9OQ jArn5f jJJjcC jK9WXY jlAgLN kEX6pd kXaImM klHRPO kvh9Rs lREACj nLK8Qe nqyCbr
      oBxi64 oPCjZb oXXi-G p5GhPl q7YGRR qQWGmh r0mZ6n r6ibQ7 sK1JWG toDGhi u-Q7ti uYRE1Z uu5m8q uzmkUr vSM3ey vmsyXU
      vqfJt5 xE-du5 xs3imD yekrjJ zBZih1
    3b5b66b200: 0dtZJm 0hmr2u 1Ml5oU 2oVoYa 3iX-z9 4EQ1pP 5OHFsW 5X-RRu 6PwGwr 6fQNKX 78MZl0 7QNi89 88MVbn 8t3UvM 96GLtK
      A2vsbv APksj3 AVEJ1f BXX5UD C2qCEt CE9Vn6 CS3KhA Cu8JrW DFwsAj DWNTrh E9vFqA FalWS2 GM9OAX GaL3al GewR8O GyzJGN
      HUHHU4 HZMZDm IbamJE IfFuJq J-GQJS Jk4u0k Jky82C JucpNm K2KSd- KAHT-e KO3ATe KU3hsh KXDA1b LVp8oq LbnX8F MZFH38
      MiCLUt P-kj_3 P1au4Z P7Jxfy PcILQW Ps_AnY QLolQX QNW0vt QjZM_Z RCG5ez RjWJ1l RniXkw RoLcXZ SQJFOy T8rK3r TD_VRy
      Td_4DZ U62TWS V0ekuN VXXYUE W74KE8 W78gfs WHy4MD Wq9rMO XIixpi YF2jC7 ZUUUyn Zv4x4g aUnTGi akb3aj baOsNw dsYUrL
      eCKsIB eVs3Mh ee8zCe fwgaP9 hX3dpy hgOL5U iJ-gLR iSq9OQ jArn5f jK9WXY jlAgLN jy4Ui1 kEX6pd kXaImM klHRPO kvh9Rs
      lREACj mptgYG nLK8Qe nqyCbr oBxi64 oPCjZb p5GhPl q7YGRR qQWGmh r0mZ6n r6ibQ7 sK1JWG toDGhi uu5m8q uzmkUr vSM3ey
      vmsyXU xE-du5 xs3imD yekrjJ zBZih1
    3cc16a96b1: 1xHzjB 3Ji3Ar 8bFgr2 DZqCFK JF2CFl JTQU0d K3kanE OQcowx PRovxi Ps_Dcr PuufqW RWPzNq T6zkS8 TcA-8F fDzUX7
      jZUUSA opuO2y sGRDz4 uchGzU xriULH
    4440a8a538: 0dtZJm 0hmr2u 1Ml5oU 2oVoYa 3iX-z9 4EQ1pP 5X-RRu 6PwGwr 6fQNKX 78MZl0 7QNi89 88MVbn 8t3UvM 96GLtK A2vsbv
      APksj3 BXX5UD C2qCEt CE9Vn6 CS3KhA DFwsAj DWNTrh E9vFqA F48xMy FalWS2 GM9OAX GaL3al GewR8O GyzJGN HUHHU4 HZMZDm
      IbamJE IfFuJq J-GQJS Jk4u0k JucpNm K2KSd- KAHT-e KO3ATe KU3hsh KXDA1b Kcfxw6 LVp8oq LbnX8F MZFH38 MfcviO MiCLUt
      P-kj_3 P1au4Z P7Jxfy PcILQW Ps_AnY QLolQX QNW0vt QjZM_Z RCG5ez RCyGx7 RjWJ1l RniXkw RoLcXZ S6d7sm SQJFOy T8rK3r
      TD_VRy Td_4DZ U62TWS V0ekuN VXXYUE W74KE8 WHy4MD Wjj38O Wq9rMO XIixpi YF2jC7 ZUUUyn Zv4x4g aUnTGi baOsNw eVs3Mh
      ee8zCe fwgaP9 hX3dpy hgOL5U iSq9OQ jArn5f jJJjcC jK9WXY jlAgLN kEX6pd kXaImM klHRPO kvh9Rs lREACj nLK8Qe nqyCbr
      oBxi64 oPCjZb oXXi-G p5GhPl q7YGRR qQWGmh r0mZ6n r6ibQ7 sK1JWG toDGhi u-Q7ti uYRE1Z uu5m8q uzmkUr vSM3ey vmsyXU
      vqfJt5 xE-du5 xs3imD yekrjJ zBZih1
    4f274476b3: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    4f6e9bc7fd: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    53284c6c77: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    5d463d0e20: 0dtZJm 0hmr2u 1Ml5oU 2oVoYa 3iX-z9 4EQ1pP 5X-RRu 6PwGwr 6fQNKX 78MZl0 7QNi89 88MVbn 8t3UvM 96GLtK A2vsbv
      APksj3 BXX5UD C2qCEt CE9Vn6 CS3KhA DFwsAj DWNTrh E9vFqA F48xMy FalWS2 GM9OAX GaL3al GewR8O GyzJGN HUHHU4 HZMZDm
      IbamJE IfFuJq J-GQJS Jk4u0k JucpNm K2KSd- KAHT-e KO3ATe KU3hsh KXDA1b Kcfxw6 LVp8oq LbnX8F MZFH38 MfcviO MiCLUt
      P-kj_3 P1au4Z P7Jxfy PcILQW Ps_AnY QLolQX QNW0vt QjZM_Z RCG5ez RCyGx7 RjWJ1l RniXkw RoLcXZ S6d7sm SQJFOy T8rK3r
      TD_VRy Td_4DZ U62TWS V0ekuN VXXYUE W74KE8 WHy4MD Wjj38O Wq9rMO XIixpi YF2jC7 ZUUUyn Zv4x4g aUnTGi baOsNw eVs3Mh
      ee8zCe fwgaP9 hX3dpy hgOL5U iSq9OQ jArn5f jJJjcC jK9WXY jlAgLN kEX6pd kXaImM klHRPO kvh9Rs lREACj nLK8Qe nqyCbr
      oBxi64 oPCjZb oXXi-G p5GhPl q7YGRR qQWGmh r0mZ6n r6ibQ7 sK1JWG toDGhi u-Q7ti uYRE1Z uu5m8q uzmkUr vSM3ey vmsyXU
      vqfJt5 xE-du5 xs3imD yekrjJ zBZih1
    667798bfd6: 0dtZJm 0hmr2u 1Ml5oU 2oVoYa 3iX-z9 4EQ1pP 5X-RRu 6PwGwr 6fQNKX 78MZl0 7QNi89 88MVbn 8t3UvM 96GLtK A2vsbv
      APksj3 BXX5UD C2qCEt CE9Vn6 CS3KhA DFwsAj DWNTrh E9vFqA F48xMy FalWS2 GM9OAX GaL3al GewR8O GyzJGN HUHHU4 HZMZDm
      IbamJE IfFuJq J-GQJS Jk4u0k JucpNm K2KSd- KAHT-e KO3ATe KU3hsh KXDA1b Kcfxw6 LVp8oq LbnX8F MZFH38 MfcviO MiCLUt
      P-kj_3 P1au4Z P7Jxfy PcILQW Ps_AnY QLolQX QNW0vt QjZM_Z RCG5ez RCyGx7 RjWJ1l RniXkw RoLcXZ S6d7sm SQJFOy T8rK3r
      TD_VRy Td_4DZ U62TWS V0ekuN VXXYUE W74KE8 WHy4MD Wjj38O Wq9rMO XIixpi YF2jC7 ZUUUyn Zv4x4g aUnTGi baOsNw eVs3Mh
      ee8zCe fwgaP9 hX3dpy hgOL5U iSq9OQ jArn5f jJJjcC jK9WXY jlAgLN kEX6pd kXaImM klHRPO kvh9Rs lREACj nLK8Qe nqyCbr
      oBxi64 oPCjZb oXXi-G p5GhPl q7YGRR qQWGmh r0mZ6n r6ibQ7 sK1JWG toDGhi u-Q7ti uYRE1Z uu5m8q uzmkUr vSM3ey vmsyXU
      vqfJt5 xE-du5 xs3imD yekrjJ zBZih1
    71ff91b851: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    75db5144ea: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    89dd637477: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq TcA-8F
      eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 xriULH
    91652a4959: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    a202086f20: 0dtZJm 0hmr2u 1Ml5oU 2oVoYa 3iX-z9 4EQ1pP 5OHFsW 5X-RRu 6PwGwr 6fQNKX 78MZl0 7QNi89 88MVbn 8t3UvM 96GLtK
      A2vsbv APksj3 AVEJ1f BXX5UD C2qCEt CE9Vn6 CS3KhA Cu8JrW DFwsAj DWNTrh E9vFqA FalWS2 GM9OAX GaL3al GewR8O GyzJGN
      HUHHU4 HZMZDm IbamJE IfFuJq J-GQJS Jk4u0k Jky82C JucpNm K2KSd- KAHT-e KO3ATe KU3hsh KXDA1b LVp8oq LbnX8F MZFH38
      MiCLUt P-kj_3 P1au4Z P7Jxfy PcILQW Ps_AnY QLolQX QNW0vt QjZM_Z RCG5ez RjWJ1l RniXkw RoLcXZ SQJFOy T8rK3r TD_VRy
      Td_4DZ U62TWS V0ekuN VXXYUE W74KE8 W78gfs WHy4MD Wq9rMO XIixpi YF2jC7 ZUUUyn Zv4x4g aUnTGi akb3aj baOsNw dsYUrL
      eCKsIB eVs3Mh ee8zCe fwgaP9 hX3dpy hgOL5U iJ-gLR iSq9OQ jArn5f jK9WXY jlAgLN jy4Ui1 kEX6pd kXaImM klHRPO kvh9Rs
      lREACj mptgYG nLK8Qe nqyCbr oBxi64 oPCjZb p5GhPl q7YGRR qQWGmh r0mZ6n r6ibQ7 sK1JWG toDGhi uu5m8q uzmkUr vSM3ey
      vmsyXU xE-du5 xs3imD yekrjJ zBZih1
    abd208c46a: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    b8014464ec: -w6OhA 0dtZJm 0hmr2u 1Ml5oU 2oVoYa 3iX-z9 4EQ1pP 5X-RRu 6PwGwr 6fQNKX 78MZl0 7QNi89 88MVbn 8t3UvM 96GLtK
      9HmUBU A2vsbv APksj3 B7JlS2 BXX5UD C2qCEt CE9Vn6 CS3KhA CZnofn DFwsAj DWNTrh E9vFqA FalWS2 GM9OAX GaL3al GewR8O
      GyzJGN HUHHU4 HZMZDm IbamJE IfFuJq J-GQJS Jk4u0k JucpNm K2KSd- KAHT-e KO3ATe KU3hsh KXDA1b LVp8oq LbnX8F MZFH38
      MiCLUt P-kj_3 P1au4Z P799f4 P7Jxfy PcILQW Ps_AnY QLolQX QNW0vt QjZM_Z RCG5ez RjWJ1l RniXkw RoLcXZ SQJFOy T8rK3r
      TD_VRy TEujJs Td_4DZ U62TWS V0ekuN VXXYUE W74KE8 WHy4MD WL3Jaf WYeUri Waec0t Wq9rMO XIixpi Y5UdUw YF2jC7 ZUUUyn
      Zv4x4g aUnTGi baOsNw eVs3Mh ee8zCe fwgaP9 hX3dpy hgOL5U iSq9OQ jArn5f jK9WXY jlAgLN kEX6pd kXaImM klHRPO kvh9Rs
      lREACj nLK8Qe nqyCbr oBxi64 oPCjZb p5GhPl q7YGRR qQWGmh r0mZ6n r6ibQ7 sK1JWG toDGhi uu5m8q uzmkUr vSM3ey vmsyXU
      w3dRs2 xE-du5 xs3imD yekrjJ zBZih1
    b8abd7d618: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    bcfaa65318: 0bSvnu 0dtZJm 0hmr2u 1DORxc 1Ml5oU 2oVoYa 34aN-S 3_e9T6 3iX-z9 4EQ1pP 5X-RRu 5vG7Cd 6PwGwr 6fQNKX 72dYGx
      78MZl0 7FvVjS 7QNi89 88MVbn 8t3UvM 96GLtK A2vsbv APksj3 BXX5UD BfR7xR C2qCEt CE9Vn6 CS3KhA DFwsAj DWNTrh E9vFqA
      FalWS2 GM9OAX GaL3al GewR8O GyzJGN H2L8Cu HUHHU4 HZMZDm IbamJE J-GQJS Jk4u0k JucpNm K2KSd- KAHT-e KO3ATe KU3hsh
      KXDA1b LVp8oq LZC5PY LbnX8F MEQb2c MZFH38 MiCLUt MrO2SV P-kj_3 P1au4Z P7Jxfy PcILQW Ps_AnY QLolQX QNW0vt QQICcC
      QjZM_Z RCG5ez RjWJ1l RniXkw RoLcXZ SQJFOy TD_VRy Td_4DZ U62TWS V0ekuN VXXYUE WHy4MD W_Y2Kn Wq9rMO XIixpi YF2jC7
      Ymtpff ZUUUyn Zv4x4g aUnTGi bV__z0 baOsNw brI7Mz cx4Y8v d6aSbj dJJNuj eVs3Mh ee8zCe fwgaP9 gJMJ-Q hX3dpy iSq9OQ
      jlAgLN kEX6pd kOiYbZ kXaImM klHRPO lREACj n2ySaL nqyCbr oBxi64 oPCjZb ogNsRI q7YGRR qDRmkx qQWGmh qhz13h r0mZ6n
      r6ibQ7 rCJti7 sK1JWG shcjLI toDGhi uzmkUr vSM3ey vVuv1n vmsyXU xE-du5 xs3imD yekrjJ zBZih1 zHWbnw
    c2a113ef8b: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    ca608f47ba: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    cdec217847: 0dtZJm 0hmr2u 1Ml5oU 2oVoYa 3iX-z9 4EQ1pP 5X-RRu 6PwGwr 6fQNKX 78MZl0 7QNi89 88MVbn 8t3UvM 96GLtK A2vsbv
      APksj3 BXX5UD C2qCEt CE9Vn6 CS3KhA DFwsAj DWNTrh E9vFqA F48xMy FalWS2 GM9OAX GaL3al GewR8O GyzJGN HUHHU4 HZMZDm
      IbamJE IfFuJq J-GQJS Jk4u0k JucpNm K2KSd- KAHT-e KO3ATe KU3hsh KXDA1b Kcfxw6 LVp8oq LbnX8F MZFH38 MfcviO MiCLUt
      P-kj_3 P1au4Z P7Jxfy PcILQW Ps_AnY QLolQX QNW0vt QjZM_Z RCG5ez RCyGx7 RjWJ1l RniXkw RoLcXZ S6d7sm SQJFOy T8rK3r
      TD_VRy Td_4DZ U62TWS V0ekuN VXXYUE W74KE8 WHy4MD Wjj38O Wq9rMO XIixpi YF2jC7 ZUUUyn Zv4x4g aUnTGi baOsNw eVs3Mh
      ee8zCe fwgaP9 hX3dpy hgOL5U iSq9OQ jArn5f jJJjcC jK9WXY jlAgLN kEX6pd kXaImM klHRPO kvh9Rs lREACj nLK8Qe nqyCbr
      oBxi64 oPCjZb oXXi-G p5GhPl q7YGRR qQWGmh r0mZ6n r6ibQ7 sK1JWG toDGhi u-Q7ti uYRE1Z uu5m8q uzmkUr vSM3ey vmsyXU
      vqfJt5 xE-du5 xs3imD yekrjJ zBZih1
    cedfdde7cd: 0dtZJm 0hmr2u 1Ml5oU 2oVoYa 3iX-z9 4EQ1pP 5X-RRu 6PwGwr 6fQNKX 78MZl0 7QNi89 88MVbn 8t3UvM 96GLtK A2vsbv
      APksj3 BXX5UD C2qCEt CE9Vn6 CS3KhA DFwsAj DWNTrh E9vFqA F48xMy FalWS2 GM9OAX GaL3al GewR8O GyzJGN HUHHU4 HZMZDm
      IbamJE IfFuJq J-GQJS Jk4u0k JucpNm K2KSd- KAHT-e KO3ATe KU3hsh KXDA1b Kcfxw6 LVp8oq LbnX8F MZFH38 MfcviO MiCLUt
      P-kj_3 P1au4Z P7Jxfy PcILQW Ps_AnY QLolQX QNW0vt QjZM_Z RCG5ez RCyGx7 RjWJ1l RniXkw RoLcXZ S6d7sm SQJFOy T8rK3r
      TD_VRy Td_4DZ U62TWS V0ekuN VXXYUE W74KE8 WHy4MD Wjj38O Wq9rMO XIixpi YF2jC7 ZUUUyn Zv4x4g aUnTGi baOsNw eVs3Mh
      ee8zCe fwgaP9 hX3dpy hgOL5U iSq9OQ jArn5f jJJjcC jK9WXY jlAgLN kEX6pd kXaImM klHRPO kvh9Rs lREACj nLK8Qe nqyCbr
      oBxi64 oPCjZb oXXi-G p5GhPl q7YGRR qQWGmh r0mZ6n r6ibQ7 sK1JWG toDGhi u-Q7ti uYRE1Z uu5m8q uzmkUr vSM3ey vmsyXU
      vqfJt5 xE-du5 xs3imD yekrjJ zBZih1
    d998a51368: 0dtZJm 0hmr2u 1Ml5oU 2oVoYa 3iX-z9 4EQ1pP 5X-RRu 6PwGwr 6fQNKX 78MZl0 7QNi89 88MVbn 8t3UvM 96GLtK A2vsbv
      APksj3 BXX5UD C2qCEt CE9Vn6 CS3KhA DFwsAj DWNTrh E9vFqA F48xMy FalWS2 GM9OAX GaL3al GewR8O GyzJGN HUHHU4 HZMZDm
      IbamJE IfFuJq J-GQJS Jk4u0k JucpNm K2KSd- KAHT-e KO3ATe KU3hsh KXDA1b Kcfxw6 LVp8oq LbnX8F MZFH38 MfcviO MiCLUt
      P-kj_3 P1au4Z P7Jxfy PcILQW Ps_AnY QLolQX QNW0vt QjZM_Z RCG5ez RCyGx7 RjWJ1l RniXkw RoLcXZ S6d7sm SQJFOy T8rK3r
      TD_VRy Td_4DZ U62TWS V0ekuN VXXYUE W74KE8 WHy4MD Wjj38O Wq9rMO XIixpi YF2jC7 ZUUUyn Zv4x4g aUnTGi baOsNw eVs3Mh
      ee8zCe fwgaP9 hX3dpy hgOL5U iSq9OQ jArn5f jJJjcC jK9WXY jlAgLN kEX6pd kXaImM klHRPO kvh9Rs lREACj nLK8Qe nqyCbr
      oBxi64 oPCjZb oXXi-G p5GhPl q7YGRR qQWGmh r0mZ6n r6ibQ7 sK1JWG toDGhi u-Q7ti uYRE1Z uu5m8q uzmkUr vSM3ey vmsyXU
      vqfJt5 xE-du5 xs3imD yekrjJ zBZih1
    ec13e4e1e9: 0dtZJm 0hmr2u 1Ml5oU 2oVoYa 3iX-z9 4EQ1pP 5X-RRu 6fQNKX 78MZl0 7QNi89 8t3UvM APksj3 C2qCEt CE9Vn6 CS3KhA
      DFwsAj DWNTrh F48xMy FalWS2 GM9OAX GewR8O GyzJGN HUHHU4 HZMZDm IbamJE IfFuJq Jk4u0k JucpNm K2KSd- KAHT-e KU3hsh
      LVp8oq LbnX8F MZFH38 MfcviO MiCLUt P1au4Z P7Jxfy PcILQW Ps_AnY QLolQX QNW0vt QjZM_Z RCG5ez RCyGx7 RjWJ1l RniXkw
      RoLcXZ S6d7sm SQJFOy T8rK3r TD_VRy Td_4DZ U62TWS V0ekuN W74KE8 Wq9rMO XIixpi YF2jC7 ZUUUyn aUnTGi baOsNw eVs3Mh
      ee8zCe fwgaP9 hX3dpy hgOL5U iSq9OQ jArn5f jJJjcC jK9WXY jlAgLN kXaImM klHRPO kvh9Rs nLK8Qe nqyCbr oBxi64 oPCjZb
      oXXi-G p5GhPl q7YGRR qQWGmh r0mZ6n r6ibQ7 sK1JWG toDGhi u-Q7ti uYRE1Z uu5m8q uzmkUr vSM3ey vmsyXU vqfJt5 xE-du5
      xs3imD yekrjJ zBZih1
    f997b7c623: 0hmr2u 2oVoYa 5X-RRu 78MZl0 7QNi89 88MVbn 8t3UvM A2vsbv APksj3 BXX5UD CE9Vn6 CS3KhA DFwsAj FalWS2 GM9OAX
      HZMZDm J-GQJS K2KSd- KXDA1b LbnX8F MiCLUt P1au4Z Ps_AnY QLolQX RjWJ1l RniXkw RoLcXZ SQJFOy ZUUUyn Zv4x4g fwgaP9
      hX3dpy iSq9OQ kEX6pd klHRPO lREACj nqyCbr oBxi64 q7YGRR sK1JWG uzmkUr vSM3ey vmsyXU xs3imD yekrjJ
- runs:
    - exitCode: 2
      stderr: |
        Blocked: this would discard uncommitted work
  jobs:
    1277bd5bf5: fNG948 iWKudE
    17859d5b33: 0A-c3y EAMRgC T5VZ6L ojTp8S
    19eef9611f: 0A-c3y EAMRgC T5VZ6L ojTp8S
    1cb072a201: 0A-c3y ojTp8S
    2b181818e7: fNG948 iWKudE
    2ea2a15193: 0A-c3y EAMRgC T5VZ6L ojTp8S
    307e8831e1: fNG948 iWKudE
    3b515a7b05: fNG948 iWKudE
    3fb7b238ea: fNG948 iWKudE
    516315921c: 3TT2hV xFHt0V
    55eb3ae7cd: AHuPIg zF-jsb
    6bc85a0840: 0A-c3y EAMRgC T5VZ6L ojTp8S
    6c9cd918dd: 0A-c3y EAMRgC T5VZ6L ojTp8S
    749f516ee9: 0A-c3y EAMRgC T5VZ6L ojTp8S
    76ae3f2a5f: 0A-c3y EAMRgC T5VZ6L ojTp8S
    82ba4d5448: fNG948 iWKudE
    8397abaea5: 0Si6IW o0tnXa
    91fa5a9edd: fNG948 iWKudE
    948ee8bf98: fNG948 iWKudE
    95673c3b20: fNG948 iWKudE
    9d09e9de17: 0A-c3y EAMRgC T5VZ6L ojTp8S
    a56e050965: 0A-c3y EAMRgC T5VZ6L ojTp8S
    aefe356f04: fNG948 iWKudE
    b0d294be76: 0A-c3y EAMRgC T5VZ6L ojTp8S
    ba99a3dd24: 0A-c3y EAMRgC T5VZ6L ojTp8S
    bc38cd9fc4: 0A-c3y EAMRgC T5VZ6L ojTp8S
    c046e2fc53: fNG948 iWKudE
    c1f20033de: fNG948 iWKudE
    c44ecdeb9e: 0A-c3y EAMRgC T5VZ6L ojTp8S
    c7ee128303: fNG948 iWKudE
    c9f89fb14e: 0A-c3y EAMRgC T5VZ6L ojTp8S
    cc3f07bb38: fNG948 iWKudE
    d25ff24ca1: fNG948 iWKudE
    d94b38156a: 0A-c3y EAMRgC T5VZ6L ojTp8S
    eea19af1f7: 0A-c3y EAMRgC T5VZ6L ojTp8S
    f1d88fc335: fNG948 iWKudE
    f344ca9328: fNG948 iWKudE
    f9f53dbd93: 0A-c3y EAMRgC T5VZ6L ojTp8S
    fb3ace3096: fNG948 iWKudE
    ffc3abc4fc: 4ct4aZ CFxTLv Hc8spN vq8-kQ
- runs:
    - exitCode: 2
      stderr: |
        Blocked: this would overwrite a disk or file for good
      left: "[]"
  jobs:
    3a97b66025: v5oJoQ
- runs:
    - exitCode: 2
      stderr: |
        Blocked: this would overwrite a disk or file for good
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    3a97b66025: YYTT-y eTe_RQ iMJeoP
- runs:
    - exitCode: 2
      stderr: |
        Blocked: this would overwrite a disk or file for good
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="}]'
  jobs:
    3a97b66025: UQVISJ
- runs:
    - exitCode: 2
      stderr: |
        Blocked: this would overwrite a disk or file for good
  jobs:
    17859d5b33: 27d8Qq gtYVOJ
    2b181818e7: CIXN7f TR05fh
    2ea2a15193: 27d8Qq gtYVOJ
    2f288f34d9: -JJ4SN -iyflM 0M2mUv 0MSjOS 0S24yG 0UfoxL 1DW_Ym 2MORXd 2ivTFE 3MxonV 3S-CV_ 4R_YVQ 5k3DaS 5q1xQW 7Xj58P
      7mjyob 8TOyBg 96VAph 9ItF2t AGtppM Aokclw CIXN7f Ca7cyq DfrvCM E3SLLn EH45fD EXlWKi FOKMtK FWlXND Fq1CbI G1J2Q1
      G60e-N G7VRFq GE2vGU G_jae3 Gp4us7 HFpfrp I62_D5 I6P2_q Ibja19 Jp0qQk KNW2Xm LdaGUG LfPziu M-7WKc M-j_4Y MixXht
      MnM2Uf NaZ_qH OP0JvX Ofzv9_ Q16yCa T-QkUc TR05fh V8kHld WLVymU X6FG3Q XRFVH6 XbclHE XwRUtS YEaNl3 YFSXg- YNbfVN
      YfLz69 Yh2dgz _JfjvO _ld6HM _mhEUS aS1fKR akvio5 cDSo-g ccxN5F ckWeuZ deSK7W eHpEZn fNG948 fOkvNi hCr2Cl hMqsKg
      iWKudE l43Bzt m52GqG nZG7w5 oeg_gk qenPeE qia228 qwyR1q s3Ot-w sN1Idf sn-Pb- tISZrx vc15iY yBxT3U yG6T1D yNVrbH
      yesyCo zr11gJ
    307e8831e1: CIXN7f TR05fh
    3a97b66025: -1Xn-n -2tJbS -TDpT_ -X19W_ -_Lg97 -ce9wa -ooR42 -pbFw3 -zuPY5 05iyMP 0A-c3y 0IHaFp 0WTUhH 0jFGGL 0nk-ZG
      0t2CU4 10rWVa 16TjZ9 1PvS60 21wCiH 25Clp6 27d8Qq 2nMIvx 2sJA_a 2t0QYx 31O_FD 38QDDD 3Ve25n 3iBzyh 3kd0zb 3wNgBV
      44hgxC 49s74s 4BJzai 4kXBzN 5-mJHw 5FhRP4 5H1q1I 5z0SIW 6Rxiys 776u2v 7C6_O7 7DJqfE 7EA_GM 7HBzzd 7nOoht 845s7z
      8C1-4A 8M9dk9 8jIIAb 98Z69l 9QGro9 9_MYOC 9cNfh_ 9fbbLt 9tv7Mm 9wndet A6VJjq AIQU6j AQ8Vuf B4Keck BG5pbY BG9Tce
      BOLzf- BlcQWN BpQv_b C12oCk C9UAWR CF-3QB CPesGj CojMs9 Cs6zuU D-pL7l D4DSTA D9GI2A DD25ZQ DOUeUp DQhmOd EAMRgC
      ENd8Ic ES3_0Y EcAOpN EmrX9b EsZ9B3 EwJbEQ F57wuF F5THWy FCurq_ FNIMux FNVj9i FcsEaG Fp_fym GSnynQ Gcg9N3 I3Yxny
      IR-qTR Ia7xU5 IosCxJ J5qGyJ J9GezK JUukAH Jqnq6d JrKiGM K40Qw6 KG3Vgt KWZ_ch LVjvHx LVs8ne LyF3hT M715XN MKkxyj
      MxwIKu NJek_H NjzYbp O3xgc7 OFfb3g OIXKRA OZZXEp ObfSDF Oum2xT PN3YSO QGcajX QJ50RV Qf5AHi QmKZce RYBMBT RyCwWF
      SpWZyt T5VZ6L T9kLvZ TA4Oqq Tgza-M Tjg1X1 Tlh80- TmzwHX TudwJz TzKPI3 Ufp7C4 V27xMf VDzR8O Vol7Ka W-AzNd W2Tc0k
      WClPUz Wsehx_ X2sIrQ XE7sz2 XOO8uR XQKlS1 XpLPl6 XwkGLW ZnFv68 ZtP40Z _4t2Go _9P9m3 _Bhwwb _Rcm0w _fQi8s _goXON
      _m0cRo _ohV8g _thuxx aByghZ b0klz5 b9Ge2S bFs_0z byQyv_ c6yjS8 c9VeIr cJCiJ0 cqyaQ2 cvsne3 dNg1c6 dcRuqW deiKXS
      dgSOR_ dm5bv6 eMa8nE eZ_pl8 eaUx6E eiwRUy erKvZB evMbPZ ew-Duc fHS2vr fk1A2n fljqXe fyqyVR g9v8qM gtYVOJ hCC8kq
      hDEsLb hWmTOR hZ9PZ8 h_WjcE hhg_X3 hybOpO i3ThV6 i7Evdl ibNL-1 id4VCo j-MHsg jA6n6d jEVPSO jVwMBp jki6oe jyU_zK
      k2V-LA l-ZYIK lEx-P9 lRaUXN lan66v ljH-QD lnTk0j mEoZbs mF8YMq mGKckr mX0-Gg mlRlCV mtL_TY n4yIXo nE16Ae nSgS1P
      nXFn1_ nd2Mpt neFCQ4 nqSMmZ nwTOj7 o0eQUP oElQjV ojTp8S otVcfv pKbZ0D pNhP8q pk0gZN q34Ia_ q7jkfy qINutT qOD1x_
      qQseXa qUktPl qUshQy rA6Uwo rGV_Me rUtzEl rVuQAF s5EQjC sBNcBa sBOQsh sirKhb tLXbk6 tjK99J tnU_pb tuv-TZ twon7G
      uHqKS4 ufMRsF umQafD vPm3iZ vPnTCs vVTCm0 vVrEsy vlpHPk vwNNLC wHWDLh wKLm0I wLERNg wThXHH wjR4zG wvEo2j xbBoR6
      xvPnIl yE8kmF yWxzae z6VApf zw4Lql
    3b515a7b05: CIXN7f TR05fh
    3fb7b238ea: CIXN7f TR05fh
    6bc85a0840: 27d8Qq gtYVOJ
    6c9cd918dd: 27d8Qq gtYVOJ
    749f516ee9: 27d8Qq gtYVOJ
    76ae3f2a5f: 27d8Qq gtYVOJ
    82ba4d5448: CIXN7f TR05fh
    8397abaea5: 2a9KIa 5deZ-i
    948ee8bf98: CIXN7f TR05fh
    95673c3b20: CIXN7f TR05fh
    9d09e9de17: 27d8Qq gtYVOJ
    a56e050965: 27d8Qq gtYVOJ
    aefe356f04: CIXN7f TR05fh
    b0d294be76: 27d8Qq gtYVOJ
    ba99a3dd24: 27d8Qq gtYVOJ
    bc38cd9fc4: 27d8Qq gtYVOJ
    c046e2fc53: CIXN7f TR05fh
    c1f20033de: CIXN7f TR05fh
    c44ecdeb9e: 27d8Qq gtYVOJ
    c7ee128303: CIXN7f TR05fh
    c9f89fb14e: 27d8Qq gtYVOJ
    cc3f07bb38: CIXN7f TR05fh
    d25ff24ca1: CIXN7f TR05fh
    d94b38156a: 27d8Qq gtYVOJ
    eea19af1f7: 27d8Qq gtYVOJ
    f1d88fc335: CIXN7f TR05fh
    f344ca9328: CIXN7f TR05fh
    f9f53dbd93: 27d8Qq gtYVOJ
    fb3ace3096: CIXN7f TR05fh
    ffc3abc4fc: AhfG0s mK-QpN
- runs:
    - exitCode: 2
      stderr: |
        Blocked: {{project}}/.env holds secrets, use .env.example
  jobs:
    a56e050965: hNhv2O whTLzI
    cc3f07bb38: RFOMhj yi2aLc
- runs:
    - exitCode: 2
      stderr: |
        TASKS.md has 1 open item(s). Finish them or say why you cannot.
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"UE9SVD0zMDAwCg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src/feature.js","mode":420,"content":"ZXhwb3J0IHt9Owo="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"Y29uc3QgZGVidWcgPSB0cnVlOw=="}]'
  jobs:
    b8014464ec: PplzT3
- runs:
    - exitCode: 2
      stderr: |
        TASKS.md has 1 open item(s). Finish them or say why you cannot.
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src/feature.js","mode":420,"content":"ZXhwb3J0IHt9Owo="}]'
  jobs:
    3b5b66b200: o0CQN1
    a202086f20: o0CQN1
- runs:
    - exitCode: 2
      stderr: |
        TASKS.md has 1 open item(s). Finish them or say why you cannot.
  jobs:
    1b8aef1f04: -pHHOY 1vPz9q Do_wqV G0FZ9V Y3BPnT YkwM3W gcPX66 xMab-j
    3b5b66b200: FhXI2q KrjJ7T NKHrmJ Ux_D9k WBNHuj eKyeTH s203bi tw7McZ tyqp2j
    4f274476b3: -pHHOY 1vPz9q DPXXTV G0FZ9V XKyDm7 Y3BPnT YkwM3W gcPX66 xMab-j
    75db5144ea: -pHHOY 1vPz9q DPXXTV G0FZ9V XKyDm7 Y3BPnT YkwM3W gcPX66 xMab-j
    a202086f20: 8ZvXHq HxYgcG NKHrmJ Ux_D9k WBNHuj eKyeTH s203bi tw7McZ tyqp2j
    b8014464ec: 8ZvXHq HxYgcG NKHrmJ Ux_D9k WBNHuj eKyeTH s203bi tw7McZ tyqp2j
- runs:
    - exitCode: 2
      stderr: |
        TASKS.md has 1 open item(s). Finish them or say why you cannot.
        TASKS.md has 1 open item(s). Finish them or say why you cannot.
        TASKS.md has 1 open item(s). Finish them or say why you cannot.
        TASKS.md has 1 open item(s). Finish them or say why you cannot.
        TASKS.md has 1 open item(s). Finish them or say why you cannot.
        TASKS.md has 1 open item(s). Finish them or say why you cannot.
        TASKS.md has 1 open item(s). Finish them or say why you cannot.
  jobs:
    1b8aef1f04: XVKYAQ
- runs:
    - exitCode: 2
      stderr: |
        The project hooks need jq, please install it
      wanted:
        - program
  jobs:
    76ae3f2a5f: HYHtPq eia9wa ekkfJJ njc5Rk
- runs:
    - exitCode: 2
      stderr: |
        The project hooks need jq, please install it
  jobs:
    c7ee128303: GN-83W HxoHYd fMZNbe rhXdy3
- runs:
    - exitCode: 2
      stderr: |
        The text has an em dash. Use a comma or a colon.
  jobs:
    4f274476b3: 3l8AgD 3uChLA GTT33Z l7EMwi y1OrhG
    b8014464ec: HOodf1 IpDIiq K61la2 MZ-dQE v93xRY
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/my project/.claude/hooks/pretooluse.py': [Errno 2] No such file or directory
  jobs:
    d0f6e5e326: _k6nX_
    e742126f5b: -PEXnm
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/hooks/pretooluse.py': [Errno 2] No such file or directory
      left: "[]"
  jobs:
    e742126f5b: 8Mb187 J2EiEv MznXw9 NsjHF1 XqrqYI rRPRmV vVlup2
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/hooks/pretooluse.py': [Errno 2] No such file or directory
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    e742126f5b: 2KKhvy 2uE0Co CnkOer GLPM5C OZcQe0 zYVXLi
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/hooks/pretooluse.py': [Errno 2] No such file or directory
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="}]'
  jobs:
    e742126f5b: FPotoG QN43HN QbXyb- f983xU sH52iY
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/hooks/pretooluse.py': [Errno 2] No such file or directory
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    e742126f5b: z2rBw8
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/hooks/pretooluse.py': [Errno 2] No such file or directory
  jobs:
    d0f6e5e326: -MaGHh 1D9bc3 2RMoRI 2UM3xT 2dELy1 2yV0UW 3a5MJk 3iL0ta 41A-V_ 47V6-J 4k4t4Y 6yDSTF 71PB-M 7cg1Gk 8rzrfE
      8s7yDD 9J7dOa 9g9PBV AA8cAr AO8dun Al7hOb BhoD8Y CUtPiq CvIOjv DOtaxg EteCnF F2y9j- FtnImm GyiHD5 HjYhaw Hsa1TH
      HuWwtl JK1QiU Jmyu5M K0R0Ny Kpoxr4 LISzza NF9h5y Nltl80 O115Ut PONnXg PTQ1yu Pt8-Ks QRmUHg RQrA4V RpCjen RyUl2V
      SDJf_T SgnSXd Sj-BOv T-ksMH Te28gi TzgCz_ U1nK_K UB3HoM UCu8pG UQcYOr V2q0UA VJzHAq Vmc1D2 W5x22q WDQ2IK WJx7Wt
      XYLxA7 Y2wVst _zjgk9 b4BzAf bEW1JA cZe53d ceO0HZ coh0oC e4wWs- eYvYxc fnCeD5 g8Fu9J hcDUKR htbXS6 jMLvJ6 jYzoGw
      jzH82P kL7fiE kbjLlC l5IBrM mo2eLW nG0ZY9 o-kALR oDvuut oGvRTA o_L4ou oqsOHO ovVJdk pDv_la pxaLmd q1Qdtn q9I6Gc
      qbuGwu rBsCdO rg0Qs9 sOE9fN siBPXm skQZej sky40N tC8N6i tawRO3 tnyWVG txcxB4 udn4HT vyOyZl w59ArL wpaHr0 wqrokl
      xbaAZj xzf7NH y3DlX5 yUXcgn yxzlve z-zO9K
    e742126f5b: -5oRQ6 -8-iG3 -KwuiC -ShneY -XHBvu -hOtpX -hXrfo -m8O1l -suU_P 03N0HK 09y70b 0BU0bs 0C0vNX 0EYIMt 0NJBQK
      0TAyig 0XPUiX 0aCEs8 0ka1Zc 0nmAaS 0r3CKp 0u8DXN 0wzUtf 0y8JGa 10MP2H 15gjZU 19Hdc3 1Dq9jy 1ES6rM 1LLrJm 1NEIdl
      1bZrsT 21ZwQD 24DkXr 2G5fdz 2Q0C_J 2fkbI3 39rNMf 3LfY2N 3NRxaL 3_knYx 3jQOxU 3o4LGb 3tmDHc 40d183 4D6eZa 4JvO-a
      4OP7Q8 4pZJek 4q5wNm 52xfYj 5BWQz6 5Twqdj 5b8xZy 5hbipc 5pUDrt 5qZ2vb 5u2PCr 5uvQlQ 6CfzH7 6KS4bF 6MAk_S 6STN0Q
      6UHLJj 6V4CXa 6VxEUQ 6ZOQ3D 6_2Lnm 6cqZ5h 6nd-Hd 6qpwGg 6sGcZn 6t0Kpy 7J1ze0 7Ju26g 7XdA9h 7ZMkgh 7_1V8X 7_5SXj
      7iJ4q0 7qo6ii 7w7umu 85LNml 8R0QxO 8frLgr 8gmulg 8mbxQq 8nJJFD 8oR9lW 8rK13E 8s4g2l 96hDLt 9BDWQv 9Bq8xR 9E4Nop
      9OVtl8 9VNtM0 9XWtvP 9qz7XF A6Qu8u A9IhFE ADK77M AEyWQR AikRSJ Ais5uT Aqv-YX Au_BKj BSU0uC BW1l07 BXWTnu BaNBSV
      Bgy694 BnNUub Bs5IGc BsZCfq C2J_kO C51sHR C9S4Hy CDYh0i CKX6S5 CaEiDt CbGQxa CdV1Th ChvTs2 Cny6Yl CpZkbH CqdCvI
      CydKvX D6mgeI DCDUXk DDaIyP DE0nYt DEBKLY DERuvg DM6vv0 DSGQpJ DbygpD DdrHVp DfL6sJ DkH3_I E8dy2A E9QP8a EJUj8e
      EKCRDJ EZ5oMW EcN-8h EdrGGH EepfRK EjwUbi EqxiYV EzDJ0o F0ZGy1 F3VAL1 F3eRAB F48u2b FAMwgd FUvN9K FYDvDd Fi3yib
      FrFHgE FrZ17u FuxjBa G-2XuW G9lADP GANEtw GCNEnO GFoawQ GLTgHz GLWA_0 GS763g GY9qZH Ghmg_R Gj6agv GpyJrH H0znOn
      HC8vIs HKrVNW HT2kVE HXY80o HYs5ba Hai8IG HiCHeq HzO3Er IAKfa4 IYwC2n Id_QGj ImrVIG IpSl_T IuQorr JA3d7q JJPdE2
      JJ_TdZ JRJhVY JXQ5yU JZyJbQ JdQNfr Jes-uG Jj-FJE JxisVa K4s_qX KJihZM KMYh54 KQurBu Kgw9Wy KjaoTQ KzJedg LD5Hi3
      LKDNe5 LUxjCY LYd6kC LYl7s0 LcNymO LhU6mN LoQwf8 M0qSLf MK5ROu ML_6MQ MU--4i MasZtv MdLIzc Mr2izF N-yvcE NE0a68
      NFCEe2 NKRPUl NO8F4S NZfv0P NgtIUR NlODzU Nm9jNM Nslnvp NzS4OY O4RBqK O6SRuU OAQFTI OC2dj0 OKdpt_ OL9kK- ON1zPj
      OaT46U OdfQtj OlzFQf P52sSi PH0c8K PIOsb_ PKj-EM PPtx8b PiDvVJ PiJTvq PxVrW3 PzOenX QExO4_ QT6pfx QeZ9zc QlfvPy
      QpAO43 QrbqLc R1UK-- R4hAFq R6dTWf R7hyuL RHhMaO RMwrZv RPab5b RRBW2I R_e8I6 Re0nbr Ri8Ms0 RjoiRt RkuRGV RlMw4U
      S1zgRw S3F3ZZ S77-xs SBlNju SEWIXE SEaSlx SHvtHV SKbi0W SMaTzX STD_oo SdEbJz Sf3gS8 SpkVAc Sqkn2A SrgYm- Ss5s3K
      SsAGh8 SxNITN T3iVfw TEI-6y TK8TFE TSD3r- TbETGr TcHvpb TjhlnH U1bV-O U8m8-I UbZSeQ UbsMra UfiaHk V-oDtS VAdbYh
      VAlTZt VF__Lb VH7wrn VKSL3I VMetmL VOvb2g VQFOhl VdAByL VdsbFr VkatyN Vkt-t3 VwbPaK W552br WMbALq WPaIT1 WWBizV
      WldInm Ws02MT WxtrXP XCX6ZU XCfjdH XF83pv XFM3FJ XH5s83 XOQTzN XOqTAn XQ00Mk XX3r66 YDPv3b YGownl YKCwnd YKGfIN
      YTYMK7 YVU7Sa YhamUI Z3_owG Z9JNK- ZN_Kxp ZUsCCL ZWKABE ZevrKA Zj10NY _-LmoK _0jaHn _4WNzg _BiPfU _K985h _MiBHe
      _aeniq _bqebU _d85Az _fb-t1 _nUvzW _pWWxi a-Owmx a9DZPN aAnZ6s aI-l0- aSTx5w acpdCY aeVxix akGbHA anMgR6 b8qbJC
      bC-dEd bC4yzN bCZ5IE bFVAMd bNO0A7 bOPwg5 bSrHV- bTwmeK bc_CQA bgxdoB bqjBuX c0zMKg c8VQSt c8aL91 cWd1Db cZkm-V
      cazroU cgqiKx cruGuz cvIrC1 d7w8uN d99CYh dA5W0M dCbCQJ dESxAF dMKgDd dTO9ml dUmQ7E dUsMsC dirXps dm0t4y dp2J_-
      e2GJXs e81FcY eK3myy eUNIhl egH5gV eqj1Vv fEZxub fSJRQV fTmP1u fnTUK4 fz8aWf g6Pb9J gDwRma gN_DA7 gY5TTq g_EX4P
      gbWlbO glR58E gsFoXx gulqw0 gw7lbm gxUWRf gz4s5k gzPthf h-nklc h3yzSA hLXWz3 h_fmQI hdttUu hwqn-f hxIYTi i2Lkvj
      iB8Mv0 iGJj1Z iMZoB1 iRLcNg iX2LWd iucmDj ivIcm9 jAHv6- jJkBG0 jLwx6Z jROG37 jXzHqo jjZiIZ jjm5f- jt-6Ot jw4SZa
      jwx60s kBVYaj kI4qBt kKP1AT kM-I3a kbpzFX klzmEI kuRQhl l85HDh lGgdlS lHRLDO lU2zOq l_8Jgv ldUV9G lfRWcB lfxiue
      lwcgFN lxr1uL m-oFzb m2v4gj m3N_iF mCt5pS mFBAIk mPT1lq mRgz22 mbgBtu mcKVaI mcLL8R mej-HE mkVhyQ mmJrJC n1GCD3
      nDma9G nELSJE nGr5lY nOTns9 nPaBO2 nRX-rX nVHS3F nz5HrJ o1-tne o57wl- o6iUFU oDVU7R oDs89L oI3rkx oWNTpg owos2V
      oxUvI- pCzbin pE7xSG pGK7yl pJ65zJ pVHA5C pbYi6z psCVnL pwkAai qFB7Ms qQRjbk qc7onK qm6E-_ qvhWkp qy-4I4 qztRkX
      r1eIEp r7Qrh_ r8nUmW rL6797 rMe7Lc rQfyan rZ1jIp rcP7Bw rd4I5j rfYqIG rjIdMO rxyM6Y s4DJT- s4m7fU sAnzdg sB21Td
      sHXPU6 sMNu_9 sRLGBw sRLGy2 sdrEQc slnbHJ slolxW svoHp2 sxXeEn tCC_mE tDMSC1 tGogtn tHJ4Gk tM3zb7 tQs6up u0uHi-
      u5jL3X uArBfp uAv8jT uNJPjL uRk9Ae uScvXr uXcRGu ugtTot ujgvJs up6z_9 ursMfK uunjit uwRFEq v29KaG v7lR0z v9aS7I
      vHmL7K vLEmbP vLMxvm vVMe07 veuT60 vf_PX2 vgM3Be viizZk vmCgp9 vxkIiK w8q31q wBVcv5 wDy3Ao wGIJR6 wQBITD wZoGqw
      waJ2Hu wgPVU1 woU5zz wxUgoS x2POeP x4oeab x9nr9Q xAe_OX xBK3Bu xQT5QY xnxk2N xw6Dgf xyXK0T y0tmSs yAonDk yEnB77
      yQohxg ySRCUp ybTzN7 yrwXW_ yyK3_v yyoOJ- z-Oo4g zMQPIR zNrcpN zQKTn8 zRd0g6 zSfZgb zVv-Zn zaWIkZ zjOBDZ zlTpDe
      zmYLZB zqgnbs
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/worktrees/feature-work/.claude/hooks/pretooluse.py': [Errno 2] No such file or directory
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    e742126f5b: GAjp3R wZeml-
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/worktrees/feature-work/.claude/hooks/pretooluse.py': [Errno 2] No such file or directory
  jobs:
    e742126f5b: 0JEhDX 0uwj4p 11w8ij 4EgRez 6YktYG 93_L5D 9yQFKv APUg4m B6wUOT C5L3HN DbPGGk FMmICI GZX9xM IIobja KyJ6Uv
      LrdxxB NfVY8A Qgv4Od RHrHh3 SUqejZ Szbxyb TH2ceI UL9Ewr V_X9RS VpXkOb WfUkQj Y3uSbE YruNOH Z_1OZR bcblzQ fMDE__
      gTw9hM iwMRxZ j2nW_V kZXNqH kx7UJn mAkACW oJFFmQ qCKIaP qImQ3y qyDZmE raI3k5 sN8hxs t8SKWP tInJ_K vaL41o yGkSMA
      yef1N9 zk-VbZ
- runs:
    - exitCode: 2
      stdout: |
        Blocked: env files hold secrets, use .env.example
      left: "[]"
  jobs:
    e86b5ef315: T6L7In zFD-H_
- runs:
    - exitCode: 2
      stdout: |
        Blocked: env files hold secrets, use .env.example
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-my-project","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-my-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    e86b5ef315: qxYV5x
- runs:
    - exitCode: 2
      stdout: |
        Blocked: env files hold secrets, use .env.example
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    e86b5ef315: 3Kdi8h
- runs:
    - exitCode: 2
      stdout: |
        Blocked: env files hold secrets, use .env.example
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    e86b5ef315: 9390xp
- runs:
    - exitCode: 2
      stdout: |
        Blocked: env files hold secrets, use .env.example
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    e86b5ef315: GzaRJL
- runs:
    - exitCode: 2
      stdout: |
        Blocked: env files hold secrets, use .env.example
  jobs:
    "767094e755": 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    e86b5ef315: --JGBN -LohfA 0Q2K7x 0hLMax 16lV1- 1WdnKq 2Lgmgo 2nRWKL 2oRDkf 3KHyJT 47_pvp 5-J_K1 5hPEMb 6DJKkH 8R7JrU
      8o3pFY 8rnHAo 9Vw-Cz 9crxdd AFClYC Ai44gp AimDeM C5B2Ix C_0Xkz CqEyIK D58RnT EGbHOP Ea8XTv EfQ-2W FYWYhv Ful5yO
      Fv_44e HKNhLw IGehVH IXz7td Im0M-i JR52i8 K4rz28 LCt94U LllD1z M-_vTe MeGf9F Mr4Da1 MsNhYW NYGobQ Nk2e89 Nrnh0T
      Nuaqx0 P2_6ue P3avTf PCePkE PLEc4L PeZEAm Pj_KDu PxEqMx Q34bBg Q_y6Iw QyneEX RBDVq- RTmL5l RdhPEb RjsQdD RxDJEP
      Sc83-x T000kE T2PQm- TaPAoN U_RUsI Unf_zA VAIwjh VAsZVj V_YAfo WN0r1b WqDSf9 XKJ11x XM4jEA XocoU3 Y-5spW YlLdah
      Yo0pHN ZDa8aL ZNy8rM _JwZPb _zjV-s aCduCI aCpxFv ads54- bCB16g buJWSV bxKlcq cHceZj cbdkpZ cyIBO7 dGdoCQ e4W19V
      eVUCqN f5kzqR fSbsJp g70uqy gDfxZP giaxYw h4lKcA ioeiv3 iyUg5n jOSTt9 joPD7r jrqScY kQMnr8 keKY22 l64NuL lPWeHb
      mnDxoB naIwwW odufnU ojYMPB ouazeT pSy_SB pVJDzc pkg9iE qEhUfX qtj9BP rEgGD5 rTh39y s8a9qV sWiriJ tIm1qA uPG_h0
      ujUxLe vczvl6 vpdq39 vwx5xu w0dKIs wKDPIj xUj3WC xa_L7D yc-7ne z3EWDl zTNL6x
- runs:
    - exitCode: 2
      stdout: |
        Blocked: this dd command cannot be undone, ask the user to run it
  jobs:
    "767094e755": 0lgaeQ
    e86b5ef315: mlEDo3
- runs:
    - exitCode: 2
      stdout: |
        Blocked: this find command cannot be undone, ask the user to run it
  jobs:
    "767094e755": _c3BfW
    e86b5ef315: 46_hWL
- runs:
    - exitCode: 2
      stdout: |
        Blocked: this git command cannot be undone, ask the user to run it
  jobs:
    "767094e755": 1EuYuc I4zvbR
    e86b5ef315: BA8lJo EypKZi
- runs:
    - exitCode: 2
      stdout: |
        Blocked: this mkfs.ext4 command cannot be undone, ask the user to run it
  jobs:
    "767094e755": b0sevL
    e86b5ef315: GIfHxJ
- runs:
    - exitCode: 2
      stdout: |
        Blocked: this rm command cannot be undone, ask the user to run it
  jobs:
    "767094e755": 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    e86b5ef315: 0dtZJm 0hmr2u 1Ml5oU 2oVoYa 3iX-z9 4EQ1pP 5X-RRu 6PwGwr 6fQNKX 78MZl0 7QNi89 88MVbn 8t3UvM 96GLtK A2vsbv
      APksj3 BXX5UD C2qCEt CE9Vn6 CS3KhA DFwsAj DWNTrh E9vFqA F48xMy FalWS2 GM9OAX GaL3al GewR8O GyzJGN HUHHU4 HZMZDm
      IbamJE IfFuJq J-GQJS Jk4u0k JucpNm K2KSd- KAHT-e KO3ATe KU3hsh KXDA1b Kcfxw6 LVp8oq LbnX8F MZFH38 MfcviO MiCLUt
      P-kj_3 P1au4Z P7Jxfy PcILQW Ps_AnY QLolQX QNW0vt QjZM_Z RCG5ez RCyGx7 RjWJ1l RniXkw RoLcXZ S6d7sm SQJFOy T8rK3r
      TD_VRy Td_4DZ U62TWS V0ekuN VXXYUE W74KE8 WHy4MD Wjj38O Wq9rMO XIixpi YF2jC7 ZUUUyn Zv4x4g aUnTGi baOsNw eVs3Mh
      ee8zCe fwgaP9 hX3dpy hgOL5U iSq9OQ jArn5f jJJjcC jK9WXY jlAgLN kEX6pd kXaImM klHRPO kvh9Rs lREACj nLK8Qe nqyCbr
      oBxi64 oPCjZb oXXi-G p5GhPl q7YGRR qQWGmh r0mZ6n r6ibQ7 sK1JWG toDGhi u-Q7ti uYRE1Z uu5m8q uzmkUr vSM3ey vmsyXU
      vqfJt5 xE-du5 xs3imD yekrjJ zBZih1
