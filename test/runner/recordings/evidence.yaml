# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      ms: 260
  jobs:
    08600d4a1f: -fZqeC 2e_qXl 7PNOlK Fqs0cf GFx5Ql HUAUPa OiBZAD OjNRq6 Okk6yi TAxYCb Z7hxOM ZKqo16 _EtAhM hb7L-O oEksYO w1Wjgc
- runs:
    - exitCode: 0
      stdout: "one\n::error::two\e[2J"
  jobs:
    9e9eb6d859: 54o1lJ 5MITf- Y0pI_B ftg-qq jVj3Yk u6FwGJ
- runs:
    - exitCode: 0
  jobs:
    d008186fb2: 2SLU7S 6Wu-f5 7YyaZe Wo-sR- h01ODe jITwV1
- runs:
    - exitCode: 1
      ms: 260
      stderr: |
        Blocked
  jobs:
    08600d4a1f: XnzHyP gBaxzO
