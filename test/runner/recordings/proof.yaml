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
      left: '[{"path":"/home/dev/shop/bin","folder":true},{"path":"/home/dev/shop/bin/sample.txt","mode":420,"content":"c2FtcGxlCg=="},{"path":"/tmp/files-read","mode":420,"content":"L2hvbWUvZGV2L3Nob3AvYmluL3NhbXBsZS50eHQK"}]'
  jobs:
    e2598267c9: eLuNnI
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/docs","folder":true},{"path":"/home/dev/shop/docs/notes.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/tmp/files-read","mode":420,"content":"L2hvbWUvZGV2L3Nob3AvZG9jcy9ub3Rlcy5tZAo="}]'
  jobs:
    e2598267c9: SuBifk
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
    8c9e6e2335: 0rFRgJ 9zsrUM Fx2M0r MewwJc Rin9-x YHAj9- fHYwpp itmMoJ jrBQU1
    e0a9b916cb: -N5DzN 065U0O fWZeWX ocDNMU yMpdNa yeOW8D ze1DVk
- runs:
    - exitCode: 0
      standIns:
        - kind: program
          name: gitleaks
          use: printed
  jobs:
    9ad8258dbb: 335kol 6Bccq3 8YIVvu Fbsb7A VDHdT4 ZL4Fdu e-aR8z hWGAi- t61CYL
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
  jobs:
    adbbe79aa0: 6KUB3B BIVDgY FGyNrg PseIiz V0hH7I YZY7EE ebu8Rk hvwz3t qUZNaM xSFCMy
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
      ZDbh7p dRuBEc fUAHY2 haC2D4 j7q2zF ze2afu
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
      MIyK8y MeMoS_ NbeQE7 O9AFgf PKUogV PpIJsQ ROn87h RY-DzG SXXqo7 TNktQs UZ6Hh6 Urbg6A W8Ihxr WSLpzn Y0sYsr YtA6U1
      ZBmrjw aIzx3G cDHQpy d5eHEH dPPM8J dSl4Br fK---X ffP2BB gAu9ob jO7tdN jh1mjS jnLguL ldy_ZR nB6RzV n_As84 r5PWpB
      rFAgiQ sFVoLi suKEF_ uPwUU8 wBU6H- yKOXuf ysjnXx zGd4mc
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
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"quiet bin"}}}
      standIns:
        - kind: program
          name: gojq
          use: replaced
  jobs:
    2c8fe38044: NiN3zX
    f84138adef: NiN3zX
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
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"squeeze bin"}}}
      standIns:
        - kind: program
          name: squeeze
          use: found
  jobs:
    6db2c289a1: 54-fQu
    d89d72b65e: 54-fQu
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
    f25c0b8a00: 4F7Isl OXcHZz WjIMK3 X6gqjC Zq9BNL bmlA2g dUXB8t r0oqi2 tOW9ij yVkTed
- runs:
    - exitCode: 0
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"This
        would wipe the shared dev database."}}'
      wanted:
        - package
  jobs:
    f25c0b8a00: 6_hxKS DC5XwC EHNscU JPVZ5g N3Mp49 OSTCmK SHSXFX XUmvHb e9p-PA s4lv2Y
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"echo Releases are switched off here"}}}
  jobs:
    036ea8f36f: 0EVXJ0 3swOI7 56kqET 5IO8tk 5NpqQX 5nVlvS AcXp6X Jd-5uS L7y5ck RN_5ss SmCbqC YBp0eK YFcJRS YJ-AFb i70f4s
      i74IcT jgExWk jqsCXp ltEB9a nC-YIn qO75FY tiiDZh wJOeE5 xa7Req
    6b30af1bd4: 0EVXJ0 3swOI7 56kqET 5IO8tk 5NpqQX 5nVlvS 6fjKQE AcXp6X E9224r L7y5ck OLU6gH RN_5ss SmCbqC T9Es3X YBp0eK
      YFcJRS YJ-AFb ZiMEmR d9uH2o i70f4s jgExWk jqsCXp ltEB9a nC-YIn qO75FY sVUr0X tiiDZh wJOeE5 xa7Req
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
      wanted:
        - package
      standIns:
        - kind: package
          name: dotenv
          use: read
  jobs:
    f25c0b8a00: 1GVW-d 1pwLCS 2BmPcY 2H3HXX 2RQ94m 2RbadZ 2WnRgN 4KiDzW 584877 6VD1SM 6_qryx 73r_c4 8wn5xp 9UKcnn 9w7Bh2
      B6r1Tp ChATnd DUxe8d Dt6jpF EVRl8h EWcIA1 FzIW25 GCri-v H1tp26 H3kd6_ HpgHJa HwDPyj HxMfHk KAgSom KgRXfm MDYjbL
      McWn3W NjS23U Nu048E O-CrqW OECsZm QMk0cG R7TtjT SGt5xh SqNLYN TOm1dw UAP0FU URIMai VwQLvM W72_vu X_UAWM XyVG_N
      ZPgqv- bepV-r bz19l7 c0_hU_ cdiDx9 d6TotG dQD4oU e0yIPn fLMtAY g1j0FE h0QsyZ hHweY2 harJCx jSMCzg kDj5HD lGNa6I
      nrNZ5z olCCN4 pC1O_b pyqLbL q04usi q5Eqtj qzl0lk rAiDx3 rQQnEV reqXq7 rlkF1O sCrC1R shfqaB tV8SNE vCtwPh w0qzJx
      w2XLor w_B1i0 wuYpL5 xK-JaI xi0lrE yAXM6H yT3Lz2
