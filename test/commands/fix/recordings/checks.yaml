# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      ms: 260
      stderr: |+
        
        > lint
        > true


        > test
        > true

      wanted:
        - package
      trace:
        brotli: G/0DIIzUYs0Z7uRXbm/VMi+ii1mZKqVX/8AXs4PEU4el63/OtaABDn0qv7eLtEiPaLp3wDM78NMByemcmj0muzwUVhCLlzFrnH7h+QwA99D8BYx7zAtANjwMCNlWSzhBgxpqJX9o7mxpajFkR8mywdxL7SrJNdng/3vc+0pmLIr5vd54UWhVrup2V253//AVMiFdvu1fgQBnn7SlQCjg5UZlF45JQWkx2ZnrU64XHpnsZH7llkZg2QL3Akmrd/fnknWg7y0iFgldtppG0oBKFKynjeE/PuQHk/Xi08c7UScF6HbGZZ9HJlYRZB4bOjl2bpJd+SVlLlvkGaWeB4Vdmb5TLgiTS5jrCwlIhXNoTiD8FeAKVWZMKPBPDCMBT3qf5uWQ5JALIYwsJAQlqFvDuYSx8NQNvSEqLmI+4SulP+E3njY+s9d6lxx/6F7IUw+ZbCREcrYmexHpXVCHfGf1ziE5bDi0dyS68TjP/f6Eh+uKets2BP7FhFDTtCLAV/HwHYveW9MyKtsxKYqE+KIUxMz+Bx8aO0v7uQg=
  jobs:
    ff888e0bc0: 7JFIcC
- runs:
    - exitCode: 0
      ms: 260
      stderr: |+
        
        > lint
        > true


        > test
        > true

      wanted:
        - package
      trace:
        brotli: GxcEAIzUYs0Z7uT36nRa9X4KdCYayyNPOZtloIDillOHpcv//1MzKIBBj8p/N3PYbutjbOopcMi7wKsBktq2HPsEewWlnKZnr4il61+4PgLAFVR/AfMKmy1AtXIcEfJ9o2ANHaurV/JD92dJ18oxXyop7GwGpd8lOada/H8FfF7LsKbE+t7s5VbQTpw23UFc7/7gU2hAHX7FLyPCzaddxYgYfmHWTulaFFa2JCf3AiqM0idLunlQe5UZ2g7jilG1+uX9dpoIABghMUKh5y3WSSyRT9G62hr95IMz2kzKTyfPhB0abFxO28NCGrHLMPelaZDrFBY5dVBR7kmbfLMyirB0aitwnwPG2Cl1RY0F0FGLaIwR/TLIgqZSRmb8g2KQqKtep812UeSSh6FR0k0ZCqxT83ZKWfYmptERLGXRSQmL+oeB9GkvD+3l70omgI0PFGrXuWpFYLlqTtuMoHjAnWeCJsHMuO++fnnU3s+WjH+kclEyojS3tqSG+bjZDFsXnbvzjG7ZZPzzjNDqtEO2bkXRe2zmL83bSeyXWWgC8kbVSUX/D06kB6kcsGM=
  jobs:
    ff888e0bc0: j-ydhW
- runs:
    - exitCode: 0
      ms: 260
      stdout: |+
        
        > lint
        > true


        > test
        > true

      wanted:
        - package
      standIns: []
  jobs:
    "1111691776": -7S1AC -ynbKu hos1al
- runs:
    - exitCode: 0
      ms: 260
      stdout: |+
        
        > lint
        > true


        > test
        > true

      wanted:
        - package
      trace:
        brotli: G/0DIIzUYs0Z7uRXbm/VMi+ii1mZKqVX/8AXs4PEU4el63/OtaABDn0qv7eLtEiPaLp3wDM78NMByemcmj0muzwUVhCLlzFrnH7h+QwA99D8BYx7zAtANjwMCNlWSzhBgxpqJX9o7mxpajFkR8mywdxL7SrJNdng/3vc+0pmLIr5vd54UWhVrup2V253//AVMiFdvu1fgQBnn7SlQCjg5UZlF45JQWkx2ZnrU64XHpnsZH7llkZg2QL3Akmrd/fnknWg7y0iFgldtppG0oBKFKynjeE/PuQHk/Xi08c7UScF6HbGZZ9HJlYRZB4bOjl2bpJd+SVlLlvkGaWeB4Vdmb5TLgiTS5jrCwlIhXNoTiD8FeAKVWZMKPBPDCMBT3qf5uWQ5JALIYwsJAQlqFvDuYSx8NQNvSEqLmI+4SulP+E3njY+s9d6lxx/6F7IUw+ZbCREcrYmexHpXVCHfGf1ziE5bDi0dyS68TjP/f6Eh+uKets2BP7FhFDTtCLAV/HwHYveW9MyKtsxKYqE+KIUxMz+Bx8aO0v7uQg=
  jobs:
    "1111691776": zOJ_r3
