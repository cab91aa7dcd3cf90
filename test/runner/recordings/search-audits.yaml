# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      differences:
        - kind: minor
          construct: wc -c
          why: pads its count with spaces on macOS
  jobs:
    38b2d9a7a7: 8_YPlS TkDyWt
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-shop/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9zaG9wL2RvY3Mvbm90ZXMubWQifX1dfX0KeyJ0eXBlIjoiYXNzaXN0YW50IiwibWVzc2FnZSI6eyJyb2xlIjoiYXNzaXN0YW50IiwiY29udGVudCI6W3sidHlwZSI6InRleHQiLCJ0ZXh0IjoiRG9uZS4ifV19fQo="},{"path":"/home/dev/shop/docs","folder":true},{"path":"/home/dev/shop/docs/notes.md","mode":420,"content":"dHlwZSA9PSAib2JqZWN0IgpUaGlzIGhvb2sgbmVlZHMganEuClVucmVhZGFibGUgaG9vayBpbnB1dC4KdHlwZSA9PSAib2JqZWN0IiBVbnJlYWRhYmxlIGhvb2sgaW5wdXQuCgp4ICA9ICAxICANCgoKCgkg"},{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/bash","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/cd","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/command","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/exit","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"YmFzaAlpbnN0YWxsZWQJL2hvbWUvZGV2L3Nob3AvLmNsYXVkZS9ob29rcy9zaGVsbC1zeW50YXguc2gA"}]'
  jobs:
    748c4a906d: 14L-gn ky5MfQ
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-shop/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9zaG9wL3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/index.js","mode":420,"content":"Y29uc3QgZGVidWcgPSB0cnVlOwp4ICA9ICAxICANCgoKCgkg"},{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/bash","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/cd","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/command","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/exit","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"YmFzaAlpbnN0YWxsZWQJL2hvbWUvZGV2L3Nob3AvLmNsYXVkZS9ob29rcy9zaGVsbC1zeW50YXguc2gA"}]'
  jobs:
    748c4a906d: VGrLZo jbJ3-X
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/docs","folder":true},{"path":"/home/dev/shop/docs/notes.md","mode":420,"content":"dHlwZSA9PSAib2JqZWN0IgpUaGlzIGhvb2sgbmVlZHMganEuClVucmVhZGFibGUgaG9vayBpbnB1dC4KdHlwZSA9PSAib2JqZWN0IiBVbnJlYWRhYmxlIGhvb2sgaW5wdXQuCgp4ICA9ICAxICANCgoKCgkg"},{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/bash","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/cd","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/command","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/exit","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"YmFzaAlpbnN0YWxsZWQJL2hvbWUvZGV2L3Nob3AvLmNsYXVkZS9ob29rcy9zaGVsbC1zeW50YXguc2gA"}]'
  jobs:
    748c4a906d: F-TAHI gLavW7
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/scripts/build.sh","mode":493,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwo="},{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/bash","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/cd","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/command","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/exit","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"YmFzaAlpbnN0YWxsZWQJL2hvbWUvZGV2L3Nob3AvLmNsYXVkZS9ob29rcy9zaGVsbC1zeW50YXguc2gAYmFzaAlpbnN0YWxsZWQJLW4gL2hvbWUvZGV2L3Nob3Avc2NyaXB0cy9idWlsZC5zaAA="}]'
  jobs:
    748c4a906d: iYM_VU
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/scripts/build.sh","mode":493,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwo="},{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/bash","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/cd","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/command","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/exit","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"YmFzaAlpbnN0YWxsZWQJL2hvbWUvZGV2L3Nob3AvLmNsYXVkZS9ob29rcy9zaGVsbC1zeW50YXguc2gA"}]'
  jobs:
    748c4a906d: G8LYTf __arYq
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/index.js","mode":420,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwo="},{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/bash","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/cd","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/command","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/exit","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"YmFzaAlpbnN0YWxsZWQJL2hvbWUvZGV2L3Nob3AvLmNsYXVkZS9ob29rcy9zaGVsbC1zeW50YXguc2gA"}]'
  jobs:
    748c4a906d: JYGFsK XeAgeE
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/shop/src","folder":true},{"path":"/home/dev/shop/src/index.js","mode":420,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwoKeCAgPSAgMSAgDQoKCgoJIA=="},{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/bash","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/cd","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/command","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/exit","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"YmFzaAlpbnN0YWxsZWQJL2hvbWUvZGV2L3Nob3AvLmNsYXVkZS9ob29rcy9zaGVsbC1zeW50YXguc2gA"}]'
  jobs:
    748c4a906d: -SL_g_ CRXKc7
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"bm9kZQlpbnN0YWxsZWQJL2hvbWUvZGV2L3Nob3AvLmNsYXVkZS9ob29rcy9kZXByZWNhdGlvbi13YXRjaC5janMA"},{"path":"/tmp/.recorders/node","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"}]'
  jobs:
    f7efd9e5f5: WoWO9E Yk-vrZ lheyyO zIiXw6
- runs:
    - exitCode: 0
      stderr: |
        This hook needs jq.
      wanted:
        - program
      trace:
        brotli: G2ABQBwHzjk9XryK0c1NJILI02mVWyzl226rSfgQJBraNotOV5+K29PJAUhKbyWBBRgeOBBKAtYwcBs+r0yDIjMkOCEcCCd4wXyQXXUMIK6yMSCkkqy/DL0Wn0b8skqds2/JM3Vd7o3F70pDbivdVHJbvfzhftNw8ajDbhMA2gBvNN6a4PLJnHQ=
  jobs:
    b208d15cc4: EblGw- thbs54
    b73f99b00e: WrGPoW s38lbU
- runs:
    - exitCode: 0
      stderr: |
        This hook needs jq.
      wanted:
        - program
      trace:
        brotli: G2ABQIzDdKM9X5RwbTaZ0eZS5X4mSKsknWuz6HT10ckBSEpvJYEFGB44EEoC1jBwGz6vTIMiU/4IThDIIZxADuYFYm/cMACord6hBCUVte6iQ69paQZ1Wkebee53qvbdHcXefq7cGzTkttJNJcLq5Y/iIt3KxaOOaJsA0AZ4o1vLyASXT4ShAw==
  jobs:
    38b2d9a7a7: 6mmu69 _1tSc2
    ef7b57f58a: _nplJJ g1T9cL
- runs:
    - exitCode: 0
      stderr: |
        This hook needs jq.
      wanted:
        - program
      trace:
        brotli: G2gBAIzDdKM9X5RwbTYZBLkt1d1jskGrJDFpFp2uPjo5AEnprSSwAMPAcwrywCkM9MTjc9KRCPPkp/WE4JO6wQjmBdmbchiAdKt3TJCskEV5ybE7GeZDehalbOa532XBEOzvdKRPuDc09EKoNCUWk/kluES3svGwzdoqQNgJXunW0BLCDUhC0QE=
  jobs:
    659db78c92: FoSkNU FwCJ8p
    748c4a906d: kdkdcL
- runs:
    - exitCode: 0
      stderr: |
        Unreadable hook input.
      trace:
        brotli: G/sBIIzTFfOihHUPAjpHfvy5NfEoKppFp6vv0wOA5oUcWAGWFUVt3x7I5cwHo0OdLNFU9g6BJj/kgUBQ+UBWMC/E3pTDANKt3inhLbDWM12Ulx69aJUP6VmUCZn7Pfyo2kfCNZV3O7sWG9VrgGtLJ/9CyjBgQ+NwYJRxAh9cf1z3bB1DdD3Yp15seQ==
  jobs:
    29d910a12a: yPEsm2
    a82db35044: whIZDV
- runs:
    - exitCode: 0
      stderr: |
        Unreadable hook input.
      trace:
        brotli: G3QCIIzTFfOihHUPAjpHfvy9JB9FRbPodPV9egBQXsgFVJqFP52+ffuaX858MLo78cpxIsHGkx/lDYEg8oGsYF6IvSmHAaRbvVPCWxDNl7ooL936oFU+pGdROmzud8SylfkuVcqbVN7t7OrspqylXFs62T98iQEDq5EJxj0uDMBF1JCfrQO15yM84jiGfe4HgQw=
  jobs:
    5be72fece0: fbcfeq
- runs:
    - exitCode: 0
      stderr: |
        Unreadable hook input.
      trace:
        brotli: G3QCIIzTFfOihHUPAjpHfvy9JB9FRbPodPV9egBQXsgFVJqFP52+ffuaX858MLo78cpxIsHGkx/lDYEg8oGsYF6IvSmHAaRbvVPCWxDNl7ooL936oFU+pGdROmzud8SylfkuVcqbVN7t7OrspqylXFs62T98iQEDq5EJxj0uDMBF1JCfrQO15yM84jiGfe4Hngw=
  jobs:
    f7efd9e5f5: e3YPmF
- runs:
    - exitCode: 0
      stderr: |
        Unreadable hook input.
      trace:
        brotli: G6cAgIzDuNnaKIrrJwZBYNtSZZdfoUVRbRadrj5OOQEPAwyTvF3g6Bc7eMiaEswZ+j+1DUFg+0AL84LsTTkMQLrVO/os79HMk+foPOmivPT0S6t8SM+i1M0897sGo5R3p1peGsDY2OFrSycxPA==
  jobs:
    36b85f7139: JIBOj0
    5ac6c88b67: GUbbJx
- runs:
    - exitCode: 0
      stderr: |
        Unreadable hook input.
      trace:
        brotli: G7EAIIzDuNnaKIrrJwYZbS7V3WfwFieKTq1ZdLr6gENOxC8YSFtb4IFI4CFrD5V5QvrDXCBAkHxDCeYFYvdmGADqze0wxfIefp50wv08Gt6Zi+9+Xjhrh/rsDPfz3O/8kqCb0XezseVFM9QVssls9QT5AQ==
  jobs:
    5f610d7f2b: fipkeC
    d76be13d80: L0BcFG
- runs:
    - exitCode: 0
      stderr: |
        Unreadable hook input.
      trace:
        brotli: G8gCYBwHzpk9HrSTyegmnYMotpXqzaKvaCUlMauqvWbR6epjuQOQU7pbCTxH4W2BtQxDSALSAMMAg5gbhUhmx680NyOM34bwRW8FHVg35OzqaQLyoz0xxAJVq6ofK+Zt619O+V3VVreu42lVaznWx+/K2//Z0YC7FbNNxE3b5dzfI8OOhbw78gumHHuwrNcv/43oWEF8lfq3RrRT6O2wy68W45GVEkhEw74RYdjgMhSGpVt5J5GiH+k5RHjAmth0
  jobs:
    b208d15cc4: FgGEWV
    b73f99b00e: oXcslQ
- runs:
    - exitCode: 0
      stderr: |
        Unreadable hook input.
      trace:
        brotli: G8gCYIzDdOssX5xgNStnxbZSvVnEH62U+AlRaxadrj6WOwA5pbuVwHMU3hZYyzCEJCANMAwwiLlRiGR2/EpzM7wPfhsEVOitQBNMM8RWF30PkKzVBj3ooKrnxanHvK3/sj458kKvp6nb9GTbil3bmrf4bTUacLditolYabucq53ULljIviPZYcqxu+O0a4k2omMFcVTq30riNqK37UJaQcIjK8UlHw37hg/BBpehEP5jt/JOIkU/0nOI8IA1MtAB
  jobs:
    38b2d9a7a7: esk0O6
- runs:
    - exitCode: 0
      stderr: |
        Unreadable hook input.
      trace:
        brotli: G8gCYIzDdOssX5xgNStnxbZSvVnEH62U+AlRaxadrj6WOwA5pbuVwHMU3hZYyzCEJCANMAwwqG0Oo7OcKm+5BYX3IW+DgAq/FWiCaYbY6qLvAZK12qAHHVT1vDj1mrf1X9YnR17o9TR1m55sW7FrW/MWv61GA+52zDERK22Xc7WT2gUL2XckO0w9dnecdi3RRnSsIU7bLqQVJLyDUlzyoak3fAgxpKbfSuI2KoDLUAj/Ua28k0jRj/QcYjxgjQx0
  jobs:
    ef7b57f58a: _Z_Utj
- runs:
    - exitCode: 0
      stderr: |
        Unreadable hook input.
      trace:
        brotli: G9gCAIzDdOssX5xgNStnxbZSvVnEH62U+AlRaxadrj6WOwA5pbt9As9R+FuAZRhJkAdGAYYBBv/rHLba8j6ENnfc+9D1AAEVoTvQBNMMsdVF3wMka7VBDzqr6Hlx6sOe6b+sT4680Otp6ja9wULbnnFP7t9Wo6E3WJJGLCsyR2sntQsbsm9JdqKmO7rjtGuJtlt7O+Jo3f8ridtIom4X0goS3lzJLvnI31d8CEKsjlz4j+nLS4oofVHPMc4zN5CBDg==
  jobs:
    659db78c92: IL7t8v
    748c4a906d: ZtKUXa
- runs:
    - exitCode: 0
      stderr: |
        Unreadable hook input.
      trace:
        brotli: GzUCIIzTFfOihHUPAjpHfvy5NfEoKppFp6vv08u9vJADDDAsaD9+X4eDnPmQF2tCtHsbgSU/zgOBQPlBVjAvxN6UwwDSrd4p4S2o5rkuyktHH7TKh/QsysY097ve10FuCkq3s8NvKteDny2d6jjGMWArrabQKOMEPrh2b8q7A2VyPYLLExvck54f6gA=
  jobs:
    1085db64c2: k0b0Xo
    742f7d509c: j6ZGa8
- runs:
    - exitCode: 0
      stderr: |
        Unreadable hook input.
  jobs:
    1085db64c2: 33RNwr
    29d910a12a: 9nYTUv
    36b85f7139: MwpFfO
    38b2d9a7a7: shUY8t
    4b99493978: KTzO5B
    5ac6c88b67: MwpFfO
    5be72fece0: KMqwGT
    5f610d7f2b: g7evm7
    659db78c92: FGJh-0
    742f7d509c: 33RNwr
    748c4a906d: FGJh-0
    a82db35044: 9nYTUv
    b208d15cc4: euX5NU
    b73f99b00e: euX5NU
    d43acd283b: KTzO5B
    d76be13d80: g7evm7
    ef7b57f58a: shUY8t
    f7efd9e5f5: KMqwGT
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G0gDwIzDOBZ80ZykOdPUTat1AQxS/E9bM6EsU+mf1ig9WXS6jm6KvsIptTbugQ/S5AATSDDAEDfqGQa1TRBaamu2s7cgx1zvi01TCLDhdAQdYJwQrpXpOkCylFfkQVNanZuHFrynVdYl99zoahzbqyYx8M5VXSv8t6FznYRwkCPdzCQLqdwr0WItkoMCXrPHxFNxiqVVOWAs5LSlrG8kF8pWRt1VXgxLRjPle6ZhbuQMcES2FzO173GJfV9tF9P8xqUudytlDK3fi+uS6Yt7imqu/gCADXEB4VCoYVwXdVCQM1MA/EI+xMwj5lXL+6EE
  jobs:
    7466447be2: forFQR
    b92bb2bc47: IOzRTo
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
  jobs:
    7466447be2: L3Obun
    b92bb2bc47: L3Obun
- runs:
    - exitCode: 0
      stderr: |
        sed: 1: "/home/dev/shop/src/b": invalid command code
      differences:
        - kind: error
          construct: sed -i
          why: takes the next argument for a suffix on macOS
          hint: s/[[:blank:]]*$//
  jobs:
    d43acd283b: 6RKTuy
- runs:
    - exitCode: 0
      stderr: |
        stat: illegal option -- c
      differences:
        - kind: error
          construct: stat -c
          why: is an error in the stat of macOS
  jobs:
    ef7b57f58a: -n3UbT RWZM3M
- runs:
    - exitCode: 0
      stdout: |
        Releases, newest first:
      stderr: |
        /home/dev/shop/.claude/hooks/release-notes.sh: line 4: tac: command not found
      wanted:
        - program
      differences:
        - kind: error
          construct: tac
          why: is not installed on macOS
          file: .claude/hooks/release-notes.sh
          line: 4
        - kind: lookup
          construct: tac
          why: is not installed on macOS
  jobs:
    4501378ea3: 3WAMrX
- runs:
    - exitCode: 0
      stdout: |
        Releases, newest first:
      stderr: |
        /home/dev/shop/.claude/hooks/release-notes.sh: line 4: tac: command not found
      wanted:
        - program
      standIns: []
      differences:
        - kind: error
          construct: tac
          why: is not installed on macOS
          file: .claude/hooks/release-notes.sh
          line: 4
        - kind: lookup
          construct: tac
          why: is not installed on macOS
  jobs:
    4501378ea3: XA6Jff
- runs:
    - exitCode: 0
      stdout: |
        Releases, newest first:
        1.1
        1.0
  jobs:
    4501378ea3: E7_Ld4 Kjf0i1 Qn07wU XSOkI3 aMoVih zraxoR
    5c34f92a72: E7_Ld4 Kjf0i1 LNYofL Qn07wU XSOkI3 aMoVih zraxoR
- runs:
    - exitCode: 0
      stdout: |
        ok
      trace:
        brotli: G48CAIzDdKM9f4QrbDaZFnMq+5e2A8rIVilAbBadrj6WOwA5tV9r+8+yAJO2x7C21yR9kQyTADXd5iNoR2eyNQufoGIc2LqCwAOpN/ADmhZiSKOyBPD6ZIAGiFUZRjNlP/AVlN4URkybphiYD039GlI0qPOsSIV8u7yTZy/n17mJo4JfmOx0wEw+zKw+z9BWRtKoeioaGPevsArk5zAM4Wmi63JbSDf7wIp+8xkPazbkf9puY9rUP6ebKPxa09duUm8O
  jobs:
    d6bc736039: Q-eHpF
- runs:
    - exitCode: 0
      stdout: |
        ok
      trace:
        brotli: G5IPAIzEOCbxRHTxkJW6rNqbDeCZKOM+JVfWg9APLDvhZtHp6uM/jU1EQyT2o4b77+4Q0wRNbeJRvC6uRPG+SkiFOLFUpiJdDyAZ2pyQ7n4R9AYI3OOnr4HxPfYHCL+wmw2APPUedgixaqGxH2G0HwoDvZGjseFiv1/78A8vsP/eDfIr8As06Ou4KWqWRJZkXjV/0OqIzZT+FTkgYnbL5n4FcnHxs6URaARKFbtM5wnXJrWcyaJiFemSE5vLyhUmrtNM4F5AGdQAAtyzzAbATLKrECrbCIf8tZU9nCPrpnIHMuLZEJ6mPw0JIeHrjsNpvz0MUVhIqmtZ2jjiPFMJZ64yLAubchmbSNU6c0mVL2bs0T1zDL20MfxGuGiTQPMrYIrYC4O0CfzDgPGNiO8w7w+j55wLDGnw3pn9A2ulz90zh+CrSBw9ECzlp2fmDlAXEFDbctROYPbd27Tn72d+gfb7Zr5D1oIQprJq7iALpL57wt56RvwCRXoZ/iMHgeKij6N+qFN4XUtZ8iDETuCfUzm6OJIs4SIcm4ARlDf4tOEbJYfUOiPfQOUTAkLiMa2w8i9D3WRHKqRaReQHSKAjNvwH0o7w2dA4i+LH/X5dOKB2GX3RgyfmrpvxJAf7cfndZSfR/5V/smTtqyOxpauhClVbElBozdIQQZ3/cTq68CQELMUp2pCtbzQ+S4nKqi1BUSMQFDA2muk7a64ye81LNSyn1aWgQmFIo5S3PNJzkY1t82ejKVmqi3Qd7agMy337+g9N4j4Yu+PG07LURSX9Ym/XbqMP+4mjFdUtaqAIHQ==
  jobs:
    659db78c92: 5Yg3lT
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":"Resolve the deprecation warnings."}
      left: '[{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"bm9kZQlpbnN0YWxsZWQJL2hvbWUvZGV2L3Nob3AvLmNsYXVkZS9ob29rcy9kZXByZWNhdGlvbi13YXRjaC5janMA"},{"path":"/tmp/.recorders/node","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"}]'
  jobs:
    f7efd9e5f5: MWRJYq SAn-sL
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":"Resolve the deprecation warnings."}
      trace:
        brotli: G5ADIIzTFfOihHUPgthmqtxnTDuliW24N4tOV9/BmwCw+Wb6OtdLs2HRfXguRppogBRgmNmJGTwx2FqKdjZu8OG5j0Bk5APSRKaZ2Oqi70G2VhsFPAu6ok8o/+JUph5S5F+fHf+iw5m6Dd68Fr+9NCT3cvKv3djZaStS7cppzcbYjz7bwKWoijvdMj97PY2GIA1CLVlsOwjDHIT/BbA78CWlT6SW0F5pXtFtqWGc7fwidbEFKjhN/RSwG9BtC1yXfjKEh9YxlzUDnzRcjXDTtPQB
  jobs:
    5be72fece0: 6YO5mT
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":"Resolve the deprecation warnings."}
  jobs:
    5be72fece0: 8PeqnO oCfVrT
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":"Stage the lockfile too."}
      trace:
        brotli: G3AEABwHbixnylcxXg+CukZ6s/rVIC8S1c2i09U39gZuChRTeVnE91tp0bl2r/7ZZiOY2MBoOJ2zBq3G+S0gmNsumhGqJwhkln5Bhsy2E1ffzDMozu6iiO8CrxE6Wt28mu0pTa3m4qmbGWubLs0KvVZOGSeuqdV4sRMzbke3Hg9nsZY56GQLL03X/DWkG27x7/i8UBYREw7/qzjTZwwycVyutOP4kho29hRgl2SD8EmHMh9BPbQtUJRQE+ou7l9e8dcsYgGHDO0mqKuBPyxiE0M/KZLYOjoxtJKeV8Wh/Y0RWQ46uDZzEIP7huk69S1tMV+AEMDp2fuGBVRt0wC3kY5t8QM=
  jobs:
    d926764603: _8cv0T
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":"Stage the lockfile too."}
      trace:
        brotli: G4wEABwHbixnylcxXg+CukZ6s/rVIC8S1c2i09U39gZuChRTeVnE91vhoXPtXr2bbeQTGxgNpzr3UIm3CF3Hhn4EM0J6ikCm6xdkyGw7cfXNPIPi7C6K+C/wGqGr1c2r+Z7R1Gounrp5Y2/TpXmh18os48QNtRovdmamjejX8XQW67UEnWzhremav0Z0wy32ji8KZREx4fCfijN7xiATx2VPJ44v6cbaXgL8kmwQMekR8xHUQ9sCRUk1oX7E48sr8VrELOCQqd0GtTTwg0Xsosm6zkrbf5Tg+0kBxNCZVTBGJL1sign9GyPrXHSwpJYgBvcN03Uq8cVYAhACOD372LCAqm0a4DbSsS1+
  jobs:
    d926764603: b1ffRT
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":"Stage the lockfile too."}
  jobs:
    d926764603: 1SUf7t 9t1yx_ HxZMsA ZGKnwn hMH43K r_rEuJ sBE82P
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"deny","reason":"Stage the lockfile too."}
      trace:
        brotli: G3AEABwHbixnylcxXg+CukZ6s/rVIC8S1c2i09U39gZuChRTeVnE91tp0bl2r/7ZZiOY2MBoOJ2zBq3G+S0gmNsumhGqJwhkln5Bhsy2E1ffzDMozu6iiO8CrxE6Wt28mu0pTa3m4qmbGWubLs0KvVZOGSeuqdV4sRMzbke3Hg9nsZY56GQLL03X/DWkG27x7/i8UBYREw7/qzjTZwwycVyutOP4kho29hRgl2SD8EmHMh9BPbQtUJRQE+ou7l9e8dcsYgGHDO0mqKuBPyxiE0M/KZLYOjoxtJKeV8Wh/Y0RWQ46uDZzEIP7huk69S1tMV+AEMDp2fuGBVRt0wC3kY5t8QM=
  jobs:
    1c916bef72: bblZK2
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"deny","reason":"Stage the lockfile too."}
      trace:
        brotli: G4wEABwHbixnylcxXg+CukZ6s/rVIC8S1c2i09U39gZuChRTeVnE91vhoXPtXr2bbeQTGxgNpzr3UIm3CF3Hhn4EM0J6ikCm6xdkyGw7cfXNPIPi7C6K+C/wGqGr1c2r+Z7R1Gounrp5Y2/TpXmh18os48QNtRovdmamjejX8XQW67UEnWzhremav0Z0wy32ji8KZREx4fCfijN7xiATx2VPJ44v6cbaXgL8kmwQMekR8xHUQ9sCRUk1oX7E48sr8VrELOCQqd0GtTTwg0Xsosm6zkrbf5Tg+0kBxNCZVTBGJL1sign9GyPrXHSwpJYgBvcN03Uq8cVYAhACOD372LCAqm0a4DbSsS1+
  jobs:
    1c916bef72: aBvEqW
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"deny","reason":"Stage the lockfile too."}
  jobs:
    1c916bef72: H4maVJ hMH43K r_rEuJ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"additionalContext": "Gli importi sono sempre in centesimi."}}
      trace:
        brotli: G8ICAIzTFfMjhHUPAtuWKruMSSq0R1SaRaer79RNoFd/5THby8M6X/s8zj0QSPV8RLiFbtVtTqn4od4gkDn6NRky80LsTTkMIN3qnQTLezTzZElaM4+lVpSXtjfzoqn5kJ5FqTXz3O/am5QqW8m/W27q8rLztAwxTuWxpVPfwBzwSIB7U5EbWqxUAeRvxW0B6pR9169i6WuQ33vIoRYLjPM1B/JuctFbJj1i+tfUcBnBO0WGWG3qZRjiF/zt5M1pGXqr0gOIgz7UAA==
  jobs:
    d76be13d80: mxvDx8
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"additionalContext": "Gli importi sono sempre in centesimi."}}
  jobs:
    d76be13d80: Ang_lI KDkxJ8
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": "Gli importi sono sempre in centesimi."}}
      trace:
        brotli: G8ICAIzTFfMjhHUPAtuWKruMSSq0R1SaRaer79RNoFd/5THby8M6X/s8zj0QSPV8RLiFbtVtTqn4od4gkDn6NRky80LsTTkMIN3qnQTLezTzZElaM4+lVpSXtjfzoqn5kJ5FqTXz3O/am5QqW8m/W27q8rLztAwxTuWxpVPfwBzwSIB7U5EbWqxUAeRvxW0B6pR9169i6WuQ33vIoRYLjPM1B/JuctFbJj1i+tfUcBnBO0WGWG3qZRjiF/zt5M1pGXqr0gOIgz7UAA==
  jobs:
    5f610d7f2b: ONnMXa
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": "Gli importi sono sempre in centesimi."}}
  jobs:
    5f610d7f2b: Ang_lI KDkxJ8
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"删除列之前请先备份数据。"}}
      trace:
        brotli: G5cDAJwFdqyZTkw87Rzls8WxGILcUl8W3DlSFhzNS/3qg7FQm4trr1l0uvoOnHM2h7bhyKto1lgYaZlvverB6btT2mSfxNpmVk4l+sv0EAQw1h+gaNaGXDn0DpgzXdBzLkhMYMB8eNnaC4y6bh4fZkqrXew6OnEVkKkX7OS3ZK3X/HGaWXqVoyZW7xse/TTHdMdb5kVA4I0Wfx+i9Do60B1E/9cZUgDq7UiY/5grG3G5EE2LMl6k2uFs7no8d2yAI056zdAnImsh/nslGJeQPe9HIvmqCvwrepyEn1sa
  jobs:
    742f7d509c: k0rLhK
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"删除列之前请先备份数据。"}}
  jobs:
    742f7d509c: EFmmSD JN9Lif jg0g7N lglOVd
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"删除列之前请先备份数据。"}}
      trace:
        brotli: G5cDAJwFdqyZTkw87Rzls8WxGILcUl8W3DlSFhzNS/3qg7FQm4trr1l0uvoOnHM2h7bhyKto1lgYaZlvverB6btT2mSfxNpmVk4l+sv0EAQw1h+gaNaGXDn0DpgzXdBzLkhMYMB8eNnaC4y6bh4fZkqrXew6OnEVkKkX7OS3ZK3X/HGaWXqVoyZW7xse/TTHdMdb5kVA4I0Wfx+i9Do60B1E/9cZUgDq7UiY/5grG3G5EE2LMl6k2uFs7no8d2yAI056zdAnImsh/nslGJeQPe9HIvmqCvwrepyEn1sa
  jobs:
    1085db64c2: LHyjRY
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"删除列之前请先备份数据。"}}
  jobs:
    1085db64c2: EFmmSD JN9Lif jg0g7N lglOVd
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"Hotfix: keep the diff minimal."}}
      trace:
        brotli: G58CIJwHttPok0+WsqJZV44hEGhd6suHB1OG3Cw6XX17DE5uT4rQ4Ow2DCFYkzgQhqNriLNpslxwIIZizoaYVD0fIzucM1XNRIjGPCEQZD6QKWwSV9/MMyjqLop8C6jxWNfNq69eaMVcPHWz4LfpmvFuh1+SaxTjxe6Ihew5gess1i4ORbYZAboRdEMACpaBlGqQFFGeNDkG1dS5s6vShXu8IjIeY4HIaFtB9w9DRGaA2hAHVYeZ5Qd1L8/0bFvmOMNr0o4D
  jobs:
    29d910a12a: eDVyjk
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"Hotfix: keep the diff minimal."}}
  jobs:
    29d910a12a: DqmI-i Tk2lRP
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"SessionStart","additional_context":"Hotfix: keep the diff minimal."}}
      trace:
        brotli: G58CIJwHttPok0+WsqJZV44hEGhd6suHB1OG3Cw6XX17DE5uT4rQ4Ow2DCFYkzgQhqNriLNpslxwIIZizoaYVD0fIzucM1XNRIjGPCEQZD6QKWwSV9/MMyjqLop8C6jxWNfNq69eaMVcPHWz4LfpmvFuh1+SaxTjxe6Ihew5gess1i4ORbYZAboRdEMACpaBlGqQFFGeNDkG1dS5s6vShXu8IjIeY4HIaFtB9w9DRGaA2hAHVYeZ5Qd1L8/0bFvmOMNr0o4D
  jobs:
    a82db35044: zpLggp
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"SessionStart","additional_context":"Hotfix: keep the diff minimal."}}
  jobs:
    a82db35044: DqmI-i Tk2lRP
