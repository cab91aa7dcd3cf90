# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - ending: cut-off
  jobs:
    8e37c01ce7: S1KakC
- runs:
    - exitCode: 0
      left: "[]"
  jobs:
    0ee44c46ed: 5RFv6I CRrT4Z Xw0xZ8
    13e8981bab: QKV67p jZZGUq ofaFY9
    1aeb4d132f: mxDOuv
    4f818a6354: QKV67p jZZGUq ofaFY9
    6ad1bd52fe: 5RFv6I CRrT4Z Xw0xZ8
    73b908b325: mxDOuv
    811149bffd: 5RFv6I CRrT4Z Xw0xZ8
    8d67816d5c: 5RFv6I CRrT4Z Xw0xZ8
    8e0a182619: 5RFv6I CRrT4Z Xw0xZ8
    9868aa00aa: _FxxFU d88d5l zsrluM
    aee85f9890: 5RFv6I CRrT4Z Xw0xZ8
    c5f9b0997f: 5RFv6I CRrT4Z Xw0xZ8
    e68cff1a71: mxDOuv
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-shop--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-shop--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"},{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/index.js","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    1aeb4d132f: xm5Gsq
    73b908b325: xm5Gsq
    e68cff1a71: xm5Gsq
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-shop/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9zaG9wL3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/shop/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/shop/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    1aeb4d132f: RpMgtK tSJGvc
    73b908b325: RpMgtK tSJGvc
    e68cff1a71: RpMgtK tSJGvc
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-shop/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9zaG9wL3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/shop/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    1aeb4d132f: BZGrLa
    73b908b325: BZGrLa
    e68cff1a71: BZGrLa
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-shop/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9zaG9wL3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    1aeb4d132f: 7uQagW
    73b908b325: 7uQagW
    e68cff1a71: 7uQagW
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/index.js","mode":420,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwoKeCAgPSAgMSAgDQoKCgoJIA=="},{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/py","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/python3","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"}]'
  jobs:
    384828b73d: CrPaF1 CvnV1Q Xn1V2G sDG-p5
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/index.js","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    1aeb4d132f: hA45Qo
    73b908b325: hA45Qo
    e68cff1a71: hA45Qo
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/exit","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"}]'
  jobs:
    d5a500d994: 36dzaT 76FOk0
- runs:
    - exitCode: 0
      stderr: |
        .claude/hooks/guard.sh: line 5: command substitution: syntax error
      differences:
        - kind: error
          construct: case
          why: inside `$( )` needs a `(` before each pattern in bash 3.2
          file: .claude/hooks/guard.sh
          line: 5
  jobs:
    0ee44c46ed: 1cXXMY P3B696
- runs:
    - exitCode: 0
      stderr: |
        grep: invalid option -- P
      differences:
        - kind: error
          construct: grep -P
          why: is an error in the grep of macOS
          hint: shipit +prod
  jobs:
    811149bffd: Ifpkvw sguPe6
- runs:
    - exitCode: 0
      stdout: |
        The project has 1 entries.
  jobs:
    65936ac51d: -fT31k 5unpai D_oPMN ITOTaB JIM83Q qrRYpJ
    873241c660: -fT31k 5unpai ITOTaB JIM83Q qrRYpJ
- runs:
    - exitCode: 0
      stdout: |
        The project has 2 entries.
  jobs:
    65936ac51d: a5WgOa
    873241c660: a5WgOa
- runs:
    - exitCode: 0
      stdout: |
        {"additionalContext":"Releases are frozen on Fridays."}
      trace:
        brotli: G3oBgBwHdjPXxgVi0R8neorMqezSITlSChD/Fjl525M6LF1PD0BSqhXHAQZBa8vbhb+jHOQCdL3h889MrZSDmDdkJwAkwF5AD9MM2Oqi7xGStdrAg8rjal6cask3Vcn65MgLtZ6mblO1dGWr8V8iXQNJMoixMUt2IoiJAeS/D6JkdzVO7POH+/iSdzGFD8tn5jVcN67TW4xE4zPNuimA9GcR/AM=
  jobs:
    4b6b43ddea: XUgwwL
- runs:
    - exitCode: 0
      stdout: |
        {"additionalContext":"Releases are frozen on Fridays."}
  jobs:
    4b6b43ddea: -fT31k 5unpai D_oPMN ITOTaB JIM83Q a5WgOa qrRYpJ
- runs:
    - exitCode: 0
      stdout: |
        {"additionalContext":"This project indents with tabs."}
      trace:
        brotli: GzEBgAQEWFfqOyIqJfNFWx6ApNB9VwIBlr0EEsFQBjIBmu7w+ddajCKWyRfZRAAmsBcCz+Q4EXAdu3XFpLoMV4IEh6ectns4I98cu1mre9s543EsV0fLtK8j2d8k3YGimcRHgdnmg6K6xS4n1vOhfFPs5BFKnRKkmMvPLJr2tttvf1YEUyqA/grZPwM=
  jobs:
    fa820d1688: fUtufD
- runs:
    - exitCode: 0
      stdout: |
        {"additionalContext":"This project indents with tabs."}
  jobs:
    fa820d1688: 7ixEv7 IDshq6 M9xBnP StxA3J Wt0GMz gIOugt oftTdA
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"Releases are frozen on Fridays."}}
      trace:
        brotli: G7YBYBQhyazVb/tUmYUvijVLiXuIitluADCl/xrHdYF0l0wCSTiOIA0kASoQkJ59vk1vHWHMhGXrwNwOGvCF7gWa/EXTQsOQRmWJL7w+GaBZEEFNDKNZ3PNN/AelN4WRmDZNMYjDjP8hBbu+1DmVraZRFgbeSNKo6KABP3C80ZSgOOjL4yC6vTILeVCVoBVoWBi5EzRCsBNtuRG+BE/HHCfq7L5MThEX980e1VxTf8Q5DX9/XQ+wiwE=
  jobs:
    993050c275: Mo4RTr
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"Releases are frozen on Fridays."}}
  jobs:
    993050c275: -fT31k 5unpai D_oPMN ITOTaB JIM83Q a5WgOa qrRYpJ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"UserPromptSubmit","additionalContext":"This project indents with tabs."}}
      trace:
        brotli: G3EBYJwFdmPdznNC2zgYl48H5JQjT1IIo6S2HwI6R378jQvweVTZCmav+1i6TlruRFNIod31L1AL5PHWlga5BpIABerm81rrhIiCo02pW/BAoHvBs2E/8LiHdlkQlFd/48Voo9BN++k937TyUr5Nq4d9n29dzKp+IJXrmcpXy3GYQW4+yMsnZIr7uXPi7s1hNcZpJHgD5Az8RYKXoMtqim7r8ZyQlCA2HC2CiVrCac80SZt2e/5pEWxZFPobqQM=
  jobs:
    69c9f46e1a: e1Q7Hp
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"UserPromptSubmit","additionalContext":"This project indents with tabs."}}
  jobs:
    69c9f46e1a: 7ixEv7 IDshq6 M9xBnP Wt0GMz gIOugt mow8gL oftTdA
- runs:
    - exitCode: 0
      trace:
        brotli: G+0BgIzTFXcTpBCOIj1ZqvaiGCFJSWiCfaaxaluqN4t5fUkJMWlY7oD9t99vtz384+svCROKWtASDEMJSAJtk8YDh1FjLH5RD+0GDHDR7RVYZNgJhntolwUuyu1vsBjTSd5Fht++Lzka/lDkWklBQHEdMpD+LlMALsOyBk37BYGW4L7qQ7Cx75bDvs8bTvNIvkNfGqbaPlc7MSLQdb0aittwmoJegU4V5W+hjVNIAQ==
  jobs:
    80972939f3: 9Znllj _z6PZ-
- runs:
    - exitCode: 0
      trace:
        brotli: G/cBgBwHjuu8uBWjN9FE4RrEx7pP9c0ev5xY8kFoFp2uPpm0tPf0ACSlIAoowDCpRUH47WDHk1wPdIRDnboRhlHOI+lSsUa2QdhT9oIX6HpkypO6BoIxm9DixNFTnKynkW+nY1QHS5yc8q6rptMy/HHKaZitGmoFuaZykMMoxvFu7Ik+HKc57pZZTqdvmfmG7euW+Q2C3L6fjUkvh0H++QMRUDPYLcCeWAv4yEslPkdGznQ=
  jobs:
    d5a500d994: UmXhe9 Z-HAbo ZAFbTF nTbkVw
- runs:
    - exitCode: 0
      trace:
        brotli: G/kBgBwHjuu8uBWjN9FE4RrEx7pP9c0ev5xY8kFoFp2uPpm0tPf0AKQt9CBsHmCY1KLgeODjSa4HOsLBNkZRNMRjfmBRrSnbIeyRveAFuh6Z8qSugWDMJrQ4cewUJ+up5dvpGNXBEienvOuq6TSMeJxyGuaQhlNBrqUc5DCKcdybeI0fjtMcd8ssp9NjBt/Y1y3zGwS5fT8bk14Og/zzBxKgR7JbgD2+FrCZV5V0kJyc6QA=
  jobs:
    572736b5a1: 5TuC-9 OW2j32 jd8gBW
- runs:
    - exitCode: 0
      trace:
        brotli: G/oBQKwKzHOnzg4C6eSlWaPTW1fAE4FDzulCn6ctyGhzqXI/E/BWlph7zo3tNYtOV58SgUmQkzRbHoC8WleWdwGGAQVdQPPZFCZTG9QNSymT+btnM3M3eIJACuEN5Klth7j6Zp4B7NldsEBJQevmpUu/0LzZPnVD+22bLto99qxzPRpoRyRWiKBHy0yxEMnnqWcnu27enpsrE2rMY0QsEFP692TNTjIW6Id9uEnSc6t9VjhLa/6hgukA
  jobs:
    8d67816d5c: bmWgVT
- runs:
    - exitCode: 0
      trace:
        brotli: G04CQJwHdhtHxuFqmFZbIRgPGW4tVXYZkxZIvIjWTk/rsHT1LREuy1soPic1OoXNuk0oopBgu5lZ15tNDKDypI5o1GusrxFxMf6MFwBQCF+AouYFsDflMCCkrd4hWt6jmSdDBDGLorzE4C8Ez4d0FqVo5rnfxdBOB19e7LHHmn6Hx5amRAKIbQMMT09ZMZr2LT9Xpjmxaq334ovFUR5yglUSXgJ2dJ1t6I1APqDHDdXHEqudEIqyIsu1r+bCDQ==
  jobs:
    305f415363: gxW4eA
    8e37c01ce7: tpn9eo
- runs:
    - exitCode: 0
      trace:
        brotli: G04EAByHcUyxRjw2FEzyv+mcVu7NfCCiy9oxP0cEaJ3UrE5+WqSoxa3Pd2oGBTDoUcn9u8sapWmlw46xn/fFsGOLxbQKVacb4hD08bAjWdd0jyhiqfui63VoAYmm59AmUlzQ4hrRs5AYL+sr2g4aS2jnH9rtb1rNh/HuvN7EuL9q8AeHuFbXDfq/hF62KSc1kp5bX/wiKIFFwbUwvnVMMFrxW4c2QQiC6b36ZcNftFt35MmqKQn5XKTUuMxTPpY1TWauKPXFWIfSJU2WMyRLaf5mf9dGCQBT48W7xYOaajJr5NFQrkzlqvz3DoRZ89ORECSY25ZLPC43F3LJ5masfGKoyKeU8lA7GkufUZU4MzVzHtK6KFNCcq2iVSYOtKG51cBov0xD2KiSdMYfyoOF+jtIcblfqaASgynVt8IF1rzrrlWyuRQScyKwCDd0jGkBBIXVzdmFgmDzTsoyJ7JZH1ipA4L8kz/UqQzw7CQqn3S9FEFtvsST4Uf/fEhAgoKEFNe6HpPJPmN2IrprBTeSX1pvb8JtQxC0R+Tc253uvyBI/KsKo//3
  jobs:
    2c79404535: tIQDG0
    e495c737e6: oDcDw7
- runs:
    - exitCode: 0
      trace:
        brotli: G0EBQIzDuNnaKIrrJwaBoHPKPtUDcm7qANwsOl193jigmWYcbMBxsL/uBtrt2mDQjTXB0M6cXZDjj7hCEAQv0MK8IHtTDgOQbvWOkeU9mnnyiSaKLspLL7/QKh/Ssyh1M8/9rod2OtTy0rDjjD9wbOlUSQAI9sFwebpD9Md9y3W6LOrYAUc0EEdp3AE=
  jobs:
    305f415363: 3Kn3Os nqoPlM
    8e37c01ce7: -VckhB J8Uy0I
- runs:
    - exitCode: 0
      trace:
        brotli: G0MBoIzDuNnaKIrrJwZBYNtSZZcRa+2TKKrNotPV5+kBxRRjYG2BhIFVW2sBJRTqt+vJ2kfIdxc0GxY/rg1CCusHVjAvyB7sMABy8zsKlvcI89QkhZwWxl7F5A9Frgd5GluEee73YojTkS8vjXBOiLutTU4oqobWfxduT064lH3TS3XY7UCgLXGTxh0=
  jobs:
    305f415363: APd-Yt c_Rjaj
    8e37c01ce7: MFz5jS lMRBaC
- runs:
    - exitCode: 0
      trace:
        brotli: G0YDQJwFzrmLRvQQ1QTelH/EIJI5lf1cYcxKFQiEFMs9QMpm0enqU0VNCzcBZErda1E8DKN/MeAQvslzzdyV1KR9PdbdRkkULAOOOxC2GK7BEzQtMqRRWQJenwxocEDCQxjNh6AvHfZB6U1hdEibphgOoTek0bAfUhrUSFYMGeTsyjvZ9bLYj5zoxCHsMQVnDjQPh6OZ9heJACj6BUd8sXi59lXIAbnMMgwRlN9P1q1fWJFN2MU1aR7I1U76qC1Ct+JIv+8YJaC9mX40RJGr86m9tZv95Hr+mDXA/f2w64B/s8XD8mdXEMplgkc6
  jobs:
    8e6a16c143: AOsj33 fUkeUH jaXfY2
    a6ed20d478: HpNpXL WLN-0E vn_G6B
- runs:
    - exitCode: 0
      trace:
        brotli: G0cCQJwFdjtW/1yYHB0sjX+GwDmWqnRBbPnxoYzXG7YtVXYZkxbeBPXWYenqGyKWO6BjetWnL6AAwxbI13ZrrXkgiUbaFvTb5AdBadjsev2WCILSvPACgBCJPyDzCuDs3DQhqGtPINt/detSKMScWPcknX9I4p3UbV3Sret4JlO/XDE/9tj9nHaD26EWJwFQ+geGh6/MhNbnYRLFVpmoUSzDfS8WB/Wx7ydnLDgaXc0uLN8rG52T6Ta+jS4I1vlgntY7DDY=
  jobs:
    305f415363: IsQlVi
    8e37c01ce7: 5dWuQ6