- runs:
    - exitCode: 0
      wanted:
        - package
  jobs:
    f25c0b8a00: 080BUr 21h6Dz 2i5ukG 2n_OpX 2pcgEx 40pHSM 4O7--s 5gpyo- 6CQHL9 6L_bds 6dgMR7 7VkLgY BChL8n CMdGH1 EIes3B
      GRTjvh IcSJ9h MNqo_W NKAch5 Ob1T-r Q_yxea SdlT58 ShMVTX UvX0gD YrzldT ZAfWVa _0auM_ _dyhP1 _i5m0_ bLvpMP eaopmR
      fIGxc4 foKiHn g1s-b2 gVKOP7 hbBNUU hc0hOW hg-Pb8 iUKO0u jo2sdD lNe19W mHparm oQ0TsL pZRy3I q5ix7_ qW7L1t ruxiWg
      s0yg0f tVjFGi tdeUsm vTjiV9 zRTaLb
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
  jobs:
    09d842c129: -E8ZgR 09lv6r 0H37XC 1OsEmR 2zpuZ9 3WxfyX 6KfGx- 85-YIF 9YZ0wn 9b13Ds As0tKm BdKHHx C3z5CU DlEVMC DsYyXO
      Dun-E4 Gh7biz Jeygb5 KZy9Rv Mi3NBG OKcvjs OajUho RqlYoG UltS4w YW1UQR Z4EjeX ZcY3dN _4C7Cy _BBqJS bJoGV6 dbJUV1
      ehZbh9 ei5Kn- hgvWr6 iy43SV j-bBlZ jZ-RuN jokfFF n3Z_14 p4uD18 s-67pb t0AZW4 vML5CJ xN1ApL xnQGFa
    6db2c289a1: 2dQO8R 32g7xQ 3KKR-7 3TTwPt 3VKAJK 4DF21D 4M_QB0 544w5v 9kqJYn ASVZxC AhaQTr BLc850 CRsi_g CSB-i5 DUsYev
      DZC7vQ DlQZ1q EMbhya FWu6fF Fdx_2D FmPuuL GDsGKI GLREvN HUGgIt HdyUH3 K5tpkt KdlS56 LXuv4d M-otm9 MXk96q NtboUC
      PcU0ld PnoscP Pqg6ek QqdiC4 R9AXRO RDSd9b S4SR1S S7JoJH SYqdi5 Tk6Lt3 YtcqG5 _T7nyt a8C9qV c6PYyo cWxWtD dOfuyI
      eP3XEF eUHUog gBtYXC hKCrPD i2gPGW mSRDjA oXtAPv omh7qj rK2ewV tx8QhK wAb_K2 yBgf-J z1JrNW
    d89d72b65e: 2dQO8R 32g7xQ 3KKR-7 3TTwPt 3VKAJK 4DF21D 4M_QB0 544w5v 9kqJYn ASVZxC AhaQTr BLc850 CRsi_g CSB-i5 DUsYev
      DZC7vQ DlQZ1q EMbhya FWu6fF Fdx_2D FmPuuL GDsGKI GLREvN HdyUH3 K5tpkt LXuv4d M-otm9 MXk96q NtboUC PcU0ld PnoscP
      QqdiC4 R9AXRO RDSd9b S4SR1S Tk6Lt3 YtcqG5 _T7nyt a8C9qV c6PYyo cWxWtD dOfuyI eP3XEF eUHUog gBtYXC hKCrPD i2gPGW
      mSRDjA oXtAPv omh7qj rK2ewV tx8QhK wAb_K2 z1JrNW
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
    013e8814ef: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    036ea8f36f: -dodcN -wMyAV 0I5JYV 0cxnui 0hZFW- 2kTLbF 2vO2ih 3RGp4i 3p8LpK 4DMbDR 4M4GJ5 4Uo7CW 4hw-sZ 5O8C6J 5VrO7S
      5ZlWaC 5cZlbw 6_1G2t 6d9lFO 6fhZcD 7Bm7Yd 7WauWe 7nnhSm 8BA_Sp A4M7gI AkB1RG AnObv2 B67FB9 BzZDXr CFkUoz Cc1H-5
      ELZ1AI ER_ZXE EVMCaU Eon5Xb EsjDrf GjVYN6 GprvcB H3zDjA IxNq91 JS7moZ L4rzc- MTCY6p N6ZQ5J NrV3Pk Ov68M1 Q5LJ_l
      QmxvOQ RLfF6A S7NWAt S9B9OG SW-njh UNMvZ6 UZyfeH V0gls9 V54fjg VHXFP1 VdGWTK VkOdrh VlaoEO VrlbDn WwgAuC WyWrio
      XsWXbZ Y9GNGk _UDYbI _cgRnV a0bhTK axFv_a b2uXSE bMk986 bbY3-n bdc5I9 cWScSL eRrUff erb0Co exLSCo fivjmI gBrCIM
      gu0Ol0 iK0cLm ie61n7 iskxAS isvgiN jLKAoC kjn9i_ lvVKg1 mF73Js mNHs5l mWfbIS n4yrKQ nFAsYk nNf06i npN3mf nsozjr
      o5zn4Y oNtQm2 oRDONf pMlreu pQlpjE pY_z9Q pwXRVp rOPhli rij8cq s8BYFI sK9KTk sKVi3d ssY2PR vD6ow3 vnaOwg vvufzI
      wK8v6- wfCLmB wkjBS3 xuqo16 yTyQy4 yUzb4s zjOCWP zjRZWs zvzX41
    0e07086b0a: 5Kiwn7 AbNpQ9 D74FUW N6_v8r PXUQZT Pg37Ek Zpgv2F fXWK-7 hI93EV ke0_FA lfnMXr owjFO0 oxJMLu sh6ae- xPHO6R ypRbOH
    0f45130c47: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 56kqET 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG
      CFkUoz Cc1H-5 GjVYN6 GprvcB H3zDjA MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N bnI_to e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN kGn5Mr lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf
      pQlpjE rLWkeq s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    10e2f94967: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4RuOoB 4Uo7CW 4hw-sZ 5C-pk7 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI
      AkB1RG BMiIeY BYXXpY CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA K_IMh_ KxFdPB N0KzfE NKIoOk NrV3Pk OLU6gH PPVBwt
      PtPyVx UZyfeH V0gls9 VHXFP1 VSm-X9 XAJoKo XsWXbZ bgH99N eL6gyj erb0Co exLSCo f_MQ62 fivjmI gBrCIM gu0Ol0 isvgiN
      k3YZER k623yY lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o1qvzy o5zn4Y oRDONf pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB
      yTyQy4 yUzb4s
    16cb8c673d: 7M1i5f 9yCx-e Cv3cNU DTzPUT H9fEX- I27WVw JalUYk MPcERI Mvq_Kg NNU74H PK77_T RS4zxO U0i7Ut U6JBlB ULtrXP
      V11fbG VhJzLr XlCw0B YHVmYb aC9eIo bcYnni cOpvv0 fgzEGN gE7cfw i4tig5 itVJ3z j-B0bM kOFKFV liXn8o nLrZRt nz4zzO
      pR1jIE pf3iMf pvYHwM qK6qLh qLTu5a rg2D53 t9qNGz tZcTlf u1CaBj u5_sXs vLPu-l xKSsjt z4dkSX zZpX8g
    1ac8a34b93: -PKTcv 0Jc_-g 1UMbIC 1hzfY3 54ylsd 69WdM7 6Ahl-A 7GnUZQ 9bFpOP A4WczS B7pX8A BSpPjL BYVLo6 DUhwDK EVKhRg
      L5S3L3 L5qYWg M2-Ra5 PCFUwF PI1A8M PTNdii QgO-of RERq-_ RYMbp0 SK4fgP U4anJK U571Tc UYsmVK UZPDgp UolJmQ VDZPm_
      VbTai1 WiJcim X2lNNM XZONFi Yd5BEA YvmOSI Zn5FhE aIqycO akzrYG bqD2_S cnXLBH cs-3P6 dNz4WP e0nZzT f03Mpy grzFyZ
      iVza9d qWeXWD qbXaUW rbNUVr sTYar4 tmfiwN zmkHBY
    1ad97a182d: 00SQ4Y 0O9UDC 0lSro2 1laQvk 2RqEd- 5akMAq 6_teq1 74sZP- A1sHok A55UEw AqnBuh Dm0FmN EM8Zn4 GCyqy_ H9HARD
      I6Jnvb JzR0Wh KSH1eO Ln4cgW MITjr1 MzkYon Of8k-N PF-Pdh POJY8d QrQIMM TyswOi U8B00u Ug7RTO X-KnsA anszOn bXhsR1
      cPvYT9 eo_iY2 fAGBGc fGh6DJ fi4gbI gUmc0W gjODt4 hMpxYX kb4xnT ksaUut ol-bP2 pEBJyF rCJZGM tAdJ6r tmzXUx u7WsFi
      w2944L w5eOgn wsjZQ6 zxqWjd
    24b85d60db: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg erb0Co
      exLSCo fivjmI gBrCIM gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE s8BYFI sr_zpp
      wK8v6- wfCLmB yTyQy4 yUzb4s
    27a0106625: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 3RGp4i 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 GjVYN6 GprvcB H3zDjA NrV3Pk UZyfeH V0gls9 VHXFP1 XsWXbZ erb0Co exLSCo fivjmI gBrCIM gu0Ol0 isvgiN lvVKg1
      mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE s8BYFI wK8v6- wfCLmB yTyQy4 yUzb4s
    "3229524571": -BLPO_ -TWHl3 -YR9on 1h1H4P 2QInfa 2WI-wB 2eER3S 2wOQfM 8ngWpQ A7WfGs Bnmsml C95ZE7 CZBMC7 CgJVzZ EMrwQC
      Ecyd7B FlZ1-e G7teiH JncgEU KeVlbH LOjBd_ M9WrTl MUNftp NE2rfB OW-l5R Q6wHhq QISjwk QPiYIp QYGfQs Wd-ERF Y_gDQG
      ZBe3tl b7Zi-j dGwnpf fqxiAo g3fjdZ ipdfDG j0IeLY j2A1L6 l-zMzq lCFlag m69vCe p9oYAI pEdMmM qClYbR qnN8wE sos3mB
      uil9an wWK8yC yopFNP yrrjrf
    34b34a3d3f: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    3702a4153b: -XtoLp -blVpp -ffiC3 1bESfp 1qmjDy 1vMS0k 3Udn9i 3zM0SE 4OtBnt 58A0FA 5OZ1Lw 6OrlWs 7tIPaJ AT3KJS AtrnUl
      AzqW9q ChIJ1Z DSvzGr EBR64h H4AzJa HZ-gQm IF2WEl JDBbEg KTdjsA LTLgo0 Lulskw MEM8-5 MUdYml MeuYNx P2Fz7A PYeH4D
      RR0WJA Rhslc0 Sk8hdP SvJCPP UgsbIe XW1Dii bicVUr cynNdr eeJqWt etyIGn fbPwZw feenBa fqU5cT hM06Aq hTqZlz hryawj
      j89m5p jIiLTe ji1YNu km3Sjk koOhdh l4JY6K lBFJRE pAmkdM pNjzTq qTxxS- rTxF0s rbpAwy sBHO07 sEn1m0 upDgLT uwAF97
      uxKl9G w3082U zmm5YG
    "3990092e62": -WYm9e 2M7xCa 2RnrCT 81qEvb 8sPUAa ASkrIm BNgAkc F905Iq FHco2- HOXnFZ I63t5W IZM8U9 Juj4Sw KTD0C8 KaoYL3
      NHFWjm NNGyZP RUR44E U5zMf5 UiiyvD Wz73d1 YdzSeX ZWuC30 Zqcmy- _vVezI aUplvM az2wDb d5bmtW dCIcWe eDj93P eof2hy
      jbFQXy ksMfjC lI82NL n4nQ6T pZXzGf px4q3N qLTu5a sTFPlR v1ZS8x w5g2xw y0VXRo zS66XP zkm-4y
    455c1c89de: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG BaHMt1
      CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP L7y5ck MVeNSH NrV3Pk O08IvZ PZ8b4O UZyfeH V0gls9 VHXFP1 XsWXbZ
      Xvtjlu b5cMWX bgH99N e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 i70f4s isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ
      npN3mf nsozjr o5zn4Y oRDONf pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    5116ba6d4c: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 6aSLaG 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG
      CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA JqrMle L20qSP MVeNSH NrV3Pk O08IvZ SjFBN5 UZyfeH V0gls9 VHXFP1 XsWXbZ
      Xvtjlu bgH99N erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN jqsCXp lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr
      o5zn4Y oRDONf pQlpjE s8BYFI wK8v6- wfCLmB yTyQy4 yUzb4s
    5869e7036a: -WYm9e 2M7xCa 2RnrCT 3ZWlJq 3rGFA4 81qEvb 8sPUAa ASkrIm F905Iq FHco2- FkQplB HOXnFZ I63t5W Ib7hAp Juj4Sw
      KTD0C8 LjQqd9 LuFmAk NNGyZP P779Kv RUR44E U5zMf5 UiiyvD Wz73d1 YdzSeX ZWuC30 _vVezI aUplvM az2wDb dCIcWe eDj93P
      eof2hy jbFQXy ksMfjC lI82NL m_rgkn n4nQ6T pZXzGf px4q3N qLTu5a sTFPlR syxIQj ukw1rQ v1ZS8x w5g2xw y0VXRo zS66XP
      zkm-4y
    644454f534: 1EDC78 1NNrW1 1U1V69 1mXRE2 2ZMc6t 98ntfc AHvux7 AlrbEN B46o2c B7oI71 BEpCa6 CKJUWJ DXUkpM Ev9fNZ H5_Bao
      Jg_P1L MI8AvN NOmZXH OuNmNY QGNuox QRrKW2 WVk-LN XnJ0X4 Y57PK5 YqBCv4 berRKd dX4U2p fx7IfT gFFN4v gXa28H gYJFHl
      h435bF h_kjAW ii9K7w mBEMKl mjfUND mtyybq nl8nwz oWeP-F om7ZXg qZLuL9 qsLk0P rWDxPR sG42YL sf9rH9 tuklSM uFdgpD
      vcWkFZ w3uDJG zLy2Fq zidY10
    65358aad4d: 0mBAaZ 4RuOoB 4vrAIe 8oOxEf ALPQlc AkB1RG BYXXpY Celd7H DJO4R_ FU36pd N0KzfE NKIoOk PPVBwt VSm-X9 XAJoKo
      Zr1jXE isvgiN k3YZER l40kuT nSAked rxyZCP wK8v6- wnKvCt zwdJf-
    6604028aa2: 0vb7ee 2RvGlk 3VHe8b 478zZF 4IskFv 8jdBDD 92VciJ ATzRFe BLVoOy B_8_f2 CMBznG CcdAce DDTRYa FDqjXB GGjupM
      GIDIMS K9DZ6b LG8Rzy NQqWX5 P9pwBz RMbjk2 S8TDTK S9mN3q TfHgV5 TpvtYK Ukosef UmqjZ6 V7r7D5 VcYMGI W5o5gA WYTcgh
      XDPJVL Xe2C36 aNjmFq bu0Jsw dNTN2A daDi9e hJVqCb jhanFa k-3NHx k_LlYm lantwE nZizjX o_22q8 obXQS0 sgxXpU tYjzqO
      u0jeAW ub_K67 w4mTK2 zOGTSU
    6b30af1bd4: -dodcN -wMyAV 0I5JYV 0cxnui 0hZFW- 2kTLbF 2vO2ih 3RGp4i 3p8LpK 4DMbDR 4M4GJ5 4Uo7CW 4hw-sZ 5O8C6J 5VrO7S
      5ZlWaC 5cZlbw 6_1G2t 6d9lFO 6fhZcD 7Bm7Yd 7WauWe 7nnhSm 8BA_Sp A4M7gI AkB1RG AnObv2 B67FB9 BzZDXr CFkUoz Cc1H-5
      ELZ1AI ER_ZXE EVMCaU Eon5Xb EsjDrf GjVYN6 GprvcB H3zDjA IxNq91 JS7moZ L4rzc- MTCY6p N6ZQ5J NrV3Pk Ov68M1 Q5LJ_l
      QmxvOQ RLfF6A S7NWAt S9B9OG SW-njh UNMvZ6 UZyfeH V0gls9 V54fjg VHXFP1 VdGWTK VkOdrh VlaoEO VrlbDn WwgAuC WyWrio
      XsWXbZ Y9GNGk _UDYbI _cgRnV a0bhTK axFv_a b2uXSE bMk986 bbY3-n bdc5I9 cWScSL eRrUff erb0Co exLSCo fivjmI gBrCIM
      gu0Ol0 iK0cLm ie61n7 iskxAS isvgiN jLKAoC kjn9i_ lvVKg1 mF73Js mNHs5l mWfbIS n4yrKQ nFAsYk nNf06i npN3mf nsozjr
      o5zn4Y oNtQm2 oRDONf pMlreu pQlpjE pY_z9Q pwXRVp rOPhli rij8cq s8BYFI sK9KTk sKVi3d ssY2PR vD6ow3 vnaOwg vvufzI
      wK8v6- wfCLmB wkjBS3 xuqo16 yTyQy4 yUzb4s zjOCWP zjRZWs zvzX41
    6deb34f7b8: -WYm9e 2M7xCa 2RnrCT 3ZWlJq 3rGFA4 81qEvb 8sPUAa ASkrIm BNgAkc F905Iq FHco2- FkQplB HOXnFZ I63t5W IZM8U9
      Ib7hAp Juj4Sw KTD0C8 KaoYL3 LjQqd9 LuFmAk NHFWjm NNGyZP P779Kv RUR44E U5zMf5 UiiyvD Wz73d1 YdzSeX ZWuC30 Zqcmy-
      _vVezI aUplvM az2wDb dCIcWe eDj93P eof2hy jbFQXy ksMfjC lI82NL m_rgkn n4nQ6T pZXzGf px4q3N qLTu5a sTFPlR syxIQj
      ukw1rQ v1ZS8x w5g2xw y0VXRo zS66XP zkm-4y
    7341e12d14: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    78cc6ce0ce: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 GjVYN6 GprvcB H3zDjA MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg erb0Co exLSCo
      fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE s8BYFI sr_zpp
      wK8v6- wfCLmB yTyQy4 yUzb4s
    813d03339b: 0I5JYV 0hZFW- 0qVbCC 1q0iJs 2GImgg 2dSHg5 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 6F_Ez5 77qqhu 7Bm7Yd
      7WauWe 7XQ53Z 7nnhSm 8bmTel 9nQN16 A4M7gI AkB1RG CFkUoz CbiPAm Cc1H-5 EG_38h FXWkou GjVYN6 GprvcB H3zDjA I-_2sx
      L20qSP MCDUI6 MVeNSH NrV3Pk O08IvZ OmimGj Q3DtZ3 Tod5Xb UZyfeH V0gls9 VHXFP1 Wq90Is XGeX91 XXBXYT XsWXbZ Xvtjlu
      _-I-XW _3cXYl bEcWbF bgH99N dNJfQ1 dmWzKC docmZ5 e-pOKg erb0Co exLSCo fivjmI g9ydYC gBrCIM gZqf3j gu0Ol0 isvgiN
      lRNGHu llB3jo lvVKg1 m2juZP mF73Js mWfbIS n4yrKQ nEHwyB npN3mf nsozjr o5zn4Y oRDONf otYWOh pQlpjE rCkspB rTRcHO
      s8BYFI sr_zpp uUTvJm uuaDjJ vcRMXV wK8v6- wQ53kR wfCLmB xo0FrF yTyQy4 yUzb4s yj1bfL
    81ae7d43bc: 5Kiwn7 ASthgh AbNpQ9 D74FUW Eqygl6 N6_v8r NoFsam PXUQZT Pg37Ek XKxCeo Zpgv2F fXWK-7 hI93EV kRpZSL lfnMXr
      oxJMLu sh6ae- xPHO6R
    84e64739fc: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG BHuUmK CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ RN_5ss UZyfeH V0gls9 VHXFP1 XsWXbZ _8ZGHf bgH99N
      e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 h1guCQ isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y
      oRDONf pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    86819a74e8: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    8bbd14a66d: 0I5JYV 0hZFW- 1wH_Xe 2kTLbF 2vO2ih 3Cykk8 3z725i 4RuOoB 4Uo7CW 4hw-sZ 5C-pk7 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd
      7WauWe 7nnhSm A4M7gI AkB1RG BMiIeY BYXXpY CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA K_IMh_ KxFdPB N0KzfE NKIoOk
      NrV3Pk PPVBwt PtPyVx UZyfeH V0gls9 VHXFP1 VSm-X9 XAJoKo XsWXbZ bgH99N eL6gyj eU6nF5 erb0Co exLSCo f_MQ62 fivjmI
      gBrCIM gu0Ol0 isvgiN k3YZER k623yY k85Vpa lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o1qvzy o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    8c9e6e2335: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 4rSnlq 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm 8YPH15 A4M7gI
      AkB1RG CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N
      e-pOKg erb0Co exLSCo fivjmI gBrCIM gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    9097d6829c: -dodcN -wMyAV 0I5JYV 0cxnui 0hZFW- 2kTLbF 2vO2ih 3RGp4i 3aBz_a 3p8LpK 3swOI7 4DMbDR 4M4GJ5 4Uo7CW 4hw-sZ
      5NpqQX 5O8C6J 5VrO7S 5ZlWaC 5cZlbw 6_1G2t 6d9lFO 6fhZcD 7Bm7Yd 7WauWe 7nnhSm 8BA_Sp A4M7gI AkB1RG AnObv2 B67FB9
      BzZDXr CFkUoz Cc1H-5 ELZ1AI ER_ZXE EVMCaU Eon5Xb EsjDrf GjVYN6 GprvcB H3zDjA IxNq91 JS7moZ Jd-5uS L4rzc- L7y5ck
      MTCY6p N6ZQ5J NrV3Pk Ov68M1 Q5LJ_l QmxvOQ RLfF6A S7NWAt S9B9OG SW-njh UNMvZ6 UZyfeH V0gls9 V54fjg VHXFP1 VdGWTK
      VkOdrh VlaoEO VrlbDn WwgAuC WyWrio XsWXbZ Y9GNGk YFcJRS _UDYbI _cgRnV a0bhTK axFv_a b2uXSE bMk986 bbY3-n bdc5I9
      cWScSL eRrUff erb0Co exLSCo f8C6bi fivjmI gBrCIM gu0Ol0 i70f4s iK0cLm ie61n7 iskxAS isvgiN jLKAoC kjn9i_ ltEB9a
      lvVKg1 mF73Js mNHs5l mWfbIS n4yrKQ nC-YIn nFAsYk npN3mf nsozjr o5zn4Y oFpc5I oNtQm2 oRDONf pMlreu pQlpjE pY_z9Q
      pwXRVp rOPhli rij8cq s8BYFI sK9KTk sKVi3d ssY2PR vD6ow3 vnaOwg vvufzI wK8v6- wfCLmB wkjBS3 xFGEV9 xuqo16 yTyQy4
      yUzb4s zjOCWP zjRZWs zvzX41
    9952327b24: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    9ad8258dbb: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 3RGp4i 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 GjVYN6 GprvcB H3zDjA NrV3Pk UZyfeH V0gls9 VHXFP1 XsWXbZ erb0Co exLSCo fivjmI gBrCIM gu0Ol0 isvgiN lvVKg1
      mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oNtQm2 oRDONf pQlpjE s8BYFI tkGsoA wK8v6- wfCLmB yTyQy4 yUzb4s
    a8c00a9094: -WYm9e 2M7xCa 2RnrCT 3ZWlJq 3rGFA4 81qEvb 8sPUAa ASkrIm F905Iq FHco2- FkQplB HOXnFZ I63t5W IZM8U9 Ib7hAp
      Juj4Sw KTD0C8 KaoYL3 LjQqd9 LuFmAk NNGyZP P779Kv RUR44E U5zMf5 UiiyvD Wz73d1 YdzSeX ZWuC30 Zqcmy- _vVezI aUplvM
      az2wDb dCIcWe eDj93P eof2hy jbFQXy ksMfjC lI82NL m_rgkn n4nQ6T pZXzGf px4q3N qLTu5a sTFPlR syxIQj ukw1rQ v1ZS8x
      w5g2xw y0VXRo zS66XP zkm-4y
    ace1b4e83a: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    adbbe79aa0: -qk9jH 0YgXq6 0xTG5h 3Tb9Iq 3VsFQp 4EUsgf 4ZKc28 56EwCv 674MIk 6WioCp 7OlAiA 8OsMeh AjeyVf BcPBa4 EFAU2c
      Md-vV7 R2AuzY S3gj24 V_7Qrl WVzCqa ZskzZj _rR9uu ah17Ez ep4XkL imCWF1 ir1Dl4 j7_3qM jpNA8Q k8xB3T nc9-Aj p_ihiQ
      qK758V qg6WHc rA5M3m rywg7Z sxX28K tE0Ko5 tmBZym wfPeoo wo_4Yo xSIMMm xfJZoP xobvdx yBLIWB zH5CD-
    aec6a4e55f: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    b08bdabe2f: -jy4L8 3ncdAe 4cFrB5 4oEIJ9 5-JHIb 5Rpgvs 6EDAkA 6_CTZ7 A9eAxW BcHK5- Cxrvm- Eq8pjr FNpLVO GRzex8 GkUsu8
      GqG81a HBn86W HGunFW JdNA8c LPwlzl LgYpfl MiyG-G Ne37KT Nrp1zD PD15RU PYA4Sr QqwEEr RYgq7k VZB7WZ VZuWts XDaQKD
      ZW6n79 _yJIBe aCDnHQ aN1Lo5 aSag6H aTeIRn bhThX1 dUiJax f2zUh2 fxqRBf ghEXu0 i1Ieyi iSUCjA kC04LW kQSVOl lKSlDs
      mdMHFF oRRV41 os8CDu pzNiFa tZHfuJ wKl4RK wbXRqf y0rwpz yEIHN- z97veC zgqnoi zhpvk6
    b1002d1296: -GZgsN -Zhw6d 0Ddnbf 0pZI1J 13pv7I 16MCyv 26ojj7 3FN5zl 5RcnK_ 6aJuVm 9sW_7N AehGii AxuiD9 CN-fSg CdEE8c
      FAH1Lp FDYUOu H1aXlo H7GmBN JWfhMX Lvnzxk MEl-91 OKcA3P PJf2Eh PO8c1e PPm0n5 Q2k7M- Rrl1QY S5QKWN SeWxx0 Uzpf0_
      WBHF59 WedheQ bAWpAR beVCN8 boM_DE iMB-qE o-k5ay pGJKfP qWY8IL t-NIdP tEFbwG ulqVcV vRFm67 vqAxvm w-alVh xC6tTr
      yDPW6l yMMnwB zZmxhj
    b4663f83cc: 0mBAaZ 4RuOoB 4vrAIe 7xakyQ 8oOxEf AkB1RG BYXXpY Celd7H DJO4R_ FQZnVo FU36pd N0KzfE NKIoOk PPVBwt VSm-X9
      W7BQPH XAJoKo fRVAV4 isvgiN k3YZER l40kuT nSAked rxyZCP wK8v6- wnKvCt zwdJf-
    bcdaddd193: 2Bq7re 3srJwW 3y2Izq 3yfB9R 7KhyUT AvSCuI BThdWF BeQFG9 C1yvmI DHRphq DNvJQt EeWnBH FUhDMQ Fn6CCR G6D3If
      GXKTNB Gp2tg8 HeL8IQ IEtaLS MEF0js MkVXNl NUcXFe OW5jyI Re0cXn Rrl1QY SP6p54 VuOQDS WLk7Up Y1wWTv YEeIMx ZNet8v
      bexdPO diN7bs gAfa20 gRWBol jFfBsq mzXRzE ogB732 okev7z p-QRtl pkHiC7 rv8-Ph sOeTx- sR_K-P t4D2Il tSkVnW xfttJ1
      yo2UbD yvxBwY zOcBOX za_If5 zzaa4L
    bffbba3636: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    c0f3e93ff9: 40cPeR 883hxc 9U7oGy APDk70 BHDCKw Bj1AKD IbpXF9 JvrUa2 MrcJTp NGp91u RwOc_g T-hesF TiCYFY bUdv7d bwW9ni
      e9p4QM iMEh9a jWeZJE lvWUD0 m-VZRl mf-uja nUfz5W xHTUCV yxkJIh z_uoAT
    c3d0657da5: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    cafbed373f: 1sU9QB 2i0mPb 2nFcoU 3yMKyT 6OHaRe 6vyXcH 8TG3CU 8kTHtI By4EMD ClgJ2g D50Jnv ErGkM0 GC0-bQ GLFwRp J7o0oh
      JOSFlS JV6AXk LTFNhn MUU0Hu MksA_a NGjR3U PI84C0 PZ2M1k QQOVUi R700y6 SeTazt TC5HM- UP0zYu V-_H7S V1yNP2 Xvd3kt
      YyPY_y ZojbCA _4tod4 alOQw1 bDcDQN bkYU3w cuMRjU d_-7Pf doV2pZ fJneII fy7KgY gCYAsq gIeIA- gbdr7J iHpjgk qLB8xv
      wyfUOI wzXUPh xCi5QA
    d43e4c5a6f: -3xJcP 1Axlw8 1b4oiU 1iYMVc 3wvhzt 6yYGBZ 7m_WBS 9_UD8v AwolyE Ey9uCZ G-KwWb JuLG6B KzAaqV L5CQMC LKbi35
      M546xX Mh5ofT OdFf3g P2JXz5 P8fSns Pq1V2u Q9pr3v RRePw2 VJJfWK WAkAw0 Wf3tH7 bVE2lz dp6zLW e5cemu etGJwV iggXi2
      kKB_XE kV0O54 lJu5lT lMIYpU mAGHeD oJQXVS pM0ieq qRCNPL r3N60D w-Ao2G xrkLIP y5EjeS yfz4H_ zgyd-0
    d8125bfd8c: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    d89d72b65e: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 3RGp4i 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG
      CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N
      e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf
      pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    d95e03637c: 0vb7ee 2RvGlk 32wCce 3VHe8b 478zZF 4IskFv 8jdBDD 92VciJ ATzRFe BLVoOy B_8_f2 DDTRYa FDqjXB GGjupM GIDIMS
      K9DZ6b LG8Rzy NQqWX5 P9pwBz RMbjk2 S8TDTK S9mN3q TfHgV5 TpvtYK Ukosef UmqjZ6 V7r7D5 VcYMGI W5o5gA WYTcgh XDPJVL
      Xe2C36 aNjmFq bu0Jsw dNTN2A daDi9e hJVqCb jBvOr3 jhanFa k-3NHx k_LlYm lantwE nZizjX o_22q8 obXQS0 roJJeI sgxXpU
      tYjzqO u0jeAW uXWI0s ub_K67 w4mTK2 zOGTSU
    dabd7cb64a: -PZqQ0 07tB63 0SnrRT 0aFTH1 0nN5et 1HCaZZ 2v5Qpu 3q91Au 4gLlae 4jD2nV 5-txvj 5sRxvE 6Q4SYf 6QikCQ 6iBHAF
      8GqcAB AqOn-I BbA3fq CM1Ryb CUx3fX FdXp9H FjI2O- Frjx6E JUc0NU Kbtk51 L3JSC7 MfyiaM Ngj_G3 O8orNL Q6lmxt UnRv_4
      VN3yzQ VWazxq W3TlhG X2TDZK YrorK8 Z-YGEz a4PeJv doUTPl eWycZD ecL_qQ g-5Yau g3HpHx hDwD8q iwmmim kkKerJ lrFW2F
      nRzN47 oaMRpJ pofsKj ppfwWq x7ZTt5 xbi3ot
    db11f6cc12: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    df3b65dd48: -S4Me4 HINMwY S0tGnF WmQV2s
    e0a9b916cb: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    e2598267c9: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 4wxpUt 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7Os8CO 7WauWe 7nnhSm A4M7gI
      AkB1RG Bu5vOO CFkUoz Cc1H-5 DtW0nF EG_38h FBHGxt GjVYN6 GprvcB H3zDjA HzaHuG K5ALd2 KhitNd L20qSP NnQDmv NrV3Pk
      O08IvZ PCmWas UZyfeH UqLtDL V0gls9 VHXFP1 XsWXbZ Xvtjlu aJ7waO bgH99N cjfwOo e-pOKg erb0Co exLSCo fivjmI gBrCIM
      gu0Ol0 gvFn_8 hWTwUm isvgiN lvVKg1 m8COvz mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE s8BYFI sr_zpp
      uIDQbk w2GWha wK8v6- wfCLmB xklwOs yTyQy4 yUzb4s
    e3b4d28c50: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4J91Bj 4TIbNz 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 72VzGM 7Bm7Yd 7WauWe 7nnhSm AkB1RG
      CFkUoz C_ObS0 Cc1H-5 DeO_rW EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH UfVc0P V0gls9 VHXFP1
      XsWXbZ YfL4Uc _HUhn- bgH99N e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gnZo5e gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS
      n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    e4127313de: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG BHuUmK CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ RN_5ss UZyfeH V0gls9 VHXFP1 XsWXbZ bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s2f3PH s8BYFI sr_zpp vKQPgJ wK8v6- wfCLmB yTyQy4 yUzb4s
    f0019dbccc: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg erb0Co
      exLSCo fivjmI gBrCIM gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE s8BYFI sr_zpp
      wK8v6- wfCLmB yTyQy4 yUzb4s
    f4d51fc660: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu YFcJRS bgH99N
      e-pOKg erb0Co exLSCo fDbhd1 fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y
      oRDONf pQlpjE s8BYFI sr_zpp tT1SuK wfCLmB yTyQy4 yUzb4s
    f762aebbff: -UQNRc 15-_jk 4Tfc70 5nj1yi 7h9EhJ AAxhsQ ALS0UO BTONNK BricX7 E4AjJD EVG59c EfQ9my FJ1voJ FQ3etw FjKAET
      J2Vuom KdHIFJ L1zsWh Lyl0V0 Mtpr38 OepvQ0 Q_M8z0 R4Q2qX RABod9 REaqsy SY6cZ6 SwUW5X TSc_hG TZCftT TbM_j4 TcHGGv
      U9B4On VlwEm8 Vzobka XVvqoJ Y7VfOh _4HcxW aTK_r4 atavw2 fuzFeJ gpmkjo hmiXsQ iRzjy4 jjz8Yj lY_FV4 mb1P6t o_y423
      qu9zLj rgO5RJ tw8MEX vd1wpc
    f84138adef: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 3RGp4i 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG
      CFkUoz Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N
      e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf
      pQlpjE s8BYFI sr_zpp wK8v6- wfCLmB yTyQy4 yUzb4s
    fa3014a1a5: 0I5JYV 0hZFW- 2kTLbF 2vO2ih 4Uo7CW 4hw-sZ 5VrO7S 5ZlWaC 77qqhu 7Bm7Yd 7WauWe 7nnhSm A4M7gI AkB1RG CFkUoz
      Cc1H-5 EG_38h GjVYN6 GprvcB H3zDjA L20qSP MVeNSH NrV3Pk O08IvZ UZyfeH V0gls9 VHXFP1 XsWXbZ Xvtjlu bgH99N e-pOKg
      erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 isvgiN lvVKg1 mF73Js mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE
      s8BYFI sr_zpp wfCLmB yTyQy4 yUzb4s
    fb7739ed53: -ZGCZU -crRrP -sYzCN 0I5JYV 0hZFW- 2kTLbF 2vO2ih 3gqxaF 4Uo7CW 4hw-sZ 5QmMe6 5VrO7S 5ZlWaC 69udqC 6H5c1Z
      6pUUYF 77qqhu 7Bm7Yd 7WauWe 7nnhSm 8XGPf6 8s2U6I 9WY95e A4M7gI AkB1RG CFkUoz Cc1H-5 CjadL5 Czra8t DF5Sji DF85p-
      EG_38h EURz1i Fq1or7 GjVYN6 GprvcB H3zDjA H9575U K9avth L20qSP MVeNSH NnTu49 NrV3Pk O08IvZ O1hExD QWc_2w R3z7ob
      RDDK1g RHJHkr RbV4aM TEHNNq TqrYn4 U3gNAk UZyfeH V0gls9 VDSNbH VHXFP1 VJLFho Wh0H1c Wh8R9n XJHVU4 XfIEw8 XsWXbZ
      Xvtjlu Yzw9BQ _jki_x bT4Gm7 bgH99N e-pOKg erb0Co exLSCo fivjmI gBrCIM gZqf3j g_WdE_ gu0Ol0 hJcr54 hVvOT3 iMmBPk
      isvgiN k2X_xI l8fe8w lvVKg1 mF73Js mSK6Jt mWfbIS n4yrKQ npN3mf nsozjr o5zn4Y oRDONf pQlpjE pTx0qP ph9LQR qOnOl2
      qxMk3a rLwGRT s8BYFI sr_zpp wCN2lU wK8v6- wfCLmB xn6dKs y1Bpwa yTyQy4 yUzb4s
    fe8739d1f0: -dodcN -wMyAV 0I5JYV 0cxnui 0hZFW- 2kTLbF 2vO2ih 3p8LpK 4DMbDR 4M4GJ5 4Uo7CW 4hw-sZ 5O8C6J 5VrO7S 5ZlWaC
      5cZlbw 6_1G2t 6d9lFO 6fhZcD 77qqhu 7Bm7Yd 7WauWe 7nnhSm 8BA_Sp A4M7gI AkB1RG AnObv2 B67FB9 BzZDXr CFkUoz Cc1H-5
      EG_38h ELZ1AI ER_ZXE EVMCaU Eon5Xb EsjDrf GjVYN6 GprvcB H3zDjA IxNq91 JS7moZ L20qSP L4rzc- MTCY6p MVeNSH N6ZQ5J
      NrV3Pk O08IvZ Ov68M1 Q5LJ_l QmxvOQ RLfF6A S7NWAt S9B9OG SW-njh UNMvZ6 UZyfeH V0gls9 V54fjg VHXFP1 VdGWTK VkOdrh
      VlaoEO VrlbDn WwgAuC WyWrio XsWXbZ Xvtjlu Y9GNGk _UDYbI _cgRnV a0bhTK axFv_a b2uXSE bMk986 bbY3-n bdc5I9 bgH99N
      cWScSL e-pOKg eRrUff erb0Co exLSCo fivjmI gBrCIM gZqf3j gu0Ol0 iK0cLm ie61n7 iskxAS isvgiN jLKAoC kjn9i_ lvVKg1
      mF73Js mNHs5l mWfbIS n4yrKQ nFAsYk npN3mf nsozjr o5zn4Y oRDONf pMlreu pQlpjE pY_z9Q pwXRVp rOPhli rij8cq s8BYFI
      sK9KTk sKVi3d sr_zpp ssY2PR vD6ow3 vnaOwg vvufzI wK8v6- wfCLmB wkjBS3 xuqo16 yTyQy4 yUzb4s zjOCWP zjRZWs zvzX41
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
    dabd7cb64a: -1tmP1 -RhObj 3V32iX 7kW6YQ A194bo AIzqUT AjXUIQ C8Nb2K FF1lzZ FNh4s0 SHGLi2 SKoGxO _KbCSp _QbxKC ahQFxk
      cw9DCv ee5Pb0 jKVjKz js4jye lSzggv qHCtg2 qKJbTP sxX5ZO t8FKJO vp8eep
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
  jobs:
    8c9e6e2335: Hov_Fy IIAdsp JuKvmo LyXZ_4 M2L_OB W0_chh _mMRgC h4iUxJ pURBvf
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
    8b27760c33: 3Mj7PG 4JCKbJ 7CQYk5 93YR4i AXr-66 BRps9y C6q34B DJs9zt E1GJ1A Ghij1L IFctxD JR8rSH KYpdzl MYVLfX NZG39B
      OGfOE1 OMUlqx OadymV PYPKYt RMGL6y Si8vm9 TKUpO7 U-6eDc UIjvgL ULsuCM VboiEi WTXf_F XEjv1Y Yoybu8 bdYoQF dVBUxN
      dlR8Rx ehQKlu hQfZ7X ha5zgp hfW79r i82kZa k_offQ lwlEI2 m4DQyK nOIuvA nRnzSE qnzkqm spUGVi t-EFnC uWMyG9 vmrOv1
      w4ofkc wQFuDR yygxKw z32HLl z6VDrm zBEGhQ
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
      PnoscP Pqg6ek QqdiC4 R9AXRO RDSd9b S4SR1S S7JoJH SYqdi5 Tk6Lt3 YtcqG5 _T7nyt a8C9qV c6PYyo cWxWtD dOfuyI eP3XEF
      gBtYXC hKCrPD i2gPGW mSRDjA oXtAPv omh7qj rK2ewV tx8QhK wAb_K2 yBgf-J z1JrNW
    f84138adef: 2dQO8R 32g7xQ 3KKR-7 3TTwPt 4DF21D 4M_QB0 544w5v 8pc1WZ 9kqJYn ASVZxC AhaQTr BLc850 CRsi_g CSB-i5 DUsYev
      DZC7vQ DlQZ1q EMbhya FWu6fF Fdx_2D FmPuuL GDsGKI GLREvN HdyUH3 K5tpkt LXuv4d M-otm9 MXk96q NtboUC PcU0ld PnoscP
      QqdiC4 R9AXRO RDSd9b S4SR1S Tk6Lt3 YtcqG5 _T7nyt a8C9qV c6PYyo cWxWtD dOfuyI eP3XEF gBtYXC hKCrPD i2gPGW mSRDjA
      oXtAPv omh7qj rK2ewV tx8QhK wAb_K2 z1JrNW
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
    - exitCode: 127
      stderr: |
        Use the release pipeline.
        /bin/sh: 1: python: not found
      wanted:
        - program
  jobs:
    16cb8c673d: -GN98F 4HXd6N InTzON JFFEtO OhXbu6 QRSM_B YOP7Yf hXV0pG xPH5XO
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
    9ad8258dbb: 3swOI7 5NpqQX Jd-5uS L7y5ck YFcJRS i70f4s ltEB9a nC-YIn xa7Req
