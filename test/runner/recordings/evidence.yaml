# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      ms: 260
      trace:
        brotli: G8sDABwHbqzFSpT9CbPv50zZzPaAXoiEOsmqP0BUSB2WrixqevP//9QMCmDEQhCV/27morGO79LaVOCil3o85jW3FmUIvQR13HQ79SNhfr6i6QsAPiD6PUgf6HrAlCd1jRCM2QTnJ+EEuF6Ik1Vo0q8CH9XBEidC3nXVJGT8lOP7B/AdkedUYTX9iMgrYGrkOBvDn6SBexYY45N2ZXiGBczlV10ZfKTwipjBXs8IpVSNNJmsWElIDXSTQjEySE60wEz1WLIUleGDYdwbv/93PFcCwLSoaUnD84lA1RIFZOyntdExIdxaZxZtjbztNUiwfN30c0dWUSIrMBJJJE0NZVJTM6ZATxQypFgMrUhNZVO7LjjneOQXdR5BRhuGGwz2lYFuiBrpZIY7SIoardf71PXLRBrpGDqpPY/jwLpV7nikZ3cqiQnBkgtdj/KYQaAg/xqTbX/l/5Q4gOUvBGgL3UUVxgnUgRt3PWS4gc7e3IVvEIL7Wy9TYkoq21s8Ufq8q2Y92rLni8m2xHBnLUKMaYgmMV8S3lGoTsvMghPx3QE=
  jobs:
    49008bb414: Lnlhac
- runs:
    - exitCode: 0
      ms: 260
  jobs:
    49008bb414: -jbnzl 3uuJFL A_urhy Dko6SI Ff11a3 I4kw4s QRl-TN QcimuR VMs-v3 aig1t7 bfUh8q gg1C4_ lD6G2I swLTrB ty7Oai
      ww1FFd y1CMtd
- runs:
    - exitCode: 0
      stdout: "one\n::error::two\e[2J"
  jobs:
    5521a8a856: 0ildG4 ClOQmJ DssiQk koE6QF lk19j5 vodLFX
- runs:
    - exitCode: 0
      trace:
        brotli: CxmAW3siZmlsZSI6IiIsImxpbmUiOjEsIm9wIjoic2hlbGwiLCJhcmdzIjpbInRydWUiXX1dAw==
  jobs:
    b91b9b04c5: fBD4EZ
- runs:
    - exitCode: 0
  jobs:
    b91b9b04c5: 0qZxxe INHW1G J_Ddzg L1ZqFu PcoUq9 tkoatk
- runs:
    - exitCode: 1
      ms: 260
      stderr: |
        Blocked
      trace:
        brotli: G2AEAIzUYk2Z7mSVTqtWs3bC9y/gmfQpufJJ/GCm1GHp8v//1AwKYMRCEJX/buaiCZZNq2OLFbTEpR6Pea0bzjZijKh+919/FWS2fHSF6SMA3iH6PXjvWK4AW6tmM4RmY7YwOhJHwjWyVwdp0q9SdLNm3ytpl8vpVhqxtfj+DnxD5DFVmE3f4ooATI0fm835J2ntPElmoRYHxhMsYM6v6srwkaIa94x8v6T1dNhFPmV9oChs4pRat0vIV1GT6rj3siBkvDP6vfH6f6dyJQDOWtQwx/B8IqlYooAa+2Ft9JkQ7kxn1h2NvO41SLB0PV/tKrJL0GVNojyXorD1KdRpT02sAkq83m2zLtR+Gm1nnHMq8os6jyCjdcMJI78y6IagkU5m3EFSlGi1XtNytd9SRDGGTmqv4jiwruU7FenZnnpuRLDkQreiPEYQKMi/NmrZX/m/VQ5g6TMBWkJ3VoR+AnXgxk0PmXwHkYL70/V+q1qR8lb7yvU+l8vpgEer9Xw3mnuMOy8QQkzrYHLypSynOUf/q++X4gXW/I9Wze7DvWnuGzkevhc=
  jobs:
    49008bb414: nWJ0tO
- runs:
    - exitCode: 1
      ms: 260
      stderr: |
        Blocked
  jobs:
    49008bb414: E6ZLXj cERx6z yvDxzi
