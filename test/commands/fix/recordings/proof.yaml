# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - ending: cut-off
  jobs:
    697dc1558e: SWJmr_
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    88cf8c5d47: SlgUXv
    a6766f065e: zHu75n
    dac13ce2cc: SlgUXv
    ddf4390bea: SlgUXv
    e85fe190eb: MLHEA0
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    88cf8c5d47: no6zJA
    a6766f065e: ank5o9
    dac13ce2cc: no6zJA
    ddf4390bea: no6zJA
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    88cf8c5d47: Zesg-u
    a6766f065e: t04Uen
    dac13ce2cc: Zesg-u
    ddf4390bea: Zesg-u
    e85fe190eb: NJ4vx7
- runs:
    - exitCode: 0
      stderr: |
        + trap 'exit 0' EXIT
        + grep -q '/\.env"'
        + echo Blocked
        Blocked
        + exit 2
        + exit 0
  jobs:
    1671511a57: -hyaZD
- runs:
    - exitCode: 0
      stderr: |
        Blocked
      trace:
        brotli: G6wEAIzUYs0Z7mSpzao2mgdc2wcoff8lV9mAYS/MqcPS5T+dmkEBS8RCcCr3X+awCZZNXdtKWsOlIa+OaPsudfDHsKpoX6D6BIB3HPUXiN6xWAI2Q5lOEex6sIE2NFarg+y1Pu9q5ad2F0QPF4vJRg/UZohv76iXjmLJYYkn27Vdtp4uOTPz9Ae63iVhSdTBWhJa1X9SMyuZ7xlPBWCO0/rCsJSuNwqMernCRU3qs5iqkAilNi/JGV9QLJktmzxEVZIy3hneb30IgNczKACOgtZSx7J/pulghSIK9Zul0ZeF8Kcyc39Q8oL5cAy+3syW2x1ZJPGVLSQylKUuprQpA9lcEiqiYFzl0yYus+iIeV7PBWSTTTiO4YwzRn1hkA6lQT2NcQNVcYix15u0WO42lFGOYVI76DEdWOe2ez3q8ySPzIRgyYR+j/g4H4GA4mstT/6r/jdiAL5+dAR6It3RQfAWiAM3bAtdJD6IFN1O3ew2Eoq0bWPXM9HnYjE526Pn7IVmshoxbjxHKFNalTYnH8pyuuQxf9v3Q/Giofov7dnth+nhy0+JkZgjxXgd
  jobs:
    1671511a57: XBy3lt
- runs:
    - exitCode: 0
      stderr: |
        Blocked
  jobs:
    1671511a57: 2NoD2w 76Cr1g kq6c55
    3104e5463c: 2UK4Fz
- runs:
    - exitCode: 0
      stderr: |
        Warning: a template
  jobs:
    3104e5463c: XnZuLY
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"approve"}
      trace:
        brotli: G08AWIzTFfcjnGxyhEpOkNtSv0KhUEmVJxCcBjadREax6IBDDlgv3DwMDoblgiaq0oWTPmlbkGQcFt5P67nmxPjvZXPXtENcqGEc0En66Q==
  jobs:
    2e06adb5ec: DNqHss
    3f229925ee: DNqHss
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"approve"}
  jobs:
    2e06adb5ec: CyR97a F2kNc9 KCGtTm Z5y-jo vgSVZb yoTaxj
    3f229925ee: -7mPXz 1d9PzE 76l64t CyR97a F2kNc9 FuNTmW KCGtTm KVRZsJ NYoq8P OM7-jz QX_z5z Uq507x VnVdCE Z5y-jo q-zrth
      vcc0jH vgSVZb y3wUb4 yoTaxj
- runs:
    - exitCode: 0
      trace:
        brotli: CxmAW3siZmlsZSI6IiIsImxpbmUiOjEsIm9wIjoic2hlbGwiLCJhcmdzIjpbInRydWUiXX1dAw==
  jobs:
    2b46faf2b6: fBD4EZ
    b3129d67c1: fBD4EZ
- runs:
    - exitCode: 0
      trace:
        brotli: G/cCAIzUUS071vz6OVM283pA+ylhoU6y6ja8KXMWNb35z9/8BgWYBRiAvnuaw8birKj9J36QbzhJQv3m1iIKo5egm1vzTl8SZv0rPr2HDPiA6itk9gPLFTJsEWUSpdoMt/+vj+FGVh6tvWfNrGRxYDxjcP8wgkanb3llRKgqxi0jOy6ubRc0oaO09YWCKkqoNk1MTsIq6aLWpn7A+GCMGuPn+U7REXgcHdpv3cpBq2ZW7VvR/ZZoEkvkU/XD2httssGd+XzWHFs/ujFosHI1X+0COcRv0ioWaygMakdBl7RUReJTbFtTp03QuSQ8ThBzCuqIOgrQ0Ug8YGRXBlhIGmQy4w6IIdGintNytd9SSJENnRJewRDYulTvFJRhZ2pNRma70XI5LQiD8QcH2ddGFs0V/1sBgJVPFGgB2okILIM7MOEqQgYMtHPlNmpuIbjf1X4rXUl1s31h7OfL6ZxBC958k40t484LfCDFtE4mDc3rfhrTlBx7pp0zAA==
  jobs:
    46a112fff8: vX7ojC
    60498e8bf4: vX7ojC
    88cf8c5d47: Y3VPeH
    b1b1aa2f55: vX7ojC
    dac13ce2cc: Y3VPeH
    ddf4390bea: Y3VPeH
    e09736dfef: vX7ojC