- runs:
    - exitCode: 2
      stderr: |
        /home/dev/shop/.claude/hooks/guard.sh: 5: python: not found
      wanted:
        - program
  jobs:
    d8125bfd8c: Md3ZDu
- runs:
    - exitCode: 2
      stderr: |
        A mirror deletes files on the server.
  jobs:
    bcdaddd193: 60oJmO 6I0Rp8 7ewY2N 9nte6O ATB40I Hqtafa IQaQIE Ljbold ONPv9P OkjpvH Oou_72 R2MZVn T0EU8H UMNjdf VsE4e2
      ZcC5Ss dPy7N6 eCQwix hmh9NA if8HUk l7h0xV m-5DBz nR3O0b rVbc8X y-7DJO
- runs:
    - exitCode: 2
      stderr: |
        Blocked by guard (offline mode)
  jobs:
    db11f6cc12: 2bHsXn 3swOI7 4X-tzY 56kqET 5NpqQX 9Xkt_h AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck LTQEWy PZ8b4O RN_5ss SjFBN5
      SmCbqC SrQyTX YFcJRS bnI_to fUqMw5 h1guCQ i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
- runs:
    - exitCode: 2
      stderr: |
        Blocked by package.json: prisma.*migrate.*reset
  jobs:
    cafbed373f: CUzfa0 J6oXDN JHDSgv LRD3zs LmY-eq MwFQ0O PB-eR- ReeKcb RiMolb SMBG-g SghjQJ UPSVE5 V-mRIA XkjnOn a-ggi2
      harMFL jY1Acc k387g3 m4uqKo nq0Vmx oIlxtc rkuN9R t6upid tq4TNH vB5Qj4 wpeb-R
