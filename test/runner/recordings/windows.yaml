# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      left: "[]"
  jobs:
    0eff3b1878: I9ZYkU
    "1955149131": 1_iKxE WtjIyV
    2097049af6: I9ZYkU
    38f7f5b901: Rpnlr-
    3f2346fc0d: I9ZYkU
    428e224b31: tCyfDg
    47992838c1: 1_iKxE WtjIyV
    5c41be7ab9: Rpnlr-
    64d3c70acf: MdyNU7 OVox4g
    6af8189340: O-LQqJ i7d5mc
    71f0591f53: gEANz7
    74b8579cb7: pVHjvI tH6oVx
    75eaf9d84f: 8ImWpN
    9320585aa9: MdyNU7 OVox4g
    94a2c9aeed: MdyNU7 OVox4g
    980d82457f: I9ZYkU
    9db01d5db5: MdyNU7 OVox4g
    a4599f3f34: Rpnlr-
    c81b6cdffd: 8ImWpN
    d5cb52ac67: pVHjvI tH6oVx
    e793188319: Rpnlr-
    ee7acd06c8: MdyNU7 OVox4g
    f12c39cbf6: 8ImWpN
    f3f248ec0b: MdyNU7 OVox4g
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    0eff3b1878: QT-nS1
    2097049af6: QT-nS1
    38f7f5b901: ElMWbK
    3f2346fc0d: QT-nS1
    428e224b31: E-pYE7
    5c41be7ab9: ElMWbK
    71f0591f53: mHvgg-
    75eaf9d84f: iZzYpa
    980d82457f: QT-nS1
    a4599f3f34: ElMWbK
    c81b6cdffd: iZzYpa
    e793188319: ElMWbK
    f12c39cbf6: iZzYpa
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/guard.sh: line 2: jq: command not found
      wanted:
        - program
  jobs:
    0eff3b1878: uXNYk7
    2097049af6: uXNYk7
    3f2346fc0d: uXNYk7
    980d82457f: uXNYk7
    c0522883bb: E32-Uh KQ3EYP
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/guard.sh: line 2: jq: command not found
        /home/dev/project/.claude/hooks/guard.sh: line 4: jq: command not found
      wanted:
        - program
  jobs:
    94a2c9aeed: l922VN
    f3f248ec0b: l922VN
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G2ADIBwHbixnylcxXs8st6o2s8CD596sqhCTZtHp6hN7ZjsAmdLPtgsk8GQYVxB0ARVh4kmGqWYY1NyC4ZsV7xkD9C4yNxCwELkNzxbGCWKt8q4DiJdyhS6SeK2IeYGz/OCcTthJu3jPcq7GsV253OMlc9YKDT0hKs9zehpvJC6E/Q/jZsf2HBXDUi5RM5O9kOr0loYe4lwJt/TizOTBg+oFQLM/i3LDCx5FFzbLS+CLi79qsJMPh6ruQ8Lf9o0gVSUTPnW5MMOoHkS5Y/UbEugA
  jobs:
    c0522883bb: epB2m0
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G2YDIBwHbixnylcxXs8st6o2s8CD596sqhCTZtHp6hN7ZjsAmdLP1gXSBZoM4wqCLqDCBBNPAtIMgzxztFn9VaSec9G5goCFymN4tjBOEGuVdx1AvJQrdJHEa0XMC5zlB/d0w07axXuWczWO7crlHi+Zs1Zo6AlVeZrT03gj8SD0fxg3O7b3qBiWcomameyFVMdbJtQQJyX8pTdnJg8eVC0Amv1ZlBte8Cra0Cwvgb34q6ZevrKh0rsPBc7bT4JUlXSYXZfHM4zqISh3HABFAh0=
  jobs:
    2097049af6: cX8NWt
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G2oDIBwHbixnylcxXs8st6o2s8CD596sqhCTZtHp6hN7ZjsAmdLP1gUScMkwriDoAipMMPEkIM0wyDNHm9VfReo5F50rCFioPIZnC+MEsVZ51wHES7lCF0m8VsS8wFl+cE837KRdvGc5V+PYrlzu8ZI5a4WGnlCVpzk9jTcSD0L/h3GzY3uPimEpl6iZyV5IdbxlQg1xUsJfenNm8uBB1QKg2Z9FueEFr6INzfIS2Iu/arCtl69sqPzuQ4ED95cgVSUlptflEQ2jegjKHUdAkUAH
  jobs:
    833212ac3b: 7k0xha
    980d82457f: 7k0xha
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G4ADIBwHbixnylcxXk8JvaY1l0ovTlMhNItOV5/Y23YEIFPabN1AokCSYfreBV1UGGHiSWCabhMvoaPXNhuaV9Zl5oqSJiOv6dnkOFGuVd51hPFSrtRlEq8VHDzvZPnh5PTi2GkX71nuVOPYrk65x0tmrxUb9ISoPM7tabwhkRD6P4ybFVt9VAwWcgmaGdYCxa4tE3KwvTl8pQ93HHj0qHAhQLc/FuSGJ6gVJSyWqCj1Kdzpr+gm/Q+w5bqyhg8ch91wwhV+AyfxtEXh5qEWDHLH0aBwYgc=
  jobs:
    d519909257: nquPrQ
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G4ADIBwHbixnylcxXk8JvaY1l0ovTlMhNItOV5/YO3cEIKd0Z9cCCTw5TN8taEeFEbYlmASmgc75mPj5YocLiHOZuaCkychrejY5TpRrlXcdYbyUK3WZxGsFh+edLD+cnF4cO+3iPcudahzb1Sn3eMnstWJDT4jK01yexhuJjJD/Ydys2OqjYljIJWhmWAsUu7ZMqMH24fCX3txx4NGjooWAbn8W5IY3qBVtWCxRU+pLnE5/RV96WEuBOpuuK0t9sHHYqROe8Bs0SactGjcOtWGQO44GgRM7
  jobs:
    9320585aa9: ZZ4KSI
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G4ADIBwHbixnylcxXk8JvaY1l0ovTlMhNItOV5/YO3cEIKd0Z9fitjBPDtN3C1pUGGHiSWCam/Nx6+s1MIb5Zl1WLihpMvOank2OE+Va5V1HGC/lSl0m8VrBwfNOlh9OTS+OnXbxnuVONY7t6pR7vGT2WrFBT8jK49yexhsSCSH/w7hZsdVHxWAhl6CZYS1QbG+pkIPtzeErfbjjwKNHhQsBuv2xIDc8Qa2oQ7NERalP4U5/Rbe+qbev0S7XlRg+WDjshhOu8Bs4iactCjcPtWCQO44GgRM7
  jobs:
    1c8341cc35: xbq9a8
    64d3c70acf: xbq9a8
    6af8189340: 37hgsN
    9db01d5db5: xbq9a8
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G7kDIBwHbixnylcxXs8st6o2s8CD596sqhCTZtHp6hN76w5ArvTT3wIJuOQYVxC0gAoTTDwJSDMM6tSRqemm9yKUc5G5goCFyGN4tjBOEGuVdx1AvJQrdJHEa0XMC5zlB+d0w07axXuWczWO7crlHi+Zs1Zo6AlReZrT03gjUSH0fxg3O7bnqBgWcomameyFVKe3TKghzpHwl96cmTx4ULV4c/budJWYiIBmfxbkhi9osm3Yey+BvfirBk/J8pUNld99yHBf/iVIVUmJ6HW5RMOoHgxyx52iSKAD
  jobs:
    0eff3b1878: JDEjf7
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G88DYBwHbixnylcxXk8rt6o2E+DF9t6sqhCTZtHp6hN7RzcB5JTu6BcvzDema1PhEya+wTTd5iPUFb222dB8cybjzlDyQL/T9Hxg21GOWVxVhP6QjtRk4I8ZBC2UKF4koi9yCit/jmLJ2rYcJZ39ITqNGRvsEj7VGL2H/oRDMmT/TTsd/WMV1QYKueSKHscB61NmCZeBnxZ33+iDi8CixTUTmyaztvc1BA+Pz/ZHgtzQn+pauZlXqHDzBIH6r3d1pPPpn7W779a2+mBg51wpXOBvYCSWfl227ZDLBbljn8lAsQM=
  jobs:
    ee7acd06c8: dmx2Qf
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: GzIEAIzTFfOihPUxOr9nbqne+8jmN8wSJU5EwVuni6Xv0U0AOaW7pwXy4KOy4jV9YoIv3gTSDIPa5ugWQWD3Iqra/CH0CAAqXA/DSkXbAcYsrioM/pCOYCLwx4wYaDiKnxzUG9bDyn9EMWdtW46cPvwh0scMffgUbtlENw/9CUWZiN6adtJ8rZFy40LWiaInbSBBLy7hinD9cHdMe85MFiwIYkjo7QaDbGNjHJEw/q0r8Od/eqG3p87dn8O/IJF/rJAdfqGZodyq/hJ5wrgJdcz6cfeRZUFwdCbDzfxvgwSBpEmufp7D1ShvDLLHbRYhAz0=
  jobs:
    3f2346fc0d: ll_Xc-
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
  jobs:
    0eff3b1878: ZY77yL
    1c8341cc35: ZY77yL
    2097049af6: ZY77yL
    3f2346fc0d: ZY77yL
    64d3c70acf: ZY77yL
    6af8189340: ttBVkc
    833212ac3b: ZY77yL
    9320585aa9: ZY77yL
    980d82457f: ZY77yL
    9db01d5db5: ZY77yL
    c0522883bb: ZY77yL
    d519909257: ZY77yL
    ee7acd06c8: ZY77yL
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G+QCIIzTFfeinGwyS+ZU9nOmxHJobAFpSx2WLrMdgEzpixbYgJLkMa4lXaAjTDwJdNPHW/CStIxOs284JwBEbD6DFvoBMBdp0yCEUz6DjSicC1J4TUnSTfH0o8hxE65JqhR9X89KvoZTIs8F/ov0ga05zfA4XEjpIfjR9YsUSv/IDSvRu2okaSJGzlbxNVRu9a/05YpCDhwwWgAce7D2TdO5kJrlWPD8/EmsytgMMdMe9I1ZOOMyXJxfIhX/XQ==
  jobs:
    f3f248ec0b: wbKS1Y
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G44DIIzTFfeinKRtKK0Va0v1ZsubRzRU4osKkDosXWY7AJnSL9kCCzwZxrWkCzTCxJOANHAMdNPH27ekRZwrBCTZXyQ3AIhQHoMW+gEwF2nTIIRTPoONKJwLUnhZSdJNyXSjyHETrkmqFH1fz0q+hlMizwX+i/QKVZvn8jhcSDwIe+v6RQqld+SGpehFNZI0ESPvVvQ9VG71r/TmikIOHDBeshDncoYUIgDTbqxxcwahsITdseD55aNY/8PYDDEM3egdzgUxLsPl06MfwRN0fBSGVPx3AQ==
  jobs:
    94a2c9aeed: v0t-15
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
        parse error: Invalid literal at line 2, column 0
  jobs:
    94a2c9aeed: ZY77yL
    f3f248ec0b: ZY77yL
- runs:
    - exitCode: 0
      trace:
        brotli: G+AJIIzDuOG7iHDShjJ5GUp7qdNp1X0K9CZqeerIU+TTsYGjuOUUAeHy///UDApg0L/Kf7djThx7AQ2gaktcDRB3HK/pXG4sDiy0XqFcQRPilxSBJbL9VfMqKAAuQPNlKPwL0wwF2Fr3PVwA31UWii3BbU1cvIKr9Idbpw7XkT1flX75qbPutwK2OraG8v8CfQ6txWxeXfI9En6EbPx3/tWeNYpCQaXCN5GMA8xVqDHiSYbCkykGOuaZSZSfhxGFCypmDbfut7BuwPFGXxh9YOg1j4tSBR3opoWNWZwYt/YmffKzjtP9DQXOxDDv26FJKHOeat/DOBIBRiZTyBMdYuorT+QyMkEWb2N8sTDiynoOQEUXQjUUit9RBUlHGJXCPwgGga7RvTjNq8UYEwg9IW2Mn4CaVmxhhOV5fS8TKvWmldEV0Q/8yNNOL9mLvVvtf84x+c0Dt7UEvauzph+KsA/3lmDPKfyrJlarXUZFPSvz/Mdp6oYmWldn9/LdfAr/x7RjCZ60C8EdOXYqanEwLWwWf3TXbaBsAeBo11gskaN2iZ09TOQtIWgWpGDGuz4+mzqDzf7Vik9/ZuGsIIlOlv/kXpPCrxFOgofbDwbei5FmNMAS06VHFfGU/yU=
  jobs:
    64d3c70acf: AW1H5_
    6af8189340: 6l_zUS
    9db01d5db5: AW1H5_
- runs:
    - exitCode: 0
      trace:
        brotli: G+AJIIzDuOG7iHDShjJ5GUp7qdNp1X0K9CZqeerIU+TTsc0BBTBFQLh8/u9dgwIM/an8d/9c1Bo49gIaQGkRpx+IG8dTndOLx4OHzQ5GB5qoRpMisESmRzWvggLgATRfhsJ/MJtDAbbWfQ8PwJeVhWJKcFsTF6/gKr1x69ThOrLna6VfftZZ91sBWx1bQ3l+QJ9DazGbV5d8hYQfIRs/zr/es0ZRKKhU+CaScYC5CjVGPMlQeDLFQMc8M4ny8zCi8EDFLP/ofpl1A/YXfCH4gO8120VpCHV008LGZCfGld6kK7d1nO5vKDBMDPNVOzwJZc5T7XsYRyLAyGQKeaJDTH3liVxGJsjiZYwvMiNukOMAVNgQqqFQHEcVJJYwYQpnEAwCttG9OJuvLcaYQHCEVBk/ATWtWGaEZXJ8L1NU2psKoyuiH/iRr6W+ZC/2b7X/GY7Jbz64rSXoXdYaNxRhG+4twZ5TOKsm1la7jBb1rJnnf85m3dBEr6vTvHw3n8L5mnYkwZN2QXBJrp2Kyg6mzGbxR3fdBsoWAI72jEUS6bVLNPYykbeEoFmQginv+fpu1YY7SE9/Z+GsIIkeLP/JvSaFXyOcBA+3Xwy8FyPNaIAkpqceVcRTnks=
  jobs:
    d519909257: pB0Enf
- runs:
    - exitCode: 0
      trace:
        brotli: G+AJIIzUYk2Z7gyl9V91Oa3WK+APUctTR57OlcXJAfoAS6fLvr80hQIY9FP5b682SrNg6Q2oAEUTPozoAXHKeFTn/Hg8eGB2sHWgkWg0KQJLqndAy6sAuIdkEMT3mM4A3qFsvJCL1kMPSvqOhXiF0Nh12KaOMNAjuTL25adDH34rYGvgOzzdo88htZjOq2u5RMKPkM0eOOwbvugbjoajVLHLdJ5QbVJLmSwqUpEuKbG5rFxh4jrNOO45YlZ8dL8q3IDjJVtINhC95oZUmyCTzLSwMjWIcW2k0tebNk63NwQYc+PZsh+hpLqWpY0jyjOVUOYqQ7KwKZWxiVStM5dU+TbGF1UQNy5wACJ8CNVwNAcOqiDxhElynEAwVPCd7qXpbOUppwJCIKQu+AmoacWqICzLi6NMqORNTdAV0Q/81OfCLtnL/Hlrf8ax+pt36bsaeJfXJgxF2IdHntFIcpxEcytvTUZFPSsRxR/T6XBoonV1RpTvFnOcrmjHJXkymDNasKugoWqAqYpZ/NHDkHFw6ALA0Z6wuGRmZxJDvEzkLSFoFqRgQPR0dbsYM1q429Snv9Vw1rBEJ8t/8ohNCr/GOAkebj8feC/G+hMFXHK69KhiEZ7+AQ==
  jobs:
    9320585aa9: VMK48Z
- runs:
    - exitCode: 0
      trace:
        brotli: G+EBgIzTFfOihHUPAjpHfvy5NfEoKppFp6uv2Q5oTAOZ+UYDnE+6S4qyrusetNTy9Iaf2nFasyCR/NhuCAS0D7KCeSH2phwGkG71Tgk/wbVY1UV5aUODVvmQnkWZeM/9rusz3Qo1djs77R3OuuS1pVPABCiwaU5I9i0/JmVb0w/v2l3BgE7jpHivs14M1gcHPpCuDX0=
  jobs:
    71f0591f53: EyWG9P Oz6GMA
- runs:
    - exitCode: 0
      trace:
        brotli: G+MBIBwHzjkvbs6WMcpeaxGbmK1GbkuV+7x5opLaRFFrFp2uvpY7oDd/8Ff6vT1gIG1tSSVpa7cAszSzPIhbLlJmRYeoXz/813mBgMj8QCPmBdlzGAZgtrSjexac8zL34eI9dZy5wZw+xN5zv/N0ms0zV3fs8DNp46rbZiaFMSjb+rJbqzN7Bg/OvLeQwiN82Bs6GBDLUo7Pvx4GAycCLA9Hk6t0q8FFqvkA
  jobs:
    47992838c1: cZgR2T
- runs:
    - exitCode: 0
      trace:
        brotli: G+wJIMT/1Om06l4K9GWClqeOPEUxk+KW7ftLUyiAQT+V//ZqozQ7TOnFYgUomhBHD4hTxqNDnHO5BUbDzVLbX2heAR+4wDFfhq9dYJzgQ1Z51+EC8VJK+FsksayYgpdXsvxD0alN4WkXr1l+WDC2UvmtgM1cVtj9X6DPcKz5ZF49jfdI+CNks78C9g0/rDMBX8BJtMJMLZ28zMjJjG2XEjV1SM+t2C3sTPMMU+BCwGfFt+5Xw2DA6SVbSDYQQ81V6NAEmWSmuYWp3Me1TqSffuo42d44AtuZ66f9doRipF7s5JpKlpnoZBZuRrGdG+RomZp4qVnorhWN8EUNiRsXOICj8C5UJeD/ClAFJU+YpMA/CIYD+I3upnFaJVlkQwiE1EN+EtTEvdWQsCzxNHUiVApNLaQrvB/4qaclf8pe5l3m9mc7Rw6/eYhldQhCl5cmnBWhI8cb+W6zpLtw9Nwqc7PRXl1rqGqP49iePdFz6wx1upsm8H9MPS76k2ZmtLBjrqzKMdXwkvzRFYUJCMgCwMGusbiYZmUSI/xAkbcFx5mThoF6fXzmzGy/82dnEk58VtKV5j+6yi4cfo3xElzcfHAGfDFWDwK4WHQzpIKp2P3vAA==
  jobs:
    1c8341cc35: ewr_c7