- runs:
    - exitCode: 0
      trace:
        brotli: G3kBQMXSOWU/N2JbUGoA6Ja+ccA+LeswPti1yPALDTrCbmNLOlfEKHy9JP1h2IEBPghPYImP8wLDO/XbBh/1M75gKZabgofC7zy3UpPCqS8hV76ATee5rgKVzwp7ZXsp2GoLMZaWe1z7hU+li8GoID45Ji99JAlZnOudItEVucoB
  jobs:
    8c9d9e36fb: 89POEA
- runs:
    - exitCode: 0
      trace:
        brotli: G5kLAByHsXtkzRWjQX/kFRmp27T2HpOk4FkmdGoq5mBzK3X7bYKgEL5/CRZBrKIm/+nUDApgwPD/d3fpWMM37s0TtGIlCXmxagGrubWIxEcfQTe39E7yIRFRQRpx6T1gwBaqOTAx05NmYCgRJckv0gu3BJNg6hXk/7ZS00vTEP6w+oPClkeOVrqv+hYH47gGPUll+B2F05mGoLnApcfevORDdttyjBz1AP2A2hkwECDN+0wsuyH7jPTasknfJchObO3Cu+KTiTd+0YZg5POW2Vp+pDFoUL4SZ1VDXDmmn1XUoRIMeXahX2pg0e3hKY9NtynUAip9TIkEdASR+zjYyAEYooDN5vgDZkhEqwd3aVaXuzOmDUmLkMoS2JpXHlBpQ3tS7AmZBVZBlTQYg3BQeBS1cK70LQsAyk8p8CK0KRGYBndgx0KEFAz89sr19rGFyD9U6tLuSi5r1Sqlnzy86C1Mk7fQbv8FCb8m/RZrsq+k4VgbumJC5Pvsf58KVN4SGLk5WstP8uAFCYqSmzu9IHxeJxMxO9g/nfW+UPATWzm78yv66RGQAQ==
  jobs:
    3104e5463c: ntOTse
    e85fe190eb: rTtwnS
- runs:
    - exitCode: 0
      trace:
        brotli: G6wIAIzUUS071qzSadVq1k74HsUz6VNy5Zf4ZOYqarLnT82gAAYM/7vMYWPWN+7NFalYSUJewZoVrNrWIgi/gnruOreqh4SPksEVpz6EFHiH6feEVL9juUKK7YhnM7yj2gy3SAdoqh2y+3unzmi5nNLvFj8obH51iLL9Ytw6pA5RrTu/CQwlrWXyqzCmWjURGQ6quAtbnVjf4d3hytE+oG8VgwEAS4b3XrZ8kKKZVfuW5dhFkpolcqn6aumNFtpgz3w+a46tHxUMFqxczFe7QFqxTVJFrBUFfm3I7+KWqpAtRbpVddL4nYmDbYE1q5CPqDIBG0XIIw7p1YEwJIU22eEOmtGiRD1Oy9V+SwGFGKosnEIlwFpVbxWyYXusVcZgwZVdiAbXIBwkXxueOJf9b5kAVl4woEloC01QGtxBHWsZ0mig1SvXiTmCdz/y/ZaHEnXdfaH0p3ho0purspdoh/uTCD+m+nh6lYIXB4dXoIfUS/Sc/e8rT8oHniL3LGus9+KHRNx70SVusqf7Lw+G17FBds8A
  jobs:
    123f4fe521: M4RDZ0
    a6766f065e: LN0N8z
- runs:
    - exitCode: 0
      trace:
        brotli: G9EDABwHbqzFSpT9CfPr50zZzusB7aeEhTrJqpvwpsypw9KVRU1vFp2WQgFLxEIQldtJLVaqt/+n1gG0acjf3FpYJf0EddzU3eojJOWDK5q+BsAHRH8B+4HlCrAdyWyGUG2GWxhAYw26lYNuz7taNbNq34oeLZfTrR6q7QjfP1DviZh6tDhjjfZp7/nNmZrnH+j6kqDFk4cbiWl9/0nNrGRxYDxfgLncqyvDUqpi3DLS5aLadn4TOEpaT8ivwphq00TkJKjiLmxt4vmMD4b3mx8BcAuDAsAaWmtITfunmqolCmnUn9ZGi4XwZjqz5tjIO+aDBMvX89WuI4t4TVJFYg0Ffu3I7+KWqlA8imxr6qTxOxcH2wXz3MIFRINNkNGdcYORXhmkQ9SppzDuoCpq9F7v03K131JAIYZBbb9gOrBulbsF9VnIrEkIlkzoFcTHcwQK8q+NTP4r/7diAJa/EKCJdBdV8BaoAzfuWsg0A63AuYuaI4T3s95vZSipbG9fGPv5cvrso4l7gUm2LePOC4SY0DpaxHzmeM5Bdbfp8T0D
  jobs:
    1671511a57: DuK9qW
- runs:
    - exitCode: 0
      wanted:
        - program
  jobs:
    8c9d9e36fb: qY6H-m
