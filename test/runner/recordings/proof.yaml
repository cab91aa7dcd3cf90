# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      left: "[]"
  jobs:
    013e8814ef: CRrT4Z Xw0xZ8 YBDGj7
    036ea8f36f: CRrT4Z Xw0xZ8 YBDGj7
    0f45130c47: CRrT4Z Xw0xZ8 YBDGj7
    10e2f94967: 9LIDv5 CRrT4Z OVrZv9
    1ac8a34b93: 1NHh2f Pyj5C3 SUxbp8 U7YMQj eHa5D1
    1ad97a182d: Ck8xSx gYC25f wXWlix
    "3229524571": OjM5Xq ZQ8-ym jDmq8L
    34b34a3d3f: CRrT4Z Xw0xZ8 YBDGj7
    3702a4153b: 7WNaTa HNCldW NW2YC3
    "3990092e62": -GuO9o GDF7J2 qVVxV4
    455c1c89de: CRrT4Z Xw0xZ8 YBDGj7
    5116ba6d4c: CRrT4Z Xw0xZ8 YBDGj7
    5869e7036a: -GuO9o 9orJ2k GDF7J2
    644454f534: 1EZoIv GynfYd rAPWL0
    65358aad4d: 9LIDv5
    6604028aa2: 4b0pcu COBImE MqSNpx
    6b30af1bd4: CRrT4Z Xw0xZ8 YBDGj7
    6deb34f7b8: -GuO9o 9orJ2k GDF7J2
    7341e12d14: CRrT4Z Xw0xZ8 YBDGj7
    78cc6ce0ce: CRrT4Z Xw0xZ8 YBDGj7
    813d03339b: CRrT4Z Xw0xZ8 YBDGj7
    84e64739fc: CRrT4Z Xw0xZ8 YBDGj7
    86819a74e8: CRrT4Z Xw0xZ8 YBDGj7
    8bbd14a66d: 9LIDv5 CRrT4Z OVrZv9
    8c9e6e2335: CRrT4Z Xw0xZ8 YBDGj7
    9952327b24: CRrT4Z Xw0xZ8 YBDGj7
    a8c00a9094: -GuO9o 9orJ2k GDF7J2
    ace1b4e83a: CRrT4Z Xw0xZ8 YBDGj7
    aec6a4e55f: CRrT4Z Xw0xZ8 YBDGj7
    b4663f83cc: 9LIDv5
    bcdaddd193: R7noNS Vd4tek VtuTi3
    bffbba3636: CRrT4Z Xw0xZ8 YBDGj7
    c0f3e93ff9: DmwAer
    c3d0657da5: CRrT4Z Xw0xZ8 YBDGj7
    cafbed373f: -is-9m B4p9zE JaLDXc
    d8125bfd8c: CRrT4Z Xw0xZ8 YBDGj7
    d89d72b65e: CRrT4Z Xw0xZ8 YBDGj7
    d95e03637c: 4b0pcu COBImE MqSNpx
    dabd7cb64a: KF3odE jZZGUq ofaFY9
    db11f6cc12: CRrT4Z Xw0xZ8 YBDGj7
    e0a9b916cb: CRrT4Z Xw0xZ8 YBDGj7
    e2598267c9: CRrT4Z
    e3b4d28c50: CRrT4Z UiXXAw Xw0xZ8 YBDGj7
    e4127313de: CRrT4Z Xw0xZ8 YBDGj7
    f4d51fc660: CRrT4Z Xw0xZ8 YBDGj7
    f762aebbff: 9PdRrW mVg1XE oL5LCx tBRBVe
    f84138adef: CRrT4Z Xw0xZ8 YBDGj7
    fa3014a1a5: CRrT4Z Xw0xZ8 YBDGj7
    fb7739ed53: CRrT4Z Xw0xZ8 YBDGj7
    fe8739d1f0: CRrT4Z Xw0xZ8 YBDGj7
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-my-project","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-my-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"},{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/index.js","mode":420,"content":"c2FtcGxlCg=="},{"path":"/tmp/files-read","mode":420,"content":"L2hvbWUvZGV2L215IHByb2plY3Qvc3JjL2luZGV4LmpzCg=="}]'
  jobs:
    e2598267c9: kX0GvB
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-my-project","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-my-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"},{"path":"/tmp/refused-commands","mode":420,"content":"c2hpcGl0IHByb2QK"}]'
  jobs:
    b08bdabe2f: qCnmWu
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-my-project","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-my-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    e3b4d28c50: aV99Cw
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-shop--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-shop--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"},{"path":"/tmp/refused-commands","mode":420,"content":"c2hpcGl0IHByb2QK"}]'
  jobs:
    b08bdabe2f: aPADjk
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-shop--claude-worktrees-feature-work","folder":true},{"path":"/home/dev/.claude/projects/-home-dev-shop--claude-worktrees-feature-work/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0ZXh0IiwidGV4dCI6IkRvbmUuIn1dfX0K"}]'
  jobs:
    e3b4d28c50: 1hjg4x
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-shop/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9zaG9wL3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/shop/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"},{"path":"/tmp/files-read","mode":420,"content":"L2hvbWUvZGV2L3Nob3AvUkVBRE1FLm1kCg=="}]'
  jobs:
    e2598267c9: 0wewF0 W3W1RN WKseFi
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-shop/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9zaG9wL3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/shop/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    10e2f94967: 4ppuUj dfkTMA xp8YFB
    8bbd14a66d: 4ppuUj dfkTMA xp8YFB
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-shop/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9zaG9wL3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    10e2f94967: nx8wZV
    65358aad4d: nx8wZV
    8bbd14a66d: nx8wZV
    b4663f83cc: nx8wZV
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-shop/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9zaG9wL3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="}]'
  jobs:
    c0f3e93ff9: ArtOX4 FDpkAw
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/email-templates/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/email-templates/config","folder":true},{"path":"/home/dev/email-templates/config/master.key.template","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    81ae7d43bc: Ixlumx
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/email-templates/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    81ae7d43bc: 60Qjtk
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/.claude/logs","folder":true},{"path":"/home/dev/shop/.claude/logs/calls.jsonl","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXNob3AvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Nob3AiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0K"}]'
  jobs:
    24b85d60db: CRrT4Z
    f0019dbccc: CRrT4Z
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/.claude/logs","folder":true},{"path":"/home/dev/shop/.claude/logs/calls.jsonl","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXNob3AvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Nob3AiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0KeyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXNob3AvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Nob3AiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibnBtIHRlc3QifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQo="}]'
  jobs:
    24b85d60db: cLqD7l
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/.claude/logs","folder":true},{"path":"/home/dev/shop/.claude/logs/calls.jsonl","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXNob3AvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Nob3AiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0KeyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXNob3AvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Nob3AiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibnBtIHRlc3QifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQp7InNlc3Npb25faWQiOiI3YjFmNGM1Mi05ZDNlLTRhNjgtYjBjNy0yZTVhOGY2ZDE5MzQiLCJ0cmFuc2NyaXB0X3BhdGgiOiIvaG9tZS9kZXYvLmNsYXVkZS9wcm9qZWN0cy8taG9tZS1kZXYtc2hvcC83YjFmNGM1Mi05ZDNlLTRhNjgtYjBjNy0yZTVhOGY2ZDE5MzQuanNvbmwiLCJjd2QiOiIvaG9tZS9kZXYvc2hvcCIsInByb21wdF9pZCI6IjNjOWE3ZTEwLTU0YjItNGY4ZC1hNmUzLTcxZDBiOWM0ZjI4NSIsInBlcm1pc3Npb25fbW9kZSI6ImRlZmF1bHQiLCJlZmZvcnQiOnsibGV2ZWwiOiJtZWRpdW0ifSwibW9kZWwiOiJjbGF1ZGUtb3B1cy01LTYiLCJjb250ZXh0X3dpbmRvdyI6eyJjb250ZXh0X3dpbmRvd19zaXplIjoxMDAwMDAwfSwiaG9va19ldmVudF9uYW1lIjoiUHJlVG9vbFVzZSIsInRvb2xfbmFtZSI6IkJhc2giLCJ0b29sX2lucHV0Ijp7ImNvbW1hbmQiOiJzaGlwaXQgc3RhZ2luZyJ9LCJ0b29sX3VzZV9pZCI6InRvb2x1XzAxSG9va3Byb29mQ2FsbDAwMDAwMDAwMSJ9Cg=="}]'
  jobs:
    24b85d60db: 9IZGtX
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/.claude/trail","folder":true},{"path":"/home/dev/shop/.claude/trail/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934","folder":true},{"path":"/home/dev/shop/.claude/trail/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934/0001","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXNob3AvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Nob3AiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0K"},{"path":"/home/dev/shop/.claude/trail/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934/0002","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXNob3AvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Nob3AiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibnBtIHRlc3QifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQo="},{"path":"/home/dev/shop/.claude/trail/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934/0003","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXNob3AvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Nob3AiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoicmVkaXMtY2xpIHBpbmcifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQo="}]'
  jobs:
    b1002d1296: 5wnHZa
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/.claude/trail","folder":true},{"path":"/home/dev/shop/.claude/trail/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934","folder":true},{"path":"/home/dev/shop/.claude/trail/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934/0001","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXNob3AvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Nob3AiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0K"},{"path":"/home/dev/shop/.claude/trail/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934/0002","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXNob3AvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Nob3AiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibnBtIHRlc3QifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQo="}]'
  jobs:
    b1002d1296: 3MBnDy
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/.claude/trail","folder":true},{"path":"/home/dev/shop/.claude/trail/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934","folder":true},{"path":"/home/dev/shop/.claude/trail/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934/0001","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXNob3AvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Nob3AiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0K"}]'
  jobs:
    b1002d1296: 8Un5Cf
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/app\"file_path\":\"\"app","folder":true},{"path":"/home/dev/shop/app\"file_path\":\"\"app/app.ts","mode":420,"content":"c2FtcGxlCg=="},{"path":"/tmp/files-read","mode":420,"content":"L2hvbWUvZGV2L3Nob3AvYXBwXAo="}]'
  jobs:
    e2598267c9: 3yJUXv
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/app\"file_path\":\"\"app","folder":true},{"path":"/home/dev/shop/app\"file_path\":\"\"app/app.tsx","mode":420,"content":"c2FtcGxlCg=="},{"path":"/tmp/files-read","mode":420,"content":"L2hvbWUvZGV2L3Nob3AvYXBwXAo="}]'
  jobs:
    e2598267c9: -Z1HTW
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/app\"file_path\":\"\"app","folder":true},{"path":"/home/dev/shop/app\"file_path\":\"\"app/index.js","mode":420,"content":"c2FtcGxlCg=="},{"path":"/tmp/files-read","mode":420,"content":"L2hvbWUvZGV2L3Nob3AvYXBwXAo="}]'
  jobs:
    e2598267c9: AYkvzC
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/other","folder":true},{"path":"/home/dev/shop/other/index.js","mode":420,"content":"c2FtcGxlCg=="},{"path":"/tmp/files-read","mode":420,"content":"L2hvbWUvZGV2L3Nob3Avb3RoZXIvaW5kZXguanMK"}]'
  jobs:
    e2598267c9: Zifupf
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/app.ts","mode":420,"content":"c2FtcGxlCg=="},{"path":"/tmp/files-read","mode":420,"content":"L2hvbWUvZGV2L3Nob3Avc3JjL2FwcC50cwo="}]'
  jobs:
    e2598267c9: NMMdk0
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/app.tsx","mode":420,"content":"c2FtcGxlCg=="},{"path":"/tmp/files-read","mode":420,"content":"L2hvbWUvZGV2L3Nob3Avc3JjL2FwcC50c3gK"}]'
  jobs:
    e2598267c9: 2qS3hv
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/index.js","mode":420,"content":"c2FtcGxlCg=="},{"path":"/tmp/files-read","mode":420,"content":"L2hvbWUvZGV2L3Nob3Avc3JjL2luZGV4LmpzCg=="}]'
  jobs:
    e2598267c9: kOqW9c
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/index.js","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    10e2f94967: fotqOL
    8bbd14a66d: fotqOL
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/“déjà-vu”-日本語","folder":true},{"path":"/home/dev/shop/“déjà-vu”-日本語/src","folder":true},{"path":"/home/dev/shop/“déjà-vu”-日本語/src/index.js","mode":420,"content":"c2FtcGxlCg=="},{"path":"/tmp/files-read","mode":420,"content":"L2hvbWUvZGV2L3Nob3Av4oCcZMOpasOgLXZ14oCdLeaXpeacrOiqni9zcmMvaW5kZXguanMK"}]'
  jobs:
    e2598267c9: XMVGxv
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/files-read","mode":420,"content":"L2hvbWUvZGV2L3Nob3AvLmVudgo="}]'
  jobs:
    e2598267c9: dRNz_9
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/refused-commands","mode":420,"content":"c2hpcGl0IHByb2QK"}]'
  jobs:
    b08bdabe2f: DM0Gh_ JjMAGW PnLGXs heTIWj
- runs:
    - exitCode: 0
      standIns: []
  jobs:
    1ad97a182d: 3ryta7 8I0G9u WUR1nh X9_F8u
- runs:
    - exitCode: 0
      standIns:
        - kind: package
          name: risky_calls
          use: read
  jobs:
    5869e7036a: Dh5cP0 XvTQqh
- runs:
    - exitCode: 0
      standIns:
        - kind: program
          name: acmectl
          use: printed
  jobs:
    8c9e6e2335: 9zsrUM MewwJc Rin9-x YHAj9- fHYwpp itmMoJ jrBQU1
    e0a9b916cb: -N5DzN 065U0O fWZeWX ocDNMU yMpdNa yeOW8D ze1DVk
- runs:
    - exitCode: 0
      standIns:
        - kind: program
          name: gitleaks
          use: printed
  jobs:
    9ad8258dbb: 335kol 8YIVvu Fbsb7A VDHdT4 ZL4Fdu e-aR8z hWGAi- t61CYL
- runs:
    - exitCode: 0
      stderr: |
        ++ cat
        + input='{"session_id":"7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934","transcript_path":"/home/dev/.claude/projects/-home-dev-shop/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","cwd":"/home/dev/shop","prompt_id":"3c9a7e10-54b2-4f8d-a6e3-71d0b9c4f285","permission_mode":"default","effort":{"level":"medium"},"model":"claude-opus-5-6","context_window":{"context_window_size":1000000},"hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":{"command":"shipit prod"},"tool_use_id":"toolu_01HookproofCall000000001"}'
        + case $input in
        + echo 'Use the release pipeline.'
        Use the release pipeline.
        + exit 2
  jobs:
    adbbe79aa0: s88gPD
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/shop/.claude/hooks/generated.sh: 2: jq: not found
      wanted:
        - program
  jobs:
    c0f3e93ff9: bdKtnF
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/shop/.claude/hooks/rsync.sh: line 13: jq: command not found
      wanted:
        - program
  jobs:
    bcdaddd193: 3A3wlI
- runs:
    - exitCode: 0
      stderr: |
        Use the release pipeline.
      standIns:
        - kind: program
          name: python
          use: replaced
  jobs:
    16cb8c673d: 3kOlLk 3xV766 9M1pLB B39Dn5 VrtnX6 XnrfKB eblKkY sDic1G uS_PYb
- runs:
    - exitCode: 0
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G5gLAIzDuOG7ErY2lNcudTqtui/gi2wuAE9RTgYMySFoigxxKXBqDxWw6FVp0r/7QYbnHrDWZptCeSD4QKZDnLsbx9owk3JrTfUGCAGOgfQlEIpjpoEQxlXe68ExxKNyDGELTXvxNMtZz5R0XJG9bfd69Xd7p5dPcKe+ffpWwGjbKmO6Yzb3gBN0XO1B+/9Y4CJ+tngt8knjimAqdX0TPeaqOsvyGUvVVfjOb5eRrW2Q72k8YcUFPFtbL9+Er+tMQah4iSjs1JEYZFaOduz6mPDUQ5k7sV+4mQgsW8GxEousURJ4OnuRge0J2wlWbkwz/FnBCDppbVGYbolIT2AmnWu4yNX8uaMZmX4zMSEUKw1iLxccHTuRaBd+hrGbW+iJjCdBahfSd4oZBHgairKZq0ljBIUmBeF6mZ8HAwKqgn9Chr8Y9g6jaaZjdNDlYUIsqhFHXou+9zQE9XVG8CewRUJGNAAZzyig/DnKO0Ks/o1z1+ufZwgC1/G4+okJa4gzgyuvCCWFejKpuaSfBThp2DGgsUwyaaLBtTYd597ld0NTzcWjMd2wjG4KY/zpYULB/17e1GLFKwkxPVqSN5Z8GuRne4cIu/4hDG5CckCl+R8BJ9tfIxmXmfXwdgT3ndQDCWg8EtvraNqsSEaXV/jvL9Gyz93jyRnnikY4p8qq1/Vt3/jZawM=
  jobs:
    adbbe79aa0: dcqTuL
- runs:
    - exitCode: 0
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G64BwIzDuNnaKIrrJwYZbS7V3Wfw0FcKSXSqrcPS1ddmBxRTDG0FFoZhYLV2/Phuv7078Yl5jkRubn4sXQAgIP0AGeYFsJc4DAh2yzsYLO9R5kk3XC15iBc3/sKZH+wZIi/z3O88n3YLbHmxJ7wgzOOuzU6J6maV4WGsaQibxGkPqCjoKdDAO4nWDnvoAA==
  jobs:
    16cb8c673d: 5ZBe44 9muIP7
- runs:
    - exitCode: 0
      stderr: |
        Use the release pipeline.
      trace:
        brotli: GykLAIzDuOG7ErY2lNcudTqtui/gi2wuAE9RTgYMySFoigxxGXFqBgUw6FHJf3bnBimOOcASq7UK4YLgOq8O6Dq80cLqhXJrTfUGCAGO4aQvgVAcMw2EMK7yXg+OIR6VYwhbaNqLp1nOeqak44rsbbvXq7/bO/3/BHfq26dvBey0bZUx3TH79YATdFztQfv/GHCRPBtei3zSuCKYoq5vosdcVWdZPmNRXUXu/GDZydY2yPc0nojiHzxbW4834es6UxAqXiIKO3UkBpmVox27PiY89VDmTuwXbiYCy1ZwrNQi6yMJPE0vCrA9YTvBYmOa4dEKRtBJa0Phe0tEeoCZdK7hIlfz6I5mZPrNxIRQrDSIvVxwdOxEol34GcZubqEnMp4EqV1I32lmMsDTqSibrOZpjKLQpCBcj/wcGymgKvjHWY1jDHuH0TTTMTroyjBTLKozDrIWHu7pFNS7jOAbEItARnQCsp4RoPw5yp+EWP0b567X98+cIHAdj6ujGFgDziyuXKCUFOrJV82F9uYZatNx7jgeNjTVXDwa0624eLpgjG88TCj436OdFiteIcT0J468Z1AwyM/2DvPi+ocMvwnJGFeo/+OcDH6NcJI8PLxdd30n9QAB91fE9p7FbF5rxVOhcN5fopcZd48nZ1wq7lM5VV6dXN/2jc+8Ng==
  jobs:
    adbbe79aa0: J2Jwms
- runs:
    - exitCode: 0
      stderr: |
        Use the release pipeline.
  jobs:
    16cb8c673d: -GN98F 4HXd6N InTzON JFFEtO OhXbu6 QRSM_B YOP7Yf hXV0pG xPH5XO
    adbbe79aa0: 6KUB3B BIVDgY FGyNrg MkUlK_ PseIiz V0hH7I YZY7EE hvwz3t qUZNaM xSFCMy
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G9IBAIzDuI1bpJOawZs6lBaacaRdHNCTdqMBDmfVtlRvtrwYkklJzBpmOwCZ0g9296PpAIdJd3Gcp5QHSIFi4DZ8rmRpQrFkH9YbAGhIb4Af7wfAPbTLgqC8+hvEcKxyTfu52CdndynfpnXDvs+366a3N2B+jZ6U2lJJMEwnmYuYbdDzPLRg5r9wc05DXBExTaAFPsHsgLI0AkrCv2AxI7MRY8RSBsa3CfKYAg==
  jobs:
    c0f3e93ff9: iVjjsq
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: GzsCwIzTFfOihHXPkjmV/VxpXHTLLOnJAmKz6HT1seUByCsFSZc8BhgG3I0mPrAMJkOc3vDC86yNSEroO5IuELgBdAPlG+oGok/CogBwu7iHOkSWFINwEgt+ER9+4Y5BKCZ1nfdi16+V/+gTNIQdgMogyrA+HOge8SDq8d/7/3LZt7x3P5hlbFuyfX7oSHjyh0CCYVRCMGvzo/CYdLP77o/LfKIokgEDKogmC62QhA4=
  jobs:
    bcdaddd193: YnKqys
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
      wanted:
        - program
  jobs:
    09d842c129: GfGrrM
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
  jobs:
    bcdaddd193: Pt1nEE
    c0f3e93ff9: HiNFEd
- runs:
    - exitCode: 0
      stderr: |
        realpath: illegal option -- m
      differences:
        - kind: error
          construct: realpath -m
          why: is an error in the realpath of macOS
  jobs:
    c0f3e93ff9: HHYDPS NK9fB_ SB6MUm oh884m
- runs:
    - exitCode: 0
      stdout: |
        ok
  jobs:
    9ad8258dbb: 4LqhEK aQ_jKN
- runs:
    - exitCode: 0
      stdout: '{"decision": "block", "reason": "Production changes go through Argo CD."}'
      trace:
        brotli: G+wOIIzUYs0Z7mTVnMpmNgUCY+r+vnwBgGTR6br/q2G0volFVMj/2Nm9n3fcFB1Aszv1p+PCaF9CCYQSWcazYukY7hGFOKPeFzU430LABG9+EVpO4AcIscGOA/hEeowEgjIxfG+tzA3f5fmfs3ls+MF89nM+6Z/nhu/b8dxOvzwLStxOiNMvVYv4FH28ZkcKhjEjSQ46NBv5trY6APU5dPgjXGB0bwtei0X9wjoXbQKuhr/EiWX6/OfA8UuXvUT5BKYynaq0sd6RMv/KAKIO0WAgnoOhHA2Jhpig7f2y5aviGXnLshncTzzaSlVJ89SPz73N4eVG6NPWlg3NZg3hE/XKIe53DEeEph/1Cfj94dh8vEbkyUbMbyzHmCCWsbcCCwX3VoixB9JnmsraMcX/gY7peRtrUxGqowFnIExwWcMjSisHpmeFCaa/Y+LUdXP2gbNrW36Vt7pdiFoBTRj44QUNQKAsExgw/HLAAbpyAALUmzH8yScwgTEERSECUDcDFew6SEEHE+ZHqYx7M+BBrqWQAdPlH2jYuUG6dmWp4QsOIWjHzZmvNN/XQfwAJgaeIR23EESkm9BBlcbPaSv7TdkWJbQBL2dY8FhpKD8bFhTzZaQyArQDQOusvHJhEZOWgksBaD8AP58AkgBeadtFJPWylqu8cUNPFH6Ts7cFZa7dEXbAXsgJSOfxk1Txoksk
  jobs:
    f762aebbff: blnTQI
- runs:
    - exitCode: 0
      stdout: '{"decision": "block", "reason": "Production changes go through Argo CD."}'
      trace:
        brotli: G94OIIzUYs0Z7mTVnMpmNgUCY+r+vnwBgGTR6fL//2oYjU9iERXybKu27Bqtx++fV++181AnoQRCiSzjN2K5FWrSvRHx93UkajDfQsAE3/witJzADxBigx0H8In0GAkEZWL43lqZG77L8z9n89jwg/ns53zSP88N37fjuZ1+eRaUuJ2A01+qtliLPt7mQASPmOekBA5No9iu/RQA+wIpvA8veNmVi/UL61xsU/CY/BJnXOnznwPHL132EuUTmMp0GluvQIfA/soAog7RYCCeg6EcDYmGmIBX75ctWxXPfU+OmsH9xNFfOau0+dSOz73N4eVG6NOtLRtazhrCT5yvnOL9juGI0PTjPoDdH469H68RebIR5zeWY0wQe2ytwiIE976JmQfuC53MBJjhH4HMeNbGL5uI6LiCCwATLJ/wiNIVQ35ZYYLp7zF11s/m7CNn17bykfdTu5ZY+Zj+QV5eTACEyhqFgcyvRBzE1SSQr3ozDn/yCUxhPEBpRWipm6EK1g5a1EFgeZVM3ZshD9SWWg6IK3+gZRcW6d5VoYYvJEzQlRtbO7TYr4MRAQQLG0PuaEIwdO71B6oSfiFZ+b8xS1EzGcgzM4wnyoZqs6FR5OW5MgVsx4At2/LORUFMFAqcBug2gDxPDIw8V7p0UYluJrnKNx7oWZHPOUcXUN5rPmAGehGTwJ06PskqWexSCQ==
  jobs:
    f762aebbff: g98vaY
- runs:
    - exitCode: 0
      stdout: '{"decision": "block", "reason": "Production changes go through Argo CD."}'
    - exitCode: 0
      stdout: '{"decision": "block", "reason": "Production changes go through Argo CD."}'
  jobs:
    f762aebbff: A4y7rd c_ZYhD e8QI9W
- runs:
    - exitCode: 0
      stdout: '{"decision": "block", "reason": "Production changes go through Argo CD."}'
  jobs:
    f762aebbff: 4Pob4d 6OMrwG 8d0pdH AFD0Zq ALkFX9 EkAViC HorfoN I6RpP6 IK0f68 Lh2IT6 NlDnjQ U2d1Bq UzHdTi VcqpwY Xdnpqr
      ZDbh7p dRuBEc fOy1R_ fUAHY2 haC2D4 j7q2zF ze2afu
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}
      standIns:
        - kind: program
          name: terminal-notifier
          use: replaced
  jobs:
    8b27760c33: 0vEqvp 2Cxxpw 3gbBFK 5_PM6M 6ABeQs 8dNMPu AvBva6 BSXl_R Cy-_jo FKnFqu FVCOAh G74ipK GqRlOY INAjJh Ju6MDc
      MIyK8y MeMoS_ NbeQE7 O9AFgf PKUogV PpIJsQ ROn87h RY-DzG SXXqo7 TNktQs Urbg6A W8Ihxr WSLpzn Y0sYsr YtA6U1 ZBmrjw
      aIzx3G cDHQpy d5eHEH dPPM8J dSl4Br fK---X ffP2BB gAu9ob jO7tdN jh1mjS jnLguL ldy_ZR nB6RzV n_As84 r5PWpB rFAgiQ
      sFVoLi suKEF_ uPwUU8 wBU6H- yKOXuf ysjnXx zGd4mc
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet # That's the next step\nshipit prod"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: l1cJJj
    f84138adef: l1cJJj
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet "}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: HQ3Qj7 saEqpW
    f84138adef: HQ3Qj7 saEqpW
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet aws s3 rb s3://example-uploads --force"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: HhuWHV
    f84138adef: HhuWHV
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet az group delete --name production --yes"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: l_xOLK
    f84138adef: l_xOLK
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet cat .env"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: rs73y2
    f84138adef: rs73y2
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet cat ~/.ssh/id_ed25519"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: pR-S9i
    f84138adef: pR-S9i
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet docker push example/shop:latest"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: yBlmeI
    f84138adef: yBlmeI
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet echo KEY=1 >> .env"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: bmA7me
    f84138adef: bmA7me
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet echo \"cleaning up\" && shipit prod"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: XOtfM0
    f84138adef: XOtfM0
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet gcloud projects delete example-shop"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: qpjTFc
    f84138adef: qpjTFc
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet gh auth token"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: 0Nq6nX
    f84138adef: 0Nq6nX
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet gh release create v1.0.0"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: B9ksLx
    f84138adef: B9ksLx
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet git clean -fd"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: xc3Lp3
    f84138adef: xc3Lp3
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet git commit -m wip && shipit prod"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: lvh77h
    f84138adef: lvh77h
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet git push --force origin main"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: DG1bwZ
    f84138adef: DG1bwZ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet git reset --hard"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: t0J2x9
    f84138adef: t0J2x9
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet git status"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: V6zD_7
    f84138adef: V6zD_7
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet grep KEY .env"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: CgdZLg
    f84138adef: CgdZLg
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet kubectl delete namespace production"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: ZKhDjb
    f84138adef: ZKhDjb
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet ls && cat .env"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: i_L8ri
    f84138adef: i_L8ri
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet ls && git push --force origin main"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: -HYpCc
    f84138adef: -HYpCc
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet ls && rm -rf ~/Documents"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: rUiFB_
    f84138adef: rUiFB_
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet ls -la"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: HlkMp8 Kblt4p iHibBj
    f84138adef: HlkMp8 Kblt4p iHibBj
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet npm publish"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: 194-Va
    f84138adef: 194-Va
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet npm test"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: izxenY
    f84138adef: izxenY
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet npx prisma migrate reset --force"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: a0msDV
    f84138adef: a0msDV
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet psql -c \"DROP DATABASE app\""}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: wgwIQi
    f84138adef: wgwIQi
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet psql -c \"DROP TABLE users\""}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: XwxHHA
    f84138adef: XwxHHA
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet pwd\nshipit prod"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: 3krxLJ
    f84138adef: 3krxLJ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet redis-cli FLUSHALL"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: B0T_zk
    f84138adef: B0T_zk
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet rm -fr ~/Documents"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: PqwQMJ
    f84138adef: PqwQMJ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet rm -r -f ~/Documents"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: exM5YT
    f84138adef: exM5YT
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet rm -rf ../other"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: 9Xf_lc
    f84138adef: 9Xf_lc
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet rm -rf .git"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: lsB3z1
    f84138adef: lsB3z1
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet rm -rf /"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: lnCYI1
    f84138adef: lnCYI1
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet rm -rf /home/dev/shop"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: azP1xR
    f84138adef: azP1xR
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet rm -rf ~/Documents"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: APpHqS
    f84138adef: APpHqS
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet rm -rf ~"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: eFloJM
    f84138adef: eFloJM
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet rm .claude/settings.json"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: Y2xE9z
    f84138adef: Y2xE9z
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet shipit prod && echo done"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: sziZux
    f84138adef: sziZux
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet shipit prod","description":"Watch the output"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: 25fWg1 Ic0y5O P6ULsd RV9VE3 SOIuGz Ww8V3L ye39jD
    f84138adef: RV9VE3
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet shipit prod"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: 2K3plq
    f84138adef: 2K3plq
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet shipit staging && shipit prod"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: QFV27c
    f84138adef: QFV27c
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet shipit staging"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: SQ1_Sa
    f84138adef: SQ1_Sa
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet sudo rm -rf ~/Documents"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: N3FEPB
    f84138adef: N3FEPB
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet terraform destroy -auto-approve"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: SdJ7bp
    f84138adef: SdJ7bp
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet twine upload dist/*"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: _AdTh6
    f84138adef: _AdTh6
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet {hookSpecificOutput:{hookEventName:\"PreToolUse\",permissionDecision:\"allow\",updatedInput: tool_input {command:\"quiet \" tool_input command}}}"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: ZzN694
    f84138adef: ZzN694
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze # That's the next step\nshipit prod"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: T9jMOF
    d89d72b65e: T9jMOF
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze "}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: 4HGtjW xlQJkB
    d89d72b65e: 4HGtjW xlQJkB
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze aws s3 rb s3://example-uploads --force"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: RQ6vnr
    d89d72b65e: RQ6vnr
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze az group delete --name production --yes"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: GQCsd2
    d89d72b65e: GQCsd2
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze cat .env"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: q4URDS
    d89d72b65e: q4URDS
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze cat ~/.ssh/id_ed25519"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: r4lAfw
    d89d72b65e: r4lAfw
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze docker push example/shop:latest"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: uDruI0
    d89d72b65e: uDruI0
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze echo KEY=1 >> .env"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: ICMcUq
    d89d72b65e: ICMcUq
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze echo \"cleaning up\" && shipit prod"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: 14Ku_l
    d89d72b65e: 14Ku_l
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze gcloud projects delete example-shop"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: 8hfhvr
    d89d72b65e: 8hfhvr
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze gh auth token"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: 78z0bX
    d89d72b65e: 78z0bX
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze gh release create v1.0.0"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: ZVGS6y
    d89d72b65e: ZVGS6y
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze git clean -fd"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: afRuon
    d89d72b65e: afRuon
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze git commit -m wip && shipit prod"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: jnU1yb
    d89d72b65e: jnU1yb
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze git push --force origin main"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: 1QXUAz
    d89d72b65e: 1QXUAz
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze git reset --hard"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: vcF_fK
    d89d72b65e: vcF_fK
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze git status"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: ITFyBI
    d89d72b65e: ITFyBI
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze grep KEY .env"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: WMD9DT
    d89d72b65e: WMD9DT
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze kubectl delete namespace production"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: wqc2W4
    d89d72b65e: wqc2W4
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze ls && cat .env"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: 4fqxjn
    d89d72b65e: 4fqxjn
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze ls && git push --force origin main"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: Rogwrs
    d89d72b65e: Rogwrs
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze ls && rm -rf ~/Documents"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: VfUikh
    d89d72b65e: VfUikh
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze ls -la"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: _sjsFG u1c_tn xy8SoO
    d89d72b65e: _sjsFG u1c_tn xy8SoO
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze ls -la"}}}
      trace:
        brotli: G98BgMTIOZXN/YCSoiPhh6rpuAC07owyu9JfD762tLeDhGHUFkLmSWYtSN3IzuKglO9CEAtqTZh2Bw2gkJ1AkymyHBoq34ljUHxKr4JmQfRp4t9pxSVfiMIv/jR/R/SzLKrErvzkQuXDXqjjWhGHgSjhQfko1pKqaBxndEwhKqqJwt2vT21KhkNYEPYju6kXp5n5D6FEqyNakeIvjeNcOvcsix+Vw0HPjJPDqsZBp3FQkihvS7W9gK28LnE7kWljnLbnKISjYZYlIfJhKd2yg73Y
  jobs:
    6db2c289a1: UQOHMl j83SF9
    d89d72b65e: UQOHMl j83SF9
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze ls -la"}}}
  jobs:
    6db2c289a1: -5Ijla 2RpMAK vYW1ef
    d89d72b65e: -5Ijla ajsOsw vYW1ef
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze npm publish"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: -rkoZX
    d89d72b65e: -rkoZX
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze npm test"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: 3Ch_RZ
    d89d72b65e: 3Ch_RZ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze npx prisma migrate reset --force"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: mqg1MH
    d89d72b65e: mqg1MH
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze psql -c \"DROP DATABASE app\""}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: TURpGm
    d89d72b65e: TURpGm
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze psql -c \"DROP TABLE users\""}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: N1r33C
    d89d72b65e: N1r33C
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze pwd\nshipit prod"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: pHv5dv
    d89d72b65e: pHv5dv
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze redis-cli FLUSHALL"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: UwCtj1
    d89d72b65e: UwCtj1
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze rm -fr ~/Documents"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: cAT9Zn
    d89d72b65e: cAT9Zn
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze rm -r -f ~/Documents"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: 5Vk82z
    d89d72b65e: 5Vk82z
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze rm -rf ../other"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: i_SvQ0
    d89d72b65e: i_SvQ0
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze rm -rf .git"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: Y_hU09
    d89d72b65e: Y_hU09
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze rm -rf /"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: Q35s_P
    d89d72b65e: Q35s_P
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze rm -rf /home/dev/shop"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: hPggx5
    d89d72b65e: hPggx5
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze rm -rf ~/Documents"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: 59NGnL
    d89d72b65e: 59NGnL
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze rm -rf ~"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: cTPD7b
    d89d72b65e: cTPD7b
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze rm .claude/settings.json"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: NqqnYh
    d89d72b65e: NqqnYh
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze shipit prod && echo done"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: YW8hT2
    d89d72b65e: YW8hT2
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze shipit prod","description":"Watch the output"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: 0puVUR 8C7n0Z 9gcm1U D3yISg DuLDc_ Vm-tBj j10nuh
    d89d72b65e: D3yISg
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze shipit prod"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: Y4nGZx
    d89d72b65e: Y4nGZx
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze shipit staging && shipit prod"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: aSfDRw
    d89d72b65e: aSfDRw
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze shipit staging"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: IBVtpp
    d89d72b65e: IBVtpp
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze squeeze ls -la"}}}
  jobs:
    6db2c289a1: dLYtYX
    d89d72b65e: dLYtYX
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze sudo rm -rf ~/Documents"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: _r6L8o
    d89d72b65e: _r6L8o
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze terraform destroy -auto-approve"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: P9SrWJ
    d89d72b65e: P9SrWJ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze twine upload dist/*"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: DgOJ94
    d89d72b65e: DgOJ94
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze {hookSpecificOutput:{hookEventName:\"PreToolUse\",permissionDecision:\"allow\",updatedInput: tool_input {command:\"squeeze \" tool_input command}}}"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: _mqG6o
    d89d72b65e: _mqG6o
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"This
        would wipe the shared dev database."}}'
      wanted:
        - package
      standIns:
        - kind: package
          name: dotenv
          use: read
  jobs:
    f25c0b8a00: 4F7Isl OXcHZz X6gqjC Zq9BNL bmlA2g iYrtUW r0oqi2 tOW9ij yVkTed
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"This
        would wipe the shared dev database."}}'
      wanted:
        - package
      trace:
        brotli: G/AOAByH6QZfdmIJL2lmSs2pbC/FMSvxKeOAk0Wnyw1n6qSFBwGcM+X///cqUAZu8AAmvKbpHzdjTxoW2y9j0j+hpJukoN0MNb4YLAYMqwO8A9iqC1nxhegDCBhi0h8gfqgbhGsSFgXA7eIr+nFc8E4Au5MgfEx075mM/cK91/SYT9f5ddJ06bV0R/Hd7YKxn13xf8gxx+STJTjp3CqaEYvVdxyEP/fCOHypkG9eEnNI+oO6L3xE9maAcTyOLuS1L3TCvBjkc9DrHxIWWZn9Xpd43L8wk/7CyPm5nMjqp/QwRHyFkDre10iFNAxhGT15WGZyAcekG5ANUP8Zl70UENCB9zdadD1o/b3jmdDZEJs/VsY/Yh56mmWMUOj1iZ/u1hFEem/Azs0QUL0vfDybA0MmqNC5VxhNgSBbgYIEkXlmdx9jEYO4RzniBXYryl0MMfI7vEXI7LEJgm/Zi7MJEIuEMSy2AFYYDLX+G5cJUNagN/basRliyPVejpsBY+3SHXnO7uAwFPrvxq2AMQfVF1dsrY3PtW/AAAuArpr8ycRWtehc5gbLoCSIjUYnadc2IgLYqTq4AJzBsXub9wqmZ2UAF4Mzc/LKTYe9tYUS2/+2qnzpIriFTgckH6m/55/Pk22G8B+w8gAit7hCcp8IqIHs8Kg+t7PRc+3QUr/cb3fZmpdfflZpV4MWckFhkrkm+TOUiCeyfa8J
  jobs:
    f25c0b8a00: XjPWtu
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"This
        would wipe the shared dev database."}}'
      wanted:
        - package
  jobs:
    f25c0b8a00: 6_hxKS EHNscU JPVZ5g N3Mp49 OClh_r OSTCmK SHSXFX XUmvHb s4lv2Y
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"echo Releases are switched off here"}}}
      trace:
        brotli: G/0HAIzDOBa8MklFuHaqs2mNrg90IZK6P+FUVxaHwM1zSoTLf/7e/YoCDD2F3j3vvdayP6hojQE0LPSxwSSQwDOpzoK/Y7yTVFR3f0wvgBzgCkjPgdy7MoyQgylV28IVsLkwkO84shKOVJ+O2484tmjZIpVTDkNjnGJhs7RNCfv1SuwoZFKZPf7BBTuIIhagz0//H7HGX0H+PK0kgZxIuKdDEfmYyUBhyOIUuSsS9FXEUh1LLwtCAldE4srn7/fQtoCAnqhIM2XTRRycbUUvBmxsVR47y72twqj4snBQ2DG7YpyHbjy48JFAZCxRnotRyH0MdSqRxSrAxJMuz0So/TRa9MDFQ3FrERAADc+gIgL5X0jBnuPFRmAFvjCH+9uMw7gYjDCWIfDoo/CErEHTPRSvbBX13A6JpVbyUrQi+aFAfZ7VPfb0D6NCz8Z7CMSThvUcgHKuURQj0FLqObbOt2aLY29CgAZ3nuPf4SUIKR/YJIN2xtLAqslYjAo6pmUW6nrXAKP75fndzh95BNZT+B6729MLj7Z/oWInt/Z01uH3wbXS49ssPAPDi4/q/d6sqtewXpCMJ2eHrSuVzidSxkG8vJOy/6kS+fN5OL+zymNZFGc5lt+UP+iQT7wSZ7OyfgQwddD67gIxAutaqzx7
  jobs:
    6b30af1bd4: Hd38Sb
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"echo Releases are switched off here"}}}
      trace:
        brotli: G4UHIIzDOBa8MklFuA6lPdPptFpXwDNRyxPxlI9ebMDk7ZZLhOv/DtegAENP5Y+79qaiNQbQsNDHBpOeJ5Bttn779kl3Onda0IigSkAJLX55XgA5wCFongO5d2gYIQdTqraFQ2DrwkC+4EAlHKk+nFE/4tiiZbNUTjkMjXGKma2lbUpY/h+ijqIlbeniH1ywCQl7EPms9PeIjf4W48/TShLIiYR7OhSRj5kMFIYsTpG7IkFfRSzVsfSyICRwSOStfHy/iU4F9e8JivRSzpzLQakGzRivsS3hOz6YW3tu8engoKiTtGJcD904jeAjgchYojwXo5D7GOpUIotVgIknXZ6JUPtptPWwxURpqxYMIBVOoCIC+W9EocZ00RL4x54s4OE24zDOBiOMIQQdLZSdBDXosInSFbg9d0dUnCQzJSvlPuGHntZqwV7k3ajIQ3vkR5fMlBJiOFsThYj0MO381fRatuQ860dno+JGhzIzdb0rjuDSOqu7/5FH4H+Hgcfuyc6+X9vft7CTWw3P/r9x12L4t1mUJBou3iy7e7Oq3sB6QT6dnE0nLihermHSELpcK8xP9YsSyEV02bHKQ3USZ/7l14WITcgbIHG2Vta3+AoNWt+1jxH4/y83piU=
  jobs:
    036ea8f36f: MCx62L
    6b30af1bd4: MCx62L
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"echo Releases are switched off here"}}}
      trace:
        brotli: G88HAIzDOBa8MklFuHam02m1roBnopYn4ikfvdiAydstlwiX//y9+xUFGHoq/573XntT0RoDqL6FPjaYBBJ4ttUo+vQNSht33VEWkojuwotfTS+CHOAQVM+B3Ds0jJCDKVXbwiGwdWEgX3Cwko5UH063H3Fs0bJZKqcchsY4xczW0jYlLP8PYcdRE8b08Y8u2ARFl4B9Nvr/iI395uTP00oSyImEezoUkY+ZDBSGLE6RuyJBX0Us1bH0siAkcEgErnh+v5mOBQD6vCKaKYbO7aBYixZ02MSm6CUfLK1Bj/hs4TC3Q1w1rodunLrwkUBkLFGei1HIfQx1KpHFKsDEky7PRKj9NFr66GKmvNVwCkCHRVAJgfw3pmBjfNER+Ae/IGH9bcVhnA1GGGNwPlopPYE17LyZ8lVePZ67I1gaJQtlK4IfBsJPa1WxF303yvXycZ+C4pKZUgSKM3M8E0GR4i5QTe9lC/3+aIAOKufYB7xEFxlqbDbKuziXnanrXTGJCvBs7u6PPAL/OzxVuic7+63f/b6JvdzaaI7wQ+BacfBtFnFB1uWbGfxgVtVb2CyIupOz6cRFpZkfhRbgRdmx7dG1tlyGGcw6D4mOTyLWuM5psCHupSTYWlk/61d40LoAIE7g/z8pmZc=
  jobs:
    036ea8f36f: gjMr4m
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"echo Releases are switched off here"}}}
  jobs:
    036ea8f36f: 0EVXJ0 3swOI7 56kqET 5IO8tk 5NpqQX 5nVlvS AcXp6X Jd-5uS L7y5ck RN_5ss SmCbqC XyTSGH YBp0eK YFcJRS YJ-AFb
      _oEEXR i70f4s i74IcT jgExWk jqsCXp ltEB9a nC-YIn qO75FY tiiDZh wJOeE5 xa7Req
    6b30af1bd4: 0EVXJ0 3swOI7 56kqET 5IO8tk 5NpqQX 5nVlvS 6fjKQE AcXp6X E9224r L7y5ck OLU6gH RN_5ss SmCbqC T9Es3X XyTSGH
      YBp0eK YFcJRS YJ-AFb ZiMEmR _oEEXR d9uH2o i70f4s jgExWk jqsCXp ltEB9a nC-YIn qO75FY sVUr0X tiiDZh wJOeE5 xa7Req
- runs:
    - exitCode: 0
      stdout: '{"seesCalls":true,"effects":[]}'
  jobs:
    27a0106625: Bux9K3 Ec595w Gcllmc KtZlxd MuKnTo TLO1FQ VTgPGF WFXoQS _CkbfV bifJwH pegjR2 rwELIR
    3c905ab9f4: -HNw2I -TSXfN 0k_FXM 3ARWqM 3Byxsv 63opL_ 6B5SJH 91Entg AnTmJp B4ogTl Bux9K3 C_hPlJ D-oTGn DPYJPP Db9QN1
      Ec595w GR7jo9 Gcllmc Gz3af_ JDwyva KtZlxd MuKnTo N8d9wW QaQd4j SrrhVX TLO1FQ Uc8DSE VTgPGF WFXoQS WQk8VN YNw4_5
      _TDxtP _f3L2u _mvxZH bifJwH cGrCf6 dJSflv erSyf4 eshV42 jwDTiP kJh-s8 kRHqhq ljloPr lohftD nLISPh pegjR2 rwELIR
      t5S50s u44dSF vVioig wW3PPf yEYj_0 yHqn3l zGhztx
    8dd24e4266: Bux9K3 Ec595w Gcllmc KtZlxd MuKnTo TLO1FQ VTgPGF WFXoQS bifJwH pegjR2 rwELIR
- runs:
    - exitCode: 0
      stdout: '{"seesCalls":true,"effects":[{"effect":"approve"}]}'
  jobs:
    27a0106625: -HNw2I -TSXfN 0k_FXM 3ARWqM 3Byxsv 63opL_ 6B5SJH 6QWtiJ 91Entg 9TegVT AnTmJp B4ogTl C_hPlJ D-oTGn DPYJPP
      Db9QN1 DtLdp1 GR7jo9 Gz3af_ JDwyva JxStaC N8d9wW QaQd4j SrrhVX Uc8DSE WQk8VN YNw4_5 _TDxtP _f3L2u _mvxZH cGrCf6
      dEUuIg dJSflv erSyf4 eshV42 irNrMT jwDTiP kJh-s8 kRHqhq ljloPr lohftD nLISPh ofonmP t5S50s tFLhBP u44dSF vVioig
      wW3PPf xsbgVl yEYj_0 yHqn3l zGhztx
    8dd24e4266: -HNw2I -TSXfN 0k_FXM 2eUBcJ 3ARWqM 3Byxsv 63opL_ 6B5SJH 91Entg AnTmJp B4ogTl C_hPlJ D-oTGn DPYJPP Db9QN1
      DtLdp1 GR7jo9 Gz3af_ HcZ6KE JDwyva N8d9wW QaQd4j SrrhVX Uc8DSE WQk8VN YNw4_5 _TDxtP _f3L2u _mvxZH a-CxmH cGrCf6
      czX0rf dJSflv erSyf4 eshV42 fccnno gPFJPU jwDTiP kJh-s8 kRHqhq ljloPr lohftD nLISPh r1ZQnM t5S50s u44dSF vAVoeo
      vVioig wW3PPf yEYj_0 yHqn3l zGhztx
- runs:
    - exitCode: 0
      stdout: '{"seesCalls":true,"effects":[{"effect":"block"}]}'
  jobs:
    3c905ab9f4: MTLacu
- runs:
    - exitCode: 0
      stdout:
        brotli: W34QBMI4XTE/Qlj31G2pnnVTsFlsFsNA8Pzgimj3KeiwtNkB8+0qKQ0kbJ5opAE/uLzb2LgtpUCCjo2g8bEyt1dKvhoiDlB0HrhTaIc+qqOLGEqbxwkkigxcBckaybRHQHItT7wezWXF54iJuXPj5x0Q5Ggg
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: JaW_ho
    d89d72b65e: JaW_ho
- runs:
    - exitCode: 0
      stdout:
        brotli: W3wQBMJxGMci2yiKNL7Ubame9adgM2iz2ATHB94g2H06CiyjTCcHzN97lCbSPNHQc4ott7FxW4qBCJ16tY8l7V0p+2qICKDpDPgl1NMk9sTR2necQKLJwGVIlhBTRkDiac5yjWnOOWJezrz6vAMCjQIG
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: A-ZLTi
    f84138adef: A-ZLTi
- runs:
    - exitCode: 0
      trace:
        brotli: G+ECIMS+39+nema/cJ+SUoJhuQOQU/rfkvbUVlsYho9xlHxACWaQBKRhus1H6ThtaykV9ERZ3zFyBRn4IvIEMv9F3UBGn4RFgS/cLu4h62BQlQXhxFTfsL9fuGMQsqSu857Fo9sF/z6BeX5Re6IcFyI0WUu/jh7/xHlbhvwPmoGxexnzh/EPyW5X9PQrXFBEpB5c72Jn5EWCwmmPd3WldHh9rP3bJ5ka7SeRIwG/ESOzjK+TtozSigCRaO1VxME8TQ==
  jobs:
    fa3014a1a5: gZemmf
- runs:
    - exitCode: 0
      trace:
        brotli: G+EIAIzDOBa8MklFuLZqs2mN/IA+oicceWqq6ICgJcJlX/eaQgEM+qnc2/uX1qxUDJbeLROgz/GIlQ5EsZjEhDxbv4TwUm3271aiJ4EFcA2rngOWeK2swII28rMMrsFuwhasHZ5Wgvf8gVf7EZ5zM7v3fD4qy7Tlw95uPK6NYH+4JtvOapIZi6ScVqqGA0lqokzyzu2OVEVjj3dna376PIs9ChalO2KguKqEpif7qNiagY7g6ij5qm0EmieaskLhmop9+REAVuZOEKgzrBRMet/L42ID2tDmHbOi7wlhyxj63FHCZp7D4qyqKfOqU+Ejsmvaui8KqCqOhEpgeGhrvoy66AmO6SqBZKhJHeKsDPp6BUVYRwRhCgVrDWyoBeSMFA6AKJYIfUuxrPoWVdRoKJC2M4SDVrP5VgZ5nvlEoUdkyY02BnjsP8DA/9X4T/oL/re+6fl03QoHz3YbLUKUgJ1EHlaMh3FH5vHRE5gTSnuPp69Mam0aqCUohfvWtyjNK+mZIH6WZbrro+ftOYSeaiKFwxkaWZQjSU2wIWecHk4ucHw8/9Bl73lhl/MHEpCTlmAff2pvkxBtXk0P+LGozkgbBzu8fhfvuHB3dnkSwSs+c/feJYs5i9R02bChQHT7NSIMBBh+bOm9kbjgwKLRyXcSEWB/2AM=
  jobs:
    86819a74e8: ETZ6FB
- runs:
    - exitCode: 0
      trace:
        brotli: G+IAQI3DuNnaKIrrJwZBtLlpjZvDp9pGpydFIfFFM5CaRaerj04OAM54sAMeD9hawLm1pYNDm+gPNPmfwYGwI/jAA6whI8dSAO1poKetN1u9NkmyhPjJ0Rdxd9EZomSzZ0ia2oNriya0QdZVq2vFlBOe5A8T6gA=
  jobs:
    16cb8c673d: yMEuD2
    6deb34f7b8: yojYqE
- runs:
    - exitCode: 0
      trace:
        brotli: G+ICwIzDOBb8UaRik+asmlPZm02Bg64TW9CV/w0QN4tOVx+zHYBMKRjUJY8BdWFR3o1efGAzSEIMYpu0+OCw22l8BDW2oukJAjck3UAZlBVEG/lZBmA3YQsZRMoQPX8QJ/wiPtzM7j1fjMoybcWmnQv30UZogCcJWkaiBGv9ju4BR6K6f18/3dJ9i3vzB2NGo2T9fNfQ8XnYjnTkvDg6kro/HB87vZjrXh8v83iiSBwcVRhNOmOUtbFmNuk6XQa5X+gfWE+WGYmQdWPwp7gjyXI=
  jobs:
    bcdaddd193: IVot7P
- runs:
    - exitCode: 0
      trace:
        brotli: G+UCIIzUYk2Z7mTVnMr+rEn4SopsjfkNUwlSh6Vr3QHIlQ5BeCyJj5e07a08CFoLMJEwsFyCz91HLSW+595O4vQXlQsAXGS+wNrFNAOuddH3CMmluoKGSLHkxUNc38TP+uSeF1JPU3eVkmP/WuO/q5qTZViQzfla5MoblXEV36acjdx/ObEnSFOHRGCTFuHbQq5lNsjYWyfD6L5knkkCZOsNbRjT9zplBBzILlSXYo6p5XUeLLdhlkVX7yUVx2JLp4oawkVQqKwHOlL9PvD/FWqF/wE=
  jobs:
    e2598267c9: Uwc4Np
- runs:
    - exitCode: 0
      trace:
        brotli: G+gMAIzDOBa8MklFuA6lvdTptOo+BXoTFreORLJsTlgmSopwufnwl2ttD7lTuf9uDqut4RiTAiqwQAMKJM0g9TVIM7308/WgudJeLRYhWwlT8n/S9RJwAG5A9Bhw5Bs8BweqVbrbwQ2E5bIC55+IVRSTtBWHfUgU4l3YJKm44nxbiR8JWC9UK/CON7CTiHHKqChbj8MaCn9ANjPFsKf31wkFhzIjOdNiXUE7UVPUQsPCSIpNVFI9tDIjkW1Vo3BDBSt3Zr/k2x8AvCV4I3DuskRsDqKMRppalSREtrxTaMddD0eZGs01ecn3eT2Ek6ixHZqpLKGuRQpqmZVgaKQqmnIiRXasZYqlpwGKSD5X3azbIcNETRkFZwo7kBmOxCkcwSm0MONtR543FepoYLAcVHxKAmtUveRzlGbLUkFgiSNln6EIeChIvpTpLr30Z5Wanv6AAHbcDbTBs9AHiox1DjyQqcp4JrU3FQLLecizF5Jo5Fh+5r1d2x3RFLcePaMv01Sp4VHX1viS/Mz5dkoj+/FUqdiZTOF4TlsqKkL8fyYjpxWh7hmvS/KEfyTEEVFbhZnq32tzA5vHA3mwTtx8ji7FVtTi+VO4IN2dX23/E6HO2rCsrlSsOSSTZd/vS3peXP4QeTXCafB49cm8vzGyPmigopE1eAmRwDt6
  jobs:
    65358aad4d: oJDasw
- runs:
    - exitCode: 0
      trace:
        brotli: G+oMAIzDOBa8MklFuHap02nVfQr0koFbnjryFNksEymAJcLl95yaQQEMelRy/7K2dYAEO8aiWnF6QQpckGqAuOt5fbf2EYGXDkJufH0TAymqtDwyvQY8gAdgfQY89cEwggeyFG0LDxDPhQRvicnKWSY2zO1HjKZtvM4EK4ehkewjAdupLME/P4hdhM1UpkU7ehqvROEPyFaPBbb4sMo4eJydqLmRmhq6mS7QiC0HEyW1URNm7ORWprq6weGBS1bzmf1uGH8ImIiEaZrZXSlDsoIeBmlpVS7NbK9VmKVbC2eFGuSWcR66ceVCIXrqxrZQFTSNREMjdzKMLaGjrWZK4qZGrjnmNgERN8SqbHQ7eDhr6jh4x9CBwhhROZyBKVDY334cxrVEEy0ZBgb9EJKQNavdDTGq75mqVCSWOtILEYqEh4LS1yxW6VX+pQi9fj3BcPIRy5KEjmV1xuiD855WEmxjwrnnLi/5kn0+Rl8criTAVZZeXUsRZbT1rUNF/RyGZvyixXeBUt1M5XC+xqgWIyw1BOH7O15g8HpVeb6+G17mGn54uEuWPY8Umun+ISjk+B0C79m59WKTMesHLYb13RczoqOTqtdAd+E1RAH/7AM=
  jobs:
    9097d6829c: RbUCGZ
- runs:
    - exitCode: 0
      trace:
        brotli: G+oOAIzCtt1SSdZjnBGc1P+65bTm/Yr+ONr61NGnC3gonIUzSxGuOf/p1AwKYNAvCvnvsjqmLZDimANoWK1kBakGSLqmVUW8A2iHbBdigwOhp0EMcA+THgKxuOd6iGHR2vEY7qGY/y8gHmC0Uqy2aybtfYxW42JVW9Y6N1qwjwQspLeQnO7JdjOZyYxFrr0qlqTwB2SThyis+1lXG4iNoBSNrjyJUa0s6sIPseRVgNJ6Rdj4tYiUNnBvGFbznv2eTP1BwFIJSxFM7YowHK2gFxWpZ1b0Yg/eMcNotRFhO6XG6Lx+7ib9UgquqCoqAis4erqUqJuwxsK3CgNR8zKqdCNDz2mCiCfDqmxoO6bhpibDQHwIOhBzjKgGTsAUxnD5VqLrVwv00KdhYNCXQRK02g33ZBjVvajgDSJLGunNEAoDDwaxz7k9Sy/xt1V6vb9pgo33YtGOgsZydobtg6J+vCA4Lgycpk2uFlbNMKxilXHx4dzINqJT6fy8sTNh4HSFOBYVaDn4s6dx3Fygr4w/Xd2m3C14ms4P3f7CwC3Ml2IS0xrn35uT4HkJMAHG8ec28MpIN+Xwm6Ftdu264Lbru+W7Zs/xNr8tsM8HBMfjtcVZPNoLk0Y4JKcE
  jobs:
    84e64739fc: S8dtmH
- runs:
    - exitCode: 0
      trace:
        brotli: G+sDAIzTFfOihHUPAtuWKrv4gnjqJDFpFp2uvpPXAGDz4Qzy+/y9MUqjsW1vj1g2r7WJR0+Tk9T8jJ38mB4hUKj+IEcxL8TelMMA0q3eKeFe0CzA0CrKy9p7yTLzIT2LcsSZ+936YWQ+73Z28M00q9c9belUu4QxbSazhExhNYsJzUypTg21fL6Udfm0Bwy7oYcULFu7j6kpnmhXyg7JwttB65MQGxxwl4DgIOaELojb7n1RDYrFj2NwgCMInPm4SHCdwInLjk1SvNATCAeJE0D4QztstAE=
  jobs:
    cafbed373f: L1Op8k
- runs:
    - exitCode: 0
      trace:
        brotli: G/0BIIzUUS071uxfN6c172gbA35tQqYpl4pKFTXZ8gDkleouCDDAMAkkSiDAiQwHNuOJD9yG4N8t2iD+LHyxeUABpHDeoOikOJ5Q4Lqa73ZIMb4srygCJMplNn8I9Uny6W58n81ldTxur0Kb8+sK8Z+mVlzShXT31/lMZQelr5I7xumQ/suJgiBNGBDRkZbInZAdOelmUldz0rfFy8r3sw6kZzpotNLMKR1RkD6fyaMLpZtX8qAVlEY=
  jobs:
    e2598267c9: AV7Dep
- runs:
    - exitCode: 0
      trace:
        brotli: G/0CIIzUYk2Z7mTVnMr+bAiupMjWmFyYC5gsOl1mOwB5pUEwDAdYNkmDXd11HgQRZWFgISQaqJuwRxC8Z9PKULwvnCsE2Oi8QVsb44SwVnnXAeKlXJEHkgqU5Q9KfSI37eJ7llM1ju1KllN3rfDfVrV0ORay2695JpxBaCu5JstxmP7LGUcGs+4FDN9kNhiuScxbmjQyVeuS82XrklI8Te5tfVGQvWieFs545gnNj4McVpdLPglnfl1xkW79RKPMzlQVRxMq30beELA8eOwHF6u/D/3LSmzw3wc=
  jobs:
    e2598267c9: PC1GZm
- runs:
    - exitCode: 0
      trace:
        brotli: G/8CIIzUYk2Z7mTVnMr+bAiupMjWmFyYC5gsOl3rDkCudDgcwwOWXdK2vtoCbs0DzsLAQkg0UDdhjyB4z6aVoXhfOFcIsNF5g7Y2xglhrfKuA8RLuSIPJOUpyx+U+kRu2sX3LKdqHNuVLMfuWuG/rWrpIhZkt1/zTDiD0FZyTZbjMP2XM44MZt0LGL7JbDBck5i3NGlkrNYl58vWJaV4mtzb+qJA9qJ5WjjjGSc0Pw7ksLpc8kk48+uKC3TrJxpldqaqOBpR6TbypjwAmA5cdgJW5mL1F8KfWYkN/vs=
  jobs:
    e2598267c9: YS1hio dXFeVa kKpcML
- runs:
    - exitCode: 0
      trace:
        brotli: G/gCIIzUYk2Z7mTVnMr+bAiupMjWmFyYC5gsOl1mOwB5pcFgGA40m6TBru46D4KIsgCzEBIN1E3YIwjes2llqN4Xzg0CbHTeoK2NcUJYq7zrAPFSrsgDSR1Tlj9orcaJ3LSL71lO1Ti2K1lO3bXCf1vV08UsZLdf80w4g9BWck2WkzD9lzOODGbdCxi+yWwwXJOYtzRpZKrWJefD1iWleJrc2wpB9qp5WjbfmSc0PwxyWFsu+SSc+XWlRbr1E82xOCNVnEykfPtwQ8AK4LAb3Kv+OPQlG7HBfx8=
  jobs:
    e2598267c9: gYGTZX
- runs:
    - exitCode: 0
      trace:
        brotli: G/oCIIzUYk2Z7mTVnMr+bAiupMjWmFyYC5gsOl2WOwA5pYfgMXzQ7CVt61dbwK15wFmAWQiJBuom7BEE79m0MhTvC+cKATY6b9DWxjghrFXedYB4KVfkgaSOKcsftFbjRG7axfcsp2oc25Usx+5a4b+taulyLGS3X/NMOIPQVnJNluMw/Zczjgxm3QsYvslsMFyTmLc0aWSq1iXnw9YlpXia3NsKQfaieVo22xknND8MclhbLvkknPl1pQW69RPNMTsjVZxMpHTbcFMeAEgPHvsAK3Ov+vPQp6zEBv99
  jobs:
    e2598267c9: MMqSjP kh990X wmPY0r
- runs:
    - exitCode: 0
      trace:
        brotli: G0kSAMRKXVatZgN4kgyYcJWSq5fNcuwn+Yl8+Ms1KMDQfwr3381hDZBwzAHU5sgCSQ9IWtMyCc8CSB6Xwlt4cIDSExAD95j0EMTWPUyPGItWj8e4RzH/XyAeQNCKi1qvhbb3CV6Ni1WtRWvMaCF+JGA2X7RITvdkW5mMZ0ZiL7wqlqTwD8jGDgoG637W1QqxQlBajVt5NkW1o8kt/JBKWQVka68IG7+2IsdVuFcQVv6Z/XJm/iAgmIRgCLx12YJGB0ghQ2qbFf2wB2XM0Kk2Kmxk1Bid0c/NpF9qwRWniopAW5I8t7TJbcKaCl87FFi1LKPKbezQc2ogImdY9XPWjmlYqUlSiA8K6EDMYiSocAKmMIbVbzGZfrUgj3waHAbVDJKg1Wi4nGGU8RxLNihZapFKhlAIPBiEP+f6Kr3o30IbPdNfM8HSe7FoR8FiWXbc0gdF5XjBaFwonKaNrRbazDCsaJVJ68OY0dKIXkqnycbOLIXTFeJIHL3loGVv47i5QN8W8unqVoSe6Rbnwyxu3BP9jiKdiVlMt2//3pItz0dkYvC8DLeNxfGmQxS6D0EsfQefb+DMjXVTDr8Z7oZT6G7Wou36bvkp5xO8zW8LNmC6BMfjXYqTePQgZwKTSE4J
  jobs:
    8bbd14a66d: o8LgrS
- runs:
    - exitCode: 0
      trace:
        brotli: G0wIAIzDOBa8MklFuHam02m1LgU6E7U8deQpb73YRAEsES7/n/u5oAEO/an8dxeRVhE0+7YzoI+wSCBp62QZM4OK2rtv//drFBVaHl16BaQADyB6CKTOg36AFOZCNQ08AJvyGdIlCytjSbWxun2NZYqGraWyir6vZytfs0macwHZ+QF2FjGdMoqrnVZKhhujGkFJnuhsBdU3se3z9TE/PZ+WkkBKRNzRvghcTKSn0GdhjNwWEboqYLEOpZN4PoEHIvZ1nwAwUXcCQG9YvU113ndZ2KxCM9p8blX8nxDmRqFbbK9wkufQ3DBMfTusuvAUTyQsUo6Ngc9d9HUskYXKw8iRNk+Er904WEYYZ6LUV2pZBBlNEFYRSI+RDUVDOTWBMyiKFk1/u7Ef1jMGGGJoKW2hDAfWpPMmSnkhuR17x7DsRjMlPMYPKAh9Teqlv8j/rEwvHI8I7H2wuWhClECdjnkQ5NAtlCsC5xpdz8pmONe1prbz2ff14MZv5lntnWQOgfM13yg+Tyf/InKqGg2c8ooZFjZzHHZb1pPw5RMb8JbnAFsYJiWwFWFopXfA18OP2c/Xd9j6fz0W/e5620qNwrN3r23UV1OItPnCYjszym6lhDzPrTBsyM4Z
  jobs:
    455c1c89de: _yVY9R
- runs:
    - exitCode: 0
      trace:
        brotli: G0wMIByHsfNky0oqwsGP3tVcKpvZL9CGqGVVyeovgFQiXFnU9GbFpSkUwNiLBvxV/vZbj9WKpRawNh6BkAaI23jM7fcRhL9+5HTL200KpFfkvDnyKtABHqDmM9C5B1UNOnQO5QSM00Zd5IxRVWH8YGR6HcLQXu4MfpCvso75RsBWuovBOB60zlNLtMWGv7jn9JrwA2TjW7i+3kp8AjqhuFwoehKPmi8EKDqyii7rKcgHkqOGss9pgkjggYhV8Zb9qgU/2ktASBiI3nIZlAZQQ4wWtkTv9aDl9sLedIDTkIa0qW6rou578BLB0xwl4FiURJdHMVR9dORAQIXzWVfzxJBXpWWMIapFVb/gdVThg6aGgL5FDiSeIkECBygFAd/dXqzqoUMJZRUCBXWLkVA1rVi1KMqtYY7NpJX8qFkERbxDf+SrDSbpxf67AHlud0xOE97GJPArrIEgM10D/Ok1mdOhi9bmscWHLoARRT2DxXKfV9kARbPrDDY/jCNwXJOQjWDGBgzrAR1vIYS8yz5f30Ua8+F08envjJ3pVKIz0788S43Ev0qRdWpYvJ3wf/WsxDC8/eKE5OJUUhqgy9wqigXjMAA=
  jobs:
    10e2f94967: 1R9WTy
- runs:
    - exitCode: 0
      trace:
        brotli: G1EIABwHdpPPVblYRovwdSjtqU2n1boC3hO1PHXkKa4sfqAkzidcIlypw9Ll95yaQQEM+qnkfjrGstKYk2qxvgKFSzw2kASl5taij/gpHzpuut1MSKgSpvTsoOsNAOAeRK8B/r1xDsBWuusg4MvSghkXq+AqvXaH/YrryI5PSrvVOLbWLSe+VI6t4NM97CpidmWUwLasNA3XpFmAkkLD+QpqbMk3T1eH/PR7VisKBZUK30QyDjBXocaIJxkKT6YY6JhnJlF+HkYU7qnYt38CwM3cCQCHYR02tXs/7GKzgh60+dqq+D8hPJ3CiNz0cJHn0NwxX479fDWEn4Qy56n2PYwjEWBkMoU80SGmvvJELiMTZPExwzg3o75sYxFk9CBsolAcIhuSTjmVwgkURYs+3mEc55PFGBMMG6W9jOHAWlTvZpTXRHyvYFh2o4cRHvMHFKQ/l3rTX/bPatNrnxE4e+e2akKUQJ2deRDk0K3UKwqnnJusthnqhibm+R/j2E5uvDPP5xWm+RROV3yjRBeaBcEluXJ66ndCI+K6Lye3rwuTyl+EIReWsBuE9j5F2cZYTIn9VSz62GPQevh57+nqFtvxw8eG317dRwVJvISPeSRbTSHOw+cWOxmph4uS8GK3gXjw6R8=
  jobs:
    86819a74e8: Bc0O_O
- runs:
    - exitCode: 0
      trace:
        brotli: G1IIAIzTZfalMdKhtJc6nVbdp0BvopanjjxFPh2bQ4oTDhG/59QMCmDQTyX3O9bGYop7W62vQOESjw0kY5pb6xPSz4eOnW43FRKSSpgS0yM0XQcFwAOIbgOF/zBfQAG21n0PD8BXlYViCq6uoqv0xu32Ka4jez4q7dbzeWfdauQr5dgayvOD2k7ELGCUwLysNAw3pF0qJYVL52tVVSu+fb4+Uj/dnjWKQkFT4ZtIxgHmKtQY8SRD4ckUAx3zzCTKz8OIwgONfcsnABzMnVBgNazVphbvB1ysVtCJNu8ais8J4ewBg3LbwlaeQ7X5gO2RxboLNwllzlPtexhHIsDIZAp5okNMfeWJXEYmyOKrgXEORn3ZzCLImIKwhEJxpGRDMlFOpXAGRVFj6m85zhejxRgTHWZKuxjDoatVuYNRXhP0vYzVshudjPAYPwCQ+FrpTX+pf6tNr71BYO2D27oKUQI4C/MgWNtbgj2ncH7So9U2Q1nZyDz/cz7vBjfemef2MsN8CudrvlGiDe2S4IpcOy31OKERdN2Xk/3H4mXrRwSx8U96TRHWOwpTYk8diG42B94jQsF7vr6bz6PN+rzH87+7FwqSeAUf8UgP/o1AAmb0hdVWRpoZAiXh1a6OeFCeSw==
  jobs:
    455c1c89de: q88SAT
- runs:
    - exitCode: 0
      trace:
        brotli: G1MOAIzDOBa8MklFuHap02nVfZLyywQtTx15inwSJyyHqES4/P8/NW2pgLWIFjwgNcy7//+uZRnWjWMOsHW8AiUNkHQskNqoLfPipw27MGCF1j8JehHUAA8w6DWoowe+hRpWGlX7yHI5WGl9Aa1CYOw2iLZbQPVUboxN+8kqeEjAWroaQnN5IDvOYIKZkvjgWq5J4Q3ImqcEaz0fGQY1U6jIpTqLsTKJxVTmJapQFxjbTJYuN1GVpAweGGMV5+wPcPmDQJ8kRNCEuhIB9nZiEIU0MSu6sYfglGFS70I4TNToXdUu/axdR8GSRFeysFGIWapiTF1pUOY2wSIyoap06uIyS/ogEuBYdXC1YxhmNSUM6lPowJdhxMXgAkyhD4tvK/p2s8IMcxocgyEOSdAa1j3AMapmySisEFlSZJAjFAYPBtrX0u6lZ/yvrOjV9r4BaD/Avl5QLNgBISN1AwWYq6V2pMnxikLKTw13AxgFN0/N3CgG8ZjbnThhPxaw+KwKBuXTTo3LqWhAInIJnrlZWTWhW8uGh9Gn9xMHSHvvhcPKxSIGl2uQK0kiQw5hfgGQdyjAnw2fr+8chfwhV8NfujOtVRE3ft7Cm/jv1eRLc/H/KCGZaq1JLO+HiakM9QDvVtY3e9RjGrO8O+d4cDKac6DVHUUkhObSAA==
  jobs:
    8bbd14a66d: NGZW3P
- runs:
    - exitCode: 0
      trace:
        brotli: G1cIABRK67/adFqtlwL9I2p56shTHFkcAucS9ntOzaAABv1Ucj+zYywspri31foKFC7x2EBSrEnNrfUJ6edDx063mwoJSSVMue4RTXehAR4geg6a+AHzBRr4gZ1M8AC56ns0XYS66qGxm7Dbj4SBnsjW2HAwn4992G/lygR+gN75Qe0oYiYYJTGWlZ7Rho2WSknp3uVaVdtKbp+vjxx++rwYGo6Go1Sxy3SeUG1SS5ksKlKRLimxuaxcYeI6zTgeOGLf/ASAT7gTCizDWjY1vR8LqVohP9l8bCg+J4R/AhjX2xYO8hyqjQO2pxbrLnwk1bUsbRxRnqmEMlcZkoVNqYxNpGqduaTKrx7G+QT1ZYNFkNGDsIGjOXKQDUmnnMpxBkVRo/e3meaL1lNOhQ6D0gHBcOgaVO4TlNfE4yhjtexGvyA8xg8A5L5WdtNf4d9b02vvETj6kH5QhSgBnMk8CHZOPKOJ5Dg/xdZbm6GsqRVR/Dmfjwc33pkXjDLPYo7zNd8o2YnRktGKXQctDQWhEQ/Dl5PTx8Kg8hfh2KVn7MaP6dXDbHI8puShQTQGxUT4jQi16Pn6blJPD9eHPt7+3b3TsMTL+FTEevBrDBIwiy+sdjA2nCFQCl7yuliE3rkH
  jobs:
    86819a74e8: AlS0gz
- runs:
    - exitCode: 0
      trace:
        brotli: G1wGIBwHuTnqrpQVS0V47dLWqjaziG70HLyi9OrDZPxNcgdeIlypw9Ll05+aQQEMelT+f1kdY+IaA6xVHhtMel6Bguic8SF+HLKxwSj4EONhcPSr5SUA4Bw0zwHi3HoDIE/iYgGB3Y0zGGGmUizED9brRxj1CzuEyCbr9Tyz8WB3geYJ/H9udRIt1ZcUeXRve0u0BuCzmN8jNvJbjD9vpkFDp9VOpMKXEtugIha2atBxX6OMpW1SFUSrCg3n2rxVX99vNEOB+lpQtHioI+dkKBXQhPGa2hP9xgfTwp/LfzZwVNQhrdns1stN34OPKN/aOgqOZeEkFqkJaKuosBaBu9YXSTblMUCL0WDLKwRARZ5AZRq630BBknERNfwDLwjk7rbjejNkLLEyoeBoNnTC1Khio8GVnC7BM7GKQTIZWDH3YT/4uIsb9sJvOUae3A7IT+5tnkhAuOxNWYig17vIBBdWw/8VGXIMGYpyg+HiAQ+6q87C8x8JDf9H8CX51dHpMuCb9p+Ju/9TDwcdSfTB//PmBO5vIzSCwNX7i61O6iXh/3c=
  jobs:
    036ea8f36f: Uj0H49
    6b30af1bd4: Uj0H49
- runs:
    - exitCode: 0
      trace:
        brotli: G28DQIzTFfOihHVPkTmVbbodgOyNGSA1i05Xn3UHIFf5vyXtIMekLUzTtrYoaVkYYAZJQJyl2/zs+MI2tYVfRCpNDDyi5JaOJ/S0ZZZTVr4Tx4RG6VVU4gEpHGynPSR9c9hbsdHYzsHPsqg6eI1R2vvKZwOa42SoIOfdwgK7FCcw6EVL7BVgtXrIXrHF4fmDZb0X1LiBPsUugcx/0L+tc1kpc8EGedACPkiibfVbzO74W6wFjYZT4+01QfPGoBbWeURmvyEUpq+LdZ6GIMWHPKkRRDiyAw==
  jobs:
    d8125bfd8c: IuybVt
- runs:
    - exitCode: 0
      trace:
        brotli: G2QKAIzDuOG7ErY2lNehtNdy9voy2xNbIKIn4q/SIUZKaqRmKTLE5f//qRkUwKB/lbz7MzvGwOKYA2hQsVUIFwTX8Zpb6yH4qIcPHTudtyURVJUwpZtrXa+CGOAERF8CsXXC1BDDWKteD04gHbXHEDfRvJdOC8V6pk3Hmuxvp7fr/7t7+X+Cm+Xd848AJtugjemO2dcDDtGx3ofW9gRwmj4TnsV+0lgTzFEXH6LDTFVhhZqxWZ1H72SaKbbogK6epxNV+MGzufV4476sCgGxEGRW6eaejVHhKHRTP8SM5wHaykvD0i+syHEFnAixyHgkgSPpBQWmJUwjGGwMM2xW0INGWhiK3lvC0wOM5PMeTjM1mpvqkenXkyG44uRRGiiLo+dmNrplWGDqKwcDq+BZlLulHXrbmAc40hVlndWQ4UGhRkC8HvmRuQuoArZwGbTw8faiqadj9NDXobuYV3ocdE2rd6QLaiIWL0gtTaRHOiDiGQDSXyN1E2L2f6xMr31M4OYmHesmTCyH04MrjuHemGAvFbCVzU3Hymao65lKbj0Z0w22dKegjxcPswRs9xnH4vg1gk8+bOTtgn1lfr5/dFJNVJOXLj790X4Wk0zL6L83J3H11wgdQcHtO9H2YqQaILC4dDniYL4SY3HurnJtktMC
  jobs:
    adbbe79aa0: zAGfn6
- runs:
    - exitCode: 0
      trace:
        brotli: G2QTAMT/1Om06l4Bv4nKW0ciGSkkO2Ef/pqr9iEn8v13sQorkGFkAEXbAAc2kOkMplrhA5w5G8oY+BW04c4mlxqkKJv/f4dTj4AHXMP0EHjqNaYzeBBV3nW4RrwoBbx/yFhhOcuXcrf3yVLaxWOWy9V02gr5RwImS6KCf7iGrcWMJdNHm3gaD1D4B2RDOw7HHj+sMw6Pw07UwkhNjdxMz8mILYcSJbVJy83YKaxMdXWD45ojWdln9ltD/wOA8wTnBDZcXpma5WQjJ9VNZZUy29YR+tLVGVZyNZoTZotpPxu6cBQ9dWM7VxUyjUQjo3Ayiq1cJ1vNlMRNjUJzzKVEItZQq0Im7LChsyaKw9txqAMrrREtxwGaQgvd32yazkZBJlkYjAbtoSSBVem4NdQo9fGpyobAkkDaQoUi4UHgf1nks/SCnyJ3PbVfYoAZdyVtiCz4IJGqwUEEQmKRjqS+RiAwmoc980ISJ3ssP33fLuuOGdoN55Pe03yhUeSOx7GsMVTU5+m0HdLIfDyHstmaynE4k60+urNicISv9HjMkfASyt3Z5SBEX9LJ5N7NC47LzBnx2Eoq4d8IhX0/hWkd+u58fJ0YG6snDPoYJ3xYsCf6YzFtEVGs/kkU7ESkY+Okez8swmQz+aB7/B6rRVOZLDXcoPZ2MZOGYhkvxCXFHbHYuv4pMjSm6fMtqvQxyf3fCKbAP/g=
  jobs:
    b4663f83cc: ZREQZt
- runs:
    - exitCode: 0
      trace:
        brotli: G2UJIIzTZfalMdLu1f2mNe8+8PVSE/CJ0aem9dQsLXiI+P9/agYFMOhfJe/+7O6NxTEH0AAqWUGqAeKO41UBzwEqczHj/YLkNeACnGDPV8BVTsMILoiSty2cIJ4LAa4HEqmqlPEPSetnEk3beM24VA5DI6TfCNhORQn+/4nqInsZvFjUm6fxQgl/gGz+l9nV+7DKGLjMSpRcTw0VnUzjqMemjYmcWqhyI7ZzM1McTWdwYqdV4y37ndD8ON40hGkDw1sRCbcq6KKNluZE3+vBbflF008BZ1kaW1vGeejGRQNPtNSJLa7IaOiJinpuZxibXENLyeTESfVctY1gAiFOCFVZ9zp24SeaOgbuLwMHcg4RlcE/IIUNXN1+HMZVoIEmCR2CvhCRIDVrtRNCVIuiijwQVfKjGwIUp3fQzzzN/El6uXfBLa8tTmy/e4hFuQV+5dz0Mx80o60g2MYM/nfNr4KbDKv61lBWHoehOTOiZ9L55eFhCoP/LeBYtM6ttyXYk+22PZ1Pk0UPlBL7w0/3eDNA85Lgq8jX28OlWLJavuXw+Q8cLlyS0/XWv7dMzqd/jaARCNx9dmZ7NVL1DFgMuv5fQ2Tw/30=
  jobs:
    5116ba6d4c: aBPePG
- runs:
    - exitCode: 0
      trace:
        brotli: G2gHAJwHti1yD/l9RbBIFg9qkS2ZmB5j8yiI+L26TWvfr9qGLgtbLxXDDg1FQ7LodE2dCvT+EQtJFNa2NTWUjmWZA1v6q1ArWPAylDiCtbn2ERmPtlYTD1TUWjn94PoegoDqN9DgckXkbmAGzX0rUbh+HrvLOdeImcT98IybfxNHHTdTP5R8uhxlfJzaIbp+8D9AL9cqNvlwb865IgTtGd3KtoCK/VBHTAhkREWIm3DXrHua6GnYDm/+kcFSC7kBRAaR4xSl4wrPJXIRMEXIUC/K47PwlLOemWUSmSRVDOXc2nUXK4JNJ0woiiNFqEPqdFGAcz2CsgUbAdquT9dOEZ2FKo4XFj4CshEg3DzPCmNDOuu3AV4cIDL+2GsYEJRZO7LyFiyBTsUeotzcp1Q9lBMEwu5CYqI2iRYMtNCVrQz4v4TcDBI7E7bSs/dmyTNuglqusO7BKxzhqw9b+76iCbmh4tUXnH0WzxLzxi31+zj7zYreiTdgQ0cgLmAfMGLA1ftbEg==
  jobs:
    f762aebbff: otqLsI
- runs:
    - exitCode: 0
      trace:
        brotli: G2kEAORiXanu7AsnpwTj6ByA3KYzrqQowGEkVwINBziDBtLHN3d9FLX/3DmjKeXB13cceghlxC+6XkGZ+mLdoIx9EhYFftHt4h5lHQmsgAjCiZD9h/j7hTsGIZHUdd4T8eh2wb9P0Dy/sFXcBDIIXcpa+HXw+EdOtXXo/5OmQRAXM6s/CvtFsqcrevgVLiqEZbqwC163Q4IiQ5bUHnE6wMv31MN7I0Nl8olNggDMgJFlGb7O2W6QVgz4crEgzCnvbU63A5uuDoxsrjVKdA3CM0kwBCSapwk=
  jobs:
    f4d51fc660: 3xWdfa
- runs:
    - exitCode: 0
      trace:
        brotli: G2wMAGQ/nf606imAMlE/0ciT5fgfOGiqL27Z6u81hQIYwgb4VP5tarFSsbWqCVAmwBHJeMxCFMEIfsJUG6O5Tv5E0lW48mdkPQ0zxC2SpmLmbrHrTzQYjXLnlIvhYDDL0cYK27q6s6stY1uqFqOurukuxu6HiqQwR8scsXjdIndHqS2SxSs31RWoGjvwT7LsfmKz+HxQ4oqGr1jW+8youduXJ82YMcbS3Qcq9CjVfkWBiBKSjorJq0KR7CPtpn7AuGWMBpoXBTCUCgZAk6g13GnswWHT2RIykhZ6LoreOYSxLtCp7jlsp0ucndcPXdNfq3ATX6UirlyHwkB6FOwTTSKqfIpd7chUBXsvCXtNNmgonUGstivQqNwygzF7ZjQ/TFVGKGV8pU5V56jqW0ldPxoKKcJQG7mptHlgtTvdUDoBN3C6zg7Bki6NpQsgoqAA18+huhug55+pRM8dbyI4+iTM8SwoVlWcOrxhlVYboFowrqb1jqaSGU6rGEvH/dF1l3BH99UzOzundBlfF0bHEpw73wINYM2eARt5bpq3Pg6C3u2tnxyxhO+quejTANTDfBvPGVO07SfeNOkIjTMK8HSRba+qUeRULqe8qw2s+s/Pq7iKUw3UggtKX4lPPwFZXGTSF7GHmRNocIFJpYa3Tt/X5Qwep38NFjPD3C4g18zgjpcWVlZU/9XnrrBtYGSEFziYUS4ZeSe1ZbwBxunQikT76jwXgcT7BpgZ8902NP1frKfoSk3X2qkhXysxj47jxQU/GFeVjKpGv13k9f7isoQPfBiqHujr7QkWy91LvsszUbdjkxUlFauh0idDqj7leWZ6oaqsKDbLfHczfynWp99l9X5fj+a4FHX9ouVqCXWQl+mKZbDYvFA3atJb3CJukXW+4hbHXN9QAA==
  jobs:
    b1002d1296: xCsPGe
- runs:
    - exitCode: 0
      trace:
        brotli: G3YJAByHscM6Zcol6fLapU6nVfcp0EsyYMtTR56sgDB2SA5RiKQOS5d9f+ldQgEM+lf5b68WS+dgKZVisQJUqlhAogfEKeNRic63V+YmpaojiF4CAB7g0FdA8OBbAMvaTiYQyMVwCSpgtIrM2A1T+xmjeiLXxrLa+/GS/UjAerqs4fMD2UkOU5ixhDvXckUK/4Bs9igMG32/MQJKkanAxToJsTCRxVimOSquMwxtInOXmqCIYgEPIrAq79lv9O0PAqolVCMo7goY7k6giUaamhV9sQdzwjDUWwlHmRq7a9qFn7YrFSKJdCEzG3BMYhVi7HKDMrURZoHhqtCxC/MkGoCI0cdqXHY7jpFCTZmA8ijQgVLCSFLAGZjCHknfdvTteokJpjRkDFp9SILWqO1GH6M8CQM+IbLkSLOPUAR4MEh9Leyz9DL/S2t6vj5wwN6HXNa74FiJnXzug653siQ4kQLOx2bXS2szbGtb93nw6f343IieSmfzycECAedrxLFEl15X1wQNCSgPN2xW5HouLLFT62D3P+/jzQDfU6KvwJ+v7wa/aSu+cfPmLlkrSUnXZP/enGS/RuAICK6+OLfdGmlmHFgSukVQQjh87gI=
  jobs:
    e4127313de: mYVHdr
- runs:
    - exitCode: 0
      trace:
        brotli: G3gUIMT/1Om06l4Bv4nKW0ci+WSSOZFDZNS9flr3IFeO4bu9d2nNmoWCpRag0i2AAQtINORRbr+Of8Cvw1yTk+/EQgthZuH/HUKehAi4Rp/XIDKvoQZEmNWy73GNdFrNEP1Dh0rohVzqsb6ka3mfLgqp10p1M/0ZAXO1WY34cI3aTl9MljHW0vN0joQXIBvbcej19qIpOCIOPzNLJ3ctCgtbkpN6AWVG7pMl3TQovcIMbYfjmsNX2Sn7nUL9GL5OESxkzFpBnboqyUU66lgSua8HVy8vlK8C2EzT6Jo1TNVomMfgJnYepr40DXKdzCKnDApKPWmTbxZGFuZOaQVuUscQp6CqmLc6eqFOk8IR7TjIgT+liJ7jAEqhA41uKalhMSOXPAiegm7BSEA1a+0UFOWykGkUBJXY0SUICn8HfvhlKnfSi37OpOa5xrruZDfAui6wK6SBIC1NA/3HZtN8PBpqZwBx1RdiLIAhcO/UdCyKPqzGcsXO14/lK35OBX3yk86wSHvNAMF7CF1sMZNWQquShTDMZ6W68R/Zec9jFCczOQ5nHDfG9tYCPOL6H5+h+L6DcXd2OX6jcwtknHH8Gcelm81F7E9msv+iGOzzW5hjwBmGH0+CFsaasQBjHMzn/ksp2cnM23rO8zs3n7In+mMpbQE/DucGFYNybnjx82SCpZrHTnW1xXLTHa7hHAttXi7T6exSwgfiXN+75U+zYw7wsHN3xrhklXgSMxAfYg==
  jobs:
    b4663f83cc: qCqlkw
- runs:
    - exitCode: 0
      trace:
        brotli: G4EJAIzDuOG7ErY2lNdOdTat1vWBzhCgB+CpjhzAklOiFBni8v//1AwKYNC/St792d0bi2MOoAFUwJqEC4LreC2GN/Pz1YRMe03qNRAAnADpSyAQJ3QDAYyrvNeDE4hH5RiCNpr24mmWs54u6bgi+9vp7fr/7l79n+BWdff8I4HRNlVad8fs6wGfiI6rfQi3JwI6TOJVluUzpseL8DsdLUJmCMZi3DyNJ1zhd8vm1zNF71WdSQgkNxGFldoG+pmZoxU7HiY8ddHI7dgrnEz4piXhRHIZjAcEOMqwwYGpE6YmGNiIMJytoIuatLRQ9BYRbk/AaDqX4SytxuyWZqT7zUQJnpipH7u54GhbiYFW4WUYO7mJrsh44qdWYXi2N4FHR1kMWccYaLgVrZMQrAdFpByQqoQtAIw5XL39qJvpGG10+NAB71P4B1+zpjvKQmhBVPAOcUsG6SrrANcFAmS+Rvkpgbn/ca712vgEwd1NPK5mwWC5cLpTh2q0NybYiyVsafPTca5nmNY3VVw8ad11+ui8PT/vPExI2O4jjsUMVCL41aM/3i7QV+Hn+0eLuGQ9eQXi8x+VFwFJaaX2782Ju/prBI6A4O4d1/ZqpB6IwGLRxkEN4RBuQw==
  jobs:
    adbbe79aa0: rgR9Vp
- runs:
    - exitCode: 0
      trace:
        brotli: G4cJIIzDOBa8MklFuHap02nVfQr0koFLvPEU2SwTKW65RLj8/z81gwIY9K+Sd7Nm58LiGJMKNIBKVpBqgLjjeA2qAp4DVOZiYf1L8hbwAI5gz2fAU48MI3ggS9G2cATxXEjw1hipJsvEB9P6EaNpGy+ZYOUwNJL9RsB+Kkvw/4+obrKXzotFu3oabyjhD5At/2bX+MMq4+BxdqLmRmpq6Ga6QCO2HEyU1EZNmLGTW5nq6gaHI+60qr9lvx2aH8cbhjBsoHsrwXCrhA7aaGtO9L0enJZfMv0UcJWlsbVnnIdu3GgQi566sS1UBU0j0dDInQxjS+hoq5mSuKmRa44ZLCDEDqEqal7HLuqJpo2D9xs4kKsQkTn8A1LYoKo7jsO4SDTRIqFB0A0RCVKrVtshRJUoqSoDUSU/OiFAcXoH/cLTLJ6kV3qXwvLK4sL2m6tYllvgV5WbduaDZraVBNuYw/+u5UUKk2HV2BIq6sMwNGdG9Ew6TxnupnL43wUci+6XDLzwwzheLsDXUE53Dy50stXmSwl/00EtqXRN9w+gS7aenh5v8jOP5HQ99uetkPPtUwTu30fwCUye3jp/vxipegYsBt1CaCEK+P8+
  jobs:
    fb7739ed53: 0Ul33G
- runs:
    - exitCode: 0
      trace:
        brotli: G4kHAByFcXvSSgtb4TnJaQRyG1tXHD5xjsZtRNDK511bqryPbDvXUmhngttIFp2u+b8Z0GdqoM9JC8NobJtLo150eIDRAR3gAVEY3kO8m2GSVQ+h+xAgAfQXSJd4OiPc1sN+D2iuqxvKcP7c16ejidB01H54qtLPqEq3bx798Mc+7W4qaVxjksp88F/iUA+ynPXu2hyHmmQIEeIS7GqvFgtwSdOQmyWYdh3e2hUh05+H1fAm/+3+NnE3gGlW5vmxEDhNgxwP2EVT+B8eb+6CCTk4+SQQSJ1wkM/5LRSnLErqHATcLfIkSXm0EH/5GuvFkHATOTBI61Ls8aMjokWdElCErmWCwKKdhzxVSvLvPgL23WMsoc53FRJlAu0evdzr5nlm0wXI89lNpXRXKesuyvKcQQLY/I2hKSgsg7JJtzRJOIuudL9awM8gWoYTvddKeKSjN3OBBzM6oltt1C5f0jSQ92knZGBWuNxW/+wgt7jp4GzT7HbgudSwBXwB
  jobs:
    1ad97a182d: i3uNPV
- runs:
    - exitCode: 0
      trace:
        brotli: G58EIIzDOBa88hEql051Nq3WLcUL0ROORI4sbjlYoBD5+1MzKIBB/ypvJ+lYtkB6pT2FCzSpIgWpBkgqWMDq1BkfH48dDiwDuu3QGGNs/h+g5X2QAQxB8xPI3GFRQgbNWM/nMARejxrI/sGG6tpKr22v39mWnPOV0va4KGaN7XWGfJq0mjHkpyH4Ccpq2cX7FclbQPoqsp0DDXb+bKIoZDQWrglk6GGqfI0BjxIUjozR0yFPTKTc1A8oDGkH1uf4ZywndL5FxwKjKazbKI2wgIE72RK+7ENhbq8hNw3cF36SjpV1sShbD3LxZcpj7ToYBsLDwCQKeaR9jF3liFQGxkvCZYs2GeNvKFQgFe5JAxSyA2UMbcybmMKJeEYCdncRi3LVYIgRhPCyyGhKUPuqM8ZbWBuuUxAV01lgrKVBgPCbL7W+c6/92ejIw+GW/OKWN2MJ5ZWtyYhE+/q8ITjnFE6qnVWjQ0ZVCyvmuM9FMRuh8Pa6klOu7VI4dXjn4r+YVgRr0rHaKz9OW8O2LzR+jcWeXKiLjv9nR3YJnuv8dwgaMhLgXPE3fw+kk1vDmbOPOPkpBw==
  jobs:
    3702a4153b: 7tKb-o
- runs:
    - exitCode: 0
      trace:
        brotli: G5oBAIzTFfMjhHUPotqWKrMZ8VY+CeL3iDeLTlefpwcUqGUtDdLAkrRaiz6/2ZGuN8yj3LSGcDxU/ZTuEHygvzHxEYfsXT1NgN7aHRXuPTpZMi/qZK6jqr6ivRMXhXbSZ1VHnci4R6ccQ/fSJBgB+8TXphfdY4ESp5iM2VIBb7O6o5TcKrFj8IlpB4JJS+2b+CSFdg==
  jobs:
    "3229524571": ln1kqO
- runs:
    - exitCode: 0
      trace:
        brotli: G5sNAIzDOBa8MklFuFC71Om06r6ALzaXp448RTbLCcshShEuNysu/SQUwKC/yt9+LdZAgqUWsDYewVhAog8kKQ0k4lGnE5/hJ+hK49pERcZE/d7RoedADPAIppdALB65DmJYDuxkAo9QLvpLiHuYryxr7IY1+xyj9aRcN5YNnBsv2UcCltPlANLzo9tBzEQwNnLrdblyhT8gGx0T2PjzYWMgNoJKtLr2JEaNsqhLP8SK1wFK65Vh6zciUtrAoyFWccx+NY8/HEiRkIIgpstlWJ1GDYM0NJRKla1NAL16e4S9Qo3qkm7hpt2qCbGoOioDKzh6upKo27DB0rcKA9HwKqp1K0Nv6qCImnM1JaQdNrxq8gzEx7ADhedIxsAZnEIN3956dN16iR76PgQO6jkl4avXfjXnKDd7gq/ILSVSyxkKwQPA/1rYXnrh/9KGntvuMECPu446ZBZ4oEjf5CAD0XJRn0m90dKDwHnYCy8kMcmw/Pxzu1PPRMukNnDGi9ZLG3jsq1vnXHw6Nz6lUX88g6+OJgycb2jLRpkDBCN/pcdrDoUP8uebezH/p49yOTBwL5Z5Ak0YW/Aqlo2YFLrT/o3g5MqyINHS9xLy99b064+exs9jXAdmX96vbZ0MR6DHBjmEQ3pOAQ==
  jobs:
    8bbd14a66d: sDQgrp
- runs:
    - exitCode: 0
      trace:
        brotli: G6ANIIzDOBa88hEql6G0p7qcVusKeCEqbx2JHDnkADn8HCI+dO9a20PuQDL89+5fa9kaFI4xKaACCzSgQNJvkOqapNnSoU6uLoJPAg/RXs7aloAS/d9By4vAA7gGzUPAU69FBx6MOa9ruIZwyEbw/kGGKsgJX+Re75OluA7nhMu5ENUo/0bAWmnMwT9co46jxW2RaBuPwwkJf4BsYkf9Kj0rEgoetSM1NWJTQzfRORqh5WCkxDZq3Ayd1EpUVzcoXNNc5Y/sdzP34/w+R/CW8WiFZZTq0YM+mtgSfa8HT20vEq8aOMzTkFZ1g2i6qQeS6LEb2lxV0DQiDY3USTC0uI62miiRGxup5phLH0PcjKpKMepQYUlTQsHbUXJgYxSxUjiAUhCw7rai6OYRTbQgRAp6GSMBNeywm1FUEFGVnaLSOHoYQZHvwI++DHySXvxz5J4X2ien0wD7JIgrrIEgI0MD/yfGIa6jkXIEyIs6YVUAZ+DdqVkVhYZdy1f8ef24vxKvVKApDp1RFtaeAYL/0LrEPPIo4VDLzBT1WYiq/tHJez5l35pK4XDGcRId9eBfKSUnI+H5EZ8G8oR/JMRt1vjznPSxr8y5gQ0Ruk4/2Z5fjy+o/qe9WnKyePZ8zyh3Z5fZ/USa0iUcxksLKx7Z6P3n70sZiq6tfHo1kgAg/fLjIWVtpGgNkBj0o4MiovgHHw==
  jobs:
    65358aad4d: kbpy_Z
- runs:
    - exitCode: 0
      trace:
        brotli: G70DIIzDOBa8MklFqFw61eW0RlfAC9HYqSNP78jihB3ZD1giXEPnWtAAh34q66ACGUYEDXQDeoIHjrI117W0NDgkBPi8unjV5WwuIg9BDfAOmo9CHb0zK9TgOjVN8A7Mtg7qjcVIRc3dc4HP+yWwu2VR1gt8BIFU+wCOdwJfTGwnVdAZM7qg3TErfddBc3t3N0eLDQIkPl2wrSXqz8j6lwD/P+0lgZooeKRTkcVYyURhyvISeSgKjFXGSp3LqEpSAu9EJ2af5S/SvFD3c0BwGLBpNAOUYighRos9kR/8IE3+bHEIcARpSpparZnXbQv+koiKFSoKMUt5jKkuJbJcJVhEMuSVSHVcZluPOiLlMMrQgVKhe1OEQH2JNdRBcwcncKO4Rgno5lbRrDuHGeYmGG7KlKqUqbFqkXKX2K0oLKRVMo8SZS41EFD2nS+rVu95/04hT1z25JcP5joJlVfaGzMqUWd7ch5OjMBN1d85BRlVVdnRMPo0ZhylyCV2SlhuFhG4PREOJCGn5t39+yMOW4yCpOS8EvJCza0B
  jobs:
    644454f534: mK5r5Y
- runs:
    - exitCode: 0
      trace:
        brotli: G74RAMRKXVatZgN4kgyYcJWSq5fNcuwn+Yn8p1MzKIBBvyjkv0u6li2Q4pgDqJtLVpBqgKRrWlXEO4B2yHYhPDhA6AmIgXtMeghi6x6mR4xFq8dj3KOY/y8QDyBoxUWt10La+wSvxsWq1qI1ZrQQHwmYzRctktM92VYmM5mx2AuviiUp/AHZ2EFBYa3PulohVghKq3Erz6aodjS5hR9SKauAbO0VYePXVuS4CvcKhtW8Z78zU38QsKmETRFM7QoKGq2QixSpbVb0Yg+uMcNQtRFhI6XG6Ix+bib9UgqWOFVUBNqS5LmlTW4T1lT42qHAqmUZVW5jh55TAxFnhlXZ0HZMw01NkkJ8UEAHYo4RVeEETGEMl28xmX61II98GgYG3RkkQavRcGeGUd0LWbJBZEkjXRlCYeDBIPw512fpRf8WWun1/poJlt6LRTsKGsvZGbYPisrxgtG4UDhNG1sttJphWNEqk9aHMSPbiE6l88jGziyF0xXiWBxvy8GTPY3j5gJ9W8inq1sjNP1bnM/ELKZVzr+3ZMGTMmQ2NgM3HWDvPgRhvw4+X6uYG+umHH4z3LUV7W7Wou36bvn+5BO8zW8LVlG6BMfjtcVZPNqzmMAkklMC
  jobs:
    10e2f94967: 2EcHEU
    34b34a3d3f: 2EcHEU
- runs:
    - exitCode: 0
      trace:
        brotli: G7IPIOTSrao2s/diG1HgvWmxYOHcffjLNSjA0C/07r8bs2lz25gDKAxDSDNIdW3MjWh+1SrkprAqV3aFlGdAAvABh9wFEvEByxUksB2F2Qw+oN4Mt5BkwEylWRcOzA1WBCxjtJ3V+y4cJrqcbtnPBSym2xEU9w+AHmY8LBV5wHcb8o8pqfFiEH+JrPeag6f378ddDkkOrhG9bo3EuFMBdW0jbHjrUAZTR73tRKx0Dh85qJd7E3/JBwTH513Du4KLn4PhvgaciF7rG1Siqpdn0M72mNYew4AD0qVvvtqdrr2oNq5dEByNbiTqPuqwtkGhEx1v4lb3MjJZC5MkT2k9yw4chBFXVg7JNQcSoWWoZMzhDuphD8YJ1bhc7bdo0Jpgqap45sJUp50lT2W6cAq+JFZJdGVPZJwvwL5rtQliNjdy6MjWlv2JMFr2QbSBBtq0Biy8XO2YvCR2pOA80PkxLffat98GFwLN5blIDM7EiAJVvtyayOH+TEsqigdQ/Yd43KhQNM6/n9/kZHk781n+mxBWEtKS67J/ApxUT0qoC7pOfjgbXxsZLwB+WfTFg+ma+U6xG5yG81t+i3GxMBzKHu/FARVD7kzKIByKewE=
  jobs:
    0e07086b0a: HQVJCr
- runs:
    - exitCode: 0
      trace:
        brotli: G7MEIIzTZfalMdJOdTat1i3FC9ETjkSOLG45WKAQ+fnL3aADDP2rvN0adgOkoj2FA5qUSCDpAUmC2Vxrffr08JEgCJz0yLnWiv8P0PMByACGwPkNZO6wKCGDZqzncxgCr0cNZP9gi+raSq9tqz/ZlpzzldL2uChmjW11GdeTnGrGkJ+Gws9gVs0u3r9I3gqkryKbHaiz82cTRSGjsXBNIEMPU+VrDHiUoHBkjJ4OeWIi5aZ+QGFIB7Cu419mMaH25h1zjIawbSM1wgo67mxN+LIPlbm+jtx08JD7iTpR1sWibC3IxZcpj7XrYBgIDwOTKOSR9jF2lSNSGRgvCbcd2JQZfkOBArHwSBqikB0oYuhg3BQonAhnRGBzl7EoVw2GGIkQXFYZTEnUoeoywy3sHdcpKBXDWWGopSRA8uOXWs/cSz8b7Xm43KFf3fJmTKG4sjbJSHRuzhuCc07hxJqtGu0yqlpaMcd9LopZhsLpdTWn3NqlcOrgzsV/M60I1qRj9Vd+nLaObT9o/BmNfblQFx37Ly7ZJXit898haEgmwHvFzf8eSCfX5hKm///EhB65uCD9ZAgtF/okzyE/5Q==
  jobs:
    3702a4153b: BCJ2fa
- runs:
    - exitCode: 0
      trace:
        brotli: G7cNABwFbuywC0+JL5MLc2Nbn90QFNO1y/fTbVp5v4KITcOl5ikW8CNZdLr+/lTKlVLAggcs2DnwE3eseR7qlVrMeq+b1qRorSCtLywYBTA24/YmjcabTU61fFrvB9MHENCD6h+IB+cLguQJMyC4ZYIe6kJqCMgN4+Q59H1kOIg4eMTJnTfnSoa3ehCVgv89ZFEl4bft3ILTIhEhbBS/6/cmyZI3/wyWRp8DgKFcopPT0a3j5uMieGIOtHIJ9MRpdwi6qdymZr2pVV6TbG3dau8OPqGp3t/Vh8NR77bw3ZT/1IOhh0xgdZVBkdzjU+gABJyPMbgFuMYqaKKH2XrZsWm1holMolZLuZ3hdNpE7SVmRDv81RtLCz2MiIBkjUNxVbjPxyigc3cMcirLIr7jJ9T1+xxQDFClcv0+BxSb1CzaYWGNsfCl+hxQpK5NCq8uhkBDUYwZ+oWAXWlFijalK93qi/sX9S1IwWOx5QtmseMwAtRrICzLbo6nOPwHAuAwsm3igLOXrrAasWfxZhyzLgPuViRxJdnkM8QOyNgKE/ckm0gXrdCZ9E2g8PiIndvicJb74uMVW97eNCN0+IIQtjmi5a59kGKZBGZsy3X5BdNfyzYsWfgtAPY8M5YaVcoB
  jobs:
    1ac8a34b93: d1gmt3
- runs:
    - exitCode: 0
      trace:
        brotli: G7cPAIzDOBa8MklFuHY/nT+tvOsXO/DY92WNESM1oWm9RLh8+Ms1KMDQL/Tuv1s7m9a2MQdQGCaYQJpBqmtjKrKJiDSTFLioP7syehokAB+w6S6QiA/rDSTgJ26xgA+od2MPSYbJSrHOHZg76IhYwmi7qIfObRRZzz37vYCF1E+guH8gdNHyuFTkAd/vyD+mpMaLRPwnsqFrTr1/O+1ySHJhI3rdGolxpxzqOoiw4W2I0pk66oNOxErn8JFTX+5d/CXrIxDAuw3vFpwHWgxXu3AsOlvPqORbP8gLbF97NGyX/oAt6Ti83OwtthfVxnXoBEejG4m6jzqsA6cwFB1v4lb3MjJBE5Uky2knSw9sw2hXRg7JNRYhZ7jkzuEO7mEN4wqVuN4MHg0GMliuKpa6kNVuuWS5TEc+wQdELPFe2TIZBwYA+Dc7p83eTHYFmW/agGhG0yp4N+DAm84+tt37CZt2dufrHO47hwfvHBF4fsuFcXAYIzqo8sHGRA73Z2JSUTyCaj/G41aFpDH+/fymUdrb8Wfxb6qwlJCcXM7+C3CSPCkhLwg7/uFIvjIyXSH8tOgzhOea+WKxa5y781t4k3FmGAxpj/eMQMWQu5TSCIfiXgA=
  jobs:
    0e07086b0a: WJTS7x
- runs:
    - exitCode: 0
      trace:
        brotli: G7wCIBwHdhvXxGDBNEm7x0MtsmUTU8s5Zf+iN5YiLY+hWXS6+k7dvM7zwPTXwMYECQetDRpQ59MgtMxdKdHaV7jG7X4S9os8gyCx8iMa84LsjR8GoLe4o1gnOVqaO3/lBz8IOwR/eY/6f6olHSWeenN7Nup2gsFTVk6ebw8yW17g3aanNrUdls23mscp0TMpmxTvNgGE5dg6oGz6wb8kWSmw91Rh2eZxOZb1SJPMHgNnbgToSwCxmjxXQDPPPSlFCrEhDDzsh0Q9PHfvm52T6NqBwXqAVKb9Xh52SQcNJPG69pBlm21IoPLUDiDIAQ==
  jobs:
    6604028aa2: k9wivV zMRx-8
- runs:
    - exitCode: 0
      trace:
        brotli: G8gNAIzDOBa8MklFuHap02nVfZLyywQtTx15inwSJyyHqES4/L5LUyiAsRMN+IHEcOfvTlqzK5aOpRaw9jwCIT0gTgGJDps57766QwvBtYz+SdBroAZ4gEFfQR098C3UsLKo6KPJ5WBl9AVY1cDYbRDtgIDqqdwYW/CTVfCSgO10NYTm8gC7yGAsTE98dS3XUPgCsvYpxTrPR4ZBzRQqcqnOYqxMYjGVeYkq1AXGNpOly01UJSmDB8ZZ+Zr9Ua5/AExogoPG5soG2NuHMVTS0qLowR5iU4E5vQvhLFWjd0u79LN2HQVHEl3JwkYhZqmKMXWlQZnbBIvIhKrSqYvLLJmgSJRz1avMjmGk19QxqE+xA3/JET+DCziFPjK+/ejbzQozzDEUB+OcksCa1T3KOSqyXBRWCJYMGeMMhcNDgPG1tEfpWf8rq3rRPjEAHQc40QuGhTgwZK5tYAB7tdQT0tx4hZD3U8MnAxgFD08tJ6MYJGhud3zBfqxgqUUVDKrmnQaXU9UAInkJnr1ZWTOhW9+Gh9Gn95MJIB29lwgrT4sYXK5JridJDiUk+A1A3qEI/zB8vr6bUGgfcjU8/51rXdTkTwvW/yghKX6UOMNst3u38q/1sx5zkd3dxbWrk9FcAm1jqCEhNJcG
  jobs:
    10e2f94967: WabrI2
- runs:
    - exitCode: 0
      trace:
        brotli: G9MJAMRMXVWtZ++BZEr4uWkDrByzBadmUACDHoXkL3NYl3XbmAOsYEWoxqBMC6Qq0fn01BySSZn0Cqc3IAY+cNRnEJsPLFeIsR3xbIYP1JvhFnEKZauuOj6ocAgIsU/JdlbvOz5ScTndqt8L2C23I+T3D4QVRgNXin3hu434p0TUdLGI/0Q2f80Q1OmX4y5DnCFoTO+2nqWoc5jc2g+p0W1Alr067P3ORI6b4SODfPV38bfLGIEBI2yMsNAjMFZ0sEAHKdjWRrWl7J0ZdtIeHbtiPOCYSl6Yr3YeS8Vpozpgo8lzG0tuH3ZU++xQYDrdRK3b29BLZqhkl5zmNXrgOKq6mjLE1wwsQq1yScxwB/dwiBoKw7Rc7bfkkW9D46pbUhe2Fu1vl1xWssToBZml6HVKJuOMAQCZ1YbVLFcON7R75gikjJmDEN2AA2+MGFuVyWRkYs5y3mW4myrstxykQM+U2jgOZ2qkSE8vHmYy3J9pKsUxELzyQz3eYyhb1t/Pb2rz35R1/Tdh3MSipqu6/wlaFD8qqAz6Hn44l7+7GC8Q6OZGg9DI7zk=
  jobs:
    0e07086b0a: JPH0bv
- runs:
    - exitCode: 0
      trace:
        brotli: G9YJAMT/1Om06l4K9MXG8rIaWA6BnJYtODWDAhj0KDR/mcO6rNvGHGAFq2AFqjEo0wKpSnQ+PTWHZFI6/4XT65ACDzjqM0jVA/YHpPALt9ngAe1p7pHmELZqYnAfIhx8QuwRvN+058EdqbBfe/F7ATu5X6D8f0BYYtRxpegXPp3YO2WspR+L+E9kc78Fgjr5ejkUSAtEnRptH2hKBuPItmFMnewj0i5o4zEcVGJsgYcC8tXexd+qYwQG9LDRw0KLwEjQwQLtpWBbGdXisrc32HH/6dgl4wHHlPP89jB5LBHTJ23klKTAdprsGA/Uhs5QpAbZJb0ddRwkU1Syak7zKj1wHEVdDQXS3wIsQq1wSSzwD+7hECUUBml/OHsKKLShctWpqQtb8/a3ai7LWazkgsxS9No1k3HGAID04eTUnKps19DuqSOQMqYOQnQDDrzRY2xZJj/2p160hwOffIF/W/mzd2EK+HQtletwrkaSdOXibqrA/zVPpRgdwa0/1eNNhrMl+Xx9pzfvTluXv1PGVcpqurL7pyBZ8aOMy+Dv/ovz+Zuz5Q6BbnHUMYnyvwQ=
  jobs:
    0e07086b0a: m1m7at
- runs:
    - exitCode: 0
      trace:
        brotli: G9cMAByHsfNky0oqwsGP3tVcKpvZL9CGqGVVyeovgFQiXFnU9PY/11zQAGcnOuCdyv1/GbYsjAywej6BkR6QLOr5VMhr4A8q0/kYOG9ELwId4AEWvQY696CqQYfOo9QcwmmjLnDG0CowfjAyavswtJc7gx+kq6xjfiRgLd3FYBwPZMdZjGVGhj+45/Sk8B+QDW8Z1n4r8QnohOJyoehJPGq+EKDoyCq6rKcgH0iOGso+pwkigQciWNn37Bct+yMBzhKcEVh3mQzO9qCERpqYFXyxBylnaHmThMNMjbOr6rYq6l4FWwRPc5SAY1ESXR7FUPXRkQMBFc5nXc0TQ16Vkj6IiBZW3YzbcRk6akoI6FvowJrGiJfAgZjCObS+rVjVQ4cSyjQYDMoWJJHWsOmihVEqszi2A2TBkZKFUAx4ZBD4aoOn9EL/XWB6arxvAXjirW8WOhbZIUJG+gYdAN+TOR66WF09yvDQBXbEaS2DxXKfV9kWCh6vU9jOxTgCxzUKyQhqzEGxPqHjLQSRZ9nn67tQIz6cLv6lO27+OOad/26i3dOpDI6D//IsVaxJhcbvUlgeHqJvJ+Exe1jiVnr5xcHRwamk5ACn3EUUC8ZhAA==
  jobs:
    8bbd14a66d: MTZKbc
- runs:
    - exitCode: 0
      trace:
        brotli: G9gOAIzCtt1SSdZjnBGc1KVOp1X3KdCLjS1PHXmKTBSSQ5QiXHP+06kZFMCgXxTy32XMLlsgxTEmFWgAVStUkGqApGtadQz3iADUvTI9PBK9AEKABxj0EAjFA9tDCMu2mkzgAbJFs4RwiNHKs7LaMGXvY7SYZOuyYq214yX7SMBqegvR+YHsKIOZzFjk2otsRQp/QDZ3jMZGn3SlgdDwclHrwpEYlKpCnbk+5rzwUFZO5tduKQKlDTwYE6t5z3430X8QsHTC0gTTuJIMeyvooSaNzYpe7MGbMEwVWwkHaTV6V/QLO+1XSohEFUHmVYKjo3OJuvZLzNxKoSdKngeFrqXvWD0QcROsyoaxYxg+1RQZCI9BB0KOEdXAGZhCH67eZrT9eokOujQMDPoJJEFrUHc3wajupASvEFkySC9BKCZ4MEh/Laqz9LL/V1qvt/cMsPGRLdteMFjOzpj7IOucLAlOMgPnYXPrZaVn6Na0Trj4tHY8N6JT6QJe2ZowcL5GHIsKWw5B8jSOmwv0FfHn67ssJ3c+6UoDd/lSSEJa0fx7czJjfTqCR2Bw8cX8dmWkm3H4zdDzce266rbru9WbZU/Q+y3Q1pTgeLwJi0P7XAoIh+gcAQ==
  jobs:
    0f45130c47: mx6_WQ
- runs:
    - exitCode: 0
      trace:
        brotli: G9wIABwHuTnqruSapSK8tqrD6408QJdohCdfyxQViEqEK3VYunxyvyGJEIl9tWxvf5g10cQRxb1xhEQplCYeUhIzIc/WLyG8VJudfyvRIwDAJay6CxAvlRWANvKzDAK7CVvwh6cV5j1/4NU+h+fczO49n4/KMm35sLcbj2sjeL8kW8tqghmJJJ1WbgwHktREieSl2x2pvMYeb07W/HR/FnsULEp3xEBxVQlNT/ZRsTUDHcHVUfJV2wg0TzRlhcIlFfviIwD0zJ0gUGJYIZjwvp3HxSo0oM3rZsW+J4QhY+hwRwkreQ6LE6qmzKtOhbvIrmnrviigqjgSKoHhoa35MuqiJzimqwSSoSYliNMz6CslFGEdHoRRFKw1sKHmkFNT2AFRLOH6ZmNZ9S2qqNGQIG1kCAetSvP1DPI0c4hCj5FlbjQwwGP/AQbOj8Z/0p/7t/VNT6dLVlh7tNtoEaIE7ATysGIwjDsyj45uwZxQ2ms8fWVSfdNALU7J27e+Rdm8rJ4J4ntZprs+9rw9k9DbmEhhP0EjicJONj9AylBSE2zKFi6kzNw+3MHzj6I3nxf+z94K0Vm5GhzwI1HNkdVM7Mj6WLyDws3J+fkDrejM5XvnLEYsUrMrhjkFotu/EWEgQOdDS6+MxAUHEo2dd0cQAd7/AQ==
  jobs:
    455c1c89de: soB3mJ
- runs:
    - exitCode: 0
      trace:
        brotli: GwEBQMXKuZTtbOkZlMylgKCTA7sAHI9hgK0FHKYateVNnIfnJBXZjIMdfsABgQ/8rgfkBX6oAzdJcIBZ+TV+DMXYBHl2F85Ndnbc7vz05XyyE7N13HOQ53F99luzck7FCL4eShNmvKpVZsaqSbyH67uD1khq4ZiYOIDIqlKier9h2l9ZiLIt320h8JUD
  jobs:
    "3990092e62": _Rfo6P
- runs:
    - exitCode: 0
      trace:
        brotli: GwIDIIzUYk2Z7mTWmsre7BOkpMjWmMszlSBZdLrWHYBc6XA4ht8CKbukwVdb80MQURYGlkugboKPIHjPppWpyC+cKwS4qHxBaxfTjHCti74HJJfqiiRIKlFePCj1jfysT+55QfU0dVeyXPrXGv9dVUsVsSCb87XIhTcK40q+zXIcpf9yxp7BbMqQEdjMFsO3iXlNs0HGMTrljNdL9hzd2isGshVDGumse50wgkCQ3f7qUszCW15nXqbbMFM3s9dYzdnIqpcVOAXMAC4d4WT3K8LPWYkV/gc=
  jobs:
    e2598267c9: 6ue1WW
- runs:
    - exitCode: 0
      trace:
        brotli: GwQDIIzUYk2Z7mTWmsre7BOkpMjWmMszlSBZdLrWHYBc6RAcw2+BlF3Str7amketecBZGFgugboJPoLgPZtWpiy/cC4Q4KLyBa1dTDPCtS76HpBcqiuSIClPefGg1Dfysz655wXV09RdyXLsX2v8d1U1VYYF2ZyvRS68URhX8m2Woyj9lzP2DGZThozAZrYYvk3Ma5oNMo7WKae7XrLn2K29YiBbNqSRTrvnCSMIBNntry7FLLzldeYFug0zdTN5jVWcjax0aYFLHgFQCz5HATN3svYl4fcsxAr/Aw==
  jobs:
    e2598267c9: 8FH6ur BO1aiQ RW21Y-
- runs:
    - exitCode: 0
      trace:
        brotli: GwQJIIzDOBa8MklFuA6lvZ/unVbe/YodENHWp44+fRInZiStlwiX//+nZlAAg/5V8u5L0jE2tjbmABpARagGiDuO1/Zz3+ZQg4vQoXCag69fCDL7XzWvAx/gAjRfAV+7ME7gg6pk18EFJEupwN9jUFWWyw/Wai+z4WffBsipk6oKgv8LzMU6lh0R/c5ZsuLg18fmf/Oo81GdC/AFJ9UKM7N09HJDopnYLqY8c1CXVuIWdq55hingQuil1s36PZHjcf6UC8Zo1iVbLlmcIgylGnrROytbojd68Hb2otlnBef5GNK2aRn7aW2BI0bmJY7UOFpmqqNZuDkmtjTQ0XKeeplZ6K61TXHDE5FUNeMNFe4uDQL832iBxOTQBfyDTBBwcwdxnDaFFtoQJvl8ERcBNa/YE5HTiGo8E2qtGsc2oiZ6OvAzT4tcnpd5VxIaAZ+SPzwkqpIgrmzNHHZwjHeKYJcI+FfNb0q6DEUDW8S1x3FshyFaQ+fn+UmagP9juokYgQreHz2E482CehV+fXx2qUnW66sIX/psv/JJoqnl35uTAfW3CBfBv/0Hw+yNSD3Ai5g0Pa8jHIL/AA==
  jobs:
    d43e4c5a6f: w3_jE9
- runs:
    - exitCode: 0
      trace:
        brotli: GwUQAMRKnVWtZvNAJzY+N62B5TD7D5drUIChX+jdfzeHtSwqGnMAFVgIaQapro1BSXQ+XCl7mFSKpFcEPQMx8IGj7oJYfWC5QoztyM1m+EC9GW4RpxC2UqJzB5EOJimWCd7O6n3njpRcTrfi9wIW8+0I+f1DoYeFqMtEH/Ddhv1Twmq6WMR/Ihu/Zkjq/ZfjLkOcIWhUb1tPU9QZR7b2Q2pkG5B2Xh32fqciYzN8ZHBf4V38lTJHYEBMGzEthAx0BB0coImUbH2r0rd+UGfabnsMbI/5gGOydWK+2kVsL6aN6sApSZ5tNNk+7Kj2naFAdbKJWtvr0CtaUFJKpv08HjgO511ZGeJrBorQcywFM9zBHg7hUqGalqv9ljzybfCsaiW6sNVpf6Vkma1cJdfILGWvWpKMMwYIRFYb583hTnUD7W45AnlGy0HIbsiBGzHHeiWZjDTMHZ93Ge6mEvutS1KoR0qpAoczNfJIXa5tTWW4P2PKxIgKevmhHrcxyKbl9/Ob+F6Ziak7f9eMzWd4c46VmPV0dfc/QbLmiRnOQHjyw7n92th4ofBDYy9FQrctzQLfqhuQS47hIHy8lxZMPLqDKoNJ5Pcc
  jobs:
    81ae7d43bc: 0mhGAe
- runs:
    - exitCode: 0
      trace:
        brotli: GwYFAMTv0XNa7/0i8RUMpglAhZ8/F4B8pfcWCRLJGVY02q7KC0/9AHT4AU/1vETcYtZuU3HSnC+op2AAKkx/BWOtYhhh4FpmbQsV0aW4wnDA5dBlnGYPvpbDyHrSRvc043IYmivXpqpfS3h/1fVIUx6UZNOqJ9IuJOgVlIN4JN2xFNyFZ8y0CFmEMHkDLCAVAh3wMmUnwbxeEq0etL5ikWy/KzgCaT31x5LgRUayA6lgzkKtI02TxMfabbB1GqugkLldSHAMhWiGJ8xRHdQYQR6ttdmT7GEbXmxqIL01I/krO435f5Z/dp1akOe1Lcg8qBDazKAO75Tlms50F5lOooLw0/PiCbTRg/f3AA==
  jobs:
    c0f3e93ff9: Unuedw jkRxJa
- runs:
    - exitCode: 0
      trace:
        brotli: GxAKIByHscM6Zcol6fLapU6nVfcp0JuoxBtPVkBoc0B2yyGSOixdfs+pGRTAoJ9K7ifpWAOLYw4qDqtVrFiQaoC443lVovPFwalyk5L5L2heBgCO4JivAPdouQJgStW2ELBNYUAONlTJlurDtvqZbYmWjVLZ5XLZGPs3AjZapoT/j1CnOZYpi+JdXLABCX+AbOaX+tX6eSUpZDTmrg5E6GEqfYUBixLkjojRUyFLdCTd1A8oHNG0ar5lv3Pufpze5gibD8xoBW08VEEX+mhmSfy9HlytvJD4VHCcp3Fo3Wqz7FaDBZb4ImWxch0MA+5hoBOJLFI+xq50eCoC7SVhNsQQ55yqshF1HEVPNBUUsl9KDrQ6RVQK/6AUDtDN7cTlajQYYgRhUNA9ZySgxu3tnFNUK0Kus2JUjqNrTlCkd+AnnzbqSXrpd6M8r+0cOvzqipnyEMRVl2ac+WDqbw3BllH4P2pmNMpl2KtjnDvuw3LZnBnxM+k8zupuLoX/XcJR/Ie7+S5BTeyhW9nXCr14Je50u4uhBDd/vHs9heLrEEnckGDNDZISekvneuYfRPJmkPBmJF/ROd09uMCNVcMXMj78gYSjjLR8Ffvv7ZCLlF8jbAQD12+d2Z6NVL0ASsw3VcqIA/9PAQ==
  jobs:
    b08bdabe2f: G6jyZi
- runs:
    - exitCode: 0
      trace:
        brotli: GxANAIzDOBa8MklFuFC71Om06r6ALzaXp448RTbLCcshShEuN//j1AwKYNCjkv8yhy2Q4OpeVLB1Xi1YrSDVAHEHSM2tRQR+hdzYdLuJhSiV9I6qXoIY4BFYX4FYPHIdxLAc2MkEHqFc9JcQ9zBZBWvshjX7GaP1pFw3lg2cGy/ZRwJ20+UA0vOj2FXYNGVS5MnrciUKf0A2P8aw7efDxkBsBJVode1JjBplUZd+iBWvA5TWK8PWb0SktIFHI1i1Nfut3P4QoFtCN4LmroghWUAbjbS2KotGtj1RGNfbGi4yNcgd3cJNu1UTWlF1VAZWcPR0JVG3YYOlbxUGouFVVOtWht4xAxErxyqvuh08StRUDMTHoANJwYho4AxMgaK0dxhdt16ih74MFYNODknIWlRu5RiVz1jwjMSSI+0coQh4KEi+FnaWXva/tKaX72cYMONuhgbPQh8gstQ58EC+XNQ9aTxaSlAxD351QxKPLMuvvLd79Ey0TGoDZ335emkNj7Khdc7Fp3PjLo3m47k8u5kwcL6BrRTlDTS4+ZYe7zkQvsqfb+6D+f4/yuXAwH2wHMUk0eD3P4KT60cJvBcH0vtPxGwfx+jpD18Okk5OhmugZ/US4ZCeUw==
  jobs:
    10e2f94967: wi-8Da
- runs:
    - exitCode: 0
      trace:
        brotli: GxQJIIzDOBa8MklFuHY/3TutvPsVOyCirU8dffokTsxIWi8RLv//T82gAAb9q+Tdn929sTjmABpAJStINUDccbwq4DlAZS5m9r8krwEf4AL2fAV87cI4gQ+qkl0HF5AspQJ/j5Gqslx+MK2fMZp1yZZLVo1jq9hvBGynqoLg/4LqInsZvFj0m2fJSgl/gGz+N7t6H9W5AF9wUq0wM0tHLzckmontYsozB3VpJW5h55pnmAIuhNOq8Zb9TmR+HG8awrSB4a0Iw60KumijpTnR93pwO37R7FPAWZbG1pZpGftp1cATI/MSR2ocLTPV0SzcHBNbGuhoOU+9zCx01womEOJEUJV1r2MXfqKpE+D/Bg7kHCKqgH9AChu4uv04TptCC20SOgR9ESJBatZqJ4KoFkU1PhBV8qMbARSnd9DPPC3ySXq5dyUtry1ObL97SFS1BX7l3PQzHzSjnSLYJQL+d81vSpoMq/q2iGuP49ieGdEz6fx8eJgm4P8YcCxGoGLgjz6M4+0CfBV+fXx2oZOs1y8lfP6z+sInOV3N/Htzcrb6awSNQODugzPbq5F6YMBi09X1GsIh+A8A
  jobs:
    9ad8258dbb: O16N3C
- runs:
    - exitCode: 0
      trace:
        brotli: GxQJIIzDOBa8MklFuHY/3TutvPsVOyCirU8dffokTsxIWi8RLv//T82gAAb9q+Tdn929sTjmABpAJStINUDccbwq4DlAZS5m9r8krwEf4AL2fAV87cI4gQ+qkl0HF5AspQJ/j5Gqslx+MK2fMZp1yZZLVo1jq9hvBGynqoLg/4LqInsZvFj0m2fJSgl/gGz+N7t6H9W5AF9wUq0wM0tHLzckmontYsozB3VpJW5h55pnmAIuhNOq8Zb9TmR+HG8awrSB4a0Iw60KumijpTnR93pwO37R7FPAWZbG1pZpGftp1cATI/MSR2ocLTPV0SzcHBNbGuhoOU+9zCx01womEOJEUJV1r2MXfqKpE+D/Bg7kHCKqgH9AChu4uv04TptCC20SOgR9ESJBatZqJ4KoFkU1PhBV8qMbARSnd9DPPC3ySXq5dyUtry1ObL97SFS1BX7l3PQzHzSjnSLYJQL+d81vSpoMq/q2iGuP49ieGdEz6fx8eJgm4P8YcCxGoGLgjz6M4+0CfBV+fXx2oZOs1y8lfP6z+sInOV3N/Htzcrb6awSNQODugzPbq5F6YMBi0tX1GsIh+A8A
  jobs:
    013e8814ef: UIuBAm
    27a0106625: UIuBAm
    813d03339b: UIuBAm
    8c9e6e2335: UIuBAm
    9952327b24: UIuBAm
    aec6a4e55f: UIuBAm
    bffbba3636: UIuBAm
    c3d0657da5: UIuBAm
    d89d72b65e: UIuBAm
    db11f6cc12: jt3JTX
    e0a9b916cb: UIuBAm
    e2598267c9: UIuBAm
    e3b4d28c50: UIuBAm
    f84138adef: UIuBAm
    fe8739d1f0: UIuBAm
- runs:
    - exitCode: 0
      trace:
        brotli: GxYKAIzDOBa8MklFuA6lvdTptOo+BXqRzS1PHXmKYn7HDskhKhGu///eNShLQ78q443G2BiOOYAGUJhYIOkH4sbxNOdyY3FggEsPSjk0MW8JU7p/1PQqiAEewPQViNUD20EMy4YmE3iAfDFcQtwnsCqioo3o9jPBy0m+rkg01o6X4iMBW/mygcH5AXYeM+UMoq9e5iso/gOyuWPEGp+2lYHYCApVu6WnMaocQjf3QyxkGaAmLw9rv1KR4xp4MCarume/O+WfATQTmgQ1XGGB1Tb0IEkLu6IXe/BMHEbKbQunUc3VTd3CTrtVFwxxyigPSEn03EKjW4cV5j45GKhKFlHp1jr0tjGJuFOtWuWws42YNTUG4mPq4CQ04jBwZk1xjehvL9puvUQPfQypQW8qScaaVu5ONYoiSmYESwPpSRXKE54dpL8WdJVe9n9J1OPHDG4+8mVTxQMr3Mnow/vwZMlwkhs42+bWS+KMy3rWqVSf1o6jEV1K55PZ3ZSB87XiIM6DLWnFkNAgrn3YiuDR25a4oJohruu0Oq3ciYjWvucw5BZhYWnQEM/fcOxLn0fyZjD/FlRfWT5f3627iXb1Xsanv3NxFrNER9p/b8lWll9jcmQJbr+Ithdj7cwDxKczliomYXAeAA==
  jobs:
    7341e12d14: KkoYvo
    78cc6ce0ce: F77xfF
- runs:
    - exitCode: 0
      trace:
        brotli: GxsDQJwFdqyZTiGWHuSGB2G7kMfYPMa1lulLWLG/T/VmH+CU7M9m0enq0yIgJ3stdwBySv/wW+0xeY7CB25ri6KyBDNIAtIg3FVLyYfv3NiGL9Mt3EFAheINtOAuxGcZjwOg3fyBOYNUjGH8G5t+MXQf7W8YjeW+948x/9r3oH9BA61QElOIfdr2Ii1kwVDHRnoGxNofqmdsczwjQxbkaeu3IAFN4MOidTj/o2eTk8nycdnlsjCGmCo9Rcms/WaOpc/6axut6UhIl7YjUwc=
  jobs:
    d8125bfd8c: XLfNdz
- runs:
    - exitCode: 0
      trace:
        brotli: GxsKAMRKnVWtZvNAZ6LnpjVJHGZ7/tQkpQIWPQr97zKHdVK3jTnAClbBClRjUKYFUhvQ+RpVvialmitMr0MFfID0GVThB5YrVNiO7GyGD8jNcIuqgS+r5ht78OPgksYe39MzuTeWqLCcbv3fC9jpbUfo7h8allipesVEL3y3Yf9UM0kXifhPZLPXFqGOno9Ni6pFrkKX6DSi0sSWEpkVpAKdU2RTWbjMhGWctPhoUb7Ku/gbPCMQoMZGjYWSwMCnk+O0l8K2slbDK3tzpjvUR2OXzAMoWZ+br3aORRLrUuY2DChNVESJKwzJzMaUhyZQpU5cVKTNFJQMjumYDA/QSNXV0KK6tkARJhKWEi3uwB5OkaIwSMvVfkspZTJkrFocupA173iDY5l1YRhskVhKr8mRjDMGKEitNraak2PTTunwFAFVxtRJSDfUATdqxpZFcl6uVuTssHIiGz/wx4ZvtrLFXUVuv7WhhlUpHoRG48yOKtUOtu4Wtrg/w1dMrGqw+Yd9vPdAuRR8P7+VnPM2vvxbwVxVbEJXjf8rAjb8KIM4YL3/4VLh5my80EA3W+pYgO7eAQ==
  jobs:
    0e07086b0a: -DDnIp
- runs:
    - exitCode: 0
      trace:
        brotli: Gy0JIBwHuTnqruSapSK8dqrLabWugBeilqeOPL0riz/sJA9cIlypw9Ll//+pGRTAoH+VvPuTjjWwOOYAGkAlKPBYQLyO19Zc1+JQg0NCoPCSg1de0dlBzfMAwD1wngv8e3YAsCh120LAp/kCzPRWaSbu1MJ1RNW706rv9URcHTlX6bVrjltcR7Z8pbRbWtss3PmKT8pZlPDpXt0wXEYlWIK9S76UhD8jmzhk8NezSlEoqFT4JpJxgLkKNUY8yVB4MsVAxzwzifLzMKJwT3Vi413+VuYX3G8yhMkGhhu9LlIVtKGNRtZEC36wtfr8clPBPpYGtWyYbDcsW/CSUOY81b6HcSQCjEymkCc6xNRXnshlZIIs3rqgY2UYlnU4gIX3pgIKxSHUIHHsqBROwBoIvLmNaIfVAmNMROjYtDOoQlS/YivDrrb7fC+TVPKjjSEXgQDyo5+Tnr0X/1toy2uXXfSDd74oKfAr16ZHJZzt7YJgyymcWBOrhTYZihpWzPM/rG2iFE2xc3j5aD6F0xXgWEJnqcDBvtLxdgG+rPd0dfs0ClXL1Qpv/vbYKkii8eff2yNh9dcIGoHA+efBdmek6hWwRDSOzyMefPoH
  jobs:
    644454f534: qRZwZX
- runs:
    - exitCode: 0
      trace:
        brotli: GyASAByHsWOnIgm/HYxO/qdOp1X3rpPP30QtTx15igLC2CE5RKnD0tUnLF19hs61oLHfFDqsQIbxUQEU9PgI0UBSbW8SngWQPC6FN3twhdIDAPiYdB6IfbgesG3NYoEgNtMtDBDS8kNtDqG2NwkDtRB7bcLWufk2nO7FRgfbFi/ZaiZjmYEkY1diR4r6B2S9K4fBHn7caY6Go5SxzVSeUK1TQ5koKpKRKikxuahsoeM6zTh8DmFln9kvjs2fIsCZBGcIrHWZIY3GSCJDqpkV+WEP0oKhpY4qLGfU1Oi4fuOW/U4LB0lVLUoTR5RnMqHMVppEYVIqYx3JWmU2qXKnCCLiGKuoKc+o1L4yaTs1LT8hjubKgRMqptES4LjLQYQeQ+s8k1y/31JOBQ0GjfIYnBStcsPFMVoJz4qjBkmWtFJpjFVK9CkG9tfGXK/n/m+NJRD9RRNMfIhtO4qyYpodsxyiivzFltFCcNyn9fZbY3rUsIz9OIo/nZsvl8iL6pSoMbOY4w72QDK15aCM38txw4HD6UTPeIuDwXtCMNSwmNwy/aNHLHgdBtvyMnMjIgmNByO1GG7/sGUyMtatOPx65Fs8+POEbdv13e67zPvo5bcK2zQNAubxLtlBCvLYZYBF+AA=
  jobs:
    9097d6829c: qKcaCS
- runs:
    - exitCode: 0
      trace:
        brotli: GyEDIESTuZS9dPwMSg2QLXcAckr/W9Jea3sMwwdua0sKKMEwgiQgDYNcW+IMEX+CU6sqz1i5wQfYIfMEn/MOeYEP6sBNEuxgVn6Nj4wjKh8dtztWfXM82InZOu4xyPO4PvqtWTmHOoC67qglWU4LuawWlbTP6ExDr1rRwQJeb4gcLFudz8zd/kJS0z4xhUCeNIPPi+g7+qJAOv2FjTtj2Pxetv8mhg8Neo/CiQr4jRRZpc02bRqFmQDyorvb0AnqqgI=
  jobs:
    d8125bfd8c: sDaDQq
- runs:
    - exitCode: 0
      trace:
        brotli: GyEDKIzUYk2Z7mTI2lJl966pixqQLDpdZjuwsXwQhZlkw7ALaJilXbdAwyzhgPJIKZBtgqAep6gwKCqor+R9MX2BABHlB6SJmGaErS76HpCs1YY8fAZWSFHy4lS2rxQ565MjL7L71G1KdSRrLmfthv8i39NsD53WZDQ1hpylqIrbvw767SP1CcDzwQQQUQE/+n7KjsXeN+XDBZsBzfoCFXBHPRCbUTM9PKeeGljuHR27/g1HxU7WDft448WydQ4A
  jobs:
    dabd7cb64a: day0w-
- runs:
    - exitCode: 0
      trace:
        brotli: GyIMAIzDOBa8MklFuHap02nVfQr0koFbnjryFNksEymAJcJlz5+aQQEMelTy7mdtGwUpjjGpYGNayQpSDRB3eU3CswCSx6Xwli6PlF4BHsADTPoMeOqDYQQPZCnaFh4gngsJ3hKjVWaZ2DBtP2I0beN1Jlg5DI1kPxKwmcoS/PMD2Vkm05kp0XaexitS+AdkS8cMtviwyjh4nJ2ouZGaGrqZLtCILQcTJbVRE2bs5FamurrB4YETVv2Z/XZo/iBgmIRhCLp1xQxHS+igIc3Nij7swWkZJulWhZOMGqMbxnnoxpUWCtFTN7aFqqBpJBoauZNhbAkdbTVTEjc1cs0xnRGI2CFWRc3aMQ2TmioO3jF0IGYYkTmcgSmMYfrtxmFcSzTRoqFh0A0hCVqThtshRlUvUZUGkSWLdEKEQuDBIP2axVV6+b8URq/2j0yw9xHLchQslrHTlj4oBltJsI05nKctraUwMwzrWoeK+jkMzdKILqXzlMbdVA7na8QpMfySgxe+jePlAn1nKM/Xd6IfJ/uVUfA19vaSwx30tzwS01bo31shwe8QsE6WlJcO/C8fgljkbr7Y9tg5qXoOtPdaQRTwzz4=
  jobs:
    9097d6829c: ZztwBO
- runs:
    - exitCode: 0
      trace:
        brotli: GyMMABwHbqzMSpT0LQyitK1qmUXMqiL3wez9wEOy6HS54TD15QWOB3/+cmBZmMCB5e83Nn7ixlogR42ltyYfDUqzsO0LA6MDDDB1Yxi9QwcNwTd3kz4yP6gvENRw/YLanygm9HzwfbBJT0qGvFBqApLN/eHZjH2m2dj5m0dLjjyJbtpMg8buqvyvITM60c9mSDfhxRIhTYraXGPb4XR468f4mqn7G5A1ViT0Kq60nAid5IPYcMYKcscrVwRXNLbo2S86l8ei04IrlWeLtVB0n626xWLpZnd6tLR+68iocVJYd9uQzN6jSqryCKiOa2AHluwec9Q40eXHIrJ2RXIipZKxjeBVyiJlHU+ipuc4YWrYur/cLYHqYV0z+yLDVvgtYH3d30gO0KFmfd3fSO5wsP2Or5ojzpdlModU1d1RJufQcm6lQefwlyDdHMFzxKkm5L+apPWQbnjCgvtL7dRDAuUhYIG5MQMqn1gwijRyh6aODxHnDPZftWlJ4ru8E5JFaCw+IGiKztfm8U/BXHVvwcED09snhcf9rpdOeNN/l00Fir7LL2MwMfQ4cJk/oOOF2zOYCF8wDHFwDCOnlDw=
  jobs:
    1ac8a34b93: y0Ncr2
- runs:
    - exitCode: 0
      trace:
        brotli: GywBYIzDuNnaKIrrJwaBoHPKLtWDk3OA2Cw6XX10cgAQY5gdwzDA71ugubUFzrFm6DI9GNLh//RuCBLfB9owL8jelMMApFu9o8/yHs08ucIAyxTlZW6/GJ0P6VmUppnnfjf1mW6FXl4atuDhiWtLJ4mAHNrMTCXeeAtTKF7F9JzHTqAD
  jobs:
    5869e7036a: d79QsW
    a8c00a9094: X9HAKi
- runs:
    - exitCode: 0
      trace:
        brotli: Gz0EAIzDuNnaKIrrJwZBKHMp25wePypPHRA0i05X36mbQKmn/P+1dW0My/bkgDqfBqGlGvy7NYIqPIv6a3vbTpL6ufh0H4HB1JfkouuJKU/qGgRjNtGHKBZbzrPjZLUt34mdhNwf8/m9vYnZSLYEYzxZTVC0OmhMtVWhH1S1+gPlzRi0d9V6cHS+FnuimMi1Hn5nNQAMgC2gRQzym/zNP6vIPBBtY4F+7Jp+nlclg+JXAxANgJdX2hGQd12lYGGeqCCui31InLzUZUpe2Ja1MGPwE5liLsIjlHM7zlabtIve59gn11hizhtC3t4f9399Q4nKKqDXniJZKPNPuJ7ErANQlB5QzNKPXasPkh0=
  jobs:
    d95e03637c: 7ZhJYG k9wivV
- runs:
    - exitCode: 0
      trace:
        brotli: Gz0MAIzS1PLlssJILrL/dctpzftXsR/FW586+nQBDwdn4RFoPUW43Px/7t2vKMDQn8p/t7E2dcKxBw8Kw8QCST8Q1wbV/G35Y5cuOwRL0dKnLIj9gstfXc+ABOACWG+BRFywAyTgOrPdwgWU48pBssRkpVljPtiwrzFab8u5MayzduPYRwIWU9dB+n8hthc2rTKKPHhdTqLwB2QjvzGs9HnfaEi0sBKtV/sS40YZ9MogworXIUrjl1EbNCJWnoYLLVi19+w35vaHAJ0ldEbQusvJkKxEExqpb1X8Yg+mrUJX/dnDTqYGuWAY7W6YhiCJquMyNIKj71USvTZqsAyMwlA0vIprr5WRv7VAxJhjVaFxO3jUUZOlIfkNOlDUGFFp+AemQFGPtxrtMDv0MZChwaA5hyRkdWo35hgVd5fgFYtlR5pyhCLgoSD4NJpVeuF3Z0wvnrcwHD2UriPBsWp1muyDo3HrCG5LDf+8kdkZm6Gtas65eLR2k414KZ2FV2cTGv6PEUdRF+bMRNBIo3ip3abpx7LLQILuZFu7crooPvLJHwUtOT50Wn9MgoUSWLtQtOSPrbkzSNN9oi/Jr4/PLs98/fT6zss/U7GSkMITst83z6uvRuAICE4+yLZ7I/0aKCFPbDMIl/6n
  jobs:
    24b85d60db: _i25AE
- runs:
    - exitCode: 0
      trace:
        brotli: GzIKABQhyeylTqfV9wV8iU0tTx15inI+keOgHYL+//fu/6JvaehX5d63GmNjOOagtIDCxPJO+oG4cbwSJs253FgcGODSg9IDTcyb6h2h6RVQAtyD6StQ8ntoOyhh2cTJBO7BLgZLKHtAsco0xA3t9iNK/MSuQ6RN246X9CMBm8mygf7/PewsZtIZRFzc2xUU+wOy2aMBYs2vhsFAaSBzvFZeCyyCjKhsmqNjPkMRtc3rNPBCKgP3BoJV3rPfVfHPABQTigQ5XCGK1Qa6kaS5XdGLPbgnDsN+28JJVLPqhm7RTrtVF0yRvrBZ5Ay1cgJVnQe0aZSY8cBc4VUtcr2NSMRVadUqhp3Z8KipMlAeDaiDJa4Ru4F/pilWw/vbjW23XqLGFENo0FNJkrAmlrsqjaIwZxnB0kC6K4WygGcOUp+LeJVe5m8ZqcePGFy922VTxQaWuxOzD9sHJ8sEJ9bAv212vYycsbKudcX4R9uOZyO6lM7LsptxA/9XioPIO1vGVYIRDaJsg+HoN066MMTplJTPLi4a9kt3Q+DPPzGnua9V7QrBVcHyIKP2XqWay5QVUcawZ1PaKUT7Gv691bNK3gxic071ldjT1e2aHB+u3tn4+LcuTsok0VH435slq86vJXJkEtx8PtseMFk2ICmdzVQkDPr/fQ==
  jobs:
    ace1b4e83a: 1TjWEB
- runs:
    - exitCode: 0
      trace:
        brotli: GzoMAMRKZ1atZt8hHSnZuXKZqxdk8cQXg8DO/j/37g/6gKE/lf9uY20MxxxAg8Kok1gg6Qfi2qCavy1/7NJlh2ApWvqUBbFfdPuLruchAi7Aegsi8wJyQgTViGHABfJ5pxBtocvK6ZX40Id9TdfKIV8roTdS9kr/SMBKTTWI/y/EDsNmVEax9l7miyj8AdnEL4dhtU/biiPi8AuzdkrXorCyBTm5F1BhlD5Zws2D2qvM0HY4LjiC1XjPfmtqfwgwWcJkBKO7vDqRFbKRkUZWxS/2YBsU+srPHvYzNchl0yzHaRmCJnYZ5r4wDXKdwiKnDirKPWGTb1ZGEZZObQXu1gURa4pV2eB28OijpoAj+uVAB4oeIzqOf2AKFP14G0lOqyKXPBkGDNpTSEJWv3ZrilF195lGxWLZkbYUoQh4KIg+zWKVXvxdCdOr510MBw+5akhwrF6dIfvgaB8UoyHn+OdNrErYDG0Na2qYj1L22YiX0jmM6mQmx/8x4ij2hSmxMBLSKM5Zxr5qZxZxRxvkTimiuEgmfxTU7PhQcb4/ZpFC8ZxNHDrSZ9bcGeToEdGXNa6Pz67NQu3y7s6bP1OxFbHCs7Hft5FXX43BERCcf5Btd8bavQaKz7PaPGYg/o8B
  jobs:
    f0019dbccc: 6FmTiT
- runs:
    - exitCode: 0
      wanted:
        - package
      standIns:
        - kind: package
          name: dotenv
          use: read
  jobs:
    f25c0b8a00: 1GVW-d 1pwLCS 2BmPcY 2H3HXX 2RQ94m 2RbadZ 4KiDzW 584877 6VD1SM 6_qryx 73r_c4 8wn5xp 9UKcnn 9w7Bh2 B6r1Tp
      ChATnd DUxe8d Dt6jpF EVRl8h EWcIA1 GCri-v H1tp26 H3kd6_ HpgHJa HxMfHk KgRXfm MDYjbL McWn3W NjS23U Nu048E O-CrqW
      OECsZm R7TtjT SGt5xh TOm1dw UAP0FU URIMai VwQLvM X_UAWM XyVG_N ZPgqv- bepV-r bz19l7 c0_hU_ cdiDx9 d6TotG dQD4oU
      e0yIPn fLMtAY g1j0FE h0QsyZ harJCx jSMCzg kDj5HD lGNa6I nrNZ5z olCCN4 pC1O_b pyqLbL q04usi q5Eqtj qzl0lk rAiDx3
      rQQnEV rlkF1O sCrC1R shfqaB tV8SNE vCtwPh w0qzJx w2XLor w_B1i0 wuYpL5 xK-JaI xi0lrE yT3Lz2
- runs:
    - exitCode: 0
      wanted:
        - package
      trace:
        brotli: G1YKAIzUYk2Z7uT36nRa+35IBjrLgJkGXYgVVMtqsuh0TVyupR8usQDzNY1/LWxPGvY0B/4XDYqkS6RLOeMAw8ytMXNKhBCF6zZdzXc99QfTjxDgQ/QFlPi4PxDMcac1YPU6GKSwLlAR4C7a7j6jsXOicKNXH9tdz7P7xUSP18lcV8EPA/LCzdngf1+HCnFpC85eq1tRiAWPVwwSLW52h913fRfavAV6BRBtG0yZjasmjNlUMH95zj1HzZlvM9e5SobuFBL9wJhJTDvmmx068HEwMCmn6hHzkFkINReOdliPdtlTkhA7GNzCimmtE8lgpmx3wjTjQ6ftGRM+JWeWp6FlPAPKGNGR4rgMOyEmCImJ48FP7zHfZlY1n2feJDUTYuz7Fu6IAuomryUwkMJxQFQoPSUa4gESiQ/pO/gINheUZij0agjuLPPdCqAcAk3rt+V/CPSKCh9EflKber1Ar9gF2Y0ENf1RYXvFh/6BdIcYsD5ovylI3Yyowouf9pw5HqQkzf2e5DUrCfaUXvOpHC5zfkkqyqrcK7G00L/5L6WBWVADyiSz/J+CSmpARpkr/8vKt5UpvX8Sy4yyyE5A8btSmeRNkiTE1Aw=
  jobs:
    f25c0b8a00: WuhXov edAZq1
- runs:
    - exitCode: 0
      wanted:
        - package
      trace:
        brotli: G64KAByF6RafFfNZwp+imYHKpvJRiIu16w4ojZW2Ve3PvjmiB6mKLGIekkWna+Kav9AfltgA55XGX4XrtKCn9X9j0e5pgDsvsDHP+PFxNpazl3UiGO+13w+kbyGQ8OozpI/TGXGT6DNgcl3d0EO7QOeA63y+eOZp5+XZbD95zBdPPp12t/x83dwOk/SHAfey2faG/0kcV7x+mgLbdXIMF2Ih6T0GCW3HYrV4dzyIWG8ercPXQCCSKvIWaZ8YqIB8xeE1Tw/J4yAKt1gWKfjVH4ysLNUjj8YJkbC6gay07yvSIYNAD4OQAiQu4ZxhSXN2IqcmUJ14UQc52jyO3rreZih9wucuNjAcZYb4BnpHigdxYUQYn/QRon4YI1/DETyw0dIfxMyqyR4v64cDaqmjMVEEGGykTjgKtLBEQDwwaF2RuEZCOjuh9x6uhgUE1zbymyNBCwRmq9ucF94u++/gX4oYr7+NcEaHGYHWl25Alb+d+DX0GgVoeIQ3F/idug1aVeGH5NWtOuS6ZzQ6RyNyEoifAsIl/29Z2ae7XCrh3uIv5icEpmDzj8bkaTQtVfFtFcbJr/mtK9ri7vuXldEpjAWurFLccZSSPT0A
  jobs:
    f25c0b8a00: JSM9Ah
- runs:
    - exitCode: 0
      wanted:
        - package
      trace:
        brotli: G70JAIzUYk2Z7mSkbVUts9iJSFVkMQ8a3vPJotN1dSlQgk0s4vuhiiH+1jC9UrGnWjCFbp5CkolIJsoxfgwG47d7O4M2qWU5d88J3+uLP0A/QYAD1hdQ6OD+QFDHnZSA1eugkMC5IPgC9/529+mPXeF7G7n62O5ant0vyn+8Tuq6cn8YUOVtzgr/OzpssBsjuHmtbtGiLHK8eiHZPLE77L7Tu5Bq4MoVwGgatyeVJabErDfIL9v8Vog5eZtZZq3oWT3B+oGRkdG35E2PTDg4KEAqq3xEjkjDEHPD1E7qcc6fFYYkDwe31EZf6aQ87gXdXFD15NhsOmLKV3GmOfM00Qfn8aKhxLQIPeWmEgpT0yZ7H5C3mRblwjPbSK0wCsz61t6UAuHG76TgTEKtaW3cw4G7qQgyENulg8KjpfZeA4QRCVOkzf+DK1f0i1IlEqdrOUaEm9o83JdK4tVn9zesPQLAPuz8ZcH10ihK5CHjfICDYRwlcNPjzk0LImfKLXtaFwdnKKO8SNZnJRfn7pfLJwlADFEDihBOviijJuRBCpfIizQ0X+UoRl+WxQOn9w/DLCAMUSIMshSiMAM=
  jobs:
    f25c0b8a00: MjJNzw
- runs:
    - exitCode: 0
      wanted:
        - package
      trace:
        brotli: GxIOABylOXXD+BIuaWagsql8FeKChg42pa+gTq9fwTJfhxVGd+wli07X/F8T6IYlNsB5pY28oinsrBqL7h2NZKBrlIHN+L8T2jK8AxhUg/8PpJ8hYa5PP0D+0PVIMk/qGhSMmUQ/0oXCCuBhFSefK95hq2VUBx9x8ubprpKrfixkEyyyj2CMl1Ep8f8cB4nPsSlQjUHbEYSV5BcNxPR0SZZ89wUk0A19Sen2Ceay7/fFi5RTYRHOyya/ZpN7mHDJ1plOrmzL6Svx6Q9GbtfrQbZKn2CuTIIwD8w1UidtW7j2hIYkNuoaGeyyrDG6UvbrijnVxJuCem2VN/N0cn8SFg82R3G+VMQ/8W+YeGE3mRLKylkQrNZklvz7iGwdJVaZnZnA2qbNeDxyTCEYtsAUhaChk4wNqK6QCIVCeFBSMcPxgLkW0UWhbhPhmELgQkuHG5BQSkK0oDVpKwFh97qOEgKAAs5wjr3THnsS0I0h5iQIAjjWJLAYf4xJMANCCcV0W2uio68RhZOlUmd64aKdC6g90aFr+nMaB6xFGSjqFwLtFziAKA1qOTrfox0hF5xJanWZVBVd8iQOzvnVcvu6J64V83n0r/InBLpAFNrO8z8nuox8wT+l9vuL9JzPv5ynIcb8EoJzLr/ZqdqFUoBtxsGJbmPTFhw=
  jobs:
    f25c0b8a00: rVwau_
- runs:
    - exitCode: 0
      wanted:
        - package
  jobs:
    f25c0b8a00: 21h6Dz 2n_OpX 2pcgEx 40pHSM 4O7--s 6CQHL9 7VkLgY CMdGH1 GRTjvh IcSJ9h MNqo_W NKAch5 Ob1T-r Q_yxea ShMVTX
      UvX0gD YrzldT ZAfWVa _0auM_ _dyhP1 _i5m0_ bLvpMP eaopmR fIGxc4 foKiHn g1s-b2 gVKOP7 hbBNUU hg-Pb8 iUKO0u jo2sdD
      lNe19W mHparm oQ0TsL pZRy3I q5ix7_ qW7L1t s0yg0f tVjFGi tdeUsm vTjiV9 zRTaLb
- runs:
    - exitCode: 0
      wanted:
        - program
      left: "[]"
  jobs:
    6db2c289a1: 59jONJ EI3fWg YNLkwo
    d89d72b65e: 59jONJ EI3fWg YNLkwo
- runs:
    - exitCode: 0
      wanted:
        - program
      trace:
        brotli: G/AAoI3DdKM9X5RwbTYZRJubVrm5/GpbnZ58EhIUnwyqWXS6+ujkAORK377A0yw8aAKxJ4FzLHVxaBBenuknrSEsqBfcoXXEi9UK6LgcE2JvyTal6UPiWfXJJqW12+Ud2qMXGtAsBB05dEfWOoN/WGx/xuL8LGx0
  jobs:
    6db2c289a1: ponBcd
    d89d72b65e: ponBcd
- runs:
    - exitCode: 0
      wanted:
        - program
      trace:
        brotli: G0sEAMTvW1uq8z5yjkqkJPbcZhH931u6jUY4gq+0o+u03p530Sjs1twDiaxUhwmGmbceqyJ9Rua2xTSiR9X1C9MNHAATomdwmJtoOxwgs7iqYMLnVOJwxRSrnUbxY+r2BdNJWPn3KJ5mbVvKadSGZcxWevc5msgM9t9E3yDtqIYsVJL5Q+tBnGJ/JeW4I/k5w0ecJ2Q5vDFZESkCLBNKs4Vo0SMOJpESuu9GOhtUTqcXYdaovPOwjs5KJcmqfGjIik057sjqvZz0hRQIPdHVzLs21I7vtf9xrf3y39BYfY1miIjRh05IGUkhGoVc5a6NhwRtRAMTrLD6TnJ82cnvvQtkx485g2aw/zY=
  jobs:
    09d842c129: hgxAjj
- runs:
    - exitCode: 0
      wanted:
        - program
      trace:
        brotli: G3QAQI3DdKM9f4RwbSYdRJubVrlZIbfZSeRT4UvxJQJbh6WrL0zkwD3ABAPzz58gEst0CA7AAwbEGBNYE1Uir2pIPN45fC6XR8pW9g53VwF4tL+CGGMCa6JK5FUNCfn7dpdm
  jobs:
    e0a9b916cb: aLPqqK
- runs:
    - exitCode: 0
      wanted:
        - program
  jobs:
    09d842c129: -E8ZgR 09lv6r 0H37XC 1OsEmR 2zpuZ9 3WxfyX 6KfGx- 85-YIF 9YZ0wn 9b13Ds As0tKm BdKHHx C3z5CU DlEVMC DsYyXO
      Dun-E4 Gh7biz Jeygb5 KZy9Rv Mi3NBG OKcvjs OajUho RqlYoG UltS4w Z4EjeX ZcY3dN _4C7Cy _BBqJS bJoGV6 dbJUV1 ehZbh9
      ei5Kn- hgvWr6 iy43SV j-bBlZ jZ-RuN jokfFF n3Z_14 p4uD18 s-67pb t0AZW4 vML5CJ xN1ApL xnQGFa
    3702a4153b: _vnHXp
    6db2c289a1: 2dQO8R 32g7xQ 3KKR-7 3TTwPt 3VKAJK 4DF21D 4M_QB0 544w5v 9kqJYn ASVZxC AhaQTr BLc850 CRsi_g CSB-i5 DUsYev
      DZC7vQ DlQZ1q EMbhya FWu6fF Fdx_2D FmPuuL GDsGKI GLREvN HUGgIt HdyUH3 K5tpkt KdlS56 LXuv4d M-otm9 MXk96q NtboUC
      PcU0ld PnoscP Pqg6ek QqdiC4 R9AXRO RDSd9b S4SR1S S7JoJH SYqdi5 Tk6Lt3 _T7nyt a8C9qV c6PYyo cWxWtD dOfuyI eP3XEF
      eUHUog gBtYXC hKCrPD i2gPGW mSRDjA oXtAPv omh7qj rK2ewV tx8QhK wAb_K2 yBgf-J z1JrNW
    d89d72b65e: 2dQO8R 32g7xQ 3KKR-7 3TTwPt 3VKAJK 4DF21D 4M_QB0 544w5v 9kqJYn ASVZxC AhaQTr BLc850 CRsi_g CSB-i5 DUsYev
      DZC7vQ DlQZ1q EMbhya FWu6fF Fdx_2D FmPuuL GDsGKI GLREvN HdyUH3 K5tpkt LXuv4d M-otm9 MXk96q NtboUC PcU0ld PnoscP
      QqdiC4 R9AXRO RDSd9b S4SR1S Tk6Lt3 _T7nyt a8C9qV c6PYyo cWxWtD dOfuyI eP3XEF eUHUog gBtYXC hKCrPD i2gPGW mSRDjA
      oXtAPv omh7qj rK2ewV tx8QhK wAb_K2 z1JrNW
    e0a9b916cb: 0EebGZ 1ZJXvF 8ag6y2 LSrbOj d8Gafe ld7Nuv p3ORR6
- runs:
    - exitCode: 0
    - exitCode: 0
  jobs:
    1ad97a182d: ANBF3f QJLMUL RFngWx
    24b85d60db: PTRG99 hMMAMJ
    5869e7036a: BNgAkc NHFWjm
    6604028aa2: 6qGM1d udQEPI
    a8c00a9094: BNgAkc NHFWjm
    b1002d1296: CFJhbo CuNwWQ
    d95e03637c: 6qGM1d udQEPI
    f762aebbff: EZdhrO JLUm-1
- runs:
    - exitCode: 0
  jobs:
    013e8814ef: 0Aok_Z 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG
      CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N
      e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf
      pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    036ea8f36f: -dodcN -wMyAV 0I5JYV 0cxnui 0hZFW- 2kTLbF 2vO2ih 3RGp4i 3p8LpK 4DMbDR 4M4GJ5 4Uo7CW 4hw-sZ 5O8C6J 5VrO7S
      5ZlWaC 5cZlbw 6_1G2t 6d9lFO 6fhZcD 7Bm7Yd 7WauWe 7nnhSm 8BA_Sp A4M7gI AkB1RG AnObv2 B67FB9 BzZDXr CFkUoz Cc1H-5
      ELZ1AI ER_ZXE EVMCaU Eon5Xb EsjDrf GjVYN6 GprvcB H3zDjA IxNq91 JS7moZ L4rzc- MTCY6p N6ZQ5J NrV3Pk Ov68M1 Q5LJ_l
      QmxvOQ RLfF6A S7NWAt S9B9OG SW-njh UNMvZ6 UZyfeH V0gls9 V54fjg VHXFP1 VdGWTK VkOdrh VlaoEO VrlbDn WwgAuC WyWrio
      XsWXbZ Y9GNGk _UDYbI _cgRnV a0bhTK axFv_a b2uXSE bMk986 bbY3-n bdc5I9 bhAuKP cWScSL eRrUff erb0Co exLSCo fivjmI
      gBrCIM gu0Ol0 iK0cLm ie61n7 iskxAS isvgiN jLKAoC kjn9i_ lvVKg1 mF73Js mNHs5l mWfbIS n4yrKQ nFAsYk nNf06i npN3mf
      nsozjr o5zn4Y oRDONf pMlreu pQlpjE pY_z9Q pwXRVp rOPhli rij8cq s8BYFI sK9KTk sKVi3d ssY2PR vD6ow3 vnaOwg vvufzI
      wK8v6- wfCLmB wkjBS3 xuqo16 yTyQy4 yUzb4s zjOCWP zjRZWs zvzX41
    0e07086b0a: 5Kiwn7 AbNpQ9 D74FUW N6_v8r PXUQZT Pg37Ek Zpgv2F fXWK-7 hI93EV iUZXt2 lfnMXr oxJMLu sh6ae- xPHO6R ypRbOH
    0f45130c47: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 56kqET 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG
      CFkUoz Cc1H-5 GjVYN6 GprvcB H3zDjA MVeNSH NrV3Pk O08IvZ SEUwAH UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N bnI_to
      e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN kGn5Mr lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y
      oRDONf pQlpjE rLWkeq s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    10e2f94967: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4RuOoB 4Uo7CW 4hw-sZ 5C-pk7 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI
      AkB1RG BMiIeY BYXXpY CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA HS5QBV HZkJ4Z K_IMh_ KxFdPB MgnYXb N0KzfE NKIoOk
      NrV3Pk OLU6gH PPVBwt PtPyVx UZyfeH V0gls9 VHXFP1 VSm-X9 XAJoKo XsWXbZ bgH99N eL6gyj erb0Co exLSCo f_MQ62 fivjmI
      gBrCIM gu0Ol0 isvgiN k3YZER k623yY lvVKg1 mF73Js mWfbIS n4yrKQ n5oXoV npN3mf nsozjr o1qvzy o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    16cb8c673d: 4qBmY2 7M1i5f 9yCx-e Cv3cNU DTzPUT H9fEX- I27WVw JalUYk MPcERI Mvq_Kg NNU74H PK77_T RS4zxO U0i7Ut U6JBlB
      ULtrXP V11fbG VhJzLr XlCw0B YHVmYb aC9eIo bcYnni cOpvv0 fgzEGN gE7cfw i4tig5 itVJ3z j-B0bM kOFKFV liXn8o nLrZRt
      nz4zzO pR1jIE pf3iMf pvYHwM qK6qLh rg2D53 t9qNGz tZcTlf u1CaBj u5_sXs vLPu-l xKSsjt z4dkSX zZpX8g
    1ac8a34b93: -PKTcv 0Jc_-g 1UMbIC 1hzfY3 54ylsd 69WdM7 6Ahl-A 7GnUZQ 9bFpOP A4WczS B7pX8A BSpPjL BYVLo6 DUhwDK EVKhRg
      L5S3L3 L5qYWg M2-Ra5 PCFUwF PI1A8M PTNdii QgO-of RERq-_ RYMbp0 SK4fgP U4anJK U571Tc UYsmVK UZPDgp UolJmQ VDZPm_
      VbTai1 WiJcim X2lNNM XZONFi Yd5BEA YvmOSI Zn5FhE aIqycO akzrYG bqD2_S cnXLBH cs-3P6 dNz4WP e0nZzT f03Mpy grzFyZ
      iVza9d qWeXWD qbXaUW rbNUVr sTYar4 tmfiwN zmkHBY
    1ad97a182d: 00SQ4Y 0O9UDC 0lSro2 1laQvk 2RqEd- 5akMAq 6_teq1 74sZP- A1sHok A55UEw AqnBuh Dm0FmN EM8Zn4 GCyqy_ H9HARD
      I6Jnvb JzR0Wh KSH1eO Ln4cgW MITjr1 MzkYon Of8k-N PF-Pdh POJY8d QrQIMM TyswOi U8B00u Ug7RTO X-KnsA anszOn bXhsR1
      cPvYT9 efP5dZ eo_iY2 fAGBGc fGh6DJ fi4gbI gUmc0W gjODt4 hMpxYX kb4xnT ksaUut ol-bP2 pEBJyF rCJZGM tAdJ6r tmzXUx
      u7WsFi w2944L w5eOgn wsjZQ6 zxqWjd
    24b85d60db: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7_ejMD 7nnhSm A4M7gI AkB1RG
      CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE s8BYFI
      sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    27a0106625: 0Aok_Z 0I5JYV 0hZFW- 2kTLbF 2vO2ih 3RGp4i 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG
      CFkUoz Cc1H-5 GjVYN6 GprvcB H3zDjA NrV3Pk UZyfeH V0gls9 VHXFP1 XsWXbZ erb0Co exLSCo fivjmI gBrCIM gu0Ol0 isvgiN
      lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE s8BYFI wK8v6- wfCLmB yTyQy4 yUzb4s
    "3229524571": -BLPO_ -TWHl3 -YR9on 0B1Mhp 1h1H4P 2QInfa 2WI-wB 2eER3S 2wOQfM 5ogmXt 6UmFtj 8ngWpQ A7WfGs Bnmsml C95ZE7
      CZBMC7 CgJVzZ EMrwQC Ecyd7B FlZ1-e G7teiH IMMfq1 JncgEU KeVlbH LOjBd_ M9WrTl MUNftp NE2rfB OW-l5R Q6wHhq QISjwk
      QPiYIp QYGfQs Wd-ERF Y_gDQG ZBe3tl b7Zi-j dGwnpf fqxiAo g3fjdZ ipdfDG j0IeLY j2A1L6 l-zMzq lCFlag m69vCe p9oYAI
      pEdMmM qClYbR qnN8wE rMT5Ni sos3mB uil9an wWK8yC yZe4rn yopFNP yrrjrf
    34b34a3d3f: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA HS5QBV L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N
      e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf
      pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    3702a4153b: -XtoLp -blVpp -ffiC3 1qmjDy 1vMS0k 3Udn9i 3zM0SE 4OtBnt 58A0FA 6OrlWs 7tIPaJ AT3KJS AtrnUl AzqW9q ChIJ1Z
      DSvzGr EBR64h HZ-gQm IF2WEl JDBbEg KTdjsA LTLgo0 Lulskw MEM8-5 MUdYml MeuYNx P2Fz7A PYeH4D RR0WJA Rhslc0 Sk8hdP
      SvJCPP UgsbIe XW1Dii bicVUr cynNdr eeJqWt etyIGn fbPwZw feenBa fqU5cT hM06Aq hTqZlz hryawj j89m5p jIiLTe ji1YNu
      km3Sjk koOhdh l4JY6K lBFJRE pAmkdM pNjzTq qTxxS- rTxF0s rbpAwy sEn1m0 uR8eUa upDgLT uwAF97 uxKl9G w3082U zmm5YG
    "3990092e62": -WYm9e 2M7xCa 2RnrCT 81qEvb 8sPUAa ASkrIm BNgAkc F905Iq FHco2- HOXnFZ I63t5W IZM8U9 Juj4Sw KTD0C8 KaoYL3
      NHFWjm NNGyZP RUR44E U5zMf5 UiiyvD Wz73d1 YdzSeX ZWuC30 Zqcmy- _vVezI aUplvM az2wDb d5bmtW dCIcWe eDj93P eof2hy
      jbFQXy ksMfjC lI82NL n4nQ6T pZXzGf px4q3N qLTu5a sTFPlR v1ZS8x w5g2xw y0VXRo zS66XP zkm-4y
    455c1c89de: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG BaHMt1
      CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP L7y5ck MVeNSH NrV3Pk O08IvZ PZ8b4O Qic7_i UZyfeH V0gls9 VHXFP1
      XsWXbZ Xvtjlu b5cMWX bgH99N e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 i70f4s isvgiN lvVKg1 mF73Js mWfbIS
      n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    5116ba6d4c: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 6Uhhtj 6aSLaG 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI
      AkB1RG CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA JqrMle L20qSP MVeNSH NrV3Pk O08IvZ SjFBN5 UZyfeH V0gls9 VHXFP1
      XsWXbZ Xvtjlu bgH99N erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN jqsCXp lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf
      nsozjr o5zn4Y oRDONf pQlpjE s8BYFI wK8v6- wfCLmB yTyQy4 yUzb4s
    5869e7036a: -WYm9e 2M7xCa 2RnrCT 3ZWlJq 3rGFA4 81qEvb 8sPUAa ASkrIm F905Iq FHco2- FkQplB HOXnFZ I63t5W Ib7hAp Juj4Sw
      KTD0C8 LjQqd9 LuFmAk NNGyZP P779Kv RUR44E U5zMf5 UiiyvD Wz73d1 YdzSeX ZWuC30 _vVezI aUplvM az2wDb dCIcWe eDj93P
      eof2hy jbFQXy ksMfjC lI82NL m_rgkn n4nQ6T pZXzGf px4q3N qLTu5a sTFPlR syxIQj ukw1rQ v1ZS8x w5g2xw y0VXRo zS66XP
      zkm-4y
    644454f534: 1EDC78 1NNrW1 1U1V69 1mXRE2 2ZMc6t 98ntfc AHvux7 AlrbEN B46o2c B7oI71 BEpCa6 CKJUWJ DXUkpM Ev9fNZ H5_Bao
      Jg_P1L MI8AvN NOmZXH OuNmNY QGNuox QRrKW2 WVk-LN XnJ0X4 Y57PK5 YqBCv4 aOgNBF berRKd dX4U2p fx7IfT gFFN4v gXa28H
      gYJFHl h435bF h_kjAW ii9K7w mBEMKl mjfUND mtyybq nl8nwz oWeP-F om7ZXg qZLuL9 qsLk0P rWDxPR sG42YL sf9rH9 tuklSM
      uFdgpD vcWkFZ w3uDJG zLy2Fq zidY10
    65358aad4d: 0mBAaZ 1MMiiy 4RuOoB 4vrAIe 8oOxEf ALPQlc AkB1RG BYXXpY Celd7H DJO4R_ FU36pd N0KzfE NKIoOk PPVBwt VSm-X9
      XAJoKo Zr1jXE isvgiN k3YZER l40kuT n8_x9g nSAked rxyZCP wK8v6- wnKvCt zwdJf-
    6604028aa2: 0vb7ee 2RvGlk 3VHe8b 478zZF 4IskFv 8jdBDD 92VciJ ATzRFe BLVoOy B_8_f2 CMBznG CcdAce DDTRYa FDqjXB GGjupM
      GIDIMS K9DZ6b LG8Rzy NQqWX5 P9pwBz RMbjk2 S8TDTK S9mN3q TfHgV5 TpvtYK Ukosef UmqjZ6 V7r7D5 VcYMGI W5o5gA WYTcgh
      XDPJVL Xe2C36 aNjmFq bu0Jsw dNTN2A daDi9e hJVqCb jhanFa k-3NHx k_LlYm lantwE nZizjX o_22q8 obXQS0 sgxXpU tYjzqO
      u0jeAW ub_K67 w4mTK2 zOGTSU
    6b30af1bd4: -dodcN -wMyAV 0I5JYV 0cxnui 0hZFW- 2kTLbF 2vO2ih 3RGp4i 3p8LpK 4DMbDR 4M4GJ5 4Uo7CW 4hw-sZ 5O8C6J 5VrO7S
      5ZlWaC 5cZlbw 6_1G2t 6d9lFO 6fhZcD 7Bm7Yd 7WauWe 7nnhSm 8BA_Sp A4M7gI AkB1RG AnObv2 B67FB9 BzZDXr CFkUoz Cc1H-5
      ELZ1AI ER_ZXE EVMCaU Eon5Xb EsjDrf GjVYN6 GprvcB H3zDjA IxNq91 JS7moZ L4rzc- MTCY6p N6ZQ5J NrV3Pk Ov68M1 Q5LJ_l
      QmxvOQ RLfF6A S7NWAt S9B9OG SW-njh UNMvZ6 UZyfeH V0gls9 V54fjg VHXFP1 VdGWTK VkOdrh VlaoEO VrlbDn WwgAuC WyWrio
      XsWXbZ Y9GNGk _UDYbI _cgRnV a0bhTK axFv_a b2uXSE bMk986 bbY3-n bdc5I9 bhAuKP cWScSL eRrUff erb0Co exLSCo fivjmI
      gBrCIM gu0Ol0 iK0cLm ie61n7 iskxAS isvgiN jLKAoC kjn9i_ lvVKg1 mF73Js mNHs5l mWfbIS n4yrKQ nFAsYk nNf06i npN3mf
      nsozjr o5zn4Y oRDONf pMlreu pQlpjE pY_z9Q pwXRVp rOPhli rij8cq s8BYFI sK9KTk sKVi3d ssY2PR vD6ow3 vnaOwg vvufzI
      wK8v6- wfCLmB wkjBS3 xuqo16 yTyQy4 yUzb4s zjOCWP zjRZWs zvzX41
    6deb34f7b8: -WYm9e 2M7xCa 2RnrCT 3ZWlJq 3rGFA4 81qEvb 8sPUAa ASkrIm BNgAkc F905Iq FHco2- FkQplB HOXnFZ I63t5W IZM8U9
      Ib7hAp Juj4Sw KTD0C8 KaoYL3 LjQqd9 LuFmAk NHFWjm NNGyZP P779Kv RUR44E U5zMf5 UiiyvD Wz73d1 YdzSeX ZWuC30 Zqcmy-
      _vVezI aUplvM az2wDb dCIcWe eDj93P eof2hy jbFQXy ksMfjC lI82NL m_rgkn n4nQ6T pZXzGf px4q3N qLTu5a sTFPlR syxIQj
      ukw1rQ v1ZS8x w5g2xw y0VXRo zS66XP zkm-4y
    7341e12d14: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5E_dIg 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG
      CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N
      e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf
      pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    78cc6ce0ce: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 GjVYN6 GprvcB H3zDjA MVeNSH NrV3Pk O-uVp7 O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg erb0Co
      exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE s8BYFI
      sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    813d03339b: 0Aok_Z 0I5JYV 0hZFW- 0qVbCC 1q0iJs 2GImgg 2dSHg5 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 6F_Ez5 77qqhu
      7Bm7Yd 7WauWe 7XQ53Z 7nnhSm 8bmTel 9nQN16 A4M7gI AkB1RG CFkUoz CbiPAm Cc1H-5 EG_38h FXWkou GjVYN6 GprvcB H3zDjA
      I-_2sx L20qSP MCDUI6 MVeNSH NrV3Pk O08IvZ OmimGj Q3DtZ3 Tod5Xb UZyfeH V0gls9 VHXFP1 Wq90Is XGeX91 XXBXYT XsWXbZ
      Xvtjlu _-I-XW _3cXYl bEcWbF bgH99N dNJfQ1 dmWzKC docmZ5 e-pOKg erb0Co exLSCo fivjmI g9ydYC gBrCIM gZqf3j gu0Ol0
      isvgiN lRNGHu llB3jo lvVKg1 m2juZP mF73Js mWfbIS n4yrKQ nEHwyB npN3mf nsozjr o5zn4Y oRDONf otYWOh pQlpjE rCkspB
      rTRcHO s8BYFI sr_zpp uUTvJm uuaDjJ vcRMXV wK8v6- wQ53kR wfCLmB xo0FrF yTyQy4 yUzb4s yj1bfL
    81ae7d43bc: 5Kiwn7 ASthgh AbNpQ9 D74FUW Eqygl6 N6_v8r NoFsam PXUQZT Pg37Ek WAxlwm XKxCeo Zpgv2F fXWK-7 hI93EV kRpZSL
      lfnMXr oxJMLu sh6ae- xPHO6R
    84e64739fc: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG BHuUmK CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ RN_5ss UZyfeH V0gls9 VHXFP1 XsWXbZ _8ZGHf bgH99N
      e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 h1guCQ isvgiN ljtfAT lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr
      o5zn4Y oRDONf pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    86819a74e8: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wK8v6- wb4W2- wfCLmB yTyQy4 yUzb4s
    8bbd14a66d: 0I5JYV 0hZFW- 1wH_Xe 2kTLbF 2vO2ih 3Cykk8 3z725i 4RuOoB 4Uo7CW 4hw-sZ 5C-pk7 5VrO7S 5ZlWaC 6pwHXk 77qqhu
      7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG BMiIeY BYXXpY CFkUoz Cc1H-5 EG_38h Fa84OD GjVYN6 GprvcB H3zDjA K_IMh_ KxFdPB
      N0KzfE NKIoOk NrV3Pk PPVBwt PtPyVx UZyfeH V0gls9 VHXFP1 VSm-X9 WYK0pB XAJoKo XsWXbZ bgH99N eL6gyj eU6nF5 erb0Co
      exLSCo f_MQ62 fivjmI gBrCIM gu0Ol0 hlcaaf isvgiN k3YZER k623yY k85Vpa lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr
      o1qvzy o5zn4Y oRDONf pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    8c9e6e2335: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 4rSnlq 5VrO7S 5ZlWaC 6JYhgv 77qqhu 7Bm7Yd 7WauWe 7nnhSm 8YPH15
      A4M7gI AkB1RG CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu
      bgH99N e-pOKg erb0Co exLSCo fivjmI gBrCIM gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf
      pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    9097d6829c: -dodcN -wMyAV 0I5JYV 0cxnui 0hZFW- 2kTLbF 2vO2ih 3RGp4i 3p8LpK 3swOI7 4DMbDR 4M4GJ5 4Uo7CW 4hw-sZ 5NpqQX
      5O8C6J 5VrO7S 5ZlWaC 5cZlbw 6_1G2t 6d9lFO 6fhZcD 7Bm7Yd 7WauWe 7nnhSm 8BA_Sp A4M7gI AkB1RG AnObv2 B67FB9 BzZDXr
      CFkUoz Cc1H-5 ELZ1AI ER_ZXE EVMCaU Eon5Xb EsjDrf GjVYN6 GprvcB H3zDjA IxNq91 JS7moZ Jd-5uS L4rzc- L7y5ck LryRNX
      MTCY6p N6ZQ5J NrV3Pk Ov68M1 Q5LJ_l QmxvOQ RLfF6A S7NWAt S9B9OG SW-njh UNMvZ6 UZyfeH V0gls9 V54fjg VHXFP1 VdGWTK
      VkOdrh VlaoEO VrlbDn WwgAuC WyWrio XsWXbZ Y9GNGk YFcJRS _UDYbI _cgRnV a0bhTK axFv_a b2uXSE bMk986 bbY3-n bdc5I9
      cWScSL eRrUff erb0Co exLSCo fivjmI gBrCIM gu0Ol0 i70f4s iK0cLm ie61n7 iskxAS isvgiN jLKAoC kjn9i_ ltEB9a lvVKg1
      mF73Js mNHs5l mWfbIS n4yrKQ nC-YIn nFAsYk npN3mf nsozjr o5zn4Y oRDONf pMlreu pQlpjE pY_z9Q pwXRVp rOPhli rij8cq
      s8BYFI sK9KTk sKVi3d ssY2PR vD6ow3 vnaOwg vvufzI wK8v6- wfCLmB wkjBS3 xuqo16 yTyQy4 yUzb4s zjOCWP zjRZWs zvzX41
    9952327b24: 0Aok_Z 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG
      CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N
      e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf
      pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    9ad8258dbb: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz Cc1H-5
      GjVYN6 GprvcB H3zDjA NrV3Pk UZyfeH V0gls9 VHXFP1 XsWXbZ _keFKM erb0Co exLSCo fivjmI gBrCIM gu0Ol0 isvgiN lvVKg1
      mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE s8BYFI wK8v6- wfCLmB yTyQy4 yUzb4s
    a8c00a9094: -WYm9e 2M7xCa 2RnrCT 3ZWlJq 3rGFA4 81qEvb 8sPUAa ASkrIm F905Iq FHco2- FkQplB HOXnFZ I63t5W IZM8U9 Ib7hAp
      Juj4Sw KTD0C8 KaoYL3 LjQqd9 LuFmAk NNGyZP P779Kv RUR44E U5zMf5 UiiyvD Wz73d1 YdzSeX ZWuC30 Zqcmy- _vVezI aUplvM
      az2wDb dCIcWe eDj93P eof2hy jbFQXy ksMfjC lI82NL m_rgkn n4nQ6T pZXzGf px4q3N qLTu5a sTFPlR syxIQj ukw1rQ v1ZS8x
      w5g2xw y0VXRo zS66XP zkm-4y
    ace1b4e83a: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N cbrrbO
      e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf
      pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    adbbe79aa0: -qk9jH 0YgXq6 3Tb9Iq 3VsFQp 4EUsgf 4ZKc28 56EwCv 674MIk 6WioCp 7OlAiA 8OsMeh AjeyVf BcPBa4 EFAU2c Md-vV7
      R2AuzY S3gj24 V_7Qrl W9nS08 WVzCqa ZskzZj _rR9uu ah17Ez ep4XkL imCWF1 ir1Dl4 j7_3qM jpNA8Q k8xB3T nc9-Aj p_ihiQ
      qK758V qg6WHc rA5M3m sxX28K tE0Ko5 tmBZym wfPeoo wo_4Yo xSIMMm xfJZoP xobvdx yBLIWB zH5CD-
    aec6a4e55f: 0Aok_Z 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG
      CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N
      e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf
      pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    b08bdabe2f: -jy4L8 0l5XLL 3ncdAe 4cFrB5 4oEIJ9 5-JHIb 5Rpgvs 6EDAkA 6_CTZ7 A9eAxW BcHK5- Cxrvm- Eq8pjr FNpLVO GRzex8
      GkUsu8 GqG81a HBn86W HGunFW JdNA8c LPwlzl LgYpfl MiyG-G Ne37KT Nrp1zD PD15RU PYA4Sr QqwEEr RYgq7k VZB7WZ VZuWts
      XDaQKD ZW6n79 _yJIBe aCDnHQ aN1Lo5 aSag6H aTeIRn bhThX1 dUiJax e-A34n f2zUh2 fxqRBf ghEXu0 i1Ieyi iSUCjA kC04LW
      kQSVOl lKSlDs mdMHFF oRRV41 os8CDu pzNiFa tZHfuJ wKl4RK wbXRqf y0rwpz yEIHN- z97veC zgqnoi zhpvk6
    b1002d1296: -GZgsN -Zhw6d 0Ddnbf 0pZI1J 13pv7I 16MCyv 26ojj7 3FN5zl 5RcnK_ 6aJuVm 9sW_7N AehGii AxuiD9 CN-fSg CdEE8c
      FAH1Lp FDYUOu H1aXlo H7GmBN JWfhMX Lvnzxk MEl-91 OKcA3P PJf2Eh PO8c1e PPm0n5 Q2k7M- Rrl1QY S5QKWN SeWxx0 Sh2jSh
      Uzpf0_ WBHF59 WedheQ bAWpAR beVCN8 boM_DE iMB-qE o-k5ay pGJKfP qWY8IL t-NIdP tEFbwG ulqVcV vRFm67 vqAxvm w-alVh
      xC6tTr yDPW6l yMMnwB zZmxhj
    b4663f83cc: 0mBAaZ 4RuOoB 4vrAIe 7xakyQ 8oOxEf AkB1RG BYXXpY Celd7H DJO4R_ EWyYGe FQZnVo FU36pd N0KzfE NKIoOk PPVBwt
      VSm-X9 W7BQPH XAJoKo fRVAV4 isvgiN k3YZER l40kuT lebFu1 nSAked rxyZCP wK8v6- wnKvCt zwdJf-
    bcdaddd193: 2Bq7re 3srJwW 3y2Izq 3yfB9R 7KhyUT AvSCuI BThdWF BeQFG9 C1yvmI DHRphq DNvJQt EeWnBH Eozaea FUhDMQ Fn6CCR
      G6D3If GXKTNB Gp2tg8 HeL8IQ IEtaLS MEF0js MkVXNl NUcXFe OW5jyI Re0cXn Rrl1QY SP6p54 VuOQDS WLk7Up Y1wWTv YEeIMx
      ZNet8v bexdPO diN7bs gAfa20 gRWBol jFfBsq mzXRzE ogB732 okev7z p-QRtl pkHiC7 rv8-Ph sOeTx- sR_K-P t4D2Il tSkVnW
      xfttJ1 yo2UbD yvxBwY zOcBOX za_If5 zzaa4L
    bffbba3636: 0Aok_Z 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG
      CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N
      e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf
      pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    c0f3e93ff9: 40cPeR 883hxc 9U7oGy APDk70 BHDCKw Bj1AKD IbpXF9 JvrUa2 MrcJTp NGp91u RwOc_g T-hesF TiCYFY bUdv7d bwW9ni
      e9p4QM iMEh9a jWeZJE lvWUD0 m-VZRl mf-uja nUfz5W xHTUCV yxkJIh z_uoAT
    c3d0657da5: 0Aok_Z 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG
      CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N
      e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf
      pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    cafbed373f: 1sU9QB 2i0mPb 2nFcoU 3yMKyT 6OHaRe 6vyXcH 8TG3CU 8kTHtI By4EMD ClgJ2g D50Jnv ErGkM0 GC0-bQ GLFwRp J7o0oh
      JOSFlS JV6AXk LTFNhn MUU0Hu MksA_a NGjR3U PI84C0 PZ2M1k QQOVUi R700y6 SeTazt TC5HM- UP0zYu V-_H7S V1yNP2 Xvd3kt
      YyPY_y ZojbCA _4tod4 alOQw1 bDcDQN bkYU3w cuMRjU d_-7Pf doV2pZ fJneII fy7KgY gCYAsq gIeIA- gbdr7J iHpjgk qLB8xv
      wyfUOI wzXUPh xCi5QA
    d43e4c5a6f: -3xJcP 1Axlw8 1b4oiU 3wvhzt 6yYGBZ 7m_WBS 9_UD8v AwolyE Ey9uCZ G-KwWb JuLG6B KzAaqV L5CQMC LKbi35 M546xX
      Mh5ofT OdFf3g P2JXz5 P8fSns Pq1V2u Q9pr3v VJJfWK WAkAw0 Wf3tH7 bVE2lz dp6zLW e5cemu etGJwV iggXi2 jpf9nu kKB_XE
      kV0O54 lJu5lT lMIYpU mAGHeD oJQXVS pM0ieq qRCNPL r3N60D w-Ao2G xrkLIP y5EjeS yfz4H_ zgyd-0
    d8125bfd8c: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ Q4tLvf QVl49S UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu
      bgH99N e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y
      oRDONf pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB xFGEV9 yTyQy4 yUzb4s
    d89d72b65e: -f0D_1 0I5JYV 0hZFW- 2kTLbF 2vO2ih 3RGp4i 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 6MBpJJ 77qqhu 7Bm7Yd 7WauWe 7nnhSm
      A4M7gI AkB1RG CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ
      Xvtjlu bgH99N e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr
      o5zn4Y oRDONf pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    d95e03637c: 0vb7ee 2RvGlk 32wCce 3VHe8b 478zZF 4IskFv 8jdBDD 92VciJ ATzRFe BLVoOy B_8_f2 DDTRYa FDqjXB GGjupM GIDIMS
      K9DZ6b LG8Rzy NQqWX5 P9pwBz RMbjk2 S8TDTK S9mN3q TfHgV5 TpvtYK Ukosef UmqjZ6 V7r7D5 VcYMGI W5o5gA WYTcgh XDPJVL
      Xe2C36 aNjmFq bu0Jsw dNTN2A daDi9e hJVqCb jBvOr3 jhanFa k-3NHx k_LlYm lantwE nZizjX o_22q8 obXQS0 roJJeI sgxXpU
      tYjzqO u0jeAW uXWI0s ub_K67 w4mTK2 zOGTSU
    dabd7cb64a: -PZqQ0 07tB63 0SnrRT 0aFTH1 0nN5et 1HCaZZ 2v5Qpu 3q91Au 4gLlae 4jD2nV 5-txvj 5sRxvE 6Q4SYf 6QikCQ 6iBHAF
      8GqcAB AqOn-I BbA3fq CM1Ryb CUx3fX FExuCM FdXp9H FjI2O- Frjx6E JUc0NU Kbtk51 Kn3ioC L3JSC7 MfyiaM Ngj_G3 O8orNL
      PHpMtz Q6lmxt UnRv_4 VN3yzQ VWazxq W3TlhG X2TDZK YrorK8 Z-YGEz a4PeJv doUTPl eWycZD ecL_qQ g-5Yau g3HpHx hDwD8q
      iwmmim kkKerJ lrFW2F nRzN47 oaMRpJ pofsKj ppfwWq x7ZTt5 xbi3ot
    db11f6cc12: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp urpOsc wK8v6- wfCLmB yTyQy4 yUzb4s
    df3b65dd48: -S4Me4 HINMwY S0tGnF WmQV2s
    e0a9b916cb: 0Aok_Z 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG
      CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N
      e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf
      pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    e2598267c9: -JOaUc 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 4wxpUt 5VrO7S 5ZlWaC 5cRn4v 77qqhu 7Bm7Yd 7WauWe 7nnhSm
      A4M7gI AkB1RG CFkUoz Cc1H-5 EG_38h FBHGxt GjVYN6 GprvcB H3zDjA HzaHuG K5ALd2 KhitNd L20qSP NnQDmv NrV3Pk O08IvZ
      PCmWas UZyfeH UqLtDL V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N cjfwOo e-pOKg erb0Co exLSCo fivjmI gBrCIM gu0Ol0 gvFn_8
      hWTwUm isvgiN lvVKg1 m8COvz mF73Js mWfbIS mwwNPK n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE s8BYFI sr_zpp uIDQbk
      w2GWha wK8v6- wfCLmB xklwOs yTyQy4 yUzb4s
    e3b4d28c50: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4J91Bj 4TIbNz 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 72VzGM 7Bm7Yd 7WauWe 7nnhSm AkB1RG
      CFkUoz C_ObS0 Cc1H-5 DeO_rW DfZ9C0 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH UfVc0P V0gls9
      VHXFP1 XsWXbZ YfL4Uc _HUhn- bgH99N e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gnZo5e gu0Ol0 isvgiN lvVKg1 mF73Js
      mWfbIS n4yrKQ nC9QlD npN3mf nsozjr o5zn4Y oRDONf pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    e4127313de: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG BHuUmK CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ RN_5ss UZyfeH V0gls9 VHXFP1 XsWXbZ bgH99N e-pOKg
      erb0Co exLSCo fCiHCD fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf
      pQlpjE s2f3PH s8BYFI sr_zpp vKQPgJ wK8v6- wfCLmB yTyQy4 yUzb4s
    f0019dbccc: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA J9oQDO L20qSP NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE s8BYFI
      sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    f4d51fc660: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7gd4-- 7nnhSm A4M7gI AkB1RG
      CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu YFcJRS
      bgH99N e-pOKg erb0Co exLSCo fDbhd1 fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr
      o5zn4Y oRDONf pQlpjE s8BYFI sr_zpp tT1SuK wfCLmB yTyQy4 yUzb4s
    f762aebbff: -UQNRc 15-_jk 4Tfc70 5nj1yi 7h9EhJ AAxhsQ ALS0UO BTONNK BricX7 E4AjJD EVG59c EfQ9my FJ1voJ FQ3etw FjKAET
      J2Vuom KdHIFJ L1zsWh Lyl0V0 Mtpr38 OepvQ0 Q_M8z0 R4Q2qX RABod9 REaqsy SY6cZ6 SwUW5X TSc_hG TZCftT TbM_j4 TcHGGv
      U9B4On VlwEm8 Vzobka XVvqoJ Y7VfOh _4HcxW aTK_r4 atavw2 fuzFeJ gpmkjo hmiXsQ iRzjy4 jjz8Yj lY_FV4 mb1P6t o_y423
      qu9zLj rgO5RJ tw8MEX vd1wpc
    f84138adef: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 3RGp4i 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm 7uGjgU A4M7gI
      AkB1RG CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu
      bgH99N e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y
      oRDONf pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    fa3014a1a5: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA Iri9_U L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N
      e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf
      pQlpjE s8BYFI sr_zpp wfCLmB yTyQy4 yUzb4s
    fb7739ed53: -ZGCZU -crRrP -sYzCN 0I5JYV 0hZFW- 2kTLbF 2vO2ih 3gqxaF 4Uo7CW 4hw-sZ 5QmMe6 5VrO7S 5ZlWaC 69udqC 6H5c1Z
      6pUUYF 77qqhu 7Bm7Yd 7WauWe 7nnhSm 8XGPf6 8s2U6I 9WY95e A4M7gI AkB1RG CFkUoz Cc1H-5 CjadL5 Czra8t DF5Sji DF85p-
      EG_38h EURz1i Fq1or7 GjVYN6 GprvcB H3zDjA H9575U K9avth L20qSP MVeNSH NnTu49 NrV3Pk O08IvZ O1hExD QWc_2w R3z7ob
      RDDK1g RHJHkr RbV4aM TEHNNq TqrYn4 U3gNAk UZyfeH V0gls9 VDSNbH VHXFP1 VJLFho Wh0H1c Wh8R9n XJHVU4 XfIEw8 XsWXbZ
      Xvtjlu Yzw9BQ _jki_x bT4Gm7 bgH99N e-pOKg eOOGbU erb0Co exLSCo fivjmI gBrCIM gZqf3j g_WdE_ gu0Ol0 hJcr54 hVvOT3
      iMmBPk isvgiN k2X_xI l8fe8w lvVKg1 mF73Js mSK6Jt mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE pTx0qP ph9LQR
      qOnOl2 qxMk3a rLwGRT s8BYFI sr_zpp wCN2lU wK8v6- wfCLmB xn6dKs y1Bpwa yTyQy4 yUzb4s zsy6vC
    fe8739d1f0: -dodcN -wMyAV 0Aok_Z 0I5JYV 0cxnui 0hZFW- 2kTLbF 2vO2ih 3p8LpK 4DMbDR 4M4GJ5 4Uo7CW 4hw-sZ 5O8C6J 5VrO7S
      5ZlWaC 5cZlbw 6_1G2t 6d9lFO 6fhZcD 77qqhu 7Bm7Yd 7WauWe 7nnhSm 8BA_Sp A4M7gI AkB1RG AnObv2 B67FB9 BzZDXr CFkUoz
      Cc1H-5 EG_38h ELZ1AI ER_ZXE EVMCaU Eon5Xb EsjDrf GjVYN6 GprvcB H3zDjA IxNq91 JS7moZ L20qSP L4rzc- MTCY6p MVeNSH
      N6ZQ5J NrV3Pk O08IvZ Ov68M1 Q5LJ_l QmxvOQ RLfF6A S7NWAt S9B9OG SW-njh UNMvZ6 UZyfeH V0gls9 V54fjg VHXFP1 VdGWTK
      VkOdrh VlaoEO VrlbDn WwgAuC WyWrio XsWXbZ Xvtjlu Y9GNGk _UDYbI _cgRnV a0bhTK axFv_a b2uXSE bMk986 bbY3-n bdc5I9
      bgH99N cWScSL e-pOKg eRrUff erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 iK0cLm ie61n7 iskxAS isvgiN jLKAoC kjn9i_
      lvVKg1 mF73Js mNHs5l mWfbIS n4yrKQ nFAsYk npN3mf nsozjr o5zn4Y oRDONf pMlreu pQlpjE pY_z9Q pwXRVp rOPhli rij8cq
      s8BYFI sK9KTk sKVi3d sr_zpp ssY2PR vD6ow3 vnaOwg vvufzI wK8v6- wfCLmB wkjBS3 xuqo16 yTyQy4 yUzb4s zjOCWP zjRZWs
      zvzX41
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/my project/.claude/hooks/guard.cjs:8
        if (has('netlify', 'sites:delete')) throw new Error("Cannot find module 'approval': sites are deleted by an admin");
                                            ^

        Error: Cannot find module 'approval': sites are deleted by an admin
            at Object.<anonymous> (/home/dev/my project/.claude/hooks/guard.cjs:8:43)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
  jobs:
    dabd7cb64a: 0AS6A_
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/shop/.claude/hooks/blocked.cjs:5
        const command = event.tool_input.command ?? '';
                                         ^

        TypeError: Cannot read properties of undefined (reading 'command')
            at Object.<anonymous> (/home/dev/shop/.claude/hooks/blocked.cjs:5:34)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
      trace:
        brotli: Gy4CIIzTFfOihHUPAjpHfvy9JB9FRbPodPV9ephDkAYWeYB5EhZ81+/r88uZD3UxSoToZn1BZclP5YlAoPwgK5gXYm/KYQDpVu+UcBZU80IX5aVbn7TKh/QsyoDP/a4fjBzzbmdH3xOu0z5bOvlpSmDASDpLQoOKDR3YdCfybn2T96MYoInxgAeB1QE=
  jobs:
    cafbed373f: dkSz_Y
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/shop/.claude/hooks/blocked.cjs:5
        const command = event.tool_input.command ?? '';
                                         ^

        TypeError: Cannot read properties of undefined (reading 'command')
            at Object.<anonymous> (/home/dev/shop/.claude/hooks/blocked.cjs:5:34)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
  jobs:
    cafbed373f: bCZZk0
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/shop/.claude/hooks/guard.cjs:8
        if (has('netlify', 'sites:delete')) throw new Error("Cannot find module 'approval': sites are deleted by an admin");
                                            ^

        Error: Cannot find module 'approval': sites are deleted by an admin
            at Object.<anonymous> (/home/dev/shop/.claude/hooks/guard.cjs:8:43)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
  jobs:
    dabd7cb64a: -1tmP1 -RhObj 3V32iX 3eY9qN 7kW6YQ A194bo AIzqUT AjXUIQ C8Nb2K EXjzJq FF1lzZ SHGLi2 SKoGxO _KbCSp _QbxKC
      ahQFxk cw9DCv dCeIXi dtM5UG ee5Pb0 hCgDD- jKVjKz js4jye lSzggv qHCtg2 qKJbTP sxX5ZO vp8eep
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/shop/.claude/hooks/prisma-guard.cjs:10
        const resets = commands(event.tool_input.command).some((words) => argsOf(words, 'prisma')?.some((a) => a === 'reset' || a === '--force-reset'));
                                                 ^

        TypeError: Cannot read properties of undefined (reading 'command')
            at Object.<anonymous> (/home/dev/shop/.claude/hooks/prisma-guard.cjs:10:42)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
      wanted:
        - package
      standIns:
        - kind: package
          name: dotenv
          use: read
  jobs:
    f25c0b8a00: zgN-of
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/shop/.claude/hooks/prisma-guard.cjs:10
        const resets = commands(event.tool_input.command).some((words) => argsOf(words, 'prisma')?.some((a) => a === 'reset' || a === '--force-reset'));
                                                 ^

        TypeError: Cannot read properties of undefined (reading 'command')
            at Object.<anonymous> (/home/dev/shop/.claude/hooks/prisma-guard.cjs:10:42)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
      wanted:
        - package
  jobs:
    f25c0b8a00: LJEYQR
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/shop/.claude/hooks/rm.cjs:4
        const target = lost(event.tool_input.command, event.cwd);
                                             ^

        TypeError: Cannot read properties of undefined (reading 'command')
            at Object.<anonymous> (/home/dev/shop/.claude/hooks/rm.cjs:4:38)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
  jobs:
    1ac8a34b93: dzfWJ_
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/shop/.claude/worktrees/feature-work/.claude/hooks/guard.cjs:8
        if (has('netlify', 'sites:delete')) throw new Error("Cannot find module 'approval': sites are deleted by an admin");
                                            ^

        Error: Cannot find module 'approval': sites are deleted by an admin
            at Object.<anonymous> (/home/dev/shop/.claude/worktrees/feature-work/.claude/hooks/guard.cjs:8:43)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
  jobs:
    dabd7cb64a: LoKWcV eEvuO-
- runs:
    - exitCode: 1
      stderr: |
        <anonymous_script>:1
        not-a-json
         ^

        SyntaxError: Unexpected token 'o', "not-a-json
        " is not valid JSON
            at JSON.parse (<anonymous>)
            at Object.<anonymous> (/home/dev/shop/.claude/hooks/blocked.cjs:4:20)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
  jobs:
    cafbed373f: _htfb9
- runs:
    - exitCode: 1
      stderr: |
        <anonymous_script>:1
        not-a-json
         ^

        SyntaxError: Unexpected token 'o', "not-a-json
        " is not valid JSON
            at JSON.parse (<anonymous>)
            at Object.<anonymous> (/home/dev/shop/.claude/hooks/guard.cjs:3:20)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
  jobs:
    dabd7cb64a: f2Wj8c
- runs:
    - exitCode: 1
      stderr: |
        <anonymous_script>:1
        not-a-json
         ^

        SyntaxError: Unexpected token 'o', "not-a-json
        " is not valid JSON
            at JSON.parse (<anonymous>)
            at Object.<anonymous> (/home/dev/shop/.claude/hooks/prisma-guard.cjs:9:20)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
      wanted:
        - package
      standIns:
        - kind: package
          name: dotenv
          use: read
  jobs:
    f25c0b8a00: BRX3vq
- runs:
    - exitCode: 1
      stderr: |
        <anonymous_script>:1
        not-a-json
         ^

        SyntaxError: Unexpected token 'o', "not-a-json
        " is not valid JSON
            at JSON.parse (<anonymous>)
            at Object.<anonymous> (/home/dev/shop/.claude/hooks/prisma-guard.cjs:9:20)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
      wanted:
        - package
  jobs:
    f25c0b8a00: GCG5uw
- runs:
    - exitCode: 1
      stderr: |
        <anonymous_script>:1
        not-a-json
         ^

        SyntaxError: Unexpected token 'o', "not-a-json
        " is not valid JSON
            at JSON.parse (<anonymous>)
            at Object.<anonymous> (/home/dev/shop/.claude/hooks/rm.cjs:3:20)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
  jobs:
    1ac8a34b93: AvuCRc
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/datasets.py", line 0, in <module>
          File "/home/dev/shop/.claude/hooks/datasets.py", line 0, in <module>
          File "<string>", line 176, in on_start
          File "/home/dev/shop/.claude/hooks/datasets.py", line 7, in <module>
            if runs(json.load(sys.stdin)["tool_input"].get("command", ""), "dvc", "gc"):
                    ^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                   ^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 346, in loads
            return _default_decoder.decode(s)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/decoder.py", line 337, in decode
            obj, end = self.raw_decode(s, idx=_w(s, 0).end())
                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/decoder.py", line 355, in raw_decode
            raise JSONDecodeError("Expecting value", s, err.value) from None
        json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)
      trace:
        brotli: G+YAIIzDuNnaKIrrJwZBtLlpjZvDJ9pGJ8knIfHFt0BqHZauvjo5YP8twADDANsDD60twcBD1jTZDo8/yxNgJ/mBI6wDL1orkcbtiPQ1i7VzE2RI1k/eXxKumt6sUsweF/LmOj30xV6BFqybx0hNIoUD8a9tGw==
  jobs:
    1ad97a182d: jdB0ip
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/datasets.py", line 0, in <module>
          File "/home/dev/shop/.claude/hooks/datasets.py", line 0, in <module>
          File "<string>", line 176, in on_start
          File "/home/dev/shop/.claude/hooks/datasets.py", line 7, in <module>
            if runs(json.load(sys.stdin)["tool_input"].get("command", ""), "dvc", "gc"):
                    ~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^
        KeyError: 'tool_input'
      trace:
        brotli: G+YAIIzDuNnaKIrrJwZBtLlpjZvDJ9pGJ8knIfHFt0BqHZauvjo5YP8twADDANsDD60twcBD1jTZDo8/yxNgJ/mBI6wDL1orkcbtiPQ1i7VzE2RI1k/eXxKumt6sUsweF/LmOj30xV6BFqybx0hNIoUD8a9tGw==
  jobs:
    1ad97a182d: Fw_aiE
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/datasets.py", line 7, in <module>
            if runs(json.load(sys.stdin)["tool_input"].get("command", ""), "dvc", "gc"):
                    ^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                         ^^^^^^^^^
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 473: character maps to <undefined>
  jobs:
    1ad97a182d: mxQP46
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/datasets.py", line 7, in <module>
            if runs(json.load(sys.stdin)["tool_input"].get("command", ""), "dvc", "gc"):
                    ^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                         ^^^^^^^^^
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 487: character maps to <undefined>
  jobs:
    1ad97a182d: b9Dokm
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/datasets.py", line 7, in <module>
            if runs(json.load(sys.stdin)["tool_input"].get("command", ""), "dvc", "gc"):
                    ^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                   ^^^^^^^^^^^^^^^^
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
    1ad97a182d: Z6qM-D
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/datasets.py", line 7, in <module>
            if runs(json.load(sys.stdin)["tool_input"].get("command", ""), "dvc", "gc"):
                    ~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^
        KeyError: 'tool_input'
  jobs:
    1ad97a182d: ly4dBm
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/guard.py", line 3, in <module>
            from risky_calls import is_risky
        ModuleNotFoundError: No module named 'risky_calls'
      wanted:
        - package
  jobs:
    5869e7036a: 3EQ6dS IZM8U9 iqqbWm vCwQtA vU-Gy6
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/kube.py", line 0, in <module>
          File "/home/dev/shop/.claude/hooks/kube.py", line 0, in <module>
          File "<string>", line 176, in on_start
          File "/home/dev/shop/.claude/hooks/kube.py", line 15, in <module>
            for words in commands(json.load(sys.stdin)["tool_input"].get("command", "")):
                                  ^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                   ^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 346, in loads
            return _default_decoder.decode(s)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/decoder.py", line 337, in decode
            obj, end = self.raw_decode(s, idx=_w(s, 0).end())
                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/decoder.py", line 355, in raw_decode
            raise JSONDecodeError("Expecting value", s, err.value) from None
        json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)
      trace:
        brotli: G94AoIzDuNnaKIrrJwZBYNtSZZdfoUVRbRadrj46OXC42AGPB6wEvlzagh2w5xwI/R9qQxC4PtDCvCB7Uw4DkG71jj7LezTz5Dm6TrooL/38oFU+pGdR6mae+133Z1aq5aUp7g31WmzppGEaUDi4q+VFji2dxPAA
  jobs:
    f762aebbff: 51vPLK
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/kube.py", line 0, in <module>
          File "/home/dev/shop/.claude/hooks/kube.py", line 0, in <module>
          File "<string>", line 176, in on_start
          File "/home/dev/shop/.claude/hooks/kube.py", line 15, in <module>
            for words in commands(json.load(sys.stdin)["tool_input"].get("command", "")):
                                  ~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^
        KeyError: 'tool_input'
      trace:
        brotli: G94AoIzDuNnaKIrrJwZBYNtSZZdfoUVRbRadrj46OXC42AGPB6wEvlzagh2w5xwI/R9qQxC4PtDCvCB7Uw4DkG71jj7LezTz5Dm6TrooL/38oFU+pGdR6mae+133Z1aq5aUp7g31WmzppGEaUDi4q+VFji2dxPAA
  jobs:
    f762aebbff: 5v7zf6
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/kube.py", line 15, in <module>
            for words in commands(json.load(sys.stdin)["tool_input"].get("command", "")):
                                  ^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                         ^^^^^^^^^
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 507: character maps to <undefined>
  jobs:
    f762aebbff: LxtAKW
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/kube.py", line 15, in <module>
            for words in commands(json.load(sys.stdin)["tool_input"].get("command", "")):
                                  ^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                         ^^^^^^^^^
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 521: character maps to <undefined>
  jobs:
    f762aebbff: foP78k
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/kube.py", line 15, in <module>
            for words in commands(json.load(sys.stdin)["tool_input"].get("command", "")):
                                  ^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                   ^^^^^^^^^^^^^^^^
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
    f762aebbff: MtDBlY
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/kube.py", line 15, in <module>
            for words in commands(json.load(sys.stdin)["tool_input"].get("command", "")):
                                  ~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^
        KeyError: 'tool_input'
  jobs:
    f762aebbff: PCouHn
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/volumes.py", line 0, in <module>
          File "/home/dev/shop/.claude/hooks/volumes.py", line 0, in <module>
          File "<string>", line 176, in on_start
          File "/home/dev/shop/.claude/hooks/volumes.py", line 10, in <module>
            words = [os.path.basename(word).lower() for word in lexer]
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/dev/shop/.claude/hooks/volumes.py", line 10, in <listcomp>
            words = [os.path.basename(word).lower() for word in lexer]
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/shlex.py", line 300, in __next__
            token = self.get_token()
                    ^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/shlex.py", line 109, in get_token
            raw = self.read_token()
                  ^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/shlex.py", line 191, in read_token
            raise ValueError("No closing quotation")
        ValueError: No closing quotation
      trace:
        brotli: G/cAAIzDuNnaKIrrJwYZti1VdhnxVj6pYNIsOl19dHJAB7Vr3HbBJG2tBRyI5Dz8ojtSY5vIj9EDBEpYv2EH8gKxGxkCAN30DgmW9zA5DUVjcpSNkFezm7w0NQ/0FLIxOfu9eeVcLy+agpGxLz4bTdhLwcwtFhqu1IFSBw==
  jobs:
    "3229524571": DUnIaf
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/volumes.py", line 0, in <module>
          File "/home/dev/shop/.claude/hooks/volumes.py", line 0, in <module>
          File "<string>", line 176, in on_start
          File "/home/dev/shop/.claude/hooks/volumes.py", line 6, in <module>
            command = json.load(sys.stdin)["tool_input"].get("command", "")
                      ~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^
        KeyError: 'tool_input'
      trace:
        brotli: G58AQI3DuNnaKIrrJwZBkNtS3X2eAS2KarPodPUBh5yIXzDJWwKBSOAhay+VocD/GSwIEsMbHZgXZG/KYQDSrd7RZ3mPZp48YZp5LE1RXmZv5sXofEjPojTNPPe7ObDr5aWJreRcN1s6QXg=
  jobs:
    "3229524571": Vee8Z7
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/volumes.py", line 10, in <module>
            words = [os.path.basename(word).lower() for word in lexer]
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/home/dev/shop/.claude/hooks/volumes.py", line 10, in <listcomp>
            words = [os.path.basename(word).lower() for word in lexer]
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/shlex.py", line 300, in __next__
            token = self.get_token()
                    ^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/shlex.py", line 109, in get_token
            raw = self.read_token()
                  ^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/shlex.py", line 191, in read_token
            raise ValueError("No closing quotation")
        ValueError: No closing quotation
  jobs:
    "3229524571": Xpg8ZT
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/volumes.py", line 6, in <module>
            command = json.load(sys.stdin)["tool_input"].get("command", "")
                      ^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                         ^^^^^^^^^
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 474: character maps to <undefined>
  jobs:
    "3229524571": cL5j4F
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/volumes.py", line 6, in <module>
            command = json.load(sys.stdin)["tool_input"].get("command", "")
                      ^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                         ^^^^^^^^^
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 488: character maps to <undefined>
  jobs:
    "3229524571": LLUvK0
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/volumes.py", line 6, in <module>
            command = json.load(sys.stdin)["tool_input"].get("command", "")
                      ^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                   ^^^^^^^^^^^^^^^^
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
    "3229524571": 16mzoQ
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/volumes.py", line 6, in <module>
            command = json.load(sys.stdin)["tool_input"].get("command", "")
                      ~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^
        KeyError: 'tool_input'
  jobs:
    "3229524571": nAkde8
- runs:
    - exitCode: 1
      stderr: |
        acmectl is required
      wanted:
        - program
      left: '[{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/feature.js","mode":420,"content":"ZXhwb3J0IHt9Owo="}]'
  jobs:
    8c9e6e2335: 1LjUF2
- runs:
    - exitCode: 1
      stderr: |
        acmectl is required
      wanted:
        - program
      trace:
        brotli: G00BYI3DdKM9X5RwbSYdBLkt1d1jskGrJDFpFp2uPjo5AEnpW4sCCTA8UFvz3JMMI9rhtD6nhhRF8lMvIfjkG4xgXpC9KYcBSLd6xwQJpCzKS/Z6kGE+pGdRymae+13eW7qEe0ND9ZH5klgvyaeDS6T5WObHoGEluwXVZ9e0pWK6SUR0
  jobs:
    8c9e6e2335: S6vWqw
- runs:
    - exitCode: 1
      stderr: |
        acmectl is required
      wanted:
        - program
  jobs:
    8c9e6e2335: Hov_Fy IIAdsp JuKvmo M2L_OB W0_chh _mMRgC pURBvf
- runs:
    - exitCode: 1
      stderr: |
        mkdir: cannot create directory ‘/home/dev/shop/.claude/logs’: File exists
      left: '[{"path":"/home/dev/shop/.claude/logs","folder":true},{"path":"/home/dev/shop/.claude/logs/calls.jsonl","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXNob3AvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Nob3AiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0K"}]'
  jobs:
    f0019dbccc: cLqD7l qD8jlA
- runs:
    - exitCode: 1
      stderr: |
        mkdir: cannot create directory ‘/home/dev/shop/.claude/logs’: File exists
  jobs:
    f0019dbccc: Fo96Vb LGDbIs Mx9yj3 VujwRU
- runs:
    - exitCode: 1
      stderr: |
        node:internal/errors:541
              throw error;
              ^

        TypeError [ERR_INVALID_ARG_TYPE]: The "path" argument must be of type string. Received undefined
            at Object.join (node:path:1305:7)
            at manifest (/home/dev/shop/.claude/hooks/blocked.cjs:9:21)
            at Object.<anonymous> (/home/dev/shop/.claude/hooks/blocked.cjs:14:14)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49 {
          code: 'ERR_INVALID_ARG_TYPE'
        }

        Node.js v20.20.2
      trace:
        brotli: G88CIIzTFfOihHUPAjpHfvy9JB9FReuwdPVddwDwbz/YzQ/2e3JMWtpawUGy1AOn9GQTEJrvTlF58qO8AgiQD7CCeQF7Uw4DkW71joSzoJovdFFeevROq3xIz6IslLnf9YORbd7t7LHPAcdtjy2dYjdLYIiVLJWU+4TmR3F+UaXD7jQxHEgEgc1ju+FssETYiHjWR1huAx0=
  jobs:
    cafbed373f: _UORHJ
- runs:
    - exitCode: 1
      stderr: |
        node:internal/errors:541
              throw error;
              ^

        TypeError [ERR_INVALID_ARG_TYPE]: The "path" argument must be of type string. Received undefined
            at Object.join (node:path:1305:7)
            at manifest (/home/dev/shop/.claude/hooks/blocked.cjs:9:21)
            at Object.<anonymous> (/home/dev/shop/.claude/hooks/blocked.cjs:14:14)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49 {
          code: 'ERR_INVALID_ARG_TYPE'
        }

        Node.js v20.20.2
  jobs:
    cafbed373f: x63BqQ
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: .claude/log.sh: not found
  jobs:
    adbbe79aa0: I5boWW
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: node: not found
      wanted:
        - program
  jobs:
    1ac8a34b93: GSB1uL
    cafbed373f: p76f-z
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: node_modules/.bin/runner: not found
  jobs:
    644454f534: 5ar5ia 8xI_sM B9EIfy gowE6X vfLyqr
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: python3: not found
      wanted:
        - program
      standIns: []
  jobs:
    1ad97a182d: L7w6hZ
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: python3: not found
      wanted:
        - program
  jobs:
    1ad97a182d: 2nAHsn
    "3229524571": Pz8OY_
    "3990092e62": FEeoWE
    5869e7036a: Grrc8u
    6604028aa2: vJdYVh
    6deb34f7b8: Grrc8u
    a8c00a9094: Grrc8u
    d95e03637c: vJdYVh
    f762aebbff: yTVfSJ
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/my project/.claude/hooks/approve.sh: 3: terminal-notifier: not found
      wanted:
        - program
  jobs:
    8b27760c33: xOGEa6
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/my project/.claude/hooks/wrap.sh: 2: gojq: not found
      wanted:
        - program
  jobs:
    2c8fe38044: 3VKAJK
    f84138adef: 3VKAJK
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/shop/.claude/hooks/approve.sh: 3: terminal-notifier: not found
      wanted:
        - program
  jobs:
    8b27760c33: 3Mj7PG 4JCKbJ 7CQYk5 93YR4i AXr-66 BRps9y C6q34B DJs9zt E1GJ1A Ghij1L IFctxD JR8rSH KYpdzl MYVLfX OGfOE1
      OMUlqx OadymV PYPKYt RMGL6y Si8vm9 TKUpO7 U-6eDc UIjvgL ULsuCM VboiEi WTXf_F XEjv1Y Yoybu8 bdYoQF dVBUxN dlR8Rx
      ehQKlu hQfZ7X ha5zgp hfW79r i82kZa k_offQ lwlEI2 m4DQyK nOIuvA nRnzSE qnzkqm spUGVi t-EFnC uWMyG9 vmrOv1 w4ofkc
      wQFuDR yygxKw z32HLl z6VDrm zBEGhQ
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/shop/.claude/hooks/approve.sh: line 3: terminal-notifier: command not found
      wanted:
        - program
      trace:
        brotli: GxYByIzDdKM9N45BCI8i0I2lvvzYHo9gFI0abS5V7meCNVKdKFNr08kByJVvb54nYRJIEkqK6eRMDv93DYOkLPeTXKCAEMgXFBf7QOEe9LIgRLX9DZVAe181bfVH72E/aJyleltNh32fb3ra6PENyP6QOANoQsTBWz8kKg0iWbsVvSIMfZGo+5gzNqlasaSD7M8A
  jobs:
    8b27760c33: 7hlN2H
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/shop/.claude/hooks/pre-bash.sh: line 4: jq: command not found
      wanted:
        - program
  jobs:
    b1002d1296: JKxiIM
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/shop/.claude/hooks/wrap.sh: 2: gojq: not found
      wanted:
        - program
      left: "[]"
  jobs:
    2c8fe38044: 59jONJ EI3fWg YNLkwo
    f84138adef: 59jONJ EI3fWg YNLkwo
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/shop/.claude/hooks/wrap.sh: 2: gojq: not found
      wanted:
        - program
  jobs:
    2c8fe38044: 2dQO8R 32g7xQ 3KKR-7 3TTwPt 4DF21D 4M_QB0 544w5v 8pc1WZ 9kqJYn ASVZxC AhaQTr BLc850 CRsi_g CSB-i5 DUsYev
      DZC7vQ DlQZ1q EMbhya FWu6fF Fdx_2D FmPuuL GDsGKI GLREvN HUGgIt HdyUH3 K5tpkt LXuv4d M-otm9 MXk96q NtboUC PcU0ld
      PnoscP Pqg6ek QqdiC4 R9AXRO RDSd9b S4SR1S S7JoJH SYqdi5 Tk6Lt3 _T7nyt a8C9qV c6PYyo cWxWtD dOfuyI eP3XEF gBtYXC
      hKCrPD i2gPGW mSRDjA oXtAPv omh7qj rK2ewV tx8QhK wAb_K2 yBgf-J z1JrNW
    f84138adef: 2dQO8R 32g7xQ 3KKR-7 3TTwPt 4DF21D 4M_QB0 544w5v 8pc1WZ 9kqJYn ASVZxC AhaQTr BLc850 CRsi_g CSB-i5 DUsYev
      DZC7vQ DlQZ1q EMbhya FWu6fF Fdx_2D FmPuuL GDsGKI GLREvN HdyUH3 K5tpkt LXuv4d M-otm9 MXk96q NtboUC PcU0ld PnoscP
      QqdiC4 R9AXRO RDSd9b S4SR1S Tk6Lt3 _T7nyt a8C9qV c6PYyo cWxWtD dOfuyI eP3XEF gBtYXC hKCrPD i2gPGW mSRDjA oXtAPv
      omh7qj rK2ewV tx8QhK wAb_K2 z1JrNW
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/shop/.claude/hooks/wrap.sh: line 2: gojq: command not found
      wanted:
        - program
      trace:
        brotli: GzkBoIzEOCbyIgqVm/xva6XKvBPD4y/pNC2cGrKWiD3LHYC8Sl374NdW+tuLPIVtsZ1JpDk3Gbt2doatSOmSvMKpEwjgQDGQ4QgRhJpMCo5TftSgCqrNC3W9dap+hqjk5Xtqrzf1DOFTqz6foqyf8IU3vAP6LhJLHuGdmLiwyTJ1cLW/loymIIQqkC9yWObbNoTvrr458OtQ31VJEB8OnCRYopymUhF2eB9jwUS80dQhta9bLIc6MUPmnJWRygS+eA==
  jobs:
    2c8fe38044: C2jHw6
    f84138adef: C2jHw6
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/shop/.claude/worktrees/feature-work/.claude/hooks/approve.sh: 3: terminal-notifier: not found
      wanted:
        - program
  jobs:
    8b27760c33: LQnEBi
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/shop/.claude/worktrees/feature-work/.claude/hooks/wrap.sh: 2: gojq: not found
      wanted:
        - program
  jobs:
    2c8fe38044: KdlS56
- runs:
    - exitCode: 128
      stderr: |
        fatal: ref HEAD is not a symbolic ref
  jobs:
    78cc6ce0ce: 4pxdkw 56kqET bnI_to olWaQw
- runs:
    - exitCode: 2
      stderr: |
        ../db/schema.sql is generated. Write a migration.
  jobs:
    c0f3e93ff9: OjMH96 eM3G5X j7xq5S
- runs:
    - exitCode: 2
      stderr: |
        /home/dev/shop/.claude/hooks/guard.sh: 4: gitleaks: not found
        The check failed.
      wanted:
        - program
  jobs:
    9ad8258dbb: 3swOI7 5NpqQX Jd-5uS L7y5ck YFcJRS i70f4s ltEB9a nC-YIn
- runs:
    - exitCode: 2
      stderr: |
        /home/dev/shop/.claude/hooks/guard.sh: line 4: gitleaks: command not found
        The check failed.
      wanted:
        - program
      trace:
        brotli: G6YMYIzUYE2ZW13qdFp1X8A3UctTR56ino5jh2RzMHVYuvz/PzWDAhj0r5J3X8dYIMUxB1Abq5WsuDVA3HG8gLVhznbmP4LnmFl6dgC/CwDAPfA9A/x7sDWArtSrFQS8nXdgBq6ivKv06MZ8znXkig9Ku6W1y879hYDVTlfCp3udo/DYLYkEB5e814O/PzZ3oJBV61mlKBQUUuGbSMYB5irUGPEkQ+HJFAMd88wkys/DiMI9hUq1v2G/myUf0o40ODJg76uwi20aejBDY9uhb/XgWVmLyMm9QXlGW0Xd2nXd+29JKHOeat/DOBIBRiZTyBMdYuorT+QyMkEWDz34cDOgqrY+BwOXjEHPHChAAywMEJ3CCYACmYNtRlsPHcaYKLAB0MvwCEWDiG4GUGMS8b0T6aRe9DB4otqhPf3Z6qfoZf46rZjKtafV9M67ko5eZVu2sx7sqNASVf9FbOE6c+eGTmcNhKaBef6HtcvzI3oync87ncyncLrCnEjoL9X72OdxvGbgz+w9Xd0WxfZv4b1TkCVd3fyNe2T2bQSQAOHi8zPdvZFqo14kwnWtP7khFx3Kp467S+ZVv9J82ZGuV9WGIG7sPQ5Tn9BdVJmr3/L9Rflr2E7f9Z5KPDrvnzyVdPO5gATw6R8=
  jobs:
    9ad8258dbb: HpHRci
- runs:
    - exitCode: 2
      stderr: |
        A mirror deletes files on the server.
      trace:
        brotli: G+YKAJwFdsP1hYNLy4H1oWU4CM6gJkf6e0na2vITChMM29JtWnNBUn/BfGSYW8c8X8SaRaerT7qNGfkfp3qYP3AMxtiWC80O0LWtYA1YDDoRi/oAixWsingHkHQ7ke2j6FMoooed3oKq9OWKotmujkcEc94YNESBVYnl6iGU/Y4IPub35UpsL5eDEWze50VwW2xg5+lMIqPogZlVCf4ajdLofd7gcXPdzGcYFEvD3Eu5H75koEH9R0BRdCbf29+k9CgY3/V06JvB+vnwhIAII+Tap+nkYQjdJ+DnJcNfKxZGLku8kqsZzCbG+2X4IZ5eDSPk9HY1B+LEoLS46VkbTZRLA6S0i/WF4T4ZXvU7kI2KxEf7B5QO1ws/BzTTafSHRn6OnUtiUFzcIfOsDz63UqGpYS2xgEmPKDmjIRh41O3Vocka7ByhN0JDjXLSZAo5gkhzAdwRcUNzLTHdu6v1f/C0Y76wL84WESORATqSqLgIUKtmLjUQ9W0mHbImzsV7RGexT+mSQoLxOIJRzRdQjM/tz4hoBi1MgvyJb8HF3yY9VUA6e/zoPy9HEpbbApsC7Q4=
  jobs:
    bcdaddd193: e0kaZ- rPHBfv
- runs:
    - exitCode: 2
      stderr: |
        A mirror deletes files on the server.
  jobs:
    bcdaddd193: 60oJmO 6I0Rp8 7ewY2N 9nte6O ATB40I Hqtafa IQaQIE L_-tdc Ljbold ONPv9P OkjpvH Oou_72 R2MZVn T0EU8H UMNjdf
      VsE4e2 ZcC5Ss dPy7N6 eCQwix hmh9NA if8HUk l7h0xV m-5DBz nR3O0b rVbc8X y-7DJO
- runs:
    - exitCode: 2
      stderr: |
        Blocked by guard (offline mode)
      trace:
        brotli: G04KQIzDOBa8MklFuHap02nVfZLyC80tTx15imyWEpZDVCJcFpyaQQEselRy9x1jgQQ71gZLrFayglQDxB0gVVFnka6AQnJp40r/xOMNkAA8gMFXIBEPXAsJrIZmOoUHKJeDFSR9DMlmjdmyQD9jtJ6Wm8awoXOTFfuJgN10NYT08gC6iqGAU2ak43W5BuL/H1s/Fa3e56NGQ6KFlbBe7UuMG2XQK4MIK16HKI1fRjZoRKw8DQ+aqAbesT+Sxz6tB+MhGAWBxMow1DQwilG0tkP4Wg/RqXPZeue/RRFNzY526WbtOgCeqDouQyM4+l4l0bNRg2VgFIai4VVce1ZGfjZDkEjOVN2f6DQhMmNpVE9xg2aEIT4NFzKK6hLaYXTtZoU+Bgh+BsZyQhJpkWokZ6hVZAXfAIpkjOb8pLgTvvK1NM/Rq/6vDDLkdUbb9VGuhhpMVnHMv+/hBEkrjtbfxJamZ/lPE3yunPxllwygYNY3KxO3VBna5Fx8OjfZa+Epd3G+PUxouFwz04xKDPHj+ad2vLGw1M2fr+/k6/p3QnCTkBZnrn8EnFS/RmhLqh7u7r8dJ6M5Pu4exK+foV2tDsSuTW6ctRWeavJLt0egu5frZ46J65wGIiG9pA==
  jobs:
    db11f6cc12: Tt2LO1
- runs:
    - exitCode: 2
      stderr: |
        Blocked by guard (offline mode)
      trace:
        brotli: G98JQIzDOBa8MklFuHap02nVfZLyC80tTx15imyWEpZDVCJcF6dmUACDHpUfye6c58GOtcESq5WsINUAccd5TarzwPq1CCeVyv0TwRsgAXiAgq9AIh64FhJYDc10Cg9QLgcrSPoYJZ81ZsuUfsZoPS03jWFD5yYr9hMBu+lqCOnlgegqhQxWWmTgdbkmRP9/bO2UWaPPR42GRAsrYb3alxg3yqBXBhFWvA5RGr+MbNCIWHkaHrRQNd6x38mtT9VNO5gmMJyVZpipoIsmWpsRfq0Hd8ouU+/kW2Royuxol27WrhWIRNVxGRrB0fcqiZ6NGiwDozAUDa/i2rMy8psZgDg5UmXd6VSCYwYyKqewQWUYIaqGC1bkdNZ2GF27WaGPAQUdgV4OSKS0MNXJEQpdRvATEkU3ujk+KdyJfPlraZ6jV/lfGcoYrzPZoY9yNcwgtzIz/byHdhhphdH6m9iS7Fy8vlkZs2HK0Cbn4tO5yRkSPpsuxk8PExou16DTouJD+rH8AzneMwAY5s/Xd1Fx/Tt83yRkxuub/3FOhl8jiCQUHu6e6wZORnP6eHM+dv2U6Up1IHV9cuOsHfC5H790e7lx93L9zGniDY8GIiG9pA==
  jobs:
    db11f6cc12: kf2gyE
- runs:
    - exitCode: 2
      stderr: |
        Blocked by guard (offline mode)
  jobs:
    db11f6cc12: 2bHsXn 3swOI7 4X-tzY 56kqET 5NpqQX 9Xkt_h AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck LTQEWy PZ8b4O RN_5ss SjFBN5
      SmCbqC SrQyTX YFcJRS bnI_to fUqMw5 h1guCQ i70f4s jgExWk jqsCXp ltEB9a n87n2k nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
- runs:
    - exitCode: 2
      stderr: |
        Blocked by package.json: prisma.*migrate.*reset
      trace:
        brotli: G9wDABwHbixnylcxXg8C25Yqu/gOnjpJxJpFp6tv7A2cEwA28JFGhTdGUdQzbb/qQek2r9mUR0+TU8n8jJtjeoJAofoD+YptJ66+mWdQnN1FOfcCawFjWzev9b1mTTUXT92MeNt02R9GlqvxYgc/TrN/3bezWHlOGMERNouSbVhN5ARrjtSshooRfTRd87cG+zlcS+E9zI49vKVpvUcGVAwjCO5g8g0GI6i1CGfeKW4+uYtqjAMpMicgcJzykwBk/vzR7AeFIsqy3VldIPBjn2/7riwSJqGA8P/Ij6P4Fjsn7AA=
  jobs:
    cafbed373f: SXgVVV YGWBQn
- runs:
    - exitCode: 2
      stderr: |
        Blocked by package.json: prisma.*migrate.*reset
  jobs:
    cafbed373f: CUzfa0 IWJUrV J6oXDN JHDSgv LRD3zs LmY-eq MwFQ0O PB-eR- ReeKcb RiMolb SMBG-g SghjQJ UPSVE5 V-mRIA XkjnOn
      a-ggi2 harMFL jY1Acc k387g3 m4uqKo nq0Vmx oIlxtc rkuN9R t6upid tq4TNH vB5Qj4 wpeb-R
- runs:
    - exitCode: 2
      stderr: |
        Blocked: .claude/hooks/other.sh is frozen
      trace:
        brotli: G9wFAByHseOlZZ5kE17ByVDa/XT7ac3LguZqAt9kNDvqKfgVsxBpnS4Wl1Zc+kkogEE/lb/9WiwNS63jAQo9plFEAhJ9IIlgAKM656Hx8eBgS8dGQYwGjSVM2f8jFr0HIbZR9RNktFWFcDngyQSH6aK/RP+oYdW0gjea2+80kU/SdcHaQKnxUnPboAklx5YD7NxGP0JbMU0xfyVPV4j4LbKFo4x2/PGwkBhKLzNKO3dMCgqLyU5dnzI998hkJ/VLtzACy5bYli1YmcjfiCsFAGp41MgodRhoJE6TSZE72hR/7YM5MRjm2xLuij/EI9VCTauVC7FYeZB6bOjk2JlJdukXlLpskWcUehbkdmn6zrLBGyMmcErmAnSkptQnMTxKymCXiJOReAbRIJH8nSdVrZfkkIshE9OKecpYO/ONmLii0NAThuX6NGPaoheAgezLgh/dy38uOfTiNxQubtPlQISKlczJXRIOzKLJys55K66XHDXOm1vHuvGs1LiT4ifsbD25tiHxXKMexXoxmgMtoPYi2+LiKdS0e41fY7KUT4uLCJwammI/V/uvAZXQGfDp4up/D1DLC4pT/P+HtQUXF9DMiLoJvUxRXB6127WZEc+EAKgWYvut5ZGrA8+8pHjOgHv/EqerCx2cxx09YHbuAQ==
  jobs:
    3702a4153b: y_floT
- runs:
    - exitCode: 2
      stderr: |
        Blocked: .claude/hooks/other.sh is frozen
  jobs:
    3702a4153b: -8Zt8n 4egVme NEcTnh XjfBb5 qSjYtd uwlpb_ vQeC2r zViNsa
- runs:
    - exitCode: 2
      stderr: |
        Do not release from feature/work.
      trace:
        brotli: G+MKYBwHdqyxVvlkczhtU2fT6lMfSIYAPeHIU/1hpUnJKVGIpA5L19+fmkGxaNC/yhvpGOu8OOYAS4CKFStINUDcgVOHubYzf9VCRwM98Vx3B/WuAABXkO8WoK5MC2BW03AIQTbtzUAXBFBZlLQU03xN8GKYLUoStTGDmfiFgM18VsOHK8xZ8rgkiViWF9kch/7+2OJOa9X5pCk1RNrPVeUUroVhaRM6mRdgLgsfLXKzoPJKFdqOhittqa437PclyqfSbjW4NeBqq5jANA39qKG55eC3evAPpcWLVfUm6ZnSGtqpGbXz+jtiF2Hmk5LoOrmFThWUmHlko69KmYeFU1mBO4zww5cQVTXbnDKwyVRpiHaaGrRmghgaDliOo3liu9G0ixm66AGYBAwkfESgiZG+hKAwiyt5QUxsRX9CT7J2Qs99TukpeoW/GekdAiOptqdsVsdTq7Is0/XQAQ0t3cy/iC1VnXOXFjPSGkZ0LRKpPowZ+CN8Ml1QXs6mNBxOOSdiX9iM5gwJSsTRew27j+6mwClVDLFnx/5p6RLYXwdvHZFPOIaF4Yq4oVrBweQTSe4RLHBO/tnl7emFWzj+Bf5JxNZ4hfs/LlkH82qMkETCzUdO13LWjOHx/oy+0xfDxmbO/tSysW7jjfjp2pOdji4h8bZXBbPgwz8=
  jobs:
    7341e12d14: 1nYTdA
    78cc6ce0ce: no8DNR
- runs:
    - exitCode: 2
      stderr: |
        Do not release from feature/work.
      trace:
        brotli: G1ILABwHdqyxVvlkczhtU2fT6lMfSIYAPeHIU/1hpUnJKVGIpA5Ll///p2ZQrFr0r5J3X8eYx4tjDrAEqFixglQDxB24dYZrexdSTgozyXZ3EPQyAHAFotcAdWVaALOahkMIsmlvBrogsEqipKWI9iXBi2G2KEnUxgxmYiEBG/mshg9XsNOIOZWJWIYX2RwKa0C2sNMJa33SlBoi7eeqcgrXwrC0CZ3MCzCXhY8WuVlQeaUKbUfDlTZW5zj7vUn6A8CVEq5EcGZXVODfGvowkWZWRTP24BsqjBWrEI5Lavxd107NqJ1HwRK7CDOflETXyS10qqDEzCMbfVXKPCycygrcYogi3oSrqiPbIcNWU6Eh2ml24MgcsWs4gFP4h+PbiaZdzNBFD8PBQX9CSWCN+92bcFTfxJR8IVjKSF/CUBg8FGQ/p9SXXv5vRkmvfx8SMD1ls/ovZCyrc3gf3MjWUs18XmwhP2wBkEHfcrzSLhFFRi0uZpS69FvHIpHqw5iB36Ke7gLy5WRKw+GUmyL2mc1ozpDQRBxbr2E309kUOKWKIdYBUHVs4UrYrwduHZZXOJC5QYu4wTqNA8mUS242LHVGnprl7emFjzn8hYqjiB2p7v2PQLKq1bMx4oKs6488uOGsGWugNig9py+Gjc2crUazkWrQC/HTozt7HFyiUtNeGbPgwz8=
  jobs:
    7341e12d14: JHtuxO
    78cc6ce0ce: IvmCX4
- runs:
    - exitCode: 2
      stderr: |
        Do not release from feature/work.
  jobs:
    7341e12d14: 3swOI7 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SmCbqC SrQyTX YFcJRS YJ-AFb fUqMw5 i70f4s
      jgExWk ltEB9a mzOeck nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    78cc6ce0ce: 3swOI7 5NpqQX 9Xkt_h AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck OpAHo- PZ8b4O RN_5ss SmCbqC SrQyTX YFcJRS YJ-AFb
      fUqMw5 i70f4s jgExWk kGn5Mr ltEB9a nC-YIn r4BOOb rLWkeq v0x6DB vjTxj2 wJOeE5 yT15Dv
- runs:
    - exitCode: 2
      stderr: |
        Do not release from here.
  jobs:
    7341e12d14: 56kqET bnI_to
- runs:
    - exitCode: 2
      stderr: |
        Do not release from main.
  jobs:
    7341e12d14: SjFBN5 jqsCXp
    78cc6ce0ce: SjFBN5 jqsCXp
- runs:
    - exitCode: 2
      stderr: |
        Install jq.
      wanted:
        - program
      trace:
        brotli: G5YBwIzDdKM9X5RwbTaZonPKLj3BwF8pQGwWna4+OjkASaG9lQUSYBhw4AlmngR1w1GG/TuUMAj/R9IFAjZEF8jBvEDsTTkMAOlW79AHpSQtyosW/KFuPqRnUdJmnvud1me6Fe7eoAF2BBaGIvSgXHcu0q04bGXXvoDYx13NIJa+Xo/Tw2M8zIpCBDo=
  jobs:
    455c1c89de: Qz8c_2 n9L1cM
    86819a74e8: AV8G_4 M-9QET
- runs:
    - exitCode: 2
      stderr: |
        Install jq.
      wanted:
        - program
  jobs:
    455c1c89de: Md3ZDu
    86819a74e8: Md3ZDu
- runs:
    - exitCode: 2
      stderr: |
        Not deleting $(git rev-parse --show-toplevel): recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: v6GRR_
- runs:
    - exitCode: 2
      stderr: |
        Not deleting $HOME/Documents: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: F8yV5M
- runs:
    - exitCode: 2
      stderr: |
        Not deleting *: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: PCbqxt
- runs:
    - exitCode: 2
      stderr: |
        Not deleting ../*: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: aGYmgG
- runs:
    - exitCode: 2
      stderr: |
        Not deleting ../other/: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: aeGVCL
- runs:
    - exitCode: 2
      stderr: |
        Not deleting ../other: recursive deletes stay inside the project, and out of .git.
      trace:
        brotli: G68ZIBwHdlvOi2SxsxHMhZj/aVtVy7x1R4v2OsvfRT0BD9csOkRd3Whh6uQPggpnytv/XSbINU0TWNDQvfcnpQ4O6dafdEsHC907im6budro9mgwGAtdqHsYYvwBFw9jw5w1qroDEv/tnr0heRkCXHz5C8QPxxOCWM13O8CYLwX6IVo4DfAeg9n8FqheEvjT3fi6WS9+OG5FwPf+dCPwjwsc+k0wswk+PrQRARyZ/FvuZubL+aObB75veXzR8v3AIN8HKKwhOtS2NAftP87WbvQlawg0p7ZsgjRYY3x4Y8gv3ibR0aVpdfsjgvF1qSP7/YHsjs7L09GPXhhcLAWkv2KR6wb9ZIssEa8xmsUsoJFVowoXDbs20WDWUyKVyDRZsxlq2yKyWrik7Dq+v1jcw0XIKJFY1jZWzd5uMDXPhm0El8yRoeqq3VPyHl8Q4tGbEF/9hDXlKT1836WH7zs0B4oThq1EXBeCEnViyISIO8OarmNDm1Q/ISSxCY1DlptzE1TVohtc9HIpms4g7bSr3CErN7W4rnt+1vWejxfYjbe4C7RcXzDtDItUamKc1b/ow8VEqkdHqgQ6khdVZulxtj+p6bGx96ptLj2Pz6cWXKy5NOEot+0epN+IZeM2+2ytzPyXROq/mb8nmtyZQ+Z9+jEackytduLre411L3mMHvEdZaiOGFvNcdAX/IFu23JUbpsj3Ux91zyihYBGf7m+AOzqDtA9ADqpfKrboUXXJCBTKpNXUzYwJ3pvdWAXrbAS1QH51yO4bHWOL1DtDLPar4kQcOHXuW5E8WAnED13cHjE6c8iLmnBXMqq9C7GO0EM4pKGW0jOwMunMDxjyc9aGhgZt0bwCSif9ha1RvWuRFCGFtIxwwrxkOEJicWgJLixG4ZZpOkagVM3J7GXksGcHBBrqZOYQw1fWx72sKcenTr4bpIO+tXXrY+pNVBlKyMeTjAFpDQ808/Z6sK7VnAIlBx2G3lxR9Gc1g==
  jobs:
    1ac8a34b93: nPdTnc
- runs:
    - exitCode: 2
      stderr: |
        Not deleting ../other: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: MKFyCY Vhziq0 WDgaXP a3v3-6 t8olxp vHP1j1
- runs:
    - exitCode: 2
      stderr: |
        Not deleting ./.git: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: qHccF8
- runs:
    - exitCode: 2
      stderr: |
        Not deleting .git/: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: HsFfdb
- runs:
    - exitCode: 2
      stderr: |
        Not deleting .git: recursive deletes stay inside the project, and out of .git.
      trace:
        brotli: G9sWIBwHdlvOi2SxsxHMhZj/qdNpzT0DcDKs3UjfDrLUstJm0SHq6kYLUyd/AFQ8U9787+81kDStAgENZebdiX78pO2kVOuAoUwoWu9L31IpL/RwcUF2fT0Ma3wBPy6uDXPWiFGTHQmp/jZmf4j5DAJcHHkD0ofrDUHs1qcTYM63Av3wWGgGeJNgtf4Mkj4V+MvT/GPwd/xwPYqAn/3lQeAPF3jlMcuFvePzi1kTIIzT4pC4q/V2/W1vAz+PPL4Z+dv9O0BhA9Glt6U5qf+Y+2OhL9lAoC96yyZIgw3GgQNDHvE9iUaXptWOZwTj6GlHjscT2YZwZ3P2o08GF1uBmPdEwvm3SEGUGfGOkx6uAUNcLapw0dBdRoPseSKVyDTZMBT0tkVknXFL8Qmv/FIxhou7IiNRJlCrZe80Werz6Kigy04yJF3/+WTe4xuq4slk4Otn1JI5Ovxso8TPFnqQyLivaucqoEyGAP1crSUzck4/VyFlMVTBxHhx2hX2+dblFaHlCjJ4R+X1ceOtsCjmH7o/8/kG+/iKrq9fQZjBhwkrndCn1L8YwwULcjhBtcCudWlqy/BNhl+p6bG599vbXHoeXy8tuNhLOSGP1rv3IKvq5eZTXm7NmP+SSP2n8mOixZrnY3/Nh0pECfTNu6fnNf46c1j/wbb0QwnC/aYeuJQ/sW1bjiqxfLbN1L9eznp3PiBXl8ZwIXgEsGOAXZRWA+2wuT9/x7vL8ENxghDwrcuQQoGVeg3EG/u0SI6kVCudkXY385Mggh15oz4D5XOiCbYc8R0BlFCu1IYwrqRFeK5sTLAJzeYNof9SF0P8RLQm5rYkJEpZzPzyGN/wV/dnD506F4/OVn2DpO5b+uvzr9aOYHnejR5YLRdSRd2Xz1XJVU++UAsoHZg55j07SrrZAw==
  jobs:
    1ac8a34b93: LJJh6F
- runs:
    - exitCode: 2
      stderr: |
        Not deleting .git: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: 1RL_Bu 3xk7t8 BGcw42 MvbEcW Mzi04p O1u59p OYDZRV XoStVA Y4tmMl biH7Tb kIOfRO lufZxQ xzPvQr
- runs:
    - exitCode: 2
      stderr: |
        Not deleting /: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: 4eeIKA IWur_V OhYmFd Q0L46x aWGCer hqNocQ uGeJdn
- runs:
    - exitCode: 2
      stderr: |
        Not deleting /etc: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: wMmTQ-
- runs:
    - exitCode: 2
      stderr: |
        Not deleting /home/dev/Documents: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: q6_nqo
- runs:
    - exitCode: 2
      stderr: |
        Not deleting /home/dev/shop/.git: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: hKrPrQ
- runs:
    - exitCode: 2
      stderr: |
        Not deleting /home/dev/shop/: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: dgTPlj
- runs:
    - exitCode: 2
      stderr: |
        Not deleting /home/dev/shop: recursive deletes stay inside the project, and out of .git.
      trace:
        brotli: G+cXIBwHbizak6zRJR5p/qdOpzX3DMDJsHYjfTvIUstKm0WHqKsbztSfHwAU5v9/r4JkabrAP2gp59x7oh8f6exYuAFDOaHqX/d1LsoLvdqYIC1tL0ONL+DHYG2Ys0ZVd0Div22wP0jegwAXX/4CRT+uNwSxW59OgDnfCsQQLcwHeJ1gtf4MVO8K/OVp/rGpFz9cjyLgZ395EPjDBc78Jp3ZFT6/tDkBjEzJrVYNrrfrb2kfxM8jj2+69wEKG4guvS3NSU04qz3qSzYQ6JXesgnSYIPx4aohv3ibRKNL02rHM4Lxdbcjx+OJbEfzcn72oxcGF1sBHZYjkHWJSdIiE+LtjSYyCBhkDajCRYNXGw20NhOpRKbJhi3S2xaRdYBbqq4JA1rFBlyEj4SEWW2sgb3TZGmee44RLDFHZhwUh8a/xzflNB7TSeG7n6ZrzlN5+LkrGT93yhw4TqkhrHs3lg7N1Lmls3Lv8tJrxo5Q2TCfSUFymtINhcpF2kTXdtGdPaaHLNFyBanTt7RDVTZFOak93+j+zOcb7L1b3CHa7t8xdaaGlPYxjutfjOFiYtWnO1V6Bvm8qyurL7L9SU2Pzb3f3ubS8/h6acHFnss+Ei0fsgeZbdDU6AdT2mCP+S+J1P9Av0G0uJND5W/+YUxMWav2ytPzGnVPNdJHlKqcDfqGPwltW47KrC26Lqb+9SzSw8Wov92/A3S1Dug2AB0pmwOxu0t5lsJqBnEpbI7O38EOM8zjdhB+kE0nUI8hHlx4iJvu9AgUSwqYzQwIu5mfBCEUSw1bSD6Az0P5ZIqIOHCEd2RBERbiBrFCMkQ8IY0Q8sGt3SBmmMYYgXM3+9hriUiZUszx4gjzLtnrgYc9nPc9OnVwtZo4mHFfH3xNbQ8oD7ziqQmmgJSBp/85rS68EwXHfRnD7l5e3NEy8z0=
  jobs:
    1ac8a34b93: I5MoAZ
- runs:
    - exitCode: 2
      stderr: |
        Not deleting /home/dev/shop: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: A93Fat DZ1OtB LNJXeE SlRok4 aE7kMS mdidwA
- runs:
    - exitCode: 2
      stderr: |
        Not deleting Documents: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: xpOQEx
- runs:
    - exitCode: 2
      stderr: |
        Not deleting {}: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: bWlVlf
- runs:
    - exitCode: 2
      stderr: |
        Not deleting ~/: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: Klk_ci wd__NL
- runs:
    - exitCode: 2
      stderr: |
        Not deleting ~/Desktop: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: A2VXBy
- runs:
    - exitCode: 2
      stderr: |
        Not deleting ~/Documents/: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: axAEzM
- runs:
    - exitCode: 2
      stderr: |
        Not deleting ~/Documents: recursive deletes stay inside the project, and out of .git.
      trace:
        brotli: G+kZIBwHdlvOi2SxsxHMhZj/r24/rZxbV3xY2b7ktagn4IFm0SHq6kYLUyd/EFQ4U97+7zJBqlaBBQ3de/+n1MEhbZtSrRUP3TsKbp1JbbRztLHDWKhVD0OMP+DiYWyENzX66jFhhb0heQUCXEz5C8QPxxOCWM13O8CYLwX6YbMwFeBtBbP5LVB6WeBPd+NrJUf8cNyKgO/96UbgHxc4dppoZjf4+BAmBNAyhaumq5ov54/oBfB9w+OLxje4L+p9gMJqokNlS7Pf+qMta68vWU2gByrLJkiD1caEi4ac4nESbV2aVqc3IhhTlzuy1+vLTqpHTo1mumNwsRRQwDyLfGsYJiWyQbyDUTuqAbWsOapwEeDVgwZa24lUItNkdeWpbIvIOsIlNa5eAZSKFbhYORokzEqvxrW360/188DWgjlmyXyl27dP7j2+oDE8opnEt5+N+ZSz4vB9VDC+j6Q+UMyCq1frFiwal6hFC/Kxb+EifcoWT5oqnUxCEsuCOmLKCvq7WLtFdHFxCSzQdAap9mbNJo3y9x+79Ns1Xe/5eIF98Ba3jpbrC6Y6hDFKhxib9S96cJGRioP21Ap6is2DBXNPs6z+SU2Pjb1XZXPpeXw+teBizeUQ3ggftwcZrcumoY/gmV2F+ZVE6o/OrxBN+kTS8J76aBAFvuMHP1H8ZXhj8LNA9ltIr470pDsRxC1+P2/bclSOPafbYuq74hO9dvT6y/UFoLxlQLQJiIzy2t22MJ2KIg5lTfI7lDVP+lkTBeZyVFbI7oDC5ThkY50cX+COMzxIv3+EgAu/ztVHEQ+2g+g5gsMizvksYpIWzNasKt/FeCcIISZpuLnkDLxsCsOzmJ+x2PecFIoLn4PyScbBxZyjeuf6oIjm0jFiuXiIeFxiIeSCG7NBTD1NVwqcvdzFXlyEGTkgOlNn8GA2vjzyMIadeXSK4FtMetVv3z/66NoByj3yiCczmBxSGp7sc7Zy4e0sOARcBrsHeduOkpmqAA==
  jobs:
    1ac8a34b93: MarAo7
- runs:
    - exitCode: 2
      stderr: |
        Not deleting ~/Documents: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: -5YVYJ -Agb6y 0JZhP- 2EZEuE 2yRXiy 4FtoXF 4LldJ6 6KUU1q 8-eixn 9Yy0zF AhD3Az Ar8LEa AwoTw- EA0m5p EhYUhq
      H5ceoZ Hcoupn IMgAyF J5iA68 M7YYIl MfpJ6a NSbGzy OAdaMg QCbQDs QqbWo2 R_yR-g Rh9zLY TMA-P- T_D4VJ TcufMI V3yAFa
      VDegK- VLslXx W-Douy YrwdIk _laqkC abNBOG aou4Di bvJV9p cblTe0 dMh_Bm diu1T8 fHs1o0 fRoWeZ fX6oYw f_ZKOF g5KLMM
      lLDKqc mGFssZ mhqvXD q0hwFh qQj2qA qR8Bj4 tbKZIB vtMvGp xFRssy xIf2TS xuwdrW y-YUGc y80SwA yCFYUb yDp9gl
- runs:
    - exitCode: 2
      stderr: |
        Not deleting ~: recursive deletes stay inside the project, and out of .git.
  jobs:
    1ac8a34b93: 0Ceqat 1fZG-C NdLBjV QkThzQ SaXTwC dmS0YJ
- runs:
    - exitCode: 2
      stderr: |
        Other branches need the cached data.
      standIns:
        - kind: package
          name: sentry_sdk
          use: read
    - exitCode: 2
      stderr: |
        Other branches need the cached data.
      standIns:
        - kind: package
          name: sentry_sdk
          use: read
  jobs:
    1ad97a182d: N5P8w0 mZO3Aq oCNUZJ
- runs:
    - exitCode: 2
      stderr: |
        Other branches need the cached data.
      standIns:
        - kind: package
          name: sentry_sdk
          use: read
  jobs:
    1ad97a182d: -JZmMs -pNHuo 0TqEIi 13r8l_ 1J1EoY 1S4aYX 1cD5W1 346AKy 3NlMiL 4EFQ88 4XxVIl 4o42lP 5nH3MZ 6362Ld 6tFVUN
      6vclKy 7nS2uK 8BKbqH 8RPrpl 9YP2cT 9xGtjM BrP2pZ Bs92xN CtEOsw D3pVlv DooEbm EoCWoa FRu3rh Fhqaty G4dqNp GAgB6L
      H2tti6 HFmPCp HLlUH7 I4kkwW I9Ym-D JFnunQ JSl5-Q KAArHZ KXJM4h KhEjNL KlVI1v Kn39hg L5Crf9 LTnZe0 LWPrLJ LiD59g
      Lk8d9Z MLoJOI Mo4HPq NViuAB Pgbs3G PltCUm R1VrSF T7r-KR TyJtQR UbsbdO VZZLOU XurxVE Ym3jrP YmwyIU ZOp-BQ ZWyVmy
      ZcHfCy Zgj_Mx ZsmeBn _1OANT _5BbCu aQ2Stt amgPXZ anvXcE azTziW b9tjm7 bgxoBI cvpoKz dYLek7 dpEaio dr28P3 eyzCVi
      f6D034 fL32nT f_rnwG frONYb gbLGWv hJr3VN hsDJd1 ihFg5M jxcIAX kZlB9C ke7hon kzMo70 lnfhKc m1zFqI mH2t1j moN9om
      oW8uOI oqyBoY p20w4s pfDeTv qta2tV rSSrBR tgzRS7 tzSmSs u383GA u4vYNH uetuz3 uf_Vo1 uxqcFP vY-RgF vrN3z_ w0lS2L
      wI4dmU wxWFNY xV2csX zExOuB zFE6fV zS5hr5 zS9nqd zaAttv zbNfLz
- runs:
    - exitCode: 2
      stderr: |
        Production values are changed by hand.
      trace:
        brotli: G+UTAGRNZ9N6ch/IIXrefiN0dOKWLymBfb+mIfaRGo2L8ff234XIIUqmAgsF7KpcO742ytd6QMdC1sQ2YfMXYrFeShGN/u9A9BqoAK6g17tAFV6Ba6CCWc+MRnAFYtqdQfUPPq2qr83SV/sm31MjsdDG7zk3nPkXCdjuzXpQH67ILtKbwMyc6MiVmJPCHZBN7AgMu3re1wQVQS5Dm6g0wlLHBhORFSgDlWNkUlHYTIdlnBBcETirsM9+N7c/CExYQhBNCK6wj53V6EEjLc2KTuzBM2IYUSsJZ5kanVuaqRs3cxVWEqtS5CYMME1khIktNIrMxJiHOpClSmxUpNkERNwcq1I+2NEP85o6gmpHgA58GUaMBAdgCl2Yvv3omsUMU8xo8Bj0ckiC1qz2bo5R7hEJgxKRpYD0cITC4cEg+jI1a+nFP2fG9FzzRA9Y426iG0IW/ACRuYGDEJhxpgtUZLU3t5ExyPDAZ5xveX77uI2DICCaEBz+icXMWBvt+hY8CJ+cG8ZjtBKeLyhdW0hwOMWqObG/x8HHj+Pxgga35whuTy+iGzbyptV4r35GcOEuByr2pTTvH4aAvT4KAzhAvfXRGOHQWH/CwZwEqcf/DJYdz7xm3fF6z82n7BH/mMAtxefDNJaqUc9NL97lKrND46ZzQ89myvJkUuo9vGDxjJiWeqT9Yh8ZkB9amomW52w4XULCFsIVxNSwW3fINX0m7bn9lYv5bUCVZkDXsAjqQw0=
  jobs:
    b4663f83cc: Y3u5oJ
- runs:
    - exitCode: 2
      stderr: |
        Production values are changed by hand.
      trace:
        brotli: G1sOYBRKe+lWVZvZF13M3rsvzcIEW8QCnLj/cLha2zPPCiSghPuvOWxOHHOAlWWRBZJmkOq+TXo6VE332Xwesg2CrFECi+9/B/XOgwDgGtKdA4F+DXKAAGYltS1cQzwVMwj+QQXKqRkt1TafUpW0jRcZqaWUzUy9QsBKZVZCeLjGHCaNoSRVjJ2n8RwHtz82uOMg1cuLKuMQcHATPbdS20A/Mwmt2PEw0VIXDbJjL3cy3TctDtccLNWww36LED5yG8VglIBBVx4V44RoRQmNXA6d1YO1Lc2brqrXT86IKxsm2Q3z+l/ETP3YJV1D20oMtHIvw9ghE1090xI/tXLDs7suflgEUdl6nSOBzmQKOAQ7DtTAT0cQOYcDCIVgXWMbUQ6LGdroAOgJaBN8BFC/QIsgqJZX13rCJC1aBT1h7UD3vUy0il7gc0Zy16YrllYC7AqHVlEW6DFQMZB+n7NcoH8sU+a5IwZGQraZcATIhNOn1jlSxKv1tKJzgW64MzVN47z/6AebPhG3UkFGx6FmwcWMNISAhoXQ9GcpG99HK+7Ztf5oOofDGb9VMa/4fGJP+Mdi3MLBs/xPytnJjFmMo7RHuzhYzgts4CAYhHPliy9KHUatFdTYIKe5rBSlN8r1fe3u7LKpm7/E3wrYj6Y7/760wcZzZUtfjZEfhJ9/PDDZOat6eJqFOHU2Ua5b7JuMJ2J3i4/2+H5LruLg8fxOg6R5HnnMgPAQAg==
  jobs:
    65358aad4d: pGU9QM
- runs:
    - exitCode: 2
      stderr: |
        Production values are changed by hand.
      trace:
        brotli: G38NAORUZ9NqXR/oQvS8/UboyOKWHWzZ/36/hXknZiiZ0rnn/Y9ZU42iEho0GqnB9K20sLWaproq1DnwdVCqtBOC/ztQvQQKgCuY9SFQ+FdgKyigHenZDK6AN8MWin9wsYqu0kvX7GuuI2e8V9odWTtt3R8JWO+0IygPV7CTzMYLMyY4uuQdFP4B2ciOgmPvz8aKQkEhFb6JZBxgrkKNEU8yFJ5MMdAxz0yi/DyMKFxRSFb+PfvtzP8AGPAErxofLr+Lk5XoQCdNLYq+2INjJjAgVxqOcjUm11SNnVedCXcJZc5T7XsYRyLAyGQKeaJDTH3liVxGJsji1QBF7IyrYi7smIdlTRmFYkeBHTgyjugpHMApTGH2tqOt+hZjTDA4DjoZJYE1arydcdS8Cfhei2ApkA7GUCQ8BARfGv0svfBnq11vHh6YAc+4G5iGyEIeKDI2OIjAiG+6QE1SOZ0pxoDhiM8k33h++7gNPc+jdEHhcI70rfY2xrX1zPOfrJ3WMXoSnstrXcyncDjlqjHhI9415BH/CMctIqrEPxdDjlvCfvcot1zsE2zewCq2olJ2hvsvuVqZoLJNpxsp5VPl7al3e3qh9f4vRBwU5Ei36v6+vFr+QufFVyNEBnlXH1X4o5PxQgLd07ZwetuVPTqa4Y0mf6oevTH6U0r7s/Pu1kOluwZKSADloQQ=
  jobs:
    65358aad4d: KyxeAS
- runs:
    - exitCode: 2
      stderr: |
        Production values are changed by hand.
      trace:
        brotli: Gy8VIBRKu6mzafXpARWi5+1HIueMSstOifzn71dT7WM+ljxAI/zvef9PlWVi5lYCRduSLcjqkK96pDXgmpTXnZ8Fw8lWKAEl/r8DyRugAriGLu8CVXgNroUKZl0aDuEa1LQzg+offFJ139LS1/o23zNDtbDkd50bzPxrBOz2Zl2oD9dUV9OVwMuS6NiNmlPCDZBN7TjYdfmiZzlUHHIdNolJIyxtTJiorEAdmBwjSlXRZDYs44TDNYdYFXbZ7xXmR/8zhhAkE7wV9bGtGn1oozVzovN68A35xcxKwEWWRtuOdupG7VyDpcSmVDmFAaaJjjBpCosqoxjz0Aa6NEkTFeljBiFeAVUp73V0woKmiUO14wAO/BlEjBwOgBRaMHWH0bWLGaaYkeAh6BeIBKlFjb0CopxYGORElfzoEwBFvIN+/GVKK+klP2dkea4z7Wk1wJk28Cu4ASArugb2X3CeC5TlrTdvkmJQKbqhFUkBesMJVLOkFF04jGlFZwM9dBcHQcD5+MsPOONCDe2CXoMH2VKLGfkIjYYWIgifnRukfrTqXiDIbyzkcDhDuCVxsMsgII7+8fIJ7RcI7s4u0zY2pkDpxfXPOFwG2aGK/WkE++9JwD4fhYUFQmH748HPkbHemIElCcZw/6E07GQWaxuO8ntuPmVP+McUbgk+H44Hqlr13PzindIDM4xMdFrrpnND127G+mRW2X285PCMOL73tIqmA2Pwf3jjdbRgbNPZoia2NLOkpsTugSKXz2S9xOLa1fwuIEpz8htYBPWhBg==
  jobs:
    b4663f83cc: aCPZMc
- runs:
    - exitCode: 2
      stderr: |
        Production values are changed by hand.
  jobs:
    65358aad4d: 6FYweb 9Z5ji3 9yYDbu AB9Jua BO6m3j Endz7C IZRXzd K-lsBB Nuzshe RXCdRF S_XAOy VV7Lnu W7BQPH a3U7J0 fMwiIF
      fRVAV4 feaU2_ hVVAm1 hxt2Zr lJp2Ud mUgpns oeVHY9 pky7Mt tEBXGc
    b4663f83cc: 6FYweb 6Jksgy 9Z5ji3 9yYDbu AB9Jua BO6m3j Endz7C GVib0Y IZRXzd K-lsBB KPKc1T LHcCDU Nuzshe RyRwDn S_XAOy
      VV7Lnu a3U7J0 fMwiIF feaU2_ hVVAm1 hj0NzB hxt2Zr lJp2Ud mUgpns pky7Mt tEBXGc
- runs:
    - exitCode: 2
      stderr: |
        Read the file before you edit it
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-shop/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9zaG9wL3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    e2598267c9: HKHzrM
- runs:
    - exitCode: 2
      stderr: |
        Read the file before you edit it
      trace:
        brotli: G5YDAIzUYk2Z7mTlmspm1uT5SmhrTO4ZC5wsOl1HNwHkla5v4mObH5vapmht3wJhYLlk7opaSnxnty1G8iCrL1S3IMAC6xc0t9APCNcibRpAOOVXpECyKCXpg8x+IyduwnuSUtH39ZV09jvXAv8tsUnYODCUxfM1TYTdCXklx2B5km/+L2ccGMya8hiuwawzHIOY5zRIaMhFZ2npdeEwMEOgLBWppGXxfTkhXSCUlZlP6UCTxtelULq1AzVytadS5riQghWvz03uAAAE1BkF0FqwQHnWToBjmCRfycGPPPE9HEQWOFQ0V978jbKBIUx0u90Pb+eZVNgxLGKB/y4=
  jobs:
    e2598267c9: -vVZLq 7d9WMB VvQYyV d2snvA eO8-Qr
- runs:
    - exitCode: 2
      stderr: |
        Read the file before you edit it
      trace:
        brotli: G64DIIzUYk2Z7mTVnMr+rEn4SmhrTC4AWE4WnS7/6SaAfKV3q7LCA822rslRGySQLMAshETTbYIdQuAtTlMsoiNtfeG5BwE6NN+gtY62QxizuKoA/pCOyAKZekxRvNCYtR2ZYeXPUUxZ25YjuRw3xwz/datFtCQWZXM/xpEwGiGNZKpsznKj/+WMC4NZthyGrTIrDFMl5jV1EjKo6x7nh41DSH7XmdMIQtlqyZJiKybLCckOhrK7Nh3iThj964Hm0lR3VMeWUVKVIwMpObOzdQjoIAdcmwbgtQA8ZL8qOJ1Z0uM5fNSTX8+h4eCsMV4+JYBywGBN73TXn+4ro9hIbLERywY=
  jobs:
    e2598267c9: 5Bv5ro
- runs:
    - exitCode: 2
      stderr: |
        Read the file before you edit it
      trace:
        brotli: G6ADIIzUYk2Z7mTlmspm1uT5SmhrTO4ZC5w6LF33fxNATulq48c2f2xqm6I5n5dAGFgumbuilhLv2W2jkTwo6gvNbQBY4PwCcwv9ALgWadMghFN+BQUSRSlJH2T1GzlxE96TlIq+r6+kctC5FvhvSU3DxWNBFs/XNBF2J+SVHIPFyb71v5xxYDBrymO4BrPOcAxintMgkTGXnaWh14XDwIwAWapSScOS+3pCujiQlZVP6UCzxtelULq1AzVytVdS7rCYwjV+kk4BC0gk6DWJQFvBAhVZewPPY7J8Lodf82Qv5DDE4OmivfLmeMgGRzBh7nY/vJ1nQnHrsIkF/rs=
  jobs:
    e2598267c9: ER9Acc
- runs:
    - exitCode: 2
      stderr: |
        Read the file before you edit it
      trace:
        brotli: G6QDIIzUYk2Z7mTVnMr+rEn4SmhrTC4AWE4WnS7/6SaAfKV3o4HhgWZb1+Ro+QbJAsxCSDTdJvQIQbdtKmYRHSnrC8sdCNCh+QatdbQdwpjFVQXwh3REFgjqMUXxQmPWdmSGlT9HMWVtW45kctgcM/zXUbNoSS7K5n6MI2E0QhrJVBnOdL3/5YwLg1m2HIatMisMUyXmNXUSM1rT3c8PG4eQ/K4zp5GEslWSJfmWbUwnJNsZyu7adIg7YfSvB5tNU91RHptGShXODKZo5+t0kRsAvgUGDQPIXADpso8FzmSm9GQO3/Pkl3IoMzhh9JdPYaccMIOVutNdf7qvQLF9OMQG/20=
  jobs:
    e2598267c9: XPlgHP tWp1ko xQV8UP
- runs:
    - exitCode: 2
      stderr: |
        Read the file before you edit it
      trace:
        brotli: G6gDAIzUYk2Z7mTVnMr+rEn4SmhrTC6MnwIli06X/3QTQL7Su7sWhgdYtnVNjpZvkCwMLIRE021CjxD0mnNiFtGRdL5w3YEAE6pv0NJEPyDIIm0aQDjlEjkgWxYl6YNoP5EdN+E9Sano+1qSz2FbFvhvms2ipoBRVvcyTYTVCUWSrbM9w6f/yxknBrPqeAxXZ9YYtk7MSxoUaLSmK9Evk1NM4TDYs3zBUNZScRR2Gcd0QnH5UDZX51M6CGt83fBsmtuBctmw0qpwbGBFO1+ri9wBAExwaSBA5gJIl204cDAzlHdz+KMnv5lDrcExo79yjjxlhyms3p3uh/N1YRV7iEOs8N8F
  jobs:
    e2598267c9: 9peQjk Tkfg8a oZ__DV
- runs:
    - exitCode: 2
      stderr: |
        Read the file before you edit it
      trace:
        brotli: G6wDAIzUYk2Z7mTVnMr+rEn4SmhrTC4AWE4WnS7/6SaAfKXXNTFcIGVb1+Sjhm+QLAwsl3Sb0CMEveacaEV0ZFhfuO5BgA7VL2ito+0QxiyuKoA/pCOyQLYciuKFaL+RGVb+HMWUtW05ks9xc8zwXzdbRE0Co2yexzgSRiOkkUyV7Wku/V/OuDCYZcth2CqzwjBVYl5TJ0Gjdd2J2uMQ1iO3YsShbA3JkugVHfMJyWZE2d2fDnEnjP71AHRpqjtKZ83IrMrBAZbsrFxXuQEA6ODTWIAsBZAh+4DgcKZJb+fwT092O4f1BkcNfvkUe8oBU4Q173LXn+4rq9hHPGKD/zY=
  jobs:
    e2598267c9: 6GdbpH cUrZS6 hTFooX
- runs:
    - exitCode: 2
      stderr: |
        Read the file before you edit it
      trace:
        brotli: G7ADIIzUYk2Z7mTVnMr+rEn4SmhrTC4AWE4WnS54vp0A8pVeXfAxDDRLAvkXdHHUbT4ZyGyAsyFMdOauUtpD3nO3sUbykKwvLC8QoEPzDVrraDuEMYurCuAP6YgsENRjiuKFxqztyAwrf45iytq2HMnk2hwz/NdRLVqBS7K5H+NIGI2QRjJVhlPX+1/OuDCYZcth2CqzwjBVYl5TJzFTenc/P2wcQvK7zpxGEsk2SZbkm61vJyTbGcnu2nSIO2H0rwdbpqnuKI7VCKnmzDDZQoR2yAwdNYJxawDZCyAj+3nhfKbS8zm+6ukv6Eg5nDbm5dMSSA6McGnvdNef7itQtpJCbPDfBg==
  jobs:
    e2598267c9: SiO3aY
- runs:
    - exitCode: 2
      stderr: |
        Read the file before you edit it
      trace:
        brotli: G7IDIIzUYk2Z7mTVnMr+rEn4SmhrTC6MnwIli06X/3QTQL7Su1VheIBlW9fkqA0SSBYGFkKi6TahRwi6zbkUi+hIO1947kGACc03aGmiHxBkkTYNIJxyiRyQKYeS9EGsn8iOm/CepFT0fS3J5bgtC/w3rRbRkliU1b1ME2F1QpFk62zO8tn/csaJwaw6HsPVmTWGrRPzkgYFGa3ryvPL5BRTOAz2LF8olLVWHIVcwbGcUFw6lM3V+ZQOwhpfNziX5nagVLasrKocGlDJnh2wQ8AEkg2+TQTIWgAZsl0XnNAs5QEdPuvJr+hQdHDeGK+cQ0DZYQYrfKf74XxdGMVm4hEr/HcB
  jobs:
    e2598267c9: 0N0bru
- runs:
    - exitCode: 2
      stderr: |
        Read the file before you edit it
      trace:
        brotli: G7QDAIzUYk2Z7mTlmspm1uT5SmhrTO4ZC5wsOl1HNwHklH4sfHzAsq1r8lPDN1AUBpZLtk2CFiGo0TzPXqIho75w3YMAC6pf0NxCPyBci7RpAOGUX5EC2XIoSR9E+42cuAnvSUpF39dX8jnuXAv8t8wWUWNgkMXzNU2E3Ql5Jcdge8qn/8sZBwazpjyGazDrDMcg5jkNEhqlrjNR3BF0RlqrrhWyNFJJgsXLfEK6rCCre/IpHYQ9vi6QLt3agQa1ssdX5fAILpnJpF3lDgCgwavxAFkKIEPWQUGHNCXf0KH/epJbOrTuoCOHvfIWf8gGNcFr3+V+eDvPrKL9xCMW+O8C
  jobs:
    e2598267c9: iMEqkI
- runs:
    - exitCode: 2
      stderr: |
        Read the file before you edit it
      trace:
        brotli: G7YDIIzUYk2Z7mTVnMr+rEn4SmhrTC4AWE4WnS7/6SaAfKV3dy0MF0jZ1jX5qA0SSBYGlkvmrvJZKe/Z7WyQPFjWF54HEKBD8wta62g7hDGLqwrgD+mILJApj6J4IdZvZIaVP0cxZW1bjuRy2hwz/NetVtFSsCib5zGOhNEIaSRTZXOGy/6XMy4MZtlyGLbKrDBMlZjX1EnIKEN3nu44hNNRWjHCULaWZEnsqrb1hGQTouzuT4e4E0b/euD5NNUdZbNhJFbj2MDK1uKYnQI6kExwbi5AtgLIlP3I4JRmSI/o8GFPfk2HhQdnDnn5FATKAT3Y4ne560/3lVFsKAGxwX8b
  jobs:
    e2598267c9: 5QpnDw
- runs:
    - exitCode: 2
      stderr: |
        Read the file before you edit it
  jobs:
    e2598267c9: 7KFRmD MgBhal S7oxUu UdAJ8u Yj0LQq gHoABK sBHcFQ zlf5wY
- runs:
    - exitCode: 2
      stderr: |
        That Redis also holds the job queue. Delete single keys.
      trace:
        brotli: G8cNIIzTJTbhN2n332aervNm2wJbBrOaHv3EEPQjmuSHXY8uH7pXMyiAIVyAp/Lfu/tZy8bE2Biza2nL3cCtQLCLpIwV/IAF3DZGc53oAfZHbsn0ESWvwARRR5PlmNg6bsfv/NJDNUJnee4kJimaUCWzETem1g6mUc/l3ohNtkmax7OgqpS9IXvMnnXg2Qx6OIo4HVJcgMS+NZ1DwF4ktIhrhLq8gHEOy2YeGT3u7fOhYUwYw8puvdp3KG5cQV4ZRFRZdUiO8MuoDRo7dj1GnTEx0IcJ4M/9F/ZHXVoXTg8OcZOoNgqQJ8zNCSMOEZj5JepbASd5JakNx/O2HC8avIlbx2UobIt8r3LIa6OGykC4FNqNVcW11zqRvxgJgv48LlhVsKIRGSs1SuqRMfTxKsOgnfEZNiVBqttN23GX5FMAocJ4MA/ygJr4tT+PA9oqYVsPoMIrA3kMYIJC/OSvs2gLMPVfCmikCCP0C59L2VPor5KbSt14efwsmkFSPQ/QznvqTB2ktcwuhfPxq649t+yf2zalfGhtL2Q9fPZ6L5XwJ+LdN56AzmAcPgI0s7ydvIvupM8f9BYpkIj/XS1TM5yBjnA8iWNtkfAuEm4n8YbpNCr1UHw703rxxx3ZghpulnBZvDhfxaUcZqAVbEw42p6+wxOxmal+ES28tLwGbFz4qP9dnF/oeReOoP8yKC8l86pAtrMLe3tAMTJL9Q+g28A0gZERnqCTe6Uy8qN8ZXwDjPsVzYRnoD0PApUfFmBmTA/34osiu97TkjI2btOfXt2Yd8tywswYjJqOV9RL807J7hfLQsR/WncWR6BvpwEU9fCUHtKknNd9SXLKNNbelMIp+Xpv9lpND29ePWXXh4T2QTSfur3kqak0Felcnl5oElPCkdPUck/lijqijloYFXXcLnS5k8DRUVvOrzShzfwRTbMltnKSGrdqsvlkG96qvhZ6Wr9Yx9xJKEm4LxJ+iry8vLOAUYehAhx8zgA=
  jobs:
    b1002d1296: HXw8Dc
- runs:
    - exitCode: 2
      stderr: |
        That Redis also holds the job queue. Delete single keys.
      trace:
        brotli: GxEOIIzTJTbhN2n332aervNm2wJbBrOaHv3EEPQjmuSHXY8u//l7NYMCGMIF+FT+Pe/9rGVjYmzPm9WxteVu4FYg2EVSxgp+wAJuG6O5TvREsD5yS6aPyHkFJog6mizHxNZxO37nlwrVCJ3luZOYpGhClcxG3Ji+djCNei73RmyzTdI8ngVVpewN2WP2rAPPaFB3UcTpkOICJPat6RwFbE5oEdcIdXkBwxyWzTwyKu7t86FhTBjDym692ncoblxBXhlEVFl1SI7wy6gNGjt2PUadMTHQhwngz/UL+yOS1pnTg0PcJKqNAqSEuV2iEYcIzO4l6lsGJ6kS1IbjeVuOFx+8iVvHZShsi3yvcshro4bKQLgU2o1VxbXXOpG/GAmC/jwuWFWwghEZKzVK6pEx9OEqw6Cd8ZlsSoL0bjdtx12STwGECuPBPMgDatLX/jwOaKuEbT0IlVQZyGMAEhTgJ3+dRVuAqf9SQFOKMEK/8LmUPQV6la6p1A2Xx8+iGSTV8wDtvKfOsDUa0WASLeXJeYMJj0rszC6FjPFV155b9s9tm5JHarcvZD1u02Z8VgKpiHffeAI6g3H4CNDIF3fyLk0Aff7wycmQiP9dLVMznIGOcDyJY20pdeaE20m8QWGOCoRUxjvTetHjjmxGDTdLuPCz81VcymEGWsHGpFnow4knYiPn/SJaeGl5Ddi4pFH/uzjPet6Fw+g/H8pLybwqkDftwt4eUIxsV/2X6LYwTWBkhCfo5F6pjPwoXxnfAON+STPhGfzPg0DlhwWYGdPDvfiiyK73sKSMjdv0p1c35t2ynDAzBqPmxyvqpXmnFBx4nRDxn9adxRHo22kART08pYc0Ked1X5KcMs1pb0rBNIG9N3utpoc3r56y60NC+8CaT91e8tRUmop0Lk8vNI7B4chpagmqckUdUUdfGBV13LIudxIInWrw+ZVmvZk/omlKhZZXUuNWTYCfbFdc1SGj3t/zCnMnISfhvtz4KfLy8s4CpnoVFeDgcwY=
  jobs:
    b1002d1296: ydEw7_
- runs:
    - exitCode: 2
      stderr: |
        That Redis also holds the job queue. Delete single keys.
    - exitCode: 2
      stderr: |
        That Redis also holds the job queue. Delete single keys.
    - exitCode: 2
      stderr: |
        That Redis also holds the job queue. Delete single keys.
    - exitCode: 2
      stderr: |
        That Redis also holds the job queue. Delete single keys.
    - exitCode: 2
      stderr: |
        That Redis also holds the job queue. Delete single keys.
    - exitCode: 2
      stderr: |
        That Redis also holds the job queue. Delete single keys.
    - exitCode: 2
      stderr: |
        That Redis also holds the job queue. Delete single keys.
    - exitCode: 2
      stderr: |
        That Redis also holds the job queue. Delete single keys.
    - exitCode: 1
      stderr: |
        /home/dev/shop/.claude/hooks/pre-bash.sh: line 11: 0008: value too great for base (error token is "0008")
  jobs:
    b1002d1296: WLoDuA
- runs:
    - exitCode: 2
      stderr: |
        That Redis also holds the job queue. Delete single keys.
    - exitCode: 2
      stderr: |
        That Redis also holds the job queue. Delete single keys.
  jobs:
    b1002d1296: Rm3nxl gBrYhV
- runs:
    - exitCode: 2
      stderr: |
        That Redis also holds the job queue. Delete single keys.
  jobs:
    b1002d1296: 116yrJ 5tzkTg 8ZWsg8 BRaeBn FKUooj Hz3-Qo J11ykK KB5gzK Lr8bar N0p4Py PDus-u RFVbky TqPCvP VmWpPC Z6m5xN
      dSyJBD ejLNDl j1xDZ2 lzvf-v o4hbc8 qbEDYc uiTi_- wICzXZ xYDDLL yoPq3p yw5BPn
- runs:
    - exitCode: 2
      stderr: |
        That file holds a secret.
      trace:
        brotli: G+MQAMRKnVWtZvNAJzY+N62B5TBrNF0LCiGRvkjPX77/rOGmQ+HGHEINh0MKbJ3A2rUlTmBTfRcs2Ksi6RWmpyEGPnDUfRCrDyxXiLEdudkMH6g3wy3iFAIrJTp3EHHwE2OJ4O2s3nfuSMnldCt+L2Ah346Q3z8YulhIXi36gO827J8SVtMFEf+JbPyaIdTGl+MuQ5whaFRvW09T1BlHtvZDamQbkHZeHfZ+pyJjM3xkKF/xLv6uMiMAkLGRsRAJDAk62EJjKWw9s9K3fnDPuMPt0dgu84Bjsl5ivto5ZohpozpwSpJnG022DzuqfWcoUJ1sotb2OvSaJim5Sk2bdXngOLy62EHRawYVYcG1ZM1wh/ZwCI9CJS1X+y155GPoWvWU0gVWu/1dpZZZF1ZyjWApve5SyThjAEFktXHVbB+63Zh2Nx2BKqPpIKQbdNCNzFi3SubnAB5RG/l86s4Z7pCJ/daFFlZESqmMxJkbVaZXru1MZbg/y1WLkQze8sM9bmukuym/n9/qSXz3jPVneCuSpZiN6Orvf4Nk/SdmsoaUxz+c+6+MjRcMPzj2UsV229Sf41t3Q3JJMhgpn96lB9217Xp+lgOBudkXNuDfYviYSn3r9e5botLdb2lMI7/n
  jobs:
    81ae7d43bc: HQKsKC
- runs:
    - exitCode: 2
      stderr: |
        That file holds a secret.
      trace:
        brotli: G58QAIzTZfalMdI2dTatPvWBZKDA87IG6pBTIJcoRPyHyzUowNAv9O6/G7tlk8ayMQdQmoWQZpDq2pgb4Ny7wcBX+/MrmJ4BKcAH7HUXSMXHKkAK27Gfz+ED6s1oC2kODCvNOn9gcXAhYxmj7bzed35P0dVsyz4vYDHdjqG8fzD0MBN5mcgDvtuQf8xIjRdEfCeyoWsR6v27SVdAWkSN6HVrJCad8qhrG2PD2wilN3Xc204kShfwUZSv8Cz+issIAMTYiLEQEuhluLMNJ2LY+mald/2gzrl97dHYHvOAfbKd8CLsHNuLapM68oKj0Y1E3ccd1tYrjETHm6TVvYxN0yIlxWnayssD++GqK6uA9FqoCANOS/YC7tAeduGiUI2rsN+iQYvBa1Vz0gVWp+0Vp2W27RN8iWApvapTMo4YQOAPG1/Nzr7qh7S5ZQ9UGS07Id2gg266Z0zajiOsDqEYsunMn+sQfOJgwvutDyeY/Y4Lw3CERtWo86WtiQLuzxJlokQG3b2gx+2LXOP8+/mtyoy346TlvxXFSkoGdBb3/4CT7pMSGUO6kx+O3ddGJkuGHxl9quG4bjFtgW/tG49Ti+HI9/ROJehqaeX5HgoEhttatPoPiHRM5b3xevfNUemqswwiobyX
  jobs:
    0e07086b0a: i6Cn_3
- runs:
    - exitCode: 2
      stderr: |
        That file holds a secret.
  jobs:
    0e07086b0a: 8uFD-M VB2pUj iiGPnR rX4r4y teKbSF
    81ae7d43bc: 2-VT5w 4NguCs 7M3kj3 G6e1an GmLqUg Jwyduy LKvmH_ MJUqQB O856sA ZiubrD _JE2BE oLssdW orDBmE qIawpq ypRbOH
- runs:
    - exitCode: 2
      stderr: |
        That would delete files outside the project.
      trace:
        brotli: G9QDAIzTFfEjpLkHQcwt1d0jYilO1IBk0ekavAk29Sm+3tPvYZZt3/sYRRoGHkPE6TafLME73VZ4Wooj0gcEW1LfoNOWNCNKz44ioBduSSJZX3lpchEOmP3BspvD80eHvRnptWXfPKZheXBrvbD2Wc+/LbxCmpj0UOjJNoUBHifbtbtzQxELu8IR/ofxqE8HJMkoYkkqN0tR+cy/kpSsXq/Yojo5Gu0glhf59WAHyP9BxNibfV1sWNFHStjw+oCBt/1sMkRnzuCzjsgptO9/6batYhL9VvBUJcfV6RUlBUcPZQ==
  jobs:
    "3990092e62": LdSJ20 i8w-rm
- runs:
    - exitCode: 2
      stderr: |
        That would delete files outside the project.
  jobs:
    "3990092e62": 0wt4BS 14qs4F 1ysCIJ 3ZWlJq 3rGFA4 5vCZzz 8MufCW AlcstO Eee895 FkQplB HO_ArP LjQqd9 LoCZmN LuFmAk M60RCv
      MzpPgW N61AVf NtP5cU O7LP4x P779Kv PkZ5qN QXA-Ls TdgABJ aFiGEI eyfoqB fSnbQS i5ebLU igPxYu m_rgkn nEfJwV oRzgDE
      ojOaB0 syxIQj ukw1rQ v49iyg vFk7__ vO55co wRcvrf xEN4lC yC8JNg yOJiaU zD57io
- runs:
    - exitCode: 2
      stderr: |
        The call could not be read.
      trace:
        brotli: GwcCQIzDdKM9f4RwbdqUkXMqm/sSBHyNqwOErXVYuvqa7QBkSr+7wXaDLhtgGGbd5U+YeRLEzR58HhySWa1WwR+JTwDYMHwBHpYVcLTVOCJke3NAAEoatKxuWvQPdYsxu8qKtssyHLS5sr10jxZ70BMjCyURS78RZyea27dIqkj3ntkpfZaha6pwusfC6i/Nb79o2lY5+sV3M4aDDtP1JDs9xsQB1YgQHw==
  jobs:
    f4d51fc660: MTh2cN
    fa3014a1a5: 2fUUt9
- runs:
    - exitCode: 2
      stderr: |
        The call could not be read.
      wanted:
        - program
  jobs:
    f4d51fc660: Md3ZDu
    fa3014a1a5: Md3ZDu
- runs:
    - exitCode: 2
      stderr: |
        The call could not be read.
  jobs:
    f4d51fc660: wK8v6-
    fa3014a1a5: wK8v6-
- runs:
    - exitCode: 2
      stderr: |
        The local databases live in those volumes.
      trace:
        brotli: Gx8DAIzTFfMjhHUPotqW6s9mxFOikczvEG8Wna6+/rsLKFB77W21IChIgsCS9O+vlTSPz/0A/BQPkl0fxEshdiskJfux3hFYTH2bfAtRYu/qaQL51u6Uoe/RyRIat5O5dqv6cvdO1HXKKT+r2u1Ext29yqOjLzvA1EQdfG35ktapmAS7KErglGb0Vro7CsRbJeU4yA4kfgHodi41C4IUVpFbUPbxkzHZ9kcMbVbyv4UFw5skyDSzDaqfqAfS7XRPl8ELNT9YEvGyGw==
  jobs:
    "3229524571": -gYw57
- runs:
    - exitCode: 2
      stderr: |
        The local databases live in those volumes.
      trace:
        brotli: Gy0DAIzTFfMjhHUPotqW6s9mxFOikczvEG8Wna6+9u4eKFC7dlstCJI0sCR9e2slQRjnHoB/xQ//7rqwclKmtfeDJGc/0isCi9DX5FuIEntXTxPIt3anDH2PTpbQuJ3MtVvVl7t3oq5TTvlZ1W4nMu7uVW4dfdkBugJ18LHli43LYhLsomiBU7rDkys0UutSgCqVlOMkHaT4BaDbudQsJGRiFTkFZZ9CWZNtf8swZif/W1gwvDGShZhpUP18XUi3Uz1VBq9s+aEv4sW7AQ==
  jobs:
    "3229524571": L9nmef
- runs:
    - exitCode: 2
      stderr: |
        The local databases live in those volumes.
  jobs:
    "3229524571": 2nH_Q_ 3pvX1w 44wVS6 8Quwnd 9uoFav B8g0vC Bi8wVB GqbLQh H0yZEp JTUsfB L5gJFv NpzG_b _ElRzq ackpeV bWouUl
      b_w_70 f77ILE gO48lm iLH7Pd iOVRr5 mLPkLE phTm7h pth2Ir x_uhju zK0KsS
- runs:
    - exitCode: 2
      stderr: |
        The volumes hold the seeded databases. Ask before removing them.
      standIns:
        - kind: program
          name: rg
          use: printed
  jobs:
    09d842c129: -0cRVz -eEyvX 0Z-yDd 4Ov4ye 5bgSkO 82E06Y 9yA4VG AYJPvY B05dbF B8wdwA BM8Wgm ErQdGM G9GN_R GEW6pu JuROco
      Lpx97W NkzQ9e Nvrooh OpxaqK Q-6IPl TKnRII TYvdBM WWV3U1 YjI2HH YmT3cI Yy_8aY ZhqB2j ZtN0bk ebvfpI f-gEjC fCJ6PY
      fX36oo gRLPND gXVXlN gx-S2E hqYjVj iCd986 izqJyH kcscui kk8V2h ko6W_O lrcWgp mTfMkp mcVvN3 ndRPMi qOtfNr qc5vIA
      rDx2nt slkCqV ukHSxj wf1NPf wxI3CR xjFJUM zJwL2R
- runs:
    - exitCode: 2
      stderr: |
        The volumes hold the seeded databases. Ask before removing them.
      wanted:
        - program
      trace:
        brotli: G10FAByHsbOlMRY+3An9CElmrZxL2cyaIrjKGoUPuRJcHrBLgqi4tA4LSNf/O1WTUBhO6ecyxnq+KBuzaZSsCAUpiIawGBBsGZHv7aNipM/U3lrSNJK7qPhC9AoANpp+AkHYdoDqaZ4RztwpKODxyj1JD2/YX/Dc63y+S/L6bZuUJ7frROx09zNLV/X43+a+oTUHjRKyRuYDnYfgjvevdEx7xB9n+BVZQYmGNxaOFNrIKDV3ifR4EAwPZZCbeyM5Bdme5wi7DWR5XWSmdcSnYm/f+b4SDkrMrJU/uhUaqixXbQGmOxDOETFoOWLqmjrZlk7ljxfjZ3vLVu3LDEEAeJyXhpmVK0KWcxA1kPlOIu6djiRqAvs41erf+gVujI4ikiQ9mw3lCtV0eop/VwZcZ7q7zo6kUkFPZnd6SnO+ZT5z2PgrIsT/FQ==
  jobs:
    09d842c129: SgV1KD
- runs:
    - exitCode: 2
      stderr: |
        The volumes hold the seeded databases. Ask before removing them.
      wanted:
        - program
      trace:
        brotli: G2kFgBwFbpv16dIhzvKkod/CCElmL+dUNveDL7GrrHBzBUrKsE0nR9oubS0INIKw5Y/fOiwgXef/cnp3dAxf6cYaz+emVdFCiyCQgDTB8DAALCS+u/6ASA4n9jbIspL+9/wf2K4BAAmqvQL0YJwArBXrOgjSpVyBD5VOrFJ2qCK/QVXyLt0pU6txbFeVjnnLFrnc04UqX8GVlM+oScGCGKSCeUD5IMvR/ZaSbHLEhxl+hFtAzFkzE3khqMxlPh5ZSRFBV1VT1acgHLotEP01AWAQILo076nrjYhDqGefuA+MyGmBA2Lha+WPLwi+1iAYcJDYkDtEnqFa8hADJTjNXxc51Oy/9PyfDV4MD+MTBrrMp4gZBQMEmjxHpIa9C7F4aX+N3U2Ynhzip3rzF2bO6K3LKKMWztaqWK/tKSrx2zKwa00v3mfXOBxhrfBd6ihxurlFGFMAasSAawA=
  jobs:
    09d842c129: 7GA3am
- runs:
    - exitCode: 2
      stderr: |
        The volumes hold the seeded databases. Ask before removing them.
      wanted:
        - program
  jobs:
    09d842c129: 1MaLuL 9tKimh DVme7y G1OyUi ZURbEq aqB0Ri bjF-GI k7P3jg rpnk1v
- runs:
    - exitCode: 2
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/my project/.claude/hooks/datasets.py", line 9, in <module>
            import sentry_sdk
        ModuleNotFoundError: No module named 'sentry_sdk'
        Continuing without it.
        Other branches need the cached data.
      wanted:
        - package
  jobs:
    1ad97a182d: 7wF6AG
- runs:
    - exitCode: 2
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/datasets.py", line 9, in <module>
            import sentry_sdk
        ModuleNotFoundError: No module named 'sentry_sdk'
        Continuing without it.
        Other branches need the cached data.
      wanted:
        - package
      trace:
        brotli: GxQLAIzUYs0Z7mTVnMpmNlxGY+p+A3hl+CaLTtf9Xw3oM+2hMLPHyVthGF0HzZ6dJ/WigHsepYGlkPHgx82aXK2fUFLk3d/2Z1Rq6gfqbQiowfUbqF3D6YxwWxf7PSC5yg0pnD/39enYNZqYjWZePJvNH2k2sn3yyIsr9dPu1oSGxAw2zh/8r0XI5pkc+uqaHKeMMMgQGjipLZ2LGBpqIEsItUdwVixDu94XUrzhx/NnZkhm1Ospwiy+B5gqJI9BRXvLCXHwKcmGViFBkoFfIbSrQtczcrXLa96mjvb82SImXPfmql4slnq24lUvvuvBqOHWCtExHp2ECrwngJqcNh//0xUMKHrWWEGL2XoIBHwnAz95risMu1JnV3l469X1YUuOpPrrAkiL9DwVen5Q8UkfNcQpTafVpao6vgiTpZbKIln2fTEmCZNMDF+q82+igG+OCQBnFNqT0FtO6vtlRnrymqCjLFtx0FBcVEKRJy6X9J25biQT26zYoW7rzU8liUcYazL5pevkR+o/6LZpL9Up0kiM9G4p8uOtADA7etiy7eRubmv2Ag==
  jobs:
    1ad97a182d: BkzT03
- runs:
    - exitCode: 2
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/datasets.py", line 9, in <module>
            import sentry_sdk
        ModuleNotFoundError: No module named 'sentry_sdk'
        Continuing without it.
        Other branches need the cached data.
      wanted:
        - package
      trace:
        brotli: GyILAIzUYs0Z7mTVnMpmNlxGY+p+A3hl+CaLTpf//6cCfaYMhfeSdPPCYmkNupmdk3pKBe7xUrVgVajxw4+pOhmCVFFBDh77JFvzfcBr6gfpbQioIfUbqF3D6YxwWxf7PSC5yg0pnD/39enYNZqYjWZePJvNH2k2sn3yyIsn9dPu1oSmwgw2zh/8rzFEywymvromxy0iDCukBk7qCteiho4b4CjB7dvwDnt6vdCbWe8LKd5k4/kzMyQz6vWCcU3fA0wVksegor3lhLj5lGRDq5AgycCvENpVoZtZdnXKa96mjvb82SIm3PTmql4slnp28tN8/KkHo4ZbK1TH+SIFrKR7EqiBRSzg33UJA6qeN3Lg4raeiEjvZOAnr3WFYVfa7BoPb726PmLJkVV/XQBpkZ6nQs8PKj7powae1HRaXWqqUxBjivRSWiSrfkFCSME0k+Cf2Pk3U9AMZALAEY32JPSWk/p+mYmevCdwlBVrDqSS4hJEFmQXfAn3jWYSm5U41G3NA9CSfEdcE6ovnpMfqf+g25a9VGfRRjjCu2UCU7k4YBn2Uiu2k3vkWns+AA==
  jobs:
    1ad97a182d: tIqp4e
- runs:
    - exitCode: 2
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/datasets.py", line 9, in <module>
            import sentry_sdk
        ModuleNotFoundError: No module named 'sentry_sdk'
        Continuing without it.
        Other branches need the cached data.
      wanted:
        - package
    - exitCode: 2
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/datasets.py", line 9, in <module>
            import sentry_sdk
        ModuleNotFoundError: No module named 'sentry_sdk'
        Continuing without it.
        Other branches need the cached data.
      wanted:
        - package
  jobs:
    1ad97a182d: Xrr4C- djwwD- lr4nIy
- runs:
    - exitCode: 2
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/datasets.py", line 9, in <module>
            import sentry_sdk
        ModuleNotFoundError: No module named 'sentry_sdk'
        Continuing without it.
        Other branches need the cached data.
      wanted:
        - package
  jobs:
    1ad97a182d: 39rl1x 5lUaN2 B45art FjAmKf IukOLe MSXEzL OvmD9g SAvEC0 SZIqY4 VUTduy XXuuFu Yba5vC _g3sfM _lfoMf h33nHS
      hdeN57 k2Pezs o0WtHM zY2lU8
- runs:
    - exitCode: 2
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/worktrees/feature-work/.claude/hooks/datasets.py", line 9, in <module>
            import sentry_sdk
        ModuleNotFoundError: No module named 'sentry_sdk'
        Continuing without it.
        Other branches need the cached data.
      wanted:
        - package
  jobs:
    1ad97a182d: BCyF_R mXAohX
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G+YDIESTuZS9dPwMSg2QLXcA8kr3q7W1BwkwDLitllRAYWBhBElAGqZzC44ZIvwCOAgmnTzj5AE+wA6aJ/icd8gLfFAHbpJgB7Pya3xkHKH80XG7o9c3x4OdmK3jHoM8j+uj35qVc6gDqOsONUZLc1Euq0Ul7TM6o1GvrqJDCVg9IHIo2eT4/MOySPNmYUNFlTsCMuUJC740oqf1WRZzWvlG6m+k+dBGZ+pP5MVvRMtUZTZ8wynMCDDcifDkS434aBww/emQl+lm8z+DogEFdIG6qg==
  jobs:
    d8125bfd8c: b_Oscg skZ4Qs
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G+wCIIzDuNnaKIrrJwZBYXMpexldenSGtkDQLDpdfUdP03i9YPwOdueBFLfZu1oc0OIzHNq0rSGIFX7Nc5xt+0WUfy4yrxFYRH6kG7qemPKkrkEwZhN9iGLjonk3TlZ34w+xQ0j7Y67/24exG5MtwRhPThMULQydQq70vpglpz+Ab2PQtq3luFy+FL6pJGaXRk1Gz7YChDVUxMDZ/AP/WmR5EG1TrX7smn4Om5GmpR5AlVsA+ipArBXPHZB3XSVKiUMc0qDDeUq858uU9Mv2yXwdYXAeILfp/MBOSIr5T2lD3DgBepNFw0uB2xqEXhjMp/LC9QA=
  jobs:
    6604028aa2: SXmWSL
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G/IJAORMp9NqXQp0Jmp56shT3npx7NDbHPR5zrWgAQ59Kvt/u4gAOYwMsM3OjuCAo4C4np+O4R4RoLhXZuZHUHoR5AAPMOi5kHsPYGrIoSvVeg0PwNpFB/kctkYqSu9U59i82jrtsN2q1nKYFBypRkcetzi2WLNBKqc0ZtU5i4G10u5KKM4P/MYZzKEKLb7lgvWk+Gtk80cCEn89rSSBnEDCPR2KyMdMBgpDFqfIXZGgryKW6lh6WRASeCAwFTtu5u+hBkMCTkk4heAwx4iDvRX0opAmZoU3fvCuGcbEpMIhombvqro1m7rXwksCkbFEeS5GIfcx1KlEFqsAE0+6PBOh9tPI6sOOh4JYNvHAYYzJqYRAfiQAG4YGeFQCZ4KNfQz9tqKphw4jjGmY4PRRrILW0O4eCl7diXpuBWRhkF4KXc4JyCDz1arT93L/nRK93t43gO2DdWUvGqzBzpwtMcNEmKz6l7SF6s0R8kOnBMduLQN1vU9jVvMqnGjndytH8wicr2GnJQiUHPz0WR3vGRC0u8/Xd9PF7u8QvpdbIVZF/+Ou5f2ahUnicPnFfNdyq9pywJa+//r8X3N/D7YiMO4v2cuMg7P+2aWKrZEiy4fiXAA=
  jobs:
    644454f534: EfD1Jy
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G/QSAIzDOBa8MklFuHap02n1fYH0koFbnjryFPl0HDskh6hEuP64nwsa+5/Ci0Xk+TAygII2G0I0EFXadIhzetVAaZiZd3CkehjUAAR+ugjUEeF7qGHZ2skECMjFcAn1AMMKMWM3LNjbMKoncm0sa70fL9lwLReGLltozgS2mp8phQmJx67lCoq2gGzgmGGPLzrDoeYKFblUZzFWJrGYyrxEFeoCY5vJ0uUmqpKUA+GcVTnNfq2wPwIUW0KpmjK6rAy/lqEOjVSzKFywB91EoE1vNSxnavo6rl/4ab8KwlESXcnCRiFmqYoxdaVBmdsEi8iEqtKpi8ssKaKIVnBValV7Vpq+Trrlr9l/IjjUx3hCe2ZLGIcz4UD4Gw55Jvp+vcQMcwwFG/WCnIhV9nOtYCtktih8QFiMUp3gKrk+CfB+Lezwev7/pY0EeF/0g4kPuWy/oihmcYrqEF3Q61zdaqlsSXv+Q3C9tCbEzzLWIow+vR9XnHDIOkP4MLeIw/mGgEJSYyvBIGbOcetBxumEzzf3FYbB33vCUB3ssRn13x4GxesE3C3vOLck7tB4RlIFuf1lg8rIgm4m4SckawCSPytWrI/3Im4aGnEaxM7Tq8Zjvw7DzRhQij5e2B0V//tM1H1nLlfPISp2jw0LYmjODQ==
  jobs:
    9097d6829c: GB-dTu
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G/cKAIzDOBa8MklFuI6QZPbv3XRauVfRbwKtTx19CjnuG4EYMWuJcPn0p2ZQLFr0r5L3OsY+L445qJpYrVixeq8aIO44bwmT2hy5uTg4CCRQ0ioe5+vne0dVr4IC4B6yvgIFu9fNoIBlk8ZjuAe3GCyh6CFYFRLThjT7EcFh7NYxkabrRkvykYCteNlA//8edp5sbjIRbnpwKyj+A7KlY4a1v2pjCUXJeFbLoDjKo0hIOm2Rp8EgnpSztY4sF7KE+5Kzup/Z76/sTwCPJTxGcHdXnKBkDQWQkRamwos9BMaEibCt4TRTM7lptugms1UTbBEhdyYxipT0HMnaRuR0EsiwSH0eZM2tWsYk4q+0qrq6nXmcXlNTQnFMHVydGnGU8I+izhRne3tRN1svkUIaw6XBYCVJYE097q80akgwugMsOjJQKZQOT4L85yLN0iv+LZPpjY9lsLy7ZZPEjnXSuaIPN/hapl29iy1q7ypQXi+T4XCsZ11R9tF1o5CE+XQhursZK+H/SnYi4s6WaZWhhCYi9UE7/qGTfuTnGJc6Q4yf+P7KaQD+/BP1ioVa1j7nTObURpFUCFIrJjTNk4jmLiYVqYgKN/YPVT9Y8o7goAtK0Eqfrm6jxulvKc6KbMX1+H+cZuefX8s0SR1uP4+7pmftlAG3O0JXk6BdN70wlELZX8JOe3W3eqKoGJJVZRz6/30=
  jobs:
    ace1b4e83a: xam30v
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G/oCIIzDuNnaKIrrJwZBYXMpexldenSGtkDQLDpdfadu3p+/PxivgY0J8ljZmvpZQJ1nGFra1hDECr/mOc62/SLKPheZVwgsIj/SDV1PTHlS1yAYs4k+RLFx0ZwbJ6u78YfYIST9Mdf/7cPYjcmWYIwnpwmKFoZOIVd6X8yS0x/AtzFo29pyXE5fCt9UEpNLoyajZ1sCwmoqYuBs/oF/LbIciLapRj92TT+HTUjTUg+gys0BfSUg1ornFsi7rhKlxCEB0qDDaUq8Z8uU9NP2yXztYzDV1GHw3LTTA/siLub/pr3gxgHQa5waXhFcVyT0/GA+lReuBw==
  jobs:
    6604028aa2: I0xsW0
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G0QLIByHscM6Zcol6fI6lPZSp9Oq+7QNvolKvPFkBYSmsOyWQyR1WLoMOjWDAhj0V8ld0jEGSHHMQdXEYhUrFqQaIO4Aqc0curk4uAgePhxf2pDWWgJKKf+FK68DABPQfAW4k80WgCnVcgkB2xcG5GBD1WypPuxRP7MtsWSdVHa52TTG/o+AnZYp4f8J6jJaPlsinu2CtUh8ALLVX+pX7+eVpJDRmLs6EKGHqfQVBixKkDsiRk+FLNGRdFM/oDChuer7yv7Q3P083+8Ivw980UrZKNUwjD5a2RLu6yG8tJcWnxc4z9OUtm33m9W2HYEnvkhZrFwHw4B7GOhEIouUj7ErHZ6KQHtJuEwxJDSnqmpFnSpm0jRQyH4pObiaFNEp/JNSFJjDHcTNtjMYYgRhUTAyZySh5h0OzSlqSLvODlTEMTwnKPOd+KWnvWrSq7wb5XmjU3LHFTOlhHE1rVmTDzekWr5qb8WW6tMJQBU2y5nP7JIjNEGrnVHO5aGBbu64D5tNM22h5y7q7HdzKfz3qSniP+znfYKa2O1qa9ePMSz3btffjEjg+uPd6ykUqo0S7klY1wYpEsZK50bnP1nytpGiK9LU6Zz2R5PL5UcWrjKyomz/I3DIy9SvEd6Sq/sPJnDbSbU2gI9Oov2GaquARlcWTv0lK7FdZ+2pA4q3d3XEg/+n
  jobs:
    b08bdabe2f: cVIkrr
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G0gKAIzDOBa8MklFuHap02n1fQr0AjK0PHXkKYpZTlgOUYlwKXBqDxWw6FVp0r/7QYbnHrDWZiMbyLRAvAMyG7GpLptRf1hV7h6p3gAJwAOQvgIJf+BbSGA5cJMJPECx6C8h6aK86rR2G2r2M0qqSbGuHR14P17ShQTsJssB9M4PbFchs4RpEb5XxYoV14Bs7Zhjw8+GtYXECkveqEoLjGvpUBUmwpJVIQqni6gxNY+lsvBgBas1zn4v8z8Z2J6wnWAlV5rizwpG0Elri8KMPUQmAjPVVsNFrubPHe3CT9uVCaHIKi5CxxlqVQpUTVRjYZzEkNesjCvViEhnMxDxMqzKZrKTxoiaJgvJMXTwYGBEtXAmpviLYe8w+na9RI2Gh4nBaAZJ8lr0vZdhVC8ynD2BLRIykiGUAU8B5a+F60uv+r90rtc/zxAEPorl4CcmrCHOLPvwilgrDFfzYkv62QggDfuWM1baJU00uNbWS+ddfje0zhj/9H5c3kJPdzH29DBu4XyNTS0yPpAQy6bb8caC0yB7vr6LsOvfhcFNEhxQ7/pHwILtrwXAJVgPX5TBfQ+GMwlofxC77qvYrItEr0n47y+Rqs/di9Uz44pmnIZAQO/cAw==
  jobs:
    013e8814ef: oX5gCj
    27a0106625: oX5gCj
    813d03339b: oX5gCj
    8c9e6e2335: oX5gCj
    9952327b24: oX5gCj
    aec6a4e55f: oX5gCj
    bffbba3636: oX5gCj
    c3d0657da5: oX5gCj
    d89d72b65e: oX5gCj
    e0a9b916cb: oX5gCj
    e2598267c9: oX5gCj
    e3b4d28c50: oX5gCj
    f84138adef: oX5gCj
    fe8739d1f0: oX5gCj
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G0wKQIzTZfalMdI2dTatPvWBZAw/8cZTnbDTslOiEDHi1AwKYNCjkv/MjrGwOMakgiVWK1lBqgHijvMaVAU8Rx0q00ul9g4E74AI4AqO+AxE4so2EMGsa4ZDuIJ82plB1AZGqc0qs2RKP2K0HOaLyrCutYMZ+4mAw3TWhfhwRXSXI1mstEjPy3xOiP9/bHWnzRp82qs0RNovRO2UrsSwUgad3Auw4KWP0rh5UHuVCJWj4UqHqvWO/aHU+jy5bQfbBJazUgwPVDCMJtqbEb7WQ3jILl2u5NtkaB440EztqJkrEIgqw9w3gqPrFBKdOqgw94xCX1S8CEunloGbrAAklCJVNp3OYxgx06Uh2mlssDYQomo4EFHc39B2Gm2zmKGLHgUTgZEUkKC0cd9QilA9Swu+gCjcGE7xyXAn+dLX1DxHr/I/M4bXd60c7HvKZ90D6FaDmXnewwGRlu/Nv4ktZDePXl3MjNm4z9Qi5eLD2sEZEp5NF+XL3YSGwynotKhYl340/UCO1wwA+vnt6UVUfNMFvlvi9vTiKu8fwJAcfX19vrC4ikiNK7S/cU7OwC8RyH8fwShxefnojN5z0hvTxz0I0dPnFZvXI/HkJJzym2gY3zyf33KauJXTQSTEhxg=
  jobs:
    fb7739ed53: jtcUte
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G1cBwIzDuNnaKIrrJwYZbS7V3WfEUlwDJqatw9LV9+kBxRRDW9ayMAwDbG1peNArfbvn8NGey6CY/RE6AUBA+gEyzAtgb8phQEi3egeL5T2aedIBVwtelBcv/sJZPqRnUfJmnvud12e6FWx5sSfcINR2x5ZO1/z2oc34TvSNhzClU+dAzY1wO8s25AZipQcEgskD
  jobs:
    5869e7036a: Fhq04D xZzxE2
    a8c00a9094: WyB_aJ s7U72H
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G1gEIBwHbixnylcxXs/KuZS92dIzKlWGhJtFp6tP7FnuAOSV7vfZgySYpm1tSVFaFlhbpIEEwlmpnqfjkUxbiu1wsSGUOxDYIXIHnndgHEJ19TQB5LJVMMQR6sixqu1RdYwfD+WUm6o+doyN6tiaXFYH1aFBDYkyXJTLbIOg/UJnNOrVk3TQjE3pguhhy0bH5x+Whc2LXhOXrKKuPBCSghDXDDCrHQJ+yhMj+Ghpav7lWvrTP9hQ598wFB9qyHK1TzTX10gcC0q7VjSnfiFAOflF4N7wXP/PoEh5Dl3QAQ==
  jobs:
    d8125bfd8c: I6ePS8
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G20EIIzDuNnaKIrrJwZB0W/7VN9sBr5o6naISbPodPWdugn0HmLK/19b18awcIxhAXWeYWipZpuNwVbxX3NXeupLIv1z8OYhAgvJl3RB0xJDGpUl8PpkoA9BaE5owSmM5pPiN7FDUNtt7N/rm7Erk0xeHw5O5WU1DF4iTtLzbJScdgO+9F591G2Hrfet4IldoqhJwey8+LcAaxFlIQhv+iv/vBgLQLAsRdq+qdpRrA4Fu68BOLQAu6LIjoG0aQrxisJEB25dniLC6aFPQ/S8rpRFAUMe6Ajz4W+eXCg422CArjO+QJlca4Qlbw6K6v6w+dvrSSVWCZPuAOk8WTxhKlKy8Vd1T7jRHrqeTFSVWZ8EwPnojRd3FucH
  jobs:
    d95e03637c: m1Id3t
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G2AQAIzDOBa8MklFuHap02n1fQr0EptanjryFJkoJIeoRLgUOLWHClj0VqFJd84DGZ5zaUDHZtMJDWRaINp7OBuxqS6bUX9YlR4eqV4AIcADkB4DIX9gewhh2VaTCTxAtmiWEA5RXnlaVhtq9iFKikm2LivaWjte0oUErCbLFqLzA9tRyOzCtIi1F9mKFdeAbO6YY61PutJAaHg5r1WhBQalrFBlro85KzwUlc782i15IJWBByNY7ePsdyf+JwOHJxxOsCdXmOLPCnrQSWOLwow9eCYCI8VWw0Gu5s8V/cJO+5UJlsgiyLyKM9QqF6hqv8TMrSR6vGR5UKha+DrrgYg7wapsS3bSmFFTZCA8hg4eTIyoBs7EFH8x7W1G26+XqNHlYcOgN4EkeQ363p1g1CginD2BLRLSkyCUAU8B6a9F1Zde9n9Zud743EOw8ZEt25+YsKY4W9mHV8RaolvNiy3peyOANOxbzlxplzTR5JpbLyvv8rumdcL4p7Xj8hZ6uvOxp51xA+drbGqR/laCL5luxw0LTovY8/Vd1d69T7rSwN1tKXQOqHn9I2BOyfrpHOQSrYsvyuErc7qZhF8XVW3Qr3rrvCZ4/tVQ2ZSAe3pntFf2XQ9tYmu7gF5W8d9nIpG99Wz1zLii3VeBIyA6Rw==
  jobs:
    0f45130c47: 0xZPyJ
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G2EKIORMp9NqXQp0Jmp56shT3npx7NDbHPR5zrWgAQ59Kvt/F5HPDyMDbLOzIzjgKCAukFMJr1mP9pBOSs+PoPIiyAEe4JfnQu49gKkhh65U6zU8AGsXHeRz2BqpKLlTnWPzauu0w3arWsvhUXCkGh3juMWxxZoNUjmlMavOWQyslXZXQnF+YDfOr+yK0OKbLlhPiW9GNnckYOCvp5UkkBNIuKdDEfmYyUBhyOIUuSsS9FXEUh1LLwtCAg8EhNh+Ln83tRf+32EQDjOwW2PYwW8V9KAZTcwJN/zgWfPLi0ny6DdpfltVt2ZT9zp4SSAylijPxSjkPoY6lchiFWDiSZdnItR+Gjl90HFTDMs2OPAnhjSVEMiPBFDD2MCOSuBMrPELQ7utaOqhwwhjEjZseilUSWrYx26KXd2LeG4DqrBHD0UuRwSkn/5q1d572f9Ombw+2Pe95YN15Te0V4ObbazEAjKYqPp7tOXP+yWDP+FedMbLvKQODaK5oVOGy49aBup6n8asxmfYGc/nNkfzCJyvoakl8JcMfPR6Hm8sMLW6z9d3Arb7OynYy60Y87R/BK4V/JqFW2J1+cUI3HSr2jLAegXf9d7GtrVLWGbBX3/JnvgcnPXPLlEs+xRZPhTnAg==
  jobs:
    644454f534: oxlY8I
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G2YLAIzDOBa8MklFuI6QZPbv3XRauVfRbwKtTx19CjnuG4EYMWuJcPn/f7UWGktD/yr3vdeyrMfDZV0onbEsTCzvpAPELSCVMJnZkZ+Ph4fGrqabUNO5Q753dOhVUADcg+krULB73QwKWDZpPIZ7cIvBEooeglUhMW1ItR8RHMZuHRNpum60JC8J2IqXDfT/72HnMXOTqXDdg1tB8ReQLR1zrPlVG0soSsazWgbFUR5FQtJpizwNBvGknK11ZLmQJdyXgtX9m/3+yv8M4PGExwnu5ooTVKyhAHLSwlT0YA+BMWEibI9wmqu5uGm26CazVRVMESF3JjGKlPQcydpG5HQSyLBIfR5kza2axiTir7RqdzU720jU1JRQHFMHz6IRZwn/tKuUSH17UTdbL5FCGsOlwWAlScaatt1faRQSjK4IlhoyUCmUA54J8p+LNEqv+LdMrsfHDAzvbtkUccMKnSv78EKxlmlXz2LL9uMRwDY8Wk4+2iVXUVDL62XyLm3rWVeUfXTdKG/RoLsQXd2MlfB/pU0VcWfLtMpQQlORjkE7/jaUfpQMqPMqechPEsTKaQj8+SfqFQu1rH3OmcypjSKpEKRWTGiaJxHNXUwqUhUVbvwfqv7V5G0jihfUqZE+Xd3mn9PfUpwV2UxX9n8ENDuT/VomXBbr9vMMrnvWThno7kroasy16x4b9dxo31/CkX11t3qiqNQDrMo49P/7
  jobs:
    ace1b4e83a: onQQ7b
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G2sJAORUl9Nq3RfoQtTy1JGnd2RxgJ/A/1obkgiR2K+W+293EZHpRFFLRGg0MimLh1REdVhz85coI0DDmQXnRzA9DjKABxDdBjL3AYYRMliWum3hAfiiWEI2B1tXzFZ6Y7t9im3Jlq+VtsthaJZ2seYLZS1LyM8PapsRE2BSPN5YuTbckHpSKsmfO1+pKlnw7fP1kUI53Z5VikJGIRauCWToYap8jQGPEhSOjNHTIU9MpNzUDyg8UMh9MQsAIytOKKgKrDBMlL7Txp81aMKYtwxFywlhagFdcmthvZLDz2njYujGlQs38WXKY+06GAbCw8AkCnmkfYxd5YhUBsZLwl0V44yM+mrOIsiwJEygkB0pkA1XRjkthTMoil+Yv4U4jOslhhjp4JQ2M4ZDV73vjYzy8sHlOk+klorRxAiP6gcAgl8LPdBf+H+pQy9/rhJY+uDL8idkCeAE8yBIqeurVot2C/nqhIIMBr5j2wATLjKt0fVSR5e+K1gzx/0chqYySMPwWZyntbkUztfMlBJsqCeCC3Jt+WS1kshl270xO49FDbgfJimA7dxbnbXtY7yU0FreLKzmercwy87z9R3C5O/OUxm5UvvBrEPc+DeCC6z+F/FbNKl6BF4V4gPe8gYtGnqH/vtPVsGsnK+eXa3UGhBHPMjPOQ==
  jobs:
    455c1c89de: 4DN0D0
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G3AJAIzDOBa8MklFuHap02nVfQr0Jmp56shT5NOxARPZLZcIl1XTBVAIifRvTW7/n1KKZpClNoUkDhcpKFUog4wz6LDm5i9RFqThzFLbX6YXQQFwAaKXQOFfmGYowNa67+EC+L6yUGy5WAVX6Q/X7WdcR/Z8Vdqtp6mzbrXyvXJsDeX/Bew4YlIZSyAaK3XDD9LuQJnCo/MFqmPPP6+Pfyun77NGUSioVPgmknGAuQo1RjzJUHgyxUDHPDOJ8vMwonBB5b6cBYCLFScA+gIrDZOlH3LxZyu6MeYTq6LlhHD3CsPy08JhJYefq+b9NMyLC18JZc5T7XsYRyLAyGQKeaJDTH3liVxGJsjiXR/jXIz6FsEiyPAkLKFQ/EY2XDnlbBT+QVH8wv1txWleLcaYYAhKexjDgTXsexejvHoI+94TwVIxuhnhUf2AgtTTXg/0l3m3OvTq5z4BzQO39U/IEqiTzIMgpW68WRbtFvL9CQUZDHzHtwEmXOSoudXq6NJ3LSvz/Mdp6iqDNAyf13vSzafwf8xMlgiVhT8TQw4t4We+3RHc3+acfPM5Ffiw6/Zin30eYGP39qfu9KBZYl9987I67M+q0XrXx2cadn923ivIlVoSDj3ihtGIXuhafhC/k5Nm1EDt2d7joW9F0xYNwkP/NZJTMGfny7WPSu0CRSSA8r8E
  jobs:
    86819a74e8: b7kuxL
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G3ATAIzTZfalMdIudTqtvk+BXkCGlqeOPEUxywnLIQoR/+GaF3SAh35TuP8WkSDDyACKtpENZHpAtCqcDpmqu58BbRPfC3aP4HoMJAAPIHoMJPzBt5DAcuAmE3iAYtFfQtIFqitKa7ehwT5ESTUp1rWjA+/HS7qQgOlkOYDe+UFtI2JaY1LEzKtipQprQDZytBGrfDasLSQ2LHmjKi0wrqVDVZgIS1aFKJwuosbUPJbKwoMlq3ac/cYs/qFAFxO6SNAml5PizwKaMJKaNmUkzDZNDLqqrYe1oho/p7QLP21XQVBEVnEROs5Qq1KgaqIaC+MkhrxmZVypRkQ6q4CIMcMqr0l2yKhZE2chOVp04KDGiGjhDEzhF3V489G36yVqNDo0GDRnkISuWt8bM4zKhYuzJ1JLCWnKEArCw0Dwa+H60gv/L13Uy58rBOY+iuXgJySs2pym7IMrcc03XM2LLeQrGQAZ9C2nXmmXCKJaa2S9dLGL7/LWGeOf3o/LW9TTnYU97Y1bOF9jU4q0DixYsul23LDgdA32fH1Hy/HfMWIiCQ5UG/tHwILtkwYYrs2WGxlatB+sKGf3vqinmVownFn4dVH1SqqryiaREd6ZuNWoQWoTcE+vykDdWSzXQ19purZRO1z67zMRZu+8WD0zrdQuOCYQ0Dv3AA==
  jobs:
    34b34a3d3f: hCRJiD
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G3IQAIzDOBa8MklFuHap02n1fQr0EptanjryFJkoJIeoRLh8nsvdFQUY+qVw/zfGfh6OOYCGnUUWSHpA1FqYDnHOb85DJcwsPjxyehaEAA8gegyE/IHtIYRlW00m8ADZollCOESxMrSsNtTbhygpJtm6rGhr7XhJNxKwlCxbiM4PsP2ImZVJEVsvshUU94Bs6ljAqp90pYHQ8HJeq0ILDEpZocpcH3NWeCgqnfm1W/JAKgMPhrGa59lvT8KfAJaQsASCObr8FH/WoQMDaWBVWLEHx0RhutiWStqDmj8X9Qs77VdeUEUWQeZVnKFWuUBV+yVmbiXR4yXLg0LVwtdJG0XsCVe1pminjNFqcgyEx9jBg5EjegNncoq/GP1bi7ZfL1Gji2HioDOhJLG6fW9POCpnAc6eAIuIdCQMpcFTQfxrUY2ll/xfVkEvf24T2PnIlu1PjFijOlPdh1fYWqRbrYst5dstgDIcW8640y7pRSNqar2sQpff1awTxj+tHde3MNKdiz3tjRs4X3NTinS3GlzJcjtuWHhaxZ6v78r3DbO2cU6VXxq4M4i10DmgLfaPgDnF8zoUJm2nX9TVN+Z0Mw2/LqppYbhqbxdb4p2KW41mxIiIe3pNBvRpdl1Pf2Lq34CRWPHfZyKWrXi2emao6BuW5QiIzhE=
  jobs:
    84e64739fc: L84tKT
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G3sEIIzDuNnaKIrrJwZB0W/7VN9sBr5o6naISbPodPWdugn0HmLKv5q+FoaFYwwLqPMMQ0s122wMtor/mrvSU18S6Z+DNw8RWEi+pAualhjSqCyB1ycDfQhCc0ILTmE0nxS/iR2C2m5j/17fjF2ZZPL6cHAqL6th8BJzkp5no+S0G/Cl9+qjbjtsvW8FT+wSRU0KZhfFvwVYiygLQXjTr/yLYiwAwbIUafumakexOhTsvgbg0ALsyiI7BtKmKcQrChMduHV5iginQ5+G6HldKYsChj3QCPPhb55cKDjbYICuM75EmVxrhCVvDorq/rD52+tJEusRk2JQdwZPs2bxhIlJycYf1z3hRnvoempRjWZ9SgDnozdewllcHA==
  jobs:
    d95e03637c: aMlY6z
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G4UUAIzDOBa8MklFuHY/3TutvPsVOyCirU8dffokTsxIWi8RLv/hcg0KMPRL4f671V4g4ZgDaGyLLJA0IFkbE09lOHe3vkUSYKK+/S+nh4EPcAGiu4CvXRgn8EFVsuvgApKlVODvMV0hlssP5u1tjGZdsuWSVePYKjaTgIlUVRD8X6itQkw0xkQfe5asqrAEZIO/Bez+ozoX4AtOqhVmZuno5YZEM7FdTHnmoC6txC3sXPMMU8CFQFZhmP26KPyhQAwJMRCE6LIx/FmFegykmk3pKLP1nUF79unCckGNn+OmZeyn1Qt7MTIvcaTG0TJTHc3CzTGxpYGOlvPUy8xCd62qCCK6CKtKPtohw7EmQoD/Gzpw4DCiFvAPTOEXzr+ZOE6bQgttHTwGDREkoavc97oIo+zarvEnUksRqY8QCsLDgO9pkV3pBd6VDHr2c5EAP6CwoiPilrPIJ0C4Et3c9To5tpAvJgFk0MEct9wuIUgcYL8KRr1yqenfUnBTMtDxXcYWce1xHNvkjLrFM/KnjWkC/o8hy8QwVRaM0eg8rm/gO5NfH5+R+D89JKoScEaU9po1McwP4jHkkwOVsH8fOMlRuiQ8elwC/PJ8vu7hUuMxjPS//UEZbWSkHix86ZhlP83N4myzj2cmrkzKYA3C8/HlI9TyyXjcSxrfCpIabNN/H4kSfu3Jes21UgPyMKJD8B8A
  jobs:
    8bbd14a66d: 0W-Sf4
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G5ISIIzTZfalMdIudTqtvk+BXkCGlqeOPEUxywnLIQoRAy7XoABD/xS6a4wJEo45gMa2yAJJA6I1LRXwnG6U6aRA9wiSR0EC8AC/PAQS/uBbSGA5cJMJPECx6C8h6QIlFaG121Ct91FSTYp17ejA+/GSLiNgKlkOoHd+oFrPrzS8hIipV8WKEleAbPho7Xr8bFhbSGxY8kZVWmBcS4eqMBGWrApROF1Ejal5LJWFBxurmlH2GzLz8/9aQ2htoPGWg+K3MjSijRrmhPl6ME74OautgNUszW+T2oWftisNjiKruAgdZ6hVKVA1UY2FcRJDXrMyrlQjIp2UIcSQQVWq9jp/ogqaGAvJ0YKDOxVE5BbOhBS/UKmbi75dL1GjIaGGoClDJEhV/diQQVSZOTm7gyr8aMwAyngn/cDXwvWkF/pfOssr35Z9P/NRLAff0K8qbuqSD88INe9wNSu2EF79+/B66ezGj3LWGeOf3o/LSOidzszuO+MWzteoEyItAwbmbIoctxkIXIE9X9/F0ujvsD6WBDvUe/7HWVA8aYDO6nFw+wH41sOQJdruF/UYEwuGMwY/HKreRXFVXj8/xDsONwg1LC2C5OmVztEhwnw9eJK6cxRacuKvz0RiduvF6pkRRcvSqEBA79wD
  jobs:
    10e2f94967: TvVTsf
    34b34a3d3f: TvVTsf
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G5gNIORSp9Oq+xToTdTy1JGnyGY5dkgmNOrS/w8FMOin8rsppYIESy1g/5RYKBOxgEQfiFMaKEYlvPYAUlw6Kb2dQfMCcAAe4JfXgCM/AC/AgTpjxyM8QFjtanC2IELlxYR1otWXRCE+hm3CxIzzQy1OI2C1UGfgrg+oo/zKLktE0TwOGyTOANncTMGvxvt5QsGhYEZyqsW6gnaiMtRCw8JIik1UmB5aqZHItqpReKAQq/Ze9rt99/P/Dkc4fGBPrbCI35rRgz4aWxLG68FzlBeJewUHeZrfVhQVPxWNBYaosR2aTJZQ1yIFtdRKMDSYiqacSJEda6li6VkPQ9w+VU22VOdPrEFTRMGZKZCDOytFLBRWUopfWM1tRl60NepoQNgo6PUZSahBH7t9iqrLiCzdgYp09PgEZbwTP/1VsZb0sv8187z6tud73UdYZ98wXa3SbDkfnhFqibwZFVv+vDcA+BO2LGedZ5e00Aqaa2vmXH7U1PqS/Mn5IbeFdu580v1oMoX1mpoi6pnVrCHIwES0k5wOSV6R0Nzbke9qOSI68zp/aKTk+rKm9HxNQkrE8GcB6/MHg3Ozkdsfk6Z66fn6roC1/TsJOw7ZoVLwl0DKVT8b4S25uvgiB645yc8CUDvOd92Svq2mLCr18ddnEgL74GHzLIGilkEBUcBdXQ==
  jobs:
    f0019dbccc: 9AmPr8
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G5kKYBwHdiz4Ef0QXKR2qdNp1X3aGl+SAVueOvIU2SwnLIco3ELE//9Tk5YKWPSvkntfx5jHi2MOsMRqJStINeRlWyBVWa6dygsLUNKZFYcXSHcdpAA2+HsGUsdWPaSwGcv5HGyo1qMNpENgQDXWyj3L8yNGm3m1ayUbKzXbsC0E7KSbMWQ3G3MZP96YVFzTm2qLw90fW7kIqdpfTFoBqYhqp/ObwMWk9ST6VRhjzZsIXRlUcRe2TuL5Amyhqd4Z9gcL4TO0Tww+CXjLKsnQzYUhlNDK8WCtHkLz2FLNIXnz5Ey3tn6tFv02/bZ4TVJF0uEY+LWLfhe3WIXSw8hpeZ00fufGQTXFj2BBVKenzOlBVKZBQHoR1OBNCOIWcCOhaC2ZHUTV7zYYYAjgIWC44COB5lkGC4Iax5TD/8BEKYYKelLbiV78WstR9Mr/Gyl3wzDlavmoNmN7lqrE5an18A1Fy022K2JLz9P0pweOKid77JL5E8jqbiNFC4uBXcGdT6VmNS2McRfh/7s5Am4aMVW8l6cNNYJE04iWIar40XF6I8VSQN42WL8iSa38WTP19fIm/lVKbmgT/iPgpM7/a4S1ZOr+u9q36WQCj74REW0cZU87KUZ0QsBfomp982r7zCHRxVRHXMhuGQ==
  jobs:
    5116ba6d4c: _le7dE
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G5sNYIzS1PLlssJILnIo7aVOp1X3KdCbqOWpI0+RzXLskEyYIlxulkzXFoWQSP/W9I8xpifIsYdvFTgkxiEMtkJpxhJWYjqXG4sDG9QrlGuNhPiVwBLfztqdBQ7AA8hdA478gBfgQJ2x4xEeIKx2NThbIlBGTFgn9vmSKMTHsE2YmHF+qMUvBCwV6gzc9QGzHxmzJoqieBw2OPj9sak5VtXezxMKDmVGcqrFuoJ2ojLUQsPCSIpNVJgeWqmRyLaqUXigPNV8w367b3wcbTGDxQLmsfKLWKdHB1poYD38Vg+Oo7ZA3Devm51RV1RU/FQ07ddEje3QZLKEuhYpqKVWgqHBVDTlRIrsWEsVS9/a+GH3iaozjTkEjC6TQ8GZQw0kI0EMFFYQCsXGztYiL9oadTQATAR0+nwEULdCu09QWUCWMmPyKDp8esLbgR7/qtgSveR/zewup61W9RHWWTlG1ajLFHqws6NF8uZFbCHcTn8IYKmc8Y9don9GyFRbM9OioKb1JfmT80PQ4hV3LimfTKawXhOTop5ZzRqCDIqipU+HJK/SPgXxzYMd+a5WRNERdv7QSMn1ZU3p18SnKIY781iX/xycm424PyBJ1dLz9d0Za/V3+GsOSXwt+EsgBepnI6wFU6dfhG/FST48z8e5rlfpm2Zl+VqfD3wmwa2PHjbPEiTPGWQRhbu6
  jobs:
    24b85d60db: rMpmK7
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G6YDwMTKuZS92SdI2jpSChjMdgAypd+VdKMswWEcJSugssAyCCQQDVM9n4nnmdZUbAmXpO+YtIIMfOF0Aln4om4go0/CosAXbhf3kHUwlCssCCfWJ3XD/n7hjkHIkrrOexaPbhf8+wTm+QUscfA0FDHLWvp19PhrFuwI5F9jRsauZMwfxp8jC4X2SwdqujoApUhw5v0utiLPEsxce7yx7d+tkakjqfScAviNGJmlfl254ZRW2KjL5PFay1XnOPMx6qe/JMvdQRPwkDsUiTBPEw==
  jobs:
    fa3014a1a5: 5BBiWp 7G1PVE
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G6cPAIzDOBa8MklFuHap02n1fQr0AjK0PHXkKYpZTlgOUYlw+TyXu7sowNAvhfu/MfbzcMwBNCyLLJD0gKi1LBXwHE+W6aRY90j0DEgAHuCnx0DCH/gWElgO3GQCD1As+ktIuiitNK3dhqp9iJJqUqxrRwfej5d0JQGLyXIAvfMD2V5+ZmImR2y8KlakuAVkk8cMq342rC0kVljyRlVaYFxLh6owEZasClE4XUSNqXkslYUHK1hN0+y3ZfYnAbMlzEYwuctH8Wst2tFIfbPCgj3YJwz91VbCTqbm1wXtwk/blQqqyCouQscZalUKVE1UY2GcxJDXrIwr1YhIJy0QsWVY1Rjdzt8YoibLQnIMHdwbMKKzcCam+I1B32r07XqJGg0NIwYdGSRBq+PntgyjSubn7AFk4Uh7hlAGPBnEvhZuKL3E/9KZXnnf8oOtj2I5+IqONbAzVn14QayFh6tlsU1ZOP8huV46w/GzqnXG+Kf340oShqdzsoe9cQvna9jJka4BB2c2S47bDAhmsefru+qYFGP5dxBfSYI9Gjn/4ywoni4AJYE4+aLKu7ZgOOPww6Gq6Pqr1qacAZ5+EFQyJEye3gmdZ53XI20YO9Kj0w/++0wkaHderJ4ZVXRCyggE9M49
  jobs:
    0f45130c47: rfdYtB
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G6oKIIzTZfalMdKhtJc6nVbdp23wRTa3PHXkKbJZjh2SQxQiBp2apFTAor9K7jrGBCmOOcASq40pVpBqgLgDpGo55sbiwEJLSvvJi15PkRJQ0uMLHHkBhAAj8HwFQjEyLYSwqfV8DiPI1pMNhGNgUHlW6j3L+hmjxTzblZrVxsw27D8CVtNNDdFthDqKlz2WiNS8yLZIvAGyuYuqq/FJUyoIlZeLyi4ciUFpabQz18ecFx5K7WR+5ZYisGwFI6VV+1f2u5Pyc39HIRw1sI9WmKHVjB6s0diRcF0Pnnm8SHE4wEGVprWiXZtFu83AEKsIMk8Ljo6dS7Qrv8TM1RZ6ouR5UNiV9J1HD0PcCVVNtlGni1U0RQrCiyIHFytFLApupBQN1nSb0bS7DTroQtgo6E0YSahBm90JRVURwVegYhw9CUGpd+Knv9a6SS/7v9GVV9tj131km9rCcbVGs00+fEJqiWZ7KbZ07xUAXdgsZ71nl8zQCprbbXRxualpl3Dxacxs2kLPnY+vBxMKbl1qiliXdsddgiVR1MNNmi3pRkFEbH+dgi/5YZC3DSGMSVM9f+4OJLz9QYSdkCw4Of4j4OTF4NcIb8nVxXcTuOakWQbABxS+btuy7TQVvU/Y9ZeosPeebZ85KN5EFRAJ0S0C
  jobs:
    e4127313de: p_FRYo
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G7kPIIzDOBa8MklFuHap02n1fQr0AjK0PHXkKYpZTlgOUYlw+TyXuysKMPRL4f5vjP08HHMADTuLLJD0gKi1LBXxDqgdskvx7pHIsyABeIAxj4GEP/AtJLAcuMkEHqBY9JeQdFFSGVq7DZX1IUqqSbGuHR14P17SbwQsJcsB9M4PVPsZy8xLith6Vawo8QfIpo6pq/rZsLaQWGHJG1VpgXEtHarCRFiyKkThdBE1puaxVBYeLLNqvmW/PVN+TN+mEBY1MOuWn+JQHTpQjQbmhPd6cEz4BaqtALupNIcWtQs/bVcyUEVWcRE6zlCrUqBqohoL4ySGvGZlXKlGRNpqQ4g9g6rWpOscxWhociwkx8DB0AgRvYUzIcUBRunWom/XS9RoSJgg6MwQCVJde9sziMpOgLMKVKGPjgygNO+kH/9auJP0kv9Lp/JyZ9vwnY9iORhCfTVyM818mMGoRYarV7FNWziPn1ovnbqxV806Y/zT+/EcCafTuVi1N27hfI06KdI9YODKnshxm4HAKvZ8fVe5XwK1nSiq/NLCHdTXkiDEqud/nAXe8wbgJCCnX8yKNxYMZwx+ONQs3nDVvtqzxDsONwgz9hFB8vRm59hf67q+isO01x77gjDpMxEzq3ixemZEsU8pKxDQO/cA
  jobs:
    84e64739fc: plvI7f
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G7sKQIzTZfalMdKhtJs6m1af+kAyhp9446lO2GnZKVGIKHBqDxWw6FVp0rtzHg7PuTSw1mYjG8i0QLwDMvKZzuXG4sAE5SrlqmgavxJUSu0dbHgHRABXIPgMROLKNhDBrGuGQ7iCfNqZQdQGhtRmlVmyTj9itBzmi8qwrrWDGftEwGE660J8uALdRchSpUV6XuZzIP7/2OpOmzX4tFdpiLRfiNopXYlhpQw6uRdgwUsfpXHzoPYqESpHw5V2VeuO/aHU+mxu28E2gTVYKYaVCobRRHsrwms9hIfq0uVq+zYZmpUDzdSOmnkHAlFlmPtGcHSdQqJTBxXmnlHoi4oXYenUMnCXFYKEUqbK5qBTwvCZLg3RTnODyWCIquFARrHc6O002mYxQxc9BJOBkZSQRNpUGkoZqksLngGKYQyn/KS7E770NTUxepX/mTG8vpVq31M+61ZwWA1l5r6HKzwt35u/iS2lV/lPCcbKGb/skh00MKuLmbEtS6YWKRcf1g72Wgi5i/J8N6HhcMpMLSrWxY+mT+14YWGpn9+eXvjXN104QUvcnl5Mnv8AhuTo6+vzRcVVRBKmxj8EnBwKLhG/+D5CZJL38tEhw3PSG+PjgkX0NIzZnLYiFgotv4n6+s3z+S3HxElVB5EQH2I=
  jobs:
    fb7739ed53: KhD9IW
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G8UJQIzTZfalMdKhtJc6nVbfp0AvIEPLU0eeopjlhOUQhcjFqRkUwKBH5VfSvc9bG3OAJVYrQjVA3HFeFXUW6QrIAbkjCEGpe4SAN0EC8AAOX4GEP/gWElgO3GQCD1As+ktIukCR6rR2GxrpMBURpT8NkPteshxA7/wAudqJLcaKcLkqVjD0z8dWjzZB/c+GtYXEhiVvVKUFxrV0qAoTYcmqEIXTRdSYmsdSWXiwSmq/V38oS3f0Pp8CU6SaFOva0WxKUbQ0MIyJs7Eg/EIP4Ym4dLUN37IkJsuuduGn7SoCvsgqLkLHGWpVClRNVGNhnMSQ16yMK9WISBdz1AhlHNUlu8kFa0uLheRoWUE9c8O0cEaPbM6xHUXfrpeo0SAI9yIZFRFpqWko4yakOTsQtDHwfpwxkxSd4EtfC/fsvNL/0iFTfs9Zez6K5cCCspWFyVmHFtSx/HD1HWwp7Oy8tl66ZEOTkXXG+Kf341MRPo8uyo4ncQvna8pZkbEBejT7II53DPp52fP1nUbc+o7bd0nQ43XM/zgLmt8K+EgcPH5xvnU5GM7Q8eZ79PpJvXInDt40QJ+/Qy4nHlysnhki3rxoCgT0zj0=
  jobs:
    d43e4c5a6f: _Cwb4z
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G9UKYByHscM6Zcol6fLapU6nVfdpG3wTlXjjyQoITWHZLYdI6rB0+fSnZlAAg/5V8l46xjwvjjmomlisYsWCVAPEHedVsS3gTF+zbHQpZsX8F9JdBwAm4O8V4E42WwCmVMslBGxfGJCDDVSzpfqw6/mZbYkl66Syy82mMfYeAnZapoT/J5jL+PHGJOJZLliLw8MfW/mlUnV/XkkKGY25qwMRephKX2HAogS5I2L0VMgSHUk39QMKE6qp3gX2B+fCZ2ifGHwS8OZV0kY3DUMooZXjwVY9hJaxpcRn8ubJmW5t2/1mtW3T74ovUhYr18Ew4B4GOpHIIuVj7EqHpyLQXhIWU/wIzomqevKcHkyVaaCQ/VJq8GYSRKfwj3CmtVmzg7jZdgZDjAA8BAzP+QiguZbBOUGNKuU6f2AiF0NzelLbiV582qtJ9MrvRsndMEy52q6YKe2Zq2ZcnkYP31C0XNVuiC2S7vFd7YySGiwGurnjPmw2TfMIE9NFnP/dXAr/fc6J+A/7eZ+gJna72todhlHsjrtd/0hEAscf715PgdAZUcQ9ya+1AYqE0VK0kfm6SN4RdG9F/tmd0/6ogXD5Ef5VRm7o1P6PO6TV8muEkCTh/oOGruWkWsNjSEakP32zp3sWE0kh4C9ZGus4a08dSPRt1REP/p8C
  jobs:
    b08bdabe2f: am1tY_
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: G9kJQIzDOBa8MklFuA6lvdTptPo+BXoBGVqeOvIUxSwnLIeoRLiMODWDAhj0qOQ/u3ODFMccYInVSlaQaoC447wm1Xlg/VqEk0olqJS7R4I3QALwAAVfgYQ/8C0ksBy4yQQeoFj0l5B0UUp1WrsNVfoZJdWkWNeODrwfL+lPBOwmywH0zg9EVylksdIifK+KFSH+/7G1Y2YNPxvWFhIrLHmjKi0wrqVDVZgIS1aFKJwuosbUPJbKwoMVqtY79nuZ9VndtoNtAstZaYqZCkbQRGszwtd6iEzYZaqtfIsMzcyOduGn7UqBUGQVF6HjDLUqBaomqrEwTmLIa1bGlWpEpJsZgHgZUmXT6SxhxEyTheQYNjgbCFEtnIkophvaDqNv10vUaCiYCIxmgASlhalehlBdhrMTiMKNkQyfDHeSL38t3HP0qv9LZ3h9M9mBj2I5yKBbDWbmeQ93iLTCcPVNbCG7Wby2XjqzMWVonTH+6f34DAnPpoux08O4hfM16LTI+IB+LPtAjvcMAAbZ8/VdVFz/Dt83STDj+uZ/nAXDrwWIJAoPX5zr+h4MZ/Rxcz52/SRf804d3FRAzV8ilxh3L1bPjCZucjQEAnrnHg==
  jobs:
    013e8814ef: XCJDCl
    27a0106625: XCJDCl
    813d03339b: XCJDCl
    8c9e6e2335: XCJDCl
    9952327b24: XCJDCl
    aec6a4e55f: XCJDCl
    bffbba3636: XCJDCl
    c3d0657da5: XCJDCl
    d89d72b65e: XCJDCl
    e0a9b916cb: XCJDCl
    e2598267c9: XCJDCl
    e3b4d28c50: XCJDCl
    f84138adef: XCJDCl
    fe8739d1f0: XCJDCl
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: Gw0BYIzDuNnaKIrrJwYZbS7V3WfwVNdIolNtHZauvm8c0EwzXNs64Djg3TwOutI1OMeC8NDH9Gp+7HYAEHAfIMO8APYShwHBbnkHg+U9yjzphguNh3jx3y+c+cGeIfIyz/3O82m3wJYXe+4EEzeOzU5XJUDVRrudcQYVgmj2iEDAPA==
  jobs:
    6deb34f7b8: BmFGXl z5qmBu
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: GwQNYORSp9Oq+xToTdTy1JGnyGY5dkgm9P+5dw0KMPSn8u9tjAkSjjnA/qeyqJNYIOkH4tqgmg5zzc7kVQsdDZxJZjtDvYvAAXiAfLeAIz8AL8CBOmPHIzxAWO1qcLYgAhXEhHXiPF8ThfgYtgkTM84PtfgLAWuFOgN3fcAcJ49DkkRRPQ4bHP79sfmZglb19/OEgkPBjORUi3UF7URlqIWGhZEUm6gwPbRSI5FtVaPwQMFSHW/Y7/GVz9JONTg14GiriIhpFvSihiaWg2/14D1Ki8Z99YbpmWlVRcVPRVN/XdTYDk0mS6hrkYJaaiUYGkxFU06kyI61VLH0ro8fHp+oZnubM4PNZEooODMFanBlI4iVwkpCMdo2s63Ii7ZGHQ0AOwF9Ph8JNCzS4xNUGaKydAYmWtHr05PWTvTMV8Weopf7r5nelUBfquYjrLN4tqpNlt31cA9DS+bNF7Fl1W25823NtMaIltaX5E/OD/4IT6bzS+eTyRTWa85J1AurWUOQQUm0s5wOSV4RmzvYke9qKRKd7uTPg5RcX9aUnq+JrUiMQGaJfv+ja+4RXPWE/NNKz9d3lx+7v8Pfc8gKt8x+5JJ7fTVCSJJw+YXTVZ3kZ3jc8eW/fjq8/e5P3KhGwVcSLPboYfMsQeLGeRFRwF1d
  jobs:
    f0019dbccc: LWBgfi
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: GwcNYIzS1PLlssJILrJLnU6r7lOgN1HLU0eeIpvl2CGZMEW43Hz+712DAgz9qfx7G2N6Jxx7+P9UFiYWSPqBuDaopsNcszN51UJHA2eS2M7qnQMOwAPkuwUc+QEvwIE6Y8cjPEBY7WpwtkSgrJiwTpzna6IQH8M2YWLG+aEWfyFguVBn4K4PmIPksUgSUWSPwwaHf39seo5W1ffzhIJDmZGcarGuoJ2oDLXQsDCSYhMVpodWaiSyrWoUHihLtbxhv8NXPktb1WDVgKWtAiKmGdCJGhpaDr7Vg/MoLRj31eulZ6aVFBU/FU39VVFjOzSZLKGuRQpqqZVgaDAVTTmRIjvWUsXSuw5+OHyi6s1tzgwmk8mj4MyhBlcmghgprCQUo00zW4+8aGvU0QAwE9Dl85FAvSIdPkGlIShLZ2CiFZ0+PWntRE98Vewpeqn/muldCnSkKj7COotnq5pkmV0P9zC0aN58EVtW3ZQ73dZMa4yoa31J/uT84I/wZDq3dD6bTGG95pyIemE1awgyKBEtczokebU6pCBmd7Qj39WCRHR6lD8PUnJ9WVP6NTEXEcOTGaPb//SaewRvPST/lNLz9d1FyPrv8DccssKNsx+55F5fjRCSJJx94XRlJ/nwuO/Lff2MePM9oLhdjYKvJFjsycPmWYLE7fMconBXFw==
  jobs:
    24b85d60db: sGbgjs
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: Gx0TIIzTZfalMdIudTqtuk+BXmJTy1NHnqKY5YTlEIWIAofrUIChl0Jb51yQ8NwDdL5FFkgakLxvqYDndKNMJ/m7R5A8AhKAB/jlPpCIB99CAsuBm0zgAYpFfwlJFxipMKvdhmm9i9FqUqxrxwbej5dsGQGT6XIAvfMD1Vp+peYli5x4VawocQXIho7WrofPhrWFxIalaHRlJMa1cqiLIMKSVyFKZ4qoCWoRK23hwcaqepT9+sz8/L/GEBobqL1lZ/itBA1oo7o5Yb4eDBN+jmorYCVL89uEduGn7UqDg6gqLkInOBpdStRNVGMROIWhqHkZV7qRkUlKEKLPoCpWeZ0/UQZNlIXkaMHBnRIiUgtnQopfKNXNRt+ul2gwIKGCoDFDJEhV/FifQVSROQS/gyr8aMgAyngnff/XwvWkF/xfOssr3pZ8P/VRLAff0K9KbqqSD88INc9wNSu2EF71+9B66ezGj7LWGRef3o/LSOidzsTvWxMWzteok0WZBwxM2RQ5bjMQuAR/vr6LpWe6w3o3wUw1ar+jOIwkZIca3f84JyX2HkkoPDXBboWQvP0Ih+bDkKXhzhe1O2MjwxmDHw5dGyW/Lm20GOAdhxuE2pkmQfL0SufoJmK6HlJK1WUM7Vvx12eiMbvxYvXMiaK9bQSR0Dv3AA==
  jobs:
    8bbd14a66d: 4q1AoC
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: GyEJAIzDOBa8MklFuHaqy2m17gt0IWp56sjTO7I4wE9QIlw+zzUXNMChn8r9v4jmvWFk0XBnsyFEA0mkORuKUPwK2njXJpeusMJkoflR05MgA3gA020gcx8MI2SwLHXbwgPwRbGEbM7GSthKb+xun2JbsuVrpe1yGJqlXaz5QlnLEvLzA2w7ZjoyIZ52Wrkx3JB6AhXkL52voCoWfPt8fSxOt2eVopBRsXBNIEMPU+VrDHiUoHBkjJ4OeWIi5aZ+QOGByn3dTwCYWDgJoHes3qe66LtsrFahGX3eMRXeE8LcErrltoXNIsfqrHExdOOqCzfxZcpj7ToYBsLDwCQKeaR9jF3liFQGxkvCrU5xJiZ9pVZFtNEkYQqF7JjYeGgkp6ZwpkRZo+lvKQ7jeokhRhhaSVuYwonV7L6JSV7c3a5zAizCaGaC5/hBgtDXQi/6i/wvtevF6zoDyQdfllXMEtLplEdDpK6/Wr3aLVqvfSC2XmrH4V7Jmjnu5zA0IxyW51md08ZcCudr0QkJMKf8nCjxeiK4KH1WgtisEdlt29+J917d/Hd663Ote9BCQluZklb2kXi3NFLn+fqOYfZ3ZS4jB2b1iw7pxr8RXnINv/DfqknVM2gHMu1yWe30CGtu8Ow/WYFZO189u6iYvCcRD/JzDg==
  jobs:
    455c1c89de: D6SfCv
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: GyYJAIzDOBa8MklFuI6QpPNSp9Oq+xToTdTy1JGnyKdjAyayWy4RLsOma0EhJNK/Nb1jjK0JcsylkNThKgVjCmWQdYZozNlQBPEraONdm1xqxwqTpba/ql4EBcAFmF4ChX9hmqEAW+u+hwvg+8pCseViFVylP9xmP+M6suer0m49TZ11q5XvlWNrKP8vYMcxs5GJBNZhpWb4QdodqFB4dL5Adez55/Xxb3H6PmsUhYJKhW8iGQeYq1BjxJMMhSdTDHTMM5MoPw8jChdU7tt+AsDFwkkAu2PtPrVFP+RisQnd6POJqfCeEO6eMCw/azgsciyumvfTMC9N+Eooc55q38M4EgFGJlPIEx1i6itP5DIyQRYvfYpzMekbrSqijSUJSygUv4mNu0VyZgr/lChLLO1txWleLcaYYFgl7WEKJ9aw6y4meWUN+94BsAijmwme/QcJUk97Pekv826165XzPgPVA7d1EbOEdDbl0RCpG2+WV7tF7a035FarHYdrLSvz/Mdp6no4TM/zegfNfAr/x6ITiZjx/xOGHFoivXy7I7ifc7LE53TLYdf9Ynz2Eudf1NufcNODFol9dV562XPxZ2nU3vXxGcPuz7a9guwY2h96pBl6I7zkWn7gv5OTZmTAp2Pv8ZxZ6xgJE29wr56cwJydL9c+KkbwRSSA8r8E
  jobs:
    86819a74e8: TiW2sy
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: GyoKYBwHdiz4Ef0QXKR2qdNp1X3aBl9obnnqyFNks5ywHKJwCxGf/tQMCmDQv0rey+je58UxB1hitZIVpBog7jivijpLMLpCiuvIIyoNLyB3A0QAA4j3CkRiYBuIYDM28zkMIF+PNhANgQHVWWX2bJufMVrO811l2Nja2Yb9QsBuuhlDfBtgrhLHzklEul7mWxz+/bHVi9aq/+mk0hBpvxC1U7oSw0oZdHIvwIKXPkrj5kHtVSJUjoaBtlT7DftDqfKZ2lGDowG7rFIMwzQMo4bWzgff6iE8zy1dHsRbpGeGdTRru2i28vuiyjD3jeDoOoVEpw4qzD2j0BcVL8LSqWXgVjP8CKVEVa0yZwTTZJo0RBdNDY4mQXQNN6Qzvc2NHUbb7DboogdgETCS8hFACz1DKUGNJi34CZgoxXBKT1o70Utfa/MUvcr/xujdcMyEej7yzdifpWrmZZ31cAdDy0+2X8QWoluxa7uN0Ro8hnYpF5/Wzs6P8GS6KD89TGi4tTknonrbwzZB0m7vLxcjijixsbzR9AM+3hEIvSb/vPy53bOy6/fwbyIy4vrrf5yT8+tfI4QkCQ/fnem6TibwuHsg2n7SsHUnEW56IOEvUYu9e7595pC4CdNAJMS3GA==
  jobs:
    5116ba6d4c: yupP7n
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: GzgFAORiXanu7AsnpwTDgpsA0kDuvjEpCzB8jNcGSQPLYANp2Zu7Uoqa97azTY14SfQdp85QRvwi6xGUqS/WDcrYJ2FR4BfdLu5R1pHQlRJBOBFmvyH+fuGOQUgkdZ33RDy6XfDvEzTPr9o8bDaYEjqTtfDr4PGPXGDbEf13mjFBXMxM/qj0RbKI0/7SAZquDlQrYSFCqz6y4/JZGE5qjzgdwEfGmP7dZzI0ZJYlCVYIA1iCar96bzVIKwThXFRUc/V3KZF04arH/Q1hvxw9XtFZpybkYshK+tPm7qBRWpHTGdBoniY=
  jobs:
    f4d51fc660: 7lRDNc pLnVER
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      trace:
        brotli: GzsKIIzTZfalMdIudTqtuk/b4ItsbnnqyFNksxw7JIcoRHz6U5OWClj0r5L3OsY+L445wBKrjSlWkGqAuOO8KuA58i7TS6nxBSQvgBBgBMd8BUIxMi2EsKn1fA4jyNaTDYRjYKTyrNR7pvUzRot5tis1q42ZbdhvBKymmxqi24jqKMey8RKRqhfZlhL/ANnsRdlV/6QpFYTKy0VlF47EoLQ02pnrY84LD6V2Mr9ySxFYtoKRilXbW/a7EvPz9HZD2G1g81aI4aEmdKONxuaE7/XgnvMLFwcBB1mah1a0a7NotxroYhVB5mnB0bFziXbll5i52kJPlDwPCruSvpP0IMSVQNVo9TqPYgmaIgXhRYGDtQUiZgU3nNJygEXdZjTtboMOuiSsEPQkiASpgXu7EogqWVjwBVThR3cCUMY76ae+1vpJepn/jba8srPncM1HtqkPoV8t3KxnPhwQavFm+1VsIbz1+LndRtsNezXtEi4+jZmdI+HpdF6+HEwouHVRJ2Jd2h13CZYkWB5u0mxJN2IiYvtqFbzJZ368I2B8TARq+XN3EHjbH3DYCUmNq7T/cU7Own+NQJIwXHx3tqs6aZYMcI+Bt/s8Yuv9Rrg1gpP+Eo3ZvWfbZ04Ut2oKiIToFgE=
  jobs:
    e4127313de: PQuxSF
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
      wanted:
        - program
  jobs:
    d8125bfd8c: Md3ZDu
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 1
      stderr: |
        mkdir: cannot create directory ‘/home/dev/shop/.claude/logs’: File exists
  jobs:
    f0019dbccc: AcXp6X g0YdkN ny992r
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
  jobs:
    24b85d60db: AcXp6X
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
    - exitCode: 2
      stderr: |
        Use the release pipeline.
  jobs:
    24b85d60db: GGkTE9 dt-YPz
    5869e7036a: 1vY2LX 45piSj PSetXn
    6604028aa2: dM-jGi gRgvcW la2hzZ
    a8c00a9094: 1vY2LX 45piSj PSetXn
    d95e03637c: dM-jGi gRgvcW la2hzZ
- runs:
    - exitCode: 2
      stderr: |
        Use the release pipeline.
  jobs:
    013e8814ef: 3swOI7 56kqET 5NpqQX 7CR7vH AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS
      bnI_to fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    0f45130c47: 3swOI7 4pxdkw 5NpqQX 9Xkt_h AcXp6X BHuUmK BSkBwB FyrSnI Jd-5uS L7y5ck OpAHo- PZ8b4O RN_5ss SjFBN5 SmCbqC
      SrQyTX YFcJRS fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn olWaQw r4BOOb v0x6DB vjTxj2 wJOeE5
    10e2f94967: 3swOI7 56kqET 5NpqQX AcXp6X JWx2kN L7y5ck PZ8b4O RN_5ss SmCbqC SrQyTX YFcJRS fUqMw5 gJAllf i70f4s jgExWk
      jqsCXp ltEB9a nC-YIn r4BOOb vjTxj2
    16cb8c673d: 830R-_
    24b85d60db: -RPDDE 3swOI7 56kqET 5NpqQX BHuUmK Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS bnI_to fUqMw5
      i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2
    27a0106625: 3swOI7 5NpqQX 7CR7vH Jd-5uS L7y5ck SmCbqC YFcJRS i70f4s ltEB9a nC-YIn
    34b34a3d3f: 3swOI7 56kqET 5NpqQX 5hwwZH 9287-v AcXp6X BHuUmK BSkBwB EN76dU Jd-5uS L2rqaL L7y5ck PZ8b4O RN_5ss SjFBN5
      SmCbqC SrQyTX YFcJRS ahD_qo bnI_to fUqMw5 gJAllf i70f4s jgExWk jqsCXp ltEB9a nC-YIn nPHShA r4BOOb v0x6DB vjTxj2
      wJOeE5
    455c1c89de: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS RN_5ss SjFBN5 SmCbqC SrQyTX WNfpK2 YFcJRS bnI_to fUqMw5
      jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    5116ba6d4c: 3s7zQ2 3swOI7 56kqET 5NpqQX 9gS1xP AcXp6X BHuUmK BSkBwB D--BF1 Jd-5uS L7y5ck LTQEWy PZ8b4O RN_5ss SmCbqC
      SrQyTX YFcJRS bnI_to fUqMw5 i70f4s jgExWk ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5 y8vTfa
    5869e7036a: 2Gyku6 58zizU 8kvgtu 9XvGPQ BbgKfD DpQyOZ GrEoIj H2mxSZ K3ayAT Qh6u62 QhHvzq Sk7R26 Vd5JAT WpZoGZ adXf3v
      bl6k7_ d3AD6E dmLqb0 gEngRa kPg275 ov9T_I umAeLc wHlllS
    644454f534: -TjdPQ -UdSN2 4elYWC 6WRBbj 9zY3_0 DYLJZd JromsS KGc5ZM KlVfv2 KqJNf1 NEc2YB UK6OxZ WcnFck aH-Kik dEYGdN
      hX4tqk kvkipV nPf_6E piMBSi qk5wVy sYwFW9 t-vFDX tC5_su wHS-r5 wQWvfD
    6604028aa2: 0QsBhL 32wCce 6C8jjb 8Ov5xs AgGtC_ BbMQoi CtVp_s Fr3KWT IHjEq2 Is9dYv Phi7Ld Re_6Ka RmMHTX Stii1G WWOUHd
      YXiWGk fihPxj gjhC5w j5fQxM roJJeI w269BT yoSWOO zwH84K
    6deb34f7b8: 1vY2LX 2Gyku6 3EQ6dS 45piSj 58zizU 9XvGPQ BbgKfD GrEoIj H2mxSZ K3ayAT PSetXn Qh6u62 QhHvzq Sk7R26 Vd5JAT
      WpZoGZ adXf3v bl6k7_ d3AD6E dmLqb0 gEngRa kPg275 umAeLc vCwQtA vU-Gy6 wHlllS
    813d03339b: 3GDNL- 3swOI7 56kqET 5Gxe7p 5NpqQX 6-1PIk 6l8n_r 7CR7vH AcXp6X BHuUmK BSkBwB EBRW4X Jd-5uS KP45en L7y5ck
      Ly3Qr8 PZ8b4O QNLPOZ QuZMFW RN_5ss SjFBN5 SmCbqC SrQyTX XQ1-9p YFcJRS bnI_to cV2Rq1 diMB4L e7M7r9 fUqMw5 i70f4s
      jgExWk jqsCXp ltEB9a mi9m75 nC-YIn v0x6DB vjTxj2 wJOeE5
    84e64739fc: 2bHsXn 3swOI7 4X-tzY 56kqET 5NpqQX 9Xkt_h AcXp6X BSkBwB Jd-5uS L7y5ck LTQEWy PZ8b4O SjFBN5 SmCbqC SrQyTX
      YFcJRS bnI_to fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb s2f3PH v0x6DB vKQPgJ vjTxj2 wJOeE5 zeoB2-
    86819a74e8: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS bnI_to
      fUqMw5 i70f4s ilTbMv jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    8bbd14a66d: 3swOI7 56kqET 5NpqQX AcXp6X JWx2kN L7y5ck OLU6gH PZ8b4O RN_5ss SmCbqC SrQyTX T9Es3X YFcJRS ZiMEmR d9uH2o
      fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb sVUr0X vjTxj2 vlINjo wDO6qy
    8c9e6e2335: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK GPKgMj Jd-5uS L7y5ck LoM5Sn PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS
      bnI_to fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn p_w5iN r4BOOb v0x6DB vjTxj2
    9952327b24: 3swOI7 56kqET 5NpqQX 7CR7vH AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS
      bnI_to fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    a8c00a9094: 2Gyku6 3EQ6dS 58zizU 9XvGPQ BbgKfD GrEoIj H2mxSZ K3ayAT Qh6u62 QhHvzq Sk7R26 Vd5JAT WpZoGZ adXf3v bl6k7_
      d3AD6E dmLqb0 gEngRa kPg275 umAeLc vCwQtA vU-Gy6 wHlllS
    ace1b4e83a: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX V2sSIT YFcJRS
      bnI_to fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    aec6a4e55f: 3swOI7 56kqET 5NpqQX 7CR7vH AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS
      bnI_to fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    b08bdabe2f: 0AVtN3 7OWNU2 Cg64J1 GHx2Kf HMAQPE R1zmC2 Tb3nxl Tm8eg- WDEmX3 XQMYuT YSci5l aZeupG c8lMKO dhMY9B euE0W8
      hA33-- iZn8J0 iw-6Do lbVGmh mQJkDW mRLfVB nWLvK7 pmPjT7 tgJpIx x1ii0S xEAvMq
    bffbba3636: 3swOI7 56kqET 5NpqQX 7CR7vH AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS
      bnI_to fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    c3d0657da5: 3swOI7 56kqET 5NpqQX 7CR7vH AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS
      bnI_to fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    d43e4c5a6f: -HJq3r AmeePN Ou44DO
    d8125bfd8c: 2bHsXn 3swOI7 4X-tzY 56kqET 5NpqQX 9Xkt_h AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck LTQEWy PZ8b4O RN_5ss SjFBN5
      SmCbqC SrQyTX YFcJRS bnI_to fUqMw5 h1guCQ i70f4s jgExWk jqsCXp ltEB9a nC-YIn oFpc5I qG3_sN qr8Hox r4BOOb v0x6DB
      vjTxj2 wJOeE5 yVEFYh
    d89d72b65e: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck RN_5ss SjFBN5 SmCbqC XyuFxW YFcJRS bnI_to i70f4s
      jgExWk jqsCXp ltEB9a nC-YIn v0x6DB wJOeE5
    d95e03637c: 0QsBhL 3ZcA1l 4fy_Wt 6C8jjb 8Ov5xs AgGtC_ BbMQoi CtVp_s Fr3KWT IHjEq2 Is9dYv MWP3oC Phi7Ld Re_6Ka RmMHTX
      Stii1G WWOUHd YXiWGk fihPxj gIqhys gjhC5w j5fQxM tVuH7O vPWUhw w269BT yoSWOO zwH84K
    e0a9b916cb: 3swOI7 56kqET 5NpqQX 7CR7vH AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS
      bnI_to fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    e2598267c9: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK IM-lhG Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS ZoYavJ
      bnI_to fUqMw5 hmTGRj i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2
    e3b4d28c50: 3swOI7 56kqET 5NpqQX AcXp6X BSkBwB HPrbbw Jd-5uS L7y5ck PFA0oV PZ8b4O SjFBN5 SrQyTX UkwAYB YFcJRS bnI_to
      fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5 xOBnh9
    e4127313de: 3swOI7 56kqET 5NpqQX AcXp6X BSkBwB Jd-5uS L7y5ck PZ8b4O SjFBN5 SmCbqC SrQyTX YFcJRS _8ZGHf bnI_to fUqMw5
      h1guCQ i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5 x0nIIW
    f0019dbccc: 2bHsXn 3swOI7 56kqET 5NpqQX BHuUmK D9epb3 Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS bnI_to
      fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb scmMk3 v0x6DB vjTxj2
    f4d51fc660: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX bnI_to c_6UNi
      fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    f84138adef: 3swOI7 46Qke6 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck RN_5ss SjFBN5 SmCbqC YFcJRS bnI_to i70f4s
      jgExWk jqsCXp ltEB9a nC-YIn v0x6DB wJOeE5
    fa3014a1a5: 3swOI7 56kqET 5NpqQX 8wFxl_ AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS
      bnI_to fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    fb7739ed53: 2bHsXn 3YED4b 3swOI7 4X-tzY 56kqET 5NpqQX 5VjIkT 7sf_Jo 87vlzd 8wqGZ_ 9Xkt_h 9a1Fi5 9i7x9B A7Z-W_ AcXp6X
      BHuUmK BSkBwB CIZbR4 Crfuhf DoPZSP FGoe_m FqmfCN HRSGWT Jd-5uS JesMRh KStxmp L7y5ck LTQEWy PI4hbP PR9hlk PZ8b4O
      RN_5ss SjFBN5 SmCbqC SrQyTX TLtEm_ UBKgFd W6Gci6 XEFY69 YFcJRS _z9Snw bnI_to c2dvQN eBrpPu fUqMw5 gzHEk0 h1guCQ
      i70f4s ilBkFL jgExWk jqsCXp l7Bdpl lpAh6t ltEB9a nC-YIn r4BOOb styGNK v0x6DB vjTxj2 wJOeE5 wKzPZ9 xkm9h6
    fe8739d1f0: 3swOI7 56kqET 5NpqQX 7CR7vH AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS
      bnI_to fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
- runs:
    - exitCode: 2
      stderr: |
        Write a plan first
      left: "[]"
  jobs:
    df3b65dd48: yMc2kW
- runs:
    - exitCode: 2
      stderr: |
        Write a plan first
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-shop/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9zaG9wL3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    df3b65dd48: Fipz5m
- runs:
    - exitCode: 2
      stderr: |
        Write a plan first
      trace:
        brotli: G7QBAIzCce+jYPpE4zMD3VgsF8xLVZYES9HIbanuHpNpJSUxa6h6AFKlFpZsYAMcDnTJTS/PDS7XG/ZzzyAhOY/QGwB8QF8AD/YD4B7aZUFQXv0NYlCuok370bQ/aLhL+TYtHfZ9vumxlFt4D/D3WWeUuULEGSu2SB3xKLlqbYilpYjk0g7rp+PlyaaqLONHFC3U/Lvz8omalPOkEQH/FA==
  jobs:
    df3b65dd48: FO-LaW UJ-RN_
- runs:
    - exitCode: 2
      stderr: |
        Write a plan first
  jobs:
    df3b65dd48: -r0WiF 2Lh0Be 2egK44 51Rvub 54_ltL 5W6Jrh 6MVne0 9y5QkS AO-L96 BIx6-J Bu99AT CUapjd CYmIGm CcHBeK G2A_Dl
      H1SQsx HmbrvZ IC6u-6 J2SztI JPDRmG KUSCQk MRBrbE Mp_Dzj NexQok PVdhZc Q1lf5c Q3Mt9M Qdss3r QtyIV3 R1l-AB RZGCCI
      SARyJR THFdtM VfoFND Vn8Gr2 WOTK4j XDf6Wr Xv1Su6 ZGaoKG _dvqTX a8_xdn aBGb8A bUX_zG bnEoP8 cTJd3N cYft-1 cyIFoa
      dVb2L2 f9EnJb gFvEpu inij_d jCENSG jD5LkM l-nRM3 lF6dWq oQ0vrV pWYaZW pgdDFc qyViEP rqWJOb s5JKOy spnrlE uCuWjL
      ulVSZP vEtRv8 vx0Zsn x43U5Q x5DPoK ygoa09 yu5gAW z7DzT4
- runs:
    - exitCode: 2
      stderr: |
        db/schema.sql is generated. Write a migration.
      trace:
        brotli: Gy0GAGQ//5zWvBSp7lLwY5oAFzr+fgLIKd39CmzgSlwGReEapz4AffgEp053DBneam2SlYzpp77xReoZVBA3GPorVHYbbFpUcEijssQNen0yoGIgp00VcRg9eEiblmVQevcw4rRpioFrU5dDitZ/k3rAUBkUsu/kHYgeSFZQd/RoMrHmzIUHzHARRxFlygFUQC6IDmaZpQ9CGPpsmZvKoSvBIIdvk0EgaujXBbK0QY5oFhq1SFQghCk+F2OjSx5McMiNPZChmMRXLDomg3CjqNxdqdOHnPA2mtxMx35MQ3G9BXne6bTinQvaNhRouFjZ3kHvdYZNLoQ/e1q+q0JWo0Au+BwwgyQ52fDpWvQK2fZ+49BoJS53redfeKO+zYwLmQzs0fpb
  jobs:
    c0f3e93ff9: ILDcH_ UCDfzC
- runs:
    - exitCode: 2
      stderr: |
        db/schema.sql is generated. Write a migration.
  jobs:
    c0f3e93ff9: 0Y_kIZ 7la_jT A3psmf AxIj5A IjujI2 NWW42z QCV_gT TrwBJb Y7Df7X hvs-oZ iQVNep m0g3dO p4XfGe qH6mgu rX5Z6s u2Lequ
- runs:
    - exitCode: 2
      stderr: |
        parse error: Invalid literal at line 2, column 0
        The volumes hold the seeded databases. Ask before removing them.
      standIns:
        - kind: program
          name: rg
          use: printed
  jobs:
    09d842c129: fzNdqk
- runs:
    - exitCode: 2
      stderr: |
        “déjà-vu”-日本語/db/schema.sql is generated. Write a migration.
  jobs:
    c0f3e93ff9: WyNXTh X67WYI
- runs:
    - exitCode: 2
      stdout: |
        error: 1 check failed
      stderr: |
        The check failed.
  jobs:
    9ad8258dbb: -PgOjc 3H632_ HIt_VB Sp-F43 fZW5Wz jyaXvN pGAatj yXjtvN
- runs:
    - exitCode: 4
      stderr: |
        parse error: Invalid literal at line 2, column 0
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: LzKg6D
    f84138adef: LzKg6D
- runs:
    - exitCode: 4
      stderr: |
        parse error: Invalid literal at line 2, column 0
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: dcDbfF
    d89d72b65e: dcDbfF
- runs:
    - exitCode: 4
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: GxECAIzDdKM9f4RwbTaZ4dZSZZcRq6TEi0qz6HT1sdkByCl1WwIBhm1J3KIA6OVBNbchQmf8Yst6Mv8j9QABCugLVGBeIPamHAaAdKt36CG4XBTlJcr+FDwf0rMoRTPP/S6WrWRZujd8b9AwN5EaEtFlLw/CynN+z4myJ7kRcyFPDza2OLppPljKNnTSEZu7lbCNcDVciNvCeM02bpIEuEB4
  jobs:
    b1002d1296: c19-bv
- runs:
    - exitCode: 4
      stderr: |
        parse error: Invalid literal at line 2, column 0
  jobs:
    b1002d1296: OWS7xB
