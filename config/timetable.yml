# A sample timetable, used until `bolchal railway import` loads a real one. The trains exist, but their times are only
# examples, and every reply that uses them says so. A stop is [station, time, kilometres]; hours go past 24 on later days.
'12951':
  name: Mumbai Rajdhani
  hindiName: मुंबई राजधानी
  coaches: { 1A: 1, 2A: 4, 3A: 10 }
  stops: [[MMCT, '17:00', 0], [ST, '19:45', 263], [BRC, '21:10', 392], [KOTA, '27:15', 920], [NDLS, '32:35', 1385]]
'12952':
  name: Mumbai Rajdhani
  hindiName: मुंबई राजधानी
  coaches: { 1A: 1, 2A: 4, 3A: 10 }
  stops: [[NDLS, '16:55', 0], [KOTA, '22:15', 465], [BRC, '28:20', 993], [ST, '29:45', 1122], [MMCT, '32:30', 1385]]
'12301':
  name: Howrah Rajdhani
  hindiName: हावड़ा राजधानी
  weekdays: [1, 2, 3, 4, 5, 6]
  coaches: { 1A: 1, 2A: 4, 3A: 10 }
  stops:
    [
      [HWH, '16:50', 0],
      [DHN, '19:55', 259],
      [GAYA, '22:30', 459],
      [PRYJ, '26:40', 815],
      [CNB, '28:50', 1010],
      [NDLS, '34:05', 1450],
    ]
'12302':
  name: Howrah Rajdhani
  hindiName: हावड़ा राजधानी
  weekdays: [1, 2, 3, 4, 5, 6]
  coaches: { 1A: 1, 2A: 4, 3A: 10 }
  stops:
    [
      [NDLS, '16:50', 0],
      [CNB, '22:05', 440],
      [PRYJ, '24:15', 635],
      [GAYA, '28:25', 991],
      [DHN, '31:00', 1191],
      [HWH, '34:05', 1450],
    ]
'12004':
  name: Lucknow Shatabdi
  hindiName: लखनऊ शताब्दी
  coaches: { EC: 2, CC: 12 }
  stops: [[NDLS, '06:10', 0], [ALJN, '07:50', 131], [CNB, '11:15', 440], [LKO, '12:40', 512]]
'12003':
  name: Lucknow Shatabdi
  hindiName: लखनऊ शताब्दी
  coaches: { EC: 2, CC: 12 }
  stops: [[LKO, '15:30', 0], [CNB, '16:55', 72], [ALJN, '20:20', 381], [NDLS, '22:00', 512]]
'12622':
  name: Tamil Nadu Express
  hindiName: तमिलनाडु एक्सप्रेस
  coaches: { 1A: 1, 2A: 3, 3A: 5, SL: 8 }
  stops:
    [
      [NDLS, '21:05', 0],
      [AGC, '23:25', 195],
      [BPL, '30:45', 702],
      [NGP, '37:05', 1092],
      [BZA, '47:05', 1755],
      [MAS, '54:15', 2185],
    ]
'12621':
  name: Tamil Nadu Express
  hindiName: तमिलनाडु एक्सप्रेस
  coaches: { 1A: 1, 2A: 3, 3A: 5, SL: 8 }
  stops:
    [
      [MAS, '22:00', 0],
      [BZA, '29:10', 430],
      [NGP, '39:10', 1093],
      [BPL, '45:30', 1483],
      [AGC, '52:50', 1990],
      [NDLS, '55:10', 2185],
    ]
'12628':
  name: Karnataka Express
  hindiName: कर्नाटक एक्सप्रेस
  coaches: { 1A: 1, 2A: 3, 3A: 5, SL: 8 }
  stops: [[NDLS, '20:20', 0], [AGC, '22:50', 195], [BPL, '30:30', 702], [SUR, '45:50', 1665], [SBC, '59:50', 2400]]
'12627':
  name: Karnataka Express
  hindiName: कर्नाटक एक्सप्रेस
  coaches: { 1A: 1, 2A: 3, 3A: 5, SL: 8 }
  stops: [[SBC, '19:20', 0], [SUR, '33:20', 735], [BPL, '48:40', 1698], [AGC, '56:20', 2205], [NDLS, '58:50', 2400]]
'12939':
  name: Pune Jaipur Express
  hindiName: पुणे जयपुर एक्सप्रेस
  weekdays: [3, 7]
  coaches: { 2A: 2, 3A: 6, SL: 8 }
  stops: [[PUNE, '17:30', 0], [ST, '24:50', 400], [BRC, '26:40', 529], [KOTA, '34:10', 1057], [JP, '38:10', 1297]]
'12940':
  name: Pune Jaipur Express
  hindiName: पुणे जयपुर एक्सप्रेस
  weekdays: [3, 7]
  coaches: { 2A: 2, 3A: 6, SL: 8 }
  stops: [[JP, '12:15', 0], [KOTA, '16:15', 240], [BRC, '23:45', 768], [ST, '25:35', 897], [PUNE, '32:55', 1297]]
'12957':
  name: Swarna Jayanti Rajdhani
  hindiName: स्वर्ण जयंती राजधानी
  coaches: { 1A: 1, 2A: 4, 3A: 10 }
  stops: [[ADI, '18:30', 0], [AII, '25:10', 490], [JP, '27:00', 625], [NDLS, '31:30', 935]]
'12958':
  name: Swarna Jayanti Rajdhani
  hindiName: स्वर्ण जयंती राजधानी
  coaches: { 1A: 1, 2A: 4, 3A: 10 }
  stops: [[NDLS, '20:55', 0], [JP, '25:25', 310], [AII, '27:15', 445], [ADI, '33:55', 935]]
'12392':
  name: Shramjeevi Express
  hindiName: श्रमजीवी एक्सप्रेस
  coaches: { 2A: 2, 3A: 6, SL: 8 }
  stops: [[NDLS, '13:10', 0], [LKO, '21:10', 487], [BSB, '26:30', 770], [PNBE, '31:00', 1000]]
'12391':
  name: Shramjeevi Express
  hindiName: श्रमजीवी एक्सप्रेस
  coaches: { 2A: 2, 3A: 6, SL: 8 }
  stops: [[PNBE, '10:50', 0], [BSB, '15:20', 230], [LKO, '20:40', 513], [NDLS, '28:40', 1000]]
'12123':
  name: Deccan Queen
  hindiName: डेक्कन क्वीन
  coaches: { CC: 4, 2S: 9 }
  stops: [[CSMT, '17:10', 0], [LNL, '19:15', 128], [PUNE, '20:25', 192]]
'12124':
  name: Deccan Queen
  hindiName: डेक्कन क्वीन
  coaches: { CC: 4, 2S: 9 }
  stops: [[PUNE, '07:15', 0], [LNL, '08:25', 64], [CSMT, '10:30', 192]]
'12724':
  name: Telangana Express
  hindiName: तेलंगाना एक्सप्रेस
  coaches: { 1A: 1, 2A: 3, 3A: 7, SL: 6 }
  stops: [[NDLS, '16:00', 0], [BPL, '25:15', 702], [NGP, '31:10', 1092], [SC, '40:00', 1667]]
'12723':
  name: Telangana Express
  hindiName: तेलंगाना एक्सप्रेस
  coaches: { 1A: 1, 2A: 3, 3A: 7, SL: 6 }
  stops: [[SC, '06:25', 0], [NGP, '15:15', 575], [BPL, '21:10', 965], [NDLS, '30:25', 1667]]
