# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - ending: cut-off
  jobs:
    563f3e8d56: 0jjnr3 0q3XMa 1mWPPQ 2qiWeR 3D8yKx 3oKctV 3t-qtC 7p7eET 8SmkIN 8pG_S7 97yFqr BE6LW1 BHAy7s BJVPFZ DVWdLJ
      GIVd2O GRGkfA H9L2Ne HzZpmG JIqAiG Jh10bq Ji1rn_ KF3U1H LbO2KM Lwbaba Msl3He MtG42G PEziG- PTAWtL PU6uIM PqHdP1
      R16-Lm UmCRk8 UyCXTu W-hhbx WqVBO_ Z7Lyta ZJJZr5 ZY77yL ZYNqtT ZpYX5e _4tJBx _brkri b6_cBr cTSxnY dTnygp eOkOPz
      ekjqWS g1LqiI gGD5Fh gJXPzy iF8-ao ia7wSv jGG7Az jmUPUg jrU3_W kX9zSD kiEm84 lLcnfS qKv2YM qu_mvV t8Cnzd tJZUBa
      tNwfMM u7tAEu voKm23 vz3LYX y_-mVu z3ngS_
- runs:
    - exitCode: 0
      left: "[]"
  jobs:
    0040f5e647: MdyNU7 OVox4g
    23f9c5a9e4: MdyNU7 OVox4g
    388f8f82a0: hLTpKg kSv6o6
    44d56b6dd5: MdyNU7 OVox4g
    49535f892b: 5Qi0KF GypSs3
    4ee257a169: MdyNU7 OVox4g
    536a98ae00: hLTpKg kSv6o6
    59b83e90ae: pVHjvI tH6oVx
    61b7d4826f: hLTpKg kSv6o6
    629fe98e9d: hLTpKg kSv6o6
    792304dc59: MdyNU7 OVox4g
    7ca0c94af7: pVHjvI tH6oVx
    82e3723b88: hLTpKg kSv6o6
    898a408604: hLTpKg kSv6o6
    9263c4d975: NP-qrh TQMV2y
    a4f44da169: hLTpKg kSv6o6
    b5a2e4f104: hLTpKg kSv6o6
    ba5ce769c8: MdyNU7 OVox4g
    bf251d4c1e: S3oYeJ i-jiDL
    c383a2dada: MdyNU7 OVox4g
    c86d4ef094: pVHjvI tH6oVx
    cf72c3dd4a: MdyNU7 OVox4g
    df2a9f8fe3: MdyNU7 OVox4g
    e1d9a62172: MdyNU7 OVox4g
    ecc80f989e: MdyNU7 OVox4g
    fb62ffbbc2: hLTpKg kSv6o6
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/bash","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/exit","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"YmFzaAlpbnN0YWxsZWQJL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9ndWFyZC5zaAA="}]'
  jobs:
    716629b0e5: ObFtds xlHF1V yBjR0o
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/hook-logs","folder":true},{"path":"/tmp/hook-logs/calls","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0K"}]'
  jobs:
    6e4d5dda9f: hLTpKg
    8c73e0039f: hLTpKg
- runs:
    - exitCode: 0
      left: '[{"path":"/tmp/hook-logs","folder":true},{"path":"/tmp/hook-logs/calls","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0KeyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibnBtIHRlc3QifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQo="}]'
  jobs:
    6e4d5dda9f: NVLtbH
- runs:
    - exitCode: 0
      ms: 1010
      trace:
        brotli: GwcCYBwHdiz4D0XTZGOjBmHMqWzuR1DSU6rMyXXNotPVJ/bMdgAyHso22g1kFCbJA9dlAUcUB5wEuSOjb+/kmkQZ4hsQ3vQ9owfrhlhXTxOQa2sYUuTWiUNrTlX/HUc/zrec8qOqnW5dR3PaI9fqax0Nu6NnbKI81WUei+LjsMtH5XsInq4lvoc7nW467XebTD5TfoNSgtJqvWXd5aaz+LXZW623UHu3aAF489kBnWugDR0=
  jobs:
    563f3e8d56: eGFo4Z
- runs:
    - exitCode: 0
      ms: 1010
      trace:
        brotli: GwsCAB0Hdiz4D0XTZGOjBmHMqWzuR1DSU6rMyXXNotPVJ/bMdujDAU9tt8kuSNM4eeC6bIBdyknwv0uRlqny+hI3XAuRDAhvWp7Rg3VDrKunCci1NQwpcuvEAQ2nqv+OmB/nW075UdVOt66jOe2Ra/W1jgY7UV4bpu9pmoeR+Djs8lH53kCkGynfm90ONuu/m87fOWk3oiRgrdabfHY5/9Em7lbrzV1bjZYE5c1nB/xoQwc=
  jobs:
    563f3e8d56: upLzcT
- runs:
    - exitCode: 0
      ms: 1010
      trace:
        brotli: GzsCYBwHdiz4D0XTZKMzBVHNqezNpsAhXVtjwnxfahadrr6xZ7kDkFf5/V6+BRJYW8lpEvTLwgATTjgJylMhU8aqEvevQtemAN9AcKPvmVwsK2HaahxBpo2hgDwzrdi0apfV13b0Yz+KMfuUld0uy2Ds5pNp+TAtO/ZAj09RHtVlLoviYb/JXeUxCCG5lvgY3Ol0DXgem+4tJ96b+yQhr+7/yc5jGnKUo/i3RqtV7pscdYrtWkMF0pfLeA5nsMp9A7qcNg==
  jobs:
    563f3e8d56: cwQwIN
- runs:
    - exitCode: 0
      ms: 1260
  jobs:
    22d6919c38: 0pfcr2 JyU-BF _wYEqa aLnFyu sTMBuU yfyi_u
    2ff1ed0f94: 0pfcr2 JyU-BF _wYEqa aLnFyu sTMBuU yfyi_u
- runs:
    - exitCode: 0
      ms: 3260
      trace:
        brotli: G6kEAIzUVnmiBA/5nzqdVt+b/U143TvyZAWEBo7ilptFp6uPL7+2AxIhElrc3v4QkSjip41O7tSLgVrRIc7dDW/gNuk0vzB9CwIuSL+GoYt1g7CdniYAfmstbCC47Rxf4MJX+sM36sL35MQPpV/cWUfr37SJp57t0CjwRRhM8V1705tDu8P0gcFKZkn2ff+XIdbhX3rFUDHkIjSJTCMqVawp4VlBIpA5RTrlhclUWMYJg8uQvzoa/8ylSSDAFhc1Sluw4tPLcSpQyAJry3j5np101uSnke6xBwU9Hszb3ZFQYlnyXIcBpYmIKDGFIp7pmPJQBaKUiYmKtLNhJ3MBcczgATSSTjsM1S8DbLAR8CQY/gE2vCJe39K6HZZSymQYcOYuWIUst+czF/DSvBoGVyyWGzJ7gS4qARRwn23c/17v3eoWoMc2CvSLZ3sNiIdCYMTeRu64Hdqb9FEFISYhwGKmVpJ2nq7Z+496dw9OEtWMLRGASs1J2XEFwVFykAXDkv97WtJSCxf3eEhL1OMmQ8pnVc+m9GK5Oa25XmhPg/Q8ilXSGSIwKMJzN8clCB/XdSzc3NdhPrjKhrpn6rjxO3rSdv0TouCfLQBwQTtAqr4TFQB8sN6OvRgd
  jobs:
    6b180a7c6a: 52wBdn
    a8bc4f264f: 52wBdn
- runs:
    - exitCode: 0
      ms: 3260
  jobs:
    6b180a7c6a: 5B9a5z C2Lb-s G--0V7 YI_PNd
    a8bc4f264f: 5B9a5z C2Lb-s G--0V7 YI_PNd
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/guard.sh: line 1: jq: command not found
      wanted:
        - program
  jobs:
    4ee257a169: 1jPsxo
- runs:
    - exitCode: 0
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: GwYDQMSotaV6s4idYOklJVEH/92lFAaWSq8ltQ9J0AJNAqmteieRn/nJ6TbvOq45J1n4VBAVbYPwDhJAAfwM6UVR1ZDQxUGeg8Jpow6SBtfpYiLomvCDUUj6I7iXO4MfiLiqsk5Eg9P6vIth/Cj5BujMZZ82hLWED1+0ghGebo/T+58rO7YFYW1I/uIJpWjN5K1FbVAT1hA+K1jmvtCa9BKggoI1oDRPNx/1qGTkclpclsgNhzUZgx0wvGhuvl5g4FaG1y2nV1+cqLbkzcXIakwWaxMM
  jobs:
    ab0e89f0be: Xmd3eR rKyBoe
- runs:
    - exitCode: 0
      stderr: |
        Blocked: recursive delete
  jobs:
    ab0e89f0be: 0-VmZl 0kz87v 3c9SZl 3tabTa 7nLybp 7tFchV 8kN9ya AGdA4z Az4kaY BEGxaO BFhfsB DS7mus GW8Vxk GXcdl4 GdBQ5B
      INjf5R ON82qs P7_CUN P8vXZJ PPzwZw PQwAuX Q2KJ_1 QV0sp0 QqM7Dq R4D9MX W3T-Cp WvQ1ui XONGsy YXJI4m aMx78I cVbZ7c
      cso0bb dT-Pas e_4qY1 emEo96 hFb20A jwi7PD k92Pca koqMa8 oCsVrR oT58jL pFiqDP pk5o6n sOM086 wBg4AL wcJl80 y1JS-S
      y8dth_ yzI1qC
- runs:
    - exitCode: 0
      stderr: |
        grep: empty (sub)expression
      differences:
        - kind: error
          construct: grep rm -rf|mkfs|
          why: is an error in the grep of macOS
          hint: rm -rf|mkfs|
  jobs:
    fba234c18c: 9Nsu1- PJ71n7 SBRS4p
- runs:
    - exitCode: 0
      stderr: |
        grep: invalid option -- P
      differences:
        - kind: error
          construct: grep -P
          why: is an error in the grep of macOS
          hint: rm\s+-rf
  jobs:
    b5a2e4f104: 0fbO24 R3cBOF ni4SD5
- runs:
    - exitCode: 0
      stderr: |
        guard: nothing found
      left: "[]"
  jobs:
    5201b93000: MdyNU7 OVox4g
- runs:
    - exitCode: 0
      stderr: |
        guard: nothing found
      trace:
        brotli: GxsCQIzDdKM9f4RwbTYZBLWtVG8W3jVVRK1ZdLr6mu0AZDyEX0m7gQSeDCiokozjIKEkkLkRSIaE906CM5uVBXFHcKTwmW4oSqIJvTQFVh00pGBbTSguuHJxvf6i9HM5O6nVud4lLIqkuQSdVbvnJmQHbyjqW9LHlTjV4nx8amzGzu02HR9/ruxuaSNOqbWhUu6noPZKcarEps6Cv/ZBqUfwu6s54MipAvhhufI2xo1FNxPs/3IlvQb5NA==
  jobs:
    5201b93000: F25yzR
- runs:
    - exitCode: 0
      stderr: |
        guard: nothing found
  jobs:
    5201b93000: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9Nsu1-
      9WSw8i Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P
      HzZpmG IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL
      Pu_Er9 QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh
      cT0Y6k cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF
      oe1m8N osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G64BwBwFbqzNJwe2rRv3ibXIlkxMfzH3qXJvJoS01Nxh+9osOl19nx6ApBIktUBaoEnUvHY78JUvRzvUDVN+MOzfIay/oROCkOkajeNEdOzWFVQyKEpd6UiMCm67F4/zwnGzVk/b8Xgci/LwVNLGOmIHbhhm7fJ8USQUn06KRTR+teVoAm1LBPnXB+lOii5yZKNIeod4DtKdWdIdIFQOhMED
  jobs:
    4ee257a169: -nnKpT
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G9IBwIzDdKM9f4RwbTYZBLkt1d3nGXRSEtXWYenqa8sD5r5L6ro88CTgdcMRznwycJMlS2MXB8H0f0w3gET0DCfmBexNOQxEutU7fLJ0b4RBlSnKy9j5MTof0rMoTTPP/W7qM90KvTfsgRcEs3W9W4XahI7O4kNcV207WkDHvYGYG349Tg/P8vA1hMuZp4PQSa8D
  jobs:
    ab0e89f0be: oNxNpH
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
  jobs:
    4ee257a169: ZY77yL
    ab0e89f0be: U9OCkw
- runs:
    - exitCode: 0
      stdout: |
        {"additionalContext": "Releases are frozen on Fridays."}
      trace:
        brotli: GzgBAI3TFfcjnEw6CGp/n+rNPrkqJeMTqcPS9fSAvZbHeZi0VktbF7/yBehuY6NzQ8whBI0iSb9IdgAbyCOCOJ7Adeq3jagv4xUp10l4NOZ1/cOT0jy33ep71yf1uF49NdW9Tvy3aVeAs3IARuN8UNa3xOeDBn1p3wxD0RKllBGKjGnVcJc4Hj/9QRwPbzDz1Q3318j/OQ==
  jobs:
    1bbcee0cef: mrMepc
- runs:
    - exitCode: 0
      stdout: |
        {"additionalContext": "Releases are frozen on Fridays."}
  jobs:
    1bbcee0cef: 5M12MM 8hB7xp A_ZmIS CX6R0j M1O_oJ RN0DL_ b86f6c
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": "Releases are frozen on Fridays."}}
      trace:
        brotli: G3cB4BwHdkz4A8SiHyd6ENT+PtWbfXJVSsYnYi91WLrMdtNArfutcZIUD5NJlwXFllAClHPz2/OYmIcQRAjVFM8OYMN5RBDHE7hO/bYR9WW8IuU6CU+ne13/8LxMnttu9b3rUTuuV8/O6F4n/tu6W4yz/cDm5HxQ1rfEF8QJ3bRMWZ+HSZGTZYQC5aghggBKRicTJypOsJc8pg4mYellF916MVyOn/4gjodfNOeru+r/f438nwM=
  jobs:
    440e1ae8b2: 3SRV1p
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": "Releases are frozen on Fridays."}}
  jobs:
    440e1ae8b2: 5M12MM 8hB7xp A_ZmIS CX6R0j M1O_oJ RN0DL_ b86f6c
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"rm -rf .git && npm test"}}}
      trace:
        brotli: G2QEAIzUYs0Z7uR/6nRafS8F+iZqeSKeooARFZeVOixd/telV+gADz0q+9/uv1YpzYKldFrgTMAilPEAn7m1yIfQS7CN29pO6yFR7fkfXJ8B4Aiq/4N2hK4H8Dypa4RgzDjMSykpcEMlTj4Vl7YUOaqDKU6Eg67iyq8Crss8x+II/BE1NtmK/isbk16iQdpl4Nkug8/Q9o2Uzncz7FoC8uXR+2OIer0qbDTnhFpqRpZOXmwkZAa2S6EaOaQnVuCmdqx5hslwxDCS+YX+4So5ALiIEbvEuSwVEjuUUvietkYf/hDVNuvoy8nbeYCG6PebfnMhjRiRFziJppJlhjqZqRtTYCcGOVqshl5kprprbRcsCld0thUzoCMH1hyD/8dAIFRJI5dBgHaQyKvep66fOFlkYyiaxivWEtbN8+GKxmKvNLUhWEpjtCIx5gQYaD+PyUK+7gdPEiD6FwofVwHPRWA+mXuIPKnQ7k08iRrO7U0rVbvuumrKovV2idpsawyCtQi1oKE+hP4yVuoY3E9zL76+CjanKio9mta7f8HldZHyDWZG4sswxeo8hlzNcho30fXHskNjKslZsbktXAa7FGKghgs=
  jobs:
    ab41ac6a4b: 83DAXZ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"rm -rf .git && npm test"}}}
  jobs:
    ab41ac6a4b: HZr2sf TA8z17 oIbCxj
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"rm -rf dist && npm test"}}}
      trace:
        brotli: G2QEAIzUYs0Z7uR/6nRafS8F+iZqeSKeooARFZeVOixd/telV+gADz0q+9/uv1YpzYKldFrgTMAilPEAn7m1yIfQS7CN29pO6yFR7fkfXJ8B4Aiq/4N2hK4H8Dypa4RgzDjMSykpcEMlTj4Vl7YUOaqDKU6Eg67iyq8Crss8x+II/BE1NtmK/isbk16iQdpl4Nkug8/Q9o2Uzncz7FoC8uXR+2OIer0qbDTnhFpqRpZOXmwkZAa2S6EaOaQnVuCmdqx5hslwxDCS+YX+4So5ALiIEbvEuSwVEjuUUvietkYf/hDVNuvoy8nbeYCG6PebfnMhjRiRFziJppJlhjqZqRtTYCcGOVqshl5kprprbRcsCld0thUzoCMH1hyD/8dAIFRJI5dBgHaQyKvep66fOFlkYyiaxivWEtbN8+GKxmKvNLUhWEpjtCIx5gQYaD+PyUK+7gdPEiD6FwofVwHPRWA+mXuIPKnQ7k08iRrO7U0rVbvuumrKovV2idpsawyCtQi1oKE+hP4yVuoY3E9zL76+CjanKio9mta7f8HldZHyDWZG4sswxeo8hlzNcho30fXHskNjKsUF39wWLoNdCjFQwwU=
  jobs:
    83b879397d: nNZ5Zo
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"rm -rf dist && npm test"}}}
  jobs:
    83b879397d: HZr2sf TA8z17 oIbCxj
- runs:
    - exitCode: 0
      stdout: |
        {"permissionDecision": "deny", "permissionDecisionReason": "Recursive delete"}
      trace:
        brotli: G8cCAMSqOZW92QI9FFzAmNh8AKhAk9eUhgOb0vqjdOdvzZkCD/bmjfCq573lr7aYxMEjlP2B9RQ0gAF6GtqFoeuhYcqTugZDMGYTNBthMOUkCQMZJ3dp6osUUR0scSLzrqsmmS3BGIsph/Nj9B1g/UTT5UB8JDGBhtcdSxTc6ALs78qWx4b4mNJfPqLUYIFyhbIx6YkPNDwv5qlmi1tPtRAQDHwAG0xry80/bkLW7eFeMJsXVrw72u0+CmXLz8f9qKCRQpy0LwVGKN9KggmbtZJoGafintzHUQq/4dUd
  jobs:
    10cffdad49: mBimd2 ypQhCk
- runs:
    - exitCode: 0
      stdout: |
        {"permissionDecision": "deny", "permissionDecisionReason": "Recursive delete"}
  jobs:
    10cffdad49: 03DUx5 0q3XMa 1mWPPQ 2qiWeR 33u6C- 5N_bkb 8SmkIN 8pG_S7 97yFqr BJVPFZ CG8qcv GIVd2O JQaQuJ Jh10bq Ji1rn_
      KF3U1H LbO2KM PJ71n7 PU6uIM PqHdP1 UmCRk8 W-hhbx WqVBO_ XrmsmJ Z7Lyta ZJJZr5 _4tJBx dTnygp dxj-zg ekjqWS gJXPzy
      gTiCj4 iF8-ao iJBDFd ia7wSv jGG7Az kX9zSD kazXGd lLcnfS qSrFbz sF17j3 sovg8Q syLfhC twZFVd voKm23 vz3LYX yIC1PA
      y_-mVu z3ngS_
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "Recursive delete"
          }
        }
      left: "[]"
  jobs:
    792304dc59: 3vEQxO BYiyqE XPK3q1
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "Recursive delete"
          }
        }
      trace:
        brotli: G/oCAMSqOZW92QI9FFxA+KIK4CVcpMFzSsOBTSlebbfSBqkmS/M2vep526/rKrMLDmE7H0hPwQAEoKdhzAQORxi4FNw0EIjO+QWGgzi6FKQJA53yXYv6olXSRLeUdXE41Bed36Jzqi4FvJ+grwFrFjRdnUieSSVQCoajqAnXeQDm78pmzy3Jc0Z//YhSrTWUOZSf+UjyRO3zYp68Vag13D0EhIA8QbQWa85CP3YhdXt4EF3tGStOp7unwceV3ZlH79CyDOogFY4r/59BLpZn3h4Oze7CLsRCF7ulDuOclPcvxJK7JyLz1xxdwNaaj5T55Z2phF0Xv19GRA8=
  jobs:
    792304dc59: glef7h zIsDW2
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "Recursive delete"
          }
        }
  jobs:
    792304dc59: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LPAMzz LbO2KM P1JSSs PCG8Nk PJ71n7 PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7
      YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF Zj-UJh ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4
      gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5
      nIpM6Z pKWjbE qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9
      xLsit0 yIC1PA y_-mVu z3ngS_
- runs:
    - exitCode: 0
      trace:
        brotli: G+0LQIzUYs0Z7nSp02nVfQr0Jmp56shTFBCaQHbLqcPS5cNf7ioKMPSvcv/dXNQaONamwAroMJCAAj6DmMbSGFtG5MBj2p/x9S9ovAEAXMCEtwP3AvoBgClU00DAptyAtesQG6xsS/Vha6jPtkTDFqlGlfra2D8UsNsyBfx/Ab3CROspeHLBZiD8C7KpXwrCDX5XSgoZhZi7OhChh6n0FQYsSpA7IkZPhSzRkXRTP6BwQWGFFd63X9mZAWYXRSGKQDAyx8aRUTRQSmurRb/fg9qo6IlPLS4WN8azfel2mBcjEF+kLFaug2HAPQx0IpFFysfYlQ5PRaC9JLRmyKLsWBvhCYApuPWniUL2S4EnCDm2xCj8g10Yzi3zMPbDYjDECIFno7YjJ5AWDVV2bGUd13UqCkoNU91xFas+4ONPk3peL/lulPjZvpnRZw/MFCNguJxi/HYI2WRjCDaMwv+UqcUoiWHI0LJz3Me+r7dL9KE63al8cyn8H7OOxLswo2aCCovEv9LWspyIPbfDvL5h0+cGmSSgx6oPCKsFSWgU+Pruw2oeEjbLazLw3jvXx2dTS3DSZ9hHGQnpedi/3Nm4vhFhIxh4+GBrK5HZ8vD/Bg==
  jobs:
    8c73e0039f: mrccB8
- runs:
    - exitCode: 0
      trace:
        brotli: G+AFYMRKnVWtZh9IZ8JJ/yVXPpvlhOUQ/fw1L+gADwz/e5dFq6DopukMygd85FOfTSM3EZ+Y3k6Dth7JrpC7Dgkgke9zJLaEHpBgO1GLBSTqzXiLJGs9YdIqmZ06mPL0mEa7qPedSsnr+db8nYCdxnaC/C4pL5FnNX4Pxhs1CNLihSlppfpfnZEwsoKRv78wAaLTS/zKMHi0nHbEwwsbu/da36G4cxV5dRBRY7UhOcqvoz7o7Nj1GJKxEUvv5T8l2ZR5JHkkN3ompXFkkeVWZgXf+UFfMAzao4TzXYDJJJBYDjstQnHbuA6VbZHvNQ55fdRRHSiXQruzmrj1eifyqykAaSWSWREUmEHYpkh89MrADmYREMQz7og4XASVB0kP+y35FBAQEWqUgAVCcyO1EsGk8W1rBZrgQ73EL+4OkHrka6Oewxf73yrrk8BUKj4fbyoBUQ/M5gJnAXrj2027q72abSX2V7v84ieWqGIJtrsbe+9GwnNS5hXjzi+x3yrDQ8TAvrTsT63n+zx4wp5prb02484rSIwu6XEJXG9804E/IneN+q9vezrG4WxNNDfL3dEvi1GwRi/v5tnI/TfmO/GrRIxwxnVTS+j4V0IoFGT/o/EVUSqD/J4D
  jobs:
    e553df6687: W9PFc7
- runs:
    - exitCode: 0
      trace:
        brotli: G+IOAMRKm1atZh2ge6KEq5RcWX7WA9qWAX34yzUowNBL4f77Nwe1LBxrU0BjW5h4wAfEjWWpgOeEg61zMTI9wvQ8BMADSK9HoD9gnCOArETX4QHJspQIprXFVHEpNRcb1aQaVcm6ZJ2LI5NjK9WfClipyAqz84PwIchGU7nyLFmJwv8gGz9yhNf9qM45Ag431Qsrsw3yc1OQlTgepVrmkiHsxCucXPdNi+OB4yTLvXO/FGUBAvhg8EHgkmapdHSANIrTyNrIN3yQO51OtjWyf8BBwexP9POVI66YmZ+4QtfItlKDrMLLKXGESa6ea6mfWYXh2UUXXKQIt34WAqChp6ACjuDIgRT0FC9BjjPwhWOo1400zteSbHJksHhUInhCVr/DpQivTGXr2gYRS9IpR2jFiR8KIl9L8Yy92L8UCWD2dxGsfSSyOgrpperYcyIs2jvJqEs4zrTxtRQxw2EN60jTP8exPWciT6tTtY2z6Rzna9yFYmiVBjX6ZI4bDQzuoT1f3yXASvcXT/rXsaeXHHcngIWA9eR66Z9cY81rMcgCpvMvzrWXxupBwy+HeWkQvnmJy57RsriTfotwVj9xPI5+Pi7NAA==
  jobs:
    536a98ae00: iBdVI7
- runs:
    - exitCode: 0
      trace:
        brotli: G/0AgMSodanebDm8q1KCoZMD9gvej8mlBVkJpx50xkrmnqKsje6L2gYTkGF7wzRkjBNMrFXedZARL+UK00USrxXRYKFl+aEVKpqadvGe5YLGdtUeBczqWsH/ZfTAsgts1KWEUuKcLs+pT7kYpREd/u8D
  jobs:
    77ba0d14d9: 0khObC BBSaaD
- runs:
    - exitCode: 0
      trace:
        brotli: G/0IAIzDdBsvfwx3OUgyu9L7r9qb/eBGnJQflbyJL8ITuksHZK4Pf7kGBRj6qfz/7l9r0lxb7ARaJClknAUsqazmTfQFXg3MxPG/B9ELIIBbaHoLkm9hGCGYe5TU3IxnxRz6h3nJRHJpMeMrUaQ6UUjbeJnxyvDQzMWfClgtzEtwvCU+QrPxWLIrl6LhitUTUU7K1eMFKfyxsu49gb/eH1YZgUNgJnKupbqCdqZy1GLDwkRKTVS4Hlu5kcm2qhHcEswBwkcBaEO3gkCPdQXRBBRYRaxWoBENPzY3rTBn6Fqe9nQt5GAPogXJe7pxochb1NSOTS5LqGuJglpuZRgbXEVTzqTETrVcsfSlB3/acCDIGabQhh+SpMq5J4AeWvEAVBIcAVicea2bcRiXc9TRoMEArg/xDlqDyrXhACBrmywFlCx1py6EP2YTMHC8zPhTAF2f5w4g+Z4GeDpfTx38C34AylAXCX5wz2fpTG2r50TYmEIX9oEnGlZsny/uF3zlTVNcop7gyNK9nHPbo6xpGUry4zA0UyZ9vp9BCkSTCY4X+OWiYgr5AydnF2cn6i8G5Fg9MZytZgSFTYKuTiaKj9xPnRsorOEN/4mx4qIZS5MZwgvy7+H7iUvexbUo/PM7//2T/9WXCyY7DjvQmydnSEyz32OigP3iUyurWccAOPo=
  jobs:
    49535f892b: Khh7rz
- runs:
    - exitCode: 0
      trace:
        brotli: G/4BAIzDOBb8USS7bkrJuZTN5ZH07BvTdoCQOixdEHmr18PXInwyoYg20WaKoTIlqaIYQG1zmBWVPxGHxoK8WNh6QeSdpd/0iUVJbEIvTRmtOmhI0LaaEC/B9HK9/tVU83o6qdW5XjIWSfN6LGD9bEK+3eUnytagerx89ugRV6KSbxlXeNR4boQ15uOemO0A/QyzIYhaBIw7PDJI/qPxtp3XaskTUfI7EgKsHJoGKQNDRAso6Wj68Ao11aYA
  jobs:
    a544a4bd35: YitOJT
- runs:
    - exitCode: 0
      trace:
        brotli: G/ALAIzUYs0Z7nSp02nVfQr0Jmp56shTFBCaQHbLqcPS9fOXa1CAoX+Ve+/motZcFFgBHSYecAYxjaUCnhMOts7FwPoXTG8AABdAej1wL6AfAJhCNQ0EbMoNWNcmscWVbak+bJP6bEs0bJHqyHRfG/unAnZbpoD/L4SvQLaeypMLNovC/0E2/EshvLfflZJCRiHmrg5E6GEqfYUBixLkjojRUyFLdCTd1A8oXFA4ybLv3C/usoACuGBwQWCTZtp4tA9VjNPa2uAbPkiNTlt8Grk44EhB7Y+0w+zITXyRsli5DoYB9zDQiUQWKR9jVzo8FYH2krCYgYu4w62XgQDS0KegJgrZLwWkYE/jxU/hH/GFx9BeD2M/LAZDjGQweJR38ERZiw4Xd3ilKst1NkAspFPaoRVP/Kgg8DSpZ+yF3o1KALV/huDsgZniKEwvrY45J8LFZGMINozCP21kMSpmcNjQsnPcx76vz5ngaXWKs+GYS+H/GHck3oUZNRNU0kj8XFvLcuqbBmLP7SDAMWz63IgnCeAK6wPCaYMkVIu1svvEmoeE8+Y1MXjvnevjs6klOOkz6UcZ6eHG2L/cOXt9I4JHxODhg/NbnjAm4P8N
  jobs:
    6e4d5dda9f: pZilGR
- runs:
    - exitCode: 0
      trace:
        brotli: G/MIYIzTFfEj3E22pdNp1SlpWSY8j4WJ+GN+h8DApdPlw19zQQMc+qn8/+7fKqkKq0LseJwkpzDjKBV1FnBXr5BRHpHrv0e50xDiLdY7heRb3B8Q5u4k2Sej0zxH/5gvQKQVE1NeifKUiEKyicqUl0T361z8nYCFQr7A4y3lLur0xo9dsxSNKlgdKXJSDh4VdPCvynp7hs6SPlimDB2GZixnWqIrZKcqJy0yLIqlxCSF65GVGalsqxrDW4ZnAMLnAOgDn6J1k2kFuQQI2EUqU5GZrN4zK/p9IQwbhs6klrC9+1BMEr7todBCEjWxI5PLEularJCWWSlFBlfJlFMpthMtUyy9awKfPogCJQMUKvDxSPLdPUPcoQqPPjXDEWjFiVe5kvaHMiedDAIM3cYA7CDULlMfoJ8MDlk6KE3qS0OAfZyVgLrr5cSf/+f5zLn1SaKpFM/layqAc8EMKOnoH8EJ3vyUnE07VjkFFlCozz7tRAd5zry4U/CWB5riMrZjOPLzljk3PDIqykCSH/f79fklfbKfSTpEkxmOF+Dloh5ZHYFOcCFoaxEUdYMoPuI5eFb0uvAHTpTQ5jN4Ed+3EOGimRdamILL7sdheo9L3sW1KPzzu9n/7ul/9fWCw5IDK71FsoMEav0fyAHe46cm1kKrEB5n
  jobs:
    8e3b2772a6: cIXUNM
