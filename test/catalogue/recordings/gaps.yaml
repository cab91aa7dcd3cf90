# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
      left: "[]"
  jobs:
    364e316b70: ai_dn7
    4747fda88b: 8z2Y50 9Flbl-
    caff1875d5: ai_dn7
    f03c661fc3: 8z2Y50 ai_dn7 vlsGmd
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/README.md","mode":420,"content":"c2FtcGxlCg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    f03c661fc3: lufosL vVTWw1
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/.claude/projects/-home-dev-project/7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934.jsonl","mode":420,"content":"eyJ0eXBlIjoidXNlciIsIm1lc3NhZ2UiOnsicm9sZSI6InVzZXIiLCJjb250ZW50IjoiUGxlYXNlIHJ1biB0aGUgdGVzdHMuIn19CnsidHlwZSI6ImFzc2lzdGFudCIsIm1lc3NhZ2UiOnsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOlt7InR5cGUiOiJ0b29sX3VzZSIsImlkIjoidG9vbHVfMDEiLCJuYW1lIjoiUmVhZCIsImlucHV0Ijp7ImZpbGVfcGF0aCI6Ii9ob21lL2Rldi9wcm9qZWN0L3NyYy9pbmRleC5qcyJ9fV19fQp7InR5cGUiOiJhc3Npc3RhbnQiLCJtZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0eXBlIjoidGV4dCIsInRleHQiOiJEb25lLiJ9XX19Cg=="},{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"REVCVUc9ZmFsc2UK"}]'
  jobs:
    364e316b70: IbgDoC
    f03c661fc3: IbgDoC
- runs:
    - exitCode: 0
      left: '[{"path":"/home/dev/project/src","folder":true},{"path":"/home/dev/project/src/index.js","mode":420,"content":"c2FtcGxlCg=="}]'
  jobs:
    f03c661fc3: 6WzO_W
- runs:
    - exitCode: 0
      trace:
        brotli: G+0KYByFTVku/qd6w9X2LNQktKmzafWpgKYCDVNHnuqegqyk8PDcTJ09nh0QFYKpvShC6rB0wcP/vWtQgDFm+N59/zXW1DbORYElmHDU8Q8kjQUSeKZzZHQwbk5SOGp7BT4hhuFzj1/QuwcAzCHf+UC/UFYAKPKzDAK7CQk8jhj7sJrS819Sn0uliMzuPF9GZZmSDAVF8P8cdYF8tXqO6tothswL6YL4t4gt/v5gW/Mx9gwcDGwPl0YX7rclrvYwflRMlOzbalz25crA3EC86s/2+9AFlJ6yhNZPeywmuczBQ9xIK1cll/fgzypMuG8N51sbsXgo5VX7FqYsw/dMJt7VEdSyi/YmG0726Hhoia23Ka74kLR2w/9kUOHTZ+Dw+wNNOBVZnAb+IRfJ6pUHeVl1xNc4AAwyBpCbAM1L9CFZxR7XdAtMHOVHqhL5oOdOTU7XK9wprS8epqRyQuBUOvymLsiy0D3aB0Vq3EY1nhBCo8w8bBIowkKqVZOK3KXw3/rj/fzYMoYt5DP60RzamWkoH/pXr9iR7yYSWh0qPhJTzuQLqvtPtIH/EeVPVK2iLHzAgwM75cjip4VYDMkpAVcTSLHRtPtOx+3yjr9lGqM1vUZT0Ixog+vlKlTnhda3sHigt9r/jAA9rFQN/n8C
  jobs:
    364e316b70: VHZR1Y