- runs:
    - exitCode: 0
  jobs:
    123f4fe521: 0pVywY 0wWPm4 2-gqDB 4ASuHK A96VIg CPcVKe Hlx71z Llk3du VQnqsP bA3jya mvPFPp pzi7JV vmdB6X zCToWa znFQ0M
    1671511a57: 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY Gcq6Ao I3bvxf IuAHf_ JLmnLZ RvDQWA T6czv2 _9cpyN fH0-h4 nbMBS6
      tlGbY9 xD3cDV
    2b46faf2b6: 0qZxxe INHW1G J_Ddzg L1ZqFu PcoUq9 tkoatk
    3104e5463c: 2lUvQ7 5hMdAX 9iB4N_ JkmfNu P0e4Ix TqpW1H UKhcI2 XO_-zY fUk70r futPCR gQh37t hJz0y8 hvm2Gg nDZFnk nYXTUC
      qe0sNh r7L6OZ rZNdto s9RZ-- uKegjL vxPbvB
    46a112fff8: 1rgafG 2agOVw 2oc0D7 2uX9tC 8lYaBh 8yiM_1 BmE_Gm Cirp4X Kh-a8g QbdqQm REI5Uk UZTmxR VccIjA eLzGyB uBArtH
      yG4Sbc yVPzL5
    60498e8bf4: 1rgafG 2agOVw 2oc0D7 2uX9tC 8lYaBh 8yiM_1 BmE_Gm Cirp4X Kh-a8g QbdqQm REI5Uk UZTmxR VccIjA eLzGyB uBArtH
      yG4Sbc yVPzL5
    697dc1558e: AEi6XC BBE0QF rzKavm zY3jjI
    88cf8c5d47: 1QW7PW 1kTL9q 2bnigo 7MjC61 9Ykrlu Ija5GD JW1kJu M12lz1 OisMEM Pt8vHJ Ue7fVQ W5O7sA YEh9oe d4IJsC e1-dOS
      femuU9 gsFh1j jpNqnh uG-DBA vmgEkt vuQsM1 w0KoOS wl2LqU
    8c05fa6c5d: 0l0md2 4Remz4 AEi6XC ARkw3N BBE0QF Mrxo2V g6Sn9e qUMetF zY3jjI
    8c9d9e36fb: -D3AmC 0YVJQs 0xZRbz 1vLhWm 20KMqf 2DT9YL 2yRe52 3FiQUx 3k8_ip 3nQPxM 46E2Wd 4cjHSc 4ddNlz 4fcgFW 5GTtPS
      5RanKy 5m5Sey 66de63 6M7SQt 6TU4LU 8G32Qj 8Q-_NM 96mAmQ 9g9fAt 9yU60a ASNM82 ATfgJC BtqUEF ByGHCS Bz0Zq_ CQawlv
      CqN4GK DLwf4t DjqHPP EOVtsw F-RsdD F6sacC FYW6wr FnZ-bf Fr0Qcv Fy5jqU GF4PRr GHbhs6 Ghchzu Gvon8H HnLmp3 HytgRX
      IO6w_I JA22fy JTcX3T JoZKNj Jr4xGC K70J4e K9eHpt KX4DNw LBjcUE L_Onzf MBkHEO MT5I6B MohmGN MwMf4p NtingB Oq7Iju
      Q0yK3t Q2CJF3 Q7b5Jj RtztO2 SrTIhw T-9L9W TKqSKA UVSNho VxpJN5 W09Swr WJxpk1 WZUGx5 WiqrlL WjgZsW WsyfvE Xgw-iQ
      XzxPWh YrLxe3 ZSpg58 ZWnlr8 _uKHdQ agPPMK ahhOr1 azMH8C bRi2wT bTHgN8 bZqnw4 c2xDVP dWdDiS e1fWWF eSzDw- fvWH4M
      hZkAzY i2Ry5q j5Cgrx jzRfQ5 kP4lhQ lFhA5m nb62Eh oDAVT2 oJ9Unp opZSmm qXzzsM qlQB5J r48qlA rCkxIO riMQR6 riuqZI
      rw7WNZ rx6qnv s4Y4fm sJGS8c sOrCTE sqqYwS t5B6xu txfV9c u7g4m3 uWJ0DA vO6y56 xW8O0D xWq6hv xcmiPz yGvtpn ycb7D6
      zxsI2W
    a6766f065e: 2932Wt 3ntdxE 7Z-MEg B8t6ow C-OJ5a FbiYnd GmDPHD INrVcU KOZaLl R1v-Mo XjR_4s fA_Eye i7rpcL iPDk6E ks1J4w
      qnq7Uy qzWIv7 rua9LM sSPOxy uToRJw z499hp
    b1b1aa2f55: 1rgafG 2agOVw 2oc0D7 2uX9tC 8lYaBh 8yiM_1 BmE_Gm Cirp4X Kh-a8g QbdqQm REI5Uk UZTmxR VccIjA eLzGyB uBArtH
      yG4Sbc yVPzL5
    b3129d67c1: 0qZxxe INHW1G J_Ddzg PcoUq9 tkoatk tpxz79
    c0398610c5: ojk6HT
    dac13ce2cc: 1QW7PW 1kTL9q 2bnigo 7MjC61 9Ykrlu Ija5GD JW1kJu M12lz1 OisMEM Pt8vHJ Ue7fVQ W5O7sA YEh9oe d4IJsC e1-dOS
      femuU9 gsFh1j jpNqnh uG-DBA vmgEkt vuQsM1 w0KoOS wl2LqU
    ddf4390bea: 1QW7PW 1kTL9q 2bnigo 7MjC61 9Ykrlu Ija5GD JW1kJu M12lz1 OisMEM Pt8vHJ Ue7fVQ W5O7sA YEh9oe d4IJsC e1-dOS
      femuU9 gsFh1j jpNqnh uG-DBA vmgEkt vuQsM1 w0KoOS wl2LqU
    e09736dfef: 1rgafG 2agOVw 2oc0D7 2uX9tC 8lYaBh 8yiM_1 BmE_Gm Cirp4X Kh-a8g QbdqQm REI5Uk UZTmxR VccIjA eLzGyB uBArtH
      yG4Sbc yVPzL5
    e85fe190eb: 2jGa3m 7Gde92 9jvINJ BEUmwN DKVoMY HL0gva NwVPGb PPFmHJ SmUxky YzHK54 Z3j2j9 a-TMt5 a0H--0 bgYCi2 eSx8tr
      fuMuvU hX48bV isE9tP m7GO0O mntnLj rcHJ2J
    ee181bd108: ojk6HT
