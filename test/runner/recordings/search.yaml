# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      ms: 260
      standIns:
        - kind: program
          name: golangci-lint
          use: printed
  jobs:
    8813e58f1c: 09xePz NneJrO WBb-ct XEEq2t lNVGTy mVmR8B wxWVzU
- runs:
    - exitCode: 0
      ms: 260
      stdout: |
        ok
  jobs:
    8813e58f1c: X2Z_j4
- runs:
    - exitCode: 0
      ms: 260
  jobs:
    aca1881970: ojm4q6
- runs:
    - exitCode: 0
      ms: 760
  jobs:
    aca1881970: 0ZyyxA
- runs:
    - exitCode: 0
      stderr: |
        /bin/sh: 1: jq: not found
      wanted:
        - program
  jobs:
    a298ee4693: CeKeme
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/stop.sh: line 3: README.md: No such file or directory
        /home/dev/project/.claude/hooks/stop.sh: line 3: [: : integer expression expected
  jobs:
    397269f848: cAjK9Z
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/stop.sh: line 3: [: error:: integer expression expected
      trace:
        brotli: G4cEAIzUYk2Z7mRfc76yN2uKL0T9oGpULnNhbDl1WLr8/z81gwIY9Kj8dzMHdQ0aa1KPF6wY0J5PGtOqhNcApIcMfJT9N5Q+A8AZk/JAPWMYAYuNchGiuVjAh4w1lNPsJqtnS5aSNtrSbGR7aBb5TYlrS4m/Z+D7U1nStGjcYs5GRtOV7TjmcwWEL7TU4/DY/7ccerEwgF9mtTeHmZdElbpFctixmhuJqZGb6hkZkeVQrCQ2aZkZObmVqq5ucJw5lmPzdf6usBoAWIZkGY5pk6lMoxUKyfyelkZf+8FrZWbJXZF3LAJTsP56N64aKURP3MjOVIVMI9bIyJ2UIivTyVZTJXYTI9cc07ngkCvILBu8wDT6YsVGVd4c9EGpk0jl+IJ0yHRd79MwbguZZGEYJPUFZ4F1a7grSMy8TFUaBAv7BoWxRoAAugkPqHcYYaxyUo6FJhILfCBYDgj6O/4QXpDfE+tP8cMPzlToJvPQj/jXL+8RcAZNVwQyvip4Ryd97kmzbB3WxLayHaXtbzPKVczKzt9dRvztMcomZmiu4Vp2mbfJdsFOBm0iZ5iCvwE=
  jobs:
    397269f848: 2YT1b0
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/stop.sh: line 3: [: ok: integer expression expected
      trace:
        brotli: G4MEAIzUYk2Z7mRfc76yN2uKL0T9oGpULnNhbDl1WLr8/z81gwIY9Kjk3cxBo2PRWJN6vGDFgn/SmNarsTajX4C1I2Zl7r9h9SkAzhiUBeoZwwhYQpSJEM3FAj5krIGcZjfZPhuylLTRlmY9W0OzyHdKXFlK/D0D3x7KlKZEYxZzNjKarmzHMZ4jIDzhpC6Hx/7fcujJwgB+3lTfHH6eiSqNy+SwYzU3ElMjN9UzMiLLoVhJbNIyM3JyK1Vd3eA4c0zHxu38HRE0ADA9yfQcIyQTmXpLFJD/PSyNXvvBbWWmyd2SNwICQ6jttW5cHVKKnriRnakKmUaskZE7KUVWppOtpkrsJkauOWZ0xiFHkFnUeYFhtMlqhsN7c9AHpUYimeML0qGP5updGsZtIZMsDJ2knuAssK51dwSJ1SRVFYVgEd6gMOYIEEAn4QH1BiP0WU7CMdGEYoL3BcsBQb/jD/kZ+V0x/+Tf/OBMhU4yD32PX/3yHgFn0HRFIOOzsld00n89aZatwxrbVrajVP80o1zF/L93/o4NDaNsYobmGq5la67JdsEOnxaPU0zB3wA=
  jobs:
    397269f848: 7DS6AO
- runs:
    - exitCode: 0
      stderr: |
        ok
      trace:
        brotli: G1QEAIzDdKM9f4Rwbdo0QpJZq6ZT9mcT6PcHXWExJqW2ZtHp6vN/N/Uc/juF5rQokDauSfdDCzTfppUx6TYfL/llWzkkCKJA2yA9B4ErSs/AO6hqiC4O8hzAaaMOamCsiP1gZD0fWHq5M/gBx1WVdRw5fSC7GA3weJXMBnkcRG1QC2rEwYySXrzvvvUB20kbpNWkJXRrg0x5hPWZb3yWpuIld7OjuyyoEDr+yfzbzt+tDr0EwBXUAKxyqQA8efrQT8KQToZV/XAe0ajna3PwNi34P6eueW6h1cBMr47vTtdlHRTqIcfb0BXZ33GRZalgfgvHW4LyG20JyEeyu0/jrSA/ZpbChnz5GcOfWfLtUKID
  jobs:
    45e2edbd15: Mbhe0n
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
      trace:
        brotli: G4YCQJwF7r7VhiH0wB1/ca28FoIi9vep3uyTq1KiPtgnMF57wSFHfgBoL6pZdLr6Wu6A/X4vvwWSRulTmFRb0KLfkjBNKKLg312HbYnDyR6/JCUXvj4TVwQhHT9RFvKS+B3r/Q7G7T+quT6Kpvj/et17Nn/+wCF2IMO5ygjH63VbQq4X2Yagquzn/7rK0IeZchm22jupEJAgfVPbRp3PgiPHSGf49/5d34oqZ57v51ElFGTlLWkCCKkLiJoC4s+/UpcB
  jobs:
    a298ee4693: YUfKqe
- runs:
    - exitCode: 0
      stderr: |
        parse error: Invalid literal at line 2, column 0
  jobs:
    a298ee4693: iX0iBu
- runs:
    - exitCode: 0
      stdout: |
        {"decision": "block", "reason": "Tickets are private"}
      trace:
        brotli: GyACIIzTFfeiBDOPQNA5ZZ/q0cE5QGwWna6+Uzfvzx9UxmxukaK1sQsDTCiNKNXzEdk+D2VNxyek/g/zEoEA+SvZmBdib8phAOlW7+SzvEczT66lm3ksdVFemlZNq3xIz6IcS+d+t49xOdTysouwBbYc+LalUz1sDeiQJE5cB10AeStxW4BzyJ7jV7G0PZDfBZzAJhKrONcAxddiefFu5VNOh+xzK+vyKfQPDkfaLUTH+4Og+L0jiDIXVHE3bE6Ws4Lmmh4mDVwN
  jobs:
    664fab8a66: SXU7pD
- runs:
    - exitCode: 0
      stdout: |
        {"decision": "block", "reason": "Tickets are private"}
  jobs:
    664fab8a66: 8Ueai0 YnJEHg
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":"Run the tests"}
      trace:
        brotli: G2UGAMR/2lapvzyKWGgbMoPrh9U7n+dyelPoDA/szuz/m6M2Fo1p2dhU2Ess4J7nAUBE09waFGRpv3Juc94ZQY9a8Q+uzyACGESfQKQZth0RqG/mGQzF2RGiGM+FQCocyrp5SqfmpKjm4q6byofbRJKubRfVSEj+mfoNxFYbvTiLdduVDtVhdssB3HVWJ7CF5NUiT3hPXmh+qVunci0e1nbDncILeKkqn1uNWwStV+vQdsRI2zr3TnUd6C562PoZoK5nEBkM59CAGQxN0yASMTq32R42VtjgaJ/3+p+gt4TB/79Z1bsM2NSGK7fK0FGsDDTqZDc1S32o72t3pjSwyIQP93gSgrTHkAUZhim1Bkh36Kxkse/iotbdba4zzrIN/3TamvMoYrI2LyAfMfjP5ACBmK0LITp8vHOCVRgGenEdDHF5k8Onve4LrYma1bO0qs6Laz+tmnZ7UGCg0s606duFdhNYixIk
  jobs:
    8ab1723f2e: Wbu403
- runs:
    - exitCode: 0
      stdout: |
        {"decision":"block","reason":"Run the tests"}
  jobs:
    8ab1723f2e: nw_xVs xY_psv
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"Are you sure?"}}
      trace:
        brotli: G1ADIBwHbixnylcxXg8E3Jb68sWBlEnuzaLT1Tf2Bs4JNKYNeAYRCRhps+7/avczHMJdiZE3WWdtE6fE8hSBQPMHsoLjJJ6xW1dQ3cNDJd8Co3mBbrtf25TRqlmrr+3Ovh/Lo4evulu1zQ87fB218ls/7mrvrTGAAotgbv6FjN26gbdb9+4F/XsaRwiaTxMPHF21B4XkkXxH4mJiV6wkhTdtX72Aja3TXQxIoPZo4Jniw0BfRXsCXsAfTHZtk8Cf+TQdyi4PnmMG
  jobs:
    8924ab3a97: 5mf2nx
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"Are you sure?"}}
  jobs:
    8924ab3a97: wdtHg3
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Not encrypted"}}
      trace:
        brotli: G1UCABwHbqzFSnRor2fgNfLjVRKP6jObRaerb4nsWe6AninF2toewwDbkrYga+13EvQYBR5RHtQ2B7VoDZLrxaCYkl4ggCD1A0mC40R4xm5dAfkeHpT8C8yBmbfu56Iazuqav9Ydvo/l4cOX78a2+cGOL8kbX7vdeR8wCEXXwm5V+veE3fXt1r17xXkjofMLWCwKSQSgKTic2Qdtpn1pQHGCOG98RM6Nq2CK5QE=
  jobs:
    8924ab3a97: wOZIgp
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Not encrypted"}}
      trace:
        brotli: G1gCABwHbixnylcxXg8E3Jb68sWBlEnuzaLT1Tf21h3Qma5Y27fjMfAky1r7LkHHkoQTywPbFogWvSNZJwalEukFgSD1g6zgOIln7NYVVPfwUMm/wBqYddv9WlSlVbNWX9sdvo/l0cNX3a3a5ocdX5PXv3a5q32YQaCILWzWjbdb9+7FZu/fUx8ZGF+9jGmmFjJBX+xweCY+zPDYDMUp4nzICuQ4uMtDsTw=
  jobs:
    8924ab3a97: A809hQ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Not encrypted"}}
  jobs:
    8924ab3a97: 8MUUZh JZmU1n LREjtY XvnNti kvG3yn ycH-ls
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Too open"}}
      trace:
        brotli: G2kDAIzTFfOihHUPBJlT2aV2xEoDwt8sOl19B86pS6aBj7gDBxhps+y/QU+afoabu1IbvEi2bssmdvDH9QSBhOoPpEssK3G01TiCbG8OCvgXJBXQV8vqVp1KqUoxZldZCb8vw6E2V7aXytQf7PCr6BWbvdmzuTYGgvpMCDPjP6Rop6UEZzXO1Qnqc3WPYzqjxg54oF1wgkWdh3vVVC8Zgrs8FcpqHZdPOVoQhrmQ2JuHOMmje2CUR1c12mZnX9kIh4MGUqs5OGzXMq1Gv5fmGNvH39Lc47rO+NuONm6VjWddnTQ=
  jobs:
    8924ab3a97: I6u4O4
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Too open"}}
  jobs:
    8924ab3a97: olTVm8
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "Run the hooks"
          }
        }
      trace:
        brotli: G4kGQIzEOCbxg+hi0jVdVe3OvsQgfG1aexWIE/c7BPGQPFT9M9jQNQHkVD4aOxeNldQUBbhh+UTadI282baEaJ8x9oqmnmJUUETBFGtHxXPwFhKEx+BtEnWDt/pEFgUSXhf3ePuRSUqyUE5Mm1uYGRTeGEqW1HXes3j0utDsExQnIrcZIhwNpLB+5croBFkrEmTyshZoB4pZFhhnZUQchWVsqKfvChL2Q8w6cTrAAyUSlFY17WoX0BI4fqbL7juX13HEBlmsJBzoH0Kxq6YEo+b7Zgoo9up1FRheGCoaGMj5Ud3BxhYCjpc7/oZbz+LEEWa/uJMN0PYDDGq7dFha9d027zzIKySQoO0HEsr8kp2Em/75JTRpW+zkWbg0ywJlovBwBptFtazbowxpQhjcQ6Z+jVwI9WAGpHVau+MNDyVTCmUVXOVnrOxC2Nvnz067ArMroDRnOswJiALKnsRnvKJr07G3kI20nPCJmu4Cjl+d/Kvr4r+XHMkAMj5VFaaCrWjiu/MjvT5s/OWcrKeTaXAXKQduiJMA
  jobs:
    35e3e6e60e: g141S-
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "Run the hooks"
          }
        }
  jobs:
    35e3e6e60e: Umv8qL
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "Use pnpm"
          }
        }
      trace:
        brotli: G8AEAJwHdovHS+LKmJb5UO1x6cJt0/r3BvQ7EyO7OQEqUZV9XSwI4iF5pNU7kxVQ2dC5AOSUlmmjDhxFfvOL7LEI2/Tb3Booe+hb591msgItUsyN6TlUoEj1HFQqVY2KLg7yHEVOG3WofIQVkR+MZM8jJHu5M/gBxVWVdRQNTuvLXYy2kNuoYXwgjT5ZTiaNkDagIFtIG5BaYOTVQP/mhpN5ZKLNno0zXChwpEdZFy8f9QcOcuil9js941s4QQhoUxenLWUyx/cZjg7kWWHVwp8r2BaeNwtUky0PTnRa1AY1SI0BLvWOD+GVa3n6X7RKFKFIagwM2+COQEPgALfzn9PrhfrP/KBcgPl0oS7rgpFlZ/kTZSGlti2YYgYFmA0POyqJfNRMVqADDrlQKH5OAQvv7XdV5Z+uheLOI3bGEdKDrG+hoT8Dp0t7f57i5eAXdG/Nwc0G
  jobs:
    35e3e6e60e: 4Jk3IE
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "Use pnpm"
          }
        }
  jobs:
    35e3e6e60e: 368IsH DaWC2a FGmjF4 MZMtpv QyfYmv XE43kf nEgngd
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "Use the pipeline"
          }
        }
      trace:
        brotli: GzoHAIzEOCbxg+hi0qYup1WnbxsydCbaeYoddpgeEA6X+pIK/6X+g2uavsEpfERjjqJolGUNvmFRi7TppvYKwzuArTrp20cUegneQaLRR/AuiabFO0OqyhIJv08GvPvIsbI8UjMXzzechaU/RYqnTVMMPJn8PmJDivJMkFtojOGDFDVnuTE6Q96BQqY074D2oN0MguCqjcx4DM439kxd46J+iVm86zvZeHewnQOHHKpT3xkeQ3PqtgJr1HZSA83Z/L4Gy4/iiRk25MZx08OdKyQCr44i2HH7RZ4FEh2X9KoF2n2ClDqOj+PVBrXK/6eokUCCdp9IsKVJIkx3SHHCUHXMgLxF24b0GjxewEmy0bbvRiSZOymtaytUMpPSuqHLizOTkh+y+Pxyd4aUMbajMOC+ELqPFiKnMpvVBA2mTnUhzGqJt+uSw1shJqVbd/3xsVGrI1VvoP0P6v5n8bBzajRqj3DZ2udotbWwpEw+aEdceidd8nR6/h0cU2Jij88E/HYHAr969dc05f+gBJJt3vTetXhzuGxaaCL4Uf5g7PzVkm7ns/zwuboSuCXPEg==
  jobs:
    35e3e6e60e: 0hKmV8
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "Use the pipeline"
          }
        }
  jobs:
    35e3e6e60e: TNuiau