- runs:
    - exitCode: 0
      ms: 260
      stdout: |+
        
        > lint
        > true


        > test
        > true

      wanted:
        - package
      trace:
        brotli: GxcEAIzUYs0Z7uT36nRa9X4KdCYayyNPOZtloIDillOHpcv//1MzKIBBj8p/N3PYbutjbOopcMi7wKsBktq2HPsEewWlnKZnr4il61+4PgLAFVR/AfMKmy1AtXIcEfJ9o2ANHaurV/JD92dJ18oxXyop7GwGpd8lOada/H8FfF7LsKbE+t7s5VbQTpw23UFc7/7gU2hAHX7FLyPCzaddxYgYfmHWTulaFFa2JCf3AiqM0idLunlQe5UZ2g7jilG1+uX9dpoIABghMUKh5y3WSSyRT9G62hr95IMz2kzKTyfPhB0abFxO28NCGrHLMPelaZDrFBY5dVBR7kmbfLMyirB0aitwnwPG2Cl1RY0F0FGLaIwR/TLIgqZSRmb8g2KQqKtep812UeSSh6FR0k0ZCqxT83ZKWfYmptERLGXRSQmL+oeB9GkvD+3l70omgI0PFGrXuWpFYLlqTtuMoHjAnWeCJsHMuO++fnnU3s+WjH+kclEyojS3tqSG+bjZDFsXnbvzjG7ZZPzzjNDqtEO2bkXRe2zmL83bSeyXWWgC8kbVSUX/D06kB6kcsGM=
  jobs:
    "1111691776": RYGxTw
- runs:
    - exitCode: 0
      ms: 260
      stdout: |+
        
        > lint
        > true


        > test
        > true

      wanted:
        - package
  jobs:
    "1111691776": bBfw2B dwKh1a i1IdBV
- runs:
    - exitCode: 0
      stderr: |
        
        > lint
        > true

        ok
      wanted:
        - package
      trace:
        brotli: GxcEAIzUYs0Z7uT36nRa9X4KdCYayyNPOZtloIDillOHpcv//1MzKIBBj8p/N3PYbutjbOopcMi7wKsBktq2HPsEewWlnKZnr4il61+4PgLAFVR/AfMKmy1AtXIcEfJ9o2ANHaurV/JD92dJ18oxXyop7GwGpd8lOada/H8FfF7LsKbE+t7s5VbQTpw23UFc7/7gU2hAHX7FLyPCzaddxYgYfmHWTulaFFa2JCf3AiqM0idLunlQe5UZ2g7jilG1+uX9dpoIABghMUKh5y3WSSyRT9G62hr95IMz2kzKTyfPhB0abFxO28NCGrHLMPelaZDrFBY5dVBR7kmbfLMyirB0aitwnwPG2Cl1RY0F0FGLaIwR/TLIgqZSRmb8g2KQqKtep812UeSSh6FR0k0ZCqxT83ZKWfYmptERLGXRSQmL+oeB9GkvD+3l70omgI0PFGrXuWpFYLlqTtuMoHjAnWeCJsHMuO++fnnU3s+WjH+kclEyojS3tqSG+bjZDFsXnbvzjG7ZZPzzjNDqtEO2bkXRe2zmL83bSeyXWWgC8kbVSUX/D06kB6kcsGM=
  jobs:
    ff888e0bc0: cJpZkz
- runs:
    - exitCode: 0
      stderr: |+
        
        > test
        > true

      wanted:
        - package
      trace:
        brotli: G0oEIIzUYs0Z7uT3zaWyed8cTohkVSWr7IUnRHtpOXVYug4u9/9RgKGncrs1bEwfY9MG6inAQANPX3XO+GC8OGCjG6MQD0M8LEW/8HwAgCs0/wTjinkByIaHASHbagkRilLR0NpayR+aRx/C/1eQw9ecphZDtpcsa8291DajfJUN7nElMxaN+bveeFFoVQ51e1f2h7/3ARmRdu/qr8AQBZ+0pUAo4OVGZReOSUFpMdmZ61OuFx6Z7GR+5ZZGYNkCV4Fpr7v/J5KRpPYWEYuEDnxBI2mYMhSss43hV0IkB5PF4tPHI1EnBSjWxuXej0CsIsg8NnRy7Nwku/JLyly2yDNKPQ8KuzJ959ihXCLhfkhoRCo8C4cEwl8BtlFizkUE/rElC7jTyzQvuySHXAjhdCqhOEIdrE4knIezaOgZUXEQkwnjaQEh/NLTxm/9Vd4lxx+KO3LfQyYbCU0TtiarGentUAd9F/XaLjlsWLW0J7rxOM/9Coev56X1PG8I/IsJIflpRYCX4uE1Fr3HDtFBoerX5sFHw3cfbgfw75yWUbmznNi44kCjxA0=
  jobs:
    5f73ec1243: beB2yP
- runs:
    - exitCode: 0
      stderr: |+
        
        > test
        > true

      wanted:
        - package
      trace:
        brotli: G2QEYIzUYs0Z7uT36nRa9f4SPBONKY48+WyWOai45dRh6fr5a97daIBDn8rLvwqL9IimBtrRAAeS4NOzPG26aDqZ/HPPO9JBxNBc/It6dwCwRb4/wdzieAKoTk4TQnFpFcSoaqFj1fVafuj1eRD+30JsfsZ0rZqKuZaa2nFU+laUt6pD3Z7FmArG+t1e5EnQWSza/ip2hz/3AhdxVt/iL6ODvM/6mhEx/NJsnMq1KKxtSU7hBVQalU+WdIug8WoztB3GljHode//SNaPVNr4w/hBuz2jk85PCXLV3qbwjBDRyWC2+qzhFp+TGhKl/enaCk/sKix8aRrkOqVFThPUVHjSJt+sjTKsnMYK3GuFcJGM+T4hEWXgMdjFiH4ZXKPAjAsw/rEci7nJ03Q8zYpc8gCE0bGM4Ai0URjJGA931jQiYmIXRjO+0/RB6Lmni1zzV3hX0vuQWNG6doXq5DRI2JbMZZRrhTivBO0FM+O+/zoxaeQiKjH+YUqzku5EwdScGebj8TjOfLhsL27EcZPxzweE4KYzMnQofh5j075vES8ENb88D34y3nuRLKCf83Dai6tUAx5nIigSSQA=
  jobs:
    5f73ec1243: 0-2i-L
