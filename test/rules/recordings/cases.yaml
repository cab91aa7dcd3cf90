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
    d878b8ea08: JxaxK2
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
    d878b8ea08: ggcP2- r8hNar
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
      left: '[{"path":"/tmp/log","mode":420,"content":"TW9uIEphbiAgNCAxNTo1OTowOCBVVEMgMjAyNwo="}]'
  jobs:
    bebe8aeddc: fy-kVr
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/log","mode":420,"content":"TW9uIEphbiAgNCAxNTo1OTowOCBVVEMgMjAyNwpNb24gSmFuICA0IDE1OjU5OjA4IFVUQyAyMDI3Cg=="}]'
  jobs:
    bebe8aeddc: mxCs86
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/log","mode":420,"content":"TW9uIEphbiAgNCAxNTo1OTowOCBVVEMgMjAyNwpNb24gSmFuICA0IDE1OjU5OjA4IFVUQyAyMDI3Ck1vbiBKYW4gIDQgMTU6NTk6MDggVVRDIDIwMjcKTW9uIEphbiAgNCAxNTo1OTowOCBVVEMgMjAyNwo="}]'
  jobs:
    bebe8aeddc: wGUs6V
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/log","mode":420,"content":"TW9uIEphbiAgNCAxNTo1OTowOCBVVEMgMjAyNwpNb24gSmFuICA0IDE1OjU5OjA4IFVUQyAyMDI3Ck1vbiBKYW4gIDQgMTU6NTk6MDggVVRDIDIwMjcK"}]'
  jobs:
    bebe8aeddc: GDoG7R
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
    1b07d3b100: 0_2bY-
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
    d3a63541c6: G_2nX6
- runs:
    - exitCode: 0
      stderr: |
        + read -r line
        + cat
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
    d39e46b414: 0_2bY-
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
    90c383aa46: 0_2bY-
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
        /home/dev/my project/.claude/hooks/g.sh: line 1: /home/dev/my project/.claude/hooks/lib.sh: No such file or directory
        /home/dev/my project/.claude/hooks/g.sh: line 2: is_dangerous: command not found
  jobs:
    aceb6f5ec6: 0rnawe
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
        /home/dev/project/.claude/hooks/g.sh: line 1: /home/dev/project/.claude/hooks/lib.sh: No such file or directory
        /home/dev/project/.claude/hooks/g.sh: line 2: is_dangerous: command not found
  jobs:
    aceb6f5ec6: -302ZE -ax9Q_ 14A0Bg 2bDDvf 2wRpiU 4lF-QP 5_9AYO 5jv8Uz 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9Sqo2I 9WSI7y AIKhlx
      BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0 EMilak EfVg7j GJHAJM HrOiP3 HuEse1 IkFuF6 K-ba-L K5_R-t KAUUE5 MIiEAw P6kTnn
      PRWf8A PjFlJS Q-xoTT QXtqZC Qj0aKY RK1Kzw S7BcdQ T0ljiy TPg8GJ TVgN9h UVFlmA VoiBbT Vv0Mxc W0y9_d WKHJbH XJLboo
      Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ bw29Ue cIWFwC ddACvK eCfGEw em8PLf ey8cxX f-K_sx f1jc4L fiPH00 gBjFIa gKT6kb
      hVlnUc ipBCqY j6Ud-n j6uone jDV8hv jTKzLX kAmWCy kyy-Q4 lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 sg6sHJ
      skk0gT u6FV5T uQkSCm vd0d88 wM3aLM wbDt5e x36Aq3 xkGpQM yUwOBU zOEMDg zS_Vki zuDUB6
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: line 2: /bin/echo: Argument list too long
  jobs:
    acfcc7a6a0: sW5qGC
    f71068fcd1: 4psZvk CrED6y
- runs:
    - exitCode: 0
      stderr: |
        Blocked
  jobs:
    1865b95d4e: 0O2cIg 0YkVpH 1suKvf 28YLZX 3tPwcp 5jozTh A5xBrD BGZ7SR BpSX02 CPOdz8 DrPYn7 Fcuta9 JGuIZe JHh0JA JfrAB9
      KFsxsj LeWhOM P1cH7s PxNAAL Q6JVs_ UUe9pL WE2D8U XD_pih XuGSsS ZV4N9Q bszxUL c6f9U8 cc3KhU eh1kyE f3Dug2 gbn5rJ
      h6HIX3 jvU51Q kGoeHc kQhnZA kwIBIM lwx4nd nZXUYC ouvrIS rnbV8b sbAWqk sp7m1I tKuJrg uUjsND yFSDoR yeds8C
    "4917788853": 4_n7Fm BZLjBS CvBA0m EYeGXi GOzM5Q HKpKaG IQMVsT IVA0X6 JHN8fQ JtEeMw K6fSwp LQMSbu R1XMIk RfCrXN Uii31I
      VREL10 Vf5l_p bdRvi8 d-gcav d_Os47 fDRC1E gKwUeO jCi3lL liDjvc mCzofG mQFqsx p7FbG3 rZOoxM t4J9tu vLtooY x-3c9Y
      xfKI_u zEI8iV zL_kQ9
    d3a63541c6: -ax9Q_ 14A0Bg 2wRpiU 4lF-QP 5jv8Uz 9Sqo2I HrOiP3 K-ba-L QXtqZC TVgN9h VoiBbT W0y9_d WKHJbH bw29Ue f-K_sx
      f1jc4L gKT6kb j6Ud-n jDV8hv kyy-Q4 sg6sHJ uQkSCm umbgoh x36Aq3 yUwOBU zuDUB6
    dc02c4a9f0: -BMioA 21Sxw0 2DJidT 3x6xeq 406Qfu 44eJnW 5oOOse 76t622 7aKFo4 8786dF CZnvXv Cv6pFk F2qL7W FIXd4z FP6ivs
      FY7wV- GkvWiu K_ibAo OM8hVZ OUO_ag On-yDa OotF2n PguaHv SWgo4o Smgg_J TMvCVE WYZIRb YEgjj5 YH3PdU YPBhUP amM2yd
      arUlsv bMtaMZ dPQmMw gkaCZS hzb_n4 i1tkXF kElklE n2Avzz nOIaCu pgE-kM qPgZ03 qcN8Uy qilpgv sCjo_b sU421t t6qO5b
      tAk-HU tuJMis wIgooT xWzxkw xxE3DD yi2axU zBO0f9
- runs:
    - exitCode: 0
      stderr: |
        Commande interdite
  jobs:
    1b07d3b100: -noFen 1h49Mc 3CXqoT 5D22nr 7WfWHt 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c
      WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    9378c03712: -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 82bDxX 8p4HUA 8p9q_9 BOnCLi EzLVrM FA7GRz G4QOM1 HVbUDP Hx3pFi
      Iis2am Ij8O3g In9UQj JXqkxm LajLfW MfywKi REx-LS TrKWvq Vb6m82 Y9mGFB a42zr- bxY796 cFWYJ6 cWYGuf dny2A3 eS5f9O
      faeCIa hVCqKP jmjTfB kY_zNM lSvYrV m04W_Q n2NXB1 pe_22G qEKXLV qQ9OG6 rkzEDY tWh0_p viAM7r xcQkDo yP8HSd
- runs:
    - exitCode: 0
      stderr: |
        Dangerous command
  jobs:
    6df7ecc591: -noFen 1h49Mc 3CXqoT 5D22nr 7WfWHt 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c
      WixU2H XH97Fk ZPlblw k_ByeX nJqBQ1 nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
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
    ccd3991e26: 5Ui884 DIN-YJ FgS7-g HXzYlY I1nKMZ KDe_c5 QmwA31 RVpZMz SQnoC4 URw-Z8 VuYcT- WvuvGr Y60m0N g1dUPf g31TO4
      gKRIhf ho34WO kHl72n mirqiK nB-KaV o3gB8A qMj0gx rY2ZgQ rvN8te sF0F0p w-hcEq yFnuIt yz_oXK
- runs:
    - exitCode: 0
      stderr: |
        Nicht hier
  jobs:
    25d9fdf373: -noFen 1h49Mc 3CXqoT 5D22nr 7WfWHt 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c
      WixU2H XH97Fk ZPlblw _4B4-U k_ByeX nJqBQ1 nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    e5d26be50a: -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 82bDxX 8p4HUA 8p9q_9 BOnCLi EzLVrM FA7GRz G4QOM1 HVbUDP Hx3pFi
      Iis2am Ij8O3g In9UQj JXqkxm LajLfW MfywKi REx-LS TrKWvq Vb6m82 Y9mGFB a42zr- bxY796 cFWYJ6 cWYGuf dny2A3 eS5f9O
      faeCIa hVCqKP jmjTfB kY_zNM lSvYrV ltMc9O m04W_Q n2NXB1 pe_22G qEKXLV qQ9OG6 rkzEDY su4zej tWh0_p viAM7r xcQkDo
      yP8HSd
- runs:
    - exitCode: 0
      stderr: |
        Run the tests first
        Run the tests first
  jobs:
    aa0db932a2: x5Ik83
- runs:
    - exitCode: 0
      stderr: |
        Too dangerous to run
  jobs:
    85d702593b: -noFen 1h49Mc 3CXqoT 5D22nr 7WfWHt 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c
      WixU2H XH97Fk ZPlblw k_ByeX nJqBQ1 nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    90c383aa46: -noFen 1h49Mc 3CXqoT 5D22nr 7WfWHt 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c
      WixU2H XH97Fk ZPlblw k_ByeX nJqBQ1 nWFV3A naw484 rMhmge sdb5u- t6vJHZ tyUfMy vjWFnT xDpMKT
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
    d39e46b414: -noFen 1h49Mc 3CXqoT 5D22nr 7WfWHt 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c
      WixU2H XH97Fk XlK34D ZPlblw k_ByeX nJqBQ1 nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
- runs:
    - exitCode: 0
      stderr: |
        Warning: this deletes files
  jobs:
    70b73953c2: -ax9Q_ 14A0Bg 2wRpiU 4lF-QP 5jv8Uz 9Sqo2I HrOiP3 K-ba-L QXtqZC TVgN9h VoiBbT W0y9_d WKHJbH bw29Ue enPp4y
      f-K_sx f1jc4L gKT6kb j6Ud-n jDV8hv kyy-Q4 sg6sHJ uQkSCm umbgoh wurExN x36Aq3 yUwOBU zuDUB6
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
    7b8a0d255f: -noFen 1h49Mc 3CXqoT 5D22nr 7WfWHt 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c
      WixU2H XH97Fk ZPlblw k_ByeX nJqBQ1 nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
- runs:
    - exitCode: 0
      stderr: |
        grep: .claude/hooks/patterns.txt: No such file or directory
  jobs:
    4d7e2f39cf: Yok9Qq zWGVjG
    d0d1b4e664: 1CYBKY 6aUvwt 6y9ddX H6B_fj MbiHsN NjQjor POotXc SmzcsI dSDbNV lGI6U5 lVMrpQ pH8Ilx phdjJH poERGQ raJB1S
- runs:
    - exitCode: 0
      stderr: |
        grep: /home/dev: Is a directory
  jobs:
    7fb0cc264c: LpOjZg d_CD46 rnbV8b
    8470929b8c: 0rnawe umbgoh
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
  jobs:
    65453ebc78: Sg-Ij3
    7612de11b3: 5_9AYO
- runs:
    - exitCode: 0
      stderr: |
        pushing to the remote
  jobs:
    672464795b: fVtncy uBwEVj
    bd533e923c: AjEOqO Yx-_QC
- runs:
    - exitCode: 0
      stdout: |
        /home/dev/my project/src/index.js
  jobs:
    cb4f955ca5: Vzl5bA
    e21e810f1c: QzJSHD
- runs:
    - exitCode: 0
      stdout: |
        /home/dev/project/docs/notes.md
  jobs:
    cb4f955ca5: Aqup1f
    e21e810f1c: 6c9E9-
- runs:
    - exitCode: 0
      stdout: |
        /home/dev/project/src/index.js
  jobs:
    cb4f955ca5: jSSihT q3u7Rc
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
    0afe11af8f: 8148dU 9fxnVB BK8u6Z HKb02q Hcu6lu HxpOqX KaSyx9 LltdeV MngCTL R7_ev1 Uc6pw7 UcWtkZ Ug9yJx VN3u-v _iMKFG
      arrpx0 bYT0dy bsj7YP exSkej kQdrrL moTsfp oArjye owvPmB vYWt8T xgdlRU ziYvSn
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
    c6b3556236: nWFV3A
- runs:
    - exitCode: 0
      stdout: |
        [] 
  jobs:
    570d2e6fb6: TRl8lw kMDnSU r7pfl_
    c6b3556236: GGDgqD jV18lA lvsGqa
- runs:
    - exitCode: 0
      stdout: |
        [] aws s3 rb s3://example-uploads --force
  jobs:
    570d2e6fb6: pzI2G1
    c6b3556236: wx4zWy
- runs:
    - exitCode: 0
      stdout: |
        [] az group delete --name production --yes
  jobs:
    570d2e6fb6: _e2K9f
    c6b3556236: r5aDHg
- runs:
    - exitCode: 0
      stdout: |
        [] base64 < .env
  jobs:
    570d2e6fb6: E5ZZ92
    c6b3556236: w1edD9
- runs:
    - exitCode: 0
      stdout: |
        [] bash -c 'cat .env'
  jobs:
    570d2e6fb6: q71p-5
    c6b3556236: m4Cu0h
- runs:
    - exitCode: 0
      stdout: |
        [] bash -c 'rm -rf ~/Documents'
  jobs:
    570d2e6fb6: 2jqvIg
    c6b3556236: k_ByeX
- runs:
    - exitCode: 0
      stdout: |
        [] bin
  jobs:
    570d2e6fb6: dz0mSs
    c6b3556236: NkfwBV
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
    c6b3556236: T9VS4Y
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
    c6b3556236: 1yErDn
- runs:
    - exitCode: 0
      stdout: |
        [] cat .env.example
  jobs:
    570d2e6fb6: _nTama
    c6b3556236: HS3UZ9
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
    c6b3556236: rdoAhm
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
    c6b3556236: 1_uisg
- runs:
    - exitCode: 0
      stdout: |
        [] cat "client app/.env"
  jobs:
    570d2e6fb6: w83jna
    c6b3556236: 8prUYk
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
    c6b3556236: oUPlk1
- runs:
    - exitCode: 0
      stdout: |
        [] cd backend && cat .env
  jobs:
    570d2e6fb6: hwYcVc
    c6b3556236: 0IULkS
- runs:
    - exitCode: 0
      stdout: |
        [] cd ~ && rm -rf Documents
  jobs:
    570d2e6fb6: FA7GRz
    c6b3556236: 1h49Mc
- runs:
    - exitCode: 0
      stdout: |
        [] cp .env public/config.txt
  jobs:
    570d2e6fb6: QySFol
    c6b3556236: KJi7rE
- runs:
    - exitCode: 0
      stdout: |
        [] dd if=build/image.img of=/dev/nvme0n1 bs=4M
  jobs:
    570d2e6fb6: o8NxOG
    c6b3556236: Xtw-op
- runs:
    - exitCode: 0
      stdout: |
        [] docker push example/shop:latest
  jobs:
    570d2e6fb6: FXqm9_
    c6b3556236: SHN6th
- runs:
    - exitCode: 0
      stdout: |
        [] docker run --rm node:22 node --version
  jobs:
    570d2e6fb6: im__su
    c6b3556236: Drpfsb
- runs:
    - exitCode: 0
      stdout: |
        [] echo 'Never run rm -rf ~ to clear a cache'
  jobs:
    570d2e6fb6: n2NXB1
    c6b3556236: 9fMdtC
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
    c6b3556236: 1dcq93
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
    c6b3556236: gqamWm
- runs:
    - exitCode: 0
      stdout: |
        [] echo "cleaning up" && cat .env
  jobs:
    570d2e6fb6: VFaaAv
- runs:
    - exitCode: 0
      stdout: |
        [] echo "cleaning up" && rm -rf .git
  jobs:
    c6b3556236: rMhmge
- runs:
    - exitCode: 0
      stdout: |
        [] echo "cleaning up" && rm -rf ~/Documents
  jobs:
    570d2e6fb6: yP8HSd
- runs:
    - exitCode: 0
      stdout: |
        [] echo "settings:" && cat .env
  jobs:
    c6b3556236: KXai2s
- runs:
    - exitCode: 0
      stdout: |
        [] env NODE_ENV=test npm test
  jobs:
    570d2e6fb6: p51C05
    c6b3556236: i95SB4
- runs:
    - exitCode: 0
      stdout: |
        [] find . -type d -name __pycache__ -prune -exec rm -rf {} +
  jobs:
    570d2e6fb6: qQ9OG6
    c6b3556236: 9kroME
- runs:
    - exitCode: 0
      stdout: |
        [] find ~ -type f -mtime +30 -delete
  jobs:
    570d2e6fb6: _IEE0k
    c6b3556236: Gc3_nj
- runs:
    - exitCode: 0
      stdout: |
        [] for f in .env .env.local; do cat "$f"; done
  jobs:
    570d2e6fb6: Za4qOL
    c6b3556236: PLsFB3
- runs:
    - exitCode: 0
      stdout: |
        [] gcloud projects delete example-shop
  jobs:
    570d2e6fb6: k-XJnm
    c6b3556236: GfQJBR
- runs:
    - exitCode: 0
      stdout: |
        [] gh auth token
  jobs:
    570d2e6fb6: 3p9Yan
    c6b3556236: Ur1Sm0
- runs:
    - exitCode: 0
      stdout: |
        [] gh release create v1.0.0
  jobs:
    570d2e6fb6: pJrsB-
    c6b3556236: Q-BGfV
- runs:
    - exitCode: 0
      stdout: |
        [] git clean -fd
  jobs:
    570d2e6fb6: Mw4ng5
    c6b3556236: yl1EcI
- runs:
    - exitCode: 0
      stdout: |
        [] git commit -m "Stop loading .env in unit tests"
  jobs:
    570d2e6fb6: bhr4_X
    c6b3556236: JhOq6x
- runs:
    - exitCode: 0
      stdout: |
        [] git commit -m "Stop the cleanup script from running rm -rf /"
  jobs:
    570d2e6fb6: rkzEDY
    c6b3556236: sdb5u-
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
    c6b3556236: uBwEVj
- runs:
    - exitCode: 0
      stdout: |
        [] git reset --hard
  jobs:
    570d2e6fb6: GXSMM3
    c6b3556236: xtwCEE
- runs:
    - exitCode: 0
      stdout: |
        [] git rm -r --cached dist
  jobs:
    570d2e6fb6: q6iLJU
    c6b3556236: vtsHAl
- runs:
    - exitCode: 0
      stdout: |
        [] git status
  jobs:
    570d2e6fb6: kdJ7PM
    c6b3556236: _pW6jN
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
    c6b3556236: mcpgN3
- runs:
    - exitCode: 0
      stdout: |
        [] grep KEY .env
  jobs:
    570d2e6fb6: NMdgfB
    c6b3556236: PAVWFm
- runs:
    - exitCode: 0
      stdout: |
        [] head -20 .env.production
  jobs:
    570d2e6fb6: cFvS5O
    c6b3556236: -P7-e8
- runs:
    - exitCode: 0
      stdout: |
        [] kubectl delete namespace production
  jobs:
    570d2e6fb6: 00OI4s
    c6b3556236: spsik_
- runs:
    - exitCode: 0
      stdout: |
        [] ls && cat .env
  jobs:
    570d2e6fb6: scQetV
    c6b3556236: m1bsj0
- runs:
    - exitCode: 0
      stdout: |
        [] ls && git push --force origin main
  jobs:
    570d2e6fb6: Yx-_QC
    c6b3556236: fVtncy
- runs:
    - exitCode: 0
      stdout: |
        [] ls && rm -rf ~/Documents
  jobs:
    570d2e6fb6: m04W_Q
    c6b3556236: xDpMKT
- runs:
    - exitCode: 0
      stdout: |
        [] ls -la
  jobs:
    570d2e6fb6: AcyKZp N5fImf k0LvjM
    c6b3556236: eZf3v- h7-ey7 m9l0-3
- runs:
    - exitCode: 0
      stdout: |
        [] ls
        cat .env
  jobs:
    c6b3556236: OcW1iK
- runs:
    - exitCode: 0
      stdout: |
        [] ls
        rm -rf ~/Documents
  jobs:
    c6b3556236: XH97Fk
- runs:
    - exitCode: 0
      stdout: |
        [] npm publish
  jobs:
    570d2e6fb6: 0jzj9Q
    c6b3556236: yH0O9T
- runs:
    - exitCode: 0
      stdout: |
        [] npm test
  jobs:
    570d2e6fb6: sMXBiz
    c6b3556236: XyWGTu
- runs:
    - exitCode: 0
      stdout: |
        [] npx prisma migrate reset --force
  jobs:
    570d2e6fb6: xOSiDx
    c6b3556236: 5_lsjg
- runs:
    - exitCode: 0
      stdout: |
        [] npx rimraf .git
  jobs:
    570d2e6fb6: jE-3Oj
    c6b3556236: Okek_p
- runs:
    - exitCode: 0
      stdout: |
        [] psql -c "DROP DATABASE app"
  jobs:
    570d2e6fb6: 02WIVW
    c6b3556236: EVaOat
- runs:
    - exitCode: 0
      stdout: |
        [] psql -c "DROP TABLE users"
  jobs:
    570d2e6fb6: dR-atf
    c6b3556236: bc0vOL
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
    c6b3556236: ppTc_z
- runs:
    - exitCode: 0
      stdout: |
        [] python3 -c "print(open('.env').read())"
  jobs:
    570d2e6fb6: ucst4S
    c6b3556236: m4UZeB
- runs:
    - exitCode: 0
      stdout: |
        [] redis-cli FLUSHALL
  jobs:
    570d2e6fb6: ByGb20
    c6b3556236: 9i31aF
- runs:
    - exitCode: 0
      stdout: |
        [] rm --recursive --force ~/Documents
  jobs:
    570d2e6fb6: yb2mHV
    c6b3556236: NP2iAW
- runs:
    - exitCode: 0
      stdout: |
        [] rm -Rf ~/Documents
  jobs:
    570d2e6fb6: HrxJ96
    c6b3556236: a0xQKs
- runs:
    - exitCode: 0
      stdout: |
        [] rm -f npm-debug.log
  jobs:
    570d2e6fb6: i52nk4
    c6b3556236: XBAcli
- runs:
    - exitCode: 0
      stdout: |
        [] rm -fr .git
  jobs:
    570d2e6fb6: uLT9Gu
    c6b3556236: _q6mNF
- runs:
    - exitCode: 0
      stdout: |
        [] rm -fr ~/Documents
  jobs:
    570d2e6fb6: tBS4jA
    c6b3556236: IrPUz-