- runs:
    - exitCode: 0
      stdout: |
        {
          "additionalContext": "Fixe a versão da imagem base."
        }
      trace:
        brotli: GyYSQJwHdiwYxaHDnHSUO9PptJ6uEDwTSd5KI0/59vWmhE28T43REEkWnS6/b00DKGSkH2tu/u4eBPl5UuESgEpdjbgqgUIZQFlZY2rDnFN7JS0XtDKmpd2IDW/BELfYoR2mbtMMw1KftghFsS+xHcqU6nIUNzLT95al8CLqKJYPaXou5SgNz3FBldhL5QGft5Tn3aUCpWhy9PJ2qYFTTpek/w5RUcOfLFsdme6enx8jhh6zAzUxQlMjN9JjMoTlUKCENmmxKZzEilRXNxhuWTxQHwtgcRWj92nCVq1TFpGSqTJIYdLDgoEsKXiEL3CnhW0EwXRQ2ZMV6TWrGHgWPXSFHasKmUagkZE4EQkr1slWIyVwQyPRHHMxzQot7g5uaVnoQjhmG0NvZAaIvTDDEMMZZotywe1YSrO6JJMsCtLMI9zqQWm2Uou7gbZKq8qDibIuw9wJEFNAnnPkOBOw/FPGpDkqTKtHVt+0GigWcDCTOXUDBYSfzIU7Qt/Sq9At/w0nEc+VwaqgrRxZHDns4CIcl8kAckvfN9pGBbbwS/dhL17nWUgIR8moNYbe7nfD8UQlFToRzPRWa9XSMlAypuaK+pam58DOWYlR5RFWkRtRXYjKIsxyN1xNmRf+RjEQAP9FJvBQgs+1nnKgGBaTR03fB4bjNofM0K0p1ilhBO6xuLQpNiZ2lkkxPS6F88VFWa8pokAx97kMspxFsskLwM+VMZBgg8j6/BGxxQWiOLHDKFWUT8u9HtTrir9YY/yMxXabB3ueR7U/BTjbAmjFYjL6Grl7MdCAW/3eZi4Xjrc1xb1zX8QZ0HNewuJv2iIrrffrXLC5JPjAm37CXe7OiXCbgo08DeH2jyDcHkxVLOvmReUrlPWRisBt2TjfS77Xs40HDF+OXQwid7btP4VIZH9a1z+Da8hsXjSFovH8SwtYs34B
  jobs:
    b208d15cc4: KavEvB
- runs:
    - exitCode: 0
      stdout: |
        {
          "additionalContext": "Fixe a versão da imagem base."
        }
  jobs:
    b208d15cc4: 45svl4 p_ar4c ywu6n_
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PostToolUse",
            "additionalContext": "Fixe a versão da imagem base."
          }
        }
      trace:
        brotli: G1wSQJwHdiwYxaHDnHSUO9PptJ6uEDwTSd5KI0/51noKkAFD+9QYDZFk0eny/91PCyhkpX/W/HeT9DQp4vGk2hGR2lyNmXHAQpnVDUjOmNkwNrNeCxh1FmZxccGBN2GIc2x4Fcye5wWG9Vrv9wh5taqxBZqUaqbSnSn0vU1D7nmrtLnO811tqlzudEUNXxn1Gr/NKU+5pWJKceTNy/ZSB9uSLsn9Hbyhhj9ZtnJhtnv+bKMYJiwU9tKTvkOxcjV5PIhIWDIkR/s8WgbKjl2P4ZzhgfpYAJ2ZGN3HKFuNTnlE0qRKPxmyw7QZaQM8zJ7dQbJXLJgOKnsUVX4oGgGexZUxD7Vtke8Jh7xlpIgH2qXQVpaIpbd0In8yxgt1Fg5O6VloIQKzhWFyYQ6ItXDDAMMb3BblQtrBlBdtTT4FFKSbhzOvB6WJSnUWBtYsZVsXJsq2NFkQAFNAnnPkOBOw9FNr0owKY+qR1TemBoYFO7jJpLaBAcyTu3Aj9JZRhbb8N5yEk1CGqIK2CmSxZdjBQQQukwHLVX1fWAsFbOalvUnwOscgwahk1CrDZPG7YDxRSYV2gFlw1Fa19AyUDGozy37L8x2wc1ZixLoYm3NdtRVvPCJUr87XsW6jeKN4AMB/kUt4qCHmmrclkIbR3aNGmgLD2zY7zDCsKcEBUkF4zCxtSog7O3MMTI8ZcD6zXL5W+qBE9X3V5IFdAtPM23otIxg52l6nN8Rm9kyJouubVJHsvlzncD1rpaMpj9cxWq5JYM2PUW3NAslWAUYxk4J2onQvhjXYLXzvMycLm+OcEl+6qnQB9FzWMPq7b5ExpusljsScFf7gN3aHs1wdEeEyCQd5EMLlH0G43J5tedbF8ya1KAchznfUl+7qRWzi7aZTCRTjwTD+kXwLwj3bMbmy8g2iuVXTy2bQwBNuW/5zUDxlVB/+Qa42s9ttJADF4Uc9NShE/wI=
  jobs:
    b73f99b00e: 9L5pmG
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PostToolUse",
            "additionalContext": "Fixe a versão da imagem base."
          }
        }
  jobs:
    b73f99b00e: EeJKx4 p_ar4c ywu6n_
- runs:
    - exitCode: 0
      trace:
        brotli: G+4RAIzEOKbwRBQ8tKnLafWpgApRAXiKew7I+WcnXGwWna4+Vq1ZAIWM9CtMnMz07YTIkQNywKBS/uVLASyUAZQv35i3MZrrdAconh+5SPwLqheAALsQ9CqguQuqBKEZy/kcgLQeNWAMOlZOJ9nrZt9b1/J52pHUx0rNGp1UPpM1tulIa8bQYI8clsWKWLIC83KxZ9MKWcj+HWmLh79ZNv7LIfWeX0yIQ8TBz8zCyV0LQ7IlOqkXYGbkPlrSTYPCIzO0HQ67HBiBRwzgEokMgJ7oZv3YJ0I6fm1GN6bE2KJo6iHcc4Hn8oGEEBK+rihrtShbE57FzsPUl6aBrpNZ6BQBYepJG32TjCzMncIK3EWPH7pEhtBK30IYJWsWcYh+Obgg9oojWjj8w3HxjWJvM6qya9BFD0M6ukf4PbAGfe4SGcG2CpvGA8FSarpFNgCrQAB1JUfdAkY/GglOvNATgro27PkKKQt58JOhiYMUiDd1TtfhaYOQUHMSZIOfYBKtFbJGEKulHHi0AKiNkxVECCpL6IhI53EDCN+/ekwFPcdNPW9Wf9us+bZmvqTuHYdD2UnHSTdXvs3Fn3BgLO5ske3qsXbmZMPJXrxsH1V7s+yq0X12oEQhZezREe8a6bL4rKkThnmt1KzEoc4lvcaD21QuT12dtq7qbHYXaxn/G0Qg4oCZ/3MXbK1hZJCZVgzlUo6/LHHAOFQLqibMNyLemZyY/00WXcRHzeGMVgj6tfJvsnJWdSPJVA8/R5mud3Wz4Q2Rn8LJWcAHzKoH5fZkhYkEvnFFqFfUlL8myUXGwca2fg5A2D9jQ8xOxPbUuPFUg1m3UabJ5I19nRa+GPEQuXjVd/4GmyzX1CSygBnQAQ==
  jobs:
    b208d15cc4: IR5pHN
- runs:
    - exitCode: 0
      trace:
        brotli: G+4RAIzEOKbwRBQ8tKnLafWpgApRAXiKew7I+WcnXGwWna4+Vr+fBlDISP+EiZO5/e9C5MgBOUBqqzLVlZUCWCjTuALJGlMdQ+3+cwEU03ci8S+oXgAC7ELQq4DmLqgShGYs53MA0nrUgDHoWDmdZK+bfW9dy+dpR1IfKzVrdFL5TNbYpiOtGUODPXJYFitiyQrMy8WeTStkIft3pC0eFrNs/JdD6j2/mBCHiIOfmYWTuxaGZEt0Ui/AzMh9tKSbBoVHZmg7HHY5MAKPGMAlEhkAPdHN+rFPhHT82YxuTImxRbk0+nDPBR7KBxJCSPi5oqzVomxNeBY7D1Nfmga6TmahUwSEqSdt9E0ysjB3Citwix4/dIkMoZW+hTBK1iziEP1ycEEcFEe0cPiH4+IXxd5mVGXXoIsehnR0j/B7YA363iUygm0dNo0ngqXUdItsAFaBAOpKjroFjH40Epx4oScEdW3Y8xNSFvLgJ0MTBykQb+qcrsPTBiGh5iTIBn/BJForZI0gVks58GgBUBsnK4gQVJahIyKdxw0gfP/qMRX0nDb1vF39bbvm24b5krp3HA5lJx0n3V35Lhd/woGxuLNFtqvH2pmTLSd78bJ9VO3NsqtG99mREoWUsUdHvGuky+K7pk4Y5rVSszIOdS7pNZ7cpnJ56uq0dVVns79Yy/jfIAIRB8z8n7tgaw0jg8y0YihXcvxliQPGoVpQNWG+EfEO5MT8b7LoIj5qDme0kqBfK/9NVs6XcJctRV1TPZxxokzXO797LRv8dt65PChvT1aYSOAbV4R6RU35MUkuMg42tvVzAMJ+HRtidiJ2oMaNZzWYda+MaTLM2OO08MWIh8jFq77zN9hkuaEmkQXMgA4=
  jobs:
    b73f99b00e: f57cJy
- runs:
    - exitCode: 0
      trace:
        brotli: G+8C4BwHbiw3F1cxegrOIKB5qV9+aEp5CVCz6HT1zaKmvWmXrHl5WeThOi/Asizcv3ADvcLWbYI4xeeQOSHoLJOPZo9A0HOBrGDbiatv5hkUZ3dRzoXANZPVdfPqpf9qVc3FUze637bp0tcxy/rcdlWNFzviwp70yMNZrNGUQHnEDw33/hpDM/s+cRi11EB590odBpzSljadUmkXR3luW8wXEDIsSZi3HvR9HIN4MgMPZIgSPg==
  jobs:
    1085db64c2: -x_17s
    742f7d509c: JwfxKY
- runs:
    - exitCode: 0
      trace:
        brotli: G+ARIIzEOKbwRBQ8dNlmr29mT3QxOxF/kZskQGgdWWhPm0Wnq4///b2WUgGD/kBimHv+u2nNmoUSK71QxoNBKB1ItvriiqyvDnHevdhg6UQfSX9B8zQQYBdSHgPau1DVINBQT6cAqHZAYAomq6RZ6IVp9c2mkU9VX2hzWFUTMhWR7pBGP9qgITSsu07KUkUcWX15WFywccNYyP0ZqmOHf1k2/svBea8Xo4JDwiHM7NLLfQfjwtXoqSDCzMpDdLSvojIo7Nj1OOxyAAQeL4BL+Bj0TUWb1eOQCJn4qxnd6IieJbkM9HBP5YXzpYLt3Ilf8+q2mtWdBS9x81iF2rbQ9zIHvTIqUAXaxdAurCzOvdKJ/EVTGLpE+aCVoYUkSplp+yX6yyECkUiJQwuHf8QtflDMrcSq7gl9DFjIOPeIsAerdl+7hLts67BtPYgrOdMtygKACvhTR3LUKWD0gzRvgoWmBNSxYdMvcCzEIUw6+gYOiFObo3V4TAwS1bQQWAMKTKG1gtVIYTXXSx4rAOriZPUQUsoMOiLUtNCAg+9fO0aCpuO8njfTv21mfFszXFLnjp052THHWdxc+TaZfsIBsLirRTarydihkw17PXPePVbdzbyjRvfZgXxCutiLRrwnHbH4qqIXln1dVZMMh7qW9FoPt61bquhb1UWqk3b7daz/DRwQ8XLHDUPNNsZalDhgHHIA1RuRAuz/C12yNWJwIxLsyAsWG/1lLhKi3nDIyAP9RvbXXzHT+mBpajufo8w0O7qZ84bEb+HAKRCCy7QHeWp/ZYlEvmE1qFfUk78nwf+HdbCxbdBisMF+KWF7asy4rcWs8jIN3qJ179WyN7KGxPGrwfI72GguhRo9pjELOg==
  jobs:
    38b2d9a7a7: gp5vpN
- runs:
    - exitCode: 0
      trace:
        brotli: G+ARIIzEOKbwRBQ8dNlmr29mT3QxOxF/kZskQGgdWWhPm0Wnq4/V76cBFDLSP2HiZG7/uxA5ckAOEAqqU11ZKYCFMokrkKwx9dURW37nUYKzIpL+guYFIMAupLwKaO9CVYNAQz2dAqDaAYEpmKxyZqEXptX3No18qvpCm8OqmpCpiHSHNPrRBg2hYT1yUpYq4sjqy8vFBRs3jIXcn6E6dljKsvFfDs57fjEqOCQcwswuvdx3MC5cjZ4KIsysPERH+yoqg8KOXY/DLgdA4PECuISPQd+Tt1k9DomQif+a0Y2OGFuSy0AP91ReOF8qOMid+LeibqtZ3VnwLG4eq1DbFvpe5qBXRgWqQLsY2oWVxblXOpGf9YShSxQPWhlaSKIUmbZ/or8cIhCJlDi0cPhH3OIPxdxmrOqe0MeAhYxzjwh7sBr0s0u4y7YJ29aTuJIz3aIoAKiAP3UkR50CRj9I8yZY6ElAHRv2/APHQhzCZKhv4IA4tTlah8fEIFFNC4E1oMAUWitYjRRWc73ksQKgLk5WDyGlLEFHhJrmGnDw/WvHSNBz2tTzdvW37ZpvG4ZL6txxOCc75jiLuyvf5dJPOAAWd7XIZvUYO3OyZa8Xz7vHqruZd9ToPjuST0gXe96I96QjFj819cKyr6tqUsKhriW91tNt65Yv+lZ1keqk/cU61v8GDoh4AOa/3CVbI4YFmXHDUK/k6MsSB4xDpaBqwnAjEpyRFyz8JstcJES94YxRDvQbpb/JivkU7oOlqG9qhwNOlJlm13cvZQPezjvVB6XtycoSiXzDalCvqCc/JMH/h3WwsW3QYrDBfidhB2rMeFqLWeVlGuyjdYdq2Z5sIHHxarD8DjaaS6FGjwXMgg4=
  jobs:
    ef7b57f58a: TVVp79
- runs:
    - exitCode: 0
      trace:
        brotli: G+EBIBwHzrk8XqQ6gZubmJVzKXuzxceQrlIAFGgWna4+sfe2jXG8SxBBp09wHKe9ZvF7ddqrk9vYWG3RJLKRp+i8QOAL5AsU4Lwg9NRvG0D9jBqmYFTJut4x1x/s32617Xo2neeq2aLP468nNKRzECtBZLfc9Hso+o9NSxPyp5QyAI2xv8zqqChVRs5CP+0C7lq0DkTdpilpNJQk9Gbzyl6z9//Mn86TxuwpxNEB
  jobs:
    d6bc736039: UplF_9 uTAzd6
- runs:
    - exitCode: 0
      trace:
        brotli: G+UPAIzEOCbxRHTx0GlOX1/rBnghGgC/4srCtBxwUtrWLDpdfaxaswAKGelXmDiZ6dsJkSMF6ICwfCo6Msqgj41QJsKQMg82ZEu/E0bdjI7kv5D0IhDgEH56D+geQlmBYAZ6MgGAN30D5mDTyttKz22xT9mWnPBOaXtQlmNj/+EGmtWs5UvLDKChPsGNWYt4siLz2Dgno5q2kP8tvKWIxS0b/6VgxcezoaKQUYiFWwQy9DBVvsaARwkKR8bo6ZAnRaTc1A8oHFJABh5BgIsZGwT61M4pZN8I2fi1Gd1okYlZuSwYcU8YhuUihcPsiq+rqqacVq0ID/FlymPtOhgGwsOgSBTySPsYu8oRqQwKLwmLPn90scDQSh/Db5QQLaGQ/VJwRewVh7RQ+IcD4xtF3lYsq85giBEN6fAe5v+gNexzFwsI2yrsOg9EluzpZuEAdAED6lqOugmM/Rite9v7vl9QV4d9X8Gy4AdPGWkcWCBuGgnb4ZGhkCwnioEO/oJJtVZAGz+xmukFjx4AtXOywgg/lTl1hPGJbkDC9588hoS+47beN+t/bTb8WjNuUnePo0nZwcepbi65zec9KCAXd77IcvVJO3exYbOXztrXsn2Ydd3ovjqQUSgxdnXEO6NdFp+1dMxx78tynPNQZ5Ne58HtJq6guoa3ruo0u0N7zv8OFIgEwOif3QXZMgQOsqOaoC7luMySJ4RCdaFq6pgjEu2QivjgtOmLxKhZnLMyQ7+VD06b04t4iJqioakZjToJYttkmvyeB+X2neiTPHza7ESSffOc7CiT+F/2LTMgvfhSA6gi4kAH
  jobs:
    659db78c92: gAY5jW
- runs:
    - exitCode: 0
      trace:
        brotli: G+gCABwHzjk9JocOY5S91iJbNzGt2pYqsxk8hntx5B7xZtHp6jt18/781R8w01+DuuiHRWVb27Q0oFxSPeMgEacYqt3ic/D9oDcQlEz/RitxRvZgpwnIze8o+T0CL0PRBJ5tY+zV7IFzU+tJnsY2gXncm81zW0k+rvOL3SabjZcBvDa5lGNXgmeKTqrhDJaoSYDvFkUDAlO8z2+I6wroe6yTN57zYTfh3JD4gDleAOwnoIsjmTzAakkR6uAF4BB9iUk0IbWo8dwtgNqcmzzK3Tu1Z3pWaOKnnvdLngyFDc6Zxd78/via5DSBgQMNUHTv7JsGU5/aF597j/UvF34f
  jobs:
    36b85f7139: SqWgOz
    5ac6c88b67: kXx8C8
- runs:
    - exitCode: 0
      trace:
        brotli: G+kJABwHdpPPVbnYjRx8bVNn0+pTH0ghvOw/8hQXjC0HlAKlCJdbs+h09fGre02hAAb9VHbf7aV3K816xYz/8WBIqkcDJsGQNCfi3N1J2hJu83x9BdfbQIAPeOojoP+haUGghdlsABD9nMAaXKymq83BTfY511EbsdfGXTTNmtwX3EE67wZxcmgBDfoOR2NaJZAPmafGA1t12Erhu4gBEaNbtnTlSvH506XmUHCp9G2k4gBzHRqMRJKh9FSKgYlFZhPt52HE4YNTBtOBAP+0sAGwlO3GQ8ONuIsPuzCAJbKzKe6LiMDGoJU6aiOMhIf72r7ZtkMSnhKqXKTG9zCOZICRzTSKxISY+tqTuYpskMXVEh/908BwCsfwHB2iHRyKK0dFrDQh3RzuIDAe0emdxKbdE8aYYAjhg1P+A2vd/f5pQNA04XtnDMvlGZiGA9QFBrhuOa4nsPhPJu/p9tIzUH/f0mMoWhgEVTaWDoqgRL3S7cSKECTC8Hzp/ImP3Z2k4VfCiYpFQVknX9szQa43LEnY66BmYLjxYl9zmhsZ5NoYaQ51z0RAArrWVXowVo+XrD6mFkRaQ/o8KaEnCH9w38R+6vmfTbN+G+B6GEPeWcC33dL7Xgy88dHy2IF3f45LlQiC+UFq2SOx2KyvOoZmIl35KleMwycm294FQCWxUJoF0r7xFVIAHbrCVMmadc2en7Pjv7w5tGDj4PlLSBvzoAM=
  jobs:
    748c4a906d: v8oVNa
