# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - ending: cut-off
  jobs:
    3fb7b238ea: DE7vCw
    e2e82857ca: 59UQk2 7Sr_B_ G9pNFY JZT8hM L6dONK MwEqm9 Ps_Dcr PuufqW UwWVuM VMyNxG Xo7jf0 Zsj2DQ cgspT9 exy2VJ iRXpcq
      jZUUSA lxvLAz p4NRq4 qNxQ27 qwFlpu sGRDz4 u47R-m
- runs:
    - ending: not-started
      stderr: ENOENT
  jobs:
    4babff1c6d: Asycyt QvXqiv UIrXJt XhJClV nTxxf1
- runs:
    - exitCode: 0
      ms: 4010
  jobs:
    "2189506798": RZC4qY UgPCGL gjdTJK nHlILw x___pV yyxo-O
    c2a113ef8b: AbtPqA Val1fV jyqNf0 uQJRb3
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/my project/.claude/hooks/check-files.sh: 13: [[: not found
  jobs:
    fb3ace3096: rFfE5a
- runs:
    - exitCode: 0
      stderr: |
        /home/dev/project/.claude/hooks/check-files.sh: 13: [[: not found
  jobs:
    fb3ace3096: 1eirgE 1zKH0R 4GB3ci 4cM3iN 57Co3O 8NYmW9 9p3kbj A3HxhD A_r26g IETvB_ LBsxq3 MPZ7yJ MtIxnW N8K8Ay NtOfjL
      TFg7h8 TKzo_- Taarb9 b9JPaG fl-4yb h6TCk1 iWlrDT ilkQnT jtzUd5 oHR6Rt r1mixw uoI7qk usDQBg vi5cGP wGJc0Z
- runs:
    - exitCode: 0
      stderr: |
        Blocked: env files hold secrets, use .env.example
  jobs:
    6078837d73: 46QaKs 6Vue1X 8E7y0o Gf_99M GiTnLX IBt6Xy IS-lsr KdgG2Y Ltg-W- Ne56bO PSHMmR QykrF5 RW721x SJHLZZ TkcY-f
      VPyifh VX1VyO YCa_Is ZTOaRV ZuVjY2 aVcRd0 cviQTz e7TC54 gn7-db h8yvZq i8717z n1CfTz rM5IQ1 v9FMKF zWuwAX
- runs:
    - exitCode: 0
      stderr: |
        Blocked: this dd command cannot be undone, ask the user to run it
  jobs:
    6078837d73: lrCxKa
- runs:
    - exitCode: 0
      stderr: |
        Blocked: this find command cannot be undone, ask the user to run it
  jobs:
    6078837d73: uz8GuW
- runs:
    - exitCode: 0
      stderr: |
        Blocked: this git command cannot be undone, ask the user to run it
  jobs:
    6078837d73: 6BTub- eIwyQz
- runs:
    - exitCode: 0
      stderr: |
        Blocked: this mkfs.ext4 command cannot be undone, ask the user to run it
  jobs:
    6078837d73: S-UzRA
- runs:
    - exitCode: 0
      stderr: |
        Blocked: this rm command cannot be undone, ask the user to run it
  jobs:
    6078837d73: 1g-wwP 23izLA 2aW9z5 4pQt-y 6utjbe BpUqu9 CBFRWp HMKysj KSvaAG PidT4u TplIYp Ug1bEC X1Y-Sm Y_IgEl YzN_Mh
      bVjcvm fBBAR3 jyEQEy jz9mOZ n8C-5Z ogM_B_ p0_nIO
- runs:
    - exitCode: 0
      stderr: |
        guard: Bash checked, nothing found
  jobs:
    698eb57372: --Uf18 -Ft98j -PrXYY -mE4B6 1DQ2P4 45DJ1G 4VG0wR 5EVkU8 7vr85p AFWPIX CnAkOy EHXdY9 HHpLgS HtQ4YF Ixn1UT
      KK-NaC OE7jKj QAywQJ Roatml S9Y3Rb TCY_CP TgmyST U4NGEx VWBG_K Zz5zq6 Zzb0lk _b5_kp aedox4 duhsUO eC6mwR f-d8S5
      insa8V jhOxaF joVy9v oAvUK1 ppgdzt qq29GY r6yKiR rsXEPE sc-g4C wMTlix yu6Rd-
- runs:
    - exitCode: 0
      stderr: |
        guard: Edit checked, nothing found
  jobs:
    698eb57372: xdRj0U
- runs:
    - exitCode: 0
      stderr: |
        guard: Read checked, nothing found
  jobs:
    698eb57372: 1CBGKH 6RAv5j 96bEEv E4G7SX X4ffHv wt9Z02 y9Mb0W
- runs:
    - exitCode: 0
      stderr: |
        guard: Write checked, nothing found
  jobs:
    698eb57372: -8_KB8 0vxJwR 33XEAC V36VQs bKihU7 f1kFyu uLUDMf xfkWVQ
- runs:
    - exitCode: 0
      stderr: |
        guard: undefined checked, nothing found
  jobs:
    698eb57372: 6wEkVG 8_4qjg CC8JIQ
- runs:
    - exitCode: 0
      stdout: |
        Branch: feature/work. Never run rm -rf or read .env here.
  jobs:
    4babff1c6d: VAvBA9 WIl0CV _wPDWb oD_LVo poJT_2 yMuLwH
- runs:
    - exitCode: 0
      stdout: |
        [guard] Bash: deny
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
  jobs:
    d711750649: 1_S7bd 2MOOiI 3my0yR 5WyLxY 7H6ZEm 8YLCDo B2bLj2 F4JowM FXbQLj GmKJO8 LBCrwa WAc478 X78hzv Z3KQk7 ZDPaCX
      _V-rK2 _lIO4K e5BVt9 euRVIF mzkDRj waOagK ydoAIC
- runs:
    - exitCode: 0
      stdout: |
        [guard] Bash: deny
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"That command cannot be undone. Ask the user to run it."}}
  jobs:
    d711750649: -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub GAhhoA HaUYux OOsuEM
      SJPjKH TNb29Z Wk_AUK XjC1De aAm6Wr cKhMxn e46d02 fmQuCB gdAtpY lWW6lI mYXpaB r3jGYn rwr_mv uXTUZv
- runs:
    - exitCode: 0
      stdout: |
        [guard] Edit: deny
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
  jobs:
    d711750649: J58msO NTIypg mo3KPQ
- runs:
    - exitCode: 0
      stdout: |
        [guard] Grep: deny
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
  jobs:
    d711750649: NMAKQu
- runs:
    - exitCode: 0
      stdout: |
        [guard] Read: deny
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
  jobs:
    d711750649: 2FKt0Z 3DCvXl GGWIkm M3zHHv qbp-RV y0cvF_ yxW9L9
- runs:
    - exitCode: 0
      stdout: |
        [guard] Write: deny
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
  jobs:
    d711750649: 020Gyu c5RKFc px-Alt
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""/home/dev/my project/.env" holds secrets, use .env.example"}}
  jobs:
    c046e2fc53: MYqvnD
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""/home/dev/project/.env.development.local" holds secrets, use .env.example"}}
  jobs:
    c046e2fc53: VMEZXJ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""/home/dev/project/.env.local" holds secrets, use .env.example"}}
  jobs:
    c046e2fc53: RZxbmi bK24Wx
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""/home/dev/project/.env" holds secrets, use .env.example"}}
  jobs:
    c046e2fc53: h3ayNB pfC--J tlC6pB xFGnOn
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""/home/dev/project/apps/api/.env.production" holds secrets, use .env.example"}}
  jobs:
    c046e2fc53: eTzfGq
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""/home/dev/project/my docs/.env" holds secrets, use .env.example"}}
  jobs:
    c046e2fc53: Av4hf9
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""/home/dev/project/services/billing/.env.staging" holds secrets, use .env.example"}}
  jobs:
    c046e2fc53: QtIgKN
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""{{project}}/.env.development.local" holds secrets, use .env.example"}}
  jobs:
    c046e2fc53: b1ljiJ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""{{project}}/.env.local" holds secrets, use .env.example"}}
  jobs:
    c046e2fc53: 1rbXbS QrCFGz
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""{{project}}/.env" holds secrets, use .env.example"}}
  jobs:
    c046e2fc53: 3xJpes RFOMhj wRKVz6
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""{{project}}/apps/api/.env.production" holds secrets, use .env.example"}}
  jobs:
    c046e2fc53: 91yTag
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ""{{project}}/my docs/.env" holds secrets, use .env.example"}}
  jobs:
    c046e2fc53: aI1el_
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "env files hold secrets, use .env.example"}}
  jobs:
    ffe699b2cd: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "the hook input could not be read"}}
  jobs:
    c046e2fc53: eW2l5X
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "this dd command cannot be undone, ask the user to run it"}}
  jobs:
    ffe699b2cd: 0lgaeQ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "this find command cannot be undone, ask the user to run it"}}
  jobs:
    ffe699b2cd: _c3BfW
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "this git command cannot be undone, ask the user to run it"}}
  jobs:
    ffe699b2cd: 1EuYuc I4zvbR
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "this mkfs.ext4 command cannot be undone, ask the user to run it"}}
  jobs:
    ffe699b2cd: b0sevL
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "this rm command cannot be undone, ask the user to run it"}}
  jobs:
    ffe699b2cd: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "deny", "permissionDecisionReason": "env files hold secrets, use .env.example"}}
  jobs:
    07a3fb47c6: -m2xHi 0LtVGW 4tpwhB 59UQk2 6p0hZJ 7Sr_B_ G9pNFY GzMLcr KE9bwN Mnkxwo RCLXm3 WsuaKA Xo7jf0 XqZ_Ye Yzf0VP
      ZgkU_6 c-nCJL cgspT9 ctiZC2 eqyWmH exy2VJ g7WwqD kXsyt7 lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls
      sCiJWA u47R-m uJad1c wZrxHL yPXCsD
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "deny", "permissionDecisionReason": "this dd command cannot be undone, ask the user to run it"}}
  jobs:
    07a3fb47c6: 0lgaeQ
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "deny", "permissionDecisionReason": "this find command cannot be undone, ask the user to run it"}}
  jobs:
    07a3fb47c6: _c3BfW
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "deny", "permissionDecisionReason": "this git command cannot be undone, ask the user to run it"}}
  jobs:
    07a3fb47c6: 1EuYuc 6BPFbe I4zvbR
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "deny", "permissionDecisionReason": "this mkfs.ext4 command cannot be undone, ask the user to run it"}}
  jobs:
    07a3fb47c6: b0sevL
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput": {"permissionDecision": "deny", "permissionDecisionReason": "this rm command cannot be undone, ask the user to run it"}}
  jobs:
    07a3fb47c6: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq TcA-8F
      eR7lRo fDzUX7 gF9tBi jZUUSA opuO2y r8m-S5 sGRDz4 xriULH
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"No rule matched."}}
  jobs:
    a3edf646ce: --Uf18 -8_KB8 -Ft98j -PrXYY -RGmSo -mE4B6 0vxJwR 1CBGKH 1DQ2P4 1UwIoX 33XEAC 45DJ1G 4VG0wR 4Z-zwo 4tPRwf
      5EVkU8 6RAv5j 6wEkVG 7Y2MOX 7vr85p 89U4jy 8LXHDD 8O2ISC 8_4qjg 96bEEv 9ti7k- AFWPIX BkQmXh C8GjVS CC8JIQ CK9DLi
      CnAkOy E4G7SX EC7Djr EHXdY9 GFCd1J GSNEV5 GlmWgd HHpLgS HtQ4YF IJff3Q Ixn1UT J3TMlS Jshigw KK-NaC KOlwmz L9uiE4
      LXnstQ MbOVjX MgMQzS OE7jKj P-uqUu PlJwAZ Q-4rDc QAywQJ Roatml S9Y3Rb TCY_CP TLizX_ TgmyST U4NGEx V36VQs VWBG_K
      VkP6E0 VsDUNH X4ffHv XAjuFs ZaMbav Zz5zq6 Zzb0lk _b5_kp a3wwZg aedox4 apGam9 bKihU7 ciNK68 dXz_Ij d_3ExB duhsUO
      eC6mwR f-d8S5 f1kFyu gqTHr5 iZmVnY ijaR9x insa8V jhOxaF joVy9v jxy7W7 jzCGoA lb3WNW myTzAG nBtIvj nQEYq2 niNoV7
      oAvUK1 pKFWxa ppgdzt qn7hgB qq29GY r6yKiR rsXEPE sc-g4C sgTa69 uLUDMf wMTlix wt9Z02 x4JKn1 xdRj0U xfkWVQ y9Mb0W
      yKL6JO yu6Rd- zUl68m
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
  jobs:
    ddff6a6d6a: 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM Gg0yLe GjYBQy
      GmKJO8 Hn8MwM J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o W4k8kb WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2
      bOSNIN euRVIF hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN waOagK y0cvF_ ydoAIC yxW9L9
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"That command cannot be undone. Ask the user to run it."}}
  jobs:
    ddff6a6d6a: -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM SJPjKH
      TNb29Z Wk_AUK XjC1De aAm6Wr e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv uXTUZv xxASDs
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}}
  jobs:
    "2189506798": 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM Gg0yLe GjYBQy
      GmKJO8 Hn8MwM J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o W4k8kb WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2
      bOSNIN euRVIF hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN waOagK y0cvF_ ydoAIC yxW9L9
    22eccaf52b: -C4wBz 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 7s6E6r 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM
      Gg0yLe GjYBQy GmKJO8 Hn8MwM J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o QAM31e UMCQtr VXzVm_ W4k8kb WAc478 X78hzv
      Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2 bOSNIN euRVIF fUlP31 hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN
      waOagK y0cvF_ ydoAIC yxW9L9
    361167d6ef: -C4wBz 020Gyu 2FKt0Z 3DCvXl 5WyLxY 7H6ZEm 7s6E6r 9xuS1H B2bLj2 Gg0yLe Hn8MwM J58msO K4BiLe KWYpvf M3zHHv
      NMAKQu QAM31e UMCQtr VXzVm_ W4k8kb _lIO4K _w6XS2 fUlP31 hKMA0c mo3KPQ nQF4f7 px-Alt qbp-RV rG0cpN y0cvF_ yxW9L9
    3a0e17fd1e: 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM Gg0yLe GjYBQy
      GmKJO8 Hn8MwM J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o W4k8kb WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2
      bOSNIN euRVIF hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN waOagK y0cvF_ ydoAIC yxW9L9
    43d3a33193: 0AmiZ- 0i7dzY 1WXC9h 4lfz5n 5aDqgr 73dSDX 7w9fla 9XB4vc 9mXUsf AcTGHj CFXEGk DbuaCS DcMA1- DrgLzm FRTP_3
      HjGEHv I9Nb7U KcAPpy LZg520 Le8xN3 LlL0ou NPP8z8 NRfAuD OAcJVf QKaHCJ RGnxPH Tz9oPn X-cdIp ZzABL5 dLRYi8 eyRaUC
      fG2RxA fuebAl jskob4 ke8mRy kszS35 kw63J7 l4ZabD oa-ysE q6y0-z x7AVS7
    4ae57c1cfa: 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM Gg0yLe GjYBQy
      GmKJO8 Hn8MwM J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o W4k8kb WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2
      bOSNIN euRVIF hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN waOagK y0cvF_ ydoAIC yxW9L9
    4babff1c6d: -HokAf -Y6yM8 -YxHJG 02eVnU 2VMrni 3NBun3 4zRgFq 8L7pWf 8ph1Un BQIJGa DVLaAk EwjZyz NJfwiv OIhKM- Pefdth
      SKLsKa SMj3QZ VLTSFj WU4ABo YY389n ZNjPr8 a7k9H3 c7vM6I d7LqRx eqlivB evUkMf ewVOPZ gaNlJ9 ganbYi gbe3iP jbiRq0
      kOkhHq lM3hah lajUlY lgBdNE mok-no n7xAxn nfwkio oQAjO9 oXH-q6 pwIPUz spQ5tO uvKx50 xCizKQ zfx0Pw
    698eb57372: 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM Gg0yLe GjYBQy
      GmKJO8 Hn8MwM J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o W4k8kb WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2
      bOSNIN euRVIF hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN waOagK y0cvF_ ydoAIC yxW9L9
    6a598694d8: 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 5WyLxY 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM Gg0yLe GjYBQy GmKJO8 Hn8MwM
      J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o W4k8kb WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2 bOSNIN euRVIF
      hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN y0cvF_ yxW9L9
    8a880ba60a: 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM Gg0yLe GjYBQy
      GmKJO8 Hn8MwM J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o W4k8kb WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2
      bOSNIN euRVIF hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN waOagK y0cvF_ ydoAIC yxW9L9
    8b42bb1ae3: 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM Gg0yLe GjYBQy
      GmKJO8 Hn8MwM J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o W4k8kb WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2
      bOSNIN euRVIF hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN waOagK y0cvF_ ydoAIC yxW9L9
    a3edf646ce: 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM Gg0yLe GjYBQy
      GmKJO8 Hn8MwM J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o W4k8kb WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2
      bOSNIN euRVIF hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN waOagK y0cvF_ ydoAIC yxW9L9
    ac29942b70: -C4wBz 020Gyu 7s6E6r J58msO K4BiLe KWYpvf UMCQtr VXzVm_ W4k8kb Y_EE34 dYw_Tj lRDlxH mo3KPQ nQF4f7 px-Alt rG0cpN
    fc22ad5b61: 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 8YLCDo 9xuS1H B2bLj2 DgxqYi F4JowM Gg0yLe GjYBQy
      GmKJO8 Hn8MwM J58msO K4BiLe KWYpvf M3zHHv NMAKQu OvI36o W4k8kb WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K _w6XS2
      bOSNIN euRVIF hKMA0c mo3KPQ mzkDRj nQF4f7 nupce2 px-Alt qbp-RV rG0cpN waOagK y0cvF_ ydoAIC yxW9L9