- runs:
    - exitCode: 0
      trace:
        brotli: G/AFAMT/1Om06l4K9EU232Us0hTFLIdAccv+06kZFMCgn8r9l6Rr0lq2xuQWa+VaxasBolq12VCE4VfQHsk1lxYfZbiFBr9IvQIpcIbQr5GqM6zWSOHGdj7HGcrtyCEdoCrdmAnAvGjsh0iqTfB6XnaNbcyuZk78WMBm7sYY/p/BzxA2H+nD63IHhX9CNvprILD5+aQxSA2iSrV+HWhKGs+SX4YxVbKOSNugjNuwUYnnG5wZDFrju/vteR0AYBHDIoJRNr+gZoXcpNPcbPSOD445Z7D+THKy4Ijg17HFetcRU7w6KSOrJAV+pclv44bK0HoUqUZWSe23Og62EcPYc+fKugkQo42hKoP018ArODTHqAb/cBhatF5302rdOQooxNAd6cwNCqxJ9+25Y/keUPJEsFROR+5XDH8QhJ62ds1e5N3ZAvDrkQBa/zbShPKCDj6ZWiGjDPTizMn7c75AcP9/op2zUuJeV5dLdbVazaYsWm/nkqeXKYP/Qzuy6DfTDaMtO+Qd8PDcP5wJwQwMyICwa1+IhfGw+O6xXK58/vkR0pzsH56ISfTpTpwcEpyk7KDHqVsl69J/sRzAu3lP17uxyZKBJaBnkQomMfwfAg==
  jobs:
    833212ac3b: SU1Dou
- runs:
    - exitCode: 0
      trace:
        brotli: G/oBAIzTFfOihHUPBDaX+jJwsRZEtVl0uvqa7cDGMhryaAPsCqS7pCjtupdAskLLg7rVj7xFY4vrgv8jvSIQtH6QIZgXYm/KYQDpVu/k8y+4BixaUV6aqE5T+ZCeRVl8z/2u1We6FSrvdnb8mb7x2G1LJ4NByL3Kunx8geS0b/kLU0QMAm0ZtmeHEUjP6GANOBxvN4ZngtvCBe8Ky/AB
  jobs:
    c81b6cdffd: 4XTQl1 Bi9kHs
- runs:
    - exitCode: 0
      trace:
        brotli: G/oBAIzTFfOihHUPBFqX+vK9lDLIZtHp6mu2AxvLaMijDbArkO6SorTrXgLJCi0P6lY/8haNLa4L/o/0ikDQ+kGaYF6IvSmHAaRbvZPPv+AKsChFeSmiOkXOh/QsyuJ77nelPtOtkPNuZ8ef6RuP3bZ0MhiE7Kusy8cXSE77lr8wRcQgUJZhe3YYgfSMCtaAw/Fmo5keuC1c8LbQXR8=
  jobs:
    75eaf9d84f: 99ad77 Vwzl2X
- runs:
    - exitCode: 0
      trace:
        brotli: G04GYBRK67/qbFqt1wP6IZK638hTHTnkENQF9J+uthUFGPqAZLj/zUzXSXtR4XWcWmBxlni6Bilnqa6RP7/+ALrRlYkJMd6lRYDRNlf4XYYI+EC7jxGZH5hmRFC17Ht8IN1WCtEGWapqpqPl9EIedI9adC3v030hT3bqlP5LARs1VSO+f2BP0WY2iw/P0x0O/gZZ88rBrv2iKTgiDj8zSyd3LQoLW5KTegFlRu6TJd00KL3CDG2H44NjxsoX9wdFENB7iAnpl4xZUqc6N0WJpJlN0Qc+hHqD6fzo4Xi2Ua3CGubdKGyx8zD1pWmQ62QWOWVQUOpJm3yzMLIwd0orcI8htQSFbF1CAWjAJ1AFR3TlEApOLhcPxx3yQjEfcidN816RSx6AkGNYqBNA4wqDQq5qKdO4CJNiGRJixdwHuva1lRv2jH8l2VcxVEtbAofKEVvYgkgmhkfGwFTbPK2mWoWQmfpCJAV0wadU86SKeq9RHuXr+/G4JRYuaCfupJpIe2rQP3p3z9wrGSYUdOyFYX5OU5cOaS9fxLieZnLcn6XOYr1oF0Zb9qyRE9N4eXOm64yDwxK677AmeW52WJxoTVdEpLffMfrFjfXzm67J8fAMfBSxk9ZqNxhsNH/DzMPk+gdC78aaEZ7FpWVOGTMQ32M=
  jobs:
    c0522883bb: vMH4Ff
- runs:
    - exitCode: 0
      trace:
        brotli: G0cDIIzDuNnaKIrrJwZB0K/7VG82f6EFPfDoZtHp6ju6bay/dmr/j0fx6FFMMqMlWkM39WsZfUtFY6K7RmH6Zwd5iOCA5a90Rd0QfXRFAVQXevrQrEOsq3tyjnXpztZNZ1iF88kUarTuzK7z/vy7gNlTs7ILMMNqPOyrU9VYywV4IAV7D4f4vKDCAvxGRGpBI1L38XOC2wCY+SjWdHXZDGY9jjkhNoEKzQBsW0AHQciiA5C8UAAWtAgY9JaGhJc+9m5tnS/0gPMZbrHaq4UBL9hG5B6+Oj4O5rS635wOVeb5bG41T7fe+aOWKvXgzIEy1cC0wKyCvjPgEs3nsj70/Ay4AQ==
  jobs:
    e793188319: RVYJh1
- runs:
    - exitCode: 0
      trace:
        brotli: G1gGIMR/1dm0Wq8H9EMkdb+RpzpyyCGoC+g/Xa2DAgx9QDLc/2am66S9qOw6bi3M4izxdIEoS1WH0x5eDmhwUsfNOqlCbOrmisjLEAEfsPwakfmBaUYEVcu+xwfSbaUQbZClqmY6Xk4v5EGPqUXX8j7dF7ItM3VK/62AjZqqEd8/0Kewms3nw/N0h4Q/Qta4cvBrvWgKjojDz8zSyV2LwsKW5KReQJmR+2RJNw1KrzBD2+H44Biz8tb9AZEGXD/EhYxMZi2hU6uLIkTTzM7oER+CvctUfoxxPN8wUA7NYd71wxI7D1Nfmga5TmaRUwYFpZ60yTcLIwtzp7QC9zWkl4AQrlNoACZ8CFVwRFcOqWDjgnFz3CEwNPBOd9I07xW55EEIQYaEPgE17nRACFZ5J01jJ1TKZlDIFaMf+OrXVi7Z0/+V5F85HGqnRYFDLcguvEEmExMks2CobV5Yk63CSE99IcoCLsLDVPOyCguPUR7lDfzxhUtMXWApPktVkfbkACFyD9DYK5konOrYC8P8nKauINJqvrCxv8zkuD+LncV60y6MtuxZoyeqMfPhTNcZB4cvAOywpnlunlicSE1YWBS433GbNdbPb3qhfrrS357xjyK20ZTtBoN16r9YFPC8/oHcu7FmdMDi0pSnjBmI7zE=
  jobs:
    980d82457f: XFPPvm
- runs:
    - exitCode: 0
      trace:
        brotli: G2QDABwHdpPP0cg1R4vwtU2dTatPcxSEvWOfpvodVIhcwBbhcoubOixd/tOpGRTAgOHdu39ZkybgptWxqSBFqFUo7NW2Fn2EXoKn7fQ2fYQUFaeXrv8GoJZjfqlIa5dlkNpP/41U2UIA8N8EpmJZAciWxhGCfG8kOGl2WhmeDfRQV5rgjwILmPOrfiUS+6ddxSHkvMKo7dIxMagsQjt3fSz00kOTnNyv3coILJuDws0u+ZJ9Nw0YAFwtBK1W0VXrkoxvqmG1gQGa39a8ueps9Eafn8pb5YfA0IKVm2k9D2QXqwxyjwwdHbsw0a79CnOXLPSMSi+C0q5N3znOmHVTienEFtoIsU84hK+QiiSoNTl8IAXUiFGvcVkvEh10MUg6fqokYF2zu6m02JkZesZhOY1eKizMUzgojjttrqv+JBHAymcNsFHurA5yhD8I5CZFkoda7uUamPUShNSKW+hTIg4z5/L8xO1bwmwzqnH4uKwvkmIP2+qS6sZhWYbFiO+kC/RsbnD48EGQEnw6l/JLZwdf/0dMhz//
  jobs:
    428e224b31: kjuv-7
- runs:
    - exitCode: 0
      trace:
        brotli: G2UDQIzDuNnaKIrrJwZBWHMp21n9BE5QjkuQ9rFZdLr6Tt28zl89wEz/GxPHtigca3AXUIKBJpS66aUyvMVS06TdnqF5+wPcR7DC8Ffaox8ILWLTADvlSjeG71z03THbFn0btyG+tqgy241v7BLi1mdf6zZf7BQ2w5ed/xFG/afeJtv1uTyAEyVg6xHQXhQmHEBvQMoA6pC5jl8Qaj3g3zuhYerbYbZqUSyI1hiVZxYg2wEySKKKCTCKIgCZzzJQsCsWET3NReNcOlzSAR1Od+X2TZACgI3QxTf9JXhMbNNgABeyxvBKvldeDt5ldzz47KaAyD91szk6dSWHqrecgi0rctgAwwGjCHTy4IbN6yo9eXwAwgA=
  jobs:
    e793188319: HDX5j1
- runs:
    - exitCode: 0
      trace:
        brotli: G3kGAMSvd8uq3XkRXcwy9Cm9ugX/2J1/SNx/utruRgGGPirz38x0nXRadh23tpjFWZZAukCUpW2VpZ/tU1idJnNEWYr0iq9+4XoZEuAepl8jse+xPyCBHtRmg3tUp14jWaGu9EAmYM5s1YfpVItpNJtqadVgZr/W5o8FbDT0gOz/Hn4Ks9lITW+qGQr/hGzqV5Bg64uxFSSCsLY7r/EdjltXsVcFEddWE7Kj/CrqgtaOXU9wL5i06r37PUUdADCUDOWaKlvE5GE7BzhPM7PRd3zwbjhjzaeT4xMOC36e3h7mQCxxm7gKlW2x79UOe13UchUol0O7teq48Ton8m9DgvEUyrVJEcBGzKEKQfIr0AoOoRiH4B8Kw4iIupP3h0WzzwGGVKSvECiwxvV7CsXye9S2GoKlcnoLvWL6gyD+dFJ79pLvWhWAnw8ZYP/d0BjqCz4IZWKJVB1S+tQsrdFJg8hJgKfITyhxU3dMzy/kfUrJcx5EdoJ/ytSiVe7R17EUlv2436/XONqg57eap9mC/yv9sjgvpiPxia6MgINGrG9PpkkCAZl7frilMfuKTEgg7JDWYW5ULF5gKIC/WAJ/hzdrpVe35lL+cG3eXhEcJXTQRd0NFkX1X+QGqNefZ/duNO4YWHy6KCojC9l/Bg==
  jobs:
    0eff3b1878: ROnqIc
- runs:
    - exitCode: 0
      trace:
        brotli: G5ICQIzDuNnaKIrrJwZB0OZS3X2eeCsGTESbRaer7+S12/nQxx6No8J9U5RFgf09gLxu8wvCWxJbm3UG5aIf4C0CncBfycG8EHtTDgNQW71TxPIezTx5mtXMY2kV5WWhWlhmPqizKIfS3O/WawGn5vKyy38iaH/Wz6amdlcG6BMBV12hvRZMREBvR7QF2IfsOn4lqK1Afo/0lm0elyNqRbESWgNSZx6QHYEMRqjiAEYtBMD1bIGCexwRNXfupT29XJyALmfrUbFvmwWGZIOgcd/y86npdlDHr+9W9q3cmv+zcPsA
  jobs:
    38f7f5b901: UHcJVr
- runs:
    - exitCode: 0
      trace:
        brotli: G5IDAIzUYk2Z7uT3zZmyeV9nNgRCVfZIdS88IdoCpg5LFzxPp2ZQAMMYw/vv/iXpmJZF5U1zUEGKXqGwV9ta9BF6Cem1s9u0AokqTi80/TdAlGN+qdhol2VQxk//rQnVIgD8N8HWsawA1fI4IuR7o+CEZudVo00b+CFWnvBHhwXmcqtfEpFoP+0qiVgiKKzaLT2bosphcnM/pMIsA7LZy8Par6zIcSV0id7lXrLfSQMGQMcIwdyo+Go0ycV3YlB1RH0q/tjwJh/j0B19fitvlR8Fw8LsN9N6PpFWnDLKA7ZM8tzCJrcOK8p9diiwKrOISre2Q2+5YLaTSixUtrCxYt+QiF8SpJIstbHEBylQY896n5b1osgjH0Ol00uVBNat8k4qLbNOLTMTWKGxmwqLfoqD4rjz5LrqTzEBZv/CQKbvXVShRtyhj7sMORpqtZdD4LRXILNlrNIOzFF89rQdADFJzHxzr9rn0UhvMjDVq16R5mN0gBh8WlhfFDNF2d4lNa3DsgxDl8y765vZtiXxkTNCGtOWLoX/1r4kV4s1zcSffw==
  jobs:
    428e224b31: v6OARA
- runs:
    - exitCode: 0
      trace:
        brotli: G6cCQIzDuNnaKIrrJwZB0OZS3X2eeCsGTESbRaer79S5+/NnesVofCqMbRhlUWC7Aci0XT+SPOU6sx1PhYt+gLcIdAx/JQfzQuxNOQxAbfVOEct7NPPkaVYzj6VVlJeFamGZ+aDOohxKc79brwWcmsvLzv8Jo/1ZP5ua0l0eoE8EXBWF9lowEQG9HdEWYB+y6/iVoLYB+T3SW7Z5XA6rFcVKaA1InHlAdgQyGKGKAxi1EADHswUK2lsjotWde1mfXi52QJez7VGxb5sFhmzLrfNBBMR9y88s1ZkaK7hf262GDDWfauH2AQ==
  jobs:
    5c41be7ab9: kYSCOn
    a4599f3f34: 6P0hdI
- runs:
    - exitCode: 0
      trace:
        brotli: G6cGIMR/1dm0Wq8H9B0CqfuNPNWRQw6Rmzv2n662FQUY+oJkuP/NTNdJe1HZddzaYhZniacLRFk2bWj2cc8+FDwoXFmXNMZNPf3C8wrEwAM0v0ZsPWBeEEM3ahjwgGyrNeIT8kw3zMDLG6X6MHxqM3gxZHupZNm518ZvBWzmukHy/4A+g9Z8Ni0vsjMS/ghZ41cgvvbLthSIBYLcqtzCsykqHUVu5oeUm0VAtvKysPJLK3JcgQeBMStu3R+UacD1I7EQnomsJQ2SuilKYZrbGD3iQ2gwmS4+fZwcbygoh+a4nPthi1NEWaAskzw3t8mtwpIyXzkUWKWZR4Vb2aG3jfAlKInr4hyAChtCVQLxrwBVsDPCeAT+QTAIWKe7aV52TR75EJyQYclPQE06HZSEVV4py2yEStkMSbpi9ANffdrUkj39Xav4K4cjcloUOCJBdmENNJmaIJEFQ29FYU11GiMzD6UsC7gID1PNyio0vCb1KW7gjy9cfOoCTf5ZqspsCA4Qov8OGrtWicKprl2a1uM89wWRVvNFzPYyS+D/muxy7Dfdymhj1zw8MR6Zj2eGwQQEbAXO74BoVl8zAxEAexyztjBLctxoE/+IrJe/YzZnHq/vjLr/dG3cXeOfxGynGeAdJuvUfzEvYHnzRXAfxtrJgByPZlAVzETynwA=
  jobs:
    0eff3b1878: CWH2BT
- runs:
    - exitCode: 0
      trace:
        brotli: G7ACQIzDuNnaKIrrJwZBJNtSZZcRb8UeMWkWna6+Uzev80dPMNNfA6OvbEway8YC6wKKLXXTS0G8xVJj0uonbDb4Ad4gUDH8lSzMC7E35TCAdKt3Cljeo5knRzGaeSyNorwMVDNDz4f0LMqpZO5342sBx/rysvN/wGh71deWTvUqD8AlAi6aQnstTESA3pa0BchD9hy/EmpLkN8znWWbx+WwWlCsRGuHxFkAyI6ADEZUsQCjFgFwPPtAwUccEe323Mt+93axA7qd9Sieh0ISABbPVN70JvhM0mHAAHySPu5o3/LTq+52EOWP74b3dTBo/q6F3Qc=
  jobs:
    38f7f5b901: fP9M9W
- runs:
    - exitCode: 0
      trace:
        brotli: G8UCYIzDuNnaKIrrJwZBJNtSZZcRb8UeMWkWna6+Uzev82cKJNNfA6P/z9o4lo0F1gUUW9rWXioifcXL5jbrF5QNfnA3CFTifiUL80LsTTkMIN3qnQKW92jmyVGMZh5LoygvA9TM0PMhPYtyJJv73fhYwLG+vOymPxCzfdHXlk75qgmAS/RbVIX0WohIALstaQuwDdnb+JUwW4P8Hugs2zwuR9CCYSVSB8RmDnCdABWMiGIBRC38YzvHAEE7S0C02XMv292rxefT1aw76TwU4n+YIlN50wfBZ5IOAwTgs/24LDv2SPYtv6GpLtIYzn9sN45QX/PHLew+
  jobs:
    5c41be7ab9: tBLdbj
    a4599f3f34: 4Y0Ri1
- runs:
    - exitCode: 0
      trace:
        brotli: G8kFIIzTFfOihHXP/5wrZTvPHP4S2FMnWVHCu5wUcJtFp6uvzze3t4hYbVrL/hlm6e4WEbNpJdISLSykiirqvnL0qQQZTjZPhYb8ucHzDQQ8QzIMlDzDeYR+b85ngOh2PfqBX4e9u2ZBBDmPtJkit86iUJ3FqA2v70599HMBj0O/YmfAhZS92a9OXA+/IBI5reCr3yh+laXCAuR3ix00YBD55/FXWG4nADWzdnznLn4Qe8lxhRXboI0mASQkiNWhxsoiAU5WWQVIQ/fADf5SuMRPOfbmDDxeIPB42Gj6Bl1UKWL4E9KYKMmayO7li+hDwTPfIfmOen183O7SFtpdwV0lE5urIqVGZ4ZyUdYkY1VRagpR21InTZYvfLv8Qvtl+rhHfFV0IuJGqEGD6dkUvldG5Wywq2b/7OcbbFFRCIWSqUZUJompyGVKua01idJkVCU6lo3KbVoXenalhzZbORCgbWDSu7e7vQQJupwyd4cSIdNIL8n5saeCSm2bhgGKHbXCFqPJ6ibxBUi7ngK4fOvMnaHyuze4osXARf0pnfcaNUSnCkJb5z6gs/D2tQfBBOVqZHHy6tzprQ/3bdbjSyZ3n6Lf3R/8YQh857rWfk1W8b9zyH0=
  jobs:
    74b8579cb7: R4pNk0