- runs:
    - exitCode: 0
      trace:
        brotli: G/cBSIzCtr2xOC18YbPJrNqW6s3GdyB/Sohas+h09Xl6AJJqUC0ICzwJuHay345wOdTJgk2QxQ+3nyJowv8xvUBAQH2GDpgXiL0phwEg3eod+sjSvSENpi7KS4/60Sof0rModTPP/a7rM90KtTdo+IY2s+K/vCYv6lYU4tZuJbmROoTE+6jyLDcgt83W7UFCPPd9qiBr+3FGBVv5JJngAA==
  jobs:
    d701f7bfda: s2sGgj
- runs:
    - exitCode: 0
      trace:
        brotli: G/wAgByH6QZ7NhFPObLJINrctD63/CJ+brM0WEpCgtFTSxQ9qcPSpZMD9gvej8m31vISTj3ojJXMPUVZG/NHbQMEbG+kmBfw3sYgyn04MlvxLgYLq+21Qs3iPspTm6B5uj0KWKN3/gN6YNkFZs0qSS6X57pisUmThf8V
  jobs:
    77ba0d14d9: MIq4nF
- runs:
    - exitCode: 0
      trace:
        brotli: G00CAIzTFfcjnLQpCGtNZTP7RdC1NeaZcwVMFp2u9daj8hrcpjBTzWYzzUZ5VQQPVXwOCnVb+EG0iApnm/JkMpjtL9IJwYbQZzqiHwhTpE0DQs0N2UShKWQPOPdJ+tiL+tnv4ia8J+m+6Pva7PN7qMnOFPzfwB+E8UjL3J7fXMbLSmzuzgkgJ1qNslXZZYf3zyrsslm5/RizLS9v0nG6bFtxuJavl3fKqcN2IOeaazoUXdNcW7uvGa7B2RtLe3c6MIztCKjRnQs=
  jobs:
    77ba0d14d9: GLQE8I
- runs:
    - exitCode: 0
      trace:
        brotli: G2ACYBwHdiz4D0XTZGOjBmHMqWzuR1ByEgCSdc2i09Un9ix3oM/w/Ai/j1pb/OBt7YCrRBMKOOAkIE03h2CwmEXmkAXh9R7CGxDe9F2jB+uGWFdPE5BraxhS5NaJg1acqv47jF6cbznlR1U73bqO5rRHrtXXOhrshp6+iWD1Tz7r25zKehgmx8/D7q7yFURM15O+Ap6OHv7C7G6TyWfKb8kJ9Kb4JupW600+u5HO8tqsrdabG71TtAC8+eyAzjXQhg4=
  jobs:
    cf72c3dd4a: CGZwfM
- runs:
    - exitCode: 0
      trace:
        brotli: G2AGQMR/1dm0Wu+A/EMk3X4jT3XOoZ+WHcUF9J+/dw36gKEHkuG7573XmrQW7fnHpigsg4ACziDlrIO8bUGvfEJCdXKB4gsoAAnE91H4EmZAATvj1QoS9Ti1KCbTknCZjd2O965Ce67Trupdx6CBWVr3hwJuO3aG8iZZm0CyJvDFdORBkBFPilVK2//VFQqFyb9C+fokpbAdF4pl20c/CZcn9FRvGheFGNb0vNP3c2nj91EbB5R3IVNUJxk1XptSwHGd9Unn52GkIBX6gvx4AJWxKo9LhWRmlFwCKpSjYFiWRV8jIr2SWGkPKupHFXB2qrketmZ8JGzzOmXfozhqAor6rKM64ZBSv/OavI36IIsHVU6mdHGERZ4Bg5cpA9QuCukIHJ6UEYUbkhgbbvMxmWFnKaaEg0j6jK4B4qR7bkoXBZuUfW9LTCmIaV0S6DBgX/0c+WmB9T/L7menVGB64qEKgDoiYbqpaFAPDTu2zbu8sCz6ZtXp1gMafGFr3rqBELPhg/yQANyoE1ePgCgur6u6XvkGDHI3/Ro7y3HCOUc77fkfxiybLj1jMOtt932Fm9pAYlkkszRRWI7P6J/QtdFf9hV0NEFuZnpW98Nf1mPovT+9uleHnj+6r9xvCrGkq3x39YSRfyW0gib+995PCLIuylsJ
  jobs:
    bc913959dd: FxjJd7
- runs:
    - exitCode: 0
      trace:
        brotli: G4gCAIzTFfMjrHDPkjmV/dwQbe1QFpgGrdPF0tdyF57DbyEHL7X39h4mSWtpLbEwTCDBINuWP77g2A0xGBVU9Y/oBQBbSL/htEVZAdrIzzIMdhO2oMKx24gOhvng+cMhVHPYu5nde/5kKtP28FjAet9G6LMfkM1B+Xh5bTdQUptSzmVS066h/Y4I5vrIHrMcwJ9h9vng2bfMHCmMOyo37HY5abjFn1t3Hms0LMiUyxZVJaYSw+iOrUmPbv1qoqaFDTE6ECr0aCWK5AM=
  jobs:
    d701f7bfda: aN7d2n
- runs:
    - exitCode: 0
      trace:
        brotli: G5kDQMQqnVatZp2wTkRlqpRc+SR+ARnegP7/n5pBAQx6VP67Py9r0rTiWEOspyY9XuCozhk9SLx4YLMbW8HHGK2WVzg+gwhQofg/IlPFao0IshXjCBX5tpGIlkeu6GBDvRIH3aEtXSvHfF8J0WA1SP1HAdc12SK+q9CPKLFBK9avZivWCm2UZwbLdhkRY15PSjI/zXi2A9zLs70yYl6mnYX+/MKsndK1KKxsQU7uBVQYpU+WcPOg9ioztB2GypjH/Dp/P00NLr+IEDvEmcx1EhoUU/CetkWf/RCMFsvy6OLtLEAuWt203g2jF7sMc1+YBrlOYZFTBxXlnrDJNyujCEuntgJ3u+CQn5JZt3kBDTmt5hjRlUEfFEkik3EH6dAvx7xPq/Vekksegk3SMOUsId3s9VMSi70wjUqglMQgpTBWBMBXX1vxGF/zL0X4RetC/PWRy1YA3rOxC+qcjlKhMWfcNdu9FBFDz94+NczP1WpYruhZu8io2ybjzjNUlIw25SFKvp33dMuYUQzE9xg=
  jobs:
    83b879397d: kL7n2h
    ab41ac6a4b: 2LJ8oz
- runs:
    - exitCode: 0
      trace:
        brotli: G6oBwBwFbizP524Yo+joc9YiWzIxTZtTtrkRSfM84jZTaxadrr5PD0DizGsltUACigP+d9ELnQ83v9uYkEFniAg1ZtkvdENQE/1D434QWcbjAJ5nQQleFmr7w3/D2C33vUs3f56HVhbsbAYEc+a1vdRw86Lcxo72sJaP/qjsaYdQc/jMEfLbzONDzUsZn8DnaZ95fCjZ3uoCqDUvKKIN
  jobs:
    9263c4d975: L6NWiT
- runs:
    - exitCode: 0
      trace:
        brotli: G6sB4CwK7IazGzVAHzav4829TQu1yJZMzGVzqQ7zkJ4aXMRSLg6uWXS6+vSY29yepwcgKbU1TwMLkrbAaokGlMAFL0c7yMmKTZFkdg+kOTssbO1cY4cjrGfs1hWjMjzY1NUzQiBZaLs/2LwEz1p9bRfG41ieMHzV3fpG3HAT89q1OF/ggH+vdhxx1jK/dS3Ivz7c3QluEDZwegGcw92dgV4ad4xmdx7uDZwedw==
  jobs:
    716629b0e5: kySRZq
- runs:
    - exitCode: 0
      trace:
        brotli: G7wBAJwFdqyHrD75OZb3ZdVaZEsmps1000quJozLS1UhbbPodPWNvacHIHHmbSW1QAJPAu676IXOhwtd7jYW5NiiRo1ZJHpBUKI+o3E/iC7jcYBWZkXpWl2IBZOH8edQP1z3R/sNIy/3vSvPXytDrQt28g3amGndXqqE6gWaH8frg5tuIL8ru9uhVB1togv5aZbxoeqlRM7Cl2mdZXzACe/mAihVL2iCDg==
  jobs:
    10cffdad49: mBc4UJ
    2ed70144b0: V3nJTA
    4ee257a169: t3bykL
    792304dc59: OqZJtl
    7badbda947: CQBTXO
    7e07660ae8: 4yKa49
    ab0e89f0be: wHog_0
    bf251d4c1e: fSxbhM
    c383a2dada: 4yKa49
    df2a9f8fe3: 4yKa49
    e1d9a62172: 4yKa49
    ecc80f989e: LcR9VC
- runs:
    - exitCode: 0
      trace:
        brotli: G8gBABwFbizP524Yo2xH71pkSyamraYpy2yS7xxGxbje4UtrFp2uPk8PQFIsaoEEngRcSzShhOPkagc3WTEbP8BpiGo/0R2EG/QMh3WDrKunCci1NZgit45E0KSqnxLqRVw55Y+qlm5dR5P2kWvlrEMjH8Bypn7YiZXcAjkdR9zBlRvQ78pOm4x4yo+6kP99q/VGHO501JlYm/88Nta91XorzLmOFgA3HO6AzsTa/OexwbQD
  jobs:
    0040f5e647: idCDdA
- runs:
    - exitCode: 0
      trace:
        brotli: G8oBCIzDOBb8USS7TU2JbaW6G7wolklJXFKHpQvCdvoOUx3tdjceeDKM6xILMOGAkyAXB1g4WH9JkCVYGgf7FyK/1J9JiU1LHNKoLBm9PhnIoO8NKSRrk8Jolpr9SP+g9KYwktKmKQYpmbw+/A8pv77EgDoH68U89puRd2aJWvMOvx7/VZgzkf+p5Yg+YjbKIbaV3qNaol0NA+WAX+lB12GaSSZjBLRMDH36hjWtywI=
  jobs:
    a544a4bd35: fuDT-U
- runs:
    - exitCode: 0
      trace:
        brotli: G90JAIzUYs0Z7gyl9Xt1Oq16PwU6E7U8deQpCgjOsZ2w4pZTh6Vr/i93FWVp6F9l7BuTWgPH2hRYAYUZpGcQ03qezWndXDrYRPFQOLFD8+YkVKnhL7reBsAFRJ+E8ALrDcA1vFggqN3MwRCuET5czbf84XdpxPfMQvWWZ3U9d/6nAg56rsH/F+BbiO2m8upG7aHwf5DN/kqYN/xJayUqiVyHdWLSiEobMyUqK0gHJqeIU1XUmQ3LOJG4kJiy7M79auIFDMCNwY3AnOb5VB0ni+y0szb0hg/6QmdgPju53uBYAjq33OwHEkpsSpVzGFCa6IiSurCkMo4pD22gS5PUUZFuS3RRE97GKAWwDJlBHRLVrwRTcCJ8SUr8o6akhox6ktab3lFKGQblozGhJ8ZaV64mfIX5YZAhWOROfcJWPPmxgtTTjq/Yy7w7dgD0ksDNg3JNFXYvUUcjEd7nF07QQkn8y+Z6xzZDZRP9JAgf1+t5ZEKX1ZlBdrdQ4v+YdyDRgzneC2I0kDgxa0kgGW4N7bgWtD3otMyjxergekjwNq+jkvKjxN6gQRKrMbM5eTzJW8JE3JGDrz64Pj7bLQXt6jP0i0okdOb9Jw/EGvNDgo+Yg+cP4q0QDUv4fwQ=
  jobs:
    fb62ffbbc2: IQhNW6
- runs:
    - exitCode: 0
      trace:
        brotli: G9MIIIzDOCb8ETcWUTvV2bRa94BnB1jK+DARu2GHoC5gdumA+NC9a1CAoX+Vu3d3rUlzbbEvEGkKGWcBSzpgU302SI5Xef73YHkFDHALnC2wegvDCKcZZUIJ4WU8LyT8D7IkTFqeZWLFLGpjNG3jZSZm8aGR7JcCNlNZguOt7Bm45tPIr1vKhitSTzIlaU+PF5Lwv8r69xzS9f6wyjh4HOxEzY3U1NDNdIFGbDmYKKmNmjBjJ7cy1dUNDrcczgLEJwEYw6yi/5HgCssECJwMqRq0YtznVka/MYSpVelO1zZOTiAYyNFANy78eIueurEtVAVNI9HQyJ0MY0voaKuZkripkWuO2YzAzxjWgZpDCiysIgnFu+eAPKwY/rQcjsArCMzpbhzGpUQTLREc3+YQ7hA16WRjiH/SuVRlS6XSbJpC9OPMBPI9L3PxDEDfpxTxJ0dH6Hg23wgJ6YU64GRqhkQaWuQ8ZfE40hUk8IICP/0W0V2+rigK5723TH5gKUWg6Uldy1BRH4ehOX+kT+6zKFvZVA7HC7BK0XF+8cdLTi7OJOf9RahN1RPBebtCvbNRx7yEsQfll14fELCzX9kL0yPFsJYlbgkvob9F6Seu+BfXjP6Lu9l//+R/9eVCx4lHJvRWx81Kbv0esQO6N58GWE/6i4DjDA==
  jobs:
    49535f892b: TqITzR
- runs:
    - exitCode: 0
      trace:
        brotli: G9gIIIzUYs0Z7uT/629Oa84F6i/54q1PHX0iSBST8FtPHZYu//9PzaAABj0q/92fsbtoLRxrU8FaoJIXOAZlWserAp4DVOZiuv8LyTsAuMCez0N8gc0WEKZuuURQ+0mAfpxgglpdWPchJBoT3CxVa9222mYRxC8FHOZhiv8vaO+w134cb27UgRL+Btncr4R1ox/NrEQjUerYZyZPqLapo0wVFenIlJS4XFW+sHGdZhIXEqdY4437nZETcLxpC9MGhs8SgrYqFJCZ9mZGX/DBXbJMmU8ZN9sbO7DF/Gp70COS1NSqdHFEeaYTynxlSRUupTK2ka5N5pMqD1bQ4oxgK+sIwC78BNQl0fxKAAU5h4sq8Q94YQNXepo22zZQTgUJHY7eCJ0gtWm1M4Iri5JxNBBV8qY7AitO+6Cfftq7J+xl34OzP1tc2X73oMJ0C7zLuelnRGgWl4HRUkn875prgzMZVk21oyh+3GwWZ0z0rDo/Gh4WS/wfw05LEkwZ+KMP5njTgOCrj66Pz/YrRnt/Bu6rhuV0nfNPHrHkhxgcAcHL3bNbix1Xxv8D
  jobs:
    82e3723b88: 3DLsxL
- runs:
    - exitCode: 0
      trace:
        brotli: G9oJQIzUYs0Z7gyl3bTptPqUAumJWp468hQHDHqCON9y6rB0zf/lrqIsDf2rjH1jUmvgWJsCK6Aw8YDPIKb1PNtv/pplwSR4KJ644NuvBYPKRWr5Cw1vAwAXoPg8cC9gGAGYktoWArErDFjqMRusZmv6sBs0YluqFbOmVR0aY38o4KBlSvj/AnoLpd0MXl2JPRD+C7LZXw7ODX9TaQ4Zh1i6eaBCD1PtEwYiSlA6KkaPQpHkkXZTP+BwwWHCsvv2q80Y4OrcFdwFbMg8G4VxtNBLO9tC7/egtxYD9dnE9e7Gcli5btx3IxRfpSIm18EwkB4GeaJRRORj7GpHpirIvSQ8lsiiNqyNUQJgDTJ/Ojhkvxx4ghNhS5LDP6pIykmfJ3EYZ4MhRgiUjcaGnBhpXanasBXiu05GoGgw9Q1X8dTH8KmnHe3Xy7wbcj+sJfHNgzClAA8uMUbjED7nW8OwFRz+NXOzIY+hkol547iPw9DEJbSpznTy3VwO/8esA/EezNCeIWGB+ImiImFkslK4o5whrvBonTq4CRK3zeuApOwAsTdgkMAqPWxunkzyljAHd2Tgq3euj892HcNdfoZ9kbGELrr/5A5bXn6IsREz8PxBtBWsWgn+XwE=
  jobs:
    898a408604: FIeqOp
- runs:
    - exitCode: 0
      trace:
        brotli: Gw0CYBwHdiz4D0XTZGOjpolb03op+Au2jSLSCzSLTlef2LPcAcjzm//2T7/fSgNvawdcS6wFFHDCSVDbFHQRBGc5n2iIvZJCN0Dgi7lnGIHzgtCp3zaAmqPCFE2tkwS0GnT9Gyj6Cf7tVj9dH0znuWowPjW7v05o2B0zYxvtbXns98pyEykxLrf8KP/r4OXhxH/HdLr9hNm0aS/bagdKSW4j+0t+tzjcjZ/DPrK/QuXl7HDJ9ncDcC/ggA4=
  jobs:
    23f9c5a9e4: jNQD92
- runs:
    - exitCode: 0
      trace:
        brotli: Gw4GQMR/1dm0Wu+A/EMk3X4jT3XOoZ+WHcUF9KF716AAY8zw3ru71qS1aOxNaQYBBfzJU8/SYc2Jv+ZwQZoyk/jkAsdbUAASip+j8CXMgAJ2xqsVJOpxalFMphHhglXdjveuQ0Ou067qXceiklla94cC9jt2hvImoTdQ2s7gm+nIgyAjnhSUR8f/tRUKhcm/Qvn6ZIWoi5vURSHjCT3v0I1LG7+P2jigvAuZojrJqPHalAKO66xPOj8PIwWp0Iv1m/kvuLaQH+2QbseIS0IbBSh1W9vCl37wrizG2oOLq9uAcnEqvR62YRgStnmdsu9RHDUBRX3WUZ1wSKnfeU3eRn2QxaMFBnk0la2KFdSQnUoIEhcF8lBHUsiucCPluJExj5MZdpZiShAURX2asUBaea5HU1hMor63BSga0asJzHpA+PjnyE/iS/5ZTr84tSDG0wQXBGQ9jK0kzhr2puzYltrowkIUzarThYLD8OtVy0JLBYcNH/Rb+vMmmLoyQ0V16RrX9So3BAjc/EvtLLcTzxnbac//MGZZIvH8Pr+3HfYVbmoDiWWYzHKDbrD3nob/LXeH+dpd97skMB2Yhe7X1euX/Sh770+v7pWX14/uK/pDIZa4gvZUTwT5V8IrenL6PvsuMVge5a0E
  jobs:
    e553df6687: _5kHjh
- runs:
    - exitCode: 0
      trace:
        brotli: Gw8CAIzDdKM9f4RwbTYZhLWmsjdbgicnASBpuVl0uvquOwA53/zfL29t8cGTA1eJJhQHCSW5jQV2u2ESvm7u/5EeCK60PpODeSG0KYcBpFIr+WSpNsYirFZRvixRP9Y9H9JnUVrNPPdq1c9Uirs27Ogb2vqGBi0f5jaf59jZw2ghbunWdDF3T6R4Q/nu4ekD9B1mdxvU3Ib0UBDvVEu5mNtqDjIGvlRrLeUCUXgPJsCV2wpAaQM=
  jobs:
    ba5ce769c8: jhrIGX
- runs:
    - exitCode: 0
      trace:
        brotli: GwABgMSodane7MtVKcHQyQH7/SDFYXJpeQmnntsYeJ6iniB6mfuitsAEZMjeMA0Z4wQTa5V3HWTES7nCdJHEa0U0s9Sy/NAKNU1Nu3jPciLGdtUeBazqWsH/ZeuBZBfonMstQXSul+eczwFzKUSH//s=
  jobs:
    77ba0d14d9: AUTKrZ o-TR5C
- runs:
    - exitCode: 0
      trace:
        brotli: GwMCYIzCtr2xOKl8YbPJrNqW6s1i8kgmJVFtFp2uPrY8AEk16oL0ofPukoDrZhOdDWEy0I01QxTOLmIQrML/UXeBgA7dM7TBvEDsTTkMAOlW79BHlu4NMVqyorxYRT/MzIf0LErWzHO/s/pMt8LcGzTshmbmyLvlNeOibiVSnNqtZGxkjoPEzVHTYzmdP2EWdXtcxLZJWIrrvk9AkOclx1UqtJVPhIUO
  jobs:
    d701f7bfda: uXF65P
- runs:
    - exitCode: 0
      trace:
        brotli: GwwBgMSodanebHm4QiXD0MkB+wXvx+TSWlrCqec2draiIgTRi+6L2AYV4EF7Q1V4jBNUrFXedeARL+UK1UUSrxWRxELK8kMKVCQx7eI9ywGN7So9CpjFtYL/89IDys6wUS5FKKfrlmBUKZEixiXznPIpG8yoERn+7wM=
  jobs:
    77ba0d14d9: -BiJEQ N2-OIG
- runs:
    - exitCode: 0
      trace:
        brotli: Gx0CAIzDOCZ8IIqTTQ2imlPZn01KrKtUmO8KmDosXZY79Bd5eYVfW0lrrWVtbYEkB1wJ/lJOslsuIrPoXDL59ZvzhToAtpQ+4xTDCLTM2paIpFA4xJGW5gA4D2n2OJD6OeyTNrqn2aEchkYPxT2SdK8l/7fwC2V7TfvCWVwu8zUyW7xoIDljPZmdmP12xGBWab/N7P5jzFbpHnrO0ZZcRiHZaOoO2X4nud6FZKMEjsXtE5Qtu4lwJzn/PQ==
  jobs:
    77ba0d14d9: p79RkN
- runs:
    - exitCode: 0
      trace:
        brotli: GxQIYORSp9Oq+xToBQZqeerIU2SzTBCCoXMtaIBDP5V1fHXS2+sDjfyBZ/CqkRbqtV4z8T5wweD8COZuAg/gAdRdD554gGEED5alalt4gHhRLMGbjyZhWBWWqQ0zzwCjaRuvMyWTGZole07AXroswT8/IK+hZjN6TMnSMdyQekIE0s4er3CotyobOUrwLPfDKpPgSbATkRupqaGb6QqN2HIw4amNmjJjJ7cy4eqGhAcJCQB7HQAx9FNKN+e0nJOyQcBkKIehiq6+MSnyfiGklqCdbk243PsoaYIT7caVLVzRUze2leBoGomGRu5kGFtKR1tkPHFTI9ccs5sLfGIYC1AmQFEK6PjYIsE7Sgh31EqHPlzCmdRHC9NWHsVhXC/RRAuACd1yGNhJoKWCYhj6icESnJGYpF9KYdinkhIKPfi1UPv/hf+XyvUJzpzsxUe8LMUpv6VoscGPUjXdLgm2sYSzwuh6qRyMFBhZh1x8DkOTzpE76SmcOSYknK8DHYhOliw/KKZ8PRFc9Hs0Zqg0SbYY2zS+e0LMD4RLR7PtgYIYauk0Spgt3iP8refP13eLjuAiv4M+8chKlue9nJj8jwgpsrZw/MKheKIrCf7ZBw==
  jobs:
    a4f44da169: dSJuEo
- runs:
    - exitCode: 0
      trace:
        brotli: GxkCAIzTFfcjnGwyiGpOZX82KbGuUmG+K2Cy6HSZ7RwnUxhstNvl3XUXSPLAJdolNOCAk/SGj5Kb1iy53KrzRToQbIE+0wnDSGiZtS2IpFByiCMtzYFwHNLscRD1c9gnbXRPs0M5DI0einsk6V5L/m/pJ2BrTdvCWVwuyzXbtvAWDThnrCezE7PfDg9mFfttJrfHmE3Xqtm1kWjOpReSjS6RfyGd2UnOexaSjaYKb24P2LKbgHRlkJz/Hg==
  jobs:
    44d56b6dd5: liNjv6
    77ba0d14d9: iXvLzg
- runs:
    - exitCode: 0
      trace:
        brotli: GxkIIORSp9Oq+xToJQO3PHXkKbJZJlIALTozDwUw6KdyO+n7v1SrFijkBY5BVYs1qY3a0v5GDisMRl3Gl0cIeR94AA8w5vvgqQ8wjOCBLEXbwgPEcyHBW6Z+wtBaLBMbFqIZRtM2XmdiWGloJPukgJNUluCfH7CPGOs0iaZtS91wQ+oJk0l7erxCwvcqmzpyMJfxYZVx8DjYiZobqamhm+kCjdhyMFFSGzVhxk5uZaqrGxweOCwCzK8EYA+tiuktyrUo1UwCP8OhCrpR7ycLo3cM4WhFBtNtGPcbECPwznQ3rubDED11Y1uoCppGoqGROxnGltDRVjMlcVMj1xwz2qKfPfQD2UQpjKJ55AAH78iBeSg1/qkczuArBmgzvYjDuJZoogVh4rczpDug9vW2h/znSUBVKkIlazpC9mNhAvz41yyuAEz+S6F/3rk1/OUjluUQWBfSzATEeOutJNjGHM6jptZSqAy9Ftahon4OQ7Oko8v0XEqlm8rhfE07Fh2e/0eRk0tJqFetJ4JzfEUdxE2XzAHGzpBfXpTpf4Sredv5YFkMd6kcV7h2/EYBn155vr6bO4Jzfgf+4JGSNuvDCgn7DxFhtNNw/0JVVjJdHvyzDw==
  jobs:
    629fe98e9d: Z5CdMY
- runs:
    - exitCode: 0
      trace:
        brotli: GyICCIzDOBb8USS7Tc3/2laqfx5y52glpWURldRh6YLInZ7Dv+JTawtbCzR5jGuJBRhCklk6OcDCw/9dgizBCjuR7wD4Ar8GLbQdYMziqkLwh3QEhsAfM1KoTYniRQl7Uf5h5c9RrGRtW45KOvtD9B8zfH8dA+ic2S7msd9CRU+W6L7o6TfQfxXBnSj+Xcst9ojZVI21rfIfaolRGSPpz8iyKM2nN/H1ajPbdtrJmSA6ZsY+exMf/OY=
  jobs:
    d701f7bfda: VBuezI
- runs:
    - exitCode: 0
      trace:
        brotli: GykJYMT/1Om06l7aBr+JWp468mTZLFPCCqD//6dmUACDHpX/btbqoLVwrE0Fa4GKUA15y7SO1+a0potLBycBT4XTdGjeVHhBv9sQABPYPYhAn2C5QgDZiNkME2SbWiIIIRumYtXUUuzV/oyoSjHLdqXQVJdTqX4n4KAiG0S3CfIWNru1d/Ui2+LgJ8hmLxy+jT5pS46Aw831yipsg/zSFGRljke5VrhkCDvzKqfUfdPimHDMV/22/XYSAtQ2PGF4QI9YXCWdRD45aeem6PUenFmDyeLQw/XehpoVcvPVdhSRmIWfuULXyLZyg6zKKylzhEmuXmq5X1iV4dnbElfshLSiFn8YqNOngyO4cNAESSWLzHEDuSBWhzxJy9VOkk0OgEZGN+EmgNYJ7YSsbE/oWiZMiqWTUBUzH+ipr424XC/zL4X3WWFJe/ORyUaO2KptacsQjvmZZDTLOG6GuZ0UDiPBxC7R9M/lcros0TV1npbvpnPc+qRTYjy9fthntGD9PutHiEpMv+mvlzzn4y2B0TsS8NVrz/3RZs5oU42gLwKW6BT2T66xxfqHGBlBwPN3i63JapUQ3SI=
  jobs:
    61b7d4826f: 2p45K-
- runs:
    - exitCode: 0
      trace:
        brotli: GzEDAIzUYs0Z7uT36nRa/X4KdJIMOJZHnnIBI6qAqcPSNXizQwEGhtu6j66F51zxUAMOPXNrUoHUS9CNm26nL4ly17/oegGAC6i+B/MC4wTQVd51CPFSalifliHhYpnlH7JLPSnSLn7PcmE0tlr+KmBb6Ar/X4BfULtn8k+XSz4ZdGMcLz2zPqelOIZGUNsn+GW4+ftdnTEihp+YhZO6FoWZnZMTewElKvXJyt04KLzMDG2HccGYutwb/KVdNBAA7xTeGVzwLEliijTy121r8Esf5M6mk3528tjxSAPUw356G8gndhrGfm4qcp3EIqcIMoq93CbfzFQSpk5hBW7a0Eba8ZdkqYB0mJlUYkS/DMagzPCGZvwjniEJM+oxjdO7Jpc8DJaXyo6mCOuoXdrxFhy2qQoIC8Mo71iLFgFkwH1Y8p17/qvOAwDqG4XHZawrEaI6Y45dkZDistMGdTHj/w7ede4z1DZ63ynzfhzbFQpur1NV0TcZ/zwgZJNuMs9CcEkb
  jobs:
    388f8f82a0: ps_TlM
- runs:
    - exitCode: 0
      trace:
        brotli: GzEDAIzUYs0Z7uT3ramy937S8iwckKyqZJUJHOIWMHVYugZvdijAwHBb99G18JwrHmrAoWduTSqQegm6cdPt9CVR7u4XXS8AcAvV96BvMc0AUxd9j5CslYHdaVkSLpZ58SG71JMi65P3vBBGU2fkrwK2hanx/y34BbV7Jv90tRazRQ/WxTowmxtaywtoBLV9gl+Gm78/NjkjZgSpLt3MsynKnYLcxA8pVVlAduElYennOnJcxi1j6nJv8JeO0UAAvFN4Z3DBsySJKdLIX7etwS99kHubTvbZyWPHIw1QD4f5bSCfOFmUBIVW5LmpTW4Z5pT4hUOBzlUaZW5ph17a0EY68pdkqYB0mJlUYsS/DMagzPCGZvwjniEJM+oxTfO7IY98DJaXypGmCOuoXTryFhy2VgWEhWGUj6xFiwAy4D6sxc49/9UUAQD1jcLjLjG1CFGdMceuSEhx2RuL+oTxfwfvpvAZahu9H5W+n6ZuhYLb61RV9DXjn0eEbNJD5lkILmkP
  jobs:
    b5a2e4f104: vlcJh8
