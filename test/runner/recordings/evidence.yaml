# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      ms: 260
  jobs:
    49008bb414: -jbnzl 3uuJFL A_urhy Dko6SI Ff11a3 I4kw4s QRl-TN QcimuR VMs-v3 aig1t7 bfUh8q lD6G2I swLTrB ty7Oai ww1FFd y1CMtd
- runs:
    - exitCode: 0
      stdout: "one\n::error::two\e[2J"
  jobs:
    5521a8a856: 0ildG4 ClOQmJ DssiQk koE6QF lk19j5 vodLFX
- runs:
    - exitCode: 0
  jobs:
    b91b9b04c5: 0qZxxe INHW1G J_Ddzg L1ZqFu PcoUq9 tkoatk
- runs:
    - exitCode: 1
      ms: 260
      stderr: |
        Blocked
  jobs:
    49008bb414: cERx6z yvDxzi
