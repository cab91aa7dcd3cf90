# Written by `npm run test:record`: each result, then the jobs that gave it, by project.
- runs:
    - exitCode: 0
  jobs:
    2b9e4a8638: -VNe6r -YefW3 0Ocwgh 1T4qMv 3K3Y9J 3UZYM1 3qbSgx 4NWu40 5W_Kik 6QFI0k 7ueTt7 AuX7_- B6jkUf CTfOD0 C_crlG
      E055_z E9rvFy G9E5VC Hity4m Mcy7Nx NbHcJK O8zc0h RGCKJQ RIFKhx SpaDHw T9HwjM TFa9HT TzgGj1 UuNX4f Vba1u6 WKD55J
      WmbHtp Xo9S5b __HYB- _wCVSV akxYI0 cZif-X d7pIh6 dbYhZM dzI8GI f689sg hcRMIz jmPK4K m1CfsD n0VLkb o54sHq ocx0Lj
      pVpas7 r8AS4B sxzClD xIJr5y xRpUcZ xWaTDo xovIBO y-pTw9 ybzI62
    87dd79cb12: -VNe6r -YefW3 0Ocwgh 1T4qMv 3K3Y9J 3UZYM1 3qbSgx 4NWu40 5W_Kik 6QFI0k 7ueTt7 AuX7_- B6jkUf CTfOD0 C_crlG
      E055_z E9rvFy G9E5VC Hity4m Mcy7Nx NbHcJK O8zc0h RGCKJQ RIFKhx SpaDHw T9HwjM TFa9HT TzgGj1 Uih2VY UuNX4f Vba1u6
      WKD55J WmbHtp Xo9S5b __HYB- _wCVSV akxYI0 cZif-X d7pIh6 dbYhZM dzI8GI f689sg hcRMIz jmPK4K m1CfsD n0VLkb o54sHq
      ocx0Lj pVpas7 r8AS4B sxzClD xIJr5y xRpUcZ xWaTDo xovIBO y-pTw9 ybzI62
- runs:
    - exitCode: 1
      stderr: |
        Blocked: .env files hold secrets.
  jobs:
    87dd79cb12: -1EKAg 1qrPij 2oCMI9 6Xh2Bp 8NjyI4 9KlkQU A-OYph AUHHWJ D7rMJh Dc7XW3 GxEyu1 H515QB HWQl-_ J1CJGn K5Cmvy
      KvhSNI N3EUlK NsQxSS Pyn0e5 T3LPKM U95z8L UP2sVU VOMWI2 awKkKw dMYWlZ f113eC icrQLd l0JLzw mQsLqG ndzE5T pdYay7
      snSt99 tb2eGG zvApWI
- runs:
    - exitCode: 2
      stderr: |
        Blocked: .env files hold secrets.
  jobs:
    2b9e4a8638: -1EKAg -GrgH6 -n1TPH 0Npkpe 1qrPij 2oCMI9 6Xh2Bp 8NjyI4 8ZTCzW 9KlkQU A-OYph AUHHWJ B0ddcb CaKL8N D7rMJh
      Dc7XW3 FR9cTX G5qxVq GxEyu1 H515QB HWQl-_ J1CJGn JV3EZI K5Cmvy KvhSNI LU4ccY LZd9lO N3EUlK NsQxSS O6O-Yl Pyn0e5
      T3LPKM TPcbcA U95z8L UP2sVU VOMWI2 awKkKw cVFp2D dMYWlZ f113eC icrQLd l0JLzw mQsLqG ndzE5T pdYay7 snSt99 tb2eGG
      vqaH_E ysISpe zvApWI