- runs:
    - exitCode: 0
      trace:
        brotli: G+UAaIzDuNnaKIrrJwZBtLlpjZvDJ4K2xelJUUh80QykZtHp6qOTA4AzHuzglwO2FnBubYGHrClR+ZA6+Z/yQNgxP/AAa8jIsRRAexroaevNVs9NQEuIn0xdxN1FZ4iSzZ4haWoPri0avmHV0dW1agqAF3kyoQ4=
  jobs:
    7d8d8dc949: fQoF8n
- runs:
    - exitCode: 0
      trace:
        brotli: G+kDIEQJvaY1lwKepvohHJ1z/d+mVEVRWFhtRWukEQyMDl+3+QgdX+o0zYIgMKi/tLzCnDTJ+Ye5Z/J4Ys7rar7b0eR4WV6Z13RUpc5s/nDMGTn2dDfeZ/O55Li9Om0C9u3riu3fVLyFS4Rj4k82Z1gXKHbstN4Tw75rmo7zNPO4AiXo/Vyl7K6wdiMxCVgJLumNPiwQAfpupSzXN/x+/7xOrxyDPVIcD+aTBby5M4bewB5Xf4UiDAoH97g9CXHdkHjdNRJhC4e/L2agDLmQ7b8F
  jobs:
    3a6cc41181: PJkvHd
- runs:
    - exitCode: 0
      trace:
        brotli: G+oDAIzUYk2Z7uR/uVnVMi93zke1SlOxzKIS09Rh6fL//9QMCmDQo5J3M0fnorEm9Xit5J80ptVYm9EvwNoRs7KSPGH1OQBEDMoCVcS6AxxDlImQH9ojJJCxRnJVX2T77MhSOeXnqu7ZWcejfKfEjWOH3yLw46FMaUo0ZnuodwLtt8I3w3gOh/C4k/oMnhC/5dCbhQH8uqk/Gfy8zPsqzpLBLtTGKE2N3EqvycgthwqltEmrzdxprEp1dYNBZJiOjdv5OzxoAGB6kuk5RkgmMvWWKCD/e1kavfaDO8lMy6slHwQEhlDbG/Pu5JBM9NLN7VpVyDQKjYzGqSi3ap1stVIKtzQazTGjKw45nMyizgsMo01WCwzek4E+KDUSyQxvkA59NFcf0ro7H8kkC0Mnqcc5C6x73R1OYjVJVUUhWIQ3KIw5AgTQSXhAfcAIfZaTMEw0IZ/gfc5yQNDv+EN+RX6Xzz/5ryQVqdArD+vS41/fbEGACNpvEcj4ruwTnfSl7+Q7SxvhTR1C+YmRv/5Ov+FpKTQnKPidAg==
  jobs:
    70b302a829: FYVc1R u-fYf4 xRY9m0
- runs:
    - exitCode: 0
      trace:
        brotli: G/8BQBwHdsPXiYMDQ2zbbXioRbZkYhq2LVV2GbEW3xTVZtHp6jt6msZrUAB9B+hhQVo6Ox/HAxzZiKZ6PiJ2XEqbjhfh+gnPEKSAv6IxL8ge7DAAufkdZXmPME9NUoR5tIWxV6GqKnI9yNPYLjf3e/sYlyNfXuwIjqC2eR+bnOplU8DTHC7CAkfgbsGjAduQn8avubMjoG8DQVELhzVPNcD0hrtLFqsYcTu0vjfr7VNYtv12Tg//TDlSV3OgGSHmb3893dpZ47Mq3D4=
  jobs:
    664fab8a66: jb874X
- runs:
    - exitCode: 0
      trace:
        brotli: G/YDAMRKnVWtZvPPOiNWaSrLIxME0ajTUiiAsSBE5W5TC/WvVFql8M8bhzSmDyXqDGCnhF+Gk6dymj0R9AUEAMeldQh0ju0OAY45Ss5I5aE/phlUrbHatBc1PHuqUq/Kc9PO3e18VN8pces4IH9z4edX6dbkGLX9od0x2i/Zt8B9lpRwZJQGAgFLv+XQh41B/PZRPAXSPJFjUzcp4FZ6Z9W2QX5jtmSVjkeVVrtktHbpdU6j+6YlwAX8WHs7f0tmDQT0RNITR8vJSKXTAnmUfm9bo1/7wV7ZjOtrIJ9kBK4g++V6d4pII2btl26ra2RblUFW5zVUOq1Jrt5olV9bneHZ1Q1DloSZV7nANYpbLQkETwF8MCoQiQJvQIczSqyPabs7H8kmR0OF1JHMQuvRcUtCTJpY1xZUFvkNhFEiwAB9Eh5UnxChFjmRgNP40uFdSTkk6N/xh/4GfluWn+xPlnMU+vVhuznxr2+xAQc4aL8EB4yf6qqY0C9/Z9+MOvZNHXz1EyO/9p1jXtWSl3QWs8XDWJ/Yd+47Vg4=
  jobs:
    70b302a829: dbWTFt
- runs:
    - exitCode: 0
      trace:
        brotli: G/YEAESruZTdSeGO0z6QssAwdC7AsdwUOizSG2fZ//wMDaR7m7Wr8hFPaZkdy3Jd91Cnd79QPYUO4CH6DDqlx/GEDq6r+W4Hj/FleUWnC/YVcDZ/UJ9fGKe78X025+p43F65vI8vs3hdof/3PVcQo/BAKpnNWcJFVDQeN6QixMOmRr6bWV1hEX+wrL9c36QCKRJ3qcNcAWa55gJIFW2CrQRhaKt/Qe0VeOtbgE1HIrr33F0Kp5zAxSzDjsUkPPipgKCSInbGwYTRKOd7RVEQU2o4nb4Pk/UBAaSOUsWfG9UQXJIQPFnr2VJd9ZUVy2MPcd/ExGErqq8S2wc=
  jobs:
    3a6cc41181: Uvlszv
- runs:
    - exitCode: 0
      trace:
        brotli: G/gDAIzDuOE7iyexLAOKLNU5rdYVyC7ilGXKWx/kAtvaotTJtzeCoJj6FQWZ+fRGbQtJhEjs1MItKknsJYlpIv98y5cqrT78tzWqKIJOQWl/1HnjKVrZ1Pyi6AvYAxJZadjPHpQV9rh6lAoJuwmv2JuYaI0n6T8m5dmbvJHZd89P7JbpdfKlxK1rBP2Xws9z6dakzKlh41dC1YboEZ6zWMLhKg2I9uIyyqEPG4P47VF8CW2e8M+b2yRsDpeGCVb2C93DcaYxIde210heXT+ShDjWPudvsWsgoDeS3jiaJ6MJkgXlqfZ72xoZ9oOd2YzdZyGfOAI55Osyr24VaWURa8/LDaZHoOWJvb4dk7OdFVriNt0wZDHMvMoF8ihhtUS0/xLwwa5AJBL9AR1SlFofq391vyrD0FAhdZhZaD26bzHE8hLP2onIwt9AGD0CDJCX8KD6hAi1y4kIQeNzwLtMOSTI3/GH7QZ+m/tP9sfUEoV+NGWR8K9/KiABCVUbkIDxU2uTBfTLPbMnVCBG6uBPfjHyaz2NedOlfFDWRjuJ662J3Zvo6eixNA==
  jobs:
    70b302a829: Chkr5m
- runs:
    - exitCode: 0
      trace:
        brotli: G00DIIzTFfMjhHUPBJ1T9qkeHZwDxGbR6eo7de52PuVW+0hfY2OUVZ4PQAblppOCOCqG+HpJp1Ko7/8oLxEILH8lWzAvxN6UwwDSrd7JZ3mPZp5cSzfzWOqivLSsgVb5kJ5FuRbP/a5/F7CrlpfdBius5rf9bOlUV7oAx9dqXoLqwQgYNU7wiPgqI8CnErcFSGT8PX8esylAfi/Vlm0el8NsxIjHwaLAQA0ArQhwlDFWH4gUMUGQED6QQaZEEu7+uZf98POidHYw2Y0CLiDzTnsrUbcHBvt6nKcqeM1uP1evXGU+gmfXftW+ywc=
  jobs:
    07aaa4653e: x4v8wQ
- runs:
    - exitCode: 0
      trace:
        brotli: G0YEABwFbizPpw5nbIR2dItEYIsjfx7QSP8CS6OsmlPZzurHAMm6Cp1vmK6A4JAjbVe+tKyBc65SaIYDiSKPqB9nj7JbtB0neqL7AeDEN7VLJizDjzbXm7bz8cCkD/UdCDCofgE1y7pBUFdPE0B+tARj7guBBFzKqn5IUntSbMrvVS38uI4k6bZuYgNh/gz+ArXTRkdHviy3wmAdc3W3B+g6k3NhC8nFJE94T35ofqEbp3QtHlZ2zZ3cC3ihSp9btZsHjVfp0HbEaV2m3rGuE7qHDCdfEXUzg8jAnUsDZuCa3iBSkTrWyXabKbCDY3rc8p6g74T4/80C72bApTZcvVOGnmIwI42G9E51afvqPHdPlTZi0azDudTtZgha9uyRwmw7E5345nT/9NqK+qXjHBDR6yUfLWn8dJ9K2B8DkDeeOATuG70zFEAe3gyN3y60W82x5WYzv6u/5Vuw0FZhcAU=
  jobs:
    8ab1723f2e: uEea9i
- runs:
    - exitCode: 0
      trace:
        brotli: G0kDABwHbixnylcxXg+i2lRZZi2t/CBMjOEopSVpFp2uvrE3/+fSJdNARptBFg4w0rIug+75CX6QA8CDcFfJSJ6yzrLJT5wE01MEBqogcg32g7g9CgLl1d+UcC/INjCwm/ZrG5WxrXop36ad/L3Pt92/5dVY63Sz44/R61/27Sq3MhsEj1kXthqQfnzA0y5bO/hg9xzG8cLE0/YbDg1HXKF49OVq+/afDe0l+6JmrprwGf9/9PyHLwEDkaoe1r0RuXWllEgF9trFAXEzH45Y2X5QmcMwX9odd+oDR912XaEhjBziiKxULA8=
  jobs:
    8924ab3a97: qn7Puj
- runs:
    - exitCode: 0
      trace:
        brotli: G1ACABwHzrk8XqQ6gZubmFJzKptLAbeyfKUKBM2i09Un9uB5b9XXw9/EzigmaaaKigJZJjUhXgpnOyM9PlG5u8SMvZZiSm8oabP1D/XgflDeQ7sshOXV3zSmg1Wdpv0cPZPzr5fybdpi2efb+Sdg/78HNsg7bY5P4i/Tid8F7b88n48S/pfN6DhvM9c1Lgv8OaEtN35L6ZIgxzEQBwgBM0n6wMgDOHi5nw0m0hjVhSblf0bHzkV9tFUiifRZ18BlBw==
  jobs:
    31d993c6c5: _vm6VQ
- runs:
    - exitCode: 0
      trace:
        brotli: G1MDAJwHtg377NQgFxxl6c9iLbJFE9MxjvT8GkZcxn110+vPPeyx8ygyi8rUFqsbNotOV9+pc7fzKbfS9wKjsTHKqkAGIIN/t3YyEA9B4ph/va1TBAWd9AqCi+mvaKSGeJHWQJzZUeysouOGql0oyUe6RhTS4k6ymOjr9L+A/bCD3Q4bzJb3/cw4jo0+YPxCLWvgj1Jg0nXZY/C9jAGgGtcEKpl80F9nOCV4/rWGTe227CaQdM4WDmVqCHDFAKTJXAOg0mCEsCIs0EHnVBMewXYZpweM69mF2WEYSIOld/FekeuCq2NdLmM1vGd3nK93S8MRwxM8wo5r6q0P
  jobs:
    07aaa4653e: 7zRVcs
- runs:
    - exitCode: 0
      trace:
        brotli: G20DQBwHbixnylcxXg8E3Jb68sWBlEnuzaLT1Tf2jm7S4zPdgz9pY2P4gI1l2RhTLY8h85aNK+kbzTXbEStJPEIgCPxAVnCcxDN26wqqe3io5FcwNJ2r2+7XKcW0atbqa7ur92N59PBVd6u2+WHHXiQq+9HHXe2jMgpcSA1MrF/I2K0beLt1717Qv2duCkQ59TzcwqFCTiLPEChe6EzN9bMwQAvVkcGZ6cMUBV4d4IKz6TPbtx70Y56jy5MrHedwemY+bWM=
  jobs:
    8924ab3a97: FhinTP
- runs:
    - exitCode: 0
      trace:
        brotli: G3IDQBwHbixnylcxXg8E3Jb68sWBlEnuzaLT1Tf2jm7S4zPdgz9pY2MY2NiWjTHV8hgyb9m4kr7RXLMdGSWJRwgEgR/ICo6TeMZuXUF1Dw+V/AqapnN12/06pZhWzVp9bXf1fiyPHr7qbtU2P+zYi0RlP/q4q31URoELoYGJ9QsZu3UDb7fu3Qv698xNAi+nnoebO1TISeTNZtyOFpzsufbUXEQLAwRRHRmc6T5MXuXVAS4Ymz6zfetBP+Y5ujy50jEOp2fm09YG
  jobs:
    8924ab3a97: uET-y9
- runs:
    - exitCode: 0
      trace:
        brotli: G3YDQBwHbixnylcxXg8E3Jb68sWBlEnuzaLT1Tf2Bs/R8Uw7+EkrMBIw0m4RqXY/w81bFlfSN5prtlNmSeARAoHjB7KC4ySesVtXUN3DQyW/gqDpXN12vw4pplWzVl/bHb0fy6OHr7pbtc0PO/YiXtmXPu5q75VRwAVVwMT8hYzduoG3W/fuBf17xsaAlFPPw01sKuRE5JVvf6xMIH2iRDUn0sIAUVRHBs5EHwap9OoALjCbPrN964F+zHNISS51VTZwemY+LWE=
  jobs:
    8924ab3a97: lumzpB
- runs:
    - exitCode: 0
      trace:
        brotli: G44DAIzUYk2Z7uR/uVnVMi93zke1SlOxmUUtZqnD0uU/nZpBAQx6VO6/zEGr3TTWBq3xkca0ttkqqKBXUNq56bk+MUZF8kTRFwAQocoDVcSyAo4R5SJkh+YICWSssVxWF7k8e7JUjNm5rITdZTjKPSVuHVv8FoGfa1nWtGjc5lCtAu23wjfDcy6H8HmVBgyeEI9y6MPGAH57NJ4MPs95V851Mti5WhuFqZFb6hUZmeVQrhQ2aZWZObVVqq5uMIgMeWx25+/y0ADAcpLlHDOSqUxihULy39vWaNgP3mgzK66FfBIIaLDr5rSeKlKLXriZXakKmUaukVE7JWVWpZOtlkruFkatOeZ0wyGXk1k2eAEdPa2WGLwnA32w6yRSGd4gHSR6rY9pWc9HMsnCMEjqc84C69F9l5OYLZmqnAgW8QaF0SLAAH2EB9RnjKCNSSlnIp7vASc5EOhv/GG94b7Hm0/xJ9mJTOgXh2UW/OubzQgQQfstAhe/zXl6UywICn7vAA==
  jobs:
    397269f848: tyMAkG
    70b302a829: 0yYY1n 948sAM XFQcRI wWlHOp