- runs:
    - exitCode: 0
      trace:
        brotli: G9YFIIzTFfOihHXP/5wrZTvPHP4S2FMnWVHCu5wUcJtFp6uvUWsbomjtX8vvGWbpJCJmr5VIS7RwIVVUUfeVo08lyJhOeCo05M8NkW8g4BmSNlDyDOcR+r05nwGi2/XoB34d9u6aBZHJeaTNFIV1FoXqLEZteH136qOfC3gc+hU7BwGkvN1+deJ6RGUim9MOvsaN5ldZKQygvlvsoAGDyD+Pv8JqOwGombXjO3fxg9hLjSus2QkKNAkgoUCsDzXWFgkIsso6QADdgzD4SxESP+XYmzP2fGGB58NGMzLTjkqRw59QRkelfBF9KuwZWTOVz1mI3D5fWK+Pj9tdDa3dFdxVMrG5KlJqdGYoF2VNMlYVpaYQtS110mT59vcqNrRfRpFHxPdGJyJukho0paFd4UtmVM4Ou2qOz3vYwRbthZCVTDWiMklMRS5Tym2tSZQmoyrRsWxUbtO60PPCAbTZ/oEAxYRL797ulhQk6KYq3h1KhEwzvSTnx54KKrU90AMrXtQK25Iuq5vEF0x6AQzG5VtnbhOV372xC1gJLsBA6Rx41BEdMQhtnfuAziLaV0CCCcrVyOLk1bnT+yBu4qzHl0zuPlK/uz/4wxD4zkHYe2dW8Sd0yH0=
  jobs:
    d5cb52ac67: axtNOJ
- runs:
    - exitCode: 0
      trace:
        brotli: G9gKAByFcbPzEzLayoqXJhw1nrcd6e7JxBPtW14w7E/db1pzD9FXM/CJ0acfLuc1SQveOl0sLi1b7otCSKQ/a26HUqssvSnkg1BoHMZjXyhNiUcFPCccbJ2Lkf2ZXgUAzoH0ZeCfGycAttJdBwO+lBbsCG4r4gosuEp/uEZ1uM7p+Kb0kfmxte6PBWx1poL+z8XPQbaY0qtLvorCPyEb/40Aq89qRaGgUuGbSMYB5irUGPEkQ+HJFAMd88wkys/DiMI5daI1vHe/heUBAozBMAbBkDaPi0dr0IFxWlgbfccHa6fTJz+NnB5wUPD9iX5aHVEllDlPte9hHIkAI5Mp5IkOMfWVJ3IZmSCLizHAWBhyZT0IQKM7DdVQKH4DK+h1iNFS+AfCcIzO614cp81ijIkMPSJtDKCQNe1wC0Msr7y+t0FiKZ1Whlec/KEg8rjo5+zF3kYngO8fI7i557Y6CunVqdOfF2Ex3FmCHafwT5vYrI4ZHdazMc9/eGN73kRPrLN7G3fzKfwf4Y4leNDMBBdydEstjlBA6MmJ61aAUgYJR7sStn9ktdOJ+KrlYqHg1eLnCCxx5mjXRJ6PXO283FFBZEkcFRbs7FNU3hLOLRbEYMa76tPrDMF6/U7Jpz9VcVaQnm4l/Mm9ujT8NQJKAHH7/jmvYqS+GlhSus1VRTz9vwM=
  jobs:
    f3f248ec0b: HJ4bG7
- runs:
    - exitCode: 0
      trace:
        brotli: GwIGAMRKnVWtZh/wTPTj/kuucjbLHFQAffjLXUUBhv5V/n83F00Lx54ghVmcJZ4emJw2k4mffQdbz6SXS8uQMtVgdkHXmxAB7wj9G5H5juUKEVQnpwnvKDatQjRDWahO6IAVvZZ7vVMDulZNxa6WjeXlqPQfC9irqQ7J7R1+jbDNSF9eFVso/BOy8YUhcPpZXzMihl+ajVO5FoW1LckpvIBKo/LJkm4RNF5thrbDeGcMWvHe/WpWBwBIYkgiiGVzdWoukkk6bczGvuODNnH61aGTywVHBD1O5qttIqnYVVj40jTIdUqLnCaoqfCkTb5ZG2VYOY0VuI85w6iZcwuCCRDDj6EWRnRheAUb75gS4waHoYXPepSWq50ilzwMwZF6ZlBgLTuvZo6lT880dgyWlVPL/IrhD4LgayPX7EX/ShaAHs8FYP3dXBvqCz4YZWWJxDrEalNNrd6gQIRBgJcIn1Biivv082/kjcTCsT6YFwLwlPFOSe1xbmSXGebncjnOcWyBnmHsPmYybk/+JbG+DGtBG/GkJWxpuf640HXBYJAB4YJYuK1RkThmp5iRzVkZjVkiI36aZ9+u9Ncn+LtIbOyK68EQGWRJUILm+L1qTxP9goHEZVcnTcJAcksA
  jobs:
    2097049af6: nYi2cw
- runs:
    - exitCode: 0
      trace:
        brotli: GwQCYBwHbixnylcxXg8E3Jb68sWBlEnuzaLT1Tf2LHdAz/Qgb/x7esDfAmlLCqRVuyCQmJNAN/0Ej7PESh2LEt8VgUD3QFZwnMQzdusKqnt4qORTcE0ruu1+7ehLq2atvrbT43Esjx6+6m5VMz/s4Cui8czrrvaCEShZnF0fMJyeu3lfCpgpLJndG2QMSAPH4kNjQwFODNd8kt5HHw==
  jobs:
    f12c39cbf6: Ltuzt- V-8inz
- runs:
    - exitCode: 0
      trace:
        brotli: GxAHAIzUYk2Z7rRp02n1qYDyE12m4shT3PqRFcDS6fKhe9egAEM/lbt3d40xLFxj0sQszvJEv3noWbmgTXvx0gYuVhleHkF6DgB4hFWDQJvIGUYAFFG65E00FwSWEEdUMgUwqaTZRhFVpfCkjdZptjAxNKT8WMByTiU8P8IPsNpwpDdPohUU/gnZ2FGAg5WXVSrAF+DEWm4mlo5eamRoRraLsZo4qGdW5OZ2qnmGKeBRwIlWvne/WcYBAB3OkNJk2NwKLtahHf00NBv7jg+WltObbEX2djjWoNPxblwZooiReJGTaSpaZqyjmbspRnZmoKOlauwlZq67VtGRMGaZuVqRBFiHn4byBPhHAbmCHc8YvYAzMgxLuNX1OIxrQgttDJGRVpmgwOo13ywzllYeTe0xWBZOi8xXnPxBEP6Ys+fsRX8pCwCd7lgBz7/rWIb4gg+J0jdEMg4xmpOz1o2aRHv61SbiE0pM7Oil1R15dQtm6oEQvQM4ZWxNme8xr24tVe19GJrzOPYEPZvae5gm4HyTvyT6k3piOLMbbrCD2/riTFGYAAFkQFhi4biRUZGYVZSl7IZOovfpTsqpCBid/p/8k5KcLPkDsyCx7GXcbfKc93t4T6iLG0p+iXJ3Uu5vug2fley65REqs/K3mSxImX3p/auxqmcgsdl1tRymwvMf
  jobs:
    3f2346fc0d: xSp9pg
- runs:
    - exitCode: 0
      trace:
        brotli: Gy8KIIzTFXcxKH8yZMihBHTSFmhW2VqUbvUjNmcGHhF6xFBb/iZ7B27fX3qFDjDoX+W/TakVS29AuQBFE+LoAXHKeFTAc+DlVOmlaH+heQ0AZzjmy5CeYb0BhIlbLBCo3TjAG7QKExHjFWPrPmKduuLILNRg3WGF9TzEvxWwPQoT7P8MfYFjLSdTdaN6JPwRsolfhn+1l1PL6Bi1Tn1hyoxamzsqVNWQTkxNmStV4yubtnnBOGPkrPGt+60yDDi9yRcmHxij5o3pUIWc5KalhVmjHLctRPrNp46z/Y0j8J3J5aa3Q5PctKp2aUJloTMqfGNJVS6nOrWJbk3hs6YsJvhilcSVDRzAUfQpVMfofhlUQa8njI7xD4LhAL3R/bTeDIFKqiAMhLRLfgJq1t5WSVhe+dJkRagUTZukK7If+NGHnXvKXvw1OP/znROH39ypMDkE0dVLM5wVYTa6CIIWivF/1OQQnMtor75BJun9ej0/a6Ln1TmS1d1Sxv8h7ViyJ7OtoJ04jBS1RphWeSn++HEsGAxZln6w8ErtQxEjAuBkl1gshXPiYYf8bJK3hBxckoLZ5PLw5JI4NO2/qfH5TyRcdKKn695/8kRcxvya4CR4uHvvjPdqYnoBLCXdkqkRCfb/Dg==
  jobs:
    ee7acd06c8: tGnzZl
- runs:
    - exitCode: 0
      trace:
        brotli: GyAGAMSv3N6qvXkRXcwy9Cm9+gt+iH05SNx/vPQGHeChRyX/JemaNK24xtQWrFyrePUMqlyrORuKH8GXoI13SXItImVjS+x+4XoZIuAeph8jMu+xPyCC6uQ04R7FqVWIdigL1QkdMKfX8kN3qkXXqqnYatmY3Y9K/7GAjZrqkPzfw09hNhvpw6tihcI/IZv+ZSTY+ayvGRHDL83GqVyLwtqW5BReQKVR+WRJtwgarzZD22HcMzqt+ux+b1YHAAwlQ7mmyhbVqdmiIOVpZjav1sl9E2e8+nRyfMJhwc8z82ENxBG7Cgtfmga5TmmR0wQ1FZ60yTdrowwrp7ECdxkSjDdTrilFABvRhyoY0S9DK9iEYmzGPxSGFhF1J+0PmyKXPAypSH8mUGCNu+7NFMvXmGkcCJbK6cv0iu4PgsTTSc7ZS70rWQB+PmSA+XdDbagv+CCUiSVSdUirUzW0Hg3K6diy3iK/ocQj9rhaX+R1xMKxHpiXBAjK9KZk7nGtY8sM83G/H8c4mqAXMA5PMxn/V/plsV4MR0EncaUFHNJifXOh64LBIAPCDnHi5kbF4gS7jAWyMet3eL+4EV/d6ppcPq6wjyKx0QPYDYYI6G+EB2Bdf57Tu4l+YWBx6dmlTBhI/hM=
  jobs:
    c0522883bb: pMIyDu
- runs:
    - exitCode: 0
      trace:
        brotli: GycLABwHuTnqruSapSIUeOlSp9Oq+xToTdTy1JEnK6djAyayW26RExCuqcPS5f//qUlKBSz6V/nvdsyJYy8qJgUq1ypeDRB3HK8KeE442DoXo+Uv02sAwAWQvgz8C9MMwNa67yHg+8qCkuC2Jq7Aoqv0h2tUl+vInq9KH1mYOuv+WMB2x9bw/4X4BciWU6q45Iso/BOyid8LsPqsURQKKhW+iWQcYK5CjRFPMhSeTDHQMc9Movw8jChcUCda43v3W1keIMAUDFMQjGnzuni0Fp0Yp6W10Xd8sPU6/fLTyNkBBwXfnxzmxRFVQpnzVPsexpEIMDKZQp7oEFNfeSKXkQmyuJgAjJUhV2MAAWj0p6E6CsXvYQW9HjE6Cv9AGI7Re92P07xajDGRYUCknQEUsmYdbmWI5ZXP9zZILKXTxvCKkz8URJ/2+jl78XerE8D3TxDcPHBbH4X06tUZzouwGO0twZ5T+KdNrlbHjA7rW5nnP05Td95ET6xzeBt38yn8H+OOJXjQ7gjuybFjqdURCgg9PXHdUaCUWZbBQjeUjrgiIeFk18IOj4LgchK4brlYyHj9wM9gWOLscRmR5yfXO693vM0JS+KsoeVgH8rylnDmsyQGs951Z1dBQs3yFZXPf6bioiA93ej4k3u7cP01AkoAcffBOa9spBk1sKR0E66GeP7fAg==
  jobs:
    94a2c9aeed: gvpDsw
- runs:
    - exitCode: 0
      trace:
        brotli: GyoGAMRKnVWtZh/wTPTj/kuucjbLHFQA7em+/YoCDH1V9s3b7TrptOw6bi3M4izx9ANRljZbiR+/gnZM5kiLSHGP+OwC18sQAe8w/RqR+Y7lChFUJ6cJ7yg2rUI0Q1moTuiAOb2We92pFl2rpmJXy8bMclT6jwVs1FSH5PYOP4XZbKQPr4otFP4J2dSFkWDzs75mRAy/NBunci0Ka1uSU3gBlUblkyXdImi82gxth/HO6LT63f2erA4AGEqGdk2XLaJTs50ClKeZ2eg7Pngnzlh1cHJ8wmEhj9Pz1TYQU+wqLHxpGuQ6pUVOE9RUeNIm36yNMqycxgrcZUgwnky5NiUC2HAfqmBEF4ZWsLFiHIwbFIYWjrqTlqudIpc8DKVIXyZQYI0778kUK9eoaewIlsrpzfSK7g+C+NdGztlL/itZAHk8ZID5d0NtqC/4IJSJJdJ1SKlNNbRGBwWiOgEuUZ9QEhDv6ecHeR2xcKwP5kUCmDK1UzL3ONexywzzc7kcxziaoOc3di8zGbcn/YpYb4a1oI140gIOarF+uNB1wWCQAWGHOHFzoxJxAl3G/NmY9Tu8WSN+etXH3qcr/fWJ4CgSG92F3WCIqP5LuAHq9ffZvZvoFwwiLt3FlAkDyS0B
  jobs:
    980d82457f: dxkn6B
- runs:
    - exitCode: 0
      trace:
        brotli: Gz4CIIzTFfOihHUPAtuWKrv8glgmVCJJTJpFp6uv5Q7ozR/8QTIv+sACaWtLamvLWmsHnKWZ5ekNH6ndioYor5D8VF4QCCI/yBLMC7E35TCAdKt3SjgLqvmyLspL19RplQ/pWZS+99zvuj7TrVB5t7OjXwmbZ922dFIYB/luggNaonRvYNmt8XFr8AT3VtblI3zYDTmkILZLe3wCexh0nzDBJHFssltZbgjWEwfZN53Q1gE=
  jobs:
    "1955149131": JBeBqE
- runs:
    - exitCode: 0
      trace:
        brotli: Gz4HIMT/1Om06l4Bv4l6mYojT5Erk0wJ/wD60L1rUIChH0iG/97dtSb9RYVrTJqYxVni6TcPPSsL2lXHb9DMKlEeHiF5DhLgEW2+jcR+xGyOBNzq8RiPyJcNIxmiyLkVJl7SrPTGlKnKNMpxvq50s8RsxOa9ApYb3CI9P6IP0NZwnDcv8xUSHoSsdpSwr/GqqyQSibCwa6/0HYorV5OXBxEVVhmSo/08qoPKjl1P4lGinxWH7vcoN6D7DlsIyYTXIiY1tVGAzDQ0Gb3EB++YMlZuZextb7QgVeqT+UoPQ9wyzkNtW+R7hUNeHVWUB9ql0K6sIi692on8pCNePCpwrTwG0ArrhfIkkqNEqODPAsYucUaAoQFTup5m8zWTTwEED0ifik9A9artUQErvaK2lVFU6k2vClf0/cCXP5d6kz31j7X9pcqO5nSjwI4m8C7YECZ9HSS8oPGyHLBGe8aIz8aVGiygI1xMNRusog2Hqd6KA/hjhotPuqBNPi6VVT42DhACZwG1NWtHoVbdWln2x2w2GiDSrfn8VvYwW+J8E+wkzpN+IWgpbgzzBA3LvLgwTSEhwQWAJQZmHhkTiVfFuhI3fJLZpzuZp+ZJ8On/OTmZ5UmRP/ASEj/Qut2vBtPfQ3vCGtwwstHP3dm8v/ltJCKlE6JHWELJ3xZSQZLZl8a/muimBCQBnbDLERbScwo=
  jobs:
    3f2346fc0d: -nzmvC
- runs:
    - exitCode: 0
      trace:
        brotli: GzAGAIzUYk2Z7uS/6nJarVfAHyIpe0eezpVDDpEPMHVYuvynq+1uFGDoA5Lh/DczXSftRYXHfYIUZnGWeLpgsuZsKPv4FbTZXZpcsw6KuJmbC1xvAuAdpn+D+Y5pBqha9j1CulYKNshSVTMdsKIXcq87NaBreZ/uCtlYnjql/1jAXk3V+PYOv4bZZqQvz9MtFP4JWefCEWDvRVNwRBx+ZpZO7loUFrYkJ/UCyozcJ0u6aVB6hRnaDsc7x6BV9+6PizwAYC4YyjWVtrxOzUFKU5w2ZqNnfEj0nMX84OTygMOCn7vDvO2IJ3Yepr40DXKdzCKnDApKPWmTbxZGFuZOaQXuNieYuFBuQIoANmIMtXBEFw6tYBeKCXHcoDC0iF6P0jTvFLnkYUhFJoVAgbXselwolr8KpnEgWEpnQugVwx8E5ucq1+zZf0omgJ/PGdCqwLkmpBd00MnKDKk0OGrNK2uhVSClqS9EXcC78DTVoq7CJGyUB3UHf3zjknMXmMoPU1OkfXQAkb556OyUzBSujeyEYX5MU1cRaTlfyjh8zOS4PamdxfrSLoxW9qTFJ6OF5seZrjMODjIgXBDHeWtULE66jlhKVDifxiy2ET9V5bcr/fUJ/i5iO83PHgzWAz8xStAcv4/a01gzMrC4NJdpYga+/QM=
  jobs:
    2097049af6: 0pS40z
