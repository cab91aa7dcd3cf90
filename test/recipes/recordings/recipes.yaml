# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      left: "[]"
  jobs:
    4d8606c423: 4IxA2V
    b8e1ea0956: GhWDya egdyuZ
    c221dfba94: JqERDf Rql-OB kA607C
    eedb6c0aad: TQQfej Uoc01P lgur4q
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    b8e1ea0956: TlGKrD
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    b8e1ea0956: WLdZMa zLHUmu
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    b8e1ea0956: saQ4iP uOfPrT
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    b8e1ea0956: 8DgKO3 PqLuSR
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    4d8606c423: DfNZ-o zToFSZ
    b8e1ea0956: gA_Ka2
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    b8e1ea0956: sE0Mxi
- runs:
    - exitCode: 0
      standIns: []
  jobs:
    5fad3fa964: -qJqwu RlrSB6 jhCNAG
- runs:
    - exitCode: 0
      stdout: |
        /home/dev/project/node_modules/.bin/prettier
  jobs:
    5fad3fa964: 1fiPl-
- runs:
    - exitCode: 0
      stdout: |
        formatted
  jobs:
    905b15798f: vzOc3-
- runs:
    - exitCode: 0
      stdout: |
        free
  jobs:
    f1d46a5bde: gpECIk
- runs:
    - exitCode: 0
      stdout: |
        taken
  jobs:
    f1d46a5bde: VRNmjp gWLFZ-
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
      trace:
        brotli: Gx4DIIzDOBb8UbyEOetd85WdN6WjTUr4QThWtyVOkVKHpct//uYDSCr3vMa06FljTA94MhVSit/wmxdTBM8Tve23a7YqvtHz+EHkLSIjcr6hXMTNlniYjZ1j7O+nB4ppRRV2ND5bOAtrhq5/Go1p4WZ5sN9v6IJQFx1Tc5jxV6Rkaw8ZhpA8pnP22fYyerqDB4n7bnb8yR36gYdY9WKstPvvz+n8CO8UPQ8iZiGKM5pPJhXVebrNdOOb9VgpxPGs1Lrv4mdwCymhsCj4q27/2MoqSBY7iLTxpPvT5rGRcfWuZ46bjesmmZReA9bWQqnEc7qdqdC++vSUCJFESIdc6RO0+7L2dQ088YAB5OF6YmItq76yuMf/AH2D8ms//tts3P9hrIzg//JAO7CxUCcOSL8DwCjm7QI7u6DI8HFThO1XB6PECy9P0Ns=
  jobs:
    6729f6b460: YavsqD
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
    6729f6b460: 70WMtn 7is1bg AwTt3C GXHg2T _eI1sb _rClhI bUb2Vr i5SCph rj7sLG ukgq3W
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
      trace:
        brotli: G+8FAIzUXvGEZmJW5vT13bmCrIlllfFPJDc1QUiXsFIqcQfX1Hc4hY9oe4+iqCXQfBaNkIab4uMQB4RzAt4BtG74vyuinqMzIp8qRb3qrk+DIZ0Rd1GsTDWyBdPZL2msSKfZVPN5VQdJG03STJeDQcM6mrEqJpFNAy4pXPvo81ZKy4UcVOoRlIUIOqLQbSQp6Ol+BbSGIUNCHPUzy5ajGYP3YeOszZ5pHUmBHM84W0M4zS6F10PJ7uAYLM9Os852ixtObJFJ9RuppQo7jvfR8WzP2VjaTV70EwSUwlkuScgJ0Ye94Rxii43pC7QNyElpbKFSCJMYDa4oqH8P1OL5tvPkvxCwXHDI6X+lsNkQ6jGE9+d+oUMZzdhDQF7D6z1Yqa/FbUrqBNWhN7WfCEA+pTz12B19wyzVWGV3pxvg9RFTput3o/HlLjQ9ykL6+goA9B6o5LnizDOUISZl+CTuszMYerLZ22DQvnNmyN+iS+87ilfnRdxUcMz0AQTkaejwaonpI9nCEsbt5+vrHcoZwhrrPoEPAQ==
  jobs:
    eedb6c0aad: hcTMdq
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
      trace:
        brotli: G+8FAIzUXvGEZmJWq9nr2zUnQGVZzvVvtmYRYxInpRI3dE19h1P4iLbnSKoGmljihMdpOqAZv+EAfxi7AUS/+78mpGfogsijR+GhvO/RcEQXxDSK3Cmntma6+CcDVmiKcmbQ86nx8146LUrTDIddNumcdT1NbeFzQ+HGA33uoyS8IEelzhjaQviUyMVYEnxGtxcwBgEFJKAjwP5hr0U6Z/AhbAY+vDAmhQXkdCK0hmBWXgvJoETnOQY5M4uS2h5xo6mtS6X/U73SYcvxIVrS9p3NVFvn5SCHT2tw1kUkyFlhYqELiGCzFXDR7j8GAgI5xhP8CmKHQV+J1lbHQP5y10mVCJysCzjI+R21LUfQzyFk5P5hQjXtioRP3UIyjxtREm5bIR1Dan8YJWsP5NHO0c/7zWNm1eqQ/T06QN/DZKbrx+nkeh9oUsiCBuoaAJAuUPGw4vQL3MGkMlSK++4CAb3Y8mM47H1yGZBno0u6HUWfc1LuPnAsGACY8GDo0Gcx+REnsJhx//3+e4cyAWGDDUtgQw==
  jobs:
    eedb6c0aad: z08IQ8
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
      trace:
        brotli: GzEGAMT3zenp+p8GjtsoHuOdyFkXLqDVsvs/l9Nz+Co35tZdtDZQ3vNpvk1TPAwxxwQbxm4AUdP7XRHSe+iMKKRDr6Gz3ZAGQzojaRbdLoWUuEro7JcMWKXJi6lBz6smyrrJJC9MczDoiElmwtUkcXkkTYrXIejrHkrBCzkYao/ADiqiRL6BJTFidN8CxsCSJQUd+TPLDiYzgezDpUvhmTHMXmDCzwXMZL9duCHHK8JwKKbFpQqYmeS9zKBrVl5Q5i1+OHFVofk34SXHdS/7qAeu512qy1FZ9DNENWZwtoxIyAnO7n7IEmpLrO0rkBHkZGDswDmUnXQGXEFh6HMQ959v+0D/Kwi2Czjk9L9SuWIIfhxBBX/+FybWyUwCRDV9jYDRMDrdi9/USMeROt9sgaWkoJBmLj+O6s5jcavZLrs7NIOdh8ttl28k48tdoClBD+lrKwBAuWElQpszzrAHlwwxSfK9M1h6csXbYNB9l8JSaCdMuT7FjnMT6RxwyPYBdERAdtixuAxLEFgtuP18fUFEPZawxpp9cDE=
  jobs:
    eedb6c0aad: LYZUMJ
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
    eedb6c0aad: -_VrDV 4MCsrW 4OK3tS 4UMADh 5y3jv1 9fKmGn 9giyC2 A4fjAE BFppIi BRzPB1 BtzwpK ByFC0i F6ysPi FNQrR4 JM9SmB
      KaQ8dS MhcW0d MiCGH2 MrVG5F NeBx5O OAhKyQ OmRY4g QoffXq S62w0Q UBxhoF Usf_qo UwEum8 VsWbY6 WJ5FAw WgY-bD X4mtnB
      XmJa7S YgqXsG ZNWB2W ZOmFhd _bMCtt _sF09L aymteq bW9jm5 ex9JNh g3oJsf gnhtlP hiAZaQ kF-Uh- nZYZEc o4O7VZ pDVSwK
      pNjo4Z poySc5 qtJkiT r8ZPUf rr3kKO skLsMj uXq0VE xD1eWS yJfc67 yhrZrC