- runs:
    - exitCode: 0
      trace:
        brotli: G4MCAIzDdKM9X5QrbDaZJXMq+7kCbmVZpQCxWXS6+vh8N/G+w12hz2353twLCyTgENJtfuIrqLhpT9QVFHkfqA8goCL1DzTANENsddH3AMlabdCDVqvW8uLU+Oy0f9YnR14E46nbtHcCrv9bjabymTQFj8Y8tAv9VhL+i2dGrdj/zWaoaXczjwtY8g+WHVXNTr/fVKWTHGHG1ymN9cbzCGJDrkuy71cGDXYQZhzYPqtlCqLAv01EF374ocSEFdmtBTUaxy9uKXR0
  jobs:
    31d993c6c5: KmXeR8
- runs:
    - exitCode: 0
      trace:
        brotli: G4oEAIzUYk2Z7mRfc76yN2uKL0T9oGpULnNhbDl1WLr8/z81gwIY9Kj8dzMHpWPTWJN6vGDFgn/SmBa8KuUNfkHpIZ1U8t8w+hQAZ4zKA/WMYQQsPspFiOZiAR8y1kBOs5tsng1ZStpoS7OBraFZ5Dslriwl/p6Bb49lSdOicYs5GxlNV7bjmM4VEL6wUpfDY/9vOfRkYQA/r6pvDjfPRZWGRXLYsZobiamRm+oZGZHlUKwkNmmZGTm5laqubnCcOfTYvJ2/K7wGAJYjWY5j+mQq02CFQnK/h6XRaz94rcwsuRvyhkdgDNZd68bVIoXoiRvZmaqQacQaGbmTUmRlOtlqqsRuYuSaYwZnHHIFmWWDFxhHV6sZDu/NQR/kOolUji9IhyG6rXdpGLeFTLIwDJL6grPAutbfFSRmUaYqNYKFf4PCmCNAAJ2EB9RbjIDmscGkNJFQ+ECwHBD0O/6QnpHfE/NP8c0PzlToJPPQD/jVL+8RcAZNVwQyPit5RSf915Nm2TqssW1lO0qbn2aUq5h/987fMUdzXMN0VItRNjFDcw3XsjXXZLtgJ4aWklNMwd8A
  jobs:
    397269f848: FOWgL-
- runs:
    - exitCode: 0
      trace:
        brotli: G54CYIzDdKM9X5QrbNqUEttKdTdeHI/ULwVRaxadrj4G3dRzeJXmtnCMrXEBFWAIAVLmrdmYfzLN7tIn+hS55kneHUp+mPeFyrDtKMcsripCf0hHalIsVIpRvIhkVuIvrPw5ikfCthzFRwLOf2PGpuyRHB6MRNkUPb4D7r+VU9x5aL+dpiOKBzOX34G47yvrpfmEiOp33xoW//l2P87nBotwJOot04QtYBh4WVbakGMC0GHG+Fr2gh2RP2rCxMpXkaDFgPDUmCCJbsWbZxI7
  jobs:
    31d993c6c5: 2dsshW
- runs:
    - exitCode: 0
      trace:
        brotli: G5ADAMRic6lfBmaS6n6iNnHNr2R6kCjyqNjOI20WDbSJjmg+AJhu84gS6gxlWi56Ouq9F6HvwAUYTH+AqzCME1ysVd51YIiXcoXr4V7wJcCllOWHFNSeJNIu3rNc+XVsV2ndxkmkzQr/Z/AXmJ12+rbEQ7sVBqOb3RkPCNcu9sbmEleTPOYr+aNZiVLoqaFyJ9NyrsemzRM5tbiaG7FdmJniaLpo1nHoVscaNnUPI+xfAutmBJeQziWBEVLTEVwTsWXsrLSBFYEcw7IP/wT9JAj/TwO8cwIu9eHYnXL05IHp7JkS2IRw9UduulfflxkYCHQ0RH+791oCD2aQwcDom6Fxa7liiHFKb1a5De1VS4X5muz4Pg==
  jobs:
    8ab1723f2e: DTtSL3 l7G1iu
- runs:
    - exitCode: 0
      trace:
        brotli: G5MFQMTKtVJ2qh8OiI1KsgB4/D/nApCvsA7bmwZF0WhNuzs7OuDTDJE2bj3TQW0qBKcMmcOfaispHVqDveB4BGugi43nYD3qIk6wRu6YQYAu1MzOsWYYKLkDw6wG3jwy6OuBWhrmwIljPx/YpZoZ/dyB+HR1K2yiaZAxea4cW68iL5WETFNeSr2MGv1rgZczI/Up+mDwqmfgDRIpu3a7RpBTL1ANMiNrfCLfNRtSlITU6Wm/rEEN6aFmEXVUw2i0YJC5ZcUZ/bKCzfH74k84O4oPB2Y+OzMT6qU3CqhxdUwtO4m8P8kjdIEueukNXWC6FAFdgG4umtGYtVn4bjJGmEO0+5JkuwVj65bhrIXofEUh2W/3elHcezIcmhDgHpYpQwxriP+5WxDnzSSLDc7fgVuZnLcaHOz83fid14dlQUZCFxE0ZqAVcx8RGkJ8BA==
  jobs:
    35e3e6e60e: 8PcoJ0
- runs:
    - exitCode: 0
      trace:
        brotli: G5UEYIzTFfMjhHUPgtyWKvd5Qywlmqg2i05X34lr3p+/citVWAVFYefyfDS3AflssxFVMKTfiondPPUVQZb/gztDIND7KRmCeSH2phwGkG71Tj7LezTzZClaM4+lVpSXBqqlqfmQnkU5Esz9rv0sYF1dXnbmD+hsP/RjS6fjoAFy8lBtAwBtiv9FEwgdMXakC9jJxW0B0pj5mr8QM5OC/B4oLNs8LofSgiEhDhWAClMbcOUCFqWYVAtAFGP+yHRQAIK9YQHRYp17KTefLZ3MOi4v44DZyby721uGuj3QXWtvm1ORl+yuM/SWhYsoWzL6605s64vedm7HaBhIObbbNm9OuxziP9i+e8sVeiHKigf2wnLdit8VBg==
  jobs:
    07aaa4653e: zNVy7t
- runs:
    - exitCode: 0
      trace:
        brotli: G5kGQIzEOBbxRpFcjJBk1kqdVa1m80BngkD/JVeWUTpTkFOHpct//t79XxRg6E/l3XPfay1bC8fcQAssDhNOv3mYcnmpCFR1yIeEOLhIsJvE7cEqthFPrmh4AwAfcPwE7A8sV4Bty7MZQrlptpDARCqbmg9ma/pMQ83KvWYqLadb818CdhvbFt8/cFdx0mwizsNVuQPCK5BNXSUya33eaYmhRFjZtad8h2LtMnllEFFlqZAc9suoDrQdu57Eh0Rv1Q/t9+YFwOUzqdAN0/WKmmR0UJCytDYX/bgH34wxpo5NXJJu2OWl56tdGJa4Ki5Dti3yvcohr440lQG7FNraqmLl1U7kLzNK8eaStavqw4M7j4TEVUIk8GGpOCXukBY2jnmYlqv9lnwKEJQU/bkygbTorDeXqixmWweBUjF9uVDR7wEf/9rwZL3k/5bTL2/GjIl3MxZUF2yQydIC6SoUthtljrKxZomgxA9/9c0kQfF8fr6BNzQRnjOSchE986X3W048nRna55b9uVxOxzaamBewjqfZEvdn8Yq4L/q1oI14NqINGYEmhGl+Orl1Llx/+iRtG+O5kBeRKgTtc4bigo/5cL2FSEU8evu5q1V8cywi/vVJInL5g4nJRLyZ5aozG16YbyKdVzBg8H9olphfu9nwStBaPK/KRadenlegzGyrdrX3CwR8gNYIK2vs1AvSewo=
  jobs:
    15a925287e: Ldb6g6
- runs:
    - exitCode: 0
      trace:
        brotli: G5wGIIzEOBbxRpFcjJBk1kqdVa1m80BngkD/JVeWUTpTkFOHpcvv/779igIMfVTe3JnXttnfqHDZFiqwTmBxmHD6zcOUSwtFoKoyPqSJY8+a2U3s9oBqwNzkip73AfCByE/A/sByBdi2PJshlJtmCwlMqJap+WB2Z8Y01Kzca7bmcro1/ybgpLFt8f0D+JgoS0dxHq7KHRLugWxwlSht9HmnJYYSYWXXnvIdirXL5JVBRJWlQnLYL6M60HbsehIfEsPVXrU/lyuA87dqYXtmBauZ1JqkEpXpZDL+dQ/5GWVdHft4oN4IMBvOV7s8InFVXIZsW+R7lUNeHWkqA3YptLVVxcqrnch/bFkll3s2ofIjREaPEe8q4RIEiVdSEnd4C5skvUjL1X5LPgUQ6sVCbk1A7Tucy71qqtvWzqisZj53KgY+8N2vDa/W8/+3XH+zW+1YebfVBHlBB58cVMjKEGw3alKtN0sMtT/O0O8mKYkr9MtbeAsT4TkjKRf5C2Ow33LpcWhhn1v253I5nd14aV7R2p9mS9yf7UtxX/RrQRvxbORbNlL1hGl+PnlxMgBcMSnc2Zhu5OWkUvBrp6Wx4GM+Y18gV4rHN0D3OM3PR0Px70gSUc0fTEwm4s0sV53Z8MJ8E+nMxEDQ/6FZgn7tZsMrQWvxvCoXnXp5fgJmazt2tL1fIOADtEZYYX+nXpDeUw==
  jobs:
    15a925287e: ToP47P
- runs:
    - exitCode: 0
      trace:
        brotli: G6IEAIzUYk2Z7uRXc76yN88UN0T9oGpUNnNBLEHqsHTZ86cmKRWw6FX57zIHdQ0aa1JtgxUL/kljWvDaZqsRBL2K0p2bnusTo2z4RtMHANhDlQf6HtMMOEeUi5CcqjOEULHaal7c1PbMqUrWJ9e8EFan7qzOlDh1rvF3D3xcS7OWjsGtTsUsaDmKFaOeKSFs2aUGIxD/fzl0YWMA3z0Kb4bPM7LJ1zgZbqqXVmYb5OdmQVbieJRqmUtGYSde6eS6b1qMPSOP1en8TRkaAGhO0pyjRjJUSZwkl/x3tjX67Qertxll90YeCQQ02H1xmC8dicXM/MQtdI1sKzXIKr2cEqcwydVzLfUzqzQ8e9nhkCnJnFB4AR05rYYYwZtBH+wyiVKML0gHidzrZZrm65lscjAUktqSs8A69NyUJGYl0rUTwSLeoDBGBBigj/CAeowRyDwmpqTxZMI7kuWAuMVc2+BCXAL2TlJYclwV38JoT5F6dppGwa9+eUTAHrQcEUh6qe0aMxm+nnXn64DVc72IFeXXTwsqdcy/exWuhGd4vmV7uiOoWIRl+JbvuIZvi1W0MkNvzwGh4W8E
  jobs:
    397269f848: nQr6RF
- runs:
    - exitCode: 0
      trace:
        brotli: G6IEIIzTFfMjhHUPgtyWKvd5Qywlmqg2i05X34lr3p+/cqpFFTZGLvr7fDS32bb8tEHEXkail6e9xmC+/4O8RCDQ/CsZgnkh9qYcBpBu9U4+y3s082QpWjOPpVaUlwZroKn5kJ5FuRbP/a79LmBXXV52Dt7Qeu72a0un+00TxPYheAMCaJMZcNd5kkeIQxkBfipxW4BCpr/nz8fcFCC/l2rLNo/LoXbHER8nC0AmagDYigCPYkyrD0AKMYNEQRiAwUwZSPTwz70cs++XKmcHk8lYoC+i8hZ7L1G3B4RpLT5nVeA1u+lMHbKQ4QeXAWm6B9v6obed7T0iLqQc222bt7DJsBpS1vykfuaP4zEXL4mLUOYvSdjPmQntv4+THw==
  jobs:
    07aaa4653e: Vfj0Jy
- runs:
    - exitCode: 0
      trace:
        brotli: G6gCAKwK7OZ9eKcXoCwwO/NOsFJ1CSZy5EkKbRc6RLGtVG8W8wr/KSGiDRcnhyfdYPZahwWka7P0dPWx3AH7fUlbGqRJ6QMl9VtQAT1GFlFEmbs+q7G83dlJUvIRm9QZwKXrI0RwAt6p3zaibnyRstziPeL/PLeS3X7/wCE+VLn9u71VcasNbJrOc11MvpQr21g6zt8F1ky7bLE4Nt8QLqM1IyaysapVUWaBo4jABN3Hp7/Eu8UY8/V4qsWAq8OM/ZchcPEkCHvKKc+fhDgX
  jobs:
    a298ee4693: GVDkeo
- runs:
    - exitCode: 0
      trace:
        brotli: G70BQB0FbqzNJ0a2rRvaF9YiWzIxLZ1TtrkR/KQoDYCbRaerz9t2/cO7PA4RBJ+rcSJwtoKgZv93ejf439mt0uVSXp+YMRb9BCcIoYYbOMwLtDflMADpVu8wRKhUlBepeKA4H9KzKKmZ536nOj3KeG/Q4OY1noF5160s2pgTL0yUfI0vmE70HnPaiVJv5eKwNlm3B/s8fjmRCGPasNvvkPIJQChaAfRuxXScJJboAA==
  jobs:
    45e2edbd15: WVDPpU
- runs:
    - exitCode: 0
      trace:
        brotli: G70DAIzDdKM9X5RwbTYZBDansp8bQVlOqQLCmkWnq8/UTX2Hv1dYI8qiQNqWzWERZrBJM2+Ro/SNuV3bKCLP/CM9hfDG9Awq0HbImMVVBfhDOqKJxBVIUbxIej5I37Dy5yiWsrYtRyn1p/g7ZjTE1VbCG4yaK3rxGcTtmzrjbsT5XjVdSXqZ2fo2/HSIuw76yEnzSXwj3zo35ipMQfjfagDefHrAUVuY0PSLlo3yJBGfT2mqaIGrQX+y27UPUpB7RT+2RXqkj2ZZ3y6uz1GG0IuxZdRtYbGhdr0dKIzNd+CDJSVkOg==
  jobs:
    45e2edbd15: PZL-iw
- runs:
    - exitCode: 0
      trace:
        brotli: G7UEIBwHzjk9JocOY5S91iJbNDGNWluqzGbEQyQk+rm8WLPodPWduOa9tXKqRRU21iKKR3ObubWPBSK9FNd27jZfEZV0QN5BcCb5V7SzUpHBqhgB62ZAqdtoS36dbrYkdZNqvsGau11FZJNUc0UJw+13AaevdcPOwAlSh81+dZbPE1Wwy8frMATsXATsVEXwqMSVOeCnR5wEiSy8z18h3LRALFOD2kuqo9gORwoJFoAL1BSwlQMeNUJrAkCqhEE2IVyAIQ5FSEJLpkG1q6+XT+cQBhdjQTjYzLsZaodxI3Quq/Ewq6rH7C6n6qUXMmbjcqF3uYv+9cN/n8ppRKxdLsn1XrrbDFiXLgn83Prlph/tNq/v01e+2A/BY+8B55Rh67mgmdPhKgM=
  jobs:
    07aaa4653e: LMXv0A