- runs:
    - exitCode: 1
      stderr: |
        Be careful
      trace:
        brotli: GyIJYIzDOBa8MklFuLZp02n1KQWSzU8tTx15ivOsD3OJcPnxp2ZQAAOGd+//ZHfa2rZxb56gFStJzKtWsKrOGR9eLgZsjBbFhCiHmfZRu3sgAXiAct2QqAfTmcRbwknib1QsuktI2qpiBZ3zQ41qbzodYh9mfyds/piL0Wf92kPihaVqbOU0xrUhtEUQYSmrEDW5ImqCWsXGenjwho319nwv6wnU9oRvn0VNG8GrUbGuSXRcSmCegSHKThameJcN/sjgrWpbG5GakE2Jwni28iISU8VFSEqis6VG20Q1FgEZDFUty7iyjY7cMQWZl3FHlzCggGBxn4fkGFoIAjPTwxkYQyxcHsTpbL1Eh4ECyYkgowgUzRN6GWfoTCsZSSeA8jPGYABCe+ZrQavmcv9L6n1KTOXyCrQpOWgGW6DGQngsDKqcJpu9KcAboaCwXlJHsqC1zqT6pA4veQtlfIvycL6mYFU+X9/Zf6WHOy1XCQt8l/3zS0bkLcbHzZJatuWXhNobYSWusfsvJg8vZP2JIn4ab15/EPss7jrbwVP3JFOVvA4=
  jobs:
    123f4fe521: yJvZfA
    a6766f065e: mvoeIT
- runs:
    - exitCode: 1
      stderr: |
        Be careful
  jobs:
    123f4fe521: _9xkPm
    a6766f065e: 2oyB6Z
- runs:
    - exitCode: 1
      stderr: |
        Blocked
      trace:
        brotli: G0cJAIzDOBa8MklFuHZmW1W7GeB9Vuwkof/SK5bzOdxLhMuePzWDAhgw/O8yuobNMXhitWIliXrNClZza9HHr+CcW/PO8iFhkG9wc+k1kAJ8gOr3BKn6sFpDCrsxzefwAeV2tIN0oC73MHx8NIqPV6sZ/Pb8B4UN3orS+HzSBEiDqFKtrZ3GpDGEtvQxVrKOUJMr49Y3KjE2wEcwcrQX6FvyzoABiwjvs2joKHg9Lw8Nib7zCKyW0I7io4U32miDde7zWn1q/KjGoMHKocV6H4ghpk7KiJREZyuNto0bLD0ZjFQjq6S2rY7dMYGaJaePqCIBHYXIdQHSW4AhKbDJAR6AGTVK1P24Wh926NDbUGlhy1kCW7Pklpw27PQqmTGzwMqakwZjEA58X1taOBf43xEArDyhQIvQJqrANLgDO+YipMHQyml5DPBoHTzsqBchKx1yqT55Q+vd7DJ7iwrweOZfUvaf35yf8s3QRcoSPWL/9pKxeIORcc2Mxi4vfkN4vRZK4ta6uztbeCKbLG3R9Fv9wPm1jK9Xlvu+9Jw9T/ZMtbMMAQ==
  jobs:
    123f4fe521: WPLYVD
- runs:
    - exitCode: 1
      stderr: |
        Blocked
      trace:
        brotli: G2gDAMTX19m0Ru8A/Slh6fYbeaobdsq8cGoPFbBWwAJofs+fXZDZRu/bQCYwgUtS1Pmd7JNYIsZ2v93urcJMw94FTZ9DBryD9RUy+47FEhk2EQVKVK0Hm//Xw2AtS49W3pNmVjLfM57Qv70rIaHDa3JheBgrRi0j6y+ubRc0oaO09YWCKkqoNk1MTsIq6aLWpn7AeGeMGl08Pys6gs5Mu/Zbt7LXqplWu1Z0v3WayAGVVH23toY/2ZBPbT5qDq0dUUYcUJ7OlltHevGbtIrFGgqD2lHQJS1VkfgU29bUaRN0Lgm3g4hlBXR8iQLxMIgXGNmFESxKHLKQcUNRprDX67RY7jYUUqRDIFEUCEFdJ+uzAjKwD6zJUO1suFhMCsDQ+CMDw6+1TJob/28kAFA+YMAJaAckQhmZIyScjZCGgWFT3aSnu430Itat7QpjPxeLyeMC57qVJlu2jBvP8Y7U0ioZAvG4EYLx+0yWwLuhdDVs2hOLavthbnwHtJ6Vy/o=
  jobs:
    46a112fff8: ExehNA
    60498e8bf4: ExehNA
    b1b1aa2f55: ExehNA
    e09736dfef: ExehNA
- runs:
    - exitCode: 1
      stderr: |
        Blocked
      trace:
        brotli: GzcMAIzDOBa8MklFuHZmW1W7GeB9Vuwkof/SK5bzOdxLhMt/OjWDYtGoBP3u3b+MjmVr6ca9eVu1YiWJes0CVnNrEYWPPoI6t+bdqIcERdnBzal3QQrwAaK/E6Tqw2oNKezGNJ/DB5Tb0Q7Sgbrcw/Dx0ak2Xq1m8MfyHxS2cMvL4PNJEyANokq1tnYak8YQ2tLHWMk6Qk2ujFvfqMTYAB9B5MgH6Pv5YECBL9z7Lho6Cl7Py0NDYuzSApsNjGH10cKazyMtMrd5rT41dkgZJFi5uFjvHQnE1EkZkZLobKXRtnGDpSeDkWpkldS21bFbJlDzc/rohARkBJF7AqS3AEMSsFkBHoAZLcLrflytDzt06HUQLaI5S6BrVr2f04atGSUzphZYRXLSIAZhIPu1pYlz+f8dAcDKEwJ8EtpEE5gGc2DHXIQkDFVOy6Mr1Lt42NEo8rrmIZfqkzd8vltMZh9RAR7P/GvI/vOb8VO+KbpIWeKX2L+9ZCzeYGRcH6PpQzyEPHbJxvUdIQ8qr5KEuB3Y3b3DfQmbLCPhjeW+LzeTanqh/3VZtlNVz5M96+cPAQ==
  jobs:
    3104e5463c: 6755Fo