- runs:
    - exitCode: 0
      trace:
        brotli: G/4DIBwHzjk9JocOY5S91iJbNzGt2pYqsxmx1l8cu0O8WXS6+o6epvGSl6Bq71h3Hsjw67vxgciAfLbZmLDB8DuyeZ0avSJK+yGvIMhZfo2WI0b26KYJqC3sKPwekZYuqyLNrrLuqvZIXJVmUqd1VSQa96oUXQGvX/KLnZ9V9tM4XptaxvabwdPgDqaWF0awVADqE5GskBrlr+rXgvYSmPtQgzea+TAb0K9FHgCagxkIRAHwWBGxFMA1Ijgk1z3AEEsBiWly7k734NC1nZwr9EoAI+KN9P6REXs4fNQRzW4RISz28IHVo+OpnTkm0XZs7Jlgvnd5I1u4U/517u6YuGzsf2HTpWT8rIx0Hw==
  jobs:
    7b40b821a9: zace1K
    d70cdf8540: O2Sazi
- runs:
    - exitCode: 0
      trace:
        brotli: G/ARAIzEOKbwRBQ8dNmWr+/OVnQxq4i/SCdIgpwhgdabRaerj2VLdakAGvIDxAz+zt+6NdYKslmpLQmKggMDQagBIm+W0mAICc9jON8lORAX+Xj8i6JXoIjbCPoc1NzGpkVRVXI2QzDtS4XGqNMq6UJ+6Gq36Vo+S0chU/LNVOnZyUf8h5SmKmyIzw7MjEUsWYv5xPQBk460kP1D0oEg/mrZ1C9DC16e14JhxNDPzMLJXYtCYUtyUi+gzMh9sqSbBoUnzNB2GG4zjAo8cQAvNzQIjFRyFpD9IqpTsp18ZI25WXm1EOKbMYzlnxJOsimSG9q+mbeDChex8zD1pWmQ62QWOUUgKPWkTb4pjCzMncIK3NWIL3p5pjBK/wKMmj2VpMQvQzcElOqMDob/cF6kqPp2U9OOilzyaEhn93PfB61Jv3t5ZlA2MdN4IbJkTh/PCogsYEB9ylH/gIk3JYlTbBiBoD4OR5JgWfCDo0w1DiyQUn0esmMTRaHYzAQPOEDBbFqrARsgTgv5yZMGQKOcrCkCqCyl4zydVRuQCP6Lx+Fg5Hyox93uL7s9X7YcM6mfx+mkXIHHIx7efF+K32EYtbjXRdZrRNuVox2bvXox3DfD1aLPRv/JSQEjYVyVIzUq6bL4rWvkhnnZNNNSh3qZDBgvPlO4shj7dHBVjzo8smX8r0UCEad+0gFJWJt2UXEPGJYDOq3wQRHwJ7qAFQURR8S7JxfgHQsmL+KjIXFFKwhDWhm4YEafw91otqtb72Trp8ecBOh6j3gvZi3EPXQm90rWBXMTCYJVzWiAN6BfFet/xNhb29Ta7zX6JxEcqaXjXQ3Qyw8iaFK9qz1p5QSem5cd5pdAveBD7SIrwMAO
  jobs:
    d43acd283b: 2od5T1
- runs:
    - exitCode: 0
      trace:
        brotli: G/ARAIzEOKbwRBQ8dNmWr29mK7qYVcRfpBMkAT8k0Hqz6HT1sWotH1DIl36FeSdv+naeyCE7AAqwSkVHRorYF8r8uwDJGBMfFXHDbbW9XS4GRMNfML0OBNgG0ueA+jZ0PQiyEE0DQDzmEgxBlVVVufhQs92jKmkTz1ykZLtaqsXJg/onpCILaIQvT8yKRQzZiPnE+EGqQbSQ+UPiSSD+atnELwUP7p+VnEJAwU30zEptA31uCrRix8NES100hB17mcN137QobFNABZ45gJs5GgKmKjkbyHERVjHZih70xsqq3AqEeBqFkfTTwnk+RXJbP3ZtP2VhL2bqx67QNbStxEAr8zjGjjDR1bmW+KmVGZ69mIpFNysUehlfoFGLp5IU+6UQhqBSg9FG4R/BixQ1v4PY9bNEGx0ZMti9LPYha97nblYYlFVE1x5ILLnTw4oCkAUKaEg5Gh4w9iaFcMKGKQoa4nAqCZ6FPgTKQufAAwk5ppAdqaSEfNdwBjhgwde0VgEbJHYL8cmzBkCrnGwoAqmsS0dZ3FQbiPD/m8dwMHW8qMfN2V8253xZM2bSMI+LRTmAx8Vv7nRbDd+hgFo86CLnayq3W0cbdnvjYrrvpqvFkI3ek4NCRsY4KkdiliJk8dnAzDT9suvqug4NMunTHjy6cTU+j/EUqi65e2RD+19DAhEL8PynOyMrkqBBuRoIiqWci1l+j1BoItSsG3FEnHtSTiJwzeJFXLQkbik1woBSD1yzos/hNmKK2pZxMebEiKoOiPdi1iDuoY3Yq3uvWZuI5y8aRn2sBf2oVP8j2t7aptJ/r8m/EpA9dXS8q0by5SUmHGT2jvZwKAfoPHk5YH4JKRd6qFtkHdGgAw==
  jobs:
    4b99493978: EbF0Ou
- runs:
    - exitCode: 0
      trace:
        brotli: G/ICIJwFdjvLvzA5yollf72GwCGHeITwIC1NYXOpL2Oa8hNwt9Zh6eobItMuWfPysgyieT5BygLrx8TNvKG2Ob0S0SzXB0ZjNneeAUBQeQEk2Qq4+maeEdK6C6pnQcCLvG5efvS/nDmnp254v23Txa9jpvW57czxwh6+YWX1xqczrdEpRmuV3w0P/jHlPFxnuWUMwNnq33ISCO3a5ZwPQKOcTdZZnQohYvFmWWrR186BeKKAG9JYLwY=
  jobs:
    1085db64c2: 2hzWrU kiWzcQ
    742f7d509c: cjNQgj lyIU76
- runs:
    - exitCode: 0
      trace:
        brotli: G/cLAByHsRunIjpvFwdG/qdOp1X3CvhNNJZHnqKAQQaO5ISbLDpd1RPnw1+uMQFD/yr3391vLVuDwrEGRkcBhRujeCw9IAlkYRhINsW1vQs5pIWZ+GYniJ6CgEeQ3oPMRwwjgipF2wJiWSg0g46V1DOx1dU+T9fSNt5kQi+HoVF61ecyptFW5qkS/z/id0XP2JNYQrnwjLasjk5kf048YWK1ywZPHKkp/bLKOCIOPzFzJ3UtCjNbkBN7ASVG6pMl3DjIvcwMbYfjkSNCsAkFWJaJDoAG8zMZWR7x6PS3nqyUMl2zonMTYW0ZiqW7jAlFwt85oxy6cVJBEjsNY1+YBrlOYpGTBxnFnrDJNzMjCVMntwK3aMiXlqWDKIW8BhreVdM4ohNHlsSRz5gGjn9kZPzD61tOw7hR5JKHIWR829IPgNXqd8vSMbiN1zReKCxNUevSLRBlwMD3KUWvgYE/JUzPfW8gmHmKVfkXEhbsWG4EYayoJvYb93EHdYxzjrdqP2OlFnmHWjxScKOERfFb2WZpmB/D0ARI2nef3XiZv8nxf5MxSZzses1IsJvJ6iQwjhAleyBWCFD/GDm7UswHSDyRNGOJ3HsOJP7eQoqR0WtGORtGpV+syQiev2faT9xQ+z6gxSW7htB7Tk8pritP6lbKdLKdD8SZrrM5duubz8GbGy6tqvGtD4eA9wA8ggRgElLGDZDWhwburR5uZXfutndEqHn30aZvHKEHz+tPP5ADYsg0prmnjaQpzMD/cw==
  jobs:
    63882ee65d: 5tolS6
- runs:
    - exitCode: 0
      trace:
        brotli: G/cLAByHsRunIjpvFwdG/qdtVW3mnehfs/K89IoAt5KAZ00gWXS6qifOh+7nIgGHfir/3o9VWAUNowLXNKBh4wCjdEAykAIcyHSGa3sXUjgpM3HOJpgehYBHiN6DzEeoHKFai/0eEJerCs2gY0X0TLR6sM/TtXQfN5nQ10rtKn1zlGVMo61Mqdb4/IjfkDyvnsTiyqVn1LJtdCL7e+IaE6td1jNxpObjl5uMI+LwE1M6qWtRmNmCnNgLKDFSnyzhxoH0MjO0HY5HDg/BTyhAv0x0AAjRL8Q8n0fsOv2tJgOlTMOq6NxEGPYKZ6VdpoQi4e+kvFSHvA7CQ+w0jH1hGuQ6iUWODDKKPWGTb2ZGEqaOtAK3KMuX+iVBpFxegwxL1RiOaOLIkjiyGVPDcUZGxj9seHNJ5U1FLnkYXMY3LnkArGq/65fEYDYO03ihsDRFDUtawMtAgfOzFL0Guv8qEfXM9zKBuae4Wv+FhIU6PjdCMLja1Ow35uMeOjDOOd42/YyV6ss7gsUieZpKxCh+y2mWhvmh1M5B0r77TMbL4k2O803GJHEStwUjwW4mqxPGOFyU6IlUwUH9Y0h2VTEOkHgz0owlcvM1kPioqW7TvIVJQ3geTQetSpEzes1IMpVXulRlMhrpMdR9ZewlxaVyv26lTFXWYluI6TqbY7eW8Q48q7hUVuOrHw4BPwLwCBKAWpRl3ABpeGjg3unhtjycDu2dEGrendQcG0fowf760w9IALsHMc09bSSNYgY+zwE=
  jobs:
    b9731c32dc: 4ByHpf
- runs:
    - exitCode: 0
      trace:
        brotli: G/kJAByFcbPzJpZ1cealqRzy/XQ6rXo/gAdJYfOwF6coZtK5eG0udTKPaSgLXUTjbs2i09XH///DNSjA0L/Kf/e/3942lu2JHe94mODYngYmYSTLiThnVycVwm2evP0j6FUQIYye+gjkGOcI0VtmbQtQPRcCU1CsskmzLxPtc0YnbbSkmSmHoRHzgjtKfnsX/Wgp0aAvcNSmRQR/yNy2+qJ6whaS7xI5RMxu2czHyMXnB1XKCBlswwfVagG+kz081sZBY1sLote1G0zHvVQZwhmUQQ8gwBlkNgDGkl2HUHMjaNTDFuVSObKwKRqLCFdrcF37nRohJDzcdM1DN7ooPEW2vrY9Z6BVI0ANroPouZdgecca36pBOF2M8dEZOIaZOYbnKBetYYSPQUWsFCGtjJ9eqh5R8e1Vw7iIegKDwYR3B/wH1rT7nYFDyCrE2RnBUn66AneAusAAtS1H7QSmP6VPe3l77Blov2/sMWQtDIIqM3MHWcD67jK99QxJicJehtfwIFAcdHdY3C+Fuzx6vEbmnvHb1I6uNiRL2CvHJmAE5QVfGtloOaTWGWUDlY8xhMSVtsIqHwyk9yWpkG4VUa4hgbbYyCcwj3BfzxJYngxn83ZA7TJ67JmL2650yxw5/jhkuWnB/p1/iigI5wdqThshHy0uE6ms5KF+ZT1ifIIyLF0IRMyaNiWHWja+gAXQqj1MEVdOb7TbJcd/OWop6R48fSmpIosO
  jobs:
    748c4a906d: YSmeEW
- runs:
    - exitCode: 0
      trace:
        brotli: G0MDIBwHzjk9JocOY5S91iJbNzGt2pYqsxk8hntx5B7xZtHp6jt18zp/9QAz/TWoi35RVLa1TV1aQLkEIqnTsWOD4WmxtjFp8fPQ9kPeQFDy/BqtxBnZg50mIDe/o+T3CLwMRRN4to2xV7MHzk2tJ3ka2wTmcW9y57ZSfFznF7scm32X8z82uaxjA4ETQSdbqQVNzARAd4uiAX3JPs+viOoK6PtSJ28858NtQrki7RNSdw6QH4AshlSyAKomQXB9FwCDmRwSO5jSbPtzt/lrc27yWFfvzJ7pScGDPvTcLHky1DVwZhZ709fH2ySnCQsYcH+md3JP3MH4TfyqTjuc3MVL5Hldan/8wu4D
  jobs:
    36b85f7139: V_KmCx
    5ac6c88b67: V90Q0Z
- runs:
    - exitCode: 0
      trace:
        brotli: G0kEIJwHthP6k8jILpahzGstsnUT08w5ZXuvB+R8AYfJgMOsWXS6+k7dvM4XYQSp/ZjRGueFW9c8jyylgDzbbCzYYPiVbF6nxl4Rxf2QlxBkLL9GyxAje/LTBPQWdxR+j0RLK8pEsy+dv8o9EZeFnfTpfJmIxr0sRTuH1y34xc7PIvtxHI9NL2P9xdTD4PYmlxdCspQB6iPZuwPUKH5VP5e0F8Dep2q80cyHWY9+LvNAgTmYgEBkAI+UEYsBXCGDA3LdBRhEJZCQROfuZQsO7aaDa4mcCWBAvBDfPzJiC4e3WqLRI8IHZQsfljrzeBpvj6nfQMXlIJ+G8++kt3j1PLlH24V+d/LNfd/PTkBp80Yu96fyr3PHgJzYYqDbJhz0kPU52grHeFUK/z0j3gc=
  jobs:
    7b40b821a9: krQ1D9
    d70cdf8540: wRxziI
- runs:
    - exitCode: 0
      trace:
        brotli: G0sDwIzDOBZ80ZykOSPnVDb3g2KSka3a1SjglHFLFp2uo5uir3BKv2vjwrHwQZocYAIJBhjiRj3DoLaJtQRtzXb2FmRinTi0gQAdTkfQE9oOYcxEVQGCIR2RBU5peSwWLniPs6gK5ljwrG3LkZMovDOyMcN/HTrXSYaDvMyiJ3QgLPe2t9n15KCAp5Il1Wu2US+tKjnSgLy3pPlE6JckLCPVSD+NkLaroWKLqu7Ta8ARORpEZ99jEsm2mTyI4tcOeapclVFavxXjEPG3eworRrsBQAc1AeFQqKGuixooyIfWAL+gB5EkHhFbbj2m7QA=
  jobs:
    7466447be2: g1ySO7
    b92bb2bc47: xLesY7
- runs:
    - exitCode: 0
      trace:
        brotli: G10EACwK7IbjK0I0dV5fbflvaCGPsfmYw6QvFwg6p+xSuxMqDcTNotPVN0RAD5a6LLjvzP+5gGYw4bbhJ11E6yzSRpHP4+7wlA+Y7m0iBtYpNB1p9EWprnqPQGHqD2T2VuLqm3kGxbqLontBJcNcT/Pqtg90eC6euhnJtunSrXBrdZdZxiPN48VOzL4Vy3p8nMWaz2BnGr+arvlL0w23eDu+A+K47KNr/iWJSQydYoEBcru/IBYO6qFtPVUNKq1usp5UVc+cAlD4IJ6icAjYL0T8DXBKbhQi7gzGyEFiXYA7UGcQipDK59o0AnVWyAB1MXKAeiMUR+bVAQ==
  jobs:
    1c916bef72: X8Rbcw
    d926764603: xs9KQW
- runs:
    - exitCode: 0
      trace:
        brotli: G14DwIzDOBZ80ZykOf9zTmVzb1BMMrJVuxoF/Is4TBadrqOboq9wSr9r48Ko8EGaHGACCeYbcaOeYVDbpFqCtmY7fQsycb4I2kCACaMj6Ar9gDAX1DSAaMpn5EBSCpnSJgVPSZE00ZqSLPq+niWJwkuzmAv8N6FdjaQ7yM2sRsYnJnJvB4fdQA4KeKo4Sr1mW/XSoIqnTMh9TF4ujD9ZwjLWzPzTCHm/c06vpBk+vwYcnqOJhvY9NlNcV6gTVb9+KnPtqIzSqn1uQ2lOk+xoD5boJYa3281TIp/zKaKa3Q4AE9wGRIBCIDXt1UJBHrQs+AX/MEXhEXqV1mXZHg==
  jobs:
    7466447be2: VQleJk
    b92bb2bc47: vW8ybJ
- runs:
    - exitCode: 0
      trace:
        brotli: G18BYI3TFfeAcrLJjNyW6u4x2aCTkrikDkuXTg5AUjoELaAAw4MkOQUYGCUYuA2fz1taGQSF+2JeAkCHvwErjBNgrfKuQ4iXcgUXFJA0yw+adaJm2sV7ltNqHNuVQsAtq7lW+Nd5XV87SWxuZmIsxFy7hXUeJjnBDcmVXiR39EJaYuLeiTD8+w==
  jobs:
    7466447be2: 9XZIhW zZgTNH
    b92bb2bc47: WDnwCc Wzlcx0
- runs:
    - exitCode: 0
      trace:
        brotli: G1IDAIzTFfOihHUPHvptpsq9jGkoKwXRj/q2ZtHp6rvuAOBtYZlnb8ufZpe2rAVtbe3zJMw00IAp3abPlF+qNTHoi2L4R3pBIDP1gQyZZSWOVowjyPfmoJB7ATVC1ipxa7VXmlqO+VWJEVqGA2ndRdlMr+jr1LI/2G00u2asZdvz2WUIg4VDNOKNTNOd0gvyraRMUsSne//GedsjkImiYv2e4jiTj0BRjA66JkMN+2S6TrhjKQOFwKxnrw0Ln1q+YZp92LZtx8EB
  jobs:
    5be72fece0: nbfpwf
- runs:
    - exitCode: 0
      trace:
        brotli: G1IDAIzTFfOihHUPHvptpsq9jGkoKwXRj/q2ZtHp6rvuAOBtYZlnb8ufZpe2rAVtbe3zJMw00IAp3abPlF+qNTHoi2L4R3pBIDP1gQyZZSWOVowjyPfmoJB7ATVC1ipxa7VXmlqO+VWJEVqGA2ndRdlMr+jr1LI/2G00u2asZdvz2WUIg4VDNOKNTNOd0gvyraRMUsSne//GedsjkImiYv2e4jiTj0BRjA66JkMN+2S6TrhjKQOFwKxnrw0Ln1q+YZp92LZtx8IB
  jobs:
    f7efd9e5f5: ImREjK
- runs:
    - exitCode: 0
      trace:
        brotli: G2kQAOSarqp2Z190gYj+pHy1KsThzMiJ+f/upwUUstLHmrybpMyuqnUAOEDVM70zNSmAhTK/bkByxszPmTTn2oNKwotumXSPUS/DGPEWg14FY+sWpzOM0fT0aIS3WC26BuMUOVaRK73iyb43Z82oWirNe9Pp0PDKGN2S6e80Mz3MjrfYU4dVtCy2rMG8XFrBYI7M5PyMqsXD3yyb30ssvecv+kpiLDGorY7beDZFytHkVn5ItWgCsrVXhR1fWZHjSryVqAhqwgCeopABMJTdKn7KJiKcvraTl0piZioPkw/viHBTs1YkhISv62aL6XjWJuFZnCaqAm0J8tzaJrcTKqp87VBgKVFHjduxQ28xZIeewiGM0rYQRrgm/yq7l2iCuApDdEg8wnBxEuntpOlsacgjH0Mauq+we2CN+9xTlBdfRy3xQLBUmt7CDaAqIKC+5KhfwOy/0eCkC0Mh0F/f0HcoWhDCUCaWDoqAZsf5wvs9G6v4RidtYDnNEzecYqZtNdiRgGvfSTlJuyBTni2OpEO4CE8mYMThJX1t+EYJH/W4yDfQ86REyfCqnlX5l+E025HeqJ4O+QFi50wGDyAtB591LAthPU2nQ+Gnvhb94sFrcZfUclG1FuM2u/O1xfHCH1nc2sEcSMPF1IMKCUhUYp1GaKDBfyg7cGbA7Vn8DY2CPJovOkuARqUlVkUIsorBfHk+k3qKsluvJsK2mOz4WeC8n7CXciEzZxrpROLne2UJAz1x9heNiVtD+3+I5OKamVX3Av9QDHtq7XUqAWnyA78W07aV6dLIGnzrT43kd0B/QkMtwcpAYHbMAA==
  jobs:
    38b2d9a7a7: SnPs1D
    ef7b57f58a: zn-Pk_
- runs:
    - exitCode: 0
      trace:
        brotli: G2oSIIyTJRaZuEZI0ul/6nRada+A30Q9b6WRp6g1SQEyUdIsOiBd/adjtVUgiz4q89/MbLdFWeR1UgUtnkCKJpDc2kXhiVwEbAzXd+pAiVtFdjEj5U0IeETMq5D+iLxAqBV6JSCpVjVaQCVVV4Xs1FzfW1WyfdIKqa7zfFerIs92sqImWSn1Gj8/kl50VMWVxZDVl5dLHduWhJnM35E05LCUZQszh/KeP9oIjoDDTfWlldkG+cKUZCWOR6mWuWRIO/GWjtB90+J45AAENV4Ab6RjFD9L2ip5yiSiKoVayUeKWDInr4Ievj2/o7Je8CBCCO0qqvxQNDl4FjPzE1fqGtlWapC19AQljjTJ1YWW+pm1NDx7NcsMvZE/6KVpIYrwTB6SmzksEJGEHTo5zrBbXER2J1JetDXZ5JCQdu6PzB6k5vvbG/kB38R07UVUSZm+yAsAKqBPHclRp4D531qKnv+cFQGd9c0KgmbBD3ayoHKggUJdZXDdSIpCfbYeKgbEpJOhUDkGlCAbD4BoUHhXyCzjifMjx5m18nNxJlTCTfg16BKDV/yRIL5TqOh7JeALwD7FgSc+0SUrD4ss/g4ERqqLRH4CEroyxcOlWeGvCW2k6e95visrUCeNAe3l01k3RFsljTl56sNoDe1846wsFtDz3+uSXdXMYavbkpGUIwIrhuOoqNIsMyawOEdkgvnW8hJncVGXtUopmYSU8sjysvk6ayMaq22pFkaFHFPVjs1eyw0GncVehipaXr4sXnBdZReIakfHNREXtfDmnsnruNnvCtiRGrrthcYy+qpYohbO9/hn9sWkBNzXvzSvs2Wb45bFv3JVyYLRS1mzm/+lJ5RX7oNlMPYqZ8UOH+xnXxYJjyM5AtIThQwdBdj/ScB+U3pTnLQcNnUNP/8B
  jobs:
    b208d15cc4: R_Tg3K
    b73f99b00e: 1Q9F-y
- runs:
    - exitCode: 0
      trace:
        brotli: G3MEABwHbixnylcxXg+CukZ6s/rVIC8S1c2i09U39qZOBQrTtuATZ05LNKExbY7zWWvJK1Zgqs3rdZo3UqWan3EjTC8QyLD+QIbMthNX38wzKM7uooh7QdYEBlrdvJrvJU2t5uKpmxVvmy7NC7tWTpkW3FOr8WKnZt2OaTtezmJte4jTLXw0XfNTSjfc4u34ulAWERMO/684y2cMMnFccvpxfEmdmnsL8EuzwcRkwpivoB7aFihKqin1kI6vrMRrF7WQw6b2EFxp0B+L+BsQqgAd5OEeguF9x3QdYspsDyAIyPTsY8MCUNs04G2gjm3BO0Bd3UDgEm1PHg==
  jobs:
    1c916bef72: d0MTkw nwIiGG yN7rxR
    d926764603: 3az9aX EKiKY9 fun_TE
- runs:
    - exitCode: 0
      trace:
        brotli: G3QDIBwHzjk9JocOY5S91iJbNzGtmlPZzOoSCVVjHzmXFJtFp6vv1M3r/NUbaj9WUReNiWVb5+AAPBBJnQ4PB0PPYm1qkn0iuv11XkCwkfk12kbrCHmTMxCzI5T+XXyr52nvWzF7bV578q3vdyqLVZu9by3RHts2W8Xbu/7FDmNy7jD+axZ1LFsIHAvamZIXTMZMAOgusaDBuqSf55eM6gyo96VKn1vpS1qHcsm0V7DvPEB+AGSxmEouaNVkgiB/O9AGDVlL9KBK0+mvZPBzvc5iGU8Ts1dOpKCNPHQ/JA5ZGg2c0QpUE74nJAh+Ux/+IYUD51q1+96T3qZbup7xI32KTLsc
  jobs:
    36b85f7139: G7BGRm
    5ac6c88b67: tIIrA9
- runs:
    - exitCode: 0
      trace:
        brotli: G3cFAJwHthP6k8jILpahzGstsnUT08w5ZXuvB+R8AYfJgMOsWXS6+k7dvM4XYQQpfWPs88Kta1IUWE4BeIFlbo0CBRH6jNQ7bnP0iijoRz2DIDP0abQMMbInP01Ab3FH4fdItLSiTDT70vmr3BNxWdhJn86XiWjcy70o5/zqBb/YAY2a0E3ksumlTr8afMq7jSYIDFHKFAPtfdm7k9ykzLv6Bal7Cux9r8AbzXyMa+gvyECAqCAMgSdiQEiSLgsAX1F6hwx2C3jQdpMT3f1z930OEeWmkJPZvsWDLvFKwv6VEXMgHmqVpnOEA9YcIIQ6/Hgab4+peZBbLgF5w5wv0lu8ep78eKfL/cmEfnJoFjN/zm9CyoKVIoDPsP517mRoFFlUWglWliZFVrava0OlV2CAtP2qi4YQRf2IKt1JTPSbOIJ9
  jobs:
    7b40b821a9: WaKsVR
    d70cdf8540: 5xQW6N