- runs:
    - exitCode: 0
      trace:
        brotli: G+sACBwFbiyzyXx0xpC4a9YiWzIxzZxTNvcjiDTtACF1WLqeHoCkUEGShW0BJkHQwkDocqccHSxI2rtEid57+RcAF/8CyziBtcq7DomXcoWwLjnLD770x37axXuWczWO7cp572XxWvlrhX9Xf6NlF/LRzOTlZPgRNWxafOT7b2Imf8jPMC/jJiBA31PMNCb2BiAolgH5Sw==
  jobs:
    631beedc83: KokGKJ XxMLpW _kpmGe saxX6I
- runs:
    - exitCode: 0
      trace:
        brotli: G40CIIzTFfcjnGwyLeZU9i+m5RTllCoADDh1WLoUd2AxXamt4IG1BVYS1BZXkkcWBYEEFDgFbsPj6hanRNnoi+QRACaUL+CGbQdc+2aeEYqzu0IEWgXWzYNxbrSrubjXDfttm64MkdvXHv9N5yqZBiJeMR5inaLY2zNZF9qmzP7g8aTEiKHApMPg0s9dz+oS541XFOJv7Wdzuw3NifPrVjfZptIr7XJYqe8HR8IVSqSI1UrNT0RJFKB4tY/CMwE=
  jobs:
    5fad3fa964: 3NXm3k T3_sTG
- runs:
    - exitCode: 0
      trace:
        brotli: G5MEAIzUVveETcu2mTqtOtkOcEaQWiYv0/eOkk5KJW7omqDPcMifhVUeRdWir54D0sMhDghn7ipIvEit28328MEK/pB6AR8RNYqewccLjcuKj8htNY6oMXMN42OAFiu2ZfVp+XxqTTFmH2Vl22UZ2GZfTM1H5krDLUb/Gn2tKKsX5LrWb0AOhHGilJikmEvnj7AWQgxRqGOwUfsiRgYaM5C7hT8aos/qRcgwUv2TGGKnlZWzrvj1wzWVoiCjX4qOnq/gKN3kXa5am3/mAgwinH1JgtxX3h1QCSKc4MClYpWvK3JgdxZwrtDQlgX49wBu+enMS5UKBfsmkIf/SuOqFegUhIx9ADZS2RdLMNQbyKDgVT7E7xV1iup40F4LATUuJp126E0gihgB
  jobs:
    eedb6c0aad: LjNieC
