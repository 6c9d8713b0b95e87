# The answers of an imaginary bank.
- questions:
    - What is the daily UPI limit?
    - How much can I send by UPI in a day?
    - UPI se ek din me kitna bhej sakte hain
    - यूपीआई की रोज़ की सीमा कितनी है?
  answer:
    english: You can send up to ₹1,00,000 a day by UPI.
    hindi: UPI से एक दिन में ₹1,00,000 तक भेज सकते हैं।
    hinglish: UPI se ek din mein ₹1,00,000 tak bhej sakte hain.

- questions:
    - What does a replacement card cost?
    - Is there a fee for a new debit card?
    - naya card banwane ka charge kitna hai
    - नया कार्ड बनवाने में कितना पैसा लगता है?
  answer:
    english: A replacement card costs ₹200, and arrives within a week.
    hindi: नए कार्ड का शुल्क ₹200 है, और वह एक हफ़्ते में आ जाता है।
    hinglish: Naye card ka charge ₹200 hai, aur woh ek hafte mein aa jata hai.

- questions:
    - When are the branches open?
    - What are the bank's working hours?
    - branch kitne baje khulti hai
    - बैंक कितने बजे तक खुला रहता है?
  answer:
    english: Branches are open from 10:00 to 16:00, Monday to Friday.
    hindi: शाखाएँ सोमवार से शुक्रवार, 10:00 से 16:00 तक खुलती हैं।
    hinglish: Branch Monday se Friday, 10:00 se 16:00 tak khulti hain.
