# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      differences:
        - kind: error
          construct: sed -i
          why: takes the next argument for a suffix on macOS
          hint: s/ *$//
  jobs:
    37bc00e3e6: 4PvU9A
    8be73a5180: U7HK6X
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwoKeCAgPSAgMSAgDQoKCgoJIA=="},{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/bash","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"YmFzaAlpbnN0YWxsZWQJL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLnNoAA=="},{"path":"/tmp/.recorders/set","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"}]'
  jobs:
    6a1c708757: m9o5AU svgw4K
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwoKeCAgPSAgMSAgDQoKCgoJIA=="},{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/bash","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"YmFzaAlpbnN0YWxsZWQJL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLnNoAA=="},{"path":"/tmp/edits.log","mode":420,"content":"Cg=="}]'
  jobs:
    97c47fad0f: -GbWlU UveLCi
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwoKeCAgPSAgMSAgDQoKCgoJIA=="},{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/bash","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"YmFzaAlpbnN0YWxsZWQJL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLnNoIC9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcwA="},{"path":"/tmp/edits.log","mode":420,"content":"L2hvbWUvZGV2L3Byb2plY3Qvc3JjL2luZGV4LmpzCg=="}]'
  jobs:
    97c47fad0f: XcyD20
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwoKeCAgPSAgMSAgDQoKCgoJIA=="},{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/cd","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/edits.log","mode":420,"content":"Cg=="}]'
  jobs:
    6c472fc7bb: d0-kQm eJ-HKZ
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwoKeCAgPSAgMSAgDQoKCgoJIA=="},{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/cd","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/edits.log","mode":420,"content":"L2hvbWUvZGV2L3Byb2plY3Qvc3JjL2luZGV4LmpzCg=="}]'
  jobs:
    6c472fc7bb: bpiOhi
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwoKeCAgPSAgMSAgDQoKCgoJIA=="},{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"cHl0aG9uMwlpbnN0YWxsZWQJLVMgL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLnB5AA=="},{"path":"/tmp/.recorders/open","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/py","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/python3","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/edits.log","mode":420,"content":"L2hvbWUvZGV2L3Byb2plY3Qvc3JjL2luZGV4XC5qcw=="}]'
  jobs:
    d083256480: 18khBz
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwoKeCAgPSAgMSAgDQoKCgoJIA=="},{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"cHl0aG9uMwlpbnN0YWxsZWQJLVMgL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLnB5AA=="},{"path":"/tmp/.recorders/open","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/py","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/python3","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/edits.log","mode":420,"content":""}]'
  jobs:
    d083256480: 8-crgG iQR2dm
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwoKeCAgPSAgMSAgDQoKCgoJIA=="},{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"cHl0aG9uMwlpbnN0YWxsZWQJLVMgL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLnB5AA=="},{"path":"/tmp/.recorders/open","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/py","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/python3","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/edits.log","mode":420,"content":"eyJwYXRoIjogIi9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9"}]'
  jobs:
    7eac3ce110: XM7GXi svthYi
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwoKeCAgPSAgMSAgDQoKCgoJIA=="},{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"cHl0aG9uMwlpbnN0YWxsZWQJLVMgL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLnB5AA=="},{"path":"/tmp/.recorders/open","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/py","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/python3","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/edits.log","mode":420,"content":"eyJwYXRoIjogbnVsbH0="}]'
  jobs:
    7eac3ce110: XyR9oL qlrQNw
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwoKeCAgPSAgMSAgDQoKCgoJIA=="}]'
  jobs:
    37bc00e3e6: E-OX9w LWBbDM
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwoKeCAgPSAgMSAgDQoKCgoJ"},{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/bash","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"YmFzaAlpbnN0YWxsZWQJL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLnNoAA=="},{"path":"/tmp/.recorders/set","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"}]'
  jobs:
    6a1c708757: uFZCII
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"ZXhwb3J0IGNvbnN0IGFuc3dlciA9IDQyOwoKeCAgPSAgMSAgDQoKCgoJ"}]'
  jobs:
    37bc00e3e6: BjW-xw
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/bash","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/exit","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"YmFzaAlpbnN0YWxsZWQJL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLnNoAA=="},{"path":"/tmp/.recorders/npm","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"}]'
  jobs:
    49057ca221: 2dtMok cJZLc6 rC-vXe
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/bash","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"YmFzaAlpbnN0YWxsZWQJL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLnNoAA=="},{"path":"/tmp/calls.log","mode":420,"content":"IAo="}]'
  jobs:
    660f4defb5: 6wqvCH MFK7mi Ukw4ho
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/bash","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"YmFzaAlpbnN0YWxsZWQJL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLnNoAA=="},{"path":"/tmp/calls.log","mode":420,"content":"IHsiY29tbWFuZCI6ImxzIC1sYSJ9Cg=="}]'
  jobs:
    660f4defb5: oe96RY
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/bash","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"YmFzaAlpbnN0YWxsZWQJL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLnNoAA=="},{"path":"/tmp/calls.log","mode":420,"content":"QmFzaCAK"}]'
  jobs:
    660f4defb5: 02hZWd
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/bash","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"YmFzaAlpbnN0YWxsZWQJL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLnNoAA=="},{"path":"/tmp/calls.log","mode":420,"content":"QmFzaCB7ImNvbW1hbmQiOiJscyAtbGEifQo="}]'
  jobs:
    660f4defb5: fa_xuF
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"bm9kZQlpbnN0YWxsZWQJL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLm1qcwA="},{"path":"/tmp/.recorders/node","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/prompts.log","mode":420,"content":"N2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IC90bXAvcHJvbXB0cy5sb2cK"}]'
  jobs:
    e78e8bd65e: KzBra_
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"bm9kZQlpbnN0YWxsZWQJL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLm1qcwA="},{"path":"/tmp/.recorders/node","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/prompts.log","mode":420,"content":"N2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IHVuZGVmaW5lZAo="}]'
  jobs:
    e78e8bd65e: oZ549q
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"bm9kZQlpbnN0YWxsZWQJL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLm1qcwA="},{"path":"/tmp/.recorders/node","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/prompts.log","mode":420,"content":"dW5kZWZpbmVkIC90bXAvcHJvbXB0cy5sb2cK"}]'
  jobs:
    e78e8bd65e: ijkAtR
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"bm9kZQlpbnN0YWxsZWQJL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLm1qcwA="},{"path":"/tmp/.recorders/node","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/prompts.log","mode":420,"content":"dW5kZWZpbmVkIHVuZGVmaW5lZAo="}]'
  jobs:
    e78e8bd65e: CQbwuA L-9K3Y
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"bm9kZQlpbnN0YWxsZWQJL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLmNqcwA="},{"path":"/tmp/.recorders/node","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/calls.log","mode":420,"content":"bHMgLWxhCg=="}]'
  jobs:
    ac5e6e9864: -DyJdO Tqz1gW
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"bm9kZQlpbnN0YWxsZWQJL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLmNqcwA="},{"path":"/tmp/.recorders/node","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/calls.log","mode":420,"content":"dW5kZWZpbmVkCg=="}]'
  jobs:
    ac5e6e9864: IiVqx3 hYQM_l yXBN0g
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"cHl0aG9uMwlpbnN0YWxsZWQJLVMgL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLnB5AA=="},{"path":"/tmp/.recorders/py","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/python3","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"}]'
  jobs:
    3b0fbec658: EBUTlY UJEATN
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at EOF at line 1, column 10
        parse error: Invalid literal at EOF at line 1, column 10
  jobs:
    414b516213: Sg-Ij3
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
  jobs:
    3d937551c2: Sg-Ij3
    8be73a5180: 7W-lJN
    cea345d180: Sg-Ij3
    d55fc4cf4f: YzFo8y