- runs:
    - exitCode: 0
      trace:
        brotli: Gw8CAOSYbdOKZ/EFZkwD8FFhTN0kCCjyV2qMRWNt68KMI87clchTWm3dZkZ5SBz2BdN7cANQQfQP3LYqFCXcoAm9NAUVrDpo4MaAYlXU9Xpqz4YSJ7U612NeiqShXt5rfwVckiYE8VfR74oSekFOeVyhNZlB1tjPoh9i5NVJhuhgjJuRPCGzIC1skaPMKvFRcvdDVuNEkTFixFO+xHPEcPIJB8YWc8Dvx4zxDh6IkLhLvLxPeIE08ePxCtB+DUn48+PnRk0r4TeMJXFor64dAXJEYwpb8o/CglyCNVujqqMnrayFzYwA
  jobs:
    b8e1ea0956: W6uLdw ajyaGW gF-RXY p_zYv0
- runs:
    - exitCode: 0
      trace:
        brotli: GwACIIzDdIs9f4RwVpPOiv19qjf7AKdEfbJ1WLr6rrcs99f0fft2CqY8kgRFk2yMUIJQE9Xz3btAs9XQz0HzH5h3AKhAvoAVTmfAbRn3e4T2Ot8ghxGqGcP4NOgMht7v28cwzulpdzNzt5oATFf9tmAvwwmcCUC8ul1I0/qRJhneEKJw2SBB33Fb65/+SecgtXxmwyC92lgOHvQFnD8SuGtv/brWZUE5df/HJPjfSsdmXgP/kYSF0rmh230/NiQsQi6QJcqaQSjZywA=
  jobs:
    4d8606c423: 4PMaNm TXBW1y
- runs:
    - exitCode: 0
      trace:
        brotli: GwUEYIzTJfYjNwH5vbpN672PpCrgE8vUKyppSRDtk5aXuFM3tXWewiO3F0bp3DSNA80DTCHkCBPMMczc9aBkT0rW3c5S+nOLL+IuoAc48DuDXuigqtGD3m/OZzhYqJ1Gr4APFPvrzcMPpud7q/Pivt7s1KuT9mXl3vm2p/co/w72akeBFiQZHK+UIl4O1Zki3XtzvsZ8YjAEGY9M4KGzps4LkJzN28fakpZmloIILvimqDVhCGYhDKTj7dSmbtDkwJj+CvJL05D15VfP3nuh5DomzzLHP735OfRrmqp+ln77Z5jzhiDBLLv1eME3ZBfuWr1ddZcSsA6LOzYuzT5LOBgbuRM4OMhbRCGwO48bvJnTS1elBA==
  jobs:
    c221dfba94: L1pgrZ
- runs:
    - exitCode: 0
      trace:
        brotli: GwcCQIzTFfcjnGwyEGUtZZeaHbEzCM+QOixd6w5ArvLD4X9radbipJKSqAXgCVAgGGTb4KPJIo7tNIj5Y/4FvAI4CG8QxvEErsu42xHtZb4ix3cq/jA+fJrB9/pdex/GrXzcXv1U77ItV++68N+J2NQzAyTpN2dxL6J33Rre7Xjc1ad03j909n0pKJBfv5dxhdO6HB0rFZim4CWvfw4KqFN/aA74QrJ/0lzFPYiqaKnu9EAFCYaU
  jobs:
    abf03a1eef: -nzw8q
- runs:
    - exitCode: 0
      trace:
        brotli: GzEBgIzTFfeinGwyiGwuZTdTggNnS/SMqcPS9cYByErD8A0y7styz4PQpDTUDZfZdx4pMyu+2E6AFNkFJo4ncF1Nux3RXZYrChQn1Dg9lJem8mHX3ccp4MftVZE5a1/Nryv+p+StjHJC7NicJZskyAcoTTmaH5xTKSkpkd9jl7+ipD6c9nK5H2ScHqH83KgkCozgIifR/K8A
  jobs:
    69dd32f67c: 7tEmGc
- runs:
    - exitCode: 0
      wanted:
        - program
      standIns:
        - kind: file
          name: node_modules/.bin/prettier
          use: printed
  jobs:
    5fad3fa964: S8fHoS Y5oq98 YLXFM1 f5xS0U vCPIMv wReqeU