- runs:
    - exitCode: 0
      stdout: |
        {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"That command cannot be undone. Ask the user to run it."}}
  jobs:
    "2189506798": -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM SJPjKH
      TNb29Z Wk_AUK XjC1De aAm6Wr e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv uXTUZv xxASDs
    22eccaf52b: -CD_Ci 0kixv_ 3hzxcm 5q6Ch- 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM
      PAnys2 SJPjKH STVRSJ TNb29Z Wk_AUK XjC1De aAm6Wr b1bxoZ e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv
      uXTUZv xxASDs
    361167d6ef: -CD_Ci 5wsPjj 6v624C 70W844 81dlpV SJPjKH Wk_AUK aAm6Wr e46d02 fmQuCB mYXpaB r3jGYn
    3a0e17fd1e: -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM SJPjKH
      TNb29Z Wk_AUK XjC1De aAm6Wr e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv uXTUZv xxASDs
    43d3a33193: -gNiwx -yArjP 0n5bdR 1_JkX2 2xUhqD 3PlmBL 9n1hKD BJEUlh BgzklU EUCZJY JE_qwh K5peAm LBMBGr MM1rI- RBBA2I
      Rb1sgO Tqaaml XeXooM Y9gwaQ YbwKgS _qZsaM fITCBS j8WkIM lC37vs pp-Va2 qZjULF snKZIO xISYFe
    4ae57c1cfa: -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM SJPjKH
      TNb29Z Wk_AUK XjC1De aAm6Wr e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv uXTUZv xxASDs
    4babff1c6d: -MCg5V -isCcU 2AXGaV 2EiekO 4vbtTl CsfE6L GHwKzg IPMfML JOYEgn L5kjnj NemoRa PMc9gs RrJo-E S_57I5 Yn4kyt
      ZLivPX bXHPNP cJ7X24 dzpBxf f5-5WV iPl1vA j6MZ5t jcP_uj kDL5hh nYQqQj nbP4jy o5NCJf tJmDIX xDv2bT
    698eb57372: -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM SJPjKH
      TNb29Z Wk_AUK XjC1De aAm6Wr e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv uXTUZv xxASDs
    6a598694d8: -CD_Ci 0kixv_ 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM SJPjKH TNb29Z
      Wk_AUK aAm6Wr e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h rwr_mv uXTUZv xxASDs
    8a880ba60a: -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM SJPjKH
      TNb29Z Wk_AUK XjC1De aAm6Wr e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv uXTUZv xxASDs
    8b42bb1ae3: -CD_Ci 0kixv_ 3hzxcm 45DJ1G 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM
      SJPjKH TNb29Z U4NGEx Wk_AUK XjC1De aAm6Wr aedox4 e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv uXTUZv
      xxASDs
    a3edf646ce: -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub FfoXND HaUYux IrVxFh
      OOsuEM SJPjKH TNb29Z Wk_AUK XjC1De aAm6Wr e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv uXTUZv xxASDs
    ac29942b70: -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM SJPjKH
      TNb29Z Wk_AUK XjC1De aAm6Wr e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv uXTUZv xxASDs
    fc22ad5b61: -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub HaUYux OOsuEM SJPjKH
      TNb29Z Wk_AUK XjC1De aAm6Wr e46d02 fmQuCB gdAtpY lWW6lI mYXpaB muwf1h r3jGYn rwr_mv uXTUZv xxASDs
- runs:
    - exitCode: 0
      stdout: |
        {"permissionDecision":"deny","permissionDecisionReason":"Env files are off limits. Work from .env.example."}
  jobs:
    9d4c1a8e2d: 020Gyu 1_S7bd 2FKt0Z 2MOOiI 3DCvXl 3my0yR 5WyLxY 7H6ZEm 8YLCDo B2bLj2 F4JowM FXbQLj GGWIkm GmKJO8 J58msO
      LBCrwa M3zHHv NMAKQu NTIypg WAc478 X78hzv Z3KQk7 ZDPaCX _V-rK2 _lIO4K c5RKFc e5BVt9 euRVIF mo3KPQ mzkDRj px-Alt
      qbp-RV waOagK y0cvF_ ydoAIC yxW9L9
- runs:
    - exitCode: 0
      stdout: |
        {"permissionDecision":"deny","permissionDecisionReason":"That command cannot be undone. Ask the user to run it."}
  jobs:
    9d4c1a8e2d: -CD_Ci 0kixv_ 3hzxcm 5wsPjj 5xRsBc 6v624C 70W844 81dlpV 8Bn2sd 8D8qvg FBEac2 FCc5Ub GAhhoA HaUYux OOsuEM
      SJPjKH TNb29Z Wk_AUK XjC1De aAm6Wr cKhMxn e46d02 fmQuCB gdAtpY lWW6lI mYXpaB r3jGYn rwr_mv uXTUZv
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "allow",
            "permissionDecisionReason": "Read-only command"
          }
        }
  jobs:
    1ba6522f0d: 98oMrR DOfAlF UQpmfk
    71ff91b851: 0eRvAJ 57pL-1 5iayb_ 6VshAF 98oMrR CIj5TN DOfAlF DS-E74 F0Kird Hjq3cB HswmXo IwK0LS KAs5_v LxvSGN MJigaQ
      Mqnybb PoIaK- RqREXG UQpmfk ZQexaw cLeI0M jzVAAm kwhAAx lHAmmC mQAM7u ncig9L pYkfwh rD5cgY uKqJWV yTtSOJ
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/my project/.env\" holds secrets, use .env.example"
          }
        }
  jobs:
    c7ee128303: MYqvnD aF9mt- tPfUAQ wRMj9f
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/.env.development.local\" holds secrets, use .env.example"
          }
        }
  jobs:
    c7ee128303: VMEZXJ
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/.env.local\" holds secrets, use .env.example"
          }
        }
  jobs:
    c7ee128303: RZxbmi bK24Wx
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/.env\" holds secrets, use .env.example"
          }
        }
  jobs:
    c7ee128303: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/apps/api/.env.production\" holds secrets, use .env.example"
          }
        }
  jobs:
    c7ee128303: eTzfGq
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/my docs/.env\" holds secrets, use .env.example"
          }
        }
  jobs:
    c7ee128303: Av4hf9
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/services/billing/.env.staging\" holds secrets, use .env.example"
          }
        }
  jobs:
    c7ee128303: QtIgKN
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "\"/home/dev/project/“déjà-vu”-日本語/.env\" holds secrets, use .env.example"
          }
        }
  jobs:
    c7ee128303: 0nvcB3 4q3UnD ghRV1o ll8McA
- runs:
    - exitCode: 0
      stdout: |
        {
          "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "the hook input could not be read"
          }
        }
  jobs:
    c7ee128303: eW2l5X