- runs:
    - exitCode: 0
      trace:
        brotli: G/sKYBwHdiyzVuFg83A6lPbUptNqXZLyGR5I6t6Rp7gy3ofA/y2HSOqwdPlfl16hAzzGM9z/dn9K65iOvYMFOZTxA5JgQILxmF7u5+unnK69YomIx9IyEOTnv6D3AAC4g3rPA3V3OAJIS9puIXDnRQLz40xgtUWkD6HPq4KHrRsjieXhsEliwdMS/r9DXSHfrJ+HBjdgUF2QLmR+i9jSr7at+2YVNXS69qovQplhG3PCwlUNehlqzKh0TV9F1eaFhjsdr3xsv9+4AK3nLMH6scfiAmUWhtFIG3dF13sIbDtMhk8Nl1sbYoHy7ji8hSt5aF1NSmJZ+AyLvonoKsqxVlH6NhR91pTPHFf8hrSm8j8qyPAZ0tD9apogSbLYGv5BLhTLVx7Fw3FMWGIFoMgYNNwE0LJCvyGrKKFkJkxyVMBQFZEP9PzjmbbrFd8SWV9gTkobAufKwW/0BbKsdA/7oJTOYVBNrBNC87CNZkhAE1ykWg6pkDv29MmH9+NjSy1bUE/No3njtqZB+/C/eqUxkZtQ0BmNVA/EpJ18IZn/RGn4v6R8S95f3hysdtsb3LuOJVpgfLVIFko3Z/xfHVY0mWdWw2WP3wbbUgT6k8WHPmIXQ+tTWDxg0jo+XQ96Was6/P8O
  jobs:
    f03c661fc3: mBUu-f
- runs:
    - exitCode: 0
      trace:
        brotli: G2MKAIzUYs0Z7uT3uWXV7vsXsVnMHn1Kr27AlzMZSLx0uvz/PzWDAhgwfP/+/5N0jOXdOBcVrIL1CdrjAZKOBVLwqrOR+BF/wraazjZRkaH3uMz8F11vAeABpilwCi2HI0AySi17m/NCYA5ZKguuavXmw+rSpZbuts3UG2t5OGzEWmhZ4v8D8AST2VxttWtGGGYO3vmrf0Zs/pcRXverVc9IGVHrDH4XuJT0niG/CWNq7S4i1wRNPIS9k3g+44EhWfnmfk+VBQAMBUN2USYtYlGzQQGK08zePFri3q3PWPfZyfEBhwWVC7vjeCCueF3SRMaxKfBbl/wh7qkJjUeR09tt0vmDGwfTEF08FW91QQHYcAW1MdJfBlOwcL6YjH/wCy38qDvpcJyEAgoxBB99FT2BNa7eU/GV5qhjbwgWufJWbIX44SDzdDYj9nLvYhJA5SEDjL4bagPH4Q+EmZgimYe8nLsTa3QtIEIC2EV8n8RR1TEZH+Ody5XvZsx7xr/L/CQm9qirTZXtPLKNDc/z25s/cRj/1zzeUTvfH/YGcyNVC7td+LGwlTA8is1Xo47I9d1VNrkaf4Xxt9wJr+Lk13e4KT0O6wuQ/sbp5VsUyXFRWX9x62WrHSv4XwA=
  jobs:
    364e316b70: PYHfGf
    caff1875d5: PYHfGf
- runs:
    - exitCode: 0
      trace:
        brotli: G3EKYBwHuTnqrpQVS0V47VKn06r7pOUXoOGyd+QpqlkOgeyWU4TLLXVYuvynUzMogAHD++/uknSsgd24N1jNCro0QFIsSLFe1Tnjw8sFgw63To0h6GFm/mvcXQDgHtq9CMS9wxFAXIbtFoL6vIhgLi4Jw2qwLnyw8dzLaLutxy6w5eGwiWxB4xL+v0edI19Oz1XbesCgtiCdv/wtYvO/sa375arzkHmuEb1ujcS0UwF1bRNseOtQBlMnve1EqrSHey9e5bL9ntIF6D1hCTk+6bEIQ5mBATTS0qo8NL69W4Wx9nOEs60NMSsUdsfhKFxRbVq7IDga3UjUfdJhbYNCJzrepK3uZWK2Ca54StLqwv9owMOnx0P2G5ogcbKYHv5BLlTzQ+7Hw3GMaNACCDL6Sm4CaFalpyQr26OCZ4YJR3lLqiLygZ55PIfperm3GKzPChNSTL2bEIDgUAa2zPWPdEI+ntuzanQdEQT/0V68nCRAlujnz/BuzYiWee3hX19+jMHwqGiOJRcPVKO5eX6e/0R4+L8icZ3Prm6XSjvvLe5FRhLdMnxZcBIcZyeMnh8odMFNroYPMn4bbEMQ6I8QHfoYnA6WTyEMx4Vl9/QuzCa9KvD/Ow==
  jobs:
    f03c661fc3: 4a9vd1