- runs:
    - exitCode: 0
      stderr: |+
        
        > test
        > true

      wanted:
        - package
      trace:
        brotli: GwgEIIzUYs0Z7uT3uWXV8n5zOpiVqVJ6xYAvJrdH4qnD0vU/l7u7KMDQU/m7MbaPsakXaGcWeHrm1iICoZcP3bzpPCVIpEeN6Bc1nwHgCs1/wLhiWQGyFeOIkN8aCRE0qKFWiQ+tOluaWo75XgnZYBmktpXkmmzx/xX3vpIZi8b83dzEqtCmHJruruzu/ukDMiJd3u1fhoODT7uKETK8wqjt0jEpqCxBdu76VOilR6Zwcr92KyOwbMaVMWh17/5E2g9U3jxintBuK2gkDVOGnPW0MfzGh+Roslh+1vGO10kBkp1pvbcjEKsMck8YOjl2YZJd+xXlrrDIMyq9CEq7Nn3nuCBMImVuSEhAKjyG5hjhL4MrFJgxEcY/lmQBN3qflnWX5JALIYxMpQRFqJvZiZSxcBYNPSIqdmIy5SsNf8JvPN3Emr3WuxT+h+SF3PeQy1ZCJGdrMheR3gV1Oox/9c4uhdswa29PdeNxWYb5CRfXpfW4bTD+eUYIftoQ4Kt4+I5F79ohOlzp+sfkwQe7bx/iA3hjXqfXnIb2/MDG+QIKJWI=
  jobs:
    3b873565a9: 9XuH73
- runs:
    - exitCode: 0
      stderr: |+
        
        > test
        > true

      wanted:
        - package
      trace:
        brotli: GyIEIIzUYs0Z7uT3uVnV8n4THczKnJZeMeCLWGTDnacOS9f/XPOCDnDoU/m9Cov0iKa9ge7IV+DTUzcde4RdHtqaao0ymIjHKtEvaj4CwB6a/4Cxx/EEkK0YR4T80kiIoEF1tUp8aNVZ0tRyzJdKyDrHQWpbSc7JFv/vcc8rmbF4zN/NRZwUOiurprsqu7s/eoWMSIdP/Zfh4OjTrmKEDK8wart0TAoqS5Cduz4VeumRKZzcr93KCCybsWcMWt27P5X2A5U3j5gntNtKGkkDypGzrjaGZ3xIjybL5Wcdz3idFCDZmE7XdkRilUHuCUMnxy5Msmu/otwVFnlGpRdBadem71wHhEmlzPWFBKTCY2iMEf4yuEKBGRNj/GNJFnCj1+l4WiQ55EIIIzMpQRHqZHYqZSzcZUOPiIqdmE75SsOf8CtPF7Fmr/Yuhf8heSAPHXLZSojkbE3mItI7oM4rhSaFmXHffZ14NHXJbDD+gRqLFA7FrLUl1Y3H43GYuXDZXVaPywbjn2eEEKYzMnUrht5jEX9qFa0Uqn9ZHnzle/YqXoFX5tP0AdTQrh/yOJNAoVQM
  jobs:
    3b873565a9: zXasBQ
- runs:
    - exitCode: 0
      stderr: |
        ok
      trace:
        brotli: G/ADAIzUYs0Z7uT36nRa9f4SPBONKY48+WyWOai45dRh6Zo414IGOPSpdFikd3zT34P+yL/AX6duOvYIuwRtSWsbZYfIjlnxL1wvALCF6j9gbnE8AVQnpwmhuLQKYuhYsV7LD92fnq5VUzHXUhgdR6WfJdlSHf7fAp/XYq1hsX63F3kSdBaLtr+K490fvIAmoQ4f95cR4f2zvmZEDL80G6dyLQprW5JTeAGVRuWTJd0iaLzaDG2HsWXMWubwfiFLBAnAhoQNBZM3QycxQgpF62prxEc+iJNNs/p08kzYSQ287e1P14HsYldh4UvTINcpLXKaoKbCkzb5Zm2UYeU0VuBeB4wRMurCNAtIHWoSlRjRL4MsZKEogzL+SYqREmrUYzqeZkUueRg0JaWMoQTWyX4hoyx+m6ZREbBEFsWMsOT8Jw1YTxe5ac95VzIBePtAYbMrVCciWU6ZoxcjUvGAO68E7QUz477/+uRR4dLrMf6RvFnJiBJ9ozkzzMfjcVy6iH13slH1TcY/HxDKls7I1q0oeo/N/NoiXghq/lke4p3v2YtkgV48nPbiKpWjQgI=
  jobs:
    3b873565a9: xceIUD