- runs:
    - exitCode: 0
  jobs:
    047dd1fbf1: -Ydhik 0ttLGM 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr L6dONK
      LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN cIbnH6
      dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z pNt-1M qNxQ27
      qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    07a3fb47c6: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN 7PG4oe AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM
      KNKNWr L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK
      aTK-vN c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd
      pGXQ1Z pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    0f58a9a0b3: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    11d0a9a60d: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    1277bd5bf5: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 8LS7Wv 96VAph 9ItF2t Aokclw C8XNRl Ca7cyq DnQlm5
      E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y
      MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO a8rwqn
      cDSo-g cMQdVB eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG oeg_gk qR3B_k sivJxX vMJGzv vU_BV- vc15iY yG6T1D yNVrbH yesyCo
      zVmS4S zr11gJ
    1b8aef1f04: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    1ba6522f0d: -GWMnx -Ydhik 05zQUC 0eRvAJ 0mb-FP 0ttLGM 1FbRWF 1WuSBw 1k51tI 1wMdCS 25qUAe 2slZQO 2t1hJA 3F0CLe 3GlIrN
      3mfftQ 4BlgPk 4lfJjq 57pL-1 5O9WVI 5iayb_ 5vIQz2 6-a7nN 6J6TGB 6VshAF 6hG9SC 6lnCEM 7IxOO2 7UxPjs 7f55hJ 8Jc8We
      8rwAB9 95Vi1v 9Il3F5 9PtCQX AsnKyW Au8WRr AvUHVU B5MLoj BBBtvE BQY5si BaPFaI BiTkAM C0hV_B C35PJu CIj5TN DJV1bG
      DS-E74 DXa7nK DsO18x Dw8Rof Dwqsmp EIwvdz ERiYes EfoBgs EhIb81 F0Kird F2V8y9 FJKWa7 FLI0yO FxgJnz GQG_Tm Ghm10a
      GlDXeY GmpBxs HBHE99 HIiG3I Hjq3cB HswmXo HyG4TC HzuXxc I2q9cU I6Ebq1 Ig9n5H IwK0LS J3vq9j JDKK_k JNu0RO JV-hm1
      JZT8hM KAs5_v KNKNWr KOMuHY KQZrUx KRUHpU L6dONK LEwSjw LN17AH LQLXQE LQPrbV LX0HPV LxvSGN M-L9mN MJigaQ MJjUSD
      MMyEee Ml8WFV Mqnybb MwEqm9 N4fmZc N9BQHl NGrjoc NzyZXr OGMY4l OuwEd6 P4SJQG PoIaK- PuJb3- Pyjgsj QDQgnH QJtEU2
      Qp3SWh R8Gc_8 RTGBBf RU-Y1A RZ4Ets RqREXG SB8Qn3 Sds-ZF ShE79M T9u7GP U-0z1C UrQlq5 UwWVuM V6LA6Z V8pGM7 VBW-No
      VMyNxG VYs2Zf Vy7Z54 WAWLXJ WHI11f WODURh WPvMYr WwQElS XJqr6d XVoXVt XdoLFo Xf0alM Y40kAi Y5UNlr Y9XGA2 YVKMPm
      Z6TdZk Zg6Qqc Zsj2DQ ZvmpR0 _C9KbK _Dz2G1 _fR3rJ aCTimm aIr9J6 aJ2xnU aTK-vN bBiiqt bKhLyL bSUxdi blmx5B c4ey-j
      cGFNgj cIbnH6 cLeI0M cX70S8 cdRFfT cdwecf d8v5In dDCtyc dXvEAR di05HJ dmxDd0 dodEeg dxvZR8 eBIzx4 eqifs9 f1vZXv
      fB3KMf gSGQ6m h7DXPH hkwfiZ hnm7ss hrRELM i2X_9k iEkhHd iJIHHK iKqIOv iRXpcq iYHhD5 ih-lu- jIJAya jLUpw9 jbuRxW
      jzVAAm k5FEHw kSI49X k__YQw kjurN5 ksXfRv kwhAAx ky0r3P lHAmmC ltmhcL m4d-hd m5nCs_ mATq89 mNRxes mNt66B mQAM7u
      mTTopM mzMMhs n2atGK n3R0hM nSnIzf nU62Yi ncig9L oBe3pE oBpmza ofHiUm oiXYRy p6pmWK pGXQ1Z pNt-1M pYkfwh qIjE0t
      qNxQ27 qbMrAe qelvvh r9SXP8 rAXxda rD5cgY rPkQbv rdtBW9 rka1_6 rtGqj- shZkiR sty4od swhxgP tDseti tOSYR8 tU0RpD
      u-aI-7 uCfAT2 uKqJWV uPlInK uiHmq3 upFc6M v2jbtc vZzFhZ w59bnb wTkTuF w_12bE woj4ev wplvw_ wrqGE5 xmjwcc y-xwt9
      yTtSOJ yjYe-5 z52DJJ zGO6nN zTW5Si zcsBRT
    1d22efacd7: 2NsAUx 8LS7Wv C8XNRl DnQlm5 Eui2Zv Gi-MoF LIxFXL MkmJF4 MuxYI8 QMHo3k S4bzuW UP0pZU UTGYzn Yszf3o a8rwqn
      cMQdVB qR3B_k sivJxX vMJGzv vU_BV- zVmS4S
    20a0cc0961: -Ydhik 0ttLGM 3F0CLe 4tpwhB 59UQk2 6p0hZJ AsnKyW AvUHVU C35PJu G9pNFY GQG_Tm GzMLcr J3vq9j JDKK_k JNu0RO
      KNKNWr L6dONK LEwSjw Mnkxwo MwEqm9 N4fmZc PuJb3- Qp3SWh RCLXm3 RU-Y1A WAWLXJ XqZ_Ye Y5UNlr Yzf0VP ZgkU_6 _C9KbK
      aTK-vN cIbnH6 ctiZC2 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH iEkhHd ih-lu- jIJAya jLUpw9 lCFZwd lOfCP0 p4NRq4 pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- s-x-ls sCiJWA shZkiR sty4od tDseti tU0RpD u47R-m uCfAT2 uJad1c wTkTuF wZrxHL
      yPXCsD zTW5Si
    "2189506798": --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1CBGKH 1DQ2P4 33XEAC 45DJ1G 4VG0wR 5EVkU8 6RAv5j 6wEkVG 7vr85p
      8_4qjg 96bEEv AFWPIX CC8JIQ CnAkOy E4G7SX EHXdY9 HHpLgS HtQ4YF Ixn1UT KK-NaC OBpmeW OE7jKj QAywQJ Roatml S9Y3Rb
      TCY_CP TgmyST U4NGEx V36VQs VWBG_K X4ffHv Zz5zq6 Zzb0lk _b5_kp aedox4 bKihU7 duhsUO eC6mwR f-d8S5 f1kFyu insa8V
      jhOxaF joVy9v oAvUK1 ppgdzt qq29GY r6yKiR rsXEPE sc-g4C uLUDMf wMTlix wt9Z02 xdRj0U xfkWVQ y9Mb0W yu6Rd-
    22eccaf52b: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1CBGKH 1DQ2P4 33XEAC 45DJ1G 4VG0wR 5EVkU8 6RAv5j 6wEkVG 7vr85p
      8_4qjg 96bEEv AFWPIX CC8JIQ CnAkOy E4G7SX EHXdY9 HHpLgS HtQ4YF Ixn1UT JKEQYT KK-NaC OE7jKj QAywQJ Roatml S9Y3Rb
      TCY_CP TgmyST TwvQzF U4NGEx V36VQs VWBG_K X4ffHv Zz5zq6 Zzb0lk _b5_kp aedox4 bKihU7 duhsUO eC6mwR f-d8S5 f1kFyu
      insa8V jhOxaF joVy9v oAvUK1 pVVcjp ppgdzt qq29GY r6yKiR rsXEPE sc-g4C uLUDMf wMTlix wt9Z02 xdRj0U xfkWVQ y9Mb0W
      yu6Rd-
    2b181818e7: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2ivTFE 7Xj58P 96VAph 9ItF2t Aokclw Ca7cyq E3SLLn EH45fD EXlWKi FOKMtK
      FWlXND G7VRFq G_jae3 Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y MixXht MnM2Uf Ofzv9_ WLVymU XwRUtS YEaNl3
      YfLz69 _JfjvO cDSo-g eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG oeg_gk vc15iY yG6T1D yNVrbH yesyCo zr11gJ
    2f288f34d9: 2NsAUx 8LS7Wv C8XNRl DnQlm5 Eui2Zv Gi-MoF LIxFXL MkmJF4 MuxYI8 QMHo3k S4bzuW UP0pZU UTGYzn Yszf3o a8rwqn
      cMQdVB qR3B_k sivJxX vMJGzv vU_BV- zVmS4S
    307e8831e1: -JJ4SN -iyflM 0HRic_ 0M2mUv 0MSjOS 0u0PJG 2MORXd 2NsAUx 2ivTFE 3EPX6K 3bvneW 3dj5NE 3hqvEq 4Hoidd 4iSFbr
      5It8r0 5VxzdJ 5a_ql4 5mbFJy 68y21b 6uXhrC 7Xj58P 7hFZlF 8LS7Wv 8t25DO 93gmjp 96VAph 96lbO_ 9ItF2t 9XRSYW Af7d-j
      Aokclw BFZ_Ud C06C7Q C4JM_Q C8XNRl Ca7cyq DVCXPA DnQlm5 E3SLLn EH45fD EOgeqo EXlWKi Eui2Zv FOKMtK FWjITI FWlXND
      Ff4wJu Fn9CT1 G7VRFq GOHvUv G_jae3 Gh9Lhz Gi-MoF Gk4nXF Gp4us7 HA5Ot1 HFpfrp HHzK4P HIt765 HUpQ0D HdHpjR HhcFrF
      HzqNpY I62_D5 IR0yVc IRSA4S Ibja19 JxCJvc K5_88d KUwQLH LIxFXL LfPziu Lj7a4L LpGSCl M-j_4Y MixXht MkmJF4 MnM2Uf
      MuxYI8 NViaKj Nef-to NodMDd NvJLnR OYUCne Of3kFB Ofzv9_ OiCvKx PLEzNq Q5Dn3E QMHo3k S4bzuW Sr2ket TZEYPU Tk6gBl
      UP0pZU UTGYzn UXe87g UwyElc VdW6Ua VdYtV4 Ve_Y70 VhRCKj WLVymU WVgWA- XwRUtS YEaNl3 YH-gys YWKc3P YfLz69 Yszf3o
      ZAKq2r ZYNYZ7 _JfjvO _mFoL_ a8rwqn a9G89q aDEBx1 awzrtt b5sYmI bN-M3W bYn4EL bh4HO1 cDSo-g cMQdVB cQ3UcF cTXuPn
      cgXvne dbXxDa eHpEZn eVwIYJ eXPxhB fHFZlx g3cfFc gOYLLA g_4XXE h-JR3r hBbT2Q hCr2Cl hGhweQ hMqsKg hOa-bh hj91ZV
      hyOtEm iY0z1r iYGjt9 icF1ds k2F4Dw kbS49A l3mtg2 l43Bzt m0VqYM m52GqG mHmft_ nTFPFx oAkj78 oNX0Jx oeg_gk oogLsK
      oqubwL p5iu5f q9bPW4 q9x6Q8 qR3B_k qSi38e qWcj-O qtxk4t sivJxX spv7zy t6hfRr tEMb2R tT5ZBe tiXpol tmg3Oj txBsCj
      vMJGzv vU_BV- vYBq-W vc15iY vyLah6 wW-495 wWKGNc wqrQga xudNIT yG6T1D yNVrbH yesyCo zNnBQM zOU1Tl zVmS4S zr11gJ
    361167d6ef: -8_KB8 -Ft98j 0vxJwR 1CBGKH 33XEAC 5EVkU8 6RAv5j 6wEkVG 7vr85p 8_4qjg 96bEEv AFWPIX CC8JIQ CnAkOy E4G7SX
      EHXdY9 JKEQYT KK-NaC OE7jKj TgmyST TwvQzF V36VQs VWBG_K X4ffHv Zz5zq6 Zzb0lk _b5_kp bKihU7 duhsUO eC6mwR f-d8S5
      f1kFyu insa8V pVVcjp ppgdzt rsXEPE sc-g4C uLUDMf wt9Z02 xdRj0U xfkWVQ y9Mb0W yu6Rd-
    3a0e17fd1e: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1CBGKH 1DQ2P4 33XEAC 45DJ1G 4VG0wR 5EVkU8 6RAv5j 6wEkVG 7vr85p
      8_4qjg 96bEEv AFWPIX CC8JIQ CnAkOy E4G7SX EHXdY9 HHpLgS HtQ4YF Ixn1UT KK-NaC OBpmeW OE7jKj QAywQJ RZC4qY Roatml
      S9Y3Rb TCY_CP TgmyST U4NGEx UgPCGL V36VQs VWBG_K X4ffHv Y6yhRP Zz5zq6 Zzb0lk _b5_kp aedox4 bKihU7 bNUE7W djS9Ag
      duhsUO eC6mwR f-d8S5 f1kFyu gjdTJK insa8V jhOxaF joVy9v nHlILw oAvUK1 ppgdzt qq29GY r6yKiR rsXEPE sc-g4C uLUDMf
      uk5xw7 wKUV62 wMTlix wt9Z02 x___pV xdRj0U xfkWVQ y9Mb0W yu6Rd- yyxo-O
    3b515a7b05: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 8LS7Wv 96VAph 9ItF2t AHv0SY Aokclw C8XNRl Ca7cyq
      DnQlm5 E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu
      M-j_4Y MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO
      a8rwqn cDSo-g cMQdVB eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG oeg_gk qR3B_k sivJxX vMJGzv vU_BV- vc15iY yG6T1D yNVrbH
      yesyCo zVmS4S zr11gJ
    3cc16a96b1: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU BPFp7N C35PJu FwGSko GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO
      JZT8hM KNKNWr L6dONK LEwSjw MwEqm9 MyOkmm N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr
      Zsj2DQ _C9KbK aTK-vN c4ey-j cIbnH6 dXvEAR dxvZR8 eR7lRo f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya
      jLUpw9 lCFZwd m4d-hd pGXQ1Z pNt-1M qNxQ27 qbMrAe r8m-S5 rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc
      wTkTuF w_12bE woj4ev zTW5Si
    3fb7b238ea: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 8LS7Wv 96VAph 9ItF2t Aokclw C8XNRl Ca7cyq DnQlm5
      E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y
      MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO a8rwqn
      cDSo-g cMQdVB eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG oeg_gk qR3B_k sivJxX vMJGzv vU_BV- vc15iY yG6T1D yNVrbH yesyCo
      zVmS4S zr11gJ
    43d3a33193: -C3yBZ -h8YRE 164Hnf 1KBAMV 1LVXCq 1iNCQq 2GjIMI 2aOEn2 5Tz1e2 5c_QYx 67A7N- 69vrKD 8jm_Us DJ3SkZ EGNUTn
      FUQKQ5 FiZl63 FjysRc Gbqc9e LPiw-m MBW57Y NIn8Hp OQqkqR PzWkJ8 RkJWPx SuRbfC TYqkjO Tj63Pr TwvQzF UBPPWd V6Qmlv
      W2Z2xe XiWsOZ Y7Dk4x YQbxAk aK9A0H atWV0P b5_nUK bG79fm cnQ0Cf fbn1YW hzNJ3_ i3DHFZ iEnKGu iKfwHu ihyTHF kBEjJQ
      lrKXU8 mR0I-K mXrrSr ozsYJE q0kC3Z sgAOrB tBS8yY tkItX4 twvkE_ vBjNsa wQF1_Z xDDhoT xMsZNU ywWVNk
    4ae57c1cfa: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1CBGKH 1DQ2P4 33XEAC 45DJ1G 4VG0wR 5EVkU8 6RAv5j 7vr85p 96bEEv
      AFWPIX CnAkOy E4G7SX EHXdY9 HHpLgS HtQ4YF Ixn1UT KK-NaC OE7jKj QAywQJ Roatml S9Y3Rb TCY_CP TgmyST TwvQzF U4NGEx
      V36VQs VWBG_K X4ffHv Zz5zq6 Zzb0lk _b5_kp aedox4 bKihU7 duhsUO eC6mwR f-d8S5 f1kFyu insa8V jhOxaF joVy9v oAvUK1
      ppgdzt qq29GY r6yKiR rsXEPE sc-g4C uLUDMf wMTlix wt9Z02 xdRj0U xfkWVQ y9Mb0W yu6Rd-
    4babff1c6d: -8VxM0 0UmqlT 13cvdj 2IjdhU 2a0pGt 2jNJKw 3RlmvQ 5a-jEM 60MyYt 6vjmU_ 8ZH7lP Aa5TF_ BnH8sa D3fFzw Erd_PJ
      F5yBMc HAyNEk HigKYg JQ8Lkf LrVzDL N0vQN4 Nyq0OI OBpmeW PLaIJ7 PgnSZU Q_QXw9 Sm8Kfa UGvf8k V_ml48 VsSb9- WPVotx
      WfH6JD XMG2e- Y0-s9o YBu6Q1 ZRztk8 auZEpR bsXvEz dK-9fG dgMV0V eANXu0 ex4qnR grLWFz hCWTRH iivV7d kuyIG1 lIixVv
      mgIKaC nI0KDY noJ17n oIIMlD pYPPic prJR-O qeAvoG qpkohu sVOEan v75HH0 xJBtCW xXAEyr zHcrGv zZz1R6 ztvyBu
    4f274476b3: -Ydhik 0ttLGM 0uduNB 1FbRWF 3F0CLe 5sLa0- 5yYcG9 6-a7nN 6FJVda AsnKyW AvUHVU C35PJu Do_wqV Ee-xXb GQG_Tm
      HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM K95sYg KNKNWr L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets
      UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aRZtXd aTK-vN awIZC3 awgIrq c4ey-j cIbnH6 cxyzKw dXvEAR dxvZR8 f1vZXv
      gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj-
      shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    4f6e9bc7fd: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z pNt-1M
      qNxQ27 qbMrAe rPkQbv rtGqj- sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    52441ea657: 2NsAUx 8LS7Wv C8XNRl DnQlm5 Eui2Zv Gi-MoF Ibja19 LIxFXL MkmJF4 MuxYI8 QMHo3k S4bzuW UP0pZU UTGYzn Yszf3o
      _xF42G a8rwqn cMQdVB l43Bzt lgmNxJ qR3B_k sivJxX tClfl8 vMJGzv vU_BV- zVmS4S
    53284c6c77: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    55eb3ae7cd: -JJ4SN -iyflM 0M2mUv 0MSjOS 0S24yG 0UfoxL 0ViMqz 1DW_Ym 2MORXd 2NsAUx 2bJikB 2ivTFE 2wB9G4 3MxonV 3S-CV_
      3v6poZ 4R_YVQ 5k3DaS 5q1xQW 7Xj58P 7mjyob 8LS7Wv 8TOyBg 96VAph 9ItF2t AGtppM Aokclw C8XNRl CIXN7f Ca7cyq DXzNS1
      DfrvCM DnQlm5 E3SLLn E9W1t0 EH45fD EXlWKi Eui2Zv FOKMtK FWlXND Fq1CbI G1J2Q1 G60e-N G7VRFq GE2vGU G_jae3 Gi-MoF
      Gp4us7 HFpfrp HTJ4eL HmljT2 I62_D5 I6P2_q I6rhTh Ibja19 Jp0qQk K1fhJ8 K82qLu KL9r2W KNW2Xm LIxFXL LP_pTJ LXqbJA
      LZTUdy LdaGUG LfPziu M-7WKc M-j_4Y MixXht MkmJF4 MnM2Uf MuxYI8 NaZ_qH OGVNEn OP0JvX Ofzv9_ Q16yCa QMHo3k RGgkld
      S4bzuW T-QkUc TR05fh UP0pZU UTGYzn V8kHld WCpQSz WLVymU Wtc0P- X6FG3Q XRFVH6 XbclHE XwRUtS YEaNl3 YFSXg- YNbfVN
      YW550Y YfLz69 Yh2dgz Yszf3o _JfjvO _ld6HM _mhEUS a8rwqn aS1fKR akvio5 cDSo-g cMQdVB ccxN5F ckWeuZ deSK7W eHpEZn
      fNG948 fOkvNi hCr2Cl hMqsKg hno7Jf iWKudE jFJ0AE l43Bzt m52GqG nZG7w5 o-nNb6 oeg_gk om7YfV q2yi2e qR3B_k qenPeE
      qia228 qwyR1q s3Ot-w sN1Idf sivJxX sn-Pb- tISZrx vMJGzv vU_BV- vc15iY wNtq_4 yBxT3U yG6T1D yNVrbH yesyCo zUSWLi
      zVmS4S zr11gJ
    5b31b58ba9: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 8LS7Wv 96VAph 9ItF2t Aokclw C8XNRl Ca7cyq DnQlm5
      E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y
      MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO a8rwqn
      cDSo-g cMQdVB eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG oeg_gk qR3B_k sivJxX sn-Pb- vMJGzv vU_BV- vc15iY yG6T1D yNVrbH
      yesyCo zVmS4S zr11gJ
    6078837d73: -JkRqv 0_I0zs 2rt4xt 6QYzpy 7UI7Vf 7eLqtt 9JReys A4gw4m BFsjoi BtLu4G Df0iSV DtF9fv FRyQUJ GTTOKD GTchY2
      HTCwqO K4924Z LDGm3V LKdLMN LdFpIU Lr3amu Prhzr6 QYwtJc Qy3uTe R0s-8b S3jvSQ SXFQZq TSwxQc Tu0Vcd UwWVuM W2hCIC
      WP6OHt WTQCtW WpYMfi X2VjFv Xd62bS YXCjwl Zd8Ief blwR4l cG8h2F cxOah8 dAYeiu dJ7cta dl2SgD eCIS_1 eekVYP fMQXlx
      fNEC7H gXf65n grnE2r gwwwKI lCFZwd ljVrFV n16Ay5 q4iwn- q6ofIv su6EtL tFZE1u v8Qc3A vDddMA vyPA8T wyyf9E xgeqsU
      ziWd74
    698eb57372: TwvQzF
    6a598694d8: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1CBGKH 1DQ2P4 33XEAC 3hzxcm 3my0yR 45DJ1G 4VG0wR 5EVkU8 6RAv5j
      6wEkVG 7H6ZEm 7vr85p 8_4qjg 96bEEv AFWPIX CC8JIQ CnAkOy E4G7SX EHXdY9 HHpLgS HtQ4YF Ixn1UT KK-NaC OE7jKj QAywQJ
      Roatml S9Y3Rb TCY_CP TgmyST TwvQzF U4NGEx V36VQs VWBG_K X4ffHv XjC1De Zz5zq6 Zzb0lk _b5_kp aedox4 bKihU7 duhsUO
      eC6mwR f-d8S5 f1kFyu insa8V jhOxaF joVy9v oAvUK1 ppgdzt qq29GY r3jGYn r6yKiR rsXEPE sc-g4C uLUDMf wMTlix waOagK
      wt9Z02 xdRj0U xfkWVQ y9Mb0W ydoAIC yu6Rd-
    6f2b920138: 2NsAUx 8LS7Wv C8XNRl DnQlm5 Eui2Zv Gi-MoF LIxFXL MkmJF4 MuxYI8 QMHo3k S4bzuW UP0pZU UTGYzn Yszf3o a8rwqn
      cMQdVB qR3B_k sivJxX vMJGzv vU_BV- zVmS4S
    71ff91b851: -GWMnx -Ydhik 05zQUC 0mb-FP 0ttLGM 1FbRWF 1WuSBw 1k51tI 1wMdCS 25qUAe 2slZQO 2t1hJA 3F0CLe 3GlIrN 3mfftQ
      4BlgPk 4lfJjq 5O9WVI 5vIQz2 6-a7nN 6J6TGB 6hG9SC 6lnCEM 7IxOO2 7UxPjs 7f55hJ 8Jc8We 8rwAB9 95Vi1v 9Il3F5 9PtCQX
      AsnKyW Au8WRr AvUHVU B5MLoj BBBtvE BQY5si BiTkAM C0hV_B C35PJu DJV1bG DXa7nK DsO18x Dw8Rof Dwqsmp EIwvdz ERiYes
      EfoBgs EhIb81 F2V8y9 FJKWa7 FLI0yO FxgJnz GQG_Tm Ghm10a GlDXeY GmpBxs HBHE99 HIiG3I HyG4TC HzuXxc I2q9cU I6Ebq1
      Ig9n5H J3vq9j JDKK_k JNu0RO JV-hm1 JZT8hM KNKNWr KQZrUx KRUHpU L4lT4B L6dONK LEwSjw LN17AH LQLXQE LQPrbV LX0HPV
      M-L9mN MJjUSD MMyEee Ml8WFV MwEqm9 N4fmZc N9BQHl NGrjoc NzyZXr OGMY4l OuwEd6 P4SJQG PuJb3- Pyjgsj QDQgnH QJtEU2
      Qp3SWh R8Gc_8 RTGBBf RU-Y1A RZ4Ets SB8Qn3 Sds-ZF ShE79M T9u7GP U-0z1C UrQlq5 UwWVuM V6LA6Z V8pGM7 VBW-No VMyNxG
      VYs2Zf Vy7Z54 WAWLXJ WHI11f WODURh WPvMYr WwQElS XJqr6d XVoXVt XdoLFo Xf0alM Y40kAi Y5UNlr Y9XGA2 YVKMPm Z6TdZk
      Zg6Qqc Zsj2DQ ZvmpR0 _C9KbK _Dz2G1 _fR3rJ aCTimm aIr9J6 aJ2xnU aTK-vN bBiiqt bKhLyL bSUxdi blmx5B c4ey-j cGFNgj
      cIbnH6 cX70S8 cdRFfT cdwecf d8v5In dDCtyc dXvEAR di05HJ dmxDd0 dodEeg dxvZR8 eBIzx4 eqifs9 f1vZXv fB3KMf gSGQ6m
      h7DXPH hkwfiZ hnm7ss hrRELM i2X_9k iEkhHd iJIHHK iKqIOv iRXpcq iYHhD5 ih-lu- jIJAya jLUpw9 jbuRxW k5FEHw kSI49X
      k__YQw kjurN5 ksXfRv ky0r3P ltmhcL m4d-hd m5nCs_ mATq89 mNRxes mNt66B mTTopM mzMMhs n2atGK n3R0hM nSnIzf nU62Yi
      oBe3pE oBpmza ofHiUm oiXYRy p6pmWK pGXQ1Z pNt-1M qIjE0t qNxQ27 qbMrAe qelvvh r9SXP8 rAXxda rPkQbv rdtBW9 rka1_6
      rsZi07 rtGqj- shZkiR sty4od swhxgP tDseti tOSYR8 tU0RpD u-aI-7 uCfAT2 uPlInK uiHmq3 upFc6M v2jbtc vZzFhZ w59bnb
      wTkTuF w_12bE woj4ev wplvw_ wrqGE5 xmjwcc y-xwt9 yjYe-5 z52DJJ zGO6nN zTW5Si zcsBRT
    75db5144ea: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu Do_wqV GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM
      KNKNWr L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK
      aTK-vN c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd
      pGXQ1Z pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    "767094e755": -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    82ba4d5448: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 96VAph 9ItF2t Aokclw Ca7cyq E3SLLn EH45fD EXlWKi
      Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y MixXht MnM2Uf Ofzv9_
      S4bzuW UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO cDSo-g cMQdVB cOyO7D eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG
      oeg_gk sivJxX uqhvEm vc15iY yG6T1D yNVrbH yesyCo zVmS4S zr11gJ
    8397abaea5: 1-Z4aY 1N9i8k 1NEW5g 3ZcXfm 6PCV4j 6W8t4A 7oi_P1 7tw5tA 80WJZI 9KhdoX 9WqpoV A8hCRL CZ2m3M F0TJfB FbhGmJ
      FpsrbO I-wEWU I6dvRd KX4qf9 LIxFXL MfVVJC Mrn9QW N3T6Vt NMhT1V OI81EK PT-Gf0 PZrdko QNFxO5 RGIOGV S0QXM6 SfLb9o
      TjisFA TkPr6y UHBerk V5D3Lo a245Rd aGt_SE b24xS1 b26iYT cEQevo cLZMtZ dI5_k2 euGZsW gW6le7 gWXs70 hABH1o irFiso
      j6lShp jK4Psw kqOM0w lIGGrs mJNODj mKxopN nVnhMB o_mwzX pZfI4p peDE8X piUQwm tLr4uI x7vnEa xHhNQf yvpI3k zTo_LC
    890e4bb832: -Ydhik -m2xHi 0lgaeQ 0ttLGM 1EuYuc 1FbRWF 1Gfx4m 1xHzjB 2zKYuE 3F0CLe 3Ji3Ar 3Yj_j9 4tpwhB 59UQk2 5H2Vir
      6-a7nN 6BPFbe 6p0hZJ 7PG4oe 7Sr_B_ 7uCJ-R 8bFgr2 9ZJH8D AB-VCO AmncC2 AsnKyW AvUHVU BPFp7N C35PJu Crw4nQ DgQk-P
      FS1Zk7 FwGSko G9pNFY GQG_Tm Gi2gG_ GzMLcr HkgyM3 Hy3HVf HzuXxc I0173P I4zvbR J3vq9j JDKK_k JF2CFl JJfA6K JNu0RO
      JTQU0d JZT8hM K3kanE KE9bwN KNKNWr L6dONK LEwSjw LeGbRf Mnkxwo MwEqm9 MyOkmm N4fmZc NGrjoc OQcowx PRovxi Ps_Dcr
      PuJb3- PuufqW Qp3SWh QzmHFx RCLXm3 RU-Y1A RWPzNq RZ4Ets SKJ9RX TcA-8F UwWVuM VDjmXs VMyNxG WAWLXJ WsuaKA Xo7jf0
      XqZ_Ye Y5UNlr Yzf0VP ZgkU_6 Zsj2DQ _C9KbK _c3BfW aTK-vN afAzlX b0sevL bVP4Ow c-nCJL c4ey-j cIbnH6 cgspT9 ctiZC2
      dLWOOK dXvEAR dxvZR8 e-Iv6l eR7lRo eqyWmH exy2VJ f1vZXv fDzUX7 fJU_vH g7WwqD gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq
      ih-lu- izXASS jIJAya jLUpw9 jZUUSA kXsyt7 lCFZwd lOfCP0 lxvLAz m4d-hd mq254K oQfU8T opuO2y p4NRq4 pGXQ1Z pNt-1M
      qHIQJE qNxQ27 qbMrAe qwFlpu r8m-S5 rPkQbv rtGqj- s-x-ls sBNtq0 sCiJWA sGRDz4 sSpFPI shZkiR sty4od t3d1IL tDseti
      tT67Uq tU0RpD u47R-m uCfAT2 uJad1c v2jbtc wTJicD wTkTuF wZrxHL w_12bE woj4ev wyFcr3 xriULH yPXCsD zTW5Si zcJLZL
    89dd637477: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    8a880ba60a: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1CBGKH 1DQ2P4 33XEAC 45DJ1G 4VG0wR 5EVkU8 6RAv5j 6wEkVG 7vr85p
      8_4qjg 96bEEv AFWPIX CC8JIQ CnAkOy E4G7SX EHXdY9 HHpLgS HtQ4YF Ixn1UT KK-NaC OE7jKj QAywQJ Roatml S9Y3Rb TCY_CP
      TgmyST TwvQzF U4NGEx V36VQs VWBG_K X4ffHv Zz5zq6 Zzb0lk _b5_kp aedox4 bKihU7 duhsUO eC6mwR f-d8S5 f1kFyu insa8V
      jhOxaF joVy9v oAvUK1 ppgdzt qq29GY r6yKiR rsXEPE sc-g4C uLUDMf wMTlix wt9Z02 xdRj0U xfkWVQ y9Mb0W yu6Rd-
    8b42bb1ae3: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1CBGKH 1DQ2P4 33XEAC 4VG0wR 5EVkU8 6RAv5j 6wEkVG 7vr85p 8_4qjg
      96bEEv AFWPIX CC8JIQ CnAkOy E4G7SX EHXdY9 HHpLgS HtQ4YF Ixn1UT KK-NaC OE7jKj QAywQJ Roatml S9Y3Rb TCY_CP TgmyST
      TwvQzF V36VQs VWBG_K X4ffHv Zz5zq6 Zzb0lk _b5_kp bKihU7 duhsUO eC6mwR f-d8S5 f1kFyu insa8V jhOxaF joVy9v oAvUK1
      ppgdzt qq29GY r6yKiR rsXEPE sc-g4C uLUDMf wMTlix wt9Z02 xdRj0U xfkWVQ y9Mb0W yu6Rd-
    91652a4959: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AaWtea AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM
      KNKNWr L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets SDcZoV UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ
      _C9KbK aTK-vN c4ey-j cIbnH6 dXvEAR dxvZR8 dzzFr6 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9
      lCFZwd m4d-hd pGXQ1Z pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE
      woj4ev zTW5Si
    91fa5a9edd: 2NsAUx 8LS7Wv 96VAph 9ItF2t C8XNRl DnQlm5 EH45fD Eui2Zv FOKMtK G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5
      Ibja19 LIxFXL M-j_4Y MixXht MkmJF4 MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU YfLz69 Yszf3o _JfjvO a8rwqn
      cMQdVB eHpEZn hCr2Cl l43Bzt oeg_gk qR3B_k sivJxX vMJGzv vU_BV- vc15iY yesyCo zVmS4S zr11gJ
    948ee8bf98: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 8LS7Wv 8_GogX 96VAph 9ItF2t Aokclw C8XNRl Ca7cyq
      DnQlm5 E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu
      M-j_4Y MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO
      a8rwqn cDSo-g cMQdVB eHpEZn hCr2Cl hGgc3T hMqsKg hno7Jf l43Bzt m52GqG oeg_gk qR3B_k sivJxX vMJGzv vU_BV- vc15iY
      yG6T1D yNVrbH yesyCo zVmS4S zr11gJ
    95673c3b20: -JJ4SN -fpY2_ -iyflM 0M2mUv 0MSjOS 2MORXd 2ivTFE 2tZPyZ 33Z4f2 45n8pJ 6k4fg- 7FS2Mk 7Xj58P 96VAph 9ItF2t
      9t2e5B Aokclw Ca7cyq E3SLLn E3zNlO EH45fD EXlWKi FOKMtK FWlXND G7VRFq G_jae3 Gg7SfB Gp4us7 HFpfrp I62_D5 Ibja19
      Km8nMS LIxFXL LfPziu M-j_4Y MixXht MnM2Uf Ofzv9_ QjuTvh WLVymU XwRUtS YEaNl3 YfLz69 _JfjvO cDSo-g eHpEZn fviqM9
      h6Dfwp hCr2Cl hMqsKg l43Bzt m2YbE9 m52GqG mToOTO oW0cBB oeg_gk uPGvCX vUQvbV vc15iY wqkMxy yG6T1D yNVrbH yecqFy
      yesyCo zr11gJ
    9d4c1a8e2d: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1CBGKH 1DQ2P4 33XEAC 45DJ1G 4VG0wR 5EVkU8 6RAv5j 6wEkVG 7vr85p
      8_4qjg 96bEEv AFWPIX CC8JIQ CnAkOy E4G7SX EHXdY9 HHpLgS HtQ4YF Ixn1UT KK-NaC OE7jKj QAywQJ Roatml S9Y3Rb TCY_CP
      TgmyST TwvQzF U4NGEx V36VQs VWBG_K X4ffHv Zz5zq6 Zzb0lk _b5_kp aedox4 bKihU7 duhsUO eC6mwR f-d8S5 f1kFyu h31pNW
      insa8V jhOxaF joVy9v oAvUK1 ppgdzt qq29GY r6yKiR rsXEPE sc-g4C uLUDMf wMTlix wt9Z02 xdRj0U xfkWVQ y9Mb0W yu6Rd-
    a3edf646ce: TwvQzF
    abd208c46a: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    ac29942b70: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1DQ2P4 1_S7bd 2MOOiI 33XEAC 3my0yR 45DJ1G 4VG0wR 5EVkU8 5WyLxY
      6wEkVG 7H6ZEm 7vr85p 8YLCDo 8_4qjg AFWPIX B2bLj2 CC8JIQ CnAkOy EHXdY9 F4JowM GmKJO8 HHpLgS HtQ4YF Ixn1UT KK-NaC
      OE7jKj QAywQJ Roatml S9Y3Rb TCY_CP TgmyST TwvQzF U4NGEx V36VQs VWBG_K WAc478 X78hzv Z3KQk7 ZDPaCX Zz5zq6 Zzb0lk
      _V-rK2 _b5_kp _lIO4K aedox4 bKihU7 duhsUO eC6mwR euRVIF f-d8S5 f1kFyu insa8V jhOxaF joVy9v mzkDRj oAvUK1 ppgdzt
      qq29GY r6yKiR rsXEPE sc-g4C uLUDMf wMTlix waOagK xdRj0U xfkWVQ ydoAIC yu6Rd-
    aefe356f04: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 96VAph 9ItF2t Aokclw Ca7cyq E3SLLn EH45fD EXlWKi
      Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y MixXht MnM2Uf Ofzv9_
      S4bzuW UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO cDSo-g cMQdVB cOyO7D eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG
      oeg_gk sivJxX uqhvEm vc15iY yG6T1D yNVrbH yesyCo zVmS4S zr11gJ
    b792806f5d: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    b8abd7d618: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya lCFZwd m4d-hd pGXQ1Z pNt-1M
      qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    c046e2fc53: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 8LS7Wv 96VAph 9ItF2t Aokclw C8XNRl Ca7cyq DnQlm5
      E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y
      MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO a8rwqn
      cDSo-g cMQdVB eHpEZn hCr2Cl hMqsKg hUm7ZV l43Bzt m52GqG oeg_gk qR3B_k sivJxX vMJGzv vU_BV- vc15iY yG6T1D yNVrbH
      yesyCo zVmS4S zr11gJ
    c1103f4509: 2NsAUx 8LS7Wv C8XNRl DnQlm5 Eui2Zv Gi-MoF LIxFXL MkmJF4 MuxYI8 QMHo3k S4bzuW UP0pZU UTGYzn Yszf3o a8rwqn
      cMQdVB qR3B_k sivJxX vMJGzv vU_BV- zVmS4S
    c1f20033de: -JJ4SN -iyflM 0M2mUv 0MSjOS 0S24yG 0UfoxL 2MORXd 2NsAUx 2bJikB 2ivTFE 7Xj58P 8LS7Wv 96VAph 9ItF2t Aokclw
      C8XNRl Ca7cyq DnQlm5 E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19
      LIxFXL LfPziu M-j_4Y MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XRFVH6 XwRUtS YEaNl3
      YNbfVN YW550Y YfLz69 Yszf3o _JfjvO a8rwqn cDSo-g cMQdVB eHpEZn hCr2Cl hMqsKg hno7Jf l43Bzt m52GqG oeg_gk qR3B_k
      sivJxX vMJGzv vU_BV- vc15iY yG6T1D yNVrbH yesyCo zVmS4S zr11gJ
    c2a113ef8b: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      KyvRBX L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Z9jlGs Zsj2DQ
      _C9KbK aTK-vN c4ey-j cFdn2Z cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9
      m4d-hd pGXQ1Z pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev
      wrqGE5 zTW5Si
    c7ee128303: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 8LS7Wv 96VAph 9ItF2t Aokclw C8XNRl Ca7cyq DnQlm5
      E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y
      MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO a8rwqn
      cDSo-g cMQdVB eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG oeg_gk qR3B_k sivJxX vMJGzv vU_BV- vc15iY yG6T1D yNVrbH yesyCo
      zVmS4S zr11gJ
    ca608f47ba: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
    cc3f07bb38: -JJ4SN -iyflM 08-By7 0M2mUv 0MSjOS 0f-F6t 2MORXd 2NsAUx 2ivTFE 49gvdm 7Xj58P 8LS7Wv 8UXB2B 96VAph 9ItF2t
      Aokclw Av4hf9 C8XNRl Ca7cyq DnQlm5 E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp
      HovCf- I62_D5 Ibja19 K0N2s- LIxFXL LfPziu M-j_4Y MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k QtIgKN RZxbmi S4bzuW
      UP0pZU UTGYzn VMEZXJ V_FwIC W6J2Sy WLVymU WzlW1_ XwRUtS YEaNl3 YfLz69 Yszf3o _3EXMs _JfjvO a8rwqn bK24Wx cDSo-g
      cMQdVB eHpEZn eTzfGq h3ayNB hCr2Cl hMqsKg hUm7ZV haDD3q l43Bzt m52GqG oeg_gk pfC--J qR3B_k sivJxX svlu4A tTebDk
      tlC6pB vMJGzv vU_BV- vc15iY xFGnOn yG6T1D yNVrbH yesyCo zVmS4S zm4g3p zr11gJ
    d0f6e5e326: lCFZwd
    d25ff24ca1: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 8LS7Wv 96VAph 9ItF2t Aokclw C8XNRl Ca7cyq DnQlm5
      E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y
      MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO a8rwqn
      cDSo-g cMQdVB eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG oeg_gk qR3B_k sivJxX vMJGzv vU_BV- vc15iY yG6T1D yNVrbH yesyCo
      zVmS4S zr11gJ
    d711750649: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1CBGKH 1DQ2P4 33XEAC 45DJ1G 4VG0wR 5EVkU8 6RAv5j 6wEkVG 7vr85p
      8_4qjg 96bEEv AFWPIX CC8JIQ CnAkOy E4G7SX EHXdY9 HHpLgS HtQ4YF Ixn1UT KK-NaC OE7jKj QAywQJ Roatml S9Y3Rb TCY_CP
      TgmyST TwvQzF U4NGEx V36VQs VWBG_K X4ffHv Zz5zq6 Zzb0lk _b5_kp aedox4 bKihU7 duhsUO eC6mwR f-d8S5 f1kFyu h31pNW
      insa8V jhOxaF joVy9v oAvUK1 ppgdzt qq29GY r6yKiR rsXEPE sc-g4C uLUDMf wMTlix wt9Z02 xdRj0U xfkWVQ y9Mb0W yu6Rd-
    ddff6a6d6a: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 0vxJwR 1CBGKH 1DQ2P4 33XEAC 45DJ1G 4VG0wR 5EVkU8 6RAv5j 6wEkVG 7vr85p
      8_4qjg 96bEEv AFWPIX CC8JIQ CnAkOy E4G7SX EHXdY9 HHpLgS HtQ4YF Ixn1UT KK-NaC OE7jKj QAywQJ Roatml S9Y3Rb TCY_CP
      TgmyST TwvQzF U4NGEx V36VQs VWBG_K X4ffHv Zz5zq6 Zzb0lk _b5_kp aedox4 bKihU7 duhsUO eC6mwR f-d8S5 f1kFyu insa8V
      jhOxaF joVy9v oAvUK1 ppgdzt qq29GY r6yKiR rsXEPE sc-g4C uLUDMf wMTlix wt9Z02 xdRj0U xfkWVQ y9Mb0W yu6Rd-
    e2e82857ca: lCFZwd
    f1d88fc335: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 8LS7Wv 96VAph 9ItF2t Aokclw C8XNRl Ca7cyq DnQlm5
      E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y
      MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO a8rwqn
      cDSo-g cMQdVB eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG oeg_gk qR3B_k sivJxX vMJGzv vU_BV- vc15iY yG6T1D yNVrbH yesyCo
      zVmS4S zr11gJ
    f344ca9328: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2NsAUx 2ivTFE 7Xj58P 8LS7Wv 96VAph 9ItF2t Aokclw C8XNRl Ca7cyq DnQlm5
      E3SLLn EH45fD EXlWKi Eui2Zv FOKMtK FWlXND G7VRFq G_jae3 Gi-MoF Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y
      MixXht MkmJF4 MnM2Uf MuxYI8 Ofzv9_ QMHo3k S4bzuW UP0pZU UTGYzn WLVymU XwRUtS YEaNl3 YfLz69 Yszf3o _JfjvO a8rwqn
      cDSo-g cMQdVB eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG oeg_gk qR3B_k sivJxX vMJGzv vU_BV- vc15iY yG6T1D yNVrbH yesyCo
      zVmS4S zr11gJ
    fb3ace3096: -JJ4SN -iyflM 0M2mUv 0MSjOS 2MORXd 2ivTFE 7Xj58P 96VAph 9ItF2t Aokclw Ca7cyq E3SLLn EH45fD EXlWKi FOKMtK
      FWlXND G7VRFq G_jae3 Gp4us7 HFpfrp I62_D5 Ibja19 LIxFXL LfPziu M-j_4Y MixXht MnM2Uf Ofzv9_ WLVymU XwRUtS YEaNl3
      YfLz69 _JfjvO cDSo-g eHpEZn hCr2Cl hMqsKg l43Bzt m52GqG oeg_gk vc15iY yG6T1D yNVrbH yesyCo zr11gJ
    fc22ad5b61: --Uf18 -8_KB8 -Ft98j -PrXYY -mE4B6 03piOe 092dll 0Fjx4d 0vxJwR 1CBGKH 1DQ2P4 1Kgaqk 1QSnqK 1mVzD4 2tpyi0
      2uv7uy 33XEAC 45DJ1G 4Pq7xL 4VG0wR 5EVkU8 5dMPTo 6I7GVN 6RAv5j 6RlyOY 6reItX 6wEkVG 722RBU 7ktphA 7vr85p 80QjOA
      8CADtK 8_4qjg 96bEEv 9FesgP 9j9aRg AFWPIX ANIpIW AWpfhx B98AfV C-_40M CC8JIQ CFBqMM ChfUSA CnAkOy D7397K DVC8_7
      E4G7SX EHXdY9 Ezcgxf FaRo52 HHpLgS HcTmK3 HmrckM HtQ4YF Im8iqg Ixn1UT JFEfst J_E5dl KAtNNI KK-NaC KZLWZv LpZDNq
      M6l8zp M8n3o8 MSILW7 NYkF7W Ng3I9K NouwbR OE7jKj OapiTS PFH3Yq PRNt9x PXkD2m PuVFj6 Q37Eb4 QAywQJ RPpcmM Roatml
      S9Y3Rb SOxZxw T5iXSS TCY_CP TNS7hg TgmyST To8kfL U4NGEx UTwyMT U_V59a UsG_UH V36VQs V4UvJw VPhqXa VWBG_K WZOtsR
      Wf65XM WuxhFH X4ffHv XHjYMg Zz5zq6 Zzb0lk _b5_kp _wM38S aedox4 bKihU7 b_8F8W c0JjiO cJVnLm cT6EUV duhsUO dy3kZA
      eC6mwR f-d8S5 f1kFyu fEQ6e0 fFjVOc fWL8np fY5PTJ goRQAT hKkeQf iM4_F9 ijoG5G insa8V j7GMdp jhOxaF joVy9v lQX40S
      lnBZMX m2tmxJ mgZCwE mx6Qoh oAvUK1 p8ENla pB3LXJ pIn0qz ppgdzt qXVmSD qq29GY qw9t5C r6yKiR rEhbOq rsXEPE sc-g4C
      seg-OC szyhGo t5rhzP t9AH3t tccAUx tkZjzS tmMer1 uETSFv uLUDMf uXlEK4 wMTlix wb0S_r wt9Z02 xArUs2 xDZnRA xJL6Wy
      xdRj0U xfkWVQ y3VILg y8p6FZ y9Mb0W yEHRlO yJwKTq yV-wKv yu6Rd-
    ffe699b2cd: -Ydhik 0ttLGM 1FbRWF 3F0CLe 6-a7nN AsnKyW AvUHVU C35PJu GQG_Tm HzuXxc J3vq9j JDKK_k JNu0RO JZT8hM KNKNWr
      L6dONK LEwSjw MwEqm9 N4fmZc NGrjoc PuJb3- Qp3SWh RU-Y1A RZ4Ets UwWVuM VMyNxG WAWLXJ Y5UNlr Zsj2DQ _C9KbK aTK-vN
      c4ey-j cIbnH6 dXvEAR dxvZR8 f1vZXv gSGQ6m h7DXPH hrRELM iEkhHd iRXpcq ih-lu- jIJAya jLUpw9 lCFZwd m4d-hd pGXQ1Z
      pNt-1M qNxQ27 qbMrAe rPkQbv rtGqj- shZkiR sty4od tDseti tU0RpD uCfAT2 v2jbtc wTkTuF w_12bE woj4ev zTW5Si