- runs:
    - exitCode: 0
      trace:
        brotli: G0oCQCwK7KaHn2WFPTqGDYbR8svqEejGYjmci60Z7TJskJ2ePUZuS3X3GZMWSFNBrHVYuvqWCJflLaTL6Wt9hc26EEWzDtvNzLpQ1GwTA6htDoLSsNn1VVNEhpnwBIAKiS+glwzgNDIEBPr6hE35L5PTiImxFfJpJ3/RNhvoLWRrcvZnG2y6Gn7ssfs57QG3gyYnATDVBYaHr80Izc+Dt5TSmahRnJz3XiwOlmNlgzQWHKue5jJM2Q1PPp/X26mPRZcPQUhFtmo9K2EH
  jobs:
    305f415363: 16Jgdj 3atcD5 abBg7o
    8e37c01ce7: egsRd4 gV6FzO t9cstA
- runs:
    - exitCode: 0
      trace:
        brotli: G1MEAMT/1Om0+l5a1hcYaO0wdrR8MmBICpH//6dmUACDHpX8+zLGqJWC3ROsp1bwihasGvKKcqGcTkURnBRs+aTppYODQ+viAddHkAMMVb9BrhisQ47D1K/XYKj34wF5AaHVia4/i2Z/Erxd16euF5O1q4OAdZ4fJpQvJntJNd2YEv/lbX2UwgzIDh4age3fzJ1GrpE0agjbyKesC3oK6zilRrYJ+X1Up0PcqSwINZhGsur/7LdN/CFwEAndNb27YkHFEjkUpKtN2TyznbXBpL14eCrUKJ5xe7txxyb0ErRZnfRKUhQ2PoVD2lEd9wElqpNN1oaDn0bLASK2YVXUuh11KGvGNPKHBh04iRFZ4wWmUELtXSfrTgeKKNbQGHQNktA69d42jKpbouSNybKOdAyhSHgYyP6PjWXJ5phaxG+mMaLEGjkRmHz2DMSQYLPth+OAbccMj/xTUTIIhu3ebgse9vrETEnwF4z73nmfBS/d7U30jfno0Z/HAX2r+9VEzu7bfl3PW3tw+PCKwR7k/933qL+unUT5KgE=
  jobs:
    e0059b7141: fXAggM
- runs:
    - exitCode: 0
      trace:
        brotli: G1wEAMRKXVatZz9hnYkCVJQpfR4Z8El6Iv//T82gAAY9Kvn3Ze/WSsHuCdZTK3hFW6BqyCvKhX/NQ4jEZNDL77X3eoPBoM4u6PoQUkCg6TdIHQGlkWIztPM5BMp1v0GawdJqrabdW2G/s8x6Xu6a1hqUmm0sWGfNzYD8JmTPaaY7U+I+vS63UvgDsv0LI7Hdy7FhpIyocjq/DlxKGq8lvwxjquw6IrcNyrgLGyfxfIZgFKv+zX5b5h8Ce5nQu6YPV2yRWSKHknSxK9usbGfuMKkPPTyWapin9Fot9DaETrw6KaPWsSnwK5f8Lm6oDFuPIqexq6T2OzcOlj1EbMmqqA072lDVjDDSC4MOnMSIzLiBKVgo3lVSerehgEINjUFXIgmtY89tyai6JY59Y7JsIB1JKAoeDrL/bbCs2BzZivjNGDNKzKiJQNazJyGGBPvbfjj22Hbk9Mg/ZLmAYFCv1dJwt9sjZkq8v6Bft9p4zMxcn+5EXxi3Bv0ZHNC7ul9NpNW6bufluPSHDu9fn76+jM26tngJAQgEcvM9ao9rayO/5Q==
  jobs:
    e0059b7141: YZXJM_
- runs:
    - exitCode: 0
      trace:
        brotli: G24CYBwHzjk9XryK0U06B5HMqeznCmOWM6pA0Cw6XX1iz3IHIKf0q6QtycKsx8coaFFb1pZIGFBCSVDbRNClYZP7viCCloLBvAXClr4XPEHTIkMalSXg9cmABgcQH8JoPnj+OeyD0pvC6JA2TTEcksnrw/2Q0jBreowSctZ3ym27WfKOiFzIZmqmUc7Jsutl8SEE66yP28v5w+HBZ/hCMgZV+Nv8admIQ663pI9a2f2zThbU02XT9k24gBOsHAqYmTXAFpEFqGbR8zRAx6CQIx0=
  jobs:
    c5f9b0997f: SPA5Bq
- runs:
    - exitCode: 0
      trace:
        brotli: G2QCwI3DOBZ80RRpk+YsmVPZzxVwSHJGFZCaRaerj+UOQE7p9yVtSRaG4eNT0KK2rC2RMKCEkhC2iUdPzysNS4igqG0oVkBARfIFnkBVQ3RxkOcATht1UMNhdT74wXjY6M9h7+XO4AeHuKqy7hANTuvvuxgNVJOwPHI2D8ltu5HShkEuKm1o15Kwb76zjsLv5XA4/O0MF/TkFf6vz9OS3kCut6gNatr9k4YE6nRS6rbyBZGEcrKi9BIAKuQFYDSLnmfVdOMJOqID
  jobs:
    8e0a182619: wN95dv
- runs:
    - exitCode: 0
      trace:
        brotli: G2QCwI3DdKM9X5RwbdqUJXMq+7kCDkn4+QJSs+h09bHcAcgp/b6kLcnCMHx8ClrUlrUlEgaUUBLCNvHo6XmlYQkRFLUNxQoIqEi+wBOoaoguDvIcwGmjDmo4rM4HPxgPG/057L3cGfzgEFdV1h2iwWn9fRejgWoSlkfO5iG5bTdS2jDIRaUN7VoS9s131lH4vRwOh7+d4YKevML/9Xla0hvI9Ra1QU27f9KQQJ1OSt1WviCSUE5WlF4CQIW8AIxm0fOsmm48QUd0
  jobs:
    811149bffd: QV2Ipe
- runs:
    - exitCode: 0
      trace:
        brotli: G2YCwBwHzjk9XryK0U06B5HMqeznCmOWM6pA0Cw6XX1iz3IHIKf0+5K2JIvix8enoEVtcSIBRpBkFtQ2cRDCYZb7LySCsoFphbCl6QZP0LTIkEZlCXh9MqDBgSKHMJoPG3457IPSm8LokDZNMRySyevD/ZDSAFsavAxydg/KbbtZ8g6HXEzeya6XxX4IgnMkca+QDoc/nukLld8FVfhblIPsSo+GXEvSR+2Sf9bJYoyOz0bZtH0TkqnqYo/GrAG2KCxAdouRp3u6+5Qc6QA=
  jobs:
    8e0a182619: eciwIA
- runs:
    - exitCode: 0
      trace:
        brotli: G2YCwIzDdKM9X5RwbdqUJXMq+7kCDkn4+QJSs+h09bHcAcgp/b6kLcmi+PHxKWhRW5xIgBEkmQW1TRyEcJjl/guJoKxtMK0goKLpBp5AVUN0cZDnAE4bdVDDgSIHPxgPG3457L3cGfzgEFdV1h2iwWn9fRejAbY0eBnk7B6U23YjpQ0OuZi0oV1Lwn4IgnUkca+QDoc/numCyu+8wv8JeUe73KEh1xK1Qb3knzQkjNHxSU9K3VY+maou9mj0EgAqFBaA7BYjT/d09yk6ogM=
  jobs:
    811149bffd: GiRlOM
- runs:
    - exitCode: 0
      trace:
        brotli: G2YEQByHsRvnIvyHgmGlkv9N57Ryb+YDEV3Wjvk5IkDrpGZ90vJTpEW4itwaeFoHFbDoVWkuSbt/2bKn4I+xbSzDNcRq+goP/24tohA6dVL7a+7NSxSluy9uvAAtINHxHNpEigtaXON5FhLjZX1F20ErCe38Qzv9Tav5MN6d15sY91ct/eAQ1+q6Qf+XwqN25CaNpOfWF78IWpAYuFbEt24JRiv606FpmIN875H7ssGP3m4do2XVlIR8LlJqXOYpH8uaJjNXlPpirEPpkibLGZIlNP+uv2tjhMt7RovfFA9pUlOjRh4N5NiGXJX93sHcqfnpTBAdNFYsl3hcbg5Eks3NWPnEUJFPKeWhdjSWPqMqcWZq5jykdbH0YORanlWGBnrQzCpitF9GEArlSGf8wR3qqbfNFJf7lQoqFRinvsUWSoNqXcuxuaYScxJRBBsUY1KAfGp1c3UoDmzWSSZvYjbnAws6BNZx1zpcCEhQ7skLz06t8kHXSzTy8yWeqn/0z4cEJGiQAHSi2ypZMpyYnYj5RKWN5JfW25tw2xAE+eKce3v+/RfyCf/ahdH/ew==
  jobs:
    2c79404535: sYSmkM
    e495c737e6: fdLXH5
- runs:
    - exitCode: 0
      trace:
        brotli: G34CgBwHbizakyyJjY40CGRd6rePcsogm0Wnq28VNa07uJ/lh6jMw1Mc4LHAantbQGFkLdEkveFHPjczUl7Z/6FdEIiEPZAmMi/E3pTDANKt3snnJogCpkpRXkrfH4qcD+lZlEozz/2ulNMl593ODrYf0a61bOkkRulobmVdPjqDZXyY+JI8FsAPPCmhHSqX0yUgwlZRwcitgGij0nQdbNFg821oDDO844HrOjI=
  jobs:
    73b908b325: v2IImV
- runs:
    - exitCode: 0
      trace:
        brotli: G34CoCwK7DbktAbHFB0yT/ZXE0zkEEMI24UOQa1Lfefj4aHUITeLTlffEEk3OLl1B/ez/BAVQnag1hbIscBqe1tAYWSJJ+kNP/J6mRHJnnVFIIh6IEtsEVffzDMo7i6KXoKApbpuXt32h1bNxVM3ut+26dKNVzVe7FDHAf1S21msYpSN7tF0za8rkuU6q4OKqSmOtd+q5jUQDGTVBBO3wqGdxrJtsESTzbdjMdzwQQBu6MkA
  jobs:
    e68cff1a71: 9CoWwO bM5uAf
- runs:
    - exitCode: 0
      trace:
        brotli: G38CgBwHbizakyyJjY40EHRO+eZyJ1AeEJtFp6tvFTWtOzlf+dvjMg9PcYDHAqvtbQGFkbVEk/SGH/nczEh5Zf+HdkEgCHsgXTAvxN6UwwDSrd7J5yaICqZqUV5q3x+qkg/pWZRqM8/9rpbTpeTdzg62H9GutWzpJEbpaG1lXT46g2V8mPiSMhbADzypoZ2qlNMlIWjpKhqYuRUQb1a6YYA1Gmy+Td3BCu9pQD0Z
  jobs:
    1aeb4d132f: OGBb1c
- runs:
    - exitCode: 0
      trace:
        brotli: G3ACQB0Hzjk9XryK0U06B5HMqeznCmOWM6pA0Cw6XX1iz3IHIKf0q6QtyaK0p/YYBS1qy9oSCTCCJG1XF0r7fGjbSVI+goFhgbBlwgueoGmRIY3KEvD6ZECDAwMfwmg+JPtz2AelN4XRIW2aYjgkk9eH+yGlIWsZNBLIWV8mj+1myTsq5EL5pWYa5VxZdr0sfoJgnYVxex1/OLz0TF9o5UEV/hblgHWlV5BrTPqo7fzPOllspuuzUTZt34SshBrKX2HWAFvYN6B1i5GnczoBhRzpAA==
  jobs:
    c5f9b0997f: NyVb40
- runs:
    - exitCode: 0
      trace:
        brotli: G3oEABwHbiw3F1cxesyR8b/NVO/dBPzDTOpKQcTXLDpdfQpv7+hUADmVzG3BYPAxY61aClbAEmwgrlW3eZXHE7apKAVBZTppOkJJnaqPUFvnMFIuZda2hNFcLNShwLJFmv2F298IM2mjLc1EOQzNIootmlNzKdnAZlGjySAnnAJdYSzoB8eIQBaGDTlT29WbGX/UEyjk4qgnGDMkM8WEIOCyyWMIcYI0usQVTrr0KxXViqvu3TA6uPxVPvF53uxSIFd8ClGxUpBTv8VtWV9JrRysY4OXT1WKyQuCr5U7Lfj2bzCGMKB5H+mro+oZ7uyfzWmVrF88yM0vORIkCV+8cXUeJC8IW2yr4asiAosd
  jobs:
    0ee44c46ed: _GB9jT
- runs:
    - exitCode: 0
      trace:
        brotli: G3oEgIzTFfOihHXP+N9mqvduAv5hJnWl4DrxZtHp6nN0KoCcSua2YDD4mLFW7QELWIINptVtXuXxhmwqikFQ2c6fZiOU1Kn2DLV1DiPlvczaljC6FXfqUOC4Is1ewuVfhJm00TPNRDkMzV0Uz+iWmveSDWQRFZYIsiDh0QeMO/rBKSqIleFClsxW9W7GC/UVELLy1FcYN0hmeklBsFWTwxLi9Gh2iSeedOlZKqoHrrn3w+jg8lJ9PvCJ7+ZSIOsHe2W3tEoeZyzIhlSnKl8JcrMyH+rndayzpFYgMYmF26cq/OIAIXvuSQt+/RsMoci7p1HGhqpHh2zDkiNBknDG+1b4IHlGH7HtQXZEBBY7
  jobs:
    aee85f9890: Tby2GX
- runs:
    - exitCode: 0
      trace:
        brotli: G3sC4BwHbizakyyJjY40EHRO+eZyJ1AeEJtFp6tvFTWtO7if5YdTmYcHDPBYYLW9LaAwshJO0lM/4nWjSiR7l/0fzgWBIOeBdMG8EHtTDgNIt3onnwdBVSRTi/JSh/5QlXxIz6JUm3nud7WcLiXvdnaY/XC70bKlkzjVorWVdfnoDIrpt8S3lLEAQaD6qUo5XRKClqehgWV7odBmpRsGuJ/BFtrUGVZ81wXp2To=
  jobs:
    e68cff1a71: PcC5Ef
- runs:
    - exitCode: 0
      trace:
        brotli: G4ECgIzTFfOihHUPAlmX+u2jnDLIZtHp6rvu4H6WB1EhZKfStkCOBVbb2wIKI0s8SW/4kc/NjEj2f2hXBCJhD6SJzAuxN+UwgHSrd/L5CayAiVKUl9L3hyLnQ3oWpdLMc78r5XTJebezgx1H9GttWzqJUjqaR1mXj65gWfYtv6iQm/zAoxLapXI5XQIihAUVTF0LiDYaTdfBIk0214ZmYPp3PLBdhwc=
  jobs:
    73b908b325: i8nzDT oERWvY
- runs:
    - exitCode: 0
      trace:
        brotli: G4ICgIzTFfOihHUPBJ1TvrncCZQHxGbR6eq77uR85W/FhZCdStsCORZYbW8LKIws8SS94Uc+NzMi2f+hXREIwh5IF8wLsTflMIB0q3fy+QmsgolalJfa94eq5EN6FqXazHO/q+V0KXm3s4MdR/RrbVs6iVI6WkdZl4+uYFn2Lb+okJv8wKMa2q1KOV0SgpaxoIGxawGZzUY3DLBJk821qVtY/j0NqMcD
  jobs:
    1aeb4d132f: 597xYM r5oBzZ