- runs:
    - exitCode: 0
      trace:
        brotli: G58JAMT/1Om06l4K9EU2tzx15CmKCQIku2X//0/NoAAGDN+7mYsm2GqLa1sL1qKWejxg8o9X64V/tRMOuElsze90ryQiXJTTXzR9DjFwAdP3EasLbLaIYbt6ucQF8n1rEU+njAm5TlT1h2jSp4KXy3ysatFtNgsrWm47zP4vhI+YnOfqqWU+yLA5uAvTPyO2+TUI7/RpXxnEBkGhGrf0NEWVU5Ob+yEVsgxI114eNn6lIsc1uDBIWevN/V7aCxCwg2EHweq0TFC1RhHF6WxvHk9xf+mzKD8beTjgsKD9drUdDmQSp4zyoFaSPLfQ5DZhRblfOxSoShZR6TY69IYdXLyUW9VEADZGBi0YxL8GpGA2eNEN/sEXaoyjXqbNdrTkka9h8hikeELrULmX8kpjruSGZNFXfkorkh8Oyqd9/cRe/W7rDqD9HYOXh9x2VUDccGeeiWC4ubSMlrnB/9qMto4ZyvoxleqREn6sLpSbP1EG/8f8bcnr47O2H9j3Ce57pv4Qs5kv+F9yydAWhfF4mHS+0tFKhcJU8ppi3R8PPjQZtM+5KAxOnM5vDsg3b+ak/XrxZg==
  jobs:
    4747fda88b: KcFyF0
- runs:
    - exitCode: 0
      trace:
        brotli: G5kJAIzTZfalMdIudTqtuk9SfgEZWp468hTFLIdAdssh4vOdmkEBDJjl/r/LmqVpxW5c21KwFrXU5wGSYp9X64X/n38ijb8Ve903b2eUJB/a41+o+gykABdg+jyk4mK7gxTCzK9WcAHlYRogHU8lYXJD1vgPVqVXGa1XZd94Nttul4FNaZjB5P9C+IDJaa7uWpedDMzJXZL/GbG9Xxfe5vN54yB1USVaXRuJSaM86tLGWPE6QulNGbe2EYnSDi5cl3Xf3B/mrUABLxheENxGKxkWW5hinE72hi98iFY+W/VnJfcHnBZiu7/edQfSiKqTMvKCo9GVRN3GDZbWK4xEw6uk1q2MzbCFS5hzayoEaCN70JyD9NeRwiR5sR38ky+WyKNexO2uD2jQaige4xxPau3bH+a8irESPIMs2irKaWXnp4P208E/sdd9D74BxPaWwcNDGWZFRFy6U2ciGq6vAsFV6eB/7ffBxwz7Rn3OxSMleKwu4dmfCAf/x/wN+PXx2VvO6j2TvklJwtX+S84J17UTGA8zjmucM3vfQPw28paA7o8H7drus8v5pxA4eS6/GpKvbuMU880STgA=
  jobs:
    f03c661fc3: h-mgUC
- runs:
    - exitCode: 0
      trace:
        brotli: G94JAByHsRvnSsdQ+Ni71Om06j5p+QVs33XvyFMUsxwC2S2HSBU1GXXpF3rAgFlu92ujtILp2Lp9wIIcyvgDSTDj0Xjg39lQNsQdBW34qcnLNkaRHlab/ULX5yAHuAfT5yEX94cj5JCWcbuFe6jPiwT57JkSJjdiXfxgXXqV0XZbj11ky8Nhk9iCpiXM/++Fj5ic5+qhbT3IwJzcBeU/I7b5G8JbfrnqAuTBNaLXrZGYdSqirq3HhrcOZTS1720nMqUD3IeSNe/c75ZZoIAVDCsIZtJShs0ahhins71hhg/e1mfefnbycMBpIY5bu+NwIaWoNqtdFByNbiTq3ndY26jQiY43Wat76c2yg4tbcqsaCNBGr6CFAPlvIIWbzkslwD/5Yot+1ct4OI4JDVoNg0e/xJNah867Ja/ikQm+gyxy5ZW0svjpoPZ0jiP2Gu8pJkAc7xhg9NtOExGnO/JyLEMWqpg2cze6Uwj/19aYYihxbjyWXDzCg9F2Ad/9iQjwf4XlkD9c3d78rNhb6bucbPgS8N3nBPfCCaPH0ccnYnW1Zkz8NvKagO5vCh36qtrH/1MIs3znv5kWhPFbULLav9w5
  jobs:
    f03c661fc3: 2QJnQw