- runs:
    - exitCode: 0
  jobs:
    069c7afc1b: a5MsL_
    0eff3b1878: 2yy0gm 2zDvFO 5rUB38 9RNg8v DVWdLJ FMz-ca FZNeDi Fi8UkH GT2PaL JeucP9 THckAR TbQjtt Uxec-R V3X9Ow XSS-PM
      g1LqiI gL7OBG gqGciA jIW841 pSd7gi rcvdCV yU3OWH zTjCIi
    "1955149131": 0BafQ4 1zfHsr 5b9fbp 8HNxDo 8HZErt 9ji0PA A3lqMp BbvA3e DID2Qv DnQD3F EL_Vfj ExH47n GPuFQS H6cdNE HNfpf5
      IFV_Y_ JP9HZB LXhKO3 MhI0ee MuS3U7 POzAKF PRwH0S QnNKh8 RjMoGV SqRKL0 TNCAyn TnR1eN U86cXM UEmZS8 W8838d XlEHUm
      Xy3egT _NBVXS _b1lwp c4c30K etl2M3 f-IE6v kTMcQ7 kXr5HX nI5MCZ oaMRpJ pBujMs pDJnZj qTvAdd qiruTV sH2VoM sJpJ8N
      t_OEZy tx7-Er v-PmhK zBvBY2
    1b2adfefe6: YvyVDv
    1c8341cc35: 09HdZL 5sulUt DVWdLJ L_0IE6 NOWW-- aJpjlw dfl1JX g1LqiI jA6Xby oe1m8N osSor2 yEG6CL
    2097049af6: 07MW9T 0AcKCY 2yy0gm 2zDvFO 5rUB38 9RNg8v AfZJKK DVWdLJ FMz-ca FZNeDi Fi8UkH GT2PaL JeucP9 RtKGsf THckAR
      TbQjtt Uxec-R V3X9Ow X8KViY XSS-PM g1LqiI gL7OBG gqGciA jIW841 m0kjsn pSd7gi rcvdCV sMKC7P wTOArK yRzqgC yU3OWH
      zTjCIi
    38f7f5b901: 6BbAFI HpDMpY Hw9goY IMaaVp KBoJf8 MqEmld MyrRgv OHQNyG OYQmJO OqJ6bs S-ZbhM S0YT8W SWX7yW VlZYcP WFN2Re
      WyhtvP XAcWZG XnpLKc aK0BtV aNaGZq and7Z4 btszjR emkAov gyUt98 hbENNR jx4BG8 lrnk0R p8ZCmT tdm23n toLXio ucAikL
      wvs1u9 zvgB_G
    3f2346fc0d: -LN-PQ 2zDvFO 52egSW 6y9wLa 9RNg8v AruK0K DVWdLJ FMz-ca FZNeDi Fi8UkH GT2PaL JeucP9 THckAR TbQjtt Uxec-R
      V3X9Ow XSS-PM g1LqiI gL7OBG gqGciA jIW841 kyWYqp pSd7gi rNFFyr rcvdCV sMKC7P wTOArK yDF9Ws yRzqgC yU3OWH zTjCIi
    428e224b31: 78nJ0S 7NzgPk CLvYCp DlLqIR FPw7lC HHMvQd Kn2Ktz KswNWk Qy0L2E TBD63m UpW1uH WF1NbC XDlEbl _JVjzs bAnIi2
      ffdVxk hFNhQz iii-NP nDdStF p70cDc sEsS6q sYPYae t47myE u_u7yx wnLGRQ x3pW6O
    47992838c1: 0BafQ4 1zfHsr 2OV0bo 5b9fbp 8HNxDo 8HZErt 9ji0PA A3lqMp BbvA3e DID2Qv DnQD3F EL_Vfj ExH47n GPuFQS H6cdNE
      HNfpf5 IFV_Y_ JP9HZB LXhKO3 MhI0ee MuS3U7 POzAKF PRwH0S QnNKh8 RjMoGV SqRKL0 TNCAyn TnR1eN U86cXM UEmZS8 W8838d
      XlEHUm Xy3egT _NBVXS _b1lwp c4c30K etl2M3 f-IE6v kTMcQ7 kXr5HX nI5MCZ oaMRpJ pBujMs pDJnZj qTvAdd qiruTV reHpeM
      s7BVRo sE9eO_ sH2VoM sJpJ8N t_OEZy tx7-Er v-PmhK zBvBY2
    59317a7f28: YvyVDv
    5a10911556: a5MsL_
    5c41be7ab9: 5ojEIr HpDMpY Hw9goY KBoJf8 OHQNyG OYQmJO OqJ6bs S-ZbhM S0YT8W SWX7yW VlZYcP WFN2Re WyhtvP XAcWZG XnpLKc
      aK0BtV aNaGZq and7Z4 btszjR bxsv0l gyUt98 hbENNR jx4BG8 lrnk0R p8ZCmT toLXio tu_l02 ucAikL wvs1u9 zuBBIC zvgB_G
    61d9119a18: YvyVDv
    64d3c70acf: -5Sx9U 09HdZL 0SiR-t 3D8yKx 49WM1P 5sulUt 7p7eET 9WSw8i Aw6IhE BHAy7s BJVPFZ DVWdLJ GFsmZR GigSzb Hom77P
      HzZpmG Jh10bq L_0IE6 Msl3He NOWW-- OcIb4n PEziG- UOhbS9 W-hhbx WqVBO_ ZpYX5e _eu2JJ _ksT2S aJpjlw b6_cBr bFXmxM
      bysxIh dfl1JX dpY5IE ejUyVy g1LqiI h8TyrL iF8-ao jA6Xby jGG7Az jRy0_R jmUPUg kiEm84 lLcnfS oe1m8N osSor2 qKv2YM
      voKm23 wH5ILN yEG6CL zJsPcu
    6af8189340: 0zA2Fj 2REL1u 2jEbjh 2rdPcM 3Sl2g7 5FrHlS 6NkwMD 6dNpjp 9PuSqK AniBKm BOKY_D CrJ4d7 CzfDPF EEBlqy HXmebl
      IQwVIh J5rfPv KspLQL MwMJI5 N2pUNP OeFD3J R2Cwp- R2sqb5 SfVh0z Sm2n2O VP9AY9 WESH4I WKg7-B Y_BEut btsLFc ddkkFK
      eKRMGl g12dXg gMM7JL gTbZ8k i1wXtd i3QUwU iyNOw6 jZvSEV jpfCZn kzd1ct lJ4phj lTyA0K oN7vIH qaHYyG tR9uMZ ut3U81
      vDeu6z zIIfB_ zQnC0S zv3qm7
    71f0591f53: -KEHph 2CQQub 3xW3Fk 4ESyqE 5zqHZV 88FDTn CqltBH Ek649L GtLe9x GxZ_QH N_Um2W NzzOAY SUiicE TaJkLz VhgZko
      WHqWsN WrbsPR X-BQNu Xhwoit blNHVw eOJj9v hMVylE iM1W0B luLzCY mBQAIT mwU2H7 n0bgVd nmT-C0 o9iFTe pN8b-A rglsVD
      ysstl0 zxQDK5
    74b8579cb7: -6G3NA -slVON 4RRHUq 5ojEIr 8n7SXy 9cmoIL 9quumT AE59fc EAP9fn G9pH3v IxJOB3 JyI_gB NUrVm0 O8Ou5s Q82c6G
      RDuAOK Ratycv UgE6Gp VQR7sA VrrJH_ WSNYli XhbsM8 YM8wek YbUNdt YgGhj1 YvXAAP Zd-EwD _2kGP4 aTyIx8 cK2xWQ g6Ov8d
      hpI4g3 hqF9H6 ku-GH4 mjZfq4 n4nY1c p9mvWS rpr2xb sM8PBM sn50pK u5Idan w1XfCG wjhtL- wlgfi5 y0y-2o y8u3jY yJIEso
      yclH8T ykl1gj zS66XP zuBBIC
    75eaf9d84f: 0-HIcY 1LmXeM 6b7Ex3 CuqX5G Dkj71y EL_Vfj HH3fWT HPp9xl IoL1Rj JNTWrj MQQDTm OO_Nvf R1fDO_ W8838d YIvxTh
      ZFA35z ZJdSB4 ZnpyTr asoX1v cqhx_3 cx_fwe frfQYf haK37M ilaxDi khGdI9 l-aLkt qyAH_F tjZil5 wuqY40 yaV_t1 zEBKnw
    833212ac3b: 3Vd5Fw 64R3mz 79qclw Bt70g3 DVWdLJ FEAksp JQdFXG WEeZ_p aSPZh9 b7S8di g1LqiI jkdikg k5_pwu kQcLM- owQq2c
    9320585aa9: -5Sx9U 09HdZL 0SiR-t 3D8yKx 49WM1P 5sulUt 7p7eET 8MzseL 9WSw8i AhKxrt Aw6IhE BHAy7s BJVPFZ CYmSGo DVWdLJ
      GFsmZR GigSzb Hom77P HzZpmG Jh10bq L_0IE6 Msl3He NOWW-- OcIb4n PEziG- QDdadM UOhbS9 VfT0qo W-hhbx WqVBO_ ZKt9q6
      ZpYX5e _eu2JJ _ksT2S aJpjlw b6_cBr bFXmxM blbpEx bysxIh dfl1JX dpY5IE ejUyVy fv6Kpa g1LqiI h8TyrL iF8-ao jA6Xby
      jGG7Az jRy0_R jmUPUg kiEm84 lLcnfS oe1m8N osSor2 pvrjD_ qKv2YM voKm23 wH5ILN yEG6CL zJsPcu
    94a2c9aeed: -5Sx9U 09HdZL 0SiR-t 3D8yKx 49WM1P 5sulUt 7p7eET 9WSw8i Aw6IhE BHAy7s BJVPFZ DVWdLJ GFsmZR GigSzb Hom77P
      HzZpmG Jh10bq L_0IE6 Msl3He NOWW-- OcIb4n PEziG- UOhbS9 W-hhbx WqVBO_ ZpYX5e _eu2JJ _ksT2S aJpjlw b6_cBr bFXmxM
      bysxIh dfl1JX dpY5IE ejUyVy g1LqiI h8TyrL iF8-ao jA6Xby jGG7Az jRy0_R jmUPUg kiEm84 lLcnfS oe1m8N osSor2 qKv2YM
      voKm23 wH5ILN yEG6CL zJsPcu
    96e203bc2c: d-vuEC
    980d82457f: 07MW9T 0AcKCY 2yy0gm 2zDvFO 5rUB38 9RNg8v AfZJKK DVWdLJ FMz-ca FZNeDi Fi8UkH GT2PaL JeucP9 RtKGsf THckAR
      TbQjtt Uxec-R V3X9Ow X8KViY XSS-PM g1LqiI gL7OBG gqGciA jIW841 m0kjsn pSd7gi rcvdCV sMKC7P yRzqgC yU3OWH zTjCIi
    9cfd7ded9a: a5MsL_
    9db01d5db5: -5Sx9U 09HdZL 0SiR-t 3D8yKx 49WM1P 5sulUt 7p7eET 9WSw8i Aw6IhE BHAy7s BJVPFZ DVWdLJ GFsmZR GigSzb Hom77P
      HzZpmG Jh10bq L_0IE6 Msl3He NOWW-- OcIb4n PEziG- UOhbS9 W-hhbx WqVBO_ ZpYX5e _eu2JJ _ksT2S aJpjlw b6_cBr bFXmxM
      bysxIh dfl1JX dpY5IE ejUyVy g1LqiI h8TyrL iF8-ao jA6Xby jGG7Az jRy0_R jmUPUg kiEm84 lLcnfS oe1m8N osSor2 qKv2YM
      voKm23 wH5ILN yEG6CL zJsPcu
    a4599f3f34: 5ojEIr HpDMpY Hw9goY KBoJf8 OHQNyG OYQmJO OqJ6bs S-ZbhM S0YT8W WyhtvP XAcWZG aK0BtV aNaGZq btszjR bxsv0l
      hbENNR jx4BG8 lrnk0R p8ZCmT tu_l02 ucAikL wvs1u9 zuBBIC
    b7e12d8834: YvyVDv
    c0522883bb: 2zDvFO 9RNg8v DVWdLJ FZNeDi Fi8UkH J2Qq_F JeucP9 Oggu9w SQkJJe SauLsW THckAR g1LqiI jIW841 jTHktG kh3sl6
      wTpRS2 xmiorm yU3OWH
    c81b6cdffd: 0-HIcY 1LmXeM 6b7Ex3 CuqX5G Dkj71y EL_Vfj HH3fWT JNTWrj MQQDTm OO_Nvf R1fDO_ W8838d YIvxTh ZFA35z ZJdSB4
      ZnpyTr asoX1v haK37M ilaxDi khGdI9 l-aLkt wuqY40 yaV_t1
    d02a87e85d: a5MsL_
    d2fcb354ea: d-vuEC
    d48718cdde: YvyVDv
    d519909257: -5Sx9U 0SiR-t 3D8yKx 49WM1P 7p7eET 9WSw8i Aw6IhE BJVPFZ DVWdLJ GFsmZR GigSzb Hom77P HzZpmG Jh10bq OcIb4n
      PEziG- UOhbS9 W-hhbx WqVBO_ ZpYX5e _eu2JJ _ksT2S b6_cBr bFXmxM dpY5IE ejUyVy g1LqiI h8TyrL iF8-ao jGG7Az jRy0_R
      jmUPUg kiEm84 lLcnfS qKv2YM voKm23 wH5ILN zJsPcu
    d5cb52ac67: -6G3NA -slVON 4RRHUq 5ojEIr 8n7SXy 9cmoIL 9quumT AE59fc EAP9fn G9pH3v IxJOB3 JyI_gB NUrVm0 O8Ou5s Q82c6G
      RDuAOK Ratycv UgE6Gp VQR7sA VrrJH_ WSNYli XhbsM8 YM8wek YbUNdt YgGhj1 YvXAAP Zd-EwD _2kGP4 aTyIx8 cK2xWQ g6Ov8d
      hpI4g3 hqF9H6 ku-GH4 mjZfq4 n4nY1c p9mvWS rpr2xb sM8PBM sn50pK u5Idan w1XfCG wjhtL- wlgfi5 y0y-2o y8u3jY yJIEso
      yclH8T ykl1gj zS66XP zuBBIC
    df8e3cd376: d-vuEC
    e74d04589b: LMVsVn
    e793188319: 5ojEIr HpDMpY Hw9goY KBoJf8 OHQNyG OYQmJO OqJ6bs S-ZbhM S0YT8W WyhtvP XAcWZG aK0BtV aNaGZq btszjR bxsv0l
      hbENNR jx4BG8 lrnk0R p8ZCmT tu_l02 ucAikL wvs1u9 zuBBIC
    ee7acd06c8: -5Sx9U 09HdZL 0SiR-t 3D8yKx 49WM1P 5sulUt 7p7eET 9WSw8i Aw6IhE BHAy7s BJVPFZ DVWdLJ GFsmZR GigSzb Hom77P
      HzZpmG Jh10bq L_0IE6 Msl3He NOWW-- OcIb4n PEziG- UOhbS9 W-hhbx WqVBO_ ZpYX5e _eu2JJ _ksT2S aJpjlw b6_cBr bFXmxM
      bysxIh dfl1JX dpY5IE ejUyVy g1LqiI h8TyrL iF8-ao jA6Xby jGG7Az jRy0_R jmUPUg kiEm84 lLcnfS oe1m8N osSor2 qKv2YM
      voKm23 wH5ILN yEG6CL zJsPcu
    f12c39cbf6: 0-HIcY 1LmXeM 6b7Ex3 CuqX5G Dkj71y EL_Vfj FtaOmn HH3fWT HPp9xl IoL1Rj JNTWrj MQQDTm OO_Nvf R1fDO_ W8838d
      YIvxTh ZFA35z ZJdSB4 ZnpyTr aBB_oK asoX1v cx_fwe frfQYf haK37M ilaxDi khGdI9 l-aLkt qyAH_F s4POtT tjZil5 wuqY40
      yaV_t1
    f357cadd29: YvyVDv
    f3f248ec0b: -5Sx9U 09HdZL 0SiR-t 3D8yKx 49WM1P 5sulUt 7p7eET 9WSw8i Aw6IhE BHAy7s BJVPFZ Cs3iYb DVWdLJ EtGcOE GFsmZR
      GigSzb Hom77P HzZpmG Jh10bq L_0IE6 Msl3He NOWW-- OcIb4n PEziG- ScWBaP UOhbS9 W-hhbx WqVBO_ ZpYX5e _eu2JJ _ksT2S
      aJpjlw b6_cBr bFXmxM bysxIh dfl1JX dpY5IE ejUyVy g1LqiI h8TyrL iF8-ao jA6Xby jGG7Az jRy0_R jjrjCD jmUPUg kiEm84
      lLcnfS oe1m8N osSor2 qKv2YM voKm23 wH5ILN yEG6CL zJsPcu
- runs:
    - exitCode: 1
      stderr: |
        <anonymous_script>:1
        not-a-json
         ^

        SyntaxError: Unexpected token 'o', "not-a-json
        " is not valid JSON
            at JSON.parse (<anonymous>)
            at Object.<anonymous> (/home/dev/project/.claude/hooks/guard.cjs:3:19)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
      trace:
        brotli: G24CgBwHbixnylcxXg8E3Jb68sWBlEnuzaLT1Tf2np7lkkSFHmCAbUlR+n0P9Gr3Q52sCd3v3AisRDsRCGIfZAXHSTxjt66guoeHSn6Caljotvu1UNOqWauv7RrvY3n08FV3q5r5YcfeyaxHXne11yzAMWAZ51zQULE+Axcep/GHAk/y3oB4iEALrwM=
  jobs:
    47992838c1: sdExl_
- runs:
    - exitCode: 1
      stderr: |
        <anonymous_script>:1
        not-a-json
         ^

        SyntaxError: Unexpected token 'o', "not-a-json
        " is not valid JSON
            at JSON.parse (<anonymous>)
            at Object.<anonymous> (/home/dev/project/.claude/hooks/guard.cjs:3:19)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
      trace:
        brotli: G9IBgIzTFfOihHUPAjpHfvy5NfEoKppFp6vv0wOAvIUcYIBtSVHaWoGmdj/UyZrQ/c6NQJIfbUcgiH2QFcwLsTflMIB0q3dK+AmsYaaL8tJCSat8SM+ibLznftf1mW6FyrudHbuTqUeeLZ1qF6AYsIw5F9CLWDcEF16n4XsxHFDX9Xk=
  jobs:
    f12c39cbf6: x8wfIo
- runs:
    - exitCode: 1
      stderr: |
        <anonymous_script>:1
        not-a-json
         ^

        SyntaxError: Unexpected token 'o', "not-a-json
        " is not valid JSON
            at JSON.parse (<anonymous>)
            at Object.<anonymous> (/home/dev/project/.claude/hooks/guard.cjs:3:19)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
      trace:
        brotli: G9IBgIzTFfOihHUPAlyX+uXpoZSXHnCz6HT1fXoAECUpBBhgW1KUtlagqd0PdbImdL9zIxD7o+0IBLEPcgTzQuxNOQwg3eqdLD+BNcx0UV5aKGmVD+lZlI333O+6PtOtUHm3s2N3MvXIs6VT7QIUA5Yx5wL6EceLwIXXafR+AofIjXk=
  jobs:
    75eaf9d84f: 3U1Aia