- runs:
    - exitCode: 0
      trace:
        brotli: G7YCIBwHdhvXxGDBNEm7x0MtskUT07BtqbLL4DG8KuLNotPVd/La7XzKY4jG7b+xMcoiAZ/e7eHfXSdKrsvi87ablKif8gaCluevaJSK7FbFCNhmdpT6HrbkpRlsSWqQ6hpkzYZeRHZKNZaVsA/fBRz39cVugQNe28u+NpbrwSnw9lFtS4AnEbBoSvBocpQp4NMiToJEZu/5K8KmBuIe6tStpHq4LRgpEiyABGoMaKWAoyFYIyBSE4I4ISzIYCaXxHp07qrfvl+azj4Yl1FgBWfeY2+a/a1xx4TbULWrgNE+
  jobs:
    07aaa4653e: DnKGAa fQoF8n
- runs:
    - exitCode: 0
      trace:
        brotli: G7YEgERJ26Y1lwdaf5NpRdT/76bzXSnNbfm9aG2dAySGwOhj6nTXGHp8liR1M04EoaDX/VJ2ig1pGfaFTWx5PLHhdTXf7Wg5viyvbLoMcYJwNn+EWhqhn+7G99n8ADlur2GNgFV/XbH/t6h9QgQuOklrc4a7QPiBU4dp6H6h6Ybhe5nLBQ//98r6y/UNH5EfD5dOyoSzs14fjgtUhkWEfb1utwadua88YuhfgBBYNrquZI81Yt6NQZGgMXtxQjxxmKI7tz9CDCtgvTUVX8P6gE4nZ9Linvkc5+xEdy40+U5EV8AilXDJwteKmDhsIfpiU/o=
  jobs:
    3a6cc41181: YNM4RA
- runs:
    - exitCode: 0
      trace:
        brotli: G7sCICwKbKc8q0h50mMZ1jvRx2stskUT0ylHGliRt4CS8H7LbalfdnywFEv7MfkBE/gfDzqbRaerb/YsZU1eu53PYEJjiMaPxMYoiwR8ereHf3edKLnKms/bblKinvIGgoPlr2ioIV6kNRBndhT7V9FxgtMulOQlWTMKbXEnmcv0cfou4Djcj90CB6y2l33NOOpBF2T7uLYlwNMIWDQteAwfZQr4tLgmkMj8PX/NbGpwf1Mdm9ptmS0YaQ4WQAM1BrRSwNEy1giINEyQJIQDMvhQSOI92i799v2ydPZhcBkFXkjmPd0zesVN3+a6vG6TNe4DRvsA
  jobs:
    07aaa4653e: cMd6AI
- runs:
    - exitCode: 0
      trace:
        brotli: G8EEgIzDdKM9f4RwbdoUFLG2VG/2VRGrZLqoNotOV5+Lm85t9P/GpCxcNJctalsWQ2DURek2z467pVMxg56KrP4f2hmEENgTzOB8Qe6b5eEATG/rO/ZJ5ITJYvlKuLSSeH6YPhfLDu+8vyd3BKzH9w2N1CkQURedvLO7KrrJiQOnjc0w4oWmmST7Moc7eoTfK5tZbx+K5q/FgzL83vSx6VgL9RCAAMkfNaC7/Ryd877bACZ0CoBjnhjjSH4HJy1lI2g83hd+aqpB7bowk8X/EsW+/YZ/vz4sD0KNeJUSYoZTxhtdzWl13Bt/FH2kPG8miKxBNh0=
  jobs:
    3a6cc41181: nL1AL6
- runs:
    - exitCode: 0
      trace:
        brotli: G8wBYIzTFfOihHUPAjpHfvy5NfEoKppFp6vv0wOAvIUcYBi2JUVRW/se6JkPbrJGyLLLMCjJT+5AIPB9kBXMC7E35TCAdKt3SngKrGmui/LSiYpW+ZCeRTnRud91V03l3c6OfeCZNz5bOmkVYBhQxbUooJuxjgvOu01DDwLYp66JeQ==
  jobs:
    8ab1723f2e: ya8vVN
- runs:
    - exitCode: 0
      trace:
        brotli: G8wBgIzDdKM9X5RwbcoYBLWtVG8WtUykJNc3aRadrj7rDvjqVzpcvrZvWZSEQZdWFLSolXuI6TYfVfDzTDYliKCrkP5p2yDYlL1gAOcFuU/9tgH1bbxjioeTva5/eb00nttu9bPrF9K53r0/AtbufaJBnSlhLkzYLVfh3ITmbpyUYzj3ouk9713musYTx1t/cb0mWhS67ppGQhyfl9EJbQzd7vZtq7MDwMa5JgDNMtmJZqAzxgifDg==
  jobs:
    459a087f3d: 6NcyW8
- runs:
    - exitCode: 0
      trace:
        brotli: G98FAIzEOBbxRpFcDKX9X7ec1rx/FfsR8JO9o08EPJjlaD11WLr8/7/azEQBhv5U/rvv/bbNZqPCZVuowDqBxQEHmA56qirjRhw71mA3sdMDqiGWk1D5wS9MfQgAPEDoL0A8wDQD0LXqewjStdIgAIbVYYX6YPNZYDTv061Qsz11mv1PwFmqa/j/AfmcMMtHMV6ep2co3ATZ6FdCbZOPm0LCXoKbidLKbQP9wlRopY6HGc9dNJSdeqVTCN+0JDxI6Fd72f5CLAEA9ophp2YVazAcTmMF63QxW4H2d7HnbOafkzxRcEQYx8N8TiQRM/dTVwmOtpUZaJVegamjTHRFwTM/t0rDsx97XinEpk2p/oiR9jEr+JVgE0SJWTIS/mEuPCXrVZzmTaONDoaasRR7E1jHzhdis5qagh8YluUsxlZF54PAf1rVdr3wXSsBjPcCsPVubwz6gg9GOSmR1QHtpOtqs9Uw2gF4k/48SYVcpF8+xVs5Ecs4SDmWQEjjTavq87mVLebicZq6BY5355X54W1Cwv+1gynmh3YhuJJrmnKVZhsQxr6ivDkbEO461e5qZA+y0lI1+HUw1BrVZ7xs3yBdisV3Qfc82a/HQ7GfCgJS0D+MnE7kjqVzwyo1sjsSTk50vrWanE6kmkg4hP8h
  jobs:
    15a925287e: 5QKilx
- runs:
    - exitCode: 0
      trace:
        brotli: G9MDAIzDdKM9X5Rwbdo0QpJOCGptqd4sJu+RSikv5tAsOl19Bm/q2J9C91oUyNd3ac0iTDT/poXh3Hy8eoOhtg0Kgigw/1jPITwJPYMKtB0yZnFVAf6QjmgicUVSFC+Snw/SO6z8OYqlrG3LUUr9KX6PGQ3xcJSshqIepEPciVcvLk6aT+J9d9YXbqfowaC9W0J3E2S+j7C+JN34zC7FWW6Plu+ieNXC4ptvv+38PVhYDcCTVw+sci5ANFk+jPIk0V8Nq0YTrke0V82X1uDbdKvow0all3lvlvXu4vqYe7jek1uRei5QG27X20HCYL6D225yQqYD
  jobs:
    45e2edbd15: OC1Gqr
- runs:
    - exitCode: 0
      trace:
        brotli: G9MDAIzDdKM9X5RwbdoUBLW2VG8Wk/dIpZQXc2gWna4+gzd17E/hdymLBtLFonsswgy+aeYtcip9Y27bGkUk3/xjegrhiegZVKDtkDGLqwrwh3REE4krkKJ4kez5IL3Dyp+jWMrathyl1J/i95jREFdLKW0oaqboxWsQl/fS2a4j7vuo6UnSzczWl67TIe4a6CMnzSfxjHzr3JSrMBRhXrxqYfHNt992/h4srAbgyasH1LeFCc0rVXSUJ0m1XwlrRhOaI9ZrzbvWwdJ0r+jDtkiP/9Es693F9TH2cL0ktoK6LSw2rF1vBwlj8x10u0kJmQ4=
  jobs:
    45e2edbd15: 3rRXSd I0rM1f b-a3Du
- runs:
    - exitCode: 0
      trace:
        brotli: G9MFIIzEOBbxRpFcDKX9X7ec1rx/FfsR8JO9o08EPJhcoPXS6dJwOYZCSKSvNb20ZU31S7HGFmoJh0YjMRZlUJjpmZ2hi0Y+yX8N9DiaYhEoasEvRN4AAB7A8h0QDzDNADShPAym50qDAJirMivUBwunj9G8T7dCtfTUafaZgN1U1/D/wfEqVgqOxXh4nq6e8A9kzV8Jpf1+3BQS9hLcTJRWbhvoF6ZCK3U8zHjuoqHs1CudQvimJeFBwnBVT+33xwzg+JlaqMgUYXGGvS4MY5nWBvPT4R3oIRP5Z4xL6g0DTmuY1zy+YuZ+6irB0bYyA63SKzB1lImuKHjm51ZpePYyIxV/rFmnpB8mYvTwov9KUAmMhFbcEv6hLawi6WGc5k2jjY4LqcVgLE24WrTbH2uVLyF4I6/EZiBWKgY+/GtPZzVbz3jXqv6cM/2YeTfTBXoBB50sZUjR8IM+5yydZ7rqiBPjai/fTOIjT+r1At7QiVjGQcoxe4FnbVoVnnYNbTEXj9PUndtoYl6It6cJCf/X4mUxX7QLwTO5ptlGaKI6Yezu5NbB4ODkU9k2hnMhKyNJBG1zPalRfcZn6y1kymLRz89djfHNwbDYVwcBqWWenE7kjn+sYZUa2R0J4zI6n1ZNTidSTSQM4X8I
  jobs:
    15a925287e: PKFZ9l
- runs:
    - exitCode: 0
      trace:
        brotli: G9cDAIzDdKM9X5RwbdqUGdMpm/u2sBOmxGJMx1zNotPVZ+qmvsPfK4xdlEUP0sSiOSzCDDZq5i1yKn1jblsbRSRf32F6CgI3iJ6BT1A3EH0SFgWA28U91CFcgQThJPZ8EPYLdwxCSeo67yV2h5D7BA1xtZTQBvPKZC3dOzpy6IztiMtHTU/kZmbrY7dxFzYNtJEVpwM9I986N+YqDEGYp3tJBv7p8tvOXzsDxM1qVAC44d4CmNAWJt6eiWKDNIqquSetCiY4T/Q97l3rIKm6V/BjW/SJwdEMg5uwVNcf4lNcW0bdFhZ/rV1vBYrv5ivwlpOiBzo=
  jobs:
    45e2edbd15: 7lgrMB
- runs:
    - exitCode: 0
      trace:
        brotli: G9gDAIzDdKM9X5RwbdoUBLW2VG8Wk/dIpZQXc2gWna4+Uzf1Hf5eYbeGRQ/SxKI5LIeNmnmLnErfmNvWRhEpMP+YnkF4InoGFWg7ZMziqgL8IR3RROIKpSheJHs+SO+w8ucolrK2LUcp9af4PWY0xPVSQhuMmit68RrE5R063XXEfB81fUm6mdn70mU6xF0Dfeyk+SSeke+cG3OVhiAsilctLL759tvOfwcL8e7i2moAnrx6wIauMKO5JoqM8iSp+itr1WiCE0V7Bb5vHSRXj4o+bKv0IHiWtS6bHQMAoZfXllF3hdWGtdvtQGHsvgPvORkh0wE=
  jobs:
    45e2edbd15: 2bzFLL
- runs:
    - exitCode: 0
      trace:
        brotli: G9kFQBRKe01XVcvsiy5E/Cf9l14F4sTkOFH//682M1GAoT+V/+57v22z2ahw2RYqsE5gccABpoOe2lzOnoOThYY2gUE5v6wILn50gYYPQQDwDgV/gUB/h3mBAFQjhwHeIdvUCoIImKcOK+WetWaB0WLIdqVc7blX7CsBZ6lqQNze/Z5TyKJRjJcX2dYRfoFsdOGQ2eSTtuQQcHBzvbIK20C/NCVameNhrhUuGtLOvMopdd+0OLxz6K32pv2FhABU30uFbZjlq8HQmMYKZuliLH65h+KA2CwOTTyRbtiN4nHZhpGIWfiZK3UNbSs30Kq8EjNHmujqpZb7hVUZnr3sKaWQSDal7KOEdB4zggsHkaCMSCXD4QZpYZWYV3FedgptdDyoFEuJMuHp2NFCIlVTU9d2dspkFhOhot/Dvf+1kZP1wn8l02+0Z8bEuz0L2AUaZHKSIMtCpDbFmNrslAtVPyroo0kq5Ab9cgZvJSSW8cH5FL4ARjslM48jK7tE0z/nuR/ceGZeWdvfpnO4PamXYn7oVoIb8kTDrdJIA8LY5cmbY6H+HWHergb0ICskZYK3A0NrkodkwL5BqBSL/3/ueZRfD4ViPxFFJJl/GAlD8sqypWW1nNgrEQKY6HzrFAlDUs9ECBA3AQ==
  jobs:
    15a925287e: bUDz5_
- runs:
    - exitCode: 0
      trace:
        brotli: G9wBoIzDdKM9X5QrbDaZVXMqe7NBtK9UgLhtFp2uPrY8AHmlpLvCrLsAkzAdDmazsUxmNj1ZE4R6/80oPPjDdYGADtQNdMCyQhxtNY4A2d4cMIBFk1ZZ3ZaVB8ssxuwqK6tdluGwxm4+zaNFwzkGsBDitn4jYyfJnJomPYhJJ8n9M8t6y6yWkmonrK049mIBd/WHCOIdBAHFr4gxUs31oyg1xKeTU8hGBw==
  jobs:
    aca1881970: -jUHDv
- runs:
    - exitCode: 0
      trace:
        brotli: Gw4EAMRKnVWtZvPPOiNWaSqfRzaH0Ye/WYMCzEJI5f/XHFQ3Jo01KbtpHGmmZ5utIhj1Ckp3bnruFbW0eKLpE4gACdU8RKbEdocIx4gSiVQfxmNaQMfq611/0duzpmvtqj53/dHcLo/6lxKXjjOUbwl8XUu3JsfKHQ/9TtB+Kr4Z9SwF4agudRiRyGc59GBjAD89K0+GzxM179YiGX5jDk7rWhR2dk9O7QXUGK1PVu/WweB1Zmg7DMnIY+1z/pYKDQB0J+nO0SIZ6SQWyCP/3W2NTvvBXtmM22sjrwQCGuS+ut6dOlKI3Ya135sGuU5jkTMEHdVeb5NvdkYTts5gBe5ywiFLkZlXeQEdJa2mGNGTQR8UhUQi4w3SQaL0epu2u/ORXPIwVJI6irPAuvTcUiQmW2waFwqLeIPCGBFggL6EB9QrjFCHnIiRNL5KeFexHBDPmGubXCiXgH2SFLYaV9mfopQUabeH7Ubwr2/eQAIStJ9CgqSP2rPYyTD9XXwLGsQMHnz9T5If+y7pn9WBl0yRisnDvD2J7zKnrBI=
  jobs:
    70b302a829: Mce6s8
- runs:
    - exitCode: 0
      trace:
        brotli: Gw4FAETRtZRt+rDxEcS/McAwdK65pkIlzYaFGdihYxgY3dtrW3uKPqXMbZlT6NNBWvdL6gHWpGXTL6wjy+OJNa+r+W5Hy/FleWXdZdCXHczmj4BPLvDT3fg+m5+0jttrECdg2l9X7P9tz3WasXhY4sLmDHeB8IMnDaUofrOpBsG7mc0FFvMHy+rL9Q0HiGrJ7dFjZ/36RM73Lj0iYknIS6j5oAxH7LewByHq9hpgVyOR69DDCMoGoAKYTkXHw0fZOePpQAHBI2qKg3hLcefVqv8RNClq480H+jWsDwhYMlIwvZ5AorMqxTlc58USXQH7FYPtEBOHou+wheiLLPYB
  jobs:
    3a6cc41181: rsJrMB