- runs:
    - exitCode: 0
      trace:
        brotli: G44EAIzTFfOihHUPgphbqruvMw+FUiamQLPodPWd/2sCHVPb4Se+oEirokir3vO2jXxiA6PZ3CidzPyeIDibM2gEf1SvEUh0/YF0iWUljrYaR5DtzUEB5wKnEsZqWd2q7Q1VKcbsKquWcBkO1QqtlFeZJp4oRX+wm+bYiHU9XvZsTpegk0x8VE31SkHTncLd8V1BnoSQT/e+itPeQ36PDr37KOhhmA+LwvAQM1X3FmCkaIFx0IpmX0HZ1TWQ5bjjyyLtbE523kWmhWw2zudYMzY49kK9fZQh+BsvxmggRC9BDO/phmMLswMvAQQ+ma51XTcB1DJ0eAuobZnwNlBH0xE4RMvlBg==
  jobs:
    1c916bef72: Ry8qqJ
    d926764603: IMic3m
- runs:
    - exitCode: 0
      trace:
        brotli: G48LAByHsRunIjpvFwdG/jdbVi3zIvrXJGW89OrIMLJw52zgRFOHpat64nzoXs1aIEE/g4Dm3v+XtWxZKLjGpAAFt+BsqwGSTi9gQaqjnJ3oq4pfYCbewQGmhwFwD9K3QHoP1wPCyMxmCNIPAwwQywrFnVnHbt8XR3omV52JR85NQzxeWC8JtolRGOHTvfya6Jl6koxf7TyjNZuUTpT/HrmUib9dNnDgaM3ni3HH8cBRq9QWusyo7XJDhawaUomuKTOlbGzVpW1ecNxzVAj2QQFm0egQUBR+ZiPDiDumxUqyUMvUrIp+mwjLTKFHbyws175YHNd7N++XLjwl162sTZpQWaiMCtt0JCuTU512iWp1YbOm7IpwaRYJIuaxBhouVfWLfAcOSIKKA6aW4wQg48z5m0muXwUqqZLBA98q8gCyys03i8TQrz1p0qNiaYtaRFqgykCB98Obpwb6foORTctEEcHGowyjRWhYqGNoBCH/o/sC1nnbQR5YBRM2zMtYiSR9d25aBelT+GxJb/spx+kKfSRF7OSfkWFXn50TxDjqkOAdqUIV+rdg2UVgQCep1uiOtWT9NZDUuHrcFOW9LZLwfjRdNPSmZ/SSkWWuD7F1Xr0h9AKW2wukbsuyoPCVnPKxOH6GwwCulP7cKBCaGslUdC6+SDYtlujCPcggD7u7IXzW3bWfH+frGyJcqfbSanEzge7dL8f+gEXI1WnSdEdvKoaxBJ/+AA==
  jobs:
    b9731c32dc: 6IeJLC
- runs:
    - exitCode: 0
      trace:
        brotli: G48LAByHsRunIjpvFwdG/qtNp9V6BfxH0LE88hRXJ2PCvtoBTB2WruqJ8+Hv5y8ScOjXYKC75927KitbY0RYFQ1o2IJROiAZyPY/4Af5WrbFib7QnWxbEsw8gwOCHgfAPUyfgfQergeEkZnNEIQfBhggxorF2qzjaF8XR2omVtrEI+emIR4vrBdE28wojPDpHr8le+6eJGO3jWe0ZpPoRPnvEUtMXHZZ/4Gjbb6+G2uOB45aprZQZUatzg0VompIJqqmzJSisZVO27zguOfoQvAdBZi6lg6AquTnYeQcccXUWE1majMtu6JHE2GeOVymNtoJRULjtN67eb+Mwkty1YrapAmVhcyosI0mUZmc6lQnslWFzZoyq+KlqROIlHENNoJUdY28Bw5KwkogpobjBCLjL8S3kFy/ClRShcGIb+l0AKx69U2dMHR3d5rkKCxto+ZOFujKwIHnw5tFA72/wWDTzkSVwcqjCKNGaLFwx9kIQ3bSfX7rfNhh7l8Fk2yoV7DqkvTduWlXkC7CZ01y6085TlfsIynQefh3YdlFYAyMTP4ZmRvbc1MA4+gLijpAdJJqidKMMO33QFJj8Lgr0r01QngfTycNvekZvWRkmetDbJ2XG4SewXLbQ/rcKDsLpKXKN5KUl8Xx8jU9uxIXxFT1r+4lGxdNtOEeZJCb3Y0IH3V37efH+frGCAPVHlotRhPo2/Wy7A9YBK2Ok6YvOqoYxxJ8+gM=
  jobs:
    63882ee65d: _KWuMi
- runs:
    - exitCode: 0
      trace:
        brotli: G4AEABwHbixnylcxXg+CukZ6s/rVIC8S1c2i09U39ub/XEBjaht+4gVFWtJGkZbxvG0jn9iB0dncKJ3M/PEJzuYMGhGmZwhkpv5Ahsy2E1ffzDMozu6iiHOB0wR6Wt28mu85Ta3m4qmbEWebLs0LrVZWmRbcUqvxYqdmHsewHbezWMsa4iQLr6ZrforphlvcHV8WyiJiwuF/Fad9xvweHXr3UdDjuGRz4/iSKtX3CHBStMEEaMCyT1APbQsUJe/4ukkHm1OCt4payGHzvIshZ/8mbh46SMo1BMP7uuk6xOy5NYAgINOztw0LQG3TgLeBOrYF7wB1dQOBS7Q9bg==
  jobs:
    1c916bef72: IDFQn9
    d926764603: iu8rCl
- runs:
    - exitCode: 0
      trace:
        brotli: G4EEABwHbixnylcxXg+CukZ6s/rVIC8S1c2i09U39ub/mkDH1Hb4iS/T7jAo0jKexzbbyCc2MJrN63WaN3JKmZ9xI0wvEcio/kCGzLYTV9/MMyjO7qKIe0HWCEOtbl7N94qmVnPx1M2Iv02X5oVdK7tMEw/UarzYLbNtxrwdL2exliPodAsfTdf8ktENt3g7vimURcSEw/8rzuoZg0wcl5pBHF9SpfreAvzSbDAxmTHmK6iHtgWKkmpK3aTjKyvxOmRZyGFTewzuaNAfi6DEu85Ke3CUIfibwIXoICuPIIb3HdN1hDl0RwBBQKZnnxsWgNqmAW8DdWwL3gHq6gYCl2h78gA=
  jobs:
    1c916bef72: VUUEKH
    d926764603: cPkQWf
- runs:
    - exitCode: 0
      trace:
        brotli: G4MLAByHsRunIjpvFwdG/r/+3LTmXETfN2HER5+aSrT1fJI6kCw6XdUT50P3atYCCfqp5N7/l7VsWSi4xqQABTdgcLbVAEmnF7AgVS1nafgqRvaBkxF4er9IeggCbmH6FpTewnUIYWIWC4Dw44B6iLGCsTbbONv3xZFaiI028cS5eYinK+sFyTY+ChP8f4tflT2jJ8n4dusZbdksOlH+e8QaE3+7rP+XozafP5xqjjuOWqa2UGVGrc4NFaJqSCaqpsyUorGVTtu84LjliBDsgwJMw0oHQEHxszQyjbhi2qwkM9VM1VT020SYF4Sr1E6TUCRsjum8W3brLDwlV62oTZpQWciMCttoEpXJqU51IltV2KwpmwJdmoYOIua1BhvOVXWbvL8ckoQVJ0wtxz+EjDOX33Ry3SZQSRUGL3zL0A+AVWq9aegYus6dJiMKS2vUPHQLRBkQeN68eWqg9zsYbBomCgzW7kWYbELFgo6pEYa5i8BoITj+bf2bYMoM69I2wyR9dW4eAunz96zJaPMpx/+F9EiK6NkPI8MuPjgngHEEIcE7okII+p9g2VlgKiepVijNqrH2DCQ1rhg3RB5vjRDeD9NFY286Rk8ZWea6EFvn5VtBz2G9vyjqtIwJCl8uU14Wx89t6MMF6Q+N6KCp4UkFZ3ZJfH4FwC3IANbGe3Fjznxz4/ekm0u//Ftur4xwRdpDm9VNA7p3PZ37AxbgpZOk6Y7ePAxhCf7vAw==
  jobs:
    63882ee65d: ojxzbZ
- runs:
    - exitCode: 0
      trace:
        brotli: G4MLAByHsRunIjpvFwdGVtq0am82gPcEKcMlV5ZBaLPeRMmi01U9cT7/9661QEJ/Kr37/2stWxaFYw+KAgo3UCefGpBsD8NAcibNueag7RNm4mkdUfQQBDwi9BIUP8I3CMuBnUwActFfohZCrGBo7Cas9mFhoCdybWw48H68DIczt5As2/hgOcDnR/yq4hk9ScL3F554Q6PoROnnyBUm/nZZ/1Gga16/OzQCTwKlil2m84Rrk1rOZFGxinTJic1l5QoT12km8CjgEOyDAkzdjg6AguZnZWQacYV8tpLN3GWqpjIFdmKeEE7TW0NCkXB2TLPw02ZVhaukupaljSPOM5Vw5irDsrApl7GJVK0zl1R5r0CXpm6CiHmtIYZLVd1Z3qOAJBHFCVMrcIaQseDqm86+WS855wKDF76lmwfAKnW6qZsYuoE7jnYoLO2i5m5awGVA4Pla2KcGev+XFpvaREHAzLNcDs5ChwUdUyMCcydL4okUOMf610vbZjgtbd2N4k/vxxZIn79njXbmHwucb6RHkkWP5sSWbj44J4AETEhwQ1SwoP8ER1dLUjlJMUUb6oy1ZyApd/YXtiF+S+zIN8twYVZv0vw9q92KDVfBGwJvsQYItWfqNPcExaLc0kth+NyGPtyQvmm4g6ZEvhYu+Evi/TMAHsEWsLKLhbwxZ3648bvVw+1ieppu7oJwRdrD69lNAzpxvT30Aw7gBZPE8ZjePAyhCJ/b
  jobs:
    b9731c32dc: BHt0l5
- runs:
    - exitCode: 0
      trace:
        brotli: G4MLAByHsRunIjpvFwdGltqyaq0J4B5BynDJVRxZtP5n3xMli05X9cT5fIeatUCCfiq5f3dZy5bnBdeYFKDgagGLY2mApNMLWJCqlrM0fBUj58DOCAJ/ByQ9BgH3MH0LSu8ROoRFn8djgJ73FugPMVY0dryOs/20OLJjvXIc90MYLeLB1M810TY9WvTx6R6/KXvhniTj7dELWothdKL89+glJv522fBBojavrwZO4kGiNqkvbJlR63KmQlcNmcTWlHGpG1+5tM0LiXuJCCE+KMCmKh0AFcUv0ig44otps5bsVDNNu6LfJsI+drjLbpwTioTNKd08TLplFq6S21bXnCZUFiajwjeOdMU51alLTGsLnzVlU8FLmxKInHMNNkyqpk3BgwQlYcWIaZQ4gcg4s/zmU+hWCyqpwuDEdygdAKvWepsShqnzp8mIwtIatStZIMrAQeBjzk8NDP4uGJuGiQqDvUe96G9CxcKdYCMMmdCRcGYbXi24zLAub6WS9D2EUQikz99zJqPDpxKnK+qRFIgN/yu8uFgI+kWGM0Hc8s9smiCk0QaWk1Q7rBNsab0HkhpXjDsixTsjhPfj6V69OXeCXgryInSL2Ie5eSvoNSy3F0WDlhWjmdfLVFDE8XMbxnDl9IdGEDLUUFLlmYecu6cA3IMYsOT5XN+Ys9/d+L3V3fV8cpysb4xwRTpAq+lNA7r3vZz7Ax6g0kXSdEdvHsaIBJ/+AQ==
  jobs:
    b9731c32dc: -iKb36
- runs:
    - exitCode: 0
      trace:
        brotli: G4MLAByHsRunIjpvFwdGltqyaq0J4B5BynDJVRxZtP5n3xMli05X9cT5vGML0RCJfbWwvw2zZp1HFJWMh0T0EIlildAKdx7ihXLqbKQ+fPgScSXdbFI2GHqc9++Aqoch4B6mj6D0HqFDWPR5PAboeW+B/hBjhWLH67jZl8WRHeuV47gfwmgRD6Z+rom2idGij0/3+DXZC/ckGV9XXtBaDKMT5b9HLzHxt8sGDhLRfL4aOIkHidqkvrBlRq3LmQpdNWQSW1PGpW585dI2LyTuJTKE+FCAWQUdAEWPX9RRcMQdU7GWLBSZml3RXxNhGTscZTfOCUVCcVw3D5Nu2YSn5LbVNacJlYXJqPCNI11xTnXqEtPawmdNuRTx0qwEIudcgw2Tqr7Id5CgJKwYMXUSJxAZB2tvJoVutaCSKgxOfKvSAbDK3TcrYeg3T5qcKCyNqEXJAlkGDrwfc54a6PtdMDZNE0UGC4960S9CYOFOsBGGTOioOLMNrBb8zHAvY6WS9D2EUQqk8/dsyWn5qcTpinokBXLD/wovLhaCfsHhTBCv/JtNQ4Q0GsBykmqEdYIt9fdAUqNj3BQp3hYh1N/TF41SqaSlZl6J5T4Rx5NdXudKVUf15twJeinIi9AtYh/m5rXnc1tul96AXnzwlHN4CsA9iAFLns/1YM5yN/jd6+56PjlO1jdG6Eh7aTUdGtDd/fLqD3hAzbtKu9R0eBgmEnz6Bw==
  jobs:
    63882ee65d: QbO-jj
- runs:
    - exitCode: 0
      trace:
        brotli: G4cQAGRTZ9Oq0wPKEKC/7D/yVIftEikF8v/dTwsoZKWPNXk3SZldVesAeECqZ3pyUgALZX7dgOSMmZ9OcN6VwLDOJDO4YKGXYYb4jqRXwUy/42qNGfLYzef4js12xJgNUPIqSuv2Uu17S9HNm511crxazVg2zK4nnpyd4DEWt3feU9MqsSyerMC8XNrDdMOZyf8ZTc8Pi1k2fzHoveevJtZgZjBu9TDoQo9S6zsKmiihVnUxeS5skmFkdeoHBt8NIoIaMYCncjIYDJlbFZ+KiYikv+3kJU/MLMoj4MM7F7itO1ghxAl/1623q8W6V+FZ/C5tYqcVhUHrUTBMLDWR8ynWVrVpFwy9JFwNxaGnSgijjC3QiNTkf2UvBkMQVCIQHQZvCFxchL6dtFrvmEKKeMhA91VxD17jfvdU/uLbqFYvxJa86a3SAKgCAdSVHHULmP1nx5xwYYgC3fUN/QfXQiACZaJ34II8bzu8jk6Zg8ws0MvRnrjh5xj3TQc7cgi8D2OW6gt5KrnFmaAIN5HMxBiF8cK+dnyn4I86X+Q7oHrSIHB4bSer/M/woDgQ6qhOD/kJkOfUhBPI+MFvHbtK6c/Vagb/1O2iX714teyS3W2bPm7cfLhYT92espIlqJ1ugBw8jUOokINBPNZpRAyQ+M/lEB4Ykp8l2tJZiPD5cmeJUdu0JMoOQVFimK+cz6chruw1rKCwbSenfxak7ErspTyBzXnnLq/Im68wliQwrjzzV/WOuyT5/1D506vg/eiJ/5EMjtQ47KwK1PJDIWhRvV1VTSNbiFx/Hy2/AyZLMdSIrAwUFrcC
  jobs:
    38b2d9a7a7: 68wQPY
    ef7b57f58a: qb7ugP
- runs:
    - exitCode: 0
      trace:
        brotli: G4wOAGRNl9NquYAOUZW9I0+56MRP4DyQ/+/YHtEQiX217N1tuCdI0MQkJA6ZSCraqYRUiPzvqZiKdD2AZGhzQqq7YNBLsEF8x5/egk38jqs1NshjN5/jO6rtiLHpMMQqhNbtw2gfCwMzVzvrwvFqNePwD1eIT8tBHQMeY397R5/ipqhZElmSeWjaw3SDzZR+FzUgYnbLZi8Cc/H+cmIFNgJLHfvM5AnVNnWUqaIiHZmSEperyhc2rtNM4LtAZVADCHDJzAbAQLKrECrbCIX0tZXclCNTU7kCGXHPCbeZgyUhJHxds96uFushCndJTa1KF0eUZzqhzFeWVOFSKmMb6dpkPqnyxYA9uqRj6KWN4TfCRcsENheBpoi9MEibwBsMGN+I+LbTar1jyqnAkAbvkfYPrFGfu6RD8FU4jh4IlvLTLd0B6gICaluO2gnM/LNLe/5+4Bdov2/gO2QtCGEqY3MHWZDlrdHt8JQRpIfh93LwJ074OMJDXcK2FrLkQ4hl9AWfcnJxJEnCRTg1ASMYT/a14Rslg9QaI99A3eMCBcRtW13lXwa7fkfqo1pB5AdInz0m/AfSfvBZ205G8edqNSsMUDuM3ujBHXMX7W6rBrtx8m7fSXR78kuWrHq6AXLwNDShfAsClVnzMERQ5R+YHh4YBICl2GIs2Pis8VlKVEYtBEUJf1CAmDXTR9RcXTbNSy0s2/ESkIMwhFHHexzJ2XXu2lK+WdOxVLt2HeyoTOp/eQ14DH3PS/VJSiDC/tYD
  jobs:
    659db78c92: C5gJap
- runs:
    - exitCode: 0
      trace:
        brotli: G5IDIBwHzjk9JocOY5S91iJbNzH9vm2lyvv5zEK6UmdNgFnEm0Wnq+/Uzev81Rsgmf6oTV20BpVtnYMDyiUQSZ0Ojw2GnsXaxqTFR0SrA/IcghPPr9FOuCBDsHUNZO8HlLKNgdtndQ3c2Kux83UIXK4XXcvJ2GtgzsM1t2HPijcvZcMux2jf/vyPXrZz3kDgRNDWUtWCRsy4gO4CRQP6Uvw8v0pUp0Avp0ql56aMbi3KVdKeInVnA/JdIItOKlkAqkaC4Po2AYZoSpDEXVRaXM402PyZmXo5zrsHZs88SMGbcNNdM+HaUNfAwWvtIjw+3iZZ11jAE/cnfSDXeAMYv4mP/p/ChGOp2N3KVL1rN3c87l/0l/Uw1AE=
  jobs:
    36b85f7139: M6S2h_
    5ac6c88b67: 4QqMkC
- runs:
    - exitCode: 0
      trace:
        brotli: G5IPIORUZ9Nq3QOeKeFX9x95iqPIWAInLfufY1pAISt9akX+S1Jgcjji3M4D28kZCexnK5SZBFRmOsR513ahAplJvrlAyIegBngHny+BWrzDegM1xIlfLOAd9G4coW6AQfWZ83sW6/sYtQs9OM8m6/U8Mv/PYDyten2kcQLt7R18Bw8lmUXKaszLxj2ZbaGZkr+ie0AsbdnSRUEmzr6bOgW1gsKIkNpMYuUSj6nOSzTcFih9psuQO1ElqYJ3BcSgxg/g7/Iaxa9LdRVApRpxhq5ODGCG7FiSn7JIYCHvJHtwMggIrlOb3Xq56WMwk8RWuvCCY5YaiWkoHercJ1gIx01l0yDLbLVOHf2dXZilisGLsNARBfVFgSbiKPTRpeAG/YWDiO5SXG+GiBnmEFLfg536A2qzv/2dPfBNQvAXoVJ2BjprALkAnzqWo04Ci//RJz3/uc4DOu9b54SchTxoypaZgxyQ9B5gQ/VMxAmINDIUIseA4iP/JmPfoPCqEUnlh1IrBTeRys7FmVgJN2HXhIuQvMGvHd8pNqSuGfkOJJ9RwCMB1wUrd4s17YFISHWJyE9gQE9kuLtUI/y1ZOi4+Fyv52UD6pQxxF8BIXrghp3u1ccXDxct+e3JPFlS8OY/1EAeIjHR7mxL0K/lSL+aI6KgAsqgnQdY8hOsI/akG56lQF3VLlrSiNDyhW5B31kzJmPNHLutmaBBGCNTlPd6mOc8Cz/KHt0SWcrzNA05EIH7X7/+obYVvT8MZ/1SWaqq0XFydGul+7QXwTfUsGiIcGhvLQ==
  jobs:
    659db78c92: ZbATjV
- runs:
    - exitCode: 0
      trace:
        brotli: G5IPQIzEOCbxRHTx0KVOp1X3BXyJDYW9I09WkgpDILvlZtHp6mOP+2kBhaz0qRV5l6RAqFqHOAIFbCdnJLCfrVB6IL8yU5FN7jpIJ20wyXa/4PEWEOAacvwKKK5huwOhzNJqBYA7TAvYAUNqsJg+WKBfYzSs3BATm223y8Jy/wTL96Z3X7TMoMHewl0JZpGyEvO+8YMs9shMSiuux8PCli38WkjD9U/m0cKNhdqLrIOR2EaVULuqQc9DjTIZ1+QqilZpC9cWeEGNHsA7SWoUvhDpyn9KM6IMHe3ow/TYsiAvJRHfStxV4TOKIBw49uwO2/WuD8BaVGhdnQRHo71EnZuIrkoKaxG5b4POsjHZgjZ6J2ZhlBqGPISBcofcrwVFxE2oo8PCP9QXZxHacdzuhoIGKwSp7v6J9gNp1b/eiTnwdUzwJ4FSavomxgBuATx1K0ddBObfSop5/mvBHV33LbggYSEOirJh2iABJLv72EA9Y2WGIW0MRcgRoHjIn/HSNyd86J5oeWvtxsK/RGXm4kSkhKswa4KFR/7g45ZvFRlSx4x8C45PWaARX+yAlTtFutGeOEh1iMiPIEBXWLiz1CL8MzZMuHjYbpclA+qSMcCfPiG5GYeD67XHU/Z3Lfn/mXWy6O7FnmAiZ+MUqt8TC/ysGQtiwM3/ODM5KYQGWKorQiSavt3oLDVqqnbRckaIli62W85hDZHZDhtfcoSx7lWO/Uzkd1ZSY6gBc5T7yNpugSzNbbqO7Kn6ynv5TUOjJJ8O82n7hbK0Ze/K7ODUZruPJxF8Tc2KWgiHDg==
  jobs:
    659db78c92: uO3xHX
- runs:
    - exitCode: 0
      trace:
        brotli: G5UQAORPt3dac6+iL4r32GqjTwRPvhgSaN3/HNMCClnpY03+S1JmB+QAUI1Ub3pyUgALZVY3IDljphOcdyVl6ExS2S8Ueg0kANdAehVIxDV0PSTgVna3g2uox6WDJAOGVWHGfjCx781ou6tnY9mq67aOma7d2hGnekndCvL/a+yFaRVbFikrMC8XP8hmQGZSv6Oe8LCYZbO/Gqz3/OXaaEg0hI1YeK0vMTbKolcHETa8DVFav44WgRGx8jRca8gIasQArtLIAJhQtyo+5RMhhn9b0Y2WWJqVi6YP947hvvbTMCEk/N3Sj92+n0R4FtXGdWgFR99rJHqLyGAdWIWhMLyJW28hI3814YeuMiD00rdAI0KT/5X+1eCCoBKOaNPwD8fFRcjbj10/O/QxwJCO7in9HlizfneVgcA3YcFfCJas6S7DAFkFDKgrOeoWMP3uLDjlhQkKdNc38R9MC4ZwlLnWgQmybmzzdXjjEGRkgV6O9sRJfo64qelgX0o8eaP1QXzBTwW3OFMqwk0EMwGjMF7Z047vVPqjzhf5Dlk9riFxuE0nq/zPYJYfKOuoTg/5CSnPLgknkP6D3/rmkovHrtumf+p20ctf3IJ31cxjPfmN0x0uVvL/s6hk8ZAm/40uyIkjkVnaDATtWo7ZK5cSDVVJmhUHP0uwpzUkiFaLzhKitmmDlh38tMSwWj5fT/3UxepbxvnhnyaMdSX2Ws6SzXl3Nq3IWy0zlsi3qjzzlvWOh8S5jqdnl+wWgLBfxxmbIwk5UlOxs3Ii3asiRTJf2MOU8MWwB8vdx77zN8j6sKUGZjWEQ/6fAw==
  jobs:
    b73f99b00e: 5Csva4
