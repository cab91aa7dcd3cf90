# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
  jobs:
    16a8822a73: 19_yZH 7cRtr_ 9KlES1 Bo378t SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
    2b2ce5b993: 19_yZH 7cRtr_ 9KlES1 Bo378t SoNHKP VUtkYY WH1Wg_ WSghG7 a9pUz_ dO6TQ4 dVRzwS geyBXR uqorZ- xWIWuZ xgh1PH
- runs:
    - exitCode: 1
      stderr: |
        Blocked: secrets
  jobs:
    2b2ce5b993: LhffIk _BP-1A
- runs:
    - exitCode: 1
      stderr: |
        Warning: take care
  jobs:
    16a8822a73: JX2l6H
    2b2ce5b993: JX2l6H
- runs:
    - exitCode: 2
      stderr: |
        Blocked: secrets
  jobs:
    16a8822a73: LhffIk MaqiFt Rqoqmp _BP-1A ct8p-V sEbAeZ