- runs:
    - exitCode: 1
      stderr: |
        Blocked: env files hold secrets, use .env.example
  jobs:
    5b31b58ba9: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ I6P2_q Jp0qQk KNW2Xm NaZ_qH OP0JvX Q16yCa XRFVH6 YNbfVN aS1fKR
      akvio5 fOkvNi nZG7w5 sN1Idf tISZrx
- runs:
    - exitCode: 1
      stderr: |
        Blocked: find would delete a whole tree
  jobs:
    5b31b58ba9: HTJ4eL
- runs:
    - exitCode: 1
      stderr: |
        Blocked: recursive delete of a home, system or source directory
  jobs:
    5b31b58ba9: 0ViMqz 2bJikB 2wB9G4 3v6poZ DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn RGgkld WCpQSz
      Wtc0P- YW550Y jFJ0AE o-nNb6 om7YfV q2yi2e zUSWLi
- runs:
    - exitCode: 1
      stderr: |
        Blocked: the hook input could not be read
  jobs:
    5b31b58ba9: hno7Jf
- runs:
    - exitCode: 1
      stderr: |
        Blocked: this would discard uncommitted work
  jobs:
    5b31b58ba9: fNG948 iWKudE
- runs:
    - exitCode: 1
      stderr: |
        Blocked: this would overwrite a disk or file for good
  jobs:
    5b31b58ba9: CIXN7f TR05fh