- runs:
    - exitCode: 0
      trace:
        brotli: G5UQAORet3da711FL4JYH1tt9IngyRdDAq37n2NaQCErfazJf0nK7KpaB4RD1ZuenBTAQpnWDUjOmOkE510JDOtMUtkvFnoRJojXSHodTOQ1dj0maFdmt8NrrMelxSRDzivPtfngaj+Ys3ZXz9rwVddtLddduzUjTfWS2RXm/9e8x6ZVYlkcWYF5tfQBm4Ezk/s76okfFrNs9leh916+XGuFicKwkQuv9R2KtWvIq4OIGtGG5Bi/jhaBlrHrKbxWiAhqxACu0slg0GduVXwqJkKc/raSmzwxsSgXgw/3TuCu9lMLIU74u6ofu30/qfAibhvXoZGCfK9xyFtEmurAuBRKLZq49RZO5K/64tBVJoRexhZoRGryv9K/CkMQVCIQbQr/Ebi4CH1bqetnSz4FPGSge8q4B69hv7vKROCbsBQvxJa86S7TAKgCAdSVHHULmH63hjnhQh8Fuuvr+w+uhUAEykjvwAVZO7Z4Hd5YDjKzQC9He+KEnyN2ajrYkoLn3Ch1UF/IU8ktzgRFuIlkJsYojFf2tOM7BX/U+SLfAdXjCoHDrTtZ5X8Gs/xAqKM6PeQnQJ5dE04g4we/tcylkI9dt4V/6nbRK17cUnZBz2M9xY3THi7XEf9nWcniVW4GIANn4xDKpaAQjzV7IgZI/O9yAScWkp8l2NFqiPDpcmcJUds0x8oOflZimK6cr6c+rqzrV1BYxtHpnwbOuxJ7LWdgc9GdSSvypiuMJfKtKs+8Zb3jIUkuEenZJb9lQLxfx5mYYwkcqanYeQVo96qgSEYre5ga7o14iFx+HDt/A9aHLTUwKwKB+X8O
  jobs:
    b208d15cc4: Fa7rKo
- runs:
    - exitCode: 0
      trace:
        brotli: G5cCIBwHzjk9JocOY5S91iJbNzGNNpfq7jN46CsVsbk0i05X33UHlHrK/Qt+sK9AviU1r9rapXkgEgjkdGtuhqICcm5U+imvEBA7X6MR84LsTRoG4Layoyzv0cyTrngzj4nHdPG9mRfOwuDOmHgzz/3OnyShW5Lfp40tL3ZEewfWSq7NTcMAzR3rO0wSDTZGZeB+Y9oI2jT+1k/GeQXhXgp8bPyFuCbgrsk9j5Q6RP5aGXSRv0OcyrkACFOSucKqdsOumwY=
  jobs:
    5f610d7f2b: UHOHHE
    d76be13d80: -RRSPq
- runs:
    - exitCode: 0
      trace:
        brotli: G5cQAGRTl9OqUwHlEPSyd+QpDtsh8qdl/9/9tIBCVvpYk3eTFAhV6xhHqHqmJyfFbIUyv25AcsbMT5c051aOVCAvvkz8i1FvwhDxHkWfg6Fxj8uKIapWjiPeY7E3CsMYNV11TcgPLdkDGqvG4hAypLIMSnMnL+HPKKZaTP7vla8vrIBZTFmL+cT0Af2mmsn6IcVJIf5q2fwvxxLcf9YJjiFHrzRqu3JMCoQlyS5cn0q98siUTuHXrjACy+Z4z5EV1MQBPFlBQ8FclqsIKruIaBRsJy+VxsZQHkYh3hFwV/UpQEgTgrvWfZnWUxL2YlVB4UlDJ8cuTbJrX1DhSos8Q+hlUNm16TurOVv0ZE5hlPYFGeGePCj7y9EMISWM0cHxH8aLi0jvKC3rocghV4c0dl9m+9C17HdP5gx8EzX0F1JLxenNXAHMAgDqU476B8y+K6mcuGFOAv32zYWhaAEIS1lZOiiCvNorzo72SoP0LsjLSZ8EYAIAog3hSAS2+cD5nHyBpxxcnImOcBMOTYoRjRf2tOM7RYHUCyPfgdmTHMnDK3pb5YHhODkQ86jeD/kJtOdMCReQ9oPfRo5MNx6XZagEUP+Lfv3Fa2A3xLEXJ7txq8Mjm/r/lVuy2J39BiThakJCtQg4krJOKzjg47+XNVwocH8Wd0clwMS3rJ7FQ+PTMVaFCLKKw5aBPqE61HJep67Ctq8mgCxoWv9iL+aKbx46yqheb8toLH6grU3zZ82RBwX9j+jR1S1bv6/0XwvhSO3G7qtDunwQBU0m72BPWjkB8/Rzg/kl0M041MqsCXRM/hM=
  jobs:
    4b99493978: OBqAXX
    d43acd283b: uEKzY2
- runs:
    - exitCode: 0
      trace:
        brotli: G5sLAByHsRunIjpvFwdG/qtNp9V6BfxH0LE88hRXJ2PCvtoBTB2WruqJ8+Hv5y8ScOjXYKC75927KitbY0RYFQ1o2IJROiAZyPY/4Af5Kuoc8FX05CSVSuQZHBD0OADuYfoMpPdwPSCMzGyGIPwwwAAxVizWZh1H+7o4UjOx0iYeOTcN8XhhvSDaZkZhhE/3+C3Zc/ckGbtuPKM1m0Qnyn+PWGLitMv6DxxN8/XdWHM8cNQytYUqM2p1bqgQVUMyUTVlphSNrXTa5gXHPUcbgm8owNQ1dABUJT8PI+eIK6baajJTk2nZFd2bCPPM4TK10U4oEmqn9d7N+2UUXpKrVtQmTagsZEaFbTSJyuRUpzqRrSps1pSXKl6aOoFIGddgI0hVV8t74KAkrARiajhOIDJ+QnwLyfWrQCVVGIz4lk4HwKpX3dQJQ3dzp0mGwtImau5kgbYMHHg+vJk10PsbDDZtTVQZrDyKMKqFBgt3nI0wZAfdh26G1Qcf//Cvgkk5VCtYdUn67ty0RUjn4rMmmfWnHKcrApIUaEP8x7DsIjASRib/jMyVbb8pgHF0C0UdcEVSLVGacab9Hkhq9CR3Req3Rgjv4+mkoTc9o5eMLHN9iK3zcrXQM1huO0sfHWWbgbRU+Uaq8rI4ntGmZ1f6gp6qfnW6zcZFTe24BxlkvhsoPuru2s+P8/WNEXqwPbRaDDLQl+tl0R+wCIodJ02fdLAxjiX49Ac=
  jobs:
    b9731c32dc: 4TTIZZ
- runs:
    - exitCode: 0
      trace:
        brotli: G5sLAByHsRunIjpvFwdG/qtNp9V6BfxH0LE88hRXJ2PCvtoBTB2WruqJ86F7NWuBBP0MApp7/1/WsmWh4BqTAhTcgrOtBkg6vYAFqZNyVuavagYnJDPxDg5IehgA9zB9C6T3cD0gjMxshiD8MMAAMVYo1mYdZ/u+OFIzsdImHjk3DfF4Yb0g2SZGYYRP9/g12TN6koxvd57Rmk2iE+W/Rywx8bfLBg4ctfn8bqw5HjhqmdpClRm1OjdUiKohmaiaMlOKxlY6bfOC454jQrAPCjB3lQ6AouJnaWQacce0WkkWqpmaqei3ibDMCNepjSahSFgd13s375dZeEquWlGbNKGykBkVttEkKpNTnepEtqqwWVM2Rbo0dw4i5rUGG85V9at8Bw5JwooTppbjBCHjxOU3k1y/ClRShcEL39r5AbDKLTd3jqHvPGkyoLC0Ri2dWyDKgMD74c1TA32/wWDTMFFksPEowmgVKhZ0TI0w5H90Hy4zbD75OEdgFUzJYVnGqkvSd+emgZA+i8+WDLafcpyuBEhSxE7+GRl29fE5QYwjFAneERUC0X8Gyy4C0zpJtUZpVpn1ZyCpcSW5KfJ+W4TwfpguGnrTM3rJyDLXh9g6L98WegHL7cVSt2VkUPhKmfKxOH6ewwCuSH90xAhNDX8qOpW5bDYtVurGPcggy92N4rPurv38OF/fGOEKtpdWi5sMdOd+OfUHLILHTpOmW3qzMYwl+PQH
  jobs:
    63882ee65d: gbcYT-
- runs:
    - exitCode: 0
      trace:
        brotli: G60DQIzTFfOihHUPgthmqtxnTDuliW24N4tOV9/RU+ceL5b47HzvdFac3RP/WNKJDpiKUz331BwPsa5Y4pMGH8JzBCILP5AmMs3EVhd9D7K12ijgVQgUOqX8i1PZeUGRf312/It5OXUbsnktflcZSuo68q/d2KVZGjGu5LFmY9uGLjGgFVVx+yvzs9fTaAjSIAzqxbaDMMzB+r8AaTVE/Fj7GymDwGkpVFAO2xCjXanblot63wYYHlnH3NcMGGm4mlE2TQvDBKxg
  jobs:
    5be72fece0: 7ziD8m 8G1pOV
- runs:
    - exitCode: 0
      trace:
        brotli: G60DQIzTFfOihHUPgthmqtxnTDuliW24N4tOV9/RUwDoteKI3/dOZ8XZPfGPJZ3ogKk41XNPzfEQ64olPmnwITxHILLwA2ki00xsddH3IFurjQJehUChE8q/OJWdFxT512fHv5jnU7chm9fid5WhpK4j/9qNXZqlEeNKHms2tm3oEgNSURW3vzI/ez2NhiANwqBebDsIwxx6/xcgrYSIH2t/I6UQOC2BCsphG2Kwy3XbcrPetwGEx9Yx9zUDShquZhqbhglh0pYRDA==
  jobs:
    f7efd9e5f5: Z50tQj cmaOoS u6awGV
- runs:
    - exitCode: 0
      trace:
        brotli: G6IDYIzTFfOihHUPBDhHPn6lXywym0Wnq++0S+eGhxHXr+Glb+H/pjHPN6b8wBS+6rmn5riIdcUSH+n/6M4RCKz7QKrAvBB7Uw4DSLd6J59HIZTZlFyUl7zxjizlQ3oW5bSY+x3ZspX5TUaiuJ6Udzu7LGsDpoW8tnRq+7ClOrSyLh+XLG9llEAQZAPW/wVIpSHghTpfRxkETkihgBLYhxftCM0y3arxfYDhkrWNY1WHkbqjGmXDMDEMwAwH
  jobs:
    5be72fece0: CDKwqQ
- runs:
    - exitCode: 0
      trace:
        brotli: G6IDYIzTFfOihHUPBDhHPn6lXywym0Wnq+/oKQD02nDE73urs+L26dz4xyoPmIpTPffUHBexrljiw/0f3TkCgXUfSBWYF2JvymEA6Vbv5PMohDKbkIvykjfekaV8SM+inGZzvyNbtjK/yUgU15PybmeXZW3AtJDXlk5tH7ZUh1TW5eOc5a2MEgiCbGD0fwFSSQh4oc7XUQqBExIooAT24QU7TLNMt2p8H0C42trGsapDSd1RTWdDNyAM2tTDAQ==
  jobs:
    f7efd9e5f5: Jp7Z4F
- runs:
    - exitCode: 0
      trace:
        brotli: G70CIIzTFfOihHUPAjpHfvy5NfEoKppFp6vvugOAgsAy+Onb5z9Hz7Ko1tY1jTlASrd5qXR4lq21hDT5Yd4QCCofyArmhdibchhAutU7JXwLpPFMF+Wlr95plQ/pWZQLMvd71qNqH0luUHm3sztio3pN4NrSyd2h2DUQYAqlbiewYQ1IqQZLEf1Js2fYTdMoINj4hxbDMOCN3UHDsTihF9C/Z9B6nfk8L4rw09jSAA==
  jobs:
    29d910a12a: 9ihXtO
    a82db35044: 8VCXbM
- runs:
    - exitCode: 0
      trace:
        brotli: G70RAGRVV9Nq+eHQJXp1/5Gnpoq4B5wekP/vflpAISt9TqVu3k1SABwoUESgJ8dOAQtlft2A5IRkndJ6V0In0J14rrlj0JthhThF0bNgFU5xu8MK3cysVjhFcegcVg36uhp8bU5+tK/te2oljtr4s+126XzhnOnJzW/GczNsn1Pdo5ZVsCyRrMDcXzrBYq+ZKf4YoteHxSxbvDPMvfvnc82wYpjL0CYqjajUsaFEZAXJQOUUmVQUNtNhGScMpwwZQY0YwMczGQoGJbcKn7KJmE9/28lPOTFmKJ9HH/4V4HbqrEFIE/5utzts17s+CvcSq1LkJgwoTWREiS00iczElIc6kKVKbFSkq0F26OMOYZS2BRnhmvyv/J2hCUJKGKKD4ROGi4uIb0/a7o6OUsp0SEMPcLuHruF+9/H84tt4GLyQWspNP3cDsAoAqCs56haw8O9M2vPvgyTQXd+g/5C1AIShjJg7yILDxG7nuVMXWtcZonKMJ174OeH6BoM9akiiD8Y2MRdQyq/FmVgIN+HHpBgheChfO2wU6VFHi/wGLk8zpAu/7lCV/xlt2gNxjergkJ9AdO5IcAFpNfitx5EH4ed2uyR96mIxGLz4Q+xGfTyI3lq87rC3UfAc+CJL0naxBzIwGHNQfQ0MWVinERjw7z9JC28OXJ4l20ZpsOvx1c6SoxZpklcShL1CYHxxXoumbDLbtOLBdhjZ6fPg+92BPZQBxexiZepqufFdsxShWVVYkNcYVglobVAPxuofxmC/qIIjNeZaRQAxCgK6FmNWhbHSyBZo07+ax+eA+Qbm1AbNAMhGyMktS/k1zgpIaUSDvfWNsuNqwyAxXOsmoK6HGlMkwPhCsITUYDEKwdbXAg==
  jobs:
    38b2d9a7a7: KCf-PM
- runs:
    - exitCode: 0
      trace:
        brotli: G74DIBwFbiz2khRunWe8NqZBmIfkz5GxeiVMjNyW6u4ropUWpoJ4s+h09R0452zM5cMRV3vaaBZt0doWpXBwurmL2shbWbeZpDzwoO+P5R4EaiR/QCrkgtiNDAGgm97RsiyIHZ7TCXl1XU91LQ/0FLIhk/3e7WtoPAXE3I4dfEXJYsWbjabUKIzinL9uuPOUISy39o3PMiIaQK0VfadNaknMZRcqOfKd3hNyL2S2f4nIlyTbd3v1QXP3h3WWQw/GvlFA5NHGyvytomFnFA+TjnF1xn+qAv+K2SZgE40iICkO
  jobs:
    1085db64c2: TfgET0
    742f7d509c: QMl47M
- runs:
    - exitCode: 0
      trace:
        brotli: G7QRAIzEOKbwRBQ8ZKUuq/ZmA3gmyrgLlVxZiQzSAxko2Cw6XX0tXMsHFPKljzXZSfLMDsgRlVkRyhpxypSEMn1XIFljukS3zBv4YGWyX7DegIBrFNVC9jXqBqG3qCag6JY9ymDiqplKT6bY9zaNaleMSpurut72pqqrre54KJZGv8IO94LLKrIsjqzBvFueaNNiZnJ/RzHgw98sm/8VsN7zy7USSATC0l54le9wrFzNXhFEXFpVyI72i2gRKDt2PYFrgYygJgzgkUYGghnqVvwpn4iY/LWdvWyJRZPyGOnDuyN4WDUrIoQJX3c0Xb1vBhGexa3iItS2xb5XOuwtIsVFoF0ObWWVceUtnMhfzPBDjwwIo/QtlBGhyb/K/gq4IK7CER0C/3BcnIS8w1w3Y88+Bziko/uk3wPXXJ97ZCDwVdS2HggtWdMrwwBZBQSoLznqFzD33mvd8/czSqC/vhnfwbQgCEeZ1zowgffWYajYDIajh6G0nOiJm06xfmg3OJSS59wIcRBeUFOhLY6UiHARoQzEROFVPfHANyr1ee8xeJOMnhRIGl7Vuyr/Mpx97CjjqN4O+QHpzikHLyB9B58NjdKyH+t6m/qpv0W/9eC1adfV2BWDz7j73e061v9ZRLJ4SJH/Qhd00lNUVjYtsV7KKXoVUhKoO9ItceCzBIdUigJoabGzhGhcWmFUFYJGBWFp6Xwt9dMWq2/r5g/9LJlmn2Gv5SzRHG+n01q7pb2zRIFVTZlfNi1ODt3zVnp2SeV1nG13JLSntmAHs0i2V0V8zC/qJMr3YoiD4NrHXnO6tD6sWWLNZacb4ru2p7PPvywoZ1wmf3zYAgVdFg5AccZpoY1H1zwArhHg+jDA9o8AtuvbLURwda1XNQv7AA==
  jobs:
    b208d15cc4: -FZdGz hUGMJ3
    b73f99b00e: 3uSaSl _AcUUQ
- runs:
    - exitCode: 0
      trace:
        brotli: G7QRAIzEOKbwRBQ8ZKUuq/ZmA49nooy7UMnVKzFJD2SgYLPodPW1x/20gEJW+liTd0nK7KpaB0ADVoRyRnxlRkIZQDk5Y2Yr2uxk2CM/UjOrXxS9DAFLkGohc4myQmgtqgnImk2LVtB5FXWpBl3se+taccx6qfRtWR5aXZbFQTXcZRut3WLHe2paBctiyRrMu+WB9jVnJvt3ZB0//M2y+V8B6z1/spMCkYCfm2uncC0Opa3YybyAc6Pw2VJuFqw9aYa2I7AUyAhqwgCexMhgMKRuVT7lExGdv7azly0xM5RHSx/eI+BhxShBiBO+rqua8lR1IjyLXYSZr0yDXSe32FkHkjNP2eyb0sjDwllbgbsY8kNPEhBG6VugEaHJv8r+CrggrsIRHQL/cFychLydXFZ9yy57PKSj+xK/B69xn3uSQOCrqGk8EFuypjcJA2QVAFBfctQvYO69Vbrn74co0F/f0HcwLQDhKBOtAxN4bx2GyIYKHD131HKiJ246xdqu3WBHTI51I8RZeIGmQlscKRHhIkIZjAnhRz2VgW9U6vPec/BGGT0pkDS8sndV/mV49bGjjKN6O+QHpDunHJxA+g4+6+gTw3wsy0Pqp/4W/caD18Quyb7JOp9xt7vbtYz/SUSyOLX7mljRZPpBhZgEcrHuhcAgC/+rXNNVS4HP4h1SSPLu+XJn8dG4tKRVFYJaBWG+OBt105atmXzOkq73h7LFE8jPpSmMwQebjcW1dvOFYgkC25oyf9K0+HpwzxvxZI7yMybbHRHtqS3YwQyS7UdQOaYX9TXK92LAAbj2pdecLu3Oa5ZQc9Ooiviubmny+ZcF5bR59MeHTSnoQkoAxOHTlI1H1zwDrhEo9WGA7R8BbNc3W4jg6tqtigb2AQ==
  jobs:
    b73f99b00e: OgM7bd
- runs:
    - exitCode: 0
      trace:
        brotli: G7QRAIzEOKbwRBQ8ZKUuq/ZmA49nooy7UMnVKzFJD2SgYLPodPW1x/20gEJW+liTd0nK7KpaxzhCRShnxFdmJJRp3YDkjJkOce5uPSk6k8zqF1kvQ8ASSbWQuURZIbQa1QRkzaZFK+i0irpUg872g3WtOGa9VPq2LA+tLsvioBruso3WbrGjPXVaBctiyQrM++WB9jVlJvt3ZB09LGbZ/K+A9l4+2UmBSMDPzbVTuBaH0lbsZF7AuVH4bCk3C9aeNEPbEVgKRAQ1YgBPomQQGBK3yp+yiYjOP9vZy5qYGcqjhQ/vEfCoYpQgRAk/11VNeao6Fl7ELsLMV6bBrpNb7KwDyZmnbPZNaeRh4aytwC2G7NCTOIRR2hbSCNfkP2V/BUwQN2GIDoF/GC7Ogt9OLqu+ZZc9GtLQfYndg9a47z2JI/B11DSeiCxp05u4AaIKAKgrOeoWMPfeKtnzz0Mp0F3f0G9QLQBhKBO1AxV4bw2GkuH/0q+QWo70xE1fx9qu2WBHTI51I8SZeYGmXFucKBDhKlwZhAnhVT3lgW9V6PPeU/BGET0pEDS8snNV/mN49bGniKM6O+RHhDsnHzyBtB1819EnhvlYlofQT90t+o0nr4ldkn2TdTbjbvd3axn/E49kcWr3NbGiyfiDCjEJxGLdgsAgCv+rXNNVS47P4h1RSLLu+VJn8VG7tEorKwS1EsJ8cb6WujFls26FhK2Z7PpZ0vUuw17LJNCc7KjiSrv5PliCwLaizJ/ULS4P7kUjnsxRXsdktyuiAzUFO5xBvL0qysdkVpeRv4UBB+D6l1ZztrQ7b1hCzU2jKuK7uqXJ5yILymnzaMGHTcnoiuQAiEPnaWuPbngG3CKQ66MAuz8C2G1sNhDBzbVbFw3sAw==
  jobs:
    b208d15cc4: Lxkb4q
- runs:
    - exitCode: 0
      trace:
        brotli: G80DABwHdiyziSSYz7OFTUZdI71ZvUh9oshsFp2uvmC6kfLVM8degpKQMP/nmo25fDiTLKugYaRFa57dO9IvRPe2NTLwRZComRA0tJHl/1A9gwCDFIRkzAti31EQkG71ji7OBUEyTGVRXnLtLSnyIT2LcqYz97vc14GbCqp1O3b8J5IOS/7Y0qktykd26Ocb3jx4BNX9IpNWhDjVmfpxGHP7OgDDVeT/bGVdVjr5hUJCwFN3RACPOHPeBLwsOQmCnX7Y3O+jNV4KBXxhUY7YkzOVwMcXRRybkI5zOZBvq+C/gltTiInGEYgUBg==
  jobs:
    1085db64c2: 8wRhkK
    742f7d509c: K7Ynb6
- runs:
    - exitCode: 0
      trace:
        brotli: G88KAByHsXtkS3/Mor+MnHSa09fXugFeiAbAr7iyMC0HnJS2hUiz6HT1sfp7TaEABv2BxPDf/ne/NSux0I/1SmU848GQVI8GSAIYkqYynNtdA7Vwmcf5L2S9AQQ4hJc+ArqHZQWCGejJBADe9A2Yg42V2UrPbbHP2Zac8E5pe1CWY2O/4Q6a1azlS8sMoEFf48RJi3jyQ+apcU5GNbaQ/y68RcTklq3+Uis+nw0VhYzGwi0CGXqYKl9jwKMEhSNj9HTIkyJSbuoHFA4pM3APAkxmbADMqJ1zyL4R2vh0CS20yNpJ0VBEWJMEI7nI4SK74umOqimnVSvCU3yZ8li7DoaB8DAoEoU80j7GrnJEKoPCS8Jqxh9NFhhF6WN4jRqiTRSyX+qKWKsOWabwDwfGM6q8w1hWncEQIwzp8Dbzf2AtetxkAaHMIte5IFiyp8XCAeyCBKhpOWomMP0xWvfK/ZlXUFOHM0/BskgPnrLUOLBA1TSStqORQaiVE8VIB2/BoFqrpI2XVMz0gnsPgK9z8oMRXipL6pjxiW4A4f5njylhZruv98X2X4sdv+bMm9Tc43IojXwMdTLlMst7UObixhdZrhlprYsFPyFZqv5atg+zphutK5uTUSgzmjqqndEui8eGOua492U5LnmosUnHubDczNVV1/DWVQ2zOrbn/O9QgUjQPqoJarLTA6PaCaFQGOReJiEUBJ/RBdkyhHNEogNSEffYNL5ADKB9n2CKJFmek50dZvwv+5YZkF7w9FWrgTgd
  jobs:
    748c4a906d: boMT3D
- runs:
    - exitCode: 0
      trace:
        brotli: G8ADAIzTFfOihHUPgthmqtxnTPtKQ1TWLDpdfaduAsCPsjDitf3T7C/KorF9beMAA6MEwzRPEkkZDeL06ssNC8//Iz1EIGL6gDSReSH2phwGkG71Tj5xwVQIqVKUl7L2iCLnQ3oW5QiZ+x3+spX5YVqSvpicdzs7R2XnZGuZbOlU6iF0DVzKunzqDct7NPNkCNIoLG+caPzIlC8eESAIMhOh8y+AlnVEnL9oCykquCP1UINdottWlh5BPQ3C49Yx2zUDnzRcLfFsGiaEybYMcw==
  jobs:
    f7efd9e5f5: 0niy0p
- runs:
    - exitCode: 0
      trace:
        brotli: G8ADAIzTFfOihHUPgthmqtxnTPtKQ1TWLDpdfaduOv/wxyduTf80+4uyaGxf2zjAwCjBMM2TRFJGgzi9+nLDwvP/SA8RiJg+IE1kXoi9KYcBpFu9k09cMBVCrhTlpaw9osj5kJ5FOcLmfoe/bGV+mJakLybn3c7OUdk52VomWzqVeghdA5eyLp96w/IezTwZgjQKyxsnGj8y5YtHBAiCzETo/AugZR0R5y/aQo4K7kg91GiX6baVpUdQT8PwyDpmu2bgk4arJcqmaWGYgGUO
  jobs:
    5be72fece0: EIwY-z