- runs:
    - exitCode: 0
      trace:
        brotli: GwEGAIzEOBbxRpFctKazaT257bNDJGX/kadcwg7RFTB1WLr8/u/b/0UBhj4gGb65b6Zts79R4bItVGCdwOKAA0w/euZsKD58C5rskuau3caKOL3gBqkPAYAPcP0FqB8wzQBETX0PQbpWAgQgY3Xkgo5yPguylPfpoSBje+qE/D8BZyVRw48P5HPcNB5Fe3me7qHwEGTDG4faxh83BQePg52ppZGbGrqFTmikloOZktuokZk6pVWorm5w+ODQX/Wy/YWYAgDsFUNTU8YaMppTWME6XRyNb++h2Mds5qckTxQcHuY4GuZ9Q2LRcze1SVXQNDINjdIpMLVIR1stlMzNjVJzzGVPK4VYtEnhHz62+xiTf+MgE3hZsaQ5PCAuWGyrV3GaDwJNtDBEjKVYm8A6dr4Qi9WsTVXZMSzTWYylip6PAN7XStP1gn9BBJjjPQeeELhnAr0IB52cZEhpCMWaD6rNVoC0pr6IhwS8CjdSbYdUuGSMdNKL9+PLlnxsgau8j3px2lcHEJVHhuFBEFM4t3KIFfVzmrrBkGfylZXd21QOj2e1U/QP7cJwZc9SfapSaXwmyz9n3jwaEO7wC321UA8yGiWjFm8Hpj3KbtBYisHPS/eUAq4XgWI+EQSskH8Y8332JqdzI1c0ym8sPDTR+tYK5vusmlg4hI8Q
  jobs:
    15a925287e: AkYvco
- runs:
    - exitCode: 0
      trace:
        brotli: GwIEAMQynVWtNfnnWyNWaSqvdQYMg0WnpVAAgx6V7KT075VKq/TW7cmPNKZvbq1CEHoFtXlTd7NPmPn8iaqPIAQEVFkIDYHtDiGOHmVCoDoMR4Q5NKyu1nYXrT5LmtqsqnPbCevb5VGbKXHuOKJ4C+DzWqY1JSZzOHQ7hfZz5ZtRzpEQnmxSixEq2SqHbmwM4Idn6cno85yc2j1Mhlcbvd04JgWt1ZFduT7VeuOR2TmV37utEVg2QzDi2JjO35GuAYDZSWbnGJ6MaySWKKD+u9oaLfvBXdlMNNdKnnEENNT78np3akgoVhNUXmfo5Ni1SXbvt1S5nUWe0ep10Ni96TvbAYccSWZR5wV0tLAaY4RPBn2QNRLJjDdIB4nW6nXa7s5HcsjF0EnqSc4C69RzR5JYPRKGfiFY+BsUxogAA/QRHlDPMEIfcuKMoInIgPclywHxiLm0zZm4BOyDoHDluMp/5YWgSLM5bDeCf33zBgIQoP0cAiS9VbrHCobsd/6dEr2ygoeI9ifJX38X3/D0dhpRdBTvAg==
  jobs:
    70b302a829: uCYYW1
- runs:
    - exitCode: 0
      trace:
        brotli: GwQFAIzDdKM9f4RwbdqUInMq23QAED9jCM/QOixdfYfONddUqKTZMKKxv0rH8GB0b69u1ig4ypvEpwouVzit/JN6jkiTVb8hL54vxPtmPhwY+9t6p5JOX5EzzS+HT8exx0P/nOZC67y/O34CNu37hns9T6nG4mHxe7srrBsUe/KkVopiXzZVx3mbubmCxfzBsvq6fSCDSA6sIyoW288ncu53q4iIJSCbUPtBaWfst7APXNTb6wB3OQJ5Dn3oQdkBqACmU9H94aPMOWPTgQKCe9QWB3FIccfjqv8RNClqx8UFvRu2JwQsESmYPk8g0TJVimXhVo9VpVSgKPA+0T/todSDIg4=
  jobs:
    3a6cc41181: sMIFVX
- runs:
    - exitCode: 0
      trace:
        brotli: GxAEAMRKnVWtZvPPOiNWaSqfRzaH0Yc/14IGOPSp7L9lUN01RSXNLo0/6UzP3FpFIPQKavOm281XmGnxRNMnEAESqjREpsR2hwjHiFIhUR/GI6ICOlZf7/qL3p41XWtX9bnrhc3t8qjPlLh0nKF8S+DrWro1KRZ1PPQ7Qfup+GbUsxSEo7rUYUQiX+XQg40B/PSqPBk+T9S828tk+I05OK1rUdjZPTm1F1BjtD5ZvVsHg9eZoe0wJCOPten8LRUaAOhO0p2jRTLSSSyQR/672xpZ9oO9shm310ZeCQQ05OfqenfqSCl2G9Z+bxrkOo1FzhB0VHu9Tb7ZGU3YOoMVuNsJhyxFZl7lBXSUtJpiRE8GfVAUEomMN0gHidLrbdruzkdyycNQSeoozgLr0ntLkVg+YtO4EVjEGxTGiAAD5CM8oF5hhDrkRIyk8VXCu4rlgHjGXNvkQrgE7JOksNW4yv4UpaRIuz1sN4J/ffMGEpCg/RQSJH3UWcROhunv4lvQIFbw4Ot/kvzYd0n/og68ujx8WiqOp8O8PYnvMqusEg==
  jobs:
    70b302a829: bTSWZC
- runs:
    - exitCode: 0
      trace:
        brotli: Gy0DgBwHbixnylcxXg8i2ZYqu4rJj5TFvFl0uvrG3tRN/RZ54g8SlcFY+NQFOKZlY0zQjPJcAnXzWRWP0xKLDjQiYocINGwfyNbYduLqm3kGxdldFPEnaCbMMevmNQNFTKOai6duNt636TK7pzhrYxkvduw8nvQjb2exjtIAVCg8X2whZo9+N7NoN2jv8nJJ4lup9eKCfsSFRwXPs+mav36xos8FiOOy6petjuNLFZE4LsFdmligL8pDwQW53uSbvTzBQ/Y9S7ZtWxz4gQUPmCKhNg==
  jobs:
    8924ab3a97: tJE5LV
- runs:
    - exitCode: 0
      trace:
        brotli: GyoDQIzDdKM9f4RwbdoURDKnsp9rR2TJzpgCUrPodPVdd8D+FrwVSNQWWFsLkuRBUEkaniWi2O7cPIPteJqKjOgpIq9tCE8Irkx8RC9UNdHFQZ4Dp4060kgbubVy76sqt7D15w8wsQMqvd8hSnq5s72WWyE6/2R+jSZjq3PAjHFVZU3mLBukctgnOvT8zDPM9pYBy/XhU5SuEUJFMlbduShJiQTbGlGWhqgN6swbOZh1Uh/RogRUtUHS9KeXgCu3BhD1NADnxGeVGQ==
  jobs:
    a298ee4693: jucsvp
- runs:
    - exitCode: 0
      trace:
        brotli: GzYDQIzUYs0Z7gRR6bRqb9YAXFV28kI+KeFk0emauOa9+6tEJXYsS2fDnafAaIAzvYwPMd+hq2qP7LFksJ+/CN4gmEP4D23mlBWhkZ9lwG5CpScrTvnK8z9W0kytlm5md55f5ZeprnYJOF5qxP9zvocQ4a2B2X6tvtuoLHaycGVkZXgBHHP6rTep5FEAn5oGVPhxqa0XF1smbIxHr9doZHLGKABx93P5/a+HpaONPrELuUG8PLm1AZ/bBz2WGgHvb2O34/VEyka2E4kDqRZgAJsB5ZgttbArDvDbor2ejPRwoHZvGrvwB9Bq631AQbkRL+ieByDTMrEH5hb8FwNISID7WdOpmjKvWqoN2NAGvwA6dqCIAMgD0GIN0mygC8aAChmjKqTAc4REeLI79dNJu0ZY5ho5DKwHcBTOKHq8C4L4C7KeNu7kmiYKLHcqUzF84wc9Qr8B
  jobs:
    0a3f2300c5: -bN9F0
- runs:
    - exitCode: 0
      trace:
        brotli: GzYFAGRLt2nNpcDXg/i0VtSHzuW8RO+wSG/QahrOZGLbB5De22tePoWnCNrCsS0ektnahtRL+EeUMesd/N9krGr8YxcHeY4yOm3U4V9DqishPxiJzzekerkz+AHFVZV1FA1O66tdjMYh11wnG4uH5n6dNqC0wNS+qnJLiqJuNi2ibzObMyzmD5aNo6SHBCLK3KWObDHmdaCo9LGqHFBpDxvNgyxCzQzF6rtfZTG44m8vAuz+4Mi16bAbaBwBUkApHhc5AAUEvVEGAMTGxfFdrf8fgTBFcvw03E+DpERA8yKl08+dpqKYNEWxhJ0Hj2nslJZI2ybmvoqFMgNmMC8a
  jobs:
    3a6cc41181: sEvGGs
- runs:
    - exitCode: 0
      trace:
        brotli: GzYGIMQqnVatZwOkE1HCVUqufIYnofmthK2aLkUlFI/UYM3fphZHc6VWx3gcEQ5nUNgIZ7G51nrk6uVDQVA47ONarfL4Fz2fQgk44PwFZeBgvUEJ25jFAg7ErrYox/BEDTxtPrzubHiuWohBG1pj3VvvMwFXXdtg8u8IvodLU1dK+HYl9pLwD0RrvwzTpj9rNaNkZDKoYpWEVOjIUCzSnKSvMgpNIvIq1UERxQyHEa7aU/utmQfQXreFbgPNYZFHVIk8MtPDyujtHuyFylh99vGGvcHAivXlZj+OVCJViMwEPiWxDCmuck0iNRFlgfZloeIqzJPtDCrWDLOi6n6wKNEzwyh/GShBUrBSYPwDWyAog96l9WawlFAqQsWiM4MmRF2rtmZYZXsc+JmkkjftGVIR+JBfftqZ1XrVd2vsz4pn9MSDsA0F8Fa0qbMQ+I4XdkQLwfg/64M1JqOqnWHmB4/rdT8r0ZI6188fDxj/J7A73Xzvm/UqGpG82wH2shOr4zZzPkyY2nylvzgA/RUcnN62Z8xSr1Vvdsz24i5Ehc5uySyvJ1qkFg1tLHJlbawJ
  jobs:
    e40a3de8a6: T5REGH
- runs:
    - exitCode: 0
      trace:
        brotli: GzkCIBwHdhvXxGDBNEm7x0MtsjUT07BtqbLL4DG8KuLNotPVd/Ladj5QigYqGw2j7L9BH0Bet/kF4RuKzq06O7L9kGcIWpG/olEqslsVI2Cb2VHqe9iSl2awJalBqmuAtQy9iOyUyhdL2If6Y19f7CpcCTsu/NlYHo/lQCcibqaivyZsBEBxQZwEZ5E9ya8IvQmI21XVraR6hG1oVkRvSPaaA4QHIIUhyliAUhMR8J4GBAZbckjM7Lkre79hdo1oyXhrxPF8lb0o2j9X2H0=
  jobs:
    86fe66241b: XTHUbs
- runs:
    - exitCode: 0
      trace:
        brotli: iy2AW3siZmlsZSI6IiIsImxpbmUiOjEsIm9wIjoic2hlbGwiLCJhcmdzIjpbInBlcmwgL2hvbWUvZGV2L3Byb2plY3QvLmNsYXVkZS9ob29rcy9ndWFyZC5wbCJdfV0D
  jobs:
    e2cfd18dea: jfEz9e
- runs:
    - exitCode: 0
      wanted:
        - program
      trace:
        brotli: G0wEAIzDdKM9X5RwbdqU7/9+S3XnIro3vFEp5YsKzaLT1Wf0VOvQVOFtn2qjguzb/2gj+KYzd5UW2let29iglFjaH6YHIHCF6Bl4B1UN0cVBngM4bdRBDYJlix+MYs8HUV7uDH4gcVVlnUROH6guRgNcLyVrg3lE0oa4pYNynW51xFRHTS5yM7P3oYqoDeoCGteMkp6eke8cG2OVWAaMExek45fMv+383erQSwBcwQ2A+q5o5tkrOQk/CcOsc8CqfgPHiMY+71sHCdOQ/3XqWtatzWrgVS9XHE7XVR0U2wPXu6FoZHnEmZauaPXb8O0WQvzebCGYjzSNOI+3gmSZ6Rsb73MBuqED
  jobs:
    45e2edbd15: x8sczO
- runs:
    - exitCode: 0
      wanted:
        - program
  jobs:
    15a925287e: 4iai8C
    31d993c6c5: MS7MDU
    3a6cc41181: twlzip
    45e2edbd15: SmYpNL