- runs:
    - exitCode: 0
      trace:
        brotli: G4cDACyLd4hPjBSL86uv7lKlg0P4uTXZ9dbY3J48+aGzuVFMt/ELLSpCixSBuPV7tpkq72cOs1IXkUPEt8EGHHk8YhOWOixdFp2WQgEMelSyk1qoWijYypcO+sanLxjTh3+1Q4KEi4Muf2v7NjcROdP0FgAiirJAFU0zYMsoEyFZqw18ZK1GzotTdvuXLNknR17I9TR1mwzrVKrGTfaZYkZlSjRWtRazgEbRd1jCY4eaAJ7QNw69e4b49VF9FfKMm/w8MmCnvNYu5OY6MJJISpU+0Aq/ufG5dCOAGOjGxtv8Hc4MBMwYmeExEpnIZJbIpfC9XBV98oPbV5hmVwvvJQHm0bxOw7y7cIie1T3DRKaRCowyPxJrFLaa06u2lTSnK3gcpljUgUAZrT91AnhfcYNdo0cO8AdtsGj+bmmaj41MsjR0Oj2GFVr37jtMr7qkqnIhWaQa7GIoQAXpZ2cfw0CbaqXOEnJH95luKNBv+MN6Bb3L4yb/5X8M1Nk6jYY/zSNABCVQ+HHa6RHREsgd
  jobs:
    08f3a6d8d6: 4tiB5r
- runs:
    - exitCode: 0
      trace:
        brotli: G50EAIzUYk2Z7mSVW0Up1S/GICJB9CFLLXYiljosXf7/n5pBAQx6VPLvy9o0LfSxY+zjFS7I0gqGvFT4dzpSUQRdHGz5MclLB4dDrqgeePQOAER0/QSqiM0WcMjoR4R2PzlABVmLy8PoLLv9TZb6ZXsaRvJ0s1kcZFiHpcMUv0TZXbqZxrRonyb70VagUvhiiL7LJXzuEGfwhPgbhw49Q3z1qB8MIc/5bDjbZLA7dWz0pkbuoI/IaC2HOqW3SRuZrTO2BtXVDQaRoYzNX/N3eWYgYMXICo+ZyFSmZoU8Ct/eptgnP3hLg1l/ecJNSUDzwHa/WW2PLrSi925rj1SFTKPTyBg7A7XWSCdbHZTO7Y2x5pjTCjwup1g2gEAfqqcuBu/BwA12okdleIE2tJC/07TZng5kkqVh0OlzWKG16b7L6dWXTFUuTBapBrsYCmAg+z86uxUGY6xJGaol4pUecLwhwf6HP2wr1Ht84BTvqlqEoOn3m3XDn77YGgEiqETA8GDrzTruT/9VSfX29v4l+sDsKFAu4EIv+34x0Xaz70fLdra2t7mEBuNYOOx7OWTkyNHXZHSduYJfNQ==
  jobs:
    08f3a6d8d6: iU6QjO
- runs:
    - exitCode: 0
      trace:
        brotli: G5QEABwJNo5ym+JTO/lvOp1W66VlfxOtVYapo886A1AoflKHpcv//1MzKIBBj0pyX9amaaGPScdYxytckKUVDHmp8O9sqKIIevFgy0+TvPSwwxjL/QeG3gBARNdPoIoYRsCS0Y8I0Vws4EPWYnKa7bLb32QpaaMtzeRyGJpFhnVYWkr8EmV36WYYU6J9KuZsFOgqfDJE3+ESHneIMXjCbxw69Arx1at6MIQ841V6d8lgx2puJKZGbqpnZESWQ7GS2KRlZuTkVqq6usEgMpSx8W3+Ds8MBFZiZAzJSGQiU7NELoVvb1OOVPNuazBNjhFuSgKaB8Z56MbVhU70xI3sTFXINGKNjNxJKbIynWw1VWI3MXLNMZcVeBxOsagDgT5UTy0G78HADU6iR2Z4gTa0kL/TNIzbQiZZGjqdHocVWpveO5xedUtV5aHJItVgF1MBDKT/q7NbYdDnmoShWkJe6T7HGxLa//CHY4V6l0+c/J0fiBDUyTz0DX/6Yj0CRNAVAcOD7TfruD/9py8F4+3tU/SBahXoT8CFPuz7xUTjMCdZG1W9vc0lRJGi8R99j7NzZQp+BQ==
  jobs:
    08f3a6d8d6: XJkyyj
- runs:
    - exitCode: 0
      trace:
        brotli: G5cDAByHsRvnIj46hpVKVm6mLLM6R2vGviRMKK19nfykSJGb/3CzBgUYeir91xw0LQrXzQl6xmuIZXoKB/9qJxIkXBx0+V3XV24i0uBF12vwAYam5+BrzDjBx5rRs2CIl3KFH0DRqpQsP5Swvyly2sV7livVOLarIv6gG0t5rRD+mfSuTTWnUvRz5ZJPEiXhsmAJGUcEVnH40m8dOoZDOFjdi5cb/kTU2dEn5yRaYaaWTl5m5GTGtkuJmjqk51bsFnameYbJwbiS1t7sb4ksQWBlvLRuaUmNFDILZNNQ7u2KPv/B7hzG6dnDTQmBeWBaxn7aQujFSL3YyTWVLDPRySzcjGI7N8jRMjXxUrPQXWtaAckSRPMqHGij1FaDw385hrApJIkcf5AHixLvNI3TvpJFtoZKqiPAhdam65YgWZ5jTT2RLNINjnFbgIP4twW7HQhaZSsVji+K3hWkQ4F+yR+WlQKwxT2UPQlCxkCZLuNg+NE/HwxgoMBA4l9QT4+MmqQK/yE=
  jobs:
    2c79404535: xjT4jY
    e495c737e6: E8mcJz
- runs:
    - exitCode: 0
      trace:
        brotli: G5oCIBwHdiz4C03TZKMzBVGsLdWbRcQrmf5iRrPodPWJPcsdgJxSW0lbW8sCfAw/KKioLU4CfPFAk6C6pUeO6H1mb9MjIkWFyhOENZkveICiRJrQS1PAqoMGFXYo2rlev3P9s9s6qdW53i4siqTZBZ1Vu9smpKG2ZBkt5KhPlWKbXuKKiZxYXMmmltl2J1hjXdxWJux2Fz3LZ1Klk7mfWRC18iJ9LptMVL7R/6+d52qVQM63oPZK2fyiSmZNGJUhvyrrwsUrXD26LDA1B1hTwAb0YW3mbs57/0l7Og==
  jobs:
    811149bffd: CZgxrn
- runs:
    - exitCode: 0
      trace:
        brotli: G5oCIBwHzjk9XryK0U06B1GsLdWbRcQjlPJiRrPodPWJPcsdgJxSW0lbW8sCfAw/KKioLU4CfPFAk6C6pUeO6H1mb9MjIkWFyhOENZkveICiRJrQS1PAqoMGFXYo2rlev3P9s9s6qdW53i4siqTZBZ1Vu9smpKG2ZBkt5KhPlWKbXuKKiZxYXMmmltl2J1hjXdxWJux2Fz3LZ1Klk7mfWRC18iJ9LptMVH7R/6+d52qVQM63oPZK2XyjSmZNGJUhvyrrwsUrXD26LDA1B1hTwAb0YW3mbs57/0l7Og==
  jobs:
    8e0a182619: PrnyIa
- runs:
    - exitCode: 0
      trace:
        brotli: G60DAIzDOBa8MklFuHbO1Gm1buaAL3XMlLFPxkLtvjX8SS8RLv9pm0jyTszUwv13iM80enStq4vUvIq5tQjMgh5Cbmxu3uwjYb3rr6YvQA3AgPUPqCNm3aCG0NE0AQNztAHqq/dCJATOhacPYfue4G4ypyfKaB2D+FNA59waAtz+mfBX+B7r/DnMcnxMiBkXqKWvPPKbS8vXvVdQK4WNmtRlMVY+IUxNXqKVrsCYMlM2uY+qJFXAlDD1vtYfac9DgG++b7nXUTWBZAVj9MzbqmhJD/GksOE+W/jAvyBvbMc6b3cTSklcZQqKJGapjTFtSo8mpwSLyEtbubSJy2y7AUekUSq7HQ4eHi9LCurfcIHM0WEp+AeaQOH2HuO6nQEzzGW46Es0GCHrUX2k0cn2eiQLEktdGGtsItShoPd00Py8wXsg17PnG4bCgwkdCYDm6txxB4yXU7jgZBT8X8MzkM9Qd3RqGT2u6zgO0SS6VBbzSMG/Qh3Fabu/r+OW1Xy5x2+VvCkQPyfOPq5WWcLgwlJ0Aw==
  jobs:
    13e8981bab: s7rOCk
    4f818a6354: s7rOCk
- runs:
    - exitCode: 0
      trace:
        brotli: G6QCIBwHzjk9XryK0U06B1GsLdWbRcQjlPJiRrPodPWJvaNzAHIK67CB7XCzSipuwBcfaJu3jE2K3nO36xWReQqVBxDWZF7BAxQl0oRemgJWHTSosIPCnev1O9V/dlsntTrX24VFkTS7oLNqd9uENKhNsgQuyJG/VRLb9BJXmJATI9QvulaOjrKpZdYSgmqckLEldHe7J5/JZ6R5J3M/syBq5W96aoYzUflF/647j6tVyCDns6D2Stl8o0pmTRiVg/yqrAsXnoErrlYSImoOsKaAGRCdWZ+7ONv7b9zTAQ==
  jobs:
    c5f9b0997f: B_x8Pd
- runs:
    - exitCode: 0
      trace:
        brotli: G6cIAORSp9Oq+xToTdTy1JEny6fjOCjZDqAff2qyL9OD3IWce79r2wIp7gVWb4FCVpBqzIu+BGteLJFE+PSb2/92PyGpOvURmj4EFcADqD4DVfgA1kEFQ6vnc3gA3o8HqGrwsQa+0hu/2498T875Wmm/tXY2+B8JOOsNLTTnB9hz1HLGkoluLvkKCn9Atn+k4Nj42URRqCjkIjSJTCMsVawx4VmBIpA5RjrlhclUWMYJhQcKgzX3zP4S8z8A8p7IOyEXrpaPYgvL6KSLTfGLPZTnBtty28JjroZ4yvV24VZdiCWWJc91GGCaiAgTUyjkmY4xD1UgSpmYqEinPYqUGFfVbNihI0bNCIXqSIEdWAVHAgpncAoS0d9VtG49YIoZRpaDFUZJYB2rLzGOhnM7DAqG5UCWGUMx4GGg89Xru/R6/4N2fXi+p3D3wYdWhMAKc9nsg317PhCccwpn3f560D5D3cqaBeGntbNsxLfSVYMispDC+ZpxycQv7rq+JinBsSYJuW5gk0mQK35fJCZnrRKvMy1Uv82YTKb4d9U1SZfvzLY58vxM7igdDtTSpOw2WhEhRz3ZyNQdaRpaXhNGC19CD5EAmnMD
  jobs:
    6ad1bd52fe: CVETEd
- runs:
    - exitCode: 0
      trace:
        brotli: G6gDAIzDOBa8MklFuHbO1Gm1buaAL3XMlLFPxkLtvjX8SS8RLo3mLCj2lbpW/aUIA5QsGe3sZK2erbqxCEyCCCF/fn93A5Cw3vVX0xegBmDA+gfUEbNuUEPoaJqAgTnaAPXVeyEQAufC04ewfU9wN5nTE2W0jkH8KeA2HwLc/pnsF9gea/w5zHJ8SoYeV6ilrzzymz/r171XUCuFjZrUZTFWPiFMTV6ila7AmDJTNrmPqiRVwJQYdT7VH2i343Ztd812eqkQSJYwRLe8rYrW8xBOChvus4UPnAvyxnas83Y3oZbEVaagSGKW2hjTpvRockqwiLy0lUubuMy2G2QEGqKi3dvgsYJlSUH9GyiQLWgYCv4BJVAse49x3c6AGeYybOhFGomQ9ag+0NBkexnJgsRSD4YamIhzKOg9HTQ5b/AeyPXs+Yah8mBCRwKaLXX2oAPGyylccDIK/s/hGchnqDs6tYwe13UchGgGXSyLeaTgX4GOgrTd3xdxy2q+26M3Jy8Kwo9JM4/zKksYV1gKbg==
  jobs:
    9868aa00aa: K3qz20
- runs:
    - exitCode: 0
      trace:
        brotli: G7UEAIzUYk2Z7mT1bm/VMhvRwyziRZWSYx7qXzx1WLr8/z81gwIY9Kjk35e1LW2t9LFjbOoWKPf41wrGoOp0KgPBy8POdG2TCR5iGZww9BYAntFVBNozxgmwqqgQIV7KFQRQsLiS5Vsl7F+KnHbxJsuVahzblULWfnlV4csz7CbdbGdGdFG55JNEf9IdI/u+gAhFQJzhSx//OLTrFeCLR+PESHn1os4YPsNJtMJMLZ28zMjJjG2XEjV1SM+t2C3sTPMMk/HMkLH9NX9fVAYACzmyh2QXMlfIrFFA6dvalS9rPugcFuluhKuKAHPPtIz9tA6hEiP1YifXVLLMRCezcDOK7dwgR8vUxEvNQnetZYE8vmCxahECfUhPbQz/xOANdmKPzriAbbBQvOM0TpsVWWRjWOwMBVmBteq6L9hrboWmnhgsSg3uYiqAg+J/HexaMlhzTc5QSyKUHgl6A+IW890e74xGwF5QQyAmVPktCJ/J0UyXcTDwCw9IKZ/SHwI9d9YuMmSQ1ut25UeqOr2z++dE07ikeRfXgz9I7vvuAjmcDtfSMmD0fnxIqyVVUkbgex8se6C2SCq+hA==
  jobs:
    08f3a6d8d6: TtaA75
- runs:
    - exitCode: 0
      trace:
        brotli: G7YDIBwHbiw3F1cxegrOQNA5ZZfK0YGVvgKgZtHp6ls9e0c3BV/hjx/hvw0Yjolj6Y8FUlagEeWpm3jVAd6WdIOXaJ5H8xGBhvMPeZptJ66+mWdQnN1FOQ7U4NTN61h9cGw1F0/dbNTbdDl/BNzaq2eHKsMVyYL49JnGHgK1IUOCovmb6mjLMyaszQDs3VTzYMdrCXn4HrucxdqEAEGMxOPRdM3fP5gvYeYCdMMtbrefW2nMupmKvROoOOCCVNEEhQ8mnp+A5Nc0ASHh1AdEKMs0RkPsKIM4p3spOYl/sgE=
  jobs:
    a80f043f87: jaSR_R rRbM_o
    dd06d41ee1: IL7Euq jaSR_R