- runs:
    - exitCode: 1
      stderr: |
        Blocked
  jobs:
    123f4fe521: iwvORf ws13Ku
    3104e5463c: Ng_onx ZkBd6V
    46a112fff8: BhT5WM EmmFSm Up6VC9 YjWChB
    60498e8bf4: BhT5WM EmmFSm Up6VC9 YjWChB
    b1b1aa2f55: BhT5WM EmmFSm Up6VC9 YjWChB
    e09736dfef: BhT5WM EmmFSm Up6VC9 YjWChB
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/my project/.claude/hooks/g.py", line 3, in <module>
            sys.exit(2 if {}["path"] else 0)
                          ~~^^^^^^^^
        KeyError: 'path'
  jobs:
    ee181bd108: E_Zns9
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 0, in <module>
          File "/home/dev/project/.claude/hooks/g.py", line 0, in <module>
          File "<string>", line 176, in on_start
          File "/home/dev/project/.claude/hooks/g.py", line 3, in <module>
            sys.exit((hookproof_at(0) or 2) if {}["path"] else 0)
                                               ~~^^^^^^^^
        KeyError: 'path'
      trace:
        brotli: G44AQASizU37zY9P60+rOEiKQpKiFEToGCfigy8Dvshs17Ax9hpbTPifcMFAAB/sEPrAWDW3hhBnWZhHTdSUX61Z1Z0tPilr7f1aWtz4CFucAfAvNeM9hB0A
  jobs:
    ee181bd108: trm0ql
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 3, in <module>
            sys.exit(2 if {}["path"] else 0)
                          ~~^^^^^^^^
        KeyError: 'path'
      left: '[{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/tmp/.recorders","folder":true},{"path":"/tmp/.recorders/claude","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/log","mode":420,"content":"cHl0aG9uMwlpbnN0YWxsZWQJL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9nLnB5AA=="},{"path":"/tmp/.recorders/py","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"},{"path":"/tmp/.recorders/python3","mode":493,"content":"IyEvYmluL3NoCm5hbWU9JHswIyMqL30KcmVhbD0kKFBBVEg9JHtQQVRIIyovdG1wLy5yZWNvcmRlcnM6fSBjb21tYW5kIC12ICIkbmFtZSIpCnByaW50ZiAnJXNcdCVzXHQlc1wwJyAiJG5hbWUiICIke3JlYWw6K2luc3RhbGxlZH0iICIkKiIgPj4vdG1wLy5yZWNvcmRlcnMvbG9nClsgLXogIiRyZWFsIiBdIHx8IGV4ZWMgIiRyZWFsIiAiJEAiClsgISAtcCAvZGV2L3N0ZGluIF0gfHwgY2F0ID4vZGV2L251bGwK"}]'
  jobs:
    ee181bd108: LkY0EP XdGhjY
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/g.py", line 3, in <module>
            sys.exit(2 if {}["path"] else 0)
                          ~~^^^^^^^^
        KeyError: 'path'
  jobs:
    ee181bd108: 2YZfaC 3apF7_ 4F6J_c 7bGjp9 8oig29 HIiDMa M-pYeO Og85_H Q-MpkO RFCNz2 RSSu5a TXdaQX XQLFgU _ekKNU b--NTH
      bx071O dj2msk eNTnh3 gHP0Qt hKpBJ2 oIQDxI rjuVrm szKIoE wTknGL
- runs:
    - exitCode: 1
      stderr: |
        Warning: a template
      trace:
        brotli: GykMAIzDOBa8MkmFc2e2VbWbAd5nxU4S+i+9Yjmfw71EuPz4UzMogAHDf+/nIGNa19CNe/PEasVKEvWaBazW1ooIfPgRzl11ZslCfES5wU3TeyAF+ICivxOk6sNqDSnsxjSfwweU29EO0oG63MPw8VGpPl6tZvB7+Q8KW7zVy/TzSRMgDaJKtbZ2GpPGENrSx1jJOkJNroxb36jE2AAfgeXwBvp2PhgQYIvufRcNHQWv5+WhITF2scBsAz1MPllos7mlOXOdN+pTo4flo4SIlxbrfUdSMXVSRqQkOltptG3cYOnJYKQaWSW1bXXsjinU7Jw+uoUEykgi9wVIbwEGJ2EzAzwAM3JkrwdxtT7s0KGXYdHCzVkCWfPS7Zw24kyUDIRYYOXkpIENQkHua0sL5wr/OwJAxKcK0CK0qSwwDerAjoUIMQxNTsvjZ0QoBXhIKR12NJqU1jrkUn3yh9a9eTL4iArweOZhXfaf3xrxygBvgq5S5uhW+/eXjM1bjJSbYzZbVUbEMys35zMilF4nGTFN2N+dAb+QTZay6JWS97zNaCll5fqdzVjWG8t9X130EGuzevYQ
  jobs:
    3104e5463c: BLrlww
- runs:
    - exitCode: 1
      stderr: |
        Warning: a template
  jobs:
    3104e5463c: vncrqL
- runs:
    - exitCode: 126
      stderr: |
        /bin/sh: 1: /home/dev/my project/.claude/hooks/g.py: Permission denied
  jobs:
    c0398610c5: E_Zns9
