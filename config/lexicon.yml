# Words that moderation points to as evidence, and looks for behind disguises. They match as whole words, in any case.
# An `obscene` word sends a post to review at the least. An `ambiguous` one has harmless uses, and never decides.
# Reading it is unpleasant.
hi-Latn:
  obscene: >-
    madarchod, maderchod, madharchod, madarchood, madrchod, madarchodo, madarjaat, behenchod, bhenchod, behanchod,
    bahanchod, bahenchod, benchod, banchod, bhnchod, betichod, bhosdike, bhosdika, bhosdiki, bhosadike, bhosdi, bhosadi,
    bhosda, bhosada, bhosde, bhosdiwale, bhosdiwala, bhosdiwali, bhosdk, bsdk, bsdke, chutiya, chutiye, chutiyo,
    chutiyon, chootiya, chootiye, chutya, chutiyapa, chutiyap, chutmarike, chodu, chudai, chudwa, chudwati,
    chudwane, chudakkad, gandu, gaandu, gandwe, gaand, gandmara, lauda, lawda, lawde, lavda, lavde, lodu,
    jhaant, jhaatu, jhantu, randi, randiya, randiyon, randibaaz, randwe, raand, chinal, chhinal, chhinar, bhadwa, bhadwe,
    bhadve, bhadva, bhadwo, haramzada, haramzade, haramzadi, haramjada, haramjade, haramjadi, katua, katue, katuwe, mkc,
    bkl, tmkc, maa ki chut, maa chuda, maa ka bhosda, gand mara
  ambiguous: >-
    harami, haramkhor, kamina, kamine, kamini, kutta, kutte, kutiya, kutti, suar, suwar, saala, saale, saali, gadha,
    gadhe, ullu, nalayak, bewakoof, besharam, jahil, aukaat, aukat, dalla, dalle, hijda, hijde, chakka, chhakka, chakke,
    mulla, mulle, bhangi, chamar, chinki, gand, chut, chod, loda, lode, tatti, tatte, mc, bc, rakhail, kalmuhi, nangi,
    choot, laude, lund
hi:
  obscene: >-
    मादरचोद, मादरचोदो, मादरचोदों, मादरचोत, माधरचोद, मदरचोद, मादरजात, बहनचोद, बहेनचोद, भेनचोद, बेनचोद, भैनचोद, बेटीचोद, भोसड़ी, भोसडी,
    भोसड़ीके, भोसडीके, भोसड़ीवाले, भोसड़ीवाली, भोसड़ा, भोसडा, भोसड़े, भोसडे, भोसरी, भोंसड़ी, चूतिया, चुतिया, चूतिये, चुतिये, चूतिए, चुतिए,
    चूतियों, चुतियो, चूतियापा, चूत, चुत, चोद, चोदू, चोदा, चोदने, चोदना, चोदो, चोदूंगा, चोदता, चुदाई, चुदवा, चुदवाती, चुदवाने, चुदा, चुदी,
    चुदक्कड़, गांडू, गाँडू, गान्डू, गंडू, गांड, गाँड, गाण्ड, गान्ड, गांड़, लौड़ा, लौड़े, लौडा, लौडे, लोड़ा, लोड़े, लोडे, लवड़ा, लवड़े, लवडे,
    लंड, लण्ड, लन्ड, झांट, झाँट, झांटू, झाटू, रंडी, रण्डी, रन्डी, रंडियों, रंडियां, रंडीबाज, रंडीखाना, रांड, राँड, छिनाल, छिनार, छिनरी, भड़वा,
    भड़वे, भडवा, भडवे, भड़वों, हरामजादा, हरामजादे, हरामजादी, हरामज़ादा, हरामज़ादे, कटुआ, कटुए, कटवे, चूची, चुची, चूचियां
  ambiguous: >-
    हरामी, हरामखोर, कमीना, कमीने, कमीनी, कुत्ता, कुत्ते, कुतिया, कुत्ती, सूअर, सुअर, साला, साले, साली, गधा, गधे, उल्लू, नालायक, बेवकूफ,
    बेशर्म, जाहिल, औकात, दल्ला, दल्ले, हिजड़ा, हिजड़े, छक्का, छक्के, मुल्ला, मुल्ले, भंगी, चमार, चिंकी, टट्टी, टट्टे, रखैल, कलमुही, नंगी, वेश्या, बुर
en:
  obscene: >-
    fuck you, fucker, fuckers, fuck off, motherfucker, motherfuckers, asshole, assholes, cunt, dickhead,
    cocksucker, slut, sluts, whore, whores, faggot, nigger, son of a bitch, piece of shit, stfu, wanker
  ambiguous: >-
    bitch, bitches, bastard, idiot, moron, stupid, retard, scum, loser, pig, dick, cock, pussy, ass, shit, boobs, nudes,
    rape, kill, tranny, fuck, fucking, fucked
ta:
  obscene: >-
    தேவடியா, தேவிடியா, தேவுடியா, தேவ்டியா, புண்ட, புண்டை, புண்டா, கூதி, சுன்னி மவனே, ஓத்தா, ங்கோத்தா, கோத்தா, ஒம்மால, கொம்மால,
    தாயோளி, தாயோலி, ஊம்பு, ஊம்பி, சூத்து, thevidiya, thevdiya, punda, pundai, koothi, ommala, thayoli, oombu
  ambiguous: >-
    நாயே, பன்னி, லூசு, முட்டாள், பொறுக்கி, மயிரு, பொட்டை, பாடு, எச்ச, சுன்னி, வேசி, ஒத்தா, otha