- runs:
    - exitCode: 2
      stderr: |
        Do not release from feature/work.
  jobs:
    7341e12d14: 3swOI7 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SmCbqC SrQyTX YFcJRS YJ-AFb fUqMw5 i70f4s
      jgExWk ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    78cc6ce0ce: 3swOI7 5NpqQX 9Xkt_h AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck OpAHo- PZ8b4O RN_5ss SmCbqC SrQyTX YFcJRS YJ-AFb
      fUqMw5 i70f4s jgExWk kGn5Mr ltEB9a nC-YIn r4BOOb rLWkeq v0x6DB vjTxj2 wJOeE5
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
  jobs:
    1ac8a34b93: -5YVYJ -Agb6y 0JZhP- 2EZEuE 2yRXiy 4FtoXF 4LldJ6 6KUU1q 8-eixn 9Yy0zF AhD3Az Ar8LEa AwoTw- EA0m5p EhYUhq
      H5ceoZ Hcoupn J5iA68 M7YYIl MfpJ6a NSbGzy OAdaMg QCbQDs QqbWo2 R_yR-g Rh9zLY TMA-P- T_D4VJ TcufMI V3yAFa VDegK-
      VLslXx W-Douy YrwdIk _laqkC abNBOG aou4Di bvJV9p cblTe0 dMh_Bm diu1T8 fHs1o0 fRoWeZ fX6oYw f_ZKOF g5KLMM lLDKqc
      mGFssZ mhqvXD q0hwFh qQj2qA qR8Bj4 tbKZIB vtMvGp xFRssy xIf2TS xuwdrW y-YUGc y80SwA yCFYUb yDp9gl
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
    1ad97a182d: -JZmMs -pNHuo 13r8l_ 1J1EoY 1S4aYX 1cD5W1 346AKy 3NlMiL 4EFQ88 4XxVIl 4o42lP 5nH3MZ 6362Ld 6tFVUN 6vclKy
      7nS2uK 8BKbqH 8RPrpl 9YP2cT 9xGtjM BrP2pZ Bs92xN CtEOsw D3pVlv DooEbm EoCWoa FRu3rh Fhqaty G4dqNp GAgB6L H2tti6
      HFmPCp HLlUH7 I4kkwW I9Ym-D JFnunQ JSl5-Q KAArHZ KXJM4h KhEjNL KlVI1v Kn39hg L5Crf9 LTnZe0 LWPrLJ LiD59g Lk8d9Z
      MLoJOI Mo4HPq NViuAB Pgbs3G PltCUm R1VrSF T7r-KR TyJtQR UbsbdO VZZLOU XurxVE Ym3jrP YmwyIU ZOp-BQ ZWyVmy ZcHfCy
      Zgj_Mx ZsmeBn _1OANT _5BbCu aQ2Stt amgPXZ anvXcE azTziW b9tjm7 bgxoBI cvpoKz dYLek7 dpEaio dr28P3 eyzCVi f6D034
      fL32nT f_rnwG frONYb gbLGWv hJr3VN hsDJd1 ihFg5M jxcIAX kZlB9C ke7hon kzMo70 lnfhKc m1zFqI mH2t1j moN9om oW8uOI
      oqyBoY p20w4s pfDeTv qta2tV rSSrBR tgzRS7 tzSmSs u383GA u4vYNH uetuz3 uf_Vo1 uxqcFP vY-RgF vrN3z_ w0lS2L wI4dmU
      wxWFNY xV2csX zExOuB zFE6fV zS5hr5 zS9nqd zaAttv zbNfLz