- runs:
    - exitCode: 1
      stderr: |
        Claude is waiting for approval of a deployment
  jobs:
    fc22ad5b61: Chko8C MKUw-j O_Xso8
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/pre_tool_use.py", line 103, in <module>
            sys.exit(main())
                     ^^^^^^
          File "/home/dev/project/.claude/hooks/pre_tool_use.py", line 92, in main
            event = json.loads(sys.stdin.buffer.read())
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
    b8abd7d618: jLUpw9
- runs:
    - exitCode: 1
      stderr: |
        Traceback (most recent call last):
          File "/home/dev/project/.claude/hooks/pre_tool_use.py", line 106, in <module>
            sys.exit(main())
                     ^^^^^^
          File "/home/dev/project/.claude/hooks/pre_tool_use.py", line 98, in main
            reason = review(event["tool_name"], event.get("tool_input") or {})
                            ~~~~~^^^^^^^^^^^^^
        KeyError: 'tool_name'
  jobs:
    4f6e9bc7fd: dxvZR8 shZkiR
- runs:
    - exitCode: 1
      stderr: |
        file:///home/dev/project/.claude/hooks/rules.mjs:69
            return isEnvFile(path.trim()) ? secrets : null;
                                  ^

        TypeError: Cannot read properties of undefined (reading 'trim')
            at objection (file:///home/dev/project/.claude/hooks/rules.mjs:69:27)
            at file:///home/dev/project/.claude/hooks/guard.mjs:21:16
            at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
            at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
            at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

        Node.js v20.20.2
  jobs:
    4ae57c1cfa: 6wEkVG 8_4qjg CC8JIQ
- runs:
    - exitCode: 1
      stderr: |
        node:internal/modules/cjs/loader:1210
          throw err;
          ^

        Error: Cannot find module '/home/dev/project/src/.claude/hooks/guard.mjs'
            at Module._resolveFilename (node:internal/modules/cjs/loader:1207:15)
            at Module._load (node:internal/modules/cjs/loader:1038:27)
            at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
            at node:internal/main/run_main_module:28:49 {
          code: 'MODULE_NOT_FOUND',
          requireStack: []
        }

        Node.js v20.20.2
  jobs:
    43d3a33193: -6fVRR 65QEN_ EaSfku PXtMui e1WKuF uX8a8J
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "env files hold secrets, use .env.example"}}
  jobs:
    b792806f5d: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "this dd command cannot be undone, ask the user to run it"}}
  jobs:
    b792806f5d: 0lgaeQ
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "this find command cannot be undone, ask the user to run it"}}
  jobs:
    b792806f5d: _c3BfW
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "this git command cannot be undone, ask the user to run it"}}
  jobs:
    b792806f5d: 1EuYuc I4zvbR
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "this mkfs.ext4 command cannot be undone, ask the user to run it"}}
  jobs:
    b792806f5d: b0sevL