- runs:
    - exitCode: 0
      trace:
        brotli: G7sEAIzEOEbyIm6UKd/U+dPqe7MVor1zP4xVzgHZLTsl6pOfIyY+/akZFMCg54Ke/37Wpi4rfetY47wXw44tFtOCQdXpRByCPh7rSOya7hFFxOLijVOvQwNoNK1FE2v4qdI5R/QsNPrT8oxmgRCLhWJvodvfwmDc9Vex4cr77TkEf7Dzy+C8QvvV0Ms2NUiVJOeWJzspmikYUXAMjGccY4xG+a5DmyAEwfRWeTO6v2DWsufJKIfYZWOeUC2ppawvKhqisaTE5n3lConrNGNoRkobT/Z3TJQAMNVfxmkZQU1CMkvkUleuTOUE+e/uCLPGu5AQJJjbppPfTxcXcknHui9tHFGeDQllrhLqC5tSGUs01GPmkiqfpoTkGEWLujjQhuZWA6N5MzSElSpJZnyhPFiov4Pkp+uZciowdKV6RrjAmlfvGCVrcxpHBwKLcEPHGBZAkP5fnF0oCH3cSRiZE5qs943UAUG+yR/KVAa4ZhDlTxatFkF1PPmD4Ue/fIAGNGgGDSmudTkmlX3GKCq6awVXkl1ari9K1s4polvknMuV7rUSqJZrFfSPY/0Tzwv2QhjbR2ER2m8L
  jobs:
    2c79404535: 1ro0hL
    e495c737e6: iYVbFh
- runs:
    - exitCode: 0
      trace:
        brotli: G90B4BwHzrk8XqQ6gZubmKVzyn5uBB3oKjUAKDSLTlef2Ht6AJJSEBRmbYGEYRwlt9OZLje8O3Eez5fSjIcV6DlBIATmBqbgeSHEOp0nQPcvAhZgJMHGSTO/Tywezk6NE1uf5xBs7MQ6iVisaAhbANKBZGX/KPrJiYcmjQWO6bg5f8rYV2a9E1g7cV8u/mH99u1CAZKfFgXl74lz8uNrpCopvDiJEnQ=
  jobs:
    8e6a16c143: cr0aX3 klCOrt
    a6ed20d478: bGgLAw kbDOtc
- runs:
    - exitCode: 0
      trace:
        brotli: G98AQIzTFfOihHUPIrelfpnx2DLpJwymr+/4abFZdLr6uMGBe4ABlgX4MOjMy+Aca4YsU+Fw1p/igZAwHnBL+IPE7GaArhFY+QoQnKT1T5Y/JO+mb+sy3c8Q85GvI2jAvadOW0tvTQJMAU6GHQ==
  jobs:
    b564967e26: VgL3Hy obYXjm
- runs:
    - exitCode: 0
      trace:
        brotli: GxIBGMTSOWU/N2LbdkoBoEKdHLAdfmtrXoIJRhEdJaccRlQtzn+++Dt6MRpggA3xBAtsbDsYrr6ZZ9gozu4Ci9Bv23SdWWMPkfy2B/RDzXT3WzuMwA/tPmkaJfFd3hYNKyIB
  jobs:
    384828b73d: B02N1W FkUtI_
- runs:
    - exitCode: 0
      trace:
        brotli: GyYEQBwHbixnylcxXs8qN6v2ZiEBvycmVYWYNItOV5/Y+/lrAshTuojCSPx4vW4c2ABH0EA6nLmrlOTjPXfbNVEeeC4cRyBgwvAR6JgYJ4i1yrsOIF7KFbpgpJyz/OCgv2E77eI9y7kax3blco+XzF4rNKDDGFFUkAtGgG5krTSMYeEyjg0ZciUPqzezDmpmSMit0MxkLaTYCcaHcks2i858f7RxhSlK++z/0NDY8CB3bAK+JsUwa34P3Rd/Rc9/u97+R3txXelbH2rYjmcI8v7fiA4v82W9rk71MO7syJesTrc/GuTRUlyFFIX+cqzPl+AYR1Rs/0JIoAM=
  jobs:
    0ee44c46ed: JtElLQ
- runs:
    - exitCode: 0
      trace:
        brotli: GyYEQBwHbixnylcxXs9MndOq+0LCskswTQGCZtHp6hN7P39NAHlKF1EYiR+v120DHOAIGkiHM3eVQj7ec7etLcoDz4HiCARMCD4CpYlhhFjKrG0BorlYoANGyjnNdjb6G7aTNtrSjMthaBYutmhO7aVEAzqMEEUFuWAE6ErWQv1gFu7GsSFDruRh9WbWTvUECbkV6omsmRQ7wPjA3ZLNojPfH21cYYqSLv0/NDQ2PMj9zvZsTqtk/TfIA1uA57cYRCCp6Q+h++Kv6LlkV+tfay+uK2PrQx3bPQ1B2v8b0eFl/tFfV6Oqn5BnS3EUUhT6m7A+T+1jpKzY/oWQQAc=
  jobs:
    aee85f9890: 9UBPOx
- runs:
    - exitCode: 0
      trace:
        brotli: GywEIGTFzettOgEvzOS6ELXt528GIE+pMRaG4ceGzckBBhjBPLNTPjyobU7SMNqfilHQUJ62YeQIvhBF9DyDL1XEqsYXdnGQ5yii00YdvjQkqYD8YKSsPyHZy53BDyiuqqyjaHBaX+5iNP6iagovmgU5YQS0B6mDssoLr2Nu0pAzeVrdTRohbTQhl1DagNQCI3cYb9VbkjE60QXS4Azq23mF/2XyDqTckYRcDzYGrZ94/VcOcsNm4EtctJqQDvaHAL7yZfgFZSf9h2uH5230goFtoZYCCfwbEHFK/b5om0FSAiD3JKMxwDDwhUeptgPGiHuNqhq2jSGgoPE3AA==
  jobs:
    aee85f9890: zFbMqW
- runs:
    - exitCode: 0
      trace:
        brotli: GywEIGTTrWnN5QW85U2mCVE/OhVATiljLAwGHzNsTk7AAhiC0dasysVCbXOShtH+UpSChvLUFVeO4AdRRM8r+FFELCv8YBv5WYYi2k3Y4kdFIhUQzx9I1J8Q2c3s3vNJVJZpS8Lebjy5jVDfRdU0XhQLcsEIaAdSC0UZF57H3KQhV/K0epg0QFJrQm6hpAapAUauMN7MtyRjdEIukAZnUN/Ozb0/k7UgZbYk5I7NwNtSNAvnFwE+/TN8E9hx90na4XkbfWBg255FIYB/AyJOqT8mbXeIC8DJBr/xYrf7y0EeSUZlgGHgD49SbQeMnoM1CjVsG0OAor7r
  jobs:
    0ee44c46ed: o0bZWb
- runs:
    - exitCode: 0
      trace:
        brotli: GzICQBwHdsPXDwPb1mITLoSRonPKLtUncGKK8IStw9LVFxly5OcktpblDuiYXvXpAwvwsTWv2m6ttTiQlNuC2uYgKM4udr3UGBTpT3gCQIbGH1DHPMBuVYwI7GYHankPO08tKYleSnWVwz+UhYjslKq08xz2MrrpKJYXe+x+T3vDY2OTkwDo6g+GhydnhOb7Jkq2ZTFRo9gF771YHAzX2kVlLDhGvc1luFQa1W3kSNY7sQ0=
  jobs:
    305f415363: WxY5v2
    8e37c01ce7: poJJ8K
- runs:
    - exitCode: 0
      trace:
        brotli: GzQDQBwFbqzNiB5RTeBnVxhEMqeynyuMWakCgZBivbMHSKlZdLr6HN0EkFP6341pUfwYRnth4rEGslwzb0ks2bfH3G2LpKjAEMcjCFsML4EnaFpkSKOyBLw+GdDgkDZVdAij+TCkTXvYB6U3hdEhbZpiOITekEbDfkhpUAtZMTLIOZZ3sutlsZ853YlD22NqzhroHw5XM/MvCgLo+gV3Oq9t91VIALkcG4aIkt9P1qNfWDHt7eJeNQnkGiZ91Dat22jUnDKqGDdZ6UchljyXT87TbvCT6xmzBoi/GXYd8G+2+NbzzABVkYk60gE=
  jobs:
    8e6a16c143: i_mh8u
    a6ed20d478: lMc0HE
- runs:
    - exitCode: 0
      trace:
        brotli: GzYCAJwHtg3rrX8aHOXErgyBbizV0w/Hlk1iKMOqYdtSZZcxaYH0auCtw9LVN0Sg8BbS56RWidCEKJqmwHYzsy4UNdtAbXMQFGfBrpcag0K/9ASAGq0/YHACcGrhPQI5dcKe/0unOCnM2HHxdOM/dO16cnPR6ZTc2XkTr5Yfe/RxV3/L4yDRIYTm9ovh6cuV1Pw8WEfIy0GVxtm/+KJIWq+l8cIovDZ7n+souZDVkFGFHcx+ze0G
  jobs:
    305f415363: FdBAZk in9UIA sefJXL
    8e37c01ce7: BE0E0L SGwJFj iSv7dV
- runs:
    - exitCode: 0
      wanted:
        - program
      differences:
        - kind: lookup
          construct: timeout
          why: is not installed on macOS
        - kind: lookup
          construct: gtimeout
          why: is not installed on macOS
  jobs:
    8d67816d5c: 8OfaNW
- runs:
    - exitCode: 0
      wanted:
        - program
      standIns: []
      differences:
        - kind: lookup
          construct: timeout
          why: is not installed on macOS
        - kind: lookup
          construct: gtimeout
          why: is not installed on macOS
  jobs:
    8d67816d5c: NAd4du
- runs:
    - exitCode: 0
  jobs:
    08f3a6d8d6: 2Wv1L8 5xMfmi 7Q8Uye FaQ_ZV It4Oo2 Qr-V_9 RIkMCJ _l9SpD _tvx1M vjqrAF
    0ee44c46ed: 0I5JYV 0hZFW- 2kTLbF 3a2uqr 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wfCLmB yTyQy4 yUzb4s
    13e8981bab: -PZqQ0 07tB63 0SnrRT 0aFTH1 0nN5et 1HCaZZ 2v5Qpu 3q91Au 4gLlae 4jD2nV 5-txvj 5sRxvE 6Q4SYf 6QikCQ 6iBHAF
      8GqcAB AqOn-I BbA3fq CM1Ryb CUx3fX Frjx6E HOhJGp JUc0NU Kbtk51 MfyiaM Ngj_G3 O8orNL Q6lmxt SlD6fh UnRv_4 VN3yzQ
      W3TlhG YrorK8 Z-YGEz _oZKj_ a4PeJv doUTPl eWycZD ecL_qQ f2Wj8c g-5Yau g3HpHx hDwD8q iwmmim kkKerJ lrFW2F nRzN47
      oaMRpJ pofsKj ppfwWq qYSRwV rCWKtp uLOvAJ wCYpEg
    1aeb4d132f: -D4VLw -PZQFT 09Al7n 2ZZ6-E 3DEP5F 5-P9Rx Cv3OFU DKxMl0 KZc2Fx NTaqsl NTpDwd NdjjY6 NnTOzI ObOwyz Q7iqHX
      Qz16JW UxO2yf WY0aZE YVQAs4 avu1EJ hL8YKp iV0Fi0 k9dxbT muHgr3 p3Xgr_ qNxBuF u1eQ9x uXtS05 vTEaux w6ZR4Z wuFPPh
      yBhQW5 yqHcsY
    2c79404535: -FX-OH 2n_dpW 7JmkMt 8O_X1k 9snTsk F7VNMk Sm_8Gi VfPXja jFWeh1 jW8Nfz lWecnz tBBWqr
    305f415363: -i9hUZ 1l-DI5 FVm5XW Rq4ef3 S1KakC SCXCHB W0GOgc cRL7oD eiQjF0 hkUo7I ifgo50 iycHOS jdxcYy km6BW4 qhxg5k
      rAV-5R ssyzcD
    384828b73d: 2G-20W 79uqUr OBDliH PJqgc5 RA8vLh Wiad7v cV9vtZ dyk_Md nQV9F1 pJSo0f pOQWeg tphyFl wEMsaR wwQDQZ
    4f818a6354: -PZqQ0 07tB63 0SnrRT 0aFTH1 0nN5et 1HCaZZ 2v5Qpu 3q91Au 4gLlae 4jD2nV 5-txvj 5sRxvE 6Q4SYf 6QikCQ 6iBHAF
      8GqcAB AqOn-I BbA3fq CM1Ryb CUx3fX FjI2O- Frjx6E HOhJGp JUc0NU Kbtk51 L3JSC7 MfyiaM Ngj_G3 O8orNL Q6lmxt UnRv_4
      VN3yzQ VWazxq W3TlhG X2TDZK YrorK8 Z-YGEz a4PeJv doUTPl eWycZD ecL_qQ f2Wj8c g-5Yau g3HpHx hDwD8q iwmmim kkKerJ
      lrFW2F nRzN47 oaMRpJ pofsKj ppfwWq xbi3ot
    572736b5a1: 6hHqMu CwemAG Mzurpz Pjmr9z PqN56- UiGu0_ ZYkAQ7 ajhlLc tEaFFL uBkwge vs9jXv
    6ad1bd52fe: 0I5JYV 0hZFW- 2kTLbF 3a2uqr 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 DCwCst EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N
      e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf
      pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    73b908b325: -D4VLw -PZQFT 09Al7n 2ZZ6-E 3DEP5F 5-P9Rx ANcrrK Cv3OFU DKxMl0 F_BOxA KZc2Fx NTaqsl NTpDwd NdjjY6 NnTOzI
      ObOwyz Q7iqHX Qz16JW UxO2yf WY0aZE YVQAs4 avu1EJ hL8YKp iV0Fi0 k9dxbT muHgr3 oEjI-E p3Xgr_ qNxBuF u1eQ9x uXtS05
      vTEaux w6ZR4Z wuFPPh yBhQW5 yqHcsY
    80972939f3: 0HhGe0 0WRXRk 4rMFYO DYJgNA JXcbyP Ku3qqE W1GWYB fxLmvH g4daUu h0_StF wYYHk_
    811149bffd: 0I5JYV 0hZFW- 2kTLbF 3a2uqr 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wfCLmB yTyQy4 yUzb4s
    8d67816d5c: 0I5JYV 0hZFW- 2kTLbF 3a2uqr 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    8e0a182619: 0I5JYV 0hZFW- 2kTLbF 3a2uqr 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sguPe6 sr_zpp wfCLmB yTyQy4 yUzb4s
    8e37c01ce7: -i9hUZ 1l-DI5 FVm5XW Rq4ef3 SCXCHB W0GOgc cRL7oD eiQjF0 hkUo7I ifgo50 iycHOS jdxcYy km6BW4 qhxg5k rAV-5R ssyzcD
    8e6a16c143: 2sI8PU 3GCwMc 4k4bID 6L3hIr FJrhQT Shxkno TsB8h- U70hO9 URPxna akSd0D ej1Ial gNPFKx pWrIpS
    9868aa00aa: 0ORNCx 0o-Vrh 1ndZ5A 2BiIxf 41oGNP 5OFiTh 5PGusn 5rhJn9 68ThGK 6s6XuB Bfja7C CS9MSK FKMoE9 FoP4q0 G9wEt-
      Hhgvla ILi6iS LFnJfK OsggGj VzCSbW ZGXGOG _vQnNo cHpap9 eAH3ME igqijq j12HjK jFLzGz jxIn4W kQMGYc kVrMZW kblOZW
      lDyN0D lstTai muAaMN pkSp7A qBPdXs qCZUcv qansTy tQCEMx tUksn2 tifW66 uDSI1t vfq0-F vkocXl w9cn8Y wInMRI wNt92Q
      wrJ3gZ wxFDdL zMty5n zia52w zp2uoa zw0aCS
    a6ed20d478: 2sI8PU 3GCwMc 4k4bID 6L3hIr FJrhQT Shxkno TsB8h- U70hO9 URPxna akSd0D ej1Ial gNPFKx pWrIpS
    a80f043f87: 0I5JYV 0hZFW- 2kTLbF 3RGp4i 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz Cc1H-5
      GjVYN6 GprvcB H3zDjA NrV3Pk UZyfeH V0gls9 VHXFP1 W5PExb XsWXbZ erb0Co exLSCo fivjmI gBrCIM gu0Ol0 isvgiN lvVKg1
      mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE s8BYFI wK8v6- wfCLmB yTyQy4 yUzb4s
    aee85f9890: 0I5JYV 0hZFW- 2kTLbF 3a2uqr 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sguPe6 sr_zpp wfCLmB yTyQy4 yUzb4s
    b564967e26: -WzM_K AkpNEp B5c38Y JSZ-9m o6ilx8 qfI6O1 wB-3FV y66Ota
    c5f9b0997f: 0I5JYV 0hZFW- 2kTLbF 3a2uqr 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wfCLmB yTyQy4 yUzb4s
    d5a500d994: 6hHqMu CwemAG Mzurpz Pjmr9z PqN56- RO3fqS UiGu0_ ZYkAQ7 ajhlLc jGAGWE tEaFFL t_aiPX uBkwge vs9jXv
    dd06d41ee1: 0I5JYV 0hZFW- 2kTLbF 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz Cc1H-5 GjVYN6
      GprvcB H3zDjA NrV3Pk UZyfeH V0gls9 VHXFP1 W5PExb XsWXbZ erb0Co exLSCo fivjmI gBrCIM gu0Ol0 isvgiN lvVKg1 mF73Js
      mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE s8BYFI wK8v6- wfCLmB yTyQy4 yUzb4s
    e0059b7141: 2Wv1L8 7Q8Uye FaQ_ZV Qr-V_9 _tvx1M n9hota vjqrAF
    e495c737e6: -FX-OH 9snTsk F7VNMk I7_9wt PSHW3n Sm_8Gi VfPXja dQ6YN1 jFWeh1 lWecnz tBBWqr wKJkQ7
    e68cff1a71: -D4VLw -PZQFT 09Al7n 1nH36T 2ZZ6-E 3DEP5F 5-P9Rx 5zy_aQ Bk-21C Cv3OFU D8J4fI DKxMl0 DjlTiY ElPgQ5 H_Ehf1
      KZc2Fx NTaqsl NTpDwd NdjjY6 NnTOzI ObOwyz PqXZSU Q7iqHX Qz16JW UxO2yf VOtSkp WY0aZE YVQAs4 Zj74zF avu1EJ gDQybH
      hL8YKp iV0Fi0 jlJu3C k9dxbT kD3sqF muHgr3 p3Xgr_ qNxBuF qsK-jF u1eQ9x uXtS05 vTEaux w6ZR4Z wGdaRu wuFPPh yBhQW5
      yqHcsY zcZxDM