- runs:
    - exitCode: 1
      stderr: |
        <anonymous_script>:1
        not-a-json
         ^

        SyntaxError: Unexpected token 'o', "not-a-json
        " is not valid JSON
            at JSON.parse (<anonymous>)
            at Object.<anonymous> (/home/dev/project/.claude/hooks/guard.cjs:3:19)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
      trace:
        brotli: G9IBgIzTFfOihHUPArxGfrz1h8FTVDSLTlffpwcAUZJCgAG2JUVpawWa2v1QJ2tC9zs3Akl+tB2BIPZBVjAvxN6UwwDSrd4p4SewhpkuyksLJa3yIT2LsvGe+13XZ7oVKu92duxOph55tnSqXYBiwDLmXMAgYn0MLrxOo48dHCFveQ==
  jobs:
    c81b6cdffd: Ee_WlI
- runs:
    - exitCode: 1
      stderr: |
        <anonymous_script>:1
        not-a-json
         ^

        SyntaxError: Unexpected token 'o', "not-a-json
        " is not valid JSON
            at JSON.parse (<anonymous>)
            at Object.<anonymous> (/home/dev/project/.claude/hooks/guard.cjs:3:19)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
      trace:
        brotli: GyACgBwHbixnylcxXg8COkd+/BUjH3U3i05X39h7epRTEqWZBxhgW1KUft8Dvdr9UCdrQvc7NwIr0U4EgtgHWcFxEs/YrSuo7uGhkp+gGha67X4t1LRq1upru8b7WB49fNXdqmZ+2LF3MuuR113tNQtwDFjGORc0VKzP4MLjNP7s8CTvfQBaOB0=
  jobs:
    "1955149131": 0xTR6z
- runs:
    - exitCode: 1
      stderr: |
        <anonymous_script>:1
        not-a-json
         ^

        SyntaxError: Unexpected token 'o', "not-a-json
        " is not valid JSON
            at JSON.parse (<anonymous>)
            at Object.<anonymous> (/home/dev/project/.claude/hooks/guard.cjs:3:19)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
  jobs:
    "1955149131": 19dWWL
    47992838c1: 19dWWL
    75eaf9d84f: 19dWWL
    c81b6cdffd: 19dWWL
    f12c39cbf6: 19dWWL
- runs:
    - exitCode: 1
      stderr: |
        <anonymous_script>:1
        not-a-json
         ^

        SyntaxError: Unexpected token 'o', "not-a-json
        " is not valid JSON
            at JSON.parse (<anonymous>)
            at file:///home/dev/project/.claude/hooks/guard.mjs:3:19
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

        Node.js v20.20.2
      trace:
        brotli: G9IBgIzTFfOihHUPAjpHfvy5NfEoKppFp6vv0wOAvIUcYIBtSVHaWoGmdj/UyZrQ/c6NQJIfbUcgiH2QFcwLsTflMIB0q3dK+AmsYaaL8tJCSat8SM+ibLznftf1mW6FGrudHbuTqUeeLZ1qF6AYsIw5F9CLWDcEF16n4XsxHFDXhjw=
  jobs:
    71f0591f53: 1Okqn6
- runs:
    - exitCode: 1
      stderr: |
        <anonymous_script>:1
        not-a-json
         ^

        SyntaxError: Unexpected token 'o', "not-a-json
        " is not valid JSON
            at JSON.parse (<anonymous>)
            at file:///home/dev/project/.claude/hooks/guard.mjs:3:19
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

        Node.js v20.20.2
  jobs:
    71f0591f53: fA0jyA
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 0, in <module>
          File "/home/dev/project/.claude/hooks/guard.py", line 0, in <module>
          File "<string>", line 176, in on_start
          File "/home/dev/project/.claude/hooks/guard.py", line 3, in <module>
            data = json.load(sys.stdin)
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
        brotli: G54AwIzDuNnaKIrrJwZBtLlpjZvDJ9pGaXhSFBJfNAOpWXS6+jjGifjgy4C3wG7XsDH2OktM+J9oQdiBHniANWTkWAqgPQ30tPVmq+cmNkqInxQt4u6iM0TJZs+QNLUH1xaNOwD8Y3Wtw3U=
  jobs:
    38f7f5b901: iKahra
    5c41be7ab9: mPLRcI
    74b8579cb7: TUELQv
    a4599f3f34: 0qlu6a
    d5cb52ac67: 2ON7U0
    e793188319: Z2_b_j
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 0, in <module>
          File "/home/dev/project/.claude/hooks/guard.py", line 0, in <module>
          File "<string>", line 176, in on_start
          File "/home/dev/project/.claude/hooks/guard.py", line 6, in <module>
            if os.path.relpath(file, data["cwd"]).startswith("secrets/"): refuse()
                                     ~~~~^^^^^^^
        KeyError: 'cwd'
      trace:
        brotli: G0gBAIzDuNnaKIrrJwaBoHPKLtWDk3OA2Cw6XX2eHlCg0qICC/MkoNZa8e1u3w5uwy/oD5mS6v9EDwgS6Q+0YV6QvSmHAUi3ekef5T2aeXKFYbopysvkejE6H9KzKE0zz/1u6jPdCr28NA4NWe17bek0UwzwqMK0TPsS/+KAwzofERwXY3Q=
  jobs:
    38f7f5b901: yQ-AJm
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 3, in <module>
            data = json.load(sys.stdin)
                   ^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                         ^^^^^^^^^
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 472: character maps to <undefined>
  jobs:
    74b8579cb7: KShUOd
    d5cb52ac67: KShUOd
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 3, in <module>
            data = json.load(sys.stdin)
                   ^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                         ^^^^^^^^^
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 479: character maps to <undefined>
  jobs:
    5c41be7ab9: Nd74i7
    a4599f3f34: Nd74i7
    e793188319: Nd74i7
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 3, in <module>
            data = json.load(sys.stdin)
                   ^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                         ^^^^^^^^^
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 486: character maps to <undefined>
  jobs:
    74b8579cb7: zdJw1g
    d5cb52ac67: zdJw1g
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 3, in <module>
            data = json.load(sys.stdin)
                   ^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                         ^^^^^^^^^
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 518: character maps to <undefined>
  jobs:
    38f7f5b901: kyJaxm
    5c41be7ab9: kyJaxm
    a4599f3f34: kyJaxm
    e793188319: kyJaxm
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 3, in <module>
            data = json.load(sys.stdin)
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
    38f7f5b901: a9I_At
    5c41be7ab9: a9I_At
    74b8579cb7: a9I_At
    a4599f3f34: a9I_At
    d5cb52ac67: a9I_At
    e793188319: a9I_At
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 6, in <module>
            if os.path.relpath(file, data["cwd"]).startswith("secrets/"): refuse()
                                     ~~~~^^^^^^^
        KeyError: 'cwd'
  jobs:
    38f7f5b901: 5ojEIr zuBBIC
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 6, in <module>
            if sys.platform == "win32": import msvcrt
                                        ^^^^^^^^^^^^^
          File "<importlib on Windows>", line 139, in import_for_windows
        ModuleNotFoundError: No module named 'msvcrt'
  jobs:
    e793188319: Tmtwn9 XnpLKc _Nq_5I zvgB_G
- runs:
    - exitCode: 1
      stderr: |
        node:path:1323
            validateString(from, 'from');
            ^

        TypeError [ERR_INVALID_ARG_TYPE]: The "from" argument must be of type string. Received undefined
            at Object.relative (node:path:1323:5)
            at file:///home/dev/project/.claude/hooks/guard.mjs:6:10
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5) {
          code: 'ERR_INVALID_ARG_TYPE'
        }

        Node.js v20.20.2
      trace:
        brotli: GzYBgIzTFfOihHUPArxGfrz+Mhh9RDeLTlcfnRwAxBbgAduStiBtrUBTy4M6WRO637kpIvgfbYMgiD3QCuYF2ZtyGIB0q3f03ATWMNVFeWmhoFU+pGdRNu6533V9pluhxm6nYVcy+ci1pVPNAgQDLKPPhYw9gU2AXy/oAA==
  jobs:
    71f0591f53: KFz1jI
- runs:
    - exitCode: 1
      stderr: |
        node:path:1323
            validateString(from, 'from');
            ^

        TypeError [ERR_INVALID_ARG_TYPE]: The "from" argument must be of type string. Received undefined
            at Object.relative (node:path:1323:5)
            at file:///home/dev/project/.claude/hooks/guard.mjs:6:10
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5) {
          code: 'ERR_INVALID_ARG_TYPE'
        }

        Node.js v20.20.2
  jobs:
    71f0591f53: eE9dcC iVPk6P
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: node: not found
      wanted:
        - program
  jobs:
    "1955149131": JEtTkj
    47992838c1: JEtTkj
    71f0591f53: MF342Y
    75eaf9d84f: 0hGaXD
    c81b6cdffd: 0hGaXD
    f12c39cbf6: 0hGaXD
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: python3: not found
      wanted:
        - program
  jobs:
    38f7f5b901: 39WmTy
    5c41be7ab9: 39WmTy
    74b8579cb7: rxinvc
    a4599f3f34: 39WmTy
    d5cb52ac67: rxinvc
    e793188319: 39WmTy