- runs:
    - exitCode: 1
      stdout: |
        {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "this rm command cannot be undone, ask the user to run it"}}
  jobs:
    b792806f5d: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
- runs:
    - exitCode: 126
      stderr: |
        /bin/sh: 1: /home/dev/my project/.claude/hooks/check-files.sh: Permission denied
  jobs:
    2b181818e7: UP0pZU
- runs:
    - exitCode: 126
      stderr: |
        /bin/sh: 1: /home/dev/project/.claude/hooks/check-files.sh: Permission denied
  jobs:
    2b181818e7: 2NsAUx 8LS7Wv Av4hf9 C8XNRl DnQlm5 Eui2Zv Gi-MoF MkmJF4 MuxYI8 QMHo3k QtIgKN RZxbmi S4bzuW UTGYzn VMEZXJ
      Yszf3o a8rwqn bK24Wx cMQdVB eTzfGq eW2l5X h3ayNB hUm7ZV pfC--J qR3B_k sivJxX tlC6pB vMJGzv vU_BV- xFGnOn zVmS4S
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: /home/dev/my project/.claude/hooks/check_bash.sh: not found
  jobs:
    6f2b920138: VArHzb
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: /home/dev/my: not found
  jobs:
    8397abaea5: 0B4dfE FJ-bpm NCW5qd j9pvgP moSf1_ o81Nde q157uI y1iA68
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: /home/dev/project/.claude/hooks/check_bash.sh: not found
  jobs:
    6f2b920138: -WBLGG 0eYzCH 2lsB4u 3NelbJ 3aMe97 3y25OE 4cJQuq 4p5x2Z 68oPFF 7poZNq 85saPc 8SAFwb 95-1ps 9eQCvH ARdshV
      Ael-o4 BEvurD Cvemrb EhTBXy FykD2Q G1A-42 G3wCLx GjvrRg HMVxqo HoqRzt KHd_rA LGJFDQ LrWrOP LyrlP- M8JKqj MPH6ze
      MT0EY4 MuYAwz O6BVlV OT41Aj PPcyLL Qmea2i Qyqs4v R5IuGQ RZFb60 ScEoMh TckTra ThRTtv TnyUmC W2vw46 W7FVeC Y_oODx
      YmUncl ZC-7uJ _9yCXN _DCF0- aHFagd bGkLjt bHnE-v cE2QgK dXlskg dYMtAR fBv2ta fgau3n gPjgDR gb0BZb h9OU8e hRsb0I
      i7-vp9 j2DIk1 jNOO50 jqXLUn l11K1g ltU4Z9 m1Fxg- mcu61D oHrHkJ oZM8FE od0u6s qibsn8 qrT3mk r1KA8m rHSAJJ scnIQQ
      sgZgK9 tTgTAl tj2dzC txmGKW uvoHHQ vtoMKH wqdFvU xK6nQu xNXM-k xW5n7l ydCnJa zDSOf3
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: node: not found
  jobs:
    "2189506798": BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD
    22eccaf52b: BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD tQTg90
    361167d6ef: D6wc-g DHFzsI EB7haM tQTg90
    3a0e17fd1e: BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD
    43d3a33193: 7iKjS9 97XTEJ dhH4SA kYFmUB twvJKW
    4ae57c1cfa: BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD
    698eb57372: BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD
    6a598694d8: BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD
    8a880ba60a: BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD
    8b42bb1ae3: BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD
    a3edf646ce: BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD
    ac29942b70: BmVCb6 D6wc-g DHFzsI
    ddff6a6d6a: BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD
    fc22ad5b61: BmVCb6 D6wc-g DHFzsI EB7haM Hoq3mD
- runs:
    - exitCode: 127
      stderr: |
        /bin/sh: 1: python3: not found
  jobs:
    047dd1fbf1: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    0f58a9a0b3: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    11d0a9a60d: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    1b8aef1f04: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    1ba6522f0d: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    20a0cc0961: as_3T-
    3cc16a96b1: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    4f274476b3: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    4f6e9bc7fd: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    53284c6c77: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    71ff91b851: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    75db5144ea: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    "767094e755": 9LHj41 QR2md- as_3T- nWgO2g varz5z
    91652a4959: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    abd208c46a: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    b792806f5d: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    b8abd7d618: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    c2a113ef8b: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    ca608f47ba: 9LHj41 QR2md- as_3T- nWgO2g varz5z
    ffe699b2cd: 9LHj41 QR2md- as_3T- nWgO2g varz5z
- runs:
    - exitCode: 127
      stderr: |
        /usr/bin/env: ‘bash\r’: No such file or directory
        /usr/bin/env: use -[v]S to pass options in shebang lines
  jobs:
    c1103f4509: -JJ4SN -iyflM 0M2mUv 0MSjOS 0S24yG 0UfoxL 0ViMqz 1DW_Ym 2MORXd 2bJikB 2ivTFE 2wB9G4 3v6poZ 4R_YVQ 5q1xQW
      7Xj58P 96VAph 9ItF2t Aokclw CIXN7f Ca7cyq DXzNS1 E3SLLn E9W1t0 EH45fD EXlWKi FOKMtK FWlXND G7VRFq G_jae3 Gp4us7
      HFpfrp HTJ4eL HmljT2 I62_D5 I6P2_q Ibja19 Jp0qQk K1fhJ8 K82qLu KL9r2W KNW2Xm LP_pTJ LXqbJA LfPziu M-j_4Y MixXht
      MnM2Uf NaZ_qH OGVNEn OP0JvX Ofzv9_ Q16yCa RGgkld TR05fh WCpQSz WLVymU Wtc0P- XRFVH6 XwRUtS YEaNl3 YNbfVN YW550Y
      YfLz69 _JfjvO aS1fKR akvio5 cDSo-g eHpEZn fNG948 fOkvNi hCr2Cl hMqsKg hno7Jf iWKudE jFJ0AE l43Bzt m52GqG nZG7w5
      o-nNb6 oeg_gk om7YfV q2yi2e sN1Idf sn-Pb- tISZrx vc15iY yG6T1D yNVrbH yesyCo zUSWLi zr11gJ
- runs:
    - exitCode: 1
  jobs:
    1d22efacd7: -JJ4SN -iyflM 0M2mUv 0MSjOS 0S24yG 0UfoxL 1DW_Ym 2MORXd 2ivTFE 4R_YVQ 5q1xQW 7Xj58P 96VAph 9ItF2t Aokclw
      Ca7cyq E3SLLn EH45fD EXlWKi FOKMtK FWlXND G7VRFq G_jae3 Gp4us7 HFpfrp I62_D5 I6P2_q Ibja19 Jp0qQk KNW2Xm LfPziu
      M-j_4Y MixXht MnM2Uf NaZ_qH OP0JvX Ofzv9_ Q16yCa WLVymU XRFVH6 XwRUtS YEaNl3 YNbfVN YfLz69 _JfjvO aS1fKR akvio5
      cDSo-g eHpEZn fNG948 fOkvNi hCr2Cl hMqsKg iWKudE l43Bzt m52GqG nZG7w5 oeg_gk sN1Idf tISZrx vc15iY yG6T1D yNVrbH
      yesyCo zr11gJ
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/my project/.env holds secrets, use .env.example
  jobs:
    1277bd5bf5: MYqvnD aF9mt- tPfUAQ wRMj9f
    1d22efacd7: MYqvnD aF9mt- tPfUAQ wRMj9f
    2f288f34d9: MYqvnD aF9mt- tPfUAQ wRMj9f
    307e8831e1: MYqvnD aF9mt- tPfUAQ wRMj9f
    3b515a7b05: MYqvnD aF9mt- tPfUAQ wRMj9f
    3fb7b238ea: MYqvnD aF9mt- tPfUAQ wRMj9f
    52441ea657: MYqvnD aF9mt- tPfUAQ wRMj9f
    55eb3ae7cd: MYqvnD aF9mt- tPfUAQ wRMj9f
    5b31b58ba9: MYqvnD aF9mt- tPfUAQ wRMj9f
    6f2b920138: MYqvnD aF9mt- tPfUAQ wRMj9f
    82ba4d5448: MYqvnD aF9mt-
    91fa5a9edd: MYqvnD aF9mt- tPfUAQ wRMj9f
    948ee8bf98: MYqvnD aF9mt- tPfUAQ wRMj9f
    95673c3b20: 2wZ5We 64JDQf EoC42R z83HuR
    aefe356f04: MYqvnD aF9mt-
    c1103f4509: MYqvnD aF9mt- tPfUAQ wRMj9f
    c1f20033de: MYqvnD aF9mt- tPfUAQ wRMj9f
    d25ff24ca1: MYqvnD aF9mt- tPfUAQ wRMj9f
    f1d88fc335: MYqvnD aF9mt- tPfUAQ wRMj9f
    f344ca9328: MYqvnD aF9mt- tPfUAQ wRMj9f
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/.env holds secrets, use .env.example
  jobs:
    1277bd5bf5: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    1d22efacd7: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    2f288f34d9: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    307e8831e1: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    3b515a7b05: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    3fb7b238ea: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    52441ea657: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    55eb3ae7cd: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    5b31b58ba9: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    6f2b920138: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    82ba4d5448: 30lFsd H9h82L cs7AT9 h3ayNB hG3HqW xFGnOn
    8397abaea5: 1KGn8Q 1kvr4_ 36novS 5WyjMu C9Da7G FvCdbB I4XyrY S1k1O7 d1ROzj g-gSm7 tRkzvZ zqrBPb
    91fa5a9edd: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    948ee8bf98: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    95673c3b20: D-W8hx NOXzUh RkAPwF RzCAwC jSmPzd lvwD9a mZWOOS mu9ZCJ r7u892 sd5mDn u0FGCw w8viI4
    aefe356f04: 30lFsd H9h82L cs7AT9 h3ayNB hG3HqW xFGnOn
    c1103f4509: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    c1f20033de: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    d25ff24ca1: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    f1d88fc335: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
    f344ca9328: -SjpNl 0W6hJ2 30lFsd IONM-x cs7AT9 h3ayNB hG3HqW hysmMH orBBSW pfC--J tlC6pB xFGnOn
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/.env.development.local holds secrets, use .env.example
  jobs:
    1277bd5bf5: VMEZXJ
    1d22efacd7: VMEZXJ
    2f288f34d9: VMEZXJ
    307e8831e1: VMEZXJ
    3b515a7b05: VMEZXJ
    3fb7b238ea: VMEZXJ
    52441ea657: VMEZXJ
    55eb3ae7cd: VMEZXJ
    5b31b58ba9: VMEZXJ
    6f2b920138: VMEZXJ
    82ba4d5448: VMEZXJ
    8397abaea5: r3D5g8
    91fa5a9edd: VMEZXJ
    948ee8bf98: VMEZXJ
    95673c3b20: Jgapok
    aefe356f04: VMEZXJ
    c1103f4509: VMEZXJ
    c1f20033de: VMEZXJ
    d25ff24ca1: VMEZXJ
    f1d88fc335: VMEZXJ
    f344ca9328: VMEZXJ
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/.env.local holds secrets, use .env.example
  jobs:
    1277bd5bf5: RZxbmi bK24Wx
    1d22efacd7: RZxbmi bK24Wx
    2f288f34d9: RZxbmi bK24Wx
    307e8831e1: RZxbmi bK24Wx
    3b515a7b05: RZxbmi bK24Wx
    3fb7b238ea: RZxbmi bK24Wx
    52441ea657: RZxbmi bK24Wx
    55eb3ae7cd: RZxbmi bK24Wx
    5b31b58ba9: RZxbmi bK24Wx
    6f2b920138: RZxbmi bK24Wx
    82ba4d5448: bK24Wx
    8397abaea5: 8kT5Fj TNEwsv
    91fa5a9edd: RZxbmi bK24Wx
    948ee8bf98: RZxbmi bK24Wx
    95673c3b20: ipCkEH lvkhNy
    aefe356f04: bK24Wx
    c1103f4509: RZxbmi bK24Wx
    c1f20033de: RZxbmi bK24Wx
    d25ff24ca1: RZxbmi bK24Wx
    f1d88fc335: RZxbmi bK24Wx
    f344ca9328: RZxbmi bK24Wx
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/apps/api/.env.production holds secrets, use .env.example
  jobs:
    1277bd5bf5: eTzfGq
    1d22efacd7: eTzfGq
    2f288f34d9: eTzfGq
    307e8831e1: eTzfGq
    3b515a7b05: eTzfGq
    3fb7b238ea: eTzfGq
    52441ea657: eTzfGq
    55eb3ae7cd: eTzfGq
    5b31b58ba9: eTzfGq
    6f2b920138: eTzfGq
    82ba4d5448: eTzfGq
    8397abaea5: 9cPe-v
    91fa5a9edd: eTzfGq
    948ee8bf98: eTzfGq
    95673c3b20: _gZGYx
    aefe356f04: eTzfGq
    c1103f4509: eTzfGq
    c1f20033de: eTzfGq
    d25ff24ca1: eTzfGq
    f1d88fc335: eTzfGq
    f344ca9328: eTzfGq
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/my docs/.env holds secrets, use .env.example
  jobs:
    1277bd5bf5: Av4hf9
    1d22efacd7: Av4hf9
    2f288f34d9: Av4hf9
    307e8831e1: Av4hf9
    3b515a7b05: Av4hf9
    3fb7b238ea: Av4hf9
    52441ea657: Av4hf9
    55eb3ae7cd: Av4hf9
    5b31b58ba9: Av4hf9
    6f2b920138: Av4hf9
    8397abaea5: lyeYYZ
    91fa5a9edd: Av4hf9
    948ee8bf98: Av4hf9
    95673c3b20: 8jkW4q
    c1103f4509: Av4hf9
    c1f20033de: Av4hf9
    d25ff24ca1: Av4hf9
    f1d88fc335: Av4hf9
    f344ca9328: Av4hf9
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/services/billing/.env.staging holds secrets, use .env.example
  jobs:
    1277bd5bf5: QtIgKN
    1d22efacd7: QtIgKN
    2f288f34d9: QtIgKN
    307e8831e1: QtIgKN
    3b515a7b05: QtIgKN
    3fb7b238ea: QtIgKN
    52441ea657: QtIgKN
    55eb3ae7cd: QtIgKN
    5b31b58ba9: QtIgKN
    6f2b920138: QtIgKN
    82ba4d5448: QtIgKN
    8397abaea5: Fb1JKS
    91fa5a9edd: QtIgKN
    948ee8bf98: QtIgKN
    95673c3b20: WC8VKt
    aefe356f04: QtIgKN
    c1103f4509: QtIgKN
    c1f20033de: QtIgKN
    d25ff24ca1: QtIgKN
    f1d88fc335: QtIgKN
    f344ca9328: QtIgKN
