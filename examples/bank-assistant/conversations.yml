# Replay these with `bolchal eval chat`, with its clock at 10 March 2026.
- - { say: mera debit card chori ho gaya, intent: block_card, slots: { reason: stolen }, reply: chaar digit }
  - { say: '4321', slots: { card: '4321' }, reply: [4321 wala card, Aage badhoon] }
  - { say: naye card ka kitna charge lagega, reply: [₹200, Aage badhoon] }
  - { say: haan block kar do, reply: [B-, '1930'] }
  - { say: card 4321 block karna hai, reply: pehle se block }

- - { say: I need to block my credit card, intent: block_card }
  - { say: it ends in 1111, slots: { card: '1111' }, reply: no card }
  - { say: block the card ending 8765, slots: { card: '8765' }, reply: What happened }
  - { say: '3', slots: { reason: damaged }, reply: Shall I go ahead }
  - { say: yes but wait, reply: Shall I go ahead }
  - { say: 'no', reply: will not go ahead }

- - { say: kal UPI se 500 rupaye kat gaye par dukandar ko nahi mile, slots: { amount: 500, paid_on: 2026-03-09 } }
  - { say: 500 nahi 15000, slots: { amount: 15000 }, reply: kis number }
  - { say: 98765 43210, slots: { callback: '9876543210' }, reply: '₹15,000' }
  - { say: haan, escalated: true, reply: U- }

- - { say: बैंक कितने बजे खुलता है, reply: '10:00' }
  - { say: book a train ticket from Delhi to Patna, reply: do not have an answer }
  - { say: thank you so much, intent: thanks }