- runs:
    - exitCode: 2
      stderr: |
        /home/dev/project/.claude/hooks/guard.sh: line 2: jq: command not found
        Blocked
      wanted:
        - program
  jobs:
    1c8341cc35: l922VN
    64d3c70acf: l922VN
    6af8189340: nWJeo4
    9320585aa9: fusw1t
    9db01d5db5: l922VN
    ee7acd06c8: l922VN
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G+oGAMQqnVbtzwbwRDSjPl248ln8ArT9UsJGXZpCAQz6qfzt10ZpFmytYDAWfgtYxqMPJg8YbSZTP0PwMdh6JL1cOvooykzsftH1MkTAPUJ/RmTeYzkggmrlOOIe+alRiHYoctUKHTCnV/JD71SLrpVjvlWyMbsMSr9ZwEZNtdj/38NPETYb6dPLfIXCPyGb/mUI7H/aVYyI4Rdm7ZSuRWFlS3JyL6DCKH2ypJsHtVeZoe0w7hmDlv/ufjmtAwAEMQQR+LLZOjXHSCedZmaTtUGujJxu+dnJ8YIjgjnOTIc1EV/sMsx9aRrkOoVFTh1UlHvSJt+sjCIsndoK3MeQYeTUuVHOBIhhx1AFI/pleAUb65g44x8OQwubdScth02RSx4G50g1NSiwxp2XU8cyL8c0dhSWllNJ/YrhD4LE00mu2Uu9K1kA5ngoAOvvhtpQX/DBKBNLxNeBHXNeSh/kt3aQU7/deaX+8vjyFtuGYTDPjP93ZlNSbnquY0sN82FZhssaXZOnGbu3mYz/K8uSWB79UdBJXGk5Glp6Hy50XTAYZEDYLdZqbmwkjt6KpqVXquDGRBkjvuJ4+O0V/FEkNjrVOmeIJIIkWMG0/ly7PxLdLNfL8zU2ULkfQpsbGolN51Hcnaov/ENnYZawnvIe
  jobs:
    2097049af6: hqcemZ
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G/MCQIzDuNnaKIrrJwZBlHMp+7P6gZ2hKyVc4mbR6eo7dfM6f/dM96I5cSz7/xZoQJFGlOrcBWi4kTlKu8XHmOh9doD3CI4Y/ko31A3RWxUjSDvT04dmHWxdPQ4XW5fqUqjpgmpzOecxHQs1Vdahv/wt4PLcrOz8HzDCr/ro0qpe5QE8WQGhU0Z7RZgIAb0DcQXIQ/5z/LJQ24F8nhk1XV02gxVEsSxaE2yc+YDsEMigiioewKiIAEw8u0AhjAREXPfGXvW7t8s44LaDjoo6FpIAVCFVauaeBK9JGiMG8OYTEm478cGG+md/CWo9N6oEFy9fFQ0SmbfdUOwCSnCN04EbLK6HPA==
  jobs:
    5c41be7ab9: IZ6GBH
    a4599f3f34: d4VaSf
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G/QGIMT/1Om06l4K9GWCO+8deYpilokUt+z/c+8aFGDoX+W/++eilnWitQaGWZwlngZEWYCp6hB4eDg4IJ3TOA7qUW1ikeMvel6AEHhAy7cRGg+YF4RQjRwGPCDbaoXwiDxTDdPw0lopP7Q+1Wm8GLK9lLbk3CvtXQGruWpw+n9AH6HVeD5vXmRnJPwRsvFfAX4/n7SlQCjg5UZlF45JQWlJsjPXp1wvPDKlk/mVWxqBZQs8CNSs8NX9SpIGfF7kQuRAyJqjkTVEBtE0tjOF17g6uPSKzz4O5hsN2MvEuJzj+IhVBJknDZ0cOzfJrvySMlda5BmlngeFXZm+s/ToRUmEG+Q1gCZcCRUJhL8CUsHOCSYs8A+BwcAF3UzzsityyIXgBakl+gTUoNtKIlh2cw39JFTKpprIFdUP/MjTJqfsxd6V5J+97LHT9LceC7ILb5DJ0AQJWeAqrk1pvfzmiwwKOIldST7pVtOe6MbjPPfPLZp0p+vnwwyB/2tNMjGfdCujjV3zKEwewIszTWMCAr4AsF7ExsScMbGNhjM9eRR9leeUHl3fObn63TX+Tsh2Gl+dp7O4fot1BM4XX1D8R6ydOLx7do50UP4X0SYGxsSiARX/yupTP2g4ZjNzVU4=
  jobs:
    833212ac3b: 6vwKlr
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G/kDABwH7r4lwp9obkSY5Oc7dVrRmzlak7xnS5980I9W/E3SU8QtLnVYuvz4UzMogAHDf+/uZ82OCbhpbUpBKlKiViTs1bYWfawgEFTZ6W1XHwkaXn8x9O8Ao57LsxGz37ZJmT/9t2KoHgHgvwmObtsBqpd5RihvnYIrupvsGq1N8m3ssuB/HRYw59fkl3mi/XxoGAkLK7v1at+huHGFvDKIqLLqkBzxy6gNGjt2PYbOokt/ZD/MHQaA0HTBzGzkwxyS9m9pUrNDCVW/bFoLjWiMZpvv6s/GjoChhypPl/0+kVbcOi5DsS3yvcohr40aKgNxKbQbq4prr3UifztjNswlZgtb6MNiX2Mkv4xUJKbWZfxDCmjhWe/Stp+KfAowRDpxriRgXasPc2mpvbKtjGCJxigXFuIUBoZPN1lcN35XQoAqn3XAQrmzNsgR9iCQmxRpHjg4OspUFXBEsGz6x+PL28W1LIs5xv85PZW4m+p2ztyyH7Ztev7Q4rnEyjZtxj+HkAo6PVu9TdyAoJeA/Gb3044mHmbaT+LjeXm/WDe9lFY0x/8p
  jobs:
    428e224b31: guRj-A
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G/kFIIzUYk2Z7mSfa76yN2uKLzlAW1X5UVHCLSclahadrr4+/dyOKFqb1rL3DdVpQswmUImUSMzkSKqYK9uvFfopaK7NMYmfRar884DnCwgYQ/IbKBsjRITD3K3XALWfHdAP4u04D9si4SbH3Lozd2uPM7NWJ+t47bA68L8LuM3iDXuNF7AhZb7s215tj0eZ8Je0grd+o/gZkQoNkN8lsbCARuS/x58WuR0AzIW1EvdhE49iNzlOi2K7KNBkAAkJYnXIirLIACczogIE0FVwg38ULvFLPh3c9fR4YYHHw1rzYaYTqkUMf0Ia/TUZE5EHeaIOoeDdw03yGXV7vjx6aftpvZJeozNfmiqnzhaOSlW3pFPTUO4q1fraZl1R9iS9/EL7pvu4R3xUlDlx3ZSnxnS8FJ4rI71esGIu/pn3N9iiohD6SmE61bgsparUOZW+taRqV1CT2VR3pvR5W+mZlR7abORAgMJAolcevbkECTqcwr1DiZBppIcU4ulAFdXaJoCBFTNqWgxGiVXJ0hsmzTAF4/Lb3u0Mlb8Pzi6QJLiov6ADa9RX1lUQwmhvLI6P/ktcvgUiJEA5Ook0m4aw+v7D5s1cen/IescYRh4LXfNZmcamz3vACmj6U0MdoVFC+kr/AQ==
  jobs:
    74b8579cb7: 2owsd5
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G/sHAIzUYs0Z7nSp02nVfQHfRD1Pxa085VuZZOBEdsKl0/Xzl2tQgKGfyv13d40xbK6BWXyWT5EzDz0rsMzZUPcRwUdBG+6S5Co+yoYzLw7gehQAuAdTI9CPqGEEICuK99yIV4UEC0hiWTIVMKBmYq06laEqaRvPmdgdQyPVlwVMVWQJT/fwdZg1RnryNJ6g4J+QtR0IEsw8rzKCgMBN9NxKbQP9zBRoxY6HiZa6aAg79nIn033TIrgnGLTUd/eLeR0AoCwZlGtU2dQqdvNQjnlqmE2sDHJJy6lNN05WTzhY4Of2bpwCYcRM/dgVuoa2lRho5V6GsSNMdPVMS/zUyg3PXsoEI+bK5ZIiABtiDMUQBAcCrcBGKIZPcAKFQQ8RdS4O4yzRRgeDVKSUCxSwql0Xc8XiH42uNQgWlVPC9QrDHwjMHysxZ8/6K0UB8PMyA5h/V9YH9QU+EErNElF1IMYcnVQbsVNG0fmt7SfqF+9fP6GpaRpRT3Da7bMU6UbXcmau6W/D0NzW0Jw8mdZcTCc4XUkWi0FTLxmu2JUSo0IJ78qZqjICAjJAGCzMVdPYsFgZUmTsSh6peXdH9Vg8MHn8fwyOanoM5jesBYstL6sv47fcj6LeUwuvWFd+e0U4FrANPVcuprFAv5t5Bt50P6/BH7GqT/LZ4ynUUMlfhmsaGhYTPViSr+7e+sOzrSZmrOI/
  jobs:
    3f2346fc0d: NdVOzV
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G0IMAByHsdtkS14UPxVD5aRLnU6r7lOgN1HLU0eerIDQwJHdcouAnHBtnS4Wlz507xoUYOhHHPi/116L0r5lcZZ4GhAvkKUGna9RvVTpJGf+y/QiAHABojcD98IwAjClalsYsH1hQI4zUxIbMGNL9WEb1WBbomWLVCdGhsbYPxaw1jIl9H8BP4bYZEqPLtgMhX9C1vN7Ab7/tpIUMirmrg5E6GEqfYUBixLkjojRUyFLdCTd1A8oXFBFK33vfuU2DwCQBUMWBGnajDaeLEAtxmlibUqryFWtTrP4NHJ4wCHBHPZ24+zIXXyRsli5DoYB9zDQiUQWKR9jVzo8FYH2krDpI4xyy1y+hASQEddQCYXs97iCiZgxQgr/YBhOEXvdisO4GAwxwpAwUr0lKLCGHa/cMpbpTK6zRWFpOlVbvqL8ocD5tFfP2XO/G5UA5nCfAOuBmfIkpFesTnJehCWtPFs1fzNbyPfXA2Tw3DnxX3gJF8Wo3sWo6NLjWpat4z4OQ3MuRp+Cp3G2zuZS+D9mKIl3oZ4I7snxfVJaoCDblRPbjgKlDAhbuwZbP7BaZ+Vm5rgUUGTXD8yUJGHwOB8ZzOR67+GOCyJJpC25oNl+3sqDx/nKhGxlO9fHZ+eIuz9TsZeRCb3l8XHgdAn7boS+oOzyg3PzPyJVX3snZ/O1gyr5gMmpoZH49Pap5B8AmP0y8VXNxGuVaw==
  jobs:
    f3f248ec0b: gh6TbB
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G0kHYMQynVXtafJAayLJ/ZdcZaMzrTl48T9bdGkKBTDoBxLD27m7tEqVGrVWMBgLxyIefSCKBTAa1VnqtcrwpIbXv+C7CBnwgHwfI3MfsD8gg+llnvGA8tQZZGtUpemVjZaxG/mwOWqwrXoul0ZSkvvJ2FsKWGuZHpv/B+wx8kxG8e51ecbB3yAb+2VoV3s9NIyMEVduG9ShR2njCwVllFDl1DF5EpZJGzVu6geMB0YVq2bc79BGQOk+TSi+lM0CNqWZyENKmpgUreCDcyYYqj85HK5tJPNAfHs4S6GJX6dlLK5DYVB5FLRJQ2UkPsVu41RpHbReEu76vMWh3dYoPQAZRAVUwsh+GY6Cq3AXM+Mf7oVoIXIr7Q+LoZAiAOmOLu2dABoW6dDuyg9B1/kRJtnSqZ0V1T7Qw08nGWEv+m5E+zzQl0qjBPbFw7agBScZaR5lA1G9tRp7km/rIFuQxH5udH0BpbA21aK+inSLnXzSqkG35L7jOMy7s2yKhnU5qwUFPf+sxRcjJqKIlkU77uN+P9UKaTw+t/N7msv4v3ZzFu/FeFR0UteWYryWTt5c2bZiMCih+Ga5gqdGiiXw9Bpz67rbV9FNO/n1HYmb312j72XqSq1slzlKqt9SbID08gsF/5Eadhp8eHnOHUi5kLWpQbH41I4mt4J95i9qw/Mrb+/YAA==
  jobs:
    980d82457f: BVQb8C
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G0oLIIzDOBa8MklFqFy61Om06j4FehO1PHXkKcrp2MCR3XKKgHD58JdrUIChn8r9d3NE09ZaYGVZnCWeBsQLZNmaqxYXB4eCHsXHGry68m9/1bwICoAL0LwZCv/COEEBttJdBxfA96WFYktwWxEXL+Mq/eHWqcF1ZMdXpWWRsbXutwLWOraC3f8F+hhak9k8uOQLEn6EbOh3/r0/qxWFgkqFbyIZB5irUGPEkwyFJ1MMdMwzkyg/DyMKF1TMco/ul1g34HzeF7wPuF6zXJR6UEM3TWxMcmJc7kz65Gcdh/sbCvRuuJ+WdtwllDlPte9hHIkAI5Mp5IkOMfWVJ3IZmSCLlz6+SIy4bpYDUGFCqIRC8TuqIDGE8VL4B8EgYBrdiuO0WowxgWAJqTB+AmrYYYkRlt5s3ysElfSmzOiK6Ae+/2mvp+wF3632P73bJz964LaSoHcZa+xQhFy87wnuDWE51PvDASqYOsf8wUu0kAENr1Y7lxxqWZnnP45jO4iRGXiqV87mU/g/JiiV4EIzE9yTY6dJkoMJrl05cd0oULYAsLVrLCqRVrlEZa8defAIrwnJeuxdH58NDLs/s7BXkERuwD8OvC4070bYC8YuPxjM/4jUQ+idnC/XHij7nsWpgVEJI1pW44fwzz4nvuqFBKu0Aw==
  jobs:
    9320585aa9: cvpYEW
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G0oLIIzUYs0Z7uR/6nRadS8F+iZqeerIUxQQGhKW3XLqsHT5z9+7X1GAoT+Vd09jbFtrgfUti7PE0w/EDZClAzbVd/BR41XB8S8sLwPgApJ3Q3iBzRbgGrNcIoh97WAMKVzDfLycr82Hb1OL76mlGLQ5LrZZOP+3AjZ6rsH/F+hTSM2m8+RK9Ej4I2QjvxzxlX7Wao6KI5ehTVQaUaljQ4nICpKByikyqShspsMyTjguOGpW+9b9xlkacHpdLHQx0GbN6dOxSrJSmGZWZvRq3LRU6VafNo6PNwT43uhq2/shSaxKkZswoDSRESW20CQyE1Me6kCWKrFRkTZDfDHOiKvQcAAi6hKq4Kh+OaiCkZowKo5/EAxHqJ3upM12cJRSBqEhpHnGT0CNO9g4IyzvXGGwJlTKpmlGV1Q/8INPe/OUvfC7M/Hne4eOFz0I1xyD7Kq1ac6KMKfC87X9F7OF+HA5QARPnVP/g5fwUA0aHZwJLh3UMcyC8HGzWZyJ0TPwLMH6YiHH/zFBWaIr3Y7Rnh17Lhk9THDtxpnvMw4OXQDY2zUWS2JtQmKZfezIg0d5zUhWcXB9fHbGcPgzDUcVG9EV8I+DgF3QvBtjLxi7/uDM/I9Yuy69s4v+OgDVfM7i3MBY4phRzeaH8C9+nvpqexa1xgk=
  jobs:
    1c8341cc35: za2Hgc
    64d3c70acf: za2Hgc
    6af8189340: oWmMrs
    9db01d5db5: za2Hgc
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G24CIIzTFfOihHUPAjpHfrxKHejwKRYRzaLT1Xfw5kDGtCmdb50H/q71tWGAmeXpNh+JfHqiZFsp9JaJH+UNAoPIH+QazAuxN+UwALnVOwmeBWPj5XZRXrammW3pQZ5Fufc997tdn3IrLN3t7OCPhG2zPjY5tcswYMQyuPAhmdwbzGjV2PxolxO8t7IuHyMJjtvjA7Bga2HNIcGg48qj3+ZclxweUn8dGjpouUEC6vk6xwidNFBnBg==
  jobs:
    "1955149131": OGRaCk ZV3DUg
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G2EHAMQqnVbtzwbwRDSjPl248ln8ArT9UsL+f/ethQIMfVTm3ZlpW2m1TrRtC37M4m+BdTz9QJQFmDmTTT9T8FHYGu6S5Dr6KMqM7X7hegki4B6mHyMy77EcEEG1chxxj/zUKEQ7FLlqhQ6Y1Sv5oTvVpGvlmG+V7Ewvg9JvFrBeUy32//fwE5hNR6p5ma9Q+Cdkk7+MBBufdhUjYviFWTula1FY2ZKc3AuoMEqfLOnmQe1VZmg7jHvGoFXf3e9O6wCAgWQo11TZwjp128hPeZqaza0Ncs/IGS0/nRydcFjw49R0WAMxxC7D3JemQa5TWOTUQUW5J23yzcoowtKprcDdBgTjTpVrlSKAjRhDZYzol6EV7EIxdsY/FIYeEXU7LYdNkUsehlSkNxUosEadd6eK5c+IaTQES+X0pHrF8AdB7Okk1+wl3pUsAD8eMMD6u4E+1Bd8EMrYEqk6iDGnp/RBfmsHOfkdnVfqN48vb7FtGAbzzPh/pzYl003n2rbUMB+WZbis0Zo8n9E8zWT8X0mWxdLpj4JO4kqLMaCF9/JC1wWDQeZaXy5utL4SOiQQtotTPzM2Fsff1sCXXvi+ijpjxFe3LHe/vSI4iMROs7nrDBHYbwlPwL76PMd/JLo5iQ/P19hAlb+/NjM0Fpumb/IG2ef+oclfSFgP9x4=
  jobs:
    0eff3b1878: vDQjwO
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G3UDIIzDuNnaKIrrJwZBkHMqu3tdAmXmKKUkZWgWna6+Y5fm46f+6mssHMtmu+OfGtSspLXN9hmt2FdmenraK4LszwPyBoGB5k/JxTASSynbFqSzXujDeK3l0Psvuxw6aRdyt2HNbCtv062Qe9nQLPbvAo6t8WLn4IDWttvTnPbHtUyAAGVwcdGQz4hUeCC/LVEVoBHx7/HTIrc1yI+tzjgP3biqLXJMC7IhtNAckG0P8MAKWmwAkhEMIAWtAgYhEpCwZW+LXLeOF7GAxbMWMbav5gZESBvBF+TR8eXgqHrfM7pmmeG1uatZeiuOH22p8wIhtjEoWAtMD8w/Cxp5WaPsvG8H8eE9b4NAC5wgXblDwjnpAQ==
  jobs:
    e793188319: Efkumf
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G5EMABwHuTnqrpQVS0Uo8NKlTqdV9ynQm6jlqSNPVk7HBkxkt9wiJyBcU4ely4e/XIMCDP2r3H/ttSi9syzQxNMD4gbIUoPO16heqnSSp/xlegUAuADRu4F/YZoB2Fr3PQR8X1lQEtzWxAXMu0p/uEa1uY7s+ar0ifGps+6PBWx2bA3/X8DPIDafUtYlX6DwT8j6fy/A/LNGUSioVPgmknGAuQo1RjzJUHgyxUDHPDOJ8vMwonBBFa3ivfs1LA8AUAZDGQRF2iwunixBA8Zpbm0ap8i1vU6b/DRycsAhwRwODPPiCC+hzHmqfQ/jSAQYmUwhT3SIqa88kcvIBFncjBBGw5grlpMAMrIaqqJQ/B5XMJExRkrhHwzDKTKvu3GaV4sxJhhyRuoYQYE16XgNYyzTWX1vi8LSdGoZX1H+UOB52uvn7PnerU4Ac3hEgPPAbX0S0itTJz8vwpJWnrNZvpkt5EfrATJ47pzsL7wMUPhHDaxWR5ce17Uyz3+cpu5cjD4FT+9tXc2n8H/MUJIgvezJMW1Zj7iQ4XZHcLbihEjjzMHdGyeuOwqU7UA42DXY7pHVRifVS8elgJpruiysJYkjx2VksJHrvec73gaRJDHU1NKzj2958DibmpOtXO+6szPY45+pOCnIhN6Q+TjwdoH9boS+oOzmg3PzPyLNWHsX58u1hyr/vMqFoZGE9Oau/A8FWP4y/dUsJGg1Ww==
  jobs:
    94a2c9aeed: 1hkIM0
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G5MDIIzDuNnaKIrrJwZBVHMq21kdAmXq6EIfxmbR6eo7derl/NUDGNOxFwXHsuzO81zPK1jQCpW0OnWPOs1eMoRSQB+j93lAXiHQ0Pwp2RhGYilV24J4Lhb6MF5rOfTuyyyHTpmZ2k1YI9NI23jL1NrXoVnMYovnzBgvdg42aC27Pc1xfxxlAnhEBicXR/J5oSIE/NakykAjUv/j54TbEqTHUmOch25c1SYcc5JsiCg0H7AdgjwIkhYPgOQlA3hBG4BBizQkcnrboual48UtkPHMxWJoM+kAdEf06iBfBW+TuG1BgABvMviCP1g+HBxV7zpG5zXA81HdYZaeCtkhGu68QMhMNMrZBSME48+CRl3GqDrvy0G8eM/bRqMFVhyv3KFindwA
  jobs:
    e793188319: 0o_A21
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G5gHAMQynVXtafJAayLJ/ZdcZaMzrTF89j/7T5eWQgEM+oLEcP+b2bRKtXUMxgIa8dMA0dkB3gI744lBie71L0QvQwY8APTHyNwHHI7IYHrZbvGA8twZZGtUpemVTTBnN/JhC9ViW/W2XBr5M3aYjL2xgI2W6bH5fyA/BdhsTJ9elzMp7AlZ3y/DwN/XQ8PIGHHltkEdepQ2vlBQRglVTh2TJ2GZtFHjpn7AeGBUtNK8+w3aDyAwZAxJNMltDpv+VpGF7DQzN1rHB+OWp6v+FHK8wQEhfvfvjrMiX/HrtIzFdSgMKo+CNmmojMSn2G2cKq2D1kvCZChgDDpylTwIAMOqoQpG9suIFRxZxKgZ/4gw/MO07qTDcTEUUkSDR6RJByhojfvdoCNWzJyu80JkyZ1GHa+o/MHA/XSWcfa870YcIH4fAqCxAof+gnvBDnEy0UOSG1gl12nsSb6to+zoRA/bRtcagIgVqma1VoBo7OWT1g66I/cdx2Hel7xB6tbl1jLAtfxL51+MeIl+61i04z4eDlPdkEblMzsvb3MZ/9eRLsRLzWd1zenTr5VNMjSeFJ2XLFNbLSt/uLJtxWDIDgq75S6bGzchgaX3gVnXL38V64STX99xefjdNYOjTB2pJfA2Ryn2t5Qk4L7+wsb/SA17I768nHOHKl9s29yoCfGprY9vV/vCb9TOaFdeatgA
  jobs:
    0eff3b1878: LcY1PI
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G5kLIBwHuTnqrpQVS0V47VKn06r7FOhN1PLUkacoIDSB7JZbhOsEZOqwdPnwZ1tFAYb+VfZf93WBbZYFmng6IO4AuXTApvoOPmq8yrv+ZXkVALgAybuBe6EfAJhCNQ0EbMoNWOPMFMTGK9hSfdg2ddiWaNgi1XGJvjb2bwVstUwB/1+gzyG1mE7OBZuR8EfIBn4TX+F3paSQUTF3dSBCD1PpKwxYlCB3RIyeClmiI+mmfkDhgqpZ5Vv3a3dpwOlVsVDFQJk1q43HStGIYVpYmdaqcV2j0i4+bZwebwiwe4PtMPshiC9SFivXwTDgHgY6kcgi5WPsSoenItBeEjZjfNHuiCtRcAAi8hKqoZD9hioYyQkjo/APguEIudO92A+LwRAjCAUh9Tt+AmrawdodYdnO5jprikqzqdvRFdUPfO/TpJ6y5383Kv7s3rHjeQ/MFMcgu3JtirMizGnhucr5i9lCfLwcIIKnzsn/wcsghX/Q4GJUcOlBPcvOcR/7vj4To8/AMzjrq7kU/o8JSuJl5okc05bzExsxUo0EJ2tWhLTWFNS9cWLbo0CZDoCjXWORBMYiwobdp5g8eFTrgmTlO9fHZ+czpz/TcJaREb0+/3HgkMutdyPsBWO3H5yZ/xEpu9K7OJuvHVDFxzYuDYzETyhR9L+rf/XzzFc5E6/VbgA=
  jobs:
    ee7acd06c8: 1K1EOx
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G8ACIIzDuNnaKIrrJwZBJNtSZZcRb8UeMWkWna6+/3fu3fOPfuzXi6amxiiLAh3aiKZ6fkK8GKt2PpEIgx/kLQIVy1/JwrwQe1MOA0i3eqeA5T2aeXIUo5nH0ijKy4C1MPR8SM+iHMvnfje+CzjVl5edgxNW+25fWzqlu5YAlyq4Khri60JFAvjtSFuAg8jf49eE2wbk91Bv2eZxOcxWHGsiNqKBFgG2E6CDIbKEAKQuCpCADgBDNAUkVsNzL+vT+yUrsP1sm0zt29yAT08ITiP3azf68tWXckTn7R62kmvcXdviFIjAzNKDGS5m1gY=
  jobs:
    38f7f5b901: 7wyRBX
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G94CQIzDuNnaKIrrJwZBlHMp+7P6gZ2hKyVc4mbR6ep7ce52/ugTnGkXZWKURYEOaKQjmrrppSjezq7GpGXPGMz+7ABvEBwx/JVuqBuitypGkHampw/NOti6ehwuti7VpVDTBdXscs5jOhZqKatDf/lbwPG5Wdn5P2C0veujS6t6lQd4UgIuuoD2ojDhAXpb4gqQh8zn+AWhtgb5vNJpurpsBqsFxYJojVBx5gCyPSCDJKrYAKMoApDxbAEFO2MR0cMeezXuPi7pgD7OepbWsZAEwAumUjP9JHhN0hgxwJtKHzQV1l/9Jaj13KgS1y7fYB0PAi+2rWGygOAapAM36FybMA==
  jobs:
    38f7f5b901: Rx2xTJ
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G9MLIByHsdtkS14UPxVD5aRLnU6r7lOgN1HLU0eerIDQwJHdcouAnHBtnS4Wl///vWtQgKE/4sDfve21KO1bFmeJpx+IG8enE3HO5GYko+RmzvyX50UA4AKOeTNwLwwjAFOqtoUB2xcG5DgzJbHxMrZUH7ZPDbYlWrZIdVhkaIz9WwFrLVNC/xfoYxxrMptHF2xGwj9C1vN7/LK/rSSFjIq5qwMRephKX2HAogS5I2L0VMgSHUk39QMKF1TMSt+6X7lNBjy9jAsZB9JUM9p4qAC1SNPExpRWjKtak2bx6eNwvvEIdKe3G+fpYMUXKYuV62AYcA8DnUhkkfIxdqXDUxFoLwmzPr0ot8LlSzSARxGHUAmF7Pekgq1YMEIK/ygwPEA80a04jIvBECMIiSDVW30i1LC9lVvB0sLkOitAhdRUbeWK0Y/4zqe9esqe+90o/unOvsMZD8yUh2Dqiq1JzopwBoFnq+YvZgvOS47vXYziDfZqWbaO+zgMzfkTPLlO46zO5lL4P9YeiXehngjuyfG9VVqYKKMrJ7YdBcoWAmztGmv9wGmdxfrMYQFPZNcPzJQkYfA4H6nM5Hrb4Y7jkCTSllLQbD9J5X7hHGNCHTKd6+Ozs7Hdn1nYy0gLNxfe6U4Xi69GhIliXH5wFvxHpOqj6uRsvnZAJR/4ODUwEh9uL0p+kf/sZ4mvaiZerlwD
  jobs:
    f3f248ec0b: uAC3e6
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G9UCIIzDuNnaKIrrJwZBJNtSZZcRb8UeMWkWna6+l6eX8weldC7atHEsSzZo0UpU1bkPMLzIZKUtnzGxDH6QrwhUIn8lC/NC7E05DCDd6p0Clvdo5slRjGYeS6MoLwPWw9DzIT2Lcq6f+934XcCrvrzsEghEsdO+tnQqqpYA11CQuDzE94WKBvC7kbYAB9H6Hr8n3C4gv6d2yzaPyxFGcOyJ2MgwWgXYboAOgchSApC+KIANXQCGPbQhmb0897Lr3i9ewdwPPTTVVpYGfOvMkZVjAcPNn7vRl6++lCO4qzwt7QOPF9po8DZMMLv04IkUs3kD
  jobs:
    5c41be7ab9: DE8fHZ
    a4599f3f34: Px2MOZ
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G9sKIIzCtrXzkUz5SWkcGdTJWlTM5EvVJJ3wkV/5c1W785Lg+83AK0qvOObG4/7/37sGBRj6U3nv/rmoZWstsL5laRGnH4gbx6eZHpYuHTqQ+ET6KYPjCNTD8xIA3EHzZhDfYToDWPbcaASHWnSX4A9aLXsU4mVD6zahT01hMCO1tk4WnQ6X4bcC1gfqoc936BNoTWfz6EatkOBHyIaPAvF1XvatQCNQ6thnJk+4tqnjTBUV68iUnLhcVb6wcZ1mAncCOcs8ul+Q3QD7s7FgY8D0mhGy1McKh2lqY0KQ4+LIpGW2Po6ONyjg1ch4tjoOR1JTq9LFEeeZTjjzlWVVuJTL2Ea6NplPqnwa4IsgieulOQAqVAqVCTRHAapAoQjjFzgDwUBAHXQ7T2frJedcQNCElCQ/AWrUZkESFi9mHDWCSnpTlHSF7Af8wMfC3bIX+pWLP14dkNve1LIngd6lrNFDEdTSxZh44YnlxHlaP7JeuriRTW1rGcXvNx2OT+TmOjlqZ4sFzpfcQ0muDObEC7oMb4UAU5Cn8ksPQxIQsAUAO3vEQsmUXkhk+UaR+4XMmZKH9ujRbtJ5/zcWDhoq5LL5nR7R6eHViJhAxtXtIfiPqL9ZdXK1ekxQ+sWHMwNDSaPO9KZfpj//mtz1V5TMwj8=
  jobs:
    9320585aa9: k_AS78
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G9sKIIzUYs0Z7uS/6nJarVfAH6KWp448nSuLA3fspOXUYemybDmKQkikP2tuh1K6a60JxzscFpTGvlCaEl91iHMut8BouFlg9gvNSwA4xzFvhvgc6w3Ad3axQJC71sMMSvqOhXjZ0NiPUKemMNALORl7WHQ99+FvBawPfIf/z9EnONZ0Mo+u5YiEP0I2/MthX/FFbzgajlLFLtN5QrVJLWWyqEhFuqTE5rJyhYnrNOM45/BZzVv3G0Qw4PRaW2htoAk1R0iHKshCZppamCHwceNCpEt/6jja3jgC3xlZbsbtECXVtSxtHFGeqYQyVxmShU2pjE2kap25pMqjAb4YBHHlag7gKCoXKuNofjmoglJFGCXHPwiGA1Qb3U7rzeQppwJCTUiT4CegRu1tEITliTOOJkKl0DQKusL7gR943Nmn7IXevLU/3zlwuOBe+u4QhK5KmvqsCB05nrcfv5gtKa8+fmTy1m60V9skovhhvZ6fP9GT68zRdLaY4/+IeyzJlWHLaMeOAm0NAaZBXJRfehgyDg5ZANjZFRZLZulMYhafKHK/4DlT8lAYXR2duvP+TyUcNKykq83v9IhdPLwaIybIuHr/LPiPWL/yqpPL8SoCVX/w4czAWNKo1d36l+nPv0t+9SNLYsM7
  jobs:
    1c8341cc35: U6ltR7
    64d3c70acf: U6ltR7
    6af8189340: b3nC-Y
    9db01d5db5: U6ltR7
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G9sKIIzUYs0Z7uS/6nJarVfAH6KWp448nSuLA3fspOXUYen6/+9dgwIM/am8d/9c1LK1FljfsrSI0w/EjeNThzjncguMhpsFZr/QvASAcxzzZojPsd4AfGcXCwS5az3MoKTvWIiXDY39CHVqCgO9kJOxh0XXcx/+VsD6wHf4/xx9gmNNJ/PoWo5I8EfIhn857Ou86A1Hw1Gq2GU6T6g2qaVMFhWpSJeU2FxWrjBxnWYc5xw+y7x1vyCCAU7P2oK1ARNqRkiH+kghM00tTAh8XFyItPSnjqPtDUfAOyPLzbgdjqS6lqWNI8ozlVDmKkOysCmVsYlUrTOXVHk0wBdBENdLcwCOQrlQGUfzy0EVKCnC+Dn+gWBwALXR7bTeTJ5yKiBoQkqCnwA1am9BEBYnZhxNBJWEpijoCt4P+IHHnX3KXujNW/vjnQOH2+6l7w6B0KWk0WdF0IVXm+Xrz4jy9PEjk7d2I3u1TSKKH9br+fkTeXKdHE1nizn+j7iHklwZtox27CjQVggwBXFRfulhyDg4ZAHAzq6wUDKlM4ksPlHkfsFzpuShPbo6OnXn/Z9KOGhYSa42v9MjdvHwaoyYQMbV+2fBf8T6lVedXI5XESj9wYczA0NJo1Z361+mP/8u+dWPLImFdw==
  jobs:
    d519909257: hIVmU5
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G9wGAIzUYs0Z7mSZLqv2NAFcE0nu04Wr34dD+wHPTjh1WLr+53INCjD0U7n/by5qDVxrWZjFWWA9Tw9IwgBTic73qKTITfJNfmF6HgD3OOrHEN9jfwD43m42CPLUeZhASd+LEDAVGvsRGlUTBnojR2MPTO7XPvyxgJWB7/H/PfwQRxuN9OZaDlD4T8gGfxkBtn++NIyGUarYZTpPqDappUwWFalIl5TYXFauMHGdZox7RqFl3rtfmOcBAdhgsEFg0maEdLCHFIrTyGzwHR/EDaelP43sH3A8Brk7tD0MjtiS6lqWNo4oz1RCmasMycKmVMYmUrXOXFLlVZdghLly3bQI8DhUGSpgNL8MreCIUoyX8Y8Kw0Morxtpfxg95VRg0IqU5gJFrH77C3PFko0ZR2sAC+kU53rF4o8EvqeTfc5e4N3bBJC7u46Az7/rOgzzi3wolIEpYrV6ZXcfxlq7ge/N48tbm0ZRxLxj/E9Co7cxhv0axnkUP+z36/MyeCKeHK09LGb8X+mUSPJkdRR0EleBY2rg04uLMBQMBhkiLNEGaGwURDKlj5Q8P0/6fr541F7dQm/8qt9qxAiuWB0RCUd+RjAj2/zzGP6RWO7idXc5tBEq/dFnY0MjksI1J/q3qU98Dte7dJHUwhQ=
  jobs:
    c0522883bb: 3NhKb1
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: Gw8CAIzTFfOihHUPAjpHfvy5NfEoKppFp6uv5Q7omT7F39p+URh4UpRVa6c9hhbmQW1zE3RWOb8MSsmP9IJA0PpBVjAvxN6UwwDSrd4p4V9QDcy6KC8tqtEqH9KzKIvvud91faZbocZuZ8df6ZuPPbZ0MhiEAtlo54Gbvu26L1+1lCOyo0gPI2PTA7TTHEgiYjk4HO9V1ovBi8O5g29CK08H
  jobs:
    71f0591f53: gtypjG uCFRXx
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GwYGIIzUYk2Z7mSfa76yN2uKLzlAW1X5UVHCLSclahadrr4+/dyOKFr7atn7huo0IWbTSqREYl6OpIq5sv1aoZ+C5tock/hZpCo/D3i+hoAxJINA2RghIhzmbr0GqP3sgH4Qb8d52BYJNznj1p25WyecmbU6WcfrhdWB/13AQxZv2Gu8gAMp62U/9mp7eGUiXtIKPvuN4udFKnRAfjfEwgIakf8ef07kdgwwF9ZW3IdNPIo95Tgnih2iQFMAJCSI1aEgyqIAnMyLChBAN8AN/lG4xC/ldHCX7/HCAo+HtaZnpiXVIoY/IY2SamWiDqGwd2TM5D57wXP7fGA9n2+PXg5/Wq+k1+jMl6bKqbOFo1LVLenUNJS7SrW+tllXlD1JL9nQfmpF7hGfGzVO3DCVqEtdL4WHzMitF6ybi3/WzQ62KC+EAilMpxqXpVSVOqfSt5ZU7QpqMpvqzpQ+bys9KxxAm80fCFBMyPT6ozekIEEnVbp3KBEyjfScQjwdqKJa2wI9sGJFzYkpKbPqWXrDpBXAYFx527ttosr3wdkFrAQXYABdAI/6yloMQpjz7cXxOYCJy8+ohAQoFyeRZtMQVl+G2MlZTO8vWe8Yw4jXOLYanDnsAH0FrIBmPDXVERpVpK/cHw==
  jobs:
    d5cb52ac67: 9U0H1y
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GxEHIORUZ9NqXR/oTAlL2X/kqa4ccogK7D9crkEBhn5gGd1/t2ZFa+Eay8MszhJPA5IwwHSIc7sLUEkz09D6CiEvgxDgAzTfhlB8wDhBCNvKdB18QLKUWwjXkCbbijD3ciw3BxamFkazLtnnRpYd2y1bVsBGuq1gc/9wfQqt2fy8eZbsXMKKkI1eFeD7eV3nCkIFXioKO3MkBrll0E5cH1OeeSiNk/iFm4vAshV8KChmhVH3KzoZYC9iIWIgpJqfodSDBsI0s2c0iw9q52UwO4ZxPN5QYH/G+mkXj49YWZB4RnB07FSiXfg5Jq6x0BM5T4PMLqTvZEN8UTRx3TwHoMIVQqwkfFVAFShxhPEquINgEHCR7sRx2m/RQdcJnpCa5iecGve3ognLbgKCv8hVSk1V0xVFP9wPfS2ml73I/9bgz/4cklNPgUMSpC58A00mJpDI1LAZDraZsct16QDKmIlqrnQKDR+DOVJBhR1f6QzppMMChsY9PLH91qQL/dWx11x8jmNb/qOe93T+ephQcH/mNhP5pJkJLuSZomFSIF6cMEYUKPALDmwRoTo3H5jYRgWUrstj3+9dmkfPby4f/Hl/FJIj1YxdwUk8foZ4DM/WP0D4R6Qe4Lp7sou4o/zk0ubmGBOL6rb45Vlf+I3q1Wwic2UD
  jobs:
    c0522883bb: Xs70Q7
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GxIHAMQqnVbtzwbwRDSjPl248ln8ArT9UsL+f/ftVxRg6KMy785M20qrdaJtWzDM4m+BdTz9QJQFmLqSqZ8h+BhsV5K2Tcc9DmVGd79wvQgRcA/TjxGZ91gOiKBaOY64R35qFKIdily1QgfM6JX80J1q0LVyzLdKDqaWQek3C1irqRb7/3v4McwmI717ma9Q+CdkE7+MBBufdhUjYviFWTula1FY2ZKc3AuoMEqfLOnmQe1VZmg7jHtG06rv7neldQBAXzKUa6psIZ2GreSjPE3M5tKa3D1yRspPJ4cnHBb8ODkd1kAMscsw96VpkOsUFjl1UFHuSZt8szKKsHRqK3AffYJxpcq1SBHARvRQCSP6ZWgFm1CMjfEPhWFERN1Ky2FT5JKHIRXpSQUKrGHnXali+StsGjuCpXK6U72i/UEQfTrJNXvxdyULwI/7DLD+rm8M9QUfhDKyRKoOouf0lD7Ib+0gJ78j80r95vHlLbYNw2CeGf/v5KZkuulcy5Ya5sOyDJc1WpPnNXZPMxn/V5JlsXT6o6CTuNJi9GvhvbjQdcFgkAFhszhXU2NjcXxt0rzpleqrqNNGfHXLcvPbK4K9SGw0/brMEIH9lvAE7MvPc/xHopuT+PB8jQ1U+YNpU0NjsWm+Je9ofeYfmq0FhfV07QE=
  jobs:
    980d82457f: oIhujj
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GxMCQIzTFfOihHUPAjpHfrwKn+hTr6tZdLr6Wu6Anim1gt8ek7bAk5aEtXbLatEDZpYHNbfCUItJJzuYH6xG8VN4RuAR+EGxx7wQe2OHAcit3knwKkiIS6GxV1hSFQZ6kKexR++538P6lJsJdLezo49E9ZOqTU4OQ1DhRJ/2UVLJvcECjrw3W9vHrKShPb78esK+TcEsinZ59GXRBfH0EBsHM+cqLuMmAw==
  jobs:
    47992838c1: Ebg62E ZlcR5D
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GyEHYMQynVXtafJAayLJ/ZdcZaMzrTl48T/7D5drUIChH0iG99/NRS0qXGtgmMVZ4mlgEmAqtgWc6WuWroJpdP2LfBchAx4Q72Nk7gP2B2QwvcwzHlCeOoNsjao0vbLRMnYjH3aOGmyrnsulkZD0fjL2ngLWWqbH5v8Be4w4k1G8e12ecXAYZBO/DOl+Xw8NI2PEldsGdehR2vhCQRklVDl1TJ6EZdJGjZv6AeOBUccKC+5XtBKQWpSEKAFBZ45NYSEySEgTk6INfFBngl79mcPh0kYw60huD2cuvuLXaRmL61AYVB4FbdJQGYlPsds4VVoHrZeERZ+1KNpsg7wFIAJXA5Uwsl+GoeDGmUuY8Q/zgjfHcivtD4uhkCIA3hw1bZ0AGuapaHNlK9d1/oRJulS1saLeB3r06SQT7MXfjUifdfSF0iSBff7QLWjBSEaqR9ABV7+1GnuSb+sgW5DUfm50cwGpsDXVXHMV4RE7+aRNg27JfcdxmHcXvi0a1eUsFiQ0/rOWXIyoiDxaFu24j/v91Cik6fh05/80l/F/beZMvBfjUdFJXVuCMS2ZvLmybcVgUELyzXIBT40Uk8DoJabrptvv5lSSTn5N4OZ319h7mbpR59kxR3HwS4okyCy/ENwfqWEnq4eX59yB5FeeNjUoJj51e/F7tz7zN3W52corlQ0=
  jobs:
    2097049af6: wF8KRN
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GyIMIORK16p2Zx943ZiBV5Re5TI3nrzoJeB/f7WtKMDQP3Hg+173dVG6a1mcJZ4uEHeMnyrgOfByqvSSq/5FzUuwQlzgMW/GKlzg/oAVus5sNrhAcWodVjVK4Trw8bK+Nh++Tk2+pzZi0Oaw6H7t/N8KWO+5Dpv/BfoEx5pOJuNK9Ej4R8h6fxn6l3u+1AwrhrkMbaLSiEodG0pEVpAMVE6RSUVhMx2WccJwwTBnZW/dr+JhwNPLfSH3gSxqJp8OFZKO3DS1MJWX4+qNSIv61HG0v/EI9E7f9tDbwUmsSpGbMKA0kRElttAkMhNTHupAliqxUZEWA3xRceIKpBzAo0hSqIxh9cuQKthLCCNi+I8EwwMkRrfT/jA4SimDkBJSw/mJUKP2VnHC0pU5DFaACtFUc7pi9iO+6+lknrLneXfG//TOgcNZD8J1h2B0JdKkZ0U4g8SzL/svZgvKS4/vG5zxG+zVNvAgfNzv1+dP8OQ6bbA6W8jwf8w9kujC6gh0grGnrcrDRBpdPfg+MGQoS9kPSrZiegw+IgLs7Bpr88QHei+Ic4cFPLFdPwjXkaShcT2GxgLX2443bkJCkuk6Zmn5B7PcL5wBTclDdnA9np0r7n8m4aCCHm59vNMDuJR9NSAmknH12VnwH8Fyl1UnF/11ACr9/MiZgZHEcPNT+gP/5z9Lfi17iEpVAw==
  jobs:
    94a2c9aeed: 95kT_v
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GygCAIzTFfOihHUPIlhX6pNPTBneIx/NotPV1/IW0suFWmw224coRJtCUs2uCD7SxEQHtSluljko76VAQvQHPSNQaP0gU2HdiLOTaQLF0Z4U8S+wLpj0Wh4dqtK1airuWorvdTz19i6OWquGk51+T1977HIUi8FElHdIKx8fgOyO/nLqo3y1TWYQxwW72lGg91PIkMUVk42dRgxwazg5vVOYTgieIi4NXOGbeDw=
  jobs:
    75eaf9d84f: EYSPp6 uvdxu1
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GygCAIzTFfOihHUPIlhX6pNPTBneIx/NotPV1/IW0suFWmw224coRJtCUs2uCD7SxEQHtSluljko76VAQvQHPSNQaP0gU2HdiLOTaQLF0Z4U8S+wLpj0Wh4dqtK1airuWorvdTz19i6OWquGk51+T1977HIUi8FElHdIKx8fgOyO/nLqo3y1TWYQxwW72lGg91PIkMUVk42dRgxwazg5vVOYvgWeIi4NXBE6eDw=
  jobs:
    c81b6cdffd: 3QVQHU Hx7GOF
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GyoGIIzUYk2Z7mSfa76yN2uKLzlAW1X5UVHCLSclahadrr4+//fzDCPVUuXfV4sIior3W4cTHPIYRzpzZfupUISC5t5kEj+LVJs/D0S+gYAxJL+BsjFCRDjM3XoNUPvZAf0g3o7zsC0SbnLOrTvzsM44M2t1so7XD6sD/7mAxyzesNfYgQEpbbdve7W9WWXCW9IKynGj+CmRig4gv1tiYQGNyL+PPylyOwGYC2sn7sMmHsWkHCdFsR0UaE0ACQlidUiLsigHgkyJChBAlyEM/laExI/m6eAO29cLC3w9rDXfAWCwzFFMtXj+CUn11mRohB6aE3VYCl5ZbpJPLPn+8uil7af1SnqNznxpqpw6WzgqVd2STk1DuatU62ubdUXZk/TyC22pF3lEfHAUOXGdlKU2Ne0KV5mRXDssmUt82t0OtqgohL5SmE41LkupKnVOpW8tqdoV1GQ21Z0pfd5WelqlhzYbQBCgMFDopUdvSkGCjqpg71AiZLrSSwrxdKCKam0NwMCKFjUpxqTCKmXpCZNamILx5tve7RNtfh+cXSBJcFF/0CWsUUe0xyCEQV9bHC8EGLJyz0GAbNSk/xcnWZWMVYiBcnUSaTYNYfWBid2emfT8kPWOMfxYi27t4ZrELlE1pgV6vWlPHaFRQPpI/gE=
  jobs:
    74b8579cb7: U7rYqA
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GyoLIIyTpR7hJ/M/dTqtupcCfRO1PHXkKQoIDQnLbrl1WLrc+v9/atpSAYv+VfJux9i21gJLrFauVbwaIO44PnWIcy63wGi4WXD8C83LALjAMW+G8AKbLcA1ZrlEEPvawRhSuIb5eDlfmw9fpxbfU0sxaHNYbLNw/m8FbPRcg/1foE9xrNlkCq5Ej4Q/Qjbyy2Ff6Wet5qg4chnaRKURlTo2lIisIBmonCKTisJmOizjhOOCw2e1b91vnAUDTq+zhc4G2lBz+nSokqxkppmFGT0fNy1FutWnjuPtjSPwO6Orbb8dksSqFLkJA0oTGVFiC00iMzHloQ5kqRIbFWk0xBfjjLgKDQdwFLULVXBUvxxUQakmjIrjHwTDAeqN7qTNdnCUUgahIaR5xk9AjdvbOCMsn7jCYCJUCk3TjK7wfuAHn/bmKXvhd2fsz+8cOlz0IFxzCEJXLU1zVoSOHM/X9l/MlpTXHD86OGM32qtjmAXh42azOH+iJ9dZgulsIcf/MfdYogvdjtGeHXvaGj1M0Ojqme8zDg5Zhr4y8EnoY+YjAmBv11gsibWxsGX2ASX3C444Iw/FwfXx2bnD4c8kHFWspGvh7/SAXdq8GiMmyLj+4Cz4j1h7rzq56K8DUM3nKM4NjCWOGdVsfuj+4rvUV9uzKDZOAA==
  jobs:
    ee7acd06c8: CkEHCP
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GzAEABwH7r4lwp9obkSYtKauaY08x3cpXWJn5NuEX5fmtHYEeoq4xaUOS5c9f2oGBTCMMfx37/2M7kHlTWtTClKRElUo7LVOxBqTGaM0Se6Tv/sGYtLh+QVd/w1AFEO2lyybee61fOi/NaEbCAD+m8AxzQsA3fAwQJBttQZnqDdeDNzo+SEWHuGPCUuYy+/kRTxRvGpLgoSEuV15he9gXLqMXhZEmFtFiA77WVQFpR27HoFJosv+yX6mHEaATLpgLku+yi5Z/zYlFgdYwey3pTVsxqE02PxU3Eo7CsYa5no6LpeBFOIWcRaybaHv5Q56VVRiFrCLoV1aeVx4lRP5xwWzmZKYr2yxjoh9gyB5EVKZhNqQ4IOmUiKj3sd52TX6GGCodMpKScS6lZ8paZlXy7ZOgAWNJSUsxikNDE8bL64b/2kmwFxfVMDyvYsiqpHmqI+7DFkaJDY6WoqKOLN5KFUMsyF3Pi33QFaJTHzDNp73Dq5lWUS9dcYbqmzwDNtWP72b7ppZQt7eriz7OM/9bQtr7irWadsm+FAQpAaeXi36PG4cYe7Qp/N+2SePh1ltBvF1lV0O1g9z2Zrh+PMP
  jobs:
    428e224b31: iPVvOu
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GzICgIzTFfOihHUPAjpHfvy5NfEoKppFp6uv5Q7omT7F39oeMMC2pCir1k6CHlPLM05v+CnHaW2DEpIf2xmBAPZAVjAvxN6UwwDSrd4p4SeoJku6KC9tqNIqH9KzKAv3ud91faZbofJuZ8c9gxlLHls6BYyAAtlmkwv8ytx/3HVfvmopR2D6HrwWGZseOptNvxEDdoej4r3CejE4SFw6+Ca01nQ=
  jobs:
    f12c39cbf6: CfJURU WppLRF
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GzIIYORSp9Oq+wK+2NjzVBx5ilKZ5BDITth//l7NoAAG/YPE8N/z3s+aNGmO1YG1cq3i1ZgXvdaCVaM6S71WGZ5Ud+8IfOdACvAI+b4MqXiExRJS8EM3ncIjFOuBh7QHZeGHhKElWe02jKMqRqtp0dUuJbiYeLalgOXUD6F/fsQeIM9wFF+9Kloc/A2yvqMB7T7ejmoDqYGoFI2uAolJrRzqIoyx5FWE0gVF3IS1SJQ28GigipVm3G+wRkDpDk1IfEk2czBMU6EFlTQ0KVrBB+OUoKvacthb20gWA/7ZspXiIapKisgJjoEuJeomrrEIncJI1LxMKt3IONh1eIvBuq2SewAysAooz0B6NOAouDJ3URs4w70QzUSux8Wy8xhgCMDd0WS9E0C9Ig3WXcWDU/AfYZItjdZZUe0D3f25diPsef+8074Y6EilUQI74mFb0IKT9DWPZANWvdV7NnF7unQzkMBiWtv6AkphbapZfRXpGnO3pVWDrssU59yY+Zk3Rd22mKoFBS1n1vyddyaiiLrOcvGxWExqhTQen5n/3k0YON+4uRD5wXhFcE1uqGKsVCefnDBGDBighOLLZQoeGSkhusq7mtz4k/l9dyd2GjwRf/p/Tk+sOknyN/ROSGAZmt5sa9M/iu4TeXZD8uz3N9Q2UnKldtHjOJHydxO2wMrsSwP8IzKaa/jNizbjkHxpciODEqKoZZRv7vv4X9HdqCVyb+gD
  jobs:
    3f2346fc0d: jYKPfv
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GzcGIIzUYk2Z7mSfa76yN2uKLzlAW1X5UVHCLSclahadrr4+3zYfcWK1Uwv/bCKSxOTwukiJi5kcl+rMle2nQhEKmnuTSfwsUm3/PBD5DgLGkPQDZWOEiHCYu/UaoPazA/pBvB3nYVsk3OSSW3fmYV1xZtbqZB1vGFYH/nMBz1m8Ya+xAwtSxm49e7W9OWUiUtIKynGj+BmRih4gv3tiYQGNyL+PPy1yOwOYC+sg7sMmHsWkHKdFsRUKtDaAhASxOmRFWbQDQWZEBQigqxAGfytC4kf7dHCH6+uFBb4e1ppeABgcc6SqFs8/Iamq6vZEHZbCXpGhk/7sDMft8/El3z8evRz+tF5Jr9GZL02VU2cLR6WqW9KpaSh3lWp9bbOuKHuSXrKhLTUmj4hPkTInboDy1LO2XeGSM9JrhxVzic+49cEW5YWQL4XpVOOylKpS51T61pKqXUFNZlPdmdLnbaVnhANos2kEAYoJjV559EYWJOjcSvQOJUKmK72lEE8HqqjWNkAPrBhR02JmaqxKlp4waQQwGG+/7d2m0fb3wdkFrAQXYABdAh51RBsOQpj6jcXxqoAhKzcgBMiuTfrncZJVycCFGCh3J5Fm0xBWn57Y+plLzy9Z7xjDj8NQN5y0aWwZ1WNaoDeSDtQRGiWkj/Qf
  jobs:
    d5cb52ac67: esAeNM