- runs:
    - exitCode: 0
      trace:
        brotli: GzIGAMRKnVWtZh/IZ8JJ/yVXOZvlhOWxAvjzl7uKDjD0VN57///WpLVozxuborAMlkB6BilnqeAmE73A01RnUp5eQX0GKWBg1g+ROgbUgBR6LtdrGKjHmUY6hZ4LC25odfJgUdqyzHZd7zs5sadW2vqpgOumniO/G+AGZjMn8sFslIMgJV4YLFFa4KszUsa0YOTvL3Jyu3Eva2jd/EVYqMhUea5dGV6slIuOsX9R4/R+G7iUdJ4kvw5jauw2IlcGddyHnZN4PsNgVAbxAQEKdRU2F5REbBQsmixThtxhWhp+kYjkWmapPZLU9ivNAcP1zbBTxBevTepIOjYFfuOS38cd1aH0KHI6u0lav3fjoFFEZaJMjxCPNJqHJSpMqlwZAUlzsbAMM+4UxnRmWu+TGvaaAgoxeNinyixALM3xiTItYF107BbCohuTZVJQjSEB5a9RPjGw+q+lA2BYMQM9yU8xjVIJ5WlGo05K1PTY1u/iUoPwTKNF+MegZMSHAbB7C99NhO9mzFvGXWR9r6XtcdzevrSdT6VWhRSfBZi2W9sO485bGDjkSR0MJIvtW/x3cy00gXVJGombmSufLmvcLzPp25OXd+sqzv1H6x3/IhUHvBp3VVuo+VeCF3HxfrR/TCzYRn7PAQ==
  jobs:
    bc913959dd: oT_ZMF
- runs:
    - exitCode: 0
      trace:
        brotli: GzMCABwFbjvz8UQDG9uwNfaVEtdId/ss8BeJ6uzq2WsWna4+Tw9AUgmiFqRh2Jak138Xuv52hMsht9aki4ydiMH44S2arRdKmpQ+Uw9uO+XVN/NMWJzdRSOWxdXDMUynbl6nqR/HrubiqRun37bpcrqnOGv76tnYd8jGoHReXrNejIcpxK/jAeuEvRGczUdszHQAfYZZ74YbBUwba0HMcPhf27ntjKkQIcFSFIFlKN1xHVC1+SNcOg==
  jobs:
    d701f7bfda: dZZEnE
- runs:
    - exitCode: 0
      trace:
        brotli: GzsBwBwHdhvXxGDBNEm7x0MtchOz1dza6yv3Vvfo+RppCi0nWwZSs+h09dHJAcWUehLYwZOAWmsB59YWQuCEs4SqBgc6/oN2ECLTBRx0Qt6rCMDWHN7cb9dxBGozKvUjog3lU3iVSl31dmqLreS50XQXDPniMB7qSlNyHRH6M/GQhAF7QrKLiU09eQId
  jobs:
    7ca0c94af7: Om5rvm
    c86d4ef094: F9M6US
- runs:
    - exitCode: 0
      trace:
        brotli: GzsBwIzDuNnaKIrrJwZB4NZSZZfBWyTxItosOl19dHJAMaWeBHbwJKDWWsC5tYUQOOEsoarBgY74A+0QJKYLdDAvyN6UwwCkrd4xsrxHM09BmDYzRXkZoo3R+ZDOojTNPPe7qc+0FXp5aboLhnxxbGlSV5qCXEeE/mzYhRoSsI1CbRUTG5QnT6AD
  jobs:
    59b83e90ae: qzzjpW
- runs:
    - exitCode: 0
    - exitCode: 0
  jobs:
    6e4d5dda9f: 85eN8E yhpIU5
- runs:
    - exitCode: 0
  jobs:
    0040f5e647: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9Nsu1-
      9WSw8i Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P
      HzZpmG IB1qEu ITxfm- JIqAiG JkVbaB L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL Pu_Er9
      QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k
      cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF oe1m8N
      osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    10cffdad49: -5Sx9U 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 6_lpKj 7RcdL- 7p7eET 9Nsu1- 9WSw8i Aw6IhE
      BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG IB1qEu
      ITxfm- JIqAiG JkVbaB LIg3QD Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN OcIb4n PEziG- PTAWtL Pu_Er9 QKrZTC R16-Lm RnWnuM
      TPVZbN UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k cTSxnY dpY5IE eOkOPz
      ejUyVy g1LqiI gGD5Fh h8TyrL jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa
      tNwfMM u7tAEu wH5ILN wJxEcO zJsPcu
    23f9c5a9e4: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9Nsu1-
      9WSw8i Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P
      HzZpmG IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL
      Pu_Er9 QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh
      cT0Y6k cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF
      oe1m8N osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    2ed70144b0: 2odeg5 C17svv DVWdLJ Qpv-5n efLBMc fWCIqM g1LqiI gIegZj jSvQTM kGYfr5 uDzNMi vDcTTm
    388f8f82a0: -A6h5O -LRYqt 00M1_U 0h_ZCI 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5zePb6
      6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9n53Q8 Ax7HSG B0c8bL By_zKA Enq1WX FYxSAC G-lPtN HZr2sf H_iWvu
      I5tFg3 JvWwXP LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OHZRwF OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90 R3cBOF
      ROfdNb RT6hxG RWItWa THvqNa TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 XMn216 YAzLOd ZVs1B2 _QeVNI atm07y
      c-m3nr cWEu-O ckpuaM dipGsw gRXh1v gqBbP9 gzkRmG hwigt4 hzBaqQ iYT2OK ix2VaO jLdW8H k0Z8dq lrvy7y mH7xme mH9Tj7
      mQHe76 muVc90 n-MKqM nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk tReT7w ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa
    44d56b6dd5: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9Nsu1-
      9WSw8i Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P
      HzZpmG IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL
      Pu_Er9 QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh
      cT0Y6k cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF
      oe1m8N osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    49535f892b: 3PzF4e BwIZnO FIEswu I5tFg3 IK2oEK IXvIXO Oa3CDo PlL83J S1a3d_ URO9cx YAzLOd g0cU7e jpz3LP lRsjc4 nfdTM1
      oiA5rg s8hTte seEEwm v5MiaP
    4ee257a169: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9Nsu1-
      9WSw8i Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P
      HzZpmG IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL
      Pu_Er9 QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh
      cT0Y6k cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF
      oe1m8N osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    536a98ae00: -A6h5O -LRYqt 00M1_U 0h_ZCI 10-KqD 12szAg 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl
      5zePb6 6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9gtBBT 9n53Q8 AIK3Ae Ax7HSG B0c8bL By_zKA DW3ZGr Enq1WX
      FYxSAC G-lPtN GcpX4S HT_m-F HZr2sf H_iWvu I5tFg3 JvWwXP LwBIz- LxjQV8 M2F5Fp M3y4qw NaUBDk OBpO2w OHZRwF OcpJnO
      Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90 R3cBOF ROfdNb RT6hxG RWItWa RuP0M5 THvqNa TWb-PS UIC1L- UM86w- Ufimn0
      Via44e VqWiO7 W83Ar0 XMn216 YAzLOd ZVs1B2 _QeVNI atm07y c-m3nr cWEu-O ckpuaM dipGsw eBR73F eiN8un f7kPKY gRXh1v
      gqBbP9 gzkRmG hwigt4 hzBaqQ iE4DmH iYT2OK ix2VaO jLdW8H k0Z8dq kAnI-c lrvy7y mH9Tj7 mQHe76 muVc90 n-MKqM nQUgyE
      oF4mV6 pEdAQP pvId62 rBIhB5 sLA6Qk tReT7w ua0J1G w9C3nB wcSmO- x713HY xOXgVY xe4Hwa
    59b83e90ae: -2bRwF -6G3NA 09tkBw 4RRHUq 4TdXRD 5I-MsP 6m6HC1 9cmoIL 9quumT AE59fc AMeJCJ Aa00mK BBtaCp CMgHVN Cg65dY
      EAP9fn Eqcpg0 FGJbw5 FlnLrp FvN8lm G9pH3v HecxDX IxJOB3 JLsZ4t JouAEp JyI_gB LbTv2i MWeP7D MzsYfg NUrVm0 O8Ou5s
      Q82c6G RDuAOK Ratycv RsoSl5 UgE6Gp UlD13m UujYtq VQR7sA VsH5kn WSNYli WyprTY X2VNIj YM8wek YbUNdt YgGhj1 Yhe-X6
      YpKffc YvXAAP Zd-EwD _2kGP4 aTyIx8 cJ6oaW cK2xWQ clbMUj fLY0u3 fOsH6g g6Ov8d gdyiAi h7A5QF hpI4g3 hqF9H6 ja3tuH
      k-HHc1 ku-GH4 lHaXeV mjZfq4 nkxGex oo7dWt rmQvSg rpr2xb s6e7Ij sM8PBM sn50pK tmmMkp ukP-w_ vAwqu0 vdPiFA w1XfCG
      w4hMli wJ7HM1 wjhtL- wlgfi5 xZl5UL y0y-2o y8u3jY yclH8T ykl1gj z604kY zS66XP
    61b7d4826f: -A6h5O -LRYqt 00M1_U 0h_ZCI 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5zePb6 6HHCuW
      6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 97NpwS 99MzlJ 9n53Q8 Ax7HSG B0c8bL By_zKA Ct4RUM E5nSwC Enq1WX FYxSAC
      G-lPtN HZr2sf H_iWvu I5tFg3 JvWwXP KpPG9X LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OHZRwF OcpJnO Osk_4p PBehbN PQLRzX
      PlL83J QTXvXF QiQy90 R3cBOF ROfdNb RT6hxG RWItWa Rh_c9g RkhR00 THvqNa TWb-PS UIC1L- UM86w- Ufimn0 UgQ0x8 Via44e
      VqWiO7 W83Ar0 WMooAd WqQhT_ XMn216 YAzLOd YNDCF_ ZVs1B2 _QeVNI aNCk-P atm07y c-m3nr ckpuaM dipGsw gRXh1v gqBbP9
      gzkRmG hoxmIn hwigt4 hzBaqQ iYT2OK is_ech ix2VaO jLdW8H k0Z8dq lGjjJ6 lrvy7y mH7xme mH9Tj7 mQHe76 muVc90 n-MKqM
      nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk tReT7w uY57Gy ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa xo6xt4 yChBeL
    629fe98e9d: -A6h5O -LRYqt 00M1_U 0h_ZCI 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5zePb6
      6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9n53Q8 Ax7HSG B0c8bL By_zKA Enq1WX FYxSAC G-lPtN HZr2sf H_iWvu
      I5tFg3 JvWwXP LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OHZRwF OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90 R3cBOF
      ROfdNb RT6hxG RWItWa THvqNa TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 XMn216 YAzLOd ZVs1B2 _QeVNI atm07y
      c-m3nr cWEu-O ckpuaM dipGsw gRXh1v gqBbP9 gzkRmG hwigt4 hzBaqQ iYT2OK ix2VaO jLdW8H k0Z8dq lrvy7y mH7xme mH9Tj7
      mQHe76 muVc90 n-MKqM nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk tReT7w ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa
    6b180a7c6a: TS8NKW U-RLi4 mGC-49
    6e4d5dda9f: -A6h5O -LRYqt 00M1_U 0h_ZCI 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5zePb6
      6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9n53Q8 Ax7HSG B0c8bL By_zKA Enq1WX FYxSAC G-lPtN HZr2sf H_iWvu
      I5tFg3 JvWwXP LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OHZRwF OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90 R3cBOF
      ROfdNb RT6hxG TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 XMn216 YAzLOd ZVs1B2 _QeVNI atm07y c-m3nr cWEu-O
      ckpuaM dipGsw gRXh1v gqBbP9 gzkRmG hwigt4 hzBaqQ iYT2OK ix2VaO jLdW8H k0Z8dq lrvy7y mH7xme mH9Tj7 mQHe76 muVc90
      n-MKqM nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk tReT7w ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa
    716629b0e5: -5Sx9U 03DUx5 0SiR-t 0YxKyH 0jjnr3 0q3XMa 1NBhRK 1mWPPQ 1xYvlG 2qiWeR 33u6C- 3D8yKx 3oKctV 3t-qtC 49WM1P
      5N_bkb 6_lpKj 7RcdL- 7p7eET 8SmkIN 8pG_S7 97yFqr 9Nsu1- 9WSw8i Aw6IhE BE6LW1 BHAy7s BJAAI7 BJVPFZ BQAwgM CFJ7oo
      CG8qcv CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GIVd2O GRGkfA GigSzb H9L2Ne Hom77P HzZpmG IB1qEu ITxfm- JIqAiG JQaQuJ
      Jh10bq Ji1rn_ JkVbaB KF3U1H LIg3QD LbO2KM Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN OcIb4n PEziG- PTAWtL PU6uIM PqHdP1
      Pu_Er9 QKrZTC R16-Lm RnWnuM TPVZbN UOhbS9 UmCRk8 UyCXTu W-hhbx WqVBO_ Z7Lyta ZJJZr5 ZYNqtT ZpYX5e _4tJBx _brkri
      _eu2JJ _ksT2S aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k cTSxnY dTnygp dpY5IE dxj-zg eOkOPz ejUyVy ekjqWS g1LqiI gGD5Fh
      gJXPzy gTiCj4 h8TyrL iF8-ao iJBDFd ia7wSv jGG7Az jRy0_R jmUPUg jrU3_W jtYT7Y kX9zSD kazXGd kiEm84 lLcnfS lmCfVF
      qKv2YM qSrFbz qu_mvV rEoesE sF17j3 s_V7ul sovg8Q syLfhC t8Cnzd tJZUBa tNwfMM twZFVd u7tAEu voKm23 vz3LYX wH5ILN
      wJxEcO yIC1PA y_-mVu z3ngS_ zJsPcu
    77ba0d14d9: -5Sx9U 03DUx5 0SiR-t 0YxKyH 0jjnr3 0q3XMa 1NBhRK 1mWPPQ 2qiWeR 33u6C- 3D8yKx 3oKctV 3t-qtC 49WM1P 5N_bkb
      6_lpKj 7RcdL- 7p7eET 8SmkIN 8pG_S7 97yFqr 9Nsu1- 9WSw8i Aw6IhE BE6LW1 BHAy7s BJAAI7 BJVPFZ BQAwgM CFJ7oo CG8qcv
      CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GIVd2O GRGkfA GigSzb H9L2Ne Hom77P HzZpmG IB1qEu ITxfm- JIqAiG JQaQuJ Jh10bq
      Ji1rn_ JkVbaB KF3U1H LIg3QD LbO2KM Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN OcIb4n PEziG- PTAWtL PU6uIM PqHdP1 Pu_Er9
      QKrZTC R16-Lm RnWnuM TPVZbN UOhbS9 UmCRk8 UyCXTu W-hhbx WqVBO_ Z7Lyta ZJJZr5 ZY77yL ZYNqtT ZpYX5e _4tJBx _brkri
      _eu2JJ _ksT2S aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k cTSxnY dTnygp dpY5IE dxj-zg eOkOPz ejUyVy ekjqWS g1LqiI gGD5Fh
      gJXPzy gTiCj4 h8TyrL hfbfn3 iF8-ao iJBDFd ia7wSv jGG7Az jRy0_R jmUPUg jrU3_W jtYT7Y kX9zSD kazXGd kiEm84 lLcnfS
      lmCfVF qKv2YM qSrFbz qu_mvV rEoesE sF17j3 s_V7ul sovg8Q syLfhC t8Cnzd tJZUBa tNwfMM twZFVd u7tAEu voKm23 vz3LYX
      wH5ILN wJxEcO yIC1PA y_-mVu z3ngS_ zJsPcu
    792304dc59: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9Nsu1-
      9WSw8i Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P
      HzZpmG IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL
      Pu_Er9 QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh
      cT0Y6k cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF
      oe1m8N osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    7badbda947: -5Sx9U 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 6_lpKj 7RcdL- 7p7eET 9Nsu1- 9WSw8i Aw6IhE
      BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P HzZpmG IB1qEu
      ITxfm- JIqAiG JkVbaB LIg3QD Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN OcIb4n PEziG- PTAWtL Pu_Er9 QKrZTC R16-Lm RnWnuM
      TPVZbN UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k cTSxnY dpY5IE eOkOPz
      ejUyVy g1LqiI gGD5Fh h8TyrL jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa
      tNwfMM u7tAEu wH5ILN wJxEcO zJsPcu
    7ca0c94af7: -2bRwF -6G3NA 09tkBw 4RRHUq 4TdXRD 5I-MsP 5ojEIr 6m6HC1 9_UoE8 9cmoIL 9quumT AE59fc AMeJCJ Aa00mK BBtaCp
      CMgHVN Cg65dY EAP9fn Eqcpg0 FGJbw5 FlnLrp FvN8lm G9pH3v HecxDX IxJOB3 JLsZ4t JouAEp JyI_gB LbTv2i MWeP7D MzsYfg
      NUrVm0 O8Ou5s Q82c6G RDuAOK Ratycv RsoSl5 UgE6Gp UlD13m UujYtq VQR7sA VsH5kn WSNYli WyprTY X2VNIj YM8wek YbUNdt
      YgGhj1 Yhe-X6 YpKffc YvXAAP Zd-EwD _2kGP4 a9I_At aTyIx8 cJ6oaW cK2xWQ clbMUj fLY0u3 fOsH6g g6Ov8d gdyiAi h5002A
      h7A5QF hpI4g3 hqF9H6 ja3tuH k-HHc1 ku-GH4 lHaXeV mjZfq4 nkxGex oo7dWt rmQvSg rpr2xb s6e7Ij sM8PBM sn50pK tmmMkp
      ukP-w_ vAwqu0 vdPiFA w1XfCG w4hMli wJ7HM1 wjhtL- wlgfi5 xZl5UL y0y-2o y8u3jY yclH8T ykl1gj z604kY zS66XP zuBBIC
    7e07660ae8: -5Sx9U 0SiR-t 3D8yKx 49WM1P 7p7eET 9WSw8i Aw6IhE DVWdLJ GFsmZR GigSzb Hom77P HzZpmG OcIb4n PEziG- UOhbS9
      ZpYX5e _eu2JJ _ksT2S b6_cBr bFXmxM bysxIh dpY5IE ejUyVy g1LqiI h8TyrL jRy0_R jmUPUg kiEm84 qKv2YM wH5ILN zJsPcu
    82e3723b88: -A6h5O -LRYqt 00M1_U 0h_ZCI 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5zePb6
      6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9n53Q8 Ax7HSG B0c8bL By_zKA Enq1WX FYxSAC G-lPtN HZr2sf H_iWvu
      I5tFg3 JvWwXP LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OHZRwF OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90 R3cBOF
      ROfdNb RT6hxG RWItWa THvqNa TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 XMn216 YAzLOd ZVs1B2 _QeVNI atm07y
      c-m3nr cWEu-O ckpuaM dipGsw gRXh1v gqBbP9 gzkRmG hwigt4 hzBaqQ iYT2OK ix2VaO jLdW8H k0Z8dq lrvy7y mH7xme mH9Tj7
      mQHe76 muVc90 n-MKqM nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk tReT7w ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa
    83b879397d: -A6h5O -LRYqt 00M1_U 0Ek881 0da9Kq 0h_ZCI 10-KqD 1owvXn 2AYzmr 2Aj928 2RRxiX 2U7sSa 2w9gHE 3MGMfJ 4bHOVk
      4jNAFo 4jg1te 4yGwG3 54gBMT 5NA8IB 5zePb6 643fSE 6KZtbL 6lkVcw 6qbf5F 6rE2R7 70dl7x 75S9QW 7AibZ6 7nRH1C 7vmJAP
      99MzlJ 9davNO 9n53Q8 AfXyrk AlsVsB Ax7HSG B-IX84 B0c8bL B4WYeA By_zKA Enq1WX Er8joa Ev7JWc FGFOr- FYxSAC G-lPtN
      H_iWvu HfRXeI I5tFg3 KELaBT LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OOOeSO OWVvFL OcpJnO Osk_4p PQLRzX PlL83J QTXvXF
      QiQy90 R3cBOF ROfdNb RT6hxG S8uI7G TWM70y TWb-PS TuGFA6 UIC1L- UM86w- Ufimn0 VFR5HQ Via44e VqWiO7 Vz1GRB W83Ar0
      X0-yNj X1LvlE XMn216 YAzLOd YQXgX1 _Csyns _QeVNI aXik1b atm07y bYPWVI bzXRbO c-m3nr ckpuaM dipGsw fQ3fLA fYdYiq
      g26MTT gRXh1v glvsD2 gqBbP9 gxKkJw gzkRmG hwigt4 hzBaqQ i1ClGd iYT2OK ix2VaO jLdW8H jNAMTQ jsxRL4 k0Z8dq lrvy7y
      mH9Tj7 mQHe76 muVc90 n-MKqM n8KALl nQUgyE ns9Bq0 nxIm9E op0IaO pBCfN9 pEdAQP pjuFkS pvId62 rBIhB5 sLA6Qk sLin_-
      tReT7w ua0J1G vV1QVJ vjzO9F wcSmO- x713HY xLEbc9 xOXgVY xe4Hwa xrb-Ew yKeI_Z yxzXIo
    898a408604: -A6h5O -LRYqt 00M1_U 0h_ZCI 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5zePb6
      6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9n53Q8 Ax7HSG B0c8bL By_zKA Enq1WX FYxSAC G-lPtN HZr2sf H_iWvu
      I5tFg3 LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OHZRwF OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90 R3cBOF ROfdNb
      RT6hxG RWItWa THvqNa TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 XMn216 YAzLOd _QeVNI atm07y c-m3nr cWEu-O
      ckpuaM dipGsw gRXh1v gqBbP9 gzkRmG hwigt4 hzBaqQ iYT2OK ix2VaO jLdW8H k0Z8dq lrvy7y mH7xme mH9Tj7 mQHe76 muVc90
      n-MKqM nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk tReT7w ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa
    8c73e0039f: -A6h5O -LRYqt 00M1_U 0h_ZCI 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5zePb6
      6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9n53Q8 Ax7HSG B0c8bL By_zKA Enq1WX FYxSAC G-lPtN HZr2sf H_iWvu
      I5tFg3 JvWwXP LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OHZRwF OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90 R3cBOF
      ROfdNb RT6hxG TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 XMn216 YAzLOd ZVs1B2 _QeVNI atm07y c-m3nr cWEu-O
      ckpuaM dipGsw gRXh1v gqBbP9 gzkRmG hwigt4 hzBaqQ iYT2OK ix2VaO jLdW8H k0Z8dq lrvy7y mH7xme mH9Tj7 mQHe76 muVc90
      n-MKqM nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk tReT7w ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa
    8e3b2772a6: 3PzF4e 6Qsr3G BwIZnO FIEswu I5tFg3 IK2oEK IXvIXO Oa3CDo PNsron PlL83J S1a3d_ XkpH1K YAzLOd elPf6U g0cU7e
      lRsjc4 nhZ0No oiA5rg tMCTwb v5MiaP x4TGau y8uL86
    9263c4d975: -AcD2W 0BboB9 1wStrB 2q59-s 3ahOyB 3bIUT6 3eiiHZ 59kjkv 6jWgrM 6kG1TM 77VEC_ 84xDA4 9AqRIs 9WRTAx 9tX6M-
      Atc9jg E2riGn FDFb8f FnlEjH GcGYUo Hx1tox I4j7tu JQZOFC JTRaSh Jh-DjL KTsFQ3 KrlNMi L6pXX4 LqyqLu MdTcQz N1weZI
      OM9pLB S6SCAN TAaaMb TJw6Eh TpWxGP UJ8zeH V3nLrm WM0vE_ WW6B05 WWVSg4 WaGChL WoYinW WuWdn9 XhlRoE _VVfwd aOoV4I
      bAXYWp bGXA8G c5leyY cAUZK1 cRfICV dMUhBK dvWnPB e01yT_ eNmDWU es_D_W fL2m-n fNHNBR fVTz0H g0bI69 gHjda1 g_qYbc
      hZOMON isQ5gy ixE6iu j92um6 jRvk-C jWSb_t mcD_wI mlpHg2 nDRYT0 oBfqHf oFDh29 oY4SmZ otLvcL pnnW3u qxnsEx vI5XOr
      wF7op0 x5nqYd xQGmhp yDp5yd yORFos yTnCp9 yeV9f6 ynv5Xg yxirMD zRXDMq zhqj0Z
    a4f44da169: -A6h5O -LRYqt -fDKM5 00M1_U 0h_ZCI 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl
      5zePb6 6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9n53Q8 Ax7HSG B0c8bL By_zKA Enq1WX FYxSAC G-lPtN HZr2sf
      H_iWvu I5tFg3 JvWwXP LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OHZRwF OOOeSO OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF
      QiQy90 R3cBOF ROfdNb RT6hxG RWItWa THvqNa TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 X1LvlE XMn216 XyywZz
      YAzLOd ZVs1B2 _QeVNI atm07y c-m3nr cWEu-O ckpuaM dipGsw gRXh1v gqBbP9 gzkRmG hwigt4 hzBaqQ iYT2OK ix2VaO jLdW8H
      k0Z8dq lrvy7y mH7xme mH9Tj7 mQHe76 muVc90 n-MKqM nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk tReT7w ua0J1G vvxjlr wcSmO-
      x713HY xOXgVY xe4Hwa
    a544a4bd35: -5Sx9U 03DUx5 0SiR-t 0YxKyH 0jjnr3 0q3XMa 1NBhRK 1mWPPQ 2qiWeR 33u6C- 3D8yKx 3oKctV 3t-qtC 49WM1P 5N_bkb
      6_lpKj 7RcdL- 7p7eET 8SmkIN 8pG_S7 97yFqr 9Nsu1- 9WSw8i Aw6IhE BE6LW1 BHAy7s BJAAI7 BJVPFZ BQAwgM CFJ7oo CG8qcv
      CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GIVd2O GRGkfA GigSzb H9L2Ne Hom77P HzZpmG IB1qEu ITxfm- JIqAiG JQaQuJ Jh10bq
      Ji1rn_ JkVbaB KF3U1H LIg3QD LbO2KM Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN OcIb4n PEziG- PTAWtL PU6uIM PqHdP1 Pu_Er9
      QKrZTC R16-Lm RnWnuM UOhbS9 UmCRk8 UyCXTu W-hhbx WqVBO_ Z7Lyta ZJJZr5 ZYNqtT ZpYX5e _4tJBx _brkri _eu2JJ _ksT2S
      aLVAqP b6_cBr bysxIh cT0Y6k cTSxnY dTnygp dpY5IE dxj-zg eOkOPz ejUyVy ekjqWS g1LqiI gGD5Fh gJXPzy gTiCj4 h8TyrL
      iF8-ao ia7wSv jGG7Az jRy0_R jmUPUg jrU3_W jtYT7Y kX9zSD kazXGd kiEm84 lLcnfS lmCfVF qKv2YM qSrFbz qu_mvV rEoesE
      sF17j3 s_V7ul sovg8Q syLfhC t8Cnzd tJZUBa tNwfMM twZFVd u7tAEu voKm23 wH5ILN wJxEcO yIC1PA y_-mVu z3ngS_ zJsPcu
    a8bc4f264f: TS8NKW U-RLi4 mGC-49
    ab0e89f0be: --1FhN -SC6R2 -ZEcCs -ovk4o 0Qfz1O 0Z9M5c 2LI2-M 4VnTzg 4kowrC 5TgXrC 7JW-1p 7ywM8x 7zGDnR 8HfpzR 8_o5A4
      8ydlb6 8zA59b Aw3xz4 BMJj38 BgoP9B CnJxwy D1rooB DBKiJs FGmGn1 FK1Axq G-OOVD GLFcmT HJIql9 IQylup K0f30w M1EfK3
      M_B-zJ MlGXUn O0QBmW OaiA1E PxGh6w PzHfeb QGVW5R RwF2Ol SQQIhh SuJ0X6 TEXtax Tu4qjc V7XA_6 WLcS_b XL4YvI YBI8Ie
      YYdsSa YmTk2_ ZCCMcw _kBtCU bP4TWV bY7B5T cxIpvz daOaPR e34BDo f-x5Fy fJLbez fc7fbF g_lYej gyrmSf hD0GgW iC5T1Z
      je8uAP kT2D6m lhBEZh mJmx6F ocAHEm pnw0_3 q3d90u qKv2YM r1RNmQ rUnTgL rk9EL8 rnvw4B rw0RNZ saP7hQ tVjd0y vD2e6v
      vblla1 vkPqtm vqg5vQ wxFFU1 wzJgjG xC63gY
    ab41ac6a4b: -A6h5O -LRYqt 00M1_U 0Ek881 0da9Kq 0h_ZCI 10-KqD 1owvXn 2AYzmr 2Aj928 2RRxiX 2U7sSa 2w9gHE 3MGMfJ 4bHOVk
      4jNAFo 4jg1te 4yGwG3 54gBMT 5NA8IB 5zePb6 643fSE 6KZtbL 6lkVcw 6qbf5F 6rE2R7 70dl7x 75S9QW 7AibZ6 7nRH1C 7vmJAP
      99MzlJ 9davNO 9n53Q8 AfXyrk AlsVsB Ax7HSG B-IX84 B0c8bL B4WYeA By_zKA Enq1WX Er8joa Ev7JWc FGFOr- FYxSAC G-lPtN
      H_iWvu HfRXeI I5tFg3 KELaBT LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OOOeSO OWVvFL OcpJnO Osk_4p PQLRzX PlL83J QTXvXF
      QiQy90 R3cBOF ROfdNb RT6hxG S8uI7G TWM70y TWb-PS TuGFA6 UIC1L- UM86w- Ufimn0 VFR5HQ Via44e VqWiO7 Vz1GRB W83Ar0
      X0-yNj X1LvlE XMn216 YAzLOd YQXgX1 _Csyns _QeVNI aXik1b atm07y bYPWVI bzXRbO c-m3nr ckpuaM dipGsw fQ3fLA fYdYiq
      g26MTT gRXh1v glvsD2 gqBbP9 gxKkJw gzkRmG hwigt4 hzBaqQ i1ClGd iYT2OK ix2VaO jLdW8H jNAMTQ jsxRL4 k0Z8dq lrvy7y
      mH9Tj7 mQHe76 muVc90 n-MKqM n8KALl nQUgyE ns9Bq0 nxIm9E op0IaO pBCfN9 pEdAQP pjuFkS pvId62 rBIhB5 sLA6Qk sLin_-
      tReT7w ua0J1G vV1QVJ vjzO9F wcSmO- x713HY xLEbc9 xOXgVY xe4Hwa xrb-Ew yKeI_Z
    b5a2e4f104: -A6h5O -LRYqt 00M1_U 0h_ZCI 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5zePb6
      6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9n53Q8 Ax7HSG B0c8bL By_zKA Enq1WX FYxSAC G-lPtN HZr2sf H_iWvu
      I5tFg3 JvWwXP LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OHZRwF OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90 ROfdNb
      RT6hxG RWItWa THvqNa TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 XMn216 YAzLOd ZVs1B2 _QeVNI atm07y c-m3nr
      cWEu-O ckpuaM dipGsw gRXh1v gqBbP9 gzkRmG hwigt4 hzBaqQ iYT2OK ix2VaO jLdW8H k0Z8dq lrvy7y mH7xme mH9Tj7 mQHe76
      muVc90 n-MKqM nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk tReT7w ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa
    b907b7e66e: 9TowFI
    ba5ce769c8: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9Nsu1-
      9WSw8i Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P
      HzZpmG IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL
      Pu_Er9 QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh
      cT0Y6k cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF
      oe1m8N osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    bc913959dd: 0zrmfy 3PzF4e 3bx-4y 568umG BwIZnO I5tFg3 IK2oEK IXvIXO Oa3CDo PNsron PlL83J S1a3d_ YAzLOd ZgSEVG a5isqI
      at5yNm eEKXrq g0cU7e lRsjc4 oiA5rg v5MiaP x4TGau
    bf251d4c1e: 04r5mT 0G1qtU 0aYzPg 0zKC7E 1Zy3cz 1cCf5N 1gOFDV 24M2zU 3GxGJ5 3Hy_-I 3Q67-X 3RvW9W 4ybWCg 5kS9Bz 5uP66t
      5zNHGj 66SeCp 6LxZdE 7kPM__ ATi_ew BRt3XC E8mjPu FPF9Od FYXw33 Gu9EN- HiMcJn HlVlh0 HzMK1t Ii0lWj JFoYVt Jmirrb
      JrswkN KA_sFo KB_nA9 LABDh6 LK7LOs MfsvGk N4tZZA NTHyJL ObNUFy OcVM-j PTOTcY Qlmkz- QyOKhW SKagZt SMR7RG SWYTRn
      TO5ISy TkPmSj Ts4qZY V073ZB W9QVNN W_0A6i XbDEPv YYq6qd YbFvBl _78Z6b ciH0a_ dcssF1 dgYs9T eJmQX9 g1AHkl gDcPW5
      gLjU2s giZ-0O h1_ohr h9eiAL hZBcSB i702Pv ijQzpu iosy1v jSPVEp k45-U4 n2iz19 nRj_xe n_tgO3 p6CQ4z pHcnB6 pHrr9t
      pixqtp qSFxlL qde880 sr0kdZ v7Gi6A vnE1sS wCzPWc wNL-hQ xYkjVv yJr5Nj yKXYXl yrwnpG z7VIAr
    c383a2dada: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9Nsu1-
      9WSw8i Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P
      HzZpmG IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL
      Pu_Er9 QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh
      cT0Y6k cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF
      oe1m8N osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    c86d4ef094: -2bRwF -6G3NA 09tkBw 4RRHUq 4TdXRD 5I-MsP 5ojEIr 6m6HC1 9cmoIL 9quumT AE59fc AMeJCJ Aa00mK BBtaCp CMgHVN
      Cg65dY EAP9fn Eqcpg0 FGJbw5 FlnLrp FvN8lm G9pH3v HecxDX IxJOB3 JLsZ4t JouAEp JyI_gB LbTv2i MWeP7D MzsYfg NUrVm0
      O8Ou5s Q82c6G RDuAOK Ratycv RsoSl5 UgE6Gp UlD13m UujYtq VQR7sA VsH5kn WSNYli WyprTY X2VNIj YM8wek YbUNdt YgGhj1
      Yhe-X6 YpKffc YvXAAP Zd-EwD _2kGP4 a9I_At aTyIx8 cJ6oaW cK2xWQ clbMUj fLY0u3 fOsH6g g6Ov8d gdyiAi h7A5QF hpI4g3
      hqF9H6 ja3tuH k-HHc1 ku-GH4 lHaXeV mjZfq4 nkxGex oo7dWt rmQvSg rpr2xb s6e7Ij sM8PBM sn50pK tmmMkp ukP-w_ vAwqu0
      vdPiFA w1XfCG w4hMli wJ7HM1 wjhtL- wlgfi5 xZl5UL y0y-2o y8u3jY yclH8T ykl1gj z604kY zS66XP zuBBIC
    cf72c3dd4a: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9Nsu1-
      9WSw8i Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P
      HzZpmG IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL
      Pu_Er9 QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh
      cT0Y6k cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL iRjDUC jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84
      lmCfVF oe1m8N osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    d701f7bfda: -5Sx9U 03DUx5 0SiR-t 0YxKyH 0jjnr3 0q3XMa 1NBhRK 1mWPPQ 2qiWeR 33u6C- 3D8yKx 3oKctV 3t-qtC 49WM1P 5N_bkb
      6_lpKj 7RcdL- 7p7eET 8SmkIN 8pG_S7 97yFqr 9Nsu1- 9WSw8i Aw6IhE BE6LW1 BHAy7s BJAAI7 BJVPFZ BQAwgM CFJ7oo CG8qcv
      CW-6d8 DBb5rO DVWdLJ Dn48-m EkaQLQ GFsmZR GIVd2O GRGkfA GigSzb H9L2Ne Hom77P HzZpmG IB1qEu ITxfm- JIqAiG JQaQuJ
      Jh10bq Ji1rn_ JkVbaB K1WIRa KF3U1H LIg3QD LbO2KM Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN OcIb4n PEziG- PTAWtL PU6uIM
      PqHdP1 Pu_Er9 QKrZTC R16-Lm RnWnuM TPVZbN UOhbS9 UmCRk8 UyCXTu W-hhbx WqVBO_ Z7Lyta ZJJZr5 ZYNqtT ZpYX5e _4tJBx
      _Vnmhp _brkri _eu2JJ _ksT2S aLVAqP b6_cBr bFXmxM bysxIh cT0Y6k cTSxnY dTnygp dpY5IE dxj-zg eOkOPz ejUyVy ekjqWS
      g1LqiI gGD5Fh gJXPzy gTiCj4 h8TyrL iF8-ao ia7wSv jGG7Az jRy0_R jmUPUg jrU3_W jtYT7Y kX9zSD kazXGd kiEm84 lLcnfS
      lmCfVF pcGZ6F qKv2YM qSrFbz qu_mvV rEoesE sF17j3 s_V7ul sovg8Q syLfhC t8Cnzd tJZUBa tNwfMM twZFVd u7tAEu uCY3WV
      voKm23 wH5ILN wJxEcO yIC1PA y_-mVu z3ngS_ zJsPcu
    df2a9f8fe3: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9Nsu1-
      9WSw8i Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P
      HzZpmG IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL
      Pu_Er9 QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh
      cT0Y6k cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF
      oe1m8N osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    e1d9a62172: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9Nsu1-
      9WSw8i Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P
      HzZpmG IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL
      Pu_Er9 QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh
      cT0Y6k cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF
      oe1m8N osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    e553df6687: 0zrmfy 3PzF4e 3bx-4y 568umG BwIZnO I5tFg3 IK2oEK IXvIXO Oa3CDo PNsron PlL83J QZxezS S1a3d_ YAzLOd ZgSEVG
      a5isqI at5yNm eEKXrq g0cU7e lRsjc4 oiA5rg s6YpaJ v5MiaP x4TGau xonz2- zoJjH-
    ecc80f989e: -5Sx9U 09HdZL 0SiR-t 0YxKyH 0jjnr3 1NBhRK 3D8yKx 3oKctV 3t-qtC 49WM1P 5sulUt 6_lpKj 7RcdL- 7p7eET 9Nsu1-
      9WSw8i Aw6IhE BE6LW1 BHAy7s BJAAI7 BQAwgM CFJ7oo CW-6d8 DBb5rO DVWdLJ EkaQLQ GFsmZR GRGkfA GigSzb H9L2Ne Hom77P
      HzZpmG IB1qEu ITxfm- JIqAiG JkVbaB LIg3QD L_0IE6 Lwbaba Mi6XiJ Msl3He MtG42G N7X2NN NOWW-- OcIb4n PEziG- PTAWtL
      Pu_Er9 QKrZTC R16-Lm RnWnuM UOhbS9 UyCXTu ZYNqtT ZpYX5e _brkri _eu2JJ _ksT2S aJpjlw aLVAqP b6_cBr bFXmxM bysxIh
      cT0Y6k cTSxnY dfl1JX dpY5IE eOkOPz ejUyVy g1LqiI gGD5Fh h8TyrL jA6Xby jRy0_R jmUPUg jrU3_W jtYT7Y kiEm84 lmCfVF
      oe1m8N osSor2 qKv2YM qu_mvV rEoesE s_V7ul t8Cnzd tJZUBa tNwfMM u7tAEu wH5ILN wJxEcO yEG6CL zJsPcu
    fb62ffbbc2: -A6h5O -LRYqt 00M1_U 0h_ZCI 10-KqD 1owvXn 2Aj928 2U7sSa 3MGMfJ 4jNAFo 4jg1te 4yGwG3 5NA8IB 5SNuPl 5zePb6
      6KZtbL 6lkVcw 6rE2R7 70dl7x 7AibZ6 7vmJAP 99MzlJ 9n53Q8 Ax7HSG B0c8bL By_zKA Enq1WX FYxSAC G-lPtN HZr2sf H_iWvu
      I5tFg3 JvWwXP LwBIz- LxjQV8 M2F5Fp M3y4qw OBpO2w OHZRwF OcpJnO Osk_4p PBehbN PQLRzX PlL83J QTXvXF QiQy90 R3cBOF
      ROfdNb RT6hxG RWItWa THvqNa TWb-PS UIC1L- UM86w- Ufimn0 Via44e VqWiO7 W83Ar0 XMn216 YAzLOd ZVs1B2 _QeVNI atm07y
      c-m3nr cWEu-O ckpuaM dipGsw gRXh1v gqBbP9 gzkRmG hwigt4 hzBaqQ iYT2OK ix2VaO jLdW8H k0Z8dq lrvy7y mH7xme mH9Tj7
      mQHe76 muVc90 n-MKqM nQUgyE pEdAQP pvId62 rBIhB5 sLA6Qk tReT7w ua0J1G vvxjlr wcSmO- x713HY xOXgVY xe4Hwa