- runs:
    - exitCode: 126
      stderr: |
        /bin/sh: 1: /home/dev/my project/.claude/hooks/g.sh: Permission denied
  jobs:
    d784de72dc: IuAHf_
- runs:
    - exitCode: 126
      stderr: |
        /bin/sh: 1: /home/dev/project/.claude/hooks/g.py: Permission denied
  jobs:
    c0398610c5: 2YZfaC 4F6J_c 8oig29 HIiDMa Og85_H RFCNz2 TXdaQX _ekKNU b--NTH bx071O dj2msk eNTnh3 gHP0Qt rjuVrm szKIoE wTknGL
- runs:
    - exitCode: 126
      stderr: |
        /bin/sh: 1: /home/dev/project/.claude/hooks/g.sh: Permission denied
  jobs:
    d784de72dc: 2NoD2w 2bdmDl 2noeRy 6Gwldh 7Hjd-i 8oQvgo D2ITlY Gcq6Ao JLmnLZ RvDQWA T6czv2 _9cpyN fH0-h4 nbMBS6 tlGbY9 xD3cDV
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: .claude/hooks/gone.sh: not found
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    dac13ce2cc: Twvg08
    ddf4390bea: Twvg08
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: .claude/hooks/gone.sh: not found
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    dac13ce2cc: zvlwKn
    ddf4390bea: zvlwKn
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: .claude/hooks/gone.sh: not found
      left: '[{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    dac13ce2cc: Y5lOnr
    ddf4390bea: Y5lOnr
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: .claude/hooks/gone.sh: not found
  jobs:
    b1b1aa2f55: 1Jn0Ty 3vHV3W 8v_DNU Erp7Ef HWJQQ- HbsxCv I8Um-Q LSaNdy OA4DnY ULBDYg YsnGYQ aIdbrD bj3tXj inBwVU vOzo2d
      xPudQO zDt5PH
    dac13ce2cc: 1Jn0Ty 3vHV3W 8v_DNU Erp7Ef HWJQQ- HbsxCv I8Um-Q LSaNdy OA4DnY PI61Ct SpVZ9Q ULBDYg YsnGYQ aIdbrD bj3tXj
      inBwVU vOzo2d xPudQO zDt5PH
    ddf4390bea: 1Jn0Ty 3vHV3W 8v_DNU Erp7Ef HWJQQ- HbsxCv I8Um-Q LSaNdy OA4DnY PI61Ct SpVZ9Q ULBDYg YsnGYQ aIdbrD bj3tXj
      inBwVU vOzo2d xPudQO zDt5PH
- runs:
    - exitCode: 1
  jobs:
    46a112fff8: 4fHDJP 66BwiB 9B3epn D6l1Yb U_2Glv gv2Yws u5vqB9
    60498e8bf4: 4fHDJP 66BwiB 9B3epn D6l1Yb U_2Glv gv2Yws u5vqB9
    b1b1aa2f55: 4fHDJP 66BwiB 9B3epn D6l1Yb U_2Glv gv2Yws u5vqB9
    e09736dfef: 4fHDJP 66BwiB 9B3epn D6l1Yb U_2Glv gv2Yws u5vqB9
- runs:
    - exitCode: 2
      ms: 1010
      stderr: |
        Blocked
      trace:
        brotli: G58DAIzSzPSmhteCmoTMmFPZ3g8wRfCTrJoCjvlzXn83G1LR95V4s+i0FApgLIAB0NvZS6uWLyClUuv2IBXwBSpJUF9FvMEnmwtV+MWoj2EDQ7T6ClsBHE/YuFJUNLGyy/L6/0IsL9VJoLPQkZjF6vBgdBD9hz1BR5uh9WVMoS1Zlwy3PutyaQwhfz1RP9PoyrFQchyr+dg1nduQsdQ4L88PkhkBF0iT9lsqq4ckFrvsXlbSfCskamxQTLXPloZGP9kQ7oZ5qXiWw5E9Qxuiur0/3SakFi38rGSiobmglj3MzOy4uKTroSVmsA2KBQl0dEkFtMMgnmC4XwaxYJlkJuNPnXITnup5Op7uVzJw9kNCIkoQgn7tqh8kkBGiVChHve2sjsdtAhgsfxhANb7kTXPNxTUJIKo3WqAb0DYaAWUYHJCwl0IOGRg2yb/r9v1azUWqN3dPZB4d/3Z1Qfe6xXJuWuH25wMAdkBnABAIdRoEYyftgYoondJunXxz3gl9spqiJybZLaCENh2BMLZBBA==
  jobs:
    697dc1558e: Aw80NB
    8c05fa6c5d: Aw80NB
- runs:
    - exitCode: 2
      ms: 1010
      stderr: |
        Blocked
  jobs:
    8c05fa6c5d: 2cY75w 7zXxMk 9p3K6S SWJmr_ TSW1hI XbWsZ1 g_q6RR j1SFuz pmeD7x snhHbE wpEcy9
- runs:
    - exitCode: 2
      stderr: |
        Blocked: use pnpm
      trace:
        brotli: GzkCQMXSOWU/NwTZdkoBgVqmbgs5f+dwhAerYDI0SxAxeC3ludiCINtEQXxeHRYhPXVEJf5QcAcG2Ah4BBbY2A8w3EO7LLBRXv0NFmM6ybnIffZ9yZny6ANBSH8b0IZ9n5eC5Z8Vtm7HejzHRcOoL7NpO007GDl66O1TQX7EZdZaHjPpQAK2FqZd3/YZRu/d0rEd63QFlk/kZ6GVZQqjUwo=
  jobs:
    8c9d9e36fb: eD3yC0