- runs:
    - exitCode: 0
      stdout: |
        {"additionalContext": "Use tabs, please."}
      trace:
        brotli: G2QBQIzDOBb8UZykeYQks/AQ8z7V3RsRVeIS+cnUYel6egCSUtXWAgw8CdNWwge74beHAnRjpZ75MLCJnn0pngAWwW/4cTyB6zzsdkRzma7IaJvrLLi4cPvh4VZ6dZ1u19z7wZ2Px+3qTs515r8FbgKzUVTZEh9WWJAAw6Tf1aq5JR4PF/yhfnOElCNMNScUctLr8MQG+6NO+qsU/wI=
  jobs:
    57dba79dbc: QHCYS7
- runs:
    - exitCode: 0
      stdout: |
        {"additionalContext": "Use tabs, please."}
  jobs:
    57dba79dbc: 21e_wM D7fkuQ FdlwpW MoGWx- P-_Dw5 QGiM8b nWELmv
- runs:
    - exitCode: 0
      stdout: |
        {"additionalContext": "Use tabs."}
  jobs:
    bb8afa389d: DwTk4L JOT3jU S4G3A- hzDncE uaQ5oe x7h06O
- runs:
    - exitCode: 0
      stdout: |
        {"additionalContext":"Use tabs, please."}
      trace:
        brotli: G54AwASiuaV+ZeWD1gdLNO0fWRgOHLw425hTDlhbK5EEwxud6CT3GDtflDI8SZ6YLhQE0hPdhXhRRqu9I5TvHmimRTw5XrrKf2z4EiV7caVp5OjtomGocY56/UKvCwHUSvhy
  jobs:
    7c84d2ad69: MGryaG
- runs:
    - exitCode: 0
      stdout: |
        {"additionalContext":"Use tabs, please."}
  jobs:
    7c84d2ad69: 87iKLH 9IG7fq ZaQyQc coc_JD gPmP-U yzKI3X
- runs:
    - exitCode: 0
      stdout: |
        {"context":"Use tabs."}
      trace:
        brotli: GwgBCIzTFfOihHUPIrelfpnxb8ukH/xwysTxarFZdLr6vHFAg/I14KC3bOMPsj3a4OvJwk3IN2evEi4//gYhwT9wS8wbid3HAGz1wMI3kEhVmn9i5iTXYW9z4p5nSM/1CJr5qpZvrmVXBgk2QJs9MYhCUOBg3AE=
  jobs:
    af179aad37: h3wQ5y
- runs:
    - exitCode: 0
      stdout: |
        {"context":"Use tabs."}
  jobs:
    af179aad37: -GZfhV 3wck6Y MRf3vT eCV0XG jG3ejD y75iPK
- runs:
    - exitCode: 0
      stdout: |
        {"continue": true, "additionalContext": "Use tabs, be brief"}
  jobs:
    c02de14738: DwTk4L JOT3jU S4G3A- hzDncE uaQ5oe x7h06O
- runs:
    - exitCode: 0
      stdout: |
        {"continue": true, "hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": "Use tabs, be brief"}}
  jobs:
    d992421b3d: DwTk4L JOT3jU S4G3A- hzDncE uaQ5oe x7h06O
- runs:
    - exitCode: 0
      stdout: |
        {"decision": "allow", "reason": "Looks fine"}
      trace:
        brotli: G9MAQARCmUvZ5UbQzFbZIT2iTg5Y27tIzbOkAFsA3Jbe8HKcsmaNUjz7IrygEAF8o2nE8YRynYfdjojmMl3RjLa5zobQpfTDQyRdJel2zb0fZD4et6tMyXWm+EfEA2DXCoc03G+OgS1HjZwhWk6U0HoW9MeErZQof5fiXwA=
  jobs:
    fb2bf53261: fViSlU
- runs:
    - exitCode: 0
      stdout: |
        {"decision": "allow", "reason": "Looks fine"}
  jobs:
    fb2bf53261: 42e40J Fw2wRV HytXlc JtnWDz MJg0e9 Ma41Sx Sg-Ij3 TJ-7l4 TNtXCY TyraM1 XQjNH3 Y8I6G5 aYE9VD bWi2qI e76M2K
      lUx6eo qJ4C8k vBUVFc