- runs:
    - exitCode: 1
      stderr: |
        <anonymous_script>:1
        not-a-json
         ^

        SyntaxError: Unexpected token 'o', "not-a-json
        " is not valid JSON
            at JSON.parse (<anonymous>)
            at file:///home/dev/shop/.claude/hooks/log.mjs:3:20
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

        Node.js v20.20.2
  jobs:
    b564967e26: ErlI_W
- runs:
    - exitCode: 1
      stderr: |
        BLOCKED: update the changelog first
      trace:
        brotli: G4MFABwHdiyzRvnk8mGV/2rTabVeWvY/Iqlj5tKYH/nAdsK+EOXPEVPqsHRZNV0CCiGR/gfp/za1KYpDRVJKH89ECca3YlycRSiBi9oy+hUFG4x6FcXRDU6vAUBi1XMQSrgesIvRswjNdrKDEXys2Nfm6Hv7m+91y+agjT91brHzwR8s3cTbTfFDQi+4qkrKEp2bbE0vaCheGbFgKBhLeSxmVMJ7HVoHIQgmu8qNEfzpq5lmVIy8DW3SpRGVOjaUNFlBbdDlFJm0KWymwzJOGJJh0soz+xsqlgCghpcaVEqkBj4tzpFJQbk0leHZv7kkTOpOmoSQsLil37pVv/dCKnFXNrkJA0qTNqLEFpqazMSUhzpoyy6xUZEmE0IylKKzsjiwjmRbdYzqxtAQaklJecYDysMSyb/95PrDjlLKMGSlWkq4wJo131BK5lkYBj2CRXRDx9gtgCD833t2viBgfnwxWY6rrN5WUgcEfSd/KCcswFQ7UfFoNJYiqHZbt17wow9eI0CChghSXGlxSCz7hE6L2F0pOEtyaTLbCz2zVhA9RM7Y39K9UoKCpXyG9I9jPdG/81aakCWjE2379cuMjipxh2YVCrdsrnb3cEjOSpvhMPYXqtl/Bch0elAjQvwYAw==
  jobs:
    e495c737e6: Hst7SP
- runs:
    - exitCode: 1
      stderr: |
        BLOCKED: update the changelog first
  jobs:
    e495c737e6: e2KeU- eXGKEu iL02pE
- runs:
    - exitCode: 1
      stderr: |
        Blocked: do not skip the commit hooks
      trace:
        brotli: G6gDIBwHbiw3F1cxegrOQNA5ZZfK4YGUvwKgZtHp6ls9e0PnAhpPYae0KMBhRGFEPD7om7656zWmvLduDisvweUZuY9A4/kP+ZptJ66+mWdQnN1FOQ5Kd3XzOtYZZ6u5eOrGIG3T5f4ImLRXzw61ghcVCyRAn2k8IGBjyCAh3/xNdbQtIkPkJg7221TzYMerl/oUz9jHWaylFABfo3L9arrmrw7dcItL7UPCmHUzebqF7cBKyQ+ZigF52+LWNT16Oh7YZg1BIYcBP0hB4jTUACI4Cxqc/nJ2LeK872ey9SNW7AA=
  jobs:
    a80f043f87: -oZtdz
- runs:
    - exitCode: 1
      stderr: |
        Blocked: do not skip the commit hooks
      trace:
        brotli: G74DABwHbixnylcxXs+qban+bMSlUor4od4sOl19Y+/oHNDzK/wpfawAh8MKm2VY2HA609ZtXpZBt82WCV6RHmPrIQQIML2CVAHbjnD1NM+A8uwuFEPGMuWGXpn2H1mq5/JpSO63bbrk7inPRrp67GBzmMnOIBr9p3FL6LE0aIhu0E91bZvGRiQnRzsX63mQxmtmGqUf2eos15aJwIOUrTvq6O8euuFmr9rHmCium1ioJ8SFJYiG/++exzMBhCVziZMtgInsGinz8tYpFdYmFMDtKwmLrEdUzQbkU0kDYGBHKzEq2fQqBFpedWSuGrS0AQ==
  jobs:
    a80f043f87: aDIiV_
- runs:
    - exitCode: 1
      stderr: |
        Blocked: do not skip the commit hooks
  jobs:
    a80f043f87: L5CWh- cQW6_O oW4RST
- runs:
    - exitCode: 1
      stderr: |
        FAIL total: 1 of 1 tests failed
      trace:
        brotli: G7ICgESBdaW62wFOiQ9x3YU5pPTa2m7p9RZGbUly+xa05gFFmAdGQbQzy6Dgulc+FgNqvtQuWJAWhz2y8C0eTyx4Xc13O1ocX5ZXFg2vK7io7M7mDzfqq3ubX2/u5X5writ2fwvVt8uoNFtfIvgOPZ/OyprjEJXBEvD1MnWfYDQ7AoSs2CnWg9PCmMSlVhsVCVShrmy81qkgdeiB6r+hePemgI/jAv7dI2xUId4l4tXxuE0AZ4bxrfYwkEkT/OnYAQ==
  jobs:
    458f524d8e: VtaVs9
- runs:
    - exitCode: 1
      stderr: |
        FAIL total: 1 of 1 tests failed
  jobs:
    458f524d8e: 7xoX1u RhjKFu aqHo0h bdYWIK hcIjFA pl6nHc vbNhWR
- runs:
    - exitCode: 1
      stderr: |
        file:///home/dev/my%20project/.claude/hooks/guard.js:1
        const { readFileSync } = require('node:fs');
                                 ^

        ReferenceError: require is not defined in ES module scope, you can use import instead
        This file is being treated as an ES module because it has a '.js' file extension and '/home/dev/my project/package.json' contains "type": "module". To treat it as a CommonJS script, rename it to use the '.cjs' file extension.
            at file:///home/dev/my%20project/.claude/hooks/guard.js:1:26
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

        Node.js v20.20.2
  jobs:
    e41350ebc8: Hhgvla
- runs:
    - exitCode: 1
      stderr: |
        file:///home/dev/shop/.claude/hooks/guard.js:1
        const { readFileSync } = require('node:fs');
                                 ^

        ReferenceError: require is not defined in ES module scope, you can use import instead
        This file is being treated as an ES module because it has a '.js' file extension and '/home/dev/shop/package.json' contains "type": "module". To treat it as a CommonJS script, rename it to use the '.cjs' file extension.
            at file:///home/dev/shop/.claude/hooks/guard.js:1:26
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

        Node.js v20.20.2
  jobs:
    e41350ebc8: 0ORNCx 0o-Vrh 1DaI4M 1ndZ5A 2BiIxf 41oGNP 5OFiTh 5PGusn 68ThGK 6s6XuB Bfja7C CS9MSK FoP4q0 ILi6iS IXH3Pi
      LFnJfK O4UHRl VzCSbW XlmiO- ZGXGOG _vQnNo bODk1W cHpap9 eAH3ME h9C2-6 igqijq j12HjK jFLzGz kQMGYc kVrMZW kblOZW
      lDyN0D lstTai muAaMN qCZUcv qansTy rJH2Hh srIrfi tQCEMx tUksn2 tifW66 uDSI1t vkocXl w9cn8Y wNt92Q wrJ3gZ xkwhg4
      zMty5n zia52w zp2uoa zw0aCS
- runs:
    - exitCode: 1
      stderr: |
        node:internal/modules/cjs/loader:1210
          throw err;
          ^

        Error: Cannot find module '/home/dev/my project/.claudehooksguard.cjs'
            at Module._resolveFilename (node:internal/modules/cjs/loader:1207:15)
            at Module._load (node:internal/modules/cjs/loader:1038:27)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49 {
          code: 'MODULE_NOT_FOUND',
          requireStack: []
        }

        Node.js v20.20.2
  jobs:
    0f0f0edd78: 0T6MoB
- runs:
    - exitCode: 1
      stderr: |
        node:internal/modules/cjs/loader:1210
          throw err;
          ^

        Error: Cannot find module '/home/dev/shop/.claudehooksguard.cjs'
            at Module._resolveFilename (node:internal/modules/cjs/loader:1207:15)
            at Module._load (node:internal/modules/cjs/loader:1038:27)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49 {
          code: 'MODULE_NOT_FOUND',
          requireStack: []
        }

        Node.js v20.20.2
  jobs:
    0f0f0edd78: -7eOTl 1qE4Xu 31wUBM 6LXPf0 8DTNrt AIF9lQ AaWBw7 CcYNOD Cv-rxF DA8sUC Enl0yC FAdY6z Faj62C G6obkz HXNOpO
      J4nqU- JdnuEp Lm7Ntx MISYtX MbuO1N Mrm2TM PQTEn6 PYxNjb RuaYLz S9mENk T0Ebck U2XXR_ Xgw4Ms YlTIwW bmYYlY by1SaH
      ePfYGE fliAKM j-RXLB kwNbbS lg0C_o m37cfN pUNR3Z puEOg6 q2L-6l rC5pVT si9vCW u5itve v8Nz5a vC-C8F vS5rH_ whLIv7
      wwMWCL yvxk5z z52buX
- runs:
    - exitCode: 1
      stderr: |
        node:internal/modules/cjs/loader:1210
          throw err;
          ^

        Error: Cannot find module '/home/dev/shop/src/.claudehooksguard.cjs'
            at Module._resolveFilename (node:internal/modules/cjs/loader:1207:15)
            at Module._load (node:internal/modules/cjs/loader:1038:27)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49 {
          code: 'MODULE_NOT_FOUND',
          requireStack: []
        }

        Node.js v20.20.2
  jobs:
    0f0f0edd78: AxXGqq
- runs:
    - exitCode: 1
      stderr: |
        В файле /home/dev/my project/README.md есть длинное тире. Замени его на дефис и сохрани файл снова.
  jobs:
    8e6a16c143: 8F6OjH
- runs:
    - exitCode: 1
      stderr: |
        В файле /home/dev/shop/README.md есть длинное тире. Замени его на дефис и сохрани файл снова.
      trace:
        brotli: G2AEQCwG7LbikIyCjr5RkHdeobkYRohepM1w2RflQeWqbgu5/nJDEcFShziYnB+imlPZmy1Bwu6VCgBXSNFm0enqk0VNez79qQDylV7GtFgoHByT9sQAp5OstlF6XsVau0qK5KusGUNBHnfqPx03ILwxvAcNmGZkq4u+B5K12tBDQ9K1vPhpoj/SvlmfHHmh1dPUbVqebHWxfbeaBjWVFUtGYgbaRT6r3DpzUqRD/GKK0RqoaNrTzPA3B4A6JQ6/WLxfOuQcJNYmz5Ogi1K5pb8IIlvxlSlvHhJbq9ZijuJy4ih+7NgM6LC/2t/2eXDY4LOAXfE9aeNIxsnuy25WFuBLlM5eTn/jSVJKYzZohhUHvnkh6x0K2yba3MYFzUOZ680ZmLLsqAHmfhd6E0jiogW1SB8+Snalg2LnM4hBBw==
  jobs:
    8e6a16c143: 2NpPwC
- runs:
    - exitCode: 1
      stderr: |
        В файле /home/dev/shop/README.md есть длинное тире. Замени его на дефис и сохрани файл снова.
      trace:
        brotli: G3MEQJwFTtnJQhYm9S0m+a4bG3uJEL1Im+GyL8qDylU3F3LV40N5eanjONgRNXJOZXPfAbfsIgckVAGpWXS6+hh1GoCc0qZUi4XCsQRDvWIDaQQBq4/y46/42tZQQZG+QefmXWADH6n+KyZugsAFhmcgD8oKoo38LAOwm7CFKlgknfX8gXX6I/bmZnbv+WxUlmnLenYb+e2tjdCg+rJiyUgES1KTa0P2fXOS6Yd4wxTNNVBh2a2Z6vcJAGnUORyxeLv/vbnHQSIOUlVSdUJp7t1f6JH1+IIeNg+JpIWNXzWxVhzRx469AG0vyruTrcj0IRqXaQUArRFca4AR85+HyeWRowCx94V7JwvwFUaeFay/kYq0NpgtmmGJC7/BkLU1BSVtkLgwPPJQ5mZ7Bo1lxxNgbvegewdJFIyg1u39TbujHCg+hibCowM=
  jobs:
    8e6a16c143: 8vKYFW