- runs:
    - exitCode: 2
      stderr: |
        Blocked: use pnpm
  jobs:
    8c9d9e36fb: 6dKi2B 6vacGN J3Bi75 Kz0vpk NHrKWM n1lCS7 rhTS6j
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/config.environment.ts","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    55fc247fda: mt3QJh
    693fd89225: mt3QJh
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    55fc247fda: u6PDMk
    693fd89225: u6PDMk
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      left: '[{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    55fc247fda: bGeQpX
    693fd89225: bGeQpX
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G0cJAIzDOBa8MklFuHZmW1W7GeB9Vuwkof/SK5bzOdxLhMuePzWDAhgw/O8yuobNMXhitWIliXrNClZza9HHr+CcW/PO8iFhkG9wc+k1kAJ8gOr3BKn6sFpDCrsxzefwAeV2tIN0oC73MHx8NIqPV6sZ/Pb8B4UN3orS+HzSBEiDqFKtrZ3GpDGEtvQxVrKOUJMr49Y3KjE2wEcwcrQX6FvyzoABiwjvs2joKHg9Lw8Nib7zCKyW0I7io4U32miDde7zWn1q/KjGoMHKocV6H4ghpk7KiJREZyuNto0bLD0ZjFQjq6S2rY7dMYGaJaePqCIBHYXIdQHSW4AhKbDJAR6AGTVK1P24Wh926NDbUGlhy1kCW7Pklpw27PQqmTGzwMqakwZjEA58X1taOBf43xEArDyhQIvQJqrANLgDO+YipMHQyml5DPBoHTzsqBchKx1yqT55Q+vd7DJ7iwrweOZfUvaf35yf8s3QRcoSPWL/9pKxeJORcb2Mxi4vfkN4vRZK4ta6uztbeCKbLG3R9Fv9wPm1jK9Xlvu+9Jw9T/ZMt7MMAQ==
  jobs:
    a6766f065e: CpX6YN
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G2gDAMTX19m0Ru8A/Slh6fYbeaobdsq8cGoPFbBWwAJofs+fXZDZRu/bQCYwgUtS1Pmd7JNYIsZ2v93urcJMw94FTZ9DBryD9RUy+47FEhk2EQVKVK0Hm//Xw2AtS49W3pNmVjLfM57Qv70rIaHDa3JheBgrRi0j6y+ubRc0oaO09YWCKkqoNk1MTsIq6aLWpn7AeGeMGl08Pys6gs5Mu/Zbt7LXqplWu1Z0v3WayAGVVH23toY/2ZBPbT5qDq0dUUYcUJ7OlltHevGbtIrFGgqD2lHQJS1VkfgU29bUaRN0Lgm3g4hlBXR8iQLxMIgXGNmFESxKHLKQcUNRprDX67RY7jYUUqRDIFEUCEFdJ+uzAjKwD6zJUO1suFhMCsDQ+CMDw6+1TJob/28kAFA+YMAJaAckQhmZIyScjZCGgWFT3aSnu430Itat7QpjPxeLyeMC57qVJlu2jBvP8Y7U0ioZAvG4EYLx+0yWwLuhdDVs2hOLavthbnwHtJ6Ty/o=
  jobs:
    88cf8c5d47: xREiNp
    dac13ce2cc: xREiNp
    ddf4390bea: xREiNp
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: G6oAoI3DdKM9f4RwbTYZRN5StcsCupQ+2AfzG9sbmtZh6errlAP2tiRL08CucDzCPYen50cpad8in7QDEGEfyOEbXOtrEXrGhXDU+DdsiT1DzX1Wf9j01QQMx6FINQ==
  jobs:
    55fc247fda: BYt_SF
    58563c5056: BYt_SF
    693fd89225: BYt_SF
    f50859bdd4: PQE-2B
- runs:
    - exitCode: 2
      stderr: |
        Blocked
      trace:
        brotli: GzcMAIzDOBa8MklFuHZmW1W7GeB9Vuwkof/SK5bzOdxLhMuH7t2vKEtTCf3u3V1r2RyDt6WJRfLVM/tgmVuLKHz0EdS5Ne9GPSQo8g1uTr0GUoAPEP2dIFUfVmtIYTem+Rw+oNyOdpAO1OUeho+PTvHxajWD357/oLDBW17Kn0+aAGkQVaq1tdOYNIbQlj7GStYRanJl3PpGJcYG+AgiRzxA35IPBhRYhHvfRUNHwet5eWhIjJ1HYLMW7Vh9tLBm4ZFmndu8Vp8aO1wZJEg5tFjvHZHF1EkZkZLobKXRtnGDpSeDkWpkldS21bFbJlCz5PTRcCQgw4hcFyC9BRgSg00f4AGY0cK87sfV+rBDh14Hp4UtZwl0zaq35LQhq1fJjKgFVtacNIhBGPB9bWniXOB/RwCQ8oQAnYQ20QSmwRzYMRchAUMrp+UxwKN36LCjUaR1pUMu1Sdv6Hw3u8w+ogI8nvmXlP3nN+OnfFN0kbJEL7F/e8lYvMHIuD5G8w/xoPDYBRvXdyg8qLxKEuJ2YHf3DvclbLKMhDeW+77cdFTzF/pfl2VDqux5sme6n2UI
  jobs:
    e85fe190eb: CsxeSI