- runs:
    - exitCode: 1
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G9QCAIzDdKM9X5RwbTaZGXMqm/u2A8pIkVIFhmbR6epjuVMKA0vpWtQekqAFmjxIbdUnT555knPzXvymjmL0VBAVeYZ1BoELoM/wAfICog7cJAEwK7+GMiyzDogJGztux6Z++GYnZuu4HOR5XLPfmpVzqwM09AuwPVEelXSt6DaAUU+HbhPuuED4u7J9ldK18mjjR5QSC5en5VduQdeS5HnBM7aJ26RkEBMXXEsgpqV5+cdahvbnxeUP3XFYw87dAyOXj+atgy6+NlzXzeb/YEW9ZfRABw==
  jobs:
    7badbda947: BBMhHF h6ympX
- runs:
    - exitCode: 1
      stderr: |
        Blocked: recursive delete
  jobs:
    7badbda947: 03DUx5 0q3XMa 1mWPPQ 2qiWeR 33u6C- 5N_bkb 8SmkIN 8pG_S7 97yFqr BJVPFZ CG8qcv GIVd2O JQaQuJ Jh10bq Ji1rn_
      KF3U1H LbO2KM PJ71n7 PU6uIM PqHdP1 UmCRk8 W-hhbx WqVBO_ XrmsmJ Z7Lyta ZJJZr5 _4tJBx dTnygp dxj-zg ekjqWS gJXPzy
      gTiCj4 iF8-ao iJBDFd ia7wSv jGG7Az kX9zSD kazXGd lLcnfS qSrFbz sF17j3 sovg8Q syLfhC twZFVd voKm23 vz3LYX yIC1PA
      y_-mVu z3ngS_
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 0, in <module>
          File "/home/dev/project/.claude/hooks/guard.py", line 0, in <module>
          File "<string>", line 176, in on_start
          File "/home/dev/project/.claude/hooks/guard.py", line 3, in <module>
            if "rm -rf" in json.loads(sys.stdin.buffer.read())["tool_input"]["command"]:
                           ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^
        KeyError: 'tool_input'
      trace:
        brotli: G54AwIzDuNnaKIrrJwZBtLlpjZvDJ9pGaXhSFBJfNAOpWXS6+jjGifjgy4C3wG7XsDH2OktM+J9oQdiBHniANWTkWAqgPQ30tPVmq+cmNkqInxQt4u6iM0TJZs+QNLUH1xaNOwD8Y3Wtw3U=
  jobs:
    59b83e90ae: kJevVi
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 0, in <module>
          File "/home/dev/project/.claude/hooks/guard.py", line 0, in <module>
          File "<string>", line 176, in on_start
          File "/home/dev/project/.claude/hooks/guard.py", line 3, in <module>
            if "rm -rf" in json.loads(sys.stdin.buffer.read())["tool_input"]["command"]:
                           ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^
        KeyError: 'command'
      trace:
        brotli: G54AwIzDuNnaKIrrJwZBtLlpjZvDJ9pGaXhSFBJfNAOpWXS6+jjGifjgy4C3wG7XsDH2OktM+J9oQdiBHniANWTkWAqgPQ30tPVmq+cmNkqInxQt4u6iM0TJZs+QNLUH1xaNOwD8Y3Wtw3U=
  jobs:
    59b83e90ae: f6VHeF
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 3, in <module>
            if "rm -rf" in json.loads(sys.stdin.buffer.read())["tool_input"]["command"]:
                           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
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
    59b83e90ae: a9I_At
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 3, in <module>
            if "rm -rf" in json.loads(sys.stdin.buffer.read())["tool_input"]["command"]:
                           ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^
        KeyError: 'tool_input'
  jobs:
    59b83e90ae: zuBBIC
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 3, in <module>
            if "rm -rf" in json.loads(sys.stdin.buffer.read())["tool_input"]["command"]:
                           ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^
        KeyError: 'command'
  jobs:
    59b83e90ae: 5ojEIr
- runs:
    - exitCode: 1
      stderr: |
        mkdir: cannot create directory ‘/tmp/hook-logs’: File exists
      left: '[{"path":"/tmp/hook-logs","folder":true},{"path":"/tmp/hook-logs/calls","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0K"}]'
  jobs:
    8c73e0039f: 5DiXNt FaHcQE NVLtbH fRtygx
- runs:
    - exitCode: 1
      stderr: |
        mkdir: cannot create directory ‘/tmp/hook-logs’: File exists
  jobs:
    8c73e0039f: 0veeGY 39EQhF 7ZLtFx 9ufe5Z KVZ22C NUwXxc NpqVFo Of-j3s PjE_Yw SqR8ro X_nzbe YDM1RD _qIHmQ cOHBxn mukSOP
      nsUd8c tXrMJu wdLx9e
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: python3: not found
      wanted:
        - program
  jobs:
    59b83e90ae: sy-LkE
    7ca0c94af7: sy-LkE
    c86d4ef094: sy-LkE
- runs:
    - exitCode: 127
      stderr: |
        bash: .claude/hooks/guard.sh: No such file or directory
  jobs:
    9263c4d975: 2UGM9W 4OSMcO 8_BGSz 945jZF An-vlV EOa-p- Kh2Pwc MStHpY Ujoc0M YvGJ8K alT-SR cjDTnd lvqUWm rLIHmb wtSCi6
- runs:
    - exitCode: 127
      stderr: |
        bash: /home/dev/my project/.claude/hooks/gaurd.sh: No such file or directory
  jobs:
    dec2b2ccfe: vGSLdZ
- runs:
    - exitCode: 127
      stderr: |
        bash: /home/dev/my: No such file or directory
  jobs:
    bf251d4c1e: 0oojgQ YL8UJe
- runs:
    - exitCode: 127
      stderr: |
        bash: /home/dev/project/.claude/hooks/gaurd.sh: No such file or directory
  jobs:
    dec2b2ccfe: -629T8 -HXL9Z -JUlI0 -KlyPC -b6ze0 -zX0S2 0P3b3F 1IPSyo 1VQxbv 1zTT72 2znOcQ 3BhEUv 3SFT_H 3pgY-n 3tjO_N
      47vh1X 5-Zrn4 5XEbOC 5he8Ci 6wAZg- 750TJK 8Ek8O2 8GBU5V 8IZ60d 8T1oaR 8cb9cP 99zTLP AnGXkG AsJPz7 B7s2C2 CZcArd
      C_ljzQ D7l4Va DFpZQf E4SDSJ EZ-KL3 FNfwzb H-V8UW Hz25fv I7MxgF IVtGRq KIL85- KdHWVM LNPIhP Lbv8r1 MOalEc MZV92T
      NhOcIt OQCOdl OvU_sG PzhwxQ Q4gYdi Q4q4sd QX92rL RA7F_r RFUuMl SElwaD SqA9ha SvmjhL TFYWgM TJmWEv TuvNul U8yFX5
      UDXno7 Ucr7Ou UeAZGd VYuJyJ Vtvlvq WAcA41 XrsGBA XwLWD3 YCdLaf ZIyA3g _IHcOl _uLsly _zQD6U aFeEOx aST9Ye aUW6kN
      cZ-ECS dCl8kG dh4ws0 emE7O5 f1V4i0 fki5ns gO9yAw gu7Nfo gyW5uF h2pzRe h4gIUM hcPez0 huhj5t i9Bhv8 iIKgrp inIhds
      k54WHi lIpd6R lv0Cul mDO1th mOX3dX nIJhdB nJYTzc nMZ4yn nOT9zQ nqXpJI nwwnw_ p40ROm pKWCt8 qN6O1q qP1HIv qY1IYg
      qp3AGp raycMj rftcTA rgbUC7 sDdJJe sKiVF7 sM9Xze sdzswg uczOsX uf7zrM uyJJHz v-sHX6 vRPsII xSI25t y7XaYP yBUWzg
      z5mdy2
- runs:
    - exitCode: 128
      stderr: |
        fatal: ref HEAD is not a symbolic ref
  jobs:
    898a408604: 2RVU-w 3GkkvZ 3qrr4_ 5CmLDZ 8jdPPH DqovA0 MUl0LI OCr0uZ OJjUMX R64kHl Vn4QWy eDjImk jgZnm- lq6wpI o10d-W
      oAwIE1 oKpQVl tiEeO5
- runs:
    - exitCode: 2
      ms: 1010
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: GwcDABwHdiz4C03TZGOjBpLMpeylo2dUakDQLDpdfWJv3SkldvS2v6gdkqAFmhwoqCct0sAiSILSM13NUvclTVmQTUIXCDtcn/EMbYeMWVxVgD+kI5oE/pjJEViPUbwcg/o5HsLKn6P4mLVtOR7T2R+iw5jR4DvcxkRpX912xkEusuhlP8ghF4K7MnzI3ekC3m77G0Mt+yExuJCrZekQd7LvBTltc7RoNd0mO/Y9qPFXbjHj8YeNJ+bSR75FLPkSX5vRm8PKXQeHUDk57vrT/0zFEi3kQgc=
  jobs:
    563f3e8d56: lGDBGk
- runs:
    - exitCode: 2
      ms: 1010
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: GxMDYBwHdiz4C03TZGOjBpLMpeylo2dUakDQLDpdfWJv3SmFgV3pX9QOSdACTa5JbfWkRZp5Evy7K1cHZ+vt0xolJBPdAmGH3TOeoe2QMYurCvCHdESTwB8zOdLKMYqXo6Kf4yGs/DmKj1nbluMxnf0hOowZDXvAZs4jLarHzizIRRa97Ac5BIJ3p4UPgbuc7kr1N4Za9kNyrnPMaJCrlQ5xJ/te9KEIaWsnMlhNj8mOfQ9qLnZusnEfxMZbc/Ej/yPmfInvz+gNY+fuBO0pr1x3/el/RmKuFnKhAw==
  jobs:
    563f3e8d56: Ocmy_I
- runs:
    - exitCode: 2
      stderr: |
        .claude/hooks/guard.sh: line 1: jq: command not found
      wanted:
        - program
  jobs:
    9263c4d975: B7BgSw
- runs:
    - exitCode: 2
      stderr: |
        /home/dev/project/.claude/hooks/guard.sh: line 1: jq: command not found
      wanted:
        - program
  jobs:
    0040f5e647: 1jPsxo
    5201b93000: 1jPsxo
    792304dc59: 1jPsxo
    bf251d4c1e: 5bcUk1
    c383a2dada: 1jPsxo
    df2a9f8fe3: 1jPsxo
    e1d9a62172: 1jPsxo
    ecc80f989e: 1jPsxo
- runs:
    - exitCode: 2
      stderr: |
        /home/dev/project/.claude/hooks/guard.sh: line 2: jq: command not found
      wanted:
        - program
  jobs:
    44d56b6dd5: 1jPsxo
    ba5ce769c8: 1jPsxo
    cf72c3dd4a: 1jPsxo
- runs:
    - exitCode: 2
      stderr: |
        Blocked on HEAD
  jobs:
    fb62ffbbc2: 2RVU-w 3GkkvZ 8jdPPH DqovA0 OJjUMX R64kHl o10d-W oAwIE1 tiEeO5
- runs:
    - exitCode: 2
      stderr: |
        Blocked on feature/work
      left: "[]"
  jobs:
    898a408604: Py8piN RZIrkg kiLGAX
    fb62ffbbc2: Py8piN RZIrkg kiLGAX
- runs:
    - exitCode: 2
      stderr: |
        Blocked on feature/work
      trace:
        brotli: G/8KQBwHuTnyrmyEyatt6nJafSqg7AC3PHXk6Z2w8gF8JwUKkXD7n8s1KEtDP5U/bg5qUeHYS6OywBIPOCBez1ORTeDuqWXdxZObH1C8CgKAczjj8xDo5+MEAaiKug7OId1tFQSbnscEWEEU9C4U6hA879K1oJPyY6vEDwVs5aqC8O8ceo4zLSbw6nm6ANG/IJv5kc59fVwXEgLpZnpp5baBfmESWqnjYablLhpkp17pFLpvWhLOZYGV3rdfi2NAF5ddIbtACpkn8MQYWuilhWXh93vQO4lB/qHidHfT6XAo20+LGS8xcz91SdfQtjIDrdIrMHXIRFcvtMzPrdLw7GaMLFrM2qhIADoHl58aCcGP5AmNmC0JCX94QT6ebe7FcVoV2uggiGw0YnIi0tRjtZit0Pm6tkZQDKYec5WKPsEnH3f0fL30myL3w6Gxk2/uU1WdQMFlYWIeovnorme4K9m/eE4cmcCXyq6KvIfH9Kyxpj+MY5uj8Al2prZW9d7RjhgoxHgwRQtDwhJixrc1p5T2OscdlQznLR0rfKy2Vi6F07h5lZ80kS+WBizEsionm/EHlbw9FMkF2ZjTro5O08XpT7HPAjbC6+N/eI3VPD/EmEls3L6fha/Oany828M8emr5xciqjx86Gtw9Xa40TLxhVsUMCP9C
  jobs:
    fb62ffbbc2: t25Sws
- runs:
    - exitCode: 2
      stderr: |
        Blocked on feature/work
      trace:
        brotli: G/wKQBwHuTnyrmyEyatDaa/csmpvNqJ7iidepfTqD3x5eLGDiIVIuP3P5RqUpaGfyh83B7WocOylUVlgiQccEK/nqUzm1C4kFUKZeAsGlYvk5AcUr4IE4BwKPg+JOl9vIAHX0WIB51Dupg6SiR4TYAXR0LtQqEPwelGODa38eu7EDwVs5a6D9O8ceo5Ciwm8el0OQPQvyGZ+rHNfn/eNhcSGlWq92tcYN4bQK4MIK1mHqMkvozZoVGw8C+e2w0rv26/lbUDVZVfILpCazBOYGUMLvbSwLPx+D/pCYlB/qDjd3ZQPlV1uBjNeYuq4DElJ9L1Ko9dGDZYBGQxVI6u49lod+ZMxsmg5a6MiAagE958aC8mP5QmtmS0JC39YkdPZ5l5cb0aHPgYIIhuNnJyINDVVy9kK+EpeEBQbU8+5Sl2f4JOPO3q+XvrNkfuhxrJv7kvXZVDjsjAxDtFhdLdkuGvZv3hOHJnAtbKjI+9hSs+YS/WwXs9jFD7BzpQXVXm0IwYK0Q/maGBIWEJMfNpzSOnta9xRyxBHexyzVi6CY7h5FZw0ESyWBizEszoPm/mnlLw99McF2ZiTV0enseL0p9hnCVvjlfE/vGTDzg8xZhIbt+9H4auzHh/v8zCPnld+sWbDxw8dLe9eDlcSE2+VVTEN6V8K
  jobs:
    898a408604: Z3YA8B
- runs:
    - exitCode: 2
      stderr: |
        Blocked on feature/work
      trace:
        brotli: G24LIBwHuTn0ViapCCev9r9uOa15v6I/caz1qaNPF/BwcGKBipUIV7j9z+UalKWhn8oft3Y0qXDspVFZFvY80oB4gaRDnNuuDg2VlF48MfkR8wpIAM5BswUScW69gcs0X6AgeFruph6SCd8RhpZnjXtnMWpjtF6UY+NkufXcs18K2Ex9B+nfOfYMWvNZvHhdDkj0N8imf8rd1+d9YyGxwkq0ujYS40Y51GUQYcXrEKUzZdQGjYiVtnBu1Vjpjfu1vBAovJwXch5IZeYxlEbQwmya2xh+wQd9YTJef8Rxcn6TApzNLDdDOl6i6rgMneBodCVRt1GDZeAUhqLhVVzrVkamG2GLltM2LDKAVLgCVVlIfiIKzZguMQt/GJIFnOhuXG9GjwYDCJGORs5Ogpp0sZbTFQZf8D2iYmnqOVmp7hN+4nHnnrCXevMu/+HsiPzqvvSdhEqXrYmOiNbDuyXBXUv+2ZPiKNRonSBNev4c/42XlFDGzoze5TFe1DXmXDys13NPhk/DM/n+bsLC3xFPhcgH824g6MCEqOi0Z8fT2te4cy3B7aGOVwuwcVu6GXb25pUX05hXWRiyEG11uWzmH2fyHlJx5+Rsll8dnXqe45+CnyRkhlft/xU4acR+iPCXOLt536FfnPQG8G4W8+ip7Gdr0hL90NHk5uVwxUHxhmAFkZD+pQ==
  jobs:
    fb62ffbbc2: 7UN7P4
- runs:
    - exitCode: 2
      stderr: |
        Blocked on feature/work
      trace:
        brotli: G2sLQBwHuTn0ViapCCevduWWVXuzEd1TPPEqpVd/4MvDix1ErES4ws2Pv9ruRlka+ld5M9N50EmFx31ptFkWZpAuEHeApCKbwN1Ty7qLpyY/FK+BBOAczvgiJOrcegMJuI4WCziHcjd1kEy4jgmwomjoXSjUJXi9KMeGTiqs5078UMB27jpI/86hFzjTcgJNr8sBiP8F2exPzrU+7xsLiRVWqvVqX2PcGEKvDCKsZB2iJr+M2qBRsfEsnFsF1v2+/f48Bnxxjys8LnCHLC7wRDuG0UtLy6Lv9xBYSEzWHyrOdjefjkO55WYwwxJTx2VISqLvVRq9NmqwDMhgqBpZxbXX6shvJsjiz1lrcxGAzyHlp85C8hNPeCRscVr4owvK8WJzP643o0MfAwQXG4M5ORlp1rH+nK3oEkquCZSCGci5ykWf4VOPO3q+XubNkftxaOLkm/vSdSdwcEWYKw/xfHy3ZLhr2b94ThxfaLJI8Bn56XPyL16ynQKdGx25mI7pG3OpHtbreSKjZ+GF5PphysLfEU1V9JM5GhgSlopxTHvJO/19jTtqGeJVAqrY1i5CEn3oKoP5RUZZGbCKF+48HMo/yuQ9pNAuSdm8vDo6zTrnP8W+SNiIrtb/K0hWgf0Qoy9Tdvd+Pjed9fh0F0vo6GnsV2tWEf3Q0eDu5XAlMelGYA3TkP6l
  jobs:
    898a408604: TUcaY_
- runs:
    - exitCode: 2
      stderr: |
        Blocked on feature/work
  jobs:
    898a408604: -YoVRd -ypVLM 0Ek881 0da9Kq 0fbO24 1BOVvu 1fxUxa 1hlqB_ 2AYzmr 2KkXYs 2RRxiX 4bHOVk 50L_RU 54gBMT 643fSE
      6qbf5F 75S9QW 7vUfU0 89fuxJ 9davNO AR9JAB AfXyrk AlsVsB B-IX84 CEYFIk DW3ZGr Er8joa Ev7JWc FGFOr- GKpZlc GWdgAq
      GcpX4S HT_m-F HfRXeI K0ZtNM KELaBT L9IEKP MkcSNe NaUBDk OOOeSO OWVvFL RBuriF S8uI7G TWM70y TnJ0Mf U0iaAX UIkEIT
      UnUDHv VFR5HQ Vz1GRB X0-yNj X1LvlE XyywZz YQXgX1 _Csyns aXik1b abOQ8t acSEd9 bMyY_H bYPWVI dbnTbF eiN8un f7kPKY
      fQ3fLA fYdYiq g26MTT gA38LR glvsD2 gv60eH i1ClGd iE4DmH jNAMTQ kAnI-c kQkoyO khzkcP mM_SET mqR6tI n8KALl nVoKnp
      ni4SD5 nxIm9E oF4mV6 op0IaO pBCfN9 pjuFkS qmVe1a rCLfkt rRvMrh szZMvr ub2OSO udek19 uymQUa vJOHNa vTVupG vV1QVJ
      vjzO9F xLEbc9 xrb-Ew z_lgfh zcZs31
    fb62ffbbc2: -YoVRd 0Ek881 0da9Kq 0fbO24 2AYzmr 2KkXYs 2RRxiX 4bHOVk 50L_RU 54gBMT 643fSE 6qbf5F 75S9QW 9davNO AfXyrk
      AlsVsB B-IX84 DW3ZGr Er8joa Ev7JWc FGFOr- GKpZlc GcpX4S HT_m-F HfRXeI K0ZtNM KELaBT L9IEKP MkcSNe NaUBDk OOOeSO
      OWVvFL RBuriF S8uI7G TWM70y TnJ0Mf U0iaAX VFR5HQ Vz1GRB X0-yNj X1LvlE XyywZz YQXgX1 _Csyns aXik1b bMyY_H bYPWVI
      dbnTbF eiN8un f7kPKY fQ3fLA fYdYiq g26MTT gA38LR glvsD2 gv60eH i1ClGd iE4DmH jNAMTQ kAnI-c kQkoyO mM_SET mqR6tI
      n8KALl nVoKnp ni4SD5 nxIm9E oF4mV6 op0IaO pBCfN9 pjuFkS qmVe1a rCLfkt rRvMrh szZMvr udek19 vTVupG vV1QVJ vjzO9F
      xLEbc9 xrb-Ew zcZs31
- runs:
    - exitCode: 2
      stderr: |
        Blocked on main
  jobs:
    898a408604: 6HHCuW 97NpwS Ct4RUM RkhR00 UgQ0x8 WqQhT_ YNDCF_ lGjjJ6 xo6xt4
    fb62ffbbc2: 6HHCuW 97NpwS Ct4RUM RkhR00 UgQ0x8 WqQhT_ YNDCF_ lGjjJ6 xo6xt4