- runs:
    - exitCode: 0
      trace:
        brotli: G8oCQBwHzjk9JocOY5S91iJbNzHNnFN297plKdIRJgNuFp2uvqOnabzqVT+fmtIDae1s0316OgCf6hmPRNxidNp6HXy/xCsESuDfaAoLsnf1NIF8a3cUeY+Ol5jZjufaVvVl947FmnLKz6q2HfO4W2hba8GnRl7sIHaHrsN/tnyp5+4DT/ScNcUKmohJgO2G+gpcS/Y6vyKmMyjvmU42nuWImjGuSHpAbBcA9wmoYkgkDzLVpAe2t4Ms2IhnxDoTmrV47jV8qc4tP+rTO7FXAie40DMvR9QgZ4PBiC8gunf7VoKFb+1bL92h/buF3wc=
  jobs:
    36b85f7139: MQMysv
    5ac6c88b67: EpkO1c
- runs:
    - exitCode: 0
      trace:
        brotli: G8sCIBwHbiw3F5cxFrwGAq1LffleShlks+h09Q2RdQcABYFl8NO3z3/AF2VRra1rGnOAlG7zUunwLFlrCqn/M28IBJUPpIl5IfamHAaQbvVO/rdACp4pRXkpT+8UOR/SsygPZO73LEfVPhK5Qc67nd0VG9VrAteWTu4OxYaBAFNo3W7gwBqQJDVYEtGfNJuG0zQt7jMputdgAjB/KNKYCjruDhr2RHfMgGk+g/LrzGeaboSVehoN
  jobs:
    29d910a12a: MnBtuk
    a82db35044: RTNoqZ
- runs:
    - exitCode: 0
      trace:
        brotli: G8sCQBwHzjk9JocOY5S91iJbNzHNnFN297plKdIRJgNuFp2uvtMur/PUU16DumiBlPVLf9PSB/BXPeORiFuMTluvQ+iXeINACfwbTWFB9q6eJpBv7Y4i79HxEjPb8Vzbqr7s3rFYU075WdW2Yx53C+1qLfjUyIsdxO7QdfjPli/13H3gqZ6zplnBEDEZsN2hvgLXkr/Or4npAsp7picbz3JEzRjXJD2gtouA+wxUsSRSAJka0oPY20MWfCQy4p0LzVs69xq+VueWH/XpndgrgRNS2JmXI2aQs8FgJBcQ3bFhElj51r730h7Gx1uEfQ==
  jobs:
    36b85f7139: OqK7CO onf34O
    5ac6c88b67: aNB6Qc bN20IG
- runs:
    - exitCode: 0
      trace:
        brotli: G8wCQBwHzjk9JocOY5S91iJbNzHNnFN297plKdIRJgNuFp2uvqOnabzqVT+fmtIDae1s0316OgCf6hmPRNxidNp6HXy/xCsESuDfaAoLsnf1NIF8a3cUeY+Ol5jZjufaVvVl947FmnLKz6q2HfO4W2hba8GnRl7sIHaHrsN/tnyp5+4DT/ScNcUKmohJgO2G+gpcS/Y6vyKmMyjvmU42nuWImjGuSHpAbBcA9wmoYkgkDzLVpAe2t4Ms2IhnxDoTmrV47jV8qc4tP+rTO7FXAie40DMvR9QgZ4PBiC8gumNPR7D0rX3zpT+0n7fw+wA=
  jobs:
    36b85f7139: 2VIYiI
    5ac6c88b67: Yg2NFM
- runs:
    - exitCode: 0
      trace:
        brotli: G9EJAIzEOCbxRHTxkP/pVlWbeXtiH9Ohv9IrshIFVixw582i09XH//+rzRQFGPpXee/+/9p3iybbV+z4HA8jWT0dIAnDSDYn4pxdnVQIt3m1/UXQ2yDwgKc+AsMHHI4QrjfbLYA4dw628LEcX5sPP9rnfE9txaSN3x8OG+e/4A657/0ovjzXo0Hf4SimVSLzIfPU9MHWJ2yl+F3EiIjZLdv45chF75eD5qg4chnaRKURlTo2lIisIBmonCKTisJmOizjhOOBQxlkAAHRZWYDYCnZJYTCjaxPDwcoRjmys6moJyOxrUE39amNMBIe7jueD7vjGAVPYlWK3IQBpYmMKLGFJpGZmPJQB7JUiY2KtFjiY3TpGH7DMTxHu2gHR/XLQUWsNCGDHP8gMB7R8Z2kw3FylFKGYQgfX/IfWOvujy4dgqpcGJwxLOdnbOkOUBcY4LbluJ3A+rszaU+3l56B9vuWHkPWwiCosjF3kAUd4nj0XP9a41t4phnwSYTdnXfj74MTDUuimvN9xLUlcW+9YTHCXrszAyMAL/PUUCPSx60uUgNFL3GIRky3rkoPZtr5khVHWjukNeQuFAd6guEM7puYlkH4eDhspJ/bW0wEZ7HQdktPZzFyJeKWx46C/2tfVEl61ydGhl0PQajZMA41tp7GEJT4Q9KyS8ecXiVzUZrxet/4CjmADt1gqhRO27Lra2n6L3ee69k8eP6y0cYCdA==
  jobs:
    748c4a906d: gBfeHH
- runs:
    - exitCode: 0
      trace:
        brotli: G9QCIIzTFfOihHUPBJlT2aV2xEoDwt8sOl19153rt/KMCw9B0kqzYxa1tbXPkzCLNOCA6To3ymGdod6jwWYO/iivCCRmfpAusazE0VbjCLK9OSjgWUCVj9SyutXWG1Upxuwqq4GyDIfaRCjlQ3a8nVL0B7td5haMZWx7NjsHmzdxVE31xpPxEOQxA2GYN92ZxEP8Sd6WxADxhAZuhoNX7SXDseNKnY0HNHyTrrXWTYi0DN2gjwM=
  jobs:
    1c916bef72: YfFk_Y
    d926764603: xxcN0x
- runs:
    - exitCode: 0
      trace:
        brotli: G9kRAIzTHfNkZZJRWrXZtFp+KPqIXrf/yNOlirgESYFizv93Py2gkJU+p1I37yYpEKptigj05NgpYGWnxa8bkJwx0ymtdyV0At2J57o7Br0dNohjFL0KNvEYtzts0M3MaoVjFIepw6bDUFdLqM0pjPa9w0CtxFGbcLbdLl0onDOe3PxmghlOnmPdk5ZVsCyJrMA8XjrBYq+ZKf0dwuvDYpYt3hnm3vPzuWbYMCxlbDOVJ1Tr1FAmiopkpEpKTC4qW+i4TjOGY4aMoEYM4OOZDAWjkluFT9lELKS/7eSnnJgylC+gD/8KcD911iCkCX932x22652PwrOkqhaliSPKM5lQZitNojAplbGOZK0ym1T5apQd+rhDGKVtQUa4Jv8rf2dogpAShuhg+ITh4iLiO5C2u6OjnAod0tAD3O6ha7zffTy/+DYeRy+klnLTz90ArAIA6kqOugUs/Ju0599HSaC7vlH/IWsBCEOZMHeQBaeJ3S44TUPrOkNUjvHECz8nnG8wOKCFLPlgbBNzAaX8WpyJhXATfkyKEYLX8rXDRpEedbTIb+DyNEO68OsOVfmf0W5yIK5RHRzyE4jOHQkuIK0Gvw048ij+3G6XpE9dLAajF3+M3aqPB+GtxesOR5tEz54vsmRdF3sgA70xBzVaYMjCOo3AgH//SVp4A5dnKfZRGux6erWzlKhFmhWUBOGgEJhenK+iOZssNq94sB0mdvo8hGF3YK+lRzGHWJm2Wm561yxVaFYVFuQ1hk0CWova3lD96+jtVzVwpMZcm4ggRkFA12LMmjBWGtkCbf5X8/gbMN/AXFqv6wHZCDl5wlK/EOeFB1LwhqgNNDT0296k0LnZOEoo17oNaOqhphWJM70QLDE1dIxCtPVNAA==
  jobs:
    ef7b57f58a: iYFKot
- runs:
    - exitCode: 0
      trace:
        brotli: GwoDYBwHbixnylcxXg+C2Gaq3FfU60pBxGbNotPVN/Ymb7nu8xmv97PSbDjr+89/DCGggGm6zZ7lcYosV4FPRJQl5C0QSMT9IF3iOIln7NYVVPfwUEJRcFQ2rrbdVxVeUJVmrT5t586P5VElJK08xQprR2nmh90Yy8LHk3jc1d634ApMvLqh+5vIML0FufkhHpVHOWDlxuKUGmheKl8V5E1IeU3/53J+3ilIpGk9TO80fcRI5pAGCOZoYDW3YMV7qeHYpm7WLUDg03Stfd2ElJahN9B3Bg==
  jobs:
    1c916bef72: eSFuL0
    d926764603: kyc9l7
- runs:
    - exitCode: 0
      trace:
        brotli: GxQEIBwHzjk9JocOY5S91iJbNzHNnFO293pAzhdwmAy4WXS6+k7dvM4jjyC1H9saUyduXfM8EAnAA0ydjgkbSN/iXGLaipeIQT/mJQSZmW+jZYiRPflpAnqLOwq/R6KlFWWi2ZfOX+WeiMvCTvp0vkxE416WosrpdQt+scNZNH+cx2PTy1h/Mf0wuL2dywshVYqB9L7s3QZqFL+qn0vZC2DvQzXeaOZjWk9+LvNAgzkYgkDEgI+UEQsAXSGDA3LdAhrEJZSQ+efubQsNVdPBucTOBNAlXojvHxmxBeCtVmh0i3DA2QLDVGccT+PtMfUbKJ8tsdCzwUQXAgBmROJyfzr/OndQBKLE+NZlDgtM+IUZwT4=
  jobs:
    7b40b821a9: XU48GQ
- runs:
    - exitCode: 0
      trace:
        brotli: GxUSQBQhSeemzqZVp4eiDAH6y/4jT3HYLpFTIL93TAsoZKW/V6mb+0kKACNUAKiI7eTcnAEWyrRuQHJCcgR0iPPu7UIFMvEXsjsGvAcmiGP0eBZM5Bi3O0zQzsxqhWOsD1OLSYYcqZNrc+KRvjZn7ao+asNn2+3S8tpa05Gd3wyzM8yfY+Q5+9RCKY6qvDxZOsFij0tyP0bdoeFPli3fFebd/ZdzrTBRGDZy4rW+Q7F2DXl1EFEj2pAc49fRJNAydj2FY4V8oEcLECizGIVPSWwdOq0RCU6OTgpSPsxbUICRR3Albr/2rEUwDhwH7A7b9a6LwL24bVyHRgryvcYhbxJpqgPjUii1aOLWmziRv5iihYHSHMxKs+BDGqZwKN4VKiD8SDV0KXxCbXGSsR1N293Rkk8BglLzUKn1QJrp10CZW2KdlOLBoJyXwdIIwCmA527kuEvA0r81KS++TXFHV31TXJCxEAc1mTVvkAGScwJ8WJ1Fe5pCKNNCAWq8J374MWW7xoOjUvCcD6U28ZcCtXXLI3MRLtKaGRbheHhfG7HRFMidMIoNmD2rkDyCurNV4RTP8h0zj+78UBxAe96oCGelQ/hl1LEU8nO7XZYCuPvFsHgEpeQufTzUne747e54HfHsWSbFA1X+M53AmwXrbF/sgYwax1dzCgqrlwwLTACUYJ9WgyEtLDYlRA3UElaeiLJSxMJKea3q0xfVdxxmp4AicN7V2EPpEc4RViat4ltYaZQoMqtWC5e1kzUmulGkvSH4w+htVyWw54ZkWxAQrzCEoRrjV8Nxq5I1ZK78qjSfA+YbIafWy3pAk2i5OafEX+PcArV4aFy4vU6w36wUSeLpBpp2ULuL6C+sAIrkxpVxEOtADg==
  jobs:
    38b2d9a7a7: AbyavJ hOPKeu
- runs:
    - exitCode: 0
      trace:
        brotli: GxUSQGRTZ9Oq00NRtgP4l/1HnuKwnRI4adn/HNMCClnp/1Xq5r8kBUK1TRHg+cm5OQMslAGUkxOSdYjz7nRJhTI510J6x4h3whhxigFPg7E1xd0eYzRzvV7jFKvjzGCcIkdq40qfeKKvzFmzrnql+Xy3WxleGaM7MoubZmaO2XOKPO2QmpRiq87L46UTLA+4JOdjVB0a/mTZ8l1i2d19sVASY4lBbbVu49kUKUeTW/kh1aIJyNZeFba+siLHlTiVaA/0xwIEiiJG4+MyW8dOa0SCk9BJQSqHGRMFmPEIrukOa86KgnEg7LU/7jb7LgF34jRRFWhLkOfWNrltqKjytUOBpUQdNW5rh95onBYGiupgVpqFELJiCkHxLlEBEUaqoUviE2qLjUztUNrte0Me+QhKzUOF1gNpskcDRWmJadISJwblsgwWlQA2BfDsI8eegKV/o3Ne3Bsnh1ffOAkKFnRQkynLBgUgbU6Av1dn0ZxmEKpqoQH1uScRePd/OXhwSAKu/SHlNv2SUNduuWZbhJ2szQyLeLy/r5mYaRPILoxiBsuelWg8gsptVYjiabZgy6PdD8UKZs+bFCFWOoRHhvSFsD53u1UrgP0Xw+IUtJjbVX+sOt3xm8XR2uI5qJkUt+fyAKRh8DlCrQQk2mTDPSGBNf6n2cKbAQNA8Q9pFGj57GJTAvRAzWPtiShrRcwuy3I98+U4Tr0tAueeKas8IHypasoIAUC2n/Ccml02SshNIY3honfygVE3RDIYg7+PwXxdDEseSLYDAekKQxzuY/oecNruyRSci78qzeeAxZbkxAbpAKhNlpszSvQ1zg1Qg4fBhbtr+8vtWiJLPOMOoFkHvbtI/uwSUCweXBkHMQ1k
  jobs:
    38b2d9a7a7: hKU1no
- runs:
    - exitCode: 0
      trace:
        brotli: Gy4PIORUl9NqXQHPlHCVvSNPcRQZn8B5IP9zTAsoZKX/1uS/JAUmVx5RbuerWj+5m/HoZyuUmQRUZjrEubu1JxXITErtBUI+ATXAO/h8CdTiHVZrqCGO/XwO76C3owh1C0zUiDm/Z7G+j1E71zvn2Xi1mkXm/xmMp+WgjzSOobu9C7/CXSNTpKrGvG3ck+lGNCn5K3oQiKUtW70oyMTd9xOnoFZQGBFSm0msXOIx1XmJhtsCpc90GXInqiRV8K6AGPT4AUJ9XuP/p1JdB1CrRoqhqxfDmCFXRgpRFgnP8TbZg8NgQXBdWG9Xi/UQg50kttKFFxyz1EhMQ+lQ5z7BQjhuKpsGWWbFKXUM9XZhVyoGL9JCpxTUFwWaiIPUR5+CG/QXDjK6B3G13kXMMBeh9D3Sqz9EnfdzqLcHsU4L/mSpnJ3h3hpALpDPHctxJ4GV/+iTXnw95QGd951yQs4CD5pyYeYgB+7Q6zWN47Cml4NHNd6TIDln4tB48EBDUvmh1DLeEkhbtzwxF+EqrZnlAv/NfG3FVjMfd7kotiD0vALOCLuuVYVbsu32TDi6q0NxBNv5oyDclcrgpwO7novP1WrG/NzZYpQ/wwJ67HZbPahKMO5vWvLbkylSUnDkP89AHiIxx8F0Q9Cv1Mi8Og1RUGFkMW7zlHyDdcR2TIunFKhbukZLBnFaHjAN9F00Yy1q5tlebPVtwhiZKrzXwzJb576ppjN+ppTb25agMDGHXj/+oa4DXAfDyTwWpWoYHccHwtL0cR3B19wgZ4Jw6G4d
  jobs:
    659db78c92: MHoH-K
- runs:
    - exitCode: 0
      trace:
        brotli: GyADAIzDdKM9f4QrbDaZFnMq+5e2A8rIVilAbBadrj5H50Ce8dS+VjYbYCQO07IFZtiAOnNXSkzytO22WT6KZhww3QeBB1jPwA9oWoghjcoSwOuTARqgLp1hNNPtD3wFpTeFEdOmKQbmQ1O/hhSN1mguDgX5BvJOnr2cX+cmO15IL52ScwOq5MNM0edFr5Uw13D0fNHAuH9RWgT5bTAMwXFE1+W2odzqD6zgWz7jkTYa5H+03ca0qX8dZ6LMrzX3ajeJd4h0eIKOeq9uSWXRjxQ+s8EoKQ==
  jobs:
    d6bc736039: 4eIi6U N6c6pw s8gvX9
- runs:
    - exitCode: 0
      trace:
        brotli: GyUDIBwHzjk9JocOY5S91iJbNzHNnFN297plKdIRJgNuFp2uvqOnabzqVT+fmtKNt9Y93adlugH4QGTqdOwZjJ0Wa1OT7PXQ9+u8QaBkfo2msCB7V08TyLd2R5H36HiJme14rm1VX3bvWKwpp/ysatsxj7vFtrVWfGrkxQ5jd+46/mvLl3luIXgi6GwpXtDETAJ0d6ivwLlkn+dXRHUB5X2rJxvPcqTNKFekPSC+C4D8BGQxpJIHrWoSBPvbQRss5C2xzZRmK557jV+rc8uPeffO7JVACh70pZchdcjZaDDiE4ju5Jm8Q/Cb+sUMO1w8xUvlpfO0f3rh9wE=
  jobs:
    36b85f7139: 32TbCJ
    5ac6c88b67: k9MN3z
- runs:
    - exitCode: 0
      trace:
        brotli: GyUDIIzDdKM9f4QrbDaZGXMqm/sRZGSrFFNSwDWLTlefdQcS49Ve+/ayLJG2MHwra0mQlEAugWi6TeowInpTpyY+QcH8w/IEAndwPgDfQBSiz+KqAvC7tIcmOJM65iieuM9E+RlW/hjFnImUPRe9NM8+Q6O0zERIkE9WtPTo6PS8Nus6wU+V7BZAz/wuM/q0TVWRPMPgpXHPvuqTWnXId8c0CSeSYdD1wF3pAzv42UcyW6NBfre6Dpk034G5aPlzzWO6UsQFaTlHl85vqFZUfXWj1QmjOA==
  jobs:
    d6bc736039: jckLCg
- runs:
    - exitCode: 0
      trace:
        brotli: GykDIBwHzjk9JocOY5S91iJbNzHNnFN297rlOZ8RJwNuFp2uvqOnabwGFa/aO9adBzL8+m58ZkOatjUQFOS+0uWNbfaMKO2HvIJAyfwbTWFB9q6eJpBv7Y4i79HxEhPb8Vzbqr7s3rFYU075WdW2Yx53exSdhtc38mJXZ1X+NI7Xli9j+83gqbiDqfnCEEsFoD6hvmrkjPJX9WuivQTlfakhG89ypA3o1+QDQD2YASEKgMeSYimAa0gc4nUPMMRSQGKRnHsde3DoQif3irgiYMSykd4/MmKPgo8i0ewREcJijxpYKTqeRV0e0yenHegp72PXGf/1It0H
  jobs:
    7b40b821a9: cfv86G y0IYQd
    d70cdf8540: QmFWKw UMK0M5
- runs:
    - exitCode: 0
      trace:
        brotli: GzgDAIzTFfOihHUPgpiX6u7zxJRBNotOV991BwBvC8u0ZW/Ln2bHLGpra58nYcYBBkzXbfpM+UVbC4WK/yO9IRBp/SBNZF6IvSmHAaRbvZPPv4AKIStFeSlv7xQ5H9KzKCs09zvqspX5MJOkb5Dzbmd30eqZuZZjSyeXIcwGrrIun3gx7II0pCAIsuVdlJAoAtIZFcxGhhp2SbetiMsnAwPPrWPuNQNKDVczyy5s+qZl4AA=
  jobs:
    f7efd9e5f5: j4LhM9
- runs:
    - exitCode: 0
      trace:
        brotli: GzgDAIzTFfOihHUPgpiX6u7zxJRBNotOV991BwBvC8u0ZW/Ln2bHLGpra58nYcYBBkzXbfpM+UVbC4WK/yO9IRBp/SBNZF6IvSmHAaRbvZPPv4AKIStFeSlv7xQ5H9KzKCs09zvqspX5MJOkb5Dzbmd30eqZuZZjSyeXIcwGrrIun3gx7II0pCAIsuVdlJAoAtIZFcxGhhp2SbetiMsnAwPPrWPuNQNKDVczyy5s+qZl4QA=
  jobs:
    5be72fece0: uTdiga
- runs:
    - exitCode: 0
      trace:
        brotli: GzkSAIzTHfNkZZJRRkjSuaazabVcQIfolf1HnnLViUtwKVDM+f/upwUUstK/U6mbd5MUAEegAFAR28m5OQOs9Kz/dQOSM2YRqEjXA0iGNieUmicGfQBWiFP86VWwCqe4P2CFbmE2G5yiOM0dVg36WL2+Nhc/2vf2PbURZ238xX6/dr5wzrTklg/jLXD2nmIv+bealhKpEsyLpQusjsik+HeIFg+zWbb6ZJh7z8+XmmHFMJehTVQaUaljQ4nICpKByikyqShspsMyThhOGSqCHjBAiGcyAOYktw6ftomUT1+7KUw5sWyqkCcf4Q3hceqqSRgJX484nPbbQxuFZ4lVKXITBpQmMqLEFppEZmLKQx3IUiU2KtLFHDsMcYewKtvCb6Rriq/KT4YmiF9JQ/QwfMNwcZLxnUz7w9lRShmGMvQIt3tgLfR5iOeXWKfD4IFhOTfD3A2gKiDgtuS4XcDKv0l78X7OL9Be35zvkLUghKEsmjvIAqk6Ib9vneXLHEQ5F/6ihnwShI8zrq1BOKmGJPpgbJcCklL7tzyyGuEi/ZmBEZLX97URGy2C3BKj2EDb8wzlI6xbXBVfJpvZjrVHt4AoDhA+f2TED5QV4bNJZx6En/v9uiDAbTBGg4dwyN2nzyfRWk/Q7c43Ct4D36QkEMt/phZ64J/dqyOQUUP5aq+BYRmTaYUlgJIdozS40sqiU3JUQq3xihRxryCxsjxfVVMBo6au0+IiUAbfb2/stQwk5wwbU5fzrSwfpYgtytaivIKyychbg3owhn8dg+2mCvZcm2wPAcQsCqEwYgybOHYGWYN1467Z/A1Y7mgubdAMgGzEvDyjlC/EtaIFUtBjNgYrairub5Rh7jYMEs7XDzRvoaJ4ZRMJFJSQa2omIViHZg==
  jobs:
    ef7b57f58a: ZgqdwY
- runs:
    - exitCode: 0
      trace:
        brotli: GzkSAIzTHfNkZZJRWrXZtFp+KPqIXrf/yNOlirgESYFizv93Py2gkJU+p1I37yYpECpQHQHbybk5A6z0rP91A5IzZirS9QCSoc0Jue6OQe/ABnGMP70KNvEYtzts0M3MaoVjFIepw6bDEKsZanMKo33vMFArcdQmnG23SxcK54wnN7+ZYIaT5xh71r9VtCyJLMG8WDrBYo/MlP4O4fEwm2WLd4a59/x8rhk2DEsZ20zlCdU6NZSJoiIZqZISk4vKFjqu04zhmKEiqAED+HgmA2BScqvwKZuIhfS1nfyUE3Om8gXy4V8RHqfOmoSQ8HW/3WG73vkoPEuqalGaOKI8kwllttIkCpNSGetI1iqzSZUvJtmhjzuEUdoWfiNck3+VvzM0QfxKGKKD4ROGi5OI70ja7o6OciowpKEHuN0Da7rPfTy/+DoeRw8ES7np524AVQEBtSVH7QIW/k3a8/eTfoH2+iZ9h6wFIQxlxtxBFgjV8YV968yfpiDSufAXOeQTL3yccL4G4YgWsuSDsU0KCErl3+JIaoSL8GcCRkhe39eGb5QIUkuMfANtTzOUD79ucZV/Ge0mO9Ie1QIiP0D43JHhP5BWhM9GHHkUf263y4IAtcEYjB78MXdLHw/CW4/X7c43iZ4932TJ+i72QAZ6QxJqtMBQlXUaoYEe/9O08AYSwFIcozTY+fyis5SohFoUFCnCQUFifnm+qubqstq85MJ2mFkE8hCG7Y29lp7knGFl2nK++eVjqUKzsrUgr6DsMvJa1PaG8K+jt93UwJ5qk+0hgpgFIRRajGEXx04ja7Au/2o2fwPmG5pL63U9IBsxJ09Y6hfivPBACt6YtcGKmor7mxSYu42jhHMt20BTDxXFSKT5pWCJqaZmFKK1bwI=
  jobs:
    ef7b57f58a: fqAt5I uSPbOm