- runs:
    - exitCode: 0
      stderr: |
        ok
      trace:
        brotli: GzIEAIzUYs0Z7uT36nRa9f4SPBONKY48+WyWOai45dRh6Ro454IGOPSpdFikV7+CGuijkyT4deqmY49jl6AtqbZRdoh4zIp/0fQCAFuo/gnmFscTQHVymhCKS6sgRlULHS7Wa/mhN+lJ+H+Lsv3p6Vo1FXMthdFxVPpulPeqA96txVrDYv1uL/Ik6CwWbX8VG8RfeAFNQq2/7i8jRtNnfc2IGH5pNk7lWhTWtiSn8AIqjconS7pF0Hi1GdoOY8sY98z2/0IWShKAdQnrCibyhk5ihBTy1sHWiGNCiJNNs/ps5A63kxp42dufrh2ZxK7CwpemQa5TWuQ0QU2FJ23yzdoow8pprMC91jgnZOSHaR6ROtQwLDGiXwbdyESRDmX8kyQlJVSvZ+l4mhW55GHQpJYyjhNYW+uFjPT4bZpGRsASURQzypMzCGnAerrIZX/Ou5IBwMtrCqNdoToROU4oc/R0RiquceeVoL1gZtz3X4cmFS61HuMfyZuV9ChRNzNnhvl4PI6TH7FyTzayvsn45wNCGtMZ2ToWRU+xmV9bxAtBzV/PQ3w1PnqRLNCLh9NeXKVqqJAA
  jobs:
    5f73ec1243: ogdfFo
- runs:
    - exitCode: 0
      stderr: |
        ok
  jobs:
    3b873565a9: TATIGs mpKiuE
    5f73ec1243: 8j74jg hVv_OI
- runs:
    - exitCode: 0
      stderr: |+
        ok

        > test
        > true

      wanted:
        - package
      standIns: []
  jobs:
    ff888e0bc0: InkFQN hNMo3-
- runs:
    - exitCode: 0
      stderr: |+
        ok

        > test
        > true

      wanted:
        - package
      trace:
        brotli: GxcEQIzUYs0Z7uT36nRa9X4KdCYayyNPOZtloIDillOHpcvvOTWDAhj0qNz9zGFJt4+xqa/AIe8CrwZIanomv3xistC6UleTiHz9i4GPAHAFxV/AvMJmC1CtHEeEfN8oWENH6uqV/NBHs6Rr5ZgvlRR1NoPSb5KcUy3+v4I9r2PZ0mJ9b/ZyK2gnTpvuIC53f/ApMIAOc/2X4d/q065iRAy/MGundC0KK1uSk3sBFUbpkyXdPKi9ygxth3HFiFnz6n43XQZ0txxiOcJctVQnoUIh+epqW/zEB2+0mJWfQzzjdMip1pi2h2lUYpdh7kvTINcpLHLqoKLckzb5ZmUUYenUVuCmA764KXFlgwPQ0EOIBMUvgyrQ0QmjMv5BMGR9zuu02S6KXPIQDEL6KT8Z6WSrmxKWvsw0CoPyGnopXRH9gM+f9vLIXu1dSfdT7UBcus5VKwDHdWPGVgS1A+Y8EzQJZsZ99/XgUXff1mD84zQWJf3JLWtLapiPm82wcfGpu8Aoyybjn2eEv0w7ZOlWBL3H5v3SvJ3EfpmF3l8ANg5Sgd0izHn3oD5uDA==
  jobs:
    ff888e0bc0: 1ijIXQ
- runs:
    - exitCode: 0
      stderr: |+
        ok

        > test
        > true

      wanted:
        - package
  jobs:
    ff888e0bc0: 0z5Zh3 6LitWp
- runs:
    - exitCode: 0
      stderr: |
        ok
        ok
  jobs:
    ff888e0bc0: 3ynVgy e2oExJ
- runs:
    - exitCode: 0
      stdout: |+
        
        > test
        > true

      wanted:
        - package
      standIns: []
  jobs:
    "6862575133": -ynbKu hos1al pF8nnb
- runs:
    - exitCode: 0
      stdout: |+
        
        > test
        > true

      wanted:
        - package
      trace:
        brotli: GwgEIIzUYs0Z7uT3uWXV8n5zOpiVqVJ6xYAvJrdH4qnD0vU/l7u7KMDQU/m7MbaPsakXaGcWeHrm1iICoZcP3bzpPCVIpEeN6Bc1nwHgCs1/wLhiWQGyFeOIkN8aCRE0qKFWiQ+tOluaWo75XgnZYBmktpXkmmzx/xX3vpIZi8b83dzEqtCmHJruruzu/ukDMiJd3u1fhoODT7uKETK8wqjt0jEpqCxBdu76VOilR6Zwcr92KyOwbMaVMWh17/5E2g9U3jxintBuK2gkDVOGnPW0MfzGh+Roslh+1vGO10kBkp1pvbcjEKsMck8YOjl2YZJd+xXlrrDIMyq9CEq7Nn3nuCBMImVuSEhAKjyG5hjhL4MrFJgxEcY/lmQBN3qflnWX5JALIYxMpQRFqJvZiZSxcBYNPSIqdmIy5SsNf8JvPN3Emr3WuxT+h+SF3PeQy1ZCJGdrMheR3gV1Oox/9c4uhdswa29PdeNxWYb5CRfXpfW4bTD+eUYIftoQ4Kt4+I5F79ohOlzp+sfkwQe7bx/iA3hjXqfXnIb2/MDG+QIKJWI=
  jobs:
    "6862575133": fez-IO