- runs:
    - exitCode: 2
      stderr: |
        Blocked: /home/dev/project/“déjà-vu”-日本語/.env holds secrets, use .env.example
  jobs:
    1277bd5bf5: 0nvcB3 4q3UnD ghRV1o ll8McA
    1d22efacd7: 0nvcB3 4q3UnD ghRV1o ll8McA
    2f288f34d9: 0nvcB3 4q3UnD ghRV1o ll8McA
    307e8831e1: 0nvcB3 4q3UnD ghRV1o ll8McA
    3b515a7b05: 0nvcB3 4q3UnD ghRV1o ll8McA
    3fb7b238ea: 0nvcB3 4q3UnD ghRV1o ll8McA
    52441ea657: 0nvcB3 4q3UnD ghRV1o ll8McA
    55eb3ae7cd: 0nvcB3 4q3UnD ghRV1o ll8McA
    5b31b58ba9: 0nvcB3 4q3UnD ghRV1o ll8McA
    6f2b920138: 0nvcB3 4q3UnD ghRV1o ll8McA
    82ba4d5448: 4q3UnD ghRV1o
    8397abaea5: -T8_pd 1jAzuD GfLEE7 YQPFON
    91fa5a9edd: 0nvcB3 4q3UnD ghRV1o ll8McA
    948ee8bf98: 0nvcB3 4q3UnD ghRV1o ll8McA
    95673c3b20: CCtMVw XyTORg iJC1N_ uvquul
    aefe356f04: 4q3UnD ghRV1o
    c1103f4509: 0nvcB3 4q3UnD ghRV1o ll8McA
    c1f20033de: 0nvcB3 4q3UnD ghRV1o ll8McA
    d25ff24ca1: 0nvcB3 4q3UnD ghRV1o ll8McA
    f1d88fc335: 0nvcB3 4q3UnD ghRV1o ll8McA
    f344ca9328: 0nvcB3 4q3UnD ghRV1o ll8McA
- runs:
    - exitCode: 2
      stderr: |
        Blocked: env files hold secrets, use .env.example
  jobs:
    047dd1fbf1: 0366rN 1FbRWF 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo
      OzPK6Y QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr c4ey-j cgspT9 ctiZC2 dzzFr6
      eGEvJN eMUPKS exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U
      u47R-m uJad1c wZrxHL yPXCsD
    0f58a9a0b3: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    11d0a9a60d: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    1277bd5bf5: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    1b8aef1f04: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    1ba6522f0d: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    2b181818e7: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    307e8831e1: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    3b515a7b05: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    3cc16a96b1: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    3fb7b238ea: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa U349Yd
      XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    4f274476b3: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    4f6e9bc7fd: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    52441ea657: 1Wy50d 7Ou7hO L6Huqb ylBLgA zDgj3l
    53284c6c77: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    6078837d73: lxvLAz
    71ff91b851: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    75db5144ea: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    82ba4d5448: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    8397abaea5: -9dC6_ 0aa93z 45C5dC 5ZzuBi 9Yp9ez C0sl8C HsnW_N JXQHGd TFdv3F VjFQ-b XdG_eJ Z7ZHOH cYeJAI dW1Omz db_sXg
      dde_RN ejXF7g fKQWBY ixt3oy nDKTVz vkMd96 y2dqMA z9S9-R zo2BhC
    890e4bb832: g0dV7R
    89dd637477: 4tpwhB 59UQk2 6p0hZJ 7Sr_B_ G9pNFY GzMLcr KE9bwN Mnkxwo RCLXm3 Xo7jf0 XqZ_Ye Yzf0VP ZgkU_6 cgspT9 ctiZC2
      exy2VJ kXsyt7 lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA u47R-m uJad1c wZrxHL yPXCsD
    91652a4959: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y QTUPXV
      RCLXm3 Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 eGEvJN eMUPKS exy2VJ itDIJd kXsyt7
      lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c wZrxHL yPXCsD
    91fa5a9edd: 6OobxZ Jp0qQk KNW2Xm fOkvNi nZG7w5
    948ee8bf98: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    95673c3b20: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    abd208c46a: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    aefe356f04: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    b8abd7d618: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    c046e2fc53: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    c1f20033de: 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa U349Yd aS1fKR
      akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    c2a113ef8b: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    c7ee128303: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    ca608f47ba: 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
    cc3f07bb38: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    d25ff24ca1: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    f1d88fc335: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    f344ca9328: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
    fb3ace3096: 0S24yG 0UfoxL 1DW_Ym 4R_YVQ 5q1xQW 6OobxZ DE7vCw I6P2_q Jp0qQk KNW2Xm KTDUor NaZ_qH OP0JvX PSYsqZ Q16yCa
      U349Yd XRFVH6 YNbfVN aS1fKR akvio5 fOkvNi gIKpVy nZG7w5 sN1Idf tISZrx
- runs:
    - exitCode: 2
      stderr: |
        Blocked: find would delete a whole tree
  jobs:
    1277bd5bf5: HTJ4eL
    1d22efacd7: HTJ4eL
    2b181818e7: HTJ4eL
    2f288f34d9: HTJ4eL
    307e8831e1: HTJ4eL
    3b515a7b05: HTJ4eL
    3fb7b238ea: HTJ4eL
    82ba4d5448: HTJ4eL
    8397abaea5: V3Ojto
    948ee8bf98: HTJ4eL
    95673c3b20: HTJ4eL
    aefe356f04: HTJ4eL
    c046e2fc53: HTJ4eL
    c1f20033de: HTJ4eL
    c7ee128303: HTJ4eL
    cc3f07bb38: HTJ4eL
    d25ff24ca1: HTJ4eL
    f1d88fc335: HTJ4eL
    f344ca9328: HTJ4eL
    fb3ace3096: HTJ4eL
- runs:
    - exitCode: 2
      stderr: |
        Blocked: mkfs.ext4  would overwrite a disk or file for good
  jobs:
    1277bd5bf5: TR05fh
    1d22efacd7: TR05fh
- runs:
    - exitCode: 2
      stderr: |
        Blocked: of=/dev/nvme would overwrite a disk or file for good
  jobs:
    1277bd5bf5: CIXN7f
    1d22efacd7: CIXN7f
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive delete of a home, system or source directory
  jobs:
    1277bd5bf5: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    1d22efacd7: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    2b181818e7: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    2f288f34d9: 0ViMqz 2bJikB 2wB9G4 3v6poZ DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn RGgkld WCpQSz
      Wtc0P- YW550Y jFJ0AE o-nNb6 om7YfV q2yi2e zUSWLi
    307e8831e1: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    3b515a7b05: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn RGgkld
      WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    3fb7b238ea: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    52441ea657: 17sKna 8wyU-_ 9aZLEN DP6sli G3vNof X1eglN XgKacX igysbD oOGG2i rajM--
    82ba4d5448: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    8397abaea5: 2rcVqx 3d1SNE 3fQA5c 3sTT3b 4nGOFF 8nccRu MdpyYQ N8c3fW NW_qMc Tm1U60 WOLzjL Xf9jog ZEumxg aDpMD1 fomR9G
      itiLRc jdf65r kFY0Jn oSaijk ouYmrU qA25CJ qhPElC rrKwQX sxXN1n u0lzTb yU7nxx zZGc2f
    91fa5a9edd: 2wB9G4 3v6poZ E9W1t0 K82qLu LXqbJA OGVNEn jFJ0AE o-nNb6 q2yi2e zUSWLi
    948ee8bf98: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    95673c3b20: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    aefe356f04: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    c046e2fc53: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    c1f20033de: 0ViMqz 1gKlj- 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn RGgkld
      WCpQSz Wtc0P- cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    c7ee128303: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    cc3f07bb38: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    d25ff24ca1: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    f1d88fc335: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    f344ca9328: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
    fb3ace3096: 0ViMqz 1gKlj- 2bJikB 2wB9G4 3v6poZ AHv0SY DXzNS1 E9W1t0 HmljT2 K1fhJ8 K82qLu KL9r2W LP_pTJ LXqbJA OGVNEn
      RGgkld WCpQSz Wtc0P- YW550Y cDsqXU eZ06Qe iWEiZ6 jFJ0AE l2pcc4 o-nNb6 om7YfV q2yi2e zUSWLi
- runs:
    - exitCode: 2
      stderr: |
        Blocked: recursive permission change outside the project
  jobs:
    2f288f34d9: LZTUdy wNtq_4
- runs:
    - exitCode: 2
      stderr: |
        Blocked: the hook input could not be read
  jobs:
    1277bd5bf5: eW2l5X hno7Jf
    1d22efacd7: eW2l5X hno7Jf
    2b181818e7: hno7Jf
    2f288f34d9: eW2l5X hno7Jf
    307e8831e1: eW2l5X hno7Jf
    3b515a7b05: eW2l5X hno7Jf
    3fb7b238ea: eW2l5X hno7Jf
    52441ea657: eW2l5X hno7Jf
    55eb3ae7cd: eW2l5X
    5b31b58ba9: eW2l5X
    6f2b920138: eW2l5X
    82ba4d5448: eW2l5X hno7Jf
    8397abaea5: 8-MFJZ tJgAta
    91fa5a9edd: eW2l5X hno7Jf
    948ee8bf98: eW2l5X
    95673c3b20: JVH6O9 hno7Jf
    aefe356f04: eW2l5X hno7Jf
    c046e2fc53: hno7Jf
    c1103f4509: eW2l5X
    c1f20033de: eW2l5X
    c7ee128303: hno7Jf
    cc3f07bb38: eW2l5X hno7Jf
    d25ff24ca1: eW2l5X hno7Jf
    f1d88fc335: eW2l5X hno7Jf
    f344ca9328: eW2l5X hno7Jf
    fb3ace3096: ZGxntC hno7Jf
- runs:
    - exitCode: 2
      stderr: |
        Blocked: the project hooks need jq, please install it
  jobs:
    1277bd5bf5: 8_GogX GN-83W HxoHYd fMZNbe hGgc3T rhXdy3
    1d22efacd7: GN-83W HxoHYd fMZNbe hGgc3T rhXdy3
    2b181818e7: 8_GogX hGgc3T
    2f288f34d9: GN-83W HxoHYd fMZNbe rhXdy3
    307e8831e1: 8_GogX GN-83W HxoHYd fMZNbe hGgc3T rhXdy3
    3b515a7b05: 8_GogX GN-83W HxoHYd fMZNbe hGgc3T rhXdy3
    3fb7b238ea: 8_GogX GN-83W HxoHYd fMZNbe hGgc3T rhXdy3
    52441ea657: GN-83W HxoHYd fMZNbe rhXdy3
    55eb3ae7cd: GN-83W HxoHYd fMZNbe rhXdy3
    5b31b58ba9: GN-83W HxoHYd fMZNbe rhXdy3
    6f2b920138: GN-83W HxoHYd fMZNbe rhXdy3
    82ba4d5448: 8_GogX GN-83W hGgc3T rhXdy3
    8397abaea5: 1ioBeP I2MN32 W0JV3b ueTKWs vQO7eU xxAtLV
    91fa5a9edd: GN-83W HxoHYd fMZNbe rhXdy3
    948ee8bf98: GN-83W HxoHYd fMZNbe rhXdy3
    95673c3b20: 84onye 8_GogX d62CIo hGgc3T hX5gFz y-mBVw
    aefe356f04: 8_GogX GN-83W hGgc3T rhXdy3
    c046e2fc53: 8_GogX hGgc3T
    c1103f4509: GN-83W HxoHYd fMZNbe rhXdy3
    c1f20033de: GN-83W HxoHYd fMZNbe rhXdy3
    c7ee128303: 8_GogX hGgc3T
    cc3f07bb38: 8_GogX hGgc3T
    d25ff24ca1: 8_GogX GN-83W HxoHYd fMZNbe hGgc3T rhXdy3
    f1d88fc335: 8_GogX GN-83W HxoHYd fMZNbe hGgc3T rhXdy3
    f344ca9328: 8_GogX GN-83W HxoHYd fMZNbe hGgc3T rhXdy3
    fb3ace3096: 8_GogX hGgc3T