- runs:
    - exitCode: 0
      trace:
        brotli: GzsDwIzDOBZ80ZykOSPnVDb3g2KSka3azagCpsxLHZau/7spegpf4cZqTFoYFR5Ik3s+BRIMMJVQv2Eg26QiCPy8baodVpkHgnYA0GH0Bp6haQFDKsoSwe+TAUxwSscjMfOEnzgLS3+KBE+bphg4icN7AxtS/NehS420O8jLzTtCe8Jq77uXQzcdFPBaMqX/mm/8ly6VbOlA3neSbCT0SwrWkHKgTSOljbZUrGG5YvoMODwXvWjH9/yIZFlM7kV+Nn2WKNfMOG04c+hKZQNho4iem65qoCAf3vN/QXciSTwi1sx7iG8D
  jobs:
    7466447be2: AkEcsp h_-oVA
    b92bb2bc47: 5kQivI F5ZvjF
- runs:
    - exitCode: 0
      trace:
        brotli: GzwDAIzTFfOihHUPgpiX6u7zxJRBNotOV991BwD/FpZ59rb8aXbMora29nkSZhpowHSdE+EonB6z1mBi8X+kNwQiSz9IE5kXYm/KYQDpVu/k8y+QQihKUV7K3TtFzof0LMoZnvsdddnKvJhJ0jfIebezO2h1z1zLsaVT6BBmA1dZl0++Wd6jmSdDkEYQBNkYl/vRMQTkCyqojw417LJuWx4foE5DeH4dc68ZMGq4mjl2YTM0LYMG
  jobs:
    f7efd9e5f5: APylN_
- runs:
    - exitCode: 0
  jobs:
    1085db64c2: 6AxXbK 9liNqD IopnkZ VZ_187 eYqnZr m7-CqC mSg4Y- qfNI0r vh4c4W wb5f5x
    1c916bef72: 2SkyNm 4W41hP 4bKXPa 56SeT_ 5C0TjG 5mqNSa 6K1vAA 6axwxd 7iBag8 9VkRHS 9q5rPM AbRsPv BSCCR- BiTTjy CF6qK2
      CxkIqI D4W68S DAlEwD DFE3-p Efxz7Z FmikaC HDq_5u HzPvqt ITX67s Jawbti JhiqDe K-u6-7 K2zR8A LKgNYo NhOt2r P975g-
      Pehzab QRTvNn QVY2gJ RvoUxe S_ifhu TFUKUJ V5sBbp WiKIbh XukeRn aSVK_j bE3e77 bVgWgH bwrPPV cA5mt9 h9y9j- hNpu_v
      jq6f7W jqUcuo ka_9uG kjGymm l_5gEF m5TGVq mGlAEb nPM2zf o1afNl p45pPG pREp9a qeSixk t-6pF7 wp0v92
    29d910a12a: H_gU2k T78UHH g4E02g kfrhKa sc_JDv
    36b85f7139: 1GRvDP 4IzLa6 5aTjir DdQUmw E0ShHl FtU8hs GQNmPD Hw9bRc Ijps1d M4GYx1 T1GE4g T3zvnG egI6Kk gPhMQ3 h1p3za
      jlCuK2 pzPxni qRLrUv zhGeWN
    38b2d9a7a7: 4dNHzs 4q5j_C 6crh0c 7ZgPCp C9CLi7 JjfrLH MUr-4s Qs5X9P XFJ5DZ dEQZwn dGCHbZ jXGW4G ltVhkO ubVBLK zNbmBu zRn_o_
    4b99493978: -h3ozs 7DsOKp 9YdqsM CwaY7Q HlK8Ko Kxxtik RGpXfw ScyMDH ShPrXK UjRJuN iDgLOH pQqhc7 rAQiAa sZVK_c ss7ohJ xjgG3W
    5ac6c88b67: 1GRvDP FtU8hs GQNmPD Hw9bRc Ijps1d T1GE4g T3zvnG pzPxni zhGeWN
    5be72fece0: EuZb4u MmlWbc XIs7GN nNLNrP wmmr-b
    5f610d7f2b: 16eO9m CBHSPW hUv1Nn j1EDrA lTgjtR
    63882ee65d: 1AOARJ 1ZE2qE 2dznBi 3ZmpX4 5QYdsH 5SNi0L 78Bodq 7sMQkl AE6_US ArPcOA DL-PbN IUf9jN IVCH_t JTFtvE KWVS49
      M8j0pL Mn5kjf OmUAti Rx5nyO SsZEv4 TN9CMy TY974R WaESlH YJ2MLG YKL6WT YfDi9N Yp1_Sv _8U_p2 _9sMfS cSPQxM e4PFlU
      e59YWH g592dn gTrxeJ n34ti8 nV2eRf njXlcu ob0Q95 onzgbX pRn8z4 r4Z4OV uSD1CR xWhETL x_WecW xkEIJ9 z8g7ij zDBb7m
    659db78c92: 3p-BNE 57I0uX 8GYBGm C8fRDF EynB5G Rrl1QY XsonSp _uiInX g4po2c hN02ae kdDF0i sYbDP8 vhUJqp vlhJ30 weq3IU
    742f7d509c: 6AxXbK 9liNqD IopnkZ VZ_187 eYqnZr m7-CqC mSg4Y- qfNI0r vh4c4W wb5f5x
    7466447be2: 3C6gOU 9L9KVd APiUH- CGxRhZ K6mdEI MQZT7D TN5sLC WL84xI Y5idbf Znj8jw kOBOyf qgrKsA u5GM8Y xsNUf1
    748c4a906d: 3p-BNE 57I0uX 8GYBGm C8fRDF DzBTSC EynB5G OiJ1YT Rrl1QY XsonSp _UeuJS _uiInX agAl9N g4po2c hN02ae kdDF0i
      sYbDP8 vhUJqp vlhJ30 weq3IU
    7b40b821a9: 0a92zM 0gYQpA 0y_p8B 1CEhp8 29eAWL 2EA9JO 2szJJJ 3wuF2z 4PKFMP 52DJOg 80GP1w C6Q2i5 CRj4Uh Cr9kdT Ht5IYm
      IMbnJt KnDBLp LnhLYs O2TCUw TK_BJm Tm_lJ_ U7-UxB U8zxRT VEFTkm Wwlb-g WyXDyQ Y1Uq_L YoPHzv _8OrOZ cUE4Aq dA-J9J
      dIxksB dtEGa4 dy30Ej eO-izJ enDNLf fBmyvd fT6_aE ftMI2X hBaGyc hvyHtV k1XSVw l91sh_ nic6IF nm92sO rTiYPg sdHCJO
      tJF_su twh55Q u6BnGc vJKYcn vRipDN wrredv wzbmES xpTCxo yWeuZd ypWGVU zEyOes
    a82db35044: H_gU2k T78UHH g4E02g kfrhKa sc_JDv
    b208d15cc4: 0h9BUC 1XFlAD 5ycnie 8qfC9C CxIWK8 DMqQTO EINyWg RGw0XW UN8Zby X9KVrm c22IG3 dOR8s- u_GSis yr0uvb
    b73f99b00e: 0FpZU9 0h9BUC 5ycnie ASA1yu DMqQTO EINyWg FGOvIg RGw0XW TFVcPP UN8Zby X9KVrm Z8j-xu c22IG3 y6muPN
    b92bb2bc47: APiUH- MQZT7D Oi93B5 TN5sLC WL84xI Y5idbf bvzV6k kOBOyf r1-YZt u5GM8Y x6WcMK
    b9731c32dc: 1AOARJ 1ZE2qE 2dznBi 3ZmpX4 5QYdsH 5SNi0L 78Bodq 7sMQkl AE6_US ArPcOA DL-PbN F7F9-B IUf9jN IVCH_t JTFtvE
      KWVS49 M8j0pL Mn5kjf OmUAti Rx5nyO SsZEv4 TN9CMy TY974R Udc_Mm WaESlH YJ2MLG YfDi9N Yp1_Sv _8U_p2 _9sMfS cSPQxM
      e4PFlU e59YWH g592dn gTrxeJ n34ti8 nV2eRf njXlcu ob0Q95 onzgbX pRn8z4 r4Z4OV uSD1CR xWhETL x_WecW xkEIJ9 z8g7ij
      zDBb7m
    d43acd283b: -h3ozs 7DsOKp HlK8Ko Kxxtik RGpXfw ScyMDH ShPrXK Xvth2j bDD7wu iDgLOH pQqhc7 rAQiAa ss7ohJ uIyxTU xjgG3W
    d6bc736039: 3PWFH7 3g9gKj 55niqO 562A79 BVLjp0 CLHPnh HlMVQ- M6lKAp Rrl1QY WFLL-j cJsBI5 dbrUIk fjzjFB hyUWHq kNgu-W
      m62Lni mI0LH3 xNoVhv
    d70cdf8540: 0a92zM 0y_p8B 1CEhp8 29eAWL 2EA9JO 2szJJJ 3wuF2z 4PKFMP C6Q2i5 CRj4Uh Cr9kdT O2TCUw TK_BJm U7-UxB Wwlb-g
      WyXDyQ Y1Uq_L YoPHzv _8OrOZ dIxksB dtEGa4 dy30Ej eO-izJ enDNLf fBmyvd fT6_aE ftMI2X hBaGyc hvyHtV k1XSVw l91sh_
      nic6IF rTiYPg sdHCJO tJF_su u6BnGc vJKYcn wrredv wzbmES xpTCxo yWeuZd
    d76be13d80: 16eO9m CBHSPW hUv1Nn j1EDrA lTgjtR
    d926764603: 2SkyNm 4W41hP 4bKXPa 56SeT_ 5C0TjG 6K1vAA 6axwxd 9VkRHS 9q5rPM BSCCR- BiTTjy CxkIqI D4W68S DFE3-p Efxz7Z
      HDq_5u ITX67s Jawbti JhiqDe K-u6-7 K2zR8A LKgNYo NhOt2r Pehzab S_ifhu V5sBbp XukeRn bwrPPV cA5mt9 h9y9j- hNpu_v
      jq6f7W jqUcuo ka_9uG kjGymm l_5gEF m5TGVq nPM2zf pREp9a qeSixk wp0v92
    ef7b57f58a: 4q5j_C 6crh0c 7ZgPCp AxNqdl C9CLi7 DS8FrA JjfrLH MUr-4s XFJ5DZ dEQZwn dGCHbZ h5s1IT ltVhkO ubVBLK zNbmBu zRn_o_
    f7efd9e5f5: 3DF0LP 4fO5LF EuZb4u G22VRU LVGfB3 MmlWbc XIs7GN fba9nh nNLNrP wmmr-b
- runs:
    - exitCode: 1
      stderr: |
        Abgelehnt: Änderungen am State laufen nur über die Pipeline.
      trace:
        brotli: G/sMABwJdgwyJ1FcbLWpq6pWowNUiJ6w5Or8kzHIy3bWTva5r64IeVOHpct//l7NWiBBfwYB/ff897KWLcvGsTamLRWouMXGxgBJp1dw6xDn7sZDJTCTyMNfDHoeQrxH0ceg/B79hDCueb/HUIZVRA+YYuVSw6c02rdLE72Xi+F07f0uphtng6TBVlbENf7/Hn8keaGepeCrYw90gu0Rnan8PHLGxGKXjf8VmJu7HzdG4CCwVbmtdF1Qb0qmSjYdqUy3VHAtO9uYvC8rgfcCPYQYUYBrzHQAdCW/CKPgSCiln43kppwZWRVNTYR7r/Ag/dMoIST8XDYFf5jmKOyk1L1sOc+orlRBle0MyYZLanOTqV5XtujqoouXrtFA1JxrkJFNVfop+lcgJSElE9Mq8D+IjLMc30by0xKppgaDE98z2gGw+n3vGg1DWofz7IlgKUfdo1nAy0BB5FPgTgNj3yMnvfS5S+DQaxnXPyFjoU6wEYJ8pvvItFCFLX3o+hoGGqHFuRyKG4eLL5GTFd81LGOWf/R+5yWpEz9v9nT0ucD/V+xkqeA+/p1YuIjA0Mz2CMQrPuanxDMQWBZVTMAQWJoDtAFCjV8DS4vK66nEb3gThOej6UqrwBPQuyOQBT/F1PqgBii9hflXCW3ZOmMMYVCkopCmXUhs4ErpxxU/ZWlhbF3ncZXyne6ftvEeiTHP3e5Cd9fh8O9wuhHqAaJr6N3xYrTPwNZZOmp29YSrV2rFe167eYBHznBY3IodyMMAhC61l4tlB24J8FhxALPhaecgBRtIknuZPlS+dXXR1xnl/KyEp9ryPMjx/z8A
  jobs:
    b9731c32dc: uFF7NG
- runs:
    - exitCode: 1
      stderr: |
        Abgelehnt: Änderungen am State laufen nur über die Pipeline.
      trace:
        brotli: G/sMABwJdgwyJ1FcbLWv7XVa9RRAHVEIR2g7xQGD/Nl3XN6nFCFv6rB0Wf29plTAoD+DgP7b/9OqNUooWFr3UICCHSgZ7xggCUjDYLDrEOfuxhMqMBPP619UPQwhHqPoISg8xrpB2M95vcZQdrMevaKPFfINT36wN/M9vZajYX9e16veXzjbSRpsZUI/x/8f49ckr6NniYTVxANNsGzRmeL7kQMmFrus/6/A1Dz9x8IIrATmKrSJTiMqTcyUyKwgFeicIk5lYTMTlnEi8Figh9CNKMD0kegA0Ee/PuZ1ecTl089qMlPK1ExFUxNhXhMO0z8NCSHh57imqzfNEISTxLqUOYcBpYmKKLGFIZlxTHloAlXqxEZFWhTlS9OHgUiFvAYZ3lQjBFZ/BWZJHPiMqRH4HxkZv/DhzaS6GXtKKcMQMr7lww6AVe5704dhcGt3GDwRLKWo+cMs4GVA4HnquNNA34+eo577XCQwci37+U9IWNDpciMEhZnuQzkD1uih0VVf6H9Chbe1Cxvg/GPP0YrvMsaPIHys65WXpE78rMHT+EOB//dyJ0sSu2yBGPbGrRM8A4F+SnRGVPBSfxsWdnowBJZsiDaQ0vVnYMlXzjpugO5aIAt10/tnsxrU8+MMvwY2VMg3eR7K6iHUn+lyJbXnbtOSmqqrZAgB8H2YgLeGGR5Muuhcr1K+0f1TOx4jMWY5klnqaL/b/NtMB7sSbLq67tp3T2Ax9CgsBTW7OmLvSs14zXM3VPDFGe5GN2MHcjMAIW6/3rIDN3bwVXEHZsHTzkEEA/Ciu5tSK9u8uuh1PuRwFsNTbXkYhPj/Nw==
  jobs:
    b9731c32dc: bE5HLJ
- runs:
    - exitCode: 1
      stderr: |
        Abgelehnt: Änderungen am State laufen nur über die Pipeline.
      trace:
        brotli: G58MABwJdgwyJ1FcbHWl+33V7iyiGzNMS68IkznZe36JA1/6iiLkTR2WLv//Ly2tgQT9GwR03p35ac2ahYKldQ9FqAMlxzsGSMru+uLiYtchzt2NJxVgJqGPvxj0BIR4jKKXIP8Y6wZhP+f1GkPRzXr0gS5W3NU8udE+zHXUWoya3Xldr3p3YU0naLCVWf0c/3+M35Y8p2cJpNXCA02wbNGZwvcjBkwsdtno3xJz8/bVQpdYlJhK30QqDijXIVMkkoykp1IKOBaZSbSfh1GJxyV6CD6iAEeV6QCoSX4eRq4jAZd+1pOTcqZtKpqaCOeacJb60iSEhJ8zmq7eNEMUbhKqXKTsexRHMqDIZJpEwiGlvvZkriITZHFRo5eOykCUkq5BRjRV4afw3xJVElKiYppL/A9FxlmMbzHVzdhTTAmGpPiuyg6A1eh7R2UYwjroe08ESznqrMwCXgYEoaeOOw0Mv/eMTW6iRmDuWvTzn5CxoOPaCEFppvvItFCF7e4igf9Fx57TD98VjZXnP9b1yh1St3xu78nubya/p4YsUfqyBWLYG4lO7AxKdEiyO6KCO/r/YGCnB41nSWYoDVnaeQaWdOes4wborgUyUDe9e3bKgTd/nOF7YEOleY/jc9wOQueZRo39g65rdgmD63bzMIU90jcgnsKUwnZrzk3L1nYrYhmPkRhzHe22OtrvNv8208EOFd4hGm2tBK0Dd+27T2Aw9BEsGTVfumLvSs54zXM7FPDLau5GO2MLYjOQH2G/37AFO3bwW3IHesHTt0EEU3DSdZQ8VJ55Jc3XqcRwFsJTrXMC+Pj/Tw==
  jobs:
    b9731c32dc: FoqzkA
- runs:
    - exitCode: 1
      stderr: |
        Abgelehnt: Änderungen am State laufen nur über die Pipeline.
      trace:
        brotli: G68MIBwJdgwyJ1FcbLVpy6pWowBqiRJ+LLmKf3YM8rG9/NxXKULe1GHp0mjNCihkpV8nKmwnt1siR66qEoh9WahKfOOAZYUylQ9kJOsQ591ZqAQm/sDLXwx5DEK8Rsn7oPgafYdwXPN+j6EcViN6wRAqGhpewlhfLwz0Xs6Gw7X3uzHcODtIYm16MK7x/9fwTYkL7SwJX2480ALbHpwp/TxygsS/Lhv+KzAzj99ujMBGYKlim+k8odqkTJksKlKRLinhXFa2MHGdZgKvBToIMZ4AW5vnKL4i9UUQBUV8If2qJztlTNOaaGIi7Ht9k/RPo4OA8GtKN/hDN8XgKKmuZclxRHmmEspsZUgWnFIZm0jVOrNJlS8qaGlr7UPJqQYRyVJNvwT/CmQkhCReGgT+B49xkqKbT76bR8qpgOC8d7RmAKhaX9tauzCt/HH0IFTKUHtrFXAywA98GrjLwOD3kaHJS1T8vvIsx/UvyFdoE2SEHJ/nPpQyYIwBmp17oXjwQsPzyEmIr/LmNoo/er/ziNQ5nzN6rD8W+P+MiSxZ8rYHYjgbj07kDgT6JNkJaYJH+h9h4WQE0rMUE7SBXG29ApYS1c0dgUNwBgCtV/RGJLeoQfNyiG6oR/oghGG3MY/nzMgutBq4A3rXA1nw3RhaP6ihpC9t+jUpA3jFqaESt9VJGcdrJMbsV/XOZ7o6Hw7/DsvFrgqHLr53/VlvTyAig1RJRo2bHnD2pFa857WbGnjlDA+zW7EDeRjmz7n2crbswM0DvFY8gNnw5G4Q/hiCTGSpXeuqm6/TyukuRac66RiI8f8/AA==
  jobs:
    b9731c32dc: e2JR4P
- runs:
    - exitCode: 1
      stderr: |
        Abgelehnt: Änderungen am State laufen nur über die Pipeline.
  jobs:
    b9731c32dc: CjoG_O XjiNxT ucM_vb
- runs:
    - exitCode: 1
      stderr: |
        Bloqueado: el clúster es de producción.
      trace:
        brotli: G8sFAIzTFfMjhHUPoppT2czqEDhR+BDfB6htFp2uvn9/6uV8EYYgSmNtTnDry092e14QKYA3YIX/Tqa0KSOY2u71b5siKX39QW8RmJz6bfJMRBNbW40jyNZmoxf62VuZA8NpZaqcsjqdrRXt2MWYHWXltCLD5vRFw+Kb2vphZ2hTATTIx5rNcf/a8IT3LthUGoamZCqA9onqypnrpOK3+lWlewOK61hPrzLp/Tygv6oaAsY3wgx4ogBAunJZCng15R2usfvgkPISk5CSY6vSESIafuAKS+kOD0aia1K3v4w4wuJbgdLCGBEid4QRRiF9OPKq2Ec4cV2uBla9UWXVl8d+smn0Y7+0qgP06CORhFsIGDyrvuHnnxgggmFQngwQVO6/jo1JsGIYUVBGkoknRUsl0ALKB2sFUdlh/bd2gYMz8ESV5qOdynuc80qlKzHcpcp2ijh4qzo=
  jobs:
    7b40b821a9: LGmtNE
- runs:
    - exitCode: 1
      stderr: |
        Bloqueado: el clúster es de producción.
  jobs:
    7b40b821a9: 1jFaYT NHPYjO j2oYvB
- runs:
    - exitCode: 1
      stderr: |
        Clés manquantes : save
      trace:
        brotli: G58DIIzTFfMjhHUPHmPbp8q9zDdJ3Yb5hniz6HT1nbp5nb96lMLv1qB5XrZ1TgzAA5HMrSGIKPUcrd26m7+I/M9O5hkCF8+v6eKiRvRZXFXA79KePtg6ZNrcnFOmdXyK4unUZ2qnY1j5YxSfMtWyP2E78UHx+tFWdhiDfbvxX53fjGkDgRcWtLEUakEVZiJAd07yCOxL+nl+RahOQDhfKlintQ1uDcoV0V7AdRcA8iMgiyYq+SBVVQRB9e0hDWqylOhBlaYrHPsYP43Gzh/G1T2zR66koEYeum2SCpkaDdzQDhT3+J64h/Gb+PAPKTycc8Vu157C23RTx5PgzRLQz/3pD10+T2U=
  jobs:
    36b85f7139: Uxwj9_
- runs:
    - exitCode: 1
      stderr: |
        Clés manquantes : save
  jobs:
    36b85f7139: PhzZZk Td9aQz
- runs:
    - exitCode: 1
      stderr: |
        Rimuovi i file residui: ledger/new_tax.rej
      trace:
        brotli: G1gEwBwHzvkmHrQJm8BueIQks5u2TWsuyGtbWG3ifplEpHkHEMRD8oD1EkxPsuh0+f9/8wPAVWptLowKH0hrWceL/GEe8lL6hoFhJZDoOB8HHG+tJpHY/qLTBIMmIQ4L+gFDsWSRUOaEXRQouUjSRRA+EjxuwjlJRdH3NQkkBbxAnAr8b4K2FTLMIUmrEZgEvveOr+z5dKQATxRbqdecd720qfKVjtRfkst0AGaB8hyuyrT69bLMtfOKysnKBwKSQkPsUYpYP2PpFjcCFuZBLCtMytNp8u2MFF26+lO4cZlWTkcyFuf5FV6R0yFoYhZCX4qmiC68/egVHGmlUtiZHTCQUdOYzUA5ZTv3Swnl10FcN5XJXD7gQo7TKeaRVRTUW/kTfji9b5jKa0fg7r8L
  jobs:
    7466447be2: fH6c-X
- runs:
    - exitCode: 1
      stderr: |
        Rimuovi i file residui: ledger/new_tax.rej
      trace:
        brotli: G2sEIBwHzvkmHrQJm8BuuEvdpvXvkWoSWG3iukyiRCr6LTiCeEgesF6C6UkWna6fzv0A4CmtGguj8EBWBb6BD/BwivGjUc/w27akIqhP0CPsTudazgm/qDmCQZ8kDguGEUMOxSL5rAm7KKBScZcPYfWW4GWbr3cpzDA0JOBohgxxMvjfR64ryXNCEq0nYDNwB8gpgpraRASDa4VW0CZfg6ZZrW81SK3R1QLsBk/Ng5bYzWGyYU6YfJVt0ZkvyKC3Zjmm3xOA9SJuz7L+DXOlna15NGQ+y+2he9IsevlMl/zFx3fUr1qzrGtAcynec4vXNPZA0McCRDUiLKflJ67KtMoAaTqCWJh9oEOGOd5YBdapunV4VFD9UlC3m6r7Wp1gR1HUWzpAlt7FfK3/Is2X6wGYvgUROPofAw==
  jobs:
    7466447be2: t9uuAx