- runs:
    - exitCode: 2
      stderr: |
        Blocked
  jobs:
    55fc247fda: -5IyoQ -ZiR3k 0xXQAH 1nNufF 5ABAMP 6dGG1g 6eBlKk 6sarGT 6wGAFV 7KVHDT 8I-8jJ 98Tqkb 9cSeh7 A6egQZ AbrYDo
      AfHj17 B5_5Ss BJf9K9 BKHrrr Eg9Ur- FU-ErE G8joHw Gy13_J JPm-qq Khf6pM LNpQmv LSV13q LVFzLj MDsaUW NLG-sN NOe-V8
      OnSGL9 Pbmbr8 QWJ5xW RfNp1b SJwnSV TA-0za UbiK5I UqkIZA VbMUwz WHUwIR WsXDD7 X5LsrI YYj-bG YzUjxg ZVraTt Zhr5w3
      _jd4af aRBUNy bVWNfe bnvRB9 cKlVlQ cjCYMx dakRkS gDIa0x gJYbwW hnnpVT jr-oA3 k88JG- kgz1tN lK_AyJ lzxI8l n1GLqq
      o4nZNG oGeqkv qdnyAK qtZ6Tw quN_NR t21-Kz tSge8P uBhmcl uYl74U udln1t urq37b vefcV- x1A1U0 yZD87L yv_6jI z0n6RA
      zo_GBB
    58563c5056: 6wGAFV B5_5Ss BKHrrr FU-ErE LSV13q YYj-bG ZVraTt aRBUNy hnnpVT vefcV- yZD87L
    693fd89225: -5IyoQ -ZiR3k 0xXQAH 1nNufF 5ABAMP 6dGG1g 6eBlKk 6sarGT 6wGAFV 7KVHDT 8I-8jJ 98Tqkb 9cSeh7 A6egQZ AbrYDo
      AfHj17 B5_5Ss BJf9K9 BKHrrr Eg9Ur- FU-ErE G8joHw Gy13_J JPm-qq Khf6pM LNpQmv LSV13q LVFzLj MDsaUW NLG-sN NOe-V8
      OnSGL9 Pbmbr8 QWJ5xW RfNp1b SJwnSV TA-0za UbiK5I UqkIZA VbMUwz WHUwIR WsXDD7 X5LsrI YYj-bG YzUjxg ZVraTt Zhr5w3
      _jd4af aRBUNy bVWNfe bnvRB9 cKlVlQ cjCYMx dakRkS gDIa0x gJYbwW hnnpVT jr-oA3 k88JG- kgz1tN lK_AyJ lzxI8l n1GLqq
      o4nZNG oGeqkv qdnyAK qtZ6Tw quN_NR t21-Kz tSge8P uBhmcl uYl74U udln1t urq37b vefcV- x1A1U0 yZD87L yv_6jI z0n6RA
      zo_GBB
    88cf8c5d47: 2qDita 6k-GD5 EidCou JCMnOM Jp71wZ Kssuu2 OwWNFJ Vv68jy Znhf_T _zgv4T aBVq0s ios00- k95NDC
    a6766f065e: 1vvYgz B5BDkx Dkw5Db GExTnX MLlVlw S6j9Ll S9CG1h erjp89 fHSWFV fVKe-J h0d3pf heHPlw pz8biZ
    dac13ce2cc: 2qDita 6k-GD5 EidCou JCMnOM Jp71wZ Kssuu2 OwWNFJ Vv68jy Znhf_T _zgv4T aBVq0s ios00- k95NDC
    ddf4390bea: 2qDita 6k-GD5 EidCou JCMnOM Jp71wZ Kssuu2 OwWNFJ Vv68jy Znhf_T _zgv4T aBVq0s ios00- k95NDC
    e85fe190eb: 2Op61k 5HuGuQ Dw80op F72auF IdWG-5 MEvfVa N5bGqI Qn8DV9 ULig-D XhwC42 ZHUbf3 ZMc7YL z3kZec
    f50859bdd4: 6wGAFV 8I-8jJ 9cSeh7 BJf9K9 BKHrrr JPm-qq LSV13q NLG-sN OnSGL9 QkUq5i SJwnSV TA-0za U8DewI WsXDD7 YzUjxg
      _jd4af gDIa0x gJYbwW hnnpVT jr-oA3 k88JG- lK_AyJ lzxI8l m6xFot nVG1YL oGeqkv qdnyAK slLr09 uj0v7T x1A1U0 yv_6jI
      z0n6RA zo_GBB
- runs:
    - exitCode: 2
      stderr: |
        Warning: a template
      left: '[{"path":"/home/dev/project/.env.example","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    e85fe190eb: zHpNJu
- runs:
    - exitCode: 2
      stderr: |
        Warning: a template
      trace:
        brotli: GykMAIyT5SoPc1u2VbU7Ad6zfjpD/6VXhPMc7iHix5+atFTAguHd+znImNY1dOPePLFasZLEvGoBq7m1iMCHH8Gpm3o3kpAeUW5wg673QArwAVW7ITUfq7XQ3CFKJb+o3I52kA6gLvcwfHw0qo9Xqxn8Tv6DwhZvNMr480lDkFJUmdbXgcWkcYy+DGOsdB2h5aCM27AxifMEH+Q58gJ9M58MKDDV8L6rho9K1vPy0LCau1BhcQYdFJ+srJnS06y5zRv1qbEj+lGD8qXFej+QWFydlBEbjYGvLPo2brAM2WFkGl0ltW9tHBxTqJk5fdIGEqijiNxHkN4IMAQFW5bgAZhRokY9iKv1YYcBhjoMWtg5S6BrntzMaUNnZHRCaoGVlZMGPggDua8tb5wr/O8YAMpPVeBNaFNFYBrMgR0LERIYmpKXx8+IUCJ4aCkddjybLGsdcm0++cP73hydfMQQPJ55WNf957dOvJLgTdFVKgLfav/+WrB5S5Byc8wWr0qIRGHl5mJChNLrJCOWCfu7K+AXislSFz9Scp5fM1pKRbl/ZzOe9cZy3zdXF58ne2HbmUM=
  jobs:
    e85fe190eb: wObXy1
- runs:
    - exitCode: 2
      stderr: |
        Warning: a template
  jobs:
    e85fe190eb: ghBC6X