- runs:
    - exitCode: 0
  jobs:
    0e561d3f68: C64aqq
    15120acba0: 5aW_j9 5krTJs 8onKoH 9jbjz0 E1UIsy HVWKr4 OsaIzJ P57NmK RvfKgT YATFYt yNg1WA
    4d8606c423: 1BjzFC 6kBp5t 7lLZiM 8suwbm 9HdAh5 9nLPqg A5tE2p A7IwUs A_DZb5 De0lJG HBsmDo MlDRT8 Mly620 RzQr5F SpNdpe
      T29a35 U4JJZQ WB2ccO Xs_BXn YW8Py9 ZjlB9t Zthoig ac9-RB aq6lSb cCJSQH crIEYQ fE_04k gFiIls kXTFK4 kpLWLF lLAYic
      lsMh8K mKB5mc nnXCSt oVY5Q7 odQPpT ro7qzt uBIRkz xX5Y0V yDy--s yE4Kk2 z0GXeu
    5fad3fa964: UYmoZn aiSo1G amfLMK amlsnh cB8qBY hGTkzI sfhO-i ttxK3K xa0vu_
    631beedc83: 6SoQue BbRt-e D-KFW8 G-is0O JpdyUz RRtTuz RWiRA3 YDC_wh ioNdB2 oK-PzJ sYsBtl twgkaI vFAChr wk-feo yFHAWl
    6729f6b460: -JhaaN -lrw2K 0PuSPf 0jdOS- 1RAJDa 1f_vPy 23GmGl 2rrxvU 31DrMy 37Ch8A 39ImCR 3ft1a7 5V7Wm8 5dtoYB 5gLmNQ
      5kM2Nd 5u-gmu 6-LYPa 66fJSK 6gyKuv 6rJzNJ 73nY8c 7OU0Io 8SFmMI 8_pMVD 9pJRMO ALLlr6 Bvd9_N CveLaj CxJ6Lb D_K1Tc
      DhAhnu EJg3ha EoS1-x FCJBG2 FHX1vg GAu7x1 Gnt5pT H4BrY2 IRTmgb JIkhJJ JS9S2w JT4mAZ KDioFM KreNM0 LE20RV LFMG8l
      LSDkwF LcSCy3 LswMk9 NqMvRa O4--72 O95eex OA1wOw ODsGaW OJJwLd Og24z5 OvE7_v PNAzYV PfJ8C0 QY4Vgl R8cfJ2 RfGnGP
      RygRay SCUqWM SJh0x_ SZOmvk T6ARLJ UQ-ZU7 UfuWi4 UvMAA7 Uzg2Ks W0MVLc WRfYaX WVlI8j WaCmnn WdOl0I WyIUZu XGvN99
      Xa73i- XdiIPZ XkDd9A YdZHYZ Z1Wjii ZEdRfi ZcYFnT _d4uL9 bQVhgv bkC5oj c2l49G cda5PG cu3aff dbVRNP dx1Mot fXTf0L
      g8AKLc h6a6lr i6Zicu jhMh2b kJEcJM kZ55Hg mJchaf oBMNe0 of0V41 ptG3Yp qV96pj s3hQ2N sDbw79 sXkSD6 snr8yQ su4AbL
      t07fF4 tZ-lsj tyo6D_ uUTLgz uanErt vNT-EL w_q7J1 wbIf2L x4oMa7 zD3Ain
    69dd32f67c: -6KNST -lLw0a 1OmsMA 54MOK6 6jWlYi 70UgVc 8A14x- 9jxCxp D3MBXx H1OeyR HOwPkF HxrsGA Kn9c3H MZQbyu N82Vm9
      NgxKF2 O5-9os Q8pyJD Sl_3wx Tgg4ei UGzAWw UkVUMB X2m96I ZcP9AH bCbwJY bKr9en cQzYjx d_b5-H dgYLcC hM9Vz- hj334P
      iLdlTm kLxyRd mn8H2N n45AE3 nPQnGv nc-9gQ nupG_0 qXIoB6 qjzz66 qsK-jb sYz2Ua vMBQXj v_FpxQ
    78f2f0a9d2: Ayu195 fAcWue
    abf03a1eef: -TZ7DV 0y3pHv 1nihZm 22wx33 2CHUlp 5UsaWG 8FWbZx APsyft DalDYa H0u_D5 J7kgor L12KN_ P5QRPD QWcZiz QiO4VZ
      R0fSG8 R2xrRD T7uG1V UzBE1F WDmJG2 YbR-TO ZGQ6Uh _ncmzI dxkH7M gSKMFq ge4P7y h85zyD hyfMHQ j_sHU3 ja5m38 kxAUGE
      mVe5c6 q8c-Gy qVrJFL rF2exj ryyQuo sz0o8P wE0qX0 xGE3z2 xdmuJx zQcNu1
    aebf58e3bf: GnMj9k
    b8e1ea0956: -DtZcU 044PMw 5ltD4G 6_p7yN 7HQIlP 7I6oDs 9creIN A0wnZc AK9pGm ARJmUE AkDVZB BOMvD6 BQQcDF BcqPJZ C0uVxy
      CCoCP7 D6PU1M DMtGpJ EDdgkT EozXqB FN1lI9 FNDkmx FjZNcU HDUGdv HTxZN2 IB0uqu Knkz8g LT4UIO MMuwsW MWuXz- MkRl0m
      NEeaHd NUKiG8 Nh2EYf O2Sgii PA4Lha Q8qm3b Q9d6yG QqN1wY R_IvE_ TVwH2E TuTCGK UH_arR WTZPeL W_TJp3 XRdSje Xqxb_l
      Y7Kd6K ZdPltt _9bTNU _kQ4bs bEejvM bUmDRT cACCYQ cKw_N5 d4GUiP eQ9QGu euPA6M evhfi2 f1noHD f7N3oN fiOFVa fpi_ly
      g0TNIs g4jlQP gI8SWD gVUGqL gfCBfq hMfA1W hT0AM6 lJoiZu lPlGwT mYhT7q nP54ea nei3_8 oVgUfy om2cWK ovoy_P pezh0I
      qNVI1- sMQD3L sxPbNm uMyC_U vhs_hj xX_SlZ yPCm0d yuTL4q yu_p0A
    c221dfba94: -3d0NC -7N1-1 1msN0t 1r3YmC 3NS6vH 80esdi 8MZK0K BGAbQJ BUgJnU BbHo3o DG85SG DSMqu3 Dowr8X EjNSH0 Fd-ux5
      GGTL7Y H6lvzs KeNcFq MTzoUg NWfReL NthOLJ OLUKKy ONOGKu PnvlJ3 Pq0AiF PwqVys Qy3-Hx RjGNuI S0JAHA SAXxxj SCWgvl
      SP4Dgc SQOt6y Vb-MnG Vnvph8 VqzbQN W7k0Fo _-9KsQ _WlbN2 bcc2fZ eFVrdN ead-GS f1iJ4Y mARHMd oZpffs ofkZJR pQzy_R
      p_Mdnn qZA6Wf rUr4Ni s3Bik9 sYKk9v ujQ92Q v00Fry zi_Blg
    eedb6c0aad: -dKxNV 0rg3TN 4g2XT0 628EvW 8YTu_3 9_0BXc 9bT6F6 9cZvvy A6wV2B AUPpn_ AdkptV BjD7O4 DGkwLi E8wWBA ETPDLO
      G1XZHn GIIPWy G_TFK- JCha3t Jdze_O LDaQpF LX1iQd NgsPPr S84snX TKa4fq Tk_l19 XZXRA5 _00_CP _38TtA _sHyPT agC-je
      cKd14Q dLIowo dXVC_t dzeIs3 fXW-0r hdFAV1 iBzRy1 ioWKbh j9itKW jRL4-h kjRZ2q mgYSSn nA1UTG oIemW4 pc6dzF pm80BK
      qmkULb sO1L61 uBICMc urMoRV uymXhE wmyIdc yUGofN