- runs:
    - exitCode: 1
      stderr: |
        В файле /home/dev/shop/README.md есть длинное тире. Замени его на дефис и сохрани файл снова.
  jobs:
    8e6a16c143: m29VPy mUkydl
- runs:
    - exitCode: 1
      stderr: |
        В файле /home/dev/shop/docs/notes.md есть длинное тире. Замени его на дефис и сохрани файл снова.
  jobs:
    8e6a16c143: 1jQSVb 6jx3zR aYaFax
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: node: not found
      wanted:
        - program
  jobs:
    13e8981bab: GreGeL
    1aeb4d132f: _NaDjQ b4mCyZ dRo7i1
    4f818a6354: GreGeL
    73b908b325: _NaDjQ b4mCyZ dRo7i1
    9868aa00aa: Ss5isZ
    e68cff1a71: _NaDjQ b4mCyZ dRo7i1
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/shop/.claude/hooks/context.sh: line 4: mapfile: command not found
      wanted:
        - program
      differences:
        - kind: error
          construct: mapfile
          why: is not in bash 3.2
          file: .claude/hooks/context.sh
          line: 4
  jobs:
    873241c660: D_oPMN
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/shop/.claude/hooks/context.sh: line 4: mapfile: command not found
      wanted:
        - program
      standIns: []
      differences:
        - kind: error
          construct: mapfile
          why: is not in bash 3.2
          file: .claude/hooks/context.sh
          line: 4
  jobs:
    873241c660: OrCZGf
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/shop/.claude/hooks/guard.sh: 3: exec: node: not found
      wanted:
        - program
  jobs:
    dd06d41ee1: U3rk7u
- runs:
    - exitCode: 2
      stderr: |
        /bin/sh: 1: Syntax error: word unexpected
      left: '[{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/index.js","mode":420,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwoKeCAgPSAgMSAgDQoKCgoJIA=="},{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/py","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/python3","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"}]'
  jobs:
    384828b73d: P4djKw ztpyti
- runs:
    - exitCode: 2
      stderr: |
        BLOCKED: update the changelog first
      trace:
        brotli: G4MFABwHdiyzRvnk8mGV/2rTabVeWvY/Iqlj5tKYH/nAdsK+EOXPEVPqsHRZNV0CCiGR/gfp/za1KYpDRVJKH89ECca3YlycRSiBi9oy+hUFG4x6FcXRDU6vAUBi1XMQSrgesIvRswjNdrKDEXys2Nfm6Hv7m+91y+agjT91brHzwR8s3cTbTfFDQi+4qkrKEp2bbE0vaCheGbFgKBhLeSxmVMJ7HVoHIQgmu8qNEfzpq5lmVIy8DW3SpRGVOjaUNFlBbdDlFJm0KWymwzJOGJJh0soz+xsqlgCghpcaVEqkBj4tzpFJQbk0leHZv7kkTOpOmoSQsLil37pVv/dCKnFXNrkJA0qTNqLEFpqazMSUhzpoyy6xUZEmE0IylKKzsjiwjmRbdYzqxtAQaklJecYDysMSyb/95PrDjlLKMGSlWkq4wJo131BK5lkYBj2CRXRDx9gtgCD833t2viBgfnwxWY6rrN5WUgcEfSd/KCcswFQ7UfFoNJYiqHZbt17wow9eI0CChghSXGlxSCz7hE6L2F0pOEtyaTLbCz2zVhA9RM7Y39K9UoKCpXyG9I9jPdG/81aakCWjE2379cuMjipxh2YVCrdsrnb3cEjOSpvhMPYXqtl/Bch0elAjIvwYAw==
  jobs:
    2c79404535: CbtVN6
- runs:
    - exitCode: 2
      stderr: |
        BLOCKED: update the changelog first
  jobs:
    2c79404535: 30ClcD e2KeU- iL02pE
- runs:
    - exitCode: 2
      stderr: |
        Blocked: do not skip the commit hooks
      trace:
        brotli: G6gDIBwHbiw3F1cxegrOQNA5ZZfK4YGUvwKgZtHp6ls9e0PnAhpPYae0KMBhRGFEPD7om7656zWmvLduDisvweUZuY9A4/kP+ZptJ66+mWdQnN1FOQ5Kd3XzOtYZZ6u5eOrGIG3T5f4ImLRXzw61ghcVCyRAn2k8IGBjyCAh3/xNdbQtIkPkJg7221TzYMerl/oUz9jHWaylFABfo3L9arrmrw7dcItL7UPCmHUzebqF7cBKyQ+ZigF52+LWNT16Oh7YZg1BIYcBP0hB4jTUACI4Cxqc/nJ2LeK872ey9SNW7AA=
  jobs:
    dd06d41ee1: sIntAP
- runs:
    - exitCode: 2
      stderr: |
        Blocked: do not skip the commit hooks
      trace:
        brotli: G74DABwHbixnylcxXs+qban+bMSlUor4od4sOl19Y+/oHNDzK/wpfawAh8MKm2VY2HA609ZtXpZBt82WCV6RHmPrIQQIML2CVAHbjnD1NM+A8uwuFEPGMuWGXpn2H1mq5/JpSO63bbrk7inPRrp67GBzmMnOIBr9p3FL6LE0aIhu0E91bZvGRiQnRzsX63mQxmtmGqUf2eos15aJwIOUrTvq6O8euuFmr9rHmCium1ioJ8SFJYiG/++exzMBhCVziZMtgInsGinz8tYpFdYmFMDtKwmLrEdUzQbkU0kDYGBHKzEq2fQqBFpedWSuGrS0AQ==
  jobs:
    dd06d41ee1: 1QR71U
- runs:
    - exitCode: 2
      stderr: |
        Blocked: do not skip the commit hooks
  jobs:
    dd06d41ee1: 2gd6SW 61eFH3 L5CWh- cQW6_O dNINfH n6ySBl oW4RST pjTm_J
- runs:
    - exitCode: 2
      stderr: |
        FAIL total: 1 of 1 tests failed
      trace:
        brotli: GyIDQMSCdaW6Nwc4JfHNyVvDjX1Kf/0+nYXR+9DznwcUYR4YBbVNHPbAOt+osKUhVXwhPIQE0NDxIxJbw/GEBNfVtNtBQ3dZrkgKXFdkwgJznB5m3q/mbbrezMv9YFxXqP4arOrpx1Xj+pLD7+DHw2jXDIM50pkEfb0M5iOM4E4OuTTp7i2Q1AvLBGqiYiFSQCKTN6B/rRJRo10llvhzKFR9KiGbjjPZtw+2VXsGwPH06njcHgHPNN0tt0CklvJtQP81Ww8+zOhqRORYFQ==
  jobs:
    c9c87cfee8: KExv7F
- runs:
    - exitCode: 2
      stderr: |
        FAIL total: 1 of 1 tests failed
  jobs:
    c9c87cfee8: Bg0kYD EsPoXW QLxtNX QjZpnG SiWAH6 gHlqjp gkPoCf ibBebP isNiG_ x3JOYD ydzryq
- runs:
    - exitCode: 2
      stderr: |
        Refused: env files hold secrets.
      left: "[]"
  jobs:
    1aeb4d132f: eCb6sQ
    73b908b325: eCb6sQ
    e68cff1a71: eCb6sQ
- runs:
    - exitCode: 2
      stderr: |
        Refused: env files hold secrets.
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-my-project","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-my-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    1aeb4d132f: Rjw2Zs
    73b908b325: Rjw2Zs
    e68cff1a71: Rjw2Zs
- runs:
    - exitCode: 2
      stderr: |
        Refused: env files hold secrets.
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-shop--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-shop--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    1aeb4d132f: ITysmd
    73b908b325: ITysmd
    e68cff1a71: ITysmd
- runs:
    - exitCode: 2
      stderr: |
        Refused: env files hold secrets.
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-shop/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9zaG9wL3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/shop/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/shop/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    1aeb4d132f: ZvwJFU
    73b908b325: ZvwJFU
    e68cff1a71: ZvwJFU
- runs:
    - exitCode: 2
      stderr: |
        Refused: env files hold secrets.
      trace:
        brotli: G1YCAIzTFfOihHUPBJ1TvrncDugEIDaLTlffdQf0szyIQkjaDhjgsSSu7W1JYZiGmgRxs/KAp5RutNWi/zN6QiBofSBDMC/E3pTDANKt3snnX2ANKFpRXtruH5qaD+lZlFozz/2uldOl5t3ODt3uqp+3bemkSgi0j7IuHxsyaVlOFwgCLfn6VhC0Eqigr+nhU/WtBB1cjRaMtjLDNMFr6xyuLcPAtj2PBw==
  jobs:
    e68cff1a71: 4xuGI3 TI2Z__ nZyiQc
- runs:
    - exitCode: 2
      stderr: |
        Refused: env files hold secrets.
      trace:
        brotli: G1kCSJwHttPo7c/DZCkrmj0JgtyW+h9xjqe8hIj0S9fYnmbR6epbIlyDN4E2lk8zvz2KA2tYYPdgWKofZJuf6ucrFA2yOuor8aueIRC0XiArbDtx9c08g+LsLvL+QqRBp+vm1af/0Kq5eOpG99s2XbpZX9V4saPLu4rn7c5ilYYIGB2arvl10KJyNAV+xOgqOwcIyvowMNvitlXNZo4B12kKQ4c56xx4uJZddGgxIj7NowE=
  jobs:
    73b908b325: EOPpdk GNxY16 o5VJx3
- runs:
    - exitCode: 2
      stderr: |
        Refused: env files hold secrets.
      trace:
        brotli: G1oCQJwHtg3rrf1gcpQTy57UL1tjeyCodanvfDw8lDrkZtHp6lsiXIM3gTaWTzO/PYoDa1hg92CYhvqhtrmpbk5h10tBiROeIRA0XiBL2Hbi6pt5BsXZXRT5FSJwTtfNqyf/oVVz8dSN7rdtunSzvqrxYgcu7yk+bXcWqzUEgO6h6ZrfB+mUO1MQrVgnqVbOBoJBq88F5ra4Y1VzLscEl9MUCu3kLNsG763lFO1YGC4fmtEA
  jobs:
    1aeb4d132f: SLl0K8 rF7ik3 skSMFs
- runs:
    - exitCode: 2
      stderr: |
        Refused: env files hold secrets.
  jobs:
    1aeb4d132f: -86YUl 0UPPlE 1jZRyD 1nH36T 2rAy2v 3RG2Jo 9QcRWT ANcrrK B-Mmlp B8vNuE CVtRJl D8J4fI F_BOxA GYt0Sm HZduq5
      MoH7os O22K2Q OE820- OxQZj1 Q9qL6M QUHH9Z QsAIod SFMRGK T9YOBP TjbpOO VOtSkp Y5Lj6b ZXxokf ZxeQj4 bMTuiX bt6LIv
      c62tgm eaMUIE em__QR oEjI-E oQGTz8 pwiYaM qsK-jF tdywIi uXflRu w9napn wGGoK7 yqeAKn
    73b908b325: -86YUl 0UPPlE 1jZRyD 2rAy2v 3RG2Jo 9QcRWT B-Mmlp B8vNuE CVtRJl GYt0Sm HZduq5 MoH7os O22K2Q OE820- OxQZj1
      Q9qL6M QUHH9Z QsAIod SFMRGK T9YOBP TjbpOO Y5Lj6b ZXxokf ZxeQj4 bMTuiX bt6LIv c62tgm eaMUIE em__QR oQGTz8 pwiYaM
      tdywIi uXflRu w9napn wGGoK7 yqeAKn
    e68cff1a71: -86YUl 0UPPlE 1jZRyD 2rAy2v 3RG2Jo 9QcRWT ANcrrK B-Mmlp B8vNuE CVtRJl F_BOxA GYt0Sm HZduq5 MoH7os O22K2Q
      OE820- OxQZj1 Q9qL6M QUHH9Z QsAIod SFMRGK T9YOBP TjbpOO Y5Lj6b ZXxokf ZxeQj4 bMTuiX bt6LIv c62tgm eaMUIE em__QR
      oEjI-E oQGTz8 pwiYaM tdywIi uXflRu w9napn wGGoK7 yqeAKn
- runs:
    - exitCode: 2
      stderr: |
        Refused: releases go through the pipeline.
      trace:
        brotli: G+0JAOR+undaeVfRIyatTx19CjGrQUy+ZctB36d5pP4mNTtHKTUe2ZulexAKlEIYLM5jBcFI1KDzNaqXKp1U8TYwvQVcgGsQfQVc5Rq4ABe6Kv/9hWuI27ID1wMJqyll+Si5/Uyi6W88ZLlUcf7TST8SsJ92FfiHa9gNxILKlKhXT+MeCv+AbH1jENj3h3XGwGVgJUqhp4aKTqblqMemjYmcWqjmRmwXZqY4ms7gmkGxBt6zPxLGHwDBSASDEEhXRsKTJYxikLZWxV/sIfqrMJtOFq4KNU7uES3/E70Lb9FSJ7ZyRUZDT1TUCzvD2Mw1tJRMTpxUL1TbaBYoEgm5avanHTKiatoYuBsDdmAiOOJlcACncIrwdxy5GDo00MTwczAWUhJYq46PhBz1dVlF3mJYTmQ0ZCgKHgoqr23+LL3aV5eH3nd4QeDmOe6qk5BYoc5/7oMl11qx7r+LLeQXKwAyeLac+NMu4aJAbQxdHl0+bmwIZeWF85/zLX7SXVzeupvC4HDGTSXahzvzzohBsMyJTs58WCU6zlV+X3QnIfXyg+6JdpOn0i1VYv+7PI+cBX9HXg6QuztyyVi3QxXVUTGjnggJaonfLbskvk9gJQ7foo+fvcVvwr0z67Dkd0HxzQcG2x2tmksUeRQMwOPDuL+TYfmGSAtRwT/4
  jobs:
    6ad1bd52fe: vEEuOC
- runs:
    - exitCode: 2
      stderr: |
        Refused: releases go through the pipeline.
      trace:
        brotli: G0EDwBwHzjk9XryK0U06B5HMqeznCmOWM6pA0Cw6XX1i7+gmgJzSj1nbAuvwMWrT1ETKAkxgw7+3lHa5zfutmCVSZjBpB2GL0xU8QdMiQxqVJeD1yYAGBwoewmg+BPznsA9KbwqjQ9o0xXBIJq8P90NKA2zjIGQgZ15QbrabJe9wkAuJMW+mUc4DZdfL4jcI1lmcYK+VHg63PbMv9DCowt9i64+XjdL2TYiEXE+SPmpl9886Ac+zMUIq9/JEC2YNsEVmBVhvbcgtBFIh+YsnE4P34WCZNCU9SccEM90+tiF3SeJMU9Dujjf+zjyS1h050wE=
  jobs:
    c5f9b0997f: 23JDwz xDhbFx
