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
  jobs:
    364e316b70: 0e40ws 7igMZw Dko6SI EBGAJI F0a7AR HH98xB ISWzAo OfJPcT PxFLpI QcimuR ReMqed UZ1y-Z XqAzZj ZTVVMd csmFO8
      djDl5R euLCzT lD6G2I lO_gCB npRo5L oV2pGy q2PUJO sK4uma tAwM8t uCj3_a ubdl9R
    4747fda88b: 0vmifG 1rzsRX 3aCkbL 48h0xP 554CIM 5cvurC 64SFx9 6Tn1tV 7BChbG 8fM9_t 9CRG-z ArCwZW B6rfeo Bf3xC5 Dko6SI
      ERzF4K ESZFiT FmxDxm G8jhbG H1z9Ue I3ldmt MEO9N0 NG2eE9 OI44Zz QcimuR Rh8M10 SNIkw8 TKOZM_ TNIqD- U0puVJ UQzA26
      WwjBZR YVlGos Z0Pygm _pyUXz aL_rCQ bM_pRA cpnF-V dY4k1K edbt-y h6zkt2 iwaPE- kigpg1 kmYxVg l2HDSL lD6G2I lKzkER
      m7QxTG mFS12Z ozH1wB ppRNEV qnp5KC rKquh1 usj-al xNLmj-
    caff1875d5: -p0b2J 0e40ws 7igMZw Dko6SI ISWzAo OfJPcT PxFLpI QcimuR ReMqed UZ1y-Z XqAzZj ZTVVMd djDl5R euLCzT lD6G2I
      oV2pGy sK4uma tAwM8t
    f03c661fc3: -jbnzl 0vmifG 3aCkbL 48h0xP 5cvurC 64SFx9 6Tn1tV 7BChbG 7igMZw 8fM9_t 9CRG-z A_urhy ArCwZW B6rfeo Bf3xC5
      Dko6SI ERzF4K ESZFiT Ff11a3 FmxDxm H1z9Ue I3ldmt MEO9N0 NG2eE9 OI44Zz PxFLpI QcimuR ReMqed SNIkw8 TKOZM_ U0puVJ
      UQzA26 VMs-v3 YVlGos Z0Pygm ZTVVMd _BqNxh _pyUXz aL_rCQ aig1t7 bM_pRA dY4k1K euLCzT h6zkt2 iwaPE- kigpg1 kmYxVg
      l2HDSL lD6G2I m7QxTG mFS12Z oV2pGy oVPUgr ozH1wB ppRNEV q2PUJO qnp5KC rKquh1 sK4uma ty7Oai usj-al wyD8pC xNLmj-
      yvDxzi
- runs:
    - exitCode: 2
      stderr: |
        No
  jobs:
    364e316b70: 0y_4IL 1Uj2N7 4q_UnZ 87YfTD GvYXKh KbLJAn NlM5qj OkAdgs PkdQKw UI_RZH UO_rU0 XRu_sM _owZ_z fRCtpl gvHdib
      sVfdDF syGPoo uoVBQq xYhcrZ
    4747fda88b: 6VRR9T 7qm1cs AeVP9W BYhOB4 C3xc26 ChXQUq Gwd_R9 L7Z7gb PmpK4x RVPWEG TiKeY2 UOuN_K YS34Tn YlLhGi ZzxBwm
      agZZ71 eLKWC9 gMCoLK m75fH7 rjO92j t7rM0V u2aA51 uQPcUQ
    caff1875d5: 0y_4IL 1Uj2N7 87YfTD FGs1ak GvYXKh KbLJAn PkdQKw UI_RZH UO_rU0 fRCtpl sVfdDF uoVBQq xYhcrZ
    f03c661fc3: 1rzsRX AeVP9W C3xc26 ChXQUq HODYYG L7Z7gb PmpK4x RVPWEG TiKeY2 UOuN_K YS34Tn ZzxBwm agZZ71 m75fH7 rjO92j
      t7rM0V u2aA51 uQPcUQ