- runs:
    - exitCode: 1
      stderr: |
        You are on main: look twice before you approve.
  jobs:
    aebf58e3bf: tvD6GS
- runs:
    - exitCode: 2
      stderr: |
        .env files hold secrets. Use .env.example, or ask the user for what you need.
      left: "[]"
  jobs:
    b8e1ea0956: I2g3Wr L5596f
- runs:
    - exitCode: 2
      stderr: |
        .env files hold secrets. Use .env.example, or ask the user for what you need.
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-my-project","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-my-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    b8e1ea0956: c5rsGf
- runs:
    - exitCode: 2
      stderr: |
        .env files hold secrets. Use .env.example, or ask the user for what you need.
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-project--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    b8e1ea0956: yFwZeg
- runs:
    - exitCode: 2
      stderr: |
        .env files hold secrets. Use .env.example, or ask the user for what you need.
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    b8e1ea0956: KW_9VZ
- runs:
    - exitCode: 2
      stderr: |
        .env files hold secrets. Use .env.example, or ask the user for what you need.
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    b8e1ea0956: 9QRJIK
- runs:
    - exitCode: 2
      stderr: |
        .env files hold secrets. Use .env.example, or ask the user for what you need.
      trace:
        brotli: G+sDCIzCtuXzEYJLzIy4PJXkNrauuCXoum45Wh1bM1V2BZgcUylp6UV9/i9HcEBH/hVujE1j7LgXRhjCBtZe1DC9PAmvvZkg/yMwwBb83wM+iFkOhsp34hgERulVYAlEco2wnVYU6VOBVmw0tiP8LIsq4aTtzmuM0sbKhyzbDM71T2UNci3DgtDqRF5b0pIZEn48yWE2nHY5UkRz8XFmKjhJLmfnyZMZRmUFgVZprLFCvilx9dKB9Y4jW2C/90qSdXCHCpd9dNIWkgTaKbPIJoExV2aqSVezHVQ1D4fFhdBbAucUagPkgg8r7tO5F00Y5B5SiRImkUsnX0FoaBZYWHzk/4Vm1J9OnPxsySW0NHwPjq2FxGQKKiT/QBgR8a3SUVYSo4r+y4kvrNiUwZd5bHJdF6sOcvxNjuVnRVT6QCyPzKIA
  jobs:
    b8e1ea0956: 0yQKH4 2J9fNL J-jP9t Q3iAbP UQ-8je yjSRDj