- runs:
    - exitCode: 2
      stderr: |
        Production values are changed by hand.
  jobs:
    65358aad4d: 6FYweb 9Z5ji3 9yYDbu AB9Jua BO6m3j Endz7C IZRXzd K-lsBB Nuzshe S_XAOy VV7Lnu W7BQPH a3U7J0 fMwiIF fRVAV4
      feaU2_ hVVAm1 hxt2Zr lJp2Ud mUgpns pky7Mt tEBXGc
    b4663f83cc: 6FYweb 6Jksgy 9Z5ji3 9yYDbu AB9Jua BO6m3j Endz7C GVib0Y IZRXzd K-lsBB KPKc1T Nuzshe S_XAOy VV7Lnu a3U7J0
      fMwiIF feaU2_ hVVAm1 hj0NzB hxt2Zr lJp2Ud mUgpns pky7Mt tEBXGc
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
  jobs:
    e2598267c9: C8UcLk Q-S1_s UmWvBX ufHHUq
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
    b1002d1296: 5tzkTg 8ZWsg8 BRaeBn FKUooj Hz3-Qo KB5gzK Lr8bar N0p4Py PDus-u RFVbky TqPCvP VmWpPC Z6m5xN dSyJBD ejLNDl
      j1xDZ2 lzvf-v o4hbc8 qbEDYc uiTi_- wICzXZ xYDDLL yoPq3p yw5BPn
