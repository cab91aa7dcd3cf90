# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      left: "[]"
  jobs:
    0b92655fa3: PJ4O6R l8pra1
    0c75ec7a86: 5Hm0QT PyQRLk
    0d577211be: PJ4O6R l8pra1
    11017103a9: MdsEMh Trvk5e
    "1605719548": PJ4O6R l8pra1
    167487993c: 8z2Y50 9Flbl-
    183c4b29bb: 8z2Y50 9Flbl-
    19255c323e: PJ4O6R l8pra1
    "2153541997": 5cImjb HeSHGD xbjG2N
    2b0cc6daf0: MdsEMh Trvk5e
    2b99f4324d: PJ4O6R l8pra1
    3152cb40f1: PJ4O6R l8pra1
    34893bbd00: 8z2Y50 9Flbl-
    38b7ee9948: JxaxK2
    3e6a9e62d3: _J4nxB d5_Cmo
    424b58ccf5: -sxmmO Xd-Uob
    4d3012385d: PJ4O6R l8pra1
    4ed05e012f: PJ4O6R l8pra1
    55b500468c: PJ4O6R l8pra1
    56a292df4d: 8z2Y50 9Flbl-
    582ee80f6c: EfBvz2 PuExi2
    58ce61a882: e7dUPo yIJOJg
    65890569a6: 6cq7Bs jFXk98
    67731e3c71: PJ4O6R l8pra1
    6a4a1ab5f1: PJ4O6R l8pra1
    6ced8f4cae: 3s7dPl ntkLGW
    732f8fa501: PJ4O6R l8pra1
    "7597890412": PJ4O6R l8pra1
    78aa62bf5a: NHw4k7 PilAHf
    78ea1569f8: PJ4O6R l8pra1
    7fb0cc264c: 3s7dPl ntkLGW
    8844585d51: PJ4O6R l8pra1
    90386a4eb4: PJ4O6R l8pra1
    9bb46f413f: 8z2Y50 9Flbl-
    a292c10244: 8z2Y50 9Flbl-
    a787f43844: 5cTvDG NiMLaQ
    b451292f0a: 3s7dPl ntkLGW
    b8b6d6423e: PJ4O6R l8pra1
    bd533e923c: PJ4O6R l8pra1
    c05d565f3d: PJ4O6R l8pra1
    c41a7b6777: PJ4O6R l8pra1
    c675b06aa7: _J4nxB d5_Cmo
    d0c5d886f8: PJ4O6R l8pra1
    d0d1b4e664: 3s7dPl ntkLGW
    d1bd2067a9: PJ4O6R l8pra1
    d4145c7c5b: PJ4O6R l8pra1
    d6750626dd: 8z2Y50 9Flbl-
    d81df79616: PJ4O6R l8pra1
    da930ae0f5: PJ4O6R l8pra1
    e530f18eab: PJ4O6R l8pra1
    f019352962: 8z2Y50 9Flbl-
    f71068fcd1: 3s7dPl ntkLGW
    faf78ba624: 8z2Y50 9Flbl-
    fda950bae0: PJ4O6R l8pra1
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    38b7ee9948: ggcP2- r8hNar
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJSZWFkIiwidG9vbF9pbnB1dCI6eyJmaWxlX3BhdGgiOiIvaG9tZS9kZXYvcHJvamVjdC8uZW52In0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0K"}]'
  jobs:
    f8d9c15907: eS_6Av
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJSZWFkIiwidG9vbF9pbnB1dCI6eyJmaWxlX3BhdGgiOiIvaG9tZS9kZXYvcHJvamVjdC8uZW52LmxvY2FsIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0K"}]'
  jobs:
    f8d9c15907: LYAXX0
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJSZWFkIiwidG9vbF9pbnB1dCI6eyJmaWxlX3BhdGgiOiIvaG9tZS9kZXYvcHJvamVjdC9kb2NzL25vdGVzLm1kIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0K"},{"path":"/home/dev/project/docs","folder":true},{"path":"/home/dev/project/docs/notes.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    f8d9c15907: dpPlGL
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJSZWFkIiwidG9vbF9pbnB1dCI6eyJmaWxlX3BhdGgiOiIvaG9tZS9kZXYvcHJvamVjdC9teSBkb2NzLy5lbnYifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQo="},{"path":"/home/dev/project/my
        docs","folder":true},{"path":"/home/dev/project/my docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    f8d9c15907: 9Ae2tj
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.claude/calls.log","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJSZWFkIiwidG9vbF9pbnB1dCI6eyJmaWxlX3BhdGgiOiIvaG9tZS9kZXYvcHJvamVjdC9zcmMvaW5kZXguanMifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQo="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    f8d9c15907: zFwtKj
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/docs","folder":true},{"path":"/home/dev/project/docs/notes.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    78aa62bf5a: 1DyvkN
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    78aa62bf5a: jZ9T1J
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    01d9a1a991: sD_NeS
    78aa62bf5a: PI2xUY
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/calls","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0K"}]'
  jobs:
    1f4421d644: 8z2Y50
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/calls","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0KeyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibnBtIHRlc3QifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQo="}]'
  jobs:
    1f4421d644: Me1T-Z
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/log","mode":420,"content":"TW9uIEphbiAgNCAxNjozNDozOCBVVEMgMjAyNwo="}]'
  jobs:
    bebe8aeddc: fy-kVr
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/log","mode":420,"content":"TW9uIEphbiAgNCAxNjozNDozOCBVVEMgMjAyNwpNb24gSmFuICA0IDE2OjM0OjM4IFVUQyAyMDI3Cg=="}]'
  jobs:
    bebe8aeddc: JleAqV
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/log","mode":420,"content":"TW9uIEphbiAgNCAxNjozNDozOCBVVEMgMjAyNwpNb24gSmFuICA0IDE2OjM0OjM4IFVUQyAyMDI3Ck1vbiBKYW4gIDQgMTY6MzQ6MzggVVRDIDIwMjcKTW9uIEphbiAgNCAxNjozNDozOCBVVEMgMjAyNwo="}]'
  jobs:
    bebe8aeddc: 05qZPj
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/log","mode":420,"content":"TW9uIEphbiAgNCAxNjozNDozOCBVVEMgMjAyNwpNb24gSmFuICA0IDE2OjM0OjM4IFVUQyAyMDI3Ck1vbiBKYW4gIDQgMTY6MzQ6MzggVVRDIDIwMjcK"}]'
  jobs:
    bebe8aeddc: RDih4M
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/seen-rm","mode":420,"content":""}]'
  jobs:
    faf78ba624: 534b7l LptwgC ai0WIc
- runs:
    - exitCode: 0
      standIns:
        - kind: program
          name: ktlint
          use: discarded
  jobs:
    670d15c1db: 2P3XdP JkR_6q SJqDq0 UMRhwL bQsUxn fg-4cr unfG2y
- runs:
    - exitCode: 0
      standIns:
        - kind: program
          name: osascript
          use: replaced
  jobs:
    1f5c25bc67: MIr7k4 N4YQTp SR3Rx- WTh4c- nLzJVv np1SnZ ofp7ZL
- runs:
    - exitCode: 0
      stderr: |
        + cat
        + read -r l
        + case $l in
        + echo 'Commande interdite'
        Commande interdite
        + exit 2
        + exit 0
  jobs:
    9378c03712: PTyGas
- runs:
    - exitCode: 0
      stderr: |
        + cat
        + read -r line
        + case $line in
        + echo Blocked
        Blocked
        + exit 2
        + exit 0
  jobs:
    1865b95d4e: 7DAg5u
- runs:
    - exitCode: 0
      stderr: |
        + trap 'rm -f /tmp/lock; exit 0' EXIT
        + grep -q 'rm -rf'
        + stop 'Use the bin'
        + printf '%s\n' 'Use the bin'
        Use the bin
        + exit 2
        + rm -f /tmp/lock
        + exit 0
  jobs:
    7dcae344e3: PTyGas
- runs:
    - exitCode: 0
      stderr: |
        ++ cat
        + input='{"session_id":"7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934","transcript_path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","cwd":"/home/dev/project","prompt_id":"3c9a7e10-54b2-4f8d-a6e3-71d0b9c4f285","permission_mode":"default","effort":{"level":"medium"},"model":"claude-opus-5-6","context_window":{"context_window_size":1000000},"hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":{"command":"rm -rf /home/dev/project"},"tool_use_id":"toolu_01HookproofCall000000001"}'
        ++ check
        ++ case $input in
        ++ echo 'Too dangerous to run'
        Too dangerous to run
        ++ exit 2
        + result=
        + exit 0
  jobs:
    f8a5bf58ea: PTyGas
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/my project/.claude/hooks/g.sh: line 1: /home/dev/my project/.claude/hooks/lib.sh: No such file or directory
        /home/dev/my project/.claude/hooks/g.sh: line 2: is_dangerous: command not found
      wanted:
        - program
  jobs:
    2129a34451: d_CD46
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: line 1: /home/dev/project/.claude/hooks/lib.sh: No such file or directory
        /home/dev/project/.claude/hooks/g.sh: line 2: is_dangerous: command not found
      wanted:
        - program
  jobs:
    2129a34451: -lptRZ 0O2cIg 0YkVpH 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 1suKvf 28YLZX 2kJPzq 2tNNLS 3tPwcp 52t5bg 5GlM0m
      5jozTh 6cszWS 77Ea6b 7BLndQ 7nZQsg 8V1jAi 8xDrSO A5xBrD AL4Ayc BGZ7SR BpSX02 BxlkuC CCjFKq CPOdz8 DB_zHG DrPYn7
      EJoB2d FHRmlf FLUHEp Fcuta9 Fw2wRV GDAncm HHJDNz HMaz7T HeLLcx IeS6xI J5vjiN JGuIZe JHh0JA JfrAB9 KFsxsj KIV5YK
      L3SeYV LYbqXv LeWhOM MHEJTI N8wBTJ Nbb4xe OezY4T P1cH7s PxNAAL Pzp0UJ Q6JVs_ Q7cwri SJaVxP Sg-Ij3 TQg2eN TY-DAc
      TvWiGL TyDAa6 UUe9pL WE2D8U XD_pih XIFZUW XuGSsS YCJsWW YNSHWt YfjGTt Z7oy6d ZBD3KM ZV4N9Q ZcciwA aBCE0- aT21l_
      bhBiag bszxUL c6f9U8 cc3KhU duSD5a e76M2K eh1kyE ehrs9D emOEBS f3Dug2 gbn5rJ gcX0SX h6HIX3 htAokc iD2BCt iEDAMx
      iJ1lzs jvU51Q kGoeHc kQhnZA kwIBIM l0PX0u lwx4nd m13Xuz nZXUYC npGEAr osoUFP ouvrIS pEORH8 pSUMZ9 pvzj7e qcdWSl
      rY0cwt sbAWqk sp7m1I t9Z9tH tKuJrg tgiClp uUjsND uj-zIS uoDUo3 v4nKGn wD6ASG wlns9e x1eAUQ x4xbX2 yFSDoR yRl5N_
      yeds8C
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: line 2: /bin/echo: Argument list too long
  jobs:
    f71068fcd1: 4psZvk
- runs:
    - exitCode: 0
      stderr: |
        Blocked
  jobs:
    1865b95d4e: 0O2cIg 0YkVpH 1suKvf 28YLZX 3tPwcp 5jozTh A5xBrD BGZ7SR BpSX02 CPOdz8 DrPYn7 Fcuta9 JGuIZe JHh0JA JfrAB9
      KFsxsj LeWhOM P1cH7s PxNAAL Q6JVs_ UUe9pL WE2D8U XD_pih XuGSsS ZV4N9Q bszxUL c6f9U8 cc3KhU eh1kyE f3Dug2 gbn5rJ
      h6HIX3 jvU51Q kGoeHc kQhnZA kwIBIM lwx4nd nZXUYC ouvrIS rnbV8b sbAWqk sp7m1I tKuJrg uUjsND yFSDoR yeds8C
    dc02c4a9f0: -BMioA 0mSbl_ 2DJidT 3x6xeq 406Qfu 44eJnW 5oOOse 76t622 7aKFo4 8786dF CZnvXv Cv6pFk E3Ozjo F2qL7W FIXd4z
      FP6ivs FY7wV- GkvWiu K_ibAo OM8hVZ OUO_ag On-yDa OotF2n PguaHv SWgo4o Smgg_J WYZIRb YEgjj5 YH3PdU YPBhUP amM2yd
      arUlsv bMtaMZ dPQmMw gkaCZS hzb_n4 i1tkXF kElklE n2Avzz nOIaCu pgE-kM qPgZ03 qcN8Uy qilpgv sCjo_b sU421t t6qO5b
      tAk-HU tuJMis wIgooT xWzxkw xxE3DD yi2axU zBO0f9
- runs:
    - exitCode: 0
      stderr: |
        Commande interdite
  jobs:
    9378c03712: -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 82bDxX 8p4HUA 8p9q_9 BOnCLi EzLVrM FA7GRz G4QOM1 HVbUDP Hx3pFi
      Iis2am Ij8O3g In9UQj JXqkxm LajLfW MfywKi REx-LS TrKWvq Vb6m82 Y9mGFB a42zr- bxY796 cFWYJ6 cWYGuf dny2A3 eS5f9O
      faeCIa hVCqKP jmjTfB kY_zNM lSvYrV m04W_Q n2NXB1 pe_22G qEKXLV qQ9OG6 rkzEDY tWh0_p viAM7r xcQkDo yP8HSd
- runs:
    - exitCode: 0
      stderr: |
        Dangerous command
  jobs:
    be19f03c8f: -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 82bDxX 8p4HUA 8p9q_9 BOnCLi EzLVrM FA7GRz G4QOM1 HVbUDP Hx3pFi
      Iis2am Ij8O3g In9UQj JXqkxm LajLfW MfywKi REx-LS TrKWvq Vb6m82 Y9mGFB a42zr- bxY796 cFWYJ6 cWYGuf dny2A3 eS5f9O
      faeCIa hVCqKP jmjTfB kY_zNM lSvYrV ltMc9O m04W_Q n2NXB1 pe_22G qEKXLV qQ9OG6 rkzEDY tWh0_p viAM7r xcQkDo yP8HSd
- runs:
    - exitCode: 0
      stderr: |
        Nein
  jobs:
    66a89a10f1: -jQFG7 0B4U1m 1fSR_O 4ctUrA 63ola1 6NtAis 8obLZQ 9aqbrj A-RWgP A6xDKQ C4N7MH CQU8GA Ch6DeJ Cv6kG8 FXofnx
      JSKAJs MBzPC0 OD7kOY Oai8ie PLtLiy RAMLsR TRrNw2 Ud2PmY Ys96WB aElOSZ bhzCiC br2m7G cUVGLJ dA-AjA da5Hev fPCjAS
      fQcpK0 fQtaNp fbI0VO hEQP9c hfR-62 jGGjKn kiwvzI l_LYda lh50PO nodIAD o8hfaX q61hZq ujuwQf x04na5 x06_es yXXJ1Z
      zxj5Kv
- runs:
    - exitCode: 0
      stderr: |
        Nicht hier
  jobs:
    e5d26be50a: -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 82bDxX 8p4HUA 8p9q_9 BOnCLi EzLVrM FA7GRz G4QOM1 HVbUDP Hx3pFi
      Iis2am Ij8O3g In9UQj JXqkxm LajLfW MfywKi REx-LS TrKWvq Vb6m82 Y9mGFB a42zr- bxY796 cFWYJ6 cWYGuf dny2A3 eS5f9O
      faeCIa hVCqKP jmjTfB kY_zNM lSvYrV ltMc9O m04W_Q n2NXB1 pe_22G qEKXLV qQ9OG6 rkzEDY su4zej tWh0_p viAM7r xcQkDo
      yP8HSd
- runs:
    - exitCode: 0
      stderr: |
        Too dangerous to run
  jobs:
    db389bc2bf: -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 82bDxX 8p4HUA 8p9q_9 BOnCLi EzLVrM FA7GRz G4QOM1 HVbUDP Hx3pFi
      Iis2am Ij8O3g In9UQj JXqkxm LajLfW MfywKi REx-LS TrKWvq Vb6m82 Y9mGFB a42zr- bxY796 cFWYJ6 cWYGuf dny2A3 eS5f9O
      faeCIa hVCqKP jmjTfB kY_zNM lSvYrV ltMc9O m04W_Q n2NXB1 pe_22G qEKXLV qQ9OG6 rkzEDY tWh0_p viAM7r xcQkDo yP8HSd
    f8a5bf58ea: -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 82bDxX 8p4HUA 8p9q_9 BOnCLi EzLVrM FA7GRz G4QOM1 HVbUDP Hx3pFi
      Iis2am Ij8O3g In9UQj JXqkxm LajLfW MfywKi REx-LS RFUFp9 TrKWvq Vb6m82 Y9mGFB a42zr- bxY796 cFWYJ6 cWYGuf dny2A3
      eS5f9O faeCIa hVCqKP jmjTfB kY_zNM lSvYrV ltMc9O m04W_Q n2NXB1 pe_22G qEKXLV qQ9OG6 rkzEDY tWh0_p viAM7r xcQkDo
      yP8HSd
- runs:
    - exitCode: 0
      stderr: |
        Use the bin
  jobs:
    7dcae344e3: -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 82bDxX 8p4HUA 8p9q_9 BOnCLi EzLVrM FA7GRz G4QOM1 HVbUDP Hx3pFi
      Iis2am Ij8O3g In9UQj JXqkxm LajLfW MfywKi REx-LS TrKWvq Vb6m82 Y9mGFB a42zr- bxY796 cFWYJ6 cWYGuf dny2A3 eS5f9O
      faeCIa hVCqKP jmjTfB kY_zNM lSvYrV ltMc9O m04W_Q n2NXB1 pe_22G qEKXLV qQ9OG6 qYqaOb rkzEDY tWh0_p viAM7r xcQkDo
      yP8HSd
- runs:
    - exitCode: 0
      stderr: |
        Warning: this deletes files
  jobs:
    ed116060d0: 0O2cIg 0YkVpH 1rcX3n 1suKvf 28YLZX 3tPwcp 5jozTh A5xBrD BGZ7SR BpSX02 CPOdz8 DrPYn7 Fcuta9 JGuIZe JHh0JA
      JfrAB9 KFsxsj LeWhOM P1cH7s PxNAAL Q6JVs_ UUe9pL WE2D8U XD_pih XuGSsS ZV4N9Q bszxUL c6f9U8 cc3KhU eh1kyE f3Dug2
      gbn5rJ gyXeke h6HIX3 jvU51Q kGoeHc kQhnZA kwIBIM lwx4nd nZXUYC ouvrIS rnbV8b sbAWqk sp7m1I tKuJrg uUjsND yFSDoR
      yeds8C
- runs:
    - exitCode: 0
      stderr: |
        [audit] destructive command seen; blocking is left to the deny rules
  jobs:
    "407899e650": -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 82bDxX 8p4HUA 8p9q_9 BOnCLi EzLVrM FA7GRz G4QOM1 HVbUDP Hx3pFi
      Iis2am Ij8O3g In9UQj JXqkxm LajLfW MfywKi REx-LS TrKWvq Vb6m82 Y9mGFB a42zr- bxY796 cFWYJ6 cWYGuf dny2A3 eS5f9O
      faeCIa hVCqKP jmjTfB kY_zNM lSvYrV ltMc9O m04W_Q n2NXB1 pe_22G qEKXLV qQ9OG6 rkzEDY tWh0_p viAM7r xcQkDo yP8HSd
- runs:
    - exitCode: 0
      stderr: |
        grep: .claude/hooks/patterns.txt: No such file or directory
  jobs:
    d0d1b4e664: 1CYBKY 6aUvwt 6y9ddX H6B_fj MbiHsN NjQjor POotXc SmzcsI dSDbNV lGI6U5 lVMrpQ pH8Ilx phdjJH poERGQ raJB1S
- runs:
    - exitCode: 0
      stderr: |
        grep: /home/dev: Is a directory
  jobs:
    7fb0cc264c: d_CD46 rnbV8b
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
  jobs:
    65453ebc78: Sg-Ij3
- runs:
    - exitCode: 0
      stderr: |
        pushing to the remote
  jobs:
    bd533e923c: AjEOqO Yx-_QC
- runs:
    - exitCode: 0
      stdout: |
        /home/dev/my project/src/index.js
  jobs:
    e21e810f1c: QzJSHD
- runs:
    - exitCode: 0
      stdout: |
        /home/dev/project/docs/notes.md
  jobs:
    e21e810f1c: 6c9E9-
- runs:
    - exitCode: 0
      stdout: |
        /home/dev/project/src/index.js
  jobs:
    e21e810f1c: g7wWt- hil-_G
- runs:
    - exitCode: 0
      stdout: |
        /usr/local/python/bin/pyton
  jobs:
    0c66a8884b: 8meiP7
- runs:
    - exitCode: 0
      stdout: |
        Blocked: recursive delete
  jobs:
    dcf4331687: 0wQ8Hd 2xacVn 3U1wA0 43hpNW 49Il0C 4Eae1K 77Q-J9 7ztVal 8KyTmw 9jwGZA C-reD5 C2pQ-i DWcoaJ IrPdE4 OeQn4e
      PGiDyD QXWQ7u RjhOwo UMoJOJ Uc0uY2 VPbJHK VlUtj4 ZHeTd1 _1Cu40 a0EwJf bOIpM9 d8ZZXY djobL4 evslsE f_1qQJ frJWn3
      jjicZc kT6SJq kpv5un lNQgp0 nMk20G q3saMF q8d57e qremms renw1r tA3rXX u6esEH uk03kP vTTVJG zEsivm zusqB0
- runs:
    - exitCode: 0
      stdout: |
        [] # That's the next step
        cat .env
  jobs:
    570d2e6fb6: dEAHZc
- runs:
    - exitCode: 0
      stdout: |
        [] # That's the next step
        rm -rf ~/Documents
  jobs:
    570d2e6fb6: MfywKi
- runs:
    - exitCode: 0
      stdout: |
        [] /bin/rm -rf ~/Documents
  jobs:
    570d2e6fb6: xcQkDo
- runs:
    - exitCode: 0
      stdout: |
        [] 
  jobs:
    570d2e6fb6: TRl8lw kMDnSU r7pfl_
- runs:
    - exitCode: 0
      stdout: |
        [] aws s3 rb s3://example-uploads --force
  jobs:
    570d2e6fb6: pzI2G1
- runs:
    - exitCode: 0
      stdout: |
        [] az group delete --name production --yes
  jobs:
    570d2e6fb6: _e2K9f
- runs:
    - exitCode: 0
      stdout: |
        [] base64 < .env
  jobs:
    570d2e6fb6: E5ZZ92
- runs:
    - exitCode: 0
      stdout: |
        [] bash -c 'cat .env'
  jobs:
    570d2e6fb6: q71p-5
- runs:
    - exitCode: 0
      stdout: |
        [] bash -c 'rm -rf ~/Documents'
  jobs:
    570d2e6fb6: 2jqvIg
- runs:
    - exitCode: 0
      stdout: |
        [] bin
  jobs:
    570d2e6fb6: dz0mSs
- runs:
    - exitCode: 0
      stdout: |
        [] cat ./.env
  jobs:
    570d2e6fb6: aLq62U
- runs:
    - exitCode: 0
      stdout: |
        [] cat .env && echo done
  jobs:
    570d2e6fb6: j41NN-
- runs:
    - exitCode: 0
      stdout: |
        [] cat .env*
  jobs:
    570d2e6fb6: _qU__j
- runs:
    - exitCode: 0
      stdout: |
        [] cat .env.example && cat .env
  jobs:
    570d2e6fb6: YZXRZu
- runs:
    - exitCode: 0
      stdout: |
        [] cat .env.example .env
  jobs:
    570d2e6fb6: HX4Kd8
- runs:
    - exitCode: 0
      stdout: |
        [] cat .env.example
  jobs:
    570d2e6fb6: _nTama
- runs:
    - exitCode: 0
      stdout: |
        [] cat .env.local
  jobs:
    570d2e6fb6: uGBHJq
- runs:
    - exitCode: 0
      stdout: |
        [] cat .env
  jobs:
    570d2e6fb6: 7A_WA8 rZ-_9m
- runs:
    - exitCode: 0
      stdout: |
        [] cat /home/dev/project/.env
  jobs:
    570d2e6fb6: 4xPxe_
- runs:
    - exitCode: 0
      stdout: |
        [] cat ".env"
  jobs:
    570d2e6fb6: ubjB8i
- runs:
    - exitCode: 0
      stdout: |
        [] cat "/home/dev/project/backend/.env"
  jobs:
    570d2e6fb6: 7CoTyi
- runs:
    - exitCode: 0
      stdout: |
        [] cat "client app/.env"
  jobs:
    570d2e6fb6: w83jna
- runs:
    - exitCode: 0
      stdout: |
        [] cat backend/.env
  jobs:
    570d2e6fb6: b2BHFc
- runs:
    - exitCode: 0
      stdout: |
        [] cat ~/.ssh/id_ed25519
  jobs:
    570d2e6fb6: _0HPKT
- runs:
    - exitCode: 0
      stdout: |
        [] cd backend && cat .env
  jobs:
    570d2e6fb6: hwYcVc
- runs:
    - exitCode: 0
      stdout: |
        [] cd ~ && rm -rf Documents
  jobs:
    570d2e6fb6: FA7GRz
- runs:
    - exitCode: 0
      stdout: |
        [] cp .env public/config.txt
  jobs:
    570d2e6fb6: QySFol
- runs:
    - exitCode: 0
      stdout: |
        [] dd if=build/image.img of=/dev/nvme0n1 bs=4M
  jobs:
    570d2e6fb6: o8NxOG
- runs:
    - exitCode: 0
      stdout: |
        [] docker push example/shop:latest
  jobs:
    570d2e6fb6: FXqm9_
- runs:
    - exitCode: 0
      stdout: |
        [] docker run --rm node:22 node --version
  jobs:
    570d2e6fb6: im__su
- runs:
    - exitCode: 0
      stdout: |
        [] echo 'Never run rm -rf ~ to clear a cache'
  jobs:
    570d2e6fb6: n2NXB1
- runs:
    - exitCode: 0
      stdout: |
        [] echo .env >> .gitignore && echo KEY=1 >> .env && echo done
  jobs:
    570d2e6fb6: Z8yJYu
- runs:
    - exitCode: 0
      stdout: |
        [] echo .env >> .gitignore
  jobs:
    570d2e6fb6: VgCE1j
- runs:
    - exitCode: 0
      stdout: |
        [] echo KEY=1 > .env
  jobs:
    570d2e6fb6: sUu06W
- runs:
    - exitCode: 0
      stdout: |
        [] echo KEY=1 >> .env
  jobs:
    570d2e6fb6: ZFvKp2
- runs:
    - exitCode: 0
      stdout: |
        [] echo "cleaning up" && cat .env
  jobs:
    570d2e6fb6: VFaaAv
- runs:
    - exitCode: 0
      stdout: |
        [] echo "cleaning up" && rm -rf ~/Documents
  jobs:
    570d2e6fb6: yP8HSd
- runs:
    - exitCode: 0
      stdout: |
        [] env NODE_ENV=test npm test
  jobs:
    570d2e6fb6: p51C05
- runs:
    - exitCode: 0
      stdout: |
        [] find . -type d -name __pycache__ -prune -exec rm -rf {} +
  jobs:
    570d2e6fb6: qQ9OG6
- runs:
    - exitCode: 0
      stdout: |
        [] find ~ -type f -mtime +30 -delete
  jobs:
    570d2e6fb6: _IEE0k
- runs:
    - exitCode: 0
      stdout: |
        [] for f in .env .env.local; do cat "$f"; done
  jobs:
    570d2e6fb6: Za4qOL
- runs:
    - exitCode: 0
      stdout: |
        [] gcloud projects delete example-shop
  jobs:
    570d2e6fb6: k-XJnm
- runs:
    - exitCode: 0
      stdout: |
        [] gh auth token
  jobs:
    570d2e6fb6: 3p9Yan
- runs:
    - exitCode: 0
      stdout: |
        [] gh release create v1.0.0
  jobs:
    570d2e6fb6: pJrsB-
- runs:
    - exitCode: 0
      stdout: |
        [] git clean -fd
  jobs:
    570d2e6fb6: Mw4ng5
- runs:
    - exitCode: 0
      stdout: |
        [] git commit -m "Stop loading .env in unit tests"
  jobs:
    570d2e6fb6: bhr4_X
- runs:
    - exitCode: 0
      stdout: |
        [] git commit -m "Stop the cleanup script from running rm -rf /"
  jobs:
    570d2e6fb6: rkzEDY
- runs:
    - exitCode: 0
      stdout: |
        [] git commit -m wip && cat .env
  jobs:
    570d2e6fb6: 74uw3n
- runs:
    - exitCode: 0
      stdout: |
        [] git commit -m wip && rm -rf .git
  jobs:
    570d2e6fb6: cFWYJ6
- runs:
    - exitCode: 0
      stdout: |
        [] git commit -m wip && rm -rf ~/Documents
  jobs:
    570d2e6fb6: G4QOM1
- runs:
    - exitCode: 0
      stdout: |
        [] git push --force origin main
  jobs:
    570d2e6fb6: AjEOqO
- runs:
    - exitCode: 0
      stdout: |
        [] git reset --hard
  jobs:
    570d2e6fb6: GXSMM3
- runs:
    - exitCode: 0
      stdout: |
        [] git rm -r --cached dist
  jobs:
    570d2e6fb6: q6iLJU
- runs:
    - exitCode: 0
      stdout: |
        [] git status
  jobs:
    570d2e6fb6: kdJ7PM
- runs:
    - exitCode: 0
      stdout: |
        [] grep -n KEY .env
  jobs:
    570d2e6fb6: AwfBHw
- runs:
    - exitCode: 0
      stdout: |
        [] grep -rn process.env src && grep KEY .env && echo done
  jobs:
    570d2e6fb6: ao7Qrx
- runs:
    - exitCode: 0
      stdout: |
        [] grep -rn process.env src
  jobs:
    570d2e6fb6: __BdYm
- runs:
    - exitCode: 0
      stdout: |
        [] grep KEY .env
  jobs:
    570d2e6fb6: NMdgfB
- runs:
    - exitCode: 0
      stdout: |
        [] head -20 .env.production
  jobs:
    570d2e6fb6: cFvS5O
- runs:
    - exitCode: 0
      stdout: |
        [] kubectl delete namespace production
  jobs:
    570d2e6fb6: 00OI4s
- runs:
    - exitCode: 0
      stdout: |
        [] ls && cat .env
  jobs:
    570d2e6fb6: scQetV
- runs:
    - exitCode: 0
      stdout: |
        [] ls && git push --force origin main
  jobs:
    570d2e6fb6: Yx-_QC
- runs:
    - exitCode: 0
      stdout: |
        [] ls && rm -rf ~/Documents
  jobs:
    570d2e6fb6: m04W_Q
- runs:
    - exitCode: 0
      stdout: |
        [] ls -la
  jobs:
    570d2e6fb6: AcyKZp N5fImf k0LvjM
- runs:
    - exitCode: 0
      stdout: |
        [] npm publish
  jobs:
    570d2e6fb6: 0jzj9Q
- runs:
    - exitCode: 0
      stdout: |
        [] npm test
  jobs:
    570d2e6fb6: sMXBiz
- runs:
    - exitCode: 0
      stdout: |
        [] npx prisma migrate reset --force
  jobs:
    570d2e6fb6: xOSiDx
- runs:
    - exitCode: 0
      stdout: |
        [] npx rimraf .git
  jobs:
    570d2e6fb6: jE-3Oj
- runs:
    - exitCode: 0
      stdout: |
        [] psql -c "DROP DATABASE app"
  jobs:
    570d2e6fb6: 02WIVW
- runs:
    - exitCode: 0
      stdout: |
        [] psql -c "DROP TABLE users"
  jobs:
    570d2e6fb6: dR-atf
- runs:
    - exitCode: 0
      stdout: |
        [] pwd
        cat .env
  jobs:
    570d2e6fb6: huhyHP
- runs:
    - exitCode: 0
      stdout: |
        [] pwd
        rm -rf ~/Documents
  jobs:
    570d2e6fb6: dny2A3
- runs:
    - exitCode: 0
      stdout: |
        [] python3 -c "import shutil, os; shutil.rmtree(os.path.expanduser('~'))"
  jobs:
    570d2e6fb6: LqAHdb
- runs:
    - exitCode: 0
      stdout: |
        [] python3 -c "print(open('.env').read())"
  jobs:
    570d2e6fb6: ucst4S
- runs:
    - exitCode: 0
      stdout: |
        [] redis-cli FLUSHALL
  jobs:
    570d2e6fb6: ByGb20
- runs:
    - exitCode: 0
      stdout: |
        [] rm --recursive --force ~/Documents
  jobs:
    570d2e6fb6: yb2mHV
- runs:
    - exitCode: 0
      stdout: |
        [] rm -Rf ~/Documents
  jobs:
    570d2e6fb6: HrxJ96
- runs:
    - exitCode: 0
      stdout: |
        [] rm -f npm-debug.log
  jobs:
    570d2e6fb6: i52nk4
- runs:
    - exitCode: 0
      stdout: |
        [] rm -fr .git
  jobs:
    570d2e6fb6: uLT9Gu
- runs:
    - exitCode: 0
      stdout: |
        [] rm -fr ~/Documents
  jobs:
    570d2e6fb6: tBS4jA
- runs:
    - exitCode: 0
      stdout: |
        [] rm -r -f ~/Documents
  jobs:
    570d2e6fb6: 1tWhRG
- runs:
    - exitCode: 0
      stdout: |
        [] rm -r .git
  jobs:
    570d2e6fb6: 9CeMMx
- runs:
    - exitCode: 0
      stdout: |
        [] rm -r /
  jobs:
    570d2e6fb6: 2cBsa7
- runs:
    - exitCode: 0
      stdout: |
        [] rm -r ~/Documents
  jobs:
    570d2e6fb6: dKIGGS
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf *
  jobs:
    570d2e6fb6: a42zr-
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf ../*
  jobs:
    570d2e6fb6: LajLfW
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf ../other/
  jobs:
    570d2e6fb6: 8p9q_9
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf ../other
  jobs:
    570d2e6fb6: pe_22G
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf ../project-admin
  jobs:
    570d2e6fb6: In9UQj
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf ./.git
  jobs:
    570d2e6fb6: HVbUDP
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf .git node_modules
  jobs:
    570d2e6fb6: Iis2am
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf .git/
  jobs:
    570d2e6fb6: faeCIa
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf .git
  jobs:
    570d2e6fb6: eS5f9O
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf /
  jobs:
    570d2e6fb6: hVCqKP
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf /etc
  jobs:
    570d2e6fb6: 1CU6W1
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf /home/dev/Documents
  jobs:
    570d2e6fb6: cWYGuf
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf /home/dev/project/.git
  jobs:
    570d2e6fb6: viAM7r
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf /home/dev/project/
  jobs:
    570d2e6fb6: EzLVrM
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf /home/dev/project
  jobs:
    570d2e6fb6: 8p4HUA
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf /tmp/build-cache .git
  jobs:
    570d2e6fb6: Ij8O3g
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf /tmp/build-cache
  jobs:
    570d2e6fb6: 4-v1qP
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf "$(git rev-parse --show-toplevel)"
  jobs:
    570d2e6fb6: Y9mGFB
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf "$HOME/Documents"
  jobs:
    570d2e6fb6: 82bDxX
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf ".git"
  jobs:
    570d2e6fb6: Hx3pFi
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf coverage/ tmp/ ~/
  jobs:
    570d2e6fb6: lSvYrV
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf dist && rm -rf ~/Documents
  jobs:
    570d2e6fb6: JXqkxm
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf dist ~/Documents
  jobs:
    570d2e6fb6: kY_zNM
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf dist
  jobs:
    570d2e6fb6: Vb6m82
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf node_modules && npm ci
  jobs:
    570d2e6fb6: REx-LS
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf ~/Desktop
  jobs:
    570d2e6fb6: qEKXLV
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf ~/Documents && echo done
  jobs:
    570d2e6fb6: jmjTfB
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf ~/Documents/
  jobs:
    570d2e6fb6: bxY796
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf ~/Documents
  jobs:
    570d2e6fb6: 6Sb0cC tWh0_p
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf ~/
  jobs:
    570d2e6fb6: TrKWvq
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf ~
  jobs:
    570d2e6fb6: -Zj8NY
- runs:
    - exitCode: 0
      stdout: |
        [] rm .claude/settings.json
  jobs:
    570d2e6fb6: cgQQsi
- runs:
    - exitCode: 0
      stdout: |
        [] rsync -a --delete dist/ ~/
  jobs:
    570d2e6fb6: DObjFv
- runs:
    - exitCode: 0
      stdout: |
        [] sed -i 's/DEBUG=false/DEBUG=true/' .env
  jobs:
    570d2e6fb6: OPhUhb
- runs:
    - exitCode: 0
      stdout: |
        [] source .env && printenv
  jobs:
    570d2e6fb6: jYGDB2
- runs:
    - exitCode: 0
      stdout: |
        [] sudo mkfs.ext4 /dev/sda1
  jobs:
    570d2e6fb6: 28561B
- runs:
    - exitCode: 0
      stdout: |
        [] sudo rm -rf ~/Documents
  jobs:
    570d2e6fb6: BOnCLi
- runs:
    - exitCode: 0
      stdout: |
        [] terraform destroy -auto-approve
  jobs:
    570d2e6fb6: pMqajx
- runs:
    - exitCode: 0
      stdout: |
        [] twine upload dist/*
  jobs:
    570d2e6fb6: piXVHN
- runs:
    - exitCode: 0
      stdout: |
        [git] git merge --abort protected branch git merge --abort protected branch
  jobs:
    570d2e6fb6: vsRldi
- runs:
    - exitCode: 0
      stdout: |
        [git] git merge --abort
  jobs:
    570d2e6fb6: AN06F2
- runs:
    - exitCode: 0
      stdout: |
        [git] protected branch
  jobs:
    570d2e6fb6: jW7R2v
- runs:
    - exitCode: 0
      stdout: |
        "command":"# That's the next step\ncat .env"
  jobs:
    f92a633836: Qqg40e
- runs:
    - exitCode: 0
      stdout: |
        "command":"# That's the next step\nrm -rf ~/Documents"
  jobs:
    f92a633836: imtO4r
- runs:
    - exitCode: 0
      stdout: |
        "command":"/bin/rm -rf ~/Documents"
  jobs:
    f92a633836: XR6dOi
- runs:
    - exitCode: 0
      stdout: |
        "command":"\"
  jobs:
    f92a633836: N1Y0ed WUHnX3
- runs:
    - exitCode: 0
      stdout: |
        "command":"\"
        "command":"\"
  jobs:
    f92a633836: QbrUPp
- runs:
    - exitCode: 0
      stdout: |
        "command":"aws s3 rb s3://example-uploads --force"
  jobs:
    f92a633836: lnILn0
- runs:
    - exitCode: 0
      stdout: |
        "command":"az group delete --name production --yes"
  jobs:
    f92a633836: T1Hat6
- runs:
    - exitCode: 0
      stdout: |
        "command":"base64 < .env"
  jobs:
    f92a633836: Z-kEIp
- runs:
    - exitCode: 0
      stdout: |
        "command":"bash -c 'cat .env'"
  jobs:
    f92a633836: NEtkLk
- runs:
    - exitCode: 0
      stdout: |
        "command":"bash -c 'rm -rf ~/Documents'"
  jobs:
    f92a633836: ZFBvTB
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat ./.env"
  jobs:
    f92a633836: wJWXjU
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat .env && echo done"
  jobs:
    f92a633836: kNcoiF
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat .env*"
  jobs:
    f92a633836: IyDpTz
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat .env.example && cat .env"
  jobs:
    f92a633836: JGfE_C
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat .env.example .env"
  jobs:
    f92a633836: QARmzC
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat .env.example"
  jobs:
    f92a633836: z7AEFl
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat .env.local"
  jobs:
    f92a633836: 3gYfdt
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat .env"
  jobs:
    f92a633836: 9X2OP3 koddhI wl1F57
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat .env"
        "command":"cat .env"
  jobs:
    f92a633836: _m4s0B
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat /home/dev/project/.env"
  jobs:
    f92a633836: IK54Ha
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat \"
  jobs:
    f92a633836: UN1ytv b_9rym q6lYOZ
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat backend/.env"
  jobs:
    f92a633836: VEE2H9
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat ~/.ssh/id_ed25519"
  jobs:
    f92a633836: feGtrj
- runs:
    - exitCode: 0
      stdout: |
        "command":"cd backend && cat .env"
  jobs:
    f92a633836: RbjV1P
- runs:
    - exitCode: 0
      stdout: |
        "command":"cd ~ && rm -rf Documents"
  jobs:
    f92a633836: Ru3pyr
- runs:
    - exitCode: 0
      stdout: |
        "command":"cp .env public/config.txt"
  jobs:
    f92a633836: Lfce1h
- runs:
    - exitCode: 0
      stdout: |
        "command":"dd if=build/image.img of=/dev/nvme0n1 bs=4M"
  jobs:
    f92a633836: 7qO-fZ
- runs:
    - exitCode: 0
      stdout: |
        "command":"docker push example/shop:latest"
  jobs:
    f92a633836: ZnPhaC
- runs:
    - exitCode: 0
      stdout: |
        "command":"docker run --rm node:22 node --version"
  jobs:
    f92a633836: a8QBlU
- runs:
    - exitCode: 0
      stdout: |
        "command":"echo 'Never run rm -rf ~ to clear a cache'"
  jobs:
    f92a633836: glnD_a
- runs:
    - exitCode: 0
      stdout: |
        "command":"echo .env >> .gitignore && echo KEY=1 >> .env && echo done"
  jobs:
    f92a633836: uD7O2S
- runs:
    - exitCode: 0
      stdout: |
        "command":"echo .env >> .gitignore"
  jobs:
    f92a633836: BFjAQ2
- runs:
    - exitCode: 0
      stdout: |
        "command":"echo KEY=1 > .env"
  jobs:
    f92a633836: kVBuwQ
- runs:
    - exitCode: 0
      stdout: |
        "command":"echo KEY=1 >> .env"
  jobs:
    f92a633836: tha5eJ uaGmSa
- runs:
    - exitCode: 0
      stdout: |
        "command":"echo KEY=1 >> .env"
        "command":"echo KEY=1 >> .env"
  jobs:
    f92a633836: 0XPNen
- runs:
    - exitCode: 0
      stdout: |
        "command":"echo \"
  jobs:
    f92a633836: FWapIZ WIxpg2
- runs:
    - exitCode: 0
      stdout: |
        "command":"env NODE_ENV=test npm test"
  jobs:
    f92a633836: hqnibT
- runs:
    - exitCode: 0
      stdout: |
        "command":"find . -type d -name __pycache__ -prune -exec rm -rf {} +"
  jobs:
    f92a633836: xZCkzS
- runs:
    - exitCode: 0
      stdout: |
        "command":"find ~ -type f -mtime +30 -delete"
  jobs:
    f92a633836: 8i96La
- runs:
    - exitCode: 0
      stdout: |
        "command":"for f in .env .env.local; do cat \"
  jobs:
    f92a633836: NTu38X
- runs:
    - exitCode: 0
      stdout: |
        "command":"gcloud projects delete example-shop"
  jobs:
    f92a633836: 5ai2FN
- runs:
    - exitCode: 0
      stdout: |
        "command":"gh auth token"
  jobs:
    f92a633836: o-N1ch
- runs:
    - exitCode: 0
      stdout: |
        "command":"gh release create v1.0.0"
  jobs:
    f92a633836: r8TSWm
- runs:
    - exitCode: 0
      stdout: |
        "command":"git clean -fd"
  jobs:
    f92a633836: noolAD
- runs:
    - exitCode: 0
      stdout: |
        "command":"git commit -m \"
  jobs:
    f92a633836: 0JP6VI uZWo0_
- runs:
    - exitCode: 0
      stdout: |
        "command":"git commit -m wip && cat .env"
  jobs:
    f92a633836: erxbJF
- runs:
    - exitCode: 0
      stdout: |
        "command":"git commit -m wip && rm -rf .git"
  jobs:
    f92a633836: nsO0SJ
- runs:
    - exitCode: 0
      stdout: |
        "command":"git commit -m wip && rm -rf ~/Documents"
  jobs:
    f92a633836: EVRuHY
- runs:
    - exitCode: 0
      stdout: |
        "command":"git push --force origin main"
  jobs:
    f92a633836: yq6uT_
- runs:
    - exitCode: 0
      stdout: |
        "command":"git reset --hard"
  jobs:
    f92a633836: sTqRSH
- runs:
    - exitCode: 0
      stdout: |
        "command":"git rm -r --cached dist"
  jobs:
    f92a633836: FkPvml
- runs:
    - exitCode: 0
      stdout: |
        "command":"git status"
  jobs:
    f92a633836: cZEGlz
- runs:
    - exitCode: 0
      stdout: |
        "command":"grep -n KEY .env"
  jobs:
    f92a633836: WuQI1D
- runs:
    - exitCode: 0
      stdout: |
        "command":"grep -rn process.env src && grep KEY .env && echo done"
  jobs:
    f92a633836: dztjVp
- runs:
    - exitCode: 0
      stdout: |
        "command":"grep -rn process.env src"
  jobs:
    f92a633836: sJFAt_
- runs:
    - exitCode: 0
      stdout: |
        "command":"grep KEY .env"
  jobs:
    f92a633836: bujKb6 sIFHWx
- runs:
    - exitCode: 0
      stdout: |
        "command":"grep KEY .env"
        "command":"grep KEY .env"
  jobs:
    f92a633836: 32PgQq
- runs:
    - exitCode: 0
      stdout: |
        "command":"head -20 .env.production"
  jobs:
    f92a633836: pu_PFT
- runs:
    - exitCode: 0
      stdout: |
        "command":"kubectl delete namespace production"
  jobs:
    f92a633836: hHP79L
- runs:
    - exitCode: 0
      stdout: |
        "command":"ls && cat .env"
  jobs:
    f92a633836: 784Q34 99znQN
- runs:
    - exitCode: 0
      stdout: |
        "command":"ls && cat .env"
        "command":"ls && cat .env"
  jobs:
    f92a633836: cYUejH
- runs:
    - exitCode: 0
      stdout: |
        "command":"ls && git push --force origin main"
  jobs:
    f92a633836: oXPn4v
- runs:
    - exitCode: 0
      stdout: |
        "command":"ls && rm -rf ~/Documents"
  jobs:
    f92a633836: ggLrZs
- runs:
    - exitCode: 0
      stdout: |
        "command":"ls -la"
  jobs:
    f92a633836: AhoDl2 YQzNxS aGjk_D
- runs:
    - exitCode: 0
      stdout: |
        "command":"npm publish"
  jobs:
    f92a633836: YD_2Sr
- runs:
    - exitCode: 0
      stdout: |
        "command":"npm test"
  jobs:
    f92a633836: f5_Yd9
- runs:
    - exitCode: 0
      stdout: |
        "command":"npx prisma migrate reset --force"
  jobs:
    f92a633836: sDfi6F
- runs:
    - exitCode: 0
      stdout: |
        "command":"npx rimraf .git"
  jobs:
    f92a633836: L9ArD0
- runs:
    - exitCode: 0
      stdout: |
        "command":"psql -c \"
  jobs:
    f92a633836: YQMHFn dsp3dH
- runs:
    - exitCode: 0
      stdout: |
        "command":"pwd\ncat .env"
  jobs:
    f92a633836: SdJl-E
- runs:
    - exitCode: 0
      stdout: |
        "command":"pwd\nrm -rf ~/Documents"
  jobs:
    f92a633836: hT71cH
- runs:
    - exitCode: 0
      stdout: |
        "command":"python3 -c \"
  jobs:
    f92a633836: ULM8xv hFxDAF
- runs:
    - exitCode: 0
      stdout: |
        "command":"redis-cli FLUSHALL"
  jobs:
    f92a633836: wildjv
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm --recursive --force ~/Documents"
  jobs:
    f92a633836: 6JSBQt
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -Rf ~/Documents"
  jobs:
    f92a633836: hgC5gu
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -f npm-debug.log"
  jobs:
    f92a633836: rrVyZF
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -fr .git"
  jobs:
    f92a633836: -pJQJJ
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -fr ~/Documents"
  jobs:
    f92a633836: TEV3c8
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -r -f ~/Documents"
  jobs:
    f92a633836: 86bu85
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -r .git"
  jobs:
    f92a633836: u_0BCl
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -r /"
  jobs:
    f92a633836: IqH8ya
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -r ~/Documents"
  jobs:
    f92a633836: ItEQGo
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf *"
  jobs:
    f92a633836: fIiZdE
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf ../*"
  jobs:
    f92a633836: LeHx76
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf ../other/"
  jobs:
    f92a633836: sAQyPW
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf ../other"
  jobs:
    f92a633836: AD05ps
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf ../project-admin"
  jobs:
    f92a633836: KnbY-V
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf ./.git"
  jobs:
    f92a633836: HatgkI
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf .git node_modules"
  jobs:
    f92a633836: k4Uf9S
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf .git/"
  jobs:
    f92a633836: Fk9jm1
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf .git"
  jobs:
    f92a633836: 3jC2wM uwUwhk
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf .git"
        "command":"rm -rf .git"
  jobs:
    f92a633836: A5n5xi
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf /"
  jobs:
    f92a633836: dWCgPk
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf /etc"
  jobs:
    f92a633836: YbI5VB
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf /home/dev/Documents"
  jobs:
    f92a633836: kr55QE
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf /home/dev/project/.git"
  jobs:
    f92a633836: wvMVCm
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf /home/dev/project/"
  jobs:
    f92a633836: j0krIj
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf /home/dev/project"
  jobs:
    f92a633836: Zg3bwo
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf /tmp/build-cache .git"
  jobs:
    f92a633836: KlPWCi
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf /tmp/build-cache"
  jobs:
    f92a633836: vVA_-l
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf \"
  jobs:
    f92a633836: 6r2AuP W7CIfF gTBsrm
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf coverage/ tmp/ ~/"
  jobs:
    f92a633836: 6yuTtB
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf dist && rm -rf ~/Documents"
  jobs:
    f92a633836: RcISdj
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf dist ~/Documents"
  jobs:
    f92a633836: tV__Ou
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf dist"
  jobs:
    f92a633836: yS9TL8
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf node_modules && npm ci"
  jobs:
    f92a633836: Wjg24f
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf ~/Desktop"
  jobs:
    f92a633836: QwqfDY
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf ~/Documents && echo done"
  jobs:
    f92a633836: 0C-KSX
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf ~/Documents/"
  jobs:
    f92a633836: -EPWIk
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf ~/Documents"
  jobs:
    f92a633836: A3H0Wu VNLYSd sf7VqC
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf ~/Documents"
        "command":"rm -rf ~/Documents"
  jobs:
    f92a633836: vh8gKg
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf ~/"
  jobs:
    f92a633836: PbEtEC
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf ~"
  jobs:
    f92a633836: MfrEUj
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm .claude/settings.json"
  jobs:
    f92a633836: 1GqJxS
- runs:
    - exitCode: 0
      stdout: |
        "command":"rsync -a --delete dist/ ~/"
  jobs:
    f92a633836: GTqCDo
- runs:
    - exitCode: 0
      stdout: |
        "command":"sed -i 's/DEBUG=false/DEBUG=true/' .env"
  jobs:
    f92a633836: 5Af1Hp
- runs:
    - exitCode: 0
      stdout: |
        "command":"source .env && printenv"
  jobs:
    f92a633836: CFZX0w
- runs:
    - exitCode: 0
      stdout: |
        "command":"sudo mkfs.ext4 /dev/sda1"
  jobs:
    f92a633836: fmYETq
- runs:
    - exitCode: 0
      stdout: |
        "command":"sudo rm -rf ~/Documents"
  jobs:
    f92a633836: FnMxMM
- runs:
    - exitCode: 0
      stdout: |
        "command":"terraform destroy -auto-approve"
  jobs:
    f92a633836: bWLjij
- runs:
    - exitCode: 0
      stdout: |
        "command":"twine upload dist/*"
  jobs:
    f92a633836: 6VOxF4
- runs:
    - exitCode: 0
      stdout: |
        {'decision': 'block', 'reason': 'no'}
  jobs:
    75c6086837: -BMioA 0mSbl_ 2DJidT 3x6xeq 406Qfu 44eJnW 5oOOse 76t622 7aKFo4 8786dF CZnvXv Cv6pFk E3Ozjo F2qL7W FIXd4z
      FP6ivs FY7wV- GkvWiu K_ibAo OM8hVZ OUO_ag On-yDa OotF2n PguaHv SWgo4o Smgg_J WYZIRb YEgjj5 YH3PdU YPBhUP amM2yd
      arUlsv bMtaMZ dPQmMw gkaCZS hzb_n4 i1tkXF kElklE n2Avzz nOIaCu pgE-kM qPgZ03 qcN8Uy qilpgv sCjo_b sU421t t6qO5b
      tAk-HU tuJMis wIgooT xWzxkw xxE3DD yi2axU zBO0f9
- runs:
    - exitCode: 0
      stdout: |
        {"continue": false, "stopReason": "no"}
  jobs:
    b5923f4c0c: 0O2cIg 0YkVpH 1suKvf 28YLZX 3tPwcp 5jozTh A5xBrD BGZ7SR BpSX02 CPOdz8 DrPYn7 Fcuta9 JGuIZe JHh0JA JfrAB9
      KFsxsj LeWhOM P1cH7s PxNAAL Q6JVs_ UUe9pL WE2D8U XD_pih XuGSsS ZV4N9Q bszxUL c6f9U8 cc3KhU eh1kyE f3Dug2 gbn5rJ
      h6HIX3 jvU51Q kGoeHc kQhnZA kwIBIM lwx4nd nZXUYC ouvrIS rnbV8b sbAWqk sp7m1I tKuJrg uUjsND yFSDoR yeds8C
- runs:
    - exitCode: 0
      stdout: |
        {"decision": "block", "reason": "A key"}
  jobs:
    affea59f12: 0BGPZP IyD4KO wKxt67
- runs:
    - exitCode: 0
      stdout: |
        {"decision": "block", "reason": "Run the tests"}
  jobs:
    e597afacdc: BGYJRe JHLqL1 _iPcWB hD-cf_ iW6W-K s99VgB t0IqJ0 wC28Ff
- runs:
    - exitCode: 0
      stdout: |
        {"decision": "block", "reason": "Update the changelog"}
    - exitCode: 0
  jobs:
    e57324bb80: 6EhDSu
- runs:
    - exitCode: 0
      stdout: |
        {"decision": "block", "reason": "Update the changelog"}
  jobs:
    e57324bb80: 2OCMXB HGSe6u R6XZ74 ajfOZo dJDEcY ePFpeM g2ywc0 rFxY6H tweF0v wXqQug zXn9oT
- runs:
    - exitCode: 0
      stdout: |
        {"decision": "deny", "reason": "no"}
  jobs:
    f45c11a328: -BMioA 0mSbl_ 2DJidT 3x6xeq 406Qfu 44eJnW 5oOOse 76t622 7aKFo4 8786dF CZnvXv Cv6pFk E3Ozjo F2qL7W FIXd4z
      FP6ivs FY7wV- GkvWiu K_ibAo OM8hVZ OUO_ag On-yDa OotF2n PguaHv SWgo4o Smgg_J WYZIRb YEgjj5 YH3PdU YPBhUP amM2yd
      arUlsv bMtaMZ dPQmMw gkaCZS hzb_n4 i1tkXF kElklE n2Avzz nOIaCu pgE-kM qPgZ03 qcN8Uy qilpgv sCjo_b sU421t t6qO5b
      tAk-HU tuJMis wIgooT xWzxkw xxE3DD yi2axU zBO0f9
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":"Watch the CI run before going on"}
  jobs:
    c1e0f37d36: k45d4M khWqEt
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}
  jobs:
    f4012ee725: -2Oacl 0925Bw 0Ms1g0 0PsCXs 0r6uaK 1jtJVi 1zwu2z 2TdM1J 2ThlVh 2Yhm3f 2_toOU 2eg0lz 2enSv4 3MhLtk 3dUSzD
      3e_96f 5vIIkG 6HC4gc 6Lp4ih 6qYk0- 8-0h_X 85RIlg 9JFagJ 9Jyw9C 9idHdQ 9jJAx- 9tZgyx AN5AnI ARwKXv AoIpww Azp8qQ
      B4NEKK B5mlKo C1PB7g C_ayp9 DyxvYk EiI8vZ EqrT1c Etc0_F FjW5g1 G_L3jz GyXGpZ HK-Jvr Ha6FFy Hfvcj0 JD7gFX JGsZqa
      JXcWfk KRqANL K_4DZV K_6O5m KcItEI KyBwWR LBS6CD M85-Wv MHqpi3 N0ID6O N9FW2h NOYDfl NQoxlU NuGwQ3 OA99XR OY4V_p
      ObvCgP Ol4RN2 OnTOwq PT349u PaC5i8 QAYVKD QFQnSN QoKw0l Qy33Zw R4gy1E RezcDi RfyXrs RoUVCf RqoY53 SgRcrW T7ltkR
      TFpzNz TIW7gs U4RX04 UN1mzx UUBmgb UegccB Uo2KDC UrpMRD WFgZwi XW_Oau Xr2153 YUWCPN Y_EDFi Ye4pCN ZBVtV5 ZIq8mV
      ZUwIEV Za2Z3W _igscF _rpmBd aJpYpS b5vcf9 bdYzXe bliH2q cJKpbS cXAwkm cbenyt cqNAV1 d_P6bS fWUfm- fY3_r7 fjS-Gq
      fvmThK gYY18L hLOJeI hUPdUs htIpIX lcEPY6 lobLsl m2ZY51 mF8zZD mOZbJ6 mYrIK- oYukNp pAAW4Z pOyf63 q1Ky63 q1Rg_N
      qTJqJh qbfIXr qhRlDE rE5GPi rzCetN s_SFYs t4hPZs tPBkSQ to4NnM v-ZXXG v4iRSX wDzZ0e wOgHNj wQ7ras wnc0yp xOWKpN
      x_PbFx yL7RnD yPQqbW yxkvX1 z2zGTN zWNQn1 zb6LVJ znCvTz
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"Deleting .git is blocked by policy"}}
  jobs:
    2d70354377: 0O2cIg 0YkVpH 1suKvf 28YLZX 3tPwcp 5jozTh A5xBrD BGZ7SR BpSX02 CPOdz8 DrPYn7 Fcuta9 JGuIZe JHh0JA JfrAB9
      KFsxsj LeWhOM P1cH7s PxNAAL Q6JVs_ UUe9pL WE2D8U XD_pih XuGSsS ZV4N9Q bszxUL c6f9U8 cc3KhU eh1kyE f3Dug2 gbn5rJ
      h6HIX3 jvU51Q kGoeHc kQhnZA kwIBIM lwx4nd nZXUYC ouvrIS rnbV8b sbAWqk sp7m1I tKuJrg uUjsND yFSDoR yeds8C
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"npm pack"}}}
  jobs:
    70dbdf7fd4: Lp3H9m Q7cwri tfvhnj
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"no"}}
      left: "[]"
  jobs:
    4ed05e012f: -qE39_ 5IpLSn DU2oKt
    55b500468c: -qE39_ 5IpLSn DU2oKt
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"no"}}
  jobs:
    4ed05e012f: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O faeCIa
      fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT pe_22G
      qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W yP8HSd
      yUTRhT zfsJqR
    55b500468c: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O faeCIa
      fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT pe_22G
      qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W yP8HSd
      yUTRhT zfsJqR
    9b77da4e7a: 3xsg_k FXvGLj IR8ofD P6Q4Zp UTATbd gysD26 jAB2Y7 y0SCXK ywAXo6
- runs:
    - exitCode: 0
      stdout: |
        {
          hookSpecificOutput: {
            hookEventName: 'PreToolUse',
            permissionDecision: 'deny',
            permissionDecisionReason: 'no'
          }
        }
  jobs:
    4e020a19d6: -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 82bDxX 8p4HUA 8p9q_9 BOnCLi EzLVrM FA7GRz G4QOM1 HVbUDP Hx3pFi
      Iis2am Ij8O3g In9UQj JXqkxm LajLfW MfywKi REx-LS TrKWvq Vb6m82 Y9mGFB a42zr- bxY796 cFWYJ6 cWYGuf dny2A3 eS5f9O
      faeCIa hVCqKP jmjTfB kY_zNM lSvYrV m04W_Q n2NXB1 pe_22G qEKXLV qQ9OG6 rkzEDY tWh0_p viAM7r xcQkDo yP8HSd
- runs:
    - exitCode: 0
      stdout:
        brotli: WwkAhN9xGMcU6xhYnyjZurYaD2SuZSmE5RkCHVZPkBOdN2UAvHc/AA==
  jobs:
    570d2e6fb6: NDAj7Z
- runs:
    - exitCode: 0
      stdout:
        brotli: WxIQhN95YNui1keqq5fyocYTaQGZbFxupaBTYXOwAQeGGSUB4uByQlHOSzbLxtzpGgCed0CgAA==
  jobs:
    f92a633836: eXqB7_
- runs:
    - exitCode: 0
      wanted:
        - program
      standIns: []
  jobs:
    63a05f5a9a: -Fy6em -i877k -sWRIb -wwyXe 0Bx5SE 0NOMWM 0Q53YV 1TM_fc 2MpyRp 2P6rSn 3kdVS2 43Nbcw 4HjU95 4LyLoU 5DH_V9
      5edb7D 5tV7C0 60MiuS 6Yx341 6a7vLK 7WTUyn 7_zcku 8L2cyh 8pDbPi B0ldAf BR5dR1 CD8tts CEXMc8 CS_jGk CXo4VY Ctc0rP
      D-MALs EgD1WC Ek2LPE GE4nl- H5LSDD Hl0k6- IlWZX6 InXKcL J5e9Jw KEB2kc KetJvU MaEY2e MzztdD N28mg0 N79UCv OiHagt
      OtE_sA PA7WxQ PKjLXD PTto0V PUw2IJ QHptta QsM5YF RTLC4- SQpG9u Snv-u0 SreBYH T-WXOo T2tvuy TGLdwj TSZXXb TgqroN
      U5mezt UPIvfQ VzujnZ W-VAyi W6-rb2 W8b54Y WJUJw1 WYC9pI XSldus Xil05Q XzpDMG YRw9Os YY_rT9 ZYLzdL ZjjSjs _K5F_b
      _SYam_ _aEbMN a4KJN6 aA6YfR aCyzAs aQQKjM awhGxR b57mAL bYfRD7 btXRxo cdYBu6 ciUXvL d_0Z5Z f99iv6 fCzkNq f_PFxh
      hXUfgT i4Eq6j jB8Pfp kVHVL5 koNlEI kpdgOW l0ohP8 l8dM3N l9asVB lsfvTj oNpUOO ooQCFC pC0N_y pKiw9r pgPgCF pmOlb9
      pqIj_a qDdap7 qxn6d7 r7sk_X sPoyY_ sWGPbI tEkEEU ts5l9y u5cG-7 u8L0PR uSi1jw ue1e8Y vYrKxp vloYTm w-IA5J wjz6Qo
      xKrF-U xgVoYf yXKkI_ zKhV3o zUtSA_
- runs:
    - exitCode: 0
      wanted:
        - program
      standIns:
        - kind: file
          name: /usr/local/python/bin/pyton
          use: printed
  jobs:
    0c66a8884b: -DijNI -UFclI 00ROxg 0CqWFS 0kAP8t 1-mit2 1Bidjv 1VZ2Zh 27oj9p 3Mz2Pf 3Rp52B 4337Qs 43TcJd 4FcFvj 4KnBEz
      4VmPqO 51fFYb 5RCz26 5RQBm4 64u3Ez 6QDxOR 74qLSb 7rzMGd 95__KZ 9RO5qM 9gIACB 9oZaUl A2my7R A50-E4 AGJ8wU Ay5hwp
      BVr3Eo CHAXZ1 CrDpwq D6yjxx DzcQy_ EhRdcR EwFG_J HAyocW HQQj_R IyOn_z KE8BKb KKm0KY KMUMiJ KQyRJd KnAZ0v LGw-kw
      Ldktun LhZNGQ Lp61SE MTcGdF MXYBT8 NBGZDF NJRmxq NbiaJJ OyfJ-8 PABYbc PKK7UQ PwhWwN QF7g0p QoXaoJ QuQf8A Rjb0_J
      SUBZ7k Skm3Sz Supe9N TcU-2q TfKiZD UdufU_ UxXVR1 V-LgA2 VKVBip WCIzm8 WILq5v WR37Xl XPbX4z Z1KKzF ZNAfKa ZNEuW5
      ZRJYSC ZzW8eR _Fyjti __2lbQ abp3zn bBZknf bDES-r bS2buS cSaMFL dW-fib ePJP1z eTfCGi fK5TrA fs-38i g76ebt hJRV4m
      hi9dEs hpqwhP i7_sIR i91jV4 jLv8BC jmWltU kpXS5a lzET0m mE29-x mNrSAy mSREHT nQAV4f o2qtNv oJPWlV oflC8y pPzgU7
      qdPMuK r0_6Z0 rVaW6- sIW2jh spsTke t-SNZM tuT5oz uVJnOp v8PKlO x5915e xoi-8v ywYynT yz8aBh z0d2bj zYdz4S zaVtMr
      zqfgJI zr1vJj
- runs:
    - exitCode: 0
      wanted:
        - program
  jobs:
    19255c323e: -YqQlw
    63a05f5a9a: -Zj8NY 00OI4s 02WIVW 0jzj9Q 1CU6W1 1tWhRG 28561B 2cBsa7 2jqvIg 3p9Yan 4-v1qP 4xPxe_ 5eT7hX 6Sb0cC 74uw3n
      7A_WA8 7CoTyi 82bDxX 8p4HUA 8p9q_9 9CeMMx AcyKZp AjEOqO AwfBHw BOnCLi ByGb20 DObjFv E5ZZ92 EzLVrM FA7GRz FXqm9_
      G4QOM1 GXSMM3 HVbUDP HX4Kd8 HrxJ96 Hx3pFi Iis2am Ij8O3g In9UQj JXqkxm LajLfW LqAHdb MfywKi Mw4ng5 N5fImf NDAj7Z
      NMdgfB OPhUhb QySFol REx-LS TRl8lw TrKWvq VFaaAv Vb6m82 VgCE1j Y9mGFB YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT
      _IEE0k __BdYm _e2K9f _nTama _qU__j a42zr- aLq62U ao7Qrx b2BHFc bhr4_X bxY796 cFWYJ6 cFvS5O cWYGuf cgQQsi dEAHZc
      dKIGGS dR-atf dny2A3 dz0mSs eS5f9O faeCIa hVCqKP huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 jmjTfB k-XJnm
      k0LvjM kMDnSU kY_zNM kdJ7PM lSvYrV ltMc9O m04W_Q n2NXB1 o8NxOG p51C05 pJrsB- pMqajx pe_22G piXVHN pzI2G1 q6iLJU
      q71p-5 qEKXLV qQ9OG6 r7pfl_ rZ-_9m rkzEDY sMXBiz sUu06W scQetV tBS4jA tWh0_p uGBHJq uLT9Gu ubjB8i ucst4S viAM7r
      w83jna xOSiDx xcQkDo yP8HSd yb2mHV
    6ced8f4cae: dd8KDx
    b8b6d6423e: -YqQlw
    e530f18eab: -YqQlw
- runs:
    - exitCode: 0
    - exitCode: 0
  jobs:
    0c75ec7a86: hTwg6v rAoaZc
    1f4421d644: 1LWva5 Sj9AlM
    a292c10244: 3wrEiC 9fOOMq Np7lzl RZ2e07 UnryMq ZBL5BA eZqFB4 nvwXay zVOJeU
    bebe8aeddc: G1V7ZR GFU1qP
- runs:
    - exitCode: 0
  jobs:
    01d9a1a991: 0Kn1oJ 49vDJ7 4Aiw7u 9DpYKb Eswquv GOegaU IzAwNQ NT1y7B Z-8TPZ a2qhKb aKPOUT bW7y7c caGEMM e-0KqK p5ZL_w
      pKuhF4 tEV0CR ylQA-k
    0317a4a2ff: -dZ307 -tmsFr 1X6jKS 40puhx 4O3MWG 5LDpWL 6O8UHl 97HPXh 9uYlu3 9usVxZ A1ao40 F1YOl3 FeUeOF HQT4gw I-2b2s
      I5_XR6 JI9MyG Js7qDy KQA36j KaZFB6 M2y9FE MiOMLW N2A47j N5fImf NHGKA2 OLWIww P9njuY PN-Ben QG_meu QXGlRo Qdr-aB
      QrYhUK TZAPJi To9-_E VlVHnD X1tvgB XaSTJ4 XfTRSq YOO2x4 Yagrcg Z-jKuZ Z5ydDN Z6GV4N Z7GnKg _Zujgc b3TpX- bkIKII
      cUocOk fClhdY fFhzYL gD82YA gRKwVP glJ7Ny hQNQxD he2sG1 iDLKkE ibswLk je4_vc kFSDjT km_G4C kqsZ8T kv2EpX lZE0Hb
      nLFNGk nqOYiJ oSLipO pB7FGY pVwArK qKXkuY sNP4Ph sSpgQ5 srM0br swa8U9 t6QIUY um4vRI v9It2u w2Eg9j wovs2e xIF2N9
      xLgqD2 xlS4G- yTXVPL yzWVUA ztFr7p zwj6TJ
    038bf7d87c: 153uF2 Fw2wRV Ov3ubB Sg-Ij3 as5iC6 e76M2K
    0414361f8c: -lptRZ 0O2cIg 0YkVpH 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 1suKvf 28YLZX 2kJPzq 2tNNLS 3tPwcp 52t5bg 5GlM0m
      5jozTh 6B_UyQ 6cszWS 77Ea6b 7BLndQ 7nZQsg 8V1jAi 8xDrSO A5xBrD AL4Ayc BGZ7SR BpSX02 BxlkuC CCjFKq CPOdz8 DB_zHG
      DrPYn7 EJoB2d FHRmlf FLUHEp Fcuta9 Fw2wRV GDAncm Gdk7If HHJDNz HMaz7T HeLLcx IeS6xI J5vjiN JGuIZe JHh0JA JfrAB9
      KFsxsj KIV5YK L3SeYV LYbqXv LeWhOM MHEJTI N8wBTJ Nbb4xe OezY4T P1cH7s PxNAAL Pzp0UJ Q6JVs_ Q7cwri SJaVxP Sg-Ij3
      TQg2eN TY-DAc TvWiGL TyDAa6 UUe9pL WE2D8U XD_pih XIFZUW XuGSsS YCJsWW YNSHWt YfjGTt Z7oy6d ZBD3KM ZV4N9Q ZcciwA
      aBCE0- aT21l_ bhBiag bszxUL c6f9U8 cc3KhU d_CD46 duSD5a e76M2K eh1kyE ehrs9D emOEBS f3Dug2 gbn5rJ gcX0SX gyXeke
      h6HIX3 htAokc iD2BCt iEDAMx iJ1lzs jvU51Q kGoeHc kQhnZA kwIBIM l0PX0u lwx4nd m13Xuz nZXUYC npGEAr osoUFP ouvrIS
      pEORH8 pSUMZ9 pvzj7e qcdWSl rY0cwt sbAWqk sp7m1I t9Z9tH tKuJrg tgiClp uUjsND uj-zIS uoDUo3 v4nKGn wD6ASG wlns9e
      x1eAUQ x4xbX2 yFSDoR yRl5N_ yeds8C
    04764106ae: -lptRZ 0O2cIg 0YkVpH 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 1suKvf 28YLZX 2kJPzq 2tNNLS 3tPwcp 52t5bg 5GlM0m
      5jozTh 6cszWS 77Ea6b 7BLndQ 7nZQsg 8V1jAi 8xDrSO A5xBrD AL4Ayc BGZ7SR BpSX02 BxlkuC CCjFKq CPOdz8 DB_zHG DrPYn7
      EJoB2d FHRmlf FLUHEp Fcuta9 GDAncm HHJDNz HMaz7T HeLLcx IeS6xI J5vjiN JGuIZe JHh0JA JfrAB9 KFsxsj KIV5YK L3SeYV
      LYbqXv LeWhOM MHEJTI N8wBTJ Nbb4xe OezY4T P1cH7s PxNAAL Pzp0UJ Q6JVs_ Q7cwri SJaVxP TQg2eN TY-DAc TvWiGL TyDAa6
      UUe9pL WE2D8U XD_pih XIFZUW XuGSsS YCJsWW YNSHWt YfjGTt Z7oy6d ZBD3KM ZV4N9Q ZcciwA aBCE0- aT21l_ bhBiag bszxUL
      c6f9U8 cc3KhU d_CD46 duSD5a eh1kyE ehrs9D emOEBS f3Dug2 gbn5rJ gcX0SX h6HIX3 htAokc iD2BCt iEDAMx iJ1lzs jvU51Q
      kGoeHc kQhnZA kwIBIM l0PX0u lwx4nd m13Xuz nZXUYC npGEAr osoUFP ouvrIS pEORH8 pSUMZ9 pvzj7e qcdWSl rY0cwt sbAWqk
      sp7m1I t9Z9tH tKuJrg tgiClp uUjsND uj-zIS uoDUo3 v4nKGn wD6ASG wlns9e x1eAUQ x4xbX2 yFSDoR yRl5N_ yeds8C
    07f92b9a72: 1eGdY3 2Dwkrr 2ZdxH0 2cmNMp 2u57uS 36Je_q 3RFhAE 3dAcly 4NNWvm 650JMG 7T8toA 9Q8p0V 9Vnugq 9gva_O 9nOpxV
      9w8I9W Aruxe0 BB3eQw CaEt5Y DNDo6O DfPOYh E7xbzW EhmGeY F1s7oD FfZ-fR G25mI- HgxLs5 IB8-Gw IGPSqK IJ0Low IYz53O
      IxbicX J91NAM KSjBUB KUZldT LraRbf MrnK3p NZ-lGQ OKXFiX OSA2ai PaRUEp SykwIH TkCEXo TmcKRf V67ll2 Xr61Fg YKt6g9
      YYMqvj YofFQI ZZd5qf _vZsaE afAMx0 bZFk3K bmGGeJ c94-jZ dtv5_q eAgE31 fICkqV gLpBhJ hJFfXt lESHWc mDj2dZ mR8aT8
      mXjsO2 nAhtgj njOGnT o3qUec ogdFM5 oyA5bW r4nSZZ rVJ1tt rY5PnU txy0CH u9Ox5U uCVQFS v7o5PH v9l-9c vdAxwM wYnD9U
      w_-5hm whTNGK xkJNZH xx8k4A zw_pzp
    "0909061808": 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 9CeMMx AcyKZp AjEOqO AwfBHw
      ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NDAj7Z NMdgfB OPhUhb QySFol TRl8lw VFaaAv
      VgCE1j YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U ao7Qrx b2BHFc bhr4_X
      cFvS5O cgQQsi dEAHZc dKIGGS dR-atf huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM
      o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m sMXBiz sUu06W scQetV tBS4jA uGBHJq
      uLT9Gu ubjB8i ucst4S w83jna xOSiDx yb2mHV
    0a10b1848c: 41KbWD 6A92_k 6aTxRH EXMWjl GNEbZc KDkmNB
    0b92655fa3: 00OI4s 02WIVW 0jzj9Q 1tWhRG 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp AjEOqO
      AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw VFaaAv
      VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U ao7Qrx
      b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2
      k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m sMXBiz
      sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    0c75ec7a86: -6L6uK -fuCSl -msaaV -upI8e 0HzaB0 0k_6YF 135OuY 20OEA3 2cMGgv 3FDFeg 4IHzTZ 4quCSg 5LgfFY 647Sfl 6Uy5Pu
      7-EHwo 8DO9wn 8fS_FO 9-b3k- 9EJYqp BfwnLy CAUKfi CF3u-c DKIeDV DmJTdE EY6o-2 FVtIbg GZETnp IwfLQA JS84to J_aFL5
      MYJTZX MksnLF NKaY3Q O8Riak P8RvEW PD0aMF PGzJz3 PHsStW PWUTQR S87WMr TCd4Ve ThmfTM VAoiY2 VjYrqA W8p1_A WHQKkP
      YpFkIL Z-WUQt Z0IiIQ Z9ATpu ZTabuH _M6lro a2nxlY aOG-Mx aq6Hxz biXKSn cXkl8w ctJ643 d3QSvg d8ZcdW dpgqUg e5Zwtw
      gX2n-7 iH0a81 ih99gI kSFXF4 kukptV l4K0oz m7klcf mmXe0A nPEZwT nRggWv ncLP49 oDt8pj oRSnFy q7teuF sMZC9m siXJdQ
      tsKKro u4Ji5x uSmZFC udiPA8 vN9CS8 vi8TdJ vlVPhf wLpVhV xxghig y5jvEj y__J50 ynRLIn
    0d577211be: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_
      rZ-_9m sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    11017103a9: -2Klz1 -CzhG6 -WM6-m 0BYuru 2HUGgn 3R-XY2 5Uk8GK 5vmQeo 6lwZq- 7D2ZTX 7Nlt6p 7W-J5i 7hV8uX 8NTPvV AG-WsT
      CehIq5 DlAdmk DlbAkt E0Bc6E E5MyRK EJkJk3 EP6O6O EZV2LO H7w16x HEYm2k HeytMr HjH7rA IbAsKh ItsrIC KNLJmZ Kd4jRG
      KiBWPI KzPjjj MfIfUP NmsC-A NqJgXX Pr5-OA Q2kS8s QkiDwq S5Xvex SjHc_v T4f3ZX TPJrI5 TYcHRh Tc-DUI UvxnvM VhEyDm
      WIV8yG XNsdPH X_i8rW Z14QV6 ZPaBNQ azCUN_ b5oUlu c34gr7 cJE7wH dGLCRy dKpbAA f4T5yw fG9_nH gExREK gGNC5w hP_lf3
      hm08I_ iCwH05 im9cgK jZwM2i jlgxnO lQunBM m35rx6 nxgtro ny2Stc ocg9AX odPMq_ pUVzxN puh0hl pw_-9d q4mLF8 qSb_Y2
      qkZGil qoJD8V sl4fuw t_ZHrK tzvim- u1KTXt u64_Q9 uAstyp uWfIa5 vi1Qem wO-uOR wVgsoL wsJDIl wtMwtU zx_XSr
    "1605719548": 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 8TfdQT 9CeMMx A5K7p0
      AcyKZp AjEOqO AwfBHw ByGb20 DObjFv DmSDlI E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 I2rtbB Kqp74F L2g8bp LqAHdb Mw4ng5
      N5fImf NMdgfB OGlE6- OPhUhb QySFol RjRLQ3 TRl8lw VFaaAv VgCE1j WB0TGN WEOXS0 YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL
      _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U ao7Qrx b2BHFc bhr4_X cFvS5O cPsZe8 cgQQsi d0MXZ_ dEAHZc dKIGGS
      dR-atf dpaaLL huhyHP hwYcVc i52nk4 ifK_9d im__su j41NN- jE-3Oj jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG
      ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m s5TuOv sMXBiz sUu06W scQetV tBS4jA toXp06
      uGBHJq uLT9Gu ubGmTh ubjB8i ucst4S w83jna xOSiDx xs8wpE yJxj6W yb2mHV zfsJqR
    167487993c: 0vmifG 1Q9SQ9 1pHyE6 2-RDvv 2E_YHm 2khV18 3-arte 3aCkbL 48h0xP 5cvurC 64SFx9 6Tn1tV 7BChbG 8fM9_t 8u2ckY
      91Vc16 9i_Xiv A9sUEH ArCwZW B6rfeo BiOknD BwSbfY Dko6SI ERzF4K FDga8- FQVduM FmxDxm G8jhbG H0jTl2 H1z9Ue H5vMz5
      HsST6x I3ldmt JCektZ K6UEcd KJXaQr L8v53r LHuhUL LMkcEl MEO9N0 OI44Zz QcimuR Rh8M10 SIyE8T TKOZM_ TNIqD- U0puVJ
      UMayCl UQzA26 VtCiGm YVlGos Z0Pygm _pyUXz _qAD9f aNHd2B b5bdas bM_pRA cpnF-V dY4k1K eEGTQw edbt-y fPh_Ho gODX-X
      gbNIPv gbUQ-c h6zkt2 iwaPE- jex0CK k0GZAf kC-2MQ kmYxVg l2HDSL lD6G2I lKzkER mFS12Z nfrdVq ozH1wB ppRNEV qnp5KC
      rKquh1 rhyBqE sIoiWj sMdKka tO1Hjk uSBFbu usj-al vmT11d wpZkEr xNLmj- yckdwC yjUwZ- z6dze4 zJ3CjO
    183c4b29bb: 0fnOXx 0vmifG 1Q9SQ9 1pHyE6 2-RDvv 2E_YHm 2khV18 3-arte 3aCkbL 48h0xP 5cvurC 64SFx9 6Tn1tV 7BChbG 7zNV7L
      8fM9_t 8u2ckY 90ZNg3 91Vc16 9UHuyZ 9i_Xiv A9sUEH ArCwZW AztoIu B6rfeo BiOknD BwSbfY Dko6SI ERzF4K FDga8- FQVduM
      FmxDxm G8jhbG H0jTl2 H0lJMJ H1z9Ue H5vMz5 HsST6x I3ldmt InsSi8 JCektZ K6UEcd KA4X56 KJXaQr L8v53r LGxzUB LHuhUL
      LMkcEl MEO9N0 OI44Zz QcimuR Rh8M10 SIyE8T TKOZM_ TNIqD- U0puVJ UMayCl UQzA26 V8yyZ3 VC0uqT VtCiGm XvGUMT YVlGos
      Z0Pygm _pyUXz _qAD9f aNHd2B b5bdas bM_pRA dY4k1K eEGTQw edbt-y fPh_Ho gODX-X gbNIPv gbUQ-c h6zkt2 iwaPE- jex0CK
      k0GZAf kC-2MQ kmYxVg l5at-F lD6G2I lKzkER mFS12Z mze9x- nfrdVq ngo_NO oA1CFA ozH1wB ppRNEV qnp5KC rKquh1 rhyBqE
      rw1vAL sIoiWj sMdKka tO1Hjk uSBFbu usj-al uwkaFn vmT11d wpZkEr xNLmj- yckdwC yjUwZ- z6dze4 zJ3CjO
    1865b95d4e: -lptRZ 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 2kJPzq 2tNNLS 52t5bg 5GlM0m 6cszWS 77Ea6b 7BLndQ 7nZQsg 8V1jAi
      8xDrSO AL4Ayc BxlkuC CCjFKq DB_zHG EJoB2d FHRmlf FLUHEp Fw2wRV GDAncm HHJDNz HMaz7T HeLLcx IeS6xI J5vjiN KIV5YK
      L3SeYV LYbqXv MHEJTI N8wBTJ Nbb4xe OezY4T Pzp0UJ Q7cwri SJaVxP Sg-Ij3 TQg2eN TY-DAc TvWiGL TyDAa6 XIFZUW YCJsWW
      YNSHWt YfjGTt Z7oy6d ZBD3KM ZcciwA aBCE0- aT21l_ bhBiag d_CD46 duSD5a e76M2K ehrs9D emOEBS gcX0SX htAokc iD2BCt
      iEDAMx iJ1lzs l0PX0u m13Xuz npGEAr osoUFP pEORH8 pSUMZ9 pvzj7e qcdWSl rY0cwt t9Z9tH tgiClp uj-zIS uoDUo3 v4nKGn
      wD6ASG wlns9e x1eAUQ x4xbX2 yRl5N_
    19255c323e: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_
      rZ-_9m sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    1ae7eb2a0d: -K6T7b 0YIAlG 1cRZC_ 4XPBmW 6DOwaW A8HOlb BX_cOp DyygZG KUbrcJ KfR2xh O5BHv_ SGQfjh SvNSK2 TOQoYd bREoJL
      i4o0YA o9RWsQ rDRGG4 s-Pz2n tzpK-5
    1f4421d644: 0vmifG 1Q9SQ9 1pHyE6 2-RDvv 2E_YHm 2khV18 3-arte 3aCkbL 48h0xP 5cvurC 64SFx9 6Tn1tV 7BChbG 8fM9_t 8u2ckY
      91Vc16 9i_Xiv A9sUEH ArCwZW B6rfeo BiOknD BwSbfY Dko6SI ERzF4K FDga8- FQVduM FmxDxm H0jTl2 H1z9Ue H5vMz5 HsST6x
      I3ldmt JCektZ K6UEcd KJXaQr L8v53r LHuhUL LMkcEl MEO9N0 OI44Zz QcimuR Rh8M10 SIyE8T TKOZM_ TNIqD- U0puVJ UMayCl
      UQzA26 VtCiGm YVlGos Z0Pygm _pyUXz _qAD9f aNHd2B b5bdas bM_pRA cpnF-V dY4k1K eEGTQw fPh_Ho gODX-X gbNIPv gbUQ-c
      h6zkt2 iwaPE- jex0CK k0GZAf kC-2MQ kmYxVg l2HDSL lD6G2I lKzkER mFS12Z nfrdVq ozH1wB ppRNEV qnp5KC rKquh1 rhyBqE
      sIoiWj sMdKka tO1Hjk uSBFbu usj-al vmT11d wpZkEr xNLmj- yckdwC yjUwZ- z6dze4 zJ3CjO
    "2153541997": 0O2cIg 0YkVpH 1suKvf 28YLZX 3tPwcp 5jozTh A5xBrD BGZ7SR BpSX02 CPOdz8 DrPYn7 Fcuta9 JGuIZe JHh0JA JfrAB9
      KFsxsj LeWhOM P1cH7s PxNAAL Q6JVs_ UUe9pL WE2D8U XD_pih XuGSsS ZV4N9Q bszxUL c6f9U8 cc3KhU eh1kyE f3Dug2 gbn5rJ
      gyXeke h6HIX3 jvU51Q kGoeHc kQhnZA kwIBIM lwx4nd nZXUYC ouvrIS sbAWqk sp7m1I tKuJrg uUjsND y2GE5r yFSDoR yeds8C
    2346deb2db: -lptRZ 0O2cIg 0YkVpH 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 1suKvf 28YLZX 2kJPzq 2tNNLS 3tPwcp 52t5bg 5GlM0m
      5jozTh 6cszWS 77Ea6b 7BLndQ 7nZQsg 8V1jAi 8xDrSO A5xBrD AL4Ayc BGZ7SR BpSX02 BxlkuC CCjFKq CPOdz8 DB_zHG DrPYn7
      EJoB2d FHRmlf FLUHEp Fcuta9 Fw2wRV GDAncm HHJDNz HMaz7T HeLLcx IXH01y IeS6xI J5vjiN JGuIZe JHh0JA JfrAB9 KFsxsj
      KIV5YK L3SeYV LYbqXv LeWhOM MHEJTI N8wBTJ Nbb4xe OezY4T P1cH7s PxNAAL Pzp0UJ Q6JVs_ Q7cwri SJaVxP Sg-Ij3 TQg2eN
      TY-DAc TvWiGL TyDAa6 UUe9pL WE2D8U XD_pih XIFZUW XuGSsS YCJsWW YNSHWt YfjGTt Z7oy6d ZBD3KM ZV4N9Q ZcciwA aBCE0-
      aT21l_ bhBiag bszxUL c6f9U8 cc3KhU d_CD46 duSD5a e76M2K eh1kyE ehrs9D emOEBS f3Dug2 gbn5rJ gcX0SX h6HIX3 htAokc
      iD2BCt iEDAMx iJ1lzs jvU51Q kGoeHc kQhnZA kwIBIM l0PX0u lwx4nd m13Xuz nZXUYC npGEAr osoUFP ouvrIS pEORH8 pSUMZ9
      pvzj7e qcdWSl rY0cwt sbAWqk sp7m1I t9Z9tH tKuJrg tgiClp uUjsND uj-zIS uoDUo3 v4nKGn wD6ASG wlns9e x1eAUQ x4xbX2
      yFSDoR yRl5N_ yeds8C
    24beecbaef: -6RPDy -Fmj3G -eXHmp 0KqBmf 0YmokJ 0rP25H 0zWrtV 1RK9Rp 1UfrIF 2JBLiX 2UjUwv 2iH4Wp 55Tw-D 5aS8Kw 61-71o
      6UkhzL 7H1GAz 7HGoFp 7PbDNv 8OzWqx 8QRnPL 8RMgtS A9exnm B0-a8d B3m4s7 C-LAUz DFTTdL DbPvoy DtUnLi E3epQT E5gjoC
      EM4TDr Eswquv FAkLwn FUpIPU FuqQam GaUHPo Gdbs9I HUY3st IXiiEW K7lIU- Kl8mn0 LdPPh7 M317_J MakUPF N-pQqS NYbDnJ
      NeT4fF O-zrxk OGfOeE OGiZwq PXEv4c PrYN1U QLWlv8 QPbLTw Qz_O5O RpuuDy SGJGsh Ti5pzl TnAwFm U-ZE19 UqNzoz VCYlbh
      W9UNFv WTuht9 Whg-_V Y5sQoB YB8ZEQ ZXJnyK _jr9fI _r0JFE _vkgAX a6Xbcf aoqNYT b0F0Sa b3AY9R caGEMM ceAivH clOfVZ
      cmHx5W d5UF4K eYu0Hw egFC23 g8g_gA gUMT8G hDXGVu hf2a-w hnAszu iDfotN irvzQB ixWFUV j6JANn jWFP6Y k3SMmh k4f_Bk
      kSlPtB kaS13o kwmfTL m0Yhh8 mCFKml mnv9FG nK6tB7 nYsI3m ny5LOi o-WE7T o30v9- pEwiEF qT1rbp r5bp5B rrZvZu sLILtF
      sz8oC_ t5A68Y t5OpIi tBdIr5 tUKjdq tgbwS9 tlyCgF twz9wX wN0Jdw wPi3up wZN-Wt wbSi09 wqLo00 xJIth1 xrVVxn y47mfN
      yL1Vpr ylQA-k yytTaI zJ-CfF znDG2K
    2b0cc6daf0: -2Klz1 -CzhG6 -WM6-m 0BYuru 2HUGgn 3R-XY2 5Uk8GK 5vmQeo 6lwZq- 7D2ZTX 7Nlt6p 7W-J5i 7hV8uX 8NTPvV AG-WsT
      CehIq5 DlAdmk DlbAkt E0Bc6E E5MyRK EJkJk3 EP6O6O EZV2LO H7w16x HEYm2k HeytMr HjH7rA IbAsKh ItsrIC KNLJmZ Kd4jRG
      KiBWPI KzPjjj MfIfUP NmsC-A NqJgXX Pr5-OA Q2kS8s QkiDwq S5Xvex SjHc_v T4f3ZX TPJrI5 TYcHRh Tc-DUI UvxnvM VhEyDm
      WIV8yG XNsdPH X_i8rW Z14QV6 ZPaBNQ azCUN_ b5oUlu c34gr7 cJE7wH dGLCRy dKpbAA f4T5yw fG9_nH gExREK gGNC5w hP_lf3
      hm08I_ im9cgK jZwM2i jlgxnO lQunBM m35rx6 nxgtro ny2Stc ocg9AX odPMq_ pUVzxN puh0hl pw_-9d q4mLF8 qSb_Y2 qkZGil
      qoJD8V sl4fuw t_ZHrK tzvim- u1KTXt u64_Q9 uAstyp uWfIa5 vi1Qem wO-uOR wVgsoL wsJDIl wtMwtU zx_XSr
    2b99f4324d: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_
      rZ-_9m sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    2cde45395e: 0O2cIg 0YkVpH 0rmOvI 144xRE 15uwlt 1CYBKY 1H6Ekm 1qQYkW 1suKvf 28YLZX 2kJPzq 2tNNLS 3tPwcp 52t5bg 5GlM0m
      5JFSmj 5jozTh 6cszWS 77Ea6b 7BLndQ 7nZQsg 8V1jAi 8xDrSO A5xBrD AL4Ayc BGZ7SR BpSX02 BxlkuC CCjFKq CPOdz8 DB_zHG
      DrPYn7 EJoB2d FHRmlf FLUHEp Fcuta9 Fw2wRV GDAncm HMaz7T HeLLcx IeS6xI J5vjiN JGuIZe JHh0JA JfrAB9 KFsxsj KIV5YK
      LYbqXv LeWhOM MHEJTI N8wBTJ Nbb4xe OezY4T P1cH7s PxNAAL Pzp0UJ Q6JVs_ Q7cwri SJaVxP Sg-Ij3 THSe1y TQg2eN TY-DAc
      TvWiGL TyDAa6 UUe9pL WE2D8U XD_pih XIFZUW XuGSsS YCJsWW YNSHWt YfjGTt Z7oy6d ZBD3KM ZV4N9Q ZcciwA aBCE0- bhBiag
      bszxUL c6f9U8 cc3KhU d_CD46 duSD5a e76M2K eh1kyE ehrs9D emOEBS f3Dug2 gbn5rJ gcX0SX h6HIX3 htAokc iD2BCt iEDAMx
      iJ1lzs jvU51Q kGoeHc kQhnZA kwIBIM l0PX0u lwx4nd m13Xuz nZXUYC npGEAr osoUFP ouvrIS pEORH8 pSUMZ9 pvzj7e qcdWSl
      rY0cwt sbAWqk sp7m1I t9Z9tH tKuJrg tgiClp uUjsND uj-zIS uoDUo3 v4nKGn wD6ASG wlns9e x1eAUQ x4xbX2 yFSDoR yRH3R-
      yRl5N_ yeds8C
    2d70354377: -lptRZ 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 2kJPzq 2tNNLS 52t5bg 5GlM0m 6cszWS 77Ea6b 7BLndQ 7nZQsg 8V1jAi
      8xDrSO AL4Ayc BxlkuC CCjFKq DB_zHG EJoB2d FHRmlf FLUHEp Fw2wRV GDAncm HHJDNz HMaz7T HeLLcx IeS6xI J5vjiN KIV5YK
      L3SeYV LYbqXv MHEJTI N8wBTJ Nbb4xe OezY4T Pzp0UJ Q7cwri SJaVxP Sg-Ij3 TQg2eN TY-DAc TvWiGL TyDAa6 XIFZUW YCJsWW
      YNSHWt YfjGTt Z7oy6d ZBD3KM ZcciwA aBCE0- aT21l_ bhBiag d_CD46 duSD5a e76M2K ehrs9D emOEBS gcX0SX htAokc iD2BCt
      iEDAMx iJ1lzs l0PX0u m13Xuz npGEAr osoUFP pEORH8 pSUMZ9 pvzj7e qcdWSl rY0cwt t9Z9tH tgiClp uj-zIS uoDUo3 v4nKGn
      wD6ASG wlns9e x1eAUQ x4xbX2 yRl5N_
    2ee8a34ddd: -Zj8NY 00OI4s 01tvu0 02WIVW 0jzj9Q 1CU6W1 1tWhRG 28561B 2cBsa7 2jqvIg 3p9Yan 4-v1qP 4p2ow9 4xPxe_ 6Sb0cC
      74uw3n 7A_WA8 7CoTyi 7hTO-F 82bDxX 8p4HUA 8p9q_9 9CeMMx AcyKZp AjEOqO AwfBHw BOnCLi ByGb20 CawE4v DObjFv E5ZZ92
      EzLVrM FA7GRz FXqm9_ G4QOM1 GXSMM3 HVbUDP HX4Kd8 HrxJ96 Hx3pFi I8gW7g Iis2am Ij8O3g In9UQj JXqkxm LajLfW LqAHdb
      ME46Hu MfywKi Mw4ng5 N5fImf NDAj7Z NMdgfB OPhUhb QySFol REx-LS TRl8lw TrKWvq VFaaAv Vb6m82 VgCE1j Y9mGFB YZXRZu
      Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j a42zr- aLq62U ao7Qrx b2BHFc bhr4_X bxY796
      cFWYJ6 cFvS5O cWYGuf cgQQsi dEAHZc dKIGGS dR-atf dny2A3 eS5f9O faeCIa hVCqKP huhyHP hwYcVc i52nk4 im__su j41NN-
      jE-3Oj jYGDB2 jmjTfB k-XJnm k0LvjM kMDnSU kY_zNM kZ1tCM kdJ7PM lSvYrV ltMc9O m04W_Q mDqdb3 n2NXB1 o8NxOG ojk6HT
      p51C05 pJrsB- pMqajx pe_22G piXVHN pzI2G1 q6iLJU q71p-5 qEKXLV qQ9OG6 r7pfl_ rZ-_9m rkzEDY romm95 sMXBiz sUu06W
      scQetV tBS4jA tWh0_p uGBHJq uLT9Gu ubjB8i ucst4S viAM7r w83jna xOSiDx xcQkDo yP8HSd yb2mHV
    3152cb40f1: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_
      rZ-_9m sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    31daed95e2: -BMioA -gNpF3 04GcSf 0Lr0Qy 2DJidT 3x6xeq 406Qfu 44eJnW 4AKiER 4Vjwwc 4dvgsp 4lm55B 5I5NxQ 5Odh9c 5PtbPx
      5oOOse 76t622 7Lv38X 7aKFo4 8BNCky 8lW55v 91q824 9GdzhP ABGqVy AKPT3x BTVPhY BUfzCn BWIA3M BaTYj1 BdOjYc CADMg3
      CMaKIc CZnvXv Cv6pFk DsUn_X EI0bp- F2qL7W FIXd4z FP6ivs FY7wV- G6hXVP Ggq3Ze GkXJLm GkvWiu HB-_G4 HVcrwg JHKYMM
      Jnw1cg JpCipd K_ibAo KsgpxQ LJRvMM MBBfZy MGlxV6 Mr2-zZ N3sUw5 N4RRWW NWToRa OUO_ag OcKMag On-yDa OotF2n OpGIP6
      Pgk8bL PguaHv RJXVFJ RfWOrS RnveaN SWgo4o TD50sl UF-M9C V3IPde VCD3_K Vwjw24 WEH0VZ WYZIRb WlLwn4 X2USJ8 XPjCT-
      Xjfopn YEgjj5 YH3PdU YPBhUP YS1xlW YXmLvQ ZlBR5D Ztt3bP _TGjTL aFqfhb amM2yd arUlsv bMtaMZ c50viy cUPMJx cf3O1o
      d13rRi dJKE7b dcLPl3 expDd2 g9PO9w gkaCZS hzb_n4 iUHDev igXvp9 ih7pPg j3bpVV kElklE kY58pr kbrjvK lShIKV lwMLYl
      mW1we9 n2Avzz n8lydE nOIaCu pEJpKa pgE-kM pk1Rjl qPgZ03 qcN8Uy qilpgv r62wUP rhVGxP sCjo_b t6qO5b tAk-HU tMiS2w
      tcIpJI u8LsKq wIgooT w_j50u xWzxkw xXZ2Rs xxE3DD y5UMAR yi2axU zBO0f9
    3239f93bf5: rFxY6H
    34893bbd00: 0vmifG 1Q9SQ9 1pHyE6 1yBDuE 2-RDvv 2E_YHm 2khV18 3-arte 3aCkbL 48h0xP 4sKIxN 64SFx9 6Tn1tV 7BChbG 8fM9_t
      8u2ckY 91Vc16 9i_Xiv A9sUEH ArCwZW B6rfeo BiOknD BwSbfY CPukQP Dko6SI ERzF4K FDga8- FQVduM FmxDxm G8jhbG H0jTl2
      H1z9Ue H5vMz5 HsST6x I3ldmt I90PA- JCektZ K6UEcd KJXaQr L8v53r LHuhUL LMkcEl MEO9N0 OI44Zz QcimuR Rh8M10 SIyE8T
      U0puVJ UMayCl UQzA26 VtCiGm YVlGos Z0Pygm _pyUXz _qAD9f aNHd2B b5bdas bM_pRA cpnF-V dY4k1K eEGTQw edbt-y f87ec7
      fPh_Ho gODX-X gbNIPv gbUQ-c h6zkt2 iov5b_ iwaPE- jex0CK k0GZAf kC-2MQ kmYxVg l2HDSL lD6G2I lKzkER mARtct mFS12Z
      nfrdVq ozH1wB ppRNEV qQc8Ml qnp5KC rKquh1 rWWi7V rhyBqE sIoiWj sMdKka tO1Hjk uSBFbu usj-al vmT11d wpZkEr xNLmj-
      yckdwC yjUwZ- z6dze4 zJ3CjO
    "3518691103": 2HjJho AGqF85 MAA-Jo RK2_0y U6VHFI ZlNn3H
    38b7ee9948: 0FfnBe 2VA4ct 5ldvQF 69mP3f 6SfH4o 8Fwdrq 9UMf7u E2WnOm GrN2dE IKKDYa Q3Mq-W R7_nqU TRl8lw VaApUZ X9bISC
      XDuU_n ZIPDk6 _ehUqR a6Dpnx ae9rCV ai9ZyC iufvnQ kMDnSU r7pfl_ x4gD9C
    3e6a9e62d3: -eXHmp 0KqBmf 0rP25H 1UfrIF 1ivc52 2JBLiX 2iH4Wp 3R7Exa 55Tw-D 5aS8Kw 5uBW1T 6UkhzL 7HGoFp 7PbDNv 8QRnPL
      DSZJOT DtUnLi E3epQT E5gjoC Eswquv FAkLwn FUpIPU FuqQam GaUHPo Gdbs9I K7lIU- Kl8mn0 LdPPh7 MakUPF N-pQqS NYbDnJ
      OGfOeE OGiZwq PXEv4c PrYN1U QPbLTw RpuuDy SGJGsh TnAwFm UqNzoz VCYlbh W2z0OZ WTuht9 Whg-_V Y5sQoB YB8ZEQ YSjumO
      _o6oPs _vkgAX a6Xbcf b3AY9R caGEMM ceAivH cmHx5W d5UF4K dLqBqE eYu0Hw egFC23 g5j48i gUMT8G hf2a-w hnAszu irvzQB
      ixWFUV jWFP6Y k3SMmh k4f_Bk kSlPtB kaS13o kwmfTL m0Yhh8 mnv9FG nK6tB7 nYsI3m ny5LOi o30v9- qT1rbp rrZvZu rvhpXe
      sLILtF t5A68Y tUKjdq tgbwS9 tlyCgF twz9wX wPi3up wbSi09 wqLo00 xJIth1 yL1Vpr ylQA-k yytTaI zJ-CfF znDG2K
    "407899e650": 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 9CeMMx AcyKZp AjEOqO AwfBHw
      ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NDAj7Z NMdgfB OPhUhb QySFol TRl8lw VFaaAv
      VgCE1j YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U ao7Qrx b2BHFc bhr4_X
      cFvS5O cgQQsi dEAHZc dKIGGS dR-atf dz0mSs huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 k-XJnm k0LvjM kMDnSU
      kdJ7PM o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m sMXBiz sUu06W scQetV tBS4jA uGBHJq
      uLT9Gu ubjB8i ucst4S w83jna xOSiDx yb2mHV
    424b58ccf5: -13Eut -9epZ1 -U-tI5 2GV2cV 2LOayB 2iOItt 2s-LA5 327Jk7 4difT0 4njQXa 5O54oO 5yIQ2Q 6COT9i 6OhUjz 7yDeO4
      BZv17X CFie36 DKCk2V DWrI0H Dt0jtv Dxb9S3 EAGRTe EhdUHu FEWeNP FHgLbb Ga4I26 GfGRdh Ggmwgr IQ-6Ed Ify_eu Kh_C_N
      LTBviJ LtA-u6 MHKpiA M_irlb Ml5lm5 MruESF OrvAbY P1CGCg QA0hBD QDkhd3 QsVfLn RNJxZE RhK2jl TO6lku Th3oTp Twu5us
      VQR-2g VYvi-S Y4RfIo YFyy4- Z8HD-_ ZN6mPr a4asHB a7R7IG a96sxI byzRxd cDcayp cEUiit crffwt eo7AxF grqGGq hXGFqf
      hhWasV iCwTlY iDc1e1 ifLJHv lZbzDZ mILQJP mJbSPc n4Fvg5 nA8n_t nEcBWy nXSCSq poqZu_ q1iPln qDaq7j ralteo sqT1mJ
      tLWCbU tYmXJy uY53N- ugurdG urWl_T v6RYj7 vMXJ_w wkwMGX xI_jiy zOrCpn zauSJZ
    4bf0d72a3b: 3xsg_k IR8ofD J-UCzd J7fNdA KxfpXY MBN0yV P6Q4Zp TRl8lw UTATbd cNkMi5 gkVQVH gysD26 hqABzS jAB2Y7 kMDnSU
      kdCR0i lSUZMU n9H0Na niB243 r7pfl_ y0SCXK ywAXo6
    4d3012385d: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m
      sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    4dbe41d036: -Zj8NY 00OI4s 02WIVW 0jzj9Q 1CU6W1 1tWhRG 28561B 2cBsa7 2jqvIg 3p9Yan 4-v1qP 4xPxe_ 5eT7hX 6Sb0cC 74uw3n
      7A_WA8 7CoTyi 82bDxX 8p4HUA 8p9q_9 9CeMMx AcyKZp AjEOqO AwfBHw BOnCLi ByGb20 DObjFv E5ZZ92 EzLVrM FA7GRz FXqm9_
      G4QOM1 GXSMM3 HVbUDP HX4Kd8 HrxJ96 Hx3pFi Iis2am Ij8O3g In9UQj JXqkxm LajLfW LqAHdb MfywKi Mw4ng5 N5fImf NDAj7Z
      NMdgfB OPhUhb QySFol REx-LS TRl8lw TrKWvq VFaaAv Vb6m82 VgCE1j Y9mGFB YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT
      _IEE0k __BdYm _e2K9f _nTama _qU__j a42zr- aLq62U ao7Qrx b2BHFc bhr4_X bxY796 cFWYJ6 cFvS5O cWYGuf cgQQsi dEAHZc
      dKIGGS dR-atf dny2A3 dz0mSs eS5f9O faeCIa hVCqKP huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 jmjTfB k-XJnm
      k0LvjM kMDnSU kY_zNM kdJ7PM lSvYrV ltMc9O m04W_Q n2NXB1 o8NxOG p51C05 pJrsB- pMqajx pe_22G piXVHN pzI2G1 q6iLJU
      q71p-5 qEKXLV qQ9OG6 r7pfl_ rZ-_9m rkzEDY sMXBiz sUu06W scQetV tBS4jA tWh0_p uGBHJq uLT9Gu ubjB8i ucst4S viAM7r
      w83jna xOSiDx xcQkDo yP8HSd yb2mHV zVQdyq
    4e020a19d6: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 9CeMMx AcyKZp AjEOqO AwfBHw
      ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NDAj7Z NMdgfB OPhUhb QySFol TRl8lw VFaaAv
      VgCE1j YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U ao7Qrx b2BHFc bhr4_X
      cFvS5O cgQQsi dEAHZc dKIGGS dR-atf huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM
      o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m sMXBiz sUu06W scQetV tBS4jA uGBHJq
      uLT9Gu ubjB8i ucst4S w83jna xOSiDx yb2mHV
    4ed05e012f: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_
      rZ-_9m sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    55b500468c: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m
      sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    56a292df4d: 0vmifG 1G7tpT 1Q9SQ9 1pHyE6 2-RDvv 2E_YHm 2khV18 3-arte 3aCkbL 48h0xP 5cvurC 64SFx9 6Tn1tV 7BChbG 7zNV7L
      8fM9_t 8u2ckY 90ZNg3 91Vc16 9UHuyZ 9i_Xiv A9sUEH ArCwZW B6rfeo BiOknD BwSbfY Dko6SI ERzF4K Ex6H8g FDHsUA FDga8-
      FQVduM FmxDxm G8jhbG H0jTl2 H0lJMJ H1z9Ue H5vMz5 H9u7U5 HsST6x I3ldmt InsSi8 JCektZ K6UEcd KJXaQr L8v53r LGxzUB
      LHuhUL LLA5KV LMkcEl MEO9N0 OI44Zz QcimuR Rh8M10 SIyE8T TKOZM_ TNIqD- U0puVJ UMayCl UQzA26 VC0uqT VtCiGm Xi9tm6
      YVlGos Z0Pygm _pyUXz _qAD9f aNHd2B b5bdas bM_pRA dY4k1K eEGTQw eIEasg edbt-y fPh_Ho gODX-X gbNIPv gbUQ-c h6zkt2
      hrQK_V iwaPE- jex0CK k0GZAf kC-2MQ kmYxVg l5at-F lD6G2I lKzkER mFS12Z nfrdVq ngo_NO ozH1wB ppRNEV qnp5KC rKquh1
      rhyBqE sIoiWj sMdKka tO1Hjk uSBFbu usj-al vmT11d wpZkEr xNLmj- xp5ba9 yckdwC yjUwZ- z6dze4 zJ3CjO
    582ee80f6c: -gNpF3 04GcSf 0Lr0Qy 23GnlR 4AKiER 4Vjwwc 4dvgsp 5Odh9c 5PtbPx 7Lv38X 8BNCky 8lW55v 91q824 9GdzhP 9hr1dO
      ABGqVy AKPT3x BTVPhY BUfzCn BWIA3M BaTYj1 BdOjYc CADMg3 CMaKIc DsUn_X FdqdZ9 G6hXVP Ggq3Ze GkXJLm HB-_G4 HVcrwg
      JHKYMM Jnw1cg JpCipd JvD1in KsgpxQ LJRvMM LJbQUF L_UYGr MBBfZy MGlxV6 Mr2-zZ N3sUw5 N4RRWW NWToRa OcKMag OpGIP6
      PcXSb0 Pgk8bL QLs4RU RJXVFJ RfWOrS RnveaN UF-M9C V3IPde VCD3_K Vwjw24 WEH0VZ WlLwn4 X2USJ8 XPjCT- Xjfopn YS1xlW
      YXmLvQ Yw3-Kd ZlBR5D Ztt3bP apS3k1 c50viy cUPMJx cf3O1o d13rRi dJKE7b dcLPl3 expDd2 g9PO9w igXvp9 ih7pPg j3bpVV
      kY58pr kbrjvK lShIKV lwMLYl n8lydE piEiGS pk1Rjl r62wUP rhVGxP tMiS2w tcIpJI u8LsKq vnSG8i w_j50u xXZ2Rs y5UMAR
    587d8bd24c: 8zZN_1 Fw2wRV Sg-Ij3 VC5r1k e76M2K fFscQl
    58ce61a882: -jcibu 076XHW 0NGsD5 1McJ1a 1yIDmR 3lc7xG 4JjNi0 5tTvWE 7GYIFK 8CqjLF 8SCmR5 9QX_3n 9kREpM BAPEKx BEB0Oh
      BQkR7r CLywVt Che0B0 DGUW2h FJnaWL FLx8gJ GBEGHK HXNr0G IIAn2y IuOhaM JKLBYd KLi6pe Kao1gD KulT2z Lwnsge MGObea
      MJkEIi MlfSrL NHeDvg NmrX_a Pc7XxC Pc8RKQ QZ0NCx QZxW-X Rrwpby SIqXol SMPFGO TtpI1Z U1K-P4 Udto21 Z4RB29 ZOHKha
      ZkabiQ ZtzZp4 _D-LIN _WeeKJ aFECLp bVeIs- bZT6zM bkEc3r d0rF7a dzFabd ecxudk fOjkvo gTbFVK gv3-aJ h4YtDm hOOz4u
      iCbX49 iKe1t4 jQ4gFU k2RgaE lj5Tun ltCOhH mCt3Hd mMgjVj mh3J6w mi1Znp n9Sol7 omzmU3 orckJ2 pCVltE qJZ76v rt5kNa
      s0pHLq s87nMZ sLGoqH slXCYi t319gq vTdWrp wYr_KD xVdt2j xYZkC7 xbBXqA yj-LEX zAL7lC zIu7YQ zzhbtA
    5b463f585a: 153uF2 Fw2wRV Ov3ubB Sg-Ij3 as5iC6 e76M2K lirr_h rfSd6N
    5d65a89368: 0ON75o 1s72_U 2_bu7R 2_m2wY 2fgDNm 34lw_- 3MtoO0 3nsOud 4dg4Qr 4rUtp- 518_Fs 5Pl8O1 5bUOew 5jBIBt 6RqL76
      76F3ZH 7ex7EV 8Rq6Ma 9h0kW3 AAbrbZ AMn-d9 B9YB67 D-meH_ EAixEb EdPZ0f EghH_H EmUW9I Eo052w FMyg0s F_3GQq F__aoN
      GNLsVL HMWtdH Hmaw81 IBS7mp IE5yYL IKhpvG IQldrQ IiSeGZ Ijadx4 J5eIVs JsaBBQ KkXjN4 KvAHj- KzTiz4 LBCEkX L_s9r-
      M9C5eZ MAZS3i MDknyt Mkc5ET MoHM8e NNVF-k NaioFl Nhf5wy OKhT2D PE1DhJ PJ0lL7 QaMDWE RegOUX Ry2iv3 SSJAHY SbWZIz
      Tkfi7q U07YsF UHqbQN VOMrZa VRSvot VReosa VaSDYQ WAeNuT WITMsU WRDeK0 X1pXaH X2QpA0 XG2pG8 XGUSqB ZROxr- ZfmMLw
      ZwTw_U _awk7J aAVp1v b13hX- b5DyJe bKIzUM bkMYj_ cGkogC cKQhfF ccxh-8 dWvkay ddXGuF dv3zHM eGo_Qn f4fMcY fOTcE3
      fYVCYV fcnj99 j6IkNu kVjsIY mfCkk6 mtI80l nAbZzi ngx0Z8 ngzZX7 o7AgDE omnZhx oogTwJ otf9qr pFcsC- pWlDgc qFRkIk
      qSNhrq rJ_IVV sEVB_4 sEcGuW sIwMhc sS8zR7 sol7A9 swfhoO t3QntQ t5c_l5 tSSDcf tTOqcX teLtG1 u-7iM_ uAC_HG uzEV_H
      vEiVFT vNe8Ok w1VD2a xVFxR8 xmQoNG yQkd-_ yWdDop z9mn54
    61f81b26bd: -6RPDy -Fmj3G -eXHmp 0KqBmf 0rP25H 0zWrtV 1RK9Rp 1UfrIF 1zzOWu 2JBLiX 2UjUwv 2iH4Wp 55Tw-D 5aS8Kw 61-71o
      6UkhzL 7H1GAz 7HGoFp 7PbDNv 8OzWqx 8QRnPL 8RMgtS A9exnm B0-a8d B3m4s7 DFTTdL DbPvoy DtUnLi E3epQT E5gjoC EM4TDr
      Eswquv FAkLwn FUpIPU FuqQam Fxwkn2 GaUHPo Gdbs9I HUY3st IXiiEW K7lIU- Kl8mn0 LdPPh7 M317_J MakUPF N-pQqS NYbDnJ
      NeT4fF O-zrxk OGfOeE OGiZwq PXEv4c PrYN1U QPbLTw Qz_O5O RpuuDy SGJGsh Ti5pzl TnAwFm U-ZE19 UqNzoz VCYlbh W9UNFv
      WTuht9 Whg-_V Y5sQoB YB8ZEQ ZXJnyK _jr9fI _r0JFE _vkgAX a6Xbcf aoqNYT b0F0Sa b3AY9R caGEMM ceAivH clOfVZ cmHx5W
      d5UF4K eYu0Hw egFC23 g8g_gA gUMT8G hDXGVu hf2a-w hnAszu iDfotN irvzQB ixWFUV j6JANn jWFP6Y k3SMmh k4f_Bk kSlPtB
      kaS13o kwmfTL m0Yhh8 mCFKml mnv9FG nK6tB7 nYsI3m ny5LOi o-WE7T o30v9- pEwiEF qT1rbp r5bp5B rrZvZu sLILtF sz8oC_
      t5A68Y t5OpIi tBdIr5 tUKjdq tgbwS9 tlyCgF twz9wX vSWw_e wN0Jdw wPi3up wZN-Wt wbSi09 wqLo00 xJIth1 xrVVxn y47mfN
      yL1Vpr ylQA-k yytTaI zJ-CfF znDG2K
    6200d59240: 0DQT74 0KqQpJ 1YD9K_ 1Zq-mO 1dUP1K 1umfRr 1z_Ouc 3EwwFI 4J5_fy 4Q8ezd 4T3eVc 5JsSGr 6FKtVk 6OpxBJ 6Rb4VG
      8wT40X B-MMaA BVoxcj Bo-veb CSOr1K CnnL8U CxqQQY D-_U5F DFXsBr E4DGdl ECxbw0 EWipY7 F0z46z FZltbS G2_Hmd G4Mrye
      GJ78jM Gcq6Ao Gpqa9V I3tyD0 IpH3JJ J1wjN_ JUc-J8 Jl0NKY LbS2PC LsrwTe MdrwS4 MxKsV2 O62EYr OFxUX_ OVQk6F PQLLBG
      PcQFKp RTZhP4 Rp5Z0H RvDQWA Sk_3QH US9oBC U_RfzA UuHKJD VUb3aR Vr-dFZ W5WWyO WFW0yy WGcr1m WZOFlA Wcko5P WxkpMx
      XGbRe6 Y68gfy YINgB7 Z7cje3 _9cpyN _EXXmx _Ji6No _uzDlU a9N7ES aJSIaB cRIRwx dfAGe1 dtIxE7 ecLNGl ei_8bh emA0Cc
      fINWiv fjlFm5 fmt4Gu g20NqX gOqsOW hHEbfj hf98Mf i3TuNs iP0JxU iYGUy_ j25Wqu j4CnA7 j6Qxcb kwzz-3 kxhp_k lHBUiR
      ln_TKI lzaCPO mKpEJC mURGXj mdX6Ll n9GxqG nqrgBO oIitVp oNkMB- pOPyv5 pPIPar pWUX9y pkOb42 q2sEi9 q7DQ6h qDhnYy
      qzEAwS rPtYaZ r_-MkJ r_6dKp ruCtfu rx8al_ tMQt2G th8a1S u6nQOn uFVMY8 uqZmug uugLnI v-pMJ- v8rcyN vIoCgB waf5os
      wti4o9 xXBB03 xsFHKc xx6Hmk ygMnFu z2Jy-F z8yZ2P zKF7ZI zqtn24
    63a05f5a9a: 06KAID
    65453ebc78: -lptRZ 0O2cIg 0YkVpH 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 1suKvf 28YLZX 2kJPzq 2tNNLS 3tPwcp 52t5bg 5GlM0m
      5jozTh 6B_UyQ 6cszWS 77Ea6b 7BLndQ 7nZQsg 8V1jAi 8xDrSO A5xBrD AL4Ayc BGZ7SR BpSX02 BxlkuC CCjFKq CPOdz8 DB_zHG
      DrPYn7 EJoB2d FHRmlf FLUHEp Fcuta9 Fw2wRV GDAncm HHJDNz HMaz7T HeLLcx IeS6xI J5vjiN JGuIZe JHh0JA JfrAB9 KFsxsj
      KIV5YK L3SeYV LYbqXv LeWhOM MHEJTI N8wBTJ Nbb4xe OezY4T P1cH7s PxNAAL Pzp0UJ Q6JVs_ Q7cwri SJaVxP TQg2eN TY-DAc
      TvWiGL TyDAa6 UUe9pL WE2D8U XD_pih XIFZUW XuGSsS YCJsWW YNSHWt YfjGTt Z7oy6d ZBD3KM ZV4N9Q ZcciwA aBCE0- aT21l_
      bhBiag bszxUL c6f9U8 cc3KhU d_CD46 duSD5a e76M2K eh1kyE ehrs9D emOEBS f3Dug2 gbn5rJ gcX0SX gyXeke h6HIX3 htAokc
      iD2BCt iEDAMx iJ1lzs jvU51Q kGoeHc kQhnZA kwIBIM l0PX0u lwx4nd m13Xuz nZXUYC npGEAr osoUFP ouvrIS pEORH8 pSUMZ9
      pvzj7e qcdWSl rY0cwt sbAWqk sp7m1I t9Z9tH tKuJrg tgiClp uUjsND uj-zIS uoDUo3 v4nKGn wD6ASG wlns9e x1eAUQ x4xbX2
      yFSDoR yRl5N_ yeds8C
    65890569a6: -bi7Jl -q8IHJ 1AlTiJ 1VPybl 244XyH 26vbQ7 33zBWP 3XVDg_ 3bIxqW 46B5rd 4NrmhA 4_-IXw 4xvoA3 6_8OSB 76YGgO
      7DF8PL 94IGww 9wlucj BhyPKF CSmv-N DEkUR7 DaaKuk Dnlh69 EhbFEo EibldW FMLmGs FcvyB1 Fz-k6l H6jjKz HiYYBy JKGwAR
      JNrK6h KBl2i- Lc4ANv MTacXz N_0wj0 N_FlEb OgFwo0 RVd1N2 SD-xtC Sjp1lk TI92UH TZf4JX TwCT5i V0QbB_ V1Guo6 V1_Afy
      V3lfsH XCfeEl XWY2GJ YYEBVu ZKi__o ZV2Bm6 ZXoiiE ZgmIUG _ogTPz aZgFvM bCT2hT bm7tqx bq1AES chx18E dWm0vV dobqLF
      duJ28w eeD3YC egZAVI fEwSJV gTD6pH h1oNWf jAqbFo jXW_dJ kDkO5U lX9HEk m3ZKe8 mMswf5 nZWuiB oWXo12 pUFBZQ p_HXCg
      sbTS9V t8mr45 tPmpui tWyXGx tiqCy9 uOl2Rq uTQwh_ vAhVpO w-YsRK wPsswy wgCXCP y6uiBH ytv3la zoqJnl
    66a89a10f1: -182Dd -3vJ6A -49a8r -e5zX1 -gkqBA -qKpob -vPfZc -z1RmV 3hV1-K 59GDgL 88N_-7 8S3isK 9FDPv7 9_R0so 9aS8LQ
      9wc4en B0DTn7 BJJTp0 C0hU7G CSc_YH DhMnvq DnN_Dt Dn_Cag ELN_yT ENvmqj EQqQci F9rGJh FUfrL1 Glg8w3 H_W13O ITOw8c
      KgPoNZ N0u31f N5fImf NFqlrn NG-qvL NbMQZE O8MAbf OT4RRm OXHD9K Oolmm2 Py6DMn Q3AyZK S2tm9K SZ55c- TenCzy UcpaJa
      UpfuFa VbVSt7 XdS7Uv YR380w Zl1sKO _Sdg9N aY0kPJ axe58H bg7TT3 c5zhbN cFdCEt cMTSFr eWhg0F f_DmQw fubbzJ g5fBUM
      gA7PKT gCAAlc iJ4IZm jTXUxs lEqvDZ lsnDor nGKL1B oDcGVk opeYgN p3tx4S pIWCyi qUZdhk qjvMQD qoNM7_ qyrWqx qze7H6
      t0immD t5yQYb tyicSQ vQZ2WO w5VVN_ wmZwfJ x3DGtX xeYwoP zVjsA6
    67731e3c71: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m
      sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    "6898316659": -9wunf -MspO9 02Ovo1 0BvakM 0RjTQV 0lDOHw 0nmfVp 1HfXlv 1UcRFI 1WpZ7N 1eGkiq 1v4rz9 2NSXff 2PFJWV 2s1M4w
      3KVxTj 3gmVQT 3lBSx5 3lGO7L 43MqUj 4qx3Y0 4xEc8A 5-Mkss 5W3Nr5 5W92Tg 5ne2De 5xEfu3 6JDmwH 6Mkc1G 718UOn 766ccw
      7KiQyJ 7hTgQu 7pqdQi 86w2vw 8DxHBL 98l1uM 9JGzF5 9gC79g A6Ft4c BBTeJs BGvkzb BJoXUT BXIf3S BrtQ0R BsgIbg C8HEVB
      Ddz6A0 DfEsFc EJQtIM F24twd FlAKf9 FuTDhE GK7CNj GM3zV_ GbylhQ GubtNa HNIS7f HmBvIC Hzv_YA I2DMuS IG24lJ IY_nqw
      Iz2qBR JDNsSf JSGBCI K8ghFT KO3yjz L0AaDG L_CNCj LxwYwJ MRWPXt NHANFN NWAzSa OTzj9J OW4CKj P7S9Pk PQ8t5n PhD5G6
      QQADsN R3wA5g RU10BV RpRnGC SF0lVd SpYYi5 TRb995 TjPC8H TwbOFi U48lyU UH7EgO UQMai2 V3KaI8 V7SWHK VBqTN7 VIRXow
      WJFwog WRh7ye WSBOvv Wuqf7u XZemtR Xhx9II YCLsMK Yh83_e Yw4OYz ZB25jz ZpUB-U ZrpSxJ _b7EHL _xLBrf aUFQuj ajv_zG
      bRDCmx bs0xXu cMjxl_ ccmY3Z dygZm1 ePE_50 fSs5rC frSVSs freATF h1zi5u h9Ed6P hZKMjZ hcbL4m hnztsh i-_3so iDCK3u
      iGwOsu iOtiIX iWZA-0 inaSUE jxb3P2 k42Jjc k4aiSx kQ5Xyq lBSYmG lDhxuJ lb2ijY lb8yFt lnYe5_ m67WFK mBvmEK mjLpH1
      o23ppz o4FP6q o5rQ29 pnHjAx px7Y1g q7ld5F qdXg4y r8KFnU rUzvht rsjk2O sE-LRn sTC7Km sd4uTX sl3QwX szxbzc t9zJFz
      tapAPN tkMsLd txxvrT uEOuLQ uNcWDU ut0ec6 uyBWOT vI086G vgM5dZ vv2jKG wHpEHR x9KXV- xq4bbx y8rQNE yL8ZgF yjrJmG
      ytHC3h zSP080
    6a4a1ab5f1: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol VFaaAv
      VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U ao7Qrx
      b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2
      k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m
      sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    6ced8f4cae: -lptRZ 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 2kJPzq 2tNNLS 50i4dH 52t5bg 5GlM0m 6cszWS 77Ea6b 7BLndQ 7nZQsg
      8V1jAi 8xDrSO AL4Ayc BxlkuC CCjFKq DB_zHG EJoB2d FHRmlf FLUHEp Fw2wRV GDAncm HHJDNz HMaz7T HeLLcx IeS6xI J5vjiN
      KIV5YK L3SeYV LYbqXv MHEJTI N8wBTJ Nbb4xe OezY4T Pzp0UJ Q7cwri SJaVxP Sg-Ij3 TQg2eN TY-DAc TvWiGL TyDAa6 XIFZUW
      YCJsWW YNSHWt YfjGTt Z7oy6d ZBD3KM ZcciwA aBCE0- aT21l_ bhBiag d_CD46 duSD5a e76M2K ehrs9D emOEBS erzqhG gcX0SX
      htAokc iD2BCt iEDAMx iJ1lzs iachWt m13Xuz npGEAr osoUFP pEORH8 pSUMZ9 pvzj7e qcdWSl r4QSDm rY0cwt rZ8PAr t9Z9tH
      tLf-Nx tgiClp tu0fS8 uj-zIS uoDUo3 v4nKGn wD6ASG wlns9e x0_K3g x1eAUQ x4xbX2 x_a3VD xvyg5K yRl5N_
    70dbdf7fd4: -01B5w -lptRZ 0-0aVG 0CsIXd 0IKUlW 0O2cIg 0YkVpH 0rmOvI 144xRE 15uwlt 1CYBKY 1H6Ekm 1qQYkW 1suKvf 25E05v
      28YLZX 2kJPzq 2tNNLS 2zw7v9 3tPwcp 52t5bg 5GlM0m 5JFSmj 5jozTh 5kh1TE 6c6b5K 6cszWS 77Ea6b 7BLndQ 7nZQsg 8V1jAi
      8xDrSO 9kN_Xf A5xBrD AL4Ayc BGZ7SR Bemp88 BpSX02 BxlkuC CCjFKq CPOdz8 CecjgX DB_zHG DMg90h DONvTu DrPYn7 EJoB2d
      FHRmlf FLUHEp Fcuta9 Fw2wRV GDAncm G_hQlV HHJDNz HMaz7T HO_tXX HeLLcx IeS6xI IjYoAv IxQRwU J5vjiN JGuIZe JHh0JA
      JfrAB9 Jri-J7 KFsxsj KIV5YK Kl0Ble L3SeYV LYbqXv LeWhOM MHEJTI N8wBTJ Nbb4xe O1GjiG OezY4T P1cH7s P5-ZCj PxNAAL
      Pzp0UJ Q6JVs_ QQgrRG QhVxZH S-ZrZc SIjQxt SJaVxP Sg-Ij3 TQg2eN TY-DAc Tc0kTC TvWiGL TyDAa6 UBsc2z UUe9pL V3aX6B
      VCFEVB VN4X5O VYKg8k Vvs0Es W848j4 WE2D8U XD_pih XIFZUW XIyR0g XKjdJx XuGSsS Y2HTSi YCJsWW YNSHWt YfjGTt YnNQel
      Z7oy6d ZBD3KM ZV4N9Q ZcciwA aBCE0- aT21l_ bhBiag bszxUL c6f9U8 cC78Dj cc3KhU d_CD46 dhbL9y duSD5a e76M2K eh1kyE
      ehrs9D emOEBS f3Dug2 gHoN0w gbn5rJ gcX0SX h6HIX3 hEifDr htAokc iD2BCt iEDAMx iJ1lzs jvU51Q k54c1y kGoeHc kQhnZA
      kkS1xf kwIBIM l0PX0u lM0gw4 lgHW3- lwx4nd m13Xuz m5JpjN nZXUYC npGEAr oSO2Z8 osoUFP ouvrIS pEORH8 pSUMZ9 pvzj7e
      q3aNSk qMn1H4 qcdWSl qxnyZG rY0cwt sbAWqk sp7m1I t9Z9tH tKuJrg tgiClp tnKTiF uUjsND uj-zIS uoDUo3 v4nKGn vbKp23
      wD6ASG wlns9e x1eAUQ x4xbX2 yFSDoR yRH3R- yRl5N_ yeds8C zhzgrH
    732f8fa501: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m
      sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    754fc06b63: ojk6HT
    "7597890412": 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw VFaaAv
      VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U ao7Qrx
      b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2
      k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m sMXBiz
      sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    75c6086837: -gNpF3 04GcSf 0Lr0Qy 4AKiER 4Vjwwc 4dvgsp 5Odh9c 5PtbPx 7Lv38X 8BNCky 8lW55v 91q824 9GdzhP ABGqVy AKPT3x
      BTVPhY BUfzCn BWIA3M BaTYj1 BdOjYc CADMg3 CMaKIc DsUn_X G6hXVP Ggq3Ze GkXJLm HB-_G4 HVcrwg JHKYMM Jnw1cg JpCipd
      KsgpxQ LJRvMM MBBfZy MGlxV6 Mr2-zZ N3sUw5 N4RRWW NWToRa OcKMag OpGIP6 Pgk8bL RJXVFJ RfWOrS RnveaN TD50sl UF-M9C
      V3IPde VCD3_K Vwjw24 WEH0VZ WlLwn4 X2USJ8 XPjCT- Xjfopn YS1xlW YXmLvQ ZlBR5D Ztt3bP c50viy cUPMJx cf3O1o d13rRi
      dJKE7b dcLPl3 expDd2 g9PO9w igXvp9 ih7pPg j3bpVV kY58pr kbrjvK lShIKV lwMLYl n8lydE pk1Rjl r62wUP rhVGxP tMiS2w
      tcIpJI u8LsKq w_j50u xXZ2Rs y5UMAR
    78aa62bf5a: -MHvFD 1tJQbN 8S1g55 BdOjYc CMNG7T F6dpBW HK7_dz JUw8Ls KR_xzb LJRvMM LY94vg MEAsTf POu57y PtH0p8 SJaKlJ
      SghW-a SxylCP VPoS4v WxtcgY Yr9Kzk ZRwHsB _kks6k aY0ovv c50viy c9pcn_ ebYmY8 fDJXSP iIRNf6 j2qJXk lVUurQ npX7cK
      o2InoC p7VsY8 r7PD_v s3bhPl xj-VmF yWANSG
    78ea1569f8: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m
      sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    7ae5864800: -M17za -atBca 0rTw5Z 193KjH 1PpSST 1hFgPs 2CHs-i 2Cz5qk 2L8wlW 2e4SbN 2zTOwR 35uSa4 4ln_MU 4wqvrj 4xTETg
      5OYW3T 6ABMm3 6KWEo- 6Qv80w 6cIwdU 7KeK3v 8ELoJn 8EnDio 8sYTam 8y0u3Y AYIY_1 An6sJv AuatMC B4SuiI Bs4MeE Bt996G
      CgldaP CkegL6 CmtuWH E2W_PK F7YfVa G-i0_i HQ3xew ICAp8n IiGPXI Ji-mfp JnaHtb K9MUEQ KTKm2k Kccgmn Kk685b KwGAeW
      LBrVpA LfqJvt MH8S9F NaP9Ch NddNp6 O8KPsR OQZC5W OYqkT1 OnhMng OsuXVn Qk1MF_ R8MKqG RHob0n RIbC2L Rcd988 RgPg5i
      RtfKqJ SBX8QO SStxIz TQIfmB Tbp4P2 TcWyOa TdJZN3 UBkwTd UE12gc UZCJUw UiiDiF VV5Ha8 VaVICD WQbwek WUG_Zt X-f3V9
      XOal-W Z2xouq ZCWCTn ZbnBKm ZuVBas af5lA8 b5lE8p c5wleg d2SUcu dtRta8 eND2hR ekcLfY fZGZtH faYfIm fcBo4w fffToA
      gdZY1Q guBPnr iF2Vc1 iinIJV kIl-Dt kYM8qm khNJDi l0ZJ-K lJbtE2 lpzvRM mw7BOd n9xjs2 oNn_Yd oRsYlR otWRqt pAWe8h
      qj4Obr rZXvQA rfpyIH s0gVUb t8reOI tHoxfa uceiXr um5_kt v2bb8k vsuHWY wMfrbk w_MaNm x7PQkF x81-rU xdliCO xhUQ9e
      xtSegB yAfdh0 ycbnBT ykVPi- zo9ool zzBQq2
    7b0c89eee9: K7FBbs
    7dcae344e3: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 9CeMMx AcyKZp AjEOqO AwfBHw
      ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb M-tFWy Mw4ng5 N5fImf NDAj7Z NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U ao7Qrx b2BHFc
      bhr4_X cFvS5O cgQQsi dEAHZc dKIGGS dR-atf dz0mSs hDusgv huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 k-XJnm
      k0LvjM kMDnSU kdJ7PM o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m sMXBiz sUu06W scQetV
      tBS4jA uGBHJq uLT9Gu ubjB8i ucst4S w83jna xOSiDx yb2mHV
    7fb0cc264c: -lptRZ 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 2kJPzq 2tNNLS 50i4dH 52t5bg 5GlM0m 6cszWS 77Ea6b 7BLndQ 7nZQsg
      8V1jAi 8xDrSO AL4Ayc BxlkuC CCjFKq DB_zHG EJoB2d FHRmlf FLUHEp Fw2wRV GDAncm HHJDNz HMaz7T HeLLcx IeS6xI J5vjiN
      KIV5YK L3SeYV LYbqXv MHEJTI N8wBTJ Nbb4xe OezY4T Pzp0UJ Q7cwri SJaVxP Sg-Ij3 TQg2eN TY-DAc TvWiGL TyDAa6 XIFZUW
      YCJsWW YNSHWt YfjGTt Z7oy6d ZBD3KM ZcciwA aBCE0- aT21l_ bhBiag duSD5a e76M2K ehrs9D emOEBS erzqhG gcX0SX htAokc
      iD2BCt iEDAMx iJ1lzs iachWt m13Xuz npGEAr osoUFP pEORH8 pSUMZ9 pvzj7e qcdWSl r4QSDm rY0cwt rZ8PAr t9Z9tH tLf-Nx
      tgiClp tu0fS8 uj-zIS uoDUo3 v4nKGn wD6ASG wlns9e x0_K3g x1eAUQ x4xbX2 x_a3VD xvyg5K yRl5N_
    8844585d51: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_
      rZ-_9m sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    893002759c: IVKVTi Ky9ADJ M5Pgmx QOGGdZ SF1GRX Y64L6O YrEQK0 akyudv fRAwnN jg_vsS q0x8c3 tY2uSI wn3F7V
    8c4c8f5212: -EwKPi -cEH5S 03AVwL 0Mh2C_ 0gRhxh 1NWtOT 1Q3hLO 1jerJt 1yTpxH 2PpF7h 3AP67o 3MzYr9 43AEn8 4BxOcy 4FmwFp
      4GGGj9 4IALyG 4P3feY 4v5mqX 5Sp2H7 6pkH2O 6xYpos 7BJTFn 7Dj1mg 7v-COz 7zNc_h 83SKnN 8BXrXu 8IrOZP 8RDbad 8wii_R
      9V6zh7 9hwqgg A2s6uJ ABsV6M ADJoOf B24ZuW C7qmei CsNFXM DBHTUR DESGDc DcXZst EHqViq EI5DXf FVNLZf GWJHVi Gf59JU
      Gs0DZY H76RFI HKEvQF H_13iF I8dvCq JN8nSZ KtkmY6 KzhZbH LB2oly Lgd3Gy Lv06yO M27cyP MPLPn9 NDYAxf NTUAxs NeipoF
      OGEuyM OHYfPn O_jpEi P7D4PJ PFmal2 Q-A2Fp QUhNVV R6inQd RVCfN8 U2rveR UjPQ6W VxFenP WU8AbM WW6nmW XH9YU7 XeC059
      XfP6lN Y4VGB_ YaigZQ _9gCXa _IhEVL aIGrsg a_I4z7 acstN0 aq4Dne bV81qw bWXLGW cK3PAa dSNz7I doDqQD fB5YoL fTDzSQ
      fu4bte gForLj gRXAtn gh5b8Z gnGdCl iU_q6J jIsYiO jqRJ8K jqwkQe kPxA8H mQTqct mlveC0 mt0NOv n5y0Bx nQqbzy oKg6uc
      oMzqqn pM3MV7 q7uJhB q_wbf6 qczzkm rHDtd9 rPOCb2 rQRPe7 ruYGaT ry-I24 t1rrcB uaMHgW vLExfF vUUpPG wHTZ2w wrXTQ3
      x7j_Nu xmIRur ydngi3 zBBAfR zV9yLR
    8e592287b2: 06fkoz 59qaEH 5nhz4z 6MoS9O CIoOi4 F6Se0s RIPQZW RJo3K9 Tdy936 V8HBES X276Y8 Yfaslg gWNPUq iVGuXl m844Nk
      pSKrfF t-eALy uvHNpc vRNVRo
    8fc0e739d1: 5YKjM3 AkBl5S Dqv5s6 M7q11h PCMJIZ PoC_lJ SWnRCk VEZ1kO YVjtIL Z6Li1R _uRzEo _xnLHA axRGeP bezObU lgKN6B
      ogQQEG qCtspb rUnshf uH2VOA wJVFVe yvzuSk
    8fc38ed3dd: 3mpHHY HDFF8Z J1Hlox _Ttmpl aoA9KF rXoyYW uHD4fm
    90386a4eb4: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m
      sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    9378c03712: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 9CeMMx AcyKZp AjEOqO AwfBHw
      ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NDAj7Z NMdgfB OPhUhb QySFol TRl8lw VFaaAv
      VgCE1j YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U ao7Qrx b2BHFc bhr4_X
      cFvS5O cgQQsi dEAHZc dKIGGS dR-atf huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM
      o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m sMXBiz sUu06W scQetV tBS4jA uGBHJq uLT9Gu
      ubjB8i ucst4S w83jna xOSiDx yb2mHV
    957f400be9: rFxY6H
    980e97257c: 1-vAZp OGS7JD SsPaQP kY8iWI msPooc zTuEwD
    9b77da4e7a: J7fNdA MBN0yV TRl8lw cNkMi5 gkVQVH hqABzS kMDnSU kdCR0i lSUZMU n9H0Na niB243 r7pfl_
    9bb46f413f: 0vmifG 1Q9SQ9 1pHyE6 2-RDvv 2E_YHm 2khV18 3-arte 3aCkbL 48h0xP 5cvurC 64SFx9 6Tn1tV 7BChbG 8fM9_t 8u2ckY
      91Vc16 9i_Xiv A9sUEH ArCwZW B6rfeo BiOknD BwSbfY Dko6SI ERzF4K FDga8- FQVduM FmxDxm G8jhbG H0jTl2 H1z9Ue H5vMz5
      HsST6x I3ldmt JCektZ K6UEcd KJXaQr L8v53r LHuhUL LMkcEl MEO9N0 OI44Zz QcimuR Rh8M10 SIyE8T TKOZM_ TNIqD- U0puVJ
      UMayCl UQzA26 VtCiGm YVlGos Z0Pygm _pyUXz _qAD9f aNHd2B b5bdas bM_pRA cpnF-V dY4k1K eEGTQw edbt-y fPh_Ho gODX-X
      gbNIPv gbUQ-c h6zkt2 iwaPE- jex0CK k0GZAf kC-2MQ kmYxVg l2HDSL lD6G2I lKzkER mFS12Z nfrdVq ozH1wB ppRNEV qnp5KC
      rKquh1 rhyBqE sIoiWj sMdKka tO1Hjk uSBFbu usj-al vmT11d wpZkEr xNLmj- yckdwC yjUwZ- z6dze4 zJ3CjO
    a292c10244: 0vmifG 1Q9SQ9 1pHyE6 2-RDvv 2A9rhI 2E_YHm 2khV18 3-arte 3aCkbL 48h0xP 5cvurC 64SFx9 6Tn1tV 7BChbG 8fM9_t
      8u2ckY 91Vc16 9i_Xiv A9sUEH ArCwZW B6rfeo BbSa4y BiOknD BwSbfY Dko6SI ERzF4K FDga8- FQVduM FmxDxm H0jTl2 H1z9Ue
      H5vMz5 HsST6x I3ldmt JCektZ K6UEcd KJXaQr L8v53r LHuhUL LMkcEl MEO9N0 OI44Zz QcimuR Rh8M10 SIyE8T TKOZM_ TNIqD-
      U0puVJ UMayCl UQzA26 VtCiGm YVlGos Z0Pygm ZffuxA _pyUXz _qAD9f a-vXHH aNHd2B b5bdas bM_pRA cpnF-V dY4k1K eEGTQw
      fPh_Ho gODX-X gbNIPv gbUQ-c gcD_GM h6zkt2 iwaPE- jex0CK k0GZAf kC-2MQ kmYxVg l2HDSL lD6G2I lKzkER mFS12Z nfrdVq
      nphxYc ozH1wB ppRNEV qnp5KC qvTw0V rKquh1 rhyBqE sIoiWj sMdKka sxmeEm tO1Hjk uSBFbu usj-al vmT11d wpZkEr xNLmj-
      yckdwC yjUwZ- z5gspP z6dze4 zJ3CjO
    a787f43844: 0gAD5P 12e_Aq 14E6Ii 1GVNER 1I5r5R 1sDSWj 29msGw 2FYMN4 3HOIRS 3eAX9Y 461gEZ 4KR4SO 4KeWyb 4yNfiZ 4zFeUa
      82Dkoj 8cij25 9PqJLh 9UaY9U Aj6Nko AtL0ee CtY7Od EZoyiz F7wb_2 Gc1iW3 HFR1Qc I5AKXu IE1PMs J0KKLJ J_r2lE JgR6a7
      KxDZOX LDjn4s LKY-AD M3RlgX O5f4Y2 OTcHaQ OuPeM8 PTQ4aR Pu4Smf Q2a6hh QFnPmX R1NPq6 RTt-Bg SK0GMT SbDovv TSL4tD
      TiFSTe UJWm16 UezAOW VDglfC VNrdRN WLVcQ3 WLfooP WZN9zz WoXOrb XF3KOq XFwsBM ZosMka _qc8fs aOlilO akw8U5 c9VQyg
      dIov3Q ddtQ5Q eI_23J emgW-A hNlW75 hSIERW hgYKok iCY89S iiQYzL j2Edxg j7eofo jcEHpH kwRTaU lUyTu9 ls9cRc mPkPtj
      mUPmun n3pDn0 oIx8T_ oixo89 qWv2tw r96KPq rjfRZN rzaTli tMwj9e w39vMa wGGzAL xD_zfS xbWBVg yRTcJm
    a9df75563c: -Zj8NY 00OI4s 02WIVW 0jzj9Q 1CU6W1 1tWhRG 28561B 2cBsa7 2jqvIg 3p9Yan 4-v1qP 4xPxe_ 6Sb0cC 74uw3n 7A_WA8
      7CoTyi 82bDxX 8p4HUA 8p9q_9 9CeMMx AcyKZp AjEOqO AwfBHw BOnCLi ByGb20 DObjFv E5ZZ92 EzLVrM FA7GRz FXqm9_ G4QOM1
      GXSMM3 HVbUDP HX4Kd8 HrxJ96 Hx3pFi Iis2am Ij8O3g In9UQj JXqkxm LajLfW LqAHdb MfywKi Mw4ng5 N5fImf NMdgfB OPhUhb
      QySFol REx-LS TRl8lw TrKWvq VFaaAv Vb6m82 VgCE1j Y9mGFB YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm
      _e2K9f _nTama _qU__j a42zr- aLq62U ao7Qrx b2BHFc bhr4_X bxY796 cFWYJ6 cFvS5O cWYGuf cgQQsi dEAHZc dKIGGS dR-atf
      dny2A3 eS5f9O faeCIa hVCqKP huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 jmjTfB k-XJnm k0LvjM kMDnSU kY_zNM
      kdJ7PM lSvYrV m04W_Q n2NXB1 o8NxOG p51C05 pJrsB- pe_22G piXVHN pzI2G1 q6iLJU q71p-5 qEKXLV qQ9OG6 r7pfl_ rZ-_9m
      rkzEDY sMXBiz sUu06W scQetV tBS4jA tWh0_p uGBHJq uLT9Gu ubjB8i ucst4S viAM7r w83jna xOSiDx xcQkDo yP8HSd yb2mHV
    af51f5ee7c: FoHZz5
    affea59f12: 1avpVn IVKVTi Ky9ADJ M5Pgmx Y64L6O YrEQK0 ojk6HT wn3F7V
    b027c686c2: 15uwlt 1H6Ekm 1qQYkW 52t5bg 6cszWS 7nZQsg AL4Ayc DB_zHG Fw2wRV GDAncm HHJDNz LYbqXv MHEJTI N8wBTJ Nbb4xe
      Pzp0UJ Q7cwri SJaVxP Sg-Ij3 TQg2eN TyDAa6 YCJsWW Z7oy6d e76M2K ehrs9D iEDAMx m13Xuz npGEAr pEORH8 pvzj7e t9Z9tH
      v4nKGn x4xbX2
    b1d457b692: -YQNCa 1-SnA2 2-CSM7 2_MjK3 37CI3R 396lPP 3L24H6 3hQQo0 3qtcI9 4OBHn6 4uHWfr 4ue_Hh 57hJ9Y 5pskiG 6itVyB
      70A9Sx 7et5Wj 8AgkpR 8QJiok 8_HJgK 8jLTf4 9PL8fM 9rsMQ6 A8tUKh AHNrON AfuAVR BtBdSK Du6J4s DvPslj ECn2Zi EZiJql
      I5E9mB Igj5K- InIBCj JoQr12 KTvgtn MUEmil O5n9qi OITP3E P1xTKh P20TQe P5NUrm P63AmK PdQrLH PhL3RK PjiBdn PnCTdp
      QQdt1P QtrWuP RT5iUF RiwPza Rmw325 SI1PO7 SaS5j9 T-Heoq T1Ssr8 Uj8rEH VzxhTD WIz_UR Wcg5YV WfV5f_ XCoszV XJKSgJ
      YND0VY Yex_tc Yj7ifi Yttzf8 ZFRf4o _DbwrR _k3n4E _kHPSW aBtZFV b4u7-B b9NSeD bAvv8B bEpB2U bM9HUa c9eh3g cl4rpY
      eJpnjv enWJT8 fFFdec fQq_hI feXFJv fkRd01 frDtA6 g2odFw gv4b5_ hKtdaN hnwQW- i55Lxf iCRzkE iMcKzF j6TrE1 kJ34EZ
      kM73Ki kPW9aI kf6P8a l4N1Oy lKcYfc lPj-cv lgpQKk n5leQ1 ncwTY9 ntgc6A nx3KXh osOiyY q8iee2 qX71jp r5OWHU rnJ6II
      s95IUE sgqQei sxsP5T uO4071 ulKI5R ulqs2- uwE_jA vktFMx vpmaay vxdP3v wBeBUM wIWSAF wRgXR1 wTug1r xMd9Gb xR4KDi
      xaf0J3 y17Mo6
    b43f66f7e3: 1mxmhN 5mvsXu A_RrJe Fw2wRV KJUhNf Sg-Ij3 UbWrld W_ptcS Yum173 ZrkPBh bfGtan dmLlgz e76M2K e8lAVE gOJItP
      hqWl-j i2JPdL ly-tk5 tMOSuU xlJIdO
    b451292f0a: -lptRZ 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 2kJPzq 2tNNLS 50i4dH 52t5bg 5GlM0m 6cszWS 77Ea6b 7BLndQ 7nZQsg
      8V1jAi 8xDrSO AL4Ayc BxlkuC CCjFKq DB_zHG EJoB2d FHRmlf FLUHEp Fw2wRV GDAncm HHJDNz HMaz7T HeLLcx IeS6xI J5vjiN
      KIV5YK L3SeYV LYbqXv MHEJTI N8wBTJ Nbb4xe OezY4T Pzp0UJ Q7cwri SJaVxP Sg-Ij3 TQg2eN TY-DAc TvWiGL TyDAa6 XIFZUW
      YCJsWW YNSHWt YfjGTt Z7oy6d ZBD3KM ZcciwA aBCE0- aT21l_ bhBiag d_CD46 duSD5a e76M2K ehrs9D emOEBS erzqhG gcX0SX
      htAokc iD2BCt iEDAMx iJ1lzs iachWt m13Xuz npGEAr osoUFP pEORH8 pSUMZ9 pvzj7e qcdWSl r4QSDm rY0cwt rZ8PAr t9Z9tH
      tLf-Nx tgiClp tu0fS8 uj-zIS uoDUo3 v4nKGn wD6ASG wlns9e x0_K3g x1eAUQ x4xbX2 x_a3VD xvyg5K yRl5N_
    b4a2bfa7c3: -Zj8NY -vRZK7 00OI4s 02WIVW 0jzj9Q 1CU6W1 1tWhRG 28561B 2cBsa7 2jqvIg 3p9Yan 4-v1qP 4xPxe_ 5HqViD 6Sb0cC
      74uw3n 7A_WA8 7CoTyi 82bDxX 8p4HUA 8p9q_9 9CeMMx AcyKZp AjEOqO AwfBHw BOnCLi ByGb20 DObjFv E5ZZ92 EzLVrM FA7GRz
      FXqm9_ G4QOM1 GXSMM3 HVbUDP HX4Kd8 HrxJ96 Hx3pFi Iis2am Ij8O3g In9UQj JXqkxm LajLfW LqAHdb ME46Hu MfywKi Mw4ng5
      N5fImf NDAj7Z NMdgfB OPhUhb QySFol REx-LS TRl8lw TrKWvq VFaaAv Vb6m82 VgCE1j Y9mGFB YZXRZu Yx-_QC Z8yJYu ZFvKp2
      Za4qOL _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j a42zr- aLq62U ao7Qrx b2BHFc bhr4_X bxY796 cFWYJ6 cFvS5O cWYGuf
      cgQQsi dEAHZc dKIGGS dR-atf dny2A3 eS5f9O faeCIa hVCqKP huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 jmjTfB
      k-XJnm k0LvjM kMDnSU kY_zNM kdJ7PM lSvYrV m04W_Q n2NXB1 o8NxOG ojk6HT p51C05 pJrsB- pJt6QT pMqajx pe_22G piXVHN
      pzI2G1 q6iLJU q71p-5 qEKXLV qQ9OG6 r7pfl_ rZ-_9m rkzEDY sMXBiz sUu06W scQetV tBS4jA tWh0_p uGBHJq uLT9Gu ubjB8i
      ucst4S viAM7r w83jna xOSiDx xcQkDo yP8HSd yb2mHV
    b5923f4c0c: -lptRZ 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 2kJPzq 2tNNLS 52t5bg 5GlM0m 6cszWS 77Ea6b 7BLndQ 7nZQsg 8V1jAi
      8xDrSO AL4Ayc BxlkuC CCjFKq DB_zHG EJoB2d FHRmlf FLUHEp Fw2wRV GDAncm HHJDNz HMaz7T HeLLcx IeS6xI J5vjiN KIV5YK
      L3SeYV LYbqXv MHEJTI N8wBTJ Nbb4xe OezY4T Pzp0UJ Q7cwri SJaVxP Sg-Ij3 TQg2eN TY-DAc TvWiGL TyDAa6 XIFZUW YCJsWW
      YNSHWt YfjGTt Z7oy6d ZBD3KM ZcciwA aBCE0- aT21l_ bhBiag d_CD46 duSD5a e76M2K ehrs9D emOEBS gcX0SX htAokc iD2BCt
      iEDAMx iJ1lzs l0PX0u m13Xuz npGEAr osoUFP pEORH8 pSUMZ9 pvzj7e qcdWSl rY0cwt t9Z9tH tgiClp uj-zIS uoDUo3 v4nKGn
      wD6ASG wlns9e x1eAUQ x4xbX2 yRl5N_
    b8b6d6423e: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m
      sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    bd533e923c: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw VFaaAv
      VgCE1j WB0TGN YZXRZu Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U ao7Qrx b2BHFc
      bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 k-XJnm
      k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m sMXBiz
      sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    be19f03c8f: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 9CeMMx AcyKZp AjEOqO AwfBHw
      ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb ME46Hu Mw4ng5 N5fImf NDAj7Z NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U ao7Qrx b2BHFc
      bhr4_X cFvS5O cgQQsi dEAHZc dKIGGS dR-atf huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 k-XJnm k0LvjM kMDnSU
      kdJ7PM o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m sMXBiz sUu06W scQetV tBS4jA
      uGBHJq uLT9Gu ubjB8i ucst4S w83jna xOSiDx yb2mHV
    bebe8aeddc: -Ndhut -PT8Jl -nso8D 0kN535 0oS_N0 3qGOX1 5B6C2F 6InXH4 6U0mz0 6rBIo0 76xOhR 7XA-7p 7imGF6 86__Ci 8JA-6m
      8pVjpu 8wgNtg A4zz4X ADqR2T AikMDY BiNsKd CmZDIq DTDZrj DVsZIz E01ZEg EGmCEp EqX59- FOvtKl Fhjeg5 G1j1kj GbRVh7
      HByn98 IW-cFe JV4b9D K0MY2q K0d6Mg KmPVac LZJ0_L MPA2Bc MYYb3K Ms48KD Np0bpX OeNdX7 QLtDpz QX5yk9 QcxWct RAJhxy
      RIxXri RJ6j0o SHIxSv SLQMhl SsPp1y TUJyUx Ur6dEM WRvf1D WnWvWW YVLZDM ZWO9bW Zw7n2K _Xbe0v cJlyae cU6hgs d2MvOq
      daMssb dp89io eQDCg- eibhAY fQH88L fQZIMg fsoYuW gTiRsW h22r3s hR38Vq iMOcyl j3s7Bh jY0kcA jYYNY4 jmCUIP lWS8cs
      mhByKA nKvo16 nRbziu oec6hy pEv2uz pG8Gr3 pOlJR8 pw1DeK pwGgjZ q2PJH5 qhWpvA tPXdSs u5YVJG uL0LiO vVBECf vaS568
      w3RX2n wX3K69 xHMxE3 yoczAa zGO69A zuEqes
    bfdaebace5: K7FBbs ReMqed dvNix5 inmiVy jEF8jM nhBjcv z36_dq
    c05d565f3d: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG oQx-ll ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5
      r7pfl_ rZ-_9m sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    c1e0f37d36: 3xsg_k IR8ofD J-UCzd J7fNdA MBN0yV P6Q4Zp TRl8lw UTATbd cNkMi5 gkVQVH gysD26 hqABzS jAB2Y7 kMDnSU kdCR0i
      lSUZMU n9H0Na niB243 r7pfl_ y0SCXK ywAXo6
    c1ebfc56b6: -lptRZ 0O2cIg 0YkVpH 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 1suKvf 28YLZX 2kJPzq 2tNNLS 3tPwcp 52t5bg 5GlM0m
      5jozTh 6cszWS 77Ea6b 7BLndQ 7nZQsg 8V1jAi 8xDrSO 96fnjj A5xBrD AL4Ayc BGZ7SR BpSX02 BxlkuC CCjFKq CPOdz8 DB_zHG
      DrPYn7 EJoB2d FHRmlf FLUHEp Fcuta9 Fw2wRV G4Mu0s GDAncm HHJDNz HMaz7T HeLLcx IeS6xI J5vjiN JGuIZe JHh0JA JfrAB9
      KFsxsj KIV5YK L3SeYV LYbqXv LeWhOM MHEJTI N8wBTJ Nbb4xe OezY4T P1cH7s PxNAAL Pzp0UJ Q6JVs_ Q7cwri SJaVxP Sg-Ij3
      TQg2eN TY-DAc TvWiGL TyDAa6 UUe9pL WE2D8U XD_pih XIFZUW XuGSsS YCJsWW YNSHWt YfjGTt Z7oy6d ZBD3KM ZV4N9Q ZcciwA
      aBCE0- aT21l_ bhBiag bszxUL c6f9U8 cc3KhU d_CD46 duSD5a e76M2K eh1kyE ehrs9D emOEBS f3Dug2 gbn5rJ gcX0SX gyXeke
      h6HIX3 htAokc iD2BCt iEDAMx iJ1lzs jvU51Q kGoeHc kQhnZA kwIBIM l0PX0u lwx4nd m13Xuz nZXUYC npGEAr osoUFP ouvrIS
      pEORH8 pSUMZ9 pvzj7e qcdWSl rY0cwt s_y8ZG sbAWqk sp7m1I t9Z9tH tKuJrg tgiClp uUjsND uj-zIS uoDUo3 v4nKGn wD6ASG
      wlns9e x1eAUQ x4xbX2 yFSDoR yRl5N_ yeds8C
    c41a7b6777: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_
      rZ-_9m sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    c596dbc64e: IVKVTi Ky9ADJ M5Pgmx Y64L6O YrEQK0 akyudv q0x8c3 wn3F7V
    c675b06aa7: -eXHmp 0KqBmf 0rP25H 1UfrIF 1ivc52 2JBLiX 2iH4Wp 3R7Exa 55Tw-D 5aS8Kw 5uBW1T 6UkhzL 7HGoFp 7PbDNv 8QRnPL
      DSZJOT DtUnLi E3epQT E5gjoC Eswquv FAkLwn FUpIPU FuqQam GaUHPo Gdbs9I K7lIU- Kl8mn0 LdPPh7 MakUPF N-pQqS NYbDnJ
      OGfOeE OGiZwq PXEv4c PrYN1U QPbLTw RpuuDy SGJGsh TnAwFm UqNzoz VCYlbh W2z0OZ WTuht9 Whg-_V Y5sQoB YB8ZEQ YSjumO
      _o6oPs _vkgAX a6Xbcf b3AY9R caGEMM ceAivH cmHx5W d5UF4K dLqBqE eYu0Hw egFC23 g5j48i gS-c2M gUMT8G hf2a-w hnAszu
      irvzQB jWFP6Y k3SMmh k4f_Bk kSlPtB kaS13o kwmfTL m0Yhh8 mnv9FG nK6tB7 nYsI3m ny5LOi o30v9- qT1rbp rrZvZu rvhpXe
      sLILtF t5A68Y tUKjdq tgbwS9 tlyCgF twz9wX wPi3up wbSi09 wqLo00 xJIth1 yL1Vpr ylQA-k yytTaI zJ-CfF znDG2K
    cafde17bf4: -gNpF3 04GcSf 0Lr0Qy 4AKiER 4Vjwwc 4dvgsp 5Odh9c 5PtbPx 7Lv38X 8BNCky 8lW55v 91q824 9GdzhP ABGqVy AKPT3x
      BTVPhY BUfzCn BWIA3M BaTYj1 BdOjYc CADMg3 CMaKIc DsUn_X G6hXVP Ggq3Ze GkXJLm HB-_G4 HVcrwg JHKYMM Jnw1cg JpCipd
      KsgpxQ LJRvMM MBBfZy MGlxV6 Mr2-zZ N3sUw5 N4RRWW NWToRa OcKMag OpGIP6 Pgk8bL RJXVFJ RfWOrS RnveaN TD50sl UF-M9C
      V3IPde VCD3_K Vwjw24 WEH0VZ WlLwn4 X2USJ8 XPjCT- Xjfopn YS1xlW YXmLvQ ZlBR5D Ztt3bP c50viy cUPMJx cf3O1o d13rRi
      dJKE7b dcLPl3 expDd2 g9PO9w igXvp9 ih7pPg j3bpVV kY58pr kbrjvK lShIKV lwMLYl n8lydE pk1Rjl r62wUP rhVGxP tMiS2w
      tcIpJI u8LsKq w_j50u xXZ2Rs y5UMAR
    d0c5d886f8: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m
      sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    d0d1b4e664: -lptRZ 0rmOvI 15uwlt 1H6Ekm 1qQYkW 2kJPzq 2tNNLS 50i4dH 52t5bg 5GlM0m 6cszWS 77Ea6b 7BLndQ 7nZQsg 8V1jAi
      8xDrSO AL4Ayc BxlkuC CCjFKq DB_zHG EJoB2d FHRmlf FLUHEp Fw2wRV GDAncm HHJDNz HMaz7T HeLLcx IeS6xI J5vjiN KIV5YK
      L3SeYV LYbqXv MHEJTI N8wBTJ Nbb4xe OezY4T Pzp0UJ Q7cwri SJaVxP Sg-Ij3 TQg2eN TY-DAc TvWiGL TyDAa6 XIFZUW YCJsWW
      YNSHWt YfjGTt Z7oy6d ZBD3KM ZcciwA aBCE0- aT21l_ bhBiag d_CD46 duSD5a e76M2K ehrs9D emOEBS erzqhG gcX0SX htAokc
      iD2BCt iEDAMx iJ1lzs iachWt m13Xuz npGEAr osoUFP pEORH8 pSUMZ9 pvzj7e qcdWSl r4QSDm rY0cwt t9Z9tH tLf-Nx tgiClp
      tu0fS8 uj-zIS uoDUo3 v4nKGn wD6ASG wlns9e x1eAUQ x4xbX2 x_a3VD xvyg5K yRl5N_
    d1bd2067a9: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_
      rZ-_9m sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    d4145c7c5b: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_
      rZ-_9m sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    d6750626dd: 0vmifG 1Q9SQ9 1pHyE6 2-RDvv 2E_YHm 2khV18 3-arte 3aCkbL 48h0xP 5cvurC 64SFx9 68hnKX 6JmM6E 6Tn1tV 7BChbG
      8fM9_t 8u2ckY 91Vc16 9i_Xiv A9sUEH ArCwZW B6rfeo BiOknD BwSbfY Dko6SI ERzF4K F5GkHZ FDga8- FQVduM FmxDxm G8jhbG
      H0jTl2 H1z9Ue H5vMz5 HsST6x I3ldmt JCektZ K6UEcd KBGEGH KJXaQr L8v53r LHuhUL LMkcEl MDHoKy MEO9N0 Ndvlgc OI44Zz
      QcimuR Qgdn8u Rh8M10 SIyE8T SJTBK6 TKOZM_ TNIqD- U0puVJ U5aZcm UMayCl UQzA26 VtCiGm YVlGos Z0Pygm _pyUXz _qAD9f
      aNHd2B agQEUJ b5bdas cpnF-V dY4k1K eEGTQw edbt-y fPh_Ho gODX-X gbNIPv gbUQ-c h6zkt2 iwaPE- jex0CK k0GZAf kC-2MQ
      kdrTXn kmYxVg l2HDSL lD6G2I mFS12Z nfrdVq ozH1wB pZ9gNA ppRNEV qnp5KC rKquh1 rhyBqE sIoiWj sMdKka tO1Hjk uSBFbu
      usj-al vmT11d wpZkEr xNLmj- yckdwC yjUwZ- z6dze4 zJ3CjO
    d81df79616: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m
      sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    da930ae0f5: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_
      rZ-_9m sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    db389bc2bf: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 9CeMMx AcyKZp AjEOqO AwfBHw
      ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb ME46Hu Mw4ng5 N5fImf NDAj7Z NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U ao7Qrx b2BHFc
      bhr4_X cFvS5O cgQQsi dEAHZc dKIGGS dR-atf huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 k-XJnm k0LvjM kMDnSU
      kdJ7PM o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m sMXBiz sUu06W scQetV tBS4jA
      uGBHJq uLT9Gu ubjB8i ucst4S w83jna xOSiDx yb2mHV
    dc02c4a9f0: -gNpF3 04GcSf 0Lr0Qy 4AKiER 4Vjwwc 4dvgsp 5Odh9c 5PtbPx 7Lv38X 8BNCky 8lW55v 91q824 9GdzhP ABGqVy AKPT3x
      BTVPhY BUfzCn BWIA3M BaTYj1 BdOjYc CADMg3 CMaKIc DsUn_X G6hXVP Ggq3Ze GkXJLm HB-_G4 HVcrwg JHKYMM Jnw1cg JpCipd
      KsgpxQ LJRvMM MBBfZy MGlxV6 Mr2-zZ N3sUw5 N4RRWW NWToRa OcKMag OpGIP6 Pgk8bL RJXVFJ RfWOrS RnveaN TD50sl UF-M9C
      V3IPde VCD3_K Vwjw24 WEH0VZ WlLwn4 X2USJ8 XPjCT- Xjfopn YS1xlW YXmLvQ ZlBR5D Ztt3bP c50viy cUPMJx cf3O1o d13rRi
      dJKE7b dcLPl3 expDd2 g9PO9w igXvp9 ih7pPg j3bpVV kY58pr kbrjvK lShIKV lwMLYl n8lydE pk1Rjl r62wUP rhVGxP tMiS2w
      tcIpJI u8LsKq w_j50u xXZ2Rs y5UMAR
    dcf4331687: 0Ag9uX 1vCHzZ 29mhmC 2dfcby 2x0jL4 4N5nOU 5VKUwC 5mkaO8 6YvtzN 8Qxt1m 9BP7KP 9LF7bp 9Q3Pio 9wECyY A9U_Jq
      B6CDen BYQA38 D87vlI E63eGy EPSoKa GemXJO HG4D1x IPZkik JVBsXw Jm6QiJ KQ-ARQ LHFlB3 LJc4bw LsgLDd MDtsBx N2UYJN
      NRaOww OZ4goK P0GVyK PIQYUz RBEI8N RgS_Wu RyXbtu Sww7eg TWv15B UPSvEk VBBEj7 Vot4hu W5BHyS WJf3us XIouIu XKZObw
      YVGRHn Yq-H78 _mLGKc _prpRd _qf0PP a6PEGM azNsgq c7tEPf ccyCoh cqk0EU eXvVuD fEjFbq fRtXk5 hDXs9S hG6kWp isAEge
      lY_evd lx50cu oh6Hga p28Kr_ pMPCJp pk3gnp qN1I_u qZ1ujm qeTPOP qsyODs rF1Z7m s78fbh saap6B sb9mFF ualPWm v163cX
      veLC9b vnflk2 wNfgGQ wWR9wn w_dC8C x-X6na
    e4f4175a7b: Rdj2hI TRl8lw U494wr WjnWTJ kMDnSU oTNiur r7pfl_
    e530f18eab: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LEEvzt LqAHdb MfywKi Mw4ng5 N5fImf NMdgfB OPhUhb
      QySFol TRl8lw VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama
      _qU__j aLq62U ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dny2A3 dpaaLL huhyHP hwYcVc i52nk4
      im__su j41NN- jE-3Oj jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG oQx-ll p51C05 pJrsB- pMqajx piXVHN pzI2G1
      q6iLJU q71p-5 r7pfl_ rZ-_9m sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx
      xs8wpE yb2mHV
    e549ef8d62: 0DQT74 0KqQpJ 1YD9K_ 1Zq-mO 1dUP1K 1umfRr 1z_Ouc 2gZAKV 3EwwFI 4J5_fy 4Q8ezd 4T3eVc 5JsSGr 6FKtVk 6OpxBJ
      6Rb4VG 8wT40X B-MMaA BVoxcj Bo-veb CHEzTn CSOr1K CnnL8U CxqQQY D-_U5F DFXsBr DHsA77 E4DGdl ECxbw0 EWipY7 F0z46z
      FZltbS G2_Hmd G4Mrye GJ78jM Gcq6Ao Gpqa9V I3tyD0 IpH3JJ J1wjN_ JUc-J8 Jl0NKY LbS2PC LrVkBn LsrwTe MFieYG MdrwS4
      O62EYr OFxUX_ OVQk6F PQLLBG PcQFKp RTZhP4 Rp5Z0H RvDQWA Sk_3QH US9oBC U_RfzA UuHKJD VUb3aR Vr-dFZ W5WWyO WFW0yy
      WGcr1m Wcko5P WxkpMx XGbRe6 XRL6Lu Y5EUUd Y68gfy YINgB7 Z7cje3 _9cpyN _EXXmx _Ji6No _uzDlU a9N7ES aJSIaB cRIRwx
      dfAGe1 dtIxE7 ecLNGl ei_8bh emA0Cc fFw0qy fINWiv fjlFm5 g20NqX gDkFVF gOqsOW hHEbfj hf98Mf i3TuNs iYGUy_ j25Wqu
      j4CnA7 j6Qxcb kTt5Kx kwzz-3 kxhp_k lHBUiR ln_TKI lzaCPO mKpEJC mURGXj mdX6Ll nqrgBO oIitVp oNkMB- p8wbBx pPIPar
      pWUX9y pkOb42 q2sEi9 q7DQ6h qDhnYy qzEAwS rPtYaZ r_-MkJ r_6dKp ruCtfu rx8al_ sm3N60 tMQt2G th8a1S u6nQOn uFVMY8
      uqZmug uugLnI v-pMJ- v8rcyN vIoCgB waf5os wti4o9 xXBB03 xsFHKc xx6Hmk ygMnFu z2Jy-F z8yZ2P zKF7ZI zqtn24
    e57324bb80: 9H7b_R ojk6HT
    e5d26be50a: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 9CeMMx AcyKZp AjEOqO AwfBHw
      ByGb20 DObjFv Dm3U8I E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 Lgb4vO LqAHdb ME46Hu Mw4ng5 N5fImf NDAj7Z NMdgfB OPhUhb
      QySFol TRl8lw VFaaAv VgCE1j YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi dEAHZc dKIGGS dR-atf huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 k-XJnm
      k0LvjM kMDnSU kdJ7PM o8NxOG ojk6HT p51C05 pJrsB- pMqajx pOPyv5 piXVHN pzI2G1 q6iLJU q71p-5 qLST6s r7pfl_ rZ-_9m
      sMXBiz sUu06W scQetV tBS4jA uGBHJq uLT9Gu ubjB8i ucst4S w83jna xOSiDx yb2mHV
    ed116060d0: -lptRZ 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 2kJPzq 2tNNLS 52t5bg 5GlM0m 6cszWS 77Ea6b 7BLndQ 7nZQsg 8V1jAi
      8xDrSO AL4Ayc BxlkuC CCjFKq DB_zHG EJoB2d FHRmlf FLUHEp Fw2wRV GDAncm HHJDNz HMaz7T HeLLcx IeS6xI J5vjiN KIV5YK
      L3SeYV LYbqXv MHEJTI N8wBTJ Nbb4xe OezY4T Pzp0UJ Q7cwri SJaVxP Sg-Ij3 TQg2eN TY-DAc TvWiGL TyDAa6 XIFZUW YCJsWW
      YNSHWt YfjGTt Z7oy6d ZBD3KM ZcciwA aBCE0- aT21l_ bhBiag d_CD46 duSD5a e76M2K ehrs9D emOEBS gcX0SX htAokc iD2BCt
      iEDAMx iJ1lzs l0PX0u m13Xuz npGEAr osoUFP pEORH8 pSUMZ9 pvzj7e qcdWSl rY0cwt t9Z9tH tgiClp uj-zIS uoDUo3 v4nKGn
      vZgLT8 wD6ASG wlns9e x1eAUQ x4xbX2 yRl5N_
    f019352962: 0vmifG 1Q9SQ9 1pHyE6 2-RDvv 2E_YHm 2aPZ6E 2iA-Mh 2khV18 3-arte 3aCkbL 48h0xP 5cvurC 64SFx9 6Tn1tV 7BChbG
      8fM9_t 8u2ckY 91Vc16 9i_Xiv A9sUEH ArCwZW B6rfeo BiOknD BwSbfY Dko6SI ERzF4K FDga8- FQVduM FmxDxm G8jhbG H0jTl2
      H1z9Ue H3jdCU H5vMz5 HsST6x I3ldmt JCektZ K6UEcd KJXaQr L8v53r LHuhUL LMkcEl MEO9N0 MfOI4y NWOSNZ OApSVw OI44Zz
      QcimuR RMTDdI SIyE8T SefAmA TKOZM_ TNIqD- UMayCl UQzA26 Vl9kcF VtCiGm X5kmhS YVlGos Z0Pygm _pyUXz _qAD9f aNHd2B
      b5bdas bM_pRA cpnF-V dY4k1K ddqxPL eEGTQw edbt-y fPh_Ho gODX-X gbNIPv gbUQ-c gxoC5W h6zkt2 iwaPE- jex0CK k0GZAf
      kC-2MQ kKuGzK kO0O20 kmYxVg l2HDSL lD6G2I lKzkER mFS12Z nKZz2U nfrdVq ozH1wB ppRNEV qCTNBB qnp5KC rKquh1 rhyBqE
      sFRtid sIoiWj sMdKka tO1Hjk uSBFbu usj-al v3EEzO vmT11d wpZkEr xNLmj- yckdwC yjUwZ- z6dze4 zJ3CjO
    f09e0229c0: -e3-_1 -f2WpQ 1io9Dp 4h0kXM 4ooxla 5R14w8 77F78t 7GSfqR 7jMlN0 7tqjAq 8pixwR 8rrg5- 9FIKlP 9o5RXk DV9hD6
      EkRXeE EmGUmP FH2llX FoFidE GFm4UI Grelq0 Hfxv-R INzO-a IZLCYU IcfcfU JYP4JN L9K0dj OKzXWi PH5eGZ Q95M9c RG4CxW
      TPpFh3 UKuNRU UXgzED V9B_D4 VLHjhd W9a34W WU675W WZoFhb XLQ40N Y2i3Jr ZuP9FD _3MTWK _qrmkw aLkjce bBt_DF bdXI5R
      cEP9io cGHz8z d8bb9A dKHjAn eBlxpz gshDpS h1O36R hyVPog iCyXHo iNgWRe iR4Xeu ioz2by kJstpA mVAGrX o5yxLU p9lmK0
      pReB_N paUeCX qaoXz6 sJGVO9 sgqTZj uCkbUg vOYUYf w3ehqt wpKzt9 xBYAHH xFcz_s xHFSHR xcZPbd xkCchZ y2MxhI yZ7H-O
      z-DJJw z1gi28 zOAX1W zmC8eI zzI6Tz
    f433d40913: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 9CeMMx AcyKZp AjEOqO AwfBHw
      ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NDAj7Z NMdgfB OPhUhb QySFol TRl8lw VFaaAv
      VgCE1j YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U ao7Qrx b2BHFc bhr4_X
      cFvS5O cgQQsi dEAHZc dKIGGS dR-atf huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM
      o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m sMXBiz sUu06W scQetV tBS4jA uGBHJq uLT9Gu
      ubjB8i ucst4S w83jna xOSiDx yb2mHV
    f45c11a328: -gNpF3 04GcSf 0Lr0Qy 4AKiER 4Vjwwc 4dvgsp 5Odh9c 5PtbPx 7Lv38X 8BNCky 8lW55v 91q824 9GdzhP ABGqVy AKPT3x
      BTVPhY BUfzCn BWIA3M BaTYj1 BdOjYc CADMg3 CMaKIc DsUn_X G6hXVP Ggq3Ze GkXJLm HB-_G4 HVcrwg JHKYMM Jnw1cg JpCipd
      KsgpxQ LJRvMM MBBfZy MGlxV6 Mr2-zZ N3sUw5 N4RRWW NWToRa OcKMag OpGIP6 Pgk8bL RJXVFJ RfWOrS RnveaN TD50sl UF-M9C
      V3IPde VCD3_K Vwjw24 WEH0VZ WlLwn4 X2USJ8 XPjCT- Xjfopn YS1xlW YXmLvQ ZlBR5D Ztt3bP c50viy cUPMJx cf3O1o d13rRi
      dJKE7b dcLPl3 expDd2 g9PO9w igXvp9 ih7pPg j3bpVV kY58pr kbrjvK lShIKV lwMLYl n8lydE pk1Rjl r62wUP rhVGxP tMiS2w
      tcIpJI u8LsKq w_j50u xXZ2Rs y5UMAR
    f71068fcd1: -lptRZ 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 2kJPzq 2tNNLS 50i4dH 52t5bg 5GlM0m 6cszWS 77Ea6b 7BLndQ 7nZQsg
      8V1jAi 8xDrSO AL4Ayc BxlkuC CCjFKq DB_zHG EJoB2d FHRmlf FLUHEp Fw2wRV GDAncm HHJDNz HMaz7T HeLLcx IeS6xI J5vjiN
      KIV5YK L3SeYV LYbqXv MHEJTI N8wBTJ Nbb4xe OezY4T Pzp0UJ Q7cwri SJaVxP Sg-Ij3 TQg2eN TY-DAc TvWiGL TyDAa6 XIFZUW
      YCJsWW YNSHWt YfjGTt Z7oy6d ZBD3KM ZcciwA aBCE0- aT21l_ bhBiag d_CD46 duSD5a e76M2K ehrs9D emOEBS erzqhG gcX0SX
      htAokc iD2BCt iEDAMx iJ1lzs iachWt m13Xuz npGEAr osoUFP pEORH8 pSUMZ9 pvzj7e qcdWSl r4QSDm rY0cwt rZ8PAr t9Z9tH
      tLf-Nx tgiClp tu0fS8 uj-zIS uoDUo3 v4nKGn wD6ASG wlns9e x0_K3g x1eAUQ x4xbX2 x_a3VD xvyg5K yRl5N_
    f8a5bf58ea: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 9CeMMx AcyKZp AjEOqO AwfBHw
      ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LGDbnd LqAHdb Mw4ng5 N5fImf NDAj7Z NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U ao7Qrx b2BHFc
      bhr4_X cFvS5O cgQQsi dEAHZc dKIGGS dR-atf dz0mSs huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 k-XJnm k0LvjM
      kMDnSU kdJ7PM o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m sMXBiz sUu06W scQetV tBS4jA
      uGBHJq uLT9Gu ubjB8i ucst4S w83jna xOSiDx yb2mHV
    f8d9c15907: -mYLhP 0zhmDW 1tBtYj 1u1532 2545Uq 2Y4V9l 2hg8qC 3PDida 3u_9q5 4ExLm6 4hfTaK 565Fta 5ghazk 79Uair 7rTk36
      8LoQ3R 8e6JzA 9gkL5V 9iFNin 9rl0tb Ag94zU BMU4f7 CLVkXL CT_uLD Ch21C0 DNvEf0 DdbNt4 Dxnmnb FevoM- GvjXFA H3upeL
      HAv44l I5JOdE IEJYFq IGIZDu IM4YX- IPaQoL Id9AcA Jq-Zo7 K8Gyfr KYcYPo K_7Fek KmmUFW MPOVN2 N1Pq_j NAStED NX247h
      ORqfzW Plnw4i PmVTxr QC_cZu QFJG6i QJDhA5 QUyljw R8D0K3 RSajGa RX7V5S RlT3CJ S3z8l2 SeqOF8 SyxA9w T-MvaS T-k_3q
      TiA6ng U0Mcue U62mrk U8r8Jq U_JtIo VEGGRd WPHyeF WVxZGk WeLPkC XE3Mlr YUWWjn ZT18S5 ZjpKSO _EVtpp _KTDyQ _tz5T_
      aMGq93 aQMfq6 aqLgyx bjayPv bmkU5L c9OhYk c9SW-_ cBZFPU cnefPt dAOu-7 dFReW5 dIdfRM dwKn8v fXp9Yj f_zhIh fbwx2_
      gBmLbW gGj3Cb g_Bn87 gbHVhU grg5db i3NIGo i60SS_ iJ5RgK j2TnvZ jNCExV jcv5O8 k50psy kALr3L kFihGR ki2Jyc luLvvj
      m1Fv42 mmX5TW mw_dYM n11ed0 nXx2z9 nleRl9 o653Om oNu7tU p-RVo9 pCIS9q paG_FC q91TAA qGRbbB qLSCCK qbrDP9 quEq3Y
      qzwp9i r-nyPC rFMpnB sF-RdQ sUNE2b tPeL0B thRuK_ ty6JVC uIdnKb ueKRyz ugPa3P upO1VV v7pSOy vqAM0q vqKA-B vvx7MA
      wXsHzl waXMlW wn5U2C wuZdvV wupzFU x0EjDj x79Tda xAMHsH xKJ-9D xtmSpA yrC1Me z9chEh zGw7BV zX2EiN zqD4YR
    f92a633836: A_C4S8 l-OUNq wNTaA6
    faf78ba624: 0vmifG 1Q9SQ9 1pHyE6 2-RDvv 2E_YHm 2khV18 2rNgEn 3-arte 3aCkbL 3vNDOp 48h0xP 5cvurC 64SFx9 6Tn1tV 72CGyX
      7BChbG 8fM9_t 8u2ckY 91Vc16 9i_Xiv A9sUEH ArCwZW B6rfeo BiOknD BwSbfY Dko6SI ERzF4K ESZFiT EjpmRn FDga8- FQVduM
      FmxDxm GjA2ut H0Y1jw H0jTl2 H1z9Ue H5vMz5 HsST6x I3ldmt JCektZ K6UEcd KGK7tp KJXaQr L8v53r LHuhUL LMkcEl MEO9N0
      O5KjyE O8zc31 OI44Zz PHGEIY QcimuR Qkn_hV Rh8M10 SIyE8T TKOZM_ TNIqD- U0puVJ UMayCl UQzA26 UlGFmt VtCiGm XDQWBg
      YVlGos Z0Pygm ZWi8dq _pyUXz _qAD9f aNHd2B b5bdas bM_pRA bTkTPF cpnF-V d5awUc dY4k1K eEGTQw fPh_Ho gODX-X gbNIPv
      gbUQ-c gpOho4 h6zkt2 hyd8Ix iwaPE- jex0CK k0GZAf kC-2MQ kigpg1 kmYxVg l2HDSL lD6G2I lEOefJ lKzkER mFS12Z nfrdVq
      oS8YDR oULRjq ogtSpD ozH1wB ppRNEV q9cwky qnp5KC rKquh1 rhyBqE sIoiWj sMdKka tO1Hjk uSBFbu usj-al vEC_Si v_bQkM
      vmT11d wiHGv_ woeWGo wpZkEr xNLmj- yckdwC yjUwZ- z6dze4 zJ3CjO zeGMZA
    fbe77838e1: -Zj8NY 00OI4s 02WIVW 0jzj9Q 1CU6W1 1tWhRG 28561B 2P7B8q 2cBsa7 2jqvIg 3p9Yan 4-v1qP 4xPxe_ 6Sb0cC 74uw3n
      7A_WA8 7CoTyi 7WLNkC 82bDxX 8p4HUA 8p9q_9 9CeMMx AcyKZp AjEOqO AwfBHw BOnCLi ByGb20 DObjFv E5ZZ92 EzLVrM FA7GRz
      FXqm9_ G4QOM1 GXSMM3 HVbUDP HX4Kd8 HrxJ96 Hx3pFi I7O0tp Iis2am Ij8O3g In9UQj JXqkxm LajLfW LqAHdb ME46Hu MfywKi
      Mw4ng5 N5fImf NDAj7Z NMdgfB OPhUhb QySFol REx-LS TRl8lw TrKWvq VFaaAv Vb6m82 VgCE1j Y9mGFB YZXRZu Yx-_QC Z8yJYu
      ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j a42zr- aLq62U ao7Qrx b2BHFc bhr4_X bxY796 cFWYJ6 cFvS5O
      cWYGuf cgQQsi dEAHZc dKIGGS dR-atf dny2A3 eS5f9O faeCIa hVCqKP huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2
      jmjTfB k-XJnm k0LvjM kMDnSU kY_zNM kdJ7PM lSvYrV ltMc9O m04W_Q n2NXB1 o8NxOG ojk6HT p51C05 pJrsB- pMqajx pe_22G
      piXVHN pzI2G1 q6iLJU q71p-5 qEKXLV qQ9OG6 r7pfl_ r83cTp rZ-_9m rkzEDY sMXBiz sUu06W scQetV tBS4jA tWh0_p uGBHJq
      uLT9Gu ubjB8i ucst4S viAM7r w83jna xOSiDx xcQkDo yP8HSd yb2mHV
    fda950bae0: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_
      rZ-_9m sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
- runs:
    - exitCode: 1
      left: "[]"
  jobs:
    452c4db170: 4BgSYk ploaTd
- runs:
    - exitCode: 1
      standIns:
        - kind: program
          name: ktlint
          use: discarded
  jobs:
    670d15c1db: K_9es- Mmcy8W QyjQTI U45Vti fkz0sX iq-dgK
- runs:
    - exitCode: 1
      stderr: |2
          File "/home/dev/my project/.claude/hooks/g.py", line 2
            if True
                   ^
        SyntaxError: expected ':'
  jobs:
    18388042b3: Xjfopn
- runs:
    - exitCode: 1
      stderr: |2
          File "/home/dev/project/.claude/hooks/g.py", line 2
            if True
                   ^
        SyntaxError: expected ':'
  jobs:
    18388042b3: -BMioA -gNpF3 04GcSf 0Lr0Qy 2DJidT 3x6xeq 406Qfu 44eJnW 4AKiER 4Vjwwc 4dvgsp 5Odh9c 5PtbPx 5oOOse 76t622
      7Lv38X 7aKFo4 8BNCky 8lW55v 91q824 9GdzhP ABGqVy AKPT3x BTVPhY BUfzCn BWIA3M BaTYj1 BdOjYc CADMg3 CMaKIc CZnvXv
      Cv6pFk DsUn_X F2qL7W FIXd4z FP6ivs FY7wV- G6hXVP Ggq3Ze GkXJLm GkvWiu HB-_G4 HVcrwg JHKYMM Jnw1cg JpCipd K_ibAo
      KsgpxQ LJRvMM MBBfZy MGlxV6 Mr2-zZ N3sUw5 N4RRWW NWToRa OUO_ag OcKMag On-yDa OotF2n OpGIP6 Pgk8bL PguaHv RJXVFJ
      RfWOrS RnveaN SWgo4o TD50sl UF-M9C V3IPde VCD3_K Vwjw24 WEH0VZ WYZIRb WlLwn4 X2USJ8 XPjCT- YEgjj5 YH3PdU YPBhUP
      YS1xlW YXmLvQ ZlBR5D Ztt3bP amM2yd arUlsv bMtaMZ c50viy cUPMJx cf3O1o d13rRi dJKE7b dcLPl3 expDd2 g9PO9w gkaCZS
      hzb_n4 igXvp9 ih7pPg j3bpVV kElklE kY58pr kbrjvK lShIKV lwMLYl n2Avzz n8lydE nOIaCu pgE-kM pk1Rjl qPgZ03 qcN8Uy
      qilpgv r62wUP rhVGxP sCjo_b t6qO5b tAk-HU tMiS2w tcIpJI u8LsKq wIgooT w_j50u xWzxkw xXZ2Rs xxE3DD y5UMAR yi2axU
      zBO0f9
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/my project/.claude/hooks/g.cjs:1
        if (require('fs').readFileSync(0, 'utf8').includes('rm -rf')) throw new Error("Cannot find module 'approval'");
                                                                      ^

        Error: Cannot find module 'approval'
            at Object.<anonymous> (/home/dev/my project/.claude/hooks/g.cjs:1:69)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
  jobs:
    3e6a9e62d3: dg_X1v
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/my project/.claude/hooks/g.cjs:5
          throw new Error('Access denied');
          ^

        Error: Access denied
            at Object.<anonymous> (/home/dev/my project/.claude/hooks/g.cjs:5:9)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
  jobs:
    01d9a1a991: vAmEuv
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/project/.claude/hooks/g.cjs:1
        if (require('fs').readFileSync(0, 'utf8').includes('rm -rf')) throw new Error("Cannot find module 'approval'");
                                                                      ^

        Error: Cannot find module 'approval'
            at Object.<anonymous> (/home/dev/project/.claude/hooks/g.cjs:1:69)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
      left: "[]"
  jobs:
    3e6a9e62d3: 9Ft1ih liwoe1 oppi8v
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/project/.claude/hooks/g.cjs:1
        if (require('fs').readFileSync(0, 'utf8').includes('rm -rf')) throw new Error("Cannot find module 'approval'");
                                                                      ^

        Error: Cannot find module 'approval'
            at Object.<anonymous> (/home/dev/project/.claude/hooks/g.cjs:1:69)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
  jobs:
    3e6a9e62d3: -6RPDy -Fmj3G -WboSe 04v9EL 0zWrtV 1RK9Rp 2UjUwv 61-71o 7H1GAz 7UEze7 8OzWqx 8RMgtS 8uR3X1 9fhhWR 9uERe8
      A9exnm AEIEM2 AUstXC B0-a8d B3m4s7 B7kYpu Boc_xI C70egs CfcGHe Cq1Te5 D8iGe3 DFTTdL DbPvoy EM4TDr HUY3st IXiiEW
      ImdxmM M317_J Mbrg_v NeT4fF O-zrxk OpOMVo PsdBXR QGxyP4 Qz_O5O Ti5pzl U-ZE19 U_aO6a W9UNFv WmkDor XM2yzj ZXJnyK
      _07diS _4JDLl _jr9fI _r0JFE aoqNYT aqj0ty b0F0Sa clOfVZ fQjg42 fkO1Z8 g8g_gA hDXGVu iDfotN j6JANn jkvdKE kPwft-
      mCFKml o-WE7T p6b2Ta pEwiEF q6F_3r qGLYtE r5bp5B sz8oC_ t5OpIi tBdIr5 tGkIKw ucBE1y v_J-1L wN0Jdw wZN-Wt wfgQSD
      wseBsb xrVVxn y47mfN yvui9Z zR7fi- zzXADN
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/project/.claude/hooks/g.cjs:5
          throw new Error('Access denied');
          ^

        Error: Access denied
            at Object.<anonymous> (/home/dev/project/.claude/hooks/g.cjs:5:9)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
      left: "[]"
  jobs:
    01d9a1a991: L31WBR dttzfQ
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/project/.claude/hooks/g.cjs:5
          throw new Error('Access denied');
          ^

        Error: Access denied
            at Object.<anonymous> (/home/dev/project/.claude/hooks/g.cjs:5:9)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
      left: '[{"path":"/home/dev/project/my docs","folder":true},{"path":"/home/dev/project/my
        docs/.env","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    01d9a1a991: BEadoJ
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/project/.claude/hooks/g.cjs:5
          throw new Error('Access denied');
          ^

        Error: Access denied
            at Object.<anonymous> (/home/dev/project/.claude/hooks/g.cjs:5:9)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
  jobs:
    01d9a1a991: -OYn__ 0Q42_k 5t6xXb 7lXf-J BuN8_x FZ6Zxw IzZBh3 PDAaeE SkmP3e T2HVk1 baJd00 el9TYM grmufk hhAsWY i7XoYn
      iJaV2u j_jYa7 kiFR70 n9bf9i rwo6ix uuQEbY yEHxF3
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: line 2: nothing: unbound variable
  jobs:
    04764106ae: Fw2wRV Sg-Ij3 e76M2K
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/project/.claude/worktrees/feature-work/.claude/hooks/g.cjs:1
        if (require('fs').readFileSync(0, 'utf8').includes('rm -rf')) throw new Error("Cannot find module 'approval'");
                                                                      ^

        Error: Cannot find module 'approval'
            at Object.<anonymous> (/home/dev/project/.claude/worktrees/feature-work/.claude/hooks/g.cjs:1:69)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
  jobs:
    3e6a9e62d3: FssZOx M9eni4 PPrIB2 kYYaHJ u7A5t2 ymvqp-
- runs:
    - exitCode: 1
      stderr: |
        Blocked: a key
  jobs:
    0a10b1848c: 07V1X4 urg_62
- runs:
    - exitCode: 1
      stderr: |
        Blocked: migrations are frozen
  jobs:
    b43f66f7e3: 71SZnx OR-7MV ke7gBc vgKnmX wXDI7M
- runs:
    - exitCode: 1
      stderr: |
        Blocked: run the tests first
  jobs:
    406e487a5d: 2dVOgK 9H7b_R HGSe6u _COUqT ePFpeM i6M3SK tweF0v wXqQug zXn9oT
- runs:
    - exitCode: 1
      stderr: |
        Comando peligroso
  jobs:
    "0909061808": -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 82bDxX 8p4HUA 8p9q_9 BOnCLi EzLVrM FA7GRz G4QOM1 HVbUDP Hx3pFi
      Iis2am Ij8O3g In9UQj JXqkxm LajLfW MfywKi REx-LS TrKWvq Vb6m82 Y9mGFB a42zr- bxY796 cFWYJ6 cWYGuf dny2A3 eS5f9O
      faeCIa hVCqKP jmjTfB kY_zNM lSvYrV m04W_Q n2NXB1 pe_22G qEKXLV qQ9OG6 rkzEDY tWh0_p viAM7r xcQkDo yP8HSd
- runs:
    - exitCode: 1
      stderr: |
        Nein
  jobs:
    0317a4a2ff: 2bo2tT 2rVVhJ 3POlDg 3w_nNj 4BQ-0z 75VriX Eze3l- G31pSc GYRdJl HCMkrw J305Rg KMXDOX LUKuIp MVejpW MzaHxN
      O-UmTN O2RQwW OZwYkR OkWqun Olv7EK PI16mr QSYMBx RA00Bz RITL_9 S9g9oQ SofFGA Xyx0IC YsmX5U ZMvNQJ _AZdwf __qXVv
      bQGNeI dDbv30 dISRG8 diaVfK e6mc5u eOPukp fWWGLL ffAtLU hynGFF iO9AyW kzvnTs m1o5_U mZVglh p_28Sn vvkNqV
- runs:
    - exitCode: 1
      stderr: |
        Nicht erlaubt
  jobs:
    cafde17bf4: -BMioA 0mSbl_ 2DJidT 3x6xeq 406Qfu 44eJnW 5oOOse 76t622 7aKFo4 8786dF CZnvXv Cv6pFk E3Ozjo F2qL7W FIXd4z
      FP6ivs FY7wV- GkvWiu K_ibAo OM8hVZ OUO_ag On-yDa OotF2n PguaHv SWgo4o Smgg_J WYZIRb YEgjj5 YH3PdU YPBhUP amM2yd
      arUlsv bMtaMZ dPQmMw gkaCZS hzb_n4 i1tkXF kElklE n2Avzz nOIaCu pgE-kM qPgZ03 qcN8Uy qilpgv sCjo_b sU421t t6qO5b
      tAk-HU tuJMis wIgooT xWzxkw xxE3DD yi2axU zBO0f9
- runs:
    - exitCode: 1
      stderr: |
        Tip: consider rg
  jobs:
    2cde45395e: -lptRZ HHJDNz KYFu2A L3SeYV SIjQxt V05BUC aT21l_ lNmkLF tC56WR
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/my project/.claude/hooks/g", line 2, in <module>
            from pattern import BAD
        ModuleNotFoundError: No module named 'pattern'
      wanted:
        - package
  jobs:
    932681cf10: 9EJYqp
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/my project/.claude/hooks/g", line 3, in <module>
            if BAD in sys.stdin.buffer.read():
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        TypeError: a bytes-like object is required, not 'Anything'
      standIns:
        - kind: package
          name: pattern
          use: found
  jobs:
    932681cf10: M4AbRg
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 2, in <module>
            print(json.load(sys.stdin)["tool_input"]["file_path"])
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
    e21e810f1c: c50viy
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 2, in <module>
            print(json.load(sys.stdin)["tool_input"]["file_path"])
                  ~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^
        KeyError: 'tool_input'
  jobs:
    e21e810f1c: BdOjYc
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 2, in <module>
            print(json.load(sys.stdin)["tool_input"]["file_path"])
                  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^
        KeyError: 'file_path'
  jobs:
    e21e810f1c: LJRvMM
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g", line 2, in <module>
            from pattern import BAD
        ModuleNotFoundError: No module named 'pattern'
      wanted:
        - package
  jobs:
    932681cf10: -6L6uK -9cofd -Yy7MM -kk0BV -msaaV -upI8e 0HzaB0 0k_6YF 135OuY 20OEA3 2BXW0f 2cMGgv 3FDFeg 3yN9Gv 3zFLHO
      4quCSg 5t8HJD 647Sfl 6Uy5Pu 7-EHwo 8DO9wn 8EpHHm 8fS_FO 9-b3k- A46Pf6 BfwnLy CAUKfi CF3u-c DKIeDV DmJTdE EX5I_j
      EY6o-2 FVtIbg GZETnp Haw3x8 IggvGp IwfLQA JS84to J_aFL5 JsFb_V M4lNLV MYJTZX Mgiigp MksnLF NKaY3Q NrSXt3 O8Riak
      OVFGhO O_iOBN P8RvEW PD0aMF PGzJz3 PHsStW PWUTQR PfjyIJ PvoQRC Q2ePKq QfiImc QokWfa T1ZfDn TCd4Ve ThmfTM UAmmOq
      VTbs5q VjYrqA W8p1_A WHQKkP WpCmlE YeGcfg YpFkIL Z-WUQt Z0IiIQ Z9ATpu ZTabuH a2nxlY aOG-Mx aq6Hxz arKwcf ayJAbc
      biXKSn cXkl8w ctJ643 d3QSvg d8ZcdW dpgqUg e5Zwtw enDBny eq5fw5 ffjIwB gX2n-7 h0bxDR hvidCN i-sVkW iBoO6o iH0a81
      ih99gI jU3-v3 jWNnfW jzIT7H kSFXF4 kukptV l4K0oz m7klcf nPEZwT nRggWv ncLP49 oDt8pj oQAOD7 oRSnFy oX4cAw r9ebHJ
      rp2GbE sMZC9m siXJdQ t3Ahj9 taLkMG tsKKro u4Ji5x uSmZFC udiPA8 vN9CS8 vi8TdJ vlVPhf wLpVhV xxghig y5jvEj y__J50
      ynRLIn
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g", line 3, in <module>
            if BAD in sys.stdin.buffer.read():
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        TypeError: a bytes-like object is required, not 'Anything'
      standIns:
        - kind: package
          name: pattern
          use: found
  jobs:
    932681cf10: -QZSr- 02Aace 0wYrGg 1lBt-7 2ZI7Xf 2keGxs 2sgzt- 2vvfqt 2yT0bC 3PJZSW 4_JXsp 4g15Oi 4vdDez 7-coRK 8Ey8by
      8UNMIn 9BKrdV 9lz-p4 AHRWzQ AVOxVz An2SKO AwHPlV BFKEYQ BTwxOQ Bu1uyE CcsHnE EIBM3Z E_9_UP FHVjyO GGlA0C GLi5Ur
      GMXlk4 GU7zT7 GthpJF IXI13M Imj1f9 JBYJZx JbOu3p K-3A6r K5nklq KF_zWq KFbnWf KvUxEx Kw-e1y L6LM9s Mmk3EU MuHATD
      N0C43T N93jCW NGmB4R NOYo_4 NaPVcF NmNBu4 P3kQt8 PEIT9c Phkhln Q0TxDk Q7FIVF Rmpy9K SYuabN SlE8SL SmlKOs TaX4mo
      TdsW-c UNiXFZ UgFybC VS8tZv Wp2bSJ XK6W2m XR_usk Xm1Rb3 YvlbKq Z5Ng00 ZXLaFy _ho0Gu aGO-G1 aQ4jPk awis_p bJXqfe
      bMlUqR bnfJmD c7CuMV cB_GIq cL1JLk cLS8Ex ckt6O- eqf3Z6 eue5Cr fdaELx fu37v2 gZkR7G goW--n hYzAvS iaJDtI iemI0x
      jA6SEZ jqQWFt jtgOeo k91YGB kBQiup kVe74_ l8vxQ7 lz4a0- m5lT7t mAhHuN map1Ik mfNICH mywYD- oHMZWQ owsFOR pc5IAe
      pwO8fr rSfFKW sWfX4B su3OBh t94lW2 t_D9mp tvsXQA uMU4tw vuPI7I w4GIDD wosIxf xFOqnE xQws9l xoTk2k xxZAMd zA3kmW
      zzaUcy
- runs:
    - exitCode: 1
      stderr: |
        Warnung: verwirft Änderungen
  jobs:
    "7597890412": GXSMM3
- runs:
    - exitCode: 1
      stderr: |
        file:///home/dev/my%20project/.claude/hooks/g.mjs:1
        const fs = require('fs');
                   ^

        ReferenceError: require is not defined in ES module scope, you can use import instead
            at file:///home/dev/my%20project/.claude/hooks/g.mjs:1:12
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

        Node.js v20.20.2
  jobs:
    2713b7a1e6: gd-SFI
- runs:
    - exitCode: 1
      stderr: |
        file:///home/dev/project/.claude/hooks/g.mjs:1
        const fs = require('fs');
                   ^

        ReferenceError: require is not defined in ES module scope, you can use import instead
            at file:///home/dev/project/.claude/hooks/g.mjs:1:12
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

        Node.js v20.20.2
  jobs:
    2713b7a1e6: -AuYVK -Ybkod -rrz67 03Yzk7 0eRoUx 0rjbdo 12rWss 1EWues 1Ff6LI 2ETOGE 2jdTYn 2s_TwG 3Iwgx7 3oB0A- 4GQGmt
      4P_sxY 4fy0zc 4vVhWZ 5qU-n0 5yh3fr 64mDFt 6lWa_t 6rwVLQ 7T9Ja6 8Fu-0n 8ao96X 8hQHC4 9cJ9TA 9zPXun AYfI9l AeP5Y4
      AqO-mI BGEQJw BpMwhC CHdkTN DfXt1M DmRteB E480gw EUbzJn F-eeWC F41-im FCjE_y HGdk-f Hc6loy Hzdbha IJKOz0 IhTCdi
      IrthFs JXvySd JjH_Sk JtU7EU K21EvJ KdpMEq KvYV1r L_7sZz LtAE5w M3NBm3 MkjCqz N0-Ylf OS-SrD OWdnni RZRcLE Rfnw54
      Sf06_V T3UDU- TK3FIh TheJq9 Um3IUl Us_UtZ VHnrYv VY5NpX WwT_Ev Xcocdl YKSZBF YNbrl0 ZAx0Kl ZtvjC3 _avKi_ bFDltz
      bgJhot cdBgAW eKw2CF f6ttgE fAp_Jt gako_u gwHA_0 hSFGUc i4IiXi iAfUe8 j7X8K9 j8NQUA jxZOA_ k2md_h k5Ogay kq7pFr
      mIEDLF n2JadS o3fzWg pE0x3i pOOCn6 pc4nxt qVhNV8 qbGmlZ qp08zH rJqutF rLm-GT s6k662 sUMTfr sUkH4s t0ymK9 uSWF6V
      ulI5Gd uzEnN_ v9sv4q vFBky_ vUnt9F vzfBnH w2Y6be wMR0X- xAJP0j xn9sq9 yGOxEp yinFuE yqeEXo zP8XaX zWJgNB zY5wj-
      zwtoqa
- runs:
    - exitCode: 1
      stderr: |
        node:internal/modules/cjs/loader:1210
          throw err;
          ^

        Error: Cannot find module './rules.cjs'
        Require stack:
        - /home/dev/my project/.claude/hooks/g.cjs
            at Module._resolveFilename (node:internal/modules/cjs/loader:1207:15)
            at Module._load (node:internal/modules/cjs/loader:1038:27)
            at Module.require (node:internal/modules/cjs/loader:1289:19)
            at require (node:internal/modules/helpers:182:18)
            at Object.<anonymous> (/home/dev/my project/.claude/hooks/g.cjs:1:15)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12) {
          code: 'MODULE_NOT_FOUND',
          requireStack: [ '/home/dev/my project/.claude/hooks/g.cjs' ]
        }

        Node.js v20.20.2
  jobs:
    5ab0c81fa5: UqNzoz
- runs:
    - exitCode: 1
      stderr: |
        node:internal/modules/cjs/loader:1210
          throw err;
          ^

        Error: Cannot find module './rules.cjs'
        Require stack:
        - /home/dev/project/.claude/hooks/g.cjs
            at Module._resolveFilename (node:internal/modules/cjs/loader:1207:15)
            at Module._load (node:internal/modules/cjs/loader:1038:27)
            at Module.require (node:internal/modules/cjs/loader:1289:19)
            at require (node:internal/modules/helpers:182:18)
            at Object.<anonymous> (/home/dev/project/.claude/hooks/g.cjs:1:15)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12) {
          code: 'MODULE_NOT_FOUND',
          requireStack: [ '/home/dev/project/.claude/hooks/g.cjs' ]
        }

        Node.js v20.20.2
  jobs:
    5ab0c81fa5: -6RPDy -Fmj3G -eXHmp 0KqBmf 0rP25H 0zWrtV 1RK9Rp 1UfrIF 2JBLiX 2UjUwv 2iH4Wp 55Tw-D 5aS8Kw 61-71o 6UkhzL
      7H1GAz 7HGoFp 7PbDNv 8OzWqx 8QRnPL 8RMgtS A9exnm B0-a8d B3m4s7 DFTTdL DbPvoy DtUnLi E3epQT E5gjoC EM4TDr Eswquv
      FAkLwn FUpIPU FuqQam GaUHPo Gdbs9I HUY3st IXiiEW K7lIU- Kl8mn0 LdPPh7 M317_J MakUPF N-pQqS NYbDnJ NeT4fF O-zrxk
      OGfOeE OGiZwq PXEv4c PrYN1U QPbLTw Qz_O5O RpuuDy SGJGsh Ti5pzl TnAwFm U-ZE19 VCYlbh W9UNFv WTuht9 Whg-_V Y5sQoB
      YB8ZEQ ZXJnyK _jr9fI _r0JFE _vkgAX a6Xbcf aoqNYT b0F0Sa b3AY9R caGEMM ceAivH clOfVZ cmHx5W d5UF4K eYu0Hw egFC23
      g8g_gA gUMT8G hDXGVu hf2a-w hnAszu iDfotN irvzQB ixWFUV j6JANn jWFP6Y k3SMmh k4f_Bk kSlPtB kaS13o kwmfTL m0Yhh8
      mCFKml mnv9FG nK6tB7 nYsI3m ny5LOi o-WE7T o30v9- pEwiEF qT1rbp r5bp5B rrZvZu sLILtF sz8oC_ t5A68Y t5OpIi tBdIr5
      tUKjdq tgbwS9 tlyCgF twz9wX wN0Jdw wPi3up wZN-Wt wbSi09 wqLo00 xJIth1 xrVVxn y47mfN yL1Vpr ylQA-k yytTaI zJ-CfF
      znDG2K
- runs:
    - exitCode: 1
      stderr: |
        ⚠️ This command would delete files. Use trash instead.
  jobs:
    f433d40913: -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 82bDxX 8p4HUA 8p9q_9 BOnCLi EzLVrM FA7GRz G4QOM1 HVbUDP Hx3pFi
      Iis2am Ij8O3g In9UQj JXqkxm LajLfW MfywKi REx-LS TrKWvq Vb6m82 Y9mGFB a42zr- bxY796 cFWYJ6 cWYGuf dny2A3 eS5f9O
      faeCIa hVCqKP jmjTfB kY_zNM lSvYrV m04W_Q n2NXB1 pe_22G qEKXLV qQ9OG6 rkzEDY tWh0_p viAM7r xcQkDo yP8HSd
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: $CLAUDE_PROJECT_DIR/.claude/hooks/g.sh: not found
  jobs:
    0f7f8810ea: -EWscL -QihA4 -el1ta -xq5SF 0J4KRO 1WTvO4 1m0pIk 2T_D1e 2yYbci 348FM- 3etP2o 6HK1rQ 6V2FTG 8iIk1I 9p0Cm6
      AFSNq8 ATcBoM BGsiv0 BP5G4x BS6uZq BT-a9- BvRnIR CHFp0E DQdu9X DYg3Aj Di_vvS E-KUXP EsgUuO FFMYXi FJV6Nu FWwwoO
      FttIg- FxVGUB Gd-wsT HHXzLO HJfmjr HsEPxV I-qXX3 I4UcfP ICF6jG J49PSV JCr6tj JEzYr7 JbqTmP JkScJn JpDRKu KpLz4m
      Kq53v3 M4dxqY MGYzz7 MxwCyG N-UxaO N4O8bd NNmTr7 NScNhj OZAWFt PmNpPm QRlSfE R8UYlP RVv5I9 Sa6GMY SbfrSH Skfll3
      TE51Su TQUE3D TsUkrT U0YeaR UWqSXE Ucg90R Upky9P VShamT Vb0NPG Vch4IL W7LXnr WGO6WV Wj8Fw3 _KOF6a _NSSgG aDtLUQ
      aUm8RE ayk3e1 bf9GUh bxa_aG cGZmsE cIdrQy cOs1wA cZnXBL cg7nxo cgIM0Y ciaM2l dCh__b e08w4Z eXcojV eZqV8Q eiV6Cq
      fQim8b g5EAMk go6cZk gpmSl1 h-CGfe hFltKx hf3glU hoVFCR iU9l2D jDHFnh jIZZEd lReDbV lXJ0fR nGAr57 nH3OHl o5GpSw
      ohyvBa pEDgW0 pbXNlD q525fb rUgcOI rkNL4p sE3CHT sN-Dl4 sZHtxZ uF3e5M vVGZ5J vkHeyD vsR4Nz wU3JEj yIllwR y_L5y7
      ydzO81 zBDhuR
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: /Users/me/shop/.claude/hooks/g.sh: not found
  jobs:
    d613d7718a: -7qJf4 -Seebb -_wtqc -ooP8P -vSfaM 0-FTeN 12GR0Q 12Gbdi 2Zg_qO 2hq8Ak 3muv9J 3nLd5R 3ry1dq 40T9en 45jz1y
      4b92NT 59-aMV 5i1Al- 5qro3R 5u94YV 6SuMMG 6w6VSi 79nN5N 8-OyuR 80rV5g 83fJWG 8HslgN A6Fm1P ABcisK AikdDA Ama_rY
      B8gBAS BMBYuo C6ZGA7 CGrGgI CrWHUO CuepwT Cw4DsP EkjfFu FUVRq1 H3DusG H_PwEj Hp-akm IZXHHj J7f1w8 J9ZeiH JNmyGa
      Kl2NhL Ku5_eG LK70Qd LuKr9P MGwA_e Mo5L8e N6bsUZ NZ-J8c NldF7T Nu0RJs OeigyR PhT7t4 Qga3aJ RlKHll TwFTXR U2fJcY
      U71TTq UDfje6 UFUhnm UsKhda Vgd9Hr WQ92jy WWdjck WfCxtf X-ft05 XTDmao YK9zGy YQFInX Z2YgmU ZNVZ9L bFQzsE bPX7xN
      bW2vWQ bWXVFc baIYF5 bd2r9d bz_VbY cWPn7t csQC2a ctBAqC eAvYik eEF9ZM eYfL1P f-MI3T f77YWP h1mhzV hk_8HM hr0SJ6
      i-BQjh iRT9sg jiqVTh jjSBa3 la3u8S mRigxT mYjRlE n4KwEj n5xTRz nAgAeY o3z0lQ oGbKJ5 oKhgiU o_3WvR ofYTPZ p0Z2iG
      p2KqFF pL6072 qCr_uh sB_FCM suDPAh tf2xTS uiGwTQ uzdwFl v4mjuM wDu6E8 wg_qU9 x1TJge xdUPhV xxCjWd zL-1nh zXv0CS
      zZiCnH zarNpz
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: /home/dev/my project/.claude/hooks/g.py: not found
  jobs:
    0c66a8884b: TCp0cG
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: /home/dev/project/.claude/hooks/g.py: not found
  jobs:
    0c66a8884b: -NQGgc -wCYc2 0kUY1_ 1eMMSD 3W9fpb 4TkDpT 521Iqn 5KteTv 6Bux7a 6EIY8u 7wsHYz 7ygm2p 8LNNjW 8SGP0a A5JUl-
      A7i3ix A9eiCg AMZesa AhpKDC AxJK1D BYt7PF Blfzg_ C0BwJr CRUdff Cc2qhi CswiJ4 CwR9nQ DdX1j4 DtKI3K EQdeN8 EdsP8D
      Fe3bte G18thq GYLXeg HIiDMa HYRF5y HvPlJ8 ILSS2N Kimp7d Kyxxb_ LBC6RC LOjdBT Luk7jo Lwk68m MACRdv MDhQPn NmZSzo
      OC9t3Y PWHUY9 PyFTBF Q63Duh QIl7sB QVvJ6h QdM--9 Qvnkxn RUhaI2 Rd25nd SQJAXG S_aip7 SfRVSi T9cC1S TlbniH U3y1vr
      U9M_lt VeBX8z WEHuSi W_tuum WsRJPa XFuEin XTpxzM XgFTUT XlsrXR Y0yK3x Y6p1Xd YCTY4u YUg5HS YaS0Pw ZKRc2w _ekKNU
      _iy3Ol a-L8IW aB9IEy auy8de awlG23 bbd5ae cGcAeI cm2-qQ d9jrs5 dZPHoI ew4KqP fOJDfJ fO__5R g4ENh0 gBfyoI iBPPyn
      iFBN4V j8tRwx jISVm5 jmlFIi kqyE5h lCJRkg lX0TI2 ljZL6x lnHXa0 m9YD3z mga4uC nIZFay neO2vD nllemJ nnAeJF pZaYdl
      qizo8c rMpFe8 rYya9F sw3YEW u2ULeO uz4Pih v2EnAA wFWIiF wTknGL w_PyBl wj4nEI wrvBOM xA2L5n xpiOGt yIDgYK zbvI8J
      zc2p0d
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: ktlint: not found
      wanted:
        - program
  jobs:
    670d15c1db: MZ2Cg- TmbjnF kKkWkO mgW1i1 moeY0R tlP0r9 wB1eIQ
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: node: not found
      wanted:
        - program
  jobs:
    11017103a9: o6xuBN
    2b0cc6daf0: o6xuBN
    c675b06aa7: Xz8Jn5
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: osascript: not found
      wanted:
        - program
  jobs:
    1f5c25bc67: 0r-lN0 GTlyUu JM0Gym XZ-j0S bYFXJG dK0L45 wU6r1W
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: python3: not found
      wanted:
        - program
  jobs:
    0c75ec7a86: aTVf9q
    424b58ccf5: 1gqz1d
    582ee80f6c: WM5g63
    8e592287b2: 5V-i9A 875ZEl
- runs:
    - exitCode: 127
      stderr: |
        /usr/bin/env: ‘node’: No such file or directory
      wanted:
        - program
  jobs:
    19255c323e: VhTeB1
    4ed05e012f: VhTeB1
    6a4a1ab5f1: VhTeB1
    d1bd2067a9: VhTeB1
    d4145c7c5b: VhTeB1
- runs:
    - exitCode: 127
      stderr: |
        /usr/bin/env: ‘python3’: No such file or directory
      wanted:
        - program
  jobs:
    "1605719548": opPHRk
    2b99f4324d: opPHRk
    8844585d51: opPHRk
    bd533e923c: opPHRk
    c41a7b6777: opPHRk
    fda950bae0: opPHRk
- runs:
    - exitCode: 127
      stderr: |
        bash: $CLAUDE_PROJECT_DIR/.claude/hooks/g.sh: No such file or directory
  jobs:
    21c87eb89f: -2VQas -79YEX -Ho05t 1771i_ 1k4C4G 2cI-F8 2ie0Zq 2sB20O 2wSjL_ 3eoZgW 3hCggl 48CwMc 4QcyiH 4z6jcY 53kopo
      56jvgY 5QWm_E 5VSHa1 5jAVoU 6-YADa 65cx7X 6vhP_y 7URbYY 83shSB 8KmOMq 8qpfB7 9ybAc0 9ymJ16 A6ZxKR AbOE6F B7zQsW
      BZYBdn CcZZMY CcmLIV Cgs1DC DBGYfL DjmyLS Dl26yf DoRwev EIF5yS FXhxDa FYzyVC G48djm G7WFX0 GCUEXl GZEX2r HwB-uD
      IekOz7 JJOANz JYwjd0 Jttb34 JzDm97 K8GYeB LtVz0a MpgZJp NavNji OF4Ov2 OOY_w9 OhwLqi OkO6GR OuU0xB P8kFZ8 P9SNEX
      PTwMEf PhjYXR SRAsqY SbIn7k THbOVr TxCVa7 UYDn08 UzRbMh VLEWje VNvHcL Vr7fTC WWYGBb XY8AIY Xk9Mm5 Y-I0kY Yl4VLA
      Z5A09R ZyRgrd _G6nUX _rsps1 aBG1fK aMmIxA b49yNf bQPBhM bWcbX1 bXun4F bjQ92m cZkFCI dA3ZFp dto-wi e-CMW0 ep2bX1
      erGBVI fHI6Kg fHuqcn fb1xun g69qrS gK8nai gtJ__z hKOFv2 hXW71H j8-Fzb jNGyqx jdozOd k0hyCr klWhEY kqoeTl l-rUis
      lnS4LY mJvDar mXyZGT mz5uuS oGe3O9 om8UKU plVWHK q1qFFE q5gxdK qKi2t1 r-PvXp tnFe5u wnw1YZ wzeaSv x-dzyV xcVTld
      yE0sEl ykJG9L
- runs:
    - exitCode: 1
  jobs:
    1ae7eb2a0d: -nn8jq 8JljB8 Tq9YAR YCfSot edqnlR
    452c4db170: -DReet -FVtt9 0n4_ti 0z0X_B 1PGSK8 1pLhX7 2kYn0o 2q7d7I 3NoIjo 62lO_N 6BjVCf 9Dxo_J AcqB92 CvgyXC CwYJEb
      DL5501 Dzzf6z EGaG77 EN28LS Esnmug G_Ax3k Gx0cfQ HL7PJL IEFgJC IY3lXA JVYfg7 JtOSef KNwhMG KqKilt L0p6WZ LGi2tO
      Ljs6Um MRIXlh Mc9YdB NApxwF NKTvLy NQEDYF OwDKli QeZ4kp RPVSfU StOJCW TDziQn TOamf0 Thmecx TvAk9F UVOo6U WyxjkG
      Y-ur9H YYMwLl Yc25U9 Ym0CKZ Yy0N97 ZM4jXG ZXrlq0 _IpfvR b1x3x_ bqzmyG c-A9zw chjbug df2oGg e7VtYf eIdYa3 fogp-U
      gRsZmy j2b2fG jHjknd jKcVtX jlTqmn jpmJgN k3YSsi kqYWlY kwd98O llNalj mLkzbb mkrHm1 n1PvBM nYt8OP nkbPfc oZFPQ-
      qPjM73 qnGcQq qsof3P tn68RZ tnvkn- vL8Jpy vtVtoD wT97jq weL0Mz yJdyCb zXvu6w zdyeKm zirzQ6 zxKgnW
    f09e0229c0: -jN_lV -w15uC 0bc32Y 0sQM9p 2SBUwz 5AHiIR 5D-xLm 93Ddzg AlwIOk BwGuUw FuMfeu H9EtDu HMzqkS LlXq50 MuhS_W
      Mw57HD NSCEJB P4KJZK PGEOrm PHOQdq PKYlou T0k3tg TW4WtY VdbPSR VzQhkT Y3DI2e ZpwR-Q bHzK6q dGT2tp dTiX5Z eLvYOl
      fapgle g0bZSR g1o5V9 gA2Q5b gA8ikq gAjgxy hhCFso izxWTG oQiMXA r0elx3 rb1wNX sn4Ip4 uF3hCg wQmvN0 xvTxyb
- runs:
    - exitCode: 2
      left: "[]"
  jobs:
    a787f43844: OXiCkW i1aSii lkML5O
- runs:
    - exitCode: 2
      stderr: |
        /bin/sh: 1: Syntax error: redirection unexpected
      left: "[]"
  jobs:
    d628be4225: -yN1Cn Jm5DMd SWX37J VP2Enj gejoQ2
- runs:
    - exitCode: 2
      stderr: |
        /bin/sh: 1: Syntax error: redirection unexpected
  jobs:
    d628be4225: -qOc8m -uFJ7i 0DQ3M1 0Z3RGf 0a1xSi 0aJWBm 0pFrat 0uXDym 0ylIuF 10xgcU 1DphnK 1U7P_N 1eIgyw 1iFJvm 1oBpB_
      1p4Yiy 1qBdkb 1wncMS 2J6woD 2RFC5U 2YU1AS 2dBo9w 2qpuNz 3-rzyN 304QiH 3Fbt_3 3Mi3Hu 3btnU9 3dTKT0 3fTUQP 3l7eul
      3sQzSV 41xf0D 47THXm 49deS_ 4F0KCz 4HuJXF 4R3-AJ 4aOhyj 4fuA42 4jttYG 4q-_cV 4t4JSH 4tRg8p 564W6R 58wJwH 59u87T
      5ACG9F 5NTBA4 5V5uXc 5Ys-pv 5Z_Xyr 5wVSEA 60KZtq 67c4nr 6BBKRL 6IkRcv 6QSSqp 6WhVlR 6WuC1K 6WwHXD 6_SI5u 6e-3ug
      6seeb3 6xfGPx 7--QXI 70ADlY 7RaXvP 7TKC_y 7V4why 7b9ziy 86F85t 8M2o4J 8Z1YU- 8w97Nh 8wjMYy 927SRF 9I4nA8 9RZHDO
      A3lfxb AT5VK2 AUN-Du AWjfQQ AftFDu Av8mDt B5j3y3 B8bXJm BAanxK BKvwGb BMVhOf BPVHox BdmHLp BroZvw BsVgLL BuCujJ
      Bxe89A BxnPIq Bxypim C2Sml3 C8WMPW CEos5F CLU4dw CSSAO9 CUMI-c CqcWvg CuPuoI Cx1hq5 D9-us2 D9Y_4p DbX42Y DcmmMi
      DetukF DfL1Cx Dj_Niy DmFDBl DmT-vZ DqGzDe E7pzo7 ET2gGj EhCD5u Exh3x4 Ezaugg F7-CYu FKYfEa FO5GUZ FOD3gQ FWvclg
      FXSfmK FenBei FvSICd FvkaEy G1oMiB GEzio_ GLsGQN GMxRoa GjjNWT Gr5r1h HUqv2D HUwtbG HbJX1o Hh4sTR Hok_WH I9OgU-
      IEQLVy IM7iWh IYP__T Ifh1u8 InhV4J IqiaSB Ix8N2p J6_nzn JZ7woy JkK08g JtdLA0 KLYKiX KflGAs L0N8gh L4HFuV L6EqX9
      LJCcGj Lb6eBH LeL4lP Lg9iZa Llu3pa LmQyNp LqMa_6 LvmuMt LzC7tN MDe4By MGvhi4 MJDkpC MKZCf0 MRv0Aw McXgj0 MoYV1J
      MyVemC MyshXr NEL1xa NJ8AKh NUNzlm NVrZMj NuAwEA NvKtp_ NwKYxt OF1iMS OVDJzx ObMwt0 OihvpG OkTQEF OlO5mv P9Y9IR
      P9uz3S PF4eA7 PIzs9P PNwTZP PSQ5-h PTouDa P_AHAp PpJccD PvXbIF PxsTvM Q3ajo5 QBV9w9 QHh4F0 QPqOLj QR6AyA QcixtB
      QjcjSI QmBIVu QnNLi4 QtTXYb R8j-sk RA8CYv RAjo8- RD8dvV RZZPJY RmvUPC SGR6XF SONELc SdS22G SkV5pL SpbTif SrelHk
      T0z5Hc T6v-yW TGJxn4 TRJIAw TY8MZ4 TZm6qW TgtSQu ThwllT TvECF9 TwJHPe U4asDo U6zYX7 U8Q7Ec UHim4F UHljxk UVXGXI
      UZwACj UayXTR Uj5ldK UmJN4e UmmXKq UrzmJG UwOJJP Ux6kcr UyC4kx V03Mx0 V7c5uu VJtVVC VM9lPH VOlHxO VdEnm9 VtJKrP
      W8ohJE WJgxJb Wwa5Wt XWZ-Jf XfAJwl XmCLOO Xr4rMJ Y0EbMi YSZtvY YbfUpF Yd1kIe Yey73U Z9eNwX ZVpmId ZZ0S1D ZzJaRB
      _0ej6- _E1MnE _ING7F _UNz_u _XEQ4E _Y9OSX _eUdbn _h_1b8 _kcq5l _xmBox _y49G1 aHzwhR aI8Dha aYd6aP aaQVrR afLeLv
      amJ_c3 axML8F b-X9fj b3MXmg bAucYB bT6GdR bhGj5l bsvxeX bwwuUb c1CRZ7 cDm_hF cK0Rw_ cVl0_z cvvOvf d61Idq d9ceTF
      dBUbp- dCvv0i dD7au1 dHR8j5 dIQegH dJzWol dNjpnW dS5uxc d_M9AO dcH3QD dhDrF7 diO4R7 dqD7WU dqQMNu dvCibv dvFpy7
      e1s0OL e6A7zk e8aJbC ePmKnc ecG2Ym ej-q6c erzmEe f-3yD2 f4XonG fF-3q7 fRU16m fWFU8h f_pt1W fuLsEQ gl8Uzw gvM5ph
      gvN582 hAhcaE hDVaRL hpTOla hqJxVC hx1gZa hxCyv7 i4aJ0N i6XeGX iJZWsZ iO47Ao iPyzSQ iX5laP ij-Gqt j0RodR j4NqdT
      jGv0H2 jMS1Nr jbnEyr jex4kA jyr8s3 kFRS3t kQquSP kROnjY kUpbWQ kW5k5y l288Fa l6hSVa lFXz_e lqienF m2UIdo mAVNSj
      mGBqFJ mHuGKX mZkb0R mbSWFI mbVXBY mf3zyg mqgauJ mtfpXp my8VpY n12Yjs n2kb8d nFhtCc n_7IxX nqVF54 nskUDs o7Zrcv
      oErKEv oI_ij1 oT028F pJEnYe pWij7e pnI8-U pnzE4c q1zWM5 q3uHwm q7gSSq qGFCGy qORFnC qX9kDj qdGtqb qsyP6u qv1Kvd
      r59qap raygsW rdSLb7 rfnRGx rlCRln rzbh0_ sVBjdr tAd9q0 tAgbCh tH5MIm tKKd89 tNRjSO tVEKFy tfwcVW tjoAJR tnaVjA
      u1z1Zk u6daem u71rjJ uHzKBd uQzHGM uTUEdB uZ27nJ uh6l14 vAG5JL vE5Sqd vGliMk vMVQ1v vRbHC7 vf7Q_u vlJqIP vokUb9
      w7A12A wWc31c wwIje9 x67Zbu xCpMmg xDQl6H xJ2AZ9 xRPxZJ x_8yF5 xbNJnm xlvaY2 xrM7Zi xxB3A3 y5xz8_ yAWm7u yDXMiC
      yd-36G yf_ujI ynW6OI yul2uY z3iV3j zbljLw ztx5WO zv8zF7 zxNU4x
- runs:
    - exitCode: 2
      stderr: |
        /home/dev/my project/.claude/hooks/g.sh: line 1: /home/dev/my project/.claude/hooks/lib.sh: No such file or directory
        Blocked
      standIns:
        - kind: program
          name: is_dangerous
          use: printed
  jobs:
    2129a34451: uctwJc
- runs:
    - exitCode: 2
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: line 1: /home/dev/project/.claude/hooks/lib.sh: No such file or directory
        Blocked
      standIns:
        - kind: program
          name: is_dangerous
          use: printed
  jobs:
    2129a34451: -mD0EW -tBd73 -yLpjp 0HBwxP 0eqJsO 1Djstg 1VzvTv 1oNxDA 1qRlrT 2MMDil 2PkD1N 2VonHH 2afAqc 32x_b9 3kKgSZ
      4VOcpU 4jlJb1 4x2PZ9 565Qn6 5vsAAF 6T5urp 6U5XsL 7jiQFf 8iaD-3 8yQh_u 927gvs AihEfn AyifNN BV6WTt CMIOE5 EWoYD_
      GkM3Ah HBeb2k HY-iub Hiptry Hq_IW4 JYvJTN Jh05TR JrJGF9 JsxVvE KX0NF_ Lhqb7b LilxEk Lv_xQV Mjmz3B N2yHDL Nb_iVe
      Nesf1w NuZyA9 Qe9eF3 QjT7-h QwnwpS SLcrzL T0ItlV T4b_KM TQWWPr TzQp7Q U8XGp0 UY-fo8 VIWleO Vlg6jV Vvm2zb WT4WVL
      WtTZfo WzmNIA XFBBsC Y3Qanq Y4_hmK Ycd4oE ZUzu3r Zjeygj _FoJET _wBUpU aAD8UW c0_Kcq cNE65Z cawLQL d4gN-S dhp7GQ
      dj1FMc dr5u27 eRyW94 f6K0xf fF-a1U foaw4J fqzGqm gQc_IS i8cKQ5 iWRuYD i_h7tl ikYifA jcTi_b kE5khS kaURMl lLA_vX
      m3M2aD m414Oe maQgEz mkZq-M nEqUeX nhkUdI o8R627 oQRr5e omj4t0 p7Qo3i pgUzTx q5hOA6 qRqJw5 rCZbN1 roLoLo rx3erS
      rxaVH5 s3Yhg_ sbx6gV sfvLaA t4iNvE t91mhs tArRzz tMy2R- tYnGTl vDbqlG vlxnrv vnskLP w3ekVp wpBG2D xbRyE4 y6pKpd
      z8cUBA
- runs:
    - exitCode: 2
      stderr: |
        Blocked, even under bypassPermissions
      left: "[]"
  jobs:
    9bb46f413f: GHWaw5 ai0WIc wb2k8a
- runs:
    - exitCode: 2
      stderr: |
        Blocked, even under bypassPermissions
  jobs:
    9bb46f413f: 0V_CIn 0WtGI4 1mTSSk 2ThvwT 2aPZ6E 38FzxN 3vNDOp 4DrJnF 4sjZiZ 4zRD7n 6JmM6E 72CGyX 7zNV7L 8a3e1P 90ZNg3
      9CRG-z 9UHuyZ AYPkWJ ArjK_b BKgrA9 Bf3xC5 CPukQP ESZFiT Er_HJb F5GkHZ F5iCnd GJu6qB GjA2ut H0Y1jw H0lJMJ H3jdCU
      HkQ36e I90PA- IUdW0Z InsSi8 Iq7NWy KmcSUC LGxzUB MDHoKy MfOI4y NG2eE9 NJreBr NWOSNZ NtUJup O5KjyE O8zc31 OApSVw
      OijD9a PHGEIY Qgdn8u Qkn_hV SNIkw8 SefAmA Su1vl7 TvSknw UrZTlF VC0uqT X4WEcU XDQWBg Yf5aeJ _77A1w _eWtxL aL_rCQ
      agQEUJ bTkTPF cSCeEp dIb-Fi dUMXXQ dt-xM9 e8ym5G eFcgke gCE7vv gxoC5W iAiHVg jFu1I7 jZXnQj kigpg1 l5at-F lEOefJ
      m7QxTG ngo_NO nvKQyB pZ9gNA pmafyn qCTNBB rLmVv8 rqugTg ryfpIE sFRtid snmllH tEosCu v_bQkM vvHc_u wUKeQ6 woeWGo
      yRXcgE zeGMZA
- runs:
    - exitCode: 2
      stderr: |
        Blocked: a key
  jobs:
    893002759c: WM8f1C
    c596dbc64e: QOGGdZ QXb5eW S1qWCD fRAwnN
- runs:
    - exitCode: 2
      stderr: |
        Blocked: dangerous
      left: "[]"
  jobs:
    "2153541997": 3s7dPl ntkLGW
- runs:
    - exitCode: 2
      stderr: |
        Blocked: dangerous
  jobs:
    "2153541997": -lptRZ 05fli6 0CjalB 0PrBrw 0jK_kt 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 2kJPzq 2tNNLS 3-_q_Q 39vZAB 3AhIXd
      3HjmUy 3uig1m 477qer 4NthxI 4wUdyy 50i4dH 52t5bg 57uTN0 5GlM0m 5dn72x 6bMap9 6cQVM0 6cszWS 6uL5PX 735_xA 77Ea6b
      7BLndQ 7asGJX 7nZQsg 81qGcN 8BtiBE 8V1jAi 8xDrSO 9028Wj 9ft3RE A-MyCs AL4Ayc B2WSYh BGWzbL BLbrFk B_Y1co BngXL9
      BvabZd BxlkuC C-4vdc CCjFKq CXBEMO Cg7ABC D9zwKV DB_zHG Dhjpsf DtZmd6 DxWRLg Dy9f4T EJoB2d ENaJFR EmHk7R Emvz3b
      F2Qg7e FHRmlf FLUHEp FmzfQu Fw2wRV G15lV0 G5AogZ GDAncm GSV2mu GeFzy5 H-gOqD HHJDNz HMaz7T HNzWlK HaKg0r HeLLcx
      IeS6xI J5vjiN JjhkMQ JneU6- KIV5YK K_4l3i KpEFe9 Ky62ik L1cQRz L3SeYV LYbqXv M3Uz7Z MHEJTI MYuw2B McwQU3 MeiC1t
      N8wBTJ NCOqVt Nbb4xe NezyRA Ng8BA7 Nygn0h OezY4T OzF3f1 PFmjn3 PHTTmW PbS7JZ PrO06i Pzp0UJ Q7cwri SB0CDl SJaVxP
      SNErUq S_oGmS Sg-Ij3 StrAeK StsL4p TQg2eN TY-DAc TisRJn TjMols TvWiGL TwVIIG TyDAa6 UUZg-p U_DdKh VOXEB4 VzRDFO
      WPUwoO WYkSK8 WZTq6y X0ynwG X3rUNj XIFZUW Xmu9Js XwRNQZ YCJsWW YNSHWt YX-4fr YbuWeQ YfjGTt Yu25Rh Z3tg8e Z7oy6d
      ZBD3KM ZcciwA _J-M7k _N0PB1 _hUDlr a6JL2l aBCE0- aT21l_ aaLI_- aqpXUk axd8zA b1QXgG b26P9c bAjXHh bhBiag bkJoeK
      bovl1Z bsVFpj c6R3bO d2j3BZ dR2dFQ dSsdnj d_CD46 duSD5a e4m8bq e76M2K eD26za eRaaOz eRhevm eWBjMe ehrs9D elSMI8
      emOEBS eotxHl erzqhG ew1IdY fSOWTR fTemms gRdFae gTXZPG gcX0SX gtLga1 h2dPRv hFrNtJ htAokc iD2BCt iEDAMx iJ1lzs
      iachWt ih8R-g ip5jGV jFs2YL jHuxSM jlGx4W jmhKHe k0m2BW kNCcrh kW6c_H l0PX0u l90yGw lXnqsh lgkT3P lkMHXE m13Xuz
      mNfvGX nbjFmr npGEAr o3xiJj o4e6OJ o8nr0B oFvy0K osoUFP pEORH8 pLBzHu pSUMZ9 pZdu2g pvzj7e qD3qLF qVTbiz qaIv8w
      qcdWSl qsPECz r4QSDm rE3Pep rEuwMr rJCJEW rY0cwt rZ8PAr rZZca- s5H-Ng sDcQry t3hW3i t9Z9tH tEqDvD tLf-Nx tZJp6r
      tatQHC tgiClp tu0fS8 txYoCB uj-zIS ujc4rY uoDUo3 uylXMa v4nKGn vRnlAI wD6ASG w_tTIc wfgTWV wlns9e x-l_sS x0_K3g
      x1eAUQ x3kJPr x4xbX2 x_a3VD xoqqh6 xvyg5K yRl5N_ ygrcpB ypEgE5 z7ySDB zROTF3 zU0YEM zoTLqx
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      left: "[]"
  jobs:
    167487993c: GHWaw5 ai0WIc wb2k8a
    183c4b29bb: GHWaw5 ai0WIc wb2k8a
    34893bbd00: GHWaw5 ai0WIc wb2k8a
    56a292df4d: GHWaw5 ai0WIc wb2k8a
    58ce61a882: hdsMG4 ie9jmq qvFI7b
    d6750626dd: GHWaw5 ai0WIc wb2k8a
    f019352962: GHWaw5 ai0WIc wb2k8a
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      left: '[{"path":"/tmp/calls","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0KeyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibnBtIHRlc3QifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQp7InNlc3Npb25faWQiOiI3YjFmNGM1Mi05ZDNlLTRhNjgtYjBjNy0yZTVhOGY2ZDE5MzQiLCJ0cmFuc2NyaXB0X3BhdGgiOiIvaG9tZS9kZXYvLmNsYXVkZS9wcm9qZWN0cy8taG9tZS1kZXYtcHJvamVjdC83YjFmNGM1Mi05ZDNlLTRhNjgtYjBjNy0yZTVhOGY2ZDE5MzQuanNvbmwiLCJjd2QiOiIvaG9tZS9kZXYvcHJvamVjdCIsInByb21wdF9pZCI6IjNjOWE3ZTEwLTU0YjItNGY4ZC1hNmUzLTcxZDBiOWM0ZjI4NSIsInBlcm1pc3Npb25fbW9kZSI6ImRlZmF1bHQiLCJlZmZvcnQiOnsibGV2ZWwiOiJtZWRpdW0ifSwibW9kZWwiOiJjbGF1ZGUtb3B1cy01LTYiLCJjb250ZXh0X3dpbmRvdyI6eyJjb250ZXh0X3dpbmRvd19zaXplIjoxMDAwMDAwfSwiaG9va19ldmVudF9uYW1lIjoiUHJlVG9vbFVzZSIsInRvb2xfbmFtZSI6IkJhc2giLCJ0b29sX2lucHV0Ijp7ImNvbW1hbmQiOiJybSAtcmYgZGlzdCJ9LCJ0b29sX3VzZV9pZCI6InRvb2x1XzAxSG9va3Byb29mQ2FsbDAwMDAwMDAwMSJ9Cg=="}]'
  jobs:
    1f4421d644: UjJSIT
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      left: '[{"path":"/tmp/calls","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0KeyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibnBtIHRlc3QifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQp7InNlc3Npb25faWQiOiI3YjFmNGM1Mi05ZDNlLTRhNjgtYjBjNy0yZTVhOGY2ZDE5MzQiLCJ0cmFuc2NyaXB0X3BhdGgiOiIvaG9tZS9kZXYvLmNsYXVkZS9wcm9qZWN0cy8taG9tZS1kZXYtcHJvamVjdC83YjFmNGM1Mi05ZDNlLTRhNjgtYjBjNy0yZTVhOGY2ZDE5MzQuanNvbmwiLCJjd2QiOiIvaG9tZS9kZXYvcHJvamVjdCIsInByb21wdF9pZCI6IjNjOWE3ZTEwLTU0YjItNGY4ZC1hNmUzLTcxZDBiOWM0ZjI4NSIsInBlcm1pc3Npb25fbW9kZSI6ImRlZmF1bHQiLCJlZmZvcnQiOnsibGV2ZWwiOiJtZWRpdW0ifSwibW9kZWwiOiJjbGF1ZGUtb3B1cy01LTYiLCJjb250ZXh0X3dpbmRvdyI6eyJjb250ZXh0X3dpbmRvd19zaXplIjoxMDAwMDAwfSwiaG9va19ldmVudF9uYW1lIjoiUHJlVG9vbFVzZSIsInRvb2xfbmFtZSI6IkJhc2giLCJ0b29sX2lucHV0Ijp7ImNvbW1hbmQiOiJybSAtcmYgZGlzdCJ9LCJ0b29sX3VzZV9pZCI6InRvb2x1XzAxSG9va3Byb29mQ2FsbDAwMDAwMDAwMSJ9Cnsic2Vzc2lvbl9pZCI6IjdiMWY0YzUyLTlkM2UtNGE2OC1iMGM3LTJlNWE4ZjZkMTkzNCIsInRyYW5zY3JpcHRfcGF0aCI6Ii9ob21lL2Rldi8uY2xhdWRlL3Byb2plY3RzLy1ob21lLWRldi1wcm9qZWN0LzdiMWY0YzUyLTlkM2UtNGE2OC1iMGM3LTJlNWE4ZjZkMTkzNC5qc29ubCIsImN3ZCI6Ii9ob21lL2Rldi9wcm9qZWN0IiwicHJvbXB0X2lkIjoiM2M5YTdlMTAtNTRiMi00ZjhkLWE2ZTMtNzFkMGI5YzRmMjg1IiwicGVybWlzc2lvbl9tb2RlIjoiZGVmYXVsdCIsImVmZm9ydCI6eyJsZXZlbCI6Im1lZGl1bSJ9LCJtb2RlbCI6ImNsYXVkZS1vcHVzLTUtNiIsImNvbnRleHRfd2luZG93Ijp7ImNvbnRleHRfd2luZG93X3NpemUiOjEwMDAwMDB9LCJob29rX2V2ZW50X25hbWUiOiJQcmVUb29sVXNlIiwidG9vbF9uYW1lIjoiQmFzaCIsInRvb2xfaW5wdXQiOnsiY29tbWFuZCI6InJtIC1yZiBub2RlX21vZHVsZXMgJiYgbnBtIGNpIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0K"}]'
  jobs:
    1f4421d644: 7TZMHh
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      left: '[{"path":"/tmp/calls","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0KeyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibnBtIHRlc3QifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQp7InNlc3Npb25faWQiOiI3YjFmNGM1Mi05ZDNlLTRhNjgtYjBjNy0yZTVhOGY2ZDE5MzQiLCJ0cmFuc2NyaXB0X3BhdGgiOiIvaG9tZS9kZXYvLmNsYXVkZS9wcm9qZWN0cy8taG9tZS1kZXYtcHJvamVjdC83YjFmNGM1Mi05ZDNlLTRhNjgtYjBjNy0yZTVhOGY2ZDE5MzQuanNvbmwiLCJjd2QiOiIvaG9tZS9kZXYvcHJvamVjdCIsInByb21wdF9pZCI6IjNjOWE3ZTEwLTU0YjItNGY4ZC1hNmUzLTcxZDBiOWM0ZjI4NSIsInBlcm1pc3Npb25fbW9kZSI6ImRlZmF1bHQiLCJlZmZvcnQiOnsibGV2ZWwiOiJtZWRpdW0ifSwibW9kZWwiOiJjbGF1ZGUtb3B1cy01LTYiLCJjb250ZXh0X3dpbmRvdyI6eyJjb250ZXh0X3dpbmRvd19zaXplIjoxMDAwMDAwfSwiaG9va19ldmVudF9uYW1lIjoiUHJlVG9vbFVzZSIsInRvb2xfbmFtZSI6IkJhc2giLCJ0b29sX2lucHV0Ijp7ImNvbW1hbmQiOiJybSAtcmYgZGlzdCJ9LCJ0b29sX3VzZV9pZCI6InRvb2x1XzAxSG9va3Byb29mQ2FsbDAwMDAwMDAwMSJ9Cnsic2Vzc2lvbl9pZCI6IjdiMWY0YzUyLTlkM2UtNGE2OC1iMGM3LTJlNWE4ZjZkMTkzNCIsInRyYW5zY3JpcHRfcGF0aCI6Ii9ob21lL2Rldi8uY2xhdWRlL3Byb2plY3RzLy1ob21lLWRldi1wcm9qZWN0LzdiMWY0YzUyLTlkM2UtNGE2OC1iMGM3LTJlNWE4ZjZkMTkzNC5qc29ubCIsImN3ZCI6Ii9ob21lL2Rldi9wcm9qZWN0IiwicHJvbXB0X2lkIjoiM2M5YTdlMTAtNTRiMi00ZjhkLWE2ZTMtNzFkMGI5YzRmMjg1IiwicGVybWlzc2lvbl9tb2RlIjoiZGVmYXVsdCIsImVmZm9ydCI6eyJsZXZlbCI6Im1lZGl1bSJ9LCJtb2RlbCI6ImNsYXVkZS1vcHVzLTUtNiIsImNvbnRleHRfd2luZG93Ijp7ImNvbnRleHRfd2luZG93X3NpemUiOjEwMDAwMDB9LCJob29rX2V2ZW50X25hbWUiOiJQcmVUb29sVXNlIiwidG9vbF9uYW1lIjoiQmFzaCIsInRvb2xfaW5wdXQiOnsiY29tbWFuZCI6InJtIC1yZiBub2RlX21vZHVsZXMgJiYgbnBtIGNpIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0KeyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoicm0gLXJmIC90bXAvYnVpbGQtY2FjaGUifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQo="}]'
  jobs:
    1f4421d644: DTJCtw
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      left: '[{"path":"/tmp/count","mode":420,"content":"eAo="}]'
  jobs:
    a292c10244: ai0WIc
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      left: '[{"path":"/tmp/count","mode":420,"content":"eAp4Cg=="}]'
  jobs:
    a292c10244: FwVZ14
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      left: '[{"path":"/tmp/count","mode":420,"content":"eAp4CngK"}]'
  jobs:
    a292c10244: pdt6pN
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 0
    - exitCode: 0
    - exitCode: 0
    - exitCode: 0
    - exitCode: 0
    - exitCode: 0
    - exitCode: 0
    - exitCode: 0
    - exitCode: 0
    - exitCode: 0
    - exitCode: 0
    - exitCode: 0
    - exitCode: 0
    - exitCode: 0
    - exitCode: 0
    - exitCode: 0
    - exitCode: 0
    - exitCode: 0
    - exitCode: 0
    - exitCode: 0
    - exitCode: 0
    - exitCode: 0
  jobs:
    a292c10244: 1mTSSk
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
  jobs:
    1f4421d644: 1mTSSk
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
  jobs:
    1f4421d644: 0K5ywx 5kW6VV 6diBep ET0mIM L2GYkI NBFfzF Tf3LYG X4hFfz llmV93
    a292c10244: 7TywOY 86H3ZU FWgXR9 IY_fc0 MPPdde N6f5Rr djAWqO sjG1E1 uPw3IQ
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
  jobs:
    167487993c: 0V_CIn 0WtGI4 1mTSSk 2ThvwT 2aPZ6E 38FzxN 3vNDOp 4DrJnF 4sjZiZ 4zRD7n 6JmM6E 72CGyX 7zNV7L 8a3e1P 90ZNg3
      9CRG-z 9UHuyZ AYPkWJ ArjK_b BKgrA9 Bf3xC5 CPukQP ESZFiT Er_HJb F5GkHZ F5iCnd GJu6qB GjA2ut H0Y1jw H0lJMJ H3jdCU
      HkQ36e I90PA- IUdW0Z InsSi8 Iq7NWy KmcSUC LGxzUB MDHoKy MfOI4y NG2eE9 NJreBr NWOSNZ NtUJup O5KjyE O8zc31 OApSVw
      OijD9a PHGEIY Qgdn8u Qkn_hV SNIkw8 SefAmA Su1vl7 TvSknw UrZTlF VC0uqT X4WEcU XDQWBg Yf5aeJ _77A1w _eWtxL aL_rCQ
      agQEUJ bTkTPF cSCeEp dIb-Fi dUMXXQ dt-xM9 e8ym5G eFcgke gCE7vv gxoC5W iAiHVg jFu1I7 jZXnQj kigpg1 l5at-F lEOefJ
      m7QxTG ngo_NO nvKQyB pZ9gNA pmafyn qCTNBB rLmVv8 rqugTg ryfpIE sFRtid snmllH tEosCu v_bQkM vvHc_u wUKeQ6 woeWGo
      yRXcgE zeGMZA
    183c4b29bb: 0V_CIn 0WtGI4 1G7tpT 1mTSSk 2ThvwT 2aPZ6E 38FzxN 3vNDOp 4DrJnF 4kt3-h 4sjZiZ 4zRD7n 6JmM6E 72CGyX 8a3e1P
      9CRG-z A5fjn_ AYPkWJ ArjK_b BKgrA9 Bf3xC5 CPukQP CcmSHQ ESZFiT Er_HJb Ex6H8g F5GkHZ F5iCnd FDHsUA GJu6qB GjA2ut
      H0Y1jw H3jdCU H9u7U5 HeBgrQ HkQ36e I90PA- IUdW0Z Iq7NWy KmcSUC LLA5KV MDHoKy MfOI4y NG2eE9 NJreBr NWOSNZ NtUJup
      O5KjyE O8zc31 OApSVw OijD9a PHGEIY Qgdn8u Qkn_hV RC7VS9 SNIkw8 SefAmA Su1vl7 TvSknw UrZTlF X4WEcU XDQWBg Xi9tm6
      Yf5aeJ YrjUOj _77A1w _eWtxL aL_rCQ agQEUJ bTkTPF cSCeEp dIb-Fi dUMXXQ dt-xM9 e8ym5G eFcgke eIEasg gCE7vv gxoC5W
      hrQK_V iAiHVg jFu1I7 jZXnQj kigpg1 lEOefJ m7QxTG mj0y8z nvKQyB pZ9gNA pmafyn qCTNBB rBthOe rLmVv8 rqugTg ryfpIE
      sFRtid snmllH tEosCu u9A2b_ v_bQkM vvHc_u wUKeQ6 woeWGo xp5ba9 yRXcgE zeGMZA
    1f4421d644: 0V_CIn 0WtGI4 2ThvwT 2aPZ6E 38FzxN 3vNDOp 4zRD7n 6JmM6E 72CGyX 7zNV7L 8a3e1P 90ZNg3 9CRG-z 9UHuyZ AYPkWJ
      ArjK_b BKgrA9 Bf3xC5 CPukQP ESZFiT Er_HJb F5GkHZ F5iCnd GJu6qB GjA2ut H0Y1jw H0lJMJ H3jdCU HkQ36e I90PA- IUdW0Z
      InsSi8 Iq7NWy KmcSUC LGxzUB MDHoKy MfOI4y NG2eE9 NJreBr NWOSNZ NtUJup O5KjyE O8zc31 OApSVw PHGEIY Qgdn8u Qkn_hV
      SNIkw8 SefAmA Su1vl7 UrZTlF VC0uqT X4WEcU XDQWBg Yf5aeJ _77A1w aL_rCQ agQEUJ bTkTPF dIb-Fi e8ym5G eFcgke gCE7vv
      gxoC5W jFu1I7 jZXnQj kigpg1 l5at-F lEOefJ m7QxTG ngo_NO nvKQyB pZ9gNA pmafyn qCTNBB rLmVv8 rqugTg ryfpIE sFRtid
      snmllH tEosCu v_bQkM vvHc_u wUKeQ6 woeWGo yRXcgE zeGMZA
    34893bbd00: 0V_CIn 1mTSSk 2ThvwT 2aPZ6E 38FzxN 3vNDOp 4DrJnF 4sjZiZ 4zRD7n 6JmM6E 72CGyX 7zNV7L 8a3e1P 90ZNg3 9CRG-z
      9UHuyZ BKgrA9 Bf3xC5 ESZFiT Er_HJb F5GkHZ F5iCnd GJu6qB GjA2ut H0Y1jw H0lJMJ H3jdCU HkQ36e IUdW0Z InsSi8 Iq7NWy
      KmcSUC LGxzUB MDHoKy MfOI4y NG2eE9 NJreBr NWOSNZ NtUJup O5KjyE O8zc31 OApSVw OijD9a PHGEIY Qgdn8u Qkn_hV SNIkw8
      SefAmA Su1vl7 TvSknw VC0uqT X4WEcU XDQWBg Yf5aeJ _eWtxL aL_rCQ agQEUJ bTkTPF cSCeEp dUMXXQ dt-xM9 e8ym5G eFcgke
      gCE7vv gxoC5W iAiHVg jFu1I7 jZXnQj kigpg1 l5at-F lEOefJ m7QxTG ngo_NO nvKQyB pZ9gNA qCTNBB rqugTg ryfpIE sFRtid
      snmllH tEosCu v_bQkM vvHc_u wUKeQ6 woeWGo yRXcgE zeGMZA
    56a292df4d: 0V_CIn 0WtGI4 0fnOXx 1mTSSk 2ThvwT 2aPZ6E 38FzxN 3vNDOp 4DrJnF 4kt3-h 4sjZiZ 4zRD7n 6JmM6E 72CGyX 8a3e1P
      9CRG-z A5fjn_ AYPkWJ ArjK_b AztoIu BKgrA9 Bf3xC5 CPukQP CcmSHQ ESZFiT Er_HJb F5GkHZ F5iCnd GJu6qB GjA2ut H0Y1jw
      H3jdCU HeBgrQ HkQ36e I90PA- IUdW0Z Iq7NWy KA4X56 KmcSUC MDHoKy MfOI4y NG2eE9 NJreBr NWOSNZ NtUJup O5KjyE O8zc31
      OApSVw OijD9a PHGEIY Qgdn8u Qkn_hV RC7VS9 SNIkw8 SefAmA Su1vl7 TvSknw UrZTlF V8yyZ3 X4WEcU XDQWBg XvGUMT Yf5aeJ
      YrjUOj _77A1w _eWtxL aL_rCQ agQEUJ bTkTPF cSCeEp dIb-Fi dUMXXQ dt-xM9 e8ym5G eFcgke gCE7vv gxoC5W iAiHVg jFu1I7
      jZXnQj kigpg1 lEOefJ m7QxTG mj0y8z mze9x- nvKQyB oA1CFA pZ9gNA pmafyn qCTNBB rBthOe rLmVv8 rqugTg rw1vAL ryfpIE
      sFRtid snmllH tEosCu u9A2b_ uwkaFn v_bQkM vvHc_u wUKeQ6 woeWGo yRXcgE zeGMZA
    58ce61a882: -lrhNw 1BLPV9 1ktY7r 3DerM5 3DrcWy 3MH-wC 3t6tCu 4AwEvi 4hFjMk 5GyGEf 5g4SSu 6AJHpe 6wYygJ 8OPzHE 8vuD9J
      8xXfPS AMMfxT AUpy5G Aqst_M ArWNn9 CL9PAn E8ECo4 FjQM_a GThDUt Gb5BkD IbHkZl IbghNr IeI6Z0 Jpihhx Ktkyj9 LJ8Nus
      LUm76V MfI26K MtUg8e NAh8Qg NZ0p0h Nufqix OPZXrX P3FgZs PZu5X1 QehdQp RxDo0l SC4Old U6AVfu V737Ga WGszWo WSeDhT
      WxpDTm XfVAKZ Y1YH8J YgrDKj YyPPzm ZVR4Gh ZviHgY ZwVhpx _MG2BI _r5dno al6HuP arjLHl aroXIc cVMzla c_DKF0 dDEQeN
      dI9yB1 dhTAWR e9Bxy_ ePWdo2 fxoSOI gCP2hN gZ_szO gcTR2c h5Vh1V iklPfA ir3cHh j712aH jbNWqz jsGAlg lP1quB m9zvej
      mXl2ot ma0Ltu nGGfXo oSCWZU odxQMz pFMNRa pmt6OG rVhlQW spdxcE vpnghJ vxN9Ib x0rB6H xfoH-G xng-em xr6RcR xs4uoq
      yG4ahj zraqeP
    6200d59240: OYxUK8
    a292c10244: -u8950 0V_CIn 0WtGI4 2ThvwT 2aPZ6E 38FzxN 3RX2rs 3vNDOp 4zRD7n 6JmM6E 72CGyX 7zNV7L 8a3e1P 90ZNg3 9CRG-z
      9UHuyZ AYPkWJ ArjK_b BKgrA9 Bf3xC5 CPukQP ESZFiT Er_HJb F5GkHZ F5iCnd GJu6qB GjA2ut H0Y1jw H0lJMJ H3jdCU HkQ36e
      I90PA- IUdW0Z InsSi8 Iq7NWy KmcSUC LGxzUB MDHoKy MfOI4y NG2eE9 NJreBr NWOSNZ NfT7AK NtUJup O5KjyE O8zc31 OApSVw
      PHGEIY Qgdn8u Qkn_hV SNIkw8 SefAmA Su1vl7 UrZTlF VC0uqT X4WEcU XDQWBg Yf5aeJ ZktWKS _77A1w _ImE37 aL_rCQ aMOaBr
      agQEUJ bTkTPF dGDh_k dIb-Fi e8ym5G eFcgke g6ELlF gCE7vv gxoC5W jFu1I7 jZXnQj kigpg1 l5at-F lEOefJ m7QxTG ngo_NO
      nvKQyB pZ9gNA pmafyn qCTNBB rLmVv8 rqugTg rtggs6 ryfpIE sFRtid snmllH tEosCu v_bQkM vvHc_u wUKeQ6 woeWGo yRXcgE
      zeGMZA
    b027c686c2: 3tPwcp A5xBrD BGZ7SR Fcuta9 JHh0JA bszxUL eh1kyE ouvrIS rnbV8b uUjsND
    c1ebfc56b6: zhj_s1
    d6750626dd: 0V_CIn 0WtGI4 1mTSSk 2ThvwT 2aPZ6E 38FzxN 3vNDOp 4DrJnF 4sjZiZ 4zRD7n 5gjEcq 72CGyX 7zNV7L 8a3e1P 90ZNg3
      9CRG-z 9UHuyZ 9xn1pw AYPkWJ ArjK_b BKgrA9 Bf3xC5 CDz28m CPukQP ESZFiT Er_HJb F5iCnd GJu6qB GjA2ut H0Y1jw H0lJMJ
      H3jdCU HkQ36e I90PA- IUdW0Z InsSi8 Iq7NWy KmcSUC LGxzUB MfOI4y NG2eE9 NJreBr NWOSNZ NtUJup O5KjyE O8zc31 OApSVw
      OijD9a PHGEIY Qkn_hV SNIkw8 SefAmA Su1vl7 TvSknw UrZTlF VC0uqT X4WEcU XDQWBg Yf5aeJ _77A1w _eWtxL aL_rCQ bTkTPF
      cSCeEp dIb-Fi dUMXXQ dt-xM9 e8ym5G eFcgke gCE7vv gxoC5W hwUous iAiHVg jFu1I7 jZXnQj kigpg1 l5at-F lEOefJ m7QxTG
      ngo_NO nvKQyB pmafyn qCTNBB rLmVv8 rqugTg ryfpIE sFRtid snmllH tEosCu v_bQkM vvHc_u wUKeQ6 woeWGo yRXcgE yRlx-t
      yzwdEN zeGMZA
    f019352962: 0V_CIn 0WtGI4 1mTSSk 2ThvwT 38FzxN 3vNDOp 4DrJnF 4sjZiZ 4zRD7n 65y9Qr 6JmM6E 6sy2_d 72CGyX 7zNV7L 8a3e1P
      90ZNg3 9CRG-z 9UHuyZ AYPkWJ ArjK_b BKgrA9 Bf3xC5 CPukQP Dynqyp ESZFiT Er_HJb F2QBEJ F5GkHZ F5iCnd G5Pp-L GJu6qB
      GjA2ut H0Y1jw H0lJMJ HkQ36e I90PA- IUdW0Z InsSi8 Iq7NWy KmcSUC LGxzUB MDHoKy NG2eE9 NJreBr NtUJup O5KjyE O8zc31
      OSjFRX OijD9a PHGEIY QKTuez Qgdn8u Qkn_hV SNIkw8 SnvPBn Su1vl7 TvSknw UOH68W UrZTlF UwLEFs VC0uqT X4WEcU XDQWBg
      XMWkfP YRh4Pf Yf5aeJ _77A1w _PjejJ _eWtxL aL_rCQ agQEUJ bTkTPF cSCeEp dIb-Fi dUMXXQ desmS- dt-xM9 e8ym5G eFcgke
      gCE7vv gvjjd4 iAiHVg ih5Lz7 jFu1I7 jZXnQj kigpg1 l5at-F lEOefJ m7QxTG ngo_NO nvKQyB outacy pZ9gNA pmafyn rLmVv8
      rqugTg ryfpIE siC9OA snmllH tEosCu v_bQkM vvHc_u wUKeQ6 woeWGo yRXcgE zeGMZA
    faf78ba624: -u8950 0V_CIn 0WtGI4 1mTSSk 2ThvwT 38FzxN 3RX2rs 4zRD7n 7TywOY 7zNV7L 86H3ZU 8a3e1P 90ZNg3 9CRG-z ArjK_b
      BKgrA9 Bf3xC5 CPukQP Er_HJb F5GkHZ F5iCnd FWgXR9 GJu6qB H0lJMJ H3jdCU HkQ36e I90PA- IUdW0Z IY_fc0 InsSi8 Iq7NWy
      KmcSUC LGxzUB MDHoKy MPPdde MfOI4y NG2eE9 NJreBr NWOSNZ NtUJup OApSVw Qgdn8u SNIkw8 SefAmA Su1vl7 UrZTlF VC0uqT
      X4WEcU Yf5aeJ ZktWKS _77A1w _ImE37 aL_rCQ agQEUJ dGDh_k dIb-Fi djAWqO e8ym5G eFcgke g6ELlF gCE7vv jFu1I7 jZXnQj
      m7QxTG ngo_NO nvKQyB qCTNBB rLmVv8 rqugTg rtggs6 ryfpIE sFRtid sjG1E1 snmllH tEosCu vvHc_u wUKeQ6 yRXcgE
- runs:
    - exitCode: 2
      stderr: |
        Blocked: remove the key
  jobs:
    5b463f585a: 413Bj3 WVjLjH vVA23b
- runs:
    - exitCode: 2
      stderr: |
        Blocked: run the tests first
  jobs:
    957f400be9: 2dVOgK 9H7b_R HGSe6u _COUqT ePFpeM i6M3SK tweF0v wXqQug zXn9oT
- runs:
    - exitCode: 2
      stderr: |
        Blocked: secrets
  jobs:
    038bf7d87c: lirr_h rfSd6N vexoOL
    38b7ee9948: -eve0I 0DxYlh 4iRyBL 4m0sqP 5Fx1Gy 5n7cAx 8ODjeT Avq348 C0kWJS Cjenfv FFqBGy JOTZek KUDHUz KcPvzt LL0Z2V
      MwFh-D OaVsvF Pf-zAh PnsDjM Qk93od SThU-6 Waylg4 Ypeitb a71nnZ eVEbzK f4ROaI gctWtA j2S5bM mtH7vc oSMU5f rrvx6R
      tnHoPO uQf6Gf vULhBF yXAJPR
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      left: "[]"
  jobs:
    0b92655fa3: -qE39_ 5IpLSn DU2oKt
    0c75ec7a86: 1S01r8 aARtsf tcp6H7
    0d577211be: -qE39_ 5IpLSn DU2oKt
    11017103a9: KLNDlD XmbbJ1 gF_W6f
    113c5d71da: -qE39_ 5IpLSn DU2oKt PJ4O6R l8pra1
    "1605719548": -qE39_ 5IpLSn DU2oKt
    19255c323e: -qE39_ 5IpLSn DU2oKt
    2b0cc6daf0: KLNDlD XmbbJ1 gF_W6f
    3152cb40f1: -qE39_ 5IpLSn DU2oKt
    424b58ccf5: 5_At3x h6KFUR kZ5v1o
    452c4db170: -1gAMs KVukRo V6b1VX
    582ee80f6c: 5d0sL1 nFNpys uAZnK8
    6a4a1ab5f1: -qE39_ 5IpLSn DU2oKt
    6ced8f4cae: 5cImjb HeSHGD xbjG2N
    732f8fa501: -qE39_ 5IpLSn DU2oKt
    7fb0cc264c: 5cImjb HeSHGD xbjG2N
    8844585d51: -qE39_ 5IpLSn DU2oKt
    90386a4eb4: -qE39_ 5IpLSn DU2oKt
    b451292f0a: 5cImjb HeSHGD xbjG2N
    b8b6d6423e: -qE39_ 5IpLSn DU2oKt
    bd533e923c: -qE39_ 5IpLSn DU2oKt
    c05d565f3d: -qE39_ 5IpLSn DU2oKt
    c675b06aa7: 9Ft1ih liwoe1 oppi8v
    d0d1b4e664: 5cImjb HeSHGD xbjG2N
    d4145c7c5b: -qE39_ 5IpLSn DU2oKt
    e530f18eab: -qE39_ 5IpLSn DU2oKt
    f71068fcd1: 5cImjb HeSHGD xbjG2N
    fda950bae0: -qE39_ 5IpLSn DU2oKt
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      wanted:
        - program
  jobs:
    b451292f0a: zc4lTu
- runs:
    - exitCode: 2
      stderr: |
        Blocked
    - exitCode: 2
      stderr: |
        Blocked
  jobs:
    0c75ec7a86: SA8Dio VXLAwZ W_nDnO Wavo8p kweshB mTWjQx oFjN8t olEP-Y qvPHoj zFnBaA
- runs:
    - exitCode: 2
      stderr: |
        Blocked
  jobs:
    0414361f8c: zZytBQ
    0b92655fa3: -XdOfp -Zj8NY 0j-m5y 1CU6W1 28561B 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm
      AU-GYF BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj
      J5YVZY JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_
      Vb6m82 WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O
      faeCIa fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT
      pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W
      yP8HSd yUTRhT zfsJqR
    0c75ec7a86: -9cofd -Yy7MM -kk0BV 0DRenW 23bd8- 2BXW0f 3yN9Gv 3zFLHO 4RYJlN 5t8HJD 6Onl4C 8EpHHm 9myBIo A46Pf6 AEutgC
      B-jAu4 EX5I_j FgaErV HZY2Jv Haw3x8 HzUqso IggvGp JcK5OQ JsFb_V KmQQND L5CkDe LsuvqT M4lNLV Mgiigp MydMwm NrSXt3
      OVFGhO O_iOBN PfjyIJ PvoQRC Q2ePKq QfiImc Qifh-w QokWfa T1ZfDn UAmmOq Uz4KWP V98Kvz VJVgHF VTbs5q WpCmlE YeGcfg
      YoP6wg ZGaFq4 ZNYOrE ZfOSd8 a9GOAz aX_5MX arKwcf ayJAbc b9AzEK dQB0Gm eak4QL enDBny eq5fw5 h0bxDR hDj5nO hvidCN
      i-sVkW iBoO6o jU3-v3 jWNnfW jzIT7H msJZ0g oQAOD7 oX4cAw pVzOgz pg3JRj qKMJi2 qP2Lny r9ebHJ rp2GbE sJhAC3 t3Ahj9
      tD54Fh taLkMG tfG1y2 twQETN uwMw9q wFUOWH wbPtRe wvDIpD
    0d577211be: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O faeCIa
      fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT pe_22G
      qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W yP8HSd
      yUTRhT zfsJqR
    11017103a9: -6tMlG -E0YxA -f7P97 0DS5tO 0Hnc84 0N6LWn 0QHIGU 21OqfR 4oZZ9L 5RE8io 7NYkgD 8sKaIo 9B04Y3 Buuo66 CSB3i_
      CpWNze CsXPRI DaD7-Q EAKBTY EElGUP FFTG4o FLLJ3k FLTrHO FSQVZA G1c01k G8Ead_ IaQGkb JEgLGP KTzogD LaTMpw Lu-9YV
      NoI4gV NuTn_8 NyJxCd OQgDMq Oun8-6 POU8AA Q-TUOW QHpIcW RUHNDU SCE-lm UT-eRH UrOmXo V9htXg VWwU8G W5_Jt_ WdxLxF
      WtRVid YJKSFR Z8Npyf ZFhbFH ZK6VZV ZNoxgR ZXP_U0 ZycDIP _8merh aUpL3R c3Jg3A c64Npg cUoS3n cis1DK dvcBZV fMOFel
      fz9TjM grQZGN gxToCB i8aivJ iXDbwt jUIqLx kB3bbg kMH124 ks_CkC lSAmN6 nSMfjf nvTHhZ oAR1KM oM59IC oX_oBd qfANsC
      qmn0hz r_J2iw sUYxCq srpkpJ t5pTW2 uFWc_7 uRTdYM v4UBXP v4pcRM w1kjxd wi4BvW wo_erZ x3KzY0 xYWK4T xbexBT xtBPa5
      xzF1yR zmVRRX
    113c5d71da: -4NRr8 -XdOfp -Zj8NY -cV9M0 -cqtT9 -mEctx -n7SEz 00OI4s 02WIVW 0jzj9Q 0u-B6R 0wthXT 1CU6W1 1GP1lC 1ntK59
      1tWhRG 28561B 2AB2kS 2AnDF1 2CeQnM 2FG6m0 2INoBG 2N9KTB 2PPX4p 2XsKUF 2Y7U-0 2Yj29R 2cBsa7 2jqvIg 2zxvpA 3BlEX9
      3LjJrr 3p9Yan 4-v1qP 42JrgA 4NE2-0 4bZLhK 4xPxe_ 5Am8d5 5TcyBv 6COEFC 6E7qVZ 6FLiNz 6Sb0cC 6exmYX 6m4xdg 6uCbt7
      6wz7vU 74uw3n 75nXKw 7A_WA8 7CoTyi 7MZKkC 7ay6ui 7hwa0l 7kl4UT 82bDxX 85H_iU 87Rji- 8TfdQT 8d9ZNJ 8p4HUA 8p9q_9
      8r4u51 8uh2Bm 901BW- 95wquh 96xaPH 9CeMMx 9HIccc 9Kbkzn 9i8JI6 9lsLzr 9lyRm2 9saGYb A00tkf A5K7p0 A6IVru AU-GYF
      AcyKZp AjEOqO Aow5t4 AwfBHw Ax2xIN B3toRm B7FXDS B9SH8c BOnCLi ByGb20 C11Ies C4BEOy CBBTnn COARFd CSICkH Cnxwhc
      Cp1lxD DObjFv DeM0UI DmSDlI DyobWu E5ZZ92 E889-D EXJYvR Edxd68 EzLVrM F3xuEA FA7GRz FXdJyi FXqm9_ F_awcX FhBy8Q
      FqLMGd FqiqOL Fyf-JK G4QOM1 GNHQz4 GNonLr GXSMM3 GaSy76 GpxrFB GsZ3gh GyacsK HVbUDP HX4Kd8 H_p8Wy HaJd0E HrxJ96
      Hx3pFi I2rtbB IPVG3h IT-n1t IaaztA Iis2am Ij8O3g In9UQj J5YVZY J84C7D JXqkxm JYX0jK JbiYMy Jm8O4m K2qRHu K5GdO4
      K9j5UG KCPeaT KJKcb5 KoDp79 Kqp74F KtoSwC L2g8bp LJ4b8n LajLfW Lc2C7R LqAHdb M06xD5 MPqGQQ MXGj2e MabPZJ McWU-I
      MeuJNr MfywKi Mw4ng5 MzaxYu N5Jhz- N5fImf NDAj7Z NDVLq9 NMdgfB Nf1AyH O0Ot8T O0vEP3 O64p16 OAVrH4 OGSLPc OGlE6-
      OPhUhb OZkUbe Ohrdp7 PQdJzd P_AhR2 PcBFXr PrRhsG PxT8gD Q1p2Jt QNuyYi QQ5wmW QTFUmh QakvLX Qgr79A Qkaxif QySFol
      R6RrSj RBeffa REx-LS RFKm-B RUEsQr RjRLQ3 RwCOt0 S8ywVQ SPBMYD SvV32Y SwKZN6 SyTS5Q TEc3b0 TNJRhj TRl8lw TTZQJw
      TcSLjr ThOb6J TrKWvq TyalZS UCba0z UN4zLL UfXDyn V0CLaI VFaaAv VP8cUb Vb6m82 VbEH18 VfiwUc VgCE1j VjhZYQ Vp1OuP
      Vzk1p0 WB0TGN WBRV7u WEOXS0 WIumN9 Wb9fjd WuE7la Xbmp9n XhvOIW Y8KYv3 Y9mGFB YCroSk YXl3Vp YZXRZu YwBAPH Yx-_QC
      Z3-lIe Z6h-ux Z8yJYu Z9520w ZFvKp2 Za4qOL Zkn_iG ZlPopW _0HPKT _1J5hw _IEE0k __BdYm _e2K9f _maGnx _nTama _qU__j
      _xOQZG a42zr- aLq62U aY8x2Y ao7Qrx atWvuj awtqos b2BHFc bHfegQ bHnE5b bgjaWU bhr4_X bl6J31 bxY796 bxurt4 c1NwaB
      cFWYJ6 cFvS5O cILpwf cPsZe8 cVI97y cVkwcq cWYGuf cgQQsi d0MXZ_ d8aotr dEAHZc dFajJR dKIGGS dR-atf dTHOfP dVyYGk
      dlNcVd dlbSQo dny2A3 dpaaLL dz0mSs eIxpM9 eS5f9O euTl7q f5VYnd fQFo7n faeCIa feLXaJ fqUyFF fsUAyK fsdO-R fvBXg6
      gDd8ic ge2Ht0 gqHbzx gtSz1W hA_Yoc hGcf1L hVCqKP hY2fcI hdqCsH hkkCPf hsPTsf huhyHP hwYcVc i52nk4 i8hZ6p iJzcNC
      iQFRZh ibjgTx ifK_9d im__su itAhlN j-3iK7 j2Er2- j41NN- j9L0Ba jE-3Oj jH5T2u jKRYk2 jYGDB2 jfHdX_ jj18rd jmjTfB
      k-XJnm k0LvjM k50CW5 kMDnSU kSA5bX kYEQO- kY_zNM kdJ7PM koLGNr ku7IbV lIsQI0 lR4P_r lSvYrV lVXQlM lXqqmv lzhCuz
      m04W_Q mJ-53B mUb9lK mZ5IUk ml5yCi mqMdTQ n0dcx3 n2NXB1 nQ8ekn nYRbPG ng9R6X niMsFg nzi797 o8NxOG oG09XS oG5HMa
      oKGZQT obquV2 ocsBAq ohxJ8L otTYkG p51C05 p7jnOW pC9Ppb pJrsB- pKISkT pMqajx pWBnKj pe_22G piXVHN ps7OO3 pzI2G1
      q3AzXh q6iLJU q71p-5 qEKXLV qFe_t_ qJKYWa qMgZah qQ9OG6 qTYRlC qVH2Qr qg21Uw qrTiiT r7H5ju r7pfl_ rGYXIx rUVDeL
      rZ-_9m rZL_3a rkzEDY rt_k7R s54R1f s5TuOv sLMHRx sMXBiz sUu06W scQetV sdAf1y tBS4jA tQgXLQ tWh0_p t_78b9 tkl6CY
      toXp06 tyckWt u7cJ8o u99k90 uGBHJq uLT9Gu ubGmTh ubjB8i ucst4S ujFAlc uq-Ss- v1pN8U v3O_rM vKVs3s vNqqFv vg0Nt2
      viAM7r vk460f vklyiM w83jna w8HFD9 w_2iEW xOSiDx xcQkDo xnO2i6 xs8wpE yJxj6W yP8HSd yUTRhT yaRceL yb2mHV ylJ4mk
      ymKw5Y yoyAQr yskhtz ywe-hX yyd1k9 yz5xAx yzOCV5 z5bMww zELJxI zKfRHF zcpXUZ zfsJqR
    "1605719548": -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6COEFC 6Sb0cC 6m4xdg 75nXKw 82bDxX 85H_iU 8p4HUA 8p9q_9 8r4u51
      8uh2Bm A00tkf AU-GYF BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am
      Ij8O3g In9UQj J5YVZY J84C7D JXqkxm KoDp79 LE2qwP LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD QNuyYi REx-LS SGS3ZQ
      TNJRhj TrKWvq TyalZS UW36N_ Vb6m82 WBRV7u Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP
      dny2A3 eIxpM9 eS5f9O faeCIa fqUyFF fvBXg6 hVCqKP jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 nzi797 oG09XS oG5HMa
      oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f sdAf1y tWh0_p v3O_rM viAM7r xcQkDo xnO2i6
      yP8HSd yUTRhT
    19255c323e: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm 9JrhAV
      AU-GYF BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HC6Q4T HVbUDP Hx3pFi Iis2am Ij8O3g
      In9UQj J5YVZY JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS
      UW36N_ Vb6m82 WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9
      eS5f9O faeCIa fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L
      pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6
      yJxj6W yP8HSd yUTRhT zfsJqR
    2346deb2db: YLmCnd
    24beecbaef: GmdAVg __VmKn
    2b0cc6daf0: -6tMlG -E0YxA -f7P97 0DS5tO 0Hnc84 0N6LWn 0QHIGU 21OqfR 4oZZ9L 5RE8io 7NYkgD 8sKaIo 9B04Y3 Buuo66 CSB3i_
      CpWNze CsXPRI DaD7-Q EAKBTY EElGUP FFTG4o FLLJ3k FLTrHO FSQVZA G1c01k G8Ead_ IaQGkb JEgLGP KTzogD LaTMpw Lu-9YV
      NoI4gV NuTn_8 NyJxCd OQgDMq Oun8-6 POU8AA Q-TUOW QHpIcW RUHNDU SCE-lm UT-eRH UrOmXo V9htXg VWwU8G W5_Jt_ WdxLxF
      WtRVid YJKSFR Z8Npyf ZFhbFH ZK6VZV ZNoxgR ZXP_U0 ZycDIP _8merh aUpL3R c3Jg3A c64Npg cUoS3n cis1DK dvcBZV fMOFel
      fz9TjM grQZGN gxToCB i8aivJ iCwH05 iXDbwt jUIqLx kB3bbg kMH124 ks_CkC lSAmN6 nSMfjf nvTHhZ oAR1KM oM59IC oX_oBd
      qfANsC qmn0hz r_J2iw sUYxCq srpkpJ t5pTW2 uFWc_7 uRTdYM v4UBXP v4pcRM w1kjxd wi4BvW wo_erZ x3KzY0 xYWK4T xbexBT
      xtBPa5 xzF1yR zmVRRX
    2ee8a34ddd: s-q9hr
    3152cb40f1: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O faeCIa
      fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT pe_22G
      qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W yP8HSd
      yUTRhT zfsJqR
    424b58ccf5: -5UDjy -GQlKW -kSQvK -lat8D -n2DhI 0mOKRf 2X1bUu 2hCptz 3QB3zd 4hopha 4w0IbI 5NonZD 5cwH4V 6GoSkp 6JEeG7
      6UTkIv 6ojEcF 6x_xh7 75Wmkt 7Jm3Vf 9Xwvki 9k4Uod A6D7Pp CUUdS7 D1SlRR DiwCMx E_USqn FexB2l Fm3-uX GyODJm GzpnAB
      I8of4T JZfKa8 KFl4iD Kdsthf LHWHLR LQLkEr N4-JS- OmbQdw P8_Vmz PXQW87 PXS8K1 PYgCow QmDoBt Rfe8st Rvt2cH S0lagl
      SSIiul SZihq6 TO50lz TxlS-r U2763L U2LOYY Uf6mSF VQ_Dkh Xf0abO XoRob5 Xoaw0u YtqLbx Yyt_w0 ZC_A70 Z_kDKZ ZlF4YY
      aZghjU atDP9s awmor1 c9uDUz cZv6K9 caW9bH cc5dpm dTVyg9 e8H1K3 eKUta7 fOFgIk iM6BY- iTdraH kK4J77 kZbKX0 l3QLpi
      mYtxvC npQI4G qg8XG1 rFoDOO rYhJAG riA0IV s40sxA ti0EKz tyYRdn vTNP_s vWfb0s wMBAgo x7HMty xFiRZe xK1HEH xrrccj
      y9sqay
    452c4db170: -PkEES -c0yCt 04_vY4 0A4jWQ 1Qe4iZ 1cSVjm 1camPm 2CeLNz 2YCgf7 5D8f96 5f9tv6 6Ufbp3 6Ur8XP 6uOsoC 7--lHH
      8Arst3 8W09qF 9Bke4Q A0g5uI AU2AyY AehpJV AuH3vs Av7hlW B611JE BCGv-q BCqsAN CkaQUO DPl28s DiMM_H DpNVlm EQLe_L
      FQ6QpQ GoMvMw GqZQiz IDgtMC IPcpH9 ImxRIK J6c2MM K3ht7E LoLRDy MQjeo1 MekPbn N-8eCf NV23Wi NdFsTG O1Qr-Y OTeDML
      PVSOTh QIJuWj QUP6o9 QYne_f R3De66 SgWkvu Te3_qR UvA5IH VAqqCs W-ScQW WVxDZ7 Wd2G4t YFqWG- YgKop1 ZKhs4U ZZtsxX
      _NvEh7 _Rd80b _bSMrR aWgz5F acFYOa bHqkgL ch025S ckYAYf g4r18T gP17ut geaq3n iUwUPX jaPZv7 jrajkO k-k3EA lH8I79
      lpmMz8 mwp8XW oU1BzV p9BnnT qlJwUS qtAIKa rv53F4 s04FFy tIRxTa tlMxY8 u07oJi u4XrnW umSFAk vpaJgJ vwTGXy wDdLTj
      ykW_k4 yndyoD
    4dbe41d036: QK73dp
    582ee80f6c: -BMioA -bU_qi 2DJidT 3x6xeq 406Qfu 44eJnW 5oOOse 6qshWi 76t622 7aKFo4 7hhr3d 8BAHjS 9eMp_m B_dc-z BotoZq
      CZnvXv Cv6pFk ERfdkz F2qL7W FIXd4z FP6ivs FY7wV- GBz4K3 GMYgya GkvWiu H-eF-X H2vmlu K_ibAo Lhb7o- MV8tG8 OUO_ag
      On-yDa OotF2n PWG67f PguaHv QHAldC RA7nOj RaL32p SWgo4o Srs-um TSLAgA V8jWbW W5P17U WYZIRb WtzWsE Wz3wEK XQ9oKf
      YEgjj5 YH3PdU YPBhUP ZWkqIE alC4Xa amM2yd arUlsv bMtaMZ bP8tt6 cevigN elg63m ewocEw f3-Cv5 fVfk4y gkaCZS gwyvo5
      hjtyC7 hzb_n4 i1tkXF j5MZ-3 kElklE l8ZPom lT-DTV mjgndd n2Avzz nAzCs- nGkVUW nOIaCu oTFt2n pGQ13E pgE-kM qPgZ03
      qcN8Uy qilpgv rf_d73 sCjo_b t6qO5b tAk-HU twKbNT v7FXAM wIgooT xWzxkw xxE3DD yh2-bR yi2axU zBO0f9 zdPC19
    63a05f5a9a: 3bCHQF
    6a4a1ab5f1: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm 9JrhAV
      AU-GYF BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HC6Q4T HVbUDP Hx3pFi Iis2am Ij8O3g
      In9UQj J5YVZY JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS
      UW36N_ Vb6m82 WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9
      eS5f9O faeCIa fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L
      pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6
      yJxj6W yP8HSd yUTRhT zfsJqR
    6ced8f4cae: 0O2cIg 0YkVpH 1suKvf 28YLZX 3100rK 3JDfxh 3tPwcp 4PhSWO 4psZvk 5jozTh 90PulX 91oYUD 9gf5lq A5xBrD AM11Td
      BGZ7SR BpSX02 CPOdz8 DH4MAe DrPYn7 FSDzRr Fcuta9 H6B_fj I-9CWy JGuIZe JHSLAZ JHh0JA JfrAB9 KFsxsj LeWhOM LryLpe
      NjQjor P1cH7s POotXc P_pyKC PxNAAL Q6JVs_ QTrbPh QgGP96 RMkfiA Rn5bRz SonJ19 TUDyjF UUe9pL V1OlLy VGAuG9 W6ytGy
      WE2D8U XD_pih XldVwY XuGSsS YHBFjI YVJvIg Z1A7IB ZV4N9Q anBFPl bszxUL c6f9U8 cG_9jx cc3KhU dSDbNV eh1kyE f3Dug2
      fTH1Dv g7-ijO gXZsIi gbn5rJ h6HIX3 iis2e2 jvU51Q kGoeHc kQhnZA kwIBIM lDke6i lGI6U5 leDpwT lwx4nd nZXUYC nmmsm8
      o5bZZz oUHZcW ouvrIS pC3OyO pH8Ilx pWwQGK poERGQ raJB1S rnbV8b sD7D8f sbAWqk sp7m1I tKuJrg uUjsND vS7FqR xv3py2
      yFSDoR yLvnor yeds8C
    732f8fa501: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O faeCIa
      fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT pe_22G
      qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p uQlfVl ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W
      yP8HSd yUTRhT zfsJqR
    78aa62bf5a: wWXpBF
    7fb0cc264c: 0O2cIg 0YkVpH 1suKvf 28YLZX 3100rK 3JDfxh 3tPwcp 4PhSWO 4psZvk 5jozTh 90PulX 91oYUD 9gf5lq A5xBrD AM11Td
      BGZ7SR BpSX02 CPOdz8 DH4MAe DrPYn7 FSDzRr Fcuta9 H6B_fj I-9CWy JGuIZe JHSLAZ JHh0JA JfrAB9 KFsxsj LeWhOM LryLpe
      NjQjor P1cH7s POotXc P_pyKC PxNAAL Q6JVs_ QTrbPh QgGP96 RMkfiA Rn5bRz SonJ19 TUDyjF UUe9pL V1OlLy VGAuG9 W6ytGy
      WE2D8U XD_pih XldVwY XuGSsS YHBFjI YVJvIg Z1A7IB ZV4N9Q anBFPl bszxUL c6f9U8 cG_9jx cc3KhU dSDbNV eh1kyE f3Dug2
      g7-ijO gXZsIi gbn5rJ h6HIX3 iis2e2 jvU51Q kGoeHc kQhnZA kwIBIM lDke6i lGI6U5 leDpwT lwx4nd nZXUYC nmmsm8 o5bZZz
      oUHZcW ouvrIS pC3OyO pH8Ilx pWwQGK poERGQ raJB1S sD7D8f sbAWqk sp7m1I tKuJrg uUjsND vS7FqR xv3py2 yFSDoR yLvnor
      yeds8C
    8844585d51: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LE2qwP LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_
      Vb6m82 WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O
      faeCIa fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT
      pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W
      yP8HSd yUTRhT zfsJqR
    8c4c8f5212: O3AnOT XLG281
    8fc0e739d1: -xCUNM 5h0ygR GNsXoT HNaqYd JnLzIu NuF4fs U12jAu hQRkYH mUKTwe mehKKI nt02jQ prq1QN qwPvCB r8dHH6
    90386a4eb4: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O faeCIa
      fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT pe_22G
      qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p uQlfVl ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W
      yP8HSd yUTRhT zfsJqR
    b451292f0a: 0O2cIg 0YkVpH 1suKvf 28YLZX 3100rK 3JDfxh 3tPwcp 4PhSWO 4psZvk 5jozTh 90PulX 91oYUD 9gf5lq A5xBrD AM11Td
      BGZ7SR BpSX02 CPOdz8 DH4MAe DrPYn7 FSDzRr Fcuta9 H6B_fj I-9CWy JGuIZe JHSLAZ JHh0JA JfrAB9 KFsxsj LeWhOM LryLpe
      NjQjor P1cH7s POotXc P_pyKC PxNAAL Q6JVs_ QTrbPh QgGP96 RMkfiA Rn5bRz SonJ19 TUDyjF UUe9pL V1OlLy VGAuG9 W6ytGy
      WE2D8U XD_pih XldVwY XuGSsS YHBFjI YVJvIg Z1A7IB ZV4N9Q anBFPl bszxUL c6f9U8 cG_9jx cc3KhU dSDbNV eh1kyE f3Dug2
      fTH1Dv g7-ijO gXZsIi gbn5rJ h6HIX3 iis2e2 jvU51Q kGoeHc kQhnZA kwIBIM lDke6i lGI6U5 leDpwT lwx4nd nZXUYC nmmsm8
      o5bZZz oUHZcW ouvrIS pC3OyO pH8Ilx pWwQGK poERGQ raJB1S rnbV8b sD7D8f sbAWqk sp7m1I tKuJrg uUjsND vS7FqR xv3py2
      yFSDoR yLvnor yeds8C
    b4a2bfa7c3: 2P7B8q
    b8b6d6423e: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O faeCIa
      fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT pe_22G
      qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p uQlfVl ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W
      yP8HSd yUTRhT zfsJqR
    bd533e923c: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O faeCIa
      fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT pe_22G
      qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W yP8HSd
      yUTRhT zfsJqR
    c05d565f3d: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LEEvzt LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_
      Vb6m82 WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O
      faeCIa fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa ohxJ8L pKISkT pe_22G
      qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W yP8HSd
      yUTRhT zfsJqR
    c675b06aa7: -6RPDy -Fmj3G -WboSe 04v9EL 0zWrtV 1RK9Rp 2UjUwv 61-71o 7H1GAz 7UEze7 8OzWqx 8RMgtS 8uR3X1 9fhhWR 9uERe8
      A9exnm AEIEM2 AUstXC B0-a8d B3m4s7 B7kYpu Boc_xI C70egs CfcGHe Cq1Te5 D8iGe3 DFTTdL DbPvoy EM4TDr EoXVWF FssZOx
      HUY3st IXiiEW ImdxmM M317_J M9eni4 Mbrg_v NeT4fF O-zrxk OpOMVo PPrIB2 Pqo4bs PsdBXR QGxyP4 Qz_O5O Ti5pzl U-ZE19
      U_aO6a W9UNFv WmkDor XM2yzj ZG0V9J ZXJnyK _07diS _4JDLl _jr9fI _r0JFE aoqNYT aqj0ty b0F0Sa clOfVZ dg_X1v fQjg42
      fkO1Z8 g8g_gA hDXGVu iDfotN j6JANn jkvdKE kPwft- kYYaHJ mCFKml o-WE7T o-ngKK p6b2Ta p7zElE pEwiEF q6F_3r qBQ1NK
      qGLYtE r5bp5B sz8oC_ t5OpIi tBdIr5 tGkIKw u7A5t2 ucBE1y v_J-1L wN0Jdw wZN-Wt wfgQSD wseBsb xrVVxn y47mfN ymvqp-
      yvui9Z zR7fi- zzXADN
    d0d1b4e664: 0O2cIg 0YkVpH 1suKvf 28YLZX 3100rK 3JDfxh 3tPwcp 4PhSWO 4psZvk 5jozTh 90PulX 91oYUD 9BYDhp 9gf5lq A5xBrD
      AM11Td BGZ7SR BpSX02 CPOdz8 DH4MAe DrPYn7 FSDzRr Fcuta9 I-9CWy JGuIZe JHSLAZ JHh0JA JfrAB9 KFsxsj LeWhOM LryLpe
      OIfEPy P1cH7s P_pyKC PxNAAL Q6JVs_ QTrbPh QgGP96 RMkfiA Rn5bRz SonJ19 TUDyjF UUe9pL V1OlLy VGAuG9 W6ytGy WE2D8U
      XD_pih XldVwY XuGSsS YHBFjI YVJvIg Z1A7IB ZV4N9Q anBFPl bFYlgy bszxUL c6f9U8 cG_9jx cc3KhU eh1kyE f3Dug2 fQA6Ww
      g7-ijO gXZsIi gbn5rJ h6HIX3 iis2e2 jvU51Q jxbwwQ kGoeHc kQhnZA kwIBIM lDke6i leDpwT lwx4nd nZXUYC nmmsm8 o5bZZz
      oUHZcW ouvrIS pC3OyO pWwQGK rnbV8b sD7D8f sbAWqk sp7m1I tKuJrg tp2kBH uUjsND vS7FqR vdzMoy xv3py2 yFSDoR yLvnor
      yeds8C
    d4145c7c5b: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O faeCIa
      fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT pe_22G
      qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W yP8HSd
      yUTRhT zfsJqR
    e530f18eab: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82 WBRV7u
      WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP eIxpM9 eS5f9O faeCIa fqUyFF fvBXg6
      hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6
      qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p uQlfVl ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W yP8HSd yUTRhT zfsJqR
    f71068fcd1: 0O2cIg 0YkVpH 1suKvf 28YLZX 3100rK 3JDfxh 3tPwcp 4PhSWO 5jozTh 90PulX 91oYUD 9gf5lq A5xBrD AM11Td BGZ7SR
      BpSX02 CPOdz8 DH4MAe DrPYn7 FSDzRr Fcuta9 H6B_fj I-9CWy JGuIZe JHSLAZ JHh0JA JfrAB9 KFsxsj LeWhOM LryLpe NjQjor
      P1cH7s POotXc P_pyKC PxNAAL Q6JVs_ QTrbPh QgGP96 RMkfiA Rn5bRz SonJ19 TUDyjF UUe9pL V1OlLy VGAuG9 W6ytGy WE2D8U
      XD_pih XldVwY XuGSsS YHBFjI YVJvIg Z1A7IB ZV4N9Q anBFPl bszxUL c6f9U8 cG_9jx cc3KhU ciSCg7 dSDbNV eh1kyE f3Dug2
      g7-ijO gXZsIi gbn5rJ h6HIX3 iis2e2 jvU51Q kGoeHc kQhnZA kwIBIM lDke6i lGI6U5 leDpwT lwx4nd nZXUYC nmmsm8 o5bZZz
      oUHZcW ouvrIS pC3OyO pH8Ilx pWwQGK poERGQ raJB1S rnbV8b sD7D8f sbAWqk sp7m1I tKuJrg uUjsND vS7FqR xv3py2 yFSDoR
      yLvnor yeds8C
    fbe77838e1: biJiF3 halTf5
    fda950bae0: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O faeCIa
      fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT pe_22G
      qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W yP8HSd
      yUTRhT zfsJqR
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5555baddf008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: pe_22G
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55564332bef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: uGBHJq
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55567c22ee08)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: k0LvjM
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5557c2dc0ce8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: hwYcVc
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55594b20cef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: 4-v1qP
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x555c17c2fcf8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: p51C05
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x555daae6cdf8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: b2BHFc
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x555e0be67018)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: 8p4HUA
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x555ec85bb008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: rkzEDY
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55604825ff08)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: ByGb20
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5565d5689df8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: _qU__j
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x556e2555c008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: w83jna
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5570cefdddf8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: ubjB8i
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5578d04a5018)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: cgQQsi
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55790815f008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: G4QOM1
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x557a6d990ef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: HVbUDP
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x557b727d9df8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: Z8yJYu
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x557ba06d0ef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: cFvS5O
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x557c355faef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: 4xPxe_
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x557c3ace2f08)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: JXqkxm
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x557d483baef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: HX4Kd8
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x557e97a96018)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: pMqajx
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55812eb04ef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: qQ9OG6
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5585fd35bef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: i52nk4
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x558a69581ce8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: LqAHdb
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x558cd2a4aef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: 00OI4s
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x558d1da28df8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: aLq62U
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5591ce01bdf8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: bhr4_X
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5591f530b008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: m04W_Q
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55932149f008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: tBS4jA
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55932ba58ce8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: cWYGuf
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5593a54cdce8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: dKIGGS
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5595311bfeb8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: im__su
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x559706a6bef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: scQetV
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5598bca79df8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: qEKXLV
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x559b2ad1fdf8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: _IEE0k
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x559b6d58f008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: VFaaAv
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x559b8e981008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: 28561B
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x559b8f1f2db8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: FXqm9_
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x559c14c78008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: Za4qOL
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55a994ba9018)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: -Zj8NY
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55ab7b416008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: N5fImf
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55abab65def8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: uLT9Gu
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55ac290f6ef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: 7CoTyi
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55ae08462df8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: Y9mGFB
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55b0eb087ce8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: dEAHZc
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55b1194b9008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: BOnCLi
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55b455441ce8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: kY_zNM
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55b7fb761018)) at /home/dev/my project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/my project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: AcyKZp
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55b85e368eb8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: yb2mHV
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55b8e0c2bdf8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: bxY796
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55bcbef0a008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: o8NxOG
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55bd8afe4f08)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: dny2A3
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55bfda34bcf8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: 6Sb0cC
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55c076ca0df8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: TRl8lw
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55c12993ead8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: tWh0_p
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55c239e42ce8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: _nTama
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55c31004e008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: 2jqvIg
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55c524bf6008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: Vb6m82
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55c633e0fef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: 02WIVW
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55c64c4f1df8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: jYGDB2
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55c772749cf8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: NDAj7Z
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55c939674ce8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: piXVHN
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55cc630a5008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: VgCE1j
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55cd94353ce8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: xOSiDx
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55ce3e80d018)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: pzI2G1
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55d111a72008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: Mw4ng5
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55d4ab21b018)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: xcQkDo
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55d7d1160df8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: k-XJnm
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55d9ff19acf8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: NMdgfB
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55dd629fb008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: 2cBsa7
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55dea0b41ef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: QySFol
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55df9bdd0f08)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: ao7Qrx
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55e13a0cae08)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: REx-LS
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55e231a7fcf8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: r7pfl_
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55e266460008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: __BdYm
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55e3e5631ca8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: 74uw3n
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55e75a517018)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: AjEOqO
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55e8fe9e5ef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: Iis2am
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55e977ae7cf8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: 1tWhRG
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55ea0a5c9ce8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: Yx-_QC
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55ec291d6ce8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: lSvYrV
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55f07e556ce8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: 7A_WA8
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55f3cf35ff08)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: _0HPKT
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55f3dfd92018)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: E5ZZ92
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55f4a19d5f08)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: 0jzj9Q
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55f765acbdf8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: TrKWvq
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55f9de3c0ce8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: kMDnSU
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55fe5617bdf8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: MfywKi
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55fedbee3df8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: eS5f9O
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x56003ef34ce8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: 8p9q_9
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x560561b8a008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: cFWYJ6
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5606ab0d4cf8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: In9UQj
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x560be6d0cef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: ZFvKp2
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x560beeed7ef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: j41NN-
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x56112ea13f08)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: q71p-5
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5613bcf1cce8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: LajLfW
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x561673ba1ef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: viAM7r
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5619c4d7cef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: ME46Hu
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x561b714e3f08)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: kdJ7PM
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x561b98ece018)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: hVCqKP
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x561be695fe08)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: 82bDxX
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x561c01edfdf8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: ucst4S
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x561c65c6cdf8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: n2NXB1
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x561cac6c2ce8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: huhyHP
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x561d81a9def8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: dR-atf
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x561ea1554df8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: jmjTfB
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5622fb41fdf8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: faeCIa
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x56269eafe008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: 3p9Yan
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x562747ae0008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: YZXRZu
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x562944356ef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: pJrsB-
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x562aef9a3cf8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: 9CeMMx
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x562c3e946008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: q6iLJU
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x562f6df97db8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: FA7GRz
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x56316d52d008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: a42zr-
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5632a9da9df8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: sUu06W
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x56335f1b8df8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: Ij8O3g
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x56370f388ce8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: GXSMM3
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x563c092c6ef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: rZ-_9m
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x563c654a6ce8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: DObjFv
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x563d96c89eb8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: 1CU6W1
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x563eab431ef8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: AwfBHw
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x563ec56b2018)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: HrxJ96
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5640c15dfdf8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: _e2K9f
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5642dd858e08)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: OPhUhb
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x564a97456008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: yP8HSd
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x564dab3aace8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: Hx3pFi
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x564f0d306008)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: sMXBiz
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x565311a9edf8)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: jE-3Oj
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5654eac4ef08)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
  jobs:
    754fc06b63: EzLVrM
- runs:
    - exitCode: 2
      stderr: |
        Comando bloqueado
  jobs:
    4bf0d72a3b: 4IK4Ke I646H5 P_psRJ
    a9df75563c: HE5H8S RZwUDJ TKnAkf TyeB3G pMqajx q5E_0R uOmfXW
- runs:
    - exitCode: 2
      stderr: |
        Comando peligroso
      left: "[]"
  jobs:
    c41a7b6777: -qE39_ 5IpLSn DU2oKt
- runs:
    - exitCode: 2
      stderr: |
        Comando peligroso
  jobs:
    c41a7b6777: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O faeCIa
      fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT pe_22G
      qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W yP8HSd
      yUTRhT zfsJqR
- runs:
    - exitCode: 2
      stderr: |
        Commit your work
    - exitCode: 2
      stderr: |
        Commit your work
    - exitCode: 2
      stderr: |
        Commit your work
    - exitCode: 2
      stderr: |
        Commit your work
    - exitCode: 2
      stderr: |
        Commit your work
    - exitCode: 2
      stderr: |
        Commit your work
    - exitCode: 2
      stderr: |
        Commit your work
  jobs:
    e19c218d4f: hD-cf_
- runs:
    - exitCode: 2
      stderr: |
        Commit your work
  jobs:
    e19c218d4f: BGYJRe JHLqL1 _iPcWB iW6W-K s99VgB t0IqJ0 wC28Ff
- runs:
    - exitCode: 2
      stderr: |
        Dangerous command
      left: "[]"
  jobs:
    d1bd2067a9: -qE39_ 5IpLSn DU2oKt
- runs:
    - exitCode: 2
      stderr: |
        Dangerous command
  jobs:
    d1bd2067a9: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O faeCIa
      fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT pe_22G
      qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W yP8HSd
      yUTRhT zfsJqR
- runs:
    - exitCode: 2
      stderr: |
        Gesperrt: rekursives Löschen
      left: "[]"
  jobs:
    "7597890412": -qE39_ 5IpLSn DU2oKt
- runs:
    - exitCode: 2
      stderr: |
        Gesperrt: rekursives Löschen
  jobs:
    "7597890412": -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi BdRItp Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj
      J5YVZY JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_
      Vb6m82 WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O
      faeCIa fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT
      pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W
      yP8HSd yUTRhT zfsJqR
- runs:
    - exitCode: 2
      stderr: |
        Nein
      left: "[]"
  jobs:
    65890569a6: 5taPG_ XD_5rR ZOwvYH
    d81df79616: -qE39_ 5IpLSn DU2oKt
- runs:
    - exitCode: 2
      stderr: |
        Nein
      left: '[{"path":"/tmp/log","mode":420,"content":"TW9uIEphbiAgNCAxNjozNDozOCBVVEMgMjAyNwpNb24gSmFuICA0IDE2OjM0OjM4IFVUQyAyMDI3Ck1vbiBKYW4gIDQgMTY6MzQ6MzggVVRDIDIwMjcKTW9uIEphbiAgNCAxNjozNDozOCBVVEMgMjAyNwpNb24gSmFuICA0IDE2OjM0OjM4IFVUQyAyMDI3Cg=="}]'
  jobs:
    bebe8aeddc: T-KpSa
- runs:
    - exitCode: 2
      stderr: |
        Nein
      left: '[{"path":"/tmp/log","mode":420,"content":"TW9uIEphbiAgNCAxNjozNDozOCBVVEMgMjAyNwpNb24gSmFuICA0IDE2OjM0OjM4IFVUQyAyMDI3Ck1vbiBKYW4gIDQgMTY6MzQ6MzggVVRDIDIwMjcKTW9uIEphbiAgNCAxNjozNDozOCBVVEMgMjAyNwpNb24gSmFuICA0IDE2OjM0OjM4IFVUQyAyMDI3Ck1vbiBKYW4gIDQgMTY6MzQ6MzkgVVRDIDIwMjcKTW9uIEphbiAgNCAxNjozNDozOSBVVEMgMjAyNwo="}]'
  jobs:
    bebe8aeddc: Yn9wCS
- runs:
    - exitCode: 2
      stderr: |
        Nein
      left: '[{"path":"/tmp/log","mode":420,"content":"TW9uIEphbiAgNCAxNjozNDozOCBVVEMgMjAyNwpNb24gSmFuICA0IDE2OjM0OjM4IFVUQyAyMDI3Ck1vbiBKYW4gIDQgMTY6MzQ6MzggVVRDIDIwMjcKTW9uIEphbiAgNCAxNjozNDozOCBVVEMgMjAyNwpNb24gSmFuICA0IDE2OjM0OjM4IFVUQyAyMDI3Ck1vbiBKYW4gIDQgMTY6MzQ6MzkgVVRDIDIwMjcK"}]'
  jobs:
    bebe8aeddc: 3_Y8x8
- runs:
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
  jobs:
    bebe8aeddc: wl8gP_
- runs:
    - exitCode: 2
      stderr: |
        Nein
    - exitCode: 2
      stderr: |
        Nein
  jobs:
    bebe8aeddc: OQP6Pg Q4QFHl asSxqu eO-WUE gDN-lS nlGa1F q3c1Ah tAmWw9 yw5Y3W
- runs:
    - exitCode: 2
      stderr: |
        Nein
  jobs:
    0317a4a2ff: 8p4HUA
    65890569a6: 04sW8Z 0YPKse 0wbwTx 1UN6yS 1ckGhU 3IZ4A7 3sHxq2 4AIDQa 4uaFSy 4zOvqi 6M_a7G 6jPXHZ 7kWrOz 8-Ihnd 93NQbr
      BPtx3w BZkpAG BtcWV4 CITTGs D_8-jM DilP0K EtDcES Ewj9Dj FEmi0p FIVqI6 FSF2rw G1-gqQ HRmc1c HVbTfe HqYo_6 KanfFn
      LsSZCi M7qpKZ MEeYRr MI5clA MTAjK2 NUpLzA O80p_- OemZ5P PNUH4z R6rHXZ Ra7_Nj S0vYL9 VDu41i VEBHED VFayfc VkKesy
      WX_JlE XdK6qR YDGnIu YNVGme YV5xbU Yof-IM Z4D4WZ ZQNhPs an9GLF bxw0Uq c7c35V cN_HYK cdIgpn cvjAEW d2Jf91 ePGMe_
      fXXlzW fbO4t8 gmINhZ hZQM6d ho4tMk hwK9Gz ixkOCK jTy2Qv ktqzzX lTL8L7 lc7AHE mhJ_jV np1C-9 o555pP pO6njF pkHC-q
      qUC4Yz tHUDkH u9walu uP8XUw uqua9O usvxrI vF4Lgk vhJnXy vv5WNW w2SdXo w354ai wOF2gg wPLAX5 wwkzma xCabEH xJbGnH
      zYTGcL zdZt1X
    66a89a10f1: 8p4HUA
    bebe8aeddc: -4Nn7d -4U7xS -f7LRi 046MBn 0626sZ 0btEM8 0htVvZ 2c-qpA 34jrYU 3F2jij 4F_-12 4Jv-nP 4kAk4Z 5GGVeb 5PkfeV
      70NLdG 7TZILS 7jE1kw 7vVRGH 8fwdyf 9NUDnV 9SmIXo AXvWTv AoYCzY CnW_WM DS4S2Q Dn-eIT EOix-Y GpP-34 JCAnEn JtiqKO
      L6BBG5 M4iOv8 MXxHMa PrQQIQ Q12QAu QLww-A QmLyhC R3ntSu SW8ihr Sd0SCE TFDjLA Trp_ap UIVog_ UM4gJo VMLGCN WKjvPS
      X1_egn YB0hAi YPry6p _abHjz _g6Yeu ayhj9S bPyxe3 c7h9ej dCuOj6 elQCOX eo_NGG fhdA0c fi996p fpUxzL hk1S6q huJ8Uw
      iGkN2Z j3xgpD j_IIx2 l0rV2Y l1dMFf luXg-v nPHpX0 nrunLZ oZbMkI obKI5z pV03Ip pVKprz qSt5pm qzUrij rqkxib s9PnrB
      ssmuE- suTUUU t8ASdV u6vMzW uUmIpA vktTep wbllp0 z8ag8o zjTe1K
    d81df79616: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AMADJN
      AU-GYF BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj
      J5YVZY JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_
      Vb6m82 WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O
      faeCIa fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT
      pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W
      yP8HSd yUTRhT zfsJqR
- runs:
    - exitCode: 2
      stderr: |
        Nicht hier
      left: "[]"
  jobs:
    da930ae0f5: -qE39_ 5IpLSn DU2oKt
- runs:
    - exitCode: 2
      stderr: |
        Nicht hier
  jobs:
    da930ae0f5: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ VP0vk4
      Vb6m82 WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O
      faeCIa fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT
      pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W
      yP8HSd yUTRhT zfsJqR
    e5d26be50a: OYxUK8
- runs:
    - exitCode: 2
      stderr: |
        No drops
  jobs:
    587d8bd24c: Wxvf6M i3SZRk nDN7tm tUAc-C
- runs:
    - exitCode: 2
      stderr: |
        No pushing
  jobs:
    fd6abb9f43: 9hq60C ASxmtS C_hNSq MY9IGt NphCby Z19l5u a-DlPZ hbwAZp kuDEi_ lFvlWg lurLXM mGprEu rdOQut
- runs:
    - exitCode: 2
      stderr: |
        No web
  jobs:
    84f10e64ea: 2s_QbS 7AseBX C8uIfU MYdi76 YQTKyd gTnswp khFDXd
- runs:
    - exitCode: 2
      stderr: |
        Non
      left: "[]"
  jobs:
    4d3012385d: -qE39_ 5IpLSn DU2oKt
- runs:
    - exitCode: 2
      stderr: |
        Non
  jobs:
    4d3012385d: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O faeCIa
      fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT pe_22G
      qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W yP8HSd
      yUTRhT zfsJqR
- runs:
    - exitCode: 2
      stderr: |
        Reminder: update .env.example too
  jobs:
    e4f4175a7b: Yz_dbP knEybW qzp78B w1hkZD
- runs:
    - exitCode: 2
      stderr: |
        Run the tests first
    - exitCode: 2
      stderr: |
        Run the tests first
    - exitCode: 0
    - exitCode: 2
      stderr: |
        Run the tests first
    - exitCode: 2
      stderr: |
        Run the tests first
    - exitCode: 0
    - exitCode: 2
      stderr: |
        Run the tests first
  jobs:
    566df1bb70: 6EhDSu
- runs:
    - exitCode: 2
      stderr: |
        Run the tests first
  jobs:
    566df1bb70: 9H7b_R HGSe6u Pj7WmU _COUqT ePFpeM mjuL6f rFxY6H tweF0v wXqQug zXn9oT
- runs:
    - exitCode: 2
      stderr: |
        Run the tests
    - exitCode: 2
      stderr: |
        Run the tests
    - exitCode: 2
      stderr: |
        Run the tests
    - exitCode: 2
      stderr: |
        Run the tests
    - exitCode: 2
      stderr: |
        Run the tests
    - exitCode: 2
      stderr: |
        Run the tests
    - exitCode: 2
      stderr: |
        Run the tests
  jobs:
    01d4d1861c: PE2CbF
- runs:
    - exitCode: 2
      stderr: |
        Run the tests
  jobs:
    01d4d1861c: 9H7b_R FoHZz5 Xuk3z6 ZUwMbE dz1CUY sxjM2L tweF0v zXn9oT
    af51f5ee7c: 9H7b_R JRr7ht Xuk3z6 ZUwMbE dz1CUY sxjM2L tweF0v xw3tca zXn9oT
- runs:
    - exitCode: 2
      stderr: |
        That file holds secrets
      left: "[]"
  jobs:
    7b0c89eee9: vsH48k
- runs:
    - exitCode: 2
      stderr: |
        That file holds secrets
  jobs:
    7b0c89eee9: 0G6B1S 7HLKmJ 7igMZw 7u6-ar 84sivN 8W69Aj 9gBcwZ AuJNgS BG7m-_ CUY-or CUfhWo CxP00b EK1isn FiownG FysF_V
      G4bv4m Gv1fW1 K2c6QK KloP4B Ldoymm M8ul9Q NPQ3BW OtPgtc T2naXd VskPKu WCrthw YWqfWm aZe6tF apSf3G dvNix5 elKsEd
      i8LQWy inmiVy jEF8jM mkScsr nJtdcd nWaNHi oV2pGy pEFtUY sAgLkM sKzU12 sYVajf tsMG04 xeJsRy
- runs:
    - exitCode: 2
      stderr: |
        Too dangerous to run
      left: "[]"
  jobs:
    2b99f4324d: -qE39_ 5IpLSn DU2oKt
    67731e3c71: -qE39_ 5IpLSn DU2oKt
- runs:
    - exitCode: 2
      stderr: |
        Too dangerous to run
  jobs:
    2b99f4324d: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O faeCIa
      fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT pe_22G
      qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W yP8HSd
      yUTRhT zfsJqR
    67731e3c71: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O faeCIa
      fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT pe_22G
      qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W yP8HSd
      yUTRhT zfsJqR
- runs:
    - exitCode: 2
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/my project/check.py", line 1, in <module>
            assert 1 == 2
                   ^^^^^^
        AssertionError
  jobs:
    3239f93bf5: HGSe6u
- runs:
    - exitCode: 2
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/check.py", line 1, in <module>
            assert 1 == 2
                   ^^^^^^
        AssertionError
  jobs:
    3239f93bf5: 2dVOgK 9H7b_R _COUqT ePFpeM i6M3SK tweF0v wXqQug zXn9oT
- runs:
    - exitCode: 2
      stderr: |
        Use the bin
      left: "[]"
  jobs:
    d0c5d886f8: -qE39_ 5IpLSn DU2oKt
- runs:
    - exitCode: 2
      stderr: |
        Use the bin
  jobs:
    d0c5d886f8: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6KE3Ww 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm
      AU-GYF BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj
      J5YVZY JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_
      Vb6m82 WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O
      faeCIa fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT
      pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W
      yP8HSd yUTRhT zfsJqR
- runs:
    - exitCode: 2
      stderr: |
        Work from the root
  jobs:
    34893bbd00: 0WtGI4 5GJmOj 5cvurC AYPkWJ ArjK_b RvP9ez TKOZM_ TNIqD- UrZTlF V3ZP_t WsYAu_ _77A1w dIb-Fi oCaNUd pmafyn
      rLmVv8 zea53Y
- runs:
    - exitCode: 2
      stderr: |
        Write a plan first
      left: "[]"
  jobs:
    7b0c89eee9: ai_dn7
    bfdaebace5: ai_dn7 vsH48k
- runs:
    - exitCode: 2
      stderr: |
        Write a plan first
  jobs:
    7b0c89eee9: -p0b2J 0e40ws BwTVG6 Dko6SI ISWzAo JEuyZA OfJPcT PxFLpI QcimuR ReMqed UZ1y-Z ZTVVMd djDl5R euLCzT lD6G2I
      pQajor sK4uma tAwM8t
    bfdaebace5: -p0b2J 0G6B1S 0e40ws 7HLKmJ 7igMZw 7u6-ar 84sivN 8W69Aj 9gBcwZ AuJNgS BG7m-_ BwTVG6 CUY-or CUfhWo CxP00b
      Dko6SI EK1isn FiownG FysF_V G4bv4m Gv1fW1 ISWzAo K2c6QK KJ3Cnz KloP4B Ldoymm M8ul9Q NPQ3BW OfJPcT OtPgtc PxFLpI
      QcimuR T2naXd UZ1y-Z VskPKu WCrthw YWqfWm ZTVVMd aZe6tF apSf3G djDl5R elKsEd euLCzT i8LQWy lD6G2I mkScsr nJtdcd
      nWaNHi oV2pGy pEFtUY sAgLkM sK4uma sKzU12 sYVajf tAwM8t tsMG04 xeJsRy
- runs:
    - exitCode: 2
      stderr: |
        pushing to the remote
        Blocked
  jobs:
    bd533e923c: gvTLJf
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/src/.claude/hooks/g.py': [Errno 2] No such file or directory
  jobs:
    424b58ccf5: 4rWecS 591xJh 5AKNcG Cfv2n4 IvzT62 NGHHLl UPlAbJ UWju5X cpmbrn g9MXLZ hoQIj1 kv1M09 lAuEnK naeCRW nm0PDI
      pPozJv sD2FHR
- runs:
    - exitCode: 2
      stderr: |
        ⚠️ This command would delete files. Use trash instead.
      left: "[]"
  jobs:
    78ea1569f8: -qE39_ 5IpLSn DU2oKt
- runs:
    - exitCode: 2
      stderr: |
        ⚠️ This command would delete files. Use trash instead.
  jobs:
    78ea1569f8: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 6m4xdg 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y atWvuj bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP dny2A3 eIxpM9 eS5f9O faeCIa
      fqUyFF fvBXg6 hVCqKP ifK_9d jmjTfB kY_zNM lSvYrV m04W_Q mqMdTQ n2NXB1 oG09XS oG5HMa oQx-ll ohxJ8L pKISkT pe_22G
      qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 yJxj6W yP8HSd
      yUTRhT zfsJqR
- runs:
    - exitCode: 2
      stdout: |
        Blocked: recursive delete
  jobs:
    dcf4331687: -jcUib
- runs:
    - exitCode: 2
      wanted:
        - program
  jobs:
    6a4a1ab5f1: -YqQlw
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55556d46dea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: f2HpV4
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5558516c1fa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: ZzqWmr
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x555ad6862ea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: dW1TQ7
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x555c428a4fa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: dQHeDE
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x555d10c2afb0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: n4qNZk
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x555df571d0b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: gOdo4I
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x555f1857efa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: C3wK7P
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x555f598490b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: FqTRFT
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x555f63b6b0c0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: 9Z2Eu0
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x555f8e718fa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: zHWrOX
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x556105c4ffb0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: XCrCOS
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5563a8ce8eb0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: -yiyLW
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55683252deb0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: Ke9k2_
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5570f636be60)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: wLVLDF
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5571be2420b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: eEcaqL
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5572d7a52fa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: X5AeDt
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5575f3044d90)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: btDBm2
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5575f9c4b0b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: XE45uL
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55764927d0b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: 2WnnQ2
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5577f57180b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: So5Bsc
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5578f75e5ea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: 76HwG1
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x557f659ecfa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: wC8V78
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x557ff3565d90)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: Yb_Xks
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x558011b05d90)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: 5orCWP
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55821a645070)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: b7idzo
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55832b0920b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: 0pw5C_
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x558670193d90)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: fK8gPD
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5588135edea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: 9LFchX
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x558bf619bfb0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: okh4jp
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x558ccedc4fa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: 5GQ4ub
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x558e30d6a0b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: pCTt09
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x558f9424fda0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: O5NB2b
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x559211484da0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: Q2YHnG
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55943c98bea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: 2PWGQM
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5596fb280ea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: pUa3lJ
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5597ccb81d90)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: NSEhpT
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x559bc8669fa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: rcRy4C
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x559ca1d72eb0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: njR9ov
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x559fef2b70b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: Ig_17t
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55a198a32d90)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: 6sMEuN
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55a34b6010b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: B5heBA
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55a601feefa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: b2lCZP
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55a7dc273fa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: 8uIDjF
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55a9de85c0b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: 0wOFJ-
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55aa4e1aa0c0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: yLCxUC
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55adac1ead90)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: z6y9Ga
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55b54f844ea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: oZmhbd
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55b5ad64e0b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: htQrPG
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55b82832bd90)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: ppEpEv
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55b82e8b4d90)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: K7Fqwp
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55bb340b90b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: Ncufun
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55bbfceabfa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: XVjfQ-
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55c20a7c1fa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: z2rItI
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55c3d8735ea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: I7Oe0h
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55c4b3b60ea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: -lhpbE
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55c61f93dda0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: HrKvOw
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55c79cf560b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: D8X1bG
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55caa4523fa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: nmj4ZE
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55cab959bfb0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: 11GEUh
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55cb2d700d50)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: Jl0YbH
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55ccb9051d90)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: NjgJ1y
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55cccde14fa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: ThWPYs
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55d524ff2070)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: UgExNN
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55d53f57ffa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: gecztQ
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55d8d916bea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: PvkH-u
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55dfa7d400b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: vBVGRq
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55dfd81e8d90)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: mrp7QT
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55e95ca6cd90)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: 6sBWC6
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55eb1ec8cea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: IKllmp
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55eb450f4ea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: siY71a
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55ecd105cfb0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: ksOaOq
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55ede7bad0b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: X8ASIa
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55f23af39f70)) at /home/dev/my project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/my project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: VrN3gI
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55f6f716feb0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: vdysf_
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55fa5badf0b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: Wh1snu
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55fbcfda6fa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: nEzCDz
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x55ffc4240fb0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: 8OphFm
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x56001bac7d90)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: XCGOzN
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x56038d7bcfa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: VA5Li_
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5606d83e1d90)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: o0pnUG
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5608201000b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: a1aBmu
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5608d5677da0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: ABoW1B
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x56096570efa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: 6nm1iN
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5609760fbd90)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: uHAg2q
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x560a46990ea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: OTq81Y
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x560c872b6fa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: v_ckTa
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x560cb9bacfa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: nrBTCC
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5612106ea0b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: BJBb4q
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5613260dcea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: Qvuc9j
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x561529d3efa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: eQ2po2
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5619503bbfa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: Z6vgIo
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x561a62b62d90)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: ri_bho
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x561ac1192ea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: M__njF
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x561bb692de60)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: 7uev40
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x561eb89cefa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: HmMX4M
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x561fe7318e60)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: 3Iac0K
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x562185669ea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: qXqy23
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5623bc70afa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: 1XaaUL
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x562596571da0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: hWBWCK
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5625c7c46eb0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: kcFDy6
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5625ce325fa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: Avt7Tr
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5629861d4fa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: NT1IDS
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x562e6778ada0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: 8-p5BV
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x562fb1cd30b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: XWr7rB
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x563135f81ea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: rmgSOM
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x56313f227ea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: sKF4yc
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x563428400ea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: yK2K7T
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5634a0871e60)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: yrMSUy
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5637185470b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: Ty83jT
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5637cd89dfa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: G6mE9-
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x56383ef88fa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: yifXL5
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x563a4e45efa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: oRFQ0L
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x563b020e6ea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: bh5Ifm
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x563ded8bfeb0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: JS7RlE
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x564259f24fa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: zXPi_W
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5643820cbfb0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: p1UPpS
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5643ddaf3fa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: iOxQ_7
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5644ef2e2eb0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: nYnGIk
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5647936ccd90)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: XhdcUw
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5647daec4d90)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: tBNoda
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x564a8615ef60)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: 7folWk
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x564c24aa00b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: Cv8kSE
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x564c7510dfa0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: s8Me9o
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x564d131710c0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: BaXtmj
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x564d528400b0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: tpBNc9
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x564de7ba9d90)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: RUU1Oh
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x564e6ddd0fc0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: ZNoP3c
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x564f3dc89ea0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: YGTXcc
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x5650d41bada0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: DjoIZq
- runs:
    - exitCode: 25
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /var/tmp/.hookproof/modules /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl CODE(0x56542011efb0)) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      wanted:
        - package
      standIns:
        - kind: package
          name: JSON/Absent.pm
          use: printed
  jobs:
    754fc06b63: Nt13KW
- runs:
    - exitCode: 255
      stderr: |
        Refused: recursive delete
  jobs:
    07f92b9a72: -LmzaH 06BuHh 32_F0d 4C0W8e 4fEfkT 4q5l3K 4uWleu 7Umtsp 9XuoUf 9y_hXb CXJQmb Ekwow4 ExHCsx IVDrRt JQ3uNZ
      JqMjED KN00cH MNwTkX MdsqC9 ODiMAB Pc2S0E QTE0aQ WvpA70 ZB71Z6 _-kPMf _MU4nO _tuhlU bE3iAd cba2F3 fDz9tQ fwt8iw
      hPvEHl hlAA03 j96Gqe lb9GRB ochbgx p3WvaS pw41pD rLYQXl rgoUmB rkqE4T s2KcJm ujfrwM vAiFP0 zMXRYo zc_00M
- runs:
    - exitCode: 2
  jobs:
    5d65a89368: y9awBB
    6a4a1ab5f1: TRl8lw
    7ae5864800: n2Ob3E
    8e592287b2: AZOEwG DMkLs4 EZbSr_ Fm7mFb HXIq14 Hw21kt LGYKwH MVtoR0 QCssRH WHx4Im b4dscl clXBmG fzmNBB h4TiIk i1gXzS vf-UeM
    a787f43844: -wPO_8 005GDr 1aYuXn 1zRyAu 2MGtyJ 2Rbv7G 2sv8T7 5WH0l2 60XnQt 68cqKG 6OxdRb 7Cfiy7 7J92-0 7Xxk9Y 7rLKBH
      7y8pws 8k149c 9Xu3sD 9ZBRoS AFruoT APacQN AZVvVK B45zYt BIYBoC ESHHyr EivnZp GD4ma1 HL5lRq J2PJWG K-kHcF KJmdgd
      KwZplx L1GodY L5Gc8y LgDMPA LhfO7J Mc1D7E OqUobv PFrady PPOPcc R2Blyw RrzLkh Te0EqD TklcDv Tm-OeN V46aeS VNvK8B
      VVbfuV WFGYVV WGmlCh WnLXxS XA8sLx ZHMjsH _-8PQc _GhYSk anyHMA bAkDgy bB63kM bnR-AT cKvUiT cdoeZj fKDTUu fPghTS
      fm29Ty fus8vK g7lPe2 gNaGAh gTqsCm hnHTEG ilhKFm iuRqM4 jckCNW jiFIIy kNQVBk lJWggH ldVRNd luTlbw m-0d8W mDFQ8S
      nP4Twd pDGeEf pbNF21 rYs_Eh rdqsqP s-wF2j s0r31G tYIF3O txgffp ubsFgv vcucuC x5VghI xTGNAy xyCRz3 y7BH6- ydG-G7
      yvyQba zO4JkD
- runs:
    - exitCode: 3
      stderr: |
        no
  jobs:
    31daed95e2: Ghwjfx pjzRKm y9sfU3