- runs:
    - exitCode: 0
      stdout: |+
        
        > test
        > true

      wanted:
        - package
      trace:
        brotli: GyIEIIzUYs0Z7uT3uVnV8n4THczKnJZeMeCLWGTDnacOS9f/XPOCDnDoU/m9Cov0iKa9ge7IV+DTUzcde4RdHtqaao0ymIjHKtEvaj4CwB6a/4Cxx/EEkK0YR4T80kiIoEF1tUp8aNVZ0tRyzJdKyDrHQWpbSc7JFv/vcc8rmbF4zN/NRZwUOiurprsqu7s/eoWMSIdP/Zfh4OjTrmKEDK8wart0TAoqS5Cduz4VeumRKZzcr93KCCybsWcMWt27P5X2A5U3j5gntNtKGkkDypGzrjaGZ3xIjybL5Wcdz3idFCDZmE7XdkRilUHuCUMnxy5Msmu/otwVFnlGpRdBadem71wHhEmlzPWFBKTCY2iMEf4yuEKBGRNj/GNJFnCj1+l4WiQ55EIIIzMpQRHqZHYqZSzcZUOPiIqdmE75SsOf8CtPF7Fmr/Yuhf8heSAPHXLZSojkbE3mItI7oM4rhSaFmXHffZ14NHXJbDD+gRqLFA7FrLUl1Y3H43GYuXDZXVaPywbjn2eEEKYzMnUrht5jEX9qFa0Uqn9ZHnzle/YqXoFX5tP0AdTQrh/yOJNAoVQM
  jobs:
    "6862575133": RFvJ9F
- runs:
    - exitCode: 0
      stdout: |+
        
        > test
        > true

      wanted:
        - package
  jobs:
    "6862575133": YAvcNd bBfw2B dwKh1a
- runs:
    - exitCode: 0
      stdout: |
        ok
  jobs:
    "6862575133": mpKiuE otv6cm
- runs:
    - exitCode: 0
      stdout: |+
        ok

        > test
        > true

      wanted:
        - package
      standIns: []
  jobs:
    "1111691776": AezLG_ hNMo3-
- runs:
    - exitCode: 0
      stdout: |+
        ok

        > test
        > true

      wanted:
        - package
  jobs:
    "1111691776": 6LitWp mJBqeG
- runs:
    - exitCode: 0
      stdout: |
        ok
        ok
  jobs:
    "1111691776": 3ynVgy MNHBCe
- runs:
    - exitCode: 0
      trace:
        brotli: G3YDQIzUYk2Z7uT36nRa9X7S8kkGHjt15CkXMKLillOHpWvgnAsa4NCn0mGRHpG/HfhmB79Odc74EL14YLODUvAxRGv3i4YXALiH4z9g3mOcALrKuw4hXkoNOyikWGX5h2pNT8m0i9csN0Vjq9VOki1d4f972HMfNhYW63e55JOgWVyV9Vls7v7hK2ASaHu7vwx+nz/WGSNi+IlZOKlrUZjZOTmxF1BipD5ZuRsHhZeZoe0w7hlzltm6XzgOA/k4SwhLBDNqhiIjQgpxdTsW8YsPYhfRTD+beEI6acdLXj+du/GInYaxn5sGuU5ikVMEGcVebpNvZkYSpk5hBe6x0YtwFC5Ma4D0oKZQiRH9MqRCJkowKOOfFBhZT/V5TOO0anLJQ6AFKR31SSAd1gpHweKnaRqZACXGUDzKlZz9JLz1tOSf7DnvOqcfL23MXw+xrgykxqlg9FJEui07LaiLGf+Xu+qcMbJmtB4N83Ec26WJ+K5ONnLfZPzzgJB0mtNGg+9WNvE+KAgD/+8B
  jobs:
    "1111691776": cE4WvB
    3b873565a9: 2of0go
    "6862575133": MVWBhR
    ff888e0bc0: tZiTQ5
- runs:
    - exitCode: 0
      trace:
        brotli: G7gDQIzUYk2Z7uR/6nRada+A30Rjp448RQGRCaK45dRh6Ro454IGOPSpdFikrynDCux00oNfpzpnfFAvHtjsYCv4EKK1+UXDCwDcQ/FP8O8xzQBbm75HEMfKwgZKMxcsdrX5cBv0Jfx/jzF/VVxH9WLVRhRNnXX3onzaGnZZh7WFJfhdHc3MaGFXVXNi28OffAVMAo0f95cjQu/vG81RcKTSLyMVB5Tr0FAkkoykp1IKTCyyMtF+HkYc9xyjntn8X9gHknyddQjrCCbuhktChBTy1WZbxE9CiL1FU302ccHppBwvecN86sYrocpFanyP4kgGFJWZJpGYkFJfezJXURlk8TFinLCnPkyziNSgBmGJo/jlIBuZKMqhHP8kRcl6qs9NmubVUkwJAk1pac9wAmm2VthTHj9N38sEKBFDcU94cv4g4a2no1n057xb4368NBJ/PAhbC8hRQhmjJzNSrd9bRr3g+L/d1RqPkTWNde/5j9PUTW7EyjzZy1Wf45+PCEmnJY04eDSziS9KgXn4fws=
  jobs:
    5f73ec1243: _71Xwo