- runs:
    - exitCode: 0
  jobs:
    07aaa4653e: -6G3NA -slVON 5ojEIr 8n7SXy 9cmoIL 9quumT AE59fc EAP9fn G9pH3v NUrVm0 O8Ou5s Q82c6G RDuAOK UgE6Gp VQR7sA
      VrrJH_ XhbsM8 YM8wek YbUNdt YvXAAP _2kGP4 aTyIx8 cK2xWQ g6Ov8d ku-GH4 mjZfq4 n4nY1c p9mvWS rpr2xb sM8PBM sn50pK
      u5Idan w1XfCG wjhtL- y0y-2o y8u3jY yJIEso yclH8T ykl1gj zS66XP zuBBIC
    0a3f2300c5: -YWLYC Ggj9qn GjQt7d MnpcnA PwoDFY SUlwru igqCPW ojw00t rYOLwO rxyZCP wtjTUk
    15a925287e: -YWLYC 2hZpsR Ggj9qn GjQt7d IHVIhD MnpcnA PwoDFY SUlwru eUiXnt igqCPW ojw00t rYOLwO rxyZCP wtjTUk zXpPHb
    31d993c6c5: 2bLnzs 7uDONX A4M7gI AXUm1q AZxr7v C5qHDl CXNmIN E_2QpX Hgeu3X I2tN-h IRiL0K KH2bCr LH9YgE MMQ2tJ MwP6mH
      PQCoJf UbpRY6 X7p5Ac apPg6K d7mD-k dhW1Dd ebkgtJ eyI7DK fu8tNQ gFqzhZ gghT_j h3DNiH kICp7S mPnMcR nKv1pC ojw00t
      pjpX96 qCpxLE rYOLwO rotM0G tt2VqL uvN-6u vCyj3j w-LNpR wl_sZk y2vNxC zXpPHb
    35e3e6e60e: 2bLnzs 7uDONX A4M7gI AXUm1q AZxr7v C5qHDl CXNmIN E_2QpX Hgeu3X I2tN-h IRiL0K KH2bCr LH9YgE MMQ2tJ MwP6mH
      PQCoJf UbpRY6 X7p5Ac apPg6K d7mD-k dhW1Dd ebkgtJ eyI7DK fu8tNQ gFqzhZ gghT_j h3DNiH kICp7S mPnMcR nKv1pC ojw00t
      p1xHpk p6LCwY pjpX96 qCpxLE rYOLwO rotM0G tt2VqL uvN-6u vCyj3j w-LNpR zXpPHb
    397269f848: 5DJ5Ph 9PcvZI F6aRs7 OCWged SfeDa6 XaJ_hd wcTQH3 xLYR00
    3a6cc41181: 2bLnzs 7uDONX A4M7gI AXUm1q AZxr7v C5qHDl CXNmIN E_2QpX Hgeu3X I2tN-h IRiL0K LH9YgE MMQ2tJ MwP6mH PQCoJf
      UbpRY6 X7p5Ac apPg6K d7mD-k dhW1Dd ebkgtJ eyI7DK fu8tNQ gFqzhZ gghT_j h3DNiH kICp7S mPnMcR nKv1pC ojw00t p1xHpk
      p6LCwY pjpX96 qCpxLE rYOLwO rotM0G tt2VqL uvN-6u vCyj3j w-LNpR zXpPHb
    459a087f3d: 06EYcq 2bLnzs 7uDONX A4M7gI AXUm1q AZxr7v C5qHDl CXNmIN E_2QpX Hgeu3X I2tN-h IRiL0K KH2bCr LH9YgE MMQ2tJ
      MwP6mH PQCoJf UbpRY6 X7p5Ac apPg6K d7mD-k dhW1Dd ebkgtJ eyI7DK fu8tNQ gFqzhZ gghT_j h3DNiH jxH3Xa kICp7S mPnMcR
      nKv1pC ojw00t p1xHpk p6LCwY pjpX96 qCpxLE rYOLwO rotM0G tt2VqL uvN-6u vCyj3j w-LNpR zXpPHb
    45e2edbd15: -TBs6M 4Ml9OZ 5WngzB 5rdg_v 9Q_TjG 9zofId CyThxH EL_ZOM Eash7f Goa045 HYGy3g HhZsy5 KoJwKs LhJsk4 MGu3J6
      RRSeAz SBmBii SfXws6 TJtdOl UZYUmY VUJXN- WI_E90 ZeKWcS _HdaLQ _SMDy9 abXIko cv8r_V cxcknC fw5Ps0 i3Efrl iPiIaf
      ix50MI kInYEs kL9TBR m4pbTu p9i96v sAs_a5 t5RD0P t9PJM6 u30LMM x5pe6r zjP9Ve
    664fab8a66: 0ekgQV 6M9ZCc Q_78AB UI9Npe UvxxZo
    70b302a829: 5DJ5Ph 9PcvZI SfeDa6 cAjK9Z wcTQH3 xLYR00
    7d8d8dc949: -6G3NA -slVON 5ojEIr 8n7SXy 9cmoIL 9quumT AE59fc EAP9fn G9pH3v NUrVm0 O8Ou5s Q82c6G RDuAOK UgE6Gp VQR7sA
      VrrJH_ XhbsM8 YM8wek YbUNdt YvXAAP _2kGP4 aTyIx8 cK2xWQ g6Ov8d ku-GH4 mjZfq4 n4nY1c p9mvWS rpr2xb sM8PBM sn50pK
      u5Idan vbWekF w1XfCG wjhtL- y0y-2o y8u3jY yJIEso yclH8T ykl1gj zS66XP zuBBIC
    86fe66241b: 4SGlap 5X51Qk BQ0QFp Go05M7 KD6XId Ru9dQw T3i5PK YBfK7W Y_5ryh l7lGqa u60Yj0
    8924ab3a97: 0-ER7b 0bzFti 0iu9Hn 3UDeZZ 5vEjtF 63KCvg 7l4bG8 BC-RgJ BPnpuw Bp7Cxq CSUuk- DYvKAz GB-M2E GFBesg HB-nnY
      IcZHAe JwlNJN LKsTeW NeytVY Nsit2l Vnor0T X0hpws c1xAns crXwcq eE9dcC f44DPI fI-Nc1 fyiYqy iGJv4c iVPk6P imbRl2
      k84Iwq lJ9lW2 t-RcOV thhbkO uIIGCa vjqAJ8 w5VWDk xPka2x xQHMPq y1NY_K yue1mL zx1egc
    8ab1723f2e: 5Ymg4n 92457X mXJIb_ pcBiP5 pz5rJe uYBmII
    a298ee4693: 0iPshs 43mK_N 5S9HY_ 8Fo9lu 8IG3Ia 8wDLsK AhMtd8 AiRh0w Bh7vVt Dh6SIu G867wA MPYhsH OC2aKu PXLPMb QsXBa3
      R-suH0 T3cceK bOMBkJ dAKuY6 dNFcIk f6Z6Tv gMRCH2 hNqIB1 iDTm0A ipCYPg j3HeoA jL7YWt jjJ4x0 jzy-5J kwFRij mA_fcx
      oKtdcy p8VN2V qZS1ed tcBqoB u6z-Aq v-WmBz xaVjkH z2q92_ zjoTas
    aca1881970: 5V29hL DOBh-N Muzam7 R-X9Ty Vv5xun Y9nLWV stcw4U
    e2cfd18dea: -cHXee 2GmyTv 2K_AFu 3XjklJ 3w2r8q 4SqYxj 549N0a 5b7iTT 63reLJ 7QXusq 8PoKYy 9onP_e AcxVnu CH2VN5 FenPJs
      GA773l GYpcam HVpSn8 HY3xs4 HisAa5 IG2wUH Ouy2wd Ts9Sej TtMXIe WO5i2c XCuNTJ XV1ran YPwp8U bUR01o h7NnX2 m2qzmx
      mAdwlq ojAdtR onZlyE pHOGvp rYoFyr va7yR- wa5ndC x3Va9v y5f3RJ ykrFIL z5MnHR
    e40a3de8a6: 2bLnzs 7uDONX A4M7gI AXUm1q AZxr7v C5qHDl CXNmIN E_2QpX Hgeu3X I2tN-h IRiL0K KH2bCr LH9YgE MMQ2tJ MwP6mH
      PQCoJf UbpRY6 X7p5Ac apPg6K d7mD-k dhW1Dd ebkgtJ eyI7DK fu8tNQ gFqzhZ gghT_j h3DNiH kICp7S mPnMcR nKv1pC ojw00t
      p1xHpk p6LCwY pjpX96 qCpxLE rYOLwO rotM0G tt2VqL uvN-6u vCyj3j w-LNpR zXpPHb
- runs:
    - exitCode: 1
      ms: 260
      stdout: |
        error: 1 check failed
  jobs:
    8813e58f1c: -UIHlK pbwlI6
- runs:
    - exitCode: 1
      stderr: |
        <anonymous_script>:1
        not-a-json
         ^

        SyntaxError: Unexpected token 'o', "not-a-json
        " is not valid JSON
            at JSON.parse (<anonymous>)
            at Object.<anonymous> (/home/dev/project/.claude/hooks/stop.cjs:2:20)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
      trace:
        brotli: G8wBYIzTFfOihHUPAjpHfvy5NfEoKppFp6vv0wOAvIUcYBi2JUVRW/se6JkPbrJGyLLLMCjJT+5AIPB9kBXMC7E35TCAdKt3SngKrGmui/LSiYpW+ZCeRTnRud91V03l3c6OfeCZNz5bOmkVYBhQxbUooJuxjgvOu01D9w3sU9fEPA==
  jobs:
    8ab1723f2e: xdnVpS
- runs:
    - exitCode: 1
      stderr: |
        <anonymous_script>:1
        not-a-json
         ^

        SyntaxError: Unexpected token 'o', "not-a-json
        " is not valid JSON
            at JSON.parse (<anonymous>)
            at Object.<anonymous> (/home/dev/project/.claude/hooks/stop.cjs:2:20)
            at Module._compile (node:internal/modules/cjs/loader:1521:14)
            at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
            at Module.load (node:internal/modules/cjs/loader:1266:32)
            at Module._load (node:internal/modules/cjs/loader:1091:12)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49

        Node.js v20.20.2
  jobs:
    8ab1723f2e: jMBp5y
- runs:
    - exitCode: 1
      stderr: |
        <anonymous_script>:1
        not-a-json
         ^

        SyntaxError: Unexpected token 'o', "not-a-json
        " is not valid JSON
            at JSON.parse (<anonymous>)
            at file:///home/dev/project/.claude/hooks/guard.mjs:7:22
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

        Node.js v20.20.2
      trace:
        brotli: G9IBgIzTFfOihHUPAlyX+uXpoZSXHnDrsHT1fXoAEKSZZwEG2JZkaWsFmtr94CZLGLrsMg2q/YkdAALbBxzBvIC9KYeBSLd6h+UniIa5LspLB0pa5UN6FmXjPfe7rs90K9TY7eyxO5565NnSqXYBhiGWMZcFjBTPg/GF14Xgwwn1TSQD
  jobs:
    8924ab3a97: EOJRfQ
- runs:
    - exitCode: 1
      stderr: |
        <anonymous_script>:1
        not-a-json
         ^

        SyntaxError: Unexpected token 'o', "not-a-json
        " is not valid JSON
            at JSON.parse (<anonymous>)
            at file:///home/dev/project/.claude/hooks/guard.mjs:7:22
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

        Node.js v20.20.2
  jobs:
    8924ab3a97: fA0jyA