- runs:
    - exitCode: 0
      stdout: |
        {"decision": "warn", "reason": "Run the tests."}
      trace:
        brotli: G9YAIIzDuLHbaGLxyxUEta1UmcW8UiJVTP7TQU2O/OWlLT/iAm/p6+Q4wwCstUPA5VkSaAuA23Ibe44liYmnmydR8gbgoHxD6HAc8IzdulJUPzyQqK6eUWq/8tvu52e6+l6zVl/b+eNxLI8/eM/ICsd5UOx26SVNZ2hQCI+klH91k4PqMYj42//kNA9N6GQiAw==
  jobs:
    0b3fa0de3d: u9PwHG
- runs:
    - exitCode: 0
      stdout: |
        {"decision": "warn", "reason": "Run the tests."}
  jobs:
    0b3fa0de3d: 0BZfWP BGYJRe JHLqL1 _iPcWB iW6W-K s99VgB t0IqJ0
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": "Use tabs, please."}}
      trace:
        brotli: G6MBQBwHduPVAOKhG5t38NDPLdXdmxgwiUiJpIlJ+7GXOixdlrcsdzXY3TPTlZdF5UOyGa1q0QaUbUlD1HMfBhY5akBwA3gg/IYXywqOthpHItubAwF5drSSYzecsrqdSK/Oqxizq6ycdlmGw2leR8viYbwQ7B3FyOXHwxEvHx9i4nc1yc6f64cLvumhcXpdJj1QPeQtbZFUEIzVGlLpRCDDdI8J51jhJFL9H9UXOIS+/BpWCJ1IRA==
  jobs:
    e8e5033cb4: qBtWXo
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": "Use tabs, please."}}
  jobs:
    e8e5033cb4: 21e_wM D7fkuQ FdlwpW MoGWx- P-_Dw5 QGiM8b nWELmv
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": "Use tabs."}}
  jobs:
    4ce10f6fe3: DwTk4L JOT3jU S4G3A- hzDncE uaQ5oe x7h06O
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "Stop", "systemMessage": "Run the tests."}}
      trace:
        brotli: G0oBAByFcSxsRyWfPr2/XJAbHHkSlvnb/jBmtLlUuc9otVK2CEzE2rqPpeukLQ/Yv68LuDhMsvFuxjPc3XRX9PhWs5LRJ+eigtYHNEAB/YZWYT+gcQ/tsoCivPob2qMq74GIsEXTfqKpV8FnKd+mFcO+z7fo+Q+Iot5AzooBLrK5mpePMyMWczKB2q7C+H5TBWiSFIVBeYivjfS5I4B6nJWqiYBM3v2bp3ObvyE6
  jobs:
    110a0e7443: 7sCM2E
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "Stop", "systemMessage": "Run the tests."}}
  jobs:
    110a0e7443: 0BZfWP BGYJRe JHLqL1 _iPcWB iW6W-K s99VgB t0IqJ0
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"Use tabs, please."}}
      trace:
        brotli: G9oAYASiuaV+ZeWD1gdLNO0fWRgOHEycbbxODljbXwnUAkxSSiiS3MZm42YRGHRCjLyYe6Ag4J7oLowXZbbaO0L57olm2hgPlZeu8h8bHlKM05hpWRf/y1IFpTI0QYpBfRtqSCGRyGWIsQWmfERcnLMax1DPhhIzIuHh
  jobs:
    5fb5233941: nLBSn6
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"Use tabs, please."}}
  jobs:
    5fb5233941: DOHCw6 LtmAYk MkIDXb l3i-UD q9zkB8 r-LpHG
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"Use tabs."}}
      trace:
        brotli: GwgBCIzTFfOihHUPIrelfpnxb8ukH/xwysTxarFZdLr6vHFAg/I14KC3bOMPsj3a4OvJwk3IN2evEi4//gYhwT9wS8wbid3HAGz1wMI3kEhVmn9i5iTXYW9z4p5nSM/1CJr5qpZvrmVXBgk2QJs9MYhCUOBg3AE=
  jobs:
    a4f2d8df6a: -tu5B9
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"Use tabs."}}
  jobs:
    a4f2d8df6a: -GZfhV 3wck6Y MRf3vT eCV0XG jG3ejD y75iPK
- runs:
    - exitCode: 0
      stdout: |
        {"message": "Run the tests."}
  jobs:
    87b3bf6985: 6aX4G4 9IJzhw C_Bgqj K52FDi Ox7blz UNV1Fo knHm5g pyCWzs tjaCdS
- runs:
    - exitCode: 0
      stdout: |
        {"systemMessage": "Run the tests.", "hookSpecificOutput": {"hookEventName": "Stop"}}
      trace:
        brotli: G0oBIIzEOCbyIgqVmxGSzEJUcyr7synwtTZgTG2AwH1x7UHYjgdqu98WBRSnycKwyzjD7oqA29h5iRkIHYmaG+UJE14gvzF/L8YJk7XKu44X8VKumC5JvFZK+IZk+SGaXuWTdvGe5VKNY7tK+VkrfP1i3iDOeoE211wN4835ErKX+7XH0GGL1cNU+O/Dk53Tx+OlCCjZMb/yBLyumQ/xp4pJNkyz1ld87QM=
  jobs:
    5fe3105854: 1K64ZU
- runs:
    - exitCode: 0
      stdout: |
        {"systemMessage": "Run the tests.", "hookSpecificOutput": {"hookEventName": "Stop"}}
  jobs:
    5fe3105854: 0BZfWP BGYJRe JHLqL1 _iPcWB iW6W-K s99VgB t0IqJ0
- runs:
    - exitCode: 0
      stdout: |
        {"systemMessage": "Run the tests."}
      trace:
        brotli: GxMBQIzTFfcjnLQpiGJbqTKLyUG1Uqim75o6LF06OWB/aws4TpNr2DLOsC1wGz6fDDMQevPiS3ACeIBvRHE8getq2u2I7rJcUdB315Uidinj9JBIVwmGXXcfJ1kdj9urLMF1xX/PuAFmowBLaVab7paFfjjLYX5LdtZW1JJYKcnvhx87LVDob1L9Kw==
  jobs:
    "7266849110": 6q4nob
