railway: false

flows:
  block_card:
    title: { english: Block a card, hindi: कार्ड ब्लॉक करें, hinglish: Card block karein }
    examples:
      - I want to block my card
      - my debit card is lost
      - someone stole my wallet with the ATM card in it
      - please stop my credit card right now
      - mera card block kar do
      - ATM card kho gaya hai
      - card chori ho gaya, band karo
      - card machine me phas gaya, use band karna hai
      - मेरा कार्ड खो गया है
      - डेबिट कार्ड तुरंत बंद कीजिए
    verbs: block, band, ब्लॉक, बंद
    slots:
      card:
        type: pattern
        pattern: '\d{4}'
        ask:
          english: What are the last four digits of the card? Never send the whole number.
          hindi: कार्ड के आख़िरी चार अंक बताइए। पूरा नंबर कभी न भेजें।
          hinglish: Card ke aakhri chaar digit bataiye. Poora number kabhi na bhejein.
      reason:
        type: choice
        ask: { english: What happened to it?, hindi: कार्ड के साथ क्या हुआ?, hinglish: Card ke saath kya hua? }
        choices:
          lost: { title: { english: Lost, hindi: खो गया, hinglish: Kho gaya }, also: 'kho, gum, misplaced, गुम' }
          stolen:
            { title: { english: Stolen, hindi: चोरी हो गया, hinglish: Chori ho gaya }, also: 'stole, chori, चोरी' }
          damaged:
            { title: { english: Damaged, hindi: ख़राब है, hinglish: Kharab hai }, also: 'broken, toot, kharab, टूट' }
    steps:
      - ask: card
      - call: /cards/find
        gives: [status]
      - if: { status: unknown }
        end:
          english: You have no card that ends in {card}.
          hindi: आपका कोई कार्ड {card} पर ख़त्म नहीं होता।
          hinglish: Aapka koi card {card} par khatam nahi hota.
      - if: { status: blocked }
        end:
          english: The card that ends in {card} is blocked already.
          hindi: '{card} वाला कार्ड पहले से ब्लॉक है।'
          hinglish: '{card} wala card pehle se block hai.'
      - ask: reason
      - confirm:
          english: The card that ends in {card} will be blocked for good ({reason}).
          hindi: '{card} वाला कार्ड हमेशा के लिए ब्लॉक हो जाएगा ({reason})।'
          hinglish: '{card} wala card hamesha ke liye block ho jayega ({reason}).'
      - call: /cards/block
        gives: [reference]
      - say:
          english: It is blocked. Your reference is {reference}.
          hindi: कार्ड ब्लॉक हो गया। संदर्भ नंबर {reference} है।
          hinglish: Card block ho gaya. Reference {reference} hai.
      - if: { reason: stolen }
        say:
          english: If money has been taken too, report it on 1930 at once.
          hindi: पैसे भी निकले हों तो तुरंत 1930 पर सूचना दें।
          hinglish: Paise bhi nikle hon to turant 1930 par report karein.

  failed_upi:
    title: { english: Failed UPI payment, hindi: UPI भुगतान अटका, hinglish: UPI payment atka }
    examples:
      - my UPI payment failed but the money was debited
      - I paid by UPI and the shop did not get it
      - transaction is stuck as pending
      - amount deducted, receiver has not received it
      - UPI se paise kat gaye par pahunche nahi
      - payment fail ho gaya aur paisa wapas nahi aaya
      - gpay se bheja tha, samne wale ko mila nahi
      - 500 rupaye kat gaye, transaction failed dikha raha hai
      - यूपीआई से पैसे कट गए पर गए नहीं
      - भुगतान अटक गया है
    verbs: report, file, darj, दर्ज
    slots:
      amount:
        type: amount
        least: 1
        most: 500000
        ask: { english: How much was it?, hindi: कितने रुपये थे?, hinglish: Kitne rupaye the? }
      paid_on:
        type: date
        when: past
        ask: { english: On which day did you pay?, hindi: भुगतान किस दिन किया था?, hinglish: Payment kis din kiya tha? }
      callback:
        type: phone
        remember: true
        ask:
          english: On which number can we call you?
          hindi: आपको किस नंबर पर कॉल करें?
          hinglish: Aapko kis number par call karein?
    steps:
      - ask: amount
      - ask: paid_on
      - if: { amount: { above: 10000 } }
        ask: callback
      - confirm:
          english: I will report a failed payment of {amount} on {paid_on}.
          hindi: मैं {paid_on} के {amount} के अटके भुगतान की शिकायत दर्ज करूँगा।
          hinglish: Main {paid_on} ke {amount} ke atke payment ki shikayat darj karunga.
      - call: /payments/report
        gives: [reference]
      - say:
          english: It is reported. Your reference is {reference}.
          hindi: शिकायत दर्ज हो गई। संदर्भ नंबर {reference} है।
          hinglish: Shikayat darj ho gayi. Reference {reference} hai.
      - if: { amount: { above: 10000 } }
        handOver:
          english: A person will look at a sum this large.
          hindi: इतनी बड़ी रकम हमारे कर्मचारी देखेंगे।
          hinglish: Itni badi rakam hamare staff dekhenge.