- runs:
    - exitCode: 0
  jobs:
    "1111691776": -TBs6M 4Ml9OZ 5WngzB 5rdg_v 9Q_TjG 9zofId Arnvpf CyThxH EL_ZOM Eash7f Goa045 HYGy3g HhZsy5 KoJwKs LhJsk4
      MGu3J6 RRSeAz SBmBii SfXws6 TJtdOl UZYUmY VUJXN- WI_E90 ZeKWcS _HdaLQ _SMDy9 abXIko cv8r_V cxcknC fw5Ps0 i3Efrl
      iPiIaf ix50MI kInYEs kL9TBR khu77E m4pbTu p9i96v sAs_a5 t5RD0P t9PJM6 u30LMM x5pe6r zjP9Ve
    3b873565a9: -TBs6M 4Ml9OZ 5WngzB 5mcx5D 5rdg_v 9Q_TjG 9zofId CyThxH EL_ZOM Eash7f Goa045 HYGy3g HhZsy5 KoJwKs LhJsk4
      MGu3J6 RRSeAz SBmBii SfXws6 TJtdOl UZYUmY VUJXN- WI_E90 ZeKWcS _HdaLQ _SMDy9 abXIko cv8r_V cxcknC fw5Ps0 i3Efrl
      iPiIaf ix50MI kInYEs kL9TBR m4pbTu p9i96v sAs_a5 t5RD0P t9PJM6 u30LMM x5pe6r zjP9Ve
    5f73ec1243: -r6nlV 5PLNVw 6NcyqN 6mTwJH 6w40ss 8_2wgD A5eeu1 B9OWsO G1NnMZ GGp-h8 K5idjY KKt5Pl KR7EVC KsvsO_ N78Gbz
      PdUcV- QL_GTa RImJv_ SN7sgh WFrder XYe9BF Zp5jge aqUmfH b_2O30 e7l7fH ha87Ns i15aFU i7R4V6 jcXZ2x kHP2KS m1rxda
      ml0xZZ nO-EZ6 p-8-EG pkYPA9 pnQ2bW q4AYw1 rWcraH sX9g5v tgVB4n vyisvK yTEx-s zY6RaI
    "6862575133": -TBs6M 4Ml9OZ 5WngzB 5rdg_v 9Q_TjG 9zofId CyThxH EL_ZOM Eash7f Goa045 HYGy3g HhZsy5 KoJwKs LhJsk4 MGu3J6
      RRSeAz SBmBii SfXws6 TJtdOl UZYUmY VUJXN- WI_E90 ZeKWcS _HdaLQ _SMDy9 abXIko cv8r_V cxcknC fw5Ps0 i3Efrl iPiIaf
      ix50MI kInYEs kL9TBR khu77E m4pbTu p0aZFF p9i96v sAs_a5 t5RD0P t9PJM6 u30LMM x5pe6r zjP9Ve
    ff888e0bc0: -TBs6M 4Ml9OZ 5WngzB 5rdg_v 9Q_TjG 9zofId CyThxH EL_ZOM Eash7f Goa045 HYGy3g HhZsy5 KoJwKs LhJsk4 MGu3J6
      RRSeAz SBmBii SfXws6 TJtdOl UZYUmY VUJXN- WI_E90 ZeKWcS _HdaLQ _SMDy9 abXIko cv8r_V cxcknC fw5Ps0 i3Efrl iPiIaf
      ix50MI kInYEs kL9TBR lSDd0d m4pbTu p9i96v sAs_a5 t5RD0P t9PJM6 u30LMM x5pe6r zjP9Ve
- runs:
    - exitCode: 1
      stdout: |
        error: 1 check failed
  jobs:
    "1111691776": Cq2x0i h-ey0N qg8_tn
    "6862575133": -aLv41 9i4AKn GBf_xy
- runs:
    - exitCode: 1
      stdout: |
        ok
        error: 1 check failed
  jobs:
    "1111691776": Cx0lJz l676u_
- runs:
    - exitCode: 1
      trace:
        brotli: G+cDAIzUYs0Z7uT3uWXV7vsXscGsjJdeMeALfrZH4qnD0jVwzgUNcOhT6bBIz3g0NdjoJAl+nW3LsU9jnwWlnKWXr4hZ8S+GXgDgCqp/gnmFzRagOjlNCMW+VRCjqoUOF+u1/NCH9CT8f4Wy++npWjUVSy2F0WZU+mmUj6oD3q/FWsNi/W73citoJ07b/iAOiL/yKTQJtfm6v4wYzZ/1NSNi+KXZOJVrUVjbkpzCC6g0Kp8s6RZB49VmaDuMK8a6Z47/F7JQkgCsS1hXMJE3dBIjpJC3jrZG/CaEONk0q89B7nE7qYG3vXl7mMgsdhUWvjQNcp3SIqcJaio8aZNv1kYZVk5jBe61wTkhIz9M84jUoZZhiRH9MuhGFop0KOOfJCkpoWY9ps12UeSSh0GTWso4TmDt7Bcy0uO3aRoVAUtEUcwoT2YQ0oD1tJfb/px3JQOAtzcUJteF6kTkOqHM0emMVNzgzitBs2Bm3PdfP00q7Hs9xj+StyjpUaJvtGSG+bjZjMmP2LknG1XfZPzzGqFMaYdsnYqi59jMr5/Gp4IakfZIRljiNPmEBA==
  jobs:
    5f73ec1243: X1U350
- runs:
    - exitCode: 1
      trace:
        brotli: G6UDAMTvc8uq5f2I7WBWxkuvGPDFT/dIfOJcCxrg0KcS2R71mfT3wCP/An+dubWIQOiToBs33U7pIdKjIPlF0zuIAQHVfxBbApstYqhezjMEyn2nECcwsEqjkR9Ge1YMvZ7LpZHCYjMpYy/JBdUj/RfAl7VYa1js391ebjXaaWfdcNC2d3/yGTQJdXzHvwwPT58PDSNmBJXVurVnU9Q4ktzSD6ky64Bs6ZVh6zdW5LgMwRi1zOb9Qh4IEoB1CesKJm6GQWKEFPLWzdaIj3wQZ5tm/dnIC24nNfBystoeOjKJU0dlIC2TPLeyyW3DhkpfOhRYjVlFtdvaoXccMUbIqQvTLCB1qEHUY8S/DLKQiaIMyvgnKUZKqF5v0ma7KPLIx6ApKeUMJbDO1gs5ZfHTtMyMgCWiKOaEJcc/aSB42stFe9G7kgHAy0cKo+tS9SKS5ZQ5ejIiFY+480qjlcbMuB++PnlU2NcmjH+kZFHSo0TdxpKb1uNmM01dxLo72cxWLcY/ryGQxrSDsHUvij7iMN87S84uuf1neYh3PuMsfYQU
  jobs:
    3b873565a9: Uo3knH