- runs:
    - exitCode: 0
      stdout: |
        {"systemMessage": "Run the tests."}
  jobs:
    1ecbe614eb: 6aX4G4 9IJzhw C_Bgqj K52FDi Ox7blz UNV1Fo knHm5g pyCWzs tjaCdS
    "7266849110": 0BZfWP BGYJRe JHLqL1 _iPcWB iW6W-K s99VgB t0IqJ0
- runs:
    - exitCode: 0
      stdout: |
        {
          "additionalContext": "Use tabs."
        }
      trace:
        brotli: Gx4BABwHdmPXA8RD27DSzPmf21LdPUw+VEtpGyLWqKq9ZtHp6qOTA/a3INAwSpJAW+KBZdiW29jYRog5HK1GysN6goAL6huGYD8g7qFdFoDy6m/IUZX3wEgwqGk/MnUlv17Kt2lp2Pf5pt6/BzTSBaU3DHSKzWpePmmg6NPJvA3E62EDMsPdvptnGMwYLz6ppBFTy/QbkAc=
  jobs:
    52652c65ce: 8pEiVg
- runs:
    - exitCode: 0
      stdout: |
        {
          "additionalContext": "Use tabs."
        }
  jobs:
    52652c65ce: 41KbWD 6A92_k 6aTxRH EXMWjl GNEbZc HfeYQj KDkmNB owys3t
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "additionalContext": "Use tabs."
          }
        }
      trace:
        brotli: G+gAQIzDdKM9f4RwbTYZRJubVrk5/GJvmhziU/EhweitpWbR6erjlAP2Egs8CbTd+IbfDhtj54o5UvoJD4QF8I0bjBtxq70D+jTHxKluQXSWUj9JukrMXd9Sxca4XFp0oxEXYDYFmKdZPXTuqy+zTjo=
  jobs:
    e35aa67218: jwXKuR
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "additionalContext": "Use tabs."
          }
        }
  jobs:
    e35aa67218: 21e_wM D7fkuQ FdlwpW MoGWx- P-_Dw5 QGiM8b nWELmv
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "SessionStart",
            "additionalContext": "Use tabs."
          }
        }
      trace:
        brotli: G+gAQIzDdKM9f4RwbTYZRJubVrk5/GJvmhziU/EhweitpWbR6erjlAP2Egs8CbTd+IbfDhtj54o5UvoJD4QF8I0bjBtxq70D+jTHxKluQXSWUj9JukrMXd9Sxca4XFp0oxEXYDYFmKdZPXTuqy+zTjo=
  jobs:
    3ded01a7b3: UWJPDf
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "SessionStart",
            "additionalContext": "Use tabs."
          }
        }
  jobs:
    3ded01a7b3: 21e_wM D7fkuQ FdlwpW MoGWx- P-_Dw5 QGiM8b nWELmv
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "UserPromptSubmit",
            "additionalContext": "Use tabs."
          }
        }
      trace:
        brotli: G1kBACwK7BbjS2zDTKfjKWFMy2t8bSkSs2XpnLLNjeD9QPjFF8bsmntjVanD0sUYcKQBzvy82Q7Yf9vuxrNZoyTZBdYFnliG3aXbPG5F5/JYEBQexbReAELQbyjHCZ6xW1ekuocHVlfPyIhwUNv91NQrxa/V13Y0Hsfy0BA/I9Yh9QKytxjgJJurqnrzMPb5YtFuLIrhBJRO676bJx3mYNO3YjzVyRMJ0hy02BIcZfNd9NjOd7McHOG9lAxjioTpVn0HQgs=
  jobs:
    8ab149645c: zUM9cP
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "UserPromptSubmit",
            "additionalContext": "Use tabs."
          }
        }
  jobs:
    8ab149645c: 41KbWD 6A92_k 6aTxRH EXMWjl GNEbZc HfeYQj KDkmNB owys3t
- runs:
    - exitCode: 0
      stdout: |
        {}
      trace:
        brotli: G6AAQIzTFfcjnGwyiDY3rXKLi/i0zeJgKT4kGD21iKnD0uWUA/YEA0/CtAXA3w4bY+eK+WJahBsgAL5xxHyAaRuDKG83JM5i6kQnqe2XpKvEa5SvNtE5b5MeTXkHcQG2KRxp+LU9eWc=
  jobs:
    53a493d681: fViSlU
- runs:
    - exitCode: 0
      stdout: |
        {}
  jobs:
    53a493d681: 42e40J Fw2wRV HytXlc JtnWDz MJg0e9 Ma41Sx Sg-Ij3 TJ-7l4 TNtXCY TyraM1 XQjNH3 Y8I6G5 aYE9VD bWi2qI e76M2K
      lUx6eo qJ4C8k vBUVFc
- runs:
    - exitCode: 0
      trace:
        brotli: G+MAQBwF7p6PBuLQtvn4mEFsuWmNm+Ol9qbpJ+vlhQQjqTx52Wsdlq6+OjkAudLxdg08CbSlubYFO2DTuMQTfYYXwIrxjS3yAeUWQeg7C51Ty5dwKcN+mXSVdoV+w8Qz75LZytkDN4ZZFbMrBwbZ+cZGGg==
  jobs:
    97c47fad0f: Q1Vh7r
- runs:
    - exitCode: 0
      trace:
        brotli: G0ICgBynxZoTJAXjmAl6TWt6FfLYxgLIg6nD0hU9lrcQytfyn+wUm2I2RbeZUE0SJEIVmqZkG90mgo8idhebGPX05MMvyi4A8LDsG85h3QDS1dOEkB+tQIgil44YLHFVP7igVw7KKb9XNXfrOgq3gXT478FWptuIDpH6Rv4dhXIxw67xIDPYe512AgEY0lvUMj/uDDVZ5M/HnaYEOcozvGSQpFxzMzTJVMyYaIhoK5mxSeakrkT144owORqzaeyIAQ==
  jobs:
    3d937551c2: Q1Vh7r