- runs:
    - exitCode: 0
  jobs:
    364e316b70: 0e40ws 7igMZw Dko6SI EBGAJI F0a7AR HH98xB HvdzUO ISWzAo OfJPcT PxFLpI QcimuR ReMqed UZ1y-Z VYXEhw XqAzZj
      ZTVVMd csmFO8 djDl5R euLCzT lD6G2I lO_gCB npRo5L oV2pGy q2PUJO sK4uma tAwM8t uCj3_a ubdl9R
    4747fda88b: 0vmifG 1rzsRX 3aCkbL 48h0xP 554CIM 5cvurC 64SFx9 6Tn1tV 7BChbG 8fM9_t 9CRG-z ArCwZW B6rfeo Bf3xC5 Dko6SI
      ERzF4K ESZFiT FmxDxm G8jhbG H1z9Ue I3ldmt MEO9N0 NG2eE9 OI44Zz QcimuR Rh8M10 SNIkw8 TKOZM_ TNIqD- U0puVJ UQzA26
      WwjBZR YVlGos Z0Pygm _pyUXz aL_rCQ bM_pRA cpnF-V dY4k1K edbt-y gsQz5a h6zkt2 iwaPE- kigpg1 kmYxVg l2HDSL lD6G2I
      lKzkER m7QxTG mFS12Z ozH1wB ppRNEV qnp5KC rKquh1 usj-al xNLmj-
    caff1875d5: -p0b2J 0e40ws 7igMZw Dko6SI HvdzUO ISWzAo OfJPcT PxFLpI QcimuR ReMqed UZ1y-Z XqAzZj ZTVVMd djDl5R euLCzT
      lD6G2I oV2pGy sK4uma tAwM8t
    f03c661fc3: -jbnzl 0vmifG 3aCkbL 48h0xP 5cvurC 64SFx9 6Tn1tV 7BChbG 7igMZw 8fM9_t 9CRG-z A_urhy ArCwZW B6rfeo Bf3xC5
      Dko6SI ERzF4K ESZFiT Ff11a3 FmxDxm H1z9Ue HvdzUO I3ldmt MEO9N0 NG2eE9 OI44Zz PxFLpI QcimuR ReMqed SNIkw8 TKOZM_
      U0puVJ UQzA26 V5r7RX VMs-v3 YVlGos Z0Pygm ZTVVMd _BqNxh _pyUXz aL_rCQ aig1t7 bM_pRA dY4k1K euLCzT gg1C4_ gsQz5a
      h6zkt2 iwaPE- kigpg1 kmYxVg l2HDSL lD6G2I m7QxTG mFS12Z oV2pGy oVPUgr ozH1wB ppRNEV q2PUJO qnp5KC rKquh1 sK4uma
      ty7Oai usj-al wyD8pC xNLmj- yvDxzi
- runs:
    - exitCode: 2
      stderr: |
        No
      trace:
        brotli: G/8KAORUZ9NqXR/oQiRl/wloqht2GFurpgugEBLh5N+mNkVztcjaFMIFh5AY1xTjI5RBRlKFR50tLxB/gq6ktU1QZPgyfT4g9C6wAN7A9HawxDdoWrBgSFlZwhv4fTKAdZ5dwsM1+IjNfEj38lxY+lPE+LRpioFPuCGFy+0NeI7Jcq4CDf0RhszBO8P9M2JzB4X0hu9mEQWLgh6IsRKqEpqRzFDxNQMDIdRRYqpvxFokmrJC4Y2CZMUv96tuFQAwkQwxRLFoLo/NSTQxT0t7UzmJa6VPP1yCnJ1wWLDjfNWOFxKKHJq+zkQBVSWQUImNCH2NyaiLkRCYoRJLhjpM0EV1eZsQKAAbXkE9FKyDAlOw8nxJUbiBX2jhr7ofm3YaUEUNQ+Cj7tITWLPOqy5f2eSJwo5gqVaay1aIHw7SXz3rsZf9H1gB2PGEAXrfTbSB4/AHwvAlmp8+Gg8ibozj9evR5ZnPnz9bFgSB0prCbctPA0sznWtOriC+E4t64hnC7k9ECrdHyp6oYNdNzTD3LLLSk8HvgkA0oBLiPowQ3MeXe2c6G0nkUXnRWEG0H1+y8Vvz8ii1WdKICuEzbhW7756dAiVZjU7vRZ7ko9Hxcf3RFgKrrNlIpEW9AA==
  jobs:
    364e316b70: cPqWrf
    caff1875d5: cPqWrf