- runs:
    - exitCode: 2
      stderr: |
        Blocked: people push, not Claude
      trace:
        brotli: G/0CABwHzrk8XqQ6gZubOEKSWUXmVLbpCE6sbuSAoFl0uvrEnuWtXg9f0yEhaUI1m33IUIqQaV0RkXPz+Ta1CJGg6Cg7lK4oabL0mZ7gMFIuZda2hNFcLNRhHC0lDoD1kGb7QdTPwU7aaEuzQzkMzXIotmhO7aVkA99RNkbq4uUxa0c9gUrOup5gzbBXhA/mJ9o0ywncZ5jNRbWG4mRZLm2jId9sNI1Nctl2HPC0+P3gugVUWAGM2LAcK3V4yZBcmXaicqNceG9F8Sxw6YcVf+R5I5bc2GJM5HoQrb8zKo1Z4cwO
  jobs:
    a544a4bd35: GwRiLI
- runs:
    - exitCode: 2
      stderr: |
        Blocked: people push, not Claude
      trace:
        brotli: G9UC4BwHzrk8XqQ6gZubmCJzKtt0BCdWN3JA0Cw6XX1iz2yn7zCldaMayCCQrrtuwFUWYZkngWzz8Pi8lWkRIkVdmcOcHSVN+jzTExxGyqXM2pYwmouFOoyjpcSBVA9pth+y+TnYSRttaXYoh6FZDsUWzam9lGy4HfaxaNJXHrN21BONcvb1BGuGvRRiMDFq85eT5RfMWlGtp2HbFCTlkh0HsBa/H1y3UFRYAYzYsBwrdXjFoly5fVHlibj03lviy72lH1b8Zd6wKDf2DVXhehCtvzOOK63DmR0=
  jobs:
    a544a4bd35: vidy9E