- runs:
    - exitCode: 0
      trace:
        brotli: G10A6IzDOBY8Cn+LmsbWUl8Gb5cqL6oFMgUbcCIe5ssgtPBpUrlwL8YFAhjgBNIM4wTCWuVdB4Z4KVeQw3Rv1ThYPJlFZvkhR1uKtIv3LJfVOLarLIUJ//cB
  jobs:
    3b0fbec658: bVhtQL
    68b15261d2: xZ4rOn
    7eac3ce110: xZ4rOn
    be3b54241b: PbYn3A
    d083256480: xZ4rOn
    fea409e909: xZ4rOn
- runs:
    - exitCode: 0
      trace:
        brotli: G1gLYBwHzjkvrjpyxGLwdYQknZc6nVbdp0BvopanDkungMQOy/UHsES4Woelq+9893NBAzywGdzzmV7/KlpEaTambTTU0g/GI1wwVFU2wYH27SJpnbaxIwTVDuLDs3H3AYAXaPc1iF/4DgBN7XIJgexbAkNK0pSFaK3Q2F04olfDQC/l1thw6v2CwjagKezhLvLzSDDpXbXcYMQ7efxHZVPn1tR/PjMjaEZKFbtM5wnWJrWYyaJCFekSE5vLyhUmrtNsBC8jOuW361f40pPeYv5i3jxTToi+CBq4NCuHUgJdq8uAnt6PcP4aEzd6k151m1n4kupaljaOMM9UgpmrDMrCpljGJlK1zlxS5ccURxRO1jDLO2lAZYPsiXP0IE0oScAIrrgfNdMpD6LvtoQ5FgCMhBrnJAaaa1Q4SdHDjaMLY+JMqpyiRPEEHe9gw/v0En9kkbFmp9wPP5KmdkJsGozVH9JqfEkMl3IE15Nrhp4F2hjfzxnBwoYY2/dgtt5Et93GGlbGkFkl9U6bvLW/9RffOch9Im56SzZR2DCw5VH86/2iDOI9fHp0qfEzYbZ97QN8RU9Jous9+2EyUiX+rxy7Jfaqzv8Z9mZQQhIsDH/L36y0BKbyXpHWAvfDlQsVNr/RLKhpG0Wcgjrp/f6zwXqGDVPgL3mU+0wfzYIoAw==
  jobs:
    414b516213: EADBs_
- runs:
    - exitCode: 0
      trace:
        brotli: G2QCQMT/ft2neues8BAXKZlftNwByCvd7+W3p6jAk7YwaklQWYxtgVGGQe1w/GF9VxJFCskXiScIABfGawTCxXFCgOvYrStcVJfhiiBBXV1HYrjI2u7BUjplfrNW97Zj43EsVzb41xHZ3wVXDG2hivlM3oUMf7l0jN1iphpoQQ6JSRQJM3e1FXV/hZnz2LD30/Y+tdU24EtAwpT4iZNhUBiMn75aGU/TLs0A
  jobs:
    49057ca221: 0NqQ0A QGxRed
- runs:
    - exitCode: 0
      trace:
        brotli: G3AAQI3TFfcjnGwyeP5m0/o9ESlf25yGKBXRuT+eKxYd2IAD5sIBF1wUTlCI1PIxPIQIOBMz7kNsjXNAe6exYKNL2uJNJThVT/1j5w42FQ==
  jobs:
    37bc00e3e6: F1gcsv
- runs:
    - exitCode: 0
      trace:
        brotli: G4MBQIzDdKM9f4RwbTaZonPKLj3BwF8pQGwdlq6+tjynLKXww6y7AJMw7UaD2Vh3N73h8blnm0SK+z+MFwBsAL+Bh3kB7E05DAjpVu/gI0v3hlC6pEV5UUuv1M2H9CxK2sxzv9Pa3RvsEQ+ANanWrcTZiOb2TeMq4NIh3oBG6WPmqBaSu/EKin3L5+9Kt4twhFwENAw=
  jobs:
    cea345d180: Q1Vh7r
- runs:
    - exitCode: 0
      trace:
        brotli: G4UCQMT/ft2neues8BAXKZlftNwByCvdr62tPbUFYZ60JWlLkg8p0bbAKMy5+Wx0vKbWggVRTL4wXiAAXACvEQgXxwkBrmO3rnBRXYYrggR1dR2J0WXWdg9m6ZT5zVrd246Nx7Fc2eBfR2R/l7gDGJNq5jN5FzL8urliFeLfMz1jzzKqhoqh3CY21it5axUUCTAfdClK8Rp3zWPD3k/bzypdO5eABhpI4OT7JxJDf5qr+2RpWkL2zwA=
  jobs:
    e75e79cbdd: LSLbkg
- runs:
    - exitCode: 0
      trace:
        brotli: G58AQIzDdKM9f4RwbTYZhGtLVa5Y5IfY4mOY/viBgxeHFptFp6uPTg5ArnT4DnzMk0ADgbbAQxay9p0m9Wf4QFgA37jCuJF0iwD06YmVQ9Mn0bU0+2TSVcoZ+jYTH+NK6SWdRrwBqkI2HqnnFPsB
  jobs:
    660f4defb5: EADBs_
- runs:
    - exitCode: 0
      trace:
        brotli: G6AA4B2FcRu9kdwXRdpsahB5S/V3WbEupU+GEd78vKZOXlqHpauvYxywX8u2LjjBIjh4yPYgNQJJ9NO1AAnvQ8hxHMQaZkS9M6C0Lt929pKcNSzCexo0
  jobs:
    6c472fc7bb: A56X3v