- runs:
    - exitCode: 1
  jobs:
    3b873565a9: O3wtLh
- runs:
    - exitCode: 2
      stderr: |
        
        > lint
        > true

        error: 1 check failed
      wanted:
        - package
      trace:
        brotli: G7EEAIzUYk2Z7uT36nRa9X4BLwA8FqdcQLZlItktpw5Ll///p2ZQAIMelf9u5rDV5WNs6iloA1aBCV4NkNS25dgn2Cso5TQ72yeidP8L1wcAeITqL1B/RJICtKvCEEHmjoY9qljtqqU+qv7MVStmKEtLCVtJoKtnSU5pF/8/Ah/XMqwpaXx3cpUKysSN4xXiePcb30ADavcrfhkRrv7kWYwBo2vU7ZbZblDfaipqyU6PjJrZpYZqy57dser9ZovxyMha/fB++zQRADBCYoRCn7e4SmKJfIrW2dbokg9OaDMxP508EnZosHYtSouBVNI0+7Kr6jVqt4wGteyeRbKjmtStWzWjb7bsRq/97DDGPlFX1FgAHTWJhhiDXwZZUFTKyIx/UAwSddTLlKSlpjZ1MDRKuieGEtbBfvtEWfYm9VpFsDSLzomwyH8YSJ9ytWkvf9dqAlh7R6G0kNoVgeWqOW0xguIOd54JigQzY+N9XXnUzntrjH+kWqlVRKlvqTzV6rskCZYu2nfn1ar5OuOfY4RSpgzZuhRFr2kyfy5OI5GXsdAE5IWyk5L+H5y4e6H0eHw3hI8+yWJcA6Wf6YBo4P8D
  jobs:
    ff888e0bc0: zTrvQo
- runs:
    - exitCode: 2
      stderr: |
        error: 1 check failed
      trace:
        brotli: G4oEAIzUYk2Z7uT36nRa9f4SvADwWJx8McuASWS3nDosXT793LaRCJHYqeW/N5WGWBfxxBEqC43IdQ2dOnXTsUfYJWhLWmt0O0Q8VtJ+4foAAE2o/gPdJvIbQAUySRCsh69AQxur3XblR9ufuXbLSazSlcJWHqv2XpJTKsD/TeDjWoa1Ynq//Ye8CbqLih8WYnv3W1egAbX7VH8ZEc7eCF3GjDG2u97AGfZo6vYlDazRhOyOM6aeHFoTb+R2p/0Bo8kYtfrm/bbREQQwQmKEQu+3uE3iPPkUrbOt4ZAPTmIzcT6dPBJ2aohyLb0VDcmk70ytsex2aDiwezTwJi5ZI9mncdft2FNn4PUmw2uHMbZB3ZzGAuqog2iIMftlkIVJpUyB8U+KUaK2epnyW6loSCMMjZKuwVBgHay3DcqKO+l2MsCiFx2DsBz/NFB6eshFe5V3JTtAlHcUUjtLBSKyXDWnTUZU3OHOK0GpYGacwq8jj9qP2hrjH6lWKhlR1C2VRqd7yfN46sK6O6+TzXcZ/5whpDTdka1LUfSaPvPHKlpFkPfP8uCb796VawX92bNbKgqpHPWD2DzasIplBxRvyQHRw/9X
  jobs:
    3b873565a9: xpFVo9
- runs:
    - exitCode: 2
      stderr: |
        error: 1 check failed
      trace:
        brotli: G8wEAIzUYk2Z7uT36nRa9f4SvADwWJx8McuASWS3nDosXf7/n5pBAQx6Vf67mcM6lo+xaYOFqsEen+DV2LYc+zT2Cko5Ta/2iVhe+4XrXQA0ofondJvIbwAVyCRBsB6+Ag2OK9pwjbYrP9ouPQj/N1G2PxPtlpNYpSuF9TxW7dMo71UAvFtLt5ZL77f/kDdBd1Hxw0IcEH/pCjRBrb+lX0aOsjdClzFjjO2uN3CGPZq6fUkDazQhu+OMqSeH1sQbud1pf8BoMua9dvy/ZaQSAHpI9FBomY/aJJbIo2gdbI1+E8JObMbOp5M7wg4N1i6nt2IgmfSdqTWW3Q4NB3aPBt7EJWsk+zTuuh176gy83mR4rXHOMsgvqjyCjjINexizXwbdUBTSyYx/kBQSZdSzlN9KRUMaYaikdgyOE9bWfssgPbvjbqciWMqibVAeKwgM5J8ecttf8V3JBLD2mkJiZ6lAhHmimFOXMyiuceeVoFQwM07h10+TWo/eMuMfqVwqGVHqmymNTveS5/HiRzv33E412WX8c4ZQknRHto5F0VP6zB+saBVBnlj2wIiUReVaAfqzZ7dUFFI56gWxSduwimUHlL6zXaKH/68=
  jobs:
    5f73ec1243: l8NKfK