- runs:
    - exitCode: 2
      stderr: |
        Refused: releases go through the pipeline.
      trace:
        brotli: G1cFAGTDzmnNpXihfkwT6B6dCiCndJ+9ORR8DO+hqdWKxRJsMC2EW3tJ/AO7c2uhElRkHDh0ChVEFrs+g4rEYtOigkMalSWy6PXJgIqBAisRwmgWwv5F4IPSm8JISJumGIRk8vqQH1K0/iw2SzdOBpFRQY/ADVA3gZFEFsaGPNjl6s24GfIOCnmm8g64Hgi+xGQn4RrvsQXhDdLohCsJqlAnyun+shHavgnBkNeDzVEfZsGo8yBvvIQ86KpTipmGXLrmUtQJ2jA+3SYKHDibzkUI49/AS1zN1/ydDllt4O4x+4+qwqiQT0wYBBA90E+OI6x0QL64elaJz2lqysZxmjTbPZyqETYcL+73K6ure6MuU3HKp0BG628B
  jobs:
    aee85f9890: Cyamga QKIO_A
- runs:
    - exitCode: 2
      stderr: |
        Refused: releases go through the pipeline.
      trace:
        brotli: G34JIOR+undaeVfRIyatTx19CjGrQUy+/8+9q/1+y0P+C/m/2xj7eLiXtr2AiiiQNPPQl2Aq4DnyLtNLJW8DyRvABbiGYz4CrnINXIALXZX//sI1xG3ZgeuBRKouZfkoaX1PoulvPGS5VHH+00m/EbCbdhX4h2uqKxzLz0uKevY07inhD5Ctbgzs+vywzhi4DKxEKfTUUNHJtBz12LQxkVML1dyI7cLMFEfTGVwziFXfW/aHQvPj9H5D+G3g81ZKwkMFDKON1ubE3+sh/MsvnU4CLrI0Du0QLf8TvQZP0VIntnJFRkNPVNQLO8PYzDW0lExOnFQvVNtIZhASCqFq9HodR/EETRMDd2MADtQeiLgZHAApHOBRdxi5GDo00CThhWAkRCRILdo7FEJUy9KKvDBV9mM4BCjiHfRLr23+JL3KV5dbXts5c/jFc9xVh8CvHm7eMx8MHGr5uv8qthDec/za0OV2472GhlBWXjj/OUfip9NF5eVqCoPDGeqkaC/uzDsjBsEyJzo586lK0XF+8fsCMgmhFx/UTyyuSrVUiv3v8jxyvvn2iOshd3fkkrFuTRXVYdFST4QEtcSvll0S34emFIdvYUfP3nI35t65tFvyp4Tws3mY1uZoPJyiyKVf/9uHcX8nU+UbBg1EBf/gAw==
  jobs:
    6ad1bd52fe: VovIvx
- runs:
    - exitCode: 2
      stderr: |
        Refused: releases go through the pipeline.
      trace:
        brotli: G40DIIzUYk2Z7mTRnCk/OhsiWVX5qHqFgw3RJf+cLDpdA+dcUPvAMKptbXuH/njcBU96neqc8RAvwyFbOjY6fIjR5PKLng8Q4EDzDxQ4mBcE2/AwAORWW3TBY0Hx8DrP8Ifn+obn6kEehgXl3FvvRwFX3c7ifwf6Dq3rBj82OR3PgiDDEdf8VUr8CoRz+ntrBEqBTAVVrJOQChMxxTLNSfk6o5ATmVepCYooFnAEUlR4U79yjzp7ia6LXguD5HgkRUilqDxsifmcB3Ww5+nPDl6JLStdWrZ5XHYPJol0ITMOfEpiFVJc5YZkyhFlgfFVoeMqzJPtjBjKnaEwP9isCpcrMwLlrwAn2MIxgxL4Z5nECjh3d2leDksJpRA887Q7EVmoa83KnZn07gZ+ZVCZAVTvvGTTnMVPnjZem5e9W448fXsmH52kbSQsmTlr/JzD6jEZFrb7F9gWAv/6xWE5bkzTznH3g/M89xMRs4pO9+uPQOBfTID0DWgZLHKN8N/lfr7WZ3sPHzDDJf9fAQ==
  jobs:
    9868aa00aa: ukM8fG
- runs:
    - exitCode: 2
      stderr: |
        Refused: releases go through the pipeline.
      trace:
        brotli: G5EDIIzUYk2Z7mTRnCk/OhsiWVX5qHqFgw3RJf+cLDpd/tPcJsn7Qmvbf3dzVBveXCtE4iiRVKlTnTMewskhmx0bBR9isHn5RcunEOBA8w8UOJgXBNvwMADkVlt0wWsh9PDGnuEPz/UNz9WDPAwLenNvvR8FtPNKZ/G/g32P2nWTH5ucrqdhmGGCa/5KPfwKRDT9e2sESoFMBVWsk5AKEzHFMs1J+TqjkBOZV6kJiigWcARGqfux/vAeeDzvee857vZT0SOpQhEF5mFLtKOHaLBX1p8NvBJeSJeWbR6X3YNUIl3IjAOfkliFFFe5IZlyRFlgfFXouArz5DjjRngnqcz7GypsuMwIlL8CtEBi5LAE/kEmCJi7uzQvh6WEUghOvvjORUBdqw7v5HTOUuAXQqUejO7UxEgHfvNp4+V57XfLkXduz+SJk7SNBHxm1vi0Az0aZLV234RtV+Bfv3tYjhtV7Rx3PzjPcz8X0UK6jF9+BAL/YgKkb0DLYY9rhv8u9/xin+8T+IBZrvn/FQ==
  jobs:
    13e8981bab: PUGD5V
    4f818a6354: PUGD5V
- runs:
    - exitCode: 2
      stderr: |
        Refused: releases go through the pipeline.
      trace:
        brotli: G6wFAGRjbanuhrx7SmIC/ve3ApCn9H7HcYKEYXzdIE2WhWEE7QWkiwu4UG0NHxL/wHa87cKToAL/i1NPoY3I4tA7aEsszgvauDflMCCL6VbvaPsoaCVCUT6EsD8R+HxIz6IUmnnud6E+063g9wbDPyubZxgDg8iISB/A7TDNgREjS9OGKHS5ehj3gG4VhaiZbgVuA4JPMTE2XOE5piC8QZqcYCX5WHhEOp2vPWDZ5kIYouEl5OGU4/T5WsxW9AiaMD3dZzYcuAIuRQjj14BLWO1X/1aDdiIMM0zbPT08WRXLUvo3VZVbcOFHuRVtfngNoseET8zRAe/kP4iQiF8mvtGp2LvReT3vIXH9R7HxePBg8zZOrqhiHSFAQggh
  jobs:
    0ee44c46ed: ONAS-K QGhPiA
- runs:
    - exitCode: 2
      stderr: |
        Refused: releases go through the pipeline.
      trace:
        brotli: G7IDAIzUYk2Z7mTRnCk/OhsiWVX5qHqFgw3RJf+cOixdFsxtkrwvtLi/nxhqDW+uFSJx1Eqdbbbo0XrFoCk69VyfEavW5RddnwHAAesfEDiYF4BteBgQ5FZbuOC5EHoCJ57hD8/2Lc/VgzwMU/pzb70vBVx3O4v/HdkPsN3W+LXJ6XiVDDNMcc1fpY9fAX9mf2+NQCmQqaCKdRJSYSKmWKY5KV9nFHIi8yo1QRHFAo5Ajrqv6g/vbsfl2e6Z7Uap5BFZoYjc8rQqWs9DNCis6M8e3nAuyCvLNo/LbkImkS5kxoFPSaxCiqvckEw5oiwwvip0XIV5sl0gI7xDVHaiDR5OljmB8lcAFCgMDUvgH1AChe3dp3k5LCWUynCgF9+RCFm32sM7NO29HPgViaUIRndgIs+hoPW08eS8zrtl19v3Fwypk7QNCWhmdc6gA0ZKsXq7L8EW/JfABw8myfG/uoSJLLV3WPYute0ddz84z3M/XNFcu8SvJoHAv4Dnpb5fhBbnHiIN/1Pu53v9nJjCRxgHW/9fAQ==
  jobs:
    9868aa00aa: d9F5LY
- runs:
    - exitCode: 2
      stderr: |
        Refused: releases go through the pipeline.
      trace:
        brotli: G7YDIIzUYk2Z7mTRnCk/OhsiWVX5qHqFgw3RJf+cOixdFmwTSd4JrcHf41Nv8+Zat7jIal3F1lzXkI4OBT2Bjy1eV7Uuv7jyGQAcaP4BgYN5AdiGhwFBbrWFC24LkYc38Qx/eK5vea4e5GFY0J97630ooF3XOov/HexH1G6b/NrktL0MwwwTXPNX6eNXIKLp31sjUApkKqhinYRUmIgplmlOytcZhZzIvEpNUESxgCOQpd7D+qN74HG+773vuNdPJY+kCsUUmKct0Rs9xIO9iv68wBvhhXRl2eZx2T1IJdKFzDjwKYlVSHGVG5IpR5QFxleFjqswT5YLbkR3kspuf0OF02VOoPwVoAUKk8MS+AeZIGB392leDksJpRAu+TJ3LgLq1uHoTk5nLQd+I1TqwfhOTWQ68FtPG0/P67xbjryzeyFPnKRtJOAzW3OHHehRktXb/SVsoX5Jfahgmhz/rUt4yKC9w3Jw6dDecfeD8zz3AxbNtsv6bRII/At6Xpr7RWiJ7hPS8D/lXt/sJ8UUPsJQ2Pr/Cg==
  jobs:
    4f818a6354: UFQDxe
- runs:
    - exitCode: 2
      stderr: |
        Refused: releases go through the pipeline.
      trace:
        brotli: G80DAIzUYk2Z7oyQpNN/nDPln+4PF4WaPFTLIPA7gqx3nDosXfb83CZJ6YTW9t9NLVnEm2uFSIRaqasCsbnWeqT93BIGgod9nLPK+S+aPgVABdY/QFe4XAFly8cjQrhvCszxXvCkwLHM/CFt35AiHcOUmdK7HIr8UkD9yr7g/0r4PXzXdX7cw/l6mpCO+eINf6Uefj1c2v5qlz0Gjzbq0aXaUJ8tkwtNR1GllgzXoRubrHvrPCqPMLVW6/dWnocA23zbcqujMklkiXzyzMOqaEsP/lFhkT5beMW/IC9d75fT9WFCKzb1oWWtqHbRkBu7TKFhS63OKvbJjaarjzNweCuUimaHg8eIlxmP4dcDF0gGOroe/0ATKIa9u3S5ToVqamSY6AtWYISsa/XeCp3szLUqSCx1ob/CJkIdCsqnO8/Pq98Lu549nzGYS4SdZWDa0GgOPeClQNPZG7HFfQ5/8GCqnPHHLsFI6GdVzepUWkoZmpqpsNNRtzOtlJ5dLoeBjGbhhaoYa49/D9vzNvwi7ALABqqm3sMjv1gFywQKYYgs/18A
  jobs:
    13e8981bab: 7Fs-oQ
- runs:
    - exitCode: 2
      stderr: |
        Refused: releases go through the pipeline.
      trace:
        brotli: G8ACQBwHdiz4C03TZINHlsyp7OfKMJYzqkDQLDpdfWLPbAcgr/S7Zut8gOGAgngXWJZmnqQW6KYg/26X6o7Sax5g8AABFY030ALLCnG01TgCZHtzwAAGqRlldRtLvxh6MWZXWRntsgyH0VzZXupHiwY60qRSiC0PnfZjIU6Jp67dtOvi5Tq5OqEJzG1km0Ihfnd+j5q9Wkn7dyQcbbd2JynrvpQ6yIMhxYRfC+s7n8/NkqrpiETl6bLIkxfEBY4n2fkzmXTWQDY6
  jobs:
    8d67816d5c: RqULPg rIvG-V
- runs:
    - exitCode: 2
      stderr: |
        Refused: releases go through the pipeline.
      trace:
        brotli: GzcDwBwHdiz4C03TZKMzBZHMqeznCmMWfr5A0Cw6XX1iz/IWQvmazijmiyZEUZQEkwxVKTQhKkEBtU0KXDa51woxgpxB0AHCFqcXPEHTIkMalSXg9cmABgeKP4TRfEj457APSm8Ko0PaNMVwSCavD/dDSgPMcVAylLNsKJftZsk7HOUS5Z3selnsD4F2loT3CvZweOPpvlDxQRX+Fht+XjZK2zchknK9JH3Uyu6fdQLuszGQ0pkGGpk1wBaZCbBio+aWAvois/gokd9XgjFpGnkUYWDa7XOruUvCWRSe7Y43/s48FPNAznQ=
  jobs:
    811149bffd: pod1YG ylSbxt
- runs:
    - exitCode: 2
      stderr: |
        Refused: releases go through the pipeline.
      trace:
        brotli: GzcDwBwHzjk9XryK0U06B5HMqeznCmOWM6pA0Cw6XX1iz/IWQvmazijmiyZEUZQEkwxVKTQhKkEBtU0KXDa51woxgpxB0AHCFqcXPEHTIkMalSXg9cmABgeKP4TRfEj457APSm8Ko0PaNMVwSCavD/dDSgPMcVAylLNsKJftZsk7HOUS5Z3selnsD4F2loT3CvZweOPpvlDxQRX+Fht+XjZK2zchknK9JH3Uyu6fdQLuszGQ0pkGGpk1wBaZCbBio+aWAvois/gokd9XgjFpGnkUYWDa7XOruUvCWRSe7Y43/s48FPNAznQ=
  jobs:
    8e0a182619: Tuc-ea VpEPpK
- runs:
    - exitCode: 2
      stderr: |
        Refused: releases go through the pipeline.
      wanted:
        - program
      differences:
        - kind: lookup
          construct: timeout
          why: is not installed on macOS
        - kind: lookup
          construct: gtimeout
          why: is not installed on macOS
  jobs:
    8d67816d5c: 1WJN-B 23KIIw 94ReNK 95ypHK Ffz4Qb Nv4-1w ODi5YQ SnAqby cNEcy2
- runs:
    - exitCode: 2
      stderr: |
        Refused: releases go through the pipeline.
      wanted:
        - program
      standIns: []
      differences:
        - kind: lookup
          construct: timeout
          why: is not installed on macOS
        - kind: lookup
          construct: gtimeout
          why: is not installed on macOS
  jobs:
    8d67816d5c: IimF-a P-gdCR P4ZGi- Ve8PmH i81A8E o7k1ec si92a2 tVmOFk uGYTsC
