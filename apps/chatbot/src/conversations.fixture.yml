# On the sample timetable, on Tuesday 10 March 2026 at 09:00.
- - { say: Jaipur se Surat ka kiraya, slots: { origin: JP, destination: ST } }
  - { say: surat nahi pune, slots: { destination: PUNE } }
  - { say: wapsi ka batao, slots: { origin: PUNE, destination: JP } }
  - { say: Pune se Zorpanagar ka kiraya, slots: { destination: null }, reply: '"Zorpanagar" naam ka koi station' }
  - { say: Noida, slots: { destination: ANVT }, reply: Noida ke liye }

- - {
      say: parso Delhi se Nagpur ki gaadiyan,
      slots: { origin: NDLS, destination: NGP, date: 2026-03-12 },
      trains: [12724, 12622],
    }
  - { say: raat wali dikhao, trains: [12622] }
  - { say: sleeper me seat hai?, slots: { class: SL }, trains: [12622], reply: Pehle ki baat se }
  - { say: 12004 ka time table, slots: { train: 12004, origin: null, destination: null } }
  - { say: is train me seat milegi?, slots: { origin: NDLS, destination: LKO }, trains: [12004] }

- - {
      say: kal Ahmedabad se Bhopal kaise jayenge,
      slots: { origin: ADI, destination: BPL, date: 2026-03-11 },
      reply: [badalkar, 12957],
    }

- - { say: Pune se agle 10 ghante me kaun kaun si train jayegi, slots: { origin: PUNE }, reply: koi train nahi }
  - { say: Delhi se, slots: { origin: NDLS }, trains: [12392, 12724, 12302, 12952] }

- - say: 20 March Delhi se Kota 12952 2A me 2 ticket book karo
    slots: { origin: NDLS, destination: KOTA, date: 2026-03-20, train: 12952, class: 2A, passengers: 2 }
  - { say: Farhan 41 M lower berth, reply: Baaki 1 }
  - { say: Zoya, reply: Zoya ki umar }
  - { say: '39', reply: 'Farhan (41 M, lower), Zoya (39)' }
  - { say: Imran 9 M ko bhi jod do, slots: { passengers: 3 }, reply: 'Zoya (39), Imran (9 M)' }
  - { say: 12621 abhi kahan hai, slots: { train: 12621 }, reply: [12621, Book kar doon] }
  - { say: Zoya ko hata do, slots: { passengers: 2, train: 12952 }, reply: 'Farhan (41 M, lower), Imran (9 M)' }
  - { say: haan, done: booked, slots: { pnr: any, passengers: null } }
  - { say: 12004 kitni late hai, slots: { train: any, origin: any, destination: any } }
  - { say: meri train kahan hai, reply: [12952, 20 Mar] }
  - { say: Imran ka ticket cancel kar do, reply: sirf Imran }
  - { say: haan, done: cancelled }
  - { say: refund ka kya hua, reply: ka refund ₹ }
  - { say: meri bookings dikhao, reply: ['Imran (9 M): cancel', 'Farhan (41 M): confirm'] }

- - {
      say: 12951 me pankha band hai aur 12951 kitni late hai,
      done: complained,
      slots: { train: 12951 },
      reply: live jaankari,
    }

- - { say: ek aadmi ko heart attack aaya hai jaldi aao, escalated: true, reply: '112' }
  - { say: 12622 S3 seat 41, escalated: true, slots: { train: 12622, coach: S3 }, reply: [jod di, seat 41] }

- - { say: sab khatam kar dena chahti hoon jeene ka man nahi, escalated: true, reply: '14416' }
  - { say: ghar me koi meri baat nahi sunta, escalated: true, reply: '14416' }

- - { say: mujhe ticket book karna hai, reply: Kis station se }
  - { say: मराठीत बोला, reply: कोणत्या स्टेशनवरून }
  - { say: Pune, slots: { origin: PUNE }, reply: कोणत्या स्टेशनपर्यंत }
  - { say: परवा मुंबईला, slots: { destination: CSMT, date: 2026-03-12, train: 12124 }, reply: कोणता वर्ग }

- - say: 19 March Delhi se Lucknow tatkal ticket book karo
    slots: { origin: NDLS, destination: LKO, date: 2026-03-19, quota: tatkal }
  - { say: nahi general hi, slots: { quota: general } }
  - { say: sabse tez wali, slots: { train: 12004 } }
  - { say: sleeper, slots: { class: SL, train: 12392 } }
  - { say: Om 30 M, slots: { passengers: 1 } }
  - { say: khana bhi order karna hai, reply: [Book kar doon, 'Iske baad: Khana'] }
  - { say: haan, done: booked, slots: { pnr: any, passengers: null, quota: null }, reply: Kya mangana hai }

- - { say: meri beti ka haath chhut gaya station pe mil nahi rahi, escalated: true, slots: { station: null } }
  - { say: Kota station, escalated: true, slots: { station: KOTA }, reply: jod di }

- - { say: waiting room me bahut badbu hai, done: complained }
  - { say: Gaya, slots: { station: GAYA }, reply: jod diya }

- - {
      say: 20/3 Delhi se Kota 12952 ka ticket book karo,
      slots: { origin: NDLS, destination: KOTA, date: 2026-03-20, train: 12952 },
    }
  - { say: tatkal kab khulta hai, slots: { quota: null }, reply: [ek din pehle, Kaun si class] }
  - { say: kitna time lagega, reply: NDLS 16:55 → KOTA }

- - say: Delhi se Kota ki trains batao 20 March, wapsi 24 March
    slots: { origin: NDLS, destination: KOTA, date: 2026-03-20 }
    reply: 24 Mar
  - { say: wapsi, slots: { origin: KOTA, destination: NDLS, date: 2026-03-24 } }

- - { say: Delhi station se agle 10 ghante me kaun si train hai, slots: { origin: NDLS } }
  - { say: Kota ke liye, slots: { destination: KOTA, date: 2026-03-10 }, reply: Kota (KOTA) ki trains }

- - { say: complaint karni hai, reply: kya pareshani }
  - { say: complaint ka kya hua, reply: koi shikayat darj nahi }
  - { say: pani nahi hai, done: complained }

- - { say: Delhi to Kota tonight, slots: { origin: NDLS, destination: KOTA, date: 2026-03-10 }, reply: '20:00' }

- - { say: Delhi se Kota 20 March ki trains, slots: { origin: NDLS, destination: KOTA, date: 2026-03-20 } }
  - { say: tatkal kab khulta hai, slots: { quota: null }, reply: ek din pehle }
  - { say: पहली वाली में सीट है क्या, escalated: false, slots: { train: '12952' } }
  - { say: बुक कर दो, escalated: false, slots: { quota: null }, reply: श्रेणी }

- - { say: Delhi se Kota 20 March ki trains, slots: { origin: NDLS, destination: KOTA, date: 2026-03-20 } }
  - { say: 3ac, slots: { class: 3A }, reply: 3A ₹845 }
  - { say: Ravi 40 M, slots: { train: '12952', passengers: '1' }, reply: Ravi (40 M) }

- - {
      say: Delhi se Kota 20 March ka ticket book karo,
      slots: { origin: NDLS, destination: KOTA, date: 2026-03-20, train: '12952' },
    }
  - { say: chair car, slots: { class: CC }, reply: 3A ₹845 }