- runs:
    - exitCode: 2
      stderr: |
        error: 1 check failed
      trace:
        brotli: GzQEAIzUYk2Z7uT3759V7Tt3wQngclllgm+HqcPSNXDOBQ1w6FPpsEivfBfwwC6Q4NfZtox9gsEgKOUsvdonImt7RdcLAHxC9R+ofiIIAYmpuS6CFBsJbFHGisuqlpf70yuXFFfKVE0YBU5SPkuylZj4/gm8XYu1hqX224i1UFAkXgwrFce7P/gFmoRafd0rw8PjHyyV0WO05areUJo16qp1jRpSq0NyRWlTTWtKHb2lVrv1BuOTMWuZw/uFQyBIANYlrCuYuBllEiOkkLf2tkZc8kF0bZpK0cktbic18LrnhelARqkrXamtVSvUbMg1augdlaSWVqd2Va3IXaWh1zrNtMIY4UBdmGYBqUNNohKjd2WQhcwUZVDGnaQYKaFGPU1BmCXUpBYGTUnpwFACa2O7cKAs/pjVSkHAElEUD4Ql5z9pwPqKtU17zn+iBQCvrygMZlJiikiWU+boxYhUXOHOK0GeYGasrNOVR4W41WPckbws0TxKtE1lh0p1EwTO0kXsu5MrRb/KuLOPkIcUIVuHougtdeb3/NATceYLzaNDKuYonn2Q0mHlI/5nBVHD9x0=
  jobs:
    ff888e0bc0: o-ckzf
- runs:
    - exitCode: 2
      stderr: |
        error: 1 check failed
  jobs:
    3b873565a9: 3jWGPO 9i4AKn BT2Ga1 GBf_xy QBek_L mk2V9H y8Boa_
    5f73ec1243: 1mi5n3 B2a5gT CkxIvM SB7JBB dMfN9D sNzzzc vkBD7T wFA2e3
    ff888e0bc0: 4xOeA1 Cq2x0i RNfObB X7fTyc Zbg3AG gMuDzI hPgDai qg8_tn
- runs:
    - exitCode: 2
      stderr: |
        npm error Missing script: "test"
        npm error
        npm error To see a list of scripts, run:
        npm error   npm run
        npm error A complete log of this run can be found in: /home/dev/.npm/_logs/2027-01-05T17_30_29_201Z-debug-0.log
      trace:
        brotli: G4oEAIzUYk2Z7uT36nRa9f4SvADwWJx8McuASWS3nDosXT793LaRCJHYqeW/N5WGWBfxxBEqC43IdQ2dOnXTsUfYJWhLWmt0O0Q8VtJ+4foAAE2o/gPdJvIbQAUySRCsh69AQxur3XblR9ufuXbLSazSlcJWHqv2XpJTKsD/TeDjWoa1Ynq//Ye8CbqLih8WYnv3W1egAbX7VH8ZEc7eCF3GjDG2u97AGfZo6vYlDazRhOyOM6aeHFoTb+R2p/0Bo8kYtfrm/bbREQQwQmKEQu+3uE3iPPkUrbOt4ZAPTmIzcT6dPBJ2aohyLb0VDcmk70ytsex2aDiwezTwJi5ZI9mncdft2FNn4PUmw2uHMbZB3ZzGAuqog2iIMftlkIVJpUyB8U+KUaK2epnyW6loSCMMjZKuwVBgHay3DcqKO+l2MsCiFx2DsBz/NFB6eshFe5V3JTtAlHcUUjtLBSKyXDWnTUZU3OHOK0GpYGacwq8jj9qP2hrjH6lWKhlR1C2VRqd7yfN46sK6O6+TzXcZ/5whpDTdka1LUfSaPvPHKlpFkPfP8uCb796VawX92bNbKgqpHPWD2DzasIplBxRvyQHRw/9X
  jobs:
    3b873565a9: gnywpD
- runs:
    - exitCode: 2
      stderr: |
        npm error Missing script: "test"
        npm error
        npm error To see a list of scripts, run:
        npm error   npm run
        npm error A complete log of this run can be found in: /home/dev/.npm/_logs/2027-01-05T17_30_31_024Z-debug-0.log
      trace:
        brotli: G8wEAIzUYk2Z7uT36nRa9f4SvADwWJx8McuASWS3nDosXf7/n5pBAQx6Vf67mcM6lo+xaYOFqsEen+DV2LYc+zT2Cko5Ta/2iVhe+4XrXQA0ofondJvIbwAVyCRBsB6+Ag2OK9pwjbYrP9ouPQj/N1G2PxPtlpNYpSuF9TxW7dMo71UAvFtLt5ZL77f/kDdBd1Hxw0IcEH/pCjRBrb+lX0aOsjdClzFjjO2uN3CGPZq6fUkDazQhu+OMqSeH1sQbud1pf8BoMua9dvy/ZaQSAHpI9FBomY/aJJbIo2gdbI1+E8JObMbOp5M7wg4N1i6nt2IgmfSdqTWW3Q4NB3aPBt7EJWsk+zTuuh176gy83mR4rXHOMsgvqjyCjjINexizXwbdUBTSyYx/kBQSZdSzlN9KRUMaYaikdgyOE9bWfssgPbvjbqciWMqibVAeKwgM5J8ecttf8V3JBLD2mkJiZ6lAhHmimFOXMyiuceeVoFQwM07h10+TWo/eMuMfqVwqGVHqmymNTveS5/HiRzv33E412WX8c4ZQknRHto5F0VP6zB+saBVBnlj2wIiUReVaAfqzZ7dUFFI56gWxSduwimUHlL6zXaKH/68=
  jobs:
    5f73ec1243: V03IT0
- runs:
    - exitCode: 2
      stderr: |
        ok
        error: 1 check failed
  jobs:
    ff888e0bc0: Cx0lJz fYRmMp