- runs:
    - exitCode: 2
      stderr: |
        .env files hold secrets. Use .env.example, or ask the user for what you need.
  jobs:
    b8e1ea0956: -BqTdw -RCYox 0_wGUS 0uIHdH 2WHAxE 2feklH 3UFdia 3qu-kp 4QVa5V 4igHdz 4md1rK 5NaznY 5hMOc1 5umkIO 5wwooD
      6J5mC4 6JbQC0 6ULfV6 6qfNop 7rUWoW 84gmQ7 8BLyic 8mB-aS 96yLU5 9QAt_b 9VCpfT A5-aHp AFXN9b AMASQq Ayn0FU B7G3dn
      BGlcyN BVrBjY BnZCoN BoBPuK By5g77 C-ufB4 C93s3U CW2GVD Co6jRh DDwEZn DHzFNo DaXG-3 EwiR2l F1XnEZ FFaRZW FL-nZ0
      FRSJO1 FSiwAE FWU_aq GJnAis GM4W6A GSUCyT GYrMvl GgfXDT Ho2QOF I5UU3J IWCPZT Ibmw-f IkHhZa IlTL5Z Iqwp2L JKrrXl
      JZv1WL JsHb_f KEEDrT KLqL6c KlINDF LOW9yN ML9jt6 MP6XG_ MPyF8R N10HFE PgJOi4 Q9nVbm QU0Lst ROx-SP SGZsob TZSqPj
      UaS6YS UacGOw V9o1NY VUS8v8 VYvOin W86wdy XCCIcb XR7ZGb Z9Hfco Zej20x _8wPug aKFYCV b8WHa0 cyGq3z emlZlH eoX3N0
      euwo0q f2jsko fByFFK fJAynE fLwg9O g3G7_W gArSbF gZso5J g_zMfo h18rsx h5z8eS hPJCJQ hd4dK2 hfOOwq huIW5u iAtNxu
      ie2db3 iiuyrO iqZLNy jPaZzi jSCI5V jc81IP kZ7h4s k_uQBu krdymr lUGtqQ lXejfE m9Ftgn mCW_M1 mFvOOj mK5rF- n96Q1c
      nDevWI nNNCm4 o2zZVa oMmNP0 ovqALa pzvcCn qNw0zy qOE4cf r7osK_ rOKxUj rU4fiI rjsEyH s2-hkS sDDpYi sJvvz7 t2Pv6p
      tJ8XEb uAmyfL uEOaPT vBx73A vtbNoX wCXw3F wtCCkT x8ZQX2 xUGI4x xirmFk xkfXD8 xlnPup xmVz-p yce3Jk yipaoI ypIT-Z
      yqiM8K ysGdCc z4xY75 zGeO1b zUvTu1
- runs:
    - exitCode: 2
      stderr: |
        DATABASE_URL is not local here. Ask the user to run this migration.
      trace:
        brotli: G+MGAGRTl9OqU0FxSM+4daIpznMInQIdnSoawYjnjQL291nDY2PqmB1jegELUrECl7iqxQqXAoI1twaCPuxhEunutFz6cmQ5v0g9gRNEE4u+BCdtE4sSJ6hCL03RxHMdKJw4yGGReXzzPphPje1ren6/eTfdIlGMa1rsBpStQnT/TZDZaogsUHrZuAKrBurttGY3RZEe26nbM9EmM0iUCH9/fBlf45N2QVI9Z0sUokib7OvnjSiq/huyft5Xi4BCGbAnh8DK4SZAbqu2HsEx+Pdi28s/MK9ptz2lvFvPPgdSfNC2DQnAEEurlx9zfHt+mjOXROujKNGac5SC9VVt4USjLkIuSpfoh7/KB3pQUuYERCDPBrVXgrWvgCbMmnNgV1+JpSYPNFrPX7szlNJu5e+3LbSJ07LGriGWTAgIDMdY5mhihhNOcz4W4qYa/1CdfOpadTw38zYCv8/YCdBYSEOkIC+a1R7YgWCtVWIaahKaAur3fP0oYh7EfhjbdOj9Hu8aFgGmXwnooPvvAg==
  jobs:
    abf03a1eef: ALKshy
- runs:
    - exitCode: 2
      stderr: |
        DATABASE_URL is not local here. Ask the user to run this migration.
  jobs:
    78f2f0a9d2: xPfAya
    abf03a1eef: 94hzVS GRNwiN VAgpBc XO5Di8 _XnZGX i3TJ4R i8CrrI uZqQCx
- runs:
    - exitCode: 2
      stderr: |
        Releases are made by CI. To check the package, use npm publish --dry-run.
      trace:
        brotli: G/sFIIzDOBZ8EQ40aaDk1/xZ1e68yMaAqJ/31/2NGhCzBmHR6TJ0OdFXOIUfY9PjHjQaFKf5NIgh5IijAM8xc2sIPnSfyCi92zYiqYf5wROa1xCQQk9U5hnhPMIxoNiF+eiwOKIABioz09nFqDMxerIdnaez2nWbo7FO3fVDfVzidwp97640MUh+tt6TOhDrKAoDmyQ964SGMSQQMB2F3Wmw9TsaemQCkBIRvj9wThw5iliGJzwdSE0zZAQswszQb5hr0VcsPgwxsYitIOVXF4eZJ/VFHOu/AjK9eMz63cu3wX10sGdy0ol4y1uoXOgVjvPjfEtZhiESC7F/kvqC0OajPKFe9i0yI4a2mh7u6nC2NuO0+NGVGQRtx82nVOzDhxEPgt8YjE6NDDK1/JZN/KLZGh1+Iq758af5d3xMoVaDxdPSFwu7z6u5gGS/z2yydLrhs5IaZfG7Bw==
  jobs:
    c221dfba94: 1mqKe- E1Braw