- runs:
    - exitCode: 2
      stderr: |
        That file holds a secret.
  jobs:
    81ae7d43bc: 4NguCs 7M3kj3 G6e1an GmLqUg Jwyduy LKvmH_ MJUqQB O856sA ZiubrD _JE2BE oLssdW orDBmE qIawpq ypRbOH
- runs:
    - exitCode: 2
      stderr: |
        That would delete files outside the project.
  jobs:
    "3990092e62": 0wt4BS 14qs4F 1ysCIJ 3ZWlJq 3rGFA4 5vCZzz 8MufCW AlcstO FkQplB HO_ArP LjQqd9 LoCZmN LuFmAk M60RCv MzpPgW
      N61AVf NtP5cU O7LP4x P779Kv PkZ5qN QXA-Ls TdgABJ aFiGEI eyfoqB fSnbQS i5ebLU igPxYu m_rgkn nEfJwV oRzgDE ojOaB0
      syxIQj ukw1rQ v49iyg vFk7__ vO55co wRcvrf xEN4lC yC8JNg yOJiaU zD57io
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
  jobs:
    "3229524571": 2nH_Q_ 3pvX1w 44wVS6 8Quwnd 9uoFav B8g0vC Bi8wVB GqbLQh JTUsfB L5gJFv NpzG_b _ElRzq ackpeV bWouUl f77ILE
      gO48lm iLH7Pd iOVRr5 mLPkLE phTm7h pth2Ir x_uhju zK0KsS