- runs:
    - exitCode: 0
      trace:
        brotli: G9wAAIzTFfOihHUPIrelfpnx2DLpJz+YvuL4abFZdLr66OTA/YAH/S4HLAg0trbAQ9aEaCfYsP5UD4SE9YFbYj5IDHMHdPXAyi9AgJZmn5Q6S95d32Yy5jxDer6OoGF3njpuLb01BxAFWAw7
  jobs:
    "6947918867": udJ8RO
    e78e8bd65e: udJ8RO
- runs:
    - exitCode: 0
      trace:
        brotli: G9wAAIzTFfOihHUPos1N+83i2zY7Pfoo9WT41FKz6HT10cmB+wEP+l0OWBBobG2Bh6wJ0U6wYf2pHggJ6wOPxHqQmOYO6B6BlV+AAC3dPil1ltxc324y17pCRm5n0LA7Tx23tt6aA4gCLIYd
  jobs:
    46d52adc41: 8zleN1
    ac5e6e9864: 8zleN1
- runs:
    - exitCode: 0
      trace:
        brotli: GwcBIIzDOBa8mBUpXWuRrZi9FptL9YGJX5+k6I606eTAsXYsux+TDBLMINDcxsZyp5hgJ3bOG0/xyOQXTxe5H56Sy3gcPNJ+s+Rptpfij9xE3fdRqyNho75MCTxMllxe/pGsaUQBo4VhNFhWkF9fhcFN4iDHgeKVXAkKLMAlpFAYRoMkBfn1PfONxfIvAQ==
  jobs:
    8be73a5180: XclXPs
- runs:
    - exitCode: 0
      trace:
        brotli: Gy4BoMSyuZS9TAk2taQUIDzo5EAshLbkWVkeJmGeJoK5E9+OX5YMh/C/UN1gAzqifgi2pWNeYGNvymGAjnSrd9g+8oLRMS4I/zpndCszNiaZDdBYDkwm4lXmRB+WQymlmGYe1VVUlBd5k7Rv+eQQdjtf7h0QAg==
  jobs:
    d55fc4cf4f: cokrPb
- runs:
    - exitCode: 0
      trace:
        brotli: GzMBSIzTFfcjnGwyBbeleobJkRbFJXVYunRyAHKVAooDb2sHbYUYaVuesqLIqsCntbv7Yp0A0OC+wQrjBFirvOsQ4qVcwUUSrxWhwaBZftCpKzXSLt6znFbj2K60NNYK/1q6cHpnS9Z8I/peQmx9ZGkCiJNEVyQiI9MLCskX4f8+
  jobs:
    6a1c708757: Q1Vh7r