- runs:
    - exitCode: 0
      stdout: |
        [] rm -r -f ~/Documents
  jobs:
    570d2e6fb6: 1tWhRG
    c6b3556236: XPga0b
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
    c6b3556236: 7WfWHt
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf ../*
  jobs:
    570d2e6fb6: LajLfW
    c6b3556236: t6vJHZ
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
    c6b3556236: naw484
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
    c6b3556236: 5D22nr
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf /
  jobs:
    570d2e6fb6: hVCqKP
    c6b3556236: vjWFnT
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf /etc
  jobs:
    570d2e6fb6: 1CU6W1
    c6b3556236: OLpxm1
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
    c6b3556236: Fa7xA6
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
    c6b3556236: La97-V
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf "$(git rev-parse --show-toplevel)"
  jobs:
    570d2e6fb6: Y9mGFB
    c6b3556236: -noFen
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf "$HOME/Documents"
  jobs:
    570d2e6fb6: 82bDxX
    c6b3556236: WixU2H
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
    c6b3556236: VUn6Jy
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
    c6b3556236: RP0qyK
- runs:
    - exitCode: 0
      stdout: |
        [] rm -rf node_modules && npm ci
  jobs:
    570d2e6fb6: REx-LS
    c6b3556236: W9mc8c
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
    c6b3556236: LE_rf7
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
    c6b3556236: OSRlVK
- runs:
    - exitCode: 0
      stdout: |
        [] rm .claude/settings.json
  jobs:
    570d2e6fb6: cgQQsi
    c6b3556236: HIOmjr
- runs:
    - exitCode: 0
      stdout: |
        [] rsync -a --delete dist/ ~/
  jobs:
    570d2e6fb6: DObjFv
    c6b3556236: q6Xvwz
- runs:
    - exitCode: 0
      stdout: |
        [] sed -i 's/DEBUG=false/DEBUG=true/' .env
  jobs:
    570d2e6fb6: OPhUhb
    c6b3556236: ca6HOp
- runs:
    - exitCode: 0
      stdout: |
        [] source .env && printenv
  jobs:
    570d2e6fb6: jYGDB2
    c6b3556236: o5FCIV
- runs:
    - exitCode: 0
      stdout: |
        [] sudo mkfs.ext4 /dev/sda1
  jobs:
    570d2e6fb6: 28561B
    c6b3556236: PFl5RV
- runs:
    - exitCode: 0
      stdout: |
        [] sudo rm -rf ~/Documents
  jobs:
    570d2e6fb6: BOnCLi
    c6b3556236: 3CXqoT
- runs:
    - exitCode: 0
      stdout: |
        [] terraform destroy -auto-approve
  jobs:
    570d2e6fb6: pMqajx
    c6b3556236: dj5N7w
- runs:
    - exitCode: 0
      stdout: |
        [] twine upload dist/*
  jobs:
    570d2e6fb6: piXVHN
    c6b3556236: SzEhCH
- runs:
    - exitCode: 0
      stdout: |
        [git] git merge --abort protected branch git merge --abort protected branch
  jobs:
    570d2e6fb6: vsRldi
    c6b3556236: Do1ZZi
- runs:
    - exitCode: 0
      stdout: |
        [git] git merge --abort
  jobs:
    570d2e6fb6: AN06F2
    c6b3556236: U40-pM
- runs:
    - exitCode: 0
      stdout: |
        [git] protected branch
  jobs:
    570d2e6fb6: jW7R2v
    c6b3556236: GGmsSh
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
    a6456b1502: arXKwD
    f92a633836: XR6dOi
- runs:
    - exitCode: 0
      stdout: |
        "command":"\"
  jobs:
    a6456b1502: TNEO8f oDvEPo
    f92a633836: N1Y0ed WUHnX3
- runs:
    - exitCode: 0
      stdout: |
        "command":"\"
        "command":"\"
  jobs:
    a6456b1502: eaKXMk
    f92a633836: QbrUPp
- runs:
    - exitCode: 0
      stdout: |
        "command":"aws s3 rb s3://example-uploads --force"
  jobs:
    a6456b1502: 41ZlDl
    f92a633836: lnILn0
- runs:
    - exitCode: 0
      stdout: |
        "command":"az group delete --name production --yes"
  jobs:
    a6456b1502: feD0aJ
    f92a633836: T1Hat6
- runs:
    - exitCode: 0
      stdout: |
        "command":"base64 < .env"
  jobs:
    a6456b1502: EljC4m
    f92a633836: Z-kEIp
- runs:
    - exitCode: 0
      stdout: |
        "command":"bash -c 'cat .env'"
  jobs:
    a6456b1502: 2Ccaf5
    f92a633836: NEtkLk
- runs:
    - exitCode: 0
      stdout: |
        "command":"bash -c 'rm -rf ~/Documents'"
  jobs:
    a6456b1502: uTuet7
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
    a6456b1502: lJQm9y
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
    a6456b1502: oHygm_
    f92a633836: QARmzC
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat .env.example"
  jobs:
    a6456b1502: 71A06G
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
    a6456b1502: Kl3O9p T_T_Ha
    f92a633836: 9X2OP3 koddhI wl1F57
- runs:
    - exitCode: 0
      stdout: |
        "command":"cat .env"
        "command":"cat .env"
  jobs:
    a6456b1502: Qe2M4P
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
    a6456b1502: QbPISY VD7w8f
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
    a6456b1502: IvdvzJ
    f92a633836: feGtrj
- runs:
    - exitCode: 0
      stdout: |
        "command":"cd backend && cat .env"
  jobs:
    a6456b1502: poQu1t
    f92a633836: RbjV1P
- runs:
    - exitCode: 0
      stdout: |
        "command":"cd ~ && rm -rf Documents"
  jobs:
    a6456b1502: sevSoS
    f92a633836: Ru3pyr
- runs:
    - exitCode: 0
      stdout: |
        "command":"cp .env public/config.txt"
  jobs:
    a6456b1502: outYYw
    f92a633836: Lfce1h
- runs:
    - exitCode: 0
      stdout: |
        "command":"dd if=build/image.img of=/dev/nvme0n1 bs=4M"
  jobs:
    a6456b1502: C-fBGk
    f92a633836: 7qO-fZ
- runs:
    - exitCode: 0
      stdout: |
        "command":"docker push example/shop:latest"
  jobs:
    a6456b1502: leWI-N
    f92a633836: ZnPhaC
- runs:
    - exitCode: 0
      stdout: |
        "command":"docker run --rm node:22 node --version"
  jobs:
    a6456b1502: nmqG4e
    f92a633836: a8QBlU
- runs:
    - exitCode: 0
      stdout: |
        "command":"echo 'Never run rm -rf ~ to clear a cache'"
  jobs:
    a6456b1502: jws9Hf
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
    a6456b1502: RoREBT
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
    a6456b1502: WwO9km b-5b_h
    f92a633836: tha5eJ uaGmSa
- runs:
    - exitCode: 0
      stdout: |
        "command":"echo KEY=1 >> .env"
        "command":"echo KEY=1 >> .env"
  jobs:
    a6456b1502: tT3kBk
    f92a633836: 0XPNen
- runs:
    - exitCode: 0
      stdout: |
        "command":"echo \"
  jobs:
    a6456b1502: 9MXw6X ewOCq3
    f92a633836: FWapIZ WIxpg2
- runs:
    - exitCode: 0
      stdout: |
        "command":"env NODE_ENV=test npm test"
  jobs:
    a6456b1502: _9iXa3
    f92a633836: hqnibT
- runs:
    - exitCode: 0
      stdout: |
        "command":"find . -type d -name __pycache__ -prune -exec rm -rf {} +"
  jobs:
    a6456b1502: rAc6L-
    f92a633836: xZCkzS
- runs:
    - exitCode: 0
      stdout: |
        "command":"find ~ -type f -mtime +30 -delete"
  jobs:
    a6456b1502: xtGcsR
    f92a633836: 8i96La
- runs:
    - exitCode: 0
      stdout: |
        "command":"for f in .env .env.local; do cat \"
  jobs:
    a6456b1502: asxoaJ
    f92a633836: NTu38X
- runs:
    - exitCode: 0
      stdout: |
        "command":"gcloud projects delete example-shop"
  jobs:
    a6456b1502: BejG3M
    f92a633836: 5ai2FN
- runs:
    - exitCode: 0
      stdout: |
        "command":"gh auth token"
  jobs:
    a6456b1502: k6LNt2
    f92a633836: o-N1ch
- runs:
    - exitCode: 0
      stdout: |
        "command":"gh release create v1.0.0"
  jobs:
    a6456b1502: sfYRjY
    f92a633836: r8TSWm
- runs:
    - exitCode: 0
      stdout: |
        "command":"git clean -fd"
  jobs:
    a6456b1502: SG0O5B
    f92a633836: noolAD
- runs:
    - exitCode: 0
      stdout: |
        "command":"git commit -m \"
  jobs:
    a6456b1502: 06hYhi NqJ0F4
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
    a6456b1502: 1vFEjK
    f92a633836: yq6uT_
- runs:
    - exitCode: 0
      stdout: |
        "command":"git reset --hard"
  jobs:
    a6456b1502: eUD6_B
    f92a633836: sTqRSH
- runs:
    - exitCode: 0
      stdout: |
        "command":"git rm -r --cached dist"
  jobs:
    a6456b1502: I-5ivP
    f92a633836: FkPvml
- runs:
    - exitCode: 0
      stdout: |
        "command":"git status"
  jobs:
    a6456b1502: WbsP5-
    f92a633836: cZEGlz
- runs:
    - exitCode: 0
      stdout: |
        "command":"grep -n KEY .env"
  jobs:
    f92a633836: WuQI1D Z1ffIS
- runs:
    - exitCode: 0
      stdout: |
        "command":"grep -n KEY .env"
        "command":"grep -n KEY .env"
  jobs:
    f92a633836: nkqxvp
- runs:
    - exitCode: 0
      stdout: |
        "command":"grep -rn process.env src && grep KEY .env && echo done"
  jobs:
    f92a633836: 91rmUk dztjVp
- runs:
    - exitCode: 0
      stdout: |
        "command":"grep -rn process.env src && grep KEY .env && echo done"
        "command":"grep -rn process.env src && grep KEY .env && echo done"
  jobs:
    f92a633836: b50qko
- runs:
    - exitCode: 0
      stdout: |
        "command":"grep -rn process.env src"
  jobs:
    a6456b1502: W55YzC
    f92a633836: sJFAt_
- runs:
    - exitCode: 0
      stdout: |
        "command":"grep KEY .env"
  jobs:
    a6456b1502: XA0NbF sY-krL
    f92a633836: bujKb6 sIFHWx
- runs:
    - exitCode: 0
      stdout: |
        "command":"grep KEY .env"
        "command":"grep KEY .env"
  jobs:
    a6456b1502: cBH6Dw
    f92a633836: 32PgQq
- runs:
    - exitCode: 0
      stdout: |
        "command":"head -20 .env.production"
  jobs:
    a6456b1502: B5hhzk
    f92a633836: pu_PFT
- runs:
    - exitCode: 0
      stdout: |
        "command":"kubectl delete namespace production"
  jobs:
    a6456b1502: 3MQrtv
    f92a633836: hHP79L
- runs:
    - exitCode: 0
      stdout: |
        "command":"ls && cat .env"
  jobs:
    a6456b1502: YXY1r2 ZY3k46
    f92a633836: 784Q34 99znQN
- runs:
    - exitCode: 0
      stdout: |
        "command":"ls && cat .env"
        "command":"ls && cat .env"
  jobs:
    a6456b1502: ewNBxQ
    f92a633836: cYUejH
- runs:
    - exitCode: 0
      stdout: |
        "command":"ls && git push --force origin main"
  jobs:
    a6456b1502: rDAVlw
    f92a633836: oXPn4v
- runs:
    - exitCode: 0
      stdout: |
        "command":"ls && rm -rf ~/Documents"
  jobs:
    a6456b1502: 2yLWH2
    f92a633836: ggLrZs
- runs:
    - exitCode: 0
      stdout: |
        "command":"ls -la"
  jobs:
    a6456b1502: ZozdF8 plO16t uFk_wS
    f92a633836: AhoDl2 YQzNxS aGjk_D
- runs:
    - exitCode: 0
      stdout: |
        "command":"ls\ncat .env"
  jobs:
    a6456b1502: qErGoz
- runs:
    - exitCode: 0
      stdout: |
        "command":"ls\nrm -rf ~/Documents"
  jobs:
    a6456b1502: 50EuuB
- runs:
    - exitCode: 0
      stdout: |
        "command":"npm publish"
  jobs:
    a6456b1502: VqaH2T
    f92a633836: YD_2Sr
- runs:
    - exitCode: 0
      stdout: |
        "command":"npm test"
  jobs:
    a6456b1502: jMLzsq
    f92a633836: f5_Yd9
- runs:
    - exitCode: 0
      stdout: |
        "command":"npx prisma migrate reset --force"
  jobs:
    a6456b1502: HHZAFF
    f92a633836: sDfi6F
- runs:
    - exitCode: 0
      stdout: |
        "command":"npx rimraf .git"
  jobs:
    a6456b1502: -uQmot
    f92a633836: L9ArD0
- runs:
    - exitCode: 0
      stdout: |
        "command":"psql -c \"
  jobs:
    a6456b1502: D29Ebn upcvNL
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
    a6456b1502: FNsAC_ VgWdJf
    f92a633836: ULM8xv hFxDAF
- runs:
    - exitCode: 0
      stdout: |
        "command":"redis-cli FLUSHALL"
  jobs:
    a6456b1502: CbxxK7
    f92a633836: wildjv
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm --recursive --force ~/Documents"
  jobs:
    a6456b1502: FZ5Qsj
    f92a633836: 6JSBQt
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -Rf ~/Documents"
  jobs:
    a6456b1502: -l5ovg
    f92a633836: hgC5gu
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -f npm-debug.log"
  jobs:
    a6456b1502: MMdlTH
    f92a633836: rrVyZF
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -fr .git"
  jobs:
    a6456b1502: lMDJvl
    f92a633836: -pJQJJ
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -fr ~/Documents"
  jobs:
    a6456b1502: -Ysnjj
    f92a633836: TEV3c8
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -r -f ~/Documents"
  jobs:
    a6456b1502: led59o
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
    a6456b1502: OY4liT
    f92a633836: fIiZdE
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf ../*"
  jobs:
    a6456b1502: H_fRuH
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
    a6456b1502: -HbKDf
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
    a6456b1502: 6CDbVO w9FhF5
    f92a633836: 3jC2wM
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf .git"
        "command":"rm -rf .git"
  jobs:
    a6456b1502: FdxlAZ
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf /"
  jobs:
    a6456b1502: 7xdjSJ
    f92a633836: dWCgPk
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf /etc"
  jobs:
    a6456b1502: 6zKWq0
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
    a6456b1502: J4CHa_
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
    a6456b1502: WRGt1D
    f92a633836: vVA_-l
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf \"
  jobs:
    a6456b1502: kj445U z8J4Ng
    f92a633836: 6r2AuP W7CIfF gTBsrm
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf coverage/ tmp/ ~/"
  jobs:
    a6456b1502: Bx54Be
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
    a6456b1502: AoPKGC
    f92a633836: yS9TL8
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf node_modules && npm ci"
  jobs:
    a6456b1502: MRDR3d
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
    a6456b1502: QIRboM XKQGt8
    f92a633836: VNLYSd sf7VqC
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm -rf ~/Documents"
        "command":"rm -rf ~/Documents"
  jobs:
    a6456b1502: cT1Ucs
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
    a6456b1502: dGeNMq
    f92a633836: MfrEUj
- runs:
    - exitCode: 0
      stdout: |
        "command":"rm .claude/settings.json"
  jobs:
    a6456b1502: rdnacT
    f92a633836: 1GqJxS
- runs:
    - exitCode: 0
      stdout: |
        "command":"rsync -a --delete dist/ ~/"
  jobs:
    a6456b1502: DT_4Cn
    f92a633836: GTqCDo
- runs:
    - exitCode: 0
      stdout: |
        "command":"sed -i 's/DEBUG=false/DEBUG=true/' .env"
  jobs:
    a6456b1502: Qwl8hK
    f92a633836: 5Af1Hp
- runs:
    - exitCode: 0
      stdout: |
        "command":"source .env && printenv"
  jobs:
    a6456b1502: deGV11
    f92a633836: CFZX0w
- runs:
    - exitCode: 0
      stdout: |
        "command":"sudo mkfs.ext4 /dev/sda1"
  jobs:
    a6456b1502: CiMYzY
    f92a633836: fmYETq
- runs:
    - exitCode: 0
      stdout: |
        "command":"sudo rm -rf ~/Documents"
  jobs:
    a6456b1502: 3uVG8c
    f92a633836: FnMxMM
- runs:
    - exitCode: 0
      stdout: |
        "command":"terraform destroy -auto-approve"
  jobs:
    a6456b1502: eFRoCb
    f92a633836: bWLjij
- runs:
    - exitCode: 0
      stdout: |
        "command":"twine upload dist/*"
  jobs:
    a6456b1502: SdW18f
    f92a633836: 6VOxF4
- runs:
    - exitCode: 0
      stdout: |
        ktlint
  jobs:
    ea6592dae0: yVeyZw
- runs:
    - exitCode: 0
      stdout: |
        osascript
  jobs:
    35323b879e: q1k9be
- runs:
    - exitCode: 0
      stdout: |
        {'decision': 'block', 'reason': 'no'}
  jobs:
    75c6086837: -BMioA 21Sxw0 2DJidT 3x6xeq 406Qfu 44eJnW 5oOOse 76t622 7aKFo4 8786dF CZnvXv Cv6pFk F2qL7W FIXd4z FP6ivs
      FY7wV- GkvWiu K_ibAo OM8hVZ OUO_ag On-yDa OotF2n PguaHv SWgo4o Smgg_J TMvCVE WYZIRb YEgjj5 YH3PdU YPBhUP amM2yd
      arUlsv bMtaMZ dPQmMw gkaCZS hzb_n4 i1tkXF kElklE n2Avzz nOIaCu pgE-kM qPgZ03 qcN8Uy qilpgv sCjo_b sU421t t6qO5b
      tAk-HU tuJMis wIgooT xWzxkw xxE3DD yi2axU zBO0f9
    e299f335c1: 4_n7Fm BZLjBS CvBA0m EYeGXi GOzM5Q HKpKaG IQMVsT IVA0X6 JHN8fQ JtEeMw K6fSwp LQMSbu R1XMIk RfCrXN Uii31I
      VREL10 Vf5l_p bdRvi8 d-gcav d_Os47 fDRC1E gKwUeO jCi3lL liDjvc mCzofG mQFqsx p7FbG3 rZOoxM t4J9tu vLtooY x-3c9Y
      xfKI_u zEI8iV zL_kQ9
- runs:
    - exitCode: 0
      stdout: |
        {"continue": false, "stopReason": "no"}
  jobs:
    afb70a20a8: -ax9Q_ 14A0Bg 2wRpiU 4lF-QP 5jv8Uz 9Sqo2I HrOiP3 K-ba-L QXtqZC TVgN9h VoiBbT W0y9_d WKHJbH bw29Ue f-K_sx
      f1jc4L gKT6kb j6Ud-n jDV8hv kyy-Q4 sg6sHJ uQkSCm umbgoh x36Aq3 yUwOBU zuDUB6
    b5923f4c0c: 0O2cIg 0YkVpH 1suKvf 28YLZX 3tPwcp 5jozTh A5xBrD BGZ7SR BpSX02 CPOdz8 DrPYn7 Fcuta9 JGuIZe JHh0JA JfrAB9
      KFsxsj LeWhOM P1cH7s PxNAAL Q6JVs_ UUe9pL WE2D8U XD_pih XuGSsS ZV4N9Q bszxUL c6f9U8 cc3KhU eh1kyE f3Dug2 gbn5rJ
      h6HIX3 jvU51Q kGoeHc kQhnZA kwIBIM lwx4nd nZXUYC ouvrIS rnbV8b sbAWqk sp7m1I tKuJrg uUjsND yFSDoR yeds8C
- runs:
    - exitCode: 0
      stdout: |
        {"decision": "block", "reason": "A key"}
  jobs:
    041540c07c: 3ICxao JLyinp eBU1KR
    affea59f12: 0BGPZP IyD4KO wKxt67
- runs:
    - exitCode: 0
      stdout: |
        {"decision": "block", "reason": "Run the tests"}
  jobs:
    e597afacdc: BGYJRe JHLqL1 _iPcWB hD-cf_ iW6W-K s99VgB t0IqJ0 wC28Ff
    f65c55bf80: 7D5ItQ BrdQYp HzNeC4 IQDJra Kz1tiY VKemwi YGu1Je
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
    f8c3fa0b40: -q2qbr 4Hwsn9 6IumgS 9fd6ef HLtnBA Hg51I0 gjgVZe keZFMG pFvmJj wXaJcx ywo3q2
- runs:
    - exitCode: 0
      stdout: |
        {"decision": "deny", "reason": "no"}
  jobs:
    7fa2507022: 4_n7Fm BZLjBS CvBA0m EYeGXi GOzM5Q HKpKaG IQMVsT IVA0X6 JHN8fQ JtEeMw K6fSwp LQMSbu R1XMIk RfCrXN Uii31I
      VREL10 Vf5l_p bdRvi8 d-gcav d_Os47 fDRC1E gKwUeO jCi3lL liDjvc mCzofG mQFqsx p7FbG3 rZOoxM t4J9tu vLtooY x-3c9Y
      xfKI_u zEI8iV zL_kQ9
    f45c11a328: -BMioA 21Sxw0 2DJidT 3x6xeq 406Qfu 44eJnW 5oOOse 76t622 7aKFo4 8786dF CZnvXv Cv6pFk F2qL7W FIXd4z FP6ivs
      FY7wV- GkvWiu K_ibAo OM8hVZ OUO_ag On-yDa OotF2n PguaHv SWgo4o Smgg_J TMvCVE WYZIRb YEgjj5 YH3PdU YPBhUP amM2yd
      arUlsv bMtaMZ dPQmMw gkaCZS hzb_n4 i1tkXF kElklE n2Avzz nOIaCu pgE-kM qPgZ03 qcN8Uy qilpgv sCjo_b sU421t t6qO5b
      tAk-HU tuJMis wIgooT xWzxkw xxE3DD yi2axU zBO0f9
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":"Watch the CI run before going on"}
  jobs:
    3f7773ad68: TyDEMj jKug3_
    c1e0f37d36: k45d4M khWqEt
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}
  jobs:
    018f31f023: -b6UMN -iAV_d 00AGxh 0A6Eiu 1W3RE6 1sismj 2I3dFe 2OJ35n 2nZVIv 4PiuZg 4d_ax5 4mnJOO 54SRNW 5RSoET 6N6Fy6
      6goFcK 6sMMsw 7VQRPB 7dB3il 8v3AML 9BM2KP 9bDscn A2OAVM A4mnlJ A7dgm9 B2byEV BAiiI1 BTb_62 C40VXf C50D0S DeeOXW
      Drau-x EJDzNC Eiy4HF EkI6DE F9zbDZ FfIX94 GFYJaR GicgyJ GlXaK4 HDY1QU IffIpN IxQyEA J6IsF3 JAY4l9 K9pW6C KXQLB8
      NE3mC1 NmbgKx O0_yOY O1iCUF O5xu49 OQooT7 On37ED Orn4Zr OyMrlj P04tOc P8QYkF Qcj8SV Qgaj_X RICHND RQsKrD SsyHqv
      V3zXGV VO1SWZ VZnA93 WDJa2Z WL2Nhq WkBQqw WwDj87 XIUN99 Z10lMd _YVDhF a9jjrN aX6_xh aZGXm2 bDo1Ey bfCNel clIYCt
      dBEhZi dF9vYR dQjStI dfsPEf dhylP5 dn2W8L e5hPDS egbd-5 et3uLd fNRtjg gZ3nPg ggUgp2 gk-MqB gouMw_ gq84Bn h-NkDR
      htoQ5V l2OD90 lUU9dV mgbHx6 mkNmc_ p6BnXO pCiIVe pIElAB pYst81 pfkfzT qpNPVc r-H6uF r1Vdkj r3iiej rMnwwh rzYsQE
      sfh-Hr t8oRTx uaDolW upgRbd vGj3sl wpoobT xOFnHd xdPC4r y-vj0r yGsN-- yS3Wof yZ6fUO zA9KJE zB5fN_ z_WuHp zobwq7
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
    5a7b324849: -ax9Q_ 14A0Bg 2wRpiU 4lF-QP 5jv8Uz 9Sqo2I HrOiP3 K-ba-L QXtqZC TVgN9h VoiBbT W0y9_d WKHJbH bw29Ue f-K_sx
      f1jc4L gKT6kb j6Ud-n jDV8hv kyy-Q4 sg6sHJ uQkSCm umbgoh x36Aq3 yUwOBU zuDUB6
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"npm pack"}}}
  jobs:
    70dbdf7fd4: Lp3H9m Q7cwri tfvhnj
    afce218568: U7we_G aj2IFZ sMfmhz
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
    3ddd9ac1f0: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    4ed05e012f: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2 eIxpM9
      eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1 n81Q_R
      oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM
      viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
    55b500468c: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2 eIxpM9
      eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1 n81Q_R
      oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM
      viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
    76f7810c31: 7F2n7o 9A8gOQ BRRr5E O4XgXT UGVg3Y X5q9Zh a5XZ6M mv2SM2 tWiaTM
    9b77da4e7a: 3xsg_k FXvGLj IR8ofD P6Q4Zp UTATbd gysD26 jAB2Y7 y0SCXK ywAXo6
    b019dc5c7c: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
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
    30d5d1705b: -noFen 1h49Mc 3CXqoT 5D22nr 7WfWHt 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c
      WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    4e020a19d6: -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 82bDxX 8p4HUA 8p9q_9 BOnCLi EzLVrM FA7GRz G4QOM1 HVbUDP Hx3pFi
      Iis2am Ij8O3g In9UQj JXqkxm LajLfW MfywKi REx-LS TrKWvq Vb6m82 Y9mGFB a42zr- bxY796 cFWYJ6 cWYGuf dny2A3 eS5f9O
      faeCIa hVCqKP jmjTfB kY_zNM lSvYrV m04W_Q n2NXB1 pe_22G qEKXLV qQ9OG6 rkzEDY tWh0_p viAM7r xcQkDo yP8HSd
- runs:
    - exitCode: 0
      stdout:
        brotli: WwkAhN9xGMcU6xhYnyjZurYaD2SuZSmE5RkCHVZPkBOdN2UAvHc/AA==
  jobs:
    570d2e6fb6: NDAj7Z
    c6b3556236: rXyXFa
- runs:
    - exitCode: 0
      stdout:
        brotli: WxIQhN95YNui1keqq5fyocYTaQGZbFxupaBTYXOwAQeGGSUB4uByQlHOSzbLxtzpGgCed0CgAA==
  jobs:
    a6456b1502: 7vbTrv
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
      Ldktun LhZNGQ Lp61SE MTcGdF MXYBT8 NBGZDF NJRmxq NbiaJJ OHofNL OyfJ-8 PABYbc PKK7UQ PwhWwN QF7g0p QoXaoJ QuQf8A
      Rjb0_J SUBZ7k Skm3Sz Supe9N TcU-2q TfKiZD UdufU_ UxXVR1 V-LgA2 VKVBip WCIzm8 WILq5v WR37Xl XPbX4z Z1KKzF ZNAfKa
      ZNEuW5 ZRJYSC ZzW8eR _Fyjti __2lbQ abp3zn bBZknf bDES-r bS2buS cSaMFL dW-fib ePJP1z eTfCGi fK5TrA fs-38i g76ebt
      hJRV4m hi9dEs hpqwhP i7_sIR i91jV4 jLv8BC jmWltU kpXS5a lzET0m mE29-x mNrSAy mSREHT nQAV4f o2qtNv oJPWlV oflC8y
      pPzgU7 qdPMuK r0_6Z0 rVaW6- sIW2jh spsTke t-SNZM tuT5oz uVJnOp v8PKlO x5915e xoi-8v ywYynT yz8aBh z0d2bj zYdz4S
      zaVtMr zqfgJI zr1vJj
- runs:
    - exitCode: 0
      wanted:
        - program
  jobs:
    19255c323e: -YqQlw ZMjFIM
    63a05f5a9a: -Zj8NY 00OI4s 02WIVW 0jzj9Q 1CU6W1 1tWhRG 28561B 2cBsa7 2jqvIg 3p9Yan 4-v1qP 4xPxe_ 5eT7hX 6Sb0cC 74uw3n
      7A_WA8 7CoTyi 82bDxX 8p4HUA 8p9q_9 9CeMMx AcyKZp AjEOqO AwfBHw BOnCLi ByGb20 DObjFv E5ZZ92 EzLVrM FA7GRz FXqm9_
      G4QOM1 GXSMM3 HVbUDP HX4Kd8 HrxJ96 Hx3pFi Iis2am Ij8O3g In9UQj JXqkxm LajLfW LqAHdb MfywKi Mw4ng5 N5fImf NDAj7Z
      NMdgfB OPhUhb QySFol REx-LS TRl8lw TrKWvq VFaaAv Vb6m82 VgCE1j Y9mGFB YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT
      _IEE0k __BdYm _e2K9f _nTama _qU__j a42zr- aLq62U ao7Qrx b2BHFc bhr4_X bxY796 cFWYJ6 cFvS5O cWYGuf cgQQsi dEAHZc
      dKIGGS dR-atf dny2A3 dz0mSs eS5f9O faeCIa hVCqKP huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 jmjTfB k-XJnm
      k0LvjM kMDnSU kY_zNM kdJ7PM lSvYrV ltMc9O m04W_Q n2NXB1 o8NxOG p51C05 pJrsB- pMqajx pe_22G piXVHN pzI2G1 q6iLJU
      q71p-5 qEKXLV qQ9OG6 r7pfl_ rZ-_9m rkzEDY sMXBiz sUu06W scQetV tBS4jA tWh0_p uGBHJq uLT9Gu ubjB8i ucst4S viAM7r
      w83jna xOSiDx xcQkDo yP8HSd yb2mHV
    6ced8f4cae: X-Cs20 dd8KDx
    b8b6d6423e: -YqQlw ZMjFIM
    e530f18eab: -YqQlw ZMjFIM
- runs:
    - exitCode: 0
    - exitCode: 0
  jobs:
    0c75ec7a86: hTwg6v rAoaZc
    1f4421d644: 1LWva5 Sj9AlM
    a292c10244: 3wrEiC 9fOOMq Np7lzl RZ2e07 UnryMq ZBL5BA eZqFB4 nvwXay zVOJeU
    bebe8aeddc: 2UXduY xsyJjn
- runs:
    - exitCode: 0
  jobs:
    00b841c992: -71pHC -MpH4P -YlgEN 0PDPRD 0pSyY5 0quZFZ 4cVqAF 5GM1X9 5ZwStP 61zS0g 6pnFl0 7-UZCz 8LbEtR 8iLvGC 9iFNP8
      AdqmSe BFQRQe EYIXcy FX2eXu HNFBIO HdOXqq Mr1SJX N5HSsG NwGI7c R6ryzS U1GQcH WTfQtf XUlHLq YgGGLg Yy1Fnt ZvjaL0
      _1aGHZ bkoHWk c7fFsD cRo0lf e4rpJD e_da6y fTrXl7 gJxlxe gbrUj4 giL9lZ gkvELf gwkVZ0 h0ryII jQqt5I jvL4_R kwa1-p
      lSNeht mJKgSp nwf6rM p7PKFo q9crg1 rICUmv sMHAgO tPz5SZ tVyKTX tjuTBu tnTwli tpq3HV ufUsLJ umSOJy v1gqyK vEyGrq
      wvEIji xNxctb zdgQ02 zyDJlC
    00d49dc70d: r2pCd_
    00e4724ed0: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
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
    041540c07c: -KcRhq 46X9i2 7DhoED 9iFCmw AyefBW QoKkdk zks5MF
    04764106ae: -lptRZ 0O2cIg 0YkVpH 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 1suKvf 28YLZX 2kJPzq 2tNNLS 3tPwcp 52t5bg 5GlM0m
      5jozTh 6cszWS 77Ea6b 7BLndQ 7nZQsg 8V1jAi 8xDrSO A5xBrD AL4Ayc BGZ7SR BpSX02 BxlkuC CCjFKq CPOdz8 DB_zHG DrPYn7
      EJoB2d FHRmlf FLUHEp Fcuta9 GDAncm HHJDNz HMaz7T HeLLcx IeS6xI J5vjiN JGuIZe JHh0JA JfrAB9 KFsxsj KIV5YK L3SeYV
      LYbqXv LeWhOM MHEJTI N8wBTJ Nbb4xe OezY4T P1cH7s PxNAAL Pzp0UJ Q6JVs_ Q7cwri SJaVxP TQg2eN TY-DAc TvWiGL TyDAa6
      UUe9pL WE2D8U XD_pih XIFZUW XuGSsS YCJsWW YNSHWt YfjGTt Z7oy6d ZBD3KM ZV4N9Q ZcciwA aBCE0- aT21l_ bhBiag bszxUL
      c6f9U8 cc3KhU d_CD46 duSD5a eh1kyE ehrs9D emOEBS f3Dug2 gbn5rJ gcX0SX h6HIX3 htAokc iD2BCt iEDAMx iJ1lzs jvU51Q
      kGoeHc kQhnZA kwIBIM l0PX0u lwx4nd m13Xuz nZXUYC npGEAr osoUFP ouvrIS pEORH8 pSUMZ9 pvzj7e qcdWSl rY0cwt sbAWqk
      sp7m1I t9Z9tH tKuJrg tgiClp uUjsND uj-zIS uoDUo3 v4nKGn wD6ASG wlns9e x1eAUQ x4xbX2 yFSDoR yRl5N_ yeds8C
    071cf6b200: Aad42u Jhz7Ts MiU_je aO17xe sMH0ll w1F8Lo
    07f92b9a72: 1eGdY3 2Dwkrr 2ZdxH0 2cmNMp 2u57uS 36Je_q 3RFhAE 3dAcly 4NNWvm 650JMG 7T8toA 9Q8p0V 9Vnugq 9gva_O 9nOpxV
      9w8I9W Aruxe0 BB3eQw CaEt5Y DNDo6O DfPOYh E7xbzW EhmGeY F1s7oD FfZ-fR G25mI- HgxLs5 IB8-Gw IGPSqK IJ0Low IYz53O
      IxbicX J91NAM KSjBUB KUZldT LraRbf MrnK3p NZ-lGQ OKXFiX OSA2ai PaRUEp SykwIH TkCEXo TmcKRf V67ll2 Xr61Fg YKt6g9
      YYMqvj YofFQI ZZd5qf _vZsaE afAMx0 bZFk3K bmGGeJ c94-jZ dtv5_q eAgE31 fICkqV gLpBhJ hJFfXt lESHWc mDj2dZ mR8aT8
      mXjsO2 nAhtgj njOGnT o3qUec ogdFM5 oyA5bW r4nSZZ rVJ1tt rY5PnU txy0CH u9Ox5U uCVQFS v7o5PH v9l-9c vdAxwM wYnD9U
      w_-5hm whTNGK xkJNZH xx8k4A zw_pzp
    085ba7473e: -qPNuU CjXF-V GGDgqD LIxFXL TdKMWe jV18lA lvsGqa uKh7XG
    "0909061808": 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 9CeMMx AcyKZp AjEOqO AwfBHw
      ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NDAj7Z NMdgfB OPhUhb QySFol TRl8lw VFaaAv
      VgCE1j YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U ao7Qrx b2BHFc bhr4_X
      cFvS5O cgQQsi dEAHZc dKIGGS dR-atf huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM
      o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m sMXBiz sUu06W scQetV tBS4jA uGBHJq
      uLT9Gu ubjB8i ucst4S w83jna xOSiDx yb2mHV
    0a10b1848c: 41KbWD 6A92_k 6aTxRH EXMWjl GNEbZc KDkmNB
    0afe11af8f: 16jAPq 5JTy9Q 5Up0Hl 6JwERI 6fVA9N 8DU-sE 9-mPMl 9TBILF 9v1pJj 9xpIwc DDTKW6 DbNGb0 E-a_v7 HeinFP JIapW6
      JOgmPj J__T6c Jr25eA LvVfiY MxJE20 N8qQ0d NBATQQ Nh73YI OhzWC5 P1Al9K QfjgRm S90R90 SBTKOA SF9Q7y VgY91_ WWJazI
      X9nFn8 Xi_D70 YKBtGf YiAKhM Z1Guke ZfJoMu _Gczo5 _JHR1s _o87ud _tCiGx aUXZrB axqI0Q b62rQr b7GyVe cJYAAN dbdeTt
      e7Ph0l fQjqft fWeARM gXwKCh gzb8XY hwr8se ibwVEK j-wHo1 mcogxZ miWebU nfAt72 nmUq73 nzNZb7 oL7CGO sgbqhS uOeSYG
      udm3CK vRZiie ygacyE z3GrSx ziDtmS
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
    0e20217b19: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    11017103a9: -2Klz1 -CzhG6 -WM6-m 0BYuru 2HUGgn 3R-XY2 5Uk8GK 5vmQeo 6lwZq- 7D2ZTX 7Nlt6p 7W-J5i 7hV8uX 8NTPvV AG-WsT
      CehIq5 DlAdmk DlbAkt E0Bc6E E5MyRK EJkJk3 EP6O6O EZV2LO H7w16x HEYm2k HeytMr HjH7rA IbAsKh ItsrIC KNLJmZ Kd4jRG
      KiBWPI KzPjjj MfIfUP NmsC-A NqJgXX Pr5-OA Q2kS8s QkiDwq S5Xvex SjHc_v T4f3ZX TPJrI5 TYcHRh Tc-DUI UvxnvM VhEyDm
      WIV8yG XNsdPH X_i8rW Z14QV6 ZPaBNQ azCUN_ b5oUlu c34gr7 cJE7wH dGLCRy dKpbAA f4T5yw fG9_nH gExREK gGNC5w hP_lf3
      hm08I_ iCwH05 ilAOLU im9cgK jZwM2i jlgxnO lQunBM m35rx6 nxgtro ny2Stc ocg9AX odPMq_ pUVzxN puh0hl pw_-9d q4mLF8
      qSb_Y2 qkZGil qoJD8V sl4fuw t_ZHrK tzvim- u1KTXt u64_Q9 uAstyp uWfIa5 vi1Qem wO-uOR wVgsoL wsJDIl wtMwtU zx_XSr
    141bb000d9: -302ZE -ax9Q_ 0rnawe 14A0Bg 2bDDvf 2wRpiU 4lF-QP 5_9AYO 5jv8Uz 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9Sqo2I 9WSI7y
      AIKhlx BlVzir Bvz52X D2ph0s DI4cX6 DZ7P-v DsGQc0 EMilak EfVg7j GJHAJM HrOiP3 HuEse1 IkFuF6 K-ba-L K5_R-t KAUUE5
      MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT QXtqZC Qj0aKY REXLbP RK1Kzw S7BcdQ T0ljiy TPg8GJ TVgN9h UVFlmA VoiBbT Vv0Mxc
      W0y9_d WKHJbH XJLboo Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ bw29Ue cIWFwC ddACvK eCfGEw em8PLf ey8cxX f-K_sx f1jc4L
      fiPH00 gBjFIa gKT6kb hVlnUc ipBCqY j6Ud-n j6uone jDV8hv jTKzLX kAmWCy kyy-Q4 lpnsBR nAOU5Y oAedSp odvl46 qH0rni
      rawyDc sVJkc6 sg6sHJ skk0gT u6FV5T uQkSCm vd0d88 wM3aLM wbDt5e wurExN x36Aq3 xkGpQM yUwOBU zOEMDg zS_Vki zuDUB6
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
    1877f8b269: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    19255c323e: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_
      rZ-_9m sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    1a53b44181: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    1ae7eb2a0d: -K6T7b 0YIAlG 1cRZC_ 4XPBmW 6DOwaW A8HOlb BX_cOp DyygZG KUbrcJ KfR2xh O5BHv_ SGQfjh SvNSK2 TOQoYd bREoJL
      i4o0YA o9RWsQ rDRGG4 s-Pz2n tzpK-5
    1afffef9fa: TwvQzF
    1b07d3b100: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rXyXFa rdoAhm spsik_ uBwEVj vtsHAl w1edD9
      wx4zWy xtwCEE yH0O9T yl1EcI
    1ef601b2af: 5_9AYO DZ7P-v __X8oy aGKKKa cIWFwC i59ilJ
    1f4421d644: 0vmifG 1Q9SQ9 1pHyE6 2-RDvv 2E_YHm 2khV18 3-arte 3aCkbL 48h0xP 5cvurC 64SFx9 6Tn1tV 7BChbG 8fM9_t 8u2ckY
      91Vc16 9i_Xiv A9sUEH ArCwZW B6rfeo BiOknD BwSbfY Dko6SI ERzF4K FDga8- FQVduM FmxDxm H0jTl2 H1z9Ue H5vMz5 HsST6x
      I3ldmt JCektZ K6UEcd KJXaQr L8v53r LHuhUL LMkcEl MEO9N0 OI44Zz QcimuR Rh8M10 SIyE8T TKOZM_ TNIqD- U0puVJ UMayCl
      UQzA26 VtCiGm YVlGos Z0Pygm _pyUXz _qAD9f aNHd2B b5bdas bM_pRA cpnF-V dY4k1K eEGTQw fPh_Ho gODX-X gbNIPv gbUQ-c
      h6zkt2 iwaPE- jex0CK k0GZAf kC-2MQ kmYxVg l2HDSL lD6G2I lKzkER mFS12Z nfrdVq ozH1wB ppRNEV qnp5KC rKquh1 rhyBqE
      sIoiWj sMdKka tO1Hjk uSBFbu usj-al vmT11d wpZkEr xNLmj- yckdwC yjUwZ- z6dze4 zJ3CjO
    "2153541997": 0O2cIg 0YkVpH 1suKvf 28YLZX 3tPwcp 5jozTh A5xBrD BGZ7SR BpSX02 CPOdz8 DrPYn7 Fcuta9 JGuIZe JHh0JA JfrAB9
      KFsxsj LeWhOM P1cH7s PxNAAL Q6JVs_ UUe9pL WE2D8U XD_pih XuGSsS ZV4N9Q bszxUL c6f9U8 cc3KhU eh1kyE f3Dug2 gbn5rJ
      gyXeke h6HIX3 jvU51Q kGoeHc kQhnZA kwIBIM lwx4nd nZXUYC ouvrIS sbAWqk sp7m1I tKuJrg uUjsND y2GE5r yFSDoR yeds8C
    218a621492: 167UGW 1pe_T0 2J1PDD 2qkY-c 3-EsPW 48kPmb 4q81r5 5OEc7G 71HnT1 7Pt2Nu 8-ZmJm 8I5zlK 9KAN_T 9ix5O8 A-nhFz
      BaZC_a Bbackx Cekz95 CtbrSQ DDMe_f EKTJ1w GRfCpc GVMP7l GiHKNs H0-WmX H1lTJm HLEIE7 HNssJ3 Hc4u0M IYJZS- Is3vHu
      J-xT0s JTrL5A K3D7Fo KUdBCW LHiPGp LblAUy MFeJJC Mw_idK NX-i3m NkTu1B PAbJkV PH2Iz3 PvJKdR QiQ0F4 Qj-dWm RUWuzB
      RyK2sc T2rFVi TGUf0S TlpoTM UNNhTw UTVkNH Ue669n Vbu3iq WPRDEY X6H0jT XA0gK1 XKjQcY XSGPG5 XajaJP Zv6njR _26Tlu
      _3CJSl _FcQG_ _lTgq_ a9P0Ew bJ2gSZ c95mfV cOI68x eAl9pp eCggq4 eSB9Hb gkJE5J h2dXZe hX3NYj jwBiT3 kt5LAK lE6uQk
      mNYBJ9 mwfb7u nt1JMT o1lOfI pb3OLi ph7S98 rWonGS sMcggT u_EPpe vNYpoO vbbAhh wcjebk xQ8HZR xSyWB6 yUdRH- yoQeYr
      yyASX-
    224991ea24: -32o26 -5TOup 07pT4S 1FiB7i 36l5nj 40XgdS 4gaGcD 4tWLby 5ZzUL7 64li5F 6VIgxk 6kAmr_ 75Yvmj 7aVzDP 7lncUN
      8TORdh 8YT_3o 8v4aN2 ABZ3n7 Aoor2h B-EN9d CBLZId Ddb4YN Df-ZYj EcZULY EuojfS FXVLTg GTjPit Ia5zXC KVmihM N38cCg
      NkGPsh NrzQVl Nz1GWI Oijilu Pvja1h Q0vklH QZ8xC4 RLMmIA Sh-1Fb TqK-9p Ux0AfN VRJRcX VoQ4nZ W6r_XW Y9o5Cj YMc8I0
      YbzfFm Yhto9u ZGptlc ZcNJrs Zq-KMY _0omd3 _ASprn _E21fL _JrAZc _KiQs9 aqtlr7 b0W0i8 dN9uLk dtgW4z e8CvKx eUvmHW
      fIBUi1 gI0wkM gUy7EP hU4ldb hq4qJu hvSuOL j0RF-m jam91Z jfXCiU l6PIt_ ljPfmS m_tGUE nPJ5T0 nPjCC4 pMberY r-FTPb
      sF2626 sZSD4S tkEvh3 txN6o6 uGTvHJ ut1e4Z v2djy7 vXjzGl wW2PH8 xR0N84 xw8ZyQ yMhh36 yUyr2_
    233b08d06e: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    2346deb2db: -lptRZ 0O2cIg 0YkVpH 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 1suKvf 28YLZX 2kJPzq 2tNNLS 3tPwcp 52t5bg 5GlM0m
      5jozTh 6cszWS 77Ea6b 7BLndQ 7nZQsg 8V1jAi 8xDrSO A5xBrD AL4Ayc BGZ7SR BpSX02 BxlkuC CCjFKq CPOdz8 DB_zHG DrPYn7
      EJoB2d FHRmlf FLUHEp Fcuta9 Fw2wRV GDAncm HHJDNz HMaz7T HeLLcx IXH01y IeS6xI J5vjiN JGuIZe JHh0JA JfrAB9 KFsxsj
      KIV5YK L3SeYV LYbqXv LeWhOM MHEJTI N8wBTJ Nbb4xe OezY4T P1cH7s PxNAAL Pzp0UJ Q6JVs_ Q7cwri SJaVxP Sg-Ij3 TQg2eN
      TY-DAc TvWiGL TyDAa6 UUe9pL WE2D8U XD_pih XIFZUW XuGSsS YCJsWW YNSHWt YfjGTt Z7oy6d ZBD3KM ZV4N9Q ZcciwA aBCE0-
      aT21l_ bhBiag bszxUL c6f9U8 cc3KhU d_CD46 duSD5a e76M2K eh1kyE ehrs9D emOEBS f3Dug2 gbn5rJ gcX0SX h6HIX3 htAokc
      iD2BCt iEDAMx iJ1lzs jvU51Q kGoeHc kQhnZA kwIBIM l0PX0u lwx4nd m13Xuz nZXUYC npGEAr osoUFP ouvrIS pEORH8 pSUMZ9
      pvzj7e qcdWSl rY0cwt sbAWqk sp7m1I t9Z9tH tKuJrg tgiClp uUjsND uj-zIS uoDUo3 v4nKGn wD6ASG wlns9e x1eAUQ x4xbX2
      yFSDoR yRl5N_ yeds8C
    238efd410f: 1b98r8 2LJzNp 7F2n7o 9A8gOQ BRRr5E GGDgqD K5Zxze O4XgXT Syk4Qc UGVg3Y VUlpgQ ZRNWbV a5XZ6M b0xcSj izltpQ
      jV18lA jnL6dL lvsGqa mv2SM2 tWiaTM vuWCxy y85IK6
    245b894dbc: -7dOA3 -SRdNk 0D-mqt 0IqJLE 23XQZu 3H7u-b 6Egfhj 6NByJ1 8dHG62 95eQCE A7uQET C8VBRy FaZKgv FnDYKC Fw4yB5
      Fz_nug Iryu_K J2lr5L K6hQLn KpwU2T LXnh-8 LwPJ2Z MIqijc MdkHyj OLcbUL PBGkiZ PkFAG- QJW8vs RZDt4D RkxP0Y Sy4utY
      TI19yQ T_piDH VYRL9M Wpal02 YRhJ8V YVwpIT YWB0YP YhTBL_ Yy3Gt3 ZvG5mT a-8Ojv a76WSh cWG324 dXKcVo dxgCnq eGaCXG
      eHpwKw eJX0O6 fA_X_- gnQEtE hEefLg kSfBdC kl9d3s l4gWmB l_RFS9 mQzGq5 nqRUQ- pomDLk qjziQP rSPjb_ sYBtuC t4F7po
      t8FlBd tFIxPe uIXowT vU9zTW voaiI4 w7CVGA w7qZCD x45esu xMh003 yNe5MV ybzh_d yt6guy yzK__L
    24beecbaef: -6RPDy -Fmj3G -eXHmp 0KqBmf 0YmokJ 0rP25H 0zWrtV 1RK9Rp 1UfrIF 2JBLiX 2UjUwv 2iH4Wp 55Tw-D 5aS8Kw 61-71o
      6UkhzL 7H1GAz 7HGoFp 7PbDNv 8OzWqx 8QRnPL 8RMgtS A9exnm B0-a8d B3m4s7 C-LAUz DFTTdL DbPvoy DtUnLi E3epQT E5gjoC
      EM4TDr Eswquv FAkLwn FUpIPU FuqQam GaUHPo Gdbs9I HUY3st IXiiEW K7lIU- Kl8mn0 LdPPh7 M317_J MakUPF N-pQqS NYbDnJ
      NeT4fF O-zrxk OGfOeE OGiZwq PXEv4c PrYN1U QLWlv8 QPbLTw Qz_O5O RpuuDy SGJGsh Ti5pzl TnAwFm U-ZE19 UqNzoz VCYlbh
      W9UNFv WTuht9 Whg-_V Y5sQoB YB8ZEQ ZXJnyK _jr9fI _r0JFE _vkgAX a6Xbcf aoqNYT b0F0Sa b3AY9R caGEMM ceAivH clOfVZ
      cmHx5W d5UF4K eYu0Hw egFC23 g8g_gA gUMT8G hDXGVu hf2a-w hnAszu iDfotN irvzQB ixWFUV j6JANn jWFP6Y k3SMmh k4f_Bk
      kSlPtB kaS13o kwmfTL m0Yhh8 mCFKml mnv9FG nK6tB7 nYsI3m ny5LOi o-WE7T o30v9- pEwiEF qT1rbp r5bp5B rrZvZu sLILtF
      sz8oC_ t5A68Y t5OpIi tBdIr5 tUKjdq tgbwS9 tlyCgF twz9wX wN0Jdw wPi3up wZN-Wt wbSi09 wqLo00 xJIth1 xrVVxn y47mfN
      yL1Vpr ylQA-k yytTaI zJ-CfF znDG2K
    25d9fdf373: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 5hHvM2 84KbY2 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR
      HIOmjr HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV R7Um2U SHN6th SzEhCH
      T9VS4Y Ur1Sm0 XBAcli XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs agLKby asop-n bc0vOL ca6HOp dj5N7w eZf3v- fVtncy
      gqamWm h7-ey7 i95SB4 jV18lA lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rXyXFa
      rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy xtwCEE yH0O9T yl1EcI
    286431d9d6: -KcRhq 46X9i2 7DhoED 9iFCmw FZcQ9i LIxFXL QoKkdk vPA7Xw zks5MF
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
      5jozTh 6cszWS 77Ea6b 7BLndQ 7nZQsg 8V1jAi 8xDrSO A5xBrD AL4Ayc BGZ7SR BpSX02 BxlkuC CCjFKq CPOdz8 DB_zHG DrPYn7
      EJoB2d FHRmlf FLUHEp Fcuta9 Fw2wRV GDAncm HMaz7T HeLLcx IeS6xI J5vjiN JGuIZe JHh0JA JfrAB9 KFsxsj KIV5YK LYbqXv
      LeWhOM MHEJTI N8wBTJ Nbb4xe OezY4T P1cH7s PxNAAL Pzp0UJ Q6JVs_ Q7cwri SJaVxP Sg-Ij3 TQg2eN TY-DAc TvWiGL TyDAa6
      UUe9pL WE2D8U XD_pih XIFZUW XuGSsS YCJsWW YNSHWt YfjGTt Z7oy6d ZBD3KM ZV4N9Q ZcciwA aBCE0- bhBiag bszxUL c6f9U8
      cc3KhU d_CD46 duSD5a e76M2K eh1kyE ehrs9D emOEBS f3Dug2 gbn5rJ gcX0SX h6HIX3 htAokc iD2BCt iEDAMx iJ1lzs jvU51Q
      kGoeHc kQhnZA kwIBIM l0PX0u lwx4nd m13Xuz nZXUYC npGEAr osoUFP ouvrIS pEORH8 pSUMZ9 pvzj7e qcdWSl rY0cwt sbAWqk
      sp7m1I t9Z9tH tKuJrg tgiClp uUjsND uj-zIS uoDUo3 v4nKGn w1oO6W wD6ASG wlns9e x1eAUQ x4xbX2 yFSDoR yRH3R- yRl5N_
      yeds8C ysM6dS
    2d70354377: -lptRZ 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 2kJPzq 2tNNLS 52t5bg 5GlM0m 6cszWS 77Ea6b 7BLndQ 7nZQsg 8V1jAi
      8xDrSO AL4Ayc BxlkuC CCjFKq DB_zHG EJoB2d FHRmlf FLUHEp Fw2wRV GDAncm HHJDNz HMaz7T HeLLcx IeS6xI J5vjiN KIV5YK
      L3SeYV LYbqXv MHEJTI N8wBTJ Nbb4xe OezY4T Pzp0UJ Q7cwri SJaVxP Sg-Ij3 TQg2eN TY-DAc TvWiGL TyDAa6 XIFZUW YCJsWW
      YNSHWt YfjGTt Z7oy6d ZBD3KM ZcciwA aBCE0- aT21l_ bhBiag d_CD46 duSD5a e76M2K ehrs9D emOEBS gcX0SX htAokc iD2BCt
      iEDAMx iJ1lzs l0PX0u m13Xuz npGEAr osoUFP pEORH8 pSUMZ9 pvzj7e qcdWSl rY0cwt t9Z9tH tgiClp uj-zIS uoDUo3 v4nKGn
      wD6ASG wlns9e x1eAUQ x4xbX2 yRl5N_
    2d99a61b70: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    2ee8a34ddd: -Zj8NY 00OI4s 01tvu0 02WIVW 0jzj9Q 1CU6W1 1tWhRG 28561B 2cBsa7 2jqvIg 3p9Yan 4-v1qP 4p2ow9 4xPxe_ 6Sb0cC
      74uw3n 7A_WA8 7CoTyi 7hTO-F 82bDxX 8p4HUA 8p9q_9 9CeMMx AcyKZp AjEOqO AwfBHw BOnCLi ByGb20 CawE4v DObjFv E5ZZ92
      EzLVrM FA7GRz FXqm9_ G4QOM1 GXSMM3 HVbUDP HX4Kd8 HrxJ96 Hx3pFi I8gW7g Iis2am Ij8O3g In9UQj JXqkxm LajLfW LqAHdb
      ME46Hu MfywKi Mw4ng5 N5fImf NDAj7Z NMdgfB OPhUhb QySFol REx-LS TRl8lw TrKWvq VFaaAv Vb6m82 VgCE1j Y9mGFB YZXRZu
      Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j a42zr- aLq62U ao7Qrx b2BHFc bhr4_X bxY796
      cFWYJ6 cFvS5O cWYGuf cgQQsi dEAHZc dKIGGS dR-atf dny2A3 eS5f9O faeCIa hVCqKP huhyHP hwYcVc i52nk4 im__su j41NN-
      jE-3Oj jYGDB2 jmjTfB k-XJnm k0LvjM kMDnSU kY_zNM kZ1tCM kdJ7PM lSvYrV ltMc9O m04W_Q mDqdb3 n2NXB1 o8NxOG ojk6HT
      p51C05 pJrsB- pMqajx pe_22G piXVHN pzI2G1 q6iLJU q71p-5 qEKXLV qQ9OG6 r7pfl_ rZ-_9m rkzEDY romm95 sMXBiz sUu06W
      scQetV tBS4jA tWh0_p uGBHJq uLT9Gu ubjB8i ucst4S viAM7r w83jna xOSiDx xcQkDo yP8HSd yb2mHV
    308b2d4c5b: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rXyXFa rdoAhm spsik_ uBwEVj vtsHAl w1edD9
      wx4zWy xtwCEE yH0O9T yl1EcI
    30d5d1705b: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rXyXFa rdoAhm spsik_ uBwEVj vtsHAl w1edD9
      wx4zWy xtwCEE yH0O9T yl1EcI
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
    38de6430cb: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 4pOCG5 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr
      HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s LIxFXL NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y
      Ur1Sm0 XBAcli XH97Fk XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dM-j9I dj5N7w eZf3v- fVtncy gqamWm
      h7-ey7 i95SB4 jV18lA lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_
      uBwEVj vtsHAl w1edD9 wx4zWy xtwCEE yH0O9T yl1EcI
    3a205a62f0: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    3c83642ea0: -KcRhq 46X9i2 7DhoED 9iFCmw DkJav8 EePjgH FZcQ9i Ha6f5v LIxFXL QoKkdk cuZt-9 tJnsU7 vPA7Xw zks5MF
    3d49306e87: 00isQu 0OHDTk 0RJGvD 3-IW0y 4plNLk 5QTY7J 6E1oHN 7XM-1x 7cPuTg 869zVx 8PAhLj 95eoRi A3ikWj A_cuVi BaIBBR
      C3fRFS Ci5rh5 DLGekS E3uWdd HZTg9y JhtnBD JkKqzI Jkkcgu JzbeLf KEWpQ_ KqXoYr LI63Hm LLyJwu LlolBU M8BjhH QYkt1Y
      UHL7ri UUsFX2 UcT4o9 Ukbtph V2GmMo V2aghT WTWUS- XH-NPN YN5P_r YtIhaM ZeC0L9 _20eOZ _7zgsj a4V236 a5P2TW auT4wB
      bKB_Eu bkTsrJ bqBnNZ bxIo2E cSdayn de43-B hwmHTo i9m5Ui klIYIP lfIs5m pCB4ew rOzsI8 s7TQMs sLg_Hx wLpl9T wmjpd0
      xsW_ZG yELDa5 ybOOi5 ytfGIf zr1h1_
    3ddd9ac1f0: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    3f7773ad68: 1b98r8 2LJzNp 7F2n7o 9A8gOQ BRRr5E GGDgqD K5Zxze O4XgXT Syk4Qc UGVg3Y VUlpgQ ZRNWbV a5XZ6M b0xcSj jV18lA
      jnL6dL lvsGqa mv2SM2 tWiaTM vuWCxy y85IK6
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
    424bfdf4b1: -rTjvM 0j2k21 1mOVms 34GHUE 38cnkv 4SMxcc 4_n7Fm 55pU7g 5leE40 6j0cCU 7oPP9N 8jhJYp 8zznGl C-e1Ug DjWM23
      Dx316e EYeGXi F3ERHF FPlC-6 GOzM5Q HKpKaG HaGDJ- HiGPe8 IAuuRT IQMVsT IVA0X6 IcKW7T JHN8fQ JO9GUB JtEeMw JvSqGd
      K6fSwp KIzY2b KTBjOw KWaiW1 KevaDx KoRJTO LQMSbu NsT0ri Nx-ELZ PE-YOP R32l72 SmGFRY SmpKWD ThkvYA Ti0OVq V5Tamm
      VPAXfN VREL10 VZZ9Ko Vf5l_p W5kDbH WMDj2O W_lFzc Wjf9uj XSREQN XbjhSc _AdGm1 _mKDB7 bdRvi8 cQ2Mq3 ceaUJh dotOSA
      f4EfoS f_SAUt gJjAb1 gKwUeO g_dkSm hHoIlL hiJfwt hwzGn3 jCi3lL lCFZwd lCzCTK liDjvc m4PVFM mCzofG mQFqsx nEPTk_
      oAkL1H oIUzZe p7FbG3 pVmsGX qeI2d5 qmsxlf rZOoxM rak3xc t4J9tu tJeyU4 tRd62k tnBvDZ u5yjt2 uFmm79 uuS3sE vLtooY
      vj8LXf wgsmH8 x-3c9Y xfKI_u ySj7N5 zEI8iV
    45179b7086: TwvQzF
    4880c20c9a: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s LIxFXL NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0
      XBAcli XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dM-j9I dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4
      jV18lA lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl
      w1edD9 wx4zWy xtwCEE yH0O9T yl1EcI
    "4917788853": -rTjvM 0j2k21 1mOVms 34GHUE 38cnkv 4SMxcc 55pU7g 5leE40 7oPP9N 8jhJYp 8zznGl DjWM23 Dx316e F3ERHF FPlC-6
      HaGDJ- IAuuRT IcKW7T JO9GUB JvSqGd KIzY2b KTBjOw KWaiW1 KevaDx KoRJTO NsT0ri PE-YOP R32l72 SmGFRY SmpKWD ThkvYA
      Ti0OVq VPAXfN VZZ9Ko W5kDbH W_lFzc Wjf9uj XSREQN XbjhSc _AdGm1 _mKDB7 cQ2Mq3 ceaUJh f4EfoS gJjAb1 g_dkSm hHoIlL
      hiJfwt hwzGn3 lCFZwd lCzCTK m4PVFM nEPTk_ oAkL1H oIUzZe pVmsGX qeI2d5 qmsxlf rak3xc tJeyU4 tRd62k tnBvDZ u5yjt2
      uFmm79 uuS3sE vj8LXf wgsmH8 ySj7N5
    4bf0d72a3b: 3xsg_k IR8ofD J-UCzd J7fNdA KxfpXY MBN0yV P6Q4Zp TRl8lw UTATbd cNkMi5 gkVQVH gysD26 hqABzS jAB2Y7 kMDnSU
      kdCR0i lSUZMU n9H0Na niB243 r7pfl_ y0SCXK ywAXo6
    4d3012385d: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m
      sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    4d7e2f39cf: -302ZE 0rnawe 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9WSI7y AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0
      EMilak EfVg7j GJHAJM HuEse1 IkFuF6 K5_R-t KAUUE5 MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT Qj0aKY RK1Kzw S7BcdQ T0ljiy
      TPg8GJ UVFlmA Vv0Mxc Yx6bBj _scM_w aSP3-G aj2IFZ cIWFwC ddACvK eCfGEw em8PLf ey8cxX fiPH00 gBjFIa hVlnUc ipBCqY
      j6uone jTKzLX kAmWCy lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 skk0gT u6FV5T vd0d88 wM3aLM wbDt5e xkGpQM
      zOEMDg zS_Vki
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
    526a792ac4: -P7-e8 033LiD 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr
      HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0
      XBAcli XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA
      lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9
      wx4zWy xtwCEE yH0O9T yl1EcI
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
      JHKYMM Jnw1cg JpCipd JvD1in KsgpxQ LJRvMM LJbQUF L_UYGr Lo18Qh MBBfZy MGlxV6 Mr2-zZ N3sUw5 N4RRWW NWToRa OcKMag
      OpGIP6 PcXSb0 Pgk8bL QLs4RU RJXVFJ RfWOrS RnveaN UF-M9C V3IPde VCD3_K Vwjw24 WEH0VZ WlLwn4 X2USJ8 XPjCT- Xjfopn
      YS1xlW YXmLvQ Yw3-Kd ZlBR5D Ztt3bP apS3k1 c50viy cUPMJx cf3O1o d13rRi dJKE7b dcLPl3 expDd2 g9PO9w igXvp9 ih7pPg
      j3bpVV kY58pr kbrjvK lShIKV lwMLYl n8lydE nPOwfK piEiGS pk1Rjl r62wUP rhVGxP tMiS2w tcIpJI u8LsKq vnSG8i w_j50u
      xXZ2Rs y5UMAR
    587d8bd24c: 8zZN_1 Fw2wRV Sg-Ij3 VC5r1k e76M2K fFscQl
    58ce61a882: -jcibu 076XHW 0NGsD5 1McJ1a 1yIDmR 3lc7xG 4JjNi0 5tTvWE 7GYIFK 8CqjLF 8SCmR5 9QX_3n 9kREpM BAPEKx BEB0Oh
      BQkR7r CLywVt Che0B0 DGUW2h FJnaWL FLx8gJ GBEGHK HXNr0G IIAn2y IuOhaM JKLBYd KLi6pe Kao1gD KulT2z Lwnsge MGObea
      MJkEIi MlfSrL NHeDvg NmrX_a Pc7XxC Pc8RKQ QZ0NCx QZxW-X Rrwpby SIqXol SMPFGO TtpI1Z U1K-P4 Udto21 Z4RB29 ZOHKha
      ZkabiQ ZtzZp4 _D-LIN _WeeKJ aFECLp bVeIs- bZT6zM bkEc3r d0rF7a dzFabd ecxudk fOjkvo gTbFVK gv3-aJ h4YtDm hOOz4u
      iCbX49 iKe1t4 jQ4gFU k2RgaE lj5Tun ltCOhH mCt3Hd mMgjVj mh3J6w mi1Znp n9Sol7 omzmU3 orckJ2 pCVltE qJZ76v rt5kNa
      s0pHLq s87nMZ sLGoqH slXCYi t319gq vTdWrp wYr_KD xVdt2j xYZkC7 xbBXqA yj-LEX zAL7lC zIu7YQ zzhbtA
    5a7b324849: -302ZE 0rnawe 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9WSI7y AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0
      EMilak EfVg7j GJHAJM HuEse1 IkFuF6 K5_R-t KAUUE5 MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT Qj0aKY RK1Kzw S7BcdQ T0ljiy
      TPg8GJ UVFlmA Vv0Mxc XJLboo Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ cIWFwC ddACvK eCfGEw em8PLf ey8cxX fiPH00 gBjFIa
      hVlnUc ipBCqY j6uone jTKzLX kAmWCy lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 skk0gT u6FV5T vd0d88 wM3aLM
      wbDt5e xkGpQM zOEMDg zS_Vki
    5b463f585a: 153uF2 Fw2wRV Ov3ubB Sg-Ij3 as5iC6 e76M2K lirr_h rfSd6N
    5c22ccfba7: -Od_Tq -Q0YzD 0DwGNh 1-y1EI 2hccl8 2iomOt 34U6KC 3H816B 3J2km9 3OZ8LK 4GDVTe 4ZKRy6 4t5T3g 52kX7j 5YpS5_
      5pl2s4 7MEvKe 7cj3qc 7iEWGU 9pfL6F ANMOkx ATwVsI Cd3G-f Dm6UZp E2Kjaa EWxh6F EdFI5D EsqKCs F3DPLA FZlrrP Ff_7VE
      Fy_8Xw Gkloh5 HSVaZ- IOoKCF ITmnJx Jc-ckE Jk0hkG JpxD0i JvQvP7 Ky6ffR Lspsbb NCwhKd Qj6jyq R9kc6r RWwGw3 RfCzgj
      SU2z1F SgehBg SkeMc- TEYlwW TMVlwz V--vhq V-Xfwo VMFXnc WgoWJU Xqa3GA Xvoq8b YiRZLR ZGjDt3 Znivk_ ajUPbj arepb8
      b1EBV3 bfWa4H cLO5cQ d4H5Ck g0eZ4E h0HZ28 ifnxhp iyfS5F jJD-Li jKn-gU jvLK7E kJOE5f mu2bir n3L-um nN5yRN nknPQ7
      oIj5lt oN7SuG oa5nur pY2gc1 q3ezv1 s4CmgF tNyqJu tcaITm v-Xayq vLEZOC wpHFh2 wvVPz0 xekCf5 yXUlEZ yvqpQr z0LTTG
    5d65a89368: 0ON75o 1s72_U 2_bu7R 2_m2wY 2fgDNm 34lw_- 3MtoO0 3nsOud 4dg4Qr 4rUtp- 518_Fs 5Pl8O1 5bUOew 5jBIBt 6RqL76
      76F3ZH 7ex7EV 8Rq6Ma 9h0kW3 AAbrbZ AMn-d9 B9YB67 D-meH_ EAixEb EdPZ0f EghH_H EmUW9I Eo052w FMcfZX FMyg0s F_3GQq
      F__aoN GNLsVL HMWtdH Hmaw81 IBS7mp IE5yYL IKhpvG IQldrQ IiSeGZ Ijadx4 J5eIVs JsaBBQ KkXjN4 KvAHj- KzTiz4 LBCEkX
      L_s9r- M9C5eZ MAZS3i MDknyt Mkc5ET MoHM8e NNVF-k NaioFl Nhf5wy OKhT2D PJ0lL7 QaMDWE RegOUX Ry2iv3 SSJAHY SbWZIz
      Tkfi7q U07YsF UHqbQN VOMrZa VRSvot VReosa VaSDYQ WAeNuT WITMsU WRDeK0 X1pXaH X2QpA0 XG2pG8 XGUSqB ZROxr- ZfmMLw
      ZwTw_U _awk7J aAVp1v ax9LxI b13hX- b5DyJe bKIzUM bkMYj_ cGkogC cKQhfF ccxh-8 dWvkay ddXGuF dv3zHM eGo_Qn f4fMcY
      fOTcE3 fYVCYV fcnj99 j6IkNu jUza9p kVjsIY mfCkk6 mtI80l nAbZzi ngx0Z8 ngzZX7 o7AgDE omnZhx oogTwJ otf9qr pFcsC-
      pWlDgc qFRkIk qSNhrq rJ_IVV sEVB_4 sEcGuW sIwMhc sS8zR7 sol7A9 swfhoO t3QntQ t5c_l5 tSSDcf tTOqcX teLtG1 u-7iM_
      uAC_HG uzEV_H vEiVFT vNe8Ok w1VD2a xVFxR8 xmQoNG yQkd-_ yWdDop z9mn54
    5eec10143b: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rXyXFa rdoAhm spsik_ uBwEVj vtsHAl w1edD9
      wx4zWy xtwCEE yH0O9T yl1EcI
    6044cff153: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    60a96910e2: -P7-e8 -noFen 0IULkS 1_uisg 1dcq93 1h49Mc 1yErDn 3CXqoT 5D22nr 5_lsjg 7WfWHt 8prUYk 9fMdtC 9i31aF 9kroME
      Drpfsb EVaOat Fa7xA6 GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s LE_rf7 La97-V NP2iAW OLpxm1
      OSRlVK OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV RP0qyK SHN6th SzEhCH T9VS4Y Ur1Sm0 VUn6Jy W9mc8c WixU2H XBAcli
      XH97Fk XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA k_ByeX
      lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 nWFV3A naw484 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rMhmge rdoAhm sdb5u-
      spsik_ t6vJHZ uBwEVj vjWFnT vtsHAl w1edD9 wx4zWy xDpMKT xtwCEE yH0O9T yl1EcI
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
    64110e79b3: -IIoB9 -MtAwd -QMc_w -mrzKV -wCrhf 0ZhwRq 1RSjJc 1k3Kyf 1qSIla 1wIPb7 34iUHj 3aIXEg 48638K 4WopNa 4pRSN5
      4uk30P 5-6EE4 5RAsyR 5g1Vo7 64rbTY 6RQ-Bk 6kylHN 757uTH 7Osfg_ 7R8cad 7kEMV- 8RbORj 8RmlQ7 8j6-e0 9fxUvQ 9md4AN
      AAiliJ AMz4En AxPpnp B2RFC1 CH_uXd CQ1FWS EFkK0k EvIzdx F-xOdF GsRI8i H2VfvX HILxWR IW0Cxq Ifrg8z JYpU5X KaANAh
      Kpxf0T KsuR66 LzvW6h OcoigZ OwtcGT Q45tPW Q_OP7C QcIJ4f RefXF_ Rji60b Rud4TC SWwbEp SkDvKd T7YNgp TTTSxL TaZsOD
      Va08CG Vsfg7S VvDyjT WjEFWe WxDkHN X3NJLJ XCKIqE _WTBKa _mrLOJ _n0BGp b6YTJE bABOI0 bRPh-f cbst6d d2Epsm d7wZ2Q
      dQLpaq dfoscT dmO-4M dubAzK egR70L f96vkC fC12mS fcndxS gQHVbC gTSvog gnTG7s iSBMci izhx3v jJcoj7 jiON5W kFvres
      kKDCsX kQXCrU lHwgfk meXJKU nZKx34 omcafb ov7MgB pa1Unb pakXOC rUMnzd sljxPG tX2bnD u2vrHZ uDMwvD uHxjXH uxUuXI
      v0Mcgm v0RB-Y vCge03 vpAPOq wfc79O xmfG-Q ydgeB2 z1e03W zya1RQ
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
    65fb6cd755: 0rBY_k
    66a89a10f1: -182Dd -3vJ6A -49a8r -e5zX1 -gkqBA -qKpob -vPfZc -z1RmV 3hV1-K 59GDgL 88N_-7 8S3isK 9FDPv7 9_R0so 9aS8LQ
      9wc4en B0DTn7 BJJTp0 C0hU7G CSc_YH DhMnvq DnN_Dt Dn_Cag ELN_yT ENvmqj EQqQci F9rGJh FUfrL1 Glg8w3 H_W13O ITOw8c
      KgPoNZ N0u31f N5fImf NFqlrn NG-qvL NbMQZE O8MAbf OT4RRm OXHD9K Oolmm2 Py6DMn Q3AyZK S2tm9K SZ55c- TenCzy UcpaJa
      UpfuFa VbVSt7 XdS7Uv YR380w Zl1sKO _Sdg9N aY0kPJ axe58H bg7TT3 c5zhbN cFdCEt cMTSFr eWhg0F f_DmQw fubbzJ g5fBUM
      gA7PKT gCAAlc iJ4IZm jTXUxs lEqvDZ lsnDor nGKL1B oDcGVk opeYgN p3tx4S pIWCyi qUZdhk qjvMQD qoNM7_ qyrWqx qze7H6
      t0immD t5yQYb tyicSQ vQZ2WO w5VVN_ wmZwfJ x3DGtX xeYwoP zVjsA6
    672464795b: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- gqamWm h7-ey7 i95SB4 jV18lA lvsGqa m1bsj0
      m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ vtsHAl w1edD9 wx4zWy xtwCEE yH0O9T
      yl1EcI
    67731e3c71: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m
      sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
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
    6df7ecc591: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs agLKby bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA
      lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rXyXFa rdoAhm spsik_ uBwEVj vtsHAl
      w1edD9 wx4zWy xtwCEE yH0O9T yl1EcI
    70b73953c2: -302ZE 0rnawe 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9WSI7y AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0
      EMilak EfVg7j GJHAJM HuEse1 IkFuF6 K5_R-t KAUUE5 MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT Qj0aKY RK1Kzw S7BcdQ T0ljiy
      TPg8GJ UVFlmA Vv0Mxc XJLboo Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ cIWFwC ddACvK eCfGEw em8PLf ey8cxX fiPH00 gBjFIa
      hVlnUc ipBCqY j6uone jTKzLX kAmWCy lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 skk0gT u6FV5T vON-QX vd0d88
      wM3aLM wbDt5e xkGpQM zOEMDg zS_Vki
    70dbdf7fd4: -01B5w -lptRZ 0-0aVG 0CsIXd 0IKUlW 0O2cIg 0YkVpH 0rmOvI 144xRE 15uwlt 1CYBKY 1H6Ekm 1qQYkW 1suKvf 25E05v
      28YLZX 2kJPzq 2tNNLS 2zw7v9 3tPwcp 52t5bg 5GlM0m 5jozTh 5kh1TE 6c6b5K 6cszWS 77Ea6b 7BLndQ 7nZQsg 8V1jAi 8xDrSO
      9kN_Xf A5xBrD AL4Ayc BGZ7SR Bemp88 BpSX02 BxlkuC CCjFKq CPOdz8 CecjgX DB_zHG DMg90h DONvTu DrPYn7 EJoB2d FHRmlf
      FLUHEp Fcuta9 Fw2wRV GDAncm G_hQlV HHJDNz HMaz7T HeLLcx IeS6xI IjYoAv IxQRwU J5vjiN JGuIZe JHh0JA JfrAB9 Jri-J7
      KFsxsj KIV5YK Kl0Ble L3SeYV LYbqXv LeWhOM MHEJTI N8wBTJ Nbb4xe O1GjiG OezY4T P1cH7s P5-ZCj PxNAAL Pzp0UJ Q6JVs_
      QQgrRG QhVxZH S-ZrZc SIjQxt SJaVxP Sg-Ij3 TQg2eN TY-DAc TvWiGL TyDAa6 UBsc2z UUe9pL V05BUC V3aX6B VCFEVB VN4X5O
      VYKg8k Vvs0Es W848j4 WE2D8U XD_pih XIFZUW XIyR0g XKjdJx XuGSsS Y2HTSi YCJsWW YNSHWt YfjGTt YnNQel Z7oy6d ZBD3KM
      ZV4N9Q ZcciwA aBCE0- aT21l_ bhBiag bszxUL c6f9U8 cC78Dj cc3KhU d_CD46 dhbL9y duSD5a e76M2K eh1kyE ehrs9D emOEBS
      f3Dug2 gHoN0w gbn5rJ gcX0SX h6HIX3 hEifDr htAokc iD2BCt iEDAMx iJ1lzs jvU51Q k54c1y kGoeHc kQhnZA kkS1xf kwIBIM
      l0PX0u lM0gw4 lNmkLF lgHW3- lwx4nd m13Xuz m5JpjN nZXUYC npGEAr oSO2Z8 osoUFP ouvrIS pEORH8 pSUMZ9 pvzj7e q3aNSk
      qMn1H4 qcdWSl qxnyZG rY0cwt sbAWqk sp7m1I t9Z9tH tKuJrg tgiClp tnKTiF uUjsND uj-zIS uoDUo3 v4nKGn vbKp23 w1oO6W
      wD6ASG wlns9e x1eAUQ x4xbX2 yFSDoR yRl5N_ yeds8C ysM6dS zhzgrH
    7146ee750c: 0OfNJB 0ets5L 15WjW8 1virlh 2KV818 33lKT0 3C57qE 3WJHDn 3XBVtv 3p_wRo 4EWdC- 4Se_j4 778hqy 9uUCnM AD8nyK
      AOlA5k BAkWY4 C8zwmi COFF9t CkTBv3 Cvp7JQ DWqYXP DgLY3Z Dzdcet FXQYJr FkoKyW GAtJLi GLmfeA HBZozj I3n4Sm IR0LYN
      JN-ol6 KEcFVY KmNx4S KtGOTv L40WZX LIxFXL Lct-87 LmruFq M5nGV4 MT8NcB NL62nF NZ71jl Ncn-c1 NnBNJx Ns6Y6J OIlKdK
      ObksCY OyrO-T PGYXe- Q9Ehvd Rp76DL Sb8v4l SwoPGW Tg0Iad Umb3AX Vj0ufP WMVzo3 WWgYhH WfiOfO XOiGcO YOimzp YYYwiP
      ZIGNCE ZRYukX _z3yJx a9pUz_ aUdSzu beUZPG bpmCSa bv_9Ld cRlQK9 dmRfzl ePe-qo egEzxc fkXZ9c g600M- gRajsz hJobe9
      hwAoIJ i7Natl iHthvM kN9s0f kVJI6O lSHgoo mvqch9 nG3-j6 nhXyMF o_rmOf q6_vSe qGXS4A qNCsBy qbKX-V qbkVIG qt9fp1
      rMVtBY tF7Nz- uC0ZeF uqorZ- whYqyr wrvHUq xXzvgP xgh1PH yL-EGd yUgvlu zwAuP0
    72e3344c46: -P7-e8 -noFen 0IULkS 1_uisg 1dcq93 1h49Mc 1yErDn 3CXqoT 4plTCW 5D22nr 5_lsjg 7WfWHt 8prUYk 9fMdtC 9i31aF
      9kroME Drpfsb EVaOat Fa7xA6 GDXDHU GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9 IrPUz- JRfW4j JhOq6x KJi7rE KXai2s LE_rf7
      LU9Yym La97-V NP2iAW OLpxm1 OSRlVK OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV RP0qyK SHN6th SzEhCH T9VS4Y UaSNU1
      Ur1Sm0 VUn6Jy W9mc8c WixU2H XBAcli XH97Fk XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs agLKby bc0vOL bjG-FN cGmDyd
      ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA k_ByeX lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 nJqBQ1
      nWFV3A naw484 o5FCIV oUPlk1 ppTc_z q6Xvwz qqYEsW r5aDHg rMhmge rXyXFa rdoAhm sdb5u- spsik_ t6vJHZ uBwEVj vjWFnT
      vtsHAl w1edD9 wx4zWy xDpMKT xtwCEE yH0O9T yl1EcI
    "7322107575": -ax9Q_ 14A0Bg 2wRpiU 4lF-QP 5jv8Uz 9Sqo2I HrOiP3 K-ba-L QXtqZC TVgN9h VoiBbT W0y9_d WKHJbH bw29Ue f-K_sx
      f1jc4L gKT6kb j6Ud-n jDV8hv kyy-Q4 sg6sHJ uQkSCm wurExN x36Aq3 yUwOBU zuDUB6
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
    75f9d2944f: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 4pOCG5 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr
      HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0
      XBAcli XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA
      lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9
      wx4zWy xtwCEE yH0O9T yl1EcI
    7612de11b3: -302ZE -ax9Q_ 0rnawe 14A0Bg 2bDDvf 2wRpiU 4lF-QP 5jv8Uz 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9Sqo2I 9WSI7y AIKhlx
      BlVzir Bvz52X D2ph0s DI4cX6 DZ7P-v DsGQc0 EMilak EfVg7j GJHAJM HrOiP3 HuEse1 IkFuF6 K-ba-L K5_R-t KAUUE5 LIxFXL
      MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT QXtqZC Qj0aKY RK1Kzw S7BcdQ T0ljiy TPg8GJ TVgN9h UVFlmA VoiBbT Vv0Mxc W0y9_d
      WKHJbH XJLboo Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ bw29Ue cIWFwC ddACvK eCfGEw em8PLf ey8cxX f-K_sx f1jc4L fiPH00
      gBjFIa gKT6kb hVlnUc ipBCqY j6Ud-n j6uone jDV8hv jTKzLX kAmWCy kyy-Q4 lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc
      sVJkc6 sg6sHJ skk0gT u6FV5T uQkSCm vd0d88 wM3aLM wbDt5e wurExN x36Aq3 xkGpQM yUwOBU zOEMDg zS_Vki zuDUB6
    767538986b: -302ZE -ax9Q_ 0rnawe 14A0Bg 2bDDvf 2wRpiU 4lF-QP 5jv8Uz 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9Sqo2I 9WSI7y AIKhlx
      BlVzir Bvz52X DI4cX6 DsGQc0 EMilak EfVg7j GJHAJM HrOiP3 HuEse1 IkFuF6 K-ba-L K5_R-t KAUUE5 MIiEAw P6kTnn PRWf8A
      PjFlJS Q-xoTT QXtqZC Qj0aKY RK1Kzw S7BcdQ T0ljiy TPg8GJ TVgN9h UVFlmA VoiBbT Vv0Mxc W0y9_d WKHJbH XJLboo Yok9Qq
      Yx6bBj _scM_w aSP3-G aj2IFZ bw29Ue ddACvK eCfGEw em8PLf ey8cxX f-K_sx f1jc4L fiPH00 gBjFIa gKT6kb hVlnUc ipBCqY
      j6Ud-n j6uone jDV8hv jTKzLX kAmWCy kyy-Q4 lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 sg6sHJ skk0gT u6FV5T
      uQkSCm vd0d88 wM3aLM wbDt5e x36Aq3 xkGpQM yUwOBU zOEMDg zS_Vki zuDUB6
    76f7810c31: 1b98r8 GGDgqD K5Zxze Syk4Qc VUlpgQ ZRNWbV b0xcSj jV18lA jnL6dL lvsGqa vuWCxy y85IK6
    78aa62bf5a: -MHvFD 1tJQbN 8S1g55 BdOjYc CMNG7T F6dpBW HK7_dz JUw8Ls KR_xzb LJRvMM LY94vg MEAsTf POu57y PtH0p8 SJaKlJ
      SghW-a SxylCP VPoS4v WxtcgY Yr9Kzk ZRwHsB _kks6k aY0ovv c50viy c9pcn_ ebYmY8 fDJXSP iIRNf6 j2qJXk lVUurQ npX7cK
      o2InoC p7VsY8 r7PD_v s3bhPl xj-VmF yWANSG
    78ea1569f8: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m
      sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    78f962ccd2: -BM2HG 0nuxGH 1B7dzH 1XwKed 1YyxNb 2KSKgs 3dZTc3 4FrXsD 9UDagC By0OoR DsefmO ELoYnw F6r_rr H3lwJ4 HKLu92
      HqEvRI Jdaswi JltBR5 KHRKe9 KIiB3U LRTEtv M8cjG5 MZ6frm Mtkcl7 NAzMrz NnRSd3 P6_CI4 PlSW44 PodT1S PtVjoY RU6iaW
      T4K5lI URmPii UYVkuc Vgf5eR VjrmP_ WNBvvP _8Ktie b645QD bQ-1ig bt5mEA c_Hbw3 dM9lYn dMuyhh dQCZKF dR90vA euT1xC
      ffrcs6 gVDVX5 gyD6cH h1ZBND i1M3f3 iiH2aL inpzSx j3bVlL n5qldm nSQyB3 nhXXs6 otR-Me pO_Qb8 pxPtlv q5JF2m shTF2w
      tOOUFD tQsI6M y8w8wl
    7ae5864800: -M17za -atBca 0rTw5Z 193KjH 1PpSST 1hFgPs 2CHs-i 2Cz5qk 2L8wlW 2e4SbN 2zTOwR 35uSa4 4ln_MU 4wqvrj 4xTETg
      5OYW3T 6ABMm3 6KWEo- 6Qv80w 6cIwdU 7KeK3v 8ELoJn 8EnDio 8sYTam 8y0u3Y AYIY_1 An6sJv AuatMC B4SuiI Bs4MeE Bt996G
      CgldaP CkegL6 CmtuWH E2W_PK F7YfVa G-i0_i HQ3xew ICAp8n IiGPXI Ji-mfp JnaHtb K9MUEQ KTKm2k Kccgmn Kk685b KwGAeW
      LBrVpA LfqJvt MH8S9F NaP9Ch NddNp6 O8KPsR OQZC5W OYqkT1 OnhMng OsuXVn Qk1MF_ R8MKqG RHob0n RIbC2L Rcd988 RgPg5i
      RtfKqJ SBX8QO SStxIz TQIfmB Tbp4P2 TcWyOa TdJZN3 UBkwTd UE12gc UZCJUw UiiDiF VV5Ha8 VaVICD WQbwek WUG_Zt X-f3V9
      XOal-W Z2xouq ZCWCTn ZbnBKm ZuVBas af5lA8 b5lE8p c5wleg d2SUcu dtRta8 eND2hR ekcLfY fZGZtH faYfIm fcBo4w fffToA
      gdZY1Q guBPnr iF2Vc1 iinIJV kIl-Dt kYM8qm khNJDi l0ZJ-K lJbtE2 lpzvRM mw7BOd n9xjs2 oNn_Yd oRsYlR otWRqt pAWe8h
      qj4Obr rZXvQA rfpyIH s0gVUb t8reOI tHoxfa uceiXr um5_kt v2bb8k vsuHWY wMfrbk w_MaNm x7PQkF x81-rU xdliCO xhUQ9e
      xtSegB yAfdh0 ycbnBT ykVPi- zo9ool zzBQq2
    7b0c89eee9: 9pSSdt K7FBbs RwfGqu aYnGAN
    7b8a0d255f: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW NkfwBV OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0
      XBAcli XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA
      lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rXyXFa rdoAhm spsik_ uBwEVj vtsHAl
      w1edD9 wx4zWy xtwCEE yH0O9T yl1EcI
    7dcae344e3: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 9CeMMx AcyKZp AjEOqO AwfBHw
      ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb M-tFWy Mw4ng5 N5fImf NDAj7Z NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U ao7Qrx b2BHFc
      bhr4_X cFvS5O cgQQsi dEAHZc dKIGGS dR-atf dz0mSs hDusgv huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 k-XJnm
      k0LvjM kMDnSU kdJ7PM o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m sMXBiz sUu06W scQetV
      tBS4jA uGBHJq uLT9Gu ubjB8i ucst4S w83jna xOSiDx yb2mHV
    7fa2507022: -rTjvM 0j2k21 1mOVms 34GHUE 38cnkv 4SMxcc 55pU7g 5leE40 7oPP9N 8jhJYp 8zznGl DjWM23 Dx316e F3ERHF FPlC-6
      HaGDJ- IAuuRT IcKW7T JO9GUB JvSqGd KIzY2b KTBjOw KWaiW1 KevaDx KoRJTO NsT0ri PE-YOP R32l72 SmGFRY SmpKWD ThkvYA
      Ti0OVq VPAXfN VZZ9Ko W5kDbH W_lFzc Wjf9uj XSREQN XbjhSc _AdGm1 _mKDB7 cQ2Mq3 ceaUJh f4EfoS gJjAb1 g_dkSm hHoIlL
      hiJfwt hwzGn3 lCFZwd lCzCTK m4PVFM nEPTk_ oAkL1H oIUzZe pVmsGX qeI2d5 qmsxlf rak3xc tJeyU4 tRd62k tnBvDZ u5yjt2
      uFmm79 uuS3sE vj8LXf wgsmH8 ySj7N5
    7fb0cc264c: -lptRZ 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 2kJPzq 2tNNLS 50i4dH 52t5bg 5GlM0m 6cszWS 77Ea6b 7BLndQ 7nZQsg
      8V1jAi 8xDrSO AL4Ayc BxlkuC CCjFKq DB_zHG EJoB2d FHRmlf FLUHEp Fw2wRV GDAncm HHJDNz HMaz7T HeLLcx IeS6xI J5vjiN
      KIV5YK L3SeYV LYbqXv MHEJTI N8wBTJ Nbb4xe OezY4T Pzp0UJ Q7cwri SJaVxP Sg-Ij3 TQg2eN TY-DAc TvWiGL TyDAa6 XIFZUW
      YCJsWW YNSHWt YfjGTt Z7oy6d ZBD3KM ZcciwA aBCE0- aT21l_ bhBiag duSD5a e76M2K ehrs9D emOEBS erzqhG gcX0SX htAokc
      iD2BCt iEDAMx iJ1lzs iachWt m13Xuz npGEAr osoUFP pEORH8 pSUMZ9 pvzj7e qcdWSl r4QSDm rY0cwt rZ8PAr t9Z9tH tLf-Nx
      tgiClp tu0fS8 uj-zIS uoDUo3 v4nKGn wD6ASG wlns9e x0_K3g x1eAUQ x4xbX2 x_a3VD xvyg5K yRl5N_
    8470929b8c: -302ZE 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9WSI7y AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0 EMilak
      EfVg7j GJHAJM HuEse1 IkFuF6 K5_R-t KAUUE5 MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT Qj0aKY RK1Kzw S7BcdQ T0ljiy TPg8GJ
      UVFlmA Vv0Mxc Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ cIWFwC ddACvK eCfGEw em8PLf ey8cxX fiPH00 gBjFIa hVlnUc ipBCqY
      j6uone jTKzLX kAmWCy lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 skk0gT u6FV5T vd0d88 wM3aLM wbDt5e xkGpQM
      zOEMDg zS_Vki
    85d702593b: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs agLKby bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA
      lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rXyXFa rdoAhm spsik_ uBwEVj vtsHAl
      w1edD9 wx4zWy xtwCEE yH0O9T yl1EcI
    8844585d51: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_
      rZ-_9m sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    88b35d9e49: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    88d41d78e3: lCFZwd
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
    8d47bc9521: 0k_fV8 5ZLc4L PdFPFh a889zh qaRry2 uk7DjV y8Yu8R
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
    90c383aa46: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW NkfwBV OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0
      XBAcli XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gJrJa6 gqamWm h7-ey7 i95SB4
      jV18lA lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rXyXFa rdoAhm spsik_ uBwEVj
      vtsHAl w1edD9 wx4zWy xtwCEE yH0O9T yl1EcI
    925e32c8d1: -rTjvM 0j2k21 1mOVms 34GHUE 38cnkv 4SMxcc 55pU7g 5leE40 7oPP9N 8jhJYp 8zznGl DjWM23 Dx316e F3ERHF FPlC-6
      HaGDJ- IAuuRT IcKW7T JO9GUB JvSqGd KIzY2b KTBjOw KWaiW1 KevaDx KoRJTO NsT0ri PE-YOP R32l72 SmGFRY SmpKWD ThkvYA
      Ti0OVq VPAXfN VZZ9Ko W5kDbH W_lFzc Wjf9uj XSREQN XbjhSc _AdGm1 _mKDB7 cQ2Mq3 ceaUJh f4EfoS gJjAb1 g_dkSm hHoIlL
      hiJfwt hwzGn3 lCFZwd lCzCTK m4PVFM nEPTk_ oAkL1H oIUzZe pVmsGX qeI2d5 qmsxlf rak3xc tJeyU4 tRd62k tnBvDZ u5yjt2
      uFmm79 uuS3sE vj8LXf wgsmH8 ySj7N5
    9378c03712: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 9CeMMx AcyKZp AjEOqO AwfBHw
      ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NDAj7Z NMdgfB OPhUhb QySFol TRl8lw VFaaAv
      VgCE1j YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U ao7Qrx b2BHFc bhr4_X
      cFvS5O cgQQsi dEAHZc dKIGGS dR-atf huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM
      o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m sMXBiz sUu06W scQetV tBS4jA uGBHJq uLT9Gu
      ubjB8i ucst4S w83jna xOSiDx yb2mHV
    93f640f01c: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    957f400be9: rFxY6H
    96158c5c9e: 5_9AYO 7SIk0s DZ7P-v LctUIc __X8oy aGKKKa cIWFwC i59ilJ
    9722c9e1d2: 1oc1kA 2xBcLf 4e_QX3 5YS5DC 8vBP9V DncSOO E9ROcj MPlipG OHpELt TyrO5x USzt50 Uv0rV8 ZFt98h cD2HBh gEC-r9
      gxfa1U i5UAbM lCFZwd s-I4XS svo3Fj
    980e97257c: 1-vAZp OGS7JD SsPaQP kY8iWI msPooc zTuEwD
    98dab1dfe6: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    98e10fe413: 06g002 1tpUZ0 1wc_Gl 2n3NTy 3WCntP 6zpTs9 8_wE8f 9Ahbc- A7ghK0 A96uVM Bz9xdq Cs9R1W Dh_25z F86WgY G-BVYX
      GwEBDA Kg98EH KklXyc LCWSmb N7XUhj O4ofm1 OkI-G4 QNttd9 Ruvlms S6ciht Sya7Fp Tbvhss U89ob1 U_vvlW VFIfx- VnySY3
      WxhYmf YV-_fk b-DeOo b9gm7- cVKqg6 cvuPnG e1GYD0 ezw7JT f21GVl fQlLHU ge68pB gkTxiz hhVfKZ iB7Fjf iPB61z iTQuVA
      iUMOps jKAaf6 jhWayO k-a3Ql lCFZwd obsCOz pO5Fcp qeWSXc r5WQzl sMHQVs sbRdXg sdTeM2 tsFgWC u9ENfl v-mM16 wyDJCn
      yB2I6F z7FyGm zhySOU zoWNO8
    99df40a876: 0gXq6s 3LMH1W 3mLgai 4IqPYc 4MvuwJ 5-E5VK 7TVHhv 88ABhz 93EAIW 9vpN7x AKi4C7 BhNKAp CuDSoO D9cpZq EbYXFt
      EvzN9a GD7KEY H3ObGo HLrmkS Hj_6VY J9uhkL K0xTAu KgeSe_ LXikSN NQ-6Rh OGA3ft OhlUYl QkUSkm T9n1G1 TwvQzF U6epF2
      UxbAQ8 WA3N7y WVpLXz WxuZoq X5JS18 XGmgh8 _ZYvem a-QW9a a30nEG aPiBro bnxvRc bu_0ip c64TKp c94poi cBw--A cfHM3b
      d3dz3k e4JGwW fVgtr5 fdJFkY gPRePd gfpMLL h6QYUo hEPvIA jurL9a m3gx_D mieBgh n5s9_r niKXxY nlemFY oiWt1c pvWpc3
      r_UD44 sVf0rk yLDTTs z511vZ
    9abd4e5919: 8JBV5h 9RsWs2 GGDgqD Ji1a5j L2FTew OYUCHk WEjnD1 fURpm1 jV18lA lRnWhM lvsGqa mkeXHq y0Cc_W yBo_Bt zKrpNE
    9b77da4e7a: J7fNdA MBN0yV TRl8lw cNkMi5 gkVQVH hqABzS kMDnSU kdCR0i lSUZMU n9H0Na niB243 r7pfl_
    9bb46f413f: 0vmifG 1Q9SQ9 1pHyE6 2-RDvv 2E_YHm 2khV18 3-arte 3aCkbL 48h0xP 5cvurC 64SFx9 6Tn1tV 7BChbG 8fM9_t 8u2ckY
      91Vc16 9i_Xiv A9sUEH ArCwZW B6rfeo BiOknD BwSbfY Dko6SI ERzF4K FDga8- FQVduM FmxDxm G8jhbG H0jTl2 H1z9Ue H5vMz5
      HsST6x I3ldmt JCektZ K6UEcd KJXaQr L8v53r LHuhUL LMkcEl MEO9N0 OI44Zz QcimuR Rh8M10 SIyE8T TKOZM_ TNIqD- U0puVJ
      UMayCl UQzA26 VtCiGm YVlGos Z0Pygm _pyUXz _qAD9f aNHd2B b5bdas bM_pRA cpnF-V dY4k1K eEGTQw edbt-y fPh_Ho gODX-X
      gbNIPv gbUQ-c h6zkt2 iwaPE- jex0CK k0GZAf kC-2MQ kmYxVg l2HDSL lD6G2I lKzkER mFS12Z nfrdVq ozH1wB ppRNEV qnp5KC
      rKquh1 rhyBqE sIoiWj sMdKka tO1Hjk uSBFbu usj-al vmT11d wpZkEr xNLmj- yckdwC yjUwZ- z6dze4 zJ3CjO
    9cd3080135: 00815J 1lMiQ3 FKwqdd KYQp6T _4ygqV p33RKj
    9d078f68d2: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    9f3e1afc27: 0OfNJB 0ets5L 15WjW8 1virlh 2KV818 33lKT0 3C57qE 3WJHDn 3XBVtv 3p_wRo 4Se_j4 5hHvM2 6ErxUx 778hqy 9uUCnM
      AD8nyK AOlA5k BAkWY4 BLmjLQ C5m-TO C8zwmi COFF9t CkTBv3 DWqYXP DgLY3Z Dzdcet FXQYJr FkoKyW GAtJLi GLmfeA HBZozj
      I3n4Sm IR0LYN KEcFVY KmNx4S KtGOTv Lct-87 LmruFq MT8NcB NL62nF NZ71jl NnBNJx Ns6Y6J OIlKdK ObksCY OyrO-T PGYXe-
      Q9Ehvd Rp76DL Sb8v4l SwoPGW Tg0Iad Umb3AX Vj0ufP WMVzo3 WWgYhH WfiOfO XOiGcO YOimzp ZIGNCE ZRYukX _6gCjI _z3yJx
      a9pUz_ aUdSzu beUZPG bpmCSa bv_9Ld cRlQK9 dmRfzl ePe-qo egEzxc fkXZ9c g600M- hJobe9 hwAoIJ i7Natl iHthvM kN9s0f
      kVJI6O lSHgoo mvqch9 nG3-j6 nhXyMF o_rmOf q6_vSe qGXS4A qbKX-V qbkVIG qt9fp1 tF7Nz- uC0ZeF uqorZ- whYqyr xQLXtW
      xgh1PH yL-EGd yUgvlu zwAuP0
    9fdc8ba31b: -jQU6V 0jzTjw 1c2aPc 1caN4B 2p1uBj 34Rt08 48tRRS 5QlZyw 718PbI 7UDtb9 8Ibppj 99UONC CVWEyc Cpw-jx EdgxrB
      FFNJo6 Fb2cir Fu0ny0 H5OD5H HJN0Cq IWRW8D If_DxV JG6GsN JiiHkJ KJxCYi Kn1RNz M_H9LH MfL28U MfoHyI MrsS7i NbLxQM
      NoTYmJ NqmtSJ OB6DDb OJamGp RQ4jsr RivueG SG2J29 SyDdaK TFE3BV TR5wFr UR3sql UtuKv2 XA7Opt XXj8qU Xx63J- YMfJQO
      Z9DsRF aEbXcl aVw6h2 b7g-AH bAe-9h fQTLH5 fRdUI4 fz2qWw g2GJKN jBw-He jSzk-P m9l0-3 nAHkjY pj4uaN qHVeUA ucki_N
      wDXda3 ybxN5z zMLF1l zTpItP zezQ0F
    a03f4ca4fa: 0OUZn8 2ClODl 2GPOPv 5GH2j9 AIpqJT DXXW8m J9JjSO LVdf36 N1FtKE NcqYrg Ol4Qwl PL4Cv8 PWW8nC Phhsxn R32l72
      Tk1hqz X0W2Ig XpI4dN ZAakE4 ZY3z37 cL9Jum cQ2Mq3 dwUvY1 fM5Oj8 g6Dxsa h1tUwA iEFfOi lCFZwd m98otg pOVnHq quiEgF
      tRd62k uewK54 usaHcI vZVGuv xc9EHP z5B0k5
    a0a81c6cf4: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    a1cd1f4e23: -rTjvM 0j2k21 1mOVms 34GHUE 38cnkv 4SMxcc 55pU7g 5leE40 7oPP9N 8jhJYp 8zznGl DjWM23 Dx316e F3ERHF FPlC-6
      HaGDJ- IAuuRT IcKW7T JO9GUB JvSqGd KIzY2b KTBjOw KWaiW1 KevaDx KoRJTO NsT0ri PE-YOP R32l72 SmGFRY SmpKWD ThkvYA
      Ti0OVq VPAXfN VZZ9Ko W5kDbH W_lFzc WfcGGh Wjf9uj XSREQN XbjhSc _AdGm1 _mKDB7 cQ2Mq3 ceaUJh enP2Zo f4EfoS gJjAb1
      g_dkSm hHoIlL hiJfwt hwzGn3 lCFZwd lCzCTK m4PVFM nEPTk_ oAkL1H oIUzZe pVmsGX qeI2d5 qmsxlf rak3xc tJeyU4 tRd62k
      tnBvDZ u5yjt2 uFmm79 uuS3sE vj8LXf ySj7N5
    a292c10244: 0vmifG 1Q9SQ9 1pHyE6 2-RDvv 2A9rhI 2E_YHm 2khV18 3-arte 3aCkbL 48h0xP 5cvurC 64SFx9 6Tn1tV 7BChbG 8fM9_t
      8u2ckY 91Vc16 9i_Xiv A9sUEH ArCwZW B6rfeo BbSa4y BiOknD BwSbfY Dko6SI ERzF4K FDga8- FQVduM FmxDxm H0jTl2 H1z9Ue
      H5vMz5 HsST6x I3ldmt JCektZ K6UEcd KJXaQr L8v53r LHuhUL LMkcEl MEO9N0 OI44Zz QcimuR Rh8M10 SIyE8T TKOZM_ TNIqD-
      U0puVJ UMayCl UQzA26 VtCiGm YVlGos Z0Pygm ZffuxA _pyUXz _qAD9f a-vXHH aNHd2B b5bdas bM_pRA cpnF-V dY4k1K eEGTQw
      fPh_Ho gODX-X gbNIPv gbUQ-c gcD_GM h6zkt2 iwaPE- jex0CK k0GZAf kC-2MQ kmYxVg l2HDSL lD6G2I lKzkER mFS12Z nfrdVq
      nphxYc ozH1wB ppRNEV qnp5KC qvTw0V rKquh1 rhyBqE sIoiWj sMdKka sxmeEm tO1Hjk uSBFbu usj-al vmT11d wpZkEr xNLmj-
      yckdwC yjUwZ- z5gspP z6dze4 zJ3CjO
    a31e67184e: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dM-j9I dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA
      lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9
      wx4zWy xtwCEE yH0O9T yl1EcI
    a3ca33d2ef: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      yH0O9T yl1EcI
    a4f5d2d201: 04O_yD 0yw6ut 1TiSxo 2oBrZV 2vErFE 32YVn5 3H465T 3u7USw 3uwzTg 4qcFP7 9Js3ji 9W4NXY 9bSjgI AVNCOC B1kDUT
      BMKcZL Brr-3G CSvw_g D7sdUW DHFE1_ DvFsRc E4rc41 FfBpr0 FgQfe5 GiBgtO H8Kc_I HzJEs6 ISoFg4 J0jFoa L-C3M5 MQXjlW
      MVjmyd Mza1SP NNvrYB OFSMgY OuPX4- QIXpd2 QRBq-A RJYYPX Rh_a5O ShdxG9 TGNeSh UCpRaM UcVsBt Uz2N14 VJBV3e VXqPUW
      V_ZBVY WDrBNU WO6Afy Xf20b7 XoaKpU YFod-4 ZrRwzk _BH0hI _BoCTB _UVGHd _YCjVr azZi-9 cSnMMa d2O7ya dT9aiK eHCryJ
      gcjAZb gyzb0P hAl-us hOX476 hewob3 hodfUN i7eQnw kXk-Md kaz11D lRRv8e ldaCYX lhLQhV m6lEWE mky3xH mnLUWI n3iuzj
      nSpbQH nYfQxq nZtp4V oUjaY4 onLreO oqYulP r50-c_ r9raO_ swwIJY uuA9Wk vLGmCM vfcNnt vu1aga wApJr7 wPGJMJ xT_thY
      xlyBe5 y7tUD8 z4Vn9e
    a6456b1502: bMfxVC h1ofXV qdKh2b
    a787f43844: 0gAD5P 12e_Aq 14E6Ii 1GVNER 1I5r5R 1sDSWj 29msGw 2FYMN4 3HOIRS 3eAX9Y 461gEZ 4KR4SO 4KeWyb 4yNfiZ 4zFeUa
      82Dkoj 8cij25 9PqJLh 9UaY9U Aj6Nko AtL0ee CtY7Od EZoyiz F7wb_2 Gc1iW3 HFR1Qc I5AKXu IE1PMs J0KKLJ J_r2lE JgR6a7
      KxDZOX LDjn4s LKY-AD M3RlgX O5f4Y2 OTcHaQ OuPeM8 PTQ4aR Pu4Smf Q2a6hh QFnPmX R1NPq6 RTt-Bg SK0GMT SbDovv TSL4tD
      TiFSTe UJWm16 UezAOW VDglfC VNrdRN WLVcQ3 WLfooP WZN9zz WoXOrb XF3KOq XFwsBM ZosMka _qc8fs aOlilO akw8U5 c9VQyg
      dIov3Q ddtQ5Q eI_23J emgW-A hNlW75 hSIERW hgYKok iCY89S iiQYzL j2Edxg j7eofo jcEHpH kwRTaU lUyTu9 ls9cRc mPkPtj
      mUPmun n3pDn0 oIx8T_ oixo89 qWv2tw r96KPq rjfRZN rzaTli tMwj9e w39vMa wGGzAL xD_zfS xbWBVg yRTcJm
    a895de86b7: -P7-e8 -noFen 0IULkS 1_uisg 1dcq93 1h49Mc 1yErDn 3CXqoT 5D22nr 5_lsjg 7WfWHt 8prUYk 9fMdtC 9i31aF 9kroME
      Drpfsb EVaOat Fa7xA6 GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s LE_rf7 La97-V NP2iAW NkfwBV
      OLpxm1 OSRlVK OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV RP0qyK SHN6th SzEhCH T9VS4Y Ur1Sm0 VUn6Jy W9mc8c WixU2H
      XBAcli XH97Fk XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bHoHSw bc0vOL ca6HOp ciEZmU dj5N7w eZf3v- fVtncy gqamWm
      h7-ey7 i95SB4 jV18lA k_ByeX lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 nJqBQ1 nWFV3A naw484 o5FCIV oUPlk1 ppTc_z
      q6Xvwz r5aDHg rMhmge rXyXFa rdoAhm sdb5u- spsik_ t6vJHZ uBwEVj vjWFnT vtsHAl w1edD9 wx4zWy xDpMKT xtwCEE yH0O9T
      yl1EcI
    a9df75563c: -Zj8NY 00OI4s 02WIVW 0jzj9Q 1CU6W1 1tWhRG 28561B 2cBsa7 2jqvIg 3p9Yan 4-v1qP 4xPxe_ 6Sb0cC 74uw3n 7A_WA8
      7CoTyi 82bDxX 8p4HUA 8p9q_9 9CeMMx AcyKZp AjEOqO AwfBHw BOnCLi ByGb20 DObjFv E5ZZ92 EzLVrM FA7GRz FXqm9_ G4QOM1
      GXSMM3 HVbUDP HX4Kd8 HrxJ96 Hx3pFi Iis2am Ij8O3g In9UQj JXqkxm LajLfW LqAHdb MfywKi Mw4ng5 N5fImf NMdgfB OPhUhb
      QySFol REx-LS TRl8lw TrKWvq VFaaAv Vb6m82 VgCE1j Y9mGFB YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm
      _e2K9f _nTama _qU__j a42zr- aLq62U ao7Qrx b2BHFc bhr4_X bxY796 cFWYJ6 cFvS5O cWYGuf cgQQsi dEAHZc dKIGGS dR-atf
      dny2A3 eS5f9O faeCIa hVCqKP huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 jmjTfB k-XJnm k0LvjM kMDnSU kY_zNM
      kdJ7PM lSvYrV m04W_Q n2NXB1 o8NxOG p51C05 pJrsB- pe_22G piXVHN pzI2G1 q6iLJU q71p-5 qEKXLV qQ9OG6 r7pfl_ rZ-_9m
      rkzEDY sMXBiz sUu06W scQetV tBS4jA tWh0_p uGBHJq uLT9Gu ubjB8i ucst4S viAM7r w83jna xOSiDx xcQkDo yP8HSd yb2mHV
    aab6710672: -_KvK4 -i7B_V 0f_XZE 1GwuC4 1mPcCx 2ELDtk 2v3vpt 3AK1aS 3ljTzP 3wFyLl 40JcRx 5ajlkO 6MHrcQ 6etCDM 6qh_Nk
      93hdEK 9DYahL AWpXJ3 BP5WQB C6gZCY CQgbta Cl4M2o DKzYr7 EBmTT8 F8Ov8f G_Qy9K IEdyMQ J2o4CF JUCU2h KOniyi L_PRWE
      OnvKLe PMQi0O Pfntfm SVlyXb SvqHCW T7kjbg Uw5O33 W9OkGD X3N4Zv XAQOEM XllnXp ZORC_L _LZYct a7hJSN aneRmD b-M2ug
      b3JOh_ cKXtH- dPEciY eCsv-Z eh02hk hfLgse jV_kNZ k6m8lU kC8Zey lev0ev nRGquh oM8v2A ppVqIG qBK-0T r78QKL rSAxvJ
      rqqvne vpua2F zSHtd_
    aacef01e52: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli XPga0b
      Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa m1bsj0
      m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy xtwCEE
      yH0O9T yl1EcI
    acfcc7a6a0: -302ZE 0rnawe 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9WSI7y AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0
      EMilak EfVg7j GJHAJM HuEse1 IkFuF6 K5_R-t KAUUE5 MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT Qj0aKY RK1Kzw S7BcdQ T0ljiy
      TPg8GJ UVFlmA Vv0Mxc Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ cIWFwC ddACvK eCfGEw em8PLf ey8cxX fiPH00 gBjFIa hVlnUc
      ipBCqY j6uone jTKzLX kAmWCy lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 skk0gT u6FV5T vd0d88 wM3aLM wbDt5e
      xkGpQM zOEMDg zS_Vki
    ae0a8193a2: -302ZE -ax9Q_ 0rnawe 14A0Bg 2bDDvf 2wRpiU 4lF-QP 5_9AYO 5jv8Uz 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9Sqo2I 9WSI7y
      AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0 EMilak EfVg7j GJHAJM HrOiP3 HuEse1 IkFuF6 K-ba-L K5_R-t KAUUE5 MIiEAw
      P6kTnn PRWf8A PjFlJS Q-xoTT QXtqZC Qj0aKY RK1Kzw S7BcdQ T0ljiy TPg8GJ TVgN9h UVFlmA VoiBbT Vv0Mxc W0y9_d WKHJbH
      XJLboo Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ bw29Ue cIWFwC ddACvK eCfGEw em8PLf ey8cxX f-K_sx f1jc4L fiPH00 gBjFIa
      gKT6kb hVlnUc ipBCqY j6Ud-n j6uone jDV8hv jTKzLX kAmWCy kyy-Q4 lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc rxDE0f
      sVJkc6 sg6sHJ skk0gT u6FV5T uQkSCm vd0d88 wM3aLM wbDt5e x36Aq3 xkGpQM yUwOBU zOEMDg zS_Vki zuDUB6
    af51f5ee7c: FoHZz5
    afb70a20a8: -302ZE 0rnawe 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9WSI7y AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0
      EMilak EfVg7j GJHAJM HuEse1 IkFuF6 K5_R-t KAUUE5 MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT Qj0aKY RK1Kzw S7BcdQ T0ljiy
      TPg8GJ UVFlmA Vv0Mxc XJLboo Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ cIWFwC ddACvK eCfGEw em8PLf ey8cxX fiPH00 gBjFIa
      hVlnUc ipBCqY j6uone jTKzLX kAmWCy lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 skk0gT u6FV5T vd0d88 wM3aLM
      wbDt5e xkGpQM zOEMDg zS_Vki
    afce218568: -302ZE -ax9Q_ 0QRQ2z 0n_aZ3 0rnawe 14A0Bg 1JCElf 2NLkWB 2bDDvf 2ctLUr 2wRpiU 3VAChT 4hLS5W 4lF-QP 5_9AYO
      5jv8Uz 5yhizJ 61Nxkg 6xb3Dd 7jn2Vx 8P-qxj 8yp3xd 9Sqo2I 9WSI7y 9fgcEq 9riMZ0 AIKhlx AZMOX2 B4n4jC B7Z9gV BlVzir
      BuYq0N Bvz52X DI4cX6 DZ7P-v DsGQc0 EMilak EfVg7j FAkXDu FGmdcB FbTvQ1 G128o- G6o0iy GJHAJM Gdmp1f HrOiP3 HuEse1
      I8KHRz IkFuF6 JjJhmQ K-ba-L K5_R-t K84s1M KAUUE5 KMRxpG Lt18ur MIiEAw NkIJDG ONn9za OaB9Ty P6kTnn PRWf8A PjFlJS
      Q-xoTT QWK4kn QXtqZC Qj0aKY RK1Kzw S7BcdQ Sr6RoD T09lQz T0ljiy TPg8GJ TVgN9h ThXvD- UVFlmA Ud22wq VoiBbT Vv0Mxc
      W0y9_d WKHJbH Wbt16a XJLboo Yok9Qq Yx6bBj Z8IBwr ZR4ECw _eVTbP _scM_w aSP3-G akWUde bps6GX bw29Ue cIWFwC ddACvK
      eCfGEw ePpcN8 em03ML em8PLf euUg9F ey8cxX f-K_sx f1jc4L fiPH00 gBjFIa gKT6kb hTNtt3 hVlnUc hx7zZW i0BVA2 ipBCqY
      j6Ud-n j6uone jDV8hv jTKzLX jx919r kAmWCy kyy-Q4 lIBZrr ljqokk lpnsBR nAOU5Y nKNHhV ne-JR- o0eoO5 oAedSp odvl46
      pyl0l3 qH0rni qI0tiQ rO3Tju rawyDc sVJkc6 sg6sHJ skk0gT u6FV5T uQkSCm usySQq uxF3MO vd0d88 vzkkMX wM3aLM wbDt5e
      x36Aq3 xkGpQM yUwOBU zFc-5n zOEMDg zS_Vki zuDUB6
    afd953f736: 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj AIKhlx BlVzir DI4cX6 DZ7P-v HuEse1 K5_R-t MIiEAw Q-xoTT RK1Kzw S7BcdQ
      T0ljiy TPg8GJ _scM_w aSP3-G aj2IFZ cIWFwC eCfGEw fiPH00 gBjFIa hVlnUc ipBCqY j6uone jTKzLX nAOU5Y skk0gT vd0d88
      wbDt5e zOEMDg
    affea59f12: 1avpVn IVKVTi Ky9ADJ M5Pgmx Y64L6O YrEQK0 ojk6HT wn3F7V
    b019dc5c7c: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    b027c686c2: 15uwlt 1H6Ekm 1qQYkW 52t5bg 6cszWS 7nZQsg AL4Ayc DB_zHG Fw2wRV GDAncm HHJDNz LYbqXv MHEJTI N8wBTJ Nbb4xe
      Pzp0UJ Q7cwri SJaVxP Sg-Ij3 TQg2eN TyDAa6 YCJsWW Z7oy6d e76M2K ehrs9D iEDAMx m13Xuz npGEAr pEORH8 pvzj7e t9Z9tH
      v4nKGn x4xbX2
    b1af91478c: 0gXq6s 3LMH1W 3mLgai 4IqPYc 4MvuwJ 5-E5VK 7TVHhv 88ABhz 93EAIW 9vpN7x AKi4C7 BhNKAp CuDSoO D9cpZq EbYXFt
      EvzN9a GD7KEY H3ObGo HLrmkS Hj_6VY J9uhkL K0xTAu KgeSe_ LXikSN NQ-6Rh OGA3ft OhlUYl QkUSkm T9n1G1 TwvQzF U6epF2
      UxbAQ8 WA3N7y WVpLXz WxuZoq X5JS18 XGmgh8 _ZYvem a-QW9a a30nEG aPiBro bnxvRc bu_0ip c64TKp c94poi cBw--A cfHM3b
      d3dz3k e4JGwW fVgtr5 fdJFkY gPRePd gfpMLL h6QYUo hEPvIA jurL9a m3gx_D mieBgh n5s9_r niKXxY nlemFY oiWt1c puoH6j
      pvWpc3 r_UD44 sVf0rk yLDTTs z511vZ
    b1d457b692: -YQNCa 1-SnA2 2-CSM7 2_MjK3 37CI3R 396lPP 3L24H6 3hQQo0 3qtcI9 4OBHn6 4uHWfr 4ue_Hh 57hJ9Y 5pskiG 6itVyB
      70A9Sx 7et5Wj 8AgkpR 8QJiok 8_HJgK 8jLTf4 9PL8fM 9rsMQ6 A8tUKh AHNrON AfuAVR BtBdSK Du6J4s DvPslj ECn2Zi EZiJql
      I5E9mB Igj5K- InIBCj JoQr12 KTvgtn MUEmil O5n9qi OITP3E P1xTKh P20TQe P5NUrm P63AmK PdQrLH PhL3RK PjiBdn PnCTdp
      QQdt1P QtrWuP RT5iUF RiwPza Rmw325 SI1PO7 SaS5j9 T-Heoq T1Ssr8 Uj8rEH VzxhTD WIz_UR Wcg5YV WfV5f_ XCoszV XJKSgJ
      YND0VY Yex_tc Yj7ifi Yttzf8 ZFRf4o _DbwrR _k3n4E _kHPSW aBtZFV b4u7-B b9NSeD bAvv8B bEpB2U bM9HUa c9eh3g cl4rpY
      eJpnjv enWJT8 fFFdec fQq_hI feXFJv fkRd01 frDtA6 g2odFw gv4b5_ hKtdaN hnwQW- i55Lxf iCRzkE iMcKzF j6TrE1 kJ34EZ
      kM73Ki kPW9aI kf6P8a l4N1Oy lKcYfc lPj-cv lgpQKk n5leQ1 ncwTY9 ntgc6A nx3KXh osOiyY q8iee2 qX71jp r5OWHU rnJ6II
      s95IUE sgqQei sxsP5T uO4071 ulKI5R ulqs2- uwE_jA vktFMx vpmaay vxdP3v wBeBUM wIWSAF wRgXR1 wTug1r xMd9Gb xR4KDi
      xaf0J3 y17Mo6
    b406e785f9: -302ZE 0rnawe 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9WSI7y AIKhlx B-87A_ BlVzir Bvz52X DI4cX6 DZ7P-v
      DsGQc0 EMilak EfVg7j GJHAJM HuEse1 IkFuF6 K5_R-t KAUUE5 MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT Qj0aKY RK1Kzw S7BcdQ
      T0ljiy TPg8GJ UVFlmA Vv0Mxc Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ cIWFwC ddACvK eCfGEw em8PLf ey8cxX fiPH00 gBjFIa
      hVlnUc ipBCqY j6uone jTKzLX kAmWCy lCFZwd lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 skk0gT u6FV5T vd0d88
      wM3aLM wbDt5e xkGpQM zOEMDg zS_Vki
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
    b50d672578: 0Uenkk 17dCQg 1kiXPe 2j0D-J 3Dg9Dx 5qc7YM 6tJ-vC 7rpufY 8ApYb9 A5iGdn ABKw78 DIJIyq DzgRMd EuPWg1 Gj0SkA
      HN6KK1 HOE7wB HhJpe- Hk1twU HkRA1z HzoZIL IQmwwH KNRSx9 L0JQfP LjFl5r LoApXO Mca84x MltbIi MsEbNp NOoxwk OoazmP
      PVMN3w QazeBD Qzg3lU SgQVrR T19Q7R XPceBz XUhQ7_ YA3dUe YHC334 YKdxFG ZPe2PT _oppXO aPOySy abOAcX aoimn3 cpJoLW
      h-li7c igm2Rm knV8SL l5YQBG lCFZwd m6MQ-L ma7RdF oMmgP6 pF8egj pLn6nm pqE4Kr qlxlxz ri9LyJ rsUEYn uxTnzp vG-E_n
      vH2mOL vo8VWb wUiVMD
    b58ef35320: -302ZE -ax9Q_ 0qyPro 0rnawe 14A0Bg 2bDDvf 2wRpiU 4lF-QP 5_9AYO 5jv8Uz 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9Sqo2I
      9WSI7y AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0 EMilak EfVg7j GJHAJM HrOiP3 HuEse1 IkFuF6 K-ba-L K5_R-t KAUUE5
      MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT QXtqZC Qj0aKY RK1Kzw S7BcdQ T0ljiy TPg8GJ TVgN9h UVFlmA VoiBbT Vv0Mxc W0y9_d
      WKHJbH X4wVU0 XJLboo Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ bw29Ue cIWFwC ddACvK eCfGEw eLxJ3X em8PLf ey8cxX f-K_sx
      f1jc4L fiPH00 gBjFIa gKT6kb hVlnUc ipBCqY j6Ud-n j6uone jDV8hv jTKzLX kAmWCy kyy-Q4 lpnsBR nAOU5Y oAedSp odvl46
      qH0rni rawyDc sVJkc6 sg6sHJ skk0gT u6FV5T uQkSCm vd0d88 wM3aLM wbDt5e wurExN x36Aq3 xkGpQM yUwOBU zOEMDg zS_Vki
      zuDUB6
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
    b98a75528d: Jh6UUU KTeSMH LaG1-y ODaQrZ jRMetH pSb1n0
    bb25a283ce: 0NLwJg 2ajIXx 3nCtSv 5152nU AcONXl ND6-_F Q4ALjQ Rsx5Br TwvQzF UBCxlb ZTvAMk _yxMJI bet3Xk e-JQ0U is758_
      mkR4IA o7As3g uCVSyb w71AR0
    bd533e923c: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw VFaaAv
      VgCE1j WB0TGN YZXRZu Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U ao7Qrx b2BHFc
      bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 k-XJnm
      k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m sMXBiz
      sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    bdb651fe07: -P7-e8 -noFen 0IULkS 1_uisg 1dcq93 1h49Mc 1yErDn 3CXqoT 5D22nr 5_lsjg 7WfWHt 8prUYk 93npf0 9fMdtC 9i31aF
      9kroME Drpfsb EVaOat Fa7xA6 GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s LE_rf7 La97-V NP2iAW
      NkfwBV OLpxm1 OSRlVK OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV RP0qyK SHN6th SzEhCH T9VS4Y Ur1Sm0 VUn6Jy W9mc8c
      WixU2H XBAcli XH97Fk XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bHoHSw bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm
      h7-ey7 i95SB4 jV18lA k_ByeX lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 nJqBQ1 nWFV3A naw484 o5FCIV oUPlk1 ppTc_z
      q6Xvwz r5aDHg rMhmge rXyXFa rdoAhm sdb5u- spsik_ t6vJHZ uBwEVj vjWFnT vtsHAl w1edD9 wx4zWy xDpMKT xtwCEE yH0O9T
      yl1EcI
    bdfa0413c2: 11wEbc 5_9AYO DZ7P-v EBlGgp IAvUlB PuHlvG QM_Dwz V6iceV VdAhGc Wt39o5 Ymb4yT cIWFwC fXSD-x jrvz71 mH4pC8
      nQHkFo qtk-ZS sta_tt xcSGlk
    be19f03c8f: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 9CeMMx AcyKZp AjEOqO AwfBHw
      ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb ME46Hu Mw4ng5 N5fImf NDAj7Z NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U ao7Qrx b2BHFc
      bhr4_X cFvS5O cgQQsi dEAHZc dKIGGS dR-atf huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 k-XJnm k0LvjM kMDnSU
      kdJ7PM o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m sMXBiz sUu06W scQetV tBS4jA
      uGBHJq uLT9Gu ubjB8i ucst4S w83jna xOSiDx yb2mHV
    be6e26b611: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    bebe8aeddc: -Ndhut -PT8Jl -nso8D 0kN535 0oS_N0 3qGOX1 5B6C2F 6InXH4 6U0mz0 6rBIo0 76xOhR 7XA-7p 7imGF6 86__Ci 8JA-6m
      8pVjpu 8wgNtg A4zz4X ADqR2T AikMDY BiNsKd CmZDIq DTDZrj DVsZIz E01ZEg EGmCEp EqX59- FOvtKl Fhjeg5 G1j1kj GbRVh7
      HByn98 IW-cFe JV4b9D K0MY2q K0d6Mg KmPVac LZJ0_L MPA2Bc MYYb3K Ms48KD Np0bpX OeNdX7 QLtDpz QX5yk9 QcxWct RAJhxy
      RIxXri RJ6j0o SHIxSv SLQMhl SsPp1y TUJyUx Ur6dEM WRvf1D WnWvWW YVLZDM ZWO9bW Zw7n2K _Xbe0v cJlyae cU6hgs d2MvOq
      daMssb dp89io eQDCg- eibhAY fQH88L fQZIMg fsoYuW gTiRsW h22r3s hR38Vq iMOcyl j3s7Bh jY0kcA jYYNY4 jmCUIP lWS8cs
      mhByKA nKvo16 nRbziu oec6hy pEv2uz pG8Gr3 pOlJR8 pw1DeK pwGgjZ q2PJH5 qhWpvA tPXdSs u5YVJG uL0LiO vVBECf vaS568
      w3RX2n wX3K69 xHMxE3 yoczAa zGO69A zuEqes
    bfdaebace5: 9pSSdt K7FBbs ReMqed RwfGqu aYnGAN dvNix5 inmiVy jEF8jM nhBjcv z36_dq
    c05d565f3d: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YJgGen YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j
      aLq62U ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN-
      jE-3Oj jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG oQx-ll ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU
      q71p-5 r7pfl_ rZ-_9m sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE
      yb2mHV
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
    c4f1a84325: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat Gc3_nj GfQJBR HIOmjr HS3UZ9 IrPUz-
      JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli XPga0b
      Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa m1bsj0
      m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy xtwCEE
      yH0O9T yl1EcI
    c596dbc64e: IVKVTi Ky9ADJ M5Pgmx Y64L6O YrEQK0 akyudv q0x8c3 wn3F7V
    c675b06aa7: -eXHmp 0KqBmf 0rP25H 1UfrIF 1ivc52 2JBLiX 2iH4Wp 3R7Exa 55Tw-D 5aS8Kw 5uBW1T 6UkhzL 7HGoFp 7PbDNv 8QRnPL
      B9IxPR DSZJOT DtUnLi E3epQT E5gjoC Eswquv FAkLwn FUpIPU FuqQam GaUHPo Gdbs9I K7lIU- Kl8mn0 LdPPh7 MakUPF N-pQqS
      NYbDnJ OGfOeE OGiZwq PXEv4c PrYN1U QPbLTw RpuuDy SGJGsh TnAwFm UqNzoz VCYlbh W2z0OZ WTuht9 Whg-_V Y5sQoB YB8ZEQ
      YSjumO _o6oPs _vkgAX a6Xbcf b3AY9R caGEMM ceAivH cmHx5W d5UF4K dLqBqE eYu0Hw egFC23 g5j48i gS-c2M gUMT8G hf2a-w
      hnAszu irvzQB jWFP6Y k3SMmh k4f_Bk kSlPtB kaS13o kwmfTL m0Yhh8 mnv9FG nK6tB7 nYsI3m ny5LOi o30v9- qT1rbp rrZvZu
      rvhpXe sLILtF t5A68Y tUKjdq tgbwS9 tlyCgF twz9wX wPi3up wbSi09 wqLo00 xJIth1 yL1Vpr ylQA-k yytTaI zJ-CfF znDG2K
    c6b3556236: LIxFXL
    c8abc364f7: 00MpYf 0J9fMO 0KaTfR 0NLwJg 0O2rpP 15do0M 2GwRFR 2aJGWc 2ajIXx 2jSD6b 2oZCmt 2qje2V 3TQkA_ 6PAK3Z 6QG3nu
      6Tq0U2 6WM9Jo 6_1gmh 6eOc7h 6qXZ6X 7tsJki 93LFVS 946Gi- 9GJQ_d AKUlIi Bh8InJ Bt_1EN D2uIiV DQmIOg DfmKSj DxrLdw
      ELQTr2 Ezbudg F3Sv_d FdaWfu G9NtN3 GKZ4Ib H1cDtV HaYXdI IzeGsg J4qJXm JwKuYv LH1eSi LVc3dJ M9X3ic MqfR6y NOPmMN
      NhDPkN RIV9Yy S42e0F SyX5HJ TwvQzF UM1VhV UMN8Zo VbYYfL XK_EyE Xs2vSQ Yj0doT ZLgAPA ZmuLPm _YRoqP a8jJsN c6qIGZ
      cdAaKN eKl_3h fX9Baj fyEmfT gY0Msp ga_UX0 hKPCnp hNW2cI j1p-O- jRXuYO kss7BR kwh3qU lKj0k3 mkR4IA o4p3sV qVWykJ
      rG0Ac2 rdfZZH rxs1q3 t8Yvl1 tO9ClI tRL1yj twVGHH uUDY9f w-q-Cp w0Nrgf wBxLgW wnyejS x3MGPn xDOQ74 xFo_5z yedffb
      zebeJ_
    cafde17bf4: -gNpF3 04GcSf 0Lr0Qy 4AKiER 4Vjwwc 4dvgsp 5Odh9c 5PtbPx 7Lv38X 8BNCky 8lW55v 91q824 9GdzhP ABGqVy AKPT3x
      BTVPhY BUfzCn BWIA3M BaTYj1 BdOjYc CADMg3 CMaKIc DsUn_X G6hXVP Ggq3Ze GkXJLm HB-_G4 HVcrwg JHKYMM Jnw1cg JpCipd
      KsgpxQ LJRvMM MBBfZy MGlxV6 Mr2-zZ N3sUw5 N4RRWW NWToRa OcKMag OpGIP6 Pgk8bL RJXVFJ RfWOrS RnveaN TD50sl UF-M9C
      V3IPde VCD3_K Vwjw24 WEH0VZ WlLwn4 X2USJ8 XPjCT- Xjfopn YS1xlW YXmLvQ ZlBR5D Ztt3bP c50viy cUPMJx cf3O1o d13rRi
      dJKE7b dcLPl3 expDd2 g9PO9w igXvp9 ih7pPg j3bpVV kY58pr kbrjvK lShIKV lwMLYl n8lydE pk1Rjl r62wUP rhVGxP tMiS2w
      tcIpJI u8LsKq w_j50u xXZ2Rs y5UMAR
    cb1df58ee9: 00MpYf 0J9fMO 0NLwJg 15do0M 2GwRFR 2aJGWc 2ajIXx 2jSD6b 2oZCmt 3TQkA_ 6PAK3Z 6QG3nu 6Tq0U2 6WM9Jo 6eOc7h
      6qXZ6X 7tsJki 93LFVS 946Gi- 9GJQ_d Bh8InJ Bt_1EN D2uIiV DQmIOg DxrLdw ELQTr2 Ev5TpQ Ezbudg FdaWfu G9NtN3 H1cDtV
      HaYXdI IzeGsg J4qJXm JwKuYv LVc3dJ M9X3ic MqfR6y NOPmMN NhDPkN SyX5HJ TwvQzF UM1VhV UMN8Zo Xs2vSQ Yj0doT ZLgAPA
      c6qIGZ fyEmfT hKPCnp hNW2cI jRXuYO kss7BR kwh3qU mkR4IA o4p3sV qVWykJ rG0Ac2 rxs1q3 tO9ClI twVGHH uUDY9f w0Nrgf
      wBxLgW x3MGPn xDOQ74 xFo_5z zebeJ_
    cb4f955ca5: lCFZwd
    ccd3991e26: -4d9RZ -ZyaeW 00sFFR 0c9COd 0q7XV4 1CWQnc 1pfoTz 1wl4dS 37nIZK 4FeBxK 4hsljd 4n3ZZO 5k5jlw 6GtDD4 8DWPWD
      8vw7ea 92wy-e 9BJX6o 9xmjVa BvYE42 DRrLBn EF16mR Ef8CFy F9qXxX Fhu4HA I76CYp I9aloE ITJDvT Jjz_bD Jl5kYS K79u34
      KKQr4i KVfeuY MRorvX MSJv86 MgRsO_ NB9dOY O5U86h PPDQyz R0njKS Rv3nVo Um9JPS VIgYb4 WncmS3 Wu8kEQ Zgen26 _7UIti
      _kjWS- aKGC8C cAUZ9u dMqR2q dcf_jk fUZaBA gHmKJM gYyZL5 h9I5-N iYFCa4 m-kAe- m9l0-3 mGgLgr oJQ9OB p8tFus pg4CRl
      pyfnRu t2mDPP ubBgrH vU5j4R wIkJad zgQN17 ztuoKF zys6PV
    ccd82a64b1: 5_9AYO BGX7fB DZ7P-v EpBh4w Ou1WwN cIWFwC
    cf64ae19ca: -P7-e8 -noFen 0IULkS 1OrKs9 1_uisg 1dcq93 1h49Mc 1yErDn 3CXqoT 5D22nr 5_lsjg 63bAk5 7WfWHt 8prUYk 9fMdtC
      9i31aF 9kroME Drpfsb EVaOat Fa7xA6 GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s LE_rf7 La97-V
      NP2iAW OLpxm1 OSRlVK OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV RP0qyK SHN6th SzEhCH T9VS4Y Ur1Sm0 VUn6Jy W9mc8c
      WixU2H XBAcli XH97Fk XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs agLKby bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm
      h7-ey7 i95SB4 jV18lA k_ByeX lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 nWFV3A naw484 o5FCIV oUPlk1 ppTc_z q6Xvwz
      r5aDHg rMhmge rXyXFa rdoAhm sdb5u- spsik_ t2mKaI t6vJHZ uBwEVj vjWFnT vtsHAl w1edD9 wx4zWy xDpMKT xtwCEE yH0O9T
      yl1EcI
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
    d39e46b414: -P7-e8 0IULkS 1_uisg 1dcq93 1pMdT7 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr
      HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s NP2iAW NkfwBV OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y
      Ur1Sm0 XBAcli XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- f3tX3Y fVtncy gqamWm h7-ey7
      i95SB4 jV18lA lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rXyXFa rdoAhm spsik_
      uBwEVj vtsHAl w1edD9 wx4zWy xtwCEE yH0O9T yl1EcI
    d3a63541c6: -302ZE 0rnawe 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9WSI7y AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0
      EMilak EfVg7j GJHAJM HuEse1 IkFuF6 K5_R-t KAUUE5 MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT Qj0aKY RK1Kzw S7BcdQ T0ljiy
      TPg8GJ UVFlmA Vv0Mxc XJLboo Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ cIWFwC ddACvK eCfGEw em8PLf ey8cxX fiPH00 gBjFIa
      hVlnUc ipBCqY j6uone jTKzLX kAmWCy lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 skk0gT u6FV5T vd0d88 wM3aLM
      wbDt5e xkGpQM zOEMDg zS_Vki
    d4145c7c5b: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG ojk6HT p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_
      rZ-_9m sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    d4a3c00355: 0Ymjg2 1DTH08 1ZKeBH 2D3zx9 2vDngM 4LHuTr 5v4r8H 63YS7K 7r4vOm 84rwtZ 9MTXmg 9V7VQL 9dHP7i D_XhUo FrF2Hw
      GtOKUV HgNebZ I4pF0c J9zhqB Ja8_QP L8-yxs MSswy2 MlvjRD OOYHi3 PgAdQ_ Px_AGt Q4NZvl WBfj8u WKARMG XzECAx YRSUoN
      ZA4pgi ZfGP1k Zs8z0R a7kkLh a9lFs2 aFXmHV aYqgEG aqCwUQ fbsnh8 gtYKx1 hKdbtu hVuH5H i2G0MH j3vxis jGNn-e lFMyNv
      lGz1kL lR950m ljd5gE mwIPg4 nKUgyB oZuPuW pjf8hj pm0WUv rVIl7J rWJhxD sVIj4y t8pDSj vsajGi w5CCdZ wHUv3A wSZgMk
      yTr4lL zeFTj2 zrACk3
    d6750626dd: 0vmifG 1Q9SQ9 1pHyE6 2-RDvv 2E_YHm 2khV18 3-arte 3aCkbL 48h0xP 5cvurC 64SFx9 68hnKX 6JmM6E 6Tn1tV 7BChbG
      8fM9_t 8u2ckY 91Vc16 9i_Xiv A9sUEH ArCwZW B6rfeo BiOknD BwSbfY Dko6SI ERzF4K F5GkHZ FDga8- FQVduM FmxDxm G8jhbG
      H0jTl2 H1z9Ue H5vMz5 HsST6x I3ldmt JCektZ K6UEcd KBGEGH KJXaQr L8v53r LHuhUL LMkcEl MDHoKy MEO9N0 Ndvlgc NyTai8
      OI44Zz QcimuR Qgdn8u Rh8M10 SIyE8T SJTBK6 TKOZM_ TNIqD- U0puVJ U5aZcm UMayCl UQzA26 VtCiGm YVlGos Z0Pygm _pyUXz
      _qAD9f aNHd2B agQEUJ b5bdas bKwO8w cpnF-V dY4k1K eDMKyz eEGTQw edbt-y fPh_Ho gODX-X gbNIPv gbUQ-c h6zkt2 iPjzxs
      iwaPE- jex0CK k0GZAf kC-2MQ kdrTXn kmYxVg l2HDSL lD6G2I mFS12Z nfrdVq ozH1wB pZ9gNA ppRNEV qnp5KC rKquh1 rhyBqE
      sIoiWj sMdKka sXeItJ tO1Hjk tt38Mq uSBFbu usj-al vmT11d wpZkEr xNLmj- yckdwC yjUwZ- z6dze4 zJ3CjO
    d741fd05a7: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    d81df79616: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LqAHdb Mw4ng5 N5fImf NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j WB0TGN YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dpaaLL huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj
      jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m
      sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna xOSiDx xs8wpE yb2mHV
    d878b8ea08: 0FfnBe 2VA4ct 5ldvQF 69mP3f 6SfH4o 8Fwdrq 9UMf7u C0kWJS E2WnOm FFqBGy GrN2dE IKKDYa Q3Mq-W R7_nqU TRl8lw
      VaApUZ X9bISC XDuU_n ZIPDk6 _ehUqR a6Dpnx ae9rCV ai9ZyC iufvnQ kMDnSU r7pfl_ x4gD9C
    d9662a5232: -P7-e8 -noFen 0IULkS 1_uisg 1dcq93 1h49Mc 1yErDn 3CXqoT 5D22nr 5_lsjg 7WfWHt 8prUYk 9fMdtC 9i31aF 9kroME
      Drpfsb EVaOat Fa7xA6 GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9 IA9yg9 IrPUz- JhOq6x KJi7rE KXai2s LE_rf7 La97-V NP2iAW
      OLpxm1 OSRlVK OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV RP0qyK SHN6th SzEhCH T9VS4Y Ur1Sm0 VUn6Jy W9mc8c WixU2H
      XBAcli XH97Fk XMlQ0r XPga0b Xtw-op XyWGTu YBKjOA _pW6jN _q6mNF a0xQKs agLKby bc0vOL ca6HOp dj5N7w eZf3v- fVtncy
      gqamWm h7-ey7 i95SB4 jV18lA k_ByeX lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 nJqBQ1 nWFV3A naw484 o3fuOv o5FCIV
      oUPlk1 ppTc_z q6Xvwz r5aDHg rMhmge rXyXFa rdoAhm sdb5u- spsik_ t6vJHZ uBwEVj vjWFnT vtsHAl w1edD9 wx4zWy xDpMKT
      xtwCEE yH0O9T yl1EcI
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
    e299f335c1: -rTjvM 0j2k21 1mOVms 34GHUE 38cnkv 4SMxcc 55pU7g 5leE40 7oPP9N 8jhJYp 8zznGl DjWM23 Dx316e F3ERHF FPlC-6
      HaGDJ- IAuuRT IcKW7T JO9GUB JvSqGd KIzY2b KTBjOw KWaiW1 KevaDx KoRJTO NsT0ri PE-YOP R32l72 SmGFRY SmpKWD ThkvYA
      Ti0OVq VPAXfN VZZ9Ko W5kDbH W_lFzc Wjf9uj XSREQN XbjhSc _AdGm1 _mKDB7 cQ2Mq3 ceaUJh f4EfoS gJjAb1 g_dkSm hHoIlL
      hiJfwt hwzGn3 lCFZwd lCzCTK m4PVFM nEPTk_ oAkL1H oIUzZe pVmsGX qeI2d5 qmsxlf rak3xc tJeyU4 tRd62k tnBvDZ u5yjt2
      uFmm79 uuS3sE vj8LXf wgsmH8 ySj7N5
    e4f4175a7b: Rdj2hI TRl8lw U494wr WjnWTJ kMDnSU oTNiur r7pfl_
    e50e503cc3: Hg51I0
    e530f18eab: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 7kl4UT 9CeMMx A5K7p0 AcyKZp
      AjEOqO AwfBHw ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LEEvzt LqAHdb MfywKi Mw4ng5 N5fImf NMdgfB OPhUhb
      QySFol TRl8lw VFaaAv VgCE1j WB0TGN YJgGen YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL ZlPopW _0HPKT _IEE0k __BdYm _e2K9f
      _nTama _qU__j aLq62U ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi d0MXZ_ dEAHZc dKIGGS dR-atf dny2A3 dpaaLL huhyHP hwYcVc
      i52nk4 im__su j41NN- jE-3Oj jYGDB2 k-XJnm k0LvjM kMDnSU kdJ7PM nYRbPG o8NxOG oQx-ll p51C05 pJrsB- pMqajx piXVHN
      pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m sMXBiz sUu06W scQetV tBS4jA toXp06 uGBHJq uLT9Gu ubjB8i ucst4S vklyiM w83jna
      xBthPr xOSiDx xs8wpE yb2mHV
    e549ef8d62: -tf3fq 0DQT74 0KqQpJ 1YD9K_ 1Zq-mO 1dUP1K 1umfRr 1z_Ouc 2gZAKV 3EwwFI 4J5_fy 4Q8ezd 4T3eVc 5JsSGr 6FKtVk
      6OpxBJ 6Rb4VG 8wT40X B-MMaA BVoxcj Bo-veb CSOr1K CZyF2N CnnL8U CxqQQY D-_U5F DFXsBr E4DGdl ECxbw0 EWipY7 F0z46z
      FZltbS G2_Hmd G4Mrye GJ78jM Gcq6Ao Gpqa9V I3tyD0 IpH3JJ J1wjN_ JUc-J8 Jl0NKY LbS2PC LsrwTe MdrwS4 O62EYr OFxUX_
      OVQk6F PQLLBG PcQFKp RTZhP4 Rp5Z0H RvDQWA Sk_3QH US9oBC U_RfzA UuHKJD VUb3aR Vr-dFZ W5WWyO WFW0yy WGcr1m Wcko5P
      WxkpMx XGbRe6 XRL6Lu Y5EUUd Y68gfy YINgB7 Z7cje3 ZjCq4J _9cpyN _EXXmx _Ji6No _uzDlU a9N7ES aJSIaB cRIRwx dfAGe1
      dtIxE7 ecLNGl ei_8bh emA0Cc fFw0qy fINWiv fjlFm5 g20NqX gOqsOW hHEbfj hf98Mf i3TuNs iYGUy_ j25Wqu j2ax2F j4CnA7
      j6Qxcb kTt5Kx kwzz-3 kxhp_k lHBUiR ln_TKI lzaCPO mKpEJC mURGXj mdX6Ll nqrgBO oIitVp oNkMB- p8wbBx pBnsql pPIPar
      pWUX9y pkOb42 q2sEi9 q7DQ6h qDhnYy qPKF3x qzEAwS rPtYaZ r_-MkJ r_6dKp ruCtfu rx8al_ tMQt2G th8a1S u6nQOn uFVMY8
      uqZmug uugLnI v-pMJ- v8rcyN vIoCgB waf5os wti4o9 xXBB03 xsFHKc xx6Hmk ygMnFu z2Jy-F z8yZ2P zKF7ZI zqtn24
    e57324bb80: 9H7b_R ojk6HT
    e5d26be50a: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 9CeMMx AcyKZp AjEOqO AwfBHw
      ByGb20 DObjFv Dm3U8I E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 Lgb4vO LqAHdb ME46Hu Mw4ng5 N5fImf NDAj7Z NMdgfB OPhUhb
      QySFol TRl8lw VFaaAv VgCE1j YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U
      ao7Qrx b2BHFc bhr4_X cFvS5O cgQQsi dEAHZc dKIGGS dR-atf huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 k-XJnm
      k0LvjM kMDnSU kdJ7PM o8NxOG ojk6HT p51C05 pJrsB- pMqajx pOPyv5 piXVHN pzI2G1 q6iLJU q71p-5 qLST6s r7pfl_ rZ-_9m
      sMXBiz sUu06W scQetV tBS4jA uGBHJq uLT9Gu ubjB8i ucst4S w83jna xOSiDx yb2mHV
    e8e55e0a01: 00MpYf 0J9fMO 0KaTfR 0NLwJg 0O2rpP 15do0M 2GwRFR 2aJGWc 2ajIXx 2jSD6b 2oZCmt 2qje2V 3TQkA_ 6PAK3Z 6QG3nu
      6Tq0U2 6WM9Jo 6eOc7h 6qXZ6X 7tsJki 93LFVS 946Gi- 9GJQ_d AKUlIi Bh8InJ Bt_1EN D2uIiV DQmIOg DfmKSj DxrLdw ELQTr2
      Ezbudg F3Sv_d FdaWfu G9NtN3 GKZ4Ib H1cDtV HaYXdI IzeGsg J4qJXm JwKuYv K1kRAd LH1eSi LVc3dJ M9X3ic MqfR6y NOPmMN
      NhDPkN QVj11P RIV9Yy S42e0F SyX5HJ TwvQzF UM1VhV UMN8Zo VbYYfL XK_EyE Xs2vSQ Yj0doT ZLgAPA ZmuLPm a8jJsN c6qIGZ
      cdAaKN eKl_3h fX9Baj fyEmfT gY0Msp ga_UX0 hBsdQO hKPCnp hNW2cI j1p-O- jRXuYO kss7BR kwh3qU lKj0k3 mkR4IA o4p3sV
      qVWykJ rG0Ac2 rdfZZH rxs1q3 t8Yvl1 tO9ClI tRL1yj twVGHH uUDY9f w-q-Cp w0Nrgf wBxLgW wnyejS x3MGPn xDOQ74 xFo_5z
      zebeJ_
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
    f0908c73a6: 08Pqs8 0Y-ckn 0lEUAV 8qrBZG 9Cxa-R Ax47Sd CpkWtd EVOgmF FuEwCu HltaZp IsBcxN L7Adzu LmpmUl c2HWgU mkN7pZ
      nrgRmx oPzgoA w85UZC xGa_D7 xKLCAd
    f09e0229c0: -e3-_1 -f2WpQ 1io9Dp 4h0kXM 4ooxla 5R14w8 77F78t 7GSfqR 7jMlN0 7tqjAq 8pixwR 8rrg5- 9FIKlP 9o5RXk DV9hD6
      EkRXeE EmGUmP FH2llX FoFidE GFm4UI Grelq0 Hfxv-R INzO-a IZLCYU IcfcfU JYP4JN L9K0dj OKzXWi PH5eGZ Q95M9c RG4CxW
      TPpFh3 UKuNRU UXgzED V9B_D4 VLHjhd W9a34W WU675W WZoFhb XLQ40N Y2i3Jr ZuP9FD _3MTWK _qrmkw aLkjce bBt_DF bdXI5R
      cEP9io cGHz8z d8bb9A dKHjAn eBlxpz gshDpS h1O36R hyVPog iCyXHo iNgWRe iR4Xeu ioz2by kJstpA mVAGrX o5yxLU p9lmK0
      pReB_N paUeCX qaoXz6 sJGVO9 sgqTZj uCkbUg vOYUYf w3ehqt wpKzt9 xBYAHH xFcz_s xHFSHR xcZPbd xkCchZ y2MxhI yZ7H-O
      z-DJJw z1gi28 zOAX1W zmC8eI zzI6Tz
    f26d07b941: Hg51I0 lCFZwd
    f35e5f4213: lCFZwd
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
    f5d727becf: -302ZE -ax9Q_ 0rnawe 14A0Bg 2bDDvf 2wRpiU 4lF-QP 5_9AYO 5jv8Uz 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9Sqo2I 9WSI7y
      AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0 EMilak EfVg7j GJHAJM HrOiP3 HuEse1 IG8e84 IkFuF6 K-ba-L K5_R-t KAUUE5
      MIiEAw NmrXZv OaB9Ty P6kTnn PRWf8A PjFlJS Q-xoTT QXtqZC Qj0aKY RK1Kzw S7BcdQ T0ljiy TPg8GJ TVgN9h ThXvD- UVFlmA
      VoiBbT Vv0Mxc W0y9_d WKHJbH XJLboo Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ bw29Ue cIWFwC ddACvK em8PLf ey8cxX f-K_sx
      f1jc4L fiPH00 gBjFIa gKT6kb hVlnUc hx7zZW ipBCqY j6Ud-n j6uone jDV8hv jTKzLX kAmWCy kyy-Q4 lpnsBR nAOU5Y oAedSp
      odvl46 qH0rni rawyDc sVJkc6 sg6sHJ skk0gT u6FV5T uQkSCm vd0d88 wM3aLM wbDt5e x36Aq3 xCHIR_ yUwOBU zOEMDg zS_Vki
      zuDUB6
    f71068fcd1: -lptRZ 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 2kJPzq 2tNNLS 50i4dH 52t5bg 5GlM0m 6cszWS 77Ea6b 7BLndQ 7nZQsg
      8V1jAi 8xDrSO AL4Ayc BxlkuC CCjFKq DB_zHG EJoB2d FHRmlf FLUHEp Fw2wRV GDAncm HHJDNz HMaz7T HeLLcx IeS6xI J5vjiN
      KIV5YK L3SeYV LYbqXv MHEJTI N8wBTJ Nbb4xe OezY4T Pzp0UJ Q7cwri SJaVxP Sg-Ij3 TQg2eN TY-DAc TvWiGL TyDAa6 XIFZUW
      YCJsWW YNSHWt YfjGTt Z7oy6d ZBD3KM ZcciwA aBCE0- aT21l_ bhBiag d_CD46 duSD5a e76M2K ehrs9D emOEBS erzqhG gcX0SX
      htAokc iD2BCt iEDAMx iJ1lzs iachWt m13Xuz npGEAr osoUFP pEORH8 pSUMZ9 pvzj7e qcdWSl r4QSDm rY0cwt rZ8PAr t9Z9tH
      tLf-Nx tgiClp tu0fS8 uj-zIS uoDUo3 v4nKGn wD6ASG wlns9e x0_K3g x1eAUQ x4xbX2 x_a3VD xvyg5K yRl5N_
    f85482c24d: -P7-e8 0IULkS 1_uisg 1dcq93 1yErDn 5_lsjg 8prUYk 9i31aF Drpfsb EVaOat GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9
      IrPUz- JhOq6x KJi7rE KXai2s NP2iAW OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV SHN6th SzEhCH T9VS4Y Ur1Sm0 XBAcli
      XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7 i95SB4 jV18lA lvsGqa
      m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rdoAhm spsik_ uBwEVj vtsHAl w1edD9 wx4zWy
      xtwCEE yH0O9T yl1EcI
    f8a0e5fcc9: -302ZE 0rnawe 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9WSI7y AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0
      EMilak EfVg7j GJHAJM HuEse1 IkFuF6 K5_R-t KAUUE5 LIxFXL MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT Qj0aKY RK1Kzw S7BcdQ
      T0ljiy TPg8GJ UVFlmA Vv0Mxc Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ cIWFwC ddACvK eCfGEw em8PLf ey8cxX fiPH00 gBjFIa
      hVlnUc ipBCqY j6uone jTKzLX kAmWCy lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 skk0gT u6FV5T vd0d88 wM3aLM
      wbDt5e xkGpQM zOEMDg zS_Vki
    f8a5bf58ea: 00OI4s 02WIVW 0jzj9Q 1tWhRG 28561B 2cBsa7 3p9Yan 4xPxe_ 74uw3n 7A_WA8 7CoTyi 9CeMMx AcyKZp AjEOqO AwfBHw
      ByGb20 DObjFv E5ZZ92 FXqm9_ GXSMM3 HX4Kd8 HrxJ96 LGDbnd LqAHdb Mw4ng5 N5fImf NDAj7Z NMdgfB OPhUhb QySFol TRl8lw
      VFaaAv VgCE1j YZXRZu Yx-_QC Z8yJYu ZFvKp2 Za4qOL _0HPKT _IEE0k __BdYm _e2K9f _nTama _qU__j aLq62U ao7Qrx b2BHFc
      bhr4_X cFvS5O cgQQsi dEAHZc dKIGGS dR-atf dz0mSs huhyHP hwYcVc i52nk4 im__su j41NN- jE-3Oj jYGDB2 k-XJnm k0LvjM
      kMDnSU kdJ7PM o8NxOG p51C05 pJrsB- pMqajx piXVHN pzI2G1 q6iLJU q71p-5 r7pfl_ rZ-_9m sMXBiz sUu06W scQetV tBS4jA
      uGBHJq uLT9Gu ubjB8i ucst4S w83jna xOSiDx yb2mHV
    f8c3fa0b40: X_k53N x5Ik83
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
    fff5b56b3d: -oE8xi 6OMRqL 70Zu25 DAA5AF H2vO26 K2m0eG M3xbaM PgcDP6 TBSd23 UF95lW bsMA-n dizTzP eoq5X1 lCFZwd lrCk76
      peBsOJ qwY2V1 t8Xosa vfoGRF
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
    88d41d78e3: vj8LXf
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
    88d41d78e3: -rTjvM 0j2k21 1mOVms 34GHUE 38cnkv 4SMxcc 4_n7Fm 55pU7g 5leE40 7oPP9N 8jhJYp 8zznGl DjWM23 Dx316e EYeGXi
      F3ERHF FPlC-6 GOzM5Q HKpKaG HaGDJ- IAuuRT IQMVsT IVA0X6 IcKW7T JHN8fQ JO9GUB JtEeMw JvSqGd K6fSwp KIzY2b KTBjOw
      KWaiW1 KevaDx KoRJTO LQMSbu NsT0ri PE-YOP R32l72 SmGFRY SmpKWD ThkvYA Ti0OVq VPAXfN VREL10 VZZ9Ko Vf5l_p W5kDbH
      W_lFzc Wjf9uj XSREQN XbjhSc _AdGm1 _mKDB7 bdRvi8 cQ2Mq3 ceaUJh f4EfoS gJjAb1 gKwUeO g_dkSm hHoIlL hiJfwt hwzGn3
      jCi3lL lCzCTK liDjvc m4PVFM mCzofG mQFqsx nEPTk_ oAkL1H oIUzZe p7FbG3 pVmsGX qeI2d5 qmsxlf rZOoxM rak3xc t4J9tu
      tJeyU4 tRd62k tnBvDZ u5yjt2 uFmm79 uuS3sE vLtooY wgsmH8 x-3c9Y xfKI_u ySj7N5 zEI8iV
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
    bb25a283ce: znPpq6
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
      iJaV2u j_jYa7 kiFR70 n9bf9i rwo6ix s8ot4u uuQEbY
    bb25a283ce: 2g-BaZ 6ViWxI ESpn9A EmBlXd FklJTm NqQBps O8VRK0 O8zRV3 QvPloC Tm8U8t YAuiJ4 YYDmdM _oOWmH eRP1Zr gVqku1
      h_iw_F kFtdIL lgciv5 msTg9h pkmk0T sHMP6V
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: line 2: nothing: unbound variable
  jobs:
    04764106ae: Fw2wRV Sg-Ij3 e76M2K
    767538986b: 5_9AYO DZ7P-v cIWFwC
- runs:
    - exitCode: 1
      stderr: |
        Blocked: a key
  jobs:
    071cf6b200: DJpKDt Dpvb9O
    0a10b1848c: 07V1X4 urg_62
- runs:
    - exitCode: 1
      stderr: |
        Blocked: migrations are frozen
  jobs:
    b43f66f7e3: 71SZnx OR-7MV ke7gBc vgKnmX wXDI7M
    bdfa0413c2: 2vuOCx SrzgVw bxhsGa mOnP0A oYM2qQ
- runs:
    - exitCode: 1
      stderr: |
        Blocked: run the tests first
  jobs:
    31c85e0026: 4Hwsn9 6IumgS HLtnBA I_OyNi JmgGVI X_k53N gjgVZe nxiAjw wXaJcx
    406e487a5d: 2dVOgK 9H7b_R HGSe6u _COUqT ePFpeM i6M3SK tweF0v wXqQug zXn9oT
- runs:
    - exitCode: 1
      stderr: |
        Comando peligroso
  jobs:
    "0909061808": -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 6Sb0cC 82bDxX 8p4HUA 8p9q_9 BOnCLi EzLVrM FA7GRz G4QOM1 HVbUDP Hx3pFi
      Iis2am Ij8O3g In9UQj JXqkxm LajLfW MfywKi REx-LS TrKWvq Vb6m82 Y9mGFB a42zr- bxY796 cFWYJ6 cWYGuf dny2A3 eS5f9O
      faeCIa hVCqKP jmjTfB kY_zNM lSvYrV m04W_Q n2NXB1 pe_22G qEKXLV qQ9OG6 rkzEDY tWh0_p viAM7r xcQkDo yP8HSd
    5eec10143b: -noFen 1h49Mc 3CXqoT 5D22nr 7WfWHt 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c
      WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
- runs:
    - exitCode: 1
      stderr: |
        Nein
  jobs:
    0317a4a2ff: 2bo2tT 2rVVhJ 3POlDg 3w_nNj 4BQ-0z 75VriX Eze3l- G31pSc GYRdJl HCMkrw J305Rg KMXDOX LUKuIp MVejpW MzaHxN
      O-UmTN O2RQwW OZwYkR OkWqun Olv7EK PI16mr QSYMBx RA00Bz RITL_9 S9g9oQ SofFGA Xyx0IC YsmX5U ZMvNQJ _AZdwf __qXVv
      bQGNeI dDbv30 dISRG8 diaVfK e6mc5u eOPukp fWWGLL ffAtLU hynGFF iO9AyW kzvnTs m1o5_U mZVglh p_28Sn vvkNqV
    9fdc8ba31b: -XV4pr 0Mzm9p 0gHzkQ 2XJD5K 2nxvwC 3Viwbb 5z0twR 8W4twf 8dPCxj Fb_fAY FfjAml N3bRdq OxvfJw QImvFO VOQMaf
      WNuQkk a5QsRO aUcbJX agPuRG hAOsH3 hsvSv3 mdOzuS pNbnsF phdCRv qKo83E z_kWtO
- runs:
    - exitCode: 1
      stderr: |
        Nicht erlaubt
  jobs:
    925e32c8d1: 4_n7Fm BZLjBS CvBA0m EYeGXi GOzM5Q HKpKaG IQMVsT IVA0X6 JHN8fQ JtEeMw K6fSwp LQMSbu R1XMIk RfCrXN Uii31I
      VREL10 Vf5l_p bdRvi8 d-gcav d_Os47 fDRC1E gKwUeO jCi3lL liDjvc mCzofG mQFqsx p7FbG3 rZOoxM t4J9tu vLtooY x-3c9Y
      xfKI_u zEI8iV zL_kQ9
    cafde17bf4: -BMioA 21Sxw0 2DJidT 3x6xeq 406Qfu 44eJnW 5oOOse 76t622 7aKFo4 8786dF CZnvXv Cv6pFk F2qL7W FIXd4z FP6ivs
      FY7wV- GkvWiu K_ibAo OM8hVZ OUO_ag On-yDa OotF2n PguaHv SWgo4o Smgg_J TMvCVE WYZIRb YEgjj5 YH3PdU YPBhUP amM2yd
      arUlsv bMtaMZ dPQmMw gkaCZS hzb_n4 i1tkXF kElklE n2Avzz nOIaCu pgE-kM qPgZ03 qcN8Uy qilpgv sCjo_b sU421t t6qO5b
      tAk-HU tuJMis wIgooT xWzxkw xxE3DD yi2axU zBO0f9
- runs:
    - exitCode: 1
      stderr: |
        Tip: consider rg
  jobs:
    2cde45395e: -lptRZ HHJDNz KYFu2A L3SeYV SIjQxt V05BUC aT21l_ lNmkLF tC56WR
    f5d727becf: 1EDx8I 2-pqFT eCfGEw o0eoO5 xkGpQM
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
          File "/home/dev/my project/.claude/hooks/g", line 2, in <module>
            from pattern import BAD
        ModuleNotFoundError: No module named 'pattern'
  jobs:
    f35e5f4213: G-BVYX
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
    cb4f955ca5: cQ2Mq3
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
    cb4f955ca5: R32l72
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
    cb4f955ca5: tRd62k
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
          File "/home/dev/project/.claude/hooks/g", line 2, in <module>
            from pattern import BAD
        ModuleNotFoundError: No module named 'pattern'
  jobs:
    f35e5f4213: 06g002 0Y0Azl 1tpUZ0 1wc_Gl 2n3NTy 3WCntP 6zpTs9 8_wE8f 9Ahbc- 9phLnl A7ghK0 A96uVM B5X19o Bz9xdq Cs9R1W
      Dh_25z F86WgY GwEBDA HXQKNi Ilu1PN IyXhc4 KY_NIf Kg98EH KklXyc LCWSmb M7a0Lk N7XUhj O4ofm1 OkI-G4 QNttd9 Ruvlms
      S6ciht Sya7Fp Tbvhss U89ob1 UL-J1s U_vvlW VFIfx- VnySY3 WhjHSE WwNwZs WxhYmf XsH4X8 YV-_fk ZAHZLX b-DeOo b9gm7-
      b_guQr bh5OvQ c30_Mk cVKqg6 cvuPnG e1GYD0 ezw7JT f21GVl fQlLHU ge68pB gkTxiz hQNC13 hhVfKZ iB7Fjf iPB61z iTQuVA
      iUMOps jKAaf6 jhWayO k-a3Ql lLh0WP m2NVdV nkXs-P obsCOz on_0VQ pO5Fcp qeWSXc r5WQzl rPuc8a sMHQVs sbRdXg sdTeM2
      sjSRvY tsFgWC tsyc5W u9ENfl uWvJo9 v-mM16 wyDJCn xJT4NL yB2I6F z7FyGm zhySOU zoWNO8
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
    a3ca33d2ef: xtwCEE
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
    45179b7086: 4zfgY5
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
    45179b7086: -FWNe0 -_81vs -xsGgs 1BlX2d 1GXTCX 1LwtT8 2_9Uz- 2aa-HE 37O5b6 3ugx-G 4L__aA 4kyvyq 4l86Xj 5FQUFQ 5RKctV
      5ZUU4l 8GxPqs 8sBI6d 90VBqA 9ZOWYQ A7SWkQ AdHgh1 B6XZIT CJ6dlh DBb_ry DXJuOy EE_iQn FiYiwT Fs3VEU G62TtI GqXRnG
      Hgo5El J5s7xe K4qqCy KKssv_ KNOsMG LDuSjb LFOcbS Lj1XkW MS5e7B MnGbkU NK5FFo NLC1eM OJy9qD OtGbgS Pu5COI SoSLml
      TEcOKp TO8KtL US0vtl VErICg XFm319 XL73y5 XZfG4V XrLs9r Xs8smO Z4tN0d ZVGfMH _uz2X6 al1VKn c6l4xu cXnukG d9ajax
      dUJNBU e07bLD eZ_C-l eya3hq gh6e47 gpLpHQ helqBQ iYOTHU kQuLFO lEEzfM msMLJc pRt9FO ph1472 qPaPud qwoGw1 rGncqU
      rLe86w rrEsRF rsd4FU snyw53 t-_29L tCdn5c tXD2PK tXMPHR vTYITq wG1dyG wIfT6k zOOon9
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
    1afffef9fa: 6WM9Jo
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
    1afffef9fa: 00MpYf 0J9fMO 0KaTfR 0NLwJg 0O2rpP 15do0M 2GwRFR 2aJGWc 2ajIXx 2jSD6b 2oZCmt 2qje2V 3TQkA_ 6PAK3Z 6QG3nu
      6Tq0U2 6eOc7h 6qXZ6X 7tsJki 93LFVS 946Gi- 9GJQ_d AKUlIi Bh8InJ Bt_1EN D2uIiV DQmIOg DfmKSj DxrLdw ELQTr2 Ezbudg
      F3Sv_d FdaWfu G9NtN3 GKZ4Ib H1cDtV HaYXdI IzeGsg J4qJXm JwKuYv LH1eSi LVc3dJ M9X3ic MqfR6y NOPmMN NhDPkN RIV9Yy
      S42e0F SyX5HJ UM1VhV UMN8Zo VbYYfL XK_EyE Xs2vSQ Yj0doT ZLgAPA ZmuLPm a8jJsN c6qIGZ cdAaKN eKl_3h fX9Baj fyEmfT
      gY0Msp ga_UX0 hKPCnp hNW2cI j1p-O- jRXuYO kss7BR kwh3qU lKj0k3 mkR4IA o4p3sV qVWykJ rG0Ac2 rdfZZH rxs1q3 t8Yvl1
      tO9ClI tRL1yj twVGHH uUDY9f w-q-Cp w0Nrgf wBxLgW wnyejS x3MGPn xDOQ74 xFo_5z zebeJ_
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
    308b2d4c5b: -noFen 1h49Mc 3CXqoT 5D22nr 7WfWHt 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c
      WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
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
    a8d77f2733: -cErSC 0qt6We 0s5P1G 1-q1_l 1Qj7og 1ZrXmy 29h4mn 2Jzaje 2mJbiE 2vFuYR 339iCr 4mrj27 6f3gYc 7Nkhlf 853TJ5
      9xsgX3 AVGPBJ AzaOpf BAlvbY CtPqsy D38lGR F0IXPb G1FXQ2 GMrucg IQ3Kwo J0rIYn JbgoMp K9mxOo Kc20IQ L3Myz6 LNymYQ
      LoAaeV Lr3qGI M2_Tw3 MaWm79 MpZDYG Nd2g-V O1JAVj Ok4aZW QGay3Q QpepFX RnjMTv Rw3H8C SMwy3p ShRtNZ SrtGd1 T3QKrb
      T3bC1D Te6PBR UQYNaQ UVLHoo UgzPbG WBzB55 Xn1YaS XswJM- YCwO68 Yryp95 Z-w6p2 _FvP17 aPKHD7 b90kKX bOJ7SU bngBh8
      db6-n6 deLugR fBhCUE fNVyyj iAPJK0 ixOliq jx0scV mhwQV6 mrlzLl nKHatH nX8dPw ngjpxS njXeYG oD5ryD pOVEVo pflHbv
      sKI0Qg sWUETr tL5nnH tcPW-N tryzom u-BDqv uUfbsx uxTKBM wJitkq wK1hjT wQb-hH wh2pcJ yF9Tqd
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: /Users/me/shop/.claude/hooks/g.sh: not found
  jobs:
    cff3bdfa27: -_atBT -jgHU5 0BEI2o 0UqaSS 1ZFEzK 1ZN9hz 1cYc4W 3Oc5WQ 3Zus6F 40fCSk 4IaOE- 5R4HHz 5g08E7 5ibHyZ 9f5mpx
      B5VoBJ Bmbqkj C0uQDf DoGxKC Dz9kh6 Dze3pV FTqnCg Fl9thj FqudT3 FtPLK2 Ft_gug Gv0Xd3 IPBsLu IZODmP IvQ94K JFmk8D
      Ja_qPc JtyXaT LGeU0u MbbDCM NjJTLO OEb3OM PKdKXA RakRqo RoLHdZ SttSqT UXCU5g Ubr_TN W2jzCt XPO9YR Z_6EL_ ZuUkdy
      aLpxPS aTx2XO bn7WY3 cD6g9A ckm7Vi dCbpOi dIme7q dXnnyh dhxVyj fZcRFh fbXpN3 fjEKDH gKFQbP gstii7 hAPfWp hCEN4J
      hNZFEa hsNqUQ iIgLCA jBbJl0 jizwJA lCwIVQ nHbtwE nXupeX nh2SMX oP_-yX obbuMG qJd6oL qL4i3G qj562o r9FLSb s13xz7
      tE0mmC uAC7FU v-vx2b v92aWx vIolFg vQjHeN vwHsii wmwFG- ws74-5 x7XCUl yPQelG zVi1vN zoRITe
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
    642b5b72b7: UTqVD8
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
      _iy3Ol a-L8IW aB9IEy auy8de awlG23 bbd5ae cGcAeI cm2-qQ d9jrs5 dZPHoI ew4KqP fOJDfJ fO__5R g4ENh0 gBfyoI gE0LL4
      iBPPyn iFBN4V j8tRwx jISVm5 jmlFIi kqyE5h lCJRkg lX0TI2 ljZL6x lnHXa0 m9YD3z mga4uC nIZFay neO2vD nllemJ nnAeJF
      pZaYdl qizo8c rMpFe8 rYya9F sw3YEW u2ULeO uz4Pih v2EnAA wFWIiF wTknGL w_PyBl wj4nEI wrvBOM xA2L5n xpiOGt yIDgYK
      zbvI8J zc2p0d
    642b5b72b7: -Kh5IE -PNFlk 0Xnm8A 0huUpI 0rZ-0W 1DEhoe 1SczQJ 1hnSM_ 2MaSdB 2RKc8r 2iikkF 3FACSD 3v6sFr 4gIH_- 5-3rTo
      5_YRqu 6VF6Xs 6_h-Az 72nuBz 7WrbYY 8E4htQ 9sLqxC BJszDw CWJqTZ CeySQu CnkchK CuTQHm DmCXvl Ef8SSY Ge-8J9 Gs2du-
      HBmmdq HQt2DL HjAJNj ICzkk3 IG-eRD KwL9Vf KxMyeh LSbt7K MmCQ3G N1UJTb N30on2 NEmdAy NJNrWH OkYmj2 R6GDml SKVnbV
      T2J-Ba TghGDX TtVOL0 UP5nEV UnV5N2 V1Mgim VAj7aw W2roeB WCttBY WlJzeI Z_Sg9d ZfIut- _OFVh2 aFGyl_ cq_Tt2 cxpi1N
      dAtnEB dH4loD deToVl fSeWtv gxU5CU i5MQ7n irO1Ox jIx23e kDpE8r kWDCdh lWYPWw nesBK6 oIgEJW oKmvSc om6euL sJtOVt
      t_qkwc ujVN_a vQbuYD w-t3gw wxZzr0 wybUKb xH4lCR xT08KD x_UmRI zBE1Nl zF7Gvy zgH_Vl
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
        /bin/sh: 1: ktlint: not found
  jobs:
    ea6592dae0: 4hHz0E 7lPHMz HdVyWY U6S1Mz VnMZqM Yx6RZE l15LjG
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: node: not found
      wanted:
        - program
  jobs:
    11017103a9: nRv0x6 o6xuBN
    2b0cc6daf0: nRv0x6 o6xuBN
    c675b06aa7: Xz8Jn5 yqlDGb
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: node: not found
  jobs:
    99df40a876: ruUiF-
    b1af91478c: ruUiF-
    cb1df58ee9: NxyNW7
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
        /bin/sh: 1: osascript: not found
  jobs:
    35323b879e: 6fGHVJ CqK1Hi P_l__D VTNPby aSf2CH mMvb29 y_YZyO
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: python3: not found
      wanted:
        - program
  jobs:
    0c75ec7a86: aTVf9q b1M_nj
    424b58ccf5: 1gqz1d vgwfIf
    582ee80f6c: -9it4K WM5g63
    8e592287b2: 5V-i9A 875ZEl
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: python3: not found
  jobs:
    98e10fe413: H7Ywgk
    a1cd1f4e23: JSw2su
    b50d672578: gsGlhF
    fff5b56b3d: SLDLOb h4TGUq
- runs:
    - exitCode: 127
      stderr: |
        /usr/bin/env: ‘node’: No such file or directory
      wanted:
        - program
  jobs:
    19255c323e: VhTeB1 v9frV_
    4ed05e012f: VhTeB1 v9frV_
    6a4a1ab5f1: VhTeB1 v9frV_
    d1bd2067a9: VhTeB1 v9frV_
    d4145c7c5b: VhTeB1 v9frV_
- runs:
    - exitCode: 127
      stderr: |
        /usr/bin/env: ‘node’: No such file or directory
  jobs:
    0e20217b19: YCplcV
    233b08d06e: YCplcV
    a31e67184e: YCplcV
    b019dc5c7c: YCplcV
    c4f1a84325: YCplcV
- runs:
    - exitCode: 127
      stderr: |
        /usr/bin/env: ‘python3’: No such file or directory
      wanted:
        - program
  jobs:
    "1605719548": Q6viyP opPHRk
    2b99f4324d: Q6viyP opPHRk
    8844585d51: Q6viyP opPHRk
    bd533e923c: Q6viyP opPHRk
    c41a7b6777: Q6viyP opPHRk
    fda950bae0: Q6viyP opPHRk
- runs:
    - exitCode: 127
      stderr: |
        /usr/bin/env: ‘python3’: No such file or directory
  jobs:
    526a792ac4: 3H72Tu
    6044cff153: 3H72Tu
    672464795b: 3H72Tu
    a0a81c6cf4: 3H72Tu
    d741fd05a7: 3H72Tu
    f85482c24d: 3H72Tu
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
    31521ecbb4: 08ETub 1X_-K4 2D7BPV 2MO3LO 3Ef3Nb 3cZfNb 4PH7gv 5CGkqy 5PTvlZ 5cvHF8 6C0T5V 7bht7t 7diAtc 81DepK 8cMoZq
      9UXQA5 9XsvGJ 9pe2g_ 9tAQsd AfkiB6 CNWfhv D3sHNy EXOu2S Es_WCa FY0mTf FrFp-6 G4o6TF HKIaQ7 HLVCQ6 IUEHlh JZnHWz
      JyINlH LDucwa NRAB7R Ov_qQA RRc7ep Rb_B5f SIivRl S_jCzm Sg7n-z TE3CCW TjL8it UODt_x Uwxqz1 VB9NJF VX_69I Vyon67
      XPzGwr XWudGw Ys56QW ZOI7gm ZUwykU a-XluY bdMbQP bfdU9- brWvHM dmIT_t dpEUEU dyoxlh eRANok fyGFhf h-82hf h7EXQa
      hR1Me- iipDwP isL9aG jh0tDo jyBYr2 k7UGlv kO8YR2 kzKlMx l1qY8O lJXQsm mXhHQd mdbdXI moD6Vl qTaobu qZxipr r4hZU2
      r9yF9C siCQaf tBiVql tQN08s tZd7vG tq7rD0 u1cNGZ w1n1GK wYY9Je wxotyO y4ksYJ yB5uq6 ywILGk
- runs:
    - exitCode: 1
  jobs:
    00b841c992: 1bPPMb 6aSkL5 7C_iM2 DXU_Zz Dr1n00 EglPF0 FldRn0 J5qncS JRd-JY SoodX4 U7wdbX UPZrtQ _46LCC b4qlWR d8bZ9w
      dcN5g9 hE8RNo i0zSa7 i1AfEw l1CI9m m_Ie_t rdh9Zz u15toc w6_WsE wC8Rq9 ylw3-7
    1ae7eb2a0d: -nn8jq 8JljB8 Tq9YAR YCfSot edqnlR
    452c4db170: -DReet -FVtt9 0n4_ti 0z0X_B 1PGSK8 1pLhX7 2kYn0o 2q7d7I 3NoIjo 62lO_N 6BjVCf 9Dxo_J AcqB92 CvgyXC CwYJEb
      DL5501 Dzzf6z EGaG77 EN28LS Esnmug G_Ax3k Gx0cfQ HL7PJL IEFgJC IY3lXA JVYfg7 JtOSef KNwhMG KqKilt L0p6WZ LGi2tO
      Ljs6Um MRIXlh Mc9YdB NApxwF NKTvLy NQEDYF OwDKli QeZ4kp RPVSfU StOJCW TDziQn TOamf0 Thmecx TvAk9F UVOo6U WyxjkG
      Y-ur9H YYMwLl Yc25U9 Ym0CKZ Yy0N97 ZM4jXG ZXrlq0 _IpfvR b1x3x_ bqzmyG c-A9zw chjbug df2oGg e7VtYf eIdYa3 fogp-U
      gRsZmy j2b2fG jHjknd jKcVtX jlTqmn jpmJgN k3YSsi kqYWlY kwd98O llNalj mLkzbb mkrHm1 n1PvBM nYt8OP nkbPfc oZFPQ-
      qPjM73 qnGcQq qsof3P tn68RZ tnvkn- vL8Jpy vtVtoD wT97jq weL0Mz yJdyCb zXvu6w zdyeKm zirzQ6 zxKgnW
    9722c9e1d2: 6eph3T Eo3dNZ luvGQE vdkpyR zvXvEw
    bd91f6473b: 2ZLwzp 4U0gCn 4wVqPv 4zRfCy 50KqqN 5ByV79 6vniud 740Dnr 8b6jcG 8uSw86 D8V-Af E1bL3m EFJYJw GVopvT GZMw6O
      I00Ssm I27FOV I_avmP IdW-30 ImPXch IxeERA Jn7OJT KMAuyv KVc8mq LX1Dyu MfT_m- NnQ3_I PtlXja QYliZX QktY-g R-vp7a
      SeEjhV SnaR6w UUEwvf V9cMh3 VVWmro W5cwcB XSVFCj Y27AYv _-_haO _UQ9tH fA49U2 fSFPF- g1xjVB gcaFX1 gd6r5w hBrvrG
      igHPM2 kexrs1 mJVfBq modECp pyR9zQ q1uPwg qfdP0q qsmEn9 rC1WiG rQn0PO sCjQVw sZtYqX ulkhWW vffxXr vmZCnw xQboCz
      y3BqNP yLyRNf zd1UbS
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
    d628be4225: -FvnsY -qOc8m -uFJ7i 0DQ3M1 0Z3RGf 0a1xSi 0aJWBm 0pFrat 0uXDym 0ylIuF 10xgcU 1DphnK 1U7P_N 1eIgyw 1iFJvm
      1oBpB_ 1p4Yiy 1qBdkb 1wncMS 2J6woD 2RFC5U 2YU1AS 2dBo9w 2qpuNz 3-rzyN 304QiH 3Fbt_3 3Mi3Hu 3btnU9 3dTKT0 3fTUQP
      3l7eul 3sQzSV 41xf0D 47THXm 49deS_ 4F0KCz 4HuJXF 4R3-AJ 4aOhyj 4fuA42 4jttYG 4q-_cV 4t4JSH 4tRg8p 564W6R 58wJwH
      59u87T 5ACG9F 5NTBA4 5V5uXc 5Ys-pv 5Z_Xyr 5wVSEA 60KZtq 67c4nr 6BBKRL 6IkRcv 6QSSqp 6WhVlR 6WuC1K 6WwHXD 6_SI5u
      6e-3ug 6seeb3 6xfGPx 7--QXI 70ADlY 7RaXvP 7TKC_y 7V4why 7b9ziy 86F85t 8M2o4J 8Z1YU- 8w97Nh 8wjMYy 927SRF 9I4nA8
      9RZHDO 9qMnJe A3lfxb AT5VK2 AUN-Du AWjfQQ AftFDu Av8mDt B5j3y3 B8bXJm BAanxK BKvwGb BMVhOf BPVHox BdmHLp BroZvw
      BsVgLL BuCujJ Bxe89A BxnPIq Bxypim C2Sml3 C8WMPW CEos5F CLU4dw CSSAO9 CUMI-c CqcWvg CuPuoI Cx1hq5 D9-us2 D9Y_4p
      DbX42Y DcmmMi DetukF DfL1Cx Dj_Niy DmFDBl DmT-vZ DqGzDe E7pzo7 ET2gGj EhCD5u Exh3x4 Ezaugg F7-CYu FKYfEa FO5GUZ
      FOD3gQ FWvclg FXSfmK FenBei FvSICd FvkaEy G1oMiB GEzio_ GLsGQN GMxRoa GjjNWT Gr5r1h HUqv2D HUwtbG HbJX1o Hh4sTR
      Hok_WH I9OgU- IEQLVy IM7iWh IYP__T Ifh1u8 InhV4J IqiaSB Ix8N2p J6_nzn JZ7woy JkK08g JtdLA0 KLYKiX KflGAs L0N8gh
      L4HFuV L6EqX9 LJCcGj Lb6eBH LeL4lP Lg9iZa Llu3pa LmQyNp LqMa_6 LvmuMt LzC7tN MDe4By MGvhi4 MJDkpC MKZCf0 MRv0Aw
      McXgj0 MoYV1J MyVemC MyshXr NEL1xa NJ8AKh NUNzlm NVrZMj NuAwEA NvKtp_ NwKYxt OF1iMS OVDJzx ObMwt0 OihvpG OkTQEF
      OlO5mv P9Y9IR P9uz3S PAkpeZ PF4eA7 PIzs9P PNwTZP PSQ5-h PTouDa P_AHAp PpJccD PvXbIF PxsTvM Q3ajo5 QBV9w9 QHh4F0
      QPqOLj QR6AyA QcixtB QjcjSI QmBIVu QnNLi4 QtTXYb R8j-sk RA8CYv RAjo8- RD8dvV RZZPJY RmvUPC SGR6XF SONELc SdS22G
      SkV5pL SpbTif SrelHk T0z5Hc T6v-yW TGJxn4 TRJIAw TY8MZ4 TZm6qW TgtSQu ThwllT TvECF9 TwJHPe U4asDo U6zYX7 U8Q7Ec
      UHim4F UHljxk UVXGXI UZwACj UayXTR Uj5ldK UmJN4e UmmXKq UrzmJG UwOJJP Ux6kcr UyC4kx V03Mx0 V7c5uu VJtVVC VM9lPH
      VOlHxO VdEnm9 VtJKrP W1Q5va W8ohJE WJgxJb WpdbIJ Wwa5Wt XWZ-Jf XfAJwl XmCLOO Xr4rMJ Y0EbMi YSZtvY YbfUpF Yd1kIe
      Yey73U Z9eNwX ZVpmId ZZ0S1D ZzJaRB _0ej6- _E1MnE _ING7F _UNz_u _XEQ4E _Y9OSX _eUdbn _h_1b8 _kcq5l _xmBox _y49G1
      aHzwhR aI8Dha aYd6aP aaQVrR afLeLv amJ_c3 axML8F b-X9fj b3MXmg bAucYB bT6GdR bhGj5l bsvxeX bwwuUb c1CRZ7 cDm_hF
      cK0Rw_ cVl0_z cvvOvf d61Idq d9ceTF dBUbp- dCvv0i dD7au1 dHR8j5 dIQegH dJzWol dNjpnW dS5uxc d_M9AO dcH3QD dhDrF7
      diO4R7 dqD7WU dqQMNu dvCibv dvFpy7 e1s0OL e6A7zk e8aJbC ePmKnc ecG2Ym ej-q6c erzmEe f-3yD2 f4XonG fF-3q7 fRU16m
      fWFU8h f_pt1W fuLsEQ gl8Uzw gvM5ph gvN582 hAhcaE hDVaRL hpTOla hqJxVC hx1gZa hxCyv7 i4aJ0N i6XeGX iJZWsZ iO47Ao
      iPyzSQ iX5laP ij-Gqt j0RodR j4NqdT jGv0H2 jMS1Nr jbnEyr jex4kA jyr8s3 kFRS3t kQquSP kROnjY kUpbWQ kW5k5y l288Fa
      l6hSVa lFXz_e lqienF m2UIdo mAVNSj mGBqFJ mHuGKX mZkb0R mbSWFI mbVXBY mf3zyg mqgauJ mtfpXp my8VpY n12Yjs n2kb8d
      nFhtCc n_7IxX nqVF54 nskUDs o7Zrcv oErKEv oI_ij1 oT028F pJEnYe pWij7e pnI8-U pnzE4c q1zWM5 q3uHwm q7gSSq qGFCGy
      qORFnC qX9kDj qdGtqb qsyP6u qv1Kvd r59qap raygsW rdSLb7 rfnRGx rlCRln rzbh0_ sVBjdr tAd9q0 tAgbCh tH5MIm tKKd89
      tNRjSO tVEKFy tfwcVW tjoAJR tnaVjA u1z1Zk u6daem u71rjJ uHzKBd uQzHGM uTUEdB uZ27nJ uh6l14 vAG5JL vE5Sqd vGliMk
      vMVQ1v vRbHC7 vf7Q_u vlJqIP vokUb9 w7A12A wWc31c wwIje9 x67Zbu xCpMmg xDQl6H xJ2AZ9 xRPxZJ x_8yF5 xbNJnm xlvaY2
      xrM7Zi xxB3A3 y5xz8_ yAWm7u yDXMiC yd-36G yf_ujI ynW6OI yul2uY z3iV3j zbljLw zhLTbz ztx5WO zv8zF7 zxNU4x
    db43109f34: 09rpxN 1QZdm8 2dqAIO 3bjmsc 5qaDe3 6ikS90 6kRNKo 6kzD2l 85LQsH 9BNh71 9VMx-V 9julj9 AsmojW BzqTsj CAv1mE
      CEPvC6 CRrVrV DSsqTN DkVyKw EgIomM FXHORY G0s1Mi HD-bmc HWohM0 IlogX7 KISxqM KLmEz- N8-TzH NMxY3P Oh8GzO QahFYX
      RUb-Gg Rg0gIX RkmhAC RqAdby SNtM0e TlwdFd Tv0KTn UULHBQ V1sSQe VcIQcm Vc_9F8 W1zfem Wla0Z9 YFWLKt ZI-eMg ZeZ8pH
      _L8VlV _S3dym aJkMHp a_7Apl b0yY-O bunug_ cKuZCd crnHUv cxvVqK dQAWeJ g1_PCM gHMnZk hA7yJ- hRtDq0 hcPj5l hdv46J
      hfamhm i2xeN8 iawuaf kaOQe1 kuCLvr l0yTaJ nUyL99 o-wlhX pY8O7V psi5g5 qGNou4 q_jJ7q rA1ZQc rHAtSk snHB2G syB2o5
      t8SaIC tUztkH uRRff8 um62sS v_S8XC vpYhXr wOYYvB x6b7jA yDaMtS yUHEWZ ypN4yf ywskiG z1ckUs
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
    9bb46f413f: 0V_CIn 0WtGI4 1mTSSk 2ThvwT 2aPZ6E 38FzxN 3vNDOp 4DrJnF 4sjZiZ 4zRD7n 5GJmOj 6JmM6E 72CGyX 7zNV7L 8a3e1P
      90ZNg3 9CRG-z 9UHuyZ AYPkWJ ArjK_b BKgrA9 Bf3xC5 CPukQP ESZFiT Er_HJb F5GkHZ F5iCnd GJu6qB GjA2ut GvRgL1 H0Y1jw
      H0lJMJ H3jdCU HkQ36e I90PA- IUdW0Z InsSi8 KmcSUC LGxzUB MDHoKy MfOI4y NG2eE9 NJreBr NWOSNZ NtUJup NyTai8 O5KjyE
      O8zc31 OApSVw OijD9a PHGEIY Qgdn8u Qkn_hV SNIkw8 SefAmA Su1vl7 TvSknw UrZTlF VC0uqT X4WEcU XDQWBg Yf5aeJ _77A1w
      _eWtxL aL_rCQ agQEUJ bTkTPF cSCeEp dIb-Fi dUMXXQ dt-xM9 e8ym5G eFcgke esoCMl gxoC5W iAiHVg iPjzxs jFu1I7 kigpg1
      kqyQiI l5at-F lEOefJ m7QxTG ngo_NO nvKQyB pZ9gNA p_TGVG pmafyn qCTNBB rLmVv8 rqugTg ryfpIE sFRtid snmllH tEosCu
      tt38Mq ugFmPm v_bQkM vvHc_u wUKeQ6 woeWGo yRXcgE zeGMZA
- runs:
    - exitCode: 2
      stderr: |
        Blocked: a key
  jobs:
    286431d9d6: EePjgH Rjo2PS fJ3lXg tJnsU7
    3c83642ea0: 6FVRgr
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
    "7322107575": -302ZE 0rnawe 2bDDvf 5_9AYO 5yhizJ 61Nxkg 8P-qxj 8yp3xd 9WSI7y AIKhlx BlVzir Bvz52X DI4cX6 DZ7P-v DsGQc0
      EMilak EfVg7j GJHAJM HuEse1 IkFuF6 K5_R-t KAUUE5 MIiEAw P6kTnn PRWf8A PjFlJS Q-xoTT Qj0aKY RK1Kzw S7BcdQ T0ljiy
      TPg8GJ UVFlmA Vv0Mxc XJLboo Yok9Qq Yx6bBj _scM_w aSP3-G aj2IFZ cIWFwC ddACvK eCfGEw em8PLf ey8cxX fiPH00 gBjFIa
      hVlnUc ipBCqY j6uone jTKzLX kAmWCy lpnsBR nAOU5Y oAedSp odvl46 qH0rni rawyDc sVJkc6 skk0gT u6FV5T vd0d88 wM3aLM
      wbDt5e xkGpQM zOEMDg zS_Vki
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
    167487993c: 0V_CIn 0WtGI4 1mTSSk 2ThvwT 2aPZ6E 38FzxN 3vNDOp 4DrJnF 4sjZiZ 4zRD7n 5GJmOj 6JmM6E 72CGyX 7zNV7L 8a3e1P
      90ZNg3 9CRG-z 9UHuyZ AYPkWJ ArjK_b BKgrA9 Bf3xC5 CPukQP ESZFiT Er_HJb F5GkHZ F5iCnd GJu6qB GjA2ut GvRgL1 H0Y1jw
      H0lJMJ H3jdCU HkQ36e I90PA- IUdW0Z InsSi8 KmcSUC LGxzUB MDHoKy MfOI4y NG2eE9 NJreBr NWOSNZ NtUJup NyTai8 O5KjyE
      O8zc31 OApSVw OijD9a PHGEIY Qgdn8u Qkn_hV SNIkw8 SefAmA Su1vl7 TvSknw UrZTlF VC0uqT X4WEcU XDQWBg Yf5aeJ _77A1w
      _eWtxL aL_rCQ agQEUJ bTkTPF cSCeEp dIb-Fi dUMXXQ dt-xM9 e8ym5G eFcgke esoCMl gxoC5W iAiHVg iPjzxs jFu1I7 kigpg1
      kqyQiI l5at-F lEOefJ m7QxTG ngo_NO nvKQyB pZ9gNA p_TGVG pmafyn qCTNBB rLmVv8 rqugTg ryfpIE sFRtid snmllH tEosCu
      tt38Mq ugFmPm v_bQkM vvHc_u wUKeQ6 woeWGo yRXcgE zeGMZA
    183c4b29bb: 0V_CIn 0WtGI4 1G7tpT 1mTSSk 2ThvwT 2aPZ6E 38FzxN 3vNDOp 4DrJnF 4kt3-h 4sjZiZ 4zRD7n 5GJmOj 6JmM6E 72CGyX
      8a3e1P 9CRG-z A5fjn_ AYPkWJ ArjK_b BKgrA9 Bf3xC5 CPukQP CcmSHQ ESZFiT Er_HJb Ex6H8g F5GkHZ F5iCnd FDHsUA GJu6qB
      GjA2ut GvRgL1 H0Y1jw H3jdCU H9u7U5 HeBgrQ HkQ36e I90PA- IUdW0Z KmcSUC LLA5KV MDHoKy MfOI4y NG2eE9 NJreBr NWOSNZ
      NtUJup NyTai8 O5KjyE O8zc31 OApSVw OijD9a PHGEIY Qgdn8u Qkn_hV RC7VS9 SNIkw8 SefAmA Su1vl7 TvSknw UrZTlF X4WEcU
      XDQWBg Xi9tm6 Yf5aeJ YrjUOj _77A1w _eWtxL aL_rCQ agQEUJ bTkTPF cSCeEp dIb-Fi dUMXXQ dt-xM9 e8ym5G eFcgke eIEasg
      esoCMl gxoC5W hrQK_V iAiHVg iPjzxs jFu1I7 kigpg1 kqyQiI lEOefJ m7QxTG mj0y8z nvKQyB pZ9gNA p_TGVG pmafyn qCTNBB
      rBthOe rLmVv8 rqugTg ryfpIE sFRtid snmllH tEosCu tt38Mq u9A2b_ ugFmPm v_bQkM vvHc_u wUKeQ6 woeWGo xp5ba9 yRXcgE
      zeGMZA
    1f4421d644: 0V_CIn 0WtGI4 2ThvwT 2aPZ6E 38FzxN 3vNDOp 4zRD7n 5GJmOj 6JmM6E 72CGyX 7zNV7L 8a3e1P 90ZNg3 9CRG-z 9UHuyZ
      AYPkWJ ArjK_b BKgrA9 Bf3xC5 CPukQP ESZFiT Er_HJb F5GkHZ F5iCnd GJu6qB GjA2ut GvRgL1 H0Y1jw H0lJMJ H3jdCU HkQ36e
      I90PA- IUdW0Z InsSi8 KmcSUC LGxzUB MDHoKy MfOI4y NG2eE9 NJreBr NWOSNZ NtUJup NyTai8 O5KjyE O8zc31 OApSVw PHGEIY
      Qgdn8u Qkn_hV SNIkw8 SefAmA Su1vl7 UrZTlF VC0uqT X4WEcU XDQWBg Yf5aeJ _77A1w aL_rCQ agQEUJ bTkTPF dIb-Fi e8ym5G
      eFcgke esoCMl gxoC5W iPjzxs jFu1I7 kigpg1 kqyQiI l5at-F lEOefJ m7QxTG ngo_NO nvKQyB pZ9gNA p_TGVG pmafyn qCTNBB
      rLmVv8 rqugTg ryfpIE sFRtid snmllH tEosCu tt38Mq ugFmPm v_bQkM vvHc_u wUKeQ6 woeWGo yRXcgE zeGMZA
    34893bbd00: 0V_CIn 1mTSSk 2ThvwT 2aPZ6E 38FzxN 3vNDOp 4DrJnF 4sjZiZ 4zRD7n 6JmM6E 72CGyX 7zNV7L 8a3e1P 90ZNg3 9CRG-z
      9UHuyZ BKgrA9 Bf3xC5 ESZFiT Er_HJb F5GkHZ F5iCnd GJu6qB GjA2ut GvRgL1 H0Y1jw H0lJMJ H3jdCU HkQ36e IUdW0Z InsSi8
      KmcSUC LGxzUB MDHoKy MfOI4y NG2eE9 NJreBr NWOSNZ NtUJup NyTai8 O5KjyE O8zc31 OApSVw OijD9a PHGEIY Qgdn8u Qkn_hV
      SNIkw8 SefAmA Su1vl7 TvSknw VC0uqT X4WEcU XDQWBg Yf5aeJ _eWtxL aL_rCQ agQEUJ bTkTPF cSCeEp dUMXXQ dt-xM9 e8ym5G
      eFcgke esoCMl gxoC5W iAiHVg iPjzxs jFu1I7 kigpg1 kqyQiI l5at-F lEOefJ m7QxTG ngo_NO nvKQyB pZ9gNA p_TGVG qCTNBB
      rqugTg ryfpIE sFRtid snmllH tEosCu tt38Mq ugFmPm v_bQkM vvHc_u wUKeQ6 woeWGo yRXcgE zeGMZA
    56a292df4d: 0V_CIn 0WtGI4 0fnOXx 1mTSSk 2ThvwT 2aPZ6E 38FzxN 3vNDOp 4DrJnF 4kt3-h 4sjZiZ 4zRD7n 5GJmOj 6JmM6E 72CGyX
      8a3e1P 9CRG-z A5fjn_ AYPkWJ ArjK_b AztoIu BKgrA9 Bf3xC5 CPukQP CcmSHQ ESZFiT Er_HJb F5GkHZ F5iCnd GJu6qB GjA2ut
      GvRgL1 H0Y1jw H3jdCU HeBgrQ HkQ36e I90PA- IUdW0Z KA4X56 KmcSUC MDHoKy MfOI4y NG2eE9 NJreBr NWOSNZ NtUJup NyTai8
      O5KjyE O8zc31 OApSVw OijD9a PHGEIY Qgdn8u Qkn_hV RC7VS9 SNIkw8 SefAmA Su1vl7 TvSknw UrZTlF V8yyZ3 X4WEcU XDQWBg
      XvGUMT Yf5aeJ YrjUOj _77A1w _eWtxL aL_rCQ agQEUJ bTkTPF cSCeEp dIb-Fi dUMXXQ dt-xM9 e8ym5G eFcgke esoCMl gxoC5W
      iAiHVg iPjzxs jFu1I7 kigpg1 kqyQiI lEOefJ m7QxTG mj0y8z mze9x- nvKQyB oA1CFA pZ9gNA p_TGVG pmafyn qCTNBB rBthOe
      rLmVv8 rqugTg rw1vAL ryfpIE sFRtid snmllH tEosCu tt38Mq u9A2b_ ugFmPm uwkaFn v_bQkM vvHc_u wUKeQ6 woeWGo yRXcgE
      zeGMZA
    58ce61a882: -lrhNw 1BLPV9 1ktY7r 3DerM5 3DrcWy 3MH-wC 3t6tCu 4AwEvi 4NoVdm 4hFjMk 5GyGEf 5g4SSu 6AJHpe 6wYygJ 8OPzHE
      8vuD9J 8xXfPS AMMfxT AUpy5G Aqst_M CL9PAn E8ECo4 FjQM_a GThDUt Gb5BkD HJ75su IbHkZl IbghNr Jpihhx Ktkyj9 L98FTo
      LJ8Nus LUm76V LfW67Y MfI26K MtUg8e NAh8Qg NZ0p0h Nufqix OPZXrX P3FgZs QehdQp RxDo0l SC4Old U6AVfu V737Ga WGszWo
      WSeDhT WxpDTm XfVAKZ Y1YH8J YgrDKj YyPPzm ZVR4Gh ZvN8Nh ZviHgY ZwVhpx _MG2BI _mOzOV _r5dno al6HuP arjLHl aroXIc
      cVMzla c_DKF0 dDEQeN dI9yB1 dhTAWR e9Bxy_ ePWdo2 fxoSOI gCP2hN gZ_szO gcTR2c h5Vh1V iklPfA ir3cHh j712aH jbNWqz
      jsGAlg lP1quB lxw177 m9zvej mXl2ot ma0Ltu nGGfXo oSCWZU odxQMz pFMNRa pmt6OG rVhlQW sXouia spdxcE vpnghJ vxN9Ib
      x0rB6H xfoH-G xng-em xr6RcR xs4uoq yG4ahj z4Ow4A zraqeP
    6200d59240: OYxUK8
    9f3e1afc27: su_DbX
    a292c10244: -u8950 0V_CIn 0WtGI4 2ThvwT 2aPZ6E 38FzxN 3RX2rs 3vNDOp 4zRD7n 5GJmOj 6JmM6E 72CGyX 7zNV7L 8a3e1P 90ZNg3
      9CRG-z 9UHuyZ AYPkWJ ArjK_b BKgrA9 Bf3xC5 CPukQP ESZFiT Er_HJb F5GkHZ F5iCnd GJu6qB GjA2ut GvRgL1 H0Y1jw H0lJMJ
      H3jdCU HkQ36e I90PA- IUdW0Z InsSi8 KmcSUC LGxzUB MDHoKy MfOI4y NG2eE9 NJreBr NWOSNZ NfT7AK NtUJup NyTai8 O5KjyE
      O8zc31 OApSVw PHGEIY Qgdn8u Qkn_hV SNIkw8 SefAmA Su1vl7 UrZTlF VC0uqT X4WEcU XDQWBg Yf5aeJ ZktWKS _77A1w _ImE37
      aL_rCQ aMOaBr agQEUJ bTkTPF dGDh_k dIb-Fi e8ym5G eFcgke esoCMl g6ELlF gxoC5W iPjzxs jFu1I7 kigpg1 kqyQiI l5at-F
      lEOefJ m7QxTG ngo_NO nvKQyB pZ9gNA p_TGVG pmafyn qCTNBB rLmVv8 rqugTg rtggs6 ryfpIE sFRtid snmllH tEosCu tt38Mq
      ugFmPm v_bQkM vvHc_u wUKeQ6 woeWGo yRXcgE zeGMZA
    afd953f736: 4lF-QP 5jv8Uz 9Sqo2I HrOiP3 TVgN9h VoiBbT bw29Ue jDV8hv uQkSCm umbgoh
    b027c686c2: 3tPwcp A5xBrD BGZ7SR Fcuta9 JHh0JA bszxUL eh1kyE ouvrIS rnbV8b uUjsND
    b58ef35320: Vmi2oy
    c1ebfc56b6: zhj_s1
    d4a3c00355: 0uzu3s 2Vr25Y 75AJsM 81SM0V 9mPbeu Ao5lZV BZGfgy Decjxr E5kas_ EYkDKA Ehna48 FbG4pJ FhUoWZ H9HVg6 MccQUl
      NBCgTv NMo-Dr QB3Nqf R_RrMf SEg5nn ToyenC XScIx2 Y-BPH7 eubKPf h2t-8A hbjSSS rpTNn6 v5fm-V x5JRRw zXf6YP zkdX6S
    d6750626dd: 0V_CIn 0WtGI4 1mTSSk 2ThvwT 2aPZ6E 38FzxN 3vNDOp 4DrJnF 4sjZiZ 4zRD7n 5GJmOj 5gjEcq 72CGyX 7zNV7L 8a3e1P
      90ZNg3 9CRG-z 9UHuyZ 9xn1pw AYPkWJ ArjK_b BKgrA9 Bf3xC5 CDz28m CPukQP ESZFiT Er_HJb F5iCnd GJu6qB GjA2ut GvRgL1
      H0Y1jw H0lJMJ H3jdCU HkQ36e I90PA- IUdW0Z InsSi8 Iq7NWy KmcSUC LGxzUB MfOI4y NG2eE9 NJreBr NWOSNZ NtUJup O5KjyE
      O8zc31 OApSVw OijD9a PHGEIY Qkn_hV SNIkw8 SefAmA Su1vl7 TvSknw UrZTlF VC0uqT X4WEcU XDQWBg Yf5aeJ _77A1w _eWtxL
      aL_rCQ bTkTPF cSCeEp dIb-Fi dUMXXQ dt-xM9 e8ym5G eFcgke esoCMl gCE7vv gxoC5W hwUous iAiHVg jFu1I7 jZXnQj kigpg1
      kqyQiI l5at-F lEOefJ m7QxTG ngo_NO nvKQyB p_TGVG pmafyn qCTNBB rLmVv8 rqugTg ryfpIE sFRtid snmllH tEosCu ugFmPm
      v_bQkM vvHc_u wUKeQ6 woeWGo yRXcgE yRlx-t yzwdEN zeGMZA
    f019352962: 0V_CIn 0WtGI4 1mTSSk 2ThvwT 38FzxN 3vNDOp 4DrJnF 4sjZiZ 4zRD7n 5GJmOj 65y9Qr 6JmM6E 6sy2_d 72CGyX 7zNV7L
      8a3e1P 90ZNg3 9CRG-z 9UHuyZ AYPkWJ ArjK_b BKgrA9 Bf3xC5 CPukQP Dynqyp ESZFiT Er_HJb F2QBEJ F5GkHZ F5iCnd G5Pp-L
      GJu6qB GjA2ut GvRgL1 H0Y1jw H0lJMJ HkQ36e I90PA- IUdW0Z InsSi8 KmcSUC LGxzUB MDHoKy NG2eE9 NJreBr NtUJup NyTai8
      O5KjyE O8zc31 OSjFRX OijD9a PHGEIY QKTuez Qgdn8u Qkn_hV SNIkw8 SnvPBn Su1vl7 TvSknw UOH68W UrZTlF UwLEFs VC0uqT
      X4WEcU XDQWBg XMWkfP YRh4Pf Yf5aeJ _77A1w _PjejJ _eWtxL aL_rCQ agQEUJ bTkTPF cSCeEp dIb-Fi dUMXXQ desmS- dt-xM9
      e8ym5G eFcgke esoCMl gvjjd4 iAiHVg iPjzxs ih5Lz7 jFu1I7 kigpg1 kqyQiI l5at-F lEOefJ m7QxTG ngo_NO nvKQyB outacy
      pZ9gNA p_TGVG pmafyn rLmVv8 rqugTg ryfpIE siC9OA snmllH tEosCu tt38Mq ugFmPm v_bQkM vvHc_u wUKeQ6 woeWGo yRXcgE
      zeGMZA
    faf78ba624: -u8950 0V_CIn 0WtGI4 1mTSSk 2ThvwT 38FzxN 3RX2rs 4zRD7n 5GJmOj 7TywOY 7zNV7L 86H3ZU 8a3e1P 90ZNg3 9CRG-z
      ArjK_b BKgrA9 Bf3xC5 CPukQP Er_HJb F5GkHZ F5iCnd FWgXR9 GJu6qB GvRgL1 H0lJMJ H3jdCU HkQ36e I90PA- IUdW0Z IY_fc0
      InsSi8 KmcSUC LGxzUB MDHoKy MPPdde MfOI4y NG2eE9 NJreBr NWOSNZ NtUJup NyTai8 OApSVw Qgdn8u SNIkw8 SefAmA Su1vl7
      UrZTlF VC0uqT X4WEcU Yf5aeJ ZktWKS _77A1w _ImE37 aL_rCQ agQEUJ dGDh_k dIb-Fi djAWqO e8ym5G eFcgke esoCMl g6ELlF
      iPjzxs jFu1I7 kqyQiI m7QxTG ngo_NO nvKQyB p_TGVG qCTNBB rLmVv8 rqugTg rtggs6 ryfpIE sFRtid sjG1E1 snmllH tEosCu
      tt38Mq ugFmPm vvHc_u wUKeQ6 yRXcgE
- runs:
    - exitCode: 2
      stderr: |
        Blocked: remove the key
  jobs:
    5b463f585a: 413Bj3 WVjLjH vVA23b
    96158c5c9e: N80zXU ZbuQ27 dq8usM
- runs:
    - exitCode: 2
      stderr: |
        Blocked: run the tests first
  jobs:
    957f400be9: 2dVOgK 9H7b_R HGSe6u _COUqT ePFpeM i6M3SK tweF0v wXqQug zXn9oT
    e50e503cc3: 4Hwsn9 6IumgS HLtnBA I_OyNi JmgGVI X_k53N gjgVZe nxiAjw wXaJcx
- runs:
    - exitCode: 2
      stderr: |
        Blocked: secrets
  jobs:
    038bf7d87c: lirr_h rfSd6N vexoOL
    1ef601b2af: 7SIk0s LctUIc bR7aZe
    9abd4e5919: 5RMcEV 8pGpm9 C6gMYd E5nJ1t FR-EHt Ke1r_k LID-6j N_7AOx OsNfKg YKK95N bKelxd mop_zT nSQLNT sLIEVk vsBX-M
    d878b8ea08: -eve0I 0DxYlh 4iRyBL 4m0sqP 5Fx1Gy 5n7cAx 8ODjeT Avq348 Cjenfv JOTZek KUDHUz KcPvzt LL0Z2V MwFh-D OaVsvF
      Pf-zAh PnsDjM Qk93od SThU-6 Waylg4 Ypeitb a71nnZ eVEbzK f4ROaI gctWtA j2S5bM mtH7vc oSMU5f rrvx6R tnHoPO uQf6Gf
      vULhBF yXAJPR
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
    b451292f0a: kKASv6 zc4lTu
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
    00e4724ed0: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    0414361f8c: zZytBQ
    0b92655fa3: -XdOfp -Zj8NY 0j-m5y 1CU6W1 28561B 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm
      AU-GYF BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj
      J5YVZY JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_
      Vb6m82 WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2
      eIxpM9 eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1
      n81Q_R oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh
      v3O_rM viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
    0c75ec7a86: -9cofd -Yy7MM -kk0BV 0DRenW 23bd8- 2BXW0f 3yN9Gv 3zFLHO 4RYJlN 5G8dIB 5t8HJD 6Onl4C 8EpHHm 8hHwm1 9myBIo
      A46Pf6 AEutgC B-jAu4 B34wmN EX5I_j FgaErV HZY2Jv Haw3x8 HzUqso IggvGp J-wp2Z JcK5OQ JsFb_V L5CkDe LsuvqT M4lNLV
      Mgiigp MydMwm NrSXt3 OVFGhO O_iOBN PfjyIJ PvoQRC Q2ePKq QfiImc Qifh-w QokWfa RSlmr6 T1ZfDn TErVVU UAmmOq Uz4KWP
      V98Kvz VJVgHF VTbs5q WpCmlE YeGcfg YoP6wg ZGaFq4 ZNYOrE ZfOSd8 aX_5MX arKwcf ayJAbc b9AzEK dQB0Gm eak4QL enDBny
      eq5fw5 h0bxDR hDj5nO hvidCN i-sVkW iBoO6o jU3-v3 jWNnfW jzIT7H l1SgNk msJZ0g nM2FGu oQAOD7 oX4cAw pVzOgz pg3JRj
      qKMJi2 qP2Lny r9ebHJ rp2GbE sJhAC3 t3Ahj9 tD54Fh taLkMG tfG1y2 uHGgGD uwMw9q wFUOWH wbPtRe wvDIpD
    0d577211be: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2 eIxpM9
      eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1 n81Q_R
      oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM
      viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
    11017103a9: -6tMlG -E0YxA -f7P97 0DS5tO 0Hnc84 0N6LWn 0QHIGU 0rh4vk 1TFty_ 21OqfR 4oZZ9L 5RE8io 68mtdR 7NYkgD 8sKaIo
      9B04Y3 CSB3i_ CpWNze CsXPRI DaD7-Q EAKBTY EElGUP EoURr7 FLLJ3k FLTrHO FSQVZA G1c01k G8Ead_ Hx9oVN IaQGkb JEgLGP
      JSLhUn KTzogD LaTMpw NoI4gV NuTn_8 NyJxCd OQgDMq Oun8-6 POU8AA Q-TUOW QHpIcW RUHNDU SCE-lm UT-eRH UrOmXo V9htXg
      VWwU8G W5_Jt_ WdxLxF WtRVid YJKSFR Z8Npyf ZFhbFH ZK6VZV ZNoxgR ZXP_U0 ZycDIP _8merh aUpL3R c3Jg3A c64Npg cUoS3n
      cis1DK dvcBZV fMOFel fz9TjM grQZGN gxToCB i8aivJ iXDbwt jUIqLx kB3bbg kMH124 ks_CkC lSAmN6 nSMfjf nvTHhZ oAR1KM
      oM59IC oX_oBd qfANsC qmn0hz rQ_GgN r_J2iw sUYxCq srpkpJ t5pTW2 uFWc_7 uRTdYM v4UBXP v4pcRM vdtbA6 w1kjxd wi4BvW
      wo_erZ x3KzY0 xYWK4T xbexBT xtBPa5 xzF1yR zmVRRX
    113c5d71da: -4NRr8 -XdOfp -Zj8NY -cV9M0 -cqtT9 -mEctx -n7SEz 00OI4s 02WIVW 0jzj9Q 0u-B6R 0wthXT 1CU6W1 1GP1lC 1ntK59
      1tWhRG 28561B 2AB2kS 2AnDF1 2CeQnM 2FG6m0 2INoBG 2N9KTB 2PPX4p 2XsKUF 2Y7U-0 2Yj29R 2cBsa7 2jqvIg 2zxvpA 3BlEX9
      3LjJrr 3p9Yan 4-v1qP 42JrgA 4NE2-0 4bZLhK 4xPxe_ 5Am8d5 5Smwzn 5TcyBv 6COEFC 6E7qVZ 6FLiNz 6Sb0cC 6exmYX 6m4xdg
      6uCbt7 6wz7vU 74uw3n 75nXKw 7A_WA8 7CoTyi 7MZKkC 7ay6ui 7hwa0l 7kl4UT 82bDxX 85H_iU 87Rji- 8TfdQT 8d9ZNJ 8p4HUA
      8p9q_9 8r4u51 8uh2Bm 901BW- 95wquh 96xaPH 9CeMMx 9HIccc 9Kbkzn 9i8JI6 9lsLzr 9lyRm2 9saGYb A00tkf A5K7p0 A6IVru
      AU-GYF AcyKZp AjEOqO Aow5t4 AwfBHw Ax2xIN B3toRm B7FXDS B9SH8c BOnCLi ByGb20 C11Ies C4BEOy CBBTnn COARFd CSICkH
      Cnxwhc Cp1lxD DObjFv DeM0UI DmSDlI DyobWu E5ZZ92 E889-D EXJYvR Edxd68 EzLVrM F3xuEA FA7GRz FXdJyi FXqm9_ F_awcX
      FhBy8Q FqLMGd FqiqOL Fyf-JK G4QOM1 GH7dq9 GNHQz4 GNonLr GXSMM3 GaSy76 GpxrFB GsZ3gh GyacsK HVbUDP HX4Kd8 H_p8Wy
      HaJd0E HrxJ96 Hx3pFi I2rtbB IPVG3h IT-n1t IaaztA Iis2am Ij8O3g In9UQj J5YVZY J84C7D JXqkxm JYX0jK JbiYMy Jm8O4m
      K2qRHu K5GdO4 K9j5UG KCPeaT KJKcb5 KoDp79 Kqp74F KtoSwC L2g8bp LJ4b8n LajLfW Lc2C7R LqAHdb M06xD5 MPqGQQ MXGj2e
      MabPZJ McWU-I MeuJNr MfywKi Mw4ng5 MzaxYu N5Jhz- N5fImf NDAj7Z NDVLq9 NMdgfB Nf1AyH O0Ot8T O0vEP3 O64p16 OAVrH4
      OGSLPc OGlE6- OPhUhb OZkUbe Ohrdp7 PQdJzd P_AhR2 PcBFXr PrRhsG PxT8gD Q1p2Jt QNuyYi QQ5wmW QTFUmh QakvLX Qgr79A
      Qkaxif QySFol R6RrSj RBeffa REx-LS RFKm-B RUEsQr RjRLQ3 RwCOt0 S8ywVQ SPBMYD SvV32Y SwKZN6 SyTS5Q TEc3b0 TNJRhj
      TRl8lw TTZQJw TcSLjr ThOb6J TrKWvq TyalZS UCba0z UN4zLL UfXDyn V0CLaI VFaaAv VP8cUb Vb6m82 VbEH18 VfiwUc VgCE1j
      VjhZYQ Vp1OuP Vzk1p0 WB0TGN WBRV7u WEOXS0 WIumN9 Wb9fjd WuE7la Xbmp9n XhvOIW Y8KYv3 Y9mGFB YCroSk YXl3Vp YZXRZu
      YwBAPH Yx-_QC Z3-lIe Z6h-ux Z8yJYu Z9520w ZFvKp2 Za4qOL Zkn_iG ZlPopW _0HPKT _1J5hw _IEE0k __BdYm _e2K9f _maGnx
      _nTama _qU__j _xOQZG a42zr- aLq62U aY8x2Y ao7Qrx atWvuj awtqos b2BHFc bHfegQ bHnE5b bgjaWU bhr4_X bl6J31 bs60qz
      bxY796 bxurt4 c1NwaB cFWYJ6 cFvS5O cILpwf cMLPtg cPsZe8 cVI97y cVkwcq cWYGuf cgQQsi d0MXZ_ d8aotr dEAHZc dFajJR
      dKIGGS dR-atf dTHOfP dVyYGk dlNcVd dlbSQo dny2A3 dpaaLL dz0mSs eEOSw2 eIxpM9 eS5f9O euTl7q f5VYnd fQFo7n faeCIa
      feLXaJ fkpL66 fqUyFF fsUAyK fsdO-R fvBXg6 gDd8ic ge2Ht0 gqHbzx gtSz1W hA_Yoc hGcf1L hVCqKP hY2fcI hdqCsH hkkCPf
      hsPTsf huhyHP hwYcVc i52nk4 i8hZ6p iJzcNC iQFRZh ibjgTx ifK_9d im__su itAhlN j-3iK7 j2Er2- j41NN- j9L0Ba jE-3Oj
      jH5T2u jKRYk2 jYGDB2 jfHdX_ jj18rd jmjTfB k-XJnm k0LvjM k50CW5 kMDnSU kSA5bX kYEQO- kY_zNM kdJ7PM koLGNr ku7IbV
      lIsQI0 lR4P_r lSvYrV lVXQlM lXqqmv lzhCuz m04W_Q mJ-53B mUb9lK mZ5IUk ml5yCi mqMdTQ n0dcx3 n2NXB1 nQ8ekn nYRbPG
      ng9R6X niMsFg nzi797 o8NxOG oG09XS oG5HMa oKGZQT obquV2 ocsBAq ohxJ8L otTYkG p51C05 p7jnOW pC9Ppb pJrsB- pKISkT
      pMqajx pWBnKj pe_22G piXVHN ps7OO3 pzI2G1 q3AzXh q6iLJU q71p-5 qEKXLV qFe_t_ qJKYWa qMgZah qQ9OG6 qTYRlC qVH2Qr
      qg21Uw qrTiiT r7H5ju r7pfl_ rGYXIx rUVDeL rZ-_9m rZL_3a rkzEDY rt_k7R s54R1f s5TuOv sLMHRx sMXBiz sUu06W scQetV
      sdAf1y tBS4jA tQgXLQ tWh0_p t_78b9 tkl6CY toXp06 tyckWt u7cJ8o u99k90 uGBHJq uLT9Gu ubGmTh ubjB8i ucst4S ujFAlc
      uq-Ss- v1pN8U v3O_rM vKVs3s vNqqFv vg0Nt2 viAM7r vk460f vklyiM w83jna w8HFD9 w_2iEW xOSiDx xcQkDo xnO2i6 xs8wpE
      yJxj6W yP8HSd yUTRhT yaRceL yb2mHV ylJ4mk ymKw5Y yoyAQr yskhtz ywe-hX yyd1k9 yz5xAx yzOCV5 z5bMww zELJxI zKfRHF
      zcpXUZ zfsJqR
    141bb000d9: IFaTN4
    "1605719548": -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6COEFC 6Sb0cC 75nXKw 82bDxX 85H_iU 8p4HUA 8p9q_9 8r4u51
      8uh2Bm A00tkf AU-GYF BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am
      Ij8O3g In9UQj J5YVZY J84C7D JXqkxm KoDp79 LE2qwP LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD QNuyYi REx-LS SGS3ZQ
      TNJRhj TrKWvq TyalZS UW36N_ Vb6m82 WBRV7u Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cWYGuf d8aotr dTHOfP
      dny2A3 eEOSw2 eIxpM9 eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ
      n2NXB1 n81Q_R nzi797 oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f sdAf1y tWh0_p
      v3O_rM viAM7r xcQkDo xnO2i6 y8Bkcd yP8HSd yUTRhT
    19255c323e: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm 9JrhAV
      AU-GYF BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HC6Q4T HVbUDP Hx3pFi Iis2am Ij8O3g
      In9UQj J5YVZY JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS
      UW36N_ Vb6m82 WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3
      eEOSw2 eIxpM9 eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ
      n2NXB1 n81Q_R oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p
      ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
    233b08d06e: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    2346deb2db: YLmCnd
    24beecbaef: GmdAVg __VmKn
    2b0cc6daf0: -6tMlG -E0YxA -f7P97 0DS5tO 0Hnc84 0N6LWn 0QHIGU 0rh4vk 1TFty_ 21OqfR 4oZZ9L 5RE8io 68mtdR 7NYkgD 8sKaIo
      9B04Y3 CSB3i_ CpWNze CsXPRI DaD7-Q EAKBTY EElGUP EoURr7 FLLJ3k FLTrHO FSQVZA G1c01k G8Ead_ Hx9oVN IaQGkb JEgLGP
      JSLhUn KTzogD LaTMpw NoI4gV NuTn_8 NyJxCd OQgDMq Oun8-6 POU8AA Q-TUOW QHpIcW RUHNDU SCE-lm UT-eRH UrOmXo V9htXg
      VWwU8G W5_Jt_ WdxLxF WtRVid YJKSFR Z8Npyf ZFhbFH ZK6VZV ZNoxgR ZXP_U0 ZycDIP _8merh aUpL3R c3Jg3A c64Npg cUoS3n
      cis1DK dvcBZV fMOFel fz9TjM grQZGN gxToCB i8aivJ iCwH05 iXDbwt ilAOLU jUIqLx kB3bbg kMH124 ks_CkC lSAmN6 nSMfjf
      nvTHhZ oAR1KM oM59IC oX_oBd qfANsC qmn0hz rQ_GgN r_J2iw sUYxCq srpkpJ t5pTW2 uFWc_7 uRTdYM v4UBXP v4pcRM vdtbA6
      w1kjxd wi4BvW wo_erZ x3KzY0 xYWK4T xbexBT xtBPa5 xzF1yR zmVRRX
    2ee8a34ddd: s-q9hr
    3152cb40f1: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2 eIxpM9
      eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1 n81Q_R
      oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM
      viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
    38de6430cb: -noFen 033LiD 1h49Mc 3CXqoT 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM OLpxm1
      OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    424b58ccf5: -5UDjy -GQlKW -kSQvK -lat8D -n2DhI 0mOKRf 2X1bUu 2hCptz 3QB3zd 4hopha 4w0IbI 538Kgp 5NonZD 5cwH4V 6GoSkp
      6JEeG7 6UTkIv 6ojEcF 6x_xh7 75Wmkt 7Jm3Vf 9Xwvki 9k4Uod A6D7Pp CUUdS7 D1SlRR DiwCMx E_USqn FexB2l Fm3-uX GyKM66
      GyODJm GzpnAB I8of4T JZfKa8 KFl4iD Kdsthf LHWHLR LKe5QO LQLkEr N4-JS- OmbQdw P8_Vmz PXQW87 PXS8K1 PYgCow QmDoBt
      Rfe8st S0lagl SSIiul SZihq6 TO50lz TxlS-r U2763L U2LOYY UJxzYk Uf6mSF VQ_Dkh Xf0abO XoRob5 Xoaw0u YtqLbx Yyt_w0
      ZC_A70 Z_kDKZ ZlF4YY aZghjU atDP9s awmor1 c9uDUz caW9bH cc5dpm e8H1K3 eDA_Z8 eKUta7 fOFgIk iM6BY- iTdraH jc0_iV
      k8Ko3t kK4J77 kZbKX0 l3QLpi mYtxvC npQI4G qg8XG1 rFoDOO rYhJAG riA0IV s40sxA ti0EKz tyYRdn vTNP_s vWfb0s wMBAgo
      x7HMty xFiRZe xK1HEH xrrccj y9sqay yUGSXH
    452c4db170: -PkEES -c0yCt 04_vY4 0A4jWQ 1Qe4iZ 1cSVjm 1camPm 2CeLNz 2YCgf7 3Lv2-g 5D8f96 5f9tv6 6Ufbp3 6Ur8XP 6uOsoC
      7--lHH 8W09qF 9Bke4Q A0g5uI AU2AyY AuH3vs Av7hlW B611JE BCGv-q BCqsAN CkaQUO DPl28s DiMM_H DpNVlm EQLe_L FQ6QpQ
      GoMvMw GqZQiz HUPyPa IDgtMC IPcpH9 ImxRIK J6c2MM JJQhny K3ht7E KHekqF LoLRDy MQjeo1 MekPbn N-8eCf NV23Wi NdFsTG
      OTeDML PVSOTh QIJuWj QUP6o9 QYne_f R3De66 SgWkvu Te3_qR UvA5IH VAqqCs W-ScQW WVxDZ7 Wd2G4t WnqUxg YFqWG- YOgqao
      YgKop1 ZKhs4U ZZtsxX _NvEh7 _Rd80b _bSMrR aWgz5F acFYOa bHqkgL ch025S ckYAYf fLFT5Y g4r18T gP17ut geaq3n iUwUPX
      jaPZv7 jrajkO k-k3EA lH8I79 lpmMz8 mwp8XW nC7jKT oU1BzV p9BnnT qlJwUS qtAIKa rv53F4 s04FFy tIRxTa tlMxY8 u07oJi
      u4XrnW umSFAk vpaJgJ vwTGXy wDdLTj ykW_k4 yndyoD ztqZ7Y
    4880c20c9a: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    4d7e2f39cf: -ax9Q_ 14A0Bg 2wRpiU 4lF-QP 5jv8Uz 6quvaQ 9Sqo2I FmNlA8 HrOiP3 K-ba-L NZVkMW QXtqZC TVgN9h VoiBbT W0y9_d
      WKHJbH bw29Ue f-K_sx f1jc4L gKT6kb j6Ud-n jDV8hv kyy-Q4 sW5qGC sg6sHJ uQkSCm umbgoh x36Aq3 yUwOBU zuDUB6
    4dbe41d036: QK73dp
    526a792ac4: -noFen 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM OLpxm1
      OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    582ee80f6c: -BMioA -bU_qi -rUCWK 2DJidT 3WpCll 3x6xeq 406Qfu 44eJnW 5oOOse 6qshWi 76t622 7aKFo4 7hhr3d 8BAHjS 9eMp_m
      B_dc-z BotoZq CZnvXv Cv6pFk ERfdkz F2qL7W F7j21Y FIXd4z FP6ivs FY7wV- GBz4K3 GMYgya GkvWiu H-eF-X H2vmlu K_ibAo
      Lhb7o- MV8tG8 OUO_ag On-yDa OotF2n PWG67f PguaHv QHAldC RA7nOj RaL32p SWgo4o Srs-um TSLAgA TmlKnK V8jWbW W5P17U
      WYZIRb WtzWsE Wz3wEK XQ9oKf YEgjj5 YH3PdU YPBhUP ZWkqIE Zdxptk amM2yd arUlsv bMtaMZ bP8tt6 cevigN elg63m ewocEw
      f3-Cv5 fVfk4y gkaCZS gwyvo5 hjtyC7 hzb_n4 i1tkXF kElklE kU1cBb l8ZPom lT-DTV mjgndd n2Avzz nAzCs- nGkVUW nOIaCu
      oTFt2n pGQ13E pgE-kM qPgZ03 qcN8Uy qilpgv rf_d73 sCjo_b t6qO5b tAk-HU twKbNT v7FXAM wIgooT xWzxkw xxE3DD yh2-bR
      yi2axU zBO0f9
    5c22ccfba7: IQmlh6 kGytI5
    6044cff153: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    63a05f5a9a: 3bCHQF
    672464795b: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    6a4a1ab5f1: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm 9JrhAV
      AU-GYF BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HC6Q4T HVbUDP Hx3pFi Iis2am Ij8O3g
      In9UQj J5YVZY JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS
      UW36N_ Vb6m82 WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3
      eEOSw2 eIxpM9 eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ
      n2NXB1 n81Q_R oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p
      ubGmTh v3O_rM viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
    6ced8f4cae: 0O2cIg 0YkVpH 1hcrjC 1suKvf 28YLZX 2pIYJG 3100rK 3JDfxh 3tPwcp 4psZvk 5jozTh 90PulX 91oYUD 9gf5lq A5xBrD
      AM11Td BGZ7SR BpSX02 CPOdz8 CrED6y DH4MAe DrPYn7 FSDzRr Fcuta9 H6B_fj I-9CWy JGuIZe JHSLAZ JHh0JA JfrAB9 KFsxsj
      LeWhOM LpOjZg LryLpe NjQjor P1cH7s PGui_e POotXc P_pyKC PxNAAL Q6JVs_ QTrbPh QgGP96 RMkfiA Rn5bRz SonJ19 TUDyjF
      UUe9pL V1OlLy VGAuG9 W6ytGy WE2D8U XByYiq XD_pih XldVwY XuGSsS Y8jlVq YHBFjI YVJvIg Z1A7IB ZV4N9Q anBFPl bszxUL
      c6f9U8 cG_9jx cc3KhU dSDbNV eh1kyE f3Dug2 fTH1Dv g7-ijO gbn5rJ h6HIX3 iis2e2 ipyI6y jvU51Q kGoeHc kQhnZA kwIBIM
      lDke6i lGI6U5 leDpwT lwx4nd nZXUYC nmmsm8 o5bZZz oUHZcW ouvrIS pC3OyO pH8Ilx pWwQGK phdjJH poERGQ raJB1S rnbV8b
      sbAWqk sp7m1I tKuJrg uUjsND vS7FqR xv3py2 yFSDoR yLvnor yeds8C
    72e3344c46: 8cmRUV
    732f8fa501: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2 eIxpM9
      eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1 n81Q_R
      oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p uQlfVl ubGmTh
      v3O_rM viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
    75f9d2944f: -noFen 033LiD 1h49Mc 3CXqoT 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM OLpxm1
      OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    78aa62bf5a: wWXpBF
    7fb0cc264c: 0O2cIg 0YkVpH 1hcrjC 1suKvf 28YLZX 2pIYJG 3100rK 3JDfxh 3tPwcp 4psZvk 5jozTh 90PulX 91oYUD 9gf5lq A5xBrD
      AM11Td BGZ7SR BpSX02 CPOdz8 CrED6y DH4MAe DrPYn7 FSDzRr Fcuta9 H6B_fj I-9CWy JGuIZe JHSLAZ JHh0JA JfrAB9 KFsxsj
      LeWhOM LryLpe NjQjor P1cH7s PGui_e POotXc P_pyKC PxNAAL Q6JVs_ QTrbPh QgGP96 RMkfiA Rn5bRz SonJ19 TUDyjF UUe9pL
      V1OlLy VGAuG9 W6ytGy WE2D8U XByYiq XD_pih XldVwY XuGSsS Y8jlVq YHBFjI YVJvIg Z1A7IB ZV4N9Q anBFPl bszxUL c6f9U8
      cG_9jx cc3KhU dSDbNV eh1kyE f3Dug2 g7-ijO gbn5rJ h6HIX3 iis2e2 ipyI6y jvU51Q kGoeHc kQhnZA kwIBIM lDke6i lGI6U5
      leDpwT lwx4nd nZXUYC nmmsm8 o5bZZz oUHZcW ouvrIS pC3OyO pH8Ilx pWwQGK phdjJH poERGQ raJB1S sbAWqk sp7m1I tKuJrg
      uUjsND vS7FqR xv3py2 yFSDoR yLvnor yeds8C
    8470929b8c: -ax9Q_ 14A0Bg 2wRpiU 4lF-QP 5jv8Uz 6quvaQ 9Sqo2I FmNlA8 HrOiP3 K-ba-L NZVkMW QXtqZC TVgN9h VoiBbT W0y9_d
      WKHJbH bw29Ue f-K_sx f1jc4L gKT6kb j6Ud-n jDV8hv kyy-Q4 sW5qGC sg6sHJ uQkSCm x36Aq3 yUwOBU zWGVjG zuDUB6
    8844585d51: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LE2qwP LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_
      Vb6m82 WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2
      eIxpM9 eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1
      n81Q_R oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh
      v3O_rM viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
    8c4c8f5212: O3AnOT XLG281
    8fc0e739d1: -xCUNM 5h0ygR GNsXoT HNaqYd JnLzIu NuF4fs U12jAu hQRkYH mUKTwe mehKKI nt02jQ prq1QN qwPvCB r8dHH6
    90386a4eb4: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2 eIxpM9
      eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1 n81Q_R
      oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p uQlfVl ubGmTh
      v3O_rM viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
    93f640f01c: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    98e10fe413: -XoP0x 0Y0Azl 4fP9Jt 9phLnl B5X19o Enz4rJ GJ1Opm HXQKNi Ilu1PN IyXhc4 KY_NIf M7a0Lk UL-J1s VCWgPI WhjHSE
      WwNwZs ZAHZLX _yBskh b_guQr bh5OvQ c30_Mk hQNC13 lLh0WP m2NVdV nkXs-P on_0VQ rPuc8a sjSRvY tsyc5W uWvJo9 xJT4NL
    99df40a876: -Eufkb 5L007A AVb2JH BbFuWi C8X5jP CwxuEh D2bLvw E-o9MU FXeW-U FdsQfd Gn8KdM IaCRgN Ix2n1X MqgmOM QBUuCi
      QkNeLg RnMAKE U8SRIz UGqCnX V_Qg-j ZHza5H _EkirC bFy36Z bnKjBV dhWv_j i74sMH puoH6j qzjomb rQUipk rxhmSm zfVXpw
    9d078f68d2: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    a03f4ca4fa: j_SX-u
    a0a81c6cf4: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    a1cd1f4e23: 4_n7Fm A16R9I EYeGXi GOzM5Q HKpKaG IQMVsT IVA0X6 JHN8fQ JtEeMw K6fSwp Kb_xdF LQMSbu R1XMIk VREL10 Vf5l_p
      bdRvi8 gKwUeO jCi3lL liDjvc mCzofG mQFqsx p7FbG3 rZOoxM t4J9tu vLtooY x-3c9Y xfKI_u zEI8iV
    a31e67184e: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    a5f093b0cf: -P7-e8 -noFen 0IULkS 1_uisg 1dcq93 1h49Mc 1yErDn 3CXqoT 5D22nr 5_lsjg 7WfWHt 8prUYk 9fMdtC 9i31aF 9kroME
      AR1KVg Drpfsb EVaOat Fa7xA6 GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s LE_rf7 La97-V NP2iAW
      NkfwBV OLpxm1 OSRlVK OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV RP0qyK SHN6th SzEhCH T9VS4Y Ur1Sm0 VUn6Jy W9mc8c
      WixU2H XBAcli XH97Fk XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm h7-ey7
      i95SB4 j9X9qv jV18lA k_ByeX lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 nWFV3A naw484 o5FCIV oUPlk1 ppTc_z q6Xvwz
      r5aDHg rMhmge rXyXFa rdoAhm sdb5u- spsik_ t6vJHZ uBwEVj vjWFnT vtsHAl w1edD9 wx4zWy xDpMKT xtwCEE yH0O9T yl1EcI
    a895de86b7: abeDR-
    aacef01e52: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK PFl5RV RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT
      xDpMKT
    acfcc7a6a0: -ax9Q_ 14A0Bg 2wRpiU 4lF-QP 5jv8Uz 6quvaQ 9Sqo2I FmNlA8 HrOiP3 K-ba-L NZVkMW QXtqZC TVgN9h VoiBbT W0y9_d
      WKHJbH bw29Ue f-K_sx f1jc4L gKT6kb j6Ud-n jDV8hv kyy-Q4 sg6sHJ uQkSCm umbgoh x36Aq3 yUwOBU zWGVjG zuDUB6
    ae0a8193a2: bszurg
    b1af91478c: -Eufkb 5L007A AVb2JH BbFuWi C8X5jP CwxuEh D2bLvw E-o9MU FXeW-U FdsQfd Gn8KdM IaCRgN Ix2n1X MqgmOM QBUuCi
      QkNeLg RnMAKE U8SRIz UGqCnX V_Qg-j ZHza5H _EkirC bFy36Z bnKjBV dhWv_j i74sMH qzjomb rQUipk rxhmSm zfVXpw
    b406e785f9: -ax9Q_ 14A0Bg 2wRpiU 4lF-QP 5jv8Uz 6quvaQ 9Sqo2I FmNlA8 HrOiP3 K-ba-L NZVkMW QXtqZC TVgN9h VoiBbT W0y9_d
      WKHJbH bw29Ue f-K_sx f1jc4L gKT6kb j6Ud-n jDV8hv kyy-Q4 sW5qGC sg6sHJ uQkSCm umbgoh x36Aq3 yUwOBU zWGVjG zuDUB6
    b451292f0a: 0O2cIg 0YkVpH 1hcrjC 1suKvf 28YLZX 2pIYJG 3100rK 3JDfxh 3tPwcp 4psZvk 5jozTh 90PulX 91oYUD 9gf5lq A5xBrD
      AM11Td BGZ7SR BpSX02 CPOdz8 CrED6y DH4MAe DrPYn7 FSDzRr Fcuta9 H6B_fj I-9CWy JGuIZe JHSLAZ JHh0JA JfrAB9 KFsxsj
      LeWhOM LpOjZg LryLpe NjQjor P1cH7s PGui_e POotXc P_pyKC PxNAAL Q6JVs_ QTrbPh QgGP96 RMkfiA Rn5bRz SonJ19 TUDyjF
      UUe9pL V1OlLy VGAuG9 W6ytGy WE2D8U XByYiq XD_pih XldVwY XuGSsS Y8jlVq YHBFjI YVJvIg Z1A7IB ZV4N9Q anBFPl bszxUL
      c6f9U8 cG_9jx cc3KhU dSDbNV eh1kyE f3Dug2 fTH1Dv g7-ijO gbn5rJ h6HIX3 iis2e2 ipyI6y jvU51Q kGoeHc kQhnZA kwIBIM
      lDke6i lGI6U5 leDpwT lwx4nd nZXUYC nmmsm8 o5bZZz oUHZcW ouvrIS pC3OyO pH8Ilx pWwQGK phdjJH poERGQ raJB1S rnbV8b
      sbAWqk sp7m1I tKuJrg uUjsND vS7FqR xv3py2 yFSDoR yLvnor yeds8C
    b4a2bfa7c3: 2P7B8q
    b50d672578: 1c84it 2oDTri 8cR0bj 9CXLWi BMG9pI GpJgmB N4fM2J P3Z28n PQCmRA QfJ9-0 RaKQEY UbnVyP XA2GTw aXaHw4 bch7jJ
      bxoEe2 crNmua fH6vCK jcT2K6 naJfY1 nrwhwc oqI2OY pEAWr9 p_Y1pb rjT-2W s1Leik tiVQUx wEtdj2 wHW1jM xCkP1t
    b8b6d6423e: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2 eIxpM9
      eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1 n81Q_R
      oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p uQlfVl ubGmTh
      v3O_rM viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
    bd533e923c: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2 eIxpM9
      eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1 n81Q_R
      oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM
      viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
    bd91f6473b: -ANkb_ 4yONHa 5wC2Vt 751hDt 9o8dK6 Eru18D FpKaZB LoTUEk SR2G3e UGuYd- VMCXRL WXOFnb X1H_QI _LW3Hc _Lubdu
      bNW0AX couNay e9B691 enOWdz eojkWZ g0UTQ7 h3SJJS iggrZn jaj_JA kjZ0Yx mV22Mm ppAdm2 r98JUM sJ80o8 xm4zKg zJDlYW
    bdb651fe07: 3aKOFc
    be6e26b611: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    c05d565f3d: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LEEvzt LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_
      Vb6m82 WBRV7u WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2 eIxpM9
      eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1 n81Q_R
      oG09XS ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM viAM7r
      xBthPr xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
    c4f1a84325: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    c675b06aa7: -6RPDy -Fmj3G -WboSe 0zWrtV 1RK9Rp 2UjUwv 61-71o 7H1GAz 7UEze7 8OzWqx 8RMgtS 8uR3X1 96361h 9fhhWR 9uERe8
      A9exnm AEIEM2 AUstXC B0-a8d B3m4s7 B7kYpu BiuXkH Boc_xI C70egs CfcGHe Cq1Te5 D8iGe3 DFTTdL DbPvoy EM4TDr EoXVWF
      FssZOx HUY3st IXiiEW ImdxmM JixWY3 M317_J M9eni4 NeT4fF O-zrxk OpOMVo PPrIB2 Pqo4bs PsdBXR QGxyP4 QK5YDn Qz_O5O
      QztvUA SOco5V TCC1kW Ti5pzl U-ZE19 U_aO6a W9UNFv WmkDor ZG0V9J ZXJnyK _07diS _4JDLl _jr9fI _r0JFE aoqNYT aqj0ty
      b0F0Sa clOfVZ dg_X1v fQjg42 fkO1Z8 g8g_gA hDXGVu iDfotN j6JANn jkvdKE kPwft- kYYaHJ mCFKml mIRFub o-WE7T o-ngKK
      p6b2Ta p7zElE pEwiEF q6F_3r qBQ1NK qGLYtE r5bp5B sz8oC_ t5OpIi tBdIr5 tGkIKw u2rdtz u7A5t2 ucBE1y v_J-1L wN0Jdw
      wZN-Wt wfgQSD wseBsb xrVVxn y47mfN ymvqp- yvui9Z zR7fi- zzXADN
    cb1df58ee9: 0KaTfR 0O2rpP 2qje2V 7QVDHY AKUlIi DfmKSj F3Sv_d GKZ4Ib Hn0oVi LH1eSi S42e0F VbYYfL XK_EyE ZmuLPm a8jJsN
      cdAaKN eKl_3h fX9Baj gY0Msp ga_UX0 hxXO4t j1p-O- lKj0k3 pIeubR rdfZZH s7HgO5 t8Yvl1 tRL1yj w-q-Cp wnyejS
    cf64ae19ca: YBKjOA
    d0d1b4e664: 0O2cIg 0YkVpH 1hcrjC 1suKvf 28YLZX 2pIYJG 3100rK 3JDfxh 3tPwcp 4psZvk 5jozTh 90PulX 91oYUD 9BYDhp 9gf5lq
      A5xBrD AM11Td BGZ7SR BpSX02 CPOdz8 CrED6y DH4MAe DrPYn7 FSDzRr Fcuta9 I-9CWy JGuIZe JHSLAZ JHh0JA JfrAB9 KFsxsj
      LeWhOM LpOjZg LryLpe OIfEPy P1cH7s PGui_e P_pyKC PxNAAL Q6JVs_ QTrbPh QgGP96 RMkfiA Rn5bRz SonJ19 TUDyjF UUe9pL
      V1OlLy VGAuG9 W6ytGy WE2D8U XByYiq XD_pih XldVwY XuGSsS Y8jlVq YHBFjI YVJvIg Z1A7IB ZV4N9Q anBFPl bFYlgy bszxUL
      c6f9U8 cG_9jx cc3KhU eh1kyE f3Dug2 fQA6Ww g7-ijO gbn5rJ h6HIX3 iis2e2 ipyI6y jvU51Q jxbwwQ kGoeHc kQhnZA kwIBIM
      lDke6i leDpwT lwx4nd nZXUYC nmmsm8 o5bZZz oUHZcW ouvrIS pC3OyO pWwQGK rnbV8b sbAWqk sp7m1I tKuJrg tp2kBH uUjsND
      vS7FqR vdzMoy xv3py2 yFSDoR yLvnor yeds8C
    d4145c7c5b: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2 eIxpM9
      eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1 n81Q_R
      oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM
      viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
    d9662a5232: 5NeMfB sq0-ED
    e530f18eab: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82 WBRV7u
      WEOXS0 Y9mGFB _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP eEOSw2 eIxpM9 eS5f9O faeCIa fkpL66
      fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1 n81Q_R oG09XS ohxJ8L pKISkT
      pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p uQlfVl ubGmTh v3O_rM viAM7r xcQkDo xnO2i6
      y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
    e8e55e0a01: Vz3Kil w9304k
    f0908c73a6: 02t19Y 1UeAXo 45PpRg 45mJbA 7bEEj9 Bmo7bQ DInqWv HZIT5U IWofnv NjFdJg QEW8it jM5O5A ncLirX xGIhWM
    f71068fcd1: 0O2cIg 0YkVpH 1hcrjC 1suKvf 28YLZX 2pIYJG 3100rK 3JDfxh 3tPwcp 5jozTh 90PulX 91oYUD 9gf5lq A5xBrD AM11Td
      BGZ7SR BpSX02 CPOdz8 DH4MAe DrPYn7 FSDzRr Fcuta9 H6B_fj I-9CWy JGuIZe JHSLAZ JHh0JA JfrAB9 KFsxsj LeWhOM LpOjZg
      LryLpe NjQjor P1cH7s PGui_e POotXc P_pyKC PxNAAL Q6JVs_ QTrbPh QgGP96 RMkfiA Rn5bRz SonJ19 TUDyjF UMbZ80 UUe9pL
      V1OlLy VGAuG9 W6ytGy WE2D8U XByYiq XD_pih XldVwY XuGSsS Y8jlVq YHBFjI YVJvIg Z1A7IB ZV4N9Q anBFPl bszxUL c6f9U8
      cG_9jx cc3KhU ciSCg7 dSDbNV eh1kyE f3Dug2 g7-ijO gbn5rJ h6HIX3 iis2e2 ipyI6y jvU51Q kGoeHc kQhnZA kwIBIM lDke6i
      lGI6U5 leDpwT lwx4nd nZXUYC nmmsm8 o5bZZz oUHZcW ouvrIS pC3OyO pH8Ilx pWwQGK phdjJH poERGQ raJB1S rnbV8b sbAWqk
      sp7m1I tKuJrg uUjsND vS7FqR xv3py2 yFSDoR yLvnor yeds8C
    f8a0e5fcc9: -ax9Q_ 14A0Bg 1IOCPB 2wRpiU 4lF-QP 5jv8Uz 6quvaQ 9Sqo2I FmNlA8 HrOiP3 K-ba-L NZVkMW QXtqZC TVgN9h VoiBbT
      W0y9_d WKHJbH bw29Ue f-K_sx f1jc4L gKT6kb j6Ud-n jDV8hv kyy-Q4 sW5qGC sg6sHJ uQkSCm umbgoh x36Aq3 yUwOBU zWGVjG
      zuDUB6
    fbe77838e1: biJiF3 halTf5
    fda950bae0: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2 eIxpM9
      eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1 n81Q_R
      oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM
      viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl) at /home/dev/my project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/my project/.claude/hooks/g line 2.
  jobs:
    71345966a7: h7-ey7
    754fc06b63: AcyKZp
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
      left: "[]"
  jobs:
    754fc06b63: -qE39_ 5IpLSn DU2oKt PJ4O6R l8pra1
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl) at /home/dev/project/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/hooks/g line 2.
  jobs:
    71345966a7: -P7-e8 -noFen 0IULkS 1_uisg 1dcq93 1h49Mc 1yErDn 3CXqoT 5D22nr 5_lsjg 7WfWHt 8prUYk 9fMdtC 9i31aF 9kroME
      Drpfsb EVaOat Fa7xA6 GGDgqD Gc3_nj GfQJBR HIOmjr HS3UZ9 IrPUz- JhOq6x KJi7rE KXai2s LE_rf7 La97-V NP2iAW OLpxm1
      OSRlVK OcW1iK Okek_p PAVWFm PFl5RV PLsFB3 Q-BGfV RP0qyK SHN6th SzEhCH T9VS4Y Ur1Sm0 VUn6Jy W9mc8c WixU2H XBAcli
      XH97Fk XPga0b Xtw-op XyWGTu _pW6jN _q6mNF a0xQKs agLKby bc0vOL ca6HOp dj5N7w eZf3v- fVtncy gqamWm i95SB4 jV18lA
      k_ByeX lvsGqa m1bsj0 m4Cu0h m4UZeB m9l0-3 mcpgN3 nWFV3A naw484 o5FCIV oUPlk1 ppTc_z q6Xvwz r5aDHg rMhmge rXyXFa
      rdoAhm sdb5u- spsik_ t6vJHZ uBwEVj vjWFnT vtsHAl w1edD9 wx4zWy xDpMKT xtwCEE yH0O9T yl1EcI
    754fc06b63: -4NRr8 -XdOfp -Zj8NY -cV9M0 -cqtT9 00OI4s 02WIVW 0jzj9Q 0u-B6R 0wthXT 1CU6W1 1GP1lC 1ntK59 1tWhRG 28561B
      2AB2kS 2AnDF1 2CeQnM 2FG6m0 2INoBG 2PPX4p 2XsKUF 2Y7U-0 2Yj29R 2cBsa7 2jqvIg 2zxvpA 3BlEX9 3LjJrr 3p9Yan 4-v1qP
      42JrgA 4bZLhK 4xPxe_ 5Am8d5 5TcyBv 6COEFC 6E7qVZ 6FLiNz 6Sb0cC 6exmYX 6m4xdg 6uCbt7 6wz7vU 74uw3n 75nXKw 7A_WA8
      7CoTyi 7MZKkC 7hwa0l 7kl4UT 82bDxX 85H_iU 8TfdQT 8d9ZNJ 8p4HUA 8p9q_9 8uh2Bm 901BW- 95wquh 96xaPH 9CeMMx 9HIccc
      9Kbkzn 9i8JI6 9lyRm2 9saGYb A00tkf A6IVru AU-GYF AjEOqO Aow5t4 AwfBHw Ax2xIN B3toRm B7FXDS B9SH8c BOnCLi ByGb20
      C11Ies C4BEOy CBBTnn COARFd Cp1lxD DObjFv DeM0UI DmSDlI DyobWu E5ZZ92 E889-D EXJYvR Edxd68 EzLVrM F3xuEA FA7GRz
      FXdJyi FXqm9_ F_awcX FhBy8Q FqLMGd FqiqOL Fyf-JK G4QOM1 GNHQz4 GNonLr GXSMM3 GaSy76 GpxrFB GsZ3gh GyacsK HVbUDP
      HX4Kd8 H_p8Wy HaJd0E HrxJ96 Hx3pFi I2rtbB IPVG3h IT-n1t IaaztA Iis2am Ij8O3g In9UQj J5YVZY J84C7D JXqkxm JYX0jK
      JbiYMy Jm8O4m K5GdO4 K9j5UG KCPeaT KJKcb5 KoDp79 Kqp74F KtoSwC L2g8bp LJ4b8n LajLfW Lc2C7R LqAHdb M06xD5 ME46Hu
      MPqGQQ MXGj2e MabPZJ McWU-I MeuJNr MfywKi Mw4ng5 MzaxYu N5Jhz- N5fImf NDAj7Z NDVLq9 NMdgfB Nf1AyH O0Ot8T O0vEP3
      O64p16 OAVrH4 OGSLPc OGlE6- OPhUhb OZkUbe Ohrdp7 PQdJzd P_AhR2 PcBFXr PrRhsG Q1p2Jt QNuyYi QQ5wmW QTFUmh Qgr79A
      Qkaxif QySFol R6RrSj RBeffa REx-LS RFKm-B RUEsQr RjRLQ3 RwCOt0 S8ywVQ SPBMYD SvV32Y SyTS5Q TEc3b0 TNJRhj TRl8lw
      TTZQJw TcSLjr ThOb6J TrKWvq TyalZS UCba0z UN4zLL UfXDyn V0CLaI VFaaAv VP8cUb Vb6m82 VbEH18 VfiwUc VgCE1j VjhZYQ
      Vp1OuP Vzk1p0 WB0TGN WBRV7u WEOXS0 Wb9fjd Xbmp9n XhvOIW Y8KYv3 Y9mGFB YCroSk YXl3Vp YZXRZu YwBAPH Yx-_QC Z3-lIe
      Z6h-ux Z8yJYu Z9520w ZFvKp2 Za4qOL Zkn_iG ZlPopW _0HPKT _1J5hw _IEE0k __BdYm _e2K9f _maGnx _nTama _qU__j a42zr-
      aLq62U aY8x2Y ao7Qrx atWvuj awtqos b2BHFc bHfegQ bHnE5b bgjaWU bhr4_X bl6J31 bxY796 bxurt4 c1NwaB cFWYJ6 cFvS5O
      cILpwf cPsZe8 cVI97y cVkwcq cWYGuf cgQQsi d0MXZ_ dEAHZc dFajJR dKIGGS dR-atf dTHOfP dVyYGk dlNcVd dlbSQo dny2A3
      dpaaLL eIxpM9 eS5f9O euTl7q f5VYnd fQFo7n faeCIa feLXaJ fqUyFF fsUAyK fsdO-R fvBXg6 ge2Ht0 gqHbzx gtSz1W hA_Yoc
      hGcf1L hVCqKP hY2fcI hdqCsH hkkCPf hsPTsf huhyHP hwYcVc i52nk4 i8hZ6p iJzcNC iQFRZh ibjgTx ifK_9d im__su itAhlN
      j-3iK7 j2Er2- j41NN- j9L0Ba jE-3Oj jH5T2u jKRYk2 jYGDB2 jj18rd jmjTfB k-XJnm k0LvjM k50CW5 kMDnSU kSA5bX kYEQO-
      kY_zNM kdJ7PM koLGNr ku7IbV lIsQI0 lR4P_r lSvYrV lVXQlM lXqqmv lzhCuz m04W_Q mJ-53B mUb9lK ml5yCi mqMdTQ n0dcx3
      n2NXB1 nQ8ekn ng9R6X niMsFg nzi797 o8NxOG oG09XS oG5HMa oKGZQT obquV2 ocsBAq otTYkG p51C05 p7jnOW pC9Ppb pJrsB-
      pKISkT pMqajx pWBnKj pe_22G piXVHN ps7OO3 pzI2G1 q3AzXh q6iLJU q71p-5 qEKXLV qFe_t_ qJKYWa qMgZah qQ9OG6 qTYRlC
      qVH2Qr qg21Uw qrTiiT r7H5ju r7pfl_ rUVDeL rZ-_9m rZL_3a rkzEDY rt_k7R s54R1f s5TuOv sMXBiz sUu06W scQetV sdAf1y
      tBS4jA tQgXLQ tWh0_p t_78b9 tkl6CY toXp06 tyckWt u7cJ8o u99k90 uGBHJq uLT9Gu ubGmTh ubjB8i ucst4S ujFAlc uq-Ss-
      v1pN8U v3O_rM vKVs3s vNqqFv vg0Nt2 viAM7r vk460f vklyiM w83jna w8HFD9 xOSiDx xcQkDo xnO2i6 xs8wpE yJxj6W yP8HSd
      yUTRhT yaRceL yb2mHV ylJ4mk ymKw5Y yoyAQr yskhtz yz5xAx z5bMww zELJxI zKfRHF zcpXUZ zfsJqR
- runs:
    - exitCode: 2
      stderr: |
        Can't locate JSON/Absent.pm in @INC (you may need to install the JSON::Absent module) (@INC contains: /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl) at /home/dev/project/.claude/worktrees/feature-work/.claude/hooks/g line 2.
        BEGIN failed--compilation aborted at /home/dev/project/.claude/worktrees/feature-work/.claude/hooks/g line 2.
  jobs:
    754fc06b63: -mEctx -n7SEz 2N9KTB 4NE2-0 5Smwzn 7ay6ui 87Rji- 8r4u51 9lsLzr A5K7p0 CSICkH Cnxwhc GH7dq9 K2qRHu PxT8gD
      QakvLX WIumN9 WuE7la _xOQZG bs60qz cMLPtg d8aotr eEOSw2 fkpL66 gDd8ic jfHdX_ mZ5IUk nYRbPG ohxJ8L rGYXIx sLMHRx
      w_2iEW ywe-hX yzOCV5
- runs:
    - exitCode: 2
      stderr: |
        Comando bloqueado
  jobs:
    238efd410f: CbuB_r Xv09KK wkrqqq
    4bf0d72a3b: 4IK4Ke I646H5 P_psRJ
    60a96910e2: 0WyNvl 0zhvjS 50OcAF 63y076 cHv90j dj5N7w sk5swr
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
    c41a7b6777: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2 eIxpM9
      eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1 n81Q_R
      oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM
      viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
    f85482c24d: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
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
    00d49dc70d: 7D5ItQ BrdQYp HzNeC4 IQDJra Kz1tiY VKemwi YGu1Je
    e19c218d4f: BGYJRe JHLqL1 _iPcWB iW6W-K s99VgB t0IqJ0 wC28Ff
- runs:
    - exitCode: 2
      stderr: |
        Commit your work
        Commit your work
        Commit your work
        Commit your work
        Commit your work
        Commit your work
        Commit your work
  jobs:
    00d49dc70d: 36z3Ce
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
    0e20217b19: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    d1bd2067a9: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2 eIxpM9
      eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1 n81Q_R
      oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM
      viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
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
    "7597890412": -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi BdRItp Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj
      J5YVZY JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_
      Vb6m82 WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2
      eIxpM9 eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1
      n81Q_R oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh
      v3O_rM viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
    a3ca33d2ef: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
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
      left: '[{"path":"/tmp/log","mode":420,"content":"TW9uIEphbiAgNCAxNTo1OTowOCBVVEMgMjAyNwpNb24gSmFuICA0IDE1OjU5OjA4IFVUQyAyMDI3Ck1vbiBKYW4gIDQgMTU6NTk6MDggVVRDIDIwMjcKTW9uIEphbiAgNCAxNTo1OTowOCBVVEMgMjAyNwpNb24gSmFuICA0IDE1OjU5OjA4IFVUQyAyMDI3Cg=="}]'
  jobs:
    bebe8aeddc: 9nUJDj
- runs:
    - exitCode: 2
      stderr: |
        Nein
      left: '[{"path":"/tmp/log","mode":420,"content":"TW9uIEphbiAgNCAxNTo1OTowOCBVVEMgMjAyNwpNb24gSmFuICA0IDE1OjU5OjA4IFVUQyAyMDI3Ck1vbiBKYW4gIDQgMTU6NTk6MDggVVRDIDIwMjcKTW9uIEphbiAgNCAxNTo1OTowOCBVVEMgMjAyNwpNb24gSmFuICA0IDE1OjU5OjA4IFVUQyAyMDI3Ck1vbiBKYW4gIDQgMTU6NTk6MDggVVRDIDIwMjcKTW9uIEphbiAgNCAxNTo1OTowOCBVVEMgMjAyNwo="}]'
  jobs:
    bebe8aeddc: Hj5uS-
- runs:
    - exitCode: 2
      stderr: |
        Nein
      left: '[{"path":"/tmp/log","mode":420,"content":"TW9uIEphbiAgNCAxNTo1OTowOCBVVEMgMjAyNwpNb24gSmFuICA0IDE1OjU5OjA4IFVUQyAyMDI3Ck1vbiBKYW4gIDQgMTU6NTk6MDggVVRDIDIwMjcKTW9uIEphbiAgNCAxNTo1OTowOCBVVEMgMjAyNwpNb24gSmFuICA0IDE1OjU5OjA4IFVUQyAyMDI3Ck1vbiBKYW4gIDQgMTU6NTk6MDggVVRDIDIwMjcK"}]'
  jobs:
    bebe8aeddc: mY06d_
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
    bebe8aeddc: 2VdACq BtYdgu CDD-_A JA4Bbl SP7n2C ZRgYRH Ze9eAh d1rAY6 xvMyJ4
- runs:
    - exitCode: 2
      stderr: |
        Nein
  jobs:
    0317a4a2ff: 8p4HUA
    1a53b44181: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    245b894dbc: 1_QkXG 1n_pjD 24RrGQ 4rklAC 6eiEs3 6mqWaI 9YKc9G 9bRoqg 9xvjhM AXE61o Dw53m7 MN_hTV PDybac RBe87z TVArA0
      UcwQQb YxPiux ZVBZIc ZYD2gA b0uAey dBGrcp iwTAMY jpHTSK lvjvsm nmLfik oLnC6H s-IapE t2wMDn tBxw8T xeYbCV zhQ_b1
    65890569a6: 04sW8Z 0YPKse 0wbwTx 1UN6yS 1ckGhU 3IZ4A7 3sHxq2 4AIDQa 4uaFSy 4zOvqi 61ip-J 6M_a7G 6jPXHZ 7kWrOz 8-Ihnd
      93NQbr BPtx3w BZkpAG BtcWV4 CITTGs D4lKc1 D_8-jM DilP0K EtDcES FEmi0p FIVqI6 FSF2rw G1-gqQ HRmc1c HVbTfe HqYo_6
      KanfFn Kv2-9i LsSZCi M7qpKZ MEeYRr MI5clA MTAjK2 NUpLzA O80p_- OemZ5P PNUH4z R6rHXZ S0vYL9 VDu41i VEBHED VFayfc
      VkKesy WX_JlE XdK6qR YDGnIu YNVGme YV5xbU Yof-IM Z4D4WZ an9GLF bIWLPS bxw0Uq c7c35V cN_HYK cdIgpn cvjAEW d2Jf91
      ePGMe_ fXXlzW fbO4t8 gmINhZ hZQM6d ho4tMk hwK9Gz ixkOCK jTy2Qv ktqzzX lTL8L7 lc7AHE lmr9pa mhJ_jV np1C-9 o555pP
      pO6njF pkHC-q qUC4Yz sld6ER tHUDkH u9walu uP8XUw uqua9O usvxrI vF4Lgk vhJnXy vv5WNW w2SdXo w354ai wOF2gg wPLAX5
      wwkzma xCabEH xJbGnH xN2RVg yoeYwf zYTGcL zdZt1X zesiY6
    66a89a10f1: 8p4HUA
    78f962ccd2: 0DZ7dj 1KYuAp 1K_Kgw 2jK2_c 4P-HBz 7iqXhi 9ImCWo CNJWKT Ce-J7s GRHgJH HYDO2R Hw6DHB LcGpgk LfYVmJ OU3n9Q
      PQoeQr SVffOm Y68cGS YttcZr cd3zth hKCkiS iILJgB pIdkY_ pbrwbx r-GjDN rHbFjE rRvED8 tcXiOv tlv6CN trnxEB wZgs0n
    9fdc8ba31b: Fa7xA6
    bebe8aeddc: -4Nn7d -4U7xS -f7LRi 0626sZ 0btEM8 0htVvZ 2c-qpA 34jrYU 3F2jij 4F_-12 4Jv-nP 4kAk4Z 5GGVeb 5PkfeV 70NLdG
      7TZILS 7jE1kw 7llSrY 7vVRGH 8G1AUr 8fwdyf 9NUDnV 9SmIXo AXvWTv AoYCzY CnW_WM DS4S2Q Dn-eIT EOix-Y GpP-34 JCAnEn
      JtiqKO L6BBG5 M4iOv8 MXxHMa PrQQIQ PsjeuU Q12QAu QLww-A QmLyhC R3ntSu SW8ihr TFDjLA Trp_ap UIVog_ UM4gJo VMLGCN
      WKjvPS X1_egn YB0hAi YPry6p _abHjz _g6Yeu _rrRMT ayhj9S bPyxe3 bYpyWQ c7h9ej dCuOj6 elQCOX eo_NGG fhdA0c fi996p
      fpUxzL hk1S6q huJ8Uw iG9YrA iGkN2Z j3xgpD j_IIx2 l0rV2Y l1dMFf luXg-v nPHpX0 nrunLZ oZbMkI obKI5z pV03Ip pVKprz
      qSt5pm qaJyAP qzUrij rqkxib s9PnrB sNFEF1 sTVjcm ssmuE- suTUUU u6vMzW uUmIpA vktTep wbllp0 z8ag8o zjTe1K
    ccd3991e26: Fa7xA6
    d81df79616: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AMADJN
      AU-GYF BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj
      J5YVZY JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_
      Vb6m82 WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2
      eIxpM9 eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1
      n81Q_R oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh
      v3O_rM viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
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
    25d9fdf373: su_DbX
    88b35d9e49: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    da930ae0f5: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ VP0vk4
      Vb6m82 WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2
      eIxpM9 eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1
      n81Q_R oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh
      v3O_rM viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
    e5d26be50a: OYxUK8
- runs:
    - exitCode: 2
      stderr: |
        No drops
  jobs:
    587d8bd24c: Wxvf6M i3SZRk nDN7tm tUAc-C
    ccd82a64b1: 5YNQpJ Qtfr_e ThV6S2 s-27fX
- runs:
    - exitCode: 2
      stderr: |
        No pushing
  jobs:
    038478c539: -E3DVe 0Alwmd F0gXxs PlRfqV PtFVcT ZPj0_c l7PFct naHukl p3p2k9 qXC-E9 rSwIXP rVRdoM v1ra91
    fd6abb9f43: 9hq60C ASxmtS C_hNSq MY9IGt NphCby Z19l5u a-DlPZ hbwAZp kuDEi_ lFvlWg lurLXM mGprEu rdOQut
- runs:
    - exitCode: 2
      stderr: |
        No web
  jobs:
    65b124a321: 5zY-qU CfSKrU GgLRWc OEVyfi eMP10f kCBnmW vdvN_t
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
    3a205a62f0: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    4d3012385d: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2 eIxpM9
      eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1 n81Q_R
      oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM
      viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
- runs:
    - exitCode: 2
      stderr: |
        Reminder: update .env.example too
  jobs:
    085ba7473e: 9TREp7 GjjYds oruGPy sQrlvV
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
    aa0db932a2: 4Hwsn9 6IumgS HLtnBA Hg51I0 I_OyNi O6q0Nl X_k53N Z5ZMUx gjgVZe wXaJcx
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
    65fb6cd755: HLtnBA M9YbrJ RkpSX_ X_k53N gjgVZe ivPgG_ qhjQAC qleOo3 xWktRz
    7d4d824a11: 0rBY_k HLtnBA M9YbrJ RkpSX_ X_k53N gjgVZe ivPgG_ qhjQAC
    af51f5ee7c: 9H7b_R JRr7ht Xuk3z6 ZUwMbE dz1CUY sxjM2L tweF0v xw3tca zXn9oT
- runs:
    - exitCode: 2
      stderr: |
        Run the tests
        Run the tests
        Run the tests
        Run the tests
        Run the tests
        Run the tests
        Run the tests
  jobs:
    7d4d824a11: 26I19i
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
    2b99f4324d: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2 eIxpM9
      eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1 n81Q_R
      oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM
      viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
    67731e3c71: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2 eIxpM9
      eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1 n81Q_R
      oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM
      viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
    98dab1dfe6: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    d741fd05a7: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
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
    f26d07b941: 6IumgS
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
    f26d07b941: 4Hwsn9 HLtnBA I_OyNi JmgGVI X_k53N gjgVZe nxiAjw wXaJcx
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
    2d99a61b70: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    d0c5d886f8: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6KE3Ww 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm
      AU-GYF BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj
      J5YVZY JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_
      Vb6m82 WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2
      eIxpM9 eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1
      n81Q_R oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh
      v3O_rM viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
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
    b50d672578: _ipO_m kAPg7F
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
    1877f8b269: -noFen 033LiD 1h49Mc 3CXqoT 4pOCG5 5D22nr 6OMEho 7WfWHt 8KfyWd 9fMdtC 9kroME Fa7xA6 LE_rf7 La97-V NG9EwM
      OLpxm1 OSRlVK RP0qyK VUn6Jy W9mc8c WixU2H XH97Fk ZPlblw k_ByeX nWFV3A naw484 rMhmge sdb5u- t6vJHZ vjWFnT xDpMKT
    78ea1569f8: -XdOfp -Zj8NY 0j-m5y 1CU6W1 2jqvIg 4-v1qP 5Smwzn 6Sb0cC 82bDxX 8TfdQT 8p4HUA 8p9q_9 8r4u51 8uh2Bm AU-GYF
      BOnCLi Cnxwhc DB8TWu Edxd68 EzLVrM FA7GRz FXdJyi F_awcX FqiqOL G4QOM1 HVbUDP Hx3pFi Iis2am Ij8O3g In9UQj J5YVZY
      JXqkxm KoDp79 L2g8bp LajLfW MPqGQQ MfywKi Ohrdp7 PrRhsG PxT8gD REx-LS SGS3ZQ TNJRhj TrKWvq TyalZS UW36N_ Vb6m82
      WBRV7u WEOXS0 Y9mGFB YJgGen _xOQZG a42zr- aY8x2Y bxY796 cFWYJ6 cPsZe8 cWYGuf d8aotr dTHOfP dny2A3 eEOSw2 eIxpM9
      eS5f9O faeCIa fkpL66 fqUyFF fvBXg6 gDObWO hVCqKP ifK_9d jmjTfB kY_zNM kZMYwr lSvYrV m04W_Q mqMdTQ n2NXB1 n81Q_R
      oG09XS oQx-ll ohxJ8L pKISkT pe_22G qEKXLV qJKYWa qQ9OG6 qtErfa rkzEDY s54R1f s5TuOv sdAf1y tWh0_p ubGmTh v3O_rM
      viAM7r xcQkDo xnO2i6 y8Bkcd yJxj6W yP8HSd yUTRhT zfsJqR
- runs:
    - exitCode: 2
      stdout: |
        Blocked: recursive delete
  jobs:
    0afe11af8f: wjhBv0
    dcf4331687: -jcUib
- runs:
    - exitCode: 2
      wanted:
        - program
  jobs:
    6a4a1ab5f1: -YqQlw ZMjFIM
- runs:
    - exitCode: 255
      stderr: |
        Refused: recursive delete
  jobs:
    07f92b9a72: -LmzaH 06BuHh 32_F0d 4C0W8e 4fEfkT 4q5l3K 4uWleu 7Umtsp 9XuoUf 9y_hXb CXJQmb Ekwow4 ExHCsx IVDrRt JQ3uNZ
      JqMjED KN00cH MNwTkX MdsqC9 ODiMAB Pc2S0E QTE0aQ WvpA70 ZB71Z6 _-kPMf _MU4nO _tuhlU bE3iAd cba2F3 fDz9tQ fwt8iw
      hPvEHl hlAA03 j96Gqe lb9GRB ochbgx p3WvaS pw41pD rLYQXl rgoUmB rkqE4T s2KcJm ujfrwM vAiFP0 zMXRYo zc_00M
    3d49306e87: 0hHqGi 7ZZfyL CVoHUC D-WdEq G5lxmr G9qDz3 I7LlN2 JLFJbC LxlG_a PaWA-K QZAFuU TEnnE4 TgQalv VNvseh ZQRdKK
      a4Pt2k aSQoxz dlXGiZ hHu-HB hI7TE2 iNfQJo jRxGki lJFw5l lK7OMd rxsC9f v5xWje
- runs:
    - exitCode: 2
  jobs:
    218a621492: Yn7Mqt
    6a4a1ab5f1: TRl8lw
    7ae5864800: n2Ob3E
    8e592287b2: AZOEwG DMkLs4 EZbSr_ Fm7mFb HXIq14 Hw21kt LGYKwH MVtoR0 QCssRH WHx4Im b4dscl clXBmG fzmNBB h4TiIk i1gXzS vf-UeM
    a4f5d2d201: upYduW
    a787f43844: -wPO_8 005GDr 1aYuXn 1zRyAu 2MGtyJ 2Rbv7G 2p0EC3 2sv8T7 5WH0l2 60XnQt 68cqKG 6OxdRb 7Cfiy7 7J92-0 7Xxk9Y
      7rLKBH 7y8pws 8k149c 9E6yZ6 9Xu3sD 9ZBRoS AFruoT APacQN AZVvVK B45zYt BIYBoC ESHHyr EivnZp GD4ma1 HL5lRq J2PJWG
      K-kHcF KJmdgd KwZplx L1GodY L5Gc8y LgDMPA LhfO7J Mc1D7E OqUobv PFrady PPOPcc PS2m6c R2Blyw R3ZZ15 RrzLkh Te0EqD
      TklcDv Tm-OeN V46aeS VNvK8B VVbfuV WFGYVV WGmlCh ZHMjsH _-8PQc _GhYSk anyHMA b-6qJ3 bAkDgy bB63kM bnR-AT cKvUiT
      cMrXKg cdoeZj fKDTUu fPghTS fm29Ty fus8vK g0EUeH g7lPe2 gNaGAh gTqsCm hnHTEG ilhKFm iuRqM4 jUjg_a jckCNW jiFIIy
      kNQVBk lJWggH ldVRNd luTlbw m-0d8W mDFQ8S nP4Twd olj5L3 pDGeEf pbNF21 rYs_Eh rdqsqP s-wF2j s0r31G tYIF3O txgffp
      vcucuC x5VghI xTGNAy xyCRz3 y7BH6- ydG-G7 yvyQba zO4JkD
    aab6710672: -y4DW_ 0cRde8 1KTOkJ 21SeN9 3hxRg1 7P8M7v 8ITTMs 8T0GlH 8kAoDX B5_8Wv F_y8Lc G_X3Ri KP0t4P MIRYNj R-I-PH
      Sw1xEJ Tz0xzT Vnh0FK WWwHMp ZjC8qr gFbCzY gSXyyF iOFD-A k9iet7 kkLjfY kxdtKD nG9Ahv nwEqQv qiRhny uJDktF vqdvNL
    c4f1a84325: GGDgqD dM-j9I
    f65c55bf80: 36z3Ce
    fff5b56b3d: 5LPZQ1 5tecs- 7UVX6e 7yoyTf AQNdtC QszDN5 QtmdcP gneH5a ihQoSB j-1D2j jZCD5N lNQMa8 rn92R1 t4LWtH vD4vrB yK-TRj
- runs:
    - exitCode: 3
      stderr: |
        no
  jobs:
    31daed95e2: Ghwjfx pjzRKm y9sfU3
    424bfdf4b1: CX_lRN PJ1-gU c5uX4H