- runs:
    - exitCode: 2
      stderr: |
        Refused: releases go through the pipeline.
  jobs:
    0ee44c46ed: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS bnI_to
      fUqMw5 i70f4s jgExWk jqsCXp ltEB9a r4BOOb v0x6DB vjTxj2 wJOeE5 zhVvbZ
    13e8981bab: 1HXSGQ 1ZFt7y 28hAHw 2SS2BQ 4cP7zL 5wI0jb 8s_xNN ADiVpM AtDW1r CI1Fyr CZfo9b EHbQd3 GRqmls HCqNLB KugX2l
      NyUVB0 SR6NqB VcyBDr YE1z6j aMDHZu dw-PNl f2vGxb kDDkM9 l6Wu3B mUDPzW mpP7l6 piC6eg riccf0 uQNNra v9ZR_D vOqIkt
      vacRa3 wqfCkk
    4f818a6354: 1HXSGQ 28hAHw 2SS2BQ 6JkjSd 8s_xNN ADiVpM AtDW1r CI1Fyr EHbQd3 GRqmls KugX2l NyUVB0 VcyBDr XAp_Gs YE1z6j
      f2vGxb fqhcVs kDDkM9 l6Wu3B mUDPzW nX1dRH piC6eg riccf0 tRz577 vOqIkt vacRa3 wqfCkk xX7YNk
    6ad1bd52fe: 1K2MQD 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB CGuouZ D2TaAP J12dxv Jd-5uS L7y5ck PZ8b4O RN_5ss S1qVbd
      S_DJEC SjFBN5 SmCbqC SrQyTX YFcJRS YJ-AFb bYz2-S bnI_to fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nXUQJ2 q9XnzP r4BOOb
      v0x6DB vjTxj2 wJOeE5 zhVvbZ
    811149bffd: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS bnI_to
      fUqMw5 i70f4s jgExWk jqsCXp ltEB9a r4BOOb v0x6DB vjTxj2 wJOeE5 zhVvbZ
    8d67816d5c: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SmsuWJ SrQyTX YFcJRS
      bnI_to fUqMw5 i70f4s jgExWk jqsCXp ltEB9a r4BOOb v0x6DB vjTxj2 wJOeE5 zhVvbZ
    8e0a182619: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Ifpkvw Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS
      bnI_to fUqMw5 i70f4s jgExWk jqsCXp ltEB9a r4BOOb v0x6DB vjTxj2 wJOeE5 zhVvbZ
    9868aa00aa: 1DaI4M 1zMYZe 6a0gbO CtPJTN HhbhaH IXH3Pi LVpbaE MiLaMB O4UHRl OOK2Oo ScU6pu TmIodr UId7kB Uaus5u XjxZ6C
      XlmiO- YcMnvO b9llOG bODk1W byArae m4fVia oFlrJv rJH2Hh srIrfi ulmeKt xkwhg4
    aee85f9890: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Ifpkvw Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS
      bnI_to fUqMw5 i70f4s jgExWk jqsCXp ltEB9a r4BOOb v0x6DB vjTxj2 wJOeE5 zhVvbZ
    c5f9b0997f: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS bnI_to
      fUqMw5 i70f4s jgExWk jqsCXp ltEB9a r4BOOb v0x6DB vjTxj2 wJOeE5 zhVvbZ
- runs:
    - exitCode: 2
      stderr: |
        Run the tests before you stop
      trace:
        brotli: G2cFAIzUYk2Z7uR/6nRada9A/iYq8FgerZxMHIWgqcPS5f//qRkUwKB/ldz7kq5Fk1oKdi/q8YotkDUFQ16qCngOvpQqvVSIDlC9BgAFR70EhoKpBCwiehEhmVcLiKBh+VperDWzv2lq1iervNDq6bRbaGRtVxc1/ldgFzmaJ0zFvFTNC8nonV1weD8qIOLCIJ8jZI/fcWjVJcEnp/KBw+V50eSzIDm81CjtzDEpyK2C7MT1KdUzj8zCSfzSzY3AsjkUjjT23s0/KiJDgJCPQu7xApnV6GCLYuS+pUXhKz/EeoG5bKPhrCDw4BY5nw5yaUIgVhYkXmHo5NipSXbp55S4hUWeketpkNml6TvFBHmigsWmSwgeR/KpjiM8cPCGvbDH5vgn23iI2NtPU7lakEMuhsvOuCArsWbtHxXsdaqcoa8BlqEmd3lWQAG5v6Wx88nAlHMORrakRKYnBL0Jgf/hj+0E62PijFPfiCYKCarZfDoe8Kf/fESAAnpHoOHKmrUtuh/9RaRO5O70AvSAZsnoldFF7uz7xURyOs+KPmlGebNTqJ59sERK7QLskdzx8fGRLeaZ5kIxbGWNio2r1pWL39X4jVjlvlVcWiBIq/OfioOT8OJq6yJZ3uuouApQw0z8PwE=
  jobs:
    08f3a6d8d6: 0AgVLU
- runs:
    - exitCode: 2
      stderr: |
        Run the tests before you stop
      trace:
        brotli: GyYFAIzUYk2Z7uR/6nRadS8t+5uoQHN5tHwyYaIQpQ5L19WlX+gBH/1UtnxtSaeEgr0CZmIBbKLRUPTJI8oxtxZRBL16NL25edPwEWIjOqLofQAoSPoNGApmErBsymFASBf1EiJoWD2tKDea2e80NR/SdVFqzWzWLzWyTqrLBp8V2GOSmcpEzJvn6QqKVkC2feRwbPmiLThCDi8zKjt3TAoKqyQ7dX3K9Nwjs3RSv3ILI7BsDoUjWM1/9rvC/wiw7QmzaGZ1pRqJNfLISSerwok9eIPCLN+WcJ+rSTwmF7NRrkwoxcqD1CsNnRw7M8mu/IJSt7TIMwo9C3K7Mn1n26KIK7iqGtVOaThqBjjCIwc76GKO6BxnzMoStneRZnK9JIdcDIODvqAkYu197wqOwp4Z+gNhsSI9wVAKeFJQ/K+MxWDzRCrmb8HRoqQcMRGJeA4EiQkCV9uPzi1ue6J5lK+iWCFBN1/MpoKLna9pJmL9BfWilOw6UmO5vwB9oV0x+mA84LG6X04kZ4u8HNJ2qg8LvH0Psk+WSqn1P5/IPZ++vLDlItf4FAEKDDvbIWLjl3Hn+m89ndAqD41iY4/1fj7/iTiYhXqbu4t09aSjYg/ex0x8jgE=
  jobs:
    e0059b7141: I1rUCq
- runs:
    - exitCode: 2
      stderr: |
        Run the tests before you stop
    - exitCode: 2
      stderr: |
        Run the tests before you stop
    - exitCode: 2
      stderr: |
        Run the tests before you stop
    - exitCode: 2
      stderr: |
        Run the tests before you stop
    - exitCode: 2
      stderr: |
        Run the tests before you stop
    - exitCode: 2
      stderr: |
        Run the tests before you stop
    - exitCode: 2
      stderr: |
        Run the tests before you stop
  jobs:
    e0059b7141: _S90tu
- runs:
    - exitCode: 2
      stderr: |
        Run the tests before you stop
  jobs:
    08f3a6d8d6: 8LnSmW Lbr6o5 WrlBSB
    e0059b7141: Lbr6o5 RIkMCJ T6NGey WrlBSB
- runs:
    - exitCode: 2
      stderr: |
        That output held an access key. Do not repeat it.
      left: '[{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/exit","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"}]'
  jobs:
    d5a500d994: 2gLDzK 7pbenv
- runs:
    - exitCode: 2
      stderr: |
        That output held an access key. Do not repeat it.
      trace:
        brotli: G9ECYJwF7r7NtEwAx9dc+NGFljNrLmUz2we8PMoqxXRUbKKkpT3NotPVN4NguCx3APLbo18teGuLAgyTNAgDDjSwgloUUAhBnZoYDRtXDCJf7426IwQ8EPeC3iAVgq2LvgckprLIA4MC58XCPd9YZH0y5wXXUnaWp5EKW2MHLQoyb1E+51bT09BZTFL2UecLYadczhMx/8zwn4eT8+RKNMp3msoUip6aiCDkDtB/HwF44KkB5JpfqbhV5Cxb6Swcky4ZpapdV+yCkDTKSZJq2Exi6JQ/EtRS6B8lkxsTm9bSx2Q=
  jobs:
    572736b5a1: Jw6pol
- runs:
    - exitCode: 2
      stderr: |
        That output held an access key. Do not repeat it.
  jobs:
    572736b5a1: jGAGWE mSK4hW t_aiPX
- runs:
    - exitCode: 2
      stderr: |
        This hook needs jq.
      wanted:
        - program
      trace:
        brotli: G/YBwIzDdKM9X5RwbTaZ0eZS5X4mwJaXkqg2i05XH/i3HYBM6f3bJLAAww/cRRrOPAl0IrueUSQ6/R9BGwRMiF4gB/MCsTflMACkW71DH5SyaFFeNOEfaudDehYlbea532l9plth7w0a4I6g3EQc4H4QayfTnJJKeIwacfNRbbcu0q04rv1QWhI7vZHXu9VW2Ig1N+1xeniMxy4y4qAD
  jobs:
    0ee44c46ed: 6Xc3NP iAe4ex
    aee85f9890: c126s1 eHvobE
- runs:
    - exitCode: 2
      stderr: |
        This hook needs jq.
      wanted:
        - program
      trace:
        brotli: G54BwIzDdKM9X5RwbTaZonPKLj3BwF8pQGwWna4+OjkASelfSWABhgFHHmaeBG7D67FVIGX4P4YuELAhukAO5gVib8phAEi3eoc+KCVpUV504Q918yE9i5I289zvtD7TrXD3Bg2wI7A2EqGBct25SLfi8JVdsw7qGPfGu9XV2BDT3+txeniMh5tRiEAH
  jobs:
    811149bffd: -9PgXy uM4OMj
    8e0a182619: 1uj2zP EztGE7
    c5f9b0997f: Jiy7pM tGrYiF
- runs:
    - exitCode: 2
      stderr: |
        This hook needs jq.
      wanted:
        - program
  jobs:
    0ee44c46ed: Md3ZDu
    811149bffd: Md3ZDu
    8e0a182619: Md3ZDu
    aee85f9890: Md3ZDu
    c5f9b0997f: Md3ZDu
- runs:
    - exitCode: 2
      stderr: |
        В файле /home/dev/my project/README.md есть длинное тире. Замени его на дефис и сохрани файл снова.
  jobs:
    a6ed20d478: 8F6OjH
- runs:
    - exitCode: 2
      stderr: |
        В файле /home/dev/shop/README.md есть длинное тире. Замени его на дефис и сохрани файл снова.
      trace:
        brotli: G2AEQCwG7LbikIyCjr5RkHdeobkYRohepM1w2RflQeWqbgu5/nJDEcFShziYnB+imlPZmy1Bwu6VCgBXSNFm0enqk0VNez79qQDylV7GtFgoHByT9sQAp5OstlF6XsVau0qK5KusGUNBHnfqPx03ILwxvAcNmGZkq4u+B5K12tBDQ9K1vPhpoj/SvlmfHHmh1dPUbVqebHWxfbeaBjWVFUtGYgbaRT6r3DpzUqRD/GKK0RqoaNrTzPA3B4A6JQ6/WLxfOuQcJNYmz5Ogi1K5pb8IIlvxlSlvHhJbq9ZijuJy4ih+7NgM6LC/2t/2eXDY4LOAXfE9aeNIxsnuy25WFuBLlM5eTn/jSVJKYzZohhUHvnkh6x0K2yba3MYFzUOZ680ZmLLsqAHmfhd6E0jiogW1SB8+Snalg2LnM4hJBw==
  jobs:
    a6ed20d478: U70M4h
- runs:
    - exitCode: 2
      stderr: |
        В файле /home/dev/shop/README.md есть длинное тире. Замени его на дефис и сохрани файл снова.
      trace:
        brotli: G3MEQJwFTtnJQhYm9S0m+a4bG3uJEL1Im+GyL8qDylU3F3LV40N5eanjONgRNXJOZXPfAbfsIgckVAGpWXS6+hh1GoCc0qZUi4XCsQRDvWIDaQQBq4/y46/42tZQQZG+QefmXWADH6n+KyZugsAFhmcgD8oKoo38LAOwm7CFKlgknfX8gXX6I/bmZnbv+WxUlmnLenYb+e2tjdCg+rJiyUgES1KTa0P2fXOS6Yd4wxTNNVBh2a2Z6vcJAGnUORyxeLv/vbnHQSIOUlVSdUJp7t1f6JH1+IIeNg+JpIWNXzWxVhzRx469AG0vyruTrcj0IRqXaQUArRFca4AR85+HyeWRowCx94V7JwvwFUaeFay/kYq0NpgtmmGJC7/BkLU1BSVtkLgwPPJQ5mZ7Bo1lxxNgbvegewdJFIyg1u39TbujHCg+hiYioAM=
  jobs:
    a6ed20d478: ACzM1E
- runs:
    - exitCode: 2
      stderr: |
        В файле /home/dev/shop/README.md есть длинное тире. Замени его на дефис и сохрани файл снова.
  jobs:
    a6ed20d478: m29VPy mUkydl
- runs:
    - exitCode: 2
      trace:
        brotli: G/ABwBwFbizP59BWQ9bVFxJBS4785m0ZhwG1xzfaXKrczwTLpAQT0WbR6erz9AAkpVpJW5IFGIZxfsHbb3455I1en3VDSIk8QRcIxBC9QA7HCfGM3boCVPfwQA2lJG27nyb8Q9Ou1dd2dDyO5aHDV91teiMa4EQgNhDBB+Wx5CfzcBDZ5oskN/HUBFqUxFIHp/THs9xz2d5sraKgmCbmelG9yjzcQoUIOg==
  jobs:
    811149bffd: JA8_CN
    8e0a182619: ldEYg8
- runs:
    - exitCode: 2
      trace:
        brotli: G/oBwBwF7p6P6XLQevkRoYImHJEfWMZhIPtsls4p+7kRlHSVGhA0i05XH1segKT0XUl3SRbYwoDnE5xt5pNBbq1Y4ripoAhfPv0k3SAQQvQCBRwF8YzdugJUMzwwgVGKtd3PCv5hcdbqazs2HsfysOGr7jbeEQ1wRqA2FCkH5bHop7lxFIUax/G9JKMousn5DYIVzfHYKxh77Vnu+G1vtlZTIObZuV5Up8XDPmok6QA=
  jobs:
    c5f9b0997f: QIDBPj
- runs:
    - exitCode: 2
      trace:
        brotli: G0gCwBwHdiz4C03TZGOjZuacsrkfQUa2SnUA3Cw6XX1iz3IHIKd0v39pS7IAw8O4pQlmZZ4EeaPXZ90QUqpE0AIBF6IXGILjhHjGbl0Bqnt4oARTGrfdzwn/sN+s1dd2PB7H8vDwVXfrPyMa4IggbJCIcH3Je2g/UrISTqMisR+qx7yf5guHJN18kXeT4TdXKkqdfYfC/Dtabrhsb7ZWUCi2SbxeVK8IedxuQhE6
  jobs:
    0ee44c46ed: lNcppQ
    aee85f9890: X1uiUc
- runs:
    - exitCode: 2
      wanted:
        - program
      differences:
        - kind: error
          construct: timeout
          why: is not installed on macOS
          file: .claude/hooks/guard.sh
          line: 3
        - kind: lookup
          construct: timeout
          why: is not installed on macOS
  jobs:
    c5f9b0997f: HkkO8w Ifpkvw JCVjIm PzGv8Z dkctw0 iTwgyz rEFgey sguPe6 yXDtnG
- runs:
    - exitCode: 2
      wanted:
        - program
      standIns: []
      differences:
        - kind: error
          construct: timeout
          why: is not installed on macOS
          file: .claude/hooks/guard.sh
          line: 3
        - kind: lookup
          construct: timeout
          why: is not installed on macOS
  jobs:
    c5f9b0997f: 1wvl8l 43HxgO CwBZ5n DlToWa XwmiXG ZXOmeK _83GGI pgTKUM yNoijV
- runs:
    - exitCode: 2
  jobs:
    0ee44c46ed: wK8v6-
    811149bffd: wK8v6-
    8e0a182619: wK8v6-
    aee85f9890: wK8v6-
    c5f9b0997f: wK8v6-