- runs:
    - exitCode: 0
  jobs:
    37bc00e3e6: 1lOrit PnjDRw U82_cg kN-jJc miIpXT nYA7K5 xvYr4s yagXF2
    3b0fbec658: 8v34p2 EXV8f5 Pf5XVv Q6HQL- jxZpnx r6LCmA xw7NwY
    3d937551c2: 153uF2 Fw2wRV Ov3ubB as5iC6 e76M2K hhsamx
    414b516213: 8iS181 Fw2wRV SlX5ni e76M2K jGSJ0D r_dYLo
    46d52adc41: 6NVfkA A_s7mi kZlkl1 nTlHd1 ylQA-k
    49057ca221: -lptRZ 0O2cIg 0YkVpH 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 1suKvf 28YLZX 2kJPzq 2tNNLS 3tPwcp 52t5bg 5GlM0m
      5jozTh 6cszWS 77Ea6b 7BLndQ 7nZQsg 8V1jAi 8xDrSO A5xBrD AL4Ayc BGZ7SR BpSX02 BxlkuC CCjFKq CPOdz8 DB_zHG DrPYn7
      EJoB2d FHRmlf FLUHEp Fcuta9 Fw2wRV GDAncm HHJDNz HMaz7T HeLLcx IeS6xI J5vjiN JGuIZe JHh0JA JfrAB9 KFsxsj KIV5YK
      L3SeYV LYbqXv LeWhOM MHEJTI N8wBTJ Nbb4xe OezY4T P1cH7s PxNAAL Pzp0UJ Q6JVs_ Q7cwri S5rtjb SJaVxP TQg2eN TY-DAc
      TvWiGL TyDAa6 UUe9pL WE2D8U XD_pih XIFZUW XuGSsS YCJsWW YNSHWt YfjGTt Z7oy6d ZBD3KM ZV4N9Q ZcciwA aBCE0- aT21l_
      bhBiag bszxUL c6f9U8 cBXzdI cc3KhU d_CD46 duSD5a e76M2K eh1kyE ehrs9D emOEBS f3Dug2 gWdqV_ gbn5rJ gcX0SX h6HIX3
      htAokc iD2BCt iEDAMx iJ1lzs jvU51Q kGoeHc kQhnZA kwIBIM l0PX0u lwx4nd m13Xuz nZXUYC npGEAr osoUFP ouvrIS pEORH8
      pSUMZ9 pvzj7e qcdWSl rY0cwt sbAWqk sp7m1I t9Z9tH tKuJrg tgiClp uUjsND uj-zIS uoDUo3 v4nKGn wD6ASG wlns9e x1eAUQ
      x4xbX2 yFSDoR yRl5N_ yeds8C
    660f4defb5: 8iS181 Fw2wRV Sg-Ij3 SlX5ni e76M2K jGSJ0D r_dYLo
    68b15261d2: 8v34p2 BFRW8W EXV8f5 GPWAeS UC0rPp oAByS4 vohTcR
    "6947918867": -uIZx3 JDU-qv Sop7Su TzAgtp aJvJQl pjuQdb
    6a1c708757: 153uF2 Fw2wRV Ov3ubB Sg-Ij3 Yqnj70 as5iC6 e76M2K hhsamx t55CS_
    6c472fc7bb: 8VZ5FA BKHdp8 HTRMfQ VHTxCS YwuOMg Z9890P gALkjb qOWy4v
    7eac3ce110: 8v34p2 BFRW8W EXV8f5 GPWAeS UC0rPp bvbpaJ oAByS4 vohTcR
    8be73a5180: Glgirf Ixt-qR LfT6Go Scz_t2 ejraoA wqh0p4
    97c47fad0f: 153uF2 Fw2wRV Ov3ubB Sg-Ij3 Yqnj70 as5iC6 e76M2K hhsamx t55CS_
    ac5e6e9864: 6NVfkA A_s7mi Eswquv caGEMM kZlkl1 nTlHd1 rCM-Wl ylQA-k
    be3b54241b: 8v34p2 EXV8f5 Pf5XVv Q6HQL- VsR1sY r6LCmA w9bhn_ xw7NwY
    cea345d180: 153uF2 Fw2wRV Ov3ubB Yqnj70 as5iC6 e76M2K hhsamx
    d083256480: 8v34p2 BFRW8W EXV8f5 GPWAeS UC0rPp bvbpaJ oAByS4 uEnX-D vohTcR
    d55fc4cf4f: 2l-UOF AUgwdD b6rnjZ jqkS9i lX1UbT ommwT4
    e75e79cbdd: -lptRZ 0O2cIg 0YkVpH 0rmOvI 15uwlt 1CYBKY 1H6Ekm 1qQYkW 1suKvf 28YLZX 2kJPzq 2tNNLS 3tPwcp 52t5bg 5GlM0m
      5jozTh 6cszWS 77Ea6b 7BLndQ 7nZQsg 8V1jAi 8xDrSO A5xBrD AL4Ayc BGZ7SR BpSX02 BxlkuC CCjFKq CPOdz8 DB_zHG DrPYn7
      EJoB2d FHRmlf FLUHEp Fcuta9 Fw2wRV GDAncm HHJDNz HMaz7T HeLLcx IeS6xI J5vjiN JGuIZe JHh0JA JfrAB9 KFsxsj KIV5YK
      L3SeYV LYbqXv LeWhOM MHEJTI N8wBTJ Nbb4xe OezY4T P1cH7s PxNAAL Pzp0UJ Q6JVs_ SJaVxP TQg2eN TY-DAc TvWiGL TyDAa6
      UUe9pL WE2D8U XD_pih XIFZUW XuGSsS YCJsWW YNSHWt YfjGTt Z7oy6d ZBD3KM ZV4N9Q ZcciwA aBCE0- aT21l_ bhBiag bszxUL
      c6f9U8 cBXzdI cc3KhU d_CD46 duSD5a e76M2K eh1kyE ehrs9D emOEBS f3Dug2 gbn5rJ gcX0SX h6HIX3 htAokc iD2BCt iEDAMx
      iJ1lzs jvU51Q kGoeHc kQhnZA kwIBIM lwx4nd m13Xuz nZXUYC npGEAr osoUFP ouvrIS pEORH8 pSUMZ9 pvzj7e qcdWSl rY0cwt
      sbAWqk sp7m1I t9Z9tH tKuJrg tgiClp uUjsND uj-zIS uoDUo3 v4nKGn wD6ASG wlns9e x1eAUQ x4xbX2 yFSDoR yRl5N_ yeds8C
    e78e8bd65e: -uIZx3 JDU-qv Sop7Su TzAgtp aJvJQl pjuQdb
    fea409e909: 8v34p2 BFRW8W EXV8f5 GPWAeS UC0rPp oAByS4 vohTcR
- runs:
    - exitCode: 1
      stderr: |
        /home/dev/project/.claude/hooks/g.cjs:6
        fs.appendFileSync('/tmp/calls.log', `${input.command}\n`);
                                                     ^

        TypeError: Cannot read properties of undefined (reading 'command')
            at Object.<anonymous> (/home/dev/project/.claude/hooks/g.cjs:6:46)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
  jobs:
    46d52adc41: Eswquv
- runs:
    - exitCode: 1
      stderr: |
        <anonymous_script>:1
        not-a-json
         ^

        SyntaxError: Unexpected token 'o', "not-a-json
        " is not valid JSON
            at JSON.parse (<anonymous>)
            at Object.<anonymous> (/home/dev/project/.claude/hooks/g.cjs:3:22)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
  jobs:
    46d52adc41: caGEMM