- runs:
    - exitCode: 1
      stderr: |
        Oh dear
  jobs:
    7d8d8dc949: a9I_At
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 0, in <module>
          File "/home/dev/project/.claude/hooks/guard.py", line 0, in <module>
          File "<string>", line 176, in on_start
          File "/home/dev/project/.claude/hooks/guard.py", line 4, in <module>
            check(shlex.split(json.load(sys.stdin).get("tool_input", {}).get("command", "")))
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
        brotli: G94AwIzDuNnaKIrrJwZBtLlplZvDJ9pGpydFIfFFM5Bah6Wrr07O6Uy3Ax48CbBdILe2wAGHltB6Dj+jG+AA+sAZ1sEsqVZCR54I9P0Wa5eTtJKYPll0EX9XXTFJMXum5KUj+r7Zyw6AuXENbQrdfI5q
  jobs:
    07aaa4653e: bFsA-f
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 4, in <module>
            check(shlex.split(json.load(sys.stdin).get("tool_input", {}).get("command", "")))
                              ^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                         ^^^^^^^^^
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 478: character maps to <undefined>
  jobs:
    07aaa4653e: D5sKOw
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 4, in <module>
            check(shlex.split(json.load(sys.stdin).get("tool_input", {}).get("command", "")))
                              ^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                         ^^^^^^^^^
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 492: character maps to <undefined>
  jobs:
    07aaa4653e: cb_FMa
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/guard.py", line 4, in <module>
            check(shlex.split(json.load(sys.stdin).get("tool_input", {}).get("command", "")))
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
    07aaa4653e: a9I_At
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/length.py", line 0, in <module>
          File "/home/dev/project/.claude/hooks/length.py", line 0, in <module>
          File "<string>", line 176, in on_start
          File "/home/dev/project/.claude/hooks/length.py", line 3, in <module>
            if len(json.load(sys.stdin).get("tool_input", {}).get("content", "").splitlines()) > MAX_LINES:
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
        brotli: G6AA4MTSOWWX0y27V3aA7JQT8cCTJG8JpHChw8bY6zzR4L74LCCAgfkAaYZxAmGt8q4DQ7yUK8jFdG/VOFhHyiiz/JCHLinSLt6zXFbj2K6y7GK64f/M3QA5OUs8DP7vAw==
  jobs:
    86fe66241b: XVWDqW
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/length.py", line 3, in <module>
            if len(json.load(sys.stdin).get("tool_input", {}).get("content", "").splitlines()) > MAX_LINES:
                   ^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                         ^^^^^^^^^
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 479: character maps to <undefined>
  jobs:
    86fe66241b: utOo7J
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/length.py", line 3, in <module>
            if len(json.load(sys.stdin).get("tool_input", {}).get("content", "").splitlines()) > MAX_LINES:
                   ^^^^^^^^^^^^^^^^^^^^
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                         ^^^^^^^^^
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 627: character maps to <undefined>
  jobs:
    86fe66241b: mXeTR0
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/length.py", line 3, in <module>
            if len(json.load(sys.stdin).get("tool_input", {}).get("content", "").splitlines()) > MAX_LINES:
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
    86fe66241b: V_SrUF
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/prompt.py", line 0, in <module>
          File "/home/dev/project/.claude/hooks/prompt.py", line 0, in <module>
          File "<string>", line 176, in on_start
          File "/home/dev/project/.claude/hooks/prompt.py", line 2, in <module>
            if re.search(r"ticket-\d{4}", json.load(sys.stdin).get("prompt", "")):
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
        brotli: G6AAaIzDuNnaKIrrJwZBkNtS3X2eAS2KarPodPWBZpyIP3iSpd0EhjbxuY098QzRYRX+z3FDkJgf6MC8IHtTDgOQbvWOPst7NPPkCVOUKcrLvAqj8yE9i1Ix9zuPcTn08tIMTKK+u7Z0AuEB
  jobs:
    664fab8a66: gdXlGb
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/prompt.py", line 2, in <module>
            if re.search(r"ticket-\d{4}", json.load(sys.stdin).get("prompt", "")):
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
    664fab8a66: SEAcV7
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "<string>", line 0, in <module>
          File "<string>", line 0, in <module>
          File "<string>", line 176, in on_start
          File "<string>", line 1, in <module>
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
        brotli: G4YBQGRrTmVzKZIjpQAo340tbyEUtbhH+Ch+kSRTFDOREkQtCIlG5zYLwcyAwXcMRkXiLwIv0EfUMfAHfUfH/UAfaWiXBXUsr57Qj9HKlK2mfVhoGsusl/JuWlfcZ7J+CVibNGD61/POBLlqKu7xeLNh3zwwapC6jAdwdPSmAA6IDJiahjY+msSacVPMvmWylCSSxPZ9yQmgtevw/fuBjnM+7SaFxCtBDcztg2XUdHgv8pLJtgL7Ba4CYweH2QG0wWRMJm3lobNyWwy2IvEwZne5yk0k/ac=
  jobs:
    0a3f2300c5: dGEhUB
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "<string>", line 1, in <module>
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                         ^^^^^^^^^
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 479: character maps to <undefined>
  jobs:
    0a3f2300c5: Juj1pL
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "<string>", line 1, in <module>
          File "/usr/lib/python3.11/json/__init__.py", line 293, in load
            return loads(fp.read(),
                         ^^^^^^^^^
          File "/usr/lib/python3.11/encodings/cp1252.py", line 23, in decode
            return codecs.charmap_decode(input,self.errors,decoding_table)[0]
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        UnicodeDecodeError: 'charmap' codec can't decode byte 0x9d in position 533: character maps to <undefined>
  jobs:
    0a3f2300c5: tJAklc
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "<string>", line 1, in <module>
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
    0a3f2300c5: zXpPHb
- runs:
    - exitCode: 126
      stderr: |
        /home/dev/project/.claude/hooks/guard.sh: line 2: /usr/bin/python3: Argument list too long
  jobs:
    e40a3de8a6: MXyqv7
- runs:
    - exitCode: 127
      ms: 260
      stderr: |
        /bin/bash: line 1: golangci-lint: command not found
      wanted:
        - program
      trace:
        brotli: G3YAWJwFdqyHrDr7OVamzY4VtchWDEvd5vXG7oLOV0JMGBpa67B09W2Xmbo9sAEH7gEGBIEvfNpwoscWLgATPRQ++UBfJREpa8heaaM9bEtK2PFFjz+qEAM=
  jobs:
    8813e58f1c: SsKvxl
- runs:
    - exitCode: 127
      ms: 260
      stderr: |
        /bin/sh: 1: golangci-lint: not found
      wanted:
        - program
  jobs:
    8813e58f1c: 5Ulmb- Fs3KNx Slp2tg _EZcvg fT42dE fepXW7 uaE_7o
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: node: not found
      wanted:
        - program
  jobs:
    8924ab3a97: 0OA8TL
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: python3: not found
      wanted:
        - program
  jobs:
    07aaa4653e: ixqhks
    86fe66241b: mEsYaY
- runs:
    - exitCode: 127
      stderr: |
        /home/dev/project/.claude/hooks/guard.sh: line 2: python3: command not found
      wanted:
        - program
  jobs:
    0a3f2300c5: 9vpgO1
    e40a3de8a6: n0VFw6
- runs:
    - exitCode: 2
      stderr: |
        A key is staged
      trace:
        brotli: G/UDAIzDOBZ80RRpk+b8j22m+u+hWidaCmyOe7PodPUZvKlzmFL3WjSQLv5vAaaJJPRNg8fdVxLyq3gbWyh1neFtUN0DARVdz0ALVDVEFwd5DvBpow56MFim8Q9GQ58Phv7LP8M/MOKqyjoj+vSB3sVowMW9aGkwti9tSGtJ0E3HvyYi6ldN3TBeZpYWCoraoM6gsZ9R0tNn5GtnY6xMpYFB0grycU/mv+383frwSwCo0BoA8XXFAWdWdED/JAwTrzks+29gPsJpNm9aBu6mof/uF7R9ZzjcVnodFPRJrj0036euzAo51xa5mmbXnhTVtPbYxe9AOFEWLJR0tExLC3BsBL577v369DsTih1IHrLRAQ==
  jobs:
    45e2edbd15: -SXx96
- runs:
    - exitCode: 2
      stderr: |
        A key is staged
  jobs:
    45e2edbd15: 9Y3rFl 9nxQQa Cg4CvB LnZ44D XMtVwy kKJnql uQKZwv
- runs:
    - exitCode: 2
      stderr: |
        Ask for a review
      trace:
        brotli: G+8EAMQ+3b6qZfbE8jA78aYiTHD5ov7XaSkUwKCEVmX/S/qV0qi0SuGbEzvwJY3pQUltgrd9gW9OJjWrBGcEfQ4+wLCpCL7GME7wseaoEAzxUq7wAyhaIyXLd0p4dhQ57eJtlq/sjO2qvFPixlohvDLhx1s51lh0Ybnkk0Tzv/TAsZ8vJGIiSn0OX/r8lkNvNgbx61P9zJHmZVFnZZQcTqIVZmrp5GVGTmZsu5SoqUN6bsVuYWeaZ5gcjMOP7bfz90XWQMBJJCdx7JzMKLRaowSl38vW6Gs/BJ3NbLoP5IOMwBZ8vtFPm4hEYqRe7OSaSpaZ6GQWbkaxnRvkaJmaeKlZ6K5VXDHkC5hViwtsY7rVAod/5sAHvQmRznEFdFhjxvqQxmm7kkW2hgVpTDALrXvLfQExr7KaOiBZ5DcQxjkCDNCT8KD6iAh4Hl9NTpMUDh8XlEOC/o4/tFfwB+L8U/4KQoZCL13GYcW/XvkABjDQ/A8GGN/VhDGgLz0ED022kL6pQ1L5xMiPPYSYhzXlT9bNUqcb6X3mnScWi67xdh++1/byKha/+sgwFpv2wOXGr0W8eVdF6aJ4TtIRXkM=
  jobs:
    70b302a829: irUF3b
- runs:
    - exitCode: 2
      stderr: |
        Ask for a review
  jobs:
    70b302a829: xBPFqq
- runs:
    - exitCode: 2
      stderr: |
        Generated
      trace:
        brotli: G40GAIzEOBbxRJNcdKnTadV9CvQic2DvyJMVs0wQxS2XTpdJ0zEUQiL9e5xOLglruS4FcqzhKiRIHBrnq2JbcE+T+lJMvfAXXJ8CAA/AOgnEA0zznxWDKFG201NlQAhM14AV+oP5s8Fo3qdroYn9qTPsOAFXqanh/4Pme9jMnov8eJ6eVeEkyIa/Cso2+bgpFGwVeJko7dyRGBSWRjt1fcx47qHUTuqXbiECy1bwoKB5tdX2V2IIoOCsMMw1Q6zDkJzDBpbTw9Z49x6qvc1u/unkjQIHB/2OhvkcSCJWHqSeFhwdO5Nol36Bqast9ETBsyC3S+k71VmuVOKkzSr+4JHGh0j+r4I0AZckS17BP5ILV4l6F6d5Neigq0OTsRbnJnRd+78SJytduoK/sVqGsxqnKpp8GPCeTnp2veDdaADo9xkDZr07owFf2EOi3ITIcJhM54ZVevxen9uu3dYo0+YAorqRkgZZVb+My9s5EFvulBoLQkxHq9EY8H87a8zF4zR1rTmeR6/O334mFPxf57GL9addCJ7INQ28SWP2CWMTKl9uDRpiOJTg00zGZAenmPD9gtQb9WfcCn9B0C42nxHd+8B/nh0X5w1hSIp1RA4Hckf9+h05doF7S4rbzX+51kad8aW4LviBc4/SFJHw/wg=
  jobs:
    15a925287e: qDSYGN
- runs:
    - exitCode: 2
      stderr: |
        Generated
      trace:
        brotli: G4oGAIzEOBbxRJNcdK+bP6151y92EYXK/kefSPFAXUuny6zlKAohkf48TiebhNbcNwWytKJAOAaJQ+P8q9gW3NOkvhRTL7mC62MA4ANYR4H4gOXqz9IWUaKsF5t2CxJgunqsDgfmzwqj1azY14HYXU637DgBF+l2BO8fmq9hM3su8uNVsVOFkyAbXj2UbfzZuPbQ9eBK0ejKSIxrFVAXNsKSVw5lMEXU2FrESnv48NC82mr7SxkEUHBUGOaaIdZiSM5gDcvpZmu8ew/lmc12dXTyQoGDg35H89UukFhUFRcuCI5GlxJ1E9VY2KDQiZqXcaUbGZnqKFdKWdKmFX/wSONDJP/qIU3AJcmS9XBHcuEqUW/icrXfokGrQ5OxkuUmdJ37v5QlK13agr+xWoaznKUqmnwY8L42YXa94H8bAKDfRwyY9e6IBnxhD4lyESLDYbRYjVkbFt/bK9a+bbdLXdoYQFK3UVIja+qXUXkbA6Jlz/tFOYjlaL8NEPB/G/uMi8/lctqW41n0qvztZ8LD/TmNXdSfyZrghjzTuOs0ZJ8wNp3y4dag4flBAd7N4ot0bAoJ309InUU4Zi3wB8Tsovl86F6H/f3suJj3k4SU6oAMBuSN+PU3MuwB95PkN5r/cK21Ub4XsjrnA859SWNEwvsQ
  jobs:
    15a925287e: dkvyh8
- runs:
    - exitCode: 2
      stderr: |
        Generated
  jobs:
    15a925287e: H4Ji2M MjfcRU R7DxFS WZLrPC Yqxp2F ZUfawJ cRhAB2
- runs:
    - exitCode: 2
      stderr: |
        Keep the stash
  jobs:
    e2cfd18dea: 4NcNyh 9EkNfd XOSTH8 Zhijsq c3cspV dT23Kd ovFHSW
- runs:
    - exitCode: 2
      stderr: |
        Keep the volumes
      trace:
        brotli: G3UGIIzUYs0Z7uT36VrV8j6iEzPwitKrm5PVyJ1vAp46LF0/f7m7ou0hl8qbvzVsUtkY28OsA2sCJpQemKZCXgNfcJluJ5RHv5B8AIALbPkLhBdYbwCuMYsFgtjVDkbwSbV9bT58ceZ8Ty3EoM265nru/K8JOO25Bv9fED5lK2UXS3RzJXpK9B+I1n4ZpnV/2mpGxchlaBOVRlTq2FAisoJkoHKKTCoKm+mwjBPGBSNc9VX7k1MP0P7GFsYG6rCiT2t9lCUznc0s6YV3asGypD5lPGJv2gBm68tNr4crsSpFbsKA0kRGlNhCk8hMTHmoA1mqxEZFmuxAJTnFrFfcT5tw9Awxql8GSqhmrEQY/7gnr2Cll2m9GRyllJEQLKan0CRShxYnp1iFrBQGPVJFb6amSKXAJ/rlp515tF713Rn7w+zOeseDcM0agjdzk6MQa9Zaq7nZ3diW2WlAO9UHZ4yHi5aGaRA+rtfz4xM+uC4T9HcPGf/HANzefPfNehXvEb3joXa1E6vq+MbhyGFq81X/2QHtL7jAyW17yixjpcHszlucge4DLBFazEaNUnh07vFdQsGl6ItE0CTH
  jobs:
    e40a3de8a6: aPVV9b
- runs:
    - exitCode: 2
      stderr: |
        Keep the volumes
  jobs:
    e40a3de8a6: 18nWMk Ko61Zp Tku5IT bqKZkk noEp8T pWQv92 rDqevw
- runs:
    - exitCode: 2
      stderr: |
        No mirrors
      trace:
        brotli: GykEIIzTFfMjhHUPotqWKrP5wVOk2SEmzaLT1XfimvfnrxylEFXYGGW9Pn+a6Yjmu+svKMnJsubxNif9+lHwg7xBoND8K9mKeSH2phwGkG71TgHLezTz5GpmM4+lWZSXCWtmGvmQnkU5l839bv4u4NhYXnYLHNDaXvaypVM5aILePlTbEECP8YBFlXAeWY4yBfy0pC1AIHPf85eEmxrk91Rn2eZxOdQWHEniLADjqDFgKwU8KkJrBEDKwiAdEDZg8CIPiWvRuZft7vtlw9mHcDMWuExH3sNeG9TtgcFtLW6zKvPM7namPnKRUReXjdHtOrb7RX870zEifuj62G7bvEFiTvDmeEnweGSKlS6kBygTS10a
  jobs:
    07aaa4653e: dc21kg
- runs:
    - exitCode: 2
      stderr: |
        No mirrors
  jobs:
    07aaa4653e: FaZbYN S8Pzf1 ex8Naf hxM2Fe ucBBrZ
- runs:
    - exitCode: 2
      stderr: |
        Not on trunk
      trace:
        brotli: G/oFQIzDdKM9X5RwbdqUFWtL9WaRd69EQnl1TJtFp6vP0M1ynQprUpaHc+BemEaUSGB0b28616hxxoj38JQmLqLFfwh3QUBExS9QA+cLxH1olwWgvPV3GENBMpSmfSlqEopcL+WzaR/p5/mu7BIwKt8HNLhFKrFsWPTUdCXpRozcdVJuRJFTTVVRvszMzjAxsK6I6ccH3RKFjLRSgsP4+UHO+24J+LAY5AvUbFDy/vot5pbKOT8Pv/DpIFehkxr5apEQwFwq/G74qGDORHSgaOAaNcFBbFDcdr7nfySRlLDu7XC+jcYTPhaLtEuvJpAoBSpFim+1X29MzNDj9jzNFJWuY9JWwWKTyb+fOZ4fdD5hV3eOc4bc4+UjUjHJnMRFOjo=
  jobs:
    3a6cc41181: KqgaUB
- runs:
    - exitCode: 2
      stderr: |
        Not on trunk
  jobs:
    3a6cc41181: NdXiIA
- runs:
    - exitCode: 2
      stderr: |
        Open a pull request
      trace:
        brotli: G8cEIIzTFfMjhHUPAptT2eV0gZWao6cCQLPodPUd2eZYp2atTcyiR/xm+DqJ3m7b8tMGEXsZiV6e9hqD+Z8H5CUCC82/km8xjMRSZm0L1Fws9GG81nLow5dbDl3mptnuwjpxHdOqLc3W4qFZ3N8F7Drjxc7BF1rv3e5m1d9fmiC2D9V7CGBEZsBT50keQYQyAvxURJWCQqa/588LbgpgjqXaOA/duKo9ccSLZAHIRA0AWxHgURS0+gCkIBgkCsIADGbKQKKHvy3ZGH2/VDk7mAzGAn0RlTdZeomiWiEMa/E9qwKv2Q1nalOIDD+4DEjDPdjhge95a98RcWPbXTXPwxw2GdZj22p3Mn4QNyVgCVAySVhOmAGNDxBNBo3otR1qBaLhq/MD
  jobs:
    07aaa4653e: ueEEmP
- runs:
    - exitCode: 2
      stderr: |
        Open a pull request
      trace:
        brotli: G8sEIIzTFfMjhHUPAptT2eV0gZWao6cCQLPodPU92dZYp2atTcyiR33zg5d1Er29bctPDSL2MhK9PN1rDBZ/HpC3CCw0/0q+xTASS5m1LVBzsdCH8VrLoQ9fbjl0mZtmuwtrx3VMq7Y028uHZnF/F3DTGS92Dp7Quu92Mav+etIEc3ys7kNAIzYDroZM8igilBngpyOqFBQy/z1/WXDTAHNs9cZ56MZV7YojWSQLwiZqAtjKAI+qoDUGIBXBIFMQLmAISwESN+Ntyebk5+XKOcACjAW+M5U3W0aLolohwFq8z6rCa3Zwpn4KkdEPLgcS3E0drviet/YcESe23VXzPMxh02FVlgoGdTN9GH9K4HKwZuQ122o3DxBRAY/qtQVqhWLhq8sD
  jobs:
    07aaa4653e: swoGBn
- runs:
    - exitCode: 2
      stderr: |
        Open a pull request
      trace:
        brotli: G8wEAIzTFfMjhHUPothWqsxmxFOiwf8hJs2i09V34ly38ymnWlRhY+Vn8Ojd3rblpw0i9jESvTztNQbzww/oJQIV1b+SpTLNxFYXfQ+StdooZH72ehodxainoTDy4jRwDQw965MjLxbjqduM/wXs6vPDzsMZasf9btZkvM+0QewfquMYQJdMgb3Okz2CxDICBFWkyUEl0x/054WcAmTXWm1ep2He9fZI4iVbADJTA0BXBIgUhVcfoBSEQqIiDOBg5gwmevjHVoybb5iqZwezq9FAX0Tp3W29RNXskK5r8jitAu/ZXc/WWw40/OQyIF7vwXZ+GKxHO4+JhaYNzbpOa9xkYA1tMPDd09XtQ/mWD5lAJROF7Zy5ovUrxJSBI5ptQ7Ij0bD0+QE=
  jobs:
    07aaa4653e: txoxjc
- runs:
    - exitCode: 2
      stderr: |
        Open a pull request
  jobs:
    07aaa4653e: 1d6eb3
- runs:
    - exitCode: 2
      stderr: |
        People merge
      trace:
        brotli: G7EA4ASibaYqVywf1PhgSiJiEIUJP+bamFMO2MOWpOnBDnSkEA7OsZQcGBRfn/LheaEgaB5oFOxGOWvsjdCfedDCtMmfavf7wpKn/kLPMrtyUGz9zQFEi+wSwAo=
  jobs:
    9e3717edc4: doePB4
- runs:
    - exitCode: 2
      stderr: |
        People merge
  jobs:
    9e3717edc4: -Aijm- DT9D3R HaghYn KU36Fg NO2TFb cYp1Pn l3S-gj pNHw3g t_Bm18 xlHorF
- runs:
    - exitCode: 2
      stderr: |
        People push
      trace:
        brotli: G3YCwBwHzrk8XqQ6gZubOEKSWUvnlP3cCEq6Sg0ImkWnq0/sme30Haa0XUlF2SCwZNTFXRrhzJOAtJC4jY3OFTWiCLppAtMGAiFAN1CA44R4xm5dAap7eGACxtJZ2/3MyQuLm7X62o6Nx7E8bPiqu42fEQ3nCiAqUeQ0XxTd5MRlS0USJV4zK2NXmeOOSvhdWR2m94a1LyiqJQmxDaQ1+Wk6YMILwokPj/voU5Yabx3Z6aJPcmCw9K17Ub2a8/EsNCTRAQ==
  jobs:
    31d993c6c5: InVl9c
- runs:
    - exitCode: 2
      stderr: |
        People push
      trace:
        brotli: G4YCIBwHzrk8XqQ6gZubmKVzyn5uBCVdpQYEzaLT1Sf2zHb6DlParqSi2cCTURd3hXkimSe5TY+7q9QaDWHvLIFyB4EQmS9QgOOEeMZuXQGqe3hgAgZVWdv9TM4Pi5u1+tqOjcexPGz4qruNnxEN8EhWpKPIbr4ousmJzy4VnZTYaypjTzPbHarwgWVtmF4jq1E02XkEFHVMEoJuSGvy03SImPCCcOLDc330KYuarUh2VksErG+IK2SZrxfVqzkoX5COJDo=
  jobs:
    31d993c6c5: 3zamkb
- runs:
    - exitCode: 2
      stderr: |
        People push
      trace:
        brotli: G54CIBwHzrk8XqQ6gZubmKVzyn5uBCVdpQYEzaLT1Sf2zHb6DlPaKqloNvAk6uKuMJDAM09yc57dXQZos7F6swTKKwiEiHyBAhwnxDN26wpQ3cMDEzCowtruZ3J+WNys1dd2bDyO5WHDV91t/IxogEeiAh1FdvNF0U1OvHexyCTHXlMZe5rZ7lD5Dyxrw/QaWY2iyrrbHK7zvEFRx0lCNA1pTX6aDjMmvCCc+PBcH33KksEWJTktJ2LWJ8crpMmvF9WrOSgfnBVJdA==
  jobs:
    31d993c6c5: LNb2lY
- runs:
    - exitCode: 2
      stderr: |
        People push
  jobs:
    31d993c6c5: 4nzQLN 8BDHKo DemStT Dxiysu O1Hff_ bHNbZr eke-WH f8384n kZnIph p1xHpk p6LCwY zQJPEc
- runs:
    - exitCode: 2
      stderr: |
        Return an error
      trace:
        brotli: G1MHAIzEOBbxRJNc5L/qbFqt1wP6ITjYb+QpriyHsZg6LF3+8/fuVxRgBIk9lXfPe7e1bC0ccwMtsNIogvSjp5w535/4ORwM1sTL61KUFcHFgzNcbwDgBarfgP6CrgdMeVLXCHLMJgigYpXVOFlVf/pUJarlEifCUldN6v8E7FamHF9fkFdRY3sixsMjOUPhJsimzhy5NV8UMccrhxvqqRXZBvmxmZAlHY9CLXLJSGzppU6s+6bF8cLRr/yz/V5RAgKYTQa7xhWLqiS2U5DytLY1r9LfvtpmLNqcXJJwaMjzdNPPgZhiRr50E10j2woNslIvJukkJrl6rIV+ZKWGZz9muOIVpLXp+kNHtY8UJc4cNMGuyOLguIJc2FTUw9T1y0Q2ORiajH7BTcJaOO4VZJXPmK4dCJbK6RNURefDQPxrTJbrJf+npADyfEYBS+9mZKgv7IEoS0vEdShMY6TOs7Gsw9D0xzsme9kW0QPHFTu9TEmSaWxoEZr+2XXVPEaL8ALa4Wk6x/WeqCLmm3JgNLJ7JbKQElSCqeqVyO1bI4TTP1K0MUsXsmLSSafXnKjYJpuYmrcQq4hFdzpXVXdzoCL29UHAUveDsY8P9qTKvlCzpFWf2H7Lgo6C/4esQ/3wbEx6RgPLD++EM7NxD3naYWe8gAa0MfxTXJ/pS5X/fvFeTLaXtDfn+SkeejBv65cLOX/oqPRxr4EZ+LoH
  jobs:
    15a925287e: hWlzGE
- runs:
    - exitCode: 2
      stderr: |
        Return an error
  jobs:
    15a925287e: 0quM7A
- runs:
    - exitCode: 2
      stderr: |
        Split the file
      trace:
        brotli: G2QCIIzDuNnaKIrrJwZBpHPKLqfbjpykHxA0i05X36lz/+cPSpWbVtAwyqJAByBTPT8he2Vj1eISUfCDvEOgiPyVXMwLsTflMIB0q3cKWN6jmSffspt5LO2ivGxYK9vkQ3oWpa+Z+93OPzfLyy7DlbDjxJ8tncpjcyCfiLhpCv21sJECinvSFuAssi/5ldDbgvx2DZZtHpcjbEOzEr0h2WsxIDwFUhhRJgIotYiA9zQgMFiXQ2IWnXtp7y+YXSPaZHxpxPF8lr0oivdle7AcFXLy9GBEiFPVAA==
  jobs:
    86fe66241b: rt2vTK
- runs:
    - exitCode: 2
      stderr: |
        Split the file
  jobs:
    86fe66241b: 0IWRDD 79OMLx 7YOhzE AWrgnJ _N4qkV
- runs:
    - exitCode: 2
      stderr: |
        The README is empty
      trace:
        brotli: GzkFAIzUYk2Z7uR/zpWymWcWf4n2QFWeO9d0UoYFTB2WLv//T+2gAhY9Kv/dzEFdg8aaFO4pWDHgnzSmnSrlDX5B6SGdlA9eMPoIAEeMygP1iHECrD7KRYiXcoUAMlZXzvKrbJ4lWUq7+JLlA+tju8p3SpxbK/w5Ap8fS5EmROOWSz4xmn224ZhOFxCmsFKLw2O/bzl0Y2EAP6xKLw43z4k6C+PksBO1MFJTIzfTczJiy6FESW3ScjN2CitTXd3gOHLosXw7f114DQAUR1IcR/ZJX6bBGbLJ/a6WRq/9YHQyg/RmyDMegTFYd7mfzhaJRU/d2M5VhUwj0cgonIxiK9fJVjMlcVOj0BwzOOCQLsiclniBcUS1GuPwXhz0QS6SKMvxAekwRLT1Oo3TZSWTLAyJpKbgLLBO9dcFiVkUqEqNYOHfoDDmCBBAJ+EB9RwjoHlsMCmNIxTeEiwHBP2OP6QH5DfE/DP5EIRHKjTTZRwGvOqHDwg4gmYfgYy3SsLopI88bddLjzVwObMNZc1nMypUzD9sgg0zNNdwLVtzTUb53Otum1APwxhyaMW5vvmv8l8b2/7zWb0efL2ZACEmTYElUNQiPn8roLRQH2Ea/oQ=
  jobs:
    397269f848: FlmfGJ
- runs:
    - exitCode: 2
      stderr: |
        The README is empty
  jobs:
    397269f848: A4cVpE YFkbit
- runs:
    - exitCode: 2
      stderr: |
        This hook needs jq
      wanted:
        - program
      trace:
        brotli: G6ABgIzDdKM9X5RwbTYZBLKtVNmh0klJTF6bRaerj80OQFK6VhJYHiZJyxN/wMwf8mIlm7fgUHn0x3ZBsJD9oA/bjlx9M89AcXYXRricdOvm5XoZrlPNxVM3gdimy/0RsDtXT0PdSLQWJZCr8tx+CeMBxGo2tX+QyTff8/FQ4ZBzj59nxR16RMyNIgR0
  jobs:
    35e3e6e60e: Swlsg4
- runs:
    - exitCode: 2
      stderr: |
        This hook needs jq
      wanted:
        - program
  jobs:
    35e3e6e60e: lfCzGE
- runs:
    - exitCode: 2
      stderr: |
        Use the pipeline
      trace:
        brotli: G0QFAGRlTmWbHjbuCY28GiB+6JrOXyrZ9vheTdVb63ToDaQ3m83r6edZ3VUaY4ypLEg9gC9EEUUfwddRxKLEFzahl6YoolUHDb4UJFs2uV5PfL4h2UmtzvUoLIqkoaCzalduQtT+ouU2YjQemlMhrkCqgZGTJxiuSPJi0yA6m9k7g0UZDn6Z1qtrK0zUHiAvJVaWbqX0B4jmjKsQ5SAZCfsp6PThywRRCw/m758HOHhBw2eh647g2AwwAcrNeZ4DUEDQI1HfIEYU663Z6X8ElgSz+e1ovhlEOQKaJ76Itphf4/3JFdfZO9NLtO9utd+jVXx+D8AJtb8G
  jobs:
    3a6cc41181: 77ILh0
- runs:
    - exitCode: 2
      stderr: |
        Use the pipeline
      trace:
        brotli: GwQFIMSKtaV6s5gcpiWSXlSZ7+YDxtAptQZlYToX7fE8DX39D6SHqZsIPn6+tUmsCwTxUBYGMHfgBWxheQWv4xZJihcK1wpDbKHlToGXAHals2nVTOcf3huhVpkWu0kSFOxUWm7uCxfSf+u4hBUNB3JK+BntclrsY8crSsT9XlNiPppZfAFFfmBZtbTyXBv+eLTq8w9yxmrgvV9U4gM1UvjwXTheSffhL79OqxdlbJHZP5KObxFwVlVrDUnOz1DhIEdaF4wNiHYr1vhFIoUT6Z92zsPIiwFAntgeWFn8CutJrViVxRclxfp0rfwenWLLs4NOkP4S
  jobs:
    3a6cc41181: J2AwkM
- runs:
    - exitCode: 2
      stderr: |
        Use the pipeline
  jobs:
    3a6cc41181: CidUkt IThyoB KH2bCr MGdxW2 XeFJG8 a6q4p7 qd0Fmj
- runs:
    - exitCode: 2
      stderr: |
        Use uv
      trace:
        brotli: G2UDAIyULgN2mTGnsrnvxmkHsqAUMFSVl+UOmPu2oO1B0ij9LW9rOwi+IOBAQ4ik2IJqV5176c/cYpMEfYd0ARlgDD0E+ceoG8jok7AowHC7uIesI2tJ7Ega6rqw6Syd/yKYJ6MyX7s3afMx5xykeM+Y1HVuLbYX/xNZfrV7nA7kbs1XH2RqdDFPfElfHypj0e3LPpgAsi7jLmxIbOleJFIPPXzgB0ACyqhS3owKDDDEFgyd8NxGH9I4uWKlO2i/0mlJB/rP8yY=
  jobs:
    a298ee4693: K775Pj
- runs:
    - exitCode: 2
      stderr: |
        Use uv
      trace:
        brotli: GzgDAMSMOZXN/YDSDmTByKkC8roD5p60toNco7QtP70teCVy0BAiSlIOapvo0BB7f2lGBBFpG0IvIAGMoYcgfRlVDQldHOQ5GE4bdZA0pA0JLYl9VeUWHcX6G8E4GFV56q1O6o85ijdAiqsq21Fo5fwBMHycoqR/ytJ8tkkig2N4/VBYY4juif1z1s4FWXAzabVUD4raoCahoZvJAR3vXHynl2CAITRgUMUT2+bfBTSMpbd0evU7dZ6Tnn66aAA=
  jobs:
    a298ee4693: gn3vhi
- runs:
    - exitCode: 2
      stderr: |
        Use uv
  jobs:
    a298ee4693: X26xYx
- runs:
    - exitCode: 2
      stderr: |
        error: 1 check failed
      trace:
        brotli: G+4EAIzDdKM9X5RwbdqUVXMqe7Mp0P+1rGJrTACpWXS6+vzfTT2H/06hNegsOpC27S0YBhbBNg3CraEMDb+B3WZbGgiRoW0w3QOBG7qegQ9Q1RBdHOQ5gNNGHdTALJP9YGR7PrD0cmfwA46rKus4cvpAdjEacHkvURvkGUgbEi0dpetUayC6fNUkzDszax8PGrVBXVFjm1HS02fkG2czrFwTgWESBen4J/Pfdv5udeglAG4QDYD6pmTkNSoxUz8Jw6KKgJX9EyZGFOHztnWwYerzVaeued5arAbPervigLou66DYHVupG7JG5u84r6Upmf0xfLlFMH8WWwTyFR4jIsZdQXaaaYoN+WWAW1M7lFDmCnbZ2NtyevWRmJXYQ090
  jobs:
    45e2edbd15: DsixN7
- runs:
    - exitCode: 2
      stderr: |
        error: 1 check failed
  jobs:
    45e2edbd15: Nax4bs
- runs:
    - exitCode: 2
      stderr: |
        no
      trace:
        brotli: G1QCYMSK/X2qN/uIqJQgfj49YK8lbYGkUZpI36Fnt2MsB9nmo/jpbUsjIuhLgy/qDnAAFXmf4FgqlhUOjrYaR6jI9uaAE6DfSNtJP5dlTND09wNDiP4qJxS+0HTnm1GhMNTaZRn2kiTdZsdiQiplbQ4ZnL7NpILOEBdZe7bZh9TNDreRK/OyMpPZ6Zsz+qs7yRaOAA==
  jobs:
    a298ee4693: Lnsi8c
- runs:
    - exitCode: 2
      stderr: |
        no
      trace:
        brotli: G5ACAMWK/X2qN/uIqJQgfprtgP23ye6iLI3SCXXBSrosHEtAEvzfclGWTc8nSTdeCb6QbOAAKkIewbFULCscHG01jlCR7c0BJ0C/kbaTfi7LmFDl2weCEP1VhCl8oenOczFrmn5+M0E1jgKptssyjFZKiv+R3JlMTxmwOORY0Bsm6ZtDaQg9ZvtxkbqZgSPmyLw0KjI7fTNZe3Un2aYR
  jobs:
    a298ee4693: Nm92VB
- runs:
    - exitCode: 2
      stderr: |
        no
  jobs:
    a298ee4693: 4HZ1A- QQ89Zp Tma2HZ YWNNPy ZmpozU d2JEb9 m7ue7D w3NZQK
- runs:
    - exitCode: 2
      trace:
        brotli: G2MDIIzUYs0Z7gRh2rJqNfsAlFQV+ZDlSzhZdLomLnd//myvMtbEudoDy8LOp0AUYKaX8SGbJ3RV7ZE9lgzOyy+StwiWUP5DuyV1Q2gSFgVwu1jphQ2rYhOEHxtxJjZrv3D7IKwL6lw32wQcXWvC/0vG+1ARzUHZf22+bVJXB1n5MjEzsgKOGf3WhzTyXIIcmwZc+nGtNkirPRO2ppPX18nE5qzRAOrul/L7T4CIxxiF4jeaQr0yezSCHNwHMxUbRe9v49rpdiZ1J/uZpJE0KzBA7ICxzNdauQ0L5HXR2c4mithTvTedW/k9iPXtMWCoXLvO6J8PMNMxaQAmF+IfA2hIgf9Z1Wu6umws2RpuGANgABs8LkCQD7DFGag5QBmsQRU6SDWIQWRJkYjo9BrGo/aNNM01sjha92ApXmH0eB9F6Rdmfe382RUxmguSx7IWw+d1ezwCbi9d6+gtOfMG
  jobs:
    0a3f2300c5: WXnqvw
- runs:
    - exitCode: 2
  jobs:
    0a3f2300c5: 2Shg8G KGnZOq MFqwqE McjOEo bv1GDD