- runs:
    - exitCode: 2
      stderr: |
        The volumes hold the seeded databases. Ask before removing them.
      standIns:
        - kind: program
          name: rg
          use: printed
  jobs:
    09d842c129: -0cRVz -eEyvX 0Z-yDd 4Ov4ye 5bgSkO 82E06Y 9yA4VG AYJPvY B05dbF B8wdwA BM8Wgm ErQdGM G9GN_R GEW6pu GlzMeP
      JuROco Lpx97W NkzQ9e Nvrooh OpxaqK Q-6IPl QAhB3B TKnRII TYvdBM WWV3U1 YjI2HH YmT3cI Yy_8aY ZhqB2j ZtN0bk ebvfpI
      f-gEjC fCJ6PY fX36oo gRLPND gXVXlN grC0Df gx-S2E hqYjVj iCd986 izqJyH jT9jgp kcscui kk8V2h ko6W_O lrcWgp mTfMkp
      mcVvN3 ndRPMi qOtfNr qc5vIA rDx2nt slkCqV wf1NPf wxI3CR xjFJUM zJwL2R
- runs:
    - exitCode: 2
      stderr: |
        The volumes hold the seeded databases. Ask before removing them.
      wanted:
        - program
  jobs:
    09d842c129: 1MaLuL 9tKimh DVme7y G1OyUi U6i2wr ZURbEq _JnAe9 bjF-GI k7P3jg k_lm3L rpnk1v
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
    1ad97a182d: 39rl1x 5lUaN2 B45art FjAmKf IukOLe MSXEzL OvmD9g SAvEC0 SZIqY4 VUTduy XXuuFu Yba5vC _g3sfM h33nHS hdeN57
      k2Pezs o0WtHM zY2lU8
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
    013e8814ef: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS bnI_to
      fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    0f45130c47: 3swOI7 4pxdkw 5NpqQX 9Xkt_h AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck OpAHo- PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX
      YFcJRS fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn olWaQw r4BOOb v0x6DB vjTxj2 wJOeE5
    10e2f94967: 3swOI7 56kqET 5NpqQX AcXp6X JWx2kN L7y5ck PZ8b4O RN_5ss SmCbqC SrQyTX YFcJRS fUqMw5 i70f4s jgExWk jqsCXp
      ltEB9a nC-YIn r4BOOb vjTxj2
    16cb8c673d: gEngRa
    24b85d60db: 3swOI7 56kqET 5NpqQX BHuUmK Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS bnI_to fUqMw5 i70f4s
      jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2
    27a0106625: 3swOI7 5NpqQX Jd-5uS L7y5ck SmCbqC YFcJRS i70f4s ltEB9a nC-YIn
    34b34a3d3f: 3swOI7 56kqET 5NpqQX 5hwwZH 9287-v AcXp6X BHuUmK BSkBwB EN76dU Jd-5uS L2rqaL L7y5ck PZ8b4O RN_5ss SjFBN5
      SmCbqC SrQyTX YFcJRS ahD_qo bnI_to fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn nPHShA r4BOOb v0x6DB vjTxj2 wJOeE5
    455c1c89de: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS bnI_to fUqMw5 jgExWk
      jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    5116ba6d4c: 3s7zQ2 3swOI7 56kqET 5NpqQX 9gS1xP AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck LTQEWy PZ8b4O RN_5ss SmCbqC SrQyTX
      YFcJRS bnI_to fUqMw5 i70f4s jgExWk ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5 y8vTfa
    5869e7036a: 2Gyku6 58zizU 8kvgtu 9XvGPQ BbgKfD DpQyOZ H2mxSZ K3ayAT Qh6u62 QhHvzq Sk7R26 Vd5JAT WpZoGZ adXf3v bl6k7_
      d3AD6E dmLqb0 gEngRa kPg275 ov9T_I umAeLc wHlllS
    644454f534: -TjdPQ -UdSN2 4elYWC 6WRBbj 9zY3_0 DYLJZd KGc5ZM KlVfv2 KqJNf1 NEc2YB UK6OxZ WcnFck aH-Kik dEYGdN hX4tqk
      kvkipV nPf_6E piMBSi qk5wVy sYwFW9 t-vFDX tC5_su wHS-r5 wQWvfD
    6604028aa2: 0QsBhL 32wCce 6C8jjb 8Ov5xs AgGtC_ BbMQoi Fr3KWT IHjEq2 Is9dYv Phi7Ld Re_6Ka RmMHTX Stii1G WWOUHd YXiWGk
      fihPxj gjhC5w j5fQxM roJJeI w269BT yoSWOO zwH84K
    6deb34f7b8: 1vY2LX 2Gyku6 3EQ6dS 45piSj 58zizU 9XvGPQ BbgKfD H2mxSZ K3ayAT PSetXn Qh6u62 QhHvzq Sk7R26 Vd5JAT WpZoGZ
      adXf3v bl6k7_ d3AD6E dmLqb0 gEngRa kPg275 umAeLc vCwQtA vU-Gy6 wHlllS
    813d03339b: 3GDNL- 3swOI7 56kqET 5Gxe7p 5NpqQX 6-1PIk 6l8n_r AcXp6X BHuUmK BSkBwB EBRW4X Jd-5uS KP45en L7y5ck Ly3Qr8
      PZ8b4O QNLPOZ QuZMFW RN_5ss SjFBN5 SmCbqC SrQyTX XQ1-9p YFcJRS bnI_to cV2Rq1 diMB4L e7M7r9 fUqMw5 i70f4s jgExWk
      jqsCXp ltEB9a mi9m75 nC-YIn v0x6DB vjTxj2 wJOeE5
    84e64739fc: 2bHsXn 3swOI7 4X-tzY 56kqET 5NpqQX 9Xkt_h AcXp6X BSkBwB Jd-5uS L7y5ck LTQEWy PZ8b4O SjFBN5 SmCbqC SrQyTX
      YFcJRS bnI_to fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb s2f3PH v0x6DB vKQPgJ vjTxj2 wJOeE5
    86819a74e8: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS bnI_to
      fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    8bbd14a66d: 3swOI7 56kqET 5NpqQX AcXp6X JWx2kN L7y5ck OLU6gH PZ8b4O RN_5ss SmCbqC SrQyTX T9Es3X YFcJRS ZiMEmR d9uH2o
      fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb sVUr0X vjTxj2 vlINjo
    8c9e6e2335: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK Jd-5uS L7y5ck LoM5Sn PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS bnI_to
      fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn p_w5iN r4BOOb v0x6DB vjTxj2
    9952327b24: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS bnI_to
      fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    a8c00a9094: 2Gyku6 3EQ6dS 58zizU 9XvGPQ BbgKfD H2mxSZ K3ayAT Qh6u62 QhHvzq Sk7R26 Vd5JAT WpZoGZ adXf3v bl6k7_ d3AD6E
      dmLqb0 gEngRa kPg275 umAeLc vCwQtA vU-Gy6 wHlllS
    ace1b4e83a: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS bnI_to
      fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    aec6a4e55f: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS bnI_to
      fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    b08bdabe2f: 0AVtN3 7OWNU2 Cg64J1 GHx2Kf HMAQPE R1zmC2 Tb3nxl WDEmX3 XQMYuT YSci5l aZeupG c8lMKO dhMY9B euE0W8 hA33--
      iZn8J0 iw-6Do lbVGmh mQJkDW mRLfVB nWLvK7 pmPjT7 tgJpIx x1ii0S xEAvMq
    bffbba3636: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS bnI_to
      fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    c3d0657da5: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS bnI_to
      fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    d43e4c5a6f: AmeePN Ou44DO vmf6z2
    d8125bfd8c: 2bHsXn 3swOI7 4X-tzY 56kqET 5NpqQX 9Xkt_h AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck LTQEWy PZ8b4O RN_5ss SjFBN5
      SmCbqC SrQyTX YFcJRS bnI_to fUqMw5 h1guCQ i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    d89d72b65e: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck RN_5ss SjFBN5 SmCbqC YFcJRS bnI_to i70f4s jgExWk
      jqsCXp ltEB9a nC-YIn v0x6DB wJOeE5
    d95e03637c: 0QsBhL 3ZcA1l 4fy_Wt 6C8jjb 8Ov5xs AgGtC_ BbMQoi Fr3KWT IHjEq2 Is9dYv MWP3oC Phi7Ld Re_6Ka RmMHTX Stii1G
      WWOUHd YXiWGk fihPxj gIqhys gjhC5w j5fQxM tVuH7O vPWUhw w269BT yoSWOO zwH84K
    e0a9b916cb: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS bnI_to
      fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    e2598267c9: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS ZoYavJ bnI_to
      fUqMw5 hmTGRj i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2
    e3b4d28c50: 3swOI7 56kqET 5NpqQX AcXp6X BSkBwB HPrbbw Jd-5uS L7y5ck PZ8b4O SjFBN5 SrQyTX UkwAYB YFcJRS bnI_to fUqMw5
      i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5 xOBnh9
    e4127313de: 3swOI7 56kqET 5NpqQX AcXp6X BSkBwB Jd-5uS L7y5ck PZ8b4O SjFBN5 SmCbqC SrQyTX YFcJRS _8ZGHf bnI_to fUqMw5
      h1guCQ i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    f0019dbccc: 2bHsXn 3swOI7 56kqET 5NpqQX BHuUmK Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS bnI_to fUqMw5
      i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb scmMk3 v0x6DB vjTxj2
    f4d51fc660: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX bnI_to fUqMw5
      i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    f84138adef: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck RN_5ss SjFBN5 SmCbqC YFcJRS bnI_to i70f4s jgExWk
      jqsCXp ltEB9a nC-YIn v0x6DB wJOeE5
    fa3014a1a5: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS bnI_to
      fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
    fb7739ed53: 2bHsXn 3YED4b 3swOI7 4X-tzY 56kqET 5NpqQX 5VjIkT 7sf_Jo 87vlzd 8wqGZ_ 9Xkt_h 9a1Fi5 A7Z-W_ AcXp6X BHuUmK
      BSkBwB CIZbR4 Crfuhf DoPZSP FGoe_m HRSGWT Jd-5uS JesMRh KStxmp L7y5ck LTQEWy PI4hbP PR9hlk PZ8b4O RN_5ss SjFBN5
      SmCbqC SrQyTX TLtEm_ UBKgFd W6Gci6 XEFY69 YFcJRS _z9Snw bnI_to c2dvQN eBrpPu fUqMw5 gzHEk0 h1guCQ i70f4s ilBkFL
      jgExWk jqsCXp l7Bdpl lpAh6t ltEB9a nC-YIn r4BOOb styGNK v0x6DB vjTxj2 wJOeE5 wKzPZ9 xkm9h6
    fe8739d1f0: 3swOI7 56kqET 5NpqQX AcXp6X BHuUmK BSkBwB Jd-5uS L7y5ck PZ8b4O RN_5ss SjFBN5 SmCbqC SrQyTX YFcJRS bnI_to
      fUqMw5 i70f4s jgExWk jqsCXp ltEB9a nC-YIn r4BOOb v0x6DB vjTxj2 wJOeE5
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
  jobs:
    df3b65dd48: -r0WiF 2Lh0Be 2egK44 51Rvub 54_ltL 5W6Jrh 5jBeKS 6MVne0 8DFTsf 9y5QkS AO-L96 BIx6-J Bu99AT CUapjd CYmIGm
      CcHBeK G2A_Dl H1SQsx HmbrvZ IC6u-6 J2SztI JPDRmG KUSCQk MRBrbE Mp_Dzj PVdhZc Q1lf5c Q3Mt9M Qdss3r QtyIV3 R1l-AB
      RZGCCI SARyJR TBXtfa THFdtM VfoFND Vn8Gr2 WOTK4j XDf6Wr Xv1Su6 ZGaoKG _dvqTX a8_xdn aBGb8A bUX_zG bnEoP8 cTJd3N
      cYft-1 cyIFoa dVb2L2 f9EnJb gFvEpu inij_d jCENSG jD5LkM kUgjeH lF6dWq oQ0vrV pWYaZW pgdDFc rqWJOb spnrlE uCuWjL
      ulVSZP vEtRv8 vx0Zsn x43U5Q x5DPoK ygoa09 yu5gAW z7DzT4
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
  jobs:
    b1002d1296: OWS7xB