- runs:
    - exitCode: 2
      stderr: |
        Blocked: people push, not Claude
  jobs:
    a544a4bd35: 4EU3jT KaJdZe bFXmxM lsYdDN m0qk97 x7k1fS y3gaPI zscctS
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      left: "[]"
  jobs:
    0040f5e647: 3vEQxO BYiyqE XPK3q1
    23f9c5a9e4: 3vEQxO BYiyqE XPK3q1
    388f8f82a0: Py8piN RZIrkg kiLGAX
    44d56b6dd5: 3vEQxO BYiyqE XPK3q1
    4ee257a169: 3vEQxO BYiyqE XPK3q1
    5201b93000: 3vEQxO BYiyqE XPK3q1
    536a98ae00: Py8piN RZIrkg kiLGAX
    59b83e90ae: MNb51u Pkb5kx Xr56No
    61b7d4826f: Py8piN RZIrkg kiLGAX
    629fe98e9d: Py8piN RZIrkg kiLGAX
    7ca0c94af7: MNb51u Pkb5kx Xr56No
    82e3723b88: Py8piN RZIrkg kiLGAX
    9263c4d975: LVQ6Iw RdwFwt uKwzIQ
    a4f44da169: Py8piN RZIrkg kiLGAX
    b5a2e4f104: Py8piN RZIrkg kiLGAX
    ba5ce769c8: 3vEQxO BYiyqE XPK3q1
    bf251d4c1e: J2gdJV Ox-i_x hOK16v
    c383a2dada: 3vEQxO BYiyqE XPK3q1
    c86d4ef094: MNb51u Pkb5kx Xr56No
    cf72c3dd4a: 3vEQxO BYiyqE XPK3q1
    df2a9f8fe3: 3vEQxO BYiyqE XPK3q1
    e1d9a62172: 3vEQxO BYiyqE XPK3q1
    fba234c18c: 3vEQxO BYiyqE MdyNU7 OVox4g XPK3q1
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      left: '[{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/bash","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/exit","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"YmFzaAlpbnN0YWxsZWQJL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9ndWFyZC5zaAA="}]'
  jobs:
    716629b0e5: Vl_smi
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      left: '[{"path":"/tmp/hook-logs","folder":true},{"path":"/tmp/hook-logs/calls","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0KeyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibnBtIHRlc3QifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQp7InNlc3Npb25faWQiOiI3YjFmNGM1Mi05ZDNlLTRhNjgtYjBjNy0yZTVhOGY2ZDE5MzQiLCJ0cmFuc2NyaXB0X3BhdGgiOiIvaG9tZS9kZXYvLmNsYXVkZS9wcm9qZWN0cy8taG9tZS1kZXYtcHJvamVjdC83YjFmNGM1Mi05ZDNlLTRhNjgtYjBjNy0yZTVhOGY2ZDE5MzQuanNvbmwiLCJjd2QiOiIvaG9tZS9kZXYvcHJvamVjdCIsInByb21wdF9pZCI6IjNjOWE3ZTEwLTU0YjItNGY4ZC1hNmUzLTcxZDBiOWM0ZjI4NSIsInBlcm1pc3Npb25fbW9kZSI6ImRlZmF1bHQiLCJlZmZvcnQiOnsibGV2ZWwiOiJtZWRpdW0ifSwibW9kZWwiOiJjbGF1ZGUtb3B1cy01LTYiLCJjb250ZXh0X3dpbmRvdyI6eyJjb250ZXh0X3dpbmRvd19zaXplIjoxMDAwMDAwfSwiaG9va19ldmVudF9uYW1lIjoiUHJlVG9vbFVzZSIsInRvb2xfbmFtZSI6IkJhc2giLCJ0b29sX2lucHV0Ijp7ImNvbW1hbmQiOiJybSAtcmYgZGlzdCJ9LCJ0b29sX3VzZV9pZCI6InRvb2x1XzAxSG9va3Byb29mQ2FsbDAwMDAwMDAwMSJ9Cg=="}]'
  jobs:
    6e4d5dda9f: 2FWyBO
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      left: '[{"path":"/tmp/hook-logs","folder":true},{"path":"/tmp/hook-logs/calls","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0KeyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibnBtIHRlc3QifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQp7InNlc3Npb25faWQiOiI3YjFmNGM1Mi05ZDNlLTRhNjgtYjBjNy0yZTVhOGY2ZDE5MzQiLCJ0cmFuc2NyaXB0X3BhdGgiOiIvaG9tZS9kZXYvLmNsYXVkZS9wcm9qZWN0cy8taG9tZS1kZXYtcHJvamVjdC83YjFmNGM1Mi05ZDNlLTRhNjgtYjBjNy0yZTVhOGY2ZDE5MzQuanNvbmwiLCJjd2QiOiIvaG9tZS9kZXYvcHJvamVjdCIsInByb21wdF9pZCI6IjNjOWE3ZTEwLTU0YjItNGY4ZC1hNmUzLTcxZDBiOWM0ZjI4NSIsInBlcm1pc3Npb25fbW9kZSI6ImRlZmF1bHQiLCJlZmZvcnQiOnsibGV2ZWwiOiJtZWRpdW0ifSwibW9kZWwiOiJjbGF1ZGUtb3B1cy01LTYiLCJjb250ZXh0X3dpbmRvdyI6eyJjb250ZXh0X3dpbmRvd19zaXplIjoxMDAwMDAwfSwiaG9va19ldmVudF9uYW1lIjoiUHJlVG9vbFVzZSIsInRvb2xfbmFtZSI6IkJhc2giLCJ0b29sX2lucHV0Ijp7ImNvbW1hbmQiOiJybSAtcmYgZGlzdCJ9LCJ0b29sX3VzZV9pZCI6InRvb2x1XzAxSG9va3Byb29mQ2FsbDAwMDAwMDAwMSJ9Cnsic2Vzc2lvbl9pZCI6IjdiMWY0YzUyLTlkM2UtNGE2OC1iMGM3LTJlNWE4ZjZkMTkzNCIsInRyYW5zY3JpcHRfcGF0aCI6Ii9ob21lL2Rldi8uY2xhdWRlL3Byb2plY3RzLy1ob21lLWRldi1wcm9qZWN0LzdiMWY0YzUyLTlkM2UtNGE2OC1iMGM3LTJlNWE4ZjZkMTkzNC5qc29ubCIsImN3ZCI6Ii9ob21lL2Rldi9wcm9qZWN0IiwicHJvbXB0X2lkIjoiM2M5YTdlMTAtNTRiMi00ZjhkLWE2ZTMtNzFkMGI5YzRmMjg1IiwicGVybWlzc2lvbl9tb2RlIjoiZGVmYXVsdCIsImVmZm9ydCI6eyJsZXZlbCI6Im1lZGl1bSJ9LCJtb2RlbCI6ImNsYXVkZS1vcHVzLTUtNiIsImNvbnRleHRfd2luZG93Ijp7ImNvbnRleHRfd2luZG93X3NpemUiOjEwMDAwMDB9LCJob29rX2V2ZW50X25hbWUiOiJQcmVUb29sVXNlIiwidG9vbF9uYW1lIjoiQmFzaCIsInRvb2xfaW5wdXQiOnsiY29tbWFuZCI6InJtIC1yZiBub2RlX21vZHVsZXMgJiYgbnBtIGNpIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0K"}]'
  jobs:
    6e4d5dda9f: J2IFpu
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      left: '[{"path":"/tmp/hook-logs","folder":true},{"path":"/tmp/hook-logs/calls","mode":420,"content":"eyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibHMgLWxhIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0KeyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoibnBtIHRlc3QifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQp7InNlc3Npb25faWQiOiI3YjFmNGM1Mi05ZDNlLTRhNjgtYjBjNy0yZTVhOGY2ZDE5MzQiLCJ0cmFuc2NyaXB0X3BhdGgiOiIvaG9tZS9kZXYvLmNsYXVkZS9wcm9qZWN0cy8taG9tZS1kZXYtcHJvamVjdC83YjFmNGM1Mi05ZDNlLTRhNjgtYjBjNy0yZTVhOGY2ZDE5MzQuanNvbmwiLCJjd2QiOiIvaG9tZS9kZXYvcHJvamVjdCIsInByb21wdF9pZCI6IjNjOWE3ZTEwLTU0YjItNGY4ZC1hNmUzLTcxZDBiOWM0ZjI4NSIsInBlcm1pc3Npb25fbW9kZSI6ImRlZmF1bHQiLCJlZmZvcnQiOnsibGV2ZWwiOiJtZWRpdW0ifSwibW9kZWwiOiJjbGF1ZGUtb3B1cy01LTYiLCJjb250ZXh0X3dpbmRvdyI6eyJjb250ZXh0X3dpbmRvd19zaXplIjoxMDAwMDAwfSwiaG9va19ldmVudF9uYW1lIjoiUHJlVG9vbFVzZSIsInRvb2xfbmFtZSI6IkJhc2giLCJ0b29sX2lucHV0Ijp7ImNvbW1hbmQiOiJybSAtcmYgZGlzdCJ9LCJ0b29sX3VzZV9pZCI6InRvb2x1XzAxSG9va3Byb29mQ2FsbDAwMDAwMDAwMSJ9Cnsic2Vzc2lvbl9pZCI6IjdiMWY0YzUyLTlkM2UtNGE2OC1iMGM3LTJlNWE4ZjZkMTkzNCIsInRyYW5zY3JpcHRfcGF0aCI6Ii9ob21lL2Rldi8uY2xhdWRlL3Byb2plY3RzLy1ob21lLWRldi1wcm9qZWN0LzdiMWY0YzUyLTlkM2UtNGE2OC1iMGM3LTJlNWE4ZjZkMTkzNC5qc29ubCIsImN3ZCI6Ii9ob21lL2Rldi9wcm9qZWN0IiwicHJvbXB0X2lkIjoiM2M5YTdlMTAtNTRiMi00ZjhkLWE2ZTMtNzFkMGI5YzRmMjg1IiwicGVybWlzc2lvbl9tb2RlIjoiZGVmYXVsdCIsImVmZm9ydCI6eyJsZXZlbCI6Im1lZGl1bSJ9LCJtb2RlbCI6ImNsYXVkZS1vcHVzLTUtNiIsImNvbnRleHRfd2luZG93Ijp7ImNvbnRleHRfd2luZG93X3NpemUiOjEwMDAwMDB9LCJob29rX2V2ZW50X25hbWUiOiJQcmVUb29sVXNlIiwidG9vbF9uYW1lIjoiQmFzaCIsInRvb2xfaW5wdXQiOnsiY29tbWFuZCI6InJtIC1yZiBub2RlX21vZHVsZXMgJiYgbnBtIGNpIn0sInRvb2xfdXNlX2lkIjoidG9vbHVfMDFIb29rcHJvb2ZDYWxsMDAwMDAwMDAxIn0KeyJzZXNzaW9uX2lkIjoiN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0IiwidHJhbnNjcmlwdF9wYXRoIjoiL2hvbWUvZGV2Ly5jbGF1ZGUvcHJvamVjdHMvLWhvbWUtZGV2LXByb2plY3QvN2IxZjRjNTItOWQzZS00YTY4LWIwYzctMmU1YThmNmQxOTM0Lmpzb25sIiwiY3dkIjoiL2hvbWUvZGV2L3Byb2plY3QiLCJwcm9tcHRfaWQiOiIzYzlhN2UxMC01NGIyLTRmOGQtYTZlMy03MWQwYjljNGYyODUiLCJwZXJtaXNzaW9uX21vZGUiOiJkZWZhdWx0IiwiZWZmb3J0Ijp7ImxldmVsIjoibWVkaXVtIn0sIm1vZGVsIjoiY2xhdWRlLW9wdXMtNS02IiwiY29udGV4dF93aW5kb3ciOnsiY29udGV4dF93aW5kb3dfc2l6ZSI6MTAwMDAwMH0sImhvb2tfZXZlbnRfbmFtZSI6IlByZVRvb2xVc2UiLCJ0b29sX25hbWUiOiJCYXNoIiwidG9vbF9pbnB1dCI6eyJjb21tYW5kIjoicm0gLXJmIC90bXAvYnVpbGQtY2FjaGUifSwidG9vbF91c2VfaWQiOiJ0b29sdV8wMUhvb2twcm9vZkNhbGwwMDAwMDAwMDEifQo="}]'
  jobs:
    6e4d5dda9f: 0reveW
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G+ACAIzDOBZ80RRpk+as2FaqNwsviqaXSEni1iw6XX0sdwCS0rWovQYt0OS91VZ98uJh5kmmqZ7PHOSftgtZPEhEVFdIZxB4wvUaCqCsINrIzzIAuwlbqMKx24g4wMx5/sCJeuHebmb3ns9FZZm2XNjbjfduIzTwA25zpDyp6dXQewC9GQ69J9xyAvd3Zesmp1cT0ME9opRYNRHLsPEreik1lQ1bngboQGtbR/OnVgDgiZdSA1CKmUaKBesaupwdFz5032GKB38/jFxUGpkHXWyeOG7a3V9ARe5lJKID
  jobs:
    0040f5e647: EnMlev WEi0X8
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G/wJQBRK6/fqdFr1fgp0kgzY8tSRp8jmcwDA//9TMyiAQY/Kfzeje1OLYy+w1Gpc4ABJxzpei3731RO/DstJbMGgcpFoHyB4BWLgAQmvR2w9YDJFjEWXh0M8oJh3FojbBoQillc1r5VAbUpWw2JV88pNBgu1o4DNctFFcnogPUOi+RiaXhVLQjgKsumDgXGtz3q1QWwQlFbjVp5NUe0wuYUfUqmrgGz2irDxaytyXIMHgxpWX26/I/MBshumMEyguyygKFIiD1lpbl60fQ/OIcdQtRFxsrkRzyozmi7VsMSpoiJgS5Pnlja5TVhT4bNDgVXrMqrcxg69YgQsjgy1ogYApFDrnyqD+GCAE9xUtMgGJ6AL4arO3TSZrhbkkU9BQ6MrAycoTQp1ZGhlBC39J6LkTGeGVdT6IJ/4mvP0eqn/BZuf1Uj02Uex6EbAuSozrTmE9/B8JGjeiLOaJg4qqLkyqwVbj0K6Vpm2PieTQTOKJrBz67/d8mDXCFRie7r03dk6Ot5A0JjVz9d3dcrx73B+EosbdYr+4bU4/5BAJtC4+aIpbLrojelTH7/7eqmqkVisCTjVW/OcorfUBrl4sXzWNKmvpELYSE4J
  jobs:
    82e3723b88: geGDog
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G00KQIyT5SoP81DaK7es2pv9JOhilniV0isO/BB7lRDx///UDApg0KPy303SMQa1OPYCS63GBQ55lcc8XtU5Px4PLgYdjI6oQVRbMKhcxMMzVLwMAgAZMl4OgS7PFxDAumHDADJkq3oNQaifqGA5tWQ7tUItqlIM2bZkKzvv1+qHAjYq6waiqww9RabZFBpeZBsg/AXZ1Jka1/ykLSkE1M31yipsA/3SZGhljoe5VrhoMDvzKqfUfdOiIFOH1dfttyd9gOIWU1hMoHeZX0WhhG600sy66P0eHIPGYLGv4nhzQ84qPS42zTDFLPzMZbqGtpUbaFVeiZnDTHT1Usv9wqoMz96GyGJPWCtqBEAO1X8qKARnyhMElS0yhSvYhXS1zZ04X2zXaKODoLHRmZATSONS7QlbGQFdiwRKnelIuArXB3z8a8Xm6yX/18z8rIbEJx/ZuhGgc1Vl2jiEfXA1ElxV5KbOiUMT1FLp7ZpZj1I6tommf87n/RhFE+xcWrTp7o1joBLj6nEhR3AiHEe4CFKJ6W4q7Eoe+vH2QO8Z2ZjRnjnR9Q4vYh8FJNCx7R9eI6P4DxFmgo3r70Zhw0k74dMlBBe3TGs4II8WTrY7duvpLXnt2bPNs4ZJpzllxIDoGgE=
  jobs:
    61b7d4826f: AA5neS
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G1AJAIyT5SoPc5c6nVbdp0AvyYAtTx15imyWiUIQIv7D5RoUYOincv81xqa1F5ZlkQcckIzppJybf1uHCLmZOOYHMD0NXIAHWPR6cJWHfgAXFoVsGniAaMoX4M73BsLgYiyVa2ZSCaNJE61SOdPX1wv2UwEL6aIA7/QA3sVivVGKr1xeDNekGkEZqQePllD4Y2XdB5Gv2wdlKsAVVqxkemKo6KSaRD0ybYx5YqEqjcjOzFRxNF3Ag2gDJB8FoAjSCgBpdKVRlajAwHC2ADUY+J7Z6CtDKBtOU7Ixsn0GsQQ77mmHpSM30RInsqTC0dBjFfXMTjEypYaWkvLYSfRMtY1Nk/4UQSHwxZrCMqKSzBDgHoT0cBYJUCjgBMFijsjrSuyH1QINNDHEAlcFeiesttMVQQGwO6PCOwRL6VQG8kdrAgLH1ySfAuj6X8gEsONNC5x8RItiFtILOokCsWDj1BKcMnJmT7MjJ8TreVYLGT+aVrEKuPLZ93WzR8/ZU/OOXNnP7VqDTDS6ovmhcQhWI8FpO0SLRkNbayNjj5oPXupi4A3P1xXYPw4muqYoVHVw6XnvbF7+fH1HtPg79CWXnOkmwEZOHPkjwgy28RcxPDYpOwZxEyd+r1KLSz5f11Wu5esv7ykrZ4+WzwoqXddPIyp4Jw8=
  jobs:
    a4f44da169: uhpcLT
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G1UJIIzDOBa8MkmFc5u6nFadvkCyA9zy1JGnD5BD9AQlwuU/f+8aFGDoT+Xd0xib1l5YlkUe8AeSj5mkA53t9K1YsMBMAvMDzcvQQXzANb9HR37QD+jgohBNgw8YTfkCnfneARwtx1Ox5hq1cJY00SoVy2J9veC/FLCRLQr0Tg/YU6w1m0T1dcuP0RqqEZNJeXi0RML/Khs+FC7hgzJ10XGZsZxpia6QnaqCtMiwKJYSkxShR1ZmpLKtai4+uEqA5pMADEFUsb3WuVqnakjg4LRUQRby+8zC6BtDGBuRrmSj4/gAYgU+GWmHpR2CqIkdmUKWSNdihbTMSikyhEqmnEqxnWiZYunNEP0MQR7I1ZTCKqqMrHDROcQ8nFX8U7p4Al+xQGV0J/XDakE6GRBqfpsCugNq3GxDwH++c8pSR6gUTWPAfhQT4Ae+JvEMwND/QvifTw4tf/mIFsUSRBfSNATEeoNTCzRlcObPsiMb1JtFVgvhPprVsQok+bPv66pHT9kzS51e3u/tmoIsKqrAn0YGlwugYbIagaZ2iSWOhVVsJ+ePnC+e7mrcC8/XWTg/ESyapUhWc3AJKnZhUen5+k7O4e/Ajxw4082AixLY8UMgGMLWX7jw6VB2Aui2tPn6/Uo9DnzGbqhci9dgiikob4+WzzIoXd8vAwW9kwc=
  jobs:
    629fe98e9d: -cmQ55
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G2IEAIzUYk2Z7uR/2VWUdr0D/0gnho62F4MeaYXUYeny40/NoAAGDP+9y9zdVhxrYEELVuICB70q0fnQpNa5Sa3BFqZPAXAN0t9BvUbTAqapKEsEv0+mMGhTJosbyJFYyCZtyFJY+vNInNhviqn8UwFXpWmK99fC7yB7TOU/nfSiZfTGzvqK8+kV9fGZaIg6n3e3HGGuf5xFHB6HHaixEZoauZEuyPAthwIltEkTpu/EVqS6usFxzVF0zXfwd8fZgAArKFYwzOSlMp2sUUjxelgbfdMHr9SZh0sjrwceFOJwr2pnjtSih65vC1Uh0wg0MmInIt8SOtlqpARuaMSaY1ZnsHHH+FUNKICGS9IMh7flQAxGxo3OsQfOcAp7vUtNO5+SSZYMA5f+GKaQde14d4xb0WSqskViKY3eGLU4E4CC1lcvnrnX+Z+KBIjDZwQfz/40PQlQZ3XGORIIT/uKUR+zg/zsOLCdFw6s8EQ6/j8v4SkL782nIsh03M58rKifTVOcpdHz8QJla1Pl2PMaYUzobbRg+/LCQNcsg7N37ys99omTnWwhXpH09jM9Yera18f+7E6RSpd+U0zD+yE=
  jobs:
    388f8f82a0: jA_Jnr
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G2IEAIzUYk2Z7uR/6nRadS8F+iZqeerIUxSQbZkoBKnD0uXHn5pBAQwY/nuXubutONbAghasxAUOelWi86FJrXOTWuMDTJ8C4AGkv4P+gLYDLDJZVQhiSBcwblOmihuosVyrJm2oSlSJVSxP7LflQv2pgKvKIsOnB+F3kD2m8p9OB9kx+mLXQ8354p6G5Fo0RJ3PuweOMNc/y2OOgMMN9cSKbIP82JRkCcejUItcMqQtvMSJdd+0OB44iq75Dv7uLBsQYAXFCoaZvFSlkzUKKV4Pa6Nv+uBVOvNoY+T1wINCHO7V3dKRWszIF67UNbKt0CAr8WISjjTJ1WMt9CMrMTy7OoONO8OvakABNFySZjiCAwdiMDJudI4TcIZT2OtdarvVgmxyZBi49Gcwhaxrx7sz3Iom07UtEktp9GaoxZkAFLS+BvnMvc7/QiZAHD4j+PgQi+wkQJ3VGedIIDwdakZDws7qs+PAdl44sMIT6fj/vISnLLy3Wsgg03E7q5mmf7ZteZZGz8cLtK1NnePEG4Qxoa/Rgu3LCwNdswyu372vDNgnTnbytXxF0tuv9YSZa1+fieWzJpUu/aaYgU8T
  jobs:
    b5a2e4f104: jwmL3x
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G2sKAIyT5SoPc5c6nVbdp0AvIEPLU0eeIpvlAECIaDRdWxRCIj3W/OUYYyqQYy/hisOhPEJXKMNYwmADOl+jytekePsAppdBDPAApNdDLB4mU4hh0fXDITxAMe8sIG73fsLE5Vjt18ykFkarYbGq/YnZyWDBfipgI110ITk9CJ+CbDaVqlfFUhT+B9nUwYVX+6xXO4hdUIpGV0ZiVCuPurAhlrwKUHpThI2tRaS0gwdXsuZ37rdnWYAASzAsQTAnzc/wZD26MU4za7PTEncMdQarjZHjAw4KcTg9mi4d0URVURF4wdHoUqJuwhoL6xUGouZlVOlGhqYZgos9w63OBAHQcAVVOIgPDimYMF4MDk7AF05hrztxMl0t0KCVYcKjM4MnZI073p7hVXQBwbdILKXTkaEVxQ8F8a+5f8Ze8n/hEyAODxGcfBSL7klIL6sznRNhOTgfEZw35MyeFQe24aIAKZ5Ax//jJTxl4enVwgeZjutYZVx8TiaDszJ6Hp6Lb11MODhdA9UY6e5qcGUf5fEuA9oMf76+q7rD35XDUUwmdLX2X4GT4YcIgAHa9Rfn6KqT3lgD3cXgun4b13BMPno42Vv7l6be0qXR2YvlM5dKN4PKiITklAA=
  jobs:
    82e3723b88: KqF0rP
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G3IBAIzDuNnaKIrrJwZB0OZS5T7PJJU1EhOzZtHp6vv0gGJKvbYsSJKAktvp3/cFfNAbHfxQJ2smlH+cTeTyAb0h0LD+IBvDSCxl1rZAzcVCkvFay6F3hdkzzTTbTa7ONJJWbWkmPodmMYtNzakxXuwmbNjWc49Z9VHVA0K6kRl9nDuhz7n4zScpg1BGiYY30bxluzIVWKFWShQrZQ==
  jobs:
    7ca0c94af7: H_FuE3 oqbcqs
    c86d4ef094: J5MVC8 ewV9WW
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G3IBAIzDuNnaKIrrJwZBkNtS3X2eQqo0kpg3i05X36cHFFPqtWVBkgSU3E7/vi/gg97o4Ic6WTOh/ONsIg8f0BsCifUHOQwjsZRZ24JoLhYKGa+1HHpfmJ5p0mw3XJ3RSRttaSY+h2YxxRbNqR4vdhM2bOu5xxz1UdUDfLqRGX2cO6HmXPzmScoglFGi/k0wb9muTAU2opUSxaYM
  jobs:
    59b83e90ae: NR5BAI VeYlPt
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G4QDABwHdiz4C03TZGOjZsW2Ut3ZjNiLpYT7HRC/WXS6+sSe2Y40kTCwKX03itKASwZSd9WSyDNPAtKcm3fxmzoYFUQ7ohTSuqCkQeg1deG6UWpXTxNhLq3SkEWuHWzCYlf1ZZt6sa1yys+qtrt1HdVuz1wqSzs29AOwOVGh9QFzPZ5DZqvRUjw57DAFVk6EtEIi5/ByAf4Os7XMMKXB336XKbVG8Z1W6g3mjvW82LZ8YRom295hjtECsWnQ3Ima1n4QCNe3M29InUX7q76zoxfPzk0HQ/xcdjzNj5/LivVBwGMH
  jobs:
    cf72c3dd4a: t3w-5V vCFTzV
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G58JAIzDOBa8MkmFc5u6nFadvkByCFqeOvL0TtgheoIS4fKfrtZBAYa+KvvfzHQcBxVe14Fl2XLE6QLJYiapqHPjq8CSk9gljs8PRC9DF/EBa/0SXeVBP6CLi0I0DT5gNOULdOcWBUhwOSkVa0mkFoklTbRKRcVsXy+kQwVsZIsCvdMD+BS1zUbJey4VozVUI6gk9eHREgonVjZ1KLzUD8qUo8tZsZLpiaGSk2qC9Mi0KZYTi1RhRHZmpoqj6RwfuHaA2BSAPQhWAAz5rhBNaIFfosomcpPHz8xGuwzhaDiDyUbI8SGIOuTidDssHaKKljiRJRSZDD1WSc/slCJTaGQpqRw7iZ6ptvEY0j97YAhGrlOoh5lkBUf3kOrhzxTQzPEEhUUV5upO6ofVggwyMbiCOwN9B9a48vbAAORXQJFTBEvB6QjUH20TEMS/JjELYPJ/IQJALh6q4eUjWhSVELygExqIGgenFmjK4CzNZofGhq0MEebIYycGEy5l4OnVQngyletYBbLy2fd1u5Fm7HPJKcUUjqdrRZWifahGoAmumdPczKYCkjRtc/FcaCf9s2RwuQCj4Lcq7gSDnp8xSNHdReQKOsZaZ8vIz9d3RIe/Qz9y4U9DFBdlcMgPATPY1l/44dOh7BhosNx1verTsAub602Wa7E4p5ZC5e3R8llBpUGHMlDRO3k=
  jobs:
    629fe98e9d: btPx46
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G5oJAIzDOBa8MkmFc5c6nVbdp0AvyYAtTx15imyWiUJQIlw+uLZHEiES+9Vye9shIsncIjQaMVAJqchXleXaTl8TTwq0zMQ9PxA9B1yAB+j1QXCVB/0ALiwK2TTwANGUL8CdWxSEwSVZKtdMpCpGkyZapbJjsK8X7FYBy+miAO/0AD5Ab8NRsonLu+GaVCMoJ/Xs0RIKD1bWdyi8nh+UqQBXsGIl0xNDRSfVJOqRaWPMEwtVaUR2ZqaKo+kCHoQ4QDgVgDoIVgB0+K4gmqAFZoadZahHjx+ajVwyhKbhtCYbIXuHIPrgm/3tsHTIU7TEiSypcDT0WEU9s1OMTKmhpaQ8dhI9U20j6dA/dWAIUqZT6IeaZJ4A95Dq4U8VUC7gBIVFF+rqeuyH1QINNDGYgmsDfQdWr/bqwAD4l0XhJQJLglMTqD9iExC4vya5CaD3fyEDgG/u6OHqI1oUnRC8oBM0ED22Ty3BKSNntpkdBuu0MmTYIo8+GEy4lIL7VwvpyaRd3Srgymff13Ej2bBPx0t3UwScrhWVi0amRn+yfCLVSHBKJ6j56Wm8b2Fs/fv47YEB73m+tuXRcXDR9UWmC8bDr84W4M/Xd0Trv0PfcMmfzEzs5cQh/4gwg232hR9empQdA4sH2VFP7S45U6+3XMs9OV8pVG4eLZ8VVDLXkENU8E4e
  jobs:
    a4f44da169: hLXM1t
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G7ENQBwHuTnpWnKXZgpe2tTltPr0BZId4Janjjy9G1Y+wE4KFCKpw9LlP3/vGhRg6E/l3/MaY1Lh2AvsZ9nHQAIKOCBZWyW8RjyYUzopuP0BjWcBgDP44eFAPxtGAKqktoUgmXcKbEMnE2AJkdO70FCF4FmbrDl9FR8aJU4UsJSrEv47g+7jR4MpKHqWLEC4CrKRH2m5x4+qXEIg3VQvrMw20M9NQitxPEy1zEWD7MQrnFz3TUvCmRRY7Xb7jZEb4O86q9BZgdbJnAK/VKEVbWlgtYxcwE2tiu7sQ4vdrRvfC++i3bgY4yhm5icu6RraVmqgVXg5Jg6Z6Oq5lvqZVRie7bWRxRixVqkhAH7B5SdHQvAjeYKUs0Ut4Q/swufczLU4jKtCGx0EDRvNETmB1O1TY8RWIXDp2o1AyTFNEVch+oAPPsy0vF74VZH1C+/avt64S1T5BRyXK6bpDqFqnTuGc8H+xTJx+FO7SOCHWHyOX8VLmJNDR1dFVkyf1KyRpt8PQ9Mho6XwLNpNMl3C3yFNWYwdU7QwJCwWc0/X5NXMxNKN/5UM22GnkFksGri9B5EjFttaSqkl2h3OfUiHf0DKxrTLw5M+1+pPsNcCltKo4d+C1vl+IUZfUHb6XvdcdFb1+HxYRrMpZG/Adt8drt5p9e5TEu2tJ8ulhkmTErKY8d8b
  jobs:
    8c73e0039f: I4J4vN
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G7QNAIyT5SoPgaVNXU6rTwWUHeCWp448vRNWPoDvpEAh4sNfrkEBhn4q999vjElrTbDLssPEAw5I1tYhzvnNeaiEmbk3P+D0HAgAzkH0cAj083GCAFRFXQfnkO62CoJNbmYCLikKehdOqhI879K1oB+DY6vEpgKWc1VB+HcOPoDYcCo5z9MFCvtB1vcjg/f4cV1ICKSb6aWV2wb6hUlopY6HmZa7aJCdeqVT6L5pSTiXJiufc786jgUAKAJDEQjySDML/FmCegynobWRNXzQdDqt+Ycjewc4JNjP/n5aPHIUM/dTl3QNbSsz0Cq9AlOHTHT1Qsv83CoNz0466KKOeSuWUQAy1ILyJAQ/kik4UL5IJfyBX/iF+roex2lVaKODIeOjNqYnsHp9r475ymYWXXsisCQ6NTFbYfxQ4H7c0Rh73jdFEcB+7hDYuk9V9ROil6qT1Ylwbd/1DHcl+xdjxeFvnUYBUYxAR/fjJXxKwf2rokAm39WtsaY/jGNbKyPj4em0J950CX9HRGVi7JmihSGhMTEjfVvUu0PexMTSTwC8YTduFTwTi7Th3oMYExNbXz108TJx7kPq/kOSNqBdHZ02vtZ/ir4RsAPpPvxb0GrgL8QIDNLO3q+jc87qQQNtm5HND9kesGV4e+t3msb7lIx75+lypaGS/gk5zAj/Qg==
  jobs:
    6e4d5dda9f: W0fzzf
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G7wKQIyT5SoPc1duWbU3+0nQxSzxKqVXHPgh9ioh4j9/735FAYb+Vd49tzEmFY69wH6WRR7wJ095TJBUhnMi9gAlvVksPIPFSyAAkOHAyyHQ5fkCAlg3bBhAhmxVryEIYx9RwbJqyXaqhZpUpRiybcl2Zeb9Wv2hgPXKuoHoKkNPcNB0BipeZBsg/AuyyTMVrvpJW1IIqJvrlVXYBvqlydDKHA9zrXDRYHbmVU6p+6ZFQaYKa3rfflviBzi5WRRmEZi8zKfiTj26UEpTm2VTFNw+mBgo9lYcLW7sF2upcbFxhipm4Wcu0zW0rdxAq/JKzBxmoquXWu4XVmV4djBAFlvCWp2RADiC9aeMQnCmPEHObDFQuIJd2M5ubsf5YrtGGx0EIxsdCTmBNGqrLWGriPy6NhAoeaY94SpUH/CxrxV7vl7if83EL9YGdh99ZOtmBzyXDTOeD6HpX40EVxW5qc+Jw4kGVQIH4ulz/C9ewp0MndqumYhpS9s20fTP+bw/I6Nn4Tm14Ww6hStHUznG1eNCjuBEOI5wEaQc09VY2Jl8Msh7iA5MSdm09syJSrx/EfsgIDldS/5X0MjlwQ8R+oKyq+/OzxUn7YRP91g4uXeFDQXkk4wT7Y690vWWVPvk2eZZw6RbVSXEgOgaAQ==
  jobs:
    61b7d4826f: eGOWYf
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G8ICQMSKtaV6s4i9WLKURBWwvNUkCk1NZ5J9UASzLn8obDhF6nKk7cpDyeM120SXD0qKecK4ggowAP6DKjJoO6gYs7iqwMAf0hGqicAfM+LCyp+jmM/athz5dPaHiBsz2D+GagG0J9CKntghY7Cia124yXW8hH8q2w81sUNCf/7BpGjJRbLSIe6I7YnPCpaxTrwmqwGYYMD2YGhKN7J7rFvkcTZcVuk+w5ov8X4XXm9uFBU08HHguetPhsiJ2KpIgv2zAQ==
  jobs:
    9263c4d975: 1cS0P9 eNmlm7
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G8QCwByFcSxsFHhTpE2as2Jbqd4s+AuaXlJCVKtIrll0uvpY7gAkpWtRew1aoMkBBfXJE5d5knEgQW0TpKlhfs6XQlqqbF0wTRB4QnQMNdD1EFOe1DVAMGYTtBAGU04Kqipxsip2bpR3VAdLnCh511WTki3BGL+nHA24QzCWjsuBXum9dNErRN5bbTo6gJb926WuaS76r2dj0tPLQMKGXtO7qdLpFsCIdsLfg90C4ImXAYCvNiyGc5xaRHgZLn3oN8NSrMltF70SLGYGiH0X2O4F81/jobMS6egA
  jobs:
    fba234c18c: As1pMh
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G8oCAIzDOBZ80RRpk+Ygim2lerPwKskiJb0iJs2i09XHbAcgU/qKumnQBZoMKKglI88ySDIOJNXz4BL3tG3I4sEjv0akC4Qtocd4gjRDSs+OIkAv3BJfGHrpyQGwHiy7OYi6OezNSK8t++ClaVge3FovrH3p0cB3hI2RyiCXXSH7CYw/O7xfcNMJwt+V3S0qZRfpC1zK+fPdws5kp+WyKGLZFc4Uh045dcC1zQt9eCcAW3ZaDvCoVcvFAXYwvLglLt3kZcPiN/bJFz0rlmvBEJcRlv/06nlCRZYVcqYD
  jobs:
    fba234c18c: efgZU7
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G9QCABwHdiz4C03TZGOjBs/HNlP994CJoWmSEmIS1yw6XX1iz3KnFAaW0rWoPSRBCzR5kNqqT5488yTn5r34TR3F6KkgKi7WGcID6DOaME7IWuVdB8RLuaJLEq+V6IRNz/JDN/Wjv9Iu3rNcr8axXfVyj5fstVY09AuwPVHezPJc5DWAMUyHXhPuuED4u7L90stzKeSvP6KUWLhYVrnkkzxnkecFz9gmbpM3QEwePGcQ09LY/rGWofN5cfktdxzW+sj3wMjlo3F00MXXhuthvP0MVtRbJhYd
  jobs:
    4ee257a169: 93Ojkc AvFmIL
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G9QCAIzDdKM9X5RwbTaZJXMq+7nCxkU1UKrA0Cw6XX0sd0phYCldi9pDErRAkweprfrkyTNPcm7ei9/UUYyeCqKibbDOIPAE9BlKoKohujjIcwCnjTqowXW6mATCJvjBKJj6Ed5e7gx+IMRVlXVCNDit/+5iNPQLsD1Rnjb0auk9gNFKh94T7rhA+LuyfVvQqw3pFB5RSixcZCtqg5peDcnzgmdsE7dJLyEmnng1QExLo/jHWoYu58XlD91xWJMx2AMjl49G1UEXXxuuW07/l1hRbxnJ6AA=
  jobs:
    2ed70144b0: Ovh7IT
    5201b93000: adU72o eD7b3p
    7e07660ae8: fGecx1
    bf251d4c1e: 4MdHEB kct_-6
    c383a2dada: 0KHkoq fGecx1
    df2a9f8fe3: 0KHkoq fGecx1
    e1d9a62172: 0KHkoq fGecx1
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: G9cQQIzDOBa8MkmFc/fTvdPKu4oeENHWp44+fRInZiQVKxEui/bbI4kQiR1qeDuHiDaiuIUk3oiBSkjF9MevMpy7a1kokM7MvfuheAz4AOfg8EDwtXPjBD6oSnYdnEOylAr8HVURBhZkuXxnCmUxmnXJlktRYGwVm1HAdKoqCP7OoRtw1JyHM8+SFQhLQdb3U+QeP6pzAb7gpFphZpaOXm5INBPbxZRnDurSStzCzjXPMAWcCwYrH26/OkoD5K6ICkUUyJPMzFAoQj3GUtN+0fQ9aDofrdmHirWjG3Lul7+f1mAcxci8xJEaR8tMdTQLN8fElgY6Ws5TLzML3bWyCrKoI9YKZQSAC2Y/cQL8n3iCA2OLWMAf2IX/WZjzcZw2hRbaCDI2aiNyAqnWv+qIrdzaovEngVJiaiKuwvQB735cZPd63jclo5/7VSGeu09UJUDiMs9kxSFcy5ee4FKQf9ZNHHKqNAk4ROdzbCleIpwM2r8pGcX0T94Wce1hHNsCGXWFp+PPvWkC/o5oKomur/B10Yg87mUouwa/OjpNL3P6VfozPMp2rwSc2suETw5U3ftfgZPtexGGg9W998sKUyP1gP+nxijbSG+w6rsRnmLfhZRKWk/f8ytPUMNs3dEAw+0+Gcm9t36XA0E4JdPeebJecUxq4BZDdAj+Ag==
  jobs:
    536a98ae00: yJrFI9
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: Gw0DoBwHdiz4C03TZGOjBpLMpeylo2dUakDQLDpdfWJv3SkldvS216kdLkELNDlQUCVxgmWeBOW2vmKW5/aIjBW1mExcK4Qdqmc8Q9shYxZXFeAP6YgmgT9mcmSVYxQvRz8/x0NY+XMUH7O2LcdjOvtDdBgzGnKDoi8fdZbH9osUPQ9y0UUv+0EOmyG4S8OHDNPZ9A9mZajHtsRAQq6WpUPcyb4XRNThQWI1MyY79j0MQ6/c7GL/w8Ydc/Ej7yLmfInPzYyzv3JPgWpXT667/vS/ALFGK7nQAQ==
  jobs:
    23f9c5a9e4: P_QUTx
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: Gx0NQIyT5SoPgWUo7aYup9WnAsoOcMtTR57eCSsfwHdSoBA5/t41KMDQn8rdvdcYiwrHXmA/y8JAAgr4A0lrmc7lxuLA9B1QrhUSxKcFg8pFaPMDFc+BAOAcEp4OgX4+ThCAqqjr4BzS3VZBsNHFBFhSFPQuKlQleN6la0ErMbZKfChgOVcVhH/n0AMkGq5AyfN0AaK/IBv9kcKVP64LCYF0M720cttAvzAJrdTxMNNyFw2yU690Ct03LQnnUmF1+/ab4j6g7HpR6EWg6zKXwEgN2lBKQ5eF7/dg7kr05B9V7C1uioeK9dPSDFnM3E9d0jW0rcxAq/QKTB0y0dULLfNzqzQ8++ggiylmrVoQgFJw/cmTEPxInpDjbNFK+MOMPJy3uR7HaVVoo4Mg2GiJyUlIvUJNMVsBt655BMXONMdcJdUn+NDjjtbrRd4UiR+qI3rrPlVVBHUuL0zYITrbdz3DXcn+xZo4agLPFVsVSQ9D6tZY0x/GsbVRuMDOqnmj7sqOGMhiHJiihSFhsZhH+raod0ws/ZR3b9iNW4XMYuG49cFBRVhsW6WA1vghNg8P5npINsa1q6PTS8n6T7E3AuZwrvaP14zuGzFmEhtn71thyVk94PPBhdh22BewR2VH6ne6lfqctHbn6XKlYeK0PYcZ4V8I
  jobs:
    8c73e0039f: KfPskY
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: Gx4QQORet3da866iFzGk9amjTz/g4ZsEKnZwzBY0wKFvCheLSBtGF1C08YAHJBX/b28ytvzO4YrDKu/oBxRPgBTgHAIeD6k4h/UGUggTv1jAOVS7cYB0tLESxizMWv/OFMpjtFlUQ+tJofU8sBkFzKZhAtnfOesWArUncOFN1TOipSAb+HHg3NMX09ZB6iCqRacbIzFplUdd2Rhr3kQovanizrYiUdrBuYMEqxxuv7aIA8pd5QqVC5RRZmVIlKARvdS2LJy+B91Cor35ULGxu4kOv4LLTW/GSVSTVJEXHI2uJeoubrGyXmEkWl4nje5kbLIasGgL1IoVAKAQnH6SHKQ/DnBCB0aL1MEfoYv+Z5uLcb0ZAhq0HBRo1BfgJE6N/tUWaIW1TfAnMsXI1BVYpaRP7L2PO9+9nv8tePfDrxry0n0VJgSKXBamKA7RtXq3JLjryD/rJo5M4LyCQ/Dew3+KhoKLh/V6XozCDuwM/KkRm4kdIVAWaZzwNxTj6HgAQeMW/OroNCqs9VdJy/RIO3xwcJoUZlJywKrVf3hOtp9FwEuAHbxfLJ8bma74/xVR5Qj5FVdLTfCU96NDCaDzyLy8ojs2EzYcDXfbmZJxxfun735YAueUag9e9VecJza3SiASsr8M
  jobs:
    536a98ae00: eFZ2cr
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: GxQJAIzDOBa8MkmFc5c6nVbdp0BvopanjjxFNssMgRLh8p+/dw0KMPSn8u5pjE1rTQvLso+QfiBpLB3lbKffKni4mQb2R6aXgQXwAKQ3giU+aFqwYEhZWcID+H0ygLU3pIQXl+MjNvMmtfBcWPpTxFbGmmLgPypgIzekYJ8fhE9BNptK9ZlLwXAmeSeUSTq5P4rCFysbPpYv8d0somBReiDGSqhKaEYyQ8XXDAyEUEeJqb4Ra5FoygqFB6oN0LwUgMFNKwRoo6uNqgYFDh5XK9CCgZ9ZG71lCGOp0xUuRo7PICj4fKRqR0dEkUPT15kooKoEEiqxEaGvMRl1MRICM1RiyVC7IfwZ3EKQqzEFGlVJVlCwjkEPRxUAlRTOACzWqLzuxKadBlRRk6EGuMnFO8kau9zgFgDfOEVhQGIpnUYX/mhNoCDw1bO7AIb+B5YAPj9EcPHhD+kqpBfqNAgEYX9fEexjCmfa8DSwmGFZx+QK4mfTFE0d3U/PLAwEEymcr3HHItOZyw+KXTLvCPb9ElccFq5VdvL8reOL16X+D+GqKm1+clkUSxods3vKeI8aosLz9Z3ww9/tjyxypLP0HoEY/0dEGzSsv4jVuUlW9+omS/18ox6LvEZuKJvZYyjvKRNX98dnUSqdXy8jEthnGw==
  jobs:
    a4f44da169: 1_Hi0q
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: GxkDABwHdiz4C03TZGOjBpLMpeylo2dUakDQLDpdfWJv3SmFgV3p7fQFSdACTQ5UWz1pEZZ5kur57+AybYksSwSPZCJdIOxwfcYztB0yZnFVAf6QjmgS+GMmR8ByjOLlKOrneAgrf47iY9a25XhMZ3+IDmNGA9/hNkZK6eWx/SJFDwq5yKKX/SCHFcHu/PgDzXQC+gyzYagrJxs824wCuVrpEHey70UfF3Fqa3QGq2k02bHvQY1l5aYcEyJvXDoXP/JQYs6X+CCN3khW7jzYxQWY664//S+oGLSFXOgA
  jobs:
    23f9c5a9e4: uwESIx
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: GxkDIMQoO6v2ZgMdIlbVg8zgOaUBPxWaukEaqBL4oLcbNIS7nuJNcxutJYUPV5pgeQlvgELyMt4niizHG5XvxDEojNKr8JZgGpVPBC8RttMKm/4IbsVGYzvCz7KoEl5jlDavfCh/Su8g1U9nsJE2G5fSr7LbRtnw8ZzLYUFYSbhzcNpUCdyZIWf/xezpyoSw0rUZzyX2SidPRB4NS2GqhYEpctoKgoIVoIPht1xNptZDwubOOfNN3kn0g9Y5RzPcELbc1FA96PhyuGbUvxOUitklcobyVwA=
  jobs:
    77ba0d14d9: 7NrE8F
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: GxkJQIyT5SoPc5c6nVbdp0BvopanjjxFNssMgRDxn07NoAAW/VTuv46xaa1pxdZqQagGSII1qQq6zYB3oqmlmMf3R1C8BSyAB1jxS7DEh6YFC4aUlSU8gN8nA1h7GFLCg1X5iM28QkM8F5b+FLFF2aYY+A8K2M8NKdjnB+gNVtpOoOmspWo4k7yDZJKe7o9A+FplU0caLe3dLKJgUT0QYyVUJTQjmaHiawYGQqijxFTfiLVINGWFwgM9BjC/EIDdDSo2t/jW4lMzB/w8LlTQjW7fWha9YQhHKTEYLiqujh+W86l01Y5maCKHpq8zUUBVCSRUYiNCX2My6mIkBGaoxJKhFgvss7tpIJsYhTWMCdlGwTpS4uFgpJ+Bwhl0xXyjzePYtNOAKmoIJno7XbYDadVcu0t/XgVEoSVQCqbDJT+OSwAf/+rZHQCT/wNzP59aWPz24Q/pAgQXwsz8w2qzfUWwjymc10xNA/MY5oxNriB+Nk1xREf30nMJrWoihfM161hkJP4fRUwuB8K8Qt4R7MsDLj/c3BFzgOdvIN+/JNPfCNeYbLtDZVHcqW9c7omjHvEzwvP1HfT973YPFjnQufqwQFT/ISIL+KcvPPVyktUlXRx2XT/laNgiL5ObzGb2MEo9xeHj/vgsYtJZ9hYigX22AQ==
  jobs:
    629fe98e9d: bYyL-S
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: GyANAIyT5SoPgaVNXU6rTwWUHeCWp448vRNWPoDvpEAh8tO9a1CAoX+V9+6uMRatNcF+loWJB/yBpLVUovONIT2kneDZ/IDT8yAAOIeTng6Bfj5OEICqqOvgHNLdVkGwyS1MwKVEQe/CSTWC5126FnRkaGyV+KmAlVxVEP6dgw9xstFE8p6nCxT5H2T9PzJ4hY/rQkIg3Uwvrdw20C9MQit1PMy03EWD7NQrnUL3TUvCuVRZxTv3a+JYIADKwFAGgiLSLAKPlqEBw2lkafgNH7SdTFv+4cj+AU5OAfuBflo8IoiZ+6lLuoa2lRlolV6BqUMmunqhZX5ulYZnJ1100cS8lTIKkNNQDSqQEPxIppCa8kUu4Y/wixxDfd2I47QqtNHBYHzUxfQkWP0O18R8hcyqawuExejUxmwlyk8EeB539Iw935uiCID9rhPs3KeqOopELxXHLBEZOnc9w13J/sWz4ogn6PkCq6Lww8Ma1ljTH8axtVL4FDu9tlDr+dqOOMjFODJFC0NC42JG+7aod3XBxMTSTwAHw27cKnguFl55fXDQEy62oZr18SfZPDzY7BH5GNSujk4vTzZ/ir4VsBpvsP3jNbP7RoybhI/z9+0w76weJNCrF+y9hx0B+7xsX/1Or6c+J73de7pcaah42z2PGeFfCA==
  jobs:
    6e4d5dda9f: 2Q-npR
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: GyUDAIzDdKM9X5RwbTaZJnMpe+noGZUaMDSLTlefdacUBnalt1M7JEHLo+RAbdWTiMs8ybn59+wztYixp4IoiSOsCwjsAH2GZ5BmEKVnRxGAXrglFGHopUdHwnq07OZo6ud4MCO9tuyjl6ZheXRrvbAOpYeGfgA2J0rl5bF9Q0FOCrnIIKd9QYcV4dX54YPMcgH6DLOhiKM4tBxfZUotIFfLLeyM9jnp8yJP2zpug5RATOywz4Ga1s7NPxZHLBxAFz90aWL2G3tTjd54du462MUlm+uqXv0vrJjABV3QAQ==
  jobs:
    23f9c5a9e4: K5AatH gXeUla
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: GyUDIIzTFfeAcrLJNJlL2UvHz6DUADl1WLoGzykNeHsoLejZgG+OpgEf9Oatev4Ol5i2ZFmE4BHLM5Q3ANjB8jKcQ14A6sBNEgSz8muQYZl1QEe8/Oi43VHTn+PBTszWcY9Bnsf10W/NyjnUAV536CustnFmgiwsXBr/wmHCAr6cSzMqaV/RwTkUfai0gzNDZ/9itlWltK+8vZ79lMu5dvzKLWhfUt4fFsOM00SmpWR1IHbYl2g3Ep6bcDw30oT75/wPvZmYhp17pma/jvDcaXALEmtO183mfwbF8btBF7yq
  jobs:
    77ba0d14d9: FcnmKe
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: GycDABwHdiz4C03TZGOjpsicyjYdwYmVGhDIN4tOV5/Ys7zVJApNTWeSCYpgQlU+FDacInWtK7Rdb/rPNrouJZRkh9YFJU1Cn+kJDiPlUmZtSxjNxUIdxtFS4kBYD2m2H0z9HOykjbY0O5TD0CyHYovm1F5KNvQTsDVRsWQrrGF5DpFNozU5y3qCNcOOCR+MULBjeLuA+w6z7dzBmnP8D+8yRSsmF62YsxHWBD4vePo6cBvdHqLSpDURmtbJ1T+mR0E5gi69cW1iqfZsWw2vPyc3HTSx6eZ6EK2/EytSuMCZHQ==
  jobs:
    ba5ce769c8: EsUZLA xhHkgm
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: Gz0EQIzUYk2Z7nRlV1E61Q/2Si+Gjm4Oo5VOSB2WroPLfUUBBoa329vGHhhoYBEH/OipgOcAvcyl8mALgk8BgGs48HdgXkPTApimqiwhYH0yBYM4TXRiA12qhS7Qhq6Jks2l2tVoiqn+RwFXtWkK769J33HQYwz/8aRXLcE3ctZXlE6vsI/PCCOh86q2pWBk98eZpBBR8LkZO8K1MJS2Qod5AXJD+GgplwWxJ83QdihcUzjj6uf3h8e+oJObScwU6rq0jjv9GEdrPcwLf+dDpOSYFUsRr5ud9sNavWpnarhii5D5yjTQdbiFThxIZJ6y0TelwUPhxFbgBmegCY/R6xMg0BF8PpqhEG0p4IVyRk2Awp5QRttZ511s2vkUXfQoCCqjY5Aipatbw2PUQpQxjQGJohMjY8zSRQCRL3/16nV71f+pMj+sne3+eGbTdAcBnZnJ5REddtpXBPuYHPTXxpEKfKr6fKqsh1t25mPD/Gya4rIKX2gXM4aQGXdoDUGbwrfc8PhylONNxtjZx/LlI/JVktVsod5q9PYzLvFUsa+P2ezOoIlXa1PEgvdD
  jobs:
    388f8f82a0: gSbHHL
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: Gz0EQIzUYk2Z7rRp02n1KQXSE7U8deQpDhifIASpw9J1cLmvKMDA8HZ729gDAw0s4oAfPRXwHKCXuVQeH0DwKQDwAAf+DuwHaDsAi0xVFQRsSBdgHKeJSWxgSrU2BdowDVGxlVS7Gm25MP8o4KqxyODTA+k7DnqM4T+eDqoj+EWuh5rSxT0O+powEjqvagcKRnZ/lksKCYWQ29oTvoOxdBV6LIiQWyJER/ks0oG0Y9ej8EDhjKuf3x+e+YJObiYxU6jr0ibu9GMcrfUwL/ydD5GKY1ZsRLxudtoPa/W6W6rhiitiFirbQt/jDno6ksgC5WJoS4vHwtNO5AdnoAnP0OsTINARfD6aoZAcKOCFckZNgMKJUEbbWeddbLvVAn0MKAgqozOQIqWrW8Mz1EKUsa0BiaITIzPM0kUAkS9/Dep1e9X/hTI/rJ3t/vhgi2wHAZ2ZyeURHXY61AQHTc7ma+NIBT5VfbVQ1sMtO6uZZX+2bXlZhS+0i1lDyI47tIGgTeFXbnh8OcrxJmPs+mP58gn5KslqvlZvNXr7NZd4ptjXZ2z5bNHEq7Up4sCnCQ==
  jobs:
    b5a2e4f104: uPZEFo
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: GzEDAMTq/bNqbzbQQ8Sq+pDiwXNKw3H8V1rQswEbJIoGfNCbt7nrPV81d0drSaEkUz6Q3sMVYHC9jOuGoShxRRN6aQoGqw4aXBXYVhOSBKyk6/VS1B8pnNTqXE+GRZE0Muis2hVNCO3H4Fe4bSMtZ8ps5dJ+1A6baTMCLdt+XBGvSUSHboyVKaIZufgYs8M6I1779JcvNLWbadlBQe2VxCvaH5fijMuCWlfNXUAw8ApsNy6ZvX46UTJnh9FFV7pAsYh6b4PNfv2ROfDQJizxnG5Y7WODSpN5j7bQfho=
  jobs:
    44d56b6dd5: 7Lsay5 kv5wg6
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: GzIJYIyT5SoPc5c6nVbdp0AvMFDLU0eeIptlghCEiP9wuQYFGPqp3H+NsWnthWVZ5AEHJGPqqKl2fn3dCgiBrumYH0HvNPAAHqDf9eCJh2EED5alalt4gHhRLMGbbw2EYcVYpjZMnxJG0zZeZ6rFNzRL9jkBC+myBP/8gNxFn97kic9ZXgw3pJ4QGWkHj1c4+FZl3UfprNuHVSbBk3YiciM1NXQzXaERWw4mPLVRU2bs5FYmXN2Q8CATgOR1ABShTzFaalqpSSUUMDBsE6AGrd6zKHq/EMpWoCndatjefWhmC55uXK3FTfTUjW0lOJpGoqGROxnGltLRFhlP3NTINcecmsinCKOALyYUOojiMUOCd5S8w1HEPqGEM9iKatEqV+IwrpdoogUgZrcqJDsBta1UhOxnN0bBF8IkXypD7iOVAN3xtVD3/3P9L5X12UJT68lHvCzr4VvIktAPvTIWHcFFfnMd6S7u7lkvldmoomIdcvE5DE22o7vqqflyMSHhfE09Jjqdv/y42AXrieBiHqJRoqHp2cjYzeSDZ7j4z4TbEnL9g2ZiaMrIVIcnlPcrxMufr+/wF3+3XfLIkc7nr+FE/z8iAiFk/IXRjk2qHl6cx8RPRWrxyMvnuqqNenjlPTnj7PHqWUDSWfk0ooF/9gE=
  jobs:
    a4f44da169: Xa4xBr
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
      trace:
        brotli: GzcJYIyT5SoPc5c6nVbdp0AvMFDLU0eeIptlghCEiD1/ta0owNC/yr7pOG667gvLsiUPeIFkMZN05Ez76nQtIAS/1eD8CHpXgAfwAPW+B088DCN4sCxV28IDxItiCd58dBKGlWeZ2jB92hhN23idqZL40CzZ5wRspssS/PMD8gx15pOnOWcpGG5IPSEyaU+PVzj4VmUjR+ks8cMqk+BJOxG5kZoaupmu0IgtBxOe2qgpM3ZyKxOubkh4kAcA7esAGEOforXOtDqTaingZFimRCtafW5R9H4hTK1Ad7rVcLL7UMwnot242gtR9NSNbSU4mkaioZE7GcaW0tEWGU/c1Mg1x+xGyGcMo0ChIRQqqOOxSoJ3lLzDqmafSsIZbEW2epe7cRjXSzTRAtCw2xySHUCTMo0h+/nBJfhGmORLU8h9HEqAHvxaqPv/hf+Xyvp8YqT07SNelvnwLWRp6YdaVYuO4CK/uY5011SPrpfKbJTRtQ65+ByG5mhHd9Wz8E0wIeF8TT0WHdH/d5GTyyWhX6qeCC76FRoqVnqMdjF2W/nyaa75R+GOxd3ioFkMaxmelvDUUrpCYvz5+g7/+HfjiUdWOrN/gRP9f4gIhJDNF0Z7Oal6eLqsbLl+PlKvR15DN1xt1GMspeSMj8erZwFJ5+criAb+2Qc=
  jobs:
    629fe98e9d: KT1Ime
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 1
      stderr: |
        mkdir: cannot create directory ‘/tmp/hook-logs’: File exists
  jobs:
    8c73e0039f: -zQ4jN 2fjr4W 7AlPe2 FrGP0e K0ZtNM V2R98J XSotxU YYNYb7 hKPRBX ni3xdi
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
    6e4d5dda9f: K0ZtNM
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
  jobs:
    6e4d5dda9f: SYj7sn akFI_l bj1GFu c-dWD0 eDq02d ilAtpP lAhF_Z mIaubz x4wVlv
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete
  jobs:
    0040f5e647: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LIg3QD LPAMzz LbO2KM P1JSSs PCG8Nk PJ71n7 PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b
      Yrg6V7 YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF Zj-UJh ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy
      gTiCj4 gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8
      nC1pY5 nIpM6Z pKWjbE qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23
      vqUsv9 xLsit0 yIC1PA y_-mVu z3ngS_
    23f9c5a9e4: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LPAMzz LbO2KM P1JSSs PCG8Nk PJ71n7 PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7
      YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF Zj-UJh ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4
      gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5
      nIpM6Z pKWjbE qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9
      xLsit0 yIC1PA y_-mVu z3ngS_
    2ed70144b0: 1d1uso 7J4rI9 A_L0ek CqS1Xc DhPxix G2CLtD ME0lNR RF9ULe ionIn4 oCBQB9
    388f8f82a0: -YoVRd 0Ek881 0da9Kq 0fbO24 2AYzmr 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 4bHOVk 50L_RU 54gBMT 643fSE 6HHCuW 6qbf5F
      75S9QW 8jdPPH 97NpwS 9davNO AfXyrk AlsVsB B-IX84 Ct4RUM DW3ZGr DqovA0 Er8joa Ev7JWc FGFOr- GKpZlc GcpX4S HT_m-F
      HfRXeI K0ZtNM KELaBT L9IEKP MkcSNe NaUBDk OJjUMX OOOeSO OWVvFL R64kHl RBuriF RkhR00 S8uI7G TWM70y TnJ0Mf U0iaAX
      UgQ0x8 VFR5HQ Vz1GRB WqQhT_ X0-yNj X1LvlE XyywZz YNDCF_ YQXgX1 _Csyns aXik1b bYPWVI dbnTbF eiN8un f7kPKY fQ3fLA
      fYdYiq g26MTT gA38LR glvsD2 gv60eH i1ClGd iE4DmH jNAMTQ kAnI-c kQkoyO lGjjJ6 mM_SET mqR6tI n8KALl nVoKnp ni4SD5
      nxIm9E o10d-W oAwIE1 oF4mV6 op0IaO pBCfN9 pjuFkS qmVe1a rCLfkt rRvMrh szZMvr tiEeO5 udek19 vTVupG vV1QVJ vjzO9F
      xLEbc9 xo6xt4 xrb-Ew zcZs31
    44d56b6dd5: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LPAMzz LbO2KM P1JSSs PCG8Nk PJ71n7 PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7
      YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF Zj-UJh ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4
      gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5
      nIpM6Z pKWjbE qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9
      xLsit0 yIC1PA y_-mVu z3ngS_
    4ee257a169: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LPAMzz LbO2KM P1JSSs PCG8Nk PJ71n7 PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7
      YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF Zj-UJh ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4
      gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5
      nIpM6Z pKWjbE qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9
      xLsit0 yIC1PA y_-mVu z3ngS_
    5201b93000: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LPAMzz LbO2KM P1JSSs PCG8Nk PJ71n7 PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7
      YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF Zj-UJh ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4
      gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5
      nIpM6Z pKWjbE qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9
      xLsit0 yIC1PA y_-mVu z3ngS_
    536a98ae00: -YoVRd -qw6za 0Ek881 0da9Kq 0fbO24 2AYzmr 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 4bHOVk 50L_RU 54gBMT 643fSE 6HHCuW
      6qbf5F 75S9QW 89qWLI 8jdPPH 97NpwS 9davNO AfXyrk AlsVsB B-IX84 CKo0iO Ct4RUM DqovA0 DrQPs2 Er8joa Ev7JWc FGFOr-
      GKpZlc HfRXeI K0ZtNM KELaBT L9IEKP MkcSNe OJjUMX OOOeSO OWVvFL P-ulGo R64kHl RBuriF RkhR00 S8uI7G TWM70y TnJ0Mf
      U0iaAX UgQ0x8 VFR5HQ Vz1GRB WqQhT_ X0-yNj X1LvlE XyywZz YNDCF_ YQXgX1 _Csyns aXik1b bYPWVI dbnTbF fQ3fLA fYdYiq
      g26MTT gA38LR glvsD2 gv60eH i1ClGd jNAMTQ kQkoyO lGjjJ6 mM_SET mqR6tI n8KALl nVoKnp ni4SD5 nxIm9E o10d-W oAwIE1
      op0IaO pBCfN9 pjuFkS qmVe1a r8g0AS rCLfkt rRvMrh szZMvr tiEeO5 udek19 vTVupG vV1QVJ vjzO9F xLEbc9 xo6xt4 xrb-Ew
      zcZs31
    59b83e90ae: -O8xnw -slVON 1GFMzT 1jsorc 1nGKUO 1rdhK8 27_sqs 2wCDjW 36e7Th 38Knwy 4Yipk3 5vCZzz 6SjVoc 6Z_X2G 8LKRdq
      8OMNEj 8n7SXy 9_UoE8 9d6ZJX Afdz_Z BP8HJ5 BRcmYS Bw87Tr Cl0Vi0 Dt4g7N EQe0dl ETCtQL EoQryy H5i_t4 JTk0nH KWKNFl
      L3hsAh LJcOVp Mz2Jrv N1q_a_ O2ez84 O42jjv OqazA2 PTkjAb Q-TQtW RtmSW3 SbCkUw T-pm5n TcBY5O VbneKy VrrJH_ W42YZ0
      WOQNEp XSfM6k XhbsM8 YEGKdK Ylvzsq YmdDYM YqtPUE _DhGAn _LjTwH _yfrKr bFMH9a dxZiy5 e1RW4y exXKG5 fqoJsC goNc_V
      h5002A hblOJ5 i34qQ4 iqC1wp jnG9BS knj3JU lovP5Q mHODPw mv1Fc7 n-mfyY n4ACY7 n4nY1c nxpvVD oDvKPh odxQ11 p-jX6K
      p9mvWS pxhpNB rmMmNx tJa1wD u5Idan uQZiYL uVG3lD vz92ll w1hjne wI2u-Z wLM8KZ x4yyy2 xU-YZB yIU621 yJIEso z9kL1M
      zPak2G zdJsyZ zzkNK-
    61b7d4826f: -YoVRd 0Ek881 0da9Kq 0fbO24 2AYzmr 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 45RkzB 4bHOVk 50L_RU 54gBMT 643fSE 6qbf5F
      75S9QW 7_hKQw 8jdPPH 9davNO AfXyrk AlsVsB B-IX84 B-RWH7 DW3ZGr DqovA0 Er8joa Ev7JWc F9TSKv FGFOr- GKpZlc GcpX4S
      HT_m-F HfRXeI Jio4vj K0ZtNM KELaBT L9IEKP MkcSNe NaUBDk OJjUMX OOOeSO OWVvFL OZ320n R64kHl RBuriF S8uI7G TWM70y
      TnJ0Mf U0iaAX VFR5HQ Vz1GRB WJod-C X0-yNj X1LvlE Xuz1FE XyywZz YQXgX1 _Csyns aXik1b avqBsy bOKrix bYPWVI dbnTbF
      eiN8un ej2pPO enMxI3 f7kPKY fQ3fLA fYdYiq g26MTT gA38LR glvsD2 gv60eH htgN-d i1ClGd iE4DmH jNAMTQ kAnI-c kQkoyO
      l4YP4h mM_SET mqR6tI n8KALl nVoKnp ni4SD5 nxIm9E o10d-W oAwIE1 oF4mV6 op0IaO pBCfN9 pNGnpC pjuFkS qmVe1a rCLfkt
      rRvMrh szZMvr tiEeO5 udek19 uyo7Hq vTVupG vV1QVJ vjzO9F xLEbc9 xpMhwg xrb-Ew xyNVxA zcZs31
    629fe98e9d: -YoVRd 0Ek881 0da9Kq 0fbO24 2AYzmr 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 4bHOVk 50L_RU 54gBMT 643fSE 6HHCuW 6qbf5F
      75S9QW 8jdPPH 97NpwS 9davNO AfXyrk AlsVsB B-IX84 Ct4RUM DW3ZGr DqovA0 Er8joa Ev7JWc FGFOr- GKpZlc GcpX4S HT_m-F
      HfRXeI K0ZtNM KELaBT L9IEKP MkcSNe NaUBDk OJjUMX OOOeSO OWVvFL R64kHl RBuriF RkhR00 S8uI7G TWM70y TnJ0Mf U0iaAX
      UgQ0x8 VFR5HQ Vz1GRB WqQhT_ X0-yNj X1LvlE XyywZz YNDCF_ YQXgX1 _Csyns aXik1b bYPWVI dbnTbF eiN8un f7kPKY fQ3fLA
      fYdYiq g26MTT gA38LR glvsD2 gv60eH i1ClGd iE4DmH jNAMTQ kAnI-c kQkoyO lGjjJ6 mM_SET mqR6tI n8KALl nVoKnp ni4SD5
      nxIm9E o10d-W oAwIE1 oF4mV6 op0IaO pBCfN9 pjuFkS qmVe1a rCLfkt rRvMrh szZMvr tiEeO5 udek19 vTVupG vV1QVJ vjzO9F
      xLEbc9 xo6xt4 xrb-Ew zcZs31
    6e4d5dda9f: 0Ek881 0da9Kq 0fbO24 2AYzmr 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 4bHOVk 50L_RU 54gBMT 643fSE 6HHCuW 6qbf5F 75S9QW
      8jdPPH 97NpwS 9davNO AfXyrk AlsVsB B-IX84 Ct4RUM DW3ZGr DqovA0 Er8joa Ev7JWc FGFOr- GKpZlc GcpX4S HT_m-F HfRXeI
      KELaBT L9IEKP NaUBDk OJjUMX OOOeSO OWVvFL R64kHl RBuriF RkhR00 S8uI7G TWM70y U0iaAX UgQ0x8 VFR5HQ Vz1GRB WqQhT_
      X0-yNj X1LvlE XyywZz YNDCF_ YQXgX1 _Csyns aXik1b bYPWVI dbnTbF eiN8un f7kPKY fQ3fLA fYdYiq g26MTT glvsD2 i1ClGd
      iE4DmH jNAMTQ kAnI-c kQkoyO lGjjJ6 mM_SET mqR6tI n8KALl nVoKnp ni4SD5 nxIm9E o10d-W oAwIE1 oF4mV6 op0IaO pBCfN9
      pjuFkS rRvMrh szZMvr tiEeO5 vTVupG vV1QVJ vjzO9F xLEbc9 xo6xt4 xrb-Ew
    716629b0e5: Z5_Uw1
    77ba0d14d9: 6qmGFK ztsEiG
    7ca0c94af7: -O8xnw -slVON 1GFMzT 1jsorc 1nGKUO 1rdhK8 27_sqs 2wCDjW 36e7Th 38Knwy 4Yipk3 5vCZzz 6SjVoc 6Z_X2G 8LKRdq
      8OMNEj 8n7SXy 9d6ZJX Afdz_Z BP8HJ5 BRcmYS Bw87Tr Cl0Vi0 Dt4g7N EQe0dl ETCtQL EoQryy H5i_t4 JTk0nH KWKNFl L3hsAh
      LJcOVp Mz2Jrv N1q_a_ O2ez84 O42jjv OqazA2 PTkjAb Q-TQtW RtmSW3 SbCkUw T-pm5n TcBY5O VbneKy VrrJH_ W42YZ0 WOQNEp
      XSfM6k XhbsM8 YEGKdK Ylvzsq YmdDYM YqtPUE _DhGAn _LjTwH _yfrKr bFMH9a dxZiy5 e1RW4y exXKG5 fqoJsC goNc_V hblOJ5
      i34qQ4 iqC1wp jnG9BS knj3JU lovP5Q mHODPw mv1Fc7 n-mfyY n4ACY7 n4nY1c nxpvVD oDvKPh odxQ11 p-jX6K p9mvWS pxhpNB
      rmMmNx tJa1wD u5Idan uQZiYL uVG3lD vz92ll w1hjne wI2u-Z wLM8KZ x4yyy2 xU-YZB yIU621 yJIEso z9kL1M zPak2G zdJsyZ
      zzkNK-
    7e07660ae8: BJVPFZ Jh10bq W-hhbx WqVBO_ XrmsmJ iF8-ao jGG7Az lLcnfS voKm23
    82e3723b88: -YoVRd 0Ek881 0da9Kq 0fbO24 2AYzmr 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 4bHOVk 50L_RU 54gBMT 643fSE 6HHCuW 6qbf5F
      75S9QW 8jdPPH 97NpwS 9davNO AfXyrk AlsVsB B-IX84 Ct4RUM DW3ZGr DqovA0 Er8joa Ev7JWc FGFOr- GKpZlc GcpX4S HT_m-F
      HfRXeI K0ZtNM KELaBT L9IEKP MkcSNe NaUBDk OJjUMX OOOeSO OWVvFL R64kHl RBuriF RkhR00 S8uI7G TWM70y TnJ0Mf U0iaAX
      UgQ0x8 VFR5HQ Vz1GRB WqQhT_ X0-yNj X1LvlE XyywZz YNDCF_ YQXgX1 _Csyns aXik1b bYPWVI dbnTbF eiN8un f7kPKY fQ3fLA
      fYdYiq g26MTT gA38LR glvsD2 gv60eH i1ClGd iE4DmH jNAMTQ kAnI-c kQkoyO lGjjJ6 mM_SET mqR6tI n8KALl nVoKnp ni4SD5
      nxIm9E o10d-W oAwIE1 oF4mV6 op0IaO pBCfN9 pjuFkS qmVe1a rCLfkt rRvMrh szZMvr tiEeO5 udek19 vTVupG vV1QVJ vjzO9F
      xLEbc9 xo6xt4 xrb-Ew zcZs31
    8c73e0039f: 0Ek881 0da9Kq 0fbO24 2AYzmr 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 4bHOVk 50L_RU 54gBMT 643fSE 6HHCuW 6qbf5F 75S9QW
      7lBX8l 8jdPPH 97NpwS 9davNO AfXyrk AlsVsB B-IX84 Ct4RUM DW3ZGr DqovA0 Er8joa Ev7JWc FGFOr- G1B217 GKpZlc GcpX4S
      HT_m-F HfRXeI KELaBT L9IEKP Md3qqL NAf_3A NaUBDk OJjUMX OOOeSO OWVvFL R64kHl RBuriF RkhR00 S8uI7G TWM70y U0iaAX
      UgQ0x8 VFR5HQ Vz1GRB WqQhT_ X0-yNj X1LvlE X1lD0K XyywZz YNDCF_ YQXgX1 ZSP9Wq _Csyns aXik1b bJwihW bYPWVI dbnTbF
      eiN8un en8kXj f7kPKY fQ3fLA fYdYiq g26MTT glvsD2 i1ClGd iE4DmH jNAMTQ js88oQ kAnI-c kQkoyO lGjjJ6 mM_SET mqR6tI
      n8KALl nVoKnp ni4SD5 nxIm9E o10d-W oAwIE1 oF4mV6 op0IaO pBCfN9 pjuFkS rRvMrh szZMvr tiEeO5 vTVupG vV1QVJ vjzO9F
      xLEbc9 xo6xt4 xrb-Ew
    9263c4d975: -Z79Oi 1wNNBg 3m2UAA 3u8P9K 4hCD7n 4nXDL6 5e_Vye 6B4r1m 6Ga8sQ 6XjkOv 7_Q1yf 8BuprI 9nPaJs 9pNJ21 B7Qkf8
      BBMwNf BLQzWI CDMx7g CQq5HF DFpkQW DPyc9u DyvkVM FCgSHy FuV2b7 GmAbW9 GnXJtB H6oZVT Huzm9u I2A5iY Is9iWA JeSSci
      K0oP_L KQOMzV LYC84N Ln9kaq MViWc_ NIU3xg PG-IA6 RgRU4T SrfYj0 THo1bY TO9W5l TUSLwK U7JPJi U8vMvQ Vsdllg W0FtM7
      WKlMui WvYiik XN1KZ4 XUQ0py Y-VEd1 Yv9I2w ZOiKAj aDCaZk b0OKbo cVUd-d ddJX__ el-OsQ f2AIda fIhdwg fdBZVW feFKER
      hUgUf5 iLY5V1 ipUTeW mBxWfQ n0gsq5 n9BdYg oCLMff pyJ1hN qGXUaD rjIXke sQPv9w swU_GF tqokHZ uH4li0 uVN_q8 uX6F6W
      un7lvk v-Hy9U v7AShe vDrQsB vEE_TC voqVTd wlfeKv wtGmpw x4byN9 xDb4GR xH22LA xeGUtG xhe5rH xiZAFG xulKlC y50SCj
      yFEamm yK57kR zZEZxR
    a4f44da169: -YoVRd 0Ek881 0da9Kq 0fbO24 2AYzmr 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 4bHOVk 50L_RU 54gBMT 643fSE 6HHCuW 6qbf5F
      75S9QW 8jdPPH 97NpwS 9davNO AfXyrk AlsVsB B-IX84 Ct4RUM DW3ZGr DqovA0 Er8joa Ev7JWc FGFOr- GKpZlc GcpX4S HT_m-F
      HfRXeI K0ZtNM KELaBT L9IEKP MkcSNe NaUBDk OJjUMX OWVvFL R64kHl RBuriF RkhR00 S8uI7G TWM70y TnJ0Mf U0iaAX UgQ0x8
      VFR5HQ Vz1GRB WqQhT_ X0-yNj YNDCF_ YQXgX1 _Csyns aXik1b bYPWVI dbnTbF eiN8un f7kPKY fQ3fLA fYdYiq g26MTT gA38LR
      glvsD2 gv60eH i1ClGd iE4DmH jNAMTQ kAnI-c kQkoyO lGjjJ6 mM_SET mqR6tI n8KALl nVoKnp ni4SD5 nxIm9E o10d-W oAwIE1
      oF4mV6 op0IaO pBCfN9 pjuFkS qmVe1a rCLfkt rRvMrh szZMvr tiEeO5 udek19 vTVupG vV1QVJ vjzO9F xLEbc9 xo6xt4 xrb-Ew
      zcZs31
    ab0e89f0be: BJVPFZ
    b5a2e4f104: -YoVRd 0Ek881 0da9Kq 2AYzmr 2KkXYs 2RRxiX 2RVU-w 3GkkvZ 4bHOVk 50L_RU 54gBMT 643fSE 6HHCuW 6qbf5F 75S9QW
      8jdPPH 97NpwS 9davNO AfXyrk AlsVsB B-IX84 Ct4RUM DW3ZGr DqovA0 Er8joa Ev7JWc FGFOr- GKpZlc GcpX4S HT_m-F HfRXeI
      K0ZtNM KELaBT L9IEKP MkcSNe NaUBDk OJjUMX OOOeSO OWVvFL R64kHl RBuriF RkhR00 S8uI7G TWM70y TnJ0Mf U0iaAX UgQ0x8
      VFR5HQ Vz1GRB WqQhT_ X0-yNj X1LvlE XyywZz YNDCF_ YQXgX1 _Csyns aXik1b bYPWVI dbnTbF eiN8un f7kPKY fQ3fLA fYdYiq
      g26MTT gA38LR glvsD2 gv60eH i1ClGd iE4DmH jNAMTQ kAnI-c kQkoyO lGjjJ6 mM_SET mqR6tI n8KALl nVoKnp nxIm9E o10d-W
      oAwIE1 oF4mV6 op0IaO pBCfN9 pjuFkS qmVe1a rCLfkt rRvMrh szZMvr tiEeO5 udek19 vTVupG vV1QVJ vjzO9F xLEbc9 xo6xt4
      xrb-Ew zcZs31
    ba5ce769c8: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LPAMzz LbO2KM P1JSSs PCG8Nk PJ71n7 PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7
      YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF Zj-UJh ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4
      gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5
      nIpM6Z pKWjbE qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9
      xLsit0 yIC1PA y_-mVu z3ngS_
    bf251d4c1e: 0fd8er 2IRVx5 2LU5xX 2LzJmz 2crBv7 2cusEt 2nwn0L 4MQ7DC 5Hwdfv 63KZ7R 6DV-4X 6VAIqd 89BRmB 8eTEsZ 90mNf0
      9lDsFs BgTk0Z C7SBam CaU1e3 D8ZLl3 DBC86X DKwtwM E1TwVI E87Yzr EV7KZS EjqSO1 F6tIEo GH-iQJ GPnYLX GtpGwh I1qGfe
      IGp3Qb ILktZi IQsjh_ JmMbvk Kh3alf KjH3vq L3yI1D LcJDWX LtckD2 M28Yst NI_h88 NYWPPC NYfJoY OUcNBf OmTN0i PdFc7G
      QI2t-3 QeUh_G R-Rc3Y RR_k24 S2NQ30 SB2rf6 T3bu2d UBLl_4 WTnzu3 XbXxcQ Y-0tjh ZzvyLc _B-U7Q _P50sP _aT0dr _bnJgF
      _eO-9k _o42a2 a1iZD0 b4RRfl b4ynm- ciiuHz d1Y2Og dJnrkt dKeAUR dTZT-f dooWrQ eKojFb fbsKd7 gV-N53 goZt_P hrEcq_
      i0Hacs iYVSgX jFHlGE luBcU5 mYdwTV n0O1ZL n_Bw_A oojK8F pZYFnO rJHpHy sBsuQO sCQ4OF txi22L uJ94kB u_LNIm vaA4Xy
      wnC3f6 xIgCQM xIqZRs
    c383a2dada: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LPAMzz LbO2KM P1JSSs PCG8Nk PJ71n7 PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7
      YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF Zj-UJh ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4
      gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5
      nIpM6Z pKWjbE qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9
      xLsit0 yIC1PA y_-mVu z3ngS_
    c86d4ef094: -O8xnw -slVON 1GFMzT 1jsorc 1nGKUO 1rdhK8 27_sqs 2wCDjW 36e7Th 38Knwy 4Yipk3 5vCZzz 6SjVoc 6Z_X2G 8LKRdq
      8OMNEj 8n7SXy 9_UoE8 9d6ZJX Afdz_Z BP8HJ5 BRcmYS Bw87Tr Cl0Vi0 Dt4g7N EQe0dl ETCtQL EoQryy H5i_t4 JTk0nH KWKNFl
      L3hsAh LJcOVp Mz2Jrv N1q_a_ O2ez84 O42jjv OqazA2 PTkjAb Q-TQtW RtmSW3 SbCkUw T-pm5n TcBY5O VbneKy VrrJH_ W42YZ0
      WOQNEp XSfM6k XhbsM8 YEGKdK Ylvzsq YmdDYM YqtPUE _DhGAn _LjTwH _yfrKr bFMH9a dxZiy5 e1RW4y exXKG5 fqoJsC goNc_V
      h5002A hblOJ5 i34qQ4 iqC1wp jnG9BS knj3JU lovP5Q mHODPw mv1Fc7 n-mfyY n4ACY7 n4nY1c nxpvVD oDvKPh odxQ11 p-jX6K
      p9mvWS pxhpNB rmMmNx tJa1wD u5Idan uQZiYL uVG3lD vz92ll w1hjne wI2u-Z wLM8KZ x4yyy2 xU-YZB yIU621 yJIEso z9kL1M
      zPak2G zdJsyZ zzkNK-
    cf72c3dd4a: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ BNlhn9 CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_
      KF3U1H LPAMzz LbO2KM P1JSSs PCG8Nk PJ71n7 PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b
      Yrg6V7 YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF Zj-UJh ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy
      gTiCj4 gxZZCc iF8-ao iFbWL4 iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5
      nIpM6Z pKWjbE qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9
      xLsit0 yIC1PA y_-mVu z3ngS_
    df2a9f8fe3: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LPAMzz LbO2KM P1JSSs PCG8Nk PJ71n7 PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7
      YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF Zj-UJh ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4
      gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5
      nIpM6Z pKWjbE qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9
      xLsit0 yIC1PA y_-mVu z3ngS_
    e1d9a62172: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LPAMzz LbO2KM P1JSSs PCG8Nk PJ71n7 PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7
      YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF Zj-UJh ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4
      gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5
      nIpM6Z pKWjbE qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9
      xLsit0 yIC1PA y_-mVu z3ngS_
    fba234c18c: -1Q8Us -5Sx9U -871S8 -RS8r3 -TEPWs -Z_Ryx -pHCl8 03DUx5 09HdZL 0NkmR1 0SiR-t 0YxKyH 0jjnr3 0q3XMa 0sGJlM
      0xaTx_ 12KeeF 14sT9j 1D70Np 1KK-Qc 1NBhRK 1mWPPQ 22_p6r 2GcAk2 2HVBlJ 2LnAaY 2NmQEI 2dqb_a 2e53op 2qiWeR 2yw7eF
      33u6C- 350y6X 35D9i6 362aFL 3BRmtc 3D8yKx 3TQkxK 3oKctV 3t-qtC 43cpcb 44SpPq 46N5bU 471wek 49WM1P 4JuifW 4KYhfL
      4ZkH4q 4wM1Vm 5GBUmt 5IVzY0 5N_bkb 5YTvmC 5Zxgez 5d5V7u 5dxnSR 5f6ViY 5pYUG1 5sulUt 6FHIEY 6_lpKj 6y0frY 7RcdL-
      7aCJmB 7p7eET 7ppRx7 80oZSf 85ghVs 87ig4n 87paCY 8PulvH 8SmkIN 8haJwp 8pG_S7 97yFqr 9H7mIK 9IHxar 9WSw8i 9fLRtP
      9t2_S- A3kG6m A4OLKg A8v2J9 Agvb7D Aw6IhE B0XRlG B4m-sn B7BGC0 BE6LW1 BHAy7s BJAAI7 BJVPFZ BQAwgM Bbe9Gu BlHGMS
      Bx2edR CFJ7oo CG8qcv CW-6d8 D041l1 D8JRjW D8qVFT D9DWww DBb5rO DTwPNU DVWdLJ DZKOAF DfKUza ETdppd EkaQLQ Epvh-r
      F4NJ6x F7g0xx FVo9Ad Fd9rKX Flu5pP FmkN9t GCHWDL GFsmZR GIVd2O GRGkfA GR_fSP GigSzb Gn8Y7a H1fnWw H5gwrt H9L2Ne
      HB_uTm HmHVXO Hom77P Hvr3C0 HzZpmG I1agxu I2YwtG I6h4JG I7H4hJ IB1qEu IHe6Ot ILDL86 IPORKp ITxfm- IVaO8B I_KwU7
      Ij_N1K IkFZ9u J4TZJQ JIqAiG JQaQuJ Jh10bq Jhp9oB JhqVgx Ji1rn_ JkVbaB JoJo3A Jv__Fv K2OroS K9YfJB KF3U1H KqaZEd
      LGoRHd LIg3QD LMWybc LPAMzz LU5dt3 L_0IE6 LbO2KM LpP-vV LplYaW Lv464N Lwbaba MJo9uv MOF0b8 MeBvcd Mf3KIl Mi6XiJ
      Msl3He MtG42G Mv-N4N MzuyCc N3WpOQ N7X2NN NOWW-- NXSOWP Nam4DE OAB3-m OF7LlI OK_WIp OTmtHB OcIb4n OexxU7 OsRO5s
      OsmDlF P1JSSs P32psb PCG8Nk PEziG- PTAWtL PU6uIM PiJRpk PqHdP1 Pu_Er9 QKrZTC QPY4_2 QRSXLt QlymLY QnJZgL QurmtW
      R16-Lm R18oj2 RkhVFK RnWnuM RwzZuH SgC7r1 SuRZQx Szxfwq TKxe1r TPVZbN UAGogz UAeek6 UOhbS9 UW9PXC UbfHQo UeJNQn
      UmCRk8 UstmUw UyCXTu UyTSoa V-aUhy VEXiiR VYIpTo VakmmX VsXO4f W-hhbx W4bmRW W7-ShZ WO-HDz WqVBO_ WuUfK2 X8tO5b
      XOPCEE XOo5xw XddQbK Xopley Xw9LQa XzF0lR Y4OZ6t YEYV0X YFR2Cb YOHz2b YwPN3M YyOnMx Z7Lyta Z7uE8u ZAmZ0L ZJJZr5
      ZKFqNq ZQNq0S ZSRbbF ZYNqtT ZpYX5e ZsVghn ZtdF8L ZvNnyB _1QOAX _4tJBx _brkri _eu2JJ _ksT2S aJpjlw aK7i_o aLVAqP
      ab5YuN aw_P3x b6_cBr bDjE7Z bFXmxM briG38 bysxIh bzt2cV cT0Y6k cTSxnY cYpO_E cc3ROi clo8fa curhYa cvdQft d2fUP0
      dTnygp dfl1JX dggyFu dpY5IE dxj-zg e5pg61 eOkOPz eQDXyd ejUyVy ekjqWS emOJ1G euefC0 evDAxz fLifcr fP-z-G fPwI4f
      fae8EH fcJWoc fm-VK1 fnSYL9 fuyTlL g1LqiI gEnIxW gGD5Fh gJXPzy gTiCj4 gxZZCc h63BG4 h8TyrL hHjlP0 hQ7gi5 hjwiAq
      i4CHir iF8-ao iFbWL4 ia7wSv izm9pd jA6Xby jAzs1C jGG7Az jRy0_R jiTN8F jks6Ot jmUPUg jrU3_W jrcMR9 jtYT7Y ju5SZw
      kX9zSD kXoxLn kazXGd kiEm84 krUM5L ksu6v8 kxthh2 l4VJ_z lGbOUo lH1Hcp lLcnfS lTfd1z lbEDGA ldGva_ lmCfVF lthCOq
      lwyD6D m38b45 mB6PLx mN8QXq mZ_75O n0eDI8 nBG_lZ nC1pY5 nGJZLV nH5Mqy nIpM6Z nTTqkn nZyAe4 naBTxg naLtXZ nfXeiR
      njlW3Z nrlBLW o2MJmo oKfzVY odma70 oe1m8N osSor2 p9LZCN pKWjbE pOwpQ2 pTrXjH qB9DgP qKv2YM qQ8uCS qRsMat qSrFbz
      qWV69S qdvj7i qix8BW qu_mvV r8EGG5 rCWAbO rEoesE rF8ed5 rFvAZF rHRF3G ri5zj- s8J0gd sF17j3 sFu8rB sKOCLY sLaXI-
      s_LMNn s_V7ul sgsd4o sovg8Q sqDen6 syLfhC sybOB- t8Cnzd tAcRGy tJZUBa tNwfMM tUM9Gl tgTM_1 tpZC8F twZFVd tz5NG0
      u7tAEu uQfs4O uVqSJT unBiCq uyEiVT v1gExQ vLLWeh vekLnb vm_8Kd voKm23 vqUsv9 w0yaYS wEP4F7 wH5ILN wJxEcO wLWJPm
      wnDHID x1Cbq_ xLsit0 xgMCO4 y-VMMR y90Huv yEG6CL yGCYIT yIC1PA yUHoot yVZP6e y_-mVu yq8dQh ys96am yw-F7T z3ngS_
      zHWvCx zJOypJ zJsPcu zaKfbE zhYZ8i zlJHsY zmDLKh zyBK_y