- runs:
    - exitCode: 1
      stderr: |
        <anonymous_script>:1
        not-a-json
         ^

        SyntaxError: Unexpected token 'o', "not-a-json
        " is not valid JSON
            at JSON.parse (<anonymous>)
            at file:///home/dev/project/.claude/hooks/g.mjs:2:20
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

        Node.js v20.20.2
  jobs:
    "6947918867": NgFQsI
    e78e8bd65e: NgFQsI
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 10, in <module>
            print(*(hookproof_at(0) or []), json.dumps(answer))
                    ^^^^^^^^^^^^
        NameError: name 'hookproof_at' is not defined
      trace:
        brotli: G10A6IzDOBY8Cn+LmsbWUl8Gb5cqL6oFMgUbcCIe5ssgtPBpUrlwL8YFAhjgBNIM4wTCWuVdB4Z4KVeQw3Rv1ThYPJlFZvkhR1uKtIv3LJfVOLarLIUJ//cB
  jobs:
    d992421b3d: J17cTi
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 2, in <module>
            event = json.load(sys.stdin)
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
        brotli: G10A6IzDOBY8Cn+LmsbWUl8Gb5cqL6oFMgUbcCIe5ssgtPBpUrlwL8YFAhjgBNIM4wTCWuVdB4Z4KVeQw3Rv1ThYPJlFZvkhR1uKtIv3LJfVOLarLIUJ//cB
  jobs:
    3b0fbec658: pZtT-2
    be3b54241b: i9jwyl
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 2, in <module>
            event = json.load(sys.stdin)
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
    3b0fbec658: uEnX-D
    be3b54241b: uEnX-D
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 2, in <module>
            given = json.load(sys.stdin).get("tool_input", {})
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
    68b15261d2: uEnX-D
    7eac3ce110: uEnX-D
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 3, in <module>
            if "traceback" in event.get("tool_output", "").lower():
                              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        AttributeError: 'dict' object has no attribute 'lower'
      left: '[{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"cHl0aG9uMwlpbnN0YWxsZWQJLVMgL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLnB5AA=="},{"path":"/tmp/.recorders/py","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/python3","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"}]'
  jobs:
    3b0fbec658: sUxk5B
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 4, in <module>
            print(*(hookproof_at(0) or []), json.dumps(answer))
                    ^^^^^^^^^^^^
        NameError: name 'hookproof_at' is not defined
      trace:
        brotli: G10A6IzDOBY8Cn+LmsbWUl8Gb5cqL6oFMgUbcCIe5ssgtPBpUrlwL8YFAhjgBNIM4wTCWuVdB4Z4KVeQw3Rv1ThYPJlFZvkhR1uKtIv3LJfVOLarLIUJ//cB
  jobs:
    4ce10f6fe3: p6K4wH
    bb8afa389d: rOheWt
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 5, in <module>
            payload = json.load(sys.stdin)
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
    fea409e909: uEnX-D
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 5, in <module>
            print(*(hookproof_at(0) or []), json.dumps({"message": "Run the tests."}))
                    ^^^^^^^^^^^^
        NameError: name 'hookproof_at' is not defined
      trace:
        brotli: G10A6IzDOBY8Cn+LmsbWUl8Gb5cqL6oFMgUbcCIe5ssgtPBpUrlwL8YFAhjgBNIM4wTCWuVdB4Z4KVeQw3Rv1ThYPJlFZvkhR1uKtIv3LJfVOLarLIUJ//cB
  jobs:
    87b3bf6985: kl9Sp_
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 5, in <module>
            print(*(hookproof_at(0) or []), json.dumps({"systemMessage": "Run the tests."}))
                    ^^^^^^^^^^^^
        NameError: name 'hookproof_at' is not defined
      trace:
        brotli: G10A6IzDOBY8Cn+LmsbWUl8Gb5cqL6oFMgUbcCIe5ssgtPBpUrlwL8YFAhjgBNIM4wTCWuVdB4Z4KVeQw3Rv1ThYPJlFZvkhR1uKtIv3LJfVOLarLIUJ//cB
  jobs:
    1ecbe614eb: 0XPxDW
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 7, in <module>
            print(*(hookproof_at(0) or []), json.dumps(answer))
                    ^^^^^^^^^^^^
        NameError: name 'hookproof_at' is not defined
      trace:
        brotli: G10A6IzDOBY8Cn+LmsbWUl8Gb5cqL6oFMgUbcCIe5ssgtPBpUrlwL8YFAhjgBNIM4wTCWuVdB4Z4KVeQw3Rv1ThYPJlFZvkhR1uKtIv3LJfVOLarLIUJ//cB
  jobs:
    c02de14738: x4n23E
- runs:
    - exitCode: 1
      stderr: |
        sed: 1: "/home/dev/project/sr": invalid command code
      differences:
        - kind: error
          construct: sed -i
          why: takes the next argument for a suffix on macOS
          hint: s/ *$//
  jobs:
    3d937551c2: Yqnj70
- runs:
    - exitCode: 2
      stderr: |
        /home/dev/project/.claude/hooks/g.sh: line 1: jq: command not found
      wanted:
        - program
  jobs:
    e75e79cbdd: VR_fOK
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      left: '[{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/bash","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/exit","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"YmFzaAlpbnN0YWxsZWQJL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLnNoAA=="},{"path":"/tmp/.recorders/npm","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"}]'
  jobs:
    49057ca221: yLIotN
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G3QDQMTStZTdzBO0PUlKAcO6A5CU/kXtlOXh5Zi2guQFVBZiW2AUBrXNKRrW5940MIiGgr4jcAEZ+EJ4DVl8UTeQ0SdhUeALt4t7yDo8t0+I4ZgF4cRCOmV/v3DHIGRJXec9i/99AvP8gjOCMqska+nX0eNfN2evgv7nTM/YtYzqw8UiWXtUTflUqQ7WRAIx7nay6/Gkwcq1x5ut+x6dTBNaycgp+J/IEV3a14xNpbRix9BP6n9uP5Lyre6gCR50A0ESzNME
  jobs:
    e75e79cbdd: R7B-g0
- runs:
    - exitCode: 2
      stderr: |
        Blocked
  jobs:
    49057ca221: Lp3H9m
    e75e79cbdd: 5fv9oz 6PDeVu Q7cwri Ty0jmr aSZVeV mv7jKe qF4DAJ tfvhnj
- runs:
    - exitCode: 2
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G4wBQIzDdKM9X5RwbTaZonPKLj3BwF8pQGwWna4+OjlgfwsoCzy5Ry2OMMO2QDdW6tgfRATd/1GcIGADfEMO5gVib8phAEi3eoc+snRvCNUFLcqLVrpSNx/SsyhpM8/9Tmt3b9CIC6AXlbqVOBvR3OPSKP3FjGpqVY56JsAy1atxenjMhy1BRKAD
  jobs:
    49057ca221: F6ma1T
- runs:
    - exitCode: 2
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G5cBQIzDdKM9X5RwbTaZonPKLj3BwF8pQGwWna4+39jYnyxZnvEd05VtTW8q4DZ8XplGEUHm/wgeIGBD+IYczAvE3pTDAJBu9Q59ZOneEIpzWpQXjXSlbj6kZ1HSZp77ndbu3qABF4KeVepW4mxEc/vGcRXi3plK6VtmVHMh5KhHAjEO+GqcHh7jwcIIRKAD
  jobs:
    e75e79cbdd: m0G0Z8
- runs:
    - exitCode: 2
      stderr: |
        parse error: Invalid literal at line 2, column 0
  jobs:
    49057ca221: Sg-Ij3
    e75e79cbdd: Sg-Ij3
