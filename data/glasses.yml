NAMES: APL1
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-FSL5. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.205 2.325
    coefficients: 2.2762403 -0.0096874647 2 0.0092330378 -2 0.00038940853 -4 -3.8018733e-05 -6 2.0693225e-06 -8
  - type: tabulated n
    data: |
      0.205 1.693287
      2.325 1.491843
  - type: tabulated k
    data: |
      0.2227 0.0177
      0.2332 0.00285
      0.2447 0.000461
      0.2565 8.57e-05
      0.2694 1.6e-05
      0.28 4.55e-06
      0.29 1.95e-06
      0.31 2.87e-07
      0.32 1.01e-07
      0.33 4.24e-08
      0.34 2.17e-08
      0.35 1.4e-08
      0.36 1.44e-08
      0.37 5.89e-09
      0.38 6.05e-09
      0.39 3.11e-09
      0.6 4.78e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 2.02e-07
      1.6 1.02e-07
      2 4.68e-07
      2.2 2.24e-06
      2.4 2.66e-06
---
NAMES: BAH10
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. Below 400 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.235 0.9
    coefficients: 2.730459 -0.01063385 2 0.01942756 -2 0.0008209873 -4 -5.210457e-05 -6 4.447534e-06 -8
  - type: tabulated n
    data: |
      0.235 1.876074
      0.9 1.657406
  - type: tabulated k
    data: |
      0.2418 0.0192
      0.252 0.00609
      0.2611 0.00234
      0.2729 0.000742
      0.2837 0.000285
      0.2953 0.00011
      0.3053 5.14e-05
      0.3187 1.99e-05
      0.3304 9.31e-06
      0.3463 3.61e-06
      0.3601 1.7e-06
      0.3751 7.98e-07
      0.3913 3.76e-07
      0.42 1.16e-07
      0.44 7.43e-08
      0.48 4.22e-08
      0.5 2.79e-08
      0.55 1.75e-08
      0.6 2.39e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.27e-08
      0.9 1.43e-08
---
NAMES: BAH11
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. Below 400 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.221 0.9
    coefficients: 2.717567 -0.008666231 2 0.02116288 -2 0.0001530768 -4 3.227309e-05 -6 6.602266e-08 -8
  - type: tabulated n
    data: |
      0.221 1.87169
      0.9 1.654379
  - type: tabulated k
    data: |
      0.2412 0.0192
      0.2496 0.00724
      0.2586 0.00273
      0.2766 0.000475
      0.2877 0.00018
      0.2972 8.3e-05
      0.3183 1.77e-05
      0.3426 3.79e-06
      0.3672 9.87e-07
      0.3913 3.13e-07
      0.42 9.49e-08
      0.44 6.72e-08
      0.48 3.84e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.27e-08
      0.9 1.43e-08
---
NAMES: BAH13
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-BAH10. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.226 2.4
    coefficients: 2.7229077 -0.0099369888 2 0.02092378 -2 0.00065136672 -4 -1.9388233e-05 -6 3.1119561e-06 -8
  - type: tabulated n
    data: |
      0.226 1.921848
      2.4 1.633806
  - type: tabulated k
    data: |
      0.2765 0.022
      0.2899 0.00361
      0.3035 0.000682
      0.3184 0.000129
      0.3335 2.81e-05
      0.3469 8.1e-06
      0.36 2.62e-06
      0.38 6.37e-07
      0.39 3.62e-07
      0.4 2.17e-07
      0.42 1.02e-07
      0.44 6.72e-08
      0.48 3.84e-08
      0.5 2.39e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.9 2.87e-08
      1 2.39e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 5.1e-08
      1.8 1.29e-07
      2 3.05e-07
      2.2 9.16e-07
      2.4 3.1e-06
---
NAMES: BAH22
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-NBH52. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.24 2.4
    coefficients: 2.6928266 -0.0090141372 2 0.025058968 -2 0.0010140502 -4 -3.2164637e-05 -6 5.6431441e-06 -8
  - type: tabulated n
    data: |
      0.24 1.943541
      2.4 1.626434
  - type: tabulated k
    data: |
      0.2713 0.0216
      0.2823 0.00399
      0.2934 0.00084
      0.3054 0.000177
      0.3183 3.75e-05
      0.3288 1.17e-05
      0.34 3.64e-06
      0.35 1.52e-06
      0.36 7.86e-07
      0.37 4.79e-07
      0.38 3.19e-07
      0.4 1.6e-07
      0.42 9.49e-08
      0.44 6.72e-08
      0.5 1.99e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 4.47e-08
      1.6 6.38e-08
      1.8 2.46e-07
      2 4.68e-07
      2.2 1.23e-06
      2.4 1.76e-06
---
NAMES: BAH26
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of BPH5. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.231 2.4
    coefficients: 2.7137156 -0.0093481462 2 0.022190744 -2 0.00074154999 -4 -2.1872211e-05 -6 3.821015e-06 -8
  - type: tabulated n
    data: |
      0.231 1.927911
      2.4 1.632098
  - type: tabulated k
    data: |
      0.2843 0.0226
      0.2986 0.00314
      0.3132 0.000499
      0.3282 9.06e-05
      0.3446 1.65e-05
      0.36 3.86e-06
      0.37 1.76e-06
      0.38 8.7e-07
      0.4 2.58e-07
      0.42 1.16e-07
      0.44 7.79e-08
      0.46 5.53e-08
      0.48 4.22e-08
      0.5 2.79e-08
      0.55 1.75e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.9 2.15e-08
      1.2 9.55e-09
      1.4 3.62e-07
      1.6 2.18e-07
      1.8 4.36e-07
      2 1.31e-06
      2.2 5.51e-06
      2.4 1.44e-05
---
NAMES: BAH27
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. Below 420 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.247 0.9
    coefficients: 2.823151 -0.01090859 2 0.02374898 -2 0.000901646 -4 -3.713171e-05 -6 5.48189e-06 -8
  - type: tabulated n
    data: |
      0.247 1.91994
      0.9 1.686699
  - type: tabulated k
    data: |
      0.206 0.0164
      0.2153 0.00606
      0.2255 0.00224
      0.2367 0.000833
      0.249 0.00031
      0.2627 0.000116
      0.2748 5.27e-05
      0.2881 2.4e-05
      0.3027 1.1e-05
      0.3189 5.04e-06
      0.3323 2.82e-06
      0.3519 1.3e-06
      0.3681 7.28e-07
      0.4057 2.3e-07
      0.42 1.57e-07
      0.44 9.94e-08
      0.48 5e-08
      0.5 3.2e-08
      0.55 1.75e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.9 2.15e-08
---
NAMES: BAH28
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. Below 420 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.256 0.9
    coefficients: 2.891704 -0.01284803 2 0.02450539 -2 0.001674117 -4 -0.0001176163 -6 1.046904e-05 -8
  - type: tabulated n
    data: |
      0.256 1.950446
      0.9 1.707016
  - type: tabulated k
    data: |
      0.2108 0.0168
      0.2201 0.00629
      0.2303 0.00236
      0.2414 0.00089
      0.2536 0.000336
      0.2644 0.000154
      0.2761 7.1e-05
      0.2888 3.28e-05
      0.3029 1.51e-05
      0.3183 7.02e-06
      0.3309 3.95e-06
      0.3495 1.84e-06
      0.3648 1.04e-06
      0.3998 3.33e-07
      0.44 1.14e-07
      0.48 5.77e-08
      0.5 4.4e-08
      0.55 2.63e-08
      0.6 3.35e-08
      0.65 3.63e-08
      0.7 2.79e-08
      0.8 1.91e-08
      0.9 2.15e-08
---
NAMES: BAH30
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-NBH5. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.234 2.4
    coefficients: 2.6543867 -0.0084478289 2 0.022275774 -2 0.00090008133 -4 -3.5291806e-05 -6 4.7103195e-06 -8
  - type: tabulated n
    data: |
      0.234 1.915716
      2.4 1.615432
  - type: tabulated k
    data: |
      0.2647 0.0211
      0.2767 0.00369
      0.2889 0.000739
      0.301 0.00017
      0.3142 3.9e-05
      0.3273 1.03e-05
      0.34 3.08e-06
      0.35 1.42e-06
      0.36 8.24e-07
      0.37 5.13e-07
      0.4 1.7e-07
      0.42 9.84e-08
      0.48 3.07e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.8 2.55e-08
      0.9 3.59e-08
      1 7.96e-09
      1.2 9.55e-09
      1.4 1.01e-07
      1.6 7.66e-08
      1.8 1.58e-07
      2 3.87e-07
      2.2 1.48e-06
      2.4 4.26e-06
---
NAMES: BAH32
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.242 2.4
    coefficients: 0 1.498643 0.009643255 0.2175678 0.04511666 1.559728 171.1121
  - type: tabulated n
    data: |
      0.242 1.934178
      2.4 1.632822
  - type: tabulated k
    data: |
      0.2674 0.0213
      0.28 0.00331
      0.2928 0.000588
      0.3058 0.00012
      0.3199 2.44e-05
      0.33 8.45e-06
      0.34 3.17e-06
      0.35 1.29e-06
      0.36 6.04e-07
      0.37 3.43e-07
      0.38 2.1e-07
      0.39 1.46e-07
      0.4 1.04e-07
      0.42 6.07e-08
      0.46 3.31e-08
      0.5 1.59e-08
      0.55 4.38e-09
      0.6 9.56e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 1.59e-08
      1.2 2.87e-08
      1.4 7.83e-08
      1.6 6.38e-08
      1.8 1.73e-07
      2.4 1.45e-06
---
NAMES: BAH54
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-BAH27. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.228 2.325
    coefficients: 2.802774 -0.011441428 2 0.023830231 -2 0.00057322688 -4 1.1516047e-05 -6 1.2065896e-06 -8
  - type: tabulated n
    data: |
      0.228 1.92871
      2.325 1.656911
  - type: tabulated k
    data: |
      0.2852 0.0227
      0.2978 0.00412
      0.3103 0.000863
      0.324 0.000181
      0.3375 4.39e-05
      0.3537 9.24e-06
      0.37 2.22e-06
      0.38 1.08e-06
      0.39 5.78e-07
      0.42 1.54e-07
      0.44 1.03e-07
      0.55 2.19e-08
      0.6 2.87e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 7.83e-08
      1.6 7.66e-08
      1.8 1.87e-07
      2 4.19e-07
      2.2 1.44e-06
      2.4 4.02e-06
---
NAMES: BAH71
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-BAH27. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.235 2.4
    coefficients: 2.8219169 -0.0099182972 2 0.02439388 -2 0.00099651859 -4 -4.5521985e-05 -6 5.5512807e-06 -8
  - type: tabulated n
    data: |
      0.235 1.978986
      2.4 1.664047
  - type: tabulated k
    data: |
      0.2842 0.0226
      0.2975 0.00382
      0.312 0.000648
      0.3269 0.000125
      0.3419 2.74e-05
      0.36 5.25e-06
      0.37 2.29e-06
      0.38 1.08e-06
      0.4 3.18e-07
      0.42 1.43e-07
      0.44 9.58e-08
      0.48 5.39e-08
      0.5 3.6e-08
      0.55 1.75e-08
      0.65 3.11e-08
      0.7 2.79e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 7.83e-08
      1.6 7.66e-08
      1.8 1.87e-07
      2 4.19e-07
      2.2 1.44e-06
      2.4 4.02e-06
---
NAMES: BAH77
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-BAH27. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.23 2.4
    coefficients: 2.8222929 -0.010636602 2 0.024365241 -2 0.00070591145 -4 -3.9506977e-06 -6 2.9865625e-06 -8
  - type: tabulated n
    data: |
      0.23 1.972121
      2.4 1.662912
  - type: tabulated k
    data: |
      0.2735 0.0218
      0.2858 0.00344
      0.2993 0.000545
      0.3129 9.98e-05
      0.3278 1.83e-05
      0.3386 5.91e-06
      0.35 1.93e-06
      0.36 8.24e-07
      0.38 2.1e-07
      0.39 1.3e-07
      0.4 8.71e-08
      0.42 5.39e-08
      0.46 3.68e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.12e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 7.83e-08
      1.6 7.66e-08
      1.8 1.87e-07
      2 4.19e-07
      2.2 1.44e-06
      2.4 4.02e-06
---
NAMES: BAH78
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-BAH28. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.238 2.4
    coefficients: 2.8884392 -0.010882671 2 0.026418653 -2 0.0011678492 -4 -5.2245897e-05 -6 6.2881561e-06 -8
  - type: tabulated n
    data: |
      0.238 2.01036
      2.4 1.682372
  - type: tabulated k
    data: |
      0.2687 0.0214
      0.2828 0.00305
      0.2984 0.000437
      0.3145 7.21e-05
      0.3311 1.37e-05
      0.35 2.48e-06
      0.36 1.15e-06
      0.37 5.84e-07
      0.39 2.02e-07
      0.4 1.27e-07
      0.42 6.41e-08
      0.46 3.31e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 6.38e-08
      2 3.38e-07
      2.2 1.12e-06
      2.4 3.33e-06
---
NAMES: BAL11
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 0.9
    coefficients: 2.433807 -0.009321052 2 0.01397331 -2 0.0001804732 -4 7.763637e-06 -6 -1.184873e-07 -8
  - type: tabulated n
    data: |
      0.2 1.723539
      0.9 1.563265
  - type: tabulated k
    data: |
      0.2344 0.0187
      0.2431 0.00576
      0.2507 0.00217
      0.2606 0.000671
      0.2695 0.000253
      0.279 9.53e-05
      0.2891 3.6e-05
      0.3094 6.26e-06
      0.322 2.38e-06
      0.3328 1.1e-06
      0.3474 4.17e-07
      0.36 1.93e-07
      0.37 1.14e-07
      0.38 8.9e-08
      0.4 3.2e-08
      0.42 2.68e-08
      0.44 2.81e-08
      0.46 2.57e-08
      0.48 1.91e-08
      0.5 1.99e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.9 1.48e-08
---
NAMES: BAL12
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. k beyond 700 nm is that of S-BAL12. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.217 0.9
    coefficients: 2.339135 -0.009645053 2 0.01072238 -2 0.0007185158 -4 -6.911301e-05 -6 3.543402e-06 -8
  - type: tabulated n
    data: |
      0.217 1.717321
      0.9 1.531513
  - type: tabulated k
    data: |
      0.2122 0.0169
      0.2221 0.00422
      0.2313 0.00129
      0.2414 0.000395
      0.2524 0.000121
      0.2644 3.72e-05
      0.2753 1.39e-05
      0.2872 5.22e-06
      0.3002 1.96e-06
      0.3143 7.4e-07
      0.3299 2.79e-07
      0.35 9.06e-08
      0.36 5.5e-08
      0.37 3.85e-08
      0.38 3.65e-08
      0.39 2.49e-08
      0.4 1.92e-08
      0.42 1.68e-08
      0.44 2.11e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 7.97e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
---
NAMES: BAL14
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.21 0.9
    coefficients: 2.421996 -0.009200161 2 0.01374045 -2 0.000348582 -4 -1.664649e-05 -6 1.313751e-06 -8
  - type: tabulated n
    data: |
      0.21 1.750901
      0.9 1.55949
  - type: tabulated k
    data: |
      0.2342 0.0186
      0.2428 0.00574
      0.2505 0.00215
      0.2604 0.000664
      0.2693 0.000249
      0.2788 9.39e-05
      0.289 3.54e-05
      0.2999 1.33e-05
      0.3093 6.12e-06
      0.3219 2.32e-06
      0.3327 1.07e-06
      0.3474 4.04e-07
      0.36 1.86e-07
      0.37 1.11e-07
      0.38 8.9e-08
      0.4 3.2e-08
      0.42 2.68e-08
      0.44 3.17e-08
      0.46 2.57e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.9 1.44e-08
---
NAMES: BAL15
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of BAL15Y. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.203 2.4
    coefficients: 2.3876453 -0.0097564209 2 0.01254688 -2 0.00038108489 -4 -2.3656347e-05 -6 1.5068491e-06 -8
  - type: tabulated n
    data: |
      0.203 1.760851
      2.4 1.527625
  - type: tabulated k
    data: |
      0.2344 0.0187
      0.2482 0.00256
      0.2627 0.000401
      0.2776 7.21e-05
      0.2944 1.3e-05
      0.31 3.14e-06
      0.33 6.86e-07
      0.34 3.46e-07
      0.36 1.05e-07
      0.37 6.85e-08
      0.38 5.49e-08
      0.39 3.12e-08
      0.4 1.92e-08
      0.42 1.68e-08
      0.44 2.11e-08
      0.48 1.53e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 4.79e-08
      1.4 1.23e-07
      1.6 1.02e-07
      1.8 2.31e-07
      2 4.52e-07
      2.2 1.33e-06
      2.4 2.23e-06
---
NAMES: BAL15Y
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.28348331 0.00790900515 0.102800765 0.0305971274 0.404609885 46.5268356
  - type: tabulated n
    data: |
      0.2 1.742634
      2.4 1.526902
  - type: tabulated k
    data: |
      0.2439 0.0194
      0.2519 0.00464
      0.2595 0.00128
      0.2677 0.000353
      0.2753 0.000113
      0.2834 3.59e-05
      0.292 1.15e-05
      0.3 4.23e-06
      0.31 1.3e-06
      0.32 4.44e-07
      0.33 1.71e-07
      0.34 7.96e-08
      0.36 2.3e-08
      0.37 1.48e-08
      0.38 1.21e-08
      0.39 9.32e-09
      0.4 6.37e-09
      0.48 7.65e-09
      0.5 3.98e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.8 6.37e-09
      1 3.19e-08
      1.2 4.79e-08
      1.4 1.23e-07
      1.6 1.02e-07
      1.8 2.31e-07
      2 4.52e-07
      2.2 1.33e-06
      2.4 2.23e-06
---
NAMES: BAL2
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. k beyond 700 nm is that of S-BAL2. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.222 0.9
    coefficients: 2.424312 -0.00858474 2 0.01472045 -2 0.0005504561 -4 -3.170738e-05 -6 2.420757e-06 -8
  - type: tabulated n
    data: |
      0.222 1.759162
      0.9 1.56087
  - type: tabulated k
    data: |
      0.2263 0.018
      0.2347 0.00561
      0.2438 0.00175
      0.2536 0.000546
      0.2643 0.000171
      0.2739 6.49e-05
      0.2842 2.47e-05
      0.2953 9.42e-06
      0.3073 3.59e-06
      0.3203 1.37e-06
      0.3316 6.38e-07
      0.3468 2.45e-07
      0.36 1.14e-07
      0.37 7.45e-08
      0.4 2.88e-08
      0.42 2.35e-08
      0.46 2.57e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 2.07e-08
      0.7 1.12e-08
      0.9 1.43e-08
---
NAMES: BAL22
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. k beyond 700 nm is that of S-BAL22. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.216 0.9
    coefficients: 2.428819 -0.01160085 2 0.01108574 -2 0.00063122 -4 -6.395123e-05 -6 3.440011e-06 -8
  - type: tabulated n
    data: |
      0.216 1.747044
      0.9 1.560115
  - type: tabulated k
    data: |
      0.2366 0.0188
      0.2456 0.0059
      0.2536 0.00225
      0.2622 0.000856
      0.2714 0.000327
      0.2897 5.78e-05
      0.3009 2.22e-05
      0.3106 1.03e-05
      0.3236 3.95e-06
      0.3348 1.84e-06
      0.3597 4e-07
      0.37 2.26e-07
      0.38 1.55e-07
      0.4 6.11e-08
      0.42 4.37e-08
      0.44 4.58e-08
      0.48 3.07e-08
      0.5 2.39e-08
      0.55 1.75e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 6.37e-09
      0.9 7.17e-09
---
NAMES: BAL3
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.211 0.9
    coefficients: 2.426175 -0.00781539 2 0.01476624 -2 0.0003669042 -4 -1.052689e-05 -6 1.039369e-06 -8
  - type: tabulated n
    data: |
      0.211 1.757232
      0.9 1.561607
  - type: tabulated k
    data: |
      0.2358 0.0188
      0.2439 0.00594
      0.2526 0.00188
      0.2619 0.000597
      0.2719 0.00019
      0.2808 7.31e-05
      0.2904 2.82e-05
      0.3006 1.09e-05
      0.3116 4.2e-06
      0.3234 1.63e-06
      0.3362 6.3e-07
      0.36 1.29e-07
      0.37 7.15e-08
      0.39 4.06e-08
      0.4 2.24e-08
      0.44 2.46e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 2.55e-08
      0.9 3.59e-08
---
NAMES: BAL35
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. k beyond 700 nm is that of L-BAL35. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 0.9
    coefficients: 2.487525 -0.01022867 2 0.01374306 -2 0.0001662538 -4 6.25135e-06 -6 -2.342041e-07 -8
  - type: tabulated n
    data: |
      0.2 1.714874
      0.9 1.580023
  - type: tabulated k
    data: |
      0.2358 0.0188
      0.2448 0.00573
      0.2545 0.00175
      0.2651 0.000538
      0.2746 0.000201
      0.2848 7.52e-05
      0.2958 2.82e-05
      0.3076 1.06e-05
      0.3205 3.98e-06
      0.3435 8.34e-07
      0.37 1.76e-07
      0.38 1.08e-07
      0.39 7.22e-08
      0.4 4.49e-08
      0.42 2.68e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 6.37e-09
      0.9 1.43e-08
---
NAMES: BAL35Y
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 290 to 2400 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.26231429 0.00695586355 0.22515421 0.0221310699 0.639119345 63.1662736
  - type: tabulated n
    data: |
      0.2 1.741161
      2.4 1.557477
  - type: tabulated k
    data: |
      0.2345 0.0187
      0.2448 0.00305
      0.2561 0.000499
      0.2675 9.4e-05
      0.2799 1.78e-05
      0.29 5.09e-06
      0.3 1.65e-06
      0.32 2.12e-07
      0.33 9.08e-08
      0.34 4.36e-08
      0.35 2.52e-08
      0.37 1.18e-08
      0.38 9.09e-09
      0.39 6.21e-09
      0.4 6.37e-09
      0.42 3.34e-09
      0.65 5.18e-09
      0.9 7.17e-09
      1 2.39e-08
      1.2 2.87e-08
      1.4 1.68e-07
      1.6 8.94e-08
      2 4.36e-07
      2.2 1.77e-06
      2.4 3.79e-06
---
NAMES: BAL41
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. k beyond 700 nm is that of S-BAL41. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.205 0.9
    coefficients: 2.410742 -0.010238 2 0.01233414 -2 0.0003782378 -4 -2.550448e-05 -6 1.456385e-06 -8
  - type: tabulated n
    data: |
      0.205 1.743922
      0.9 1.555059
  - type: tabulated k
    data: |
      0.2286 0.0182
      0.2369 0.00583
      0.2444 0.00226
      0.254 0.000728
      0.2625 0.000283
      0.2717 0.00011
      0.2815 4.29e-05
      0.2921 1.68e-05
      0.3035 6.55e-06
      0.3159 2.56e-06
      0.3292 1.01e-06
      0.3438 3.95e-07
      0.36 1.53e-07
      0.37 8.97e-08
      0.39 4.06e-08
      0.4 2.56e-08
      0.42 2.35e-08
      0.44 2.46e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 1.43e-08
---
NAMES: BAL42
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-BAL42. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.206 2.325
    coefficients: 2.4686122 -0.0099937773 2 0.013115756 -2 0.00045052253 -4 -3.1570294e-05 -6 1.7307442e-06 -8
  - type: tabulated n
    data: |
      0.206 1.774265
      2.325 1.55468
  - type: tabulated k
    data: |
      0.2117 0.0168
      0.2187 0.00677
      0.2262 0.00273
      0.2416 0.000504
      0.2577 0.000107
      0.2745 2.58e-05
      0.29 8.09e-06
      0.34 4.08e-07
      0.35 1.96e-07
      0.36 1.05e-07
      0.37 6.25e-08
      0.39 2.81e-08
      0.4 2.24e-08
      0.42 1.68e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.8 1.27e-08
      0.9 2.15e-08
      1.2 2.87e-08
      1.4 1.46e-07
      1.6 7.66e-08
      1.8 2.16e-07
      2 4.36e-07
      2.2 1.52e-06
      2.4 2.88e-06
---
NAMES: BAL5
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-BAL3. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.202 2.4
    coefficients: 2.3550985 -0.0086952235 2 0.013797477 -2 0.00027607581 -4 9.6025624e-08 -6 6.0765812e-07 -8
  - type: tabulated n
    data: |
      0.202 1.754798
      2.4 1.519019
  - type: tabulated k
    data: |
      0.2483 0.0198
      0.2615 0.00269
      0.2752 0.000421
      0.2893 7.52e-05
      0.3049 1.35e-05
      0.32 2.98e-06
      0.33 1.26e-06
      0.34 6.04e-07
      0.35 3.25e-07
      0.36 1.59e-07
      0.37 9.58e-08
      0.38 7.97e-08
      0.39 4.69e-08
      0.4 2.56e-08
      0.42 2.35e-08
      0.44 2.81e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.8 3.19e-08
      0.9 5.03e-08
      1 2.39e-08
      1.2 3.83e-08
      1.4 1.01e-07
      1.6 1.28e-07
      1.8 4.07e-07
      2 9e-07
      2.2 2.24e-06
      2.4 3.56e-06
---
NAMES: BAL50
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of L-PHL1. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.204 2.325
    coefficients: 2.3982661 -0.010222781 2 0.012110445 -2 0.00037767581 -4 -2.7339021e-05 -6 1.5701891e-06 -8
  - type: tabulated n
    data: |
      0.204 1.746738
      2.325 1.531424
  - type: tabulated k
    data: |
      0.2541 0.0202
      0.2671 0.00232
      0.2807 0.000304
      0.2946 4.59e-05
      0.31 6.94e-06
      0.34 3.46e-07
      0.36 5.5e-08
      0.37 2.96e-08
      0.38 1.82e-08
      0.39 1.24e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 1.8e-07
      1.8 6.6e-07
      2 1.28e-06
      2.2 2.64e-06
      2.4 3.56e-06
---
NAMES: BAL7
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-BAL2. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.216 2.4
    coefficients: 2.4787185 -0.0085856348 2 0.015210012 -2 0.0006044033 -4 -3.8936391e-05 -6 2.7124338e-06 -8
  - type: tabulated n
    data: |
      0.216 1.808601
      2.4 1.559463
  - type: tabulated k
    data: |
      0.2519 0.02
      0.2663 0.00247
      0.2814 0.00035
      0.2969 5.73e-05
      0.3142 9.41e-06
      0.33 2.16e-06
      0.34 1e-06
      0.36 2.99e-07
      0.37 1.82e-07
      0.39 7.54e-08
      0.4 5.13e-08
      0.42 3.36e-08
      0.44 2.81e-08
      0.46 2.2e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 8.95e-08
      1.6 1.02e-07
      1.8 3.48e-07
      2 8e-07
      2.2 2.04e-06
      2.4 3.33e-06
---
NAMES: BAM12
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. Below 380 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.234 0.9
    coefficients: 2.628582 -0.009085873 2 0.0195519 -2 0.0006698928 -4 -2.510153e-05 -6 3.047777e-06 -8
  - type: tabulated n
    data: |
      0.234 1.84248
      0.9 1.626758
  - type: tabulated k
    data: |
      0.2375 0.0189
      0.247 0.00601
      0.2554 0.00232
      0.2644 0.000895
      0.2741 0.000346
      0.2846 0.000134
      0.2958 5.19e-05
      0.308 2.01e-05
      0.3185 9.45e-06
      0.3327 3.68e-06
      0.3449 1.73e-06
      0.3616 6.77e-07
      0.3762 3.2e-07
      0.4 1.1e-07
      0.42 6.07e-08
      0.44 4.23e-08
      0.46 3.31e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.9 2.15e-08
---
NAMES: BAM21
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIM5. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.233 2.4
    coefficients: 2.579457 -0.0094225577 2 0.021195926 -2 0.0008094349 -4 -2.4922189e-05 -6 3.9861235e-06 -8
  - type: tabulated n
    data: |
      0.233 1.883384
      2.4 1.590248
  - type: tabulated k
    data: |
      0.261 0.0208
      0.2736 0.00322
      0.2863 0.000578
      0.2992 0.00012
      0.3132 2.49e-05
      0.3256 6.91e-06
      0.34 1.77e-06
      0.35 8.77e-07
      0.36 4.99e-07
      0.37 3.07e-07
      0.4 9.37e-08
      0.42 5.39e-08
      0.44 4.58e-08
      0.48 2.3e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 7.66e-08
      1.8 2.6e-07
      2 5.51e-07
      2.2 1.4e-06
      2.4 1.97e-06
---
NAMES: BAM23
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of PBM8Y. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.226 2.4
    coefficients: 2.5222179 -0.0087270222 2 0.020177286 -2 0.00061839451 -4 1.8063926e-07 -6 2.0159505e-06 -8
  - type: tabulated n
    data: |
      0.226 1.857804
      2.4 1.573363
  - type: tabulated k
    data: |
      0.2619 0.0208
      0.2745 0.0026
      0.2875 0.000373
      0.3018 5.36e-05
      0.3164 8.88e-06
      0.33 1.93e-06
      0.34 7.78e-07
      0.36 2.05e-07
      0.37 1.29e-07
      0.38 9.21e-08
      0.4 4.17e-08
      0.42 3.02e-08
      0.44 3.17e-08
      0.46 2.57e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 7.66e-08
      1.8 2.75e-07
      2.2 1.54e-06
      2.4 2.44e-06
---
NAMES: BAM25
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.237 0.9
    coefficients: 2.513482 -0.008739639 2 0.0186819 -2 0.0007470892 -4 -3.047596e-05 -6 3.39904e-06 -8
  - type: tabulated n
    data: |
      0.237 1.803302
      0.9 1.590772
  - type: tabulated k
    data: |
      0.2422 0.0193
      0.2505 0.00595
      0.2579 0.00223
      0.2674 0.000691
      0.2758 0.00026
      0.2848 9.8e-05
      0.2944 3.7e-05
      0.3047 1.4e-05
      0.3157 5.28e-06
      0.3377 9.21e-07
      0.36 1.96e-07
      0.37 1.14e-07
      0.38 8.28e-08
      0.39 4.69e-08
      0.4 2.88e-08
      0.42 2.01e-08
      0.44 2.11e-08
      0.46 1.47e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.27e-08
      0.9 2.15e-08
---
NAMES: BAM3
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 1800 nm is that of S-BAM3. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.225 2.4
    coefficients: 0 1.264742 0.007911881 0.189784 0.03806705 1.105094 133.8316
  - type: tabulated n
    data: |
      0.225 1.806564
      2.4 1.551717
  - type: tabulated k
    data: |
      0.2554 0.0203
      0.2657 0.00345
      0.276 0.000671
      0.2871 0.000131
      0.2981 2.93e-05
      0.3089 7.52e-06
      0.32 2.03e-06
      0.33 7.21e-07
      0.34 3.15e-07
      0.35 1.72e-07
      0.36 1.05e-07
      0.37 7.45e-08
      0.4 2.24e-08
      0.44 1.76e-08
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 3.98e-09
      0.55 8.76e-09
      0.65 1.04e-08
      0.7 5.57e-09
      1 7.96e-09
      1.2 7.67e-08
      1.4 6.7e-08
      1.6 2.7e-07
      1.8 5.4e-07
      2 5.84e-07
      2.2 1.63e-06
      2.4 2.66e-06
---
NAMES: BAM4
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.234 0.9
    coefficients: 2.521467 -0.007991308 2 0.01891922 -2 0.000549235 -4 -1.150794e-05 -6 2.505827e-06 -8
  - type: tabulated n
    data: |
      0.234 1.805102
      0.9 1.593478
  - type: tabulated k
    data: |
      0.2471 0.0197
      0.2573 0.00489
      0.2667 0.00149
      0.2767 0.000452
      0.2876 0.000138
      0.2994 4.21e-05
      0.3099 1.57e-05
      0.3213 5.84e-06
      0.3335 2.18e-06
      0.3522 5.51e-07
      0.37 1.7e-07
      0.38 1.2e-07
      0.4 4.17e-08
      0.42 2.68e-08
      0.44 2.46e-08
      0.46 1.83e-08
      0.48 1.15e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.9 2.15e-08
---
NAMES: BAM5
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-BSM28. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.215 2.4
    coefficients: 2.533703 -0.0090417017 2 0.016851835 -2 0.00051005408 -4 -1.7651257e-05 -6 1.8665437e-06 -8
  - type: tabulated n
    data: |
      0.215 1.834846
      2.4 1.57625
  - type: tabulated k
    data: |
      0.255 0.0203
      0.2679 0.00316
      0.2822 0.000494
      0.2969 8.84e-05
      0.3119 1.81e-05
      0.33 3.25e-06
      0.34 1.43e-06
      0.35 6.92e-07
      0.37 1.92e-07
      0.4 5.13e-08
      0.42 4.04e-08
      0.44 4.23e-08
      0.48 2.68e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.6 2.39e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 6.7e-08
      1.6 6.38e-08
      1.8 1.73e-07
      2 3.54e-07
      2.2 1.01e-06
      2.4 2.44e-06
---
NAMES: BAM8
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-BAM12. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.223 2.4
    coefficients: 2.583052 -0.0098044767 2 0.017999796 -2 0.00062560828 -4 -3.0382771e-05 -6 3.0639765e-06 -8
  - type: tabulated n
    data: |
      0.223 1.857809
      2.4 1.59051
  - type: tabulated k
    data: |
      0.2575 0.0205
      0.2695 0.00387
      0.2816 0.000842
      0.2948 0.000183
      0.308 4.6e-05
      0.3238 1.01e-05
      0.34 2.48e-06
      0.35 1.2e-06
      0.36 6.39e-07
      0.38 2.16e-07
      0.39 1.43e-07
      0.4 8.71e-08
      0.42 4.71e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 8.95e-08
      1.6 6.38e-08
      1.8 1.87e-07
      2 3.87e-07
      2.2 1.23e-06
      2.4 2.88e-06
---
NAMES: BAM9
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-BAH11. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.216 2.4
    coefficients: 2.6446959 -0.0094397093 2 0.018905035 -2 0.00050396096 -4 -6.9325864e-06 -6 1.5474561e-06 -8
  - type: tabulated n
    data: |
      0.216 1.8813
      2.4 1.610472
  - type: tabulated k
    data: |
      0.2645 0.0211
      0.2757 0.00427
      0.2867 0.000993
      0.2987 0.000231
      0.3117 5.38e-05
      0.3259 1.26e-05
      0.34 3.35e-06
      0.35 1.57e-06
      0.36 7.86e-07
      0.38 2.59e-07
      0.4 1.07e-07
      0.42 5.73e-08
      0.46 3.31e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      1 2.39e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 6.38e-08
      1.8 1.73e-07
      2 3.87e-07
      2.4 3.33e-06
---
NAMES: BPH35
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of BPH5. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.228 2.4
    coefficients: 2.6413378 -0.012997513 2 0.02125189 -2 0.00074166905 -4 -1.9814508e-05 -6 3.0698879e-06 -8
  - type: tabulated n
    data: |
      0.228 1.898227
      2.4 1.603179
  - type: tabulated k
    data: |
      0.2395 0.0191
      0.2491 0.00614
      0.2594 0.00198
      0.2707 0.00064
      0.2815 0.000235
      0.2933 8.63e-05
      0.3044 3.6e-05
      0.3164 1.5e-05
      0.33 6.05e-06
      0.35 2.29e-06
      0.38 4.91e-07
      0.4 1.63e-07
      0.42 6.07e-08
      0.44 3.52e-08
      0.46 1.83e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.04e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 1.59e-08
      1.2 9.55e-09
      1.4 3.62e-07
      1.6 2.18e-07
      1.8 4.36e-07
      2 1.31e-06
      2.2 5.51e-06
      2.4 1.44e-05
---
NAMES: BPH40
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-NBH52. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.236 2.4
    coefficients: 2.737477 -0.013153125 2 0.023895273 -2 0.0011078302 -4 -4.881918e-05 -6 5.4773972e-06 -8
  - type: tabulated n
    data: |
      0.236 1.951808
      2.4 1.632757
  - type: tabulated k
    data: |
      0.2436 0.0194
      0.2598 0.00321
      0.2687 0.00131
      0.2782 0.000535
      0.2962 0.000115
      0.3167 2.5e-05
      0.34 5.52e-06
      0.37 1.22e-06
      0.42 8.8e-08
      0.44 4.23e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 4.47e-08
      1.6 6.38e-08
      1.8 2.46e-07
      2 4.68e-07
      2.2 1.23e-06
      2.4 1.76e-06
---
NAMES: BPH45
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-NBH8. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.241 2.4
    coefficients: 2.8619065 -0.012425617 2 0.02988917 -2 0.0010370691 -4 1.6015692e-06 -6 4.4595212e-06 -8
  - type: tabulated n
    data: |
      0.241 2.020711
      2.4 1.671991
  - type: tabulated k
    data: |
      0.247 0.0197
      0.2572 0.00661
      0.2684 0.00223
      0.2806 0.000753
      0.2922 0.000292
      0.3048 0.000113
      0.3185 4.41e-05
      0.3313 1.96e-05
      0.3451 8.77e-06
      0.36 4.09e-06
      0.38 1.6e-06
      0.39 9.34e-07
      0.4 5.93e-07
      0.42 2.03e-07
      0.44 8.51e-08
      0.46 4.05e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 1.04e-08
      0.7 1.12e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 3.83e-08
      1.8 1.15e-07
      2 2.57e-07
      2.4 2.44e-06
---
NAMES: BPH5
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.238 2.4
    coefficients: 0 1.44845677 0.0092817361 0.22044806 0.0433001987 0.99476362 77.6475264
  - type: tabulated n
    data: |
      0.238 1.915042
      2.4 1.610344
  - type: tabulated k
    data: |
      0.2419 0.0192
      0.2509 0.00641
      0.2595 0.00245
      0.2686 0.000941
      0.2784 0.000361
      0.2889 0.000139
      0.2986 6.11e-05
      0.3201 1.19e-05
      0.34 3.17e-06
      0.35 1.77e-06
      0.38 3.52e-07
      0.39 2.12e-07
      0.42 6.07e-08
      0.44 3.52e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 5.18e-09
      0.8 6.37e-09
      0.9 1.43e-08
      1 1.59e-08
      1.2 9.55e-09
      1.4 3.62e-07
      1.6 2.18e-07
      1.8 4.36e-07
      2 1.31e-06
      2.2 5.51e-06
      2.4 1.44e-05
---
NAMES: BPH50
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-NBH53. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.248 2.4
    coefficients: 2.9271459 -0.011970157 2 0.031922538 -2 0.0015457537 -4 -6.3507309e-05 -6 9.6835139e-06 -8
  - type: tabulated n
    data: |
      0.248 2.063454
      2.4 1.692272
  - type: tabulated k
    data: |
      0.2467 0.0196
      0.257 0.00665
      0.2682 0.00226
      0.2804 0.000768
      0.292 0.000299
      0.3046 0.000117
      0.3184 4.57e-05
      0.3312 2.05e-05
      0.3451 9.19e-06
      0.36 4.21e-06
      0.38 1.65e-06
      0.42 2.1e-07
      0.44 8.51e-08
      0.46 4.05e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 1.04e-08
      0.7 1.12e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 4.47e-08
      1.6 5.1e-08
      1.8 1.44e-07
      2 2.41e-07
      2.2 8.61e-07
      2.4 1e-06
---
NAMES: BPH8
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.249 2.4
    coefficients: 0 1.59323023 0.0103458172 0.277775516 0.0474089271 1.04070526 81.2863792
  - type: tabulated n
    data: |
      0.249 2.022818
      2.4 1.672366
  - type: tabulated k
    data: |
      0.2583 0.0206
      0.2661 0.00747
      0.2745 0.00272
      0.2916 0.00041
      0.3096 7.02e-05
      0.33 1.21e-05
      0.34 5.52e-06
      0.35 3.17e-06
      0.4 2.55e-07
      0.42 1.12e-07
      0.44 5.65e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.91e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 2.71e-07
      1.6 2.44e-07
      1.8 4.66e-07
      2 1.15e-06
      2.2 4.58e-06
      2.4 1.14e-05
---
NAMES: BPM4
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of BPM51. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.224 2.4
    coefficients: 2.5489492 -0.012922911 2 0.018433588 -2 0.00067483064 -4 -2.8837579e-05 -6 3.057603e-06 -8
  - type: tabulated n
    data: |
      0.224 1.854138
      2.4 1.574082
  - type: tabulated k
    data: |
      0.2234 0.0178
      0.2342 0.00531
      0.2447 0.00182
      0.2562 0.000623
      0.2671 0.000245
      0.2791 9.62e-05
      0.2922 3.79e-05
      0.3065 1.5e-05
      0.32 6.77e-06
      0.36 9.81e-07
      0.39 2.05e-07
      0.4 1.3e-07
      0.42 5.73e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.7 1.67e-08
      1 2.39e-08
      1.2 1.91e-08
      1.4 3.39e-07
      1.6 2.05e-07
      1.8 4.22e-07
      2 1.26e-06
      2.2 5.27e-06
      2.4 1.48e-05
---
NAMES: BPM51
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.229 2.4
    coefficients: 0 1.37436455 0.00877165624 0.174025602 0.0405249716 0.905485504 72.7685343
  - type: tabulated n
    data: |
      0.229 1.848145
      2.4 1.572859
  - type: tabulated k
    data: |
      0.2326 0.0185
      0.2408 0.00651
      0.2484 0.00262
      0.2565 0.00105
      0.2652 0.000423
      0.2829 7.81e-05
      0.3015 1.65e-05
      0.32 4.23e-06
      0.33 2.41e-06
      0.37 3.43e-07
      0.38 1.94e-07
      0.4 7.73e-08
      0.42 3.7e-08
      0.44 2.11e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.8 1.27e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 1.91e-08
      1.4 3.39e-07
      1.6 2.05e-07
      1.8 4.22e-07
      2 1.26e-06
      2.2 5.27e-06
      2.4 1.48e-05
---
NAMES: BSL1
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of L-BSL7. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.213 2.4
    coefficients: 2.2513548 -0.0093148277 2 0.010704574 -2 0.00012187894 -4 1.0654019e-05 -6 -7.4428165e-07 -8
  - type: tabulated n
    data: |
      0.213 1.576231
      2.4 1.483093
  - type: tabulated k
    data: |
      0.2262 0.018
      0.235 0.00498
      0.2435 0.00159
      0.2525 0.00051
      0.261 0.000188
      0.2701 6.97e-05
      0.2799 2.58e-05
      0.2904 9.57e-06
      0.3 4.09e-06
      0.33 4.58e-07
      0.34 2.11e-07
      0.35 1.08e-07
      0.36 6.08e-08
      0.37 4.15e-08
      0.38 4.57e-08
      0.39 2.18e-08
      0.4 1.6e-08
      0.42 1.68e-08
      0.44 2.46e-08
      0.46 1.83e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 2.55e-08
      0.9 3.59e-08
      1 7.96e-09
      1.2 9.55e-09
      1.4 2.93e-07
      1.6 7.66e-08
      1.8 1.73e-07
      2 4.19e-07
      2.2 2.44e-06
      2.4 4.26e-06
---
NAMES: BSL21
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of BSL7Y. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 2.4
    coefficients: 2.234734 -0.0097856687 2 0.0098367633 -2 0.00021398416 -4 -1.4554893e-05 -6 8.7393721e-07 -8
  - type: tabulated n
    data: |
      0.2 1.651655
      2.4 1.47651
  - type: tabulated k
    data: |
      0.218 0.0173
      0.2308 0.00263
      0.244 0.000469
      0.2587 8.4e-05
      0.2738 1.76e-05
      0.2907 3.71e-06
      0.31 7.76e-07
      0.32 3.84e-07
      0.34 1.08e-07
      0.36 3.75e-08
      0.37 2.96e-08
      0.38 3.65e-08
      0.39 1.56e-08
      0.4 1.28e-08
      0.42 1.68e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 7.65e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.9 7.17e-09
      1 2.39e-08
      1.2 2.87e-08
      1.4 3.51e-07
      1.6 1.28e-07
      2 6.17e-07
      2.2 2.64e-06
      2.4 4.26e-06
---
NAMES: BSL22
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of BSL7Y. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.245 2.4
    coefficients: 2.2739528 -0.0091160058 2 0.01226882 -2 -0.00031677862 -4 6.0075221e-05 -6 -2.8098187e-06 -8
  - type: tabulated n
    data: |
      0.245 1.565635
      2.4 1.491162
  - type: tabulated k
    data: |
      0.2185 0.0174
      0.2268 0.0056
      0.2359 0.0018
      0.2456 0.000582
      0.2549 0.000217
      0.2648 8.08e-05
      0.274 3.47e-05
      0.2856 1.3e-05
      0.2963 5.6e-06
      0.32 1.1e-06
      0.36 9.32e-08
      0.37 6.25e-08
      0.38 6.11e-08
      0.39 3.12e-08
      0.4 1.92e-08
      0.44 2.11e-08
      0.48 1.53e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1.2 2.87e-08
      1.4 3.51e-07
      1.6 1.28e-07
      2 6.17e-07
      2.2 2.64e-06
      2.4 4.26e-06
---
NAMES: BSL3
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of BSL7Y. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 2.4
    coefficients: 2.2187568 -0.010447185 2 0.0095904498 -2 0.00028540943 -4 -1.9183741e-05 -6 9.7004548e-07 -8
  - type: tabulated n
    data: |
      0.2 1.647926
      2.4 1.46978
  - type: tabulated k
    data: |
      0.2197 0.0175
      0.2334 0.0025
      0.2478 0.000416
      0.264 6.95e-05
      0.2809 1.35e-05
      0.3 2.65e-06
      0.32 6.33e-07
      0.33 3.36e-07
      0.34 1.65e-07
      0.36 4.91e-08
      0.37 3.55e-08
      0.38 4.26e-08
      0.39 1.87e-08
      0.4 1.6e-08
      0.42 2.01e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 7.65e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.9 7.17e-09
      1 2.39e-08
      1.2 2.87e-08
      1.4 3.51e-07
      1.6 1.28e-07
      2 6.17e-07
      2.2 2.64e-06
      2.4 4.26e-06
---
NAMES: BSL7
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-BSL7. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 2.325
    coefficients: 2.2697665 -0.0096395197 2 0.011025458 -2 7.9465126e-05 -4 1.0120957e-05 -6 -4.4096694e-07 -8
  - type: tabulated n
    data: |
      0.2 1.606415
      2.325 1.489866
  - type: tabulated k
    data: |
      0.2181 0.0174
      0.2267 0.0051
      0.2349 0.00172
      0.2437 0.00058
      0.252 0.000224
      0.2608 8.69e-05
      0.2704 3.37e-05
      0.2806 1.31e-05
      0.29 5.83e-06
      0.32 6.66e-07
      0.34 1.67e-07
      0.36 4.62e-08
      0.37 2.66e-08
      0.38 2.73e-08
      0.39 1.24e-08
      0.4 9.56e-09
      0.42 1.34e-08
      0.44 1.76e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 4.79e-08
      1.4 2.02e-07
      1.6 1.15e-07
      1.8 2.89e-07
      2 6.33e-07
      2.2 2.04e-06
      2.4 3.1e-06
---
NAMES: BSL7Y
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 290 to 2400 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.13329383 0.00669407868 0.136897201 0.023739176 0.703456004 70.7030316
  - type: tabulated n
    data: |
      0.2 1.642385
      2.4 1.486501
  - type: tabulated k
    data: |
      0.2438 0.0194
      0.2541 0.00253
      0.2653 0.00033
      0.2767 4.95e-05
      0.2881 8.51e-06
      0.29 6.49e-06
      0.31 6.13e-07
      0.32 1.79e-07
      0.33 5.84e-08
      0.34 2.45e-08
      0.35 1.12e-08
      0.36 8.61e-09
      0.37 5.89e-09
      0.38 6.05e-09
      0.39 3.11e-09
      0.6 4.78e-09
      0.9 7.17e-09
      1 2.39e-08
      1.2 2.87e-08
      1.4 3.51e-07
      1.6 1.28e-07
      2 6.17e-07
      2.2 2.64e-06
      2.4 4.26e-06
---
NAMES: BSM10
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.211 0.9
    coefficients: 2.589111 -0.009879155 2 0.01555047 -2 0.0003664276 -4 -1.829782e-05 -6 1.460153e-06 -8
  - type: tabulated n
    data: |
      0.211 1.813043
      0.9 1.61271
  - type: tabulated k
    data: |
      0.2359 0.0188
      0.2434 0.007
      0.2513 0.00261
      0.2598 0.000976
      0.2689 0.000365
      0.287 6.24e-05
      0.2982 2.34e-05
      0.3077 1.07e-05
      0.3206 4.03e-06
      0.3316 1.85e-06
      0.3563 3.89e-07
      0.37 1.79e-07
      0.38 1.08e-07
      0.39 7.22e-08
      0.4 4.49e-08
      0.42 3.02e-08
      0.44 2.81e-08
      0.46 2.2e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.9 2.08e-08
---
NAMES: BSM14
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. k beyond 700 nm is that of BSM51Y. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.204 0.9
    coefficients: 2.53088 -0.01045574 2 0.01393304 -2 0.0003172572 -4 -1.649761e-05 -6 1.121198e-06 -8
  - type: tabulated n
    data: |
      0.204 1.78699
      0.9 1.593759
  - type: tabulated k
    data: |
      0.2328 0.0185
      0.2415 0.00576
      0.2492 0.00218
      0.2575 0.000824
      0.2663 0.000312
      0.2758 0.000118
      0.2859 4.5e-05
      0.2968 1.71e-05
      0.3061 7.91e-06
      0.3187 3.02e-06
      0.3295 1.4e-06
      0.3535 3e-07
      0.37 1.17e-07
      0.4 2.88e-08
      0.42 2.01e-08
      0.44 2.11e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 6.37e-09
      0.9 7.17e-09
---
NAMES: BSM15
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. k beyond 700 nm is that of S-BSM15. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 0.9
    coefficients: 2.59025 -0.009886858 2 0.01565646 -2 0.0002117553 -4 5.763945e-06 -6 -3.134574e-08 -8
  - type: tabulated n
    data: |
      0.2 1.786457
      0.9 1.613042
  - type: tabulated k
    data: |
      0.2298 0.0183
      0.2385 0.00577
      0.2464 0.00221
      0.2548 0.000847
      0.2637 0.000325
      0.2733 0.000125
      0.2837 4.81e-05
      0.2949 1.85e-05
      0.3044 8.65e-06
      0.3173 3.34e-06
      0.3284 1.56e-06
      0.3532 3.44e-07
      0.37 1.39e-07
      0.38 8.59e-08
      0.39 5.95e-08
      0.4 3.84e-08
      0.42 2.68e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 1.43e-08
---
NAMES: BSM16
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. k beyond 700 nm is that of S-BSM16. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.21 0.9
    coefficients: 2.585926 -0.0114351 2 0.01387296 -2 0.0005169618 -4 -3.768293e-05 -6 2.058449e-06 -8
  - type: tabulated n
    data: |
      0.21 1.808503
      0.9 1.610749
  - type: tabulated k
    data: |
      0.2278 0.0181
      0.2366 0.00578
      0.2445 0.00223
      0.253 0.000862
      0.262 0.000334
      0.2718 0.000129
      0.2823 5.01e-05
      0.2936 1.95e-05
      0.3033 9.15e-06
      0.3164 3.57e-06
      0.3278 1.68e-06
      0.3431 6.57e-07
      0.3565 3.11e-07
      0.37 1.54e-07
      0.38 9.83e-08
      0.4 4.81e-08
      0.42 3.7e-08
      0.44 3.52e-08
      0.46 2.94e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 6.37e-09
      0.9 7.17e-09
---
NAMES: BSM16C
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-BSM16. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.205 2.4
    coefficients: 2.5858505 -0.011425977 2 0.013924703 -2 0.00050343054 -4 -3.6074659e-05 -6 1.9912627e-06 -8
  - type: tabulated n
    data: |
      0.205 1.831427
      2.4 1.588228
  - type: tabulated k
    data: |
      0.207 0.0165
      0.2149 0.00633
      0.2222 0.00279
      0.2313 0.00108
      0.2397 0.000476
      0.2569 0.000107
      0.2768 2.42e-05
      0.289 1.08e-05
      0.3 5.5e-06
      0.32 2.21e-06
      0.34 8.15e-07
      0.36 2.64e-07
      0.38 9.83e-08
      0.4 4.49e-08
      0.42 2.68e-08
      0.44 2.46e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 8.95e-08
      1.6 6.38e-08
      1.8 1.87e-07
      2 4.52e-07
      2.2 1.63e-06
      2.4 4.5e-06
---
NAMES: BSM18
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-BSM18. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.218 2.325
    coefficients: 2.6385199 -0.010968446 2 0.01597395 -2 0.00053519299 -4 -3.5705726e-05 -6 2.6035403e-06 -8
  - type: tabulated n
    data: |
      0.218 1.840878
      2.325 1.606923
  - type: tabulated k
    data: |
      0.2329 0.0185
      0.2475 0.00276
      0.2628 0.000472
      0.2787 9.29e-05
      0.2967 1.83e-05
      0.31 6.23e-06
      0.33 1.48e-06
      0.35 4.2e-07
      0.36 2.11e-07
      0.37 1.17e-07
      0.38 7.04e-08
      0.4 3.2e-08
      0.42 2.35e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 7.83e-08
      1.6 7.66e-08
      1.8 2.02e-07
      2 4.36e-07
      2.2 1.38e-06
      2.4 3.33e-06
---
NAMES: BSM2
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. k beyond 700 nm is that of S-BSM2. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.201 0.9
    coefficients: 2.540784 -0.00928151 2 0.01490321 -2 0.0003779065 -4 -1.245295e-05 -6 7.093602e-07 -8
  - type: tabulated n
    data: |
      0.201 1.793943
      0.9 1.597567
  - type: tabulated k
    data: |
      0.2314 0.0184
      0.2396 0.00582
      0.2485 0.00184
      0.2581 0.000584
      0.2666 0.000224
      0.2757 8.63e-05
      0.2855 3.33e-05
      0.296 1.28e-05
      0.3073 4.95e-06
      0.3195 1.92e-06
      0.3327 7.42e-07
      0.347 2.88e-07
      0.36 1.32e-07
      0.37 7.45e-08
      0.4 2.24e-08
      0.42 1.68e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.7 1.67e-08
      0.8 6.37e-09
      0.9 1.43e-08
---
NAMES: BSM21
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. k beyond 700 nm is that of S-BSM21. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.211 0.9
    coefficients: 2.567869 -0.008657333 2 0.01659137 -2 0.0002865545 -4 -3.488675e-06 -6 8.927552e-07 -8
  - type: tabulated n
    data: |
      0.211 1.808982
      0.9 1.606789
  - type: tabulated k
    data: |
      0.2396 0.0191
      0.2485 0.00605
      0.2581 0.00192
      0.2685 0.000612
      0.2778 0.000236
      0.2877 9.12e-05
      0.2984 3.53e-05
      0.31 1.37e-05
      0.3224 5.29e-06
      0.3446 1.17e-06
      0.37 2.58e-07
      0.4 6.43e-08
      0.42 3.7e-08
      0.44 2.81e-08
      0.46 2.57e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 1.43e-08
---
NAMES: BSM22
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 1800 nm is that of S-BSM22. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.206 2.4
    coefficients: 0 1.35097 0.007454835 0.2324447 0.02949403 1.179 131.6202
  - type: tabulated n
    data: |
      0.206 1.84409
      2.4 1.591353
  - type: tabulated k
    data: |
      0.2482 0.0198
      0.2605 0.00281
      0.2741 0.000401
      0.2881 6.6e-05
      0.3023 1.25e-05
      0.31 5.45e-06
      0.33 7.55e-07
      0.35 1.52e-07
      0.36 7.84e-08
      0.37 4.45e-08
      0.38 2.73e-08
      0.4 1.28e-08
      0.42 1e-08
      0.44 1.05e-08
      0.46 7.33e-09
      0.48 7.65e-09
      0.5 3.98e-09
      0.55 8.76e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.8 1.27e-08
      1 1.59e-08
      1.2 9.6e-08
      1.4 7.83e-08
      1.6 1.92e-07
      1.8 3.92e-07
      2 3.22e-07
      2.2 1.12e-06
      2.4 2.66e-06
---
NAMES: BSM23
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-BSM28. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.218 2.4
    coefficients: 2.5600597 -0.0097457249 2 0.015970594 -2 0.00066802115 -4 -4.4172822e-05 -6 3.1024931e-06 -8
  - type: tabulated n
    data: |
      0.218 1.840679
      2.4 1.583261
  - type: tabulated k
    data: |
      0.2661 0.0212
      0.2806 0.00309
      0.2967 0.000453
      0.3134 7.63e-05
      0.3322 1.29e-05
      0.35 2.85e-06
      0.37 6.94e-07
      0.38 3.87e-07
      0.4 1.33e-07
      0.42 7.44e-08
      0.48 3.84e-08
      0.5 2.79e-08
      0.55 1.75e-08
      0.65 3.11e-08
      0.7 2.79e-08
      0.8 1.91e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 6.7e-08
      1.6 6.38e-08
      1.8 1.73e-07
      2 3.54e-07
      2.2 1.01e-06
      2.4 2.44e-06
---
NAMES: BSM24
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-BSM9. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 2.4
    coefficients: 2.56958 -0.0086466584 2 0.016903144 -2 7.624944e-05 -4 2.6138532e-05 -6 -7.4670354e-07 -8
  - type: tabulated n
    data: |
      0.2 1.77657
      2.4 1.588305
  - type: tabulated k
    data: |
      0.2444 0.0194
      0.2524 0.00683
      0.26 0.00274
      0.2692 0.000964
      0.2777 0.000387
      0.2952 7.13e-05
      0.315 1.32e-05
      0.33 4.23e-06
      0.34 2.16e-06
      0.37 3.43e-07
      0.38 2.06e-07
      0.39 1.36e-07
      0.4 8.06e-08
      0.42 4.37e-08
      0.44 3.87e-08
      0.48 2.3e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 2.79e-08
      0.8 3.83e-08
      0.9 5.75e-08
      1 3.99e-08
      1.2 3.83e-08
      1.4 8.95e-08
      1.6 7.66e-08
      2 3.22e-07
      2.2 1.08e-06
      2.4 2.44e-06
---
NAMES: BSM25
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. k beyond 700 nm is that of S-BSM25. Below 380 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 0.9
    coefficients: 2.694748 -0.009564087 2 0.01971919 -2 0.0001351695 -4 3.250553e-05 -6 -8.799463e-07 -8
  - type: tabulated n
    data: |
      0.2 1.853644
      0.9 1.646697
  - type: tabulated k
    data: |
      0.2455 0.0195
      0.2531 0.00736
      0.2611 0.00278
      0.2771 0.000481
      0.295 8.36e-05
      0.3131 1.77e-05
      0.3335 3.77e-06
      0.3537 9.77e-07
      0.38 2.1e-07
      0.39 1.23e-07
      0.4 7.73e-08
      0.42 5.39e-08
      0.44 5.29e-08
      0.46 4.42e-08
      0.48 3.07e-08
      0.55 1.32e-08
      0.6 2.39e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.9 2.15e-08
---
NAMES: BSM28
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. Below 390 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.225 0.9
    coefficients: 2.568088 -0.01046716 2 0.01660196 -2 0.0005809348 -4 -2.356209e-05 -6 2.231142e-06 -8
  - type: tabulated n
    data: |
      0.225 1.811145
      0.9 1.606534
  - type: tabulated k
    data: |
      0.2408 0.0192
      0.2506 0.00604
      0.2593 0.00231
      0.2687 0.000884
      0.2788 0.000339
      0.2897 0.00013
      0.299 6.06e-05
      0.3115 2.33e-05
      0.3223 1.09e-05
      0.337 4.2e-06
      0.3496 1.97e-06
      0.3633 9.21e-07
      0.3781 4.32e-07
      0.4 1.57e-07
      0.42 8.8e-08
      0.44 7.43e-08
      0.5 3.6e-08
      0.55 2.19e-08
      0.65 3.63e-08
      0.7 3.35e-08
      0.8 3.83e-08
      0.9 5.09e-08
---
NAMES: BSM36
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAL7. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.209 2.325
    coefficients: 2.6546711 -0.012819365 2 0.015197193 -2 0.00050420821 -4 -3.4995634e-05 -6 2.0492682e-06 -8
  - type: tabulated n
    data: |
      0.209 1.846425
      2.325 1.608789
  - type: tabulated k
    data: |
      0.1904 0.0152
      0.1991 0.00512
      0.2073 0.00198
      0.2162 0.00077
      0.226 0.000299
      0.235 0.000133
      0.2449 5.96e-05
      0.2556 2.67e-05
      0.2672 1.19e-05
      0.28 5.37e-06
      0.32 9.45e-07
      0.36 1.26e-07
      0.39 3.12e-08
      0.4 2.56e-08
      0.42 2.01e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 1.59e-08
      1.2 2.87e-08
      1.4 1.01e-07
      1.6 8.94e-08
      1.8 2.31e-07
      2 5.18e-07
      2.2 1.79e-06
      2.4 5.75e-06
---
NAMES: BSM4
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. k beyond 700 nm is that of S-BSM4. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.209 0.9
    coefficients: 2.559693 -0.01014464 2 0.01426178 -2 0.0004753199 -4 -3.128766e-05 -6 1.735988e-06 -8
  - type: tabulated n
    data: |
      0.209 1.798974
      0.9 1.603045
  - type: tabulated k
    data: |
      0.2314 0.0184
      0.2401 0.00574
      0.2495 0.00179
      0.2597 0.000559
      0.2707 0.000175
      0.2827 5.48e-05
      0.2936 2.09e-05
      0.3053 7.97e-06
      0.3181 3.04e-06
      0.3319 1.17e-06
      0.3438 5.41e-07
      0.37 1.2e-07
      0.38 7.35e-08
      0.39 5.01e-08
      0.4 3.2e-08
      0.42 2.01e-08
      0.44 2.11e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 2.15e-08
---
NAMES: BSM51Y
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 290 to 2400 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.22393171 0.00649521083 0.306482383 0.0208194161 0.823950901 79.5168951
  - type: tabulated n
    data: |
      0.2 1.760664
      2.4 1.571166
  - type: tabulated k
    data: |
      0.238 0.0189
      0.2494 0.00263
      0.2619 0.000365
      0.2748 5.79e-05
      0.2879 1.05e-05
      0.3 2.65e-06
      0.32 3.26e-07
      0.33 1.35e-07
      0.34 6.3e-08
      0.35 3.36e-08
      0.37 1.18e-08
      0.38 9.09e-09
      0.39 6.21e-09
      0.44 7.01e-09
      0.46 3.66e-09
      0.65 5.18e-09
      0.9 7.17e-09
      1 2.39e-08
      1.2 2.87e-08
      1.4 1.68e-07
      1.6 1.02e-07
      1.8 2.46e-07
      2 5.34e-07
      2.2 2.04e-06
      2.4 4.75e-06
---
NAMES: BSM6
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-BSM2. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.206 2.4
    coefficients: 2.5601339 -0.009371199 2 0.015290933 -2 0.00040740566 -4 -2.1956285e-05 -6 1.5738984e-06 -8
  - type: tabulated n
    data: |
      0.206 1.828748
      2.4 1.583926
  - type: tabulated k
    data: |
      0.23 0.0183
      0.2445 0.00276
      0.253 0.00101
      0.261 0.000418
      0.2784 7.2e-05
      0.2969 1.41e-05
      0.31 5.03e-06
      0.34 7.78e-07
      0.35 3.88e-07
      0.37 1.23e-07
      0.38 7.66e-08
      0.4 3.52e-08
      0.42 2.35e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.7 1.67e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 3.83e-08
      1.8 1.15e-07
      2 2.57e-07
      2.2 8.8e-07
      2.4 2.23e-06
---
NAMES: BSM7
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-BSM4. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.206 2.4
    coefficients: 2.5432134 -0.0102068 2 0.013983216 -2 0.00045963235 -4 -3.2963243e-05 -6 1.9413424e-06 -8
  - type: tabulated n
    data: |
      0.206 1.815164
      2.4 1.576979
  - type: tabulated k
    data: |
      0.208 0.0166
      0.2158 0.00639
      0.2231 0.00283
      0.239 0.000557
      0.2559 0.000126
      0.2752 2.87e-05
      0.2871 1.28e-05
      0.3 5.75e-06
      0.33 1.3e-06
      0.36 2.33e-07
      0.38 8.59e-08
      0.39 6.27e-08
      0.4 4.17e-08
      0.42 2.68e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1.2 2.87e-08
      1.4 1.12e-07
      1.6 7.66e-08
      1.8 2.16e-07
      2 4.68e-07
      2.2 1.63e-06
      2.4 3.79e-06
---
NAMES: BSM71
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-BSM71. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.204 2.325
    coefficients: 2.6654566 -0.0093666483 2 0.018458132 -2 0.00016162509 -4 2.0907914e-05 -6 -1.3617346e-07 -8
  - type: tabulated n
    data: |
      0.204 1.856505
      2.325 1.618099
  - type: tabulated k
    data: |
      0.2686 0.0214
      0.2827 0.00294
      0.2972 0.000468
      0.3119 8.6e-05
      0.3282 1.58e-05
      0.3385 5.91e-06
      0.35 2.1e-06
      0.36 9.41e-07
      0.37 4.44e-07
      0.38 2.32e-07
      0.39 1.33e-07
      0.4 8.71e-08
      0.42 5.05e-08
      0.46 3.68e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 7.83e-08
      1.6 8.94e-08
      1.8 2.16e-07
      2 4.52e-07
      2.2 1.36e-06
      2.4 3.79e-06
---
NAMES: BSM81
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-BSM81. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.209 2.325
    coefficients: 2.6493149 -0.014491012 2 0.014390568 -2 0.0005294553 -4 -4.134593e-05 -6 2.2951175e-06 -8
  - type: tabulated n
    data: |
      0.209 1.841184
      2.325 1.604264
  - type: tabulated k
    data: |
      0.2001 0.0159
      0.21 0.00518
      0.2197 0.00191
      0.2304 0.000707
      0.2405 0.000297
      0.2517 0.000125
      0.2639 5.26e-05
      0.2773 2.22e-05
      0.29 1.06e-05
      0.3 8.37e-06
      0.32 3.97e-06
      0.34 1.57e-06
      0.38 2.06e-07
      0.39 1.36e-07
      0.4 9.7e-08
      0.42 6.41e-08
      0.44 5.29e-08
      0.48 3.07e-08
      0.5 1.99e-08
      0.55 2.19e-08
      0.6 3.84e-08
      0.65 3.63e-08
      0.7 2.79e-08
      0.8 1.91e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 7.83e-08
      1.6 7.66e-08
      2 6.33e-07
      2.4 9.44e-06
---
NAMES: BSM9
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.095086 0.005354893 0.4642304 0.02206781 1.203056 133.3129
  - type: tabulated n
    data: |
      0.2 1.816455
      2.4 1.583601
  - type: tabulated k
    data: |
      0.2444 0.0194
      0.2573 0.0031
      0.2706 0.000565
      0.2853 0.000103
      0.3004 2.15e-05
      0.31 8.65e-06
      0.33 1.57e-06
      0.34 7.43e-07
      0.35 3.88e-07
      0.36 2.17e-07
      0.38 8.9e-08
      0.4 4.49e-08
      0.42 3.02e-08
      0.44 2.81e-08
      0.46 2.2e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 1.12e-07
      1.6 8.94e-08
      1.8 1.87e-07
      2.4 2.32e-06
---
NAMES: BSM93
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAL54Q. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.212 2.325
    coefficients: 2.6481267 -0.011553471 2 0.015517531 -2 0.00053211731 -4 -3.390687e-05 -6 2.099346e-06 -8
  - type: tabulated n
    data: |
      0.212 1.843185
      2.325 1.608901
  - type: tabulated k
    data: |
      0.2106 0.0168
      0.2189 0.00671
      0.2266 0.00307
      0.2437 0.000642
      0.2618 0.000154
      0.2828 3.72e-05
      0.2958 1.72e-05
      0.31 7.94e-06
      0.32 5.62e-06
      0.34 2.41e-06
      0.35 1.52e-06
      0.38 3.19e-07
      0.4 1.23e-07
      0.42 5.39e-08
      0.46 1.83e-08
      0.48 1.15e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.04e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.9 3.59e-08
      1 5.59e-08
      1.2 5.75e-08
      1.4 2.71e-07
      1.6 1.8e-07
      1.8 3.92e-07
      2 9.51e-07
      2.2 3.69e-06
      2.4 1.04e-05
---
NAMES: FPL51
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-FPL51. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 2.325
    coefficients: 2.2184385 -0.0059347504 2 0.0080764899 -2 0.00016581036 -4 -8.0553319e-06 -6 3.5839492e-07 -8
  - type: tabulated n
    data: |
      0.2 1.593072
      2.325 1.479141
  - type: tabulated k
    data: |
      0.2 0.0159
      0.2134 0.00312
      0.2275 0.000698
      0.2422 0.000177
      0.2589 4.53e-05
      0.28 1.03e-05
      0.29 6.91e-06
      0.3 4.23e-06
      0.31 2.45e-06
      0.33 6.86e-07
      0.34 3.46e-07
      0.35 1.52e-07
      0.36 7.25e-08
      0.38 1.82e-08
      0.39 1.24e-08
      0.4 1.6e-08
      0.42 2.01e-08
      0.44 2.11e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.7 1.12e-08
      0.8 6.37e-09
      1 7.96e-09
      1.4 1.11e-08
      2 1.59e-08
      2.2 5.26e-08
      2.4 7.65e-08
---
NAMES: FPL52
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-FPL52. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 2.325
    coefficients: 2.1024886 -0.0053455182 2 0.0060469928 -2 0.00028496405 -4 -2.987651e-05 -6 1.539752e-06 -8
  - type: tabulated n
    data: |
      0.2 1.601935
      2.325 1.440389
  - type: tabulated k
    data: |
      0.2191 0.0174
      0.2326 0.00299
      0.2479 0.000515
      0.2626 0.000114
      0.2793 2.55e-05
      0.29 1.06e-05
      0.31 3.63e-06
      0.33 9.74e-07
      0.34 4.08e-07
      0.35 2.11e-07
      0.38 2.12e-08
      0.39 1.56e-08
      0.4 1.6e-08
      0.42 2.01e-08
      0.44 2.11e-08
      0.46 1.83e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      1 1.59e-08
      1.4 2.23e-08
      1.8 2.87e-08
      2.4 3.82e-08
---
NAMES: FPL53
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-FPL53. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.241 2.325
    coefficients: 2.0531286 -0.0043190085 2 0.0062752442 -2 -9.8512972e-06 -4 1.364971e-05 -6 -8.9037944e-07 -8
  - type: tabulated n
    data: |
      0.241 1.466092
      2.325 1.425111
  - type: tabulated k
    data: |
      0.2029 0.0161
      0.2107 0.00564
      0.2182 0.00225
      0.2261 0.000897
      0.2346 0.000359
      0.2439 0.000144
      0.2524 6.56e-05
      0.2713 1.37e-05
      0.28 7.17e-06
      0.29 4.89e-06
      0.3 3.04e-06
      0.32 8.72e-07
      0.34 2.02e-07
      0.36 4.33e-08
      0.37 2.37e-08
      0.38 1.21e-08
      0.39 9.32e-09
      0.4 1.28e-08
      0.42 1.68e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 2.39e-08
      1.2 1.91e-08
      1.6 2.55e-08
      2 3.19e-08
      2.2 5.26e-08
      2.4 3.82e-08
---
NAMES: FSL3
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-FSL5. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 2.4
    coefficients: 2.1205655 -0.0089437249 2 0.0090242393 -2 0.00013786285 -4 -8.2750398e-07 -6 2.6740448e-08 -8
  - type: tabulated n
    data: |
      0.2 1.558683
      2.4 1.438965
  - type: tabulated k
    data: |
      0.2206 0.0176
      0.2277 0.00687
      0.2353 0.00269
      0.251 0.000474
      0.2674 9.57e-05
      0.2844 2.22e-05
      0.3 6.72e-06
      0.35 3.56e-07
      0.37 1.02e-07
      0.38 7.66e-08
      0.39 4.38e-08
      0.4 3.2e-08
      0.42 2.35e-08
      0.44 2.46e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 2.02e-07
      1.6 1.02e-07
      2 4.68e-07
      2.2 2.24e-06
      2.4 2.66e-06
---
NAMES: FSL5
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-FSL5. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.206 2.325
    coefficients: 2.189801 -0.0098715424 2 0.0081379561 -2 0.00042431698 -4 -4.3722026e-05 -6 2.3005833e-06 -8
  - type: tabulated n
    data: |
      0.206 1.659536
      2.325 1.462176
  - type: tabulated k
    data: |
      0.2227 0.0177
      0.2332 0.00285
      0.2447 0.000461
      0.2565 8.57e-05
      0.2694 1.6e-05
      0.28 4.55e-06
      0.29 1.95e-06
      0.31 2.87e-07
      0.32 1.01e-07
      0.33 4.24e-08
      0.34 2.17e-08
      0.35 1.4e-08
      0.36 1.44e-08
      0.37 5.89e-09
      0.38 6.05e-09
      0.39 3.11e-09
      0.6 4.78e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 2.02e-07
      1.6 1.02e-07
      2 4.68e-07
      2.2 2.24e-06
      2.4 2.66e-06
---
NAMES: FTL10
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. k beyond 700 nm is that of S-FTL10. Below 380 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.218 0.9
    coefficients: 2.222325 -0.008576053 2 0.0109677 -2 0.0004169366 -4 -2.746341e-05 -6 2.170253e-06 -8
  - type: tabulated n
    data: |
      0.218 1.67538
      0.9 1.493154
  - type: tabulated k
    data: |
      0.2771 0.0221
      0.285 0.00693
      0.2933 0.00218
      0.3021 0.000686
      0.3114 0.000216
      0.3214 6.82e-05
      0.3301 2.61e-05
      0.3413 8.24e-06
      0.3513 3.16e-06
      0.3707 5.63e-07
      0.39 1.2e-07
      0.4 6.43e-08
      0.42 3.36e-08
      0.44 2.81e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
---
NAMES: FTL8
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-NSL36. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.233 2.4
    coefficients: 2.2498663 -0.010009969 2 0.010686269 -2 0.00098510593 -4 -0.00010138667 -6 7.0446543e-06 -8
  - type: tabulated n
    data: |
      0.233 1.719809
      2.4 1.481247
  - type: tabulated k
    data: |
      0.2909 0.0232
      0.3031 0.0039
      0.3163 0.000657
      0.3296 0.000126
      0.3441 2.42e-05
      0.36 4.61e-06
      0.37 1.76e-06
      0.39 3.1e-07
      0.4 1.6e-07
      0.42 7.44e-08
      0.46 3.68e-08
      0.48 3.07e-08
      0.55 1.32e-08
      0.7 1.67e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 7.66e-08
      1.8 3.19e-07
      2.2 2.04e-06
      2.4 2.88e-06
---
NAMES: FTM16
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-FTM16. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.256 2.325
    coefficients: 2.4732588 -0.010524934 2 0.019876763 -2 0.0013151817 -4 -9.4064852e-05 -6 1.0616142e-05 -8
  - type: tabulated n
    data: |
      0.256 1.823018
      2.325 1.555663
  - type: tabulated k
    data: |
      0.3037 0.0242
      0.315 0.00283
      0.3264 0.00038
      0.3378 5.83e-05
      0.35 8.97e-06
      0.37 6.2e-07
      0.38 2.06e-07
      0.39 8.49e-08
      0.4 5.13e-08
      0.42 3.7e-08
      0.48 3.07e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 4.47e-08
      1.6 7.66e-08
      1.8 1.58e-07
      2 2.08e-07
      2.2 7.33e-07
      2.4 9.19e-07
---
NAMES: FTM8
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-TIL2. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.231 2.4
    coefficients: 2.3063389 -0.009299434 2 0.014148541 -2 0.00061944948 -4 -3.542134e-05 -6 4.3560988e-06 -8
  - type: tabulated n
    data: |
      0.231 1.758606
      2.4 1.501749
  - type: tabulated k
    data: |
      0.2901 0.0231
      0.2979 0.00753
      0.3062 0.00246
      0.3231 0.000302
      0.3405 4.28e-05
      0.36 6.07e-06
      0.37 2.42e-06
      0.38 1.08e-06
      0.4 2.72e-07
      0.42 1.29e-07
      0.44 9.22e-08
      0.46 7.02e-08
      0.48 5.77e-08
      0.5 4.4e-08
      0.55 2.63e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 2.39e-08
      1.4 3.35e-08
      1.6 6.38e-08
      1.8 1.87e-07
      2 4.85e-07
      2.2 1.05e-06
      2.4 1.65e-06
---
NAMES: L-BAL35
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.1626263 0.0125957437 0.325661051 -0.0032691105 1.35132486 119.214596
  - type: tabulated n
    data: |
      0.2 1.731359
      2.4 1.556292
  - type: tabulated k
    data: |
      0.2254 0.0179
      0.2395 0.00274
      0.2473 0.00107
      0.2556 0.00042
      0.2711 8.45e-05
      0.2887 1.7e-05
      0.3 6.72e-06
      0.31 3.23e-06
      0.33 8.26e-07
      0.35 2.26e-07
      0.37 7.45e-08
      0.38 4.88e-08
      0.4 2.56e-08
      0.42 2.35e-08
      0.44 2.46e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 1.01e-07
      1.6 7.66e-08
      1.8 1.58e-07
      2 3.54e-07
      2.4 4.02e-06
---
NAMES: L-BAL35P
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.32542
    coefficients: 0 0.806742194 0.0148836231 0.690488648 0.00251943058 1.26477947 111.31457
  - type: tabulated n
    data: |
      0.2 1.738176
      2.32542 1.560513
  - type: tabulated k
    data: |
      0.2254 0.0179
      0.2395 0.00274
      0.2473 0.00107
      0.2556 0.00042
      0.2711 8.45e-05
      0.2887 1.7e-05
      0.3 6.72e-06
      0.31 3.23e-06
      0.33 8.26e-07
      0.35 2.26e-07
      0.37 7.45e-08
      0.38 4.88e-08
      0.4 2.56e-08
      0.42 2.35e-08
      0.44 2.46e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 1.01e-07
      1.6 7.66e-08
      1.8 1.58e-07
      2 3.54e-07
      2.4 4.02e-06
---
NAMES: L-BAL42
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 290 to 900 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 0.9
    coefficients: 0 1.39528097 0.011186203 0.072551952 -0.0246748575 1.66335848 167.717958
  - type: tabulated n
    data: |
      0.2 1.726684
      0.9 1.573898
  - type: tabulated k
    data: |
      0.2131 0.017
      0.2221 0.00513
      0.2307 0.00177
      0.2401 0.000614
      0.2489 0.000243
      0.2584 9.64e-05
      0.2686 3.83e-05
      0.2797 1.52e-05
      0.29 6.91e-06
      0.31 2.2e-06
      0.34 3.15e-07
      0.36 9.32e-08
      0.37 5.65e-08
      0.38 3.96e-08
      0.39 2.49e-08
      0.4 1.92e-08
      0.42 2.01e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
---
NAMES: L-BAL42P
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.32542
    coefficients: 0 0.881090017 0.0148496655 0.595038859 0.00163577371 1.22582098 125.11372
  - type: tabulated n
    data: |
      0.2 1.738199
      2.32542 1.556715
  - type: tabulated k
    data: |
      0.2042 0.0162
      0.212 0.00574
      0.2193 0.00231
      0.2271 0.00093
      0.2355 0.000375
      0.2446 0.000152
      0.2529 6.99e-05
      0.2634 2.83e-05
      0.2731 1.31e-05
      0.28 7.81e-06
      0.3 2.72e-06
      0.32 8.01e-07
      0.35 1.14e-07
      0.36 6.37e-08
      0.38 2.43e-08
      0.39 1.87e-08
      0.4 1.6e-08
      0.42 1.34e-08
      0.46 1.47e-08
      0.48 7.65e-09
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 1.34e-07
      1.6 8.94e-08
      1.8 2.46e-07
      2 5.18e-07
      2.2 1.83e-06
      2.4 3.56e-06
---
NAMES: L-BAL43
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.04745291 0.00563209756 0.428452873 0.0188321416 1.14111303 114.197069
  - type: tabulated n
    data: |
      0.2 1.740211
      2.4 1.554903
  - type: tabulated k
    data: |
      0.2153 0.0171
      0.2284 0.00292
      0.2432 0.000498
      0.2586 9.9e-05
      0.2761 1.97e-05
      0.2885 7.09e-06
      0.3 2.96e-06
      0.35 1.46e-07
      0.37 5.05e-08
      0.38 3.65e-08
      0.39 3.12e-08
      0.4 1.28e-08
      0.42 1e-08
      0.44 1.4e-08
      0.48 3.82e-09
      0.65 5.18e-09
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 7.83e-08
      1.6 3.83e-08
      1.8 1.73e-07
      2 4.03e-07
      2.2 1.57e-06
      2.4 3.33e-06
---
NAMES: L-BBH1
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 420 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.297 2.4
    coefficients: 0 2.56597628 0.0205164012 0.526892298 0.0831737967 1.27957402 109.78774
  - type: tabulated n
    data: |
      0.297 3.684154
      2.4 2.009704
  - type: tabulated k
    data: |
      0.3554 0.0283
      0.3679 0.00539
      0.3813 0.00103
      0.3945 0.000223
      0.4087 4.84e-05
      0.42 1.54e-05
      0.44 2.36e-06
      0.46 5.52e-07
      0.48 2.04e-07
      0.5 1.17e-07
      0.55 7.06e-08
      0.6 9.65e-08
      0.65 1.2e-07
      0.7 1.24e-07
      0.8 1.09e-07
      1.2 4.79e-08
      1.4 5.58e-08
      1.6 8.94e-08
      2 4.03e-07
      2.2 9.9e-07
      2.4 2.66e-06
---
NAMES: L-BBH2
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 420 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.293 2.4
    coefficients: 0 2.53279005 0.0186909889 0.583375125 0.0765409078 1.5299288 112.197368
  - type: tabulated n
    data: |
      0.293 3.101133
      2.4 2.01233
  - type: tabulated k
    data: |
      0.3432 0.0273
      0.3542 0.00602
      0.3659 0.00133
      0.3771 0.000341
      0.389 8.78e-05
      0.4017 2.26e-05
      0.4137 6.77e-06
      0.44 6.1e-07
      0.46 1.92e-07
      0.48 1.01e-07
      0.5 6.82e-08
      0.55 4.84e-08
      0.6 6.73e-08
      0.65 7.29e-08
      0.8 5.76e-08
      0.9 2.15e-08
      1 3.19e-08
      1.4 4.47e-08
      1.6 1.15e-07
      1.8 2.31e-07
      2 5.18e-07
      2.2 1.63e-06
      2.4 4.02e-06
---
NAMES: L-BSL7
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 0.917473918 0.00527701411 0.352687665 0.0170809497 1.05579788 104.302583
  - type: tabulated n
    data: |
      0.2 1.634637
      2.4 1.486721
  - type: tabulated k
    data: |
      0.2391 0.019
      0.2521 0.00244
      0.2656 0.00036
      0.2806 5.33e-05
      0.2962 9.07e-06
      0.3 6.03e-06
      0.32 8.72e-07
      0.33 3.66e-07
      0.34 1.62e-07
      0.35 7.62e-08
      0.36 4.04e-08
      0.37 2.37e-08
      0.38 1.82e-08
      0.39 1.24e-08
      0.4 9.56e-09
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 3.98e-09
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 2.93e-07
      1.6 7.66e-08
      1.8 1.73e-07
      2 4.19e-07
      2.2 2.44e-06
      2.4 4.26e-06
---
NAMES: L-LAH53
ABOUT: Ohara glass
VALID_NM: 200 830
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 700 nm. k beyond 700 nm is that of S-LAH53. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.242 0.83
    coefficients: 0 1.87409991 0.00993318344 0.297921402 0.0405501825 1.35064285 100.5022
  - type: tabulated n
    data: |
      0.242 2.0554
      0.83 1.791298
  - type: tabulated k
    data: |
      0.2748 0.0219
      0.283 0.00616
      0.2918 0.00174
      0.3012 0.000491
      0.31 0.00016
      0.3194 5.2e-05
      0.3294 1.69e-05
      0.34 5.52e-06
      0.35 2.04e-06
      0.37 5.13e-07
      0.38 2.92e-07
      0.4 1.33e-07
      0.42 8.12e-08
      0.46 4.42e-08
      0.48 3.45e-08
      0.5 1.99e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 5.18e-09
      0.7 5.57e-09
      0.8 1.27e-08
      0.9 7.17e-09
---
NAMES: L-LAH81
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.244 2.4
    coefficients: 0 1.89927344 0.0102901828 0.270978866 0.0424227173 1.33163819 100.967566
  - type: tabulated n
    data: |
      0.244 2.058657
      2.4 1.759289
  - type: tabulated k
    data: |
      0.268 0.0213
      0.2811 0.00357
      0.2944 0.000686
      0.3078 0.000152
      0.3224 3.36e-05
      0.34 6.52e-06
      0.36 1.23e-06
      0.37 6.2e-07
      0.38 3.52e-07
      0.39 2.19e-07
      0.4 1.5e-07
      0.42 8.8e-08
      0.46 4.79e-08
      0.5 2.39e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 1.04e-08
      0.7 1.12e-08
      0.8 6.37e-09
      1 7.96e-09
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 8.94e-08
      2 5.51e-07
      2.2 1.65e-06
      2.4 6.27e-06
---
NAMES: L-LAH83
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 310 to 2400 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.23 2.4
    coefficients: 0 1.82331579 0.00911468875 0.548625885 0.032841967 1.63182855 123.611174
  - type: tabulated n
    data: |
      0.23 2.156175
      2.4 1.816101
  - type: tabulated k
    data: |
      0.2207 0.0176
      0.2356 0.00325
      0.2446 0.00131
      0.2528 0.000604
      0.271 0.000128
      0.2901 3.12e-05
      0.3037 1.27e-05
      0.32 4.83e-06
      0.34 1.82e-06
      0.37 4.79e-07
      0.38 2.85e-07
      0.4 1.63e-07
      0.42 1.16e-07
      0.46 6.65e-08
      0.55 1.32e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.29e-07
      2 3.7e-07
      2.2 9.72e-07
      2.4 3.79e-06
---
NAMES: L-LAH84
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.24 2.4
    coefficients: 0 1.83606127 0.00981969903 0.341720032 0.0385636264 1.35280173 107.04553
  - type: tabulated n
    data: |
      0.24 2.06074
      2.4 1.762466
  - type: tabulated k
    data: |
      0.2699 0.0215
      0.2817 0.00379
      0.2935 0.000775
      0.3063 0.000159
      0.3202 3.26e-05
      0.3341 7.74e-06
      0.35 1.72e-06
      0.36 7.86e-07
      0.37 4.1e-07
      0.38 2.46e-07
      0.39 1.59e-07
      0.4 1.13e-07
      0.42 7.09e-08
      0.44 5.29e-08
      0.48 2.68e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 1.15e-07
      2 4.03e-07
      2.2 1.05e-06
      2.4 4.5e-06
---
NAMES: L-LAH84P
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.244 2.32542
    coefficients: 0 1.83485816 0.009788482 0.355717498 0.03837087 1.37757002 109.71692
  - type: tabulated n
    data: |
      0.244 2.048353
      2.32542 1.767775
  - type: tabulated k
    data: |
      0.2699 0.0215
      0.2817 0.00379
      0.2935 0.000775
      0.3063 0.000159
      0.3202 3.26e-05
      0.3341 7.74e-06
      0.35 1.72e-06
      0.36 7.86e-07
      0.37 4.1e-07
      0.38 2.46e-07
      0.39 1.59e-07
      0.4 1.13e-07
      0.42 7.09e-08
      0.44 5.29e-08
      0.48 2.68e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 1.15e-07
      2 4.03e-07
      2.2 1.05e-06
      2.4 4.5e-06
---
NAMES: L-LAH85
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 330 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.238 2.4
    coefficients: 0 1.93889988 0.00996381644 0.39787919 0.036975114 1.49937713 107.951467
  - type: tabulated n
    data: |
      0.238 2.120805
      2.4 1.805048
  - type: tabulated k
    data: |
      0.2557 0.0203
      0.269 0.00364
      0.2838 0.000653
      0.299 0.000134
      0.3145 3.15e-05
      0.3268 1.1e-05
      0.34 3.86e-06
      0.35 1.99e-06
      0.36 1.15e-06
      0.37 7.32e-07
      0.39 3.27e-07
      0.4 2.52e-07
      0.42 1.68e-07
      0.46 9.27e-08
      0.48 6.55e-08
      0.5 4e-08
      0.55 8.76e-09
      0.6 4.78e-09
      0.8 6.37e-09
      1 7.96e-09
      1.6 1.27e-08
      1.8 5.74e-08
      2 2.89e-07
      2.2 9.53e-07
      2.4 4.26e-06
---
NAMES: L-LAH85V
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.244 2.325
    coefficients: 0 1.97460503 0.0101854258 0.361903592 0.0384829118 1.38433241 103.713627
  - type: tabulated n
    data: |
      0.244 2.098755
      2.325 1.807405
  - type: tabulated k
    data: |
      0.2711 0.0216
      0.2827 0.00432
      0.2943 0.000991
      0.3069 0.000228
      0.3194 5.99e-05
      0.3342 1.38e-05
      0.35 3.35e-06
      0.37 7.7e-07
      0.39 2.76e-07
      0.4 1.83e-07
      0.42 9.84e-08
      0.46 4.79e-08
      0.5 1.99e-08
      0.55 4.38e-09
      0.7 5.57e-09
      0.9 7.17e-09
      1.4 1.11e-08
      1.6 2.55e-08
      1.8 1.15e-07
      2 4.36e-07
      2.2 1.21e-06
      2.4 4.99e-06
---
NAMES: L-LAH86
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.275 2.325
    coefficients: 0 2.11102709 0.0120714135 0.370368094 0.0532464416 1.62687484 109.166396
  - type: tabulated n
    data: |
      0.275 2.182309
      2.325 1.845278
  - type: tabulated k
    data: |
      0.2866 0.0228
      0.3001 0.004
      0.3149 0.000702
      0.3299 0.000141
      0.345 3.25e-05
      0.3569 1.12e-05
      0.37 3.75e-06
      0.38 1.81e-06
      0.39 1.02e-06
      0.4 6.32e-07
      0.42 3.19e-07
      0.44 1.98e-07
      0.48 9.67e-08
      0.5 7.23e-08
      0.55 3.07e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 5.57e-09
      1 7.96e-09
      1.4 1.11e-08
      1.6 2.55e-08
      1.8 1.15e-07
      2.2 1.46e-06
      2.4 5.72e-06
---
NAMES: L-LAH87
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.219 2.325
    coefficients: 0 1.44196269 0.00731826717 0.617507311 0.0245370775 1.21890079 105.976009
  - type: tabulated n
    data: |
      0.219 1.991335
      2.325 1.731683
  - type: tabulated k
    data: |
      0.1965 0.0156
      0.2074 0.00438
      0.2182 0.00141
      0.2302 0.000458
      0.2435 0.000149
      0.2565 5.59e-05
      0.271 2.1e-05
      0.2848 9.12e-06
      0.3 3.96e-06
      0.32 2.03e-06
      0.33 1.34e-06
      0.35 5.19e-07
      0.37 1.79e-07
      0.39 7.22e-08
      0.4 5.13e-08
      0.42 3.02e-08
      0.46 1.47e-08
      0.5 3.98e-09
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.6 1.27e-08
      1.8 5.74e-08
      2 3.22e-07
      2.2 8.98e-07
      2.4 3.79e-06
---
NAMES: L-LAH90
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 280 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.235 2.4
    coefficients: 0 1.97595301 0.0104276395 0.283924985 0.0427708222 1.35176368 101.45371
  - type: tabulated n
    data: |
      0.235 2.166602
      2.4 1.784438
  - type: tabulated k
    data: |
      0.2678 0.0213
      0.281 0.00374
      0.2943 0.000753
      0.309 0.000152
      0.3237 3.5e-05
      0.34 8.11e-06
      0.36 1.71e-06
      0.38 5.27e-07
      0.39 3.17e-07
      0.4 2.11e-07
      0.42 1.16e-07
      0.48 3.84e-08
      0.5 2.39e-08
      0.55 8.76e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.8 6.37e-09
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 4.47e-08
      1.6 7.66e-08
      1.8 1.73e-07
      2 5.01e-07
      2.2 1.36e-06
      2.4 5.49e-06
---
NAMES: L-LAH91
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 280 to 2400 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.202 2.4
    coefficients: 0 1.26144128 0.00572512582 0.782115273 0.0219829752 1.15823645 88.04822
  - type: tabulated n
    data: |
      0.202 2.040198
      2.4 1.722421
  - type: tabulated k
    data: |
      0.1887 0.015
      0.1997 0.00372
      0.2108 0.00106
      0.2232 0.000304
      0.2356 0.0001
      0.2493 3.33e-05
      0.2648 1.11e-05
      0.28 4.23e-06
      0.29 2.63e-06
      0.33 6.52e-07
      0.36 1.86e-07
      0.37 1.39e-07
      0.38 8.28e-08
      0.4 4.49e-08
      0.42 3.02e-08
      0.44 2.46e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      2 6e-07
      2.2 1.75e-06
      2.4 7.65e-06
---
NAMES: L-LAH94
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.257 2.325
    coefficients: 0 2.0062142 0.0105499238 0.347029888 0.0445845013 1.41688382 105.99525
  - type: tabulated n
    data: |
      0.257 2.110581
      2.325 1.812156
  - type: tabulated k
    data: |
      0.278 0.0221
      0.2922 0.00334
      0.3081 0.000506
      0.3244 8.8e-05
      0.341 1.75e-05
      0.36 3.36e-06
      0.37 1.6e-06
      0.38 8.7e-07
      0.4 3.07e-07
      0.42 1.47e-07
      0.44 8.86e-08
      0.46 6.28e-08
      0.5 2.79e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 5.18e-09
      0.8 6.37e-09
      0.9 1.43e-08
      1 7.96e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      2 4.85e-07
      2.2 1.4e-06
      2.4 5.75e-06
---
NAMES: L-LAL12
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.28516283 0.00641062082 0.478333797 0.0214815099 1.21605301 100.243378
  - type: tabulated n
    data: |
      0.2 1.887633
      2.4 1.64091
  - type: tabulated k
    data: |
      0.2044 0.0163
      0.2124 0.00626
      0.2198 0.00276
      0.2278 0.00122
      0.2363 0.000541
      0.2537 0.000122
      0.2739 2.76e-05
      0.2864 1.23e-05
      0.3 5.5e-06
      0.31 3.85e-06
      0.33 1.57e-06
      0.35 5.87e-07
      0.37 1.88e-07
      0.38 1.17e-07
      0.39 7.86e-08
      0.4 5.78e-08
      0.42 4.37e-08
      0.46 2.94e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 1.59e-08
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.58e-07
      2 4.52e-07
      2.2 1.42e-06
      2.4 5.85e-06
---
NAMES: L-LAL13
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 280 to 2400 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.17776146 0.00557618243 0.634591345 0.0206821469 1.20435649 99.6322776
  - type: tabulated n
    data: |
      0.2 1.918869
      2.4 1.655863
  - type: tabulated k
    data: |
      0.1953 0.0155
      0.2036 0.00572
      0.2116 0.00239
      0.2201 0.000998
      0.2294 0.000418
      0.2473 9.45e-05
      0.2573 4.5e-05
      0.2682 2.15e-05
      0.28 1.03e-05
      0.29 6.49e-06
      0.31 3.14e-06
      0.34 8.15e-07
      0.35 4.86e-07
      0.36 2.61e-07
      0.38 9.52e-08
      0.39 6.59e-08
      0.4 5.13e-08
      0.42 3.7e-08
      0.46 2.57e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 4.47e-08
      1.6 6.38e-08
      1.8 1.73e-07
      2.2 1.5e-06
      2.4 6.27e-06
---
NAMES: L-LAL15
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.206 2.32542
    coefficients: 0 1.07959634 0.00470047543 0.731872134 0.0198615758 1.17111107 87.03599
  - type: tabulated n
    data: |
      0.206 1.894544
      2.32542 1.654546
  - type: tabulated k
    data: |
      0.1838 0.0146
      0.194 0.00375
      0.204 0.00112
      0.2151 0.000337
      0.2275 0.000101
      0.2396 3.55e-05
      0.2531 1.25e-05
      0.2658 5.11e-06
      0.28 2.1e-06
      0.29 1.47e-06
      0.32 5.68e-07
      0.37 5.95e-08
      0.38 3.96e-08
      0.39 2.81e-08
      0.4 2.24e-08
      0.42 1.68e-08
      0.44 1.05e-08
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 3.98e-09
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 1.12e-07
      1.6 1.15e-07
      2 8.33e-07
      2.4 1.01e-05
---
NAMES: L-LAM60
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 310 to 2400 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.209 2.4
    coefficients: 0 1.47574184 0.0073695 0.496132743 0.0251891746 1.23796236 98.0306651
  - type: tabulated n
    data: |
      0.209 1.986618
      2.4 1.702546
  - type: tabulated k
    data: |
      0.2321 0.0185
      0.2468 0.00272
      0.2549 0.00105
      0.2635 0.000402
      0.2812 6.84e-05
      0.2998 1.34e-05
      0.32 2.82e-06
      0.33 1.52e-06
      0.37 1.82e-07
      0.38 9.21e-08
      0.4 5.46e-08
      0.42 4.04e-08
      0.46 2.57e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 3.83e-08
      2 4.19e-07
      2.2 1.16e-06
      2.4 5.49e-06
---
NAMES: L-LAM69
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2325 nm. k beyond 900 nm is that of S-LAM58. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.25 2.325
    coefficients: 0 1.7403896 0.010339887 0.176996917 0.0484822765 1.76775413 136.671996
  - type: tabulated n
    data: |
      0.25 1.968185
      2.325 1.688054
  - type: tabulated k
    data: |
      0.275 0.0219
      0.2862 0.00462
      0.2982 0.000975
      0.3102 0.000235
      0.3232 5.67e-05
      0.336 1.56e-05
      0.35 4.22e-06
      0.36 1.99e-06
      0.37 1.05e-06
      0.38 6.37e-07
      0.4 2.93e-07
      0.42 1.71e-07
      0.48 6.94e-08
      0.5 4.4e-08
      0.55 1.75e-08
      0.6 2.87e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1 1.59e-08
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 3.83e-08
      1.8 1.15e-07
      2 2.57e-07
      2.2 7.88e-07
      2.4 2.23e-06
---
NAMES: L-LAM72
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 290 to 2400 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.208 2.4
    coefficients: 0 1.50483297 0.0075034233 0.433346414 0.026900952 1.2714921 95.7631272
  - type: tabulated n
    data: |
      0.208 1.991426
      2.4 1.691391
  - type: tabulated k
    data: |
      0.2033 0.0162
      0.2177 0.00319
      0.2262 0.00133
      0.2342 0.000631
      0.2518 0.000142
      0.2705 3.65e-05
      0.2838 1.54e-05
      0.3 6.03e-06
      0.34 9.65e-07
      0.36 3.66e-07
      0.37 2.14e-07
      0.39 1.07e-07
      0.4 8.39e-08
      0.42 6.41e-08
      0.44 5.29e-08
      0.48 3.07e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.29e-07
      2.2 1.23e-06
      2.4 5.75e-06
---
NAMES: L-NBH54
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 370 to 2400 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.292 2.4
    coefficients: 0 2.00722652 0.0135705124 0.442086773 0.0591808873 3.37287426 219.832665
  - type: tabulated n
    data: |
      0.292 2.197956
      2.4 1.835181
  - type: tabulated k
    data: |
      0.2745 0.0218
      0.2844 0.00741
      0.2937 0.00288
      0.3037 0.00112
      0.3144 0.000437
      0.3363 7.63e-05
      0.3494 2.98e-05
      0.3615 1.34e-05
      0.38 4.32e-06
      0.39 2.77e-06
      0.4 1.85e-06
      0.42 9.17e-07
      0.44 5.28e-07
      0.46 3.21e-07
      0.55 6.61e-08
      0.6 3.35e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 1.27e-08
      0.9 1.43e-08
      1 7.96e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 8.62e-08
      2 1.76e-07
      2.4 9.8e-07
---
NAMES: L-PHL1
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 310 to 2400 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.07570798 0.00591654042 0.335020347 0.0203432769 0.810997558 106.182158
  - type: tabulated n
    data: |
      0.2 1.715773
      2.4 1.538345
  - type: tabulated k
    data: |
      0.2541 0.0202
      0.2671 0.00232
      0.2807 0.000304
      0.2946 4.59e-05
      0.31 6.94e-06
      0.34 3.46e-07
      0.36 5.5e-08
      0.37 2.96e-08
      0.38 1.82e-08
      0.39 1.24e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 1.8e-07
      1.8 6.6e-07
      2 1.28e-06
      2.2 2.64e-06
      2.4 3.56e-06
---
NAMES: L-PHL2
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.08137176 0.00594210177 0.31325766 0.0198011567 0.879192863 109.893817
  - type: tabulated n
    data: |
      0.2 1.70002
      2.4 1.532382
  - type: tabulated k
    data: |
      0.2419 0.0192
      0.2553 0.00253
      0.2693 0.000378
      0.2838 6.44e-05
      0.3 1.1e-05
      0.35 1.31e-07
      0.37 2.66e-08
      0.38 1.52e-08
      0.39 9.32e-09
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 1.41e-07
      1.8 5.25e-07
      2 1e-06
      2.2 2.04e-06
      2.4 2.88e-06
---
NAMES: L-TIH53
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 370 to 2400 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.296 2.4
    coefficients: 0 1.83464643 0.0134992001 0.415079602 0.0618608854 2.82563492 201.62917
  - type: tabulated n
    data: |
      0.296 2.140006
      2.4 1.781979
  - type: tabulated k
    data: |
      0.2905 0.0231
      0.3037 0.00448
      0.317 0.000999
      0.3315 0.000223
      0.3459 5.71e-05
      0.3633 1.28e-05
      0.38 3.45e-06
      0.39 1.86e-06
      0.4 1.09e-06
      0.42 4.65e-07
      0.44 2.54e-07
      0.46 1.72e-07
      0.55 4.4e-08
      0.6 3.84e-08
      0.65 5.72e-08
      0.7 4.47e-08
      0.8 1.91e-08
      0.9 1.43e-08
      1 1.59e-08
      1.2 9.55e-09
      1.4 4.47e-08
      1.6 7.66e-08
      1.8 2.02e-07
      2 3.05e-07
      2.2 7.88e-07
      2.4 1.39e-06
---
NAMES: L-TIM28
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.263 2.4
    coefficients: 0 1.52780829 0.0114135883 0.232776367 0.0559068566 1.71638781 171.5118
  - type: tabulated n
    data: |
      0.263 2.010744
      2.4 1.64507
  - type: tabulated k
    data: |
      0.2964 0.0236
      0.3084 0.00348
      0.3214 0.000514
      0.3346 8.65e-05
      0.3479 1.65e-05
      0.37 1.5e-06
      0.38 6e-07
      0.39 3.17e-07
      0.4 1.97e-07
      0.42 1.05e-07
      0.44 7.43e-08
      0.5 3.6e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 6.38e-08
      1.8 2.89e-07
      2.2 1.33e-06
      2.4 2.23e-06
---
NAMES: L-TIM28P
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.275 2.32542
    coefficients: 0 1.53013396 0.0114236857 0.24536228 0.0555101852 1.78233031 179.0743
  - type: tabulated n
    data: |
      0.275 1.9298
      2.32542 1.650994
  - type: tabulated k
    data: |
      0.2964 0.0236
      0.3084 0.00348
      0.3214 0.000514
      0.3346 8.65e-05
      0.3479 1.65e-05
      0.37 1.5e-06
      0.38 6e-07
      0.39 3.17e-07
      0.4 1.97e-07
      0.42 1.05e-07
      0.44 7.43e-08
      0.5 3.6e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 6.38e-08
      1.8 2.89e-07
      2.2 1.33e-06
      2.4 2.23e-06
---
NAMES: LAH51
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAH51. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.23 2.325
    coefficients: 3.110662 -0.014462677 2 0.026457698 -2 0.00091877798 -4 -3.3951573e-05 -6 3.325784e-06 -8
  - type: tabulated n
    data: |
      0.23 2.033152
      2.325 1.742816
  - type: tabulated k
    data: |
      0.2704 0.0215
      0.2844 0.00282
      0.2988 0.00042
      0.3136 7.12e-05
      0.33 1.21e-05
      0.35 1.88e-06
      0.36 9.02e-07
      0.38 2.85e-07
      0.4 1.27e-07
      0.42 7.78e-08
      0.46 4.05e-08
      0.48 2.68e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 1.01e-07
      1.6 1.41e-07
      1.8 2.75e-07
      2 7e-07
      2.2 2.04e-06
      2.4 7.37e-06
---
NAMES: LAH52
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAH52Q. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.234 2.325
    coefficients: 3.153652 -0.015630638 2 0.028741717 -2 0.00080868084 -4 -1.0164635e-05 -6 2.9615511e-06 -8
  - type: tabulated n
    data: |
      0.234 2.053037
      2.325 1.753426
  - type: tabulated k
    data: |
      0.2717 0.0216
      0.2843 0.00348
      0.297 0.000645
      0.3109 0.00012
      0.3248 2.57e-05
      0.34 5.52e-06
      0.35 2.16e-06
      0.36 9.02e-07
      0.37 4.44e-07
      0.38 2.32e-07
      0.39 1.46e-07
      0.4 1e-07
      0.42 6.07e-08
      0.46 2.94e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 5.18e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.58e-07
      2 5.34e-07
      2.2 1.38e-06
      2.4 5.49e-06
---
NAMES: LAH53
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAH53V. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.237 2.325
    coefficients: 3.1735908 -0.014865209 2 0.02954021 -2 0.00098366596 -4 -2.2979104e-05 -6 3.8043975e-06 -8
  - type: tabulated n
    data: |
      0.237 2.064702
      2.325 1.760322
  - type: tabulated k
    data: |
      0.277 0.022
      0.2907 0.00315
      0.3047 0.000513
      0.3191 9.53e-05
      0.3348 1.77e-05
      0.35 4.09e-06
      0.36 1.66e-06
      0.37 7.32e-07
      0.38 3.87e-07
      0.39 2.22e-07
      0.4 1.5e-07
      0.42 8.46e-08
      0.44 5.65e-08
      0.48 3.07e-08
      0.5 1.99e-08
      0.55 8.76e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 4.47e-08
      1.6 6.38e-08
      2 5.51e-07
      2.2 1.54e-06
      2.4 6.01e-06
---
NAMES: LAH54
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAH59. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.229 2.325
    coefficients: 3.2126997 -0.01535137 2 0.028440374 -2 0.00079180171 -4 -1.7032771e-05 -6 2.6219094e-06 -8
  - type: tabulated n
    data: |
      0.229 2.066573
      2.325 1.770594
  - type: tabulated k
    data: |
      0.2133 0.017
      0.2222 0.00534
      0.2309 0.00192
      0.2402 0.000688
      0.249 0.000281
      0.2585 0.000115
      0.2687 4.71e-05
      0.2798 1.93e-05
      0.29 9.03e-06
      0.3 6.72e-06
      0.31 5.94e-06
      0.32 3.24e-06
      0.34 1.47e-06
      0.37 3.76e-07
      0.38 2.49e-07
      0.4 1.37e-07
      0.42 9.15e-08
      0.46 5.9e-08
      0.48 4.22e-08
      0.5 2.39e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.8 2.55e-08
      0.9 3.59e-08
      1.4 5.58e-08
      1.6 7.66e-08
      1.8 1.58e-07
      2 4.36e-07
      2.2 1.12e-06
      2.4 5.24e-06
---
NAMES: LAH55
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAH55V. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.231 2.325
    coefficients: 3.2764855 -0.015309073 2 0.030415926 -2 0.00088670657 -4 -1.718301e-05 -6 2.7050718e-06 -8
  - type: tabulated n
    data: |
      0.231 2.09228
      2.325 1.788683
  - type: tabulated k
    data: |
      0.2525 0.0201
      0.2652 0.00372
      0.278 0.000794
      0.2907 0.000196
      0.3047 4.82e-05
      0.3216 1.04e-05
      0.34 2.35e-06
      0.35 1.24e-06
      0.36 7.12e-07
      0.38 2.85e-07
      0.39 1.95e-07
      0.4 1.43e-07
      0.42 8.8e-08
      0.46 4.79e-08
      0.5 1.99e-08
      0.55 8.76e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 6.38e-08
      2 5.51e-07
      2.2 1.67e-06
      2.4 6.54e-06
---
NAMES: LAH58
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAH58. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.234 2.325
    coefficients: 3.4415721 -0.014237538 2 0.03473123 -2 0.0010264409 -4 -1.6386952e-05 -6 2.8714098e-06 -8
  - type: tabulated n
    data: |
      0.234 2.153379
      2.325 1.836047
  - type: tabulated k
    data: |
      0.2188 0.0174
      0.2338 0.00357
      0.2495 0.00084
      0.2658 0.000226
      0.2843 6.12e-05
      0.3011 2.16e-05
      0.32 7.63e-06
      0.34 2.92e-06
      0.37 7.7e-07
      0.4 2.52e-07
      0.42 1.68e-07
      0.46 9.64e-08
      0.5 4.8e-08
      0.55 2.19e-08
      0.8 3.19e-08
      1 3.99e-08
      1.2 3.83e-08
      1.6 5.1e-08
      1.8 1.15e-07
      2 3.22e-07
      2.2 7.88e-07
      2.4 3.33e-06
---
NAMES: LAH59
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAH59. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.221 2.325
    coefficients: 3.2178118 -0.014296789 2 0.027199504 -2 0.00079036567 -4 -2.3850632e-05 -6 2.0013066e-06 -8
  - type: tabulated n
    data: |
      0.221 2.062118
      2.325 1.77358
  - type: tabulated k
    data: |
      0.2133 0.017
      0.2222 0.00534
      0.2309 0.00192
      0.2402 0.000688
      0.249 0.000281
      0.2585 0.000115
      0.2687 4.71e-05
      0.2798 1.93e-05
      0.29 9.03e-06
      0.3 6.72e-06
      0.31 5.94e-06
      0.32 3.24e-06
      0.34 1.47e-06
      0.37 3.76e-07
      0.38 2.49e-07
      0.4 1.37e-07
      0.42 9.15e-08
      0.46 5.9e-08
      0.48 4.22e-08
      0.5 2.39e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.8 2.55e-08
      0.9 3.59e-08
      1.4 5.58e-08
      1.6 7.66e-08
      1.8 1.58e-07
      2 4.36e-07
      2.2 1.12e-06
      2.4 5.24e-06
---
NAMES: LAH60
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAH60. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.248 2.325
    coefficients: 3.2618526 -0.015375794 2 0.033152898 -2 0.0014090033 -4 -5.5295605e-05 -6 7.1360367e-06 -8
  - type: tabulated n
    data: |
      0.248 2.105578
      2.325 1.784634
  - type: tabulated k
    data: |
      0.2763 0.022
      0.2844 0.00672
      0.293 0.00206
      0.3022 0.000631
      0.3108 0.000221
      0.32 7.72e-05
      0.3297 2.71e-05
      0.34 9.49e-06
      0.35 3.65e-06
      0.36 1.77e-06
      0.37 9.67e-07
      0.38 5.63e-07
      0.39 3.97e-07
      0.4 2.52e-07
      0.42 1.47e-07
      0.44 9.94e-08
      0.5 4e-08
      0.55 1.75e-08
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 2.39e-08
      1.2 3.83e-08
      1.4 7.83e-08
      1.6 1.02e-07
      1.8 2.31e-07
      2 5.84e-07
      2.2 1.73e-06
      2.4 6.27e-06
---
NAMES: LAH63
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAH63Q. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.241 2.325
    coefficients: 3.1647389 -0.014742454 2 0.030279435 -2 0.0010475442 -4 -2.4957393e-05 -6 4.4251949e-06 -8
  - type: tabulated n
    data: |
      0.241 2.063305
      2.325 1.758034
  - type: tabulated k
    data: |
      0.2748 0.0219
      0.2869 0.0042
      0.3001 0.000809
      0.3135 0.000177
      0.3268 4.4e-05
      0.34 1.25e-05
      0.36 2.35e-06
      0.37 1.09e-06
      0.38 6e-07
      0.39 3.62e-07
      0.4 2.41e-07
      0.42 1.4e-07
      0.44 9.58e-08
      0.5 3.6e-08
      0.55 1.75e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 1.43e-08
      1 7.96e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.8 1.87e-07
      2.2 1.4e-06
      2.4 4.99e-06
---
NAMES: LAH64
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAH64. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.215 2.325
    coefficients: 3.122744 -0.015173059 2 0.025766499 -2 0.00055121032 -4 6.0710815e-06 -6 4.8871364e-07 -8
  - type: tabulated n
    data: |
      0.215 2.02631
      2.325 1.745139
  - type: tabulated k
    data: |
      0.2421 0.0193
      0.2558 0.00313
      0.2712 0.00051
      0.2871 9.6e-05
      0.305 1.81e-05
      0.3165 6.85e-06
      0.33 2.41e-06
      0.34 1.25e-06
      0.35 7.28e-07
      0.36 4.66e-07
      0.37 2.71e-07
      0.38 1.77e-07
      0.4 9.04e-08
      0.42 6.41e-08
      0.48 2.68e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 2.39e-08
      1.2 3.83e-08
      1.4 5.58e-08
      1.6 8.94e-08
      1.8 1.87e-07
      2.2 1.56e-06
      2.4 7.37e-06
---
NAMES: LAH65
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAH65. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.223 2.325
    coefficients: 3.1767027 -0.015350032 2 0.026690666 -2 0.00070784089 -4 -1.5485093e-05 -6 1.9530666e-06 -8
  - type: tabulated n
    data: |
      0.223 2.047519
      2.325 1.760309
  - type: tabulated k
    data: |
      0.2342 0.0186
      0.2489 0.00319
      0.2656 0.000549
      0.2831 0.000109
      0.3013 2.47e-05
      0.32 6.43e-06
      0.33 3.34e-06
      0.34 1.88e-06
      0.38 2.65e-07
      0.39 1.69e-07
      0.4 1.17e-07
      0.42 6.75e-08
      0.44 4.23e-08
      0.46 2.94e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.8 1.27e-08
      0.9 2.15e-08
      1.2 2.87e-08
      1.4 6.7e-08
      1.6 8.94e-08
      2 6.66e-07
      2.2 2.04e-06
      2.4 7.94e-06
---
NAMES: LAH66
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAH66. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.214 2.325
    coefficients: 3.0731081 -0.015043205 2 0.023933518 -2 0.00055696651 -4 -1.0082346e-05 -6 1.1873265e-06 -8
  - type: tabulated n
    data: |
      0.214 2.00638
      2.325 1.730964
  - type: tabulated k
    data: |
      0.2283 0.0182
      0.2356 0.00694
      0.2435 0.00266
      0.2596 0.000447
      0.2764 8.66e-05
      0.2939 1.93e-05
      0.3063 7.45e-06
      0.32 2.82e-06
      0.34 9.27e-07
      0.36 3.66e-07
      0.37 2.14e-07
      0.39 9.13e-08
      0.4 6.76e-08
      0.42 4.37e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.8 1.27e-08
      1 1.59e-08
      1.2 2.87e-08
      1.4 7.83e-08
      1.6 8.94e-08
      2 6.83e-07
      2.2 2.24e-06
      2.4 8.52e-06
---
NAMES: LAH67
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAH51. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.227 2.325
    coefficients: 3.1439609 -0.015541721 2 0.026648169 -2 0.00077813143 -4 -1.9462248e-05 -6 2.4668548e-06 -8
  - type: tabulated n
    data: |
      0.227 2.039856
      2.325 1.750687
  - type: tabulated k
    data: |
      0.2704 0.0215
      0.2844 0.00282
      0.2988 0.00042
      0.3136 7.12e-05
      0.33 1.21e-05
      0.35 1.88e-06
      0.36 9.02e-07
      0.38 2.85e-07
      0.4 1.27e-07
      0.42 7.78e-08
      0.46 4.05e-08
      0.48 2.68e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 1.01e-07
      1.6 1.41e-07
      1.8 2.75e-07
      2 7e-07
      2.2 2.04e-06
      2.4 7.37e-06
---
NAMES: LAH71
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-LAH71. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.252 2.4
    coefficients: 3.3034137 -0.013868754 2 0.037625274 -2 0.0021067685 -4 -0.00011821055 -6 1.4781395e-05 -8
  - type: tabulated n
    data: |
      0.252 2.205615
      2.4 1.797255
  - type: tabulated k
    data: |
      0.2813 0.0224
      0.2933 0.0054
      0.3063 0.00131
      0.3205 0.000317
      0.3346 8.75e-05
      0.3517 2.13e-05
      0.37 5.4e-06
      0.38 2.85e-06
      0.39 1.69e-06
      0.4 1.05e-06
      0.42 5.04e-07
      0.44 2.69e-07
      0.48 1.05e-07
      0.5 6.82e-08
      0.55 2.63e-08
      0.65 3.11e-08
      0.7 2.79e-08
      0.8 1.91e-08
      0.9 2.15e-08
      1 7.96e-09
      1.4 1.11e-08
      1.6 2.55e-08
      1.8 1.01e-07
      2.2 3.18e-07
      2.4 8.59e-07
---
NAMES: LAH75
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of L-LAH94. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.254 2.325
    coefficients: 3.3972115 -0.015825501 2 0.036818916 -2 0.0017596445 -4 -8.4041673e-05 -6 1.0522807e-05 -8
  - type: tabulated n
    data: |
      0.254 2.164269
      2.325 1.821685
  - type: tabulated k
    data: |
      0.278 0.0221
      0.2922 0.00334
      0.3081 0.000506
      0.3244 8.8e-05
      0.341 1.75e-05
      0.36 3.36e-06
      0.37 1.6e-06
      0.38 8.7e-07
      0.4 3.07e-07
      0.42 1.47e-07
      0.44 8.86e-08
      0.46 6.28e-08
      0.5 2.79e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 5.18e-09
      0.8 6.37e-09
      0.9 1.43e-08
      1 7.96e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      2 4.85e-07
      2.2 1.4e-06
      2.4 5.75e-06
---
NAMES: LAH78
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.261 2.4
    coefficients: 0 2.08122726 0.011190641 0.398632407 0.0521753272 2.21679491 141.893166
  - type: tabulated n
    data: |
      0.261 2.278651
      2.4 1.842216
  - type: tabulated k
    data: |
      0.3069 0.0244
      0.3214 0.00245
      0.3373 0.000247
      0.3528 3.22e-05
      0.37 4.08e-06
      0.38 1.65e-06
      0.39 8.52e-07
      0.4 5.17e-07
      0.42 2.53e-07
      0.44 1.61e-07
      0.5 6.82e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1 1.59e-08
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 3.83e-08
      1.8 1.15e-07
      2 3.87e-07
      2.2 1.18e-06
      2.4 4.75e-06
---
NAMES: LAH80
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.265 2.4
    coefficients: 0 2.06636247 0.0122133846 0.349315832 0.0555959908 1.91746463 125.47362
  - type: tabulated n
    data: |
      0.265 2.275342
      2.4 1.825162
  - type: tabulated k
    data: |
      0.2969 0.0236
      0.3088 0.00406
      0.3207 0.000799
      0.3336 0.000157
      0.3475 3.11e-05
      0.3587 9.22e-06
      0.37 2.93e-06
      0.38 1.3e-06
      0.39 7.32e-07
      0.4 4.8e-07
      0.42 2.75e-07
      0.44 1.83e-07
      0.46 1.3e-07
      0.55 3.52e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 5.58e-08
      1.6 8.94e-08
      1.8 1.73e-07
      2 4.36e-07
      2.2 1.23e-06
      2.4 4.5e-06
---
NAMES: LAL10
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAL10. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.218 2.325
    coefficients: 2.8967406 -0.01222188 2 0.021099546 -2 0.00063090904 -4 -2.8901915e-05 -6 2.1652922e-06 -8
  - type: tabulated n
    data: |
      0.218 1.942858
      2.325 1.683627
  - type: tabulated k
    data: |
      0.2157 0.0172
      0.2238 0.0067
      0.2312 0.003
      0.2476 0.000602
      0.2648 0.000139
      0.2828 3.67e-05
      0.2968 1.45e-05
      0.31 6.56e-06
      0.32 3.86e-06
      0.35 9.15e-07
      0.36 5.34e-07
      0.37 3.43e-07
      0.38 1.97e-07
      0.4 9.04e-08
      0.42 5.73e-08
      0.46 3.31e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.04e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.44e-07
      2 4.68e-07
      2.2 1.42e-06
      2.4 6.54e-06
---
NAMES: LAL11
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAL54Q. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.213 2.325
    coefficients: 2.7037498 -0.011741892 2 0.0158996 -2 0.00061265364 -4 -4.6676845e-05 -6 2.6544952e-06 -8
  - type: tabulated n
    data: |
      0.213 1.864944
      2.325 1.625804
  - type: tabulated k
    data: |
      0.2106 0.0168
      0.2189 0.00671
      0.2266 0.00307
      0.2437 0.000642
      0.2618 0.000154
      0.2828 3.72e-05
      0.2958 1.72e-05
      0.31 7.94e-06
      0.32 5.62e-06
      0.34 2.41e-06
      0.35 1.52e-06
      0.38 3.19e-07
      0.4 1.23e-07
      0.42 5.39e-08
      0.46 1.83e-08
      0.48 1.15e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.04e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.9 3.59e-08
      1 5.59e-08
      1.2 5.75e-08
      1.4 2.71e-07
      1.6 1.8e-07
      1.8 3.92e-07
      2 9.51e-07
      2.2 3.69e-06
      2.4 1.04e-05
---
NAMES: LAL12
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAL12. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.232 2.325
    coefficients: 2.7589457 -0.0087787656 2 0.021173055 -2 -0.00047262367 -4 9.6870749e-05 -6 -4.0576545e-06 -8
  - type: tabulated n
    data: |
      0.232 1.768187
      2.325 1.647845
  - type: tabulated k
    data: |
      0.1916 0.0152
      0.2001 0.00526
      0.2083 0.00207
      0.2171 0.000819
      0.2268 0.000324
      0.2373 0.000129
      0.2471 5.84e-05
      0.2578 2.65e-05
      0.2695 1.21e-05
      0.28 6.27e-06
      0.3 2.96e-06
      0.33 8.26e-07
      0.35 3.25e-07
      0.36 1.83e-07
      0.38 7.35e-08
      0.39 5.01e-08
      0.4 3.84e-08
      0.42 2.68e-08
      0.44 2.11e-08
      0.46 1.83e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 1.01e-07
      1.6 1.15e-07
      1.8 2.75e-07
      2 6e-07
      2.2 1.83e-06
      2.4 6.01e-06
---
NAMES: LAL13
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAL13. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.212 2.325
    coefficients: 2.814252 -0.013645728 2 0.018724991 -2 0.00056380326 -4 -2.852714e-05 -6 1.8227195e-06 -8
  - type: tabulated n
    data: |
      0.212 1.90837
      2.325 1.656494
  - type: tabulated k
    data: |
      0.2001 0.0159
      0.2089 0.00586
      0.2172 0.00245
      0.2263 0.00103
      0.2346 0.000487
      0.2533 0.00011
      0.2639 5.26e-05
      0.2753 2.51e-05
      0.29 1.06e-05
      0.31 6.23e-06
      0.33 2.83e-06
      0.35 1.07e-06
      0.37 3.76e-07
      0.38 2.13e-07
      0.39 1.33e-07
      0.4 9.04e-08
      0.42 4.71e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 2.39e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.9 2.87e-08
      1 3.99e-08
      1.2 4.79e-08
      1.4 1.12e-07
      1.6 1.28e-07
      1.8 2.75e-07
      2 6.83e-07
      2.2 2.24e-06
      2.4 7.94e-06
---
NAMES: LAL14
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAL14. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.202 2.325
    coefficients: 2.8274666 -0.014568462 2 0.018525487 -2 0.0003748582 -4 -7.1291749e-06 -6 6.7781934e-07 -8
  - type: tabulated n
    data: |
      0.202 1.909347
      2.325 1.658962
  - type: tabulated k
    data: |
      0.1932 0.0154
      0.2028 0.0048
      0.2122 0.00171
      0.2224 0.000608
      0.2323 0.000247
      0.243 0.000101
      0.2548 4.1e-05
      0.2678 1.68e-05
      0.28 7.81e-06
      0.29 6.14e-06
      0.3 4.53e-06
      0.32 2.27e-06
      0.33 1.52e-06
      0.36 3.66e-07
      0.38 1.27e-07
      0.39 8.18e-08
      0.4 5.78e-08
      0.42 3.36e-08
      0.46 1.83e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 1.01e-07
      1.6 1.02e-07
      1.8 2.6e-07
      2 7.49e-07
      2.2 2.64e-06
      2.4 1.01e-05
---
NAMES: LAL18
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAL18. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.206 2.325
    coefficients: 2.934239 -0.015232638 2 0.01968169 -2 0.00052343197 -4 -1.9855288e-05 -6 1.1787472e-06 -8
  - type: tabulated n
    data: |
      0.206 1.947233
      2.325 1.689839
  - type: tabulated k
    data: |
      0.2025 0.0161
      0.2114 0.00493
      0.2211 0.00151
      0.2318 0.000465
      0.2423 0.000163
      0.2537 5.75e-05
      0.2645 2.31e-05
      0.2764 9.3e-06
      0.29 3.6e-06
      0.3 2.87e-06
      0.31 2.81e-06
      0.32 1.52e-06
      0.34 6.72e-07
      0.38 1.01e-07
      0.39 6.9e-08
      0.42 3.02e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 5.18e-09
      0.7 5.57e-09
      0.8 1.27e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 3.83e-08
      1.4 1.01e-07
      1.6 1.15e-07
      1.8 2.6e-07
      2 7.16e-07
      2.2 2.44e-06
      2.4 9.76e-06
---
NAMES: LAL52
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAL12. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.215 2.325
    coefficients: 2.7418702 -0.012719153 2 0.016306977 -2 0.00061414226 -4 -4.8242632e-05 -6 2.8875864e-06 -8
  - type: tabulated n
    data: |
      0.215 1.877631
      2.325 1.635895
  - type: tabulated k
    data: |
      0.1916 0.0152
      0.2001 0.00526
      0.2083 0.00207
      0.2171 0.000819
      0.2268 0.000324
      0.2373 0.000129
      0.2471 5.84e-05
      0.2578 2.65e-05
      0.2695 1.21e-05
      0.28 6.27e-06
      0.3 2.96e-06
      0.33 8.26e-07
      0.35 3.25e-07
      0.36 1.83e-07
      0.38 7.35e-08
      0.39 5.01e-08
      0.4 3.84e-08
      0.42 2.68e-08
      0.44 2.11e-08
      0.46 1.83e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 1.01e-07
      1.6 1.15e-07
      1.8 2.75e-07
      2 6e-07
      2.2 1.83e-06
      2.4 6.01e-06
---
NAMES: LAL54
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAL54. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.211 2.325
    coefficients: 2.6786604 -0.011137943 2 0.016391023 -2 0.00047317724 -4 -2.4508283e-05 -6 1.7003664e-06 -8
  - type: tabulated n
    data: |
      0.211 1.854756
      2.325 1.619105
  - type: tabulated k
    data: |
      0.2599 0.0207
      0.2737 0.0029
      0.2879 0.000469
      0.3036 7.61e-05
      0.3198 1.42e-05
      0.33 5.36e-06
      0.35 9.54e-07
      0.36 4.66e-07
      0.37 2.49e-07
      0.38 1.46e-07
      0.4 6.43e-08
      0.42 4.04e-08
      0.46 2.57e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 7.83e-08
      1.6 8.94e-08
      2 5.01e-07
      2.2 1.59e-06
      2.4 4.75e-06
---
NAMES: LAL56
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAL56. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.225 2.325
    coefficients: 2.7596566 -0.010659546 2 0.018646689 -2 0.00076127484 -4 -5.3585332e-05 -6 3.7820929e-06 -8
  - type: tabulated n
    data: |
      0.225 1.894013
      2.325 1.644844
  - type: tabulated k
    data: |
      0.2687 0.0214
      0.283 0.0028
      0.2978 0.000418
      0.3131 7.1e-05
      0.33 1.21e-05
      0.35 1.88e-06
      0.36 8.63e-07
      0.38 2.26e-07
      0.39 1.33e-07
      0.4 8.06e-08
      0.42 4.71e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 1.59e-08
      1.2 2.87e-08
      1.4 7.83e-08
      1.6 8.94e-08
      2 4.36e-07
      2.4 4.02e-06
---
NAMES: LAL58
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.211 2.4
    coefficients: 0 1.53415 0.008014497 0.2744946 0.03023701 1.210527 118.7442
  - type: tabulated n
    data: |
      0.211 1.930299
      2.4 1.658468
  - type: tabulated k
    data: |
      0.267 0.0213
      0.2797 0.00346
      0.2936 0.000564
      0.3079 0.000105
      0.3235 1.96e-05
      0.34 3.98e-06
      0.35 1.67e-06
      0.36 7.49e-07
      0.37 4.1e-07
      0.38 2.1e-07
      0.39 1.3e-07
      0.4 8.71e-08
      0.42 4.71e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 6.38e-08
      2.4 4.26e-06
---
NAMES: LAL59
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAL59. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.217 2.325
    coefficients: 2.9466133 -0.014813612 2 0.020753291 -2 0.00071087608 -4 -4.178079e-05 -6 2.5896668e-06 -8
  - type: tabulated n
    data: |
      0.217 1.958007
      2.325 1.694225
  - type: tabulated k
    data: |
      0.194 0.0154
      0.2036 0.00489
      0.2141 0.00156
      0.2258 0.000495
      0.2372 0.00018
      0.25 6.53e-05
      0.2641 2.38e-05
      0.28 8.72e-06
      0.29 5.09e-06
      0.3 3.84e-06
      0.33 1.26e-06
      0.36 3.34e-07
      0.38 1.27e-07
      0.4 5.78e-08
      0.42 3.36e-08
      0.46 1.83e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 6.7e-08
      1.6 7.66e-08
      1.8 2.02e-07
      2.2 1.75e-06
      2.4 8.23e-06
---
NAMES: LAL60
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAL19. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.207 2.325
    coefficients: 2.9223334 -0.015268924 2 0.020070735 -2 0.00049690538 -4 -1.5326299e-05 -6 1.0772354e-06 -8
  - type: tabulated n
    data: |
      0.207 1.945629
      2.325 1.686276
  - type: tabulated k
    data: |
      0.1857 0.0148
      0.1957 0.00395
      0.2056 0.00122
      0.2166 0.000381
      0.2272 0.000137
      0.2389 4.97e-05
      0.2518 1.8e-05
      0.2662 6.55e-06
      0.28 2.76e-06
      0.33 5.21e-07
      0.37 8.97e-08
      0.38 6.11e-08
      0.4 3.2e-08
      0.44 1.76e-08
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 3.98e-09
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 7.83e-08
      1.6 8.94e-08
      2 8e-07
      2.4 1.04e-05
---
NAMES: LAL61
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAL61. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 2.325
    coefficients: 2.9706808 -0.015058733 2 0.021490548 -2 0.00038566151 -4 4.1252602e-06 -6 1.0912892e-07 -8
  - type: tabulated n
    data: |
      0.2 1.963534
      2.325 1.700961
  - type: tabulated k
    data: |
      0.1988 0.0158
      0.2076 0.0057
      0.2161 0.00234
      0.2252 0.000961
      0.2351 0.000396
      0.2444 0.000185
      0.2544 8.68e-05
      0.2652 4.07e-05
      0.2771 1.92e-05
      0.29 9.03e-06
      0.32 3.33e-06
      0.33 2.22e-06
      0.35 9.15e-07
      0.38 2.03e-07
      0.39 1.33e-07
      0.4 9.37e-08
      0.42 6.07e-08
      0.44 4.23e-08
      0.46 3.31e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 7.66e-08
      1.8 2.16e-07
      2 6.66e-07
      2.2 2.24e-06
      2.4 9.13e-06
---
NAMES: LAL7
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAL7. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.205 2.325
    coefficients: 2.6833808 -0.012303485 2 0.015614129 -2 0.00047439815 -4 -2.7935643e-05 -6 1.5441332e-06 -8
  - type: tabulated n
    data: |
      0.205 1.855179
      2.325 1.618573
  - type: tabulated k
    data: |
      0.1904 0.0152
      0.1991 0.00512
      0.2073 0.00198
      0.2162 0.00077
      0.226 0.000299
      0.235 0.000133
      0.2449 5.96e-05
      0.2556 2.67e-05
      0.2672 1.19e-05
      0.28 5.37e-06
      0.32 9.45e-07
      0.36 1.26e-07
      0.39 3.12e-08
      0.4 2.56e-08
      0.42 2.01e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 1.59e-08
      1.2 2.87e-08
      1.4 1.01e-07
      1.6 8.94e-08
      1.8 2.31e-07
      2 5.18e-07
      2.2 1.79e-06
      2.4 5.75e-06
---
NAMES: LAL8
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAL8. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.213 2.325
    coefficients: 2.8795551 -0.01462241 2 0.019128502 -2 0.00061342737 -4 -3.5439045e-05 -6 2.1550362e-06 -8
  - type: tabulated n
    data: |
      0.213 1.930722
      2.325 1.674536
  - type: tabulated k
    data: |
      0.1979 0.0158
      0.2068 0.0056
      0.2153 0.00227
      0.2245 0.00092
      0.233 0.000425
      0.2422 0.000197
      0.2522 9.12e-05
      0.263 4.24e-05
      0.2748 1.97e-05
      0.29 8.09e-06
      0.3 6.35e-06
      0.31 4.68e-06
      0.32 3.24e-06
      0.34 1.38e-06
      0.38 1.74e-07
      0.39 1.11e-07
      0.4 7.41e-08
      0.42 4.04e-08
      0.44 3.17e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1.2 2.87e-08
      1.4 1.01e-07
      1.6 1.15e-07
      1.8 2.75e-07
      2 7.33e-07
      2.2 2.44e-06
      2.4 9.13e-06
---
NAMES: LAL9
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAL9. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 2.325
    coefficients: 2.8062228 -0.01325307 2 0.019370701 -2 0.00013885534 -4 2.596583e-05 -6 -9.3551589e-07 -8
  - type: tabulated n
    data: |
      0.2 1.84852
      2.325 1.654742
  - type: tabulated k
    data: |
      0.2001 0.0159
      0.2089 0.00586
      0.2172 0.00245
      0.2263 0.00103
      0.2346 0.000487
      0.2533 0.00011
      0.2639 5.26e-05
      0.2753 2.51e-05
      0.29 1.06e-05
      0.32 3.86e-06
      0.34 1.62e-06
      0.35 9.93e-07
      0.38 2e-07
      0.39 1.27e-07
      0.4 8.71e-08
      0.42 5.05e-08
      0.44 4.23e-08
      0.46 2.94e-08
      0.48 2.3e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 8.95e-08
      1.6 1.02e-07
      1.8 2.31e-07
      2 6e-07
      2.2 2.04e-06
      2.4 7.94e-06
---
NAMES: LAM2
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAM2. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.228 2.325
    coefficients: 2.967968 -0.011312544 2 0.024812309 -2 0.00067776202 -4 -1.0278339e-05 -6 2.1968703e-06 -8
  - type: tabulated n
    data: |
      0.228 1.980697
      2.325 1.706291
  - type: tabulated k
    data: |
      0.2741 0.0218
      0.2883 0.00297
      0.303 0.000463
      0.318 8.26e-05
      0.3345 1.48e-05
      0.35 3.45e-06
      0.36 1.51e-06
      0.37 7.32e-07
      0.39 2.42e-07
      0.4 1.63e-07
      0.42 9.15e-08
      0.44 6e-08
      0.46 4.79e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 2.15e-08
      1 2.39e-08
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.73e-07
      2.2 1.31e-06
      2.4 4.5e-06
---
NAMES: LAM3
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAM3. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.222 2.325
    coefficients: 2.8826295 -0.01060676 2 0.022303134 -2 0.00055786284 -4 -1.1488225e-05 -6 1.8527798e-06 -8
  - type: tabulated n
    data: |
      0.222 1.944841
      2.325 1.682093
  - type: tabulated k
    data: |
      0.2715 0.0216
      0.2851 0.00311
      0.3002 0.000449
      0.3157 7.45e-05
      0.3315 1.42e-05
      0.35 2.48e-06
      0.36 1.06e-06
      0.37 5.49e-07
      0.38 2.65e-07
      0.39 1.56e-07
      0.4 1.04e-07
      0.42 6.07e-08
      0.44 4.58e-08
      0.46 3.68e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 6.37e-09
      0.9 2.15e-08
      1 2.39e-08
      1.2 3.83e-08
      1.4 6.7e-08
      1.6 1.02e-07
      1.8 2.46e-07
      2 5.51e-07
      2.2 1.46e-06
      2.4 4.99e-06
---
NAMES: LAM51
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. Below 390 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.236 0.9
    coefficients: 2.830675 -0.01254193 2 0.01928173 -2 0.00113639 -4 -8.838415e-05 -6 5.822869e-06 -8
  - type: tabulated n
    data: |
      0.236 1.906846
      0.9 1.68698
  - type: tabulated k
    data: |
      0.2469 0.0196
      0.2564 0.00628
      0.265 0.00243
      0.2741 0.000943
      0.284 0.000366
      0.3035 6.68e-05
      0.3156 2.6e-05
      0.3259 1.23e-05
      0.3399 4.79e-06
      0.352 2.26e-06
      0.3683 8.87e-07
      0.3825 4.2e-07
      0.4 1.8e-07
      0.42 1.02e-07
      0.46 6.65e-08
      0.5 3.6e-08
      0.55 2.63e-08
      0.6 3.35e-08
      0.65 3.63e-08
      0.7 2.79e-08
      0.8 3.19e-08
      0.9 2.87e-08
---
NAMES: LAM52
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. Below 400 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.241 0.9
    coefficients: 2.888081 -0.01133043 2 0.02306135 -2 0.001004485 -4 -5.630208e-05 -6 5.248466e-06 -8
  - type: tabulated n
    data: |
      0.241 1.938064
      0.9 1.705524
  - type: tabulated k
    data: |
      0.2397 0.0191
      0.2482 0.00744
      0.2572 0.00291
      0.2753 0.000537
      0.2864 0.000211
      0.296 9.97e-05
      0.3173 2.24e-05
      0.3419 5.07e-06
      0.3668 1.39e-06
      0.3911 4.59e-07
      0.42 1.47e-07
      0.44 9.58e-08
      0.48 5.39e-08
      0.5 3.6e-08
      0.55 2.19e-08
      0.6 2.87e-08
      0.65 3.11e-08
      0.7 2.79e-08
      0.8 1.91e-08
      0.9 1.43e-08
---
NAMES: LAM54
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAM54. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.228 2.325
    coefficients: 3.019994 -0.015777485 2 0.022691302 -2 0.00093505681 -4 -5.6267103e-05 -6 4.0846095e-06 -8
  - type: tabulated n
    data: |
      0.228 1.990099
      2.325 1.714333
  - type: tabulated k
    data: |
      0.2761 0.022
      0.288 0.00384
      0.301 0.000671
      0.3141 0.000134
      0.3272 3.09e-05
      0.34 8.11e-06
      0.36 1.23e-06
      0.38 2.89e-07
      0.39 1.76e-07
      0.4 1.2e-07
      0.42 7.09e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 1.04e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 1.01e-07
      1.6 1.15e-07
      1.8 2.75e-07
      2 7.49e-07
      2.2 2.44e-06
      2.4 9.13e-06
---
NAMES: LAM55
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAM55. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.245 2.325
    coefficients: 3.0211799 -0.012311284 2 0.027355503 -2 0.0011031515 -4 -5.0726902e-05 -6 6.4572101e-06 -8
  - type: tabulated n
    data: |
      0.245 2.011271
      2.325 1.720386
  - type: tabulated k
    data: |
      0.2873 0.0229
      0.2981 0.0045
      0.3099 0.000886
      0.3225 0.000175
      0.3351 3.96e-05
      0.3474 1.03e-05
      0.36 2.85e-06
      0.37 1.18e-06
      0.38 6e-07
      0.4 2.24e-07
      0.42 1.26e-07
      0.48 4.22e-08
      0.5 2.79e-08
      0.55 1.32e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 7.66e-08
      1.8 2.02e-07
      2 4.85e-07
      2.2 1.4e-06
      2.4 4.75e-06
---
NAMES: LAM58
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.239 2.4
    coefficients: 0 1.704423 0.01024939 0.1778568 0.04576819 1.425726 153.5267
  - type: tabulated n
    data: |
      0.239 1.992856
      2.4 1.682607
  - type: tabulated k
    data: |
      0.2814 0.0224
      0.2951 0.00337
      0.3102 0.00051
      0.3258 8.84e-05
      0.3429 1.54e-05
      0.36 3.18e-06
      0.37 1.46e-06
      0.38 7.13e-07
      0.4 2.24e-07
      0.42 9.84e-08
      0.5 2.39e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 7.96e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 2.55e-08
      1.8 1.01e-07
      2.4 1.5e-06
---
NAMES: LAM59
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.223 2.4
    coefficients: 0 1.626945 0.008757497 0.1906681 0.03779724 1.281079 123.7784
  - type: tabulated n
    data: |
      0.223 1.941352
      2.4 1.660971
  - type: tabulated k
    data: |
      0.2728 0.0217
      0.2862 0.00338
      0.301 0.000527
      0.3162 9.42e-05
      0.3317 1.92e-05
      0.35 3.55e-06
      0.36 1.51e-06
      0.37 7.32e-07
      0.38 3.87e-07
      0.39 2.22e-07
      0.4 1.43e-07
      0.42 7.78e-08
      0.44 5.65e-08
      0.46 4.42e-08
      0.48 3.07e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 7.83e-08
      1.6 1.02e-07
      1.8 2.46e-07
      2.4 4.31e-06
---
NAMES: LAM60
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of L-LAM60. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.223 2.325
    coefficients: 2.9745038 -0.014898498 2 0.022058854 -2 0.0007492073 -4 -4.2104743e-05 -6 3.1048673e-06 -8
  - type: tabulated n
    data: |
      0.223 1.971199
      2.325 1.702373
  - type: tabulated k
    data: |
      0.2321 0.0185
      0.2468 0.00272
      0.2549 0.00105
      0.2635 0.000402
      0.2812 6.84e-05
      0.2998 1.34e-05
      0.32 2.82e-06
      0.33 1.52e-06
      0.37 1.82e-07
      0.38 9.21e-08
      0.4 5.46e-08
      0.42 4.04e-08
      0.46 2.57e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 3.83e-08
      2 4.19e-07
      2.2 1.16e-06
      2.4 5.49e-06
---
NAMES: LAM61
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.228 2.4
    coefficients: 0 1.706024 0.009579771 0.182716 0.04044097 1.204833 127.571
  - type: tabulated n
    data: |
      0.228 1.978335
      2.4 1.684014
  - type: tabulated k
    data: |
      0.2714 0.0216
      0.285 0.00343
      0.299 0.000624
      0.3132 0.00013
      0.3287 2.7e-05
      0.34 9.49e-06
      0.36 1.77e-06
      0.37 8.47e-07
      0.39 2.39e-07
      0.4 1.5e-07
      0.42 7.78e-08
      0.46 4.05e-08
      0.48 3.07e-08
      0.5 1.99e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 5.58e-08
      1.6 8.94e-08
      2.4 3.56e-06
---
NAMES: LAM66
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAM66. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.256 2.325
    coefficients: 3.1437117 -0.015620045 2 0.031893839 -2 0.0017196133 -4 -9.6995128e-05 -6 1.1680925e-05 -8
  - type: tabulated n
    data: |
      0.256 2.078066
      2.325 1.750781
  - type: tabulated k
    data: |
      0.2873 0.0229
      0.2991 0.00412
      0.3109 0.00085
      0.3237 0.000175
      0.3375 3.63e-05
      0.3487 1.11e-05
      0.36 3.65e-06
      0.37 1.66e-06
      0.38 9.52e-07
      0.39 6.16e-07
      0.42 2.35e-07
      0.46 1.19e-07
      0.48 8.89e-08
      0.5 6.01e-08
      0.55 2.63e-08
      0.65 3.11e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1 1.59e-08
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 1.15e-07
      2 3.87e-07
      2.2 1.14e-06
      2.4 4.99e-06
---
NAMES: LAM7
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.254 2.4
    coefficients: 0 1.734192 0.01110755 0.2314896 0.05153277 1.517096 163.4134
  - type: tabulated n
    data: |
      0.254 2.060236
      2.4 1.70754
  - type: tabulated k
    data: |
      0.2779 0.0221
      0.2901 0.0041
      0.3022 0.000876
      0.3154 0.000187
      0.3284 4.62e-05
      0.344 9.93e-06
      0.36 2.35e-06
      0.37 1.09e-06
      0.38 6e-07
      0.4 2.28e-07
      0.42 1.23e-07
      0.48 3.84e-08
      0.5 2.39e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 3.83e-08
      1.4 6.7e-08
      1.6 8.94e-08
      2.4 1.36e-06
---
NAMES: NSL2
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 0.9
    coefficients: 2.264123 -0.008475121 2 0.01223501 -2 0.0001944071 -4 3.353212e-07 -6 3.831994e-07 -8
  - type: tabulated n
    data: |
      0.2 1.687036
      0.9 1.507535
  - type: tabulated k
    data: |
      0.233 0.0185
      0.242 0.00468
      0.2504 0.00144
      0.2608 0.000364
      0.2705 0.000112
      0.281 3.47e-05
      0.2922 1.07e-05
      0.3045 3.32e-06
      0.3154 1.25e-06
      0.3374 2.17e-07
      0.35 8.77e-08
      0.36 4.62e-08
      0.37 3.26e-08
      0.38 3.65e-08
      0.39 1.87e-08
      0.4 1.28e-08
      0.42 1.68e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.9 2.19e-08
---
NAMES: NSL3
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.244 0.9
    coefficients: 2.269695 -0.007150002 2 0.01337006 -2 -0.0002761508 -4 6.605453e-05 -6 -3.180633e-06 -8
  - type: tabulated n
    data: |
      0.244 1.573463
      0.9 1.510002
  - type: tabulated k
    data: |
      0.2378 0.0189
      0.2479 0.00389
      0.2574 0.000975
      0.2678 0.000245
      0.2773 7.51e-05
      0.2876 2.3e-05
      0.2986 7.08e-06
      0.3106 2.18e-06
      0.3235 6.71e-07
      0.3375 2.07e-07
      0.35 7.91e-08
      0.36 4.33e-08
      0.37 2.96e-08
      0.38 3.34e-08
      0.39 1.87e-08
      0.4 1.28e-08
      0.42 1.34e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 2.55e-08
      0.9 3.63e-08
---
NAMES: NSL33
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-FTL10. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 2.4
    coefficients: 2.2582399 -0.0079875836 2 0.012575688 -2 0.00022130477 -4 1.0685962e-06 -6 3.9764383e-07 -8
  - type: tabulated n
    data: |
      0.2 1.697838
      2.4 1.488093
  - type: tabulated k
    data: |
      0.2431 0.0193
      0.252 0.00455
      0.2607 0.00122
      0.27 0.000329
      0.279 0.000101
      0.2897 2.72e-05
      0.3 8.37e-06
      0.31 2.89e-06
      0.32 1.1e-06
      0.34 1.88e-07
      0.35 8.77e-08
      0.36 4.62e-08
      0.37 3.55e-08
      0.38 3.65e-08
      0.39 1.87e-08
      0.4 1.6e-08
      0.42 1.68e-08
      0.44 2.11e-08
      0.46 1.47e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.9 4.31e-08
      1 1.59e-08
      1.2 1.91e-08
      1.4 1.01e-07
      1.6 7.66e-08
      1.8 1.15e-07
      2 1.92e-07
      2.2 9.9e-07
      2.4 1.59e-06
---
NAMES: NSL36
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.214 0.9
    coefficients: 2.266208 -0.008895249 2 0.01260385 -2 0.0003758541 -4 -1.385868e-05 -6 1.28332e-06 -8
  - type: tabulated n
    data: |
      0.214 1.693428
      0.9 1.508348
  - type: tabulated k
    data: |
      0.2289 0.0182
      0.2368 0.00555
      0.2452 0.00169
      0.2543 0.000516
      0.264 0.000158
      0.2745 4.82e-05
      0.284 1.8e-05
      0.294 6.73e-06
      0.3049 2.52e-06
      0.3166 9.43e-07
      0.3266 4.3e-07
      0.35 8.2e-08
      0.36 4.62e-08
      0.38 2.73e-08
      0.39 1.56e-08
      0.4 1.28e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.27e-08
      0.9 1.15e-08
---
NAMES: NSL5
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.212 0.9
    coefficients: 2.284302 -0.008132863 2 0.01240948 -2 -7.446766e-06 -4 2.86937e-05 -6 -1.237616e-06 -8
  - type: tabulated n
    data: |
      0.212 1.602842
      0.9 1.51429
  - type: tabulated k
    data: |
      0.233 0.0185
      0.2421 0.00486
      0.2504 0.00154
      0.2609 0.000406
      0.2706 0.000129
      0.281 4.13e-05
      0.2903 1.59e-05
      0.3024 5.1e-06
      0.3132 1.98e-06
      0.3248 7.66e-07
      0.3374 2.97e-07
      0.36 6.67e-08
      0.37 4.45e-08
      0.38 4.26e-08
      0.39 2.18e-08
      0.4 1.28e-08
      0.42 1.34e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.9 2.51e-08
---
NAMES: NSL7
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-NSL5. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 2.4
    coefficients: 2.2524157 -0.008626195 2 0.011155352 -2 0.00020721565 -4 -2.6893015e-07 -6 3.8724966e-08 -8
  - type: tabulated n
    data: |
      0.2 1.634438
      2.4 1.484814
  - type: tabulated k
    data: |
      0.2343 0.0186
      0.2415 0.00607
      0.2491 0.00198
      0.2572 0.000646
      0.2648 0.000242
      0.2728 9.12e-05
      0.2813 3.43e-05
      0.2903 1.29e-05
      0.3 4.87e-06
      0.33 3.96e-07
      0.34 1.62e-07
      0.35 7.34e-08
      0.36 4.04e-08
      0.37 3.26e-08
      0.38 3.65e-08
      0.39 1.87e-08
      0.4 1.28e-08
      0.44 2.11e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 1.59e-08
      1.2 2.87e-08
      1.4 1.34e-07
      1.6 1.02e-07
      1.8 4.07e-07
      2 1e-06
      2.2 2.64e-06
      2.4 4.02e-06
---
NAMES: PBH1
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.261 2.4
    coefficients: 0 1.55408138 0.0120146818 0.289397861 0.0532883208 1.06727944 122.863029
  - type: tabulated n
    data: |
      0.261 2.053139
      2.4 1.672403
  - type: tabulated k
    data: |
      0.2861 0.0228
      0.2981 0.00314
      0.3112 0.000433
      0.3245 6.84e-05
      0.3378 1.23e-05
      0.35 2.92e-06
      0.36 1.02e-06
      0.37 4.44e-07
      0.38 2.19e-07
      0.39 1.33e-07
      0.4 9.04e-08
      0.42 4.71e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 3.83e-08
      1.8 1.58e-07
      2 2.89e-07
      2.2 7.15e-07
      2.4 1.02e-06
---
NAMES: PBH10
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIH10. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.255 2.4
    coefficients: 2.8778739 -0.010244063 2 0.033846634 -2 0.0018336135 -4 -7.8721902e-05 -6 1.4142908e-05 -8
  - type: tabulated n
    data: |
      0.255 2.082339
      2.4 1.680714
  - type: tabulated k
    data: |
      0.3066 0.0244
      0.3206 0.00338
      0.3348 0.000534
      0.3504 8.46e-05
      0.3662 1.53e-05
      0.38 3.85e-06
      0.39 1.53e-06
      0.4 7.1e-07
      0.42 1.93e-07
      0.44 9.58e-08
      0.46 5.9e-08
      0.48 4.22e-08
      0.5 2.79e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 8.94e-08
      1.8 2.16e-07
      2 3.7e-07
      2.2 9.53e-07
      2.4 1.41e-06
---
NAMES: PBH11
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-TIH11. Below 380 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.262 2.4
    coefficients: 3.0523317 -0.010699896 2 0.040026761 -2 0.0027411266 -4 -0.00016825655 -6 2.453957e-05 -8
  - type: tabulated n
    data: |
      0.262 2.191229
      2.4 1.731396
  - type: tabulated k
    data: |
      0.3113 0.0248
      0.3253 0.00367
      0.3394 0.000624
      0.3536 0.000122
      0.369 2.38e-05
      0.39 3.17e-06
      0.4 1.37e-06
      0.42 3.89e-07
      0.44 1.61e-07
      0.46 8.89e-08
      0.5 3.2e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 1.27e-08
      0.9 1.43e-08
      1 7.96e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.58e-07
      2 2.89e-07
      2.2 6.42e-07
      2.4 1.14e-06
---
NAMES: PBH11W
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-TIH11. Below 380 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.262 2.4
    coefficients: 3.0523317 -0.010699896 2 0.040026761 -2 0.0027411266 -4 -0.00016825655 -6 2.453957e-05 -8
  - type: tabulated n
    data: |
      0.262 2.191229
      2.4 1.731396
  - type: tabulated k
    data: |
      0.3108 0.0247
      0.3238 0.00407
      0.3368 0.00077
      0.3509 0.000146
      0.3662 2.78e-05
      0.38 6.96e-06
      0.4 1.14e-06
      0.42 2.82e-07
      0.44 1.14e-07
      0.46 6.65e-08
      0.5 2.79e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 1.43e-08
      1 7.96e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.58e-07
      2 2.89e-07
      2.2 6.42e-07
      2.4 1.14e-06
---
NAMES: PBH13
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIH13. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.258 2.4
    coefficients: 2.9161406 -0.010147718 2 0.035077729 -2 0.0020869984 -4 -0.00011077712 -6 1.7236453e-05 -8
  - type: tabulated n
    data: |
      0.258 2.101393
      2.4 1.692289
  - type: tabulated k
    data: |
      0.3055 0.0243
      0.3197 0.00337
      0.3341 0.000533
      0.35 8.45e-05
      0.3661 1.53e-05
      0.38 3.96e-06
      0.39 1.59e-06
      0.4 7.5e-07
      0.42 2.21e-07
      0.44 1.14e-07
      0.46 7.02e-08
      0.48 4.61e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 2.39e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 8.94e-08
      1.8 2.46e-07
      2 4.19e-07
      2.2 1.01e-06
      2.4 1.59e-06
---
NAMES: PBH13W
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIH13. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.258 2.4
    coefficients: 2.9161406 -0.010147718 2 0.035077729 -2 0.0020869984 -4 -0.00011077712 -6 1.7236453e-05 -8
  - type: tabulated n
    data: |
      0.258 2.101393
      2.4 1.692289
  - type: tabulated k
    data: |
      0.3087 0.0246
      0.3223 0.00332
      0.3361 0.000514
      0.35 9.09e-05
      0.3651 1.61e-05
      0.38 3.35e-06
      0.4 5.17e-07
      0.42 1.26e-07
      0.44 6.36e-08
      0.48 3.07e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 2.39e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 8.94e-08
      1.8 2.46e-07
      2 4.19e-07
      2.2 1.01e-06
      2.4 1.59e-06
---
NAMES: PBH14
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-TIH14. Below 380 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.262 2.4
    coefficients: 2.9836628 -0.012013213 2 0.035225183 -2 0.0031766736 -4 -0.000253238 -6 2.7797101e-05 -8
  - type: tabulated n
    data: |
      0.262 2.153878
      2.4 1.708999
  - type: tabulated k
    data: |
      0.3129 0.0249
      0.3255 0.00422
      0.3393 0.000718
      0.353 0.00014
      0.368 2.73e-05
      0.3786 9.21e-06
      0.39 3.09e-06
      0.4 1.32e-06
      0.42 3.34e-07
      0.44 1.36e-07
      0.46 8.14e-08
      0.5 3.6e-08
      0.55 1.75e-08
      0.6 2.39e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.73e-07
      2 2.89e-07
      2.2 6.96e-07
      2.4 1.14e-06
---
NAMES: PBH14W
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-TIH14. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.262 2.4
    coefficients: 2.9836628 -0.012013213 2 0.035225183 -2 0.0031766736 -4 -0.000253238 -6 2.7797101e-05 -8
  - type: tabulated n
    data: |
      0.262 2.153878
      2.4 1.708999
  - type: tabulated k
    data: |
      0.3114 0.0248
      0.3244 0.00366
      0.3387 0.000542
      0.3531 9.13e-05
      0.3677 1.75e-05
      0.4 7.91e-07
      0.42 1.78e-07
      0.44 7.79e-08
      0.46 4.79e-08
      0.5 2.39e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.73e-07
      2 2.89e-07
      2.2 6.96e-07
      2.4 1.14e-06
---
NAMES: PBH18
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 1000 nm is that of S-TIH18. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.253 2.4
    coefficients: 2.8593245 -0.010210027 2 0.031973162 -2 0.0020206869 -4 -0.00011399314 -6 1.4012932e-05 -8
  - type: tabulated n
    data: |
      0.253 2.06191
      2.4 1.67515
  - type: tabulated k
    data: |
      0.2767 0.022
      0.2875 0.00464
      0.2993 0.000979
      0.3121 0.000207
      0.3249 4.99e-05
      0.3374 1.37e-05
      0.35 4.09e-06
      0.36 1.87e-06
      0.37 1.01e-06
      0.4 2.11e-07
      0.42 9.49e-08
      0.44 5.65e-08
      0.46 4.05e-08
      0.48 2.68e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 4.47e-08
      1.6 6.38e-08
      1.8 2.02e-07
      2 3.54e-07
      2.2 9.35e-07
      2.4 1.43e-06
---
NAMES: PBH21
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. k beyond 700 nm is that of PBH71. Below 460 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.299 0.9
    coefficients: 3.494462 -0.01184144 2 0.05819278 -2 0.00520064 -4 -0.0003667622 -6 5.308036e-05 -8
  - type: tabulated n
    data: |
      0.299 2.261118
      0.9 1.887875
  - type: tabulated k
    data: |
      0.2569 0.0204
      0.2689 0.00659
      0.2799 0.00257
      0.2918 0.001
      0.3048 0.000393
      0.3189 0.000154
      0.3312 7.3e-05
      0.3445 3.46e-05
      0.359 1.64e-05
      0.3746 7.82e-06
      0.3917 3.73e-06
      0.4258 1.03e-06
      0.46 3.41e-07
      0.5 1.21e-07
      0.55 4.4e-08
      0.6 4.8e-08
      0.65 6.77e-08
      0.7 8.42e-08
      0.8 6.37e-09
      0.9 1.43e-08
---
NAMES: PBH23
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIH23. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.261 2.4
    coefficients: 3.0554324 -0.010867434 2 0.038522891 -2 0.0030173971 -4 -0.0002129474 -6 2.4864803e-05 -8
  - type: tabulated n
    data: |
      0.261 2.179787
      2.4 1.731939
  - type: tabulated k
    data: |
      0.296 0.0236
      0.3086 0.00424
      0.3211 0.000881
      0.3346 0.000183
      0.3479 4.41e-05
      0.3638 9.21e-06
      0.38 2.16e-06
      0.39 9.77e-07
      0.4 5.17e-07
      0.42 1.78e-07
      0.44 8.86e-08
      0.48 3.07e-08
      0.5 1.99e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.73e-07
      2 3.05e-07
      2.2 6.78e-07
      2.4 1.24e-06
---
NAMES: PBH23W
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIH23. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.261 2.4
    coefficients: 3.0554324 -0.010867434 2 0.038522891 -2 0.0030173971 -4 -0.0002129474 -6 2.4864803e-05 -8
  - type: tabulated n
    data: |
      0.261 2.179787
      2.4 1.731939
  - type: tabulated k
    data: |
      0.3005 0.0239
      0.3119 0.00457
      0.3241 0.000873
      0.3363 0.00019
      0.3494 4.13e-05
      0.36 1.32e-05
      0.38 1.92e-06
      0.39 8.11e-07
      0.4 3.71e-07
      0.42 1.23e-07
      0.44 6e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.73e-07
      2 3.05e-07
      2.2 6.78e-07
      2.4 1.24e-06
---
NAMES: PBH25
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIH14. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.259 2.4
    coefficients: 2.9830277 -0.010435952 2 0.036346467 -2 0.0026194115 -4 -0.00017513176 -6 2.1325099e-05 -8
  - type: tabulated n
    data: |
      0.259 2.139916
      2.4 1.711521
  - type: tabulated k
    data: |
      0.2991 0.0238
      0.3125 0.00353
      0.3262 0.000595
      0.3401 0.000114
      0.3551 2.19e-05
      0.37 4.89e-06
      0.38 2.16e-06
      0.39 1.06e-06
      0.4 5.93e-07
      0.42 2.43e-07
      0.44 1.28e-07
      0.46 7.77e-08
      0.5 3.2e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.73e-07
      2 2.89e-07
      2.2 6.96e-07
      2.4 1.14e-06
---
NAMES: PBH25W
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. Below 420 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.279 0.9
    coefficients: 2.983028 -0.01043595 2 0.03634647 -2 0.002619412 -4 -0.0001751318 -6 2.13251e-05 -8
  - type: tabulated n
    data: |
      0.279 2.022617
      0.9 1.738724
  - type: tabulated k
    data: |
      0.2331 0.0185
      0.2441 0.0055
      0.2542 0.002
      0.2651 0.000729
      0.277 0.000266
      0.29 9.73e-05
      0.3013 4.36e-05
      0.3167 1.6e-05
      0.3302 7.2e-06
      0.345 3.24e-06
      0.3611 1.46e-06
      0.3788 6.62e-07
      0.3933 3.66e-07
      0.4144 1.66e-07
      0.44 7.07e-08
      0.46 4.42e-08
      0.48 3.07e-08
      0.5 1.99e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
---
NAMES: PBH3
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.264 2.4
    coefficients: 0 1.59470208 0.0122277091 0.317791814 0.0544975824 1.29219485 147.63368
  - type: tabulated n
    data: |
      0.264 2.095403
      2.4 1.693062
  - type: tabulated k
    data: |
      0.2794 0.0222
      0.2914 0.00422
      0.3044 0.000803
      0.3174 0.000176
      0.3316 3.85e-05
      0.3456 9.69e-06
      0.36 2.62e-06
      0.37 1.22e-06
      0.38 7.13e-07
      0.4 2.9e-07
      0.42 1.4e-07
      0.46 4.42e-08
      0.5 1.59e-08
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 2.02e-07
      2 3.7e-07
      2.2 8.8e-07
      2.4 1.3e-06
---
NAMES: PBH3W
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of PBH3. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.255 2.4
    coefficients: 2.9157717 -0.0100817 2 0.03409894 -2 0.0021965014 -4 -0.00012386955 -6 1.5766843e-05 -8
  - type: tabulated n
    data: |
      0.255 2.095322
      2.4 1.692243
  - type: tabulated k
    data: |
      0.2826 0.0225
      0.2953 0.00333
      0.3082 0.000562
      0.3212 0.000108
      0.3354 2.07e-05
      0.34 1.25e-05
      0.36 1.71e-06
      0.37 8.08e-07
      0.38 4.21e-07
      0.4 1.63e-07
      0.42 7.78e-08
      0.44 4.58e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 2.02e-07
      2 3.7e-07
      2.2 8.8e-07
      2.4 1.3e-06
---
NAMES: PBH4
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIH4. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.256 2.4
    coefficients: 2.961379 -0.0098262329 2 0.036779565 -2 0.0020712902 -4 -9.3348652e-05 -6 1.5491439e-05 -8
  - type: tabulated n
    data: |
      0.256 2.124231
      2.4 1.706232
  - type: tabulated k
    data: |
      0.2823 0.0225
      0.2938 0.00449
      0.3064 0.000899
      0.3189 0.000206
      0.3324 4.74e-05
      0.3458 1.25e-05
      0.36 3.36e-06
      0.37 1.55e-06
      0.38 8.3e-07
      0.4 2.93e-07
      0.42 1.33e-07
      0.44 7.43e-08
      0.5 2.39e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.8 6.37e-09
      1 7.96e-09
      1.2 2.87e-08
      1.4 5.58e-08
      1.6 7.66e-08
      1.8 1.87e-07
      2 3.05e-07
      2.2 6.96e-07
      2.4 1.14e-06
---
NAMES: PBH4W
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIH4. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.256 2.4
    coefficients: 2.961379 -0.0098262329 2 0.036779565 -2 0.0020712902 -4 -9.3348652e-05 -6 1.5491439e-05 -8
  - type: tabulated n
    data: |
      0.256 2.124231
      2.4 1.706232
  - type: tabulated k
    data: |
      0.2859 0.0228
      0.2989 0.00342
      0.3121 0.000589
      0.3253 0.000116
      0.3397 2.3e-05
      0.35 7.84e-06
      0.36 2.93e-06
      0.37 1.22e-06
      0.38 5.63e-07
      0.39 3.06e-07
      0.4 1.77e-07
      0.42 7.44e-08
      0.44 4.23e-08
      0.46 2.94e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.8 6.37e-09
      1 7.96e-09
      1.2 2.87e-08
      1.4 5.58e-08
      1.6 7.66e-08
      1.8 1.87e-07
      2 3.05e-07
      2.2 6.96e-07
      2.4 1.14e-06
---
NAMES: PBH53
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-NPH53. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.264 2.4
    coefficients: 3.2498918 -0.010466366 2 0.048000686 -2 0.0031859922 -4 -0.00015447369 -6 2.6258671e-05 -8
  - type: tabulated n
    data: |
      0.264 2.291364
      2.4 1.788305
  - type: tabulated k
    data: |
      0.2991 0.0238
      0.3088 0.00587
      0.3192 0.00145
      0.3304 0.000358
      0.3412 0.0001
      0.3551 2.19e-05
      0.37 4.89e-06
      0.38 2.35e-06
      0.4 7.91e-07
      0.42 3.19e-07
      0.44 1.5e-07
      0.46 7.77e-08
      0.5 2.39e-08
      0.55 8.76e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.8 1.27e-08
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 6.38e-08
      1.8 2.02e-07
      2 3.87e-07
      2.2 8.61e-07
      2.4 1.45e-06
---
NAMES: PBH53W
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-NPH53. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.264 2.4
    coefficients: 3.2498918 -0.010466366 2 0.048000686 -2 0.0031859922 -4 -0.00015447369 -6 2.6258671e-05 -8
  - type: tabulated n
    data: |
      0.264 2.291364
      2.4 1.788305
  - type: tabulated k
    data: |
      0.3034 0.0241
      0.316 0.00357
      0.3288 0.000599
      0.3427 0.000101
      0.3566 1.93e-05
      0.37 4.46e-06
      0.38 1.7e-06
      0.39 7.71e-07
      0.4 4.07e-07
      0.42 1.57e-07
      0.44 8.51e-08
      0.46 5.16e-08
      0.48 3.45e-08
      0.5 1.99e-08
      0.55 8.76e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.8 1.27e-08
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 6.38e-08
      1.8 2.02e-07
      2 3.87e-07
      2.2 8.61e-07
      2.4 1.45e-06
---
NAMES: PBH55
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.272 2.4
    coefficients: 0 1.81022611 0.013972897 0.447772917 0.0582195245 1.12017569 120.984115
  - type: tabulated n
    data: |
      0.272 2.309213
      2.4 1.79192
  - type: tabulated k
    data: |
      0.3037 0.0242
      0.3163 0.00306
      0.329 0.000446
      0.3417 7.47e-05
      0.3555 1.25e-05
      0.37 2.22e-06
      0.38 7.9e-07
      0.39 3.13e-07
      0.4 1.53e-07
      0.42 6.07e-08
      0.44 3.52e-08
      0.46 2.94e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 1.43e-08
      1 7.96e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 2.87e-08
      2 3.22e-07
      2.2 8.24e-07
      2.4 1.51e-06
---
NAMES: PBH56
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 360 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.288 2.4
    coefficients: 0 1.78552677 0.0136046011 0.446684871 0.0570875152 1.21749317 129.967536
  - type: tabulated n
    data: |
      0.288 2.137283
      2.4 1.784503
  - type: tabulated k
    data: |
      0.2985 0.0238
      0.3111 0.00307
      0.3248 0.000398
      0.3387 5.97e-05
      0.3538 8.98e-06
      0.37 1.41e-06
      0.38 5.27e-07
      0.39 2.35e-07
      0.4 1.23e-07
      0.42 5.05e-08
      0.44 2.81e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.8 1.27e-08
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 4.47e-08
      1.6 5.1e-08
      1.8 2.02e-07
      2 4.03e-07
      2.2 1.05e-06
      2.4 1.91e-06
---
NAMES: PBH6
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIH6. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.262 2.4
    coefficients: 3.120642 -0.011286328 2 0.040543249 -2 0.0033876996 -4 -0.00024180036 -6 2.7440285e-05 -8
  - type: tabulated n
    data: |
      0.262 2.217605
      2.4 1.750078
  - type: tabulated k
    data: |
      0.2841 0.0226
      0.2946 0.00563
      0.306 0.0014
      0.3182 0.00035
      0.3301 0.000101
      0.3444 2.52e-05
      0.3584 7.26e-06
      0.37 2.77e-06
      0.38 1.4e-06
      0.4 4.8e-07
      0.42 1.89e-07
      0.44 9.22e-08
      0.48 3.45e-08
      0.5 1.99e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.27e-08
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 6.38e-08
      1.8 2.02e-07
      2 3.54e-07
      2.2 7.51e-07
      2.4 1.43e-06
---
NAMES: PBH6W
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIH6. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.262 2.4
    coefficients: 3.120642 -0.011286328 2 0.040543249 -2 0.0033876996 -4 -0.00024180036 -6 2.7440285e-05 -8
  - type: tabulated n
    data: |
      0.262 2.217605
      2.4 1.750078
  - type: tabulated k
    data: |
      0.2838 0.0226
      0.2971 0.00382
      0.3118 0.000647
      0.3267 0.000125
      0.3432 2.41e-05
      0.35 1.28e-05
      0.37 2.35e-06
      0.38 1.17e-06
      0.4 3.71e-07
      0.42 1.47e-07
      0.44 6.72e-08
      0.46 3.68e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 6.38e-08
      1.8 2.02e-07
      2 3.54e-07
      2.2 7.51e-07
      2.4 1.43e-06
---
NAMES: PBH71
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.28 2.4
    coefficients: 0 1.97039844 0.0155780448 0.520330498 0.0632642123 1.30696186 142.045097
  - type: tabulated n
    data: |
      0.28 2.48062
      2.4 1.856506
  - type: tabulated k
    data: |
      0.3056 0.0243
      0.3198 0.00346
      0.3342 0.000562
      0.35 9.15e-05
      0.3661 1.7e-05
      0.38 4.44e-06
      0.39 1.8e-06
      0.4 8.32e-07
      0.42 2.61e-07
      0.44 1.36e-07
      0.48 5.77e-08
      0.5 3.6e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 5.18e-09
      0.8 6.37e-09
      0.9 1.43e-08
      1 1.59e-08
      1.2 2.87e-08
      1.4 5.58e-08
      1.6 8.94e-08
      1.8 2.16e-07
      2 4.03e-07
      2.2 8.43e-07
      2.4 1.63e-06
---
NAMES: PBH72
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of PBH71. Below 390 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.271 2.4
    coefficients: 3.4684938 -0.010731638 2 0.058252246 -2 0.0046536748 -4 -0.0003034305 -6 4.8216298e-05 -8
  - type: tabulated n
    data: |
      0.271 2.452576
      2.4 1.848494
  - type: tabulated k
    data: |
      0.2761 0.022
      0.2889 0.00667
      0.3031 0.00203
      0.3169 0.000706
      0.3319 0.000246
      0.3486 8.61e-05
      0.3645 3.44e-05
      0.382 1.38e-05
      0.4 5.83e-06
      0.46 6.38e-07
      0.48 2.9e-07
      0.5 1.46e-07
      0.55 3.07e-08
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 2.87e-08
      1.4 5.58e-08
      1.6 8.94e-08
      1.8 2.16e-07
      2 4.03e-07
      2.2 8.43e-07
      2.4 1.63e-06
---
NAMES: PBL1
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-TIL1. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.212 2.4
    coefficients: 2.3489663 -0.0075869873 2 0.016684762 -2 0.00017147637 -4 2.5194777e-05 -6 1.8523864e-07 -8
  - type: tabulated n
    data: |
      0.212 1.768522
      2.4 1.519265
  - type: tabulated k
    data: |
      0.2533 0.0202
      0.2665 0.00202
      0.2802 0.000234
      0.2944 3.14e-05
      0.31 4.23e-06
      0.32 1.3e-06
      0.33 4.89e-07
      0.34 2.05e-07
      0.35 9.92e-08
      0.36 5.2e-08
      0.37 3.55e-08
      0.38 3.04e-08
      0.39 1.56e-08
      0.4 9.56e-09
      0.42 1e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 4.47e-08
      1.6 8.94e-08
      1.8 3.33e-07
      2 8.5e-07
      2.2 2.04e-06
      2.4 3.1e-06
---
NAMES: PBL1Y
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 310 to 2400 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.233 2.4
    coefficients: 0 1.24772961 0.00926606623 0.101954909 0.0451754311 0.350479619 45.0186705
  - type: tabulated n
    data: |
      0.233 1.763927
      2.4 1.516931
  - type: tabulated k
    data: |
      0.2663 0.0212
      0.2748 0.00301
      0.2839 0.000429
      0.2937 6.11e-05
      0.3033 1.01e-05
      0.31 3.05e-06
      0.32 5.68e-07
      0.33 1.24e-07
      0.34 3.27e-08
      0.35 1.4e-08
      0.36 8.61e-09
      0.37 5.89e-09
      0.38 6.05e-09
      0.39 3.11e-09
      0.55 4.38e-09
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.6 5.1e-08
      1.8 2.46e-07
      2 6.5e-07
      2.2 1.48e-06
      2.4 2.44e-06
---
NAMES: PBL2
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-TIL2. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.219 2.4
    coefficients: 2.3302166 -0.0085474969 2 0.014788612 -2 0.00048017066 -4 -1.9221577e-05 -6 2.1710005e-06 -8
  - type: tabulated n
    data: |
      0.219 1.75584
      2.4 1.511147
  - type: tabulated k
    data: |
      0.257 0.0205
      0.2655 0.00422
      0.2745 0.000872
      0.2833 0.000208
      0.2926 4.97e-05
      0.3016 1.37e-05
      0.31 4.37e-06
      0.32 1.22e-06
      0.33 3.96e-07
      0.34 1.47e-07
      0.35 6.2e-08
      0.36 3.46e-08
      0.37 2.37e-08
      0.38 2.12e-08
      0.39 1.24e-08
      0.4 9.56e-09
      0.42 1.34e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 2.39e-08
      1.4 3.35e-08
      1.6 6.38e-08
      1.8 1.87e-07
      2 4.85e-07
      2.2 1.05e-06
      2.4 1.65e-06
---
NAMES: PBL21
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-TIL26. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.231 2.4
    coefficients: 2.4238569 -0.0094940065 2 0.016206639 -2 0.0010105149 -4 -7.2683761e-05 -6 5.4198492e-06 -8
  - type: tabulated n
    data: |
      0.231 1.808887
      2.4 1.540135
  - type: tabulated k
    data: |
      0.255 0.0203
      0.2679 0.00246
      0.2812 0.000342
      0.2949 5.43e-05
      0.31 8.65e-06
      0.32 2.82e-06
      0.33 1.09e-06
      0.34 4.72e-07
      0.36 1.14e-07
      0.37 7.15e-08
      0.38 5.8e-08
      0.39 2.81e-08
      0.4 1.92e-08
      0.42 1.68e-08
      0.44 2.11e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 8.94e-08
      1.8 3.33e-07
      2.2 2.04e-06
      2.4 2.88e-06
---
NAMES: PBL22
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of PBL35Y. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.223 2.4
    coefficients: 2.466622 -0.0076071728 2 0.02016524 -2 0.00028279173 -4 3.0879156e-05 -6 6.6471743e-07 -8
  - type: tabulated n
    data: |
      0.223 1.829176
      2.4 1.557663
  - type: tabulated k
    data: |
      0.2617 0.0208
      0.2709 0.00439
      0.2798 0.00107
      0.2894 0.00026
      0.2996 6.33e-05
      0.3095 1.78e-05
      0.32 5.01e-06
      0.33 1.62e-06
      0.34 6.38e-07
      0.35 2.75e-07
      0.36 1.38e-07
      0.37 8.06e-08
      0.38 6.11e-08
      0.4 1.92e-08
      0.42 1.34e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.9 1.43e-08
      1 7.96e-09
      1.2 9.55e-09
      1.6 5.1e-08
      1.8 2.89e-07
      2 7.33e-07
      2.2 1.63e-06
      2.4 2.44e-06
---
NAMES: PBL25
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-TIL25. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.231 2.4
    coefficients: 2.4465509 -0.0097768464 2 0.01753112 -2 0.00095250889 -4 -5.4837761e-05 -6 4.7303899e-06 -8
  - type: tabulated n
    data: |
      0.231 1.825271
      2.4 1.547032
  - type: tabulated k
    data: |
      0.2653 0.0211
      0.2782 0.00186
      0.2917 0.000188
      0.3056 2.15e-05
      0.32 2.82e-06
      0.33 9.37e-07
      0.34 3.77e-07
      0.35 1.63e-07
      0.36 8.43e-08
      0.37 5.05e-08
      0.38 3.96e-08
      0.39 1.87e-08
      0.4 1.28e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 7.66e-08
      1.8 2.75e-07
      2 6e-07
      2.2 1.63e-06
      2.4 2.23e-06
---
NAMES: PBL25Y
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 310 to 2400 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.243 2.4
    coefficients: 0 1.31960626 0.0101863415 0.123752633 0.0483593508 0.210055351 27.3272029
  - type: tabulated n
    data: |
      0.243 1.810484
      2.4 1.546171
  - type: tabulated k
    data: |
      0.2689 0.0214
      0.279 0.00276
      0.2891 0.000406
      0.2992 6.79e-05
      0.31 1.14e-05
      0.33 6.52e-07
      0.34 1.67e-07
      0.35 5.34e-08
      0.36 2.01e-08
      0.37 1.18e-08
      0.38 9.09e-09
      0.39 6.21e-09
      0.44 7.01e-09
      0.46 3.66e-09
      0.65 5.18e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 7.66e-08
      1.8 3.04e-07
      2 7.66e-07
      2.2 1.75e-06
      2.4 2.66e-06
---
NAMES: PBL26
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.233 2.4
    coefficients: 0 1.23494993 0.00862847509 0.169136142 0.0422686058 1.09067013 132.796906
  - type: tabulated n
    data: |
      0.233 1.79771
      2.4 1.535492
  - type: tabulated k
    data: |
      0.2595 0.0207
      0.2715 0.00239
      0.2838 0.000318
      0.2963 4.84e-05
      0.31 7.39e-06
      0.34 2.34e-07
      0.35 9.63e-08
      0.36 4.91e-08
      0.37 2.96e-08
      0.38 2.43e-08
      0.39 1.56e-08
      0.4 1.28e-08
      0.42 1e-08
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 7.66e-08
      1.8 2.6e-07
      2 6.83e-07
      2.2 1.5e-06
      2.4 2.44e-06
---
NAMES: PBL26Y
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 310 to 2400 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.24 2.4
    coefficients: 0 1.29471773 0.00986579479 0.108880981 0.0477568828 0.220322964 28.8509863
  - type: tabulated n
    data: |
      0.24 1.788581
      2.4 1.533549
  - type: tabulated k
    data: |
      0.267 0.0212
      0.2774 0.00249
      0.288 0.000335
      0.2986 5.16e-05
      0.31 7.94e-06
      0.33 4.58e-07
      0.34 1.19e-07
      0.35 4.21e-08
      0.36 1.72e-08
      0.37 8.85e-09
      0.38 6.05e-09
      0.4 6.37e-09
      0.42 3.34e-09
      0.65 5.18e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 2.87e-08
      1.4 4.47e-08
      1.6 7.66e-08
      1.8 3.04e-07
      2 8.16e-07
      2.2 2.04e-06
      2.4 3.1e-06
---
NAMES: PBL27
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIL27. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.23 2.4
    coefficients: 2.4269332 -0.0089789895 2 0.017578385 -2 0.00079125417 -4 -4.3016897e-05 -6 4.2474552e-06 -8
  - type: tabulated n
    data: |
      0.23 1.814746
      2.4 1.54217
  - type: tabulated k
    data: |
      0.2589 0.0206
      0.2671 0.00482
      0.2751 0.00129
      0.2835 0.000345
      0.2924 9.24e-05
      0.3009 2.83e-05
      0.31 8.65e-06
      0.32 2.53e-06
      0.33 8.26e-07
      0.34 3.15e-07
      0.35 1.43e-07
      0.36 6.96e-08
      0.37 4.75e-08
      0.38 4.26e-08
      0.39 1.87e-08
      0.4 1.28e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 1.15e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 8.94e-08
      1.8 3.19e-07
      2 7.33e-07
      2.2 2.04e-06
      2.4 2.66e-06
---
NAMES: PBL35Y
ABOUT: Ohara glass
VALID_NM: 200 1129
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 1129 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.248 1.129
    coefficients: 0 1.31884698 0.0101474939 0.125014653 0.0481636043 0.215794324 28.5517448
  - type: tabulated n
    data: |
      0.248 1.776326
      1.129 1.565015
  - type: tabulated k
    data: |
      0.27 0.0215
      0.2766 0.00517
      0.2835 0.00125
      0.2908 0.000301
      0.2984 7.25e-05
      0.3065 1.75e-05
      0.3141 4.95e-06
      0.32 1.92e-06
      0.33 4.27e-07
      0.34 1.02e-07
      0.35 3.08e-08
      0.36 1.15e-08
      0.38 3.03e-09
      0.5 3.98e-09
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
---
NAMES: PBL6
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of PBL6Y. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.211 2.4
    coefficients: 2.3036685 -0.0076028355 2 0.014811205 -2 0.00024182527 -4 4.8392964e-06 -6 8.9395406e-07 -8
  - type: tabulated n
    data: |
      0.211 1.743671
      2.4 1.504146
  - type: tabulated k
    data: |
      0.2508 0.02
      0.2587 0.00491
      0.2664 0.00138
      0.2745 0.000386
      0.2831 0.000108
      0.2913 3.45e-05
      0.3 1.1e-05
      0.31 3.23e-06
      0.32 1.02e-06
      0.34 1.59e-07
      0.35 7.62e-08
      0.36 4.04e-08
      0.37 3.26e-08
      0.38 3.04e-08
      0.39 1.56e-08
      0.4 9.56e-09
      0.42 1.34e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 2.87e-08
      1.4 4.47e-08
      1.6 8.94e-08
      1.8 3.92e-07
      2 1.1e-06
      2.2 2.64e-06
      2.4 4.02e-06
---
NAMES: PBL6Y
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 310 to 2400 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.229 2.4
    coefficients: 0 1.22310794 0.00897805333 0.0811217929 0.0445756957 0.321400939 40.5962247
  - type: tabulated n
    data: |
      0.229 1.736726
      2.4 1.501209
  - type: tabulated k
    data: |
      0.2622 0.0209
      0.2714 0.0029
      0.2805 0.000471
      0.2903 7.64e-05
      0.2998 1.44e-05
      0.31 2.74e-06
      0.32 6e-07
      0.33 1.43e-07
      0.34 4.09e-08
      0.35 1.68e-08
      0.36 8.61e-09
      0.37 5.89e-09
      0.39 6.21e-09
      0.4 3.18e-09
      0.6 4.78e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 2.87e-08
      1.4 4.47e-08
      1.6 8.94e-08
      1.8 3.92e-07
      2 1.1e-06
      2.2 2.64e-06
      2.4 4.02e-06
---
NAMES: PBL7
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of PBL1Y. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.23 2.325
    coefficients: 2.3529256 -0.0089081938 2 0.015048987 -2 0.00070028858 -4 -4.7518872e-05 -6 3.8995587e-06 -8
  - type: tabulated n
    data: |
      0.23 1.750469
      2.325 1.519072
  - type: tabulated k
    data: |
      0.2663 0.0212
      0.2748 0.00301
      0.2839 0.000429
      0.2937 6.11e-05
      0.3033 1.01e-05
      0.31 3.05e-06
      0.32 5.68e-07
      0.33 1.24e-07
      0.34 3.27e-08
      0.35 1.4e-08
      0.36 8.61e-09
      0.37 5.89e-09
      0.38 6.05e-09
      0.39 3.11e-09
      0.55 4.38e-09
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.6 5.1e-08
      1.8 2.46e-07
      2 6.5e-07
      2.2 1.48e-06
      2.4 2.44e-06
---
NAMES: PBM1
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIM1. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.241 2.4
    coefficients: 2.5743849 -0.010002464 2 0.02166382 -2 0.0013463294 -4 -8.3887231e-05 -6 7.8154722e-06 -8
  - type: tabulated n
    data: |
      0.241 1.898561
      2.4 1.587631
  - type: tabulated k
    data: |
      0.2663 0.0212
      0.2781 0.00301
      0.2911 0.000429
      0.3044 6.97e-05
      0.3178 1.29e-05
      0.33 3.16e-06
      0.34 1.21e-06
      0.35 5.53e-07
      0.36 2.7e-07
      0.37 1.48e-07
      0.38 9.52e-08
      0.39 5.01e-08
      0.4 2.88e-08
      0.42 1.68e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 7.83e-08
      1.6 8.94e-08
      1.8 2.89e-07
      2 5.67e-07
      2.2 1.52e-06
      2.4 2.23e-06
---
NAMES: PBM11
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-TIM2. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.256 2.325
    coefficients: 2.5613591 -0.01200739 2 0.020780357 -2 0.001425606 -4 -0.00011027477 -6 1.1477786e-05 -8
  - type: tabulated n
    data: |
      0.256 1.854728
      2.325 1.581248
  - type: tabulated k
    data: |
      0.3002 0.0239
      0.3125 0.00348
      0.3259 0.000509
      0.3394 8.54e-05
      0.3529 1.65e-05
      0.37 2.42e-06
      0.38 9.52e-07
      0.4 1.9e-07
      0.42 7.44e-08
      0.44 4.58e-08
      0.48 3.07e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 5.58e-08
      1.6 6.38e-08
      1.8 2.31e-07
      2 4.68e-07
      2.2 1.27e-06
      2.4 1.72e-06
---
NAMES: PBM18Y
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 320 to 2400 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.247 2.4
    coefficients: 0 1.34660215 0.0106313733 0.136322343 0.0491403013 0.183371587 23.9154655
  - type: tabulated n
    data: |
      0.247 1.825117
      2.4 1.558336
  - type: tabulated k
    data: |
      0.2723 0.0217
      0.2815 0.00323
      0.2914 0.000481
      0.3012 8.31e-05
      0.3117 1.44e-05
      0.32 3.86e-06
      0.33 1.01e-06
      0.34 2.49e-07
      0.35 7.05e-08
      0.36 2.88e-08
      0.37 1.48e-08
      0.38 9.09e-09
      0.39 6.21e-09
      0.42 6.69e-09
      0.44 3.5e-09
      0.65 5.18e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 7.66e-08
      1.8 3.04e-07
      2.2 1.71e-06
      2.4 2.66e-06
---
NAMES: PBM2
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIM2. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.24 2.4
    coefficients: 2.5569657 -0.0097056299 2 0.02134251 -2 0.0012399367 -4 -7.4499334e-05 -6 7.145644e-06 -8
  - type: tabulated n
    data: |
      0.24 1.886792
      2.4 1.582657
  - type: tabulated k
    data: |
      0.2692 0.0214
      0.2813 0.00267
      0.2937 0.000379
      0.3063 6.14e-05
      0.32 9.96e-06
      0.33 2.91e-06
      0.34 1.04e-06
      0.36 2.08e-07
      0.37 1.17e-07
      0.38 7.97e-08
      0.39 4.38e-08
      0.4 2.56e-08
      0.42 1.68e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 5.58e-08
      1.6 6.38e-08
      1.8 2.31e-07
      2 4.68e-07
      2.2 1.27e-06
      2.4 1.72e-06
---
NAMES: PBM22
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-TIM22. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.242 2.4
    coefficients: 2.6360314 -0.0089450876 2 0.025228056 -2 0.0011120943 -4 -3.7887387e-05 -6 6.3760973e-06 -8
  - type: tabulated n
    data: |
      0.242 1.934929
      2.4 1.609012
  - type: tabulated k
    data: |
      0.269 0.0214
      0.2814 0.00314
      0.2939 0.000528
      0.3076 8.91e-05
      0.3214 1.73e-05
      0.33 6.63e-06
      0.35 8.77e-07
      0.36 3.99e-07
      0.37 2.2e-07
      0.39 9.77e-08
      0.4 6.11e-08
      0.42 3.7e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.8 1.27e-08
      0.9 2.15e-08
      1 2.39e-08
      1.2 3.83e-08
      1.4 7.83e-08
      1.6 1.15e-07
      1.8 2.75e-07
      2 4.85e-07
      2.2 1.2e-06
      2.4 1.68e-06
---
NAMES: PBM25
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIM25. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.246 2.4
    coefficients: 2.7107551 -0.0092889162 2 0.027542314 -2 0.0013512557 -4 -5.4563909e-05 -6 8.3261074e-06 -8
  - type: tabulated n
    data: |
      0.246 1.977094
      2.4 1.631586
  - type: tabulated k
    data: |
      0.2766 0.022
      0.2893 0.00287
      0.3023 0.000425
      0.3156 7.16e-05
      0.33 1.21e-05
      0.34 3.86e-06
      0.35 1.61e-06
      0.36 8.24e-07
      0.37 4.79e-07
      0.39 1.95e-07
      0.4 1.33e-07
      0.42 7.09e-08
      0.48 2.3e-08
      0.5 1.99e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 6.38e-08
      1.8 1.87e-07
      2 3.7e-07
      2.2 1.01e-06
      2.4 1.39e-06
---
NAMES: PBM27
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIM27. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.239 2.4
    coefficients: 2.6124109 -0.0087316589 2 0.024857782 -2 0.00088778616 -4 -9.2640255e-06 -6 4.5028723e-06 -8
  - type: tabulated n
    data: |
      0.239 1.921573
      2.4 1.602017
  - type: tabulated k
    data: |
      0.2692 0.0214
      0.2815 0.00291
      0.295 0.000395
      0.3087 6.22e-05
      0.3238 9.79e-06
      0.34 1.62e-06
      0.35 6.57e-07
      0.37 1.67e-07
      0.38 1.05e-07
      0.4 3.2e-08
      0.42 2.01e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 7.66e-08
      1.8 2.31e-07
      2 4.36e-07
      2.2 1.16e-06
      2.4 1.61e-06
---
NAMES: PBM28
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIM28. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.247 2.4
    coefficients: 2.75779 -0.0087331797 2 0.030379663 -2 0.0011503031 -4 -1.9167784e-05 -6 7.4745415e-06 -8
  - type: tabulated n
    data: |
      0.247 2.004837
      2.4 1.647057
  - type: tabulated k
    data: |
      0.2697 0.0215
      0.2805 0.00449
      0.2911 0.00108
      0.3026 0.000262
      0.315 6.34e-05
      0.327 1.77e-05
      0.34 4.96e-06
      0.35 1.99e-06
      0.36 1.02e-06
      0.37 6.2e-07
      0.38 4.21e-07
      0.39 2.62e-07
      0.4 1.8e-07
      0.42 9.49e-08
      0.44 5.65e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 5.1e-08
      1.8 1.58e-07
      2 2.73e-07
      2.2 6.96e-07
      2.4 1.02e-06
---
NAMES: PBM28W
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIM28. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.247 2.4
    coefficients: 2.75779 -0.0087331797 2 0.030379663 -2 0.0011503031 -4 -1.9167784e-05 -6 7.4745415e-06 -8
  - type: tabulated n
    data: |
      0.247 2.004837
      2.4 1.647057
  - type: tabulated k
    data: |
      0.2745 0.0218
      0.2857 0.00395
      0.2978 0.000716
      0.3111 0.00013
      0.3243 2.72e-05
      0.3373 6.58e-06
      0.35 1.82e-06
      0.36 8.24e-07
      0.37 4.44e-07
      0.39 1.56e-07
      0.4 1.17e-07
      0.42 5.05e-08
      0.44 3.17e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 5.1e-08
      1.8 1.58e-07
      2 2.73e-07
      2.2 6.96e-07
      2.4 1.02e-06
---
NAMES: PBM2Y
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 320 to 2400 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.252 2.4
    coefficients: 0 1.39446503 0.0110571872 0.159230985 0.0507194882 0.245470216 31.4440142
  - type: tabulated n
    data: |
      0.252 1.865181
      2.4 1.582006
  - type: tabulated k
    data: |
      0.2743 0.0218
      0.2853 0.00256
      0.2965 0.000345
      0.3078 5.31e-05
      0.32 8.2e-06
      0.34 5.7e-07
      0.35 1.61e-07
      0.36 5.79e-08
      0.37 2.66e-08
      0.38 1.52e-08
      0.39 1.24e-08
      0.4 9.56e-09
      0.42 6.69e-09
      0.48 7.65e-09
      0.5 3.98e-09
      0.7 5.57e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 7.66e-08
      1.8 2.89e-07
      2 6.17e-07
      2.2 1.44e-06
      2.4 2.23e-06
---
NAMES: PBM3
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.244 2.4
    coefficients: 0 1.32567543 0.00973013804 0.208112474 0.046285933 1.15985207 137.559854
  - type: tabulated n
    data: |
      0.244 1.87597
      2.4 1.577032
  - type: tabulated k
    data: |
      0.2699 0.0215
      0.2803 0.00325
      0.2916 0.000494
      0.3029 8.58e-05
      0.315 1.49e-05
      0.32 7.63e-06
      0.34 6.38e-07
      0.35 2.17e-07
      0.36 9.02e-08
      0.37 4.75e-08
      0.38 3.34e-08
      0.39 2.18e-08
      0.4 1.6e-08
      0.42 6.69e-09
      0.44 1.05e-08
      0.46 7.33e-09
      0.48 3.82e-09
      0.7 5.57e-09
      1 7.96e-09
      1.4 4.47e-08
      1.6 6.38e-08
      1.8 2.31e-07
      2 5.01e-07
      2.2 1.16e-06
      2.4 1.65e-06
---
NAMES: PBM35
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-TIM35. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.256 2.4
    coefficients: 2.7934634 -0.011916323 2 0.027252732 -2 0.0026477261 -4 -0.00022721609 -6 2.0411942e-05 -8
  - type: tabulated n
    data: |
      0.256 2.030837
      2.4 1.652161
  - type: tabulated k
    data: |
      0.3035 0.0241
      0.317 0.00342
      0.3318 0.000486
      0.3468 7.95e-05
      0.3619 1.5e-05
      0.37 6.5e-06
      0.38 2.48e-06
      0.4 4.07e-07
      0.42 1.05e-07
      0.44 5.29e-08
      0.46 3.31e-08
      0.48 2.3e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.12e-08
      0.8 1.27e-08
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 5.58e-08
      1.6 6.38e-08
      1.8 1.73e-07
      2 3.22e-07
      2.2 1.05e-06
      2.4 1.37e-06
---
NAMES: PBM39
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIM39. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.245 2.4
    coefficients: 2.6957457 -0.010264221 2 0.025940795 -2 0.0014263975 -4 -6.8645974e-05 -6 8.2048945e-06 -8
  - type: tabulated n
    data: |
      0.245 1.959035
      2.4 1.625168
  - type: tabulated k
    data: |
      0.2716 0.0216
      0.2844 0.00321
      0.2975 0.000542
      0.3108 0.000104
      0.3253 2.01e-05
      0.34 4.35e-06
      0.35 1.77e-06
      0.36 9.02e-07
      0.37 5.13e-07
      0.38 3.12e-07
      0.4 1.3e-07
      0.42 6.75e-08
      0.44 4.58e-08
      0.46 3.31e-08
      0.48 2.68e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 7.66e-08
      1.8 2.46e-07
      2 4.68e-07
      2.2 1.14e-06
      2.4 1.74e-06
---
NAMES: PBM4
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of PBM2Y. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.238 2.4
    coefficients: 2.5463724 -0.0093446264 2 0.021462247 -2 0.001051989 -4 -4.8504181e-05 -6 5.6183745e-06 -8
  - type: tabulated n
    data: |
      0.238 1.879224
      2.4 1.57997
  - type: tabulated k
    data: |
      0.2635 0.021
      0.275 0.00331
      0.2876 0.000525
      0.3003 9.49e-05
      0.3143 1.72e-05
      0.33 2.99e-06
      0.34 1.21e-06
      0.35 5.53e-07
      0.36 2.7e-07
      0.37 1.54e-07
      0.38 1.08e-07
      0.39 5.01e-08
      0.4 3.2e-08
      0.42 2.68e-08
      0.44 2.81e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 7.66e-08
      1.8 2.89e-07
      2 6.17e-07
      2.2 1.44e-06
      2.4 2.23e-06
---
NAMES: PBM5
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-TIM5. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.234 2.4
    coefficients: 2.5078369 -0.008947152 2 0.020469459 -2 0.00089114494 -4 -3.6312577e-05 -6 4.5477906e-06 -8
  - type: tabulated n
    data: |
      0.234 1.860947
      2.4 1.568401
  - type: tabulated k
    data: |
      0.2581 0.0205
      0.266 0.0059
      0.2743 0.0017
      0.2832 0.000488
      0.2916 0.000161
      0.3005 5.34e-05
      0.3099 1.77e-05
      0.32 5.86e-06
      0.33 2.1e-06
      0.34 8.89e-07
      0.35 4.2e-07
      0.36 2.11e-07
      0.37 1.17e-07
      0.38 8.28e-08
      0.39 4.38e-08
      0.4 2.56e-08
      0.42 2.01e-08
      0.44 2.11e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 7.66e-08
      1.8 2.6e-07
      2 5.51e-07
      2.2 1.4e-06
      2.4 1.97e-06
---
NAMES: PBM6
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIM27. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.239 2.4
    coefficients: 2.6040004 -0.0089503263 2 0.023811801 -2 0.00097080592 -4 -3.0707494e-05 -6 5.4397201e-06 -8
  - type: tabulated n
    data: |
      0.239 1.914183
      2.4 1.59894
  - type: tabulated k
    data: |
      0.265 0.0211
      0.278 0.00303
      0.2912 0.000502
      0.3047 9.55e-05
      0.3194 1.82e-05
      0.33 6.05e-06
      0.34 2.28e-06
      0.35 9.93e-07
      0.36 4.99e-07
      0.37 2.68e-07
      0.38 1.68e-07
      0.4 5.78e-08
      0.42 3.02e-08
      0.44 2.46e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 7.66e-08
      1.8 2.31e-07
      2 4.36e-07
      2.2 1.16e-06
      2.4 1.61e-06
---
NAMES: PBM8
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIM8. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.23 2.4
    coefficients: 2.4842899 -0.0082629825 2 0.020412922 -2 0.00059654654 -4 -4.9991757e-06 -6 2.8060192e-06 -8
  - type: tabulated n
    data: |
      0.23 1.845928
      2.4 1.562132
  - type: tabulated k
    data: |
      0.2641 0.021
      0.2738 0.00384
      0.2843 0.000703
      0.2956 0.000129
      0.3068 2.72e-05
      0.3177 6.64e-06
      0.33 1.52e-06
      0.34 5.37e-07
      0.35 2.2e-07
      0.36 1.08e-07
      0.37 6.25e-08
      0.38 4.88e-08
      0.4 1.6e-08
      0.42 1.34e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      1 3.19e-08
      1.2 3.83e-08
      1.4 6.7e-08
      1.6 8.94e-08
      1.8 2.46e-07
      2 5.18e-07
      2.2 1.18e-06
      2.4 1.7e-06
---
NAMES: PBM8Y
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 320 to 2400 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.247 2.4
    coefficients: 0 1.35351322 0.0105624626 0.130212912 0.0496606652 0.158337266 20.7965806
  - type: tabulated n
    data: |
      0.247 1.826602
      2.4 1.557784
  - type: tabulated k
    data: |
      0.27 0.0215
      0.2804 0.00287
      0.2916 0.000385
      0.3029 5.96e-05
      0.3151 9.24e-06
      0.33 1.13e-06
      0.34 3.15e-07
      0.35 9.63e-08
      0.36 3.75e-08
      0.37 2.07e-08
      0.38 1.21e-08
      0.39 9.32e-09
      0.4 6.37e-09
      0.46 7.33e-09
      0.48 3.82e-09
      0.65 5.18e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 7.66e-08
      1.8 2.75e-07
      2.2 1.54e-06
      2.4 2.44e-06
---
NAMES: PBM9
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIM3. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.236 2.4
    coefficients: 2.5602323 -0.0095632018 2 0.021495089 -2 0.00085071191 -4 -3.3535727e-05 -6 4.8953255e-06 -8
  - type: tabulated n
    data: |
      0.236 1.880027
      2.4 1.583952
  - type: tabulated k
    data: |
      0.262 0.0208
      0.2734 0.00396
      0.2849 0.000866
      0.2973 0.00019
      0.3108 4.16e-05
      0.3257 9.14e-06
      0.34 2.41e-06
      0.35 1.16e-06
      0.36 6.04e-07
      0.37 3.43e-07
      0.4 7.41e-08
      0.42 4.04e-08
      0.46 2.57e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 6.7e-08
      1.6 7.66e-08
      1.8 2.46e-07
      2 4.68e-07
      2.2 1.29e-06
      2.4 1.74e-06
---
NAMES: PHM51
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-PHM52. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 2.325
    coefficients: 2.5759016 -0.010553544 2 0.013895937 -2 0.00026498331 -4 -1.9680543e-06 -6 1.0989977e-07 -8
  - type: tabulated n
    data: |
      0.2 1.760872
      2.325 1.587902
  - type: tabulated k
    data: |
      0.2546 0.0203
      0.2681 0.00357
      0.2831 0.000631
      0.2985 0.000128
      0.3157 2.59e-05
      0.33 7.87e-06
      0.34 3.75e-06
      0.38 2.42e-07
      0.39 1.36e-07
      0.4 8.39e-08
      0.42 4.71e-08
      0.44 3.52e-08
      0.46 2.94e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.8 1.91e-08
      0.9 2.87e-08
      1.4 4.47e-08
      1.8 3.04e-07
      2.2 1.35e-06
      2.4 2.23e-06
---
NAMES: PHM52
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-PHM52. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 2.325
    coefficients: 2.5782413 -0.0089850999 2 0.014069295 -2 0.0002504459 -4 -3.6968898e-06 -6 2.5223758e-07 -8
  - type: tabulated n
    data: |
      0.2 1.768307
      2.325 1.591315
  - type: tabulated k
    data: |
      0.2546 0.0203
      0.2681 0.00357
      0.2831 0.000631
      0.2985 0.000128
      0.3157 2.59e-05
      0.33 7.87e-06
      0.34 3.75e-06
      0.38 2.42e-07
      0.39 1.36e-07
      0.4 8.39e-08
      0.42 4.71e-08
      0.44 3.52e-08
      0.46 2.94e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.8 1.91e-08
      0.9 2.87e-08
      1.4 4.47e-08
      1.8 3.04e-07
      2.2 1.35e-06
      2.4 2.23e-06
---
NAMES: PHM53
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-PHM53. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 2.325
    coefficients: 2.5332354 -0.0095005403 2 0.012923982 -2 0.00030691131 -4 -1.7660009e-05 -6 1.0516051e-06 -8
  - type: tabulated n
    data: |
      0.2 1.78399
      2.325 1.57616
  - type: tabulated k
    data: |
      0.2217 0.0176
      0.2294 0.0071
      0.2377 0.00286
      0.2549 0.000532
      0.2731 0.000113
      0.2922 2.74e-05
      0.31 8.65e-06
      0.32 5.86e-06
      0.34 2.16e-06
      0.36 7.12e-07
      0.38 2.03e-07
      0.39 1.17e-07
      0.4 7.41e-08
      0.42 4.71e-08
      0.44 4.58e-08
      0.46 4.05e-08
      0.5 2.39e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 2.87e-08
      1.4 7.83e-08
      1.6 1.67e-07
      1.8 4.81e-07
      2 9.68e-07
      2.2 2.44e-06
      2.4 3.56e-06
---
NAMES: S-APL
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.206 0.9
    coefficients: 2.27624 -0.009687465 2 0.009233038 -2 0.0003894085 -4 -3.801873e-05 -6 2.069323e-06 -8
  - type: tabulated n
    data: |
      0.206 1.688267
      0.9 1.510072
  - type: tabulated k
    data: |
      0.216 0.0172
      0.2239 0.00674
      0.2324 0.00265
      0.2415 0.00104
      0.2514 0.00041
      0.2622 0.000162
      0.2715 7.69e-05
      0.2841 3.04e-05
      0.2951 1.45e-05
      0.3069 6.94e-06
      0.3197 3.32e-06
      0.3337 1.59e-06
      0.3489 7.65e-07
      0.38 2.06e-07
      0.39 1.46e-07
      0.4 1.17e-07
      0.42 1.05e-07
      0.46 1.11e-07
      0.48 1.01e-07
      0.55 3.52e-08
      0.6 1.91e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 2.55e-08
      0.9 5.03e-08
---
NAMES: S-APL1
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-FSL5. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.203 2.4
    coefficients: 2.2762403 -0.0096874647 2 0.0092330378 -2 0.00038940853 -4 -3.8018733e-05 -6 2.0693225e-06 -8
  - type: tabulated n
    data: |
      0.203 1.703963
      2.4 1.490656
  - type: tabulated k
    data: |
      0.2399 0.0191
      0.255 0.00278
      0.2633 0.00106
      0.2722 0.000407
      0.2889 7.86e-05
      0.3078 1.52e-05
      0.32 5.86e-06
      0.34 1.43e-06
      0.35 8.01e-07
      0.37 3.07e-07
      0.38 2.06e-07
      0.39 1.46e-07
      0.4 1.17e-07
      0.42 1.05e-07
      0.46 1.11e-07
      0.48 1.01e-07
      0.55 3.52e-08
      0.6 1.91e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 2.55e-08
      0.9 5.03e-08
      1 1.59e-08
      1.2 1.91e-08
      1.4 2.02e-07
      1.6 1.02e-07
      2 4.68e-07
      2.2 2.24e-06
      2.4 2.66e-06
---
NAMES: S-BAH10
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.234 2.4
    coefficients: 0 1.59034337 0.0093273434 0.138464579 0.0427498654 1.21988043 119.251777
  - type: tabulated n
    data: |
      0.234 1.883561
      2.4 1.63417
  - type: tabulated k
    data: |
      0.2798 0.0223
      0.2939 0.00291
      0.3085 0.000433
      0.3235 7.34e-05
      0.34 1.25e-05
      0.35 4.63e-06
      0.36 2.1e-06
      0.37 1.05e-06
      0.39 3.2e-07
      0.4 2e-07
      0.42 1.05e-07
      0.44 7.43e-08
      0.46 5.9e-08
      0.48 4.22e-08
      0.5 2.79e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 2.39e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 5.1e-08
      1.8 1.29e-07
      2 3.05e-07
      2.2 9.16e-07
      2.4 3.1e-06
---
NAMES: S-BAH11
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.229 2.4
    coefficients: 0 1.5713886 0.00910807936 0.147869313 0.0402401684 1.28092846 130.399367
  - type: tabulated n
    data: |
      0.229 1.880618
      2.4 1.632051
  - type: tabulated k
    data: |
      0.2708 0.0216
      0.2846 0.00336
      0.2986 0.000599
      0.3142 0.000107
      0.33 2.19e-05
      0.35 3.65e-06
      0.36 1.66e-06
      0.37 8.47e-07
      0.39 2.52e-07
      0.4 1.57e-07
      0.42 8.46e-08
      0.46 4.79e-08
      0.5 2.39e-08
      0.55 1.32e-08
      0.6 2.39e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.91e-08
      1 2.39e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 6.38e-08
      1.8 1.73e-07
      2 3.87e-07
      2.4 3.33e-06
---
NAMES: S-BAH27
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 360 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.257 2.4
    coefficients: 0 1.68939052 0.0103598193 0.133081013 0.0533982239 1.41165515 126.515503
  - type: tabulated n
    data: |
      0.257 1.92295
      2.4 1.661152
  - type: tabulated k
    data: |
      0.2852 0.0227
      0.2978 0.00412
      0.3103 0.000863
      0.324 0.000181
      0.3375 4.39e-05
      0.3537 9.24e-06
      0.37 2.22e-06
      0.38 1.08e-06
      0.39 5.78e-07
      0.42 1.54e-07
      0.44 1.03e-07
      0.55 2.19e-08
      0.6 2.87e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 7.83e-08
      1.6 7.66e-08
      1.8 1.87e-07
      2 4.19e-07
      2.2 1.44e-06
      2.4 4.02e-06
---
NAMES: S-BAH28
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 360 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.261 2.4
    coefficients: 0 1.69493484 0.010272319 0.192890298 0.052118764 1.56385948 137.818035
  - type: tabulated n
    data: |
      0.261 1.953526
      2.4 1.680596
  - type: tabulated k
    data: |
      0.2893 0.023
      0.3034 0.00347
      0.3179 0.0006
      0.3324 0.000119
      0.3484 2.36e-05
      0.37 3.35e-06
      0.38 1.65e-06
      0.39 8.93e-07
      0.4 5.17e-07
      0.42 2.28e-07
      0.44 1.32e-07
      0.46 9.27e-08
      0.55 2.63e-08
      0.6 2.39e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 6.38e-08
      2 3.38e-07
      2.2 1.12e-06
      2.4 3.33e-06
---
NAMES: S-BAH32
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 360 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.261 2.4
    coefficients: 0 1.5802363 0.0103578062 0.137504632 0.0548393088 1.60603298 147.982885
  - type: tabulated n
    data: |
      0.261 1.888944
      2.4 1.629989
  - type: tabulated k
    data: |
      0.2921 0.0232
      0.3038 0.0042
      0.3164 0.00076
      0.3301 0.000138
      0.3438 2.89e-05
      0.3572 6.97e-06
      0.37 1.98e-06
      0.38 9.11e-07
      0.39 5.04e-07
      0.4 3e-07
      0.42 1.54e-07
      0.44 1.03e-07
      0.55 2.63e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 2.39e-08
      1.2 3.83e-08
      1.4 8.95e-08
      1.6 8.94e-08
      2 3.22e-07
      2.2 9.35e-07
      2.4 2.44e-06
---
NAMES: S-BAH54
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-BAH27. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.222 2.4
    coefficients: 2.802774 -0.011441428 2 0.023830231 -2 0.00057322688 -4 1.1516047e-05 -6 1.2065896e-06 -8
  - type: tabulated n
    data: |
      0.222 1.955112
      2.4 1.655604
  - type: tabulated k
    data: |
      0.2528 0.0201
      0.2666 0.00338
      0.2806 0.000654
      0.2963 0.000127
      0.3122 2.83e-05
      0.3266 8.3e-06
      0.34 2.92e-06
      0.36 7.49e-07
      0.37 4.1e-07
      0.38 2.39e-07
      0.39 1.49e-07
      0.4 1.04e-07
      0.42 7.09e-08
      0.44 6e-08
      0.48 3.84e-08
      0.55 1.32e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 7.83e-08
      1.6 7.66e-08
      1.8 1.87e-07
      2 4.19e-07
      2.2 1.44e-06
      2.4 4.02e-06
---
NAMES: S-BAL11
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 320 to 2400 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 0.821314256 0.00351436131 0.612586478 0.0179762375 1.24859637 133.45667
  - type: tabulated n
    data: |
      0.2 1.735696
      2.4 1.542725
  - type: tabulated k
    data: |
      0.2671 0.0213
      0.274 0.00675
      0.2812 0.00215
      0.2889 0.000683
      0.297 0.000218
      0.3137 2.51e-05
      0.33 3.75e-06
      0.35 4.86e-07
      0.36 2.02e-07
      0.37 9.88e-08
      0.38 5.49e-08
      0.4 2.24e-08
      0.42 1.68e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 1.23e-07
      1.6 6.38e-08
      1.8 1.73e-07
      2 3.38e-07
      2.2 1.29e-06
      2.4 2.23e-06
---
NAMES: S-BAL12
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 0.714605258 0.00301763913 0.621993289 0.016650545 1.22537681 143.506314
  - type: tabulated n
    data: |
      0.2 1.684669
      2.4 1.51246
  - type: tabulated k
    data: |
      0.2417 0.0192
      0.2551 0.00242
      0.2692 0.000347
      0.2838 5.68e-05
      0.3 9.34e-06
      0.32 1.43e-06
      0.34 2.43e-07
      0.35 1.17e-07
      0.37 3.26e-08
      0.38 2.43e-08
      0.4 9.56e-09
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 3.98e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 7.83e-08
      1.6 6.38e-08
      1.8 2.46e-07
      2 5.51e-07
      2.2 1.46e-06
      2.4 2.23e-06
---
NAMES: S-BAL14
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 330 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.205 2.4
    coefficients: 0 1.27553696 0.00749692359 0.146083393 0.031042153 1.16754699 128.947092
  - type: tabulated n
    data: |
      0.205 1.763827
      2.4 1.539312
  - type: tabulated k
    data: |
      0.2688 0.0214
      0.283 0.00235
      0.2978 0.000298
      0.3131 4.33e-05
      0.33 6.32e-06
      0.34 2.22e-06
      0.35 8.39e-07
      0.37 1.63e-07
      0.39 5.32e-08
      0.4 3.52e-08
      0.42 2.68e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 1.23e-07
      1.6 8.94e-08
      1.8 2.46e-07
      2 5.34e-07
      2.2 1.57e-06
      2.4 2.88e-06
---
NAMES: S-BAL2
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.225 2.4
    coefficients: 0 1.30923813 0.00838873953 0.114137353 0.0399436485 1.17882259 140.257892
  - type: tabulated n
    data: |
      0.225 1.763465
      2.4 1.541297
  - type: tabulated k
    data: |
      0.2799 0.0223
      0.2931 0.00277
      0.3076 0.000346
      0.3224 4.97e-05
      0.3388 7.15e-06
      0.35 2.1e-06
      0.36 7.86e-07
      0.37 3.43e-07
      0.38 1.65e-07
      0.39 9.13e-08
      0.4 5.46e-08
      0.42 2.68e-08
      0.44 2.46e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 8.95e-08
      1.6 1.02e-07
      1.8 3.48e-07
      2 8e-07
      2.2 2.04e-06
      2.4 3.33e-06
---
NAMES: S-BAL22
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.16333541 0.0118079103 0.26332321 -0.00438112893 1.12551059 106.905682
  - type: tabulated n
    data: |
      0.2 1.699262
      2.4 1.537775
  - type: tabulated k
    data: |
      0.2113 0.0168
      0.219 0.00592
      0.2261 0.00242
      0.2349 0.000853
      0.243 0.000349
      0.2594 6.83e-05
      0.2782 1.34e-05
      0.2897 5.53e-06
      0.3 2.65e-06
      0.32 7.67e-07
      0.34 2.31e-07
      0.36 8.14e-08
      0.37 5.05e-08
      0.39 2.49e-08
      0.4 1.92e-08
      0.44 2.11e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 1.46e-07
      1.6 6.38e-08
      1.8 1.73e-07
      2 4.03e-07
      2.2 1.54e-06
      2.4 4.02e-06
---
NAMES: S-BAL3
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 330 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.215 2.4
    coefficients: 0 1.2936689 0.00800367962 0.132440252 0.0354711196 1.10197293 134.517431
  - type: tabulated n
    data: |
      0.215 1.770163
      2.4 1.542541
  - type: tabulated k
    data: |
      0.2788 0.0222
      0.2926 0.00223
      0.3079 0.000226
      0.3239 2.59e-05
      0.34 3.64e-06
      0.35 1.29e-06
      0.36 4.99e-07
      0.37 2.2e-07
      0.38 1.14e-07
      0.39 6.59e-08
      0.4 3.84e-08
      0.42 2.01e-08
      0.44 2.11e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 3.83e-08
      1.4 1.01e-07
      1.6 1.28e-07
      1.8 4.07e-07
      2 9e-07
      2.2 2.24e-06
      2.4 3.56e-06
---
NAMES: S-BAL35
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 0.941357273 0.0140333996 0.546174895 0.000906635683 1.16168917 114.163758
  - type: tabulated n
    data: |
      0.2 1.734514
      2.4 1.558265
  - type: tabulated k
    data: |
      0.2364 0.0188
      0.2434 0.00683
      0.2508 0.00248
      0.266 0.000374
      0.282 6.4e-05
      0.3 1.1e-05
      0.31 4.52e-06
      0.33 1.05e-06
      0.35 2.81e-07
      0.37 8.36e-08
      0.38 5.18e-08
      0.4 2.24e-08
      0.42 1.68e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 1.8e-07
      1.6 7.66e-08
      2 4.52e-07
      2.2 2.04e-06
      2.4 4.26e-06
---
NAMES: S-BAL41
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.243442 0.0116396708 0.166301104 -0.00890464938 1.10586114 114.11122
  - type: tabulated n
    data: |
      0.2 1.699826
      2.4 1.53402
  - type: tabulated k
    data: |
      0.2271 0.0181
      0.241 0.0028
      0.2567 0.000435
      0.2719 8.84e-05
      0.289 1.8e-05
      0.3 7.15e-06
      0.31 3.42e-06
      0.35 2.17e-07
      0.37 6.55e-08
      0.4 2.24e-08
      0.42 2.01e-08
      0.44 2.11e-08
      0.46 1.83e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 1.46e-07
      1.6 8.94e-08
      1.8 2.31e-07
      2 4.68e-07
      2.2 1.69e-06
      2.4 3.56e-06
---
NAMES: S-BAL42
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 290 to 2400 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.39570615 0.0112218843 0.071850507 -0.0252117422 1.27129267 134.49786
  - type: tabulated n
    data: |
      0.2 1.727324
      2.4 1.553412
  - type: tabulated k
    data: |
      0.2117 0.0168
      0.2187 0.00677
      0.2262 0.00273
      0.2416 0.000504
      0.2577 0.000107
      0.2745 2.58e-05
      0.29 8.09e-06
      0.34 4.08e-07
      0.35 1.96e-07
      0.36 1.05e-07
      0.37 6.25e-08
      0.39 2.81e-08
      0.4 2.24e-08
      0.42 1.68e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.8 1.27e-08
      0.9 2.15e-08
      1.2 2.87e-08
      1.4 1.46e-07
      1.6 7.66e-08
      1.8 2.16e-07
      2 4.36e-07
      2.2 1.52e-06
      2.4 2.88e-06
---
NAMES: S-BAL50
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of L-PHL1. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.202 2.4
    coefficients: 2.3982661 -0.010222781 2 0.012110445 -2 0.00037767581 -4 -2.7339021e-05 -6 1.5701891e-06 -8
  - type: tabulated n
    data: |
      0.202 1.756556
      2.4 1.530195
  - type: tabulated k
    data: |
      0.221 0.0176
      0.2346 0.00312
      0.25 0.000557
      0.2661 0.000114
      0.2829 2.67e-05
      0.3 7.15e-06
      0.36 1.71e-07
      0.37 9.88e-08
      0.38 7.04e-08
      0.39 4.69e-08
      0.4 3.52e-08
      0.42 3.36e-08
      0.44 3.52e-08
      0.46 2.94e-08
      0.48 2.3e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 1.8e-07
      1.8 6.6e-07
      2 1.28e-06
      2.2 2.64e-06
      2.4 3.56e-06
---
NAMES: S-BAM12
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 350 to 2400 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.243 2.4
    coefficients: 0 1.50161605 0.00940761826 0.126987445 0.0472602195 1.43544052 141.666499
  - type: tabulated n
    data: |
      0.243 1.849773
      2.4 1.603519
  - type: tabulated k
    data: |
      0.2858 0.0227
      0.2988 0.00317
      0.3131 0.000442
      0.3276 7.11e-05
      0.3422 1.32e-05
      0.36 2.04e-06
      0.37 8.47e-07
      0.38 4.21e-07
      0.39 2.32e-07
      0.4 1.47e-07
      0.42 7.78e-08
      0.48 3.84e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 8.95e-08
      1.6 6.38e-08
      1.8 1.87e-07
      2 3.87e-07
      2.2 1.23e-06
      2.4 2.88e-06
---
NAMES: S-BAM3
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 350 to 2400 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.245 2.4
    coefficients: 0 1.36955358 0.00941331434 0.0853825867 0.0504359027 1.16159771 130.548899
  - type: tabulated n
    data: |
      0.245 1.777137
      2.4 1.550585
  - type: tabulated k
    data: |
      0.2831 0.0225
      0.2975 0.00278
      0.3124 0.000397
      0.3277 6.51e-05
      0.3445 1.07e-05
      0.36 2.35e-06
      0.37 1.01e-06
      0.38 4.91e-07
      0.39 2.59e-07
      0.4 1.5e-07
      0.42 7.09e-08
      0.44 4.94e-08
      0.46 4.05e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1 1.59e-08
      1.2 2.87e-08
      1.4 1.01e-07
      1.6 8.94e-08
      1.8 2.75e-07
      2 5.84e-07
      2.2 1.63e-06
      2.4 2.66e-06
---
NAMES: S-BAM4
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 350 to 2400 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.247 2.4
    coefficients: 0 1.41059317 0.00963312192 0.111201306 0.049877821 1.34148939 152.237696
  - type: tabulated n
    data: |
      0.247 1.812189
      2.4 1.572379
  - type: tabulated k
    data: |
      0.2922 0.0233
      0.3042 0.00348
      0.3171 0.000521
      0.3301 8.95e-05
      0.3442 1.54e-05
      0.36 2.55e-06
      0.37 9.67e-07
      0.38 4.21e-07
      0.39 1.99e-07
      0.4 1.13e-07
      0.42 4.71e-08
      0.44 3.17e-08
      0.46 3.31e-08
      0.48 2.68e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 7.66e-08
      1.8 2.89e-07
      2 6.17e-07
      2.2 1.48e-06
      2.4 2.23e-06
---
NAMES: S-BSL7
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 290 to 2400 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.1515019 0.010598413 0.118583612 -0.011822519 1.26301359 129.617662
  - type: tabulated n
    data: |
      0.2 1.630253
      2.4 1.487692
  - type: tabulated k
    data: |
      0.2181 0.0174
      0.2267 0.0051
      0.2349 0.00172
      0.2437 0.00058
      0.252 0.000224
      0.2608 8.69e-05
      0.2704 3.37e-05
      0.2806 1.31e-05
      0.29 5.83e-06
      0.32 6.66e-07
      0.34 1.67e-07
      0.36 4.62e-08
      0.37 2.66e-08
      0.38 2.73e-08
      0.39 1.24e-08
      0.4 9.56e-09
      0.42 1.34e-08
      0.44 1.76e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 4.79e-08
      1.4 2.02e-07
      1.6 1.15e-07
      1.8 2.89e-07
      2 6.33e-07
      2.2 2.04e-06
      2.4 3.1e-06
---
NAMES: S-BSM10
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 310 to 2400 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 0.945443081 0.0157263798 0.643237376 0.00161924066 1.17752968 121.361748
  - type: tabulated n
    data: |
      0.2 1.796653
      2.4 1.59147
  - type: tabulated k
    data: |
      0.2329 0.0185
      0.2464 0.00316
      0.2603 0.000619
      0.2759 0.000122
      0.292 2.75e-05
      0.31 6.23e-06
      0.33 1.48e-06
      0.37 1.14e-07
      0.39 4.38e-08
      0.4 2.88e-08
      0.42 2.01e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 1.12e-07
      1.6 8.94e-08
      1.8 2.16e-07
      2 4.68e-07
      2.2 1.59e-06
      2.4 3.79e-06
---
NAMES: S-BSM14
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 310 to 2400 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.2828627 0.0122902399 0.247647429 -0.00613142361 1.10383999 106.883378
  - type: tabulated n
    data: |
      0.2 1.75105
      2.4 1.57166
  - type: tabulated k
    data: |
      0.2316 0.0184
      0.2452 0.00291
      0.2606 0.000461
      0.2767 8.44e-05
      0.2948 1.55e-05
      0.31 4.37e-06
      0.32 2.03e-06
      0.33 1.01e-06
      0.35 2.75e-07
      0.36 1.53e-07
      0.37 9.58e-08
      0.39 4.06e-08
      0.4 2.88e-08
      0.42 2.01e-08
      0.44 2.11e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 1.12e-07
      1.6 6.38e-08
      1.8 1.73e-07
      2 3.87e-07
      2.2 1.48e-06
      2.4 4.02e-06
---
NAMES: S-BSM15
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 330 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 0.953128328 0.00387638985 0.637613977 0.0185094632 1.65245647 159.442367
  - type: tabulated n
    data: |
      0.2 1.800493
      2.4 1.591071
  - type: tabulated k
    data: |
      0.2589 0.0206
      0.2729 0.00289
      0.2884 0.000407
      0.3045 6.61e-05
      0.3225 1.08e-05
      0.34 2.22e-06
      0.36 4.66e-07
      0.37 2.26e-07
      0.38 1.27e-07
      0.39 7.54e-08
      0.4 4.81e-08
      0.42 3.02e-08
      0.44 2.81e-08
      0.46 2.2e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 1.01e-07
      1.6 7.66e-08
      2 4.36e-07
      2.2 1.5e-06
      2.4 4.02e-06
---
NAMES: S-BSM16
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 310 to 2400 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.14490383 0.0137034916 0.439563911 -0.00186514205 1.27688079 119.535585
  - type: tabulated n
    data: |
      0.2 1.777944
      2.4 1.58821
  - type: tabulated k
    data: |
      0.2494 0.0198
      0.2634 0.00261
      0.2779 0.00039
      0.2931 6.65e-05
      0.31 1.14e-05
      0.32 4.37e-06
      0.33 1.87e-06
      0.34 8.89e-07
      0.36 2.26e-07
      0.37 1.23e-07
      0.38 7.35e-08
      0.4 3.52e-08
      0.42 2.68e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 8.95e-08
      1.6 6.38e-08
      1.8 1.87e-07
      2 4.52e-07
      2.2 1.63e-06
      2.4 4.5e-06
---
NAMES: S-BSM18
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 310 to 2400 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 0.927886025 0.00417549199 0.708858526 0.0184691838 1.18610897 122.210416
  - type: tabulated n
    data: |
      0.2 1.831001
      2.4 1.606558
  - type: tabulated k
    data: |
      0.2329 0.0185
      0.2475 0.00276
      0.2628 0.000472
      0.2787 9.29e-05
      0.2967 1.83e-05
      0.31 6.23e-06
      0.33 1.48e-06
      0.35 4.2e-07
      0.36 2.11e-07
      0.37 1.17e-07
      0.38 7.04e-08
      0.4 3.2e-08
      0.42 2.35e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 7.83e-08
      1.6 7.66e-08
      1.8 2.02e-07
      2 4.36e-07
      2.2 1.38e-06
      2.4 3.33e-06
---
NAMES: S-BSM2
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 310 to 2400 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 0.867168676 0.00369311003 0.672848343 0.0181652804 1.18456107 132.376147
  - type: tabulated n
    data: |
      0.2 1.785396
      2.4 1.577598
  - type: tabulated k
    data: |
      0.2423 0.0193
      0.2566 0.00264
      0.2649 0.000917
      0.2726 0.000364
      0.2882 6.53e-05
      0.3057 1.18e-05
      0.32 3.33e-06
      0.33 1.48e-06
      0.34 7.07e-07
      0.36 1.74e-07
      0.38 5.8e-08
      0.4 2.88e-08
      0.42 3.02e-08
      0.44 3.52e-08
      0.46 3.31e-08
      0.48 2.68e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 3.83e-08
      1.8 1.15e-07
      2 2.57e-07
      2.2 8.8e-07
      2.4 2.23e-06
---
NAMES: S-BSM21
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of BSM9. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.218 2.4
    coefficients: 0 1.47867898 0.00869705653 0.0899501399 0.0399353993 1.03056525 108.550949
  - type: tabulated n
    data: |
      0.218 1.836508
      2.4 1.585479
  - type: tabulated k
    data: |
      0.2741 0.0218
      0.2883 0.00255
      0.303 0.000345
      0.3192 4.68e-05
      0.3359 7.35e-06
      0.35 1.77e-06
      0.36 7.12e-07
      0.37 3.2e-07
      0.39 1.07e-07
      0.4 6.76e-08
      0.42 3.7e-08
      0.44 2.81e-08
      0.46 2.57e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 1.43e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 1.12e-07
      1.6 8.94e-08
      1.8 1.87e-07
      2.4 2.32e-06
---
NAMES: S-BSM22
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.217 2.4
    coefficients: 0 1.44305741 0.0081920891 0.140786358 0.0356911455 1.26093951 131.959337
  - type: tabulated n
    data: |
      0.217 1.824328
      2.4 1.590354
  - type: tabulated k
    data: |
      0.2712 0.0216
      0.2848 0.00317
      0.3 0.000468
      0.3156 7.94e-05
      0.3314 1.55e-05
      0.35 2.77e-06
      0.36 1.23e-06
      0.38 3.15e-07
      0.39 1.85e-07
      0.4 1.17e-07
      0.42 6.41e-08
      0.46 4.42e-08
      0.48 3.45e-08
      0.5 2.39e-08
      0.55 1.32e-08
      0.6 2.39e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 1.27e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 1.91e-08
      1.4 7.83e-08
      1.6 6.38e-08
      2 3.22e-07
      2.2 1.12e-06
      2.4 2.66e-06
---
NAMES: S-BSM25
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 330 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.212 2.4
    coefficients: 0 1.34814257 0.00695364366 0.347530319 0.0277863478 1.38798368 142.138122
  - type: tabulated n
    data: |
      0.212 1.872114
      2.4 1.62492
  - type: tabulated k
    data: |
      0.2598 0.0207
      0.2747 0.00289
      0.2901 0.000463
      0.3062 8.46e-05
      0.3241 1.55e-05
      0.33 9.21e-06
      0.36 9.81e-07
      0.38 2.85e-07
      0.39 1.76e-07
      0.4 1.17e-07
      0.42 6.75e-08
      0.44 5.65e-08
      0.48 3.45e-08
      0.5 2.39e-08
      0.55 1.75e-08
      0.6 2.39e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 2.87e-08
      1.4 5.58e-08
      1.6 6.38e-08
      1.8 1.58e-07
      2 3.22e-07
      2.2 9.53e-07
      2.4 2.66e-06
---
NAMES: S-BSM28
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.228 2.4
    coefficients: 0 1.43822841 0.0085977975 0.128100017 0.0408617854 1.3435553 143.70989
  - type: tabulated n
    data: |
      0.228 1.822493
      2.4 1.585337
  - type: tabulated k
    data: |
      0.2782 0.0221
      0.2916 0.00316
      0.3065 0.000451
      0.3218 7.36e-05
      0.3387 1.2e-05
      0.35 3.97e-06
      0.36 1.77e-06
      0.37 8.87e-07
      0.39 2.66e-07
      0.4 1.63e-07
      0.42 8.46e-08
      0.46 4.79e-08
      0.48 3.84e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 6.7e-08
      1.6 6.38e-08
      1.8 1.73e-07
      2 3.54e-07
      2.2 1.01e-06
      2.4 2.44e-06
---
NAMES: S-BSM36
ABOUT: Ohara glass
VALID_NM: 200 830
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 700 nm. k beyond 700 nm is that of S-LAL7. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.206 0.83
    coefficients: 2.6546711 -0.012819365 2 0.015197193 -2 0.00050420821 -4 -3.4995634e-05 -6 2.0492682e-06 -8
  - type: tabulated n
    data: |
      0.206 1.861777
      0.83 1.633666
  - type: tabulated k
    data: |
      0.2001 0.0159
      0.2096 0.00542
      0.2186 0.00212
      0.2285 0.000828
      0.2377 0.000371
      0.2476 0.000166
      0.2584 7.48e-05
      0.2703 3.37e-05
      0.281 1.74e-05
      0.3 6.03e-06
      0.32 2.75e-06
      0.34 1.08e-06
      0.35 6.57e-07
      0.37 2.11e-07
      0.38 1.27e-07
      0.4 5.78e-08
      0.42 3.36e-08
      0.44 2.81e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 5.18e-09
      0.8 6.37e-09
      0.9 1.43e-08
---
NAMES: S-BSM4
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 310 to 2400 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 0.96244308 0.00468062141 0.595939234 0.0178772082 1.10558352 115.896432
  - type: tabulated n
    data: |
      0.2 1.77964
      2.4 1.58215
  - type: tabulated k
    data: |
      0.238 0.0189
      0.2508 0.00339
      0.2651 0.00061
      0.2799 0.000125
      0.2963 2.59e-05
      0.31 7.94e-06
      0.33 1.72e-06
      0.34 8.51e-07
      0.37 1.2e-07
      0.38 7.04e-08
      0.39 4.69e-08
      0.4 2.88e-08
      0.42 2.01e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.8 1.27e-08
      0.9 2.15e-08
      1.2 2.87e-08
      1.4 1.12e-07
      1.6 7.66e-08
      1.8 2.16e-07
      2 4.68e-07
      2.2 1.63e-06
      2.4 3.79e-06
---
NAMES: S-BSM71
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.218 2.4
    coefficients: 0 1.50847885 0.00812769076 0.158099826 0.0354200898 1.36815368 136.110038
  - type: tabulated n
    data: |
      0.218 1.854713
      2.4 1.615312
  - type: tabulated k
    data: |
      0.2686 0.0214
      0.2827 0.00294
      0.2972 0.000468
      0.3119 8.6e-05
      0.3282 1.58e-05
      0.3385 5.91e-06
      0.35 2.1e-06
      0.36 9.41e-07
      0.37 4.44e-07
      0.38 2.32e-07
      0.39 1.33e-07
      0.4 8.71e-08
      0.42 5.05e-08
      0.46 3.68e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 7.83e-08
      1.6 8.94e-08
      1.8 2.16e-07
      2 4.52e-07
      2.2 1.36e-06
      2.4 3.79e-06
---
NAMES: S-BSM81
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 290 to 2400 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 0.996356844 0.0144821587 0.651392837 0.00154826389 1.22432622 89.9818604
  - type: tabulated n
    data: |
      0.2 1.799694
      2.4 1.602094
  - type: tabulated k
    data: |
      0.2001 0.0159
      0.21 0.00518
      0.2197 0.00191
      0.2304 0.000707
      0.2405 0.000297
      0.2517 0.000125
      0.2639 5.26e-05
      0.2773 2.22e-05
      0.29 1.06e-05
      0.3 8.37e-06
      0.32 3.97e-06
      0.34 1.57e-06
      0.38 2.06e-07
      0.39 1.36e-07
      0.4 9.7e-08
      0.42 6.41e-08
      0.44 5.29e-08
      0.48 3.07e-08
      0.5 1.99e-08
      0.55 2.19e-08
      0.6 3.84e-08
      0.65 3.63e-08
      0.7 2.79e-08
      0.8 1.91e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 7.83e-08
      1.6 7.66e-08
      2 6.33e-07
      2.4 9.44e-06
---
NAMES: S-BSM9
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 330 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.207 2.4
    coefficients: 0 1.37020077 0.00757631457 0.189397267 0.0300787515 1.24202324 131.350111
  - type: tabulated n
    data: |
      0.207 1.816481
      2.4 1.582856
  - type: tabulated k
    data: |
      0.2681 0.0213
      0.2825 0.0026
      0.2974 0.000362
      0.3129 5.77e-05
      0.33 9.21e-06
      0.34 3.44e-06
      0.35 1.42e-06
      0.37 2.97e-07
      0.38 1.65e-07
      0.39 9.77e-08
      0.4 6.43e-08
      0.42 4.37e-08
      0.46 3.31e-08
      0.48 2.68e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 3.99e-08
      1.2 3.83e-08
      1.4 8.95e-08
      1.6 7.66e-08
      2 3.22e-07
      2.2 1.08e-06
      2.4 2.44e-06
---
NAMES: S-BSM93
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-LAL54Q. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.208 2.4
    coefficients: 2.6481267 -0.011553471 2 0.015517531 -2 0.00053211731 -4 -3.390687e-05 -6 2.099346e-06 -8
  - type: tabulated n
    data: |
      0.208 1.863085
      2.4 1.607572
  - type: tabulated k
    data: |
      0.2645 0.021
      0.2718 0.00687
      0.2795 0.00224
      0.2953 0.000276
      0.3117 3.91e-05
      0.33 5.57e-06
      0.34 2.1e-06
      0.35 8.77e-07
      0.36 3.99e-07
      0.37 2.01e-07
      0.38 1.14e-07
      0.39 6.9e-08
      0.4 4.81e-08
      0.42 3.36e-08
      0.44 2.81e-08
      0.46 2.94e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.9 3.59e-08
      1 5.59e-08
      1.2 5.75e-08
      1.4 2.71e-07
      1.6 1.8e-07
      1.8 3.92e-07
      2 9.51e-07
      2.2 3.69e-06
      2.4 1.04e-05
---
NAMES: S-FPL51
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 280 to 2400 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.17010505 0.00616203924 0.0475710783 0.0263372876 0.763832445 141.882642
  - type: tabulated n
    data: |
      0.2 1.588157
      2.4 1.478792
  - type: tabulated k
    data: |
      0.2 0.0159
      0.2134 0.00312
      0.2275 0.000698
      0.2422 0.000177
      0.2589 4.53e-05
      0.28 1.03e-05
      0.29 6.91e-06
      0.3 4.23e-06
      0.31 2.45e-06
      0.33 6.86e-07
      0.34 3.46e-07
      0.35 1.52e-07
      0.36 7.25e-08
      0.38 1.82e-08
      0.39 1.24e-08
      0.4 1.6e-08
      0.42 2.01e-08
      0.44 2.11e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.7 1.12e-08
      0.8 6.37e-09
      1 7.96e-09
      1.4 1.11e-08
      2 1.59e-08
      2.2 5.26e-08
      2.4 7.65e-08
---
NAMES: S-FPL51Y
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 240 to 2400 nm. Below 240 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.14031443 0.00595466872 0.0771496272 0.0223953953 1.43721957 274.290057
  - type: tabulated n
    data: |
      0.2 1.585826
      2.4 1.479228
  - type: tabulated k
    data: |
      0.1728 0.0137
      0.1805 0.00421
      0.1879 0.00147
      0.196 0.000517
      0.2037 0.000207
      0.212 8.29e-05
      0.221 3.33e-05
      0.2309 1.34e-05
      0.24 6.15e-06
      0.25 5.29e-06
      0.26 3.23e-06
      0.27 2.32e-06
      0.29 9.24e-07
      0.3 5.33e-07
      0.31 2.87e-07
      0.33 7.73e-08
      0.34 3.81e-08
      0.35 1.68e-08
      0.36 1.15e-08
      0.38 3.03e-09
      0.6 4.78e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 1.11e-08
      1.6 1.27e-08
      1.8 2.87e-08
      2 3.19e-08
      2.2 7.02e-08
      2.4 9.57e-08
---
NAMES: S-FPL52
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 290 to 2400 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.06785857 0.00699227302 0.0335857718 -0.0207608925 1.10219763 226.496541
  - type: tabulated n
    data: |
      0.2 1.521837
      2.4 1.44009
  - type: tabulated k
    data: |
      0.2191 0.0174
      0.2326 0.00299
      0.2479 0.000515
      0.2626 0.000114
      0.2793 2.55e-05
      0.29 1.06e-05
      0.31 3.63e-06
      0.33 9.74e-07
      0.34 4.08e-07
      0.35 2.11e-07
      0.38 2.12e-08
      0.39 1.56e-08
      0.4 1.6e-08
      0.42 2.01e-08
      0.44 2.11e-08
      0.46 1.83e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      1 1.59e-08
      1.4 2.23e-08
      1.8 2.87e-08
      2.4 3.82e-08
---
NAMES: S-FPL53
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 280 to 2400 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 0.983532327 0.00492234955 0.069568814 0.0193581091 1.11409238 264.275294
  - type: tabulated n
    data: |
      0.2 1.502062
      2.4 1.424554
  - type: tabulated k
    data: |
      0.2029 0.0161
      0.2107 0.00564
      0.2182 0.00225
      0.2261 0.000897
      0.2346 0.000359
      0.2439 0.000144
      0.2524 6.56e-05
      0.2713 1.37e-05
      0.28 7.17e-06
      0.29 4.89e-06
      0.3 3.04e-06
      0.32 8.72e-07
      0.34 2.02e-07
      0.36 4.33e-08
      0.37 2.37e-08
      0.38 1.21e-08
      0.39 9.32e-09
      0.4 1.28e-08
      0.42 1.68e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 2.39e-08
      1.2 1.91e-08
      1.6 2.55e-08
      2 3.19e-08
      2.2 5.26e-08
      2.4 3.82e-08
---
NAMES: S-FPL55
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.839067682 0.00795286639 0.214083503 -0.00232581717 1.47914677 340.0437
  - type: tabulated n
    data: |
      0.2 1.499813
      2.325 1.424922
  - type: tabulated k
    data: |
      0.1994 0.0159
      0.2129 0.00301
      0.2284 0.000573
      0.2433 0.000141
      0.2604 3.5e-05
      0.28 8.72e-06
      0.29 5.83e-06
      0.3 3.61e-06
      0.31 2.08e-06
      0.32 1.1e-06
      0.33 5.53e-07
      0.35 1.22e-07
      0.36 6.08e-08
      0.37 3.26e-08
      0.38 1.52e-08
      0.39 1.24e-08
      0.4 1.28e-08
      0.42 1.68e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.8 1.91e-08
      0.9 2.87e-08
      1 3.99e-08
      1.2 3.83e-08
      1.4 3.35e-08
      2 4.78e-08
      2.2 7.02e-08
      2.4 5.74e-08
---
NAMES: S-FPM2
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 0.761242785 0.00321174095 0.747033375 0.0140234423 0.938928947 139.52353
  - type: tabulated n
    data: |
      0.2 1.725616
      2.4 1.571653
  - type: tabulated k
    data: |
      0.2245 0.0179
      0.2321 0.0066
      0.2402 0.00244
      0.2489 0.000905
      0.2569 0.000387
      0.2746 7.08e-05
      0.293 1.5e-05
      0.31 4.23e-06
      0.33 1.62e-06
      0.35 4.86e-07
      0.37 1.26e-07
      0.38 6.11e-08
      0.39 3.75e-08
      0.4 2.88e-08
      0.42 3.7e-08
      0.44 3.87e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 3.19e-08
      0.9 3.59e-08
      1 3.19e-08
      1.2 2.87e-08
      1.6 3.83e-08
      2 1.28e-07
      2.2 1.94e-07
      2.4 3.27e-07
---
NAMES: S-FPM3
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 0.809407286 0.00376072389 0.527007033 0.0135654895 0.909127704 142.503612
  - type: tabulated n
    data: |
      0.2 1.640305
      2.4 1.51654
  - type: tabulated k
    data: |
      0.1932 0.0154
      0.2006 0.00621
      0.2074 0.00286
      0.2159 0.00116
      0.2238 0.000535
      0.2398 0.00013
      0.2584 3.18e-05
      0.28 7.81e-06
      0.29 5.83e-06
      0.3 3.96e-06
      0.32 1.52e-06
      0.33 8.63e-07
      0.37 5.65e-08
      0.38 3.04e-08
      0.39 2.49e-08
      0.4 2.56e-08
      0.42 3.7e-08
      0.44 3.52e-08
      0.46 2.94e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 3.83e-08
      1 3.19e-08
      1.2 2.87e-08
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 7.18e-08
      2 1.12e-07
      2.2 2.29e-07
      2.4 3.08e-07
---
NAMES: S-FSL5
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 280 to 2400 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.17447043 0.00841855181 0.0140056154 -0.0581790767 1.19272435 129.599726
  - type: tabulated n
    data: |
      0.2 1.578887
      2.4 1.46102
  - type: tabulated k
    data: |
      0.2227 0.0177
      0.2332 0.00285
      0.2447 0.000461
      0.2565 8.57e-05
      0.2694 1.6e-05
      0.28 4.55e-06
      0.29 1.95e-06
      0.31 2.87e-07
      0.32 1.01e-07
      0.33 4.24e-08
      0.34 2.17e-08
      0.35 1.4e-08
      0.36 1.44e-08
      0.37 5.89e-09
      0.38 6.05e-09
      0.39 3.11e-09
      0.6 4.78e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 2.02e-07
      1.6 1.02e-07
      2 4.68e-07
      2.2 2.24e-06
      2.4 2.66e-06
---
NAMES: S-FSL5Y
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 280 to 2400 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 0.977409944 0.00557649364 0.210950834 0.0177000313 1.37142848 149.211443
  - type: tabulated n
    data: |
      0.2 1.585486
      2.4 1.461127
  - type: tabulated k
    data: |
      0.2286 0.0182
      0.2374 0.00322
      0.247 0.00057
      0.2574 0.000101
      0.2677 2.08e-05
      0.28 3.7e-06
      0.31 1.16e-07
      0.32 4.11e-08
      0.34 8.13e-09
      0.35 5.58e-09
      0.36 5.74e-09
      0.37 2.95e-09
      0.6 4.78e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 2.87e-08
      1.4 2.14e-07
      1.6 1.15e-07
      2 5.18e-07
      2.2 2.64e-06
      2.4 3.1e-06
---
NAMES: S-FTL10
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 330 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.214 2.4
    coefficients: 0 1.10542993 0.00669004168 0.116184325 0.0360840691 1.15396111 137.546485
  - type: tabulated n
    data: |
      0.214 1.685828
      2.4 1.474176
  - type: tabulated k
    data: |
      0.2809 0.0224
      0.2897 0.00449
      0.299 0.000903
      0.3089 0.000182
      0.3187 4.19e-05
      0.33 8.45e-06
      0.34 2.28e-06
      0.35 6.57e-07
      0.36 2.05e-07
      0.37 8.97e-08
      0.38 6.11e-08
      0.39 3.12e-08
      0.4 2.56e-08
      0.44 3.52e-08
      0.46 3.68e-08
      0.48 3.07e-08
      0.5 2.39e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 1.01e-07
      1.6 7.66e-08
      1.8 1.15e-07
      2 1.92e-07
      2.2 9.9e-07
      2.4 1.59e-06
---
NAMES: S-FTM16
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 350 to 2400 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.268 2.4
    coefficients: 0 1.32940907 0.0102377287 0.141512125 0.0578081956 1.44299068 150.597139
  - type: tabulated n
    data: |
      0.268 1.809666
      2.4 1.554779
  - type: tabulated k
    data: |
      0.3037 0.0242
      0.315 0.00283
      0.3264 0.00038
      0.3378 5.83e-05
      0.35 8.97e-06
      0.37 6.2e-07
      0.38 2.06e-07
      0.39 8.49e-08
      0.4 5.13e-08
      0.42 3.7e-08
      0.48 3.07e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 4.47e-08
      1.6 7.66e-08
      1.8 1.58e-07
      2 2.08e-07
      2.2 7.33e-07
      2.4 9.19e-07
---
NAMES: S-LAH51
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 330 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.232 2.4
    coefficients: 0 1.82586991 0.00935297152 0.283023349 0.0373803057 1.35964319 100.655798
  - type: tabulated n
    data: |
      0.232 2.033606
      2.4 1.74103
  - type: tabulated k
    data: |
      0.2704 0.0215
      0.2844 0.00282
      0.2988 0.00042
      0.3136 7.12e-05
      0.33 1.21e-05
      0.35 1.88e-06
      0.36 9.02e-07
      0.38 2.85e-07
      0.4 1.27e-07
      0.42 7.78e-08
      0.46 4.05e-08
      0.48 2.68e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 1.01e-07
      1.6 1.41e-07
      1.8 2.75e-07
      2 7e-07
      2.2 2.04e-06
      2.4 7.37e-06
---
NAMES: S-LAH52
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 330 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.237 2.4
    coefficients: 0 1.85390925 0.00955320687 0.297925555 0.039381685 1.39382086 102.706848
  - type: tabulated n
    data: |
      0.237 2.056675
      2.4 1.753326
  - type: tabulated k
    data: |
      0.267 0.0213
      0.2797 0.00346
      0.2936 0.000564
      0.3079 0.000105
      0.3223 2.23e-05
      0.34 3.98e-06
      0.35 1.82e-06
      0.36 9.41e-07
      0.37 5.49e-07
      0.39 2.22e-07
      0.4 1.6e-07
      0.42 9.84e-08
      0.46 5.53e-08
      0.48 3.84e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 1.04e-08
      1 1.59e-08
      1.2 2.87e-08
      1.4 6.7e-08
      1.6 8.94e-08
      1.8 2.02e-07
      2.2 1.65e-06
      2.4 6.54e-06
---
NAMES: S-LAH52Q
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.243 2.32542
    coefficients: 0 1.91082318 0.0103565352 0.239854589 0.0413805081 1.16159733 96.60373
  - type: tabulated n
    data: |
      0.243 2.029319
      2.32542 1.757076
  - type: tabulated k
    data: |
      0.2717 0.0216
      0.2843 0.00348
      0.297 0.000645
      0.3109 0.00012
      0.3248 2.57e-05
      0.34 5.52e-06
      0.35 2.16e-06
      0.36 9.02e-07
      0.37 4.44e-07
      0.38 2.32e-07
      0.39 1.46e-07
      0.4 1e-07
      0.42 6.07e-08
      0.46 2.94e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 5.18e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.58e-07
      2 5.34e-07
      2.2 1.38e-06
      2.4 5.49e-06
---
NAMES: S-LAH53
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.245 2.4
    coefficients: 0 1.91811619 0.0102147684 0.253724399 0.0433176011 1.39473885 101.938021
  - type: tabulated n
    data: |
      0.245 2.054802
      2.4 1.758875
  - type: tabulated k
    data: |
      0.279 0.0222
      0.2923 0.00291
      0.307 0.000382
      0.3221 5.76e-05
      0.3375 9.97e-06
      0.35 2.69e-06
      0.36 1.23e-06
      0.37 6.57e-07
      0.38 3.87e-07
      0.39 2.42e-07
      0.4 1.73e-07
      0.42 1.05e-07
      0.44 7.43e-08
      0.48 4.22e-08
      0.5 2.79e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.27e-08
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      2.2 1.56e-06
      2.4 6.27e-06
---
NAMES: S-LAH53V
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.25 2.32542
    coefficients: 0 1.96600955 0.0107817785 0.205143305 0.0463727869 1.23200934 97.69406
  - type: tabulated n
    data: |
      0.25 2.042082
      2.32542 1.762006
  - type: tabulated k
    data: |
      0.277 0.022
      0.2907 0.00315
      0.3047 0.000513
      0.3191 9.53e-05
      0.3348 1.77e-05
      0.35 4.09e-06
      0.36 1.66e-06
      0.37 7.32e-07
      0.38 3.87e-07
      0.39 2.22e-07
      0.4 1.5e-07
      0.42 8.46e-08
      0.44 5.65e-08
      0.48 3.07e-08
      0.5 1.99e-08
      0.55 8.76e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 4.47e-08
      1.6 6.38e-08
      2 5.51e-07
      2.2 1.54e-06
      2.4 6.01e-06
---
NAMES: S-LAH54
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-LAH59. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.223 2.4
    coefficients: 3.2126997 -0.01535137 2 0.028440374 -2 0.00079180171 -4 -1.7032771e-05 -6 2.6219094e-06 -8
  - type: tabulated n
    data: |
      0.223 2.096246
      2.4 1.768965
  - type: tabulated k
    data: |
      0.2488 0.0198
      0.2627 0.00338
      0.2782 0.000578
      0.2943 0.000112
      0.311 2.49e-05
      0.33 5.36e-06
      0.34 2.76e-06
      0.36 9.41e-07
      0.37 5.84e-07
      0.38 3.87e-07
      0.39 2.39e-07
      0.4 1.7e-07
      0.42 1.05e-07
      0.44 8.15e-08
      0.46 5.9e-08
      0.48 4.22e-08
      0.5 2.79e-08
      0.55 1.75e-08
      0.6 2.39e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.9 2.15e-08
      1 3.99e-08
      1.4 5.58e-08
      1.6 7.66e-08
      1.8 1.58e-07
      2 4.36e-07
      2.2 1.12e-06
      2.4 5.24e-06
---
NAMES: S-LAH55
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 330 to 2400 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.235 2.4
    coefficients: 0 1.95615766 0.00979338965 0.319216215 0.0376836296 1.39173189 94.8775271
  - type: tabulated n
    data: |
      0.235 2.093323
      2.4 1.786296
  - type: tabulated k
    data: |
      0.259 0.0206
      0.2722 0.00307
      0.2858 0.000521
      0.2997 0.0001
      0.315 1.94e-05
      0.33 4.5e-06
      0.34 2.22e-06
      0.35 1.2e-06
      0.36 7.12e-07
      0.38 2.75e-07
      0.4 1.37e-07
      0.42 8.8e-08
      0.46 4.42e-08
      0.48 3.45e-08
      0.5 2.39e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.9 1.43e-08
      1 7.96e-09
      1.2 9.55e-09
      1.4 4.47e-08
      1.6 7.66e-08
      2 6.17e-07
      2.2 2.04e-06
      2.4 7.37e-06
---
NAMES: S-LAH55V
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.24 2.325
    coefficients: 0 1.97025325 0.00991088134 0.30489414 0.0383202295 1.39214665 97.7785249
  - type: tabulated n
    data: |
      0.24 2.071182
      2.325 1.788708
  - type: tabulated k
    data: |
      0.2525 0.0201
      0.2652 0.00372
      0.278 0.000794
      0.2907 0.000196
      0.3047 4.82e-05
      0.3216 1.04e-05
      0.34 2.35e-06
      0.35 1.24e-06
      0.36 7.12e-07
      0.38 2.85e-07
      0.39 1.95e-07
      0.4 1.43e-07
      0.42 8.8e-08
      0.46 4.79e-08
      0.5 1.99e-08
      0.55 8.76e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 6.38e-08
      2 5.51e-07
      2.2 1.67e-06
      2.4 6.54e-06
---
NAMES: S-LAH55VS
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.239 2.32542
    coefficients: 0 1.92591095 0.0096115249 0.34895346 0.036513298 1.42230744 103.36409
  - type: tabulated n
    data: |
      0.239 2.069297
      2.32542 1.789455
  - type: tabulated k
    data: |
      0.2446 0.0195
      0.2569 0.00388
      0.2705 0.000774
      0.2843 0.000177
      0.2996 4.06e-05
      0.3151 1.07e-05
      0.33 3.34e-06
      0.34 1.62e-06
      0.36 4.99e-07
      0.38 2e-07
      0.4 9.7e-08
      0.42 6.07e-08
      0.44 4.23e-08
      0.46 3.31e-08
      0.5 1.59e-08
      0.55 4.38e-09
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.73e-07
      2.2 1.46e-06
      2.4 5.75e-06
---
NAMES: S-LAH58
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 320 to 2400 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.231 2.4
    coefficients: 0 1.78764964 0.00847378536 0.6526356 0.0313126408 1.79914564 132.788001
  - type: tabulated n
    data: |
      0.231 2.168846
      2.4 1.834368
  - type: tabulated k
    data: |
      0.2188 0.0174
      0.2338 0.00357
      0.2495 0.00084
      0.2658 0.000226
      0.2843 6.12e-05
      0.3011 2.16e-05
      0.32 7.63e-06
      0.34 2.92e-06
      0.37 7.7e-07
      0.4 2.52e-07
      0.42 1.68e-07
      0.46 9.64e-08
      0.5 4.8e-08
      0.55 2.19e-08
      0.8 3.19e-08
      1 3.99e-08
      1.2 3.83e-08
      1.6 5.1e-08
      1.8 1.15e-07
      2 3.22e-07
      2.2 7.88e-07
      2.4 3.33e-06
---
NAMES: S-LAH59
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 290 to 2400 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.211 2.4
    coefficients: 0 1.51372967 0.00705246901 0.702462343 0.0249488689 1.33600982 100.085908
  - type: tabulated n
    data: |
      0.211 2.096654
      2.4 1.771869
  - type: tabulated k
    data: |
      0.2133 0.017
      0.2222 0.00534
      0.2309 0.00192
      0.2402 0.000688
      0.249 0.000281
      0.2585 0.000115
      0.2687 4.71e-05
      0.2798 1.93e-05
      0.29 9.03e-06
      0.3 6.72e-06
      0.31 5.94e-06
      0.32 3.24e-06
      0.34 1.47e-06
      0.37 3.76e-07
      0.38 2.49e-07
      0.4 1.37e-07
      0.42 9.15e-08
      0.46 5.9e-08
      0.48 4.22e-08
      0.5 2.39e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.8 2.55e-08
      0.9 3.59e-08
      1.4 5.58e-08
      1.6 7.66e-08
      1.8 1.58e-07
      2 4.36e-07
      2.2 1.12e-06
      2.4 5.24e-06
---
NAMES: S-LAH60
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.253 2.4
    coefficients: 0 1.95243469 0.0106442437 0.30710021 0.0456735302 1.56578094 110.28141
  - type: tabulated n
    data: |
      0.253 2.100725
      2.4 1.783064
  - type: tabulated k
    data: |
      0.2763 0.022
      0.2844 0.00672
      0.293 0.00206
      0.3022 0.000631
      0.3108 0.000221
      0.32 7.72e-05
      0.3297 2.71e-05
      0.34 9.49e-06
      0.35 3.65e-06
      0.36 1.77e-06
      0.37 9.67e-07
      0.38 5.63e-07
      0.39 3.97e-07
      0.4 2.52e-07
      0.42 1.47e-07
      0.44 9.94e-08
      0.5 4e-08
      0.55 1.75e-08
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 2.39e-08
      1.2 3.83e-08
      1.4 7.83e-08
      1.6 1.02e-07
      1.8 2.31e-07
      2 5.84e-07
      2.2 1.73e-06
      2.4 6.27e-06
---
NAMES: S-LAH60V
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.263 2.32542
    coefficients: 0 2.05081962 0.0116035991 0.208475257 0.0526489359 1.31486394 99.38065
  - type: tabulated n
    data: |
      0.263 2.082348
      2.32542 1.786083
  - type: tabulated k
    data: |
      0.28 0.0223
      0.2888 0.00667
      0.2982 0.002
      0.3082 0.000599
      0.3177 0.000205
      0.3278 7.05e-05
      0.3385 2.42e-05
      0.35 8.34e-06
      0.36 3.55e-06
      0.37 1.55e-06
      0.38 7.9e-07
      0.39 4.68e-07
      0.4 3.04e-07
      0.42 1.68e-07
      0.5 3.6e-08
      0.55 1.75e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 4.47e-08
      1.6 8.94e-08
      1.8 2.31e-07
      2.2 1.75e-06
      2.4 6.27e-06
---
NAMES: S-LAH63
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.248 2.4
    coefficients: 0 1.89458276 0.0102277048 0.268702978 0.0442801243 1.45705526 104.874927
  - type: tabulated n
    data: |
      0.248 2.05697
      2.4 1.75615
  - type: tabulated k
    data: |
      0.2684 0.0214
      0.2815 0.0037
      0.2947 0.000734
      0.3093 0.000146
      0.3239 3.33e-05
      0.34 7.61e-06
      0.35 3.26e-06
      0.36 1.51e-06
      0.38 4.56e-07
      0.39 2.96e-07
      0.4 2.07e-07
      0.42 1.19e-07
      0.48 4.61e-08
      0.55 1.32e-08
      0.6 9.56e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 7.83e-08
      1.6 1.02e-07
      1.8 2.31e-07
      2 6e-07
      2.4 6.81e-06
---
NAMES: S-LAH63Q
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.256 2.32542
    coefficients: 0 1.96723017 0.0110456086 0.194953915 0.0497137061 1.25386282 104.84352
  - type: tabulated n
    data: |
      0.256 2.042723
      2.32542 1.760634
  - type: tabulated k
    data: |
      0.2748 0.0219
      0.2869 0.0042
      0.3001 0.000809
      0.3135 0.000177
      0.3268 4.4e-05
      0.34 1.25e-05
      0.36 2.35e-06
      0.37 1.09e-06
      0.38 6e-07
      0.39 3.62e-07
      0.4 2.41e-07
      0.42 1.4e-07
      0.44 9.58e-08
      0.5 3.6e-08
      0.55 1.75e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 1.43e-08
      1 7.96e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.8 1.87e-07
      2.2 1.4e-06
      2.4 4.99e-06
---
NAMES: S-LAH64
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 320 to 2400 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.221 2.4
    coefficients: 0 1.83021453 0.0090482329 0.29156359 0.0330756689 1.28544024 89.3675501
  - type: tabulated n
    data: |
      0.221 2.036894
      2.4 1.742924
  - type: tabulated k
    data: |
      0.2421 0.0193
      0.2558 0.00313
      0.2712 0.00051
      0.2871 9.6e-05
      0.305 1.81e-05
      0.3165 6.85e-06
      0.33 2.41e-06
      0.34 1.25e-06
      0.35 7.28e-07
      0.36 4.66e-07
      0.37 2.71e-07
      0.38 1.77e-07
      0.4 9.04e-08
      0.42 6.41e-08
      0.48 2.68e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 2.39e-08
      1.2 3.83e-08
      1.4 5.58e-08
      1.6 8.94e-08
      1.8 1.87e-07
      2.2 1.56e-06
      2.4 7.37e-06
---
NAMES: S-LAH65
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 320 to 2400 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.22 2.4
    coefficients: 0 1.68191258 0.0077668425 0.493779818 0.0288916181 1.45682822 99.2574356
  - type: tabulated n
    data: |
      0.22 2.05615
      2.4 1.75804
  - type: tabulated k
    data: |
      0.2342 0.0186
      0.2489 0.00319
      0.2656 0.000549
      0.2831 0.000109
      0.3013 2.47e-05
      0.32 6.43e-06
      0.33 3.34e-06
      0.34 1.88e-06
      0.38 2.65e-07
      0.39 1.69e-07
      0.4 1.17e-07
      0.42 6.75e-08
      0.44 4.23e-08
      0.46 2.94e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.8 1.27e-08
      0.9 2.15e-08
      1.2 2.87e-08
      1.4 6.7e-08
      1.6 8.94e-08
      2 6.66e-07
      2.2 2.04e-06
      2.4 7.94e-06
---
NAMES: S-LAH65V
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.227 2.325
    coefficients: 0 1.81419034 0.00874935029 0.361376301 0.0318352836 1.32729484 91.3406898
  - type: tabulated n
    data: |
      0.227 2.032248
      2.325 1.759874
  - type: tabulated k
    data: |
      0.2424 0.0193
      0.255 0.00366
      0.269 0.000697
      0.2832 0.000153
      0.2989 3.36e-05
      0.3149 8.49e-06
      0.33 2.61e-06
      0.34 1.38e-06
      0.36 4.66e-07
      0.38 1.9e-07
      0.39 1.3e-07
      0.4 9.7e-08
      0.42 6.41e-08
      0.48 2.68e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.58e-07
      2 5.34e-07
      2.2 1.65e-06
      2.4 7.37e-06
---
NAMES: S-LAH65VS
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.226 2.32542
    coefficients: 0 1.76068422 0.00853607198 0.414128906 0.0301826383 1.33415439 98.09421
  - type: tabulated n
    data: |
      0.226 2.031174
      2.32542 1.761273
  - type: tabulated k
    data: |
      0.2376 0.0189
      0.2505 0.00334
      0.2637 0.000674
      0.2771 0.000156
      0.2919 3.62e-05
      0.31 7.39e-06
      0.33 1.67e-06
      0.34 8.89e-07
      0.35 5.19e-07
      0.36 3.34e-07
      0.37 2.01e-07
      0.38 1.33e-07
      0.39 9.13e-08
      0.4 6.76e-08
      0.42 4.37e-08
      0.44 3.17e-08
      0.46 2.57e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.8 6.37e-09
      1.2 9.55e-09
      1.6 5.1e-08
      2 5.18e-07
      2.2 1.54e-06
      2.4 6.27e-06
---
NAMES: S-LAH66
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 310 to 2400 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.209 2.4
    coefficients: 0 1.39280586 0.00608475118 0.679577094 0.0233925351 1.38702069 95.8354094
  - type: tabulated n
    data: |
      0.209 2.020079
      2.4 1.728564
  - type: tabulated k
    data: |
      0.2283 0.0182
      0.2356 0.00694
      0.2435 0.00266
      0.2596 0.000447
      0.2764 8.66e-05
      0.2939 1.93e-05
      0.3063 7.45e-06
      0.32 2.82e-06
      0.34 9.27e-07
      0.36 3.66e-07
      0.37 2.14e-07
      0.39 9.13e-08
      0.4 6.76e-08
      0.42 4.37e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.8 1.27e-08
      1 1.59e-08
      1.2 2.87e-08
      1.4 7.83e-08
      1.6 8.94e-08
      2 6.83e-07
      2.2 2.24e-06
      2.4 8.52e-06
---
NAMES: S-LAH67
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-LAH51. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.221 2.4
    coefficients: 3.1439609 -0.015541721 2 0.026648169 -2 0.00077813143 -4 -1.9462248e-05 -6 2.4668548e-06 -8
  - type: tabulated n
    data: |
      0.221 2.069174
      2.4 1.749026
  - type: tabulated k
    data: |
      0.2355 0.0187
      0.2514 0.00316
      0.268 0.000613
      0.2854 0.000137
      0.3051 3.07e-05
      0.3278 6.92e-06
      0.35 1.99e-06
      0.39 3.13e-07
      0.4 2.28e-07
      0.42 1.43e-07
      0.46 7.77e-08
      0.5 3.6e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 1.01e-07
      1.6 1.41e-07
      1.8 2.75e-07
      2 7e-07
      2.2 2.04e-06
      2.4 7.37e-06
---
NAMES: S-LAH71
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 360 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.271 2.4
    coefficients: 0 1.98280031 0.0118987456 0.31675845 0.0527156001 2.44472646 213.220697
  - type: tabulated n
    data: |
      0.271 2.118433
      2.4 1.799642
  - type: tabulated k
    data: |
      0.2807 0.0223
      0.295 0.00432
      0.3096 0.00095
      0.3243 0.000238
      0.3404 5.95e-05
      0.3549 1.92e-05
      0.37 6.5e-06
      0.39 2.21e-06
      0.4 1.37e-06
      0.42 6.23e-07
      0.44 3.19e-07
      0.46 2.07e-07
      0.48 1.44e-07
      0.55 3.52e-08
      0.6 2.39e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 7.17e-09
      1.4 1.11e-08
      1.6 2.55e-08
      1.8 1.01e-07
      2.2 3.18e-07
      2.4 8.59e-07
---
NAMES: S-LAH75
ABOUT: Ohara glass
VALID_NM: 200 900
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 900 nm. k beyond 700 nm is that of L-LAH94. Below 420 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.26 0.9
    coefficients: 3.397212 -0.0158255 2 0.03681892 -2 0.001759645 -4 -8.404167e-05 -6 1.052281e-05 -8
  - type: tabulated n
    data: |
      0.26 2.13488
      0.9 1.852673
  - type: tabulated k
    data: |
      0.2092 0.0167
      0.2185 0.00635
      0.2287 0.00242
      0.2398 0.000928
      0.2496 0.000431
      0.2601 0.000201
      0.2716 9.35e-05
      0.2842 4.37e-05
      0.2979 2.04e-05
      0.3255 5.45e-06
      0.3536 1.76e-06
      0.387 5.76e-07
      0.42 2.28e-07
      0.48 7.72e-08
      0.55 2.63e-08
      0.6 2.39e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 6.37e-09
      0.9 1.43e-08
---
NAMES: S-LAH79
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 370 to 2400 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.282 2.4
    coefficients: 0 2.32557148 0.0132895208 0.507967133 0.0528335449 2.43087198 161.122408
  - type: tabulated n
    data: |
      0.282 2.303143
      2.4 1.937394
  - type: tabulated k
    data: |
      0.2797 0.0223
      0.2931 0.00529
      0.3077 0.00126
      0.3224 0.000343
      0.3385 9.35e-05
      0.3582 2.25e-05
      0.38 5.54e-06
      0.4 2.21e-06
      0.42 1.1e-06
      0.44 6.52e-07
      0.46 4.68e-07
      0.48 3.14e-07
      0.55 9.29e-08
      0.6 5.76e-08
      0.8 2.55e-08
      0.9 2.15e-08
      1 2.39e-08
      1.2 1.91e-08
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 8.62e-08
      2.2 6.06e-07
      2.4 2.23e-06
---
NAMES: S-LAH88
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 370 to 2400 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.273 2.4
    coefficients: 0 2.1284434 0.0117309815 0.405082139 0.0508706599 1.67918461 107.091456
  - type: tabulated n
    data: |
      0.273 2.191113
      2.4 1.856348
  - type: tabulated k
    data: |
      0.2842 0.0226
      0.2926 0.00721
      0.3015 0.0023
      0.3109 0.000735
      0.3199 0.000267
      0.3293 9.69e-05
      0.3393 3.52e-05
      0.36 5.25e-06
      0.37 2.35e-06
      0.38 1.17e-06
      0.39 6.54e-07
      0.42 2.21e-07
      0.44 1.39e-07
      0.5 5.21e-08
      0.55 2.63e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 5.58e-08
      1.6 7.66e-08
      2 6e-07
      2.4 6.54e-06
---
NAMES: S-LAH89
ABOUT: Ohara glass
VALID_NM: 200 2300
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 400 to 2300 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.248 2.3
    coefficients: 0 1.95118827 0.00976560799 0.377607223 0.0382232043 1.47757262 112.23672
  - type: tabulated n
    data: |
      0.248 2.077556
      2.3 1.806119
  - type: tabulated k
    data: |
      0.2642 0.021
      0.2779 0.0036
      0.2918 0.000709
      0.3058 0.00016
      0.3213 3.63e-05
      0.3351 1.08e-05
      0.35 3.26e-06
      0.36 1.61e-06
      0.37 8.87e-07
      0.38 5.27e-07
      0.39 3.62e-07
      0.4 2.31e-07
      0.42 1.29e-07
      0.46 6.28e-08
      0.5 2.79e-08
      0.55 8.76e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 1.15e-07
      2 4.03e-07
      2.2 1.12e-06
      2.4 4.75e-06
---
NAMES: S-LAH92
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.256 2.325
    coefficients: 0 2.10440311 0.0108531811 0.358346161 0.044340592 1.63010064 123.2498
  - type: tabulated n
    data: |
      0.256 2.15156
      2.325 1.842599
  - type: tabulated k
    data: |
      0.2638 0.021
      0.2789 0.00358
      0.2945 0.000701
      0.3105 0.000158
      0.3282 3.56e-05
      0.35 7.03e-06
      0.37 1.93e-06
      0.38 1.12e-06
      0.4 4.43e-07
      0.42 2.21e-07
      0.44 1.36e-07
      0.48 6.16e-08
      0.55 1.32e-08
      0.6 9.56e-09
      0.65 5.18e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 1.15e-07
      2 3.7e-07
      2.2 9.72e-07
      2.4 3.79e-06
---
NAMES: S-LAH93
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.265 2.325
    coefficients: 0 2.17884378 0.0115760879 0.325508683 0.0495982503 1.70608646 128.91358
  - type: tabulated n
    data: |
      0.265 2.171678
      2.325 1.854015
  - type: tabulated k
    data: |
      0.271 0.0216
      0.2829 0.00507
      0.2958 0.00119
      0.31 0.000282
      0.324 7.7e-05
      0.341 1.82e-05
      0.358 5.01e-06
      0.37 2.16e-06
      0.38 1.3e-06
      0.4 6.32e-07
      0.42 3.48e-07
      0.5 6.42e-08
      0.55 1.75e-08
      0.65 5.18e-09
      1 7.96e-09
      1.4 1.11e-08
      1.6 2.55e-08
      1.8 1.01e-07
      2 3.38e-07
      2.2 8.61e-07
      2.4 3.33e-06
---
NAMES: S-LAH95
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.277 2.32542
    coefficients: 0 2.15636617 0.012288051 0.329558178 0.0555507835 1.72178935 124.43934
  - type: tabulated n
    data: |
      0.277 2.181855
      2.32542 1.848252
  - type: tabulated k
    data: |
      0.2875 0.0229
      0.2998 0.00452
      0.3132 0.000896
      0.3265 0.000203
      0.3411 4.63e-05
      0.3554 1.21e-05
      0.37 3.45e-06
      0.38 1.75e-06
      0.39 1.06e-06
      0.4 7.1e-07
      0.42 3.89e-07
      0.44 2.39e-07
      0.46 1.65e-07
      0.5 8.04e-08
      0.55 3.52e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1 1.59e-08
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 6.38e-08
      2.2 1.21e-06
      2.4 4.02e-06
---
NAMES: S-LAH96
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.23 2.32542
    coefficients: 0 1.85078519 0.00940657541 0.189204854 0.0380345187 1.19763137 101.426835
  - type: tabulated n
    data: |
      0.23 1.980843
      2.32542 1.72543
  - type: tabulated k
    data: |
      0.27 0.0215
      0.2828 0.00399
      0.2969 0.000744
      0.3113 0.000158
      0.3271 3.37e-05
      0.34 1.06e-05
      0.36 2.1e-06
      0.37 1.01e-06
      0.39 3.1e-07
      0.4 1.94e-07
      0.42 9.49e-08
      0.48 3.07e-08
      0.5 2.39e-08
      0.55 1.75e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.9 2.87e-08
      1 3.19e-08
      1.2 2.87e-08
      1.4 5.58e-08
      1.6 6.38e-08
      1.8 1.58e-07
      2.2 1.27e-06
      2.4 5.24e-06
---
NAMES: S-LAH97
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.207 2.32542
    coefficients: 0 1.0273018 0.0183406129 0.989293564 0.00371264195 1.25781057 87.85105
  - type: tabulated n
    data: |
      0.207 1.969417
      2.32542 1.714138
  - type: tabulated k
    data: |
      0.1859 0.0148
      0.1959 0.00397
      0.2058 0.00124
      0.2167 0.000386
      0.2273 0.00014
      0.239 5.06e-05
      0.2519 1.84e-05
      0.2663 6.72e-06
      0.28 2.84e-06
      0.29 1.95e-06
      0.32 7.67e-07
      0.34 3.46e-07
      0.38 6.11e-08
      0.4 3.2e-08
      0.44 1.76e-08
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 3.98e-09
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 5.58e-08
      1.6 7.66e-08
      2 7.16e-07
      2.2 2.44e-06
      2.4 9.44e-06
---
NAMES: S-LAL10
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 310 to 2400 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.209 2.4
    coefficients: 0 1.52812575 0.00776817644 0.367965267 0.0272026548 1.11751784 88.86974
  - type: tabulated n
    data: |
      0.209 1.957939
      2.4 1.680015
  - type: tabulated k
    data: |
      0.2157 0.0172
      0.2238 0.0067
      0.2312 0.003
      0.2476 0.000602
      0.2648 0.000139
      0.2828 3.67e-05
      0.2968 1.45e-05
      0.31 6.56e-06
      0.32 3.86e-06
      0.35 9.15e-07
      0.36 5.34e-07
      0.37 3.43e-07
      0.38 1.97e-07
      0.4 9.04e-08
      0.42 5.73e-08
      0.46 3.31e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.04e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.44e-07
      2 4.68e-07
      2.2 1.42e-06
      2.4 6.54e-06
---
NAMES: S-LAL11
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 280 to 2400 nm. k beyond 700 nm is that of S-LAL54Q. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.207 2.4
    coefficients: 2.7037498 -0.011741892 2 0.0158996 -2 0.00061265364 -4 -4.6676845e-05 -6 2.6544952e-06 -8
  - type: tabulated n
    data: |
      0.207 1.897927
      2.4 1.624468
  - type: tabulated k
    data: |
      0.1953 0.0155
      0.2036 0.00572
      0.2116 0.00239
      0.2201 0.000998
      0.2294 0.000418
      0.2473 9.45e-05
      0.2573 4.5e-05
      0.2682 2.15e-05
      0.28 1.03e-05
      0.33 1.13e-06
      0.34 7.07e-07
      0.36 2.39e-07
      0.38 9.52e-08
      0.4 5.13e-08
      0.42 3.7e-08
      0.44 3.52e-08
      0.46 2.94e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.91e-08
      0.9 3.59e-08
      1 5.59e-08
      1.2 5.75e-08
      1.4 2.71e-07
      1.6 1.8e-07
      1.8 3.92e-07
      2 9.51e-07
      2.2 3.69e-06
      2.4 1.04e-05
---
NAMES: S-LAL12
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 280 to 2400 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 0.992053895 0.0167095063 0.771377731 0.00236750156 1.18296264 105.90108
  - type: tabulated n
    data: |
      0.2 1.877032
      2.4 1.642739
  - type: tabulated k
    data: |
      0.1916 0.0152
      0.2001 0.00526
      0.2083 0.00207
      0.2171 0.000819
      0.2268 0.000324
      0.2373 0.000129
      0.2471 5.84e-05
      0.2578 2.65e-05
      0.2695 1.21e-05
      0.28 6.27e-06
      0.3 2.96e-06
      0.33 8.26e-07
      0.35 3.25e-07
      0.36 1.83e-07
      0.38 7.35e-08
      0.39 5.01e-08
      0.4 3.84e-08
      0.42 2.68e-08
      0.44 2.11e-08
      0.46 1.83e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 1.01e-07
      1.6 1.15e-07
      1.8 2.75e-07
      2 6e-07
      2.2 1.83e-06
      2.4 6.01e-06
---
NAMES: S-LAL13
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 290 to 2400 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 0.980071267 0.00389123698 0.832904776 0.0189164592 1.28111995 98.9052676
  - type: tabulated n
    data: |
      0.2 1.914515
      2.4 1.654436
  - type: tabulated k
    data: |
      0.2001 0.0159
      0.2089 0.00586
      0.2172 0.00245
      0.2263 0.00103
      0.2346 0.000487
      0.2533 0.00011
      0.2639 5.26e-05
      0.2753 2.51e-05
      0.29 1.06e-05
      0.31 6.23e-06
      0.33 2.83e-06
      0.35 1.07e-06
      0.37 3.76e-07
      0.38 2.13e-07
      0.39 1.33e-07
      0.4 9.04e-08
      0.42 4.71e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 2.39e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.9 2.87e-08
      1 3.99e-08
      1.2 4.79e-08
      1.4 1.12e-07
      1.6 1.28e-07
      1.8 2.75e-07
      2 6.83e-07
      2.2 2.24e-06
      2.4 7.94e-06
---
NAMES: S-LAL14
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 280 to 2400 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.2372097 0.015355132 0.589722623 -0.00030789625 1.3192188 93.7202947
  - type: tabulated n
    data: |
      0.2 1.895446
      2.4 1.656448
  - type: tabulated k
    data: |
      0.1932 0.0154
      0.2028 0.0048
      0.2122 0.00171
      0.2224 0.000608
      0.2323 0.000247
      0.243 0.000101
      0.2548 4.1e-05
      0.2678 1.68e-05
      0.28 7.81e-06
      0.29 6.14e-06
      0.3 4.53e-06
      0.32 2.27e-06
      0.33 1.52e-06
      0.36 3.66e-07
      0.38 1.27e-07
      0.39 8.18e-08
      0.4 5.78e-08
      0.42 3.36e-08
      0.46 1.83e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 1.01e-07
      1.6 1.02e-07
      1.8 2.6e-07
      2 7.49e-07
      2.2 2.64e-06
      2.4 1.01e-05
---
NAMES: S-LAL18
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 280 to 2400 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.50276318 0.0145462356 0.430224497 -0.00332784153 1.3472606 93.3508342
  - type: tabulated n
    data: |
      0.2 1.938598
      2.4 1.687586
  - type: tabulated k
    data: |
      0.2025 0.0161
      0.2114 0.00493
      0.2211 0.00151
      0.2318 0.000465
      0.2423 0.000163
      0.2537 5.75e-05
      0.2645 2.31e-05
      0.2764 9.3e-06
      0.29 3.6e-06
      0.3 2.87e-06
      0.31 2.81e-06
      0.32 1.52e-06
      0.34 6.72e-07
      0.38 1.01e-07
      0.39 6.9e-08
      0.42 3.02e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 5.18e-09
      0.7 5.57e-09
      0.8 1.27e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 3.83e-08
      1.4 1.01e-07
      1.6 1.15e-07
      1.8 2.6e-07
      2 7.16e-07
      2.2 2.44e-06
      2.4 9.76e-06
---
NAMES: S-LAL19
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.203 2.32542
    coefficients: 0 0.973997577 0.00379332678 0.958186322 0.0177574581 1.20163359 83.79896
  - type: tabulated n
    data: |
      0.203 1.938008
      2.32542 1.689122
  - type: tabulated k
    data: |
      0.1857 0.0148
      0.1957 0.00395
      0.2056 0.00122
      0.2166 0.000381
      0.2272 0.000137
      0.2389 4.97e-05
      0.2518 1.8e-05
      0.2662 6.55e-06
      0.28 2.76e-06
      0.33 5.21e-07
      0.37 8.97e-08
      0.38 6.11e-08
      0.4 3.2e-08
      0.44 1.76e-08
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 3.98e-09
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 7.83e-08
      1.6 8.94e-08
      2 8e-07
      2.4 1.04e-05
---
NAMES: S-LAL20
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.209 2.32542
    coefficients: 0 1.06788467 0.00518896058 0.75873535 0.0204004357 1.02804682 120.82632
  - type: tabulated n
    data: |
      0.209 1.906587
      2.32542 1.668039
  - type: tabulated k
    data: |
      0.2207 0.0176
      0.2355 0.00303
      0.2511 0.000594
      0.2674 0.000133
      0.2861 2.97e-05
      0.3 1.1e-05
      0.31 5.94e-06
      0.33 1.87e-06
      0.36 3.66e-07
      0.37 2.01e-07
      0.38 1.23e-07
      0.39 8.18e-08
      0.4 5.78e-08
      0.42 4.37e-08
      0.44 4.58e-08
      0.46 4.05e-08
      0.5 2.39e-08
      0.55 1.75e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 2.39e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 6.38e-08
      1.8 2.16e-07
      2.2 1.18e-06
      2.4 3.33e-06
---
NAMES: S-LAL52
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 280 to 2400 nm. k beyond 700 nm is that of S-LAL12. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.209 2.4
    coefficients: 2.7418702 -0.012719153 2 0.016306977 -2 0.00061414226 -4 -4.8242632e-05 -6 2.8875864e-06 -8
  - type: tabulated n
    data: |
      0.209 1.910717
      2.4 1.634459
  - type: tabulated k
    data: |
      0.194 0.0154
      0.2025 0.00556
      0.2117 0.00201
      0.2204 0.000823
      0.2299 0.000339
      0.2403 0.00014
      0.25 6.53e-05
      0.2604 3.07e-05
      0.2718 1.44e-05
      0.28 8.72e-06
      0.29 5.31e-06
      0.31 2.66e-06
      0.33 1.21e-06
      0.35 4.86e-07
      0.36 2.8e-07
      0.38 1.11e-07
      0.4 6.11e-08
      0.42 4.71e-08
      0.44 3.87e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 1.01e-07
      1.6 1.15e-07
      1.8 2.75e-07
      2 6e-07
      2.2 1.83e-06
      2.4 6.01e-06
---
NAMES: S-LAL54
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 330 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.202 2.4
    coefficients: 0 1.41910189 0.00726647428 0.258416881 0.0263842499 1.07385537 102.555463
  - type: tabulated n
    data: |
      0.202 1.859408
      2.4 1.61759
  - type: tabulated k
    data: |
      0.2599 0.0207
      0.2737 0.0029
      0.2879 0.000469
      0.3036 7.61e-05
      0.3198 1.42e-05
      0.33 5.36e-06
      0.35 9.54e-07
      0.36 4.66e-07
      0.37 2.49e-07
      0.38 1.46e-07
      0.4 6.43e-08
      0.42 4.04e-08
      0.46 2.57e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 7.83e-08
      1.6 8.94e-08
      2 5.01e-07
      2.2 1.59e-06
      2.4 4.75e-06
---
NAMES: S-LAL54Q
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.32542
    coefficients: 0 0.920085087 0.0160829667 0.758646115 0.00292059306 1.07073096 85.12112
  - type: tabulated n
    data: |
      0.2 1.832128
      2.32542 1.615317
  - type: tabulated k
    data: |
      0.2106 0.0168
      0.2189 0.00671
      0.2266 0.00307
      0.2437 0.000642
      0.2618 0.000154
      0.2828 3.72e-05
      0.2958 1.72e-05
      0.31 7.94e-06
      0.32 5.62e-06
      0.34 2.41e-06
      0.35 1.52e-06
      0.38 3.19e-07
      0.4 1.23e-07
      0.42 5.39e-08
      0.46 1.83e-08
      0.48 1.15e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.04e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.9 3.59e-08
      1 5.59e-08
      1.2 5.75e-08
      1.4 2.71e-07
      1.6 1.8e-07
      1.8 3.92e-07
      2 9.51e-07
      2.2 3.69e-06
      2.4 1.04e-05
---
NAMES: S-LAL56
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 330 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.217 2.4
    coefficients: 0 1.54052 0.00826765101 0.217748704 0.0328533726 1.30456122 124.527479
  - type: tabulated n
    data: |
      0.217 1.894302
      2.4 1.6427
  - type: tabulated k
    data: |
      0.2687 0.0214
      0.283 0.0028
      0.2978 0.000418
      0.3131 7.1e-05
      0.33 1.21e-05
      0.35 1.88e-06
      0.36 8.63e-07
      0.38 2.26e-07
      0.39 1.33e-07
      0.4 8.06e-08
      0.42 4.71e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 1.59e-08
      1.2 2.87e-08
      1.4 7.83e-08
      1.6 8.94e-08
      2 4.36e-07
      2.4 4.02e-06
---
NAMES: S-LAL58
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 320 to 2400 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.204 2.4
    coefficients: 0 1.06368789 0.018519964 0.744939067 0.00116295862 1.59178942 156.636025
  - type: tabulated n
    data: |
      0.204 1.918999
      2.4 1.658746
  - type: tabulated k
    data: |
      0.2559 0.0204
      0.2696 0.00292
      0.2838 0.000477
      0.2996 7.83e-05
      0.316 1.47e-05
      0.33 3.98e-06
      0.34 1.72e-06
      0.35 8.01e-07
      0.37 1.98e-07
      0.38 1.17e-07
      0.4 4.49e-08
      0.42 3.02e-08
      0.44 2.81e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 1.59e-08
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.58e-07
      2 3.7e-07
      2.2 1.05e-06
      2.4 3.33e-06
---
NAMES: S-LAL59
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 280 to 2400 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.13962742 0.00493294862 0.805227838 0.020247996 1.29488061 93.4746507
  - type: tabulated n
    data: |
      0.2 1.982438
      2.4 1.69223
  - type: tabulated k
    data: |
      0.194 0.0154
      0.2036 0.00489
      0.2141 0.00156
      0.2258 0.000495
      0.2372 0.00018
      0.25 6.53e-05
      0.2641 2.38e-05
      0.28 8.72e-06
      0.29 5.09e-06
      0.3 3.84e-06
      0.33 1.26e-06
      0.36 3.34e-07
      0.38 1.27e-07
      0.4 5.78e-08
      0.42 3.36e-08
      0.46 1.83e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 6.7e-08
      1.6 7.66e-08
      1.8 2.02e-07
      2.2 1.75e-06
      2.4 8.23e-06
---
NAMES: S-LAL60
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-LAL19. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.203 2.4
    coefficients: 2.9223334 -0.015268924 2 0.020070735 -2 0.00049690538 -4 -1.5326299e-05 -6 1.0772354e-06 -8
  - type: tabulated n
    data: |
      0.203 1.963644
      2.4 1.684602
  - type: tabulated k
    data: |
      0.2063 0.0164
      0.2148 0.00658
      0.2241 0.00265
      0.2327 0.00121
      0.242 0.000557
      0.252 0.000256
      0.263 0.000118
      0.2749 5.44e-05
      0.2857 2.86e-05
      0.31 7.94e-06
      0.34 2.41e-06
      0.37 5.49e-07
      0.39 2.19e-07
      0.4 1.47e-07
      0.42 8.12e-08
      0.44 6e-08
      0.46 4.79e-08
      0.48 3.45e-08
      0.5 2.79e-08
      0.55 2.19e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 7.83e-08
      1.6 8.94e-08
      2 8e-07
      2.4 1.04e-05
---
NAMES: S-LAL61
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 290 to 2400 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.11073292 0.00464181248 0.859347773 0.0192989261 1.26707433 87.3917698
  - type: tabulated n
    data: |
      0.2 1.979004
      2.4 1.69837
  - type: tabulated k
    data: |
      0.1988 0.0158
      0.2076 0.0057
      0.2161 0.00234
      0.2252 0.000961
      0.2351 0.000396
      0.2444 0.000185
      0.2544 8.68e-05
      0.2652 4.07e-05
      0.2771 1.92e-05
      0.29 9.03e-06
      0.32 3.33e-06
      0.33 2.22e-06
      0.35 9.15e-07
      0.38 2.03e-07
      0.39 1.33e-07
      0.4 9.37e-08
      0.42 6.07e-08
      0.44 4.23e-08
      0.46 3.31e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 7.66e-08
      1.8 2.16e-07
      2 6.66e-07
      2.2 2.24e-06
      2.4 9.13e-06
---
NAMES: S-LAL7
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 280 to 2400 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 0.916121247 0.00395889743 0.765948319 0.0167547425 1.27745023 110.762706
  - type: tabulated n
    data: |
      0.2 1.826012
      2.4 1.617052
  - type: tabulated k
    data: |
      0.1904 0.0152
      0.1991 0.00512
      0.2073 0.00198
      0.2162 0.00077
      0.226 0.000299
      0.235 0.000133
      0.2449 5.96e-05
      0.2556 2.67e-05
      0.2672 1.19e-05
      0.28 5.37e-06
      0.32 9.45e-07
      0.36 1.26e-07
      0.39 3.12e-08
      0.4 2.56e-08
      0.42 2.01e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 1.59e-08
      1.2 2.87e-08
      1.4 1.01e-07
      1.6 8.94e-08
      1.8 2.31e-07
      2 5.18e-07
      2.2 1.79e-06
      2.4 5.75e-06
---
NAMES: S-LAL8
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 290 to 2400 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.30663291 0.00611862448 0.571377253 0.021272147 1.24303605 90.6285686
  - type: tabulated n
    data: |
      0.2 1.939698
      2.4 1.672469
  - type: tabulated k
    data: |
      0.1979 0.0158
      0.2068 0.0056
      0.2153 0.00227
      0.2245 0.00092
      0.233 0.000425
      0.2422 0.000197
      0.2522 9.12e-05
      0.263 4.24e-05
      0.2748 1.97e-05
      0.29 8.09e-06
      0.3 6.35e-06
      0.31 4.68e-06
      0.32 3.24e-06
      0.34 1.38e-06
      0.38 1.74e-07
      0.39 1.11e-07
      0.4 7.41e-08
      0.42 4.04e-08
      0.44 3.17e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1.2 2.87e-08
      1.4 1.01e-07
      1.6 1.15e-07
      1.8 2.75e-07
      2 7.33e-07
      2.2 2.44e-06
      2.4 9.13e-06
---
NAMES: S-LAL9
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 290 to 2400 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.16195687 0.0159659509 0.644860099 0.000505502467 1.25062221 93.8284169
  - type: tabulated n
    data: |
      0.2 1.893788
      2.4 1.651759
  - type: tabulated k
    data: |
      0.2001 0.0159
      0.2089 0.00586
      0.2172 0.00245
      0.2263 0.00103
      0.2346 0.000487
      0.2533 0.00011
      0.2639 5.26e-05
      0.2753 2.51e-05
      0.29 1.06e-05
      0.32 3.86e-06
      0.34 1.62e-06
      0.35 9.93e-07
      0.38 2e-07
      0.39 1.27e-07
      0.4 8.71e-08
      0.42 5.05e-08
      0.44 4.23e-08
      0.46 2.94e-08
      0.48 2.3e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 8.95e-08
      1.6 1.02e-07
      1.8 2.31e-07
      2 6e-07
      2.2 2.04e-06
      2.4 7.94e-06
---
NAMES: S-LAM2
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.236 2.4
    coefficients: 0 1.7713 0.00976652444 0.19581423 0.0412718628 1.19487834 110.458122
  - type: tabulated n
    data: |
      0.236 1.975715
      2.4 1.704641
  - type: tabulated k
    data: |
      0.2741 0.0218
      0.2883 0.00297
      0.303 0.000463
      0.318 8.26e-05
      0.3345 1.48e-05
      0.35 3.45e-06
      0.36 1.51e-06
      0.37 7.32e-07
      0.39 2.42e-07
      0.4 1.63e-07
      0.42 9.15e-08
      0.44 6e-08
      0.46 4.79e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 2.15e-08
      1 2.39e-08
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.73e-07
      2.2 1.31e-06
      2.4 4.5e-06
---
NAMES: S-LAM3
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.225 2.4
    coefficients: 0 1.64258713 0.0086824602 0.23963461 0.0351226242 1.22483026 116.604369
  - type: tabulated n
    data: |
      0.225 1.940269
      2.4 1.680037
  - type: tabulated k
    data: |
      0.2715 0.0216
      0.2851 0.00311
      0.3002 0.000449
      0.3157 7.45e-05
      0.3315 1.42e-05
      0.35 2.48e-06
      0.36 1.06e-06
      0.37 5.49e-07
      0.38 2.65e-07
      0.39 1.56e-07
      0.4 1.04e-07
      0.42 6.07e-08
      0.44 4.58e-08
      0.46 3.68e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 6.37e-09
      0.9 2.15e-08
      1 2.39e-08
      1.2 3.83e-08
      1.4 6.7e-08
      1.6 1.02e-07
      1.8 2.46e-07
      2 5.51e-07
      2.2 1.46e-06
      2.4 4.99e-06
---
NAMES: S-LAM51
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.226 2.4
    coefficients: 0 1.638472 0.00904853452 0.188330533 0.0372740173 1.47502357 137.77005
  - type: tabulated n
    data: |
      0.226 1.92032
      2.4 1.663204
  - type: tabulated k
    data: |
      0.2676 0.0213
      0.2808 0.00341
      0.2941 0.000629
      0.3076 0.000134
      0.3223 2.86e-05
      0.3354 8.1e-06
      0.35 2.22e-06
      0.36 1.02e-06
      0.38 2.72e-07
      0.39 1.66e-07
      0.4 1.1e-07
      0.42 6.75e-08
      0.48 3.07e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 5.58e-08
      1.6 6.38e-08
      1.8 1.58e-07
      2 3.22e-07
      2.2 8.8e-07
      2.4 3.1e-06
---
NAMES: S-LAM52
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 350 to 2400 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.245 2.4
    coefficients: 0 1.73442942 0.0100690928 0.15155391 0.0470634701 1.46225433 140.084396
  - type: tabulated n
    data: |
      0.245 1.94557
      2.4 1.681537
  - type: tabulated k
    data: |
      0.2777 0.0221
      0.292 0.00318
      0.3079 0.00046
      0.3243 7.65e-05
      0.341 1.46e-05
      0.36 2.7e-06
      0.37 1.27e-06
      0.38 6.75e-07
      0.4 2.31e-07
      0.42 1.19e-07
      0.44 8.15e-08
      0.46 5.9e-08
      0.48 4.61e-08
      0.5 3.2e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 2.39e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.44e-07
      2 3.38e-07
      2.2 9.53e-07
      2.4 3.1e-06
---
NAMES: S-LAM54
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.23 2.4
    coefficients: 0 1.84213306 0.0094399322 0.175468631 0.0395281122 1.25750878 86.5463013
  - type: tabulated n
    data: |
      0.23 1.983849
      2.4 1.712361
  - type: tabulated k
    data: |
      0.2761 0.022
      0.288 0.00384
      0.301 0.000671
      0.3141 0.000134
      0.3272 3.09e-05
      0.34 8.11e-06
      0.36 1.23e-06
      0.38 2.89e-07
      0.39 1.76e-07
      0.4 1.2e-07
      0.42 7.09e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 1.04e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 1.01e-07
      1.6 1.15e-07
      1.8 2.75e-07
      2 7.49e-07
      2.2 2.44e-06
      2.4 9.13e-06
---
NAMES: S-LAM55
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 350 to 2400 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.255 2.4
    coefficients: 0 1.85412979 0.0108438152 0.165450323 0.051405098 1.27255422 109.986837
  - type: tabulated n
    data: |
      0.255 2.003588
      2.4 1.71879
  - type: tabulated k
    data: |
      0.2873 0.0229
      0.2981 0.0045
      0.3099 0.000886
      0.3225 0.000175
      0.3351 3.96e-05
      0.3474 1.03e-05
      0.36 2.85e-06
      0.37 1.18e-06
      0.38 6e-07
      0.4 2.24e-07
      0.42 1.26e-07
      0.48 4.22e-08
      0.5 2.79e-08
      0.55 1.32e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 7.66e-08
      1.8 2.02e-07
      2 4.85e-07
      2.2 1.4e-06
      2.4 4.75e-06
---
NAMES: S-LAM58
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 350 to 2400 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.248 2.4
    coefficients: 0 1.70984856 0.0100852127 0.173342897 0.0470890831 1.64833565 157.46852
  - type: tabulated n
    data: |
      0.248 1.945295
      2.4 1.680784
  - type: tabulated k
    data: |
      0.2804 0.0223
      0.2943 0.00347
      0.3096 0.000542
      0.3254 9.69e-05
      0.3428 1.74e-05
      0.36 3.75e-06
      0.37 1.76e-06
      0.38 9.11e-07
      0.39 5.04e-07
      0.4 2.97e-07
      0.42 1.36e-07
      0.44 8.51e-08
      0.48 4.61e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1 1.59e-08
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 3.83e-08
      1.8 1.15e-07
      2 2.57e-07
      2.2 7.88e-07
      2.4 2.23e-06
---
NAMES: S-LAM59
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.225 2.4
    coefficients: 0 1.63056133 0.00899690705 0.186994897 0.0368011993 1.30014289 122.239544
  - type: tabulated n
    data: |
      0.225 1.915003
      2.4 1.660427
  - type: tabulated k
    data: |
      0.271 0.0216
      0.2837 0.00344
      0.2976 0.000551
      0.3117 0.000102
      0.3259 2.17e-05
      0.34 5.32e-06
      0.35 2.1e-06
      0.36 9.02e-07
      0.37 4.44e-07
      0.38 2.42e-07
      0.39 1.46e-07
      0.4 1e-07
      0.42 6.07e-08
      0.46 4.05e-08
      0.48 3.07e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 5.1e-08
      1.8 1.29e-07
      2 2.89e-07
      2.2 8.61e-07
      2.4 3.1e-06
---
NAMES: S-LAM60
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 330 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.216 2.4
    coefficients: 0 1.60673056 0.0077504614 0.36641564 0.0289967611 1.31761804 93.0720709
  - type: tabulated n
    data: |
      0.216 1.973379
      2.4 1.700071
  - type: tabulated k
    data: |
      0.2694 0.0214
      0.2826 0.00298
      0.2972 0.000414
      0.3122 6.58e-05
      0.3287 1.05e-05
      0.34 3.35e-06
      0.35 1.42e-06
      0.36 6.75e-07
      0.37 3.43e-07
      0.38 1.97e-07
      0.39 1.23e-07
      0.4 8.39e-08
      0.42 5.05e-08
      0.44 3.52e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.04e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 1.01e-07
      1.6 1.15e-07
      2 7.66e-07
      2.2 2.44e-06
      2.4 9.13e-06
---
NAMES: S-LAM61
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.236 2.4
    coefficients: 0 1.7388333 0.00980244105 0.15093743 0.0433179685 1.12118445 101.214625
  - type: tabulated n
    data: |
      0.236 1.946476
      2.4 1.681137
  - type: tabulated k
    data: |
      0.2747 0.0219
      0.2869 0.00396
      0.3001 0.000717
      0.3135 0.000148
      0.3281 3.08e-05
      0.3386 1.08e-05
      0.35 3.75e-06
      0.36 1.66e-06
      0.38 4.56e-07
      0.39 2.79e-07
      0.4 1.87e-07
      0.42 1.05e-07
      0.44 7.43e-08
      0.48 4.22e-08
      0.5 2.79e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 7.17e-09
      1 1.59e-08
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 3.83e-08
      1.8 1.29e-07
      2 3.54e-07
      2.2 1.05e-06
      2.4 4.26e-06
---
NAMES: S-LAM66
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 350 to 2400 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.267 2.4
    coefficients: 0 1.92094221 0.0115075241 0.219901208 0.0547993543 1.72705231 120.133674
  - type: tabulated n
    data: |
      0.267 2.059217
      2.4 1.749235
  - type: tabulated k
    data: |
      0.2873 0.0229
      0.2991 0.00412
      0.3109 0.00085
      0.3237 0.000175
      0.3375 3.63e-05
      0.3487 1.11e-05
      0.36 3.65e-06
      0.37 1.66e-06
      0.38 9.52e-07
      0.39 6.16e-07
      0.42 2.35e-07
      0.46 1.19e-07
      0.48 8.89e-08
      0.5 6.01e-08
      0.55 2.63e-08
      0.65 3.11e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1 1.59e-08
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 1.15e-07
      2 3.87e-07
      2.2 1.14e-06
      2.4 4.99e-06
---
NAMES: S-LAM7
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 360 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.263 2.4
    coefficients: 0 1.71014712 0.010516108 0.256943292 0.0502809636 1.63986271 146.181217
  - type: tabulated n
    data: |
      0.263 1.989203
      2.4 1.704469
  - type: tabulated k
    data: |
      0.285 0.0227
      0.2933 0.00759
      0.3021 0.00254
      0.32 0.000328
      0.3388 4.86e-05
      0.3584 8.29e-06
      0.37 3.18e-06
      0.38 1.6e-06
      0.39 8.93e-07
      0.42 2.25e-07
      0.44 1.25e-07
      0.55 1.75e-08
      0.6 1.43e-08
      0.65 1.04e-08
      0.7 1.12e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 4.47e-08
      1.6 5.1e-08
      1.8 1.44e-07
      2 2.89e-07
      2.2 8.98e-07
      2.4 2.44e-06
---
NAMES: S-LAM73
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.26 2.32542
    coefficients: 0 1.86353123 0.0107620673 0.255215617 0.0487248679 1.23399133 117.12511
  - type: tabulated n
    data: |
      0.26 2.032169
      2.32542 1.750729
  - type: tabulated k
    data: |
      0.2762 0.022
      0.2896 0.00371
      0.3033 0.000721
      0.317 0.000161
      0.3319 3.6e-05
      0.35 7.03e-06
      0.37 1.41e-06
      0.38 7.51e-07
      0.39 4.32e-07
      0.4 2.79e-07
      0.42 1.57e-07
      0.44 1.14e-07
      0.48 6.55e-08
      0.5 4.4e-08
      0.55 2.19e-08
      0.6 2.87e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 6.38e-08
      1.8 2.31e-07
      2 5.84e-07
      2.2 1.36e-06
      2.4 4.26e-06
---
NAMES: S-NBH5
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 330 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.246 2.4
    coefficients: 0 1.47544521 0.0095583674 0.193060095 0.0460430483 1.5093901 126.422746
  - type: tabulated n
    data: |
      0.246 1.886458
      2.4 1.612594
  - type: tabulated k
    data: |
      0.2659 0.0212
      0.2797 0.00259
      0.294 0.000366
      0.3086 5.96e-05
      0.3247 9.72e-06
      0.34 2.04e-06
      0.35 9.54e-07
      0.37 3.04e-07
      0.39 1.36e-07
      0.4 1e-07
      0.42 6.75e-08
      0.48 3.45e-08
      0.5 2.39e-08
      0.55 1.32e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 1.01e-07
      1.6 7.66e-08
      1.8 1.58e-07
      2 3.87e-07
      2.2 1.48e-06
      2.4 4.26e-06
---
NAMES: S-NBH51
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 330 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.256 2.4
    coefficients: 0 1.71203689 0.0107724134 0.255989588 0.0488593504 1.81456998 136.359013
  - type: tabulated n
    data: |
      0.256 2.013436
      2.4 1.700998
  - type: tabulated k
    data: |
      0.2655 0.0211
      0.2784 0.00344
      0.2926 0.000562
      0.3072 0.000105
      0.322 2.23e-05
      0.34 4.1e-06
      0.35 1.99e-06
      0.36 1.1e-06
      0.37 6.57e-07
      0.39 2.66e-07
      0.4 1.87e-07
      0.42 1.12e-07
      0.46 6.65e-08
      0.5 3.6e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 1.04e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 7.66e-08
      2 3.22e-07
      2.2 9.9e-07
      2.4 2.66e-06
---
NAMES: S-NBH52
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 320 to 2400 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.245 2.4
    coefficients: 0 1.50305799 0.00999021738 0.221715926 0.0450327698 1.84496391 163.722302
  - type: tabulated n
    data: |
      0.245 1.920985
      2.4 1.63152
  - type: tabulated k
    data: |
      0.265 0.0211
      0.2722 0.00635
      0.2797 0.00191
      0.2876 0.000577
      0.2961 0.000174
      0.3123 2.08e-05
      0.33 2.61e-06
      0.34 1e-06
      0.35 4.53e-07
      0.36 2.3e-07
      0.38 7.35e-08
      0.39 4.69e-08
      0.4 3.2e-08
      0.42 2.35e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 4.47e-08
      1.6 6.38e-08
      1.8 2.46e-07
      2 4.68e-07
      2.2 1.23e-06
      2.4 1.76e-06
---
NAMES: S-NBH52V
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.252 2.32542
    coefficients: 0 1.51336868 0.00987077827 0.212341478 0.0462843662 1.54149143 126.97851
  - type: tabulated n
    data: |
      0.252 1.890559
      2.32542 1.631485
  - type: tabulated k
    data: |
      0.2603 0.0207
      0.2742 0.00246
      0.2886 0.000336
      0.3035 5.24e-05
      0.32 8.2e-06
      0.34 1.17e-06
      0.35 4.86e-07
      0.36 2.42e-07
      0.37 1.32e-07
      0.38 7.97e-08
      0.39 5.32e-08
      0.4 3.84e-08
      0.42 2.68e-08
      0.44 2.46e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 8.95e-08
      1.6 8.94e-08
      2 4.36e-07
      2.2 1.42e-06
      2.4 3.79e-06
---
NAMES: S-NBH53
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 330 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.263 2.4
    coefficients: 0 1.6582834 0.0113872516 0.263275666 0.0522108137 2.10142759 165.523649
  - type: tabulated n
    data: |
      0.263 2.014462
      2.4 1.688635
  - type: tabulated k
    data: |
      0.2702 0.0215
      0.2842 0.00261
      0.2986 0.000364
      0.3135 5.78e-05
      0.33 9.21e-06
      0.34 4.79e-06
      0.35 1.82e-06
      0.36 8.63e-07
      0.38 2.69e-07
      0.39 1.69e-07
      0.4 1.13e-07
      0.42 6.41e-08
      0.44 4.94e-08
      0.46 4.42e-08
      0.5 2.79e-08
      0.55 1.32e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 4.47e-08
      1.6 5.1e-08
      1.8 1.44e-07
      2 2.41e-07
      2.2 8.61e-07
      2.4 1e-06
---
NAMES: S-NBH53V
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.269 2.32542
    coefficients: 0 1.65444141 0.0112485533 0.267453927 0.052027274 2.14530347 167.3661
  - type: tabulated n
    data: |
      0.269 1.977325
      2.32542 1.690063
  - type: tabulated k
    data: |
      0.2681 0.0213
      0.276 0.00653
      0.2844 0.002
      0.2933 0.000612
      0.3017 0.000214
      0.3106 7.5e-05
      0.32 2.63e-05
      0.33 9.21e-06
      0.34 3.44e-06
      0.35 1.38e-06
      0.36 6.75e-07
      0.37 3.76e-07
      0.38 2.29e-07
      0.4 1.04e-07
      0.42 6.07e-08
      0.44 4.23e-08
      0.48 2.68e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.6 9.56e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 5.58e-08
      1.6 6.38e-08
      1.8 1.44e-07
      2 2.57e-07
      2.2 8.8e-07
      2.4 1.43e-06
---
NAMES: S-NBH55
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 360 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.279 2.4
    coefficients: 0 1.83145156 0.0122443139 0.287818024 0.057387731 2.152083 186.099124
  - type: tabulated n
    data: |
      0.279 2.065863
      2.4 1.748522
  - type: tabulated k
    data: |
      0.3003 0.0239
      0.3144 0.00283
      0.329 0.000383
      0.3438 5.94e-05
      0.36 9.22e-06
      0.37 3.18e-06
      0.38 1.4e-06
      0.39 7.71e-07
      0.4 4.8e-07
      0.42 2.39e-07
      0.44 1.5e-07
      0.48 8.5e-08
      0.5 6.82e-08
      0.55 3.52e-08
      0.6 2.39e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.29e-07
      2 2.41e-07
      2.2 5.51e-07
      2.4 1.12e-06
---
NAMES: S-NBH56
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.272 2.4
    coefficients: 0 1.85191438 0.013273262 0.431102852 0.0585944644 3.45278284 239.357089
  - type: tabulated n
    data: |
      0.272 2.308295
      2.4 1.790695
  - type: tabulated k
    data: |
      0.2927 0.0233
      0.3013 0.00664
      0.3104 0.00189
      0.3201 0.000541
      0.3292 0.000178
      0.3389 5.84e-05
      0.3491 1.92e-05
      0.36 6.32e-06
      0.37 2.42e-06
      0.38 1.12e-06
      0.39 6.54e-07
      0.4 4.43e-07
      0.42 2.32e-07
      0.44 1.5e-07
      0.48 8.5e-08
      0.5 6.82e-08
      0.55 3.07e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 6.37e-09
      1 7.96e-09
      1.4 1.11e-08
      1.6 3.83e-08
      1.8 1.01e-07
      2 1.44e-07
      2.2 4.07e-07
      2.4 6.61e-07
---
NAMES: S-NBH57
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.276 2.325
    coefficients: 0 1.92026488 0.0118468028 0.37153524 0.0532105472 2.55205704 204.5493
  - type: tabulated n
    data: |
      0.276 2.122575
      2.325 1.797342
  - type: tabulated k
    data: |
      0.2713 0.0216
      0.2831 0.00521
      0.296 0.00126
      0.3102 0.000305
      0.3241 8.54e-05
      0.3411 2.08e-05
      0.358 5.84e-06
      0.37 2.55e-06
      0.38 1.54e-06
      0.4 6.71e-07
      0.44 2.32e-07
      0.5 8.85e-08
      0.55 3.07e-08
      0.6 2.87e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 1.15e-07
      2.2 5.69e-07
      2.4 1.57e-06
---
NAMES: S-NBH8
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 330 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.256 2.4
    coefficients: 0 1.61344136 0.0106386752 0.257295888 0.0487071624 1.98364455 159.784404
  - type: tabulated n
    data: |
      0.256 1.981736
      2.4 1.673839
  - type: tabulated k
    data: |
      0.2618 0.0208
      0.2753 0.00332
      0.2892 0.000604
      0.3045 0.00011
      0.3201 2.3e-05
      0.34 3.86e-06
      0.35 1.99e-06
      0.37 6.94e-07
      0.39 3e-07
      0.4 2.11e-07
      0.42 1.29e-07
      0.48 6.16e-08
      0.55 1.75e-08
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 3.83e-08
      1.8 1.15e-07
      2 2.57e-07
      2.4 2.44e-06
---
NAMES: S-NBM51
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 320 to 2400 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.232 2.4
    coefficients: 0 1.37023101 0.00871920342 0.177665568 0.0405725552 1.30515471 112.703058
  - type: tabulated n
    data: |
      0.232 1.831971
      2.4 1.575099
  - type: tabulated k
    data: |
      0.266 0.0212
      0.2787 0.00235
      0.2919 0.000299
      0.3053 4.38e-05
      0.32 6.43e-06
      0.33 1.93e-06
      0.34 7.78e-07
      0.35 3.88e-07
      0.36 2.23e-07
      0.37 1.42e-07
      0.39 6.9e-08
      0.4 5.13e-08
      0.44 2.81e-08
      0.46 2.57e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 7.66e-08
      2 4.52e-07
      2.2 2.04e-06
      2.4 5.24e-06
---
NAMES: S-NPH1
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 380 to 2400 nm. Below 380 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.304 2.4
    coefficients: 0 1.75156623 0.0135004681 0.364006304 0.0668245147 2.47874141 170.756006
  - type: tabulated n
    data: |
      0.304 2.089108
      2.4 1.742822
  - type: tabulated k
    data: |
      0.3184 0.0253
      0.3283 0.00532
      0.3389 0.00112
      0.3491 0.000271
      0.3599 6.58e-05
      0.3751 1.05e-05
      0.39 1.97e-06
      0.4 8.32e-07
      0.42 2.9e-07
      0.44 1.72e-07
      0.46 1.23e-07
      0.48 9.67e-08
      0.55 3.52e-08
      0.6 2.87e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 2.87e-08
      1.4 6.7e-08
      1.6 1.02e-07
      1.8 2.31e-07
      2 4.36e-07
      2.2 1.2e-06
      2.4 2.44e-06
---
NAMES: S-NPH1W
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 380 to 2400 nm. Below 380 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.304 2.4
    coefficients: 0 1.75156623 0.0135004681 0.364006304 0.0668245147 2.47874141 170.756006
  - type: tabulated n
    data: |
      0.304 2.089108
      2.4 1.742822
  - type: tabulated k
    data: |
      0.317 0.0252
      0.3309 0.00269
      0.3462 0.000288
      0.3617 3.58e-05
      0.3787 4.47e-06
      0.39 1.24e-06
      0.4 4.43e-07
      0.42 1.5e-07
      0.44 9.94e-08
      0.48 6.55e-08
      0.5 5.61e-08
      0.55 3.07e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 4.47e-08
      1.6 7.66e-08
      1.8 2.02e-07
      2 4.36e-07
      2.2 1.23e-06
      2.4 2.44e-06
---
NAMES: S-NPH2
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 390 to 2400 nm. Below 390 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.322 2.4
    coefficients: 0 2.0386951 0.0170796224 0.437269641 0.0749254813 2.96711461 174.155354
  - type: tabulated n
    data: |
      0.322 2.239529
      2.4 1.84019
  - type: tabulated k
    data: |
      0.3265 0.026
      0.3386 0.00478
      0.3517 0.000882
      0.3647 0.000185
      0.3788 3.9e-05
      0.4 4.54e-06
      0.42 1.19e-06
      0.44 5.69e-07
      0.46 3.45e-07
      0.48 2.53e-07
      0.55 9.74e-08
      0.6 5.76e-08
      0.65 5.2e-08
      0.7 3.91e-08
      0.8 2.55e-08
      1 3.19e-08
      1.2 2.87e-08
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.15e-07
      2 1.92e-07
      2.2 4.07e-07
      2.4 7.6e-07
---
NAMES: S-NPH3
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 360 to 2400 nm. Below 400 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.319 2.4
    coefficients: 0 2.09834903 0.0179123869 0.489088388 0.0776653353 2.94009268 160.930428
  - type: tabulated n
    data: |
      0.319 2.368602
      2.4 1.868564
  - type: tabulated k
    data: |
      0.3289 0.0262
      0.3434 0.00367
      0.3592 0.000516
      0.3753 8.36e-05
      0.3928 1.36e-05
      0.4 6.75e-06
      0.42 1.1e-06
      0.44 4.48e-07
      0.46 2.58e-07
      0.5 1.21e-07
      0.55 4.4e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 5.57e-09
      0.8 6.37e-09
      0.9 1.43e-08
      1 1.59e-08
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 6.38e-08
      1.8 1.58e-07
      2 2.73e-07
      2.2 5.69e-07
      2.4 1e-06
---
NAMES: S-NPH4
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 280 to 2400 nm. Below 380 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.276 2.4
    coefficients: 0 1.93563931 0.0152585289 0.449596478 0.0696815778 2.71828573 170.327149
  - type: tabulated n
    data: |
      0.276 2.948352
      2.4 1.816794
  - type: tabulated k
    data: |
      0.3189 0.0254
      0.3325 0.00331
      0.3463 0.000495
      0.3601 8.5e-05
      0.3751 1.46e-05
      0.39 2.92e-06
      0.4 1.09e-06
      0.42 2.97e-07
      0.44 1.76e-07
      0.46 1.27e-07
      0.5 7.23e-08
      0.55 3.07e-08
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      1 7.96e-09
      1.4 1.11e-08
      1.6 6.38e-08
      1.8 2.31e-07
      2.2 9.35e-07
      2.4 1.7e-06
---
NAMES: S-NPH5
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.301 2.325
    coefficients: 0 1.89108996 0.0141164499 0.395220126 0.0662834445 2.20492127 148.6807
  - type: tabulated n
    data: |
      0.301 2.170545
      2.325 1.792478
  - type: tabulated k
    data: |
      0.3016 0.024
      0.3155 0.0029
      0.3297 0.000401
      0.3442 6.34e-05
      0.36 1e-05
      0.37 7.44e-06
      0.39 1.02e-06
      0.4 5.55e-07
      0.42 2.64e-07
      0.44 1.83e-07
      0.48 1.12e-07
      0.55 3.96e-08
      0.6 2.87e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1 1.59e-08
      1.2 9.55e-09
      1.4 4.47e-08
      1.6 8.94e-08
      1.8 2.31e-07
      2 4.52e-07
      2.2 1.01e-06
      2.4 1.7e-06
---
NAMES: S-NPH53
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 360 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.295 2.4
    coefficients: 0 1.85484904 0.0134621486 0.396194484 0.0631945361 2.43512461 170.864886
  - type: tabulated n
    data: |
      0.295 2.15404
      2.4 1.781805
  - type: tabulated k
    data: |
      0.2964 0.0236
      0.3103 0.00314
      0.3256 0.000419
      0.3414 6.4e-05
      0.3574 1.12e-05
      0.37 3.18e-06
      0.38 1.4e-06
      0.39 8.11e-07
      0.4 5.17e-07
      0.42 3.01e-07
      0.44 2.17e-07
      0.5 1.17e-07
      0.55 5.28e-08
      0.6 2.87e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 6.38e-08
      1.8 2.02e-07
      2 3.87e-07
      2.2 8.61e-07
      2.4 1.45e-06
---
NAMES: S-NSL2
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 1000 nm is that of S-FTL10. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 0.951239368 0.00513091895 0.313094652 0.0231960516 1.70928507 201.539573
  - type: tabulated n
    data: |
      0.2 1.684091
      2.4 1.488677
  - type: tabulated k
    data: |
      0.2687 0.0214
      0.2809 0.00278
      0.2934 0.000412
      0.3061 6.95e-05
      0.32 1.17e-05
      0.33 4.23e-06
      0.34 1.38e-06
      0.35 4.86e-07
      0.36 1.89e-07
      0.37 8.97e-08
      0.38 4.88e-08
      0.4 1.6e-08
      0.42 1.34e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 1.01e-07
      1.6 7.66e-08
      1.8 1.15e-07
      2 1.92e-07
      2.2 9.9e-07
      2.4 1.59e-06
---
NAMES: S-NSL3
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 320 to 2400 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 0.882514764 0.00464504582 0.389271907 0.0200551397 1.10693448 136.234339
  - type: tabulated n
    data: |
      0.2 1.666983
      2.4 1.491641
  - type: tabulated k
    data: |
      0.2619 0.0208
      0.2754 0.00215
      0.2895 0.000255
      0.304 3.51e-05
      0.32 4.83e-06
      0.33 1.67e-06
      0.35 2.2e-07
      0.36 9.32e-08
      0.37 4.75e-08
      0.38 3.04e-08
      0.39 1.56e-08
      0.4 9.56e-09
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 8.95e-08
      1.6 1.15e-07
      1.8 4.66e-07
      2 1.15e-06
      2.2 2.64e-06
      2.4 4.02e-06
---
NAMES: S-NSL36
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.215 2.4
    coefficients: 0 1.09666153 0.00667491123 0.168990073 0.033609545 1.20580827 141.668738
  - type: tabulated n
    data: |
      0.215 1.703103
      2.4 1.488896
  - type: tabulated k
    data: |
      0.2782 0.0221
      0.2926 0.00222
      0.3076 0.000257
      0.323 3.45e-05
      0.34 4.64e-06
      0.35 1.57e-06
      0.36 6.04e-07
      0.37 2.55e-07
      0.39 6.27e-08
      0.4 3.52e-08
      0.42 1.68e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 7.66e-08
      1.8 3.19e-07
      2.2 2.04e-06
      2.4 2.88e-06
---
NAMES: S-NSL5
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 320 to 2400 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.04574577 0.0058523228 0.239613026 0.0236858752 1.1590685 131.329061
  - type: tabulated n
    data: |
      0.2 1.676936
      2.4 1.494739
  - type: tabulated k
    data: |
      0.2624 0.0209
      0.2741 0.00324
      0.2869 0.000503
      0.2999 8.93e-05
      0.3142 1.59e-05
      0.32 8.2e-06
      0.34 1.08e-06
      0.35 4.2e-07
      0.36 1.74e-07
      0.37 8.36e-08
      0.38 4.88e-08
      0.39 2.49e-08
      0.4 1.6e-08
      0.42 1.34e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      1 1.59e-08
      1.2 2.87e-08
      1.4 1.34e-07
      1.6 1.02e-07
      1.8 4.07e-07
      2 1e-06
      2.2 2.64e-06
      2.4 4.02e-06
---
NAMES: S-PHM51
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-PHM52. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 2.4
    coefficients: 2.5759016 -0.010553544 2 0.013895937 -2 0.00026498331 -4 -1.9680543e-06 -6 1.0989977e-07 -8
  - type: tabulated n
    data: |
      0.2 1.760872
      2.4 1.586674
  - type: tabulated k
    data: |
      0.2204 0.0175
      0.2282 0.0068
      0.2366 0.00264
      0.2457 0.00102
      0.254 0.000456
      0.2725 9.08e-05
      0.2919 2.08e-05
      0.31 6.23e-06
      0.32 4.37e-06
      0.33 2.76e-06
      0.35 9.15e-07
      0.38 1.42e-07
      0.4 5.13e-08
      0.42 3.02e-08
      0.44 2.81e-08
      0.46 2.2e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 3.19e-08
      1.4 4.47e-08
      1.8 3.04e-07
      2.2 1.35e-06
      2.4 2.23e-06
---
NAMES: S-PHM52
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 330 to 2400 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.0996655 0.0132718559 0.478125422 -0.000601649685 1.13214074 130.595472
  - type: tabulated n
    data: |
      0.2 1.765332
      2.4 1.589982
  - type: tabulated k
    data: |
      0.2546 0.0203
      0.2681 0.00357
      0.2831 0.000631
      0.2985 0.000128
      0.3157 2.59e-05
      0.33 7.87e-06
      0.34 3.75e-06
      0.38 2.42e-07
      0.39 1.36e-07
      0.4 8.39e-08
      0.42 4.71e-08
      0.44 3.52e-08
      0.46 2.94e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.8 1.91e-08
      0.9 2.87e-08
      1.4 4.47e-08
      1.8 3.04e-07
      2.2 1.35e-06
      2.4 2.23e-06
---
NAMES: S-PHM53
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 310 to 2400 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.09775423 0.01233694 0.434816432 -0.000372522903 1.13894976 124.276984
  - type: tabulated n
    data: |
      0.2 1.73717
      2.4 1.574657
  - type: tabulated k
    data: |
      0.2217 0.0176
      0.2294 0.0071
      0.2377 0.00286
      0.2549 0.000532
      0.2731 0.000113
      0.2922 2.74e-05
      0.31 8.65e-06
      0.32 5.86e-06
      0.34 2.16e-06
      0.36 7.12e-07
      0.38 2.03e-07
      0.39 1.17e-07
      0.4 7.41e-08
      0.42 4.71e-08
      0.44 4.58e-08
      0.46 4.05e-08
      0.5 2.39e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 2.87e-08
      1.4 7.83e-08
      1.6 1.67e-07
      1.8 4.81e-07
      2 9.68e-07
      2.2 2.44e-06
      2.4 3.56e-06
---
NAMES: S-TIH1
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 370 to 2400 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.282 2.4
    coefficients: 0 1.60326759 0.0118019139 0.242980935 0.0591363658 1.81313592 161.218747
  - type: tabulated n
    data: |
      0.282 1.956922
      2.4 1.668796
  - type: tabulated k
    data: |
      0.3039 0.0242
      0.3163 0.0037
      0.3288 0.000655
      0.3422 0.000116
      0.3556 2.38e-05
      0.3673 6.52e-06
      0.38 1.75e-06
      0.39 7.71e-07
      0.4 4.07e-07
      0.42 1.64e-07
      0.44 1.03e-07
      0.46 8.14e-08
      0.48 6.94e-08
      0.55 2.63e-08
      0.6 2.87e-08
      0.65 4.68e-08
      0.7 3.91e-08
      0.8 1.27e-08
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 6.38e-08
      1.8 1.73e-07
      2 3.05e-07
      2.2 7.69e-07
      2.4 1.16e-06
---
NAMES: S-TIH10
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 370 to 2400 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.284 2.4
    coefficients: 0 1.61549392 0.0119830897 0.262433239 0.059651024 2.09426189 181.657554
  - type: tabulated n
    data: |
      0.284 1.975896
      2.4 1.677934
  - type: tabulated k
    data: |
      0.3031 0.0241
      0.3147 0.0046
      0.3272 0.000878
      0.3407 0.000168
      0.3541 3.69e-05
      0.3673 9.33e-06
      0.38 2.7e-06
      0.39 1.24e-06
      0.4 6.71e-07
      0.42 2.39e-07
      0.44 1.32e-07
      0.46 9.27e-08
      0.55 2.63e-08
      0.6 2.39e-08
      0.65 3.63e-08
      0.7 3.35e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 8.94e-08
      1.8 2.16e-07
      2 3.7e-07
      2.2 9.53e-07
      2.4 1.41e-06
---
NAMES: S-TIH11
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 370 to 2400 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.292 2.4
    coefficients: 0 1.72677471 0.0129369958 0.324568628 0.0618255245 2.65816809 221.904637
  - type: tabulated n
    data: |
      0.292 2.053126
      2.4 1.728559
  - type: tabulated k
    data: |
      0.3045 0.0242
      0.3169 0.00406
      0.3292 0.000783
      0.3425 0.000151
      0.357 2.92e-05
      0.3687 8.53e-06
      0.38 2.77e-06
      0.39 1.29e-06
      0.4 7.1e-07
      0.42 2.97e-07
      0.44 1.87e-07
      0.46 1.34e-07
      0.5 8.04e-08
      0.55 3.52e-08
      0.6 3.84e-08
      0.65 5.2e-08
      0.7 4.47e-08
      0.8 1.27e-08
      0.9 1.43e-08
      1 7.96e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.58e-07
      2 2.89e-07
      2.2 6.42e-07
      2.4 1.14e-06
---
NAMES: S-TIH13
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 370 to 2400 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.285 2.4
    coefficients: 0 1.62224674 0.0118368386 0.293844589 0.0590208025 1.99225164 171.959976
  - type: tabulated n
    data: |
      0.285 1.993227
      2.4 1.689209
  - type: tabulated k
    data: |
      0.3015 0.024
      0.3133 0.00462
      0.3261 0.000893
      0.3387 0.000198
      0.3524 4.39e-05
      0.3658 1.12e-05
      0.38 2.93e-06
      0.39 1.39e-06
      0.4 7.1e-07
      0.42 2.75e-07
      0.44 1.54e-07
      0.55 3.07e-08
      0.6 3.35e-08
      0.65 4.68e-08
      0.7 3.35e-08
      0.8 1.91e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 8.94e-08
      1.8 2.46e-07
      2 4.19e-07
      2.2 1.01e-06
      2.4 1.59e-06
---
NAMES: S-TIH14
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 370 to 2400 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.29 2.4
    coefficients: 0 1.68915108 0.0128202514 0.290462024 0.0618090841 2.37971516 201.094352
  - type: tabulated n
    data: |
      0.29 2.021838
      2.4 1.707735
  - type: tabulated k
    data: |
      0.3034 0.0241
      0.3149 0.00456
      0.3274 0.000863
      0.3397 0.000188
      0.3529 4.09e-05
      0.3659 1.03e-05
      0.38 2.55e-06
      0.39 1.11e-06
      0.4 5.55e-07
      0.42 2.28e-07
      0.44 1.43e-07
      0.46 1.08e-07
      0.48 8.89e-08
      0.5 6.82e-08
      0.55 3.07e-08
      0.6 3.35e-08
      0.65 5.2e-08
      0.7 4.47e-08
      0.8 1.91e-08
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.73e-07
      2 2.89e-07
      2.2 6.96e-07
      2.4 1.14e-06
---
NAMES: S-TIH18
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 370 to 2400 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.282 2.4
    coefficients: 0 1.59921608 0.0116469304 0.259532164 0.0584824883 2.12454543 186.927779
  - type: tabulated n
    data: |
      0.282 1.963057
      2.4 1.672454
  - type: tabulated k
    data: |
      0.3025 0.0241
      0.3142 0.00429
      0.3268 0.000764
      0.3404 0.000136
      0.354 2.82e-05
      0.3672 6.72e-06
      0.38 1.86e-06
      0.39 8.11e-07
      0.4 4.43e-07
      0.42 1.68e-07
      0.44 1.03e-07
      0.5 4.8e-08
      0.55 2.19e-08
      0.6 2.39e-08
      0.65 3.63e-08
      0.7 2.79e-08
      0.8 1.27e-08
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 4.47e-08
      1.6 6.38e-08
      1.8 2.02e-07
      2 3.54e-07
      2.2 9.35e-07
      2.4 1.43e-06
---
NAMES: S-TIH20
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.268 2.4
    coefficients: 0 1.59255052 0.0119420495 0.218805922 0.0592770292 1.60254262 143.961778
  - type: tabulated n
    data: |
      0.268 2.040069
      2.4 1.658357
  - type: tabulated k
    data: |
      0.3072 0.0244
      0.3183 0.00394
      0.3293 0.000723
      0.3411 0.000133
      0.3528 2.79e-05
      0.37 3.35e-06
      0.38 1.17e-06
      0.39 5.41e-07
      0.4 3.11e-07
      0.42 1.64e-07
      0.44 1.17e-07
      0.48 7.72e-08
      0.55 3.07e-08
      0.6 2.87e-08
      0.65 4.15e-08
      0.7 3.35e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 7.66e-08
      1.8 2.02e-07
      2 3.54e-07
      2.2 9.53e-07
      2.4 1.41e-06
---
NAMES: S-TIH23
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 370 to 2400 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.29 2.4
    coefficients: 0 1.73986485 0.01294413 0.313894918 0.0612116868 2.31093206 197.420482
  - type: tabulated n
    data: |
      0.29 2.051523
      2.4 1.729624
  - type: tabulated k
    data: |
      0.2997 0.0238
      0.3117 0.00444
      0.3248 0.000828
      0.339 0.000155
      0.3531 3.33e-05
      0.3656 9.48e-06
      0.38 2.48e-06
      0.39 1.24e-06
      0.4 7.1e-07
      0.42 3.3e-07
      0.44 1.91e-07
      0.5 8.44e-08
      0.55 3.52e-08
      0.6 3.84e-08
      0.65 4.68e-08
      0.7 3.91e-08
      0.8 1.27e-08
      1 1.59e-08
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.73e-07
      2 3.05e-07
      2.2 6.78e-07
      2.4 1.24e-06
---
NAMES: S-TIH3
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 370 to 2400 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.285 2.4
    coefficients: 0 1.64797648 0.0121917693 0.267261917 0.0597893039 2.19772845 192.15834
  - type: tabulated n
    data: |
      0.285 1.987665
      2.4 1.689267
  - type: tabulated k
    data: |
      0.3018 0.024
      0.3176 0.00245
      0.3341 0.000289
      0.3512 3.95e-05
      0.37 5.4e-06
      0.38 2.04e-06
      0.39 9.34e-07
      0.4 5.17e-07
      0.42 2.07e-07
      0.44 1.28e-07
      0.46 9.27e-08
      0.5 5.61e-08
      0.55 2.63e-08
      0.6 2.87e-08
      0.65 3.63e-08
      0.7 2.79e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.73e-07
      2 3.22e-07
      2.2 8.06e-07
      2.4 1.32e-06
---
NAMES: S-TIH4
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 370 to 2400 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.286 2.4
    coefficients: 0 1.66755531 0.0122052137 0.294411865 0.0597775329 2.49422119 214.869618
  - type: tabulated n
    data: |
      0.286 2.013151
      2.4 1.702907
  - type: tabulated k
    data: |
      0.3013 0.024
      0.3173 0.00255
      0.3339 0.000312
      0.351 4.41e-05
      0.37 6.24e-06
      0.38 2.41e-06
      0.39 1.11e-06
      0.4 6.32e-07
      0.42 2.46e-07
      0.44 1.36e-07
      0.5 5.61e-08
      0.55 2.19e-08
      0.65 3.63e-08
      0.7 2.79e-08
      0.8 6.37e-09
      1 7.96e-09
      1.2 2.87e-08
      1.4 5.58e-08
      1.6 7.66e-08
      1.8 1.87e-07
      2 3.05e-07
      2.2 6.96e-07
      2.4 1.14e-06
---
NAMES: S-TIH53
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 370 to 2400 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.297 2.4
    coefficients: 0 1.87904886 0.014412177 0.369719775 0.063881799 2.33730863 182.66818
  - type: tabulated n
    data: |
      0.297 2.141371
      2.4 1.783684
  - type: tabulated k
    data: |
      0.3037 0.0242
      0.3142 0.00545
      0.3244 0.00141
      0.3353 0.000364
      0.3469 9.41e-05
      0.3633 1.63e-05
      0.38 3.17e-06
      0.39 1.53e-06
      0.4 9.16e-07
      0.42 4.65e-07
      0.44 2.65e-07
      0.55 5.73e-08
      0.6 5.28e-08
      0.65 7.82e-08
      0.7 6.16e-08
      0.8 1.91e-08
      0.9 1.43e-08
      1 7.96e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 1.29e-07
      2 2.24e-07
      2.2 4.61e-07
      2.4 8.79e-07
---
NAMES: S-TIH53W
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 370 to 2400 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.297 2.4
    coefficients: 0 1.87904886 0.014412177 0.369719775 0.063881799 2.33730863 182.66818
  - type: tabulated n
    data: |
      0.297 2.141371
      2.4 1.783684
  - type: tabulated k
    data: |
      0.3038 0.0242
      0.3163 0.00394
      0.3287 0.000739
      0.3422 0.000139
      0.3556 3e-05
      0.3673 8.58e-06
      0.38 2.41e-06
      0.39 1.06e-06
      0.4 5.93e-07
      0.42 2.86e-07
      0.44 1.65e-07
      0.46 1.08e-07
      0.5 5.61e-08
      0.55 2.19e-08
      0.6 4.78e-09
      0.8 6.37e-09
      1 7.96e-09
      1.6 1.27e-08
      1.8 8.62e-08
      2.2 6.96e-07
      2.4 1.49e-06
---
NAMES: S-TIH57
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.298 2.32542
    coefficients: 0 2.21103256 0.0142330268 0.450346986 0.0638573392 2.47746663 161.9376
  - type: tabulated n
    data: |
      0.298 2.28797
      2.32542 1.89394
  - type: tabulated k
    data: |
      0.2809 0.0224
      0.2904 0.00797
      0.2992 0.00324
      0.31 0.00116
      0.3201 0.000471
      0.3407 8.91e-05
      0.3641 1.69e-05
      0.38 6.17e-06
      0.39 3.44e-06
      0.4 2.14e-06
      0.42 1.05e-06
      0.44 6.1e-07
      0.46 3.86e-07
      0.55 9.29e-08
      0.6 5.76e-08
      0.65 4.68e-08
      0.7 3.35e-08
      0.8 1.91e-08
      1 2.39e-08
      1.4 3.35e-08
      1.6 6.38e-08
      1.8 1.58e-07
      2 3.7e-07
      2.2 9.53e-07
      2.4 3.1e-06
---
NAMES: S-TIH6
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 370 to 2400 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.292 2.4
    coefficients: 0 1.77227611 0.0131182633 0.34569125 0.0614479619 2.40788501 200.753254
  - type: tabulated n
    data: |
      0.292 2.081134
      2.4 1.747745
  - type: tabulated k
    data: |
      0.3058 0.0243
      0.319 0.00341
      0.3322 0.000551
      0.3454 0.000103
      0.3598 1.91e-05
      0.38 2.22e-06
      0.39 1.11e-06
      0.4 6.32e-07
      0.42 2.82e-07
      0.44 1.61e-07
      0.46 1.11e-07
      0.55 3.07e-08
      0.6 2.39e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 6.38e-08
      1.8 2.02e-07
      2 3.54e-07
      2.2 7.51e-07
      2.4 1.43e-06
---
NAMES: S-TIL1
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.242 2.4
    coefficients: 0 1.25088944 0.00883921279 0.0997973327 0.0482685052 1.20583504 137.414953
  - type: tabulated n
    data: |
      0.242 1.743679
      2.4 1.516805
  - type: tabulated k
    data: |
      0.2913 0.0232
      0.3046 0.00233
      0.3192 0.000234
      0.3343 2.68e-05
      0.35 3.45e-06
      0.36 1.06e-06
      0.37 4.1e-07
      0.38 1.74e-07
      0.39 8.81e-08
      0.4 5.13e-08
      0.42 2.68e-08
      0.44 2.11e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 4.47e-08
      1.6 8.94e-08
      1.8 3.33e-07
      2 8.5e-07
      2.2 2.04e-06
      2.4 3.1e-06
---
NAMES: S-TIL2
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.238 2.4
    coefficients: 0 1.23401499 0.00869507801 0.0959796833 0.0465611429 1.20503991 137.953301
  - type: tabulated n
    data: |
      0.238 1.731039
      2.4 1.510012
  - type: tabulated k
    data: |
      0.2798 0.0223
      0.2939 0.00264
      0.3085 0.000359
      0.3235 5.59e-05
      0.34 8.71e-06
      0.36 1.19e-06
      0.37 5.13e-07
      0.38 2.36e-07
      0.39 1.2e-07
      0.4 6.76e-08
      0.42 3.36e-08
      0.44 2.11e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1 2.39e-08
      1.4 3.35e-08
      1.6 6.38e-08
      1.8 1.87e-07
      2 4.85e-07
      2.2 1.05e-06
      2.4 1.65e-06
---
NAMES: S-TIL25
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 350 to 2400 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.253 2.4
    coefficients: 0 1.32122534 0.00952091436 0.123824976 0.0516062665 1.43685254 149.064883
  - type: tabulated n
    data: |
      0.253 1.786202
      2.4 1.546158
  - type: tabulated k
    data: |
      0.3002 0.0239
      0.3138 0.0024
      0.3287 0.000241
      0.3442 2.76e-05
      0.36 3.65e-06
      0.37 1.27e-06
      0.38 4.91e-07
      0.39 2.29e-07
      0.4 1.17e-07
      0.42 4.71e-08
      0.44 3.17e-08
      0.46 2.57e-08
      0.5 1.99e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 7.66e-08
      1.8 2.75e-07
      2 6e-07
      2.2 1.63e-06
      2.4 2.23e-06
---
NAMES: S-TIL26
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 350 to 2400 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.251 2.4
    coefficients: 0 1.31066488 0.00968897812 0.0941903094 0.0527763106 1.23292644 133.296422
  - type: tabulated n
    data: |
      0.251 1.768799
      2.4 1.533705
  - type: tabulated k
    data: |
      0.293 0.0233
      0.3065 0.00262
      0.3204 0.000337
      0.3346 4.99e-05
      0.35 7.41e-06
      0.36 2.35e-06
      0.37 8.87e-07
      0.39 1.76e-07
      0.4 9.37e-08
      0.42 3.7e-08
      0.44 2.46e-08
      0.46 1.83e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 8.94e-08
      1.8 3.33e-07
      2.2 2.04e-06
      2.4 2.88e-06
---
NAMES: S-TIL27
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 350 to 2400 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.253 2.4
    coefficients: 0 1.31433154 0.00950404477 0.112300168 0.0524112772 1.413901 148.429972
  - type: tabulated n
    data: |
      0.253 1.778398
      2.4 1.540374
  - type: tabulated k
    data: |
      0.2981 0.0237
      0.3122 0.00209
      0.3278 0.000185
      0.3439 1.87e-05
      0.36 2.35e-06
      0.37 7.32e-07
      0.38 2.75e-07
      0.39 1.23e-07
      0.4 6.76e-08
      0.42 3.36e-08
      0.44 2.46e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 8.94e-08
      1.8 3.19e-07
      2 7.33e-07
      2.2 2.04e-06
      2.4 2.66e-06
---
NAMES: S-TIL6
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 340 to 2400 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.229 2.4
    coefficients: 0 1.17701777 0.00771087686 0.12795803 0.0411325328 1.34740124 154.531692
  - type: tabulated n
    data: |
      0.229 1.724194
      2.4 1.501768
  - type: tabulated k
    data: |
      0.2833 0.0225
      0.2907 0.00659
      0.2985 0.00193
      0.3067 0.000564
      0.3144 0.000189
      0.3235 5.55e-05
      0.3321 1.87e-05
      0.35 2.29e-06
      0.36 8.63e-07
      0.38 1.61e-07
      0.39 8.49e-08
      0.4 4.81e-08
      0.42 3.36e-08
      0.44 3.87e-08
      0.48 3.45e-08
      0.5 2.79e-08
      0.55 2.63e-08
      0.6 2.87e-08
      0.65 4.15e-08
      0.7 2.23e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 2.39e-08
      1.2 3.83e-08
      1.4 5.58e-08
      1.6 8.94e-08
      1.8 3.33e-07
      2 8.67e-07
      2.2 2.04e-06
      2.4 3.1e-06
---
NAMES: S-TIM1
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 360 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.27 2.4
    coefficients: 0 1.4496383 0.0112094282 0.122986408 0.059626577 1.38066723 138.178326
  - type: tabulated n
    data: |
      0.27 1.840592
      2.4 1.586405
  - type: tabulated k
    data: |
      0.3015 0.024
      0.3145 0.00301
      0.3277 0.000434
      0.3409 7.21e-05
      0.3553 1.2e-05
      0.37 2.22e-06
      0.38 8.3e-07
      0.39 3.62e-07
      0.4 1.8e-07
      0.42 7.78e-08
      0.44 5.65e-08
      0.5 3.2e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 7.83e-08
      1.6 8.94e-08
      1.8 2.89e-07
      2 5.67e-07
      2.2 1.52e-06
      2.4 2.23e-06
---
NAMES: S-TIM2
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 360 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.267 2.4
    coefficients: 0 1.42193846 0.0107291511 0.133827968 0.0572587546 1.45060574 145.381805
  - type: tabulated n
    data: |
      0.267 1.831158
      2.4 1.581114
  - type: tabulated k
    data: |
      0.3002 0.0239
      0.3125 0.00348
      0.3259 0.000509
      0.3394 8.54e-05
      0.3529 1.65e-05
      0.37 2.42e-06
      0.38 9.52e-07
      0.4 1.9e-07
      0.42 7.44e-08
      0.44 4.58e-08
      0.48 3.07e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 6.37e-09
      1.2 9.55e-09
      1.4 5.58e-08
      1.6 6.38e-08
      1.8 2.31e-07
      2 4.68e-07
      2.2 1.27e-06
      2.4 1.72e-06
---
NAMES: S-TIM22
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 360 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.269 2.4
    coefficients: 0 1.44222294 0.0104249404 0.194432265 0.0550235257 1.74092482 169.710769
  - type: tabulated n
    data: |
      0.269 1.869687
      2.4 1.606232
  - type: tabulated k
    data: |
      0.3038 0.0242
      0.3164 0.00326
      0.329 0.000503
      0.3428 7.77e-05
      0.3566 1.38e-05
      0.37 2.93e-06
      0.38 1.08e-06
      0.39 4.68e-07
      0.4 2.38e-07
      0.42 1.02e-07
      0.44 6.72e-08
      0.46 5.16e-08
      0.5 3.6e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 2.39e-08
      1.2 3.83e-08
      1.4 7.83e-08
      1.6 1.15e-07
      1.8 2.75e-07
      2 4.85e-07
      2.2 1.2e-06
      2.4 1.68e-06
---
NAMES: S-TIM25
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 360 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.274 2.4
    coefficients: 0 1.50659233 0.0109501562 0.204786135 0.0574980285 1.92036668 178.128535
  - type: tabulated n
    data: |
      0.274 1.907275
      2.4 1.628539
  - type: tabulated k
    data: |
      0.3058 0.0243
      0.3205 0.00245
      0.3367 0.000247
      0.3526 3.22e-05
      0.37 4.2e-06
      0.38 1.54e-06
      0.39 6.93e-07
      0.4 3.71e-07
      0.42 1.47e-07
      0.44 9.22e-08
      0.48 5.39e-08
      0.5 4.4e-08
      0.55 2.19e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 6.38e-08
      1.8 1.87e-07
      2 3.7e-07
      2.2 1.01e-06
      2.4 1.39e-06
---
NAMES: S-TIM27
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 360 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.266 2.4
    coefficients: 0 1.4168047 0.0100732158 0.196785057 0.0537616908 1.68001322 164.672436
  - type: tabulated n
    data: |
      0.266 1.862951
      2.4 1.599072
  - type: tabulated k
    data: |
      0.3048 0.0243
      0.3172 0.00321
      0.3306 0.000425
      0.3442 6.45e-05
      0.3589 9.82e-06
      0.37 2.63e-06
      0.38 9.52e-07
      0.39 4.32e-07
      0.4 2.14e-07
      0.42 9.15e-08
      0.44 6e-08
      0.5 3.2e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 7.66e-08
      1.8 2.31e-07
      2 4.36e-07
      2.2 1.16e-06
      2.4 1.61e-06
---
NAMES: S-TIM28
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 360 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.276 2.4
    coefficients: 0 1.5427081 0.0113925005 0.217113891 0.0579224572 1.81904459 167.697189
  - type: tabulated n
    data: |
      0.276 1.928533
      2.4 1.643284
  - type: tabulated k
    data: |
      0.3046 0.0242
      0.317 0.00358
      0.3305 0.000529
      0.3441 8.89e-05
      0.3589 1.5e-05
      0.37 4.33e-06
      0.38 1.65e-06
      0.39 7.32e-07
      0.4 4.07e-07
      0.42 1.68e-07
      0.44 1.07e-07
      0.46 8.14e-08
      0.5 5.21e-08
      0.55 2.63e-08
      0.6 2.39e-08
      0.65 3.11e-08
      0.7 2.79e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 5.1e-08
      1.8 1.58e-07
      2 2.73e-07
      2.2 6.96e-07
      2.4 1.02e-06
---
NAMES: S-TIM3
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 360 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.265 2.4
    coefficients: 0 1.40691144 0.0105633641 0.128369745 0.0568483105 1.51826191 152.107924
  - type: tabulated n
    data: |
      0.265 1.824617
      2.4 1.574608
  - type: tabulated k
    data: |
      0.3008 0.0239
      0.3139 0.00288
      0.3273 0.0004
      0.3418 5.56e-05
      0.3564 8.91e-06
      0.37 1.87e-06
      0.38 7.13e-07
      0.39 3.03e-07
      0.4 1.63e-07
      0.42 8.12e-08
      0.44 5.65e-08
      0.46 5.16e-08
      0.48 4.22e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.8 6.37e-09
      1 3.19e-08
      1.2 3.83e-08
      1.4 6.7e-08
      1.6 7.66e-08
      1.8 2.46e-07
      2 4.68e-07
      2.2 1.29e-06
      2.4 1.74e-06
---
NAMES: S-TIM35
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 370 to 2400 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.28 2.4
    coefficients: 0 1.55849775 0.0115367235 0.230767007 0.0586095947 1.84436099 162.981888
  - type: tabulated n
    data: |
      0.28 1.93409
      2.4 1.651422
  - type: tabulated k
    data: |
      0.3013 0.024
      0.3131 0.00439
      0.3259 0.000806
      0.3398 0.000148
      0.3536 3.14e-05
      0.3672 7.67e-06
      0.38 2.22e-06
      0.39 1.02e-06
      0.4 5.55e-07
      0.42 2.1e-07
      0.44 1.28e-07
      0.5 5.61e-08
      0.55 2.63e-08
      0.6 2.87e-08
      0.65 3.63e-08
      0.7 2.79e-08
      0.8 1.27e-08
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 5.58e-08
      1.6 6.38e-08
      1.8 1.73e-07
      2 3.22e-07
      2.2 1.05e-06
      2.4 1.37e-06
---
NAMES: S-TIM39
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 360 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.269 2.4
    coefficients: 0 1.47008105 0.0102900432 0.224752746 0.0541276904 2.44968592 237.43494
  - type: tabulated n
    data: |
      0.269 1.898684
      2.4 1.624405
  - type: tabulated k
    data: |
      0.3034 0.0241
      0.316 0.00333
      0.3297 0.000459
      0.3437 7.25e-05
      0.3589 1.15e-05
      0.37 3.26e-06
      0.38 1.26e-06
      0.4 3.14e-07
      0.42 1.29e-07
      0.44 9.58e-08
      0.5 4.4e-08
      0.55 2.63e-08
      0.6 2.39e-08
      0.65 3.11e-08
      0.7 2.79e-08
      0.8 1.27e-08
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 7.66e-08
      1.8 2.46e-07
      2 4.68e-07
      2.2 1.14e-06
      2.4 1.74e-06
---
NAMES: S-TIM5
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 360 to 2400 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.262 2.4
    coefficients: 0 1.38531342 0.0104074567 0.122372945 0.0557440088 1.40508326 144.878733
  - type: tabulated n
    data: |
      0.262 1.812014
      2.4 1.566274
  - type: tabulated k
    data: |
      0.3001 0.0239
      0.3125 0.00315
      0.3258 0.000417
      0.3393 6.38e-05
      0.354 9.78e-06
      0.37 1.5e-06
      0.38 5.27e-07
      0.39 2.22e-07
      0.4 1.2e-07
      0.42 5.39e-08
      0.44 3.87e-08
      0.48 2.68e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.7 1.67e-08
      0.8 6.37e-09
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 7.66e-08
      1.8 2.6e-07
      2 5.51e-07
      2.2 1.4e-06
      2.4 1.97e-06
---
NAMES: S-TIM6
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 1000 nm is that of S-TIM27. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.255 2.4
    coefficients: 0 1.41315067 0.00995172814 0.1914654 0.0527932739 1.68833255 168.804627
  - type: tabulated n
    data: |
      0.255 1.919819
      2.4 1.596618
  - type: tabulated k
    data: |
      0.3029 0.0241
      0.3186 0.00251
      0.3348 0.000301
      0.3515 4.17e-05
      0.37 5.79e-06
      0.38 2.16e-06
      0.39 9.77e-07
      0.4 4.8e-07
      0.42 2.25e-07
      0.44 1.47e-07
      0.48 9.67e-08
      0.5 7.23e-08
      0.55 3.07e-08
      0.6 3.35e-08
      0.65 4.15e-08
      0.7 3.35e-08
      0.8 6.37e-09
      1 7.96e-09
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 7.66e-08
      1.8 2.31e-07
      2 4.36e-07
      2.2 1.16e-06
      2.4 1.61e-06
---
NAMES: S-TIM8
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 350 to 2400 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.259 2.4
    coefficients: 0 1.37262713 0.0103220068 0.112636276 0.0550195044 1.39786421 147.735609
  - type: tabulated n
    data: |
      0.259 1.802235
      2.4 1.55952
  - type: tabulated k
    data: |
      0.2937 0.0234
      0.3071 0.00291
      0.3208 0.000414
      0.3348 6.71e-05
      0.35 1.09e-05
      0.37 1.31e-06
      0.38 5.27e-07
      0.39 2.32e-07
      0.4 1.23e-07
      0.42 6.07e-08
      0.44 4.23e-08
      0.48 3.07e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.9 2.15e-08
      1 3.19e-08
      1.2 3.83e-08
      1.4 6.7e-08
      1.6 8.94e-08
      1.8 2.46e-07
      2 5.18e-07
      2.2 1.18e-06
      2.4 1.7e-06
---
NAMES: S-YGH51
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 280 to 2400 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.4
    coefficients: 0 1.0828017 0.018115636 0.933988681 0.00304157575 1.32367286 91.0353195
  - type: tabulated n
    data: |
      0.2 1.997349
      2.4 1.712101
  - type: tabulated k
    data: |
      0.1932 0.0154
      0.2039 0.00421
      0.2146 0.00132
      0.2265 0.000413
      0.2383 0.000148
      0.253 4.66e-05
      0.2678 1.68e-05
      0.28 7.81e-06
      0.29 4.89e-06
      0.3 3.73e-06
      0.31 3.52e-06
      0.32 1.92e-06
      0.36 3.66e-07
      0.37 2.14e-07
      0.39 8.81e-08
      0.4 6.43e-08
      0.42 4.04e-08
      0.44 3.17e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 7.83e-08
      1.6 8.94e-08
      1.8 2.31e-07
      2 6.83e-07
      2.2 2.24e-06
      2.4 9.13e-06
---
NAMES: S-YGH52
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-LAH66. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.212 2.4
    coefficients: 3.1224406 -0.015600077 2 0.023832255 -2 0.00072563954 -4 -3.0563799e-05 -6 2.0883401e-06 -8
  - type: tabulated n
    data: |
      0.212 2.046068
      2.4 1.742625
  - type: tabulated k
    data: |
      0.2043 0.0163
      0.2155 0.00485
      0.2266 0.00166
      0.2388 0.000568
      0.2524 0.000195
      0.2657 7.69e-05
      0.2805 3.04e-05
      0.2945 1.37e-05
      0.31 6.23e-06
      0.34 1.88e-06
      0.38 2.72e-07
      0.39 1.76e-07
      0.4 1.27e-07
      0.42 8.12e-08
      0.46 4.42e-08
      0.48 2.68e-08
      0.5 1.99e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 2.79e-08
      0.8 1.27e-08
      1 1.59e-08
      1.2 2.87e-08
      1.4 7.83e-08
      1.6 8.94e-08
      2 6.83e-07
      2.2 2.24e-06
      2.4 8.52e-06
---
NAMES: SSL2
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-NSL36. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 2.4
    coefficients: 2.3006861 -0.0098822575 2 0.013878959 -2 0.00016341277 -4 1.4393331e-05 -6 -9.3322118e-08 -8
  - type: tabulated n
    data: |
      0.2 1.714013
      2.4 1.498726
  - type: tabulated k
    data: |
      0.2278 0.0181
      0.2355 0.00637
      0.2426 0.00255
      0.2584 0.000412
      0.2749 7.59e-05
      0.2937 1.41e-05
      0.31 3.85e-06
      0.32 1.98e-06
      0.34 6.04e-07
      0.36 2.02e-07
      0.37 1.26e-07
      0.38 9.83e-08
      0.39 5.64e-08
      0.4 3.52e-08
      0.42 2.68e-08
      0.44 2.46e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 7.66e-08
      1.8 3.19e-07
      2.2 2.04e-06
      2.4 2.88e-06
---
NAMES: SSL5
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-NSL36. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.216 2.4
    coefficients: 2.279329 -0.010732907 2 0.012001392 -2 0.00058141137 -4 -4.6205948e-05 -6 2.9557679e-06 -8
  - type: tabulated n
    data: |
      0.216 1.723945
      2.4 1.489835
  - type: tabulated k
    data: |
      0.2116 0.0168
      0.2263 0.00312
      0.2351 0.00126
      0.2432 0.000581
      0.2596 0.000141
      0.2783 3.42e-05
      0.2938 1.23e-05
      0.31 4.68e-06
      0.33 1.67e-06
      0.37 2.42e-07
      0.38 1.71e-07
      0.4 7.08e-08
      0.42 3.36e-08
      0.44 3.17e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 6.37e-09
      0.9 7.17e-09
      1 1.59e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 7.66e-08
      1.8 3.19e-07
      2.2 2.04e-06
      2.4 2.88e-06
---
NAMES: TIH11
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-TIH11. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.276 2.325
    coefficients: 3.0547581 -0.013301755 2 0.039295435 -2 0.0028224343 -4 -0.00017708961 -6 2.6536608e-05 -8
  - type: tabulated n
    data: |
      0.276 2.107949
      2.325 1.729225
  - type: tabulated k
    data: |
      0.3045 0.0242
      0.3169 0.00406
      0.3292 0.000783
      0.3425 0.000151
      0.357 2.92e-05
      0.3687 8.53e-06
      0.38 2.77e-06
      0.39 1.29e-06
      0.4 7.1e-07
      0.42 2.97e-07
      0.44 1.87e-07
      0.46 1.34e-07
      0.5 8.04e-08
      0.55 3.52e-08
      0.6 3.84e-08
      0.65 5.2e-08
      0.7 4.47e-08
      0.8 1.27e-08
      0.9 1.43e-08
      1 7.96e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.58e-07
      2 2.89e-07
      2.2 6.42e-07
      2.4 1.14e-06
---
NAMES: TIH14
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-TIH14. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.274 2.325
    coefficients: 2.9828967 -0.013103151 2 0.036731099 -2 0.0025467663 -4 -0.00015569271 -6 2.3553872e-05 -8
  - type: tabulated n
    data: |
      0.274 2.072797
      2.325 1.708493
  - type: tabulated k
    data: |
      0.3034 0.0241
      0.3149 0.00456
      0.3274 0.000863
      0.3397 0.000188
      0.3529 4.09e-05
      0.3659 1.03e-05
      0.38 2.55e-06
      0.39 1.11e-06
      0.4 5.55e-07
      0.42 2.28e-07
      0.44 1.43e-07
      0.46 1.08e-07
      0.48 8.89e-08
      0.5 6.82e-08
      0.55 3.07e-08
      0.6 3.35e-08
      0.65 5.2e-08
      0.7 4.47e-08
      0.8 1.91e-08
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.73e-07
      2 2.89e-07
      2.2 6.96e-07
      2.4 1.14e-06
---
NAMES: TIH23
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-TIH23. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.275 2.325
    coefficients: 3.0578382 -0.013332336 2 0.038204824 -2 0.0028735627 -4 -0.00019421032 -6 2.6269529e-05 -8
  - type: tabulated n
    data: |
      0.275 2.10204
      2.325 1.73001
  - type: tabulated k
    data: |
      0.2997 0.0238
      0.3117 0.00444
      0.3248 0.000828
      0.339 0.000155
      0.3531 3.33e-05
      0.3656 9.48e-06
      0.38 2.48e-06
      0.39 1.24e-06
      0.4 7.1e-07
      0.42 3.3e-07
      0.44 1.91e-07
      0.5 8.44e-08
      0.55 3.52e-08
      0.6 3.84e-08
      0.65 4.68e-08
      0.7 3.91e-08
      0.8 1.27e-08
      1 1.59e-08
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.73e-07
      2 3.05e-07
      2.2 6.78e-07
      2.4 1.24e-06
---
NAMES: TIH53
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 700 nm is that of S-TIH53. Below 380 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.267 2.4
    coefficients: 3.2534707 -0.014523589 2 0.046505136 -2 0.0036159629 -4 -0.00024194408 -6 3.5879606e-05 -8
  - type: tabulated n
    data: |
      0.267 2.310338
      2.4 1.782694
  - type: tabulated k
    data: |
      0.3085 0.0245
      0.3186 0.00634
      0.3295 0.00164
      0.3411 0.000425
      0.3523 0.000126
      0.3656 3.27e-05
      0.3785 9.73e-06
      0.39 3.54e-06
      0.4 1.68e-06
      0.42 5.83e-07
      0.44 3.07e-07
      0.48 1.52e-07
      0.55 5.73e-08
      0.6 4.8e-08
      0.65 5.72e-08
      0.7 4.47e-08
      0.8 1.91e-08
      0.9 1.43e-08
      1 7.96e-09
      1.2 9.55e-09
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 1.29e-07
      2 2.24e-07
      2.2 4.61e-07
      2.4 8.79e-07
---
NAMES: TIH6
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-TIH6. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.276 2.325
    coefficients: 3.1200483 -0.012774901 2 0.042416181 -2 0.0025526467 -4 -0.00011907015 -6 2.3448425e-05 -8
  - type: tabulated n
    data: |
      0.276 2.131384
      2.325 1.748978
  - type: tabulated k
    data: |
      0.3058 0.0243
      0.319 0.00341
      0.3322 0.000551
      0.3454 0.000103
      0.3598 1.91e-05
      0.38 2.22e-06
      0.39 1.11e-06
      0.4 6.32e-07
      0.42 2.82e-07
      0.44 1.61e-07
      0.46 1.11e-07
      0.55 3.07e-08
      0.6 2.39e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 6.38e-08
      1.8 2.02e-07
      2 3.54e-07
      2.2 7.51e-07
      2.4 1.43e-06
---
NAMES: TIM11
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIM2. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.248 2.4
    coefficients: 2.5613591 -0.01200739 2 0.020780357 -2 0.001425606 -4 -0.00011027477 -6 1.1477786e-05 -8
  - type: tabulated n
    data: |
      0.248 1.89829
      2.4 1.579825
  - type: tabulated k
    data: |
      0.2977 0.0237
      0.3105 0.0036
      0.3233 0.000628
      0.3362 0.000125
      0.3501 2.51e-05
      0.37 3.09e-06
      0.38 1.3e-06
      0.4 2.86e-07
      0.42 1.09e-07
      0.44 7.43e-08
      0.46 5.9e-08
      0.48 5e-08
      0.55 2.19e-08
      0.65 3.63e-08
      0.7 2.79e-08
      0.8 1.91e-08
      0.9 1.43e-08
      1 7.96e-09
      1.2 9.55e-09
      1.4 5.58e-08
      1.6 6.38e-08
      1.8 2.31e-07
      2 4.68e-07
      2.2 1.27e-06
      2.4 1.72e-06
---
NAMES: TPH55
ABOUT: Ohara glass
VALID_NM: 200 2400
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 300 to 2400 nm. k beyond 900 nm is that of S-TIH14. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.265 2.4
    coefficients: 2.9569821 -0.013856476 2 0.037265687 -2 0.0029140249 -4 -0.00020079792 -6 2.945722e-05 -8
  - type: tabulated n
    data: |
      0.265 2.170019
      2.4 1.698154
  - type: tabulated k
    data: |
      0.3153 0.0251
      0.3267 0.00394
      0.3391 0.000619
      0.3514 0.000111
      0.3646 2e-05
      0.38 3.17e-06
      0.39 1.29e-06
      0.4 6.32e-07
      0.42 2.43e-07
      0.44 1.39e-07
      0.55 2.63e-08
      0.6 2.39e-08
      0.65 3.63e-08
      0.7 3.91e-08
      0.8 1.27e-08
      0.9 7.17e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.73e-07
      2 2.89e-07
      2.2 6.96e-07
      2.4 1.14e-06
---
NAMES: YGH51
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-YGH51. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.208 2.325
    coefficients: 3.0180334 -0.015399743 2 0.021762822 -2 0.00053963162 -4 -1.3760417e-05 -6 9.9935993e-07 -8
  - type: tabulated n
    data: |
      0.208 1.980912
      2.325 1.714302
  - type: tabulated k
    data: |
      0.1932 0.0154
      0.2039 0.00421
      0.2146 0.00132
      0.2265 0.000413
      0.2383 0.000148
      0.253 4.66e-05
      0.2678 1.68e-05
      0.28 7.81e-06
      0.29 4.89e-06
      0.3 3.73e-06
      0.31 3.52e-06
      0.32 1.92e-06
      0.36 3.66e-07
      0.37 2.14e-07
      0.39 8.81e-08
      0.4 6.43e-08
      0.42 4.04e-08
      0.44 3.17e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.9 1.43e-08
      1 2.39e-08
      1.2 2.87e-08
      1.4 7.83e-08
      1.6 8.94e-08
      1.8 2.31e-07
      2 6.83e-07
      2.2 2.24e-06
      2.4 9.13e-06
---
NAMES: YGH52
ABOUT: Ohara glass
VALID_NM: 200 2325
REFERENCES: "OHARA Zemax catalog 2017-11-30"
ESTIMATES: "The formula is published for 334 to 2325 nm. k is that of S-LAH66. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.217 2.325
    coefficients: 3.1224406 -0.015600077 2 0.023832255 -2 0.00072563954 -4 -3.0563799e-05 -6 2.0883401e-06 -8
  - type: tabulated n
    data: |
      0.217 2.021656
      2.325 1.74429
  - type: tabulated k
    data: |
      0.2283 0.0182
      0.2356 0.00694
      0.2435 0.00266
      0.2596 0.000447
      0.2764 8.66e-05
      0.2939 1.93e-05
      0.3063 7.45e-06
      0.32 2.82e-06
      0.34 9.27e-07
      0.36 3.66e-07
      0.37 2.14e-07
      0.39 9.13e-08
      0.4 6.76e-08
      0.42 4.37e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.8 1.27e-08
      1 1.59e-08
      1.2 2.87e-08
      1.4 7.83e-08
      1.6 8.94e-08
      2 6.83e-07
      2.2 2.24e-06
      2.4 8.52e-06
---
NAMES: BAC4
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.238 1.01398
    coefficients: 2.4196645 -0.0083329314 2 0.01539739 -2 -0.00017391654 -4 6.218322e-05 -6 -3.062131e-06 -8
  - type: tabulated n
    data: |
      0.238 1.637533
      1.01398 1.55755
  - type: tabulated k
    data: |
      0.2108 0.0168
      0.2189 0.00607
      0.2277 0.0022
      0.2371 0.000798
      0.2461 0.000329
      0.2558 0.000136
      0.2663 5.63e-05
      0.2776 2.33e-05
      0.2882 1.1e-05
      0.35 3.18e-07
      0.37 1.08e-07
      0.38 7.35e-08
      0.39 4.69e-08
      0.4 3.84e-08
      0.42 3.36e-08
      0.46 2.94e-08
      0.48 2.3e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.75 1.79e-08
      0.78 1.24e-08
      1.05 1.67e-08
---
NAMES: BACD11
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.204 1.01398
    coefficients: 2.4095163 -0.0091904415 2 0.012939968 -2 0.0002346143 -4 -1.1130589e-05 -6 1.0131863e-06 -8
  - type: tabulated n
    data: |
      0.204 1.743243
      1.01398 1.55334
  - type: tabulated k
    data: |
      0.2065 0.0164
      0.2151 0.0052
      0.2234 0.00188
      0.2323 0.000677
      0.2408 0.000278
      0.2498 0.000114
      0.2596 4.7e-05
      0.2702 1.94e-05
      0.28 9.08e-06
      0.3 3.06e-06
      0.33 4.77e-07
      0.35 1.61e-07
      0.36 4.62e-08
      0.37 4.45e-08
      0.38 2.12e-08
      0.39 1.56e-08
      0.4 9.56e-09
      0.42 1e-08
      0.44 1.4e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 3.98e-09
      0.8 6.37e-09
      0.83 1.32e-08
      0.9 1.43e-08
      0.95 2.27e-08
      1.05 2.51e-08
---
NAMES: BACD14
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.218 1.01398
    coefficients: 2.5335256 -0.011903338 2 0.012257249 -2 0.00079172149 -4 -7.7381829e-05 -6 3.9935441e-06 -8
  - type: tabulated n
    data: |
      0.218 1.7898
      1.01398 1.59182
  - type: tabulated k
    data: |
      0.2072 0.0165
      0.2155 0.00585
      0.2234 0.00236
      0.2397 0.000441
      0.2569 9.42e-05
      0.2769 2.02e-05
      0.29 8.25e-06
      0.33 9.63e-07
      0.36 1.74e-07
      0.37 1.05e-07
      0.38 6.73e-08
      0.39 3.75e-08
      0.4 3.2e-08
      0.42 3.02e-08
      0.44 3.17e-08
      0.46 2.94e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 4.38e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 5.57e-09
      1.05 8.36e-09
---
NAMES: BACD15
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.236 1.01398
    coefficients: 2.5864832 -0.0080357829 2 0.018080573 -2 -0.00045974172 -4 8.8484321e-05 -6 -3.7544765e-06 -8
  - type: tabulated n
    data: |
      0.236 1.698363
      1.01398 1.61104
  - type: tabulated k
    data: |
      0.2095 0.0167
      0.2188 0.00539
      0.2277 0.00198
      0.2374 0.000729
      0.2466 0.000304
      0.2566 0.000127
      0.2674 5.33e-05
      0.2791 2.23e-05
      0.29 1.06e-05
      0.3 6.03e-06
      0.31 3.74e-06
      0.33 1.26e-06
      0.37 1.23e-07
      0.38 7.66e-08
      0.39 4.38e-08
      0.4 2.88e-08
      0.42 2.01e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.7 1.67e-08
      0.75 1.19e-08
      0.78 1.24e-08
      0.8 1.91e-08
      0.83 1.98e-08
      0.85 2.71e-08
      1.05 3.35e-08
---
NAMES: BACD16
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.212 1.01398
    coefficients: 2.5859898 -0.011940432 2 0.013995502 -2 0.00048974502 -4 -3.9120717e-05 -6 2.2611915e-06 -8
  - type: tabulated n
    data: |
      0.212 1.806258
      1.01398 1.60865
  - type: tabulated k
    data: |
      0.2109 0.0168
      0.2186 0.00665
      0.2268 0.00264
      0.2358 0.00105
      0.244 0.000477
      0.2624 9.88e-05
      0.2818 2.34e-05
      0.3 7.25e-06
      0.31 4.82e-06
      0.33 1.8e-06
      0.35 6.11e-07
      0.37 1.85e-07
      0.39 6.59e-08
      0.4 3.52e-08
      0.42 2.35e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 3.98e-09
      0.75 5.97e-09
      1.05 8.36e-09
---
NAMES: BACD18
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.205 1.01398
    coefficients: 2.6365277 -0.0097558464 2 0.017143665 -2 0.00022592497 -4 3.0855342e-06 -6 4.5831917e-07 -8
  - type: tabulated n
    data: |
      0.205 1.833164
      1.01398 1.62585
  - type: tabulated k
    data: |
      0.249 0.0198
      0.2567 0.00665
      0.265 0.00223
      0.2737 0.000751
      0.2819 0.00029
      0.2997 4.32e-05
      0.3095 1.67e-05
      0.32 6.46e-06
      0.34 1.29e-06
      0.36 2.95e-07
      0.37 1.54e-07
      0.38 8.9e-08
      0.39 5.64e-08
      0.4 4.17e-08
      0.42 3.02e-08
      0.44 3.52e-08
      0.46 2.94e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 5.57e-09
      0.75 1.19e-08
      0.8 1.27e-08
      0.83 1.98e-08
      0.95 2.27e-08
      1 3.19e-08
      1.05 3.35e-08
---
NAMES: BACD2
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.204 1.01398
    coefficients: 2.5393255 -0.0087207883 2 0.015909566 -2 8.8163036e-05 -4 2.5876593e-05 -6 -1.1733523e-06 -8
  - type: tabulated n
    data: |
      0.204 1.714643
      1.01398 1.5956
  - type: tabulated k
    data: |
      0.2236 0.0178
      0.2335 0.00479
      0.2431 0.0015
      0.2536 0.000468
      0.2634 0.000169
      0.2741 6.14e-05
      0.2857 2.23e-05
      0.2983 8.12e-06
      0.31 3.42e-06
      0.32 3.33e-06
      0.37 1.48e-07
      0.38 9.52e-08
      0.39 5.64e-08
      0.4 4.17e-08
      0.42 2.68e-08
      0.44 2.11e-08
      0.46 2.2e-08
      0.48 1.15e-08
      0.5 3.98e-09
      0.6 4.78e-09
      0.65 1.55e-08
      0.7 1.67e-08
      0.75 5.97e-09
      0.8 6.37e-09
      0.83 1.32e-08
      0.95 1.51e-08
      1 2.39e-08
      1.05 2.51e-08
---
NAMES: BACD4
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.01398
    coefficients: 2.5584621 -0.0097457283 2 0.015110495 -2 0.00023273333 -4 1.1137249e-06 -6 1.6424767e-07 -8
  - type: tabulated n
    data: |
      0.2 1.778442
      1.01398 1.60105
  - type: tabulated k
    data: |
      0.216 0.0172
      0.2245 0.00608
      0.2326 0.00245
      0.2412 0.000988
      0.2505 0.000399
      0.2605 0.000162
      0.2698 7.45e-05
      0.2904 1.59e-05
      0.3 8.37e-06
      0.32 3.07e-06
      0.34 1e-06
      0.38 8.9e-08
      0.39 5.32e-08
      0.4 3.52e-08
      0.42 1.34e-08
      0.44 1.05e-08
      0.48 1.15e-08
      0.5 3.98e-09
      0.75 5.97e-09
      0.78 1.24e-08
      1.05 1.67e-08
---
NAMES: BACD5
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.223 1.01398
    coefficients: 2.4861499 -0.0095684845 2 0.014685059 -2 -0.00011216487 -4 4.1978777e-05 -6 -1.885619e-06 -8
  - type: tabulated n
    data: |
      0.223 1.663923
      1.01398 1.57814
  - type: tabulated k
    data: |
      0.2062 0.0164
      0.2146 0.00564
      0.2225 0.00222
      0.2311 0.000874
      0.2403 0.000345
      0.2503 0.000136
      0.2596 6.16e-05
      0.2696 2.78e-05
      0.2803 1.26e-05
      0.29 6.53e-06
      0.3 3.98e-06
      0.32 1.34e-06
      0.37 7.15e-08
      0.38 4.57e-08
      0.39 3.12e-08
      0.4 1.92e-08
      0.42 1.68e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 3.98e-09
      0.7 5.57e-09
      0.75 1.19e-08
      1.05 1.67e-08
---
NAMES: BACED5
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.01398
    coefficients: 2.6934245 -0.008637014 2 0.02049645 -2 -9.3205453e-05 -4 6.2709747e-05 -6 -2.0834652e-06 -8
  - type: tabulated n
    data: |
      0.2 1.820226
      1.01398 1.64452
  - type: tabulated k
    data: |
      0.2612 0.0208
      0.2688 0.0072
      0.2768 0.00249
      0.2933 0.000343
      0.3106 5.39e-05
      0.33 8.52e-06
      0.36 8.36e-07
      0.37 4.03e-07
      0.38 2.1e-07
      0.4 6.76e-08
      0.42 4.04e-08
      0.46 2.94e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.6 1.43e-08
      0.65 2.59e-08
      0.7 1.12e-08
      0.83 1.32e-08
      0.85 6.77e-09
      0.9 1.43e-08
      1.05 1.67e-08
---
NAMES: BAF10
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. k beyond 700 nm is that of BAF11. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.235 1.01398
    coefficients: 2.7324621 -0.01249046 2 0.018562334 -2 0.00099990536 -4 -6.8388552e-05 -6 4.9257931e-06 -8
  - type: tabulated n
    data: |
      0.235 1.875977
      1.01398 1.65486
  - type: tabulated k
    data: |
      0.2742 0.0218
      0.2826 0.00652
      0.2914 0.00195
      0.3009 0.000584
      0.3098 0.0002
      0.3192 6.87e-05
      0.3293 2.36e-05
      0.34 8.11e-06
      0.35 3.17e-06
      0.36 1.42e-06
      0.38 3.87e-07
      0.4 1.6e-07
      0.42 1.05e-07
      0.44 9.94e-08
      0.46 6.65e-08
      0.48 5.39e-08
      0.5 4e-08
      0.55 1.32e-08
      0.7 1.67e-08
      0.75 5.97e-09
      0.78 6.21e-09
      0.8 1.91e-08
      1.05 2.51e-08
---
NAMES: BAF11
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.242 1.01398
    coefficients: 2.7272955 -0.013470236 2 0.014809271 -2 0.0019615335 -4 -0.00019787663 -6 1.0851117e-05 -8
  - type: tabulated n
    data: |
      0.242 1.867784
      1.01398 1.65213
  - type: tabulated k
    data: |
      0.2808 0.0223
      0.2926 0.0029
      0.3047 0.000428
      0.3168 7.19e-05
      0.33 1.21e-05
      0.34 5.97e-06
      0.35 3.65e-06
      0.36 1.19e-06
      0.37 5.49e-07
      0.38 3.05e-07
      0.39 1.72e-07
      0.4 1.1e-07
      0.42 8.12e-08
      0.44 7.07e-08
      0.48 3.84e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.78 6.21e-09
      0.8 1.91e-08
      1.05 2.51e-08
---
NAMES: BAFD7
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.246 1.01398
    coefficients: 2.8217211 -0.0097265483 2 0.024345979 -2 0.00078406305 -4 -2.2431497e-05 -6 4.6726029e-06 -8
  - type: tabulated n
    data: |
      0.246 1.919563
      1.01398 1.68408
  - type: tabulated k
    data: |
      0.2832 0.0225
      0.2946 0.00442
      0.306 0.000996
      0.3182 0.000225
      0.3314 5.07e-05
      0.3459 1.15e-05
      0.36 3e-06
      0.37 1.33e-06
      0.38 6.79e-07
      0.39 3.9e-07
      0.4 2.52e-07
      0.42 1.29e-07
      0.44 8.86e-08
      0.46 6.65e-08
      0.48 3.84e-08
      0.5 2.79e-08
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.04e-08
      0.7 2.79e-08
      0.75 5.97e-09
      1.05 8.36e-09
---
NAMES: BAFD8
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.256 1.01398
    coefficients: 2.8863236 -0.009802724 2 0.027654256 -2 0.00089006367 -4 -3.6309109e-05 -6 7.6181062e-06 -8
  - type: tabulated n
    data: |
      0.256 1.949069
      1.01398 1.7041
  - type: tabulated k
    data: |
      0.2797 0.0223
      0.293 0.00431
      0.3076 0.000835
      0.3224 0.000186
      0.337 4.77e-05
      0.3531 1.22e-05
      0.37 3.34e-06
      0.38 1.68e-06
      0.4 5.02e-07
      0.42 1.89e-07
      0.44 9.22e-08
      0.5 2.39e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 5.18e-09
      0.85 6.77e-09
      0.9 1.43e-08
      0.95 7.56e-09
      1 7.96e-09
      1.05 1.67e-08
---
NAMES: BSC7
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.219 1.01398
    coefficients: 2.2702566 -0.0091988101 2 0.011609706 -2 -7.6123911e-05 -4 2.8558727e-05 -6 -1.2566486e-06 -8
  - type: tabulated n
    data: |
      0.219 1.581188
      1.01398 1.50733
  - type: tabulated k
    data: |
      0.2139 0.017
      0.221 0.006
      0.2286 0.00212
      0.2367 0.000749
      0.2442 0.000302
      0.2523 0.000122
      0.2609 4.92e-05
      0.2701 1.99e-05
      0.28 8.05e-06
      0.29 4.36e-06
      0.3 2.21e-06
      0.32 5.12e-07
      0.33 2.59e-07
      0.35 8.48e-08
      0.36 3.17e-08
      0.37 2.37e-08
      0.38 2.12e-08
      0.39 9.32e-09
      0.4 6.37e-09
      0.42 3.34e-09
      0.44 7.01e-09
      0.46 3.66e-09
      0.48 7.65e-09
      0.5 7.97e-09
      0.55 4.38e-09
      0.83 6.61e-09
      0.85 1.35e-08
      0.9 1.43e-08
      0.95 2.27e-08
      1 2.39e-08
      1.05 3.35e-08
---
NAMES: E-ADF10
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.245 1.01398
    coefficients: 2.5528983 -0.015709364 2 0.015647688 -2 0.0014461641 -4 -0.00014458879 -6 9.5275733e-06 -8
  - type: tabulated n
    data: |
      0.245 1.810909
      1.01398 1.597877
  - type: tabulated k
    data: |
      0.2709 0.0216
      0.2806 0.00544
      0.291 0.00137
      0.3021 0.000348
      0.313 0.000101
      0.3246 2.94e-05
      0.3371 8.57e-06
      0.36 1.15e-06
      0.37 5.84e-07
      0.38 3.42e-07
      0.39 2.19e-07
      0.4 1.5e-07
      0.42 8.46e-08
      0.44 5.65e-08
      0.46 4.05e-08
      0.5 2.39e-08
      0.55 1.75e-08
      0.6 1.43e-08
      0.83 1.98e-08
      0.85 1.35e-08
      0.9 2.15e-08
      0.95 3.79e-08
      1 3.99e-08
      1.05 3.35e-08
---
NAMES: E-ADF50
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.242 1.01398
    coefficients: 2.6680422 -0.013184258 2 0.023930479 -2 0.00023928655 -4 5.0697941e-05 -6 9.1240958e-07 -8
  - type: tabulated n
    data: |
      0.242 1.864304
      1.01398 1.636471
  - type: tabulated k
    data: |
      0.2791 0.0222
      0.2911 0.00426
      0.3031 0.000937
      0.316 0.000207
      0.3301 4.57e-05
      0.3441 1.16e-05
      0.36 2.77e-06
      0.37 1.36e-06
      0.38 7.13e-07
      0.39 4.32e-07
      0.4 3.04e-07
      0.42 1.71e-07
      0.5 3.2e-08
      0.55 2.19e-08
      0.65 2.59e-08
      0.75 4.19e-08
      0.83 4.64e-08
      0.85 5.43e-08
      0.9 5.03e-08
      0.95 6.07e-08
      1.05 5.03e-08
---
NAMES: E-BACD10
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.217 1.01398
    coefficients: 2.5906326 -0.010608994 2 0.014490916 -2 0.00067542247 -4 -5.5303116e-05 -6 3.0061364e-06 -8
  - type: tabulated n
    data: |
      0.217 1.812244
      1.01398 1.610717
  - type: tabulated k
    data: |
      0.2117 0.0168
      0.2198 0.00617
      0.2285 0.00226
      0.2366 0.000942
      0.2454 0.000393
      0.2636 7.76e-05
      0.2745 3.25e-05
      0.2847 1.54e-05
      0.29 1.06e-05
      0.35 3.43e-07
      0.38 5.18e-08
      0.39 3.43e-08
      0.4 1.92e-08
      0.42 6.69e-09
      0.44 7.01e-09
      0.46 3.66e-09
      0.7 5.57e-09
      1.05 8.36e-09
---
NAMES: E-BACED20
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.21 1.01398
    coefficients: 2.6667537 -0.0097319259 2 0.017436284 -2 0.00047558015 -4 -1.7144989e-05 -6 1.1049589e-06 -8
  - type: tabulated n
    data: |
      0.21 1.843497
      1.01398 1.63528
  - type: tabulated k
    data: |
      0.2054 0.0163
      0.215 0.0053
      0.2243 0.00195
      0.2344 0.000719
      0.244 0.000301
      0.2545 0.000126
      0.2659 5.3e-05
      0.2783 2.23e-05
      0.29 1.06e-05
      0.3 7.68e-06
      0.31 4.85e-06
      0.35 5.53e-07
      0.36 2.92e-07
      0.37 1.67e-07
      0.38 1.05e-07
      0.39 6.9e-08
      0.4 5.13e-08
      0.42 3.36e-08
      0.44 2.81e-08
      0.46 2.2e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.75 1.79e-08
      0.78 1.24e-08
      1.05 1.67e-08
---
NAMES: E-BAF8
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.212 1.01398
    coefficients: 2.5801121 -0.0079717945 2 0.019728054 -2 0.00013876076 -4 3.7632071e-05 -6 -7.4634717e-07 -8
  - type: tabulated n
    data: |
      0.212 1.821811
      1.01398 1.609742
  - type: tabulated k
    data: |
      0.2682 0.0213
      0.2782 0.00544
      0.2889 0.00139
      0.3005 0.000354
      0.3117 0.000104
      0.3252 2.66e-05
      0.3385 7.83e-06
      0.36 1.42e-06
      0.37 6.94e-07
      0.38 3.76e-07
      0.4 1.23e-07
      0.42 5.39e-08
      0.44 3.52e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.75 5.97e-09
      1 7.96e-09
      1.05 1.67e-08
---
NAMES: E-C3
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.208 1.01398
    coefficients: 2.2725452 -0.008410491 2 0.011306843 -2 0.00037782297 -4 -2.6903423e-05 -6 1.5976489e-06 -8
  - type: tabulated n
    data: |
      0.208 1.690908
      1.01398 1.508386
  - type: tabulated k
    data: |
      0.2235 0.0178
      0.2364 0.00225
      0.25 0.000325
      0.2641 5.34e-05
      0.28 8.83e-06
      0.29 4.5e-06
      0.3 2.06e-06
      0.32 3.52e-07
      0.33 1.85e-07
      0.34 8.52e-08
      0.35 7.05e-08
      0.36 2.59e-08
      0.37 4.75e-08
      0.39 2.81e-08
      0.4 3.52e-08
      0.42 3.36e-08
      0.44 2.46e-08
      0.46 2.57e-08
      0.48 3.07e-08
      0.5 2.79e-08
      0.55 2.63e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.75 5.97e-09
      0.85 6.77e-09
      0.9 1.43e-08
      1.05 1.67e-08
---
NAMES: E-CF6
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.226 1.01398
    coefficients: 2.2668912 -0.0093866212 2 0.012174195 -2 0.0005076903 -4 -3.3573414e-05 -6 2.9059013e-06 -8
  - type: tabulated n
    data: |
      0.226 1.695404
      1.01398 1.506497
  - type: tabulated k
    data: |
      0.287 0.0228
      0.2997 0.00233
      0.3126 0.000276
      0.3257 3.76e-05
      0.34 5.13e-06
      0.35 1.62e-06
      0.36 4.76e-07
      0.37 1.85e-07
      0.38 1.01e-07
      0.39 6.9e-08
      0.4 5.78e-08
      0.42 5.05e-08
      0.44 4.94e-08
      0.46 5.16e-08
      0.48 4.22e-08
      0.5 4e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.75 1.19e-08
      1.05 1.67e-08
---
NAMES: E-F1
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.257 1.01398
    coefficients: 2.5730565 -0.010203605 2 0.023095784 -2 0.00087114252 -4 -3.0730079e-05 -6 6.9457986e-06 -8
  - type: tabulated n
    data: |
      0.257 1.838496
      1.01398 1.608052
  - type: tabulated k
    data: |
      0.2984 0.0237
      0.3064 0.00671
      0.3149 0.0019
      0.3238 0.000538
      0.3321 0.000175
      0.3409 5.72e-05
      0.3502 1.87e-05
      0.36 6.1e-06
      0.37 2.07e-06
      0.38 7.94e-07
      0.39 3.41e-07
      0.4 1.77e-07
      0.42 8.12e-08
      0.48 4.22e-08
      0.5 2.79e-08
      0.55 1.32e-08
      0.7 1.67e-08
      0.75 2.39e-08
      0.78 1.86e-08
      0.8 1.91e-08
      0.83 1.32e-08
      0.85 1.35e-08
      0.9 2.15e-08
      1.05 2.51e-08
---
NAMES: E-F2
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.257 1.01398
    coefficients: 2.5561822 -0.010237038 2 0.022470348 -2 0.00084580679 -4 -3.3087089e-05 -6 7.1054919e-06 -8
  - type: tabulated n
    data: |
      0.257 1.829788
      1.01398 1.602588
  - type: tabulated k
    data: |
      0.2993 0.0238
      0.3072 0.00663
      0.3155 0.00184
      0.3243 0.000514
      0.3326 0.000165
      0.3504 1.71e-05
      0.36 5.49e-06
      0.37 1.8e-06
      0.38 6.67e-07
      0.39 2.93e-07
      0.4 1.57e-07
      0.42 8.8e-08
      0.44 6.72e-08
      0.46 6.65e-08
      0.48 5.77e-08
      0.55 2.19e-08
      0.6 2.39e-08
      0.65 3.63e-08
      0.7 3.35e-08
      0.75 1.19e-08
      1.05 1.67e-08
---
NAMES: E-F3
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.256 1.01398
    coefficients: 2.5362697 -0.010610424 2 0.021233821 -2 0.00099012105 -4 -5.9984348e-05 -6 8.2354366e-06 -8
  - type: tabulated n
    data: |
      0.256 1.823032
      1.01398 1.595902
  - type: tabulated k
    data: |
      0.2928 0.0233
      0.3064 0.00297
      0.3203 0.000432
      0.3345 7.16e-05
      0.35 1.19e-05
      0.36 5.11e-06
      0.38 7.71e-07
      0.39 3.24e-07
      0.4 1.67e-07
      0.42 7.78e-08
      0.44 6e-08
      0.46 5.16e-08
      0.5 2.79e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.12e-08
      0.78 1.24e-08
      0.8 6.37e-09
      0.95 7.56e-09
      1 1.59e-08
      1.05 1.67e-08
---
NAMES: E-F5
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.253 1.01398
    coefficients: 2.5095673 -0.010862661 2 0.019894774 -2 0.0010137134 -4 -6.2697117e-05 -6 7.5080045e-06 -8
  - type: tabulated n
    data: |
      0.253 1.809777
      1.01398 1.587028
  - type: tabulated k
    data: |
      0.2964 0.0236
      0.3046 0.00643
      0.3133 0.00175
      0.3225 0.000478
      0.3311 0.000151
      0.3402 4.76e-05
      0.3498 1.5e-05
      0.36 4.76e-06
      0.37 1.63e-06
      0.38 6e-07
      0.39 2.72e-07
      0.4 1.4e-07
      0.42 7.44e-08
      0.44 5.65e-08
      0.46 5.53e-08
      0.48 4.61e-08
      0.55 1.75e-08
      0.6 1.43e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.75 5.97e-09
      0.9 7.17e-09
      0.95 1.51e-08
      1.05 1.67e-08
---
NAMES: E-F8
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.25 1.01398
    coefficients: 2.4866561 -0.010188484 2 0.019287417 -2 0.00088553737 -4 -5.0937106e-05 -6 6.4256956e-06 -8
  - type: tabulated n
    data: |
      0.25 1.798275
      1.01398 1.57979
  - type: tabulated k
    data: |
      0.296 0.0236
      0.3048 0.00569
      0.3132 0.00157
      0.3221 0.000431
      0.3315 0.000119
      0.3405 3.73e-05
      0.35 1.17e-05
      0.37 1.31e-06
      0.38 4.88e-07
      0.39 2.12e-07
      0.4 1.13e-07
      0.42 5.39e-08
      0.46 3.31e-08
      0.48 3.07e-08
      0.5 2.39e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 2.07e-08
      0.7 5.57e-09
      1.05 8.36e-09
---
NAMES: E-FD1
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.276 1.01398
    coefficients: 2.8508499 -0.01323461 2 0.029415325 -2 0.0025542666 -4 -0.00021232133 -6 2.2261936e-05 -8
  - type: tabulated n
    data: |
      0.276 1.963919
      1.01398 1.693545
  - type: tabulated k
    data: |
      0.2976 0.0237
      0.3075 0.00574
      0.3172 0.00159
      0.3274 0.000438
      0.3372 0.000138
      0.3476 4.34e-05
      0.3587 1.37e-05
      0.37 4.54e-06
      0.38 1.85e-06
      0.39 8.44e-07
      0.4 4.51e-07
      0.42 1.78e-07
      0.44 1.14e-07
      0.48 6.94e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.75 1.19e-08
      0.78 1.24e-08
      0.8 1.91e-08
      0.83 1.98e-08
      0.85 1.35e-08
      0.9 2.15e-08
      0.95 1.51e-08
      1.05 1.67e-08
---
NAMES: E-FD10
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.279 1.01398
    coefficients: 2.881518 -0.013228312 2 0.03145559 -2 0.0026851666 -4 -0.00022577544 -6 2.4693268e-05 -8
  - type: tabulated n
    data: |
      0.279 1.980312
      1.01398 1.703193
  - type: tabulated k
    data: |
      0.2978 0.0237
      0.3069 0.00655
      0.3166 0.00181
      0.327 0.000501
      0.3368 0.00016
      0.3472 5.12e-05
      0.3582 1.64e-05
      0.3685 6.05e-06
      0.38 2.11e-06
      0.39 9.64e-07
      0.4 5.06e-07
      0.42 2.17e-07
      0.44 1.28e-07
      0.5 6.01e-08
      0.55 2.63e-08
      0.6 1.91e-08
      0.65 3.11e-08
      0.7 2.79e-08
      0.75 1.19e-08
      0.83 1.32e-08
      0.85 6.77e-09
      1.05 8.36e-09
---
NAMES: E-FD13
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.281 1.01398
    coefficients: 2.9205906 -0.013681618 2 0.03256776 -2 0.0028725519 -4 -0.00024277107 -6 2.6614514e-05 -8
  - type: tabulated n
    data: |
      0.281 1.996049
      1.01398 1.714852
  - type: tabulated k
    data: |
      0.2962 0.0236
      0.3055 0.00652
      0.3154 0.0018
      0.326 0.0005
      0.336 0.00016
      0.3466 5.12e-05
      0.3579 1.64e-05
      0.3684 6.07e-06
      0.38 2.18e-06
      0.39 1.01e-06
      0.4 5.36e-07
      0.42 2.21e-07
      0.44 1.39e-07
      0.46 1e-07
      0.48 8.11e-08
      0.5 6.01e-08
      0.55 2.19e-08
      0.6 2.39e-08
      0.65 4.68e-08
      0.7 2.79e-08
      0.75 2.39e-08
      0.78 1.24e-08
      0.8 1.27e-08
      0.83 6.61e-09
      1.05 8.36e-09
---
NAMES: E-FD15
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.275 1.01398
    coefficients: 2.7919943 -0.012311206 2 0.028802741 -2 0.0021430059 -4 -0.00016932119 -6 1.9741766e-05 -8
  - type: tabulated n
    data: |
      0.275 1.93874
      1.01398 1.676079
  - type: tabulated k
    data: |
      0.2915 0.0232
      0.3023 0.00541
      0.3127 0.00144
      0.3239 0.000385
      0.3347 0.000117
      0.3475 3.14e-05
      0.36 9.6e-06
      0.38 1.85e-06
      0.39 8.31e-07
      0.4 4.29e-07
      0.42 1.78e-07
      0.44 1.21e-07
      0.46 1e-07
      0.5 5.61e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 4.15e-08
      0.75 1.79e-08
      0.78 1.24e-08
      1.05 1.67e-08
---
NAMES: E-FD2
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.265 1.01398
    coefficients: 2.6399644 -0.011645718 2 0.023061733 -2 0.0017348219 -4 -0.00013986059 -6 1.391667e-05 -8
  - type: tabulated n
    data: |
      0.265 1.867539
      1.01398 1.62848
  - type: tabulated k
    data: |
      0.2975 0.0237
      0.3056 0.00668
      0.3142 0.00188
      0.3232 0.000532
      0.3317 0.000173
      0.3406 5.63e-05
      0.35 1.83e-05
      0.36 5.98e-06
      0.37 2.06e-06
      0.38 7.94e-07
      0.39 3.58e-07
      0.4 1.8e-07
      0.42 8.46e-08
      0.44 6e-08
      0.46 5.16e-08
      0.5 2.39e-08
      0.55 1.75e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.75 1.19e-08
      0.95 1.51e-08
      1 7.96e-09
      1.05 8.36e-09
---
NAMES: E-FD4
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.282 1.01398
    coefficients: 2.9673173 -0.013989565 2 0.03345668 -2 0.0030717804 -4 -0.00026682435 -6 2.8950241e-05 -8
  - type: tabulated n
    data: |
      0.282 2.016422
      1.01398 1.72863
  - type: tabulated k
    data: |
      0.3022 0.024
      0.3109 0.00656
      0.3201 0.00179
      0.3299 0.000488
      0.3391 0.000154
      0.3488 4.87e-05
      0.3591 1.54e-05
      0.37 4.87e-06
      0.38 1.8e-06
      0.39 7.79e-07
      0.4 4.21e-07
      0.42 1.93e-07
      0.44 1.21e-07
      0.46 9.64e-08
      0.5 5.21e-08
      0.55 1.75e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 3.91e-08
      0.75 1.79e-08
      0.78 1.24e-08
      1.05 1.67e-08
---
NAMES: E-FD5
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.269 1.01398
    coefficients: 2.7135839 -0.011419719 2 0.026133708 -2 0.0017576479 -4 -0.00013307737 -6 1.5203351e-05 -8
  - type: tabulated n
    data: |
      0.269 1.90076
      1.01398 1.651912
  - type: tabulated k
    data: |
      0.2998 0.0239
      0.3094 0.00544
      0.3187 0.00142
      0.3287 0.000371
      0.3381 0.000111
      0.3481 3.32e-05
      0.3588 9.95e-06
      0.37 3.01e-06
      0.38 1.11e-06
      0.39 4.79e-07
      0.4 2.58e-07
      0.42 1.29e-07
      0.44 8.86e-08
      0.46 7.77e-08
      0.48 5.77e-08
      0.5 4.8e-08
      0.55 2.63e-08
      0.6 2.39e-08
      0.65 3.11e-08
      0.7 3.35e-08
      0.75 1.79e-08
      0.8 1.91e-08
      0.83 2.65e-08
      0.85 4.07e-08
      0.95 3.03e-08
      1.05 3.35e-08
---
NAMES: E-FD7
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.263 1.01398
    coefficients: 2.6165865 -0.011427854 2 0.022534361 -2 0.001551289 -4 -0.00011769852 -6 1.2401891e-05 -8
  - type: tabulated n
    data: |
      0.263 1.857947
      1.01398 1.621149
  - type: tabulated k
    data: |
      0.2975 0.0237
      0.3056 0.00686
      0.3141 0.00199
      0.3232 0.000578
      0.3317 0.000193
      0.35 2.14e-05
      0.36 7.16e-06
      0.37 2.53e-06
      0.38 9.68e-07
      0.39 4.25e-07
      0.4 2.21e-07
      0.42 9.15e-08
      0.44 6.36e-08
      0.46 4.79e-08
      0.5 3.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 3.11e-08
      0.7 1.67e-08
      0.75 1.19e-08
      1.05 1.67e-08
---
NAMES: E-FD8
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.271 1.01398
    coefficients: 2.7617586 -0.011254039 2 0.028221737 -2 0.0017540315 -4 -0.00012127053 -6 1.5522384e-05 -8
  - type: tabulated n
    data: |
      0.271 1.922979
      1.01398 1.667093
  - type: tabulated k
    data: |
      0.2974 0.0237
      0.3064 0.00627
      0.316 0.00166
      0.3262 0.00044
      0.336 0.000134
      0.3464 4.05e-05
      0.3574 1.23e-05
      0.37 3.47e-06
      0.38 1.35e-06
      0.39 6.08e-07
      0.4 3.21e-07
      0.42 1.36e-07
      0.44 8.15e-08
      0.46 7.02e-08
      0.48 4.61e-08
      0.5 5.21e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.75 1.79e-08
      0.85 2.03e-08
      0.9 1.43e-08
      0.95 7.56e-09
      1 1.59e-08
      1.05 8.36e-09
---
NAMES: E-FDS1
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 390 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.303 1.01398
    coefficients: 3.5044639 -0.020333833 2 0.0538027 -2 0.0062874192 -4 -0.00056922176 -6 7.3559387e-05 -8
  - type: tabulated n
    data: |
      0.303 2.265913
      1.01398 1.881855
  - type: tabulated k
    data: |
      0.3055 0.0243
      0.316 0.00691
      0.3272 0.00197
      0.3378 0.000644
      0.3491 0.000211
      0.3612 6.93e-05
      0.3742 2.28e-05
      0.3864 8.62e-06
      0.4 3.11e-06
      0.42 1.02e-06
      0.44 4.96e-07
      0.46 3.09e-07
      0.6 3.35e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.78 1.86e-08
      0.8 2.55e-08
      0.83 1.98e-08
      0.85 2.71e-08
      1 3.19e-08
      1.05 2.51e-08
---
NAMES: E-FDS1-W
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 380 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.303 1.01398
    coefficients: 3.5044639 -0.020333833 2 0.0538027 -2 0.0062874192 -4 -0.00056922176 -6 7.3559387e-05 -8
  - type: tabulated n
    data: |
      0.303 2.265913
      1.01398 1.881855
  - type: tabulated k
    data: |
      0.3231 0.0257
      0.3324 0.00592
      0.3413 0.00156
      0.3507 0.00041
      0.3596 0.000123
      0.3701 3.25e-05
      0.38 9.81e-06
      0.4 1.09e-06
      0.42 2.57e-07
      0.44 1.32e-07
      0.46 8.89e-08
      0.48 6.55e-08
      0.55 1.75e-08
      0.6 9.56e-09
      0.7 1.12e-08
      0.75 5.97e-09
      0.8 6.37e-09
      0.83 1.32e-08
      1 1.59e-08
      1.05 8.36e-09
---
NAMES: E-FDS2
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 400 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.308 1.01398
    coefficients: 3.7672603 -0.017001227 2 0.069849634 -2 0.0063862892 -4 -0.00050812539 -6 8.4455529e-05 -8
  - type: tabulated n
    data: |
      0.308 2.37892
      1.01398 1.955343
  - type: tabulated k
    data: |
      0.3184 0.0253
      0.3298 0.00679
      0.3408 0.00208
      0.3525 0.000637
      0.3651 0.000196
      0.3786 6.01e-05
      0.3915 2.11e-05
      0.4 1.1e-05
      0.42 2.62e-06
      0.44 8.97e-07
      0.46 4.51e-07
      0.5 1.87e-07
      0.55 7.06e-08
      0.6 3.35e-08
      0.65 4.15e-08
      0.7 2.79e-08
      0.75 1.19e-08
      0.78 2.49e-08
      0.8 1.27e-08
      0.83 2.65e-08
      0.85 1.35e-08
      1.05 1.67e-08
---
NAMES: E-FDS3
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 420 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.316 1.01398
    coefficients: 4.1120387 -0.01822767 2 0.089852105 -2 0.00787144 -4 -0.00052228008 -6 0.00011773061 -8
  - type: tabulated n
    data: |
      0.316 2.54146
      1.01398 2.046402
  - type: tabulated k
    data: |
      0.3356 0.0267
      0.345 0.00892
      0.3549 0.00298
      0.3752 0.000383
      0.3963 5.67e-05
      0.42 8.4e-06
      0.44 1.97e-06
      0.46 7.53e-07
      0.48 4.41e-07
      0.5 3.1e-07
      0.55 1.56e-07
      0.6 8.67e-08
      0.7 4.47e-08
      0.75 4.19e-08
      0.78 3.74e-08
      0.8 3.83e-08
      0.83 3.31e-08
      0.85 3.39e-08
      0.9 2.87e-08
      1 3.19e-08
      1.05 2.51e-08
---
NAMES: E-FEL1
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.241 1.01398
    coefficients: 2.3534484 -0.010330438 2 0.014097325 -2 0.00087167875 -4 -6.998197e-05 -6 5.7867359e-06 -8
  - type: tabulated n
    data: |
      0.241 1.733578
      1.01398 1.535351
  - type: tabulated k
    data: |
      0.2941 0.0234
      0.3015 0.00635
      0.3092 0.00173
      0.3173 0.000469
      0.3259 0.000128
      0.3423 1.26e-05
      0.36 1.32e-06
      0.37 4.3e-07
      0.38 1.74e-07
      0.4 6.43e-08
      0.42 5.05e-08
      0.44 5.29e-08
      0.46 4.79e-08
      0.5 3.2e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 3.11e-08
      0.7 1.12e-08
      0.75 5.97e-09
      1.05 8.36e-09
---
NAMES: E-FEL2
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.235 1.01398
    coefficients: 2.3317983 -0.0097042192 2 0.014032761 -2 0.00064822896 -4 -4.0813761e-05 -6 3.9064873e-06 -8
  - type: tabulated n
    data: |
      0.235 1.724987
      1.01398 1.528414
  - type: tabulated k
    data: |
      0.292 0.0232
      0.3036 0.00282
      0.3154 0.00039
      0.3272 6.17e-05
      0.34 9.77e-06
      0.35 3.24e-06
      0.36 9.09e-07
      0.37 2.84e-07
      0.38 1.23e-07
      0.4 3.52e-08
      0.42 2.68e-08
      0.44 3.17e-08
      0.46 2.94e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.8 6.37e-09
      0.83 1.32e-08
      0.95 1.51e-08
      1 2.39e-08
      1.05 2.51e-08
---
NAMES: E-FEL6
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.232 1.01398
    coefficients: 2.3068946 -0.0096888755 2 0.01309702 -2 0.00065013927 -4 -4.2328222e-05 -6 3.5888777e-06 -8
  - type: tabulated n
    data: |
      0.232 1.711806
      1.01398 1.519951
  - type: tabulated k
    data: |
      0.2894 0.023
      0.3015 0.00255
      0.3139 0.000324
      0.3264 4.74e-05
      0.34 6.94e-06
      0.35 2.24e-06
      0.36 6.43e-07
      0.37 2.17e-07
      0.39 5.64e-08
      0.4 3.52e-08
      0.42 3.02e-08
      0.46 3.31e-08
      0.5 2.79e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.75 5.97e-09
      0.8 6.37e-09
      0.83 1.32e-08
      0.85 6.77e-09
      0.9 1.43e-08
      0.95 7.56e-09
      1 1.59e-08
      1.05 1.67e-08
---
NAMES: E-FL5
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.247 1.01398
    coefficients: 2.4465754 -0.010107041 2 0.017759132 -2 0.00087970259 -4 -5.7014929e-05 -6 6.0924663e-06 -8
  - type: tabulated n
    data: |
      0.247 1.778224
      1.01398 1.566602
  - type: tabulated k
    data: |
      0.2947 0.0234
      0.3036 0.00546
      0.3122 0.00145
      0.3214 0.000387
      0.331 0.000103
      0.3403 3.15e-05
      0.35 9.59e-06
      0.37 1.08e-06
      0.38 4.11e-07
      0.39 1.89e-07
      0.4 1.07e-07
      0.42 4.37e-08
      0.44 3.87e-08
      0.46 2.57e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 4.38e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.75 1.19e-08
      0.95 1.51e-08
      1 7.96e-09
      1.05 1.67e-08
---
NAMES: E-FL6
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.246 1.01398
    coefficients: 2.4079653 -0.011135638 2 0.015704715 -2 0.00099186507 -4 -7.9934653e-05 -6 7.0985473e-06 -8
  - type: tabulated n
    data: |
      0.246 1.762455
      1.01398 1.553275
  - type: tabulated k
    data: |
      0.2926 0.0233
      0.3054 0.00332
      0.3192 0.000473
      0.3334 7.7e-05
      0.3477 1.43e-05
      0.37 1.41e-06
      0.38 5.53e-07
      0.39 2.55e-07
      0.4 1.3e-07
      0.42 5.73e-08
      0.44 3.87e-08
      0.46 3.68e-08
      0.48 2.68e-08
      0.55 4.38e-09
      0.65 2.07e-08
      0.7 1.67e-08
      0.75 1.19e-08
      0.78 6.21e-09
      0.9 7.17e-09
      0.95 1.51e-08
      1.05 1.67e-08
---
NAMES: E-LAF7
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.265 1.01398
    coefficients: 2.9704178 -0.013290679 2 0.028359006 -2 0.0017661786 -4 -0.00012453482 -6 1.3951937e-05 -8
  - type: tabulated n
    data: |
      0.265 1.986337
      1.01398 1.727977
  - type: tabulated k
    data: |
      0.2882 0.0229
      0.2973 0.00701
      0.3069 0.00214
      0.3172 0.000657
      0.3269 0.000229
      0.3372 8.03e-05
      0.3482 2.81e-05
      0.37 4.26e-06
      0.38 2.02e-06
      0.39 1.04e-06
      0.4 5.89e-07
      0.42 2.28e-07
      0.44 1.36e-07
      0.46 9.27e-08
      0.48 6.94e-08
      0.5 6.42e-08
      0.55 2.63e-08
      0.6 3.35e-08
      0.7 2.79e-08
      0.75 1.19e-08
      0.78 6.21e-09
      1.05 8.36e-09
---
NAMES: FC5
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.01398
    coefficients: 2.1894054 -0.0099044908 2 0.008640337 -2 0.00022263067 -4 -1.2291942e-05 -6 5.9386349e-07 -8
  - type: tabulated n
    data: |
      0.2 1.607507
      1.01398 1.47913
  - type: tabulated k
    data: |
      0.2173 0.0173
      0.2268 0.00373
      0.2362 0.000926
      0.2463 0.00023
      0.2574 5.73e-05
      0.2682 1.64e-05
      0.28 4.72e-06
      0.3 8.18e-07
      0.31 3.49e-07
      0.33 8e-08
      0.34 4.36e-08
      0.35 2.24e-08
      0.36 1.44e-08
      0.37 1.18e-08
      0.38 2.12e-08
      0.39 6.21e-09
      0.4 6.37e-09
      0.42 1e-08
      0.44 1.05e-08
      0.46 7.33e-09
      0.48 3.82e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 5.57e-09
      1.05 8.36e-09
---
NAMES: FCD1
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.217 1.01398
    coefficients: 2.2181132 -0.005799427 2 0.0083470679 -2 6.5046523e-05 -4 8.5142186e-06 -6 -5.8852269e-07 -8
  - type: tabulated n
    data: |
      0.217 1.54476
      1.01398 1.49008
  - type: tabulated k
    data: |
      0.1934 0.0154
      0.2008 0.00624
      0.2076 0.00288
      0.2226 0.000616
      0.2384 0.000151
      0.2566 3.7e-05
      0.2678 1.72e-05
      0.28 8.05e-06
      0.29 5.92e-06
      0.3 3.96e-06
      0.31 2.41e-06
      0.32 1.36e-06
      0.33 7.17e-07
      0.35 1.75e-07
      0.36 8.14e-08
      0.37 2.96e-08
      0.38 1.52e-08
      0.39 1.24e-08
      0.4 1.6e-08
      0.42 1e-08
      0.46 1.1e-08
      0.48 3.82e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 5.57e-09
      1.05 8.36e-09
---
NAMES: FCD10
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.01398
    coefficients: 2.103249 -0.0050247988 2 0.0065323077 -2 0.00013078405 -4 -6.3652072e-06 -6 1.9254745e-07 -8
  - type: tabulated n
    data: |
      0.2 1.524419
      1.01398 1.450708
  - type: tabulated k
    data: |
      0.1981 0.0158
      0.2117 0.00292
      0.2261 0.000618
      0.2411 0.00015
      0.2583 3.63e-05
      0.2687 1.68e-05
      0.28 7.81e-06
      0.29 5.31e-06
      0.3 3.22e-06
      0.32 1.02e-06
      0.33 5.21e-07
      0.36 5.2e-08
      0.37 2.37e-08
      0.38 9.09e-09
      0.39 6.21e-09
      0.4 6.37e-09
      0.42 1.34e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 3.98e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.85 1.35e-08
      0.9 2.15e-08
      1 2.39e-08
      1.05 3.35e-08
---
NAMES: FCD100
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.01398
    coefficients: 2.0482157 -0.0043211222 2 0.0061826755 -2 3.141148e-05 -4 3.5370793e-06 -6 -1.6694497e-07 -8
  - type: tabulated n
    data: |
      0.2 1.487379
      1.01398 1.431719
  - type: tabulated k
    data: |
      0.1966 0.0156
      0.2093 0.00343
      0.2224 0.000854
      0.2373 0.000214
      0.2527 6.1e-05
      0.2666 2.24e-05
      0.28 9.36e-06
      0.29 6.61e-06
      0.3 4.26e-06
      0.31 2.53e-06
      0.32 1.39e-06
      0.33 7.17e-07
      0.35 1.61e-07
      0.36 6.96e-08
      0.38 1.52e-08
      0.39 6.21e-09
      0.4 9.56e-09
      0.42 1e-08
      0.44 7.01e-09
      0.46 7.33e-09
      0.48 3.82e-09
      0.65 5.18e-09
      0.8 6.37e-09
      0.83 1.98e-08
      0.85 2.03e-08
      0.9 2.87e-08
      0.95 3.79e-08
      1.05 4.19e-08
---
NAMES: FCD10A
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.01398
    coefficients: 2.1085888 -0.0046553722 2 0.006954748 -2 3.2184141e-05 -4 5.2670946e-06 -6 -2.7164844e-07 -8
  - type: tabulated n
    data: |
      0.2 1.509494
      1.01398 1.452791
  - type: tabulated k
    data: |
      0.1945 0.0155
      0.2085 0.00298
      0.2234 0.000655
      0.239 0.000164
      0.2553 4.68e-05
      0.268 1.95e-05
      0.28 9.21e-06
      0.29 6.53e-06
      0.3 4.29e-06
      0.31 2.61e-06
      0.32 1.47e-06
      0.33 7.77e-07
      0.36 9.32e-08
      0.37 5.05e-08
      0.39 1.87e-08
      0.4 1.6e-08
      0.42 1.34e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 3.82e-09
      0.7 5.57e-09
      0.75 1.19e-08
      0.83 1.32e-08
      0.85 2.03e-08
      1.05 2.51e-08
---
NAMES: FCD1B
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.01398
    coefficients: 2.2189068 -0.0061707065 2 0.0080887631 -2 0.00013357782 -4 1.9476186e-07 -6 -2.2577804e-07 -8
  - type: tabulated n
    data: |
      0.2 1.555382
      1.01398 1.490153
  - type: tabulated k
    data: |
      0.2222 0.0177
      0.2368 0.00287
      0.2521 0.000531
      0.2682 0.000112
      0.2864 2.39e-05
      0.3 8.54e-06
      0.31 5.4e-06
      0.32 3.17e-06
      0.33 1.72e-06
      0.34 8.66e-07
      0.35 4.1e-07
      0.37 8.36e-08
      0.38 3.96e-08
      0.39 2.18e-08
      0.4 1.28e-08
      0.42 1.68e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 3.98e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 1.12e-08
      0.75 5.97e-09
      1.05 8.36e-09
---
NAMES: FCD505
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.202 1.01398
    coefficients: 2.502355 -0.0072080042 2 0.012012743 -2 0.00034920842 -4 -2.4729676e-05 -6 1.3801567e-06 -8
  - type: tabulated n
    data: |
      0.202 1.772023
      1.01398 1.583331
  - type: tabulated k
    data: |
      0.2365 0.0188
      0.2452 0.00652
      0.2545 0.00226
      0.2633 0.000898
      0.2727 0.000357
      0.292 6.44e-05
      0.3037 2.57e-05
      0.3144 1.17e-05
      0.32 7.9e-06
      0.33 4.95e-06
      0.35 1.61e-06
      0.38 2.19e-07
      0.39 1.2e-07
      0.4 7.41e-08
      0.42 4.04e-08
      0.44 3.87e-08
      0.48 2.3e-08
      0.55 1.32e-08
      0.7 1.67e-08
      0.75 5.97e-09
      1.05 8.36e-09
---
NAMES: FCD515
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.202 1.01398
    coefficients: 2.502355 -0.0072080042 2 0.012012743 -2 0.00034920842 -4 -2.4729676e-05 -6 1.3801567e-06 -8
  - type: tabulated n
    data: |
      0.202 1.772023
      1.01398 1.583331
  - type: tabulated k
    data: |
      0.2394 0.0191
      0.2479 0.00674
      0.2558 0.00272
      0.2642 0.0011
      0.2732 0.000444
      0.2917 8.29e-05
      0.3129 1.55e-05
      0.32 9.29e-06
      0.33 5.82e-06
      0.35 1.83e-06
      0.36 9.65e-07
      0.37 4.58e-07
      0.38 2.32e-07
      0.4 6.43e-08
      0.42 3.36e-08
      0.44 3.17e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.67e-08
      0.75 1.19e-08
      0.78 1.86e-08
      0.8 1.91e-08
      0.83 1.32e-08
      0.85 2.71e-08
      0.9 2.87e-08
      0.95 2.27e-08
      1.05 2.51e-08
---
NAMES: FCD705
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.01398
    coefficients: 2.3742832 -0.0062014418 2 0.010582967 -2 6.3100703e-05 -4 8.196715e-06 -6 -3.4424446e-07 -8
  - type: tabulated n
    data: |
      0.2 1.634518
      1.01398 1.542163
  - type: tabulated k
    data: |
      0.2316 0.0184
      0.2464 0.00306
      0.2619 0.000578
      0.2781 0.000125
      0.2964 2.7e-05
      0.31 9.78e-06
      0.32 6.22e-06
      0.33 3.67e-06
      0.34 2e-06
      0.36 5.34e-07
      0.37 2.52e-07
      0.39 7.22e-08
      0.4 4.49e-08
      0.42 3.36e-08
      0.44 3.52e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.6 1.43e-08
      0.65 3.11e-08
      0.78 3.74e-08
      0.8 4.47e-08
      0.83 1.07e-07
      0.85 5.43e-08
      0.9 5.75e-08
      0.95 6.83e-08
      1 6.39e-08
      1.05 6.71e-08
---
NAMES: FD110
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.283 1.01398
    coefficients: 3.0534415 -0.01275181 2 0.040609369 -2 0.0022706109 -4 -7.8086606e-05 -6 1.9874026e-05 -8
  - type: tabulated n
    data: |
      0.283 2.060222
      1.01398 1.75554
  - type: tabulated k
    data: |
      0.2989 0.0238
      0.308 0.0067
      0.3176 0.00189
      0.3278 0.000532
      0.3374 0.000173
      0.3476 5.62e-05
      0.3584 1.83e-05
      0.3685 6.86e-06
      0.38 2.39e-06
      0.39 1.17e-06
      0.4 6.71e-07
      0.42 3.08e-07
      0.44 1.94e-07
      0.5 6.82e-08
      0.55 3.07e-08
      0.6 3.84e-08
      0.65 5.2e-08
      0.7 5.04e-08
      0.75 2.99e-08
      0.78 1.86e-08
      0.8 1.91e-08
      0.83 6.61e-09
      0.9 7.17e-09
      0.95 1.51e-08
      1.05 1.67e-08
---
NAMES: FD140
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.282 1.01398
    coefficients: 2.9851294 -0.014237988 2 0.035496437 -2 0.0028457557 -4 -0.00019006799 -6 2.4309252e-05 -8
  - type: tabulated n
    data: |
      0.282 2.027373
      1.01398 1.73423
  - type: tabulated k
    data: |
      0.3 0.0239
      0.3089 0.00689
      0.3184 0.00199
      0.3284 0.000576
      0.3379 0.000191
      0.348 6.36e-05
      0.3586 2.12e-05
      0.38 2.83e-06
      0.39 1.28e-06
      0.4 6.63e-07
      0.42 2.64e-07
      0.44 1.65e-07
      0.5 7.23e-08
      0.55 3.07e-08
      0.6 2.87e-08
      0.65 5.72e-08
      0.78 3.11e-08
      0.83 3.31e-08
      0.85 2.71e-08
      1.05 3.35e-08
---
NAMES: FD225
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.294 1.01398
    coefficients: 3.1189869 -0.015820772 2 0.044425024 -2 0.0035834882 -4 -0.00023943449 -6 3.8756542e-05 -8
  - type: tabulated n
    data: |
      0.294 2.105894
      1.01398 1.77458
  - type: tabulated k
    data: |
      0.3159 0.0251
      0.3247 0.00571
      0.3332 0.00148
      0.3422 0.000386
      0.3516 0.000101
      0.3606 3e-05
      0.37 8.94e-06
      0.39 8.8e-07
      0.4 3.71e-07
      0.42 1.61e-07
      0.44 1.17e-07
      0.48 7.33e-08
      0.5 6.42e-08
      0.55 3.52e-08
      0.6 2.87e-08
      0.7 2.23e-08
      0.78 2.49e-08
      0.8 1.91e-08
      0.83 6.61e-09
      0.9 7.17e-09
      0.95 1.51e-08
      1.05 1.67e-08
---
NAMES: FD60
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.283 1.01398
    coefficients: 3.1171483 -0.011616277 2 0.044864975 -2 0.0016588491 -4 2.5716854e-05 -6 1.4757657e-05 -8
  - type: tabulated n
    data: |
      0.283 2.084174
      1.01398 1.77495
  - type: tabulated k
    data: |
      0.3023 0.0241
      0.3116 0.00584
      0.3206 0.00161
      0.3301 0.000446
      0.3392 0.00014
      0.3498 3.88e-05
      0.36 1.22e-05
      0.38 1.55e-06
      0.39 6.69e-07
      0.4 3.75e-07
      0.42 2.1e-07
      0.44 1.54e-07
      0.48 1.08e-07
      0.5 8.44e-08
      0.55 3.96e-08
      0.6 3.35e-08
      0.65 5.2e-08
      0.75 2.99e-08
      0.78 1.86e-08
      0.8 1.27e-08
      0.83 6.61e-09
      0.85 1.35e-08
      0.9 1.43e-08
      0.95 2.27e-08
      1.05 2.51e-08
---
NAMES: FD60-W
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.283 1.01398
    coefficients: 3.1171483 -0.011616277 2 0.044864975 -2 0.0016588491 -4 2.5716854e-05 -6 1.4757657e-05 -8
  - type: tabulated n
    data: |
      0.283 2.084174
      1.01398 1.77495
  - type: tabulated k
    data: |
      0.302 0.024
      0.3113 0.00585
      0.3204 0.00162
      0.3299 0.000449
      0.339 0.000142
      0.3486 4.48e-05
      0.3588 1.41e-05
      0.37 4.3e-06
      0.38 1.58e-06
      0.39 6.93e-07
      0.4 3.67e-07
      0.42 1.64e-07
      0.44 1.1e-07
      0.55 3.07e-08
      0.6 3.84e-08
      0.65 3.63e-08
      0.7 3.91e-08
      0.75 2.99e-08
      0.78 1.86e-08
      0.8 1.27e-08
      0.83 6.61e-09
      0.85 1.35e-08
      0.9 1.43e-08
      0.95 2.27e-08
      1.05 2.51e-08
---
NAMES: FDS16-W
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 400 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.318 1.01398
    coefficients: 3.6906098 -0.027849024 2 0.063139051 -2 0.012443698 -4 -0.0014774085 -6 0.00017478701 -8
  - type: tabulated n
    data: |
      0.318 2.402454
      1.01398 1.932345
  - type: tabulated k
    data: |
      0.3392 0.027
      0.3482 0.00738
      0.3576 0.00202
      0.3676 0.000553
      0.3771 0.000172
      0.3871 5.38e-05
      0.3976 1.68e-05
      0.42 1.71e-06
      0.44 4.6e-07
      0.46 2.74e-07
      0.6 3.35e-08
      0.7 2.79e-08
      0.75 2.39e-08
      0.78 1.86e-08
      0.8 1.91e-08
      0.83 2.65e-08
      0.85 2.03e-08
      1 2.39e-08
      1.05 1.67e-08
---
NAMES: FDS18
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 400 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.312 1.01398
    coefficients: 3.563784 -0.025449644 2 0.058401659 -2 0.0092310983 -4 -0.00095499727 -6 0.00011777456 -8
  - type: tabulated n
    data: |
      0.312 2.326317
      1.01398 1.897994
  - type: tabulated k
    data: |
      0.307 0.0244
      0.317 0.00824
      0.3277 0.00278
      0.3391 0.00094
      0.3497 0.000364
      0.3611 0.000141
      0.3732 5.48e-05
      0.3861 2.13e-05
      0.4 8.29e-06
      0.42 2.38e-06
      0.44 1.04e-06
      0.46 6.17e-07
      0.48 4.28e-07
      0.55 1.51e-07
      0.6 8.67e-08
      0.65 6.77e-08
      0.7 4.47e-08
      0.78 3.11e-08
      0.8 2.55e-08
      0.83 6.61e-09
      0.85 1.35e-08
      0.9 2.87e-08
      0.95 5.31e-08
      1 6.39e-08
      1.05 8.4e-08
---
NAMES: FDS18-W
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 390 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.312 1.01398
    coefficients: 3.563784 -0.025449644 2 0.058401659 -2 0.0092310983 -4 -0.00095499727 -6 0.00011777456 -8
  - type: tabulated n
    data: |
      0.312 2.326317
      1.01398 1.897994
  - type: tabulated k
    data: |
      0.3296 0.0262
      0.3403 0.00523
      0.3508 0.00119
      0.3619 0.000273
      0.3738 6.24e-05
      0.3864 1.43e-05
      0.4 3.25e-06
      0.42 4.92e-07
      0.44 2.05e-07
      0.46 1.38e-07
      0.48 1.01e-07
      0.5 8.04e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.85 1.35e-08
      0.9 2.15e-08
      0.95 1.51e-08
      1.05 1.67e-08
---
NAMES: FDS24
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.291 1.01398
    coefficients: 3.5126327 -0.0153015 2 0.053936061 -2 0.0034949369 -4 -0.00017950295 -6 3.4403181e-05 -8
  - type: tabulated n
    data: |
      0.291 2.238099
      1.01398 1.884816
  - type: tabulated k
    data: |
      0.2912 0.0232
      0.301 0.00683
      0.3115 0.00201
      0.3227 0.000595
      0.3333 0.000201
      0.3447 6.83e-05
      0.3553 2.65e-05
      0.3666 1.03e-05
      0.38 3.63e-06
      0.39 2.02e-06
      0.4 1.34e-06
      0.42 7.21e-07
      0.44 4.44e-07
      0.46 3.05e-07
      0.5 1.71e-07
      0.55 7.5e-08
      0.6 5.28e-08
      0.65 5.72e-08
      0.7 4.47e-08
      0.75 2.99e-08
      0.78 2.49e-08
      0.8 1.91e-08
      0.9 2.15e-08
      0.95 1.51e-08
      1.05 1.67e-08
---
NAMES: FDS90
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.294 1.01398
    coefficients: 3.2606321 -0.017780398 2 0.040902938 -2 0.0056076934 -4 -0.00056434039 -6 5.4763391e-05 -8
  - type: tabulated n
    data: |
      0.294 2.14245
      1.01398 1.813
  - type: tabulated k
    data: |
      0.3008 0.0239
      0.3096 0.00692
      0.319 0.002
      0.3289 0.000579
      0.3383 0.000193
      0.3483 6.41e-05
      0.3588 2.14e-05
      0.38 2.82e-06
      0.39 1.32e-06
      0.4 7.66e-07
      0.42 3.71e-07
      0.44 2.28e-07
      0.55 4.4e-08
      0.6 4.32e-08
      0.65 6.24e-08
      0.7 4.47e-08
      0.75 2.99e-08
      0.78 1.86e-08
      0.83 1.98e-08
      0.85 1.35e-08
      0.95 1.51e-08
      1 7.96e-09
      1.05 8.36e-09
---
NAMES: FDS90(P)
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.292 1.01398
    coefficients: 3.2565619 -0.015803965 2 0.044330322 -2 0.0043620098 -4 -0.00036912261 -6 4.2999682e-05 -8
  - type: tabulated n
    data: |
      0.292 2.143183
      1.01398 1.813079
  - type: tabulated k
    data: |
      0.3008 0.0239
      0.3096 0.00692
      0.319 0.002
      0.3289 0.000579
      0.3383 0.000193
      0.3483 6.41e-05
      0.3588 2.14e-05
      0.38 2.82e-06
      0.39 1.32e-06
      0.4 7.66e-07
      0.42 3.71e-07
      0.44 2.28e-07
      0.55 4.4e-08
      0.6 4.32e-08
      0.65 6.24e-08
      0.7 4.47e-08
      0.75 2.99e-08
      0.78 1.86e-08
      0.83 1.98e-08
      0.85 1.35e-08
      0.95 1.51e-08
      1 7.96e-09
      1.05 8.36e-09
---
NAMES: FDS90-SG
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.294 1.01398
    coefficients: 3.2606321 -0.017780398 2 0.040902938 -2 0.0056076934 -4 -0.00056434039 -6 5.4763391e-05 -8
  - type: tabulated n
    data: |
      0.294 2.14245
      1.01398 1.813
  - type: tabulated k
    data: |
      0.2962 0.0236
      0.3055 0.00669
      0.3154 0.0019
      0.3259 0.000539
      0.3359 0.000177
      0.3466 5.78e-05
      0.3579 1.89e-05
      0.37 6.22e-06
      0.38 2.66e-06
      0.39 1.17e-06
      0.4 6.12e-07
      0.42 2.75e-07
      0.44 1.72e-07
      0.48 9.67e-08
      0.5 6.82e-08
      0.55 2.19e-08
      0.6 1.91e-08
      0.65 3.63e-08
      0.7 3.35e-08
      0.75 2.99e-08
      0.78 1.86e-08
      0.83 1.98e-08
      0.85 1.35e-08
      0.95 1.51e-08
      1 7.96e-09
      1.05 8.36e-09
---
NAMES: FF5
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. k beyond 700 nm is that of E-F3. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.261 1.01398
    coefficients: 2.4743324 -0.010955338 2 0.019293801 -2 0.0014497732 -4 -0.00011038744 -6 1.1136008e-05 -8
  - type: tabulated n
    data: |
      0.261 1.799213
      1.01398 1.57579
  - type: tabulated k
    data: |
      0.2938 0.0234
      0.3029 0.00537
      0.3116 0.00141
      0.3209 0.00037
      0.3297 0.000111
      0.339 3.35e-05
      0.3489 1.01e-05
      0.36 2.83e-06
      0.37 9.63e-07
      0.38 3.93e-07
      0.39 1.95e-07
      0.4 1.17e-07
      0.42 6.07e-08
      0.44 4.23e-08
      0.46 3.31e-08
      0.48 3.07e-08
      0.5 1.99e-08
      0.55 8.76e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.75 1.19e-08
      0.78 1.24e-08
      0.8 6.37e-09
      0.95 7.56e-09
      1 1.59e-08
      1.05 1.67e-08
---
NAMES: FF8
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.29 1.01398
    coefficients: 2.9564361 -0.019762195 2 0.029878823 -2 0.0051830852 -4 -0.00054202389 -6 4.8463245e-05 -8
  - type: tabulated n
    data: |
      0.29 2.02495
      1.01398 1.72326
  - type: tabulated k
    data: |
      0.2943 0.0234
      0.3076 0.00371
      0.3211 0.00067
      0.3358 0.000121
      0.3507 2.52e-05
      0.37 3.94e-06
      0.38 1.72e-06
      0.39 9.01e-07
      0.4 5.32e-07
      0.42 2.35e-07
      0.44 1.43e-07
      0.46 9.27e-08
      0.48 7.33e-08
      0.5 5.21e-08
      0.55 1.75e-08
      0.6 4.78e-09
      0.7 5.57e-09
      0.75 2.39e-08
      0.78 2.49e-08
      0.8 1.91e-08
      0.83 2.65e-08
      1.05 3.35e-08
---
NAMES: LAC10
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.22 1.01398
    coefficients: 2.8951998 -0.011701218 2 0.022126485 -2 0.00038494791 -4 -7.9808302e-06 -6 1.5035116e-06 -8
  - type: tabulated n
    data: |
      0.22 1.928656
      1.01398 1.70442
  - type: tabulated k
    data: |
      0.2244 0.0179
      0.2334 0.00541
      0.2431 0.00164
      0.2537 0.000499
      0.2639 0.000173
      0.2749 6.04e-05
      0.2853 2.4e-05
      0.2966 9.56e-06
      0.31 3.5e-06
      0.32 1.89e-06
      0.38 9.21e-08
      0.4 4.81e-08
      0.42 3.02e-08
      0.44 2.11e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.7 2.23e-08
      0.75 1.19e-08
      0.78 6.21e-09
      1.05 8.36e-09
---
NAMES: LAC12
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.213 1.01398
    coefficients: 2.7634844 -0.011068339 2 0.018246442 -2 0.00037697356 -4 -1.7788655e-05 -6 1.5314262e-06 -8
  - type: tabulated n
    data: |
      0.213 1.875974
      1.01398 1.66439
  - type: tabulated k
    data: |
      0.2048 0.0163
      0.2152 0.00531
      0.2254 0.00196
      0.2366 0.000726
      0.2474 0.000305
      0.2592 0.000128
      0.2721 5.42e-05
      0.2865 2.29e-05
      0.3 1.1e-05
      0.31 8.65e-06
      0.32 6.13e-06
      0.33 3.98e-06
      0.34 2.41e-06
      0.35 1.42e-06
      0.37 4.44e-07
      0.39 1.56e-07
      0.4 6.43e-08
      0.42 4.71e-08
      0.44 3.87e-08
      0.46 2.2e-08
      0.48 2.3e-08
      0.5 3.98e-09
      0.7 5.57e-09
      0.75 1.19e-08
      0.85 1.35e-08
      0.9 2.15e-08
      1.05 2.51e-08
---
NAMES: LAC13
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.01398
    coefficients: 2.8125316 -0.012915271 2 0.019960339 -2 0.00019877888 -4 1.7647061e-05 -6 -4.4767632e-07 -8
  - type: tabulated n
    data: |
      0.2 1.880458
      1.01398 1.678949
  - type: tabulated k
    data: |
      0.215 0.0171
      0.2247 0.00531
      0.2341 0.00188
      0.2443 0.000668
      0.254 0.00027
      0.2645 0.000109
      0.276 4.44e-05
      0.2884 1.81e-05
      0.3 8.37e-06
      0.31 4.52e-06
      0.34 1.08e-06
      0.38 1.49e-07
      0.39 9.45e-08
      0.4 6.43e-08
      0.42 3.36e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.04e-08
      0.7 5.57e-09
      1.05 8.36e-09
---
NAMES: LAC14
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.209 1.01398
    coefficients: 2.8255229 -0.013632902 2 0.019791402 -2 1.5032564e-05 -4 4.0761368e-05 -6 -1.7527267e-06 -8
  - type: tabulated n
    data: |
      0.209 1.814807
      1.01398 1.6825
  - type: tabulated k
    data: |
      0.1869 0.0149
      0.1969 0.00407
      0.2067 0.00129
      0.2175 0.000411
      0.228 0.000151
      0.2395 5.57e-05
      0.2523 2.06e-05
      0.2665 7.63e-06
      0.28 3.27e-06
      0.32 9.05e-07
      0.36 1.8e-07
      0.37 1.11e-07
      0.38 7.97e-08
      0.39 5.32e-08
      0.42 3.36e-08
      0.44 2.81e-08
      0.48 1.15e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 5.18e-09
      0.8 6.37e-09
      0.83 1.32e-08
      0.85 6.77e-09
      1.05 8.36e-09
---
NAMES: LAC7
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.231 1.01398
    coefficients: 2.6876223 -0.014375187 2 0.012545954 -2 0.0014642295 -4 -0.00016982461 -6 8.8048639e-06 -8
  - type: tabulated n
    data: |
      0.231 1.845125
      1.01398 1.638988
  - type: tabulated k
    data: |
      0.2001 0.0159
      0.21 0.00518
      0.2197 0.00191
      0.2304 0.000707
      0.2405 0.000297
      0.2517 0.000125
      0.2639 5.26e-05
      0.2773 2.22e-05
      0.29 1.06e-05
      0.3 7.15e-06
      0.31 5.23e-06
      0.33 2.22e-06
      0.36 4.66e-07
      0.38 1.42e-07
      0.4 6.11e-08
      0.42 3.7e-08
      0.44 3.17e-08
      0.48 1.53e-08
      0.5 3.98e-09
      0.7 5.57e-09
      0.78 1.86e-08
      0.83 1.98e-08
      0.85 2.71e-08
      1.05 3.35e-08
---
NAMES: LAC8
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.203 1.01398
    coefficients: 2.8778537 -0.013832906 2 0.020301185 -2 0.00027759871 -4 5.905983e-06 -6 1.7747647e-07 -8
  - type: tabulated n
    data: |
      0.203 1.918158
      1.01398 1.69813
  - type: tabulated k
    data: |
      0.188 0.015
      0.1979 0.0042
      0.2076 0.00136
      0.2184 0.000441
      0.2288 0.000165
      0.2401 6.19e-05
      0.2527 2.33e-05
      0.2667 8.79e-06
      0.28 3.82e-06
      0.32 1.05e-06
      0.35 3.28e-07
      0.36 2.02e-07
      0.37 1.14e-07
      0.38 7.35e-08
      0.39 5.95e-08
      0.4 4.49e-08
      0.42 4.37e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 5.57e-09
      0.75 1.19e-08
      0.78 1.24e-08
      0.8 6.37e-09
      0.83 6.61e-09
      0.85 1.35e-08
      1 1.59e-08
      1.05 8.36e-09
---
NAMES: LAC9
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.226 1.01398
    coefficients: 2.8081523 -0.014167885 2 0.017693707 -2 0.00076788759 -4 -7.4886174e-05 -6 4.7044756e-06 -8
  - type: tabulated n
    data: |
      0.226 1.891413
      1.01398 1.67674
  - type: tabulated k
    data: |
      0.1908 0.0152
      0.2005 0.00451
      0.2101 0.00154
      0.2206 0.000525
      0.2306 0.000205
      0.2417 8.05e-05
      0.2538 3.17e-05
      0.2673 1.25e-05
      0.28 5.63e-06
      0.29 3.7e-06
      0.31 2.13e-06
      0.33 1.03e-06
      0.35 4.27e-07
      0.36 2.48e-07
      0.38 9.21e-08
      0.4 4.81e-08
      0.42 3.36e-08
      0.44 1.76e-08
      0.46 1.1e-08
      0.48 3.82e-09
      0.75 5.97e-09
      1.05 8.36e-09
---
NAMES: LACL60
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.212 1.01398
    coefficients: 2.6490884 -0.014159869 2 0.014451135 -2 0.00052707873 -4 -4.3447523e-05 -6 2.4612971e-06 -8
  - type: tabulated n
    data: |
      0.212 1.831822
      1.01398 1.627589
  - type: tabulated k
    data: |
      0.1908 0.0152
      0.2005 0.00451
      0.2101 0.00154
      0.2206 0.000525
      0.2306 0.000205
      0.2417 8.05e-05
      0.2538 3.17e-05
      0.2673 1.25e-05
      0.28 5.63e-06
      0.3 2.96e-06
      0.32 1.43e-06
      0.35 3.88e-07
      0.37 1.45e-07
      0.39 6.59e-08
      0.4 4.81e-08
      0.42 3.36e-08
      0.44 2.46e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.83 1.32e-08
      0.85 6.77e-09
      0.9 1.43e-08
      1.05 1.67e-08
---
NAMES: LAF2
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.222 1.01398
    coefficients: 2.9657374 -0.0096571624 2 0.026024525 -2 0.00036684641 -4 2.8205551e-05 -6 -1.3739929e-07 -8
  - type: tabulated n
    data: |
      0.222 1.963843
      1.01398 1.7267
  - type: tabulated k
    data: |
      0.2381 0.0189
      0.2523 0.00335
      0.2684 0.000595
      0.2851 0.000121
      0.3024 2.82e-05
      0.32 7.53e-06
      0.33 3.99e-06
      0.36 6.36e-07
      0.37 3.27e-07
      0.39 1.11e-07
      0.4 7.41e-08
      0.42 5.05e-08
      0.44 4.58e-08
      0.46 3.68e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 4.38e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.75 1.19e-08
      0.78 6.21e-09
      1.05 8.36e-09
---
NAMES: HOYA-LAF3
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.214 1.01398
    coefficients: 2.8789799 -0.008729237 2 0.024425656 -2 4.5491773e-05 -4 4.2802928e-05 -6 -7.2834306e-07 -8
  - type: tabulated n
    data: |
      0.214 1.927093
      1.01398 1.70113
  - type: tabulated k
    data: |
      0.2505 0.0199
      0.2631 0.00372
      0.2759 0.00079
      0.2888 0.000191
      0.3029 4.65e-05
      0.3155 1.46e-05
      0.33 4.36e-06
      0.34 2.1e-06
      0.36 5.69e-07
      0.38 1.77e-07
      0.39 1.11e-07
      0.4 8.06e-08
      0.42 4.71e-08
      0.44 4.58e-08
      0.46 3.31e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.65 1.55e-08
      0.7 5.57e-09
      0.75 1.79e-08
      0.78 1.86e-08
      0.8 2.55e-08
      0.83 1.98e-08
      1.05 2.51e-08
---
NAMES: LBC3N
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.235 1.01398
    coefficients: 2.5388484 -0.0066855865 2 0.015111456 -2 -0.00015247241 -4 4.8340116e-05 -6 -2.4061785e-06 -8
  - type: tabulated n
    data: |
      0.235 1.670461
      1.01398 1.595798
  - type: tabulated k
    data: |
      0.1931 0.0154
      0.2016 0.00544
      0.2108 0.00193
      0.221 0.000686
      0.2307 0.000278
      0.2413 0.000113
      0.253 4.6e-05
      0.2639 2.13e-05
      0.2758 9.9e-06
      0.28 7.67e-06
      0.32 1.52e-06
      0.35 3.37e-07
      0.36 1.8e-07
      0.37 1.17e-07
      0.38 8.9e-08
      0.39 5.64e-08
      0.4 4.49e-08
      0.42 4.04e-08
      0.44 4.23e-08
      0.46 3.31e-08
      0.48 3.07e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.6 9.56e-09
      0.65 2.07e-08
      0.7 2.23e-08
      0.75 5.97e-09
      1.05 8.36e-09
---
NAMES: M-BACD12
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.21 1.01398
    coefficients: 2.468781 -0.01062639 2 0.01325184 -2 0.0004048612 -4 -2.974799e-05 -6 1.825884e-06 -8
  - type: tabulated n
    data: |
      0.21 1.764335
      1.01398 1.571974
  - type: tabulated k
    data: |
      0.194 0.0154
      0.2014 0.00626
      0.2093 0.00255
      0.2178 0.00104
      0.2257 0.00048
      0.2434 0.000103
      0.2534 4.81e-05
      0.2641 2.24e-05
      0.28 8.13e-06
      0.29 5.61e-06
      0.3 3.61e-06
      0.31 2.18e-06
      0.34 3.8e-07
      0.37 5.65e-08
      0.38 3.65e-08
      0.4 1.28e-08
      0.42 1e-08
      0.44 1.4e-08
      0.48 3.82e-09
      0.7 5.57e-09
      0.75 1.19e-08
      0.78 2.49e-08
      0.8 1.91e-08
      0.83 2.65e-08
      0.85 2.71e-08
      0.9 3.59e-08
      1 3.99e-08
      1.05 3.35e-08
---
NAMES: M-BACD15
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.204 1.01398
    coefficients: 2.590919 -0.01259476 2 0.01520205 -2 0.000299998 -4 -1.131547e-05 -6 9.15464e-07 -8
  - type: tabulated n
    data: |
      0.204 1.810282
      1.01398 1.610289
  - type: tabulated k
    data: |
      0.1931 0.0154
      0.2016 0.00545
      0.2109 0.00194
      0.2197 0.000784
      0.2293 0.000318
      0.2398 0.000129
      0.2513 5.26e-05
      0.262 2.44e-05
      0.2737 1.13e-05
      0.28 7.74e-06
      0.29 5.07e-06
      0.31 2.5e-06
      0.34 5.14e-07
      0.36 1.62e-07
      0.37 9.58e-08
      0.38 6.42e-08
      0.4 3.52e-08
      0.42 3.02e-08
      0.44 2.81e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.75 1.19e-08
      0.78 2.49e-08
      0.8 1.91e-08
      0.83 2.65e-08
      0.85 2.71e-08
      0.9 3.59e-08
      1 3.99e-08
      1.05 3.35e-08
---
NAMES: M-BACD5N
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.01398
    coefficients: 2.48951 -0.01224496 2 0.01294262 -2 0.0003490449 -4 -1.777228e-05 -6 9.113719e-07 -8
  - type: tabulated n
    data: |
      0.2 1.76325
      1.01398 1.577917
  - type: tabulated k
    data: |
      0.1939 0.0154
      0.2035 0.00488
      0.2128 0.00176
      0.223 0.000635
      0.2327 0.000261
      0.2434 0.000107
      0.2551 4.43e-05
      0.2679 1.83e-05
      0.28 8.61e-06
      0.3 4.13e-06
      0.32 1.6e-06
      0.34 5.3e-07
      0.37 8.36e-08
      0.38 4.88e-08
      0.4 1.92e-08
      0.42 1.34e-08
      0.44 1.05e-08
      0.46 7.33e-09
      0.48 3.82e-09
      0.7 5.57e-09
      0.75 2.39e-08
      0.78 3.74e-08
      0.8 4.47e-08
      0.83 5.31e-08
      0.9 5.75e-08
      0.95 6.83e-08
      1.05 7.55e-08
---
NAMES: M-FCD1
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.01398
    coefficients: 2.2189068 -0.0061707065 2 0.0080887631 -2 0.00013357782 -4 1.9476186e-07 -6 -2.2577804e-07 -8
  - type: tabulated n
    data: |
      0.2 1.555382
      1.01398 1.490153
  - type: tabulated k
    data: |
      0.2222 0.0177
      0.2368 0.00287
      0.2521 0.000531
      0.2682 0.000112
      0.2864 2.39e-05
      0.3 8.54e-06
      0.31 5.4e-06
      0.32 3.17e-06
      0.33 1.72e-06
      0.34 8.66e-07
      0.35 4.1e-07
      0.37 8.36e-08
      0.38 3.96e-08
      0.39 2.18e-08
      0.4 1.28e-08
      0.42 1.68e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 3.98e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 1.12e-08
      0.75 5.97e-09
      1.05 8.36e-09
---
NAMES: M-FCD500
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.206 1.01398
    coefficients: 2.3841554 -0.0078084423 2 0.0097130883 -2 0.00049959889 -4 -4.7303224e-05 -6 2.3205441e-06 -8
  - type: tabulated n
    data: |
      0.206 1.728212
      1.01398 1.54467
  - type: tabulated k
    data: |
      0.2319 0.0185
      0.2455 0.00342
      0.2609 0.000634
      0.2768 0.000135
      0.2933 3.26e-05
      0.31 9e-06
      0.32 5.64e-06
      0.33 3.28e-06
      0.34 1.76e-06
      0.35 8.84e-07
      0.38 8.59e-08
      0.4 2.24e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.5 3.98e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 1.12e-08
      0.75 5.97e-09
      1.05 8.36e-09
---
NAMES: M-FD80
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.272 1.01398
    coefficients: 2.761638 -0.01132633 2 0.02865346 -2 0.001529038 -4 -8.743577e-05 -6 1.496579e-05 -8
  - type: tabulated n
    data: |
      0.272 1.926407
      1.01398 1.667106
  - type: tabulated k
    data: |
      0.2919 0.0232
      0.3026 0.00549
      0.313 0.00148
      0.3241 0.000401
      0.3348 0.000124
      0.3476 3.35e-05
      0.36 1.03e-05
      0.38 1.96e-06
      0.39 9.51e-07
      0.4 5.7e-07
      0.42 3.12e-07
      0.44 2.13e-07
      0.5 9.67e-08
      0.55 4.4e-08
      0.6 2.87e-08
      0.7 3.35e-08
      0.75 2.39e-08
      0.8 2.55e-08
      0.83 1.32e-08
      0.9 1.43e-08
      0.95 2.27e-08
      1 2.39e-08
      1.05 1.67e-08
---
NAMES: M-FDS1
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 390 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.302 1.01398
    coefficients: 3.4984224 -0.01689542 2 0.057567078 -2 0.0051693668 -4 -0.0003996631 -6 6.2368582e-05 -8
  - type: tabulated n
    data: |
      0.302 2.263648
      1.01398 1.881919
  - type: tabulated k
    data: |
      0.3105 0.0247
      0.3204 0.00754
      0.3311 0.00231
      0.3411 0.000805
      0.3518 0.000281
      0.3632 9.84e-05
      0.3753 3.44e-05
      0.3866 1.38e-05
      0.4 4.98e-06
      0.42 1.49e-06
      0.44 6.82e-07
      0.46 4.02e-07
      0.55 7.5e-08
      0.6 3.35e-08
      0.7 2.79e-08
      0.75 2.39e-08
      0.78 2.49e-08
      0.8 1.91e-08
      0.83 2.65e-08
      0.85 2.71e-08
      0.9 2.15e-08
      0.95 1.51e-08
      1 1.59e-08
      1.05 8.36e-09
---
NAMES: M-FDS2
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 400 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.309 1.01398
    coefficients: 3.771581 -0.020445364 2 0.063942579 -2 0.008354547 -4 -0.00082031984 -6 0.00010279507 -8
  - type: tabulated n
    data: |
      0.309 2.377004
      1.01398 1.95448
  - type: tabulated k
    data: |
      0.3092 0.0246
      0.3215 0.00677
      0.3336 0.00212
      0.3465 0.000666
      0.3605 0.000209
      0.3739 7.49e-05
      0.3884 2.69e-05
      0.4 1.25e-05
      0.42 3.67e-06
      0.44 1.55e-06
      0.46 8.54e-07
      0.6 4.32e-08
      0.65 3.11e-08
      0.7 1.67e-08
      0.75 5.97e-09
      0.8 6.37e-09
      0.83 1.98e-08
      0.85 1.35e-08
      0.9 7.17e-09
      1.05 8.36e-09
---
NAMES: M-FDS910
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.29 1.01398
    coefficients: 3.165987 -0.01349196 2 0.04649918 -2 0.002471413 -4 -8.659596e-05 -6 2.725927e-05 -8
  - type: tabulated n
    data: |
      0.29 2.113413
      1.01398 1.788749
  - type: tabulated k
    data: |
      0.2897 0.0231
      0.3019 0.00558
      0.314 0.00154
      0.327 0.000425
      0.3412 0.000117
      0.355 3.7e-05
      0.37 1.17e-05
      0.39 2.91e-06
      0.4 1.65e-06
      0.42 7.67e-07
      0.44 4.6e-07
      0.5 1.54e-07
      0.55 5.28e-08
      0.6 2.39e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.75 1.19e-08
      0.78 1.24e-08
      0.8 6.37e-09
      1.05 8.36e-09
---
NAMES: M-LAC130
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.21 1.01398
    coefficients: 2.813412 -0.01332448 2 0.01927865 -2 0.0004124452 -4 -9.940432e-06 -6 9.622024e-07 -8
  - type: tabulated n
    data: |
      0.21 1.897512
      1.01398 1.678942
  - type: tabulated k
    data: |
      0.1976 0.0157
      0.2077 0.00488
      0.2175 0.00173
      0.2284 0.000613
      0.2389 0.000248
      0.2503 0.000101
      0.2629 4.09e-05
      0.2768 1.67e-05
      0.29 7.74e-06
      0.31 4.02e-06
      0.33 1.78e-06
      0.35 6.53e-07
      0.38 1.14e-07
      0.39 6.9e-08
      0.4 4.81e-08
      0.42 2.68e-08
      0.46 1.1e-08
      0.48 3.82e-09
      0.75 5.97e-09
      1.05 8.36e-09
---
NAMES: M-LAC14
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.212 1.01398
    coefficients: 2.8278386 -0.014773939 2 0.018211733 -2 0.00049311964 -4 -2.5486886e-05 -6 1.6795487e-06 -8
  - type: tabulated n
    data: |
      0.212 1.899315
      1.01398 1.6825
  - type: tabulated k
    data: |
      0.1933 0.0154
      0.2029 0.0048
      0.2122 0.00171
      0.2225 0.000611
      0.2323 0.000248
      0.243 0.000101
      0.2548 4.13e-05
      0.2678 1.69e-05
      0.28 7.89e-06
      0.31 3.58e-06
      0.34 9.69e-07
      0.37 2.14e-07
      0.38 1.36e-07
      0.39 9.45e-08
      0.4 7.08e-08
      0.42 4.37e-08
      0.44 3.52e-08
      0.46 2.2e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.78 6.21e-09
      1.05 8.36e-09
---
NAMES: M-LAC8
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.227 1.01398
    coefficients: 2.8817481 -0.015730804 2 0.017690493 -2 0.001052669 -4 -9.909308e-05 -6 5.5248378e-06 -8
  - type: tabulated n
    data: |
      0.227 1.918354
      1.01398 1.698143
  - type: tabulated k
    data: |
      0.1996 0.0159
      0.2095 0.00484
      0.2193 0.00168
      0.23 0.000588
      0.2402 0.000235
      0.2514 9.38e-05
      0.2637 3.76e-05
      0.2772 1.51e-05
      0.29 6.91e-06
      0.3 5.27e-06
      0.31 4.37e-06
      0.32 2.67e-06
      0.34 1.12e-06
      0.36 4.32e-07
      0.37 2.39e-07
      0.38 1.49e-07
      0.39 1.01e-07
      0.4 7.41e-08
      0.42 4.71e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.78 1.24e-08
      0.8 6.37e-09
      0.83 1.32e-08
      1.05 1.67e-08
---
NAMES: M-LAF81
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.242 1.01398
    coefficients: 2.9167886 -0.012398199 2 0.026675237 -2 0.00065190504 -4 4.6956175e-06 -6 2.691054e-06 -8
  - type: tabulated n
    data: |
      0.242 1.952888
      1.01398 1.711902
  - type: tabulated k
    data: |
      0.2592 0.0206
      0.27 0.00499
      0.2818 0.00121
      0.2946 0.000293
      0.3073 8.11e-05
      0.3182 2.9e-05
      0.33 1.04e-05
      0.35 2.25e-06
      0.36 1.2e-06
      0.37 7.96e-07
      0.4 2.86e-07
      0.42 1.64e-07
      0.44 1.14e-07
      0.46 7.4e-08
      0.5 2.79e-08
      0.55 1.32e-08
      0.6 9.56e-09
      0.65 5.18e-09
      1.05 8.36e-09
---
NAMES: M-NBF1
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.227 1.01398
    coefficients: 2.975245 -0.01425016 2 0.02140074 -2 0.0009755337 -4 -6.97953e-05 -6 4.114924e-06 -8
  - type: tabulated n
    data: |
      0.227 1.957233
      1.01398 1.726925
  - type: tabulated k
    data: |
      0.1931 0.0154
      0.2027 0.00478
      0.212 0.0017
      0.2223 0.000603
      0.2322 0.000244
      0.2429 9.93e-05
      0.2547 4.04e-05
      0.2677 1.65e-05
      0.28 7.67e-06
      0.29 4.67e-06
      0.3 3.31e-06
      0.31 2.76e-06
      0.32 1.66e-06
      0.35 4.92e-07
      0.36 2.99e-07
      0.38 1.2e-07
      0.4 6.11e-08
      0.44 3.17e-08
      0.46 2.57e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.65 1.04e-08
      0.7 5.57e-09
      1.05 8.36e-09
---
NAMES: M-NBFD10
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.257 1.01398
    coefficients: 3.264623 -0.01581977 2 0.03225894 -2 0.001709312 -4 -0.0001081957 -6 1.058323e-05 -8
  - type: tabulated n
    data: |
      0.257 2.079521
      1.01398 1.811425
  - type: tabulated k
    data: |
      0.2691 0.0214
      0.2812 0.00466
      0.2945 0.00102
      0.3077 0.000255
      0.3221 6.42e-05
      0.3413 1.23e-05
      0.36 2.92e-06
      0.37 1.49e-06
      0.38 8.9e-07
      0.39 5.9e-07
      0.4 4.21e-07
      0.42 2.46e-07
      0.48 7.33e-08
      0.55 1.32e-08
      0.6 4.78e-09
      0.7 5.57e-09
      0.75 1.79e-08
      0.78 1.24e-08
      0.8 1.91e-08
      0.83 1.32e-08
      0.85 1.35e-08
      0.9 2.15e-08
      1 2.39e-08
      1.05 1.67e-08
---
NAMES: M-NBFD130
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.244 1.01398
    coefficients: 3.173794 -0.01498658 2 0.02906741 -2 0.001204829 -4 -5.355158e-05 -6 5.27135e-06 -8
  - type: tabulated n
    data: |
      0.244 2.041286
      1.01398 1.785428
  - type: tabulated k
    data: |
      0.2638 0.021
      0.2764 0.00402
      0.2903 0.000772
      0.3042 0.00017
      0.3197 3.77e-05
      0.34 6.37e-06
      0.36 1.44e-06
      0.37 7.35e-07
      0.38 4.28e-07
      0.39 2.72e-07
      0.4 1.87e-07
      0.42 1.09e-07
      0.46 5.16e-08
      0.48 3.07e-08
      0.5 1.59e-08
      0.55 4.38e-09
      0.7 5.57e-09
      0.75 4.19e-08
      0.78 4.99e-08
      0.8 4.47e-08
      0.83 5.97e-08
      0.9 6.47e-08
      0.95 6.07e-08
      1 6.39e-08
      1.05 5.87e-08
---
NAMES: M-PCD4
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.205 1.01398
    coefficients: 2.582335 -0.009952039 2 0.01329184 -2 0.0004550621 -4 -3.327132e-05 -6 1.730172e-06 -8
  - type: tabulated n
    data: |
      0.205 1.806181
      1.01398 1.607928
  - type: tabulated k
    data: |
      0.237 0.0189
      0.2513 0.00344
      0.2662 0.000717
      0.283 0.00015
      0.3004 3.59e-05
      0.32 8.61e-06
      0.33 5.46e-06
      0.34 3.26e-06
      0.35 1.82e-06
      0.37 4.65e-07
      0.39 1.27e-07
      0.4 7.41e-08
      0.42 4.04e-08
      0.44 3.17e-08
      0.48 1.53e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 2.23e-08
      0.75 2.39e-08
      0.78 3.11e-08
      0.83 1.98e-08
      0.85 2.71e-08
      0.9 2.15e-08
      0.95 1.51e-08
      1.05 1.67e-08
---
NAMES: M-PCD51
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.212 1.01398
    coefficients: 2.502026 -0.01108292 2 0.0112772 -2 0.0005715408 -4 -5.587455e-05 -6 2.905292e-06 -8
  - type: tabulated n
    data: |
      0.212 1.769737
      1.01398 1.5818
  - type: tabulated k
    data: |
      0.1928 0.0153
      0.2013 0.0054
      0.2093 0.00217
      0.2181 0.000873
      0.2262 0.000401
      0.2349 0.000184
      0.2444 8.48e-05
      0.2546 3.91e-05
      0.2657 1.8e-05
      0.28 7.35e-06
      0.31 2.4e-06
      0.33 9.52e-07
      0.35 3.15e-07
      0.37 8.97e-08
      0.39 3.12e-08
      0.4 2.24e-08
      0.44 1.76e-08
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 3.98e-09
      0.7 5.57e-09
      0.75 1.19e-08
      0.8 1.27e-08
      0.83 6.61e-09
      0.85 1.35e-08
      0.9 7.17e-09
      0.95 1.51e-08
      1.05 1.67e-08
---
NAMES: M-TAC60
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.225 1.01398
    coefficients: 3.017866 -0.015790934 2 0.021144702 -2 0.00093137389 -4 -6.9379914e-05 -6 4.02762e-06 -8
  - type: tabulated n
    data: |
      0.225 1.968906
      1.01398 1.738683
  - type: tabulated k
    data: |
      0.1941 0.0154
      0.2037 0.00491
      0.213 0.00177
      0.2231 0.000642
      0.2329 0.000265
      0.2435 0.000109
      0.2551 4.52e-05
      0.2679 1.87e-05
      0.28 8.83e-06
      0.29 6.42e-06
      0.31 4.42e-06
      0.35 7.86e-07
      0.38 1.77e-07
      0.4 8.06e-08
      0.42 4.37e-08
      0.46 1.83e-08
      0.48 7.65e-09
      0.5 3.98e-09
      0.7 5.57e-09
      0.78 1.86e-08
      0.8 6.37e-09
      0.83 2.65e-08
      0.85 4.75e-08
      0.9 3.59e-08
      0.95 3.03e-08
      1.05 3.35e-08
---
NAMES: M-TAC80
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.224 1.01398
    coefficients: 2.9351948 -0.016193458 2 0.018392287 -2 0.0010086167 -4 -8.7565474e-05 -6 4.6921333e-06 -8
  - type: tabulated n
    data: |
      0.224 1.936142
      1.01398 1.713859
  - type: tabulated k
    data: |
      0.1936 0.0154
      0.2032 0.00484
      0.2125 0.00173
      0.2227 0.000622
      0.2325 0.000254
      0.2432 0.000104
      0.2549 4.27e-05
      0.2678 1.76e-05
      0.28 8.22e-06
      0.29 5.83e-06
      0.31 4.01e-06
      0.35 6.85e-07
      0.38 1.55e-07
      0.4 6.76e-08
      0.42 3.7e-08
      0.44 2.81e-08
      0.48 1.15e-08
      0.5 3.98e-09
      0.7 5.57e-09
      0.75 1.19e-08
      0.78 6.21e-09
      0.8 1.27e-08
      0.83 2.65e-08
      0.85 2.71e-08
      0.9 2.15e-08
      1 2.39e-08
      1.05 1.67e-08
---
NAMES: M-TAF1
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.216 1.01398
    coefficients: 3.070806 -0.012276924 2 0.02456566 -2 0.00047436648 -4 5.432616e-07 -6 6.5976661e-07 -8
  - type: tabulated n
    data: |
      0.216 1.989791
      1.01398 1.755712
  - type: tabulated k
    data: |
      0.1922 0.0153
      0.2018 0.00467
      0.2113 0.00163
      0.2216 0.000572
      0.2316 0.000229
      0.2424 9.17e-05
      0.2544 3.68e-05
      0.2676 1.48e-05
      0.28 6.81e-06
      0.29 4.97e-06
      0.3 4.04e-06
      0.31 3.95e-06
      0.32 2.06e-06
      0.34 8.48e-07
      0.38 1.05e-07
      0.4 4.81e-08
      0.42 3.36e-08
      0.44 2.81e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.27e-08
      0.83 6.61e-09
      0.85 6.77e-09
      0.9 1.43e-08
      1.05 1.67e-08
---
NAMES: M-TAF101
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.219 1.01398
    coefficients: 3.05615 -0.0138471 2 0.02431126 -2 0.0004980027 -4 -7.318676e-06 -6 1.24041e-06 -8
  - type: tabulated n
    data: |
      0.219 1.986699
      1.01398 1.751007
  - type: tabulated k
    data: |
      0.1931 0.0154
      0.2027 0.00478
      0.212 0.0017
      0.2223 0.000603
      0.2322 0.000244
      0.2429 9.93e-05
      0.2547 4.04e-05
      0.2677 1.65e-05
      0.28 7.67e-06
      0.29 5.01e-06
      0.3 3.9e-06
      0.31 3.35e-06
      0.33 1.34e-06
      0.35 5.73e-07
      0.37 2.14e-07
      0.39 9.45e-08
      0.4 6.76e-08
      0.42 4.71e-08
      0.46 2.57e-08
      0.48 1.53e-08
      0.5 3.98e-09
      0.55 4.38e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.27e-08
      0.83 1.98e-08
      1 2.39e-08
      1.05 1.67e-08
---
NAMES: M-TAF105
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.206 1.01398
    coefficients: 3.0705638 -0.013310234 2 0.025280355 -2 0.00021829234 -4 3.2555293e-05 -6 -8.1300421e-07 -8
  - type: tabulated n
    data: |
      0.206 1.990541
      1.01398 1.755478
  - type: tabulated k
    data: |
      0.1932 0.0154
      0.2028 0.0048
      0.2122 0.00171
      0.2224 0.000608
      0.2323 0.000247
      0.243 0.000101
      0.2548 4.1e-05
      0.2678 1.68e-05
      0.28 7.81e-06
      0.29 5.2e-06
      0.3 3.9e-06
      0.31 3.78e-06
      0.32 2.02e-06
      0.34 9.27e-07
      0.37 2.33e-07
      0.39 1.04e-07
      0.4 7.73e-08
      0.42 5.05e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.75 1.19e-08
      0.78 6.21e-09
      0.8 6.37e-09
      0.83 1.32e-08
      0.85 1.35e-08
      0.9 7.17e-09
      1.05 8.36e-09
---
NAMES: M-TAF31
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.228 1.01398
    coefficients: 3.164358 -0.01403321 2 0.02767034 -2 0.0006403025 -4 -6.349234e-06 -6 1.615744e-06 -8
  - type: tabulated n
    data: |
      0.228 2.027046
      1.01398 1.782539
  - type: tabulated k
    data: |
      0.1978 0.0157
      0.2079 0.0049
      0.2177 0.00174
      0.2286 0.00062
      0.239 0.000252
      0.2504 0.000102
      0.263 4.17e-05
      0.2769 1.71e-05
      0.29 7.94e-06
      0.31 5.07e-06
      0.34 1.59e-06
      0.35 1.03e-06
      0.38 2.46e-07
      0.4 1.17e-07
      0.42 7.09e-08
      0.48 2.3e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.7 5.57e-09
      0.75 2.99e-08
      0.78 3.11e-08
      0.8 2.55e-08
      0.83 1.32e-08
      0.85 2.03e-08
      0.9 2.15e-08
      0.95 1.51e-08
      1.05 1.67e-08
---
NAMES: M-TAF401
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.224 1.01398
    coefficients: 3.07279 -0.01366385 2 0.02527346 -2 0.000612182 -4 -1.147045e-05 -6 1.543e-06 -8
  - type: tabulated n
    data: |
      0.224 1.992885
      1.01398 1.756102
  - type: tabulated k
    data: |
      0.2379 0.0189
      0.2456 0.00686
      0.2539 0.00249
      0.2627 0.000903
      0.271 0.000373
      0.2892 6.36e-05
      0.2992 2.63e-05
      0.31 1.09e-05
      0.32 8.2e-06
      0.34 2.15e-06
      0.36 6.25e-07
      0.37 3.56e-07
      0.38 2.26e-07
      0.39 1.53e-07
      0.4 1.1e-07
      0.44 5.29e-08
      0.5 2.39e-08
      0.55 1.75e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.75 4.19e-08
      0.78 4.36e-08
      0.8 5.11e-08
      0.83 5.31e-08
      0.85 4.75e-08
      0.95 3.79e-08
      1 4.79e-08
      1.05 4.19e-08
---
NAMES: M-TAFD305
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.244 1.01398
    coefficients: 3.327184 -0.01343242 2 0.033398 -2 0.001006047 -4 -2.136908e-05 -6 3.972561e-06 -8
  - type: tabulated n
    data: |
      0.244 2.094306
      1.01398 1.829424
  - type: tabulated k
    data: |
      0.2648 0.0211
      0.2773 0.00431
      0.291 0.000882
      0.3048 0.000207
      0.32 4.85e-05
      0.34 8.78e-06
      0.37 1.06e-06
      0.38 6e-07
      0.39 3.69e-07
      0.4 2.41e-07
      0.42 1.33e-07
      0.44 8.51e-08
      0.46 5.9e-08
      0.48 3.84e-08
      0.5 1.99e-08
      0.55 4.38e-09
      0.7 5.57e-09
      0.75 2.99e-08
      0.78 3.11e-08
      0.8 3.83e-08
      0.83 2.65e-08
      0.85 4.07e-08
      0.9 5.03e-08
      0.95 4.55e-08
      1 5.59e-08
      1.05 5.03e-08
---
NAMES: M-TAFD307
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.252 1.01398
    coefficients: 3.4286062 -0.013845333 2 0.037363009 -2 0.0011894554 -4 -1.5979979e-05 -6 5.1827398e-06 -8
  - type: tabulated n
    data: |
      0.252 2.137128
      1.01398 1.857909
  - type: tabulated k
    data: |
      0.2708 0.0215
      0.2839 0.00431
      0.2982 0.000866
      0.3128 0.000199
      0.3288 4.59e-05
      0.35 8.13e-06
      0.37 1.94e-06
      0.38 1.07e-06
      0.39 6.42e-07
      0.4 4.25e-07
      0.42 2.28e-07
      0.44 1.5e-07
      0.48 7.72e-08
      0.5 5.21e-08
      0.55 1.75e-08
      0.65 5.18e-09
      0.78 6.21e-09
      0.8 1.27e-08
      1.05 1.67e-08
---
NAMES: M-TAFD405
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.275 1.01398
    coefficients: 3.6542352 -0.015688325 2 0.048094089 -2 0.0026498065 -4 -0.00013971852 -6 1.9581201e-05 -8
  - type: tabulated n
    data: |
      0.275 2.242307
      1.01398 1.920229
  - type: tabulated k
    data: |
      0.2893 0.023
      0.3013 0.00493
      0.3144 0.00106
      0.3287 0.000228
      0.3429 5.57e-05
      0.3556 1.76e-05
      0.37 5.23e-06
      0.38 2.76e-06
      0.39 1.69e-06
      0.4 1.16e-06
      0.42 6.55e-07
      0.44 4.2e-07
      0.5 1.42e-07
      0.55 4.84e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.12e-08
      0.75 1.19e-08
      0.78 6.21e-09
      0.8 6.37e-09
      0.83 3.31e-08
      0.85 4.07e-08
      0.9 2.87e-08
      0.95 2.27e-08
      1.05 2.51e-08
---
NAMES: M-TAFD51
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.24 1.01398
    coefficients: 3.227682 -0.01453816 2 0.0292121 -2 0.001057062 -4 -4.787162e-05 -6 4.557239e-06 -8
  - type: tabulated n
    data: |
      0.24 2.053318
      1.01398 1.800585
  - type: tabulated k
    data: |
      0.2611 0.0208
      0.2741 0.00399
      0.2883 0.00077
      0.3028 0.000171
      0.3188 3.79e-05
      0.34 6.43e-06
      0.36 1.54e-06
      0.37 8.12e-07
      0.38 4.84e-07
      0.39 3.17e-07
      0.4 2.21e-07
      0.42 1.33e-07
      0.48 4.61e-08
      0.55 8.76e-09
      0.6 4.78e-09
      0.7 5.57e-09
      0.75 2.39e-08
      0.78 1.86e-08
      0.8 6.37e-09
      0.83 1.32e-08
      0.85 6.77e-09
      0.9 1.43e-08
      0.95 7.56e-09
      1.05 8.36e-09
---
NAMES: MC-BACD12
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.21 1.01398
    coefficients: 2.468781 -0.01062639 2 0.01325184 -2 0.0004048612 -4 -2.974799e-05 -6 1.825884e-06 -8
  - type: tabulated n
    data: |
      0.21 1.764335
      1.01398 1.571974
  - type: tabulated k
    data: |
      0.2024 0.0161
      0.2156 0.00309
      0.2306 0.000596
      0.2464 0.000131
      0.2629 3.28e-05
      0.28 9.36e-06
      0.3 3.38e-06
      0.31 1.89e-06
      0.33 5.34e-07
      0.34 2.73e-07
      0.35 1.25e-07
      0.36 6.67e-08
      0.37 3.26e-08
      0.38 2.73e-08
      0.39 1.87e-08
      0.4 3.18e-09
      0.42 3.34e-09
      0.44 7.01e-09
      0.46 3.66e-09
      0.48 1.15e-08
      0.6 1.43e-08
      0.65 1.04e-08
      0.7 1.67e-08
      0.75 2.39e-08
      0.78 3.74e-08
      0.8 4.47e-08
      0.83 5.31e-08
      0.85 5.43e-08
      0.9 6.47e-08
      1.05 7.55e-08
---
NAMES: MC-BACD5N
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.01398
    coefficients: 2.48951 -0.01224496 2 0.01294262 -2 0.0003490449 -4 -1.777228e-05 -6 9.113719e-07 -8
  - type: tabulated n
    data: |
      0.2 1.76325
      1.01398 1.577917
  - type: tabulated k
    data: |
      0.1928 0.0153
      0.2013 0.0054
      0.2093 0.00217
      0.2181 0.000873
      0.2262 0.000401
      0.2349 0.000184
      0.2444 8.48e-05
      0.2546 3.91e-05
      0.2657 1.8e-05
      0.28 7.35e-06
      0.29 5.22e-06
      0.31 2.21e-06
      0.33 7.55e-07
      0.34 4.05e-07
      0.35 2.35e-07
      0.36 1.02e-07
      0.37 5.95e-08
      0.38 3.65e-08
      0.39 2.49e-08
      0.4 1.6e-08
      0.42 1.68e-08
      0.44 1.05e-08
      0.46 7.33e-09
      0.48 1.15e-08
      0.7 1.67e-08
      0.75 2.39e-08
      0.78 3.74e-08
      0.8 4.47e-08
      0.83 5.31e-08
      0.9 5.75e-08
      0.95 6.83e-08
      1.05 7.55e-08
---
NAMES: MC-FCD1-M20
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.214 1.01398
    coefficients: 2.2209418 -0.0074830372 2 0.0062463392 -2 0.00071157759 -4 -8.2274254e-05 -6 4.0430546e-06 -8
  - type: tabulated n
    data: |
      0.214 1.660979
      1.01398 1.489941
  - type: tabulated k
    data: |
      0.2222 0.0177
      0.2368 0.00287
      0.2521 0.000531
      0.2682 0.000112
      0.2864 2.39e-05
      0.3 8.54e-06
      0.31 5.4e-06
      0.32 3.17e-06
      0.33 1.72e-06
      0.34 8.66e-07
      0.35 4.1e-07
      0.37 8.36e-08
      0.38 3.96e-08
      0.39 2.18e-08
      0.4 1.28e-08
      0.42 1.68e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 3.98e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 1.12e-08
      0.75 5.97e-09
      1.05 8.36e-09
---
NAMES: MC-FCD500-20
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.211 1.01398
    coefficients: 2.3850427 -0.007914269 2 0.0094886852 -2 0.00057980093 -4 -6.0011677e-05 -6 3.0355422e-06 -8
  - type: tabulated n
    data: |
      0.211 1.727114
      1.01398 1.544872
  - type: tabulated k
    data: |
      0.2319 0.0185
      0.2455 0.00342
      0.2609 0.000634
      0.2768 0.000135
      0.2933 3.26e-05
      0.31 9e-06
      0.32 5.64e-06
      0.33 3.28e-06
      0.34 1.76e-06
      0.35 8.84e-07
      0.38 8.59e-08
      0.4 2.24e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.5 3.98e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 1.12e-08
      0.75 5.97e-09
      1.05 8.36e-09
---
NAMES: MC-FDS2
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 400 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.309 1.01398
    coefficients: 3.771581 -0.020445364 2 0.063942579 -2 0.008354547 -4 -0.00082031984 -6 0.00010279507 -8
  - type: tabulated n
    data: |
      0.309 2.377004
      1.01398 1.95448
  - type: tabulated k
    data: |
      0.3184 0.0253
      0.3298 0.00679
      0.3408 0.00208
      0.3525 0.000637
      0.3651 0.000196
      0.3786 6.01e-05
      0.3915 2.11e-05
      0.4 1.1e-05
      0.42 2.62e-06
      0.44 8.97e-07
      0.46 4.51e-07
      0.5 1.87e-07
      0.55 7.06e-08
      0.6 3.35e-08
      0.65 4.15e-08
      0.7 2.79e-08
      0.75 1.19e-08
      0.78 2.49e-08
      0.8 1.27e-08
      0.83 2.65e-08
      0.85 1.35e-08
      1.05 1.67e-08
---
NAMES: MC-FDS910-50
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.29 1.01398
    coefficients: 3.1667902 -0.013141416 2 0.047178656 -2 0.0022684284 -4 -5.3672387e-05 -6 2.5328422e-05 -8
  - type: tabulated n
    data: |
      0.29 2.112695
      1.01398 1.789213
  - type: tabulated k
    data: |
      0.3056 0.0243
      0.3149 0.00671
      0.3248 0.00185
      0.3353 0.000512
      0.3453 0.000161
      0.356 5.07e-05
      0.3674 1.6e-05
      0.38 4.81e-06
      0.39 1.96e-06
      0.4 9.71e-07
      0.42 4.08e-07
      0.44 2.54e-07
      0.46 1.8e-07
      0.5 1.01e-07
      0.55 4.4e-08
      0.6 3.35e-08
      0.65 4.15e-08
      0.7 3.35e-08
      0.75 2.39e-08
      0.78 1.24e-08
      0.8 1.91e-08
      0.83 6.61e-09
      0.85 1.35e-08
      1.05 1.67e-08
---
NAMES: MC-LAC130
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.21 1.01398
    coefficients: 2.813412 -0.01332448 2 0.01927865 -2 0.0004124452 -4 -9.940432e-06 -6 9.622024e-07 -8
  - type: tabulated n
    data: |
      0.21 1.897512
      1.01398 1.678942
  - type: tabulated k
    data: |
      0.1972 0.0157
      0.2073 0.00483
      0.2172 0.0017
      0.2281 0.000599
      0.2386 0.000241
      0.2501 9.73e-05
      0.2628 3.93e-05
      0.2768 1.59e-05
      0.29 7.37e-06
      0.31 3.72e-06
      0.33 1.57e-06
      0.35 5.83e-07
      0.37 1.73e-07
      0.39 6.27e-08
      0.4 4.17e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 3.98e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 5.18e-09
      0.75 5.97e-09
      0.78 1.24e-08
      0.8 6.37e-09
      0.83 1.32e-08
      0.85 6.77e-09
      1.05 8.36e-09
---
NAMES: MC-NBF1
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.227 1.01398
    coefficients: 2.975245 -0.01425016 2 0.02140074 -2 0.0009755337 -4 -6.97953e-05 -6 4.114924e-06 -8
  - type: tabulated n
    data: |
      0.227 1.957233
      1.01398 1.726925
  - type: tabulated k
    data: |
      0.1882 0.015
      0.1981 0.00422
      0.2078 0.00137
      0.2186 0.000447
      0.2289 0.000168
      0.2403 6.33e-05
      0.2528 2.39e-05
      0.2668 9.06e-06
      0.28 3.95e-06
      0.29 2.48e-06
      0.3 1.9e-06
      0.31 1.78e-06
      0.32 9.93e-07
      0.34 4.33e-07
      0.37 9.27e-08
      0.39 3.75e-08
      0.4 2.56e-08
      0.42 1.68e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 8.76e-09
      0.6 4.78e-09
      0.85 6.77e-09
      0.9 1.43e-08
      0.95 2.27e-08
      1.05 2.51e-08
---
NAMES: MC-NBFD135
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.242 1.01398
    coefficients: 3.1819698 -0.014926522 2 0.028987649 -2 0.0012223654 -4 -5.2916688e-05 -6 4.7807227e-06 -8
  - type: tabulated n
    data: |
      0.242 2.043388
      1.01398 1.787716
  - type: tabulated k
    data: |
      0.2679 0.0213
      0.281 0.00341
      0.2943 0.000628
      0.3077 0.000133
      0.3223 2.84e-05
      0.34 5.28e-06
      0.36 9.69e-07
      0.37 4.85e-07
      0.38 2.72e-07
      0.4 1.2e-07
      0.42 7.44e-08
      0.44 5.29e-08
      0.46 4.05e-08
      0.48 2.3e-08
      0.5 1.99e-08
      0.55 4.38e-09
      0.75 5.97e-09
      0.78 1.24e-08
      0.8 6.37e-09
      0.83 1.32e-08
      0.85 6.77e-09
      1.05 8.36e-09
---
NAMES: MC-PCD4-40
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.201 1.01398
    coefficients: 2.5831471 -0.0097502344 2 0.013615374 -2 0.00036346122 -4 -2.1187082e-05 -6 1.1536132e-06 -8
  - type: tabulated n
    data: |
      0.201 1.803927
      1.01398 1.608319
  - type: tabulated k
    data: |
      0.2268 0.018
      0.2354 0.00642
      0.2446 0.00229
      0.2533 0.000929
      0.2626 0.000378
      0.2727 0.000154
      0.282 7.12e-05
      0.2936 2.9e-05
      0.3043 1.35e-05
      0.31 9.2e-06
      0.32 6.08e-06
      0.33 3.75e-06
      0.34 2.13e-06
      0.35 1.14e-06
      0.36 5.86e-07
      0.37 2.74e-07
      0.39 7.54e-08
      0.4 4.49e-08
      0.42 3.02e-08
      0.44 2.81e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.83 3.97e-08
      1.05 5.03e-08
---
NAMES: MC-PCD51-70
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.01398
    coefficients: 2.5025436 -0.010321437 2 0.012433636 -2 0.00021866535 -4 -5.5793977e-06 -6 3.0188383e-07 -8
  - type: tabulated n
    data: |
      0.2 1.726379
      1.01398 1.582475
  - type: tabulated k
    data: |
      0.1877 0.0149
      0.1965 0.00481
      0.2049 0.00178
      0.214 0.000664
      0.224 0.000247
      0.235 9.24e-05
      0.2453 3.98e-05
      0.2565 1.72e-05
      0.2667 8.54e-06
      0.28 3.7e-06
      0.3 2.13e-06
      0.31 1.47e-06
      0.33 5.86e-07
      0.36 1.05e-07
      0.37 5.05e-08
      0.39 1.87e-08
      0.4 1.28e-08
      0.42 1.34e-08
      0.44 1.05e-08
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 3.98e-09
      0.7 5.57e-09
      0.95 7.56e-09
      1 1.59e-08
      1.05 1.67e-08
---
NAMES: MC-TAF1
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.216 1.01398
    coefficients: 3.070806 -0.012276924 2 0.02456566 -2 0.00047436648 -4 5.432616e-07 -6 6.5976661e-07 -8
  - type: tabulated n
    data: |
      0.216 1.989791
      1.01398 1.755712
  - type: tabulated k
    data: |
      0.1922 0.0153
      0.2018 0.00467
      0.2113 0.00163
      0.2216 0.000572
      0.2316 0.000229
      0.2424 9.17e-05
      0.2544 3.68e-05
      0.2676 1.48e-05
      0.28 6.81e-06
      0.29 4.97e-06
      0.3 4.04e-06
      0.31 3.95e-06
      0.32 2.06e-06
      0.34 8.48e-07
      0.38 1.05e-07
      0.4 4.81e-08
      0.42 3.36e-08
      0.44 2.81e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.27e-08
      0.83 6.61e-09
      0.85 6.77e-09
      0.9 1.43e-08
      1.05 1.67e-08
---
NAMES: MC-TAF101-100
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.218 1.01398
    coefficients: 3.0591566 -0.013604717 2 0.024624272 -2 0.00041834242 -4 2.5361908e-06 -6 7.998082e-07 -8
  - type: tabulated n
    data: |
      0.218 1.985524
      1.01398 1.752004
  - type: tabulated k
    data: |
      0.1911 0.0152
      0.2008 0.00455
      0.2104 0.00156
      0.2208 0.000536
      0.2309 0.000211
      0.2419 8.31e-05
      0.254 3.28e-05
      0.2674 1.3e-05
      0.28 5.89e-06
      0.29 3.75e-06
      0.3 2.91e-06
      0.31 3.06e-06
      0.32 1.55e-06
      0.34 7.07e-07
      0.36 2.86e-07
      0.37 1.7e-07
      0.38 1.11e-07
      0.39 7.54e-08
      0.4 5.46e-08
      0.42 3.7e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.83 1.32e-08
      0.85 6.77e-09
      1.05 8.36e-09
---
NAMES: MC-TAF105
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.206 1.01398
    coefficients: 3.0705638 -0.013310234 2 0.025280355 -2 0.00021829234 -4 3.2555293e-05 -6 -8.1300421e-07 -8
  - type: tabulated n
    data: |
      0.206 1.990541
      1.01398 1.755478
  - type: tabulated k
    data: |
      0.1937 0.0154
      0.2032 0.00485
      0.2126 0.00174
      0.2228 0.000625
      0.2326 0.000256
      0.2432 0.000105
      0.255 4.31e-05
      0.2679 1.77e-05
      0.28 8.31e-06
      0.29 5.36e-06
      0.3 3.93e-06
      0.31 3.79e-06
      0.32 1.93e-06
      0.34 8.55e-07
      0.36 3.27e-07
      0.37 1.85e-07
      0.39 7.22e-08
      0.4 5.13e-08
      0.44 1.76e-08
      0.46 1.1e-08
      0.48 1.15e-08
      0.5 3.98e-09
      0.8 6.37e-09
      0.83 1.98e-08
      0.85 1.35e-08
      1 1.59e-08
      1.05 8.36e-09
---
NAMES: MC-TAF31-15
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.227 1.01398
    coefficients: 3.164475 -0.013801295 2 0.027926276 -2 0.00057403 -4 9.8223773e-07 -6 1.3284244e-06 -8
  - type: tabulated n
    data: |
      0.227 2.029163
      1.01398 1.782692
  - type: tabulated k
    data: |
      0.1934 0.0154
      0.2029 0.00481
      0.2123 0.00172
      0.2225 0.000613
      0.2324 0.00025
      0.2431 0.000102
      0.2548 4.17e-05
      0.2678 1.71e-05
      0.28 7.97e-06
      0.29 4.99e-06
      0.3 3.63e-06
      0.31 3.44e-06
      0.32 1.93e-06
      0.34 8.89e-07
      0.38 1.39e-07
      0.39 9.45e-08
      0.4 7.08e-08
      0.42 4.37e-08
      0.44 3.17e-08
      0.46 2.57e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.85 6.77e-09
      0.9 1.43e-08
      0.95 7.56e-09
      1.05 8.36e-09
---
NAMES: MC-TAF401
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.224 1.01398
    coefficients: 3.07279 -0.01366385 2 0.02527346 -2 0.000612182 -4 -1.147045e-05 -6 1.543e-06 -8
  - type: tabulated n
    data: |
      0.224 1.992885
      1.01398 1.756102
  - type: tabulated k
    data: |
      0.2333 0.0186
      0.2422 0.00615
      0.2518 0.00204
      0.2622 0.000678
      0.272 0.000259
      0.2826 9.91e-05
      0.2941 3.8e-05
      0.3065 1.46e-05
      0.318 6.42e-06
      0.34 1.57e-06
      0.37 2.87e-07
      0.38 1.77e-07
      0.4 8.06e-08
      0.42 5.39e-08
      0.46 3.31e-08
      0.7 5.04e-08
      0.75 4.19e-08
      0.78 4.36e-08
      0.8 5.11e-08
      0.83 5.31e-08
      0.85 4.75e-08
      0.95 3.79e-08
      1 4.79e-08
      1.05 4.19e-08
---
NAMES: MC-TAFD305
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.244 1.01398
    coefficients: 3.327184 -0.01343242 2 0.033398 -2 0.001006047 -4 -2.136908e-05 -6 3.972561e-06 -8
  - type: tabulated n
    data: |
      0.244 2.094306
      1.01398 1.829424
  - type: tabulated k
    data: |
      0.2723 0.0217
      0.2848 0.00398
      0.2974 0.000834
      0.3111 0.000175
      0.3249 4.2e-05
      0.34 1.01e-05
      0.36 1.93e-06
      0.37 9.51e-07
      0.38 5.09e-07
      0.39 3.06e-07
      0.4 2e-07
      0.42 1.02e-07
      0.48 3.84e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.78 3.11e-08
      0.8 3.83e-08
      0.83 2.65e-08
      0.85 4.07e-08
      0.9 5.03e-08
      0.95 4.55e-08
      1 5.59e-08
      1.05 5.03e-08
---
NAMES: MC-TAFD307
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.252 1.01398
    coefficients: 3.4286062 -0.013845333 2 0.037363009 -2 0.0011894554 -4 -1.5979979e-05 -6 5.1827398e-06 -8
  - type: tabulated n
    data: |
      0.252 2.137128
      1.01398 1.857909
  - type: tabulated k
    data: |
      0.2825 0.0225
      0.2931 0.0052
      0.3033 0.00138
      0.3144 0.000364
      0.325 0.00011
      0.3377 2.93e-05
      0.35 8.9e-06
      0.37 1.65e-06
      0.38 8.74e-07
      0.39 5.15e-07
      0.4 3.42e-07
      0.42 1.86e-07
      0.44 1.25e-07
      0.46 9.27e-08
      0.55 3.07e-08
      0.6 2.87e-08
      0.65 3.11e-08
      0.75 2.39e-08
      0.8 2.55e-08
      0.83 1.32e-08
      0.85 1.35e-08
      0.9 2.15e-08
      1.05 2.51e-08
---
NAMES: MC-TAFD51-50
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.236 1.01398
    coefficients: 3.2288052 -0.014433046 2 0.029863488 -2 0.00082119282 -4 -1.0943492e-05 -6 2.5804939e-06 -8
  - type: tabulated n
    data: |
      0.236 2.057606
      1.01398 1.80105
  - type: tabulated k
    data: |
      0.2719 0.0216
      0.2815 0.00547
      0.2917 0.00138
      0.3028 0.00035
      0.3134 0.000102
      0.3262 2.59e-05
      0.3386 7.54e-06
      0.36 1.16e-06
      0.37 5.81e-07
      0.38 3.19e-07
      0.39 1.92e-07
      0.4 1.3e-07
      0.42 7.09e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.6 9.56e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.83 6.61e-09
      0.85 1.35e-08
      0.9 7.17e-09
      1.05 8.36e-09
---
NAMES: MP-BACD12
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.21 1.01398
    coefficients: 2.468781 -0.01062639 2 0.01325184 -2 0.0004048612 -4 -2.974799e-05 -6 1.825884e-06 -8
  - type: tabulated n
    data: |
      0.21 1.764335
      1.01398 1.571974
  - type: tabulated k
    data: |
      0.194 0.0154
      0.2014 0.00626
      0.2093 0.00255
      0.2178 0.00104
      0.2257 0.00048
      0.2434 0.000103
      0.2534 4.81e-05
      0.2641 2.24e-05
      0.28 8.13e-06
      0.29 5.61e-06
      0.3 3.61e-06
      0.31 2.18e-06
      0.34 3.8e-07
      0.37 5.65e-08
      0.38 3.65e-08
      0.4 1.28e-08
      0.42 1e-08
      0.44 1.4e-08
      0.48 3.82e-09
      0.7 5.57e-09
      0.75 1.19e-08
      0.78 2.49e-08
      0.8 1.91e-08
      0.83 2.65e-08
      0.85 2.71e-08
      0.9 3.59e-08
      1 3.99e-08
      1.05 3.35e-08
---
NAMES: MP-BACD15
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.204 1.01398
    coefficients: 2.590919 -0.01259476 2 0.01520205 -2 0.000299998 -4 -1.131547e-05 -6 9.15464e-07 -8
  - type: tabulated n
    data: |
      0.204 1.810282
      1.01398 1.610289
  - type: tabulated k
    data: |
      0.1931 0.0154
      0.2016 0.00545
      0.2109 0.00194
      0.2197 0.000784
      0.2293 0.000318
      0.2398 0.000129
      0.2513 5.26e-05
      0.262 2.44e-05
      0.2737 1.13e-05
      0.28 7.74e-06
      0.29 5.07e-06
      0.31 2.5e-06
      0.34 5.14e-07
      0.36 1.62e-07
      0.37 9.58e-08
      0.38 6.42e-08
      0.4 3.52e-08
      0.42 3.02e-08
      0.44 2.81e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.75 1.19e-08
      0.78 2.49e-08
      0.8 1.91e-08
      0.83 2.65e-08
      0.85 2.71e-08
      0.9 3.59e-08
      1 3.99e-08
      1.05 3.35e-08
---
NAMES: MP-BACD5N
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.01398
    coefficients: 2.48951 -0.01224496 2 0.01294262 -2 0.0003490449 -4 -1.777228e-05 -6 9.113719e-07 -8
  - type: tabulated n
    data: |
      0.2 1.76325
      1.01398 1.577917
  - type: tabulated k
    data: |
      0.1939 0.0154
      0.2035 0.00488
      0.2128 0.00176
      0.223 0.000635
      0.2327 0.000261
      0.2434 0.000107
      0.2551 4.43e-05
      0.2679 1.83e-05
      0.28 8.61e-06
      0.3 4.13e-06
      0.32 1.6e-06
      0.34 5.3e-07
      0.37 8.36e-08
      0.38 4.88e-08
      0.4 1.92e-08
      0.42 1.34e-08
      0.44 1.05e-08
      0.46 7.33e-09
      0.48 3.82e-09
      0.7 5.57e-09
      0.75 2.39e-08
      0.78 3.74e-08
      0.8 4.47e-08
      0.83 5.31e-08
      0.9 5.75e-08
      0.95 6.83e-08
      1.05 7.55e-08
---
NAMES: MP-FCD1-M20
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.214 1.01398
    coefficients: 2.2209418 -0.0074830372 2 0.0062463392 -2 0.00071157759 -4 -8.2274254e-05 -6 4.0430546e-06 -8
  - type: tabulated n
    data: |
      0.214 1.660979
      1.01398 1.489941
  - type: tabulated k
    data: |
      0.2222 0.0177
      0.2368 0.00287
      0.2521 0.000531
      0.2682 0.000112
      0.2864 2.39e-05
      0.3 8.54e-06
      0.31 5.4e-06
      0.32 3.17e-06
      0.33 1.72e-06
      0.34 8.66e-07
      0.35 4.1e-07
      0.37 8.36e-08
      0.38 3.96e-08
      0.39 2.18e-08
      0.4 1.28e-08
      0.42 1.68e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 3.98e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 1.12e-08
      0.75 5.97e-09
      1.05 8.36e-09
---
NAMES: MP-FCD500-20
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.211 1.01398
    coefficients: 2.3850427 -0.007914269 2 0.0094886852 -2 0.00057980093 -4 -6.0011677e-05 -6 3.0355422e-06 -8
  - type: tabulated n
    data: |
      0.211 1.727114
      1.01398 1.544872
  - type: tabulated k
    data: |
      0.2319 0.0185
      0.2455 0.00342
      0.2609 0.000634
      0.2768 0.000135
      0.2933 3.26e-05
      0.31 9e-06
      0.32 5.64e-06
      0.33 3.28e-06
      0.34 1.76e-06
      0.35 8.84e-07
      0.38 8.59e-08
      0.4 2.24e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.5 3.98e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 1.12e-08
      0.75 5.97e-09
      1.05 8.36e-09
---
NAMES: MP-FD80
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.272 1.01398
    coefficients: 2.761638 -0.01132633 2 0.02865346 -2 0.001529038 -4 -8.743577e-05 -6 1.496579e-05 -8
  - type: tabulated n
    data: |
      0.272 1.926407
      1.01398 1.667106
  - type: tabulated k
    data: |
      0.2919 0.0232
      0.3026 0.00549
      0.313 0.00148
      0.3241 0.000401
      0.3348 0.000124
      0.3476 3.35e-05
      0.36 1.03e-05
      0.38 1.96e-06
      0.39 9.51e-07
      0.4 5.7e-07
      0.42 3.12e-07
      0.44 2.13e-07
      0.5 9.67e-08
      0.55 4.4e-08
      0.6 2.87e-08
      0.7 3.35e-08
      0.75 2.39e-08
      0.8 2.55e-08
      0.83 1.32e-08
      0.9 1.43e-08
      0.95 2.27e-08
      1 2.39e-08
      1.05 1.67e-08
---
NAMES: MP-FDS1
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 390 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.302 1.01398
    coefficients: 3.4984224 -0.01689542 2 0.057567078 -2 0.0051693668 -4 -0.0003996631 -6 6.2368582e-05 -8
  - type: tabulated n
    data: |
      0.302 2.263648
      1.01398 1.881919
  - type: tabulated k
    data: |
      0.3105 0.0247
      0.3204 0.00754
      0.3311 0.00231
      0.3411 0.000805
      0.3518 0.000281
      0.3632 9.84e-05
      0.3753 3.44e-05
      0.3866 1.38e-05
      0.4 4.98e-06
      0.42 1.49e-06
      0.44 6.82e-07
      0.46 4.02e-07
      0.55 7.5e-08
      0.6 3.35e-08
      0.7 2.79e-08
      0.75 2.39e-08
      0.78 2.49e-08
      0.8 1.91e-08
      0.83 2.65e-08
      0.85 2.71e-08
      0.9 2.15e-08
      0.95 1.51e-08
      1 1.59e-08
      1.05 8.36e-09
---
NAMES: MP-FDS2
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 400 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.309 1.01398
    coefficients: 3.771581 -0.020445364 2 0.063942579 -2 0.008354547 -4 -0.00082031984 -6 0.00010279507 -8
  - type: tabulated n
    data: |
      0.309 2.377004
      1.01398 1.95448
  - type: tabulated k
    data: |
      0.3092 0.0246
      0.3215 0.00677
      0.3336 0.00212
      0.3465 0.000666
      0.3605 0.000209
      0.3739 7.49e-05
      0.3884 2.69e-05
      0.4 1.25e-05
      0.42 3.67e-06
      0.44 1.55e-06
      0.46 8.54e-07
      0.6 4.32e-08
      0.65 3.11e-08
      0.7 1.67e-08
      0.75 5.97e-09
      0.8 6.37e-09
      0.83 1.98e-08
      0.85 1.35e-08
      0.9 7.17e-09
      1.05 8.36e-09
---
NAMES: MP-FDS910-50
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.29 1.01398
    coefficients: 3.1667902 -0.013141416 2 0.047178656 -2 0.0022684284 -4 -5.3672387e-05 -6 2.5328422e-05 -8
  - type: tabulated n
    data: |
      0.29 2.112695
      1.01398 1.789213
  - type: tabulated k
    data: |
      0.2897 0.0231
      0.3019 0.00558
      0.314 0.00154
      0.327 0.000425
      0.3412 0.000117
      0.355 3.7e-05
      0.37 1.17e-05
      0.39 2.91e-06
      0.4 1.65e-06
      0.42 7.67e-07
      0.44 4.6e-07
      0.5 1.54e-07
      0.55 5.28e-08
      0.6 2.39e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.75 1.19e-08
      0.78 1.24e-08
      0.8 6.37e-09
      1.05 8.36e-09
---
NAMES: MP-LAC130
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.21 1.01398
    coefficients: 2.813412 -0.01332448 2 0.01927865 -2 0.0004124452 -4 -9.940432e-06 -6 9.622024e-07 -8
  - type: tabulated n
    data: |
      0.21 1.897512
      1.01398 1.678942
  - type: tabulated k
    data: |
      0.1976 0.0157
      0.2077 0.00488
      0.2175 0.00173
      0.2284 0.000613
      0.2389 0.000248
      0.2503 0.000101
      0.2629 4.09e-05
      0.2768 1.67e-05
      0.29 7.74e-06
      0.31 4.02e-06
      0.33 1.78e-06
      0.35 6.53e-07
      0.38 1.14e-07
      0.39 6.9e-08
      0.4 4.81e-08
      0.42 2.68e-08
      0.46 1.1e-08
      0.48 3.82e-09
      0.75 5.97e-09
      1.05 8.36e-09
---
NAMES: MP-LAC14-80
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.214 1.01398
    coefficients: 2.8306733 -0.014855863 2 0.018103472 -2 0.00053539971 -4 -3.1929778e-05 -6 2.0340983e-06 -8
  - type: tabulated n
    data: |
      0.214 1.900155
      1.01398 1.683296
  - type: tabulated k
    data: |
      0.1933 0.0154
      0.2029 0.0048
      0.2122 0.00171
      0.2225 0.000611
      0.2323 0.000248
      0.243 0.000101
      0.2548 4.13e-05
      0.2678 1.69e-05
      0.28 7.89e-06
      0.31 3.58e-06
      0.34 9.69e-07
      0.37 2.14e-07
      0.38 1.36e-07
      0.39 9.45e-08
      0.4 7.08e-08
      0.42 4.37e-08
      0.44 3.52e-08
      0.46 2.2e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.78 6.21e-09
      1.05 8.36e-09
---
NAMES: MP-LAC8-30
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.227 1.01398
    coefficients: 2.8827498 -0.015740789 2 0.017707976 -2 0.0010483265 -4 -9.8332811e-05 -6 5.4828685e-06 -8
  - type: tabulated n
    data: |
      0.227 1.918174
      1.01398 1.698439
  - type: tabulated k
    data: |
      0.1996 0.0159
      0.2095 0.00484
      0.2193 0.00168
      0.23 0.000588
      0.2402 0.000235
      0.2514 9.38e-05
      0.2637 3.76e-05
      0.2772 1.51e-05
      0.29 6.91e-06
      0.3 5.27e-06
      0.31 4.37e-06
      0.32 2.67e-06
      0.34 1.12e-06
      0.36 4.32e-07
      0.37 2.39e-07
      0.38 1.49e-07
      0.39 1.01e-07
      0.4 7.41e-08
      0.42 4.71e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.78 1.24e-08
      0.8 6.37e-09
      0.83 1.32e-08
      1.05 1.67e-08
---
NAMES: MP-LAF81
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.242 1.01398
    coefficients: 2.9167886 -0.012398199 2 0.026675237 -2 0.00065190504 -4 4.6956175e-06 -6 2.691054e-06 -8
  - type: tabulated n
    data: |
      0.242 1.952888
      1.01398 1.711902
  - type: tabulated k
    data: |
      0.2592 0.0206
      0.27 0.00499
      0.2818 0.00121
      0.2946 0.000293
      0.3073 8.11e-05
      0.3182 2.9e-05
      0.33 1.04e-05
      0.35 2.25e-06
      0.36 1.2e-06
      0.37 7.96e-07
      0.4 2.86e-07
      0.42 1.64e-07
      0.44 1.14e-07
      0.46 7.4e-08
      0.5 2.79e-08
      0.55 1.32e-08
      0.6 9.56e-09
      0.65 5.18e-09
      1.05 8.36e-09
---
NAMES: MP-NBF1
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.227 1.01398
    coefficients: 2.975245 -0.01425016 2 0.02140074 -2 0.0009755337 -4 -6.97953e-05 -6 4.114924e-06 -8
  - type: tabulated n
    data: |
      0.227 1.957233
      1.01398 1.726925
  - type: tabulated k
    data: |
      0.1931 0.0154
      0.2027 0.00478
      0.212 0.0017
      0.2223 0.000603
      0.2322 0.000244
      0.2429 9.93e-05
      0.2547 4.04e-05
      0.2677 1.65e-05
      0.28 7.67e-06
      0.29 4.67e-06
      0.3 3.31e-06
      0.31 2.76e-06
      0.32 1.66e-06
      0.35 4.92e-07
      0.36 2.99e-07
      0.38 1.2e-07
      0.4 6.11e-08
      0.44 3.17e-08
      0.46 2.57e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.65 1.04e-08
      0.7 5.57e-09
      1.05 8.36e-09
---
NAMES: MP-NBFD10-20
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.262 1.01398
    coefficients: 3.2722586 -0.018817211 2 0.027264508 -2 0.0032789193 -4 -0.00032827672 -6 2.1743362e-05 -8
  - type: tabulated n
    data: |
      0.262 2.080481
      1.01398 1.811698
  - type: tabulated k
    data: |
      0.2691 0.0214
      0.2812 0.00466
      0.2945 0.00102
      0.3077 0.000255
      0.3221 6.42e-05
      0.3413 1.23e-05
      0.36 2.92e-06
      0.37 1.49e-06
      0.38 8.9e-07
      0.39 5.9e-07
      0.4 4.21e-07
      0.42 2.46e-07
      0.48 7.33e-08
      0.55 1.32e-08
      0.6 4.78e-09
      0.7 5.57e-09
      0.75 1.79e-08
      0.78 1.24e-08
      0.8 1.91e-08
      0.83 1.32e-08
      0.85 1.35e-08
      0.9 2.15e-08
      1 2.39e-08
      1.05 1.67e-08
---
NAMES: MP-NBFD130
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.244 1.01398
    coefficients: 3.173794 -0.01498658 2 0.02906741 -2 0.001204829 -4 -5.355158e-05 -6 5.27135e-06 -8
  - type: tabulated n
    data: |
      0.244 2.041286
      1.01398 1.785428
  - type: tabulated k
    data: |
      0.2638 0.021
      0.2764 0.00402
      0.2903 0.000772
      0.3042 0.00017
      0.3197 3.77e-05
      0.34 6.37e-06
      0.36 1.44e-06
      0.37 7.35e-07
      0.38 4.28e-07
      0.39 2.72e-07
      0.4 1.87e-07
      0.42 1.09e-07
      0.46 5.16e-08
      0.48 3.07e-08
      0.5 1.59e-08
      0.55 4.38e-09
      0.7 5.57e-09
      0.75 4.19e-08
      0.78 4.99e-08
      0.8 4.47e-08
      0.83 5.97e-08
      0.9 6.47e-08
      0.95 6.07e-08
      1 6.39e-08
      1.05 5.87e-08
---
NAMES: MP-PCD4-40
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.201 1.01398
    coefficients: 2.5831471 -0.0097502344 2 0.013615374 -2 0.00036346122 -4 -2.1187082e-05 -6 1.1536132e-06 -8
  - type: tabulated n
    data: |
      0.201 1.803927
      1.01398 1.608319
  - type: tabulated k
    data: |
      0.237 0.0189
      0.2513 0.00344
      0.2662 0.000717
      0.283 0.00015
      0.3004 3.59e-05
      0.32 8.61e-06
      0.33 5.46e-06
      0.34 3.26e-06
      0.35 1.82e-06
      0.37 4.65e-07
      0.39 1.27e-07
      0.4 7.41e-08
      0.42 4.04e-08
      0.44 3.17e-08
      0.48 1.53e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 2.23e-08
      0.75 2.39e-08
      0.78 3.11e-08
      0.83 1.98e-08
      0.85 2.71e-08
      0.9 2.15e-08
      0.95 1.51e-08
      1.05 1.67e-08
---
NAMES: MP-PCD51-70
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.01398
    coefficients: 2.5025436 -0.010321437 2 0.012433636 -2 0.00021866535 -4 -5.5793977e-06 -6 3.0188383e-07 -8
  - type: tabulated n
    data: |
      0.2 1.726379
      1.01398 1.582475
  - type: tabulated k
    data: |
      0.1928 0.0153
      0.2013 0.0054
      0.2093 0.00217
      0.2181 0.000873
      0.2262 0.000401
      0.2349 0.000184
      0.2444 8.48e-05
      0.2546 3.91e-05
      0.2657 1.8e-05
      0.28 7.35e-06
      0.31 2.4e-06
      0.33 9.52e-07
      0.35 3.15e-07
      0.37 8.97e-08
      0.39 3.12e-08
      0.4 2.24e-08
      0.44 1.76e-08
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 3.98e-09
      0.7 5.57e-09
      0.75 1.19e-08
      0.8 1.27e-08
      0.83 6.61e-09
      0.85 1.35e-08
      0.9 7.17e-09
      0.95 1.51e-08
      1.05 1.67e-08
---
NAMES: MP-TAC60-90
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.226 1.01398
    coefficients: 3.0209214 -0.0157801 2 0.02114253 -2 0.00095556554 -4 -7.4489819e-05 -6 4.360632e-06 -8
  - type: tabulated n
    data: |
      0.226 1.970291
      1.01398 1.739569
  - type: tabulated k
    data: |
      0.1941 0.0154
      0.2037 0.00491
      0.213 0.00177
      0.2231 0.000642
      0.2329 0.000265
      0.2435 0.000109
      0.2551 4.52e-05
      0.2679 1.87e-05
      0.28 8.83e-06
      0.29 6.42e-06
      0.31 4.42e-06
      0.35 7.86e-07
      0.38 1.77e-07
      0.4 8.06e-08
      0.42 4.37e-08
      0.46 1.83e-08
      0.48 7.65e-09
      0.5 3.98e-09
      0.7 5.57e-09
      0.78 1.86e-08
      0.8 6.37e-09
      0.83 2.65e-08
      0.85 4.75e-08
      0.9 3.59e-08
      0.95 3.03e-08
      1.05 3.35e-08
---
NAMES: MP-TAC80-60
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.225 1.01398
    coefficients: 2.9372128 -0.016185789 2 0.01839514 -2 0.0010266071 -4 -9.2379872e-05 -6 5.0509237e-06 -8
  - type: tabulated n
    data: |
      0.225 1.938373
      1.01398 1.714454
  - type: tabulated k
    data: |
      0.1936 0.0154
      0.2032 0.00484
      0.2125 0.00173
      0.2227 0.000622
      0.2325 0.000254
      0.2432 0.000104
      0.2549 4.27e-05
      0.2678 1.76e-05
      0.28 8.22e-06
      0.29 5.83e-06
      0.31 4.01e-06
      0.35 6.85e-07
      0.38 1.55e-07
      0.4 6.76e-08
      0.42 3.7e-08
      0.44 2.81e-08
      0.48 1.15e-08
      0.5 3.98e-09
      0.7 5.57e-09
      0.75 1.19e-08
      0.78 6.21e-09
      0.8 1.27e-08
      0.83 2.65e-08
      0.85 2.71e-08
      0.9 2.15e-08
      1 2.39e-08
      1.05 1.67e-08
---
NAMES: MP-TAF101-100
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.218 1.01398
    coefficients: 3.0591566 -0.013604717 2 0.024624272 -2 0.00041834242 -4 2.5361908e-06 -6 7.998082e-07 -8
  - type: tabulated n
    data: |
      0.218 1.985524
      1.01398 1.752004
  - type: tabulated k
    data: |
      0.1931 0.0154
      0.2027 0.00478
      0.212 0.0017
      0.2223 0.000603
      0.2322 0.000244
      0.2429 9.93e-05
      0.2547 4.04e-05
      0.2677 1.65e-05
      0.28 7.67e-06
      0.29 5.01e-06
      0.3 3.9e-06
      0.31 3.35e-06
      0.33 1.34e-06
      0.35 5.73e-07
      0.37 2.14e-07
      0.39 9.45e-08
      0.4 6.76e-08
      0.42 4.71e-08
      0.46 2.57e-08
      0.48 1.53e-08
      0.5 3.98e-09
      0.55 4.38e-09
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.8 1.27e-08
      0.83 1.98e-08
      1 2.39e-08
      1.05 1.67e-08
---
NAMES: MP-TAF105
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.206 1.01398
    coefficients: 3.0705638 -0.013310234 2 0.025280355 -2 0.00021829234 -4 3.2555293e-05 -6 -8.1300421e-07 -8
  - type: tabulated n
    data: |
      0.206 1.990541
      1.01398 1.755478
  - type: tabulated k
    data: |
      0.1932 0.0154
      0.2028 0.0048
      0.2122 0.00171
      0.2224 0.000608
      0.2323 0.000247
      0.243 0.000101
      0.2548 4.1e-05
      0.2678 1.68e-05
      0.28 7.81e-06
      0.29 5.2e-06
      0.3 3.9e-06
      0.31 3.78e-06
      0.32 2.02e-06
      0.34 9.27e-07
      0.37 2.33e-07
      0.39 1.04e-07
      0.4 7.73e-08
      0.42 5.05e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.75 1.19e-08
      0.78 6.21e-09
      0.8 6.37e-09
      0.83 1.32e-08
      0.85 1.35e-08
      0.9 7.17e-09
      1.05 8.36e-09
---
NAMES: MP-TAF31-15
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.227 1.01398
    coefficients: 3.164475 -0.013801295 2 0.027926276 -2 0.00057403 -4 9.8223773e-07 -6 1.3284244e-06 -8
  - type: tabulated n
    data: |
      0.227 2.029163
      1.01398 1.782692
  - type: tabulated k
    data: |
      0.1978 0.0157
      0.2079 0.0049
      0.2177 0.00174
      0.2286 0.00062
      0.239 0.000252
      0.2504 0.000102
      0.263 4.17e-05
      0.2769 1.71e-05
      0.29 7.94e-06
      0.31 5.07e-06
      0.34 1.59e-06
      0.35 1.03e-06
      0.38 2.46e-07
      0.4 1.17e-07
      0.42 7.09e-08
      0.48 2.3e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.7 5.57e-09
      0.75 2.99e-08
      0.78 3.11e-08
      0.8 2.55e-08
      0.83 1.32e-08
      0.85 2.03e-08
      0.9 2.15e-08
      0.95 1.51e-08
      1.05 1.67e-08
---
NAMES: MP-TAF401
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.224 1.01398
    coefficients: 3.07279 -0.01366385 2 0.02527346 -2 0.000612182 -4 -1.147045e-05 -6 1.543e-06 -8
  - type: tabulated n
    data: |
      0.224 1.992885
      1.01398 1.756102
  - type: tabulated k
    data: |
      0.2379 0.0189
      0.2456 0.00686
      0.2539 0.00249
      0.2627 0.000903
      0.271 0.000373
      0.2892 6.36e-05
      0.2992 2.63e-05
      0.31 1.09e-05
      0.32 8.2e-06
      0.34 2.15e-06
      0.36 6.25e-07
      0.37 3.56e-07
      0.38 2.26e-07
      0.39 1.53e-07
      0.4 1.1e-07
      0.44 5.29e-08
      0.5 2.39e-08
      0.55 1.75e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.75 4.19e-08
      0.78 4.36e-08
      0.8 5.11e-08
      0.83 5.31e-08
      0.85 4.75e-08
      0.95 3.79e-08
      1 4.79e-08
      1.05 4.19e-08
---
NAMES: MP-TAFD305
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.244 1.01398
    coefficients: 3.327184 -0.01343242 2 0.033398 -2 0.001006047 -4 -2.136908e-05 -6 3.972561e-06 -8
  - type: tabulated n
    data: |
      0.244 2.094306
      1.01398 1.829424
  - type: tabulated k
    data: |
      0.2648 0.0211
      0.2773 0.00431
      0.291 0.000882
      0.3048 0.000207
      0.32 4.85e-05
      0.34 8.78e-06
      0.37 1.06e-06
      0.38 6e-07
      0.39 3.69e-07
      0.4 2.41e-07
      0.42 1.33e-07
      0.44 8.51e-08
      0.46 5.9e-08
      0.48 3.84e-08
      0.5 1.99e-08
      0.55 4.38e-09
      0.7 5.57e-09
      0.75 2.99e-08
      0.78 3.11e-08
      0.8 3.83e-08
      0.83 2.65e-08
      0.85 4.07e-08
      0.9 5.03e-08
      0.95 4.55e-08
      1 5.59e-08
      1.05 5.03e-08
---
NAMES: MP-TAFD307
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.252 1.01398
    coefficients: 3.4286062 -0.013845333 2 0.037363009 -2 0.0011894554 -4 -1.5979979e-05 -6 5.1827398e-06 -8
  - type: tabulated n
    data: |
      0.252 2.137128
      1.01398 1.857909
  - type: tabulated k
    data: |
      0.2708 0.0215
      0.2839 0.00431
      0.2982 0.000866
      0.3128 0.000199
      0.3288 4.59e-05
      0.35 8.13e-06
      0.37 1.94e-06
      0.38 1.07e-06
      0.39 6.42e-07
      0.4 4.25e-07
      0.42 2.28e-07
      0.44 1.5e-07
      0.48 7.72e-08
      0.5 5.21e-08
      0.55 1.75e-08
      0.65 5.18e-09
      0.78 6.21e-09
      0.8 1.27e-08
      1.05 1.67e-08
---
NAMES: MP-TAFD405
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.275 1.01398
    coefficients: 3.6542352 -0.015688325 2 0.048094089 -2 0.0026498065 -4 -0.00013971852 -6 1.9581201e-05 -8
  - type: tabulated n
    data: |
      0.275 2.242307
      1.01398 1.920229
  - type: tabulated k
    data: |
      0.2893 0.023
      0.3013 0.00493
      0.3144 0.00106
      0.3287 0.000228
      0.3429 5.57e-05
      0.3556 1.76e-05
      0.37 5.23e-06
      0.38 2.76e-06
      0.39 1.69e-06
      0.4 1.16e-06
      0.42 6.55e-07
      0.44 4.2e-07
      0.5 1.42e-07
      0.55 4.84e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.12e-08
      0.75 1.19e-08
      0.78 6.21e-09
      0.8 6.37e-09
      0.83 3.31e-08
      0.85 4.07e-08
      0.9 2.87e-08
      0.95 2.27e-08
      1.05 2.51e-08
---
NAMES: MP-TAFD51-50
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.236 1.01398
    coefficients: 3.2288052 -0.014433046 2 0.029863488 -2 0.00082119282 -4 -1.0943492e-05 -6 2.5804939e-06 -8
  - type: tabulated n
    data: |
      0.236 2.057606
      1.01398 1.80105
  - type: tabulated k
    data: |
      0.2611 0.0208
      0.2741 0.00399
      0.2883 0.00077
      0.3028 0.000171
      0.3188 3.79e-05
      0.34 6.43e-06
      0.36 1.54e-06
      0.37 8.12e-07
      0.38 4.84e-07
      0.39 3.17e-07
      0.4 2.21e-07
      0.42 1.33e-07
      0.48 4.61e-08
      0.55 8.76e-09
      0.6 4.78e-09
      0.7 5.57e-09
      0.75 2.39e-08
      0.78 1.86e-08
      0.8 6.37e-09
      0.83 1.32e-08
      0.85 6.77e-09
      0.9 1.43e-08
      0.95 7.56e-09
      1.05 8.36e-09
---
NAMES: NBF1
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.235 1.01398
    coefficients: 2.9753491 -0.01461347 2 0.021096383 -2 0.001198038 -4 -0.00011887388 -6 7.344435e-06 -8
  - type: tabulated n
    data: |
      0.235 1.957854
      1.01398 1.72681
  - type: tabulated k
    data: |
      0.2153 0.0171
      0.225 0.00511
      0.2356 0.00153
      0.2472 0.000457
      0.2586 0.000157
      0.2711 5.39e-05
      0.283 2.12e-05
      0.296 8.37e-06
      0.31 3.38e-06
      0.32 1.91e-06
      0.35 4.82e-07
      0.37 1.73e-07
      0.39 7.22e-08
      0.4 5.13e-08
      0.44 1.76e-08
      0.46 1.1e-08
      0.48 3.82e-09
      0.7 5.57e-09
      0.75 1.19e-08
      0.78 6.21e-09
      0.8 1.27e-08
      0.83 6.61e-09
      1.05 8.36e-09
---
NAMES: NBFD10
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.252 1.01398
    coefficients: 3.2615573 -0.014542851 2 0.033470739 -2 0.0012266479 -4 -2.5391842e-05 -6 5.5971739e-06 -8
  - type: tabulated n
    data: |
      0.252 2.082519
      1.01398 1.81116
  - type: tabulated k
    data: |
      0.2749 0.0219
      0.2863 0.00486
      0.2988 0.00108
      0.3111 0.000276
      0.3244 7.07e-05
      0.3375 2.08e-05
      0.35 7e-06
      0.37 1.48e-06
      0.38 7.86e-07
      0.39 4.72e-07
      0.4 3.14e-07
      0.42 1.71e-07
      0.46 7.4e-08
      0.5 2.79e-08
      0.55 4.38e-09
      0.78 6.21e-09
      1.05 8.36e-09
---
NAMES: NBFD11
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.233 1.01398
    coefficients: 3.1010267 -0.010022108 2 0.032631687 -2 -0.00081029268 -4 0.0001935011 -6 -8.0279799e-06 -8
  - type: tabulated n
    data: |
      0.233 1.926599
      1.01398 1.76688
  - type: tabulated k
    data: |
      0.2456 0.0195
      0.2556 0.00486
      0.2666 0.00121
      0.2785 0.000303
      0.2902 8.7e-05
      0.3029 2.51e-05
      0.3167 7.23e-06
      0.33 2.43e-06
      0.34 1.24e-06
      0.36 4.12e-07
      0.37 2.49e-07
      0.38 1.74e-07
      0.4 7.41e-08
      0.42 4.71e-08
      0.44 3.52e-08
      0.46 1.83e-08
      0.48 1.91e-08
      0.5 3.98e-09
      0.7 5.57e-09
      0.75 1.19e-08
      0.78 6.21e-09
      1.05 8.36e-09
---
NAMES: NBFD12
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.235 1.01398
    coefficients: 3.1513655 -0.013052015 2 0.029502111 -2 0.00067643437 -4 3.6679701e-06 -6 1.8233293e-06 -8
  - type: tabulated n
    data: |
      0.235 2.030878
      1.01398 1.779687
  - type: tabulated k
    data: |
      0.2567 0.0204
      0.2712 0.00267
      0.2865 0.000398
      0.3023 6.75e-05
      0.32 1.15e-05
      0.34 2.05e-06
      0.36 4.76e-07
      0.37 2.74e-07
      0.38 1.71e-07
      0.4 8.39e-08
      0.42 6.07e-08
      0.46 4.05e-08
      0.5 2.39e-08
      0.55 1.75e-08
      0.6 1.43e-08
      0.7 1.67e-08
      0.75 5.97e-09
      1.05 8.36e-09
---
NAMES: NBFD13
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.249 1.01398
    coefficients: 3.1729223 -0.014248534 2 0.029168114 -2 0.001342876 -4 -9.6178753e-05 -6 8.4042556e-06 -8
  - type: tabulated n
    data: |
      0.249 2.038874
      1.01398 1.78545
  - type: tabulated k
    data: |
      0.2714 0.0216
      0.283 0.0043
      0.2946 0.000979
      0.3071 0.000224
      0.3208 5.12e-05
      0.34 7.85e-06
      0.36 1.51e-06
      0.37 7.77e-07
      0.39 3e-07
      0.4 2.11e-07
      0.42 1.26e-07
      0.44 9.22e-08
      0.46 6.28e-08
      0.48 3.84e-08
      0.5 2.79e-08
      0.55 4.38e-09
      0.78 6.21e-09
      1.05 8.36e-09
---
NAMES: NBFD15
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.265 1.01398
    coefficients: 3.1540011 -0.013256753 2 0.034103312 -2 0.0018472167 -4 -0.00010807332 -6 1.2975901e-05 -8
  - type: tabulated n
    data: |
      0.265 2.057851
      1.01398 1.781909
  - type: tabulated k
    data: |
      0.287 0.0228
      0.2961 0.00613
      0.3057 0.00165
      0.3159 0.000442
      0.3258 0.000136
      0.3362 4.17e-05
      0.3474 1.28e-05
      0.36 3.71e-06
      0.37 1.49e-06
      0.38 7.36e-07
      0.39 4.29e-07
      0.4 2.86e-07
      0.42 1.75e-07
      0.44 1.28e-07
      0.46 1.04e-07
      0.48 7.33e-08
      0.5 5.61e-08
      0.55 1.75e-08
      0.75 2.39e-08
      0.78 1.86e-08
      0.8 2.55e-08
      0.83 2.65e-08
      0.85 1.35e-08
      0.9 1.43e-08
      0.95 7.56e-09
      1.05 8.36e-09
---
NAMES: NBFD15-W
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.265 1.01398
    coefficients: 3.1540011 -0.013256753 2 0.034103312 -2 0.0018472167 -4 -0.00010807332 -6 1.2975901e-05 -8
  - type: tabulated n
    data: |
      0.265 2.057851
      1.01398 1.781909
  - type: tabulated k
    data: |
      0.2889 0.023
      0.2987 0.00535
      0.3081 0.00142
      0.3181 0.000378
      0.3277 0.000115
      0.3379 3.5e-05
      0.3488 1.07e-05
      0.36 3.36e-06
      0.37 1.3e-06
      0.38 5.82e-07
      0.4 1.87e-07
      0.42 1.09e-07
      0.44 7.79e-08
      0.5 4.8e-08
      0.55 1.75e-08
      0.75 2.39e-08
      0.78 1.86e-08
      0.8 2.55e-08
      0.83 2.65e-08
      0.85 1.35e-08
      0.9 1.43e-08
      0.95 7.56e-09
      1.05 8.36e-09
---
NAMES: NBFD3
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.242 1.01398
    coefficients: 3.1633746 -0.01327628 2 0.031133309 -2 0.0008352338 -4 2.9980499e-06 -6 2.5568853e-06 -8
  - type: tabulated n
    data: |
      0.242 2.042064
      1.01398 1.78348
  - type: tabulated k
    data: |
      0.2817 0.0224
      0.2924 0.0047
      0.3028 0.00113
      0.3139 0.000275
      0.3247 7.67e-05
      0.3375 1.86e-05
      0.35 5.21e-06
      0.36 2e-06
      0.37 9.07e-07
      0.38 4.91e-07
      0.4 1.97e-07
      0.42 1.16e-07
      0.44 7.79e-08
      0.46 5.53e-08
      0.48 4.22e-08
      0.5 2.39e-08
      0.55 1.32e-08
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 5.57e-09
      1.05 8.36e-09
---
NAMES: PCD4
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.216 1.01398
    coefficients: 2.5807045 -0.010957538 2 0.01268943 -2 0.00066387812 -4 -6.4849664e-05 -6 3.4787863e-06 -8
  - type: tabulated n
    data: |
      0.216 1.803549
      1.01398 1.60697
  - type: tabulated k
    data: |
      0.1933 0.0154
      0.2018 0.00547
      0.211 0.00195
      0.2198 0.00079
      0.2294 0.000321
      0.2399 0.000131
      0.2513 5.34e-05
      0.2621 2.48e-05
      0.2738 1.16e-05
      0.28 7.89e-06
      0.31 2.86e-06
      0.33 1.27e-06
      0.35 4.63e-07
      0.38 7.35e-08
      0.39 3.43e-08
      0.42 1e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 3.82e-09
      0.78 6.21e-09
      0.8 1.27e-08
      0.83 6.61e-09
      1.05 8.36e-09
---
NAMES: PCD40
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.01398
    coefficients: 2.5844463 -0.0090521858 2 0.014301987 -2 0.0001705077 -4 4.964536e-06 -6 -1.2927479e-07 -8
  - type: tabulated n
    data: |
      0.2 1.753646
      1.01398 1.609104
  - type: tabulated k
    data: |
      0.2268 0.018
      0.2354 0.00642
      0.2446 0.00229
      0.2533 0.000929
      0.2626 0.000378
      0.2727 0.000154
      0.282 7.12e-05
      0.2936 2.9e-05
      0.3043 1.35e-05
      0.31 9.2e-06
      0.32 6.08e-06
      0.33 3.75e-06
      0.34 2.13e-06
      0.35 1.14e-06
      0.36 5.86e-07
      0.37 2.74e-07
      0.39 7.54e-08
      0.4 4.49e-08
      0.42 3.02e-08
      0.44 2.81e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.83 3.97e-08
      1.05 5.03e-08
---
NAMES: PCD51
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.01398
    coefficients: 2.5046638 -0.010149448 2 0.012653769 -2 0.00016566642 -4 5.3871747e-07 -6 5.584093e-08 -8
  - type: tabulated n
    data: |
      0.2 1.718829
      1.01398 1.583254
  - type: tabulated k
    data: |
      0.1888 0.015
      0.1975 0.00493
      0.2059 0.00186
      0.2149 0.000705
      0.2248 0.000267
      0.2356 0.000102
      0.2458 4.44e-05
      0.2569 1.94e-05
      0.269 8.53e-06
      0.28 4.3e-06
      0.3 2.21e-06
      0.31 1.49e-06
      0.32 9.45e-07
      0.33 5.79e-07
      0.36 1.05e-07
      0.37 6.55e-08
      0.38 4.26e-08
      0.39 3.12e-08
      0.4 2.88e-08
      0.42 3.02e-08
      0.44 2.81e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 1.04e-08
      0.7 1.12e-08
      0.75 5.97e-09
      0.95 7.56e-09
      1 1.59e-08
      1.05 1.67e-08
---
NAMES: TAC2
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.228 1.01398
    coefficients: 2.9717137 -0.014952593 2 0.020162868 -2 0.00094072283 -4 -8.8614104e-05 -6 5.3191242e-06 -8
  - type: tabulated n
    data: |
      0.228 1.950513
      1.01398 1.72533
  - type: tabulated k
    data: |
      0.1953 0.0155
      0.2047 0.00505
      0.2139 0.00186
      0.224 0.000687
      0.2336 0.000288
      0.2441 0.000121
      0.2556 5.09e-05
      0.2682 2.15e-05
      0.28 1.03e-05
      0.3 6.03e-06
      0.31 7.94e-06
      0.32 3.33e-06
      0.33 2.34e-06
      0.37 4.1e-07
      0.38 2.52e-07
      0.39 1.79e-07
      0.4 1.13e-07
      0.44 5.65e-08
      0.46 4.79e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.7 2.23e-08
      0.75 1.79e-08
      0.78 1.24e-08
      0.85 1.35e-08
      0.9 7.17e-09
      1 7.96e-09
      1.05 1.67e-08
---
NAMES: TAC4
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.24 1.01398
    coefficients: 2.9425645 -0.013266554 2 0.023559223 -2 -0.00016399009 -4 9.2370759e-05 -6 -4.8615982e-06 -8
  - type: tabulated n
    data: |
      0.24 1.82841
      1.01398 1.71807
  - type: tabulated k
    data: |
      0.1906 0.0152
      0.2004 0.00449
      0.2099 0.00152
      0.2204 0.000519
      0.2305 0.000203
      0.2416 7.92e-05
      0.2538 3.11e-05
      0.2673 1.22e-05
      0.28 5.49e-06
      0.29 3.87e-06
      0.31 2.27e-06
      0.33 1.07e-06
      0.35 4.53e-07
      0.37 1.57e-07
      0.38 9.83e-08
      0.39 6.27e-08
      0.4 4.49e-08
      0.42 2.68e-08
      0.44 2.11e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 3.98e-09
      0.75 5.97e-09
      1.05 8.36e-09
---
NAMES: TAC6
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.217 1.01398
    coefficients: 3.0182184 -0.015381633 2 0.021520137 -2 0.00064608303 -4 -3.2355748e-05 -6 2.0791593e-06 -8
  - type: tabulated n
    data: |
      0.217 1.969485
      1.01398 1.738942
  - type: tabulated k
    data: |
      0.1924 0.0153
      0.202 0.0047
      0.2115 0.00165
      0.2218 0.000579
      0.2317 0.000232
      0.2426 9.35e-05
      0.2545 3.77e-05
      0.2676 1.52e-05
      0.28 7.01e-06
      0.29 4.91e-06
      0.3 3.73e-06
      0.31 3.15e-06
      0.32 1.94e-06
      0.33 1.33e-06
      0.35 5.7e-07
      0.36 3.4e-07
      0.39 8.18e-08
      0.42 3.36e-08
      0.44 2.81e-08
      0.46 2.57e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.04e-08
      0.7 5.57e-09
      0.8 6.37e-09
      0.83 1.32e-08
      0.85 1.35e-08
      0.9 7.17e-09
      1.05 8.36e-09
---
NAMES: TAC8
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.221 1.01398
    coefficients: 2.9324178 -0.014603156 2 0.021121636 -2 4.8240144e-05 -4 4.9669475e-05 -6 -2.4904491e-06 -8
  - type: tabulated n
    data: |
      0.221 1.836584
      1.01398 1.71407
  - type: tabulated k
    data: |
      0.188 0.015
      0.1979 0.0042
      0.2077 0.00136
      0.2184 0.000442
      0.2288 0.000166
      0.2402 6.22e-05
      0.2528 2.34e-05
      0.2667 8.84e-06
      0.28 3.85e-06
      0.29 2.54e-06
      0.3 1.82e-06
      0.31 1.42e-06
      0.34 4.3e-07
      0.35 2.69e-07
      0.39 5.64e-08
      0.4 3.52e-08
      0.42 2.68e-08
      0.46 1.1e-08
      0.48 7.65e-09
      0.5 7.97e-09
      0.55 4.38e-09
      0.78 6.21e-09
      1.05 8.36e-09
---
NAMES: TAF1
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.222 1.01398
    coefficients: 3.0736378 -0.015501284 2 0.023627699 -2 0.00066300852 -4 -2.8353438e-05 -6 2.2090799e-06 -8
  - type: tabulated n
    data: |
      0.222 1.99069
      1.01398 1.755359
  - type: tabulated k
    data: |
      0.2255 0.0179
      0.2354 0.00489
      0.2462 0.00133
      0.2581 0.000365
      0.2698 0.000114
      0.2826 3.56e-05
      0.295 1.27e-05
      0.31 4.11e-06
      0.32 2.16e-06
      0.36 3.02e-07
      0.37 2.01e-07
      0.38 1.01e-07
      0.39 7.22e-08
      0.4 5.46e-08
      0.42 3.7e-08
      0.44 2.11e-08
      0.46 1.83e-08
      0.48 3.82e-09
      0.7 5.57e-09
      0.8 2.55e-08
      0.83 1.32e-08
      0.85 1.35e-08
      0.9 7.17e-09
      1.05 8.36e-09
---
NAMES: TAF2
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.235 1.01398
    coefficients: 3.1415564 -0.014370304 2 0.026483051 -2 0.00095642714 -4 -5.9411087e-05 -6 4.703953e-06 -8
  - type: tabulated n
    data: |
      0.235 2.021609
      1.01398 1.77578
  - type: tabulated k
    data: |
      0.2456 0.0195
      0.2555 0.00524
      0.2652 0.00158
      0.2757 0.000479
      0.2859 0.000164
      0.2968 5.6e-05
      0.3086 1.92e-05
      0.32 7.39e-06
      0.33 3.53e-06
      0.34 1.86e-06
      0.36 6.5e-07
      0.38 2.62e-07
      0.39 1.76e-07
      0.42 7.78e-08
      0.46 4.42e-08
      0.48 3.07e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.75 5.97e-09
      1.05 8.36e-09
---
NAMES: TAF3
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.01398
    coefficients: 3.1743707 -0.014110466 2 0.028862637 -2 3.355949e-05 -4 8.0422109e-05 -6 -2.8956744e-06 -8
  - type: tabulated n
    data: |
      0.2 2.010428
      1.01398 1.785508
  - type: tabulated k
    data: |
      0.2435 0.0194
      0.2538 0.00489
      0.265 0.00124
      0.2772 0.000313
      0.2892 9.12e-05
      0.3023 2.66e-05
      0.3166 7.77e-06
      0.33 2.72e-06
      0.34 1.41e-06
      0.35 8.01e-07
      0.37 2.91e-07
      0.38 1.81e-07
      0.39 1.3e-07
      0.4 9.7e-08
      0.44 3.87e-08
      0.46 2.57e-08
      0.48 1.91e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.7 5.57e-09
      0.9 7.17e-09
      0.95 1.51e-08
      1 1.59e-08
      1.05 8.36e-09
---
NAMES: TAF3D
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.221 1.01398
    coefficients: 3.175337 -0.014107601 2 0.0278609 -2 0.00040102824 -4 2.4504764e-05 -6 2.4435731e-08 -8
  - type: tabulated n
    data: |
      0.221 2.031705
      1.01398 1.78559
  - type: tabulated k
    data: |
      0.2421 0.0193
      0.2547 0.00374
      0.2687 0.000728
      0.283 0.000163
      0.2973 4.19e-05
      0.3132 1.08e-05
      0.33 2.96e-06
      0.34 1.52e-06
      0.36 4.79e-07
      0.37 2.87e-07
      0.39 1.17e-07
      0.4 8.06e-08
      0.42 4.37e-08
      0.44 2.81e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.83 6.61e-09
      0.85 1.35e-08
      0.9 7.17e-09
      0.95 1.51e-08
      1.05 1.67e-08
---
NAMES: TAF4
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.219 1.01398
    coefficients: 3.1212281 -0.014119909 2 0.026520622 -2 0.00040415763 -4 1.4260634e-05 -6 3.164256e-07 -8
  - type: tabulated n
    data: |
      0.219 2.009547
      1.01398 1.77
  - type: tabulated k
    data: |
      0.2455 0.0195
      0.2564 0.00414
      0.2682 0.000877
      0.2801 0.000212
      0.2931 5.14e-05
      0.3059 1.42e-05
      0.32 3.91e-06
      0.33 1.87e-06
      0.34 1.02e-06
      0.36 3.44e-07
      0.37 2.14e-07
      0.38 1.36e-07
      0.4 6.43e-08
      0.44 2.81e-08
      0.46 2.57e-08
      0.48 1.15e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.78 6.21e-09
      1.05 8.36e-09
---
NAMES: TAF5
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. k beyond 700 nm is that of TAF3. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.23 1.01398
    coefficients: 3.2191571 -0.015310562 2 0.02636257 -2 0.0010534452 -4 -6.1660412e-05 -6 3.9733897e-06 -8
  - type: tabulated n
    data: |
      0.23 2.045483
      1.01398 1.79722
  - type: tabulated k
    data: |
      0.2069 0.0165
      0.2172 0.00522
      0.2272 0.00189
      0.2382 0.000682
      0.2488 0.000281
      0.2603 0.000116
      0.2729 4.79e-05
      0.2869 1.98e-05
      0.3 9.34e-06
      0.31 6.94e-06
      0.32 4.23e-06
      0.33 2.83e-06
      0.36 7.49e-07
      0.38 2.52e-07
      0.4 1.17e-07
      0.42 5.05e-08
      0.44 3.17e-08
      0.46 1.47e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 1.75e-08
      0.6 3.35e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.75 5.97e-09
      0.9 7.17e-09
      0.95 1.51e-08
      1 1.59e-08
      1.05 8.36e-09
---
NAMES: TAFD25
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.273 1.01398
    coefficients: 3.4905528 -0.016325771 2 0.041146322 -2 0.0027169124 -4 -0.00018260518 -6 2.0641862e-05 -8
  - type: tabulated n
    data: |
      0.273 2.181395
      1.01398 1.875155
  - type: tabulated k
    data: |
      0.2911 0.0232
      0.3029 0.00452
      0.3157 0.000884
      0.3284 0.000198
      0.3422 4.46e-05
      0.3557 1.15e-05
      0.37 3.07e-06
      0.38 1.45e-06
      0.39 7.91e-07
      0.4 5.02e-07
      0.42 2.57e-07
      0.44 1.61e-07
      0.46 1.15e-07
      0.48 7.72e-08
      0.5 5.61e-08
      0.55 1.75e-08
      0.6 2.39e-08
      0.7 2.79e-08
      0.75 2.39e-08
      0.78 1.86e-08
      0.8 1.91e-08
      0.83 2.65e-08
      0.9 2.87e-08
      0.95 2.27e-08
      1 2.39e-08
      1.05 1.67e-08
---
NAMES: TAFD30
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.239 1.01398
    coefficients: 3.4419038 -0.014175245 2 0.03435104 -2 0.0011752271 -4 -3.9010343e-05 -6 3.7417054e-06 -8
  - type: tabulated n
    data: |
      0.239 2.131857
      1.01398 1.860596
  - type: tabulated k
    data: |
      0.2317 0.0184
      0.2421 0.00501
      0.2534 0.00136
      0.2658 0.000372
      0.2781 0.000116
      0.2932 3.18e-05
      0.3082 9.94e-06
      0.32 4.32e-06
      0.33 2.61e-06
      0.37 4.44e-07
      0.39 2.09e-07
      0.4 1.53e-07
      0.42 9.84e-08
      0.44 7.07e-08
      0.46 4.79e-08
      0.48 3.07e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.7 5.57e-09
      0.75 1.79e-08
      0.8 1.91e-08
      0.83 1.32e-08
      0.85 2.03e-08
      0.9 1.43e-08
      0.95 2.27e-08
      1 2.39e-08
      1.05 1.67e-08
---
NAMES: TAFD32
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.241 1.01398
    coefficients: 3.396108 -0.013087065 2 0.034853516 -2 0.00079083177 -4 7.6995212e-06 -6 2.3516742e-06 -8
  - type: tabulated n
    data: |
      0.241 2.115612
      1.01398 1.848596
  - type: tabulated k
    data: |
      0.2426 0.0193
      0.2519 0.00611
      0.2619 0.00194
      0.2728 0.000614
      0.2832 0.000222
      0.2945 8.02e-05
      0.3051 3.3e-05
      0.3166 1.36e-05
      0.33 5.18e-06
      0.34 2.76e-06
      0.36 1.01e-06
      0.37 6.57e-07
      0.39 3.06e-07
      0.4 2.24e-07
      0.42 1.43e-07
      0.46 7.77e-08
      0.48 5.39e-08
      0.55 1.75e-08
      0.6 1.43e-08
      0.65 1.04e-08
      0.7 5.57e-09
      0.8 6.37e-09
      0.83 1.32e-08
      1.05 1.67e-08
---
NAMES: TAFD33
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.244 1.01398
    coefficients: 3.4316955 -0.013156273 2 0.035631862 -2 0.00091378109 -4 -4.0366886e-06 -6 3.3867688e-06 -8
  - type: tabulated n
    data: |
      0.244 2.130174
      1.01398 1.85841
  - type: tabulated k
    data: |
      0.2714 0.0216
      0.281 0.00596
      0.2913 0.00164
      0.3024 0.000455
      0.3132 0.000143
      0.3247 4.51e-05
      0.3371 1.42e-05
      0.36 2.2e-06
      0.37 1.17e-06
      0.38 6.98e-07
      0.39 4.54e-07
      0.4 3.21e-07
      0.42 1.96e-07
      0.5 5.61e-08
      0.55 3.07e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.75 1.19e-08
      0.78 6.21e-09
      0.8 1.27e-08
      0.83 2.65e-08
      0.85 2.03e-08
      1 2.39e-08
      1.05 3.35e-08
---
NAMES: TAFD35
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.262 1.01398
    coefficients: 3.5274747 -0.014839948 2 0.039745402 -2 0.001803472 -4 -8.9279334e-05 -6 1.1377783e-05 -8
  - type: tabulated n
    data: |
      0.262 2.173621
      1.01398 1.88481
  - type: tabulated k
    data: |
      0.2859 0.0227
      0.2941 0.00695
      0.3028 0.00213
      0.312 0.000651
      0.3207 0.000228
      0.3299 7.96e-05
      0.3397 2.79e-05
      0.36 3.75e-06
      0.37 1.76e-06
      0.38 9.52e-07
      0.4 4.11e-07
      0.42 2.39e-07
      0.44 1.69e-07
      0.48 9.28e-08
      0.5 6.42e-08
      0.55 3.07e-08
      0.6 3.35e-08
      0.7 2.79e-08
      0.75 2.39e-08
      0.9 2.87e-08
      1 4.79e-08
      1.05 5.03e-08
---
NAMES: TAFD37
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.253 1.01398
    coefficients: 3.4943369 -0.013647624 2 0.03883317 -2 0.0011132555 -4 -7.402237e-06 -6 5.3027754e-06 -8
  - type: tabulated n
    data: |
      0.253 2.158594
      1.01398 1.875933
  - type: tabulated k
    data: |
      0.2791 0.0222
      0.288 0.00647
      0.2974 0.00189
      0.3076 0.00055
      0.3172 0.000184
      0.3274 6.18e-05
      0.3383 2.07e-05
      0.3485 7.98e-06
      0.36 2.9e-06
      0.37 1.52e-06
      0.38 8.9e-07
      0.39 5.67e-07
      0.4 3.92e-07
      0.42 2.28e-07
      0.44 1.61e-07
      0.46 1.23e-07
      0.5 6.42e-08
      0.55 3.52e-08
      0.6 2.87e-08
      0.65 3.11e-08
      0.7 2.79e-08
      0.75 2.99e-08
      0.78 2.49e-08
      0.83 1.32e-08
      0.85 2.03e-08
      0.9 1.43e-08
      1 1.59e-08
      1.05 8.36e-09
---
NAMES: TAFD37A
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.253 1.01398
    coefficients: 3.4958125 -0.014342354 2 0.037807251 -2 0.0014184073 -4 -4.6470269e-05 -6 6.919444e-06 -8
  - type: tabulated n
    data: |
      0.253 2.160265
      1.01398 1.875938
  - type: tabulated k
    data: |
      0.2641 0.021
      0.2756 0.00514
      0.2868 0.00145
      0.2989 0.00041
      0.3122 0.000116
      0.3266 3.29e-05
      0.3406 1.08e-05
      0.36 2.65e-06
      0.37 1.39e-06
      0.39 5.75e-07
      0.4 4.07e-07
      0.42 2.39e-07
      0.44 1.65e-07
      0.48 8.89e-08
      0.5 6.01e-08
      0.55 2.63e-08
      0.6 2.39e-08
      0.7 2.79e-08
      0.75 2.39e-08
      0.8 2.55e-08
      0.83 6.64e-08
      0.85 6.8e-08
      0.9 8.65e-08
      0.95 9.89e-08
      1.05 1.09e-07
---
NAMES: TAFD40
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.289 1.01398
    coefficients: 3.8106232 -0.016351565 2 0.058801097 -2 0.0034919026 -4 -0.0001694811 -6 3.2569333e-05 -8
  - type: tabulated n
    data: |
      0.289 2.322128
      1.01398 1.963206
  - type: tabulated k
    data: |
      0.2894 0.023
      0.3005 0.00613
      0.3125 0.00163
      0.3254 0.000436
      0.3381 0.000133
      0.3533 3.56e-05
      0.3683 1.09e-05
      0.38 4.59e-06
      0.39 2.54e-06
      0.4 1.62e-06
      0.42 8.22e-07
      0.44 4.76e-07
      0.46 3.09e-07
      0.5 1.54e-07
      0.55 5.28e-08
      0.65 1.55e-08
      0.7 1.67e-08
      0.75 1.19e-08
      0.83 1.32e-08
      0.85 6.77e-09
      0.9 1.43e-08
      0.95 7.56e-09
      1.05 8.36e-09
---
NAMES: TAFD45
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.269 1.01398
    coefficients: 3.672962 -0.0151805 2 0.0457187 -2 0.002186221 -4 -9.93742e-05 -6 1.490466e-05 -8
  - type: tabulated n
    data: |
      0.269 2.23664
      1.01398 1.924529
  - type: tabulated k
    data: |
      0.2826 0.0225
      0.2955 0.00409
      0.3097 0.000746
      0.3239 0.000157
      0.338 3.82e-05
      0.3534 9.3e-06
      0.37 2.33e-06
      0.38 1.22e-06
      0.39 7.39e-07
      0.4 4.91e-07
      0.42 2.75e-07
      0.44 1.8e-07
      0.46 1.34e-07
      0.48 8.89e-08
      0.5 5.61e-08
      0.55 1.32e-08
      0.6 4.78e-09
      0.8 6.37e-09
      1.05 8.36e-09
---
NAMES: TAFD55
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.277 1.01398
    coefficients: 3.8317578 -0.015266397 2 0.054573843 -2 0.0023109346 -4 -4.4476201e-05 -6 1.6143887e-05 -8
  - type: tabulated n
    data: |
      0.277 2.302537
      1.01398 1.967562
  - type: tabulated k
    data: |
      0.2878 0.0229
      0.3001 0.00483
      0.3122 0.00116
      0.3254 0.00028
      0.3398 6.74e-05
      0.354 1.85e-05
      0.37 4.87e-06
      0.38 2.44e-06
      0.39 1.42e-06
      0.4 9.2e-07
      0.42 4.65e-07
      0.44 2.73e-07
      0.48 1.24e-07
      0.5 7.63e-08
      0.55 1.75e-08
      0.65 5.18e-09
      0.7 5.57e-09
      0.75 1.79e-08
      0.78 1.24e-08
      1.05 1.67e-08
---
NAMES: TAFD5F
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.235 1.01398
    coefficients: 3.275546 -0.014470354 2 0.030922062 -2 0.00073289981 -4 4.6573307e-06 -6 1.8242746e-06 -8
  - type: tabulated n
    data: |
      0.235 2.073348
      1.01398 1.814233
  - type: tabulated k
    data: |
      0.2503 0.0199
      0.2609 0.00481
      0.2724 0.00116
      0.285 0.000282
      0.2975 7.78e-05
      0.3126 1.89e-05
      0.33 4.37e-06
      0.34 2.11e-06
      0.35 1.09e-06
      0.37 3.86e-07
      0.38 2.46e-07
      0.39 1.79e-07
      0.4 1.13e-07
      0.42 7.44e-08
      0.44 4.58e-08
      0.46 4.42e-08
      0.48 2.68e-08
      0.5 7.97e-09
      0.55 4.38e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 1.67e-08
      0.75 1.19e-08
      0.8 1.27e-08
      0.83 2.65e-08
      0.85 2.03e-08
      0.95 2.27e-08
      1 1.59e-08
      1.05 1.67e-08
---
NAMES: TAFD5G
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.236 1.01398
    coefficients: 3.2756799 -0.014485625 2 0.030780102 -2 0.00078915515 -4 -4.0810229e-06 -6 2.2273965e-06 -8
  - type: tabulated n
    data: |
      0.236 2.071176
      1.01398 1.81424
  - type: tabulated k
    data: |
      0.2452 0.0195
      0.2554 0.00524
      0.2663 0.00141
      0.2783 0.000381
      0.29 0.000117
      0.3028 3.62e-05
      0.3167 1.12e-05
      0.33 4.01e-06
      0.34 2.07e-06
      0.36 6.97e-07
      0.38 2.92e-07
      0.39 1.99e-07
      0.4 1.47e-07
      0.42 9.15e-08
      0.44 6.36e-08
      0.46 4.79e-08
      0.5 2.39e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 1.04e-08
      0.7 1.12e-08
      0.75 5.97e-09
      0.8 6.37e-09
      0.83 1.32e-08
      0.9 1.43e-08
      0.95 2.27e-08
      1.05 2.51e-08
---
NAMES: TAFD65
ABOUT: Hoya glass
VALID_NM: 200 1013
REFERENCES: "HOYA Zemax catalog 2017-04-01"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.286 1.01398
    coefficients: 4.0113202 -0.017752009 2 0.05856933 -2 0.0043200932 -4 -0.00031070842 -6 3.7485638e-05 -8
  - type: tabulated n
    data: |
      0.286 2.375135
      1.01398 2.013422
  - type: tabulated k
    data: |
      0.2769 0.022
      0.2893 0.00562
      0.3028 0.00144
      0.316 0.000422
      0.3305 0.000124
      0.3463 3.65e-05
      0.3638 1.08e-05
      0.38 3.85e-06
      0.39 2.35e-06
      0.4 1.58e-06
      0.42 8.26e-07
      0.44 4.96e-07
      0.5 1.54e-07
      0.55 4.84e-08
      0.6 2.87e-08
      0.7 2.23e-08
      0.75 1.79e-08
      0.8 1.91e-08
      0.83 6.61e-09
      0.85 6.77e-09
      0.9 1.43e-08
      1.05 1.67e-08
---
NAMES: BAF2
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.014
    coefficients: 2.41667247 -0.00746725517 2 0.0168668464 -2 -1.29697272e-05 -4 5.15992602e-05 -6 -1.81803614e-06 -8
  - type: tabulated n
    data: |
      0.2 1.710557
      1.014 1.55738
  - type: tabulated k
    data: |
      0.2576 0.0205
      0.266 0.0048
      0.275 0.00113
      0.2845 0.000264
      0.2938 7.09e-05
      0.31 8.65e-06
      0.33 9.74e-07
      0.34 3.46e-07
      0.35 1.46e-07
      0.36 7.55e-08
      0.37 4.15e-08
      0.38 3.34e-08
      0.39 2.18e-08
      0.4 1.92e-08
      0.42 1.68e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.06 1.69e-08
---
NAMES: BAF4
ABOUT: CDGM glass
VALID_NM: 200 830
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 706 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.221 0.83
    coefficients: 2.451472 -0.0065118879 2 0.019377342 -2 -0.00030637647 -4 0.00010174985 -6 -3.9270356e-06 -8
  - type: tabulated n
    data: |
      0.221 1.703723
      0.83 1.573138
  - type: tabulated k
    data: |
      0.2609 0.0208
      0.2702 0.00441
      0.2793 0.00108
      0.289 0.000265
      0.2983 7.47e-05
      0.3093 1.84e-05
      0.32 5.2e-06
      0.33 1.72e-06
      0.34 6.38e-07
      0.35 2.9e-07
      0.36 1.44e-07
      0.37 8.66e-08
      0.38 7.35e-08
      0.4 3.52e-08
      0.42 3.02e-08
      0.46 2.57e-08
      0.5 1.99e-08
      0.55 1.75e-08
      0.6 1.43e-08
      0.7 1.67e-08
      0.8 1.27e-08
      0.85 1.35e-08
---
NAMES: BAF5
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.231 1.014
    coefficients: 2.52216221 -0.00832442891 2 0.0186334008 -2 0.000582653358 -4 -1.12806453e-05 -6 2.08955914e-06 -8
  - type: tabulated n
    data: |
      0.231 1.805276
      1.014 1.59131
  - type: tabulated k
    data: |
      0.2672 0.0213
      0.2757 0.00498
      0.2838 0.00133
      0.2925 0.000356
      0.3018 9.54e-05
      0.3106 2.92e-05
      0.32 8.93e-06
      0.34 9.27e-07
      0.35 3.47e-07
      0.36 1.68e-07
      0.37 9.58e-08
      0.4 4.17e-08
      0.42 3.7e-08
      0.44 3.87e-08
      0.5 3.2e-08
      0.6 2.87e-08
      0.65 3.63e-08
      0.7 3.91e-08
      0.8 3.19e-08
      0.85 2.03e-08
      0.9 2.15e-08
      0.95 1.51e-08
      1.06 1.69e-08
---
NAMES: BAF7
ABOUT: CDGM glass
VALID_NM: 200 830
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 706 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.245 0.83
    coefficients: 2.5436416 -0.0086925216 2 0.020049192 -2 0.00089795352 -4 -4.9734473e-05 -6 5.3556e-06 -8
  - type: tabulated n
    data: |
      0.245 1.819051
      0.83 1.60266
  - type: tabulated k
    data: |
      0.2672 0.0213
      0.2752 0.00583
      0.2836 0.0016
      0.2927 0.00044
      0.3012 0.00014
      0.3102 4.45e-05
      0.3198 1.41e-05
      0.33 4.5e-06
      0.34 1.57e-06
      0.35 6.57e-07
      0.36 3.24e-07
      0.37 1.82e-07
      0.38 1.36e-07
      0.4 6.76e-08
      0.42 5.05e-08
      0.44 4.58e-08
      0.46 4.42e-08
      0.48 3.84e-08
      0.55 3.07e-08
      0.7 3.91e-08
      0.8 3.19e-08
      0.85 2.03e-08
---
NAMES: D-FK61
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.872991432 0.00422111331 0.756437828 151.201184 0.344497102 0.0138938225
  - type: tabulated n
    data: |
      0.2 1.582285
      2.325 1.480207
  - type: tabulated k
    data: |
      0.1921 0.0153
      0.1996 0.00607
      0.2076 0.00242
      0.2163 0.000963
      0.2244 0.000438
      0.233 0.0002
      0.2424 9.12e-05
      0.2617 2.18e-05
      0.28 6.77e-06
      0.29 4.54e-06
      0.3 2.79e-06
      0.31 1.95e-06
      0.32 8.08e-07
      0.33 3.87e-07
      0.34 1.93e-07
      0.35 9.06e-08
      0.36 4.91e-08
      0.37 2.37e-08
      0.38 1.82e-08
      0.39 1.56e-08
      0.4 9.56e-09
      0.42 1.34e-08
      0.44 1.05e-08
      0.46 7.33e-09
      0.7 1.12e-08
      1.06 1.69e-08
      1.6 2.55e-08
      2.2 3.5e-08
      2.4 7.65e-08
---
NAMES: D-FK61-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.894432499 0.00436678978 0.321652123 0.0141909741 0.748704285 149.771388
  - type: tabulated n
    data: |
      0.2 1.581883
      2.325 1.479736
  - type: tabulated k
    data: |
      0.1921 0.0153
      0.1996 0.00607
      0.2076 0.00242
      0.2163 0.000963
      0.2244 0.000438
      0.233 0.0002
      0.2424 9.12e-05
      0.2617 2.18e-05
      0.28 6.77e-06
      0.29 4.54e-06
      0.3 2.79e-06
      0.31 1.95e-06
      0.32 8.08e-07
      0.33 3.87e-07
      0.34 1.93e-07
      0.35 9.06e-08
      0.36 4.91e-08
      0.37 2.37e-08
      0.38 1.82e-08
      0.39 1.56e-08
      0.4 9.56e-09
      0.42 1.34e-08
      0.44 1.05e-08
      0.46 7.33e-09
      0.7 1.12e-08
      1.06 1.69e-08
      1.6 2.55e-08
      2.2 3.5e-08
      2.4 7.65e-08
---
NAMES: D-FK61A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.714812161 0.0108370689 0.502984998 0.00132155859 0.836119846 153.360674
  - type: tabulated n
    data: |
      0.2 1.581263
      2.325 1.479462
  - type: tabulated k
    data: |
      0.2093 0.0167
      0.2229 0.0028
      0.2311 0.00108
      0.2385 0.000474
      0.2535 0.000106
      0.2705 2.37e-05
      0.29 5.34e-06
      0.3 3.48e-06
      0.31 2.08e-06
      0.32 1.14e-06
      0.34 2.88e-07
      0.35 1.34e-07
      0.37 3.26e-08
      0.38 1.21e-08
      0.4 1.28e-08
      0.42 1e-08
      0.44 1.4e-08
      0.46 7.33e-09
      0.6 9.56e-09
      0.8 1.27e-08
      0.85 6.77e-09
      1.06 8.44e-09
      1.4 1.11e-08
      2 1.59e-08
      2.2 3.5e-08
      2.4 5.74e-08
---
NAMES: D-FK61A-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.714581002 0.0108378966 0.502174967 0.00132310137 0.838296164 153.775939
  - type: tabulated n
    data: |
      0.2 1.580913
      2.325 1.479112
  - type: tabulated k
    data: |
      0.2093 0.0167
      0.2229 0.0028
      0.2311 0.00108
      0.2385 0.000474
      0.2535 0.000106
      0.2705 2.37e-05
      0.29 5.34e-06
      0.3 3.48e-06
      0.31 2.08e-06
      0.32 1.14e-06
      0.34 2.88e-07
      0.35 1.34e-07
      0.37 3.26e-08
      0.38 1.21e-08
      0.4 1.28e-08
      0.42 1e-08
      0.44 1.4e-08
      0.46 7.33e-09
      0.6 9.56e-09
      0.8 1.27e-08
      0.85 6.77e-09
      1.06 8.44e-09
      1.4 1.11e-08
      2 1.59e-08
      2.2 3.5e-08
      2.4 5.74e-08
---
NAMES: D-FK95
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.973027043 0.004919458 0.077363216 0.01820094 0.687944956 159.44609
  - type: tabulated n
    data: |
      0.2 1.500421
      2.325 1.423867
  - type: tabulated k
    data: |
      0.1936 0.0154
      0.202 0.00484
      0.2113 0.00153
      0.2201 0.000556
      0.2296 0.000203
      0.24 7.43e-05
      0.2498 3.14e-05
      0.2603 1.33e-05
      0.2718 5.66e-06
      0.28 3.2e-06
      0.29 2.21e-06
      0.3 1.36e-06
      0.31 7.73e-07
      0.34 1.08e-07
      0.35 4.78e-08
      0.36 3.46e-08
      0.37 1.77e-08
      0.39 1.24e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 1.11e-08
      2.2 1.75e-08
      2.4 3.82e-08
---
NAMES: D-FK95-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.989211963 0.005065907 0.060141262 0.019705386 0.685377886 158.935083
  - type: tabulated n
    data: |
      0.2 1.500342
      2.325 1.423506
  - type: tabulated k
    data: |
      0.1936 0.0154
      0.202 0.00484
      0.2113 0.00153
      0.2201 0.000556
      0.2296 0.000203
      0.24 7.43e-05
      0.2498 3.14e-05
      0.2603 1.33e-05
      0.2718 5.66e-06
      0.28 3.2e-06
      0.29 2.21e-06
      0.3 1.36e-06
      0.31 7.73e-07
      0.34 1.08e-07
      0.35 4.78e-08
      0.36 3.46e-08
      0.37 1.77e-08
      0.39 1.24e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 1.11e-08
      2.2 1.75e-08
      2.4 3.82e-08
---
NAMES: D-K59
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.1209538 0.00657908073 0.152690608 0.0235724778 1.07502924 106.309977
  - type: tabulated n
    data: |
      0.2 1.647121
      2.325 1.489325
  - type: tabulated k
    data: |
      0.2473 0.0197
      0.257 0.00436
      0.2665 0.00111
      0.2767 0.000283
      0.2866 8.3e-05
      0.2984 2.12e-05
      0.31 6.23e-06
      0.33 9.74e-07
      0.34 4.08e-07
      0.35 1.93e-07
      0.36 1.05e-07
      0.37 6.25e-08
      0.38 5.18e-08
      0.39 3.75e-08
      0.4 3.2e-08
      0.44 3.52e-08
      0.46 2.94e-08
      0.48 3.07e-08
      0.5 2.79e-08
      0.55 2.63e-08
      0.6 3.35e-08
      0.65 3.63e-08
      0.7 3.35e-08
      0.8 3.19e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 2.82e-07
      1.6 6.38e-08
      2 4.03e-07
      2.2 2.44e-06
      2.4 4.02e-06
---
NAMES: D-K59-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.16665743 0.00707953299 0.105028598 0.0261090052 0.990269002 98.6724455
  - type: tabulated n
    data: |
      0.2 1.649115
      2.325 1.488735
  - type: tabulated k
    data: |
      0.2473 0.0197
      0.257 0.00436
      0.2665 0.00111
      0.2767 0.000283
      0.2866 8.3e-05
      0.2984 2.12e-05
      0.31 6.23e-06
      0.33 9.74e-07
      0.34 4.08e-07
      0.35 1.93e-07
      0.36 1.05e-07
      0.37 6.25e-08
      0.38 5.18e-08
      0.39 3.75e-08
      0.4 3.2e-08
      0.44 3.52e-08
      0.46 2.94e-08
      0.48 3.07e-08
      0.5 2.79e-08
      0.55 2.63e-08
      0.6 3.35e-08
      0.65 3.63e-08
      0.7 3.35e-08
      0.8 3.19e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 2.82e-07
      1.6 6.38e-08
      2 4.03e-07
      2.2 2.44e-06
      2.4 4.02e-06
---
NAMES: D-K9
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.567853792 0.00238581579 0.702269689 0.0135348332 1.08102455 107.748228
  - type: tabulated n
    data: |
      0.2 1.632451
      2.325 1.488301
  - type: tabulated k
    data: |
      0.2201 0.0175
      0.2285 0.0052
      0.2366 0.00177
      0.2452 0.000602
      0.2532 0.000235
      0.2618 9.16e-05
      0.271 3.58e-05
      0.29 6.27e-06
      0.31 1.69e-06
      0.33 3.96e-07
      0.34 1.76e-07
      0.35 1.14e-07
      0.36 5.5e-08
      0.37 3.26e-08
      0.39 1.87e-08
      0.4 1.28e-08
      0.55 1.75e-08
      0.6 1.43e-08
      0.65 1.04e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 2.02e-07
      1.6 6.38e-08
      1.8 1.44e-07
      2 3.54e-07
      2.2 1.73e-06
      2.4 3.28e-06
---
NAMES: D-K9-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.08234297 107.907645 0.548438846 0.002190929 0.719999855 0.013407002
  - type: tabulated n
    data: |
      0.2 1.631812
      2.325 1.487741
  - type: tabulated k
    data: |
      0.2201 0.0175
      0.2285 0.0052
      0.2366 0.00177
      0.2452 0.000602
      0.2532 0.000235
      0.2618 9.16e-05
      0.271 3.58e-05
      0.29 6.27e-06
      0.31 1.69e-06
      0.33 3.96e-07
      0.34 1.76e-07
      0.35 1.14e-07
      0.36 5.5e-08
      0.37 3.26e-08
      0.39 1.87e-08
      0.4 1.28e-08
      0.55 1.75e-08
      0.6 1.43e-08
      0.65 1.04e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 2.02e-07
      1.6 6.38e-08
      1.8 1.44e-07
      2 3.54e-07
      2.2 1.73e-06
      2.4 3.28e-06
---
NAMES: D-K9GT
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.567853792 0.00238581579 0.702269689 0.0135348332 1.08102455 107.748228
  - type: tabulated n
    data: |
      0.2 1.632451
      2.325 1.488301
  - type: tabulated k
    data: |
      0.2065 0.0164
      0.2151 0.00445
      0.2234 0.00139
      0.2324 0.000438
      0.2408 0.000159
      0.2499 5.79e-05
      0.2596 2.11e-05
      0.2702 7.69e-06
      0.28 3.25e-06
      0.31 3.55e-07
      0.32 1.85e-07
      0.33 1.04e-07
      0.34 6.85e-08
      0.36 4.04e-08
      0.37 2.96e-08
      0.38 2.43e-08
      0.4 6.37e-09
      0.55 8.76e-09
      0.7 1.12e-08
      0.95 1.51e-08
      1.2 1.91e-08
      1.4 2.59e-07
      1.6 8.94e-08
      1.8 1.87e-07
      2 4.19e-07
      2.2 2.16e-06
      2.4 3.58e-06
---
NAMES: D-K9GT-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.08234297 107.907645 0.548438846 0.002190929 0.719999855 0.013407002
  - type: tabulated n
    data: |
      0.2 1.631812
      2.325 1.487741
  - type: tabulated k
    data: |
      0.2065 0.0164
      0.2151 0.00445
      0.2234 0.00139
      0.2324 0.000438
      0.2408 0.000159
      0.2499 5.79e-05
      0.2596 2.11e-05
      0.2702 7.69e-06
      0.28 3.25e-06
      0.31 3.55e-07
      0.32 1.85e-07
      0.33 1.04e-07
      0.34 6.85e-08
      0.36 4.04e-08
      0.37 2.96e-08
      0.38 2.43e-08
      0.4 6.37e-09
      0.55 8.76e-09
      0.7 1.12e-08
      0.95 1.51e-08
      1.2 1.91e-08
      1.4 2.59e-07
      1.6 8.94e-08
      1.8 1.87e-07
      2 4.19e-07
      2.2 2.16e-06
      2.4 3.58e-06
---
NAMES: D-LAF050
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.208 2.325
    coefficients: 0 0.653249512 0.023644288 1.20557745 85.5377962 1.40453781 0.006364015
  - type: tabulated n
    data: |
      0.208 2.02155
      2.325 1.726553
  - type: tabulated k
    data: |
      0.1991 0.0158
      0.2079 0.00542
      0.2176 0.00186
      0.2268 0.000729
      0.2369 0.000287
      0.2478 0.000113
      0.2581 5.09e-05
      0.2692 2.3e-05
      0.2813 1.04e-05
      0.29 6.14e-06
      0.3 4.37e-06
      0.31 3.63e-06
      0.32 2.21e-06
      0.34 1e-06
      0.38 1.81e-07
      0.39 1.3e-07
      0.4 1e-07
      0.42 7.09e-08
      0.48 3.84e-08
      0.5 2.79e-08
      0.55 1.75e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 1.29e-07
      2 5.51e-07
      2.2 1.63e-06
      2.4 7.37e-06
---
NAMES: D-LAF050-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.208 2.325
    coefficients: 0 1.22950343 87.307119 0.641767823 0.023765216 1.41136391 0.006459327
  - type: tabulated n
    data: |
      0.208 2.020498
      2.325 1.725255
  - type: tabulated k
    data: |
      0.1991 0.0158
      0.2079 0.00542
      0.2176 0.00186
      0.2268 0.000729
      0.2369 0.000287
      0.2478 0.000113
      0.2581 5.09e-05
      0.2692 2.3e-05
      0.2813 1.04e-05
      0.29 6.14e-06
      0.3 4.37e-06
      0.31 3.63e-06
      0.32 2.21e-06
      0.34 1e-06
      0.38 1.81e-07
      0.39 1.3e-07
      0.4 1e-07
      0.42 7.09e-08
      0.48 3.84e-08
      0.5 2.79e-08
      0.55 1.75e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 1.29e-07
      2 5.51e-07
      2.2 1.63e-06
      2.4 7.37e-06
---
NAMES: D-LAF50
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.207 2.325
    coefficients: 0 1.34473873 0.006036194 1.13288204 95.5213185 0.731048914 0.022706198
  - type: tabulated n
    data: |
      0.207 2.029744
      2.325 1.735632
  - type: tabulated k
    data: |
      0.2114 0.0168
      0.2214 0.00499
      0.2311 0.0017
      0.2416 0.000579
      0.2517 0.000226
      0.2627 8.84e-05
      0.2746 3.47e-05
      0.2877 1.36e-05
      0.3 6.12e-06
      0.31 4.94e-06
      0.32 2.81e-06
      0.34 1.14e-06
      0.38 1.39e-07
      0.4 6.76e-08
      0.42 4.37e-08
      0.44 3.52e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 1.01e-07
      2 3.87e-07
      2.2 1.06e-06
      2.4 4.45e-06
---
NAMES: D-LAF50-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.207 2.325
    coefficients: 0 0.734700246 0.022666746 1.33716574 0.006016769 1.13513348 95.7512696
  - type: tabulated n
    data: |
      0.207 2.02853
      2.325 1.734512
  - type: tabulated k
    data: |
      0.2114 0.0168
      0.2214 0.00499
      0.2311 0.0017
      0.2416 0.000579
      0.2517 0.000226
      0.2627 8.84e-05
      0.2746 3.47e-05
      0.2877 1.36e-05
      0.3 6.12e-06
      0.31 4.94e-06
      0.32 2.81e-06
      0.34 1.14e-06
      0.38 1.39e-07
      0.4 6.76e-08
      0.42 4.37e-08
      0.44 3.52e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 1.01e-07
      2 3.87e-07
      2.2 1.06e-06
      2.4 4.45e-06
---
NAMES: D-LAF53
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.207 2.325
    coefficients: 0 0.645397592 0.023499357 1.17528667 87.7755219 1.32747885 0.0060601597
  - type: tabulated n
    data: |
      0.207 1.993686
      2.325 1.702955
  - type: tabulated k
    data: |
      0.1987 0.0158
      0.2087 0.00501
      0.2185 0.00181
      0.2293 0.000653
      0.2396 0.000269
      0.2509 0.000111
      0.2633 4.57e-05
      0.2771 1.89e-05
      0.29 8.92e-06
      0.3 7.35e-06
      0.31 5.68e-06
      0.34 1.55e-06
      0.38 1.87e-07
      0.39 1.2e-07
      0.4 8.71e-08
      0.42 5.73e-08
      0.44 4.58e-08
      0.46 3.31e-08
      0.48 2.68e-08
      0.5 1.99e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 5.1e-08
      2 5.84e-07
      2.2 1.67e-06
      2.4 7.34e-06
---
NAMES: D-LAF53-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.207 2.325
    coefficients: 0 1.32239317 0.00606224219 0.646347208 0.0234824415 1.17507569 87.8164211
  - type: tabulated n
    data: |
      0.207 1.992436
      2.325 1.701754
  - type: tabulated k
    data: |
      0.1987 0.0158
      0.2087 0.00501
      0.2185 0.00181
      0.2293 0.000653
      0.2396 0.000269
      0.2509 0.000111
      0.2633 4.57e-05
      0.2771 1.89e-05
      0.29 8.92e-06
      0.3 7.35e-06
      0.31 5.68e-06
      0.34 1.55e-06
      0.38 1.87e-07
      0.39 1.2e-07
      0.4 8.71e-08
      0.42 5.73e-08
      0.44 4.58e-08
      0.46 3.31e-08
      0.48 2.68e-08
      0.5 1.99e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 5.1e-08
      2 5.84e-07
      2.2 1.67e-06
      2.4 7.34e-06
---
NAMES: D-LAF79
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.246 2.325
    coefficients: 0 0.26530456 0.0420844203 1.45255299 117.349274 1.65170478 0.00935611552
  - type: tabulated n
    data: |
      0.246 1.955527
      2.325 1.688731
  - type: tabulated k
    data: |
      0.2725 0.0217
      0.2811 0.00615
      0.2901 0.00175
      0.2998 0.000497
      0.3089 0.000163
      0.3186 5.33e-05
      0.329 1.75e-05
      0.34 5.74e-06
      0.35 2.22e-06
      0.36 1.1e-06
      0.37 6.57e-07
      0.4 2.14e-07
      0.42 1.33e-07
      0.5 4e-08
      0.55 2.63e-08
      0.65 2.07e-08
      0.7 1.12e-08
      1.06 1.69e-08
      1.6 2.55e-08
      1.8 8.62e-08
      2 3.54e-07
      2.2 1.01e-06
      2.4 4e-06
---
NAMES: D-LAF79-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.247 2.325
    coefficients: 0 0.244124156 0.0430784572 1.39592511 113.324709 1.66977539 0.00964211165
  - type: tabulated n
    data: |
      0.247 1.952715
      2.325 1.687875
  - type: tabulated k
    data: |
      0.2725 0.0217
      0.2811 0.00615
      0.2901 0.00175
      0.2998 0.000497
      0.3089 0.000163
      0.3186 5.33e-05
      0.329 1.75e-05
      0.34 5.74e-06
      0.35 2.22e-06
      0.36 1.1e-06
      0.37 6.57e-07
      0.4 2.14e-07
      0.42 1.33e-07
      0.5 4e-08
      0.55 2.63e-08
      0.65 2.07e-08
      0.7 1.12e-08
      1.06 1.69e-08
      1.6 2.55e-08
      1.8 8.62e-08
      2 3.54e-07
      2.2 1.01e-06
      2.4 4e-06
---
NAMES: D-LAF82L
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2017-09"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.243 1.014
    coefficients: 2.9384022 -0.011000275 2 0.026895091 -2 -0.00074423432 -4 0.00016294737 -6 -7.3175367e-06 -8
  - type: tabulated n
    data: |
      0.243 1.83557
      1.014 1.718339
  - type: tabulated k
    data: |
      0.2156 0.0172
      0.2253 0.00511
      0.2346 0.00174
      0.2448 0.000595
      0.2544 0.000233
      0.2649 9.13e-05
      0.2762 3.59e-05
      0.2885 1.41e-05
      0.3 6.35e-06
      0.32 1.87e-06
      0.37 2.04e-07
      0.38 1.36e-07
      0.4 7.73e-08
      0.42 6.07e-08
      0.46 4.42e-08
      0.5 2.79e-08
      0.55 1.75e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.06 1.69e-08
---
NAMES: D-LAK5
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.60503157 2.87640355e-08 1.15901922 0.015837052 1.30308775 101.946508
  - type: tabulated n
    data: |
      0.2 1.877017
      2.325 1.641491
  - type: tabulated k
    data: |
      0.1914 0.0152
      0.2011 0.00459
      0.2106 0.00158
      0.2211 0.000546
      0.2311 0.000216
      0.242 8.56e-05
      0.2541 3.4e-05
      0.2674 1.35e-05
      0.28 6.16e-06
      0.3 3.15e-06
      0.32 1.42e-06
      0.34 5.24e-07
      0.37 9.88e-08
      0.38 6.11e-08
      0.39 5.01e-08
      0.4 3.52e-08
      0.42 2.35e-08
      0.44 2.46e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 5.1e-08
      1.8 1.87e-07
      2 5.18e-07
      2.2 1.63e-06
      2.4 6.51e-06
---
NAMES: D-LAK5-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.60236351 3.07499779e-08 1.15823046 0.0158379352 1.30267215 101.976296
  - type: tabulated n
    data: |
      0.2 1.875977
      2.325 1.640451
  - type: tabulated k
    data: |
      0.1914 0.0152
      0.2011 0.00459
      0.2106 0.00158
      0.2211 0.000546
      0.2311 0.000216
      0.242 8.56e-05
      0.2541 3.4e-05
      0.2674 1.35e-05
      0.28 6.16e-06
      0.3 3.15e-06
      0.32 1.42e-06
      0.34 5.24e-07
      0.37 9.88e-08
      0.38 6.11e-08
      0.39 5.01e-08
      0.4 3.52e-08
      0.42 2.35e-08
      0.44 2.46e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 5.1e-08
      1.8 1.87e-07
      2 5.18e-07
      2.2 1.63e-06
      2.4 6.51e-06
---
NAMES: D-LAK52
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.04647517 0.0173536556 0.889910862 0.00298398431 1.23173612 87.1100488
  - type: tabulated n
    data: |
      0.2 1.951784
      2.325 1.690785
  - type: tabulated k
    data: |
      0.1857 0.0148
      0.1957 0.00395
      0.2056 0.00122
      0.2166 0.00038
      0.2272 0.000137
      0.2389 4.96e-05
      0.2518 1.8e-05
      0.2662 6.53e-06
      0.28 2.75e-06
      0.31 1.46e-06
      0.35 2.72e-07
      0.38 6.42e-08
      0.4 3.52e-08
      0.42 2.68e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 5.1e-08
      2 5.84e-07
      2.2 1.86e-06
      2.4 8.29e-06
---
NAMES: D-LAK52-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.04345567 0.017366945 0.888612736 0.00301494124 1.2310265 87.1255673
  - type: tabulated n
    data: |
      0.2 1.950541
      2.325 1.689526
  - type: tabulated k
    data: |
      0.1857 0.0148
      0.1957 0.00395
      0.2056 0.00122
      0.2166 0.00038
      0.2272 0.000137
      0.2389 4.96e-05
      0.2518 1.8e-05
      0.2662 6.53e-06
      0.28 2.75e-06
      0.31 1.46e-06
      0.35 2.72e-07
      0.38 6.42e-08
      0.4 3.52e-08
      0.42 2.68e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 5.1e-08
      2 5.84e-07
      2.2 1.86e-06
      2.4 8.29e-06
---
NAMES: D-LAK6
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.477723115 0.0226962287 1.33623366 0.00659605302 1.22543438 94.2027569
  - type: tabulated n
    data: |
      0.2 1.92455
      2.325 1.656202
  - type: tabulated k
    data: |
      0.2364 0.0188
      0.2443 0.00602
      0.2528 0.00193
      0.2618 0.000619
      0.2704 0.000226
      0.2796 8.23e-05
      0.2894 3.01e-05
      0.3 1.1e-05
      0.31 4.52e-06
      0.32 2.15e-06
      0.33 1.17e-06
      0.35 3.88e-07
      0.37 1.54e-07
      0.38 1.05e-07
      0.39 8.18e-08
      0.4 7.41e-08
      0.44 6e-08
      0.48 3.84e-08
      0.5 2.39e-08
      0.55 1.75e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 5.74e-08
      2 4.19e-07
      2.2 1.42e-06
      2.4 6.54e-06
---
NAMES: D-LAK6-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.22299893 94.0859262 0.471209941 0.0227830104 1.33928922 0.00665285316
  - type: tabulated n
    data: |
      0.2 1.923725
      2.325 1.655172
  - type: tabulated k
    data: |
      0.2364 0.0188
      0.2443 0.00602
      0.2528 0.00193
      0.2618 0.000619
      0.2704 0.000226
      0.2796 8.23e-05
      0.2894 3.01e-05
      0.3 1.1e-05
      0.31 4.52e-06
      0.32 2.15e-06
      0.33 1.17e-06
      0.35 3.88e-07
      0.37 1.54e-07
      0.38 1.05e-07
      0.39 8.18e-08
      0.4 7.41e-08
      0.44 6e-08
      0.48 3.84e-08
      0.5 2.39e-08
      0.55 1.75e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 5.74e-08
      2 4.19e-07
      2.2 1.42e-06
      2.4 6.54e-06
---
NAMES: D-LAK70
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.616886534 0.000249888602 1.11924765 0.0158113883 1.29814839 102.017679
  - type: tabulated n
    data: |
      0.2 1.863095
      2.325 1.633038
  - type: tabulated k
    data: |
      0.1908 0.0152
      0.1994 0.00516
      0.2076 0.00201
      0.2165 0.000785
      0.2248 0.000351
      0.2337 0.000157
      0.2433 7.05e-05
      0.2633 1.63e-05
      0.28 5.63e-06
      0.3 3.13e-06
      0.32 1.43e-06
      0.33 8.99e-07
      0.37 1.11e-07
      0.38 4.26e-08
      0.39 3.12e-08
      0.4 4.49e-08
      0.42 3.36e-08
      0.44 2.81e-08
      0.5 1.99e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 8.62e-08
      2 3.87e-07
      2.2 1.31e-06
      2.4 5.75e-06
---
NAMES: D-LAK70-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.615746796 0.000310601738 1.11671184 0.015811421 1.29436779 102.149797
  - type: tabulated n
    data: |
      0.2 1.861917
      2.325 1.632007
  - type: tabulated k
    data: |
      0.1908 0.0152
      0.1994 0.00516
      0.2076 0.00201
      0.2165 0.000785
      0.2248 0.000351
      0.2337 0.000157
      0.2433 7.05e-05
      0.2633 1.63e-05
      0.28 5.63e-06
      0.3 3.13e-06
      0.32 1.43e-06
      0.33 8.99e-07
      0.37 1.11e-07
      0.38 4.26e-08
      0.39 3.12e-08
      0.4 4.49e-08
      0.42 3.36e-08
      0.44 2.81e-08
      0.5 1.99e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 8.62e-08
      2 3.87e-07
      2.2 1.31e-06
      2.4 5.75e-06
---
NAMES: D-PK3
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.631688714 0.0127792227 0.666896432 0.00313927857 0.874644819 90.174067
  - type: tabulated n
    data: |
      0.2 1.628358
      2.325 1.49823
  - type: tabulated k
    data: |
      0.227 0.0181
      0.2347 0.00619
      0.242 0.00243
      0.2496 0.000953
      0.2578 0.000374
      0.2746 6.62e-05
      0.2936 1.18e-05
      0.3 6.92e-06
      0.32 1.92e-06
      0.34 4.75e-07
      0.35 2.54e-07
      0.36 1.47e-07
      0.37 9.27e-08
      0.38 6.11e-08
      0.39 4.38e-08
      0.4 3.84e-08
      0.46 4.42e-08
      0.48 4.22e-08
      0.55 1.75e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 4.01e-07
      1.8 1.64e-06
      2.2 7.38e-06
      2.4 1.06e-05
---
NAMES: D-PK3-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.513407653 0.00173535467 0.923806373 95.3262202 0.781224837 0.0118350221
  - type: tabulated n
    data: |
      0.2 1.626592
      2.325 1.496989
  - type: tabulated k
    data: |
      0.227 0.0181
      0.2347 0.00619
      0.242 0.00243
      0.2496 0.000953
      0.2578 0.000374
      0.2746 6.62e-05
      0.2936 1.18e-05
      0.3 6.92e-06
      0.32 1.92e-06
      0.34 4.75e-07
      0.35 2.54e-07
      0.36 1.47e-07
      0.37 9.27e-08
      0.38 6.11e-08
      0.39 4.38e-08
      0.4 3.84e-08
      0.46 4.42e-08
      0.48 4.22e-08
      0.55 1.75e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 4.01e-07
      1.8 1.64e-06
      2.2 7.38e-06
      2.4 1.06e-05
---
NAMES: D-QK3L
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.601737491 0.012574974 0.858737004 92.3325663 0.586761501 0.002687509
  - type: tabulated n
    data: |
      0.2 1.58313
      2.325 1.461777
  - type: tabulated k
    data: |
      0.2187 0.0174
      0.2289 0.00319
      0.2391 0.000675
      0.2503 0.000143
      0.2614 3.5e-05
      0.271 1.14e-05
      0.28 4.26e-06
      0.31 2.79e-07
      0.33 6.92e-08
      0.34 5.47e-08
      0.35 3.08e-08
      0.36 2.01e-08
      0.37 2.07e-08
      0.39 1.56e-08
      0.4 1.28e-08
      0.42 1.68e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.55 1.75e-08
      0.6 1.43e-08
      0.65 1.04e-08
      0.8 1.27e-08
      0.85 6.77e-09
      1.06 8.44e-09
      1.2 1.91e-08
      1.4 2.25e-07
      1.6 1.02e-07
      1.8 1.58e-07
      2 3.7e-07
      2.2 2.26e-06
      2.4 3.24e-06
---
NAMES: D-QK3L-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.8348882 90.1036067 0.140256117 0.019928316 1.0463805 0.006081957
  - type: tabulated n
    data: |
      0.2 1.585292
      2.325 1.461181
  - type: tabulated k
    data: |
      0.2187 0.0174
      0.2289 0.00319
      0.2391 0.000675
      0.2503 0.000143
      0.2614 3.5e-05
      0.271 1.14e-05
      0.28 4.26e-06
      0.31 2.79e-07
      0.33 6.92e-08
      0.34 5.47e-08
      0.35 3.08e-08
      0.36 2.01e-08
      0.37 2.07e-08
      0.39 1.56e-08
      0.4 1.28e-08
      0.42 1.68e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.55 1.75e-08
      0.6 1.43e-08
      0.65 1.04e-08
      0.8 1.27e-08
      0.85 6.77e-09
      1.06 8.44e-09
      1.2 1.91e-08
      1.4 2.25e-07
      1.6 1.02e-07
      1.8 1.58e-07
      2 3.7e-07
      2.2 2.26e-06
      2.4 3.24e-06
---
NAMES: D-ZF10
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.279 2.325
    coefficients: 0 0.181090971 0.0606385885 1.38321826 132.946691 1.57814468 0.0122919204
  - type: tabulated n
    data: |
      0.279 1.921642
      2.325 1.645072
  - type: tabulated k
    data: |
      0.299 0.0238
      0.3125 0.00316
      0.3272 0.000421
      0.3423 6.42e-05
      0.3575 1.12e-05
      0.37 3.01e-06
      0.38 1.3e-06
      0.39 6.93e-07
      0.4 3.96e-07
      0.42 1.89e-07
      0.44 1.32e-07
      0.48 8.5e-08
      0.55 3.07e-08
      0.6 3.35e-08
      0.65 4.15e-08
      0.7 3.35e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 3.04e-07
      2 7.16e-07
      2.2 1.54e-06
      2.4 2.66e-06
---
NAMES: D-ZF10-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.278 2.325
    coefficients: 0 1.39531577 134.661574 0.180389834 0.0604305431 1.57395389 0.0122657049
  - type: tabulated n
    data: |
      0.278 1.922832
      2.325 1.643657
  - type: tabulated k
    data: |
      0.299 0.0238
      0.3125 0.00316
      0.3272 0.000421
      0.3423 6.42e-05
      0.3575 1.12e-05
      0.37 3.01e-06
      0.38 1.3e-06
      0.39 6.93e-07
      0.4 3.96e-07
      0.42 1.89e-07
      0.44 1.32e-07
      0.48 8.5e-08
      0.55 3.07e-08
      0.6 3.35e-08
      0.65 4.15e-08
      0.7 3.35e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 3.04e-07
      2 7.16e-07
      2.2 1.54e-06
      2.4 2.66e-06
---
NAMES: D-ZF93
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 436 to 2325 nm. Below 400 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.324 2.325
    coefficients: 0 1.51323628 106.262695 2.16740096 0.014231857 0.606108042 0.0666586743
  - type: tabulated n
    data: |
      0.324 2.272961
      2.325 1.925018
  - type: tabulated k
    data: |
      0.3023 0.0241
      0.3154 0.00667
      0.3281 0.0021
      0.3419 0.000665
      0.357 0.000211
      0.3715 7.6e-05
      0.3873 2.74e-05
      0.4 1.28e-05
      0.42 4.24e-06
      0.44 1.94e-06
      0.46 1.03e-06
      0.48 5.81e-07
      0.5 3.4e-07
      0.55 1.06e-07
      0.6 6.73e-08
      0.65 6.24e-08
      0.7 6.16e-08
      0.8 6.4e-08
      0.85 3.39e-08
      0.9 2.87e-08
      0.95 2.27e-08
      1 2.39e-08
      1.06 1.69e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 7.66e-08
      2 6.17e-07
      2.4 6.01e-06
---
NAMES: D-ZF93-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 436 to 2325 nm. Below 400 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.324 2.325
    coefficients: 0 1.4330228 101.185435 2.13630545 0.0138161232 0.630184037 0.065857845
  - type: tabulated n
    data: |
      0.324 2.269302
      2.325 1.923242
  - type: tabulated k
    data: |
      0.3023 0.0241
      0.3154 0.00667
      0.3281 0.0021
      0.3419 0.000665
      0.357 0.000211
      0.3715 7.6e-05
      0.3873 2.74e-05
      0.4 1.28e-05
      0.42 4.24e-06
      0.44 1.94e-06
      0.46 1.03e-06
      0.48 5.81e-07
      0.5 3.4e-07
      0.55 1.06e-07
      0.6 6.73e-08
      0.65 6.24e-08
      0.7 6.16e-08
      0.8 6.4e-08
      0.85 3.39e-08
      0.9 2.87e-08
      0.95 2.27e-08
      1 2.39e-08
      1.06 1.69e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 7.66e-08
      2 6.17e-07
      2.4 6.01e-06
---
NAMES: D-ZK2
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.402765796 0.019063471 1.01706887 101.270923 1.06495499 0.00590052089
  - type: tabulated n
    data: |
      0.2 1.737334
      2.325 1.55337
  - type: tabulated k
    data: |
      0.1991 0.0158
      0.2062 0.00645
      0.2138 0.00263
      0.2295 0.000498
      0.2461 0.000108
      0.2654 2.34e-05
      0.28 8.5e-06
      0.29 6.04e-06
      0.3 3.69e-06
      0.32 1.17e-06
      0.36 1.02e-07
      0.37 6.25e-08
      0.38 3.96e-08
      0.4 2.88e-08
      0.42 2.68e-08
      0.44 2.81e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.95 1.51e-08
      1.2 1.91e-08
      1.4 1.57e-07
      1.6 1.02e-07
      1.8 2.6e-07
      2 5.51e-07
      2.2 2.08e-06
      2.4 4.17e-06
---
NAMES: D-ZK2-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.1044946 0.0062094807 0.36094124 0.0196844329 1.01208343 101.038646
  - type: tabulated n
    data: |
      0.2 1.737161
      2.325 1.552681
  - type: tabulated k
    data: |
      0.1991 0.0158
      0.2062 0.00645
      0.2138 0.00263
      0.2295 0.000498
      0.2461 0.000108
      0.2654 2.34e-05
      0.28 8.5e-06
      0.29 6.04e-06
      0.3 3.69e-06
      0.32 1.17e-06
      0.36 1.02e-07
      0.37 6.25e-08
      0.38 3.96e-08
      0.4 2.88e-08
      0.42 2.68e-08
      0.44 2.81e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.95 1.51e-08
      1.2 1.91e-08
      1.4 1.57e-07
      1.6 1.02e-07
      1.8 2.6e-07
      2 5.51e-07
      2.2 2.08e-06
      2.4 4.17e-06
---
NAMES: D-ZK21
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.31514915 103.989436 1.08358135 0.0143813024 0.513108754 -0.00036392391
  - type: tabulated n
    data: |
      0.2 1.788809
      2.325 1.58979
  - type: tabulated k
    data: |
      0.1873 0.0149
      0.1973 0.00412
      0.2071 0.00132
      0.2179 0.000423
      0.2283 0.000157
      0.2398 5.82e-05
      0.2525 2.17e-05
      0.2666 8.1e-06
      0.28 3.49e-06
      0.29 2.66e-06
      0.3 1.89e-06
      0.32 7.98e-07
      0.34 2.85e-07
      0.37 5.05e-08
      0.38 3.04e-08
      0.39 2.18e-08
      0.4 1.92e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.6 1.43e-08
      0.65 1.04e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 6.38e-08
      1.8 1.58e-07
      2 4.52e-07
      2.2 1.59e-06
      2.4 6.43e-06
---
NAMES: D-ZK21-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.08777542 0.0143531981 0.505694645 -0.000448862561 1.31533152 104.063333
  - type: tabulated n
    data: |
      0.2 1.787771
      2.325 1.58879
  - type: tabulated k
    data: |
      0.1873 0.0149
      0.1973 0.00412
      0.2071 0.00132
      0.2179 0.000423
      0.2283 0.000157
      0.2398 5.82e-05
      0.2525 2.17e-05
      0.2666 8.1e-06
      0.28 3.49e-06
      0.29 2.66e-06
      0.3 1.89e-06
      0.32 7.98e-07
      0.34 2.85e-07
      0.37 5.05e-08
      0.38 3.04e-08
      0.39 2.18e-08
      0.4 1.92e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.6 1.43e-08
      0.65 1.04e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 6.38e-08
      1.8 1.58e-07
      2 4.52e-07
      2.2 1.59e-06
      2.4 6.43e-06
---
NAMES: D-ZK2L
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.512521894 0.0176943616 0.967402158 0.00510795325 1.12488967 109.10377
  - type: tabulated n
    data: |
      0.2 1.740029
      2.325 1.556883
  - type: tabulated k
    data: |
      0.2183 0.0174
      0.2278 0.00516
      0.2369 0.00176
      0.2468 0.0006
      0.2562 0.000235
      0.2662 9.18e-05
      0.2772 3.6e-05
      0.289 1.41e-05
      0.3 6.35e-06
      0.33 1.09e-06
      0.35 3e-07
      0.37 9.27e-08
      0.39 4.69e-08
      0.4 3.84e-08
      0.42 3.02e-08
      0.44 3.17e-08
      0.5 2.39e-08
      0.55 2.19e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 2.6e-07
      2 6.17e-07
      2.2 2.36e-06
      2.4 4.75e-06
---
NAMES: D-ZK2L-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.530248488 0.0175027403 1.12537335 109.192004 0.947317341 0.00498306497
  - type: tabulated n
    data: |
      0.2 1.739106
      2.325 1.556132
  - type: tabulated k
    data: |
      0.2183 0.0174
      0.2278 0.00516
      0.2369 0.00176
      0.2468 0.0006
      0.2562 0.000235
      0.2662 9.18e-05
      0.2772 3.6e-05
      0.289 1.41e-05
      0.3 6.35e-06
      0.33 1.09e-06
      0.35 3e-07
      0.37 9.27e-08
      0.39 4.69e-08
      0.4 3.84e-08
      0.42 3.02e-08
      0.44 3.17e-08
      0.5 2.39e-08
      0.55 2.19e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 2.6e-07
      2 6.17e-07
      2.2 2.36e-06
      2.4 4.75e-06
---
NAMES: D-ZK3
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.33936811 0.00760612309 0.148690268 0.0238444644 1.00954033 89.0419787
  - type: tabulated n
    data: |
      0.2 1.73826
      2.325 1.557355
  - type: tabulated k
    data: |
      0.2083 0.0166
      0.2155 0.00676
      0.2232 0.00276
      0.2391 0.000525
      0.2559 0.000114
      0.2753 2.48e-05
      0.29 9.03e-06
      0.3 6.03e-06
      0.31 3.74e-06
      0.32 2.15e-06
      0.34 6.72e-07
      0.37 1.02e-07
      0.38 6.11e-08
      0.39 4.06e-08
      0.4 2.88e-08
      0.42 2.01e-08
      0.46 1.47e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 1.23e-07
      1.6 5.1e-08
      1.8 3.04e-07
      2 7.49e-07
      2.2 3.07e-06
      2.4 7.09e-06
---
NAMES: D-ZK3-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.24347604 108.031442 0.918798491 0.0139520404 0.567180042 0.00127620015
  - type: tabulated n
    data: |
      0.2 1.730995
      2.325 1.556596
  - type: tabulated k
    data: |
      0.2083 0.0166
      0.2155 0.00676
      0.2232 0.00276
      0.2391 0.000525
      0.2559 0.000114
      0.2753 2.48e-05
      0.29 9.03e-06
      0.3 6.03e-06
      0.31 3.74e-06
      0.32 2.15e-06
      0.34 6.72e-07
      0.37 1.02e-07
      0.38 6.11e-08
      0.39 4.06e-08
      0.4 2.88e-08
      0.42 2.01e-08
      0.46 1.47e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 1.23e-07
      1.6 5.1e-08
      1.8 3.04e-07
      2 7.49e-07
      2.2 3.07e-06
      2.4 7.09e-06
---
NAMES: D-ZK3L
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.638506128 0.00216674072 0.857387558 0.0144860621 1.23664057 107.881152
  - type: tabulated n
    data: |
      0.2 1.73747
      2.325 1.559878
  - type: tabulated k
    data: |
      0.2165 0.0172
      0.2306 0.00307
      0.2468 0.00055
      0.2638 0.000113
      0.2816 2.66e-05
      0.3 7.15e-06
      0.32 2.6e-06
      0.33 1.48e-06
      0.37 1.2e-07
      0.38 7.04e-08
      0.39 4.69e-08
      0.4 3.52e-08
      0.42 2.68e-08
      0.44 2.46e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.95 1.51e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 5.1e-08
      1.8 2.16e-07
      2 6.17e-07
      2.2 2.44e-06
      2.4 6.27e-06
---
NAMES: D-ZK3L-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.636443631 0.0021737174 0.856921557 0.0144861653 1.23247717 107.585666
  - type: tabulated n
    data: |
      0.2 1.736669
      2.325 1.559077
  - type: tabulated k
    data: |
      0.2165 0.0172
      0.2306 0.00307
      0.2468 0.00055
      0.2638 0.000113
      0.2816 2.66e-05
      0.3 7.15e-06
      0.32 2.6e-06
      0.33 1.48e-06
      0.37 1.2e-07
      0.38 7.04e-08
      0.39 4.69e-08
      0.4 3.52e-08
      0.42 2.68e-08
      0.44 2.46e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.95 1.51e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 5.1e-08
      1.8 2.16e-07
      2 6.17e-07
      2.2 2.44e-06
      2.4 6.27e-06
---
NAMES: D-ZK79
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.756950911 0.00314478995 0.788924494 0.0162552471 1.10449853 112.960367
  - type: tabulated n
    data: |
      0.2 1.774868
      2.325 1.578982
  - type: tabulated k
    data: |
      0.2168 0.0172
      0.2309 0.00303
      0.247 0.000535
      0.2639 0.000108
      0.2817 2.52e-05
      0.3 6.72e-06
      0.31 4.23e-06
      0.33 1.4e-06
      0.36 2.17e-07
      0.37 1.11e-07
      0.38 6.42e-08
      0.4 2.88e-08
      0.42 2.68e-08
      0.44 2.81e-08
      0.46 2.57e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 1.73e-07
      2 4.19e-07
      2.2 1.29e-06
      2.4 3.35e-06
---
NAMES: D-ZK79-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.754687333 0.00315353195 0.788729239 0.0162517857 1.10213843 112.78636
  - type: tabulated n
    data: |
      0.2 1.774084
      2.325 1.578212
  - type: tabulated k
    data: |
      0.2168 0.0172
      0.2309 0.00303
      0.247 0.000535
      0.2639 0.000108
      0.2817 2.52e-05
      0.3 6.72e-06
      0.31 4.23e-06
      0.33 1.4e-06
      0.36 2.17e-07
      0.37 1.11e-07
      0.38 6.42e-08
      0.4 2.88e-08
      0.42 2.68e-08
      0.44 2.81e-08
      0.46 2.57e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 1.73e-07
      2 4.19e-07
      2.2 1.29e-06
      2.4 3.35e-06
---
NAMES: D-ZLAF50
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 313 to 2325 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.224 2.325
    coefficients: 0 1.13754975 87.6010757 0.27377557 0.0348809856 1.89653755 0.00982589937
  - type: tabulated n
    data: |
      0.224 2.062973
      2.325 1.76089
  - type: tabulated k
    data: |
      0.2598 0.0207
      0.2726 0.00336
      0.2867 0.000549
      0.3011 0.000103
      0.3156 2.23e-05
      0.327 7.35e-06
      0.34 2.28e-06
      0.35 1.07e-06
      0.36 5.62e-07
      0.37 3.2e-07
      0.38 2.03e-07
      0.39 1.4e-07
      0.4 1.07e-07
      0.46 4.79e-08
      0.5 3.2e-08
      0.6 2.87e-08
      0.65 3.63e-08
      0.7 3.35e-08
      0.8 3.19e-08
      0.85 2.03e-08
      0.9 1.43e-08
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 1.29e-07
      2 4.85e-07
      2.2 1.31e-06
      2.4 5.6e-06
---
NAMES: D-ZLAF50-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 313 to 2325 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.224 2.325
    coefficients: 0 0.281077854 0.0346761107 1.19505397 91.8385642 1.88534009 0.00975311743
  - type: tabulated n
    data: |
      0.224 2.061426
      2.325 1.759801
  - type: tabulated k
    data: |
      0.2598 0.0207
      0.2726 0.00336
      0.2867 0.000549
      0.3011 0.000103
      0.3156 2.23e-05
      0.327 7.35e-06
      0.34 2.28e-06
      0.35 1.07e-06
      0.36 5.62e-07
      0.37 3.2e-07
      0.38 2.03e-07
      0.39 1.4e-07
      0.4 1.07e-07
      0.46 4.79e-08
      0.5 3.2e-08
      0.6 2.87e-08
      0.65 3.63e-08
      0.7 3.35e-08
      0.8 3.19e-08
      0.85 2.03e-08
      0.9 1.43e-08
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 1.29e-07
      2 4.85e-07
      2.2 1.31e-06
      2.4 5.6e-06
---
NAMES: D-ZLAF52LA
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.245 2.325
    coefficients: 0 1.88205933 0.00984915169 0.302908859 0.0406191391 1.2538738 95.893604
  - type: tabulated n
    data: |
      0.245 2.046374
      2.325 1.765161
  - type: tabulated k
    data: |
      0.2727 0.0217
      0.2862 0.00319
      0.301 0.00047
      0.3162 7.96e-05
      0.3317 1.55e-05
      0.35 2.69e-06
      0.36 1.28e-06
      0.37 6.94e-07
      0.38 4.21e-07
      0.39 2.82e-07
      0.4 2.07e-07
      0.42 1.33e-07
      0.46 7.4e-08
      0.48 5.77e-08
      0.5 4e-08
      0.55 2.19e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 2.55e-08
      2 5.01e-07
      2.2 1.38e-06
      2.4 5.49e-06
---
NAMES: D-ZLAF52LA-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.245 2.325
    coefficients: 0 1.85743559 0.00962363637 0.323469816 0.0398398385 1.2894946 98.4654718
  - type: tabulated n
    data: |
      0.245 2.042845
      2.325 1.764006
  - type: tabulated k
    data: |
      0.2727 0.0217
      0.2862 0.00319
      0.301 0.00047
      0.3162 7.96e-05
      0.3317 1.55e-05
      0.35 2.69e-06
      0.36 1.28e-06
      0.37 6.94e-07
      0.38 4.21e-07
      0.39 2.82e-07
      0.4 2.07e-07
      0.42 1.33e-07
      0.46 7.4e-08
      0.48 5.77e-08
      0.5 4e-08
      0.55 2.19e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 2.55e-08
      2 5.01e-07
      2.2 1.38e-06
      2.4 5.49e-06
---
NAMES: D-ZLAF61
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.238 2.325
    coefficients: 0 0.42742586 0.0344432015 1.80371405 0.00878105468 1.2694916 99.795367
  - type: tabulated n
    data: |
      0.238 2.055349
      2.325 1.778795
  - type: tabulated k
    data: |
      0.2732 0.0217
      0.2846 0.00418
      0.2959 0.000923
      0.3081 0.000204
      0.3214 4.53e-05
      0.3358 1.01e-05
      0.35 2.6e-06
      0.36 1.17e-06
      0.37 6.06e-07
      0.38 3.52e-07
      0.4 1.7e-07
      0.42 1.09e-07
      0.46 6.28e-08
      0.48 5e-08
      0.5 2.79e-08
      0.55 2.63e-08
      0.6 2.87e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 1.15e-07
      2 4.36e-07
      2.2 1.12e-06
      2.4 4.65e-06
---
NAMES: D-ZLAF61-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.238 2.325
    coefficients: 0 0.384732155 0.0355326885 1.8424092 0.00916902591 1.21280764 95.9091697
  - type: tabulated n
    data: |
      0.238 2.056649
      2.325 1.777745
  - type: tabulated k
    data: |
      0.2732 0.0217
      0.2846 0.00418
      0.2959 0.000923
      0.3081 0.000204
      0.3214 4.53e-05
      0.3358 1.01e-05
      0.35 2.6e-06
      0.36 1.17e-06
      0.37 6.06e-07
      0.38 3.52e-07
      0.4 1.7e-07
      0.42 1.09e-07
      0.46 6.28e-08
      0.48 5e-08
      0.5 2.79e-08
      0.55 2.63e-08
      0.6 2.87e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 1.15e-07
      2 4.36e-07
      2.2 1.12e-06
      2.4 4.65e-06
---
NAMES: D-ZLAF67
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.257 2.325
    coefficients: 0 2.10977576 0.0111387884 0.324313076 0.0453343979 1.37618163 104.419881
  - type: tabulated n
    data: |
      0.257 2.137981
      2.325 1.834682
  - type: tabulated k
    data: |
      0.2777 0.0221
      0.2899 0.00446
      0.302 0.00103
      0.3152 0.000239
      0.3296 5.53e-05
      0.3439 1.47e-05
      0.36 3.75e-06
      0.37 1.86e-06
      0.38 1.05e-06
      0.39 6.65e-07
      0.4 4.54e-07
      0.42 2.61e-07
      0.46 1.3e-07
      0.48 1.01e-07
      0.5 6.82e-08
      0.55 3.96e-08
      0.6 4.32e-08
      0.65 4.15e-08
      0.7 3.35e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 1.01e-07
      2 3.7e-07
      2.2 1.05e-06
      2.4 4.07e-06
---
NAMES: D-ZLAF67-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.256 2.325
    coefficients: 0 1.36012388 103.579888 2.09601012 0.011037962 0.333537105 0.0449413554
  - type: tabulated n
    data: |
      0.256 2.140339
      2.325 1.833505
  - type: tabulated k
    data: |
      0.2777 0.0221
      0.2899 0.00446
      0.302 0.00103
      0.3152 0.000239
      0.3296 5.53e-05
      0.3439 1.47e-05
      0.36 3.75e-06
      0.37 1.86e-06
      0.38 1.05e-06
      0.39 6.65e-07
      0.4 4.54e-07
      0.42 2.61e-07
      0.46 1.3e-07
      0.48 1.01e-07
      0.5 6.82e-08
      0.55 3.96e-08
      0.6 4.32e-08
      0.65 4.15e-08
      0.7 3.35e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 1.01e-07
      2 3.7e-07
      2.2 1.05e-06
      2.4 4.07e-06
---
NAMES: D-ZLAF81
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.245 2.325
    coefficients: 0 1.8861875 0.00991169457 0.294671919 0.0409687583 1.27989084 97.797523
  - type: tabulated n
    data: |
      0.245 2.046129
      2.325 1.763999
  - type: tabulated k
    data: |
      0.2727 0.0217
      0.2842 0.00419
      0.2966 0.000812
      0.309 0.000181
      0.3225 4.02e-05
      0.3358 1.03e-05
      0.35 2.69e-06
      0.36 1.23e-06
      0.37 6.57e-07
      0.38 3.97e-07
      0.39 2.62e-07
      0.4 1.9e-07
      0.42 1.19e-07
      0.46 6.65e-08
      0.5 3.2e-08
      0.55 8.76e-09
      0.8 1.27e-08
      1 1.59e-08
      1.6 2.55e-08
      1.8 5.74e-08
      2 4.19e-07
      2.2 1.2e-06
      2.4 5.24e-06
---
NAMES: D-ZLAF81-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.246 2.325
    coefficients: 0 1.90958888 0.0102182926 0.266893034 0.0421328894 1.26585975 97.0733228
  - type: tabulated n
    data: |
      0.246 2.043365
      2.325 1.762824
  - type: tabulated k
    data: |
      0.2727 0.0217
      0.2842 0.00419
      0.2966 0.000812
      0.309 0.000181
      0.3225 4.02e-05
      0.3358 1.03e-05
      0.35 2.69e-06
      0.36 1.23e-06
      0.37 6.57e-07
      0.38 3.97e-07
      0.39 2.62e-07
      0.4 1.9e-07
      0.42 1.19e-07
      0.46 6.65e-08
      0.5 3.2e-08
      0.55 8.76e-09
      0.8 1.27e-08
      1 1.59e-08
      1.6 2.55e-08
      1.8 5.74e-08
      2 4.19e-07
      2.2 1.2e-06
      2.4 5.24e-06
---
NAMES: D-ZLAF85A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.245 2.325
    coefficients: 0 1.95969458 0.0101035507 0.36979719 0.0386876073 1.41004927 107.905684
  - type: tabulated n
    data: |
      0.245 2.096621
      2.325 1.805952
  - type: tabulated k
    data: |
      0.2708 0.0216
      0.2835 0.00384
      0.2975 0.000684
      0.3117 0.00014
      0.3272 2.86e-05
      0.3385 9.94e-06
      0.35 3.65e-06
      0.36 1.71e-06
      0.37 8.87e-07
      0.38 5.42e-07
      0.39 3.58e-07
      0.4 2.62e-07
      0.42 1.64e-07
      0.46 9.64e-08
      0.55 3.52e-08
      0.6 3.84e-08
      0.65 3.63e-08
      0.7 2.79e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.8 2.87e-08
      2 2.73e-07
      2.2 8.43e-07
      2.4 3.91e-06
---
NAMES: D-ZLAF85A-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.244 2.325
    coefficients: 0 1.37428361 105.610997 0.412199165 0.0373787374 1.91320505 0.00975370563
  - type: tabulated n
    data: |
      0.244 2.096389
      2.325 1.804881
  - type: tabulated k
    data: |
      0.2708 0.0216
      0.2835 0.00384
      0.2975 0.000684
      0.3117 0.00014
      0.3272 2.86e-05
      0.3385 9.94e-06
      0.35 3.65e-06
      0.36 1.71e-06
      0.37 8.87e-07
      0.38 5.42e-07
      0.39 3.58e-07
      0.4 2.62e-07
      0.42 1.64e-07
      0.46 9.64e-08
      0.55 3.52e-08
      0.6 3.84e-08
      0.65 3.63e-08
      0.7 2.79e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.8 2.87e-08
      2 2.73e-07
      2.2 8.43e-07
      2.4 3.91e-06
---
NAMES: D-ZLAF85L
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.241 2.325
    coefficients: 0 0.516695305 0.0340497474 1.81900011 0.00895670808 1.42320717 110.045928
  - type: tabulated n
    data: |
      0.241 2.097308
      2.325 1.80789
  - type: tabulated k
    data: |
      0.2729 0.0217
      0.2814 0.00638
      0.2904 0.00188
      0.3 0.000552
      0.3091 0.000186
      0.3187 6.29e-05
      0.329 2.13e-05
      0.34 7.19e-06
      0.35 2.85e-06
      0.36 1.32e-06
      0.37 6.94e-07
      0.38 4.28e-07
      0.39 2.96e-07
      0.4 2.21e-07
      0.42 1.54e-07
      0.44 1.25e-07
      0.5 6.82e-08
      0.55 4.84e-08
      0.65 4.68e-08
      0.7 3.91e-08
      0.8 3.83e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 4.3e-08
      2 2.73e-07
      2.2 8.8e-07
      2.4 3.91e-06
---
NAMES: D-ZLAF85L-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.24 2.325
    coefficients: 0 1.71754157 0.0081252668 0.614249641 0.0323072933 1.49329677 115.416839
  - type: tabulated n
    data: |
      0.24 2.097075
      2.325 1.806846
  - type: tabulated k
    data: |
      0.2729 0.0217
      0.2814 0.00638
      0.2904 0.00188
      0.3 0.000552
      0.3091 0.000186
      0.3187 6.29e-05
      0.329 2.13e-05
      0.34 7.19e-06
      0.35 2.85e-06
      0.36 1.32e-06
      0.37 6.94e-07
      0.38 4.28e-07
      0.39 2.96e-07
      0.4 2.21e-07
      0.42 1.54e-07
      0.44 1.25e-07
      0.5 6.82e-08
      0.55 4.84e-08
      0.65 4.68e-08
      0.7 3.91e-08
      0.8 3.83e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 4.3e-08
      2 2.73e-07
      2.2 8.8e-07
      2.4 3.91e-06
---
NAMES: D-ZLAF85LN
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.246 2.325
    coefficients: 0 1.92017081 0.00961912018 0.386379034 0.0389567822 1.291166 97.9773368
  - type: tabulated n
    data: |
      0.246 2.089695
      2.325 1.799272
  - type: tabulated k
    data: |
      0.2718 0.0216
      0.2834 0.00425
      0.2949 0.000956
      0.3073 0.000216
      0.3196 5.57e-05
      0.3343 1.26e-05
      0.35 2.97e-06
      0.36 1.3e-06
      0.37 6.64e-07
      0.38 3.69e-07
      0.4 1.57e-07
      0.42 8.8e-08
      0.44 6.36e-08
      0.46 5.16e-08
      0.48 3.84e-08
      0.5 2.39e-08
      0.55 2.19e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 8.62e-08
      2 3.87e-07
      2.2 1.1e-06
      2.4 4.79e-06
---
NAMES: D-ZLAF85LN-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.246 2.325
    coefficients: 0 1.22657126 93.6444885 0.367411998 0.0394561346 1.93493865 0.00982834912
  - type: tabulated n
    data: |
      0.246 2.089282
      2.325 1.798176
  - type: tabulated k
    data: |
      0.2718 0.0216
      0.2834 0.00425
      0.2949 0.000956
      0.3073 0.000216
      0.3196 5.57e-05
      0.3343 1.26e-05
      0.35 2.97e-06
      0.36 1.3e-06
      0.37 6.64e-07
      0.38 3.69e-07
      0.4 1.57e-07
      0.42 8.8e-08
      0.44 6.36e-08
      0.46 5.16e-08
      0.48 3.84e-08
      0.5 2.39e-08
      0.55 2.19e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 8.62e-08
      2 3.87e-07
      2.2 1.1e-06
      2.4 4.79e-06
---
NAMES: D-ZLAF85LS
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.24 2.325
    coefficients: 0 0.638690484 0.0319257637 1.69998504 0.00791790668 1.45547394 112.179157
  - type: tabulated n
    data: |
      0.24 2.098348
      2.325 1.808667
  - type: tabulated k
    data: |
      0.271 0.0216
      0.2847 0.00313
      0.2987 0.000523
      0.313 0.0001
      0.3286 1.93e-05
      0.3385 7.4e-06
      0.35 2.61e-06
      0.36 1.21e-06
      0.37 6.46e-07
      0.38 3.87e-07
      0.39 2.52e-07
      0.4 1.83e-07
      0.42 1.16e-07
      0.44 9.22e-08
      0.46 6.28e-08
      0.48 5e-08
      0.5 3.6e-08
      0.55 2.19e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 8.62e-08
      2 3.54e-07
      2.2 9.16e-07
      2.4 3.86e-06
---
NAMES: D-ZLAF85LS-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.24 2.325
    coefficients: 0 1.70152719 0.00796295658 0.633298236 0.0320099725 1.43191921 110.67927
  - type: tabulated n
    data: |
      0.24 2.097433
      2.325 1.807645
  - type: tabulated k
    data: |
      0.271 0.0216
      0.2847 0.00313
      0.2987 0.000523
      0.313 0.0001
      0.3286 1.93e-05
      0.3385 7.4e-06
      0.35 2.61e-06
      0.36 1.21e-06
      0.37 6.46e-07
      0.38 3.87e-07
      0.39 2.52e-07
      0.4 1.83e-07
      0.42 1.16e-07
      0.44 9.22e-08
      0.46 6.28e-08
      0.48 5e-08
      0.5 3.6e-08
      0.55 2.19e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 8.62e-08
      2 3.54e-07
      2.2 9.16e-07
      2.4 3.86e-06
---
NAMES: D-ZPK1A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.723324526 0.00288945758 0.863552452 0.0142439384 0.985077169 116.596916
  - type: tabulated n
    data: |
      0.2 1.766474
      2.325 1.594257
  - type: tabulated k
    data: |
      0.2025 0.0161
      0.2169 0.00342
      0.2334 0.00073
      0.2509 0.000178
      0.2693 4.96e-05
      0.2838 2.04e-05
      0.3 8.37e-06
      0.31 6.94e-06
      0.33 3.08e-06
      0.35 9.54e-07
      0.38 1.39e-07
      0.39 8.49e-08
      0.4 5.46e-08
      0.42 3.7e-08
      0.44 3.52e-08
      0.46 2.57e-08
      0.5 1.99e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 6.38e-08
      1.8 2.16e-07
      2 4.52e-07
      2.2 1.05e-06
      2.4 1.74e-06
---
NAMES: D-ZPK1A-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.860621496 0.0142471941 0.723408663 0.00293226364 0.91527878 109.074599
  - type: tabulated n
    data: |
      0.2 1.765514
      2.325 1.593415
  - type: tabulated k
    data: |
      0.2025 0.0161
      0.2169 0.00342
      0.2334 0.00073
      0.2509 0.000178
      0.2693 4.96e-05
      0.2838 2.04e-05
      0.3 8.37e-06
      0.31 6.94e-06
      0.33 3.08e-06
      0.35 9.54e-07
      0.38 1.39e-07
      0.39 8.49e-08
      0.4 5.46e-08
      0.42 3.7e-08
      0.44 3.52e-08
      0.46 2.57e-08
      0.5 1.99e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 6.38e-08
      1.8 2.16e-07
      2 4.52e-07
      2.2 1.05e-06
      2.4 1.74e-06
---
NAMES: D-ZPK3
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.922289896 0.0126503387 0.584492874 0.00176614589 1.04970792 106.089243
  - type: tabulated n
    data: |
      0.2 1.72046
      2.325 1.566135
  - type: tabulated k
    data: |
      0.186 0.0148
      0.196 0.00398
      0.2059 0.00124
      0.2168 0.000389
      0.2274 0.000141
      0.239 5.12e-05
      0.2519 1.87e-05
      0.2663 6.82e-06
      0.28 2.88e-06
      0.31 1.34e-06
      0.32 7.16e-07
      0.33 4.24e-07
      0.35 1.34e-07
      0.36 7.84e-08
      0.37 5.05e-08
      0.38 2.73e-08
      0.39 1.87e-08
      0.4 1.92e-08
      0.42 1.34e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 1.04e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.8 4.66e-07
      2 1e-06
      2.2 2.34e-06
      2.4 3.56e-06
---
NAMES: D-ZPK3-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.580374258 0.00172131188 0.923503788 0.0126541722 1.03923776 105.366349
  - type: tabulated n
    data: |
      0.2 1.719572
      2.325 1.565257
  - type: tabulated k
    data: |
      0.186 0.0148
      0.196 0.00398
      0.2059 0.00124
      0.2168 0.000389
      0.2274 0.000141
      0.239 5.12e-05
      0.2519 1.87e-05
      0.2663 6.82e-06
      0.28 2.88e-06
      0.31 1.34e-06
      0.32 7.16e-07
      0.33 4.24e-07
      0.35 1.34e-07
      0.36 7.84e-08
      0.37 5.05e-08
      0.38 2.73e-08
      0.39 1.87e-08
      0.4 1.92e-08
      0.42 1.34e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 1.04e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.8 4.66e-07
      2 1e-06
      2.2 2.34e-06
      2.4 3.56e-06
---
NAMES: D-ZPK5
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.259562934 0.0196231869 1.24131969 0.00619669959 0.78723739 123.753444
  - type: tabulated n
    data: |
      0.2 1.72573
      2.325 1.570763
  - type: tabulated k
    data: |
      0.1924 0.0153
      0.202 0.0047
      0.2115 0.00165
      0.2218 0.000579
      0.2317 0.000232
      0.2426 9.35e-05
      0.2545 3.77e-05
      0.2676 1.52e-05
      0.28 7.01e-06
      0.29 5.8e-06
      0.31 3.38e-06
      0.32 2.15e-06
      0.33 1.3e-06
      0.34 7.39e-07
      0.36 2.08e-07
      0.37 1.02e-07
      0.38 5.49e-08
      0.39 3.43e-08
      0.4 2.88e-08
      0.42 2.35e-08
      0.44 2.46e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 4.3e-08
      2 7.98e-08
      2.4 3.27e-07
---
NAMES: D-ZPK5-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.353073711 0.0178712877 1.14580426 0.00563723799 0.795754681 125.202885
  - type: tabulated n
    data: |
      0.2 1.723873
      2.325 1.57014
  - type: tabulated k
    data: |
      0.1924 0.0153
      0.202 0.0047
      0.2115 0.00165
      0.2218 0.000579
      0.2317 0.000232
      0.2426 9.35e-05
      0.2545 3.77e-05
      0.2676 1.52e-05
      0.28 7.01e-06
      0.29 5.8e-06
      0.31 3.38e-06
      0.32 2.15e-06
      0.33 1.3e-06
      0.34 7.39e-07
      0.36 2.08e-07
      0.37 1.02e-07
      0.38 5.49e-08
      0.39 3.43e-08
      0.4 2.88e-08
      0.42 2.35e-08
      0.44 2.46e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 4.3e-08
      2 7.98e-08
      2.4 3.27e-07
---
NAMES: D-ZPK7
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.725400532 0.00296983783 0.703767661 0.013434264 0.77228314 135.211711
  - type: tabulated n
    data: |
      0.2 1.686123
      2.325 1.548922
  - type: tabulated k
    data: |
      0.189 0.015
      0.1966 0.00569
      0.2036 0.00248
      0.2124 0.00094
      0.2206 0.00041
      0.2295 0.000179
      0.2391 7.86e-05
      0.2495 3.45e-05
      0.2589 1.74e-05
      0.28 4.43e-06
      0.29 3.56e-06
      0.31 1.6e-06
      0.33 4.77e-07
      0.36 6.67e-08
      0.37 3.85e-08
      0.38 1.82e-08
      0.39 1.24e-08
      0.5 1.59e-08
      0.65 2.07e-08
      0.95 3.03e-08
      1.06 1.69e-08
      1.4 2.23e-08
      2 3.19e-08
      2.2 5.26e-08
      2.4 9.57e-08
---
NAMES: D-ZPK7-25
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.71411271 0.0133604289 0.713400795 0.0028939123 0.765480668 134.125223
  - type: tabulated n
    data: |
      0.2 1.685547
      2.325 1.548392
  - type: tabulated k
    data: |
      0.189 0.015
      0.1966 0.00569
      0.2036 0.00248
      0.2124 0.00094
      0.2206 0.00041
      0.2295 0.000179
      0.2391 7.86e-05
      0.2495 3.45e-05
      0.2589 1.74e-05
      0.28 4.43e-06
      0.29 3.56e-06
      0.31 1.6e-06
      0.33 4.77e-07
      0.36 6.67e-08
      0.37 3.85e-08
      0.38 1.82e-08
      0.39 1.24e-08
      0.5 1.59e-08
      0.65 2.07e-08
      0.95 3.03e-08
      1.06 1.69e-08
      1.4 2.23e-08
      2 3.19e-08
      2.2 5.26e-08
      2.4 9.57e-08
---
NAMES: F1
ABOUT: CDGM glass
VALID_NM: 200 830
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 706 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.243 0.83
    coefficients: 2.5059651 -0.0078686119 2 0.021574214 -2 0.00059867966 -4 -9.5194606e-07 -6 2.9024858e-06 -8
  - type: tabulated n
    data: |
      0.243 1.810159
      0.83 1.591582
  - type: tabulated k
    data: |
      0.2667 0.0212
      0.2753 0.00483
      0.2835 0.00126
      0.2923 0.000328
      0.3016 8.55e-05
      0.3105 2.55e-05
      0.32 7.63e-06
      0.34 7.78e-07
      0.35 2.93e-07
      0.36 1.23e-07
      0.37 6.25e-08
      0.38 4.57e-08
      0.39 3.12e-08
      0.4 1.28e-08
      0.42 1.34e-08
      0.44 1.05e-08
      0.46 3.66e-09
      0.65 5.18e-09
      0.85 6.77e-09
---
NAMES: F13
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.245 1.014
    coefficients: 2.56957078 -0.00760403138 2 0.0249680705 -2 0.000334501945 -4 5.6815438e-05 -6 6.07326285e-07 -8
  - type: tabulated n
    data: |
      0.245 1.84049
      1.014 1.60823
  - type: tabulated k
    data: |
      0.27 0.0215
      0.2796 0.00409
      0.29 0.000781
      0.3002 0.000169
      0.3112 3.68e-05
      0.32 1.17e-05
      0.33 3.44e-06
      0.34 1.17e-06
      0.35 4.79e-07
      0.36 2.33e-07
      0.37 1.29e-07
      0.38 9.52e-08
      0.4 3.52e-08
      0.42 1.68e-08
      0.44 1.05e-08
      0.46 7.33e-09
      0.7 1.12e-08
      1.06 1.69e-08
---
NAMES: CDGM-F2
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.242 1.014
    coefficients: 2.53265982 -0.00773825354 2 0.0231731432 -2 0.000409362855 -4 3.78046829e-05 -6 1.03464346e-06 -8
  - type: tabulated n
    data: |
      0.242 1.823026
      1.014 1.59614
  - type: tabulated k
    data: |
      0.2704 0.0215
      0.2785 0.00503
      0.2862 0.00134
      0.2944 0.000358
      0.303 9.58e-05
      0.3113 2.92e-05
      0.32 8.93e-06
      0.33 2.47e-06
      0.34 7.43e-07
      0.35 2.93e-07
      0.36 1.29e-07
      0.37 6.85e-08
      0.38 4.57e-08
      0.39 2.81e-08
      0.4 1.6e-08
      0.42 6.69e-09
      0.46 7.33e-09
      0.48 3.82e-09
      0.7 5.57e-09
      1.06 8.44e-09
---
NAMES: F3
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.246 1.014
    coefficients: 2.54428229 -0.00835307611 2 0.0228231808 -2 0.000670214922 -4 1.04294821e-06 -6 3.03297376e-06 -8
  - type: tabulated n
    data: |
      0.246 1.826138
      1.014 1.59954
  - type: tabulated k
    data: |
      0.265 0.0211
      0.2738 0.0048
      0.2831 0.00109
      0.2922 0.000285
      0.3019 7.46e-05
      0.3112 2.23e-05
      0.32 7.63e-06
      0.33 2.41e-06
      0.34 8.89e-07
      0.35 4.1e-07
      0.36 2.23e-07
      0.37 1.36e-07
      0.38 1.08e-07
      0.39 6.59e-08
      0.4 3.52e-08
      0.44 2.11e-08
      0.46 1.47e-08
      0.48 1.53e-08
      0.5 7.97e-09
      0.7 1.12e-08
      0.8 2.55e-08
      1.06 3.38e-08
---
NAMES: F4
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.245 1.014
    coefficients: 2.5544667 -0.00847847799 2 0.0232832892 -2 0.000583809482 -4 2.1963001e-05 -6 1.96537708e-06 -8
  - type: tabulated n
    data: |
      0.245 1.832167
      1.014 1.6028
  - type: tabulated k
    data: |
      0.2677 0.0213
      0.2761 0.00499
      0.2851 0.00117
      0.2937 0.000312
      0.3029 8.37e-05
      0.3117 2.56e-05
      0.32 8.93e-06
      0.33 2.68e-06
      0.34 9.27e-07
      0.35 3.98e-07
      0.36 2.05e-07
      0.37 1.23e-07
      0.38 9.21e-08
      0.39 6.27e-08
      0.4 4.81e-08
      0.42 4.04e-08
      0.44 3.87e-08
      0.46 3.31e-08
      0.5 2.79e-08
      0.55 2.63e-08
      0.8 3.83e-08
      0.85 1.35e-08
      0.9 1.43e-08
      0.95 7.56e-09
      1.06 8.44e-09
---
NAMES: F4GTI
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.254 2.325
    coefficients: 0 0.953714037 115.513417 1.31399551 0.00931937546 0.24063751 0.0452869078
  - type: tabulated n
    data: |
      0.254 1.828301
      2.325 1.584965
  - type: tabulated k
    data: |
      0.2721 0.0217
      0.2814 0.00354
      0.2906 0.000667
      0.3003 0.000126
      0.3098 2.73e-05
      0.32 5.92e-06
      0.33 1.53e-06
      0.34 4.05e-07
      0.35 1.22e-07
      0.36 4.32e-08
      0.365 4.02e-08
      0.37 2.02e-08
      0.38 1.46e-08
      0.39 1.25e-08
      0.4 6.38e-09
      0.46 7.34e-09
      0.48 6.12e-09
      0.55 7.02e-09
      0.6 5.74e-09
      0.65 4.14e-09
      0.9 5.74e-09
      1.2 7.65e-09
      1.4 4.93e-08
      1.6 1.19e-07
      1.8 6.36e-07
      2 1.54e-06
      2.2 3.48e-06
      2.4 5.43e-06
---
NAMES: CDGM-F5
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.249 1.014
    coefficients: 2.56837524 -0.00914046228 2 0.0225979637 -2 0.000999853488 -4 -3.66330712e-05 -6 4.93324803e-06 -8
  - type: tabulated n
    data: |
      0.249 1.836443
      1.014 1.60682
  - type: tabulated k
    data: |
      0.2646 0.0211
      0.2734 0.00494
      0.282 0.00132
      0.2911 0.000354
      0.3008 9.51e-05
      0.3101 2.91e-05
      0.32 8.93e-06
      0.34 1.04e-06
      0.35 4.56e-07
      0.36 2.36e-07
      0.37 1.36e-07
      0.38 9.83e-08
      0.4 3.84e-08
      0.42 3.02e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.7 1.12e-08
      1.06 1.69e-08
---
NAMES: F6
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.25 1.014
    coefficients: 2.56849722 -0.00836232123 2 0.0234448291 -2 0.000828924343 -4 -1.18355482e-05 -6 4.09561662e-06 -8
  - type: tabulated n
    data: |
      0.25 1.837179
      1.014 1.60732
  - type: tabulated k
    data: |
      0.2692 0.0214
      0.2774 0.00511
      0.2862 0.00122
      0.2946 0.000333
      0.3035 9.06e-05
      0.32 9.96e-06
      0.33 2.91e-06
      0.34 1e-06
      0.35 4.23e-07
      0.36 2.23e-07
      0.37 1.32e-07
      0.4 5.46e-08
      0.42 4.71e-08
      0.55 3.52e-08
      0.6 3.35e-08
      0.65 3.63e-08
      0.7 2.79e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.06 1.69e-08
---
NAMES: F7
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.251 1.014
    coefficients: 2.6027537 -0.0084678903 2 0.0246596174 -2 0.00074451296 -4 -4.85328405e-06 -6 4.25920114e-06 -8
  - type: tabulated n
    data: |
      0.251 1.852609
      1.014 1.61825
  - type: tabulated k
    data: |
      0.2731 0.0217
      0.2822 0.00475
      0.291 0.0012
      0.3003 0.000301
      0.3103 7.58e-05
      0.3198 2.19e-05
      0.33 6.35e-06
      0.34 2.02e-06
      0.35 7.32e-07
      0.36 3.18e-07
      0.37 1.63e-07
      0.39 7.54e-08
      0.4 3.84e-08
      0.42 2.68e-08
      0.44 2.11e-08
      0.46 2.2e-08
      0.48 1.91e-08
      0.5 1.99e-08
      0.55 1.75e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.06 1.69e-08
---
NAMES: H-BAF2
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.23 2.325
    coefficients: 0 0.131856447 0.0404229746 1.28686729 0.0080740739 1.0068252 113.574742
  - type: tabulated n
    data: |
      0.23 1.754205
      2.325 1.539911
  - type: tabulated k
    data: |
      0.2833 0.0225
      0.295 0.00342
      0.3067 0.000594
      0.3194 0.000103
      0.3321 2.06e-05
      0.34 8.05e-06
      0.36 9.06e-07
      0.37 3.56e-07
      0.38 1.68e-07
      0.39 8.49e-08
      0.4 5.13e-08
      0.42 2.68e-08
      0.48 1.91e-08
      0.5 1.99e-08
      0.55 1.75e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 1.23e-07
      1.6 1.15e-07
      1.8 4.07e-07
      2 8.67e-07
      2.2 2.34e-06
      2.4 3.49e-06
---
NAMES: H-BAF3
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.208 2.325
    coefficients: 0 1.16102167 0.00637008736 0.926012255 107.341889 0.290935978 0.0265573391
  - type: tabulated n
    data: |
      0.208 1.764802
      2.325 1.551018
  - type: tabulated k
    data: |
      0.269 0.0214
      0.2804 0.00351
      0.2929 0.000578
      0.3054 0.000109
      0.3178 2.38e-05
      0.33 5.97e-06
      0.34 2.07e-06
      0.35 7.68e-07
      0.36 3.15e-07
      0.37 1.42e-07
      0.38 7.97e-08
      0.4 3.2e-08
      0.42 3.02e-08
      0.44 2.46e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 9.56e-09
      0.8 1.27e-08
      1 1.59e-08
      1.06 8.44e-09
      1.2 1.91e-08
      1.4 1.34e-07
      1.6 8.94e-08
      1.8 2.75e-07
      2 5.18e-07
      2.2 1.69e-06
      2.4 2.73e-06
---
NAMES: H-BAF4
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.238 2.325
    coefficients: 0 1.32811418 0.0086851075 0.126865199 0.0440786174 1.04004826 120.899619
  - type: tabulated n
    data: |
      0.238 1.772016
      2.325 1.55225
  - type: tabulated k
    data: |
      0.2867 0.0228
      0.2986 0.00318
      0.3106 0.000508
      0.3237 8.11e-05
      0.3368 1.48e-05
      0.34 9.98e-06
      0.35 3.8e-06
      0.36 1.24e-06
      0.37 4.61e-07
      0.38 2.06e-07
      0.39 1.04e-07
      0.4 6.11e-08
      0.42 3.36e-08
      0.44 3.17e-08
      0.46 2.57e-08
      0.48 1.91e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 7.83e-08
      1.6 1.15e-07
      1.8 4.66e-07
      2 1.02e-06
      2.2 2.46e-06
      2.4 3.51e-06
---
NAMES: H-BAF5
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.251 2.325
    coefficients: 0 1.06904566 112.003965 0.10415751 0.0516103587 1.41843612 0.00956493179
  - type: tabulated n
    data: |
      0.251 1.802171
      2.325 1.572228
  - type: tabulated k
    data: |
      0.2935 0.0234
      0.3043 0.00386
      0.3151 0.000733
      0.3266 0.000139
      0.3389 2.66e-05
      0.3489 7.66e-06
      0.36 2.06e-06
      0.37 7.39e-07
      0.38 3.22e-07
      0.39 1.69e-07
      0.4 1.04e-07
      0.42 5.73e-08
      0.44 4.58e-08
      0.46 3.31e-08
      0.48 2.68e-08
      0.5 2.79e-08
      0.55 2.19e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 1.34e-07
      1.6 1.15e-07
      1.8 3.92e-07
      2 7.83e-07
      2.2 2.28e-06
      2.4 3.44e-06
---
NAMES: H-BAF6
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.239 2.325
    coefficients: 0 1.06475107 115.35395 1.38638809 0.00853300947 0.146161462 0.0437434703
  - type: tabulated n
    data: |
      0.239 1.803728
      2.325 1.575939
  - type: tabulated k
    data: |
      0.285 0.0227
      0.2964 0.00356
      0.3087 0.000561
      0.3211 0.000101
      0.3335 2.07e-05
      0.34 9.4e-06
      0.35 4.94e-06
      0.36 1.67e-06
      0.37 6.42e-07
      0.38 2.99e-07
      0.39 1.62e-07
      0.4 9.7e-08
      0.42 5.39e-08
      0.44 4.58e-08
      0.46 3.31e-08
      0.48 3.45e-08
      0.5 3.2e-08
      0.55 3.07e-08
      0.6 3.35e-08
      0.65 4.15e-08
      0.7 4.47e-08
      0.8 3.19e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 1.23e-07
      1.6 1.15e-07
      1.8 4.07e-07
      2 8.67e-07
      2.2 2.3e-06
      2.4 3.67e-06
---
NAMES: H-BAF7
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.257 2.325
    coefficients: 0 1.08754258 117.535981 1.41618001 0.0100875311 0.12698713 0.0526006682
  - type: tabulated n
    data: |
      0.257 1.815082
      2.325 1.579441
  - type: tabulated k
    data: |
      0.295 0.0235
      0.3047 0.00485
      0.3151 0.001
      0.3263 0.000207
      0.3372 4.9e-05
      0.3489 1.16e-05
      0.36 3.26e-06
      0.37 1.1e-06
      0.38 4.46e-07
      0.39 2.12e-07
      0.4 1.2e-07
      0.42 6.07e-08
      0.44 4.23e-08
      0.46 3.68e-08
      0.55 2.63e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 8.94e-08
      1.8 3.19e-07
      2 6.33e-07
      2.2 1.63e-06
      2.4 2.27e-06
---
NAMES: H-BAF8
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.258 2.325
    coefficients: 0 1.18828507 128.446962 1.43848614 0.0101637552 0.140002385 0.0524582573
  - type: tabulated n
    data: |
      0.258 1.832418
      2.325 1.590712
  - type: tabulated k
    data: |
      0.2946 0.0234
      0.3044 0.0049
      0.3148 0.00102
      0.3251 0.000244
      0.3361 5.84e-05
      0.3478 1.4e-05
      0.36 3.49e-06
      0.37 1.2e-06
      0.38 4.84e-07
      0.39 2.45e-07
      0.4 1.37e-07
      0.42 7.44e-08
      0.46 4.79e-08
      0.48 4.22e-08
      0.5 4.4e-08
      0.55 3.52e-08
      0.65 4.15e-08
      0.7 2.79e-08
      0.8 3.19e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 7.83e-08
      1.6 1.15e-07
      1.8 4.36e-07
      2 8.5e-07
      2.2 2.12e-06
      2.4 3.15e-06
---
NAMES: H-BAK1
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.685984613 0.0154934494 0.901677469 106.588731 0.622429167 0.00222670016
  - type: tabulated n
    data: |
      0.2 1.666871
      2.325 1.504151
  - type: tabulated k
    data: |
      0.2197 0.0175
      0.2263 0.00614
      0.2333 0.00216
      0.2477 0.000305
      0.2629 4.92e-05
      0.28 7.97e-06
      0.29 4.52e-06
      0.31 8.94e-07
      0.33 1.57e-07
      0.34 8.8e-08
      0.35 3.93e-08
      0.36 2.59e-08
      0.37 2.96e-08
      0.4 2.24e-08
      0.44 2.46e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 1.46e-07
      1.6 1.28e-07
      1.8 5.1e-07
      2 1.19e-06
      2.2 3.05e-06
      2.4 4.31e-06
---
NAMES: H-BAK2
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.618389223 0.00174653825 0.718400306 0.0158112967 1.07451466 126.584788
  - type: tabulated n
    data: |
      0.2 1.683531
      2.325 1.513659
  - type: tabulated k
    data: |
      0.2166 0.0172
      0.2298 0.00235
      0.2437 0.000366
      0.2582 6.53e-05
      0.2746 1.17e-05
      0.28 6.91e-06
      0.29 3.69e-06
      0.3 1.76e-06
      0.33 1.57e-07
      0.34 8.24e-08
      0.35 4.78e-08
      0.36 3.17e-08
      0.37 2.37e-08
      0.38 2.12e-08
      0.39 2.49e-08
      0.4 2.24e-08
      0.42 2.01e-08
      0.44 2.11e-08
      0.46 1.1e-08
      0.6 1.43e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 8.95e-08
      1.6 7.66e-08
      1.8 3.19e-07
      2 7.33e-07
      2.2 1.86e-06
      2.4 2.84e-06
---
NAMES: H-BAK3
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.63512858 0.00255407022 0.920839763 92.9065095 0.724654326 0.0143580146
  - type: tabulated n
    data: |
      0.2 1.675849
      2.325 1.518264
  - type: tabulated k
    data: |
      0.2136 0.017
      0.2205 0.0062
      0.2278 0.00227
      0.2357 0.000829
      0.2441 0.000304
      0.2531 0.000111
      0.2615 4.72e-05
      0.2798 8.5e-06
      0.29 3.61e-06
      0.32 4.84e-07
      0.33 2.62e-07
      0.36 4.91e-08
      0.37 3.55e-08
      0.39 2.49e-08
      0.4 1.92e-08
      0.44 2.11e-08
      0.46 1.47e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 2.48e-07
      1.6 1.02e-07
      1.8 2.75e-07
      2 6.33e-07
      2.2 2.38e-06
      2.4 4.05e-06
---
NAMES: H-BAK4
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.559279457 0.0017275627 0.985286498 97.8673314 0.818059461 0.0135929957
  - type: tabulated n
    data: |
      0.2 1.680261
      2.325 1.523803
  - type: tabulated k
    data: |
      0.2039 0.0162
      0.2107 0.00643
      0.2179 0.00255
      0.2328 0.000459
      0.2485 9.48e-05
      0.2665 1.97e-05
      0.28 6.91e-06
      0.33 3.3e-07
      0.34 1.96e-07
      0.35 1.08e-07
      0.36 6.67e-08
      0.37 4.75e-08
      0.38 3.96e-08
      0.4 2.88e-08
      0.42 2.68e-08
      0.44 2.81e-08
      0.46 1.47e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 2.48e-07
      1.6 1.02e-07
      1.8 2.75e-07
      2 6.17e-07
      2.2 2.46e-06
      2.4 4.12e-06
---
NAMES: H-BAK5
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.858085903 101.018871 0.38007029 0.0203677495 1.01787547 0.0056451589
  - type: tabulated n
    data: |
      0.2 1.720224
      2.325 1.533602
  - type: tabulated k
    data: |
      0.2314 0.0184
      0.2388 0.00646
      0.2467 0.00227
      0.2551 0.000798
      0.263 0.00032
      0.2803 5.17e-05
      0.2898 2.08e-05
      0.3 8.37e-06
      0.32 1.87e-06
      0.34 4.46e-07
      0.35 2.29e-07
      0.36 1.26e-07
      0.37 7.76e-08
      0.38 6.73e-08
      0.39 4.69e-08
      0.4 3.84e-08
      0.46 4.42e-08
      0.48 4.22e-08
      0.5 3.2e-08
      0.55 2.63e-08
      0.65 3.11e-08
      0.7 2.79e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 2.31e-07
      2 5.51e-07
      2.2 1.61e-06
      2.4 2.51e-06
---
NAMES: H-BAK6
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.813984879 0.00392398403 0.595734077 0.0164900015 1.00704301 107.665801
  - type: tabulated n
    data: |
      0.2 1.707551
      2.325 1.535871
  - type: tabulated k
    data: |
      0.2371 0.0189
      0.2477 0.004
      0.2592 0.000848
      0.2708 0.000205
      0.2834 4.97e-05
      0.3 9.34e-06
      0.31 4.62e-06
      0.33 8.77e-07
      0.36 1.02e-07
      0.37 5.95e-08
      0.38 3.96e-08
      0.4 2.88e-08
      0.42 2.35e-08
      0.44 3.17e-08
      0.46 2.2e-08
      0.48 2.68e-08
      0.5 2.79e-08
      0.55 2.63e-08
      0.6 2.87e-08
      0.65 2.59e-08
      0.7 2.79e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 2.36e-07
      1.6 1.15e-07
      1.8 3.19e-07
      2 6.83e-07
      2.2 2.44e-06
      2.4 3.93e-06
---
NAMES: H-BAK7
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.659469741 0.000766009635 0.7621967 0.0177403402 1.19935835 129.975103
  - type: tabulated n
    data: |
      0.2 1.744025
      2.325 1.540203
  - type: tabulated k
    data: |
      0.2685 0.0214
      0.2764 0.00595
      0.2847 0.00166
      0.2935 0.000463
      0.3019 0.000149
      0.3107 4.8e-05
      0.3201 1.55e-05
      0.33 5e-06
      0.34 1.72e-06
      0.35 6.28e-07
      0.36 2.58e-07
      0.37 1.2e-07
      0.38 6.73e-08
      0.39 5.32e-08
      0.4 3.52e-08
      0.42 4.04e-08
      0.44 4.23e-08
      0.46 4.05e-08
      0.48 3.45e-08
      0.5 3.2e-08
      0.55 3.07e-08
      0.6 3.35e-08
      0.65 3.11e-08
      0.7 2.79e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 1.68e-07
      1.6 1.02e-07
      1.8 3.33e-07
      2 6.83e-07
      2.2 2.16e-06
      2.4 3.44e-06
---
NAMES: H-BAK7A
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.211 1.014
    coefficients: 2.42067444 -0.00907062595 2 0.0148479874 -2 -1.63554726e-05 -4 3.76515875e-05 -6 -1.56033963e-06 -8
  - type: tabulated n
    data: |
      0.211 1.665844
      1.014 1.5575
  - type: tabulated k
    data: |
      0.2638 0.021
      0.277 0.00257
      0.2906 0.000359
      0.3046 5.74e-05
      0.32 9.2e-06
      0.35 4.82e-07
      0.36 2.08e-07
      0.37 9.88e-08
      0.39 3.75e-08
      0.4 3.2e-08
      0.42 3.7e-08
      0.44 3.87e-08
      0.46 2.57e-08
      0.48 1.91e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.06 1.69e-08
---
NAMES: H-BAK7GT
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.659469741 0.000766009635 0.7621967 0.0177403402 1.19935835 129.975103
  - type: tabulated n
    data: |
      0.2 1.744025
      2.325 1.540203
  - type: tabulated k
    data: |
      0.268 0.0213
      0.2804 0.00261
      0.293 0.000364
      0.3059 5.81e-05
      0.32 9.29e-06
      0.33 4.62e-06
      0.35 5.19e-07
      0.36 1.96e-07
      0.37 8.36e-08
      0.38 4.57e-08
      0.4 2.24e-08
      0.42 1.68e-08
      0.44 1.76e-08
      0.46 1.1e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 1.34e-07
      1.6 7.66e-08
      1.8 2.75e-07
      2 6e-07
      2.2 1.94e-06
      2.4 3.15e-06
---
NAMES: H-BAK8
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.845101506 100.298196 1.01452466 0.00555241848 0.418518474 0.0202280796
  - type: tabulated n
    data: |
      0.2 1.739082
      2.325 1.545159
  - type: tabulated k
    data: |
      0.2123 0.0169
      0.2203 0.00535
      0.2278 0.00196
      0.2359 0.000717
      0.2445 0.000263
      0.2538 9.66e-05
      0.2623 4.1e-05
      0.2731 1.51e-05
      0.283 6.42e-06
      0.29 3.63e-06
      0.31 1.04e-06
      0.36 3.75e-08
      0.38 1.52e-08
      0.39 2.18e-08
      0.4 1.6e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 1.34e-07
      1.6 1.02e-07
      1.8 3.48e-07
      2 7.16e-07
      2.2 1.98e-06
      2.4 3.22e-06
---
NAMES: H-F1
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.262 2.325
    coefficients: 0 0.132375817 0.0545903225 1.15564934 116.78574 1.37547893 0.0101495335
  - type: tabulated n
    data: |
      0.262 1.805558
      2.325 1.567069
  - type: tabulated k
    data: |
      0.2976 0.0237
      0.3113 0.00288
      0.3253 0.000405
      0.3395 6.55e-05
      0.3549 1.06e-05
      0.37 2.1e-06
      0.38 8.7e-07
      0.39 4.22e-07
      0.4 2.38e-07
      0.42 1.33e-07
      0.55 5.73e-08
      0.6 6.25e-08
      0.65 7.82e-08
      0.8 5.11e-08
      0.85 2.71e-08
      0.9 3.59e-08
      0.95 3.79e-08
      1 3.19e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 7.66e-08
      1.8 3.63e-07
      2 7.66e-07
      2.2 2e-06
      2.4 2.59e-06
---
NAMES: H-F13
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.269 2.325
    coefficients: 0 0.141150321 0.0576025273 1.23908619 117.259382 1.43200332 0.0106818976
  - type: tabulated n
    data: |
      0.269 1.836111
      2.325 1.586703
  - type: tabulated k
    data: |
      0.3008 0.0239
      0.3139 0.00312
      0.3272 0.000468
      0.3407 8.04e-05
      0.3553 1.38e-05
      0.37 2.7e-06
      0.38 1.04e-06
      0.39 4.64e-07
      0.4 2.52e-07
      0.42 1.19e-07
      0.44 9.22e-08
      0.55 3.52e-08
      0.6 3.84e-08
      0.65 4.68e-08
      0.7 3.91e-08
      0.8 1.27e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 5.1e-08
      1.8 3.48e-07
      2 7.33e-07
      2.2 2.26e-06
      2.4 3.26e-06
---
NAMES: H-F2
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.266 2.325
    coefficients: 0 1.40477521 0.0104153446 1.17495845 113.688956 0.130830575 0.0568962426
  - type: tabulated n
    data: |
      0.266 1.820557
      2.325 1.575136
  - type: tabulated k
    data: |
      0.3015 0.024
      0.3145 0.00309
      0.3287 0.000398
      0.3431 5.89e-05
      0.3576 1e-05
      0.37 2.48e-06
      0.38 9.52e-07
      0.39 4.46e-07
      0.4 2.41e-07
      0.42 1.19e-07
      0.44 8.51e-08
      0.5 5.21e-08
      0.55 3.07e-08
      0.6 2.87e-08
      0.65 3.11e-08
      0.7 2.79e-08
      0.8 1.91e-08
      0.85 2.03e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 2.55e-08
      1.8 2.16e-07
      2 4.52e-07
      2.2 1.46e-06
      2.4 2.03e-06
---
NAMES: H-F3
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.266 2.325
    coefficients: 0 1.40512926 0.0103407899 0.140987722 0.0561355281 1.52292764 149.776911
  - type: tabulated n
    data: |
      0.266 1.824069
      2.325 1.579008
  - type: tabulated k
    data: |
      0.3036 0.0242
      0.3162 0.00276
      0.3299 0.000317
      0.3438 4.2e-05
      0.3577 6.45e-06
      0.37 1.4e-06
      0.38 4.74e-07
      0.39 1.95e-07
      0.4 1e-07
      0.42 5.39e-08
      0.44 4.58e-08
      0.46 3.31e-08
      0.48 3.07e-08
      0.5 3.2e-08
      0.55 2.19e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.95 1.51e-08
      1.2 1.91e-08
      1.4 1.01e-07
      1.6 1.02e-07
      1.8 3.48e-07
      2 7e-07
      2.2 2e-06
      2.4 2.59e-06
---
NAMES: H-F4
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.268 2.325
    coefficients: 0 0.131898794 0.05793195 1.42441827 0.0106270032 1.21746316 117.376535
  - type: tabulated n
    data: |
      0.268 1.83111
      2.325 1.5817
  - type: tabulated k
    data: |
      0.3027 0.0241
      0.3154 0.00284
      0.3293 0.000336
      0.3435 4.58e-05
      0.3588 6.26e-06
      0.37 1.64e-06
      0.38 5.93e-07
      0.39 2.62e-07
      0.4 1.47e-07
      0.42 8.12e-08
      0.44 6e-08
      0.48 4.61e-08
      0.5 3.6e-08
      0.55 2.19e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.06 1.69e-08
      1.2 2.87e-08
      1.4 1.68e-07
      1.6 1.41e-07
      1.8 3.92e-07
      2 7.49e-07
      2.2 2.32e-06
      2.4 3.1e-06
---
NAMES: H-F5
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.269 2.325
    coefficients: 0 1.43541709 0.0108394789 0.133104631 0.058152846 1.2215186 120.768299
  - type: tabulated n
    data: |
      0.269 1.834525
      2.325 1.586069
  - type: tabulated k
    data: |
      0.3049 0.0243
      0.3172 0.00285
      0.3306 0.000336
      0.3442 4.57e-05
      0.3578 7.17e-06
      0.37 1.54e-06
      0.38 5.06e-07
      0.39 1.99e-07
      0.4 9.7e-08
      0.42 4.04e-08
      0.46 2.94e-08
      0.5 2.39e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.95 1.51e-08
      1.2 1.91e-08
      1.4 8.95e-08
      1.6 1.02e-07
      1.8 3.33e-07
      2 6.5e-07
      2.2 1.83e-06
      2.4 2.38e-06
---
NAMES: H-F51
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.271 2.325
    coefficients: 0 1.19880199 118.703083 0.146782039 0.0586919967 1.46655148 0.0111709187
  - type: tabulated n
    data: |
      0.271 1.86005
      2.325 1.600245
  - type: tabulated k
    data: |
      0.3015 0.024
      0.3136 0.0037
      0.3267 0.000572
      0.3399 0.000101
      0.353 2.05e-05
      0.37 3.09e-06
      0.38 1.12e-06
      0.39 4.97e-07
      0.4 2.48e-07
      0.42 9.49e-08
      0.44 6e-08
      0.5 3.2e-08
      0.55 2.19e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 3.63e-07
      2 8.16e-07
      2.2 2.16e-06
      2.4 3.08e-06
---
NAMES: H-FK61
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.502504076 0.00132743798 0.715240076 0.0108378966 0.836628986 155.933755
  - type: tabulated n
    data: |
      0.2 1.581326
      2.325 1.479615
  - type: tabulated k
    data: |
      0.1917 0.0153
      0.2048 0.00282
      0.2121 0.00121
      0.2199 0.000523
      0.2358 0.000112
      0.2524 2.78e-05
      0.2655 1.05e-05
      0.28 3.97e-06
      0.29 2.81e-06
      0.3 1.78e-06
      0.31 1.05e-06
      0.32 5.56e-07
      0.34 1.39e-07
      0.36 2.88e-08
      0.37 2.37e-08
      0.38 1.82e-08
      0.4 1.28e-08
      0.42 1e-08
      0.44 1.4e-08
      0.46 7.33e-09
      0.6 9.56e-09
      0.8 1.27e-08
      0.85 6.77e-09
      1.06 8.44e-09
      1.4 1.11e-08
      1.8 1.43e-08
      2.4 1.91e-08
---
NAMES: H-FK61B
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.714812161 0.0108370689 0.502984998 0.00132155859 0.836119846 153.360674
  - type: tabulated n
    data: |
      0.2 1.581263
      2.325 1.479462
  - type: tabulated k
    data: |
      0.2093 0.0167
      0.2229 0.0028
      0.2311 0.00108
      0.2385 0.000474
      0.2535 0.000106
      0.2705 2.37e-05
      0.29 5.34e-06
      0.3 3.48e-06
      0.31 2.08e-06
      0.32 1.14e-06
      0.34 2.88e-07
      0.35 1.34e-07
      0.37 3.26e-08
      0.38 1.21e-08
      0.4 1.28e-08
      0.42 1e-08
      0.44 1.4e-08
      0.46 7.33e-09
      0.6 9.56e-09
      0.8 1.27e-08
      0.85 6.77e-09
      1.06 8.44e-09
      1.4 1.11e-08
      2 1.59e-08
      2.2 3.5e-08
      2.4 5.74e-08
---
NAMES: H-FK71
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.22226661 0.014065122 0.880444178 0.004204574 0.797848915 171.029818
  - type: tabulated n
    data: |
      0.2 1.525281
      2.325 1.441505
  - type: tabulated k
    data: |
      0.2013 0.016
      0.2092 0.00565
      0.2168 0.00228
      0.2248 0.000918
      0.2335 0.000371
      0.2429 0.00015
      0.2516 6.9e-05
      0.271 1.47e-05
      0.28 7.74e-06
      0.29 5.2e-06
      0.3 3.16e-06
      0.31 1.77e-06
      0.32 9.27e-07
      0.33 4.55e-07
      0.35 9.35e-08
      0.36 4.04e-08
      0.37 1.48e-08
      0.38 9.09e-09
      0.39 9.32e-09
      0.4 6.37e-09
      0.42 1.68e-08
      0.44 1.76e-08
      0.46 7.33e-09
      0.48 7.65e-09
      0.5 3.98e-09
      0.55 4.38e-09
      0.6 1.43e-08
      0.65 2.59e-08
      0.8 3.19e-08
      0.85 5.43e-08
      1 6.39e-08
      1.2 4.79e-08
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 4.3e-08
      2.2 1.41e-07
      2.4 1.53e-07
---
NAMES: H-FK71A
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.014
    coefficients: 2.1034791 -0.0050373404 2 0.00629672175 -2 0.000223232867 -4 -2.25577913e-05 -6 1.15904431e-06 -8
  - type: tabulated n
    data: |
      0.2 1.581298
      1.014 1.450729
  - type: tabulated k
    data: |
      0.1865 0.0148
      0.1942 0.00539
      0.2013 0.00227
      0.209 0.000953
      0.2172 0.000402
      0.2262 0.00017
      0.2342 8.28e-05
      0.2447 3.5e-05
      0.2541 1.72e-05
      0.2664 7.29e-06
      0.28 3.11e-06
      0.29 2.22e-06
      0.31 9.51e-07
      0.32 4.44e-07
      0.36 3.17e-08
      0.37 1.77e-08
      0.38 1.21e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.8 1.27e-08
      0.85 6.77e-09
      1.06 8.44e-09
---
NAMES: H-FK95N
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.973027043 0.004919458 0.077363216 0.01820094 0.687944956 159.44609
  - type: tabulated n
    data: |
      0.2 1.500421
      2.325 1.423867
  - type: tabulated k
    data: |
      0.1936 0.0154
      0.202 0.00484
      0.2113 0.00153
      0.2201 0.000556
      0.2296 0.000203
      0.24 7.43e-05
      0.2498 3.14e-05
      0.2603 1.33e-05
      0.2718 5.66e-06
      0.28 3.2e-06
      0.29 2.21e-06
      0.3 1.36e-06
      0.31 7.73e-07
      0.34 1.08e-07
      0.35 4.78e-08
      0.36 3.46e-08
      0.37 1.77e-08
      0.39 1.24e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 1.15e-08
      0.5 7.97e-09
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 1.11e-08
      2.2 1.75e-08
      2.4 3.82e-08
---
NAMES: H-K1
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.841282669 103.641667 1.01521166 0.00623224915 0.204021337 0.022057042
  - type: tabulated n
    data: |
      0.2 1.630055
      2.325 1.47477
  - type: tabulated k
    data: |
      0.2348 0.0187
      0.2475 0.00226
      0.2609 0.000313
      0.2747 4.96e-05
      0.29 7.87e-06
      0.3 3.25e-06
      0.33 1.85e-07
      0.34 7.96e-08
      0.36 1.72e-08
      0.37 1.18e-08
      0.38 9.09e-09
      0.39 6.21e-09
      0.4 6.37e-09
      0.42 1e-08
      0.44 1.05e-08
      0.46 7.33e-09
      0.48 7.65e-09
      0.5 1.2e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.7 2.23e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 1.02e-07
      1.8 4.95e-07
      2 1.34e-06
      2.2 3.03e-06
      2.4 4.94e-06
---
NAMES: H-K10
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 313 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.231760668 0.0237840711 1.03993508 0.00615271269 0.966966878 117.740117
  - type: tabulated n
    data: |
      0.2 1.673419
      2.325 1.492439
  - type: tabulated k
    data: |
      0.2485 0.0198
      0.2593 0.00426
      0.2711 0.000921
      0.2828 0.000229
      0.2955 5.7e-05
      0.308 1.64e-05
      0.32 5.4e-06
      0.34 1.04e-06
      0.35 5.02e-07
      0.37 1.29e-07
      0.39 4.69e-08
      0.4 3.2e-08
      0.42 2.35e-08
      0.44 2.11e-08
      0.46 2.2e-08
      0.48 1.91e-08
      0.5 1.99e-08
      0.55 1.75e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 8.94e-08
      1.8 5.55e-07
      2 1.52e-06
      2.2 3.5e-06
      2.4 5.24e-06
---
NAMES: H-K11
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.795536936 0.00400873219 0.500949252 0.0175436655 0.905052235 111.287063
  - type: tabulated n
    data: |
      0.2 1.666171
      2.325 1.500834
  - type: tabulated k
    data: |
      0.2285 0.0182
      0.2388 0.00337
      0.2501 0.000627
      0.2614 0.000134
      0.2738 2.88e-05
      0.29 4.69e-06
      0.3 2.08e-06
      0.32 3.58e-07
      0.33 1.57e-07
      0.35 3.93e-08
      0.36 2.59e-08
      0.37 2.07e-08
      0.38 2.12e-08
      0.39 1.56e-08
      0.4 9.56e-09
      0.42 1.34e-08
      0.44 1.4e-08
      0.46 1.1e-08
      0.48 1.53e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 8.95e-08
      1.6 1.41e-07
      1.8 6.45e-07
      2 1.66e-06
      2.2 3.78e-06
      2.4 5.91e-06
---
NAMES: H-K12
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.203 1.014
    coefficients: 2.31506425 -0.00827156166 2 0.0129535559 -2 0.000268505199 -4 -5.46028268e-06 -6 6.24325621e-07 -8
  - type: tabulated n
    data: |
      0.203 1.710451
      1.014 1.52296
  - type: tabulated k
    data: |
      0.2545 0.0203
      0.2618 0.00676
      0.2695 0.00226
      0.2852 0.00029
      0.3016 4.28e-05
      0.32 6.34e-06
      0.33 2.46e-06
      0.34 1.02e-06
      0.36 2.05e-07
      0.37 1.05e-07
      0.38 6.11e-08
      0.4 1.6e-08
      0.42 1.34e-08
      0.46 1.47e-08
      0.48 1.15e-08
      0.65 1.55e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.06 1.69e-08
---
NAMES: H-K2
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.951357962 0.0112894891 0.969614738 99.1744348 0.273207194 -0.00245665699
  - type: tabulated n
    data: |
      0.2 1.607002
      2.325 1.473274
  - type: tabulated k
    data: |
      0.2184 0.0174
      0.2295 0.00298
      0.2419 0.000511
      0.2545 0.000101
      0.2672 2.28e-05
      0.28 5.93e-06
      0.29 2.7e-06
      0.31 4.9e-07
      0.32 2.23e-07
      0.33 1.15e-07
      0.34 6.57e-08
      0.35 3.93e-08
      0.36 2.59e-08
      0.37 2.37e-08
      0.38 3.04e-08
      0.39 1.56e-08
      0.4 1.28e-08
      0.44 2.11e-08
      0.46 1.83e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 2.36e-07
      1.6 2.55e-08
      1.8 1.15e-07
      2 3.54e-07
      2.2 2.34e-06
      2.4 3.51e-06
---
NAMES: H-K3
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.296004558 0.0185989847 0.940420083 0.00513632873 1.0056654 97.555431
  - type: tabulated n
    data: |
      0.2 1.622285
      2.325 1.476261
  - type: tabulated k
    data: |
      0.2451 0.0195
      0.2546 0.00409
      0.2648 0.000858
      0.275 0.000205
      0.2859 4.92e-05
      0.3 9.11e-06
      0.33 4.77e-07
      0.34 1.96e-07
      0.35 9.35e-08
      0.36 4.91e-08
      0.37 3.26e-08
      0.38 3.34e-08
      0.39 1.87e-08
      0.4 1.6e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 3.62e-07
      1.6 7.66e-08
      1.8 2.6e-07
      2 7e-07
      2.2 3.37e-06
      2.4 6.68e-06
---
NAMES: H-K5
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.234 1.014
    coefficients: 2.25018356 -0.00894066156 2 0.0114317829 -2 -7.33393278e-05 -4 3.49616695e-05 -6 -1.80100775e-06 -8
  - type: tabulated n
    data: |
      0.234 1.564167
      1.014 1.50069
  - type: tabulated k
    data: |
      0.2298 0.0183
      0.2365 0.00621
      0.2435 0.00211
      0.2579 0.00028
      0.273 4.25e-05
      0.29 6.49e-06
      0.3 2.8e-06
      0.32 4.56e-07
      0.34 9.08e-08
      0.36 2.59e-08
      0.37 2.07e-08
      0.39 1.56e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.65 1.55e-08
      0.7 1.12e-08
      1.06 1.69e-08
---
NAMES: H-K50
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.19524701 0.00764077104 0.0895076933 0.0318085706 0.920217443 109.312054
  - type: tabulated n
    data: |
      0.2 1.707107
      2.325 1.496363
  - type: tabulated k
    data: |
      0.2544 0.0202
      0.2626 0.00579
      0.2714 0.00166
      0.2807 0.000474
      0.2896 0.000156
      0.2991 5.15e-05
      0.3092 1.7e-05
      0.32 5.62e-06
      0.33 2.16e-06
      0.34 8.89e-07
      0.35 4.01e-07
      0.36 1.99e-07
      0.37 1.08e-07
      0.38 7.97e-08
      0.39 5.32e-08
      0.4 4.17e-08
      0.44 3.87e-08
      0.46 4.05e-08
      0.5 3.6e-08
      0.6 3.35e-08
      0.65 4.15e-08
      0.8 5.11e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 7.66e-08
      1.8 3.77e-07
      2.2 2.72e-06
      2.4 3.91e-06
---
NAMES: H-K51
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.960161808 116.24248 1.18368963 0.0118029997 0.102338243 -0.0189575777
  - type: tabulated n
    data: |
      0.2 1.657791
      2.325 1.497141
  - type: tabulated k
    data: |
      0.25 0.0199
      0.2639 0.0025
      0.2783 0.000359
      0.2933 5.88e-05
      0.31 9.65e-06
      0.33 1.52e-06
      0.35 3.09e-07
      0.37 8.36e-08
      0.38 5.8e-08
      0.4 1.92e-08
      0.44 2.11e-08
      0.46 1.83e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 2.55e-08
      0.85 2.03e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 3.83e-08
      1.8 4.22e-07
      2.2 2.78e-06
      2.4 3.67e-06
---
NAMES: H-K6
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.244 1.014
    coefficients: 2.25024516 -0.00758714819 2 0.0126303778 -2 -0.000229001819 -4 5.80225939e-05 -6 -2.84094604e-06 -8
  - type: tabulated n
    data: |
      0.244 1.564022
      1.014 1.50152
  - type: tabulated k
    data: |
      0.2308 0.0184
      0.2374 0.00587
      0.2443 0.00188
      0.2517 0.000602
      0.2585 0.000223
      0.2734 3.05e-05
      0.29 4.19e-06
      0.3 1.73e-06
      0.33 9.63e-08
      0.34 5.19e-08
      0.36 1.72e-08
      0.37 1.18e-08
      0.38 1.21e-08
      0.39 9.32e-09
      0.5 1.2e-08
      0.55 8.76e-09
      0.8 1.27e-08
      1.06 1.69e-08
---
NAMES: H-K7
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.854802452 103.20426 0.442226826 0.0179643059 0.820484068 0.00433831623
  - type: tabulated n
    data: |
      0.2 1.650064
      2.325 1.48916
  - type: tabulated k
    data: |
      0.2289 0.0182
      0.2392 0.00339
      0.2494 0.000725
      0.2606 0.000156
      0.2727 3.35e-05
      0.2811 1.26e-05
      0.29 4.74e-06
      0.3 2.02e-06
      0.32 3.28e-07
      0.33 1.43e-07
      0.35 4.49e-08
      0.36 2.88e-08
      0.37 2.07e-08
      0.38 2.12e-08
      0.39 1.24e-08
      0.4 9.56e-09
      0.42 1.34e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 1.04e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 1.01e-07
      1.6 1.41e-07
      1.8 6.3e-07
      2 1.62e-06
      2.2 3.84e-06
      2.4 5.88e-06
---
NAMES: H-K8
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.89042231 109.831873 0.220099174 0.0247288604 1.0437922 0.00657041675
  - type: tabulated n
    data: |
      0.2 1.680812
      2.325 1.489993
  - type: tabulated k
    data: |
      0.2485 0.0198
      0.2589 0.00403
      0.2693 0.000941
      0.2806 0.00022
      0.2916 5.87e-05
      0.3012 2.05e-05
      0.31 8.13e-06
      0.33 1.33e-06
      0.34 5.67e-07
      0.35 2.6e-07
      0.36 1.29e-07
      0.37 6.85e-08
      0.38 4.57e-08
      0.39 3.12e-08
      0.4 2.56e-08
      0.42 2.35e-08
      0.44 2.46e-08
      0.46 2.2e-08
      0.48 2.3e-08
      0.5 1.99e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 8.95e-08
      1.6 1.15e-07
      1.8 4.66e-07
      2.2 2.76e-06
      2.4 3.7e-06
---
NAMES: H-K90GTI
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.15678766 0.007006478 0.960974772 100.981876 0.121868843 0.024955389
  - type: tabulated n
    data: |
      0.2 1.651085
      2.325 1.492103
  - type: tabulated k
    data: |
      0.2365 0.0188
      0.2441 0.00443
      0.2514 0.00121
      0.2592 0.000329
      0.2665 0.000104
      0.2742 3.27e-05
      0.2824 1.03e-05
      0.29 3.76e-06
      0.3 1.08e-06
      0.32 1.51e-07
      0.33 6.72e-08
      0.34 2.52e-08
      0.35 1.68e-08
      0.36 9.2e-09
      0.37 3.54e-09
      0.38 3.63e-09
      0.39 2.49e-09
      0.55 3.5e-09
      0.6 1.91e-09
      0.65 4.14e-09
      0.9 5.74e-09
      0.95 9.09e-09
      1 6.37e-09
      1.2 7.65e-09
      1.4 1.82e-07
      1.6 1.19e-07
      1.8 4.47e-07
      2 1.13e-06
      2.2 3.14e-06
      2.4 4.82e-06
---
NAMES: H-K9L
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.614555251 0.0145987884 0.656775017 0.00287769588 1.02699346 107.653051
  - type: tabulated n
    data: |
      0.2 1.635562
      2.325 1.489647
  - type: tabulated k
    data: |
      0.2196 0.0175
      0.2281 0.00463
      0.2361 0.00142
      0.2448 0.000438
      0.2529 0.000156
      0.2616 5.59e-05
      0.2709 2e-05
      0.2808 7.17e-06
      0.29 2.98e-06
      0.33 1.32e-07
      0.34 7.13e-08
      0.35 5.06e-08
      0.36 2.3e-08
      0.37 1.48e-08
      0.38 1.52e-08
      0.39 1.24e-08
      0.4 9.56e-09
      0.55 1.32e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 2.82e-07
      1.6 1.67e-07
      1.8 6.3e-07
      2 1.61e-06
      2.2 4.39e-06
      2.4 6.57e-06
---
NAMES: H-K9LA
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.684743072 0.00313539741 0.586772376 0.014810133 1.14804248 116.583792
  - type: tabulated n
    data: |
      0.2 1.635343
      2.325 1.489196
  - type: tabulated k
    data: |
      0.22 0.0175
      0.2284 0.00525
      0.2365 0.0018
      0.2451 0.00062
      0.2532 0.000244
      0.2618 9.6e-05
      0.271 3.78e-05
      0.29 6.74e-06
      0.3 3.53e-06
      0.33 4.14e-07
      0.37 2.96e-08
      0.38 2.73e-08
      0.39 9.32e-09
      0.55 1.32e-08
      0.6 9.56e-09
      0.9 1.43e-08
      0.95 2.27e-08
      1 1.59e-08
      1.2 1.91e-08
      1.4 1.91e-07
      1.6 8.94e-08
      1.8 2.75e-07
      2 6.66e-07
      2.2 2.16e-06
      2.4 3.35e-06
---
NAMES: H-K9LAGT
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.684743072 0.00313539741 0.586772376 0.014810133 1.14804248 116.583792
  - type: tabulated n
    data: |
      0.2 1.635343
      2.325 1.489196
  - type: tabulated k
    data: |
      0.2136 0.017
      0.2207 0.0053
      0.2283 0.00165
      0.2364 0.000516
      0.244 0.000187
      0.2521 6.76e-05
      0.2608 2.45e-05
      0.27 8.88e-06
      0.28 3.23e-06
      0.29 1.52e-06
      0.31 2.99e-07
      0.33 6.92e-08
      0.34 3.81e-08
      0.35 1.68e-08
      0.36 8.61e-09
      0.37 5.89e-09
      0.5 7.97e-09
      0.7 1.12e-08
      0.95 1.51e-08
      1.2 1.91e-08
      1.4 1.91e-07
      1.6 8.94e-08
      1.8 3.04e-07
      2 7.33e-07
      2.2 2.34e-06
      2.4 3.54e-06
---
NAMES: H-K9LGT
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.614555251 0.0145987884 0.656775017 0.00287769588 1.02699346 107.653051
  - type: tabulated n
    data: |
      0.2 1.635562
      2.325 1.489647
  - type: tabulated k
    data: |
      0.2177 0.0173
      0.2245 0.00554
      0.2317 0.00177
      0.2393 0.000568
      0.2465 0.00021
      0.2541 7.77e-05
      0.2622 2.88e-05
      0.2786 4.56e-06
      0.28 3.96e-06
      0.29 1.89e-06
      0.3 8.31e-07
      0.32 1.47e-07
      0.33 6.65e-08
      0.35 1.68e-08
      0.36 5.74e-09
      0.5 7.97e-09
      0.7 1.12e-08
      0.95 1.51e-08
      1.2 1.91e-08
      1.4 2.48e-07
      1.6 1.54e-07
      1.8 5.85e-07
      2 1.48e-06
      2.2 4.17e-06
      2.4 6.14e-06
---
NAMES: H-K9Lstar
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.614555251 0.0145987884 0.656775017 0.00287769588 1.02699346 107.653051
  - type: tabulated n
    data: |
      0.2 1.635562
      2.325 1.489647
  - type: tabulated k
    data: |
      0.2231 0.0178
      0.2303 0.00627
      0.238 0.00221
      0.2462 0.000783
      0.2539 0.000316
      0.2707 5.14e-05
      0.28 2.08e-05
      0.29 8.42e-06
      0.3 5e-06
      0.33 5.63e-07
      0.35 1.43e-07
      0.36 7.55e-08
      0.37 4.45e-08
      0.38 3.96e-08
      0.39 2.18e-08
      0.4 1.28e-08
      0.42 1e-08
      0.6 1.43e-08
      0.85 2.03e-08
      0.9 2.87e-08
      1.2 3.83e-08
      1.4 2.14e-07
      1.6 1.28e-07
      1.8 4.22e-07
      2 1.04e-06
      2.2 2.87e-06
      2.4 4.33e-06
---
NAMES: H-KF6
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.238 2.325
    coefficients: 0 0.0736995941 0.0478548878 1.19277164 0.00781132706 1.01749455 104.241959
  - type: tabulated n
    data: |
      0.238 1.69056
      2.325 1.487685
  - type: tabulated k
    data: |
      0.2885 0.023
      0.2984 0.00379
      0.3091 0.000626
      0.3197 0.000119
      0.331 2.26e-05
      0.34 6.52e-06
      0.35 1.77e-06
      0.36 5.58e-07
      0.37 2.17e-07
      0.38 1.33e-07
      0.39 8.81e-08
      0.4 7.08e-08
      0.5 2.79e-08
      0.55 2.19e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 1.01e-07
      2 2.57e-07
      2.2 1.5e-06
      2.4 2.46e-06
---
NAMES: H-LAF1
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.223 2.325
    coefficients: 0 1.1615525 106.692961 1.49000619 0.0073654243 0.317836401 0.0313945298
  - type: tabulated n
    data: |
      0.223 1.900157
      2.325 1.658234
  - type: tabulated k
    data: |
      0.2727 0.0217
      0.2841 0.00408
      0.2955 0.000885
      0.3078 0.000192
      0.3212 4.17e-05
      0.3358 9.08e-06
      0.35 2.33e-06
      0.36 1.04e-06
      0.37 5.31e-07
      0.38 3.05e-07
      0.39 2.02e-07
      0.4 1.4e-07
      0.42 8.12e-08
      0.44 6e-08
      0.46 4.05e-08
      0.48 3.07e-08
      0.5 1.99e-08
      0.55 1.75e-08
      0.6 1.43e-08
      0.65 2.59e-08
      0.7 3.35e-08
      0.8 3.83e-08
      0.85 1.35e-08
      1.06 1.69e-08
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 7.66e-08
      1.8 1.29e-07
      2 3.38e-07
      2.2 1.05e-06
      2.4 4.14e-06
---
NAMES: H-LAF10LA
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.221 2.325
    coefficients: 0 1.93178403 0.00997340769 0.189897276 0.0368891042 1.09736515 77.2777489
  - type: tabulated n
    data: |
      0.221 2.050072
      2.325 1.744713
  - type: tabulated k
    data: |
      0.2369 0.0189
      0.2448 0.00664
      0.2531 0.00234
      0.2621 0.000826
      0.2704 0.000333
      0.2793 0.000134
      0.2889 5.4e-05
      0.2991 2.18e-05
      0.31 8.82e-06
      0.32 4.07e-06
      0.33 2.03e-06
      0.34 1.17e-06
      0.37 2.81e-07
      0.38 1.87e-07
      0.39 1.33e-07
      0.4 1e-07
      0.42 6.41e-08
      0.44 5.29e-08
      0.46 3.31e-08
      0.48 3.07e-08
      0.5 2.39e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.95 1.51e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 6.38e-08
      1.8 1.87e-07
      2.2 1.84e-06
      2.4 7.45e-06
---
NAMES: H-LAF2
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.227 2.325
    coefficients: 0 1.62865121 0.00864219294 1.11837078 109.900598 0.253252293 0.0342503107
  - type: tabulated n
    data: |
      0.227 1.926545
      2.325 1.681747
  - type: tabulated k
    data: |
      0.27 0.0215
      0.2849 0.00257
      0.2936 0.000831
      0.3016 0.000309
      0.3177 4.94e-05
      0.3356 7.91e-06
      0.35 2.08e-06
      0.36 9.21e-07
      0.37 4.37e-07
      0.38 2.26e-07
      0.4 7.73e-08
      0.42 4.71e-08
      0.44 3.17e-08
      0.46 2.2e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 8.94e-08
      1.8 2.75e-07
      2 6.17e-07
      2.4 4.38e-06
---
NAMES: H-LAF3B
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.232 2.325
    coefficients: 0 1.66486969 0.00895646712 0.30162248 0.0350299695 1.1973888 123.334438
  - type: tabulated n
    data: |
      0.232 1.964816
      2.325 1.707729
  - type: tabulated k
    data: |
      0.2716 0.0216
      0.2852 0.00304
      0.3003 0.000428
      0.3157 6.96e-05
      0.3315 1.3e-05
      0.35 2.22e-06
      0.36 9.81e-07
      0.37 4.72e-07
      0.38 2.42e-07
      0.39 1.36e-07
      0.4 8.71e-08
      0.42 4.04e-08
      0.44 2.81e-08
      0.48 1.15e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.67e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 7.66e-08
      1.8 2.89e-07
      2 1.31e-06
      2.2 1.56e-06
      2.4 3.93e-06
---
NAMES: H-LAF4
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.268 2.325
    coefficients: 0 0.210645313 0.0542759294 1.75547352 0.0112370777 1.28979005 119.852069
  - type: tabulated n
    data: |
      0.268 1.985562
      2.325 1.706163
  - type: tabulated k
    data: |
      0.2919 0.0232
      0.3056 0.00321
      0.3207 0.000446
      0.3361 7.14e-05
      0.353 1.15e-05
      0.37 2.17e-06
      0.38 9.72e-07
      0.39 5.41e-07
      0.4 3.35e-07
      0.42 1.78e-07
      0.44 1.17e-07
      0.48 7.33e-08
      0.5 4.8e-08
      0.55 2.63e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 6.38e-08
      1.8 2.31e-07
      2 4.68e-07
      2.2 1.35e-06
      2.4 3.31e-06
---
NAMES: H-LAF4GT
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.268 2.325
    coefficients: 0 0.210645313 0.0542759294 1.75547352 0.0112370777 1.28979005 119.852069
  - type: tabulated n
    data: |
      0.268 1.985562
      2.325 1.706163
  - type: tabulated k
    data: |
      0.2906 0.0231
      0.3028 0.00376
      0.3161 0.000611
      0.3295 0.000113
      0.3429 2.4e-05
      0.36 3.91e-06
      0.37 1.5e-06
      0.38 6.71e-07
      0.39 3.72e-07
      0.4 2.31e-07
      0.42 1.23e-07
      0.44 8.15e-08
      0.48 5e-08
      0.5 3.2e-08
      0.55 1.75e-08
      0.6 1.43e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.95 1.51e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 8.94e-08
      1.8 2.6e-07
      2 5.18e-07
      2.2 1.44e-06
      2.4 3.38e-06
---
NAMES: H-LAF50B
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.209 2.325
    coefficients: 0 1.17461263 82.6267633 1.65889744 0.0080512806 0.413174064 0.026961264
  - type: tabulated n
    data: |
      0.209 2.027948
      2.325 1.730431
  - type: tabulated k
    data: |
      0.2177 0.0173
      0.2283 0.00486
      0.24 0.00137
      0.2516 0.000438
      0.2644 0.000141
      0.2769 5.13e-05
      0.2907 1.88e-05
      0.31 5.34e-06
      0.32 2.98e-06
      0.37 2.74e-07
      0.38 1.77e-07
      0.4 8.71e-08
      0.42 6.07e-08
      0.44 4.58e-08
      0.46 2.57e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.6 1.91e-08
      0.65 3.11e-08
      0.8 3.83e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 6.38e-08
      1.8 1.87e-07
      2.2 1.92e-06
      2.4 7.88e-06
---
NAMES: H-LAF51
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.227 2.325
    coefficients: 0 1.16091555 102.913644 1.53441573 0.00759735684 0.293141701 0.0338071716
  - type: tabulated n
    data: |
      0.227 1.910902
      2.325 1.663491
  - type: tabulated k
    data: |
      0.2755 0.0219
      0.2875 0.00379
      0.3006 0.000657
      0.3138 0.000131
      0.327 2.97e-05
      0.34 7.75e-06
      0.35 2.95e-06
      0.36 1.23e-06
      0.37 5.63e-07
      0.38 2.85e-07
      0.39 1.69e-07
      0.4 1.07e-07
      0.42 6.07e-08
      0.44 4.58e-08
      0.46 4.05e-08
      0.5 2.39e-08
      0.55 2.19e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 1.02e-07
      1.8 3.04e-07
      2 6.83e-07
      2.4 5.7e-06
---
NAMES: H-LAF52
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.229 2.325
    coefficients: 0 0.225893751 0.0391551736 1.88248028 0.0100951886 1.11307009 85.0042906
  - type: tabulated n
    data: |
      0.229 2.054801
      2.325 1.742973
  - type: tabulated k
    data: |
      0.2325 0.0185
      0.2438 0.00481
      0.2563 0.00125
      0.2686 0.000374
      0.2822 0.000112
      0.2972 3.36e-05
      0.312 1.15e-05
      0.33 3.6e-06
      0.34 2.12e-06
      0.38 3.02e-07
      0.4 1.5e-07
      0.42 9.84e-08
      0.44 7.43e-08
      0.46 4.79e-08
      0.48 3.45e-08
      0.5 2.79e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 3.83e-08
      1.8 1.44e-07
      2 4.85e-07
      2.2 1.36e-06
      2.4 6.06e-06
---
NAMES: H-LAF53
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.209 2.325
    coefficients: 0 1.52005515 0.00746606502 1.09140777 81.9422153 0.452588708 0.0263954349
  - type: tabulated n
    data: |
      0.209 1.994129
      2.325 1.702904
  - type: tabulated k
    data: |
      0.2048 0.0163
      0.2202 0.00322
      0.2295 0.00135
      0.2381 0.000641
      0.2557 0.000164
      0.2761 4.24e-05
      0.3 1.1e-05
      0.35 1.2e-06
      0.37 4.44e-07
      0.39 1.92e-07
      0.4 1.43e-07
      0.42 1.02e-07
      0.44 8.15e-08
      0.46 5.9e-08
      0.5 4e-08
      0.55 3.07e-08
      0.65 3.63e-08
      0.7 3.35e-08
      0.8 3.19e-08
      0.85 2.71e-08
      0.9 2.15e-08
      0.95 1.51e-08
      1.06 1.69e-08
      1.2 2.87e-08
      1.4 4.47e-08
      1.6 1.02e-07
      1.8 3.04e-07
      2 7.83e-07
      2.2 2.22e-06
      2.4 8.52e-06
---
NAMES: H-LAF54
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.23 1.014
    coefficients: 3.14470202 -0.010105906 2 0.0343096974 -2 -0.000833127912 -4 0.000217008428 -6 -8.70147899e-06 -8
  - type: tabulated n
    data: |
      0.23 1.962091
      1.014 1.77963
  - type: tabulated k
    data: |
      0.2664 0.0212
      0.2764 0.00525
      0.2861 0.00148
      0.2964 0.000416
      0.3065 0.000133
      0.3184 3.77e-05
      0.33 1.21e-05
      0.35 2.16e-06
      0.36 1.1e-06
      0.37 6.2e-07
      0.38 3.19e-07
      0.39 2.45e-07
      0.4 1.67e-07
      0.42 8.8e-08
      0.46 3.31e-08
      0.48 2.68e-08
      0.5 2.39e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.8 1.91e-08
      0.85 2.71e-08
      0.95 3.03e-08
      1 2.39e-08
      1.06 2.53e-08
---
NAMES: H-LAF55
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.248 2.325
    coefficients: 0 1.73920103 0.00974400845 1.16162575 111.118099 0.279488106 0.0423325277
  - type: tabulated n
    data: |
      0.248 1.990627
      2.325 1.721812
  - type: tabulated k
    data: |
      0.2772 0.0221
      0.2905 0.00331
      0.3052 0.000498
      0.3201 8.69e-05
      0.3351 1.76e-05
      0.3469 5.5e-06
      0.36 1.67e-06
      0.37 7.62e-07
      0.38 4e-07
      0.39 2.32e-07
      0.4 1.5e-07
      0.42 8.46e-08
      0.44 6.36e-08
      0.46 4.42e-08
      0.55 2.19e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 7.66e-08
      1.8 2.75e-07
      2 6.17e-07
      2.4 3.91e-06
---
NAMES: H-LAF62
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.241 2.325
    coefficients: 0 1.68895143 0.00969035554 0.196642406 0.0423750782 1.18909464 118.147033
  - type: tabulated n
    data: |
      0.241 1.937466
      2.325 1.683201
  - type: tabulated k
    data: |
      0.278 0.0221
      0.2906 0.00339
      0.3043 0.00052
      0.3183 9.15e-05
      0.3325 1.84e-05
      0.35 3.02e-06
      0.36 1.23e-06
      0.37 5.95e-07
      0.38 3.29e-07
      0.39 2.05e-07
      0.4 1.37e-07
      0.42 7.78e-08
      0.44 6.36e-08
      0.46 4.42e-08
      0.48 4.22e-08
      0.5 2.79e-08
      0.55 2.19e-08
      0.6 1.91e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 6.38e-08
      1.8 2.02e-07
      2 4.19e-07
      2.4 2.97e-06
---
NAMES: H-LAF6LA
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.22 2.325
    coefficients: 0 1.12023521 0.00335766705 0.897573526 0.0227710735 1.3665486 92.0376324
  - type: tabulated n
    data: |
      0.22 1.974356
      2.325 1.713777
  - type: tabulated k
    data: |
      0.2341 0.0186
      0.2488 0.00323
      0.2655 0.000562
      0.283 0.000112
      0.3013 2.57e-05
      0.32 6.77e-06
      0.33 3.54e-06
      0.34 1.99e-06
      0.35 1.2e-06
      0.38 2.99e-07
      0.4 1.37e-07
      0.42 8.12e-08
      0.46 4.05e-08
      0.55 1.32e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 1.15e-07
      2 5.67e-07
      2.2 1.81e-06
      2.4 8.23e-06
---
NAMES: H-LAF7
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.261 2.325
    coefficients: 0 1.85620526 0.0109606128 1.38494652 114.47738 0.223526441 0.0505771615
  - type: tabulated n
    data: |
      0.261 2.019714
      2.325 1.736944
  - type: tabulated k
    data: |
      0.2832 0.0225
      0.2966 0.00344
      0.3103 0.000603
      0.3253 0.000106
      0.3405 2.13e-05
      0.36 3.3e-06
      0.37 1.51e-06
      0.38 7.75e-07
      0.39 4.54e-07
      0.4 2.86e-07
      0.42 1.47e-07
      0.46 6.28e-08
      0.5 3.6e-08
      0.55 2.19e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 6.38e-08
      1.8 2.02e-07
      2 4.85e-07
      2.2 1.27e-06
      2.4 3.98e-06
---
NAMES: H-LAFL5
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.264 2.325
    coefficients: 0 1.26562517 102.654797 1.8132477 0.011161487 0.173525791 0.0541388764
  - type: tabulated n
    data: |
      0.264 1.983819
      2.325 1.709366
  - type: tabulated k
    data: |
      0.2919 0.0232
      0.3056 0.0029
      0.3198 0.000412
      0.3342 6.7e-05
      0.35 1.09e-05
      0.36 3.75e-06
      0.37 1.5e-06
      0.38 7.9e-07
      0.39 5.04e-07
      0.4 3.57e-07
      0.42 2.17e-07
      0.44 1.58e-07
      0.48 1.01e-07
      0.55 3.07e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 8.62e-08
      2 3.38e-07
      2.2 1.2e-06
      2.4 3.79e-06
---
NAMES: H-LAK1
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.964886701 91.193933 0.468480585 0.0205810529 1.23722796 0.00608509423
  - type: tabulated n
    data: |
      0.2 1.850348
      2.325 1.627297
  - type: tabulated k
    data: |
      0.1972 0.0157
      0.205 0.00628
      0.2122 0.00287
      0.2212 0.00115
      0.2296 0.000528
      0.2386 0.000242
      0.2484 0.000111
      0.2686 2.69e-05
      0.29 7.43e-06
      0.3 5.5e-06
      0.32 2.46e-06
      0.37 2.23e-07
      0.38 1.49e-07
      0.39 1.07e-07
      0.4 8.39e-08
      0.42 6.41e-08
      0.46 5.53e-08
      0.5 4.4e-08
      0.55 4.4e-08
      0.65 5.2e-08
      0.8 5.11e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.6 2.55e-08
      2 3.05e-07
      2.2 1.21e-06
      2.4 4.5e-06
---
NAMES: H-LAK10
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.783174579 0.0027316949 0.894315049 0.0169034325 1.138969 111.158589
  - type: tabulated n
    data: |
      0.2 1.840923
      2.325 1.619405
  - type: tabulated k
    data: |
      0.219 0.0174
      0.2325 0.00288
      0.2478 0.000476
      0.2639 9e-05
      0.2807 1.94e-05
      0.29 9.03e-06
      0.31 2.2e-06
      0.32 1.14e-06
      0.33 6.19e-07
      0.35 2.41e-07
      0.36 1.65e-07
      0.38 9.21e-08
      0.4 6.76e-08
      0.42 6.07e-08
      0.44 6e-08
      0.5 4e-08
      0.55 3.07e-08
      0.6 2.87e-08
      0.65 3.11e-08
      0.7 2.79e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 1.15e-07
      2 3.22e-07
      2.2 1.12e-06
      2.4 3.44e-06
---
NAMES: H-LAK11
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.09089534 0.00492618902 0.628435989 0.0203181412 1.01438282 100.530943
  - type: tabulated n
    data: |
      0.2 1.876406
      2.325 1.632499
  - type: tabulated k
    data: |
      0.2229 0.0177
      0.2339 0.0039
      0.2461 0.00086
      0.2584 0.000216
      0.272 5.42e-05
      0.2856 1.55e-05
      0.3 4.69e-06
      0.31 2.52e-06
      0.32 1.48e-06
      0.37 1.51e-07
      0.38 1.05e-07
      0.39 7.86e-08
      0.4 6.43e-08
      0.42 5.73e-08
      0.44 5.65e-08
      0.46 4.79e-08
      0.48 3.84e-08
      0.5 2.79e-08
      0.6 3.35e-08
      0.65 3.11e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 1.44e-07
      2 4.36e-07
      2.4 4.75e-06
---
NAMES: H-LAK12
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.786703112 0.00202073208 1.21770392 86.703479 1.04086924 0.0163643393
  - type: tabulated n
    data: |
      0.2 1.894603
      2.325 1.65833
  - type: tabulated k
    data: |
      0.1972 0.0157
      0.2073 0.00483
      0.2185 0.00149
      0.231 0.000462
      0.2434 0.000163
      0.2572 5.8e-05
      0.2726 2.06e-05
      0.29 7.37e-06
      0.3 4.63e-06
      0.34 9.11e-07
      0.37 2.23e-07
      0.38 1.46e-07
      0.39 1.04e-07
      0.4 8.06e-08
      0.44 5.29e-08
      0.5 2.39e-08
      0.6 2.87e-08
      0.7 2.23e-08
      0.85 2.71e-08
      0.9 2.15e-08
      0.95 2.27e-08
      1 1.59e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 6.38e-08
      1.8 1.87e-07
      2.2 2.04e-06
      2.4 9.16e-06
---
NAMES: H-LAK2A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.914808038 82.3260698 1.00522491 0.004505044 0.803415958 0.018371342
  - type: tabulated n
    data: |
      0.2 1.902157
      2.325 1.657688
  - type: tabulated k
    data: |
      0.2158 0.0172
      0.2313 0.00316
      0.2477 0.000667
      0.2649 0.000161
      0.2828 4.43e-05
      0.2968 1.8e-05
      0.31 8.34e-06
      0.32 5.81e-06
      0.34 2.33e-06
      0.36 7.82e-07
      0.38 2.42e-07
      0.39 1.46e-07
      0.4 9.7e-08
      0.42 5.73e-08
      0.5 2.39e-08
      0.55 2.19e-08
      0.8 3.19e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 1.15e-07
      1.8 3.33e-07
      2 8.16e-07
      2.4 7.56e-06
---
NAMES: H-LAK3
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.21 2.325
    coefficients: 0 1.27801447 90.6830082 1.19473815 0.0181704833 0.793028102 0.00108737276
  - type: tabulated n
    data: |
      0.21 1.96072
      2.325 1.706149
  - type: tabulated k
    data: |
      0.2447 0.0195
      0.2581 0.00344
      0.273 0.000609
      0.2884 0.000123
      0.3057 2.51e-05
      0.32 7.63e-06
      0.33 3.54e-06
      0.34 1.77e-06
      0.35 9.93e-07
      0.37 3.73e-07
      0.38 2.52e-07
      0.39 1.85e-07
      0.4 1.5e-07
      0.42 1.19e-07
      0.46 8.52e-08
      0.5 4.8e-08
      0.55 2.63e-08
      0.6 2.39e-08
      0.7 2.79e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      2 5.51e-07
      2.2 1.75e-06
      2.4 7.65e-06
---
NAMES: H-LAK4L
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.402312889 -0.00267679247 1.24575177 0.013171611 1.28904431 93.3654804
  - type: tabulated n
    data: |
      0.2 1.798302
      2.325 1.603649
  - type: tabulated k
    data: |
      0.1953 0.0155
      0.2047 0.00505
      0.2139 0.00186
      0.224 0.000687
      0.2336 0.000288
      0.2441 0.000121
      0.2556 5.09e-05
      0.2682 2.15e-05
      0.28 1.03e-05
      0.29 7.43e-06
      0.3 6.03e-06
      0.31 4.37e-06
      0.32 2.98e-06
      0.34 1.25e-06
      0.38 1.77e-07
      0.39 1.17e-07
      0.4 8.39e-08
      0.42 5.39e-08
      0.46 3.31e-08
      0.48 2.3e-08
      0.5 1.99e-08
      0.55 1.75e-08
      0.6 1.43e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.8 2.89e-07
      2 8e-07
      2.2 3.01e-06
      2.4 1.04e-05
---
NAMES: H-LAK50A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.759437631 0.0022319671 1.16056755 91.0466256 0.92336083 0.0158590987
  - type: tabulated n
    data: |
      0.2 1.825859
      2.325 1.616346
  - type: tabulated k
    data: |
      0.1981 0.0158
      0.2058 0.00639
      0.213 0.00295
      0.2219 0.0012
      0.2302 0.000555
      0.2472 0.000136
      0.2669 3.33e-05
      0.29 8.25e-06
      0.32 2.28e-06
      0.34 8.66e-07
      0.37 1.88e-07
      0.39 8.81e-08
      0.4 6.76e-08
      0.46 4.05e-08
      0.5 2.39e-08
      0.55 2.63e-08
      0.65 2.07e-08
      0.8 2.55e-08
      0.85 2.03e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 7.83e-08
      1.6 7.66e-08
      2 5.84e-07
      2.4 7.71e-06
---
NAMES: H-LAK51A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.639398694 5.67124825e-05 1.18748481 0.0158001968 1.26545352 91.097053
  - type: tabulated n
    data: |
      0.2 1.898039
      2.325 1.658476
  - type: tabulated k
    data: |
      0.1887 0.015
      0.1986 0.00428
      0.2083 0.00141
      0.219 0.000463
      0.2293 0.000175
      0.2406 6.67e-05
      0.253 2.54e-05
      0.2669 9.69e-06
      0.28 4.26e-06
      0.3 2.78e-06
      0.31 2.11e-06
      0.32 1.51e-06
      0.34 6.72e-07
      0.38 1.05e-07
      0.39 7.86e-08
      0.4 6.43e-08
      0.42 5.05e-08
      0.44 4.58e-08
      0.46 3.68e-08
      0.48 2.3e-08
      0.5 2.39e-08
      0.55 2.19e-08
      0.65 2.59e-08
      0.7 3.91e-08
      0.8 4.47e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 6.38e-08
      1.8 1.87e-07
      2.2 2e-06
      2.4 8.73e-06
---
NAMES: H-LAK52
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.648528792 0.000165816179 1.28450424 0.0158113883 1.23774593 85.7406109
  - type: tabulated n
    data: |
      0.2 1.942884
      2.325 1.689241
  - type: tabulated k
    data: |
      0.1912 0.0152
      0.2009 0.00455
      0.2104 0.00156
      0.2208 0.000537
      0.2309 0.000211
      0.2419 8.34e-05
      0.254 3.3e-05
      0.2674 1.31e-05
      0.28 5.93e-06
      0.29 4.38e-06
      0.31 2.74e-06
      0.33 1.3e-06
      0.35 5.19e-07
      0.36 3.02e-07
      0.37 2.04e-07
      0.38 1.05e-07
      0.39 9.77e-08
      0.4 7.41e-08
      0.42 5.39e-08
      0.46 3.31e-08
      0.48 2.3e-08
      0.5 2.39e-08
      0.55 2.19e-08
      0.6 2.39e-08
      0.65 1.55e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 5.1e-08
      1.8 2.16e-07
      2 6.17e-07
      2.2 1.88e-06
      2.4 6.81e-06
---
NAMES: H-LAK53A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.21007394 0.00521679919 1.19495815 83.5557501 0.806533246 0.02008035
  - type: tabulated n
    data: |
      0.2 2.002639
      2.325 1.714097
  - type: tabulated k
    data: |
      0.1953 0.0155
      0.2047 0.00505
      0.2139 0.00186
      0.224 0.000687
      0.2336 0.000288
      0.2441 0.000121
      0.2556 5.09e-05
      0.2682 2.15e-05
      0.28 1.03e-05
      0.29 7.43e-06
      0.3 5.75e-06
      0.31 5.03e-06
      0.32 3.24e-06
      0.34 1.52e-06
      0.38 2.55e-07
      0.39 1.72e-07
      0.4 1.23e-07
      0.42 7.44e-08
      0.44 5.65e-08
      0.46 4.79e-08
      0.48 3.45e-08
      0.5 2.79e-08
      0.55 2.19e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 1.44e-07
      2 6e-07
      2.2 1.88e-06
      2.4 8.23e-06
---
NAMES: H-LAK53B
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.0314122 0.00395421648 0.985282193 0.0186863118 1.17066017 81.1326753
  - type: tabulated n
    data: |
      0.2 1.998271
      2.325 1.713856
  - type: tabulated k
    data: |
      0.1928 0.0153
      0.2024 0.00474
      0.2118 0.00167
      0.2221 0.000591
      0.232 0.000239
      0.2428 9.65e-05
      0.2546 3.91e-05
      0.2677 1.59e-05
      0.28 7.35e-06
      0.29 5.46e-06
      0.31 3.47e-06
      0.34 1.08e-06
      0.36 4.42e-07
      0.38 1.68e-07
      0.39 1.2e-07
      0.4 9.04e-08
      0.42 5.73e-08
      0.44 4.94e-08
      0.46 2.57e-08
      0.48 2.3e-08
      0.5 1.2e-08
      0.55 1.32e-08
      0.6 9.56e-09
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 5.1e-08
      1.8 1.87e-07
      2 6.33e-07
      2.2 2e-06
      2.4 8.55e-06
---
NAMES: H-LAK54
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.20772937 0.0176389155 0.737418371 0.000666515982 1.35749026 96.9938806
  - type: tabulated n
    data: |
      0.2 1.977313
      2.325 1.693834
  - type: tabulated k
    data: |
      0.1972 0.0157
      0.2062 0.00551
      0.2147 0.00221
      0.224 0.000889
      0.2325 0.000407
      0.2418 0.000187
      0.2519 8.6e-05
      0.2628 3.96e-05
      0.2747 1.83e-05
      0.29 7.43e-06
      0.33 1.67e-06
      0.38 1.94e-07
      0.4 1e-07
      0.42 7.09e-08
      0.5 3.2e-08
      0.55 2.63e-08
      0.65 3.11e-08
      0.7 2.79e-08
      0.8 2.55e-08
      0.85 2.03e-08
      0.9 1.43e-08
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 2.16e-07
      2.2 1.86e-06
      2.4 8.23e-06
---
NAMES: H-LAK59A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 313 to 2325 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.203 2.325
    coefficients: 0 1.63613242 0.00869769737 0.169161636 0.0295057126 0.929984618 82.4994109
  - type: tabulated n
    data: |
      0.203 1.915469
      2.325 1.656397
  - type: tabulated k
    data: |
      0.2159 0.0172
      0.224 0.00685
      0.2314 0.00311
      0.2478 0.000647
      0.265 0.000154
      0.2848 3.68e-05
      0.2968 1.69e-05
      0.31 7.76e-06
      0.32 5.32e-06
      0.34 2.12e-06
      0.38 2.26e-07
      0.39 1.4e-07
      0.4 9.04e-08
      0.42 5.05e-08
      0.44 4.58e-08
      0.46 3.31e-08
      0.48 2.68e-08
      0.5 1.99e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 7.83e-08
      1.6 1.28e-07
      1.8 3.63e-07
      2 8.67e-07
      2.4 7.96e-06
---
NAMES: H-LAK5A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.54437415 0.00815901025 1.00066972 88.9110754 0.219123775 0.0267011064
  - type: tabulated n
    data: |
      0.2 1.897032
      2.325 1.64382
  - type: tabulated k
    data: |
      0.1983 0.0158
      0.2061 0.00642
      0.2144 0.00261
      0.2235 0.00107
      0.2319 0.000495
      0.2409 0.00023
      0.2507 0.000107
      0.2709 2.66e-05
      0.29 8.51e-06
      0.33 1.57e-06
      0.38 1.39e-07
      0.39 9.77e-08
      0.4 7.73e-08
      0.42 6.41e-08
      0.44 6e-08
      0.46 4.79e-08
      0.48 3.45e-08
      0.5 2.79e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 6.38e-08
      1.8 1.87e-07
      2 5.01e-07
      2.2 1.57e-06
      2.4 5.98e-06
---
NAMES: H-LAK61
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 1.014
    coefficients: 2.96883578 -0.0137037464 2 0.0224806873 -2 0.00013022706 -4 3.52478352e-05 -6 -1.34827056e-06 -8
  - type: tabulated n
    data: |
      0.2 1.906771
      1.014 1.72533
  - type: tabulated k
    data: |
      0.1871 0.0149
      0.1971 0.0041
      0.2069 0.00131
      0.2177 0.000417
      0.2282 0.000154
      0.2397 5.69e-05
      0.2524 2.11e-05
      0.2665 7.86e-06
      0.28 3.37e-06
      0.3 2.25e-06
      0.32 1.26e-06
      0.33 8.99e-07
      0.37 1.73e-07
      0.38 1.2e-07
      0.39 8.81e-08
      0.4 7.08e-08
      0.42 5.39e-08
      0.46 4.05e-08
      0.48 3.07e-08
      0.55 2.19e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.06 1.69e-08
---
NAMES: H-LAK67
ABOUT: CDGM glass
VALID_NM: 200 830
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 706 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.225 0.83
    coefficients: 2.7410828 -0.016285022 2 0.015866919 -2 0.0010819231 -4 -7.7131038e-05 -6 4.033333e-06 -8
  - type: tabulated n
    data: |
      0.225 1.8696
      0.83 1.659807
  - type: tabulated k
    data: |
      0.2161 0.0172
      0.2246 0.00568
      0.2338 0.00188
      0.2426 0.000714
      0.2519 0.000272
      0.2621 0.000104
      0.2714 4.54e-05
      0.2832 1.74e-05
      0.2942 7.63e-06
      0.31 2.59e-06
      0.35 2.84e-07
      0.37 1.11e-07
      0.38 8.28e-08
      0.39 6.59e-08
      0.4 5.46e-08
      0.42 4.37e-08
      0.44 4.23e-08
      0.48 3.07e-08
      0.5 2.79e-08
      0.55 1.75e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.85 1.35e-08
---
NAMES: H-LAK6A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.207 2.325
    coefficients: 0 1.13018444 81.4541493 1.60589 0.00817222723 0.207868982 0.030380314
  - type: tabulated n
    data: |
      0.207 1.923045
      2.325 1.654397
  - type: tabulated k
    data: |
      0.2562 0.0204
      0.2709 0.00257
      0.2862 0.000369
      0.3022 6.05e-05
      0.32 9.96e-06
      0.34 1.67e-06
      0.35 7.64e-07
      0.37 2.39e-07
      0.38 1.52e-07
      0.39 1.04e-07
      0.4 7.73e-08
      0.42 5.73e-08
      0.46 3.68e-08
      0.48 2.68e-08
      0.5 2.39e-08
      0.55 1.32e-08
      0.6 9.56e-09
      0.8 1.27e-08
      1 1.59e-08
      1.6 2.55e-08
      1.8 2.31e-07
      2 7.66e-07
      2.4 1.01e-05
---
NAMES: H-LAK7A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.20674811 84.3499012 1.06717731 0.004381895 0.811229515 0.018982889
  - type: tabulated n
    data: |
      0.2 1.934382
      2.325 1.673171
  - type: tabulated k
    data: |
      0.1911 0.0152
      0.2008 0.00455
      0.2104 0.00156
      0.2208 0.000536
      0.2309 0.000211
      0.2419 8.31e-05
      0.254 3.28e-05
      0.2674 1.3e-05
      0.28 5.89e-06
      0.3 3.87e-06
      0.32 2.09e-06
      0.34 9.19e-07
      0.38 1.36e-07
      0.4 7.41e-08
      0.42 5.39e-08
      0.44 4.58e-08
      0.46 2.94e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.6 1.91e-08
      0.65 3.63e-08
      0.7 3.35e-08
      0.8 3.83e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 7.83e-08
      1.6 8.94e-08
      1.8 2.46e-07
      2 7.33e-07
      2.2 2.48e-06
      2.4 9.6e-06
---
NAMES: H-LAK8A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.218 2.325
    coefficients: 0 1.13861881 80.074466 0.158050538 0.0368197669 1.73934635 0.00909531981
  - type: tabulated n
    data: |
      0.218 1.962662
      2.325 1.678983
  - type: tabulated k
    data: |
      0.239 0.019
      0.2531 0.00325
      0.269 0.000556
      0.2856 0.000109
      0.3026 2.48e-05
      0.3164 8.42e-06
      0.33 3.16e-06
      0.35 1.03e-06
      0.37 4.2e-07
      0.38 2.79e-07
      0.4 1.5e-07
      0.42 1.09e-07
      0.44 8.51e-08
      0.48 5.77e-08
      0.5 4.4e-08
      0.55 3.52e-08
      0.6 3.35e-08
      0.65 3.63e-08
      0.7 3.35e-08
      0.8 3.83e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 1.87e-07
      2.2 2.64e-06
      2.4 9.44e-06
---
NAMES: H-LAK8B
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.209 2.325
    coefficients: 0 1.55351121 0.00793041249 0.342243754 0.0280174591 1.07011974 90.2590858
  - type: tabulated n
    data: |
      0.209 1.962656
      2.325 1.68275
  - type: tabulated k
    data: |
      0.2131 0.017
      0.2276 0.00327
      0.2442 0.000633
      0.2616 0.000141
      0.2798 3.62e-05
      0.2941 1.4e-05
      0.31 5.45e-06
      0.35 7.68e-07
      0.38 1.61e-07
      0.39 1.11e-07
      0.4 8.06e-08
      0.42 5.39e-08
      0.44 4.23e-08
      0.46 2.57e-08
      0.48 1.91e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.9 1.43e-08
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 1.44e-07
      2 4.52e-07
      2.2 1.31e-06
      2.4 5.47e-06
---
NAMES: H-QF1
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.242 2.325
    coefficients: 0 1.24414177 0.00867592204 1.08792977 124.77088 0.106583226 0.0473895753
  - type: tabulated n
    data: |
      0.242 1.737409
      2.325 1.518025
  - type: tabulated k
    data: |
      0.2884 0.023
      0.2984 0.00407
      0.3082 0.000827
      0.3187 0.000168
      0.329 3.9e-05
      0.34 9.07e-06
      0.35 2.67e-06
      0.36 8.2e-07
      0.37 3.1e-07
      0.38 1.46e-07
      0.39 7.54e-08
      0.4 4.49e-08
      0.42 2.68e-08
      0.44 2.46e-08
      0.46 1.83e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 1.15e-07
      1.8 4.66e-07
      2 1.17e-06
      2.2 2.66e-06
      2.4 4.05e-06
---
NAMES: H-QF14
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.259 2.325
    coefficients: 0 1.17413204 119.558629 1.36038248 0.00992935549 0.125239591 0.0538484281
  - type: tabulated n
    data: |
      0.259 1.797487
      2.325 1.560059
  - type: tabulated k
    data: |
      0.2962 0.0236
      0.3092 0.00325
      0.3234 0.000448
      0.3378 7.14e-05
      0.3536 1.14e-05
      0.37 1.98e-06
      0.38 8.3e-07
      0.39 3.97e-07
      0.4 2.21e-07
      0.42 1.02e-07
      0.44 7.07e-08
      0.46 5.9e-08
      0.5 3.6e-08
      0.55 2.19e-08
      0.6 2.39e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 2.03e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 3.83e-08
      1.8 3.19e-07
      2 7.49e-07
      2.2 2.24e-06
      2.4 2.88e-06
---
NAMES: H-QF3
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.256 2.325
    coefficients: 0 1.31974395 0.0096223383 0.106724103 0.0534250071 1.12240441 121.814727
  - type: tabulated n
    data: |
      0.256 1.76742
      2.325 1.542001
  - type: tabulated k
    data: |
      0.2919 0.0232
      0.3057 0.0029
      0.3198 0.000412
      0.3342 6.7e-05
      0.35 1.09e-05
      0.37 1.41e-06
      0.38 6.15e-07
      0.39 3.03e-07
      0.4 1.67e-07
      0.42 7.78e-08
      0.46 4.79e-08
      0.5 3.6e-08
      0.55 2.19e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 2.46e-07
      2 5.84e-07
      2.2 1.54e-06
      2.4 2.03e-06
---
NAMES: H-QF50
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.251 2.325
    coefficients: 0 1.29450546 0.00894503808 0.150752291 0.0483713581 1.08698065 113.959763
  - type: tabulated n
    data: |
      0.251 1.776883
      2.325 1.547461
  - type: tabulated k
    data: |
      0.3217 0.0256
      0.3306 0.00358
      0.3401 0.000501
      0.3501 7.01e-05
      0.36 1.12e-05
      0.38 1.4e-06
      0.39 2.89e-07
      0.4 1.63e-07
      0.42 8.8e-08
      0.44 7.07e-08
      0.48 5.39e-08
      0.55 2.63e-08
      0.6 2.87e-08
      0.65 2.59e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 1.02e-07
      1.8 3.77e-07
      2.2 2.36e-06
      2.4 3.19e-06
---
NAMES: H-QF50A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.256 2.325
    coefficients: 0 0.113568363 0.0529496322 1.07619407 114.277366 1.33131033 0.00976687365
  - type: tabulated n
    data: |
      0.256 1.776284
      2.325 1.547571
  - type: tabulated k
    data: |
      0.2946 0.0234
      0.3069 0.00316
      0.3195 0.000486
      0.332 8.58e-05
      0.3456 1.52e-05
      0.36 2.79e-06
      0.37 9.96e-07
      0.38 4.21e-07
      0.39 2.02e-07
      0.4 1.1e-07
      0.42 4.71e-08
      0.46 2.57e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 1.15e-07
      1.8 4.51e-07
      2 1.04e-06
      2.2 2.62e-06
      2.4 3.6e-06
---
NAMES: H-QF56
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.251 2.325
    coefficients: 0 1.01193506 116.639064 0.110711906 0.051103672 1.29397308 0.00923739628
  - type: tabulated n
    data: |
      0.251 1.761253
      2.325 1.535832
  - type: tabulated k
    data: |
      0.296 0.0236
      0.3072 0.00321
      0.3185 0.000504
      0.3306 7.94e-05
      0.3426 1.44e-05
      0.36 1.49e-06
      0.37 5.13e-07
      0.38 2.39e-07
      0.39 1.46e-07
      0.4 1e-07
      0.42 7.09e-08
      0.44 7.07e-08
      0.46 5.9e-08
      0.5 4.8e-08
      0.55 4.4e-08
      0.7 5.6e-08
      0.8 3.83e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 1.15e-07
      1.8 4.36e-07
      2.2 2.34e-06
      2.4 3.4e-06
---
NAMES: H-QF6A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.243 2.325
    coefficients: 0 0.0830014908 0.0493974056 1.22223237 0.00830688707 1.01475439 114.773547
  - type: tabulated n
    data: |
      0.243 1.711609
      2.325 1.502573
  - type: tabulated k
    data: |
      0.2908 0.0231
      0.3004 0.00394
      0.3098 0.000768
      0.3198 0.00015
      0.3296 3.36e-05
      0.34 7.52e-06
      0.35 1.96e-06
      0.36 5.48e-07
      0.37 1.79e-07
      0.38 8.59e-08
      0.4 3.2e-08
      0.42 3.02e-08
      0.44 3.17e-08
      0.46 2.2e-08
      0.5 2.39e-08
      0.55 1.75e-08
      0.6 2.39e-08
      0.65 3.63e-08
      0.7 3.35e-08
      0.8 3.19e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 1.57e-07
      1.6 1.41e-07
      1.8 2.75e-07
      2 4.36e-07
      2.2 1.98e-06
      2.4 2.27e-06
---
NAMES: H-QF8
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.234 2.325
    coefficients: 0 0.127874264 0.0424546034 1.20201357 0.00811385854 0.92946936 109.832978
  - type: tabulated n
    data: |
      0.234 1.726223
      2.325 1.511487
  - type: tabulated k
    data: |
      0.2834 0.0226
      0.2908 0.00699
      0.2986 0.00217
      0.3145 0.000238
      0.3236 7.4e-05
      0.3321 2.62e-05
      0.35 3.55e-06
      0.36 1.37e-06
      0.37 5.74e-07
      0.39 1.46e-07
      0.4 8.39e-08
      0.42 4.37e-08
      0.44 3.52e-08
      0.48 3.07e-08
      0.5 2.39e-08
      0.55 1.75e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 5.1e-08
      1.8 4.81e-07
      2 1.33e-06
      2.2 3.01e-06
      2.4 4.75e-06
---
NAMES: H-QK1
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.841944073 93.2638704 0.991785467 0.0103998728 0.146213376 -0.00820300741
  - type: tabulated n
    data: |
      0.2 1.568826
      2.325 1.444952
  - type: tabulated k
    data: |
      0.2051 0.0163
      0.2139 0.00463
      0.2223 0.00151
      0.2314 0.000496
      0.2399 0.000187
      0.2492 7.05e-05
      0.2592 2.67e-05
      0.27 1.01e-05
      0.28 4.4e-06
      0.29 2.42e-06
      0.31 6.48e-07
      0.32 3.17e-07
      0.33 1.46e-07
      0.34 7.96e-08
      0.36 2.01e-08
      0.37 8.85e-09
      0.38 1.21e-08
      0.39 9.32e-09
      0.4 6.37e-09
      0.42 1.34e-08
      0.44 1.4e-08
      0.46 7.33e-09
      0.48 1.15e-08
      0.5 7.97e-09
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 2.14e-07
      1.6 8.94e-08
      1.8 1.29e-07
      2.2 2.32e-06
      2.4 6.22e-06
---
NAMES: H-QK3L
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.601737491 0.012574974 0.858737004 92.3325663 0.586761501 0.002687509
  - type: tabulated n
    data: |
      0.2 1.58313
      2.325 1.461777
  - type: tabulated k
    data: |
      0.2187 0.0174
      0.2289 0.00319
      0.2391 0.000675
      0.2503 0.000143
      0.2614 3.5e-05
      0.271 1.14e-05
      0.28 4.26e-06
      0.31 2.79e-07
      0.33 6.92e-08
      0.34 5.47e-08
      0.35 3.08e-08
      0.36 2.01e-08
      0.37 2.07e-08
      0.39 1.56e-08
      0.4 1.28e-08
      0.42 1.68e-08
      0.44 1.76e-08
      0.46 1.47e-08
      0.55 1.75e-08
      0.6 1.43e-08
      0.65 1.04e-08
      0.8 1.27e-08
      0.85 6.77e-09
      1.06 8.44e-09
      1.2 1.91e-08
      1.4 2.25e-07
      1.6 1.02e-07
      1.8 1.58e-07
      2 3.7e-07
      2.2 2.26e-06
      2.4 3.24e-06
---
NAMES: H-QK3LGTI
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.601737491 0.012574974 0.858737004 92.3325663 0.586761501 0.002687509
  - type: tabulated n
    data: |
      0.2 1.58313
      2.325 1.461777
  - type: tabulated k
    data: |
      0.2203 0.0175
      0.2269 0.00526
      0.2338 0.00158
      0.2412 0.000474
      0.2481 0.000166
      0.2554 5.8e-05
      0.2631 2.03e-05
      0.2713 7.11e-06
      0.28 2.49e-06
      0.31 1.37e-07
      0.32 5.65e-08
      0.33 2.12e-08
      0.34 1.53e-08
      0.35 7.83e-09
      0.36 4.59e-09
      0.46 5.87e-09
      0.48 7.66e-09
      0.7 1.12e-08
      0.8 1.02e-08
      0.85 5.42e-09
      1.06 6.75e-09
      1.2 1.91e-08
      1.4 1.68e-07
      1.6 8.73e-08
      1.8 1.45e-07
      2 3.06e-07
      2.2 1.85e-06
      2.4 2.88e-06
---
NAMES: H-TF3L
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.238 2.325
    coefficients: 0 1.35609817 0.00823370212 0.192047799 0.0410079104 1.325836 111.798686
  - type: tabulated n
    data: |
      0.238 1.811572
      2.325 1.576172
  - type: tabulated k
    data: |
      0.2731 0.0217
      0.2838 0.00353
      0.2946 0.000662
      0.3062 0.000124
      0.3176 2.68e-05
      0.3288 6.66e-06
      0.34 1.82e-06
      0.35 6.57e-07
      0.36 3.02e-07
      0.37 1.79e-07
      0.38 1.23e-07
      0.4 7.41e-08
      0.42 6.07e-08
      0.48 4.61e-08
      0.5 4.4e-08
      0.55 3.52e-08
      0.65 4.15e-08
      0.7 3.35e-08
      0.8 2.55e-08
      0.85 2.71e-08
      0.9 2.15e-08
      0.95 1.51e-08
      1.2 1.91e-08
      1.4 2.25e-07
      1.6 8.94e-08
      1.8 1.87e-07
      2 4.36e-07
      2.2 2.24e-06
      2.4 4.5e-06
---
NAMES: H-TF5
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 313 to 2325 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.253 2.325
    coefficients: 0 1.55856807 0.0110562787 0.109731968 0.054404745 1.10774896 88.3222356
  - type: tabulated n
    data: |
      0.253 1.901187
      2.325 1.612573
  - type: tabulated k
    data: |
      0.2673 0.0213
      0.2799 0.00344
      0.2927 0.000635
      0.3068 0.000118
      0.3211 2.48e-05
      0.34 3.85e-06
      0.35 1.65e-06
      0.36 8.55e-07
      0.37 4.92e-07
      0.38 3.12e-07
      0.39 2.19e-07
      0.4 1.6e-07
      0.42 1.02e-07
      0.44 8.51e-08
      0.46 5.9e-08
      0.48 5.39e-08
      0.5 4e-08
      0.55 2.63e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 2.71e-07
      1.6 1.54e-07
      1.8 3.04e-07
      2 7.83e-07
      2.2 3.26e-06
      2.4 7.76e-06
---
NAMES: H-TF8
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.262 2.325
    coefficients: 0 1.6056299 0.0103174707 1.32554029 108.474162 0.265358825 0.0488739276
  - type: tabulated n
    data: |
      0.262 1.951966
      2.325 1.675398
  - type: tabulated k
    data: |
      0.2579 0.0205
      0.271 0.00373
      0.2854 0.000679
      0.3002 0.000141
      0.3165 2.95e-05
      0.33 9.12e-06
      0.34 5.13e-06
      0.35 2.4e-06
      0.36 1.34e-06
      0.37 8.2e-07
      0.38 5.27e-07
      0.4 2.58e-07
      0.42 1.54e-07
      0.48 6.94e-08
      0.5 6.01e-08
      0.55 2.19e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 1.12e-07
      1.6 1.28e-07
      2 6.17e-07
      2.2 2.16e-06
      2.4 4.92e-06
---
NAMES: H-ZBAF1
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.219 2.325
    coefficients: 0 1.05607188 114.460233 1.45456542 0.00840268049 0.129035718 0.036305429
  - type: tabulated n
    data: |
      0.219 1.814953
      2.325 1.591977
  - type: tabulated k
    data: |
      0.2718 0.0216
      0.2844 0.00321
      0.2981 0.000479
      0.3121 8.27e-05
      0.3261 1.66e-05
      0.3386 4.45e-06
      0.35 1.45e-06
      0.36 6.04e-07
      0.37 2.78e-07
      0.38 1.49e-07
      0.39 8.49e-08
      0.4 6.11e-08
      0.42 4.04e-08
      0.44 3.52e-08
      0.46 3.31e-08
      0.48 2.68e-08
      0.5 2.39e-08
      0.55 2.19e-08
      0.6 2.87e-08
      0.65 2.59e-08
      0.7 2.79e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 1.23e-07
      1.6 8.94e-08
      1.8 2.31e-07
      2 4.52e-07
      2.2 1.59e-06
      2.4 2.88e-06
---
NAMES: H-ZBAF16
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.227 2.325
    coefficients: 0 0.18224764 0.0368484589 1.53664805 0.0088564742 1.2307217 134.124694
  - type: tabulated n
    data: |
      0.227 1.869436
      2.325 1.634314
  - type: tabulated k
    data: |
      0.2682 0.0213
      0.2824 0.00308
      0.2969 0.000511
      0.313 8.51e-05
      0.3295 1.63e-05
      0.35 2.62e-06
      0.37 5.95e-07
      0.38 3.25e-07
      0.39 1.99e-07
      0.4 1.3e-07
      0.42 7.44e-08
      0.46 5.53e-08
      0.5 3.2e-08
      0.55 2.19e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 5.1e-08
      1.8 2.16e-07
      2 4.36e-07
      2.2 1.03e-06
      2.4 2.23e-06
---
NAMES: H-ZBAF20
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.254 2.325
    coefficients: 0 0.155463018 0.050049662 1.22204789 119.801735 1.6661164 0.0102206327
  - type: tabulated n
    data: |
      0.254 1.916354
      2.325 1.663864
  - type: tabulated k
    data: |
      0.289 0.023
      0.3024 0.00286
      0.3161 0.000411
      0.3299 6.78e-05
      0.3451 1.12e-05
      0.36 2.2e-06
      0.37 8.87e-07
      0.38 4.18e-07
      0.39 2.29e-07
      0.4 1.5e-07
      0.42 7.78e-08
      0.44 5.65e-08
      0.46 4.42e-08
      0.48 3.07e-08
      0.5 1.99e-08
      0.55 8.76e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 5.57e-09
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 7.66e-08
      1.8 2.16e-07
      2 4.36e-07
      2.2 1.21e-06
      2.4 2.73e-06
---
NAMES: H-ZBAF21
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.263 2.325
    coefficients: 0 1.71447483 0.0106695401 0.172919641 0.0536257488 1.37586664 127.687623
  - type: tabulated n
    data: |
      0.263 1.948316
      2.325 1.682764
  - type: tabulated k
    data: |
      0.2895 0.023
      0.3019 0.00373
      0.3144 0.00069
      0.3279 0.000128
      0.3415 2.7e-05
      0.36 3.95e-06
      0.37 1.52e-06
      0.38 7.09e-07
      0.39 3.86e-07
      0.4 2.45e-07
      0.42 1.33e-07
      0.44 9.58e-08
      0.46 7.77e-08
      0.48 5.77e-08
      0.5 4.8e-08
      0.55 2.63e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 7.66e-08
      1.8 2.02e-07
      2 4.19e-07
      2.2 1.14e-06
      2.4 2.59e-06
---
NAMES: H-ZBAF3
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.224 2.325
    coefficients: 0 0.175551746 0.0360804664 1.51566987 0.00823043679 1.11140587 113.991537
  - type: tabulated n
    data: |
      0.224 1.854048
      2.325 1.624618
  - type: tabulated k
    data: |
      0.2694 0.0214
      0.2812 0.0043
      0.2942 0.000863
      0.3072 0.000199
      0.3214 4.58e-05
      0.3355 1.21e-05
      0.35 3.45e-06
      0.37 7.32e-07
      0.38 3.87e-07
      0.39 2.32e-07
      0.4 1.5e-07
      0.42 8.8e-08
      0.48 5.77e-08
      0.5 4.8e-08
      0.55 3.96e-08
      0.65 4.68e-08
      0.8 3.83e-08
      0.85 2.71e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 8.94e-08
      1.8 2.6e-07
      2 5.67e-07
      2.2 1.57e-06
      2.4 3.79e-06
---
NAMES: H-ZBAF4
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.269 2.325
    coefficients: 0 0.151466661 0.0571831045 1.54020133 0.0111587138 1.18737385 120.128948
  - type: tabulated n
    data: |
      0.269 1.882133
      2.325 1.624969
  - type: tabulated k
    data: |
      0.2996 0.0238
      0.313 0.00291
      0.3265 0.000409
      0.3402 6.62e-05
      0.3551 1.08e-05
      0.37 2.03e-06
      0.38 7.98e-07
      0.39 3.69e-07
      0.4 2e-07
      0.42 8.12e-08
      0.46 3.31e-08
      0.48 2.68e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 2.59e-08
      0.7 2.79e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 8.95e-08
      1.6 1.15e-07
      1.8 3.92e-07
      2 7e-07
      2.2 1.9e-06
      2.4 2.75e-06
---
NAMES: H-ZBAF5
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.227 2.325
    coefficients: 0 0.265135611 0.0342928637 1.46645391 0.00799326644 1.68212208 179.124162
  - type: tabulated n
    data: |
      0.227 1.87826
      2.325 1.63802
  - type: tabulated k
    data: |
      0.2734 0.0218
      0.2877 0.00286
      0.3025 0.000433
      0.3189 6.56e-05
      0.3358 1.14e-05
      0.35 3e-06
      0.36 1.32e-06
      0.37 6.57e-07
      0.38 3.66e-07
      0.39 2.25e-07
      0.4 1.53e-07
      0.42 9.84e-08
      0.48 6.55e-08
      0.55 4.84e-08
      0.6 5.28e-08
      0.65 5.2e-08
      0.7 5.6e-08
      0.8 5.76e-08
      0.85 2.71e-08
      0.9 2.15e-08
      0.95 1.51e-08
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 2.31e-07
      2 4.52e-07
      2.2 1.05e-06
      2.4 2.25e-06
---
NAMES: H-ZBAF50
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 313 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.237 2.325
    coefficients: 0 1.63431974 0.00983161322 0.988379475 102.398826 0.0611984018 0.0499038842
  - type: tabulated n
    data: |
      0.237 1.878618
      2.325 1.626033
  - type: tabulated k
    data: |
      0.2694 0.0214
      0.2812 0.0043
      0.2942 0.000863
      0.3072 0.000199
      0.3214 4.58e-05
      0.3355 1.21e-05
      0.35 3.45e-06
      0.37 7.32e-07
      0.38 3.87e-07
      0.39 2.32e-07
      0.4 1.5e-07
      0.42 8.8e-08
      0.48 5.77e-08
      0.5 4.8e-08
      0.55 3.96e-08
      0.65 4.68e-08
      0.8 3.83e-08
      0.85 2.71e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 8.94e-08
      1.8 2.6e-07
      2 5.67e-07
      2.2 1.57e-06
      2.4 3.79e-06
---
NAMES: H-ZBAF52
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.23 2.325
    coefficients: 0 1.51688354 0.00857006565 0.211371553 0.0370160061 1.35763017 144.349229
  - type: tabulated n
    data: |
      0.23 1.874457
      2.325 1.636857
  - type: tabulated k
    data: |
      0.2734 0.0218
      0.2877 0.00286
      0.3025 0.000433
      0.3189 6.56e-05
      0.3358 1.14e-05
      0.35 3e-06
      0.36 1.32e-06
      0.37 6.57e-07
      0.38 3.66e-07
      0.39 2.25e-07
      0.4 1.53e-07
      0.42 9.84e-08
      0.48 6.55e-08
      0.55 4.84e-08
      0.6 5.28e-08
      0.65 5.2e-08
      0.7 5.6e-08
      0.8 5.76e-08
      0.85 2.71e-08
      0.9 2.15e-08
      0.95 1.51e-08
      1.4 2.23e-08
      1.6 5.1e-08
      1.8 2.6e-07
      2 4.52e-07
      2.4 2.31e-06
---
NAMES: H-ZF1
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.272 2.325
    coefficients: 0 1.06294164 108.400406 0.146910876 0.0591797128 1.48922543 0.0115933111
  - type: tabulated n
    data: |
      0.272 1.87067
      2.325 1.607848
  - type: tabulated k
    data: |
      0.3036 0.0242
      0.3162 0.0029
      0.3289 0.000402
      0.3427 5.57e-05
      0.3566 8.92e-06
      0.37 1.74e-06
      0.38 5.85e-07
      0.39 2.49e-07
      0.4 1.23e-07
      0.42 5.73e-08
      0.44 4.23e-08
      0.48 3.07e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 7.83e-08
      1.6 1.15e-07
      1.8 4.51e-07
      2 9.17e-07
      2.2 2.16e-06
      2.4 3.31e-06
---
NAMES: H-ZF10
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.279 2.325
    coefficients: 0 1.50060292 145.496272 1.57641199 0.0121805144 0.18307627 0.0605139545
  - type: tabulated n
    data: |
      0.279 1.921069
      2.325 1.645363
  - type: tabulated k
    data: |
      0.3027 0.0241
      0.3154 0.00325
      0.3293 0.000439
      0.3435 6.8e-05
      0.3577 1.2e-05
      0.37 3.01e-06
      0.38 1.12e-06
      0.39 5.15e-07
      0.4 2.79e-07
      0.42 1.23e-07
      0.44 8.86e-08
      0.48 6.16e-08
      0.5 4.8e-08
      0.55 3.07e-08
      0.6 3.35e-08
      0.65 4.68e-08
      0.7 3.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 2.46e-07
      2.2 1.4e-06
      2.4 2.35e-06
---
NAMES: H-ZF11
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.282 2.325
    coefficients: 0 1.59868051 0.0126057844 0.189448887 0.0617894718 1.26870155 121.376823
  - type: tabulated n
    data: |
      0.282 1.936108
      2.325 1.653759
  - type: tabulated k
    data: |
      0.3068 0.0244
      0.3196 0.00291
      0.3326 0.000397
      0.3458 6.2e-05
      0.36 9.69e-06
      0.37 2.86e-06
      0.38 9.72e-07
      0.39 4.14e-07
      0.4 2.24e-07
      0.42 1.05e-07
      0.48 4.61e-08
      0.55 2.63e-08
      0.6 1.91e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 7.83e-08
      1.6 1.28e-07
      1.8 4.66e-07
      2 9e-07
      2.2 2.06e-06
      2.4 3.38e-06
---
NAMES: H-ZF12
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 2325 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.294 2.325
    coefficients: 0 0.323730379 0.0598308169 1.65668629 0.0120542686 2.1214152 174.18792
  - type: tabulated n
    data: |
      0.294 1.993957
      2.325 1.708742
  - type: tabulated k
    data: |
      0.3061 0.0244
      0.3173 0.00473
      0.3292 0.00092
      0.3422 0.000179
      0.3549 4.01e-05
      0.3674 1.03e-05
      0.38 2.85e-06
      0.39 1.2e-06
      0.4 6.2e-07
      0.42 2.43e-07
      0.44 1.36e-07
      0.48 7.72e-08
      0.55 3.96e-08
      0.6 3.35e-08
      0.65 3.63e-08
      0.7 2.79e-08
      0.8 1.91e-08
      0.85 2.03e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 2.6e-07
      2 4.85e-07
      2.2 1.18e-06
      2.4 1.93e-06
---
NAMES: H-ZF13
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 2325 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.298 2.325
    coefficients: 0 1.73521591 0.0131087904 0.316277446 0.0621421663 2.16384634 178.845558
  - type: tabulated n
    data: |
      0.298 2.021901
      2.325 1.729725
  - type: tabulated k
    data: |
      0.3047 0.0242
      0.3161 0.00471
      0.3283 0.000918
      0.3415 0.000179
      0.3545 4e-05
      0.3673 1.03e-05
      0.38 2.93e-06
      0.39 1.34e-06
      0.4 6.71e-07
      0.42 2.82e-07
      0.44 1.58e-07
      0.46 1.08e-07
      0.5 6.82e-08
      0.55 3.52e-08
      0.6 2.87e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 1.87e-07
      2 4.19e-07
      2.2 1.01e-06
      2.4 1.82e-06
---
NAMES: H-ZF13GT
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.298 2.325
    coefficients: 0 1.73521591 0.0131087904 0.316277446 0.0621421663 2.16384634 178.845558
  - type: tabulated n
    data: |
      0.298 2.021901
      2.325 1.729725
  - type: tabulated k
    data: |
      0.3078 0.0245
      0.3204 0.0031
      0.3332 0.000446
      0.3461 7.32e-05
      0.36 1.2e-05
      0.37 6.24e-06
      0.38 1.98e-06
      0.39 7.91e-07
      0.4 4.14e-07
      0.42 1.89e-07
      0.44 1.28e-07
      0.5 7.23e-08
      0.55 3.52e-08
      0.6 2.87e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 1.02e-07
      1.8 3.33e-07
      2 6.17e-07
      2.2 1.38e-06
      2.4 2.4e-06
---
NAMES: H-ZF1A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.272 2.325
    coefficients: 0 0.157527094 0.0585466694 1.4792285 0.0111805229 1.18166385 115.153843
  - type: tabulated n
    data: |
      0.272 1.869963
      2.325 1.607278
  - type: tabulated k
    data: |
      0.305 0.0243
      0.3173 0.00315
      0.3307 0.000408
      0.3442 6.08e-05
      0.3589 9.07e-06
      0.37 2.38e-06
      0.38 8.26e-07
      0.39 3.58e-07
      0.4 1.83e-07
      0.42 8.8e-08
      0.46 5.16e-08
      0.55 3.07e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 1.15e-07
      1.8 4.07e-07
      2 8.16e-07
      2.2 2.06e-06
      2.4 3.06e-06
---
NAMES: H-ZF2
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.277 2.325
    coefficients: 0 0.16764338 0.0605177711 1.54335076 0.0118524273 1.17313123 113.6711
  - type: tabulated n
    data: |
      0.277 1.9021
      2.325 1.630248
  - type: tabulated k
    data: |
      0.3054 0.0243
      0.3176 0.00327
      0.3309 0.00044
      0.3443 6.77e-05
      0.3589 1.05e-05
      0.37 2.79e-06
      0.38 9.81e-07
      0.39 4.18e-07
      0.4 2.21e-07
      0.42 1.02e-07
      0.48 5e-08
      0.55 3.07e-08
      0.7 3.91e-08
      0.8 3.83e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 7.83e-08
      1.6 1.28e-07
      1.8 4.36e-07
      2 8.5e-07
      2.2 2.08e-06
      2.4 3.08e-06
---
NAMES: H-ZF3
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.283 2.325
    coefficients: 0 0.203624748 0.0620712732 1.64202576 0.0127139992 1.38768085 128.254467
  - type: tabulated n
    data: |
      0.283 1.963704
      2.325 1.670577
  - type: tabulated k
    data: |
      0.3029 0.0241
      0.3156 0.00342
      0.3295 0.000485
      0.3435 7.86e-05
      0.3577 1.45e-05
      0.37 3.74e-06
      0.38 1.4e-06
      0.39 6.58e-07
      0.4 3.64e-07
      0.42 1.61e-07
      0.44 1.03e-07
      0.46 7.02e-08
      0.48 5.39e-08
      0.5 4.4e-08
      0.55 3.07e-08
      0.6 2.87e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 8.95e-08
      1.6 1.54e-07
      1.8 5.4e-07
      2 1.07e-06
      2.2 2.42e-06
      2.4 4.02e-06
---
NAMES: H-ZF39
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.275 2.325
    coefficients: 0 0.153633529 0.060380621 1.54070508 0.0118591415 1.20956745 119.979606
  - type: tabulated n
    data: |
      0.275 1.894369
      2.325 1.625544
  - type: tabulated k
    data: |
      0.3041 0.0242
      0.3166 0.00326
      0.3302 0.00044
      0.3439 6.81e-05
      0.3589 1.05e-05
      0.37 2.9e-06
      0.38 1.06e-06
      0.39 4.72e-07
      0.4 2.52e-07
      0.42 1.09e-07
      0.44 7.07e-08
      0.48 4.22e-08
      0.5 3.6e-08
      0.55 1.75e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 5.1e-08
      1.8 4.51e-07
      2 9.51e-07
      2.2 2.14e-06
      2.4 3.35e-06
---
NAMES: H-ZF4A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.287 2.325
    coefficients: 0 1.67238093 0.0133653851 1.34134437 122.464022 0.204305471 0.0641192325
  - type: tabulated n
    data: |
      0.287 1.979273
      2.325 1.679685
  - type: tabulated k
    data: |
      0.3019 0.024
      0.3147 0.00362
      0.3275 0.000633
      0.3413 0.000111
      0.3551 2.24e-05
      0.3672 6.08e-06
      0.38 1.68e-06
      0.39 7.75e-07
      0.4 4.32e-07
      0.42 2e-07
      0.44 1.25e-07
      0.46 8.89e-08
      0.48 6.94e-08
      0.5 6.01e-08
      0.55 3.07e-08
      0.6 3.35e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 1.02e-07
      1.8 3.63e-07
      2 6.83e-07
      2.2 1.57e-06
      2.4 2.62e-06
---
NAMES: H-ZF4AGT
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.287 2.325
    coefficients: 0 1.67238093 0.0133653851 1.34134437 122.464022 0.204305471 0.0641192325
  - type: tabulated n
    data: |
      0.287 1.979273
      2.325 1.679685
  - type: tabulated k
    data: |
      0.3032 0.0241
      0.3157 0.00359
      0.3283 0.000619
      0.3419 0.000107
      0.3554 2.14e-05
      0.3673 5.74e-06
      0.38 1.53e-06
      0.39 6.77e-07
      0.4 3.57e-07
      0.42 1.54e-07
      0.44 9.94e-08
      0.46 7.02e-08
      0.5 5.21e-08
      0.55 3.07e-08
      0.6 2.39e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 1.15e-07
      1.8 3.77e-07
      2 7e-07
      2.2 1.63e-06
      2.4 2.73e-06
---
NAMES: H-ZF5
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.287 2.325
    coefficients: 0 1.70024855 0.0133277515 1.36322884 122.33381 0.214513422 0.0635762871
  - type: tabulated n
    data: |
      0.287 1.991925
      2.325 1.690708
  - type: tabulated k
    data: |
      0.3022 0.024
      0.3149 0.00361
      0.3277 0.000628
      0.3414 0.00011
      0.3551 2.21e-05
      0.3672 5.98e-06
      0.38 1.64e-06
      0.39 7.59e-07
      0.4 4.25e-07
      0.42 2e-07
      0.44 1.28e-07
      0.46 8.89e-08
      0.5 5.21e-08
      0.55 3.07e-08
      0.6 3.35e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 7.83e-08
      1.6 1.54e-07
      1.8 4.95e-07
      2 9.51e-07
      2.2 2.16e-06
      2.4 3.79e-06
---
NAMES: H-ZF50
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.288 2.325
    coefficients: 0 1.38419227 121.210226 0.216862697 0.0642534343 1.69855074 0.0135195855
  - type: tabulated n
    data: |
      0.288 1.997688
      2.325 1.690464
  - type: tabulated k
    data: |
      0.3047 0.0242
      0.3171 0.00374
      0.3293 0.000669
      0.3426 0.00012
      0.3558 2.47e-05
      0.3673 6.81e-06
      0.38 1.81e-06
      0.39 7.55e-07
      0.4 4.11e-07
      0.42 1.78e-07
      0.44 1.17e-07
      0.48 6.94e-08
      0.5 6.01e-08
      0.55 3.07e-08
      0.6 2.87e-08
      0.65 3.63e-08
      0.7 2.79e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 1.15e-07
      1.8 3.63e-07
      2 6.83e-07
      2.2 1.59e-06
      2.4 2.62e-06
---
NAMES: H-ZF52
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 2325 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.303 2.325
    coefficients: 0 0.409982615 0.0621421199 2.37517176 185.055134 1.83913582 0.0136093459
  - type: tabulated n
    data: |
      0.303 2.103993
      2.325 1.785234
  - type: tabulated k
    data: |
      0.3036 0.0242
      0.3161 0.00401
      0.3286 0.000766
      0.3421 0.000146
      0.3568 2.81e-05
      0.3686 8.14e-06
      0.38 2.67e-06
      0.39 1.28e-06
      0.4 7.54e-07
      0.42 3.67e-07
      0.46 1.76e-07
      0.55 5.73e-08
      0.6 4.32e-08
      0.65 5.2e-08
      0.7 5.04e-08
      0.8 3.83e-08
      0.85 2.03e-08
      1.06 2.53e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 1.02e-07
      1.8 3.04e-07
      2 5.51e-07
      2.4 2.23e-06
---
NAMES: H-ZF52A
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 1014 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.301 1.014
    coefficients: 3.2506862 -0.0133942217 2 0.0483625913 -2 0.00314442751 -4 -0.000197073674 -6 3.47645679e-05 -8
  - type: tabulated n
    data: |
      0.301 2.101736
      1.014 1.812946
  - type: tabulated k
    data: |
      0.3046 0.0242
      0.313 0.00723
      0.3219 0.00216
      0.3314 0.000644
      0.3403 0.00022
      0.3595 2.58e-05
      0.38 3.35e-06
      0.39 1.64e-06
      0.4 9.58e-07
      0.42 4.58e-07
      0.44 2.62e-07
      0.46 1.76e-07
      0.55 4.84e-08
      0.6 3.35e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1.06 1.69e-08
---
NAMES: H-ZF52GT
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 2325 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.303 2.325
    coefficients: 0 0.409982615 0.0621421199 2.37517176 185.055134 1.83913582 0.0136093459
  - type: tabulated n
    data: |
      0.303 2.103993
      2.325 1.785234
  - type: tabulated k
    data: |
      0.3082 0.0245
      0.3199 0.00406
      0.3327 0.000673
      0.3464 0.000112
      0.3602 2.14e-05
      0.38 2.44e-06
      0.39 1.02e-06
      0.4 5.93e-07
      0.42 2.71e-07
      0.44 1.8e-07
      0.46 1.34e-07
      0.55 5.73e-08
      0.6 4.32e-08
      0.7 3.91e-08
      0.8 3.83e-08
      0.85 2.03e-08
      1.06 2.53e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 1.15e-07
      1.8 3.33e-07
      2 6.17e-07
      2.4 2.46e-06
---
NAMES: H-ZF52TT
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 2325 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.303 2.325
    coefficients: 0 0.409982615 0.0621421199 2.37517176 185.055134 1.83913582 0.0136093459
  - type: tabulated n
    data: |
      0.303 2.103993
      2.325 1.785234
  - type: tabulated k
    data: |
      0.3106 0.0247
      0.322 0.00413
      0.3343 0.000691
      0.3475 0.000116
      0.3607 2.23e-05
      0.38 2.44e-06
      0.39 1.01e-06
      0.4 5.17e-07
      0.42 2.46e-07
      0.44 1.65e-07
      0.46 1.23e-07
      0.55 5.28e-08
      0.6 4.8e-08
      0.65 5.2e-08
      0.7 3.91e-08
      0.8 3.83e-08
      0.85 2.03e-08
      1.06 2.53e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 1.02e-07
      1.8 3.04e-07
      2 5.51e-07
      2.4 2.23e-06
---
NAMES: H-ZF6
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 2325 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.291 2.325
    coefficients: 0 1.64768548 0.0118179362 0.314478021 0.0585408205 2.03864924 173.964477
  - type: tabulated n
    data: |
      0.291 1.9831
      2.325 1.704065
  - type: tabulated k
    data: |
      0.306 0.0244
      0.3182 0.00372
      0.3313 0.000569
      0.3444 0.000101
      0.3586 1.79e-05
      0.3687 5.65e-06
      0.38 1.68e-06
      0.39 7.28e-07
      0.4 3.96e-07
      0.42 1.78e-07
      0.44 1.17e-07
      0.46 8.89e-08
      0.5 6.01e-08
      0.55 3.07e-08
      0.6 3.35e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 6.7e-08
      1.6 1.15e-07
      1.8 3.63e-07
      2 6.5e-07
      2.2 1.57e-06
      2.4 2.7e-06
---
NAMES: H-ZF62
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 2325 nm. Below 390 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.318 2.325
    coefficients: 0 2.55246796 162.450683 0.465681607 0.069560081 2.0289468 0.014771138
  - type: tabulated n
    data: |
      0.318 2.205983
      2.325 1.848892
  - type: tabulated k
    data: |
      0.3146 0.025
      0.3286 0.00379
      0.3439 0.000574
      0.3593 0.000101
      0.3748 2.05e-05
      0.3869 6.45e-06
      0.4 1.99e-06
      0.42 7.5e-07
      0.44 4.84e-07
      0.46 3.53e-07
      0.5 2.29e-07
      0.55 1.2e-07
      0.6 7.7e-08
      0.65 7.29e-08
      0.7 5.6e-08
      0.8 5.11e-08
      0.85 4.07e-08
      0.9 4.31e-08
      0.95 3.03e-08
      1 3.19e-08
      1.06 2.53e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 6.38e-08
      1.8 1.87e-07
      2 3.38e-07
      2.2 6.78e-07
      2.4 1.22e-06
---
NAMES: H-ZF62GT
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 2325 nm. Below 380 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.318 2.325
    coefficients: 0 2.55246796 162.450683 0.465681607 0.069560081 2.0289468 0.014771138
  - type: tabulated n
    data: |
      0.318 2.205983
      2.325 1.848892
  - type: tabulated k
    data: |
      0.3274 0.0261
      0.3402 0.00325
      0.3531 0.000462
      0.366 7.48e-05
      0.38 1.21e-05
      0.4 1.2e-06
      0.42 2.79e-07
      0.44 1.54e-07
      0.46 1.11e-07
      0.48 8.5e-08
      0.5 7.23e-08
      0.55 3.07e-08
      0.6 1.91e-08
      0.65 1.04e-08
      1 1.59e-08
      1.4 2.23e-08
      1.6 5.1e-08
      1.8 1.58e-07
      2 3.38e-07
      2.2 6.24e-07
      2.4 1.24e-06
---
NAMES: H-ZF71
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 2325 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.308 2.325
    coefficients: 0 0.406804868 0.064515213 1.70831097 0.0127703237 2.36137303 163.275585
  - type: tabulated n
    data: |
      0.308 2.060162
      2.325 1.744482
  - type: tabulated k
    data: |
      0.3192 0.0254
      0.3299 0.00418
      0.3414 0.000689
      0.3538 0.000114
      0.3661 2.14e-05
      0.38 3.65e-06
      0.39 1.27e-06
      0.4 6.2e-07
      0.42 3.08e-07
      0.46 1.61e-07
      0.5 1.05e-07
      0.55 4.84e-08
      0.6 3.35e-08
      0.7 2.79e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 7.66e-08
      1.8 2.02e-07
      2 4.03e-07
      2.2 1.2e-06
      2.4 2.53e-06
---
NAMES: H-ZF71GT
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 2325 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.308 2.325
    coefficients: 0 0.406804868 0.064515213 1.70831097 0.0127703237 2.36137303 163.275585
  - type: tabulated n
    data: |
      0.308 2.060162
      2.325 1.744482
  - type: tabulated k
    data: |
      0.3191 0.0254
      0.3298 0.00408
      0.3405 0.000747
      0.3519 0.000137
      0.3631 2.87e-05
      0.37 1.15e-05
      0.39 1.03e-06
      0.4 4.43e-07
      0.42 1.93e-07
      0.44 1.43e-07
      0.55 3.96e-08
      0.6 3.35e-08
      0.7 2.79e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 1.02e-07
      1.8 2.46e-07
      2 5.18e-07
      2.2 1.48e-06
      2.4 2.95e-06
---
NAMES: H-ZF72A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 2325 nm. Below 390 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.325 2.325
    coefficients: 0 0.470478653 0.0736024509 2.55040233 149.306621 2.00593441 0.0162999226
  - type: tabulated n
    data: |
      0.325 2.218563
      2.325 1.842056
  - type: tabulated k
    data: |
      0.3261 0.0259
      0.3393 0.00392
      0.3536 0.000593
      0.368 0.000103
      0.3824 2.04e-05
      0.4 3.31e-06
      0.42 1.01e-06
      0.44 5.73e-07
      0.48 2.57e-07
      0.55 7.95e-08
      0.6 3.84e-08
      0.65 3.11e-08
      0.7 2.79e-08
      0.8 2.55e-08
      0.85 2.03e-08
      1 2.39e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 6.38e-08
      1.8 2.02e-07
      2 3.87e-07
      2.2 7.88e-07
      2.4 1.45e-06
---
NAMES: H-ZF72AGT
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 2325 nm. Below 390 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.325 2.325
    coefficients: 0 0.470478653 0.0736024509 2.55040233 149.306621 2.00593441 0.0162999226
  - type: tabulated n
    data: |
      0.325 2.218563
      2.325 1.842056
  - type: tabulated k
    data: |
      0.3322 0.0264
      0.3443 0.00382
      0.3564 0.000636
      0.3693 0.000106
      0.3821 2.03e-05
      0.4 2.4e-06
      0.42 4.73e-07
      0.44 2.69e-07
      0.46 2.07e-07
      0.48 1.72e-07
      0.55 7.06e-08
      0.6 4.8e-08
      0.7 4.47e-08
      0.85 3.39e-08
      0.9 2.87e-08
      0.95 2.27e-08
      1 1.59e-08
      1.4 2.23e-08
      1.8 1.73e-07
      2.2 6.96e-07
      2.4 1.22e-06
---
NAMES: H-ZF73
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 2325 nm. Below 390 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.331 2.325
    coefficients: 0 0.528336971 0.0759305743 2.05959954 0.0171346469 3.5863808 189.364809
  - type: tabulated n
    data: |
      0.331 2.271686
      2.325 1.869927
  - type: tabulated k
    data: |
      0.3107 0.0247
      0.3276 0.00345
      0.3452 0.00055
      0.3647 8.8e-05
      0.385 1.61e-05
      0.39 1.09e-05
      0.42 1.39e-06
      0.44 8.34e-07
      0.46 6.04e-07
      0.55 1.7e-07
      0.6 9.16e-08
      0.65 9.4e-08
      0.7 5.6e-08
      0.8 4.47e-08
      0.85 2.71e-08
      0.9 1.43e-08
      1.4 2.23e-08
      1.6 7.66e-08
      1.8 1.87e-07
      2 3.05e-07
      2.2 6.78e-07
      2.4 1.18e-06
---
NAMES: H-ZF73GT
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 2325 nm. Below 390 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.331 2.325
    coefficients: 0 0.528336971 0.0759305743 2.05959954 0.0171346469 3.5863808 189.364809
  - type: tabulated n
    data: |
      0.331 2.271686
      2.325 1.869927
  - type: tabulated k
    data: |
      0.326 0.0259
      0.3372 0.0053
      0.3483 0.00124
      0.36 0.000289
      0.3726 6.77e-05
      0.39 1.07e-05
      0.4 4.68e-06
      0.42 7.46e-07
      0.44 3.77e-07
      0.46 2.77e-07
      0.5 1.71e-07
      0.6 4.32e-08
      0.65 3.63e-08
      0.7 2.79e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 5.1e-08
      1.8 1.29e-07
      2 2.41e-07
      2.2 5.15e-07
      2.4 8.79e-07
---
NAMES: H-ZF7LA
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.292 2.325
    coefficients: 0 1.65846092 144.874699 0.298796445 0.0635424599 1.8184834 0.0141908346
  - type: tabulated n
    data: |
      0.292 2.086496
      2.325 1.749669
  - type: tabulated k
    data: |
      0.3055 0.0243
      0.3169 0.00391
      0.3282 0.000716
      0.3404 0.000131
      0.3525 2.75e-05
      0.37 3.46e-06
      0.38 1.32e-06
      0.39 6.54e-07
      0.4 4.18e-07
      0.42 2.07e-07
      0.44 1.25e-07
      0.46 8.89e-08
      0.48 6.94e-08
      0.5 6.01e-08
      0.55 3.07e-08
      0.6 2.39e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 1.02e-07
      1.8 3.92e-07
      2.4 3.01e-06
---
NAMES: H-ZF7LAGT
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.292 2.325
    coefficients: 0 1.65846092 144.874699 0.298796445 0.0635424599 1.8184834 0.0141908346
  - type: tabulated n
    data: |
      0.292 2.086496
      2.325 1.749669
  - type: tabulated k
    data: |
      0.3066 0.0244
      0.3194 0.00305
      0.3325 0.000435
      0.3457 7.07e-05
      0.36 1.15e-05
      0.37 3.52e-06
      0.38 1.26e-06
      0.39 6.01e-07
      0.4 3.67e-07
      0.42 1.89e-07
      0.46 8.89e-08
      0.48 7.33e-08
      0.5 5.61e-08
      0.55 2.63e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 5.58e-08
      1.6 1.15e-07
      1.8 4.22e-07
      2.4 3.22e-06
---
NAMES: H-ZF88
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 2325 nm. Below 390 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.329 2.325
    coefficients: 0 2.04275349 0.0169742976 1.98276153 109.068151 0.504267829 0.075171071
  - type: tabulated n
    data: |
      0.329 2.251938
      2.325 1.859348
  - type: tabulated k
    data: |
      0.3221 0.0256
      0.334 0.00532
      0.3467 0.00111
      0.3604 0.000231
      0.374 5.48e-05
      0.3872 1.49e-05
      0.4 4.6e-06
      0.42 1.19e-06
      0.44 6.74e-07
      0.46 4.43e-07
      0.55 9.29e-08
      0.6 5.28e-08
      0.7 3.91e-08
      0.8 3.19e-08
      0.85 3.39e-08
      0.9 2.87e-08
      0.95 2.27e-08
      1 1.59e-08
      1.4 2.23e-08
      1.8 1.15e-07
      2 2.08e-07
      2.2 6.06e-07
      2.4 1.06e-06
---
NAMES: H-ZF88GT
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 2325 nm. Below 390 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.329 2.325
    coefficients: 0 2.04275349 0.0169742976 1.98276153 109.068151 0.504267829 0.075171071
  - type: tabulated n
    data: |
      0.329 2.251938
      2.325 1.859348
  - type: tabulated k
    data: |
      0.3296 0.0262
      0.3404 0.00527
      0.3518 0.00106
      0.363 0.000244
      0.3749 5.61e-05
      0.3876 1.29e-05
      0.4 3.39e-06
      0.42 5.35e-07
      0.44 2.5e-07
      0.46 1.65e-07
      0.5 9.26e-08
      0.55 3.52e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 2.03e-08
      0.9 1.43e-08
      1.4 2.23e-08
      1.6 6.38e-08
      1.8 1.44e-07
      2 2.41e-07
      2.2 6.96e-07
      2.4 1.16e-06
---
NAMES: H-ZK1
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.06131555 0.00543666583 0.365740168 0.0187659148 1.03466756 97.5169702
  - type: tabulated n
    data: |
      0.2 1.707864
      2.325 1.539051
  - type: tabulated k
    data: |
      0.2077 0.0165
      0.215 0.00659
      0.2227 0.00263
      0.2311 0.00105
      0.2387 0.000479
      0.2557 0.0001
      0.2735 2.39e-05
      0.29 7.43e-06
      0.31 2.59e-06
      0.35 2.57e-07
      0.37 8.66e-08
      0.4 2.88e-08
      0.42 2.35e-08
      0.44 2.46e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 2.31e-07
      2 6.5e-07
      2.2 2.72e-06
      2.4 5.24e-06
---
NAMES: H-ZK10
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 313 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.204 2.325
    coefficients: 0 1.48007727 0.00852142302 0.874190019 93.1901383 0.1058395 0.0327272904
  - type: tabulated n
    data: |
      0.204 1.832025
      2.325 1.592189
  - type: tabulated k
    data: |
      0.258 0.0205
      0.2705 0.00348
      0.2841 0.00059
      0.2982 0.000114
      0.3124 2.5e-05
      0.32 1.17e-05
      0.35 9.15e-07
      0.37 2.3e-07
      0.38 1.3e-07
      0.4 5.46e-08
      0.42 3.36e-08
      0.48 2.68e-08
      0.5 1.99e-08
      0.55 1.75e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 3.19e-07
      2 7.33e-07
      2.2 2.54e-06
      2.4 4.99e-06
---
NAMES: H-ZK10L
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 313 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.202 2.325
    coefficients: 0 0.957266324 100.408853 1.44528215 0.008043802 0.143179062 0.030435308
  - type: tabulated n
    data: |
      0.202 1.833907
      2.325 1.592783
  - type: tabulated k
    data: |
      0.2548 0.0203
      0.2678 0.00312
      0.281 0.000551
      0.2945 0.000111
      0.3093 2.25e-05
      0.32 7.79e-06
      0.34 1.33e-06
      0.35 5.97e-07
      0.36 2.86e-07
      0.37 1.51e-07
      0.38 8.59e-08
      0.39 6.27e-08
      0.4 3.84e-08
      0.42 3.36e-08
      0.44 3.17e-08
      0.46 2.2e-08
      0.5 1.59e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 1.34e-07
      1.6 1.02e-07
      1.8 2.6e-07
      2 5.84e-07
      2.2 2.04e-06
      2.4 4.29e-06
---
NAMES: H-ZK11
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 313 to 2325 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.226 2.325
    coefficients: 0 0.053461546 0.0456429986 1.5837823 0.00912260162 0.918196297 89.3234474
  - type: tabulated n
    data: |
      0.226 1.852091
      2.325 1.606621
  - type: tabulated k
    data: |
      0.2668 0.0212
      0.2795 0.00335
      0.2935 0.000528
      0.3077 9.54e-05
      0.3222 1.97e-05
      0.33 8.96e-06
      0.35 1.52e-06
      0.36 6.75e-07
      0.37 3.23e-07
      0.38 1.71e-07
      0.4 6.76e-08
      0.42 3.7e-08
      0.44 3.52e-08
      0.46 2.94e-08
      0.48 2.3e-08
      0.5 1.99e-08
      0.55 1.75e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      0.9 1.43e-08
      0.95 2.27e-08
      1.2 2.87e-08
      1.4 1.34e-07
      1.6 1.15e-07
      1.8 3.04e-07
      2 6.66e-07
      2.2 2.2e-06
      2.4 5.12e-06
---
NAMES: H-ZK14
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.821911395 0.00369659724 0.995367381 97.9765358 0.708381156 0.0159409871
  - type: tabulated n
    data: |
      0.2 1.755829
      2.325 1.573158
  - type: tabulated k
    data: |
      0.2048 0.0163
      0.2133 0.00586
      0.2214 0.0024
      0.23 0.000982
      0.238 0.000457
      0.2558 9.96e-05
      0.2657 4.66e-05
      0.2764 2.18e-05
      0.29 9.03e-06
      0.3 5.75e-06
      0.32 2.03e-06
      0.35 3.88e-07
      0.36 2.05e-07
      0.37 1.17e-07
      0.4 2.88e-08
      0.42 2.01e-08
      0.44 2.11e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.85 2.03e-08
      0.9 2.87e-08
      1.06 3.38e-08
      1.2 4.79e-08
      1.8 6.15e-07
      2 1.04e-06
      2.2 4.58e-06
      2.4 8.52e-06
---
NAMES: H-ZK2
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.427442699 0.0191755139 0.907023646 94.6355569 1.04012009 0.00552619449
  - type: tabulated n
    data: |
      0.2 1.739973
      2.325 1.554092
  - type: tabulated k
    data: |
      0.2071 0.0165
      0.221 0.00305
      0.237 0.000566
      0.2538 0.00012
      0.2716 2.92e-05
      0.29 8.09e-06
      0.3 5.06e-06
      0.32 1.71e-06
      0.35 2.84e-07
      0.37 9.27e-08
      0.38 6.42e-08
      0.4 3.52e-08
      0.42 3.02e-08
      0.44 3.17e-08
      0.46 2.57e-08
      0.48 2.68e-08
      0.5 1.99e-08
      0.55 2.19e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 1.73e-07
      2 4.36e-07
      2.2 1.69e-06
      2.4 3.51e-06
---
NAMES: H-ZK20
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.812249368 0.0181753969 0.755251214 0.00247827771 1.15073913 144.030731
  - type: tabulated n
    data: |
      0.2 1.814801
      2.325 1.58925
  - type: tabulated k
    data: |
      0.2167 0.0172
      0.2254 0.00556
      0.2338 0.00203
      0.2427 0.000745
      0.2511 0.00031
      0.2602 0.000129
      0.2699 5.38e-05
      0.29 1.06e-05
      0.3 5.75e-06
      0.31 3.32e-06
      0.33 9.37e-07
      0.35 2.47e-07
      0.37 7.45e-08
      0.38 5.18e-08
      0.4 3.2e-08
      0.42 2.35e-08
      0.44 2.46e-08
      0.48 1.91e-08
      0.5 1.99e-08
      0.55 1.75e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 8.95e-08
      1.6 5.1e-08
      1.8 2.6e-07
      2 5.84e-07
      2.2 1.42e-06
      2.4 2.31e-06
---
NAMES: H-ZK21
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.894248925 0.00384521718 0.696413489 0.0174130132 1.07122355 102.205952
  - type: tabulated n
    data: |
      0.2 1.795059
      2.325 1.591769
  - type: tabulated k
    data: |
      0.2202 0.0175
      0.2339 0.00326
      0.2482 0.000693
      0.2643 0.000148
      0.281 3.6e-05
      0.3 8.81e-06
      0.31 5.15e-06
      0.36 2.67e-07
      0.38 8.9e-08
      0.4 4.49e-08
      0.42 3.36e-08
      0.44 3.17e-08
      0.46 2.2e-08
      0.6 2.87e-08
      0.65 2.59e-08
      0.7 2.79e-08
      0.8 2.55e-08
      0.85 2.03e-08
      0.9 2.15e-08
      0.95 3.03e-08
      1.2 3.83e-08
      1.4 2.36e-07
      1.6 1.67e-07
      1.8 4.07e-07
      2 8.67e-07
      2.2 3.18e-06
      2.4 6.3e-06
---
NAMES: H-ZK3
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.85567832 0.00441734284 0.897778708 89.6045798 0.631730586 0.015804179
  - type: tabulated n
    data: |
      0.2 1.733744
      2.325 1.559591
  - type: tabulated k
    data: |
      0.2125 0.0169
      0.2269 0.00281
      0.2348 0.00114
      0.2434 0.000468
      0.261 8.9e-05
      0.2796 1.93e-05
      0.29 9.03e-06
      0.3 4.69e-06
      0.34 4.08e-07
      0.35 2.38e-07
      0.36 1.26e-07
      0.37 8.36e-08
      0.38 4.57e-08
      0.39 3.75e-08
      0.4 2.56e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 4.38e-09
      0.6 4.78e-09
      0.65 1.04e-08
      0.7 5.57e-09
      1.06 8.44e-09
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 2.57e-07
      1.8 4.66e-07
      2 7.16e-07
      2.2 2.54e-06
      2.4 4.99e-06
---
NAMES: H-ZK3A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.964352845 94.8895042 0.77489966 0.014985413 0.712663198 0.00294423381
  - type: tabulated n
    data: |
      0.2 1.734358
      2.325 1.559439
  - type: tabulated k
    data: |
      0.1959 0.0156
      0.2042 0.00559
      0.2121 0.00228
      0.2206 0.000933
      0.2298 0.000382
      0.2476 8.3e-05
      0.2575 3.88e-05
      0.2683 1.81e-05
      0.28 8.5e-06
      0.29 7.74e-06
      0.3 4.91e-06
      0.34 5.53e-07
      0.36 1.68e-07
      0.38 6.11e-08
      0.39 5.01e-08
      0.4 3.52e-08
      0.42 3.02e-08
      0.44 3.17e-08
      0.46 2.2e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.95 1.51e-08
      1.2 1.91e-08
      1.4 2.02e-07
      1.6 1.02e-07
      1.8 2.16e-07
      2 5.01e-07
      2.2 2.16e-06
      2.4 4.48e-06
---
NAMES: H-ZK4
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.805862971 0.00365339732 0.74036711 0.0162978769 0.904054991 95.9876087
  - type: tabulated n
    data: |
      0.2 1.770859
      2.325 1.579577
  - type: tabulated k
    data: |
      0.2158 0.0172
      0.2232 0.00691
      0.2312 0.00279
      0.2476 0.000517
      0.2649 0.00011
      0.2831 2.66e-05
      0.3 8.37e-06
      0.31 5.45e-06
      0.32 3.24e-06
      0.37 1.85e-07
      0.38 1.14e-07
      0.4 5.13e-08
      0.42 3.7e-08
      0.44 3.17e-08
      0.48 2.68e-08
      0.55 1.75e-08
      0.6 2.39e-08
      0.65 2.59e-08
      0.7 2.79e-08
      0.8 2.55e-08
      0.85 4.75e-08
      0.9 3.59e-08
      0.95 3.79e-08
      1 2.39e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 5.1e-08
      1.8 2.31e-07
      2 5.34e-07
      2.2 1.73e-06
      2.4 3.6e-06
---
NAMES: H-ZK5
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.920219055 109.361864 0.531425413 0.0198985689 1.01909144 0.00525819605
  - type: tabulated n
    data: |
      0.2 1.797354
      2.325 1.582916
  - type: tabulated k
    data: |
      0.2097 0.0167
      0.219 0.00518
      0.2279 0.00183
      0.2376 0.00065
      0.2468 0.000263
      0.2567 0.000106
      0.2675 4.31e-05
      0.2791 1.75e-05
      0.29 8.09e-06
      0.3 5.27e-06
      0.31 3.14e-06
      0.33 9.74e-07
      0.35 2.72e-07
      0.37 8.66e-08
      0.38 5.8e-08
      0.39 4.38e-08
      0.4 3.52e-08
      0.42 3.02e-08
      0.44 3.17e-08
      0.5 2.39e-08
      0.55 2.19e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 2.55e-08
      0.85 2.03e-08
      0.9 1.43e-08
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 3.19e-07
      2 7.66e-07
      2.2 2.1e-06
      2.4 3.79e-06
---
NAMES: H-ZK50
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.434311306 -0.00192252587 1.10560033 0.0147271072 0.988776159 110.41165
  - type: tabulated n
    data: |
      0.2 1.778734
      2.325 1.578568
  - type: tabulated k
    data: |
      0.2155 0.0172
      0.2233 0.00607
      0.2317 0.00215
      0.2395 0.000867
      0.2479 0.000351
      0.2652 6.54e-05
      0.2755 2.65e-05
      0.285 1.23e-05
      0.29 8.34e-06
      0.3 6.92e-06
      0.35 2.97e-07
      0.36 1.65e-07
      0.37 9.88e-08
      0.38 6.11e-08
      0.39 5.32e-08
      0.4 4.17e-08
      0.42 3.02e-08
      0.44 3.17e-08
      0.46 2.57e-08
      0.48 2.3e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 1.91e-08
      1.2 2.87e-08
      1.4 1.23e-07
      1.6 8.94e-08
      1.8 2.16e-07
      2 4.52e-07
      2.2 1.56e-06
      2.4 2.77e-06
---
NAMES: H-ZK50GT
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.434311306 -0.00192252587 1.10560033 0.0147271072 0.988776159 110.41165
  - type: tabulated n
    data: |
      0.2 1.778734
      2.325 1.578568
  - type: tabulated k
    data: |
      0.2008 0.016
      0.2088 0.00559
      0.2175 0.00196
      0.2269 0.000688
      0.2359 0.000276
      0.2455 0.000111
      0.256 4.45e-05
      0.2675 1.79e-05
      0.2781 8.23e-06
      0.34 2.11e-07
      0.35 1.08e-07
      0.37 3.85e-08
      0.38 2.12e-08
      0.39 1.87e-08
      0.4 1.28e-08
      0.55 1.75e-08
      0.6 1.43e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 1.01e-07
      1.6 6.38e-08
      1.8 1.87e-07
      2 4.03e-07
      2.2 1.42e-06
      2.4 2.64e-06
---
NAMES: H-ZK6
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 313 to 2325 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 1.3513924 0.00735017182 0.206957487 0.0254398321 0.961153882 99.5133128
  - type: tabulated n
    data: |
      0.2 1.795492
      2.325 1.583022
  - type: tabulated k
    data: |
      0.2317 0.0184
      0.241 0.0057
      0.2499 0.00201
      0.2595 0.000709
      0.2685 0.000286
      0.2781 0.000115
      0.2885 4.65e-05
      0.2997 1.88e-05
      0.31 8.65e-06
      0.35 6.92e-07
      0.37 2.2e-07
      0.38 1.36e-07
      0.39 9.13e-08
      0.4 6.76e-08
      0.42 5.39e-08
      0.44 5.65e-08
      0.5 4e-08
      0.6 3.84e-08
      0.65 4.15e-08
      0.7 3.91e-08
      0.8 4.47e-08
      0.85 3.39e-08
      0.9 2.87e-08
      0.95 1.51e-08
      1.4 2.23e-08
      1.6 5.1e-08
      1.8 1.87e-07
      2 4.85e-07
      2.2 1.73e-06
      2.4 3.81e-06
---
NAMES: H-ZK7
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.205 1.014
    coefficients: 2.56229558 -0.0108844706 2 0.0140997791 -2 0.000379257039 -4 -2.41612681e-05 -6 1.41616214e-06 -8
  - type: tabulated n
    data: |
      0.205 1.800162
      1.014 1.60161
  - type: tabulated k
    data: |
      0.2054 0.0163
      0.2138 0.006
      0.2218 0.0025
      0.2384 0.000495
      0.2484 0.000207
      0.2576 9.84e-05
      0.2783 2.23e-05
      0.29 1.06e-05
      0.31 4.23e-06
      0.33 1.52e-06
      0.37 1.51e-07
      0.38 9.52e-08
      0.4 4.17e-08
      0.42 3.02e-08
      0.48 2.3e-08
      0.55 1.32e-08
      0.65 1.55e-08
      0.7 1.12e-08
      1.06 1.69e-08
---
NAMES: H-ZK7A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.938065696 0.00438468072 0.623491935 0.0169391481 1.00587058 93.2750706
  - type: tabulated n
    data: |
      0.2 1.770478
      2.325 1.581897
  - type: tabulated k
    data: |
      0.1992 0.0159
      0.2069 0.00653
      0.2152 0.0027
      0.2242 0.00111
      0.2325 0.000523
      0.2512 0.000116
      0.2712 2.93e-05
      0.29 9.54e-06
      0.3 7.3e-06
      0.31 5.13e-06
      0.32 3.45e-06
      0.33 2.09e-06
      0.34 1.14e-06
      0.37 1.67e-07
      0.38 9.83e-08
      0.4 4.17e-08
      0.42 3.36e-08
      0.44 3.17e-08
      0.46 1.83e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 1.43e-08
      0.65 1.04e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 1.68e-07
      1.6 1.02e-07
      1.8 2.6e-07
      2 6.17e-07
      2.2 2.28e-06
      2.4 5.49e-06
---
NAMES: H-ZK8
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 313 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.600949826 5.19864453e-11 0.958288632 0.0167563008 1.1405978 133.109431
  - type: tabulated n
    data: |
      0.2 1.802699
      2.325 1.58554
  - type: tabulated k
    data: |
      0.2525 0.0201
      0.2658 0.0029
      0.2795 0.000481
      0.2934 9.2e-05
      0.3088 1.76e-05
      0.32 5.86e-06
      0.33 2.34e-06
      0.34 1e-06
      0.35 4.69e-07
      0.37 1.26e-07
      0.39 5.32e-08
      0.4 3.84e-08
      0.42 3.02e-08
      0.44 3.17e-08
      0.46 2.57e-08
      0.48 2.3e-08
      0.5 2.39e-08
      0.55 1.75e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 2.89e-07
      2 7.16e-07
      2.2 1.96e-06
      2.4 3.65e-06
---
NAMES: H-ZK9A
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.208 1.014
    coefficients: 2.58407802 -0.0111281379 2 0.0154281597 -2 2.64033929e-05 -4 2.77466467e-05 -6 -1.24493904e-06 -8
  - type: tabulated n
    data: |
      0.208 1.71511
      1.014 1.60863
  - type: tabulated k
    data: |
      0.2168 0.0173
      0.226 0.00565
      0.2361 0.00186
      0.2456 0.000702
      0.2559 0.000266
      0.2672 0.000101
      0.2776 4.4e-05
      0.289 1.92e-05
      0.3012 8.41e-06
      0.31 4.85e-06
      0.32 3.07e-06
      0.34 1.08e-06
      0.37 1.98e-07
      0.38 1.2e-07
      0.4 5.46e-08
      0.42 3.7e-08
      0.46 2.57e-08
      0.5 1.99e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.12e-08
      1.06 1.69e-08
---
NAMES: H-ZK9B
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.874918734 0.00373965378 0.7096273 0.0163972089 1.09453882 100.204324
  - type: tabulated n
    data: |
      0.2 1.7797
      2.325 1.588993
  - type: tabulated k
    data: |
      0.2014 0.016
      0.2113 0.00497
      0.2209 0.00176
      0.2314 0.000623
      0.2414 0.000252
      0.2524 0.000102
      0.2644 4.14e-05
      0.2776 1.68e-05
      0.29 7.8e-06
      0.3 5.27e-06
      0.32 2.03e-06
      0.34 6.83e-07
      0.37 1.05e-07
      0.38 6.11e-08
      0.4 2.56e-08
      0.42 1.68e-08
      0.44 1.4e-08
      0.46 7.33e-09
      0.6 9.56e-09
      0.65 1.55e-08
      0.7 2.79e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.4 1.68e-07
      1.6 1.15e-07
      1.8 3.04e-07
      2 7e-07
      2.2 2.58e-06
      2.4 5.8e-06
---
NAMES: H-ZLAF1
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.233 2.325
    coefficients: 0 0.513637795 0.0313064446 1.65030785 0.0073538878 1.47644096 100.105262
  - type: tabulated n
    data: |
      0.233 2.03012
      2.325 1.756391
  - type: tabulated k
    data: |
      0.2564 0.0204
      0.2691 0.00338
      0.2831 0.000563
      0.2975 0.000107
      0.3134 2.02e-05
      0.33 4.27e-06
      0.34 2.03e-06
      0.35 1.14e-06
      0.36 7.08e-07
      0.37 4.51e-07
      0.39 2.09e-07
      0.4 1.57e-07
      0.42 1.02e-07
      0.44 7.79e-08
      0.5 4e-08
      0.55 2.63e-08
      0.65 3.11e-08
      0.7 2.79e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 4.3e-08
      2 4.36e-07
      2.2 1.52e-06
      2.4 7e-06
---
NAMES: H-ZLAF2A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.226 2.325
    coefficients: 0 1.76389273 0.00842148915 0.407585264 0.0304194282 1.27020239 89.5802552
  - type: tabulated n
    data: |
      0.226 2.029588
      2.325 1.759251
  - type: tabulated k
    data: |
      0.2275 0.0181
      0.2371 0.00566
      0.2464 0.00202
      0.2564 0.000719
      0.2659 0.000292
      0.276 0.000119
      0.2871 4.85e-05
      0.299 1.98e-05
      0.31 9.2e-06
      0.32 6.37e-06
      0.33 3.47e-06
      0.34 2.05e-06
      0.37 4.68e-07
      0.38 2.95e-07
      0.4 1.43e-07
      0.42 8.8e-08
      0.44 6.72e-08
      0.46 4.05e-08
      0.48 2.68e-08
      0.5 1.59e-08
      0.55 1.75e-08
      0.6 1.43e-08
      0.85 2.03e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 5.1e-08
      2.2 1.61e-06
      2.4 6.62e-06
---
NAMES: H-ZLAF3
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.255 1.014
    coefficients: 3.33260614 -0.0142217301 2 0.0366299952 -2 0.00102037909 -4 -3.17481272e-06 -6 5.76556277e-06 -8
  - type: tabulated n
    data: |
      0.255 2.108856
      1.014 1.83155
  - type: tabulated k
    data: |
      0.2847 0.0227
      0.294 0.00619
      0.3039 0.00169
      0.3145 0.000463
      0.3248 0.000145
      0.3356 4.51e-05
      0.3473 1.41e-05
      0.36 4.34e-06
      0.37 1.81e-06
      0.38 9.11e-07
      0.39 5.63e-07
      0.4 3.85e-07
      0.42 2.21e-07
      0.44 1.54e-07
      0.48 8.5e-08
      0.55 3.52e-08
      0.6 2.87e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.06 1.69e-08
---
NAMES: H-ZLAF4LA
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.264 2.325
    coefficients: 0 2.212551 0.011817254 0.312542616 0.049586258 1.56862457 115.52649
  - type: tabulated n
    data: |
      0.264 2.178658
      2.325 1.858987
  - type: tabulated k
    data: |
      0.2734 0.0218
      0.2875 0.00394
      0.3017 0.000823
      0.3159 0.000199
      0.3315 4.81e-05
      0.3506 1.01e-05
      0.37 2.45e-06
      0.38 1.4e-06
      0.39 9.01e-07
      0.4 6.28e-07
      0.42 3.67e-07
      0.5 9.67e-08
      0.55 5.28e-08
      0.6 3.84e-08
      0.65 5.2e-08
      0.7 4.47e-08
      0.8 5.11e-08
      0.85 2.03e-08
      0.9 2.15e-08
      0.95 1.51e-08
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 1.01e-07
      2 3.22e-07
      2.2 8.24e-07
      2.4 3.22e-06
---
NAMES: H-ZLAF4LB
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.265 2.325
    coefficients: 0 0.30378754 0.050087732 2.22145931 0.011875826 1.54968685 113.957667
  - type: tabulated n
    data: |
      0.265 2.175325
      2.325 1.858981
  - type: tabulated k
    data: |
      0.2745 0.0218
      0.2893 0.00349
      0.3058 0.000558
      0.3229 0.000102
      0.3405 2.13e-05
      0.35 9.77e-06
      0.37 2.22e-06
      0.38 1.27e-06
      0.39 8.11e-07
      0.4 5.51e-07
      0.42 2.97e-07
      0.44 1.94e-07
      0.5 6.82e-08
      0.55 2.63e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.12e-08
      1.06 1.69e-08
      1.6 2.55e-08
      1.8 8.62e-08
      2 3.22e-07
      2.2 7.88e-07
      2.4 3.1e-06
---
NAMES: H-ZLAF50D
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.225 2.325
    coefficients: 0 0.497440659 0.0285446966 1.67780264 0.00788379288 1.32327423 94.0514342
  - type: tabulated n
    data: |
      0.225 2.031522
      2.325 1.76058
  - type: tabulated k
    data: |
      0.2214 0.0176
      0.2362 0.00331
      0.2532 0.000626
      0.271 0.000136
      0.2894 3.43e-05
      0.3084 9.94e-06
      0.33 2.89e-06
      0.38 2.59e-07
      0.39 1.76e-07
      0.4 1.3e-07
      0.42 8.46e-08
      0.46 4.79e-08
      0.48 3.84e-08
      0.5 2.79e-08
      0.55 2.19e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 1.29e-07
      2 4.68e-07
      2.2 1.33e-06
      2.4 5.93e-06
---
NAMES: H-ZLAF50E
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.222 2.325
    coefficients: 0 1.22239213 0.00445444481 0.952859931 0.0229973985 1.37994067 99.1991267
  - type: tabulated n
    data: |
      0.222 2.032156
      2.325 1.760909
  - type: tabulated k
    data: |
      0.2395 0.0191
      0.2471 0.00673
      0.2552 0.00238
      0.2639 0.000843
      0.272 0.00034
      0.2897 5.55e-05
      0.2995 2.25e-05
      0.31 9.1e-06
      0.32 4.06e-06
      0.33 2.04e-06
      0.35 7.1e-07
      0.38 1.77e-07
      0.39 1.27e-07
      0.4 9.7e-08
      0.42 6.41e-08
      0.44 4.94e-08
      0.46 3.31e-08
      0.48 2.68e-08
      0.55 1.75e-08
      0.8 2.55e-08
      0.85 2.03e-08
      0.9 2.87e-08
      0.95 3.03e-08
      1.06 5.93e-08
      1.6 3.88e-07
      2 1.29e-06
      2.2 2.64e-06
      2.4 6.12e-06
---
NAMES: H-ZLAF51
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.25 2.325
    coefficients: 0 1.22431136 91.245183 0.302590305 0.0426067628 1.86090715 0.0098703156
  - type: tabulated n
    data: |
      0.25 2.039543
      2.325 1.758467
  - type: tabulated k
    data: |
      0.277 0.022
      0.2878 0.00464
      0.2985 0.00112
      0.3101 0.000268
      0.3226 6.46e-05
      0.34 1.06e-05
      0.36 1.82e-06
      0.37 8.47e-07
      0.38 4.56e-07
      0.4 1.87e-07
      0.42 1.02e-07
      0.44 6.36e-08
      0.46 2.57e-08
      0.48 2.68e-08
      0.5 1.2e-08
      0.8 1.91e-08
      0.85 6.77e-09
      1.2 9.55e-09
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.44e-07
      2 4.85e-07
      2.2 1.42e-06
      2.4 5.83e-06
---
NAMES: H-ZLAF52
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.232 1.014
    coefficients: 3.16943454 -0.0124379117 2 0.0322101116 -2 0.000181456299 -4 8.90652926e-05 -6 -1.91933145e-06 -8
  - type: tabulated n
    data: |
      0.232 2.042629
      1.014 1.78556
  - type: tabulated k
    data: |
      0.2751 0.0219
      0.2852 0.00501
      0.2951 0.00131
      0.3057 0.000345
      0.316 0.000104
      0.3269 3.12e-05
      0.3386 9.39e-06
      0.35 3.17e-06
      0.36 1.36e-06
      0.37 6.75e-07
      0.38 3.87e-07
      0.39 2.49e-07
      0.4 1.73e-07
      0.42 1.09e-07
      0.44 8.86e-08
      0.48 4.61e-08
      0.5 3.6e-08
      0.55 2.63e-08
      0.65 4.15e-08
      0.7 4.47e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.06 1.69e-08
---
NAMES: H-ZLAF52A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.243 2.325
    coefficients: 0 1.85313688 0.00985534639 0.317938591 0.0392611678 1.16396318 93.1032763
  - type: tabulated n
    data: |
      0.243 2.042649
      2.325 1.762112
  - type: tabulated k
    data: |
      0.2751 0.0219
      0.2881 0.00335
      0.3014 0.000589
      0.3148 0.000118
      0.3295 2.39e-05
      0.34 8.22e-06
      0.35 3.17e-06
      0.36 1.36e-06
      0.37 6.75e-07
      0.38 3.87e-07
      0.39 2.49e-07
      0.4 1.73e-07
      0.42 1.09e-07
      0.44 8.86e-08
      0.48 4.61e-08
      0.5 3.6e-08
      0.55 2.63e-08
      0.65 4.15e-08
      0.7 4.47e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.73e-07
      2.2 1.59e-06
      2.4 6.27e-06
---
NAMES: H-ZLAF53B
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.256 2.325
    coefficients: 0 0.302813825 0.04559202 1.25522353 99.9412194 1.95575794 0.010816711
  - type: tabulated n
    data: |
      0.256 2.082448
      2.325 1.786979
  - type: tabulated k
    data: |
      0.2812 0.0224
      0.2929 0.00432
      0.3056 0.000837
      0.3183 0.000186
      0.3321 4.14e-05
      0.3457 1.06e-05
      0.36 2.83e-06
      0.37 1.37e-06
      0.38 7.47e-07
      0.39 4.64e-07
      0.4 3.14e-07
      0.42 1.68e-07
      0.44 1.32e-07
      0.46 8.89e-08
      0.5 5.21e-08
      0.55 4.4e-08
      0.6 4.8e-08
      0.65 3.63e-08
      0.7 3.91e-08
      0.8 3.19e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 7.18e-08
      2 3.22e-07
      2.2 9.53e-07
      2.4 4e-06
---
NAMES: H-ZLAF53BGT
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.256 2.325
    coefficients: 0 0.302813825 0.04559202 1.25522353 99.9412194 1.95575794 0.010816711
  - type: tabulated n
    data: |
      0.256 2.082448
      2.325 1.786979
  - type: tabulated k
    data: |
      0.2776 0.0221
      0.2902 0.00359
      0.303 0.000665
      0.317 0.000124
      0.3312 2.62e-05
      0.34 1.06e-05
      0.36 1.77e-06
      0.37 8.55e-07
      0.38 4.67e-07
      0.39 2.89e-07
      0.4 1.97e-07
      0.42 1.05e-07
      0.44 8.15e-08
      0.46 5.53e-08
      0.5 3.2e-08
      0.55 2.63e-08
      0.6 2.87e-08
      0.65 3.63e-08
      0.7 3.91e-08
      0.8 3.19e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 1.01e-07
      2 3.7e-07
      2.2 9.9e-07
      2.4 4.07e-06
---
NAMES: H-ZLAF55C
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.238 2.325
    coefficients: 0 1.89206469 0.00927969961 0.383013491 0.035625946 1.32100138 93.6667669
  - type: tabulated n
    data: |
      0.238 2.072243
      2.325 1.788845
  - type: tabulated k
    data: |
      0.2389 0.019
      0.2519 0.00417
      0.2663 0.000919
      0.281 0.000233
      0.2956 6.79e-05
      0.3119 1.99e-05
      0.33 5.82e-06
      0.34 3.13e-06
      0.36 1.13e-06
      0.38 4.53e-07
      0.4 2.28e-07
      0.42 1.43e-07
      0.44 1.07e-07
      0.46 7.02e-08
      0.48 5e-08
      0.5 2.39e-08
      0.55 8.76e-09
      0.6 1.43e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.29e-07
      2 4.68e-07
      2.2 1.33e-06
      2.4 5.7e-06
---
NAMES: H-ZLAF55D
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.241 2.325
    coefficients: 0 0.227765275 0.0412221798 2.04686906 0.010748949 1.20888928 87.8518998
  - type: tabulated n
    data: |
      0.241 2.07258
      2.325 1.78919
  - type: tabulated k
    data: |
      0.2491 0.0198
      0.2619 0.00362
      0.2761 0.000662
      0.2906 0.000138
      0.3053 3.31e-05
      0.3169 1.17e-05
      0.33 3.99e-06
      0.34 2e-06
      0.35 1.12e-06
      0.36 6.83e-07
      0.38 2.75e-07
      0.39 1.95e-07
      0.4 1.4e-07
      0.42 8.8e-08
      0.44 6.36e-08
      0.48 2.68e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.9 1.43e-08
      1.4 2.23e-08
      1.6 3.83e-08
      2 4.52e-07
      2.2 1.25e-06
      2.4 5.34e-06
---
NAMES: H-ZLAF56B
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.265 1.014
    coefficients: 3.14933428 -0.0111549297 2 0.0375191596 -2 0.000787288786 -4 2.9727118e-05 -6 7.44861477e-06 -8
  - type: tabulated n
    data: |
      0.265 2.057808
      1.014 1.781891
  - type: tabulated k
    data: |
      0.2947 0.0234
      0.3031 0.00667
      0.3119 0.0019
      0.3214 0.000542
      0.3302 0.000178
      0.3396 5.83e-05
      0.3495 1.92e-05
      0.36 6.3e-06
      0.37 2.32e-06
      0.38 1.04e-06
      0.39 5.75e-07
      0.4 3.6e-07
      0.42 2e-07
      0.48 7.33e-08
      0.55 3.07e-08
      0.6 2.39e-08
      0.8 3.19e-08
      0.85 1.35e-08
      1.06 1.69e-08
---
NAMES: H-ZLAF66
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.268 2.325
    coefficients: 0 0.233018785 0.0537435377 1.90660392 0.0114336559 1.37147086 110.630887
  - type: tabulated n
    data: |
      0.268 2.047522
      2.325 1.753724
  - type: tabulated k
    data: |
      0.2878 0.0229
      0.3005 0.00396
      0.3143 0.000686
      0.3284 0.000135
      0.3425 3.01e-05
      0.36 5.53e-06
      0.38 1.25e-06
      0.39 7.12e-07
      0.4 4.91e-07
      0.42 2.75e-07
      0.46 1.53e-07
      0.55 5.28e-08
      0.6 3.84e-08
      0.65 3.11e-08
      0.7 2.79e-08
      0.8 2.55e-08
      0.85 2.03e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 1.73e-07
      2 4.36e-07
      2.4 3.79e-06
---
NAMES: H-ZLAF66GT
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.268 2.325
    coefficients: 0 0.233018785 0.0537435377 1.90660392 0.0114336559 1.37147086 110.630887
  - type: tabulated n
    data: |
      0.268 2.047522
      2.325 1.753724
  - type: tabulated k
    data: |
      0.2873 0.0229
      0.3001 0.00377
      0.313 0.00071
      0.327 0.000134
      0.3412 2.87e-05
      0.36 4.47e-06
      0.37 1.91e-06
      0.38 8.9e-07
      0.39 5.08e-07
      0.4 3.35e-07
      0.42 1.96e-07
      0.44 1.43e-07
      0.46 1.08e-07
      0.48 8.89e-08
      0.5 6.82e-08
      0.55 4.4e-08
      0.6 3.84e-08
      0.65 3.11e-08
      0.7 2.79e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 5.1e-08
      1.8 2.16e-07
      2 5.01e-07
      2.4 4.02e-06
---
NAMES: H-ZLAF68B
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.223 1.014
    coefficients: 3.43418261 -0.0106199538 2 0.0400046303 -2 -0.000637942235 -4 0.000216353029 -6 -8.49876445e-06 -8
  - type: tabulated n
    data: |
      0.223 2.085601
      1.014 1.86058
  - type: tabulated k
    data: |
      0.2632 0.0209
      0.2726 0.00645
      0.2827 0.00199
      0.2935 0.000613
      0.3039 0.000216
      0.3151 7.6e-05
      0.3255 3.06e-05
      0.3383 1.08e-05
      0.35 4.48e-06
      0.36 2.29e-06
      0.37 1.28e-06
      0.38 7.83e-07
      0.39 5.08e-07
      0.4 3.57e-07
      0.42 2.1e-07
      0.55 2.63e-08
      0.6 2.87e-08
      0.65 3.63e-08
      0.8 4.47e-08
      0.85 1.35e-08
      1.06 1.69e-08
---
NAMES: H-ZLAF68C
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.238 2.325
    coefficients: 0 1.58833884 0.00689365045 0.851761035 0.0288290435 1.58277416 125.035659
  - type: tabulated n
    data: |
      0.238 2.131264
      2.325 1.837165
  - type: tabulated k
    data: |
      0.2232 0.0178
      0.2375 0.00392
      0.2538 0.000867
      0.2707 0.000221
      0.288 6.49e-05
      0.3076 1.91e-05
      0.3273 6.47e-06
      0.35 2.24e-06
      0.37 9.47e-07
      0.38 6.33e-07
      0.4 3.28e-07
      0.42 2.17e-07
      0.44 1.69e-07
      0.55 2.19e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 2.55e-08
      0.85 2.03e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 7.18e-08
      2 2.57e-07
      2.2 7.15e-07
      2.4 2.73e-06
---
NAMES: H-ZLAF68N
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.25 2.325
    coefficients: 0 1.49455025 109.762523 2.07574257 0.010404077 0.361138143 0.041262142
  - type: tabulated n
    data: |
      0.25 2.133592
      2.325 1.834733
  - type: tabulated k
    data: |
      0.2685 0.0214
      0.2815 0.0038
      0.2959 0.000676
      0.3106 0.000138
      0.3253 3.22e-05
      0.337 1.12e-05
      0.35 3.72e-06
      0.36 1.81e-06
      0.37 1e-06
      0.38 6.04e-07
      0.39 3.97e-07
      0.4 2.79e-07
      0.42 1.61e-07
      0.46 7.77e-08
      0.48 5.77e-08
      0.5 3.6e-08
      0.55 2.63e-08
      0.6 2.87e-08
      0.65 2.59e-08
      0.7 2.79e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 7.18e-08
      2 3.38e-07
      2.2 8.8e-07
      2.4 3.77e-06
---
NAMES: H-ZLAF69
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 290 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.214 2.325
    coefficients: 0 0.659414732 0.025605996 1.55675638 0.00727769577 1.25417967 93.1176682
  - type: tabulated n
    data: |
      0.214 2.084705
      2.325 1.773165
  - type: tabulated k
    data: |
      0.2121 0.0169
      0.2212 0.00498
      0.2299 0.00168
      0.2393 0.000571
      0.2483 0.000222
      0.2579 8.62e-05
      0.2683 3.36e-05
      0.2796 1.31e-05
      0.29 5.86e-06
      0.3 3.94e-06
      0.31 3.29e-06
      0.32 1.75e-06
      0.35 5.26e-07
      0.38 1.36e-07
      0.39 9.45e-08
      0.42 4.71e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 9.56e-09
      0.8 1.27e-08
      1 1.59e-08
      1.6 2.55e-08
      2 3.87e-07
      2.2 1.16e-06
      2.4 5.14e-06
---
NAMES: H-ZLAF69A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.223 2.325
    coefficients: 0 1.39269903 0.00593335223 0.823697428 0.0240980834 1.29547295 95.3762858
  - type: tabulated n
    data: |
      0.223 2.044221
      2.325 1.773071
  - type: tabulated k
    data: |
      0.2431 0.0193
      0.2578 0.00313
      0.2731 0.000578
      0.289 0.000122
      0.3068 2.58e-05
      0.32 9.2e-06
      0.33 6.44e-06
      0.34 3.25e-06
      0.35 1.76e-06
      0.37 5.95e-07
      0.39 2.45e-07
      0.4 1.7e-07
      0.42 1.05e-07
      0.48 5e-08
      0.5 3.2e-08
      0.6 2.87e-08
      0.7 2.23e-08
      0.8 2.55e-08
      0.85 2.03e-08
      1.06 2.53e-08
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.44e-07
      2 4.68e-07
      2.2 1.25e-06
      2.4 5.42e-06
---
NAMES: H-ZLAF71
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.275 2.325
    coefficients: 0 0.276154598 0.0557996382 2.02569085 0.0120700588 1.44513509 99.8778223
  - type: tabulated n
    data: |
      0.275 2.112514
      2.325 1.796265
  - type: tabulated k
    data: |
      0.2847 0.0227
      0.2941 0.00648
      0.3041 0.00186
      0.3148 0.000532
      0.325 0.000175
      0.3359 5.79e-05
      0.346 2.2e-05
      0.3584 7.26e-06
      0.37 2.75e-06
      0.38 1.49e-06
      0.39 9.47e-07
      0.4 6.63e-07
      0.42 3.78e-07
      0.46 1.92e-07
      0.55 6.17e-08
      0.6 5.28e-08
      0.65 5.72e-08
      0.7 5.04e-08
      0.8 5.11e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.4 4.47e-08
      1.6 6.38e-08
      2 5.34e-07
      2.2 1.65e-06
      2.4 5.6e-06
---
NAMES: H-ZLAF71AGT
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.275 2.325
    coefficients: 0 1.54172779 131.963779 2.03469901 0.0125481283 0.264811834 0.055979471
  - type: tabulated n
    data: |
      0.275 2.111391
      2.325 1.800324
  - type: tabulated k
    data: |
      0.2927 0.0233
      0.3053 0.00393
      0.3179 0.000761
      0.3316 0.000148
      0.3452 3.29e-05
      0.3572 9.65e-06
      0.37 2.86e-06
      0.38 1.34e-06
      0.39 7.63e-07
      0.4 4.95e-07
      0.42 2.79e-07
      0.44 1.91e-07
      0.46 1.42e-07
      0.55 4.84e-08
      0.65 3.63e-08
      0.7 3.35e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.06 1.69e-08
      1.4 2.23e-08
      1.6 5.1e-08
      1.8 1.44e-07
      2 3.05e-07
      2.2 6.96e-07
      2.4 1.89e-06
---
NAMES: H-ZLAF73
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.243 2.325
    coefficients: 0 0.507090015 0.0349987602 1.9243026 0.00942878144 1.4988641 116.086666
  - type: tabulated n
    data: |
      0.243 2.129371
      2.325 1.834354
  - type: tabulated k
    data: |
      0.2341 0.0186
      0.2418 0.00745
      0.25 0.00298
      0.2588 0.00119
      0.2683 0.000479
      0.2862 0.0001
      0.3067 2.11e-05
      0.32 8.54e-06
      0.34 2.58e-06
      0.35 1.55e-06
      0.37 6.13e-07
      0.38 4e-07
      0.39 2.79e-07
      0.4 2.07e-07
      0.42 1.29e-07
      0.44 9.58e-08
      0.46 7.77e-08
      0.48 5.77e-08
      0.5 4e-08
      0.55 2.19e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.12e-08
      1 1.59e-08
      1.4 2.23e-08
      1.6 3.83e-08
      1.8 1.01e-07
      2 3.22e-07
      2.2 8.24e-07
      2.4 3.22e-06
---
NAMES: H-ZLAF75A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.278 2.325
    coefficients: 0 1.50615126 102.994725 2.18809221 0.0127716105 0.297955776 0.0569661668
  - type: tabulated n
    data: |
      0.278 2.18025
      2.325 1.846883
  - type: tabulated k
    data: |
      0.2901 0.0231
      0.301 0.00506
      0.3116 0.00128
      0.323 0.000322
      0.3353 8.14e-05
      0.3528 1.36e-05
      0.37 2.77e-06
      0.38 1.42e-06
      0.39 8.8e-07
      0.4 6.05e-07
      0.42 3.48e-07
      0.48 1.2e-07
      0.5 9.26e-08
      0.55 3.96e-08
      0.6 3.35e-08
      0.7 3.91e-08
      0.8 3.19e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 8.62e-08
      2 3.54e-07
      2.2 9.72e-07
      2.4 3.77e-06
---
NAMES: H-ZLAF75B
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.276 2.325
    coefficients: 0 0.322804345 0.055262706 2.16371144 0.0124574436 1.59867722 108.245897
  - type: tabulated n
    data: |
      0.276 2.182066
      2.325 1.846839
  - type: tabulated k
    data: |
      0.2911 0.0232
      0.3029 0.00438
      0.3157 0.000828
      0.3296 0.000157
      0.3435 3.42e-05
      0.3571 8.58e-06
      0.37 2.57e-06
      0.38 1.24e-06
      0.39 7.2e-07
      0.4 4.65e-07
      0.42 2.57e-07
      0.44 1.72e-07
      0.48 8.89e-08
      0.5 6.82e-08
      0.55 3.07e-08
      0.6 3.35e-08
      0.65 3.11e-08
      0.7 3.35e-08
      0.8 2.55e-08
      0.85 2.03e-08
      0.9 1.43e-08
      1.2 1.91e-08
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.44e-07
      2.2 1.27e-06
      2.4 4.5e-06
---
NAMES: H-ZLAF76
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.282 2.325
    coefficients: 0 0.279518569 0.0593856526 2.01429741 0.012625744 1.5507336 100.032291
  - type: tabulated n
    data: |
      0.282 2.120615
      2.325 1.792498
  - type: tabulated k
    data: |
      0.2974 0.0237
      0.3122 0.00296
      0.3273 0.000422
      0.3429 6.87e-05
      0.36 1.12e-05
      0.37 4.2e-06
      0.38 1.92e-06
      0.39 1.11e-06
      0.4 7.5e-07
      0.42 4.27e-07
      0.44 2.81e-07
      0.46 2.03e-07
      0.5 1.17e-07
      0.55 6.17e-08
      0.6 3.84e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 1.15e-07
      2 4.68e-07
      2.2 1.57e-06
      2.4 5.75e-06
---
NAMES: H-ZLAF76A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.28 2.325
    coefficients: 0 2.00079286 0.012959987 1.53020671 131.107483 0.289955307 0.057737977
  - type: tabulated n
    data: |
      0.28 2.120455
      2.325 1.798022
  - type: tabulated k
    data: |
      0.294 0.0234
      0.3084 0.00326
      0.3242 0.000456
      0.3406 7.29e-05
      0.3573 1.33e-05
      0.37 4.05e-06
      0.38 1.95e-06
      0.39 1.15e-06
      0.4 7.91e-07
      0.42 4.89e-07
      0.46 2.89e-07
      0.5 1.92e-07
      0.55 1.06e-07
      0.65 4.68e-08
      0.7 3.91e-08
      0.8 3.83e-08
      0.85 2.71e-08
      0.95 3.03e-08
      1 3.99e-08
      1.06 3.38e-08
      1.4 4.47e-08
      1.6 6.38e-08
      1.8 1.58e-07
      2 2.73e-07
      2.4 1.57e-06
---
NAMES: H-ZLAF78B
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.259 2.325
    coefficients: 0 0.299636528 0.047054626 2.19452718 0.011540397 1.53572385 112.608928
  - type: tabulated n
    data: |
      0.259 2.157144
      2.325 1.85042
  - type: tabulated k
    data: |
      0.2709 0.0216
      0.2816 0.00539
      0.2933 0.00135
      0.306 0.000339
      0.3185 9.79e-05
      0.3335 2.47e-05
      0.3483 7.14e-06
      0.36 2.88e-06
      0.37 1.59e-06
      0.38 9.89e-07
      0.4 4.73e-07
      0.42 2.86e-07
      0.46 1.42e-07
      0.5 6.42e-08
      0.55 2.63e-08
      0.6 2.87e-08
      0.65 2.07e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 8.62e-08
      2 3.22e-07
      2.2 8.8e-07
      2.4 3.4e-06
---
NAMES: H-ZLAF89L
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.274 2.325
    coefficients: 0 2.33250033 0.0127519393 0.338027439 0.0535631807 1.63568735 114.949418
  - type: tabulated n
    data: |
      0.274 2.233458
      2.325 1.897027
  - type: tabulated k
    data: |
      0.2744 0.0218
      0.286 0.0055
      0.2985 0.00139
      0.3122 0.00035
      0.3256 0.000102
      0.3419 2.58e-05
      0.3581 7.53e-06
      0.37 3.26e-06
      0.38 1.94e-06
      0.4 8.99e-07
      0.42 5.04e-07
      0.44 3.15e-07
      0.48 1.44e-07
      0.55 3.07e-08
      0.6 1.91e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 5.74e-08
      2 2.73e-07
      2.2 7.15e-07
      2.4 2.75e-06
---
NAMES: H-ZLAF90
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 2325 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.301 2.325
    coefficients: 0 0.494167183 0.0602358038 2.31375143 0.0137149187 2.2792987 148.088436
  - type: tabulated n
    data: |
      0.301 2.280249
      2.325 1.932102
  - type: tabulated k
    data: |
      0.2925 0.0233
      0.3011 0.00811
      0.3102 0.00283
      0.3287 0.000393
      0.3481 6.24e-05
      0.3683 1.13e-05
      0.38 4.62e-06
      0.39 2.6e-06
      0.4 1.72e-06
      0.42 9.13e-07
      0.44 5.44e-07
      0.46 3.53e-07
      0.55 7.95e-08
      0.6 4.8e-08
      0.65 3.63e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 7.18e-08
      2 2.41e-07
      2.2 6.42e-07
      2.4 2.25e-06
---
NAMES: H-ZLAF92
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.287 2.325
    coefficients: 0 1.86762237 123.07862 0.375569196 0.059664373 2.45933103 0.014148158
  - type: tabulated n
    data: |
      0.287 2.308814
      2.325 1.939008
  - type: tabulated k
    data: |
      0.2736 0.0218
      0.2828 0.00796
      0.2914 0.00331
      0.3018 0.00121
      0.3116 0.000504
      0.3316 9.92e-05
      0.3543 1.96e-05
      0.36 1.35e-05
      0.37 8e-06
      0.38 4.42e-06
      0.39 2.87e-06
      0.4 2.08e-06
      0.42 1.24e-06
      0.44 8.52e-07
      0.46 6.25e-07
      0.55 1.83e-07
      0.6 1.16e-07
      0.7 8.98e-08
      0.8 8.33e-08
      0.85 3.39e-08
      0.95 3.79e-08
      1 3.19e-08
      1.06 3.38e-08
      1.2 2.87e-08
      1.4 3.35e-08
      1.6 5.1e-08
      1.8 1.01e-07
      2 2.73e-07
      2.2 6.6e-07
      2.4 2.4e-06
---
NAMES: H-ZPK1A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 300 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.944049498 109.035762 1.05017122 0.0132903754 0.527568709 0.000741462968
  - type: tabulated n
    data: |
      0.2 1.763494
      2.325 1.590961
  - type: tabulated k
    data: |
      0.2047 0.0163
      0.2127 0.00651
      0.2201 0.00297
      0.2365 0.00062
      0.2539 0.000148
      0.2721 4.05e-05
      0.2864 1.64e-05
      0.3 7.57e-06
      0.31 5.66e-06
      0.32 3.86e-06
      0.34 1.45e-06
      0.36 4.52e-07
      0.38 1.33e-07
      0.39 7.86e-08
      0.4 5.46e-08
      0.42 3.36e-08
      0.44 3.52e-08
      0.46 2.57e-08
      0.5 1.99e-08
      0.55 8.76e-09
      0.7 1.12e-08
      0.9 1.43e-08
      1.4 2.23e-08
      1.8 2.6e-07
      2.2 1.23e-06
      2.4 1.99e-06
---
NAMES: H-ZPK2A
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.233 1.014
    coefficients: 2.53073192 -0.0083442991 2 0.0146551845 -2 -0.000216647389 -4 5.35525389e-05 -6 -2.46158263e-06 -8
  - type: tabulated n
    data: |
      0.233 1.666743
      1.014 1.59256
  - type: tabulated k
    data: |
      0.2311 0.0184
      0.2404 0.00571
      0.2494 0.00202
      0.259 0.000717
      0.2681 0.00029
      0.2778 0.000117
      0.2883 4.75e-05
      0.2996 1.93e-05
      0.31 8.91e-06
      0.33 2.86e-06
      0.37 2.36e-07
      0.39 7.86e-08
      0.4 5.13e-08
      0.42 3.36e-08
      0.44 3.52e-08
      0.46 2.57e-08
      0.5 1.99e-08
      0.55 1.32e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.06 1.69e-08
---
NAMES: H-ZPK3
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.814545367 0.00353645413 1.105589 111.251357 0.690102416 0.0141865271
  - type: tabulated n
    data: |
      0.2 1.721196
      2.325 1.565418
  - type: tabulated k
    data: |
      0.2286 0.0182
      0.2426 0.00305
      0.2572 0.000589
      0.2737 0.000114
      0.2907 2.55e-05
      0.31 5.7e-06
      0.32 3.27e-06
      0.34 9.77e-07
      0.38 6.42e-08
      0.39 4.38e-08
      0.4 2.56e-08
      0.42 2.01e-08
      0.44 2.46e-08
      0.46 1.47e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.6 1.43e-08
      0.65 2.07e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 1.54e-07
      1.8 4.95e-07
      2 1.02e-06
      2.2 2.4e-06
      2.4 3.72e-06
---
NAMES: H-ZPK5
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.259562934 0.0196231869 1.24131969 0.00619669959 0.78723739 123.753444
  - type: tabulated n
    data: |
      0.2 1.72573
      2.325 1.570763
  - type: tabulated k
    data: |
      0.1924 0.0153
      0.202 0.0047
      0.2115 0.00165
      0.2218 0.000579
      0.2317 0.000232
      0.2426 9.35e-05
      0.2545 3.77e-05
      0.2676 1.52e-05
      0.28 7.01e-06
      0.29 5.8e-06
      0.31 3.38e-06
      0.32 2.15e-06
      0.33 1.3e-06
      0.34 7.39e-07
      0.36 2.08e-07
      0.37 1.02e-07
      0.38 5.49e-08
      0.39 3.43e-08
      0.4 2.88e-08
      0.42 2.35e-08
      0.44 2.46e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.2 1.91e-08
      1.6 2.55e-08
      1.8 4.3e-08
      2 7.98e-08
      2.4 3.27e-07
---
NAMES: H-ZPK7
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 302 to 2325 nm. Below 280 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.725400532 0.00296983783 0.703767661 0.013434264 0.77228314 135.211711
  - type: tabulated n
    data: |
      0.2 1.686123
      2.325 1.548922
  - type: tabulated k
    data: |
      0.189 0.015
      0.1966 0.00569
      0.2036 0.00248
      0.2124 0.00094
      0.2206 0.00041
      0.2295 0.000179
      0.2391 7.86e-05
      0.2495 3.45e-05
      0.2589 1.74e-05
      0.28 4.43e-06
      0.29 3.56e-06
      0.31 1.6e-06
      0.33 4.77e-07
      0.36 6.67e-08
      0.37 3.85e-08
      0.38 1.82e-08
      0.39 1.24e-08
      0.5 1.59e-08
      0.65 2.07e-08
      0.95 3.03e-08
      1.06 1.69e-08
      1.4 2.23e-08
      2 3.19e-08
      2.2 5.26e-08
      2.4 9.57e-08
---
NAMES: K4A
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.2 2.325
    coefficients: 0 0.749532263 0.0148033503 0.494866234 -0.000264092219 0.96016866 95.7190154
  - type: tabulated n
    data: |
      0.2 1.63741
      2.325 1.479514
  - type: tabulated k
    data: |
      0.2557 0.0203
      0.2685 0.00324
      0.2816 0.000588
      0.296 0.000107
      0.3107 2.23e-05
      0.32 8.93e-06
      0.34 1.52e-06
      0.36 3.34e-07
      0.37 1.82e-07
      0.38 1.2e-07
      0.39 7.22e-08
      0.4 5.13e-08
      0.46 3.31e-08
      0.55 2.19e-08
      0.6 2.39e-08
      0.65 2.07e-08
      0.8 2.55e-08
      0.85 2.03e-08
      1.06 2.53e-08
      1.2 1.91e-08
      1.4 2.48e-07
      1.6 6.38e-08
      1.8 8.62e-08
      2 4.85e-07
      2.2 2.4e-06
      2.4 5.24e-06
---
NAMES: QF1
ABOUT: CDGM glass
VALID_NM: 200 830
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 706 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.2 0.83
    coefficients: 2.3504951 -0.0086857021 2 0.016092857 -2 0.00018705912 -4 4.2149581e-05 -6 -1.3216062e-06 -8
  - type: tabulated n
    data: |
      0.2 1.73543
      0.83 1.538957
  - type: tabulated k
    data: |
      0.2575 0.0205
      0.2643 0.00579
      0.2715 0.00164
      0.2791 0.000463
      0.2872 0.000131
      0.3027 1.39e-05
      0.31 5.23e-06
      0.32 1.48e-06
      0.33 4.96e-07
      0.34 2.11e-07
      0.35 1.08e-07
      0.36 6.96e-08
      0.37 5.35e-08
      0.38 5.18e-08
      0.39 3.75e-08
      0.4 3.2e-08
      0.44 3.52e-08
      0.5 2.79e-08
      0.55 2.63e-08
      0.8 3.83e-08
      0.85 3.39e-08
---
NAMES: QF3
ABOUT: CDGM glass
VALID_NM: 200 830
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 706 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.236 0.83
    coefficients: 2.4245509 -0.0079714057 2 0.019149892 -2 0.00035505098 -4 1.3941882e-05 -6 1.705772e-06 -8
  - type: tabulated n
    data: |
      0.236 1.772104
      0.83 1.564498
  - type: tabulated k
    data: |
      0.2653 0.0211
      0.274 0.00425
      0.2825 0.000993
      0.2915 0.000232
      0.301 5.42e-05
      0.3102 1.47e-05
      0.32 3.97e-06
      0.33 1.13e-06
      0.34 3.77e-07
      0.35 1.37e-07
      0.36 6.08e-08
      0.37 3.26e-08
      0.38 2.43e-08
      0.39 1.24e-08
      0.4 9.56e-09
      0.42 3.34e-09
      0.6 4.78e-09
      0.85 6.77e-09
---
NAMES: QF5
ABOUT: CDGM glass
VALID_NM: 200 830
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 706 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.212 0.83
    coefficients: 2.4440594 -0.0067974631 2 0.021425387 -2 -0.00038544649 -4 0.00012195244 -6 -4.2162236e-06 -8
  - type: tabulated n
    data: |
      0.212 1.743454
      0.83 1.57163
  - type: tabulated k
    data: |
      0.2652 0.0211
      0.274 0.00444
      0.2824 0.00108
      0.2914 0.000262
      0.301 6.36e-05
      0.3102 1.78e-05
      0.32 5.01e-06
      0.33 1.48e-06
      0.34 4.91e-07
      0.35 2.05e-07
      0.36 1.11e-07
      0.37 6.85e-08
      0.38 5.8e-08
      0.39 4.06e-08
      0.4 3.2e-08
      0.46 2.57e-08
      0.5 1.99e-08
      0.55 1.75e-08
      0.65 2.07e-08
      0.7 1.12e-08
      0.85 1.35e-08
---
NAMES: QF50
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 313 to 2325 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.243 2.325
    coefficients: 0 1.31145759 0.00988576985 0.840047425 102.880258 0.132407269 0.047752793
  - type: tabulated n
    data: |
      0.243 1.807435
      2.325 1.549471
  - type: tabulated k
    data: |
      0.2616 0.0208
      0.2709 0.00383
      0.2801 0.000802
      0.29 0.000168
      0.3006 3.54e-05
      0.31 9.65e-06
      0.33 8.63e-07
      0.34 3.09e-07
      0.35 1.43e-07
      0.36 8.14e-08
      0.37 5.65e-08
      0.38 4.88e-08
      0.4 2.88e-08
      0.42 3.02e-08
      0.46 2.57e-08
      0.48 2.68e-08
      0.5 2.39e-08
      0.55 2.19e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 2.55e-08
      0.85 2.03e-08
      0.9 1.43e-08
      1.4 2.23e-08
      1.6 6.38e-08
      1.8 5.4e-07
      2 1.47e-06
      2.2 3.26e-06
      2.4 4.99e-06
---
NAMES: QF50GTI
ABOUT: CDGM glass
VALID_NM: 200 2325
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 313 to 2325 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 2
    wavelength_range: 0.243 2.325
    coefficients: 0 1.31145759 0.00988576985 0.840047425 102.880258 0.132407269 0.047752793
  - type: tabulated n
    data: |
      0.243 1.807435
      2.325 1.549471
  - type: tabulated k
    data: |
      0.2644 0.021
      0.2724 0.00447
      0.28 0.00111
      0.2881 0.000276
      0.2957 8.03e-05
      0.3037 2.33e-05
      0.3122 6.79e-06
      0.32 2.31e-06
      0.33 6.22e-07
      0.34 2.06e-07
      0.35 8.45e-08
      0.36 3.73e-08
      0.365 2.94e-08
      0.37 1.78e-08
      0.38 8.5e-09
      0.39 6.22e-09
      0.44 7.02e-09
      0.46 5.87e-09
      0.48 4.59e-09
      0.5 3.19e-09
      0.8 5.1e-09
      1.2 7.65e-09
      1.4 4.03e-08
      1.6 9.77e-08
      1.8 5.09e-07
      2 1.32e-06
      2.2 2.96e-06
      2.4 4.62e-06
---
NAMES: QF6
ABOUT: CDGM glass
VALID_NM: 200 830
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 706 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.221 0.83
    coefficients: 2.3044884 -0.0083782321 2 0.014424342 -2 0.00033374311 -4 -4.4657456e-06 -6 1.3349929e-06 -8
  - type: tabulated n
    data: |
      0.221 1.713358
      0.83 1.52327
  - type: tabulated k
    data: |
      0.2531 0.0201
      0.2612 0.00466
      0.269 0.00125
      0.2773 0.000335
      0.285 0.000104
      0.2932 3.23e-05
      0.3019 1.01e-05
      0.31 3.63e-06
      0.32 1.1e-06
      0.33 3.96e-07
      0.34 1.73e-07
      0.35 9.06e-08
      0.36 6.08e-08
      0.37 4.45e-08
      0.38 4.57e-08
      0.4 3.2e-08
      0.44 3.52e-08
      0.5 2.79e-08
      0.6 2.39e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 3.39e-08
---
NAMES: QF8
ABOUT: CDGM glass
VALID_NM: 200 830
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 706 nm. Below 310 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.219 0.83
    coefficients: 2.3287431 -0.00786798 2 0.015763854 -2 0.00019794235 -4 1.8002892e-05 -6 3.6533474e-07 -8
  - type: tabulated n
    data: |
      0.219 1.724914
      0.83 1.531887
  - type: tabulated k
    data: |
      0.2538 0.0202
      0.2626 0.0042
      0.2713 0.00101
      0.2805 0.000243
      0.2904 5.85e-05
      0.2999 1.62e-05
      0.31 4.52e-06
      0.32 1.39e-06
      0.33 4.83e-07
      0.34 1.96e-07
      0.35 9.06e-08
      0.36 4.91e-08
      0.37 3.55e-08
      0.38 3.34e-08
      0.39 2.18e-08
      0.4 1.6e-08
      0.46 1.83e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.65 1.55e-08
      0.7 1.12e-08
      0.85 1.35e-08
---
NAMES: TF3
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 320 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.224 1.014
    coefficients: 2.54141593 -0.0106607788 2 0.021716721 -2 -0.000401848477 -4 0.000122475727 -6 -4.7776413e-06 -8
  - type: tabulated n
    data: |
      0.224 1.740648
      1.014 1.59728
  - type: tabulated k
    data: |
      0.228 0.0181
      0.2385 0.00573
      0.2486 0.00206
      0.2596 0.000743
      0.2701 0.000305
      0.2815 0.000125
      0.2939 5.15e-05
      0.3074 2.13e-05
      0.32 9.96e-06
      0.35 2.22e-06
      0.4 1.6e-07
      0.42 6.75e-08
      0.44 3.87e-08
      0.46 2.57e-08
      0.48 1.91e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.65 1.55e-08
      0.7 1.12e-08
      1.06 1.69e-08
---
NAMES: ZBAF17
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.236 1.014
    coefficients: 2.7114815 -0.0083031047 2 0.023733195 -2 0.00028197729 -4 3.9409899e-05 -6 7.1756265e-07 -8
  - type: tabulated n
    data: |
      0.236 1.879019
      1.014 1.65116
  - type: tabulated k
    data: |
      0.2819 0.0224
      0.2915 0.00594
      0.3018 0.00157
      0.3128 0.000417
      0.3235 0.000127
      0.3362 3.37e-05
      0.3486 1.02e-05
      0.37 1.66e-06
      0.38 8.3e-07
      0.39 4.46e-07
      0.4 2.58e-07
      0.42 1.19e-07
      0.44 7.79e-08
      0.48 5e-08
      0.55 3.52e-08
      0.6 4.8e-08
      0.65 5.2e-08
      0.7 5.6e-08
      0.8 5.11e-08
      0.85 8.17e-08
      0.9 5.03e-08
      0.95 2.27e-08
      1 1.59e-08
      1.06 1.69e-08
---
NAMES: ZBAF2
ABOUT: CDGM glass
VALID_NM: 200 830
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 706 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.231 0.83
    coefficients: 2.6324147 -0.0087251762 2 0.019124302 -2 0.00044859331 -4 -1.7473295e-05 -6 2.8601145e-06 -8
  - type: tabulated n
    data: |
      0.231 1.840015
      0.83 1.629438
  - type: tabulated k
    data: |
      0.2623 0.0209
      0.2708 0.00619
      0.2798 0.00184
      0.2895 0.000546
      0.2986 0.000186
      0.3084 6.34e-05
      0.3188 2.16e-05
      0.3286 8.45e-06
      0.34 3e-06
      0.35 1.38e-06
      0.36 7.12e-07
      0.37 3.86e-07
      0.38 2.36e-07
      0.4 1.07e-07
      0.42 6.75e-08
      0.44 5.65e-08
      0.5 4e-08
      0.55 3.52e-08
      0.6 4.32e-08
      0.65 4.68e-08
      0.8 4.47e-08
      0.85 3.39e-08
---
NAMES: ZBAF51
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.227 1.014
    coefficients: 2.7590164 -0.0058180526 2 0.026609946 -2 -0.00075485994 -4 0.00017640459 -6 -6.7271173e-06 -8
  - type: tabulated n
    data: |
      0.227 1.823725
      1.014 1.66684
  - type: tabulated k
    data: |
      0.2729 0.0217
      0.2814 0.00638
      0.2904 0.00188
      0.3 0.000552
      0.3091 0.000186
      0.3187 6.29e-05
      0.329 2.13e-05
      0.34 7.19e-06
      0.35 2.85e-06
      0.37 5.49e-07
      0.38 2.85e-07
      0.39 1.66e-07
      0.4 1.04e-07
      0.42 5.05e-08
      0.46 2.94e-08
      0.48 2.68e-08
      0.5 1.99e-08
      0.55 1.75e-08
      0.6 2.39e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      0.9 2.15e-08
      0.95 1.51e-08
      1.06 1.69e-08
---
NAMES: ZF1
ABOUT: CDGM glass
VALID_NM: 200 830
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 706 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.256 0.83
    coefficients: 2.6356161 -0.008839642 2 0.025644781 -2 0.00096522374 -4 -1.8304798e-05 -6 5.5563517e-06 -8
  - type: tabulated n
    data: |
      0.256 1.86742
      0.83 1.633632
  - type: tabulated k
    data: |
      0.27 0.0215
      0.2795 0.00475
      0.2887 0.0012
      0.2985 0.000306
      0.308 8.92e-05
      0.3192 2.27e-05
      0.33 6.63e-06
      0.34 2.28e-06
      0.35 8.77e-07
      0.36 3.99e-07
      0.37 2.2e-07
      0.39 9.77e-08
      0.4 6.11e-08
      0.42 3.7e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.85 1.35e-08
---
NAMES: ZF10
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.264 1.014
    coefficients: 2.75929053 -0.00920455833 2 0.0293164338 -2 0.00148740799 -4 -7.05223488e-05 -6 9.9538848e-06 -8
  - type: tabulated n
    data: |
      0.264 1.923288
      1.014 1.66724
  - type: tabulated k
    data: |
      0.2776 0.0221
      0.2856 0.00653
      0.2941 0.00193
      0.3031 0.000572
      0.3115 0.000194
      0.3205 6.59e-05
      0.33 2.24e-05
      0.34 7.61e-06
      0.35 2.77e-06
      0.36 1.23e-06
      0.37 6.2e-07
      0.38 3.76e-07
      0.4 1.7e-07
      0.42 1.02e-07
      0.44 7.79e-08
      0.48 5e-08
      0.55 3.07e-08
      0.65 3.63e-08
      0.7 3.35e-08
      0.8 3.19e-08
      0.85 2.71e-08
      0.9 2.15e-08
      1 2.39e-08
      1.06 1.69e-08
---
NAMES: ZF11
ABOUT: CDGM glass
VALID_NM: 200 830
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 706 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.272 0.83
    coefficients: 2.7906689 -0.010644977 2 0.029071854 -2 0.0021286607 -4 -0.00015815625 -6 1.7145247e-05 -8
  - type: tabulated n
    data: |
      0.272 1.937378
      0.83 1.682146
  - type: tabulated k
    data: |
      0.3047 0.0242
      0.319 0.00313
      0.3347 0.000405
      0.3509 6.02e-05
      0.3687 8.97e-06
      0.38 2.93e-06
      0.39 1.2e-06
      0.4 5.44e-07
      0.42 1.86e-07
      0.44 1.17e-07
      0.46 9.27e-08
      0.48 7.72e-08
      0.5 6.01e-08
      0.55 4.4e-08
      0.6 4.8e-08
      0.65 4.68e-08
      0.7 3.91e-08
      0.8 3.83e-08
      0.85 3.39e-08
---
NAMES: ZF12
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 1014 nm. Below 380 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.296 1.014
    coefficients: 2.99506991 -0.0165672521 2 0.0256701429 -2 0.00670445128 -4 -0.000837476647 -6 6.26402774e-05 -8
  - type: tabulated n
    data: |
      0.296 1.994438
      1.014 1.73454
  - type: tabulated k
    data: |
      0.3076 0.0245
      0.3178 0.00595
      0.3288 0.00145
      0.3406 0.000353
      0.3519 9.94e-05
      0.3654 2.43e-05
      0.3785 6.84e-06
      0.39 2.41e-06
      0.4 1.09e-06
      0.42 3.37e-07
      0.44 1.61e-07
      0.46 9.64e-08
      0.5 4.4e-08
      0.55 2.19e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.67e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.06 1.69e-08
---
NAMES: ZF13
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 1014 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.295 1.014
    coefficients: 3.06161235 -0.0145895142 2 0.0328146593 -2 0.00523989954 -4 -0.000560505494 -6 4.64234125e-05 -8
  - type: tabulated n
    data: |
      0.295 2.021942
      1.014 1.75585
  - type: tabulated k
    data: |
      0.3061 0.0244
      0.3172 0.00506
      0.3292 0.00105
      0.3421 0.000219
      0.3549 5.2e-05
      0.3674 1.41e-05
      0.38 4.12e-06
      0.39 1.76e-06
      0.4 8.99e-07
      0.42 3.37e-07
      0.44 1.91e-07
      0.46 1.19e-07
      0.48 8.11e-08
      0.55 1.32e-08
      0.6 1.91e-08
      0.65 2.07e-08
      0.7 1.12e-08
      1.06 1.69e-08
---
NAMES: ZF2
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.259 1.014
    coefficients: 2.70820441 -0.00794171159 2 0.0292224783 -2 0.000884931615 -4 6.6862056e-07 -6 5.65902766e-06 -8
  - type: tabulated n
    data: |
      0.259 1.903063
      1.014 1.65206
  - type: tabulated k
    data: |
      0.2797 0.0223
      0.2892 0.00469
      0.2985 0.00114
      0.3084 0.000277
      0.3179 7.77e-05
      0.3292 1.89e-05
      0.34 5.32e-06
      0.35 1.77e-06
      0.36 6.75e-07
      0.37 3.13e-07
      0.38 1.3e-07
      0.39 1.04e-07
      0.42 3.7e-08
      0.44 2.11e-08
      0.46 2.2e-08
      0.48 1.53e-08
      0.5 1.59e-08
      0.55 1.32e-08
      0.6 4.78e-09
      0.8 6.37e-09
      0.85 1.35e-08
      1.06 1.69e-08
---
NAMES: ZF3
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 340 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.269 1.014
    coefficients: 2.84758519 -0.0105088281 2 0.0309450925 -2 0.00213696398 -4 -0.00013104012 -6 1.42428874e-05 -8
  - type: tabulated n
    data: |
      0.269 1.96373
      1.014 1.69375
  - type: tabulated k
    data: |
      0.2798 0.0223
      0.2903 0.00484
      0.3015 0.00105
      0.3126 0.000261
      0.3246 6.47e-05
      0.3388 1.41e-05
      0.35 4.78e-06
      0.36 1.87e-06
      0.37 8.87e-07
      0.4 2e-07
      0.42 1.02e-07
      0.44 5.65e-08
      0.46 4.42e-08
      0.48 2.68e-08
      0.5 1.2e-08
      0.65 1.55e-08
      0.7 5.57e-09
      0.8 1.27e-08
      0.85 1.35e-08
      0.9 2.15e-08
      1.06 2.53e-08
---
NAMES: ZF4
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.292 1.014
    coefficients: 2.89234898 -0.0179339416 2 0.0230094722 -2 0.00563906172 -4 -0.000698154951 -6 5.25289979e-05 -8
  - type: tabulated n
    data: |
      0.292 1.950367
      1.014 1.70324
  - type: tabulated k
    data: |
      0.2775 0.0221
      0.2887 0.00462
      0.2996 0.00111
      0.3114 0.00027
      0.3228 7.52e-05
      0.3366 1.82e-05
      0.35 5.1e-06
      0.36 2.1e-06
      0.37 1.05e-06
      0.39 4.54e-07
      0.42 1.75e-07
      0.44 1.14e-07
      0.5 3.6e-08
      0.55 2.19e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.06 1.69e-08
---
NAMES: ZF5
ABOUT: CDGM glass
VALID_NM: 200 830
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 706 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.274 0.83
    coefficients: 2.9160432 -0.010435647 2 0.033907872 -2 0.0022728802 -4 -0.00013563213 -6 1.6527592e-05 -8
  - type: tabulated n
    data: |
      0.274 1.992455
      0.83 1.721198
  - type: tabulated k
    data: |
      0.2863 0.0228
      0.2963 0.00546
      0.3061 0.00149
      0.3166 0.000408
      0.3266 0.000127
      0.3385 3.49e-05
      0.35 1.09e-05
      0.36 4.21e-06
      0.37 1.81e-06
      0.38 9.11e-07
      0.39 5.04e-07
      0.4 2.86e-07
      0.42 1.05e-07
      0.44 4.23e-08
      0.48 1.15e-08
      0.5 1.2e-08
      0.55 8.76e-09
      0.85 1.35e-08
---
NAMES: ZF50
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 1014 nm. Below 370 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.289 1.014
    coefficients: 2.9228084 -0.013029549 2 0.029540007 -2 0.0041308365 -4 -0.00044721542 -6 3.7137603e-05 -8
  - type: tabulated n
    data: |
      0.289 1.965495
      1.014 1.71513
  - type: tabulated k
    data: |
      0.3094 0.0246
      0.3201 0.00505
      0.3315 0.00104
      0.3427 0.000243
      0.3547 5.71e-05
      0.3676 1.34e-05
      0.38 3.64e-06
      0.39 1.43e-06
      0.4 6.39e-07
      0.42 1.93e-07
      0.44 9.58e-08
      0.48 4.22e-08
      0.55 1.75e-08
      0.6 1.91e-08
      0.65 1.55e-08
      0.7 1.67e-08
      0.8 1.27e-08
      1.06 1.69e-08
---
NAMES: ZF51
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 405 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.293 1.014
    coefficients: 3.06187076 -0.0138733563 2 0.032985222 -2 0.00507141578 -4 -0.000538606629 -6 4.36089245e-05 -8
  - type: tabulated n
    data: |
      0.293 2.021039
      1.014 1.75614
  - type: tabulated k
    data: |
      0.287 0.0228
      0.2962 0.00671
      0.3059 0.00198
      0.3164 0.000582
      0.3263 0.000197
      0.3368 6.64e-05
      0.348 2.25e-05
      0.3585 8.72e-06
      0.37 3.26e-06
      0.38 1.65e-06
      0.39 9.77e-07
      0.4 5.97e-07
      0.42 2.68e-07
      0.44 1.54e-07
      0.46 1.04e-07
      0.5 5.21e-08
      0.55 3.07e-08
      0.6 2.87e-08
      0.65 3.11e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.06 1.69e-08
---
NAMES: ZF52
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.287 1.014
    coefficients: 3.242645 -0.00779545833 2 0.0533808621 -2 0.00151154152 -4 7.22194744e-05 -6 1.6602659e-05 -8
  - type: tabulated n
    data: |
      0.287 2.145407
      1.014 1.8133
  - type: tabulated k
    data: |
      0.2938 0.0234
      0.3032 0.00656
      0.3133 0.00184
      0.3241 0.000519
      0.3345 0.000166
      0.3455 5.3e-05
      0.3573 1.7e-05
      0.37 5.4e-06
      0.38 2.35e-06
      0.39 1.15e-06
      0.4 6.32e-07
      0.42 2.43e-07
      0.44 1.1e-07
      0.46 6.28e-08
      0.48 3.84e-08
      0.55 1.32e-08
      0.7 1.67e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.06 1.69e-08
---
NAMES: ZF6
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 350 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.275 1.014
    coefficients: 2.96285995 -0.0104077823 2 0.0356441238 -2 0.00245699205 -4 -0.000149615893 -6 1.77827751e-05 -8
  - type: tabulated n
    data: |
      0.275 2.015132
      1.014 1.72888
  - type: tabulated k
    data: |
      0.2887 0.023
      0.2985 0.00539
      0.3079 0.00144
      0.318 0.000387
      0.3276 0.000118
      0.339 3.18e-05
      0.35 9.77e-06
      0.36 3.55e-06
      0.37 1.46e-06
      0.38 7.51e-07
      0.39 4.32e-07
      0.4 2.65e-07
      0.42 1.16e-07
      0.44 5.65e-08
      0.46 2.57e-08
      0.48 2.3e-08
      0.5 1.59e-08
      0.55 8.76e-09
      0.8 1.27e-08
      1.06 1.69e-08
---
NAMES: ZF7
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.283 1.014
    coefficients: 3.1221966 -0.010649791 2 0.042191871 -2 0.002893766 -4 -0.00016523594 -6 2.329181e-05 -8
  - type: tabulated n
    data: |
      0.283 2.084173
      1.014 1.7762
  - type: tabulated k
    data: |
      0.287 0.0228
      0.2982 0.00502
      0.3093 0.00127
      0.3212 0.000321
      0.3327 9.33e-05
      0.3465 2.37e-05
      0.36 6.9e-06
      0.37 2.93e-06
      0.38 1.49e-06
      0.4 5.59e-07
      0.42 2.53e-07
      0.44 1.39e-07
      0.46 8.89e-08
      0.48 6.16e-08
      0.5 4e-08
      0.55 2.63e-08
      0.6 2.39e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
      1.06 1.69e-08
---
NAMES: ZF7L
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.282 1.014
    coefficients: 3.11724527 -0.00977958678 2 0.0431752564 -2 0.00252279577 -4 -0.00011739974 -6 2.07881157e-05 -8
  - type: tabulated n
    data: |
      0.282 2.084383
      1.014 1.77524
  - type: tabulated k
    data: |
      0.281 0.0224
      0.2918 0.0057
      0.3036 0.00146
      0.3163 0.000373
      0.3287 0.00011
      0.3421 3.22e-05
      0.3566 9.49e-06
      0.37 3.35e-06
      0.38 1.75e-06
      0.4 6.71e-07
      0.42 3.01e-07
      0.44 1.61e-07
      0.46 1e-07
      0.48 6.94e-08
      0.5 4.4e-08
      0.55 2.63e-08
      0.6 2.39e-08
      0.7 2.79e-08
      0.8 2.55e-08
      0.85 1.35e-08
      1.06 1.69e-08
---
NAMES: ZF7LGT
ABOUT: CDGM glass
VALID_NM: 200 1014
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 1014 nm. Below 360 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.282 1.014
    coefficients: 3.11724527 -0.00977958678 2 0.0431752564 -2 0.00252279577 -4 -0.00011739974 -6 2.07881157e-05 -8
  - type: tabulated n
    data: |
      0.282 2.084383
      1.014 1.77524
  - type: tabulated k
    data: |
      0.2956 0.0235
      0.3039 0.0067
      0.3127 0.00191
      0.322 0.000544
      0.3307 0.000178
      0.3399 5.85e-05
      0.3497 1.92e-05
      0.36 6.32e-06
      0.37 2.29e-06
      0.38 9.93e-07
      0.39 5.12e-07
      0.4 2.97e-07
      0.42 1.29e-07
      0.44 7.43e-08
      0.46 5.16e-08
      0.48 3.84e-08
      0.5 3.6e-08
      0.55 2.63e-08
      0.6 2.39e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.27e-08
      1.06 1.69e-08
---
NAMES: ZF8
ABOUT: CDGM glass
VALID_NM: 200 830
REFERENCES: "CDGM Zemax catalog 2022-06"
ESTIMATES: "The formula is published for 365 to 706 nm. Below 330 nm k is an exponential edge."
DATA:
  - type: formula 3
    wavelength_range: 0.257 0.83
    coefficients: 2.6567173 -0.0091117044 2 0.025815197 -2 0.0011203564 -4 -4.1066817e-05 -6 6.9242011e-06 -8
  - type: tabulated n
    data: |
      0.257 1.877523
      0.83 1.640177
  - type: tabulated k
    data: |
      0.2687 0.0214
      0.2775 0.006
      0.2868 0.00169
      0.2968 0.000475
      0.3063 0.000152
      0.3165 4.86e-05
      0.3275 1.56e-05
      0.34 4.64e-06
      0.35 1.88e-06
      0.36 9.41e-07
      0.37 5.03e-07
      0.4 1.37e-07
      0.42 8.12e-08
      0.44 6e-08
      0.48 3.84e-08
      0.55 2.19e-08
      0.65 2.59e-08
      0.7 2.23e-08
      0.8 1.91e-08
      0.85 1.35e-08