- runs:
    - exitCode: 2
      stderr: |
        Blocked: secrets
      trace:
        brotli: G6wJIIzEOBbxRHigd6bTaX1d2gbPRJLHwkR8Mb+BE0M5dUC6fP7vXYMCDP2rvHf/2E2atvayMEug44mkkGkYBirZ6Lt/4J+rTXOi5+MXLM8BADvgfATkHXQ9gCGhhPAwPGYD+IAhZ2JpSTHhs2hRlSjEdTgl/BnsqkHcUsByYcjh/13ZA3ANp5Frt7wbzqw8lMlIOXs4loT9Kuv/JUjX6/0iIXAIzEhOtVhX0E5UjlpoWBhJsYkK10MrNRLZVjWCHUEtgF8SgOxnFfJCcIWg8iBwiki1oI5xH1oZXWMIpVbpjj9t7J1AMJCfgaYf/XiJGtuhyWUJdS1SUEutBEODq2jKiRTZsZYqln7ogJ/sVwdmDlJgYatIQvH+EiAPTCz+rAT/wCsIrNP12PXTgDoaRXD4Vn24o6hef8s+/snJJUsvWirNpuKjHzUTlO+5PfIxAH1PA48/+dlBx9h8HSSkF+qAk74ZErB/wdvZVnc7qntyc//oqpIkEbUE/8/ANPAQ07/qJl+Sr7quqjPS0fo06XU3meB/CVMmKuoUf7CkbHk6ELXL8BopDwyPxwnBL5vgkpeJ4oD4sStDAQu4VfPINDDR9DxSmt88/nx177jkLjei8MHP9x/t9R/z80sdGw67066LAyTm0PcxC6B19klQr86KVgHtVteW80NVnYkxf2hY5ubm4ejKhdLOiBymwP97
  jobs:
    49535f892b: HrPEgT
