# The sandbox railway's rules, from secondary public sources: they are not authoritative.
# The first entry is whole. Each later one replaces the sections that it names, from its date on. Money is in rupees.
- from: 2023-10-01
  advanceDays: 120
  mostPassengers: { general: 6, tatkal: 4 }
  acClasses: [1A, EC, 2A, 3A, 3E, CC]
  seats:
    # A coach of two classes has half of each.
    perCoach: { 1A: 24, EC: 56, 2A: 52, 3A: 72, 3E: 83, CC: 78, SL: 80, 2S: 108 }
    racPerCoach: { 1A: 0, EC: 0, 2A: 6, 3A: 8, 3E: 8, CC: 0, SL: 14, 2S: 0 }
    waitingShare: 0.25
  fares:
    # Base fares at these distances, fitted by tools/train/fit_fares.py to IRCTC quotes of October 2023 (collected by
    # bhavya2403 for TrainTripper; no licence stated). The quotes have no 3E or EC: those are 0.92 of 3A and 2.2 of CC.
    kilometres: [0, 50, 100, 150, 200, 300, 400, 500, 750, 1000, 1500, 2000, 2500, 3000, 4500]
    base:
      1A: [1059, 1060, 1059, 1060, 1054, 1107, 1469, 1797, 2423, 2953, 3832, 4689, 5256, 5823, 7593]
      EC: [466, 471, 464, 510, 642, 858, 1054, 1302, 1751, 2114, 2869, 3623, 4378, 5133, 7399]
      2A: [626, 627, 626, 629, 620, 680, 863, 1068, 1431, 1735, 2242, 2735, 3059, 3387, 4199]
      3A: [441, 442, 441, 442, 437, 474, 604, 748, 997, 1204, 1544, 1876, 2084, 2296, 2818]
      3E: [406, 407, 406, 407, 402, 436, 556, 688, 917, 1108, 1420, 1726, 1917, 2112, 2593]
      CC: [212, 214, 211, 232, 292, 390, 479, 592, 796, 961, 1304, 1647, 1990, 2333, 3363]
      SL: [125, 125, 125, 124, 138, 189, 228, 285, 382, 466, 603, 738, 830, 922, 1158]
      2S: [29, 32, 53, 68, 80, 110, 139, 162, 238, 328, 419, 582, 586, 591, 604]
    reservation: { 1A: 60, EC: 60, 2A: 50, 3A: 40, 3E: 40, CC: 40, SL: 20, 2S: 15 }
    superfast: { 1A: 75, EC: 75, 2A: 45, 3A: 45, 3E: 45, CC: 45, SL: 30, 2S: 15 }
    superfastPrefixes: ['12', '20', '22']
    acTax: 0.05
  # All the rises since the quotes above, added up.
  risePerKilometre: { ac: 0, other: 0 }
  tatkal:
    # On the day before the train leaves its first station.
    opens: { ac: '10:00', other: '11:00' }
    seatShare: 0.15
    # A share of the base fare, within bounds. A class that is not listed has no Tatkal.
    charges:
      EC: { share: 0.3, least: 400, most: 500 }
      2A: { share: 0.3, least: 400, most: 500 }
      3A: { share: 0.3, least: 300, most: 400 }
      3E: { share: 0.3, least: 300, most: 400 }
      CC: { share: 0.3, least: 125, most: 225 }
      SL: { share: 0.3, least: 100, most: 200 }
      2S: { share: 0.1, least: 10, most: 15 }
  cancelling:
    # For each passenger. A confirmed Tatkal ticket gets nothing back.
    flat: { 1A: 240, EC: 240, 2A: 200, 3A: 180, 3E: 180, CC: 180, SL: 120, 2S: 60 }
    unconfirmed: 60
    # One report moves these to 72, 24 and 8 hours from April 2026.
    late:
      - { withinHours: 48, share: 0.25 }
      - { withinHours: 12, share: 0.5 }
      - { withinHours: 4, share: 1 }
  menu:
    - { id: veg_thali, name: Veg thali, hindiName: वेज थाली, price: 150 }
    - { id: veg_biryani, name: Veg biryani, hindiName: वेज बिरयानी, price: 130 }
    - { id: chicken_biryani, name: Chicken biryani, hindiName: चिकन बिरयानी, price: 180 }
    - { id: idli, name: Idli sambar, hindiName: इडली सांभर, price: 60 }
    - { id: samosa, name: Samosa, hindiName: समोसा, price: 20 }
    - { id: tea, name: Tea, hindiName: चाय, price: 10 }
    - { id: water, name: Water, hindiName: पानी, price: 15 }

- from: 2024-11-01
  advanceDays: 60

- from: 2025-07-01
  risePerKilometre: { ac: 0.02, other: 0.01 }

- from: 2025-12-26
  risePerKilometre: { ac: 0.04, other: 0.03 }