- runs:
    - exitCode: 2
      stderr: |
        Releases are made by CI. To check the package, use npm publish --dry-run.
      trace:
        brotli: GyUGAMRKnVXtzQZOkikPQP13loNghPm/HMgxfoUbc4GsTTuK44izNIVS7WV0gDmebTaiUWNPqXWqRyTrsR65bgPTS7gHTHSF2/jMRBDiHgmjD2FiFm8S3LtwsBJnucodewaOvTjOsuXqZDM4JI4fWLd910628DoTfnNfUjPI5WgfkRUT2zRyE6cEO+38G45DGhqsj/ifZQM/PI1gqsNhao9yeuECcoORedLXxINEa59J65M0Jn4YtkJOe0y8Xhge5PbVTbwKyfoiFuPWJceTwg9PbSjE1Sz2D6VkK/ni43EEtX3p29mylsQarDVzlfNI+BwrYrKsZVxZcea7AN1i0NM24/5O+9rf35P2YQImrC+YCO4XGkeao+aRyKy2paBctlxzF3r0OuyZcYzJLH06gyZm6jKJx6SNWfy9cdWPP5v+A3rvQkwciy6zaFCO39bmCnKOsv57jEMTmBKdw+s8
  jobs:
    c221dfba94: 9o5ear
- runs:
    - exitCode: 2
      stderr: |
        Releases are made by CI. To check the package, use npm publish --dry-run.
  jobs:
    c221dfba94: -6vSPi 01xf5z 1u7U11 3F7IOx 3aM94r 3pMjGW 4maMEO 5PY1yA 6-SmcZ 87Kd2o 8qJwfE AMdz_q AnSW7c CnzJor DnBJ-K
      DoXy6D EV7Set F1Zo6O FY2AGB Fi-JZb GAyNWl HquR8q I-pN3F KVvKvq KxtC8g M1sY8T Mv2ti8 NHTy6j PdMYeX RMgRjz Sg50ex
      T7mzzT U-F9Pc VyHpWV WeLekQ a1UcH4 bdgMM8 bkPbvJ dBluev d_e7G9 imDbzx jzf72j kHht3e kbVqcE lKzLIw mGvWrz mULfgF
      mm1975 nW232h oVMlWZ owGrTz p9J2HU paeL62 sJpw2G uIS3mF uPZ2VG ueM6EX xPXMSx zS-bLm ztfqB0
- runs:
    - exitCode: 2
      stderr: |
        That text has an em dash. Use a comma, a colon or a full stop.
  jobs:
    0e561d3f68: KVHFjf
- runs:
    - exitCode: 2
      stderr: |
        This guard could not read the call. Is jq installed?
      trace:
        brotli: G1kDAIzDOBZ80ZyEPQPXluq4F9/wZJmQX0yx1GHpOrpJ8EBPfgo/GpOKnprbiuMEA454A2mkWeauhDcpzJymkBbC/IL1AQA6iu6BQ2g7wJjFVYXgD+kIJhitmkXxwvh5ymhY+XMUs6xty5HFzWKksz9EdMzwX6c+t6jSLuRaFD2R6Aia7nwW/4hJtU4atA3DvRlp02SeVm1g27j2O3kpOfkRfwzz3O0xQypQrIZkiOYtPwxzZEF+3namFeGV2orl0bhZjOyQYf9sWQLc35hU8Nz4Rfk4KfKTDPGrQlEkICAX/qc0b4CVVeNC+QvXn+57yrImJIdIUsqDuihim9ZMiX37GknRn+Mt+wQLcvxyHGYtG2zSH5Aj/ts=
  jobs:
    b8e1ea0956: TfMzid
- runs:
    - exitCode: 2
      stderr: |
        This guard could not read the call. Is jq installed?
      trace:
        brotli: G1kDIIzDuJl70RSxOvYsmVPZz5XGLbtlekIXEJtFp6vP0U1+9lP62Rp2mI1ta2vugVKgWeaur6/CbGe1KyQpaJ5A3oDAC5JPoAzaDmLM4qoC8Id0hCZEVbkYxYsIpyV+wsqfo7gN23JMZDLfBDAbPmOGxsIZcQUAosdFT+93OaSEhncAcXV9kYTP1LaVy3940QeD4dJnJIr08TZ1h6r0LWR+Q8INfwzz3HULpVPrOkxC31tpsZa3Bd9zFwbK/43M5WohBu3KgvA/rj99Je3i+qOQhNAUz0RUMyG6Uk1vri//IxX95t0NP99BlM/HYdZCoZzfIAUd
  jobs:
    4d8606c423: 6hL3bZ