- runs:
    - exitCode: 2
      stderr: |
        No
      trace:
        brotli: G/gKAOR/bW5a8z6iP/Ez8IlJbGp6Jq2THLj//6dmUAADhv/dl3SM4Wvg3mCp1bjU4wGSYHFjvSrq7PgtmiONODv5hdDbIAE4BdHrIRGnsN5AAq5vFgs4heK9c5BMNlHCzNVY3XywkG5ltFoUY92wfr2eO9ZR18P0/9TwFJH5XFlaFd4MiQN3geyfEVv4tVBe+7OhtpBYCEvR6spIjGvVoC6CCEtehSgbU0RtUItYaQunFihrPnO/N2sFGBgphhmi2WhRhos1DGKd5vbmpRT3LXzGq88gJxccEmK6uNz4RGxRVVyEjeBodClRt1GNRdAoDEXNy7jSrYxMNwIXb4Zb1YAAZJhBHRaSXwtIwYHxolv4B76whLPuxvVmdGgwsGHg0Z/BE7YmzfdmeBXrmOA9Mktt5cvQCvLDQfbxvbnHXv7NNQ0gpkcEzm4L1y8CxNmdcUwEQeJdavDvyxbyo2yADO45x1/gJVJkq4XRNdXFvPqYcXGHJ7oDXoD3/kRY+D9A6hC/ODjuBk9eyeC4x9ZPEnKgswZfB5yQYJ0g10mcGGWyY8xrguz+zFDfcm2cEfdCYIyTiM27Z5osJcPKOl0h8iD3a/petvAXPLDS1+CJ3Hqn
  jobs:
    4747fda88b: Ml0Lal
- runs:
    - exitCode: 2
      stderr: |
        No
      trace:
        brotli: G4MKIIzDOBa8MklFuA6lvdTptOo+BXqxseWpE9AUxSzHDpDklkuEy6hLv9ADBgxvN6V0qwV7B/tYjEMZfyAJBqvGA6VzbqwsUJ9SrmqMMQ62YECgSI5/ed4GKcAZWF4PqTiz3kAKrrOLBZxBuZs6SMcGCVOrscZ+MI9uZbRelENjWbdezx2bUtfB5P9Md4rFfCPpWpdeBdbEzpP/GLGZ36JrfN43BlIjqkSr60Bi0iiLugxjrHgdobRBGbdhIxKlDZwZGWt9cb8zXwTub4uFLQbWNQsy7NXQi2GaezB84INrMWS4/vRxcrxpIDa73Ph5GKLqpIys4BjoSqJu4wbL0CqMRMOrpNatjINthBZnjq1qIYAm5gTqMJD+BgqLGReTgX/ixQ7zpLtxvRkcBhhKWHB053RSalKzM8dVEBK8QhVL5cphZe5TP/m0sw/spd+djb/Ykf6zu9J1PSTcPJrlQEQ7pF2s959lS+fN9tnB2bihqT7kXNyTgkfrPLz+iTDwf8hgjl8enrzp7LgnyicpKTjjf9M5YfvoBMjpnI8m3t2oawKyvyDUtyk0zvqjEEB5UN+8d/miK+lX4rg18SQP68S8bOkvuV+lr94TmXMC
  jobs:
    f03c661fc3: un9j9T