- runs:
    - exitCode: 2
      stderr: |
        Blocked: secrets
      trace:
        brotli: G8IJAIyTpRZlp7vU6bTqPgV6E57HwkSsmGWCSHa5dLqOv3cNCjD0r/Lu/hzRtHCtZWEWx5GmkOmY2IKeg68yYIV5P35B9AQAcAag54B6BuMEgHuUtDmb7EoOPoBXRCYXlnO2yiLlyVLWJUvOWobGlsunCpgt8Qr+nxFvAaw9lszA5dFwJc1MlJK29USQwj9WNvBLwV+Xj+qcgkfBTtXCyEwN3VxnaCSWg6mS2agxM3EKK1dd3aBwRqEbwO4KQIzcigQ463JWZaPAlLG1C1U0fNvc4JAhpI6nJ/sUsrEHEYLUB/tJKHIRPXMTm6kKmkaqoVE4OSYW09FWcyV1M6PQHPNSE39ilAhOJqYQhk5J0sr3SyH0EIoOQDeFfwxY/NFaF+M4LRxNtGgwAS5H8Y60GjUXowQgN0tVCkAW3ClF4Y9dE2Tgvd2xRQD9T5w5gNTXAODifDXt0L/IDwOlqYu44N9hwyqsNQhQZkcnAvl5uJgeWBQQQ/MpHRSnWQUXzmwOzYqWSFGvxrHtVMJyfopSOJpK4f8wbqnoJ5qZ4I4cSopqko4+IsszO7vPDQaD32gSBCiMECR5x7KCiqFWCihRb/r2+V3jSnB4Iksf7Hz7MVz/WJ8fMpnxyBtGOlZQiEa/R0RAtoP3rLpvUg8cmO4Xs5lU2VtH84/4oXMOnohApQpjFwlEg/9b
  jobs:
    8e3b2772a6: 2DNhyZ
- runs:
    - exitCode: 2
      stderr: |
        Blocked: secrets
      trace:
        brotli: G8wJIIzDuPGaKBPx5O5Sp9Oq+7QNvgnPY2EiVswyUjl1QLp86N41KMDQv8rd+2u0aNray8IsgUhTyDQMA5VMqrPwy9l4Tqr34xcszwMAByj5DIgHaDsAY0IJ4WkwpCP4gDEjvLQUH7OFt6iG56IqmGNGC7XlyG8pYCU3ZvD/QfYQpUbTyLVbPgwXUvQyGUkXDyZJ+F9lA78U0vV6L48pWBT0UEyUSJXQjGWGSqAZGAqRjhJTAyPRYtGUFQoHCrUAfkkAspdV8AvBFYLKg8DFI9WGOsZ9ZGV0jSGUSqUn+rSxfwJRgHwN1t3kx0vkyAx0JgqoKqGESmLEGGhMRl2MhdCMlEQy1F0X/GSvOrBykEIRtookFN8vBeShEIs/O4V/4BUP1ulGbLt5RBU1ERy+VQ/uENXvZ9nDPzm4ReFJpdJsKh76UTOBfO/twMYA9D+NLP7kaxcdY/N1kZBeqANOBmZIwP4VaxZb3c1UklvOiUQennHqHdjgpEg2pY3frKbgPLKQ058aZk8Qr9q2rFPS0fw04fkwkcL/GrZMZNQ5/qBJyPp0pLRZh99o0RMc9lOcnwbnoo/w/ID6iSuDgCWcqn1sGpgoehYpzWtef766d1xw1jue+2Dnx4/m+o/l+bWOLYtcadfHEQJx6PuIBdA6/ySoNyd5o4B2y2vr+aWq1sSaPzSuc3P3YHJEobQzI49I8P8R
  jobs:
    49535f892b: v7NnkR
- runs:
    - exitCode: 2
      stderr: |
        Blocked: secrets
  jobs:
    49535f892b: -HIN9L -gafHJ -mOggo 6cd4Tj 7jtv1b AEOpsy D7_BQG E7NCOP FlAbKY FwDjLz K3KYlg K8h6IO LzTBwd PNsron Xrph5i
      diEPiy eBw2Xw g83O62 pxaNyn ufXKXP wRF9__ x4TGau
    8e3b2772a6: tQNs1t
- runs:
    - exitCode: 2
      stderr: |
        Blocked: vendored code
      trace:
        brotli: G/UGYJwFdsP1EUp+YTMw5o03w+5UZ9NqXR/oQqjsP/IUN+wwFPLtbC65RLwahEWni/9wuQYFGBje+zcXTSsbe1kYRrA84EiilMtSUWc7oKtXSCZ5RJ57Te8yCOAD+j0PiR91PQRTzuoahHDMJshd24THyvEJW3l9WngursMlYS2Zrpr43wnYyJ3D9w/kKfrMJu9KNrKeIPIMSfbN/+gULAruFM5vz0IAOnwKr8Dhvl8k4K/TIzFVYlVCM5EZKqFmYCTEOkpMDY1US0RTVih8UEhi/r38hzQbcg+vDx9Gm8e2FOrouZlF4Ts/KLVAN940HB8CamYKUdPPVrxEjs1QZ6KAqhJJqKRGgqHGZNTFRIjMWEklQ52GCCT7TE5ypKAObE4x9f4VcIe6sAxKU7gT4+jEmtyJXb9MqKIGwDFU9QkLoLGVss9gZuWIwgJMxFDx+UtnB4TufY3sOXz+/8SAkc9DrfR8vKEGYj2EjSXOBPbSBdV7I18XEb/MRc3V6e208yjuc0skcnKn+e69Rw6KZKMthbvUaJmY+1HRsfiC+KmrzvnwtD1NWFpFCnfagrC3sNtPwe6FJxD+jty5e2F+ubWNJF/P7df8s6bfVyYrOM9vYg7/Bn5kkT2ug51AIJb+FaqROusfAnF2UrTwuLGjPb+hpGuhus2Sh5W/KWoXD2dHgMS1sTIiwfcz
  jobs:
    e553df6687: NY38eT
- runs:
    - exitCode: 2
      stderr: |
        Blocked: vendored code
      trace:
        brotli: G/kGQMSv3N6qvXkRYzEd+pReseCH/e8Hifv/3LsGBRgY/vv+XDStbOxlYRjBEkg/ecqdKB3WvIm+5nSBQs7Uy35heBViQEPCNxFbGg5HxFCj3G6hoT4PCnEGNQoDrGB08sMwqMPQ2229dlKUO2yUsaKArboakf9r0HMkWkzhneEsj4IO4oah5DL/H50RM7KCkd/faAHq+D38ZXjcL6cOPb6gsXq39WyKOkeSW/shNWYbkC29Ouz9zoocl6ExymJ+Yv5jpo35hzeIj6NtkDBDOrluYV1Y6Adlq9FtP02cHgOSM9+i3XHJRixOG9WBtEzy3MYmtw87qn3pUGB1ZhO1bm+HXjHGILmkcppjBaVgSypG4P8yyENpWAplGf9EObqzee6lw3FV5JGPwFFULRkLpKm/yiWFmb1jmQ+AIohKSWCqHhC893SWA/EF70q6n/k2JqYB8sYkRHtom8qcGfSlOlXhbNTHYyX3bFaWO/vlf9ycSyRxd9XSge9VKlw7Yd4z/vVGq5IBwC89a2laj4fDptqHAfc089FpMf55Dw0Xiw6XOfi98lIIGyR3+X5YXum1j22BPnpAK6tOP8CcvJne3Cs6/T36WSwuaA67hCny+lfCODJo+2Usri6mPT7aeLSbqUq6sbDdll2/5W+K283rJTUx0UhWJWzk/zk=
  jobs:
    e553df6687: iDCEoW
- runs:
    - exitCode: 2
      stderr: |
        Blocked: vendored code
      trace:
        brotli: G0cHAMSv3PyqvXlfjMV06H/pFQt+JMSOmP385e6KDjD0VP57NxdNKxt7WVYYwfKAjyRLtSwV3GSiF3ia6ky87ArqZYgBDbO+jtjSoEbE2E7lYgEN9WayRZxtbGHA5YxOHgxKLYbeLup9Jydm1Hxr/FTARn07RX7XwKeYbTaRNyYbOQpS4oXB5NICH50RM7KCkb+/yDF3mz2zJa2zvwgDFZgOn8Mrw4t+OXSM4wsaq3dbz6aocyS5tR9SY7YB2dKrw97vrMhxGRqjMvAfEDCk7pDNeUp8bNgGTWZIJ3fMLA2+SISykOm2R5Lj/YpzkOFoOe4UicVpozqQlkme29jk9mFHtS8dCqzObKLW7e3Qa4aiUi7TI8lFGs7DJiqZ5F8ZAYlzsWGZYtwxjPHMat1JatxvySMfgwt7tcwCwBo7Xi7Tgqwdy2wBLLhRKZMCawwK8L428omBwf9WOoAMD82AT/IbmoapBPLGRuOElMBLv/c2xmJojP1uWOgTRd1Z7RbkPgxFEmd3u7vP8FkqXDthXjHugqP9VnoAxnXsS9P6VGpeTuG5gJrZarUYd15Bw8EidZgiZRa+hf84d+6GmF/CpmPrUxNoZb37fT5ZM315l3T4d/yjWBzgit0JTKHsXwl2yGj9oy8uLoaVBLgFpb28S6UbC/a27B6r/ibHXb3epSYqXMUrEzbyew4=
  jobs:
    bc913959dd: qWjQ2W
- runs:
    - exitCode: 2
      stderr: |
        Blocked: vendored code
      trace:
        brotli: G0sHAMSv3PyqvXn5Yovp0P/SKxb8SPyAiN9z7xr0AUNP5e7+XDStbOxlWWHikySDVHtRKrjJRC/wNNWZeOkV1MsQAR+Y9RYi8wOqR4StR2HKzWqcbhGl2M6EDpfTW3nQKbXoWrOq9q2cmFHLrf5TARu17QzZ/QN8itlmE3lnOspekBLPDCYXFvjojIiR5ozs7VmOuRv3zBZaZ38WOioyHT6HV4YX/WLeMn6fX5ud07gWha0tyam8gGqj8cmSbhV0XmuGtsP4YFQG/gMChtQdsjlPiY8NW6fJDOnkjpml4ReJUFYy3eZIcrxfaQ4Yjtb9TpG32E1Y+dI0yHVqi5wuaKnypE2+2Rp12DidFbjNUFTKRXokuUijedhEhUn+lRGQNBcblinGncKYzqzWnaT6/ZZc8jC4sFeLLECssePlIi1g7ZhGC2HRjUqRFFRjSID3NconBgb/W+kAGB6agZ7kNzSNUgnljY3GCSlBl365Ua/6vowfLbbcnc1uSe7TUCRxdre7Ow1fJcKxYuYN4y452m+lC3Bcx74wzE+llvUUnwyoGa1Wk3HnDT5wsEgdpsiZhW/xT86dvyXml7LpWPrMBlpR8X4AoayRPL+JOvwb/lEkDnjd7hSG0PavBD2itP7BGxcX840EvBWlPb9TpRsJ9rZsH6/+Js9dvdolBipezSsTFrJ7Bg==
  jobs:
    bc913959dd: gVWEtc
- runs:
    - exitCode: 2
      stderr: |
        Blocked: vendored code
      trace:
        brotli: G3UHQMT/1Om06l5a9jfRXfaOPFmuTN8QkkPkP11td6MFDD2QDOe/mek6aS+q7LgvywojWKCA1yDVso7qFvzKuwMeWEZ2BeMNSAEDFd9H6hjQI1Jse14sYKDcdFuk2T4rLGRlq+GDxVCfZdaLct9wUVHPt9YPBew2tz3yu4F6hUrrEXTpNjwK0uJZoooq+T+6RCqR/Uvkb89U0rvNSd+y+8OfhYWT+Jy92VcJG5pqaPj1Lqqc1q8Dl5LGY/LLMKbKriNyOSjjNmycxPMlDIm8IBcPMCPsjMYlQ9IzshYV6pQkY6xNi1YjIragmK+PLC62KsrZJ2c57sTwxKuTMmLHpsCvXPLbuKEyZI8ip7GrpPZbNw42Mz4ZVcHhE36GGjxMWYF5lXBH1OFO6Ze4w4lx4zIPkx73WwooxCCcPq5igDAt/DaqgoLtco59J6RkxJgKCWQYoDc+NzxaoPW3ZfWzTzPFNOLhTAHiiIgtdMUl8YBGn/vGWgyVtd8NC7PTiAp60agEBEistjVP4KgQtOKjXFQAOu1ESxIqiqa2ocqFhoAgeefS2W/ZWvTN0F7ZzofW89RL4w0m7Hu/I3GXKxg4Z0ifVwivrR/o/9DduNY2F9yBuMleAQmVG3+fm5I9fX6jc/037DepOFNL4B1sIepfCd7Az+EHSzxdDCv81LWVeJ6jZT4VvGe5Ga79TWZ7ebmb2jipdbBBuMjvOQ==
  jobs:
    bc913959dd: yOm0QD
- runs:
    - exitCode: 2
      stderr: |
        Blocked: vendored code
      trace:
        brotli: G3kHQMT/1Om06l5a9jfRXfaOPFmuTN8QkkP0/9+7Bn3A0APJ8N373l+bJlU29rKsMIKAAv4GqXaijuoW/Mq7Ax5YXnYF43VIAQMV30fqGNAjUmx7XixgoNx0W6TZ3hYWspLV8MFiqMcy60W5b7iooOdb64cCdprbHvndQL1EpdUIvug2PArS4lmikpX8H10ilcj+JfK3ZyrmbnPituR+92dh4QQ+p2/hVcKGvhoafuOLKqf168ClpPGY/DKMqbLriFwOyrgNGyfxfAlDIi/wiweYEnZK4zxDvGfYFhVypJMxVqYFqxGhLCi69ZHF+VbFcvIpWo47MWLx6qSM2LEp8CuX/DZuqAzZo8hp7Cqp/daNg82UT8oqONLMz7AGDVNS4F8l3BHrUKfMSNzRifFGZR4kPe63FFCIgTm9qmIAMM39VlZBQXaOY98BKRhRUSGBGQbRe58bHi0w+Nuy+smnqWIY8XCqAOMIiM11xQXxgI2+0sYqxzGHO7MtprxeNCoDISiutzXN4FghZ8VHflkB2G3H2pKwImtse6pcqAgR6Hc2o/2WzQXfDOyV7XxoPc+9MOKgZt97HYm7XMHA2SJ9XiK+Nn6AP0R3/WpbX3hn4+q9BjSVHX8AO0V7+vxG6PJv2K9ScYb2wFvYQta/EswhQ/sfbPFwMazwQxeX9jxXSzcVvNvcDNv+Jrs9vdxNbZzQSlgnXOT3HA==
  jobs:
    bc913959dd: pgxpZV
- runs:
    - exitCode: 2
      stderr: |
        Blocked: vendored code
      trace:
        brotli: GyMHYMT/1Om06l5a9jfRXfaOPFmuTN8QkkPkw1+uQQHGmOF/7/9rTbpFlY29LAwjOKCAjzzlslSW68Rfe2FpKYGJn55doXcTUsBAvPeROgb0iBTbnhcLGCg33RZpds8JC6tiNXyw9BmwzHpR7hsOKen51jpPwF5z2yO/G8hrxNlMnkO34VGQFs8SKaay/9ElUonsXyJ/exYC0PmfdZUwuKGGBty9qHJavw5cShqPyS/DmCq7jsjloIzbsHESz5cwJCqxti3/Oc3mzKPpoxVjzqKwAKXIchuLwjE/xBcCC/VRw+VFwGDhsJfjLheueHVSRuzYFPiVS34bN1SG7FHkNHaV1H7rxsFljkAxxWS/IgUjyDol/I2rBHcYRTIoKHEn4/iTWR4lPe63FFAIoBiaUIQF0FLPmGKwuOUduwMmyjCu+MvmgOj654aX4TP/tmx94ZgLxVKCc/4kPWQt5c0K8rI/5byxFkNl7XfDwuw0TlEvGtVaMCGPsVq2tgwPWfFR264/x8PUEA3jqV6srsqFgZg+dVfS3m+5sOAxsle286H1vJ3EQn5Juxt0JO5yBQPvLOn3GnVh59UNf17u1o22vZp4jis/1ec/qRqy31embE+f38Tc/g38LhVvDLE9wBY5/SuhGtU5/lAQTxfDCh6jRsnnzU8WUqF6jpuZ0N9Uai8vd1MbEsNuTcJFfs8B
  jobs:
    e553df6687: 1DFNvl
- runs:
    - exitCode: 2
      stderr: |
        Blocked: vendored code
      trace:
        brotli: GycHQMT/1Om06l5a9jfRXfaOPFmuTN8QkkPk83/vGhRgjBm+e997rUl/UWVjLwvDCAIKOPKUO1Emy9mJvuZhF4WaGNkVgtchBQwkfB2pY0CPSLHtebGAgXLTbZFmh4ywwEpWwwdLoB7LrBflvmFSQc+31ooCdprbHvndgF4i0WoMn3QbHgVp8SyhIkr/jy6RSmT/EvnbMxegTt/tq4TFTTU06O+LKqf168ClpPGY/DKMqbLriFwOyrgNGyfxfAlDIhfriflPiTZlHy2Q9mPGIqKPEmS6lXlhoR+iC465+ijifB+QLr45y3Gnxlu8OikjdmwK/Molv40bKkP2KHIau0pqv3XjoJqKoIgKZa+KCqaQmUoQzKtE8DCNDCG/xJ0hx7vUeZD0uN9SQCGCCtGYilggzf01okJY7LOO/QAonBhVAczygPDG54YH4rP+tmx+8W2KjMEEpwiMejCbGzgLopc1qtLGKsexxM3Otkh5vWhUecG/cimrZXnLBAErPuop+7NNTDXTMKGqyRqqXJiIAIm7mM5+y+7CLwN7ZTsfWs9LSgzmF7cfvY7EXa5g4JImfVkiN2w8w2Hz5a7fbOvLjMe4EiR6C8RVWfYDxCna0+c3Rpd/Q79KxQVNbbewha5/JYSjQPsffHF3Mazw0X4Uf54GZS4Vsme46RP9TX57eLmb2phogKsTLvJ7Dg==
  jobs:
    e553df6687: khdB_9
- runs:
    - exitCode: 2
      stderr: |
        Blocked: vendored code
  jobs:
    bc913959dd: -Db6uj 6Z2oer Qp5rdc dlscjo f3CLNK pfLDz5 uRefAP xonz2-
    e553df6687: -Db6uj 6Z2oer Qp5rdc dlscjo f3CLNK pfLDz5 uRefAP
- runs:
    - exitCode: 2
      stderr: |
        Install jq
      wanted:
        - program
      trace:
        brotli: G5sBQIzDdKM9X5RwbTaZonPKLj3BwF8pQGwWna4+OjlgbW9hIIEnBy6OMPMkPVkSFPnuwRCE/0M4QcAG8Ag5mBeIvSmHASDd6h362BtCyZIW5UUFfaibD+lZlLSZ536n9Zluhbs3aKgLoF5BOy3XnYt0KyX2s2v/QOLjmiFBG3w9Tg+PBYYGEYEO
  jobs:
    49535f892b: 8iVaVZ V8JqbK
    629fe98e9d: 5YmWXk C2nCYz
    8e3b2772a6: j2zt_d
    a4f44da169: -JEhFr KRoOo9
- runs:
    - exitCode: 2
      stderr: |
        Install jq
      wanted:
        - program
  jobs:
    49535f892b: VH9B31
    629fe98e9d: HS1GFm
    a4f44da169: HS1GFm
- runs:
    - exitCode: 2
      stderr: |
        This hook needs jq
      wanted:
        - program
      trace:
        brotli: G6UBgIzDdKM9X5RwbTYZBDansp8rgq9SALhxs+h09dHJAftbFFgeJknLSzjAzIO8WMnmLThUGv+xHRBsZG8MYD+Qe2iXBSiv/saYqrwH4cHca9qXZ6h4br2Uz6YN2D7f3qOA2b0HGnRDMivIp+W58xLTCcR+Fq2JkEmH3/p0anDIqdHP8/IR+UQMjyBCOg==
  jobs:
    23f9c5a9e4: 3VVSwD RBnmqd
    a544a4bd35: 4hKcEt 8z-GeZ
    d701f7bfda: NyDT-h _URUz1
- runs:
    - exitCode: 2
      stderr: |
        This hook needs jq
      wanted:
        - program
  jobs:
    23f9c5a9e4: 1jPsxo
    a544a4bd35: GICdH2
- runs:
    - exitCode: 2
      stderr: |
        Write SUMMARY.md first
      trace:
        brotli: G3MCgIzTFfeAcrLJFJ1TdukR7ZUChtRh6bLcAcgBZ/C/5AuorDh5aVlQNW9LNPN0m+Clx9mYZhSjo6/gvihbASAD9g1GGCfAWuVdhxAv5QouknitiEZWtCw/tIIaTU27eM/ygTy2q/YiZbVW+JepByBzCVMzE7X1EpoPZ7PdI+dyUk0cqWSMm0PNk1K0yH7SlKt9lgqxSGk47iKqZ+flXBeITXDets/DeHN0RjoKFTHx7wM=
  jobs:
    b907b7e66e: j6_h3M
- runs:
    - exitCode: 2
      stderr: |
        Write SUMMARY.md first
      trace:
        brotli: G8MBIIzTFfeAcrLJLJlT2c8VSVcpQNxSh6XLlgcgKX0XBZbGSdJlg22mg93NYHbLUYYFd1Iow29v3ofMEwAqPL/BCtMM2Oqi7xGStdrAQ5psNRl4YeTFaeTUDD3rkyMvbD51m/EoZdlq/FfRJ7zWOK8ETyCtFPn3KI8NOQkLbBQby1uF285IwBXapxQHEdwJx6Nkd01QTJdENv4H
  jobs:
    8516c0dbd7: ern_PQ
- runs:
    - exitCode: 2
      stderr: |
        Write SUMMARY.md first
  jobs:
    8516c0dbd7: -dAqLO 5RHkKD 9TowFI WluAwD bFyjIR k3t7n9 mbHs1W qb0nVk yKt9NL
    b907b7e66e: -dAqLO 5RHkKD WluAwD k3t7n9 mbHs1W qb0nVk
- runs:
    - exitCode: 2
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G/0BwBwHzrk8HtQg6Lq5iRk5p7K5L0HAR6kC8dYnLF19Uoely5bnmKRUF3Vd3l2AkwfeeGADnflkUCdLQlZ+52cIKvjDNADgQvQMXCwr4GircUTI9uaAAHl2tISiBi2rm9r5oX4xZldZ0XZZhoM2V7aX/tHiBU8I1sq1ERg/y5T5mBFojsB+I95O/LnwpEvhzzG5gbbLELGuz/UkOyXjyUkCItAB
  jobs:
    44d56b6dd5: mojIUg
- runs:
    - exitCode: 2
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G/EBwB0Hdiz4C03TZGOjpumaspfqsZ9SQM/QLDpdfWLPlgcgKdVFXSCBJw9cF0a2mU8GdcPJNL3OJyQczAIEGMRnqMFxQjxjt64A5R4e6FDLM5JEpGy7X9r4kaJZy9d2cjyO5ZHDV+5WPCMaYEHoldGH8hj/ab4wFIPzRfwmMQOWOuICPI5UwLoNTpJVuZ7KazWHzw+QQQc=
  jobs:
    23f9c5a9e4: oiLCCU
    a544a4bd35: 1sh4fH
    d701f7bfda: ZnIFS9
- runs:
    - exitCode: 2
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G/MBwIzDdKM9X5RwbTaZ4dZSZZfxTkr6YtIsOl19bHkAktJ3UdddHHjywNuGI5z5ZFAnK5T2O2ZPUfZH0wQBCtEzVGBeIPamHAaAdKt3aJGle0MEqkVRXqKdH8HzIT2LUjTz3O+iPtOt4HuDBjwgmCtHe3kQNj/m4OllQInObo3aCHeDx9kEd+92tIGOm4RYl+Z6TA8jeThERDQ6
  jobs:
    ba5ce769c8: zzK2rB
    cf72c3dd4a: SdBp_g
- runs:
    - exitCode: 2
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G44BwIzDdKM9X5RwbTaZkdtS3X3G+1JSRTTRLDpdfXRywP4WtUACig9cCyOMMWgdTtEy5MTng/0oTRDoEPqDMzhOiCeHdQUwd3oggzVPJoNbzefDmI+jPWP6zO2HJ6PBFAI9eNaL9LdwKFO1fRjWuBW0ToWw7PlcmZdOPPwIIgs6
  jobs:
    9263c4d975: 0SfWCC
- runs:
    - exitCode: 2
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G5UBwIzDdKM9X5RwbTYZBLkt1d3nGXRSEtVm0enqo5MD9rdEAk++BVYLI8w8CXRjQSxtzIej+T+hCUECndGBeUH2phwGIN3qHX2ydG+EUbkpysvE+RidD+lZlKaZ53439Zluhd4bGnECqJ2L3SrUJnS/2n0qGvcWsNR6PU4Pzw5eBQmXDg==
  jobs:
    716629b0e5: Af05z_
- runs:
    - exitCode: 2
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G6ABwIzDdKM9X5RwbTYZBLkt1d3nGXRSEtVm0enqo5MD9lrUAgk8OXAtjDDzJHAbXj6fLCPJ/Z/QgCAxndGBeUH2phwGIN3qHX2ydG+EQYUpysvE+RidD+lZlKaZ53439Zluhd4bGnDCUBuH3SrUJvTpNF7EdNXa0QIa90Rmbvh6nB6e5dHXAOHSAQ==
  jobs:
    0040f5e647: TwGjLT
    10cffdad49: gmb7b1
    2ed70144b0: t6E3rA
    5201b93000: QWcHCP
    792304dc59: N1fOBe
    7badbda947: xifs5f
    7e07660ae8: t6E3rA
    bf251d4c1e: -7XTvW
    c383a2dada: t6E3rA
    df2a9f8fe3: t6E3rA
    e1d9a62172: t6E3rA
    ecc80f989e: FktZvO
    fba234c18c: vpuAXe
- runs:
    - exitCode: 2
      stderr: |
        parse error: Invalid literal at line 2, column 0
  jobs:
    0040f5e647: ZY77yL
    10cffdad49: ZY77yL
    23f9c5a9e4: ZY77yL
    2ed70144b0: ZY77yL
    44d56b6dd5: ZY77yL
    5201b93000: ZY77yL
    716629b0e5: ZY77yL
    792304dc59: ZY77yL
    7badbda947: ZY77yL
    7e07660ae8: ZY77yL
    9263c4d975: FzgaGo
    a544a4bd35: ZY77yL
    ba5ce769c8: ZY77yL
    bf251d4c1e: HGGfw3
    c383a2dada: ZY77yL
    cf72c3dd4a: ZY77yL
    d701f7bfda: ZY77yL
    df2a9f8fe3: ZY77yL
    e1d9a62172: ZY77yL
    ecc80f989e: ZY77yL
    fba234c18c: ZY77yL
- runs:
    - exitCode: 2
      stderr: |
        parse error: Invalid literal at line 2, column 0
        Write SUMMARY.md first
  jobs:
    b907b7e66e: yKt9NL
- runs:
    - exitCode: 2
      stdout: |
        Blocked: recursive delete
      left: "[]"
  jobs:
    ecc80f989e: 3vEQxO BYiyqE XPK3q1
- runs:
    - exitCode: 2
      stdout: |
        Blocked: recursive delete
      trace:
        brotli: G9QCAIzDdKM9X5RwbTaZJXMq+7nCxkU1UKrA0Cw6XX0sd0phYCldi9pDErRAkweprfrkyTNPcm7ei9/UUYyeCqKibbDOIPAE9BlKoKohujjIcwCnjTqowXW6mATCJvjBKJj6Ed5e7gx+IMRVlXVCNDit/+5iNPQLsD1Rnjb0auk9gNFKh94T7rhA+LuyfVvQqw3pFB5RSixcZCtqg5peDcnzgmdsE7dJLyEmnng1QExLo/jHWoYu58XlD91xWJMx2AMjl49G1UEXXxuuW07/l1hRbxnJ6AA=
  jobs:
    ecc80f989e: JhJ2QN sewHHU
- runs:
    - exitCode: 2
      stdout: |
        Blocked: recursive delete
  jobs:
    ecc80f989e: -ELt40 -TEPWs 03DUx5 0q3XMa 1mWPPQ 2dqb_a 2qiWeR 33u6C- 4KYhfL 4wM1Vm 5N_bkb 85ghVs 8SmkIN 8pG_S7 97yFqr
      9t2_S- Agvb7D BJVPFZ CG8qcv F7g0xx GIVd2O HB_uTm HmHVXO I7H4hJ IHe6Ot I_KwU7 JQaQuJ Jh10bq JhqVgx Ji1rn_ KF3U1H
      LPAMzz LbO2KM P1JSSs PCG8Nk PJ71n7 PU6uIM PiJRpk PqHdP1 UmCRk8 VYIpTo W-hhbx WqVBO_ XrmsmJ YFR2Cb YOHz2b Yrg6V7
      YyOnMx Z7Lyta Z7uE8u ZJJZr5 ZSRbbF Zj-UJh ZvNnyB _4tJBx briG38 cYpO_E clo8fa dTnygp dxj-zg ekjqWS gJXPzy gTiCj4
      gxZZCc iF8-ao iFbWL4 iRjDUC iZ34t4 ia7wSv jGG7Az kX9zSD kazXGd ksu6v8 l1-rxd lH1Hcp lLcnfS mB6PLx n0eDI8 nC1pY5
      nIpM6Z pKWjbE qB9DgP qSrFbz qWV69S sF17j3 sgsd4o sovg8Q syLfhC tAcRGy tgTM_1 twZFVd vLLWeh vekLnb voKm23 vqUsv9
      xLsit0 yIC1PA y_-mVu z3ngS_