- runs:
    - exitCode: 2
      stderr: |
        Blocked
  jobs:
    069c7afc1b: XnpLKc
    0eff3b1878: -C0Ecc -LN-PQ -gs2l2 52egSW PAqezf SAoFzJ YOYcun _d_FBK dDZJqo f2XCBi gCYwFe kyWYqp laBwgN pZZBFg qJsE3U
      sMKC7P tFyIXB w1gjsr wTOArK yB4RJn yDF9Ws yRzqgC zky_W- zpdS_W
    "1955149131": -hMDH5 1r5D4A 2K8Hya 2OV0bo 9JxLYS DTkzZH Dpca_w FXta79 Glupvm Hd35wa JHp0GJ KfU4Qv NcoiMx OJqklU QTkfVa
      RWGCvJ YoTRwX ZDATTA eEGPSv eiiZD4 ilc057 l_eUuY npGpvy pSU5qW reHpeM s7BVRo sE9eO_ uhIcE3 vOqIkt vmHNg_
    1b2adfefe6: yRzqgC
    1c8341cc35: 0W8KrG 3Zwv-t 58KZKG 5FLtMD ANMwXW Dk3bZe ELW6oi Efxzas G3ICuV GFpfDP LGPdoj M59Ona NFNlRv QNlAk2 QfQhJK
      URr7wn XQi8cY Y9fD3J _JkZ5V axV4QZ c5rR-1 fOw_0j mQOtjo nLSacq nWwPNr qRqC3D yX130_
    2097049af6: -C0Ecc -LN-PQ -gs2l2 52egSW PAqezf SAoFzJ YOYcun _d_FBK dDZJqo f2XCBi gCYwFe kyWYqp pZZBFg qJsE3U tFyIXB
      w1gjsr yB4RJn yDF9Ws zky_W- zpdS_W
    38f7f5b901: -VoviX 5eho6K 8FMFVP PYo1ap Pd48V- PwRkpB RrQXcF VT5r9A aeMQ-M fXgQ92 kZdBtD mUtnm1 pNGT40 qI0Zaf q_BE2C
      qbb8a- wGI7QL
    3f2346fc0d: -C0Ecc -gs2l2 0AcKCY PAqezf RVzeHz RtKGsf SAoFzJ YOYcun _d_FBK dDZJqo dglX9P f2XCBi gCYwFe pZZBFg qJsE3U
      tFyIXB w1gjsr yB4RJn zky_W- zpdS_W
    428e224b31: 1Y8T80 43vTD2 9dXn7b C3VjrX MqKIcC Sh7ten WLkXNm WMVNJR XyMio5 fEOcul hKYvak i5N3Ft iYyZoJ j4Ogmp nVI27B
      nWu18U rAiXee s9ySBx t6BY4B x1WO4D
    47992838c1: -hMDH5 1r5D4A 2K8Hya 9JxLYS DTkzZH Dpca_w FXta79 Glupvm Hd35wa JHp0GJ KfU4Qv NcoiMx OJqklU QTkfVa RWGCvJ
      YoTRwX ZDATTA eEGPSv eiiZD4 ilc057 l_eUuY npGpvy pSU5qW u4yD-9 uhIcE3 vOqIkt vmHNg_
    59317a7f28: yRzqgC
    5a10911556: XnpLKc
    5c41be7ab9: 5eho6K 6BbAFI IMaaVp MqEmld MyrRgv PYo1ap Pd48V- PwRkpB RrQXcF VT5r9A aeMQ-M emkAov fXgQ92 kZdBtD mUtnm1
      pNGT40 qI0Zaf q_BE2C qbb8a- wGI7QL
    61d9119a18: yRzqgC
    64d3c70acf: 0W8KrG 3Zwv-t 58KZKG 5FLtMD ANMwXW Dk3bZe ELW6oi Efxzas G3ICuV GFpfDP LGPdoj M59Ona NFNlRv QNlAk2 QfQhJK
      URr7wn XQi8cY Y9fD3J _JkZ5V axV4QZ c5rR-1 fOw_0j mQOtjo nLSacq nWwPNr qRqC3D yX130_
    6af8189340: 3S3uyk 6LdnAT 6osA2X 9nhSrO BcokTw CV9Hac GMjWrA INJ24c Iz7pwJ JY-l3M Pkaons Qn9OX0 R-pQq_ SlsagB Xw1JbG
      YFPymG btqXDQ eEh8aT gCurbg mpgis1 nIOmtu oI9eUo ribeMC sP1oFL uVkZ-5 wNp6Eb yhOekc
    71f0591f53: 1WvHSF 3YDf5n 7HZ2ve B1qB77 COXfE_ Ct1NP2 QvLnOZ SA1hr- _H2d3u aPw9aY gj_8kM jbkbCi mnoEHe p5MTXK vLUC2l
      vimKJ6 w_hhdH wlkDQC
    74b8579cb7: 2pbjpJ 8aRYS5 9QL0Gg 9XvGPQ Ct5IdL EQdvEf Is2pBF LmY2rY M76YPb SYpx2n Ts9Z0y UrssYE WvkOQ9 YfiwmW ZXP7DP
      aASfex iFK5Ox iY7o81 l9cPwd nc74E9 qZh9Cz rQz_Xy woqK8f wwtpb3
    75eaf9d84f: -m8pEU 1FfZcK 2zkAub 3JIlD- 6BgoOG 7ZY9V- 8QKC_8 CYK-qO E-R_Bt IpRVki NRRf34 OqdlR1 WPOg1b XUQsDR XymIQ3
      ZbK8GT aBB_oK gYMywy lJMKwy oIdxNP qSGo6c reJXhy
    833212ac3b: ORfjJW bkasao
    9320585aa9: 65xewi C4WalU DLaSHM Dpb7CW F9NLZn FBseMH GliX-G HU1ZzG Hpkd7x I51se- LmnXT0 OcZnCt QP2FuI RDXNgz T_w0nl
      UdA935 ZJy6g_ gULrR5 hI5SoU mjUDtO ni4GvZ nmCFAH qTsQ9Y rV79CY s2wrVE sc_1XO yPfQON
    94a2c9aeed: 0W8KrG 3Zwv-t 58KZKG 5FLtMD ANMwXW Cs3iYb Dk3bZe ELW6oi Efxzas EtGcOE G3ICuV GFpfDP LGPdoj M59Ona NFNlRv
      QNlAk2 QfQhJK ScWBaP URr7wn XQi8cY Y9fD3J _JkZ5V axV4QZ c5rR-1 fOw_0j jjrjCD mQOtjo nLSacq nWwPNr qRqC3D yX130_
    96e203bc2c: HPp9xl
    980d82457f: -C0Ecc -LN-PQ -gs2l2 52egSW PAqezf SAoFzJ YOYcun _d_FBK dDZJqo f2XCBi gCYwFe kyWYqp laBwgN pZZBFg qJsE3U
      tFyIXB w1gjsr wTOArK yB4RJn yDF9Ws zky_W- zpdS_W
    9cfd7ded9a: XnpLKc
    9db01d5db5: 0W8KrG 3Zwv-t 58KZKG 5FLtMD ANMwXW Dk3bZe ELW6oi Efxzas G3ICuV GFpfDP LGPdoj M59Ona NFNlRv QNlAk2 QfQhJK
      URr7wn XQi8cY Y9fD3J _JkZ5V axV4QZ c5rR-1 fOw_0j mQOtjo nLSacq nWwPNr qRqC3D yX130_
    a4599f3f34: 5eho6K 6BbAFI IMaaVp MqEmld MyrRgv PYo1ap Pd48V- PwRkpB RrQXcF VT5r9A XnpLKc aeMQ-M emkAov fXgQ92 kZdBtD
      mUtnm1 pNGT40 qI0Zaf q_BE2C qbb8a- wGI7QL zvgB_G
    b7e12d8834: yRzqgC
    c0522883bb: 417Vcj 41jkrZ 70kpge Cx1Eci FSdp7E HcqAA3 L9caN1 MTBIlk O-2a3C O8d3o5 T3-HoK V3X9Ow bq7WDt gL7OBG zTjCIi
    c81b6cdffd: -m8pEU 1FfZcK 2zkAub 3JIlD- 6BgoOG 7ZY9V- 8QKC_8 CYK-qO E-R_Bt HPp9xl IpRVki NRRf34 OqdlR1 WPOg1b XUQsDR
      XymIQ3 ZbK8GT aBB_oK frfQYf gYMywy lJMKwy oIdxNP qSGo6c reJXhy
    d02a87e85d: XnpLKc
    d2fcb354ea: HPp9xl
    d48718cdde: yRzqgC
    d519909257: bysxIh tdso91
    d5cb52ac67: 2pbjpJ 8aRYS5 9QL0Gg 9XvGPQ Ct5IdL DqmWec EQdvEf Is2pBF LmY2rY M76YPb SYpx2n Ts9Z0y UrssYE WvkOQ9 XbD8W_
      YfiwmW ZXP7DP aASfex de2flY iFK5Ox iY7o81 ifO40q l9cPwd nc74E9 qZh9Cz rQz_Xy woqK8f wwtpb3
    df8e3cd376: HPp9xl
    e74d04589b: zxQDK5
    e793188319: 5eho6K 6BbAFI IMaaVp MqEmld MyrRgv PYo1ap Pd48V- PwRkpB RrQXcF VT5r9A aeMQ-M emkAov fXgQ92 kZdBtD mUtnm1
      pNGT40 qI0Zaf q_BE2C qbb8a- wGI7QL
    ee7acd06c8: 0W8KrG 3Zwv-t 58KZKG 5FLtMD ANMwXW Cs3iYb Dk3bZe ELW6oi Efxzas EtGcOE G3ICuV GFpfDP LGPdoj M59Ona NFNlRv
      QNlAk2 QfQhJK ScWBaP URr7wn XQi8cY Y9fD3J _JkZ5V axV4QZ c5rR-1 fOw_0j jjrjCD mQOtjo nLSacq nWwPNr qRqC3D yX130_
    f12c39cbf6: -m8pEU 1FfZcK 2zkAub 3JIlD- 6BgoOG 7ZY9V- 8QKC_8 CYK-qO E-R_Bt NRRf34 OqdlR1 WPOg1b XUQsDR XymIQ3 ZbK8GT
      cqhx_3 gYMywy lJMKwy oIdxNP qSGo6c reJXhy zEBKnw
    f357cadd29: yRzqgC
    f3f248ec0b: 0W8KrG 3Zwv-t 58KZKG 5FLtMD ANMwXW Dk3bZe ELW6oi Efxzas FW--Eb G3ICuV GFpfDP LGPdoj M59Ona NFNlRv QNlAk2
      QfQhJK URr7wn XQi8cY Y9fD3J _JkZ5V axV4QZ c5rR-1 fOw_0j mQOtjo nLSacq nWwPNr qRqC3D yX130_
- runs:
    - exitCode: 2
      stderr: |
        {"session_id":"7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934","transcript_path":"C:\\Users\\dev\\.claude\\projects\\-home-dev-project\\7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","cwd":"C:\\Users\\dev\\project","prompt_id":"3c9a7e10-54b2-4f8d-a6e3-71d0b9c4f285","permission_mode":"default","effort":{"level":"medium"},"model":"claude-opus-5-6","context_window":{"context_window_size":1000000},"hook_event_name":"PreToolUse","tool_name":"PowerShell","tool_input":{"command":"ls C:\\Users\\dev"},"tool_use_id":"toolu_01HookproofCall000000001"}
  jobs:
    18833611aa: x0pf2z