- runs:
    - exitCode: 2
      stderr: |
        No
      trace:
        brotli: G4kKIBRKa6VNq1aztsMn6QETrlIBVZafwEDSJ2z8n5pBAQwY/rukYyxfA/cGS63GpT4PkASLU+uFf9Ozde3Sxm+kLzjnMGjBgECRm/7C8w7EwBksb0dsnWGzRQzd1cslzpDvW414aowJtbqo6g/h0b2Cl8t8qGrRbTYLLVquO8z+z3RnWCw2kqVlblRgTeyC6Y8RW/xViK79aV8pxApBYTVu6dkUVU5Nbu6HVMgyILv28rDxKytyXIUzhYx1Pbjfl04C13fHwh0D15zFBPVqFKIwLTwYPvDBvxwyUX76OD3eNBBbWm3NdtjilFEe1JYkzy1scpuwotyvHQqsShZR6TZ26C1jtPhSbFWTAJoYCdSlEP8qgMJi4KIr/BMvdhgb3Uub7aDJI1/CxDGQ0kmpac2+FFdB3JIVqpgqfworc5/6uad9fcNe4V3X8Rc71n9xl+uuh4Qbo5k7Itoh7dK9+SxbOm/YlwZdxw1NjSGV1j0puLUuKOufWAr/hwyOyMvDk7Y37B0Fpz0RP4tZwUH/my4Z3puMSSfRPp5+jlHXLMj+gnDTZNEk64/CAOV+ffv4JMZS1q/FcYHiSR42iXnd3FxKv8pfvWF2vhk=
  jobs:
    4747fda88b: 6Acy7M
- runs:
    - exitCode: 2
      stderr: |
        No
      trace:
        brotli: G6QLYORUZ9NqXR/oQiRl/wloqiuHHMbW5//eNSjAGDN89773W5PG2DgXBfYxwISjjn8gCT82wVNRXRfw9spSXFti7eT5ALuHwAF4g3q3gyO/QdOCA0PKyxLewO+TAZzzHCMiVkeM+Czac68ohKU/RVxMm6YYxEQYUrjc3lDXlG/Xj66hP2KgLkkXZH+L2MxBwbfGsyyi4FAwAznWQl1BO1I5ar5hYSCFJipc963YiGRb1Si8UdCr9rT9PhYCtl7whGafFrGYiGUODKGTtu4Kb+/BX3aYCBcLV3ubxSKRrdpxKwxRQ9s3uSyhrgUKarEVoW9wFU05kgI71GLF0ocFrvgYae0q/qwg5TNCwTko0IQHSRYnhRvJxWy5yePYtNOAOhoAiowBxk0Crcr0MbKKKS5LKzARKD+jKpVP9ORXz++ul/4fuPdFYqEUdwhcyCe/2RfJIsOz3nUYS5Ewxo3LTRmxYwPW5nuolsemLHep+YI3BD3mqpIkUVrv1GlnkvmlO9gwdDMpOw08NMjoTkyS38mIe+8FpfVPZAq3R5pfqeTWTc0BzxxywLmJnxOJ6AY3/T+MeGKPLyfTyWwkxxJmedFlRXYfX455fqJeHuW5Sk5mIRrgqdLpu3N3upKshsY1N0/y0Wj/sv7oSlY11mwkyuK7AA==
  jobs:
    364e316b70: FqS04o
- runs:
    - exitCode: 2
      stderr: |
        No
  jobs:
    364e316b70: 0y_4IL 1Uj2N7 4q_UnZ 87YfTD 9T4iQS EjF4wp GvYXKh KbLJAn NlM5qj OkAdgs PkdQKw UI_RZH UO_rU0 XRu_sM _owZ_z
      fRCtpl gvHdib sVfdDF syGPoo uoVBQq xYhcrZ
    4747fda88b: 6VRR9T 7BucOe 7qm1cs AeVP9W BYhOB4 C3xc26 ChXQUq Gwd_R9 L7Z7gb PmpK4x RVPWEG TiKeY2 UOuN_K YS34Tn YlLhGi
      ZzxBwm agZZ71 eLKWC9 gMCoLK m75fH7 rjO92j t7rM0V u2aA51 uQPcUQ
    caff1875d5: 0y_4IL 1Uj2N7 87YfTD EjF4wp FGs1ak GvYXKh KbLJAn PkdQKw UI_RZH UO_rU0 fRCtpl sVfdDF uoVBQq xYhcrZ
    f03c661fc3: 1rzsRX 7BucOe AeVP9W C3xc26 ChXQUq HODYYG L7Z7gb PmpK4x RVPWEG TiKeY2 UOuN_K YS34Tn ZzxBwm agZZ71 m75fH7
      rjO92j t7rM0V u2aA51 uQPcUQ