- runs:
    - exitCode: 1
      stderr: |
        Rimuovi i file residui: ledger/new_tax.rej
  jobs:
    7466447be2: Eru-u- Gtb951 JvZ2L9
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/cluster-context.py", line 0, in <module>
          File "/home/dev/shop/.claude/hooks/cluster-context.py", line 0, in <module>
          File "<string>", line 176, in on_start
          File "/home/dev/shop/.claude/hooks/cluster-context.py", line 12, in <module>
            rules = json.loads((ROOT / "ops/clusters.json").read_text(encoding="utf-8"))
                               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "<string>", line 107, in call
          File "/usr/lib/python3.11/pathlib.py", line 1059, in read_text
            with self.open(mode='r', encoding=encoding, errors=errors) as f:
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/pathlib.py", line 1045, in open
            return io.open(self, mode, buffering, encoding, errors, newline)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        FileNotFoundError: [Errno 2] No such file or directory: '/home/dev/shop/ops/clusters.json'
      trace:
        brotli: GxQCQBwHzjk9JocOY5S91iJbNzHNnFN297plKWgEyYCbRaer79S5+/MHpQqLVeCwtQJoIDJtVylK95bD2uYrcT/gLQRC4t9oAjGyd/U0gbS1Owq/R0eLL3RHc62r+tJ7R6xVOaWzqnVHNO76JhqJbqr4xe6YQ+nrMD5bWtr5e8FjbWddsoUKJGWA+Sj0VUFXlL7ULwPrDSjvmR5vNPORNWNfBhsAbMEE6JABODoIFgO0KmiDrG4BBRsxRCSic6/jCgqNq2gpizf6BcT0yf2PETX2AQ==
  jobs:
    7b40b821a9: 4qnldm SNd0gn w1Q0Tj xfTcfB
    d70cdf8540: 3b7kkA BgnwoQ STWtsp ryhofy
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/cluster-context.py", line 0, in <module>
          File "/home/dev/shop/.claude/hooks/cluster-context.py", line 0, in <module>
          File "<string>", line 176, in on_start
          File "/home/dev/shop/.claude/hooks/cluster-context.py", line 14, in <module>
            if "kubectl" in words and set(words) & set(rules["protected"]) and set(words) & set(rules["verbs"]):
                                                       ~~~~~^^^^^^^^^^^^^
        KeyError: 'protected'
      trace:
        brotli: G/ECIBwHzjk9JocOY5S91iJbNzGt2pYqsxmx1l8cu0O8WXS6+k6du50X4Qim9tG2yPONorTyfCAydVMUFKSv2NmQtDvH4n7Iawhynn+j5YiRPbppAmoLOwq/R6Sly6pIs6usu6o9ElelmdRpXRWJxr0qRVXAG5b8Yhdnk/88js+mlrn/ZfqhuKPF5YUQLGWA+kgk20GN4k/1c0F7Acx91OKNZj7cRvRzkQcazMEECJEBPFIoFgO4QogDct0FGGRLICGLzt3ZERyqdoBnid0RMCC+iO8/GXFEwFcd0egV4cPmiBiOevt4ameOadxAxeWg8MuyrkRv+ar5NN4H
  jobs:
    7b40b821a9: vF-I6g
    d70cdf8540: WF1Hw_
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/cluster-context.py", line 0, in <module>
          File "/home/dev/shop/.claude/hooks/cluster-context.py", line 0, in <module>
          File "<string>", line 176, in on_start
          File "/home/dev/shop/.claude/hooks/cluster-context.py", line 14, in <module>
            if "kubectl" in words and set(words) & set(rules["protected"]) and set(words) & set(rules["verbs"]):
                                                       ~~~~~^^^^^^^^^^^^^
        KeyError: 'protected'
      trace:
        brotli: G/sCIBwHzjk9JocOY5S91iJbNzHNnFN293pAzndUwGTAzaLT1Xfq5v35V4QRpPZjW2OeF25d8zwQSd0UBQfSV+xsSNqdw7Qf8hqCnOffaDliZDcyBDBuekfh9zCUuqwyFGW1yKvaDXFVzmE8F1kZIr9XpWgKeMOSX+zibPKfx/HZxvTsfxg8Fnc0pbxQgqUCUJ8Iu3RUo/RX/VLQXoH53mrxRpEPtxH9UuQBwDmYASEKgEcLxVIAVwlxUK77AIMtGSRiyblLO4JD0w70LrM7AkbEB8n9khFHBHzVEU0+ESEsjojhqXf7c5LzEcYNVVwJCjWdRdboLd8x7k5v9FAv5Il9
  jobs:
    d70cdf8540: fPDtuB
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/shop/.claude/hooks/cluster-context.py", line 0, in <module>
          File "/home/dev/shop/.claude/hooks/cluster-context.py", line 0, in <module>
          File "<string>", line 176, in on_start
          File "/home/dev/shop/.claude/hooks/cluster-context.py", line 14, in <module>
            if "kubectl" in words and set(words) & set(rules["protected"]) and set(words) & set(rules["verbs"]):
                                                       ~~~~~^^^^^^^^^^^^^
        KeyError: 'protected'
      trace:
        brotli: G9YCIBwHzjk9JocOY5S91iJbNzHNnFN297pAzrcjTAbcLDpdfafO3Z8/+Qim8lW2SJBha+X5QGTqpigoSF+x2pBUz7GsH/IaAsHzbzSBGNm7eppAvrU7Cr9HR4vPdEdzrav60ntHrFU55WdV645o3PVVdBLeUPGLXZxN/vM4Plu+9P0Pg6fijoaWFyayVALq09hXldxR/ql+HWmvQHkvtXijmQ+3Ef065gGgOZgDIUqAx0bFMgDXRHFIrgcAQ0wFJGbpudd2BIfONbJX2B0BY+KD9P6TEUcEfOWJZk9EBJMjYvgK3vEs6vKYeEFFDw==
  jobs:
    7b40b821a9: oHCWkx
    d70cdf8540: wvXj3r
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: node: not found
      wanted:
        - program
  jobs:
    d926764603: zOItao
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: python3: not found
      wanted:
        - program
  jobs:
    d70cdf8540: YXau5k
- runs:
    - exitCode: 2
      stderr: |
        Abgelehnt: Änderungen am State laufen nur über die Pipeline.
      trace:
        brotli: G/sMABwJdgwyJ1FcbLWv7XVa9RRAHVEIR2g7xQGD/Nl3XN6nFCFv6rB0WbVchCgk0q8TCHvTt0tKLilQyJCyRyEUMgsF5bNEKIMw4eULmXWIc3fjgUqYSfD1L5qegBCPUfQaFB5j3SDs57xeYyi7WY9e0ceK+4YnP9jH+Z5ey9GwP6/rVe8vnO0kDbYyq5/j/4/x25IX6lkivlp6oAmWLTpT/HHkgInFLhv5KzA17/+xMAIrgbkKbaLTiEoTMyUyK0gFOqeIU1nYzIRlnAg8FughxIgC7B+JDoCa6Bc2ijzi9+lnIzkoZdpWRVMT4VgrnKV/GiWEhJ8zmq7eNEMQ7hLrUuYcBpQmKqLEFoZkxjHloQlUqRMbFWlRky/tHwRR87wGGZmqSQKrvwKzJA5yxjQJ/I+MjF/k8BZT3Yw9pZRh8Izv/OABsBp9b/8ghrQOhMETwVKKOj5oAS8DBcGnjjsNDP/oOeqlzzUCc9eyn/+EhIU6kRshyGe6j6iFKmzpQ83XIGiQRudyKGwcLjL2HK34rmj8CMLHul55SerEzxU8LT4U+H8vd7Ik6csWiGFv3DqxMxDopxQPpApe6t+GhZ0eiMCSzdAGUrrzGljyvbOOG6C7FshC3fT+2aEG9fx5hl+DNlTI93geyuUhdF7T80rK51HTkpqha0aEKPg+TMBb14gHSteeO1TKt7l/msdjJMacR7udjva7zb/NdCBUB0RX/117MdoH8CgsBTW7umHvSs14zXM3VPDFGe5GN2MHcjMAIWl/2LIDN3bwVXEHZsHTzkEKpuBF9yilVe55ddHX+ZDDWQxPteUJEOH/3wA=
  jobs:
    63882ee65d: 0Qtsi2
- runs:
    - exitCode: 2
      stderr: |
        Abgelehnt: Änderungen am State laufen nur über die Pipeline.
      trace:
        brotli: G/sMABwJdgwyJ1FcbLWv7XVa9RRAHVEIR2g7xQGD/Nl3XN6nFCFv6rB0Wf29plTAoD+DgP7b/9OqNUooWFr3UICCHSgZ7xggCUjDYLDrEOfuxhMqMBPP619UPQwhHqPoISg8xrpB2M95vcZQdrMevaKPFfINT36wN/M9vZajYX9e16veXzjbSRpsZUI/x/8f49ckr6NniYTVxANNsGzRmeL7kQMmFrus/6/A1Dz9x8IIrATmKrSJTiMqTcyUyKwgFeicIk5lYTMTlnEi8Figh9CNKMD0kegA0Ee/PuZ1ecTl089qMlPK1ExFUxNhXhMO0z8NCSHh57imqzfNEISTxLqUOYcBpYmKKLGFIZlxTHloAlXqxEZFWhTlS9OHgUiFvAYZ3lQjBFZ/BWZJHPiMqRH4HxkZv/DhzaS6GXtKKcMQMr7lww6AVe5704dhcGt3GDwRLKWo+cMs4GVA4HnquNNA34+eo577XCQwci37+U9IWNDpciMEhZnuQzkD1uih0VVf6H9Chbe1Cxvg/GPP0YrvMsaPIHys65WXpE78rMHT+EOB//dyJ0sSu2yBGPbGrRM8A4F+SnRGVPBSfxsWdnowBJZsiDaQ0vVnYMlXzjpugO5aIAt10/tnsxrU8+MMvwY2VMg3eR7K6iHUn+lyJbXnbtOSmqqrZAgB8H2YgLeGGR5Muuhcr1K+0f1TOx4jMWY5klnqaL/b/NtMB7sSbLq67tp3T2Ax9CgsBTW7OmLvSs14zXM3VPDFGe5GN2MHcjMAIW6/3rIDN3bwVXEHZsHTzkEEA/Ciu5tSK9u8uuh1PuRwFsNTbXkYRPj/Nw==
  jobs:
    63882ee65d: ywGwWQ
- runs:
    - exitCode: 2
      stderr: |
        Abgelehnt: Änderungen am State laufen nur über die Pipeline.
      trace:
        brotli: G58MABwJdgwyJ1FcbHWpy6p2ZwO4Jkr4seQq/vEIVseST7Lvua9ShLypw9LlP3+vZi2QoD+DgOae/1/WsmWh4FgbF0Voi2W3xQBJp1dw6yjnxF9VlpwANQm+/MWgxyHEaxR9DEqv0Y0Iw5K3WwyFXwT0gjFWLNZ8iKN9WRyprZg1x0vnNiFeWeMFrbYyIyzx/9f4LclzepZMvK480AHWe3Sm/POICROnXTbyt8fcvP+w0j12PdYyNYUqM2p1zlSIqiGZqJoyLkVjKp22edHjdY8egm8owD5kOgCqkp+HkeuIP6bWWnJQzrRMRXsT4dgSLlI/NQkhoXXa6N1unKJwl1y1ouY0obKQGRWm0SQqzqlOdSJbVZisKS9VemkfDEQu6hpkBFM1twr97VElISUoprHH/1Bk/IT4FpIb50AlVRii4jsHOwBWveb2wTDMt0CaFAiWctQxmAW8DAiCnzzPGhj6Hhib3ESVwNKzCMtWyFjQcW2EoHjQfWRa6MN2+Ujgf5E5cPqhWcE8JOlH5zbukOblcyUFW3of/5kashSp6z0Qw9lGdKJ30KNDkjwjKrij/w8GTgJoPEu1QGnI0vYzsNToYe6KPIErQng+TEctPI9A7/ZABtwYYuO8XEX0FKZfnahhS/+g8Y0iFYI4nudhAmekH0A8haGGVVX9GnatbVbENF4jMea8eu51de53/3aHiyd6vIM020EJuvnf7ats5vEMrJelofFLTzh7kgve8tJOHbyymv1sF2xB7Fbyc/hWzIYt2NnDa8ke9Irh02pkgglE6TpMGyr3spfm6wxiusvhadA5DjL8/w8=
  jobs:
    63882ee65d: Y1gmVv
- runs:
    - exitCode: 2
      stderr: |
        Abgelehnt: Änderungen am State laufen nur über die Pipeline.
      trace:
        brotli: G68MIBwJdgwyJ1FcbLVpy6pWowBqiUJYJg9V/LNjkI+9y899lSLkTR2WLquWixCFRPp1AmFv+nZJySWHQoaUPQqhkFkoKJ8lQhmESRIhP+oQ591ZqAQm/uDHXwx5HEI8R8lLUHiOTYtwWPJ2i6HsFwP6QB8q5hue/Vgf5nt6KyfD/rJpNoO/craXxNpMb1ji/8/hWxIX2lkivlx4oBnWHThT/D5yhMS/Lhv5KzAzb1+vjMBKYK5Cm+g0otLETInMClKBziniVBY2M2EZJwLPBToIMZ4Ae53nKL4q9UUQBUX8Pv1qJAdlTMuaaGIiHFt90/RPo4OA8Gta2ze7dozBTWJdypzDgNJERZTYwpDMOKY8NIEqdWKjIl1U0dJe24eaUw0isqVKv4T+CmQkhGRemgT+B49xkqNbSE07DZRSBsF576zNAFD1vrbXdiGtAmHwIFTKUEdtFXAywA++9dxlYOj7wNDkJap+n7mXw/IX5Cu0CTJCjs9zH0oZMMYgTc69UDx4oZFp4CTEVwVTHYSvTbPxiNQ5nyt4zD8U+P+IiSxJ6roDYjgaj070CgT6JMUdaYJH+h9h4WAA0rNkU7SBXG2/ApZ856LnFuipA7LQtIN/cqhhOH/O+GtUhir0Ls/1uDyA9it6EEltd9i0bGXoG5E+BL7fFc7EjowM5lt1aqrEbXNS5vEciTHHWb3zVmfH/e7fbj7Z1eDQxf/UnY32DlwFS0GNm644ulML3vLSjRV8cob7yS3YgdwN80fa7bfswE09fFbcg1nx5G4Q/gS8pB2mDJR7WXXzdWo5XsXoVCcdBxH+/wc=
  jobs:
    63882ee65d: fnOa2U
- runs:
    - exitCode: 2
      stderr: |
        Abgelehnt: Änderungen am State laufen nur über die Pipeline.
  jobs:
    63882ee65d: 9d4TS2 CjoG_O EqNn1p XjiNxT _4Bpdu rrKwxb vPkAze w7ISKO
- runs:
    - exitCode: 2
      stderr: |
        Bloqueado: el clúster es de producción.
      trace:
        brotli: G8sFAIzTFfMjhHUPoppT2czqEDhR+BDfB6htFp2uvn9/6uV8EYYgSmNtTnDry092e14QKYA3YIX/Tqa0KSOY2u71b5siKX39QW8RmJz6bfJMRBNbW40jyNZmoxf62VuZA8NpZaqcsjqdrRXt2MWYHWXltCLD5vRFw+Kb2vphZ2hTATTIx5rNcf/a8IT3LthUGoamZCqA9onqypnrpOK3+lWlewOK61hPrzLp/Tygv6oaAsY3wgx4ogBAunJZCng15R2usfvgkPISk5CSY6vSESIafuAKS+kOD0aia1K3v4w4wuJbgdLCGBEid4QRRiF9OPKq2Ec4cV2uBla9UWXVl8d+smn0Y7+0qgP06CORhFsIGDyrvuHnnxgggmFQngwQVO6/jo1JsGIYUVBGkoknRUsl0ALKB2sFUdlh/bd2gYMz8ESV5qOdynuc80qlKzHcpcp2ijh4qzo=
  jobs:
    d70cdf8540: FugB8h
- runs:
    - exitCode: 2
      stderr: |
        Bloqueado: el clúster es de producción.
  jobs:
    d70cdf8540: NHPYjO UMWZ5x _tv94r j2oYvB mYoX6U
- runs:
    - exitCode: 2
      stderr: |
        Bloqueado: el cl�ster es de producci�n.
  jobs:
    d70cdf8540: HVb-cK cukDIv
- runs:
    - exitCode: 2
      stderr: |
        Clés manquantes : save
      trace:
        brotli: G58DIIzTFfMjhHUPHmPbp8q9zDdJ3Yb5hniz6HT1nbp5nb96lMLv1qB5XrZ1TgzAA5HMrSGIKPUcrd26m7+I/M9O5hkCF8+v6eKiRvRZXFXA79KePtg6ZNrcnFOmdXyK4unUZ2qnY1j5YxSfMtWyP2E78UHx+tFWdhiDfbvxX53fjGkDgRcWtLEUakEVZiJAd07yCOxL+nl+RahOQDhfKlintQ1uDcoV0V7AdRcA8iMgiyYq+SBVVQRB9e0hDWqylOhBlaYrHPsYP43Gzh/G1T2zR66koEYeum2SCpkaDdzQDhT3+J64h/Gb+PAPKTycc8Vu157C23RTx5PgzRLQz/3pD10+T2U=
  jobs:
    5ac6c88b67: 0MuPY7
- runs:
    - exitCode: 2
      stderr: |
        Clés manquantes : save
  jobs:
    5ac6c88b67: PhzZZk Td9aQz
- runs:
    - exitCode: 2
      stderr: |
        Rimuovi i file residui: ledger/new_tax.rej
      trace:
        brotli: G1gEIBwHdmPXAxhGw01s57Z0m9ZckGo+d4w2cV0mMfiapQUniB2SH9CvIkhHsuh0Hd18ADil1saFUeHiNcELPMC3YhkT9Q2zdR4GjKb8lyC2/0XNAxh0SeKwZBgx4lAsks6FYBcZyue7frDVa6xubbreNZfD0AjDUQwJUVLifxe5rCTHCalgPQHNoBwgxQhKbBMRDI7hG0GbdAmaRjW+0SA9p6gWoCusmgut0Mth0DB6pF+3tmjkCzLozVmP6Xs8MF6gzFnXv2GuCmtrHgWZzkutvhd65l4/4yV9qRoLeplvvKlPUbUEPYIu8hA9iDCTkh+4KFMrA2SocGFi+kCHLPosY3MwTtWtw6OC6v+Atluq+1odYSdB0Bs6QDY1i76afxGnyyWAqScvAAf/Qw==
  jobs:
    b92bb2bc47: 3mkQM5
- runs:
    - exitCode: 2
      stderr: |
        Rimuovi i file residui: ledger/new_tax.rej
      trace:
        brotli: G2sEIBwHzvkmHrQJm8BuuEvdpvXvkWoSjtEmrsskSqSi34IjiIfkAeslmJ5k0en66dwPAJ7SqrEwCg9kVeAb+AAPpxg/GvUMv21LKoL6BD3C7nSu5Zzwi5ojGPRJ4rBgGDHkUCySz5qwiwIqFXf5EFZvCV62+XqXwgxDQwKOZsgQJ4P/feS6kjwnJNF6AjYDd4CcIqipTUQwuFZoBW3yNWia1fpWg9QaXS3AbvDUPGiJ3RwmG+aEyVfZFp35ggx6a5Zj+j0BWC/i9izr3zBX2tmaR0Pms9weuifNopfPdMlffHxH/ao1y7oGNJfiPbd4TWMPBH0sQFQjwnJafuKqTKsMkKYjiIXZBzpkmOONVWCdqluHRwXVLwV1u6m6r9UJdhRFvaUDZOldzNf6L9J8uR6A6VsQgaP/MQ==
  jobs:
    b92bb2bc47: 7Mr9VW
- runs:
    - exitCode: 2
      stderr: |
        Rimuovi i file residui: ledger/new_tax.rej
  jobs:
    b92bb2bc47: Eru-u- Gtb951 Stac0T
- runs:
    - exitCode: 2
      stderr: |
        This hook needs jq.
      wanted:
        - program
      trace:
        brotli: G8sBII3DdKM9X5RwbTaZonPKLj3BwF8pQGwWna4+OjkASelfSWAJJgEFpgFyGKaTsZHShaCJ8H9knCBgAzELOZgXiL0phwEg3eod+qDNPJa0KC+6N/NC3XxIz6KkzTz3O22nakudb5Vlb9DItmDmKhEa7xDnIt0qim3tWkmBzTNwT7e6mgMobIA7cXp4TBXTJRGBDg==
  jobs:
    63882ee65d: P7qxlx mfOsE8 uCxRmF
    b9731c32dc: Bn5SLw bEMMBq dp2tLA
- runs:
    - exitCode: 2
      stderr: |
        This hook needs jq.
      wanted:
        - program
  jobs:
    63882ee65d: Y1_L7E
- runs:
    - exitCode: 2
      stderr: |
        Unreadable hook input.
      trace:
        brotli: G0MDYBwHzpk9HrSTyegmnbNyLmVv9gmKNko9hqhAVbXXLDpdfSx3AHJKdyuB54BuawEVYooBcIBhgA+lZzpMneuKvDKRiFf02yBwR9xZWIF+gJidTgmAT3aGLxSuz7pQeitm1w/FUya+Kl24vo9z4Tsz8cedlcPs0MCngmtupC62PT02CiMaat7hC1Bz7qzrlwd/LNn1jrR9GOmh6fQ2SmP0hs7+eeOURyrLaOgw00B4UIqTTsncr0jSb/Vc5Gyo8pPnxxdWsVnbjWp0
  jobs:
    63882ee65d: 5C8Qij
    b9731c32dc: K5YZG1
- runs:
    - exitCode: 2
      stderr: |
        Unreadable hook input.
      trace:
        brotli: G9sAAIzTFfOihHUPAtuWKrv8Ci2KarPodPXRyQEdGA8S4DHJ2/KwLeREAjdZY4QEeoPm/6A7BEH0A61gXpC9KYcBSLd6R5/lPZp58hw9U7ooL33+pVU+pGdR6mae+13/IiVfVMtLs6hUyEHGlk5awkGG6elhGTo=
  jobs:
    7b40b821a9: fYVv-B
    d70cdf8540: trusl4
- runs:
    - exitCode: 2
      stderr: |
        Unreadable hook input.
      trace:
        brotli: GzkCKIzTFfOihHUPAjpHfvy5NfEoKlqHpavvugM60+lAJ7+0HbPS7JhFrbaWtiWBhR4oZbdMYTUjl3wyf0x+xmcAQfgBVjAvYG/KYSDSrd6R8BlUI00X5aXXF1rlQ3oWpZfmftc7fCFvFnSl8m5nr2ms0n/k2NJJG6DLg1nSg7/BtBuGOHYGGo+CE/h0pUqH3fbWEVY3jHGXeI4O
  jobs:
    1c916bef72: CL5xxJ
    d926764603: fJHV3-
- runs:
    - exitCode: 2
      stderr: |
        Unreadable hook input.
  jobs:
    1c916bef72: MOj1zY
    63882ee65d: IPi_y4
    7b40b821a9: Tc2om9
    b9731c32dc: IPi_y4
    d70cdf8540: Tc2om9
    d926764603: MOj1zY
- runs:
    - exitCode: 2
      stdout: |
        error: 1 check failed
      stderr: |
        Syntax error in /home/dev/my project/scripts/build.sh
  jobs:
    659db78c92: fRttxh
- runs:
    - exitCode: 2
      stdout: |
        error: 1 check failed
      stderr: |
        Syntax error in /home/dev/shop/scripts/build.sh
      trace:
        brotli: G2sQIIzEOCbxRHTx0KVOp1X3KdALjYG9I09WTschkN1ys+h09fGfjtVGAi76rML8NzMbXXZRZZF6eILRfrpAclG4gpeP8BqgOlQD/9PdL6i8DwjwAHM+BBQPcDiCkJdxuwXAnhcZ7ICBarMQP5iur2PUb+0QIlseDpvM5r8H8/e+t180L6EBvohKYWaRchvztPGDrE+gmVSv2B4g/m3Z3K8GS+y+WQUNYw21E6nwpcQ2qIiFrRp03NcoY2mbVAXRqkLDgwbBoN4P4DZ2jeVnmLpSoCKNMMOpVvSghSwak5tKEc8W30H+M+AgQJg65Hg+7I69DrqifGvrKDiWhZNYpCagraLCWgTuWl8k2ZTODHJ0G77QSxLDLIJD+ZTMrwZKRCno0abhH/SLTGh3PB6OQ8YSKxCS3r2G/AFqrtFuww/ciwjeEFSyTo/hBggXwKeL5eiSwOx7jkbPB2fMgMv7ZkyCzQIfKGVey4ENSPHuYU/1jOQlEMlkWES+AcVP3gMgDhSeNSOFnGi91/CPUvG5SEkqoRB8TXChkk/4FPBASUO6mpEHEPIJDXLEE65g5dNC3TwiIaSuROQJJKBDM3y6JCOMGjcYLh4Ph83agC5l9PHGI1B3wnC2Pfm4cnTSkv9fsydLAbn5DzWRy0xYtLk+EYyufOlXdUY0bEBpllwOsFQH+ED4aanBs9TYq1pBVxoBur5YakQbLU3Kcp4/zxDGLljZ8mucb1lFJ0MNOJuZmdZSY2RpjtN1JCIB7r7r7aF5qLeHKV16rCxt0dm8jO3aP5aEjh5Hrl8XwYF7zaKU8FmuQ/9y+/yrGNvPOGw6CtaHSOgA
  jobs:
    659db78c92: KRL-WH
- runs:
    - exitCode: 2
      stdout: |
        error: 1 check failed
      stderr: |
        Syntax error in /home/dev/shop/scripts/build.sh
  jobs:
    659db78c92: 8W--7E FvT4Ng
- runs:
    - exitCode: 2
      stdout: |
        error: 1 check failed
      trace:
        brotli: GykDAIzDdKM9X5QrbDaZZmspO+kTLNpTChCbRaerz7oDkCv9a20vywJM2o5hbYVJYcBtGSYBarrNR8iOzmzTij1B3jyRuoDAF6E3UIC2gxizuKoA/CEdoQmGFVgUL6zsB/YPK3+OYpa1bTmyYmyb/5ihQS1HaSqITIqefgM9/udm3Cr4j8muAjrGHmZ6P4aSlVxptHsiHlky/L2WQ9SCaRJPJMOg94R92wd29IO/pNdmg+jTbp+ytlGNbqJhX2vOdHs2rR1XkOLsdv3J4KAo4oIkOg==
  jobs:
    d6bc736039: rPc0z8
- runs:
    - exitCode: 2
      stdout: |
        error: 1 check failed
  jobs:
    d6bc736039: heuFuU jaAvRf rvgU6c
