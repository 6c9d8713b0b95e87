const lines = (text: string): string[] => text.split(/\n\s*/);

/** Model-written reviews for incidents to plant: of problems that are rare in Zomato's reviews, and of common ones. */
export const INCIDENTS: Readonly<Record<string, readonly string[]>> = {
  payment_failed: lines(`UPI se 340 gaye aur order ka kuch pata nahi
    My bank says paid, the app says try again
    खाते से पैसे निकल गए लेकिन ऑर्डर बना ही नहीं
    charged twice for a dinner that never got placed
    payment atak gaya, na order dikha na paisa
    Money left my wallet but the cart is still there
    transaction fail bata raha hai aur balance cut ho gaya
    Paid by card, got the SMS, no order in the history
    pay karte hi error aaya, amount deduct
    Third time this week that the payment hangs on processing`),
  login: lines(`OTP ka wait karte karte thak gaya
    It threw me out and now will not let me back in
    लॉगिन ही नहीं हो पा रहा कल से
    verification code never arrives on my Jio number
    sign in pe something went wrong aata hai
    Can't get past the phone number screen
    sahi otp daalne par bhi invalid bolta hai
    Google sign-in just spins
    naye phone me account khul hi nahi raha
    Logged out by itself and the code does not come`),
  crash: lines(`kholte hi band ho jata hai
    Closes by itself when I tap the cart
    अपडेट के बाद ऐप खुल ही नहीं रहा
    stuck on the red logo forever
    app baar baar crash kar raha hai
    Force closes on my Redmi since yesterday
    white screen aati hai aur kuch nahi
    Reinstalled twice and it still will not start
    menu dekhte dekhte apne aap bahar aa jata hai
    The new version keeps stopping`),
  damaged: lines(`saari gravy bag me gir gayi thi
    The cake came completely smashed
    डिब्बा टूटा हुआ था और दाल बह रही थी
    drink leaked all over the burger
    packet phata hua mila
    Seal was broken and half the curry was gone
    pizza ulta pada tha, box dab gaya
    Container cracked, soup everywhere
    raita poora leak ho gaya
    Everything was spilled inside the parcel`),
  wrong_item: lines(`dosa mangaya tha idli aa gayi
    Got somebody else's parcel
    चार रोटी की जगह दो ही भेजीं
    the coke was missing from my combo
    veg order kiya aur egg roll bhej diya
    Only one of my three dishes was in the bag
    galat order de gaya
    Paid for a large and received a regular
    thali me sweet tha hi nahi
    They sent noodles instead of fried rice`),
  late: lines(`25 minute bola tha, dedh ghanta laga
    Lunch turned up at half past four
    खाना एक घंटा देर से पहुंचा
    the arrival time keeps going up and up
    itna late ki bhookh hi mar gayi
    Waited ninety minutes for a shop next door
    aajkal har order der se aata hai
    Delayed again, the children fell asleep hungry
    rider 50 minute baad aaya
    It takes twice as long as the app promises`),
  extra_charges: lines(`bina baarish ke rain fee laga di
    What is this new handling fee
    बिल में अलग से चालीस रुपये का शुल्क जोड़ दिया
    surge charge on every single order now
    100 ke khane pe 70 ka charge
    Packing charges cost more than the roti
    checkout pe naya fee add ho gaya
    A small cart fee appeared from nowhere
    delivery charge double kar diya
    Too many fees piled on at the last step`),
  support: lines(`chat pe koi jawab hi nahi deta
    The bot closes my ticket without reading it
    शिकायत करो तो कोई सुनता नहीं
    no way to speak to a human any more
    customer care ka number hi nahi lagta
    Four emails and not one answer
    help section me sirf copy paste reply milta hai
    The agent left the chat in the middle
    complaint kiye teen din ho gaye koi response nahi
    Kept on hold and then cut off`),
};
