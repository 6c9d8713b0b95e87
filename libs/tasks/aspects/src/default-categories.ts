import type { Categories } from './categorizer';

// In a term such as "delivery charges" or "food quality" the earlier category wins, so the general ones come last.
const EXAMPLES = {
  refund: `return, replacement, exchange, money back, cancellation, cancel, cancelled, cancellation charge, cancellation fee,
    order cancel, warranty, paisa wapas, paise wapas, रिफंड, वापसी, पैसे वापस, वारंटी`,
  offers: `offer, discount, coupon, cashback, deal, promo code, voucher, reward, sale, membership, gold, subscription, छूट`,
  price: `cost, prize, overcharge, rate, charge, fee, money, value, value for money, expensive, costly, overpriced, cheap, affordable, budget,
    pricing, tax, gst, bill, amount, fare, rent, brokerage, commission, delivery charge, delivery fee, packing charge, platform fee, daam, keemat,
    paisa, paise, paisa vasool, mehenga, mehengi, sasta, kiraya, दाम, कीमत, मूल्य, महंगा, महंगी, सस्ता, किराया, पैसे, खर्च, शुल्क, रेट`,
  battery: `backup, charging, charger, fast charging, battery charge, mah, बैटरी, बैकअप, चार्जिंग, चार्जर`,
  camera: `photo, picture, pics, selfie, lens, zoom, flash, night mode, portrait, video recording, video stabilization, megapixel, focus, कैमरा, फोटो,
    तस्वीर, तस्वीरें, सेल्फी`,
  display: `screen, touch, touchscreen, brightness, picture quality, refresh rate, viewing angle, डिस्प्ले, स्क्रीन`,
  sound: `speaker, audio, bass, volume, mic, microphone, music, noise cancellation, voice, earphone, headphone, awaaz, आवाज़,
    साउंड, स्पीकर, ध्वनि, संगीत`,
  connectivity: `network, signal, wifi, bluetooth, internet, connection, sim, 4g, 5g, port, usb, call drop, नेटवर्क, कनेक्टिविटी`,
  packaging: `packing, package, packed, box, container, seal, parcel, leak, spilled, dabba, पैकिंग, पैकेजिंग, डिब्बा`,
  payment: `pay, upi, cod, cash, cash on delivery, cash delivery, wallet, card, transaction, emi, भुगतान, पेमेंट`,
  app: `application, apps, aap, easy to use, navigation, map, gps, website, site, platform, interface, ui, update, login, otp, account, bug, glitch, crash, ads, notification,
    feature, option, rating, software, server, tracking, location, search, android, user friendly, ऐप, एप, एप्प, एप्लीकेशन, फीचर, इंटरफेस,
    सॉफ्टवेयर, विज्ञापन, ऑपरेटिंग सिस्टम`,
  delivery: `deliver, delivered, delivery boy, delivery partner, delivery service, rider, courier, punctual, timely, shipping, late, delay, delayed,
    on time, time, timing, waiting, der, deri, डिलीवरी, देर, देरी`,
  order: `wrong order, missing, missing item, wrong item, ऑर्डर`,
  service: `services, servis, resolution, solution, communication, hospitality, customer care, customer support, support, help, helpline, chat, bot, chatbot, ai, agent, executive, staff, team,
    response, behaviour, behavior, attitude, rude, waiter, manager, driver, complaint, installation, technician, seva,
    सर्विस, सेवा, स्टाफ, कर्मचारी, व्यवहार, कस्टमर केयर`,
  cleanliness: `hygiene, clean, dirty, toilet, washroom, bathroom, safai, ganda, gandagi, सफाई, गंदगी, शौचालय`,
  food: `foods, cuisine, ice cream, bread, roll, taste, tasty, delicious, yummy, flavour, meal, dish, menu, quantity, portion, fresh, stale, spicy,
    breakfast, lunch, dinner, biryani, pizza, burger, paneer, chicken, rice, roti, naan, dal, curry, gravy, thali, dosa, momos,
    noodles, soup, cake, sweets, tea, coffee, veg, khana, swad, sabzi, chai, nashta, खाना, भोजन, स्वाद, स्वादिष्ट, नाश्ता, व्यंजन`,
  seller: `restaurant, outlet, shop, store, vendor, dukaan, दुकान, रेस्टोरेंट, विक्रेता`,
  comfort: `room, bed, seat, berth, ac, stay, hotel, ambience, comfortable, legroom, kamra, कमरा, कमरे, सीट, होटल, आराम`,
  travel: `trip, journey, train, bus, flight, cab, ride, booking, ticket, safar, yatra, सफर, यात्रा, पर्यटन, ट्रेन, टिकट`,
  content: `course, class, lecture, teacher, teaching, educator, mentor, faculty, notes, pdf, study material, education, learning, batch,
    doubt, video, video quality, test, test series, mock test, movie, film, story, acting, song, padhai, फिल्म, कहानी,
    अभिनय, गाने, किरदार, निर्देशन, पढ़ाई`,
  performance: `speed, processor, ram, storage, memory, gaming, game, graphics, lag, hang, slow, heating, heat, cooling, garam,
    प्रोसेसर, परफॉर्मेंस, प्रदर्शन, रैम, मेमोरी, स्टोरेज, स्पीड`,
  design: `look, looks, colour, color, style, size, fit, fitting, weight, body, shape, rang, डिज़ाइन, लुक, रंग, वज़न, आकार, साइज़`,
  quality: `product, item, build, material, fabric, cloth, stitching, durability, finish, phone, device, damaged, defective, fake,
    maal, saman, kapda, क्वालिटी, गुणवत्ता, प्रोडक्ट, सामान, कपड़ा, फोन`,
};

/** For shopping, food delivery, apps and travel. */
export const DEFAULT_CATEGORIES: Categories = Object.fromEntries(
  Object.entries(EXAMPLES).map(([name, list]) => [name, list.split(/,\s+/)]),
);