- runs:
    - exitCode: 2
      stderr: |
        This guard could not read the call. Is jq installed?
      trace:
        brotli: G8ECYBwHzjk9XryK0U24B5HMqeznRlCWzfSELhA1i05Xn9iz3AHIKd3v9/CLssBb22McPwAkAXMWYGCzoZBoKPczS9AcdAeEN347qMEwIkuZtS0QzcWCDgqoK2m2K2JOlW/SRluaKeUwNIsSHcun2KI5/S4lDXrRz5Ii5lRP8pnl9h1BD9pTvifOTyiKuLjccik41QYiFmNk5j8RRKutYrXcUJXbUhCzmwdfhlkpfvwXqafPstxfXyH6zVlSDhq4swbR6QA=
  jobs:
    eedb6c0aad: 8snLlT
- runs:
    - exitCode: 2
      stderr: |
        This guard could not read the call. Is jq installed?
      trace:
        brotli: G8gCgJwFdizsjQJvmk9fLBgfDIGgJUfabp54wGUP9JbOKfu5EbQdyGVKAFGz6HT1yTmYPcsdgJzStd9Di7LAW9tvrRXHDwCBWxZgUHPiMovHWzBtIJaObAMBG2YnUMBxQjxjt64A1T08MIFxKmu7n2mZmHtr9bVdQX8sD9sPJ+RH14gGvWunXpFgmS9ybtI8hLFoUHK3nN9gjIYUmi8B+0ZAJGSdMPnfKKo3CisphzJp4SBfM9TTB2+HmS2+heZ/MHOOewvxru6a8dDA9dWQRwc=
  jobs:
    c221dfba94: FX94Bd
- runs:
    - exitCode: 2
      stderr: |
        This guard could not read the call. Is jq installed?
      trace:
        brotli: Gx4DQIzDOBZ80ZyEPUvmVPZzpXFZLtMTuoCcOixdf38TQJ7KX6NtWRfvQV2Ye+AYfXNXebx85GxHTfBYJjUOEG8B8ALwC8ihaQFDGpUlgtcnAxgQJRViGM0im4X4CUpvCqOqvCkGUWvw5nYZPkOKr5eKe3jBAaL1847ePQl/Ldn5jE1TOr30PuvQtSiSCRN0xnsZlVC2vh4TpczE/Q5w6RMsoUDQxPGheUAuRMdtiQm55HjjVxLP3BclJJgWe+ah2Mngk2bseb76D5R3l2+v/AYQovxAFKQNFzxvt0jBlwU=
  jobs:
    abf03a1eef: sFrjJ1
- runs:
    - exitCode: 2
      stderr: |
        This guard could not read the call. Is jq installed?
      wanted:
        - program
  jobs:
    4d8606c423: ENxeyH
    abf03a1eef: QrGvvS
    b8e1ea0956: E4WTCK F_fVnY Nvg4vg PG8jho WXLkUh
    c221dfba94: 0RRT1F
    eedb6c0aad: h1jien nj_UDv
- runs:
    - exitCode: 2
      stderr: |
        This guard could not read the call. Is jq installed?
  jobs:
    4d8606c423: 9RETra
    abf03a1eef: V1UcH4
    b8e1ea0956: yNxDOi
    c221dfba94: B7MZ29
    eedb6c0aad: Cj_q2U
- runs:
    - exitCode: 2
      stderr: |
        vendor/ is generated. Change the dependency and vendor it again.
      trace:
        brotli: G9YDIGRjbanuhrx7SmIC/vc3Ofan1BjTvjUXjQnggVKAXZRty2/foDK9tG4wkNF8/4vIK2gjsih5B22JxXlBG/emHAZkMd3qHW0fBVWpUJQPAc5I4PMhPYtyzJ/7vWCHwBHAZOP3BsM/a+GIOAMAooXdChzXNqCi4Q1ApDokAMFHXIj5z/8Bj4GP6RMJAvDext3BdGoBVtoEwpV0z9s2dgtOp+IvmQS/b6V4tbwu+ByKWCi5b3gviOerhpiI8AkoMmSYvAeIkLCBTyVO+n/i9PAk7dQ3lmwgQuy0+z2gZu8zmSSlZv6GdCpgSgDt8Xt8LlgzRP6UMm9mWPgDpwIyhv8Q
  jobs:
    4d8606c423: 9ZYS79 v4MVGM
- runs:
    - exitCode: 2
      stderr: |
        vendor/ is generated. Change the dependency and vendor it again.
  jobs:
    4d8606c423: 1q9ZQZ 3OpKoD 87N2r5 8FMF_o 9CS2Nh 9H7dG9 9cLo81 AXbFdk AgoQDH B-Cd6A BMWfch C4mOqC CHYUAF DnOJPd FEPtGo
      FJv3RD HhHM0A Iwt8mU O62P5n Q7H-h8 RCFCbR T4gnRW U6Mf_Z UC0f5m WwxvvZ XFe3QV XjakC1 Y2b_eQ ZhdTTA ZigCRF _0F4xb
      gK0vTJ hExsBC mG_vVN ne8P0k oVw_yi sxx6tt tHouRg tkewty tqe-bJ v0l0TY xeksUv yTkkMM