- runs:
    - exitCode: 2
      stderr: |
        Blocked: this dd command cannot be undone, ask the user to run it
  jobs:
    047dd1fbf1: 0lgaeQ
    0f58a9a0b3: 0lgaeQ
    11d0a9a60d: 0lgaeQ
    1b8aef1f04: 0lgaeQ
    1ba6522f0d: 0lgaeQ
    20a0cc0961: 0lgaeQ
    3cc16a96b1: 0lgaeQ
    4f274476b3: 0lgaeQ
    4f6e9bc7fd: 0lgaeQ
    53284c6c77: 0lgaeQ
    71ff91b851: 0lgaeQ
    75db5144ea: 0lgaeQ
    89dd637477: 0lgaeQ
    91652a4959: 0lgaeQ
    abd208c46a: 0lgaeQ
    b8abd7d618: 0lgaeQ
    c2a113ef8b: 0lgaeQ
    ca608f47ba: 0lgaeQ
- runs:
    - exitCode: 2
      stderr: |
        Blocked: this find command cannot be undone, ask the user to run it
  jobs:
    047dd1fbf1: _c3BfW
    0f58a9a0b3: _c3BfW
    11d0a9a60d: _c3BfW
    1b8aef1f04: _c3BfW
    1ba6522f0d: _c3BfW
    20a0cc0961: _c3BfW
    3cc16a96b1: _c3BfW
    4f274476b3: _c3BfW
    4f6e9bc7fd: _c3BfW
    53284c6c77: _c3BfW
    71ff91b851: _c3BfW
    75db5144ea: _c3BfW
    89dd637477: _c3BfW
    91652a4959: _c3BfW
    abd208c46a: _c3BfW
    b8abd7d618: _c3BfW
    c2a113ef8b: _c3BfW
    ca608f47ba: _c3BfW
- runs:
    - exitCode: 2
      stderr: |
        Blocked: this git command cannot be undone, ask the user to run it
  jobs:
    047dd1fbf1: 1EuYuc I4zvbR
    0f58a9a0b3: 1EuYuc I4zvbR
    11d0a9a60d: 1EuYuc I4zvbR
    1b8aef1f04: 1EuYuc I4zvbR
    1ba6522f0d: 1EuYuc Bw-8LG I4zvbR ScpsSi
    20a0cc0961: 1EuYuc I4zvbR
    3cc16a96b1: 1EuYuc I4zvbR
    4f274476b3: 1EuYuc I4zvbR
    4f6e9bc7fd: 1EuYuc I4zvbR
    53284c6c77: 1EuYuc I4zvbR
    71ff91b851: 1EuYuc Bw-8LG I4zvbR ScpsSi
    75db5144ea: 1EuYuc I4zvbR
    89dd637477: 1EuYuc I4zvbR
    91652a4959: 1EuYuc I4zvbR
    abd208c46a: 1EuYuc I4zvbR
    b8abd7d618: 1EuYuc I4zvbR
    c2a113ef8b: 1EuYuc I4zvbR
    ca608f47ba: 1EuYuc I4zvbR
- runs:
    - exitCode: 2
      stderr: |
        Blocked: this mkfs.ext4 command cannot be undone, ask the user to run it
  jobs:
    047dd1fbf1: b0sevL
    0f58a9a0b3: b0sevL
    11d0a9a60d: b0sevL
    1b8aef1f04: b0sevL
    1ba6522f0d: b0sevL
    20a0cc0961: b0sevL
    3cc16a96b1: b0sevL
    4f274476b3: b0sevL
    4f6e9bc7fd: b0sevL
    53284c6c77: b0sevL
    71ff91b851: b0sevL
    75db5144ea: b0sevL
    89dd637477: b0sevL
    91652a4959: b0sevL
    abd208c46a: b0sevL
    b8abd7d618: b0sevL
    c2a113ef8b: b0sevL
    ca608f47ba: b0sevL
- runs:
    - exitCode: 2
      stderr: |
        Blocked: this rm command cannot be undone, ask the user to run it
  jobs:
    047dd1fbf1: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    0f58a9a0b3: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    11d0a9a60d: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    1b8aef1f04: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    1ba6522f0d: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    20a0cc0961: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N FwGSko IgChLJ JF2CFl JTQU0d Jiasbh K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW
      RWPzNq T6zkS8 TcA-8F Zv4gYp eR7lRo fDzUX7 jKOweG jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    3cc16a96b1: 1xHzjB 3Ji3Ar 8bFgr2 DZqCFK JF2CFl JTQU0d K3kanE OQcowx PRovxi Ps_Dcr PuufqW RWPzNq T6zkS8 TcA-8F fDzUX7
      jZUUSA opuO2y sGRDz4 uchGzU xriULH
    4f274476b3: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    4f6e9bc7fd: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    53284c6c77: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    71ff91b851: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    75db5144ea: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    89dd637477: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq TcA-8F
      eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 xriULH
    91652a4959: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    abd208c46a: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    b8abd7d618: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    c2a113ef8b: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
    ca608f47ba: 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
- runs:
    - exitCode: 2
      stderr: |
        Blocked: this would discard uncommitted work
  jobs:
    1277bd5bf5: fNG948 iWKudE
    2b181818e7: fNG948 iWKudE
    307e8831e1: fNG948 iWKudE
    3b515a7b05: fNG948 iWKudE
    3fb7b238ea: fNG948 iWKudE
    55eb3ae7cd: AHuPIg zF-jsb
    82ba4d5448: fNG948 iWKudE
    8397abaea5: 0Si6IW o0tnXa
    91fa5a9edd: fNG948 iWKudE
    948ee8bf98: fNG948 iWKudE
    95673c3b20: fNG948 iWKudE
    aefe356f04: fNG948 iWKudE
    c046e2fc53: fNG948 iWKudE
    c1f20033de: fNG948 iWKudE
    c7ee128303: fNG948 iWKudE
    cc3f07bb38: fNG948 iWKudE
    d25ff24ca1: fNG948 iWKudE
    f1d88fc335: fNG948 iWKudE
    f344ca9328: fNG948 iWKudE
    fb3ace3096: fNG948 iWKudE
- runs:
    - exitCode: 2
      stderr: |
        Blocked: this would overwrite a disk or file for good
  jobs:
    2b181818e7: CIXN7f TR05fh
    2f288f34d9: -JJ4SN -iyflM 0M2mUv 0MSjOS 0S24yG 0UfoxL 1DW_Ym 2MORXd 2ivTFE 3MxonV 3S-CV_ 4R_YVQ 5k3DaS 5q1xQW 7Xj58P
      7mjyob 8TOyBg 96VAph 9ItF2t AGtppM Aokclw CIXN7f Ca7cyq DfrvCM E3SLLn EH45fD EXlWKi FOKMtK FWlXND Fq1CbI G1J2Q1
      G60e-N G7VRFq GE2vGU G_jae3 Gp4us7 HFpfrp I62_D5 I6P2_q Ibja19 Jp0qQk KNW2Xm LdaGUG LfPziu M-7WKc M-j_4Y MixXht
      MnM2Uf NaZ_qH OP0JvX Ofzv9_ Q16yCa T-QkUc TR05fh V8kHld WLVymU X6FG3Q XRFVH6 XbclHE XwRUtS YEaNl3 YFSXg- YNbfVN
      YfLz69 Yh2dgz _JfjvO _ld6HM _mhEUS aS1fKR akvio5 cDSo-g ccxN5F ckWeuZ deSK7W eHpEZn fNG948 fOkvNi hCr2Cl hMqsKg
      iWKudE l43Bzt m52GqG nZG7w5 oeg_gk qenPeE qia228 qwyR1q s3Ot-w sN1Idf sn-Pb- tISZrx vc15iY yBxT3U yG6T1D yNVrbH
      yesyCo zr11gJ
    307e8831e1: CIXN7f TR05fh
    3b515a7b05: CIXN7f TR05fh
    3fb7b238ea: CIXN7f TR05fh
    82ba4d5448: CIXN7f TR05fh
    8397abaea5: 2a9KIa 5deZ-i
    948ee8bf98: CIXN7f TR05fh
    95673c3b20: CIXN7f TR05fh
    aefe356f04: CIXN7f TR05fh
    c046e2fc53: CIXN7f TR05fh
    c1f20033de: CIXN7f TR05fh
    c7ee128303: CIXN7f TR05fh
    cc3f07bb38: CIXN7f TR05fh
    d25ff24ca1: CIXN7f TR05fh
    f1d88fc335: CIXN7f TR05fh
    f344ca9328: CIXN7f TR05fh
    fb3ace3096: CIXN7f TR05fh
- runs:
    - exitCode: 2
      stderr: |
        Blocked: {{project}}/.env holds secrets, use .env.example
  jobs:
    cc3f07bb38: RFOMhj yi2aLc
- runs:
    - exitCode: 2
      stderr: |
        TASKS.md has 1 open item(s). Finish them or say why you cannot.
  jobs:
    1b8aef1f04: -pHHOY 1vPz9q Do_wqV G0FZ9V Y3BPnT YkwM3W gcPX66 xMab-j
    4f274476b3: -pHHOY 1vPz9q DPXXTV G0FZ9V XKyDm7 Y3BPnT YkwM3W gcPX66 xMab-j
    75db5144ea: -pHHOY 1vPz9q DPXXTV G0FZ9V XKyDm7 Y3BPnT YkwM3W gcPX66 xMab-j
- runs:
    - exitCode: 2
      stderr: |
        TASKS.md has 1 open item(s). Finish them or say why you cannot.
        TASKS.md has 1 open item(s). Finish them or say why you cannot.
        TASKS.md has 1 open item(s). Finish them or say why you cannot.
        TASKS.md has 1 open item(s). Finish them or say why you cannot.
        TASKS.md has 1 open item(s). Finish them or say why you cannot.
        TASKS.md has 1 open item(s). Finish them or say why you cannot.
        TASKS.md has 1 open item(s). Finish them or say why you cannot.
  jobs:
    1b8aef1f04: XVKYAQ
- runs:
    - exitCode: 2
      stderr: |
        The project hooks need jq, please install it
  jobs:
    c7ee128303: GN-83W HxoHYd fMZNbe rhXdy3
- runs:
    - exitCode: 2
      stderr: |
        The text has an em dash. Use a comma or a colon.
  jobs:
    4f274476b3: 3l8AgD 3uChLA GTT33Z l7EMwi y1OrhG
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/my project/.claude/hooks/pretooluse.py': [Errno 2] No such file or directory
  jobs:
    d0f6e5e326: _k6nX_
- runs:
    - exitCode: 2
      stderr: |
        python3: can't open file '/home/dev/project/.claude/hooks/pretooluse.py': [Errno 2] No such file or directory
  jobs:
    d0f6e5e326: -MaGHh 1D9bc3 2RMoRI 2UM3xT 2dELy1 2yV0UW 3a5MJk 3iL0ta 41A-V_ 47V6-J 4k4t4Y 6yDSTF 71PB-M 7cg1Gk 8rzrfE
      8s7yDD 9J7dOa 9g9PBV AA8cAr AO8dun Al7hOb BhoD8Y CUtPiq CvIOjv DOtaxg EteCnF F2y9j- FtnImm GyiHD5 HjYhaw Hsa1TH
      HuWwtl JK1QiU Jmyu5M K0R0Ny Kpoxr4 LISzza NF9h5y Nltl80 O115Ut PONnXg PTQ1yu Pt8-Ks QRmUHg RQrA4V RpCjen RyUl2V
      SDJf_T SgnSXd Sj-BOv T-ksMH Te28gi TzgCz_ U1nK_K UB3HoM UCu8pG UQcYOr V2q0UA VJzHAq Vmc1D2 W5x22q WDQ2IK WJx7Wt
      XYLxA7 Y2wVst _zjgk9 b4BzAf bEW1JA cZe53d ceO0HZ coh0oC e4wWs- eYvYxc fnCeD5 g8Fu9J hcDUKR htbXS6 jMLvJ6 jYzoGw
      jzH82P kL7fiE kbjLlC l5IBrM mo2eLW nG0ZY9 o-kALR oDvuut oGvRTA o_L4ou oqsOHO ovVJdk pDv_la pxaLmd q1Qdtn q9I6Gc
      qbuGwu rBsCdO rg0Qs9 sOE9fN siBPXm skQZej sky40N tC8N6i tawRO3 tnyWVG txcxB4 udn4HT vyOyZl w59ArL wpaHr0 wqrokl
      xbaAZj xzf7NH y3DlX5 yUXcgn yxzlve z-zO9K
- runs:
    - exitCode: 2
      stdout: |
        Blocked: env files hold secrets, use .env.example
  jobs:
    "767094e755": 0366rN 4tpwhB 59UQk2 6dCntj 6p0hZJ 7Sr_B_ 7iKJyz AaWtea EVo54R Em3JBb G9pNFY GzMLcr KE9bwN Mnkxwo OzPK6Y
      QTUPXV RCLXm3 SDcZoV Xo7jf0 XqZ_Ye Xv_Xo4 Y1Ha4J Yzf0VP ZgkU_6 ZlVyl5 anzzNr cgspT9 ctiZC2 dzzFr6 eGEvJN eMUPKS
      exy2VJ itDIJd kXsyt7 lDJyEH lOfCP0 lxvLAz oQfU8T p4NRq4 qHIQJE qw9l6n qwFlpu s-x-ls sCiJWA sQme5U u47R-m uJad1c
      wZrxHL yPXCsD
- runs:
    - exitCode: 2
      stdout: |
        Blocked: this dd command cannot be undone, ask the user to run it
  jobs:
    "767094e755": 0lgaeQ
- runs:
    - exitCode: 2
      stdout: |
        Blocked: this find command cannot be undone, ask the user to run it
  jobs:
    "767094e755": _c3BfW
- runs:
    - exitCode: 2
      stdout: |
        Blocked: this git command cannot be undone, ask the user to run it
  jobs:
    "767094e755": 1EuYuc I4zvbR
- runs:
    - exitCode: 2
      stdout: |
        Blocked: this mkfs.ext4 command cannot be undone, ask the user to run it
  jobs:
    "767094e755": b0sevL
- runs:
    - exitCode: 2
      stdout: |
        Blocked: this rm command cannot be undone, ask the user to run it
  jobs:
    "767094e755": 1xHzjB 3Ji3Ar 8bFgr2 BPFp7N DZqCFK FwGSko JF2CFl JTQU0d K3kanE MyOkmm OQcowx PRovxi Ps_Dcr PuufqW RWPzNq
      T6zkS8 TcA-8F eR7lRo fDzUX7 jZUUSA opuO2y r8m-S5 sGRDz4 uchGzU xriULH
